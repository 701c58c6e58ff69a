version: "3.1"

# For `hearout rasa test`: the rules follow the step that the gate names.
stories:
  - story: a question is repaired and then answered
    steps:
      - user: who was the father of
        intent: speech
      - action: action_gate
      - slot_was_set:
          - next_step: repair
      - action: action_repair
      - user: Elizabeth the second
        intent: nlu_fallback
      - action: action_gate
      - slot_was_set:
          - next_step: answer
      - action: action_answer
