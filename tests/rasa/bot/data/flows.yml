rules:
  - rule: start a stay
    steps: [intent: book, action: stay_form, active_loop: stay_form]
  - rule: finish a stay
    condition: [active_loop: stay_form]
    steps: [action: stay_form, active_loop: null, slot_was_set: [requested_slot: null], action: utter_done]
  - rule: start a comment
    steps: [intent: comment, action: comment_form, active_loop: comment_form]
  - rule: finish a comment
    condition: [active_loop: comment_form]
    steps: [action: comment_form, active_loop: null, slot_was_set: [requested_slot: null], action: utter_done]
  - rule: note what is said
    condition: [active_loop: null]
    steps: [intent: inform, action: utter_noted]
  - rule: weather
    steps: [intent: weather, action: utter_weather]
  - rule: small talk
    steps: [intent: small_talk, action: utter_chat]

stories:
  - story: a story that turns on an entity
    steps:
      - {intent: sights, entities: [city: Berlin]}
      - action: utter_sights
