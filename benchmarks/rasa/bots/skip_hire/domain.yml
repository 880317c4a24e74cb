version: "3.1"

intents: [start, inform, affirm, deny]

entities:
  - waste
  - town
  - date
  - days
  - person
  - phone

slots:
  waste:
    type: categorical
    values: [garden, rubble, household, metal]
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: waste}
  town:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: town}
  delivery_date:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: date}
  days:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: days}
  on_road:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: [{active_loop: main_form, requested_slot: on_road}]
      - type: from_intent
        intent: deny
        value: false
        conditions: [{active_loop: main_form, requested_slot: on_road}]
  customer:
    type: any
    mappings:
      - {type: from_entity, entity: person}
  phone:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: phone}

forms:
  main_form:
    required_slots: [waste, town, delivery_date, days, on_road, customer, phone]

responses:
  utter_ask_waste:
    - text: What kind of waste is it for?
  utter_ask_town:
    - text: Which town should we deliver to?
  utter_ask_delivery_date:
    - text: When should we drop the skip off?
    - text: What day do you want it delivered?
  utter_ask_days:
    - text: How many days will you keep it?
  utter_ask_on_road:
    - text: Will the skip stand on a public road?
  utter_ask_customer:
    - text: What name shall I put on the order?
  utter_ask_phone:
    - text: What number can the driver call you on?
  utter_done:
    - text: Thank you, that is all I need.
  utter_default:
    - text: Sorry, I did not get that.
