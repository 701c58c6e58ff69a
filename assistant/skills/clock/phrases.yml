# What is said about the time and the calendar. It is the same however often it is asked for.
ability: tell you the time and the date
now:
  time: It's {time}.
  date: It's {date}.
  time_and_date: It's {time}, on {date}.
  month: It's {month} {year}.
  year: It's {year}.
  leap: "{year} is a leap year."
  not_leap: "{year} is not a leap year."
  season: It's {season}. Today is {date}.
  part: It's {weekday} {part}, at {clock}.
  small_hours: It's the middle of the night, at {time}.
  then: That's {moment}.
  source: That's by this computer's clock.
seasons: [winter, spring, summer, autumn]
check:
  "yes": Yes, it's {now}.
  "no": No, it's {now}.
  yes_then: Yes, {day} is {date}.
  no_then: No, {day} is {date}.
dates:
  is: "{name} [is|is|was] {date}."
  on: "{name} [is|is|was] on {date}."
  weekday: "{date} [is|is|was] a {weekday}."
  no_such_day: I can't find that day in the calendar.
  until: It's {length} until {name}.
  since: It's {length} since {name}.
  named: "{name}, on {date}"
  today: "{name} is today."
  length: "{month} {year} has {days} days."
  holiday: The next public holiday is {name}, on {date}.
  is_holiday: Yes, it's {name}.
  no_holiday: No. {next}
  no_country: I don't know which country we're in, so I don't know its holidays.
  age: Somebody born in {year} turns {age} this year, so is {less} until their birthday.
  ago: "{year} was {length} ago."
  until_when: Until when?
elsewhere:
  time: In {place}, it's {time} on {weekday}.
  in: in {place}
  at_home: here
  then: At {here}, it's {time} on {weekday} in {place}.
  several: "{place} has more than one time zone. {answer}"
  ahead: "{place} is {length} ahead of {other}."
  behind: "{place} is {length} behind {other}."
  same: "{place} has the same time as {other}."
  here: us
  zone: Our time zone is {zone}.
  unknown: I don't know the time in {place}. I know countries and large cities.
  where: Where?
