about: Going back over the last words does not double them.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of
  - expect: {kind: repair, text: "Of who?"}
  - say: The father of Elizabeth the second.
  - expect: {text: George VI was the father of Elizabeth II., within_s: 1.6}
