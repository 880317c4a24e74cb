hotel search:
  openers: "need somewhere to stay | can you find me a hotel | looking for accommodation"
  several: "{stars} star in {city}, {price_band} | something {price_band} in the {district} [parking=yes: with parking] | {city}, {district}, [pool=no: no need for a pool] | [pool=yes: a pool] and {stars} stars, [parking=no: we've no car]"
  chatter: "the last place had 1 working lift | my sister stayed in Bath and loved it | reviews are all fake these days"
  slots:
    city:
      names: "location | hotel_city"
      about: "city to search in | Where the guest wants to stay."
      kind: city
      asks: "Which city? | Where are you staying?"
      says: "in {} | I'm visiting {} | {} is where I need a bed"
    district:
      names: "area | part_of_town"
      about: "part of town | area of the city the hotel is in"
      values: {centre: "center | downtown area | middle of town", north: "north side | northern part", south: "south side | southern end", east: "east end | eastern part", west: "west side | western suburbs"}
      implied: {centre: "right in the heart of things"}
      asks: "Which part of town? | Any area in mind?"
      says: "in the {} | the {} would be handy | somewhere around the {} please"
      any: "any part of town | location isn't important"
      offers: "There's a nice one in the {}. Would that do?"
    price_band:
      names: "price_level | budgetTier"
      about: "how expensive the hotel is | Price category."
      values: {cheap: "inexpensive | low-cost | budget", moderate: "mid-range | moderately priced", expensive: "upscale | high-end | luxury"}
      implied: {cheap: "I'm broke so keep the cost down", moderate: "not a dump but not a palace either", expensive: "we want to splash out"}
      asks: "What price range? | How much are you looking to spend?"
      says: "something {} | {} if possible | a {} place"
      any: "price is no issue either way | any price"
    stars:
      names: "star_rating | hotelClass"
      about: "star rating | official classification from 1 to 5"
      range: "1 5"
      unit: "stars | star"
      asks: "How many stars? | Any star rating?"
      says: "{} stars | a {}-star | rated {} ideally"
      any: "stars don't matter"
      requests: "how many stars does it have?"
    parking:
      names: "has_parking | carPark"
      about: "whether the hotel must have parking | Filter: on-site parking."
      topic: "parking"
      asks: "Do you need parking? | Should it have a car park?"
      yes: "must have parking | I'm driving and need somewhere for the car | don't show me any without a garage | free parking please"
      no: "no parking needed | we're coming by train | I don't drive | it needn't have a car park"
      any: "parking or not, either is fine"
      requests: "do they have parking?"
    pool:
      names: "swimming_pool | wantsPool"
      about: "whether a pool is required | hotel has a swimming pool"
      topic: "a pool"
      asks: "Would you like a pool? | Is a swimming pool a must?"
      yes: "with a pool | the kids won't go unless they can swim | I do laps every morning | pool is essential"
      no: "no pool | none of us swim | we can live without a pool | rather one with no pool, they're noisy"
      any: "not bothered about a pool"
    phone:
      about: "hotel's phone number"
      requests: "what's their number | can I get the phone for it?"
    address:
      about: "street address of the hotel"
      requests: "where is it exactly? | address please"
room reservation:
  openers: "I'd like to reserve a room | book a stay please | hello, do you have vacancies"
  several: "{room} from {check_in} to {check_out} | out on {check_out}, in on {check_in}, name of {guest} | {rooms} rooms arriving {check_in} [breakfast=yes: with breakfast] | a {room} for {guest}, [refundable=no: the non-refundable rate] | {room} til {check_out}, [breakfast=no: no brekkie]"
  chatter: "we had 214 last time and the view was lovely | does Marco still work the desk | it's been 10 years since our honeymoon there"
  slots:
    check_in:
      names: "arrival | checkInDate"
      about: "date of arrival | First night of the stay."
      kind: date
      asks: "When do you arrive? | Check-in date?"
      says: "arriving {} | check in {} | {} is our first night | we get there {}"
    check_out:
      names: "departure | checkOutDate"
      about: "date of departure | Day the room is vacated."
      kind: date
      asks: "And when do you leave? | Check-out date?"
      says: "leaving {} | until {} | {} we check out"
    room:
      names: "room_type | roomCategory"
      about: "type of room | bed configuration"
      values: {single: "single room | room for one", double: "queen room | double room", twin: "twin room | two-bed room", family: "family room | quad"}
      implied: {twin: "we're colleagues so separate beds please", double: "one big bed for the both of us"}
      asks: "What type of room? | Which room would you like?"
      says: "a {} | {} please | I think a {} will do"
      offers: "All I have left is a {}. Will you take it?"
    rooms:
      names: "num_rooms | roomCount"
      about: "how many rooms | Quantity of rooms to hold."
      range: "1 6"
      unit: "rooms"
      asks: "How many rooms? | Number of rooms?"
      says: "{} rooms | we need {} rooms in all | rooms: {}"
    guest:
      names: "lead_guest | booking_name"
      about: "name on the reservation | main guest's full name"
      kind: full_name
      asks: "What name is it under? | Lead guest?"
      says: "under {} | guest is {} | {} will be checking in"
    breakfast:
      names: "with_breakfast | breakfastIncluded"
      about: "whether breakfast is included | Add the morning buffet."
      topic: "breakfast"
      asks: "Would you like breakfast included? | Add breakfast?"
      yes: "with breakfast | I can't start the day without eggs | put us down for the morning buffet | wouldn't say no to breakfast"
      no: "room only | we'll find a cafe in the morning | I never eat breakfast | leave breakfast off"
    refundable:
      names: "free_cancellation | flexRate"
      about: "whether the rate can be cancelled | Book the flexible rate."
      topic: "free cancellation"
      asks: "Do you want the refundable rate? | Would you like free cancellation?"
      yes: "I need to be able to cancel | plans aren't firm so keep it flexible | don't lock me in | refundable please"
      no: "non-refundable is fine | we're definitely coming, give me the saver rate | no need for free cancellation | lock it in, cheaper is better"
    total:
      about: "total price of the stay"
      requests: "what's the total | how much does that come to?"
holiday rental search:
  openers: "looking for a holiday let | I want to rent a place for vacation | show me some rentals for a getaway"
  several: "{property} in {region} sleeping {sleeps} | between {min_nightly} and {max_nightly} a night, with {features} | {property} under {max_nightly}, [pets=yes: dog coming too] | {sleeps} of us, [entire_place=yes: whole place to ourselves], need {features}"
  chatter: "last host charged 80 for cleaning | Gemma usually organises this | photos always make them look bigger"
  slots:
    region:
      names: "where | searchArea"
      about: "region to search | Area where the rental should be."
      kind: region
      asks: "Whereabouts? | Which region?"
      says: "in {} | around {} somewhere | {} is the plan"
      any: "anywhere really"
    property:
      names: "property_type | listingKind"
      about: "kind of property | style of rental"
      values: {cabin: "log cabin | lodge | chalet", apartment: "flat | condo", villa: "holiday villa", cottage: "country cottage", houseboat: "narrowboat | barge"}
      implied: {houseboat: "I'd love to sleep afloat", cabin: "something wooden deep in the forest"}
      asks: "What kind of place? | Type of property?"
      says: "a {} | {} ideally | we had a nice {} in mind"
      any: "any type of place"
    sleeps:
      names: "guests | occupancy"
      about: "number of guests | how many people it must sleep"
      range: "2 16"
      unit: "people | guests"
      asks: "How many guests? | How many should it sleep?"
      says: "sleeps {} | there's {} of us | beds for {}"
    min_nightly:
      names: "price_min | nightlyFloor"
      about: "lowest nightly price | Lower bound on the rate."
      kind: money
      asks: "Minimum nightly price? | What's the least you'd pay?"
      says: "nothing below {} | from {} up | {} minimum, the cheap ones are grim"
    max_nightly:
      names: "price_max | nightlyCap"
      about: "highest nightly price | Upper bound on the rate."
      kind: money
      asks: "Maximum per night? | What's your ceiling?"
      says: "under {} a night | {} tops | can't go over {}"
      any: "no upper limit"
    features:
      names: "amenities | mustHaves"
      about: "amenities required | features the rental must have"
      examples: "a hot tub | wifi | a wood burner | a dishwasher | sea views | air conditioning | an enclosed garden | a barbecue | EV charging"
      multiple: yes
      asks: "Any must-haves? | Which amenities do you need?"
      says: "must have {} | with {} | {} would make it perfect"
    pets:
      names: "pet_friendly | petsAllowed"
      about: "whether pets must be allowed | guest is bringing an animal"
      topic: "pets"
      asks: "Bringing any pets? | Does it need to be pet friendly?"
      yes: "dog's coming | we can't leave the spaniel behind | pet friendly only | they have to take cats"
      no: "no pets | the dog's going to kennels | humans only | we don't have animals"
    entire_place:
      names: "whole_home | exclusiveUse"
      about: "whether the guest wants the whole property | Exclude shared homes."
      topic: "having the whole place"
      asks: "Do you want the entire place? | Whole home to yourselves?"
      yes: "whole place please | no sharing with the host | I don't want strangers around | just us on the premises"
      no: "a room in someone's home is fine | happy to share | needn't be the entire place | don't mind the owner living there"
hostel bed:
  openers: "got any beds? | hey need a hostel | want to crash at yours"
  several: "{nights} nights from {arrive}, {dorm} dorm | {bunk} bunk in the {dorm} room, [towel=yes: plus a towel] | im {age}, coming {arrive}, [late_arrival=yes: after reception shuts] | {bunk} bunk {nights} nights"
  chatter: "been on the road 5 months now | a guy in Krakow recommended you | hope nobody snores lol"
  slots:
    arrive:
      names: "first_night | start"
      about: "arrival date | night the stay begins"
      kind: date
      asks: "When do you get here? | First night?"
      says: "coming {} | from {} | i arrive {} with bus"
    nights:
      names: "n_nights | stayLength"
      about: "number of nights | length of the stay"
      range: "1 14"
      unit: "nights"
      asks: "How many nights? | How long are you staying, in nights?"
      says: "{} nights | staying {} nights maybe more | bed for {} nights"
    age:
      names: "guest_age | age_years"
      about: "age of the guest | Guest's age; dorms have limits."
      range: "18 45"
      asks: "How old are you? | Your age?"
      says: "im {} | {} years old | I have {} years"
    dorm:
      names: "dorm_type | roomGender"
      about: "who the dorm is for | kind of dormitory"
      values: {mixed: "co-ed | unisex", female: "women only | girls | ladies", male: "men only | guys"}
      implied: {female: "I'd rather not share with men", male: "put me in with the other lads"}
      asks: "Which kind of dorm? | Mixed, female or male?"
      says: "{} dorm | the {} room pls | put me in the {} one"
      any: "whichever dorm has space"
    bunk:
      names: "bunk_level | bedPosition"
      about: "top or bottom bunk | preferred bed level"
      values: {top: "upper | high", bottom: "lower | ground level"}
      implied: {bottom: "can't climb ladders with this knee", top: "I don't want anyone sleeping above me"}
      asks: "Top or bottom bunk? | Any bunk preference?"
      says: "{} bunk | {} bed if poss | can i get a {} one"
      any: "any bunk"
      offers: "Only a {} bunk is free. OK?"
    towel:
      names: "towel_hire | rentTowel"
      about: "whether the guest rents a towel | add towel hire"
      topic: "a towel"
      asks: "Need to rent a towel? | Add a towel?"
      yes: "need a towel | I didn't pack a towel | lost mine so i'll rent a towel | have nothing to dry off with"
      no: "got my own towel | no towel | i carry a travel towel | skip the towel hire"
    late_arrival:
      names: "after_hours | needsDoorCode"
      about: "whether the guest arrives after reception closes | Out-of-hours check-in."
      topic: "arriving late"
      asks: "Will you arrive after reception closes? | Is it a late arrival?"
      yes: "I'll get in really late | won't make it before the desk shuts | my bus arrives in the dead of night | late check-in needed"
      no: "I'll be there in daylight | won't be late | well before the desk shuts | arriving early actually"
campsite pitch:
  openers: "I'd like to book a pitch | any camping spots free? | we want to come camping"
  several: "{unit} pitch {arrival} for {nights} nights | {adults} adults and {kids} kids in a {unit} [hookup=yes: with electric] | {surface} for our {unit}, [hookup=no: no power] | {kids} children, {adults} grown ups, arriving {arrival}"
  chatter: "we flooded out in Wales in 2021 | is the pub still 10 minutes' walk? | Dave's bringing his guitar, sorry"
  slots:
    unit:
      names: "equipment | rigType"
      about: "what the guest camps in | Type of camping unit."
      values: {tent: "dome tent | bell tent", caravan: "travel trailer | tourer", motorhome: "RV | campervan | camper"}
      implied: {tent: "we sleep under canvas", caravan: "we tow ours behind the car"}
      asks: "What are you camping in? | Tent, caravan or motorhome?"
      says: "we have a {} | it's for a {} | {}, a smallish one"
    surface:
      names: "pitch_surface | ground"
      about: "surface of the pitch | ground type"
      values: {grass: "lawn | turf", hardstanding: "gravel | concrete | a paved pad"}
      implied: {grass: "somewhere soft enough for pegs", hardstanding: "solid ground so we don't sink in mud"}
      asks: "Grass or hardstanding? | What surface do you prefer?"
      says: "on {} | {} please | we prefer {}"
      any: "any surface"
    arrival:
      names: "arrival_date | from"
      about: "day of arrival | first night on site"
      kind: date
      asks: "When are you arriving? | Which day do you pull in?"
      says: "arriving {} | we roll in {} | {} onwards"
    nights:
      names: "num_nights | stay"
      about: "nights on site | how many nights the pitch is held"
      range: "1 21"
      unit: "nights"
      asks: "How many nights? | For how many nights?"
      says: "{} nights | stopping for {} nights | a {} night stay"
    adults:
      names: "adult_campers | nAdults"
      about: "adults in the party | campers over 16"
      range: "1 6"
      asks: "How many adults? | Adults in your party?"
      says: "{} adults | {} grown ups | over-16s, {}"
    kids:
      names: "child_campers | nChildren"
      about: "children in the party | campers under 16"
      range: "1 5"
      asks: "How many children? | Number of kids?"
      says: "{} kids | plus {} children | we have {} youngsters in tow"
    hookup:
      names: "electric | ehu"
      about: "whether the pitch needs mains power | Electric hook-up required."
      topic: "electric hook-up"
      asks: "Do you need an electric hook-up? | Powered site?"
      yes: "with electric | we can't manage without power | need to plug the fridge in | powered site please"
      no: "we're off grid | no hookup | got solar so we're fine | unpowered is ok"
    firewood:
      names: "wood_bundle | orderLogs"
      about: "whether to order firewood | logs waiting at the pitch"
      topic: "firewood"
      asks: "Would you like firewood? | Shall we leave a bundle of logs?"
      yes: "add some logs | it isn't camping without a fire | we'll buy wood off you | firewood would be great"
      no: "bringing our own logs | we won't be having a fire | no wood thanks | got a gas stove, don't need logs"
guest room problem:
  openers: "there's something wrong with my room | I need to report a problem | hi front desk, got an issue up here"
  several: "room {room}, {issue}, it's {urgency} | {issue} in {room}, [may_enter=yes: just let yourselves in] | come between {from_time} and {until_time} about {issue} | this is {room}, [move_room=yes: I want a different room]"
  chatter: "we're paying 240 a night for this | the girl at reception, Ana, was very sweet | our friends on floor 3 have a better view"
  slots:
    room:
      names: "room_no | roomNumber"
      about: "guest's room number | Room where the problem is."
      pattern: "### | 1###"
      asks: "Which room are you in? | Room number?"
      says: "room {} | we're in {} | {} here"
    issue:
      names: "problem | faultDescription"
      about: "what is wrong | Free-text description of the fault."
      examples: "no hot water | a blocked toilet | a rattling air conditioner | stained sheets | a locked safe | a smell of smoke | a dead TV remote | ants in the bathroom | a jammed window"
      asks: "What's the problem? | What has gone wrong?"
      says: "we have {} | there's {} | {}, that's what"
    urgency:
      names: "priority | severity"
      about: "how urgent the problem is | ticket priority"
      values: {low: "minor | low priority", normal: "routine | medium priority", high: "urgent | an emergency | top priority"}
      implied: {low: "no rush at all", high: "somebody needs to come this second"}
      asks: "How urgent is it? | What priority should I give this?"
      says: "it's {} | I'd call it {} | {} I'd say"
    from_time:
      names: "window_start | earliest"
      about: "earliest time staff may come | start of the visit window"
      kind: time
      asks: "From what time can we come? | Earliest time?"
      says: "not before {} | any time after {} | {} at the earliest"
    until_time:
      names: "window_end | latest"
      about: "latest time staff may come | end of the visit window"
      kind: time
      asks: "By when must it be done? | Latest time?"
      says: "no later than {} | be done by {} | {} is the cutoff"
    may_enter:
      names: "entry_permission | enterIfAbsent"
      about: "whether staff may enter while the guest is out | Permission to use the master key."
      topic: "entering while I'm out"
      asks: "May we enter if you're out? | Can staff let themselves in?"
      yes: "let yourselves in | no need to wait for me | I don't have to be there | use the master key"
      no: "only when I'm there | don't go in without me | nobody enters while we're out | I want to be present"
    move_room:
      names: "wants_new_room | relocate"
      about: "whether the guest wants another room | room change requested"
      topic: "moving rooms"
      asks: "Would you like to change rooms? | Shall we move you?"
      yes: "I want another room | I'm not sleeping in here | please move us | we can't stay in this one"
      no: "we'd rather stay put | just fix it, no need to move | I'm not repacking everything | keep us where we are"
cancel a stay:
  openers: "I have to cancel my hotel | cancel reservation | unfortunately we can't come any more"
  several: "cancel {confirmation}, it's because of {reason} | {confirmation} at {hotel}, refund to {refund_to} | due at {hotel} {arrival} but there's {reason}, [rebook=yes: we'll come another time] | booked with {email}, [booked_direct=no: through an agent]"
  chatter: "we'd been looking forward to it since March | I've got 3 other things to cancel | so gutted"
  slots:
    confirmation:
      names: "conf_no | reservationId"
      about: "confirmation number | ID of the reservation to cancel."
      pattern: "HB###### | ######## | ??-#####"
      asks: "What's the confirmation number? | Booking ID?"
      says: "confirmation {} | it's {} on the voucher | {} is the booking"
    hotel:
      names: "property_name | hotelName"
      about: "name of the hotel | property that was booked"
      examples: "the Harbour Inn | Hotel Miramar | The Grand Central | Willow Lodge | Casa Azul | the Old Rectory | Parkside Suites | The George | Alpenhof"
      asks: "Which hotel is it? | Where were you booked?"
      says: "it's at {} | we were staying at {} | {} is the place"
    arrival:
      names: "stay_date | checkin"
      about: "arrival date on the booking | when the stay was to begin"
      kind: date
      asks: "When were you due to arrive? | Arrival date on the booking?"
      says: "we were due {} | the stay starting {} | {} was check-in"
    email:
      names: "booking_email | contact"
      about: "email used to book | address on the reservation"
      kind: email
      asks: "Which email did you book with? | Email on the booking?"
      says: "booked with {} | my email's {} | {} is on the reservation"
    reason:
      names: "cancel_reason | reasonCode"
      about: "why the guest cancels | Cancellation reason."
      values: {illness: "sickness | a health problem", work: "a work clash | a job commitment", travel_disruption: "a cancelled flight | a rail strike", better_price: "a cheaper deal | a lower rate elsewhere"}
      implied: {illness: "we've all come down with flu", work: "my boss revoked my leave", better_price: "the place next door is half as much"}
      asks: "May I ask why? | Reason for cancelling?"
      says: "because of {} | it's due to {} | {}, sadly"
    refund_to:
      names: "refund_method | refundDestination"
      about: "where the refund goes | form of the refund"
      values: {original_card: "my card | the card I paid with", hotel_credit: "hotel credit | a stay voucher", paypal: "PayPal"}
      implied: {original_card: "put it back where it came from"}
      asks: "Where should the refund go? | How would you like your money back?"
      says: "refund to {} | {} is fine for the refund | money back via {}"
    booked_direct:
      names: "direct_booking | isDirect"
      about: "whether the guest booked with the hotel itself | Not made through a third party."
      topic: "booking direct"
      asks: "Did you book directly with us? | Was it made on our own site?"
      yes: "booked on your website | no agent involved | I rang you directly | didn't use a third party"
      no: "went through an agency | it was on a comparison site | not direct | my travel agent did it"
    rebook:
      names: "wants_new_dates | reschedule"
      about: "whether the guest wants to book other dates | interest in rebooking"
      topic: "rebooking"
      asks: "Would you like to rebook? | Shall we look at other dates?"
      yes: "we'd love to come another time | let's find new dates | not giving up on the trip, just postponing | I do want to rebook"
      no: "just cancel | we won't be rescheduling | trip's off for good | no new dates"
    penalty:
      about: "cancellation fee"
      requests: "is there a fee? | how much do I lose"
hotel checkout and invoice:
  openers: "I'm ready to settle up | express checkout please | need to sort the bill for my stay"
  several: "room {room} leaving at {leave_at}, bill {company} | invoice to {company} at {invoice_email} | {room}, [minibar=no: didn't touch the minibar], paying by {pay} | out at {leave_at}, [store_bags=yes: hold my luggage]"
  chatter: "slept a solid 9 hours | off to Frankfurt next | tell Joseph in the bar thanks"
  slots:
    room:
      names: "room_number | folioRoom"
      about: "room being vacated | room number"
      pattern: "### | ##"
      asks: "Your room number? | Which room?"
      says: "room {} | checking out of {} | I was in {}"
    leave_at:
      names: "checkout_time | vacateBy"
      about: "time the guest leaves | When the room will be free."
      kind: time
      asks: "What time will you leave? | When will you vacate?"
      says: "out by {} | leaving at {} | {} is when I hand the key back"
      offers: "I can extend you until {}. Is that enough?"
    company:
      names: "bill_to | invoiceCompany"
      about: "company named on the invoice | billing entity"
      kind: company
      asks: "Which company should be on the invoice? | Bill to whom?"
      says: "make it out to {} | {} is paying | invoice needs to say {}"
    invoice_email:
      names: "receipt_email | sendTo"
      about: "where to send the invoice | Email address for the folio."
      kind: email
      asks: "Where shall I send it? | Email for the receipt?"
      says: "send it to {} | {} for the receipt | copy to {} thanks"
    pay:
      names: "payment_method | tender"
      about: "how the bill is paid | settlement method"
      values: {card: "credit card | Amex | debit card", cash: "banknotes | notes", points: "loyalty points | reward points"}
      implied: {card: "just charge the Visa you have on file", points: "use up my rewards balance"}
      asks: "How are you paying? | Card, cash or points?"
      says: "paying by {} | {} please | I'll settle with {}"
    minibar:
      names: "used_minibar | minibarConsumed"
      about: "whether anything was taken from the minibar | minibar charges apply"
      topic: "the minibar"
      asks: "Anything from the minibar? | Did you use the minibar?"
      yes: "had a beer from the fridge | couldn't resist the minibar chocolate | I did use the minibar | took the peanuts"
      no: "didn't touch the minibar | never opened the fridge | at those prices I left the snacks alone | minibar's still full"
    store_bags:
      names: "luggage_storage | holdBags"
      about: "whether to store luggage after checkout | Keep bags at reception."
      topic: "luggage storage"
      asks: "Shall we store your luggage? | Need us to hold your bags?"
      yes: "please hold my bags | don't want to drag the case round town | I'll leave my luggage with you | need the bag room"
      no: "taking my bags with me | no storage needed | luggage goes straight in the car | nothing to leave"
list a spare room:
  openers: "I want to become a host | how do I put my place on here | list my room"
  several: "call it {title}, at {address}, {nightly} a night | stays from {min_nights} to {max_nights} nights, {policy} cancellation | {nightly} nightly plus {cleaning} for cleaning | {cleaning} cleaning fee, [instant=no: I approve each guest], [smoking=no: no smokers]"
  chatter: "my son moved out in September | next door makes 600 a month apparently | just had it repainted"
  slots:
    title:
      names: "listing_title | headline"
      about: "headline of the listing | Public title shown in search."
      examples: "Sunny attic near the park | Cosy garden studio | The Blue Room | Quiet double by the station | Artist's loft | Seaside hideaway | Little nest with big views | Rose Annexe"
      asks: "What should the listing be called? | Give it a title."
      says: "call it {} | title: {} | {} as the headline"
    address:
      names: "listing_address | street"
      about: "address of the property | where guests will stay"
      kind: street_address
      asks: "What's the address? | Where is it?"
      says: "it's at {} | {} is the address | we're at {}"
    nightly:
      names: "base_price | nightlyRate"
      about: "price per night | Base nightly rate."
      kind: money
      asks: "What will you charge per night? | Nightly rate?"
      says: "{} a night | charge {} per night | nightly rate {}"
      offers: "Similar rooms go for {}. Use that?"
    cleaning:
      names: "cleaning_fee | turnoverCharge"
      about: "one-off cleaning fee | charge added once per stay"
      kind: money
      asks: "What cleaning fee? | How much for cleaning?"
      says: "{} for cleaning | add a {} cleaning fee | turnover charge of {}"
    min_nights:
      names: "minimum_stay | minLOS"
      about: "shortest stay allowed | minimum nights"
      range: "1 7"
      unit: "nights"
      asks: "Minimum stay? | Fewest nights you'll accept?"
      says: "at least {} nights | {} night minimum | nothing shorter than {} nights"
    max_nights:
      names: "maximum_stay | maxLOS"
      about: "longest stay allowed | maximum nights"
      range: "5 90"
      unit: "nights"
      asks: "Maximum stay? | Most nights you'll allow?"
      says: "no more than {} nights | cap it at {} nights | {} nights at the outside"
    policy:
      names: "cancellation_policy | cancelTerms"
      about: "cancellation policy | How strict refunds are."
      values: {flexible: "lenient | relaxed", moderate: "medium | middle-of-the-road", strict: "firm | tough"}
      implied: {flexible: "guests can pull out last minute for all I care", strict: "if they cancel I keep the money"}
      asks: "Which cancellation policy? | How strict on cancellations?"
      says: "{} cancellation | go with the {} policy | keep the terms {}"
    instant:
      names: "instant_book | autoAccept"
      about: "whether guests can book without approval | Auto-accept reservations."
      topic: "instant booking"
      asks: "Turn on instant booking? | Can guests book without your approval?"
      yes: "instant book on | no need to ask me first | accept everyone automatically | I don't want to vet each request"
      no: "I want to approve each guest | ask me first | nobody books without my say-so | instant book off"
    smoking:
      names: "smoking_allowed | allowSmokers"
      about: "whether guests may smoke | house rule on smoking"
      topic: "smoking"
      asks: "Is smoking allowed? | May guests smoke?"
      yes: "smokers welcome | I don't mind cigarettes | no ban on smoking | they can light up"
      no: "strictly smoke free | no smokers | can't stand cigarettes in the house | smoking is banned"
review a stay:
  openers: "I'd like to leave a review | feedback on my recent stay | can I rate the hotel"
  several: "{cleanliness} for cleanliness, {service} for service | loved {highlight}, hated {lowlight} | {lowlight} let it down but {highlight} was great, [recommend=yes: I'd still send friends] | {trip_type} trip, staff get a {service}"
  chatter: "sorry it's taken me 2 weeks | I write a lot of these | your survey email went to spam"
  slots:
    cleanliness:
      names: "clean_score | housekeepingRating"
      about: "cleanliness score out of ten | Rating for housekeeping."
      range: "1 10"
      unit: "out of 10"
      asks: "How clean was it, 1 to 10? | Score for cleanliness?"
      says: "{} for cleanliness | housekeeping gets {} | hygiene wise a {}"
    service:
      names: "staff_score | serviceRating"
      about: "service score out of ten | Rating for the staff."
      range: "1 10"
      unit: "out of 10"
      asks: "How was the service, 1 to 10? | Score for our staff?"
      says: "{} for service | the staff deserve {} | service was a {}"
    highlight:
      names: "liked | pros"
      about: "best thing about the stay | what the guest liked"
      examples: "the view | the breakfast | the bed | the rooftop bar | the location | the shower | the garden | the wifi | the spa"
      asks: "What did you like most? | Best part?"
      says: "loved {} | {} was superb | couldn't fault {}"
    lowlight:
      names: "disliked | cons"
      about: "worst thing about the stay | what the guest disliked"
      examples: "the wifi | the street noise | the breakfast | the pillows | the shower | the tiny lift | the parking fee | the view | the thin walls"
      asks: "What could be better? | Worst part?"
      says: "hated {} | {} let it down | wasn't impressed with {}"
    trip_type:
      names: "traveller_type | segment"
      about: "kind of trip | Who the guest travelled as."
      values: {business: "work | corporate", couple: "romantic | couples", family: "family holiday", solo: "one-person | lone"}
      implied: {business: "I was in town for client meetings", couple: "just me and my wife", family: "we had all the kids with us"}
      asks: "What kind of trip was it? | Business, couple, family or solo?"
      says: "it was a {} trip | {} stay | there on a {} visit"
    recommend:
      names: "would_recommend | promoter"
      about: "whether the guest would recommend the hotel | willingness to refer others"
      topic: "recommending it"
      asks: "Would you recommend us? | Would you send a friend here?"
      yes: "I'd recommend it | wouldn't hesitate to send friends | can't recommend it enough | already told everyone to go"
      no: "wouldn't recommend | I'd tell friends to avoid it | wouldn't send my worst enemy | people should look elsewhere"
    anonymous:
      names: "hide_name | postAnonymously"
      about: "whether the review is posted without a name | Hide reviewer identity."
      topic: "anonymity"
      asks: "Post it anonymously? | Shall we hide your name?"
      yes: "don't show my name | keep me anonymous | no name on it | I'd rather not be identified"
      no: "put my name on it | no need to hide who I am | I'll sign it | not anonymous"
