version: "3.1"

intents: [speech, partial]

actions: [action_track_partial, action_gate, action_repair, action_clarify, action_answer]

session_config:
  session_expiration_time: 30
  carry_over_slots_to_new_session: false

slots:
  next_step:
    type: categorical
    values: [listen, repair, clarify, answer]
    mappings: [{type: custom}]
  # State, in assistant/dialogue/state.py, says what each of these holds.
  request: {type: any, mappings: [{type: custom}]}
  pending: {type: any, mappings: [{type: custom}]}
  talk: {type: any, mappings: [{type: custom}]}
  last: {type: any, mappings: [{type: custom}]}
  postponed: {type: any, mappings: [{type: custom}]}
  slowness: {type: any, mappings: [{type: custom}]}
  deeds: {type: any, mappings: [{type: custom}]}
  partial: {type: any, mappings: [{type: custom}]}
