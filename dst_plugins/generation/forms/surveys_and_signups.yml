visit feedback:
  openers: "I'd like to leave feedback | got your survey link | here to rate my visit"
  several: "{staff_score} for the staff and {value_score} for value | overall {overall}, best bit was {liked} | loved {liked} but {disliked} let it down | {overall}, [recommend=no: wouldn't send a friend], mainly due to {disliked}"
  chatter: "you said this takes 2 minutes | does anyone read these | is there a prize draw"
  slots:
    overall:
      names: "satisfaction | csat"
      about: "overall satisfaction"
      values: {satisfied: "happy | pleased", neutral: "so-so | indifferent", dissatisfied: "unhappy | disappointed"}
      implied: {satisfied: "couldn't have asked for more", neutral: "it was neither here nor there", dissatisfied: "what a waste of an afternoon"}
      asks: "How satisfied were you overall? | How did you feel about the visit?"
      says: "I was {} | {} on the whole | came away {}"
    staff_score:
      names: "service_rating | q2_staff"
      about: "Rating of the staff out of ten."
      range: "1 10"
      asks: "Rate our staff out of ten. | What score for service?"
      says: "staff get a {} | {} for service | I'd give the team {}"
    value_score:
      names: "value_rating | q3_value"
      about: "Rating of value for money out of ten."
      range: "1 10"
      asks: "Rate value for money out of ten. | What score for value?"
      says: "{} for value | price-wise a {} | value for money gets {}"
    liked:
      names: "best_part | positives"
      about: "what the visitor liked"
      examples: "the atmosphere | the coffee | the layout | the music | the parking | the displays | the seating | the gift shop"
      asks: "What did you like most? | Best part?"
      says: "I loved {} | {} was great | no complaints about {}"
    disliked:
      names: "worst_part | negatives"
      about: "what the visitor disliked"
      examples: "the queue | the coffee | the layout | the music | the parking | the toilets | the seating | the noise"
      asks: "What could be better? | Worst part?"
      says: "{} let it down | wasn't keen on {} | sort out {}"
    recommend:
      names: "would_recommend | promoter"
      about: "would recommend to others"
      asks: "Would you recommend us? | Would you tell a friend to come?"
      yes: "I'll tell all my friends to go | can't recommend you enough | wouldn't hesitate to recommend | already sent my sister"
      no: "wouldn't send my worst enemy | can't recommend it | I'll be warning people off | not something I'd suggest"
    follow_up:
      names: "may_contact | contactConsent"
      about: "Respondent may be contacted about their answers."
      asks: "May we contact you about this? | Can we follow up?"
      yes: "feel free to get in touch | I don't mind a call | happy to talk more | I'd like a reply"
      no: "don't contact me | no follow-up | I've said my piece, leave it there | please no calls"
newsletter signup:
  openers: "sign me up for the newsletter | add me to your mailing list | I want your emails"
  several: "{first_name}, {email} | {topics} {frequency} please | send {topics} to {email}, [partners=no: and don't pass it on] | {frequency} in {language}, [plain_text=yes: no fancy formatting]"
  chatter: "I have 4000 unread as it is | Nadia forwarded me your last one | hope it's not all adverts"
  slots:
    first_name:
      names: "fname | given_name"
      about: "name used in the greeting"
      kind: first_name
      asks: "First name? | What should we call you?"
      says: "I'm {} | call me {} | {} is the name"
    email:
      names: "email_address | subscriberEmail"
      about: "Address to subscribe."
      kind: email
      asks: "Your email? | Where should we send it?"
      says: "use {} | it's {} | {} is my email"
    topics:
      names: "interests | lists"
      about: "topics subscribed to"
      multiple: yes
      values: {news: "updates | announcements", offers: "deals | discounts", events: "what's on | meetups", tips: "how-tos | advice"}
      implied: {offers: "tell me when there's a sale"}
      asks: "Which topics? | What would you like to hear about?"
      says: "just {} | I'm interested in {} | {} mainly"
      any: "any topics | no preference on content"
    frequency:
      names: "cadence | how_often"
      about: "how often emails are sent"
      values: {daily: "every day | each morning", weekly: "once a week | every week", monthly: "once a month | every month"}
      implied: {monthly: "twelve a year is plenty"}
      asks: "How often? | Daily, weekly or monthly?"
      says: "{} is enough | send it {} | {} please"
      offers: "Most readers go for {}. Same for you?"
    language:
      names: "locale | edition_language"
      about: "language of the emails"
      kind: language
      asks: "Which language? | Preferred language?"
      says: "in {} | the {} edition | I read {} best"
    partners:
      names: "third_party_opt_in | shareWithPartners"
      about: "agrees to partner marketing"
      asks: "May our partners email you? | Happy to hear from selected partners?"
      yes: "partners can write too | I don't mind third parties | share it if you like | opt me in to partner mail"
      no: "don't sell my address | only from you | no third parties | opt me out of partner stuff"
    plain_text:
      names: "text_only | noHtml"
      about: "Send plain text instead of HTML."
      asks: "Plain text only? | Would you like text-only emails?"
      yes: "no images | plain text | my mail client can't do HTML | just words"
      no: "with pictures | HTML is fine | not the bare version | I like the full design"
research panel screener:
  openers: "I'd like to join the study | saw your ad for participants | am I eligible for the focus group"
  several: "I'm {age}, {employment}, in {region} | {employment} with {household} at home, earning {income} | {age} years old, [industry_link=no: nothing to do with marketing] | {region}, [recording_ok=yes: fine to be filmed]"
  chatter: "is it true you pay 75 | I did one about yoghurt once | I've got opinions on everything"
  slots:
    age:
      names: "respondent_age | q1"
      about: "age in years"
      range: "18 80"
      asks: "How old are you? | Your age?"
      says: "I'm {} | {} years old | age {}"
    household:
      names: "household_size | hhSize"
      about: "People in the household."
      range: "2 8"
      asks: "How many live in your home? | Household size?"
      says: "{} of us at home | a household of {} | we're a family of {}"
    employment:
      names: "work_status | occupation_status"
      about: "employment status"
      values: {employed: "working | in a job", self_employed: "freelance | my own boss", student: "studying | at uni", retired: "a pensioner", unemployed: "between jobs | out of work"}
      implied: {retired: "I stopped working for good at sixty-five", self_employed: "I run my own little business", unemployed: "I was laid off and I'm still looking"}
      asks: "What's your work status? | Are you working, studying or retired?"
      says: "I'm {} | {} at the moment | currently {}"
    region:
      names: "state | area"
      about: "region of residence"
      kind: region
      asks: "Which region do you live in? | State or county?"
      says: "I live in {} | based in {} | {} resident"
    income:
      names: "monthly_income | earnings"
      about: "monthly income"
      kind: money
      asks: "Monthly income? | Roughly what do you earn a month?"
      says: "I make {} a month | about {} coming in | income is {}"
    industry_link:
      names: "works_in_research | conflict"
      about: "respondent or family work in marketing"
      asks: "Do you or your family work in marketing? | Any link to advertising or market research?"
      yes: "my wife's in advertising | I do some marketing work | can't deny it, my son's at an ad agency | my brother does market research"
      no: "none of us are in marketing | no connection to that world | never worked in advertising | no industry ties"
    recording_ok:
      names: "consent_to_record | videoConsent"
      about: "Consents to being recorded."
      asks: "May we record the session? | Are you okay being filmed?"
      yes: "record away | cameras don't bother me | no objection to filming | you have my consent to tape it"
      no: "no filming | I'd rather not be recorded | take notes instead | not comfortable on tape"
    incentive:
      about: "payment for taking part"
      requests: "what do I get for it | is it paid?"
commuting survey:
  openers: "I'll do the travel survey | here about the commute questionnaire | ok ask me your questions"
  several: "I go by {current_mode} but would prefer {preferred_mode} | {distance} miles, {days} days a week | from {home_postcode} to {work_postcode} by {current_mode} | {days} days in, [parking_paid=yes: and I pay to park]"
  chatter: "the roadworks have been there 14 months | HR said we had to | nothing changed after the last survey"
  slots:
    current_mode:
      names: "main_mode | travelsBy"
      about: "how the respondent commutes now"
      values: {car: "driving | motor", bus: "coach | shuttle", train: "rail | metro", bike: "cycling | bicycle", foot: "walking"}
      implied: {car: "I drive in every morning", bike: "I pedal in whatever the weather"}
      asks: "How do you get to work? | Main way of commuting?"
      says: "at the moment it's {} | I usually rely on {} | {} is how I get in now"
    preferred_mode:
      names: "ideal_mode | wouldPrefer"
      about: "how the respondent would like to commute"
      values: {car: "driving | motor", bus: "coach | shuttle", train: "rail | metro", bike: "cycling | bicycle", foot: "walking"}
      implied: {bike: "I'd cycle if the roads were safer", train: "if only there were a station near me"}
      asks: "How would you like to travel? | Ideal way of commuting?"
      says: "I'd prefer {} | in an ideal world, {} | I wish I could switch to {}"
      any: "no preference how I'd travel"
    home_postcode:
      names: "origin_zip | homePostcode"
      about: "Postcode of the home."
      kind: postcode
      asks: "Home postcode? | Zip code where you live?"
      says: "I live in {} | home is {} | setting off from {}"
    work_postcode:
      names: "work_zip | officePostcode"
      about: "Postcode of the workplace."
      kind: postcode
      asks: "Work postcode? | Zip code of your office?"
      says: "I work in {} | the office is {} | {} is where my job is"
    distance:
      names: "miles_one_way | km"
      about: "one-way distance"
      range: "1 60"
      unit: "miles"
      asks: "How far is it? | One-way distance?"
      says: "{} miles each way | it's about {} miles | a {} mile trip"
    days:
      names: "days_on_site | officeDays"
      about: "commuting days per week"
      range: "2 6"
      asks: "How many days a week? | Days on site?"
      says: "{} days a week | I go in {} days | on site {} out of seven"
    parking_paid:
      names: "pays_for_parking | paidParking"
      about: "respondent pays to park"
      asks: "Do you pay for parking? | Is there a parking charge?"
      yes: "parking isn't free | I pay to park | the permit costs a fortune | I feed the meter daily"
      no: "parking's free | never pay to park | work covers the space | no parking costs"
loyalty card signup:
  openers: "I want to join the rewards scheme | get me a loyalty card | how do I collect points"
  several: "{first_name} {last_name}, born {dob} | surname {last_name}, mobile {phone}, [sms_opt_out=yes: no texts] | {card_type} card for {first_name}, referred by {referrer} | {phone}, [e_receipts=yes: email my receipts]"
  chatter: "I must spend 100 a week in there | the cashier keeps asking | my wallet's full of these"
  slots:
    first_name:
      names: "forename | givenName"
      about: "member's first name"
      kind: first_name
      asks: "First name? | Your given name?"
      says: "first name {} | I'm {} | I go by {}"
    last_name:
      names: "surname | familyName"
      about: "member's last name"
      kind: last_name
      asks: "Last name? | And your surname?"
      says: "surname {} | {} is my last name | family name is {}"
    referrer:
      names: "referred_by | friendName"
      about: "Existing member who made the referral."
      kind: full_name
      asks: "Who referred you? | Which member recommended us?"
      says: "{} referred me | give the bonus to {} | my friend {} told me to join"
    dob:
      names: "birthday | date_of_birth"
      about: "date of birth"
      kind: birth_date
      asks: "Date of birth? | When's your birthday?"
      says: "born {} | my birthday is {} | d.o.b. {}"
    phone:
      names: "mobile | cell"
      about: "mobile number"
      kind: phone
      asks: "Mobile number? | Your cell?"
      says: "my mobile is {} | number's {} | {} is my cell"
    card_type:
      names: "card_format | medium"
      about: "form of the card"
      values: {plastic: "physical | wallet-size", digital: "virtual | in-app", keyfob: "key ring | fob"}
      implied: {digital: "I'll just have it on my phone", keyfob: "something to hang with my keys"}
      asks: "Plastic, digital or key fob? | Which kind of card?"
      says: "the {} one | {} card please | I'll take {}"
      any: "any kind of card"
    sms_opt_out:
      names: "no_sms | doNotText"
      about: "member opts out of marketing texts"
      asks: "Would you like to opt out of texts? | Shall we stop marketing texts?"
      yes: "no texts please | don't message my phone | opt me out | I hate marketing SMS"
      no: "texts are fine | do send me deals by SMS | keep me opted in | I like getting the offers by text"
    e_receipts:
      names: "paperless | digitalReceipts"
      about: "Receipts are sent electronically."
      asks: "Want digital receipts? | Go paperless?"
      yes: "no more paper receipts | email my receipts | paperless please | save the trees"
      no: "I like a printed receipt | paper please | don't email receipts | keep the till slip"
    benefits:
      about: "member perks"
      requests: "what are the perks | what do points get me?"
prize draw entry:
  openers: "I'd like to enter the competition | enter me in the draw | is the giveaway still on"
  several: "{entrant}, code {code} | code {code} from {store}, I'd pick the {prize} | {entrant} from {country}, [adult=yes: over eighteen] | going for the {prize}, [publicity=no: but keep me out of the papers]"
  chatter: "never won a thing in 40 years | my aunt won a car once | fingers crossed"
  slots:
    entrant:
      names: "entrant_name | name"
      about: "name of the entrant"
      kind: full_name
      asks: "Your full name? | Who's entering?"
      says: "I'm {} | enter {} | {} is the name"
    code:
      names: "pack_code | entryCode"
      about: "Code printed on the pack."
      pattern: "??##??## | WIN-#####"
      asks: "What's the code on the pack? | Entry code?"
      says: "code {} | under the lid it says {} | {} is on the wrapper"
    store:
      names: "retailer | bought_at"
      about: "where the pack was bought"
      examples: "Tesco | Walmart | the corner shop | Lidl | a petrol station | Target | Amazon | the airport kiosk"
      asks: "Where did you buy it? | Which store?"
      says: "bought it at {} | got it from {} | {} sold it to me"
    country:
      names: "residence | country_of_residence"
      about: "country the entrant lives in"
      kind: country
      asks: "Which country do you live in? | Country of residence?"
      says: "I live in {} | resident of {} | entering from {}"
    prize:
      names: "prize_choice | reward"
      about: "prize wanted"
      values: {cash: "money | cheque", holiday: "trip | vacation", gadget: "tablet | tech bundle"}
      implied: {holiday: "I could do with a week in the sun", cash: "just put it in my bank account"}
      asks: "Which prize would you choose? | Cash, holiday or gadget?"
      says: "the {} please | I'd pick the {} | {} if I win"
      any: "any prize | I'd be glad of anything"
    adult:
      names: "over_18 | isAdult"
      about: "entrant is at least eighteen"
      asks: "Are you over 18? | Are you an adult?"
      yes: "I'm over eighteen | haven't been a minor for decades | old enough to be a grandad | not underage"
      no: "I'm still underage | not eighteen yet | I'm a minor | I'm sixteen"
    publicity:
      names: "publicity_consent | nameWinner"
      about: "Winner agrees to publicity."
      asks: "Can we publicise your win? | Happy to be named if you win?"
      yes: "you can print my name | I don't mind the publicity | I'll pose with the big cheque | tell the world"
      no: "no publicity | keep me out of the papers | I'd want it kept quiet | don't name me"
    draw_date:
      about: "when the winner is picked"
      requests: "when's the draw | when will I hear?"
beta programme:
  openers: "can I join the beta | I want early access | put me on the waitlist"
  several: "{username} on a {device} | {skill} user, keen on {feature}, [nda=yes: happy to sign the NDA] | heard through {heard_from}, I'm {username} | {device}, {hours} hours a week, [diagnostics=no: no telemetry]"
  chatter: "been using it since version 1 | I'm number 5300 in line apparently | I break everything I touch"
  slots:
    username:
      names: "handle | account"
      about: "tester's username"
      kind: username
      asks: "Your username? | What's your handle?"
      says: "my handle is {} | I'm {} on there | username {}"
    device:
      names: "test_device | hardware"
      about: "Device used for testing."
      examples: "Pixel 8 | iPhone 13 | MacBook Air | Galaxy Tab | ThinkPad | Steam Deck | Chromebook | iPad mini"
      asks: "Which device? | What will you test on?"
      says: "I have a {} | testing on my {} | {} is my daily driver"
    feature:
      names: "area_of_interest | wants_to_try"
      about: "feature they want to try"
      examples: "offline mode | the new editor | voice control | shared folders | the redesign | calendar sync | widgets | smart search"
      asks: "Which feature interests you? | What do you want to try?"
      says: "I want to try {} | mostly here for {} | {} sounds great"
      any: "any feature | I'll test whatever"
    skill:
      names: "expertise | userLevel"
      about: "technical ability"
      values: {novice: "beginner | newbie", regular: "average | everyday", expert: "power | advanced"}
      implied: {expert: "I write software for a living", novice: "I can barely find the on switch"}
      asks: "How technical are you? | Novice, regular or expert?"
      says: "I'm a {} user | {} level | put me as {}"
    heard_from:
      names: "referral_source | utm_source"
      about: "how they heard of the beta"
      values: {friend: "a mate | word of mouth", social: "Reddit | TikTok", search: "Google | a web search", press: "a news article | a magazine"}
      implied: {friend: "my flatmate wouldn't stop going on about it"}
      asks: "How did you hear about it? | Where did you find us?"
      says: "heard through {} | found it via {} | {} led me here"
    hours:
      names: "weekly_hours | testingTime"
      about: "hours of testing per week"
      range: "2 20"
      unit: "hours"
      asks: "Hours per week? | How much can you test?"
      says: "{} hours a week | I can put in {} hrs | maybe {} hours"
    nda:
      names: "accepts_nda | ndaSigned"
      about: "Tester accepts the confidentiality agreement."
      asks: "Do you accept the NDA? | Will you keep it confidential?"
      yes: "I won't tell a soul | happy to sign | I accept the NDA | lips are sealed"
      no: "I'm not signing an NDA | I want to blog about it | can't promise secrecy | I decline the agreement"
    diagnostics:
      names: "share_telemetry | sendLogs"
      about: "send diagnostic data"
      asks: "Share diagnostics? | May we collect crash logs?"
      yes: "take all the logs you like | telemetry doesn't bother me | diagnostics on | send crash reports"
      no: "no telemetry | nothing leaves my device | don't collect logs | I opt out of tracking"
sign a petition:
  openers: "I want to sign a petition | add my name | where do I sign"
  several: "{signer} from {city} for {petition} | {petition}, signing as a {capacity}, [show_name=no: don't display me] | {signer}, {email}, [updates=yes: keep me posted] | {capacity} in {city}"
  chatter: "you're nearly at 10000 | Councillor Webb never listens | about time somebody did this"
  slots:
    petition:
      names: "campaign | petition_title"
      about: "petition being signed"
      examples: "Save Our Library | Safer School Streets | Clean Up the River | Keep the Night Bus | Fix the Potholes | More Cycle Lanes | Reopen the Lido | Protect the Green Belt"
      asks: "Which petition? | What campaign?"
      says: "the {} one | I support {} | {} gets my vote"
    signer:
      names: "signatory | fullName"
      about: "Name of the signer."
      kind: full_name
      asks: "Your name? | Who's signing?"
      says: "sign me as {} | I'm {} | {}, that's me"
    email:
      names: "verify_email | contact"
      about: "email for verification"
      kind: email
      asks: "Email to verify? | Your email address?"
      says: "verify at {} | email {} | {} reaches me"
    city:
      names: "town | locality"
      about: "signer's town"
      kind: city
      asks: "Which town? | Where are you from?"
      says: "from {} | I'm in {} | {} born and bred"
    capacity:
      names: "signer_type | stake"
      about: "in what capacity they sign"
      values: {resident: "local | householder", business: "shop owner | trader", visitor: "tourist | day tripper"}
      implied: {resident: "I live right on that street", business: "I run the cafe opposite", visitor: "I only come on holiday"}
      asks: "Resident, business or visitor? | In what capacity?"
      says: "as a {} | I'm a {} | speaking as a {}"
    show_name:
      names: "display_publicly | publicSignature"
      about: "name appears on the public list"
      asks: "Show your name publicly? | Can your signature be displayed?"
      yes: "I'm not hiding | show my name | proud to be listed | no need for anonymity"
      no: "keep me anonymous | my employer mustn't see | hide my name | count me but don't list me"
    updates:
      names: "subscribe_updates | keepInformed"
      about: "Send campaign news."
      asks: "Want updates? | Shall we keep you informed?"
      yes: "keep me posted | I don't want to miss the outcome | tell me how it goes | updates please"
      no: "no emails after this | just the signature | don't add me to anything | I'll check back myself"
cancellation survey:
  openers: "sure I'll say why I'm leaving | exit survey | you asked for feedback on my cancellation"
  several: "joined in {joined} and left in {left}, over {reason} | moving to {competitor} because of {reason} | I paid {paid} but it's worth {fair_price} | used it {usage}, [would_return=no: and I'm gone for good]"
  chatter: "nothing personal | took me 6 clicks to find the cancel button | Omar in sales was nice though"
  slots:
    reason:
      names: "churn_reason | primaryReason"
      about: "Main reason for leaving."
      values: {price: "the cost | the expense", quality: "the bugs | poor reliability", features: "missing functionality | lack of options", not_needed: "no longer needing it | a change in circumstances"}
      implied: {price: "I just can't afford it", quality: "it kept falling over", not_needed: "the project it was for has ended"}
      asks: "Why are you leaving? | Main reason?"
      says: "it came down to {} | mostly {} | {} did it"
    joined:
      names: "signup_month | memberSince"
      about: "month they joined"
      kind: month
      asks: "When did you join? | Signup month?"
      says: "I joined in {} | member since {} | {} is when I started"
    left:
      names: "last_active_month | stoppedIn"
      about: "month they stopped using it"
      kind: month
      asks: "When did you stop using it? | Last month of use?"
      says: "I stopped in {} | haven't touched it since {} | gave up around {}"
    usage:
      names: "usage_frequency | howOften"
      about: "how often it was used"
      values: {daily: "every day | constantly", weekly: "once a week | most weeks", rarely: "hardly ever | once in a blue moon"}
      implied: {rarely: "I forgot I even had it"}
      asks: "How often did you use it? | Daily, weekly or rarely?"
      says: "I used it {} | {}, really | logged in {}"
    competitor:
      names: "switching_to | alternative"
      about: "provider they move to"
      kind: company
      asks: "Who are you moving to? | Which alternative did you pick?"
      says: "I've gone to {} | {} won me over | switching to {}"
    paid:
      names: "current_price | wasPaying"
      about: "what they were paying"
      kind: money
      asks: "What were you paying? | Your monthly price?"
      says: "I was paying {} | you charged me {} | {} came out each month"
    fair_price:
      names: "willing_to_pay | wtp"
      about: "what they think is fair"
      kind: money
      asks: "What would be a fair price? | What would you pay?"
      says: "{} would be fair | I'd pay {} at most | it's worth about {}"
    would_return:
      names: "may_come_back | winback"
      about: "Customer would consider returning."
      asks: "Would you consider coming back? | Might you rejoin?"
      yes: "never say never | I wouldn't rule it out | I'll probably be back | I'd rejoin if things change"
      no: "gone for good | not a chance | I won't be back | we're done"
home energy questionnaire:
  openers: "I'll fill in the home survey | doing the energy questionnaire | got a letter about a household survey"
  several: "{dwelling} built {built}, we moved in {moved_in} | {winter_bill} in winter and {summer_bill} in summer | {dwelling}, [owns=no: rented], [draughty=yes: and full of draughts] | here since {moved_in}, winter bills about {winter_bill}"
  chatter: "number 12 just got solar panels | I wear two jumpers indoors | a man from the council came in May"
  slots:
    dwelling:
      names: "home_type | propertyType"
      about: "type of home"
      values: {detached: "standalone house | single-family home", semi: "semi-detached | duplex", terraced: "row house | townhouse", flat: "apartment | condo"}
      implied: {terraced: "we've neighbours through the wall on both sides", flat: "we're on the sixth floor of a block"}
      asks: "What type of home? | What kind of property?"
      says: "it's a {} | we live in a {} | {}, nothing special"
    built:
      names: "year_built | constructionYear"
      about: "Year of construction."
      kind: year
      asks: "When was it built? | Year of construction?"
      says: "built in {} | it went up in {} | a {} build"
    moved_in:
      names: "resident_since | moveInYear"
      about: "Year the household moved in."
      kind: year
      asks: "When did you move in? | Since what year have you lived there?"
      says: "we moved in {} | been here since {} | {} is when we got the keys"
    winter_bill:
      names: "bill_winter | peakBill"
      about: "monthly bill in winter"
      kind: money
      asks: "Typical winter bill? | What do you pay in the cold months?"
      says: "{} in winter | the cold months cost {} | with the heating on it's {}"
    summer_bill:
      names: "bill_summer | offPeakBill"
      about: "monthly bill in summer"
      kind: money
      asks: "Typical summer bill? | What do you pay in the warm months?"
      says: "{} in summer | the warm months run {} | summer's more like {}"
    owns:
      names: "is_owner | owner_occupied"
      about: "respondent owns the home"
      asks: "Do you own your home? | Are you the owner?"
      yes: "we own it | no landlord, it's ours | still paying the mortgage | we don't rent"
      no: "we rent | it's the landlord's | council tenant | not ours, sadly"
    draughty:
      names: "has_drafts | feelsDraughty"
      about: "The home has noticeable draughts."
      asks: "Is it draughty? | Do you notice drafts?"
      yes: "wind whistles under the doors | can't keep the cold air out | very drafty | the curtains move with the windows shut"
      no: "sealed up tight | no draughts | snug as anything | never felt a draft"
    grants:
      about: "grants on offer"
      requests: "are there any grants | can I get help with insulation?"
