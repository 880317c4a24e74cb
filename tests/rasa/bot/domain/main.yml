# A bot with every kind of slot. Like many real ones, it has no `version`, and keeps its files in folders.
intents: [book, inform, affirm, deny, weather, small_talk, comment, urgent, sights]
entities: [city, guests, room, extra, time, voucher, pet, note]

slots:
  city:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: city, not_intent: weather}
  guests:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: guests, conditions: [{active_loop: stay_form}]}
  room:
    type: categorical
    values: [Single, Double, dontcare]
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: room}
  arrival:
    type: any
    mappings:
      - {type: from_entity, entity: time}
  breakfast:
    type: any
    mappings:
      - type: from_intent
        intent: affirm
        value: included
        conditions: [{active_loop: stay_form, requested_slot: breakfast}]
      - type: from_intent
        intent: deny
        value: left_out
        conditions: [{active_loop: stay_form, requested_slot: breakfast}]
  extras:
    type: list
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: extra}
  voucher:
    type: any
    mappings:
      - {type: from_entity, entity: voucher}
  pet:
    type: bool
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: pet}
  remarks:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_text, conditions: [{active_loop: comment_form, requested_slot: remarks}]}
  signature:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: note}
      - {type: from_text, conditions: [{active_loop: comment_form, requested_slot: signature}]}
  priority:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_trigger_intent, intent: urgent, value: high}
  verified:
    type: bool
    influence_conversation: false
    mappings:
      - type: custom
  balance:
    type: float
    influence_conversation: false
    mappings: []

responses:
  utter_ask_city:
    - text: Which city?
  utter_ask_stay_form_guests:
    - text: How many guests in {city}?
  utter_ask_arrival:
    - text: When do you arrive?
  utter_ask_breakfast:
    - text: With breakfast?
  utter_ask_remarks:
    - text: Your remarks?
  utter_ask_signature:
    - text: Signed?
  utter_noted:
    - text: Noted.
  utter_weather:
    - text: It is sunny.
  utter_chat:
    - text: Nice to chat.
  utter_sights:
    - text: See the old town.
  utter_done:
    - text: Done.
  utter_default:
    - text: Pardon?
