court booking:
  openers: "I want to book a court | any courts free | need somewhere to play"
  several: "{sport} {date} from {start} to {end} | {sport} at {start}, [indoor=yes: inside], {rackets} rackets | till {end} on {date}, {match} | member {member_no}, {sport}, [coach=no: no coach]"
  chatter: "court 3 has a dodgy net | Phil beat me 6-1 last week | my elbow's finally better"
  slots:
    sport:
      names: "activity | courtType"
      about: "sport to be played | Which kind of court."
      values: {tennis: "lawn tennis", squash: "racketball", badminton: "shuttle", padel: "paddle", pickleball: "pickle"}
      asks: "Which sport? | What are you playing?"
      says: "for {} | a {} court | we play {}"
    date:
      names: "play_date | day"
      about: "day of play | booking date"
      kind: date
      asks: "Which day? | When?"
      says: "on {} | {} pls | we're playing {}"
    start:
      names: "from_time | startsAt"
      about: "start of the booking | time on court"
      kind: time
      asks: "From what time? | Start?"
      says: "from {} | on court at {} | {} start"
      offers: "There's a court at {}. Want it?"
    end:
      names: "to_time | endsAt"
      about: "end of the booking | time off court"
      kind: time
      asks: "Until when? | Finish?"
      says: "till {} | off by {} | {} finish"
    match:
      names: "game_format | matchType"
      about: "singles or doubles | Match format."
      values: {singles: "one on one | 1v1", doubles: "pairs | 2v2"}
      implied: {singles: "just me against my brother", doubles: "me and a partner against another couple"}
      asks: "Singles or doubles? | Which format?"
      says: "{} | we're playing {} | it's {} this time"
    rackets:
      names: "racket_hire | numRackets"
      about: "rackets to hire | loan rackets"
      range: "1 4"
      asks: "How many rackets do you need? | Rackets to hire?"
      says: "{} rackets | lend us {} | need to borrow {} racquets"
    member_no:
      names: "member_id | clubNumber"
      about: "club membership number | Member ID."
      pattern: "M#### | ######"
      asks: "Membership number? | Your member ID?"
      says: "member {} | my number's {} | {} on my fob"
    indoor:
      names: "is_indoor | covered"
      about: "whether the court is indoors | Covered court."
      topic: "an indoor court"
      asks: "Indoor court? | Do you want to be inside?"
      yes: "inside | not outside in this wind | under the dome | don't want to get rained off"
      no: "outdoors | not in that stuffy hall | open air | we'd like some sun"
      any: "in or out is fine"
    coach:
      names: "with_coach | lesson"
      about: "whether a coach attends | add coaching"
      topic: "a coach"
      asks: "Would you like a coach? | Add a lesson?"
      yes: "with a coach | my backhand won't fix itself, send the pro | make it a lesson | we need instruction"
      no: "just the court | no coach | only a friendly hit | we don't need teaching"
gym signup:
  openers: "I want to join the gym | membership please | time to get fit, how do I sign up"
  several: "{plan} at {branch} starting {start} | {name}, born {dob}, {plan} | here to {goal}, [contract=no: no tie-in] | {branch}, [induction=yes: with a show-round], from {start}"
  chatter: "I paid for 11 months at my last gym and went twice | Tasha from work goes here | new year new me"
  slots:
    name:
      names: "member_name | applicant"
      about: "new member's name | Full name."
      kind: full_name
      asks: "Your name? | Full name please."
      says: "I'm {} | sign up {} | {} is my name"
    dob:
      names: "birthdate | dateOfBirth"
      about: "date of birth | member's birthday"
      kind: birth_date
      asks: "Date of birth? | When were you born?"
      says: "born {} | DOB {} | {} is my birthday"
    start:
      names: "join_date | firstDay"
      about: "first day of membership | Start date."
      kind: date
      asks: "When do you want to start? | Start date?"
      says: "starting {} | from {} | {} is day one"
    branch:
      names: "home_club | site"
      about: "home gym | branch to join"
      examples: "Riverside | High Street | Northgate | the retail park | Canal Wharf | Midtown | Station Road | Westfield"
      asks: "Which branch? | Home club?"
      says: "at {} | the {} branch | {} is by my office"
    plan:
      names: "tier | membershipType"
      about: "membership plan | Access level."
      values: {off_peak: "off peak | daytime", standard: "anytime | regular", premium: "all clubs | platinum"}
      implied: {off_peak: "I'd only come in the quiet hours", premium: "I want every perk at every location"}
      asks: "Which plan? | Off-peak, standard or premium?"
      says: "{} plan | go with {} | the {} membership"
    goal:
      names: "objective | fitnessGoal"
      about: "main fitness goal | why the member joins"
      values: {weight_loss: "lose weight | slim down", strength: "build muscle | get stronger", endurance: "improve stamina | boost my cardio", rehab: "recover from injury"}
      implied: {weight_loss: "my jeans don't fit", endurance: "I'm out of breath on the stairs", rehab: "physio sent me after my knee op"}
      asks: "What's your main goal? | What do you want to achieve?"
      says: "my goal: {} | {}, mainly | aim is {}"
    contract:
      names: "annual_commitment | fixedTerm"
      about: "whether the member commits for a year | Fixed-term contract."
      topic: "a contract"
      asks: "Happy to commit for a year? | Take the fixed-term contract?"
      yes: "I'll commit for the year | don't mind being tied in | contract's fine if it's cheaper | lock me in"
      no: "no tie-in | rolling monthly | I want to quit whenever | might move away so no contract"
    induction:
      names: "wants_induction | orientation"
      about: "whether an induction is booked | intro session"
      topic: "an induction"
      asks: "Would you like an induction? | Book an intro session?"
      yes: "show me round | I don't know how the machines work | induction please | wouldn't mind a walkthrough"
      no: "I know my way round a gym | skip the induction | no tour needed | been lifting for years"
    monthly_fee:
      about: "monthly price"
      requests: "how much a month | what are the fees?"
tee time:
  openers: "I'd like a tee time | book a round of golf | can we get on the course"
  several: "{golfers} golfers {date} at {tee} | {round} on the {course}, [buggy=yes: with a cart] | I play off {handicap}, {tee} for {golfers} | {date}, {round}, [clubs=no: own clubs]"
  chatter: "lost 5 balls in that lake | greens were rapid in May | Alan never counts his penalties"
  slots:
    golfers:
      names: "players | groupSize"
      about: "number of golfers | players in the group"
      range: "1 4"
      asks: "How many golfers? | How many in your group?"
      says: "{} golfers | a {}-ball | {} of us"
    date:
      names: "round_date | playOn"
      about: "day of the round | date"
      kind: date
      asks: "Which day? | When are you playing?"
      says: "on {} | {} weather allowing | playing {}"
    tee:
      names: "tee_time | teeOff"
      about: "time of teeing off | Start time."
      kind: time
      asks: "What time? | When do you want to tee off?"
      says: "tee off at {} | {} on the first | around {}"
      offers: "I have {} open. Any good?"
    round:
      names: "holes | roundLength"
      about: "length of the round | Nine or eighteen holes."
      values: {nine: "9 holes | a half round", eighteen: "18 holes | a full round"}
      implied: {nine: "we'll stop at the turn", eighteen: "front and back"}
      asks: "Nine or eighteen? | How many holes?"
      says: "{} | we'll play {} | {} please"
    course:
      names: "course_name | layout"
      about: "which course | course to play"
      examples: "Old Course | Lakes | Championship | Heath | Links | Academy | Woodland | South Course"
      asks: "Which course? | Which layout?"
      says: "on the {} | the {} please | we like the {}"
      any: "either course"
    handicap:
      names: "hcp | handicapIndex"
      about: "player's handicap | Handicap index."
      range: "1 36"
      asks: "What's your handicap? | Handicap?"
      says: "I play off {} | handicap {} | {} index"
    buggy:
      names: "cart | rideOn"
      about: "whether a buggy is hired | golf cart"
      topic: "a buggy"
      asks: "Would you like a buggy? | Need a cart?"
      yes: "with a cart | my hip won't last on foot | we're not walking | buggy please"
      no: "we'll walk | no cart | need the exercise | carrying our bags"
    clubs:
      names: "club_rental | hireSet"
      about: "whether clubs are rented | Rental set."
      topic: "rental clubs"
      asks: "Need rental clubs? | Hire a set?"
      yes: "need a rental set | didn't bring my sticks | airline lost my clubs | have to borrow clubs"
      no: "own clubs | no rentals | bringing my bag | wouldn't play with anything but mine"
    green_fee:
      about: "green fee"
      requests: "what's the green fee | how much a round?"
race entry:
  openers: "I want to enter the race | sign me up for the run | runner registration"
  several: "{runner}, {distance}, aiming for {target} minutes | {distance} for {club}, [charity=yes: fundraising] | I'm {runner}, in emergency call {ice_name} on {ice_phone} | {distance}, [post_bib=no: I'll collect my number]"
  chatter: "I swore never again after Boston | up to 30 miles a week | that hill at the end is evil"
  slots:
    runner:
      names: "entrant | athleteName"
      about: "name of the runner | Entrant."
      kind: full_name
      asks: "Runner's name? | Who's running?"
      says: "I'm {} | enter {} | {} is running"
    distance:
      names: "race | event"
      about: "race distance | Which event is entered."
      values: {five_k: "5k | fun run", ten_k: "10k | ten kilometres", half: "half marathon | 13.1", marathon: "full marathon | 26.2"}
      implied: {five_k: "the shortest one you have", marathon: "I'm going the longest distance"}
      asks: "Which distance? | Which race?"
      says: "the {} | doing the {} | {} for me"
    target:
      names: "predicted_minutes | estFinish"
      about: "predicted finish in minutes | Used for start pens."
      range: "20 300"
      unit: "minutes"
      asks: "Predicted time in minutes? | What are you aiming for?"
      says: "aiming for {} minutes | {} mins on a good day | should finish in {}"
    club:
      names: "running_club | team"
      about: "running club | affiliation"
      examples: "Valley Harriers | City Striders | Road Runners AC | the Tuesday Plodders | Lakeside Tri | Northside Track | Run Mummy Run | Hill Goats"
      asks: "Which club? | Club name?"
      says: "I run for {} | club is {} | {} member"
    ice_name:
      names: "emergency_contact | nextOfKin"
      about: "emergency contact's name | Who to call if something happens."
      kind: full_name
      asks: "Emergency contact? | Who should we call if needed?"
      says: "next of kin is {} | if I collapse tell {} | {} is my emergency contact"
    ice_phone:
      names: "emergency_phone | kinNumber"
      about: "emergency contact's number | phone for next of kin"
      kind: phone
      asks: "Their number? | Emergency phone?"
      says: "emergency number {} | she's on {} | {} reaches him"
    charity:
      names: "fundraising | charityPlace"
      about: "whether running for charity | Charity entry."
      topic: "running for charity"
      asks: "Are you running for charity? | Fundraising?"
      yes: "raising money for the hospice | it's a charity place | I've got sponsors | not just for me, it's for a cause"
      no: "not fundraising | just for myself | no charity | can't ask people for money again"
    post_bib:
      names: "mail_race_pack | bibByPost"
      about: "whether the race number is posted | Mail the pack."
      topic: "posting my number"
      asks: "Shall we post your number? | Mail your race pack?"
      yes: "post my bib | I can't get to the expo | mail the pack | don't want to queue on the morning"
      no: "I'll collect my number | don't post it | pick up on the day | our mail goes missing, I'll fetch it"
match tickets:
  openers: "tickets for the game | I want to go to a match | any seats for the football"
  several: "{home} at home to {away}, {seats} seats | {away} away at {home}, {stand} | {seats} in {stand} on {date}, [home_fan=no: we're visiting fans] | {date}, [restricted_ok=no: clear view only]"
  chatter: "we've not won in 7 | my dad first took me in 1988 | that ref was a disgrace"
  slots:
    home:
      names: "home_team | host"
      about: "team playing at home | Host side."
      examples: "Rovers | United | the Falcons | Athletic | City | the Mariners | Wanderers | Northside | the Bears"
      asks: "Who's the home team? | Whose ground?"
      says: "{} are at home | at {}'s ground | hosted by {}"
    away:
      names: "away_team | visitor"
      about: "visiting team | Away side."
      examples: "Albion | City | the Tigers | Rangers | United | the Comets | County | Rovers | the Saints"
      asks: "Who's the away team? | Who are the visitors?"
      says: "{} are the visitors | when {} come to town | away side is {}"
    date:
      names: "fixture_date | gameDay"
      about: "date of the match | fixture date"
      kind: date
      asks: "Which date? | When's the game?"
      says: "the game on {} | {} fixture | it's {}"
    seats:
      names: "ticket_count | qty"
      about: "number of seats | tickets"
      range: "1 8"
      unit: "seats"
      asks: "How many seats? | How many tickets?"
      says: "{} seats | {} of us | need {} tickets"
    stand:
      names: "section | seatingArea"
      about: "part of the ground | Stadium section."
      values: {sideline: "the main stand | the halfway line", end: "the end stand | the goal end", family: "the family enclosure | the family zone", box: "a hospitality box | a suite"}
      implied: {end: "right behind the net", family: "somewhere without swearing for the kids", box: "with the padded seats and a meal"}
      asks: "Which stand? | Where in the ground?"
      says: "in {} | {} please | we usually go for {}"
      any: "anywhere in the ground"
      offers: "There's space in {}. OK?"
    home_fan:
      names: "supports_home | isHomeSupporter"
      about: "whether the buyer supports the home side | Segregation check."
      topic: "supporting the home side"
      asks: "Are you a home supporter? | Do you follow the home side?"
      yes: "home fans | we're not with the away lot | lifelong supporter of the hosts | put us with the home crowd"
      no: "we're visiting fans | travelling support | not home fans | put us with the away supporters"
    restricted_ok:
      names: "accept_restricted_view | obstructedOk"
      about: "whether a restricted view is acceptable | obstructed seats allowed"
      topic: "a restricted view"
      asks: "Is a restricted view OK? | Would you take obstructed seats?"
      yes: "a pillar won't bother me | restricted is fine | don't need a perfect view | I'll take obstructed"
      no: "clear view only | no pillars | must see the whole pitch | nothing obstructed"
    kickoff:
      about: "kick-off time"
      requests: "when's kick-off | what time does it start?"
ski hire:
  openers: "I need to rent ski gear | equipment hire for the slopes | hello, rental for the mountain please"
  several: "{gear}, {ability}, {first_day} to {last_day} | {height} cm and {weight} kg | {weight} kilos, {ability}, [boots=no: own boots] | {gear} until {last_day}, [damage_cover=yes: insured]"
  chatter: "heard there's 40 cm of fresh | broke my wrist in Andorra | can't wait for the fondue"
  slots:
    gear:
      names: "equipment | discipline"
      about: "equipment to rent | Type of gear."
      values: {skis: "downhill skis | alpine skis", snowboard: "a board", cross_country: "nordic skis | langlauf gear"}
      implied: {snowboard: "I ride sideways", cross_country: "I'm sticking to the flat forest tracks"}
      asks: "Skis, snowboard or cross-country? | What do you need?"
      says: "{} please | I want {} | renting {}"
    ability:
      names: "skill | skierLevel"
      about: "ability level | Determines binding setting."
      values: {beginner: "novice | first-timer", intermediate: "average | improver", expert: "advanced | pro"}
      implied: {beginner: "never been on snow", intermediate: "happy on blues and the odd red", expert: "blacks and off-piste all day"}
      asks: "What's your level? | How good are you?"
      says: "I'm {} | {} level | call me {}"
    height:
      names: "height_cm | riderHeight"
      about: "height in cm | Renter's height."
      range: "120 200"
      unit: "cm"
      asks: "Your height? | How tall are you?"
      says: "{} cm | I'm {} tall | height {}"
    weight:
      names: "weight_kg | riderWeight"
      about: "weight in kg | Renter's weight."
      range: "35 125"
      unit: "kg"
      asks: "Your weight? | How much do you weigh?"
      says: "{} kg | I weigh {} | {} kilos give or take"
    first_day:
      names: "rental_start | from"
      about: "first day of rental | pickup day"
      kind: date
      asks: "First day? | From when?"
      says: "from {} | first day is {} | {} we hit the slopes"
    last_day:
      names: "rental_end | to"
      about: "last day of rental | return day"
      kind: date
      asks: "Last day? | Until when?"
      says: "until {} | handing back {} | {} is our last run"
    boots:
      names: "include_boots | bootHire"
      about: "whether boots are included | rent boots too"
      topic: "boots"
      asks: "Need boots too? | Include boots?"
      yes: "boots as well | I don't own boots | need everything for my feet too | with boots"
      no: "own boots | no boots | mine are custom fitted so I'll bring them | everything but boots"
    damage_cover:
      names: "insurance | waiver"
      about: "whether damage cover is added | Breakage and theft waiver."
      topic: "damage cover"
      asks: "Add damage cover? | Want the waiver?"
      yes: "insure it | I don't want a bill if I hit a rock | add the waiver | better safe than sorry"
      no: "I'll risk it | my travel policy covers that | no cover | skip the waiver"
swim lessons:
  openers: "swimming lessons for my child | I'd like to enrol my kid at the pool | do you teach children to swim"
  several: "{child} is {age}, {stage} | {weekday} at {time} for {child} | I'm {parent}, it's for {child}, [one_to_one=yes: private lessons] | {age} years old, {stage}, [nervous=yes: scared of water]"
  chatter: "I didn't learn till I was 20 | her cousin has Miss Amy | we're off to Spain in summer"
  slots:
    child:
      names: "swimmer | pupilName"
      about: "child's first name | who takes the lessons"
      kind: first_name
      asks: "Child's name? | Who's swimming?"
      says: "it's for {} | my daughter {} | {} is my son"
    parent:
      names: "guardian | parentName"
      about: "parent's first name | responsible adult"
      kind: first_name
      asks: "And your name? | Parent's name?"
      says: "I'm {}, the mum | this is {}, his dad | {} is the parent"
    age:
      names: "child_age | ageYears"
      about: "child's age | Age in years."
      range: "3 14"
      asks: "How old? | Child's age?"
      says: "she's {} | {} years old | just turned {}"
    stage:
      names: "level | swimStage"
      about: "current ability | Lesson stage."
      values: {non_swimmer: "a non-swimmer | a total beginner", improver: "an improver | intermediate", squad: "advanced | club standard"}
      implied: {non_swimmer: "still in armbands", improver: "can do a width unaided", squad: "does lengths in all four strokes"}
      asks: "What level are they? | How well do they swim?"
      says: "he's {} | {} I'd say | currently {}"
    weekday:
      names: "lesson_day | day"
      about: "lesson day | weekday"
      kind: weekday
      asks: "Which day? | What day suits?"
      says: "on {} | {} after school | we can do {}"
      any: "any day"
      offers: "There's a place on {}. Would that do?"
    time:
      names: "lesson_time | slot"
      about: "lesson time | start time"
      kind: time
      asks: "What time? | Which slot?"
      says: "at {} | the {} class | {} is best"
    one_to_one:
      names: "private_lesson | individual"
      about: "whether lessons are private | One teacher, one child."
      topic: "private lessons"
      asks: "One-to-one lessons? | Would you like private tuition?"
      yes: "private lessons | she doesn't do well in groups | a teacher to himself | one on one"
      no: "group class | he likes being with other kids | not private | can't afford one-to-one"
    nervous:
      names: "water_anxiety | isNervous"
      about: "whether the child fears water | needs a gentle start"
      topic: "nerves"
      asks: "Are they nervous in water? | Any fear of the pool?"
      yes: "scared of water | won't put her face in | not confident at all | screams at bath time"
      no: "totally fearless | can't keep him out of the water | not nervous | loves splashing about"
league team registration:
  openers: "enter a team in the league | we want to play five-a-side | register our squad"
  several: "{team}, {squad} players, {division} | home kit {home_kit}, away {away_kit} | {captain} captains {team}, [played_before=no: we're new] | {night} games in {division}, [pay_upfront=yes: paying the season now]"
  chatter: "average age is about 41 | our keeper Stu is useless | we mostly go for the pint after"
  slots:
    team:
      names: "team_name | side"
      about: "name of the team | Team name for fixtures."
      examples: "Real Ale Madrid | Dynamo Chicken | The Hamstrings | Norfolk Enchants | Park Lane FC | Net Results | Old Boys | Sporting Accounts"
      asks: "Team name? | What are you called?"
      says: "we're {} | team's called {} | {} is the name"
    captain:
      names: "skipper | organiser"
      about: "team captain | main contact"
      kind: full_name
      asks: "Who's the captain? | Captain's name?"
      says: "captain is {} | {} runs the team | skipper: {}"
    squad:
      names: "squad_size | rosterCount"
      about: "players in the squad | Roster size."
      range: "5 16"
      unit: "players"
      asks: "How many in the squad? | Roster size?"
      says: "{} players | squad of {} | {} on the books"
    division:
      names: "league | competition"
      about: "division entered | League category."
      values: {open: "the open league | the main division", women: "the women's league | ladies", mixed: "co-ed | the mixed league", veterans: "vets | over-35s | masters"}
      implied: {mixed: "we've both men and women playing", veterans: "we're all well past our prime"}
      asks: "Which division? | Which league?"
      says: "enter us in {} | {} please | we belong in {}"
    home_kit:
      names: "first_colour | primaryKit"
      about: "main shirt colour | first-choice kit"
      kind: colour
      asks: "Main kit colour? | What do you play in?"
      says: "we play in {} | home kit {} | {} is our main strip"
    away_kit:
      names: "change_colour | alternateKit"
      about: "change shirt colour | kit worn on a clash"
      kind: colour
      asks: "Change kit colour? | And if there's a clash?"
      says: "away kit {} | {} if there's a clash | spare shirts are {}"
    night:
      names: "match_night | fixtureDay"
      about: "night for fixtures | weekday"
      kind: weekday
      asks: "Which night? | Match night?"
      says: "{} games | we can all do {} | play on {}"
      any: "any night"
    played_before:
      names: "returning_team | isReturning"
      about: "whether the team played last season | Existing team."
      topic: "having played before"
      asks: "Have you played with us before? | Returning team?"
      yes: "we were in it last season | not new | back again | haven't missed a season"
      no: "we're new | first season | only just formed | never entered before"
    pay_upfront:
      names: "prepay_season | lumpSum"
      about: "whether the season is paid at once | False for pay per game."
      topic: "paying up front"
      asks: "Pay the season up front? | One payment now?"
      yes: "paying the season now | don't want to chase subs weekly | all in one go | lump sum"
      no: "pay per game | week by week | can't front it all | instalments"
fitness class search:
  openers: "find me a class | what workouts are on | I want to do a group session"
  several: "{class} on {day}, {intensity} | {class} with {instructor} around {time} | {intensity}, no more than {length}, [online=yes: streamed] | {day} {time}, [waitlist=yes: waitlist me if full]"
  chatter: "still sore from 2 days ago | studio 1 is boiling | Carla's playlists are the best"
  slots:
    class:
      names: "class_type | workout"
      about: "type of class | Workout name."
      examples: "spin | yoga | pilates | HIIT | zumba | boxercise | body pump | aqua aerobics | barre"
      asks: "Which class? | What kind of workout?"
      says: "{} | I fancy {} | is there any {}"
      any: "any class"
      offers: "There's room in {}. Want it?"
    day:
      names: "weekday | classDay"
      about: "day of the class | weekday filter"
      kind: weekday
      asks: "Which day? | What day?"
      says: "on {} | {} ideally | for {}"
    time:
      names: "around | startTime"
      about: "time of the class | Approximate start."
      kind: time
      asks: "What time? | Around when?"
      says: "around {} | {} ish | starting near {}"
      any: "any time"
    instructor:
      names: "teacher | trainer"
      about: "instructor | who leads it"
      kind: first_name
      asks: "Any instructor? | Whose class?"
      says: "with {} | one that {} teaches | {}'s class"
      any: "don't care who teaches"
      requests: "who's teaching it?"
    intensity:
      names: "effort_level | exertion"
      about: "how intense | Intensity filter."
      values: {low: "gentle | light", medium: "moderate | steady", high: "intense | hardcore"}
      implied: {low: "I don't want to break a sweat", high: "I want to crawl out of there"}
      asks: "What intensity? | How hard do you want to work?"
      says: "{} effort | keep the pace {} | {} intensity"
    length:
      names: "max_duration | classLength"
      about: "longest class length | duration limit"
      kind: duration
      asks: "How long at most? | Max length?"
      says: "no more than {} | I've only got {} | {} max"
    online:
      names: "virtual | livestream"
      about: "whether the class is streamed | Remote attendance."
      topic: "online classes"
      asks: "Do you want it online? | Streamed class?"
      yes: "from my living room | streamed | I can't get to the studio | on zoom"
      no: "in the studio | not online | I never do it at home | in person"
    waitlist:
      names: "join_waitlist | queueIfFull"
      about: "whether to waitlist when full | standby list"
      topic: "the waitlist"
      asks: "Join the waitlist if it's full? | Go on standby?"
      yes: "waitlist me | I don't mind being on standby | queue me up | tell me if someone drops out"
      no: "confirmed spot or nothing | no waitlist | if it's full forget it | can't do standby"
score alerts:
  openers: "set up score alerts | keep me posted on my team | I want match notifications"
  several: "follow {team} in {sport}, {detail} | {detail} by {channel}, [odds=no: no betting stuff] | quiet from {mute_from} to {mute_until} | {team} via {channel}, [spoiler_free=yes: hide the score]"
  chatter: "missed the 94th minute winner last week | I work shifts | my wife thinks I'm obsessed"
  slots:
    team:
      names: "followed_team | club"
      about: "team to follow | Team subscribed to."
      examples: "Arsenal | the Lakers | Leinster | the Yankees | Ajax | Mumbai Indians | the Maple Leafs | Boca Juniors | the All Blacks"
      asks: "Which team? | Who do you follow?"
      says: "follow {} | I support {} | {} till I die"
    sport:
      names: "discipline | sportKey"
      about: "sport | which sport"
      values: {soccer: "football | footy", basketball: "hoops | NBA", cricket: "T20", rugby: "rugby union", hockey: "ice hockey | NHL", baseball: "MLB"}
      asks: "Which sport? | What sport is that?"
      says: "for {} | {} scores | it's {} I care about"
    detail:
      names: "alert_level | verbosity"
      about: "how much to send | Level of detail."
      values: {final_only: "final results | full time only", key_moments: "key moments | the big plays", everything: "play by play | every update"}
      implied: {final_only: "just tell me when it's over", everything: "I don't want to miss a single thing"}
      asks: "How much detail? | Which alerts?"
      says: "send {} | {} please | I want {}"
    channel:
      names: "notify_by | medium"
      about: "alert channel | how alerts are sent"
      values: {push: "app notification | push alert", sms: "text | SMS", email: "e-mail"}
      implied: {push: "pop it up on my lock screen"}
      asks: "Push, text or email? | How should I send them?"
      says: "by {} | via {} | {} works"
    mute_from:
      names: "quiet_start | dndFrom"
      about: "start of quiet hours | when alerts stop"
      kind: time
      asks: "When should alerts stop? | Quiet hours from?"
      says: "nothing after {} | go quiet at {} | {} is bedtime"
    mute_until:
      names: "quiet_end | dndUntil"
      about: "end of quiet hours | when alerts resume"
      kind: time
      asks: "When can they resume? | Quiet hours until?"
      says: "start again at {} | nothing before {} | {} I'm up"
    spoiler_free:
      names: "hide_scores | noSpoilers"
      about: "whether scores are hidden in previews | Spoiler protection."
      topic: "spoiler protection"
      asks: "Hide scores in the preview? | Spoiler-free mode?"
      yes: "no spoilers | hide the score | don't ruin it, I watch on replay | mask the result"
      no: "show the score straight away | I don't care about spoilers | no need to hide it | result in the headline"
    odds:
      names: "include_odds | bettingInfo"
      about: "whether betting odds are included | show odds"
      topic: "betting odds"
      asks: "Include odds? | Want betting prices?"
      yes: "include the odds | I like a flutter | show me the lines | don't leave out the prices"
      no: "no betting stuff | I don't gamble | leave the bookies out | without odds"
