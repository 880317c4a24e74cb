flight search:
  openers: "I need to find a flight | can you look up some plane tickets for me | hi, want to fly somewhere"
  several: "{origin} to {destination}, out {depart_date} and back {return_date} | get me to {destination} from {origin} in {cabin}, [nonstop=yes: no layovers] | home again {return_date}, setting off {depart_date}, {passengers} of us | {passengers} {cabin} seats out of {origin}, [nonstop=no: connections are ok] | [nonstop=yes: direct] to {destination} {depart_date} pls"
  chatter: "last time I sat 5 hours on the tarmac in Denver | my brother swears fares drop on Tuesdays | haven't been on a plane since 2019"
  slots:
    origin:
      names: "from_city | departureCity | src"
      about: "city the flight leaves from | Where the traveller starts the journey."
      kind: city
      asks: "Where are you flying from? | Departure city?"
      says: "(flying/leaving) from {} | out of {} | {} is where I start | I'll be boarding in {} I think"
    destination:
      names: "to_city | arrivalCity | dst"
      about: "city the flight goes to | Where the traveller wants to land."
      kind: city
      asks: "Where to? | Which city would you like to fly into?"
      says: "(going/headed) to {} | I need to land in {} | {} is where I have to be | into {} please"
    depart_date:
      names: "outbound_date | leaveOn"
      about: "date of the outbound flight | day the trip begins"
      kind: date
      asks: "When do you want to leave? | What's the outbound date?"
      says: "leaving {} | {} for the way out | I want to set off {} if possible"
      offers: "Fares are lowest if you leave {}. Would that work?"
    return_date:
      names: "inbound_date | backOn"
      about: "date of the flight home | day the traveller comes back"
      kind: date
      asks: "And when are you coming back? | Return date?"
      says: "back {} | {} for the flight home | must return {} because of work"
    passengers:
      names: "pax | num_travelers"
      about: "number of people flying | Integer. Seats required."
      range: "1 9"
      unit: "people | passengers"
      asks: "How many are travelling? | Number of passengers?"
      says: "{} of us | I need {} seats | party of {}"
    cabin:
      names: "travel_class | cabinClass"
      about: "cabin class | The class of service to search."
      values: {economy: "coach | standard class | main cabin", premium_economy: "premium economy | economy plus", business: "business class | biz", first: "first class | 1st class"}
      implied: {economy: "stick me in the cheap seats at the back", first: "I want the very top cabin, money no object"}
      asks: "Which cabin? | What class would you like to fly?"
      says: "in {} | {} please | we always fly {}"
      any: "whichever cabin has space | class doesn't matter"
      offers: "I have seats left in {}. Is that OK?"
    nonstop:
      names: "direct_only | isNonstop"
      about: "whether only direct flights should be shown | True to exclude itineraries with connections."
      topic: "direct flights | nonstop"
      asks: "Direct flights only? | Does it have to be nonstop?"
      yes: "direct only | no layovers | I don't want to change planes | has to be nonstop | I can't face a connection"
      no: "a layover is fine | doesn't have to be direct | happy to change planes | include the ones with stops"
      any: "I have no preference about stops"
    fare:
      about: "price of the ticket"
      requests: "how much is it | what's the fare? | what would that cost me"
flight change:
  openers: "I need to move my flight | plans changed, can I rebook | change flight"
  several: "booking {pnr}, move it from {old_date} to {new_date} | I want {new_date} instead of {old_date}, in the {day_part} | {surname}, ref {pnr}, [whole_party=no: only my own ticket] | put [whole_party=yes: all of us] on {new_date} and [keep_seat=yes: keep the same seats]"
  chatter: "your app logged me out 3 times | I was on hold for 40 minutes yesterday | my boss Karen keeps moving things around"
  slots:
    pnr:
      names: "record_locator | bookingRef"
      about: "airline booking reference | Six-character reservation code."
      pattern: "??#??# | ?#???#"
      asks: "What's your booking reference? | Confirmation code, please."
      says: "ref is {} | {} is the confirmation code | it's booking {}"
    surname:
      names: "last_name | paxSurname"
      about: "family name of the passenger | surname on the ticket"
      kind: last_name
      asks: "Passenger's last name? | What surname is on the ticket?"
      says: "surname {} | it's under {} | {} is my family name"
    old_date:
      names: "current_date | originalFlightDate"
      about: "date the passenger is currently booked to fly | date being given up"
      kind: date
      asks: "When are you currently due to fly? | What date is on the ticket now?"
      says: "right now I'm booked for {} | the {} flight no longer works | I was supposed to fly {}"
    new_date:
      names: "requested_date | rebookTo"
      about: "date the passenger wants instead | The replacement travel date."
      kind: date
      asks: "When would you like to fly instead? | New date?"
      says: "move it to {} | {} would be better | I'd like to go {} instead"
      offers: "There's space {}. Shall I move you?"
    day_part:
      names: "time_of_day | departure_window"
      about: "part of the day for the new flight | preferred departure window"
      values: {morning: "early hours | AM", afternoon: "mid-afternoon | early afternoon", evening: "late evening | early evening"}
      implied: {morning: "I need to be in the air before breakfast", evening: "I can't take off until after dinner", afternoon: "just after lunch is ideal"}
      asks: "What part of the day suits you? | Morning, afternoon or evening?"
      says: "in the {} | {} flight please | something in the {} would be good"
      any: "any time of day"
    whole_party:
      names: "all_passengers | applyToAll"
      about: "whether the change applies to everyone on the booking | all travellers are moving"
      topic: "changing everyone's ticket"
      asks: "Is this for everyone on the booking? | Should I move all passengers?"
      yes: "move all of us | the whole family is changing | don't leave anyone on the old flight | every ticket on there"
      no: "just my ticket | the others stay as they are | not everyone, only me | don't touch my wife's flight"
    keep_seat:
      names: "same_seat | retain_seating"
      about: "whether to carry over the seat assignment | Keep the same seat number if free."
      topic: "keeping the seat"
      asks: "Keep the same seat? | Shall I carry your seat over?"
      yes: "same seat please | I don't want to lose my seat | carry the seating over | sit me where I was"
      no: "I'll pick a new seat | no need to keep the seat | hated that seat anyway | drop the seat assignment"
online check-in:
  openers: "I'd like to check in for my flight | need my boarding pass | check in pls"
  several: "flight {flight_no}, {seat} seat, {hold_bags} to check | {cabin_bags} carry-on and {hold_bags} for the hold | checking in for {flight_no}, [exit_row=no: not the exit row], pass by {pass_delivery} | {seat} please and [packed_self=yes: I did my own packing]"
  chatter: "is terminal 2 still being rebuilt? | I'm a nervous flyer sorry | my cousin flew to Lisbon with you in June"
  slots:
    flight_no:
      names: "flightNumber | flight"
      about: "flight number | Carrier code followed by digits."
      pattern: "??### | ??#### | ?? ###"
      asks: "Which flight are you on? | Flight number?"
      says: "I'm on {} | flight {} | {} is my flight"
    seat:
      names: "seat_pref | seatPosition"
      about: "preferred position in the row | where the passenger likes to sit"
      values: {window: "window side", aisle: "gangway | end of row", middle: "centre | center"}
      implied: {window: "I love looking out at the clouds", aisle: "I get up a lot and hate climbing over people", middle: "put me between my two kids"}
      asks: "Any seat preference? | Window, aisle or middle?"
      says: "{} seat please | I'd like the {} one | give me the {} seat if there is one"
      any: "sit me anywhere | don't care where I sit"
      offers: "I can give you the {} seat. OK?"
    hold_bags:
      names: "checked_bags | numHoldItems"
      about: "number of bags going in the hold | checked luggage count"
      range: "1 4"
      asks: "How many bags are you checking? | Bags for the hold?"
      says: "checking {} | {} for the hold | I've got {} to drop at the desk"
    cabin_bags:
      names: "carry_ons | handLuggage"
      about: "number of bags taken on board | hand luggage count"
      range: "1 3"
      asks: "How many carry-ons? | How many pieces of hand luggage?"
      says: "{} carry-on | taking {} on board with me | hand luggage is {}"
    exit_row:
      names: "exit_row_ok | willingExitRow"
      about: "whether the passenger accepts an exit row | Passenger agrees to assist in an evacuation."
      topic: "the exit row"
      asks: "Are you happy to sit in an exit row? | Would you take an emergency exit seat?"
      yes: "exit row is great | I don't mind the emergency exit | I can handle the door if needed | no objection to an exit seat"
      no: "not the exit row | I couldn't lift that door | keep me away from the emergency exit | regular row only"
    packed_self:
      names: "own_packing | selfPacked"
      about: "whether the passenger packed their own luggage | security declaration on packing"
      topic: "packing my own bags"
      asks: "Did you pack your bags yourself? | Was all the packing done by you?"
      yes: "packed it all myself | nobody else touched my bags | I did my own packing | no one helped me pack"
      no: "my husband packed for me | I didn't pack it myself | mum did the suitcase | hotel staff packed my things"
    pass_delivery:
      names: "boarding_pass_channel | send_via"
      about: "how the boarding pass is delivered | Delivery method for the pass."
      values: {email: "e-mail", sms: "text | text message", kiosk: "airport machine | self-service printer"}
      implied: {email: "drop the pass in my inbox", kiosk: "I'll print it when I get to the airport"}
      asks: "How would you like your boarding pass? | Email, text or kiosk?"
      says: "pass by {} | I'll get it via {} | {} for the boarding pass"
    gate:
      about: "departure gate"
      requests: "which gate is it | where do I board?"
lost luggage:
  openers: "my bag didn't arrive | you've lost my luggage | I want to report missing luggage"
  several: "{bag_colour} {bag_type}, tag {tag} | dropped it off in {checked_at} and it never showed up in {landed_at} | I'm in {landed_at} without my {bag_type}, [has_medication=yes: my pills are inside] | tag {tag}, handed over at {checked_at}, [deliver=yes: bring it to me when it turns up]"
  chatter: "I stood at belt 7 for an hour | same thing happened to my friend in Rome | this was meant to be a relaxing trip"
  slots:
    tag:
      names: "bag_tag | tagNumber"
      about: "number on the baggage receipt | luggage tag ID"
      pattern: "??###### | ##########"
      asks: "What's the number on your bag tag? | Tag number, please."
      says: "tag {} | the sticker says {} | {} is on the receipt"
    bag_type:
      names: "item_type | luggageKind"
      about: "kind of luggage | Category of the missing item."
      values: {suitcase: "roller case | wheelie case | trolley case", backpack: "rucksack | hiking pack", duffel: "holdall | gym bag", stroller: "pushchair | buggy | pram"}
      implied: {stroller: "it's the thing we push the baby around in", backpack: "it's the sort you wear on your shoulders"}
      asks: "What kind of item is it? | What type of luggage is missing?"
      says: "it's a {} | my {} is missing | a {}, fairly battered"
    bag_colour:
      names: "color | bagColor"
      about: "colour of the bag | main exterior color"
      kind: colour
      asks: "What colour is it? | Main color of the bag?"
      says: "it's {} | {} on the outside | look for a {} one"
    checked_at:
      names: "drop_off_city | origin"
      about: "city where the bag was checked in | where the bag was last handed over"
      kind: city
      asks: "Where did you check it in? | Where did you last see it?"
      says: "I checked it in at {} | last saw it in {} | {} is where I handed it over"
    landed_at:
      names: "arrival_city | missingAt"
      about: "city where the bag failed to arrive | final airport of the journey"
      kind: city
      asks: "Where did you land? | Where should it have arrived?"
      says: "I landed in {} | it never got to {} | {} carousel was empty"
    has_medication:
      names: "contains_meds | medicalContents"
      about: "whether medicine is in the bag | Flag for bags holding essential medication."
      topic: "medication in the bag"
      asks: "Is there any medication in it? | Does the bag contain medicine?"
      yes: "my insulin is in there | it has my prescriptions | I can't take my tablets until I get it back | there's medicine inside"
      no: "no meds in it | only clothes inside | I kept my pills on me | nothing medical"
    deliver:
      names: "courier_delivery | wantsDelivery"
      about: "whether the bag should be delivered once found | send by courier rather than hold at the airport"
      topic: "delivery"
      asks: "Shall we deliver it once it's found? | Do you want it couriered to you?"
      yes: "send it to me | I'm not coming back to the airport for it | courier it please | you lost it, you bring it"
      no: "I'll collect it | hold it at the desk | don't send it anywhere | no courier, I'm near the airport"
visa check:
  openers: "do I need a visa | question about entry requirements | help me with travel documents"
  several: "passport from {citizenship}, going to {visiting} for {stay} | visiting {visiting} for {purpose}, I'm a citizen of {citizenship} | {stay} of {purpose}, [multi_entry=yes: in and out several times] | {visiting} is where I'm headed and [refused_before=no: I've never been turned down]"
  chatter: "my colleague waited 9 weeks for his | the embassy never answers | I hear Japan changed its rules"
  slots:
    citizenship:
      names: "passport_country | nationality"
      about: "country that issued the passport | The applicant's country of citizenship."
      kind: country
      asks: "Which country issued your passport? | Where are you a citizen?"
      says: "my passport is from {} | citizen of {} | {} issued my passport | I am national of {}"
    visiting:
      names: "destination_country | travelTo"
      about: "country to be visited | country the visa is for"
      kind: country
      asks: "Which country are you visiting? | Where are you going?"
      says: "travelling to {} | I want to enter {} | {} is the destination"
    purpose:
      names: "trip_reason | visaCategory"
      about: "reason for the visit | Purpose of travel."
      values: {tourism: "a holiday | vacation | sightseeing", business: "meetings | a trade fair", study: "university | a language course", transit: "a stopover | a layover"}
      implied: {tourism: "just want to see the beaches and temples", business: "my firm is sending me to see a client", study: "I got a place on a master's", transit: "I'm only changing planes there"}
      asks: "What's the purpose of the trip? | Why are you travelling?"
      says: "it's for {} | going for {} | {} is the reason"
    stay:
      names: "length_of_stay | duration"
      about: "how long the visit lasts | planned time in the country"
      kind: duration
      asks: "How long will you stay? | Length of the visit?"
      says: "staying {} | I'll be there {} | {} in the country"
    multi_entry:
      names: "multiple_entry | reentry"
      about: "whether more than one entry is needed | The traveller will leave and re-enter."
      topic: "multiple entry"
      asks: "Will you enter more than once? | Do you need multiple entry?"
      yes: "I'll be in and out a few times | single entry won't do | need to re-enter after a side trip | multiple entry please"
      no: "single entry is enough | once I leave I'm not going back | only going in once | no re-entry needed"
    refused_before:
      names: "prior_refusal | previouslyDenied"
      about: "whether a visa was ever refused | history of denied applications"
      topic: "past refusals"
      asks: "Have you ever been refused a visa? | Any previous denials?"
      yes: "I was rejected once | my last application didn't go through | they wouldn't give me one before | I have a refusal on record"
      no: "never been refused | all my visas were approved | clean record | no denials"
    processing_time:
      about: "how long the visa takes to issue"
      requests: "how long does it take | how soon would I get it?"
package holiday search:
  openers: "looking for a package holiday | we want a vacation deal | find us a getaway"
  several: "{adults} adults {children} kids, {country} in {month} | {board} in {country}, tops {budget} | taking {children} little ones away in {month}, [transfers=yes: with the airport coach] | {budget} to spend for {adults} grown-ups, {board}, [transfers=no: no transfers]"
  chatter: "we did Tenerife 3 years running | it hasn't stopped raining here since October | the neighbours paid 900 and hated it"
  slots:
    country:
      names: "destination | holidayCountry"
      about: "country for the holiday | where the customer wants to go"
      kind: country
      asks: "Where do you fancy? | Which country?"
      says: "thinking of {} | {} appeals | somewhere in {}"
      any: "anywhere sunny | open to any country"
      offers: "We have great deals in {}. Interested?"
    month:
      names: "travel_month | when"
      about: "month of travel | Month in which the package starts."
      kind: month
      asks: "Which month? | When would you like to go?"
      says: "in {} | {} is when we're off work | sometime during {}"
      any: "any month works"
    adults:
      names: "num_adults | adultCount"
      about: "number of adults | travellers aged 18 or over"
      range: "1 8"
      asks: "How many adults? | Number of over-18s?"
      says: "{} adults | we're {} grown-ups | adults: {}"
    children:
      names: "num_kids | childCount"
      about: "number of children | travellers under 18"
      range: "1 5"
      asks: "How many children? | And how many kids are coming?"
      says: "{} kids | bringing {} little ones | children, {}"
    board:
      names: "meal_plan | boardBasis"
      about: "meals included in the package | board basis"
      values: {all_inclusive: "all inclusive | all-in", half_board: "half board | breakfast and dinner", bed_and_breakfast: "B&B | breakfast only", self_catering: "self catering | room only"}
      implied: {all_inclusive: "I don't want to pay for a single meal or drink once there", self_catering: "we'll cook for ourselves"}
      asks: "Which board basis? | What meals should be included?"
      says: "{} please | we usually go {} | make it {}"
      any: "not fussed about meals"
    budget:
      names: "max_price | budgetTotal"
      about: "most the customer will spend | Upper price limit."
      kind: money
      asks: "What's your budget? | How much would you like to spend at most?"
      says: "no more than {} | {} is our limit | can stretch to {}"
    transfers:
      names: "include_transfers | resortTransfer"
      about: "whether airport transfers are included | ride between airport and resort wanted"
      topic: "transfers"
      asks: "Include airport transfers? | Do you need a ride to the resort?"
      yes: "with transfers | we don't want to hunt for a taxi on landing | add the resort coach | someone should pick us up at the airport"
      no: "skip the transfers | we're hiring a car | we'll make our own way from the airport | no coach thanks"
cruise booking:
  openers: "I'd like to book a cruise | we fancy a holiday at sea | cruise reservation"
  several: "sailing from {embark} {sail_date}, ending in {disembark} | {nights} nights in a {stateroom} cabin [drinks=yes: with the drinks package] | off at {disembark}, on at {embark} | {stateroom} for {sail_date}, [first_cruise=yes: we've never sailed before]"
  chatter: "I read the ship has 14 decks | my aunt got seasick off Norway | is Captain Berg still with the line?"
  slots:
    embark:
      names: "departure_port | embarkPort"
      about: "port where the guest boards | Embarkation city."
      kind: city
      asks: "Where would you like to board? | Departure port?"
      says: "boarding in {} | sail out of {} | {} is where we'd join the ship"
    disembark:
      names: "final_port | debarkPort"
      about: "port where the guest leaves the ship | Last stop of the voyage."
      kind: city
      asks: "Where should the cruise end? | Where will you disembark?"
      says: "finishing in {} | we get off at {} | {} as the last port"
    sail_date:
      names: "departure | sailingDate"
      about: "day the ship sails | start of the cruise"
      kind: date
      asks: "When do you want to sail? | Which sailing?"
      says: "sailing {} | the one that leaves {} | {} departure"
      offers: "The next ship leaves {}. Does that suit?"
    nights:
      names: "cruise_length | numNights"
      about: "nights on board | length of the voyage in nights"
      range: "3 28"
      unit: "nights"
      asks: "How many nights? | How many nights on board would you like?"
      says: "{} nights | a {}-night voyage | at sea for {} nights or so"
    stateroom:
      names: "cabin_grade | cabinType"
      about: "type of cabin | Stateroom category."
      values: {inside: "interior | windowless", ocean_view: "ocean view | porthole | sea view", balcony: "veranda | terrace", suite: "penthouse"}
      implied: {inside: "we only sleep there so no window needed", balcony: "I want to sit outside my own room with a coffee"}
      asks: "Which type of cabin? | What stateroom would you like?"
      says: "{} cabin | we'd like the {} option | put us in the {} grade"
    drinks:
      names: "beverage_package | drinksIncluded"
      about: "whether to add the drinks package | prepaid bar plan"
      topic: "the drinks package"
      asks: "Add the drinks package? | Would you like drinks prepaid?"
      yes: "add the drinks | don't want a bar bill at the end | unlimited cocktails, obviously | we'll take the beverage plan"
      no: "we barely drink | we'll pay at the bar as we go | no drinks package | leave the beverage plan off"
    first_cruise:
      names: "new_to_cruising | isFirstTimer"
      about: "whether this is the guest's first cruise | Guest has no previous sailings."
      topic: "being new to cruising"
      asks: "Is this your first cruise? | Are you new to cruising?"
      yes: "never been on a ship | total cruise newbies | haven't cruised before | it's our first one"
      no: "we cruise every year | not our first | we've sailed with you before | old hands at this"
travel money order:
  openers: "I need foreign currency for a trip | order travel money | want to exchange some currency"
  several: "{spend} worth of {currency} as {format} | {currency} ready by {ready_by}, [buyback=yes: with buy-back] | it's for {collector}, {spend} in {currency}, [small_notes=yes: nothing big] | {collector} will get it {ready_by}"
  chatter: "the rate was better 2 weeks ago | airport booths are robbery | I still have coins from Hungary in a drawer"
  slots:
    currency:
      names: "target_currency | buyCcy"
      about: "currency to buy | The foreign currency being ordered."
      examples: "yen | Thai baht | Swiss francs | Mexican pesos | zloty | dirhams | Norwegian kroner | rand | Turkish lira"
      asks: "Which currency do you need? | What are you buying?"
      says: "I need {} | {} please | change it into {}"
    spend:
      names: "amount | sellAmount"
      about: "amount of home money to exchange | how much to convert"
      kind: money
      asks: "How much would you like to change? | Amount?"
      says: "{} worth | convert {} | I've got {} to change"
    format:
      names: "product | deliveredAs"
      about: "form the money comes in | Cash or prepaid card."
      values: {cash: "banknotes | bills | paper money", prepaid_card: "a prepaid card | a travel card | plastic"}
      implied: {cash: "the markets there don't take cards", prepaid_card: "I want something I can tap and top up"}
      asks: "Cash or prepaid card? | How would you like it?"
      says: "as {} | {} is best | I'd prefer {}"
    ready_by:
      names: "collection_date | neededBy"
      about: "day the money must be ready | pickup date"
      kind: date
      asks: "When do you need it? | Collection day?"
      says: "need it by {} | picking up {} | {} at the latest"
    collector:
      names: "pickup_name | collectedBy"
      about: "person who collects the order | Name to check against ID at the counter."
      kind: full_name
      asks: "Who will collect it? | Name for the pickup?"
      says: "{} will collect | hand it to {} | pickup name is {}"
    buyback:
      names: "buy_back_guarantee | rateGuarantee"
      about: "whether to add the buy-back guarantee | leftover money can be sold back at the same rate"
      topic: "buy-back"
      asks: "Add our buy-back guarantee? | Want to lock the rate for leftovers?"
      yes: "add buy-back | I don't want to be stuck with leftovers | I'd like to sell back what I don't spend | guarantee please"
      no: "I'll spend the lot anyway | no buy-back | I'll keep whatever's left | skip the guarantee"
    small_notes:
      names: "low_denominations | smallBills"
      about: "whether small denominations are wanted | prefer low-value notes"
      topic: "small denominations"
      asks: "Would you like small denominations? | Low-value notes?"
      yes: "small denominations please | nothing big, nobody can break them | lots of little ones for tipping | no large denominations"
      no: "big denominations are fine | don't need small ones | largest denominations you have | I don't want a fat wad of little ones"
    rate:
      about: "today's exchange rate"
      requests: "what's the rate today | what rate do I get?"
airport special assistance:
  openers: "I need to arrange help at the airport | request special assistance | can someone help a passenger get through the terminal"
  several: "{passenger} needs {support} on {flight} | I'm {requester}, arranging this for {passenger} | {support} from the {meet_at}, [alone=yes: travelling solo] | flight {flight}, meet at the {meet_at}, [stairs_ok=no: can't do steps]"
  chatter: "it's a 20 minute walk to those gates | the staff in Dublin were lovely | I hope I've not left this too late"
  slots:
    passenger:
      names: "traveller_name | assistedPax"
      about: "person who needs assistance | Name of the passenger being helped."
      kind: full_name
      asks: "Who needs the assistance? | Passenger's name?"
      says: "it's for {} | {} is the one flying | the passenger is {}"
    requester:
      names: "contact_name | requestedBy"
      about: "person making the request | who is arranging the help"
      kind: full_name
      asks: "And your own name? | Who is making this request?"
      says: "I'm {}, I'm just arranging it | put {} as the contact | {} here, booking on their behalf"
    flight:
      names: "flight_no | flightId"
      about: "flight number | flight the help is for"
      pattern: "??### | ??####"
      asks: "Which flight? | What's the flight number?"
      says: "on {} | flight is {} | {} is the flight"
    support:
      names: "assistance_type | ssrCode"
      about: "kind of help needed | Type of assistance service."
      values: {wheelchair: "a wheelchair | a chair and porter", sighted_guide: "a sighted guide | guiding for low vision", sign_language: "a signer | a sign language interpreter", buggy: "the electric cart | a buggy ride"}
      implied: {sighted_guide: "she is blind and can't read the boards", sign_language: "he's Deaf and uses BSL"}
      asks: "What help is needed? | Which service shall I book?"
      says: "we need {} | please arrange {} | {} would help a lot"
    meet_at:
      names: "meeting_point | startPoint"
      about: "where staff meet the passenger | start of the assistance"
      values: {car_park: "car park | parking garage", check_in: "check-in desk | bag drop", kerb: "curb | drop-off lane | taxi rank"}
      asks: "Where should we meet? | Where does the help need to start?"
      says: "meet at the {} | starting from the {} | the {} is easiest"
    stairs_ok:
      names: "can_climb_steps | stairs"
      about: "whether the passenger can manage aircraft steps | Able to use stairs unaided."
      topic: "stairs"
      asks: "Can the passenger manage stairs? | Are the aircraft steps OK?"
      yes: "stairs are no problem | can do steps slowly | no trouble climbing | steps are fine"
      no: "can't do stairs | will need the lift onto the plane | steps are impossible | has to be step-free"
    alone:
      names: "unaccompanied | travellingSolo"
      about: "whether the passenger travels alone | no companion on the flight"
      topic: "travelling alone"
      asks: "Is the passenger travelling alone? | Will they be unaccompanied?"
      yes: "flying solo | nobody is going with her | he has no companion | all on her own"
      no: "a carer is going too | she won't be alone | his son is on the same flight | accompanied the whole way"
flight delay claim:
  openers: "I want compensation for my flight | how do I claim for a disrupted trip | you people owe me money for that flight"
  several: "{flight} was due at {scheduled} and got in at {actual} | landed {actual} rather than {scheduled}, they blamed {cause} | {flight}, spent {expenses} waiting, [warned=no: nobody told us a thing] | I want {payout} and my {expenses} back"
  chatter: "there were 200 of us and one agent | I've been a customer since 2011 | we missed my niece Ella's recital"
  slots:
    flight:
      names: "flight_number | disruptedFlight"
      about: "the disrupted flight | Flight number the claim concerns."
      pattern: "??### | ??####"
      asks: "Which flight was it? | Flight number?"
      says: "it was {} | flight {} | {} is the one I'm claiming for"
    scheduled:
      names: "planned_arrival | sta"
      about: "time the flight should have landed | scheduled arrival time"
      kind: time
      asks: "When was it due to land? | Scheduled arrival?"
      says: "should have landed at {} | {} was on the ticket | we were due in at {}"
    actual:
      names: "actual_arrival | ata"
      about: "time the flight really landed | actual arrival time"
      kind: time
      asks: "When did it actually land? | What time did you get in?"
      says: "finally got in at {} | it was {} when we touched down | {} is when doors opened"
    cause:
      names: "delay_reason | statedCause"
      about: "reason the airline gave | Cause of the disruption."
      values: {weather: "fog | a storm | snow", technical: "a mechanical fault | an engine problem", crew: "staff shortage | a missing pilot", strike: "industrial action | a walkout"}
      implied: {technical: "engineers were fixing the landing gear for ages", weather: "you couldn't see the runway for the blizzard"}
      asks: "What reason were you given? | What caused the delay?"
      says: "they blamed {} | {}, apparently | it was down to {} they said"
    expenses:
      names: "out_of_pocket | costsIncurred"
      about: "money spent because of the delay | total of receipts"
      kind: money
      asks: "How much did you spend while waiting? | Total expenses?"
      says: "I spent {} on food | {} out of pocket | receipts come to {}"
    payout:
      names: "compensation_form | payAs"
      about: "how compensation is paid | Preferred payout method."
      values: {bank_transfer: "a bank transfer | a wire", voucher: "travel credit | a flight voucher", miles: "points | air miles"}
      implied: {bank_transfer: "real money, straight in my checking account", miles: "top up my frequent flyer balance"}
      asks: "How would you like to be paid? | Transfer, voucher or miles?"
      says: "I'll take {} | pay it as {} | {} is fine"
    warned:
      names: "advance_notice | wasNotified"
      about: "whether the airline gave advance notice | passenger was told before reaching the airport"
      topic: "advance notice"
      asks: "Were you told in advance? | Did we notify you beforehand?"
      yes: "I got a text the night before | they did warn us | it wasn't a surprise, there was an email | I knew ahead of time"
      no: "found out at the gate | zero warning | nobody told us | first I knew was the departures board"
