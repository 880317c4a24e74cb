passport application:
  openers: "I need to sort out a passport | passport application | hello, I must apply for passport"
  several: "{application_type} for {full_name}, born {dob} | it expires {expiry} and I fly {travel_date} | {application_type}, {speed} service, [name_changed=no: same name] | number {passport_no}, [has_photo=yes: photo's ready]"
  chatter: "I look 12 in the old photo | my sister waited eleven weeks | is it still the blue one"
  slots:
    full_name:
      names: "applicant | holder_name"
      about: "name of the applicant"
      kind: full_name
      asks: "Applicant's full name? | Name for the passport?"
      says: "it's for {} | name is {} | {} is applying"
    dob:
      names: "date_of_birth | born"
      about: "applicant's date of birth"
      kind: birth_date
      asks: "Date of birth? | When was the applicant born?"
      says: "born {} | DOB {} | {} is the birth date"
    application_type:
      names: "service | appType"
      about: "Type of application."
      values: {first: "first passport | new issue", renewal: "renew | extension", replacement: "duplicate | reissue"}
      implied: {first: "I've never had one", replacement: "mine went through the wash", renewal: "the ten years are nearly up"}
      asks: "First passport, renewal or replacement? | What kind of application?"
      says: "it's a {} | {} please | applying for a {}"
    passport_no:
      names: "document_number | oldPassport"
      about: "number of the current passport"
      pattern: "######### | ?########"
      asks: "Current passport number? | Document number?"
      says: "passport number {} | {} is on the old one | number's {}"
    expiry:
      names: "expires_on | validUntil"
      about: "expiry date of the current passport"
      kind: date
      asks: "When does it expire? | Expiry date?"
      says: "expires {} | valid till {} | {} it runs out"
    travel_date:
      names: "departure | needBy"
      about: "date of planned travel"
      kind: date
      asks: "When do you travel? | Date of your trip?"
      says: "I fly {} | trip is {} | {} we leave"
    speed:
      names: "processing | serviceLevel"
      about: "processing speed"
      values: {standard: "routine | normal", fast_track: "expedited | quick", same_day: "one-day | emergency"}
      implied: {standard: "I'm not paying extra to rush it", same_day: "I have to walk out with it in my hand"}
      asks: "Standard, fast track or same day? | Which service?"
      says: "{} service | do it {} | I'll pay for {}"
    name_changed:
      names: "new_name | hasNameChange"
      about: "whether the name has changed"
      topic: "a name change"
      asks: "Has your name changed? | Is it in a different name now?"
      yes: "I took my husband's name | not the same surname any more | changed it by deed poll | old one has my maiden name"
      no: "same name as ever | name's unchanged | kept my name | no change of name"
    has_photo:
      names: "photo_ready | digitalPhoto"
      about: "A compliant photo is available."
      topic: "the photo"
      asks: "Do you have a photo? | Is your photo ready?"
      yes: "got the photo done | been to the booth | I've a photo code | picture's no problem, it's ready"
      no: "still need a picture | no photo yet | the last one got rejected and I've no other | haven't been to the booth"
    fee:
      about: "application fee"
      requests: "how much is it? | what's the fee"
visa enquiry:
  openers: "do I need a visa | visa application help | I want to ask about entry permit"
  several: "citizen of {citizenship} living in {residence} | {purpose} for {stay} from {arrival} | {entries} visa for {purpose}, [refused_before=no: never refused] | passport from {citizenship}, [sponsor=yes: I have an invitation letter]"
  chatter: "your website has 40 pages on this | my cousin got his in a week | sorry for my english"
  slots:
    citizenship:
      names: "nationality | passportCountry"
      about: "country that issued the passport"
      kind: country
      asks: "Which country's passport do you hold? | Citizenship?"
      says: "my passport is from {} | citizen of {} | {} issued my passport"
    residence:
      names: "country_of_residence | applyingFrom"
      about: "country where the applicant lives"
      kind: country
      asks: "Where do you live? | Applying from which country?"
      says: "I live in {} | applying from {} | {} is home these days"
    purpose:
      names: "visa_class | reason"
      about: "Purpose of the stay."
      values: {tourism: "a holiday | sightseeing", work: "employment | a job", study: "university | a degree", family: "visiting relatives", transit: "a layover | a stopover"}
      implied: {work: "a company there has hired me", transit: "I'm only changing planes", family: "I want to see my daughter", study: "I got a place on a master's"}
      asks: "Purpose of your trip? | Why are you coming?"
      says: "for {} | coming for {} | {} is the purpose"
    stay:
      names: "length_of_stay | duration"
      about: "how long the stay is"
      kind: duration
      asks: "How long will you stay? | Length of stay?"
      says: "staying {} | for {} | {} only"
    arrival:
      names: "entry_date | arriving"
      about: "planned arrival date"
      kind: date
      asks: "When do you arrive? | Entry date?"
      says: "arriving {} | I land {} | {} is the plan"
    entries:
      names: "entry_type | numEntries"
      about: "entries allowed"
      values: {single: "one-entry | one-time", double: "two-entry", multiple: "multi-entry | unlimited entry"}
      implied: {multiple: "I'll be in and out a lot", single: "once I leave I won't be back"}
      asks: "Single, double or multiple entry? | How many entries?"
      says: "a {} visa | {} please | I need {}"
    refused_before:
      names: "prior_refusal | everDenied"
      about: "whether a visa was ever refused"
      topic: "past refusals"
      asks: "Have you ever been refused a visa? | Any past refusals?"
      yes: "was turned down once | my last application didn't succeed | they denied me before | one rejection"
      no: "never refused | always been approved | first time applying anywhere | no rejections"
    sponsor:
      names: "has_sponsor | invited"
      about: "The applicant has a sponsor."
      topic: "a sponsor"
      asks: "Do you have a sponsor? | Is someone inviting you?"
      yes: "I have an invitation letter | someone there is vouching for me | I'm sponsored | my host will sign for me"
      no: "nobody's sponsoring me | on my own | no invitation | don't know anyone to vouch"
parking permit:
  openers: "I need a parking permit | apply for street parking | keep getting tickets, need a permit"
  several: "{permit_type} permit for {plate} at {address} | {months} months from {start} | {plate}, it's {fuel}, [disabled=no: no blue badge] | zone {zone}, {permit_type}, [first_vehicle=no: our second car]"
  chatter: "the warden's round 4 times a day | it used to be free | can never get a space anyway"
  slots:
    permit_type:
      names: "category | permitClass"
      about: "Class of permit."
      values: {resident: "residential | householder", visitor: "guest", business: "trader | commercial", carer: "care worker | caregiver"}
      implied: {resident: "I live on the street", visitor: "it's for when my parents come to stay", carer: "I look after an elderly lady there"}
      asks: "Which type of permit? | Resident, visitor, business or carer?"
      says: "a {} permit | the {} kind | {} one please"
    plate:
      names: "vrm | license_plate"
      about: "vehicle registration"
      pattern: "??## ??? | ???-####"
      asks: "Registration? | License plate?"
      says: "reg {} | for {} | {} is the plate"
    address:
      names: "home_address | property"
      about: "address the permit is tied to"
      kind: street_address
      asks: "Address? | Which property?"
      says: "at {} | {} is the address | outside {}"
    zone:
      names: "cpz | parkingZone"
      about: "parking zone code"
      pattern: "?# | ?? | ?##"
      asks: "Which zone? | What zone's on the sign?"
      says: "zone {} | sign says {} | we're in {} zone"
    fuel:
      names: "fuel_type | emissionsClass"
      about: "what the vehicle runs on"
      values: {petrol: "gasoline | unleaded", diesel: "TDI", electric: "EV | battery", hybrid: "PHEV | part-electric"}
      implied: {electric: "it hasn't even got an exhaust"}
      asks: "Fuel type? | What does it run on?"
      says: "it's {} | {} car | runs on {}"
    months:
      names: "validity | period"
      about: "length in months"
      range: "1 24"
      unit: "months"
      asks: "For how many months? | How long?"
      says: "{} months | a {} month one | valid {} months"
    start:
      names: "valid_from | startDate"
      about: "first day of the permit"
      kind: date
      asks: "Starting when? | From what date?"
      says: "from {} | start it {} | {} onwards"
    disabled:
      names: "blue_badge | hasPlacard"
      about: "whether the driver holds a disability badge"
      topic: "a disability badge"
      asks: "Do you hold a disability badge? | Blue badge holder?"
      yes: "I have a blue badge | got a disabled placard | can't walk far so I've the badge | badge holder"
      no: "no badge | I'm not disabled | badge expired | didn't qualify for one"
    first_vehicle:
      names: "is_first_permit | firstCar"
      about: "True if the household has no other permit."
      topic: "it being the first vehicle"
      asks: "Is this the first vehicle at the address? | Is it your household's only permit?"
      yes: "it's our only car | no other permits here | first one | nobody else here drives"
      no: "it's our second car | my wife already has a permit | an additional vehicle | not the only one"
bulky waste pickup:
  openers: "I need some big stuff taken away | bulky waste collection | can the council collect junk"
  several: "{items} from {address} | {count} things, {date}, they'll be in the {left_at} | {items} {date}, [needs_help=yes: I can't carry it out] | {items}, [reusable=no: beyond saving]"
  chatter: "the tip's 9 miles away | someone dumped a trolley in the lane too | clearing Dad's house"
  slots:
    items:
      names: "waste_items | objects"
      about: "Items to collect."
      values: {mattress: "old bed | futon", sofa: "couch | settee", fridge: "freezer | refrigerator", carpet: "rug", television: "TV | telly"}
      multiple: yes
      asks: "What needs collecting? | Which items?"
      says: "take the {} | getting rid of a {} | {} to go"
    count:
      names: "item_count | pieces"
      about: "number of items"
      range: "2 9"
      unit: "items"
      asks: "How many items? | Number of pieces?"
      says: "{} items | {} bits in all | there's {} things"
    address:
      names: "collection_address | from"
      about: "where to collect"
      kind: street_address
      asks: "Address? | Where from?"
      says: "from {} | I'm at {} | {} is the house"
    date:
      names: "collection_date | day"
      about: "day of collection"
      kind: date
      asks: "Which day? | When?"
      says: "collect {} | {} is good | gone by {}"
      any: "whenever you're passing | any day"
      offers: "The truck's in your area {}. OK? | Next slot is {}. Take it?"
    left_at:
      names: "collection_point | placement"
      about: "where the items will be"
      values: {kerb: "curb | roadside", front_garden: "front yard | drive", alley: "back lane | rear passage", bin_store: "refuse room | dumpster area"}
      implied: {kerb: "I'll put it on the edge of the pavement"}
      asks: "Where will you leave it? | Collection point?"
      says: "it'll be at the {} | look in the {} | {} collection"
    needs_help:
      names: "assisted | carryOut"
      about: "whether the crew must carry items out"
      topic: "help carrying"
      asks: "Do you need help moving it? | Assisted collection?"
      yes: "I can't lift it | the crew will have to carry it | bad hip, need a hand | nobody here to shift it"
      no: "I'll drag it out | my son will move it | can manage | no help needed"
    reusable:
      names: "fit_for_reuse | donate"
      about: "Items are good enough to donate."
      topic: "reuse"
      asks: "Could it be reused? | Is it in usable condition?"
      yes: "nothing wrong with it | someone could use it | too good for landfill | still decent"
      no: "it's wrecked | only fit for the dump | nobody would want it | falling to bits"
street problem:
  openers: "I want to report something in my street | 311 report | who fixes things on the roads"
  several: "{problem} outside {address} | {problem} on {road} near the junction with {cross_street} | been there {how_long}, [dangerous=yes: someone will get hurt] | {problem}, update me at {email}"
  chatter: "what do I pay taxes for | Councillor Hughes promised action | lived here 31 years"
  slots:
    problem:
      names: "issue_category | serviceCode"
      about: "Category of the report."
      values: {pothole: "hole in the road | crater", streetlight: "broken lamp | dead light", graffiti: "tagging | spray paint", dumping: "fly-tipping | dumped rubbish", drain: "blocked gully | clogged storm drain"}
      implied: {streetlight: "it's pitch black at night now", pothole: "the tarmac's caved in", drain: "a lake forms whenever it rains", dumping: "someone's left a pile of bin bags and tyres"}
      asks: "What's the problem? | What are you reporting?"
      says: "there's a {} | reporting {} | {} again"
    road:
      names: "street_name | on_street"
      about: "street the problem is on"
      examples: "High Street | Elm Avenue | Station Road | 5th Ave | Church Lane | Maple Drive | Broadway | Victoria Terrace"
      asks: "Which street is it on? | Name of the road?"
      says: "it's on {} | along {} | {} is the street"
    cross_street:
      names: "nearest_junction | intersection"
      about: "nearest crossing street"
      examples: "High Street | Oak Road | Station Road | 12th Street | Mill Lane | Maple Drive | Park Row | King's Way"
      asks: "Nearest junction? | What's the cross street?"
      says: "at the corner of {} | where it meets {} | just before the {} turning"
    address:
      names: "nearest_property | outside"
      about: "closest address"
      kind: street_address
      asks: "Closest address? | Which property is it near?"
      says: "outside {} | in front of {} | {} is nearest"
    how_long:
      names: "age | presentFor"
      about: "how long it has been there"
      kind: duration
      asks: "How long has it been there? | For how long?"
      says: "been there {} | for {} now | {} and counting"
    email:
      names: "reporter_email | updates"
      about: "email for updates"
      kind: email
      asks: "Email for updates? | Where can we write to you?"
      says: "update me at {} | {} for replies | my email's {}"
    dangerous:
      names: "is_hazard | urgent"
      about: "whether it is an immediate danger"
      topic: "danger"
      asks: "Is it dangerous? | Is anyone at risk?"
      yes: "a cyclist came off there | it isn't safe | kids could get hurt | real hazard"
      no: "just an eyesore | not dangerous | more of a nuisance | no one's at risk"
voter registration:
  openers: "I want to register to vote | electoral roll | how do I get on the voters list"
  several: "{full_name}, born {dob}, at {new_address} | moved from {old_address} to {new_address} | I'll vote {vote_method}, [citizen=yes: I'm a citizen] | ballot in {language}, [open_register=no: keep me off the public list]"
  chatter: "haven't voted since 2015 | they're all the same anyway | a canvasser came on Saturday"
  slots:
    full_name:
      names: "elector | voterName"
      about: "name of the voter"
      kind: full_name
      asks: "Full name? | What's your name?"
      says: "I'm {} | register {} | {} is my legal name"
    dob:
      names: "birth_date | dateOfBirth"
      about: "date of birth"
      kind: birth_date
      asks: "Date of birth? | When were you born?"
      says: "born {} | {} is my DOB | birthday {}"
    new_address:
      names: "current_address | residence"
      about: "where the voter lives now"
      kind: street_address
      asks: "Where do you live now? | Current address?"
      says: "I live at {} | now at {} | {} is my new home"
    old_address:
      names: "previous_address | formerResidence"
      about: "where the voter was last registered"
      kind: street_address
      asks: "Previous address? | Where were you registered before?"
      says: "used to be at {} | moved from {} | {} was my old place"
    vote_method:
      names: "ballot_type | howVoting"
      about: "How the elector will vote."
      values: {in_person: "at the polling station | at the polls", postal: "by mail | absentee", proxy: "through a proxy | via a stand-in"}
      implied: {postal: "send the ballot to my house", proxy: "my brother will cast it for me", in_person: "I like going to the booth"}
      asks: "How will you vote? | In person, postal or proxy?"
      says: "I'll vote {} | {} please | voting {}"
    language:
      names: "ballot_language | lang"
      about: "language for election material"
      kind: language
      asks: "Which language? | Language for your materials?"
      says: "materials in {} | I read {} best | {} please"
    citizen:
      names: "is_citizen | citizenship"
      about: "whether the person is a citizen"
      topic: "citizenship"
      asks: "Are you a citizen? | Do you hold citizenship?"
      yes: "I'm a citizen | naturalised last year | not a foreign national anymore | citizen by birth"
      no: "only a permanent resident | here on a visa | not naturalised yet | foreign national"
    open_register:
      names: "public_listing | listPublicly"
      about: "Include the voter in the public register."
      topic: "the open register"
      asks: "Appear on the open register? | May your details be public?"
      yes: "don't mind being listed | public is fine | no need to hide me | include me"
      no: "opt me out | keep my details private | don't sell my address | off the public list"
certificate copy:
  openers: "I need a copy of a certificate | order vital record | how to get official record copy"
  several: "{record_type} certificate for {subject}, {event_year}, {place} | I'm {requester}, need {copies} copies | {record_type} record from {place}, [apostille=yes: legalised for abroad] | {subject} is my {relationship}"
  chatter: "doing the family tree | original's in a loft somewhere | the bank wants 3 forms of ID"
  slots:
    record_type:
      names: "certificate | eventType"
      about: "Kind of record."
      values: {birth: "live birth", death: "decease", marriage: "wedding", divorce: "dissolution | decree absolute"}
      implied: {death: "I need proof that he passed away", marriage: "proof that we're husband and wife", birth: "the one that shows where she was born"}
      asks: "Which certificate? | What type of record?"
      says: "a {} certificate | the {} record | {} cert"
    subject:
      names: "name_on_record | registrant"
      about: "person named on the record"
      kind: full_name
      asks: "Whose record is it? | Name on the certificate?"
      says: "the record of {} | it's in the name of {} | {} is who it's about"
    requester:
      names: "applicant | orderedBy"
      about: "person ordering"
      kind: full_name
      asks: "Your name? | Who's ordering?"
      says: "I'm {} | requested by {} | {} is placing the order"
    relationship:
      names: "relation | standing"
      about: "who the person on the record is to the requester"
      values: {parent: "mother | dad", child: "son | daughter", spouse: "wife | husband", grandparent: "grandma | grandfather"}
      asks: "Who are they to you? | Relationship?"
      says: "it's my {} | for my {} | that's my {}"
    event_year:
      names: "year | registeredIn"
      about: "year of the event"
      kind: year
      asks: "Which year? | When was it registered?"
      says: "in {} | registered {} | {} I believe"
    place:
      names: "district | eventCity"
      about: "town where it was registered"
      kind: city
      asks: "Where was it registered? | Which town?"
      says: "in {} | {} registry | took place in {}"
    copies:
      names: "quantity | numCopies"
      about: "number of copies"
      range: "1 8"
      unit: "copies"
      asks: "How many copies? | Quantity?"
      says: "{} copies | send {} | I'll need {} of them"
    apostille:
      names: "legalised | forUseAbroad"
      about: "whether an apostille is required"
      topic: "an apostille"
      asks: "Do you need an apostille? | Is it for use abroad?"
      yes: "needs legalising | the embassy won't take it without the stamp | it's for a foreign authority | add the apostille"
      no: "domestic use only | no apostille | it's not leaving the country | plain copy's enough"
tax return help:
  openers: "I need to do my taxes | help with tax return | filing question, want to get started"
  several: "{tax_year}, filing {status}, {dependants} dependants | earned {income} and {withheld} was withheld | income from {sources}, [itemise=no: standard deduction] | {tax_year} return, [extension=yes: need more time]"
  chatter: "I've a shoebox of 200 receipts | my accountant retired | dread this every April"
  slots:
    tax_year:
      names: "year | filingYear"
      about: "year the return covers"
      kind: year
      asks: "Which tax year? | For what year?"
      says: "for {} | my {} return | {} taxes"
    status:
      names: "filing_status | fs"
      about: "Filing status."
      values: {single: "unmarried | solo", joint: "jointly | married together", separate: "separately | married but apart", head_of_household: "head of household | HOH"}
      implied: {joint: "my wife and I do one return between us", separate: "my husband does his own return"}
      asks: "Filing status? | How are you filing?"
      says: "filing {} | status is {} | {} this year"
    income:
      names: "gross_income | earnings"
      about: "total income"
      kind: money
      asks: "Total income? | How much did you earn?"
      says: "I made {} | {} gross | income was {}"
    withheld:
      names: "tax_paid | withholding"
      about: "tax already paid"
      kind: money
      asks: "How much tax was withheld? | Tax paid so far?"
      says: "{} was withheld | already paid {} in tax | they took {} at source"
    sources:
      names: "income_types | schedules"
      about: "kinds of income"
      values: {wages: "salary | my job", self_employment: "freelancing | gig work", rental: "letting a flat | rent", investments: "dividends | shares"}
      implied: {rental: "I have tenants", self_employment: "I drive Uber on the side"}
      multiple: yes
      asks: "What kinds of income? | Where did the income come from?"
      says: "income from {} | it's {} | money came from {}"
    dependants:
      names: "dependents | numDependents"
      about: "number of dependants"
      range: "0 6"
      asks: "How many dependants? | Number of dependents?"
      says: "{} dependents | claiming {} kids | I support {} people"
    itemise:
      names: "itemize | itemizedDeductions"
      about: "whether deductions are itemised"
      topic: "itemising"
      asks: "Will you itemise? | Do you want to list deductions?"
      yes: "I'll itemize | not taking the standard one | list every deduction | lots of write-offs to enter"
      no: "standard deduction | not worth itemising | just the flat allowance | nothing to list"
    extension:
      names: "needs_extension | fileLate"
      about: "Request more time to file."
      topic: "an extension"
      asks: "Do you need an extension? | Want more time to file?"
      yes: "I won't make the deadline | need more time | push the date back | can't finish in time"
      no: "I'll file on time | no extension | deadline's fine | ready to submit now"
    deadline:
      about: "filing deadline"
      requests: "when's it due? | what's the deadline"
contest a fine:
  openers: "I want to appeal a ticket | challenge a penalty | got a fine and it's not fair"
  several: "ticket {notice_no} for {offence} on {offence_date} | {amount} for {offence}, but {grounds} | happened {offence_date}, letter came {received_date} | {notice_no}, [paid=no: haven't paid], [hearing=yes: I want my day in court]"
  chatter: "25 years without a ticket | it's just a money grab | the warden was smirking"
  slots:
    notice_no:
      names: "pcn | citationNumber"
      about: "number on the notice"
      pattern: "??######## | ###-######"
      asks: "Notice number? | What's the citation number?"
      says: "ticket {} | PCN {} | {} is the reference"
    offence:
      names: "violation | contravention"
      about: "What the fine is for."
      values: {parking: "overstaying | being parked wrong", speeding: "going too fast", bus_lane: "driving in a bus lane", littering: "dropping rubbish"}
      implied: {speeding: "they say I was over the limit", parking: "they say the meter had run out"}
      asks: "What was the fine for? | Which offence?"
      says: "it's for {} | done for {} | {}, allegedly"
    grounds:
      names: "appeal_reason | defence"
      about: "reason for the appeal"
      values: {signage: "unclear signs | hidden signs", wrong_person: "mistaken identity | not me", emergency: "a medical emergency | a crisis", breakdown: "mechanical failure"}
      implied: {signage: "a hedge was covering the notice", wrong_person: "I was in another country that day", emergency: "my wife was in labour", breakdown: "the engine had died"}
      asks: "On what grounds? | Why is it wrong?"
      says: "my grounds are {} | it was {} | {} is my defence"
    offence_date:
      names: "violation_date | occurred"
      about: "day of the alleged offence"
      kind: date
      asks: "When did it happen? | Date of the offence?"
      says: "it happened {} | offence dated {} | {} is when they say I did it"
    received_date:
      names: "notice_received | servedOn"
      about: "day the notice arrived"
      kind: date
      asks: "When did you get the notice? | Date received?"
      says: "letter came {} | only got it {} | {} it hit the doormat"
    amount:
      names: "penalty | fine"
      about: "amount of the fine"
      kind: money
      asks: "How much is the fine? | Penalty amount?"
      says: "they want {} | a {} fine | {}, daylight robbery"
    paid:
      names: "already_paid | settled"
      about: "whether the fine has been paid"
      topic: "paying the fine"
      asks: "Have you paid it? | Is it already settled?"
      yes: "paid under protest | didn't want it doubling so I paid | money's gone already | settled it"
      no: "not paid a penny | I refuse to pay | still outstanding | holding off on paying"
    hearing:
      names: "oral_hearing | wantsHearing"
      about: "The appellant wants a hearing."
      topic: "a hearing"
      asks: "Do you want a hearing? | Would you like to appear in person?"
      yes: "I want to say it to their face | give me a hearing | don't decide it without me there | I'll attend"
      no: "decide it on the papers | in writing is fine | can't take time off to attend | no hearing"
building permit:
  openers: "I need a building permit | planning permission enquiry | want to do some work on my house, need approval"
  several: "{work} at {address}, about {area} square metres | {work} costing {cost}, starting {start} | {start} to {finish}, [diy=no: contractor's doing it] | {use} property, [historic=no: not listed], {work}"
  chatter: "number 8 built one twice the size | been saving 5 years | the architect's called Fiona"
  slots:
    work:
      names: "project_type | scope"
      about: "Type of work."
      values: {extension: "addition | annex", loft: "attic conversion | dormer", deck: "raised patio | veranda", demolition: "teardown", pool: "swimming pool"}
      implied: {demolition: "we're knocking the whole thing down", loft: "we want a bedroom in the roof"}
      asks: "What work is planned? | Type of project?"
      says: "it's a {} | planning a {} | {} job"
    use:
      names: "occupancy | propertyUse"
      about: "how the property is used"
      values: {residential: "domestic | private home", commercial: "business | retail", agricultural: "farm | farming"}
      implied: {commercial: "it's my shop", residential: "it's where we live"}
      asks: "Residential, commercial or agricultural? | How is the property used?"
      says: "it's {} | {} property | zoned {}"
    address:
      names: "site_address | parcel"
      about: "address of the site"
      kind: street_address
      asks: "Site address? | Where's the work?"
      says: "at {} | site is {} | {} is the property"
    area:
      names: "floor_area | sqm"
      about: "area in square metres"
      range: "6 200"
      unit: "sqm | square metres"
      asks: "How many square metres? | Area?"
      says: "{} sqm | about {} square meters | footprint of {}"
    cost:
      names: "valuation | projectCost"
      about: "estimated cost"
      kind: money
      asks: "Estimated cost? | Value of the work?"
      says: "costing {} | quoted {} | {} budget"
    start:
      names: "commencement | startDate"
      about: "day work starts"
      kind: date
      asks: "When will work start? | Start date?"
      says: "starting {} | break ground {} | {} we begin"
    finish:
      names: "completion | endDate"
      about: "day work ends"
      kind: date
      asks: "When will it finish? | Completion date?"
      says: "done by {} | finishing {} | {} for completion"
    diy:
      names: "owner_builder | selfBuild"
      about: "whether the owner does the work"
      topic: "doing it yourself"
      asks: "Are you doing the work yourself? | Is it a self-build?"
      yes: "no contractor | doing it myself | me and my own two hands | not hiring anyone"
      no: "got a builder | a firm's doing it | I wouldn't trust myself | contractor's booked"
    historic:
      names: "listed_building | heritage"
      about: "The building is protected."
      topic: "listed status"
      asks: "Is the building listed? | Is it a protected property?"
      yes: "grade two listed | on the historic register | can't change a window without heritage consent | it's protected"
      no: "not listed | ordinary new build | nothing historic about it | no protections"
