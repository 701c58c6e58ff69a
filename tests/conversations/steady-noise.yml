about: A finished question in steady noise still ends.
voice: piper:en_US-ljspeech-medium
noise: {level_db: -38}
turns:
  - say: What is the capital of Peru?
  - expect: {contains: Lima, within_s: 1}
