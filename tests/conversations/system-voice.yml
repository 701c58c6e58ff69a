about: The system's own voice can ask too.
turns:
  - say: What is the capital of Peru?
  - expect: {kind: answer, contains: Lima}
