haircut:
  openers: "I need a hair appointment | can you fit me in at the salon | my hair's a disaster, help"
  several: "{service} with {stylist} {date} | {date} at {time}, {length} hair | {service} at {time}, [new_client=yes: never been before] | I'm {client}, want {stylist}, [silent=yes: no small talk]"
  chatter: "it's been 9 months | I cut my own fringe, don't judge | my friend Zoe raves about you"
  slots:
    service:
      names: "treatment | serviceType"
      about: "hair service | What is being booked."
      values: {cut: "trim | haircut", restyle: "complete restyle | new look", blow_dry: "blowout | wash and blow dry", updo: "hair-up | chignon"}
      implied: {cut: "just take the dead ends off", restyle: "I want to walk out unrecognisable", updo: "I need it pinned up for a ball"}
      asks: "What are you having done? | Which service?"
      says: "a {} | just a {} | {} please"
    stylist:
      names: "staff_member | hairdresser"
      about: "stylist requested | who does the hair"
      kind: first_name
      asks: "Which stylist? | Anyone in particular?"
      says: "with {} | {} usually does it | is {} free"
      any: "whoever's free | any stylist"
      offers: "{} has a gap. Would that be OK?"
    client:
      names: "customer_name | bookedFor"
      about: "client's first name | who the appointment is for"
      kind: first_name
      asks: "Your name? | Who's it for?"
      says: "I'm {} | book it under {} | {} here"
    date:
      names: "appt_date | day"
      about: "appointment date | Day of the visit."
      kind: date
      asks: "Which day? | When suits?"
      says: "on {} | {} if poss | I'm off {}"
    time:
      names: "appt_time | slot"
      about: "appointment time | Start time."
      kind: time
      asks: "What time? | Which slot?"
      says: "at {} | {} would be ideal | could come {}"
      offers: "I have {}. Any good?"
    length:
      names: "hair_length | currentLength"
      about: "current hair length | affects timing"
      values: {short: "cropped | pixie length", medium: "shoulder length | mid-length", long: "waist length | really long"}
      implied: {long: "I can nearly sit on it", short: "it barely reaches my ears"}
      asks: "How long is your hair? | Current length?"
      says: "my hair's {} | {} hair | it's {} at the moment"
    new_client:
      names: "first_visit | isNew"
      about: "whether this is a first visit | New customer."
      topic: "being a new client"
      asks: "Is this your first visit? | Are you new to us?"
      yes: "never been before | first time with you | I won't be on your system | just moved here and trying you out"
      no: "I'm a regular | been coming for years | not my first time | you have my details"
    silent:
      names: "quiet_appointment | noChat"
      about: "whether the client wants no conversation | Silent service."
      topic: "a quiet appointment"
      asks: "Would you like a silent appointment? | Prefer no chat?"
      yes: "no small talk | I'd rather not chat | I'll bring a book, quiet please | silent one"
      no: "I love a natter | chat away | no need for silence | gossip is half the fun"
    price:
      about: "price of the service"
      requests: "how much is that | what do you charge?"
hair colour consultation:
  openers: "thinking of dyeing my hair | colour appointment | I want a change of shade"
  several: "from {current} to {target} | {technique} in {target}, [box_dye=yes: there's box dye on it] | want {target}, I'm {current} now, budget {budget} | {technique} on {date}, [patch_test=no: no skin test yet]"
  chatter: "I've saved 50 photos | it went orange in 2020 | my sister Kate will be so jealous"
  slots:
    current:
      names: "existing_colour | fromShade"
      about: "hair colour now | Starting shade."
      examples: "dark brown | blonde | mousy | black | grey | auburn | faded pink | ginger | salt and pepper"
      asks: "What colour is it now? | Current shade?"
      says: "I'm {} now | it's {} at the moment | sick of being {}"
    target:
      names: "desired_colour | toShade"
      about: "hair colour wanted | Goal shade."
      examples: "copper | platinum | blonde | chocolate brown | black | lilac | auburn | honey | silver"
      asks: "What colour would you like? | Goal shade?"
      says: "I want to go {} | {} is the dream | take me to {}"
    technique:
      names: "colour_service | method"
      about: "colouring technique | How colour is applied."
      values: {full_head: "all-over colour | a full tint", highlights: "foils | streaks", balayage: "ombre | hand-painted colour", roots: "a root touch-up | regrowth"}
      implied: {roots: "only the bit that's grown out", full_head: "one solid shade everywhere"}
      asks: "Which technique? | Full head, highlights, balayage or roots?"
      says: "{} please | thinking {} | I usually get {}"
      any: "whatever the colourist thinks"
    date:
      names: "appointment | day"
      about: "date wanted | appointment day"
      kind: date
      asks: "When would you like to come? | Which day?"
      says: "on {} | {} works | book {}"
    budget:
      names: "max_spend | priceLimit"
      about: "most the client will pay | budget"
      kind: money
      asks: "Budget? | How much do you want to spend?"
      says: "budget {} | {} at most | can't go past {}"
    box_dye:
      names: "home_dyed | hasBoxDye"
      about: "whether home dye is on the hair | Box colour history."
      topic: "box dye"
      asks: "Have you used box dye? | Any home colour on it?"
      yes: "there's box dye on it | I did it myself in the bath | not virgin hair, supermarket kit | guilty of home colour"
      no: "never dyed at home | virgin hair | only ever salon colour | wouldn't touch a box"
    patch_test:
      names: "skin_test_done | allergyTested"
      about: "whether a patch test has been done | Valid skin test on file."
      topic: "a patch test"
      asks: "Have you had a patch test? | Skin test done?"
      yes: "had the skin test | patch test done, no reaction | you dabbed behind my ear already | don't need another, I was just tested"
      no: "no skin test yet | still need the patch test | haven't been tested | what's a patch test"
barber:
  openers: "need the barber | alright, got a chair free? | book me a cut mate"
  several: "{sides} on the sides {top} on top | {fade} fade at {time}, [beard=yes: beard too] | {barber} {day}, {neckline} at the back | top {top}, sides {sides}, [hot_towel=no: no towel]"
  chatter: "got an interview, need to look sharp | see the game last night? | been 5 weeks"
  slots:
    sides:
      names: "side_guard | gradeSides"
      about: "clipper grade on the sides | Guard number for back and sides."
      range: "1 4"
      asks: "What number on the sides? | Back and sides?"
      says: "{} on the sides | number {} back and sides | sides down to a {}"
    top:
      names: "top_guard | gradeTop"
      about: "clipper grade on top | Guard number for the top."
      range: "2 8"
      asks: "And on top? | What number on top?"
      says: "{} on top | leave the top at a {} | top's a {}"
    fade:
      names: "fade_height | taper"
      about: "type of fade | where the fade starts"
      values: {low: "subtle | drop", mid: "medium", high: "high and tight", skin: "bald | zero"}
      implied: {skin: "take it right down to nothing at the bottom"}
      asks: "What kind of fade? | Low, mid, high or skin?"
      says: "{} fade | do a {} one | fade it {}"
    neckline:
      names: "nape | neckShape"
      about: "shape at the neck | Neckline finish."
      values: {square: "blocked | straight", round: "rounded | curved", tapered: "natural | blended"}
      asks: "How do you want the neckline? | Square, round or tapered?"
      says: "{} at the back | neckline {} | keep the nape {}"
      any: "do what you like with the neck"
    barber:
      names: "staff | chair"
      about: "barber requested | who cuts"
      kind: first_name
      asks: "Which barber? | Who do you usually see?"
      says: "with {} | {} knows my hair | I'll wait for {}"
      any: "first free chair"
    day:
      names: "weekday | apptDay"
      about: "day | weekday of the cut"
      kind: weekday
      asks: "What day? | When?"
      says: "{} | on {} | {} after work"
    time:
      names: "slot | apptTime"
      about: "time | appointment time"
      kind: time
      asks: "What time? | When can you get here?"
      says: "at {} | {} ish | be there for {}"
      offers: "Got a chair at {}. Want it?"
    beard:
      names: "beard_trim | includeBeard"
      about: "whether the beard is trimmed | Add beard service."
      topic: "a beard trim"
      asks: "Beard as well? | Want the beard tidied?"
      yes: "beard too | tidy the face up | don't forget the beard | line up my stubble"
      no: "leave the beard | just the hair | don't touch the beard | I'm clean shaven"
    hot_towel:
      names: "towel_finish | hotTowel"
      about: "whether a hot towel is added | hot towel finish"
      topic: "a hot towel"
      asks: "Hot towel? | Add the hot towel finish?"
      yes: "hot towel yeah | give me the works with the towel | can't skip the towel | towel's the best bit"
      no: "no towel | in and out, skip the pampering | can't stand the towel | no time for the towel"
nail appointment:
  openers: "need my nails done | nail appt pls | hi hun any space for nails"
  several: "{finish} in {colour}, {shape} | {area} on {date}, [removal=yes: old set needs soaking off] | {shape} {finish} at {time}, [art=no: plain] | {colour} for {area}, {date}"
  chatter: "snapped 2 opening a box | they lasted 4 weeks last time | Linh is an artist honestly"
  slots:
    area:
      names: "service | maniPedi"
      about: "hands or feet | Which nails."
      values: {manicure: "hands | fingers | a mani", pedicure: "feet | toes | a pedi", both: "hands and feet | a mani-pedi"}
      implied: {pedicure: "need to be sandal ready", both: "all twenty nails"}
      asks: "Hands, feet or both? | Manicure or pedicure?"
      says: "{} please | it's for {} | doing {} this time"
    finish:
      names: "product | polishType"
      about: "product used | Nail system."
      values: {gel: "shellac | gel polish", acrylic: "acrylics | extensions", regular: "normal polish | ordinary varnish", dip: "dip powder | SNS"}
      implied: {regular: "something I can take off at home with remover"}
      asks: "Gel, acrylic, dip or regular? | Which product?"
      says: "{} | I want {} | {} like last time"
    shape:
      names: "nail_shape | tipShape"
      about: "shape of the nails | filing shape"
      values: {square: "squared off | straight across", almond: "almond shaped", coffin: "ballerina", round: "rounded | oval"}
      asks: "What shape? | How shall we file them?"
      says: "{} tips | file them {} | {} shape"
      any: "any shape"
    colour:
      names: "shade | polishColor"
      about: "polish colour | Shade."
      kind: colour
      asks: "What colour? | Which shade?"
      says: "in {} | thinking {} | {} to match my dress"
      any: "I'll take any shade"
    date:
      names: "day | apptDate"
      about: "appointment day | date"
      kind: date
      asks: "What day? | When?"
      says: "{} | for {} | can u do {}"
    time:
      names: "slot | apptTime"
      about: "appointment time | start"
      kind: time
      asks: "What time? | Which slot?"
      says: "at {} | {} on my break | around {}"
      offers: "I can do {}?"
    removal:
      names: "soak_off | needsRemoval"
      about: "whether an old set must be removed | Soak-off time required."
      topic: "removal"
      asks: "Do you need a removal? | Anything on them to take off?"
      yes: "old set needs soaking off | still got the last lot on | they're not bare | need a removal first"
      no: "they're bare | nothing on them | picked them off already | no soak off"
    art:
      names: "nail_art | design"
      about: "whether nail art is wanted | designs or gems"
      topic: "nail art"
      asks: "Any nail art? | Want a design?"
      yes: "with little flowers | not plain this time | add some gems | I've a design in mind"
      no: "plain | no art | work won't allow designs | one solid coat, nothing fancy"
massage:
  openers: "I'd like a massage | book me in with a therapist | I'm so tense, need a treatment"
  several: "{minutes} minute {style} on {date} | {pressure} pressure on my {focus}, avoid my {avoid} | {style} with a {therapist} therapist, [oils=no: unscented] | {date}, {minutes} mins, [pregnant=yes: I'm expecting]"
  chatter: "I sit at a desk 10 hours a day | had an amazing one in Bali | I might fall asleep"
  slots:
    style:
      names: "massage_type | modality"
      about: "type of massage | Modality."
      examples: "Swedish | deep tissue | hot stone | Thai | sports | shiatsu | lymphatic drainage | reflexology"
      asks: "Which massage? | What type?"
      says: "{} massage | I'd like {} | {} if you do it"
    minutes:
      names: "session_length | durationMin"
      about: "length in minutes | Session duration."
      range: "30 120"
      unit: "minutes | mins"
      asks: "How many minutes? | How long a session?"
      says: "{} minutes | the {} min one | make it {} mins"
    date:
      names: "session_date | day"
      about: "date | day of the session"
      kind: date
      asks: "When? | Which day?"
      says: "on {} | {} please | I could come {}"
    pressure:
      names: "firmness | intensity"
      about: "pressure | How firm."
      values: {light: "soft | gentle", medium: "moderate | average", firm: "strong | hard | deep"}
      implied: {firm: "really dig your elbows in", light: "I bruise like a peach"}
      asks: "What pressure? | How firm?"
      says: "{} pressure | go {} | I like it {}"
    focus:
      names: "target_area | concentrateOn"
      about: "area to concentrate on | where it hurts"
      examples: "shoulders | lower back | neck | calves | hips | feet | upper back | hamstrings"
      asks: "Where should we focus? | Any problem area?"
      says: "focus on my {} | my {} could do with the most work | mainly the {}"
    avoid:
      names: "no_go_area | avoidArea"
      about: "area to avoid | Body part not to be touched."
      examples: "feet | face | stomach | left knee | scalp | neck | right shoulder | lower back"
      asks: "Anywhere to avoid? | Any area we shouldn't touch?"
      says: "avoid my {} | don't touch the {} | {} off limits"
    therapist:
      names: "therapist_gender | genderPref"
      about: "preferred therapist gender | Gender preference."
      values: {female: "woman | lady", male: "man"}
      implied: {female: "I'm not comfortable with a man"}
      asks: "Male or female therapist? | Any therapist preference?"
      says: "{} therapist | I'd prefer a {} practitioner | {} staff only"
      any: "either gender is fine"
    oils:
      names: "aromatherapy | scentedOil"
      about: "whether scented oils are used | aromatherapy add-on"
      topic: "scented oils"
      asks: "Would you like scented oils? | Add aromatherapy?"
      yes: "lavender oil would be lovely | with aromatherapy | don't hold back on the scents | essential oils please"
      no: "unscented | perfume gives me migraines | no aromatherapy | plain oil"
    pregnant:
      names: "is_pregnant | prenatal"
      about: "whether the client is pregnant | Prenatal precautions."
      topic: "pregnancy"
      asks: "Are you pregnant? | Any chance you're expecting?"
      yes: "I'm expecting | second trimester | can't lie on my front with the bump | baby on the way"
      no: "not pregnant | no chance of a baby | already had the baby | not expecting"
spa day:
  openers: "we'd like a spa day | book some pampering | day pass for the spa please"
  several: "{package} for {people} on {date} | {people} of us arriving {arrive}, with {treatments} | {date}, {package}, [lunch=yes: lunch included] | {treatments}, [same_room=yes: side by side]"
  chatter: "first day off in 7 weeks | it's a treat from Daniel | is the outdoor tub fixed?"
  slots:
    package:
      names: "pass_type | spaPackage"
      about: "spa package | Length of access."
      values: {half_day: "half day | morning pass", full_day: "full day | all-day pass", twilight: "evening pass | sunset session"}
      implied: {full_day: "we'll stay from opening to close", twilight: "just a few hours after work"}
      asks: "Which package? | Half day, full day or twilight?"
      says: "the {} | {} please | we'll take the {}"
    people:
      names: "guests | partySize"
      about: "number of guests | people attending"
      range: "1 10"
      asks: "How many guests? | For how many?"
      says: "{} of us | for {} | {} ladies"
    date:
      names: "spa_date | visitOn"
      about: "date of the visit | day"
      kind: date
      asks: "Which date? | When?"
      says: "on {} | {} would be perfect | we're free {}"
      offers: "We have space {}. Shall I hold it?"
    arrive:
      names: "arrival_time | checkIn"
      about: "arrival time | when guests check in"
      kind: time
      asks: "What time will you arrive? | Arrival?"
      says: "arriving {} | there by {} | {} check in"
    treatments:
      names: "add_ons | extras"
      about: "treatments to add | Extra treatments."
      examples: "a facial | a body scrub | a mud wrap | a head massage | a foot soak | flotation | a back massage | reiki"
      multiple: yes
      asks: "Any treatments? | What would you like added?"
      says: "with {} | add {} | {} as well"
    robe:
      names: "robe_size | gownSize"
      about: "robe size | size of gown"
      values: {small: "petite | S", medium: "M | regular", large: "L | roomy | plus size"}
      asks: "Robe size? | What size gown?"
      says: "{} robe | gown in {} | I'd need a {} dressing gown"
    lunch:
      names: "with_meal | includeLunch"
      about: "whether a meal is included | Add dining."
      topic: "a meal"
      asks: "Include a meal? | Will you eat with us?"
      yes: "include the meal | we won't last without food | we'll eat there | table in the bistro too"
      no: "no meal | we're eating out after | skip the food | won't be hungry"
    same_room:
      names: "duo_room | couplesSuite"
      about: "whether treatments are taken together | shared treatment room"
      topic: "sharing a treatment room"
      asks: "Treatments in the same room? | Want the duo suite?"
      yes: "side by side | don't separate us | couples room | we'd like to be together"
      no: "separate rooms | I want peace on my own | not together | we're not that close"
tattoo enquiry:
  openers: "I want a tattoo | looking to get inked | tattoo consult please"
  several: "{design} on my {placement}, about {size} cm | {style} {design}, [colour=no: black only] | {size} cm on the {placement} with {artist} | {style}, up to {budget}, [cover_up=yes: over an old one]"
  chatter: "been thinking about it 3 years | mum's going to kill me | found you on insta"
  slots:
    design:
      names: "subject | idea"
      about: "what the tattoo shows | Design idea."
      examples: "a swallow | a compass | my dog's paw print | a snake and dagger | wildflowers | a koi | a line of poetry | a mountain range | a moth"
      asks: "What's the design? | What do you have in mind?"
      says: "I want {} | {} is the idea | thinking of {}"
    placement:
      names: "body_part | location"
      about: "where on the body | Placement."
      examples: "forearm | ribs | ankle | shoulder blade | left calf | wrist | thigh | back of the neck | chest"
      asks: "Where on the body? | Placement?"
      says: "on my {} | {} probably | going on the {}"
    size:
      names: "size_cm | width"
      about: "size in centimetres | Longest side."
      range: "2 40"
      unit: "cm"
      asks: "How big? | Size in cm?"
      says: "about {} cm | {} centimetres across | roughly {}cm"
    style:
      names: "tattoo_style | genre"
      about: "art style | Style."
      values: {traditional: "old school | sailor style", fine_line: "fine line | single needle", realism: "realistic | photoreal", japanese: "irezumi | Japanese"}
      implied: {fine_line: "really thin and delicate", realism: "it should look like a photograph"}
      asks: "Which style? | What look?"
      says: "{} | done in {} | I love {} work"
      any: "artist's choice of style"
    artist:
      names: "tattooist | staff"
      about: "artist requested | tattooist"
      kind: first_name
      asks: "Which artist? | Anyone in mind?"
      says: "with {} | I like {}'s work | {} if their books are open"
      any: "any artist"
    budget:
      names: "max_price | spend"
      about: "budget | most to spend"
      kind: money
      asks: "Budget? | What can you spend?"
      says: "up to {} | saved {} | {} to spend"
    colour:
      names: "in_colour | fullColor"
      about: "whether coloured ink is used | False for black and grey."
      topic: "colour"
      asks: "In colour? | Do you want coloured ink?"
      yes: "full colour | not just black | bright as you can | lots of reds and greens"
      no: "black only | no colour | black and grey | monochrome"
    cover_up:
      names: "is_coverup | overExisting"
      about: "whether it covers an old tattoo | Cover-up job."
      topic: "a cover-up"
      asks: "Is it a cover-up? | Going over an existing tattoo?"
      yes: "over an old one | need my ex's name gone | it's a cover up | skin's not blank there"
      no: "fresh skin | nothing there yet | not a cover up | it's my first ever"
skincare finder:
  openers: "help me pick some skincare | what should I use on my face | need a product recommendation"
  several: "{product} for {skin} skin | {product} for {concerns}, between {min_price} and {max_price} | {skin}, under {max_price}, [fragrance_free=yes: no perfume] | something for {concerns}, [spf=yes: with sunscreen]"
  chatter: "I own 12 half-used bottles | TikTok has confused me | my gran just used soap"
  slots:
    product:
      names: "category | productType"
      about: "kind of product | Product category."
      values: {cleanser: "face wash | cleansing gel", moisturiser: "moisturizer | face cream", serum: "concentrate", mask: "face pack | sheet mask"}
      implied: {cleanser: "something to get my makeup off"}
      asks: "What type of product? | What are you after?"
      says: "a {} | need a new {} | {} mainly"
      offers: "Would a {} interest you?"
    skin:
      names: "skin_type | complexion"
      about: "skin type | The customer's skin type."
      values: {dry: "parched | dehydrated", oily: "greasy | shiny", combination: "combo | mixed", sensitive: "reactive | delicate"}
      implied: {dry: "it flakes and feels tight", oily: "I'm blotting by noon", combination: "slick T-zone but flaky cheeks", sensitive: "everything makes it sting"}
      asks: "What's your skin type? | How would you describe your skin?"
      says: "my skin is {} | {} skin | I'm quite {}"
    concerns:
      names: "issues | targets"
      about: "skin concerns | What to treat."
      examples: "acne | fine lines | dark spots | redness | big pores | dullness | blackheads | dark circles"
      multiple: yes
      asks: "Any concerns? | What would you like to improve?"
      says: "for {} | I struggle with {} | {} bother me"
    min_price:
      names: "price_from | lowerBound"
      about: "lowest price | Price floor."
      kind: money
      asks: "From what price? | Minimum?"
      says: "from {} | nothing cheaper than {} | {} and up"
    max_price:
      names: "price_to | upperBound"
      about: "highest price | Price ceiling."
      kind: money
      asks: "Up to what price? | Maximum?"
      says: "under {} | {} max | not more than {}"
      any: "price no object"
    fragrance_free:
      names: "unscented | noFragrance"
      about: "whether it must be fragrance free | Exclude perfumed products."
      topic: "fragrance free"
      asks: "Fragrance free? | Should it be unscented?"
      yes: "no perfume | unscented | can't have fragrance | nothing smelly"
      no: "I like a nice scent | fragrance is fine | needn't be unscented | should smell lovely"
      any: "scent or none, don't mind"
    spf:
      names: "with_spf | sunProtection"
      about: "whether SPF is required | contains sunscreen"
      topic: "SPF"
      asks: "Do you want SPF in it? | With sun protection?"
      yes: "with sunscreen | nothing without SPF | I burn easily so built-in protection | needs UV cover"
      no: "no SPF | it's for night time | I use a separate sunscreen | without sun protection"
    ingredients:
      about: "ingredient list"
      requests: "what's in it | can I see the ingredients?"
occasion makeup:
  openers: "I need my makeup done | book a makeup artist | looking for an MUA"
  several: "{look} for {occasion} on {date} | start at {start}, ready by {ready_by} | {faces} faces done by {ready_by}, [mobile=yes: come to us] | {look}, [lashes=no: no falsies], it's {occasion}"
  chatter: "I can't do eyeliner to save my life | the dress is emerald | you did Chloe's in June"
  slots:
    occasion:
      names: "event | reason"
      about: "what the makeup is for | Occasion."
      examples: "prom | my sister's wedding | a photoshoot | graduation | an awards night | a hen do | a TV interview | Halloween"
      asks: "What's the occasion? | What's it for?"
      says: "it's for {} | I've got {} | {} coming up"
    look:
      names: "makeup_style | finish"
      about: "look wanted | Makeup style."
      values: {natural: "barely there | subtle", soft_glam: "soft glam | polished", full_glam: "full glam | dramatic", vintage: "retro | pin-up"}
      implied: {natural: "I still want to look like me", full_glam: "go all out, the more the better", vintage: "like a fifties film star"}
      asks: "What look? | Which style?"
      says: "something {} | a {} look | {} please"
    date:
      names: "event_date | day"
      about: "date | day of the event"
      kind: date
      asks: "What date? | When is it?"
      says: "on {} | it's {} | {} is the day"
    start:
      names: "start_time | artistArrives"
      about: "time the artist starts | beginning of the session"
      kind: time
      asks: "When can we start? | Start time?"
      says: "start at {} | free from {} | {} to begin"
    ready_by:
      names: "finish_time | deadline"
      about: "time everyone must be ready | Hard finish."
      kind: time
      asks: "When must you be ready? | Ready by?"
      says: "ready by {} | car comes at {} | {} we have to be out the door"
    faces:
      names: "people | numClients"
      about: "people having makeup | number of faces"
      range: "1 8"
      asks: "How many people? | How many faces?"
      says: "{} faces | {} of us need doing | makeup for {}"
    mobile:
      names: "home_visit | onLocation"
      about: "whether the artist travels to the client | Call-out."
      topic: "a home visit"
      asks: "Should the artist come to you? | Home visit?"
      yes: "come to us | at my house | can't get to the studio | we'll be at the hotel so travel to there"
      no: "I'll come to you | at the studio | no call-out | my place is chaos, I'd rather come in"
    lashes:
      names: "false_lashes | addLashes"
      about: "whether false lashes are applied | strip lashes"
      topic: "false lashes"
      asks: "False lashes? | Add lashes?"
      yes: "with lashes | falsies definitely | not complete without lashes | big fluttery ones"
      no: "no falsies | just mascara | lash glue irritates me | already have extensions"
hair removal:
  openers: "book hair removal | I need de-fuzzing | appointment to get rid of some hair"
  several: "{method} for {areas} | {areas} on {date}, [numbing=yes: with numbing cream] | {sessions} sessions of {method}, {interval} weeks apart | {method} {date}, [tanned=no: no sun lately]"
  chatter: "holiday's in 3 weeks | I screamed last time, sorry Maya | so done with razors"
  slots:
    method:
      names: "technique | treatmentType"
      about: "removal method | Technique used."
      values: {wax: "waxing | hot wax", laser: "IPL | laser treatment", threading: "thread", sugaring: "sugar paste"}
      implied: {laser: "I want it zapped for good", threading: "the one done with cotton"}
      asks: "Which method? | Wax, laser, threading or sugaring?"
      says: "{} | I'd like {} | {} works best on me"
      any: "whichever method hurts least"
    areas:
      names: "body_areas | zones"
      about: "areas to treat | Body zones."
      examples: "underarms | full legs | upper lip | eyebrows | bikini line | back | chin | forearms | chest"
      multiple: yes
      asks: "Which areas? | What are we treating?"
      says: "{} | do my {} | {} need doing"
    date:
      names: "first_session | apptDate"
      about: "date of the appointment | first visit"
      kind: date
      asks: "When? | Which day?"
      says: "on {} | starting {} | {} suits"
      offers: "I have {} available. OK?"
    sessions:
      names: "course_size | numSessions"
      about: "sessions to book | Course length."
      range: "2 10"
      unit: "sessions"
      asks: "How many sessions? | Size of the course?"
      says: "{} sessions | a course of {} | block book {}"
    interval:
      names: "weeks_between | gapWeeks"
      about: "weeks between sessions | spacing"
      range: "2 8"
      unit: "weeks"
      asks: "How many weeks apart? | Gap between visits?"
      says: "{} weeks apart | every {} weeks | leave {} weeks between"
    numbing:
      names: "numbing_cream | anaesthetic"
      about: "whether numbing cream is used | Topical anaesthetic."
      topic: "numbing cream"
      asks: "Would you like numbing cream? | Numb the area first?"
      yes: "numb me up | I can't take pain | with the cream | I don't want to feel it"
      no: "no cream | I can take it | high pain threshold | doesn't hurt me"
    tanned:
      names: "recent_tan | sunExposure"
      about: "whether the skin is recently tanned | sun or sunbed lately"
      topic: "a recent tan"
      asks: "Have you tanned recently? | Any recent sun exposure?"
      yes: "just back from the beach | I use sunbeds | tan hasn't faded | got a spray tan on"
      no: "no sun lately | pale as milk | haven't tanned in ages | I stay in the shade"
