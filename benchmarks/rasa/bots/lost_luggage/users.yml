- says: {start: "Hi, my suitcase never turned up", flight_number: TP1351, from_city: Porto, to_city: Gothenburg, bags: "just one", colour: "it's silver", handover: "please deliver it", surname: Lindgren}
  wants: {flight_number: TP1351, from_city: Porto, to_city: Gothenburg, bags: 1, colour: silver, handover: delivery, surname: Lindgren}
- says: {start: "My luggage got lost between Nairobi and Doha", flight_number: "I think it was QR1336", bags: "4", colour: "all of them are brown", handover: "I can come and get it", surname: "Mwangi"}
  wants: {flight_number: QR1336, from_city: Nairobi, to_city: Doha, bags: 4, colour: brown, handover: pickup, surname: Mwangi}
- says: {start: "you've lost my bags", flight_number: ek29, from_city: "we came from dubai", to_city: manchester, bags: "two of them", colour: navy, handover: delivery, surname: "its hussain"}
  wants: {flight_number: ek29, from_city: dubai, to_city: manchester, bags: 2, colour: navy, handover: delivery, surname: hussain}
- says: {start: "I need to report a missing purple suitcase from flight SK4417", from_city: "Tromsø", to_city: "We landed at Oslo", bags: "Only that one", handover: "Pickup is fine", surname: "Haugen"}
  wants: {flight_number: SK4417, from_city: Tromsø, to_city: Oslo, bags: 1, colour: purple, handover: pickup, surname: Haugen}
- says: {start: "My bags are missing", flight_number: "Flight AC870", from_city: "Montreal, flying to Lyon", bags: "3", colour: "light grey", handover: "Could you send it to my hotel?", surname: "Last name Tremblay"}
  wants: {flight_number: AC870, from_city: Montreal, to_city: Lyon, bags: 3, colour: light grey, handover: delivery, surname: Tremblay}
- says: {start: "I want to report lost baggage", flight_number: "IB6845", from_city: "Buenos Aires", to_city: "Bilbao", bags: "five", colour: "Orange. Wait, it's six bags, I forgot one", handover: "I'll pick them up", surname: "Etxeberria"}
  wants: {flight_number: IB6845, from_city: Buenos Aires, to_city: Bilbao, bags: 6, colour: Orange, handover: pickup, surname: Etxeberria}
- says: {start: "hello my luggage didn't arrive in Auckland", flight_number: "NZ289 according to my boarding pass", from_city: "Shanghai", bags: "2 cases", colour: "they're both yellow", handover: "have them delivered", surname: "Zhou"}
  wants: {flight_number: NZ289, from_city: Shanghai, to_city: Auckland, bags: 2, colour: yellow, handover: delivery, surname: Zhou}
- says: {start: "lost suitcase", flight_number: "FR 7324", from_city: "Took off from Kraków", to_city: "Cork", bags: "1", colour: "bright pink", handover: "airport pickup", surname: "O'Driscoll"}
  wants: {flight_number: FR 7324, from_city: Kraków, to_city: Cork, bags: 1, colour: bright pink|pink, handover: pickup, surname: O'Driscoll}
- says: {start: "Three of our bags are missing after we flew to Cape Town from Zurich", flight_number: "WK8", colour: "Beige", handover: "Delivery, we're staying two hours away", surname: "It's van der Merwe"}
  wants: {flight_number: WK8, from_city: Zurich, to_city: Cape Town, bags: 3, colour: Beige, handover: delivery, surname: van der Merwe}
- says: {start: "My bag wasn't on the belt", flight_number: "UA1542", from_city: "Denver", to_city: "Portland", bags: "One. And I actually landed in Seattle, not Portland", colour: "sort of teal", handover: "I'd rather collect it myself", surname: "Kowalczyk"}
  wants: {flight_number: UA1542, from_city: Denver, to_city: Seattle, bags: 1, colour: teal, handover: pickup, surname: Kowalczyk}
- says: {start: "can you help, the airline lost my luggage", flight_number: "the number was TK762", from_city: "out of Izmir", to_city: "in Tbilisi", bags: "a couple", colour: "white with stickers on", handover: "bring it to my house please", surname: "Beridze, thanks"}
  wants: {flight_number: TK762, from_city: Izmir, to_city: Tbilisi, bags: 2, colour: white|white with stickers on, handover: delivery, surname: Beridze}
- says: {start: "I lost 2 maroon bags", flight_number: "JL61, Los Angeles to Osaka", handover: "pickup", surname: "My family name is Nakagawa"}
  wants: {flight_number: JL61, from_city: Los Angeles, to_city: Osaka, bags: 2, colour: maroon, handover: pickup, surname: Nakagawa}
