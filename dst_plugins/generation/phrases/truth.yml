# Answers to a yes-or-no question.
short_yes: >-
  yes | yes | yes | yes | yes | Yes | yeah | yeah | yep | yup | (y/Y/ya/yea/yah/yess/yeh/aye) | sure |
  (correct/absolutely/definitely/of course) | (oh/um/ah) (yes/yeah)
short_no: >-
  no | no | no | no | no | No | No | nope | nope | nah | (n/N/noo/naw/nop) | not really | (oh/um/hmm/uh) no | no no
yes: >-
  (absolutely/definitely/certainly/indeed/affirmative/totally/naturally/obviously/true) | of course | for sure |
  you bet | that's (right/correct) | yes(,/) (indeed/definitely/of course/exactly) |
  I (think/believe/guess/suppose) so | (uh huh/uh-huh/mhm/mm-hmm) | (yeah/yes), (I think so/pretty much/that's right) |
  100% | very much so | (hell/heck) (yes/yeah) | sure thing | that's a yes | (put/say) yes |
  (actually/well/honestly), yes | as it happens, yes | without a doubt | no doubt about it | 👍 | yes yes |
  I'd say (so/yes) | pretty much | yes, why? | it's a yes from me
no: >-
  (absolutely/definitely/certainly/of course) not | not at all | (negative/false) | no way |
  I don't (think/believe) so | (I'm /)afraid not | (sadly/unfortunately) (not/no) |
  not (this time/at the moment/right now/today) | no, (sorry/not really/not at all) | not that I know of |
  (hell/heck/god) no | that's a no | (put/say) no | (actually/well/honestly), no | 👎 | I guess not | probably not |
  yeah, no | no, why? | nuh-uh | it's a no from me
wish_yes: >-
  yes(,/) please | yes(,/) please | (yeah/yep/sure), (please/thanks/why not/go on) | please(/ do) | (ok/okay/alright)(/ then/ sure) | go (on then/ahead/for it) | why not | (that/it) would be (great/lovely/nice/helpful/good) | sounds (good/great) | I'd (like/love/appreciate) that | (might/may) as well | if (you can/possible/you could) | good idea | let's do (it/that) | do it | (oh/ooh) yes, (good idea/I'll need that) | can't hurt | I wouldn't say no | I won't say no to that | count me in | I'd better | yes, (just in case/to be safe) | that'd help a lot | I don't see why not | by all means | fine | yes thanks | (yeah/oh/ok) go on | (definitely/absolutely), (yes/please) | I think I (will/should/need that) | (that's/it's) a must | (yes/yeah), (add/include) (it/that) | throw it in | (sign me up/I'm in) | couldn't hurt | (I'd be grateful/that'd be brilliant) | if it's no trouble | sure, I guess | better safe than sorry | (I'd/we'd) be (mad not to/lost without it) | you read my mind | twist my arm | I can't say no to that | I'll take it | (I/we) could use that | I was about to ask for that | wouldn't go without it
wish_no: >-
  no(,/) (thanks/thank you) | no(,/) thanks | (nah/no/nope), (I'm good/I'm fine/we're ok/that's ok/it's fine/you're alright) | I'm (good/fine/ok/all set)(,/) thanks | no need | (that's /)not (necessary/needed) | that won't be necessary | I'll pass | (I'd /)rather not | don't bother | (please /)don't | not for me | not interested | I can (do/live/manage) without | thanks(,/) but no(/ thanks) | (let's /)not this time | maybe (next time/another time), not now | I don't (need/want) (that/it) | better not | we'll manage without | no, leave it | (ok /)no thx | I'll give (it/that) a miss | sounds nice but no | hard pass | (nah/no), (skip it/don't need it/forget it/not worth it) | I think I('ll/ will) (do without/leave it) | (we're/I'm) (alright/okay) without | not for now(/ thanks) | I have no use for (it/that) | (kind of you/tempting), but no | there's no point | I'm good | I'll (risk it/take my chances/survive/cope) | that's a waste (of money/on me) | (I've/we've) got that covered already, thanks | not (worth it/my thing) | I'd never use it | no point | I think we're fine as we are
no_then_yes: >-
  no... (actually/wait), yes | no, (wait/sorry), (I mean /)yes | nah. Actually, you know what, yes |
  I was going to say no, but yes | normally no, but this time yes
yes_then_no: >-
  yes... (actually/wait), no | yes, (wait/sorry), (I mean /)no | yeah. Hmm, on second thought, no |
  I was going to say yes, but no | usually yes, but not this time

# By the question's first words
do_you_yes: "(I/we) do | yes(,/) (I/we) do | I (sure/certainly) do | I do, (yes/yeah) | I do indeed"
do_you_no: "(I/we) don't | no(,/) (I/we) don't | I do not | I don't, (no/sorry)"
are_you_yes: "I am | we are | yes(,/) I am | I (sure/certainly) am | I am, yes"
are_you_no: "I'm not | we're not | no(,/) I'm not | I am not | we aren't"
have_you_yes: "(I/we) have | yes(,/) I have | I have, (yes/yeah) | already (have/did)"
have_you_no: "(I/we) haven't | no(,/) I haven't | not yet | never | I have not"
did_you_yes: "(I/we) did | yes(,/) I did | sure did | already did"
did_you_no: "(I/we) didn't | no(,/) I didn't | I did not | never did"
will_you_yes: "(I/we) will | yes(,/) I will | that's the plan | I plan to"
will_you_no: "(I/we) won't | no(,/) I won't | I will not | I don't plan to"
can_you_yes: "(I/we) can | yes(,/) I can | no problem | can do"
can_you_no: "(I/we) can't | no(,/) I can't | I cannot | not possible"
is_it_yes: "it is | yes(,/) it is | it (sure/certainly) is | it is, yes"
is_it_no: "it isn't | it's not | no(,/) it('s not/ isn't) | it is not"
is_there_yes: "there is | yes(,/) there is | there is, yeah"
is_there_no: "there isn't | no(,/) there's not | none | there is not"
was_it_yes: "it was | yes(,/) it was"
was_it_no: "it wasn't | no(,/) it was not"
