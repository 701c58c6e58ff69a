about: Someone who paused for three seconds is given more than the usual time after that.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What is the capital of
  - pause_s: 3.2
  - say: Peru?
  - expect: {contains: Lima}
  - pause_s: 2
  - say: What is the capital of
  - pause_s: 3.9
  - expect: nothing
  - say: Canada?
  - expect: {contains: Ottawa}
