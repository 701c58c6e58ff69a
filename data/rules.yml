version: "3.1"

rules:
  - rule: the gate takes every message, and may reply itself
    steps:
      - or:
          - intent: speech
          - intent: nlu_fallback
      - action: action_gate
      - slot_was_set:
          - next_step: listen

  - rule: or it names the step that asks for a missing piece
    steps:
      - action: action_gate
      - slot_was_set:
          - next_step: repair
      - action: action_repair

  - rule: or it names the step that asks which is meant
    steps:
      - action: action_gate
      - slot_was_set:
          - next_step: clarify
      - action: action_clarify

  - rule: or it names the step that answers
    steps:
      - action: action_gate
      - slot_was_set:
          - next_step: answer
      - action: action_answer

  - rule: a partial transcript is only scored
    steps:
      - intent: partial
      - action: action_track_partial
