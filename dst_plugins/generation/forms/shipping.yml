parcel quote:
  openers: "how much to send a parcel | shipping quote | I want to post something"
  several: "{weight} kg from {from_zip} to {to_zip} | {service} to {to_zip}, worth {value} | to {to_zip} from {from_zip}, [fragile=yes: breakable] | a {packaging}, {weight} kilos, [signature=no: no signature]"
  chatter: "post office queue was 20 deep | it's for my nephew's birthday | used a whole roll of tape"
  slots:
    from_zip:
      names: "origin_postcode | shipFrom"
      about: "postcode it is sent from"
      kind: postcode
      asks: "Sending from which postcode? | Origin ZIP?"
      says: "from {} | I'm in {} | {} is the pickup"
    to_zip:
      names: "destination_postcode | shipTo"
      about: "postcode it is sent to"
      kind: postcode
      asks: "Going to which postcode? | Destination ZIP?"
      says: "to {} | they're in {} | {} is where it's headed"
    weight:
      names: "weight_kg | mass"
      about: "weight in kilos"
      range: "0.5 29.5"
      unit: "kg | kilos"
      asks: "How heavy is it? | Weight in kg?"
      says: "weighs {} kg | {} kilos | scale says {}"
    packaging:
      names: "package_type | container"
      about: "Type of packaging."
      values: {box: "carton | cardboard box", envelope: "jiffy bag | padded mailer", tube: "poster roll | cylinder"}
      asks: "Box, envelope or tube? | How's it packed?"
      says: "it's in a {} | just a {} | {} packaging"
    service:
      names: "service_level | speed"
      about: "delivery speed"
      values: {economy: "budget | ground", standard: "regular | normal", overnight: "next day | express"}
      implied: {economy: "slowest and cheapest is fine", overnight: "it has to be there by morning"}
      asks: "Which service? | How fast?"
      says: "send it {} | {} please | by {}"
      any: "any service | speed doesn't matter"
      offers: "The best price is {}. OK? | Shall I quote {}?"
    value:
      names: "declared_value | worth"
      about: "value of the contents"
      kind: money
      asks: "What's it worth? | Declared value?"
      says: "worth {} | {} of stuff inside | value it at {}"
    fragile:
      names: "is_fragile | handleWithCare"
      about: "whether the contents are breakable"
      topic: "fragile handling"
      asks: "Is it fragile? | Anything breakable?"
      yes: "it's glass | mustn't be dropped | handle with care | won't survive a knock"
      no: "nothing breakable | only clothes | you could kick it there | it's sturdy"
    signature:
      names: "signature_required | signedFor"
      about: "Require a signature on delivery."
      topic: "a signature"
      asks: "Need a signature? | Should it be signed for?"
      yes: "signed for | don't hand it over without a signature | I want proof they got it | make them sign"
      no: "no signature | they can just leave it | nobody needs to sign | letterbox is fine"
    price:
      about: "shipping price"
      requests: "what's the cost? | how much is that"
schedule a pickup:
  openers: "can a driver collect from me | book a collection | schedule pickup"
  several: "{parcels} parcels from {address} {date} | ready at {ready_time}, we close at {close_time} | {date} at the {pickup_spot}, [labels=yes: already labelled] | ask for {contact} at the {pickup_spot}"
  chatter: "driver missed us twice in June | busy week on Etsy | usually it's Marek who comes"
  slots:
    address:
      names: "pickup_address | collectFrom"
      about: "where to collect"
      kind: street_address
      asks: "Collect from where? | Pickup address?"
      says: "from {} | we're at {} | {} is the unit"
    date:
      names: "pickup_date | day"
      about: "day of collection"
      kind: date
      asks: "Which day? | Pickup date?"
      says: "come {} | {} please | collect {}"
      offers: "Next available is {}. OK? | A driver can come {}. Book it?"
    ready_time:
      names: "ready_from | earliest"
      about: "time the parcels are ready"
      kind: time
      asks: "When will they be ready? | Earliest pickup?"
      says: "ready at {} | not before {} | {} onwards"
    close_time:
      names: "closing | latest"
      about: "latest time for collection"
      kind: time
      asks: "When do you close? | Latest pickup?"
      says: "we shut at {} | before {} | nobody's here after {}"
    parcels:
      names: "piece_count | packages"
      about: "number of parcels"
      range: "1 40"
      unit: "parcels | boxes"
      asks: "How many parcels? | Number of pieces?"
      says: "{} parcels | got {} boxes | {} to go out"
    pickup_spot:
      names: "package_location | where"
      about: "Where the driver finds the parcels."
      values: {front_door: "porch | main entrance", reception: "front desk | lobby", loading_dock: "goods bay | loading bay", mailroom: "post room"}
      implied: {loading_dock: "reverse up to the roller shutter"}
      asks: "Where will they be? | Where should the driver go?"
      says: "at the {} | go to the {} | {} is where they'll be"
    contact:
      names: "ask_for | siteContact"
      about: "person handing over"
      kind: first_name
      asks: "Who should the driver ask for? | Contact on site?"
      says: "ask for {} | {} will hand them over | see {}"
    labels:
      names: "labels_printed | prelabelled"
      about: "whether labels are already attached"
      topic: "labels"
      asks: "Are the labels printed? | Are they labelled?"
      yes: "all labelled | no need to bring labels | printed and stuck on | labels done"
      no: "I've no printer | driver needs to bring labels | not labelled | out of ink so they're blank"
redelivery:
  openers: "I missed a delivery | got one of your sorry we missed you cards | rearrange my parcel"
  several: "{tracking}, missed it {missed_on}, try {new_date} | {option} for {tracking} | {new_date}, leave it {safe_place} | {option}, [customs_due=no: nothing to pay], gate code {gate_code}"
  chatter: "I was in the whole time | popped out for 5 minutes | doorbell works fine by the way"
  slots:
    tracking:
      names: "tracking_number | consignment"
      about: "tracking number"
      pattern: "??#########GB | 1Z########## | ############"
      asks: "Tracking number? | What's the number on the card?"
      says: "tracking {} | parcel {} | {} is on the card"
    missed_on:
      names: "attempt_date | cardLeft"
      about: "day of the failed attempt"
      kind: date
      asks: "When did we try? | Date on the card?"
      says: "you came {} | missed it {} | card's dated {}"
    new_date:
      names: "redelivery_date | retryOn"
      about: "day for the new attempt"
      kind: date
      asks: "When should we try again? | New date?"
      says: "try again {} | {} would be better | bring it {}"
      any: "any day"
      offers: "We can come back {}. OK? | How about {}?"
    option:
      names: "redelivery_option | action"
      about: "What to do with the parcel."
      values: {same_address: "home delivery | another attempt here", neighbour: "next door | a neighbor", locker: "a parcel locker | a pickup box", depot: "the sorting office | the delivery office"}
      implied: {depot: "I'll drive over to your place and get it", neighbour: "the lady beside us takes things in"}
      asks: "Same address, neighbour, locker or depot? | Where should it go?"
      says: "{} please | go for {} | I'd prefer {}"
    safe_place:
      names: "leave_location | instructions"
      about: "where to leave it if nobody is in"
      examples: "behind the bins | in the porch | under the mat | in the shed | by the back door | in the greenhouse | over the side gate | with the concierge"
      asks: "Is there a safe place? | Where can we leave it?"
      says: "leave it {} | {} is safe | if I'm out, put it {}"
    gate_code:
      names: "access_code | doorCode"
      about: "entry code for the building"
      pattern: "#### | ?####"
      asks: "Any entry code? | Gate code?"
      says: "gate code {} | punch in {} | {} opens the door"
    customs_due:
      names: "fee_to_pay | chargesOwed"
      about: "whether the card shows a fee to pay"
      topic: "a fee to pay"
      asks: "Does the card show a fee? | Is there anything to pay?"
      yes: "says I owe duty | won't release it till I pay | fee box is ticked | there's a charge"
      no: "nothing to pay | all prepaid | no fee shown | charge box is blank"
customs declaration:
  openers: "I need to do a customs form | sending abroad, what do I declare | CN22 help"
  several: "{quantity} {contents} worth {value} | made in {origin}, going to {destination} | {category} to {destination}, [batteries=no: no batteries] | {contents}, code {hs_code}, [duties_prepaid=yes: I'll pay the duty]"
  chatter: "never had this before Brexit | last one sat in customs 3 weeks | so many boxes to tick"
  slots:
    contents:
      names: "goods_description | item"
      about: "description of the goods"
      examples: "wool scarves | paperback books | silver earrings | wooden toys | tea towels | bike parts | scented candles | vinyl records"
      asks: "What's inside? | Describe the goods."
      says: "it contains {} | {} inside | sending {}"
    category:
      names: "export_reason | shipmentPurpose"
      about: "Reason for export."
      values: {gift: "a present", sale: "merchandise | sold goods", sample: "a commercial sample | a tester", return: "returned goods"}
      implied: {gift: "it's for my sister's birthday", sale: "a customer bought it from my shop", return: "it's going back to the seller"}
      asks: "Gift, sale, sample or return? | Reason for export?"
      says: "it's {} | mark as {} | declare it {}"
    quantity:
      names: "units | qty"
      about: "number of items"
      range: "2 50"
      asks: "How many items? | Quantity?"
      says: "{} items | there are {} | {} pieces"
    value:
      names: "customs_value | total"
      about: "total value"
      kind: money
      asks: "Total value? | What's it worth?"
      says: "worth {} | {} altogether | value {}"
    origin:
      names: "country_of_origin | madeIn"
      about: "country where the goods were made"
      kind: country
      asks: "Where were they made? | Country of origin?"
      says: "made in {} | {} is the origin | manufactured in {}"
    destination:
      names: "import_country | shipTo"
      about: "country they are going to"
      kind: country
      asks: "Where's it going? | Destination country?"
      says: "going to {} | bound for {} | {} is the destination"
    hs_code:
      names: "tariff_code | commodityCode"
      about: "harmonised tariff code"
      pattern: "####.## | ########"
      asks: "HS code? | Tariff number?"
      says: "HS {} | tariff code {} | classed under {}"
    batteries:
      names: "lithium | containsBatteries"
      about: "whether it contains batteries"
      topic: "batteries"
      asks: "Any batteries inside? | Does it contain lithium cells?"
      yes: "there's a lithium cell | battery doesn't come out | one rechargeable thing in there | has batteries"
      no: "nothing electrical | took the batteries out | battery-free | no cells"
    duties_prepaid:
      names: "ddp | senderPaysDuty"
      about: "The sender pays import duty."
      topic: "prepaying duty"
      asks: "Will you prepay the duty? | Are you covering import charges?"
      yes: "I'll cover the duty | they shouldn't have to pay a thing | DDP | bill the taxes to me"
      no: "receiver pays | duty's their problem | not prepaying | collect it at their end"
pallet freight:
  openers: "I need a freight quote | got pallets to move | LTL booking"
  several: "{pallets} pallets {origin} to {destination} | {weight} kg out of {origin} on {ship_date} | {temperature} load to {destination}, [liftgate=yes: need a tail lift] | {pallets} skids, [stackable=no: do not stack]"
  chatter: "our usual haulier let us down | diesel surcharge is killing us | we ship 50 loads a year"
  slots:
    origin:
      names: "pickup_city | from"
      about: "city of collection"
      kind: city
      asks: "Collecting from where? | Origin?"
      says: "out of {} | loading in {} | {} is the pickup"
    destination:
      names: "delivery_city | to"
      about: "city of delivery"
      kind: city
      asks: "Delivering where? | Destination?"
      says: "to {} | tipping in {} | {} is the drop"
    pallets:
      names: "pallet_count | skids"
      about: "number of pallets"
      range: "1 26"
      unit: "pallets"
      asks: "How many pallets? | Skid count?"
      says: "{} pallets | {} skids | pallet count is {}"
    weight:
      names: "gross_kg | totalWeight"
      about: "total weight in kg"
      range: "100 18000"
      unit: "kg"
      asks: "Total weight? | Gross kilos?"
      says: "{} kg gross | weighs {} kilos | {} kg all told"
    ship_date:
      names: "load_date | ready"
      about: "day of loading"
      kind: date
      asks: "When's it ready? | Load date?"
      says: "ready {} | load {} | {} collection"
    temperature:
      names: "temp_control | trailer"
      about: "Temperature regime."
      values: {ambient: "dry van | room temperature", chilled: "refrigerated | cool", frozen: "deep freeze | sub-zero"}
      implied: {frozen: "it's ice cream", chilled: "it's fresh yoghurt", ambient: "no temperature control needed"}
      asks: "Ambient, chilled or frozen? | Any temperature control?"
      says: "keep it {} | {} load | has to travel {}"
    liftgate:
      names: "tail_lift | needsLiftgate"
      about: "whether a tail lift is needed"
      topic: "a tail lift"
      asks: "Do you need a tail lift? | Liftgate required?"
      yes: "there's no forklift at the other end | need a liftgate | no dock there | driver has to lower it to the ground"
      no: "they have a forklift | dock to dock | no tail lift | we can unload it ourselves"
    stackable:
      names: "can_stack | isStackable"
      about: "Pallets may be stacked."
      topic: "stacking"
      asks: "Are they stackable? | Can we double stack?"
      yes: "stack away | no problem putting things on top | flat and solid on top | double stacking's fine"
      no: "nothing on top | they'd crush | top load only | do not stack"
    transit_time:
      about: "days in transit"
      requests: "how long will it take? | what's the transit time"
parcel claim:
  openers: "I want to claim for a parcel | compensation for a shipment | your courier messed up my package"
  several: "{tracking} was {claim_type} | worth {item_value} plus {postage} postage | I'm the {claimant}, sent {sent_on}, [insured=yes: paid for cover] | {claim_type}, [kept_packaging=no: box is binned]"
  chatter: "it said FRAGILE on 4 sides | never again | my buyer's left me one star"
  slots:
    tracking:
      names: "waybill | trackingId"
      about: "tracking number"
      pattern: "??######### | ####-####-####"
      asks: "Tracking number? | Waybill?"
      says: "tracking is {} | shipment {} | {} is the number"
    claim_type:
      names: "issue | lossType"
      about: "What happened to the shipment."
      values: {lost: "never delivered | missing", damaged: "smashed | crushed", late: "delayed | overdue", pilfered: "tampered with | partly emptied"}
      implied: {damaged: "it rattled and came out in pieces", late: "it turned up a week after the guarantee", pilfered: "the tape was cut and half was gone", lost: "it vanished at your hub"}
      asks: "What happened? | Lost, damaged, late or pilfered?"
      says: "it was {} | parcel {} | {}, basically"
    claimant:
      names: "role | party"
      about: "who is claiming"
      values: {sender: "shipper | seller", recipient: "receiver | addressee"}
      implied: {sender: "I'm the one who posted it", recipient: "it was coming to me"}
      asks: "Are you the sender or recipient? | Which party are you?"
      says: "I'm the {} | claiming as {} | {} here"
    item_value:
      names: "goods_value | claimAmount"
      about: "value of the contents"
      kind: money
      asks: "What were the contents worth? | Item value?"
      says: "contents worth {} | the item cost {} | {} to replace"
    postage:
      names: "shipping_paid | freightCharge"
      about: "what was paid for shipping"
      kind: money
      asks: "How much was postage? | Shipping cost?"
      says: "postage was {} | paid {} to ship it | {} for the label"
    sent_on:
      names: "ship_date | posted"
      about: "date it was sent"
      kind: date
      asks: "When was it sent? | Ship date?"
      says: "sent {} | shipped {} | {} it went off"
    insured:
      names: "extra_cover | wasInsured"
      about: "whether extra cover was bought"
      topic: "insurance"
      asks: "Was it insured? | Did you buy extra cover?"
      yes: "paid for the cover | I never ship uninsured | fully insured | took the protection"
      no: "didn't add insurance | basic only | skipped the cover | wish I'd insured it"
    kept_packaging:
      names: "packaging_available | hasBox"
      about: "The packaging is available for inspection."
      topic: "the packaging"
      asks: "Do you still have the packaging? | Did you keep the box?"
      yes: "box is right here | haven't thrown anything out | kept all the wrapping | you can inspect it"
      no: "recycled the box | packaging's gone | bin men took it | don't have it"
same day courier:
  openers: "I need a courier now | same day delivery | something has to get across town"
  several: "{item} from {pickup} to {dropoff} | {sender} hands it over, {recipient} receives | {vehicle} to {dropoff} by {deadline} | {item}, [round_trip=yes: wait and bring it back]"
  chatter: "total panic here | traffic's awful on the ring road | left it on the desk like an idiot"
  slots:
    pickup:
      names: "collect_from | origin"
      about: "collection address"
      kind: street_address
      asks: "Pick up from where? | Collection address?"
      says: "from {} | it's at {} now | grab it at {}"
    dropoff:
      names: "deliver_to | destination"
      about: "delivery address"
      kind: street_address
      asks: "Where to? | Drop-off address?"
      says: "to {} | drop it at {} | {} is where it's needed"
    sender:
      names: "pickup_contact | fromName"
      about: "person handing it over"
      kind: first_name
      asks: "Who's handing it over? | Contact at pickup?"
      says: "{} has it | collect from {} | {} will give it to the rider"
    recipient:
      names: "dropoff_contact | toName"
      about: "person receiving it"
      kind: first_name
      asks: "Who's receiving it? | Contact at drop-off?"
      says: "give it to {} | {} is waiting for it | attention of {}"
    item:
      names: "contents | what"
      about: "what is carried"
      examples: "house keys | a signed contract | a laptop | a wedding cake | lab samples | a suit | fabric swatches | a hard drive"
      asks: "What are we carrying? | What's the item?"
      says: "it's {} | sending {} | just {}"
    vehicle:
      names: "vehicle_type | mode"
      about: "Vehicle to send."
      values: {bicycle: "pushbike | cycle courier", motorbike: "motorcycle | scooter", car: "sedan | hatchback", van: "Transit | small truck"}
      implied: {bicycle: "pedal power is fine"}
      asks: "Which vehicle? | Bike, motorbike, car or van?"
      says: "send a {} | by {} | a {} will do"
      any: "whatever's nearest | any vehicle"
      offers: "There's a {} close by. Send it? | Would a {} do?"
    deadline:
      names: "deliver_by | dueTime"
      about: "latest delivery time"
      kind: time
      asks: "By what time? | Deadline?"
      says: "by {} | {} at the latest | must be there before {}"
    round_trip:
      names: "wait_and_return | returnLeg"
      about: "whether the courier brings something back"
      topic: "a return trip"
      asks: "Is it a round trip? | Should the courier wait and return?"
      yes: "wait and return | it has to come back after | not one way | there and back"
      no: "one way | drop and go | nothing's coming back | no need to wait"
hold or forward mail:
  openers: "I need to do something about my post | mail service request | won't be at my address, what about my letters"
  several: "{service} my mail from {start} to {end} | from {home_address} to {forward_address} | everything for {surname}, [whole_household=yes: all of us] | {service} until {end}, [include_parcels=no: letters only]"
  chatter: "it's 90 percent junk anyway | our postie Dawn is great | last time it piled up in the porch"
  slots:
    service:
      names: "request_type | action"
      about: "What to do with the mail."
      values: {hold: "keep | pause", forward: "redirect | reroute", scan: "digitise | photograph"}
      implied: {hold: "sit on it till I'm back", forward: "send it on to me", scan: "I'd like to read it online"}
      asks: "Hold, forward or scan? | What should we do with it?"
      says: "{} my mail | please {} it | can you {} the post"
    surname:
      names: "last_name | addressee"
      about: "surname on the mail"
      kind: last_name
      asks: "Surname? | What name is the mail in?"
      says: "surname {} | anything for {} | {} is the last name"
    home_address:
      names: "old_address | current"
      about: "address mail normally goes to"
      kind: street_address
      asks: "Your usual address? | Where does it go now?"
      says: "it normally comes to {} | I'm leaving {} | {} is the usual address"
    forward_address:
      names: "new_address | temporary"
      about: "address where the customer will be"
      kind: street_address
      asks: "Where will you be? | New address?"
      says: "I'll be at {} | new address is {} | {} is where I'm staying"
    start:
      names: "begin_date | from"
      about: "first day of the service"
      kind: date
      asks: "From when? | Start date?"
      says: "from {} | begin {} | {} is the first day"
    end:
      names: "end_date | until"
      about: "last day of the service"
      kind: date
      asks: "Until when? | End date?"
      says: "until {} | stop after {} | {} is the last day"
    whole_household:
      names: "family | allResidents"
      about: "whether it covers everyone at the address"
      topic: "the whole household"
      asks: "Is it for the whole household? | Everyone at the address?"
      yes: "all of us | nobody's staying behind | whole family | not just mine"
      no: "only mine | my flatmates are staying | just me | leave the others' post alone"
    include_parcels:
      names: "packages_too | withParcels"
      about: "Parcels are covered as well as letters."
      topic: "parcels"
      asks: "Include parcels? | Packages as well?"
      yes: "parcels too | not only letters | boxes and all | include packages"
      no: "letters only | not expecting parcels | skip packages | just envelopes"
container booking:
  openers: "I need to book a container | ocean freight enquiry | want to ship by sea, full container"
  several: "{count} x {container} from {load_port} to {discharge_port} | {commodity} ready {cargo_ready}, {incoterm} | {discharge_port} ex {load_port}, [hazardous=no: non-haz] | {container} of {commodity}, [customs=yes: with clearance]"
  chatter: "we got rolled 3 times last season | rates were insane in 2021 | our agent Mr Chen retired"
  slots:
    load_port:
      names: "pol | origin_port"
      about: "port of loading"
      examples: "Shanghai | Rotterdam | Felixstowe | Long Beach | Santos | Hamburg | Busan | Nhava Sheva | Durban"
      asks: "Port of loading? | Sailing from where?"
      says: "ex {} | loading at {} | {} is the POL"
    discharge_port:
      names: "pod | destination_port"
      about: "port of discharge"
      examples: "Shanghai | Rotterdam | Felixstowe | Savannah | Antwerp | Hamburg | Jebel Ali | Melbourne | Durban"
      asks: "Port of discharge? | Sailing to where?"
      says: "into {} | discharge at {} | {} is the POD"
    container:
      names: "equipment | boxType"
      about: "Container type."
      values: {dry_20: "20ft | twenty-footer", dry_40: "40ft | forty-footer", high_cube: "HC | extra-tall box", reefer: "refrigerated container | fridge box", open_top: "open top"}
      implied: {reefer: "it has to stay cold", open_top: "it has to be craned in from above"}
      asks: "Which container type? | What equipment?"
      says: "we need a {} | {} equipment | in a {}"
      offers: "We have a {} available. OK? | Would a {} do?"
    count:
      names: "containers | qty"
      about: "number of containers"
      range: "1 15"
      asks: "How many containers? | Number of boxes?"
      says: "{} containers | {} boxes | book {} units"
    commodity:
      names: "cargo | goods"
      about: "what is shipped"
      examples: "furniture | auto parts | ceramic tiles | garments | machinery | waste paper | canned tomatoes | solar modules"
      asks: "What's the cargo? | Commodity?"
      says: "cargo is {} | shipping {} | full of {}"
    cargo_ready:
      names: "ready_date | crd"
      about: "date the cargo is ready"
      kind: date
      asks: "When's the cargo ready? | Ready date?"
      says: "ready {} | factory finishes {} | {} for stuffing"
    incoterm:
      names: "terms | incoterms"
      about: "trade terms"
      values: {FOB: "free on board", CIF: "cost insurance and freight", EXW: "ex works", DAP: "delivered at place"}
      asks: "Which Incoterm? | On what terms?"
      says: "{} terms | sold {} | it's {}"
    hazardous:
      names: "dangerous_goods | isDG"
      about: "whether the cargo is hazardous"
      topic: "dangerous goods"
      asks: "Is it hazardous? | Any dangerous goods?"
      yes: "it's class 3 | part of it is flammable | can't go as general cargo, it has a UN number | DG shipment"
      no: "non-haz | general cargo | nothing dangerous | completely harmless"
    customs:
      names: "brokerage | needsClearance"
      about: "We handle customs clearance."
      topic: "customs clearance"
      asks: "Do you need customs clearance? | Shall we clear it for you?"
      yes: "handle customs for us | we don't have a broker | include clearance | you do the entry"
      no: "we have our own broker | freight only | we clear it in-house | no brokerage"
find a drop off point:
  openers: "where can I drop off a parcel | nearest place to leave a parcel | find a drop-off"
  several: "{point_type} within {radius} miles of {near} | open {day} until {open_until} | near {near}, [label_printing=yes: somewhere that prints labels] | {point_type} for a {size} parcel, [step_free=yes: wheelchair friendly]"
  chatter: "the one I used shut in January | this box has been in my boot 2 weeks | I'm new round here"
  slots:
    near:
      names: "location | searchCity"
      about: "town to search around"
      kind: city
      asks: "Near where? | Which town?"
      says: "near {} | I'm in {} | {} area"
    radius:
      names: "max_distance | miles"
      about: "search radius in miles"
      range: "1 20"
      unit: "miles"
      asks: "How far can you go? | Within how many miles?"
      says: "within {} miles | {} miles max | no further than {} miles"
      any: "distance doesn't matter | I'll drive anywhere"
    point_type:
      names: "outlet_type | kind"
      about: "Type of drop-off point."
      values: {locker: "self-service locker | parcel machine", shop: "corner shop | convenience store", depot: "hub | service centre", post_office: "postal counter"}
      implied: {locker: "one of those walls of little doors"}
      asks: "Locker, shop, depot or post office? | What kind of place?"
      says: "a {} | {} preferably | find me a {}"
      any: "any kind of place | whatever's closest"
      offers: "There's a {} nearby. Will that do? | The closest is a {}. OK?"
    size:
      names: "parcel_size | sizeBand"
      about: "size of the parcel"
      values: {small: "little | tiny", medium: "mid-size | average", large: "big | bulky"}
      implied: {small: "it'd fit through a letterbox", large: "I can barely get my arms round it"}
      asks: "How big is the parcel? | Small, medium or large?"
      says: "it's a {} parcel | {} box | fairly {}"
    day:
      names: "open_on | weekday"
      about: "day it must be open"
      kind: weekday
      asks: "Which day? | When will you go?"
      says: "open on {} | going {} | {} is my only chance"
      any: "any day"
    open_until:
      names: "closes_after | minClosing"
      about: "time it must still be open"
      kind: time
      asks: "Open until when? | How late do you need it?"
      says: "open till {} | I can't get there until {} | still open at {}"
      any: "hours don't matter"
    label_printing:
      names: "prints_labels | hasPrinter"
      about: "whether the point must print labels"
      topic: "label printing"
      asks: "Do you need the label printed there? | Must it print labels?"
      yes: "I don't have a printer | only got a QR code | they'll need to print it | with label printing"
      no: "label's already on | printed it at home | no printing needed | I have my own label"
    step_free:
      names: "accessible | wheelchairAccess"
      about: "Only return step-free locations."
      topic: "step-free access"
      asks: "Do you need step-free access? | Must it be accessible?"
      yes: "no stairs | I use a wheelchair | can't do steps | needs a ramp"
      no: "steps are fine | no access needs | stairs don't bother me | I get about fine"
    address:
      about: "address of the point"
      requests: "what's the address? | where exactly is it"
