version: "3.1"

nlu:
  - intent: start
    examples: |
      - my bag is missing
      - I want to report lost luggage
      - my suitcase didn't arrive
      - you lost my luggage
      - I lost [2](bags) bags
      - my [black](colour) suitcase is missing
      - my luggage got lost on the way from [Paris]{"entity": "city", "role": "from"} to [Rome]{"entity": "city", "role": "to"}
      - my bag didn't arrive from flight [BA123](flight)

  - intent: inform
    examples: |
      - [LH456](flight)
      - it was flight [AF1020](flight)
      - the flight number is [KL88](flight)
      - [Madrid](city)
      - [New York](city)
      - I flew from [London]{"entity": "city", "role": "from"}
      - I landed in [Berlin]{"entity": "city", "role": "to"}
      - from [Vienna]{"entity": "city", "role": "from"} to [Lisbon]{"entity": "city", "role": "to"}
      - [1](bags)
      - [three](bags) bags
      - [two](bags) suitcases are missing
      - [red](colour)
      - it is [blue](colour)
      - a [dark green](colour) one
      - [delivery](handover) please
      - I prefer [pickup](handover)
      - I'll [collect](handover) it
      - [deliver](handover) it to me
      - [Miller](surname)
      - my surname is [Garcia](surname)
      - the name is [Wilson](surname)

  - synonym: pickup
    examples: |
      - collect

  - synonym: delivery
    examples: |
      - deliver

  - regex: flight
    examples: |
      - \b[A-Z]{2}\d{2,4}\b
