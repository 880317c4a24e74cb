ready mix concrete:
  openers: "need a concrete delivery | ordering ready mix | got a pour coming up"
  several: "{volume} cubes of {grade} for {use} | {site} on {date}, first truck {time} | {volume} cubic metres, [pump=yes: with a pump], {date} | {grade} to {site}, [fibres=no: plain mix]"
  chatter: "rain's held us up 9 days | your driver Mick knows the lane | the inspector's been a nightmare"
  slots:
    volume:
      names: "quantity_m3 | cubes"
      about: "Volume in cubic metres."
      range: "1.5 40.0"
      unit: "m3 | cubes"
      asks: "How many cubic metres? | What volume?"
      says: "{} cubes | I make it {} m3 | send {} cubic metres"
    grade:
      names: "mix_design | strength_class"
      about: "strength class"
      pattern: "C## | RC## | GEN#"
      asks: "Which mix? | What strength class?"
      says: "{} mix | the engineer specified {} | grade {}"
      offers: "We'd normally send {} for that. Okay?"
    use:
      names: "application | pour_type"
      about: "what the concrete is for"
      values: {foundation: "footings | trench fill", slab: "a floor | a shed base", driveway: "the drive | a parking pad"}
      implied: {driveway: "cars will be parking on it", foundation: "the walls are going up off it"}
      asks: "What's it for? | What are you pouring?"
      says: "it's for {} | pouring {} | {} job"
    site:
      names: "site_address | deliverTo"
      about: "site address"
      kind: street_address
      asks: "Site address? | Where's the pour?"
      says: "site is {} | deliver to {} | we're working at {}"
    date:
      names: "pour_date | day"
      about: "day of the pour"
      kind: date
      asks: "Pour date? | Which day?"
      says: "pouring {} | {} weather permitting | for {}"
    time:
      names: "first_load | on_site_at"
      about: "arrival of the first truck"
      kind: time
      asks: "What time on site? | First load when?"
      says: "first truck at {} | on site {} | {} sharp"
    pump:
      names: "needs_pump | pumpRequired"
      about: "a concrete pump is needed"
      asks: "Do you need a pump? | Pump required?"
      yes: "the truck can't get near so we need a pump | boom pump please | chute won't reach | pump it"
      no: "straight off the chute | we'll barrow it | no pump | wagon can back right up"
    fibres:
      names: "fiber_reinforced | addFibres"
      about: "add reinforcing fibres"
      asks: "Add fibres? | Fibre reinforced?"
      yes: "put fibres in | we're not using mesh so it needs fibre | fiber reinforced | with the poly fibres"
      no: "plain mix | no fibres | we've got rebar so skip them | nothing added"
lab sample submission:
  openers: "I have samples to send in | new test request | need some analysis done"
  several: "{count} {matrix} samples for {tests} | collected {sampled_on}, results needed by {due} | batch {batch}, {matrix}, [chilled=yes: on ice] | {tests} on {batch}, [return_samples=no: bin them after]"
  chatter: "our own ICP has been down 3 weeks | Dr Varga usually handles this | audit season again"
  slots:
    matrix:
      names: "sample_type | material"
      about: "Sample matrix."
      values: {water: "effluent | groundwater", soil: "topsoil | earth", food: "foodstuff | meat", air: "air filter | fume"}
      implied: {water: "they were drawn from the borehole tap", soil: "they're cores dug from the field"}
      asks: "What's the matrix? | What kind of samples?"
      says: "{} samples | it's {} | matrix is {}"
    tests:
      names: "analytes | panel"
      about: "analyses requested"
      multiple: yes
      examples: "lead | nitrates | pH | E. coli | heavy metals | pesticide residue | moisture content | PFAS"
      asks: "Which tests? | What should we analyse for?"
      says: "test for {} | we need {} | {} on all of them"
    count:
      names: "n_samples | sampleCount"
      about: "number of samples"
      range: "2 96"
      asks: "How many samples? | Sample count?"
      says: "{} samples | sending {} jars | n is {}"
    batch:
      names: "batch_ref | chain_of_custody_id"
      about: "client's batch reference"
      pattern: "B-####-?? | COC#####"
      asks: "Batch reference? | Chain of custody number?"
      says: "batch {} | they're labelled {} | our ref is {}"
    sampled_on:
      names: "collection_date | dateSampled"
      about: "when the samples were taken"
      kind: date
      asks: "When were they collected? | Sampling date?"
      says: "collected {} | we sampled {} | {} is when they were taken"
    due:
      names: "results_by | reportDue"
      about: "when results are needed"
      kind: date
      asks: "When do you need results? | Report due date?"
      says: "results by {} | the report's needed {} | {} is our deadline"
      offers: "We can report by {}. Acceptable?"
    chilled:
      names: "cold_chain | refrigerated"
      about: "samples have been kept cold"
      asks: "Were they kept chilled? | Cold chain maintained?"
      yes: "on ice throughout | never left the cool box | refrigerated since collection | they haven't warmed up"
      no: "kept at ambient | sat in the van unrefrigerated | not chilled | room temperature"
    return_samples:
      names: "send_back | retainForClient"
      about: "Return leftover material after testing."
      asks: "Do you want the samples back? | Return the leftovers?"
      yes: "don't dispose of them | send back what's left | we need them returned | keep the remainder for us"
      no: "bin them after | no need to return | dispose as usual | we don't want them back"
machine breakdown ticket:
  openers: "machine fault to report | need maintenance on the floor | log a breakdown"
  several: "{asset} has {symptom} since {failed_at} | {discipline} fault on {asset}, [line_stopped=yes: line's down] | went at {failed_at}, need it back by {needed_by} | {symptom}, {shift} shift, [locked_out=yes: isolated and tagged]"
  chatter: "third time this month | we're 400 units behind | Raj warned you about this"
  slots:
    asset:
      names: "asset_tag | equipmentId"
      about: "asset tag of the machine"
      pattern: "CNC-## | PR-### | ??####"
      asks: "Asset tag? | Which machine?"
      says: "it's {} | tag {} | {} is playing up"
    symptom:
      names: "fault_description | problem"
      about: "What the operator observed."
      examples: "heavy vibration | a jammed feeder | smoke | a screeching noise | erratic speed | overheating | a stuck guard | random stops"
      asks: "What's it doing? | Describe the fault."
      says: "we're getting {} | operator reports {} | {} mainly"
    discipline:
      names: "fault_category | craft"
      about: "kind of fault"
      values: {mechanical: "mech | drivetrain", electrical: "wiring | power", hydraulic: "hydraulics | oil pressure", controls: "PLC | software"}
      implied: {electrical: "it keeps tripping the breaker", hydraulic: "fluid's spraying out of the ram", controls: "the HMI has frozen"}
      asks: "Mechanical, electrical, hydraulic or controls? | What category?"
      says: "looks {} | it's a {} fault | {} I reckon"
    shift:
      names: "crew | shiftName"
      about: "shift reporting"
      values: {early: "morning | first", late: "afternoon | swing", night: "graveyard | overnight"}
      asks: "Which shift? | What shift are you on?"
      says: "{} shift | I'm on the {} crew | reported by {} shift"
    failed_at:
      names: "time_of_failure | downSince"
      about: "time the fault began"
      kind: time
      asks: "When did it fail? | Since what time?"
      says: "it went at {} | playing up since {} | {} is when it started"
    needed_by:
      names: "restore_by | target_time"
      about: "time it must be fixed"
      kind: time
      asks: "When do you need it back? | Fix by what time?"
      says: "need it fixed by {} | next run starts {} | {} or we miss the truck"
    line_stopped:
      names: "production_halted | isDown"
      about: "production has stopped"
      asks: "Is the line stopped? | Has production halted?"
      yes: "nothing's moving | line's down | we can't make a thing | everyone's standing around"
      no: "still running | limping along | hasn't stopped production | we've routed round it"
    locked_out:
      names: "loto_applied | isolated"
      about: "Lockout-tagout has been applied."
      asks: "Is it locked out? | Has it been isolated?"
      yes: "LOTO is on | isolated and tagged | nobody can start it, my padlock's on | locked off"
      no: "still live | not isolated yet | no lock on it | haven't tagged it out"
seed order:
  openers: "need to order seed | sorting out this season's drilling | seed enquiry"
  several: "{crop} for {hectares} hectares, drilling in {sow_month} | sowing {sow_month}, harvest {harvest_month} | {crop} following {previous_crop}, [treated=yes: dressed] | after {previous_crop}, {hectares} ha, [organic=no: we're conventional]"
  chatter: "got 9 tonnes a hectare in a good year | the bottom field's still under water | Dad always dealt with Frank"
  slots:
    crop:
      names: "species | crop_to_sow"
      about: "crop to be sown"
      values: {wheat: "milling wheat | durum", barley: "malting barley", maize: "corn", rapeseed: "canola | OSR", beans: "faba | field beans"}
      asks: "Which crop? | What are you sowing?"
      says: "we're putting in {} | {} seed please | going with {} this time"
    previous_crop:
      names: "last_crop | preceding"
      about: "Crop grown in the field last season."
      values: {wheat: "milling wheat | durum", barley: "malting barley", maize: "corn", rapeseed: "canola | OSR", beans: "faba | field beans"}
      asks: "What was in the field last? | Previous crop?"
      says: "last year it was {} | it follows {} | we just took {} off it"
    hectares:
      names: "area_ha | fieldSize"
      about: "area in hectares"
      range: "3 400"
      unit: "ha | hectares"
      asks: "How many hectares? | What area?"
      says: "{} hectares | enough for {} ha | the block is {} hectares"
    sow_month:
      names: "drilling_month | plant_in"
      about: "month of sowing"
      kind: month
      asks: "When will you sow? | Drilling month?"
      says: "drilling in {} | it goes in the ground in {} | {} sowing"
    harvest_month:
      names: "target_harvest | cut_in"
      about: "month of harvest"
      kind: month
      asks: "When do you want to harvest? | Harvest month?"
      says: "combining in {} | off the field by {} | {} harvest"
    treated:
      names: "seed_dressing | isTreated"
      about: "seed comes with a dressing"
      asks: "Do you want it treated? | Dressed seed?"
      yes: "dressed please | I won't risk bare seed | with the fungicide coat | treated"
      no: "undressed | naked seed | no coating | leave it untreated"
    organic:
      names: "certified_organic | organicOnly"
      about: "Seed must be certified organic."
      asks: "Must it be organic? | Certified organic?"
      yes: "we're certified organic | conventional isn't allowed for us | organic only | needs the organic cert"
      no: "we farm conventionally | not organic | ordinary seed's fine | no cert needed"
    germination:
      about: "germination rate"
      requests: "what's the germination rate | how well does it come up?"
livestock movement:
  openers: "I need to record a movement | moving some stock | livestock haulage booking"
  several: "{head} {species} from {from_holding} to {to_holding} | going to {to_holding} on {date} for {purpose} | {species}, {head} head, [tagged=yes: all tagged] | off {from_holding} {date}, [own_transport=no: I'll need a haulier]"
  chatter: "prices were up 8 percent at Hereford | the dog does most of the work | this used to be one sheet of paper"
  slots:
    species:
      names: "animal_type | stock"
      about: "species moved"
      values: {cattle: "heifers | steers | cows", sheep: "ewes | lambs", pigs: "hogs | weaners", goats: "nannies | billies"}
      asks: "Which species? | What stock?"
      says: "they're {} | moving {} | a load of {}"
    head:
      names: "head_count | numAnimals"
      about: "number of animals"
      range: "2 250"
      unit: "head"
      asks: "How many head? | Number of animals?"
      says: "{} head | there's {} going | {} in total"
    from_holding:
      names: "departure_cph | sourcePremises"
      about: "Holding number the animals leave."
      pattern: "##/###/#### | PIN-######"
      asks: "Departure holding? | Which holding are they leaving?"
      says: "leaving {} | they're on {} now | {} is the departure holding"
    to_holding:
      names: "destination_cph | destPremises"
      about: "Holding number the animals go to."
      pattern: "##/###/#### | PIN-######"
      asks: "Destination holding? | Where are they going?"
      says: "going to {} | {} is receiving them | unloading at {}"
    date:
      names: "movement_date | loadDate"
      about: "day of the move"
      kind: date
      asks: "Movement date? | When do they go?"
      says: "loading {} | they go {} | {} first thing"
    purpose:
      names: "move_reason | type"
      about: "reason for the move"
      values: {sale: "market | auction", slaughter: "the abattoir | processing", grazing: "summer keep | pasture", show: "exhibition | the county show"}
      implied: {sale: "I've found a buyer for them", grazing: "we've run out of grass here"}
      asks: "Purpose of the move? | Why are they moving?"
      says: "it's for {} | off to {} | put {} as the reason"
    tagged:
      names: "all_identified | ear_tagged"
      about: "every animal carries ID tags"
      asks: "Are they all tagged? | Is every animal identified?"
      yes: "all tagged | not one missing a tag | EIDs in the lot | every ear's done"
      no: "a few have lost tags | not all tagged | waiting on replacement tags | the young ones aren't done"
    own_transport:
      names: "self_haul | ownVehicle"
      about: "keeper transports the animals"
      asks: "Are you hauling them yourself? | Using your own transport?"
      yes: "taking them in my trailer | no haulier needed | I'll run them over | own wagon"
      no: "I need a haulier | haven't a trailer big enough | a contractor's taking them | send a lorry"
plant hire:
  openers: "I need to hire some kit | equipment rental | what machines have you got"
  several: "a {tonnes} tonne {machine} from {on_hire} to {off_hire} | {machine} with {attachments}, [operator=no: self drive] | off hire {off_hire}, [waiver=yes: add the damage cover] | {machine} {on_hire}, [operator=yes: with a driver]"
  chatter: "the last one threw a track on day 2 | we've had an account since 2009 | ground's like porridge"
  slots:
    machine:
      names: "equipment_type | plant"
      about: "Type of machine."
      values: {excavator: "digger | trackhoe", dumper: "site tipper | dump truck", roller: "compactor", telehandler: "reach forklift | loadall"}
      implied: {excavator: "I've got trenches to dig", telehandler: "I need to lift pallets up to the roof", roller: "the hardcore needs flattening"}
      asks: "Which machine? | What do you need?"
      says: "a {} | {} wanted | price me a {}"
    tonnes:
      names: "weight_class | sizeT"
      about: "machine size in tonnes"
      range: "1 22"
      unit: "tonne | ton"
      asks: "What size? | How many tonnes?"
      says: "{} tonne | a {} tonner | something round {} ton"
      any: "any size | whatever size is in the yard"
      offers: "I've a {} tonne available. Will that do?"
    attachments:
      names: "extras | tools"
      about: "attachments wanted"
      multiple: yes
      examples: "a breaker | an auger | a grading bucket | forks | a grab | a ripper | a quick hitch | a sweeper"
      asks: "Any attachments? | What should come with it?"
      says: "with {} | throw in {} | I'll need {} too"
    on_hire:
      names: "hire_start | from"
      about: "first day of hire"
      kind: date
      asks: "From when? | On-hire date?"
      says: "on site {} | starting {} | drop it {}"
    off_hire:
      names: "hire_end | to"
      about: "last day of hire"
      kind: date
      asks: "Until when? | Off-hire date?"
      says: "off hire {} | we'll be done {} | fetch it back {}"
    operator:
      names: "operated | with_driver"
      about: "hire includes an operator"
      asks: "Do you need an operator? | With a driver?"
      yes: "none of us has a ticket | send a driver | operated hire | I can't run it myself"
      no: "self drive | we've our own man | no operator | dry hire"
    waiver:
      names: "damage_waiver | addCover"
      about: "Add the damage waiver."
      asks: "Add the damage waiver? | Want our cover?"
      yes: "add the waiver | I've no plant insurance so yes to cover | cover it | don't want to be liable for dents"
      no: "we're insured already | no waiver | our own policy covers hired plant | I'll chance it"
    rate:
      about: "hire rate"
      requests: "what's the weekly rate | how much a day?"
machined part quote:
  openers: "need a quote for some parts | RFQ | can you machine something for me"
  several: "{quantity} off in {material}, drawing {drawing} | {outer} OD and {inner} ID | bore {inner}, outside {outer}, {finish} | {material}, {finish}, [certs=yes: with mill certs]"
  chatter: "our usual shop in Sheffield shut | designer's changed it 6 times | purchasing wants three quotes"
  slots:
    drawing:
      names: "drawing_no | partNumber"
      about: "drawing number"
      pattern: "DWG-#### | ###-??-##"
      asks: "Drawing number? | Part number?"
      says: "drawing {} | per {} | {} is the print"
    material:
      names: "stock | alloy"
      about: "Material to machine."
      values: {aluminium: "aluminum | 6061 | ally", stainless: "316 | inox", brass: "CZ121", plastic: "Delrin | nylon"}
      implied: {plastic: "it mustn't be metal at all"}
      asks: "What material? | Which stock?"
      says: "in {} | made from {} | {} bar"
    outer:
      names: "od_mm | outerDiameter"
      about: "outside diameter in mm"
      range: "20 200"
      unit: "mm"
      asks: "Outside diameter? | What's the OD?"
      says: "OD {} | {} mm on the outside | turned to {} overall"
    inner:
      names: "id_mm | boreDiameter"
      about: "inside diameter in mm"
      range: "3 19"
      unit: "mm"
      asks: "Inside diameter? | What's the bore?"
      says: "ID {} | a {} mm bore | the hole is {}"
    quantity:
      names: "qty | batch_size"
      about: "number of parts"
      range: "2 2000"
      unit: "pcs | off"
      asks: "Quantity? | How many?"
      says: "{} off | {} pcs | a batch of {}"
    finish:
      names: "surface_finish | treatment"
      about: "surface finish"
      values: {as_machined: "as machined | raw", anodised: "anodized | hard anodise", polished: "mirror | buffed", blasted: "bead blasted | sandblasted"}
      implied: {as_machined: "tool marks are fine, straight off the lathe", polished: "I want to see my face in it"}
      asks: "What finish? | Surface treatment?"
      says: "{} finish | supply them {} | finish is {}"
    certs:
      names: "material_certs | traceability"
      about: "material certificates are required"
      asks: "Need material certs? | Is traceability required?"
      yes: "with mill certs | QA won't accept them without paperwork | full traceability | certs required"
      no: "no certs | commercial grade, skip the paperwork | traceability isn't needed | nobody will ask for a cert"
    lead_time:
      about: "lead time"
      requests: "what's the lead time | how quick can you turn them round?"
irrigation run:
  openers: "schedule some watering | set up an irrigation run | crops need water"
  several: "{depth} mm on {block} starting {start} | {method} from {start} to {stop} | {block} off the {source}, [fertigate=yes: with feed] | shut off at {stop}, [rain_skip=yes: unless it rains]"
  chatter: "driest spell since 76 | neighbour's pump got nicked | leaves are starting to curl"
  slots:
    block:
      names: "field_name | zone"
      about: "field to water"
      examples: "the north paddock | Long Acre | the orchard | block C | the polytunnels | River Meadow | the top vineyard | the east quarter"
      asks: "Which field? | What block?"
      says: "water {} | it's for {} | {} needs it"
    method:
      names: "system | irrigationType"
      about: "Irrigation system to use."
      values: {drip: "trickle | drip tape", sprinkler: "overhead spray | rain gun", pivot: "centre pivot | center pivot", flood: "furrow"}
      implied: {drip: "straight to the roots, keep the leaves dry"}
      asks: "Which system? | Drip, sprinkler, pivot or flood?"
      says: "use the {} | by {} | run the {}"
    source:
      names: "water_source | supply"
      about: "where the water comes from"
      values: {well: "borehole | bore", reservoir: "pond | dam", river: "creek | stream"}
      asks: "Which water source? | Draw from where?"
      says: "draw from the {} | off the {} | {} water"
      any: "whichever source has most"
    depth:
      names: "application_mm | amount"
      about: "water depth in millimetres"
      range: "4 40"
      unit: "mm"
      asks: "How many millimetres? | Application depth?"
      says: "put on {} mm | {} millimetres | a {} mm pass"
      offers: "The probes suggest {} mm. Apply that?"
    start:
      names: "start_time | valveOpen"
      about: "time valves open"
      kind: time
      asks: "Start when? | Open the valves at what time?"
      says: "start at {} | valves open {} | {} kick-off"
    stop:
      names: "stop_time | valveClose"
      about: "time valves close"
      kind: time
      asks: "Stop when? | Shut-off time?"
      says: "shut off at {} | done by {} | {} close it down"
    fertigate:
      names: "inject_fertiliser | withFeed"
      about: "inject fertiliser during the run"
      asks: "Inject fertiliser? | Add feed to this run?"
      yes: "with feed | dose the nitrogen too | not just plain water | injector on"
      no: "plain water | no feed | leave the injector off | they've had enough fertiliser"
    rain_skip:
      names: "cancel_if_rain | rainDelay"
      about: "Cancel the run if it rains."
      asks: "Skip it if it rains? | Enable rain delay?"
      yes: "don't run if it rains | skip when wet | unless we get a shower | rain delay on"
      no: "run regardless | rain or shine | ignore the forecast | don't cancel for rain"
site safety incident:
  openers: "I need to report an incident | something happened on site | safety report"
  several: "{incident_type} at {location} around {time} | {involved} had a {incident_type}, {witness} saw it | seen by {witness} at {location}, [injured=no: nobody hurt] | {involved}, {time}, [made_safe=yes: area's taped off]"
  chatter: "we'd gone 212 days without one | I raised this at the toolbox talk | everyone's a bit shaken"
  slots:
    incident_type:
      names: "category | eventType"
      about: "Classification of the incident."
      values: {fall: "slip | trip", spill: "leak | chemical release", fire: "blaze | flare-up", collision: "vehicle strike | crash"}
      implied: {fall: "he came off the ladder", collision: "the forklift reversed into the racking", spill: "a drum tipped and went everywhere"}
      asks: "What type of incident? | What happened?"
      says: "it was a {} | we had a {} | log it as a {}"
    location:
      names: "area | where"
      about: "where it happened"
      examples: "the loading dock | the north stairwell | the paint shop | the main gate | the tank farm | the mezzanine | the welding bay | the yard"
      asks: "Where did it happen? | Location on site?"
      says: "over at {} | it happened by {} | {} is where"
    time:
      names: "incident_time | occurredAt"
      about: "time of the incident"
      kind: time
      asks: "What time? | When did it happen?"
      says: "at about {} | {} or so | it was {}"
    involved:
      names: "person_involved | worker"
      about: "worker it happened to"
      kind: full_name
      asks: "Who was involved? | Who did it happen to?"
      says: "it happened to {} | {} was involved | the worker is {}"
    witness:
      names: "witness_name | seenBy"
      about: "person who saw it"
      kind: full_name
      asks: "Any witness? | Who saw it?"
      says: "{} saw it | witnessed by {} | {} was watching"
    injured:
      names: "injury | anyone_hurt"
      about: "someone was hurt"
      asks: "Was anyone hurt? | Any injuries?"
      yes: "he needed stitches | didn't walk away unhurt | first aider had to treat her | there's an injury"
      no: "nobody hurt | not a scratch | everyone's fine | no injuries thankfully"
    made_safe:
      names: "area_secured | hazardControlled"
      about: "The hazard has been dealt with."
      asks: "Has the area been made safe? | Is the hazard under control?"
      yes: "it's taped off | no danger now | all cleaned up | barriers are up"
      no: "still dangerous | nobody's dealt with it | not cordoned yet | it could happen again any minute"
book lab instrument:
  openers: "I need time on an instrument | core facility booking | can I reserve some equipment"
  several: "{instrument} on {date} from {start} for {duration} | charge {grant}, PI is {pi} | {instrument} {date}, [trained=no: I've not been signed off] | {start} for {duration}, [biohazard=no: nothing infectious]"
  chatter: "reviewer 2 wants more data | someone left it filthy last time | thesis is due in 7 weeks"
  slots:
    instrument:
      names: "resource | equipment"
      about: "instrument to reserve"
      values: {confocal: "laser scanning microscope | LSM", sem: "SEM | electron microscope", nmr: "NMR | magnet", cytometer: "FACS | cell sorter", mass_spec: "mass spec | LC-MS"}
      implied: {cytometer: "I have cells to sort", nmr: "I need a proton spectrum"}
      asks: "Which instrument? | What do you want to book?"
      says: "the {} | time on the {} | {} please"
    date:
      names: "booking_date | day"
      about: "Day of the session."
      kind: date
      asks: "Which day? | For what date?"
      says: "on {} | samples are ready {} | {} if it's free"
    start:
      names: "start_time | from"
      about: "session start"
      kind: time
      asks: "Starting when? | What time?"
      says: "from {} | starting {} | the {} slot"
      any: "any slot | whenever it's idle"
      offers: "It's free from {}. Reserve that?"
    duration:
      names: "session_length | howLong"
      about: "length of the session"
      kind: duration
      asks: "For how long? | Session length?"
      says: "for {} | the run takes {} | {} should cover it"
    grant:
      names: "cost_code | fundingAccount"
      about: "account to charge"
      pattern: "GR-##### | R##-??####"
      asks: "Which cost code? | Grant number?"
      says: "charge {} | it's on grant {} | {} is paying"
    pi:
      names: "supervisor | group_leader"
      about: "surname of the principal investigator"
      kind: last_name
      asks: "Who's your PI? | Which group?"
      says: "I'm in the {} lab | my PI is {} | Professor {} supervises me"
    trained:
      names: "is_trained | independent_user"
      about: "user may run the instrument alone"
      asks: "Are you trained on it? | Are you signed off?"
      yes: "I'm signed off | no technician needed | did the training | I run it solo all the time"
      no: "never used it | I'll need someone with me | not trained yet | my sign-off expired"
    biohazard:
      names: "infectious | bsl2"
      about: "Samples are biohazardous."
      asks: "Are the samples biohazardous? | Anything infectious?"
      yes: "live virus | they aren't inactivated | BSL-2 material | unfixed human tissue"
      no: "nothing infectious | all fixed and dead | inert samples | no biohazard"
