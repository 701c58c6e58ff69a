# Model-written, in the form of reminders/wordings.yml.
samples:
  WHEN: [tomorrow, on the fifth of March, today, in ten days, yesterday, next Friday, three weeks from now]
  WHEN_DATE: [the fourth of July, 3 June 1952, Christmas Day, the 20th, the first of May next year]
  WHEN_FEAST: [Christmas, Easter, New Year's Day, Mother's Day, Halloween, Good Friday, Thanksgiving, Pancake Day]
  WHEN_UNTIL: [until Christmas, till Friday, until the first of June, to Easter, until six o'clock, till the 25th]
  WHEN_NOW: [Tuesday, Sunday today, Friday tomorrow, three o'clock, Christmas, Monday, the fifth today, midday]
  WHEN_MONTH: [in September, in February, in April, this month]
  WHEN_AT: [at three, at 9 am, at noon]
  PLACE: [Tokyo, Australia, New York, Spain, Los Angeles, India, Sydney, Canada, pacific, Paris]
  OTHER: [London, California, eastern, Berlin, Melbourne]
  YEAR: ["1946", nineteen thirty eight, "1952", nineteen fifty]
intents:
  time: |
    what time is it( now| right now| at the moment| here|)
    (what's|what is) the (time|current time|right time|correct time|exact time|local time|hour|present time|time of day)( now| at present|)
    (have you got|do you have|do you know|tell me|give me|can i have|i need|check|show me|could you tell me|say|read me|let me know|report) the (time|current time|right time)
    (do you know|tell me|i wonder|i want to know|can you tell me|i don't know|i've no idea) what (time it is|the time is|hour it is)
    what time (do you make it|have you got|do you have|does the clock say|is it getting to|has it got to|would it be)
    (how late is it|what does the clock say|what hour is it|is it late|what's on the clock|is it time for bed)
    (the time|time|current time|time check|time now|clock time) please
    what time (will it be|is it|was it) WHEN
    what does it say on the clock
    is it (time|too early|too late) (to get up|for bed|to go to bed)( yet|)
    what's the time in this time zone
    (can i get|would you mind telling me|i want to know|i'd like to know|i need to know) the time
    what's the time right now
  elsewhere: |
    what time is it( now| currently| right now| over||) in PLACE
    (what's|what is) the (time|current time|local time|time now|date|day) (in|over in|for|at) PLACE
    (tell me|give me|do you know|i need|show me|check) (the time|what time it is|the current time|the local time) in PLACE
    (time|current time|local time|what time) in PLACE
    in PLACE what time is it
    what time is it (in the PLACE time zone|in PLACE time|in PLACE standard time|in the PLACE timezone)
    (what's|what is) (the current|) PLACE time
    what (day|date) is it in PLACE
    what time (is it|will it be|would it be) (there|over there|out there|where they are)
    (what's|what is) the time (there|over there)
    is it (night|daytime|morning|night time) in PLACE
    (what's|what is) the time (right now|set to|at the moment) in (the|) PLACE( time zone| timezone| right now|)
    (tell me|do you know) what time (is|it is) in PLACE
    (if it is|if it's|it's|when it's|given it is) WHEN_AT in PLACE what time (is it|will it be|would it be) in OTHER
    (if it is|if it's|when it's) WHEN_AT here what time is it in PLACE
    (what time is|what is|convert|what's) (the|) WHEN_AT (in|) PLACE (time|) (in|to|into) OTHER( time|)
    what will (be the time|the time be)( now|) in PLACE
    what time is it( now|) PLACE time
    (what's|what is) PLACE (standard|) time (right now|now)
    the time in PLACE please
    report the time in PLACE
  difference: |
    (what's|what is|tell me) the time difference (with|in|to|between here and|between us and|from here to|for) PLACE
    (what's|what is) the time difference between PLACE and OTHER
    how (many hours|far) (ahead|behind|ahead of us|behind us|ahead or behind) (is|are they in|is it in) PLACE
    how many hours is PLACE (ahead|behind)( of us|)
    (what|which) (time zone|timezone) (am i in|are we in|is this)
    how much (later|earlier) is (it in|) PLACE( than OTHER| than here|)
    (time|time difference|hours) between PLACE and OTHER
    convert PLACE( time|) to OTHER
    how many hours (difference|) (is there|is) between (here|us|my location) and PLACE
  date: |
    what day is (it|it today|today|this|it now)
    (what's|what is) (the date|today's date|the day|the date today|the day today|today|the current date|the full date|the day and date|the month and day|the day of the week)
    what (date|day of the week|day of the month|weekday) (is it|are we on|is this|do we have)( WHEN|)
    (tell me|give me|do you know|can i have|i need|i need to know|remind me of|show me|check|say) (the date|today's date|the day|the current date|the day month and year)( WHEN|)
    (tell me|do you know|i can't remember|i don't know|i've forgotten|i've lost track of|remind me|i keep forgetting|i'm not sure|i'd like to know) (what day it is|what date it is|which day it is|what the date is|what day of the week it is|what day WHEN is)
    (what|which) (day|date|day of the week) (is|will it be|was|was it|is it|will be|would it be|is it going to be) WHEN
    (what's|what is|what will be|what was) the (date|day) (WHEN|going to be WHEN|for WHEN)
    what will the (date|day) be WHEN
    (what|which|on what) (day|day of the week|weekday|date) (is|does|was|did|will) WHEN_DATE( fall on| on| land on| be on| fall| come|)
    (when is|when's|what date is|when does|when was|what day is) WHEN_FEAST( this year| next year| fall||)
    (date|the date|current date|day and date) please
    what day are we (on|at|up to)
    what's WHEN
    (what does the calendar say|show me a calendar)
  time_and_date: |
    (what's|what is|tell me|give me) the (time and date|date and time|day and time|time and the day)
    what (day and time|time and day) is it
  month: |
    (what|which) month (is it|are we in|is this)( now|)
    (what's|what is|tell me) the (month|current month)
    (do you know|tell me|i forget) what month it is
  year: |
    (what|which) year (is it|are we in|is this)( now|)
    (what's|what is|tell me) the (year|current year)
    (do you know|tell me|i can't remember) what year it is
    is it (a leap year|a leap year this year)
  season: |
    what (season|time of year) (is it|are we in)
    is it (winter|summer|spring|autumn|fall)( now| yet| or summer|)
  part: |
    is it (morning or evening|day or night|morning or afternoon|night or day|morning or night|daytime or night time|am or pm|evening or morning)
    is it (still|) (morning|afternoon|evening|night|night time|daytime|the morning|the afternoon|the middle of the night)( now| yet| already|)
    why is it (so|still|already|) (dark|light)( out| outside|)
    what (part of the day|time of day) is it
  check: |
    is it WHEN_NOW( yet| already| now| still||)
    is (today|this) WHEN_NOW
    it's WHEN_NOW (isn't it|is it|right)
    is it (the weekend|a weekday)( yet|)
    (am i right|i think) it's WHEN_NOW
  until: |
    how (long|many days|many weeks|many sleeps|many more days|much longer|many months|many hours)( is it| are there| are left| to go| left| have we got| remain|) WHEN_UNTIL
    how (long|many days) (is it|) before WHEN_FEAST
    (days|weeks|count the days|number of days|countdown) WHEN_UNTIL
    how (far away|far off|soon|many days away) is WHEN_FEAST
    how (long|many days|many weeks) (is it|has it been|) since WHEN_FEAST
    how (long|many days) ago was WHEN_DATE
    how (long|many days) (is it|) (until|till)
    is it (nearly|almost) WHEN_FEAST
  holiday: |
    (when is|when's|what is|what's|tell me) the next (bank holiday|holiday|public holiday|national holiday|federal holiday)
    (is there|are there) (a|any) (bank holiday|holidays|public holiday) (soon|coming up)
    how long (until|till|before) the next (bank holiday|holiday)
    is it a (bank holiday|public holiday|holiday) WHEN
  length: |
    how many days (are there|are|) WHEN_MONTH
    how many days (has|does) WHEN_MONTH( have| got|)
    how long is WHEN_MONTH
  age: |
    (if|) i was born in YEAR (so|) how old (am i|would i be|will i be)
    how old (am i|would i be|is someone|is somebody|are you|is a person) (if i was born|born|if you were born|who was born) in YEAR
    how (many years|long) ago (was|is) YEAR
    how many years (since|is it since|has it been since) YEAR
