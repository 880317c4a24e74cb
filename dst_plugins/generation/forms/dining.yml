restaurant finder:
  openers: "where should I eat | find me a restaurant | we're hungry, any ideas?"
  several: "{cost} {cuisine} in {town} | {cuisine} for {meal}, [outdoor=yes: with a terrace] | {meal} spot in {town}, [veggie=yes: must do vegetarian] | anything {cost} rated {min_rating} or better, [outdoor=no: indoors]"
  chatter: "had pizza 3 nights running | my ex always picked | the place we liked on Hill Street shut"
  slots:
    cuisine:
      names: "food_type | category"
      about: "type of food | Cuisine served by the restaurant."
      examples: "Thai | Italian | sushi | Lebanese | Korean barbecue | tapas | Ethiopian | modern European | seafood | south Indian | burgers"
      asks: "What kind of food? | Any cuisine in mind?"
      says: "I fancy {} | {} sounds good | somewhere that does {} | craving {} tbh"
      any: "I'll eat anything | any cuisine"
      offers: "How about {}?"
      requests: "what kind of food do they do?"
    town:
      names: "city | near"
      about: "town to search | where the restaurant is"
      kind: city
      asks: "In which town? | Where are you?"
      says: "in {} | we're around {} | {} area"
    cost:
      names: "price_range | priceTier"
      about: "price level | How pricey the restaurant is."
      values: {cheap: "affordable | budget | inexpensive", moderate: "mid-priced | reasonably priced", expensive: "fancy | posh | high-end"}
      implied: {cheap: "payday's a long way off", expensive: "white tablecloths, spare no expense"}
      asks: "What price range? | Cheap, moderate or expensive?"
      says: "somewhere {} | {} please | keep it {}"
      any: "don't care about price"
      requests: "is it pricey?"
    meal:
      names: "meal_period | sitting"
      about: "which meal | meal the user is looking for"
      values: {breakfast: "brekkie | an early bite", lunch: "a midday meal | luncheon", dinner: "supper | an evening meal"}
      implied: {breakfast: "just woke up and need eggs", dinner: "it's for after the sun goes down"}
      asks: "Which meal is it for? | Breakfast, lunch or dinner?"
      says: "for {} | {} is what we're after | open for {}"
    min_rating:
      names: "rating_floor | minScore"
      about: "lowest acceptable review score | Minimum average rating."
      range: "3.0 4.9"
      unit: "stars"
      asks: "Minimum rating? | How well reviewed must it be?"
      says: "rated {} or up | at least {} on reviews | nothing under {} stars"
      any: "ratings don't bother me"
    outdoor:
      names: "outdoor_seating | hasPatio"
      about: "whether outdoor seating is wanted | Restaurant has a terrace."
      topic: "outdoor seating"
      asks: "Want outdoor seating? | Should it have a terrace?"
      yes: "with a patio | too nice to be stuck indoors | al fresco | we want to eat outside"
      no: "indoors | too cold for a terrace | no patio needed | I'm not eating with the wasps"
      any: "in or out, whatever"
    veggie:
      names: "vegetarian_options | vegFriendly"
      about: "whether vegetarian dishes are required | has meat-free options"
      topic: "vegetarian options"
      asks: "Do you need vegetarian options? | Any vegetarians?"
      yes: "my partner doesn't eat meat | needs veggie dishes | no good if it's all meat | we're vegetarian"
      no: "we all eat meat | no vegetarians here | veggie options not needed | carnivores, the lot of us"
    hours:
      about: "opening hours"
      requests: "when are they open | what time does it close?"
    address:
      about: "restaurant address"
      requests: "what's the address | where is it?"
table booking:
  openers: "table please | I'd like to make a reservation | hiya can we book in to eat"
  several: "table for {covers} {date} at {time} | {time}, {covers} people, name's {name} | {seating} for {covers}, it's {occasion} | {date} under {name}, [high_chair=yes: plus a high chair]"
  chatter: "we came in 2022 and had the lamb | is Luca still the chef | parking was a nightmare last time"
  slots:
    covers:
      names: "party_size | numDiners"
      about: "number of diners | Size of the party."
      range: "1 14"
      unit: "people | of us"
      asks: "For how many? | How many in your party?"
      says: "table for {} | there'll be {} of us | {} people | we are {}"
    date:
      names: "booking_date | day"
      about: "day of the reservation | date the table is for"
      kind: date
      asks: "Which day? | What date?"
      says: "for {} | {} if you've got space | we'd come {}"
    time:
      names: "booking_time | slot"
      about: "time of the reservation | When the party sits down."
      kind: time
      asks: "What time? | When would you like to eat?"
      says: "at {} | {} ish | sit down about {}"
      offers: "We're full then, but I can do {}. Any good? | How about {}?"
    name:
      names: "guest_surname | reservedFor"
      about: "name for the booking | surname of the host"
      kind: last_name
      asks: "What name? | Who shall I put it under?"
      says: "under {} | name's {} | {} party"
    seating:
      names: "table_area | section"
      about: "where the party sits | Seating area."
      values: {main_room: "the dining room | the main floor", terrace: "the patio | the garden", bar: "the counter | the bar stools", booth: "a booth | a banquette"}
      implied: {terrace: "we'd like to be out in the fresh air", bar: "we'll perch where the drinks are made"}
      asks: "Where would you like to sit? | Any seating preference?"
      says: "{} please | seat us at {} | we like {}"
      any: "any table"
    occasion:
      names: "celebration | eventTag"
      about: "what is being celebrated | special occasion"
      values: {birthday: "a birthday | a bday", anniversary: "our anniversary", business: "a work dinner | a client meal", date: "a first date | date night"}
      implied: {birthday: "mum's turning another year older", anniversary: "it's the day we got married"}
      asks: "Is it a special occasion? | What are you celebrating?"
      says: "it's {} | for {} | {}, so make it nice"
    high_chair:
      names: "needs_highchair | babySeat"
      about: "whether a high chair is needed | infant seat at the table"
      topic: "a high chair"
      asks: "Do you need a high chair? | High chair required?"
      yes: "plus a high chair | baby can't sit on a normal chair | need a seat for the toddler | highchair pls"
      no: "no high chair | she'll stay in the pram | adults only | he's outgrown those"
    text_reminder:
      names: "sms_reminder | remindMe"
      about: "whether to send a reminder text | Opt in to SMS reminder."
      topic: "a reminder"
      asks: "Would you like a reminder text? | Shall we text you on the day?"
      yes: "text me a reminder | I'll forget otherwise | a nudge wouldn't hurt | do remind me"
      no: "no texts | I won't forget | it's in my diary already | it's a surprise so don't message"
amend table booking:
  openers: "need to change our table | can I alter a dinner reservation | slight change of plan for our booking"
  several: "move {ref} from {old_time} to {new_time} | we're {new_size} now not {old_size} | {new_time} rather than {old_time}, and {new_size} people | booked for {old_size}, ref {ref}, [keep_if_full=yes: leave it as is if you can't]"
  chatter: "babysitter let us down | my brother-in-law is always late | sorry, 2nd time I've done this"
  slots:
    ref:
      names: "reservation_code | bookingId"
      about: "reservation reference | Code from the confirmation."
      pattern: "R#### | ???###"
      asks: "Your booking reference? | What's the code on the confirmation?"
      says: "ref {} | booking {} | {} is the code"
    old_time:
      names: "current_time | bookedTime"
      about: "time currently booked | the original sitting"
      kind: time
      asks: "What time is it booked for now? | Original time?"
      says: "we're down for {} at the moment | it was {} | {} is too awkward now"
    new_time:
      names: "requested_time | moveTo"
      about: "time wanted instead | the new sitting"
      kind: time
      asks: "What time would you like instead? | New time?"
      says: "push it to {} | could we do {} instead | {} suits better"
      offers: "I could move you to {}. OK?"
    old_size:
      names: "current_party | bookedCovers"
      about: "party size currently booked | original number of diners"
      range: "2 12"
      asks: "How many was it booked for? | Original party size?"
      says: "originally {} people | I'd said {} of us | we booked for {}"
    new_size:
      names: "updated_party | newCovers"
      about: "party size now | Updated number of diners."
      range: "2 12"
      asks: "How many will you be now? | New party size?"
      says: "we're {} now | make it {} people | {} are coming after all"
    confirm_by:
      names: "contact_channel | notifyVia"
      about: "how to confirm the change | confirmation channel"
      values: {sms: "text | text message", email: "e-mail | mail", call: "phone call | voice call", whatsapp: "WhatsApp"}
      implied: {call: "give me a ring when it's done", email: "send it to my inbox"}
      asks: "How should we confirm? | Text, email, call or WhatsApp?"
      says: "confirm by {} | {} is best | let me know via {}"
    keep_if_full:
      names: "keep_original | fallbackToOld"
      about: "whether to keep the old booking if the change fails | Retain original when unavailable."
      topic: "keeping the original"
      asks: "If that's not possible, keep the original? | Shall I hold the old table as a fallback?"
      yes: "if not, leave it as it is | don't cancel the old one whatever happens | hold the original just in case | we'll make the old one work if we must"
      no: "otherwise just cancel | the original's no use to us | release the old table either way | no point keeping it"
    split_tables:
      names: "allow_split | twoTablesOk"
      about: "whether the party may be split across tables | separate tables acceptable"
      topic: "separate tables"
      asks: "Would separate tables be OK? | Can we split you across tables?"
      yes: "separate tables are fine | we needn't all sit together | split us if it helps | don't mind being apart"
      no: "we have to sit together | one table only | please don't split us up | everyone round the same table"
private dining enquiry:
  openers: "do you have a private room | enquiring about a group dinner | I'm organising a do and need a room"
  several: "between {min_guests} and {max_guests} guests on {date} | {style} at {per_head} a head | {style} for up to {max_guests}, {bar}, [av=yes: with a screen] | {date}, at least {min_guests}, [exclusive=no: a corner is enough]"
  chatter: "I got volunteered for this | last year's was in a bowling alley | Sandra from accounts is very picky"
  slots:
    min_guests:
      names: "guaranteed_count | guestsMin"
      about: "fewest guests expected | Guaranteed minimum headcount."
      range: "8 30"
      asks: "What's the minimum number? | How many are certain?"
      says: "at least {} | {} are definite | no fewer than {} guests"
    max_guests:
      names: "max_count | guestsMax"
      about: "most guests expected | Upper headcount."
      range: "20 80"
      asks: "And at most? | What's the largest it could be?"
      says: "up to {} | {} if everyone turns up | won't exceed {}"
    date:
      names: "event_date | dinnerDate"
      about: "date of the dinner | when the room is needed"
      kind: date
      asks: "What date? | When is it?"
      says: "it's {} | we're looking at {} | {} ideally"
    style:
      names: "service_style | menuFormat"
      about: "how the food is served | Menu format."
      values: {set_menu: "a set menu | prix fixe | plated courses", buffet: "a buffet | a self-serve spread", canapes: "finger food | nibbles", sharing: "family style | sharing platters"}
      implied: {buffet: "people can get up and help themselves", canapes: "just little bites passed around on trays"}
      asks: "What style of food? | How should it be served?"
      says: "{} please | thinking {} | {} would suit the crowd"
    per_head:
      names: "budget_pp | spendPerGuest"
      about: "budget per person | spend for each guest"
      kind: money
      asks: "Budget per head? | How much per person?"
      says: "{} a head | around {} per person | each guest gets {}"
    bar:
      names: "drinks_arrangement | barType"
      about: "who pays for drinks | bar arrangement"
      values: {open_bar: "open bar | free bar | hosted bar", cash_bar: "cash bar | pay bar", dry: "soft drinks only | no alcohol"}
      implied: {open_bar: "all the drinks are on the company", cash_bar: "guests buy their own booze"}
      asks: "What about drinks? | Open bar, cash bar or dry?"
      says: "{} | we'd want {} | make it {}"
    av:
      names: "needs_av | projector"
      about: "whether a screen and microphone are needed | AV equipment."
      topic: "AV kit"
      asks: "Do you need a screen or mic? | Any AV?"
      yes: "there'll be a slideshow | need a mic for speeches | can't do it without a projector | AV please"
      no: "no presentations | no tech needed | we'll just shout the toasts | skip the projector"
    exclusive:
      names: "sole_use | fullyPrivate"
      about: "whether the space must be fully private | no other diners in the room"
      topic: "full privacy"
      asks: "Must it be fully private? | Do you need sole use?"
      yes: "no other diners | we need a door we can close | totally private | can't be overheard"
      no: "semi-private is ok | a corner of the restaurant will do | other diners don't bother us | needn't be closed off"
    deposit:
      about: "deposit required"
      requests: "is there a deposit | how much up front?"
walk-in waitlist:
  openers: "put us on the list | how do I join the queue | we're outside, can we get on the waitlist"
  several: "{first_name}, {adults} adults {kids} kids | {adults} grown ups, can wait {patience}, text {mobile} | {table} table for {first_name}, [all_here=no: still waiting on someone] | {kids} children with us, [communal=yes: sharing is fine]"
  chatter: "line's round the block wow | saw you on TikTok | we drove 40 miles for these dumplings"
  slots:
    first_name:
      names: "call_name | partyName"
      about: "name to call out | First name for the list."
      kind: first_name
      asks: "Name for the list? | Who do we call?"
      says: "I'm {} | shout for {} | {} is the name"
    adults:
      names: "n_adults | grownups"
      about: "adults in the party | number of adult diners"
      range: "1 8"
      asks: "How many adults? | Adults?"
      says: "{} adults | {} grown ups | big people: {}"
    kids:
      names: "n_kids | minors"
      about: "children in the party | number of child diners"
      range: "1 5"
      asks: "How many kids? | Children?"
      says: "{} kids | {} children with us | and {} small ones"
    mobile:
      names: "cell | notifyNumber"
      about: "number to text when ready | mobile phone"
      kind: phone
      asks: "What number should we text? | Your cell?"
      says: "text {} | {} is my cell | buzz me on {}"
    patience:
      names: "max_wait | waitLimit"
      about: "longest the party will wait | Drop from the list after this long."
      kind: duration
      asks: "How long can you wait? | Max wait?"
      says: "we can wait {} | {} tops | we'll give it {}"
      any: "we'll wait as long as it takes"
    table:
      names: "table_height | tableStyle"
      about: "style of table | high or regular table"
      values: {high_top: "high top | tall | bar-height", regular: "normal | standard height", floor: "tatami | floor cushion"}
      implied: {regular: "grandma needs an ordinary chair", floor: "we'd love to sit cross-legged"}
      asks: "High top, regular or floor seating? | Which kind of table?"
      says: "{} table | a {} one pls | {} seating"
      any: "first available"
      offers: "A {} table is free now. Want it?"
    all_here:
      names: "party_complete | everyonePresent"
      about: "whether the whole party has arrived | All guests are on site."
      topic: "everyone being here"
      asks: "Is everyone here? | Has your whole party arrived?"
      yes: "we're all here | nobody's missing | not waiting on anyone | full party present"
      no: "one's still parking | the rest are on their way | not all here yet | I came ahead of the others"
    communal:
      names: "share_table | communalOk"
      about: "whether a communal table is acceptable | will sit with strangers"
      topic: "the communal table"
      asks: "OK with the communal table? | Would you share a table?"
      yes: "sharing is fine | don't mind strangers | communal works | we'll squeeze in with others"
      no: "our own table please | not the communal one | rather wait than share | no strangers"
settle the bill:
  openers: "check please | can we pay | we'd like the bill"
  several: "table {table}, {split}, {tip} percent tip | paying by {method}, {ways} ways | {table} here, voucher {voucher}, [receipt=no: no receipt] | add {tip} percent and take it by {method}, [box_up=yes: box the leftovers]"
  chatter: "that tiramisu was unreal | our waiter Sam was a star | we've a show at 8"
  slots:
    table:
      names: "table_no | tableId"
      about: "table number | Number on the table marker."
      range: "1 60"
      asks: "Which table are you on? | Table number?"
      says: "table {} | we're on {} | the marker says {}"
    split:
      names: "split_mode | billSplit"
      about: "how the bill is divided | Split strategy."
      values: {together: "all together | one bill", evenly: "split equally | equal shares", by_item: "separate checks | itemised per person"}
      implied: {together: "it's my treat", by_item: "everyone pays for what they ate", evenly: "same amount each"}
      asks: "How do you want to split it? | Together or separately?"
      says: "{} please | do it {} | we'll go {}"
    ways:
      names: "num_payers | shares"
      about: "number of people paying | how many payments"
      range: "2 10"
      unit: "ways"
      asks: "How many are paying? | How many ways?"
      says: "{} ways | {} of us are paying | {} payers"
    tip:
      names: "gratuity_pct | tipPercent"
      about: "tip as a percentage | Gratuity to add."
      range: "5 25"
      unit: "percent | %"
      asks: "What percentage tip? | How much gratuity?"
      says: "add {} percent | {}% tip | tip of {} percent"
      offers: "Add the usual {} percent?"
    method:
      names: "pay_with | tenderType"
      about: "payment method | how the guest pays"
      values: {card: "credit card | debit | Mastercard", cash: "notes | bills", wallet: "Apple Pay | Google Pay"}
      implied: {wallet: "I'll tap my watch", cash: "can you break a fifty"}
      asks: "How are you paying? | Card, cash or mobile wallet?"
      says: "by {} | {} ok? | we'll use {}"
    voucher:
      names: "promo_code | couponCode"
      about: "discount voucher code | code to apply"
      pattern: "EAT## | ????-####"
      asks: "What's the voucher code? | Any code to apply?"
      says: "voucher {} | apply {} | I have code {}"
    receipt:
      names: "wants_receipt | printReceipt"
      about: "whether a receipt is wanted | issue a receipt"
      topic: "a receipt"
      asks: "Would you like a receipt? | Need a receipt?"
      yes: "receipt please | I'm expensing this | can't claim it back without paperwork | need a VAT slip"
      no: "no receipt | save the paper | I'd only bin the slip | don't bother printing"
    box_up:
      names: "takeaway_leftovers | doggyBag"
      about: "whether to pack leftovers | Box remaining food."
      topic: "the leftovers"
      asks: "Shall we box the leftovers? | Want a doggy bag?"
      yes: "box it up | don't throw the rest away | we'll take what's left | doggy bag please"
      no: "you can clear it | nothing left to take | no box | not carrying it around all night"
order at the table:
  openers: "ready to order | can I order some food | we've decided"
  several: "{starter} then {main} | {main}, {doneness}, with {side} | {main} for my main and {starter} to begin, [sauce_aside=yes: sauce on the side] | {side} and {water} water, [allergy=no: no allergies]"
  chatter: "the table next to us has something amazing | I skipped lunch for this | menu's changed since April"
  slots:
    starter:
      names: "appetizer | firstCourse"
      about: "first course | Appetizer ordered."
      examples: "the soup | calamari | garlic prawns | the burrata | a Caesar salad | chicken wings | mussels | the risotto | pate on toast"
      asks: "Anything to start? | Which appetizer?"
      says: "{} to start | I'll begin with {} | {} as an appetizer"
    main:
      names: "entree | mainCourse"
      about: "main course | Entree ordered."
      examples: "the ribeye | lamb rump | the tuna steak | a cheeseburger | duck breast | the sirloin | venison | mussels | the risotto"
      asks: "And for your main? | Which entree?"
      says: "{} for my main | entree is {} | to follow, {}"
      offers: "Tonight's special is {}. Tempted?"
    doneness:
      names: "cook_level | temperature"
      about: "how the meat is cooked | Doneness."
      values: {rare: "bloody | blue", medium_rare: "medium rare | med-rare", medium: "pink | a point", well_done: "well done | cooked through"}
      implied: {rare: "barely show it the pan", well_done: "I don't want to see any pink"}
      asks: "How would you like it cooked? | What temperature?"
      says: "{} please | cook it {} | I like it {}"
    side:
      names: "side_dish | accompaniment"
      about: "side dishes | what comes alongside"
      values: {fries: "chips | frites", mash: "mashed potato", greens: "steamed veg | broccoli", rice: "pilaf"}
      multiple: yes
      asks: "Any sides? | What would you like with it?"
      says: "with {} | side of {} | {} to go with it"
    water:
      names: "water_type | tableWater"
      about: "water for the table | kind of water"
      values: {still: "flat | non-carbonated", sparkling: "fizzy | carbonated", tap: "faucet | regular tap"}
      implied: {sparkling: "water with bubbles", tap: "just a free jug of water"}
      asks: "Still, sparkling or tap? | Which water?"
      says: "{} water | water, {} | some {} water for the table"
    sauce_aside:
      names: "sauce_on_side | separateSauce"
      about: "whether sauce is served separately | Sauce in a jug."
      topic: "sauce on the side"
      asks: "Sauce on the side? | Would you like the sauce separate?"
      yes: "sauce on the side | don't pour the sauce over | I'll add the sauce myself | gravy in a jug"
      no: "pour it over | sauce on top is fine | no need to separate the sauce | smother it"
    allergy:
      names: "has_allergy | allergyFlag"
      about: "whether the diner has a food allergy | Alert the kitchen."
      topic: "allergies"
      asks: "Any allergies? | Do you have a food allergy?"
      yes: "I can't have nuts | I'm coeliac | I carry an epipen | shellfish makes me swell up"
      no: "no allergies | I can eat anything | nothing the kitchen needs to know | not allergic to a thing"
    calories:
      about: "calories in the dish"
      requests: "how many calories is that | is it very calorific?"
afternoon tea:
  openers: "I'd love to book afternoon tea | do you do high tea | tea and scones booking please"
  several: "{menu} tea for {guests} on {date} | {guests} at {sitting}, {gluten_free} gluten free | {sitting} sitting, {blend}, [fizz=yes: with champagne] | {date}, the {menu} menu, [gift_voucher=yes: using a voucher]"
  chatter: "Mum's 80 and has never been | we did the one in York | jam first, obviously"
  slots:
    guests:
      names: "total_guests | partySize"
      about: "total number of guests | everyone attending"
      range: "2 10"
      asks: "How many guests? | For how many?"
      says: "{} of us in all | tea for {} | {} guests"
    gluten_free:
      names: "gf_count | numGlutenFree"
      about: "how many guests need gluten-free | Count of GF stands."
      range: "1 4"
      asks: "How many need gluten-free? | Number of gluten-free guests?"
      says: "{} gluten free | {} of them can't have wheat | GF for {}"
    date:
      names: "visit_date | teaDate"
      about: "date of the visit | day booked"
      kind: date
      asks: "Which date? | When would you like to join us?"
      says: "on {} | {} would be lovely | we were hoping for {}"
    sitting:
      names: "sitting_time | seating"
      about: "time of the sitting | start time"
      kind: time
      asks: "Which sitting? | At what time?"
      says: "the {} sitting | at {} | {} suits"
      offers: "We have a table at {}. May I reserve it?"
    menu:
      names: "tea_menu | package"
      about: "which tea menu | Menu variant."
      values: {traditional: "classic | standard", savoury: "savory | gentleman's", vegan: "plant-based", festive: "Christmas | holiday"}
      implied: {savoury: "none of us has a sweet tooth", vegan: "no animal products at all"}
      asks: "Which menu? | Traditional, savoury, vegan or festive?"
      says: "the {} menu | {} one please | we'll have the {}"
    blend:
      names: "tea_choice | leaf"
      about: "tea to be served | chosen blend"
      examples: "Earl Grey | Assam | jasmine | Darjeeling | peppermint | lapsang souchong | rooibos | English breakfast"
      asks: "Which tea would you like? | Any preferred blend?"
      says: "a pot of {} | {} to drink | we're {} people"
      any: "whatever tea you recommend"
    fizz:
      names: "add_champagne | bubbly"
      about: "whether champagne is added | Sparkling upgrade."
      topic: "champagne"
      asks: "Add a glass of champagne? | Would you like the sparkling upgrade?"
      yes: "with bubbles | go on then, champagne | it'd be rude not to have fizz | add the prosecco"
      no: "we're driving | no alcohol | just the tea | skip the champagne"
    gift_voucher:
      names: "prepaid | hasVoucher"
      about: "whether the guest is redeeming a voucher | paid by gift certificate"
      topic: "a gift voucher"
      asks: "Are you using a gift voucher? | Do you have a voucher?"
      yes: "I've a voucher | it's prepaid, was a present | nothing to pay as we have a certificate | redeeming a gift card"
      no: "paying on the day | no voucher | our voucher ran out | I'll pay normally"
    dress_code:
      about: "dress code"
      requests: "is there a dress code | can I wear trainers?"
bar finder:
  openers: "where can we get a drink | find a good bar | need a night out sorted"
  several: "{venue} near {neighbourhood} open till {open_until} | {vibe} {venue}, [live_music=yes: with a band] | somewhere {vibe} that does {drink}, [serves_food=no: we've eaten] | {drink} around {neighbourhood}"
  chatter: "it's been a 60 hour week | Jake's barred from our usual | I'm too old for this really"
  slots:
    venue:
      names: "bar_type | venueKind"
      about: "kind of bar | Venue category."
      values: {pub: "tavern | boozer", cocktail_bar: "cocktail lounge | speakeasy", wine_bar: "wine bar | enoteca", sports_bar: "sports bar", nightclub: "club | disco"}
      implied: {sports_bar: "we need big screens for the game", nightclub: "we want a DJ and a dance floor"}
      asks: "What kind of place? | What sort of bar?"
      says: "a {} | some {} or other | {} preferably"
      any: "any kind of bar"
    vibe:
      names: "atmosphere | noiseLevel"
      about: "atmosphere | how lively the place is"
      values: {quiet: "calm | chilled | low-key", lively: "buzzing | rowdy | busy", romantic: "intimate | candlelit"}
      implied: {quiet: "I want to hear myself think", lively: "the more packed the better", romantic: "I'm trying to woo someone"}
      asks: "What atmosphere? | Quiet, lively or romantic?"
      says: "somewhere {} | {} vibe | should feel {}"
      any: "not fussy on atmosphere"
    neighbourhood:
      names: "area | district"
      about: "neighbourhood | Part of the city to search."
      examples: "Soho | the old town | Williamsburg | the docks | Kreuzberg | the Northern Quarter | midtown | the university | Temple Bar"
      asks: "Which neighbourhood? | Whereabouts?"
      says: "near {} | around {} | {} way"
      any: "we'll go anywhere"
      offers: "There's a good one in {}. Too far?"
    drink:
      names: "speciality | mustServe"
      about: "drink the place should serve | drink wanted"
      examples: "craft beer | mezcal | natural wine | real ale | negronis | single malts | mocktails | cider | sake"
      asks: "What are you drinking? | Any drink in particular?"
      says: "good for {} | we're into {} | {} is a must"
    open_until:
      names: "closing_after | minCloseTime"
      about: "time the bar must stay open to | earliest acceptable closing"
      kind: time
      asks: "How late do you need it open? | Open until when?"
      says: "open till {} | doesn't shut before {} | still serving at {}"
    live_music:
      names: "has_live_music | band"
      about: "whether live music is wanted | Venue has performers."
      topic: "live music"
      asks: "Would you like live music? | Want a band on?"
      yes: "with a band | live jazz would be great | not a playlist, real musicians | somewhere with a gig on"
      no: "no bands | spare me the guy with a guitar | without live music | can't stand open mics"
      any: "band or no band, don't care"
    serves_food:
      names: "kitchen_open | hasFood"
      about: "whether the bar must serve food | food available"
      topic: "food"
      asks: "Do you need food too? | Should it serve food?"
      yes: "we haven't eaten | needs a kitchen | can't drink on an empty stomach | bar snacks at least"
      no: "we've eaten | drinks only | no food needed | already stuffed"
    cover:
      about: "entry charge"
      requests: "is there a cover charge | how much to get in?"
canteen meal plan:
  openers: "sign up for the dining hall | I need a meal plan | set up canteen meals"
  several: "student {student_id}, {meals} meals a week, {diet} | {start} through {end} at {hall} | {diet} plan ending {end}, [weekends=no: weekdays only] | {meals} a week from {start}, [rollover=yes: carry over what I miss]"
  chatter: "I lived on noodles for 2 terms | my roommate Kai says the curry's decent | can't cook at all"
  slots:
    student_id:
      names: "campus_id | cardNo"
      about: "student number | ID on the campus card."
      pattern: "S####### | ########"
      asks: "Student number? | What's your campus ID?"
      says: "my ID is {} | student {} | {} on my card"
    meals:
      names: "meals_per_week | swipes"
      about: "meals per week | weekly swipes"
      range: "3 21"
      unit: "meals | a week"
      asks: "How many meals a week? | Weekly swipes?"
      says: "{} meals a week | the {} swipe plan | weekly, {}"
    diet:
      names: "dietary_plan | menuLine"
      about: "diet followed | Dietary menu."
      values: {standard: "regular | omnivore", vegetarian: "veggie | meat-free", vegan: "plant-based", halal: "", kosher: ""}
      implied: {standard: "I eat everything", vegetarian: "no meat or fish but cheese is fine", vegan: "no meat, eggs or dairy"}
      asks: "Any diet? | Which menu do you need?"
      says: "{} meals | I eat {} | put me on the {} menu"
    hall:
      names: "home_hall | cafeteria"
      about: "main dining hall | where the student usually eats"
      examples: "North Commons | the Refectory | Baker Hall | the Hub | Lakeside | West Dining | the Atrium | Founders"
      asks: "Which dining hall? | Where will you mostly eat?"
      says: "at {} | {} is closest | I mostly eat in {}"
    start:
      names: "plan_start | effectiveFrom"
      about: "first day of the plan | start date"
      kind: date
      asks: "Starting when? | First day?"
      says: "from {} | kick it off {} | {} to begin"
    end:
      names: "plan_end | effectiveTo"
      about: "last day of the plan | end date"
      kind: date
      asks: "Until when? | Last day?"
      says: "through {} | stop it {} | {} is my last day"
    weekends:
      names: "include_weekends | sevenDay"
      about: "whether weekends are covered | Plan valid on Saturday and Sunday."
      topic: "weekends"
      asks: "Include weekends? | Will you eat here at weekends?"
      yes: "weekends too | I never go home at weekends | every day of the week | not only weekdays"
      no: "weekdays only | I go home every weekend | leave weekends out | just class days"
    rollover:
      names: "carry_over | rolloverEnabled"
      about: "whether unused meals carry over | rollover add-on"
      topic: "rollover"
      asks: "Add rollover for unused meals? | Carry over missed meals?"
      yes: "carry them over | I don't want to lose unused swipes | rollover yes | bank what I skip"
      no: "let them expire | no rollover | I'll use them all anyway | not paying extra to bank meals"
