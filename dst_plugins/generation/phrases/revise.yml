# Changes to what was said before. {old} is the value that the slot holds, {x} the new one.
bare: >-
  (actually/sorry/wait/oh/no wait/hang on/oops)(,/) make (it/that) {x} | make (it/that) {x}(/ instead/ please) | actually(,/) {x} | (sorry/oops/wait), I meant {x} | I meant {x} | (can/could) (you/we) (make it/change it to/change that to/switch to/do) {x}(?/ instead?) | (change/switch) (it/that) to {x} | (actually /)let's (do/say/go with) {x} instead | on second (thought/thoughts), {x} | {x} instead(/ please) | (scratch/forget) that, {x} | I changed my mind, {x}(/ please) | correction: {x} | (sorry/my bad/my mistake), it's {x} | (wait/hold on), it's (actually /){x} | it should (be/have been) {x} | {x} would be better(/ actually) | better make it {x} | I'd rather (have/do/go with) {x} | change of plan(s/), {x} | that should (say/read) {x} | (typo/sorry typo), {x} | you know what, {x} | *{x} | {x} actually | is it too late to (switch/change) to {x}? | I (got that wrong/misspoke), it's {x} | turns out it's {x} | I just checked and it's {x} | I meant to (say/type/write) {x} | (no/nah/hmm), (let's make it/let's go for/go with/make that) {x} | (sorry/apologies), (I should have said/that should be/it's really) {x} | (ah/oh) no, (it's /){x} | (actually/wait), (I want/I'd like/we need/can I have/I'll take/I'd prefer) {x}(/ instead) | (please /)(update/correct/amend/move) (it/that) to {x} | (I've/we've) (decided on/switched to/gone for) {x} (instead/after all) | {x} after all | (let's /)(switch/change) to {x} | (come to think of it/thinking about it), {x} (is better/makes more sense) | (ignore that/disregard that/never mind that), (it's /){x} | (whoops/oh dang/ugh), wrong one, {x} | my (wife/husband/boss/friend) just told me it's (actually /){x} | it's (now/changed to/going to be) {x}(/ instead) | (autocorrect/fat fingers), sorry, {x} | or rather {x} | (can we/could you/let's) (push/move/bump/shift) (it/that) to {x} | (oh wait/hang on), (she/he) (says/wants) {x} now
by_old: >-
  {x}, not {old} | {x} not {old} | not {old}, {x} | (sorry/actually/wait/oops/no), {x}(,/) not {old} |
  it's {x}(,/) not {old} | (it's /)not {old}, it's {x} | {x} instead of {old} |
  instead of {old}(,/) (make it/put/let's do/I'd like) {x} | (change/switch) {old} to {x} |
  (replace/swap) {old} with {x} | I said {old} but I meant {x} | I meant {x}(,/) not {old} |
  (can/could) (you/we) (change/switch/go) from {old} to {x}(?/) | {old} was (wrong/a mistake/a typo), it's {x} |
  make it {x} rather than {old} | (forget/scrap) {old}, (go with/use/put) {x} | the {topic} is {x}(,/) not {old} |
  change the {topic} from {old} to {x} | did I say {old}? I meant {x} | {old} should be {x} |
  you have {old} but it (should be/is) {x} | {old} (won't work/is no good) after all, (make it/can we do) {x} |
  I know I said {old}, but {x} (is better/is right) | not {old} but {x} | I gave you {old} by mistake, it's {x} |
  where it says {old} put {x} | the {topic} (isn't/shouldn't be) {old}, (it's/make it) {x}
by_topic: >-
  (please /actually /sorry, //)(change/update/switch/set/correct) (the/my) {topic} to {x} |
  (can/could) (you/I/we) (change/update/switch) (the/my) {topic} to {x}(?/ please/) |
  (actually/sorry/wait/oops/oh)(,/) (the/my) {topic} (is/should be) {x} |
  I (need/want/would like/have) to change (the/my) {topic} to {x} | make the {topic} {x}(/ instead) |
  the {topic} is wrong, (it's/it should be) {x} | wrong {topic}, it's {x} |
  I (gave you/put/typed) the wrong {topic}(,/.) it's {x} | (the /)new {topic}( is/:) {x} |
  the (correct/right) {topic} is {x} | for the {topic}, (use/put/make it) {x} instead | the {topic} has changed to {x} |
  (going back to/about) the {topic}, (make it/it's actually) {x} | {topic} should be {x} |
  (use/put) {x} (as/for) the {topic} instead | I made a mistake (with/on) the {topic}: {x} | change {topic} to {x} |
  one correction, the {topic} is {x} | I'd like a different {topic}, {x} | the {topic} is now {x} |
  (move/push/bump/amend/fix/edit) the {topic} to {x} | (let's/I'd like to/better) make the {topic} {x} |
  (oh/hang on), (the/my) {topic} is (actually/really) {x} |
  I (messed up/mistyped/got mixed up on) the {topic}, it's {x} | (sorry/oops), (for/as) the {topic} I meant {x} |
  is it (ok/possible) to (change/switch) the {topic} to {x}? |
  (scratch/forget) the {topic} I gave you, (use/it's/make it) {x} | (drop/remove) the old {topic} and (put/use) {x} |
  (the /){topic} (needs/ought) to be {x} instead | (update/correction) on the {topic}: {x} |
  I changed my mind (about/on) the {topic}, {x} (please/instead) | you('ve got/ have) the {topic} wrong, it's {x}
second_thought: >-
  actually(,/) {x} | actually(,/) {x} | (wait/hang on/hold on/oh wait), {x} | (sorry/oops/my mistake/my bad), {x} |
  on second (thought/thoughts), {x} | I('ve/) changed my mind, {x} | {x} after all | change of plan(s/): {x} |
  (scratch/forget/ignore) what I said (before/earlier), {x} | correction, {x} | I got that wrong (earlier/before), {x} |
  come to think of it, {x} | you know what, {x} | (one/small/quick) change: {x} |
  {x}, sorry for the (confusion/mix-up) | thinking about it, {x} | I just (checked/realised) and {x} |
  sorry, I meant {x}
attached: "not {old}, {x} | (no, /sorry, /wait, /){x}, not {old} | I meant {x}, not {old} | (actually /){x} (instead of/rather than) {old}"
retract_attached: "(actually/wait/sorry/no), not {old} | not {old} after all | it (won't/can't) be {old} (after all/any more)"
revert: >-
  (actually/sorry), (go/change it/put it) back to {x} | (let's /)go back to {x}(/ after all) |
  {x} was right (after all/the first time) | (change/put/set) the {topic} back to {x} |
  (actually, /)(let's /)(stick with/keep) {x} after all
to_yes: >-
  (wait/sorry/oops), I meant (to say /)yes | (actually/wait), (make that/change that to) (a /)yes |
  sorry, that should (be/have been) (a /)yes | (my last answer/that last one) should be yes
to_no: >-
  (wait/sorry/oops), I meant (to say /)no | (actually/wait), (make that/change that to) (a /)no |
  sorry, that should (be/have been) (a /)no | (my last answer/that last one) should be no

withdraw: >-
  (forget/ignore/disregard) what I (said/told you) about (the /){topic} |
  leave (the /){topic} (blank/empty/open/unanswered)(/ for now/ after all) |
  (clear/reset/erase/unset) (the/my) {topic}(/ answer) | I take back what I said about (the /){topic} |
  I'm (not sure/no longer sure) about the {topic}(/ now), (clear it/leave it blank/take my answer out) |
  (delete/undo/withdraw) my answer (about/for/on) (the /){topic} |
  (actually/sorry/wait), (clear/reset/blank out) the {topic}(/, I'll tell you later)
remove: >-
  (please /actually, /oh, ///)(remove/delete/drop/forget/scrap/cancel/scratch) (the/my) {topic} | (can/could) you (remove/delete/clear/take off/take out) (the/my) {topic}(?/) | (never mind/forget about) the {topic} | take (the/my) {topic} (off/out)(/ please/ for now) | I don't want to (give/share/specify/set) (the/my/a) {topic} (after all/any more) | (don't/do not) (keep/save/use) the {topic}(/ I gave you) | get rid of the {topic} | (actually /)leave (out the {topic}/the {topic} out) | I'd like to (remove/withdraw) the {topic} | (scrap/drop/forget) the {topic}(/ for now), I (need to check/haven't decided/will get back to you) | strike the {topic} | (on second thought/come to think of it), (remove/drop/forget/leave out) the {topic} | I('d rather/ prefer to) not (give/include/leave) (a/the/my) {topic} after all | (please /)(wipe/erase/clear) the {topic} I (gave/entered/typed) | the {topic} (no longer applies/can go/should be empty) | (actually/sorry), I don't (know/have) the {topic} (yet/after all), (take it off/remove it/clear it) | (don't/no need to) (put/include/note) (a/the) {topic} after all | (actually, /)I (don't/won't) need (the/a) {topic} (any more/anymore/after all) | no {topic} after all | (actually, /)no need for (the/a) {topic} (any more/after all) | (you can /just /let's )(skip/ignore/forget about/leave off) the {topic}(/ after all) | never mind about the {topic} | take (back/away) the {topic} | I no longer (want/need/have) (the/that) {topic} | (actually, /)don't (use/put/record) (my/that) {topic} | (the /){topic}: (remove it/delete that/scrap it)
withdraw_value: >-
  (actually /please //)(forget/remove/scrap/drop/cancel/delete/scratch) {old} | (never mind/forget about) {old} |
  take {old} (off/out)(/ please) | (forget/ignore) (that /)I said {old} |
  I shouldn't have said {old}, (take it out/remove it/clear that) |
  (remove/delete/take) {old} from the (form/request/details) | (forget/scrap) {old}, I'll (let you know/confirm) later
withdraw_last: >-
  (actually, /wait, /sorry, /oh, /)(scratch/forget/ignore/undo/delete/disregard) (that/what I just said/my last answer/that last one) |
  I take that back | (wait/sorry/oops), that (was wrong/isn't right), (remove/clear/delete) it | undo(/ that) |
  ignore my (last/previous) message
retract: >-
  (actually/wait/sorry/no/hmm), not {old} | not {old}(/ after all) | it's not {old}(/ after all/, sorry) |
  {old} (is wrong/was a mistake/isn't right) | I don't want {old} (any more/anymore/after all) |
  {old} (won't work/is no good/doesn't work) (after all/any more/actually) |
  the {topic} (isn't/is not/shouldn't be) {old} | I didn't mean {old} | I never said {old} | I was wrong about {old}

# Nothing changes yet
intent: >-
  (I'd like/I want/I need) to (change/update/correct/fix) (the/my) {topic} |
  (can/could) (I/we/you) change (the/my) {topic}(?/) | (wait/hang on), (can we/let's) go back to the {topic} |
  change (the /){topic} | is it too late to change the {topic}? | edit {topic}
topic_only: >-
  the {topic} | {topic} | (just/only) the {topic} | my {topic} | it's the {topic} | the {topic} please |
  I (want/need) to change the {topic} | change the {topic}

# {a} holds {x} and {b} holds {y}, until they are swapped
swap: >-
  (swap/switch) the {a} and the {b} |
  (you've got/you have/I got) the {a} and (the /){b} (the wrong way round/backwards/mixed up/reversed/swapped) |
  (no, /sorry, /)(it's /)the other way (round/around): the {a} is {y} and the {b} is {x} |
  (sorry/oops), I mixed up (the /){a} and {b}, (swap/flip) them | (swap/switch/flip) {x} and {y} |
  {x} and {y} (are the wrong way round/should be swapped) | {y} is the {a} and {x} is the {b}, not the other way round
swap_both: >-
  (no, /sorry, /oops, /)(it's /)the other way (round/around) | (swap/switch/flip/reverse) (them/those two/those) |
  you've got (them/those) (backwards/the wrong way round/reversed)

# Slots that hold a list
list_add: >-
  (also/and/plus) {x} | (please /oh, /)add {x}(/ too/ as well/ please) | (oh /)and {x} (too/as well) |
  (can/could) you (also /)add {x}(?/) | {x} (too/as well) | I forgot {x} | (include/throw in/put in) {x} (too/as well) |
  one more: {x} | add {x} to (that/the list) | I forgot to mention {x} | keep those and add {x} | on top of that, {x} |
  {x} in addition to {old}
list_add_by_topic: >-
  (also /please /)add {x} to the {topic} | for the {topic}, (also/add) {x} |
  the {topic} should (also include {x}/include {x} too) | put {x} under {topic} as well
list_remove: >-
  (actually, /please //)(remove/drop/delete/scratch/forget/lose) {old} | take (off/out) {old} | take {old} (off/out/off the list) | (actually/sorry), (no/not) {old}(/ after all) | (can/could) you (remove/take off) {old}(?/) | I don't want {old} (any more/after all) | leave {old} (out/off) after all | {old} was a mistake, take it off | (I/we) (won't/don't) need {old}(/ after all) | (cancel/skip/scrap/hold) {old} | no more {old} | (everything/all of that) (except/but/apart from) {old} | get rid of {old} | never mind {old} | without {old} actually
list_remove_by_topic: >-
  (remove/drop/delete) {old} from the {topic} | take {old} (off/out of) the {topic} |
  the {topic} shouldn't include {old}
list_swap: >-
  (swap/switch/change) {old} for {x} | replace {old} with {x} | {x} instead of {old} | (drop/remove) {old} and add {x} |
  not {old}, {x} | instead of {old}, (put/make it) {x} | add {x} and take off {old}
list_swap_by_topic: "in the {topic}, (replace {old} with {x}/swap {old} for {x}) | for the {topic}, {x} instead of {old}"
list_only: >-
  (actually/wait/sorry), (just/only) {x} instead | (forget/scrap) (all that/the list), just {x} |
  replace (all of that/the whole list) with {x} | make it {x} and nothing else
list_only_by_topic: >-
  change the {topic} to (just/only) {x} | for the {topic}, (only {x} instead/{x} and nothing else) |
  replace the {topic} with {x}
list_keep: >-
  (actually, /)(just/only) {old}, (nothing else/drop the rest/forget the rest) | (keep only/only keep) {old} |
  (remove/drop) everything (except/but) {old}
list_keep_by_topic: "for the {topic}, (keep only/only keep) {old} | cut the {topic} down to just {old}"
