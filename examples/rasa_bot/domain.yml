version: "3.1"

intents: [greet, book_ferry, inform, affirm, deny, stop, ask_timetable, give_feedback]

entities:
  - port:
      roles: [from, to]
  - passengers
  - bikes
  - seat
  - extra
  - name
  - email

slots:
  departure:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: port, role: from, not_intent: ask_timetable}
      - type: from_entity
        entity: port
        not_intent: ask_timetable
        conditions: [{active_loop: ferry_form, requested_slot: departure}]
  arrival:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: port, role: to, not_intent: ask_timetable}
      - type: from_entity
        entity: port
        not_intent: ask_timetable
        conditions: [{active_loop: ferry_form, requested_slot: arrival}]
  passengers:
    type: float
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: passengers
        conditions: [{active_loop: ferry_form}]
  bikes:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: bikes}
  seat:
    type: categorical
    values: [deck, lounge, cabin]
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: seat}
  flexible:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: [{active_loop: ferry_form, requested_slot: flexible}]
      - type: from_intent
        intent: deny
        value: false
        conditions: [{active_loop: ferry_form, requested_slot: flexible}]
  name:
    type: any
    mappings:
      - {type: from_entity, entity: name}
  email:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: email}
  extras:
    type: list
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: extra}
  feedback:  # free text: left to its mapping
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: feedback_form, requested_slot: feedback}]
  paid:  # set by actions alone: nothing that a user says fills it
    type: bool
    influence_conversation: false
    mappings:
      - type: custom

forms:
  ferry_form:
    required_slots: [departure, arrival, passengers, bikes, seat, flexible, name, email]
  feedback_form:
    required_slots: [feedback]

responses:
  utter_greet:
    - text: Hello! I can book you a ferry.
  utter_ask_departure:
    - text: Which port are you sailing from?
  utter_ask_arrival:
    - text: Which port are you sailing to?
  utter_ask_passengers:
    - text: How many passengers are there?
  utter_ask_bikes:
    - text: How many bicycles are you bringing?
  utter_ask_seat:
    - text: Would you like to sit on the deck, in the lounge or in a cabin?
  utter_ask_flexible:
    - text: Would you like a flexible ticket?
  utter_ask_name:
    - text: What name is the booking under?
  utter_ask_email:
    - text: Thanks, {name}. Which e-mail address should get the tickets?
    - text: And your e-mail address?
  utter_ask_feedback:
    - text: What would you like to tell us?
  utter_booked:
    - text: Booked for {name}, from {departure} to {arrival}. The tickets are on their way to {email}.
  utter_timetable:
    - text: Every route has a sailing each morning and each evening.
  utter_stopped:
    - text: All right, I have stopped the booking.
  utter_thanks:
    - text: Thank you, I have passed that on.
  utter_default:
    - text: Sorry, I did not get that.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
