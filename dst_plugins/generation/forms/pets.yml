dog grooming:
  openers: "my dog needs a groom | book the groomer please | do you do dog baths"
  several: "{services} for {dog_name} on {date} | {dog_name} is a {size} {breed} | {breed}, needs {services}, [matted=yes: coat's all knots] | {date} for a {size} dog, [nervous=no: very laid back]"
  chatter: "he rolled in something dead on Sunday | costs more than my own haircut | Kelly did him 3 times last year"
  slots:
    dog_name:
      names: "pet_name | dogName"
      about: "name of the dog"
      kind: first_name
      asks: "What's your dog called? | Dog's name?"
      says: "he's called {} | it's for {} | {} is her name"
    breed:
      names: "dog_breed | type"
      about: "Breed or mix."
      examples: "cockapoo | border collie | shih tzu | golden retriever | schnauzer | husky mix | Westie | springer spaniel"
      asks: "What breed? | What kind of dog?"
      says: "she's a {} | I've got a {} | {} according to the rescue"
    size:
      names: "size_band | dogSize"
      about: "size of the dog"
      values: {small: "little | tiny", medium: "mid-size | average sized", large: "big | huge"}
      implied: {small: "she fits in my handbag", large: "it takes two of us to lift him"}
      asks: "Small, medium or large? | How big is the dog?"
      says: "he's {} | a {} dog | {} I'd say"
    services:
      names: "treatments | package_items"
      about: "grooming services wanted"
      multiple: yes
      values: {bath: "a wash | a shampoo", haircut: "a trim | a full clip", nails: "claws | a pawdicure", teeth: "tooth brushing"}
      implied: {bath: "he stinks and needs a scrub", haircut: "she can't see through her fringe"}
      asks: "What would you like done? | Which services?"
      says: "{} please | book him for {} | she needs {}"
    date:
      names: "groom_date | day"
      about: "day of the appointment"
      kind: date
      asks: "Which day? | When can you bring them?"
      says: "I can drop him {} | {} if poss | got anything {}?"
      offers: "We have a table free {}. Want it?"
    matted:
      names: "coat_matted | has_mats"
      about: "the coat is matted"
      asks: "Is the coat matted? | Any tangles?"
      yes: "can't get a comb through it | full of knots | badly matted | I haven't brushed him in months and it shows"
      no: "no mats | I brush her daily | coat's silky smooth | not a single knot"
    nervous:
      names: "anxious | needs_gentle_handling"
      about: "Dog is nervous about grooming."
      asks: "Is your dog nervous? | Do they get anxious at the groomer?"
      yes: "he shakes at the dryer | she's not good with being handled | very anxious | go slow, he's scared"
      no: "nothing fazes him | she loves the fuss | not nervous at all | calm as anything"
    how_long:
      about: "how long the groom takes"
      requests: "how long does it take | when would he be ready?"
pet boarding:
  openers: "I need kennels | can you look after my pet while I'm away | boarding enquiry"
  several: "{pets} animals from {check_in} to {check_out} | a {room} from {check_in}, [vaccinated=yes: jabs all done] | collecting {check_out}, feed {meals} times a day, [medication=no: no pills] | {room} for {pets} pets, emergency number {emergency_phone}"
  chatter: "we're off to a wedding in Krakow | he sulked for 2 days last time | I'll miss them terribly"
  slots:
    check_in:
      names: "arrival | drop_off_date"
      about: "day the pet arrives"
      kind: date
      asks: "When are you dropping off? | Arrival date?"
      says: "dropping off {} | {} is the first night | staying from {}"
    check_out:
      names: "departure | collection_date"
      about: "day the pet goes home"
      kind: date
      asks: "When will you collect? | Going home when?"
      says: "I'll fetch them {} | until {} | {} for pickup"
    pets:
      names: "num_animals | petCount"
      about: "Number of animals boarding."
      range: "2 5"
      asks: "How many pets? | Number of animals?"
      says: "{} pets | there's {} of them | bringing {} animals"
    meals:
      names: "feeds_per_day | mealsDaily"
      about: "Number of meals a day."
      range: "2 4"
      asks: "How many meals a day? | How often are they fed?"
      says: "fed {} times a day | {} meals daily | they get {} feeds"
    room:
      names: "accommodation | pen_type"
      about: "kind of accommodation"
      values: {standard: "basic pen | regular run", deluxe: "luxury suite | VIP room", outdoor: "garden run | open-air pen"}
      implied: {deluxe: "only the very best for my babies", standard: "nothing fancy for the room"}
      asks: "Standard, deluxe or outdoor? | Which accommodation?"
      says: "the {} please | book a {} | {} will do"
      any: "whatever pen is free"
      offers: "All we have left is the {}. All right?"
    emergency_phone:
      names: "ice_number | emergencyContact"
      about: "number to ring in an emergency"
      kind: phone
      asks: "Emergency contact number? | Who do we ring if something happens?"
      says: "in an emergency ring {} | my sister's on {} | {} if anything goes wrong"
    vaccinated:
      names: "shots_current | vaccinations_up_to_date"
      about: "vaccinations are up to date"
      asks: "Are vaccinations up to date? | Have they had their shots?"
      yes: "jabs all done | never missed a booster | fully vaccinated | nothing's overdue on the vaccine card"
      no: "boosters are overdue | not vaccinated yet | the shots lapsed | we're behind on jabs"
    medication:
      names: "needs_meds | on_medication"
      about: "staff must give medication"
      asks: "Any medication? | Will we need to give medicine?"
      yes: "one takes thyroid pills | she mustn't miss her insulin | there are eye drops to do | he's on tablets"
      no: "no meds | not on anything | nothing to give but food | finished the tablets ages ago"
adopt an animal:
  openers: "we want to adopt | looking for a rescue pet | who needs a home?"
  several: "a {sex} {species} between {min_age} and {max_age} years | {species} near {postcode}, [child_friendly=yes: good with kids] | no older than {max_age}, {sex}, [has_garden=no: we've no yard] | {species} at least {min_age} years old"
  chatter: "we lost our Molly in March | I grew up with 4 collies | I'd take them all if I could"
  slots:
    species:
      names: "animal | pet_type"
      about: "kind of animal"
      values: {dog: "pooch | hound", cat: "moggy | kitty", rabbit: "bunny", bird: "budgie | parrot"}
      implied: {dog: "I want something that fetches and goes for walkies", cat: "something to purr on my lap"}
      asks: "What kind of animal? | Which species?"
      says: "a {} | we've set our hearts on a {} | {} ideally"
    sex:
      names: "gender | animalSex"
      about: "Sex of the animal."
      values: {male: "boy", female: "girl"}
      asks: "Male or female? | Boy or girl?"
      says: "a {} if possible | prefer a {} | {} only"
      any: "boy or girl, don't mind | either sex"
    min_age:
      names: "age_from | youngest"
      about: "minimum age in years"
      range: "1 6"
      unit: "years"
      asks: "Youngest you'd consider? | Minimum age?"
      says: "at least {} years old | no younger than {} | aged {} and up"
      any: "however young"
    max_age:
      names: "age_to | oldest"
      about: "maximum age in years"
      range: "4 15"
      unit: "years"
      asks: "Oldest you'd consider? | Maximum age?"
      says: "no older than {} | up to {} years old | {} at the oldest"
      any: "no upper age limit | oldies welcome, any age"
    postcode:
      names: "near | zip_code"
      about: "adopter's postcode"
      kind: postcode
      asks: "Your postcode? | Where should I search from?"
      says: "near {} | we live in {} | {} area"
    child_friendly:
      names: "good_with_kids | kidSafe"
      about: "animal must be good with children"
      asks: "Must it be good with children? | Do you need a child-friendly pet?"
      yes: "must be good with kids | we have a toddler | can't have one that snaps at children | the grandkids are always round"
      no: "no children here | adult-only home | needn't like kids | it'll never meet a child"
    has_garden:
      names: "yard | outdoor_space"
      about: "adopter has a garden"
      asks: "Do you have a garden? | Is there a yard?"
      yes: "big fenced garden | no shortage of outdoor space | we've a backyard | there's a lawn to run on"
      no: "top-floor flat | no garden | only a tiny balcony | we haven't any outside space"
    adoption_fee:
      about: "adoption fee"
      requests: "is there a fee | what does adopting cost?"
lost pet report:
  openers: "my pet's gone missing | help, lost animal | I need to report a missing pet"
  several: "{pet_name} went missing from {last_seen} around {time} | {colour} fur, {temperament}, [chipped=yes: microchipped] | we live at {home} but she was last seen at {last_seen} | {pet_name}, {colour}, [collar=no: no collar on]"
  chatter: "I've put up 50 posters | the kids are in bits | he turned up at Mrs Dunn's once before"
  slots:
    pet_name:
      names: "animal_name | answers_to"
      about: "name of the missing pet"
      kind: first_name
      asks: "What's your pet's name? | What do they answer to?"
      says: "answers to {} | {} has vanished | her name is {}"
    colour:
      names: "coat_color | markings"
      about: "main coat colour"
      kind: colour
      asks: "What colour? | Coat color?"
      says: "mostly {} | {} fur | the coat is {}"
    last_seen:
      names: "last_seen_at | sighting_address"
      about: "Where the pet was last seen."
      kind: street_address
      asks: "Where were they last seen? | Last known location?"
      says: "last seen outside {} | ran off near {} | {} is where someone spotted him"
    home:
      names: "owner_address | home_address"
      about: "Where the pet lives."
      kind: street_address
      asks: "What's your home address? | Where does the pet live?"
      says: "we live at {} | home is {} | bring her back to {}"
    time:
      names: "missing_since | lastSeenTime"
      about: "time of the last sighting"
      kind: time
      asks: "At what time? | When did you last see them?"
      says: "around {} | gone since {} | it was {} when I noticed"
    temperament:
      names: "approachability | behaviour"
      about: "how the pet acts with strangers"
      values: {friendly: "sociable | affectionate", shy: "timid | skittish", aggressive: "snappy | fierce"}
      implied: {friendly: "he'll go up to anyone", shy: "she'll bolt if you get close", aggressive: "careful, he bites"}
      asks: "How are they with strangers? | Friendly, shy or aggressive?"
      says: "very {} | she's {} with people | {} by nature"
    chipped:
      names: "microchipped | has_chip"
      about: "pet has a microchip"
      asks: "Is your pet microchipped? | Do they have a chip?"
      yes: "she's chipped | a vet could scan him | chip is registered to me | has a microchip"
      no: "never got round to chipping | no chip | a scanner won't find anything | not microchipped"
    collar:
      names: "wearing_collar | collarOn"
      about: "pet was wearing a collar"
      asks: "Wearing a collar? | Did they have a collar on?"
      yes: "collar with a bell | never goes out without his collar | there's a tag round her neck | collar's on"
      no: "slipped his collar | nothing round her neck | won't wear one | the collar's here on the table"
dog walker:
  openers: "I need a dog walker | someone to take the dog out | walking service?"
  several: "{walks} walks a week, {length} each | {walk_type} walk at {time} | {length} at {time}, {access} to get in | {walk_type}, {walks} times weekly, [off_lead=no: keep him leashed]"
  chatter: "back in the office 4 days now | he ate a whole cushion on Friday | squirrels are his nemesis"
  slots:
    walks:
      names: "walks_per_week | frequency"
      about: "walks each week"
      range: "2 10"
      asks: "How many walks a week? | How often per week?"
      says: "{} walks a week | {} times weekly | each week I'd need {}"
    length:
      names: "walk_duration | duration"
      about: "length of each walk"
      examples: "20 minutes | half an hour | 45 minutes | an hour | 90 mins | two hours | 40 min | an hour and a quarter"
      asks: "How long should each be? | Walk length?"
      says: "{} each time | she needs {} | walks of {}"
    time:
      names: "walk_time | preferredTime"
      about: "Preferred start time."
      kind: time
      asks: "What time? | When should the walker come?"
      says: "at about {} | {} is ideal | come round {}"
      any: "any time I'm at work | whenever fits your round"
    walk_type:
      names: "service_type | format"
      about: "alone or with other dogs"
      values: {solo: "one-to-one | private", group: "pack | social"}
      implied: {solo: "he doesn't get on with other dogs", group: "she'd love some doggy pals along"}
      asks: "Solo or group? | Which type of walk?"
      says: "{} walks | a {} outing | make it {}"
    access:
      names: "entry_method | key_arrangement"
      about: "how the walker gets in"
      values: {lockbox: "key safe | coded box", spare_key: "spare key | their own key", concierge: "doorman | front desk"}
      implied: {concierge: "the porter will let them up"}
      asks: "How will the walker get in? | What's the key arrangement?"
      says: "use the {} | entry via {} | {} for access"
    off_lead:
      names: "off_leash_ok | allowOffLead"
      about: "dog may be let off the lead"
      asks: "Can they go off lead? | Is off-leash okay?"
      yes: "no need for the lead in the park | her recall's perfect, let her run | off leash is fine | he can run free"
      no: "never let him off | keep her on the lead | he won't come back if you unclip him | leash at all times"
    photo_updates:
      names: "send_photos | updates"
      about: "Walker sends photos after each walk."
      asks: "Want photo updates? | Shall we send pictures?"
      yes: "send me pics | I'd never say no to a photo | I want to see how it went | snaps after every walk please"
      no: "no photos needed | don't clog my phone | I know what he looks like | skip the updates"
pet food subscription:
  openers: "set up pet food deliveries | I want to subscribe for food | regular pet food order"
  several: "{bag_kg} kg of {flavour} every {interval} | {texture} {flavour} for a {life_stage} | she weighs {pet_kg} kilos, send the {bag_kg} kilo bag | {life_stage} recipe, {texture}, [grain_free=yes: no grains]"
  chatter: "fussiest eater alive | we've tried 7 brands | he eats better than I do"
  slots:
    flavour:
      names: "protein | flavor"
      about: "main protein"
      values: {chicken: "poultry", fish: "salmon | tuna", beef: "steak", lamb: "mutton"}
      asks: "Which flavour? | What protein?"
      says: "the {} one | he goes mad for {} | {} flavour"
      any: "she eats any flavour | whichever, he's not picky"
      offers: "Our best seller is {}. Try that?"
    texture:
      names: "food_type | form"
      about: "Wet, dry or raw food."
      values: {dry: "kibble | biscuits", wet: "pouches | canned", raw: "uncooked | BARF"}
      implied: {wet: "it has to be soft and in gravy", dry: "he likes a crunch"}
      asks: "Wet, dry or raw? | What type of food?"
      says: "{} please | we feed {} | only {}"
    life_stage:
      names: "age_group | stage"
      about: "life stage of the pet"
      values: {junior: "puppy | kitten", adult: "grown-up | fully grown", senior: "elderly | mature"}
      implied: {senior: "he's a grey-muzzled old boy", junior: "she's still got her baby teeth"}
      asks: "Junior, adult or senior? | What life stage?"
      says: "the {} formula | {} recipe | food for a {} pet"
    bag_kg:
      names: "pack_size_kg | bagSize"
      about: "pack size in kilos"
      range: "2 15"
      unit: "kg | kilos"
      asks: "What pack size? | How many kilos per delivery?"
      says: "the {} kg bag | {} kilos per delivery | send {} kg at a time"
    pet_kg:
      names: "pet_weight | bodyWeightKg"
      about: "weight of the pet in kilos"
      range: "3 45"
      unit: "kg | kilos"
      asks: "How much does your pet weigh? | Pet's weight?"
      says: "he weighs {} kg | she's {} kilos | {} kg at the last weigh-in"
    interval:
      names: "deliver_every | cadence"
      about: "time between deliveries"
      kind: duration
      asks: "How often should we deliver? | Time between boxes?"
      says: "every {} | {} between deliveries | a bag lasts us {}"
    grain_free:
      names: "no_grain | grainFree"
      about: "recipe must contain no grain"
      asks: "Grain-free? | Should it be without grain?"
      yes: "no grains | wheat upsets his tummy | she can't have cereals | grain-free only"
      no: "grain is fine | needn't be grain-free | he has no trouble with wheat | regular with rice and barley"
    ingredients:
      about: "ingredient list"
      requests: "what's in it | can I see the ingredients?"
rehome a pet:
  openers: "I have to give up my pet | can you take an animal in | need to rehome"
  several: "{pet_name} is {age}, we've had her {owned_for} | because of {reason} I need a place by {deadline} | {pet_name}, [neutered=yes: been done], [bitten=no: never bitten] | it's {reason}, [handover=collect: you'd have to come and get him]"
  chatter: "this is the hardest thing I've done | I rang 5 shelters already | my cousin Lee nearly took him"
  slots:
    pet_name:
      names: "name | animalName"
      about: "name of the animal"
      kind: first_name
      asks: "What's their name? | Who are we talking about?"
      says: "his name's {} | it's our {} | {} needs a new home"
    age:
      names: "age_years | pet_age"
      about: "animal's age in years"
      range: "2 16"
      asks: "How old? | What age are they?"
      says: "she's {} years old | aged {} | {} last birthday"
    owned_for:
      names: "time_with_owner | ownership_length"
      about: "How long the current owner has had the animal."
      kind: duration
      asks: "How long have you had them? | For how long have they been with you?"
      says: "we've had him {} | been with me for {} | got her {} ago"
    reason:
      names: "surrender_reason | why"
      about: "why the pet is being given up"
      examples: "allergies | a move abroad | a new baby | my health | the landlord's rules | money trouble | longer work hours | a divorce"
      asks: "May I ask why? | What's the reason?"
      says: "it's because of {} | {} has forced this | down to {}"
    deadline:
      names: "needed_by | latest_date"
      about: "last day the owner can keep the pet"
      kind: date
      asks: "By when? | How long can you keep them?"
      says: "I can keep him until {} | by {} | {} is the cutoff"
    handover:
      names: "intake_method | transfer"
      about: "how the animal gets to the shelter"
      values: {drop_off: "drop-off | bringing them in", collect: "collection | a pickup"}
      implied: {drop_off: "I'll drive her over myself", collect: "I've no car so you'd have to come"}
      asks: "Drop-off or collection? | How will they get to us?"
      says: "{} is easier | I'd prefer {} | let's do {}"
    neutered:
      names: "spayed_neutered | is_fixed"
      about: "animal is neutered"
      asks: "Are they neutered? | Spayed or neutered?"
      yes: "he's been done | she can't have litters, she's spayed | fixed as a baby | had the snip"
      no: "still intact | not spayed | never had him done | she still comes into season"
    bitten:
      names: "bite_history | has_bitten"
      about: "The animal has bitten someone."
      asks: "Have they ever bitten? | Any bite history?"
      yes: "he nipped the postman | can't say she's never bitten | drew blood once | there was a biting incident"
      no: "never bitten | wouldn't hurt a fly | no bite history | gentle as a lamb"
plan an aquarium:
  openers: "I want to set up a fish tank | help me plan an aquarium | thinking of getting fish"
  several: "{water} tank, {length} long and {height} tall | {fish} in a {water} setup for {budget} | {height} cm high by {length} cm long, [live_plants=yes: planted] | {fish}, [first_tank=yes: total newbie], up to {budget}"
  chatter: "won a goldfish at a fair in 1998 | the one at my dentist is gorgeous | the cat will be thrilled"
  slots:
    water:
      names: "water_type | habitat"
      about: "Type of water."
      values: {tropical: "heated freshwater | warm freshwater", coldwater: "unheated | temperate", marine: "saltwater | reef"}
      implied: {marine: "I'd love corals", coldwater: "I don't want to run a heater"}
      asks: "Tropical, coldwater or marine? | What kind of water?"
      says: "a {} tank | going {} | {} setup"
    length:
      names: "length_cm | tankLength"
      about: "tank length in cm"
      range: "30 200"
      unit: "cm"
      asks: "How long a tank? | Length in centimetres?"
      says: "{} cm long | {} from end to end | length {}"
    height:
      names: "height_cm | tankHeight"
      about: "tank height in cm"
      range: "25 80"
      unit: "cm"
      asks: "How tall? | Height in centimetres?"
      says: "{} cm tall | {} top to bottom | height of {}"
    fish:
      names: "livestock | species_wanted"
      about: "fish the customer wants"
      multiple: yes
      examples: "guppies | neon tetras | clownfish | angelfish | cherry shrimp | corydoras | a betta | zebra danios"
      asks: "Which fish? | What would you like to keep?"
      says: "I'd like {} | stock it with {} | {} are what I fancy"
      any: "any fish | whatever's hardy"
    budget:
      names: "max_spend | total_budget"
      about: "budget for the whole setup"
      kind: money
      asks: "What's the budget? | How much do you want to spend?"
      says: "{} all in | I can spend {} | keep it under {}"
    live_plants:
      names: "planted | realPlants"
      about: "tank has live plants"
      asks: "Live plants? | Do you want it planted?"
      yes: "real plants | nothing plastic | an underwater jungle | planted please"
      no: "fake plants are fine | I kill anything green | just rocks | no live plants"
    first_tank:
      names: "is_beginner | new_to_hobby"
      about: "customer has never kept an aquarium"
      asks: "Is this your first tank? | Are you new to fishkeeping?"
      yes: "never had a tank | total newbie | I don't know the first thing about it | my first one"
      no: "I've kept tanks for years | not my first | upgrading from a smaller one | I know my nitrogen cycle"
pet travel paperwork:
  openers: "I'm taking my pet abroad | need a pet passport | what do I need to fly with an animal"
  several: "from {from_country} to {to_country} on {date} | chip {chip}, entering {to_country}, [rabies=yes: rabies jab done] | travelling as {carriage} out of {from_country} | {date}, {carriage}, [returning=no: we're not coming back]"
  chatter: "more paperwork than for the 3 kids | my friend did this to Norway | he hates his crate"
  slots:
    from_country:
      names: "origin | exportCountry"
      about: "country the pet leaves"
      kind: country
      asks: "Which country are you leaving? | Travelling from?"
      says: "we're in {} now | leaving {} | {} is where we start"
    to_country:
      names: "destination | importCountry"
      about: "country the pet enters"
      kind: country
      asks: "Where to? | Which country are you entering?"
      says: "going to {} | {} is where we're headed | bringing her into {}"
    date:
      names: "travel_date | departs"
      about: "Date of travel."
      kind: date
      asks: "When do you travel? | Travel date?"
      says: "we go {} | flight's {} | {} is travel day"
    chip:
      names: "microchip_no | transponder"
      about: "microchip number"
      pattern: "985############ | 900#########"
      asks: "Microchip number? | What's the chip ID?"
      says: "chip number {} | the chip reads {} | {} is the microchip"
    carriage:
      names: "travel_class | how_carried"
      about: "where the pet rides"
      values: {cabin: "carry-on | hand luggage", hold: "checked baggage | excess baggage", cargo: "freight | manifest cargo"}
      implied: {cabin: "she'll be under the seat in front of me", cargo: "he's being shipped separately from us"}
      asks: "Cabin, hold or cargo? | How will the pet travel?"
      says: "booked as {} | {} is what the airline said | going {}"
    rabies:
      names: "rabies_vaccinated | rabiesValid"
      about: "has a valid rabies vaccination"
      asks: "Is the rabies vaccine current? | Had a rabies shot?"
      yes: "rabies jab done | the rabies shot hasn't expired | covered for rabies | had the rabies booster recently"
      no: "no rabies shot yet | rabies has lapsed | still needs the rabies one | never been done for rabies"
    returning:
      names: "round_trip | will_return"
      about: "pet will come back"
      asks: "Will the pet be coming back? | Is it a round trip?"
      yes: "it's only a holiday | we're not staying for good | round trip | we'll bring her home after"
      no: "one way | we're emigrating | not coming back | it's a permanent move"
    quarantine:
      about: "quarantine rules"
      requests: "is there quarantine | will he have to be held anywhere?"
horse livery:
  openers: "looking for a yard for my horse | any stables free | horse boarding enquiry"
  several: "{livery} for a {hands} hand {sex} | {horse} would arrive {date}, {bedding} bedding | {sex} called {horse}, [shod=no: barefoot] | {livery} from {date}, [arena=yes: with use of the school]"
  chatter: "been riding since I was 5 | hay prices are criminal | our old yard near Newmarket was sold"
  slots:
    horse:
      names: "horse_name | stable_name"
      about: "name of the horse"
      examples: "Bramble | Captain Jack | Misty | Apollo | Duchess | Red Rum Punch | Pepper | Silver Lining"
      asks: "What's the horse called? | Horse's name?"
      says: "the horse is {} | known as {} | it's for {}"
    sex:
      names: "horse_sex | gender"
      about: "sex of the horse"
      values: {mare: "filly | female", gelding: "cut male | castrated male", stallion: "entire | stud"}
      asks: "Mare, gelding or stallion? | What sex?"
      says: "it's a {} | I have a {} | {}, very well mannered"
    hands:
      names: "height_hh | size"
      about: "Height in hands."
      range: "11 18"
      unit: "hands | hh"
      asks: "How many hands? | What height?"
      says: "{} hands | stands at {} hh | about {} hands high"
    livery:
      names: "board_type | package"
      about: "level of care"
      values: {diy: "DIY | self care", part: "part livery | partial board", full: "full livery | full board", grass: "grass keep | pasture board"}
      implied: {diy: "I'll do all the mucking out and feeding myself", full: "I need you to do everything", grass: "living out in the field all year"}
      asks: "Which livery package? | How much care do you need?"
      says: "{} please | after {} | we're used to {}"
    bedding:
      names: "bed_type | stall_bedding"
      about: "bedding material"
      values: {straw: "wheat straw", shavings: "wood chip | sawdust", rubber: "matting | rubber mats"}
      asks: "What bedding? | Straw, shavings or rubber?"
      says: "bed on {} | {} in the box | we use {}"
      any: "any bedding | whatever the yard uses"
    date:
      names: "move_in | arrivalDate"
      about: "arrival date"
      kind: date
      asks: "When would you move in? | Arrival date?"
      says: "arriving {} | the lorry's booked for {} | from {}"
      offers: "A box comes free {}. Shall I reserve it?"
    shod:
      names: "has_shoes | isShod"
      about: "horse wears shoes"
      asks: "Is the horse shod? | Does it wear shoes?"
      yes: "shod all round | can't go barefoot | has a full set on | shoes on the fronts"
      no: "barefoot | no shoes | we had the shoes pulled | unshod"
    arena:
      names: "needs_arena | school_access"
      about: "Owner wants use of the arena."
      asks: "Will you need the arena? | Do you want use of the school?"
      yes: "I school most days | can't do without an arena | need somewhere to jump | arena access please"
      no: "we only hack out | no need for the school | retired, so no arena | won't use it"
