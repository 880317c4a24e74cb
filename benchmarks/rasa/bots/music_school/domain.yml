version: "3.1"

intents: [start, inform, affirm, deny]

entities:
  - student
  - age
  - instrument
  - level
  - time
  - email

slots:
  student:
    type: any
    mappings:
      - {type: from_entity, entity: student}
  age:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: age}
  instrument:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: instrument}
  level:
    type: categorical
    values: [beginner, intermediate, advanced]
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: level}
  lesson_time:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: time}
  needs_rental:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: [{active_loop: main_form, requested_slot: needs_rental}]
      - type: from_intent
        intent: deny
        value: false
        conditions: [{active_loop: main_form, requested_slot: needs_rental}]
  email:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: email}

forms:
  main_form:
    required_slots: [student, age, instrument, level, lesson_time, needs_rental, email]

responses:
  utter_ask_student:
    - text: What is the student's first name?
  utter_ask_age:
    - text: How old is {student}?
    - text: And how old is the student?
  utter_ask_instrument:
    - text: Which instrument would they like to learn?
  utter_ask_level:
    - text: What level are they at?
  utter_ask_lesson_time:
    - text: What time of day suits you for lessons?
  utter_ask_needs_rental:
    - text: Do you need to rent an instrument from us?
  utter_ask_email:
    - text: Where should we e-mail the confirmation?
  utter_done:
    - text: Thank you, that is all I need.
  utter_default:
    - text: Sorry, I did not get that.
