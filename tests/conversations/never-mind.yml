about: It lets go when told to.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of
  - expect: {kind: repair, text: "Of who?"}
  - say: Never mind.
  - expect: {kind: social}
  - pause_s: 30
  - expect: nothing
