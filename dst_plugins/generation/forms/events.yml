concert tickets:
  openers: "I want gig tickets | any tickets left for a show | buy concert seats"
  several: "{count} for {artist} in {city} | {artist} {date}, {section} | {section}, {count} tickets, up to {max_each} each | {city} show, [resale=no: no resale], [together=yes: side by side]"
  chatter: "I was number 9000 in the queue last time | saw them in 2016, unreal | Jess owes me for the last one"
  slots:
    artist:
      names: "performer | act"
      about: "who is playing | Name of the band or singer."
      examples: "The Paper Kites | Nina Vale | Static Bloom | DJ Koro | the City Philharmonic | Red Harbour | Marlon Reyes | Two Left Boots | Ghost Orchard"
      asks: "Who do you want to see? | Which artist?"
      says: "to see {} | {} are playing | the {} show"
      offers: "{} have a date coming up. Interested?"
    city:
      names: "venue_city | tourStop"
      about: "city of the concert | which stop of the tour"
      kind: city
      asks: "In which city? | Which tour stop?"
      says: "in {} | the {} date | {} is nearest for me"
    date:
      names: "show_date | eventDate"
      about: "date of the show | night of the concert"
      kind: date
      asks: "Which night? | What date?"
      says: "on {} | {} if it's not sold out | for {}"
      any: "any night of the run"
    count:
      names: "num_tickets | qty"
      about: "number of tickets | Tickets to buy."
      range: "1 8"
      unit: "tickets"
      asks: "How many tickets? | How many?"
      says: "{} tickets | {} of us going | grab me {}"
    section:
      names: "ticket_tier | area"
      about: "part of the venue | Ticket tier."
      values: {standing: "general admission | the pit | floor", seated: "reserved seating | the stands", vip: "VIP | hospitality"}
      implied: {standing: "I want to be in the crush at the front", seated: "my back won't survive without a chair", vip: "with the backstage meet and greet"}
      asks: "Standing, seated or VIP? | Which section?"
      says: "{} please | we want {} | {} if there's any"
      any: "anywhere in the building"
    max_each:
      names: "price_cap | maxTicketPrice"
      about: "most per ticket | price limit for one ticket"
      kind: money
      asks: "Max price per ticket? | How much each at most?"
      says: "up to {} each | {} a ticket tops | not paying over {}"
    resale:
      names: "include_resale | secondaryMarket"
      about: "whether resale tickets are acceptable | Include fan-to-fan listings."
      topic: "resale tickets"
      asks: "Include resale tickets? | Is fan-to-fan OK?"
      yes: "resale is fine | don't care if they're second hand | I'll buy off another fan | include resellers"
      no: "official tickets only | no touts | I don't trust resale | box office stock only"
    together:
      names: "adjacent | keepTogether"
      about: "whether places must be adjacent | party stays together"
      topic: "being together"
      asks: "Do you need to be together? | Must the places be adjacent?"
      yes: "side by side | don't split us up | next to each other | no scattered singles"
      no: "we can split up | needn't be together | singles are ok | apart is fine so long as we're in"
    doors:
      about: "time the doors open"
      requests: "when do doors open | what time's it start?"
what's on search:
  openers: "what's on? | find me something to go to | any events coming up"
  several: "{category} in {city} between {from_date} and {to_date} | {city} before {to_date}, [free=yes: no entry fee] | {setting} {category}, [kid_friendly=yes: ok for children] | after {from_date}, anything {setting}"
  chatter: "I've lived here 4 years and done nothing | in-laws are visiting from Leeds | so bored"
  slots:
    category:
      names: "event_type | genre"
      about: "kind of event | Event category."
      values: {music: "gigs | concerts", comedy: "stand-up | improv", theatre: "plays | theater | drama", market: "fairs | flea markets", talk: "lectures | author talks"}
      implied: {comedy: "I need a good laugh", talk: "I'd like to hear an expert and learn something", market: "I fancy browsing some stalls"}
      asks: "What sort of event? | Which category?"
      says: "{} | I'm into {} | {} would be good"
      any: "any kind of event"
    city:
      names: "location | town"
      about: "city to search | where the event is"
      kind: city
      asks: "Where? | Which city?"
      says: "in {} | around {} | {} or close by"
    from_date:
      names: "date_min | startsAfter"
      about: "start of the date range | earliest date"
      kind: date
      asks: "From when? | Earliest date?"
      says: "from {} | nothing before {} | {} onwards"
    to_date:
      names: "date_max | endsBefore"
      about: "end of the date range | latest date"
      kind: date
      asks: "Up to when? | Latest date?"
      says: "up to {} | before {} | {} is the last day I'm free"
    setting:
      names: "indoor_outdoor | venueSetting"
      about: "indoors or outdoors | venue setting"
      values: {indoor: "inside | under cover", outdoor: "open air | outside"}
      implied: {indoor: "it's going to pour so I want a roof", outdoor: "I want to make the most of the sun"}
      asks: "Indoor or outdoor? | Inside or out?"
      says: "something {} | {} preferably | keep it {}"
      any: "inside or out, either"
    free:
      names: "free_only | noCharge"
      about: "whether only free events are shown | Zero-cost filter."
      topic: "free entry"
      asks: "Free events only? | Does it have to be free?"
      yes: "free stuff only | I can't spend anything | no entry fee | nothing I have to pay for"
      no: "happy to pay | doesn't need to be free | paid ones too | I've a bit of money to spend"
    kid_friendly:
      names: "family_friendly | allAges"
      about: "whether it must suit children | all-ages event"
      topic: "being child friendly"
      asks: "Does it need to suit children? | Bringing kids?"
      yes: "bringing the kids | nothing too adult | family friendly | no babysitter so the twins come too"
      no: "adults only | kids are at grandma's | no children with us | grown-up stuff"
      any: "family or adult, doesn't matter"
    venue:
      about: "where the event is held"
      requests: "where's it held | what's the venue?"
wedding venue enquiry:
  openers: "we're getting married! | looking at wedding venues | enquiry about holding our wedding with you"
  several: "{month} {year}, {day_guests} for the day and {evening_guests} at night | {ceremony} ceremony in {month}, budget {budget} | {evening_guests} evening, {day_guests} daytime, [own_caterer=yes: our own caterer] | {year}, [rooms=yes: with bedrooms], {ceremony}"
  chatter: "he proposed in Venice | we've seen 6 places already | my mother has opinions"
  slots:
    month:
      names: "wedding_month | preferredMonth"
      about: "month of the wedding | Preferred month."
      kind: month
      asks: "Which month? | What time of year?"
      says: "in {} | a {} wedding | {} is our dream"
      any: "any month"
      offers: "We still have dates in {}. Would you consider that?"
    year:
      names: "wedding_year | yr"
      about: "year of the wedding | Calendar year."
      range: "2027 2032"
      asks: "Which year? | And the year?"
      says: "in {} | {} is the year | not until {}"
    day_guests:
      names: "ceremony_guests | dayCount"
      about: "guests for the daytime | people at the ceremony and meal"
      range: "20 150"
      asks: "How many day guests? | How many at the ceremony?"
      says: "{} for the day | {} at the ceremony | sit-down meal for {}"
    evening_guests:
      names: "reception_guests | eveningCount"
      about: "guests for the evening | people at the party"
      range: "40 250"
      asks: "How many in the evening? | Evening numbers?"
      says: "{} in the evening | {} for the party | night-time it goes to {}"
    ceremony:
      names: "ceremony_type | rite"
      about: "type of ceremony | Kind of service."
      values: {civil: "registrar-led | legal", religious: "church | faith", humanist: "celebrant-led | symbolic"}
      implied: {religious: "our priest will marry us", civil: "someone from the registry office will do it"}
      asks: "What type of ceremony? | Civil, religious or humanist?"
      says: "a {} ceremony | {} service | we want it {}"
    budget:
      names: "venue_budget | spend"
      about: "budget for the venue | amount set aside"
      kind: money
      asks: "What's your budget? | How much have you set aside?"
      says: "budget is {} | we've saved {} | {} for the venue"
    own_caterer:
      names: "external_catering | dryHire"
      about: "whether the couple brings a caterer | Outside catering."
      topic: "outside catering"
      asks: "Are you bringing your own caterer? | Outside catering?"
      yes: "we have our own caterer | won't need your kitchen team | my uncle's doing the food | bringing a taco truck"
      no: "we'd use your chefs | in-house food please | no caterer of our own | you do the meal"
    rooms:
      names: "accommodation | needsBedrooms"
      about: "whether bedrooms are needed | guests stay overnight"
      topic: "bedrooms"
      asks: "Will you need bedrooms? | Anyone staying over?"
      yes: "family will stay over | nobody should have to drive home | we need bedrooms | accommodation is a must"
      no: "everyone's local | no rooms | guests have hotels booked | nobody's sleeping there"
conference registration:
  openers: "register me for the conference | I'd like to attend | delegate sign-up"
  several: "{attendee}, {role} at {employer} | {pass} pass, {track} track | {attendee} from {employer}, [in_person=no: joining remotely] | {pass} for {email}, [share_details=no: keep sponsors off me]"
  chatter: "last year's keynote ran 30 minutes over | will Dr Lin be speaking again | Berlin was a great venue"
  slots:
    attendee:
      names: "badge_name | delegate"
      about: "name on the badge | Attendee's full name."
      kind: full_name
      asks: "Name for the badge? | Who is attending?"
      says: "I'm {} | badge should read {} | {} is attending"
    employer:
      names: "organisation | affiliation"
      about: "attendee's organisation | employer"
      kind: company
      asks: "Organisation? | Who do you work for?"
      says: "I work at {} | with {} | {} is sending me"
    role:
      names: "job_title | position"
      about: "job title | Attendee's occupation."
      kind: job
      asks: "Job title? | What's your role?"
      says: "I work as {} | title: {} | {} by trade"
    email:
      names: "work_email | contactEmail"
      about: "email for the ticket | contact address"
      kind: email
      asks: "Email address? | Where do we send the ticket?"
      says: "ticket to {} | {} is my email | reach me at {}"
    pass:
      names: "ticket_type | passLevel"
      about: "type of pass | Registration level."
      values: {full: "all-access | complete", day: "single day | one-day", expo: "exhibition only | show floor", student: "academic | postgrad"}
      implied: {expo: "I only want to walk round the stands", full: "I'm there from start to finish, everything included"}
      asks: "Which pass? | What type of ticket?"
      says: "{} pass | the {} ticket | register me as {}"
    track:
      names: "stream | mainInterest"
      about: "track of most interest | programme stream"
      examples: "machine learning | leadership | security | design | sustainability | public policy | data engineering | clinical practice"
      asks: "Which track? | Main interest?"
      says: "the {} track | mostly here for {} | {} sessions"
      any: "no particular track"
    in_person:
      names: "onsite | attendingPhysically"
      about: "whether attending in person | False for the livestream."
      topic: "attending in person"
      asks: "Will you attend in person? | Joining us on site?"
      yes: "I'll be there in the flesh | not online, in the room | flying in for it | on site"
      no: "joining remotely | livestream for me | can't travel | I'll watch from my desk"
    share_details:
      names: "sponsor_optin | shareWithPartners"
      about: "whether details may go to sponsors | Consent to partner contact."
      topic: "sharing with sponsors"
      asks: "May we share your details with sponsors? | OK for partners to contact you?"
      yes: "sponsors can contact me | no objection to sharing my details | pass my info on | opt me in"
      no: "keep my details private | no sponsor spam | opt me out | don't give my address to vendors"
kids party:
  openers: "I want to book a birthday party | party for my little one | do you do children's parties"
  several: "{child} is turning {turning}, {theme} theme | {kids} kids on {date} at {start} | {theme} party for {kids}, {food} | {date} for {child}, [entertainer=yes: with the magician], [bags=no: no party bags]"
  chatter: "her friend Poppy had hers with you | I can't face 20 of them in my house | they grow so fast"
  slots:
    child:
      names: "birthday_child | childName"
      about: "name of the birthday child | who the party is for"
      kind: first_name
      asks: "Who's the birthday child? | Child's name?"
      says: "it's for {} | {} is the birthday kid | my little {}"
    turning:
      names: "age | newAge"
      about: "age the child is turning | Age on the birthday."
      range: "2 13"
      asks: "How old will they be? | Turning what age?"
      says: "turning {} | she'll be {} | he's {} on the day"
    kids:
      names: "num_children | guestCount"
      about: "children attending | number of young guests"
      range: "6 30"
      unit: "kids"
      asks: "How many children? | How many are invited?"
      says: "{} kids | inviting {} | {} from the class"
    theme:
      names: "party_theme | motif"
      about: "theme | Decoration theme."
      examples: "dinosaurs | pirates | unicorns | outer space | superheroes | under the sea | jungle | football | fairies"
      asks: "Any theme? | What are they into?"
      says: "{} theme | mad about {} | {} everything"
    date:
      names: "party_date | day"
      about: "date of the party | day booked"
      kind: date
      asks: "What date? | When's the party?"
      says: "on {} | {} ideally | party's {}"
    start:
      names: "start_time | slot"
      about: "start time | when the party begins"
      kind: time
      asks: "What time? | Starting when?"
      says: "starting {} | kick off at {} | {} start"
      offers: "The room is free at {}. Would that work?"
    food:
      names: "catering | mealOption"
      about: "food for the children | Meal package."
      values: {hot: "hot food | pizza and nuggets", cold: "cold food | sandwich boxes", snacks: "snacks only | crisps and juice"}
      implied: {snacks: "they'll have had lunch so just something to nibble", hot: "they need a proper cooked meal"}
      asks: "Hot food, cold or snacks? | Which food option?"
      says: "{} please | we'll do {} | feed them {}"
    entertainer:
      names: "add_entertainer | host"
      about: "whether an entertainer is booked | magician or party host"
      topic: "an entertainer"
      asks: "Add an entertainer? | Would you like our magician?"
      yes: "with the magician | I can't run games myself | someone to keep them busy please | book the entertainer"
      no: "we'll do our own games | no entertainer | he's scared of performers | just let them run about"
    bags:
      names: "party_bags | favors"
      about: "whether party bags are supplied | take-home favors"
      topic: "party bags"
      asks: "Shall we do party bags? | Add favors?"
      yes: "party bags please | they can't leave empty handed | goodie bags for all | you do the favors"
      no: "I've made my own bags | no plastic tat | skip favors | no party bags"
rsvp:
  openers: "replying to the invitation | RSVP | got your invite"
  several: "{guest} here, [attending=yes: I'll be there] with {plus_one} | [attending=no: can't make it], code {code} | {meal} for me, and play {song} | {guest}, {meal}, [shuttle=yes: need the bus]"
  chatter: "the invitations are gorgeous | can't believe it's been 12 years | give my love to Auntie Bea"
  slots:
    guest:
      names: "invitee | guestName"
      about: "name of the invited guest | Who is replying."
      kind: full_name
      asks: "Your name? | Who's replying?"
      says: "this is {} | {} here | invite was addressed to {}"
    plus_one:
      names: "companion | partnerName"
      about: "name of the guest's companion | plus-one"
      kind: full_name
      asks: "Name of your plus-one? | Who is your companion?"
      says: "my plus one is {} | {} is my date | put {} down as my partner"
    code:
      names: "invite_code | rsvpCode"
      about: "code on the invitation | Invitation ID."
      pattern: "???## | ####"
      asks: "Code on your invite? | What's your RSVP code?"
      says: "code {} | the card says {} | {} is on the back"
    attending:
      names: "is_coming | accepted"
      about: "whether the guest will come | Invitation accepted."
      topic: "attending"
      asks: "Will you be there? | Can you make it?"
      yes: "wouldn't miss it | count me in | nothing could keep me away | delighted to accept | I'll be there"
      no: "can't make it | sending my regrets | I'd love to but I'm abroad | count me out | have to decline"
    meal:
      names: "entree | menuChoice"
      about: "meal choice | Main course selected."
      values: {beef: "steak | filet", fish: "salmon | sea bass", vegetarian: "veggie option | mushroom wellington"}
      implied: {vegetarian: "I don't eat animals", fish: "whichever dish comes from the sea"}
      asks: "Beef, fish or vegetarian? | Meal choice?"
      says: "the {} for me | I'll have the {} | {} please"
      any: "I'll eat whatever's spare"
    song:
      names: "song_request | track"
      about: "song to play | request for the DJ"
      examples: "Dancing Queen | Mr Brightside | September | anything by Prince | Come On Eileen | Shout | Hey Ya | Sweet Caroline"
      asks: "Any song request? | What gets you dancing?"
      says: "play {} | {} for the DJ | I demand {}"
    shuttle:
      names: "needs_transport | busSeat"
      about: "whether a shuttle seat is needed | guest bus"
      topic: "the shuttle"
      asks: "Need a seat on the shuttle? | Will you take the guest bus?"
      yes: "save me a bus seat | I've no way of getting there otherwise | shuttle please | I won't be driving so I'll take the coach"
      no: "I'll drive | no shuttle | getting a lift | won't need the bus"
ticket transfer:
  openers: "I want to give my tickets to someone | transfer tickets | how do I pass my seats to a friend"
  several: "send {how_many} from order {order} to {to_email} | from {from_email} over to {to_email} | {how_many} for {event}, [charge=no: as a gift] | {event}, order {order}, by {delivery}"
  chatter: "I booked these 8 months ago | typical, shifts changed | Omar's going to be thrilled"
  slots:
    order:
      names: "order_ref | purchaseId"
      about: "original order number | Purchase reference."
      pattern: "##-#####/??? | TK#######"
      asks: "Order number? | Which order are they in?"
      says: "order {} | {} is the purchase | ref {}"
    event:
      names: "event_name | show"
      about: "event the tickets are for | name of the show"
      examples: "Summer Sound | the cup final | Swan Lake | Comic Con | Jazz on the Lawn | Hamlet | the food festival | Laugh Night"
      asks: "Which event? | What are they for?"
      says: "they're for {} | my {} tickets | {} is the event"
    how_many:
      names: "ticket_count | numToTransfer"
      about: "tickets to transfer | how many to send"
      range: "1 6"
      asks: "How many tickets? | How many are you sending?"
      says: "{} tickets | send {} of them | just {}"
    from_email:
      names: "owner_email | sender"
      about: "current holder's email | Account the tickets leave."
      kind: email
      asks: "Your account email? | Which account holds them?"
      says: "my account is {} | they're sitting in {} | {} is mine"
    to_email:
      names: "recipient_email | newOwner"
      about: "new holder's email | Account the tickets go to."
      kind: email
      asks: "Recipient's email? | Who should get them?"
      says: "send to {} | my friend is {} | {} should receive them"
    delivery:
      names: "ticket_format | deliverAs"
      about: "form the new tickets take | ticket format"
      values: {mobile: "app ticket | e-ticket", pdf: "PDF | print at home", will_call: "will call | box office pickup"}
      implied: {will_call: "she'll collect them at the window", pdf: "he has no smartphone so he'll print them"}
      asks: "Mobile, PDF or will call? | Which format?"
      says: "as {} | {} is easiest | make it {}"
    charge:
      names: "request_payment | isSale"
      about: "whether the recipient pays | Collect face value."
      topic: "charging for them"
      asks: "Should the recipient pay for them? | Collect payment?"
      yes: "they're paying face value | it's not a freebie | collect the money for me | I'm selling them"
      no: "it's a gift | no charge | I don't want anything for them | already settled up in cash"
    notify:
      names: "accept_alert | tellMe"
      about: "whether to alert the sender on acceptance | notification when claimed"
      topic: "an alert"
      asks: "Want an alert when they accept? | Shall I tell you once claimed?"
      yes: "ping me when they accept | don't leave me wondering | let me know once it's claimed | I want confirmation"
      no: "no need to tell me | no alerts | they'll text me themselves | spare me the notification"
hire a photographer:
  openers: "I need a photographer | looking for someone to shoot our event | photo coverage quote please"
  several: "{event} in {town} on {date} | from {start} till {finish}, {style} | {style} shots of {event}, [video=yes: plus video] | wrap at {finish}, arrive {start}, [album=no: digital only]"
  chatter: "my uncle did the last one, 400 blurry shots | found you through Hannah | I hate having my picture taken"
  slots:
    event:
      names: "occasion | shootType"
      about: "event to cover | What is being photographed."
      examples: "a christening | our gala dinner | a product launch | a bar mitzvah | an engagement party | a graduation | a charity run | a family reunion"
      asks: "What's the event? | What's the occasion?"
      says: "it's {} | for {} | we're holding {}"
    town:
      names: "location | shootCity"
      about: "town of the event | where the shoot is"
      kind: city
      asks: "Where is it? | Which town?"
      says: "in {} | just outside {} | {} is the location"
    date:
      names: "shoot_date | eventDay"
      about: "date of the event | day of the shoot"
      kind: date
      asks: "What date? | When is it?"
      says: "on {} | it's happening {} | {} is the big day"
    start:
      names: "coverage_start | from"
      about: "time coverage begins | photographer's arrival"
      kind: time
      asks: "From what time? | When should they arrive?"
      says: "arrive at {} | from {} | {} is when guests turn up"
    finish:
      names: "coverage_end | until"
      about: "time coverage ends | photographer's finish"
      kind: time
      asks: "Until when? | When does it end?"
      says: "till {} | wrap at {} | {} finish"
    style:
      names: "photo_style | look"
      about: "style of photography | Preferred look."
      values: {candid: "documentary | natural | reportage", posed: "formal | traditional", editorial: "fashion | magazine-style"}
      implied: {candid: "catch people when they aren't looking", posed: "line everyone up for proper group shots"}
      asks: "Which style? | Candid, posed or editorial?"
      says: "{} shots | we like the {} look | keep it {}"
      any: "style's up to them"
    video:
      names: "with_video | videography"
      about: "whether video is wanted | Add a videographer."
      topic: "video"
      asks: "Would you like video too? | Add filming?"
      yes: "film it too | not just stills | we want a highlights reel | plus video"
      no: "stills only | no filming | we'd never watch a video | photos are enough"
    album:
      names: "printed_album | photoBook"
      about: "whether a printed album is included | physical book"
      topic: "an album"
      asks: "Do you want a printed album? | Include a photo book?"
      yes: "with an album | something for the coffee table | files alone won't do for gran | printed book please"
      no: "digital only | a download link is enough | no album | nothing printed"
    turnaround:
      about: "time until photos are delivered"
      requests: "when do we get the pictures | what's the turnaround?"
hall hire:
  openers: "can I hire the hall | need a function room | booking the community centre"
  several: "{purpose} on {date}, {from} to {to} | {people} people, {layout} | out by {to}, in at {from}, [kitchen=yes: with the kitchen] | {layout} for {purpose}, [alcohol=no: no booze]"
  chatter: "I did Scouts there in 1995 | has the roof been fixed | Maureen said to message here"
  slots:
    purpose:
      names: "use | eventDescription"
      about: "what the hall is for | Purpose of hire."
      examples: "a quiz night | a residents' meeting | choir rehearsal | a baby shower | a wake | a craft fair | salsa lessons | a book launch"
      asks: "What's it for? | Purpose of the hire?"
      says: "for {} | we're putting on {} | {} is the plan"
    date:
      names: "hire_date | day"
      about: "date of hire | day the hall is needed"
      kind: date
      asks: "Which date? | When?"
      says: "on {} | {} if it's free | need it {}"
      offers: "It's free {}. Shall I pencil you in?"
    from:
      names: "access_time | startsAt"
      about: "start of the hire | time the keys are needed"
      kind: time
      asks: "From what time? | When do you need to get in?"
      says: "from {} | in at {} | {} to set up"
    to:
      names: "vacate_time | endsAt"
      about: "end of the hire | time the hall is cleared"
      kind: time
      asks: "Until when? | When will you be out?"
      says: "until {} | out by {} | {} we lock up"
    people:
      names: "attendance | capacityNeeded"
      about: "expected attendance | number of people"
      range: "10 200"
      unit: "people"
      asks: "How many people? | Expected numbers?"
      says: "about {} people | expecting {} | {} attending"
    layout:
      names: "room_setup | seatingPlan"
      about: "furniture layout | How the room is set."
      values: {theatre: "rows | theater style", cabaret: "round tables | banquet", boardroom: "one long table | conference style", empty: "clear floor | no furniture"}
      implied: {theatre: "all the chairs facing the stage", empty: "we need the whole floor to move about"}
      asks: "Which layout? | How should we set the room?"
      says: "{} please | set it up as {} | layout {}"
    kitchen:
      names: "use_kitchen | kitchenAccess"
      about: "whether the kitchen is needed | kitchen access"
      topic: "the kitchen"
      asks: "Will you need the kitchen? | Kitchen access?"
      yes: "we'll need the ovens | with the kitchen | can't make teas without the urn | got food to heat up"
      no: "no kitchen | not doing refreshments | food's arriving ready to eat | the room alone"
    alcohol:
      names: "serving_alcohol | licenceNeeded"
      about: "whether alcohol will be served | Triggers a licence check."
      topic: "alcohol"
      asks: "Will there be alcohol? | Serving any drink?"
      yes: "there'll be wine | it won't be a dry do | a few beers | we're running a bar"
      no: "no booze | soft drinks only | it's a dry event | nothing stronger than tea"
festival volunteer:
  openers: "I'd like to volunteer at the festival | can I help out for a free ticket | crew application"
  several: "{first_choice} first, {second_choice} as backup | {name}, {shirt} shirt, can do {shifts} shifts | on site {arrive}, {first_choice} ideally, [nights=no: no night shifts] | {shifts} shifts, [first_aid=yes: first aid trained]"
  chatter: "I've been as a punter 5 times | hope it's less muddy than 2023 | Ollie from crew told me to apply"
  slots:
    name:
      names: "volunteer | fullName"
      about: "volunteer's name | Applicant."
      kind: full_name
      asks: "What's your name? | Full name?"
      says: "I'm {} | name's {} | {} applying"
    first_choice:
      names: "preferred_role | role1"
      about: "role wanted most | First preference."
      examples: "stewarding | bar work | litter picking | the info tent | wristbanding | car parks | stage crew | the kids' area"
      asks: "Which role would you like most? | First choice?"
      says: "top choice is {} | I'd most like {} | {} ideally"
    second_choice:
      names: "backup_role | role2"
      about: "fallback role | Second preference."
      examples: "car parks | stewarding | the info tent | recycling | bar work | merch | lost property | campsite patrol"
      asks: "And a backup role? | Second choice?"
      says: "failing that {} | {} as a backup | second choice {}"
      any: "otherwise put me anywhere"
    shifts:
      names: "num_shifts | shiftCount"
      about: "shifts offered | how many shifts"
      range: "2 6"
      unit: "shifts"
      asks: "How many shifts can you do? | Number of shifts?"
      says: "{} shifts | put me down for {} | I can manage {} stints"
    arrive:
      names: "on_site_from | arrivalDate"
      about: "day of arrival on site | first available day"
      kind: date
      asks: "When can you get here? | Arrival day?"
      says: "on site {} | I can come {} | {} is my earliest"
    shirt:
      names: "tshirt_size | tee"
      about: "crew shirt size | T-shirt size."
      values: {s: "small", m: "medium", l: "large", xl: "extra large | x-large"}
      asks: "T-shirt size? | What size top?"
      says: "size {} | {} shirt | I wear {}"
    nights:
      names: "night_shifts_ok | overnight"
      about: "whether night shifts are acceptable | can work overnight"
      topic: "night shifts"
      asks: "Can you work nights? | OK with overnight shifts?"
      yes: "nights are fine | I never sleep at festivals anyway | don't mind the graveyard shift | round the clock is ok"
      no: "days only | no night shifts | I need my sleep | useless after dark"
    first_aid:
      names: "first_aider | hasFirstAidCert"
      about: "whether first aid trained | Holds a current certificate."
      topic: "first aid"
      asks: "Are you first aid trained? | Do you hold a first aid certificate?"
      yes: "I'm a trained first aider | my CPR cert hasn't expired | I work as a paramedic | did the course recently"
      no: "no first aid training | my certificate lapsed | I faint at blood | never did the course"
