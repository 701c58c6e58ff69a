about: A kind in place of a name is waited on, then asked about, and a clue finishes the question.
voice: piper:en_US-ljspeech-medium
turns:
  - say: When was that writer born?
  - expect: {kind: repair, text: "Which writer?", after_s: 2}
  - say: The one who wrote
  - pause_s: 1.5
  - say: Oliver Twist.
  - expect: {kind: answer, contains: [Charles Dickens, "1812"]}
