gp appointment:
  openers: "I need to see a doctor | can I get an appointment please | hello, I want book with GP"
  several: "{consultation} appointment {date} please, it's about {complaint} | I'm {patient} and I've had {complaint} for {symptom_duration} | [registered=no: I'm not on your books yet] but could someone see me {date} | {patient} here, [registered=yes: already a patient], [interpreter=yes: will need someone to translate] | been dealing with {complaint} for {symptom_duration} now, [consultation=phone: can a doctor just ring me]"
  chatter: "I was number 14 in the phone queue earlier | has Dr Mistry retired? | your car park was full on Tuesday"
  slots:
    patient:
      names: "patient_name | fullName"
      about: "full name of the patient | Who the appointment is for."
      kind: full_name
      asks: "Who is the appointment for? | Patient's full name, please."
      says: "it's for {} | {} is the patient | put it under {}"
    complaint:
      names: "reason_for_visit | presenting_problem"
      about: "what the patient wants to be seen about | Free-text reason shown to the clinician."
      examples: "a sore throat | back pain | dizzy spells | a rash on my arm | migraines | a lump behind my knee | heartburn | trouble sleeping | ringing in my ears"
      asks: "What would you like to see the doctor about? | Briefly, what's wrong?"
      says: "it's about {} | I've been suffering with {} | {} is what's bothering me"
    symptom_duration:
      names: "how_long | onset"
      about: "how long the symptoms have lasted"
      kind: duration
      asks: "How long has this been going on? | For how long have you had it?"
      says: "it's been going on for {} | started {} ago | {} now and no better"
    consultation:
      names: "appt_mode | visitType"
      about: "how the consultation takes place | Format of the appointment."
      values: {in_person: "face to face | in-person | in-surgery", phone: "telephone | phone call", video: "webcam | video call"}
      implied: {in_person: "I want to come in and be examined", phone: "the doctor can just ring me", video: "I could show them on camera"}
      asks: "In person, by phone or by video? | What sort of appointment do you prefer?"
      says: "a {} appointment please | {} suits me best | can we do it as a {} consultation"
      any: "whichever way is quickest | don't mind how I'm seen"
    date:
      names: "appointment_date | day"
      about: "day of the appointment"
      kind: date
      asks: "Which day would suit? | When can you attend?"
      says: "anything free {}? | {} is my day off | I could do {}"
      offers: "The next opening is {}. Shall I book it? | Would {} do?"
    registered:
      names: "existing_patient | is_registered"
      about: "whether the person is already registered at the practice | True for existing patients."
      topic: "registration"
      asks: "Are you registered with us? | Have you been a patient here before?"
      yes: "I'm already registered | been with this surgery for years | you should have my records | I'm not a new patient"
      no: "I'm a new patient | never been to your practice | haven't signed up with you yet | my doctor is still the one at my old place"
    interpreter:
      names: "needs_interpreter | translator"
      about: "patient needs an interpreter"
      topic: "an interpreter | translation"
      asks: "Do you need an interpreter? | Shall we arrange a translator?"
      yes: "I need interpreter please | my English not so good, somebody must translate | I won't manage without a translator | please book someone to interpret"
      no: "no interpreter needed | my English is fine | I can follow without a translator | skip the interpreter"
    opening_hours:
      about: "when the surgery is open"
      requests: "what time do you open | are you open late? | what are the surgery hours"
repeat prescription:
  openers: "I need a refill | repeat prescription please | can I reorder my meds"
  several: "{supply} days of {medication} please | {medication}, the {strength} mg ones, [handover=delivery: sent to my house] | born {dob}, I need more {medication} and [run_out=yes: I have none left] | refill {medication} {strength}mg, [generic_ok=no: brand name only]"
  chatter: "the queue was 25 minutes last time | Priya on the counter is always lovely | my husband gets his from Boots"
  slots:
    medication:
      names: "drug_name | med"
      about: "name of the medicine to refill"
      examples: "metformin | sertraline | atorvastatin | levothyroxine | ramipril | omeprazole | Lipitor | naproxen | losartan potassium"
      asks: "Which medication? | What do you need refilled?"
      says: "I need more {} | it's my {} | {} is the one I'm reordering"
    strength:
      names: "dose_mg | dosage"
      about: "tablet strength in milligrams"
      range: "5 500"
      unit: "mg | milligrams"
      asks: "What strength? | How many milligrams are the tablets?"
      says: "the {} mg ones | box says {} milligrams | {}mg tablets"
    supply:
      names: "days_supply | supplyDays"
      about: "Number of days the refill should cover."
      range: "7 90"
      unit: "days"
      asks: "How many days' supply? | How long should it last, in days?"
      says: "enough for {} days | a {} day supply | {} days' worth"
    dob:
      names: "date_of_birth | birthdate"
      about: "patient's date of birth"
      kind: birth_date
      asks: "Date of birth, please. | When were you born?"
      says: "born {} | DOB {} | {} is my birthday"
    handover:
      names: "fulfilment | collection_method"
      about: "how the patient receives the medicine"
      values: {counter: "in-store pickup | collection", delivery: "courier | home delivery", locker: "the 24-hour locker | the pickup machine"}
      implied: {counter: "I'll pop in and get it from the pharmacist", delivery: "I'm housebound so it has to come to me"}
      asks: "Counter, locker or delivery? | How would you like to get it?"
      says: "{} please | I'll go with {} | is {} possible"
    run_out:
      names: "out_of_medication | none_left"
      about: "the patient has no doses left"
      asks: "Have you run out completely? | Are you out of tablets?"
      yes: "I haven't got any left | took the last one this morning | the packet's empty | completely out"
      no: "I've still got a few | not run out yet | there's a strip left | I have enough to tide me over"
    generic_ok:
      names: "allow_substitution | acceptGeneric"
      about: "Whether a generic equivalent may be dispensed."
      topic: "generics | substitution"
      asks: "Is a generic version okay? | May we substitute an equivalent?"
      yes: "generic is fine | doesn't have to be the brand | no objection to a substitute | the cheaper equivalent will do"
      no: "brand name only | don't swap it for anything | the generics upset my stomach | it must be the exact same make"
    copay:
      about: "what the patient pays"
      requests: "what's my copay | how much is the charge? | will I have to pay anything"
move dental appointment:
  openers: "I need to move my dentist appointment | can I reschedule | something's come up and I can't make my slot"
  several: "move my {treatment} from {old_date} to {new_date} | can I come {new_date} instead of {old_date} | {new_date} at {new_time} would be better, name's {surname} | it's {surname}, booked {old_date} for a {treatment}, [in_pain=no: nothing hurts]"
  chatter: "sorry, second time I've done this | my son had 2 teeth out with you in June | do you still have the fish tank"
  slots:
    surname:
      names: "last_name | family_name"
      about: "surname on the booking"
      kind: last_name
      asks: "What surname is it under? | Your last name?"
      says: "it's under {} | surname {} | {} is the family name"
    old_date:
      names: "current_date | originalDate"
      about: "date the appointment is booked for now | The existing appointment's date."
      kind: date
      asks: "When is your current appointment? | Which date are you moving from?"
      says: "I'm currently down for {} | I can't make {} any more | {} is what's on my card"
    new_date:
      names: "requested_date | rescheduleTo"
      about: "date the patient wants instead"
      kind: date
      asks: "When would you like to come instead? | What's the new date?"
      says: "push it to {} | {} would work better | could I come {} instead"
      offers: "I could move you to {}. Okay? | There's a gap {}, any good?"
    new_time:
      names: "time | slot_time"
      about: "preferred time for the new appointment"
      kind: time
      asks: "What time? | Which time of day works?"
      says: "at {} ideally | I can get there for {} | {} if it's free"
      any: "any time of day | I'm free all day"
    treatment:
      names: "procedure | appt_type"
      about: "what the appointment is for"
      values: {checkup: "check-up | routine exam", cleaning: "scale and polish | hygienist visit", filling: "cavity repair", extraction: "tooth removal", root_canal: "root canal"}
      implied: {extraction: "I'm having a tooth pulled", cleaning: "they were going to scrape the tartar off"}
      asks: "What treatment was it for? | What are you having done?"
      says: "it's for a {} | the {} I booked | I'm due a {}"
    in_pain:
      names: "has_pain | toothache"
      about: "whether the patient is in pain at the moment"
      asks: "Are you in any pain? | Does it hurt at the moment?"
      yes: "it's throbbing | I can't chew on that side | it hasn't stopped aching | living on painkillers"
      no: "nothing hurts | no pain at all | my mouth feels fine | the ache has gone"
    waitlist:
      names: "cancellation_list | notify_if_earlier"
      about: "Add the patient to the short-notice list."
      topic: "the cancellation list"
      asks: "Shall I add you to the cancellation list? | Want a call if something earlier opens up?"
      yes: "ring me if anyone drops out | put me on the waitlist | wouldn't say no to an earlier slot | I can come at short notice"
      no: "don't bother with the waitlist | I can't do short notice | no calls about cancellations | leave me off the standby list"
symptom triage:
  openers: "I feel awful | not sure if I need a doctor | want to check some symptoms"
  several: "I'm {age} and I've got {symptoms} | {symptoms}, pretty [severity=severe: unbearable], temp is {temperature} | pain about {pain_score} out of ten and [breathless=no: breathing is normal] | {age} years old, thermometer says {temperature}, [took_medicine=no: haven't taken anything]"
  chatter: "3 people at my office are off | I know I shouldn't google these things | my mum told me to message you"
  slots:
    symptoms:
      names: "symptom_list | complaints"
      about: "symptoms the user reports"
      multiple: yes
      examples: "a cough | chills | nausea | a stiff neck | aching joints | a runny nose | stomach cramps | a pounding headache | swollen glands"
      asks: "What symptoms do you have? | Tell me what you're experiencing."
      says: "I've got {} | woke up with {} | mainly {}"
    age:
      names: "patient_age | ageYears"
      about: "age in years"
      range: "16 92"
      asks: "How old are you? | Your age?"
      says: "I'm {} years old | aged {} | just turned {}"
    temperature:
      names: "temp_c | body_temperature"
      about: "Body temperature in Celsius."
      range: "36.1 40.4"
      unit: "degrees | C"
      asks: "What's your temperature? | What does the thermometer say?"
      says: "temp is {} | running at {} degrees | {} on the thermometer"
    pain_score:
      names: "pain_level | nrs"
      about: "pain on a scale up to ten"
      range: "1 10"
      asks: "Rate the pain from one to ten. | What number would you give the pain?"
      says: "pain is about a {} | I'd rate it {} | {} on the pain scale"
    severity:
      names: "overall_severity | how_bad"
      about: "how ill the user feels overall"
      values: {mild: "slight | minor", moderate: "middling | fairly bad", severe: "really bad | unbearable | terrible"}
      implied: {mild: "I can get on with my day as normal", severe: "I've never felt this ill in my life"}
      asks: "Is it mild, moderate or severe? | How bad is it overall?"
      says: "overall it's {} | I'd call it {} | {}, to be honest"
    breathless:
      names: "short_of_breath | dyspnea"
      about: "user has difficulty breathing"
      asks: "Are you short of breath? | Any trouble breathing?"
      yes: "I can't catch my breath | breathing isn't easy | I'm gasping on the stairs | can't get enough air"
      no: "breathing is fine | not breathless | I can take deep breaths okay | lungs feel clear"
    took_medicine:
      names: "self_medicated | has_taken_meds"
      about: "Has the user already taken something for it?"
      asks: "Have you taken anything for it? | Had any medicine yet?"
      yes: "I took some paracetamol | already had Tylenol | the pills I took didn't help | dosed up since breakfast"
      no: "haven't taken anything | no medicine so far | there's nothing in the house to take | I've been toughing it out"
find a therapist:
  openers: "I'm looking for a therapist | help me find a counsellor | I think I'd like to talk to someone"
  several: "a {gender} therapist in {city} for {concern} | between {min_fee} and {max_fee} a session, {approach} ideally | {approach} for {concern}, [online=yes: over video], no more than {max_fee} | someone in {city}, [online=no: in the same room], [evenings=yes: after work hours]"
  chatter: "took me 2 years to ask | my friend in Bristol found hers through you | this is a bit nerve-racking"
  slots:
    concern:
      names: "issue | focus_area"
      about: "what the client wants help with"
      examples: "anxiety | grief | panic attacks | burnout | low self-esteem | a difficult breakup | OCD | anger | fear of flying"
      asks: "What would you like support with? | What brings you to therapy?"
      says: "I'm struggling with {} | someone who knows about {} | {} is the main thing"
    city:
      names: "location | town"
      about: "city to search in"
      kind: city
      asks: "Where are you based? | Which city?"
      says: "I live in {} | around {} | {} area"
    gender:
      names: "therapist_gender | providerGender"
      about: "preferred gender of the therapist"
      values: {female: "woman | lady", male: "man", non_binary: "non-binary | genderqueer"}
      asks: "Any preference on the therapist's gender? | Male, female or non-binary?"
      says: "a {} therapist please | I'd feel safer with a {} counsellor | {} practitioner only"
      any: "gender doesn't matter | man or woman, all the same to me"
    approach:
      names: "modality | therapy_type"
      about: "Therapeutic approach to filter on."
      values: {cbt: "CBT | cognitive behavioural therapy", psychodynamic: "psychoanalysis | Freudian analysis", emdr: "EMDR | eye movement therapy", couples: "couples counselling | marriage counseling"}
      implied: {couples: "my wife and I would attend together"}
      asks: "Which kind of therapy? | Do you have an approach in mind?"
      says: "I'd like to try {} | {} was recommended | someone trained in {}"
      any: "open to any approach | no idea about methods, whatever works"
      offers: "Many clients start with {}. Shall I search for that?"
    min_fee:
      names: "price_from | minRate"
      about: "lowest session fee to show"
      kind: money
      asks: "Lowest fee to include? | Where should the price range start?"
      says: "nothing under {} | from {} upwards | {} at the low end"
    max_fee:
      names: "price_to | maxRate"
      about: "most the client will pay per session"
      kind: money
      asks: "What's the most you can pay a session? | Your upper limit?"
      says: "I can't go above {} | {} a session tops | up to {}"
      any: "no upper limit | cost isn't a concern"
    online:
      names: "teletherapy | remote"
      about: "sessions should be held online"
      topic: "online sessions"
      asks: "Would you like online sessions? | Should it be remote?"
      yes: "over Zoom please | I'd rather not travel to an office | remote sessions | I want to do it from my sofa"
      no: "not online | I need to be in the room with them | face to face only | screens don't work for me"
      any: "online or in person, either"
    evenings:
      names: "after_hours | evening_availability"
      about: "Only list therapists with evening slots."
      asks: "Do you need evening appointments? | Must they work evenings?"
      yes: "has to be evenings | I can't do daytime | only free after work | late slots please"
      no: "daytime is fine | no need for evenings | I'm home all day anyway | mornings suit me"
    credentials:
      about: "the therapist's qualifications"
      requests: "are they licensed? | what qualifications do they have"
blood donation:
  openers: "I'd like to give blood | book a donation | hi, saw the appeal and want to donate"
  several: "I last gave {last_donation} and want to come again {next_donation} | I'm {blood_group}, {weight} kg, [tattoo=no: no recent ink] | {donation_type} donation {next_donation} please | [feeling_well=yes: fit as a fiddle] and my group is {blood_group}"
  chatter: "my dad gave 50 pints in his life | I only come for the biscuits | the nurse in Leeds couldn't find my vein"
  slots:
    blood_group:
      names: "blood_type | abo"
      about: "donor's ABO group"
      values: {a: "type A | group A", b: "type B | group B", ab: "type AB | group AB", o: "type O | group O"}
      asks: "What's your blood group? | Do you know your type?"
      says: "my blood is {} | donor card says {} | {} is my group"
    donation_type:
      names: "component | product"
      about: "what the donor will give"
      values: {whole_blood: "whole blood | regular blood", plasma: "plasmapheresis", platelets: "platelet"}
      implied: {whole_blood: "just the usual pint"}
      asks: "Whole blood, plasma or platelets? | What would you like to donate?"
      says: "I want to do {} | {} this time | sign me up for {}"
      any: "take whatever you need most"
    last_donation:
      names: "previous_donation_date | lastDonated"
      about: "date of the previous donation"
      kind: date
      asks: "When did you last donate? | Date of your previous donation?"
      says: "I last gave {} | my previous one was {} | {} was the last time"
    next_donation:
      names: "session_date | booking_date"
      about: "Date of the session being booked."
      kind: date
      asks: "When would you like to donate? | Which session date?"
      says: "book me in {} | I can come {} | {} for the next one"
      offers: "The van is in your area {}. Want that?"
    weight:
      names: "weight_kg | donorWeight"
      about: "donor weight in kilograms"
      range: "50 130"
      unit: "kg | kilos"
      asks: "How much do you weigh? | Your weight in kilos?"
      says: "I weigh {} kilos | about {} kg | weight is {}"
    tattoo:
      names: "recent_tattoo | new_piercing_or_tattoo"
      about: "had a tattoo or piercing in recent months"
      asks: "Any recent tattoos or piercings? | Have you been tattooed lately?"
      yes: "just got a tattoo | had my ears pierced recently | my new ink hasn't even healed | fresh piercing"
      no: "no tattoos | my only tattoo is decades old | never been pierced or inked | nothing new on my skin"
    feeling_well:
      names: "is_healthy | fit_to_donate"
      about: "donor currently feels well"
      asks: "Are you feeling well? | Are you in good health today?"
      yes: "nothing wrong with me | never felt better | I'm healthy | not been ill in ages"
      no: "I've got a cold | not feeling great | bit under the weather | I'm on antibiotics for an infection"
patient transport:
  openers: "I need hospital transport | can you arrange a ride for a patient | booking non-emergency transport"
  several: "from {pickup} to {destination}, arriving by {appointment_time} | collect at {pickup_time} for a {appointment_time} appointment | {mobility} patient going to {destination}, [oxygen=yes: on oxygen] | pick up at {pickup}, [escort=no: travelling alone]"
  chatter: "the last driver, Colin, was a gem | the 42 bus doesn't run any more | parking there costs a fortune"
  slots:
    pickup:
      names: "from_address | collectFrom"
      about: "address where the patient is collected"
      kind: street_address
      asks: "Where do we collect from? | Pickup address?"
      says: "collect from {} | she lives at {} | {} is where we start"
    destination:
      names: "to_facility | clinic"
      about: "hospital or clinic the patient is going to"
      examples: "St Mary's Hospital | the renal unit | Royal Infirmary | Mercy General | the eye clinic | Northside Cancer Center | outpatients at Queen's | the fracture clinic"
      asks: "Which hospital or clinic? | Where is the patient going?"
      says: "going to {} | drop off at {} | {} is where the appointment is"
    pickup_time:
      names: "collection_time | ready_at"
      about: "time the vehicle should come"
      kind: time
      asks: "What time should we collect? | When will the patient be ready?"
      says: "come for her at {} | ready from {} | {} pickup"
      offers: "A crew can be at the door at {}. Is that all right?"
    appointment_time:
      names: "arrive_by | apptTime"
      about: "Time of the medical appointment."
      kind: time
      asks: "What time is the appointment? | When must you be there?"
      says: "the appointment is at {} | needs to be there by {} | {} is when the consultant sees her"
    mobility:
      names: "mobility_level | transport_class"
      about: "how the patient travels"
      values: {walking: "ambulatory | walk-on", wheelchair: "powerchair | chair-bound", stretcher: "gurney | bedbound"}
      implied: {walking: "she can get to the car on her own two feet", stretcher: "he has to stay lying flat", wheelchair: "we'll need a ramp for her chair"}
      asks: "Walking, wheelchair or stretcher? | How mobile is the patient?"
      says: "it's a {} patient | put down {} | {} transport needed"
    oxygen:
      names: "needs_oxygen | o2"
      about: "oxygen is needed on the journey"
      asks: "Is oxygen needed? | Does the patient use oxygen?"
      yes: "she's on oxygen | can't go anywhere without the O2 | there's a cylinder and mask coming too | oxygen required"
      no: "no oxygen | breathes fine unaided | came off the oxygen | O2 isn't needed"
    escort:
      names: "has_companion | accompanied"
      about: "Whether someone travels with the patient."
      topic: "an escort"
      asks: "Will anyone travel with the patient? | Is an escort coming?"
      yes: "her carer is coming along | she won't be alone | I'll ride with him | save a seat for the daughter"
      no: "travelling alone | nobody's going with her | just the patient | no escort"
contact lens order:
  openers: "need more contacts | I want to order lenses | reorder contact lenses pls"
  several: "left eye minus {left_power}, right eye minus {right_power} | {boxes} boxes of {brand}, the {wear} ones | minus {right_power} on the right and minus {left_power} on the left, [astigmatism=yes: toric] | {wear} lenses, {boxes} boxes, [auto_refill=no: just this once]"
  chatter: "worn glasses since I was 7 | lost one in the pool in Malaga | my optician is called Dr Lin"
  slots:
    left_power:
      names: "os_sphere | leftEye"
      about: "minus power for the left eye"
      range: "0.5 8.5"
      asks: "What's the power for your left eye? | Left lens strength?"
      says: "left eye is minus {} | minus {} on the left | for the left one {}"
    right_power:
      names: "od_sphere | rightEye"
      about: "minus power for the right eye"
      range: "0.5 8.5"
      asks: "What's the power for your right eye? | Right lens strength?"
      says: "right eye is minus {} | minus {} in my right eye | the right lens should be {}"
    brand:
      names: "lens_brand | product"
      about: "brand of lens"
      examples: "Acuvue Oasys | Biofinity | Air Optix | Clariti | Bausch and Lomb Ultra | Proclear | SofLens | Avaira Vitality"
      asks: "Which brand do you wear? | What's the name on the box?"
      says: "I wear {} | {} like last time | the box says {}"
    wear:
      names: "replacement_schedule | lensType"
      about: "How often the lenses are replaced."
      values: {daily: "one-day | single use", fortnightly: "two-week | biweekly", monthly: "30-day | one-month"}
      implied: {daily: "I throw them away every night", monthly: "a pair lasts me about four weeks"}
      asks: "Daily, fortnightly or monthly? | How often do you change them?"
      says: "the {} ones | {} lenses | I use the {} kind"
    boxes:
      names: "quantity | qty"
      about: "number of boxes"
      range: "2 12"
      unit: "boxes"
      asks: "How many boxes? | What quantity?"
      says: "{} boxes | send me {} packs | make it {} boxes in all"
    astigmatism:
      names: "toric | has_astigmatism"
      about: "lenses must correct astigmatism"
      asks: "Do you have astigmatism? | Do you need toric lenses?"
      yes: "I have astigmatism | torics please | the plain spherical ones won't do | there's a cyl value on my prescription"
      no: "no astigmatism | just plain spherical | not the toric version | only short-sighted, nothing else"
    auto_refill:
      names: "subscribe | recurring"
      about: "Ship again automatically when the supply ends."
      topic: "auto refill"
      asks: "Want automatic refills? | Shall we send them regularly?"
      yes: "keep them coming | set up the subscription | I don't want to have to remember to reorder | auto refill on"
      no: "just this once | no subscription | I'll reorder when I need to | don't send more unless I ask"
    total:
      about: "order total"
      requests: "what does that come to | how much altogether?"
physio intake:
  openers: "I need physio | I've hurt myself and want it looked at | new physical therapy patient here"
  several: "did my {side} {body_part} {cause} | hurt it {injury_date} and can start {start_date} | it's the {body_part}, [surgery=no: no operation], [referral=yes: my doctor sent me] | {side} side, happened {injury_date} while {cause}"
  chatter: "I'm meant to run a 10k in April | getting old is no fun | my neighbour Sue swears by you"
  slots:
    body_part:
      names: "injured_area | joint"
      about: "part of the body that needs treatment"
      values: {knee: "kneecap | ACL", shoulder: "rotator cuff", ankle: "Achilles", wrist: "carpal joint", hip: "hip joint"}
      asks: "Which part of the body? | Where is the problem?"
      says: "it's my {} | {} is playing up | I've done something to my {}"
    side:
      names: "laterality | which_side"
      about: "Side of the body affected."
      values: {left: "left-hand", right: "right-hand", both: "either | each"}
      implied: {both: "left and right are as bad as each other"}
      asks: "Left, right or both? | Which side?"
      says: "side affected: {} | as for the side, {} | put {} for the side"
    cause:
      names: "mechanism | how_it_happened"
      about: "activity that caused the injury"
      examples: "playing football | lifting a sofa | skiing | gardening | running for the bus | doing yoga | falling off a ladder | chasing the dog"
      asks: "How did it happen? | What were you doing at the time?"
      says: "I did it {} | happened while {} | {} is what caused it"
    injury_date:
      names: "date_of_injury | onsetDate"
      about: "when the injury happened"
      kind: date
      asks: "When did you get hurt? | Date of the injury?"
      says: "I injured it {} | the accident was {} | {} is when it went"
    start_date:
      names: "first_session | treatment_start"
      about: "date of the first session"
      kind: date
      asks: "When can you start? | Which day for the first session?"
      says: "I can start {} | first session {} please | {} is good for coming in"
    surgery:
      names: "post_op | had_surgery"
      about: "the injury has been operated on"
      asks: "Have you had surgery on it? | Is this after an operation?"
      yes: "it was operated on | I'm post-op | the stitches only just came out | they put pins in"
      no: "no surgery | managed to avoid the knife | it didn't need operating on | never had an op"
    referral:
      names: "has_referral | gp_referred"
      about: "whether a doctor referred the patient"
      topic: "a referral"
      asks: "Do you have a referral? | Did a doctor send you?"
      yes: "my GP sent me | I've got a letter from the consultant | have a referral | wasn't my idea, doctor's orders"
      no: "I'm self-referring | no referral | haven't seen a doctor | came off my own bat"
travel vaccination:
  openers: "I need travel jabs | what about shots for a trip | book the travel clinic"
  several: "going to {destination} from {depart} until {return_date} | {vaccines} for {adults} adults and {children} kids | {children} children plus {adults} grown-ups, off to {destination}, [egg_allergy=no: no allergies] | we fly {depart} and need {vaccines}, [certificate=yes: with the paperwork]"
  chatter: "I hate needles | we got food poisoning in Egypt in 2019 | the flights alone were 900 quid"
  slots:
    destination:
      names: "country | travelling_to"
      about: "country being visited"
      kind: country
      asks: "Where are you travelling? | Which country?"
      says: "we're off to {} | trip to {} | {} is the destination"
    depart:
      names: "departure_date | leaveOn"
      about: "first day of the trip"
      kind: date
      asks: "When do you leave? | Departure date?"
      says: "we fly out {} | leaving {} | {} is when we set off"
    return_date:
      names: "back_on | trip_end"
      about: "day the traveller gets home"
      kind: date
      asks: "When are you back? | Return date?"
      says: "home again {} | we're away until {} | {} is the flight back"
    vaccines:
      names: "shots | immunisations"
      about: "Vaccines requested."
      multiple: yes
      values: {typhoid: "Typhim", yellow_fever: "yellow fever", hepatitis_a: "hep A | hepatitis A", rabies: "the rabies course", tetanus: "a tetanus booster | Tdap"}
      asks: "Which vaccines do you need? | What jabs are you after?"
      says: "we need {} | I was told to get {} | {} please"
    adults:
      names: "num_adults | adultCount"
      about: "adults to be vaccinated"
      range: "2 6"
      asks: "How many adults? | Number of over-18s?"
      says: "{} adults | {} of us are grown-ups | adults: {}"
    children:
      names: "num_children | childCount"
      about: "children to be vaccinated"
      range: "2 5"
      asks: "How many children? | Number of under-18s?"
      says: "{} kids | bringing {} little ones | there are {} children too"
    egg_allergy:
      names: "allergic_to_eggs | eggAllergy"
      about: "someone in the party is allergic to eggs"
      asks: "Is anyone allergic to eggs? | Any egg allergy?"
      yes: "my son can't have eggs | I'm allergic to egg | eggs bring me out in hives | one of us isn't safe around egg"
      no: "no allergies | we all eat eggs | eggs are no problem | nobody reacts to egg"
    certificate:
      names: "needs_certificate | issue_proof"
      about: "issue a vaccination certificate"
      topic: "the certificate"
      asks: "Do you need a certificate? | Shall we issue proof of vaccination?"
      yes: "we need the certificate | they won't let us in without proof | give me the stamped card | paperwork too please"
      no: "no certificate | nobody's asking for proof | skip the paperwork | we can do without the card"
    side_effects:
      about: "possible side effects"
      requests: "are there side effects? | will it make me feel rough"
