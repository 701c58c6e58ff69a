about: Repeated words and part-words are one question.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What is the cap, cap, capital, of, of France?
  - expect: {kind: answer, contains: Paris}
