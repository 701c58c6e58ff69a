version: "3.1"
intents: [travel]
slots:
  destination:
    type: text
    influence_conversation: false
    mappings: [{type: custom}]
  fragment:
    type: any
    mappings: [{type: custom}]
forms:
  journey:
    required_slots: [destination]
actions: [action_ask_destination, validate_journey]
responses:
  utter_booked:
    - text: "One ticket to {destination}."
