about: A turn of forty seconds with six pauses gets one answer.
voice: piper:en_US-ljspeech-medium
settings: {preset: patient}
turns:
  - say: Can you tell me
  - pause_s: 6
  - say: um
  - pause_s: 6
  - say: who was
  - pause_s: 6
  - say: the
  - pause_s: 6
  - say: father of
  - pause_s: 6
  - say: let me think
  - pause_s: 6
  - say: Elizabeth the second?
  - expect: {text: George VI was the father of Elizabeth II.}
