nlu:
  - intent: book
    examples: |
      - book
      - book for [2](guests) guests in [Paris](city)
  - intent: inform
    examples: |
      - noted
      - a [twin]{"entity": "room", "value": "Double"} room
      - with [parking](extra) and [spa](extra)
      - I am bringing [my dog]{"entity": "pet", "value": "true"}
      - my code is [AB-123](voucher)
  - {intent: affirm, examples: "- yes"}
  - {intent: deny, examples: "- nope"}
  - {intent: weather, examples: "- weather\n- weather in [Berlin](city)"}
  - {intent: small_talk, examples: "- how are you"}
  - {intent: comment, examples: "- comment"}
  - {intent: urgent, examples: "- urgent"}
  - {intent: sights, examples: "- sights"}
  - {synonym: New York, examples: "- NYC\n- big apple"}
  - {lookup: city, examples: "- Berlin\n- Paris\n- NYC"}
  - {lookup: room, examples: "- twin"}
  - {lookup: extra, examples: "- parking\n- spa"}
  - {regex: voucher, examples: "- [A-Z]{2}-\\d{3}"}
