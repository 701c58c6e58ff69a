about: A pause of 1 s before the name is waited through.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of
  - pause_s: 1
  - say: Elizabeth the second.
  - expect: {text: George VI was the father of Elizabeth II., within_s: 1.6}
