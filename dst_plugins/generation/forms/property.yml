rental search:
  openers: "I'm looking for a place to rent | flat hunting | need somewhere to live"
  several: "{beds} bed {baths} bath in {city} | {furnishing}, under {max_rent}, from {move_in} | {city}, {beds} bedrooms, [pets=yes: cat allowed] | {max_rent} a month, {furnishing}, [laundry=yes: own washer]"
  chatter: "landlord put it up 200 | viewed 11 places so far | I grew up in Hull"
  slots:
    city:
      names: "area | searchLocation"
      about: "where to rent | City to search."
      kind: city
      asks: "Where are you looking? | Which city?"
      says: "in {} | moving to {} | {} or nearby"
    beds:
      names: "bedrooms | numBeds"
      about: "number of bedrooms | Bedroom count."
      range: "1 5"
      unit: "bedrooms | bed"
      asks: "How many bedrooms? | Bedrooms?"
      says: "{} bed | {} bedrooms | need {} rooms to sleep in"
    baths:
      names: "bathrooms | numBaths"
      about: "number of bathrooms | Bathroom count."
      range: "1 3"
      asks: "How many bathrooms? | Baths?"
      says: "{} bath | {} bathrooms | with {} loos"
      any: "bathrooms don't matter"
    max_rent:
      names: "budget_pcm | rentCeiling"
      about: "highest monthly rent | Rent limit."
      kind: money
      asks: "Max rent? | Monthly budget?"
      says: "under {} | {} a month tops | can afford {}"
      requests: "what's the rent?"
    move_in:
      names: "available_from | moveDate"
      about: "move-in date | when the tenancy starts"
      kind: date
      asks: "When do you want to move? | Move-in date?"
      says: "from {} | moving {} | need keys by {}"
      any: "flexible on dates"
      offers: "There's one available {}. Would that work?"
    furnishing:
      names: "furnished_state | furniture"
      about: "level of furnishing | Furnished or not."
      values: {furnished: "fully furnished | with furniture", part: "part furnished | semi-furnished", unfurnished: "empty | bare"}
      implied: {furnished: "I don't own so much as a bed", unfurnished: "we're bringing all our own stuff", part: "just white goods and a few basics"}
      asks: "Furnished or not? | What furnishing?"
      says: "{} | I want it {} | {} preferably"
      any: "furnished or not, either"
    pets:
      names: "pets_allowed | petFriendly"
      about: "whether pets must be allowed | Tenant has animals."
      topic: "pets"
      asks: "Do you have pets? | Must it allow animals?"
      yes: "I have a cat | not giving up my dog | pet friendly | skip any that say no pets"
      no: "no pets | not even a goldfish | pet rules don't affect me | just me, no animals"
      requests: "do they allow pets?"
    laundry:
      names: "in_unit_laundry | hasWasher"
      about: "whether a washer in the unit is required | In-unit laundry."
      topic: "in-unit laundry"
      asks: "Need your own washer? | In-unit laundry?"
      yes: "own washer | no more laundromats | in-unit laundry is a must | I won't share machines"
      no: "shared laundry is ok | no washer needed | I use a wash service | basement machines are fine"
      any: "not fussed about laundry"
home buyer search:
  openers: "we want to buy a house | show me homes for sale | starting our property search"
  several: "{type} in {town} between {min_price} and {max_price} | {beds} beds with {features}, [fixer=no: move-in ready] | up to {max_price}, {tenure} {type} | {town}, [first_time=yes: first-time buyers], {beds} bedrooms"
  chatter: "got outbid 3 times | my parents paid 18000 for theirs | rates are scary"
  slots:
    town:
      names: "location | market"
      about: "town to buy in | Search area."
      kind: city
      asks: "Where? | Which town?"
      says: "in {} | we love {} | {} for the schools"
    type:
      names: "property_type | homeStyle"
      about: "type of home | Property type."
      values: {detached: "standalone house | single-family home", semi: "semi-detached | duplex", terrace: "townhouse | row house", flat: "apartment | condo", bungalow: "ranch | single-storey home"}
      implied: {detached: "no shared walls", bungalow: "a house with no stairs at all"}
      asks: "What type of home? | House or flat?"
      says: "a {} | {} ideally | we'd like a {}"
      any: "any type"
      offers: "Would you look at a {}?"
    min_price:
      names: "price_floor | priceFrom"
      about: "lowest price | Bottom of the range."
      range: "90000 400000"
      asks: "Minimum price? | Starting from?"
      says: "from {} | nothing under {} | {} at the low end"
    max_price:
      names: "price_ceiling | priceTo"
      about: "highest price | Top of the range."
      range: "250000 950000"
      asks: "Maximum price? | Top budget?"
      says: "up to {} | {} is our ceiling | bank won't go above {}"
    beds:
      names: "min_bedrooms | beds"
      about: "bedrooms needed | Minimum bedrooms."
      range: "1 6"
      asks: "How many bedrooms? | Bedrooms?"
      says: "{} beds | at least {} bedrooms | {} bedroom"
    features:
      names: "must_haves | keywords"
      about: "features wanted | wish list"
      examples: "a garden | a garage | a home office | a basement | off-street parking | an ensuite | a fireplace | a big kitchen"
      multiple: yes
      asks: "Any must-haves? | What features?"
      says: "with {} | needs {} | {} would clinch it"
    tenure:
      names: "ownership | title"
      about: "form of ownership | Tenure."
      values: {freehold: "fee simple", leasehold: "long lease", shared: "shared ownership | part-buy"}
      implied: {freehold: "we want to own the land too", shared: "buy a slice and rent the rest"}
      asks: "Freehold, leasehold or shared? | Which tenure?"
      says: "{} only | has to be {} | {} is what we're after"
      any: "tenure doesn't matter"
    fixer:
      names: "needs_work_ok | renovationOk"
      about: "whether homes needing work are included | Fixer-uppers acceptable."
      topic: "fixer-uppers"
      asks: "Would you take on a project? | Include fixer-uppers?"
      yes: "not afraid of a project | happy to renovate | a wreck is fine | doesn't have to be finished"
      no: "move-in ready | no projects | we can't face builders | turnkey only"
    first_time:
      names: "first_time_buyer | ftb"
      about: "whether this is a first purchase | Never owned before."
      topic: "being a first-time buyer"
      asks: "Are you a first-time buyer? | Is this your first home?"
      yes: "never owned before | first-time buyers | always rented | getting on the ladder"
      no: "we own already | not our first | upsizing from the flat we bought | have one to sell"
book a viewing:
  openers: "can I see the property | arrange a viewing | saw your listing, want a look"
  several: "{listing} on {date} at {time} | {date}, or {backup_date} failing that | {name}, {phone}, {format} viewing | {listing}, [second_viewing=yes: been once already], [mortgage_ready=yes: loan's approved]"
  chatter: "it's been listed 6 weeks, why | photos look lovely | we spoke to Graham before"
  slots:
    listing:
      names: "property_address | viewingAt"
      about: "property to view | Address of the listing."
      kind: street_address
      asks: "Which property? | Address of the listing?"
      says: "the one at {} | interested in {} | {} caught my eye"
    date:
      names: "preferred_date | firstChoice"
      about: "preferred viewing date | First-choice day."
      kind: date
      asks: "Which day is best? | Preferred date?"
      says: "ideally {} | {} is my first choice | best for me is {}"
    backup_date:
      names: "alternative_date | secondChoice"
      about: "fallback viewing date | Second-choice day."
      kind: date
      asks: "And a backup day? | Alternative date?"
      says: "otherwise {} | {} at a push | fallback is {}"
    time:
      names: "viewing_time | slot"
      about: "time of the viewing | appointment time"
      kind: time
      asks: "What time? | When in the day?"
      says: "at {} | {} suits | about {}"
      offers: "The owner can do {}. OK?"
      any: "any time"
    name:
      names: "viewer | applicantName"
      about: "viewer's name | who is coming"
      kind: full_name
      asks: "Your name? | Who's viewing?"
      says: "I'm {} | name is {} | {} speaking"
    phone:
      names: "contact_no | mobile"
      about: "viewer's phone | contact number"
      kind: phone
      asks: "Best number? | Phone?"
      says: "call {} | I'm on {} | {} is my mobile"
    format:
      names: "viewing_type | mode"
      about: "how the viewing happens | Viewing format."
      values: {in_person: "in person | private | face to face", video: "virtual | FaceTime", open_house: "open house | open day"}
      implied: {video: "I'm abroad so walk me round on camera", open_house: "I'll come along with everyone else"}
      asks: "In person, video or open house? | What kind of viewing?"
      says: "{} viewing | {} please | make it {}"
    second_viewing:
      names: "seen_before | repeatVisit"
      about: "whether the property was viewed before | Second viewing."
      topic: "a second viewing"
      asks: "Have you seen it before? | Is this a second viewing?"
      yes: "been once already | want another look | not my first visit | coming back with my partner"
      no: "only seen it online | first look | haven't been inside | just driven past"
    mortgage_ready:
      names: "pre_approved | hasAip"
      about: "whether finance is agreed | Mortgage in principle held."
      topic: "mortgage approval"
      asks: "Are you pre-approved? | Mortgage in principle?"
      yes: "loan's approved | finance won't be an issue, it's agreed | have the bank's letter | pre-approved"
      no: "haven't spoken to a lender | still waiting on the bank | no mortgage lined up | seeing a broker soon"
    council_tax:
      about: "property tax on the home"
      requests: "what's the council tax | how much are the property taxes?"
home valuation:
  openers: "what's my house worth | I'd like a valuation | can someone appraise my home"
  several: "{address}, {postcode}, built {built} | bought in {bought} for {paid} | built {built}, ours since {bought}, [extended=yes: loft's been converted] | {address}, it's for {reason}, [occupied=no: standing empty]"
  chatter: "number 12 went in a week | kids have all left | those online estimates are nonsense"
  slots:
    address:
      names: "property | street"
      about: "address to value | Street address."
      kind: street_address
      asks: "What's the address? | Which property?"
      says: "it's {} | we're at {} | {} is the house"
    postcode:
      names: "zip | postalCode"
      about: "postcode | Postal code."
      kind: postcode
      asks: "Postcode? | Zip code?"
      says: "postcode {} | zip is {} | {} area"
    built:
      names: "year_built | constructed"
      about: "year of construction | When it was built."
      range: "1880 2020"
      asks: "When was it built? | Year of construction?"
      says: "built {} | dates from {} | a {} build"
    bought:
      names: "year_purchased | ownedSince"
      about: "year of purchase | When the owner bought it."
      range: "1985 2025"
      asks: "When did you buy it? | Year of purchase?"
      says: "bought in {} | ours since {} | {} we moved in"
    paid:
      names: "purchase_price | lastSold"
      about: "price paid | last sale price"
      range: "45000 700000"
      asks: "What did you pay? | Purchase price?"
      says: "we paid {} | it cost {} | {} back then"
    reason:
      names: "valuation_purpose | why"
      about: "reason for the valuation | Purpose."
      values: {sale: "selling | a sale", letting: "renting it out | a let", remortgage: "refinancing | a remortgage", probate: "an inheritance | the estate"}
      implied: {sale: "we're putting it on the market", probate: "mum passed and the solicitor needs a figure", letting: "thinking of getting tenants"}
      asks: "What's it for? | Why do you need it valued?"
      says: "it's for {} | {} is the reason | with a view to {}"
    extended:
      names: "has_extension | improved"
      about: "whether it has been extended | Added floor space."
      topic: "extensions"
      asks: "Has it been extended? | Any additions?"
      yes: "loft's been converted | we built out the back | not the original footprint | added a sunroom"
      no: "never extended | same as when it was put up | only cosmetic changes | no additions"
    occupied:
      names: "lived_in | isOccupied"
      about: "whether anyone lives there | Occupancy."
      topic: "occupancy"
      asks: "Is anyone living there? | Is it occupied?"
      yes: "we live in it | tenants are in | it's not empty | still our home"
      no: "standing empty | vacant | nobody's there now | we've already moved out"
make an offer:
  openers: "I'd like to put in an offer | we want to bid on the house | ready to make an offer"
  several: "{offer} for {property}, could go to {ceiling} | {offer}, {funding}, closing {completion} | {deposit} percent down, [chain=no: nothing to sell] | {property} at {offer}, [survey=yes: subject to survey]"
  chatter: "I've not slept for 2 nights | we adored the garden | are the Hendersons in a hurry?"
  slots:
    property:
      names: "address | listing"
      about: "property bid on | Address."
      kind: street_address
      asks: "Which property? | Address?"
      says: "on {} | for {} | {} is the one"
    offer:
      names: "bid | offerAmount"
      about: "amount offered now | Opening bid."
      range: "120000 800000"
      asks: "How much are you offering? | Your offer?"
      says: "offer {} | we'll go in at {} | {} to start"
      offers: "The seller would accept {}. Will you meet that?"
    ceiling:
      names: "walk_away | maxBid"
      about: "most the buyer would pay | Confidential upper limit."
      range: "150000 900000"
      asks: "What's your absolute limit? | How high could you go?"
      says: "could go to {} | we walk away above {} | {} is the absolute limit"
    funding:
      names: "finance_type | paidBy"
      about: "how the purchase is funded | Source of funds."
      values: {cash: "all cash | savings", mortgage: "a home loan | bank finance", bridging: "a bridge loan | short-term finance"}
      implied: {cash: "we don't need to borrow a penny", mortgage: "the bank's lending us most of it"}
      asks: "How is it funded? | Cash or mortgage?"
      says: "paying with {} | funded by {} | it'll be {}"
    deposit:
      names: "down_payment_pct | depositPercent"
      about: "deposit as a percentage | Down payment."
      range: "5 50"
      unit: "percent | %"
      asks: "What percentage deposit? | How much down?"
      says: "{} percent down | {}% deposit | putting in {} percent"
    completion:
      names: "closing_date | completeBy"
      about: "target completion date | Closing."
      kind: date
      asks: "When would you complete? | Closing date?"
      says: "closing {} | complete by {} | {} for the keys"
      any: "whenever suits the seller"
    chain:
      names: "must_sell_first | saleContingent"
      about: "whether the buyer must sell first | In a chain."
      topic: "a chain"
      asks: "Do you need to sell first? | Are you in a chain?"
      yes: "ours has to sell first | can't proceed until we find a buyer | we're in a chain | contingent on our sale"
      no: "chain free | nothing to sell | we're renting | already sold ours"
    survey:
      names: "inspection_contingency | subjectToSurvey"
      about: "whether the offer depends on a survey | Inspection contingency."
      topic: "a survey"
      asks: "Subject to survey? | Do you want an inspection?"
      yes: "subject to survey | not without an inspection | need the roof checked first | keep the inspection clause"
      no: "we'll waive inspection | as is | no survey | unconditional on the building"
tenant application:
  openers: "I want to apply for the flat | rental application | hello I like to apply for apartment"
  several: "{applicant}, {job} earning {income} | {term} lease, {occupants} of us | {status} at {employer}, [guarantor=yes: dad will co-sign] | {applicant}, {status}, [smoker=no: non-smoker]"
  chatter: "I've been at my place 5 years | I'm very tidy | Mrs Patel will vouch for me"
  slots:
    applicant:
      names: "tenant_name | leadTenant"
      about: "applicant's name | Lead tenant."
      kind: full_name
      asks: "Full name? | Who's applying?"
      says: "I'm {} | applicant {} | {} on the lease"
    job:
      names: "occupation | profession"
      about: "occupation | What the applicant does."
      kind: job
      asks: "Occupation? | What do you do?"
      says: "I work as {} | job: {} | {} by profession"
    employer:
      names: "company | worksFor"
      about: "employer | who pays the applicant"
      kind: company
      asks: "Employer? | Who do you work for?"
      says: "I work for {} | with {} | {} pays me"
    status:
      names: "employment_status | workStatus"
      about: "employment status | Type of employment."
      values: {full_time: "full time | permanent staff", part_time: "part time | on reduced hours", self_employed: "self employed | freelance | a contractor", retired: "a pensioner"}
      implied: {self_employed: "I'm my own boss", part_time: "I only do a couple of days a week", retired: "my working days are over"}
      asks: "Employment status? | Are you working full time, part time or otherwise?"
      says: "I'm {} | {} at present | status {}"
    income:
      names: "annual_income | salary"
      about: "yearly income | Gross annual pay."
      range: "14000 140000"
      asks: "Annual income? | What do you earn?"
      says: "I earn {} | {} a year | salary's {}"
    occupants:
      names: "household_size | numResidents"
      about: "people moving in | household size"
      range: "1 6"
      asks: "How many will live there? | Household size?"
      says: "{} of us | {} people moving in | household of {}"
    term:
      names: "lease_length | tenancyTerm"
      about: "length of lease | Term wanted."
      examples: "six months | a year | 12 months | 18 months | two years | 9 months | 3 years | one academic year"
      asks: "How long a lease? | What term?"
      says: "lease for {} | we'd sign for {} | {} to begin with"
    guarantor:
      names: "has_cosigner | guarantorAvailable"
      about: "whether a guarantor is available | Co-signer."
      topic: "a guarantor"
      asks: "Do you have a guarantor? | Can anyone co-sign?"
      yes: "dad will co-sign | guarantor's no problem | my aunt will back me | have one lined up"
      no: "no guarantor | nobody in this country can sign | on my own merits | parents won't do it"
    smoker:
      names: "smokes | isSmoker"
      about: "whether anyone smokes | Smoking household."
      topic: "smoking"
      asks: "Does anyone smoke? | Are you a smoker?"
      yes: "I smoke | haven't managed to quit | only the odd cigarette | my partner's a smoker"
      no: "non-smoker | gave up years ago | never touched them | smoke-free household"
house move quote:
  openers: "I need movers | removal quote please | we're moving house"
  several: "{from_address} to {to_address} on {date} | {size}, floor {from_floor} down and floor {to_floor} up | into {to_address} out of {from_address}, with {bulky} | {size} {date}, [packing=yes: you pack], [lift=no: stairs only]"
  chatter: "4th move in 6 years | last lot dropped the telly | how do we own so much"
  slots:
    from_address:
      names: "old_address | origin"
      about: "address being left | Collection address."
      kind: street_address
      asks: "Moving from? | Current address?"
      says: "out of {} | we're at {} now | {} is the old place"
    to_address:
      names: "new_address | destination"
      about: "address being moved to | Delivery address."
      kind: street_address
      asks: "Moving to? | New address?"
      says: "into {} | everything goes to {} | {} is the new place"
    date:
      names: "move_date | movingDay"
      about: "moving day | date of the move"
      kind: date
      asks: "When's the move? | Moving date?"
      says: "on {} | we get keys {} | {} is moving day"
      offers: "We have a crew free {}. Would that do?"
    size:
      names: "load_size | volume"
      about: "size of the move | How much there is."
      values: {few_items: "a few items | a part load", flat: "a small flat | an apartment's worth", house: "a whole house | a family home"}
      implied: {few_items: "only some boxes and a chair", house: "every room plus the loft and shed"}
      asks: "How big is the move? | How much is there?"
      says: "it's {} | {} to shift | moving {}"
    from_floor:
      names: "pickup_floor | originLevel"
      about: "floor at the old address | level collected from"
      range: "1 12"
      asks: "Which floor are you on now? | Floor at pickup?"
      says: "currently on floor {} | coming down from level {} | old place is floor {}"
    to_floor:
      names: "delivery_floor | destLevel"
      about: "floor at the new address | level delivered to"
      range: "1 12"
      asks: "Which floor is the new place? | Floor at delivery?"
      says: "going up to floor {} | new one's on level {} | floor {} at the other end"
    bulky:
      names: "special_items | heavyItems"
      about: "large or awkward items | Special handling."
      examples: "a piano | a fish tank | a pool table | an American fridge | a safe | a corner sofa | a grandfather clock | a treadmill"
      multiple: yes
      asks: "Anything bulky? | Special items?"
      says: "there's {} | we have {} | {} to watch out for"
    packing:
      names: "packing_service | fullPack"
      about: "whether the movers pack | Packing service."
      topic: "packing"
      asks: "Would you like us to pack? | Add packing?"
      yes: "you pack | I've no time to box things | full packing service | don't want to lift a finger"
      no: "we'll pack ourselves | already boxed | no packing | just the lifting"
    lift:
      names: "has_elevator | liftAccess"
      about: "whether there is a lift | Elevator available."
      topic: "a lift"
      asks: "Is there a lift? | Elevator available?"
      yes: "there's an elevator | no stairs to worry about | goods lift is booked | lift at both ends"
      no: "stairs only | it's a walk-up | lift's out of order | no elevator"
tenant repair request:
  openers: "something's broken in my flat | maintenance request | need the landlord to fix something"
  several: "unit {unit}, {fault} in the {room} | {trade} job, {fault}, going on {since} | {room} of {unit}, come {visit}, [use_key=yes: let yourself in] | {fault}, [reported_before=yes: told you already]"
  chatter: "rent's always on time, 3 years | upstairs had the same | Mick came last time"
  slots:
    unit:
      names: "apartment | flatNo"
      about: "flat number | Unit identifier."
      pattern: "#? | ##? | ###"
      asks: "Which unit? | Flat number?"
      says: "unit {} | flat {} | I'm in {}"
    fault:
      names: "issue | description"
      about: "what is wrong | Tenant's description."
      examples: "a drip | black mould | a cracked pane | a burning smell | a loose handle | a damp patch | a loud humming | a broken blind | scratching noises"
      asks: "What's wrong? | Describe the problem."
      says: "there's {} | we've got {} | {} again"
    room:
      names: "location | where"
      about: "room affected | Where in the home."
      values: {kitchen: "kitchenette", bathroom: "toilet | shower room", bedroom: "master bedroom | kids' room", living_room: "lounge | living room | sitting room"}
      implied: {kitchen: "right next to the cooker", bathroom: "just above the tub", bedroom: "right where I sleep"}
      asks: "Which room? | Where is it?"
      says: "in the {} | it's the {} | {} is affected"
    trade:
      names: "category | workType"
      about: "trade needed | Repair category."
      values: {plumbing: "plumber | pipework", electrical: "electrician | wiring", heating: "boiler | furnace", pests: "pest control | exterminator"}
      implied: {heating: "the radiators are stone cold", electrical: "the fuses keep tripping", pests: "we've seen mice"}
      asks: "What category? | Which trade is needed?"
      says: "it's a {} job | {} issue | one for the {} people"
    since:
      names: "duration | ongoingFor"
      about: "how long it has gone on | age of the problem"
      kind: duration
      asks: "How long has it been like that? | For how long?"
      says: "going on {} | for {} now | started {} ago"
    visit:
      names: "access_date | preferredVisit"
      about: "day for the visit | when to come"
      kind: date
      asks: "When can we come? | Which day?"
      says: "come {} | {} works | send someone {}"
      any: "any day, just come"
    use_key:
      names: "permission_to_enter | pte"
      about: "whether staff may use their key | Entry when absent."
      topic: "using your key"
      asks: "May we use our key? | OK to enter if you're out?"
      yes: "let yourself in | I needn't be home | use the office key | no problem entering"
      no: "I must be home | don't come in without me | knock and wait | dog's loose so no letting yourselves in"
    reported_before:
      names: "repeat_issue | previouslyReported"
      about: "whether it was reported before | Repeat ticket."
      topic: "earlier reports"
      asks: "Have you reported this before? | Is this a repeat?"
      yes: "told you already | not the first time I've asked | nobody came last time I logged it | chasing this up"
      no: "first I've mentioned it | new report | haven't told anyone | never raised it before"
self storage:
  openers: "I need a storage unit | somewhere to keep my stuff | storage prices please"
  several: "{size} unit in {town} from {start} | {contents} for {length}, [climate=yes: temperature controlled] | {size}, {access} access, [insurance=no: own cover] | {start} in {town}, storing {contents}"
  chatter: "garage is bursting | going to Australia for a bit | my wife says just bin it all"
  slots:
    town:
      names: "facility | site"
      about: "town of the facility | location"
      kind: city
      asks: "Which location? | Where?"
      says: "in {} | your {} site | {} is closest"
    size:
      names: "unit_size | space"
      about: "size of unit | Unit size."
      values: {locker: "cupboard-size | tiny", small: "closet-size | 5x5", medium: "mid-size | 10x10", large: "garage-size | big"}
      implied: {large: "enough for an entire house", locker: "only room for a couple of suitcases"}
      asks: "What size? | How much space?"
      says: "a {} unit | {} should do | the {} one"
      offers: "We have a {} unit free. Want it?"
    contents:
      names: "goods | itemsStored"
      about: "what is stored | Contents."
      examples: "furniture | books | business stock | tools | vinyl records | baby things | paperwork | bikes | paintings"
      multiple: yes
      asks: "What are you storing? | Contents?"
      says: "storing {} | mostly {} | {} to put away"
    start:
      names: "move_in | startDate"
      about: "first day | move-in date"
      kind: date
      asks: "From when? | Move-in date?"
      says: "from {} | bringing it {} | {} start"
    length:
      names: "rental_period | term"
      about: "how long it is needed | expected period"
      kind: duration
      asks: "For how long? | How long do you need it?"
      says: "for {} | {} or so | need it {}"
    access:
      names: "access_hours | accessPlan"
      about: "when the unit can be reached | Access plan."
      values: {business_hours: "office hours | daytime", extended: "early and late | long hours", always: "24/7 | round the clock"}
      implied: {always: "I might turn up in the middle of the night", business_hours: "nine to five is plenty"}
      asks: "What access hours? | When do you need to get in?"
      says: "{} access | access {} | {} is what I need"
      any: "any access hours"
    climate:
      names: "climate_controlled | heated"
      about: "whether climate control is needed | Temperature and humidity managed."
      topic: "climate control"
      asks: "Need climate control? | Temperature controlled?"
      yes: "temperature controlled | it mustn't get damp | can't let it freeze | heated unit"
      no: "basic unit's fine | cold won't hurt it | no climate control | nothing delicate"
    insurance:
      names: "buy_cover | protectionPlan"
      about: "whether to buy the site's insurance | Protection plan."
      topic: "insurance"
      asks: "Add our insurance? | Want the protection plan?"
      yes: "add your cover | my home policy doesn't stretch to storage | insure it | I'm not covered otherwise"
      no: "I have my own cover | already insured | not worth insuring | no protection plan"
    weekly_rate:
      about: "price per week"
      requests: "how much a week | what's the rate?"
notice to vacate:
  openers: "I'm giving notice | we're ending our tenancy | want to end my lease"
  several: "leaving {current_address} on {leave_date} | out {leave_date}, inspection {inspection_date} | going from {current_address} to {forwarding} because of {reason} | deposit to {iban}, [viewings=no: no viewings while we're here]"
  chatter: "it's been a happy 4 years | we'll miss Mrs Kim next door | that mark was there when we came"
  slots:
    current_address:
      names: "rented_property | premises"
      about: "address being vacated | The rented home."
      kind: street_address
      asks: "Which property are you leaving? | Current address?"
      says: "leaving {} | we rent {} | {} is the tenancy"
    forwarding:
      names: "new_address | forwardTo"
      about: "forwarding address | Where post should go afterwards."
      kind: street_address
      asks: "Forwarding address? | Where are you moving to?"
      says: "forward mail to {} | we'll be at {} | {} is the new place"
    leave_date:
      names: "move_out | vacateOn"
      about: "last day in the property | Move-out date."
      kind: date
      asks: "When are you moving out? | Last day?"
      says: "out {} | keys back {} | {} is our last day"
    inspection_date:
      names: "checkout_visit | walkthrough"
      about: "date of the final inspection | walkthrough day"
      kind: date
      asks: "When can we inspect? | Walkthrough date?"
      says: "inspect {} | walkthrough on {} | {} for the inventory check"
      offers: "Our clerk can inspect {}. OK?"
    reason:
      names: "leaving_reason | churnReason"
      about: "why the tenant is leaving | Reason."
      values: {cost: "the rent | the price", relocation: "a job move | relocating", buying: "buying a home | a house purchase", space: "lack of room | needing somewhere bigger"}
      implied: {cost: "we just can't afford it now", buying: "we finally got a mortgage", space: "twins are coming and we won't fit", relocation: "work's transferring me up north"}
      asks: "Why are you leaving? | Reason for moving?"
      says: "because of {} | it's down to {} | {}, mainly"
    iban:
      names: "refund_account | depositIban"
      about: "account for the deposit | IBAN for the refund."
      kind: iban
      asks: "Where should the deposit go? | IBAN?"
      says: "deposit to {} | my IBAN is {} | {} for the refund"
    viewings:
      names: "allow_viewings | showingsOk"
      about: "whether viewings may happen before move-out | Showings permitted."
      topic: "viewings"
      asks: "May we show people round? | Are viewings OK?"
      yes: "viewings are fine | don't mind people looking round | show it whenever | no objection to showings"
      no: "no viewings while we're here | wait till we've gone | I don't want strangers in | not until it's empty"
    cleaning:
      names: "book_clean | endOfTenancyClean"
      about: "whether the agent books a final clean | Professional clean."
      topic: "the final clean"
      asks: "Shall we book a professional clean? | Want our cleaners?"
      yes: "book your cleaners | I won't have time to scrub | arrange the clean | take cleaning out of the deposit"
      no: "we'll clean it ourselves | got our own cleaner | no need, it's spotless | don't book a clean"
