version: "3.1"
nlu:
  - intent: book
    examples: |
      - we want
rules:
  - rule: start the form
    steps:
      - intent: book
      - action: table_form
      - active_loop: table_form
  - rule: end the form
    condition:
      - active_loop: table_form
    steps:
      - action: table_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked
