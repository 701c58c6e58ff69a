about: The rest of a question that sounded finished replaces the early reply.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What is the largest country?
  - expect: {kind: answer, talk_over: true}
  - pause_s: 0.2
  - say: In South America.
  - expect: interrupted
  - expect: {kind: answer, contains: Brazil}
