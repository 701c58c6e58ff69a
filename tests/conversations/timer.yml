about: A timer that falls due waits for the person's own turn, and stops when it is acknowledged.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Set a timer for
  - expect: {kind: repair, text: "For how long?"}
  - say: Ten minutes.
  - expect: {text: "I've set a timer for 10 minutes."}
  - pause_s: 3
  - say: What is the capital of
  - skip_s: 600
  - expect: {kind: repair}
  - say: Canada.
  - expect: {contains: [Ottawa, Your timer is done]}
  - pause_s: 15
  - skip_s: 60
  - expect: {contains: Your timer finished}
  - say: Thank you.
  - expect: {text: Good.}
  - skip_s: 60
  - pause_s: 5
  - expect: nothing
