about: The prompt comes only after a patient silence.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of
  - expect: {kind: repair, text: "Of who?", after_s: 3, within_s: 4}
  - say: Elizabeth the second.
  - expect: {text: George VI was the father of Elizabeth II., within_s: 1.6}
