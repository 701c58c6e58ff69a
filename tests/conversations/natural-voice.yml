about: The natural voice can be talked over in the middle of a reply.
voice: piper:en_US-ljspeech-medium
settings: {voice: "piper:en_US-ljspeech-medium"}
turns:
  - say: Which countries border Germany?
  - expect: {kind: answer, talk_over: true}
  - pause_s: 4
  - say: What is the capital of Peru?
  - expect: interrupted
  - expect: {contains: Lima}
