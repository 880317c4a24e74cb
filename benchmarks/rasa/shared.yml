# What every bot of the benchmark shares.
version: "3.1"

nlu:
  - intent: affirm
    examples: |
      - yes
      - yes please
      - yeah
      - sure
      - of course
      - yes I do
      - that's right
      - ok

  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - not really
      - no I don't
      - I don't think so
      - never
      - not at all

rules:
  - rule: start the form
    steps:
      - intent: start
      - action: main_form
      - active_loop: main_form

  - rule: finish the form
    condition:
      - active_loop: main_form
    steps:
      - action: main_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_done
