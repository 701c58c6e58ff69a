# Model-written. (a|b) is a choice. WHEN and SPAN stand for a time and a length of time; other capitals, for any words.
samples:
  WHEN: [at eight, tomorrow at ten, every morning at nine, at half past six, on Friday at two, tonight, in an hour,
    at 7 am, on the third of May, every Monday, this afternoon, at quarter to five, tomorrow morning, in twenty minutes]
  WHEN_AT: [at seven, at 6 am, at half past eight, at nine tomorrow, at quarter past six, at 7:30 every weekday]
  WHEN_FOR: [for seven, for 6:30 am, for eight tomorrow, for five in the morning, for noon]
  WHEN_TO: [to nine, to half past three, to Friday, to 8 pm, to tomorrow at ten]
  WHEN_DAY: [today, tomorrow, on Friday, this week, this afternoon, on the tenth of June, next week]
  WHEN_IN: [in ten minutes, in half an hour, in five minutes, in an hour]
  SPAN: [ten minutes, five minutes, half an hour, an hour, 45 seconds, twenty minutes, an hour and a half]
  TASK: [take my tablets, ring the dentist, put the bins out, water the plants, lock the back door, feed the cat,
    post the letter, call my sister, get the washing in, pay the milkman, take the chicken out, put my drops in]
  EVENT: [the dentist, my hair appointment, the bins, lunch with Mary, the eye clinic, church, the gas bill, bingo,
    a meeting with John, the doctor]
  NAME: [dentist, tablets, bins, hair, doctor, lunch, church, library]
  FACT: [the nurse is coming, it's bin day, the window is open, the cake is in the oven]
  LABEL: [potatoes, pasta, egg, oven, tea, cake, rice, laundry]
  DEED: [my tablets, my pills, lunch, my medicine, my eye drops, my insulin, breakfast]
  DONE: [locked the door, fed the cat, put the bins out, rung the dentist]
intents:
  timer: |
    (set|start|put on|create|make|begin|get|run|do) (a|the|me a|my|another|up a) timer (for|) SPAN
    (set|start|make|put on) (a|an|me a) SPAN (timer|countdown)
    (timer|countdown) (for|) SPAN
    SPAN (timer|on the timer|on the clock)
    (set|start) (a|the) timer for SPAN (for the|for my|for|called|named) LABEL
    (set|start) (a|the|an) LABEL timer for SPAN
    (set|start) a timer (for the|for my|named|called) LABEL for SPAN
    (timer|SPAN timer) (for the|called|named) LABEL
    (set|start|i need|i want|can i have|i'd like|can you set|give me|put on) (a|the) timer( going| on||)
    set a timer for
    (can you|could you|will you|please) (set|start) (a|the) timer( for me|) for SPAN
    (i need|i want|i'd like|let's have|let's get) (a timer|a timer set|a timer going|to set a timer) for SPAN
    (tell me|let me know|give me a shout|alert me|notify me|buzz me|beep) when (it's been SPAN|SPAN is up|SPAN are up|SPAN have passed|SPAN has gone by)
    (give me a shout|alert me|let me know|tell me|call me|warn me|ring|go off) WHEN_IN
    (time|count down|count down from|start counting down from|start timing) SPAN( for me|)
    time (the|my) LABEL for SPAN
    put a timer on for SPAN
    timer( please| on|)
    (let me know|tell me|alert me) when it's WHEN_AT
    (give me a shout|call me) WHEN_IN (the|for the|about the) LABEL (is in|is on|are on|)
  alarm: |
    (set|make|create|put|add|schedule|start|program) (an|the|my|a new|me an|up an) alarm( clock| on||) WHEN_FOR
    (wake|get) (me|me|us|him|her)( up|) WHEN_AT
    (i need|i want|i'd like|give me|can i have) (an alarm|a wake up call|an alarm set|the alarm set) WHEN_FOR
    (i need to|i have to|i want to|i must) (get up|be up|wake up|be woken|be awake) WHEN_AT
    (alarm|new alarm|alarm set) WHEN_FOR
    (set|make|create|i need|can you set) (an|the|my) alarm( for|)
    (have|make|i want) (the|my|an) alarm (go off|ring|to go off|to wake me|wake me up|sound) WHEN_AT
    (set|make) (an|the|my) alarm WHEN_FOR (to TASK|for EVENT|to remind me to TASK)
    (make sure i'm up|don't let me oversleep|don't let me sleep past) WHEN_AT
    (can you|could you|please) wake me( up|)
  set: |
    remind me to TASK WHEN
    remind me WHEN to TASK
    WHEN remind me to TASK
    (can you|could you|will you|please|i need you to|i want you to) remind (me|us|her|him) to TASK( WHEN|)
    remind (me|her|him) (about|of) EVENT( WHEN|)
    remind me WHEN that FACT
    (set|make|create|add|put|give me|set up|schedule|put in|leave) (a|me a|a new|another) reminder (to TASK|for EVENT|about EVENT|that FACT|for me to TASK|to remind me to TASK)( WHEN|)
    (set|make|create|add|i need|i want|i'd like|can i set|new|i need to set|i would like to make) (a|) reminder( WHEN_FOR| set| made||)
    (don't let me|help me not to|i mustn't|make sure i don't|i don't want to) forget (to TASK|EVENT|about EVENT)( WHEN|)
    (i need|i want|i'd like|i would like) (to be reminded|reminding|a reminder|a nudge) (to TASK|about EVENT|)( WHEN|)
    (tell|prompt|nudge|alert|notify) me to TASK WHEN
    (make sure|see that) i TASK WHEN
    (give me a nudge|jog my memory|send me a reminder|notify me|alert me) (about EVENT|to TASK) WHEN
    (i need to|i have to|i must|i've got to|(he|she) (has to|must|needs to)) TASK( WHEN|) (remind me|so remind me|can you remind me|please remind me|(set|make) a reminder)
    (help me remember|remember) to TASK( WHEN|)
    (put|add|enter|mark|write|schedule|pencil) EVENT (in|on|to|into) (my|the) (diary|calendar|schedule|reminders)( WHEN|)
    (schedule|add an event for|create an event for|set an event for|add an appointment for) EVENT WHEN
    (add|create|set|make) (an|a new) (event|appointment)( in my calendar|)( WHEN|)
    (i have|i've got) EVENT WHEN (put it in the diary|add it to my calendar|remind me)
    remind me( to| about| WHEN| later|)
    (set|set up|make|create|add|schedule|book) (a meeting|an appointment|a date|an event) (with|for|called) EVENT WHEN
    (schedule|add|plan) EVENT( WHEN|)
    (don't forget to|remember to) (remind me|set a reminder) to TASK( WHEN|)
    (open|start) (up|) a reminder TASK WHEN
    i need to be (notified|told|prompted) to TASK( WHEN|)
    (add|put in|put down) EVENT WHEN_FOR
    tell me to TASK WHEN_IN
    don't let me forget (EVENT|to TASK) WHEN
    (remind me|i need reminding) to TASK (that's|it's|which is|that'll be) WHEN
    remember to TASK
    (can you|could you|please|) (put|pencil|write) EVENT (in|down) WHEN_FOR
    (and|) FACT WHEN (remind me|remind me|(please|can you|so|) remind (him|her))( of that|)( as well| too|)
    remind (my mother|my father|mum|mom|dad|him|her) (to TASK|that FACT|about EVENT) WHEN
    (he|she|mum|dad) (also|) (needs|will need|wants) (reminding|telling|a reminder|prompting) to TASK WHEN
    (tell|prompt) (him|her|mum|dad) to TASK WHEN
    (i need|i want|i'd like|set|make) a reminder (for|about) EVENT (that's|it's|) WHEN
    (he's got|she's got|dad's got|mum's got|he has|she has|i've got|i have) EVENT WHEN (can you|could you|please|so|) remind (him|her|me)
  ask: |
    (what|which) (reminders|alarms|timers|appointments|events|meetings) (do i have|have i got|are set|are there|have i set|did i set|are on|are running|are coming up)( WHEN_DAY| set|)
    (what are|read|list|tell me|show me|read me|read out|go through|check|give me|what's on|open) (my|the|all my|all of my) (reminders|alarms|timers|appointments|reminder list|list of reminders|diary|calendar|schedule|agenda|plans|upcoming events)( WHEN_DAY|)
    (do i have|have i got|are there|is there|did i set|have i set) (any|a|an|the) (reminders|alarms|timers|reminder|alarm|timer|appointments|plans|meetings|events)( set| on| running| coming up||)( WHEN_DAY|)
    (what's|what is|is there anything|is anything) (on|happening|coming up|planned|in the diary|in my diary|on my calendar|on my schedule|scheduled) WHEN_DAY
    what (have i got|do i have|am i doing|have i got to do|must i do|am i supposed to be doing)( on| planned| scheduled| on my calendar|) WHEN_DAY
    (do i have|have i got) anything (on|planned|scheduled|in the diary|on my calendar) WHEN_DAY
    (am i|will i be) (busy|free|doing anything|going anywhere) WHEN_DAY
    (what's|when is|what is|what time is) (my|the) next (reminder|appointment|alarm|event|meeting)
    (when is|what time is|when's|what day is) my (NAME appointment|NAME reminder|appointment|alarm|alarm set for|reminder to TASK|reminder about EVENT|meeting|appointment with EVENT)
    (when|what time) (do i|am i supposed to|should i|will you remind me to) TASK
    (what did i|what have i) (ask you to remind me|want to be reminded|set reminders|need to remember|put on my reminders)( about| of| for| to do|)
    (is|did i put) EVENT (on|in) my (reminders|calendar|diary|reminder list|list of reminders)
    (is|did i set|did you set) (my|the) (alarm|timer) (set|on|still going|running|still on|done|finished|)
    how (long|much time|much longer|many minutes) (is left|is there left|to go|remains|is remaining|have i got|left) on (the|my) (timer|LABEL timer|LABEL|timers)
    how (long is left|much time is left|much longer|long to go|long have i got left|long left)
    how (long|much longer) (until|till|before) (the|my) (timer|LABEL timer|alarm) (goes off|is done|rings|ends)
    (check|check on|status of|how's|time left on|what's left on) (the|my) (timer|LABEL timer)
    (timer|LABEL timer) status
    (when will|when does|what time will) (the|my) (timer|alarm) (go off|finish|ring|end)
    (status of|what about|tell me about) (the|my|) (SPAN|) (timer|alarm|alarms|reminders)
    (check|look at|search) my (reminders|calendar|diary) for EVENT
    what('s| is) (showing|written|listed|down) (on|in) my (calendar|diary|reminders) WHEN_DAY
    (repeat|go over) my (reminders|reminder list|list of reminders)( back to me|)
    what (do i have to do|have i got to do|do i need to do) WHEN_DAY
    what (were|was) (the things|it) i (wanted|was trying) to remember
    (what's the next thing|how many events are) on my list of appointments
    what's on WHEN_DAY
    (what's|how's|what does) WHEN_DAY (look|looking) like
    (do i have to|have i got to|am i meant to|do i need to) (be|go) (anywhere|somewhere|out) WHEN_DAY
    what (has|does) (he|she|mum|dad) (got|have) (on|coming up|booked) WHEN_DAY
    how (long's|long has|much longer has) (that|it) got( left| to go|)
    what have i got on WHEN_DAY
    how (long|much longer) (has|have) (the|my) LABEL got( left| to go|)
  cancel: |
    (cancel|delete|remove|stop|scrap|clear|erase|get rid of|turn off|switch off|take off|drop|disable|end|kill) (the|my|that|this|) (timer|alarm|reminder|appointment|event|meeting)( WHEN|)
    (cancel|stop|delete|turn off) (the|my|) (LABEL|SPAN) timer
    (cancel|stop) (the|my) timer (for the|named|called) LABEL
    (cancel|delete|remove|scrap|get rid of) (the|my) NAME (reminder|appointment|alarm)( WHEN|)
    (cancel|delete|remove|forget|stop) (the|my) (reminder|appointment|meeting|event) (to TASK|about EVENT|for EVENT|with EVENT)
    (cancel|delete|remove|clear|stop|turn off|erase|wipe) (all|all my|all the|all of my|every|both) (timers|alarms|reminders|events|appointments)( WHEN_DAY|)
    (take|remove|delete|erase|cross) EVENT (off|from|out of) (my|the) (calendar|diary|reminders|schedule)
    (clear|empty|wipe) my (calendar|diary|schedule)( WHEN_DAY|)
    (don't|do not|no need to|you needn't) remind me (to TASK|about EVENT)( any more| WHEN_DAY|)
    stop reminding me (to TASK|about EVENT)
    i (don't need|don't want|no longer need) (the|my|that) (timer|alarm|reminder|NAME reminder)( any more| now|)
    (don't wake me|don't wake me up|no alarm) WHEN_DAY
    (turn|switch|take|shut) (the|my) (alarm|timer) off
    (remove|cancel|delete|erase) EVENT WHEN_DAY
    (clear|clean|empty) (out|) my (calendar|diary|schedule) (for the date of|) WHEN_DAY
    (clear|cancel) my day WHEN_DAY
    (silence|mute) (the|this|my) (alarm|timer)
  change: |
    (change|move|reset|reschedule|switch|alter|shift|put|update) (the|my|that) (alarm|reminder|appointment|NAME reminder|NAME appointment) WHEN_TO
    (change|move) (the|my) reminder (to TASK|about EVENT|for EVENT) WHEN_TO
    (move|change|reschedule) EVENT WHEN_TO
    (change|make|reset) (the|my) (timer|LABEL timer) to SPAN
    (change|move|reschedule|alter|edit) (the|my|a) (alarm|reminder|timer|NAME reminder)
    make (the|my) (alarm|reminder|NAME reminder) WHEN_AT instead
  later: |
    (add|put) (SPAN|another SPAN) (to|on|onto) (the|my|) (timer|LABEL timer)
    add SPAN to (the|) timer (for the|named|called) LABEL
    (extend|increase|lengthen) (the|my|) (timer|LABEL timer) by SPAN
    (give it|give the LABEL|add|it needs) (another SPAN|SPAN more|SPAN longer)
    (put|push|move) (the|my) (alarm|reminder|NAME reminder) back (by|) SPAN
    make (the|my) (alarm|reminder) SPAN later
    (add|add on|put on) (another|) SPAN( more| to it| to that|)
  sooner: |
    (take|knock|remove|subtract|cut) SPAN (off|from) (the|my|) (timer|LABEL timer)
    remove SPAN from (the|) timer (for the|named|called) LABEL
    (shorten|reduce|decrease) (the|my|) (timer|LABEL timer) by SPAN
    (bring|move) (the|my) (alarm|reminder|NAME reminder) forward (by|) SPAN
    make (the|my) (alarm|reminder) SPAN earlier
  pause: |
    (pause|hold|freeze|suspend) (the|my|) (timer|LABEL timer)
    pause (the|my|) timer (for the|named|called) LABEL
    put (the|my) timer on (hold|pause)
  resume: |
    (resume|unpause|continue|carry on with) (the|my|) (timer|LABEL timer)
    (resume|unpause) (the|my|) timer (for the|named|called) LABEL
    start (the|my) timer again
  snooze: |
    snooze( it| the alarm| that|)( for SPAN|)
    (remind|tell|ask|wake) me again (WHEN_IN|later|in a bit|in a while)
    (not now|not just now|not yet|i'm busy) (remind me|ask me|tell me) (later|WHEN_IN)
    (give me|let me have) (another SPAN|SPAN more)
    i'll do it (later|in a bit|WHEN_IN)
  done: |
    (i've|i have|i've just|i've already|i have now) (taken|had) DEED
    i (took|just took|already took) DEED
    (i've|i have|yes i've|i've already) (done|taken|had|seen to) (it|that|them|those)( now|)
    (okay|yes|right|) i (took|did|had|swallowed) (it|them|that)
    (that's|it's|they're|all|) (taken|swallowed|locked|sorted|seen to|finished)
    (done|all done|that's done|it's done|done it|done that)
    (i'm up|i'm awake|i heard you|i'll do it now|i'm doing it now|will do|i'm on it)
    (note|record|mark|make a note) that i've (taken DEED|had DEED)
  had: |
    have i (had|taken) DEED( WHEN_DAY| yet|)
    did i (take|have|remember) DEED( WHEN_DAY|)
    (when|what time) did i (last|) (take|have) DEED
    (have i DONE|did i TASK)( yet| WHEN_DAY|)
    (i can't remember|i don't know|do you know|i'm not sure|tell me) (if|whether) (i've had|i took|i've taken|i had) DEED
    (has she|has he|has mum|has dad) (had|taken|been taking) DEED
