find a laptop:
  openers: "I'm after a new laptop | help me pick a computer | what laptops do u sell"
  several: "{brand} between {min_price} and {max_price} | something for {usage} with {ram} gigs of RAM | {os}, under {max_price}, [refurbished_ok=no: new only] | [touchscreen=yes: touchscreen] {brand} for {usage}"
  chatter: "my old one lasted 7 years | I know nothing about computers | my nephew Sam said to ask here"
  slots:
    brand:
      names: "manufacturer | make"
      about: "preferred manufacturer"
      examples: "Dell | Lenovo | HP | Asus | Acer | Samsung | Framework | MSI | LG"
      asks: "Any brand in mind? | Which manufacturer?"
      says: "I like {} | {} if you have them | made by {}"
      any: "any brand | don't care who makes it"
      offers: "{} is on sale this week. Interested? | How about one from {}?"
    min_price:
      names: "price_from | priceFloor"
      about: "lower end of the price range"
      kind: money
      asks: "Lowest price to show? | Where should the range start?"
      says: "nothing cheaper than {} | {} and up | at least {}"
      any: "the cheaper the better | no minimum"
    max_price:
      names: "budget | priceCeiling"
      about: "upper end of the price range"
      kind: money
      asks: "What's your budget? | Most you'd spend?"
      says: "can't go over {} | {} max | budget is {}"
      any: "money's no object | no limit really"
    usage:
      names: "use_case | primaryUse"
      about: "What the laptop is mainly for."
      values: {gaming: "games | esports", office: "work | spreadsheets", study: "school | uni", creative: "video editing | design"}
      implied: {gaming: "it has to run Cyberpunk", study: "I'll be taking lecture notes on it", creative: "I live in Photoshop"}
      asks: "What will you use it for? | Main use?"
      says: "mostly for {} | {} mainly | needs to handle {}"
    os:
      names: "operating_system | platform"
      about: "operating system"
      values: {windows: "Win 11 | Microsoft", linux: "Ubuntu | Fedora", chromeos: "Chrome OS | Google's system"}
      implied: {chromeos: "a Chromebook is all I need"}
      asks: "Which operating system? | Windows, Linux or ChromeOS?"
      says: "running {} | {} is a must | with {} on it"
      any: "any OS | I can get on with any system"
    ram:
      names: "memory_gb | minRam"
      about: "memory in gigabytes"
      range: "4 64"
      unit: "GB | gigs"
      asks: "How much memory? | RAM in GB?"
      says: "{} GB of RAM | memory {} gigs | {} gig ram minimum"
    touchscreen:
      names: "has_touch | touch"
      about: "whether it should have a touchscreen"
      topic: "a touchscreen"
      asks: "Do you want a touchscreen? | Should it have touch?"
      yes: "I want to tap the screen | can't do without touch | touchscreen please | I draw on the display"
      no: "no touchscreen | I hate fingerprints on the display | ordinary screen | touch is wasted on me"
      any: "touch or not, don't mind"
    refurbished_ok:
      names: "include_refurb | allowUsed"
      about: "If true, refurbished units are included."
      topic: "refurbished models"
      asks: "Would you consider refurbished? | Include reconditioned models?"
      yes: "doesn't have to be new | refurb is fine | I don't mind second-hand | nothing against pre-owned"
      no: "new only | don't want someone's cast-off | must be factory sealed | no refurbs"
order clothing:
  openers: "I want to order some clothes | can I buy through chat | like to place an order for something to wear"
  several: "{quantity} of the {item} in {colour} | {colour} {item}, size {size}, {fit} fit | {item} in {size}, [gift_wrap=yes: wrapped please] | size {size} and use code {promo}"
  chatter: "saw it on Instagram on Sunday | my wardrobe's 90 percent junk | your Leeds store never has anything"
  slots:
    item:
      names: "product | garment"
      about: "garment being ordered"
      examples: "linen shirt | hoodie | denim jacket | merino jumper | polo | rain coat | crew neck tee | wrap dress | fleece"
      asks: "Which item? | What would you like to order?"
      says: "I'll take the {} | the {} caught my eye | add a {} to my basket"
    colour:
      names: "color | shade"
      about: "colour of the garment"
      kind: colour
      asks: "Which colour? | What color would you like?"
      says: "in {} | the {} one | {} suits me"
      any: "any colour | whatever shade is in stock"
      offers: "We have it in {}. OK? | Only {} is left. Will that do?"
    size:
      names: "garment_size | sz"
      about: "Clothing size."
      values: {XS: "extra small", S: "small", M: "medium | med", L: "large", XL: "extra large | x-large"}
      implied: {XS: "the very smallest size you do", XL: "the biggest size you've got"}
      asks: "What size? | Which size do you take?"
      says: "size {} | I'm usually a {} | {} fits me"
    fit:
      names: "cut | fitType"
      about: "cut of the garment"
      values: {slim: "fitted | tailored", regular: "classic | standard", relaxed: "loose | oversized"}
      implied: {slim: "I like it close to the body", relaxed: "I want plenty of room in it"}
      asks: "Slim, regular or relaxed? | Which fit?"
      says: "{} fit | the {} cut | I wear them {}"
    quantity:
      names: "qty | units"
      about: "how many to order"
      range: "2 10"
      asks: "How many? | Quantity?"
      says: "{} of them | make it {} pieces | I'll have {}"
    promo:
      names: "coupon | discount_code"
      about: "discount code to apply"
      pattern: "SAVE## | ????## | WELCOME##"
      asks: "Any promo code? | What's the discount code?"
      says: "code {} | apply {} | {} is my voucher"
    gift_wrap:
      names: "is_gift_wrapped | wrap"
      about: "whether to gift wrap the order"
      topic: "gift wrapping"
      asks: "Would you like it gift wrapped? | Add wrapping?"
      yes: "wrap it nicely | I can't wrap to save my life so please do | with paper and a bow | gift wrap it"
      no: "I'll wrap it myself | plain bag is fine | it's only for me | no ribbons"
    materials:
      about: "fabric composition"
      requests: "what's it made of? | is it pure cotton"
gift card purchase:
  openers: "I'd like to buy a gift card | do you do vouchers | gift certificate pls"
  several: "{amount} for {recipient} from {sender} | {format} card, {amount}, to arrive {send_date} | {occasion} design for {recipient}, [hide_amount=yes: value hidden] | from {sender}, saying {message}"
  chatter: "I never know what to get people | last year I got 4 candles | left it late as usual"
  slots:
    amount:
      names: "card_value | denomination"
      about: "value loaded on the card"
      kind: money
      asks: "How much should be on it? | What value?"
      says: "put {} on it | a {} one | {} worth"
    recipient:
      names: "to_name | giftee"
      about: "who gets the card"
      kind: first_name
      asks: "Who is it for? | Recipient's name?"
      says: "it's for {} | {} is getting it | address it to {}"
    sender:
      names: "from_name | giver"
      about: "who the card is from"
      kind: first_name
      asks: "Who's it from? | How should we sign it?"
      says: "from {} | sign it {} | {} is the one giving it"
    format:
      names: "card_format | medium"
      about: "Whether the card is physical or electronic."
      values: {physical: "plastic | posted", digital: "electronic | emailed", printable: "print-at-home | PDF"}
      implied: {physical: "I want a real one they can hold", digital: "just ping it to their inbox", printable: "I'll run it off on my own printer"}
      asks: "Physical, digital or printable? | What format?"
      says: "a {} one | {} version please | make it {}"
    occasion:
      names: "design | theme"
      about: "design theme on the card"
      values: {birthday: "bday", wedding: "marriage | newlyweds", thank_you: "thanks | appreciation", new_baby: "newborn | baby shower"}
      implied: {birthday: "she's turning forty", wedding: "they're tying the knot", new_baby: "they've just had twins"}
      asks: "What's the occasion? | Which design?"
      says: "the {} design | {} theme | it's a {} present"
      any: "any design | whichever picture"
    message:
      names: "greeting | personal_note"
      about: "message printed on the card"
      examples: "treat yourself | lots of love | enjoy! | don't spend it all at once | thinking of you | you deserve it | with best wishes from us all | have fun"
      asks: "Any message? | What should it say?"
      says: "write {} | message: {} | {} is all it needs to say"
    send_date:
      names: "deliver_on | sendAt"
      about: "day the card should arrive"
      kind: date
      asks: "When should it arrive? | Send on which date?"
      says: "send it {} | has to get there {} | {} please, not before"
    hide_amount:
      names: "conceal_value | hideValue"
      about: "True to leave the value off the card face."
      topic: "hiding the amount"
      asks: "Hide the amount? | Should we leave the value off the front?"
      yes: "don't show the amount | keep the value a surprise | no figure on the front | hide how much it is"
      no: "show the amount | they should see what it's worth | print the value on it | no need to hide it"
grocery delivery slot:
  openers: "book my grocery delivery | need a slot for the food shop | hello I want the groceries bring to home"
  several: "{date} between {earliest} and {latest} | deliver to {address} {date}, [substitutions=no: no swaps] | after {earliest}, {bags} please | by {latest} and [leave_at_door=yes: just leave it outside]"
  chatter: "last week I got 6 bunches of bananas instead of 6 bananas | your driver Kev is a gem | fridge is completely empty"
  slots:
    address:
      names: "delivery_address | dropoff"
      about: "where groceries are delivered"
      kind: street_address
      asks: "Where should we deliver? | Delivery address?"
      says: "bring it to {} | I'm at {} | {} is the address"
    date:
      names: "delivery_day | slotDate"
      about: "day of delivery"
      kind: date
      asks: "Which day? | When do you want it?"
      says: "deliver {} | {} would be good | I need it {}"
      any: "any day | whichever day has space"
      offers: "We have vans free {}. OK? | The first free day is {}. Book it?"
    earliest:
      names: "window_start | notBefore"
      about: "start of the delivery window"
      kind: time
      asks: "Earliest we can come? | From what time are you in?"
      says: "not before {} | I'm home from {} | {} at the earliest"
      any: "as early as you like"
    latest:
      names: "window_end | notAfter"
      about: "end of the delivery window"
      kind: time
      asks: "Latest we can come? | Until what time?"
      says: "no later than {} | I go out at {} | {} is the cutoff"
      any: "late as you like"
    bags:
      names: "packaging | bag_option"
      about: "How the order is packed."
      values: {paper: "paper bags | brown bags", reusable: "bags for life | totes", crates: "trays | loose in boxes"}
      implied: {crates: "don't bag it, I'll unload it myself", reusable: "the sturdy bags I can keep"}
      asks: "How should we pack it? | Paper, reusable or crates?"
      says: "pack it in {} | {} please | use {}"
    substitutions:
      names: "allow_subs | acceptSubstitutes"
      about: "whether out-of-stock items may be replaced"
      topic: "substitutions"
      asks: "Are substitutions OK? | May we swap out-of-stock items?"
      yes: "swaps are fine | I'm not fussy if you replace things | closest thing will do | rather something similar than nothing"
      no: "no substitutes | exactly what I picked or nothing | if it's out, skip it | don't replace anything"
    leave_at_door:
      names: "contactless | unattended_ok"
      about: "driver may leave the order at the door"
      topic: "leaving it at the door"
      asks: "Can the driver leave it at the door? | Is unattended delivery OK?"
      yes: "no need to knock | leave it on the porch | doorstep is fine | don't wait for me to answer"
      no: "hand it to me | don't leave it outside | ring and wait | things get stolen off my step"
    delivery_fee:
      about: "charge for the slot"
      requests: "what does delivery cost? | is that slot free of charge"
sofa search:
  openers: "looking for a sofa | we need a new couch | show me settees"
  several: "{seats} seater in {colour} {material} | no wider than {max_width} cm and {max_depth} deep | {style} one under {budget} | {material}, [sofa_bed=yes: that turns into a bed]"
  chatter: "the current one's 15 years old | we just moved to Denver | my wife has the final say"
  slots:
    seats:
      names: "seat_count | seater"
      about: "number of seats"
      range: "2 7"
      unit: "seats | seater"
      asks: "How many seats? | How many should it sit?"
      says: "a {} seater | room for {} | has to sit {} people"
    material:
      names: "upholstery | cover_material"
      about: "Upholstery filter."
      values: {leather: "hide | real leather", velvet: "velour | plush", fabric: "cloth | woven", faux_leather: "pleather | vegan leather"}
      implied: {faux_leather: "leather look but no animals involved"}
      asks: "Which upholstery? | What material?"
      says: "in {} | {} upholstery | we love {}"
      any: "any material | not bothered what it's covered in"
    style:
      names: "shape | sofaType"
      about: "shape of the sofa"
      values: {corner: "L-shaped | sectional", straight: "standard | regular", recliner: "reclining | lay-back", modular: "rearrangeable"}
      implied: {recliner: "I want the footrest to pop up", corner: "it needs to wrap round two walls"}
      asks: "What shape? | Corner, straight, recliner or modular?"
      says: "a {} one | {} style | thinking {}"
      any: "any shape"
      offers: "Our {} range is popular. Want to see it? | Would a {} sofa work?"
    colour:
      names: "color | finish"
      about: "colour wanted"
      kind: colour
      asks: "What colour? | Any color preference?"
      says: "{} ideally | something {} | in {}"
      any: "colour doesn't matter | open on color"
    max_width:
      names: "width_cm | maxW"
      about: "greatest width in cm"
      range: "140 320"
      unit: "cm"
      asks: "Maximum width? | How wide is the space?"
      says: "up to {} cm wide | the wall is {} cm long | {} across at most"
    max_depth:
      names: "depth_cm | maxD"
      about: "greatest depth in cm"
      range: "70 170"
      unit: "cm"
      asks: "Maximum depth? | How far can it come out from the wall?"
      says: "no deeper than {} cm | {} front to back | depth under {}"
    budget:
      names: "max_price | spend"
      about: "most the customer will spend"
      kind: money
      asks: "Budget? | How much do you want to spend?"
      says: "under {} | we've set aside {} | {} is the limit"
    sofa_bed:
      names: "convertible | is_sleeper"
      about: "whether it must convert to a bed"
      topic: "a sofa bed"
      asks: "Do you need a sofa bed? | Should it fold out?"
      yes: "guests will sleep on it | needs a pull-out | we've no spare room so it has to be a bed too | a sleeper"
      no: "just for sitting | nobody's sleeping on it | no fold-out | we have a guest bed already"
send flowers:
  openers: "I want to send flowers | bouquet order | need flowers delivered to somebody"
  several: "{flowers} to {recipient} at {address} | a {size} bouquet of {flowers} for {date} | {recipient}, {date}, [anonymous=yes: don't say who from] | {size} bunch [vase=yes: in a vase] from {sender}"
  chatter: "I'm in the doghouse | we met 11 years ago in Rome | the last lot lasted two weeks, very good"
  slots:
    flowers:
      names: "stems | flower_types"
      about: "flowers in the bouquet"
      examples: "roses | tulips | lilies | sunflowers | peonies | sweet peas | carnations | gerbera daisies | freesias"
      multiple: yes
      asks: "Which flowers? | What would you like in it?"
      says: "{} please | she loves {} | make it with {}"
      any: "florist's choice | whatever's freshest"
    size:
      names: "bouquet_size | tier"
      about: "size of the bouquet"
      values: {petite: "small | modest", classic: "medium | regular", deluxe: "large | huge"}
      implied: {deluxe: "go all out", petite: "just a little token"}
      asks: "Petite, classic or deluxe? | What size?"
      says: "a {} bunch | {} size | the {} bouquet"
    recipient:
      names: "deliver_to | addressee"
      about: "person receiving the flowers"
      kind: full_name
      asks: "Who are they for? | Recipient?"
      says: "they're for {} | {} is the lucky one | to {}"
    sender:
      names: "purchaser | orderedBy"
      about: "person placing the order"
      kind: full_name
      asks: "And your name? | Who's ordering?"
      says: "I'm {} | order's from {} | {} is paying"
    address:
      names: "street | ship_to"
      about: "delivery address"
      kind: street_address
      asks: "What address? | Where do they go?"
      says: "take them to {} | she lives at {} | {} is the place"
    date:
      names: "delivery_date | on"
      about: "delivery day"
      kind: date
      asks: "For which day? | Delivery date?"
      says: "must arrive {} | for {} | {} without fail"
    vase:
      names: "add_vase | withVase"
      about: "Adds a glass vase."
      topic: "a vase"
      asks: "Add a vase? | Would you like them in a vase?"
      yes: "with a vase | she has nothing to put them in | throw in the vase | he doesn't own a vase so include one"
      no: "she's got plenty of vases | just the flowers | hand-tied, no glass | without vase"
    anonymous:
      names: "hide_sender | isAnonymous"
      about: "whether the sender's name is withheld"
      topic: "sending anonymously"
      asks: "Send anonymously? | Should we keep your name off the card?"
      yes: "don't put my name | let them guess | secret admirer style | they mustn't know it's me"
      no: "put my name on | I want the credit | it's no secret | they should know who sent them"
click and collect:
  openers: "can I reserve something to pick up | click and collect | want to collect from a shop"
  several: "hold {quantity} of {sku} at the {store} store | {collector} will come {date} | {sku}, {pickup_point}, [pay_now=no: I'll pay there] | {store} on {date}, {pickup_point}"
  chatter: "parking there is 3 quid an hour | website said low stock | I pass by on the school run"
  slots:
    sku:
      names: "item_code | productId"
      about: "catalogue number of the product"
      pattern: "###/#### | SKU-##### | ?#######"
      asks: "What's the product code? | Catalogue number?"
      says: "item {} | {} is the product code | reserve {}"
    quantity:
      names: "count | qty"
      about: "units to reserve"
      range: "2 12"
      asks: "How many? | How many units?"
      says: "{} units | I need {} of them | put {} aside"
    store:
      names: "branch | store_city"
      about: "town of the collecting store"
      kind: city
      asks: "Which store? | Where will you collect?"
      says: "the {} branch | {} is nearest | collect in {}"
      offers: "It's in stock in {}. Reserve there? | Would the {} store do?"
    date:
      names: "collection_date | pickupDay"
      about: "day of collection"
      kind: date
      asks: "When will you collect? | Pickup day?"
      says: "picking up {} | {} I'll be passing | have it ready {}"
    pickup_point:
      names: "handover | collection_method"
      about: "Where at the store the order is handed over."
      values: {counter: "service desk | the till", locker: "self-service locker | pickup box", curbside: "kerbside | drive-up"}
      implied: {curbside: "can someone bring it out to the car", locker: "I'd rather punch in a code and not talk to anyone"}
      asks: "Counter, locker or curbside? | How would you like to collect?"
      says: "{} pickup | I'll use {} | via {}"
    collector:
      names: "pickup_person | collected_by"
      about: "person collecting"
      kind: full_name
      asks: "Who's collecting? | Name for the pickup?"
      says: "{} will fetch it | hand it to {} | collection by {}"
    pay_now:
      names: "prepay | payOnline"
      about: "True if paying online now, false if paying at the store."
      topic: "paying now"
      asks: "Would you like to pay now? | Pay in advance?"
      yes: "I'll pay up front | charge me now | don't want to faff with paying in the shop | settle it online"
      no: "pay on collection | not until I've seen it | I'll bring cash | don't charge me yet"
    opening_hours:
      about: "store opening hours"
      requests: "what time do they close? | when's the store open"
sell an item:
  openers: "I want to list something for sale | create a listing | how do I sell my stuff here"
  several: "selling a {title}, {condition}, for {asking_price} | ask {asking_price} but I'd take {lowest_price} | {title} in {town}, [will_ship=no: collection only] | {sale_format} for my {title}"
  chatter: "having a big clear-out | sold 20 things on here already | buyers can be so flaky"
  slots:
    title:
      names: "listing_title | item_name"
      about: "what is being sold"
      examples: "road bike | oak dining table | PS5 | double buggy | Fender Telecaster | box of Lego | sewing machine | vintage record player | kayak"
      asks: "What are you selling? | Title for the listing?"
      says: "I'm selling a {} | {} for sale | getting rid of my {}"
    condition:
      names: "item_condition | grade"
      about: "Condition of the item."
      values: {new: "unused | unopened", like_new: "mint | as good as new", used: "pre-loved | worn", for_parts: "broken | spares or repair"}
      implied: {new: "still has the tags on", used: "a few scuffs from everyday use", for_parts: "it doesn't actually work"}
      asks: "What condition is it in? | How would you grade it?"
      says: "it's {} | condition {} | {}, I'd say"
    asking_price:
      names: "list_price | price"
      about: "advertised price"
      kind: money
      asks: "What's your asking price? | List it for how much?"
      says: "list it at {} | asking {} | {} on the ad"
      offers: "Similar items go for {}. Use that? | I suggest {}. OK?"
    lowest_price:
      names: "reserve | min_offer"
      about: "lowest price the seller accepts"
      kind: money
      asks: "Lowest you'd accept? | Reserve price?"
      says: "won't go below {} | {} is my floor | I'd settle for {}"
    sale_format:
      names: "listing_type | format"
      about: "how the item is sold"
      values: {auction: "bidding", fixed_price: "buy it now | set price", best_offer: "open to offers | ONO"}
      implied: {auction: "let the highest bidder have it", best_offer: "people are welcome to haggle"}
      asks: "Auction, fixed price or best offer? | How do you want to sell it?"
      says: "do it as {} | {} listing | I'd go {}"
    town:
      names: "item_location | city"
      about: "where the item is"
      kind: city
      asks: "Where's the item? | Which town?"
      says: "it's in {} | {} area | based in {}"
    will_ship:
      names: "offers_postage | shippable"
      about: "whether the seller will post it"
      topic: "postage | shipping"
      asks: "Will you ship it? | Can you post it to buyers?"
      yes: "happy to post | buyers don't have to come to me | can courier it | shipping's no problem"
      no: "collection only | too bulky to mail | buyer picks up | I'm not posting it"
coffee subscription:
  openers: "I'd like a coffee subscription | sign me up for regular coffee | how does the bean club work, I want in"
  several: "{bags} bags of {roast} {frequency} | {roast} roast, ground for {grind}, [decaf=no: full caffeine] | {frequency} starting {first_delivery} | [decaf=yes: decaf] from {origin}, {bags} bags"
  chatter: "I'm on 5 cups a day | tried yours at a cafe in Portland | supermarket stuff is grim"
  slots:
    roast:
      names: "roast_level | profile"
      about: "roast level"
      values: {light: "blonde | Nordic", medium: "balanced | city", dark: "French | Italian-style"}
      implied: {dark: "I like it smoky and bitter", light: "bright and fruity is my thing"}
      asks: "Which roast? | Light, medium or dark?"
      says: "{} roast | I drink {} | {} beans for me"
      any: "any roast | surprise me on the roast"
    grind:
      names: "brew_method | grindFor"
      about: "Brewer the coffee is ground for."
      values: {espresso: "a portafilter | an espresso machine", filter: "pour-over | drip", cafetiere: "French press | a plunger", moka: "stovetop | a Bialetti"}
      implied: {espresso: "I pull shots at home", filter: "I use a V60 with papers"}
      asks: "How do you brew? | What should we grind it for?"
      says: "grind it for {} | I brew with {} | {} grind"
    origin:
      names: "bean_origin | country"
      about: "country the beans come from"
      examples: "Ethiopia | Colombia | Kenya | Brazil | Costa Rica | Guatemala | Sumatra | Papua New Guinea"
      asks: "Any origin you prefer? | Beans from where?"
      says: "beans from {} | {} is my favourite origin | grown in {}"
      any: "from anywhere | origin doesn't matter"
      offers: "This month's pick is from {}. Try it? | How about {}?"
    bags:
      names: "bags_per_delivery | qty"
      about: "bags in each delivery"
      range: "2 8"
      unit: "bags"
      asks: "How many bags each time? | Bags per delivery?"
      says: "{} bags | send {} each time | {} packs a go"
    frequency:
      names: "cadence | interval"
      about: "how often deliveries come"
      values: {weekly: "every week | each week", fortnightly: "every two weeks | every other week", monthly: "once a month | every four weeks"}
      asks: "How often? | Delivery frequency?"
      says: "send it {} | {} is about right | deliver {}"
    first_delivery:
      names: "start | firstShipDate"
      about: "date of the first delivery"
      kind: date
      asks: "When should it start? | First delivery date?"
      says: "first one {} | begin {} | {} to kick off"
    decaf:
      names: "is_decaf | caffeine_free"
      about: "whether the coffee is decaffeinated"
      topic: "decaf"
      asks: "Do you want decaf? | Caffeine-free?"
      yes: "no caffeine | decaf please | doctor says I can't have caffeine | the kind that won't keep me up"
      no: "with caffeine | decaf is pointless | I need the kick | fully leaded"
price alert:
  openers: "set up a price alert | can you watch a product for me | tell me when something gets cheaper"
  several: "{product} is {current_price}, tell me when it hits {target_price} | watch the {product} until {expires} | {channel} me at {target_price}, [third_party=no: your own stock only] | {product} below {target_price} by {channel}"
  chatter: "missed it on Black Friday by 10 minutes | I'm a patient man | prices yo-yo so much"
  slots:
    product:
      names: "watched_item | query"
      about: "product to watch"
      examples: "Dyson V15 | Kindle Paperwhite | air fryer | Nintendo Switch | Sony WH-1000XM5 | KitchenAid mixer | robot vacuum | cordless drill | standing desk"
      asks: "Which product? | What should I watch?"
      says: "watch the {} | I've got my eye on the {} | {} is what I want"
    current_price:
      names: "seen_price | priceNow"
      about: "price the user sees today"
      kind: money
      asks: "What's it selling for now? | Current price?"
      says: "it's {} right now | {} today | currently listed at {}"
    target_price:
      names: "threshold | alert_below"
      about: "Price at which the alert fires."
      kind: money
      asks: "At what price should I alert you? | Target price?"
      says: "when it drops to {} | I'd buy at {} | {} is my trigger"
      any: "any drop at all"
    channel:
      names: "notify_by | alertChannel"
      about: "how the alert is sent"
      values: {email: "mail | e-mail", sms: "text | text message", push: "app notification"}
      implied: {push: "just have the app pop something up", email: "drop it in my inbox"}
      asks: "How should I tell you? | Email, SMS or push?"
      says: "alert by {} | {} is best | let me know via {}"
    expires:
      names: "watch_until | expiry"
      about: "date the alert stops"
      kind: date
      asks: "Until when? | When should I stop watching?"
      says: "keep it on until {} | give up after {} | {} is my deadline"
      any: "no end date"
    third_party:
      names: "include_marketplace | otherSellers"
      about: "whether marketplace sellers count"
      topic: "marketplace sellers"
      asks: "Include marketplace sellers? | Should other sellers count?"
      yes: "any seller counts | doesn't need to be sold by you | include third parties | marketplace too"
      no: "only sold by you | I don't trust resellers | leave out the marketplace | official stock only"
    auto_buy:
      names: "purchase_automatically | autoOrder"
      about: "Place the order automatically when the price is met."
      topic: "automatic purchase"
      asks: "Shall I buy it automatically? | Order as soon as it drops?"
      yes: "just buy it when it does | no need to ask me first | grab it straight away | auto-order on"
      no: "only notify me | don't buy without asking | I'll order it myself | let me decide at the time"
