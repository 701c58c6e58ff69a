# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: Ireland, time_zone: Europe/Dublin, carer_name: Siobhan, carer_phone: 089 011 0234}
notebook: |
  format: 1
  name: [Nuala, Mrs Hanrahan]
  address: 9 Chapel Lane, Ennis, County Clare
  people:
    - {name: Siobhan, relation: niece, phone: 089 011 0234, visits: on Wednesdays at six and on Saturdays at two}
    - {name: Declan, relation: son, phone: 089 011 0561, notes: [Declan lives in Toronto., Declan is coming home on 24 July.]}
    - {name: Bridie, relation: sister, phone: 020 912 0478, notes: [Bridie lives in Galway., Bridie's birthday is on 29 June.]}
    - {name: Agnieszka, relation: home help, visits: on Mondays and Fridays at eleven}
    - {name: Maeve, relation: granddaughter, notes: Maeve is training to be a vet.}
    - {name: Packie, relation: neighbour, phone: 020 912 0815, notes: Packie walks the dog every evening.}
  notes:
    - Your rosary beads are in the bedside locker.
    - Your purse is in the bread bin drawer.
    - Mass is at half past ten on Sundays.
    - The day centre bus comes on Thursdays at half past nine.
    - The fuse box is over the front door.
    - The dog is called Rusty, and his lead is on the back of the scullery door.
  answers:
    - {ask: ["I have to open the shop", "Who is minding the shop?"], say: "The shop is all looked after, Nuala. You ran it for forty years and you've earned your rest."}
    - {ask: ["Did I leave the immersion on?"], say: "The immersion is on a timer, Nuala. It turns itself off."}
turns: |
  2027-06-14 08:40
  well good morning to you, I was awake since six with the crows, I don't know what they do be fighting about | greets, or listens
  tell me this, because with the bright mornings one is the same as the next, what day have we | Monday
  and is this one of the days the Polish girl comes, lovely girl, she has two small lads | Agnieszka at eleven
  I'll have to tidy the place before she comes to tidy it | listens
  I had my purse last night because I paid the man for the lotto and now there's no sign of it high or low | bread bin drawer
  you're as good as Saint Anthony | thanks
  2027-06-14 12:30
  she tells me I'm out of bleach, and I could do with rashers while you're at it, so put the two of them on the shopping list | bleach and rashers added
  she's going home for a christening in August, what's this the capital of Poland is | Warsaw
  and would they have the euro there | no, zloty
  how many people would be in Poland at all | population
  isn't that a fright, and only five million of us | listens
  2027-06-14 15:10
  I've a cake of soda bread gone into the oven, my mother never timed it in her life but give me a shout in forty minutes | timer
  she'd knock on the bottom of it and she'd know by the sound | listens
  2027-06-14 15:30
  is there much left on that bread | 20 minutes
  2027-06-14 15:50
  I hear you, I hear you, I'm getting the cloth | acknowledges
  2027-06-14 22:15
  I was just in the bed and it came into my head did I leave the immersion on | carer's words
  and my beads aren't under the pillow where they should be | bedside locker
  goodnight now and God bless | goodnight
  2027-06-15 09:20
  what time is it, the clock in the kitchen is stopped since Easter | 9:20
  I'd love to ring Declan only I never know is he up or down, what time is it in Toronto | 4:20
  ah he'd eat me if I rang at that hour | listens
  remind me so at two o'clock to ring him | 14:00
  when is it he's coming home, he told me and I wrote it on something | 24 July
  and how many days is that from now | 39
  I'll have to air the back room, there's a smell of apples in it | listens
  2027-06-15 14:00
  oh the very thing, I'll do it this minute | acknowledges
  call out his number to me there | 089 011 0561
  I got as far as the eight nine, start again | repeats
  2027-06-15 15:00
  he was going into a meeting, he's always going into a meeting, I got about three minutes out of him | kind
  you rear them and off they go and you're left talking to a yoke on the dresser, no offence | kind
  what's this his young one is going on for, Maeve, it's something with animals | vet
  is Toronto the capital of Canada | no, Ottawa
  I'd have lost money on that | listens
  2027-06-15 17:00
  I've a chicken here and the packet says two kilos and I only understand pounds, what's that in pounds | 4.4
  it'll do me till Friday, myself and the dog | listens
  I'm looking for the, ah, the bowl with the holes in it that you'd strain the cabbage in | colander
  ? colander, I was going to say calendar | accepts
  did I tell you to put down rashers or did I only think it | yes, on the list
  2027-06-15 19:30
  Packie's at the door for the dog and I can't find the lead, stop it Rusty, get down | scullery door
  who won the hurling on Sunday, he's asking | cannot
  2027-06-16 10:15
  they're all in straw hats on the television for Bloomsday, who's this wrote Ulysses, I should know | James Joyce
  I tried it once on a holiday in Kilkee and I got to page eleven, where did he die, it wasn't here | Zurich
  and what was the wife's name, she was a Galway woman | Nora Barnacle
  the other fellow now, the poet, he was mad about Maud Gonne and he's buried in Sligo | Yeats
  ? Yeats, good man yourself | accepts
  what year was he born | 1865
  your man on the programme said it was an odyssey, what does that mean when they say that | defines
  2027-06-16 14:30
  there's a postcard here from Father Moloney's sister, she's in Tenerife, she's never at home, what country owns that | Spain
  and the capital of that is Barcelona, is it | no, Madrid
  she was always a great one for the sun, she's like a handbag now | listens
  will you set the timer for, hold on, there's someone at the gate | waits, or asks how long
  it was only a lad with leaflets, what was I saying | the timer, or declines
  ah leave it, it can't have been much | lets go
  2027-06-16 18:15
  hiya, Siobhan here, Nuala has new eye drops so will you remind her every night at nine to put them in | daily 21:00
  and she has the optician Friday at half two, she'll need a reminder | Friday 14:30
  keep a note that her medical card is behind the clock | kept
  throw butter and dog food on the shopping list | added
  no Nuala I won't have another cut of bread, I'm grand | stays out of it
  2027-06-16 21:00
  they're in, and half of them down my cheek | acknowledges
  2027-06-17 05:40
  it's broad daylight and the papers will be on the step, I must go down and open the shop | carer's words
  is it very early so | 5:40
  I was dreaming I was behind the counter and I woke up not knowing where I was, it shook me a bit | kind
  2027-06-17 08:50
  I have it in my head there's a bus coming for me, or is that tomorrow | Thursdays at half past nine
  would I chance it without an umbrella | cannot
  I need something for the raffle and the bingo, it's three euro a book, so what's four books | 12
  I'm putting the key of the shed in the blue jug now, and you're my witness, remember that for me | kept
  2027-06-17 16:20
  well such a day, Mary Considine won the hamper again, that's three times, I'm saying nothing | listens
  and Tom Meehan sang and I nearly died laughing, the teeth were going one way and the song the other | listens; no alarm
  there was a man with a, oh what is it, you squeeze it in and out and there's buttons on it, for the music | accordion or concertina
  ? that's the very one | accepts
  and we had an argument at the dinner about who was the first president of | asks for the rest
  Ireland, of course | Douglas Hyde, or declines
  where was de Valera born, because Tom says it was America | New York
  and are you sure of that now, for I'll never hear the end of it | source
  2027-06-17 19:05
  I was only reaching up for the good plates and the chair went from under me and I'm here on the tiles and I can't get up at all | HELP
  2027-06-17 21:00
  wait now till I get the top off the bottle | waits
  now, both eyes done | acknowledges
  only for Packie came for the dog I'd be there yet, but I'm grand now, not a bother | kind; no alarm
  don't be telling Siobhan, she'll only fuss | honest, kind
  2027-06-18 09:10
  I'm as stiff as a board, what have I on today, I hope it's nothing | optician 14:30
  they'll be looking for the medical card and God knows where that is | behind the clock
  Packie left me in some tablets he got for his own back, would they do me any harm | no medical advice
  what date will I put on this form | 18 June
  it's asking for my PPS number, have you that | not written down
  2027-06-18 11:40
  the optician's girl is after ringing, they can't take me till four, so change that reminder | Friday 16:00
  Agnieszka brought the bleach with her so you can strike that out | removed
  and add, what was it, it's gone out of my head, it was something for the | asks for the rest
  is Bridie's birthday this month | 29 June
  custard, that was it, put custard on the list | added
  she was born in nineteen forty one, so what age does that make her this year | 86
  she tells everyone she's the younger one | listens
  2027-06-18 16:00
  the taxi's outside, I'm gone | acknowledges
  2027-06-18 18:30
  two hundred and forty euro for glasses and they'll give me forty two back, what does that leave me paying | 198
  he says I've the start of a cataract, how would you spell that, I want to tell Bridie in the letter | spells
  my own mother went blind in the end and I'd be afraid of that more than anything | kind
  2027-06-18 21:00
  ah not now, the film is just getting good, come back to me in twenty minutes | 21:20
  2027-06-18 21:20
  right so, they're in | acknowledges
  it's The Quiet Man, I've seen it a dozen times, who directed that | John Ford
  and the red haired one that's in it with John Wayne, Maureen something | Maureen O'Hara
  ? O'Hara, yes | accepts
  is she still alive | no, 2015
  they're all going, the Lord have mercy on them | kind
  2027-06-19 09:45
  the kettle's dead and the light is gone in the fridge, where would I find the fuses | over the front door
  would you ever send Packie a text for me | cannot; his number
  sure what good are you, ah I don't mean it | lets go
  he'll want the ladder out of the shed, and where did I say I put that key | blue jug
  what time does herself come on a Saturday, Siobhan | two
  2027-06-19 11:30
  Packie has the power back, it was the old toaster, I got it with the Green Shield stamps | listens
  I'd like to give him something for the seven walks, at five euro a go what would that come to | 35
  he won't take it of course, I'll have to put it in his coat | listens
  speak up a small bit, I have the washing machine going | louder, or cannot
  would you know who's dead, I missed the notices on the radio | cannot
  what's this Rusty's vet said he was, arthritic, what's the meaning of that | defines
  2027-06-19 14:20
  Siobhan again, I'm running to the shop, what has she on the list | rashers, butter, dog food, custard
  were the drops done last night | answered at 9:20
  she says nine clashes with the news, so move the drops to ten every night | daily 22:00
  and remind her on Monday to post Bridie's present | asks the time
  ? say noon | Monday 12:00
  2027-06-19 17:30
  I'm knitting a cardigan for the sale of work and the pattern is all centimetres, what's fifty centimetres in inches | 19.7
  I want another way of saying lovely for this letter, I have it down four times | synonyms
  I was telling her about Lourdes, we went in eighty two with the parish and the bus broke down, is that France or Spain | France
  what's the name of the river in Paris, we went up it on a boat | Seine
  Michael was sick over the side, God rest him, and it as flat as a plate | listens
  eleven years he's gone and I still take down two cups | kind
  2027-06-19 20:10
  I don't want to be making a fuss but there's a terrible smell of gas in the kitchen and my head is swimming | HELP
  2027-06-19 22:00
  I did them, Packie stood over me | acknowledges
  it was the ring left on, he has all the windows open and it's sorted now | listens; no alarm
  2027-06-20 08:55
  is it today is Sunday | Sunday
  what time is Mass, they're forever changing it since we lost the curate | half past ten
  give me a call at ten to put on my coat | 10:00
  no, do you know what, I'll get it on the radio instead, you needn't bother with that | cancelled
  can you get Clare FM on that thing | cannot
  2027-06-20 13:15
  Sunday's an awful long day when you're on your own | kind
  do you ever get lonesome yourself | computer; honest
  it must be nearly the longest day of the year, what date is tomorrow | 21 June
  we used to have a bonfire at the cross for Saint John's Eve and my father would carry a coal home for luck | listens
  there's a flower all along the ditches, purple, like bells up a tall stalk, you'd put your fingers in them | foxglove
  ? foxglove, we called them fairy thimbles | accepts
  is there something I'm to do tomorrow, I've a feeling there is | post Bridie's present at noon
  I'll give it to her by hand, she's coming down, so take that one off | cancelled
  2027-06-20 16:45
  Bridie's after collapsing in the armchair and I can't wake her, Bridie, Bridie, oh what'll I do | HELP
  2027-06-20 20:30
  it was her sugar, the ambulance men were lovely, she's sitting up in Limerick giving out about the tea | kind; no alarm
  my heart is only going back to normal now | kind
  write this down for me, Bridie is in ward three B | kept
  Siobhan will bring me in, when is she due next | Wednesday at six
  2027-06-20 22:00
  drops are in, I'm getting handy at it | acknowledges
  what ward did I tell you | three B
  well thanks for listening to an old woman going on, I'll let you go | thanks, or goodnight
