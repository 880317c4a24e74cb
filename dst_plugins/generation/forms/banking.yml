transfer between accounts:
  openers: "I need to move some money | transfer between my accounts pls | hello, I want make a transfer"
  several: "move {amount} from {from_account} to {to_account} | put {amount} into {to_account} out of my {from_account} {date} | {from_account} to {to_account}, [recurring=no: just this once] | [recurring=yes: every month] I want {amount} going to {to_account} | send {amount} and label it {memo}"
  chatter: "the app crashed twice on Monday so I'm trying here | I miss the branch on Mill Lane | been banking with you since 2009"
  slots:
    from_account:
      names: "source_account | debitAccount | src"
      about: "account the money leaves | The account to be debited."
      values: {checking: "current account | everyday account", savings: "saver | rainy day fund", joint: "joint account | shared account", business: "business account | company account"}
      implied: {joint: "take it out of the one I share with my wife", business: "the firm's money should cover it"}
      asks: "Which account should the money come from? | Transfer from where?"
      says: "from (my/the/) {} | take it out of {} | {} is the one to debit | use what's in my {}"
    to_account:
      names: "destination_account | creditAccount | target"
      about: "account the money goes into | The account to be credited."
      values: {checking: "current account | everyday account", savings: "saver | rainy day fund", joint: "joint account | shared account", business: "business account | company account"}
      implied: {joint: "it should land in the one my husband and I both use"}
      asks: "Where is the money going? | And into which account?"
      says: "(to/into) (my/the/) {} | my {} needs topping up | it should end up in {} | credit the {}"
    amount:
      names: "sum | transfer_amount | amt"
      about: "how much to move | Amount of the transfer, with currency."
      kind: money
      asks: "How much would you like to move? | Amount?"
      says: "move {} | {} should be enough | make it {} please | I need to shift {}"
    date:
      names: "execution_date | when"
      about: "day the transfer is made | value date"
      kind: date
      asks: "When should it go? | What date do you want the transfer made?"
      says: "do it {} | schedule it for {} | {} is when it has to go"
      offers: "The next processing day is {}. Is that OK? | I can send it {}. Shall I?"
    recurring:
      names: "is_recurring | repeat"
      about: "whether the transfer repeats | True for a standing transfer, false for a one-off."
      topic: "repeating it | a recurring transfer"
      asks: "Should this repeat? | Make it a regular transfer?"
      yes: "make it a regular thing | repeat it monthly | I don't want to have to do this by hand every time | not just once, keep it going | set and forget"
      no: "one-off | just this once | don't repeat it | I won't need it again | single transfer only"
    memo:
      names: "reference | note"
      about: "text shown on the statement | Free-text label for the transfer."
      examples: "rent | holiday fund | car repair | Christmas money | tax pot | school fees | new boiler | wedding deposit"
      asks: "Any reference? | What should it say on your statement?"
      says: "label it {} | put {} as the reference | memo: {} | {} is what the statement should say"
    balance:
      about: "balance after the transfer"
      requests: "what will I have left? | what's my balance | how much is in there"
report lost card:
  openers: "I need to cancel my card | help, card problem, need it blocked | can you stop a card for me"
  several: "my {card_type} ending {last_four} is {reason} | {reason} {card_type}, [replacement=yes: need a new one] | last used it {last_used} and noticed {noticed_on} | block {last_four}, [unknown_payments=no: nothing odd on the statement]"
  chatter: "I've been on hold for 25 minutes on the other line | my brother had this happen in Lisbon | what a week"
  slots:
    card_type:
      names: "product | cardKind"
      about: "type of card to block | Which card product is affected."
      values: {debit: "debit card | bank card", credit: "credit card", prepaid: "prepaid card | top-up card"}
      implied: {credit: "it's the one I pay off every month", prepaid: "it's the one I load money onto first"}
      asks: "Which type of card is it? | Debit, credit or prepaid?"
      says: "it's my {} | the {} is the one to stop | block the {}"
    last_four:
      names: "card_last4 | pan_suffix"
      about: "last four digits of the card | card number suffix"
      pattern: "####"
      asks: "What are the last four digits? | What does the card number end in?"
      says: "ends in {} | {} are the last digits | the one ending {}"
    reason:
      names: "block_reason | incident"
      about: "what happened to the card | Reason for blocking."
      values: {lost: "missing | misplaced", stolen: "nicked | pickpocketed", damaged: "broken | cracked", retained: "swallowed | kept by the ATM"}
      implied: {lost: "I've looked everywhere and can't find it", stolen: "someone grabbed my bag", damaged: "the dog chewed right through the chip", retained: "the cash machine never gave it back"}
      asks: "What happened to the card? | Why do you need it blocked?"
      says: "it's (been/) {} | card {} | mark it as {}"
    last_used:
      names: "last_genuine_use | lastUsedDate"
      about: "when the customer last used the card | Date of the last genuine transaction."
      kind: date
      asks: "When did you last use it? | Date of your last purchase?"
      says: "I last used it {} | {} was the last time I paid with it | haven't tapped it since {}"
    noticed_on:
      names: "discovery_date | date_noticed"
      about: "when the customer noticed the problem"
      kind: date
      asks: "When did you notice? | On what day did you find out?"
      says: "only noticed {} | I realised {} | {} is when I found out"
    unknown_payments:
      names: "suspected_fraud | has_unrecognised_txns"
      about: "whether there are payments the customer doesn't recognise"
      topic: "unrecognised payments | strange transactions"
      asks: "Do you see any payments you don't recognise? | Any suspicious transactions?"
      yes: "there are charges that aren't mine | I didn't make those last payments | somebody's been spending on it | I don't recognise half the statement"
      no: "all the payments are mine | nothing odd on the statement | nobody has used it | transactions look normal"
    replacement:
      names: "reissue | send_new_card"
      about: "whether to issue a new card | Set true to order a replacement."
      topic: "a replacement | a new card"
      asks: "Would you like a replacement? | Shall I order a new card?"
      yes: "send me a new one | I can't manage without a card | reissue please | I'll need another"
      no: "don't send another | no replacement needed | I hardly used it so I'll do without | just block it and leave it at that"
personal loan quote:
  openers: "I'm thinking about a loan | what could you lend me | loan quote"
  several: "{amount} over {term_months} months for {purpose} | I earn {income} and want to borrow {amount} | I'm {employment}, [homeowner=no: renting], on {income} a year | need {amount} for {purpose}, [homeowner=yes: I own my house]"
  chatter: "saw your ad saying 5.9 percent | my dad always said never borrow | just shopping around at the moment"
  slots:
    amount:
      names: "loan_amount | principal"
      about: "sum to borrow | Requested principal."
      kind: money
      asks: "How much do you want to borrow? | Loan amount?"
      says: "I want to borrow {} | {} would cover it | lend me {} | looking for a loan of {}"
    income:
      names: "annual_income | grossSalary"
      about: "applicant's income before tax | what the customer earns"
      kind: money
      asks: "What's your income? | How much do you earn before tax?"
      says: "I (earn/make) {} | {} is my salary | I'm on {} before tax"
    term_months:
      names: "tenor | repayment_period"
      about: "repayment term in months | Number of monthly instalments."
      range: "6 84"
      unit: "months"
      asks: "Over how many months? | How long do you need to repay, in months?"
      says: "over {} months | {} monthly payments | pay it back in {} months"
      any: "whatever term works out cheapest | don't mind how long it runs"
      offers: "The best rate is over {} months. Use that? | How about {} months?"
    purpose:
      names: "loan_purpose | use_of_funds"
      about: "what the loan is for"
      values: {vehicle: "a car | a motorbike", home_improvement: "renovations | a new kitchen", debt_consolidation: "consolidating debts | clearing my cards", education: "tuition | a course", wedding: "getting married"}
      implied: {vehicle: "my old Fiesta has finally died", home_improvement: "the roof needs redoing", debt_consolidation: "I'd like to roll everything I owe into one", wedding: "she said yes and the venue isn't cheap"}
      asks: "What's the loan for? | How will you use the money?"
      says: "it's for {} | the money goes on {} | {} is the reason"
    employment:
      names: "employment_status | workStatus"
      about: "The applicant's employment status. | work situation"
      values: {employed: "salaried | on a payroll", self_employed: "freelance | a sole trader", retired: "a pensioner", unemployed: "out of work | between jobs"}
      implied: {self_employed: "I'm my own boss", retired: "I stopped working and draw a pension", unemployed: "I got laid off and am still looking"}
      asks: "What's your employment status? | What is your work situation?"
      says: "I'm {} | {} at the moment | put me down as {}"
    homeowner:
      names: "owns_home | is_homeowner"
      about: "whether the applicant owns their home"
      topic: "home ownership | owning a home"
      asks: "Do you own your home? | Are you a homeowner?"
      yes: "I own my flat | the house is mine | not renting, we bought | I've got a mortgage on my place"
      no: "I rent | living with my parents | don't own any property | I'm a tenant"
    apr:
      about: "interest rate offered"
      requests: "what's the APR? | what rate would I get | how much interest is that"
open an account:
  openers: "I'd like to open an account | new account please | how can I become customer of your bank"
  several: "I'm {full_name}, born {dob}, and I want a {account_type} account | {account_type} account with {deposit} to start, [overdraft=no: no overdraft] | {full_name}, [joint=no: in my name only], statements by {statements} | [joint=yes: the two of us] want a {account_type} account"
  chatter: "my old bank shut 40 branches | Priya at work recommended you | I heard there was a switching bonus in March"
  slots:
    full_name:
      names: "applicant | account_holder"
      about: "legal name of the applicant"
      kind: full_name
      asks: "What's your full legal name? | Name as on your ID?"
      says: "my name is {} | {} here | open it under {}"
    dob:
      names: "date_of_birth | birthDate"
      about: "applicant's date of birth"
      kind: birth_date
      asks: "Date of birth? | When were you born?"
      says: "born {} | {} is my birthday | DOB {}"
    account_type:
      names: "product_type | acct_kind"
      about: "kind of account to open | Account product requested."
      values: {checking: "current | day-to-day", savings: "high-interest | saver", student: "university | college", business: "company | commercial"}
      implied: {savings: "I just want to put money aside and let it grow", student: "it's for while I'm doing my degree", checking: "it's for getting paid and paying bills"}
      asks: "What type of account? | Which account are you after?"
      says: "a {} account | the {} one please | {} is the type I need"
    deposit:
      names: "opening_deposit | initial_funding"
      about: "amount paid in at opening"
      kind: money
      asks: "How much will you pay in to start? | Opening deposit?"
      says: "I'll start with {} | {} going in on day one | can deposit {}"
    joint:
      names: "is_joint | second_holder"
      about: "whether the account has a second holder"
      topic: "a joint account | a second holder"
      asks: "Will this be a joint account? | Is anyone else going on the account?"
      yes: "it's for me and my partner | both our names on it | it won't be just me | make it joint"
      no: "only me | sole name | nobody else should be on it | I'm not sharing it"
    overdraft:
      names: "wants_overdraft | overdraftFacility"
      about: "True if an arranged overdraft is requested."
      topic: "an overdraft"
      asks: "Do you want an overdraft? | Add an overdraft facility?"
      yes: "add an overdraft | I sometimes dip below zero so I need the buffer | an overdraft wouldn't hurt | I'd like to be able to go overdrawn"
      no: "skip the overdraft | I never want to go into the red | just decline payments if it's empty | no borrowing on it"
    statements:
      names: "statement_delivery | stmt_channel"
      about: "how statements are delivered"
      values: {post: "mail | letter", email: "e-mail", app: "the mobile app | in-app message"}
      implied: {post: "I like my statements on paper", email: "statements can go to my inbox"}
      asks: "How would you like your statements? | Statements by post, email or app?"
      says: "statements (by/via) {} | {} for the statements | send statements through {}"
international wire:
  openers: "I have to send money abroad | international payment | can I do a SWIFT transfer here"
  several: "send {amount} to {beneficiary} in {country} | from {sender} to {beneficiary}, IBAN {iban} | {amount} to {iban}, [urgent=yes: same day please] | {beneficiary} should get {amount} and [charges=sender: I'll cover the fees]"
  chatter: "last one took 9 days | exchange rates have been mad since June | I used to use Western Union"
  slots:
    sender:
      names: "remitter_name | ordering_customer"
      about: "name of the person sending | Ordering party."
      kind: full_name
      asks: "Who is the payment from? | Sender's name?"
      says: "it's from {} | {} is sending it | show {} as the sender"
    beneficiary:
      names: "recipient_name | payee"
      about: "name of the person receiving | Beneficiary as named on their account."
      kind: full_name
      asks: "Who are you paying? | Beneficiary's full name?"
      says: "it's going to {} | {} should receive it | pay {} | the payee is {}"
    iban:
      names: "beneficiary_iban | account_no"
      about: "recipient's IBAN"
      kind: iban
      asks: "What's their IBAN? | Account number of the recipient?"
      says: "IBAN is {} | {} is their account | into {}"
    country:
      names: "destination_country | bankCountry"
      about: "country of the receiving bank"
      kind: country
      asks: "Which country is it going to? | Where is their bank?"
      says: "their bank is in {} | going to {} | {} is the destination"
    amount:
      names: "wire_amount | value"
      about: "sum to send"
      kind: money
      asks: "How much are you sending? | Amount of the wire?"
      says: "wire {} | {} in total | I owe them {}"
    charges:
      names: "fee_bearer | charge_option"
      about: "who pays the transfer fees"
      values: {sender: "me | my side", recipient: "them | the beneficiary", shared: "both of us | each side equally"}
      implied: {sender: "they must get the full sum, I'll eat the costs", recipient: "just deduct the fees from what arrives", shared: "we'll go halves on the fees"}
      asks: "Who pays the fees? | How should charges be allocated?"
      says: "fees on {} | charge the fees to {} | costs are paid by {}"
    urgent:
      names: "express | priority_payment"
      about: "whether to send it as a priority payment"
      topic: "priority processing | express"
      asks: "Is it urgent? | Do you want priority processing?"
      yes: "it can't wait | rush it | they need it within hours | fastest way you have"
      no: "no hurry | the slow way is fine | it can take a few days | not paying extra for speed"
    rate:
      about: "exchange rate applied"
      requests: "what's the exchange rate? | what rate do you use"
search transactions:
  openers: "I'm trying to find a transaction | search my statement | can you look through my account history"
  several: "show {direction} between {start_date} and {end_date} | anything from {min_amount} up to {max_amount} at {merchant} | {merchant} since {start_date}, [include_pending=yes: pending too] | {direction} over {min_amount}"
  chatter: "my accountant Helen keeps nagging | there must be 300 lines on there | tax season again"
  slots:
    start_date:
      names: "date_from | since"
      about: "earliest date to include | Lower bound of the date filter."
      kind: date
      asks: "From what date? | How far back should I look?"
      says: "since {} | starting {} | nothing earlier than {} | {} onwards"
      any: "go back as far as you like | any start date"
    end_date:
      names: "date_to | until"
      about: "latest date to include | Upper bound of the date filter."
      kind: date
      asks: "Up to what date? | Where should the search end?"
      says: "up to {} | nothing after {} | {} is the cut-off"
    min_amount:
      names: "amount_gte | minValue"
      about: "smallest amount to show"
      kind: money
      asks: "Minimum amount? | What's the least it could have been?"
      says: "over {} | at least {} | ignore anything under {} | {} or more"
      any: "no minimum | however small"
    max_amount:
      names: "amount_lte | maxValue"
      about: "largest amount to show"
      kind: money
      asks: "Maximum amount? | What's the most it could have been?"
      says: "under {} | it wasn't more than {} | {} tops"
      any: "no upper limit | however big"
    merchant:
      names: "counterparty | retailer"
      about: "business on the other side of the transaction"
      kind: company
      asks: "Which merchant? | Who was it with?"
      says: "it was with {} | look for {} | {} would be the name on it"
      any: "any merchant | doesn't matter who with"
      offers: "I see several with {}. Is that the one? | Did you mean {}?"
    direction:
      names: "txn_type | flow"
      about: "type of transaction to list"
      values: {debits: "outgoings | purchases", credits: "deposits | incoming payments", cash_withdrawals: "ATM withdrawals | cash taken out", fees: "bank charges"}
      implied: {credits: "I want to see who has paid me", debits: "I want to see what I spent"}
      asks: "What type of transactions? | Debits, credits, cash or fees?"
      says: "only {} | list the {} | {} are what I'm after"
      any: "all types | in or out, doesn't matter"
    include_pending:
      names: "show_pending | includeUnsettled"
      about: "If true, unsettled transactions are returned too."
      topic: "pending transactions"
      asks: "Include pending transactions? | Should I show unsettled items?"
      yes: "pending ones too | don't leave out what hasn't cleared | even if it's still processing | include holds"
      no: "cleared only | hide the pending stuff | only what has actually gone through | nothing unsettled"
dispute a charge:
  openers: "I want to dispute a payment | chargeback please | something's wrong with a charge on my card"
  several: "{merchant} took {charged} on {date} | it should have been {expected} but I got billed {charged} | {reason} with {merchant}, [contacted_merchant=yes: already tried them] | {charged} on {date}, [has_receipt=no: no receipt sadly]"
  chatter: "I check my statement every Sunday | their reviews are 2 stars, should have known | this is so annoying"
  slots:
    merchant:
      names: "seller | merchant_name"
      about: "business that took the payment"
      kind: company
      asks: "Who charged you? | Name of the merchant?"
      says: "the charge is from {} | {} took it | it shows as {}"
    charged:
      names: "billed_amount | txnAmount"
      about: "amount actually taken"
      kind: money
      asks: "How much were you charged? | What amount is on the statement?"
      says: "they took {} | {} left my account | statement shows {}"
    expected:
      names: "agreed_amount | correct_amount"
      about: "amount the customer expected to pay"
      kind: money
      asks: "What should it have been? | What price did you agree?"
      says: "should have been {} | I only agreed to {} | {} was the quoted price"
    date:
      names: "transaction_date | posted"
      about: "date of the disputed charge"
      kind: date
      asks: "When was the charge? | Transaction date?"
      says: "it went out {} | dated {} | {} is when they charged me"
    reason:
      names: "dispute_reason | reasonCode"
      about: "Grounds for the dispute."
      values: {duplicate: "a double charge | a repeated payment", not_received: "non-delivery | goods never arriving", unauthorised: "fraud | a payment I never approved", overcharge: "overbilling | a wrong amount"}
      implied: {duplicate: "the same payment is on there twice", not_received: "I paid and nothing ever turned up", unauthorised: "I've never even heard of these people"}
      asks: "Why are you disputing it? | What's wrong with the charge?"
      says: "it's a case of {} | reason: {} | I'm reporting {}"
    contacted_merchant:
      names: "tried_seller | merchantContacted"
      about: "whether the customer has raised it with the merchant"
      topic: "contacting the merchant"
      asks: "Have you contacted the merchant? | Did you try to sort it out with them?"
      yes: "I emailed them already | they won't answer my messages | the shop told me to get lost | rang them, no luck"
      no: "haven't spoken to them | I came straight to you | didn't think to ask the shop | they don't know yet"
    has_receipt:
      names: "evidence_available | receipt"
      about: "the customer can supply a receipt"
      topic: "the receipt | proof"
      asks: "Do you have a receipt? | Can you supply proof?"
      yes: "I kept the receipt | can upload the invoice | I never throw receipts away | got the paperwork here"
      no: "binned the receipt | they never gave me one | I've nothing in writing | no proof unfortunately"
mortgage appointment:
  openers: "can I talk to a mortgage adviser | mortgage appointment | we'd like some advice on a home loan"
  several: "place is {property_value} and we have {down_payment} saved | {meeting} on {date} at {time} | [first_time=yes: first-time buyer] with {down_payment} down, want {rate_type} | {date} {time} if possible"
  chatter: "we viewed 14 houses last month | prices in Bristol are ridiculous | my parents paid 15 percent back in the day"
  slots:
    property_value:
      names: "purchase_price | homeValue"
      about: "price of the property"
      kind: money
      asks: "What's the property worth? | Purchase price?"
      says: "the house costs {} | asking price is {} | {} is what it's valued at"
    down_payment:
      names: "deposit | equity_in"
      about: "cash the buyer puts down"
      kind: money
      asks: "How big is your deposit? | How much can you put down?"
      says: "we've saved {} | {} down | deposit of {}"
    first_time:
      names: "first_time_buyer | ftb"
      about: "whether this is the customer's first property"
      topic: "first-time buyer status"
      asks: "Are you a first-time buyer? | Is this your first home?"
      yes: "never owned before | it's our first place | we haven't bought anything until now | just getting on the ladder"
      no: "we've bought before | I'm selling my current house | not my first purchase | third time doing this"
    rate_type:
      names: "product_preference | interestType"
      about: "Preferred type of interest rate."
      values: {fixed: "locked-in | fixed-rate", variable: "adjustable | floating", tracker: "base-rate linked"}
      implied: {fixed: "I want payments that never change", tracker: "it should follow the central bank's rate"}
      asks: "Fixed, variable or tracker? | What sort of rate interests you?"
      says: "leaning towards {} | a {} deal | {} would suit us"
      any: "open to any kind of rate | no view on the rate type"
    meeting:
      names: "appointment_mode | channel"
      about: "how the appointment is held"
      values: {branch: "in person | face to face", phone: "a phone call | telephone", video: "Zoom | a video call"}
      implied: {branch: "I'd like to come in and sit down with someone", phone: "just have them ring me"}
      asks: "In branch, by phone or video? | How would you like to meet?"
      says: "{} works best | let's do {} | I prefer {}"
    date:
      names: "appt_date | day"
      about: "day of the appointment"
      kind: date
      asks: "Which day? | When are you free?"
      says: "we're free {} | {} suits | book {}"
      offers: "An adviser is free {}. Does that suit? | Could you do {}?"
    time:
      names: "appt_time | slot"
      about: "start time of the appointment"
      kind: time
      asks: "What time? | And at what time?"
      says: "at {} | {} would be ideal | can't do before {} so then"
      offers: "There's a slot at {}. Take it? | Would {} work?"
travel notice:
  openers: "I'm going abroad and don't want my card blocked | set a travel notice | need to tell you about a trip"
  several: "in {destination} from {leave_date} to {return_date} | off to {destination} {leave_date} with my {cards} card | back {return_date}, reach me on {mobile} | {destination} until {return_date}, [atm_use=yes: will be taking cash out]"
  chatter: "you froze me in Peru 3 years ago | first holiday in ages | haven't even packed"
  slots:
    destination:
      names: "country | travelling_to"
      about: "country being visited"
      kind: country
      asks: "Where are you going? | Which country?"
      says: "heading to {} | I'll be in {} | {} this time"
    leave_date:
      names: "departure | notice_start"
      about: "first day of the trip"
      kind: date
      asks: "When do you leave? | First day away?"
      says: "flying out {} | I leave {} | {} is day one"
    return_date:
      names: "back_on | notice_end"
      about: "last day of the trip"
      kind: date
      asks: "When are you back? | Return date?"
      says: "home again {} | away until {} | {} I come back"
    cards:
      names: "card_types | cardsTaken"
      about: "Cards the notice applies to."
      values: {debit: "checking | current account", credit: "rewards credit", corporate: "company | work", prepaid: "reloadable"}
      multiple: yes
      asks: "Which cards are you taking? | What cards should this cover?"
      says: "taking my {} card | apply it to {} | I'll be paying by {} card"
    atm_use:
      names: "allow_cash_abroad | atmEnabled"
      about: "whether overseas cash withdrawals are enabled"
      topic: "cash withdrawals abroad"
      asks: "Will you use cash machines there? | Enable overseas ATM use?"
      yes: "I'll need to get cash out | don't block the ATMs | it's a cash-only sort of place so allow withdrawals | enable cash machines"
      no: "won't be withdrawing | keep ATMs locked | I've got all the cash I need already | shop payments only"
    mobile:
      names: "contact_number | phone_abroad"
      about: "number to reach the customer while away"
      kind: phone
      asks: "What number can we reach you on? | Mobile while you're away?"
      says: "text me on {} | {} works overseas | my cell is {}"
    fx_fee:
      about: "foreign transaction fee"
      requests: "do you charge for paying abroad? | what's the foreign fee"
change card limit:
  openers: "I want to change my limit | card limit adjustment | can u alter the limit on my card"
  several: "take my {limit_type} limit from {current_limit} to {new_limit} | {new_limit} instead of {current_limit}, [temporary=yes: only for a bit] | card {card}, new limit {new_limit} from {effective} | [temporary=no: permanently] set {limit_type} to {new_limit}"
  chatter: "got declined in front of 10 people | never missed a payment | my sister's bank does this in the app"
  slots:
    card:
      names: "card_number | pan"
      about: "number of the card"
      kind: card_number
      asks: "Card number? | Which card is this for?"
      says: "card is {} | on {} | {} is the long number"
    limit_type:
      names: "limitCategory | which_limit"
      about: "which limit is being changed"
      values: {atm: "cash withdrawal | cashpoint", contactless: "tap | tap-to-pay", online: "internet shopping | e-commerce", credit: "borrowing | credit line"}
      implied: {atm: "the machine won't give me enough notes", online: "it's only websites where I hit the cap"}
      asks: "Which limit? | Is that ATM, contactless, online or credit?"
      says: "the {} limit | it's the {} cap I mean | for {}"
    current_limit:
      names: "old_limit | existingLimit"
      about: "limit in force now"
      kind: money
      asks: "What's the limit now? | Current limit?"
      says: "it's {} at the moment | currently capped at {} | {} is what I have now"
    new_limit:
      names: "requested_limit | target"
      about: "limit the customer wants"
      kind: money
      asks: "What would you like it to be? | New limit?"
      says: "change it to {} | I'd like {} instead | {} would be better"
      offers: "I can approve {}. Accept? | We could set it at {}. OK?"
    temporary:
      names: "is_temporary | auto_revert"
      about: "True when the limit reverts by itself later."
      topic: "a temporary change"
      asks: "Is this temporary? | Should it revert afterwards?"
      yes: "just for a short while | not forever | put it back afterwards | only to get one purchase through"
      no: "for good | permanent please | don't switch it back | leave it that way from now on"
    effective:
      names: "start_date | effectiveFrom"
      about: "date the new limit applies"
      kind: date
      asks: "From when? | When should it take effect?"
      says: "starting {} | as of {} | need it active {}"
