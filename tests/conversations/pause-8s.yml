about: A pause of 8 s brings a prompt, and then the same answer.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of
  - pause_s: 8
  - say: Elizabeth the second.
  - expect: {kind: repair, text: "Of who?"}
  - expect: {text: George VI was the father of Elizabeth II., within_s: 1.6}
