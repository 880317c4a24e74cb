pizza order:
  openers: "I want a pizza | pizza time | hi can I put an order in"
  several: "{qty} {size} {crust} with {toppings} | {size}, add {toppings}, hold the {remove} | {crust} base [extra_cheese=yes: double cheese] to {address} | no {remove}, {size}, [collect=yes: I'll come get it] | {qty} with {toppings}, [collect=no: delivered]"
  chatter: "last one took 55 minutes | the match starts soon | my flatmate Leo likes pineapple, the animal"
  slots:
    size:
      names: "pizza_size | diameter"
      about: "size of the pizza | Pizza size option."
      values: {small: "personal | individual", medium: "regular | mid-size", large: "big | family size"}
      implied: {small: "the littlest you do", large: "the biggest one you've got"}
      asks: "What size? | Small, medium or large?"
      says: "a {} one | make it {} | {} pls"
    crust:
      names: "base | crustType"
      about: "type of crust | dough style"
      values: {thin: "thin and crispy | Roman style", deep_pan: "deep dish | thick | Chicago style", stuffed: "cheese-filled | stuffed edge", gluten_free: "gluten free | GF"}
      implied: {gluten_free: "I can't have wheat", thin: "as little dough as possible"}
      asks: "Which crust? | What base would you like?"
      says: "{} crust | on a {} base | {} for the dough"
      any: "any crust"
    toppings:
      names: "add_toppings | extras"
      about: "toppings to add | Ingredients the customer wants on it."
      examples: "pepperoni | mushrooms | olives | jalapenos | red onion | ham | anchovies | sweetcorn | roasted peppers | spicy sausage"
      multiple: yes
      asks: "What toppings? | What do you want on it?"
      says: "with {} | throw on {} | {} on top"
    remove:
      names: "omit | excludedIngredients"
      about: "ingredients to leave off | What must not be on it."
      examples: "olives | onions | basil | garlic | mushrooms | oregano | tomato slices | anchovies | chilli flakes"
      multiple: yes
      asks: "Anything to leave off? | What should we hold?"
      says: "no {} | hold the {} | {} must not go near it | without {}"
    qty:
      names: "quantity | numPizzas"
      about: "number of pizzas | how many to make"
      range: "1 8"
      asks: "How many pizzas? | Quantity?"
      says: "{} pizzas | I'll take {} of them | x{}"
    address:
      names: "customer_address | street"
      about: "customer's address | Street address on the order."
      kind: street_address
      asks: "What's your address? | Address for the order?"
      says: "I'm at {} | address is {} | {} is my place"
    extra_cheese:
      names: "double_cheese | xtraCheese"
      about: "whether to add extra cheese | double mozzarella"
      topic: "extra cheese"
      asks: "Extra cheese? | Double the mozzarella?"
      yes: "extra cheese | don't skimp on the cheese | can never have too much mozzarella | double cheese"
      no: "normal cheese | no extra cheese | it's cheesy enough | regular amount of mozzarella"
    collect:
      names: "is_pickup | carryout"
      about: "whether the customer collects | True for carryout, false for delivery."
      topic: "collection"
      asks: "Will you collect it? | Is this for pickup?"
      yes: "I'll come get it | carryout | no need to deliver | I'm passing the shop anyway"
      no: "deliver it | I'm not leaving the sofa | can't come in | send it over"
    wait:
      about: "time until the order is ready"
      requests: "how long will it be | when's it ready?"
curry takeaway:
  openers: "takeaway order please | fancy a curry | can I order for tonight"
  several: "{protein} {dish}, {heat} | {dish} with {bread} for {time} | {heat} please, {protein}, [cutlery=no: no forks] | {time} to {postcode}, [contactless=yes: leave it on the step]"
  chatter: "we order every week, you know us | my dad could eat 4 naans | best in town since Raj took over"
  slots:
    dish:
      names: "curry | menuItem"
      about: "dish ordered | Name of the curry."
      examples: "korma | jalfrezi | rogan josh | biryani | tikka masala | dhansak | saag | karahi | bhuna"
      asks: "Which dish? | What would you like?"
      says: "a {} | I'll have the {} | {} for me"
    protein:
      names: "filling | meatChoice"
      about: "main ingredient | protein in the curry"
      values: {chicken: "murgh", lamb: "mutton | gosht", prawn: "shrimp | king prawn", paneer: "Indian cheese", vegetable: "veg | mixed veggies"}
      asks: "Chicken, lamb, prawn, paneer or veg? | With which protein?"
      says: "with {} | make it {} | the {} version"
    heat:
      names: "spice_level | hotness"
      about: "how spicy | Heat level."
      values: {mild: "gentle | not spicy", medium: "middling | medium spicy", hot: "fiery | very spicy"}
      implied: {mild: "I can't handle chilli", hot: "make me sweat", medium: "a bit of a kick but nothing mad"}
      asks: "How spicy? | Mild, medium or hot?"
      says: "{} please | I like it {} | keep it {}"
    bread:
      names: "sundries | sides"
      about: "breads and sides | accompaniments"
      examples: "garlic naan | pilau rice | poppadoms | chapati | onion bhajis | peshwari naan | raita | samosas"
      multiple: yes
      asks: "Any sides? | Rice or bread with that?"
      says: "plus {} | {} on the side | chuck in {}"
    time:
      names: "deliver_at | requestedTime"
      about: "time wanted | when the food should arrive"
      kind: time
      asks: "For what time? | When do you want it?"
      says: "for {} | get it here by {} | {} would be great"
      offers: "We're busy, earliest is {}. OK?"
    postcode:
      names: "zip | deliveryPostcode"
      about: "delivery postcode | Postal code of the customer."
      kind: postcode
      asks: "Postcode? | What's your zip?"
      says: "postcode {} | we're in {} | {} area"
    cutlery:
      names: "include_utensils | cutlery_pack"
      about: "whether to include cutlery | disposable utensils"
      topic: "cutlery"
      asks: "Need cutlery? | Include utensils?"
      yes: "add forks | we've nothing to eat with | don't forget cutlery | I'm in a hotel with no spoons"
      no: "no cutlery | we have forks at home | save the plastic | skip utensils"
    contactless:
      names: "leave_at_door | noContact"
      about: "whether to leave the food at the door | No-contact drop-off."
      topic: "contactless delivery"
      asks: "Shall we leave it at the door? | Contactless drop-off?"
      yes: "leave it on the step | no need to hand it over | no contact please | drop it and go"
      no: "hand it to me | don't leave it outside | I'll meet the driver | foxes will have it if it's left"
coffee order ahead:
  openers: "coffee please | order ahead | need caffeine"
  several: "{cup} {drink} with {milk} | {drink}, [iced=yes: over ice], {shots} shots, for {name} | {milk} {drink} [decaf=yes: decaf] ready at {ready} | {cup}, {sugars} sugars, [iced=no: hot]"
  chatter: "been up since 5 | you spelled me Brain last time | the Oak Street branch is slower"
  slots:
    drink:
      names: "beverage | item"
      about: "drink ordered | Menu beverage."
      examples: "latte | flat white | cappuccino | americano | mocha | cortado | caramel macchiato | dirty chai"
      asks: "What can I get you? | Which drink?"
      says: "a {} | {} for me | gimme a {}"
    cup:
      names: "size | cupSize"
      about: "cup size | size of the drink"
      values: {small: "short | 8oz", medium: "regular | 12oz", large: "big | 16oz"}
      implied: {large: "the biggest bucket you have", small: "just a little one"}
      asks: "What size? | Which cup?"
      says: "{} | a {} cup | make it {}"
    milk:
      names: "milk_type | dairyOption"
      about: "milk to use | Milk choice."
      values: {whole: "full fat | whole milk", skim: "skimmed | nonfat", oat: "oat milk | oatly", soy: "soya | soy milk", almond: "almond milk"}
      asks: "Which milk? | Milk preference?"
      says: "with {} | {} in it | use {} please"
      any: "any milk"
      offers: "We're out of that. Is {} OK?"
    shots:
      names: "espresso_shots | numShots"
      about: "espresso shots | number of shots"
      range: "1 4"
      unit: "shots"
      asks: "How many shots? | Shots of espresso?"
      says: "{} shots | put {} shots in | espresso x{}"
    sugars:
      names: "sugar_count | sweetness"
      about: "spoons of sugar | number of sugars"
      range: "1 4"
      unit: "sugars"
      asks: "How many sugars? | Sugars?"
      says: "{} sugars | I take {} spoons | sweeten with {}"
    name:
      names: "cup_name | customer"
      about: "name on the cup | who it is for"
      kind: first_name
      asks: "Name for the cup? | Who's it for?"
      says: "for {} | write {} on it | it's {}"
    ready:
      names: "pickup_time | readyAt"
      about: "pickup time | When the drink should be ready."
      kind: time
      asks: "When will you pick up? | Ready for when?"
      says: "ready at {} | I'll swing by {} | {} pickup"
    iced:
      names: "is_iced | cold"
      about: "whether the drink is iced | Served cold."
      topic: "ice"
      asks: "Iced? | Would you like it over ice?"
      yes: "iced | over ice | too warm out for a hot one | cold please"
      no: "hot | no ice | I need warming up | steaming please"
    decaf:
      names: "caffeine_free | isDecaf"
      about: "whether to use decaf | no caffeine"
      topic: "decaf"
      asks: "Decaf? | Do you want it decaffeinated?"
      yes: "decaf | no caffeine | I'd like to sleep tonight | doctor says I can't have the real stuff"
      no: "full caffeine | not decaf | I need the real thing | leaded please"
grocery delivery slot:
  openers: "book a grocery delivery | I need my shopping brought round | get me a slot for the weekly shop"
  several: "{date} between {window_from} and {window_to} | {items} to {address}, [substitutes=no: no swaps] | before {window_to} on {date}, in {packing} | after {window_from}, add {items}, [carry_in=yes: bring it to the kitchen]"
  chatter: "you once swapped lemons for lemon bleach | eggs are 4 quid now | Pete's our usual driver"
  slots:
    date:
      names: "slot_date | deliveryDay"
      about: "day of the delivery | Delivery date."
      kind: date
      asks: "Which day? | When would you like it?"
      says: "deliver {} | {} is good | I'm home {}"
      offers: "The next free day is {}. Book it?"
    window_from:
      names: "slot_start | notBefore"
      about: "start of the delivery window | earliest time"
      kind: time
      asks: "From what time? | Earliest you can take it?"
      says: "after {} | not before {} | I'm in from {}"
    window_to:
      names: "slot_end | notAfter"
      about: "end of the delivery window | latest time"
      kind: time
      asks: "Until what time? | Latest you can take it?"
      says: "before {} | I go out at {} | {} at the very latest"
    address:
      names: "ship_to | deliveryAddress"
      about: "delivery address | where the shopping goes"
      kind: street_address
      asks: "Where to? | Delivery address?"
      says: "to {} | bring it to {} | {} is the house"
    items:
      names: "basket | products"
      about: "groceries to add | Items for the basket."
      examples: "milk | sourdough | bananas | free range eggs | washing up liquid | cheddar | basmati rice | nappies | tinned tomatoes | cat food"
      multiple: yes
      asks: "What do you need? | What shall I add?"
      says: "add {} | we're out of {} | {} please"
    packing:
      names: "bag_option | packaging"
      about: "how the order is packed | packaging choice"
      values: {paper: "paper bags | paper sacks", plastic: "carrier bags | plastic bags", crates: "loose crates | returnable boxes"}
      implied: {crates: "no bags at all, I'll unload at the door"}
      asks: "Paper, plastic or crates? | How should we pack it?"
      says: "in {} | {} please | pack it in {}"
      any: "pack it however"
    substitutes:
      names: "allow_subs | substitutionsOk"
      about: "whether substitutions are allowed | Replace out-of-stock items."
      topic: "substitutions"
      asks: "Allow substitutions? | Can we swap out-of-stock items?"
      yes: "subs are fine | I don't mind another brand | anything's better than nothing | swap if needed"
      no: "no swaps | exact items only | if it's out just refund it | don't replace anything"
    carry_in:
      names: "to_kitchen | bringInside"
      about: "whether the driver carries it inside | help with the bags"
      topic: "carrying it in"
      asks: "Should the driver carry it in? | Need it brought inside?"
      yes: "bring it to the kitchen | I can't lift the shopping | need a hand getting it in | please carry it inside"
      no: "doorstep is fine | I can manage from the door | driver needn't come in | I'll carry it myself"
meal kit subscription:
  openers: "interested in the recipe boxes | start a meal kit | sign me up for the cook at home thing"
  several: "{recipes} recipes for {servings} people, {plan} | {plan} box {frequency} on {weekday} | feeding {servings}, no {dislikes} | {recipes} dinners {frequency}, [wine=yes: with the wine]"
  chatter: "I've made the same 3 meals for years | heard about you on a podcast | my friend Nia sent me"
  slots:
    servings:
      names: "people | portionsPerMeal"
      about: "people each recipe feeds | Servings per recipe."
      range: "1 6"
      unit: "people"
      asks: "How many people are you feeding? | Servings per meal?"
      says: "feeding {} | for {} people | {} portions each"
    recipes:
      names: "meals_per_box | numRecipes"
      about: "recipes in each box | number of different dinners"
      range: "2 6"
      unit: "recipes"
      asks: "How many recipes per box? | How many dinners?"
      says: "{} recipes | {} dinners a box | I'd cook {} nights"
    plan:
      names: "box_type | preference"
      about: "menu plan | Style of recipes."
      values: {classic: "meat and veg | original", veggie: "vegetarian | meat-free", low_calorie: "low cal | light", quick: "speedy | express"}
      implied: {low_calorie: "I'm trying to lose weight", quick: "I've hardly any time to cook"}
      asks: "Which plan? | What style of recipes?"
      says: "the {} box | {} plan | {} recipes please"
    frequency:
      names: "cadence | interval"
      about: "how often a box comes | delivery frequency"
      values: {weekly: "every week | once a week", fortnightly: "every other week | biweekly", monthly: "once a month | every month"}
      asks: "How often? | Weekly, fortnightly or monthly?"
      says: "{} | send it {} | {} is enough"
    weekday:
      names: "delivery_day | shipDay"
      about: "weekday the box arrives | Regular delivery day."
      kind: weekday
      asks: "Which day should it come? | Delivery day?"
      says: "on {} | {} deliveries | I work from home {}"
      any: "any day's fine"
    dislikes:
      names: "exclusions | avoid"
      about: "ingredients to avoid | foods never to send"
      examples: "coriander | mushrooms | pork | blue cheese | aubergine | shellfish | tofu | beetroot | peanuts"
      multiple: yes
      asks: "Anything you don't eat? | Ingredients to avoid?"
      says: "no {} | we hate {} | {} should never turn up"
    wine:
      names: "wine_pairing | addWine"
      about: "whether to add wine pairings | wine add-on"
      topic: "wine pairing"
      asks: "Add wine pairings? | Would you like wine with it?"
      yes: "add the wine | wouldn't say no to a bottle | pair it up | dinner's not dinner without wine"
      no: "food only | we don't drink | got plenty of wine | no bottles"
    returning:
      names: "past_customer | reactivation"
      about: "whether the customer subscribed before | Reactivating an old account."
      topic: "having subscribed before"
      asks: "Have you been with us before? | Are you a returning customer?"
      yes: "I used to get these | not my first box | coming back after a break | had an account ages ago"
      no: "brand new | never tried it | first time | I've only used your rivals"
    box_price:
      about: "price per box"
      requests: "how much is a box | what's it cost per portion?"
wrong order complaint:
  openers: "my order's wrong | problem with my delivery | not happy with what just turned up"
  several: "order {order_no}, asked for {ordered} and got {received} | there's {received} here instead of {ordered}, I want {remedy} | {order_no} from {restaurant}, [sealed=no: bag was open] | {restaurant} sent {received}, [photo=yes: I've got pics]"
  chatter: "3rd time this month | kids are starving | I even tipped 5"
  slots:
    order_no:
      names: "order_id | orderRef"
      about: "order number | ID of the faulty order."
      pattern: "###### | ?#?-####"
      asks: "Order number? | Which order is it?"
      says: "order {} | it's number {} | {} on the receipt"
    restaurant:
      names: "vendor | merchantName"
      about: "restaurant the order came from | merchant"
      examples: "Golden Wok | Burger Barn | Mama Rosa's | Taco Loco | Sushi Go | The Codfather | Pho 88 | Green Bowl"
      asks: "Which restaurant? | Who was it from?"
      says: "from {} | {} made it | I used {}"
    ordered:
      names: "expected_item | itemOrdered"
      about: "item the customer ordered | what should have come"
      examples: "pad thai | a veggie burger | chicken wings | salmon rolls | a beef burrito | lasagne | a diet coke | falafel | fried rice"
      asks: "What did you order? | What should it have been?"
      says: "I asked for {} | should have been {} | {} is what I paid for"
    received:
      names: "delivered_item | itemReceived"
      about: "item that arrived | what came instead"
      examples: "fried rice | a bacon burger | a plain salad | tuna rolls | nachos | lasagne | lemonade | chicken wings | onion rings"
      asks: "What did you get? | What arrived instead?"
      says: "they sent {} | I got {} | {} is what's in the bag"
    remedy:
      names: "resolution | desiredOutcome"
      about: "what the customer wants done | Requested resolution."
      values: {refund: "a refund | my money back", redelivery: "a replacement | it resent", credit: "app credit | a coupon"}
      implied: {redelivery: "just bring me the right food", refund: "I'm not paying for this", credit: "knock it off my next order"}
      asks: "How can we put it right? | Refund, redelivery or credit?"
      says: "I want {} | {} please | I'd accept {}"
      offers: "I can offer {}. Would that do?"
    sealed:
      names: "seal_intact | bagSealed"
      about: "whether the bag was sealed | tamper seal unbroken"
      topic: "the seal"
      asks: "Was the bag sealed? | Was the sticker intact?"
      yes: "it was sealed | hadn't been opened | no sign of tampering | stapled shut"
      no: "bag was open | seal was torn | someone had been in it | no sticker on it"
    photo:
      names: "has_photo | evidence"
      about: "whether the customer has a photo | Picture available."
      topic: "a photo"
      asks: "Do you have a photo? | Can you send a picture?"
      yes: "I've got pics | took a photo | can send a snap, no problem | have it on camera"
      no: "didn't take one | binned it before I thought to | no photo | my camera's broken"
office lunch order:
  openers: "need to feed the team | lunch for a meeting please | corporate food order"
  several: "{spread} for {headcount}, {vegetarians} veggie | {company}, {date} at {time} | {vegetarians} vegetarians out of {headcount}, [individual=yes: boxed separately] | {spread} at {time}, [on_account=yes: invoice us]"
  chatter: "the board's visiting from Oslo | we're on floor 9 and the lift's slow | nobody touched the wraps last time"
  slots:
    headcount:
      names: "attendees | totalPeople"
      about: "people to feed | Total headcount."
      range: "6 120"
      unit: "people"
      asks: "How many people? | Total headcount?"
      says: "{} people in total | feeding {} | headcount {}"
    vegetarians:
      names: "veg_count | numVegetarian"
      about: "how many are vegetarian | meat-free portions"
      range: "1 20"
      asks: "How many vegetarians? | Meat-free portions?"
      says: "{} veggie | {} don't eat meat | make {} of them vegetarian"
    spread:
      names: "menu | cateringType"
      about: "kind of lunch | Catering menu."
      values: {sandwiches: "subs | sarnies | baguettes", salads: "salad bowls | grain bowls", hot_buffet: "a hot buffet | hot trays", sushi: "maki platters"}
      implied: {hot_buffet: "something warm that people can dish up", salads: "light and leafy"}
      asks: "Which menu? | What sort of lunch?"
      says: "{} please | let's do {} | {} went down well before"
    company:
      names: "client | orgName"
      about: "company ordering | business name"
      kind: company
      asks: "Which company? | Business name?"
      says: "it's for {} | I'm with {} | {} reception will sign"
    date:
      names: "delivery_date | meetingDate"
      about: "day of the lunch | delivery date"
      kind: date
      asks: "What day? | When's the meeting?"
      says: "for {} | meeting's {} | {} is the day"
    time:
      names: "arrive_by | dropTime"
      about: "time the food should arrive | Delivery time."
      kind: time
      asks: "What time? | When should it arrive?"
      says: "here by {} | we break at {} | {} delivery"
    individual:
      names: "boxed | individuallyPacked"
      about: "whether meals are packed per person | boxes rather than platters"
      topic: "individual boxes"
      asks: "Individually boxed? | One box per person?"
      yes: "box them separately | no shared platters | everyone gets their own | individually wrapped"
      no: "platters are fine | big trays to share | no need for boxes | less packaging the better"
    on_account:
      names: "invoice_later | payOnAccount"
      about: "whether to bill on account | Pay by invoice."
      topic: "invoicing"
      asks: "Shall we invoice you? | Put it on account?"
      yes: "invoice us | bill finance | I don't have a company card so send a bill | on account"
      no: "I'll pay now | card upfront | no invoice | we haven't got an account"
cake delivery:
  openers: "I want to send a cake | order a celebration cake | do you deliver cakes"
  several: "{flavour} cake for {recipient} from {sender} | {slices} slices, {icing}, write {inscription} | from {sender}, arriving {date}, [surprise=yes: don't tip them off] | {flavour} with {icing} to {recipient} [candles=yes: with candles]"
  chatter: "I tried baking and it sank | she's 30 but don't mention it | I live 300 miles away"
  slots:
    flavour:
      names: "flavor | sponge"
      about: "cake flavour | Flavor of the sponge."
      examples: "chocolate | lemon drizzle | red velvet | carrot | vanilla | coffee and walnut | black forest | salted caramel"
      asks: "Which flavour? | What kind of cake?"
      says: "{} cake | {} is the favourite | make it {}"
    icing:
      names: "frosting | finish"
      about: "type of icing | covering"
      values: {buttercream: "butter icing", fondant: "sugar paste | rolled icing", ganache: "chocolate glaze", cream_cheese: "cream cheese frosting"}
      asks: "Which icing? | What frosting?"
      says: "with {} | covered in {} | {} on top"
      any: "baker's choice of icing"
    slices:
      names: "servings | portions"
      about: "servings needed | How many it feeds."
      range: "6 50"
      unit: "slices | people"
      asks: "How many servings? | How many should it feed?"
      says: "{} slices | to feed {} | enough for {}"
    inscription:
      names: "message | cakeText"
      about: "words on the cake | piped message"
      examples: "Happy Birthday | Congrats Grad | We'll miss you | Well done you | Get well soon | Best Mum Ever | Welcome home | Sorry about the car"
      asks: "What should it say? | Any message?"
      says: "write {} | it should say {} | pipe {} on it"
    recipient:
      names: "to_name | deliverTo"
      about: "person receiving the cake | Recipient's name."
      kind: full_name
      asks: "Who is it for? | Recipient?"
      says: "it's for {} | send to {} | {} is getting it"
    sender:
      names: "from_name | orderedBy"
      about: "person sending the cake | Name on the gift tag."
      kind: full_name
      asks: "Who is it from? | Sender's name?"
      says: "from {} | sign the tag {} | {} is sending it"
    date:
      names: "delivery_date | arriveOn"
      about: "delivery day | when it should arrive"
      kind: date
      asks: "When should it arrive? | Delivery date?"
      says: "arriving {} | needs to be there {} | {} please"
    surprise:
      names: "keep_secret | isSurprise"
      about: "whether the delivery is a surprise | Do not notify the recipient."
      topic: "the surprise"
      asks: "Is it a surprise? | Should we keep it secret?"
      yes: "it's a surprise | don't tip them off | she has no idea | he mustn't find out"
      no: "they know it's coming | not a secret | feel free to ring ahead | she picked it herself"
    candles:
      names: "add_candles | withCandles"
      about: "whether to include candles | pack of candles"
      topic: "candles"
      asks: "Add candles? | Need candles?"
      yes: "with candles | don't forget the candles | needs something to blow out | candles too"
      no: "no candles | we've a drawer full of candles | cake only | nothing to light"
courier signup:
  openers: "I want to deliver for you | how do I become a rider | apply as driver"
  several: "{name}, {city}, on a {vehicle} | {min_hours} to {max_hours} hours a week, mostly {shift} | {shift} in {city}, [own_bag=no: need a bag] | got a {vehicle}, max {max_hours} hours, [can_work=yes: papers in order]"
  chatter: "my cousin makes 150 a day he says | I know every shortcut | warehouse job ended in May"
  slots:
    name:
      names: "applicant | legalName"
      about: "applicant's name | Full legal name."
      kind: full_name
      asks: "Your full name? | Name as on your ID?"
      says: "I'm {} | my name {} | {} here"
    city:
      names: "zone | market"
      about: "city to deliver in | operating area"
      kind: city
      asks: "Which city? | Where do you want to work?"
      says: "in {} | I'd cover {} | {} is my patch"
    vehicle:
      names: "transport | vehicleType"
      about: "vehicle used | What the courier rides or drives."
      values: {bicycle: "pushbike | road bike", scooter: "moped | Vespa", car: "hatchback | small car"}
      implied: {bicycle: "I'll be pedalling", car: "I'd do it on four wheels"}
      asks: "What will you deliver on? | Bicycle, scooter or car?"
      says: "I have a {} | on my {} | {} is what I use"
    min_hours:
      names: "hours_min | weeklyMinimum"
      about: "fewest weekly hours wanted | lower bound on hours"
      range: "5 20"
      unit: "hours"
      asks: "Minimum hours a week? | Fewest hours you'd want?"
      says: "at least {} hours | not worth it under {} hours | {} hours minimum"
    max_hours:
      names: "hours_max | weeklyCap"
      about: "most weekly hours possible | upper bound on hours"
      range: "15 50"
      unit: "hours"
      asks: "Maximum hours a week? | Most you could do?"
      says: "up to {} hours | can't go past {} hours | {} hours is my limit"
    shift:
      names: "preferred_shift | availability"
      about: "preferred shift | When the courier wants to work."
      values: {lunch: "lunchtimes | middays", evening: "evenings | the dinner rush", late_night: "late nights | graveyard shifts"}
      implied: {late_night: "I'm a night owl, after the bars close is best", lunch: "only around noon while the kids are in school"}
      asks: "Which shift? | When do you prefer working?"
      says: "mostly {} | {} suit me | I can do {}"
      any: "any shift"
    own_bag:
      names: "has_thermal_bag | ownKit"
      about: "whether the applicant has an insulated bag | owns delivery kit"
      topic: "a thermal bag"
      asks: "Do you have a thermal bag? | Got your own kit?"
      yes: "got my own bag | no need to send kit | still have the box from my last gig | I own a thermal backpack"
      no: "I'll need a bag | no kit yet | please send me the gear | have to buy one"
    can_work:
      names: "right_to_work | workAuthorized"
      about: "whether the applicant may legally work | Work authorization held."
      topic: "right to work"
      asks: "Do you have the right to work here? | Are you authorized to work?"
      yes: "I'm a citizen | no visa issues | I have work permit | nothing stopping me legally"
      no: "permit still pending | my visa doesn't allow work | not authorized yet | waiting on my papers"
    pay:
      about: "pay per delivery"
      requests: "what's the pay | how much per drop?"
delivery app browse:
  openers: "what can I get delivered | show me what's open | hungry, what's around"
  several: "{craving} within {max_minutes} mins, [free_delivery=yes: no delivery fee] | sort by {sort}, under {max_spend} | {dietary} {craving} within {radius} miles | {dietary} only, [chains=no: no big chains], by {sort}"
  chatter: "fridge has 1 egg in it | I said I'd cook this week lol | Mia had ramen and now I'm jealous"
  slots:
    craving:
      names: "query | dishSearch"
      about: "food searched for | Free-text dish or cuisine."
      examples: "ramen | fried chicken | poke | kebabs | dim sum | fish and chips | tacos | ice cream | pho | shawarma"
      asks: "What are you craving? | What do you feel like?"
      says: "{} | I could murder some {} | who does {}"
      any: "surprise me | literally any food"
      offers: "Lots of people are ordering {}. Fancy that?"
    max_minutes:
      names: "max_eta | deliveryTimeLimit"
      about: "longest delivery time in minutes | ETA filter"
      range: "15 60"
      unit: "minutes | mins"
      asks: "How many minutes can you wait? | Max delivery time?"
      says: "within {} mins | {} minutes tops | can't wait more than {} min"
      any: "no hurry"
    radius:
      names: "distance_miles | maxDistance"
      about: "search radius in miles | How far the restaurant may be."
      range: "1 10"
      unit: "miles"
      asks: "How far out should I look? | Radius?"
      says: "within {} miles | {} mile radius | no further than {} miles"
    max_spend:
      names: "budget | basketLimit"
      about: "most to spend | budget for the order"
      kind: money
      asks: "Budget? | How much do you want to spend?"
      says: "under {} | I've only got {} | {} max"
    dietary:
      names: "diet_filter | dietaryTag"
      about: "dietary filter | Only show places with this tag."
      values: {vegan: "plant-based", halal: "", gluten_free: "gluten free | coeliac-safe", keto: "low carb"}
      implied: {vegan: "nothing from an animal", keto: "I've cut out carbs"}
      asks: "Any dietary filter? | Special diet?"
      says: "{} only | has to be {} | filter for {}"
    sort:
      names: "order_by | sortKey"
      about: "how results are ordered | sort order"
      values: {rating: "reviews | stars", speed: "delivery time | ETA", price: "cost | cheapness", distance: "proximity"}
      implied: {rating: "best reviewed first", speed: "quickest at the top", price: "cheapest first", distance: "nearest first"}
      asks: "How should I sort them? | Order by what?"
      says: "sort by {} | rank on {} | {} order please"
    free_delivery:
      names: "no_fee_only | freeDelivery"
      about: "whether to show only free delivery | Zero delivery fee filter."
      topic: "free delivery"
      asks: "Free delivery only? | Hide places with a fee?"
      yes: "no delivery fee | I refuse to pay for delivery | free delivery only | hide anything with a charge"
      no: "a fee's ok | I'll pay for delivery | doesn't have to be free | show the ones with charges too"
    chains:
      names: "include_chains | showChains"
      about: "whether chains are included | big brands in the results"
      topic: "chains"
      asks: "Include chains? | Are big brands OK?"
      yes: "chains are fine | nothing against the big names | include fast food brands | needn't be independent"
      no: "independents only | no chains | I like to support local | skip the big brands"
      any: "chain or indie, same to me"
