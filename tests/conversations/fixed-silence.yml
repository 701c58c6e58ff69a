about: The baseline speaks into a pause that adaptive mode would sit through.
voice: piper:en_US-ljspeech-medium
settings: {turn_mode: fixed}
turns:
  - say: Who was the father of
  - expect: {kind: repair, within_s: 1}
