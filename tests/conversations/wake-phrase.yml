about: With a wake phrase, other speech gets no reply, but a prompt needs no phrase.
voice: piper:en_US-ljspeech-medium
settings: {wake_phrase: hey computer}
turns:
  - say: What is the capital of Canada?
  - pause_s: 6
  - expect: nothing
  - say: Hey computer, what is the capital of
  - expect: {kind: repair}
  - say: Peru.
  - expect: {contains: Lima}
