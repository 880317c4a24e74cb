send a bouquet:
  openers: "I want to send flowers | bouquet order please | need flowers for someone"
  several: "{flowers} for {recipient} on {date} | from {sender} to {recipient}, around {budget} | {size} bunch of {flowers}, [vase=yes: in a vase] | deliver {date}, [surprise=yes: don't tip her off], sign it {sender}"
  chatter: "I'm in the doghouse | you did our wedding in 2016 | the last lot survived 12 days"
  slots:
    flowers:
      names: "stems | flower_types"
      about: "flowers in the bouquet"
      multiple: yes
      examples: "roses | tulips | peonies | sunflowers | lilies | sweet peas | freesias | calla lilies"
      asks: "Which flowers? | What should go in it?"
      says: "she loves {} | make it {} | {} if they're in season"
      any: "florist's choice | whatever's freshest"
      offers: "The {} are lovely this week. Use those?"
    recipient:
      names: "deliver_to_name | to"
      about: "who receives the flowers"
      kind: full_name
      asks: "Who are they for? | Recipient's name?"
      says: "they're for {} | {} is the lucky one | address them to {}"
    sender:
      names: "from_name | card_signature"
      about: "who the flowers are from"
      kind: first_name
      asks: "Who are they from? | How shall we sign the card?"
      says: "sign it {} | love from {} | {} is sending them"
    size:
      names: "bouquet_size | tier"
      about: "Size of the arrangement."
      values: {petite: "small | modest", classic: "medium | regular", grand: "large | deluxe"}
      implied: {grand: "I want her barely able to lift it", petite: "just a little posy"}
      asks: "Petite, classic or grand? | What size?"
      says: "the {} one | {} size | a {} bunch"
    budget:
      names: "spend | price_point"
      about: "amount to spend"
      kind: money
      asks: "What's your budget? | How much shall we spend?"
      says: "around {} | {} worth | keep it to {}"
    date:
      names: "delivery_date | deliverOn"
      about: "delivery day"
      kind: date
      asks: "When should they arrive? | Delivery date?"
      says: "deliver {} | they need to arrive {} | {} please"
    vase:
      names: "add_vase | includeVase"
      about: "include a vase"
      asks: "Add a vase? | Would you like them in a vase?"
      yes: "she's got nothing to put them in | with a vase | add the glass vase | vase too"
      no: "just wrapped in paper | no vase | she has a cupboard full of vases | hand-tied only"
    surprise:
      names: "is_surprise | no_contact_recipient"
      about: "The recipient must not be told beforehand."
      asks: "Is it a surprise? | Should we keep it secret?"
      yes: "don't call ahead | she has no idea | keep it hush hush | it's a surprise"
      no: "she knows they're coming | no secret | feel free to ring her first | not a surprise"
custom cake:
  openers: "I'd like to order a cake | do you do celebration cakes | custom cake enquiry"
  several: "{tiers} tiers of {flavour} for {servings} | {flavour} with {inscription} on top, ready {date} | {icing} in {colour}, [nut_free=yes: no nuts] | feeds {servings}, {icing}, for {date}"
  chatter: "I tried baking one and it sank | she's turning 9 and obsessed with sharks | saw you on Instagram"
  slots:
    flavour:
      names: "sponge | cake_flavor"
      about: "flavour of the sponge"
      examples: "chocolate | lemon | red velvet | vanilla | carrot | salted caramel | coffee | raspberry ripple"
      asks: "What flavour? | Which sponge?"
      says: "{} sponge | make it {} inside | {} is his favourite"
    icing:
      names: "covering | frosting_type"
      about: "What the cake is covered with."
      values: {buttercream: "butter icing | whipped frosting", fondant: "sugar paste | rolled icing", naked: "bare sides | semi-naked"}
      implied: {naked: "I want the layers showing at the sides"}
      asks: "Buttercream, fondant or naked? | Which finish?"
      says: "finish it with {} | {} on the outside | I prefer {}"
    colour:
      names: "theme_color | decor_colour"
      about: "main decoration colour"
      kind: colour
      asks: "What colour? | Theme color?"
      says: "decorated in {} | the theme is {} | lots of {}"
      any: "any colours | you choose the color"
    tiers:
      names: "num_tiers | levels"
      about: "number of tiers"
      range: "2 5"
      asks: "How many tiers? | How many levels high?"
      says: "{} tiers | a {} tier cake | stacked {} high"
    servings:
      names: "portions | serves"
      about: "number of portions"
      range: "8 140"
      asks: "How many should it feed? | Number of servings?"
      says: "enough for {} | {} portions | it has to feed {}"
    inscription:
      names: "message | piped_text"
      about: "words written on the cake"
      examples: "Happy Birthday | Congratulations | Well Done You | Just Married | Best Mum Ever | Good Luck | We'll Miss You | Over the Hill"
      asks: "What should it say? | Any writing on top?"
      says: "write {} on it | it should say {} | {} piped on top"
    date:
      names: "needed_on | readyDate"
      about: "day the cake is needed"
      kind: date
      asks: "When do you need it? | For what date?"
      says: "ready for {} | the party's {} | I'll collect {}"
    nut_free:
      names: "no_nuts | nutAllergy"
      about: "cake must be free of nuts"
      asks: "Does it need to be nut-free? | Any nut allergy?"
      yes: "absolutely no nuts | one guest can't go near peanuts | nut-free please | there's a nut allergy"
      no: "nuts are fine | nobody's allergic | needn't be nut-free | we love walnuts"
engraved jewellery:
  openers: "I want something engraved | personalised jewellery | can you put words on a piece"
  several: "{metal} {piece} with {front_text} on the front | {front_text} on the face and {back_text} on the reverse | {piece} in {metal}, [gift_box=yes: boxed] | {back_text} on the back in {font}, [proof=no: no need to show me first]"
  chatter: "10 years together in June | she lost the last one in the sea | my handwriting's awful"
  slots:
    piece:
      names: "item_type | product"
      about: "item to engrave"
      values: {pendant: "necklace | locket", bracelet: "bangle | cuff", ring: "band | signet", watch: "timepiece | pocket watch"}
      implied: {pendant: "something to wear round her neck", ring: "it's to go on his finger"}
      asks: "Which piece? | What are we engraving?"
      says: "a {} | on the {} | {} please"
    metal:
      names: "material | alloy"
      about: "Metal the piece is made of."
      values: {silver: "sterling | 925", gold: "18 carat | yellow gold", steel: "stainless", platinum: "plat"}
      asks: "Which metal? | Silver, gold, steel or platinum?"
      says: "in {} | she only wears {} | the {} version"
      offers: "It comes up nicely in {}. Go with that?"
    front_text:
      names: "face_engraving | side_a"
      about: "text on the front"
      examples: "Always | Carpe Diem | With All My Heart | Be Brave | Forever Yours | Grandad | To the Moon | My North Star"
      asks: "What goes on the front? | Front text?"
      says: "{} on the front | the face should read {} | outside, put {}"
    back_text:
      names: "reverse_engraving | side_b"
      about: "text on the back"
      examples: "Always | Love You More | Come Home Safe | Be Brave | Forever Yours | From Us All | To the Moon | Never Forget"
      asks: "And on the back? | Reverse text?"
      says: "{} on the back | the reverse should say {} | hidden underneath, {}"
    font:
      names: "typeface | lettering"
      about: "lettering style"
      values: {script: "cursive | italic", block: "capitals | plain caps", gothic: "blackletter | Old English"}
      implied: {script: "make the letters flowing and joined up", gothic: "like a medieval manuscript"}
      asks: "Which lettering? | Script, block or gothic?"
      says: "in {} | {} lettering | use {}"
      any: "any font | whichever lettering fits"
    gift_box:
      names: "boxed | presentationBox"
      about: "supply in a presentation box"
      asks: "Gift box? | Would you like it boxed?"
      yes: "in a nice box | I can't hand it over in a jiffy bag | box it up | presentation case please"
      no: "no box | a pouch is enough | I have my own box | minimal packaging"
    proof:
      names: "wants_preview | approve_first"
      about: "Customer approves a mock-up before engraving."
      asks: "Want to see a proof first? | Shall we send a mock-up?"
      yes: "don't cut anything until I've seen it | send a mock-up | I'd like to approve it | proof first"
      no: "no need to show me | I trust you | skip the proof | go straight to engraving"
picture framing:
  openers: "I need something framed | framing quote | can you frame a piece for me"
  several: "{artwork}, {width} wide by {height} high | {frame} frame with {glazing} | {height} tall, {width} across, [mount=yes: with a mount] | {artwork} in {frame}, [hanging_kit=no: no fixings]"
  chatter: "it's been in a tube for 5 years | picked it up in Kyoto | my walls are so bare"
  slots:
    artwork:
      names: "item | contents"
      about: "what is being framed"
      examples: "a watercolour | my diploma | a football shirt | a concert poster | a cross stitch | an old map | a wedding photo | a charcoal sketch"
      asks: "What are we framing? | What's the piece?"
      says: "it's {} | I've got {} | {} needs a frame"
    width:
      names: "width_cm | w"
      about: "Width in centimetres."
      range: "10 150"
      unit: "cm"
      asks: "How wide? | Width?"
      says: "{} cm wide | {} across | width is {}"
    height:
      names: "height_cm | h"
      about: "Height in centimetres."
      range: "10 150"
      unit: "cm"
      asks: "How tall? | Height?"
      says: "{} cm high | {} top to bottom | height is {}"
    frame:
      names: "moulding | frame_material"
      about: "frame material"
      values: {wood: "oak | timber", metal: "aluminium | aluminum", gilt: "gold leaf | gilded"}
      implied: {gilt: "ornate and golden like in a museum"}
      asks: "Wood, metal or gilt? | Which moulding?"
      says: "{} frame | in {} | I'm thinking {}"
      any: "any frame that suits it"
    glazing:
      names: "glass_type | front"
      about: "type of glazing"
      values: {standard: "ordinary glass | plain glass", anti_reflective: "non-glare glass | museum glass", acrylic: "perspex | plexiglass"}
      implied: {anti_reflective: "I don't want to see the window reflected in it", acrylic: "the front mustn't be able to shatter"}
      asks: "What glazing? | Which glass?"
      says: "with {} | {} on the front | use {}"
    mount:
      names: "with_mat | passepartout"
      about: "add a card mount around the work"
      asks: "Do you want a mount? | Add a mat border?"
      yes: "with a card border | mat it | it won't look right without a mount | double mount please"
      no: "no mount | right up to the edge | frame it without a mat | skip the border"
    hanging_kit:
      names: "ready_to_hang | fixings"
      about: "fit wire and hooks"
      asks: "Add a hanging kit? | Should it be ready to hang?"
      yes: "put the wire on | I've no hooks at home | ready to hang please | include fixings"
      no: "it'll just lean on a shelf | no fixings | I'll string it myself | not going on a wall"
    turnaround:
      about: "how long framing takes"
      requests: "when will it be ready | what's the turnaround?"
gift finder:
  openers: "I need a present idea | help, no clue what to buy | gift suggestions pls"
  several: "something for my {relation} who likes {interests} | between {min_price} and {max_price}, for a {age} year old | {occasion} gift for my {relation}, [handmade=yes: handmade] | into {interests}, max {max_price}, [experience=no: a physical thing]"
  chatter: "I gave socks 3 years running | left it late as usual | Ben always finds the perfect thing"
  slots:
    relation:
      names: "recipient_relation | for_whom"
      about: "who the gift is for"
      values: {parent: "mum | dad | mother", partner: "wife | boyfriend | other half", sibling: "sister | brother", friend: "best mate | buddy", colleague: "coworker | boss"}
      asks: "Who's it for? | How do you know them?"
      says: "for my {} | my {} is impossible to buy for | shopping for a {}"
    age:
      names: "recipient_age | age_years"
      about: "Recipient's age."
      range: "16 85"
      asks: "How old are they? | Their age?"
      says: "she's {} | {} years old | he's about {}"
    interests:
      names: "hobbies | likes"
      about: "what the recipient likes"
      multiple: yes
      examples: "gardening | whisky | jazz | cycling | baking | cats | photography | camping | sci-fi"
      asks: "What are they into? | Any hobbies?"
      says: "mad about {} | they like {} | {} would go down well"
    occasion:
      names: "event | reason"
      about: "occasion for the gift"
      values: {birthday: "bday", christmas: "Xmas | Secret Santa", housewarming: "new home | moving-in", thank_you: "thank-you | appreciation"}
      implied: {housewarming: "they just got the keys to their first place", christmas: "it's to go under the tree"}
      asks: "What's the occasion? | What's it for?"
      says: "it's a {} present | {} gift | a {} thing"
    min_price:
      names: "price_min | floor"
      about: "least to spend"
      kind: money
      asks: "Minimum spend? | Lowest price?"
      says: "at least {} | less than {} would look stingy | from {}"
      any: "no minimum | cheap is fine, any price up"
    max_price:
      names: "price_max | ceiling"
      about: "most to spend"
      kind: money
      asks: "Maximum spend? | Top price?"
      says: "no more than {} | {} is my limit | under {}"
      any: "sky's the limit"
      offers: "Shall I cap it at {}?"
    handmade:
      names: "artisan_only | isHandmade"
      about: "only handmade goods"
      asks: "Handmade only? | Just artisan items?"
      yes: "nothing mass-produced | handmade please | from a small maker | not factory stuff"
      no: "doesn't have to be handmade | shop-bought is fine | big brands are okay | I'm not bothered about artisan"
    experience:
      names: "experience_gift | is_activity"
      about: "Suggest activities instead of objects."
      asks: "Would you like an experience gift? | Something to do rather than own?"
      yes: "they don't need more stuff | a day out would be great | an experience | something to do, not to dust"
      no: "something to unwrap | no vouchers for days out | a physical thing | they'd never use an experience"
pottery class:
  openers: "I'd like to try pottery | book a ceramics workshop | got any clay classes"
  several: "{technique} for {adults} adults on {date} | {adults} grown-ups and {kids} kids at {time} | {date} {time}, [experienced=no: never touched clay] | {technique} with {kids} children, [firing=yes: and we'd like them fired]"
  chatter: "been binge watching that pottery show | I made an ashtray in 1989 | will my nails survive"
  slots:
    technique:
      names: "class_type | workshop"
      about: "type of class"
      values: {wheel: "throwing | the potter's wheel", hand_building: "hand building | coiling", painting: "decorating | paint-a-pot"}
      implied: {wheel: "I want the spinning thing like in Ghost", painting: "we just want to colour ready-made mugs"}
      asks: "Wheel, hand building or painting? | Which class?"
      says: "{} please | we'd like to try {} | the session on {}"
      any: "any class | whichever has space"
    adults:
      names: "adult_places | nAdults"
      about: "Adult places."
      range: "1 10"
      asks: "How many adults? | Adult places?"
      says: "{} adults | {} full-price places | grown-ups: {}"
    kids:
      names: "child_places | nKids"
      about: "Child places."
      range: "1 8"
      asks: "How many children? | Child places?"
      says: "{} kids | plus {} under twelve | {} child tickets"
    date:
      names: "class_date | day"
      about: "day of the class"
      kind: date
      asks: "Which date? | When?"
      says: "on {} | {} ideally | we're free {}"
    time:
      names: "session_time | startsAt"
      about: "session start"
      kind: time
      asks: "Which session? | What time?"
      says: "the {} session | at {} | {} start"
      offers: "There's room at {}. Book it?"
    experienced:
      names: "has_experience | done_before"
      about: "has done pottery before"
      asks: "Have you done pottery before? | Any experience?"
      yes: "I did a course once | not a total beginner | I've made a few bowls | been potting for years"
      no: "never touched clay | complete novices | first time | zero experience"
    firing:
      names: "fire_pieces | keepWork"
      about: "pieces are fired to keep"
      asks: "Would you like your pieces fired? | Do you want to keep what you make?"
      yes: "we want to take them home | fire them please | don't squash them after | put them in the kiln"
      no: "no need to fire them | just for the fun of it | recycle the clay after | we won't be back to collect"
    clothing:
      about: "what to wear"
      requests: "what should we wear | do you provide aprons?"
yarn order:
  openers: "I need knitting supplies | ordering yarn | ran out halfway through a project"
  several: "{skeins} skeins of {weight} {fibre} | {main_colour} with {contrast_colour} for the stripes | {fibre} in {main_colour}, dye lot {dye_lot} | {skeins} balls, {weight}, [wound=yes: caked up please]"
  chatter: "my stash fills 2 wardrobes | Nana taught me | frogged the sleeve 4 times"
  slots:
    fibre:
      names: "fiber | material"
      about: "what the yarn is made from"
      values: {wool: "merino | lambswool", cotton: "pima | mercerised cotton", acrylic: "synthetic | man-made", alpaca: "baby alpaca | suri"}
      asks: "Which fibre? | What material?"
      says: "in {} | {} yarn | I knit with {}"
      any: "any fibre | material doesn't matter"
    weight:
      names: "yarn_weight | thickness"
      about: "Yarn weight class."
      values: {lace: "cobweb | laceweight", dk: "DK | double knit", aran: "worsted", chunky: "bulky | super thick"}
      implied: {chunky: "the fattest you've got", lace: "as fine as thread"}
      asks: "What weight? | How thick?"
      says: "{} weight | the pattern calls for {} | {} please"
    main_colour:
      names: "mc | primary_color"
      about: "main colour"
      kind: colour
      asks: "Main colour? | What color for the body?"
      says: "mainly {} | {} for the body | the background is {}"
    contrast_colour:
      names: "cc | accent_color"
      about: "contrast colour"
      kind: colour
      asks: "Contrast colour? | What color for the accents?"
      says: "{} for the stripes | trimmed in {} | contrast is {}"
      offers: "{} would pair well as a contrast. Add it?"
    skeins:
      names: "quantity | balls"
      about: "number of skeins"
      range: "2 20"
      unit: "skeins | balls"
      asks: "How many skeins? | Quantity?"
      says: "{} skeins | I need {} balls | {} hanks should do"
    dye_lot:
      names: "lot_number | batch"
      about: "dye lot to match"
      pattern: "L#### | ##?##"
      asks: "Dye lot to match? | What lot is on the band?"
      says: "dye lot {} | the band says {} | match batch {}"
    wound:
      names: "wind_into_cakes | winding"
      about: "shop winds the yarn"
      asks: "Shall we wind it? | Want it caked?"
      yes: "wind it for me | I haven't got a swift | caked please | I can't face winding by hand"
      no: "leave it unwound | I have a winder | no caking | I enjoy winding it myself"
    washable:
      names: "machine_washable | superwash"
      about: "Must be machine washable."
      asks: "Does it need to be machine washable? | Superwash only?"
      yes: "nothing hand-wash | it has to survive the machine | superwash | she'll never wash it by hand"
      no: "hand wash is fine | I want it to felt | non-superwash | it won't go near a machine"
printed t-shirts:
  openers: "I want some shirts printed | custom printing | do you do printing on clothes"
  several: "{quantity} {shirt_colour} {garment} with {ink_colour} print | {ink_colour} lettering on {shirt_colour} saying {slogan} | {slogan} on the {placement}, {quantity} of them | {garment}, [artwork_ready=no: I need a designer]"
  chatter: "it's for Gaz's stag in Prague | last year's shrank 2 sizes | the team will love these"
  slots:
    garment:
      names: "product | apparel_type"
      about: "type of garment"
      values: {tshirt: "tees | t-shirts", hoodie: "hoodies | hooded tops", polo: "polos | golf shirts", tank: "vests | singlets"}
      implied: {tank: "no sleeves at all", polo: "they need a collar and buttons"}
      asks: "Which garment? | Tees, hoodies, polos or tanks?"
      says: "{} please | we want {} | print on {}"
    quantity:
      names: "qty | units"
      about: "how many to print"
      range: "5 300"
      asks: "How many? | What quantity?"
      says: "{} of them | a run of {} | {} pieces"
    shirt_colour:
      names: "fabric_color | base_colour"
      about: "Colour of the fabric."
      kind: colour
      asks: "What colour fabric? | Garment color?"
      says: "{} fabric | the tops themselves in {} | on a {} base"
    ink_colour:
      names: "print_color | ink"
      about: "Colour of the print."
      kind: colour
      asks: "What colour ink? | Print color?"
      says: "{} ink | lettering in {} | the design should be {}"
      offers: "{} ink would stand out. Use it?"
    slogan:
      names: "print_text | wording"
      about: "text to print"
      examples: "Crew | Team Awesome | Last Night of Freedom | Run Like the Wind | Ask Me Anything | Staff | Here for the Cake | Family Reunion"
      asks: "What should they say? | Text to print?"
      says: "saying {} | print {} | {} in big letters"
    placement:
      names: "print_position | location"
      about: "where the print goes"
      values: {front: "chest | front panel", back: "rear | shoulder blades", pocket: "badge area | left breast"}
      asks: "Where should the print go? | Front, back or pocket?"
      says: "on the {} | across the {} | {} print"
    artwork_ready:
      names: "has_artwork | fileReady"
      about: "customer has a print-ready file"
      asks: "Is your artwork ready? | Do you have a design file?"
      yes: "I've got a vector file | no design work needed | artwork's finished | I'll upload the PDF"
      no: "I only have a napkin sketch | need your designer | no file yet | can you draw it up for me"
    unit_price:
      about: "price per item"
      requests: "how much each | what's the unit price?"
portrait commission:
  openers: "I'd like to commission a portrait | do you take commissions | want a picture painted"
  several: "{subject} in {medium} by {deadline} | {medium}, {figures} figures, budget {budget} | {subject}, [from_photo=yes: from a photo], {style} | {style} style for {budget}, [share_ok=no: please don't post it]"
  chatter: "followed your work for 2 years | loved the one of the fisherman in Whitby | I can't draw a stick man"
  slots:
    subject:
      names: "sitter | what_to_paint"
      about: "what the picture shows"
      examples: "my grandparents | our old spaniel | the kids | my late father | our first house | me and my wife | my daughter on her pony | the whole family"
      asks: "Who or what is it of? | What's the subject?"
      says: "a picture of {} | I'd like you to paint {} | {} as the subject"
    medium:
      names: "materials | technique"
      about: "Artistic medium."
      values: {oil: "oils | oil on canvas", watercolour: "watercolor | aquarelle", pencil: "graphite", digital: "Procreate | pixels"}
      implied: {digital: "a file is all I need, nothing physical"}
      asks: "Which medium? | Oil, watercolour, pencil or digital?"
      says: "in {} | done with {} | {} would be lovely"
      any: "whatever medium you think best"
    style:
      names: "look | art_style"
      about: "style of the picture"
      values: {realistic: "lifelike | true to life", cartoon: "caricature | comic", impressionist: "loose | painterly"}
      implied: {realistic: "people should mistake it for a photograph", cartoon: "big heads and silly grins"}
      asks: "What style? | Realistic, cartoon or impressionist?"
      says: "{} style | keep it {} | something {}"
    figures:
      names: "num_subjects | heads"
      about: "number of figures"
      range: "1 7"
      asks: "How many figures? | How many faces?"
      says: "{} figures | {} faces in it | headcount is {}"
    budget:
      names: "max_fee | price"
      about: "client's budget"
      kind: money
      asks: "What's your budget? | What can you spend?"
      says: "I can pay {} | budget {} | {} is what I've put aside"
      offers: "That would be {}. Is that acceptable?"
    deadline:
      names: "due | deliverBy"
      about: "date it is needed"
      kind: date
      asks: "When do you need it? | Deadline?"
      says: "by {} | I'm giving it {} | {} at the latest"
      any: "no deadline | whenever it's done"
    from_photo:
      names: "use_reference_photo | photoBased"
      about: "work from photos instead of a sitting"
      asks: "Shall I work from a photo? | Will you send reference photos?"
      yes: "I'll send photos | a sitting isn't possible | work from a snapshot | I've loads of reference pics"
      no: "from life please | we'd like to come and sit | not from photos | in person in your studio"
    share_ok:
      names: "portfolio_consent | mayPublish"
      about: "Artist may show the work publicly."
      asks: "May I show it in my portfolio? | Okay to post it online?"
      yes: "post away | I don't mind you sharing it | use it on your site | no objection to it being shown"
      no: "keep it private | please don't post it | not for Instagram | family eyes only"
clothing alteration:
  openers: "I need something altered | can you take this in | tailoring job"
  several: "{garment} needs {work} | from a {current_size} to a {target_size} by {date} | make it a {target_size}, it's a {current_size} now, [lined=yes: fully lined] | {work} on {garment}, [fitting=no: already pinned]"
  chatter: "got it for 15 in a charity shop | Mrs Kowalski used to do all mine | I can barely sew a button"
  slots:
    garment:
      names: "item | clothing"
      about: "garment to alter"
      examples: "a bridesmaid dress | suit trousers | a wool coat | my jeans | a silk skirt | a blazer | a ball gown | a jumpsuit"
      asks: "What's the garment? | What needs altering?"
      says: "it's {} | I'm bringing {} | {}, barely worn"
    work:
      names: "alterations | jobs"
      about: "Alterations required."
      multiple: yes
      values: {hem: "hemming | shortening", resize: "resizing | taking in", zip: "a new zip | a zipper replacement", patch: "mending | darning"}
      implied: {hem: "it drags on the floor", patch: "there's a hole in it", zip: "the fastener's lost its teeth"}
      asks: "What needs doing? | Which alterations?"
      says: "it needs {} | {} please | can you do {}"
    current_size:
      names: "size_now | labelSize"
      about: "size the garment is"
      range: "8 24"
      asks: "What size is it now? | Size on the label?"
      says: "the label says {} | it's a size {} now | bought it in a {}"
    target_size:
      names: "size_wanted | fitTo"
      about: "size it should become"
      range: "6 22"
      asks: "What size should it be? | Which size do you wear?"
      says: "I'm a {} these days | make it a {} | it needs to fit a size {}"
    date:
      names: "ready_by | due"
      about: "date needed"
      kind: date
      asks: "When do you need it? | Ready by when?"
      says: "I'm wearing it {} | by {} | need it back {}"
      offers: "I could have it done {}. Soon enough?"
    lined:
      names: "has_lining | isLined"
      about: "garment has a lining"
      asks: "Is it lined? | Does it have a lining?"
      yes: "fully lined | there's a satin layer inside | has a lining | don't forget it's lined"
      no: "unlined | single layer | no lining | you can see the seams inside"
    fitting:
      names: "needs_fitting | book_fitting"
      about: "customer wants a fitting"
      asks: "Do you need a fitting? | Want to come in and be pinned?"
      yes: "I'd like to try it on for you | I can't pin it myself | book a fitting | measure me please"
      no: "it's already pinned | no fitting | I'll just send measurements | no time to try it on"
