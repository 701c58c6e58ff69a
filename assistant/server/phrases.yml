# What the kitchen screen shows, besides the replies.
page:
  start: Start talking
  stop: Stop listening
  "off": Press the button to talk, or type.
  starting: One moment.
  listening: I'm listening. Take your time.
  wake: I'm listening. Say “{phrase}” first.
  thinking: Let me see.
  speaking: You can talk over me at any time.
  lost: I've lost touch with Hearout. I'll keep trying.
  unsent: That didn't get an answer. Please try again.
  no_microphone: I can't use the microphone. Please allow it, or type.
  insecure: This browser allows the microphone only over HTTPS. You can type instead.
  untouched: Touch the screen once, so that I can say reminders aloud.
  never_mind: {label: Never mind, say: never mind}
  paused: paused
  # From the hour at which each begins.
  parts: [[0, "Night, early on {day}"], [5, "{day} morning"], [12, "{day} afternoon"], [17, "{day} evening"], [21, "{day} night"]]

today:
  timer: Timer
  named_timer: "{label} timer"
  reminder: Reminder
  alarm: Alarm
  timer_done: "{name} is done"
  due: {timer: "Finished at {time}", reminder: "Reminder for {time}", alarm: "Alarm for {time}"}
  at: At {time}
  heard: I've got that
  credit: "Picture: {artist}, {licence}, Wikimedia Commons"
  unknown_artist: maker unknown

care:
  voices:
    natural: An American woman
    piper:en_GB-cori-high: A British woman
    piper:en_US-john-medium: An American man
    default: This computer's own voice
  sample: Hello. This is how I will sound. Take all the time you need.
  test_title: "Hearout: a test"
  test_body: This is a test from Hearout's page for carers. Nobody has called for help.
  no_address: Save an address first.
  unsent: The message didn't go. Check the address and the network.
  stale: The notebook was changed somewhere else after this page was opened. Copy what you need, and reload the page.
  left_out: The setting `skills` leaves out {skill}.
  gone: That time has already gone.
  no_voice: There is no such voice.
