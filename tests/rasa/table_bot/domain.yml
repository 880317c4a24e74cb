# The slots that the tiny published models in tests/core/formats were trained on.
version: "3.1"
intents: [book]
entities: [food, area, guests]
slots:
  restaurant.food:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: food}]
  restaurant.area:
    type: categorical
    values: [centre, east, north, south, west]
    influence_conversation: false
    mappings: [{type: from_entity, entity: area}]
  restaurant.guests:
    type: float
    influence_conversation: false
    mappings: [{type: from_entity, entity: guests}]
forms:
  table_form:
    required_slots: [restaurant.food, restaurant.area, restaurant.guests]
responses:
  utter_ask_restaurant.food: [{text: "Which food?"}]
  utter_ask_restaurant.area: [{text: "Which area?"}]
  utter_ask_restaurant.guests: [{text: "How many?"}]
  utter_booked: [{text: "Booked."}]
