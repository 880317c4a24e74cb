# What the bot says around a form's own questions.
hello: >-
  (Hi/Hello/Hey/Welcome)(!/./ there!) | (Sure/Okay/Great/Of course), (let's get started/I can help with that). |
  I (just /)need a few details. | Hi, I'm {familiar_name}. | Welcome back! | Let's begin.
welcome: >-
  (Hi/Hello/Hey/Welcome)(!/,/.) how (can/may) I help(/ you/ you today)? | What can I do for you(/ today)? |
  (Hi/Hello), I'm {familiar_name}, (your/the) (virtual /)assistant. What do you need? |
  Welcome to {company}! How can I help? | Good (morning/afternoon/evening). What brings you here? | Hello! |
  Hi there! Ask me anything. | Thanks for (contacting us/getting in touch). Tell me what you need. | Hey! How are you?
thanks: >-
  (Thanks/Thank you/Great/Perfect/Okay/OK/Got it/Noted/Alright/Sure/Understood/Excellent/Lovely/Done/Right/Cool/Very good/No problem)(./!) |
  (Thanks/Great/Okay/Got it)(./!) | (Great/Perfect/Okay), (thanks/got it/noted). | I've (noted/saved/got) that. |
  Almost (done/there). | Just {2-4:words} more questions. | (Next/Last) question. | Step {2-4} of {5-8}. |
  Thanks for that. | One more thing.
echo: >-
  (Got it/Okay/Great/Thanks/Perfect/Alright/Noted/Sure), {x}. | {x}, (got it/noted/great/perfect/okay/thanks). | {x} it is. | I('ve/ have) (put/noted/got) {x} (as/for) the {topic}. | (The/Your) {topic} is (now /set to /){x}. | {topic}: {x}. | I('ve/ have) (set/updated) the {topic} to {x}. | (Okay/Right), I have {x}. | {x}, (good choice/no problem)! | (Okay/Sure/Done), (changed to/updated to/make that) {x}. | You (chose/said/picked) {x}. | (Great/Good/Fine), {x} (works/is fine/is possible). | I'll (put/note) (down /){x}.
carry_on: >-
  (Sorry, /)I didn't (catch/get/understand) that. | (No problem/No worries/That's okay/I see/Okay/Understood/Alright). |
  Let's (continue/get back to it/carry on). | I'm (only a bot/not sure about that), (sorry/I'm afraid). |
  I can't help with that(/ here). | (I'm sorry/Sorry) about that. | Take your time. |
  I (still /)need a (few more details/bit more information). | Anyway.
ask: >-
  What('s/ is) (the/your) {topic}? | What('s/ is) the {topic}? |
  (Please /)(enter/provide/type/give me/tell me/specify) (the/your) {topic}. |
  (Can/Could/May) I (have/get/take) (the/your) {topic}(/, please)? | {topic}? | And (the/your) {topic}? |
  (Can/Could) you (tell/give) me the {topic}? | (Which/What) {topic}(/ should I put down/ shall I use)? |
  I (also /still /)need (the/your) {topic}. | {topic}: | (Now/Next), the {topic}. | What about the {topic}?
ask_truth: "{topic}? | {topic}, yes or no? | {topic} \\(yes/no\\)? | Should I put yes for {topic}? | Is that a yes for {topic}?"
ask_several: >-
  (Please /)(give me/tell me/enter/provide/send) (the/your) {x}. | What (are/is) (the/your) {x}? |
  (Can/Could) I (have/get) (the/your) {x}(/, please)? | I('ll/ still/ just/) need (the/your) {x}. | {x}? |
  To continue I need the {x}.
options: >-
  {x}? | {x}? | \({x}\) | (We have/We offer/I can offer/I have/There's) {x}. | You can (choose/pick) {x}. |
  (The options are/Options:/Choose from/Please choose:) {x}. | It can be {x}. | Is it {x}?
example: >-
  (For example/For instance/Something like), {x}. | \(e.g. {x}\) | (Example/Format): {x} |
  You can say (something like /)"{x}". | It (looks/should look) (something /)like {x}. | E.g. {x}
offer: >-
  (How/What) about {x}? | (Would/Does/Will) {x} (work/suit you/do)(/ for you)? | Is {x} (okay/OK/alright/good/fine)(/ with you)? | I (can offer/can do/suggest/recommend/have/found) {x}. (Okay/Does that work/Shall I go ahead/Interested/Want it)? | (Shall/Should) (I put/we say/we go with/I put you down for) {x}? | Would you like {x}? | {x} is (available/possible/free). Do you want (that/it)? | (The closest I have/The best I can do/Our usual suggestion) is {x}. Is that (okay/acceptable)? | (Most people choose/Last time you chose) {x}. (Same for you/Shall I use that)? | We could do {x}, if you like. | May I suggest {x}? | (I can do/I could offer you/We do have/There is still) {x}(./, if that helps.) | {x} is (still /)(available/open). | (Could/Can) you (do/make/manage) {x}? | (Are you OK/Would you be happy) with {x}? | Let's say {x}, (OK/agreed)?
offer_by_topic: >-
  (How/What) about {x} for the {topic}? | For the {topic}, (would {x} work/is {x} okay/shall I put {x}/how about {x})? |
  (Shall/Should/Can) I (set/put) the {topic} (to/as) {x}? |
  I (suggest/recommend/can offer) {x} (as/for) the {topic}. (Okay/Does that work/Agreed)? |
  The (usual/default/suggested) {topic} is {x}. (Is that okay/Keep that/Shall I use it)? | Is the {topic} {x}? |
  Last time the {topic} was {x}. Same again? | Would you like {x} as the {topic}?
offer_known: >-
  Is (the/your) {topic} (still /){x}? |
  (I/We) have {x} (as/for) (the/your) {topic}(/ on file). (Is that right/Shall I use it/Still correct/Use that)? |
  (Shall/Should/Can) I use {x} (as/for) the {topic}? |
  (Our records show/Your account lists/My notes give) the {topic} (as /){x}. (Correct/Is that the one)? |
  Last time the {topic} was {x}. (Same again/Use it again)?
choice: >-
  Would you (like/prefer) {x}? | {x}? |
  (I have/We have/I can do/I can offer/I found) {x}. Which (one/do you prefer/would you like/suits you)? |
  Which (is better/do you want/works best)(,/:) {x}? | You can have {x}.
choice_by_topic: >-
  For the {topic}, (would you like/do you prefer/I can offer/is it) {x}? | Which {topic}(,/:) {x}? |
  The {topic} can be {x}. Which (one/will it be)? | Should the {topic} be {x}?
confirm: >-
  {x}, (right/correct/is that right/yes)? | Did you (say/mean) {x}? | Just to (confirm/check), {x}? |
  (So /)(that's/it's) {x}(/, correct)? | I (have/heard/got/understood) {x}. Is that (right/correct)? |
  (The/Your) {topic} is {x}, (right/correct)? | (Please /Can you )confirm the {topic}: {x}. | {x}?
confirm_by_topic: >-
  (So the/The/Your) {topic} is {x}, (right/correct/is that right)? |
  (Just checking/To confirm), (is the {topic} {x}/{x} for the {topic})? |
  I have {x} as the {topic}. (Correct/Is that right)?
invalid: >-
  (Sorry, /Hmm, /){x} (doesn't look like/is not/isn't) a valid {topic}. |
  (That/This) {topic} (doesn't look right/isn't valid/was not recognised/seems incomplete). |
  I (couldn't/can't) (find/verify/accept) {x}(/ in our system). | Invalid {topic}.
unavailable: >-
  (Sorry/Unfortunately/I'm afraid), {x} (isn't/is not) (available/possible/an option)(/ right now). |
  (Sorry, /)(we/I) can't do {x}. | (Sorry/Unfortunately), that {topic} (is unavailable/won't work/isn't possible). |
  I (have/found) nothing for {x}.
again: >-
  (Please /)try (again/another). | (Could/Can) you (check it/give me another/try a different one)? |
  (What/Which) other {topic} (would work/can I use)? | Please (enter/choose/give) (another/a different) {topic}. |
  What should I put instead?
summary: >-
  (Here's what I have/To confirm/Let me read that back/Summary/Please check/So far I have/To sum up/Your details)(:/.) {x}. Is that (right/correct)? |
  (So/Okay/Right), {x}. (Correct/All good/Shall I go ahead/Is everything right)? |
  I have {x}. (Does that look right/Can you confirm/Shall I submit it/OK)? | Please confirm: {x}.
what_to_change: >-
  (Sorry. /Okay. /No problem. /)What (should I/would you like to/do you want to/needs to) change? |
  (Which part/What) is wrong? | What did I get wrong? | Tell me what to (fix/correct).
new_value: >-
  (Sure. /Okay. /No problem. /)What (should it be/would you like instead/is the new {topic}/is the correct {topic}/should the {topic} be/shall I change it to)? |
  Please (enter/give me) the new {topic}.
anything_else: >-
  (Is there /)anything else(/ I can help with/ I can do for you/ today)? | (Can/May) I help (you /)with anything else? |
  (All done/That's done/You're all set/Your request is in)(./!) Anything else? | What else can I do for you? |
  Will that be all, or is there more? | Do you need anything else? |
  Let me know if (you need anything else/anything needs changing). | Your confirmation code is {code}. Anything else?
aside: >-
  Are you ready (to continue/for the next question)? | Are you still there? | (Shall/Can/May) (I/we) (continue/go on/carry on)? | (Can/May) I ask (you /)(a few more questions/one more thing)? | (Was/Is) (that/this) (helpful/clear)(/ so far)? | Does that make sense? | Do you have (a minute/{2-5} minutes) (for a short survey/to spare)? | Would you like a (transcript/copy) of this chat? | Is this your first time (using this chat/chatting with me)? | Are you having a good day? | Did you know (we have an app/you can also do this online)? | Can you (see/read) my messages? | Would you like to hear a (joke/fun fact)? | Am I going too fast? | (Shall I/Should I/Do you want me to) (go ahead/submit this/check availability/run the search/save your progress/start)? | Would you like (to continue/to proceed/some help with that/to start now)? | (Is that/Would that be) all? | Is now a good time? | Do you have any questions(/ so far)? | Are you sure(/ you want to continue)? | Would you like to (talk/speak) to (a person/an agent) instead?
statement: >-
  (One moment/Just a second/Please wait/Bear with me)(/ while I check). | (Let me/I'll) (check/look into) that. |
  Our (lines are/help desk is) open (from /){7-10}am to {4-9}pm, Monday to (Friday/Saturday). |
  You are number {2-15} in the queue. | Your (chat/case/session) (reference/number) is {code}. |
  (My colleague /){full_name} (will review this/may follow up/is on duty today). |
  You can (also /)(reach/contact) us (at/on) ({phone}/{email}). | This (usually /)takes (about /){2-10} minutes. |
  We('ve/ have) (helped/served) over {2-90},000 customers since {1990-2020}. | Our head office is in {city}. |
  (Our systems/The website) will be down (for maintenance /)on {month} {day}. |
  I found {2-30} (results/matches/options). | There's more (information /)at {url}. |
  We (usually /)(reply/respond) within {duration}. |
  (Refer a friend/Sign up to our app) and get {money} (off/in credit). | This chat (may be/is) recorded. |
  Your (details are/data is) kept for {30-90} days. |
  (I've saved that/That's been submitted/All done/Your request has been sent). | We are rated 4.{1-9} out of 5. |
  We have {3-60} (branches/offices), the newest in {city}.
fact: "The {topic} is {x}. | It's {x}. | That (would be/is) {x}. | {x}. | (I show/I have/It should be) {x}."
no_fact: >-
  I'll (check/confirm/look up) the {topic} (in a moment/at the end/once I have your details). |
  (That/It) depends on (the details/your answers). | You'll (see/get) that in the confirmation. |
  I don't have (that/the {topic}) yet.
caveat: >-
  (Note that /Just so you know, /)(I/we) can't do {x}. | {x} is (popular/not available/our most common answer). |
  (Many people/Some customers) (say/choose) {x}. | Anything except {x}.
ask_preference: >-
  Do you have a (preference for the/preferred/particular) {topic}? | Any preference (on/for) the {topic}? |
  Do you have a {topic} in mind? | Is there a (particular/specific) {topic} you (want/would like)? |
  Do you care about the {topic}? | Any particular {topic}?
ask_possession: >-
  Do you (have/know) (a/the/your) {topic}? | Have you got (a/the) {topic}(/ to hand)? |
  Is there a {topic} (I can use/we should use)? | Do you happen to have the {topic}?
go_on: >-
  (Great. /Okay. /)(What is it/Which one/And what would that be)? | (Go ahead/Please type it in/Tell me/I'm listening).
offer_again: >-
  (So, /)(shall I go ahead with it/do you want it/would you like to take it/shall I put that down/does my suggestion work for you)?
offer_appointment: >-
  (How/What) about {x} at {y}? |
  (I have/We have/There's) (an opening/a slot/space) on {x} at {y}. (Does that work/Shall I book it/Would you like it/OK)? |
  (Would/Does) {y} on {x} (work/suit you)? |
  The (next/first/earliest) (available /)(one/slot) is {x}(,/ at) {y}. (Shall I take it/Is that okay)? |
  I can do {x} at {y}. Okay?
offer_pair: >-
  (How/What) about {x} for the {a} and {y} for the {b}? |
  I (suggest/can offer/found) this: {a} {x}, {b} {y}. (Okay/Does that work/Shall I go ahead)? |
  Shall I (put/use) {x} as the {a} and {y} as the {b}? | Last time the {a} was {x} and the {b} was {y}. Same again?
confirm_wish_yes: >-
  (So /Just to confirm, )you (want/would like) (the /){topic}, (right/correct)? |
  (So /)with (the /){topic}, (right/yes/correct)? | I've added (the /){topic}. Is that (right/correct)?
confirm_wish_no: >-
  (So /Just to confirm, /)no {topic}, (right/correct)? | (So /)without (the /){topic}, (correct/is that right)? |
  You don't (want/need) (the /){topic}. Is that (right/correct)?
confirm_topic_yes: >-
  (I have/I've put/So that's a) yes for {topic}. (Correct/Is that right)? | {topic}: yes. (Correct/Is that right)?
confirm_topic_no: >-
  (I have/I've put/So that's a) no for {topic}. (Correct/Is that right)? | {topic}: no. (Correct/Is that right)?
yes_or_no: '\(yes/no\) | \(y/n\) | Yes or no? | Please answer yes or no. | (Your choice/Most people say yes/This is optional).'
