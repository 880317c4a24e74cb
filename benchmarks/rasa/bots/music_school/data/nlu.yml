version: "3.1"

nlu:
  - intent: start
    examples: |
      - I want to sign up for lessons
      - can I book music lessons
      - I'd like to enrol my child
      - music lessons please
      - I want to book [piano](instrument) lessons
      - sign up my daughter [Emma](student) for [violin](instrument) lessons
      - lessons for a [9](age) year old
      - I'd like [guitar](instrument) lessons for a [beginner](level)

  - intent: inform
    examples: |
      - [Oliver](student)
      - her name is [Sophie](student)
      - he's called [Jack](student)
      - [12](age)
      - she is [seven](age) years old
      - he's [15](age)
      - [drums](instrument)
      - she wants to learn the [flute](instrument)
      - the [piano](instrument) please
      - [intermediate](level)
      - he has [never played](level)
      - she is quite [advanced](level)
      - [4pm](time)
      - at [17:30](time) if possible
      - [10 am](time) works for us
      - [anna@example.com](email)
      - my email is [p.brown@example.org](email)
      - send it to [mark77@example.net](email)
      - [Lucy](student), she's [10](age)
      - [trumpet](instrument), [beginner](level) level
      - [guitar](instrument) at [6pm](time)

  - synonym: beginner
    examples: |
      - never played
      - novice

  - synonym: advanced
    examples: |
      - expert
