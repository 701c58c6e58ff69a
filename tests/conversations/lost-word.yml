about: A description with a long pause in it gets one offer, and the word can then be spelled.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What do you call the thing
  - pause_s: 3
  - say: you hold over your head in the rain?
  - expect: {kind: confirm, text: "An umbrella?"}
  - say: Yes, that's it.
  - expect: {kind: answer, contains: umbrella}
  - pause_s: 5
  - say: How do you spell it?
  - expect: {contains: "U, M, B"}
