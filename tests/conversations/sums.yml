about: A sum with a pause in it, and a follow-up.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What is twelve divided by
  - pause_s: 2
  - say: three?
  - expect: {text: 12 divided by 3 is 4.}
  - pause_s: 2
  - say: And double that.
  - expect: {text: Double 4 is 8.}
  - say: How many ounces are there in a pound?
  - expect: {contains: 16 ounces}
