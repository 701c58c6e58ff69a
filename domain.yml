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
  # Memory, in assistant/dialogue/reply.py, says what each of these holds.
  question: {type: any, mappings: [{type: custom}]}
  is_english: {type: any, mappings: [{type: custom}]}
  clue: {type: any, mappings: [{type: custom}]}
  named: {type: any, mappings: [{type: custom}]}
  is_open: {type: any, mappings: [{type: custom}]}
  prompts: {type: any, mappings: [{type: custom}]}
  offered: {type: any, mappings: [{type: custom}]}
  suggested: {type: any, mappings: [{type: custom}]}
  refused: {type: any, mappings: [{type: custom}]}
  asked: {type: any, mappings: [{type: custom}]}
  options: {type: any, mappings: [{type: custom}]}
  left: {type: any, mappings: [{type: custom}]}
  is_guess: {type: any, mappings: [{type: custom}]}
  given: {type: any, mappings: [{type: custom}]}
  focus: {type: any, mappings: [{type: custom}]}
  topics: {type: any, mappings: [{type: custom}]}
  word: {type: any, mappings: [{type: custom}]}
  last_reply: {type: any, mappings: [{type: custom}]}
  listed: {type: any, mappings: [{type: custom}]}
  unsaid: {type: any, mappings: [{type: custom}]}
  source: {type: any, mappings: [{type: custom}]}
  unanswered: {type: any, mappings: [{type: custom}]}
  fault: {type: any, mappings: [{type: custom}]}
  slowness: {type: any, mappings: [{type: custom}]}
  partial: {type: any, mappings: [{type: custom}]}
