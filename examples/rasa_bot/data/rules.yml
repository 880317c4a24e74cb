version: "3.1"

rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: give the timetable
    steps:
      - intent: ask_timetable
      - action: utter_timetable

  - rule: start a booking
    steps:
      - intent: book_ferry
      - action: ferry_form
      - active_loop: ferry_form

  - rule: stop a booking
    condition:
      - active_loop: ferry_form
    steps:
      - intent: stop
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_stopped

  - rule: finish a booking
    condition:
      - active_loop: ferry_form
    steps:
      - action: ferry_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked

  - rule: start taking feedback
    steps:
      - intent: give_feedback
      - action: feedback_form
      - active_loop: feedback_form

  - rule: finish taking feedback
    condition:
      - active_loop: feedback_form
    steps:
      - action: feedback_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_thanks
