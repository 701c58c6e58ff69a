about: A finished question is answered at once, though it ends on a preposition.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What is the capital of France?
  - expect: {kind: answer}
  - say: Who was Albert Einstein married to?
  - expect: {contains: Einstein, within_s: 1.1}
