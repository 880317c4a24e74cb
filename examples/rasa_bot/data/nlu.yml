version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey there
      - good morning

  - intent: book_ferry
    examples: |
      - book a ferry
      - I want to book a ferry
      - I need ferry tickets
      - can I book a crossing
      - I need a ferry to [Calais]{"entity": "port", "role": "to"}
      - book a ferry from [Oban]{"entity": "port", "role": "from"} to [Barra]{"entity": "port", "role": "to"}
      - a ferry for [2](passengers) people please
      - book a crossing from [Kiel]{"entity": "port", "role": "from"} with [one](bikes) bike

  - intent: inform
    examples: |
      - [Dover](port)
      - from [Holyhead]{"entity": "port", "role": "from"}
      - we are going to [Dublin]{"entity": "port", "role": "to"}
      - [3](passengers) passengers
      - there are [five](passengers) of us
      - [2](bikes) bicycles
      - the [lounge](seat) please
      - we'll sit [outside](seat)
      - a [cabin](seat)
      - my name is [Nora Lindqvist](name)
      - put it under [Tom Adeyemi](name)
      - send them to [nora@example.com](email)
      - add [breakfast](extra) and [wifi](extra)
      - I'd also like [priority boarding](extra)

  - intent: affirm
    examples: |
      - yes
      - yes please
      - sure
      - that's right

  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - I don't think so

  - intent: stop
    examples: |
      - stop
      - cancel the booking
      - stop, forget the whole thing
      - I want to quit

  - intent: ask_timetable
    examples: |
      - what is the timetable
      - show me the timetable
      - when do the boats sail
      - what is the timetable for [Calais](port)

  - intent: give_feedback
    examples: |
      - I have some feedback
      - I want to leave feedback
      - can I make a complaint

  - synonym: deck
    examples: |
      - outside
      - open air

  - synonym: Hook of Holland
    examples: |
      - Hoek van Holland
      - the Hook

  - lookup: port
    examples: |
      - Calais
      - Dover
      - Dublin
      - Harwich
      - Hoek van Holland
      - Holyhead
      - Kiel
      - Oslo

  - regex: email
    examples: |
      - [\w.+-]+@[\w-]+(\.[\w-]+)+
