# How times, dates and lengths of time are said.
times:
  clock: "{hour}:{minute:02} {part}"
  hour: "{hour} o'clock {part}"
  midday: midday
  midnight: midnight
  today: "{time} today"
  tomorrow: "{time} tomorrow"
  yesterday: "{time} yesterday"
  dated: "{time} on {date}"
  named: "{relative}, {date}"
parts: {morning: in the morning, afternoon: in the afternoon, evening: in the evening, night: at night}
parts_today: {morning: this morning, afternoon: this afternoon, evening: this evening, night: tonight}
days: {0: today, 1: tomorrow, -1: yesterday}
repeats:
  every: every {unit}
  several: every {count} {unit}s
  weekdays: every weekday
  on_days: "{every} on {days}"
  units: {MINUTELY: minute, HOURLY: hour, DAILY: day, WEEKLY: week, MONTHLY: month, YEARLY: year}
numbers:
  about: about {number}
  minus: minus {number}
