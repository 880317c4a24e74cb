cinema tickets:
  openers: "movie tickets please | we want to see a film | book the cinema"
  several: "{adults} adults {children} kids for {film} | {film} in {format} at {showtime} | {day} {showtime}, {row} rows, [subtitles=yes: with captions] | {format}, {adults} adults, [popcorn=yes: and popcorn]"
  chatter: "trailers go on 25 minutes now | the book was better apparently | Ben's seen it twice"
  slots:
    film:
      names: "movie_title | feature"
      about: "film to see | Title of the movie."
      examples: "The Last Lighthouse | Orbit 9 | Paws and Claws | A Winter in Prague | Dead Reckoning | Little Giants | Night Shift 2 | Her Own Way | Dune"
      asks: "Which film? | What do you want to see?"
      says: "for {} | we want to watch {} | {} looks good"
      offers: "{} is showing. Fancy it?"
    day:
      names: "show_day | date"
      about: "day of the screening | date"
      kind: date
      asks: "Which day? | When?"
      says: "{} | going {} | the screening on {}"
    showtime:
      names: "screening_time | startTime"
      about: "time of the screening | Showtime."
      kind: time
      asks: "Which showing? | What time?"
      says: "the {} showing | at {} | {} works"
      offers: "There's a showing at {}. OK?"
      any: "any showing"
    adults:
      names: "adult_tickets | fullPrice"
      about: "adult tickets | full-price seats"
      range: "1 6"
      asks: "How many adults? | Adult tickets?"
      says: "{} adults | {} full price | grown-ups {}"
    children:
      names: "child_tickets | juniors"
      about: "child tickets | seats for under-14s"
      range: "1 6"
      asks: "How many children? | Child tickets?"
      says: "{} kids | {} child tickets | {} juniors"
    format:
      names: "screen_format | projection"
      about: "screening format | 2D, 3D or IMAX."
      values: {standard: "2D | regular", three_d: "3D | three-D", imax: "IMAX | giant screen"}
      implied: {three_d: "the one with the glasses", standard: "no gimmicks, just the ordinary screen"}
      asks: "Which format? | 2D, 3D or IMAX?"
      says: "in {} | {} please | the {} version"
      any: "any format"
    row:
      names: "seat_zone | position"
      about: "where in the auditorium | seating zone"
      values: {front: "first few | nearest", middle: "centre | central", back: "rear | last"}
      implied: {back: "as far from the screen as possible", front: "right up close"}
      asks: "Front, middle or back? | Where do you like to sit?"
      says: "{} rows | seats in the {} rows | one of the {} rows pls"
      any: "sit us anywhere"
    subtitles:
      names: "captioned | openCaptions"
      about: "whether a subtitled screening is wanted | Captions on screen."
      topic: "subtitles"
      asks: "Do you need subtitles? | Captioned screening?"
      yes: "with captions | I can't follow without subtitles | I'm hard of hearing | subtitled one please"
      no: "no subtitles | captions distract me | I don't want to read the film | unsubtitled"
    popcorn:
      names: "snack_combo | addSnacks"
      about: "whether to add the snack combo | popcorn and drink"
      topic: "popcorn"
      asks: "Add popcorn? | Want the snack combo?"
      yes: "and popcorn | not a movie without snacks | add the combo | go on, popcorn too"
      no: "no snacks | we'll have eaten | tickets only | not at those popcorn prices"
    runtime:
      about: "length of the film"
      requests: "how long is it | what's the running time?"
sightseeing search:
  openers: "what's there to see | suggest an attraction | I'm a tourist, what should I visit"
  several: "a {type} in {city} | {type} near the {area}, [free=yes: free to get in] | got {spare} in {city}, [step_free=yes: wheelchair friendly] | {area} of {city}, open {day}"
  chatter: "we did 25000 steps yesterday | Florence spoiled me | my guidebook's from 2009"
  slots:
    type:
      names: "attraction_type | poiCategory"
      about: "type of attraction | Point-of-interest category."
      values: {museum: "gallery | exhibition", park: "garden | green space", historic: "castle | monument | heritage site", zoo: "wildlife park | animal park", viewpoint: "lookout | observation deck"}
      implied: {zoo: "the kids want to see lions", viewpoint: "I'd like to see the whole city from above", park: "somewhere to lie on the grass"}
      asks: "What kind of attraction? | What sort of thing do you like?"
      says: "a {} | maybe some {} | {} would be nice"
      any: "any sort of attraction"
      offers: "How about a {}?"
    city:
      names: "destination | town"
      about: "city being visited | where to search"
      kind: city
      asks: "Which city? | Where are you?"
      says: "in {} | we're visiting {} | {} is where we are"
    area:
      names: "quarter | zone"
      about: "part of the city | Area filter."
      values: {centre: "city center | downtown part", waterfront: "harbour | riverside", old_town: "old town | historic quarter", outskirts: "suburbs | edge of town"}
      implied: {waterfront: "somewhere by the water", outskirts: "well away from the middle of town"}
      asks: "Which area? | Any part of town?"
      says: "near the {} | in the {} | {} is handy for us"
      any: "any area"
      requests: "what part of town is it in?"
    spare:
      names: "time_available | visitLength"
      about: "time the visitor has | how long to spend"
      kind: duration
      asks: "How much time do you have? | How long have you got?"
      says: "we have {} | {} to kill | only got {}"
    day:
      names: "open_on | visitDay"
      about: "day it must be open | weekday of the visit"
      kind: weekday
      asks: "Which day? | When will you go?"
      says: "open on {} | going {} | {} is our free day"
    free:
      names: "free_entry | noAdmission"
      about: "whether entry must be free | No admission charge."
      topic: "free entry"
      asks: "Only free places? | Must entry be free?"
      yes: "free to get in | no admission charge | we've blown the budget so nothing paid | costs nothing"
      no: "we'll pay for a ticket | needn't be free | admission is fine | paid ones are usually better"
      any: "free or paid, either"
    step_free:
      names: "wheelchair_access | accessible"
      about: "whether wheelchair access is required | Step-free only."
      topic: "wheelchair access"
      asks: "Do you need step-free access? | Must it be wheelchair accessible?"
      yes: "dad uses a wheelchair | no stairs | has to be accessible | we can't do steps"
      no: "stairs are no bother | no access needs | we're all mobile | happy to climb"
    entry_fee:
      about: "admission price"
      requests: "how much is entry | what do tickets cost?"
escape room:
  openers: "we want to do an escape room | book a game | got any rooms free to escape from"
  several: "{room} for {players} on {date} | {players} players, {difficulty}, {time} | team {team}, {room}, [actor=no: no live actors] | {time} {date}, [hints=yes: with clues]"
  chatter: "we got out with 3 seconds left last time | Priya solves everything | did one in Budapest"
  slots:
    room:
      names: "game | scenario"
      about: "which room | Name of the game."
      examples: "The Heist | Pharaoh's Tomb | Submarine | Mad Professor | Cell Block B | The Haunting | Wizard School | Cold War Bunker"
      asks: "Which room? | Which game do you fancy?"
      says: "we want {} | {} sounds fun | book {}"
      any: "whichever room's free"
      offers: "{} is available. Want that?"
    players:
      names: "team_size | numPlayers"
      about: "number of players | team size"
      range: "2 8"
      unit: "players"
      asks: "How many players? | Team size?"
      says: "{} players | {} of us | team of {}"
    date:
      names: "game_date | day"
      about: "date of the game | day booked"
      kind: date
      asks: "What day? | Which date?"
      says: "on {} | {} please | we're free {}"
    time:
      names: "game_time | slot"
      about: "start time | When the clock starts."
      kind: time
      asks: "What time? | Which slot?"
      says: "at {} | {} slot | start us {}"
    difficulty:
      names: "level | mode"
      about: "difficulty | puzzle level"
      values: {easy: "beginner | gentle", medium: "intermediate | normal", hard: "expert | brutal"}
      implied: {easy: "go easy, we're hopeless at puzzles", hard: "give us the toughest you've got"}
      asks: "How difficult? | Which level?"
      says: "{} mode | set it to {} | {} level"
    team:
      names: "team_name | leaderboardName"
      about: "team name | name for the leaderboard"
      examples: "Sherlock Homies | The Locksmiths | Clueless | Key Players | No Escape | Team Biscuit | Houdini's Nans | The Usual Suspects"
      asks: "Team name? | What goes on the leaderboard?"
      says: "we're called {} | team {} | {} on the board"
    actor:
      names: "live_actor | scareMode"
      about: "whether a live actor takes part | Actor in the room."
      topic: "a live actor"
      asks: "Do you want the live actor? | Add an actor?"
      yes: "bring on the actor | we don't scare easily, send him in | with the live performer | jump scares please"
      no: "no actors | nobody jumping out at us | just puzzles | I'd die if someone was in there"
    hints:
      names: "allow_hints | cluesOn"
      about: "whether hints are given | game master may help"
      topic: "hints"
      asks: "Would you like hints? | Can the game master help?"
      yes: "we'll need clues | don't leave us stuck | hints on | not too proud for help"
      no: "no hints | let us struggle | don't help even if we beg | we do it unaided"
theme park day:
  openers: "theme park tickets | we want a day at the park | planning a trip to ride the coasters"
  several: "{tickets} {ticket_kind} tickets for {date} | {date}, {tickets} of us, smallest is {height} cm, [fast_pass=yes: with queue jump] | {ticket_kind}, code {promo}, [parking=no: no parking] | in by the {gate} gate on {date}"
  chatter: "queued 2 hours for the big one once | Ruby's been counting the days | I get sick on teacups"
  slots:
    date:
      names: "visit_date | entryDate"
      about: "day of the visit | Date tickets are valid."
      kind: date
      asks: "When are you coming? | Visit date?"
      says: "for {} | coming {} | {} weather permitting"
    tickets:
      names: "guests | ticketQty"
      about: "number of tickets | visitors"
      range: "1 10"
      unit: "tickets"
      asks: "How many tickets? | How many visitors?"
      says: "{} tickets | {} of us | entry for {}"
    ticket_kind:
      names: "admission_type | product"
      about: "type of admission | Ticket product."
      values: {day: "one day | standard day", twilight: "evening | after-hours", season: "annual | year-round"}
      implied: {season: "we'll be back all year", twilight: "we'll only come once it's getting dark"}
      asks: "Day, twilight or season? | Which ticket?"
      says: "{} tickets | the {} pass | {} entry"
    height:
      names: "min_height_cm | shortestRider"
      about: "height of the shortest visitor in cm | Used for ride limits."
      range: "85 150"
      unit: "cm"
      asks: "How tall is your smallest rider? | Shortest visitor's height?"
      says: "youngest is {} cm | {} centimetres tall | the little one measures {}"
    gate:
      names: "entrance | entryGate"
      about: "entrance used | which gate"
      values: {main: "front | central", lakeside: "lake | boat dock", hotel: "resort | guest"}
      asks: "Which entrance? | Main, lakeside or hotel gate?"
      says: "the {} gate | we'll use the {} entrance | {} entrance is closest"
      any: "any entrance"
    promo:
      names: "discount_code | offerCode"
      about: "promotional code | code for a discount"
      pattern: "FUN### | ????##"
      asks: "Promo code? | Do you have a code?"
      says: "code {} | {} off the cereal box | try {} for the discount"
    fast_pass:
      names: "express | skipTheLine"
      about: "whether to add queue jumping | Express access."
      topic: "fast passes"
      asks: "Add fast passes? | Want to skip the lines?"
      yes: "with queue jump | I'm not standing in line all day | express please | my kids can't wait for anything"
      no: "we'll queue | no fast pass | don't mind the lines | express is a rip-off"
    parking:
      names: "prepay_parking | carPass"
      about: "whether to prepay parking | parking ticket"
      topic: "parking"
      asks: "Add parking? | Need a parking pass?"
      yes: "add parking | we're driving | don't want to pay at the barrier | one car to park"
      no: "coming by bus | getting dropped off | no parking | leaving the car at home"
guided tour:
  openers: "I'd like to join a tour | do you run guided trips | show us around please"
  several: "{topic} tour in {language} on {date} | {group} people by {mode}, [private=yes: just our group] | {mode}, {date}, [pickup=yes: collect us from the hotel] | {language} guide for {group}, about {topic}"
  chatter: "our guide in Porto was hilarious | we land at 6 the night before | my wife reads every plaque"
  slots:
    topic:
      names: "tour_theme | subject"
      about: "subject of the tour | Theme."
      examples: "street art | Roman history | ghosts | local food | architecture | film locations | wine | the Cold War | markets"
      asks: "What interests you? | Which tour theme?"
      says: "the {} tour | interested in {} | {} is our thing"
      any: "any theme"
    language:
      names: "guide_language | lang"
      about: "language of the guide | Commentary language."
      kind: language
      asks: "In which language? | Guide language?"
      says: "in {} | guide must speak {} | {} commentary"
    date:
      names: "tour_date | day"
      about: "date of the tour | day wanted"
      kind: date
      asks: "Which day? | When?"
      says: "on {} | {} is free for us | we'd go {}"
      offers: "It next runs {}. Does that suit?"
    group:
      names: "participants | groupSize"
      about: "number of participants | people joining"
      range: "1 15"
      unit: "people"
      asks: "How many people? | Group size?"
      says: "{} people | we are {} | places for {}"
    mode:
      names: "tour_transport | by"
      about: "how the tour gets around | Mode."
      values: {walking: "foot", bus: "coach | open-top bus", boat: "river cruise | barge", bike: "bicycle | cycle"}
      implied: {boat: "we'd like to see it from the water", walking: "we want to stretch our legs"}
      asks: "Walking, bus, boat or bike? | How would you like to get round?"
      says: "by {} | the {} one | {} tour sounds best"
      any: "don't mind how we get round"
    private:
      names: "is_private | exclusiveGuide"
      about: "whether the tour is private | Guide for this party only."
      topic: "a private tour"
      asks: "Would you like it private? | A guide to yourselves?"
      yes: "just our group | no other tourists | private guide | don't want to trail behind a crowd"
      no: "we'll join a group | shared is fine | nice to meet other people | no need for private"
    pickup:
      names: "hotel_pickup | collectFromHotel"
      about: "whether hotel pickup is wanted | collected from lodging"
      topic: "hotel pickup"
      asks: "Need hotel pickup? | Shall we collect you?"
      yes: "collect us from the hotel | we'd never find the meeting point | pickup please | come get us"
      no: "we'll meet you there | no pickup | we're staying next to the start | can get there ourselves"
    meeting_point:
      about: "where the tour starts"
      requests: "where do we meet | where does it start from?"
hobby class:
  openers: "I want to learn something new | sign up for a workshop | any evening classes?"
  several: "{level} {craft} on {weekday} | {craft}, {format}, up to {max_fee} | {weekday} after {after}, [materials=yes: kit included] | {craft} [gift=yes: as a present], {level}"
  chatter: "I retired 6 weeks ago | my art teacher Mr Hale said I was hopeless | need to get off my phone"
  slots:
    craft:
      names: "subject | courseTopic"
      about: "what to learn | Class subject."
      examples: "pottery | watercolour | bread baking | woodturning | knitting | calligraphy | life drawing | salsa | jewellery making"
      asks: "What would you like to learn? | Which class?"
      says: "{} | always wanted to try {} | {} appeals"
      offers: "We have places in {}. Interested?"
    level:
      names: "ability | experience"
      about: "skill level | Student's experience."
      values: {beginner: "novice | entry level", intermediate: "improver | mid level", advanced: "expert | masterclass"}
      implied: {beginner: "never touched it in my life", intermediate: "I know the basics", advanced: "I've done it for decades and sell my work"}
      asks: "What level? | How experienced are you?"
      says: "{} class | I'm {} standard | the {} group"
    format:
      names: "course_format | length"
      about: "shape of the course | One-off or ongoing."
      values: {taster: "one-off | single session", weekly: "term-long | week by week", intensive: "crash course | bootcamp"}
      implied: {taster: "I just want to try it once", intensive: "cram it all into a few days"}
      asks: "Taster, weekly or intensive? | Which format?"
      says: "the {} option | {} suits me | something {}"
      any: "any format"
    weekday:
      names: "class_day | dow"
      about: "day of the week | class day"
      kind: weekday
      asks: "Which day? | What day are you free?"
      says: "on {} | {} is my night off | I can do {}"
      any: "I'm free all week"
    after:
      names: "earliest_start | notBefore"
      about: "earliest start time | Class must begin after this."
      kind: time
      asks: "From what time? | Earliest start?"
      says: "after {} | I finish work at {} | {} or later"
    max_fee:
      names: "budget | feeLimit"
      about: "most to pay | fee ceiling"
      kind: money
      asks: "Budget? | Most you'd pay?"
      says: "up to {} | {} is my limit | less than {}"
    materials:
      names: "kit_included | needsMaterials"
      about: "whether materials should be supplied | Include the kit."
      topic: "materials"
      asks: "Should we supply materials? | Need the kit?"
      yes: "supply everything | I don't own any tools | kit included please | I'll turn up empty handed"
      no: "I have my own stuff | no kit | cupboard's full of supplies | I'll bring materials"
    gift:
      names: "is_gift | forSomeoneElse"
      about: "whether the class is a gift | bought for another person"
      topic: "it being a gift"
      asks: "Is it a gift? | Buying for someone else?"
      yes: "it's a present | not for me, for my sister | treating my dad | gift for a friend"
      no: "it's for me | not a gift | treating myself | I'm the one going"
bowling lane:
  openers: "book bowling | we fancy a game of tenpin | got any lanes?"
  several: "{bowlers} people {games} games at {time} | {games} games {date}, [bumpers=yes: rails up] | {session} bowling for {bowlers}, [shoes=no: own shoes] | {date} {time} under {name}"
  chatter: "my best is 187 | loser buys dinner | Gary takes it far too seriously"
  slots:
    bowlers:
      names: "players | numBowlers"
      about: "number of bowlers | people playing"
      range: "1 12"
      asks: "How many bowlers? | How many playing?"
      says: "{} bowlers | {} of us | {} people playing"
    games:
      names: "num_games | rounds"
      about: "games per person | How many games to play."
      range: "1 4"
      unit: "games"
      asks: "How many games? | Games each?"
      says: "{} games | we'll play {} | {} rounds each"
    date:
      names: "day | laneDate"
      about: "date | day of the booking"
      kind: date
      asks: "What day? | For when?"
      says: "{} | for {} | coming in {}"
    time:
      names: "lane_time | start"
      about: "start time | when the lane is needed"
      kind: time
      asks: "What time? | Start time?"
      says: "at {} | lane for {} | about {}"
      offers: "Next lane is at {}. Take it?"
    session:
      names: "session_type | laneMode"
      about: "type of session | Lane experience."
      values: {regular: "normal | classic", glow: "cosmic | neon | disco", vip: "VIP | private lounge"}
      implied: {glow: "the one with UV lights and music", regular: "lights on, nothing fancy"}
      asks: "Regular, glow or VIP? | Which session?"
      says: "{} bowling | the {} lanes | {} session"
    name:
      names: "booker | surname"
      about: "name on the booking | surname"
      kind: last_name
      asks: "Name? | Under what name?"
      says: "under {} | it's {} | {} is the surname"
    bumpers:
      names: "gutter_guards | railsUp"
      about: "whether bumpers are raised | gutter rails"
      topic: "bumpers"
      asks: "Bumpers up? | Do you want the rails?"
      yes: "rails up | no gutter balls please | we're terrible so bumpers | kids need the sides up"
      no: "no bumpers | rails are cheating | leave the gutters open | sides down"
    shoes:
      names: "shoe_hire | rentShoes"
      about: "whether shoes are hired | Shoe rental."
      topic: "shoe hire"
      asks: "Need to hire shoes? | Shoe rental?"
      yes: "we need shoes | none of us own bowling shoes | add shoe hire | shoes all round"
      no: "we bring our own shoes | no rentals | got proper footwear | not wearing your shoes"
hiking trail finder:
  openers: "suggest a hike | I want to go for a good walk | find trails"
  several: "{grade} walk in {region}, {min_km} to {max_km} km | under {max_km} km with {scenery}, [loop=yes: circular] | {scenery} in {region}, [dog=yes: dog friendly] | at least {min_km} km, {grade}"
  chatter: "new boots, 120 quid | we got lost on Snowdon once | forecast looks decent"
  slots:
    region:
      names: "area | where"
      about: "region to hike in | Search area."
      kind: region
      asks: "Where do you want to walk? | Which region?"
      says: "in {} | we're staying in {} | {} way"
    grade:
      names: "difficulty | effort"
      about: "how hard the trail is | Difficulty grade."
      values: {easy: "gentle | leisurely", moderate: "medium | middling", strenuous: "tough | challenging"}
      implied: {easy: "flat enough for gran", strenuous: "I want my legs to burn"}
      asks: "How hard? | What difficulty?"
      says: "something {} | a {} one | {} please"
      any: "any difficulty"
    min_km:
      names: "distance_min | shortest"
      about: "shortest distance in km | lower bound on length"
      range: "2 12"
      unit: "km"
      asks: "Minimum distance? | At least how far?"
      says: "at least {} km | nothing shorter than {}k | {} km or more"
    max_km:
      names: "distance_max | longest"
      about: "longest distance in km | upper bound on length"
      range: "6 35"
      unit: "km"
      asks: "Maximum distance? | At most how far?"
      says: "under {} km | {}k is my limit | no longer than {} kilometres"
      any: "as long as you like"
    scenery:
      names: "features | highlights"
      about: "scenery wanted | Trail features."
      examples: "waterfalls | a lake | sea cliffs | old forest | summit views | wildflowers | ruins | a river"
      multiple: yes
      asks: "What would you like to see? | Any scenery in mind?"
      says: "with {} | I'd love {} | {} on the way"
    loop:
      names: "circular | isLoop"
      about: "whether the route must be a loop | Ends where it starts."
      topic: "a circular route"
      asks: "Should it be circular? | Want a loop?"
      yes: "circular | has to end back at the car | I hate retracing my steps | a loop"
      no: "point to point | needn't loop | we'll get a bus back | linear is what I want"
      any: "loop or not, whichever"
    dog:
      names: "dogs_allowed | withDog"
      about: "whether dogs must be allowed | walking with a dog"
      topic: "dogs"
      asks: "Bringing a dog? | Must it allow dogs?"
      yes: "dog friendly | the collie's coming | nowhere that bans dogs | can't go without the pup"
      no: "no dog | leaving him at home | don't have one to walk | dog rules don't apply to us"
    elevation:
      about: "total ascent"
      requests: "how much climbing is there | what's the elevation gain?"
museum membership:
  openers: "I'd like to become a member | join the museum friends | annual pass enquiry"
  several: "{tier} membership for {member} from {starts} | {tier}, paying {billing}, plus {donation} donation | {member}, {address}, [magazine=no: no magazine] | {billing} payments, [guest_pass=yes: with a guest pass]"
  chatter: "I've been 4 times this year | the Vermeer show was wonderful | my late husband loved the place"
  slots:
    member:
      names: "cardholder | memberName"
      about: "name on the card | Primary member."
      kind: full_name
      asks: "Name for the card? | Who's the member?"
      says: "in the name of {} | for {} | {} on the card"
    tier:
      names: "membership_level | plan"
      about: "level of membership | Membership tier."
      values: {individual: "single | solo", joint: "dual | couple's", family: "household", patron: "benefactor | top-level"}
      implied: {joint: "for me and my partner", family: "to cover us and the children", individual: "only for myself"}
      asks: "Which membership? | What level?"
      says: "{} membership | the {} one | join as {}"
    billing:
      names: "payment_frequency | billingCycle"
      about: "how often it is paid | billing period"
      values: {monthly: "each month | month by month", annually: "yearly | once a year"}
      implied: {annually: "I'll pay the whole year up front", monthly: "spread it over twelve payments"}
      asks: "Monthly or annually? | How would you like to pay?"
      says: "pay {} | {} is easier | bill me {}"
    starts:
      names: "start_date | validFrom"
      about: "start of membership | first valid day"
      kind: date
      asks: "When should it start? | Start date?"
      says: "from {} | begin it {} | {} start"
    address:
      names: "postal_address | mailTo"
      about: "where the card is posted | mailing address"
      kind: street_address
      asks: "Where shall we post the card? | Address?"
      says: "post it to {} | I live at {} | {} for the card"
    donation:
      names: "extra_gift | topUp"
      about: "optional donation | Amount given on top."
      kind: money
      asks: "How much would you like to donate? | Any donation on top?"
      says: "add {} as a donation | {} extra for the collection | I'll give {} on top"
    magazine:
      names: "print_magazine | wantsMagazine"
      about: "whether to send the magazine | quarterly print issue"
      topic: "the magazine"
      asks: "Would you like the magazine? | Send the quarterly?"
      yes: "send the magazine | I never miss an issue | I do like something to read | quarterly please"
      no: "no magazine | it'd go straight in recycling | save the trees | I get too much post"
    guest_pass:
      names: "plus_guest | guestAddon"
      about: "whether a guest add-on is included | bring a friend free"
      topic: "a guest pass"
      asks: "Add a guest pass? | Want to bring a friend each visit?"
      yes: "with a guest pass | I never come alone | I like bringing friends | add the plus-one"
      no: "no guest pass | friends can pay their own way | I prefer visiting alone | leave the add-on"
boat hire:
  openers: "can we rent a boat | want to get out on the water | boat hire please"
  several: "{craft} for {aboard} on {date} | out at {out}, back by {back} | {craft} from {marina}, [skipper=yes: with a captain] | {aboard} aboard till {back}, [swimmers=no: one of us can't swim]"
  chatter: "grandpa had a 30 footer | saw seals there in July | hope the wind drops"
  slots:
    craft:
      names: "boat_type | vessel"
      about: "kind of boat | Vessel type."
      values: {motorboat: "speedboat | powerboat", sailboat: "yacht | dinghy", kayak: "canoe", pedalo: "paddle boat | pedal boat"}
      implied: {sailboat: "wind power only", motorboat: "something with an engine"}
      asks: "What kind of boat? | Which vessel?"
      says: "a {} | {} please | we'd like the {}"
      any: "anything that floats"
    aboard:
      names: "persons | crewSize"
      about: "people on board | head count"
      range: "1 10"
      unit: "people"
      asks: "How many aboard? | How many people?"
      says: "{} aboard | {} of us | for {} people"
    date:
      names: "hire_date | day"
      about: "day of hire | date"
      kind: date
      asks: "Which day? | When?"
      says: "on {} | {} if it's calm | for {}"
    out:
      names: "launch_time | from"
      about: "time of casting off | hire start"
      kind: time
      asks: "When do you want to set off? | Launch time?"
      says: "out at {} | cast off {} | {} launch"
    back:
      names: "return_time | until"
      about: "time of return | hire end"
      kind: time
      asks: "When will you be back? | Return time?"
      says: "back by {} | till {} | {} we'd tie up"
    marina:
      names: "base | launchSite"
      about: "where the boat is collected | Marina."
      examples: "North Quay | the boathouse | Pelican Marina | Mill Bridge | Sandy Cove | East Jetty | Town Lock | Heron Point"
      asks: "From which base? | Which marina?"
      says: "from {} | at {} | {} is nearest"
    skipper:
      names: "crewed | withCaptain"
      about: "whether a skipper is provided | False means self-drive."
      topic: "a skipper"
      asks: "Do you want a skipper? | Should we provide a captain?"
      yes: "with a captain | none of us can steer | someone else should drive | we haven't a clue so send a skipper"
      no: "self drive | I'll take the helm | no skipper | bareboat"
    swimmers:
      names: "all_can_swim | swimOk"
      about: "whether everyone can swim | safety declaration"
      topic: "swimming ability"
      asks: "Can everyone swim? | Are you all swimmers?"
      yes: "we all swim | no non-swimmers | like fish, all of us | nobody would struggle in the water"
      no: "my son can't swim | I sink like a stone | one non-swimmer | not all of us"
