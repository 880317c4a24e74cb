version: "3.1"

nlu:
  - intent: start
    examples: |
      - I want to hire a skip
      - can I order a skip
      - I need a skip
      - skip hire please
      - I'd like to book a skip for [garden](waste) waste
      - I need a skip in [Stockport](town)
      - hire a skip for [3](days) days
      - can I get a skip on [Monday](date) for [rubble](waste)

  - intent: inform
    examples: |
      - [household](waste) rubbish
      - it's mostly [bricks](waste)
      - [metal](waste)
      - just [grass cuttings](waste)
      - [Bolton](town)
      - deliver it to [Wigan](town)
      - I live in [Milton Keynes](town)
      - [tomorrow](date)
      - on [12 May](date) please
      - [next Tuesday](date) would be good
      - [7](days) days
      - I'll keep it for [two](days) days
      - [10](days)
      - [John Smith](person)
      - my name is [Mary Jones](person)
      - put it under [Ali Khan](person)
      - [07700 900123](phone)
      - my number is [01632 960555](phone)
      - call me on [07700900456](phone)
      - [Leigh](town), on [Friday](date)
      - it's [Sam Green](person) on [07700 900789](phone)

  - synonym: rubble
    examples: |
      - bricks
      - concrete

  - synonym: garden
    examples: |
      - grass cuttings
      - branches
