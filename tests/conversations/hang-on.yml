about: After "hang on" it waits much longer and says nothing.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of
  - expect: {kind: repair, text: "Of who?"}
  - say: Hang on, let me think.
  - pause_s: 15
  - expect: nothing
  - say: Elizabeth the second.
  - expect: {text: George VI was the father of Elizabeth II., within_s: 1.6}
