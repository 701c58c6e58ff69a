about: Whisper can be the only recogniser.
voice: piper:en_US-ljspeech-medium
settings: {recogniser: whisper}
turns:
  - say: What is the capital of Peru?
  - expect: {kind: answer, contains: Lima}
