version: "3.1"

intents: [start, inform, affirm, deny]

entities:
  - product
  - copies
  - pages
  - finish
  - date
  - company
  - account

slots:
  product:
    type: any
    mappings:
      - {type: from_entity, entity: product}
  copies:
    type: any
    mappings:
      - {type: from_entity, entity: copies}
  pages:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: pages}
  finish:
    type: categorical
    values: [matte, gloss, uncoated]
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: finish}
  deadline:
    type: any
    mappings:
      - {type: from_entity, entity: date}
  proof:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: [{active_loop: main_form, requested_slot: proof}]
      - type: from_intent
        intent: deny
        value: false
        conditions: [{active_loop: main_form, requested_slot: proof}]
  company:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: company}
  account:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: account}

forms:
  main_form:
    required_slots: [product, copies, pages, finish, deadline, proof, company, account]

responses:
  utter_ask_product:
    - text: What would you like printed?
  utter_ask_copies:
    - text: How many copies?
  utter_ask_pages:
    - text: How many pages does each one have?
  utter_ask_finish:
    - text: Which finish would you like?
  utter_ask_deadline:
    - text: When do you need them by?
  utter_ask_proof:
    - text: Do you want to see a proof first?
  utter_ask_company:
    - text: Which company is the invoice for?
  utter_ask_account:
    - text: What is your account code?
  utter_done:
    - text: Thank you, that is all I need.
  utter_default:
    - text: Sorry, I did not get that.
