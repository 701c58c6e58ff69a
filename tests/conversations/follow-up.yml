about: A pronoun points to the last answer.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who directed Jurassic Park?
  - expect: {contains: Spielberg}
  - pause_s: 1
  - say: When was he born?
  - expect: {contains: [Spielberg, "1946"]}
