version: "3.1"
nlu:
  - intent: travel
    examples: |
      - train
      - ticket
rules:
  - rule: start the form
    steps:
      - intent: travel
      - action: journey
      - active_loop: journey
  - rule: finish it
    condition:
      - active_loop: journey
    steps:
      - action: journey
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked
