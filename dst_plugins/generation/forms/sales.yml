book a demo:
  openers: "I'd like to see a demo | can someone show us the product | demo request"
  several: "{name} from {company}, {seats} users | {date} at {time}, mainly the {module} side | we're {company}, [decision_maker=yes: I sign the cheques] | show us {module} {date}, [decision_maker=no: I'm just researching for my boss]"
  chatter: "met your team at a trade show in Berlin | we're looking at 3 vendors | please no 50-slide deck"
  slots:
    name:
      names: "lead_name | contact"
      about: "name of the prospect"
      kind: full_name
      asks: "Your name? | Who should we invite?"
      says: "I'm {} | {} here | send the invite to {}"
    company:
      names: "account | organisation"
      about: "prospect's company"
      kind: company
      asks: "Which company? | Where do you work?"
      says: "I'm with {} | on behalf of {} | {} is the firm"
    seats:
      names: "user_count | teamSize"
      about: "number of potential users"
      range: "3 500"
      unit: "users | seats"
      asks: "How many users? | Team size?"
      says: "{} users | team of {} | about {} would use it"
    module:
      names: "interest | productArea"
      about: "Product areas to show."
      values: {analytics: "reporting | dashboards", automation: "workflows", integrations: "API | connectors", security: "SSO | compliance"}
      implied: {automation: "we want to stop doing things by hand", integrations: "it has to talk to our other tools"}
      multiple: yes
      asks: "What would you like to see? | Which areas interest you?"
      says: "focus on {} | {} is what matters | keen to see {}"
    date:
      names: "demo_date | day"
      about: "day of the demo"
      kind: date
      asks: "Which day? | When works?"
      says: "{} works | let's say {} | free {}"
      offers: "I have {} open. Book it? | Does {} work?"
    time:
      names: "demo_time | start"
      about: "start time"
      kind: time
      asks: "What time? | Preferred time?"
      says: "at {} | {} my time | around {}"
      any: "any time"
    decision_maker:
      names: "has_authority | isBuyer"
      about: "whether the contact makes the buying decision"
      topic: "the buying decision"
      asks: "Are you the decision maker? | Is the purchase your call?"
      yes: "it's my call | I don't need anyone's sign-off | I hold the budget | I own the company"
      no: "my boss decides | I'm only gathering options | not up to me | it'll go to the board"
log an opportunity:
  openers: "add a deal to the CRM | new opp | got a lead I want to log"
  several: "{account}, {value}, closing {close_date} | {account} is at {stage}, {probability} percent | {owner} owns it, contact is {contact} | {value} via {source}, [existing=no: new logo]"
  chatter: "I'm at 80 percent of quota | typing this from the car park | Q3 was brutal"
  slots:
    account:
      names: "customer | accountName"
      about: "company the deal is with"
      kind: company
      asks: "Which account? | Who's the deal with?"
      says: "it's with {} | {} want to buy | account {}"
    contact:
      names: "champion | primaryContact"
      about: "person at the customer"
      kind: full_name
      asks: "Who's the contact there? | Customer contact?"
      says: "their buyer is {} | talking to {} on their side | {} is our champion"
    owner:
      names: "rep | opportunityOwner"
      about: "our salesperson on the deal"
      kind: full_name
      asks: "Who owns it? | Which rep?"
      says: "assign it to {} | {} is our rep | credit goes to {}"
    value:
      names: "amount | acv"
      about: "deal value"
      kind: money
      asks: "What's it worth? | Deal size?"
      says: "worth {} | a {} deal | {} if it lands"
    stage:
      names: "pipeline_stage | status"
      about: "Pipeline stage."
      values: {discovery: "qualifying | early talks", proposal: "quote sent | pitched", negotiation: "haggling | redlines", won: "closed won | signed", lost: "closed lost | dead"}
      implied: {won: "the ink's dry", lost: "they went with a competitor", negotiation: "we're going back and forth on terms"}
      asks: "What stage? | Where is it in the pipeline?"
      says: "stage is {} | mark it {} | we're at {}"
    source:
      names: "lead_source | origin"
      about: "where the lead came from"
      values: {referral: "word of mouth | an introduction", event: "a trade show | a conference", inbound: "the website | a web form", outbound: "a cold call | prospecting"}
      implied: {event: "they stopped by our booth", referral: "another client put them on to us"}
      asks: "Lead source? | Where did it come from?"
      says: "came from {} | source {} | got it through {}"
    close_date:
      names: "expected_close | closeDate"
      about: "expected closing date"
      kind: date
      asks: "Close date? | When will it close?"
      says: "closing {} | decision due {} | {} for the close"
    probability:
      names: "win_pct | confidence"
      about: "chance of winning, in percent"
      range: "5 95"
      unit: "% | percent"
      asks: "Win probability? | How likely, in percent?"
      says: "{} percent likely | I'd put it at {}% | probability {}"
    existing:
      names: "is_existing_customer | upsell"
      about: "whether the account already buys from us"
      topic: "being an existing customer"
      asks: "Are they an existing customer? | Do they already buy from us?"
      yes: "it's an upsell | they're not new to us | longtime client | already on our books"
      no: "new logo | never bought from us | net new | first deal with them"
wholesale quote:
  openers: "I need a bulk price | do you sell wholesale | requesting a quotation for trade order"
  several: "{quantity} {product} at {target_price} each | {product} to {country} on {terms} | {quantity} units by {needed_by}, [samples=yes: samples first] | {product}, [branded=yes: with our logo], {terms}"
  chatter: "our last supplier vanished overnight | we've 12 shops now | found you in a directory"
  slots:
    product:
      names: "goods | item"
      about: "product to quote"
      examples: "ceramic mugs | nitrile gloves | cotton tote bags | LED bulbs | A5 notebooks | steel water bottles | phone cases | bath towels"
      asks: "Which product? | What do you need?"
      says: "we need {} | quote for {} | {} in bulk"
    quantity:
      names: "units | orderQty"
      about: "number of units"
      range: "100 20000"
      unit: "units | pcs"
      asks: "How many units? | Quantity?"
      says: "{} pcs | a run of {} | looking at {} units"
      offers: "Our minimum is {}. Is that OK? | The price drops at {}. Order that many?"
    target_price:
      names: "unit_target | pricePerUnit"
      about: "Price per unit the buyer is aiming for."
      kind: money
      asks: "Target unit price? | What do you hope to pay each?"
      says: "{} apiece | target is {} per unit | can't pay over {} each"
    country:
      names: "ship_to_country | market"
      about: "delivery country"
      kind: country
      asks: "Delivery country? | Where's it going?"
      says: "shipped to {} | we're in {} | {} delivery"
    needed_by:
      names: "required_date | deadline"
      about: "date goods are needed"
      kind: date
      asks: "When do you need them? | Deadline?"
      says: "by {} | in our warehouse {} | {} latest"
    terms:
      names: "payment_terms | settlement"
      about: "payment terms"
      values: {prepaid: "cash up front | pro forma", net_30: "net 30 | thirty days", net_60: "net 60 | sixty days", on_delivery: "COD | cash on delivery"}
      implied: {prepaid: "we'll pay before you ship", on_delivery: "we pay when the truck arrives"}
      asks: "What payment terms? | How do you want to settle?"
      says: "on {} | {} terms | we normally do {}"
    branded:
      names: "custom_logo | privateLabel"
      about: "whether goods carry the buyer's branding"
      topic: "branding"
      asks: "Do you want your logo on them? | Custom branding?"
      yes: "with our logo | they can't be plain | private label | print our name on"
      no: "plain | unbranded | no printing | stock design is fine"
    samples:
      names: "send_samples | sampleFirst"
      about: "Send samples before the order."
      topic: "samples"
      asks: "Would you like samples? | Send samples first?"
      yes: "samples first | won't commit without seeing one | post us a couple to test | need to feel the quality"
      no: "we know the product | skip samples | straight to production | no time for samples"
    lead_time:
      about: "production lead time"
      requests: "what's the lead time? | how fast can you make them"
change saas plan:
  openers: "we want to change our plan | licence change | need to talk about our tier"
  several: "from {current_plan} to {new_plan} | {current_seats} seats now, going to {new_seats} | {new_plan}, billed {billing}, from {effective} | {new_seats} seats on {new_plan}, [po_required=yes: we'll raise a PO]"
  chatter: "we've just closed a funding round | pricing page is confusing | Ingrid used to be our rep"
  slots:
    current_plan:
      names: "from_tier | existingPlan"
      about: "plan the customer has now"
      values: {free: "freemium | community", team: "starter | standard", business: "pro | professional", enterprise: "corporate | top tier"}
      implied: {free: "we don't pay anything at the moment"}
      asks: "Which plan are you on? | Current tier?"
      says: "we're on {} | currently {} | moving off {}"
    new_plan:
      names: "to_tier | targetPlan"
      about: "plan the customer wants"
      values: {free: "freemium | community", team: "starter | standard", business: "pro | professional", enterprise: "corporate | top tier"}
      implied: {enterprise: "we want the biggest package you sell", free: "drop us to the one that costs nothing"}
      asks: "Which plan do you want? | Moving to which tier?"
      says: "switch to {} | {} is what we need | put us on {}"
      offers: "I'd recommend {}. Go with that? | Would {} fit?"
    current_seats:
      names: "seats_now | licensesHeld"
      about: "seats held today"
      range: "2 200"
      unit: "seats"
      asks: "How many seats do you have? | Current licence count?"
      says: "we have {} seats | {} licences today | paying for {} now"
    new_seats:
      names: "seats_wanted | licensesRequested"
      about: "seats wanted after the change"
      range: "2 400"
      unit: "seats"
      asks: "How many seats do you want? | New licence count?"
      says: "take it to {} seats | we'll need {} | {} going forward"
    billing:
      names: "billing_cycle | interval"
      about: "Billing interval."
      values: {monthly: "per month | month to month", annual: "yearly | once a year", quarterly: "every quarter"}
      implied: {annual: "one invoice for the twelve months"}
      asks: "Monthly, quarterly or annual? | Billing cycle?"
      says: "bill us {} | {} billing | we'll pay {}"
    effective:
      names: "change_date | startsOn"
      about: "date of the change"
      kind: date
      asks: "From when? | Effective date?"
      says: "from {} | effective {} | {} ideally"
    po_required:
      names: "needs_po | purchaseOrder"
      about: "whether a purchase order must be raised"
      topic: "a purchase order"
      asks: "Do you need a PO? | Will there be a purchase order?"
      yes: "finance won't pay without a PO | we'll raise a purchase order | has to go through procurement | PO to follow"
      no: "just charge the card | we don't do POs | no paperwork our end | skip procurement"
discount approval:
  openers: "need a discount approved | deal desk request | can I get special pricing for a customer"
  several: "{customer}: list {list_price}, want to offer {offer_price} | {justification}, up against {competitor} | {offer_price} on a {years} year deal, valid to {expires} | {customer}, [signs_now=yes: they'll sign today]"
  chatter: "last one took 5 days to approve | I know it's quarter end | don't shoot the messenger"
  slots:
    customer:
      names: "account | client"
      about: "customer getting the discount"
      kind: company
      asks: "For which customer? | Account?"
      says: "it's for {} | {} are asking | customer is {}"
    competitor:
      names: "rival | competingVendor"
      about: "other vendor in the deal"
      kind: company
      asks: "Who are we up against? | Any competitor?"
      says: "up against {} | {} are also bidding | we could lose it to {}"
    list_price:
      names: "standard_price | msrp"
      about: "price before discount"
      kind: money
      asks: "What's list? | Undiscounted price?"
      says: "list is {} | normally {} | {} at full price"
    offer_price:
      names: "net_price | proposed"
      about: "price after discount"
      kind: money
      asks: "What do you want to offer? | Net price?"
      says: "I want to offer {} | come down to {} | {} gets it done"
    years:
      names: "term_years | commitment"
      about: "contract length in years"
      range: "1 5"
      unit: "years"
      asks: "How many years? | Term?"
      says: "{} year deal | they'll commit for {} years | term of {}"
    justification:
      names: "reason_code | rationale"
      about: "Business reason for the discount."
      values: {volume: "bulk | order size", price_match: "matching a quote | competitive pressure", retention: "churn risk | saving the account", nonprofit: "charity pricing | NGO rate"}
      implied: {retention: "they're threatening to leave", nonprofit: "they're a registered charity", volume: "they're buying a huge amount"}
      asks: "What's the justification? | Reason?"
      says: "reason is {} | on {} grounds | it's about {}"
    expires:
      names: "valid_until | quoteExpiry"
      about: "last day of the offer"
      kind: date
      asks: "Valid until? | When does the offer lapse?"
      says: "good until {} | expires {} | {} is the cutoff"
    signs_now:
      names: "commit_to_sign | closesImmediately"
      about: "whether the customer signs at once if approved"
      topic: "signing straight away"
      asks: "Will they sign straight away? | Does this close the deal?"
      yes: "pen's in their hand | nothing else is holding it up | they'll sign on the spot | verbal yes at that price"
      no: "still needs their legal | no promise yet | they'll want to think | it only keeps us in the race"
build a prospect list:
  openers: "find me some leads | build a prospect list | I need companies to call"
  several: "{industry} firms in {region} with {min_staff} to {max_staff} staff | {title} contacts in {industry} | over {min_staff} people, founded after {founded_after} | {region}, [exclude_customers=yes: none of our clients], [phone_required=yes: with direct dials]"
  chatter: "the last list was 40 percent bounces | I've a call blitz on Thursday | pipeline's looking thin"
  slots:
    industry:
      names: "vertical | sector"
      about: "Industry filter."
      values: {healthcare: "medical | hospitals", finance: "banking | fintech", retail: "shops | ecommerce", manufacturing: "factories | industrial", education: "schools | universities"}
      implied: {manufacturing: "companies that actually make things"}
      asks: "Which industry? | What sector?"
      says: "in {} | {} companies | targeting {}"
      any: "any sector | industry doesn't matter"
      offers: "There are many in {}. Use that? | Try {}?"
    region:
      names: "territory | geo"
      about: "where the companies are"
      kind: region
      asks: "Which territory? | Where?"
      says: "based in {} | my patch is {} | {} only"
      any: "anywhere"
    min_staff:
      names: "employees_min | sizeFrom"
      about: "fewest employees"
      range: "5 200"
      unit: "employees"
      asks: "Minimum headcount? | Smallest company size?"
      says: "at least {} staff | {} employees or more | nobody smaller than {}"
      any: "no minimum size"
    max_staff:
      names: "employees_max | sizeTo"
      about: "most employees"
      range: "100 5000"
      unit: "employees"
      asks: "Maximum headcount? | Largest company size?"
      says: "under {} staff | {} employees at most | cap it at {} people"
      any: "no upper size limit"
    title:
      names: "persona | jobTitle"
      about: "job of the person to contact"
      kind: job
      asks: "Which job title? | Who do you want to reach?"
      says: "I want the {} | contact should be a {} | {} titles"
      any: "any role"
    founded_after:
      names: "min_founded | since"
      about: "earliest founding year"
      kind: year
      asks: "Founded after which year? | Oldest founding year?"
      says: "founded after {} | started since {} | {} or newer"
    exclude_customers:
      names: "suppress_existing | netNewOnly"
      about: "True to leave out current customers."
      topic: "excluding current customers"
      asks: "Exclude existing customers? | Leave out current clients?"
      yes: "no existing customers | net new only | don't show anyone we already sell to | strip out our clients"
      no: "include current clients | keep customers in | don't filter out ours | I'll upsell too so leave them"
    phone_required:
      names: "has_phone | directDialOnly"
      about: "whether each record needs a phone number"
      topic: "phone numbers"
      asks: "Must they have a phone number? | Direct dials only?"
      yes: "useless without a number | direct dials only | I need to be able to ring them | must have a phone"
      no: "email's enough | I'm not calling | number optional | don't need phones"
log a sales call:
  openers: "log an activity | just got off with a prospect, note it down | add an activity"
  several: "{activity} with {contact} {call_date} | {minutes} minutes with {contact}, they're {interest} | spoke {call_date}, follow up {follow_up} | {interest} but worried about {objection}, [has_budget=yes: money's there]"
  chatter: "that's 30 dials today | I hate admin | need a coffee after that"
  slots:
    contact:
      names: "person | prospect"
      about: "who the rep spoke to"
      kind: full_name
      asks: "Who was it with? | Contact?"
      says: "spoke to {} | with {} | {} picked up"
    activity:
      names: "activity_type | touch"
      about: "Type of activity."
      values: {call: "phone call | ring", meeting: "visit | sit-down", video: "Zoom | Teams session", lunch: "meal | bite to eat"}
      implied: {meeting: "I drove over to their office"}
      asks: "What kind of activity? | Call, meeting, video or lunch?"
      says: "it was a {} | log a {} | had a {}"
    call_date:
      names: "activity_date | happenedOn"
      about: "day it took place"
      kind: date
      asks: "When was it? | Date of the activity?"
      says: "we spoke {} | took place {} | date it {}"
    follow_up:
      names: "next_step_date | reminder"
      about: "day to follow up"
      kind: date
      asks: "When's the follow-up? | Next touch?"
      says: "chase {} | remind me {} | {} for the next step"
    minutes:
      names: "duration_min | length"
      about: "length in minutes"
      range: "5 90"
      unit: "minutes | mins"
      asks: "How many minutes? | How long was it?"
      says: "{} minutes | lasted {} mins | talked for {} min"
    interest:
      names: "temperature | rating"
      about: "how interested the prospect is"
      values: {hot: "very keen | eager", warm: "curious | mildly interested", cold: "uninterested | frosty"}
      implied: {hot: "they asked where to sign", cold: "couldn't get rid of me fast enough"}
      asks: "How interested are they? | Hot, warm or cold?"
      says: "they're {} | {} lead | seemed {}"
    objection:
      names: "blocker | concern"
      about: "main concern raised"
      examples: "price | timing | migration effort | data security | contract length | missing features | staff training | support hours"
      asks: "Any objection? | What's the concern?"
      says: "worried about {} | {} is the sticking point | pushed back on {}"
    has_budget:
      names: "budget_confirmed | funded"
      about: "whether the prospect has budget"
      topic: "budget"
      asks: "Do they have budget? | Is it funded?"
      yes: "money's no problem | budget's approved | funds set aside | they can pay"
      no: "spending freeze | nothing till next fiscal | they're broke | no budget yet"
raise an invoice:
  openers: "create an invoice | I need to bill a client | new invoice pls"
  several: "invoice {client} {amount} for {description} | dated {issue_date}, due {due_date} | {amount} [tax_included=no: plus VAT] to {email} | {client}, payable by {pay_method}, [send_now=no: keep as draft]"
  chatter: "they paid 3 months late last time | best part of the job | my bookkeeper's on holiday"
  slots:
    client:
      names: "bill_to | customer"
      about: "company being billed"
      kind: company
      asks: "Who's it for? | Which client?"
      says: "bill {} | made out to {} | {} owes it"
    amount:
      names: "total | fee"
      about: "amount billed"
      kind: money
      asks: "How much? | Invoice amount?"
      says: "for {} | charge {} | {} total"
    description:
      names: "line_item | work_done"
      about: "what is being billed"
      examples: "consulting | logo design | annual maintenance | website hosting | on-site training | translation work | phase two | photography"
      asks: "What's it for? | Line item?"
      says: "it covers {} | describe it as {} | {} is the line item"
    issue_date:
      names: "invoice_date | dated"
      about: "date on the invoice"
      kind: date
      asks: "Invoice date? | What date should it carry?"
      says: "date it {} | issued {} | {} as the invoice date"
    due_date:
      names: "pay_by | dueOn"
      about: "date payment is due"
      kind: date
      asks: "When is it due? | Payment deadline?"
      says: "due {} | they have until {} | payable by {}"
    email:
      names: "ap_email | sendTo"
      about: "client's billing email"
      kind: email
      asks: "Billing email? | Which address is it for?"
      says: "their accounts address is {} | {} handles invoices | use {}"
    pay_method:
      names: "accepted_payment | remitBy"
      about: "How the client should pay."
      values: {bank_transfer: "BACS | ACH | wire", card: "credit card | Stripe link", cheque: "check | paper check"}
      asks: "How should they pay? | Payment method?"
      says: "they pay by {} | {} only | ask for {}"
      any: "however they like"
    tax_included:
      names: "gross_pricing | inclTax"
      about: "whether the amount already includes tax"
      topic: "tax being included"
      asks: "Does that include tax? | Is VAT included?"
      yes: "that's inc VAT | don't add tax on top | tax is in there | gross figure"
      no: "plus VAT | add tax on top | that's before tax | net figure"
    send_now:
      names: "issue_immediately | autoSend"
      about: "Send at once instead of saving a draft."
      topic: "sending it now"
      asks: "Send it now? | Shall it go out straight away?"
      yes: "fire it off | no need for me to review | send right away | get it out"
      no: "save as draft | let me check it first | don't send yet | hold it for now"
advertising booking:
  openers: "I'd like to advertise with you | book an ad campaign | how do we buy ad space"
  several: "{placement} from {start} to {end} | {budget} for {goal} in {city} | aimed at ages {min_age} to {max_age} | {placement}, [has_creative=no: we need it designed], starting {start}"
  chatter: "we tried leaflets and got 2 calls | family firm since 1988 | our rivals are everywhere"
  slots:
    placement:
      names: "ad_format | inventory"
      about: "Where the ad runs."
      values: {banner: "display ads | web banners", radio: "on-air spots | audio ads", print: "newspaper | magazine", billboard: "outdoor | posters"}
      implied: {radio: "I want people to hear it on their drive", billboard: "something huge by the motorway"}
      asks: "Which format? | Where should it run?"
      says: "we want {} | {} please | go with {}"
      any: "whichever format works best"
      offers: "We have space in {}. Interested? | How about {}?"
    goal:
      names: "objective | kpi"
      about: "aim of the campaign"
      values: {awareness: "brand recognition | reach", leads: "enquiries | sign-ups", footfall: "store visits | walk-ins", hiring: "recruitment | job applicants"}
      implied: {awareness: "nobody's heard of us", hiring: "we can't find staff", footfall: "I want people through the door"}
      asks: "What's the goal? | What should it achieve?"
      says: "the aim is {} | we're after {} | {} above all"
    budget:
      names: "spend | mediaBudget"
      about: "total campaign budget"
      kind: money
      asks: "Budget? | How much will you spend?"
      says: "we've got {} | {} all in | spend up to {}"
    city:
      names: "market | targetCity"
      about: "city targeted"
      kind: city
      asks: "Which city? | Where's the audience?"
      says: "around {} | target {} | {} locals"
    start:
      names: "flight_start | launch"
      about: "first day of the campaign"
      kind: date
      asks: "Launch date? | When does it start?"
      says: "launch {} | live from {} | {} kickoff"
    end:
      names: "flight_end | stop"
      about: "last day of the campaign"
      kind: date
      asks: "End date? | When does it finish?"
      says: "run till {} | pull it {} | {} is the last day"
    min_age:
      names: "age_from | youngest"
      about: "youngest age targeted"
      range: "18 45"
      asks: "Youngest age? | From what age?"
      says: "aged {} and up | over {}s | nobody under {}"
    max_age:
      names: "age_to | oldest"
      about: "oldest age targeted"
      range: "30 80"
      asks: "Oldest age? | Up to what age?"
      says: "up to age {} | under {}s | {} at the oldest"
    has_creative:
      names: "artwork_supplied | ownCreative"
      about: "whether the advertiser supplies the ad"
      topic: "the artwork"
      asks: "Do you have the ad ready? | Will you supply the creative?"
      yes: "artwork's done | no design help needed | our agency made it | we'll send the files"
      no: "you'll have to design it | we've nothing yet | need help making it | only got a logo"
reseller application:
  openers: "we'd like to become a partner | partner programme | how can we sell your products"
  several: "{company} in {country}, trading since {founded} | {partner_type} with {reps} salespeople | see {website}, we turn over {revenue} | {partner_type} for {country}, [exclusive=yes: sole rights]"
  chatter: "customers keep asking for your stuff | I wrote in back in March | we won an award in 2022"
  slots:
    company:
      names: "legal_name | partner"
      about: "applicant company"
      kind: company
      asks: "Company name? | Who's applying?"
      says: "we're {} | applying as {} | {} is our company"
    website:
      names: "url | homepage"
      about: "company website"
      kind: url
      asks: "Your website? | Where can we find you online?"
      says: "site is {} | see {} | {} has the details"
    country:
      names: "territory | market"
      about: "country they would sell in"
      kind: country
      asks: "Which market? | Where would you sell?"
      says: "we cover {} | selling in {} | {} is our market"
    partner_type:
      names: "programme | partnerModel"
      about: "Partnership model."
      values: {reseller: "dealer | VAR", distributor: "wholesaler | importer", affiliate: "referrer | introducer", integrator: "implementation partner | installer"}
      implied: {affiliate: "we'd just send people your way for a commission", distributor: "we'd hold stock and supply other shops"}
      asks: "What kind of partner? | Which programme?"
      says: "as a {} | {} status | we'd be a {}"
    founded:
      names: "established | yearFounded"
      about: "year the company was founded"
      kind: year
      asks: "When were you founded? | Trading since?"
      says: "founded {} | going since {} | est. {}"
    reps:
      names: "sales_headcount | sellers"
      about: "number of salespeople"
      range: "2 80"
      asks: "How many salespeople? | Size of your sales team?"
      says: "{} reps | sales team of {} | we've {} on the road"
    revenue:
      names: "turnover | sales"
      about: "company turnover"
      kind: money
      asks: "What's your turnover? | Revenue?"
      says: "we turn over {} | {} in sales | revenue's about {}"
    exclusive:
      names: "wants_exclusivity | soleRights"
      about: "whether exclusive rights are requested"
      topic: "exclusivity"
      asks: "Do you want exclusivity? | Are you asking for sole rights?"
      yes: "we want sole rights | nobody else in our territory | only if it's exclusive | we won't share the market"
      no: "non-exclusive is fine | don't mind other partners | happy to compete | no need for sole rights"
    sells_competitors:
      names: "carries_rivals | conflict"
      about: "The applicant sells competing products."
      topic: "competing brands"
      asks: "Do you sell competing products? | Do you carry any rival brands?"
      yes: "we stock two of your rivals | you wouldn't be our only brand in this line | we're multi-vendor | we carry similar products"
      no: "nothing that competes | you'd be the only one | we dropped the rival line | no conflict"
    margin:
      about: "partner margin"
      requests: "what margin do partners get? | what's the commission"
