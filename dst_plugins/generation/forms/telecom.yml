find a mobile plan:
  openers: "I need a new phone plan | what tariffs do you have | show me mobile deals"
  several: "{data_gb} gigs for under {budget} | {lines} lines on {contract} | {contract} with {data_gb} GB, [with_handset=no: SIM only] | {budget} a month max, with {perks}, [needs_5g=yes: on 5G]"
  chatter: "been on the same deal since 2017 | my teenager eats data | saw your ad at the bus stop"
  slots:
    data_gb:
      names: "data_allowance | minData"
      about: "monthly data in GB"
      range: "2 150"
      unit: "GB | gigs"
      asks: "How much data? | How many GB a month?"
      says: "{} GB | I use about {} gigs | data of {} at least"
      any: "any amount of data | data's not important"
    lines:
      names: "sim_count | numLines"
      about: "number of SIMs on the plan"
      range: "1 6"
      unit: "lines | SIMs"
      asks: "How many lines? | For how many people?"
      says: "{} lines | we need {} SIMs | {} numbers on it"
    budget:
      names: "max_monthly | price_cap"
      about: "Highest monthly price."
      kind: money
      asks: "Monthly budget? | What do you want to pay?"
      says: "under {} | {} a month tops | can stretch to {}"
      any: "price doesn't matter"
    contract:
      names: "commitment | planType"
      about: "type of contract"
      values: {prepaid: "pay as you go | PAYG", rolling: "month to month | a 30-day deal", fixed_term: "a long contract | a two-year deal"}
      implied: {prepaid: "I'd just top up when I run out", fixed_term: "happy to be tied in if it's cheaper", rolling: "bill me monthly but let me leave whenever"}
      asks: "Prepaid, rolling or fixed term? | What sort of contract?"
      says: "I want {} | {} suits me | go for {}"
      any: "any contract type"
      offers: "Our best value is {}. Interested? | Would {} work?"
    perks:
      names: "extras | addOns"
      about: "extras the plan must include"
      values: {roaming: "use abroad | EU roaming", hotspot: "tethering", streaming: "Netflix | a music subscription", rollover: "data carry-over"}
      implied: {hotspot: "I run my laptop off my phone", roaming: "I'm overseas a lot"}
      multiple: yes
      asks: "Any extras? | Which perks matter?"
      says: "with {} | must include {} | {} would be nice"
    with_handset:
      names: "include_device | needsPhone"
      about: "whether a phone is included"
      topic: "a handset"
      asks: "Do you need a phone with it? | Include a handset?"
      yes: "I need a new phone too | not just the SIM | my handset's dying | bundle a device"
      no: "SIM only | keeping my phone | don't need a handset | bringing my own device"
    needs_5g:
      names: "five_g | require5G"
      about: "Only return 5G plans."
      topic: "5G"
      asks: "Do you need 5G? | Must it be 5G?"
      yes: "has to be 5G | 4G isn't enough | newest network please | no deal without 5G"
      no: "4G is plenty | there's no 5G where I live | can skip 5G | LTE's fine"
port a number:
  openers: "I want to bring my number over | number transfer | can I keep my old number with you"
  several: "move {keep_number} onto {temp_number} | {keep_number} from {old_carrier}, code {port_code} | {account_kind} with {old_carrier}, switch {port_date} | code {port_code}, [in_contract=no: contract's finished]"
  chatter: "had this number 18 years | their signal was hopeless in Devon | all my clients know it"
  slots:
    keep_number:
      names: "number_to_port | msisdn"
      about: "number the customer wants to keep"
      kind: phone
      asks: "Which number do you want to keep? | Number to transfer?"
      says: "I want to keep {} | {} is my old number | bring over {}"
    temp_number:
      names: "temporary_msisdn | simNumber"
      about: "temporary number on the new SIM"
      kind: phone
      asks: "What's the temporary number? | Which number came with the new SIM?"
      says: "the new SIM came with {} | {} is the temporary one | you gave me {}"
    old_carrier:
      names: "donor_network | losingProvider"
      about: "provider being left"
      examples: "Vodafone | Verizon | O2 | T-Mobile | Three | AT&T | giffgaff | Mint Mobile | Tesco Mobile"
      asks: "Who are you with now? | Current provider?"
      says: "leaving {} | I'm with {} now | {} has the number"
    port_code:
      names: "pac | transfer_pin"
      about: "Porting authorisation code."
      pattern: "???###### | ######"
      asks: "What's your PAC or transfer PIN? | Porting code?"
      says: "PAC is {} | they texted me {} | {} is the transfer pin"
    account_kind:
      names: "old_account_type | billingType"
      about: "type of account at the old provider"
      values: {prepaid: "pay as you go | top-up", postpaid: "pay monthly | billed", business: "corporate | company"}
      implied: {prepaid: "I used to buy credit at the corner shop", business: "my employer paid for the line"}
      asks: "Was it prepaid, postpaid or business? | Type of account?"
      says: "it was {} | a {} account | {} over there"
    port_date:
      names: "switch_date | when"
      about: "day of the switch"
      kind: date
      asks: "When should it switch? | Porting date?"
      says: "switch {} | do it {} | {} is good"
      offers: "The earliest is {}. OK? | We can move it {}. Go ahead?"
    in_contract:
      names: "under_contract | minTermActive"
      about: "whether the old contract is still running"
      topic: "the old contract"
      asks: "Are you still in contract? | Is your minimum term still running?"
      yes: "a few months left to run | not out of contract yet | still tied in | they'll charge me to leave"
      no: "contract ended | free to go | nothing tying me to them | my term's up"
broadband fault:
  openers: "my internet's rubbish | broadband problem | wifi no good, please help"
  several: "paying for {plan_speed} and getting {actual_speed} | {fault} since {since}, light is {light} | {postcode}, {fault}, [wired_too=yes: even on a cable] | router's {light}, [rebooted=yes: already unplugged it]"
  chatter: "I work from home you know | the kids are mutinous | there's a van been at number 9 all week"
  slots:
    postcode:
      names: "service_zip | postal_code"
      about: "postcode of the line"
      kind: postcode
      asks: "What's your postcode? | ZIP of the service address?"
      says: "I'm at {} | postcode {} | {} area"
    fault:
      names: "issue_type | symptom"
      about: "Nature of the fault."
      values: {no_service: "totally down | dead", slow: "crawling | sluggish", intermittent: "on and off | dropping out"}
      implied: {no_service: "not a single page loads", slow: "everything buffers", intermittent: "it comes and goes"}
      asks: "What's the connection doing? | Is it down, slow or intermittent?"
      says: "it's {} | been {} | connection is {}"
    light:
      names: "router_led | statusLight"
      about: "state of the router light"
      values: {green: "solid green", amber: "orange | yellow", red: "bright red", unlit: "dark | not lit"}
      asks: "What colour is the router light? | What's the LED showing?"
      says: "the light's {} | {} light on the hub | LED is {}"
    plan_speed:
      names: "advertised_mbps | contracted"
      about: "speed the customer pays for"
      range: "50 1000"
      unit: "Mbps | meg"
      asks: "What speed is your plan? | What are you meant to get?"
      says: "I pay for {} meg | supposed to be {} Mbps | {} is what was promised"
    actual_speed:
      names: "measured_mbps | speedtest"
      about: "speed measured"
      range: "1 90"
      unit: "Mbps | meg"
      asks: "What does a speed test show? | What are you getting?"
      says: "only getting {} | speed test says {} Mbps | {} meg if I'm lucky"
    since:
      names: "fault_start | began"
      about: "day the fault began"
      kind: date
      asks: "Since when? | When did it start?"
      says: "since {} | started {} | {} it all went wrong"
    wired_too:
      names: "affects_ethernet | wiredAffected"
      about: "whether wired devices are affected too"
      topic: "wired devices"
      asks: "Does it happen on a cable too? | Are wired devices affected?"
      yes: "same on ethernet | plugging in makes no difference | it's not only the wifi | cable's just as bad"
      no: "fine when plugged in | wireless only | no trouble on the cable | ethernet works"
    rebooted:
      names: "power_cycled | restartedRouter"
      about: "The router has been restarted."
      topic: "restarting the router"
      asks: "Have you restarted the router? | Did you power cycle it?"
      yes: "unplugged it three times | restart did nothing | don't tell me to reboot, I have | already power cycled"
      no: "haven't touched the router | can't reach the plug | not restarted it | was scared to switch it off"
top up credit:
  openers: "top up please | I need to add credit | recharge phone"
  several: "{amount} on {number} | top up {number} by {payment}, [auto=no: just once] | add {amount} whenever I drop below {threshold} | {amount} as {bundle}"
  chatter: "ran out mid-call with Mum | the shop on the corner shut | credit vanishes in 2 days"
  slots:
    number:
      names: "msisdn | mobile"
      about: "number to top up"
      kind: phone
      asks: "Which number? | What number gets the credit?"
      says: "for {} | put it on {} | {} needs credit"
    amount:
      names: "topup_value | recharge"
      about: "credit to add"
      kind: money
      asks: "How much? | Top-up amount?"
      says: "add {} | {} of credit | load {}"
      offers: "Last time you added {}. Same again? | Top up {}?"
    threshold:
      names: "low_balance | triggerAt"
      about: "Balance that counts as low."
      kind: money
      asks: "At what balance are you running low? | Low-balance level?"
      says: "when it falls below {} | {} left counts as low | trigger at {}"
    bundle:
      names: "credit_type | pack"
      about: "what the credit is turned into"
      values: {airtime: "plain credit | ordinary balance", data: "internet | gigs", minutes: "talk time | calls", texts: "SMS | messages"}
      implied: {data: "I only use it for going online", minutes: "all I do is ring people"}
      asks: "Airtime, data, minutes or texts? | Which pack?"
      says: "as {} | spend it on {} | {} pack"
    payment:
      names: "pay_with | tender"
      about: "payment method"
      values: {card: "Visa | debit card", voucher: "scratch card | top-up slip", paypal: "PayPal account", wallet: "Apple Pay | Google Pay"}
      implied: {voucher: "I've got a code from the newsagent"}
      asks: "How will you pay? | Payment method?"
      says: "pay by {} | use my {} | {} for payment"
    auto:
      names: "auto_recharge | autoTopUp"
      about: "whether to top up automatically"
      topic: "auto top-up"
      asks: "Turn on auto top-up? | Recharge automatically in future?"
      yes: "do it automatically | I never want to run out again | keep it topped up for me | auto on"
      no: "just this time | I'll do it manually | don't take money without asking | auto off"
    balance:
      about: "current credit"
      requests: "how much credit have I got? | what's left on it"
roaming pass:
  openers: "need my phone to work abroad | roaming add-on | what do I do about data on holiday"
  several: "{country} from {start} for {days} days | {pass_type} for {country} | {days} days, cap it at {spend_cap} | {country}, [at_sea=yes: partly on a cruise], {pass_type}"
  chatter: "came home to a 400 bill once | it's my cousin's wedding | hotel wifi's always useless"
  slots:
    country:
      names: "destination | roamingCountry"
      about: "country visited"
      kind: country
      asks: "Where are you going? | Which country?"
      says: "off to {} | for use in {} | {} trip"
    start:
      names: "activation_date | from"
      about: "day the pass starts"
      kind: date
      asks: "When should it start? | Activation date?"
      says: "starting {} | I land {} | {} is when I need it"
    days:
      names: "validity_days | length"
      about: "length of the pass in days"
      range: "2 30"
      unit: "days"
      asks: "For how many days? | How many days are you away?"
      says: "{} days | away for {} days | a {} day pass"
    pass_type:
      names: "bundle | product"
      about: "What the pass covers."
      values: {data_only: "just internet | data alone", voice_only: "just calls | talk only", all_inclusive: "the full bundle | calls and data"}
      implied: {data_only: "maps and WhatsApp is all I need", all_inclusive: "I want to use it exactly like at home"}
      asks: "Data, voice or everything? | Which pass?"
      says: "{} please | I'll take {} | make it {}"
    spend_cap:
      names: "bill_limit | cap"
      about: "limit on extra charges"
      kind: money
      asks: "What spending cap? | Limit on extra charges?"
      says: "cap it at {} | cut me off after {} | {} extra at most"
      any: "any cap is fine"
    at_sea:
      names: "maritime | ship_cover"
      about: "whether ship networks are needed"
      topic: "coverage at sea"
      asks: "Will you be on a ship? | Need coverage at sea?"
      yes: "it's a cruise | I'll be on a ferry overnight | not just on land | need it on the boat"
      no: "dry land only | no boats | I get seasick so no ships | staying ashore"
    auto_renew:
      names: "renew | autoExtend"
      about: "Buy another pass when this one runs out."
      topic: "auto-renewal"
      asks: "Renew it automatically? | Should it extend when it runs out?"
      yes: "don't let it lapse | renew if I run out | keep it rolling | extend as needed"
      no: "let it expire | one pass only | no renewals | stop when it's used up"
    price:
      about: "price of the pass"
      requests: "how much is the pass? | what's that cost"
move broadband:
  openers: "I'm moving and need my internet moved | home move | relocate my service"
  several: "from {old_address} to {new_address} | stop it {disconnect_date} and start at the new place {connect_date} | {new_address}, it's a {property} | {connect_date} {visit_slot}, [keep_landline=yes: same phone number]"
  chatter: "we've got 60 boxes packed | third move in 4 years | solicitors are so slow"
  slots:
    old_address:
      names: "current_address | moveFrom"
      about: "address being left"
      kind: street_address
      asks: "Where are you moving from? | Current address?"
      says: "we're leaving {} | currently at {} | {} is the old place"
    new_address:
      names: "destination_address | moveTo"
      about: "address being moved to"
      kind: street_address
      asks: "Where are you moving to? | New address?"
      says: "moving to {} | {} is the new house | we get the keys to {}"
    disconnect_date:
      names: "cease_date | stopOn"
      about: "day service stops at the old address"
      kind: date
      asks: "When should the old line stop? | Disconnection date?"
      says: "cut the old one {} | we're out {} | {} for the disconnection"
    connect_date:
      names: "activation_date | goLive"
      about: "day service starts at the new address"
      kind: date
      asks: "When do you need it live? | Connection date?"
      says: "need it live {} | connect us {} | {} for the install"
      offers: "We can connect you {}. OK? | First install date is {}. Take it?"
    property:
      names: "dwelling_type | premises"
      about: "Type of the new property."
      values: {house: "semi | detached home", apartment: "flat | condo", office: "business unit | workspace"}
      implied: {apartment: "we're on the sixth floor of a block"}
      asks: "What kind of property? | House, apartment or office?"
      says: "it's a {} | new place is a {} | {}, if that matters"
    visit_slot:
      names: "engineer_window | daypart"
      about: "part of the day for the engineer"
      values: {morning: "AM | before noon", afternoon: "PM | after lunch", evening: "after work | after six"}
      implied: {morning: "the engineer should come first thing"}
      asks: "Morning, afternoon or evening? | When can the engineer come?"
      says: "{} is best | engineer {} please | {} slot"
      any: "any time of day"
    keep_landline:
      names: "retain_number | keepPhone"
      about: "whether the landline number is kept"
      topic: "the landline number"
      asks: "Keep your landline number? | Do you want the same home number?"
      yes: "don't change our number | same landline | Gran only knows that number so keep it | bring the home phone along"
      no: "ditch the landline | a new number's fine | we never use the house phone | not attached to the number"
replace sim:
  openers: "I need a new SIM | sim swap | replacement sim card pls"
  several: "{sim_type} for {number}, the old one's {reason} | SIM {reason}, [bar_line=yes: block it now] | post a {sim_type} to {address} | {number}, going in a {handset}"
  chatter: "can't get any of my bank codes | borrowed Tom's phone to write this | feel naked without it"
  slots:
    number:
      names: "line | mobile_no"
      about: "number the SIM is for"
      kind: phone
      asks: "What's the mobile number? | For which line?"
      says: "my number is {} | for {} | {} is the line"
    sim_type:
      names: "form_factor | simFormat"
      about: "SIM format required."
      values: {nano: "nano SIM | 4FF", micro: "micro SIM | 3FF", esim: "digital SIM | embedded SIM"}
      implied: {esim: "just send me a QR code", nano: "the tiniest plastic one"}
      asks: "Nano, micro or eSIM? | Which type?"
      says: "I need a {} | {} please | it takes a {}"
    reason:
      names: "swap_reason | why"
      about: "why it needs replacing"
      values: {lost: "missing | gone astray", stolen: "nicked | taken", faulty: "not working | dead", wrong_size: "too big | the wrong shape"}
      implied: {stolen: "a guy on a moped snatched my phone", faulty: "it keeps saying no SIM detected", wrong_size: "it won't fit in the tray"}
      asks: "What happened to the old one? | Why the replacement?"
      says: "old one's {} | it's {} | SIM {}"
    handset:
      names: "device_model | phone"
      about: "phone the SIM goes in"
      examples: "iPhone 15 | Pixel 8 | Galaxy S23 | Nokia 3310 | Moto G | OnePlus Nord | Fairphone | Xiaomi Redmi Note"
      asks: "Which phone is it for? | What handset?"
      says: "it's going in a {} | I've a {} | {} is the phone"
    address:
      names: "delivery_address | sendTo"
      about: "where to send it"
      kind: street_address
      asks: "Where should we send it? | Address?"
      says: "send it to {} | I'm staying at {} | {} for delivery"
    bar_line:
      names: "suspend | blockOldSim"
      about: "whether to bar the old SIM now"
      topic: "barring the old SIM"
      asks: "Shall I bar the old SIM now? | Suspend the line meanwhile?"
      yes: "block it right away | I don't want anyone making calls on it | kill the old one | suspend it"
      no: "leave it active for now | don't cut it off yet | keep the old one going till then | no bar"
tv package:
  openers: "I want to change my TV package | add some channels | tv bundle question, I want to switch it up"
  several: "add {add_pack} and drop {remove_pack} | swap {remove_pack} for {add_pack} from {effective} | {boxes} boxes in {quality} | {add_pack} in {quality}, [recording=yes: with recording]"
  chatter: "500 channels and nothing on | my husband hogs the remote | that show ended in June anyway"
  slots:
    add_pack:
      names: "pack_to_add | newBundle"
      about: "channel pack to add"
      values: {sports: "football | sport", movies: "cinema | films", kids: "cartoons | children's channels", documentaries: "factual | nature channels"}
      implied: {sports: "I need to be able to watch the match", kids: "the little ones need something to watch"}
      asks: "Which pack would you like to add? | What do you want more of?"
      says: "add {} | I'd like to get {} | {} should go on"
      offers: "We have {} at half price. Add it? | Want to try {}?"
    remove_pack:
      names: "pack_to_remove | dropBundle"
      about: "channel pack to remove"
      values: {sports: "football | sport", movies: "cinema | films", kids: "cartoons | children's channels", documentaries: "factual | nature channels"}
      implied: {kids: "they've outgrown Peppa Pig", movies: "we never sit through a film anymore"}
      asks: "Which pack should go? | Anything to remove?"
      says: "drop {} | {} can go | stop charging me for {}"
    quality:
      names: "resolution | picture"
      about: "Picture quality tier."
      values: {sd: "standard definition | basic picture", hd: "high def | 1080p", uhd: "4K | ultra HD"}
      implied: {uhd: "the sharpest picture you do"}
      asks: "SD, HD or UHD? | What picture quality?"
      says: "in {} | {} quality | I want {}"
    boxes:
      names: "receivers | roomCount"
      about: "number of set-top boxes"
      range: "1 5"
      asks: "How many boxes? | For how many TVs?"
      says: "{} boxes | we have {} tellies | in {} rooms"
    effective:
      names: "change_date | from"
      about: "date of the change"
      kind: date
      asks: "From when? | When should it change?"
      says: "from {} | change it {} | {} onwards"
    recording:
      names: "dvr | canRecord"
      about: "whether recording is included"
      topic: "recording"
      asks: "Do you want to record shows? | Add DVR?"
      yes: "I need to record things | I'm never home for live TV so DVR please | add the recorder | can't lose the recording feature"
      no: "we only watch live | catch-up's enough | no DVR | never record anything"
content filter:
  openers: "I want to set up parental controls | can I restrict my kid's internet | web filter setup"
  several: "block {categories} on {device} | off at {off_time}, back on at {on_time} | {level} filter, she's {child_age} | {device} offline from {off_time}, [weekends=no: school nights only]"
  chatter: "caught him up at 2am | we had one computer growing up | he's smarter than me with this stuff"
  slots:
    device:
      names: "target_device | profileDevice"
      about: "device the rules apply to"
      examples: "the Xbox | Mia's iPad | the upstairs PC | his phone | the school Chromebook | the Switch | the bedroom TV | her tablet"
      asks: "Which device? | What should it apply to?"
      says: "apply it to {} | {} is the problem | just on {}"
    child_age:
      names: "age | userAge"
      about: "age of the child"
      range: "4 17"
      asks: "How old is your child? | Child's age?"
      says: "(he's/she's) {} | for a {} year old | just turned {}"
    level:
      names: "filter_level | preset"
      about: "Strictness preset."
      values: {light: "gentle | minimal", moderate: "medium | middling", strict: "maximum | toughest"}
      implied: {strict: "lock it right down", light: "only stop the really nasty stuff"}
      asks: "Light, moderate or strict? | How strict?"
      says: "{} setting | set it to {} | go {}"
    categories:
      names: "blocked_categories | blocklist"
      about: "site categories to block"
      values: {social: "social media | TikTok", gambling: "betting | casinos", games: "online gaming", video: "YouTube | streaming"}
      multiple: yes
      asks: "What should be blocked? | Which categories?"
      says: "block {} | no {} | keep them off {}"
    off_time:
      names: "curfew_start | pauseAt"
      about: "time the internet goes off"
      kind: time
      asks: "When should it switch off? | Curfew time?"
      says: "off at {} | cut it at {} | {} is bedtime"
    on_time:
      names: "curfew_end | resumeAt"
      about: "time the internet comes back"
      kind: time
      asks: "When should it come back on? | Resume at?"
      says: "back on at {} | blocked until {} | {} it can resume"
    weekends:
      names: "apply_weekends | sevenDays"
      about: "whether the rules apply at weekends"
      topic: "weekends"
      asks: "Apply at weekends too? | Same on Saturday and Sunday?"
      yes: "every day of the week | no exceptions for weekends | Saturdays too | all seven days"
      no: "school nights only | weekends are free | let them off on Saturday and Sunday | weekdays only"
trade in a phone:
  openers: "what'll you give me for my old phone | trade-in | I want to upgrade and hand mine in"
  several: "swap my {old_model} for a {new_model} | {old_model}, {storage} GB, screen's {screen} | {new_model} please, value as {payout} | {old_model}, [powers_on=yes: works fine], [unlocked=no: tied to a network]"
  chatter: "there's 3 more in a drawer somewhere | paid a fortune for it | my daughter says it's embarrassing"
  slots:
    old_model:
      names: "trade_in_device | currentPhone"
      about: "phone being handed in"
      examples: "iPhone 12 | Galaxy S21 | Pixel 6 | iPhone 14 Pro | OnePlus 9 | Galaxy A54 | Xperia 5 | Pixel 8"
      asks: "Which phone are you trading in? | What do you have now?"
      says: "trading in a {} | I've got a {} now | my {} can go"
    new_model:
      names: "upgrade_to | wantedPhone"
      about: "phone the customer wants"
      examples: "iPhone 16 | Galaxy S24 | Pixel 8 | iPhone 14 Pro | OnePlus 12 | Galaxy A54 | Z Flip | Nothing Phone"
      asks: "Which phone do you want? | Upgrading to what?"
      says: "I want the {} | upgrading to a {} | {} is what I'm after"
      offers: "The {} is on offer. Interested? | How about the {}?"
    storage:
      names: "capacity_gb | storageSize"
      about: "storage of the old phone in GB"
      range: "32 512"
      unit: "GB"
      asks: "How much storage does it have? | Capacity?"
      says: "it has {} GB | the {} gig version | storage is {}"
    screen:
      names: "screen_condition | displayGrade"
      about: "Condition of the display."
      values: {flawless: "perfect | pristine", scratched: "scuffed | lightly marked", cracked: "smashed | shattered"}
      implied: {flawless: "not a mark on the glass", cracked: "the glass looks like a spider web"}
      asks: "How's the screen? | Screen condition?"
      says: "screen's {} | {} display | the glass is {}"
    payout:
      names: "credit_method | payAs"
      about: "how the value is paid"
      values: {bill_credit: "money off my bill | account credit", bank_transfer: "cash | a bank payment", donation: "a charity gift"}
      implied: {donation: "give whatever it's worth to a good cause"}
      asks: "How do you want the value? | Bill credit, transfer or donation?"
      says: "pay it as {} | I'll take {} | {} is fine"
    powers_on:
      names: "is_working | boots"
      about: "whether the old phone switches on"
      topic: "whether it turns on"
      asks: "Does it switch on? | Is it working?"
      yes: "boots up fine | I'm typing on it now | never fails to start | it works"
      no: "dead as a doornail | won't charge or start | it's a brick | nothing happens when I press power"
    unlocked:
      names: "sim_free | isUnlocked"
      about: "True if not locked to a network."
      topic: "being unlocked"
      asks: "Is it unlocked? | Does it work on any network?"
      yes: "not locked to anyone | bought it SIM-free | takes any SIM | no carrier lock"
      no: "it's locked | tied to my old network | only takes one carrier's SIM | never got it unlocked"
    valuation:
      about: "trade-in value"
      requests: "what's it worth? | how much will I get"
