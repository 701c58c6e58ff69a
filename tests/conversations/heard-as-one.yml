about: Words that were replied to too soon are heard again together with the rest of the question.
voice: piper:en_US-ljspeech-medium
settings: {doubtful_silence_s: 0.4, patience_s: 0.4}
turns:
  - say: Which countries?
  - expect: {}
  - pause_s: 3
  - say: Border Germany?
  - expect: {kind: answer, contains: Germany borders}
