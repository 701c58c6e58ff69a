about: A finished question is answered at once.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What's the capital of Peru?
  - expect: {kind: answer, contains: Lima, within_s: 0.6}
