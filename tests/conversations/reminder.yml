about: A reminder is set once though it is said in two breaths, and is given on the day.
voice: piper:en_US-ljspeech-medium
settings: {home_country: United Kingdom, time_zone: Europe/London}
now: 2026-03-24 10:15
turns:
  - say: Remind me to take my tablets tomorrow at eight
  - pause_s: 0.5
  - say: in the morning.
  - expect: {contains: "take your tablets at 8 o'clock in the morning tomorrow"}
  - skip_s: 78300
  - expect: {kind: confirm, contains: This is your reminder to take your tablets}
  - say: Yes, I have.
  - expect: {text: Good.}
  - pause_s: 5
  - say: Have I had my tablets?
  - expect: {contains: "At 8 o'clock this morning you answered the reminder"}
