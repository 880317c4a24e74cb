forms:
  stay_form:
    ignored_intents: [small_talk]
    required_slots: [city, guests, room, arrival, breakfast]
  comment_form:
    required_slots: [remarks, signature]
  empty_form: {required_slots: []}

actions: [validate_stay_form, action_ask_room]
