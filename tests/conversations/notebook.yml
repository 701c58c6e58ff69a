about: A note said with a pause in it is kept whole, and the carer's words are said as written.
voice: piper:en_US-ljspeech-medium
notebook:
  answers: {ask: Where is my husband?, say: He is not here just now. You are safe at home.}
turns:
  - say: Remember that my glasses are in the
  - pause_s: 2
  - say: kitchen cupboard.
  - expect: {text: "I'll remember that your glasses are in the kitchen cupboard."}
  - say: Where are my glasses?
  - expect: {contains: kitchen cupboard}
  - say: Where is my husband?
  - expect: {text: He is not here just now. You are safe at home.}
