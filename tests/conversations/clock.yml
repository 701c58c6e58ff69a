about: The day, through a pause, and then the time.
voice: piper:en_US-ljspeech-medium
settings: {home_country: United Kingdom, time_zone: Europe/London}
now: 2026-03-24 10:15
turns:
  - say: What day is it today?
  - expect: {text: "It's Tuesday 24 March 2026.", within_s: 1}
  - say: How many days is it until
  - pause_s: 2
  - say: Christmas?
  - expect: {contains: 276 days}
  - skip_s: 7200
  - say: What time is it?
  - expect: {contains: "12:15 in the afternoon"}
