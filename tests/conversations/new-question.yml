about: A new question after a prompt drops the fragment.
voice: piper:en_US-ljspeech-medium
turns:
  - say: Who was the father of
  - expect: {kind: repair, text: "Of who?"}
  - say: What is the capital of Peru?
  - expect: {kind: answer, contains: Lima}
