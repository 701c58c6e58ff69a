about: A name that will not come is found from what the speaker remembers.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What is the date of birth of
  - expect: {kind: repair}
  - say: I can't remember.
  - expect: {kind: social, contains: anything you remember}
  - say: He wrote Oliver Twist.
  - expect: {kind: answer, contains: Charles Dickens}
