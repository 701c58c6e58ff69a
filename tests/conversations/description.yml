about: A description does for the name, and the reply says the name.
voice: piper:en_US-ljspeech-medium
turns:
  - say: When did
  - pause_s: 1.5
  - say: the man who wrote Oliver Twist
  - pause_s: 1.5
  - say: pass away?
  - expect: {kind: answer, contains: [Charles Dickens, "1870"]}
