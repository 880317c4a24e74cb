# Replies to a question about one slot. {x} is the value that counts, {old} one that does not.
fact: >-
  it's {x} | it's {x} | it is {x} | its {x} | that would be {x} | that'd be {x} | that's {x} | {x} I think |
  I think it's {x} | I believe {x} | (um/uh/erm/hmm/er/umm)(,/.../) {x} | (oh/ah/right/ok/okay/so/well)(,/) {x} |
  (sure/yes/yeah/of course/yep/certainly/no problem), (it's /){x} | (ok/okay/sure) it's {x} | should be {x} |
  {x}, (thanks/thank you/cheers/ta) | {x} thanks | let me (check/see/look)(.../,/.) (it's /ok /){x} |
  (one sec/hang on/hold on)(.../,) (it's /found it, /){x} | pretty sure it's {x} | {x} if I remember (right/correctly) |
  (you can /just /)put {x} | put (down/in) {x} | here (you go/it is)(:/,) {x} | {x} as far as I know |
  the answer is {x} | I'd say {x} | probably {x} | {x}, why? | like I said, {x} | I already told you, {x} |
  (sorry/oh sorry), (it's /){x} | {x} lol | it says {x} (here/on mine) | {x}, I just checked | I have {x} written down |
  (use/try) {x} | {x}, is that (ok/enough/what you need)? | {x}, hope that helps | easy, {x} | good question. {x} |
  last time I looked it was {x} | {x} obviously | {x}, same as always | write {x} |
  I (had to look it up/wasn't sure at first) but it's {x} | that one's {x} | must be {x} | {x} for sure | {x} I guess |
  {x}, sorry for the (wait/delay) | not (100%/totally) sure but I think {x} |
  the one (I have/on file/on the letter) is {x} | according to (my notes/the email/the paperwork/the letter), {x} |
  (looks/seems) like it's {x} | it (reads/shows) {x} | ok found it, {x} | I've got {x} | (that/this) is {x} |
  it (was/would be/will be/should be) {x} | it'll be {x} | it's gonna be {x} | we're (talking/looking at) {x} |
  (go with/let's go with) {x} | {x} (is the one/is right/is what I have) |
  {x}, (I'm fairly sure/unless I'm mistaken/off the top of my head/from memory) |
  (off the top of my head/from memory/at a guess/if memory serves), {x} | (please /)(note/enter/write down/record) {x} |
  no problem at all, it's {x} | (ah yes/oh right/oh yes/oh sure), {x} | sorry, (forgot/should have said), {x} |
  why do you need that? Fine, {x} | if you must know, {x} | {x}. (What's next/Anything else/Next question)? |
  {x}. Got (it/that)? | {x} (haha/:\)/btw/tbh/iirc/afaik) |
  I don't know (exactly/for sure), (maybe/probably/let's say) {x} | no idea, (just /)put {x} |
  (don't laugh/believe it or not), {x} | (currently/right now/at the moment/for now) (it's /){x}
preference: >-
  {x} please | {x} please | {x}, please | {x} pls | {x} thanks | I'd like {x} | I want {x} |
  I would like {x}(/ please) | (I'll/we'll) (take/have) {x} | (let's/I'll/we'll) go (with/for) {x} |
  let's (do/say/try) {x} | make it {x} | {x} would be (great/good/perfect/nice/best/ideal/lovely) |
  {x} (works/is fine/is good/will do/sounds good/suits me/should do) | {x} works (for me/best/for us) |
  (how/what) about {x}(?/) | maybe {x}(?/) | (can/could) (I/we) (get/have/do) {x}(?/) | can you do {x}(?/) |
  is {x} (possible/available/ok/an option)? | (preferably/ideally) {x} |
  {x} (if possible/if you can/if that's ok/ideally/if you have it) | I'd prefer {x} | I prefer {x} |
  I was (thinking/hoping for) {x} | I'm thinking {x} | (definitely/probably/just) {x} |
  (hmm/oh/ooh/well/ok/um), {x}(/ I guess/ then) | (go/stick) with {x} | give me {x} | gimme {x} | it has to be {x} |
  gotta be {x} | {x} it is | I (guess/suppose/reckon) {x} | I'm leaning towards {x} | put (me/us) down for {x} |
  {x} for me | I (choose/pick) {x} | we (decided/agreed/settled) on {x} | I don't know, (maybe/let's say) {x} |
  tough one, but {x} | I'd love {x} | any chance of {x}? | {x}, why not |
  my (wife/partner/friend/husband) says {x} so let's do that | I'm not too fussy but {x} would be best | I need {x} |
  {x}, no question | I'd be happy with {x} | (I'd/we'd) (go for/go with/pick/choose) {x} |
  I('ll/ will) (go for/do/try/stick to) {x} | (I'm/we're) (after/looking for/interested in/going for) {x} |
  (I/we) (fancy/feel like/had in mind) {x} | {x} (sounds right/seems best/makes most sense/is my pick/does it) |
  {x} is (what I want/what we need/best/better/perfect/my preference) |
  (my/our) (preference/choice/first choice) (is/would be) {x} | do you (have/do) {x}? I'll take that |
  (could/can) it be {x}? | (would/does) {x} work(?/ for you?) |
  if (you can do/there's/I can have) {x}, (that/then that/great) |
  (shall we say/let's make it/better be/best make it/might as well do) {x} | (always/only/strictly) {x} |
  {x}, (as usual/like last time/for a change/all the way) | I don't mind {x}, (put that/let's do that) |
  nothing fancy, (just /){x} | no question, {x} | (kindly/please) (put/select/choose/give me) {x} | I am wanting {x} |
  we (want/need/would like/prefer) {x} | I wanna (do/go with/get) {x}
clause: >-
  (ok/okay/well/so/right/oh/um/hmm/ah), {x} | (ok/so/oh/um/uh) {x} | {x}, (thanks/please/thank you) |
  {x} (please/thanks/thx) | I think {x} | (sure/yeah), {x} | {x} if that helps | let me think... {x} |
  good question, {x} | {x}, I guess | like I said, {x} | honestly, {x} | basically {x}
own_name: >-
  my name is {x} | my name is {x} | my name's {x} | I'm {x} | I'm {x} | I am {x} | this is {x} | it's {x} | {x} here |
  (you can /just /)call me {x} | (the /)name's {x} | name is {x} | (hi/hello/hey), I'm {x} | {x} speaking |
  {x}, nice to meet you | I go by {x} | {x} is my name | I'm called {x} | (oh /sorry, /sure, )my name is {x} |
  you're (talking/speaking) (to/with) {x} | (everyone calls/people call) me {x}
name: >-
  the name is {x} | name's {x} | under {x} | put it under {x} | {x}, spelled (how it sounds/the usual way) | {x} is the name | name: {x} | {x}, with (one L/two Ts/an E/a K/no H) | it's {x}, (hard to spell I know/like the singer/same as on the card)
email: >-
  (send it/write/mail it) to {x} | (the /)(email/address) is {x} | {x}, all lower case | use {x} please |
  {x} is the best one | email: {x} | it's {x}, no spam please | (my/the) email is {x} | you can (use/write to) {x} |
  {x} (is my work one/is fine/works best) | mine is {x} | <{x}>
phone: >-
  (the /)number is {x} | (call/ring/text/try) {x} | {x}, that's a (mobile/landline/cell) | {x} is the best number |
  it's {x}, leave a message if nobody answers | on {x} | my number is {x} | you can (call/reach me on/try) {x} |
  {x} (is my mobile/works best/any time) | mine is {x}
code: >-
  it's {x} | the (number/code) is {x} | {x} is what (it says/I have/I've got) | it reads {x} | I've got {x} here |
  found it: {x} | copy pasting it: {x} | #{x} | (number/ref) {x} |
  (the email/the letter/the label/my screen) (says/shows) {x} | mine is {x}
date: >-
  on {x} | on {x} | on {x} (please/I think) | for {x} | (it's/that's) on {x} | the (date/day) is {x} |
  (let's say/say) {x} | sometime on {x} | {x} is the day | (probably/hopefully/ideally) on {x} |
  it (was/will be) on {x} | {x} (if I can/all being well) | (we're/I'm) (looking at/aiming for/thinking of) {x}
time: >-
  at {x} | at {x} | (around/about) {x} | at (around/about) {x} | at {x} (please/I think) |
  {x} (or so/sharp/ish/on the dot) | for {x} | say {x} | roughly {x} | (let's say/make it/how about) around {x} |
  (we're/I'm) aiming for {x} | somewhere around {x} | it (was/will be) at {x} | {x} or thereabouts | at {x} if possible
number: >-
  (about/around/roughly/approximately/approx) {x} | (just/only) {x} | {x} (or so/exactly/I think) |
  (exactly/maybe/like) {x} | (say/call it) {x} | {x}, give or take | that (makes/comes to) {x} | it'll be {x} |
  somewhere around {x} | I make it {x}
place: >-
  (it's/that's) {x} | {x}, (do you know it?/if you know it) | a place called {x} | {x}, of all places | that'll be {x}
street_address: >-
  the address is {x} | at {x} | (it's/that's) at {x} |
  {x}, (the blue door/second floor/round the back/next to the pharmacy) | address: {x}
duration: "(about/around/roughly) {x} | for {x} | {x} or so | (just/only) {x} | something like {x} | {x}, more or less"
retry: >-
  (ok/okay/fine/alright), {x} then | {x} then | (oh /)sorry, (it's /I meant /){x} | (oops/whoops/my bad/typo), {x} |
  (ok /then /)try {x} | (how/what) about {x}(?/ then?) | (ugh/hmm/damn/oh no), {x}(/ then/ instead) | in that case {x} |
  then make it {x} | let me try again: {x} | {x} instead | does {x} work? | {x}? | {x}
self_corrected: >-
  {old}, (no/no wait/sorry/I mean/actually/oops/wait no/or rather/scratch that), {x} |
  {old}... (no/actually/wait/no wait/sorry) {x} | {old} no wait {x} |
  {old}. (Actually/No/Sorry/Wait), make (that/it) {x} | {old}, sorry I (mean/meant) {x} | {old} I mean {x} |
  it's {old}, (no/hang on/oh wait), it's {x} | I was going to say {old} but (it's/make it/let's say) {x} |
  {old}, er, {x} I mean | (usually/normally) {old} but this time {x} | {old} - correction, {x} |
  I thought {old} at first, but no, {x} | it (was/used to be) {old} but now it's {x} | {old}? no, {x} |
  {old}, or no, better {x}
clause_corrected: >-
  {old}, (no/no wait/sorry/I mean/actually), {x} | {old}... (sorry/wait), make that {x} | {old}. Oops, I meant {x}
contrast: >-
  {x}, not {old} | {x} not {old} | not {old}, {x} | {x} rather than {old} | {x} please, (definitely /)not {old} |
  {old} (is no good/won't work), so {x} | I'd (take/pick) {x} over {old} | I don't want {old}, I want {x} |
  not {old} but {x} | last time it was {old}, this time {x} | my friend said {old} but I want {x}
contrast_identity: >-
  {x}, not {old} | it's {x} not {old} | not {old}, it's {x} | you might have {old} but it's {x} (now/these days) |
  {x}. {old} is the old one | don't use {old}, use {x} | it's no longer {old}, it's {x}
deferred: >-
  (not sure/I don't know/no idea) yet, but {x} | before that, {x} | (first/first of all), {x} |
  (oh/wait), (before I forget/I should say), {x} | by the way, {x} | I'll get back to you on that, but {x} |
  let me think about that. Meanwhile, {x} | I forgot to (say/mention), {x} | dunno, but {x} |
  I'll have to check. Anyway, {x}
same: >-
  (the /)same {noun} | (the /)same {noun}(,/) please | same {noun} as (before/the other one/earlier) |
  (the /)same as the {other} | same as before | (use/keep) the same {noun} |
  the {noun} I (gave you/mentioned/said) (before/earlier) | that same {noun} | it's the same {noun} | (just /)the same
any: >-
  (it /)doesn't matter | (it /)doesn't (really /)matter to me | I don't (care/mind) | I don't (really /)(care/mind) |
  don't (care/mind) | any | anything | (any/anything/whatever/whichever) (is fine/will do/works/is ok/is good) |
  whatever | whichever | no preference | I have no preference | no (real/particular/strong) preference |
  I'm (easy/flexible/not fussy/not picky/not bothered/open to anything) | not (fussed/bothered/picky/important) |
  up to you | you (choose/pick/decide) | surprise me | (it's /)all the same to me | makes no difference |
  whatever (you have/you've got/is available/you recommend/is easiest/you think is best) | any of them | anything goes |
  idc | (honestly/oh/meh/hmm), (anything/whatever/I don't mind/no preference) | we're (flexible/easy) |
  I'm (fine/happy/ok) with (anything/any/whatever) | I couldn't care less | I'll take (anything/whatever there is) |
  no, any is fine | not really, anything works | dealer's choice | I'll leave (it/that) to you |
  I('ve/ have) no (strong /)(feelings/opinion) (on that/either way) | (that's/it's) not important(/ to me) |
  (really /)(doesn't/does not) make a difference | (I'll/we'll) go with (whatever/anything) |
  any (one/kind/type/option)(/ is fine/ will do) | no (restrictions/constraints/requirements) (there/on that) |
  (totally/completely/very) (flexible/open) | I can (do/work with/live with) (any/anything/whatever) |
  (just /)(pick/choose) (one/any/something) for me | whatever's (going/free/easiest) |
  don't (really /)have a preference | not too (fussed/worried/concerned) (about that/really) |
  it's (your call/whatever) | all (are/of them are) (fine/ok/good) | no pref |
  (doesnt matter/dont care/dont mind) (tbh/really/at all)
any_date: "whenever | any (day/date/time)(/ is fine/ works) | whenever (you like/suits you/is free/you can) | anytime | any day (will do/of the week) | I'm free whenever"
any_time: "whenever | any time(/ is fine/ works/ of day) | anytime | whenever (you like/suits you/is free/you can) | I'm free all day | whatever time you have"
any_place: "anywhere | anywhere (is fine/will do/really) | wherever | wherever (you like/is available) | I don't (care/mind) where | I'll go anywhere"
any_number: "no limit | any number | any amount | however (many/much) you (like/think) | I don't (care/mind) how (many/much)"
any_boolean: >-
  either (way /)is fine | I don't mind either way | (it /)doesn't matter | I don't (care/mind) either way |
  no preference | don't care | up to you | with or without, I don't care | makes no difference (to me/) | whichever |
  either way | not (fussed/bothered) | I'm easy either way

# Counts without a numeral; the words between the stars are the value.
zero: "*none* | *none* | *none* at all | *none*, thanks | *zero* | *none* this time | there are *none* | *nil*"
one: "just *one* | only *one* | just the *one* | a *single* one | *one* is enough"
one_people: >-
  just *me* | it's just *me* | only *me* | just *myself* | I'm coming *alone* | *me*, on my own | I'll be by *myself* |
  I'm going *solo* | only *me* this time
two: "*a couple* | just *a couple* | *a couple* I think | *a pair* | only *a couple*"
two_people: >-
  the *two* of us | just the *two* of us | *both* of us | just us *two* | we're *a couple* |
  *two*, me and my (wife/husband/friend/partner/mum)
below_zero: "(minus/minus/negative) ({1-30:words}/{1-400}) | -{1-400}"
# The number, then words that come to it.
days_worked_out: "7=(a/one/1/a whole) week | 14=(two/2/a couple of) weeks | 14=a fortnight | 21=(three/3) weeks | 28=(four/4) weeks | 42=(six/6) weeks"
minutes_worked_out: "30=half an hour | 60=(an/one/1) hour | 90=(an hour and a half/1.5 hours) | 120=(two/2) (hours/hrs) | 180=(three/3) hours"
months_worked_out: "12=(a/one/1) year | 18=a year and a half | 24=(two/2) years | 36=(three/3) years | 60=(five/5) years"
people_worked_out: >-
  2=(me/myself) and (my wife/my husband/my partner/a friend/my son/my mum/a colleague) |
  2=my (wife/husband/girlfriend/boyfriend/sister/dad) and (I/me/myself) | 2=me (plus one/+1) |
  3=(me/myself) (and/plus) (two friends/2 colleagues/my parents/my two kids/2 others) | 3=(2/two) adults and (a/one/1) (child/kid) |
  4=me, my (wife/husband/partner) and (our two/2/two) (kids/children) | 4=2 adults (and/plus/+) 2 (children/kids) |
  4=(me/myself) (and/plus) (three/3) (friends/others/mates) | 6=me and (five/5) (friends/colleagues) | 5=two adults and three children
twelve: "*a dozen* | about *a dozen* | *a dozen* please"

# To "do you have a ...?" and "any preference?"
yes_and: >-
  (yes/yeah/yep/sure/I do), {x} | (yes/yeah/yep), it's {x} | (yes/yeah) {x} | {x} | {x} | yes. {x} |
  (actually yes/as a matter of fact yes/yes I do), {x} | {x}(,/) (please/thanks) | I think so, {x}
no_preference: >-
  no | no | (nope/nah/none) | not (really/particularly/at all) |
  no, (I don't/I'm easy/anything is fine/whatever works/not fussed/I don't mind/no preference) | I don't |
  nothing in particular
have_none: >-
  no | (nope/nah) | (no, /)I don't(/ have one/ have it) | not (yet/on me/with me) | (I'm /)afraid not |
  no, (sorry/I lost it/never got one) | I don't think so

# Two values in one breath
date_with_time: >-
  {x} at {y} | {x} at {y} | {x} at {y} | {x} {y} | {x}, {y} | {y} on {x} | {y} {x} | {x} (around/about/at about/@) {y} |
  {x}, (say/maybe/ideally) {y}
weekday_with_time: "{x} at {y} | {x} {y} | {y} on {x} | {x}, (around /){y}"
first_name_with_last_name: "{x} {y}"
street_address_with_postcode: "{x}, {y} | {x} {y} | {x}, (postcode/zip) {y}"
city_with_country: "{x}, {y} | {x} in {y} | {x} {y}"

# Where "none" is an allowed value
none: >-
  no | no | nope | nothing | none | (no/nope), (none/nothing)(/ at all) | no(,/) thanks | not really |
  nothing (special/like that) | none that I know of | I don't (have/need/want) any

# An answer beside a value of the same kind that is not meant
number_beside: >-
  I've been asked this {2-5} times already, it's {x} | {x}, and that's after {2-9} (days/hours) of thinking | it was {1-12} last (time/year) but {x} now |
  my (son/daughter/niece) is {3-15} and even (he/she) knows it's {x} | {x}. I checked {2-4} times | give me {2-5} seconds... ok, {x} |
  I asked {2-4} friends and we settled on {x} | (she's/he's) {4-17} and we'd want {x} | the form said {1-20} but it's really {x}
place_beside: >-
  (I used to live in/I grew up in/my family is in) {city}, but put {x} | {city} is too far, so {x} | I'm in {city} at the moment but it's {x} |
  {x}, I've already been to {city} | I looked at {city} but {x} is (easier/better/closer) | {x}. People always confuse it with {city}
date_beside: >-
  {weekday} is (bad/no good/out), (let's do/so/make it) {x} | I'm (busy/away/working) on {weekday}, so {x} | {x}, because I can't do {weekday} |
  it was going to be {date} but now it's {x} | I only found out on {weekday}. It's {x} | I get paid on {weekday}, so let's say {x}
time_beside: >-
  I (finish work/have a meeting/get back) at {time}, so {x} | {time} is too (early/late), (make it/so/let's say) {x} | {x}, I've got something at {time} |
  I'm (busy/out) until {time}, so (put/say) {x} | it's {time} now, so {x} | I'd have said {time} but {x} is safer
name_beside: >-
  {first_name} (told me to write/sent me/asked me to do this), the name is {x} | (hi/thanks/hello) {familiar_name}, it's {x} |
  it's {x}, people (always /)mishear it as {first_name} | {x}. I spoke to {first_name} earlier
