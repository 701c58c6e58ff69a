version: "3.1"

# Hearout reads every message itself, so Rasa's classifier need only pass them on: whatever is not
# one of these examples becomes nlu_fallback, and the rules treat both alike.
nlu:
  - intent: speech
    examples: |
      - who was the father of
      - what is the capital of Peru
