# Replies to what the bot proposes or reads back.
accept: >-
  yes | yes | yes(,/) please | (yeah/yep/yup/sure/ok/okay/alright/fine) | (ok/okay/sure) |
  (perfect/great/good/lovely/excellent/brilliant/cool/awesome/deal) | (that/it) works(/ for me/ for us) |
  (sounds/that sounds/that's/looks) (good/great/fine/perfect/ok) |
  (yes/yeah/sure/ok), (that works/that's fine/sounds good/perfect/let's do that/go ahead/why not/thanks) |
  works for me | (I'll/we'll) take (it/that) | let's (do/go with) (it/that) | go (for it/ahead/on then) |
  (that'll/that will/that should) do | fine (by/with) me | why not | (book/take/do) it | suits me |
  I (can live with/can do/can work with/am happy with) that | I (guess/suppose) (so/that's ok/that works) |
  (not ideal/not my first choice), but (ok/fine/I'll take it) | if that's all there is, (ok/fine/yes) |
  that would be (great/perfect/fine/ideal) | even better | no problem | no objections | (ok/alright/fine) then |
  (absolutely/definitely/of course) | 👍 | good idea | just what I wanted | please do | (k/kk/y) | can't complain, yes
accept_echo: >-
  yes, {x} (is fine/works/is good/please) | {x} (is fine/works/is perfect/sounds good/will do/it is) |
  (ok/sure/great), {x}(/ then) | (ok /)let's (do/go with) {x} | I'll take {x}
accept_known: >-
  yes | yes | (yeah/yep/yup/correct/right/sure/ok) | yes(,/) please | (yes, /)that's (right/correct/it/the one/fine) |
  (yes, /)use (that/that one/it) | (yep, /)still the same | (yes, /)that one(/ please) | it is | (exactly/spot on) |
  (yes, /)keep (it/that) | that works | go ahead | yes, {x} | nothing's changed, so yes
refuse: >-
  no | no | (nope/nah) | no(,/) (thanks/thank you) | (no, /sorry, /)that (doesn't/won't/does not) work(/ for me) |
  (no, /)(I/we) can't do that | not really | (that's /)no good | I'd rather not | (no, /)not that(/ one) |
  (do you have/is there/got) anything else? | (no, /)something else(/ please) | what else (do you have/is there)? |
  I don't (think so/like that/want that) | (hmm/ugh/oh), no | (definitely/absolutely) not | no way | I'll pass |
  (I'm /)afraid not | any other options? | not for me | that's not (what I want/going to work/possible/ok) |
  I wish I could, but no | sounds nice, but (no/I can't) | thanks but no | ok, no
refuse_echo: >-
  (no, /)not {x} | {x} (doesn't work/won't work/is no good/isn't possible)(/ for me) |
  (no, /sorry, /)I (can't do/don't want) {x} | {x}? no(/ thanks/ way) | anything but {x}
refuse_known: >-
  no | no | nope | (no, /)that's (wrong/not right/out of date/the old one/not it) | (no, /)(don't use/not) that one |
  no, (a different/another) one | no, it's changed | (no, /)not any more | it's not {x}
counter: >-
  no, {x} | no, {x}(/ please/ instead) | nope {x} | (no, /hmm, /)(how/what) about {x}(?/ instead?) |
  (no, /)I'd (prefer/rather have/rather do) {x} | {x} (would be/is/works) better |
  (can/could) (you/we) do {x} instead(?/) | (no, /nah, /)make it {x} |
  (no thanks/not really/nope/sorry), {x}(/ please) | not {old}, {x} |
  {old} (doesn't work/is no good/won't do), (how about/can we do/I need/make it) {x} | {x} instead(/ please) |
  I was (hoping for/thinking/thinking more like) {x} | (no, /)it (has/needs) to be {x} |
  that (doesn't/won't) work, (try/I need/what about) {x} | I'd (take/prefer) {x} over {old} | {x} | {x} please |
  (ok/yes/fine), but (make it/can we do) {x} instead | {old} is (ok/nice) but I('d prefer/ want) {x} |
  (actually/no), let's (do/go with/say) {x} | is {x} possible instead? | no, I (want/need) {x}
counter_known: >-
  no, {x} | no, (it's/use/put) {x} | no it's {x} | (please /)use {x} instead |
  (that's the old one/that's out of date/that's wrong), (it's/use) {x} | it's {x} now | not {old}, {x} | nope, {x} |
  (no, /)(change/update) it to {x} | actually(,/) (it's /){x} | {old} is old, the new one is {x} | {x}

# A choice among two or three
by_place: >-
  the {x} | the {x} one | the {x} one | (the /){x} (one /option /)please | {x} one | {x} option |
  (I'll take/let's do/I'd like/go with/I prefer/give me) the {x}(/ one/ option) |
  the {x} (one /)(is better/works/sounds good/is fine/suits me) | (hmm/ok/oh/probably/definitely) the {x}(/ one) |
  the {x} one you (said/mentioned)
by_number: "{x} | {x} | (option/number) {x} | #{x} | {x} please | (I'll take/let's go with) (option/number) {x}"
by_name: >-
  {x} | {x} | {x} | {x} please | (I'll take/let's do/I'd like/go with/I prefer) {x} |
  {x} (is better/works/sounds good/is fine/suits me best) | (hmm/ok/probably/definitely), {x} | {x} then | {x}, thanks
neither: >-
  neither | neither(,/) (thanks/sorry) | none of (those/them/these) | (neither/none) of those (work/works/suit me) |
  no, (anything else/something else)? | I don't like any of those | are those the only options? | no
neither_but: >-
  neither, {x} | none of those, (I want/I need/how about) {x} | (can/could) (you/we) do {x} instead? |
  I was hoping for {x} | (no/hmm), what about {x}?
either: >-
  either(/ one/ is fine/ works) | any of (those/them)(/ is fine) | whichever(/, I don't mind) |
  I don't (mind/care) which | no preference | doesn't matter(/ which)
undecided: >-
  (hmm, /)let me (think/check)(/ about it) | I'm not sure(/ yet) |
  I('ll/ need to) (ask/check with) my (wife/husband/partner/boss) first | maybe, I don't know yet |
  (hold on/one moment/wait a sec) | can I (decide/tell you) later? | why (that/do you suggest that)? |
  what do you mean? | hmm | I can't decide | is that what most people (do/choose)? | sorry, say that again?

# The bot has read something back
confirmed: >-
  yes | yes | yes | (yeah/yep/yup/correct/right/exactly/perfect/ok/confirmed/confirm) |
  (yes, /yep, /)that's (right/correct/it/fine/perfect) | (yes, /)(all/looks/sounds) (good/correct/right) |
  (yes/yeah), (thanks/please/go ahead) | you got it | spot on | (great/perfect), thanks | that is correct |
  (I /)think so | 👍 | go ahead | no changes | nothing to change | no mistakes there | it is | good to go
denied: >-
  no | no | nope | (no, /)that's (wrong/not right/not correct/incorrect/not it) |
  (not quite/not exactly/incorrect/wrong) | no, (sorry/wait) | you got (it/that) wrong |
  no, that's not what I (said/meant) | (um/hmm), no
denied_for: >-
  no, {x} | no, {x} | nope {x} | no, (it's/I said/I meant/it should be/make it) {x} | no it's {x} |
  (nope/not quite/wrong/sorry/almost), (it's /){x} | {x}, not {old} | not {old}, {x} |
  (no, /)not {old}, (it's/I said) {x} | actually(,/) (it's /make it /){x} | (oops/sorry), (typo/my mistake), {x} |
  I meant {x} | (no, /)change (it/that) to {x} | {x} | yes, (oh wait/hang on), no, {x}
but: >-
  {x} | {x} | {x} | no, {x} | no, {x} | no. {x} | (almost/nearly/not quite/close), {x} | (yes/yeah/ok), but {x} |
  (all good/that's right/looks fine), (except/but) {x} | (nope/no no/wait), {x} |
  {x}, (the rest/everything else) is (fine/right/correct) | {x}, otherwise (fine/all good/yes) | (just /)one thing: {x}

# One of two proposed values is kept: {old}, which is the {topic}
half_bare: >-
  {old} (is fine/works/is good/is ok)(,/) but (make it/can we do/I'd prefer/I need) {x} |
  (yes to {old}/{old} yes/keep {old}), but {x}(/ instead/ please) | (same/keep the) {topic}, but {x}(/ instead) |
  the {topic} is (fine/good), (how about/but make it/but I'd like) {x}
half: >-
  {old} (is fine/works/is good/is ok), but {x} | (yes to/keep) the {topic}, but {x} |
  the {topic} is (fine/good), but {x}

early: "the (earlier/earliest/early/morning) one | (the /)earlier(/ please/ is better) | morning (is better/please/suits me) | the sooner the better | the one before lunch"
late: "the (later/late/afternoon) one | (the /)later (time/slot)(/ please) | afternoon (is better/please/suits me) | the later the better | the one after lunch"
