about: Fillers hold the turn, and are not taken for a name.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of, um
  - pause_s: 2
  - say: uh
  - pause_s: 2
  - expect: nothing
  - say: Elizabeth the second?
  - expect: {text: George VI was the father of Elizabeth II.}
