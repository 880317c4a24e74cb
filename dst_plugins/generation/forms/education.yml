find a tutor:
  openers: "looking for a tutor | my kid needs some extra help | can u find me private lessons"
  several: "{subject} tutor at {level} level, under {max_rate} an hour | {hours} hours a week of {subject}, {weekday} ideally | [home_visit=yes: someone to come to the house] on {weekday} for {subject} | {level} {subject}, [qualified_only=no: a student is fine], budget {max_rate}"
  chatter: "he got 43 percent on the mock | our last tutor moved to Canada | I was hopeless at school myself"
  slots:
    subject:
      names: "topic | discipline"
      about: "subject to be taught"
      examples: "maths | organic chemistry | English literature | physics | algebra | history | statistics | essay writing | computer science"
      asks: "Which subject? | What do they need help with?"
      says: "it's for {} | falling behind in {} | {} is the weak spot"
    level:
      names: "stage | education_level"
      about: "The learner's stage of education."
      values: {primary: "elementary | junior school", secondary: "high school | GCSE", university: "undergraduate | degree"}
      implied: {primary: "she's only seven", university: "I'm in the second year of my BSc"}
      asks: "What level? | Primary, secondary or university?"
      says: "{} level | it's {} work | needs to teach {} students"
    max_rate:
      names: "budget | hourly_max"
      about: "highest hourly rate"
      kind: money
      asks: "What's your hourly budget? | Most you'd pay per hour?"
      says: "no more than {} an hour | {} is my ceiling | can stretch to {}"
      any: "price doesn't matter | whatever it costs"
    hours:
      names: "hours_per_week | weeklyHours"
      about: "hours of tuition each week"
      range: "2 10"
      unit: "hours | hrs"
      asks: "How many hours a week? | How much tuition weekly?"
      says: "{} hours a week | weekly, about {} hrs | {} hours each week should do"
    weekday:
      names: "lesson_day | day"
      about: "day of the week for lessons"
      kind: weekday
      asks: "Which day of the week? | What day works?"
      says: "every {} | {} is the free day | lessons on {}"
      any: "any day | we're flexible on days"
      offers: "I have a tutor free on {}. Interested?"
    home_visit:
      names: "at_home | tutor_travels"
      about: "the tutor comes to the student's home"
      asks: "Should the tutor come to you? | Do you want lessons at home?"
      yes: "they'd need to come to us | at our house | I can't drive him anywhere | home visits please"
      no: "we'll go to them | not at ours | we can travel to the tutor | too noisy at home for lessons"
      any: "their place or ours, either"
    qualified_only:
      names: "certified_teacher | requireQts"
      about: "Restrict results to qualified teachers."
      asks: "Must they be a qualified teacher? | Certified teachers only?"
      yes: "proper teachers only | nobody without a teaching certificate | no amateurs | has to be qualified"
      no: "needn't be qualified | a bright student would do | not fussed about certificates | unqualified is okay"
    reviews:
      about: "the tutor's rating"
      requests: "what are the reviews like | how are they rated?"
swap a module:
  openers: "I want to change one of my classes | add/drop request | need to swap a module"
  several: "drop {drop_course} and add {add_course} | I'd like {add_course} in place of {drop_course} for {term} | student {student_id}, switching out of {drop_course}, [advisor_ok=yes: advisor signed off] | {add_course} in {term}, [grading=pass_fail: pass or fail only]"
  chatter: "8am lectures should be illegal | Professor Haas talks so fast | the portal logged me out 3 times"
  slots:
    student_id:
      names: "matric_no | sid"
      about: "student number"
      pattern: "S####### | ########"
      asks: "Student ID? | What's your student number?"
      says: "my ID is {} | student number {} | {} is on my student card"
    drop_course:
      names: "old_module | remove_code"
      about: "code of the course being dropped"
      pattern: "???### | ??-####"
      asks: "Which course are you dropping? | What's coming off your schedule?"
      says: "drop {} | I want out of {} | {} has to go | currently in {}"
    add_course:
      names: "new_module | add_code"
      about: "code of the course being added"
      pattern: "???### | ??-####"
      asks: "Which course do you want to add? | What will you take instead?"
      says: "put me in {} | {} is the one I want | replace it with {}"
      offers: "{} has seats left. Want that one?"
    term:
      names: "semester | session"
      about: "Term the change applies to."
      values: {fall: "autumn | Michaelmas", spring: "Lent | springtime", summer: "summer school | summertime"}
      asks: "Which term? | For what semester?"
      says: "for {} | the {} semester | this is about {} term"
    grading:
      names: "grade_basis | gradingOption"
      about: "how the new course is graded"
      values: {letter: "letter grade | A to F", pass_fail: "pass-fail | credit or no credit", audit: "auditor | listener"}
      implied: {audit: "I just want to sit in without being assessed", letter: "I want it to count towards my GPA"}
      asks: "Letter grade, pass-fail or audit? | Which grading basis?"
      says: "take it as {} | {} basis please | grading should be {}"
    advisor_ok:
      names: "advisor_approved | has_approval"
      about: "the academic advisor has approved"
      asks: "Has your advisor approved? | Do you have your tutor's sign-off?"
      yes: "my advisor signed off | my tutor had no objections | got approval already | it was my advisor's idea"
      no: "haven't asked my advisor | still waiting on sign-off | my tutor doesn't know yet | no approval so far"
    prerequisites:
      names: "prereqs_met | meetsRequirements"
      about: "whether the prerequisites are complete"
      asks: "Have you done the prerequisites? | Do you meet the entry requirements?"
      yes: "I passed all the prereqs | not missing any requirements | did the intro course last year | prerequisites are done"
      no: "I'm one prereq short | never took the intro class | I'd need a waiver | failed the prerequisite"
    deadline:
      about: "last day for changes"
      requests: "when's the add drop deadline | how long do I have to decide?"
report school absence:
  openers: "I need to report an absence | my child won't be in | attendance line please"
  several: "{pupil} in {class_code} is off with {reason} | {pupil} will be away from {first_day}, back {back_on} | this is {parent}, {pupil} is off {first_day} | back {back_on}, [send_work=yes: please send work home]"
  chatter: "Mrs Patel knows the family | he had 100 percent attendance last year | the school app never works"
  slots:
    pupil:
      names: "child_name | student"
      about: "name of the absent child"
      kind: full_name
      asks: "What's the child's name? | Which pupil?"
      says: "my daughter is {} | it's about my son {} | {} won't be in"
    parent:
      names: "reported_by | guardian_name"
      about: "name of the adult reporting"
      kind: full_name
      asks: "And your name? | Who is reporting the absence?"
      says: "this is {} | I'm the mum, {} | {} here, the father"
    class_code:
      names: "form_group | homeroom"
      about: "the child's class"
      pattern: "#? | #??"
      asks: "Which class? | What's their homeroom?"
      says: "she's in {} | class {} | {} is his form"
    reason:
      names: "absence_type | absenceCode"
      about: "Category of absence."
      values: {illness: "sickness | a bug", appointment: "a dentist visit | a hospital visit", bereavement: "a funeral | a death in the family", holiday: "a vacation | a family trip"}
      implied: {illness: "he was throwing up all night", bereavement: "her grandad has passed away", holiday: "we're going to Disneyland"}
      asks: "What's the reason? | Why are they absent?"
      says: "it's because of {} | reason is {} | put it down as {}"
    first_day:
      names: "absent_from | start_date"
      about: "first day of absence"
      kind: date
      asks: "From when? | What's the first day off?"
      says: "off from {} | {} is the first day missed | staying home starting {}"
    back_on:
      names: "expected_return | returnDate"
      about: "day the child is expected back"
      kind: date
      asks: "When will they be back? | Expected return?"
      says: "should be back {} | {} she'll be in again | returning {}"
    send_work:
      names: "wants_homework | work_pack"
      about: "send schoolwork home"
      topic: "homework"
      asks: "Would you like work sent home? | Should the teacher send homework?"
      yes: "please send some worksheets | I don't want him falling behind | email the homework | she can do lessons at home"
      no: "no homework thanks | he won't be opening a book | she'll catch up afterwards | don't send anything"
language course enrolment:
  openers: "I want to learn a language | sign me up for classes | hello I am interested in your courses"
  several: "I speak {native} and want to learn {target} | {level} {target} starting in {month} | {target} for a {native} speaker, [intensive=yes: the intensive one] | {weeks} weeks from {month}, [housing=no: I have my own place]"
  chatter: "I have a 400 day streak on that owl app | my in-laws are from Porto | grammar scares me"
  slots:
    target:
      names: "course_language | learning"
      about: "language the student wants to learn"
      kind: language
      asks: "Which language do you want to study? | What would you like to learn?"
      says: "I want to learn {} | {} classes | hoping to get good at {}"
    native:
      names: "first_language | l1"
      about: "the student's mother tongue"
      kind: language
      asks: "What's your first language? | What do you speak at home?"
      says: "my mother tongue is {} | I grew up speaking {} | {} is my native language"
    level:
      names: "proficiency | cefr_band"
      about: "Current ability in the language."
      values: {beginner: "novice | A1", intermediate: "B1 | mid", advanced: "C1 | near fluent"}
      implied: {beginner: "I don't know a single word", intermediate: "I can get by but make lots of mistakes", advanced: "I read novels in it without a dictionary"}
      asks: "What's your level? | How much do you know already?"
      says: "I'm {} | {} level | the test put me at {}"
    month:
      names: "start_month | intake"
      about: "month the course starts"
      kind: month
      asks: "Which month will you start? | Which intake?"
      says: "starting in {} | the {} intake | {} is when I can begin"
      offers: "The next group starts in {}. Join that?"
      any: "any start date | whenever there's room"
    weeks:
      names: "num_weeks | courseLength"
      about: "course length in weeks"
      range: "2 36"
      unit: "weeks"
      asks: "For how many weeks? | How long will you study?"
      says: "for {} weeks | a {} week course | {} weeks in total"
    intensive:
      names: "full_time | is_intensive"
      about: "enrol on the intensive track"
      asks: "Do you want the intensive course? | Will you study full time?"
      yes: "intensive please | lessons all day every day | a couple of hours a week won't be enough | full immersion"
      no: "part time only | nothing too intense | I have to fit it around my job | the relaxed pace"
    housing:
      names: "needs_accommodation | homestay"
      about: "School should arrange somewhere to stay."
      topic: "accommodation"
      asks: "Do you need accommodation? | Shall we find you a room?"
      yes: "I have nowhere to stay | need a host family | please find me room | include accommodation"
      no: "I live locally | staying with a cousin | no accommodation | already rented a flat"
    class_size:
      about: "students per class"
      requests: "how big are the classes | how many in a group?"
request a transcript:
  openers: "I need my transcript | how do I get my grades sent somewhere | academic record request"
  several: "{graduate}, class of {graduated}, {copies} copies | I started in {enrolled} and finished in {graduated} | send it to {recipient} by {format}, [official=yes: sealed] | {copies} copies for {recipient}, [rush=no: no hurry]"
  chatter: "can't believe it's been 12 years | I lived in Carver Hall | please don't look at my first-year marks"
  slots:
    graduate:
      names: "student_name | name_on_record"
      about: "name while studying"
      kind: full_name
      asks: "What name did you study under? | Full name on the record?"
      says: "I was enrolled as {} | name's {} | look under {}"
    enrolled:
      names: "year_from | entryYear"
      about: "year studies began"
      kind: year
      asks: "What year did you start? | Year of entry?"
      says: "I started in {} | {} was my freshman year | matriculated {}"
    graduated:
      names: "year_to | gradYear"
      about: "year studies ended"
      kind: year
      asks: "When did you graduate? | Final year?"
      says: "class of {} | I left in {} | {} is when I finished"
    recipient:
      names: "send_to | organisation"
      about: "Organisation that should receive the transcript."
      kind: company
      asks: "Who should receive it? | Which organisation is it for?"
      says: "it goes to {} | {} asked for it | address it to {}"
    copies:
      names: "num_copies | quantity"
      about: "number of copies"
      range: "2 8"
      asks: "How many copies? | Number of copies?"
      says: "{} copies | I need {} of them | run off {} sets"
    format:
      names: "delivery | medium"
      about: "how the transcript is sent"
      values: {pdf: "email | secure download", post: "mail | snail mail", courier: "FedEx | DHL"}
      implied: {pdf: "a digital file is all they want", post: "stick a stamp on it"}
      asks: "PDF, post or courier? | How should we send it?"
      says: "by {} | {} is best | use {}"
    official:
      names: "is_official | certified"
      about: "whether an official sealed version is required"
      asks: "Does it need to be official? | Do you need it certified?"
      yes: "must be official | with the registrar's seal | they won't accept an unofficial one | stamped and signed"
      no: "unofficial is fine | no seal needed | just an informal printout | doesn't have to be certified"
    rush:
      names: "expedite | priority"
      about: "process ahead of the queue"
      topic: "rush processing"
      asks: "Do you want rush processing? | Is it urgent?"
      yes: "it can't wait | rush it please | the deadline is nearly here | I'll pay to jump the queue"
      no: "no hurry | normal processing | take your time | not urgent"
driving lessons:
  openers: "I want driving lessons | book me in with an instructor | time I learned to drive"
  several: "{lessons} lessons in {gearbox} | pick me up at {pickup} and drop me at {dropoff} | {gearbox}, starting {date}, [theory_passed=no: theory still to do] | first lesson {date} from {pickup}, [permit=yes: I've got my provisional]"
  chatter: "my brother failed 4 times | roundabouts terrify me | dad tried teaching me in his Volvo, never again"
  slots:
    gearbox:
      names: "transmission | car_type"
      about: "type of car to learn in"
      values: {manual: "stick shift | stick", automatic: "auto | self-shifting"}
      implied: {manual: "I want to learn to use a clutch", automatic: "I can't be doing with changing gears"}
      asks: "Manual or automatic? | Which transmission?"
      says: "{} please | I want to learn {} | in a {} car"
      any: "either gearbox | don't care which kind of car"
    lessons:
      names: "block_size | numLessons"
      about: "how many lessons to book"
      range: "2 30"
      unit: "lessons"
      asks: "How many lessons? | What size of block?"
      says: "a block of {} | {} lessons to start | I'll pay for {} up front"
    pickup:
      names: "start_address | meet_at"
      about: "Where the lesson starts."
      kind: street_address
      asks: "Where shall the instructor meet you? | Pickup address?"
      says: "get me from {} | I'll be waiting at {} | start at {}"
    dropoff:
      names: "end_address | finish_at"
      about: "Where the lesson ends."
      kind: street_address
      asks: "Where should the lesson finish? | Drop-off address?"
      says: "drop me at {} | {} is where I need to end up | finish at {}"
    date:
      names: "first_lesson | startDate"
      about: "date of first lesson"
      kind: date
      asks: "When do you want to start? | Date for lesson one?"
      says: "starting {} | {} for the first one | can I begin {}"
      offers: "An instructor is free {}. Book it?"
    permit:
      names: "has_provisional | learners_permit"
      about: "holds a provisional licence"
      asks: "Do you have a provisional licence? | Got your learner's permit?"
      yes: "got my provisional | the permit's in my wallet | learner licence came through | no problem on the permit front"
      no: "still waiting for my provisional | haven't applied for the permit | no licence of any kind | it's not arrived from the DVLA"
    theory_passed:
      names: "written_test_passed | theory"
      about: "passed the theory test"
      asks: "Have you passed your theory? | Is the written test done?"
      yes: "passed my theory | written test is out of the way | didn't drop a mark on the theory | only the practical left"
      no: "failed the theory | not sat the written yet | still revising the highway code | theory's booked but not done"
    pass_rate:
      about: "the school's pass rate"
      requests: "what's your pass rate | do most people pass first time?"
assignment extension:
  openers: "I need an extension | can I hand in late | not going to make my deadline"
  several: "my {work_type} for {course} is due {due} | due {due}, could I have until {new_due} | {new_due} instead of {due} please, because of {grounds} | {course} {work_type}, [evidence=yes: I have a note] [first_request=yes: and I've never asked before]"
  chatter: "I've written 1200 words so far | Dr Novak said to message here | sorry, this term has been a mess"
  slots:
    course:
      names: "module_title | class"
      about: "course the work belongs to"
      examples: "Microeconomics | Intro to Sociology | Fluid Mechanics | Contract Law | Modern Poetry | Cell Biology | Data Structures | Research Methods"
      asks: "Which course? | What module is it for?"
      says: "it's for {} | the {} module | {} is the class"
    work_type:
      names: "assessment_type | assignmentKind"
      about: "kind of assessment"
      values: {essay: "paper | written piece", lab_report: "lab write-up | practical report", presentation: "talk | slide deck", thesis: "dissertation | capstone"}
      asks: "What kind of work is it? | Which assessment?"
      says: "it's my {} | the {} | I'm behind on the {}"
    due:
      names: "original_deadline | due_date"
      about: "The deadline as it stands."
      kind: date
      asks: "When is it due? | What's the current deadline?"
      says: "it's due {} | supposed to hand in {} | {} is the official deadline"
    new_due:
      names: "requested_deadline | extend_to"
      about: "The deadline being asked for."
      kind: date
      asks: "When could you submit? | What new deadline do you want?"
      says: "can I have until {} | I could finish by {} | {} would be doable"
      offers: "I can extend it to {}. Is that enough?"
    grounds:
      names: "reason | circumstances"
      about: "why more time is needed"
      examples: "flu | a broken laptop | a family emergency | jury duty | a flooded flat | extra shifts at work | a concussion | caring for my mother"
      asks: "On what grounds? | What's happened?"
      says: "because of {} | I lost time to {} | {} threw everything off"
    evidence:
      names: "has_documents | supporting_evidence"
      about: "student can supply evidence"
      asks: "Do you have evidence? | Can you provide documents?"
      yes: "I can upload a letter | I have proof | documents won't be a problem | got it all in writing"
      no: "nothing in writing | can't prove it | you'd have to take my word | I have no documents"
    first_request:
      names: "is_first_extension | firstTime"
      about: "true if the student has had no extension before"
      asks: "Is this your first extension request? | First time asking?"
      yes: "I've never asked before | first time | not had an extension until now | always handed in on time up to this"
      no: "I had one last term | not my first extension | sorry to be asking again | I've already been given extra time once"
nursery place:
  openers: "looking for a nursery place | do you have daycare spots | childcare enquiry"
  several: "{child} is {age_months} months, we'd need {session} from {start} | drop off at {drop_time}, collect at {collect_time} | {session} for {child}, [meals=yes: with lunch] | from {start}, {drop_time} till {collect_time}, [in_nappies=no: fully potty trained]"
  chatter: "we've looked round 5 places already | her cousin Alfie loved it with you | I'll cry more than he will"
  slots:
    child:
      names: "child_first_name | kid"
      about: "child's first name"
      kind: first_name
      asks: "What's your child's name? | Who is the place for?"
      says: "it's for {} | our little one is {} | {} is my toddler"
    age_months:
      names: "ageInMonths | child_age"
      about: "age of the child in months"
      range: "4 48"
      unit: "months"
      asks: "How many months old? | Age in months?"
      says: "she's {} months | {} months old | just gone {} months"
    session:
      names: "attendance_pattern | plan"
      about: "Which days the child attends."
      values: {full_time: "full-time care | five days a week", part_time: "part-time care | a few days a week", ad_hoc: "drop-in care | occasional days"}
      implied: {full_time: "he'd be with you Monday through Friday", ad_hoc: "only now and then when my mum can't have her"}
      asks: "Full time, part time or ad hoc? | How often would they come?"
      says: "we need {} | {} would suit | thinking {}"
    start:
      names: "start_month | from"
      about: "month care should begin"
      kind: month
      asks: "From which month? | When would they start?"
      says: "from {} | I go back to work in {} | {} start"
      offers: "A place opens up in {}. Shall I hold it?"
    drop_time:
      names: "arrival_time | dropOff"
      about: "time the child arrives"
      kind: time
      asks: "What time is drop-off? | When would you bring them in?"
      says: "I'd bring her at {} | {} drop-off | arriving {}"
    collect_time:
      names: "pickup_time | pickUp"
      about: "time the child is collected"
      kind: time
      asks: "What time would you collect? | When's pickup?"
      says: "I'd fetch him at {} | staying until {} | {} pickup"
    meals:
      names: "meal_plan | nursery_meals"
      about: "nursery provides the food"
      asks: "Would you like meals included? | Shall we provide lunch?"
      yes: "include meals | I won't have time to pack lunches | she can eat what you cook | hot dinners please"
      no: "we'll send a lunchbox | no meals | he only eats food from home | leave the food off"
    in_nappies:
      names: "wears_diapers | nappies"
      about: "whether the child still wears nappies"
      asks: "Are they still in nappies? | Does your child wear diapers?"
      yes: "not potty trained yet | still in diapers | she'll need changing | hasn't got the hang of the toilet"
      no: "fully potty trained | out of nappies | he uses the toilet himself | no more diapers"
    ratio:
      about: "staff to child ratio"
      requests: "how many kids per adult | what's the staffing ratio?"
scholarship search:
  openers: "any scholarships I can get? | help me find funding | I need money for study"
  several: "I'm from {citizenship} and want to study in {study_country} | {degree} in {field}, GPA {gpa} | funding for {field} in {study_country}, at least {min_award} | {citizenship} passport, {degree}, [first_gen=yes: first in my family to go]"
  chatter: "I've been rejected by 6 so far | tuition is insane these days | my teacher Mr Osei told me to try"
  slots:
    citizenship:
      names: "home_country | nationality"
      about: "applicant's country of citizenship"
      kind: country
      asks: "Which country are you a citizen of? | Where are you from?"
      says: "I'm from {} | citizen of {} | {} issued my passport"
    study_country:
      names: "host_country | destination"
      about: "country of study"
      kind: country
      asks: "Where do you want to study? | Which host country?"
      says: "I want to study in {} | {} is where I'd like to go | universities in {}"
      any: "I'd go anywhere | any country"
      offers: "There are several awards in {}. Want to see them?"
    degree:
      names: "degree_level | programme"
      about: "Level of the degree to be funded."
      values: {bachelor: "undergrad | BA", master: "master's | MSc", doctorate: "PhD | doctoral degree"}
      implied: {bachelor: "I'm just finishing high school", doctorate: "I want to end up with Dr before my name"}
      asks: "Which degree level? | Bachelor's, master's or PhD?"
      says: "for a {} | I'm applying to do a {} | {} funding"
    field:
      names: "major | area_of_study"
      about: "field of study"
      examples: "nursing | civil engineering | fine art | public health | marine biology | economics | journalism | architecture"
      asks: "What will you study? | Which field?"
      says: "majoring in {} | my field is {} | {} is my subject"
    gpa:
      names: "grade_average | GPA"
      about: "grade point average"
      range: "2.1 4.0"
      asks: "What's your GPA? | Your grade average?"
      says: "GPA {} | I have a {} average | {} cumulative"
    min_award:
      names: "minimum_amount | amountFrom"
      about: "smallest award worth listing"
      kind: money
      asks: "Minimum award size? | What's the least that would help?"
      says: "at least {} | nothing smaller than {} | {} or more"
      any: "any amount helps | no minimum"
    first_gen:
      names: "first_generation | isFirstGen"
      about: "neither parent went to university"
      asks: "Are you a first-generation student? | Are you the first in your family at university?"
      yes: "nobody in my family went to college | I'm first gen | my parents never got degrees | mum and dad both left school at sixteen"
      no: "my parents are graduates | not first gen | my mother has a degree | I'm hardly the first in the family"
    closing_date:
      about: "application deadline"
      requests: "when do applications close | what's the deadline?"
book an exam seat:
  openers: "I need to register for a test | book my exam | want to sit a certification"
  several: "{exam} in {city} on {date} | candidate {candidate_no}, [resit=yes: retaking] {exam} | {mode} version, {date}, [extra_time=no: standard timing] | {city} centre please, {mode}, for {exam}"
  chatter: "I've done 9 practice papers | my colleague sat it in Dubai | so nervous already"
  slots:
    exam:
      names: "test_name | examTitle"
      about: "exam to be taken"
      examples: "IELTS Academic | the GRE | TOEFL | CompTIA Security Plus | the LSAT | PMP | Cambridge First | CFA Level I"
      asks: "Which exam? | What test are you taking?"
      says: "I'm sitting {} | register me for {} | {} is the test"
    candidate_no:
      names: "candidate_id | registration_ref"
      about: "candidate number"
      pattern: "C-###### | ??#####"
      asks: "Candidate number? | What's your registration ID?"
      says: "candidate number {} | I'm registered as {} | {} is my candidate ID"
    city:
      names: "test_centre_city | location"
      about: "City of the test centre."
      kind: city
      asks: "Where would you like to sit it? | Which city?"
      says: "in {} | the {} centre | {} is closest"
      offers: "There are seats in {}. Would that do?"
    date:
      names: "exam_date | sitting"
      about: "date of the sitting"
      kind: date
      asks: "Which date? | When do you want to take it?"
      says: "the sitting on {} | {} if there's space | I'll be ready {}"
      any: "any sitting | date doesn't matter"
    mode:
      names: "delivery_mode | format"
      about: "paper or computer test"
      values: {paper: "pen and paper | handwritten", computer: "on-screen | digital"}
      implied: {paper: "I'd sooner write with a pencil", computer: "I type much faster than I write"}
      asks: "Paper or computer? | Which format?"
      says: "the {} version | {} format | I prefer {}"
    resit:
      names: "is_retake | repeat_attempt"
      about: "candidate has taken this exam before"
      asks: "Is this a resit? | Have you taken it before?"
      yes: "it's a retake | didn't pass last time | second go | trying to improve my score"
      no: "first attempt | never sat it | not a resit | I'm new to this exam"
    extra_time:
      names: "accommodations | needsExtraTime"
      about: "Candidate is requesting additional time."
      topic: "extra time"
      asks: "Do you need extra time? | Are you applying for a time allowance?"
      yes: "I get extra time for dyslexia | standard timing isn't enough for me | I need the longer sitting | please add my time allowance"
      no: "standard timing | no special arrangements | I don't need longer | same time as everyone else"
    results:
      about: "when results come out"
      requests: "when do I get my results | how long does marking take?"
