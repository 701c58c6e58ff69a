about: A pause after "the" gets one answer and no prompt.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who painted the
  - pause_s: 1
  - say: Mona Lisa?
  - expect: {kind: answer, contains: Leonardo da Vinci}
