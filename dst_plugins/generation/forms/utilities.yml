submit meter reading:
  openers: "I've got a meter reading for you | submit reading | want to give my numbers from the meter"
  several: "day {day_reading}, night {night_reading} | account {account}, {fuel}, read {read_on} | {night_reading} on the night dial and {day_reading} on the day one | {fuel} reading, [final=yes: last one before I move]"
  chatter: "had to move 4 bikes to get at it | your estimates are always miles off | there's a spider living in there"
  slots:
    account:
      names: "account_number | custRef"
      about: "supply account number"
      pattern: "A-######## | ##########"
      asks: "Account number? | What's the reference on your bill?"
      says: "account {} | my ref is {} | {} is on the bill"
    fuel:
      names: "supply_type | utility"
      about: "Which supply the meter measures."
      values: {electricity: "electric | power | leccy", gas: "mains gas | natural gas", water: "mains water"}
      implied: {electricity: "it's the meter by the fuse box", water: "it's the meter next to the stopcock"}
      asks: "Which meter? | Gas, electricity or water?"
      says: "it's for {} | the {} meter | {} reading"
    day_reading:
      names: "rate1 | peakRegister"
      about: "reading on the day register"
      pattern: "#####"
      asks: "What's the day reading? | Rate 1 figure?"
      says: "day is {} | {} for peak | rate 1 shows {}"
    night_reading:
      names: "rate2 | offPeakRegister"
      about: "reading on the night register"
      pattern: "#####"
      asks: "And the night reading? | Rate 2 figure?"
      says: "night is {} | {} off-peak | rate 2 shows {}"
    read_on:
      names: "reading_date | takenAt"
      about: "day the meter was read"
      kind: date
      asks: "When did you read it? | Date of the reading?"
      says: "taken {} | I read it {} | {} is when I looked"
    final:
      names: "is_closing_read | finalReading"
      about: "whether this is a closing reading"
      topic: "a final reading"
      asks: "Is this a final reading? | Is it a closing read?"
      yes: "it's my last one here | I won't be living here after this | closing read | handing back the keys"
      no: "just the regular one | I'm not going anywhere | routine reading | not a final"
    next_bill:
      about: "amount of the next bill"
      requests: "what will my bill be? | how much do I owe now"
power outage:
  openers: "there's a problem with our power | report outage | electric trouble at my place"
  several: "{outage_type} at {address} since {since} | {postcode}, {extent} affected, [lines_down=no: no cables down] | {outage_type} since {since}, [medical=yes: my dad's on oxygen] | {extent}, update me on {phone}"
  chatter: "freezer's got 200 quid of food in it | third time this winter | phone's on 8 percent"
  slots:
    address:
      names: "service_address | premises"
      about: "address with the outage"
      kind: street_address
      asks: "What's the address? | Where are you?"
      says: "we're at {} | {} is the house | address {}"
    postcode:
      names: "zip | areaCode"
      about: "postcode of the property"
      kind: postcode
      asks: "Postcode? | ZIP code?"
      says: "postcode {} | in {} | {} is the zip"
    outage_type:
      names: "symptom | faultKind"
      about: "What the supply is doing."
      values: {total: "a blackout | no power at all", partial: "half the power | some circuits out", flickering: "flashing lights | surges", low_voltage: "a brownout | dim lights"}
      implied: {total: "everything's gone dead", partial: "upstairs works but downstairs doesn't"}
      asks: "Is it total, partial or flickering? | What's happening with the power?"
      says: "we've got {} | {} here | it's {}"
    extent:
      names: "scope | affectedArea"
      about: "how widespread it is"
      values: {property: "just us | only my house", street: "the whole road | our block", district: "the entire neighbourhood | half the town"}
      implied: {property: "next door's lights are fine", street: "the houses either side are out too"}
      asks: "Who else is affected? | How far does it reach?"
      says: "it's {} | affects {} | {} by the look of it"
    since:
      names: "start_time | outSince"
      about: "time it began"
      kind: time
      asks: "When did it start? | Since what time?"
      says: "since {} | went at {} | {} or thereabouts"
    phone:
      names: "update_number | contact"
      about: "number for updates"
      kind: phone
      asks: "Number for updates? | Where can we text you?"
      says: "text {} | updates to {} | {} is my mobile"
    medical:
      names: "life_support | vulnerable"
      about: "whether anyone relies on powered medical equipment"
      topic: "medical equipment"
      asks: "Does anyone rely on medical equipment? | Anyone medically dependent on power?"
      yes: "my wife's on home dialysis | he can't breathe without his machine | we have a ventilator | there's an oxygen concentrator"
      no: "no medical needs | we're all healthy | nobody's on machines | just an inconvenience, no one's at risk"
    lines_down:
      names: "downed_wires | hazard"
      about: "The caller can see fallen cables."
      topic: "fallen cables"
      asks: "Can you see any fallen lines? | Any wires down?"
      yes: "there's a cable across the road | a tree's pulled the wires down | the line isn't on its pole anymore | wire sparking on the ground"
      no: "wires look fine | nothing down that I can see | poles are all standing | our cables are underground"
    restoration:
      about: "estimated restoration time"
      requests: "when will it be back? | how long will this last"
start service:
  openers: "just moving in, need to set up utilities | start service | open an energy account"
  several: "{services} at {address} from {move_in} | {holder}, {tenure}, moving in {move_in} | {occupants} of us at {address} | {services}, [paperless=yes: no paper bills] and [autopay=yes: direct debit]"
  chatter: "the last people left 20 letters | first place of our own | agent said you supply it"
  slots:
    holder:
      names: "account_name | billPayer"
      about: "name on the bills"
      kind: full_name
      asks: "Whose name goes on the account? | Bill payer's name?"
      says: "put it under {} | I'm {} | {} pays the bills"
    address:
      names: "supply_address | property"
      about: "address to supply"
      kind: street_address
      asks: "Which address? | Where are you moving in?"
      says: "at {} | {} is the new place | for {}"
    services:
      names: "supplies | products"
      about: "Services to start."
      values: {electricity: "electric | power", gas: "mains gas", water: "tap water", sewer: "wastewater | drainage"}
      multiple: yes
      asks: "Which services? | What do you need turned on?"
      says: "I need {} | turn on {} | {} please"
    move_in:
      names: "start_date | occupancyDate"
      about: "date responsibility starts"
      kind: date
      asks: "When do you move in? | Start date?"
      says: "moving in {} | keys {} | from {}"
    tenure:
      names: "occupancy_type | role"
      about: "customer's relation to the property"
      values: {owner: "homeowner | buyer", tenant: "renter | leaseholder", landlord: "lessor | buy-to-let owner"}
      implied: {tenant: "I've signed a rental lease", owner: "we just bought it to live in", landlord: "I'll be letting it out"}
      asks: "Owner, tenant or landlord? | Do you own or rent?"
      says: "I'm the {} | as {} | {} here"
    occupants:
      names: "household_size | residents"
      about: "people living there"
      range: "1 8"
      asks: "How many people will live there? | Household size?"
      says: "{} of us | household of {} | {} living there"
    paperless:
      names: "ebilling | goPaperless"
      about: "whether bills are online only"
      topic: "paperless billing"
      asks: "Go paperless? | Are online bills OK?"
      yes: "no paper please | don't post anything | email the bills | save the trees"
      no: "I want paper bills | post them | I don't do online billing | need a hard copy"
    autopay:
      names: "direct_debit | autoPay"
      about: "Collect payments automatically."
      topic: "autopay | direct debit"
      asks: "Set up autopay? | Pay by direct debit?"
      yes: "take it automatically | I don't want to have to remember | direct debit's fine | enroll me in autopay"
      no: "I'll pay each bill myself | no direct debit | nobody dips into my account | manual payments"
compare tariffs:
  openers: "am I on the best tariff | show me energy plans | I want cheaper electric"
  several: "{tariff_type} for {term} months | use {usage} kWh, paying {current_bill}, want it under {target_bill} | {postcode}, [green=yes: renewable only] | {tariff_type}, [has_ev=yes: I charge a car at home]"
  chatter: "we sit in 3 jumpers already | Martin on the telly said to switch | bills doubled in two years"
  slots:
    postcode:
      names: "zip | supplyPostcode"
      about: "postcode of the supply"
      kind: postcode
      asks: "Your postcode? | Which ZIP?"
      says: "I'm in {} | prices for {} | {} postcode"
    tariff_type:
      names: "rate_plan | pricing"
      about: "Pricing structure."
      values: {fixed: "locked rate | price fix", variable: "flexible | standard variable", time_of_use: "off-peak | Economy 7", prepay: "pay as you go | key meter"}
      implied: {fixed: "I don't want the price to move", time_of_use: "I run everything overnight", prepay: "I like topping up as I go"}
      asks: "What type of tariff? | Fixed, variable, time of use or prepay?"
      says: "a {} plan | {} ones only | interested in {}"
      any: "any type | whichever kind is cheapest"
      offers: "A {} plan looks cheapest. See it? | Would {} suit?"
    term:
      names: "contract_months | length"
      about: "contract length in months"
      range: "6 36"
      unit: "months"
      asks: "How many months? | Contract length?"
      says: "{} months | a {} month deal | tie in for {} months"
      any: "any length"
    usage:
      names: "annual_kwh | consumption"
      about: "yearly use in kWh"
      range: "1200 9000"
      unit: "kWh | units"
      asks: "How many kWh a year? | Annual usage?"
      says: "we use {} kWh | {} units a year | consumption's about {}"
    current_bill:
      names: "paying_now | currentMonthly"
      about: "monthly cost today"
      kind: money
      asks: "What do you pay now? | Current monthly bill?"
      says: "paying {} now | {} goes out every month | my bill's {}"
    target_bill:
      names: "max_monthly | goal"
      about: "monthly cost the customer is aiming for"
      kind: money
      asks: "What would you like to pay? | Target monthly cost?"
      says: "get it down to {} | {} would be bearable | aiming for {}"
    green:
      names: "renewable_only | isGreen"
      about: "whether only renewable plans are shown"
      topic: "green energy"
      asks: "Renewable plans only? | Does it have to be green?"
      yes: "no fossil fuels | wind and solar only | has to be green | nothing from coal or gas plants"
      no: "needn't be green | not paying extra for eco | include the ordinary plans | skip the renewable filter"
    has_ev:
      names: "ev_owner | electricCar"
      about: "The household charges an electric car."
      topic: "an electric car"
      asks: "Do you have an electric car? | Charging an EV at home?"
      yes: "we've a Leaf on the drive | I plug the car in nightly | haven't bought petrol since going electric | EV owner"
      no: "still on diesel | no car | nothing to charge | no EV"
payment arrangement:
  openers: "I can't pay my bill | need a payment plan | struggling with what I owe"
  several: "I owe {arrears} and can do {instalment} {frequency} | {instalment} starting {first_payment} | {hardship}, [on_benefits=yes: on universal credit], behind by {arrears} | {frequency} from {first_payment}"
  chatter: "never been behind in 15 years | your red letter scared me | bit embarrassed to ask"
  slots:
    arrears:
      names: "balance_owed | debt"
      about: "total overdue"
      kind: money
      asks: "How much do you owe? | What's the overdue balance?"
      says: "I owe {} | behind by {} | {} is outstanding"
    instalment:
      names: "installment_amount | offer"
      about: "amount of each payment"
      kind: money
      asks: "What can you afford each time? | Instalment amount?"
      says: "I can manage {} | {} a time | could pay {} each go"
      offers: "Could you manage {}? | We suggest {} per payment. OK?"
    frequency:
      names: "schedule | payEvery"
      about: "How often payments are made."
      values: {weekly: "every week | each Friday", fortnightly: "biweekly | every two weeks", monthly: "once a month | each month"}
      asks: "How often? | Weekly, fortnightly or monthly?"
      says: "pay {} | {} works | I'd do it {}"
    first_payment:
      names: "start_date | firstDue"
      about: "date of the first payment"
      kind: date
      asks: "When can you start? | First payment date?"
      says: "starting {} | first one {} | {} is payday so then"
    hardship:
      names: "circumstance | reason"
      about: "cause of the difficulty"
      values: {job_loss: "redundancy | unemployment", illness: "poor health | sickness", bereavement: "a death in the family", separation: "divorce | a break-up"}
      implied: {job_loss: "the factory let us all go", illness: "I've been in hospital", bereavement: "my husband passed away", separation: "my partner moved out"}
      asks: "What's changed for you? | May I ask the reason?"
      says: "it's down to {} | {} set me back | because of {}"
    on_benefits:
      names: "receives_assistance | benefits"
      about: "whether the customer gets state support"
      topic: "benefits"
      asks: "Do you receive benefits? | Are you on any assistance programme?"
      yes: "I get universal credit | we're on food stamps | nothing coming in but welfare | I claim income support"
      no: "don't qualify for anything | no benefits | my claim was refused | I get no help from the state"
smart meter install:
  openers: "I'd like a smart meter | book meter installation | got a letter about changing the meter"
  several: "{date} in the {window} | meter's in the {meter_location}, [parking=yes: you can park outside] | {contact} will be in {date} | {window} please, [dogs=yes: we have a dog], ring {phone}"
  chatter: "you've sent 6 letters about this | the old one's from the seventies | Jean next door loves hers"
  slots:
    date:
      names: "install_date | appointment"
      about: "day of the installation"
      kind: date
      asks: "Which day? | When can we come?"
      says: "come {} | {} I'm home | book {}"
      offers: "We're in your area {}. OK? | How about {}?"
      any: "any day, I'm retired"
    window:
      names: "time_band | slot"
      about: "Arrival window."
      values: {morning: "AM | forenoon", afternoon: "PM | second half of the day", evening: "late slot | after-work slot"}
      implied: {morning: "be done before lunch", evening: "only once I'm back from the office"}
      asks: "Morning, afternoon or evening? | Which window?"
      says: "{} please | in the {} | {} is easier"
      any: "any time of day"
    meter_location:
      names: "meter_position | whereIsMeter"
      about: "where the meter is"
      values: {indoors: "hallway | kitchen cupboard", outside: "outdoor box | garden wall box", basement: "cellar", communal: "shared meter room | lobby cupboard"}
      implied: {communal: "it's in with all the other flats' meters", indoors: "it's under the stairs"}
      asks: "Where's the meter? | Meter location?"
      says: "meter's in the {} | {} is where you'll find it | location: {}"
    contact:
      names: "on_site_contact | adultPresent"
      about: "adult who will be home"
      kind: first_name
      asks: "Who will be home? | Who should the engineer ask for?"
      says: "{} will let you in | ask for {} | {} is home that day"
    phone:
      names: "call_ahead | mobile"
      about: "number to ring on the way"
      kind: phone
      asks: "Number to call ahead? | Contact number?"
      says: "ring {} first | {} on the day | call ahead on {}"
    parking:
      names: "parking_available | canPark"
      about: "whether the van can park"
      topic: "parking"
      asks: "Is there parking? | Can the van park nearby?"
      yes: "use our drive | no restrictions on our road | parking's never a problem | space right outside"
      no: "double yellows everywhere | permit holders only | nowhere to park | it's a pedestrian street"
    dogs:
      names: "dog_on_site | hasDog"
      about: "There is a dog at the property."
      topic: "dogs"
      asks: "Is there a dog at the property? | Any dogs?"
      yes: "we've a spaniel | don't mind the barking, he's friendly | two dogs | our labrador won't bite"
      no: "no pets | only a cat | dog-free house | just a goldfish"
water leak:
  openers: "I want to report a leak | water's coming out where it shouldn't | leak report"
  several: "{flow} in the {surface} outside {address} | {flow} since {first_seen}, near {landmark} | {address}, [flooding=no: not getting in anywhere] | {surface} by {landmark}, [supply_ok=no: and our taps are dry]"
  chatter: "and you tell us not to use hosepipes | dug that road up 3 times already | the ducks are enjoying it"
  slots:
    address:
      names: "nearest_address | location"
      about: "nearest address to the leak"
      kind: street_address
      asks: "What's the nearest address? | Where is it?"
      says: "outside {} | by {} | {} is closest"
    landmark:
      names: "nearby | reference_point"
      about: "something nearby to help the crew"
      examples: "the bus stop | the post box | St Mary's church | the petrol station | a big oak tree | the school gates | the roundabout | the Co-op"
      asks: "Any landmark nearby? | What's it next to?"
      says: "next to {} | opposite {} | look for {}"
    surface:
      names: "leak_position | ground"
      about: "Where the water is surfacing."
      values: {road: "carriageway | street", footpath: "pavement | sidewalk", garden: "yard | lawn", verge: "grass strip | roadside grass"}
      implied: {road: "cars are driving through it", footpath: "pedestrians have to step round it"}
      asks: "Where's the water coming up? | Road, footpath, garden or verge?"
      says: "in the {} | coming up through the {} | the {} is soaked"
    flow:
      names: "severity | flowRate"
      about: "how much water there is"
      values: {trickle: "a dribble | seepage", steady: "a stream | a constant flow", burst: "a gusher | a torrent"}
      implied: {burst: "it's shooting up higher than the cars", trickle: "barely more than a damp patch"}
      asks: "How bad is it? | How much water?"
      says: "it's {} | more like {} | {} I'd say"
    first_seen:
      names: "noticed | since"
      about: "day it was first seen"
      kind: date
      asks: "When did you first see it? | Since when?"
      says: "first saw it {} | going since {} | spotted {}"
    flooding:
      names: "property_flooded | ingress"
      about: "whether water is entering a building"
      topic: "flooding"
      asks: "Is it flooding any property? | Is water getting indoors?"
      yes: "it's coming under the door | cellar's filling up | can't keep it out of the house | the shop's flooded"
      no: "houses are dry | just going down the drain | not near any building | nothing indoors"
    supply_ok:
      names: "has_water | tapsWorking"
      about: "True if the caller still has running water."
      topic: "your water supply"
      asks: "Do you still have water? | Are your taps working?"
      yes: "taps are normal | no loss of supply | we're not cut off | still got water"
      no: "taps are dry | nothing from the tap | we've been cut off | can't even fill the kettle"
heating oil order:
  openers: "need the tank filling | order heating fuel | can I get a fuel delivery"
  several: "{litres} litres of {fuel} by {deliver_by} | tank holds {capacity}, send {litres} | {fuel} to {postcode}, [run_out=yes: we're bone dry] | {litres} litres, {tanker} please"
  chatter: "it's minus 4 up here | was 62p a litre in summer | the Aga drinks it"
  slots:
    fuel:
      names: "product | fuelType"
      about: "Fuel to deliver."
      values: {kerosene: "heating oil | 28 second oil", gas_oil: "red diesel", lpg: "propane | liquid gas", hvo: "biofuel | vegetable oil fuel"}
      asks: "Which fuel? | What does your boiler burn?"
      says: "we use {} | {} please | it runs on {}"
    litres:
      names: "order_volume | qty"
      about: "litres to deliver"
      range: "300 2000"
      unit: "litres | L"
      asks: "How many litres? | How much do you want?"
      says: "send {} litres | {} will do us | put in {} liters"
    capacity:
      names: "tank_size | tankLitres"
      about: "size of the tank in litres"
      range: "1000 3500"
      unit: "litres"
      asks: "How big is the tank? | Tank capacity?"
      says: "tank holds {} | it's a {} litre tank | {} when it's full"
    postcode:
      names: "zip | delivery_postcode"
      about: "delivery postcode"
      kind: postcode
      asks: "Postcode? | Where are we delivering?"
      says: "to {} | we're {} | {} is the farm's postcode"
    deliver_by:
      names: "required_by | deadline"
      about: "latest delivery date"
      kind: date
      asks: "When do you need it by? | Latest date?"
      says: "by {} | no later than {} | {} if you can"
      offers: "We can be there {}. OK? | The tanker's round your way {}. Suit you?"
    tanker:
      names: "vehicle_size | access"
      about: "size of tanker that can get in"
      values: {small: "baby tanker | mini", standard: "normal | six-wheeler", large: "artic | biggest"}
      implied: {small: "our lane's very narrow"}
      asks: "What size tanker can get in? | Small, standard or large vehicle?"
      says: "send the {} one | {} lorry | a {} truck fits"
      any: "any truck can get in"
    run_out:
      names: "tank_empty | emergency"
      about: "whether the tank is already empty"
      topic: "running out"
      asks: "Have you run out? | Is the tank empty?"
      yes: "not a drop left | bone dry | boiler's cut out for lack of fuel | there's nothing in it"
      no: "still a quarter left | not empty yet | we've some to be going on with | just stocking up"
    price:
      about: "price per litre"
      requests: "what's it per litre? | what's today's price"
solar survey:
  openers: "thinking about solar panels | can I get a solar quote | is my house any good for PV"
  several: "{roof_type} roof facing {orientation} | {panels} panels [battery=yes: plus a battery] for under {budget} | {orientation} facing, [shaded=no: nothing overhanging], survey {survey_date} | house built {built}, {roof_type} roof"
  chatter: "half the street's got them | my brother claims he pays nothing in July | not that we get much sun"
  slots:
    orientation:
      names: "roof_aspect | azimuth"
      about: "Direction the main roof faces."
      values: {south: "southerly | due south", east: "easterly", west: "westerly", north: "northerly"}
      implied: {east: "the roof faces the sunrise", west: "the roof looks toward the sunset"}
      asks: "Which way does the roof face? | Roof direction?"
      says: "faces {} | {} facing | the aspect is {}"
    roof_type:
      names: "roof_material | covering"
      about: "roof covering"
      values: {tile: "clay tiles | concrete tiles", slate: "Welsh slate | slates", metal: "tin | corrugated steel", shingle: "asphalt | shingles"}
      asks: "What's the roof made of? | Roof covering?"
      says: "{} roof | it's {} up there | covered in {}"
    panels:
      names: "panel_count | modules"
      about: "number of panels wanted"
      range: "4 30"
      unit: "panels"
      asks: "How many panels? | Size of array?"
      says: "{} panels | room for {} | an array of {}"
      any: "however many fit"
    built:
      names: "year_built | construction"
      about: "year the house was built"
      kind: year
      asks: "When was the house built? | Year of construction?"
      says: "built in {} | a {} house | went up in {}"
    budget:
      names: "max_spend | investment"
      about: "most the customer will spend"
      kind: money
      asks: "Budget? | How much can you invest?"
      says: "up to {} | {} saved for it | keep it under {}"
    survey_date:
      names: "visit | surveyDay"
      about: "day of the survey"
      kind: date
      asks: "When can the surveyor visit? | Survey date?"
      says: "come and look {} | survey {} | {} we're in"
    shaded:
      names: "has_shading | obstructed"
      about: "whether the roof is shaded"
      topic: "shade"
      asks: "Is the roof shaded? | Anything blocking the sun?"
      yes: "big tree over it | it doesn't get sun all day | the flats next door cast a shadow | partly shaded"
      no: "full sun | nothing in the way | wide open | not a tree in sight"
    battery:
      names: "include_storage | withBattery"
      about: "Include home battery storage."
      topic: "a battery"
      asks: "Would you like a battery? | Add storage?"
      yes: "with a battery | I want to store it for evenings | pointless without storage | add a Powerwall"
      no: "panels only | batteries are too dear | I'll export the spare instead | no storage"
query a high bill:
  openers: "my bill looks wrong | why's this bill so big | want to query my statement"
  several: "{billed} for {month} when it's usually {usual} | {utility} bill {invoice_no} is {billed} | normally {usual}, [usage_changed=no: nothing's changed here] | the {month} one says {read_type}, [hold_payment=yes: don't collect it yet]"
  chatter: "nearly fell off my chair | it's a 2 bed flat not a factory | my neighbour Ali had the same"
  slots:
    invoice_no:
      names: "bill_number | statementId"
      about: "number of the bill"
      pattern: "INV-####### | B########"
      asks: "Bill number? | Which invoice?"
      says: "bill {} | invoice number {} | {} is the one"
    utility:
      names: "service | commodity"
      about: "service billed"
      values: {electricity: "power | electric", gas: "natural gas", water: "water and sewer", heat: "district heating"}
      asks: "Which service is it for? | Which bill?"
      says: "the {} bill | it's for {} | {} charges"
    month:
      names: "billing_month | period"
      about: "month the bill covers"
      kind: month
      asks: "Which month? | What period does it cover?"
      says: "for {} | the {} bill | it covers {}"
    billed:
      names: "amount_billed | disputedTotal"
      about: "amount on the bill"
      kind: money
      asks: "How much is the bill? | What were you charged?"
      says: "you want {} | it's {} this time | {} on this bill"
    usual:
      names: "typical_amount | normalBill"
      about: "what the bill normally is"
      kind: money
      asks: "What's it usually? | Your typical bill?"
      says: "normally {} | {} is typical | I'm used to paying {}"
    read_type:
      names: "reading_basis | basis"
      about: "What the bill was based on."
      values: {estimated: "a guess | an estimate", actual: "a real reading | a meter reader's visit", smart: "smart meter data | automatic readings"}
      implied: {estimated: "there's a little E next to the numbers"}
      asks: "Is it estimated, actual or smart? | What's the bill based on?"
      says: "it's based on {} | says {} | {} apparently"
    usage_changed:
      names: "lifestyle_change | moreUsage"
      about: "whether the household's usage changed"
      topic: "a change in usage"
      asks: "Has your usage changed? | Anything different at home?"
      yes: "we did get a hot tub | I'm home all day now | can't say it's the same, we had guests | new baby so more washing"
      no: "nothing's changed | same routine as ever | no new appliances | we've done nothing different"
    hold_payment:
      names: "pause_collection | freeze"
      about: "Pause collection while it is looked into."
      topic: "pausing the payment"
      asks: "Shall I pause the payment? | Put collection on hold?"
      yes: "don't take it yet | freeze it | not paying till it's checked | hold the debit"
      no: "let it go through | I'll pay and you can refund me | no need to pause | collect as normal"
