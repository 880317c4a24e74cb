return an item:
  openers: "I need to send something back | start a return | how i can return a purchase"
  several: "the {item} from order {order_id} is {reason} | {reason}, I'd like {resolution} | returning the {item} by {method}, [opened=no: still sealed] | order {order_id}, {resolution} please, [opened=yes: I did open it]"
  chatter: "first problem in 5 years of ordering | it was meant for my niece Ella | looked great in the photos"
  slots:
    order_id:
      names: "order_number | orderRef"
      about: "order the item came in"
      pattern: "ORD-###### | ###-####### | W########"
      asks: "Order number? | Which order was it?"
      says: "order {} | {} is the order number | it came in {}"
    item:
      names: "product_name | line_item"
      about: "item being returned"
      examples: "kettle | desk lamp | yoga mat | pair of boots | bluetooth speaker | duvet cover | backpack | electric toothbrush | winter coat"
      asks: "Which item? | What are you returning?"
      says: "it's the {} | the {} has to go back | returning a {}"
    reason:
      names: "return_reason | rma_code"
      about: "Why the item is being returned."
      values: {faulty: "defective | broken", wrong_size: "too small | too big", not_as_described: "nothing like the listing | misdescribed", unwanted: "no longer needed | surplus"}
      implied: {faulty: "it fell apart the first day", unwanted: "I just changed my mind", not_as_described: "the site said wool and it's polyester"}
      asks: "Why are you returning it? | What's the reason?"
      says: "it's {} | reason: {} | {}, unfortunately"
    resolution:
      names: "preferred_outcome | remedy"
      about: "what the customer wants in return"
      values: {refund: "my money back | reimbursement", exchange: "a swap | a replacement", store_credit: "a voucher | a credit note"}
      implied: {refund: "put it back on my card", exchange: "just send me another", store_credit: "I'll spend the value on something else here later"}
      asks: "Refund, exchange or credit? | How should we put it right?"
      says: "I want {} | {} would be fine | give me {}"
      offers: "I can offer {}. Is that OK? | Would {} work for you?"
    method:
      names: "return_method | returnVia"
      about: "how it gets back to us"
      values: {post: "mail | prepaid label", store: "in-store drop-off | shop", courier: "home collection | pickup"}
      implied: {courier: "someone will have to come and fetch it", store: "I'll walk it into your branch"}
      asks: "How will you send it back? | Post, store or courier?"
      says: "return by {} | {} is easiest | I'll use {}"
    opened:
      names: "seal_broken | is_opened"
      about: "whether the packaging has been opened"
      topic: "opening the package"
      asks: "Has it been opened? | Did you break the seal?"
      yes: "I unboxed it | it's not sealed anymore | tore the wrapper off | had it out to look at"
      no: "still sealed | never took it out | shrink wrap's intact | untouched"
    refund_time:
      about: "how long the refund takes"
      requests: "how long till I get the money? | when will it be processed"
missing order:
  openers: "my order hasn't come | where's my stuff | chasing a delivery"
  several: "ordered {ordered_on}, was due {due_on} | order {order_no} to {postcode} shows {tracking_status} | {order_no} due {due_on}, [checked_neighbours=yes: neighbours don't have it] | says {tracking_status}, [still_wanted=no: and I don't want it now]"
  chatter: "I stayed in 3 days for this | other shops manage next day | not your fault personally I know"
  slots:
    order_no:
      names: "order_id | confirmation"
      about: "order number"
      pattern: "########## | ??-######"
      asks: "What's the order number? | Confirmation number, please?"
      says: "order {} | {} is the one | confirmation says {}"
    ordered_on:
      names: "order_date | placedAt"
      about: "date the order was placed"
      kind: date
      asks: "When did you order? | Order date?"
      says: "I ordered {} | placed it {} | {} is when I paid"
    due_on:
      names: "promised_date | eta"
      about: "date delivery was promised"
      kind: date
      asks: "When was it due? | What date were you given?"
      says: "was supposed to come {} | you promised {} | {} was the estimate"
    postcode:
      names: "zip | delivery_postcode"
      about: "postcode of the delivery address"
      kind: postcode
      asks: "Delivery postcode? | What's the ZIP?"
      says: "postcode {} | going to {} | {} is my zip"
    tracking_status:
      names: "last_status | carrierState"
      about: "What the tracking page shows."
      values: {processing: "preparing | not dispatched", in_transit: "on its way | shipped", delivered: "handed to resident | completed", returned: "sent back | return to sender"}
      implied: {delivered: "there's a driver's photo of a door that isn't mine", processing: "it hasn't even left your warehouse"}
      asks: "What does tracking say? | What status do you see?"
      says: "tracking says {} | it shows as {} | {} according to the app"
    checked_neighbours:
      names: "asked_neighbors | searched_nearby"
      about: "whether the customer has checked with neighbours"
      topic: "checking with neighbours"
      asks: "Have you checked with your neighbours? | Did you ask next door?"
      yes: "next door don't have it | knocked on every door | none of the neighbors saw it | asked around already"
      no: "haven't asked anyone | neighbours are away so couldn't | didn't check next door | not been round yet"
    still_wanted:
      names: "resend | wants_item"
      about: "True if the customer still wants the goods."
      topic: "still getting the order"
      asks: "Do you still want the order? | Shall we send it again?"
      yes: "I still need it | don't cancel | please resend | better late than never"
      no: "too late now | bought it elsewhere | just cancel the thing | no use to me anymore"
warranty repair:
  openers: "my appliance is playing up | warranty claim | need an engineer for something I bought from you"
  several: "{appliance} bought {bought} is {fault} | model {model}, serial {serial} | my {appliance} is {fault}, can someone come {visit} | {appliance}, [extended=yes: I took the extended plan]"
  chatter: "my mother's ran for 30 years | they don't make them like they used to | I've watched every YouTube video"
  slots:
    appliance:
      names: "product_category | unit_type"
      about: "type of appliance"
      values: {washing_machine: "washer", fridge: "refrigerator | fridge-freezer", oven: "cooker | stove", dishwasher: "dish machine", dryer: "tumble dryer"}
      implied: {washing_machine: "I can't do any laundry loads", fridge: "the milk's all gone warm"}
      asks: "Which appliance? | What product is it?"
      says: "it's the {} | our {} | {} trouble"
    model:
      names: "model_no | modelCode"
      about: "model number"
      pattern: "??####? | ???-###"
      asks: "Model number? | Which model is it?"
      says: "model {} | it's the {} model | {} is the model code"
    serial:
      names: "serial_number | sn"
      about: "serial number of this unit"
      pattern: "??######## | ####-####"
      asks: "Serial number? | What's the serial on the plate?"
      says: "serial {} | {} is the S/N | the serial reads {}"
    fault:
      names: "symptom | problem_description"
      about: "what is wrong, in the customer's words"
      examples: "leaking | making a grinding noise | tripping the fuse | showing error E21 | completely dead | beeping constantly | smelling of burning | cutting out halfway"
      asks: "What's it doing? | Describe the fault."
      says: "it's {} | been {} for days | {}, that's the issue"
    bought:
      names: "purchase_date | dop"
      about: "date of purchase"
      kind: date
      asks: "When did you buy it? | Date of purchase?"
      says: "bought {} | the receipt is dated {} | had it since {}"
    visit:
      names: "engineer_date | appointment"
      about: "day for the engineer's visit"
      kind: date
      asks: "When can the engineer come? | Which day are you home?"
      says: "send someone {} | I'm in {} | {} for the visit"
      offers: "An engineer is free {}. Book it? | Would {} suit?"
    extended:
      names: "extended_warranty | hasCarePlan"
      about: "whether an extended warranty was bought"
      topic: "the extended warranty"
      asks: "Do you have the extended warranty? | Did you buy a care plan?"
      yes: "paid for the extra years | I'm on the care plan | glad I didn't turn down the extension | got extended cover"
      no: "just the standard guarantee | turned down the extension | never bought a plan | only what came with it"
make a complaint:
  openers: "I want to complain | formal complaint | who do I speak to about a bad experience"
  several: "{staff_name} in your {branch} store on {date} | complaint about {category}, I expect {outcome} | I'm {customer_name} and it's about {category} in {branch} | {category} on {date}, [raised_before=yes: second time I'm reporting it]"
  chatter: "I'm not normally one to moan | I spend hundreds with you every month | my friend Carol saw it all"
  slots:
    customer_name:
      names: "complainant | your_name"
      about: "first name of the person complaining"
      kind: first_name
      asks: "May I have your first name? | Who am I speaking with?"
      says: "I'm {} | this is {} | {} here"
    staff_name:
      names: "employee | agent_involved"
      about: "staff member involved"
      kind: first_name
      asks: "Who served you? | Do you know the employee's name?"
      says: "the badge said {} | {} served me | I dealt with {}"
    branch:
      names: "location | site"
      about: "town of the branch"
      kind: city
      asks: "Which branch? | Where did this happen?"
      says: "your {} shop | it was in {} | {} branch"
    date:
      names: "incident_date | when"
      about: "day it happened"
      kind: date
      asks: "When was this? | What date?"
      says: "this was {} | I came in {} | {} it happened"
    category:
      names: "complaint_type | issueArea"
      about: "Subject of the complaint."
      values: {staff_conduct: "rudeness | attitude", waiting_time: "queues | delays", cleanliness: "hygiene | dirt", pricing: "overcharging | misleading prices", accessibility: "disabled access"}
      implied: {staff_conduct: "she rolled her eyes and walked off", waiting_time: "I stood in line for ages", cleanliness: "the floor was filthy", accessibility: "my wheelchair couldn't get through"}
      asks: "What is the complaint about? | What went wrong?"
      says: "it's about {} | {} is the issue | I'm unhappy with the {}"
    outcome:
      names: "desired_resolution | ask"
      about: "what the customer wants done"
      values: {apology: "a sorry | a written apology", compensation: "a goodwill payment | money", investigation: "an inquiry | a proper review"}
      implied: {apology: "I just want someone to admit it was wrong", investigation: "somebody needs to look into this"}
      asks: "What would you like us to do? | What outcome are you after?"
      says: "I expect {} | {} would settle it | I'm asking for {}"
    raised_before:
      names: "repeat_complaint | previouslyReported"
      about: "whether it has been reported before"
      topic: "an earlier complaint"
      asks: "Have you reported this before? | Is this a repeat complaint?"
      yes: "not the first time I've told you | I wrote in already | nobody answered my last complaint | I keep reporting it"
      no: "first time I'm mentioning it | haven't told anyone yet | never complained before | this is a new one"
    escalate:
      names: "needs_manager | escalation"
      about: "Route the case to a manager."
      topic: "escalating to a manager"
      asks: "Do you want this escalated? | Should a manager handle it?"
      yes: "get me a manager | I won't deal with anyone but the boss | take it higher | escalate this"
      no: "no need for a manager | you can handle it | don't make a big thing of it | leave the boss out of it"
request a callback:
  openers: "can someone call me | I'd rather talk to a human | callback please"
  several: "ring {phone} {day} after {from_time} | {department}, between {from_time} and {to_time} | {department} in {language} please, [voicemail=no: no messages] | try {phone} first, otherwise {alt_phone}"
  chatter: "I was number 47 in the queue | typing's hard on this thing | no offence, robot"
  slots:
    phone:
      names: "primary_phone | callback_number"
      about: "number to call first"
      kind: phone
      asks: "Best number for you? | What number should we ring?"
      says: "call me on {} | {} is my main number | try {} first"
    alt_phone:
      names: "backup_number | secondaryPhone"
      about: "number to try if the first fails"
      kind: phone
      asks: "Is there a backup number? | Second number to try?"
      says: "failing that {} | {} as a backup | if no answer use {}"
    department:
      names: "queue | team"
      about: "Team that should call."
      values: {billing: "accounts | payments", technical: "tech support | the engineers", sales: "new orders", cancellations: "retentions | the leaving team"}
      implied: {billing: "it's about my invoice", technical: "the thing won't switch on", sales: "I'm thinking of buying more"}
      asks: "Which team do you need? | Who should call you?"
      says: "I need {} | someone from {} | {} should handle it"
    day:
      names: "callback_day | weekday"
      about: "day of the week to call"
      kind: weekday
      asks: "Which day? | What day suits?"
      says: "on {} | {} is my day off | call {}"
      any: "any day's fine | whenever"
    from_time:
      names: "available_from | windowOpen"
      about: "earliest time to call"
      kind: time
      asks: "From what time? | Earliest we can ring?"
      says: "after {} | I'm free from {} | don't ring before {}"
    to_time:
      names: "available_until | windowClose"
      about: "latest time to call"
      kind: time
      asks: "Until what time? | Latest we can ring?"
      says: "before {} | I'm around till {} | {} at the very latest"
    language:
      names: "preferred_language | lang"
      about: "language for the call"
      kind: language
      asks: "Which language? | What language should the agent speak?"
      says: "in {} please | someone who speaks {} | {} is easier for me"
    voicemail:
      names: "ok_to_leave_message | vm_consent"
      about: "whether a voicemail may be left"
      topic: "voicemail"
      asks: "May we leave a voicemail? | OK to leave a message?"
      yes: "leave a message if I miss it | voicemail's fine | I don't mind a message | talk to the machine if need be"
      no: "no voicemails | others can hear my messages so don't | just hang up and retry | I never listen to them"
cancel subscription:
  openers: "cancel my subscription | I want out | how do I stop being billed"
  several: "cancel {plan} on {email} | {reason}, end it {timing} | {email}, {timing}, [keep_data=yes: but keep my stuff] | been on {plan} for {member_for}, leaving because it's {reason}"
  chatter: "you make this really hard to find | I've got 9 subscriptions, it's silly | it was good while it lasted"
  slots:
    email:
      names: "account_email | login"
      about: "email on the account"
      kind: email
      asks: "Which email is the account under? | Your login email?"
      says: "account is {} | I sign in with {} | {} is the email"
    plan:
      names: "current_plan | tier"
      about: "plan being cancelled"
      values: {basic: "starter | lite", premium: "pro | plus", family: "household | multi-user", student: "campus"}
      implied: {family: "it's the one all of us at home share", basic: "I'm on your cheapest one"}
      asks: "Which plan are you on? | What's your tier?"
      says: "I'm on {} | the {} plan | my {} membership"
    reason:
      names: "cancel_reason | exitReason"
      about: "Reason for leaving."
      values: {cost: "too pricey | unaffordable", low_usage: "barely used | sitting unused", bugs: "glitchy | unreliable", content: "boring | short of good stuff"}
      implied: {cost: "money's tight right now", low_usage: "I haven't opened it in months", bugs: "it crashes every time"}
      asks: "Why are you leaving? | What made you decide to cancel?"
      says: "it's {} | {}, honestly | leaving because it's {}"
    timing:
      names: "effective | cancelWhen"
      about: "when the cancellation takes effect"
      values: {immediately: "right now | straight away", period_end: "at the end of the billing cycle | at renewal"}
      implied: {period_end: "let me use up what I've paid for", immediately: "cut it off this second"}
      asks: "Now or at the end of the period? | When should it stop?"
      says: "end it {} | {} please | stop it {}"
    member_for:
      names: "tenure | subscribed_for"
      about: "how long the user has subscribed"
      kind: duration
      asks: "How long have you been subscribed? | How long have you had it?"
      says: "had it for {} | been a member {} | after {} of subscribing"
    keep_data:
      names: "retain_profile | preserveData"
      about: "whether saved data is kept after cancelling"
      topic: "keeping your data"
      asks: "Shall we keep your saved data? | Keep your profile in case you return?"
      yes: "don't delete my stuff | keep my lists | I might be back so hang on to it | I'd hate to lose my history"
      no: "wipe everything | delete it all | I want no trace left | erase my profile"
    offers_ok:
      names: "winback_opt_in | marketing"
      about: "User agrees to receive offers after leaving."
      topic: "future offers"
      asks: "Can we send you offers later? | Happy to hear about deals?"
      yes: "tell me if there's a deal | wouldn't say no to a discount email | offers are ok | keep me on the list"
      no: "stop emailing me | no come-back offers | take me off the list | leave me in peace"
update contact details:
  openers: "I need to update my details | change my account info | my contact stuff is out of date"
  several: "change {old_email} to {new_email} | customer {customer_no}, new number {new_phone} | use {new_email} instead of {old_email}, [newsletter=no: and no newsletters] | {new_phone}, and contact me by {contact_pref}"
  chatter: "made that address when I was 14 | new job, new everything | the settings page just spins"
  slots:
    customer_no:
      names: "customer_id | acctNo"
      about: "customer number"
      pattern: "C####### | ####-####"
      asks: "Customer number? | What's your account ID?"
      says: "customer {} | my ID's {} | {} is my account"
    old_email:
      names: "current_email | email_on_file"
      about: "email currently on the account"
      kind: email
      asks: "What email do we have now? | Old email address?"
      says: "you have {} on file | {} is dead | it used to be {} | remove {}"
    new_email:
      names: "updated_email | emailNew"
      about: "email to use from now on"
      kind: email
      asks: "What's the new email? | Which address should we use?"
      says: "switch it to {} | {} from now on | new one is {}"
    new_phone:
      names: "mobile | phone_number"
      about: "new phone number"
      kind: phone
      asks: "New phone number? | What's your number now?"
      says: "my number's now {} | {} is the new mobile | put {} for phone"
    contact_pref:
      names: "preferred_channel | contactMethod"
      about: "How the customer prefers to be contacted."
      values: {phone: "a call | telephone", sms: "text | texting", email: "e-mail", letter: "post | snail mail"}
      implied: {letter: "I like things on paper", phone: "I'd rather hear a voice"}
      asks: "How should we contact you? | Preferred channel?"
      says: "contact me by {} | {} is best for reaching me | I prefer {}"
      any: "any way is fine"
    newsletter:
      names: "subscribed | mailing_list"
      about: "whether the customer gets the newsletter"
      topic: "the newsletter"
      asks: "Would you like our newsletter? | Stay on the mailing list?"
      yes: "keep the newsletter coming | don't unsubscribe me | I like your updates | sign me up for news"
      no: "unsubscribe me | no spam | opt me out | essential messages only"
satisfaction survey:
  openers: "I'd like to leave feedback | got a link to rate you | sure I'll do the survey"
  several: "{agent_score} for the agent and {product_score} for the product | spoke to {agent} by {channel}, [resolved=yes: all sorted] | {sentiment} overall, but work on {improve} | {agent} gets a {agent_score}, [recommend=no: wouldn't recommend you though]"
  chatter: "is there a prize draw | this better take under 2 minutes | I get so many of these"
  slots:
    agent:
      names: "agent_name | rep"
      about: "agent who helped"
      kind: first_name
      asks: "Who helped you? | Agent's name?"
      says: "I spoke to {} | {} helped me | my agent was {}"
    agent_score:
      names: "agent_rating | csat_agent"
      about: "rating of the agent from 1 to 10"
      range: "1 10"
      unit: "out of 10"
      asks: "How would you rate the agent, 1 to 10? | Score for the person who helped?"
      says: "the agent gets a {} | {} for the rep | service was a {}"
    product_score:
      names: "product_rating | csat_product"
      about: "rating of the product from 1 to 10"
      range: "1 10"
      unit: "out of 10"
      asks: "And the product, 1 to 10? | How do you rate the product?"
      says: "product is a {} | {} for the thing itself | I'd give what I bought {}"
    channel:
      names: "contact_channel | touchpoint"
      about: "how the customer contacted support"
      values: {phone: "telephone | the hotline", chat: "live chat | messenger", email: "mail", in_store: "a shop visit | walk-in"}
      implied: {phone: "I rang you up", in_store: "I went to the counter"}
      asks: "How did you contact us? | Which channel did you use?"
      says: "it was via {} | I used {} | {} is how I got through"
    sentiment:
      names: "overall | satisfaction"
      about: "Overall feeling about the experience."
      values: {satisfied: "happy | pleased", neutral: "so-so | indifferent", dissatisfied: "unhappy | disappointed"}
      implied: {satisfied: "couldn't have gone better", dissatisfied: "what a shambles", neutral: "neither good nor bad"}
      asks: "How do you feel overall? | Overall, how satisfied are you?"
      says: "overall I'm {} | {} on the whole | came away {}"
    improve:
      names: "suggestion | improvement_area"
      about: "what could be better"
      examples: "wait times | the website | clearer instructions | weekend hours | packaging | the phone menu | keeping people updated | staff training"
      asks: "What could we improve? | Any suggestions?"
      says: "work on {} | {} could be better | my one note is {}"
    resolved:
      names: "issue_fixed | fcr"
      about: "whether the problem was solved"
      topic: "the issue being resolved"
      asks: "Was your issue resolved? | Did we fix it?"
      yes: "all sorted | no more problems | it hasn't happened since | fixed first time"
      no: "still broken | nothing changed | I'm back where I started | far from solved"
    recommend:
      names: "would_recommend | promoter"
      about: "The customer would recommend us."
      topic: "recommending us"
      asks: "Would you recommend us? | Would you tell a friend to use us?"
      yes: "already told my friends to try you | can't recommend you enough | wouldn't hesitate to refer people | I'd recommend"
      no: "I'll be warning people off | wouldn't wish you on anyone | can't recommend | I'd send friends elsewhere"
spare part request:
  openers: "I need a spare part | I need a bit for my flat-pack | can you send replacement pieces"
  several: "{count} of part {part_no} for the {product} | the {product} came with parts {problem} | send {part_no} to {address}, [has_receipt=yes: I have the receipt] | stuck at step {step}, need {count} more"
  chatter: "the box said 30 minutes, ha | nearly got divorced over this | it's all over the bedroom floor"
  slots:
    product:
      names: "furniture_item | article"
      about: "product the part belongs to"
      examples: "bunk bed | wardrobe | TV stand | bookcase | office chair | chest of drawers | garden bench | cot | shoe rack"
      asks: "Which product is it for? | What are you building?"
      says: "it's for the {} | I'm building the {} | {} is the product"
    part_no:
      names: "part_code | componentId"
      about: "part number from the manual"
      pattern: "###### | ?-###"
      asks: "Part number? | What's the code in the manual?"
      says: "part {} | {} in the diagram | the piece marked {}"
    count:
      names: "quantity | pieces"
      about: "how many of the part are needed"
      range: "2 16"
      asks: "How many do you need? | Quantity?"
      says: "I need {} of them | send {} | {} pieces"
    step:
      names: "manual_step | stepNo"
      about: "assembly step where the part is used"
      range: "1 40"
      asks: "Which step are you on? | At what step is it used?"
      says: "I'm on step {} | step {} calls for it | got as far as {} in the instructions"
    problem:
      names: "part_issue | defect"
      about: "What is wrong with the part."
      values: {missing: "absent | not in the box", damaged: "snapped | bent", incorrect: "the wrong type | mismatched"}
      implied: {missing: "I emptied every bag and it's not there", damaged: "there's a crack right through it", incorrect: "you sent two lefts and no right"}
      asks: "Is it missing, damaged or incorrect? | What's wrong with it?"
      says: "the part is {} | they're {} | {} on arrival"
    address:
      names: "ship_to | postal_address"
      about: "where to send the part"
      kind: street_address
      asks: "Where should we send it? | Your address?"
      says: "post it to {} | {} is where I live | ship to {}"
    has_receipt:
      names: "proof_of_purchase | receipt"
      about: "whether the customer has proof of purchase"
      topic: "the receipt"
      asks: "Do you have the receipt? | Got proof of purchase?"
      yes: "receipt's right here | I've the confirmation email | haven't thrown out the invoice | can show proof"
      no: "it was a present so no receipt | lost the slip | can't find any proof | receipt went out with the cardboard"
    arrival:
      about: "when the part will arrive"
      requests: "how soon will it come? | when do I get it"
privacy request:
  openers: "I have a request about my personal data | GDPR request | privacy question, need something done"
  several: "{request_type} of my {data_scope}, account {username} | I live in {country} and want {request_type} | {request_type} as {file_format}, [own_data=yes: it's my own account] | {data_scope} since {since_year}"
  chatter: "read an article about this on Tuesday | I believe you have 30 days | you lot know too much"
  slots:
    request_type:
      names: "dsar_type | right_exercised"
      about: "Which data right is being exercised."
      values: {access: "a copy | disclosure", erasure: "deletion | removal", rectification: "correction | an amendment", restriction: "a freeze | a pause on processing"}
      implied: {access: "show me what you hold", erasure: "I want to be forgotten", rectification: "what you've recorded is wrong and needs fixing"}
      asks: "What would you like us to do with the data? | Type of request?"
      says: "I'm requesting {} | {} please | this is for {}"
    data_scope:
      names: "categories | dataKinds"
      about: "categories of data concerned"
      values: {orders: "purchase history", messages: "chat logs | conversations", location: "GPS history | whereabouts", recordings: "call audio | taped calls"}
      multiple: yes
      asks: "Which data? | What categories does it cover?"
      says: "it concerns my {} | {} specifically | just the {}"
    username:
      names: "handle | user_id"
      about: "account username"
      kind: username
      asks: "Username? | Which account?"
      says: "username {} | I go by {} on there | {} is the account"
    country:
      names: "residence | jurisdiction"
      about: "country of residence"
      kind: country
      asks: "Which country do you live in? | Country of residence?"
      says: "I live in {} | resident of {} | {} law applies to me"
    since_year:
      names: "from_year | periodStart"
      about: "first year covered"
      kind: year
      asks: "From which year? | How far back?"
      says: "going back to {} | {} onward | since {}"
      any: "all years | however far it goes"
    file_format:
      names: "export_format | fmt"
      about: "format of the reply"
      values: {pdf: "a PDF document | Acrobat", csv: "a spreadsheet | comma-separated", json: "raw JSON"}
      implied: {csv: "something I can open in Excel"}
      asks: "What format for the reply? | PDF, CSV or JSON?"
      says: "reply as {} | {} format | I'd like it in {}"
      any: "any format"
    own_data:
      names: "is_data_subject | self_request"
      about: "whether the requester is the person the data is about"
      topic: "whose data it is"
      asks: "Is this your own data? | Are you the account holder?"
      yes: "it's my own | I'm not asking for anyone else | I'm the account holder | this is about me"
      no: "on behalf of my mother | I'm their solicitor | not mine, my son's | acting for a client"
