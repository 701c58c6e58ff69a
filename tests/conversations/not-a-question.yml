about: A request is declined in one sentence.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Turn off the kitchen lights.
  - expect: {kind: unknown, contains: can't work the lights}
