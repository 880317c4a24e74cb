# Slots that any bot might add to its form, or ask about without having them in its schema.
common:
  slots:
    name:
      names: "full_name | customer_name | user_name | your_name | contact_name | name | person"
      about: "name of the user | the customer's full name | who is making the request | Name of the person we are talking to."
      topic: "name | name | full name"
      kind: full_name
      asks: "What's your name? | What is your (full /)name? | (May/Can/Could) I (have/take/get) your name(/, please)? | Who am I (speaking/talking/chatting) (to/with)? | (And your/Your) name? | What name (should I/shall I) put (this/it) under? | Under what name? | Please (enter/type) your (full /)name. | What should I call you? | Who is this for?"
      says: "my name is {} | my name's {} | I'm {} | I am {} | this is {} | (the /)name's {} | {} here | (put it /)under (the name /){} | in the name of {} | name: {} | (you can /)call me {} | it's {} (speaking/writing)"
    first_name:
      names: "given_name | forename | firstName"
      about: "the user's first name | given name"
      topic: "first name"
      kind: first_name
      asks: "What's your first name? | First name(/, please)? | What should I call you? | Can I have your first name?"
      says: "my first name is {} | I'm {} | first name {} | call me {} | my name is {} | {} here"
    last_name:
      names: "surname | family_name | lastName"
      about: "the user's surname | family name"
      topic: "surname | last name | family name"
      kind: last_name
      asks: "What's your (last name/surname)? | (Surname/Last name/Family name)(/, please)? | Can I take your surname?"
      says: "my (surname/last name/family name) is {} | (surname/last name) {} | this is (Mr/Mrs/Ms/Dr) {}"
    email:
      names: "email_address | contact_email | e_mail | user_email | mail"
      about: "e-mail address of the user | where to send the confirmation | Contact email."
      topic: "email | email address | e-mail"
      kind: email
      asks: "What's your email(/ address)? | Which email (should/can) we use? | Where should (I/we) (send/email) the confirmation? | (Can/Could) I (have/get) an email address? | Email(/, please)? | Please enter your e-mail. | What's the best email to reach you at?"
      says: "my email is {} | (email/mail/write to/reach) me at {} | send (it/the confirmation/the details) to {} | email {} | my e-mail address is {} | you can contact me (at/on/via) {} | {} is my email"
    phone:
      names: "phone_number | mobile | contact_number | telephone | callback_number | cell"
      about: "phone number of the user | number to call back on | Contact telephone."
      topic: "phone number | phone | mobile number | contact number"
      kind: phone
      asks: "What's your (phone/mobile) number? | What number can we (reach/call) you on? | (Can/Could) I (have/take) a (contact/phone) number? | Phone(/ number)? | What's the best number for you? | Please enter your telephone number."
      says: "my (phone /mobile /cell /)number is {} | (call/ring/text/reach) me (on/at) {} | phone {} | my (mobile/cell/phone) is {} | you can get me on {} | {} is my number | tel: {}"
    date_of_birth:
      names: "dob | birth_date | birthday"
      about: "the user's date of birth | when the customer was born"
      topic: "date of birth | birthday"
      kind: birth_date
      asks: "What's your date of birth? | When were you born? | Date of birth(/, please)? | For security, please confirm your birth date."
      says: "I was born (on /){} | (DOB/dob) {} | my (birthday/date of birth) is {} | born {}"
    postcode:
      names: "zip | zip_code | postal_code"
      about: "postal code of the user | home ZIP code"
      topic: "postcode | zip code | zip"
      kind: postcode
      asks: "What's your (postcode/zip code/postal code)? | (Postcode/ZIP)(/, please)?"
      says: "my (postcode/zip/zip code/postal code) is {} | (postcode/zip) {}"
    home_address:
      names: "address | street_address | mailing_address"
      about: "the user's postal address | where the customer lives"
      topic: "address | home address"
      kind: street_address
      asks: "What's your (home /postal /)address? | Where do you live? Street and number, please. | Which address should we have on file?"
      says: "I live at {} | my (home /)address is {} | home is {}"
    home_town:
      names: "city | town | location"
      about: "city where the user lives | the customer's town"
      topic: "city | town"
      kind: city
      asks: "Which (city/town) (do you live in/are you in)? | Where are you based? | Your city?"
      says: "I live in {} | I'm based in {} | my (city/town) is {} | writing from {}"
    customer_id:
      names: "customer_number | member_id | account_number | client_ref"
      about: "the user's customer number | membership identifier"
      topic: "customer number | member ID | account number"
      kind: code
      asks: "What's your (customer/membership/account) number? | Please enter your customer ID."
      says: "my (customer/member/account) (number/ID) is {} | customer (no/number/ID) {} | account {}"
    age:
      names: "user_age | years_old"
      about: "age of the user | how old the customer is"
      range: "16 90"
      unit: "years old | years"
      asks: "How old are you? | What's your age? | May I ask your age?"
      says: "I'm {} years old | (age/aged) {} | I just turned {} | my age is {}"
    referral:
      names: "heard_from | lead_source | channel"
      about: "how the user heard of us | marketing source"
      topic: "referral source"
      values: {friend: "a mate | word of mouth | a colleague", search engine: "Google | a web search", social media: "Instagram | Facebook | TikTok", advert: "an ad | a poster | a TV commercial"}
      asks: "How did you hear about us? | Where did you find out about us?"
      says: "I (heard about/found) you (through/via) {}"
    satisfaction:
      names: "rating | score | stars"
      about: "rating of this chat from 1 to 5 | satisfaction score"
      topic: "rating | score"
      range: "1 5"
      unit: "stars | out of 5"
      asks: "From 1 to 5, how would you rate this chat(/ so far)? | How many stars would you give our service?"
      says: "I'd rate you {} | I give this chat {} stars | my rating is {}"
    newsletter:
      names: "subscribe | marketing_opt_in | wants_news"
      about: "whether the user wants the newsletter | consent to marketing"
      topic: "newsletter"
      asks: "Would you like our newsletter? | Do you want to (get/receive) news and offers? | Shall I add you to our mailing list?"
      yes: "sign me up for the newsletter | add me to the mailing list | I'd like to get your offers | keep me posted on deals"
      no: "no newsletter | no marketing please | don't put me on any mailing list | I get enough spam already"
    notes:
      names: "comments | remarks | special_requests | message | additional_info"
      about: "anything else the user wants us to know | free-text note | Extra comments."
      topic: "note | comment"
      kind: note
      asks: "What note should I add for the team? | Type any comments you have. | What message would you like to leave?"
      says: "add a note: {} | note for the team: {} | in the comments put {} | leave a message saying {}"
