- says: {start: "hi I need some things printed", product: wedding invitations, copies: "120", pages: "just 2", finish: "uncoated I think", deadline: "the 5th of May at the latest", proof: "yes definitely", company: "Hartley & Sons", account: PS-9920}
  wants: {product: wedding invitations, copies: "120", pages: 2, finish: uncoated, deadline: 5th of May|the 5th of May, proof: true, company: Hartley & Sons, account: PS-9920}
- says: {start: "Can you print 75 menus for me?", pages: four, finish: "make them shiny", deadline: "Monday morning", proof: "no, go straight ahead", company: "Bill it to La Cantina", account: "should be PS-0317"}
  wants: {product: menus, copies: "75", pages: 4, finish: gloss, deadline: Monday morning|Monday, proof: false, company: La Cantina, account: PS-0317}
- says: {start: "new print order", product: "we're after some training manuals", copies: "30 of them, 64 pages each", finish: matte, deadline: "end of the month", proof: nah, company: northgate logistics, account: ps-1184}
  wants: {product: training manuals, copies: "30", pages: 64, finish: matte, deadline: end of the month, proof: false, company: northgate logistics, account: ps-1184}
- says: {start: "I need brochures printed by next Wednesday", copies: "Let's go with 500", pages: "12", finish: "Glossy. Actually can we do 600 copies", proof: "I'd like to see one, yes", company: "It's Verdant Homes", account: "The code is PS-7756"}
  wants: {product: brochures, copies: "600", pages: 12, finish: gloss, deadline: next Wednesday, proof: true, company: Verdant Homes, account: PS-7756}
- says: {start: "I want to order prints", product: "Stickers", copies: "1000", pages: "one", finish: "not shiny, the matte one", deadline: "could you manage 17 November?", proof: "No need", company: "Okafor Dental, account PS-2208"}
  wants: {product: Stickers, copies: "1000", pages: 1, finish: matte, deadline: 17 November, proof: false, company: Okafor Dental, account: PS-2208}
- says: {start: "hello, got a print job for you", product: "a batch of calendars", copies: "forty", pages: "13 including the cover", finish: "gloss", deadline: "tomorrow ideally", proof: "sure", company: "we're called Tidewater Rowing Club", account: "PS-6041 I believe"}
  wants: {product: calendars, copies: forty|40, pages: 13, finish: gloss, deadline: tomorrow, proof: true, company: Tidewater Rowing Club, account: PS-6041}
- says: {start: "print 250 matte postcards please", pages: "2, front and back", deadline: "Friday", proof: "yes please, and sorry I meant Saturday not Friday", company: "Studio Kowalski", account: "it's PS-3390"}
  wants: {product: postcards, copies: "250", pages: 2, finish: matte, deadline: Saturday, proof: true, company: Studio Kowalski, account: PS-3390}
- says: {start: "can you print something", product: "It's my PhD thesis", copies: "I only need 3", pages: "it runs to 214", finish: "plain paper, no coating", deadline: "They're due on June 30", proof: "I trust you, skip it", company: "University of Tartu", account: "PS-8812"}
  wants: {product: PhD thesis|my PhD thesis, copies: "3", pages: 214, finish: uncoated, deadline: June 30, proof: false, company: University of Tartu, account: PS-8812}
- says: {start: "I'd like to get concert programmes printed", copies: "about 350 please", pages: "sixteen", finish: "let's have uncoated", deadline: "in two weeks", proof: "Yeah go on", company: "Invoice goes to Elmbridge Choral Society", account: "ours is PS-5003"}
  wants: {product: concert programmes, copies: "350", pages: 16, finish: uncoated, deadline: in two weeks|two weeks, proof: true, company: Elmbridge Choral Society, account: PS-5003}
- says: {start: "need a print job", product: "leaflets, 2000 of them", pages: "6", finish: "the glossy kind", deadline: "03/02", proof: "no", company: "Zephyr", account: "one sec... PS-4129"}
  wants: {product: leaflets, copies: "2000", pages: 6, finish: gloss, deadline: 03/02, proof: false, company: Zephyr, account: PS-4129}
