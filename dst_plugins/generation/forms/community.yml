volunteer signup:
  openers: "I'd like to volunteer | how can I help out | got some spare time to give"
  several: "{role} on {day}, {hours} hours | I'm {name} and could do {role} | {day} from {free_from} until {free_until}, [drives=yes: I've got a car] | {hours} hours a week, [checked=no: no background check yet]"
  chatter: "just retired after 38 years | you helped my mum in 2020 | Janet from church mentioned you"
  slots:
    name:
      names: "volunteer_name | fullName"
      about: "volunteer's name"
      kind: full_name
      asks: "What's your name? | Who am I signing up?"
      says: "I'm {} | {} here | put down {}"
    role:
      names: "activity | position"
      about: "Kind of volunteering."
      values: {kitchen: "cooking | meal prep", befriending: "home visits | companionship", admin: "office work | paperwork", fundraising: "collecting donations | bucket shaking"}
      implied: {kitchen: "I'm handy with a soup pot", befriending: "I'd like to sit and chat with lonely people", admin: "spreadsheets are my thing"}
      asks: "What would you like to do? | Which role?"
      says: "I could do {} | {} appeals | put me on {}"
      any: "wherever I'm needed | I'll do anything"
      offers: "We're short of people for {}. Interested?"
    day:
      names: "available_day | weekday"
      about: "day the volunteer is free"
      kind: weekday
      asks: "Which day are you free? | What day suits?"
      says: "I'm free on {} | every {} | {} is best"
    free_from:
      names: "available_from | shiftStart"
      about: "start of availability"
      kind: time
      asks: "From what time? | When could you start?"
      says: "I can be there from {} | any time after {} | {} onwards"
    free_until:
      names: "available_until | shiftEnd"
      about: "end of availability"
      kind: time
      asks: "Until when? | When must you leave?"
      says: "I'd have to leave by {} | up until {} | {} is my cutoff"
    hours:
      names: "weekly_hours | commitment"
      about: "hours offered per week"
      range: "2 16"
      unit: "hours"
      asks: "How many hours a week? | How much time can you give?"
      says: "{} hours a week | I can spare {} hrs | about {} hours"
    drives:
      names: "has_car | can_drive"
      about: "volunteer can drive"
      asks: "Do you drive? | Have you got a car?"
      yes: "I've got my own wheels | I don't mind driving | full licence and a van | I can give lifts"
      no: "I don't drive | I get about by bus | gave up the car | never passed my test"
    checked:
      names: "dbs_cleared | background_check"
      about: "holds a current background check"
      asks: "Do you have a background check? | Are you DBS cleared?"
      yes: "I have a current DBS | already vetted | my police check hasn't expired | cleared through my job"
      no: "never been vetted | my DBS lapsed | I'd need to get checked | no clearance"
hire the village hall:
  openers: "I'd like to hire the hall | is the community centre available | room hire"
  several: "{room} on {date} from {start} to {finish} | {purpose} for {people} people, [kitchen=yes: with the kitchen] | {date}, {purpose}, out by {finish} | {people} of us in the {room}, [alcohol=no: soft drinks only]"
  chatter: "I had my 21st there | has the roof been fixed? | Brenda used to keep the key"
  slots:
    room:
      names: "space | facility"
      about: "which room is hired"
      values: {main_hall: "main hall | big room", meeting_room: "meeting room | committee room", garden: "lawn | outdoor area"}
      implied: {main_hall: "we need the one with the stage"}
      asks: "Which space? | Main hall, meeting room or garden?"
      says: "the {} | we'd want the {} | {} if it's free"
      offers: "The {} is free then. Will that do?"
    purpose:
      names: "event_type | use"
      about: "What the hire is for."
      examples: "a quiz night | a christening tea | choir practice | a jumble sale | a residents' meeting | a salsa class | a wake | a craft fair"
      asks: "What's it for? | What kind of event?"
      says: "it's for {} | we're holding {} | {} is the plan"
    date:
      names: "hire_date | day"
      about: "date of hire"
      kind: date
      asks: "Which date? | When?"
      says: "on {} | {} is the day | is {} available"
    start:
      names: "access_from | timeIn"
      about: "time the hire begins"
      kind: time
      asks: "From what time? | When do you need to get in?"
      says: "we need in at {} | from {} | {} to set up"
    finish:
      names: "vacate_by | timeOut"
      about: "time the hire ends"
      kind: time
      asks: "Until what time? | When will you be out?"
      says: "we'll be out by {} | till {} | locking up at {}"
    people:
      names: "attendance | headcount"
      about: "expected attendance"
      range: "6 150"
      asks: "How many people? | Expected numbers?"
      says: "about {} people | expecting {} | {} coming"
    kitchen:
      names: "use_kitchen | needsKitchen"
      about: "hire includes the kitchen"
      asks: "Do you need the kitchen? | Include the kitchen?"
      yes: "we'll need the urn and oven | kitchen too | can't do teas without the kitchen | we're cooking on site"
      no: "no kitchen | food's all coming ready made | won't be going near the cooker | you can keep the kitchen locked"
    alcohol:
      names: "serving_alcohol | bar"
      about: "Alcohol will be served."
      asks: "Will there be alcohol? | Are you running a bar?"
      yes: "there'll be wine | it won't be a dry do | we're having a bar | a few beers"
      no: "strictly dry | soft drinks only | no booze | nothing stronger than tea"
    deposit:
      about: "deposit required"
      requests: "is there a deposit | how much do I put down?"
charity donation:
  openers: "I'd like to donate | want to give something | how do I support you"
  several: "{amount} {frequency} to {fund} | {amount} from {donor} in memory of {honouree} | for {honouree}, towards {fund}, [anonymous=yes: leave my name off] | {frequency}, {amount}, [gift_aid=yes: and claim the tax back]"
  chatter: "saw the advert during the 10 o'clock news | wish it could be more | we raised 600 at a bake sale once"
  slots:
    amount:
      names: "gift_amount | sum"
      about: "amount to give"
      kind: money
      asks: "How much would you like to give? | What amount?"
      says: "I'll give {} | {} from me | make it {}"
      offers: "Many supporters give {}. Would you like to?"
    frequency:
      names: "giving_schedule | recurrence"
      about: "How often the gift is made."
      values: {once: "one-off | as a single gift", monthly: "every month | per month", yearly: "annually | once a year"}
      implied: {once: "I can't commit to anything regular"}
      asks: "One-off, monthly or yearly? | How often?"
      says: "{} please | I'd like to give {} | take it {}"
    fund:
      names: "designation | campaign"
      about: "where the money goes"
      values: {research: "the science | finding a cure", emergency: "disaster relief | the crisis appeal", education: "schools | scholarships"}
      implied: {emergency: "it's for the earthquake victims"}
      asks: "Which fund? | Where should it go?"
      says: "put it towards {} | for {} | {} matters most to me"
      any: "wherever it's needed most | you decide how it's spent"
    donor:
      names: "donor_name | givenBy"
      about: "name of the giver"
      kind: full_name
      asks: "Your name? | Who is the gift from?"
      says: "I'm {} | the donor is {} | it's from {}"
    honouree:
      names: "in_memory_of | tribute_name"
      about: "person the gift honours"
      kind: full_name
      asks: "In whose memory? | Who is it in honour of?"
      says: "in memory of {} | it's to honour {} | {} would have wanted this"
    anonymous:
      names: "hide_name | is_anonymous"
      about: "keep the donor off the public list"
      asks: "Would you like to stay anonymous? | Keep your name off the supporters' page?"
      yes: "don't publish my name | anonymous please | I don't want any credit | nobody needs to know it was me"
      no: "you can list me | no need to hide my name | happy to be named | put me on the donor wall"
    gift_aid:
      names: "tax_reclaim | giftAid"
      about: "Charity may reclaim tax on the gift."
      topic: "Gift Aid"
      asks: "Add Gift Aid? | May we reclaim the tax?"
      yes: "add gift aid | claim the tax back | don't let the taxman keep it | I'm a taxpayer so go ahead and reclaim"
      no: "I don't pay tax | no gift aid | not eligible for that | I'm taxed abroad so you can't claim"
food bank parcel:
  openers: "I need help with food | can I get a food parcel | we have nothing in the cupboard"
  several: "{adults} adults and {children} children, {diet} | voucher {voucher}, can come {date} | {children} kids, {adults} grown-ups, [can_cook=no: no cooker] | {diet} parcel {date}, [toiletries=yes: and some soap and things]"
  chatter: "never thought I'd be asking | my hours got cut to 12 | payday isn't for ages"
  slots:
    adults:
      names: "adults_in_household | numAdults"
      about: "adults in the household"
      range: "1 5"
      asks: "How many adults? | Adults at home?"
      says: "{} adults | grown-ups, {} | we are {} over eighteen"
    children:
      names: "children_in_household | numChildren"
      about: "children in the household"
      range: "1 6"
      asks: "How many children? | Kids at home?"
      says: "{} kids | I have {} children | {} little ones to feed"
    diet:
      names: "dietary_need | parcel_type"
      about: "Dietary requirement for the parcel."
      values: {standard: "ordinary | normal", vegetarian: "veggie | meat-free", halal: "Muslim diet", gluten_free: "gluten free | coeliac"}
      implied: {standard: "we eat everything", vegetarian: "none of us eat meat or fish", gluten_free: "wheat makes my son ill"}
      asks: "Any dietary needs? | Which type of parcel?"
      says: "{} food please | a {} parcel | it needs to be {}"
    voucher:
      names: "referral_code | voucherNo"
      about: "referral voucher code"
      pattern: "FB-##### | ?-####-??"
      asks: "Voucher code? | What's on your referral?"
      says: "voucher {} | they gave me code {} | {} is on the slip"
    date:
      names: "collection_day | when"
      about: "day of collection"
      kind: date
      asks: "When can you collect? | Which day?"
      says: "I can come {} | {} please | collecting {}"
      offers: "We're next open {}. Can you come then?"
    can_cook:
      names: "has_cooking_facilities | hasStove"
      about: "household is able to cook"
      asks: "Can you cook at home? | Do you have a working stove?"
      yes: "we have a cooker | cooking's no problem | the hob works | I can make things from scratch"
      no: "only a kettle | the gas is cut off | no way to heat anything | we're in a hostel with no kitchen"
    toiletries:
      names: "include_toiletries | hygiene_pack"
      about: "add toiletries"
      asks: "Do you need toiletries? | Add a hygiene pack?"
      yes: "we've no soap or toothpaste | toiletries would help | some shampoo if you have | we're out of loo roll"
      no: "just food | we're okay for toiletries | save the soap for someone else | no hygiene pack"
borrow from the tool library:
  openers: "can I borrow a tool | library of things booking | need to lend something from you"
  several: "{tool} from {borrow_date} to {return_date} | member {member_no}, I need {tool} | {tool}, back by {return_date}, [demo=yes: show me how it works] | {branch} branch on {borrow_date}, [safety_gear=no: got my own goggles]"
  chatter: "no sense paying 150 for one job | such a good scheme | my shed's 6 by 4 so no room anyway"
  slots:
    tool:
      names: "item | equipment"
      about: "item to borrow"
      examples: "a hammer drill | the pressure washer | a long ladder | a jigsaw | the carpet cleaner | a hedge trimmer | a tile cutter | a wallpaper steamer"
      asks: "What do you want to borrow? | Which tool?"
      says: "I need {} | have you got {} | {} is what I'm after"
    member_no:
      names: "membership_id | card"
      about: "membership number"
      pattern: "M#### | TL-###"
      asks: "Membership number? | What's on your card?"
      says: "member {} | my card is {} | {} is my number"
    borrow_date:
      names: "loan_start | out_on"
      about: "Day the loan begins."
      kind: date
      asks: "When do you want it? | Loan start?"
      says: "I'd pick it up {} | need it from {} | {} to collect"
    return_date:
      names: "loan_end | due_back"
      about: "Day the loan ends."
      kind: date
      asks: "When will you return it? | Back by when?"
      says: "I'll bring it back {} | keeping it till {} | {} for the return"
    branch:
      names: "site | pickup_point"
      about: "branch to collect from"
      values: {central: "town centre | downtown", north: "northern | northside", riverside: "waterfront | quayside"}
      asks: "Which branch? | Central, north or riverside?"
      says: "the {} branch | {} is nearest | from your {} shed"
      any: "any branch | whichever has it in"
    demo:
      names: "needs_induction | wantsDemo"
      about: "borrower wants a demonstration"
      asks: "Would you like a demo? | Need showing how to use it?"
      yes: "I've no idea how to use one | show me how it works | a quick lesson please | never touched one before"
      no: "I know what I'm doing | no demo | used one loads | skip the tutorial"
    safety_gear:
      names: "add_ppe | include_safety_kit"
      about: "lend goggles and gloves as well"
      asks: "Need safety gear? | Add goggles and gloves?"
      yes: "I don't own any goggles | add the safety kit | gloves and ear defenders too | PPE please"
      no: "got my own goggles | no gear needed | I'm sorted for gloves | only the tool"
allotment waiting list:
  openers: "I'd like an allotment | any community garden plots | put me down for a plot"
  several: "a {plot_size} at {first_site} | {first_site} first, otherwise {second_site} | {plot_size} for {crops}, [overgrown_ok=yes: I'll take a wild one] | I'm in {postcode}, [raised_beds=yes: need raised beds]"
  chatter: "heard the wait is 4 years | my grandad grew prize leeks | I've only a windowsill now"
  slots:
    first_site:
      names: "preferred_site | choice_1"
      about: "first choice of site"
      examples: "Mill Lane | Orchard Fields | Canal Side | Beacon Hill | St Anne's | Railway Meadow | Fox Hollow | Westgate"
      asks: "First choice of site? | Which site do you prefer?"
      says: "{} is my first choice | ideally {} | I'd most like {}"
    second_site:
      names: "fallback_site | choice_2"
      about: "second choice of site"
      examples: "Mill Lane | Orchard Fields | Canal Side | Beacon Hill | St Anne's | Railway Meadow | Fox Hollow | Westgate"
      asks: "And a second choice? | Backup site?"
      says: "failing that {} | {} as a backup | I'd settle for {}"
      any: "any other site will do"
      offers: "The list is shorter at {}. Add it as your second choice?"
    plot_size:
      names: "size | plotType"
      about: "Size of plot."
      values: {full: "whole plot | ten rod plot", half: "half plot | five rod plot", starter: "mini plot | taster bed"}
      implied: {starter: "the tiniest you've got", full: "as much ground as you'll give me"}
      asks: "Full, half or starter? | What size plot?"
      says: "a {} | {} would be plenty | put me down for a {}"
    crops:
      names: "planned_crops | growing"
      about: "what the applicant plans to grow"
      multiple: yes
      examples: "potatoes | runner beans | dahlias | rhubarb | chillies | soft fruit | pumpkins | herbs"
      asks: "What will you grow? | Planned crops?"
      says: "I want to grow {} | mostly {} | {} to begin with"
    postcode:
      names: "home_postcode | zip"
      about: "applicant's postcode"
      kind: postcode
      asks: "Your postcode? | Where do you live, by postcode?"
      says: "I live in {} | postcode's {} | {} is home"
    overgrown_ok:
      names: "accept_uncleared | willClear"
      about: "will accept an overgrown plot"
      asks: "Would you take an overgrown plot? | Happy to clear it yourself?"
      yes: "brambles don't scare me | I'll clear it myself | doesn't have to be tidy | any state is fine"
      no: "it must be ready to plant | I can't face clearing one | no jungles | only a cultivated plot"
    raised_beds:
      names: "accessible_plot | needsRaisedBeds"
      about: "needs an accessible plot with raised beds"
      asks: "Do you need raised beds? | Should it be an accessible plot?"
      yes: "I can't kneel | raised beds please | I garden from a wheelchair | bending isn't possible for me"
      no: "ground level is fine | no access needs | I can dig and bend okay | don't need them raised"
    rent:
      about: "annual rent"
      requests: "how much is the rent | what's it cost a year?"
give away an item:
  openers: "I've got something to give away | post a freebie | want to list on the swap board"
  several: "{item} in {condition} condition, in {neighbourhood} | {item}, must go by {gone_by}, [can_deliver=no: collection only] | {condition}, free from {available}, [swap=no: nothing wanted back] | available {available} until {gone_by}"
  chatter: "paid 80 for it new | hate seeing things go to landfill | got a lovely lamp off Maureen on here"
  slots:
    item:
      names: "listing_title | thing"
      about: "what is being given away"
      examples: "a high chair | a box of jam jars | a bookcase | a kids bike | two garden chairs | a bread maker | a desk lamp | moving boxes"
      asks: "What are you giving away? | What's the item?"
      says: "it's {} | offering {} | {} going spare"
    condition:
      names: "state | wear"
      about: "Condition of the item."
      values: {new: "unused | mint", good: "decent | gently used", worn: "tatty | shabby", broken: "faulty | non-working"}
      implied: {new: "never came out of the box", broken: "only good for spares", worn: "it's seen better days but does the job"}
      asks: "What condition is it in? | What state is it in?"
      says: "it's {} | {} condition | I'd describe it as {}"
    neighbourhood:
      names: "area | district"
      about: "where the item is"
      examples: "Old Town | Southbank | Maple Heights | the Docks | Kingsmead | Eastfield | Chapel Green | Little Italy"
      asks: "Which area? | Whereabouts are you?"
      says: "I'm in {} | {} area | it's over in {}"
    available:
      names: "available_from | listFrom"
      about: "first day it can be taken"
      kind: date
      asks: "Available from when? | When is it ready to go?"
      says: "ready from {} | not before {} | {} is the soonest"
    gone_by:
      names: "expires | must_go_by"
      about: "last day it can be taken"
      kind: date
      asks: "When must it be gone? | Listing end date?"
      says: "must go by {} | after {} it goes to the tip | {} at the latest"
    can_deliver:
      names: "will_deliver | dropOff"
      about: "giver can deliver"
      asks: "Can you deliver? | Would you drop it off?"
      yes: "I can drop it round | no need to collect | don't mind delivering | I'll bring it over"
      no: "collection only | they'll have to fetch it | I can't transport it | porch pickup"
    swap:
      names: "wants_exchange | isSwap"
      about: "The giver wants something in return."
      asks: "Do you want something in return? | Is it a swap?"
      yes: "looking to trade | not for nothing, I'd like a swap | open to exchanges only | I'd want something back"
      no: "totally free | nothing wanted back | no strings | it's a gift"
neighbour check-in:
  openers: "can someone look in on a neighbour | I'm worried about an older person | befriending referral"
  several: "I'm {referrer} and it's about {resident} | {resident} at {address}, aged {age} | {contact} for {resident}, [lives_alone=yes: on her own] | {age} years old, [consent=no: I haven't told him], {contact} would be best"
  chatter: "we've been neighbours 22 years | her son's out in Perth | he used to run the bowls club"
  slots:
    resident:
      names: "person_referred | client_name"
      about: "person who needs the check-in"
      kind: full_name
      asks: "Who are you worried about? | Their name?"
      says: "it's about {} | {} needs the company | my neighbour is {}"
    referrer:
      names: "your_name | referred_by"
      about: "person making the referral"
      kind: full_name
      asks: "And your name? | Who's referring?"
      says: "my name is {} | this is {} writing | referred by me, {}"
    address:
      names: "resident_address | home"
      about: "Where the resident lives."
      kind: street_address
      asks: "Where do they live? | Their address?"
      says: "she's at {} | lives at {} | {} is his house"
    age:
      names: "approx_age | residentAge"
      about: "resident's age"
      range: "62 99"
      asks: "Roughly how old? | What age are they?"
      says: "she's {} | must be about {} | {} years old"
    contact:
      names: "support_type | contactMethod"
      about: "kind of contact"
      values: {visit: "a knock on the door | a home call", phone: "a ring | a telephone chat", letter: "a card | a pen pal"}
      implied: {visit: "someone should pop round for a cuppa", letter: "she loves getting post"}
      asks: "Visit, phone or letter? | What kind of contact?"
      says: "{} would be best | I think {} | start with {}"
    lives_alone:
      names: "single_household | alone"
      about: "resident lives alone"
      asks: "Do they live alone? | Are they on their own?"
      yes: "nobody else in the house | on her own since her husband died | lives by himself | no one's there with her"
      no: "his wife's there too | she's not alone | lives with a daughter | there's a lodger"
    consent:
      names: "has_consented | resident_agrees"
      about: "The resident has agreed to the referral."
      asks: "Have they agreed to this? | Do you have their permission?"
      yes: "she asked me to get in touch | he didn't object | I've got her blessing | he's all for it"
      no: "I haven't told him | she doesn't know I'm asking | not had permission | he said not to fuss"
find a local group:
  openers: "I want to meet people | any clubs round here | new in town, what groups are there"
  several: "{interest} group in {town} on {day} | {age_group} club for {interest}, [free=yes: no fees] | {town}, {time_of_day}, [step_free=yes: wheelchair friendly] | {day} {time_of_day} for {age_group}"
  chatter: "moved here 3 months ago and know nobody | I was in a choir back in Glasgow | making friends is hard"
  slots:
    interest:
      names: "hobby | activity"
      about: "what the group does"
      examples: "chess | knitting | local history | birdwatching | board games | amateur dramatics | litter picking | creative writing"
      asks: "What are you into? | Which activity?"
      says: "I like {} | something to do with {} | {} is my hobby"
      any: "any activity | I'm open to anything"
    town:
      names: "city | locality"
      about: "Town to search."
      kind: city
      asks: "Which town? | Where?"
      says: "in {} | around {} | I've just moved to {}"
    day:
      names: "meeting_day | dow"
      about: "day it meets"
      kind: weekday
      asks: "Which day? | When are you free?"
      says: "meeting on {} | {} suits | I have {} free"
      any: "any day of the week"
      offers: "There's one that meets on {}. Any good?"
    time_of_day:
      names: "daypart | session"
      about: "part of the day"
      values: {morning: "before noon | a.m.", afternoon: "after lunch", evening: "after dinner | night"}
      implied: {evening: "it'd have to be once I've clocked off", morning: "I'm an early bird"}
      asks: "Morning, afternoon or evening? | What time of day?"
      says: "{} is best | {} sessions | preferably {}"
      any: "any time of day"
    age_group:
      names: "audience | ageBand"
      about: "who the group is for"
      values: {youth: "teens | young people", adults: "grown-ups | working-age people", seniors: "pensioners | retirees", families: "parents and kids"}
      implied: {seniors: "I'm eighty and want folk my own age"}
      asks: "For which age group? | Who is it for?"
      says: "aimed at {} | one for {} | {} mainly"
    free:
      names: "no_fee | free_only"
      about: "only groups with no charge"
      asks: "Free groups only? | Does it need to be free?"
      yes: "no fees | I can't afford subs | has to be free | nothing that charges"
      no: "I can pay a bit | a fee's okay | needn't be free | subs are no problem"
    step_free:
      names: "wheelchair_access | accessible"
      about: "Venue must be step-free."
      asks: "Do you need step-free access? | Must it be wheelchair accessible?"
      yes: "no stairs please | I use a scooter | needs a ramp | I can't manage steps"
      no: "stairs are fine | no access needs | I'm steady on my feet | steps don't bother me"
    organiser:
      about: "who runs the group"
      requests: "who runs it | who do I contact?"
school run car share:
  openers: "I want to join the lift share | carpool signup | anyone sharing rides"
  several: "{role} from {from_town} to {to_town} | leaving at {out_time}, home at {back_time} | {seats} seats, {out_time} from {from_town}, [smoke_free=yes: no smokers] | into {to_town} as a {role}, [split_fuel=yes: sharing petrol]"
  chatter: "petrol's gone up again | the 7 bus is never on time | I used to ride in with Pete"
  slots:
    role:
      names: "participant_type | joinAs"
      about: "driver or passenger"
      values: {driver: "lift giver | car owner", passenger: "rider | lift seeker"}
      implied: {driver: "I've got room in my car", passenger: "I need someone to take me"}
      asks: "Driver or passenger? | Are you offering or looking?"
      says: "as a {} | I'd be the {} | {} here"
      any: "I can drive or ride, either"
    from_town:
      names: "origin | home_town"
      about: "where the trip starts"
      kind: city
      asks: "From where? | Where do you set off?"
      says: "from {} | I live in {} | {} is my end"
    to_town:
      names: "destination | commute_to"
      about: "where the trip ends"
      kind: city
      asks: "Going where? | Where do you travel to?"
      says: "into {} | I commute to {} | {} is where I need to get"
    out_time:
      names: "outbound | departAt"
      about: "Outbound departure time."
      kind: time
      asks: "When do you set off? | Outbound time?"
      says: "leaving at {} | I head out {} | {} on the way there"
    back_time:
      names: "inbound | returnAt"
      about: "Return departure time."
      kind: time
      asks: "When do you come back? | Return time?"
      says: "coming back at {} | {} for the ride home | return around {}"
    seats:
      names: "seat_count | places"
      about: "seats offered or needed"
      range: "1 6"
      asks: "How many seats? | Number of places?"
      says: "{} seats | places: {} | it's for {} seats"
    smoke_free:
      names: "non_smoking | noSmoking"
      about: "car must be smoke-free"
      asks: "Smoke-free only? | Must it be non-smoking?"
      yes: "no smokers | I can't stand cigarettes | not even vaping | smoke-free please"
      no: "smoking's fine | I smoke myself | don't mind a cigarette | needn't be non-smoking"
    split_fuel:
      names: "share_costs | costSharing"
      about: "fuel costs are shared"
      asks: "Will you split fuel? | Share the costs?"
      yes: "go halves on petrol | everyone chips in | no free rides | we'd split the gas"
      no: "no money changing hands | keep it free | I'd rather not bother with fuel money | just as a favour"
