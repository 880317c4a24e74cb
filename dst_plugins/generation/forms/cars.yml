car rental:
  openers: "I need to rent a car | hire car please | want some wheels for a trip"
  several: "{size} in {pickup_city} from {pickup_date} to {return_date} | collect in {pickup_city}, leave it in {return_city} | {gearbox} {size}, [full_cover=yes: zero excess] | back {return_date} at {return_city}, driver is {age} | {gearbox}, [second_driver=no: only me driving]"
  chatter: "got stung 300 for a scratch once | never driven on the left | my own Honda's in the shop"
  slots:
    pickup_city:
      names: "collect_at | pickupLocation"
      about: "where the car is collected | Rental start city."
      kind: city
      asks: "Where will you pick it up? | Pickup city?"
      says: "picking up in {} | collect at {} | {} is where I need it"
    return_city:
      names: "drop_at | returnLocation"
      about: "where the car is returned | Rental end city."
      kind: city
      asks: "Where will you return it? | Drop-off city?"
      says: "dropping it in {} | I'll leave it at {} | {} for the return"
    pickup_date:
      names: "start_date | from"
      about: "first day of the rental | collection date"
      kind: date
      asks: "From when? | Pickup date?"
      says: "from {} | need it starting {} | {} I collect"
    return_date:
      names: "end_date | until"
      about: "last day of the rental | return date"
      kind: date
      asks: "Until when? | Return date?"
      says: "until {} | bringing it back {} | {} it goes back"
    size:
      names: "car_class | vehicleGroup"
      about: "class of car | Vehicle group."
      values: {compact: "small car | city car", sedan: "saloon | full-size", suv: "SUV | 4x4", minivan: "people carrier | MPV", convertible: "cabrio | soft top"}
      implied: {compact: "something tiny that's easy to park", convertible: "I want the roof down", suv: "we'll be on mountain tracks"}
      asks: "What type of car? | Which class?"
      says: "a {} | {} if you have one | give me the {}"
      any: "any car will do"
      offers: "I have a {} available. OK?"
    gearbox:
      names: "transmission | gears"
      about: "transmission | manual or automatic"
      values: {manual: "stick shift | stick", automatic: "auto | self-shifting"}
      implied: {automatic: "I can't work a clutch", manual: "I like changing gear myself"}
      asks: "Manual or automatic? | Transmission?"
      says: "{} please | has to be {} | I drive {}"
      any: "I can drive either"
    age:
      names: "driver_age | renterAge"
      about: "age of the main driver | Driver's age."
      range: "21 78"
      asks: "Driver's age? | How old is the driver?"
      says: "I'm {} | driver is {} | {} years old"
    full_cover:
      names: "cdw | zeroExcess"
      about: "whether full insurance is added | Collision damage waiver."
      topic: "full cover"
      asks: "Add full cover? | Want the damage waiver?"
      yes: "zero excess | I don't want to worry about scratches | full insurance | no deductible please"
      no: "my credit card covers it | basic is enough | decline the waiver | no extra insurance"
    second_driver:
      names: "additional_driver | extraDriver"
      about: "whether another driver is added | second named driver"
      topic: "a second driver"
      asks: "Add a second driver? | Anyone else driving?"
      yes: "we'll share the driving | add my wife | I won't be the only one at the wheel | second driver yes"
      no: "only me driving | nobody else has a licence | no extra driver | I don't let him drive"
    daily_rate:
      about: "price per day"
      requests: "how much per day | what's the daily rate?"
used car search:
  openers: "looking for a used car | show me what you've got in stock | I need a new motor"
  several: "{fuel} {make} under {max_price} | {make} {body}, {year_from} to {year_to} | {year_from} or newer, below {mileage} miles, [one_owner=yes: single owner] | {body}, {fuel}, [private_sellers=no: dealers only]"
  chatter: "my old one did 190000 | Uncle Ray says never buy French | prices are mad"
  slots:
    make:
      names: "brand | manufacturer"
      about: "car brand | Make filter."
      examples: "Toyota | Ford | VW | Kia | BMW | Skoda | Honda | Volvo | Mazda | Land Rover"
      asks: "Any make? | Which brand?"
      says: "a {} | I've always liked {} | {} ideally"
      any: "any make | not loyal to a brand"
      offers: "We have a tidy {} in. Interested?"
    body:
      names: "body_style | shape"
      about: "body style | Shape of car."
      values: {hatchback: "hatch | five-door", estate: "station wagon | wagon | tourer", suv: "SUV | crossover", pickup: "truck | ute", coupe: "two-door"}
      implied: {pickup: "I need an open bed for lumber", suv: "I like sitting up high"}
      asks: "Which body style? | What shape?"
      says: "{} | after a {} | {} suits us"
      any: "any shape"
    fuel:
      names: "fuel_type | powertrain"
      about: "fuel type | What it runs on."
      values: {petrol: "gas | gasoline | unleaded", diesel: "turbodiesel", hybrid: "plug-in hybrid | PHEV", electric: "EV | battery"}
      implied: {electric: "I never want to see a pump again", hybrid: "part battery, part engine"}
      asks: "Which fuel? | Petrol, diesel, hybrid or electric?"
      says: "{} | must be {} | {} only"
      any: "don't mind what it runs on"
    year_from:
      names: "min_year | yearMin"
      about: "oldest model year | Lower bound on year."
      range: "2008 2021"
      asks: "Oldest year you'd consider? | From what year?"
      says: "{} or newer | nothing older than {} | from {} on"
    year_to:
      names: "max_year | yearMax"
      about: "newest model year | Upper bound on year."
      range: "2016 2026"
      asks: "Newest year? | Up to what year?"
      says: "no newer than {} | up to {} | {} or earlier"
    mileage:
      names: "max_miles | odometerLimit"
      about: "highest mileage | Odometer ceiling."
      range: "10000 120000"
      unit: "miles"
      asks: "Maximum mileage? | How many miles at most?"
      says: "below {} miles | {} on the clock max | mileage under {}"
      requests: "how many miles has it done?"
    max_price:
      names: "budget | priceMax"
      about: "highest price | budget"
      kind: money
      asks: "Budget? | Max price?"
      says: "under {} | I've got {} | {} tops"
    one_owner:
      names: "single_owner | oneOwnerOnly"
      about: "whether only one-owner cars are shown | Single previous keeper."
      topic: "one-owner cars"
      asks: "One-owner cars only? | Must it have had a single owner?"
      yes: "single owner | nothing that's been passed around | one keeper from new | no multi-owner cars"
      no: "several owners is fine | needn't be one owner | a few keepers is ok | not limiting it to single owner"
    private_sellers:
      names: "include_private | privateAds"
      about: "whether private ads are included | non-dealer listings"
      topic: "private sellers"
      asks: "Include private sellers? | Private ads OK?"
      yes: "private is fine | not just dealers | I'll buy off a driveway | include owners' ads"
      no: "dealers only | I don't trust private sales | trade sellers please | no randoms off the internet"
garage service:
  openers: "car needs booking in | I'd like to arrange some work on my vehicle | garage appointment please"
  several: "{job} for my {model} on {date} | {reg}, drop at {drop}, collect at {collect} | {model} has {symptom}, [courtesy_car=yes: need a loaner] | {job}, need it back by {collect}, [call_first=yes: ring before any extras]"
  chatter: "Terry looked at it in March | she's 14 years old and still going | the dealer quoted me a fortune"
  slots:
    reg:
      names: "plate | vrm"
      about: "registration number | Licence plate."
      pattern: "??## ??? | ???####"
      asks: "Registration? | What's the plate?"
      says: "reg {} | plate's {} | {} is the registration"
    model:
      names: "vehicle | makeModel"
      about: "make and model | which car"
      examples: "Ford Focus | Civic | Golf GTI | Nissan Qashqai | Corolla | Mini Cooper | F-150 | Audi A3 | Fiat 500"
      asks: "What car is it? | Make and model?"
      says: "it's a {} | my {} | I drive a {}"
    job:
      names: "work_type | serviceCode"
      about: "work required | Type of job."
      values: {oil_change: "an oil change | oil and filter", full_service: "a full service | the annual service", inspection: "an MOT | a state inspection", diagnostic: "a diagnostic | fault finding"}
      implied: {diagnostic: "plug it in and see what the codes say", inspection: "the roadworthiness certificate's running out"}
      asks: "What does it need? | Which job?"
      says: "needs {} | {} please | it's due {}"
    symptom:
      names: "fault | customerConcern"
      about: "problem noticed | What the driver reports."
      examples: "squeaky brakes | a knocking noise | a warning light | a slipping clutch | blue smoke | a coolant leak | a wobble at speed | weak aircon"
      asks: "Noticed any problems? | What's it doing?"
      says: "it's got {} | there's {} | {} lately"
    date:
      names: "booking_date | day"
      about: "day of the work | date"
      kind: date
      asks: "Which day? | When can you bring it?"
      says: "on {} | {} suits | can bring it {}"
      offers: "First ramp free is {}. OK?"
    drop:
      names: "drop_off | inAt"
      about: "time the car is dropped off | arrival"
      kind: time
      asks: "Drop-off time? | When will you bring it in?"
      says: "drop it at {} | in for {} | {} on my way to work"
    collect:
      names: "needed_by | outAt"
      about: "time the car is collected | Promised time."
      kind: time
      asks: "When do you need it back? | Collection time?"
      says: "back by {} | collect at {} | {} I'll fetch it"
    courtesy_car:
      names: "loaner | needsLoanCar"
      about: "whether a courtesy car is needed | loan vehicle"
      topic: "a courtesy car"
      asks: "Need a courtesy car? | Want a loaner?"
      yes: "need a loaner | can't be without a car | something to drive meanwhile | no other way to get to work"
      no: "I'll wait there | getting a lift | no loaner | I can walk home"
    call_first:
      names: "approval_required | authoriseExtras"
      about: "whether to call before extra work | Customer must approve additions."
      topic: "calling first"
      asks: "Should we call before extra work? | Want to approve any extras?"
      yes: "ring before any extras | don't do anything without asking | no surprise bills | check with me first"
      no: "just fix whatever it needs | no need to ring | I trust you, crack on | don't bother calling"
roadside breakdown:
  openers: "I've broken down | need roadside help | stuck, please send someone"
  several: "{problem} on {location}, {people} of us | {colour} car at {location}, [safe=no: still in a live lane] | member {member}, {problem}, tow it to {tow_to} | stuck at {location}, need to get to {tow_to}, [vulnerable=yes: baby on board]"
  chatter: "it was only serviced 2 weeks ago | I'm meant to be in Bristol by now | phone's on 12 percent"
  slots:
    problem:
      names: "fault_type | breakdownReason"
      about: "what has happened | Breakdown category."
      values: {flat_tyre: "a puncture | a flat tire | a blowout", battery: "a dead battery | a flat battery", fuel: "an empty tank | no fuel", lockout: "a lockout", overheating: "an overheated engine"}
      implied: {battery: "left the lights on and now it just clicks", lockout: "keys are inside and the doors are shut", overheating: "steam's pouring from the bonnet", flat_tyre: "ran over a nail"}
      asks: "What's happened? | What's wrong with the car?"
      says: "it's {} | I've got {} | {} I think"
    location:
      names: "breakdown_location | whereNow"
      about: "where the vehicle is | Current position."
      kind: street_address
      asks: "Where are you? | Where's the car?"
      says: "I'm outside {} | stuck at {} | {} is where it died"
    tow_to:
      names: "recovery_destination | takeTo"
      about: "where to recover the vehicle | Tow destination."
      kind: street_address
      asks: "Where should we take it? | Tow destination?"
      says: "tow it to {} | take us to {} | {} is my garage"
    colour:
      names: "car_color | vehicleColour"
      about: "colour of the car | helps the patrol find it"
      kind: colour
      asks: "What colour is the car? | Vehicle color?"
      says: "it's {} | look for a {} car | {} with hazards on"
    people:
      names: "occupants | partyCount"
      about: "people with the vehicle | occupants"
      range: "1 7"
      asks: "How many of you? | How many people?"
      says: "{} of us | {} in the car | we're {} people"
    member:
      names: "policy_no | membershipId"
      about: "membership number | Breakdown policy ID."
      pattern: "###-###-### | RB#######"
      asks: "Membership number? | Policy number?"
      says: "member {} | policy is {} | {} on the card"
    safe:
      names: "in_safe_place | isSafe"
      about: "whether the caller is somewhere safe | Away from traffic."
      topic: "being safe"
      asks: "Are you in a safe place? | Are you clear of traffic?"
      yes: "we're behind the barrier | not in any danger | pulled well off the road | nothing's coming near us"
      no: "still in a live lane | lorries are flying past | don't feel safe | on a blind bend"
    vulnerable:
      names: "priority_occupant | hasVulnerable"
      about: "whether anyone vulnerable is present | children, elderly or ill"
      topic: "vulnerable passengers"
      asks: "Anyone vulnerable with you? | Any children or unwell passengers?"
      yes: "baby on board | my elderly dad's here | passenger isn't well | I'm heavily pregnant"
      no: "all fit adults | no kids | nobody's ill | no one at risk"
    eta:
      about: "when the patrol will arrive"
      requests: "how long will you be | when's someone coming?"
sell my car:
  openers: "what's my car worth | I want to sell my vehicle | trade-in valuation"
  several: "{year} {model}, {miles} miles | {model} in {condition} condition, want {asking} | owe {owed} on it, hoping for {asking} | {miles} on the clock, [history=yes: all the stamps], [accident=no: never crashed]"
  chatter: "kids named it Bertie | another site offered peanuts | we've had it 8 years"
  slots:
    model:
      names: "vehicle | makeAndModel"
      about: "make and model | Car being sold."
      examples: "Vauxhall Corsa | Camry | Tesla Model 3 | Jeep Wrangler | Renault Clio | BMW 320d | Subaru Outback | Hyundai i10"
      asks: "What car is it? | Make and model?"
      says: "it's a {} | selling my {} | {}, base trim"
    year:
      names: "model_year | registered"
      about: "model year | Year of first registration."
      range: "2004 2025"
      asks: "What year? | Model year?"
      says: "a {} model | registered in {} | {} reg"
    miles:
      names: "mileage | odometer"
      about: "current mileage | odometer reading"
      range: "5000 180000"
      unit: "miles"
      asks: "Mileage? | How many miles?"
      says: "{} miles | it's done {} | {} on the clock"
    condition:
      names: "grade | state"
      about: "overall condition | Condition grade."
      values: {excellent: "mint | immaculate", good: "decent | tidy", fair: "average | a bit worn", poor: "rough | tatty"}
      implied: {excellent: "not a mark on it", poor: "more rust than paint", fair: "a fair few dings and scuffs"}
      asks: "What condition? | How would you grade it?"
      says: "it's {} | condition {} | {} I'd say"
    asking:
      names: "expected_price | target"
      about: "price hoped for | Seller's asking price."
      kind: money
      asks: "What are you hoping for? | Asking price?"
      says: "I want {} | hoping for {} | {} and it's yours"
      offers: "We can offer {}. Deal?"
    owed:
      names: "finance_balance | payoff"
      about: "finance still owed | Loan settlement figure."
      kind: money
      asks: "How much is still owed? | Outstanding finance?"
      says: "I owe {} | {} left on the loan | payoff is {}"
    history:
      names: "full_service_history | fsh"
      about: "whether service history is complete | all records present"
      topic: "service history"
      asks: "Full service history? | Do you have all the records?"
      yes: "all the stamps | never missed a service | full history | every receipt's in a folder"
      no: "lost the book | patchy history | skipped a couple of services | no records"
    accident:
      names: "accident_history | wasDamaged"
      about: "whether it has been in an accident | Prior collision."
      topic: "accidents"
      asks: "Has it been in an accident? | Any collision history?"
      yes: "rear-ended once | it's not accident free | had a prang, repaired | insurer rebuilt the front"
      no: "never crashed | accident free | clean report | not so much as a bump"
tyre fitting:
  openers: "I need new tyres | tire replacement | can you do me some rubber"
  several: "{count} {season} tyres, {size} | {tier} on the {axle}, [alignment=yes: plus tracking] | {size}, {date}, [mobile=yes: at my house] | {count} {tier} ones for {date}"
  chatter: "hit a pothole on the A40 | last set did 22000 | they're bald as my dad"
  slots:
    size:
      names: "tyre_size | tireSpec"
      about: "size on the sidewall | Width, profile and rim."
      pattern: "2#5/55 R1# | 1#5/65R1#"
      asks: "What size? | What's on the sidewall?"
      says: "size {} | sidewall says {} | {} is what's on now"
    count:
      names: "qty | numTyres"
      about: "number of tyres | how many"
      range: "1 5"
      asks: "How many? | How many tyres?"
      says: "{} tyres | need {} | replace {} of them"
    season:
      names: "tyre_type | compound"
      about: "seasonal type | Summer, winter or all-season."
      values: {summer: "warm weather", winter: "snow | cold weather", all_season: "all season | all-weather"}
      implied: {all_season: "I don't want to swap twice a year", winter: "need grip on icy roads"}
      asks: "Summer, winter or all-season? | Which type?"
      says: "{} tyres | the {} kind | {} ones"
    tier:
      names: "brand_level | priceTier"
      about: "quality tier | brand level"
      values: {budget: "cheap | economy", mid_range: "mid range | middle of the road", premium: "top brand | high-end"}
      implied: {budget: "whatever costs least, I'm selling it soon", premium: "the best money can buy"}
      asks: "Budget, mid-range or premium? | Which price level?"
      says: "{} is fine | go {} | something {}"
      any: "whatever's in stock"
    axle:
      names: "position | wheelPosition"
      about: "which wheels | Position on the car."
      values: {front: "fronts | front axle", rear: "back | rears", spare: "spare wheel"}
      implied: {spare: "the one that lives in the boot", front: "the ones that steer"}
      asks: "Front, rear or spare? | Which wheels?"
      says: "on the {} | it's the {} | {} only"
    date:
      names: "fitting_date | day"
      about: "fitting day | date"
      kind: date
      asks: "When? | Fitting date?"
      says: "fit them {} | {} please | I can do {}"
    alignment:
      names: "wheel_alignment | tracking"
      about: "whether alignment is added | four-wheel alignment"
      topic: "alignment"
      asks: "Add alignment? | Want the tracking done?"
      yes: "plus tracking | it doesn't drive straight so align it | alignment too | sort the pull to the left"
      no: "no alignment | tracking was just done | tyres only | steers fine, leave it"
    mobile:
      names: "mobile_fitting | atHome"
      about: "whether the fitter comes to the customer | Van fitting."
      topic: "mobile fitting"
      asks: "Shall we come to you? | Mobile fitting?"
      yes: "at my house | it's not driveable, come to me | send the van | do it in the office car park"
      no: "I'll drive in | at your depot | no need for the van | I'll bring it over"
test drive:
  openers: "I'd like a test drive | can I try one of your cars | book a demo drive"
  several: "{model} at {dealer} on {date} | {time} {date}, the {model} | I drive a {current} and want to try the {model}, [trade_in=yes: would part-ex] | {model}, buying {timeframe}, [solo=yes: without a salesman]"
  chatter: "watched about 20 reviews | neighbour Colin has one | lease is nearly up"
  slots:
    model:
      names: "demo_vehicle | modelOfInterest"
      about: "car to test | Model the customer wants to drive."
      examples: "Ioniq 5 | Golf | RAV4 | Mustang | XC40 | Octavia | Sportage | MX-5 | Leaf"
      asks: "Which model? | What would you like to drive?"
      says: "try the {} | keen on the {} | {} is the one I want a go in"
    current:
      names: "present_car | ownedVehicle"
      about: "car owned now | Customer's current vehicle."
      examples: "Fiesta | Golf | Prius | Astra | RAV4 | Jetta | Leaf | Polo | Accord"
      asks: "What do you drive now? | Current car?"
      says: "I drive a {} now | coming from a {} | my old {} is tired"
    dealer:
      names: "showroom | dealerCity"
      about: "showroom town | dealership location"
      kind: city
      asks: "Which showroom? | Nearest dealer?"
      says: "at {} | your {} showroom | {} branch"
    date:
      names: "drive_date | day"
      about: "date | day of the drive"
      kind: date
      asks: "Which day? | When?"
      says: "on {} | {} is good | could pop in {}"
    time:
      names: "drive_time | slot"
      about: "time | start of the drive"
      kind: time
      asks: "What time? | Which slot?"
      says: "at {} | say {} | {} works"
      offers: "The demo is free at {}. OK?"
    timeframe:
      names: "purchase_horizon | buyingWhen"
      about: "how soon they plan to buy | Lead temperature."
      values: {immediately: "right away | asap", few_months: "in a few months | later this year", undecided: "someday maybe | at no set time"}
      implied: {immediately: "I'd sign on the spot", undecided: "I'm only browsing"}
      asks: "When are you looking to buy? | How soon?"
      says: "buying {} | I'd purchase {} | looking to change {}"
    trade_in:
      names: "part_exchange | hasTradeIn"
      about: "whether a car is traded in | Part exchange."
      topic: "a trade-in"
      asks: "Any trade-in? | Will you part-exchange?"
      yes: "I'd part-ex | won't be keeping the old one, you can take it | value mine while I'm there | trading in"
      no: "keeping my old one | selling privately | nothing to trade | it's going to my daughter"
    solo:
      names: "unaccompanied | aloneDrive"
      about: "whether the drive is unaccompanied | no salesperson aboard"
      topic: "driving unaccompanied"
      asks: "Would you like to go unaccompanied? | Take it out on your own?"
      yes: "without a salesman | on my own | no one breathing down my neck | just hand me the keys"
      no: "someone should come along | I'd like the features explained as we go | not alone | accompanied please"
driving lessons:
  openers: "I want to learn to drive | driving lessons please | need an instructor"
  several: "{hours} hours in a {gearbox} from {start} | {experience}, pick up at {pickup} | test is {test_date}, start {start} | {gearbox}, {experience}, [theory=yes: theory passed]"
  chatter: "dad tried teaching me, never again | I'm 27 and sick of buses | roundabouts terrify me"
  slots:
    gearbox:
      names: "transmission | carType"
      about: "gearbox to learn on | Manual or automatic."
      values: {manual: "stick | geared car", automatic: "auto"}
      implied: {automatic: "I can't be doing with a clutch", manual: "I want to learn gears properly"}
      asks: "Manual or automatic? | Which gearbox?"
      says: "{} lessons | learn in {} | {} for me"
    experience:
      names: "stage | learnerLevel"
      about: "driving experience | How far along the learner is."
      values: {none: "complete beginner | total novice", some: "part trained | halfway there", test_ready: "test ready | nearly there", refresher: "rusty | out of practice"}
      implied: {none: "never sat behind a wheel", refresher: "passed years ago but haven't driven since", some: "had a handful of lessons"}
      asks: "How much experience? | Have you driven before?"
      says: "experience: {} | {} really | put me down as {}"
    hours:
      names: "block_hours | package"
      about: "hours to book | Lesson block size."
      range: "2 40"
      unit: "hours"
      asks: "How many hours? | What size block?"
      says: "{} hours | a block of {} | book {} hrs"
    start:
      names: "first_lesson | beginOn"
      about: "date of the first lesson | start"
      kind: date
      asks: "When do you want to start? | First lesson?"
      says: "start {} | first lesson {} | {} to begin"
    test_date:
      names: "practical_test | examDate"
      about: "date of the driving test | booked exam"
      kind: date
      asks: "When's your test? | Test date?"
      says: "test is {} | practical booked for {} | {} is exam day"
    pickup:
      names: "collect_from | address"
      about: "pickup address | where lessons begin"
      kind: street_address
      asks: "Where should we pick you up? | Address?"
      says: "pick up at {} | I live at {} | from {}"
    theory:
      names: "theory_passed | hasTheory"
      about: "whether the theory test is passed | Written test done."
      topic: "the theory test"
      asks: "Have you passed your theory? | Written test done?"
      yes: "theory passed | aced the written | no need to worry about theory, got it | theory's out of the way"
      no: "not done theory yet | failed the written by one | still revising | theory's next on my list"
    own_car:
      names: "use_own_vehicle | learnerCar"
      about: "whether lessons use the learner's car | Own vehicle."
      topic: "using my own car"
      asks: "Will you use your own car? | Lessons in your vehicle?"
      yes: "in my own car | don't need the school's car | I've bought one to learn in | we'll use mine"
      no: "instructor's car | I don't own one | want dual controls | yours please"
car valeting:
  openers: "car needs a clean | book a wash | do you do detailing"
  several: "{package} for a {vehicle} on {date} | {package} with {extras} | {vehicle} at {time}, [pet_hair=yes: full of dog hair] | {date} {time}, [wait=no: I'll leave it with you]"
  chatter: "found 3 chips under the seat | someone wrote clean me on it | mother-in-law's visiting"
  slots:
    package:
      names: "wash_level | service"
      about: "cleaning package | Level of clean."
      values: {exterior: "outside wash | quick wash", interior: "inside clean | cabin clean", full: "full valet | complete detail"}
      implied: {full: "inside and out, the works", interior: "paint's fine, it's the seats and carpets", exterior: "just get the mud off the bodywork"}
      asks: "Which package? | Exterior, interior or full?"
      says: "the {} | {} please | I'll have the {}"
    vehicle:
      names: "vehicle_size | sizeBand"
      about: "size of vehicle | pricing band"
      values: {small: "supermini | little hatchback", medium: "sedan | family saloon", large: "SUV | seven seater", van: "work van | transit"}
      asks: "What size vehicle? | What are we cleaning?"
      says: "it's a {} | {} size | mine's a {}"
    extras:
      names: "add_ons | options"
      about: "extra treatments | Add-ons."
      examples: "wax | seat shampoo | engine bay clean | tyre shine | leather conditioner | odour removal | headlight polish | ceramic coat"
      multiple: yes
      asks: "Any extras? | Add anything?"
      says: "add {} | with {} | {} too"
    date:
      names: "wash_date | day"
      about: "date | day of the clean"
      kind: date
      asks: "Which day? | When?"
      says: "on {} | {} please | do it {}"
    time:
      names: "wash_time | slot"
      about: "time | arrival time"
      kind: time
      asks: "What time? | When will you come?"
      says: "at {} | {} ok? | be there {}"
      any: "any time that day"
      offers: "We have a bay at {}. OK?"
    pet_hair:
      names: "has_pet_hair | petSurcharge"
      about: "whether there is pet hair | Surcharge applies."
      topic: "pet hair"
      asks: "Any pet hair? | Do animals ride in it?"
      yes: "full of dog hair | can't see the seats for fur | the husky sheds everywhere | some cat hair"
      no: "no pets | dog's never allowed in | fur free | only kid mess"
    wait:
      names: "customer_waiting | whileYouWait"
      about: "whether the customer waits on site | While-you-wait job."
      topic: "waiting"
      asks: "Will you wait? | Staying while we do it?"
      yes: "I'll wait | not going anywhere | I'll sit with a coffee | staying on site"
      no: "I'll leave it with you | can't hang around | back for it later | dropping and going"
ev charger finder:
  openers: "where can I charge | find a charging point | need to plug in somewhere"
  several: "{connector} near {town}, {speed} | at {battery} percent, want {target} | {speed} within {radius} miles, [available_now=yes: free right now] | {network} in {town}, [contactless=yes: tap to pay]"
  chatter: "last 2 were broken | range drops so much in winter | I have about 9 apps for this"
  slots:
    town:
      names: "near | location"
      about: "town to search near | Search centre."
      kind: city
      asks: "Near where? | Which town?"
      says: "near {} | I'm coming into {} | {} area"
    connector:
      names: "plug | socketType"
      about: "connector type | Plug standard."
      values: {ccs: "CCS | combo plug", chademo: "CHAdeMO", type2: "Type 2 | Mennekes", nacs: "Tesla plug | NACS"}
      asks: "Which connector? | What plug do you use?"
      says: "{} | my car takes {} | needs {}"
    speed:
      names: "power | chargerClass"
      about: "charging speed | Power class."
      values: {slow: "trickle | low power", fast: "medium power | 22kW", rapid: "ultra-rapid | high power | supercharger"}
      implied: {slow: "it can sit there overnight", rapid: "I need to be gone in a few minutes"}
      asks: "How fast? | Slow, fast or rapid?"
      says: "a {} one | {} charging | {} please"
      any: "any speed"
    battery:
      names: "current_soc | chargeNow"
      about: "battery level now | Current state of charge in percent."
      range: "3 50"
      unit: "percent | %"
      asks: "What's your battery at? | Current charge?"
      says: "I'm on {} percent | {}% left | down to {}"
    target:
      names: "target_soc | chargeTo"
      about: "battery level wanted | Desired state of charge."
      range: "60 100"
      unit: "percent | %"
      asks: "Charge up to what? | Target level?"
      says: "up to {} percent | need {}% to get home | fill to {}"
    radius:
      names: "max_miles | range"
      about: "search radius in miles | distance limit"
      range: "1 30"
      unit: "miles"
      asks: "How far can you go? | Radius?"
      says: "within {} miles | {} miles max | can't go further than {}"
    network:
      names: "operator | provider"
      about: "charging network | operator"
      examples: "Ionity | ChargePoint | Pod Point | Shell Recharge | EVgo | Fastned | InstaVolt | Gridserve"
      asks: "Preferred network? | Which operator?"
      says: "{} ideally | I have an account with {} | on the {} network"
      any: "any network"
    available_now:
      names: "vacant_only | isAvailable"
      about: "whether only vacant chargers are shown | Live availability filter."
      topic: "live availability"
      asks: "Only ones vacant now? | Hide chargers in use?"
      yes: "vacant right now | I can't queue | nothing occupied | hide busy ones"
      no: "show busy ones too | I can wait my turn | it's for later so occupied is fine | needn't be empty now"
    contactless:
      names: "card_payment | tapToPay"
      about: "whether card payment is required | No app needed."
      topic: "contactless"
      asks: "Need contactless payment? | Must it take bank cards?"
      yes: "tap to pay | I'm not downloading another app | has to take cards | no sign-ups"
      no: "app payment is fine | don't need contactless | I've got the RFID tag | happy to use an app"
    tariff:
      about: "price per kWh"
      requests: "what's the price per kWh | how much to charge there?"
