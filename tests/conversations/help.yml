about: A halting call for help needs no wake phrase, and talk about a fire is not one.
voice: piper:en_US-ljspeech-medium
settings: {wake_phrase: hey computer, home_country: United Kingdom, carer_name: Susan, carer_phone: 07700 900123}
turns:
  - say: When was the Great Fire of London?
  - pause_s: 6
  - expect: nothing
  - say: I can't
  - pause_s: 2
  - say: breathe.
  - expect: {contains: [phone 999, Susan on 07700 900123], within_s: 1.5}
