version: "3.1"

intents: [start, inform, affirm, deny]

entities:
  - flight
  - city:
      roles: [from, to]
  - bags
  - colour
  - handover
  - surname

slots:
  flight_number:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: flight}
  from_city:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: city, role: from}
      - type: from_entity
        entity: city
        conditions: [{active_loop: main_form, requested_slot: from_city}]
  to_city:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: city, role: to}
      - type: from_entity
        entity: city
        conditions: [{active_loop: main_form, requested_slot: to_city}]
  bags:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: bags}
  colour:
    type: any
    mappings:
      - {type: from_entity, entity: colour}
  handover:
    type: categorical
    values: [delivery, pickup]
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: handover}
  surname:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: surname}

forms:
  main_form:
    required_slots: [flight_number, from_city, to_city, bags, colour, handover, surname]

responses:
  utter_ask_flight_number:
    - text: What was your flight number?
  utter_ask_from_city:
    - text: Where did you fly from?
  utter_ask_to_city:
    - text: And where did you land?
  utter_ask_bags:
    - text: How many bags are missing?
  utter_ask_colour:
    - text: What colour is the luggage?
  utter_ask_handover:
    - text: When we find it, do you want delivery or pickup at the airport?
  utter_ask_surname:
    - text: Finally, what is your surname?
  utter_done:
    - text: Thank you, that is all I need.
  utter_default:
    - text: Sorry, I did not get that.
