about: With push-to-talk, it hears one turn for each press.
voice: piper:en_US-ljspeech-medium
settings: {push_to_talk: true}
turns:
  - say: What is the capital of Canada?
  - pause_s: 2
  - press: true
  - say: What is the capital of Peru?
  - expect: {contains: Lima}
  - say: What is the capital of Canada?
  - pause_s: 4
  - expect: nothing
