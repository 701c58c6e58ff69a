about: One question in four pieces gets one answer.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Can you tell me
  - pause_s: 2
  - say: what is the
  - pause_s: 2
  - say: population of
  - pause_s: 2
  - say: Canada?
  - expect: {kind: answer, contains: population of Canada}
