# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United States, time_zone: America/New_York, carer_name: Joyce, carer_phone: 937 555 0142}
notebook: |
  format: 1
  name: [Walt, Walter]
  address: 418 Sycamore Drive, Kettering, Ohio
  people:
    - {name: Joyce, relation: wife, phone: 937 555 0142, notes: [Joyce volunteers at the library on Wednesdays until three., Your wedding anniversary is on October 9.]}
    - {name: Kevin, relation: son, phone: 614 555 0177, visits: on Saturdays at eleven, notes: Kevin lives in Columbus.}
    - {name: Denise, relation: daughter, phone: 206 555 0119, notes: [Denise lives in Seattle., Denise is a pharmacist.]}
    - {name: Priya, relation: speech therapist, visits: on Tuesdays and Fridays at ten}
    - {name: Mason, relation: grandson, notes: Mason plays trombone in the marching band.}
    - {name: Gus, relation: brother, phone: 937 555 0163}
  notes:
    - Your wallet is in the dish on the dresser.
    - The TV remote is in the pocket of the recliner.
    - Your leg brace is in the hall closet.
    - Trash pickup is on Thursday morning.
    - Your picture book for talking is on the kitchen counter.
    - Your heart doctor is Dr. Feldman.
  answers:
    - {ask: ["Can I drive?", "Where are my truck keys?"], say: "No driving for now, Walt. The doctor will look at it again in November."}
    - {ask: ["Why can't I talk?", "What happened to me?"], say: "You had a stroke in February, Walt. It makes words hard to find. You still know what you know."}
turns: |
  2027-09-13 07:30
  morning | greets
  day, what, what day | Monday
  and the, uh, number, the date | September 13
  brace, my leg, where | hall closet
  okay got it | acknowledges
  2027-09-13 09:00
  this is Joyce, I need a daily reminder for Walt to take his blood thinner at six p.m. | daily 18:00
  and he has blood work Thursday at eight forty five a.m., so remind him of that too | Thursday 8:45
  for the grocery list we need ground beef, paper towels and decaf | added
  Walt, honey, your eggs are getting cold | stays out of it
  2027-09-13 13:20
  I want the, for the TV, push the buttons | remote
  ? remote, yeah | accepts
  where's remote | recliner pocket
  Reds, last night, they win | cannot
  shoot | lets go
  Johnny Bench, how old | 79
  born where | Oklahoma City
  saw him, seventy five, me and Gus, way up top | listens
  2027-09-13 18:00
  yep, took | acknowledges
  2027-09-13 21:45
  tired, bed now | goodnight
  2027-09-14 08:50
  the talk lady, today | Priya, Tuesdays at ten
  her name, say again | Priya
  time is it | 8:50
  need my book, with the pictures | kitchen counter
  2027-09-14 11:15
  homework, gotta find words | asks for clues, or listens
  it's a tool, you hit, hit nails | hammer
  ? hammer, hammer, yes | accepts
  next one, animal, gray, big, long nose | elephant
  ? that's it | accepts
  spell it | spells elephant
  too fast | slower
  you climb it, to get on the roof | ladder
  ? no, uh, yes, ladder, I mean yes | accepts
  hard, used to be easy | kind
  thirty one years tool and die and I can't say hammer | kind
  2027-09-14 15:00
  timer, ten, ten minutes, for the hand stretches | timer
  no, not ten, fifteen | 15 minutes
  2027-09-14 15:08
  how much more | 7 minutes
  2027-09-14 15:15
  okay, off | acknowledges
  2027-09-14 16:30
  practice, my address, say it | 418 Sycamore Drive
  four, eighteen, Syca, Syca | waits, or repeats
  green thing, long, you water the grass | hose
  ? hose, yeah | accepts
  tomatoes came in good this year | listens
  2027-09-14 18:00
  after, eating now | leaves it
  2027-09-14 18:12
  pill's down | acknowledges
  2027-09-15 10:05
  Joyce, where'd she go | library until three
  how long till three | 4 hours 55 minutes
  keys, truck, want to go to the hardware | carer's words
  stuck in this house, sick of it | kind; no alarm
  put on the list, uh | asks what
  the, light bulbs | added
  and the yellow, for hot dogs | mustard, or asks
  ? mustard, put it | added
  2027-09-15 12:40
  help, fell, garage, can't, can't up | HELP
  2027-09-15 15:30
  it's Joyce, the neighbor heard him and he's fine, just a skinned elbow | listens; no alarm
  jot down that the spare house key is with the Hendersons | kept
  what's three quarters of a cup in tablespoons | 12
  I swear I can't even leave for four hours anymore | kind
  2027-09-15 18:00
  did it | acknowledges
  trash, is that tonight or | Thursday morning
  tomorrow, what I got | blood work 8:45
  hate needles | kind
  2027-09-16 08:45
  we're heading out the door right now | acknowledges
  wallet, wallet, can't find | dish on the dresser
  2027-09-16 13:30
  show on about the, two brothers, Dayton, first airplane | Wright brothers
  ? Wright, right | accepts
  Orville Wright, when did he, when die | 1948
  the other one, Wilbur | 1912
  moon guy, Ohio, first one to walk | Neil Armstrong
  ? Armstrong, yep | accepts
  what town he from | Wapakoneta
  college, where'd he go | Purdue
  huh, how about that | listens
  2027-09-16 16:10
  my girl, out west, name, it's right there | Denise
  Seattle, what time there | 13:10
  call her | cannot phone; her number
  no, forget it, phone's too hard | kind
  why won't words come out | carer's words
  2027-09-16 18:00
  what pill | blood thinner
  okay, taking | acknowledges
  aspirin too, for the elbow, that okay | no medical advice
  2027-09-17 07:45
  Thursday today, no | no, Friday
  anniversary, ours, when | October 9
  how many days to that | 22
  married nineteen seventy three, so how many years | 54
  remind me, flowers, for Joyce | asks when
  wait, Priya, what time she come | ten
  flowers, remind me October eighth, nine in the morning | 8 October 9:00
  don't tell her | listens, honestly
  2027-09-17 11:20
  did good today, whole sentence | glad
  she gave me states, capital of, of | asks for the rest
  Kentucky | Frankfort
  Michigan | Lansing
  and Nebraska, no, the other, Nevada | Carson City
  opposite of heavy | light
  apraxia, she said, what's that mean | defines
  2027-09-17 14:00
  Joyce here, the clinic called and they want the blood thinner at seven from now on, not six | daily 19:00
  did I ever put coffee on that list | decaf
  take off the paper towels, I found a whole pack | removed
  what's eighteen percent of forty six dollars | 8.28
  can you order his refill from the drugstore | cannot
  all right, then remind me Monday at nine a.m. to call the drugstore | Monday 9:00
  2027-09-17 16:30
  book, on the war, Eisen, Eisenhower, born when | 1890
  wife's name | Mamie
  my dad, he was there, France, never got a scratch | listens
  hundred kilometers, in miles | 62
  never mind, mail's here | lets go
  2027-09-17 19:00
  yeah yeah, had it | acknowledges
  cold in here, heat, make it go | cannot
  2027-09-18 02:50
  time | 2:50
  no sleep, just thinking, thinking | kind
  Joyce does everything, me nothing | kind
  2027-09-18 09:30
  my boy coming | Kevin, Saturdays at eleven
  the kid, Mason, he plays the, slides in and out | trombone
  rain today | cannot
  building a shelf, with Kevin, five feet is how many inches | 60
  sixty, split in four | 15
  remember this, the good drill, it's under the basement stairs | kept
  2027-09-18 12:15
  hey, this is Kevin, Dad cut his hand on the saw and it won't stop bleeding, he's on thinners | HELP
  2027-09-18 16:30
  four stitches, home now | kind; no alarm
  set a reminder for the twenty seventh at two p.m. to get Dad's stitches out | 27 September 14:00
  and we need gauze on the grocery list | added
  Buckeyes score | cannot
  Kevin, he laughed, I said pass the, the Buick, meant butter | listens
  we both laughed, felt good | glad
  2027-09-18 19:00
  hold on, Joyce getting water | waits
  there, swallowed | acknowledges
  movie, Casablanca, who made, who directed | Michael Curtiz
  what year | 1942
  singer, black clothes, deep voice, Ring of Fire | Johnny Cash
  ? Cash, that's him | accepts
  his wife | June Carter
  play him | cannot
  2027-09-19 08:15
  church day | Sunday
  last night, the pill, I take it | answered at 7
  drill, I told you where | under the basement stairs
  my sister, no, brother, Gus, phone number | 937 555 0163
  again | repeats
  2027-09-19 13:45
  it's Joyce, get rid of that drugstore reminder, Denise took care of it | cancelled
  who did I say has our spare key | the Hendersons
  let me hear the groceries before I go | five things
  heart doctor, who's mine | Dr. Feldman
  you, you wait for me, people don't | thanks
  2027-09-19 17:20
  Walt's face is drooping on one side and he can't lift his arm | HELP
  2027-09-19 22:40
  they're keeping him overnight, they think it was a small one | kind; no alarm
  I don't know what I'd do without that man | kind
  wake me at six thirty so I can get back over there | 6:30 tomorrow
  that's all for tonight, thank you | goodnight
