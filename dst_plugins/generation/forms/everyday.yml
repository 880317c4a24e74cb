# Commonplace tasks, in whole sentences.
reserve a table:
  openers: "(I'd like/I want/I need) to (book/reserve) a table | (can/could) I (make/get) a reservation | I'm looking for somewhere to eat | do you have a table (free/available) | I'd like to make a dinner booking"
  several: "(I'd like to book/can I get/I need/please reserve/we'd like) a table for {people}(/ people) (on/for) {date} at {time} | (book/reserve) (me /us /)a table for {people} at {time}(/ please) | (I'm looking for/I want/find me/we fancy) (a/a nice/a good) {cuisine} (place/restaurant) for {people}(/ people) | there (will be/are) {people} of us and we'd like to (sit/eat) {seating} | do you have (anything/a table/space) for {people} on {date}(?/) | could you fit {people} of us in (at/around) {time} on {date}? | my name is {name} and I'd like a table for {people} | we'd like to come on {date} at {time}, {seating} if possible | (a /)table for {people} under (the name /){name} | it's for {people} people, the name is {name} and my number is {phone} | I want to eat {cuisine} food on {date} | we're a (party/group) of {people} and [high_chair=yes: we'll need a high chair] | {people} people, {time}, {seating} | is there any chance of a table {seating} at {time} for {people}? | I'm taking my parents out on {date}, so a table for {people} please | put it under {name}, we'll be there at {time}"
  chatter: "we came in 2022 and loved it | my friend Carla says the desserts are amazing | I walked past 2 days ago and it was packed"
  slots:
    cuisine:
      names: "food | food_type"
      about: "type of food | the kind of cuisine that the user wants"
      topic: "cuisine | type of food | food"
      examples: "Italian | Chinese | Indian | Thai | Mexican | French | Japanese | Greek | Korean | Lebanese | Ethiopian | Vietnamese | seafood | tapas | Peruvian | modern British | Caribbean"
      asks: "What (kind/type) of food would you like? | (What/Which) cuisine(/ do you fancy)? | What are you in the mood for?"
      says: "I (fancy/feel like/want/am craving) {} (food/cuisine) | somewhere that (does/serves) {} | a {} (restaurant/place) | we'd like to eat {} | I'm in the mood for {}"
      any: "I'll eat anything | any kind of food is fine"
    people:
      names: "num_people | guests | party_size | number_of_guests | covers"
      about: "number of people | how many guests are coming | size of the party"
      topic: "number of people | party size | number of guests"
      range: "1 14"
      unit: "people | persons | guests | of us | adults"
      asks: "(For how many/How many) people? | How many (guests/of you will there be/are in your party)? | What size is your party?"
      says: "for {} (people/persons/guests) | (there will be/there'll be/there are/it'll be) {} of us | we are {} | a table for {} | (party/group) of {} | we'll be {} in total | {} people (are coming/will be joining)"
    date:
      names: "day | reservation_date | booking_date"
      about: "date of the reservation | which day the table is for"
      kind: date
      asks: "(For what/What/Which) (day/date)? | When would you like to come?"
      says: "(on/for) {} | we'd like to come on {} | book it for {} | the booking is for {}"
    time:
      names: "reservation_time | booking_time | hour"
      about: "time of the reservation | when the guests arrive"
      kind: time
      asks: "(At what/What) time? | What time would you like the table?"
      says: "(at/around) {} | we'll (arrive/be there/come) at {} | we'd like to eat at {}"
      offers: "We have a table at {}. Would that (work/suit you)? | The earliest I can do is {}. Shall I book it?"
    seating:
      names: "area | seating_preference | location"
      about: "where the guests want to sit | indoor or outdoor seating"
      topic: "seating"
      values: {indoor: "inside | indoors | in the dining room", outdoor: "outside | outdoors | on the terrace | on the patio | in the garden"}
      implied: {indoor: "it's too cold to sit outside | we don't want to be out in the rain", outdoor: "we'd love some fresh air | a table in the sun"}
      asks: "Would you like to sit inside or outside? | Indoor or outdoor seating? | Where would you like to sit?"
      says: "we'd like to sit {} | a table {} | seat us {}"
      any: "we'll sit anywhere | inside or outside, we don't mind"
    diet:
      names: "dietary_requirements | dietary_needs"
      about: "dietary restrictions | special diet of the guests"
      topic: "dietary requirement | diet"
      values: {none: "", vegetarian: "veggie | meat-free", vegan: "plant-based", gluten_free: "coeliac | gluten intolerant", halal: ""}
      implied: {none: "we eat everything | no dietary restrictions | nobody has any allergies", vegetarian: "I don't eat meat or fish", vegan: "no animal products at all", gluten_free: "my wife can't have wheat"}
      asks: "Any dietary requirements? | Does anyone have a special diet?"
      says: "the diet is {} | dietary needs: {}"
    high_chair:
      names: "needs_high_chair | baby_seat"
      about: "whether a high chair is needed"
      topic: "high chair"
      asks: "Do you need a high chair? | Would you like a high chair?"
      yes: "we'll need a high chair | we're bringing a baby who needs a seat | a high chair would help"
      no: "we don't need a high chair | no little ones this time | the baby will stay in the pram"
    name:
      names: "customer_name | booking_name | guest_name"
      about: "name for the booking | who the reservation is under"
      kind: full_name
      asks: "What name should I put the booking under? | (Can/May) I have your name? | And the name?"
      says: "(put it /book it /)under {} | my name is {} | I'm {} | the name is {} | in the name of {}"
    phone:
      names: "phone_number | contact_number"
      about: "contact phone number"
      topic: "phone number | number"
      kind: phone
      asks: "What's a good number to reach you on? | Your phone number, please."
      says: "my (phone /)number is {} | you can (call/reach) me (on/at) {}"
    address:
      about: "address of the restaurant"
      requests: "where are you (located/exactly)? | what's the address | how do I find the place?"
book a trip by air:
  openers: "(I'd like/I want/I need) to book a flight | I need a plane ticket | can you help me find a flight | I'm planning a trip and need to fly"
  several: "(I want/I'd like/I need) to (fly/go/travel/get) from {origin} to {destination} | (I want/I'd like/I need) to (fly/go/travel) to {destination} from {origin} on {departure_date} | (book/find/get) me a flight to {destination} (on/for) {departure_date} | I need {tickets} tickets to {destination} | (are there any/show me/I'm looking for) flights from {origin} to {destination} on {departure_date} | I'm in {origin} and need to be in {destination} by {departure_date} | we're leaving on {departure_date} and (coming back/returning) on {return_date} | a [round_trip=no: one-way] ticket to {destination} in {class} | a [round_trip=yes: return] flight from {origin} to {destination} for {tickets} people | {origin} to {destination}(/ please) | from {departure_date} (to/until) {return_date} | {tickets} of us are flying to {destination}, {class} please | I live in {origin} and I'm visiting my sister in {destination} | I'd like a {seat} seat in {class} | I have a meeting in {destination}, so I'll be flying out of {origin} on {departure_date} | I'm taking {bags} bags and I'd prefer the {seat} seat | can I get to {destination} for less than {budget}?"
  chatter: "I went to Rome last year and the airline lost my case | my cousin in Toronto flies all the time | I haven't flown in 4 years"
  slots:
    origin:
      names: "from | departure_city | source | from_city"
      about: "city the trip starts from | departure city"
      topic: "departure city | origin | starting point"
      kind: city
      asks: "Where are you (flying/leaving/departing/travelling) from? | From which city? | Where from?"
      says: "from {} | from {} | (I'm/we're/I'll be) (leaving/flying/departing/starting/coming) from {} | out of {} | I want to leave from {} | departing {}"
    destination:
      names: "to | arrival_city | to_city | going_to"
      about: "city the trip goes to | where the user wants to go"
      topic: "destination"
      kind: city
      asks: "Where (would you like to go/are you flying to/are you headed/do you want to go)? | What's your destination? | Where to?"
      says: "to {} | to {} | (I'm/we're) (going/flying/heading/off/travelling) to {} | I (want/need/would like) to (go/fly/get) to {} | arriving in {} | I'd like to visit {} | take me to {}"
    departure_date:
      names: "date | travel_date | outbound"
      about: "date of departure | when the user wants to leave"
      topic: "departure date | outbound date"
      kind: date
      asks: "When (would you like to/do you want to) (leave/fly/depart)? | What's the departure date?"
      says: "(leaving/departing/flying out) on {} | I (want/need) to leave on {} | we set off on {}"
    return_date:
      names: "inbound | date_back"
      about: "date of the return flight | when the user comes back"
      topic: "return date"
      kind: date
      asks: "When (do you come back/will you return/are you flying home)? | And the return date?"
      says: "(returning/coming back/back/flying home) on {} | I need to be home by {} | until {}"
    tickets:
      names: "passengers | travellers | num_passengers"
      about: "number of passengers"
      topic: "number of passengers | number of tickets"
      range: "1 8"
      unit: "people | passengers | adults | tickets"
      asks: "How many (passengers/people are travelling/tickets)?"
      says: "for {} (people/passengers/adults) | {} tickets | there are {} of us"
    class:
      names: "cabin | travel_class | ticket_class"
      about: "class of travel"
      values: {economy: "coach | economy class", business: "business class", first: "first class"}
      implied: {economy: "the cheapest cabin is fine | just the basic seats"}
      asks: "Which class(/ would you like)? | Economy, business or first?"
      says: "in {} | I'd like to fly {} | {} tickets please | we're travelling {}"
    seat:
      names: "seat_preference | seat_type"
      about: "preferred seat"
      values: {window: "", aisle: "", middle: "centre"}
      implied: {window: "I like to look outside | I want to see the view", aisle: "I need to get up without climbing over people"}
      asks: "Window or aisle? | Which seat do you prefer?"
      says: "a {} seat | I (prefer/like/want) the {} | I'd like to sit (by/on/in) the {}"
    bags:
      names: "luggage | checked_bags"
      about: "number of checked bags"
      topic: "number of bags"
      range: "0 4"
      unit: "bags | suitcases"
      asks: "How many bags (will you check/are you bringing)?"
      says: "with {} (bags/suitcases) | I have {} bags to check | {} checked bags"
    round_trip:
      names: "return_ticket | is_return"
      about: "whether it is a round trip"
      topic: "return ticket | round trip"
      asks: "Is this a round trip? | Do you need a return ticket?"
      yes: "it's a round trip | I need a return | there and back | I'll be coming back too"
      no: "one way | just one way | it's a single | I'm not coming back | I don't need a return"
    budget:
      names: "max_price"
      about: "the most that the user will pay"
      kind: money
      asks: "What's your budget? | How much do you want to spend?"
      says: "(for /)(under/less than/no more than/up to) {} | my budget is {} | I can spend {}"
stay somewhere:
  openers: "(I'd like/I want/I need) to book a (room/hotel) | I need a place to stay | do you have any rooms available | I'm looking for accommodation"
  several: "(I'd like/I need/can I book/we want) a {room_type} room for {nights} nights | I('m looking for/ need) a hotel in {city} for {adults} adults and {children} (children/kids) | we('ll arrive/ check in/'re arriving) on {check_in} and (stay/are staying) (for /){nights} nights | {adults} adults and {children} (children/kids) | {children} kids and {adults} grown-ups | a room in {city} from {check_in} for {nights} nights | I'd like a {room_type} [breakfast=yes: with breakfast] | a {room_type} room, [breakfast=no: without breakfast] but [parking=yes: with parking] | I'm going to be in {city} on {check_in} and need a {stars} star hotel | {nights} nights for {adults} adults starting {check_in} | we're [parking=yes: driving, so we need a space], and there are {adults} adults | somewhere in {city} with at least {stars} stars and [breakfast=yes: breakfast included] | [parking=no: I don't need parking], but [breakfast=yes: I do want breakfast]"
  chatter: "last time we had room 214 | our hotel in Lisbon was so noisy | it's our 10th anniversary"
  slots:
    city:
      names: "location | destination"
      about: "city of the hotel"
      kind: city
      asks: "(Which/In what) city? | Where would you like to stay?"
      says: "in {} | we're (staying in/going to/visiting) {} | somewhere in {}"
    check_in:
      names: "arrival | check_in_date | start_date"
      about: "check-in date | first night of the stay"
      topic: "check-in date | arrival date"
      kind: date
      asks: "When (do you arrive/would you like to check in)?"
      says: "(from/starting) {} | (arriving/checking in) on {} | we get there on {}"
    nights:
      names: "num_nights | length_of_stay"
      about: "number of nights"
      topic: "number of nights | length of stay"
      range: "1 14"
      unit: "nights"
      asks: "(For how/How) many nights? | How long will you stay?"
      says: "for {} nights | we're staying {} nights | a {}-night stay"
    adults:
      names: "num_adults"
      about: "number of adults"
      topic: "number of adults"
      range: "1 6"
      unit: "adults"
      asks: "How many adults?"
      says: "for {} adults | {} adults | we are {} grown-ups"
    children:
      names: "kids | num_children"
      about: "number of children"
      topic: "number of children | number of kids"
      range: "0 4"
      unit: "kids | children"
      asks: "How many children? | And how many kids are coming?"
      says: "with {} (kids/children) | {} (kids/children) | we're bringing {} children"
    room_type:
      names: "room | room_category"
      about: "type of room"
      values: {single: "", double: "queen", twin: "two-bed", suite: "junior suite", family: ""}
      implied: {twin: "we need separate beds", double: "one big bed for the two of us"}
      asks: "What (kind/type) of room(/ would you like)?"
      says: "a {} room | I'd like a {} | book the {}"
    stars:
      names: "star_rating"
      about: "star rating of the hotel"
      topic: "star rating"
      range: "2 5"
      unit: "stars"
      asks: "How many stars should it have?"
      says: "a {} star (hotel/place) | with {} stars | {}-star"
      any: "I don't care how many stars it has"
    breakfast:
      names: "breakfast_included | wants_breakfast"
      about: "whether breakfast is included"
      topic: "breakfast"
      asks: "Would you like breakfast(/ included)? | Shall I add breakfast?"
      yes: "with breakfast | we'd like breakfast | I can't start the day without eating"
      no: "without breakfast | room only | we'll eat out in the mornings | I never eat breakfast"
    parking:
      names: "needs_parking"
      about: "whether a parking space is needed"
      topic: "parking | parking space"
      asks: "Do you need parking? | Will you need a parking space?"
      yes: "with parking | we're coming by car | I need somewhere to leave the car"
      no: "we don't have a car | we're coming by train | no parking needed"
    price:
      about: "price per night"
      requests: "how much is it (per/a) night? | what does it cost | what are your rates?"
pay someone:
  openers: "(I want/I'd like/I need) to (send/transfer) (some /)money | I need to make a (payment/transfer) | can I pay someone"
  several: "(send/transfer/pay) {amount} to {recipient} | (I want/I'd like/I need) to (send/transfer) {amount} to {recipient} from my {account} account | (please /)(send/pay/give) {recipient} {amount}(/ please) | I owe {recipient} {amount} for {reference} | move {amount} out of (my /){account} on {date} | can you pay {recipient} from (my /){account} on {date}? | {amount} to {recipient}, it's for {reference} | I'd like to send my friend {recipient} {amount} [recurring=yes: every month] | a [recurring=no: one-off] payment of {amount} on {date} | {recipient} should get {amount}, account number {account_number}"
  chatter: "I got paid 2 days late this month | my old bank charged $15 for this | Sandra at the branch set up my app"
  slots:
    recipient:
      names: "payee | beneficiary | person | to"
      about: "who receives the money"
      kind: full_name
      asks: "Who (do you want to pay/should I send it to/is the recipient)? | To whom?"
      says: "to {} | (send/pay) it to {} | it's (for/going to) {} | to my (friend/brother/landlord/sister/colleague) {} | I want to pay {}"
    amount:
      names: "amount_of_money | sum | value"
      about: "amount to transfer"
      kind: money
      asks: "How much(/ would you like to send/ should I transfer)? | What amount?"
      says: "(send/transfer/pay) {} | the amount is {} | I want to send {} | it comes to {}"
    account:
      names: "from_account | account_type | source_account"
      about: "account that the money comes from"
      values: {checking: "current | chequing | everyday", savings: "saver | saving", business: "company", joint: "shared"}
      asks: "(From which/Which) account? | Should it come from checking or savings?"
      says: "from (my /){} | use (my/the) {} account | take it out of {}"
    account_number:
      names: "payee_account"
      about: "the recipient's account number"
      pattern: "######## | ########## | ####-####-## | ##-##-## ########"
      asks: "What's their account number?"
      says: "their account (number /)is {} | to account {}"
    date:
      names: "transfer_date | when"
      about: "when to send the money"
      kind: date
      asks: "When should it (go/be sent)?"
      says: "on {} | send it on {} | schedule it for {}"
    reference:
      names: "memo | purpose | note"
      about: "what the payment is for"
      examples: "rent | dinner | concert tickets | March invoice | birthday present | car repair | groceries | piano lessons | holiday deposit | electricity bill"
      asks: "What's the payment for? | What reference should I put?"
      says: "it's for {} | with the (reference/note/memo) {} | mark it as {}"
    recurring:
      names: "repeat | is_recurring"
      about: "whether the payment repeats"
      topic: "repeat payment"
      asks: "Should this payment repeat? | Is it a recurring payment?"
      yes: "make it recurring | repeat it every month | set it up as a standing order"
      no: "just this once | it's a one-off | don't repeat it"
    balance:
      about: "balance of the account"
      requests: "how much (do I have/is in there)? | what's my balance"
get support:
  openers: "I('d like/ want/ need) to (open/raise/log) a ticket | I need (some /)technical (help/support) | I('d like/ want) to report a problem | something's not working"
  several: "I have a problem with my {device}: {issue} | my {device} (is playing up/has a problem), {issue}, and it's {priority} priority | I'm {name} from {department} and I need help with my {device} | (please /)open a {priority} priority ticket for my {device} | this is {name}, my email is {email} | I'm on {os} and {issue} | my {device} runs {os}, and [restarted=yes: I've already restarted it] | I work in {department}, you can reach me at {email} | it's about order {order_id}, the {device} I bought | {issue}, [restarted=no: haven't tried rebooting yet] | {name}, {email}"
  chatter: "Greg from IT fixed it last time | I have a presentation in 2 hours | this never happened on the old system"
  slots:
    device:
      names: "product | hardware | equipment"
      about: "the device that has the problem"
      examples: "laptop | printer | phone | monitor | router | tablet | desktop PC | headset | docking station | MacBook Air | ThinkPad X1 | iPhone 14 | Galaxy S23 | smart TV"
      asks: "(Which/What) device is (it/affected)? | What are you having trouble with?"
      says: "it's my {} | the problem is with (my/the) {} | on my {} | I'm using a {}"
    issue:
      names: "problem | description | problem_description | issue_summary"
      about: "description of the problem | what is going wrong"
      topic: "problem | issue | description"
      examples: "it won't turn on | screen keeps flickering | I can't log in | it keeps disconnecting from the wifi | battery drains in an hour | it freezes every few minutes | there is no sound | it gets very hot and shuts down | updates fail with error 0x8007 | it makes a loud clicking noise | nothing happens when I press the button | everything is really slow | I get a blue screen at startup | it doesn't charge | my files have disappeared | keyboard types the wrong letters | it says access denied | display is cracked | apps crash as soon as I open them | I forgot my password"
      asks: "(Please describe/What's/Can you describe) the (problem/issue)? | What's (wrong/happening/going on)? | What seems to be the trouble?"
      says: "the (problem/issue/trouble) is (that /){} | what's happening is {} | here's what's wrong: {}"
    os:
      names: "operating_system | platform"
      about: "operating system"
      topic: "operating system | OS"
      values: {windows: "Windows 11 | Win 10", macos: "Mac | OS X", linux: "Ubuntu | Debian", android: "", ios: "iOS 17"}
      asks: "Which operating system(/ do you use)?"
      says: "I'm (on/running/using) {} | it runs {}"
    priority:
      names: "urgency | severity"
      about: "how urgent the ticket is"
      topic: "priority | urgency"
      values: {low: "minor", medium: "normal | moderate", high: "urgent | top"}
      implied: {low: "it's not urgent | it can wait | whenever you get round to it", medium: "it's annoying but I can still work", high: "I can't work at all | I need this fixed right now | it's an emergency | this is really urgent"}
      asks: "How urgent is it? | What priority should I give it? | Low, medium or high priority?"
      says: "it's {} priority | mark it as {} | the priority is {}"
    restarted:
      names: "tried_restart | rebooted"
      about: "whether the user has tried a restart"
      topic: "restarting"
      asks: "Have you tried restarting it? | Did you turn it off and on again?"
      yes: "I've already restarted it | rebooting didn't help | I turned it off and on twice"
      no: "I haven't restarted it | didn't think of rebooting | I haven't tried a restart yet"
    order_id:
      names: "order_number | purchase_ref"
      about: "number of the order"
      topic: "order number | order ID"
      kind: code
      asks: "What's (the/your) order (number/ID)?"
      says: "(my/the) order (number/ID) is {} | order (#/number /no /){} | it's about order {}"
    department:
      names: "team"
      about: "the user's department"
      examples: "sales | marketing | finance | HR | legal | engineering | customer service | operations | R&D | procurement"
      asks: "Which (department/team) are you in?"
      says: "I('m/ work) in {} | from the {} (team/department)"
    name:
      names: "user_name | requester"
      about: "name of the user"
      kind: full_name
      asks: "What's your name? | Who am I speaking with?"
      says: "my name is {} | I'm {} | this is {} | {} here"
    email:
      names: "email_address"
      about: "e-mail address for updates"
      kind: email
      asks: "What's your email(/ address)? | Where should we send updates?"
      says: "my email is {} | (reach/email/contact) me at {} | send updates to {}"
sign up:
  openers: "(I'd like/I want) to (sign up/register/create an account/join/apply) | how do I become a member | sign me up"
  several: "(my name is/I'm/this is/hi, I'm) {first_name} {last_name} | I'm {first_name} {last_name} and I'm {age} years old | I'm {first_name}, {age}, from {city} | my name is {first_name} and my email is {email} | I'm a {age} year old {occupation} | I work as a {occupation} at {company} | I live in {city}, {country} | {first_name} {last_name}, {email}, {phone} | you can reach me at {email} or (on /){phone} | I'd like the {plan} plan, [terms=yes: and I accept the terms] | {first_name} from {company} here, we're interested in {plan} | first name {first_name}, (last name/surname) {last_name} | I've been a {occupation} for {experience} years"
  chatter: "my friend Noor joined in 2021 | I saw your stand in Hamburg | I've got 3 other accounts like this"
  slots:
    first_name:
      names: "given_name | forename"
      about: "the user's first name"
      topic: "first name"
      kind: first_name
      asks: "What's your first name? | First name?"
      says: "my first name is {} | I'm {} | call me {}"
    last_name:
      names: "surname | family_name"
      about: "the user's last name"
      topic: "last name | surname"
      kind: last_name
      asks: "(And your/What's your) (last name/surname)?"
      says: "my (last name/surname/family name) is {}"
    age:
      about: "age of the user"
      range: "16 85"
      unit: "years old | years"
      asks: "How old are you? | What's your age?"
      says: "I'm {} years old | I am {} | I (just turned/turn) {} | aged {}"
    email:
      names: "email_address"
      about: "e-mail address"
      kind: email
      asks: "What's your email(/ address)?"
      says: "my email is {} | {} is my email address"
    phone:
      names: "mobile | phone_number"
      about: "telephone number"
      topic: "phone number | phone"
      kind: phone
      asks: "What's your phone number?"
      says: "my (number/phone/mobile) is {} | call me (on/at) {}"
    city:
      names: "town"
      about: "city of residence"
      kind: city
      asks: "Which city do you live in?"
      says: "I live in {} | I'm based in {} | I (just moved/recently moved) to {}"
    country:
      about: "country of residence"
      kind: country
      asks: "Which country (are you in/do you live in)?"
      says: "my country is {} | I'm a resident of {}"
    occupation:
      names: "job | job_title | role | profession"
      about: "what the user does for a living"
      topic: "job | occupation | job title"
      kind: job
      asks: "What do you do(/ for a living)? | What's your (job title/occupation)?"
      says: "I('m/ am) a {} | I work as a {} | my (job/role/title) is {}"
    company:
      names: "employer | organisation"
      about: "where the user works"
      kind: company
      asks: "(Which company/Who) do you work for?"
      says: "I work (at/for) {} | I'm with {} | my (company/employer) is (called /){}"
    experience:
      names: "years_of_experience"
      about: "years of experience"
      range: "0 30"
      unit: "years"
      asks: "How many years of experience do you have?"
      says: "I have {} years of experience | I've been doing this for {} years"
    plan:
      names: "tier | membership | package"
      about: "plan to sign up for"
      values: {free: "", basic: "starter", pro: "professional", premium: "", enterprise: "corporate"}
      implied: {free: "I don't want to pay anything"}
      asks: "Which plan would you like?"
      says: "the {} (plan/tier/package) | sign me up for {} | I'll go {}"
    contact_method:
      names: "preferred_contact | channel"
      about: "how the user wants to be contacted"
      values: {email: "e-mail | mail", phone: "phone call | telephone", sms: "text | text message", post: "letter"}
      implied: {phone: "just give me a ring", sms: "text me, I never pick up"}
      asks: "How should we contact you? | How would you like to hear from us?"
      says: "contact me by {} | I prefer to be reached by {}"
    terms:
      names: "accept_terms | consent"
      about: "whether the user accepts the terms"
      topic: "terms"
      asks: "Do you (accept/agree to) (the/our) terms(/ and conditions)? | Do you consent to us storing your data?"
      yes: "I accept the terms | I agree to the conditions | you have my consent"
      no: "I don't accept the terms | I can't agree to those conditions | I do not consent"
see someone:
  openers: "(I'd like/I need/I want) to (make/book/schedule) an appointment | can I see someone | do you have any appointments free"
  several: "(I'd like/can I get/I need) an appointment (with Dr /with Dr. /with doctor ){doctor} on {date} | (can/could) I (come in/see someone) on {date} (at/around) {time}? | I need to see a {specialty} about {symptoms} | I've had {symptoms} for {since} | my name is {patient}, born {birth_date} | {date} (in the /){part_of_day}(/ please/ would be best) | I'm [new_patient=yes: a new patient] and I'd like to see a {specialty} | it's for my (son/daughter/mother/husband) {patient}, who has {symptoms} | is Dr {doctor} (free/available) at {time}? | I'd like a {visit_type} appointment on {date} | [new_patient=no: I've been before], my name is {patient} | the pain is about {pain} out of 10 and I've had it for {since}"
  chatter: "my mother swears by Dr Bell | I waited 50 minutes last time | the car park is always full"
  slots:
    patient:
      names: "patient_name | name"
      about: "name of the patient"
      topic: "name | patient's name"
      kind: full_name
      asks: "What's the patient's name? | Who is the appointment for? | What's your full name?"
      says: "my name is {} | it's for {} | the patient is {} | I'm {}"
    birth_date:
      names: "dob | date_of_birth"
      about: "the patient's date of birth"
      topic: "date of birth"
      kind: birth_date
      asks: "What's (your/the) date of birth?"
      says: "(I was /)born on {} | (my /)date of birth is {}"
    specialty:
      names: "doctor_type | department"
      about: "kind of doctor"
      values: {general_practitioner: "GP | family doctor", dentist: "", dermatologist: "skin doctor | skin specialist", cardiologist: "heart specialist", optometrist: "eye doctor | optician", pediatrician: "children's doctor | paediatrician"}
      asks: "What kind of doctor do you need?"
      says: "I need (to see /)a {} | with a {} | book me in with the {}"
    doctor:
      names: "doctor_name | physician"
      about: "surname of the preferred doctor"
      kind: last_name
      asks: "Which doctor would you like to see?"
      says: "with (Dr/Dr./doctor) {} | I (usually see/want to see) Dr {}"
      answers: "(Dr/Dr./Doctor) {}(/ please)"
      any: "any doctor is fine | whoever is available | I don't mind who I see"
      offers: "Dr {} is available. Would that be OK?"
    symptoms:
      names: "complaints | reason"
      about: "the patient's symptoms"
      examples: "a headache | a fever | a sore throat | back pain | a rash | dizziness | toothache | a cough | chest pain | blurred vision | trouble sleeping | a swollen ankle | nausea | shortness of breath"
      multiple: yes
      asks: "What are your symptoms? | What's the reason for the visit?"
      says: "I('ve got/ have) {} | I've been (having/suffering from) {} | it's about {}"
    since:
      names: "duration"
      about: "how long the symptoms have lasted"
      topic: "duration"
      kind: duration
      asks: "How long have you had (this/it)?"
      says: "it's been going on for {} | it started {} ago"
    pain:
      names: "pain_level | severity"
      about: "pain from 1 to 10"
      topic: "pain level"
      range: "1 10"
      unit: "out of 10"
      asks: "On a scale of 1 to 10, how bad is (it/the pain)?"
      says: "the pain is (about /)a {} | it's a {} out of 10"
    date:
      names: "appointment_date | day"
      about: "day of the appointment"
      kind: date
      asks: "(What/Which) day (suits you/works for you/would you like)?"
      says: "I('m free/ can come) on {} | book it for {} | I'd like to come in on {}"
      offers: "The next (opening/free appointment) is on {}. (Does that work/Shall I book it)?"
    time:
      names: "appointment_time"
      about: "time of the appointment"
      kind: time
      asks: "What time (suits you/would you like)?"
      says: "at {} | I can be there (at/by) {}"
      offers: "There's a slot at {}. Would you like it?"
    part_of_day:
      names: "time_of_day"
      about: "preferred part of the day"
      topic: "time of day"
      values: {morning: "early morning", afternoon: "late afternoon | early afternoon", evening: ""}
      implied: {morning: "before lunch | first thing", afternoon: "after lunch", evening: "after work"}
      asks: "Morning, afternoon or evening?"
      says: "in the {} | I prefer the {} | sometime in the {}"
    visit_type:
      names: "appointment_type | mode"
      about: "how the appointment takes place"
      values: {in_person: "face to face | in-person", video: "online | virtual", phone: "telephone"}
      implied: {in_person: "I'd rather come in", phone: "the doctor can just ring me"}
      asks: "In person, by video or by phone?"
      says: "a {} (appointment/consultation)"
    new_patient:
      names: "first_visit | is_new"
      about: "whether the patient is new"
      topic: "new patient"
      asks: "Are you a new patient? | Is this your first visit?"
      yes: "I'm a new patient | I've never been here before | it's my first time"
      no: "I've been before | I'm already registered | I'm an existing patient"
order a drink:
  openers: "(I'd like/I want) to (order/place an order) | can I order something | I need a drink"
  several: "(I'd like/can I get/I'll have/give me/could I have/I want) a {size} {drink}(/ please) | (I'd like/can I get/I'll have) {quantity} {size} {drink}(/ please) | a {drink} with {milk} milk(/ please) | (can I have/I'll take) a {size} {drink} with {extras} [takeaway=yes: to go] | {size} {drink}, {milk} milk, [takeaway=no: for here] | a [iced=yes: cold] {drink} with {sugars} sugars | make it {size} and add {extras} | {quantity} {drink} for {name} | I'd like a [iced=no: hot] {drink} and I'll pay (by/with) {payment} | just a {drink}, {size}, for {name} | could you deliver {quantity} of them to {address}? I'll pay (by/with) {payment}"
  chatter: "this is my 3rd today | Jo made it perfectly yesterday | the queue was out the door at 8"
  slots:
    drink:
      names: "item | beverage | product"
      about: "the drink to order"
      examples: "latte | cappuccino | flat white | americano | mocha | espresso | chai latte | green tea | hot chocolate | matcha | cortado | macchiato"
      asks: "What (would you like/can I get you)? | Which drink?"
      says: "(I'd like/I'll have/can I get) a {} | a {} to drink | my drink is a {}"
    size:
      names: "cup_size"
      about: "size of the drink"
      values: {small: "little | short", medium: "regular | normal-sized", large: "big | huge"}
      implied: {small: "the smallest you have", large: "the biggest you've got | as big as possible"}
      asks: "What size(/ would you like)? | Small, medium or large?"
      says: "a {} one | in a {} cup | size {} | make it (a /){}"
    milk:
      names: "milk_type"
      about: "kind of milk"
      values: {whole: "full fat", skim: "skimmed | non-fat", oat: "", soy: "soya", almond: "", none: ""}
      implied: {none: "I take it black | no milk | without any milk"}
      asks: "(Which/What kind of) milk? | Any milk?"
      says: "with {} milk | {} for the milk"
    extras:
      names: "add_ons | toppings"
      about: "extras to add"
      values: {whipped_cream: "cream", caramel: "caramel syrup", vanilla: "vanilla syrup", cinnamon: "", extra_shot: "another shot", marshmallows: "", honey: ""}
      multiple: yes
      asks: "Any extras? | What would you like to add?"
      says: "with {} | add {} | put {} in it"
    sugars:
      names: "sugar"
      about: "number of sugars"
      topic: "sugar"
      range: "0 3"
      unit: "sugars"
      asks: "How many sugars?"
      says: "with {} sugars | {} spoons of sugar"
    quantity:
      names: "count | number | amount"
      about: "how many drinks"
      range: "1 12"
      asks: "How many(/ would you like)?"
      says: "{} of (them/those) | I need {} cups"
    iced:
      about: "whether the drink is iced"
      topic: "ice"
      asks: "Would you like it iced? | Do you want ice?"
      yes: "make it iced | over ice | I'd like it cold"
      no: "I want it hot | not iced | no ice"
    takeaway:
      names: "to_go"
      about: "whether the order is to take away"
      topic: "takeaway"
      asks: "Is that to go? | Is it to take away?"
      yes: "to go | to take away | I'm taking it with me"
      no: "for here | I'll drink it in | we're sitting in"
    payment:
      names: "payment_method | pay_with"
      about: "how the customer pays"
      topic: "payment method | payment"
      values: {cash: "", card: "credit card | debit card | Visa", paypal: "", voucher: "gift card"}
      asks: "How (would you like to/will you) pay? | Cash or card?"
      says: "I'll pay (by/with) {} | paying (by/with) {} | can I use {}"
    name:
      names: "customer_name"
      about: "name for the order"
      kind: first_name
      asks: "What name (is it/for the order)? | Can I get your name?"
      says: "it's for {} | the name's {} | my name is {}"
    address:
      names: "delivery_address"
      about: "where to deliver"
      kind: street_address
      asks: "Where should we deliver it? | What's the address?"
      says: "(deliver/send/bring) it to {} | I('m/ live) at {} | my address is {} | to {}"
    total:
      about: "total price of the order"
      requests: "how much (is that/do I owe you)? | what's the total"
get a ride:
  openers: "I need a (taxi/cab/ride/car) | (can/could) you (book/call/get) me a (taxi/cab) | I'd like to book a ride"
  several: "I need a (taxi/cab/ride) from {pickup} to {dropoff} | (can you /please /)pick me up (at/from) {pickup} at {time} | (take/drive/get) me to {dropoff} from {pickup} | I'm at {pickup} and (I need to get/want to go/I'm going) to {dropoff} | a {car} for {riders} people at {time} | (book/send/I'd like) a {car} to {pickup} on {date} | {riders} of us are going to {dropoff} on {date} at {time} | we need to leave {pickup} at {time} and be there by {arrive_by} | from {pickup} to {dropoff}, [child_seat=yes: with a child seat] | I have to be at {dropoff} by {arrive_by}"
  chatter: "my last driver Ahmed was great | the bus takes 50 minutes | traffic was awful on Monday"
  slots:
    pickup:
      names: "pickup_location | from | start"
      about: "where the ride starts"
      topic: "pickup | pickup point"
      examples: "the airport | Central Station | the Hilton | 14 Elm Road | Union Square | the university | St Mary's Hospital | Terminal 2 | 220 West 4th Street | the town hall | Riverside Mall | the Red Lion | King's Cross"
      asks: "Where (should we/shall we) pick you up? | Where are you (now/starting from)?"
      says: "from {} | pick (me/us) up (at/from) {} | I'm (waiting /)at {} | leaving from {}"
    dropoff:
      names: "destination | to | dropoff_location"
      about: "where the ride ends"
      topic: "destination | drop-off"
      examples: "the airport | Central Station | the Marriott | 9 Harbour View | the stadium | the conference centre | City Hospital | Terminal 2 | 1600 Pine Avenue | the ferry port | Old Town | the Odeon | Union Square"
      asks: "Where (are you going/to/would you like to go)?"
      says: "to {} | (take/drive) (me/us) to {} | I'm going to {} | drop (me/us) (off /)at {}"
    date:
      about: "day of the ride"
      kind: date
      asks: "Which day?"
      says: "on {} | it's for {}"
    time:
      names: "pickup_time | leave_at"
      about: "time of the pickup"
      topic: "pickup time"
      kind: time
      asks: "What time should we pick you up? | When do you want to leave?"
      says: "(leaving/pickup/come) at {} | I want to leave (at/around) {}"
    arrive_by:
      names: "arrival_time"
      about: "time by which the rider must arrive"
      topic: "arrival time"
      kind: time
      asks: "When do you need to arrive?"
      says: "I (need/have) to (be there/arrive) by {} | arriving (by/before) {}"
    riders:
      names: "passengers"
      about: "number of passengers"
      topic: "number of passengers"
      range: "1 8"
      unit: "people | passengers"
      asks: "How many passengers?"
      says: "for {} (people/passengers) | there are {} of us"
    car:
      names: "vehicle | car_type"
      about: "type of vehicle"
      values: {standard: "regular car | normal car | sedan", van: "minivan | people carrier", luxury: "limo | executive car", electric: "EV"}
      asks: "What (kind/type) of car would you like?"
      says: "(send/I'd like/we need) a {} | in a {}"
    child_seat:
      about: "whether a child seat is needed"
      topic: "child seat"
      asks: "Do you need a child seat?"
      yes: "with a child seat | we have a toddler with us"
      no: "no child seat | we're all adults"
    fare:
      about: "price of the ride"
      requests: "how much will it (be/cost)? | what's the fare"
