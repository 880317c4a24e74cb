- says: {start: "Hi there, I'd like to hire a skip please", waste: "old sofa, carpets, general household junk", town: Harrogate, delivery_date: "could you do the 14th of June?", days: "five should do it", on_road: "no, it'll go on my drive", customer: Priya Raman, phone: 07700 900318}
  wants: {waste: household, town: Harrogate, delivery_date: 14th of June|the 14th of June, days: 5, on_road: false, customer: Priya Raman, phone: 07700 900318}
- says: {start: "need a skip delivered to Ashby-de-la-Zouch", waste: "we're knocking down a wall so rubble", delivery_date: Saturday, days: "4", on_road: "yes it will", customer: "It's Gareth Llewellyn", phone: "best one is 01632 960872"}
  wants: {waste: rubble, town: Ashby-de-la-Zouch, delivery_date: Saturday, days: 4, on_road: true, customer: Gareth Llewellyn, phone: 01632 960872}
- says: {start: "can i order a skip", waste: hedge trimmings and branches, town: "we're in kings lynn", delivery_date: "this wednesday if you can", days: "just the one day", on_road: nah, customer: dave okoro, phone: "07700900641"}
  wants: {waste: garden, town: kings lynn, delivery_date: this wednesday|wednesday, days: 1, on_road: false, customer: dave okoro, phone: "07700900641"}
- says: {start: "I want to hire a skip for 14 days, for scrap metal", town: Kirkcaldy please, delivery_date: "March 3rd", on_road: "Afraid so, yes", customer: "Put Fiona MacAllister", phone: "You can reach me on +44 7700 900207"}
  wants: {waste: metal, town: Kirkcaldy, delivery_date: March 3rd, days: 14, on_road: true, customer: Fiona MacAllister, phone: +44 7700 900207}
- says: {start: "Hello, looking to book a skip", waste: garden, town: "Yeovil, and I'd want it on Thursday", days: "six days", on_road: "No", customer: "Tomasz Wrobel", phone: "01632 960114 is the landline"}
  wants: {waste: garden, town: Yeovil, delivery_date: Thursday, days: 6, on_road: false, customer: Tomasz Wrobel, phone: 01632 960114}
- says: {start: "I need a skip", waste: "broken concrete from the patio", town: Newport, delivery_date: "2 August. Sorry, the town is Newquay, not Newport", days: "about 8", on_road: yep, customer: "Mrs. Adaeze Nwosu", phone: 07700 900952}
  wants: {waste: rubble, town: Newquay, delivery_date: 2 August, days: 8, on_road: true, customer: Adaeze Nwosu|Mrs. Adaeze Nwosu, phone: 07700 900952}
- says: {start: "could I get a skip on Sunday?", waste: "It's for a house clearance", town: "It's going to Bury St Edmunds", days: "twelve", on_road: "no it's private land", customer: "Order's for Hugh Pemberton, 07700 900475"}
  wants: {waste: household, town: Bury St Edmunds, delivery_date: Sunday, days: 12, on_road: false, customer: Hugh Pemberton, phone: 07700 900475}
- says: {start: skip hire, waste: "metal, old radiators mainly", town: Penrith, delivery_date: "the day after tomorrow", days: "9 days please", on_road: "yes, right outside the house", customer: "Li Wei Chen", phone: "it's 01632 960330"}
  wants: {waste: metal, town: Penrith, delivery_date: the day after tomorrow|day after tomorrow, days: 9, on_road: true, customer: Li Wei Chen, phone: 01632 960330}
- says: {start: "Morning! We need a skip for some garden waste in Ludlow", delivery_date: "21/09", days: "we'd need it for 11 days I reckon", on_road: "nope", customer: "I'm Rosalind Achterberg", phone: "my mobile, 07700 900866"}
  wants: {waste: garden, town: Ludlow, delivery_date: 21/09, days: 11, on_road: false, customer: Rosalind Achterberg, phone: 07700 900866}
- says: {start: "I'd like to order a skip", waste: "Bricks and plaster", town: "Whitby", delivery_date: "Let's say October 7", days: "20", on_road: "It will, yeah", customer: "Yusuf Demirci. Oh and make it 15 days instead", phone: "07700 900029"}
  wants: {waste: rubble, town: Whitby, delivery_date: October 7, days: 15, on_road: true, customer: Yusuf Demirci, phone: 07700 900029}
- says: {start: "hi can you do me a skip", waste: "normal household stuff", town: "over in Chipping Norton", delivery_date: "next friday", days: "a couple of days", on_road: "no, in the yard", customer: "name's Bev Tranter", phone: "ring 01632 960708"}
  wants: {waste: household, town: Chipping Norton, delivery_date: next friday, days: 2, on_road: false, customer: Bev Tranter, phone: 01632 960708}
- says: {start: "I want to hire a skip in Aberystwyth on 9 April for 6 days", waste: "Soil, turf and leaves", on_road: "Yes", customer: "Carys ap Rhys", phone: "The driver can use 07700 900594, thanks"}
  wants: {waste: garden, town: Aberystwyth, delivery_date: 9 April, days: 6, on_road: true, customer: Carys ap Rhys, phone: 07700 900594}
