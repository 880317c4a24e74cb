# Clauses that name their slot, so that they need no question. {topic} is what the slot is called.
by_topic: >-
  (the/my) {topic} is {x} | the {topic} is {x} | {topic}: {x} | {topic} {x} | {topic} is {x} |
  the {topic} (should/will/would) be {x} | for (the /){topic}, {x} | {x} for the {topic} | {x} (is/as) the {topic} |
  (put/use) {x} (for/as) the {topic} | set (the /){topic} to {x} | as for the {topic}, (it's /){x} |
  make the {topic} {x} | {topic} = {x} | {topic} - {x} | if you need the {topic}, it's {x} |
  the {topic} (has/needs) to be {x} | with {x} as the {topic} | {topic} wise, {x} | our {topic} is {x} |
  I'd like the {topic} to be {x} | (oh and/also/by the way) the {topic} is {x} | (regarding/about/re) the {topic}, {x} |
  (I want/I need/I'll take/let's have) {x} (for/as) the {topic} | the {topic}'s {x} | {topic} would be {x} |
  (please /)note the {topic} (is/as) {x} | in case you need it, (the/my) {topic} is {x} | with (a/the) {topic} of {x} |
  (the /){topic} (was/is going to be) {x} | you can put {x} (for/under) {topic} | my {topic} is {x} | {x} is my {topic}

# Where only one slot takes that kind of value
email: >-
  (my /the /)email is {x} | email {x} | (my /)e-mail address is {x} | the email to use is {x} | {x} is the email
phone: "(my /the /)(phone /)number is {x} | phone {x} | tel {x} | the number to call is {x} | (mobile/cell): {x}"
full_name: "the name is {x} | name {x} | under the name {x} | name's {x}"
date: "on {x} | for {x} | the date is {x} | {x}"
time: "at {x} | at {x} | around {x} | the time is {x}"
city: "in {x} | the (city/town) is {x}"
street_address: "the address is {x} | at {x} | address {x}"
postcode: "(postcode/zip/zip code/postal code) (is /){x}"
birth_date: "born (on /){x} | (DOB/dob/date of birth/birthday is) {x}"
colour: "in {x} | the (colour/color) is {x} | {x} (colour/color)"
duration: "for {x}"

same: >-
  (the /)same {noun} (as before /)for the {topic} | the {topic} is the same as the {other} |
  {topic} same as the {other} | (use/keep) the same {noun} for the {topic} |
  for the {topic}, the same {noun} (as before/I gave you)

topic_yes: >-
  {topic}: yes | yes (to/for/on) (the /){topic} | {topic} yes | put yes for {topic} | it's a yes (for/on) {topic} |
  {topic} is a yes | (tick/check) the {topic} box
topic_no: >-
  {topic}: no | no (to/for/on) (the /){topic} | put no for {topic} | it's a no (for/on) {topic} | {topic} is a no |
  no {topic} | (untick/uncheck) the {topic} box
wish_yes: >-
  with (the /){topic} | (I/we) (want/need/would like/do want/will need) (the /){topic} | (add/include) (the /){topic}(/ please) | {topic} please | I'll (take/have) the {topic} | yes to (the /){topic} | {topic} would be (great/good/nice) | can (I get/you add) (the /){topic} | don't forget the {topic} | I can't do without (the /){topic} | plus {topic} | (I think /)(I/we)('ll/ will) (want/take/go for) the {topic} | (put/throw/chuck) in (the /){topic} | (I'd/we'd) (better have/love) (the /){topic} | (let's/please) (have/get/do) the {topic} | {topic} is a must
wish_no: >-
  no {topic} | no {topic}(,/) (please/thanks) | without (the /){topic} | (I/we) (don't/do not/won't) (want/need) (the /any /){topic} | no need for (the /){topic} | (skip/drop/leave out/leave off) the {topic} | {topic} (isn't/is not/not) (needed/necessary/required) | I can do without (the /){topic} | I'll pass on the {topic} | not interested in (the /){topic} | don't (add/include/bother with) (the /){topic} | (cancel/remove/lose/scrap/forget/take off/hold) the {topic} | I don't think (I/we) need (the /){topic} | (I/we) no longer (need/want) (the /){topic} | (you can /)take the {topic} off | never mind the {topic} | I'd rather not have (the /){topic}

any: >-
  any {topic} (is fine/will do/works/is ok) | any {topic} | (the /){topic} (doesn't/does not) matter |
  I don't (care/mind) what the {topic} is | I don't (care/mind) (about the/which/what) {topic} |
  no preference (on/for/about) (the /){topic} |
  I'm (flexible/easy/not fussy/not picky/not bothered) (on/about) the {topic} |
  (whatever/whichever) {topic} (you have/is available/you like/works) |
  the {topic} (is up to you/isn't important/makes no difference/can be anything) |
  you (can /)(pick/choose) the {topic} | {topic}: (any/no preference/don't care) | I'm open to any {topic} |
  I have no particular {topic} in mind
any_truth: >-
  I don't (care/mind) about (the /){topic} either way | {topic} or not, (I don't mind/doesn't matter/either is fine) |
  with or without {topic} is fine | no preference (on/about) (the /){topic} |
  (the /){topic} doesn't matter (to me/either way)

# {x} fills nothing
not: >-
  not {x} | not {x} | (definitely/just/please/certainly) not {x} |
  (anything/whatever you like) (but/except/other than/apart from) {x} | I don't want {x} | (I/we) can't do {x} |
  {x} (won't work/doesn't work/is no good/is out/is not an option) | not {x}, (that's for sure/please/anyway) |
  I'd rather (avoid/not have) {x} | (well/hmm/um), not {x} | I only know it's not {x} |
  it (isn't/won't be/can't be) {x} | no way it's {x} | I'm not sure yet, but not {x} | as long as it's not {x} |
  I don't like {x} | never {x} again | avoid {x} | I had {x} last time and I don't want that again |
  please don't put {x}
not_attached: "not {x} | (just/but/definitely/please/preferably) not {x} | I (don't want it/can't do it/wouldn't want it) {x} | it (can't/won't/mustn't) be {x} | anything but {x}"
not_identity: >-
  not {x} | it's not {x}(/ any more/ anymore) | it (isn't/is no longer) {x} | don't use {x} |
  (well/hmm), not {x}, that's the old one | it used to be {x} but that's changed | I know it's not {x}, let me look |
  {x} is wrong, I need to find the right one

request: >-
  what's the {topic}(?/) | what is the {topic}(?/) | (can/could) you (tell/give/send) me the {topic}(?/ please) |
  (can/could/may) I (get/have) the {topic}(?/) | I (need/want/would like) to know the {topic} |
  do you (know/have) the {topic}? | (tell/give) me the {topic} | and the {topic}? | {topic}? |
  what (would/will) the {topic} be? | any idea (of/about) the {topic}? | I was wondering about the {topic} |
  please (let me know/look up) the {topic}

# Values that are named and not chosen
wonder: >-
  (would/does) {x} make any difference? | (why/how come) does everyone (say/pick) {x}? |
  my (friend/sister/colleague/neighbour) (said/went with/picked) {x}, but I (haven't decided/don't know yet/need to think) |
  I'm torn between {x} and {y} |
  (maybe {x}, maybe {y}/could be {x} or {y}), I (really /)(don't know/can't decide/have to check) |
  what would happen if I said {x}? Just (asking/curious)
wonder_choice: >-
  what's the difference between {x} and {y}? | what (does {x} mean/do you mean by {x}/exactly is {x}/counts as {x})? |
  is {x} (better than/the same as/more popular than) {y}? | which (is better/would you recommend), {x} or {y}? |
  (can you /)(explain/tell me more about) {x}(/ first)? | I've never heard of {x} | is {x} any good?
wonder_truth: >-
  what does (the /){topic} (involve/mean/include)? | is (the /){topic} worth it? |
  do (I really need/most people get) (the /){topic}? | (tell me more about/how does it work with) (the /){topic} |
  I can't decide about (the /){topic}
unlike_before: >-
  last time it was {old}, but (this time/now) {x} | I (thought about/considered/nearly said) {old}, but {x} | {x}, not {old} |
  (usually/normally) it's {old}, but {x} | my (friend/sister/colleague) (said/suggested) {old} but {x} | {x} (rather than/instead of) {old}
again: >-
  (like/as) I said, {x} | (just to be clear/to confirm/remember/again/just so you know), {x} |
  {x}, (as I said/remember/like I told you) | you got that {x}, right? | {x}

# Run on from a sentence, where only one slot takes that kind of value
date_attached: "on {} | on {} | for {} | {}"
weekday_attached: "on {}"
time_attached: "at {} | at {} | around {}"
duration_attached: "for {}"
colour_attached: "in {}"
