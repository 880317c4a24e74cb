car insurance quote:
  openers: "need a quote for my car | how much to insure a vehicle | my renewal came in silly so I'm shopping around"
  several: "{cover} on a {build_year} {vehicle} | {vehicle}, driving since {licence_year}, [prior_claims=no: never claimed] | about {mileage} miles a year and it sleeps in the {parking} | {cover} please, [prior_claims=yes: I did have one claim]"
  chatter: "my neighbour pays 300 and he's a maniac | I call her Betty | prices have gone mad since January"
  slots:
    vehicle:
      names: "make_model | car"
      about: "make and model of the car"
      examples: "Ford Focus | Toyota Corolla | VW Golf | Honda CR-V | Tesla Model 3 | Mini | Skoda Octavia estate | Subaru Outback | Kia Picanto"
      asks: "What car is it? | Make and model?"
      says: "I drive a {} | it's a {} | {} is the car"
    build_year:
      names: "model_year | yearOfManufacture"
      about: "year the car was made"
      kind: year
      asks: "What year is the car? | When was it built?"
      says: "built in {} | a {} model | car dates from {}"
    licence_year:
      names: "licensed_since | test_passed"
      about: "year the driver got their licence"
      kind: year
      asks: "When did you pass your test? | Licensed since what year?"
      says: "passed my test in {} | driving since {} | {} is when I got my license"
    cover:
      names: "coverage_level | policyType"
      about: "Level of cover requested. | type of policy"
      values: {comprehensive: "fully comp | full coverage", third_party: "liability only | third party only", fire_and_theft: "TPFT | fire and theft cover"}
      implied: {comprehensive: "I want my own car fixed too whoever's at fault", third_party: "just the legal minimum"}
      asks: "What level of cover? | Which policy type would you like?"
      says: "I want {} | quote me for {} | {} will do"
    parking:
      names: "overnight_location | kept_at"
      about: "where the car is kept at night"
      values: {garage: "lock-up", driveway: "drive | carport", street: "road | kerbside", car_park: "parking lot | residents' lot"}
      implied: {garage: "it's locked indoors at night", street: "I leave it wherever I find a gap along the curb"}
      asks: "Where is it kept overnight? | Where do you park?"
      says: "overnight it's {} | I park on the {} | {} parking"
    mileage:
      names: "annual_miles | milesPerYear"
      about: "miles driven each year"
      range: "2000 25000"
      unit: "miles | a year"
      asks: "Annual mileage? | How far do you drive in a year?"
      says: "I do {} miles a year | {} annually | mileage around {}"
    prior_claims:
      names: "has_claims | claims_history"
      about: "whether the driver has claimed in the last five years"
      topic: "previous claims"
      asks: "Any claims in the last five years? | Have you claimed before?"
      yes: "I claimed for a bump once | my record isn't spotless | the last insurer paid out for a crash | one claim, not my fault"
      no: "clean record | never claimed | full no-claims bonus | touch wood I've not needed to"
    premium:
      about: "yearly premium"
      requests: "so what's the price? | how much per year | what's the premium"
report a collision:
  openers: "I've had an accident | need to report a crash | someone and me had collision, what I do"
  several: "it happened {date} at {time}, [injuries=no: nobody hurt] | my reg is {own_plate} and theirs is {other_plate} | {other_plate} hit me and wrecked the {damage} | {damage} damaged, [drivable=no: had to be towed]"
  chatter: "still shaking to be honest | 22 years of driving and now this | I was on my way to see Gran"
  slots:
    own_plate:
      names: "insured_vehicle_reg | myPlate"
      about: "registration of the policyholder's car"
      pattern: "??## ??? | #???### | ???-####"
      asks: "What's your registration? | Your plate number?"
      says: "my (reg/plate) is {} | I was driving {} | {} is mine"
    other_plate:
      names: "third_party_reg | otherPlate"
      about: "registration of the other vehicle"
      pattern: "??## ??? | #???### | ???-####"
      asks: "Did you get the other car's plate? | Other vehicle's registration?"
      says: "the other car was {} | his plate read {} | {} is the one that hit me"
    date:
      names: "loss_date | incident_date"
      about: "day of the accident"
      kind: date
      asks: "When did it happen? | Date of the accident?"
      says: "it happened {} | the crash was {} | {} is the date"
    time:
      names: "loss_time | incidentTime"
      about: "time of the accident"
      kind: time
      asks: "At what time? | Roughly what time was it?"
      says: "around {} | it was {} on the dash clock | {} or so"
    damage:
      names: "damaged_area | impact_point"
      about: "Parts of the car that were damaged."
      values: {front: "bonnet | hood | grille", rear: "boot | trunk | back end", side: "doors | wing", glass: "windscreen | windshield"}
      implied: {rear: "he went into me from behind", side: "I got T-boned"}
      multiple: yes
      asks: "Where is the damage? | Which part was hit?"
      says: "damage to the {} | the {} took the hit | smashed {}"
    injuries:
      names: "anyone_hurt | bodily_injury"
      about: "whether anyone was injured"
      topic: "injuries"
      asks: "Was anyone hurt? | Any injuries?"
      yes: "my passenger has whiplash | I can't move my neck | an ambulance took him away | not everyone was ok"
      no: "everyone's fine | not a scratch on us | we all walked away | only metal got hurt"
    drivable:
      names: "is_drivable | roadworthy"
      about: "True if the car can still be driven."
      topic: "driving the car"
      asks: "Can the car still be driven? | Is it roadworthy?"
      yes: "I drove it home | still runs | no tow needed | nothing that stops it moving"
      no: "it had to be towed | won't start | it's going nowhere | stuck at the roadside"
home claim:
  openers: "I need to claim on my house insurance | home claim | something's happened at the property"
  several: "{cause} in the {room} on {date} | policy {policy_no}, about {estimate} of damage from {cause} | {room} is ruined, [habitable=yes: we can still live here] | {cause}, [photos=yes: got pictures], policy {policy_no}"
  chatter: "we only decorated in April | number 12 had the same trouble | the cat's still hiding"
  slots:
    policy_no:
      names: "policyNumber | contract_ref"
      about: "home policy number"
      pattern: "HP-####### | ??########"
      asks: "Policy number? | What's the number on your schedule?"
      says: "policy {} | {} is on my documents | insured under {}"
    cause:
      names: "peril | cause_of_loss"
      about: "what caused the damage | The insured peril."
      values: {water: "a leak | a burst pipe", fire: "a blaze | flames", storm: "high winds | a gale", burglary: "a break-in | thieves", accident: "a mishap | a DIY slip"}
      implied: {water: "it's been dripping through the ceiling", fire: "the chip pan went up", burglary: "someone forced the door and ransacked the place", storm: "the tiles blew off"}
      asks: "What caused it? | What kind of incident was it?"
      says: "caused by {} | we had {} | {} did it"
    room:
      names: "affected_area | location_in_home"
      about: "part of the home affected"
      examples: "kitchen | loft | master bedroom | basement | downstairs loo | conservatory | living room | garage | utility room"
      asks: "Which room is affected? | Where in the house?"
      says: "it's the {} | the {} got the worst of it | mainly in the {}"
    date:
      names: "date_of_loss | occurred"
      about: "when the damage occurred"
      kind: date
      asks: "When did this happen? | Date of loss?"
      says: "happened {} | {} was when | it started {}"
    estimate:
      names: "claim_value | estimatedLoss"
      about: "estimated cost of the damage"
      kind: money
      asks: "What do you estimate the cost at? | Rough value of the loss?"
      says: "builder reckons {} | {} to put right | I'm claiming {}"
    habitable:
      names: "can_stay | is_habitable"
      about: "whether the home can be lived in"
      topic: "staying in the home"
      asks: "Can you still live there? | Is the home safe to stay in?"
      yes: "we can stay put | no need for a hotel | it's liveable | we don't have to move out"
      no: "we need somewhere to stay | can't sleep here | we've moved to my mum's | it's uninhabitable"
    photos:
      names: "has_photos | evidence"
      about: "photos of the damage are available"
      topic: "photos"
      asks: "Have you taken photos? | Do you have pictures of the damage?"
      yes: "took loads of pictures | it's all on my camera roll | I didn't touch anything before photographing it | can send pics"
      no: "no photos | cleaned up before I thought of pictures | my camera's dead | haven't taken any"
    excess:
      about: "excess payable on the claim"
      requests: "what's my excess? | how much is the deductible"
travel cover:
  openers: "I need travel insurance | cover for a trip please | want to insure our holiday"
  several: "{adults} adults and {children} kids going to {destination} | {destination}, {start} to {end} | {plan} for {adults} adults, [medical_conditions=no: all healthy] | from {start}, [winter_sports=yes: with ski cover]"
  chatter: "we lost 2 suitcases last time | flights were a bargain | my aunt swears by you"
  slots:
    destination:
      names: "trip_country | where"
      about: "country visited"
      kind: country
      asks: "Where are you travelling? | Destination?"
      says: "going to {} | trip's to {} | {} is where we're headed"
    start:
      names: "cover_from | tripStart"
      about: "first day of cover"
      kind: date
      asks: "When should cover start? | When do you set off?"
      says: "we set off {} | cover from {} | {} is departure"
    end:
      names: "cover_to | tripEnd"
      about: "last day of cover"
      kind: date
      asks: "When should cover end? | When do you get home?"
      says: "through {} | we land back {} | {} is the last day"
    adults:
      names: "num_adults | adultCount"
      about: "travellers aged 18 or over"
      range: "1 6"
      asks: "How many adults? | Number of travellers over 18?"
      says: "{} adults | {} grown-ups | over 18s, there's {}"
    children:
      names: "num_children | minors"
      about: "travellers under 18"
      range: "1 5"
      asks: "How many children? | How many under 18?"
      says: "{} (kids/children) | plus {} little ones | under 18s: {}"
    plan:
      names: "policy_kind | tripType"
      about: "Type of travel policy."
      values: {single_trip: "one-trip cover | a one-off policy", annual: "multi-trip | year-round cover", backpacker: "long-stay | gap year cover"}
      implied: {annual: "we go away several times a year so cover the lot", single_trip: "it's only for this one holiday"}
      asks: "Single trip, annual or backpacker? | Which policy type?"
      says: "we want {} | {} please | go with {}"
    medical_conditions:
      names: "pre_existing | has_conditions"
      about: "whether any traveller has a pre-existing condition"
      topic: "medical conditions"
      asks: "Any pre-existing medical conditions? | Does anyone have a condition to declare?"
      yes: "I'm diabetic | my husband's heart isn't great | need to declare asthma | we're not all in perfect health"
      no: "all fit and well | nothing to declare health-wise | none of us is on medication | clean bill of health"
    winter_sports:
      names: "ski_cover | addon_winter"
      about: "Adds the winter sports extension."
      topic: "winter sports cover"
      asks: "Do you need winter sports cover? | Will you be skiing?"
      yes: "we'll be skiing | add snowboarding | can't go without piste cover | we're hitting the slopes"
      no: "no skiing | strictly beach | you won't catch me on a slope | leave off the snow sports"
life cover quote:
  openers: "looking into life insurance | quote for life cover | I want my family looked after if I die"
  several: "I'm {age}, [smoker=no: non-smoker], want {sum_assured} | {sum_assured} over {term} years for under {budget} a month | {policy_type} with {beneficiary} as beneficiary | {age} years old and [smoker=yes: I smoke]"
  chatter: "bit morbid isn't it | my grandad made it to 97 | been putting this off since Easter"
  slots:
    age:
      names: "applicant_age | ageNextBirthday"
      about: "age of the person insured"
      range: "19 75"
      unit: "years old"
      asks: "How old are you? | Your age?"
      says: "I'm {} (years old/) | just turned {} | {} last birthday"
    term:
      names: "term_years | policy_length"
      about: "length of the policy in years"
      range: "5 40"
      unit: "years"
      asks: "How many years of cover? | What term?"
      says: "for {} years | a {} year term | should run {} years"
    sum_assured:
      names: "payout | face_value"
      about: "amount paid on death"
      kind: money
      asks: "How much cover do you need? | What payout?"
      says: "it should pay out {} | {} of cover | leave them {}"
    budget:
      names: "max_premium | monthlyBudget"
      about: "most the customer will pay each month"
      kind: money
      asks: "What's your monthly budget? | How much can you pay a month?"
      says: "I can afford {} a month | premiums under {} | {} monthly at most"
      any: "cost isn't an issue | no set budget"
    policy_type:
      names: "product | cover_shape"
      about: "Kind of life policy."
      values: {level: "level term | flat cover", decreasing: "mortgage protection | reducing cover", whole_life: "whole of life | permanent cover"}
      implied: {decreasing: "it can shrink along with my mortgage", whole_life: "I want one that never expires"}
      asks: "Level, decreasing or whole life? | Which type of policy?"
      says: "I'd like {} | {} is what was recommended | price up {}"
    smoker:
      names: "tobacco_use | is_smoker"
      about: "whether the applicant uses tobacco"
      topic: "smoking"
      asks: "Do you smoke? | Have you used tobacco in the last year?"
      yes: "ten a day | haven't managed to quit | the odd cigar | I can't give up the cigarettes | smoker, sadly"
      no: "never smoked | quit a decade ago | smoke-free | don't touch tobacco"
    beneficiary:
      names: "nominee | payee_on_death"
      about: "person who receives the payout"
      kind: full_name
      asks: "Who is the beneficiary? | Who should the money go to?"
      says: "it all goes to {} | {} gets the money | name {} as beneficiary"
add a driver:
  openers: "I want to put someone on my car policy | add named driver | can somebody else drive my car"
  several: "this is {policyholder}, please add {new_driver} | add my {relationship} {new_driver} from {start_date} | {new_driver} has a {licence} licence, [convictions=no: no points] | my {relationship}, [main_driver=no: only driving occasionally]"
  chatter: "I'm sick of being the taxi | we're driving to Cornwall in August | the car's only done 30k"
  slots:
    policyholder:
      names: "insured_name | customer"
      about: "name of the existing policyholder"
      kind: full_name
      asks: "Whose name is the policy in? | Your name?"
      says: "policy's under {} | I'm {} | {} is the policyholder"
    new_driver:
      names: "additional_driver | driverName"
      about: "name of the person being added"
      kind: full_name
      asks: "Who are we adding? | The new driver's name?"
      says: "add {} | {} needs to go on it | the extra driver is {}"
    relationship:
      names: "relation | rel_to_insured"
      about: "how the new driver is related to the policyholder"
      values: {spouse: "wife | husband", child: "son | daughter", parent: "mum | father", friend: "mate | buddy", employee: "assistant | apprentice"}
      implied: {spouse: "we're married", employee: "he works for me"}
      asks: "How are they related to you? | Who are they to you?"
      says: "it's my {} | my {} will be driving | for my {}"
    licence:
      names: "license_type | licenceClass"
      about: "Type of licence the new driver holds."
      values: {full: "unrestricted | regular", provisional: "learner | learner's", international: "foreign | overseas"}
      implied: {provisional: "she's still on L plates", international: "he got it in another country"}
      asks: "What licence do they hold? | Full, provisional or international?"
      says: "they have a {} licence | {} license | licence is {}"
    start_date:
      names: "effective_date | from"
      about: "when the driver is covered from"
      kind: date
      asks: "From what date? | When should they be covered from?"
      says: "from {} | they start driving it {} | {} onwards"
    convictions:
      names: "has_points | motoring_offences"
      about: "whether the driver has motoring convictions"
      topic: "convictions | penalty points"
      asks: "Any points or convictions? | Have they had any driving offences?"
      yes: "three points for speeding | their licence isn't clean | was banned once | got a ticket for running a red"
      no: "clean licence | never been pulled over | zero points | spotless record"
    main_driver:
      names: "is_primary | mainUser"
      about: "True if the added person will drive the car most."
      topic: "being the main driver"
      asks: "Will they be the main driver? | Will they use it most?"
      yes: "they'll drive it more than me | I'll barely touch it from now on | basically it becomes their car | make them the primary"
      no: "only now and then | I'm still the main driver | they won't use it much | just as a backup"
medical reimbursement:
  openers: "I want to claim back a medical bill | submit health claim | how do I get reimbursed"
  several: "{treatment} at {provider} on {service_date} | bill was {billed} and I paid {paid} | member {member_id}, claim for {patient}, [preauthorised=yes: it was pre-approved] | {billed} for {treatment}"
  chatter: "waited 2 hours in that clinic | feeling much better now thanks | the nurse, Joy, was lovely"
  slots:
    member_id:
      names: "membership_no | subscriberId"
      about: "health plan member number"
      pattern: "M######## | ???-######"
      asks: "Member ID? | What's the number on your plan card?"
      says: "member number {} | {} is my ID | card says {}"
    treatment:
      names: "benefit_category | service_type"
      about: "category of care received"
      values: {dental: "a filling | dentistry", optical: "an eye test | new glasses", physio: "physiotherapy | physical therapy", prescription: "medication | meds", surgery: "an operation"}
      implied: {dental: "had a tooth out", optical: "the optician checked my sight", surgery: "they took the appendix out"}
      asks: "What was the treatment? | What type of care?"
      says: "it was for {} | claiming for {} | {} is what the bill covers"
    patient:
      names: "claim_for | patientRelation"
      about: "Which covered person was treated."
      values: {self: "me | myself", partner: "my wife | my husband", child: "my son | our daughter"}
      implied: {self: "I was the one treated", child: "our toddler was the one seen"}
      asks: "Who was treated? | Who is the claim for?"
      says: "the patient was {} | on behalf of {} | patient: {}"
    provider:
      names: "clinic | provider_name"
      about: "clinic that gave the treatment"
      examples: "St Luke's | Riverside Clinic | Dr Amin's practice | Mercy General | Oakfield Health Centre | CityMed | the Nuffield | Harbor Medical Group"
      asks: "Where was the treatment? | Name of the provider?"
      says: "went to {} | {} did it | the bill's from {}"
    service_date:
      names: "date_of_service | dos"
      about: "date of treatment"
      kind: date
      asks: "Date of treatment? | When was the visit?"
      says: "seen {} | the visit was {} | {} on the invoice"
    billed:
      names: "invoice_total | billedAmount"
      about: "total on the provider's bill"
      kind: money
      asks: "What was the total bill? | Invoice amount?"
      says: "the bill came to {} | {} in total | they invoiced {}"
    paid:
      names: "out_of_pocket | amountPaid"
      about: "what the member has paid so far"
      kind: money
      asks: "How much have you paid? | What did you pay yourself?"
      says: "I've paid {} so far | {} came out of my pocket | handed over {} at the desk"
    preauthorised:
      names: "prior_auth | preApproved"
      about: "whether the insurer approved it beforehand"
      topic: "pre-authorisation"
      asks: "Was it pre-authorised? | Did we approve it in advance?"
      yes: "you okayed it beforehand | I've an authorisation letter | didn't book until you approved | cleared it with you first"
      no: "no time to ask first | didn't know I needed approval | just went ahead | wasn't authorised"
cancel a policy:
  openers: "I want to cancel my policy | end my insurance | pls stop the cover"
  several: "cancel {policy_ref} from {end_date} | ending my {line} policy, {reason} | moving to {new_insurer} on {end_date}, [proof_letter=yes: need proof of no claims] | {line} policy {policy_ref}, [open_claim=no: no claims going on]"
  chatter: "8 years I've been with you | nothing personal | your hold music is dreadful"
  slots:
    policy_ref:
      names: "policy_id | polNum"
      about: "reference of the policy to cancel"
      pattern: "P?-###### | ##########"
      asks: "Which policy number? | Policy reference, please."
      says: "it's policy {} | ref {} | {} is the one to end"
    line:
      names: "product_line | insurance_type"
      about: "what the policy covers"
      values: {motor: "car | auto", home: "house | buildings and contents", pet: "dog | cat", health: "medical | private healthcare"}
      asks: "What kind of policy is it? | Which product?"
      says: "my {} insurance | the {} one | it's {} cover"
    reason:
      names: "churn_reason | why"
      about: "Reason given for cancelling."
      values: {price: "too expensive | the cost", not_needed: "no longer required | no use for it", service: "poor service | bad support", emigrating: "moving abroad | leaving the country"}
      implied: {price: "you've nearly doubled my premium", service: "nobody ever rings me back", emigrating: "we're starting a new life overseas"}
      asks: "Why are you cancelling? | May I ask the reason?"
      says: "reason is {} | {}, that's why | put down {}"
    end_date:
      names: "cancel_on | terminationDate"
      about: "last day of cover"
      kind: date
      asks: "When should it end? | Cancellation date?"
      says: "stop it {} | {} should be the last day | no cover needed after {}"
      offers: "The paid period ends {}. Cancel then? | Shall I end it {}?"
    new_insurer:
      names: "competitor | switching_to"
      about: "insurer the customer is moving to"
      kind: company
      asks: "Who are you moving to? | Which insurer will you use?"
      says: "switching to {} | {} are taking over | signed with {}"
    open_claim:
      names: "claim_in_progress | hasOpenClaim"
      about: "whether a claim is still open"
      topic: "an open claim"
      asks: "Do you have a claim in progress? | Is any claim still open?"
      yes: "one claim hasn't been settled | still waiting on a payout | there's a claim ongoing | you haven't closed my claim yet"
      no: "nothing outstanding | all claims are settled | no open claims | the last one was closed ages ago"
    proof_letter:
      names: "send_ncd_proof | letter_of_experience"
      about: "send a claims history letter"
      topic: "the claims history letter"
      asks: "Do you need proof of your claims history? | Shall I send a no-claims letter?"
      yes: "send my no-claims proof | don't forget the history letter | they'll want evidence of my record | I need that letter"
      no: "no letter needed | save the stamp | I've already got my proof | skip the paperwork"
    refund:
      about: "premium refunded"
      requests: "do I get anything back? | how much is the refund"
compare health plans:
  openers: "show me health plans | I'm comparing medical insurance | what plans have you got"
  several: "{tier} plans in {state} under {max_premium} a month | {network} with a deductible below {max_deductible} | {household} of us, [dental=yes: dental included] | {max_premium} monthly max and {max_deductible} deductible, [dental=no: no dental]"
  chatter: "there's like 60 options and they all look the same | my last job handled all this | enrollment sneaks up every November"
  slots:
    state:
      names: "region | rating_area"
      about: "where the customer lives"
      kind: region
      asks: "Which state or region? | Where do you live?"
      says: "I live in {} | plans for {} | {} resident"
    household:
      names: "people_covered | lives"
      about: "number of people on the plan"
      range: "2 8"
      unit: "people"
      asks: "How many people need cover? | Household size?"
      says: "{} of us | family of {} | cover {} people"
    tier:
      names: "metal_level | planTier"
      about: "Coverage tier filter."
      values: {bronze: "entry-level | basic", silver: "mid-range | middle", gold: "top-tier | premium"}
      implied: {bronze: "bare bones is fine, I'm never ill", gold: "give me the richest benefits you have"}
      asks: "Bronze, silver or gold? | Which tier?"
      says: "{} plans | only the {} ones | I'm thinking {}"
      any: "any tier | show all levels"
      offers: "Most people choose {}. Want to see those? | Shall I filter to {}?"
    network:
      names: "network_type | planModel"
      about: "type of provider network"
      values: {hmo: "HMO | managed care", ppo: "PPO | preferred provider", epo: "EPO | exclusive provider"}
      implied: {ppo: "I want to be able to go out of network"}
      asks: "HMO, PPO or EPO? | Any network type in mind?"
      says: "has to be {} | {} network | I'm used to {}"
      any: "network doesn't matter | whichever network"
    max_premium:
      names: "premium_cap | monthly_max"
      about: "highest monthly premium"
      kind: money
      asks: "Most you'd pay each month? | Premium limit?"
      says: "under {} a month | {} monthly is my ceiling | premium no higher than {}"
      any: "any premium | monthly cost isn't a concern"
    max_deductible:
      names: "deductible_cap | maxExcess"
      about: "highest acceptable deductible"
      kind: money
      asks: "Highest deductible you'd accept? | Deductible limit?"
      says: "deductible under {} | {} before cover kicks in, max | excess of {} or less"
      any: "any deductible | not fussed about the excess"
    dental:
      names: "include_dental | withDental"
      about: "Only return plans with dental benefits."
      topic: "dental cover"
      asks: "Do you need dental? | Should it include the dentist?"
      yes: "must include dental | no point without teeth covered | the kids will need braces | with dentist visits"
      no: "dental's not needed | I have separate dental | forget the teeth | medical only"
gadget cover:
  openers: "can I insure a gadget | device insurance | just bought something pricey and want it covered"
  several: "{device} worth {value}, bought {purchase_date} | cover my {device} from {start_date}, paying {billing} | [bought_new=yes: brand new] {device}, serial {serial} | {value} {device} [theft_cover=yes: including theft]"
  chatter: "I've cracked 3 screens in my life | butterfingers, me | the shop tried to sell me their own plan"
  slots:
    device:
      names: "item_type | gadget"
      about: "kind of device insured"
      values: {phone: "mobile | iPhone", laptop: "MacBook | notebook", tablet: "iPad", camera: "DSLR", watch: "smartwatch | Garmin"}
      asks: "What's the device? | What are we insuring?"
      says: "it's a {} | my {} needs cover | insure the {}"
    value:
      names: "insured_value | price_paid"
      about: "what the device is worth"
      kind: money
      asks: "What's it worth? | How much did it cost?"
      says: "cost me {} | worth {} | {} to replace"
    purchase_date:
      names: "bought_on | datePurchased"
      about: "when the device was bought"
      kind: date
      asks: "When did you buy it? | Purchase date?"
      says: "bought it {} | receipt says {} | {} is when I got it"
    start_date:
      names: "inception | coverStart"
      about: "when cover begins"
      kind: date
      asks: "When should cover begin? | Policy start date?"
      says: "start the policy {} | covered from {} | {} for the cover to begin"
    serial:
      names: "serial_no | sn"
      about: "serial number of the device"
      pattern: "?##??####? | SN########"
      asks: "Serial number? | What's the serial on the box?"
      says: "serial {} | {} is printed on the back | S/N {}"
    bought_new:
      names: "is_new | purchased_new"
      about: "whether it was bought new rather than used"
      topic: "buying it new"
      asks: "Did you buy it new? | Are you the first owner?"
      yes: "sealed in the box | not second-hand | nobody had it before me | brand new"
      no: "it's refurbished | got it used | bought off a friend | wasn't new"
    theft_cover:
      names: "include_theft | theftAddon"
      about: "Whether theft is covered as well as damage."
      topic: "theft cover"
      asks: "Add theft cover? | Do you want to be covered if it's stolen?"
      yes: "include theft | I'm worried about it being nicked | wouldn't be without theft protection | cover it for stealing too"
      no: "damage only | nobody's going to steal it | drop the theft bit | theft's on my home policy already"
    billing:
      names: "payment_frequency | pay_schedule"
      about: "how often the premium is paid"
      values: {monthly: "each month | month by month", quarterly: "every three months", annually: "yearly | once a year"}
      implied: {annually: "I'll pay the whole year up front", monthly: "spread it over twelve payments"}
      asks: "How often would you like to pay? | Monthly, quarterly or annually?"
      says: "I'll pay {} | bill me {} | {} is easier"
