about: A question with no name gets a question back.
voice: piper:en_US-ljspeech-medium
turns:
  - say: What is the capital?
  - expect: {text: "Of which country?"}
  - say: Of Portugal.
  - expect: {contains: Lisbon}
