rail journey planner:
  openers: "I need a train | train times please | can you plan a rail journey for me"
  several: "{from_station} to {to_station} on {day} after {leave_after} | need to be in {to_station} by {arrive_by}, coming from {from_station} | {day}, leaving after {leave_after} and in by {arrive_by} | {ticket} to {to_station} [railcard=yes: with my railcard] | from {from_station}, {ticket}, [bike=yes: bringing my bicycle]"
  chatter: "the 8:12 was cancelled twice last week | I used to commute from Reading | fares have gone up 6 percent again"
  slots:
    from_station:
      names: "origin | boardAt"
      about: "station the journey starts from | Departure station."
      kind: city
      asks: "Where from? | Which station are you leaving from?"
      says: "from {} | getting on at {} | {} is my local station | I start in {}"
    to_station:
      names: "destination | alightAt"
      about: "station the journey ends at | Arrival station."
      kind: city
      asks: "Where to? | What's your destination?"
      says: "to {} | getting off at {} | {} is where I'm going | bound for {}"
    day:
      names: "travel_day | dow"
      about: "day of travel | weekday of the journey"
      kind: weekday
      asks: "Which day? | What day are you travelling?"
      says: "on {} | {} is when I travel | going {}"
    leave_after:
      names: "earliest_departure | departAfter"
      about: "earliest departure time | The train should leave at or after this time."
      kind: time
      asks: "When do you want to leave? | Earliest departure?"
      says: "leaving after {} | can't get to the station before {} | {} or later to depart"
      any: "I can leave whenever"
      offers: "There's one departing at {}. Does that work?"
    arrive_by:
      names: "latest_arrival | arriveBefore"
      about: "latest arrival time | The train should get in by this time."
      kind: time
      asks: "When do you need to be there? | Arrive by?"
      says: "arriving by {} | must be there for {} | {} is the latest I can get in"
      any: "doesn't matter when I arrive"
    ticket:
      names: "ticket_type | fareKind"
      about: "kind of ticket | single, return or season"
      values: {single: "one-way | one way ticket", return: "round trip | two-way", season: "monthly pass | commuter pass"}
      implied: {single: "I'm not coming back by rail", return: "there and back", season: "I'll be doing this trip daily"}
      asks: "Single or return? | What type of ticket?"
      says: "a {} | {} please | make it a {}"
    railcard:
      names: "has_railcard | discountCard"
      about: "whether the passenger holds a railcard | Apply railcard discount."
      topic: "a railcard"
      asks: "Do you have a railcard? | Any discount card?"
      yes: "I've got a railcard | apply my senior card | I don't pay full fare, I have the discount card | railcard holder"
      no: "no railcard | my railcard expired | full fare | never got round to buying the discount card"
    bike:
      names: "cycle_space | withBicycle"
      about: "whether a bike space is needed | passenger brings a bicycle"
      topic: "a bike space"
      asks: "Are you bringing a bike? | Need a cycle space?"
      yes: "taking my bike | need a cycle space | can't leave the bicycle behind | I'm riding on from the other end"
      no: "no bike | I'm on foot | bike's staying home | don't need the cycle rack"
    journey_time:
      about: "length of the journey"
      requests: "how long does it take | what's the travel time?"
    platform:
      about: "departure platform"
      requests: "which platform? | what track does it go from"
cab ride:
  openers: "I need a cab | send a taxi | can u get me a ride"
  several: "from {pickup} to {dropoff} at {when} | take {riders} of us to {dropoff}, we're at {pickup} | {vehicle} at {when} [child_seat=yes: with a child seat] | {vehicle} to {dropoff}, [shared=no: not pooled] | {when}, {riders} people, call {phone}"
  chatter: "last driver took 25 minutes to find us | it's chucking it down | Ahmed drove me before, nice guy"
  slots:
    pickup:
      names: "pickup_address | from"
      about: "where the driver collects the rider | Start address."
      kind: street_address
      asks: "Where should we pick you up? | Pickup address?"
      says: "pick me up at {} | I'm outside {} | {} is where I'm waiting | from {}"
    dropoff:
      names: "dropoff_address | to"
      about: "where the rider is going | End address."
      kind: street_address
      asks: "Where are you going? | Drop-off?"
      says: "drop me at {} | going to {} | {} is where I need to get to"
    when:
      names: "pickup_time | scheduledFor"
      about: "time of the pickup | when the car should come"
      kind: time
      asks: "What time? | When do you need the car?"
      says: "at {} | have it here for {} | {} sharp"
      offers: "The soonest car is at {}. OK?"
    riders:
      names: "passenger_count | seats"
      about: "number of riders | people in the car"
      range: "1 8"
      unit: "people"
      asks: "How many passengers? | How many riding?"
      says: "{} of us | {} passengers | room for {}"
    vehicle:
      names: "ride_type | carClass"
      about: "class of vehicle | Service tier."
      values: {standard: "regular car | normal sedan | saloon", xl: "minivan | people carrier", executive: "luxury car | premium ride", accessible: "wheelchair cab | ramp van"}
      implied: {executive: "something smart, I'm impressing a client", accessible: "I stay in my wheelchair for the ride"}
      asks: "What kind of car? | Which ride type?"
      says: "{} please | send the {} | I'd like the {} option"
      any: "whatever car is nearest"
    phone:
      names: "mobile | riderPhone"
      about: "rider's phone number | number the driver calls"
      kind: phone
      asks: "Number for the driver? | What's your mobile?"
      says: "call {} on arrival | my cell is {} | {} to reach me"
    shared:
      names: "pool | allowSharing"
      about: "whether the ride may be shared | Match with other riders."
      topic: "sharing the ride"
      asks: "OK to share the ride? | Would you like a pooled trip?"
      yes: "happy to share | pool is fine | I don't mind other passengers | doesn't need to be private"
      no: "private ride | no strangers in the car | don't pool it | I want the cab to myself"
    child_seat:
      names: "needs_booster | childSeat"
      about: "whether a child seat is needed | car must carry a booster"
      topic: "a child seat"
      asks: "Need a child seat? | Should the driver bring a booster?"
      yes: "need a booster | toddler with me and no seat for her | bring a baby seat | child seat please"
      no: "all adults | we have our own car seat | no booster | kids are too big for a seat now"
    eta:
      about: "how long until the driver arrives"
      requests: "how far away is he | how long's the wait?"
intercity coach ticket:
  openers: "bus ticket please | I want to go by coach | hello I need buy ticket for the long distance bus"
  several: "{leaving} to {going} {date}, {tickets} tickets | {fare} fare to {going} out of {leaving} | {date} on the {deck} deck [extra_bag=yes: with an extra case] | {tickets} {fare} tickets, [overnight=no: daytime only]"
  chatter: "the train wanted 140 for this | wifi never works on those | my mate Tom does this route weekly"
  slots:
    leaving:
      names: "from_stop | originCity"
      about: "city of departure | where the passenger boards"
      kind: city
      asks: "Leaving from? | Where do you board?"
      says: "out of {} | I board in {} | {} is the start"
    going:
      names: "to_stop | destCity"
      about: "city of arrival | where the passenger gets off"
      kind: city
      asks: "Going to? | Where are you headed?"
      says: "to {} | I want go {} | {} is my stop"
    date:
      names: "travel_date | journeyDate"
      about: "date of travel | Day the coach departs."
      kind: date
      asks: "What date? | When are you travelling?"
      says: "for {} | travelling {} | {} if there's space"
    tickets:
      names: "qty | numTickets"
      about: "number of tickets | seats to buy"
      range: "1 8"
      unit: "tickets"
      asks: "How many tickets? | How many seats?"
      says: "{} tickets | seats for {} | we are {} persons"
    fare:
      names: "passenger_type | concession"
      about: "fare category | Concession class of the passenger."
      values: {adult: "full price | regular", student: "uni | college", senior: "pensioner | over-65 | OAP", child: "kids | under-16"}
      implied: {student: "I'm in my second year at university", senior: "I retired years ago"}
      asks: "Which fare applies? | Adult, student, senior or child?"
      says: "{} fare | the {} rate | {} ticket pls"
    deck:
      names: "deck_pref | level"
      about: "upper or lower deck | where on the coach to sit"
      values: {upper: "top | upstairs", lower: "bottom | downstairs"}
      implied: {lower: "I can't manage those narrow stairs", upper: "I like the view from up high"}
      asks: "Upper or lower deck? | Which deck?"
      says: "{} deck | seat on the {} level | {} seats if you can"
      any: "either deck"
    overnight:
      names: "night_service_ok | allowOvernight"
      about: "whether night coaches are acceptable | Include overnight services."
      topic: "night coaches"
      asks: "Is an overnight coach OK? | Shall I include night services?"
      yes: "night bus is fine | I can sleep anywhere | don't mind going overnight | saves me a hotel if it runs through the night"
      no: "daytime only | I can't sleep on buses | nothing overnight | want to be in a bed by night"
    extra_bag:
      names: "additional_luggage | extraBag"
      about: "whether an extra bag is added | more than the free allowance"
      topic: "extra luggage"
      asks: "Add an extra bag? | More than one suitcase?"
      yes: "add another bag | one case won't be enough | I'm over the allowance | moving house so lots of luggage"
      no: "travelling light | just a backpack | no extra bag | the free allowance is plenty"
ferry crossing:
  openers: "book a ferry | I need to get across on the boat | crossing reservation please"
  several: "{port_out} to {port_in} {date} with a {vehicle} | {vehicle}, reg {plate}, on the {sailing} boat | over to {port_in} from {port_out} [cabin=yes: with a cabin] | {date} at {sailing}, [pet=yes: dog on board]"
  chatter: "it was force 8 last crossing | grandad worked the Dover boats | I always forget the seasick pills"
  slots:
    port_out:
      names: "departure_port | fromPort"
      about: "port of departure | harbour the ferry leaves"
      kind: city
      asks: "Which port are you sailing from? | Departure port?"
      says: "sailing from {} | we embark at {} | {} is the side we start"
    port_in:
      names: "arrival_port | toPort"
      about: "port of arrival | harbour the ferry docks at"
      kind: city
      asks: "Crossing to where? | Arrival port?"
      says: "over to {} | docking in {} | {} is where we come off"
    date:
      names: "crossing_date | sailDate"
      about: "day of the crossing | Sailing date."
      kind: date
      asks: "What day? | When do you want to cross?"
      says: "crossing {} | {} is the day | book {}"
    sailing:
      names: "sailing_time | departs"
      about: "departure time of the ferry | which sailing"
      kind: time
      asks: "Which sailing? | What time?"
      says: "the {} boat | sail at {} | {} sailing"
      offers: "There's deck space on the {}. Shall I book it?"
      any: "any sailing that day"
    vehicle:
      names: "vehicle_class | travellingWith"
      about: "vehicle taken on board | Vehicle category."
      values: {car: "hatchback | sedan | estate car", van: "transit | panel van", motorcycle: "motorbike | scooter", bicycle: "pushbike | pedal bike"}
      implied: {bicycle: "I'm pedalling the whole way", motorcycle: "I'll be on the Harley"}
      asks: "What vehicle are you bringing? | What are you travelling in?"
      says: "with a {} | taking the {} | one {} to load"
    plate:
      names: "registration | licensePlate"
      about: "registration number | vehicle plate"
      pattern: "??## ??? | ???-####"
      asks: "Registration number? | What's the plate?"
      says: "reg {} | plate is {} | {} on the number plate"
    cabin:
      names: "private_cabin | berth"
      about: "whether a cabin is wanted | Reserve a berth."
      topic: "a cabin"
      asks: "Would you like a cabin? | Reserve a berth?"
      yes: "with a cabin | I'm not sleeping in a chair | need somewhere to lie down | a berth please"
      no: "we'll sit in the lounge | no cabin | a recliner will do | not paying for a berth"
    pet:
      names: "pet_on_board | hasAnimal"
      about: "whether an animal travels | pet declared for the crossing"
      topic: "pets"
      asks: "Any pets travelling? | Are you bringing an animal?"
      yes: "the dog's with us | cat in a carrier | we never travel without our terrier | one pet"
      no: "no animals | dog's staying with my mum | pet free | only people"
transit pass:
  openers: "I want a travel pass | buy metro pass | need a season card for getting around town"
  several: "{period} pass zones {inner_zone} to {outer_zone} | {period} from {start}, onto card {card} | out to zone {outer_zone}, {medium}, [auto_renew=no: don't renew it] | starting {start} [auto_renew=yes: on auto renew]"
  chatter: "the 43 is never on time | I only moved here in August | driving in was killing me"
  slots:
    period:
      names: "pass_type | validity"
      about: "how long the pass lasts | Validity period."
      values: {daily: "one-day | 24 hour", weekly: "7-day | week-long", monthly: "30 day | one month", annual: "yearly | 12 month"}
      implied: {annual: "cover me for the whole year", daily: "I only need it until tonight"}
      asks: "How long a pass? | Daily, weekly, monthly or annual?"
      says: "{} pass | the {} one | I'll go {}"
    inner_zone:
      names: "zone_from | minZone"
      about: "innermost zone covered | lowest zone number"
      range: "1 4"
      asks: "Starting from which zone? | Innermost zone?"
      says: "from zone {} | innermost is {} | I go in as far as zone {}"
    outer_zone:
      names: "zone_to | maxZone"
      about: "outermost zone covered | highest zone number"
      range: "2 9"
      asks: "Out to which zone? | Outermost zone?"
      says: "out to zone {} | up to zone {} | zone {} is the furthest out I go"
    start:
      names: "valid_from | startDate"
      about: "first day of validity | when the pass starts"
      kind: date
      asks: "When should it start? | Valid from?"
      says: "starting {} | activate it {} | {} is day one"
    medium:
      names: "ticket_medium | format"
      about: "what the pass is issued on | Physical form of the pass."
      values: {smartcard: "plastic card | tap card", mobile: "app | phone wallet", paper: "printed ticket | paper slip"}
      implied: {mobile: "I'd like to just wave my iPhone at the gate"}
      asks: "Smartcard, mobile or paper? | How do you want it issued?"
      says: "{} version | issue it as {} | {} is handiest"
    card:
      names: "customer_no | riderId"
      about: "rider's transit account number | number printed on the photocard"
      pattern: "#### #### ## | T########"
      asks: "What's your rider number? | Transit account number?"
      says: "my rider number is {} | account {} | {} is on my photocard"
    auto_renew:
      names: "recurring | autoRenew"
      about: "whether the pass renews by itself | Recurring purchase."
      topic: "auto renewal"
      asks: "Renew automatically? | Turn on auto-renew?"
      yes: "keep it rolling | I never want it to run out | auto renew on | so I don't have to remember next time"
      no: "one-off | let it lapse | I'll renew by hand | don't charge me again"
airport parking:
  openers: "need to park at the airport | book long stay parking | somewhere to leave the car while I fly"
  several: "in {entry_date} at {entry_time}, out {exit_date} | back {exit_date} around {exit_time}, {service} | {service} for {plate}, [covered=yes: under a roof] | drop at {entry_time}, collect at {exit_time}, [keep_keys=yes: keys stay with me]"
  chatter: "a taxi would be 70 each way | got scratched at Luton once | I always forget which row"
  slots:
    entry_date:
      names: "drop_off_date | parkFrom"
      about: "day the car is left | Entry date."
      kind: date
      asks: "When are you dropping the car? | Entry date?"
      says: "leaving the car {} | parking from {} | {} I drive in"
    entry_time:
      names: "drop_off_time | inTime"
      about: "time the car is left | Entry time."
      kind: time
      asks: "What time will you arrive at the car park? | Entry time?"
      says: "dropping off at {} | I'll pull in around {} | {} entry"
    exit_date:
      names: "collection_date | parkUntil"
      about: "day the car is collected | Exit date."
      kind: date
      asks: "When do you collect it? | Exit date?"
      says: "collecting {} | until {} | {} I'm back for it"
    exit_time:
      names: "collection_time | outTime"
      about: "time the car is collected | Exit time."
      kind: time
      asks: "What time will you collect? | Exit time?"
      says: "picking it up at {} | I'll drive out about {} | {} exit"
    service:
      names: "parking_product | lotType"
      about: "type of parking | which car park product"
      values: {park_and_ride: "park and ride | the shuttle lot", valet: "meet and greet | valet parking", terminal: "on-site parking | the terminal garage"}
      implied: {valet: "have someone take the car off me at the door", park_and_ride: "I don't mind a bus from further out", terminal: "close enough to walk to departures"}
      asks: "Which type of parking? | Shuttle lot, valet or terminal?"
      says: "{} please | I'd go for {} | book {}"
      any: "whichever lot is cheapest"
    plate:
      names: "vehicle_reg | plateNo"
      about: "number plate | Registration read by the barrier camera."
      pattern: "??## ??? | #???###"
      asks: "Number plate? | Vehicle registration?"
      says: "plate {} | the reg is {} | {} is the car"
    covered:
      names: "indoor | underCover"
      about: "whether the space must be covered | indoor bay"
      topic: "a covered space"
      asks: "Do you want a covered space? | Indoor parking?"
      yes: "under cover | don't leave it out in the weather | indoor bay | I'm not scraping ice when I land"
      no: "open air is fine | doesn't need a roof | outside's ok | a bit of rain won't hurt it"
    keep_keys:
      names: "retain_keys | keysWithCustomer"
      about: "whether the customer keeps the keys | Keys are not handed in."
      topic: "keeping my keys"
      asks: "Do you want to keep your keys? | Will the keys stay with you?"
      yes: "keys stay with me | I'm not handing over my keys | nobody else moves my car | I'll keep the fob"
      no: "you can hold the keys | happy to leave the fob | don't need the keys with me | I'll hand them in"
left on board:
  openers: "I left something on my journey | lost property please | help, forgot my stuff when I got off"
  several: "left {item} on the {mode} {date} | got on at {boarded}, off at {alighted}, route {route} | {item}, about {time} on the {mode} | hopped off at {alighted} without {item}, [labelled=yes: my name's on it]"
  chatter: "second time in 3 months, I'm hopeless | it was a present from Nan | it was so packed"
  slots:
    item:
      names: "lost_item | itemDescription"
      about: "what was lost | Description of the property."
      examples: "a black umbrella | my laptop bag | a violin | reading glasses | a brown leather wallet | house keys | a kid's teddy bear | headphones | a green wool scarf"
      asks: "What did you lose? | Describe the item."
      says: "I left {} | {} on the seat | missing {}"
    mode:
      names: "vehicle_type | transportMode"
      about: "kind of vehicle | mode of transport"
      values: {bus: "double decker | night bus", tram: "streetcar | light rail", metro: "subway | tube | underground", train: "commuter rail | express train"}
      asks: "Was it a bus, tram, metro or train? | What were you travelling on?"
      says: "on the {} | it was a {} | I'd taken the {}"
    route:
      names: "line | routeNo"
      about: "route number | line the passenger rode"
      pattern: "## | ?## | ###"
      asks: "Which route? | Line number?"
      says: "route {} | the number {} | line {} I think"
    boarded:
      names: "from_stop | gotOnAt"
      about: "stop where the passenger got on | boarding stop"
      examples: "Market Square | Elm Street | the hospital | Central Station | Riverside | King's Road | University | Mill Lane | 5th and Main"
      asks: "Where did you get on? | Boarding stop?"
      says: "got on at {} | boarded at {} | {} is where I caught it"
    alighted:
      names: "to_stop | gotOffAt"
      about: "stop where the passenger got off | alighting stop"
      examples: "Riverside | Town Hall | the stadium | Central Station | Oak Park | Mill Lane | Harbour Gate | Elm Street | the zoo"
      asks: "Where did you get off? | Which stop did you leave at?"
      says: "got off at {} | I jumped out at {} | {} was my stop"
    date:
      names: "date_lost | lostOn"
      about: "day it was lost | date of the journey"
      kind: date
      asks: "Which day was it? | Date of the journey?"
      says: "it was {} | date was {} | {} is when it happened"
    time:
      names: "time_lost | approxTime"
      about: "rough time of the journey | when it was left"
      kind: time
      asks: "Roughly what time? | When in the day?"
      says: "around {} | {} or thereabouts | must have been {}"
    labelled:
      names: "has_name_tag | identifiable"
      about: "whether the owner's name is on the item | Item carries identification."
      topic: "a name label"
      asks: "Is your name on it? | Does it have a label?"
      yes: "my name's on it | there's a tag with my details | you can't miss my name inside | it's labelled"
      no: "nothing to say it's mine | no label | unmarked | the name sticker fell off"
bike share hire:
  openers: "want to grab a bike | rent a city cycle | how do I get one of the share bikes"
  several: "{count} {bike} from {take_from} | {take_from} to {leave_at}, about {length} | docking at {leave_at}, {bike}, [helmet=yes: with helmets] | {length} hire, [member=no: I'm not signed up]"
  chatter: "haven't ridden in 15 years | Amsterdam does this so well | lovely day for it"
  slots:
    take_from:
      names: "start_dock | pickupStation"
      about: "dock where the bike is taken | Starting station."
      examples: "City Library | Pier 4 | Union Square | the north gate | Canal Street | Museum Quarter | Victoria Park | the old brewery"
      asks: "Which dock are you at? | Where do you want to start?"
      says: "picking up at {} | I'm standing at {} | from the {} dock"
    leave_at:
      names: "end_dock | returnStation"
      about: "dock where the bike is returned | Ending station."
      examples: "Victoria Park | the ferry terminal | Canal Street | Cathedral Close | Pier 4 | West Campus | Union Square | the beach"
      asks: "Where will you return it? | End dock?"
      says: "returning it at {} | I'll dock at {} | {} is where I finish"
    bike:
      names: "bike_model | vehicleKind"
      about: "kind of bike | model to unlock"
      values: {classic: "pedal bike | regular bike", electric: "e-bike | pedal assist", cargo: "box bike | cargo trike"}
      implied: {electric: "I want a motor for those hills", cargo: "I've got a load of boxes to haul", classic: "leg power only"}
      asks: "Which kind of bike? | Classic, electric or cargo?"
      says: "{} please | unlock the {} | I'd like the {} type"
      any: "any bike that works"
      offers: "Only the {} is left at that dock. Take it?"
    count:
      names: "num_bikes | quantity"
      about: "number of bikes | how many to unlock"
      range: "1 4"
      unit: "bikes"
      asks: "How many bikes? | How many riders?"
      says: "{} bikes | {} riders | unlock {} of them"
    length:
      names: "hire_length | rideDuration"
      about: "length of the hire | expected ride time"
      kind: duration
      asks: "For how long? | How long do you need it?"
      says: "for {} | {} should do | need it about {}"
    helmet:
      names: "needs_helmet | addHelmet"
      about: "whether a helmet is wanted | Release a helmet from the locker."
      topic: "a helmet"
      asks: "Need a helmet? | Add a helmet?"
      yes: "helmet too | I won't ride without a helmet | didn't bring my helmet | need something for my head"
      no: "brought my own helmet | no helmet | I'll go bareheaded | never wear one"
    member:
      names: "is_subscriber | hasMembership"
      about: "whether the rider is a member | has an active plan"
      topic: "membership"
      asks: "Are you a member? | Do you have a plan with us?"
      yes: "I'm a member | on the annual plan | not a guest, I subscribe | already signed up"
      no: "just a tourist, no account | pay as you go | not a member | cancelled my plan"
carpool offer:
  openers: "I want to offer a lift | post a ride | got spare room in my car if anyone wants it"
  several: "driving {start} to {end} {date}, {seats} seats | {seats} places at {price} each, [detours=no: no detours] | heading for {end} via {via} | from {start} through {via}, {luggage} bags only"
  chatter: "petrol's at 1.60 now | my last passenger Priya was great fun | I do this drive a lot"
  slots:
    start:
      names: "origin | routeStart"
      about: "where the driver sets off | First city of the route."
      kind: city
      asks: "Where do you set off? | Starting point?"
      says: "setting off from {} | I leave {} | {} is the starting point"
    end:
      names: "destination | routeEnd"
      about: "where the drive ends | Last city of the route."
      kind: city
      asks: "Where do you end up? | Final destination?"
      says: "heading for {} | all the way to {} | {} is the end of the line"
    via:
      names: "stopover | waypoint"
      about: "city passed on the way | Intermediate stop."
      kind: city
      asks: "Stopping anywhere on the way? | Via where?"
      says: "via {} | passing through {} | {} is on the way"
    date:
      names: "ride_date | departureDay"
      about: "day of the drive | date of the ride"
      kind: date
      asks: "When are you driving? | Which day?"
      says: "driving {} | it's {} | {} is when I go"
    seats:
      names: "seats_free | capacity"
      about: "seats on offer | how many passengers fit"
      range: "1 6"
      unit: "seats"
      asks: "How many seats? | How many can you take?"
      says: "{} seats free | can take {} | space for {}"
    price:
      names: "seat_price | contribution"
      about: "price per seat | what each passenger pays"
      kind: money
      asks: "Price per seat? | What contribution do you want?"
      says: "{} each | asking {} a head | {} towards fuel"
      offers: "We suggest {} per seat. Go with that?"
    luggage:
      names: "bag_size | luggageAllowance"
      about: "largest luggage allowed | bag size per passenger"
      values: {small: "tiny | lap-sized", medium: "cabin-size | mid-size", large: "big | full-size"}
      implied: {small: "boot's full so only what fits on your knees", large: "trunk's empty, bring the biggest case you own"}
      asks: "What size luggage can you take? | Bag allowance?"
      says: "{} bags | luggage can be {} | room for a {} bag each"
    detours:
      names: "will_detour | flexibleRoute"
      about: "whether the driver will make detours | Door-to-door pickups accepted."
      topic: "detours"
      asks: "Will you make small detours? | OK to go out of your way?"
      yes: "happy to detour | don't mind going out of my way | I can drop people at their door | route's flexible"
      no: "no detours | I stick to the motorway | people have to come to me | not going out of my way"
directions:
  openers: "I need directions | how do I get somewhere | plan me a route"
  several: "{origin} to {target} by {mode} | {preference} way to {target}, [avoid_tolls=yes: no tolls] | I'm at {origin}, leaving {depart}, going by {mode} | reach {target} starting at {origin}, [voice=no: on mute]"
  chatter: "satnav once sent me into a river | roadworks since February round here | I've no sense of direction"
  slots:
    origin:
      names: "start_point | from"
      about: "where the route starts | Current location."
      kind: street_address
      asks: "Where are you starting? | From where?"
      says: "I'm at {} | starting from {} | {} is where I am now"
    target:
      names: "end_point | to"
      about: "where the route ends | Place to navigate to."
      kind: street_address
      asks: "Where to? | What's the destination?"
      says: "take me to {} | trying to reach {} | {} is where I'm meant to be"
    mode:
      names: "travel_mode | profile"
      about: "means of travel | Routing profile."
      values: {driving: "car | road", walking: "foot", cycling: "bike | bicycle", transit: "public transport | bus and metro"}
      implied: {walking: "I fancy a stroll", driving: "I'm behind the wheel", cycling: "I'll be pedalling"}
      asks: "How are you travelling? | Driving, walking, cycling or transit?"
      says: "by {} | {} directions | I'm going by {}"
    preference:
      names: "optimise_for | routeType"
      about: "what to optimise | kind of route"
      values: {fastest: "quickest | speediest", shortest: "most direct | lowest mileage", scenic: "prettiest | picturesque"}
      implied: {fastest: "I'm running late", scenic: "I'd like some nice views on the way"}
      asks: "Fastest, shortest or scenic? | What kind of route?"
      says: "{} route | the {} way | whichever is {}"
      any: "any route will do"
    depart:
      names: "leave_at | departureTime"
      about: "time of setting off | used for traffic prediction"
      kind: time
      asks: "When are you leaving? | Departure time?"
      says: "leaving at {} | {} start | I set off {}"
    avoid_tolls:
      names: "no_tolls | avoidTolls"
      about: "whether to avoid toll roads | Exclude tolled segments."
      topic: "avoiding tolls"
      asks: "Avoid tolls? | Should I keep you off toll roads?"
      yes: "no tolls | I'm not paying to use a road | free roads only | stay off the turnpike"
      no: "tolls are fine | I've got a toll tag | happy to pay for the bridge | use toll roads if you like"
    voice:
      names: "spoken_guidance | voiceOn"
      about: "whether turns are read aloud | voice guidance"
      topic: "voice guidance"
      asks: "Want spoken directions? | Voice guidance on?"
      yes: "read it out to me | I can't look at the screen | voice on | talk me through the turns"
      no: "mute it | map only | no talking | baby's asleep so keep it silent"
    distance:
      about: "length of the route"
      requests: "how far is it | how many miles?"
