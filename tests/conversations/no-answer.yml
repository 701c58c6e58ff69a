about: At most two prompts, and then it is idle.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of
  - expect: {kind: repair, text: "Of who?"}
  - expect: {kind: repair, contains: Take your time}
  - expect: {kind: social}
  - pause_s: 40
  - expect: nothing
