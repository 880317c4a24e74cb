request leave:
  openers: "I want to book time off | leave request | need some days away from work"
  several: "{leave_type} from {first_day} to {last_day} | off {first_day}, {cover} is covering | {leave_type}, send it to {manager}, [reachable=no: I'll be offline] | until {last_day}, [paid=no: unpaid]"
  chatter: "haven't had a break since February | the team's 2 down already | HR portal hates me"
  slots:
    leave_type:
      names: "absence_type | category"
      about: "Kind of leave."
      values: {annual: "holiday | vacation | PTO", parental: "maternity | paternity", compassionate: "bereavement", study: "exam leave", jury: "jury duty | court service"}
      implied: {annual: "I'm going to lie on a beach", parental: "the baby's due", compassionate: "I have a funeral to arrange", jury: "I got a summons to sit on a trial"}
      asks: "What type of leave? | What's the leave for?"
      says: "it's {} | book it as {} | {} please"
    first_day:
      names: "start_date | from"
      about: "first day off"
      kind: date
      asks: "First day off? | When does it start?"
      says: "starting {} | off from {} | {} is my first day away"
    last_day:
      names: "end_date | to"
      about: "last day off"
      kind: date
      asks: "Last day off? | Until when?"
      says: "through {} | up to and including {} | {} is the final day"
    manager:
      names: "approver | supervisor"
      about: "who approves the leave"
      kind: full_name
      asks: "Who's your manager? | Who approves it?"
      says: "I report to {} | {} approves | send it to {}"
    cover:
      names: "delegate | backup"
      about: "colleague covering the work"
      kind: full_name
      asks: "Who's covering? | Your backup?"
      says: "{} is covering | handing over to {} | {} will hold the fort"
    paid:
      names: "is_paid | withPay"
      about: "whether the leave is paid"
      topic: "paid leave"
      asks: "Is this paid leave? | Take it with pay?"
      yes: "on full pay | use my allowance | I can't afford it unpaid | paid"
      no: "unpaid | dock my salary | I don't expect pay for it | at my own expense"
    reachable:
      names: "contactable | onCall"
      about: "The employee can be contacted while away."
      topic: "being contactable"
      asks: "Can we contact you while you're off? | Will you be reachable?"
      yes: "ring if it's urgent | I won't be totally offline | I'll check messages | don't hesitate to call"
      no: "phone's going off | do not disturb | no signal where I'm going | I'll be off grid"
    remaining:
      about: "days of leave left"
      requests: "how many days have I got left? | what's my balance"
expense claim:
  openers: "I need to claim expenses | file an expense | paid for something for work, want it back"
  several: "{amount} at {vendor} on {date} | {category}, {amount}, project {project} | {vendor} for {category}, [own_money=yes: on my own card] | {amount} including {tax} tax, [billable=no: not billable]"
  chatter: "finance took 7 weeks last time | found these in my coat | Greg never claims anything"
  slots:
    category:
      names: "expense_type | glCategory"
      about: "Expense category."
      values: {meals: "lunch | dinner", transport: "a taxi | train fare", lodging: "a hotel | accommodation", supplies: "stationery | office bits", training: "a course | conference fees"}
      implied: {meals: "I had to feed myself on the road", lodging: "I stayed overnight", supplies: "we'd run out of pens and paper"}
      asks: "What was it for? | Category?"
      says: "it was for {} | {} expense | file under {}"
    amount:
      names: "gross | total"
      about: "total spent"
      kind: money
      asks: "How much in total? | Amount?"
      says: "spent {} | {} all in | it came to {}"
    tax:
      names: "vat | tax_amount"
      about: "tax included in the total"
      kind: money
      asks: "How much was tax? | VAT amount?"
      says: "VAT was {} | {} of that is tax | tax line says {}"
    vendor:
      names: "merchant | supplier"
      about: "who was paid"
      kind: company
      asks: "Who did you pay? | Vendor?"
      says: "paid to {} | from {} | {} was the vendor"
    date:
      names: "spent_on | expenseDate"
      about: "date of the expense"
      kind: date
      asks: "When was it? | Date?"
      says: "dated {} | it was {} | {} on the slip"
    project:
      names: "project_code | wbs"
      about: "project to charge"
      pattern: "PRJ-#### | ??-###"
      asks: "Project code? | Which project?"
      says: "project {} | book to {} | {} is the code"
    own_money:
      names: "reimbursable | paidPersonally"
      about: "whether the employee paid personally"
      topic: "paying personally"
      asks: "Did you pay with your own money? | Was it out of pocket?"
      yes: "my own card | didn't have the company card on me | out of my pocket | paid my own cash"
      no: "on the corporate card | company Amex | none of my own money | the firm's card covered it"
    billable:
      names: "rebill_client | isBillable"
      about: "Recharge the cost to the client."
      topic: "billing the client"
      asks: "Is it billable? | Should the client be charged?"
      yes: "pass it on to the client | billable | we shouldn't eat this one | customer pays"
      no: "internal cost | we absorb it | don't bill the client | it's overhead"
book meeting room:
  openers: "need a meeting room | book a room | is there somewhere we can meet"
  several: "room for {attendees} {date} from {start} to {end} | {layout} for {attendees} with {equipment} | {start} till {end}, [catering=no: no food] | {date}, [visitors=yes: clients attending], need {equipment}"
  chatter: "sales always squat in the big one | could've been an email | room 4 smells of soup"
  slots:
    date:
      names: "meeting_date | day"
      about: "day of the meeting"
      kind: date
      asks: "Which day? | For when?"
      says: "for {} | meeting's {} | {} please"
    start:
      names: "start_time | begins"
      about: "time the booking starts"
      kind: time
      asks: "Starting when? | From what time?"
      says: "from {} | kick off at {} | {} start"
      offers: "There's one free from {}. OK? | Could you start at {}?"
    end:
      names: "end_time | finishes"
      about: "time the booking ends"
      kind: time
      asks: "Until when? | Finish time?"
      says: "till {} | we'll be out by {} | {} finish"
    attendees:
      names: "headcount | capacity"
      about: "number of people"
      range: "2 40"
      unit: "people"
      asks: "How many people? | Headcount?"
      says: "{} people | there'll be {} of us | seats for {}"
    layout:
      names: "setup | seating"
      about: "Seating arrangement."
      values: {boardroom: "conference table | one big table", theatre: "rows | auditorium", u_shape: "horseshoe", cabaret: "small tables | clusters"}
      implied: {theatre: "everyone should face the speaker", cabaret: "we'll be working in little groups"}
      asks: "Which layout? | How should the seats be set?"
      says: "{} style | set up as {} | {} layout"
      any: "any layout | leave the chairs however"
    equipment:
      names: "facilities | av"
      about: "equipment required"
      values: {projector: "beamer | big screen", whiteboard: "dry-erase board", video: "Zoom kit | a conference camera", flipchart: "easel pad"}
      implied: {video: "some people are dialling in on camera", projector: "I've slides to show"}
      multiple: yes
      asks: "Any equipment? | What do you need in the room?"
      says: "with {} | we need {} | {} essential"
    catering:
      names: "refreshments | needsCatering"
      about: "whether catering is needed"
      topic: "catering"
      asks: "Do you want catering? | Refreshments?"
      yes: "coffee and sandwiches please | can't have them go hungry | lay on lunch | biscuits wouldn't go amiss"
      no: "no food | we'll bring our own | we're eating out after | skip refreshments"
    visitors:
      names: "external_guests | hasExternals"
      about: "People from outside the company attend."
      topic: "external guests"
      asks: "Any external guests? | Are visitors attending?"
      yes: "clients are coming | not all of them work here | a supplier's joining | we'll need guest passes"
      no: "staff only | all internal | no outsiders | just the team"
call in sick:
  openers: "I'm not well, can't come in | sick day | reporting absence"
  several: "{name} from {team}, off with {illness} | ill since {since}, back {back_on} hopefully | {illness}, [seen_doctor=no: haven't seen a GP] | missing my {shift} shift, [work_related=no: nothing to do with work]"
  chatter: "first sick day in 3 years | sorry to drop Lena in it | it's going round the nursery"
  slots:
    name:
      names: "employee | staff_name"
      about: "who is absent"
      kind: full_name
      asks: "Your name? | Who's calling in?"
      says: "it's {} | {} here | name's {}"
    team:
      names: "department | unit"
      about: "team the employee works in"
      examples: "accounts | the warehouse | customer care | logistics | front desk | R&D | night security | packing line two"
      asks: "Which team? | Your department?"
      says: "I work in {} | from {} | {} is my team"
    illness:
      names: "reason | symptoms"
      about: "what is wrong"
      examples: "flu | a migraine | a bad back | food poisoning | covid | a chest infection | a sprained wrist | a stomach bug"
      asks: "What's wrong? | Reason for absence?"
      says: "I've got {} | down with {} | {} has floored me"
    since:
      names: "first_day_sick | onset"
      about: "first day of illness"
      kind: date
      asks: "When did it start? | First day you were ill?"
      says: "ill since {} | came on {} | {} it started"
    back_on:
      names: "expected_return | rtw"
      about: "expected return date"
      kind: date
      asks: "When do you expect to be back? | Return date?"
      says: "back {} | should be in {} | {} I hope to return"
    shift:
      names: "missed_shift | rota"
      about: "Shift that will be missed."
      values: {early: "morning | opening", late: "afternoon | closing", night: "overnight | graveyard"}
      implied: {early: "I was meant to open up at dawn"}
      asks: "Which shift? | What were you rostered on?"
      says: "I'm on the {} shift | was down for {} | {} shift needs cover"
    seen_doctor:
      names: "medical_advice | gpSeen"
      about: "whether a doctor has been consulted"
      topic: "seeing a doctor"
      asks: "Have you seen a doctor? | Did you get medical advice?"
      yes: "GP signed me off | went to urgent care | doctor says don't move | got a sick note"
      no: "couldn't get an appointment | just resting it off | not worth bothering the doctor | no GP yet"
    work_related:
      names: "occupational | causedByWork"
      about: "The illness or injury was caused by work."
      topic: "it being work-related"
      asks: "Is it work-related? | Did it happen at work?"
      yes: "it happened on shift | wouldn't have it but for the job | work caused it | did it in the stockroom"
      no: "nothing to do with work | picked it up at home | from my kids | happened on my day off"
schedule interview:
  openers: "I need to set up an interview | book a candidate in | interview scheduling"
  several: "{candidate} with {interviewer} {date} at {time} | {stage} for the {role} job, {length} | {interviewer} to see {candidate}, [remote=yes: over video] | {stage} {date}, [remote=no: on site]"
  chatter: "we had 140 applicants | the last one ghosted us | this req's been open since spring"
  slots:
    candidate:
      names: "applicant | interviewee"
      about: "person being interviewed"
      kind: full_name
      asks: "Who's the candidate? | Applicant's name?"
      says: "candidate is {} | we're seeing {} | {} applied"
    interviewer:
      names: "panel_lead | host"
      about: "person running the interview"
      kind: full_name
      asks: "Who's interviewing? | Who will run it?"
      says: "{} will run it | led by {} | put it in the diary of {}"
      any: "whoever's free can run it"
      offers: "{} is available to interview. OK? | Shall I ask {} to run it?"
    role:
      names: "position | vacancy"
      about: "job being filled"
      kind: job
      asks: "For which role? | What's the position?"
      says: "for the {} role | hiring a {} | {} vacancy"
    stage:
      names: "round | interviewType"
      about: "Stage of the hiring process."
      values: {screening: "first chat | intro call", technical: "skills test | practical", final: "last round | closing interview"}
      implied: {screening: "we haven't spoken to them at all yet", final: "after this we make the offer"}
      asks: "Which stage? | What round is it?"
      says: "it's the {} | {} stage | set up a {}"
    date:
      names: "interview_date | day"
      about: "day of the interview"
      kind: date
      asks: "Which day? | Date?"
      says: "{} if possible | hold it {} | they can do {}"
    time:
      names: "start | interviewTime"
      about: "start time"
      kind: time
      asks: "What time? | Starting at?"
      says: "at {} | {} start | make it {}"
    length:
      names: "duration | slot_length"
      about: "how long it lasts"
      examples: "30 minutes | an hour | 45 mins | half an hour | 90 minutes | two hours | 20 min | half a day"
      asks: "How long? | How much time should I block?"
      says: "block {} | {} long | allow {}"
    remote:
      names: "is_virtual | online"
      about: "whether it is held remotely"
      topic: "holding it remotely"
      asks: "Is it remote? | Will it be online?"
      yes: "over Teams | they won't be coming in | virtual | send a video link"
      no: "face to face | they're coming to the office | not online | on site"
swap a shift:
  openers: "can I swap a shift | rota change | need to trade shifts"
  several: "give up {my_day} and take {their_day} | {colleague} does my {my_day}, I do {their_day} | my {shift_type} on {my_day} at {site} | swap with {colleague}, [agreed=yes: they're up for it]"
  chatter: "I've done 6 in a row | who writes this rota | it's my kid's school play"
  slots:
    my_day:
      names: "shift_to_drop | giveDay"
      about: "day the employee gives up"
      kind: weekday
      asks: "Which day do you want off? | Which shift are you giving up?"
      says: "I can't do {} | need rid of my {} | {} is the one I'm giving away"
    their_day:
      names: "shift_to_take | takeDay"
      about: "day the employee works instead"
      kind: weekday
      asks: "Which day will you work instead? | What can you take?"
      says: "I'll work {} instead | can pick up {} | {} in exchange"
      any: "I'll take any day in return"
      offers: "There's a gap on {}. Take it? | Could you do {}?"
    colleague:
      names: "swap_with | coworker"
      about: "colleague in the swap"
      kind: first_name
      asks: "Who with? | Which colleague?"
      says: "with {} | {} is the other person | me and {}"
      any: "anyone who'll take it"
    shift_type:
      names: "shift | pattern"
      about: "Type of the shift being given up."
      values: {day: "daytime | nine to five", evening: "twilight | late", night: "graveyard | overnight", split: "broken | two-part"}
      asks: "What type of shift? | Day, evening, night or split?"
      says: "it's a {} shift | my {} one | I'm down for {}"
    site:
      names: "location | branch"
      about: "town of the site"
      kind: city
      asks: "Which site? | At which location?"
      says: "at the {} site | in {} | {} branch"
    agreed:
      names: "colleague_confirmed | consent"
      about: "whether the colleague has agreed"
      topic: "their agreement"
      asks: "Have they agreed? | Is your colleague OK with it?"
      yes: "they said yes | she doesn't mind | we've sorted it between us | he's got no problem with it"
      no: "haven't asked yet | they've not replied | still need to persuade him | she doesn't know"
    permanent:
      names: "ongoing | everyWeek"
      about: "The swap repeats every week."
      topic: "a permanent swap"
      asks: "Is it permanent? | Every week from now on?"
      yes: "for good | every week | not a one-off | make it the new pattern"
      no: "just this week | one time | back to normal after | not a regular thing"
register a visitor:
  openers: "I've got a guest coming | visitor pass please | need to tell reception about someone"
  several: "{visitor} from {company} {date} at {arrival} | {visitor} is seeing {host} | here for {purpose} from {arrival} to {departure} | {company} {date}, [parking=yes: needs a space], [wifi=no: no wifi]"
  chatter: "last guest sat in the lobby 40 minutes | is Bernie still on the desk | hope the lift's fixed"
  slots:
    visitor:
      names: "guest_name | visitorName"
      about: "name of the visitor"
      kind: full_name
      asks: "Visitor's name? | Who's coming?"
      says: "{} is coming in | badge for {} | expecting {}"
    host:
      names: "employee_host | meeting_with"
      about: "employee being visited"
      kind: full_name
      asks: "Who's hosting? | Who are they seeing?"
      says: "here to see {} | {} is hosting | call {} when they arrive"
    company:
      names: "organisation | employer"
      about: "visitor's organisation"
      kind: company
      asks: "Which company are they from? | Their organisation?"
      says: "from {} | works at {} | {} sent them"
    purpose:
      names: "visit_type | reason"
      about: "Purpose of the visit."
      values: {meeting: "a catch-up | talks", interview: "a job interview", maintenance: "repairs | servicing", audit: "an inspection"}
      implied: {maintenance: "they're fixing the aircon", interview: "they've applied for a job", audit: "they're going through our books"}
      asks: "Purpose of the visit? | What are they here for?"
      says: "for {} | it's {} | coming in for {}"
    date:
      names: "visit_date | day"
      about: "day of the visit"
      kind: date
      asks: "Which day? | When?"
      says: "visiting {} | {} is the day | due {}"
    arrival:
      names: "time_in | eta"
      about: "arrival time"
      kind: time
      asks: "Arriving when? | Time in?"
      says: "arriving {} | gets here at {} | {} arrival"
    departure:
      names: "time_out | leaves"
      about: "leaving time"
      kind: time
      asks: "Leaving when? | Time out?"
      says: "leaving at {} | gone by {} | stays until {}"
    parking:
      names: "needs_parking | reserveBay"
      about: "whether to reserve a parking space"
      topic: "parking"
      asks: "Do they need parking? | Reserve a space?"
      yes: "they're driving | save a bay | they'll have nowhere to leave the car otherwise | space needed"
      no: "coming by train | they'll get a cab | no car | they're walking over"
    wifi:
      names: "guest_wifi | networkAccess"
      about: "Issue a guest Wi-Fi code."
      topic: "guest wifi"
      asks: "Do they need Wi-Fi? | Issue a wifi code?"
      yes: "they'll need to get online | can't demo without internet | wifi code please | set up guest network"
      no: "they've their own hotspot | no wifi | won't be using a laptop | internet's not needed"
payroll query:
  openers: "my pay's wrong | payslip question | something off with my payslip"
  several: "got {received} in {month} but expected {expected} | {component} missing, {hours} hours | staff no {staff_no}, {month} {component} | should be {expected}, [urgent=yes: can't wait till next payday]"
  chatter: "I don't work here for fun | second time in 12 months | Jo in my team got hers fine"
  slots:
    staff_no:
      names: "payroll_id | empNo"
      about: "payroll number"
      pattern: "###### | P-#####"
      asks: "Payroll number? | Staff ID?"
      says: "payroll number {} | I'm employee {} | {} is my ID"
    month:
      names: "pay_period | month"
      about: "month of the payslip"
      kind: month
      asks: "Which month? | Which pay period?"
      says: "my {} pay | for {} | {} payslip"
    component:
      names: "pay_element | issueWith"
      about: "Part of the pay that is wrong."
      values: {base: "basic pay | salary", overtime: "OT | extra hours", bonus: "commission | incentive", tax: "PAYE | withholding", pension: "401k | retirement contribution"}
      implied: {overtime: "all those late nights aren't on there", tax: "the government's taken far too much"}
      asks: "Which part is wrong? | What element is it?"
      says: "it's the {} | {} looks off | problem with my {}"
    received:
      names: "net_paid | actual"
      about: "amount actually paid"
      kind: money
      asks: "What were you paid? | How much arrived?"
      says: "I got {} | only {} came in | {} hit my account"
    expected:
      names: "net_expected | shouldBe"
      about: "amount the employee expected"
      kind: money
      asks: "What did you expect? | What should it be?"
      says: "should be {} | I was expecting {} | {} by my maths"
    hours:
      names: "hours_missing | unpaidHours"
      about: "hours not paid"
      range: "2 60"
      unit: "hours | hrs"
      asks: "How many hours are missing? | Hours affected?"
      says: "{} hours short | missing {} hrs | not paid for {} hours"
    urgent:
      names: "off_cycle | advanceNeeded"
      about: "whether it must be fixed before the next pay run"
      topic: "an early correction"
      asks: "Do you need it before next payday? | Is it urgent?"
      yes: "I can't wait a month | rent's due | need it this week | won't manage until next payday"
      no: "add it to the next one | no rush | it can wait | next pay run's fine"
find a training course:
  openers: "what training is available | I'd like to do a course | looking for some L&D"
  several: "{level} {subject} in {month} | {subject}, {delivery}, max {max_hours} hours | {delivery} under {budget}, [certified=yes: with a certificate] | something {level} on {subject}"
  chatter: "it came up in my review | last course was 200 slides | got to use the budget or lose it"
  slots:
    subject:
      names: "topic_area | skill"
      about: "what the course is about"
      examples: "Excel | public speaking | first aid | project management | negotiation | SQL | managing people | business writing | data protection"
      asks: "What subject? | What do you want to learn?"
      says: "something on {} | I want to get better at {} | {} training"
    level:
      names: "difficulty | proficiency"
      about: "Course level."
      values: {beginner: "intro | entry-level", intermediate: "mid-level | improver", advanced: "expert | masterclass"}
      implied: {beginner: "I'm starting from scratch", advanced: "I've done it for years and want the hard stuff", intermediate: "I know the basics already"}
      asks: "What level? | Beginner, intermediate or advanced?"
      says: "{} level | an {} one | pitch it at {}"
      any: "any level"
    delivery:
      names: "format | modality"
      about: "how the course is taught"
      values: {classroom: "in person | face to face", live_online: "webinar | virtual class", self_paced: "e-learning | on demand"}
      implied: {self_paced: "I want to dip in whenever I've a moment", classroom: "I learn best in a room with people"}
      asks: "Which format? | Classroom, live online or self-paced?"
      says: "{} preferably | I like {} | has to be {}"
      any: "any format | don't mind how it's taught"
      offers: "It's available as {}. OK? | Would {} suit?"
    month:
      names: "when | start_month"
      about: "month to take it"
      kind: month
      asks: "Which month? | When would you take it?"
      says: "in {} | {} is quiet for me | running during {}"
      any: "any month"
    max_hours:
      names: "time_commitment | hoursMax"
      about: "longest acceptable length in hours"
      range: "2 40"
      unit: "hours"
      asks: "How many hours can you spare? | Maximum length?"
      says: "{} hours max | can spare {} hours | no longer than {} hrs"
    budget:
      names: "max_fee | cost_limit"
      about: "highest fee"
      kind: money
      asks: "Budget? | Maximum fee?"
      says: "under {} | I've {} to spend | {} limit"
    certified:
      names: "accredited | givesCertificate"
      about: "whether it must lead to a certificate"
      topic: "a certificate"
      asks: "Do you need a certificate? | Must it be accredited?"
      yes: "I want a qualification out of it | no use without a certificate | accredited only | something for my CV"
      no: "don't need the piece of paper | just the skills | uncertified is fine | no exam please"
facilities issue:
  openers: "something needs fixing in the office | facilities ticket | who do I tell about a building problem"
  several: "{trade} problem in the {area} on floor {floor} | {building}, floor {floor}, [hazard=yes: it's dangerous] | {area}, noticed {noticed} | {trade} in {building}, [out_of_hours=yes: do it after we've gone]"
  chatter: "this building's falling apart | we've had a bucket there 2 weeks in the past | the old office was nicer"
  slots:
    trade:
      names: "category | issueType"
      about: "Trade needed for the job."
      values: {plumbing: "leak | drains", electrical: "lighting | wiring", hvac: "heating | aircon", cleaning: "mess | janitorial", furniture: "desk | chair"}
      implied: {plumbing: "the toilet won't flush", electrical: "the sockets are dead", hvac: "we're all freezing in here", cleaning: "the bins are overflowing"}
      asks: "What kind of problem? | Which category?"
      says: "it's a {} issue | {} problem | something with the {}"
    building:
      names: "site | block"
      about: "building name"
      examples: "North Tower | HQ | Block C | the annex | Riverside House | Building 7 | the depot | Innovation Centre"
      asks: "Which building? | What site?"
      says: "in {} | over at {} | {} is the building"
    floor:
      names: "level | floorNo"
      about: "floor number"
      range: "1 20"
      asks: "Which floor? | Level?"
      says: "floor {} | on level {} | up on {}"
    area:
      names: "room | spot"
      about: "place on the floor"
      examples: "kitchenette | ladies' toilets | open plan area | print room | lift lobby | east stairwell | boardroom | break room"
      asks: "Whereabouts? | Which room?"
      says: "in the {} | the {} is where | by the {}"
    noticed:
      names: "seen_at | reportedTime"
      about: "time it was noticed"
      kind: time
      asks: "When did you notice? | At what time?"
      says: "noticed at {} | like that since {} | saw it about {}"
    hazard:
      names: "safety_risk | isDangerous"
      about: "whether it is a safety risk"
      topic: "a safety risk"
      asks: "Is it a safety risk? | Could someone get hurt?"
      yes: "it's not safe | someone will get hurt | accident waiting to happen | we've had to cordon it off"
      no: "just annoying | no danger | perfectly safe | won't harm anyone"
    out_of_hours:
      names: "after_hours | ooh"
      about: "Work must be done outside office hours."
      topic: "out-of-hours work"
      asks: "Should it be done out of hours? | Wait until the office is empty?"
      yes: "not while we're working | after everyone's left | do it at the weekend | we can't have noise in the day"
      no: "daytime's fine | come while we're here | no need to wait till evening | you won't disturb us"
