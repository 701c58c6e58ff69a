# What is said about timers, alarms and reminders. {what} is a phrase such as "to take your tablets", or nothing.
ability: set timers and reminders
asking:
  how_long: For how long?
  by_how_much: By how much?
  about_what: What shall I remind you about?
  when: When?
  what_time: At what time?
  to_when: To when?
  gone: That time has already gone. When shall I make it?
  no_such_day: I can't find that day in the calendar. When shall I make it?
  which: You have {count} of those. Which one?
  this_one: Do you mean {name}?
  all: That would cancel {count} of them. Shall I?
refusing:
  one_at_a_time: I can take only one time at once, so I haven't set that. Tell me the first, and then the next.
  too_long: That's longer than I can time. I can set a reminder for a day instead.
  too_often: I can't remind you more often than every five minutes.
  too_short: There isn't that long left, so I've left it as it is.
  left: All right. I've left them as they are.
  nothing_to_snooze: There's nothing for me to remind you of again just now.
names:
  timer: the timer for {length}
  named_timer: the {label} timer
  entry: the {kind} {what}
  timed: "{name}, {when}"
  repeating: "{every} at {time}"
  from: "{when}, starting {day}"
  once: at {moment}
  ahead: in {length}, at {moment}
set:
  timer: I've set a timer for {length}.
  named_timer: I've set the {label} timer for {length}.
  reminder: I'll remind you {what} {when}.
  ahead: That's {when}. I'll remind you {what} {length} before.
  leading: "{when}, I'll remind you {what}."
  alarm: I've set an alarm {what} to go off {when}.
  again: I'll remind you again {when}.
changed:
  cancelled: I've cancelled {name}.
  several: I've cancelled all {count}.
  skipped: I'll leave out {name} on {day}, and keep the others.
  moved: I've moved {name}. It's now {when}.
  once: Just this once, {name} will be {when}.
  timer: "{name} now has {left} to go."
  paused: I've paused {name}, with {left} to go.
  resumed: "{name} is going again, with {left} to go."
listing:
  none: You have no {kinds}{which}.
  about: about {what}
  on_day: for {day}
  at_that_time: for that time
  kinds: {timer: timers, alarm: alarms, reminder: reminders, "": reminders or timers}
  timer: There's {left} to go on {name}.
  paused: "{name} is paused, with {left} to go."
  reminder: "{when}, I'll remind you {what}."
  event: "{when}: {what}."
  alarm: There's an alarm {what} {when}.
  more: There {count} more. Say “tell me more” to hear on.
  source: That's from the reminders that are kept on this computer.
due:
  timer: That's {length}. Your timer is done.
  named_timer: Your {label} timer is done.
  reminder: It's {time}. This is your reminder {what}.
  ahead: "This is a reminder {what}, which is at {moment}."
  alarm: It's {time}. This is your alarm {what}.
  timer_again: Your {label} timer finished at {time}.
  reminder_again: At {time} there was a reminder {what}.
  alarm_again: Your alarm {what} went off at {time}.
  heard: Have you got that?
  missed: "While I was off, I missed {missed}."
  missed_one: "{name} at {moment}"
  earlier: "{count} more before that"
  acknowledged: Good.
  stopped: All right.
  later: All right. I'll remind you again in a few minutes.
had:
  noted: I've noted that at {time} you said “{said}”.
  acknowledged: Good. I've noted that.
  answered: At {moment} you answered the reminder {what}.
  said: At {moment} you told me “{what}”.
  unanswered: I had no answer to the reminder {what} at {moment}.
  not_today: I have nothing noted for today.
  nothing: I have nothing noted about that, which doesn't mean that you haven't.
  unsure: That's all I know, so if you're not sure, ask {who}.
  someone: someone who helps you
# For each intent, when a request is plainly of that kind but cannot be read.
guidance:
  set: If you'd like a reminder, say “remind me”, and then when and what it's for. I haven't set one.
  cancel: I'm not sure which one you mean, so I haven't cancelled anything. To hear them, ask “what reminders have I got?”
  change: &change I didn't follow that, so I haven't changed anything. You can say “change the reminder to six o'clock”.
  later: *change
  sooner: *change
  ask: I can't find that among your reminders. To hear them, ask “what reminders have I got?”
