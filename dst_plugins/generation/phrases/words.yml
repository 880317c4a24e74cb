# Between clauses; an underscore is a space.
joiner: >-
  ,_ | ,_ | ,_ | ,_ | ,_ | ,_ | _and_ | _and_ | ,_and_ | ,_and_ | ._ | ._ | ._ | ,_also_ | ._Also,_ | ,_oh_and_ | ;_ |
  _-_ | ..._ | ._And_ | ,_btw_
sentence_joiner: ",_ | ,_ | ,_ | ._ | ._ | ._ | ._ | _-_ | ..._ | !_"

# Words that do not show which slot a phrase is about.
vague: >-
  a | an | the | it | it's | its | is | be | that | that's | one | i | i'd | i'll | i'm | we | we'd | we'll | me | us |
  my | make | do | want | like | need | have | take | get | go | with | for | on | at | in | please | pls | thanks |
  would | will | should | good | fine | great | ok | okay | works | suits | about | around | or | so | maybe | say |
  let's | put | just | x | if | possible | think | was | of | ideally | roughly | best | use

abbreviations: >-
  you=u | your=ur | are=r | please=pls | thanks=thx | because=cuz | okay=ok | ok=k | people=ppl | with=w/ |
  without=w/o | about=abt | number=num | actually=actualy | don't=dont | i'm=im | it's=its | that's=thats | can't=cant |
  what's=whats | sorry=sry | really=rly | probably=prob | though=tho | and=& | something=smth | yeah=ya |
  appointment=appt | address=addr | doesn't=doesnt | whatever=whatevs | i'll=ill

tight_joiner: "_"
