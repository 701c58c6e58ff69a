about: The corrected name is the one that counts.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What is the capital of Austria, no, Australia?
  - expect: {contains: Canberra}
