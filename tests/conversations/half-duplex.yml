about: In half duplex, speech during a reply is not heard.
voice: piper:en_US-ljspeech-medium
settings: {half_duplex: true}
turns:
  - say: Which countries border Germany?
  - expect: {kind: answer, talk_over: true}
  - say: What is the capital of Peru?
  - pause_s: 6
  - expect: nothing
