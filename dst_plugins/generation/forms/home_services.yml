call a plumber:
  openers: "I need a plumber | got a plumbing problem | can you send someone out"
  several: "{fixture} trouble at {address} | someone between {earliest} and {latest} for the {fixture} | it's the {fixture}, [emergency=yes: it can't wait], [water_off=yes: I've shut the stopcock] | {address}, not before {earliest}, ring {phone}"
  chatter: "the house was built in 1932 | my brother-in-law had a go and made it worse | we've used every towel we own"
  slots:
    fixture:
      names: "problem_area | item"
      about: "what needs fixing"
      values: {toilet: "loo | WC", tap: "faucet | mixer", drain: "plughole | waste pipe", water_heater: "hot water tank | immersion heater", shower: "shower unit"}
      implied: {toilet: "it won't flush", water_heater: "everything runs stone cold"}
      asks: "What's giving you trouble? | Which fixture is it?"
      says: "it's the {} | our {} has packed in | {} needs fixing"
    address:
      names: "job_address | property"
      about: "Address of the job."
      kind: street_address
      asks: "What's the address? | Where should the plumber go?"
      says: "we're at {} | come to {} | {} is the house"
    earliest:
      names: "window_start | not_before"
      about: "earliest arrival time"
      kind: time
      asks: "From what time are you in? | Earliest we can come?"
      says: "not before {} | I'm home from {} | {} at the earliest"
      any: "come as early as you like"
    latest:
      names: "window_end | not_after"
      about: "latest arrival time"
      kind: time
      asks: "Until what time? | Latest we can arrive?"
      says: "no later than {} | I have to go out at {} | {} at the very latest"
    phone:
      names: "contact_number | tel"
      about: "number the plumber can call"
      kind: phone
      asks: "Best number for you? | Which phone should we ring?"
      says: "ring me on {} | my cell is {} | {} will reach me"
    emergency:
      names: "is_urgent | emergency_callout"
      about: "whether this is an emergency call-out"
      asks: "Is it an emergency? | Do you need an urgent call-out?"
      yes: "this can't wait | it's coming through the ceiling | emergency!! | need someone right this minute"
      no: "not urgent | it can wait | a regular appointment is fine | more annoying than serious"
    water_off:
      names: "supply_isolated | mains_off"
      about: "The mains water has been turned off."
      asks: "Have you turned the water off? | Is the supply shut off?"
      yes: "I shut the main valve | water's off | nothing's flowing now I've closed the stopcock | turned it off at the mains"
      no: "can't find the stopcock | the water's still on | the valve won't budge | haven't shut anything off"
    callout_fee:
      about: "call-out charge"
      requests: "is there a call-out fee | what do you charge just to come?"
house cleaning:
  openers: "need a cleaner | I'd like my place cleaned | cleaning quote pls"
  several: "{bedrooms} bed {bathrooms} bath, {frequency} | {frequency} clean on {day} plus {extras} | {bathrooms} bathrooms and {bedrooms} bedrooms, [own_supplies=no: bring your own stuff] | {day} please, [pets=yes: we have a dog], and do the {extras}"
  chatter: "with 3 teenagers it's a losing battle | Marta used to come but she retired | don't judge me when you see it"
  slots:
    bedrooms:
      names: "num_bedrooms | beds"
      about: "number of bedrooms"
      range: "1 6"
      asks: "How many bedrooms? | Bedroom count?"
      says: "{} bedrooms | it's a {} bed | bedrooms, we have {}"
    bathrooms:
      names: "num_bathrooms | baths"
      about: "number of bathrooms"
      range: "1 4"
      asks: "How many bathrooms? | And bathrooms?"
      says: "{} bathrooms | there's {} bath | bathroom count is {}"
    frequency:
      names: "schedule | recurrence"
      about: "How often the cleaner comes."
      values: {once: "one-off | one time", weekly: "every week | once a week", fortnightly: "biweekly | every other week", monthly: "once a month | every four weeks"}
      implied: {once: "just a single blitz before the in-laws arrive"}
      asks: "How often? | Is it a one-off or regular?"
      says: "{} please | make it {} | {} should be enough"
    extras:
      names: "add_ons | extraTasks"
      about: "additional jobs"
      multiple: yes
      values: {oven: "cooker | stove", fridge: "refrigerator", windows: "glass", ironing: "pressing"}
      asks: "Any extras? | Which add-ons would you like?"
      says: "also do the {} | add the {} | the {} as well please"
    day:
      names: "weekday | cleaning_day"
      about: "preferred day"
      kind: weekday
      asks: "Which day? | What day of the week is best?"
      says: "on a {} | {} works | come {}"
      any: "any day's fine | whenever you're in the area"
      offers: "We have a cleaner nearby on {}. Okay?"
    own_supplies:
      names: "customer_has_supplies | products_provided"
      about: "the customer provides cleaning products"
      asks: "Will you provide the products? | Do you have your own supplies?"
      yes: "no need to bring anything | it's all under the sink | use my products | I have a mop and sprays"
      no: "bring your own stuff | I haven't got any products | you'll need to supply everything | I don't even own a mop"
    pets:
      names: "has_pets | animals_in_home"
      about: "pets live in the home"
      asks: "Any pets at home? | Do you have animals?"
      yes: "we have a dog | mind the cats | hope they don't mind fur | there's a house rabbit"
      no: "no pets | only humans here | pet-free home | we don't keep animals"
appliance repair:
  openers: "an appliance has broken | I need an engineer | repair booking"
  several: "my {brand} {appliance} shows {error_code} | {appliance} bought {purchased}, problem is {fault} | {fault} on the {appliance}, can you come {visit} | got it {purchased}, [warranty=yes: still under guarantee], engineer {visit} please"
  chatter: "the old one lasted 18 years | they don't make them like they used to | I watched a video by some guy in Ohio"
  slots:
    appliance:
      names: "product_type | machine"
      about: "which appliance is broken"
      values: {washer: "washing machine | front loader", dryer: "tumble dryer | clothes dryer", dishwasher: "dish machine", fridge: "refrigerator | fridge freezer", oven: "cooker | range"}
      implied: {dishwasher: "I'm having to do the plates by hand", fridge: "the milk keeps going warm"}
      asks: "Which appliance? | What needs repairing?"
      says: "it's the {} | my {} | {} has given up"
    brand:
      names: "make | manufacturer"
      about: "maker of the appliance"
      examples: "Bosch | Whirlpool | Hotpoint | Samsung | Miele | LG | Beko | Fisher and Paykel"
      asks: "What make is it? | Which brand?"
      says: "it's a {} | made by {} | {} is the make"
    fault:
      names: "issue | symptom"
      about: "Description of the fault."
      examples: "a grinding noise | a burning smell | no power | a puddle underneath | a stuck door | flashing lights | tripping the fuse | a cracked seal"
      asks: "What's it doing? | Describe the fault."
      says: "the problem is {} | I'm getting {} | {}, that's the issue"
    error_code:
      names: "fault_code | displayCode"
      about: "code on the display"
      pattern: "E## | F-## | ?#"
      asks: "Is there an error code? | What does the display show?"
      says: "it shows {} | error {} | {} keeps coming up"
    purchased:
      names: "purchase_date | bought_on"
      about: "when it was bought"
      kind: date
      asks: "When did you buy it? | Purchase date?"
      says: "bought it {} | the receipt is dated {} | {} is when we got it"
    visit:
      names: "visit_date | engineerDate"
      about: "day for the engineer's visit"
      kind: date
      asks: "When can the engineer come? | Which day are you home?"
      says: "send someone {} | I'm in {} | {} for the visit"
      offers: "First available is {}. Take it?"
    warranty:
      names: "under_warranty | inGuarantee"
      about: "still covered by warranty"
      asks: "Is it under warranty? | Is the guarantee still valid?"
      yes: "still under guarantee | the warranty hasn't run out | I bought the extended cover | it's covered"
      no: "warranty expired | out of guarantee, naturally | never had any cover | I'll be paying for this myself"
    parts:
      about: "whether parts are included"
      requests: "are parts included | do I pay extra for spares?"
repaint a room:
  openers: "I want a room painted | looking for a decorator | quote for painting please"
  several: "the {room} from {current_colour} to {new_colour} | {new_colour} in {finish} over the old {current_colour} | {room}, about {area} square metres, [ceiling=yes: ceiling too] | {finish} {new_colour}, [furnished=no: the room's empty]"
  chatter: "we've tried 11 tester pots | the previous owners had no taste | saw the idea in a hotel in Lisbon"
  slots:
    room:
      names: "space | roomName"
      about: "room to be painted"
      examples: "kitchen | master bedroom | hallway | living room | nursery | downstairs loo | home office | dining room"
      asks: "Which room? | What are we painting?"
      says: "it's the {} | our {} needs doing | just the {}"
    current_colour:
      names: "existing_color | old_colour"
      about: "colour the walls are now"
      kind: colour
      asks: "What colour is it now? | Current wall color?"
      says: "it's {} at the moment | I'm sick of the {} | {} is what's on there"
    new_colour:
      names: "target_color | paint_colour"
      about: "colour the walls should become"
      kind: colour
      asks: "What colour would you like? | Which new color?"
      says: "paint it {} | we've settled on {} | {} is what I want"
      offers: "A lot of people are choosing {}. Fancy that?"
    finish:
      names: "sheen | paint_finish"
      about: "Sheen of the paint."
      values: {matt: "matte | flat", satin: "eggshell | silk", gloss: "high gloss | shiny"}
      implied: {matt: "I don't want any shine at all", satin: "just a soft bit of sheen"}
      asks: "Matt, satin or gloss? | Which finish?"
      says: "{} finish | in {} | go with {}"
      any: "any finish | you pick the sheen"
    area:
      names: "floor_area_m2 | size"
      about: "floor area in square metres"
      range: "5 60"
      unit: "sqm | square metres"
      asks: "How big is the room? | Floor area?"
      says: "about {} square metres | {} sqm | measures {} m2"
    ceiling:
      names: "include_ceiling | paintCeiling"
      about: "paint the ceiling as well"
      topic: "the ceiling"
      asks: "Ceiling too? | Should we include the ceiling?"
      yes: "do the ceiling as well | don't forget overhead | walls and ceiling | can't leave the ceiling looking like that"
      no: "walls only | leave the ceiling | the ceiling's fine as it is | nothing overhead"
    furnished:
      names: "has_furniture | furniture_in_room"
      about: "There is furniture to move or cover."
      asks: "Is there furniture in the room? | Will we need to cover furniture?"
      yes: "it's full of furniture | we can't clear it out | you'll have to work round our things | bring dust sheets for the furniture"
      no: "the room's empty | we'll have it cleared | nothing in there | not moved our things in yet"
locksmith:
  openers: "need a locksmith | lock problem, help | hi can someone look at my locks"
  several: "{job} at {postcode}, {door} door | {locks} locks and {keys} keys | [locked_out=yes: I'm stuck outside] in {postcode}, [has_id=no: my ID's inside] | {job} on the {door} door with {keys} spare keys"
  chatter: "my phone's on 9 percent | number 27 got burgled last month | this would never happen to my wife"
  slots:
    job:
      names: "service | work_required"
      about: "what the locksmith should do"
      values: {repair: "a fix | mending", replace: "a lock change | new locks", rekey: "rekeying | repinning"}
      implied: {replace: "take the old ones out and fit something better", rekey: "keep the hardware but make the old keys stop working"}
      asks: "Repair, replace or rekey? | What work do you need?"
      says: "I need {} | it's for {} | {} please"
    door:
      names: "which_door | entry"
      about: "door concerned"
      values: {front: "main | street", back: "rear | kitchen", garage: "up-and-over", patio: "sliding | French"}
      asks: "Which door? | Where's the lock?"
      says: "the {} door | it's on the {} entrance | {} door is the problem"
    postcode:
      names: "zip | postal_code"
      about: "postcode of the property"
      kind: postcode
      asks: "Postcode? | What's your zip code?"
      says: "I'm in {} | postcode {} | {} is the zip"
    locks:
      names: "lock_count | numLocks"
      about: "How many locks need work."
      range: "2 8"
      asks: "How many locks? | Number of locks?"
      says: "{} locks | there are {} cylinders to do | locks, {} of them"
    keys:
      names: "key_count | numKeys"
      about: "How many keys to cut."
      range: "2 10"
      asks: "How many keys do you want? | Number of keys to cut?"
      says: "cut {} keys | {} spares | I'd like {} sets of keys"
    locked_out:
      names: "is_lockout | no_access"
      about: "customer cannot get in"
      asks: "Are you locked out? | Are you stuck outside?"
      yes: "I can't get in | standing on the doorstep with no way inside | locked out | the keys are on the wrong side of the door"
      no: "I'm indoors | I can still get in | not locked out | getting inside isn't the issue"
    has_id:
      names: "proof_of_address | can_show_id"
      about: "customer can prove they live there"
      asks: "Can you show ID? | Do you have proof of address?"
      yes: "I've got my licence on me | I can show a utility bill | ID's no problem | passport's in my bag"
      no: "no ID on me | lost my wallet as well | nothing with my address on | can't prove it right now"
    eta:
      about: "time until arrival"
      requests: "how soon can you get here | how long will they be?"
pest control:
  openers: "we've got pests | need an exterminator | something's living in my walls"
  several: "{pest} in the {where} for about {noticed} | {property} with {pest}, come {date} | {pest}, [treated_before=yes: you've sprayed here before], [humane=yes: don't kill them] | {date} please, it's a {property}, mostly the {where}"
  chatter: "I haven't slept for 2 nights | next door had the same in August | the cat is useless"
  slots:
    pest:
      names: "pest_type | infestation"
      about: "kind of pest"
      values: {rodents: "mice | rats", wasps: "hornets | yellowjackets", cockroaches: "roaches", bedbugs: "bed bugs", termites: "white ants"}
      implied: {rodents: "there are droppings and something squeaks at night", bedbugs: "I wake up with rows of bites and spots on the mattress"}
      asks: "What kind of pest? | What have you seen?"
      says: "we have {} | overrun with {} | {}, loads of them"
    where:
      names: "affected_area | location"
      about: "Part of the property affected."
      examples: "attic | pantry | basement | spare room | crawl space | utility room | wall cavity | airing cupboard"
      asks: "Where are they? | Which part of the property?"
      says: "they're in the {} | mostly the {} | the {} is worst"
    noticed:
      names: "duration | since"
      about: "how long the problem has been there"
      kind: duration
      asks: "How long has it been going on? | For how long have you noticed them?"
      says: "it's been {} | first saw one {} ago | going on {} now"
    property:
      names: "premises_type | building"
      about: "type of property"
      values: {house: "bungalow | family home", flat: "apartment | condo", business: "shop | restaurant"}
      implied: {business: "I can't have customers seeing this"}
      asks: "House, flat or business? | What sort of property?"
      says: "it's a {} | we're in a {} | {} on a main road"
    date:
      names: "treatment_date | visitOn"
      about: "day of the treatment"
      kind: date
      asks: "When can we come? | Which day?"
      says: "come {} | {} would be good | can you do {}"
      offers: "A technician is free {}. Book them?"
    humane:
      names: "non_lethal | humane_only"
      about: "only non-lethal methods may be used"
      asks: "Do you want humane methods only? | Should it be non-lethal?"
      yes: "I don't want them killed | no poison please | catch and release | nothing that hurts them"
      no: "kill the lot | poison is fine | I don't care about being humane | use the strongest thing you have"
    treated_before:
      names: "previous_treatment | repeat_visit"
      about: "property has had pest treatment before"
      asks: "Has the property been treated before? | Have you had pest control in previously?"
      yes: "it was sprayed last year | the last treatment didn't work | we've had a firm in already | not our first exterminator"
      no: "never been treated | first time calling anyone | nobody's been out before | no previous treatment"
junk removal:
  openers: "I need some junk taken away | rubbish collection please | can you haul stuff off"
  several: "{items} from {address} on {date} | {load} of stuff, floor {floor}, [lift=no: stairs only] | collect {items}, [hazardous=no: nothing toxic] | {date}, {load}, at {address}"
  chatter: "it's been sitting there since 2020 | the council wanted 6 weeks' notice | my husband never throws anything out"
  slots:
    items:
      names: "what_to_collect | waste_items"
      about: "things to be removed"
      multiple: yes
      examples: "a sofa | an old mattress | a wardrobe | broken chairs | a treadmill | rolled-up carpet | a piano | garden waste | a chest freezer"
      asks: "What are we taking? | Which items?"
      says: "getting rid of {} | there's {} | {} to go"
    load:
      names: "volume | load_size"
      about: "Share of the truck needed."
      values: {quarter: "a quarter load | a small load", half: "half a truck | a medium load", full: "a whole van | a full truck"}
      implied: {full: "it'll fill your lorry to the roof"}
      asks: "Quarter, half or full load? | How much is there?"
      says: "I'd guess {} | about {} | {} at a push"
    address:
      names: "collection_address | addr"
      about: "where to collect"
      kind: street_address
      asks: "Where from? | Collection address?"
      says: "it's at {} | collect from {} | {} is the place"
    floor:
      names: "storey | floorNumber"
      about: "floor the items are on"
      range: "1 18"
      asks: "Which floor? | What level is it on?"
      says: "we're on floor {} | level {} | {} floors up"
    date:
      names: "pickup_day | when"
      about: "collection day"
      kind: date
      asks: "When should we collect? | Which day?"
      says: "take it {} | needs to be gone {} | {} is good"
      any: "whenever you can | any day"
    lift:
      names: "has_elevator | lift_access"
      about: "building has a working lift"
      asks: "Is there a lift? | Can we use an elevator?"
      yes: "there's an elevator | you won't need the stairs | the goods lift is available | lift works fine"
      no: "stairs only | it's a walk-up | the lift's out of order | no elevator, sorry"
    hazardous:
      names: "contains_hazmat | dangerous_waste"
      about: "Load includes hazardous waste."
      asks: "Anything hazardous? | Does it include chemicals or asbestos?"
      yes: "there's some solvent in with it | might be asbestos | some of it isn't safe to handle | includes car batteries"
      no: "nothing toxic | all harmless | no chemicals | just ordinary household stuff, nothing nasty"
    recycling:
      about: "what happens to the waste"
      requests: "where does it end up | do you recycle it?"
lawn and hedge care:
  openers: "I need a gardener | yard's out of control | garden work quote"
  several: "{tasks} from {first_month} through {last_month} | hedge is {height_now} feet, take it down to {height_wanted} | {tasks} starting {first_month}, [remove_waste=yes: and take the clippings] | down to {height_wanted} ft from {height_now}, [side_gate=no: you'll have to come through the house]"
  chatter: "my knees aren't what they were at 50 | Geoff next door keeps complaining | we get foxes most nights"
  slots:
    tasks:
      names: "services | jobs"
      about: "garden jobs wanted"
      multiple: yes
      values: {mowing: "grass cutting | lawn cuts", weeding: "weed removal", pruning: "cutting back the roses | tree trimming", leaf_clearing: "raking | leaf blowing"}
      implied: {mowing: "the grass is up to my knees", weeding: "the beds are all dandelions"}
      asks: "What needs doing? | Which services?"
      says: "I need {} | mainly {} | {} for a start"
    first_month:
      names: "season_start | fromMonth"
      about: "first month of service"
      kind: month
      asks: "Starting which month? | When should visits begin?"
      says: "start in {} | from {} | {} onwards"
    last_month:
      names: "season_end | toMonth"
      about: "last month of service"
      kind: month
      asks: "Until which month? | When should visits stop?"
      says: "until {} | stop after {} | {} can be the last visit"
    height_now:
      names: "current_height_ft | hedge_height"
      about: "Present height of the hedge in feet."
      range: "6 18"
      unit: "ft | feet"
      asks: "How tall is the hedge now? | Current hedge height?"
      says: "the hedge has reached {} feet | it's {} ft at the moment | {} foot high right now"
    height_wanted:
      names: "target_height_ft | cut_to"
      about: "Height to cut the hedge to, in feet."
      range: "3 8"
      unit: "ft | feet"
      asks: "What height do you want it? | How low should we cut?"
      says: "take it down to {} feet | {} ft when you're done | leave it {} foot tall"
    remove_waste:
      names: "haul_away | green_waste_removal"
      about: "gardener takes the cuttings away"
      asks: "Shall we take the cuttings away? | Do you want the waste removed?"
      yes: "take the clippings with you | don't leave a pile behind | I've nowhere to put the waste | haul it all off"
      no: "I'll compost it | leave the cuttings | my green bin will take it | no need to cart anything away"
    side_gate:
      names: "outside_access | has_gate"
      about: "garden can be reached without entering the house"
      asks: "Is there side access? | Can we reach the garden from outside?"
      yes: "use the side gate | no need to come through the house | there's an alley round the back | open access from the drive"
      no: "only way is through the kitchen | no side access | it's fully walled in | there isn't a gate"
find a tradesperson:
  openers: "find me a tradesman | who's good round here for a job on the house | need a contractor"
  several: "a {trade} near {city} with at least {min_rating} stars | {trade} within {radius} miles, max {day_rate} a day | [insured=yes: insured] {trade} in {city} [weekends=yes: who works Saturdays] | {min_rating} stars and up, {radius} miles from {city}"
  chatter: "the last guy vanished with my 300 deposit | everyone's booked till Easter | I'm no good at DIY"
  slots:
    trade:
      names: "category | profession"
      about: "Type of tradesperson."
      values: {electrician: "sparky | wiring specialist", carpenter: "joiner | chippy", roofer: "roofing contractor", plasterer: "drywall guy", glazier: "window fitter"}
      implied: {electrician: "the sockets keep sparking", roofer: "slates came off in the storm", glazier: "a ball went through the pane"}
      asks: "Which trade? | What kind of professional?"
      says: "I need a {} | a decent {} | {} wanted"
    city:
      names: "area | town"
      about: "where the job is"
      kind: city
      asks: "Which town? | Where's the job?"
      says: "in {} | I'm {} based | {} or nearby"
    radius:
      names: "max_distance | radiusMiles"
      about: "search radius in miles"
      range: "2 50"
      unit: "miles | mi"
      asks: "How far should I search? | Within how many miles?"
      says: "within {} miles | no further than {} miles | {} mile radius"
      any: "distance doesn't matter | however far"
    min_rating:
      names: "stars | minScore"
      about: "lowest review score"
      range: "3.0 4.9"
      unit: "stars"
      asks: "Minimum rating? | How many stars at least?"
      says: "at least {} stars | rated {} or better | nobody below {} stars"
      any: "ratings don't bother me | any score"
    day_rate:
      names: "max_day_rate | budget"
      about: "highest day rate"
      kind: money
      asks: "Top day rate? | What's your daily budget?"
      says: "max {} a day | under {} daily | {} a day is my limit"
      offers: "The going rate is about {}. Use that as the cap?"
    insured:
      names: "insured_only | require_liability_cover"
      about: "only show insured traders"
      asks: "Insured traders only? | Must they carry insurance?"
      yes: "must be insured | nobody uninsured | I want to see liability cover | bonded and insured only"
      no: "insurance isn't essential | uninsured is okay | don't filter on cover | I'll risk someone without a policy"
    weekends:
      names: "weekend_work | worksWeekends"
      about: "must be available at weekends"
      asks: "Do you need weekend availability? | Must they work weekends?"
      yes: "has to be a weekend | I'm never home on weekdays | Saturdays or Sundays only | need someone who does weekends"
      no: "weekdays are fine | no need for weekends | I work from home so midweek's okay | keep my weekend free"
    contact:
      about: "trader's phone number"
      requests: "what's their number | how do I reach them?"
boiler service:
  openers: "boiler's due a service | furnace tune-up please | book a heating engineer"
  several: "{fuel} boiler put in {installed}, last serviced {last_service} | {occupier} here, can you come {date} | {fuel} system, [heating_works=no: no heat at all], {date} please | serviced in {last_service}, installed {installed}, [care_plan=yes: I'm on your plan]"
  chatter: "it was minus 4 last night | bills have doubled | Kevin did it last time, nice lad"
  slots:
    fuel:
      names: "fuel_type | energySource"
      about: "what the boiler runs on"
      values: {gas: "mains gas | natural gas", oil: "kerosene | heating oil", lpg: "propane | Calor", electric: "electricity"}
      asks: "What fuel does it use? | Gas, oil, LPG or electric?"
      says: "it runs on {} | {} boiler | we're on {}"
    installed:
      names: "install_year | fitted"
      about: "year of installation"
      kind: year
      asks: "When was it installed? | What year was it fitted?"
      says: "fitted in {} | it dates from {} | {} is when it went in"
    last_service:
      names: "last_serviced_year | prevService"
      about: "year of the last service"
      kind: year
      asks: "When was it last serviced? | Year of the last check?"
      says: "last serviced {} | nobody's looked at it since {} | {} was the last check"
    occupier:
      names: "customer_type | tenure"
      about: "The customer's relation to the property."
      values: {owner: "homeowner | owner-occupier", tenant: "renter | lodger", landlord: "letting owner | property manager"}
      implied: {tenant: "I only rent the place", landlord: "I let the house out to students", owner: "it's my own home"}
      asks: "Are you the owner, tenant or landlord? | What's your relation to the property?"
      says: "I'm the {} | calling as the {} | {} here"
    date:
      names: "service_date | appt"
      about: "date for the service"
      kind: date
      asks: "What date suits? | When shall we come?"
      says: "come {} | {} please | I'm around {}"
      offers: "How about {}?"
    heating_works:
      names: "is_working | has_heat"
      about: "heating currently works"
      asks: "Is the heating working? | Do you have heat at the moment?"
      yes: "no faults, just routine | it's running fine | nothing wrong with it | radiators are toasty"
      no: "it's dead | radiators are freezing | won't fire up | we're sat here in coats"
    care_plan:
      names: "plan_member | on_contract"
      about: "customer has a maintenance plan"
      asks: "Are you on our care plan? | Do you have a service contract?"
      yes: "I'm on your plan | I pay monthly for cover | shouldn't cost me anything under my contract | plan member"
      no: "no contract | pay as you go | I cancelled the plan | never joined the scheme"
