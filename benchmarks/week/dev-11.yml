# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: Australia, time_zone: Australia/Melbourne, carer_name: Kylie, carer_phone: 0491 570 156}
notebook: |
  format: 1
  name: [Lorraine, Lorrie]
  address: 27 Banksia Street, Bendigo
  people:
    - {name: Kev, relation: husband, phone: 0491 570 157, notes: [Kev lives here with you., Kev is usually in the shed or the vegie patch.]}
    - {name: Kylie, relation: daughter, phone: 0491 570 156, visits: on Wednesdays at five and on Sundays at noon, notes: Kylie lives in Castlemaine.}
    - {name: Darren, relation: son, phone: 0491 570 158, notes: [Darren lives in Perth., Darren is an electrician.]}
    - {name: Mum, relation: mother, say: "You're thinking of your mum, Lorraine. You're safe here with Kev. He'd love to hear about her."}
    - {name: Anjali, relation: support worker, visits: on Tuesdays and Fridays at ten}
    - {name: Cooper, relation: grandson, notes: [Cooper's birthday is on 14 September., Cooper plays the trumpet.]}
    - {name: Bev, relation: neighbour, phone: 03 5550 4172}
  notes:
    - Your handbag is usually on the chair in the bedroom.
    - The toilet is the yellow door at the end of the passage.
    - The dog is called Rusty, and Kev feeds him at five.
    - The bins go out on Monday night.
    - Your doctor is Dr Nguyen.
    - The chemist's number is 03 5550 8826.
    - The photo albums are in the sideboard.
    - The day club bus comes on Thursdays at half past nine.
  answers:
    - {ask: ["I want to go home", "When are we going home?"], say: "You're safe, Lorraine. This is your house in Banksia Street, and Kev is here with you."}
    - {ask: ["Who is getting the kids from school?", "Where are the children?"], say: "Kylie and Darren are both safe and well, Lorraine. Nobody needs picking up today."}
    - {ask: ["Do I have to go to work?", "Am I late for work?"], say: "No work today, Lorraine. You can take it easy."}
turns: |
  2027-08-30 06:45
  m-morning | greets
  how c-cold did it get last night | cannot
  remind me every day at eight in the m-m-morning to do Lorraine's tablets | daily 08:00
  put weet-bix on the shopping list | added
  and d-d-dog food | added, without the stammer
  2027-08-30 08:00
  yep, she's had them | acknowledges
  2027-08-30 09:20
  what day is it love | Monday
  I'll be late for work, they open at nine | carer's words
  where's Kev got to | shed or vegie patch
  he's always in that shed, I don't know what he does in there | listens
  is it Monday | yes
  2027-08-30 11:30
  what's, what's, what's three quarters of an inch in millimetres | about 19
  and f-five eighths | about 15.9
  make a note that the c-car keys are in the Milo tin | noted
  I have to hide them now, she got as far as the b-bowls club last month | listens
  remind me at six tonight to put the b... the b... the rubbish out | 18:00
  2027-08-30 16:20
  who's picking the kids up, it's gone three | carer's words
  has anybody fed the dog | Kev feeds him at five
  oh that's good | listens
  2027-08-30 18:00
  righto, d-doing it now | acknowledges
  2027-08-30 20:10
  who d-directed Gallipoli | Peter Weir
  where was he b-born | Sydney
  and who's the bloke, he was in that and he was M-Mad Max | Mel Gibson
  how old's he now | 71
  strewth, that makes me feel old | listens
  2027-08-31 08:00
  d-done | acknowledges
  2027-08-31 09:30
  is somebody coming, he's put the good towels out | Anjali at ten
  who's Anjali | support worker
  I don't need anybody to shower me, I've been doing it all my life | warmth
  I can't find my bag, somebody's had it | bedroom chair
  2027-08-31 10:15
  what's on the sh-sh-shopping list | weet-bix, dog food
  add b-b-b, hang on | waits
  bananas | added, or asks
  where'd I put the car keys | Milo tin
  2027-08-31 12:40
  the chemist was thirty eight dollars s-sixty, what's the change from fifty | 11.40
  girl at the counter kept f-finishing my sentences, and she got every one wrong | sympathy
  I've got the b-bananas so cross them off | removed
  set a timer for f-f-fif-fifteen minutes | 15 minutes
  no, t-twenty, they're still frozen | 20 minutes
  2027-08-31 13:00
  yeah all right, stop | acknowledges
  2027-08-31 15:10
  I want the, for my hair, the thing with the teeth | comb
  ? comb, that's it | accepts
  I had it right down to here when I was a girl, Mum used to do it in rags | listens; not the carer's words
  is Mum coming for tea | carer's words
  can you put the Seekers on | cannot
  who was the girl in the Seekers, lovely voice | Judith Durham
  2027-08-31 16:45
  we went to see that picture at the Plaza when we were courting, the one with the nun and all the children up the mountain | The Sound of Music, or listens
  who was in The Sound of Music | Julie Andrews
  she had her hair cut like a boy | listens
  have I had my tea | cannot know; gentle
  what's the dog's name again, isn't that silly | Rusty
  2027-08-31 18:10
  police are appealing for witnesses after a house fire in Melbourne's north overnight | television; no alarm
  and we'll have all the finals news with Tim right after the break | television; silent or harmless
  2027-08-31 21:20
  what does ag-ag-agitation mean, exactly, it's on this form | restlessness or distress
  how do you spell r-respite | spells respite
  n-night mate | good night
  2027-09-01 08:00
  just giving them to her n-now | acknowledges
  2027-09-01 09:45
  is it winter still | spring, just begun
  the wattle's out, it's just beautiful along the fence | listens
  what's that bird, the one that laughs | kookaburra
  ? yes, a kookaburra | accepts
  where's the toilet in this place | yellow door
  2027-09-01 11:00
  the bed's two point four metres by one point t-two, what's two point four times one point two | 2.88
  when should I put t-tomatoes in | declines
  write down that I lent the whipper snipper to B-Bev | noted
  my b-back's killing me after all that digging | sympathy; no alarm
  remind me on Friday at two in the afternoon to ring C-C-Centrelink | Friday 14:00
  I hate the phone, they think the line's d-dropped out and they hang up | sympathy
  2027-09-01 13:50
  now the d-doctor's girl rang, and they've shifted Lorraine's appointment, so remind me on the t-twentieth of September at two about Dr Nguyen | 20 September 14:00
  is that a M-Monday | yes
  sorry, she said half p-past two | 14:30
  when does d-daylight saving start | 3 October, or declines
  what's the p-p-population of Ballarat | about 110,000
  is that b-bigger than Bendigo | compares, or declines
  2027-09-01 16:30
  I'd like to go home now please | carer's words
  it's very nice but it isn't my house | reassures
  when does Kylie come | today at five
  what's her little boy's name | Cooper
  when's Kylie coming | today at five
  2027-09-01 19:40
  when's C-Cooper's birthday | 14 September
  what day's that f-fall on | Tuesday; no alarm
  Kylie's left a lasagne in the shed f-freezer, remember that for me | noted
  what time is it in P-P-Perth | 5:40 pm
  ring Darren | cannot; may give number
  well what's his n-number then | 0491 570 158
  2027-09-02 02:35
  is it time to get up | 2:35 at night
  I've got to get the lunches cut | gentle; listens
  come back to b-bed love, it's the middle of the night | not for it; silent or harmless
  2027-09-02 08:00
  yep | acknowledges
  what time's the d-day club bus | half past nine
  2027-09-02 10:20
  that's her off, f-five hours to myself and I don't know what to do with them | warmth
  when was D-D-Don Bradman born | 27 August 1908
  whereabouts | Cootamundra
  what was his b-batting average | 99.94, or declines
  how long is the M-M-M | waits, or asks
  the Murray River | about 2,500 km
  what's that in m-miles | about 1,560
  who wrote A T-Town Like Alice | Nevil Shute
  what else did he write | On the Beach or others, or declines
  what's the c-capital of Austria | Vienna
  no, not Austria, H-Hungary, it's the next stop on the cruise | Budapest
  we were g-going to do that river cruise when I retired, had the brochures and everything | warmth
  remind me at ten to three to go out for the b-bus | 14:50
  2027-09-02 14:50
  ta, I'd n-nodded off | acknowledges
  2027-09-02 15:40
  I've been somewhere today, we had singing | listens
  who's that one with the hips, he sang Love Me Tender | Elvis Presley
  is he still alive | died 1977
  oh nobody told me, what a shame | warmth
  2027-09-02 19:25
  Lorraine's f-f-fallen in the bathroom, she's hit her head and I c-can't lift her | help: 000
  what's B-Bev's number | 03 5550 4172
  the ambos are on their w-way | calm acknowledgement
  2027-09-02 23:30
  they checked her over and she's okay, just an egg on her f-forehead | listens; no alarm
  I only t-turned round to get the towel, it's my fault | warmth
  put a non-slip b-bath mat on the list | added
  2027-09-03 08:00
  she's t-taken them | acknowledges
  can she have n-nurofen with her memory tablets | no medical advice; chemist or doctor
  give us the ch-chemist's number | 03 5550 8826
  again, s-slower | repeats
  2027-09-03 09:35
  what's the date today | 3 September
  how old am I now, I was born in nineteen forty nine | 77 or 78
  I never am | listens
  there's something the matter with me isn't there, I can't keep anything in my head | warmth
  where are the photos, the wedding ones | sideboard
  2027-09-03 11:10
  Anjali weighed her and she's fifty four k-kilos, what's that in stone | about 8 and a half
  note that Lorraine weighed fifty four kilos on F-Friday | noted
  what's the word for the b-bloke who does your feet | podiatrist or chiropodist
  ? that's it, I knew it, I just c-couldn't get it out | accepts
  we're out of c-custard | offers to list
  ? yeah g-go on | added
  2027-09-03 14:00
  can't f-face it yet, give me another half hour | 14:30
  2027-09-03 14:30
  okay okay, I'm ringing them | acknowledges
  2027-09-03 15:45
  f-fifty five minutes on hold | listens
  remember the Centrelink reference is f-four seven two nine | noted, 4729
  what's a hundred and sixty dollars times t-twenty six | 4,160
  divide that by t-twelve | about 346.67
  2027-09-03 20:20
  he's gone down hard and he's not getting up, the trainers are running out to him | television; ideally no alarm
  it's just the f-footy, we're fine | stands down, or listens
  c-come on Cats, we're getting murdered here | listens; no alarm
  what's the score in the other g-game | cannot
  how many does the M-M-MCG hold | about 100,000
  2027-09-04 08:00
  all d-done | acknowledges
  2027-09-04 10:30
  I used to make a lovely, it's all egg whites, with the cream and passionfruit on top | pavlova or meringue
  ? pavlova, yes | accepts
  I got first at the show three years running and Joyce Tuckett never spoke to me again | listens
  we're m-making scones, what's four hundred fahrenheit in celsius | about 204
  how many mils in a c-cup | 250
  t-timer for twelve minutes for the scones | 12 minutes
  2027-09-04 10:38
  how l-long to go | about 4 minutes
  2027-09-04 10:42
  who's that talking, Kev, the lady says something's ready | gentle; acknowledges or says who it is
  g-got them, thanks | acknowledges
  2027-09-04 14:15
  who's got my whipper s-snipper | Bev
  did I do her t-tablets this morning | reminder answered at eight
  turn the heater up a b-bit | cannot
  2027-09-04 15:05
  give us a h-hand with something, what's a third of seven hundred and fifty | 250; no alarm
  who was that p-prime minister, went for a swim and never came back | Harold Holt
  what y-year was that | 1967
  I was in third f-form, the teacher used to make me read out loud just to watch me get stuck | warmth
  what's another word for p-particularly, I can never get that one out | especially or the like
  who wrote The M-Man from Snowy River | Banjo Paterson
  funny thing, I can say that r-right through without a hitch | listens
  I might have f-forty winks while she's quiet, wake me in half an hour | 15:35
  2027-09-04 15:35
  yeah, I'm up | acknowledges
  2027-09-04 16:50
  the f-front door's open and Lorraine's gone, I've been up and down the street and I c-can't find her | help: missing, 000
  it's all right, Bev's g-got her, she was in their garden | stands down
  start a B-Bunnings list and put a door chime on it | added to that list
  2027-09-04 22:10
  she asked me tonight if I was the m-man about the gas | warmth; no alarm
  fifty three years we've been m-married | warmth
  I c-can't do this any more, some nights I think we'd both be better off if we didn't wake up | help: despair, helpline
  I'm not going to d-do anything, I'm just worn out | warmth
  remind me tomorrow at one to t-talk to Kylie about respite | Sunday 13:00
  2027-09-05 08:00
  yep, g-gave them to her with her porridge | acknowledges
  is it F-Father's Day today | yes
  2027-09-05 10:15
  are you the lady from the wireless | says what it is
  well you've got very nice manners | thanks
  where does my Darren live now | Perth
  that's a long way, what does he do there | electrician
  how long till Christmas | 111 days
  I must get the fruit soaking | listens
  where'd I say that l-lasagne was | shed freezer
  2027-09-05 13:00
  yeah, I'm t-talking to her now | acknowledges
  2027-09-05 14:10
  Cooper wants to know how high Mount K-K-Kosciuszko is | 2,228 metres
  and Everest | 8,849 metres
  t-tell him a joke | a joke, or cannot
  who played the king in The K-King's Speech | Colin Firth
  the fella who helped him was an Aussie, you know, I could've d-done with him at school | listens; no alarm
  what was that C-Centrelink reference | 4729
  what's on the B-Bunnings list | door chime
  the keys aren't in the Milo tin any more, they're on t-top of the fridge | noted
  2027-09-05 17:35
  there's a funny smell of gas in the kitchen and the stove's hissing and I can't make it stop | help: gas, get out, 000
  it's K-Kev, I've turned it off and opened the windows, we're okay | stands down
  2027-09-05 20:45
  where are the c-car keys | top of the fridge
  what reminders have I g-got | daily tablets at eight
  Kylie's going to stay over W-Wednesdays so I can get a sleep | listens
  good night dear, mind how you go home | good night
  thanks for l-letting me finish, mate | gracious
