about: One word stops a long reply.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Which countries border Germany?
  - expect: {kind: answer, talk_over: true}
  - pause_s: 2.5
  - say: Stop.
  - expect: interrupted
  - expect: {kind: social}
