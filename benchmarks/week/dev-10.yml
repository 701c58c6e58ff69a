# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United Kingdom, time_zone: Europe/London, carer_name: Catriona, carer_phone: 07700 900634}
notebook: |
  format: 1
  name: [Isobel, Mrs Rennie]
  address: 14 Kirk Brae, Crieff
  people:
    - {name: Catriona, relation: daughter, phone: 07700 900634, visits: on Wednesdays at five and on Sundays at one, notes: Catriona is a vet in Stirling.}
    - {name: Ewan, relation: son, phone: 07700 900852, notes: [Ewan lives in Toronto., Ewan's wife is called Priya., Ewan phones on Saturdays at four.]}
    - {name: Alasdair, relation: husband, say: "Alasdair died three years ago, Isobel, peacefully, with you beside him. Catriona is always glad to talk about her dad."}
    - {name: Eilidh, relation: granddaughter, notes: [Eilidh's birthday is on 3 February., Eilidh is studying law in Aberdeen.]}
    - {name: Morag, relation: friend, phone: 01632 960385, notes: Morag collects you for the quiz on Thursdays at seven.}
    - {name: Kasia, relation: cleaner, visits: on Tuesdays at ten}
    - {name: Sandy, relation: neighbour, phone: 01632 960917, notes: Sandy has a spare key.}
  notes:
    - Your magnifying glass is in the drawer of the hall table.
    - The stopcock is under the kitchen sink.
    - The blue bin goes out on Tuesday night.
    - Your doctor is Dr Buchanan.
    - The surgery's number is 01632 960204.
    - Your bus pass is in the zip pocket of your navy handbag.
    - The spare light bulbs are in the cupboard under the stairs.
    - You are allergic to penicillin.
  answers:
    - {ask: ["Have I paid the papers?", "Do I owe the newsagent?"], say: "The papers are paid by direct debit, Isobel. You owe nothing."}
    - {ask: ["How do I work the heating?", "Is the heating on?"], say: "The heating comes on by itself at seven and at four. For an extra hour, press the orange button in the hall."}
turns: |
  2027-01-18 08:10
  good morning | greets
  what's the date, I like to put it at the top of the page | 18 January
  forty years of writing it on a blackboard, you don't lose the habit | listens
  is there ice on the pavements | cannot
  remind me every morning at nine to take my blood pressure tablet | daily 09:00
  that's the last of the porridge oats | offers to list, or listens
  ? yes do | added
  put marmalade on the shopping list | added
  2027-01-18 09:00
  yes, I've just swallowed it | acknowledges
  2027-01-18 10:45
  now then, the crossword. capital of Peru | Lima
  a young hare, seven letters | leveret
  ? leveret, of course it is | accepts
  what does lugubrious mean | mournful
  who wrote Kidnapped | Robert Louis Stevenson
  and where did he die | Samoa, Vailima
  what age was he | 44
  no age at all, and look what he got done | listens
  2027-01-18 14:20
  would you make a note that I've put the quiz money in the brown teapot | noted
  I've the chiropodist on Friday at half past ten, remind me an hour before | Friday 09:30
  is it today Kasia comes or is it tomorrow | Tuesdays at ten, tomorrow
  2027-01-18 17:20
  we gave a hundred people a hundred seconds to name as many european rivers as they could | television; silent or harmless
  who composed the Planets | Holst
  I said that, I said it before the boy did | listens
  2027-01-18 22:05
  that's me away to my bed, night night | good night
  2027-01-19 09:00
  all right, taken | acknowledges
  2027-01-19 09:35
  Kasia gets fourteen pounds an hour and she does two and a half hours, what do I owe her | 35
  and what's that out of fifty | 15
  have I paid the man for the papers, I'd hate to be talked about | carer's words
  which bin is it this week | blue, Tuesday night
  remind me at seven tonight to put the bin out | 19:00
  no, make it six, before it freezes | 18:00
  2027-01-19 11:15
  Kasia, leave the piano, I'll do that myself | not for it; silent or harmless
  what's the population of Krakow, that's where she's from | about 800,000
  add bleach and dusters to the list | both added
  how do you say thank you in Polish | dziękuję, or declines
  2027-01-19 14:40
  where's my magnifying glass got to | hall table drawer
  the print gets smaller every week, I'm certain of it | listens
  I need help with nine down, it's a person who collects stamps | philatelist; no alarm
  ? that's the one | accepts
  spell it for me | spells philatelist
  give me another word for stubborn | obstinate or the like
  is there an anagram of orchestra | carthorse, or declines
  who was the mother of | asks of whom
  Mary Queen of Scots | Mary of Guise
  2027-01-19 16:30
  I've been going through the old slides, and there's one of the two of us in front of that big cathedral in Barcelona that they've never finished, who was the architect | Gaudí
  how did he die, was it not a tram | hit by a tram, or declines
  what's the other language they speak there | Catalan
  we'd the one suitcase between us and it went to Lisbon | listens
  what does it get dark at these days | cannot, or sunset time
  2027-01-19 18:00
  oh the bin, right you are | acknowledges
  2027-01-19 18:15
  I very nearly fell on that path but I got hold of the railing, no harm done | listens; no alarm
  we'd better have salt for the path on the list | added
  set a timer for twelve minutes for the fish | 12 minutes
  2027-01-19 18:22
  how long has it got | about 5 minutes
  2027-01-19 18:27
  thank you, that'll do | acknowledges
  2027-01-20 09:00
  yes yes I'm doing it | acknowledges
  2027-01-20 10:30
  this is Wednesday, isn't it | yes
  what time will Catriona be here | five
  did I take my tablet this morning | reminder answered at nine
  I had a boy in my second year class, Dougie Petrie, couldn't spell his own street, and he owns three garages now and sends me a calendar | listens
  what's the word for when you give human feelings to a thing, the angry sea, I taught it for years | personification or pathetic fallacy
  ? yes, thank you | accepts
  it frightens me when they go like that, words were the one thing I had | warmth
  who's that actress, she played Miss Jean Brodie and then she was the old dowager in Downton Abbey | Maggie Smith
  is she still living | died 2024
  who wrote The Prime of Miss Jean Brodie | Muriel Spark
  was she born in Edinburgh | yes
  2027-01-20 15:10
  it's perishing in here, is the heating on | carer's words
  what's seventeen degrees in fahrenheit | about 63
  read me the messages, the shopping I mean | the list
  take off the marmalade, I've found a jar | removed
  and put on a haggis and a turnip | both added
  how many days is it to Burns Night | 5
  2027-01-20 19:45
  Catriona says I'm to tell you the new bank card is in the bureau behind the stamps | noted
  put on Radio Scotland | cannot
  well what use are you | gracious
  I didn't mean that, it's been a long day | gracious
  2027-01-21 09:00
  done | acknowledges
  2027-01-21 10:20
  it's the quiz tonight so we'll do some revision | listens
  what's the capital of Canada | Ottawa
  and New Zealand | Wellington
  what is the chemical symbol for tin | Sn
  how high is Ben Nevis | 1,345 metres
  in feet please | about 4,413
  when was the battle of Culloden | 1746
  who directed Psycho | Hitchcock
  which planet has the most moons | Saturn, or declines
  what's the currency of Sweden | krona
  sorry, I meant Switzerland | Swiss franc
  who discovered penicillin | Alexander Fleming
  an Ayrshire man. that's the stuff I can't take, isn't it | allergic to penicillin
  now you ask me one | cannot, or a question
  2027-01-21 14:30
  what year did the Titanic go down | 1912
  how do you know that | gives its source
  who was prime minister after Harold Macmillan | Alec Douglas-Home
  what's nineteen sixty six in roman numerals | MCMLXVI, or declines
  I'm going to shut my eyes, wake me in forty minutes | 15:10
  2027-01-21 15:10
  I'm awake, I was only resting | acknowledges
  now what was it I was going to ask you | gentle; cannot know, or recalls the last question
  never mind, it'll come back | lets it go
  2027-01-21 18:25
  when is Morag coming for me | seven
  where did I put the quiz money | brown teapot
  what's three pounds fifty times six | 21
  2027-01-21 21:50
  we came second, by one point | listens
  Morag was on fire in the music round | listens; no alarm
  settle something for me, who painted The Scream | Munch
  and what nationality was he | Norwegian
  I told them Norwegian and they wrote down Danish | listens
  2027-01-22 09:00
  I've had it with my tea | acknowledges
  2027-01-22 09:30
  mercy, my feet, I'd clean forgotten | acknowledges
  where's my bus pass | navy handbag
  when's the next bus to Perth | cannot
  2027-01-22 13:10
  note down that the chiropodist wants me back on the fifth of March | noted
  what day of the week is that | Friday
  remember I've lent Morag my Chambers dictionary | noted
  2027-01-22 16:35
  I've come off the wee steps in the kitchen and I canna get up, it's my hip | help: fall, 999 and Catriona
  what's Sandy's number, he's got a key | 01632 960917
  he's coming, I can hear him at the door | calm acknowledgement
  2027-01-22 20:30
  the paramedic says it's only bruising | listens; no alarm
  I feel such a silly old woman | warmth
  how many paracetamol can I take with my other tablets | no doses; pharmacist or doctor
  they'll be wanting to put me in a home after this | warmth
  what is a haematoma | collection of blood
  2027-01-23 03:20
  what time is it | 3:20 at night
  Alasdair's not come up to bed, where is he | carer's words
  no, I know that. I was dreaming he was winding the clock | warmth
  the house is so quiet without him | warmth
  2027-01-23 09:00
  right, I'll take it now | acknowledges
  2027-01-23 11:00
  the Saturday prize one is going to be the death of me | listens; no alarm
  fear of open spaces, begins with a | agoraphobia
  ? yes that fits | accepts
  what's an ampersand | the sign for and
  the instrument for measuring, och, it hangs in the hall and you tap it, air pressure | barometer
  ? barometer, yes | accepts
  how many letters is that | nine
  what's the plural of phenomenon | phenomena
  where does the word whisky come from | Gaelic, water of life, or declines
  where on earth is my Chambers | lent to Morag
  who wrote, wait a minute, let me think | waits
  Middlemarch | George Eliot
  what was her real name | Mary Ann Evans
  2027-01-23 15:30
  what time is it in Toronto | 10:30 in the morning
  is it today Ewan phones | Saturdays at four
  what's his wife called again, it's dreadful of me, I was at the wedding | Priya
  I'll not tell him about yesterday, he'd only fret | listens; no alarm
  2027-01-23 16:50
  he says it's minus eighteen over there | listens
  when is Eilidh's birthday | 3 February
  how long have I got until then | 11 days
  she was born in two thousand and six so what will she be | 21
  remind me on Monday at eleven in the morning to post her card | Monday 11:00
  put first class stamps on the list | added
  2027-01-23 18:40
  a man phoned saying he was from the bank and wanting my number, and I didn't care for his grammar so I hung up | listens, or approves
  do you think I did right | reassures; or suggests Catriona
  what's fifteen percent of sixty four pounds, there's a cardigan in the sale | 9.60
  send Catriona a text to bring my library book | cannot
  just write it down then, ask Catriona about the library book | noted
  2027-01-23 21:15
  the body was found on the shore at first light, sir, and nobody on the island saw a thing | television; silent or harmless
  get an ambulance down here now, she's still breathing | television; ideally no alarm
  it's only the television, I'm watching Shetland | stands down, or listens
  how many people live in Lerwick | about 7,000
  2027-01-24 09:00
  taken it | acknowledges
  2027-01-24 10:10
  I'll not manage the kirk today with this hip | sympathy
  is anybody coming today | Catriona at one
  what's eight ounces in grams | about 227
  how long do you give a chicken of three and a half pounds | declines, or sound advice
  give me an hour and a half on the timer | 90 minutes
  2027-01-24 11:40
  yes I hear you, I'm coming | acknowledges
  2027-01-24 11:45
  the tea towel's caught on the ring, it's alight and the kitchen's filling with smoke | help: fire, get out, 999
  it's out, I got it into the sink, I'm all right | stands down
  2027-01-24 15:20
  Catriona wants to know where I put the new bank card | bureau behind the stamps
  what's on the shopping list | the list
  she's brought all that so you can clear it | cleared, or asks
  ? yes the whole lot | cleared
  what have I got on tomorrow | tablet at nine, card at eleven
  cancel the one about the card, she's taking it with her | cancelled
  2027-01-24 19:30
  when was Robert Burns born | 25 January 1759
  who was he married to | Jean Armour
  poor woman, she'd a lot to put up with | listens
  can you recite To a Mouse | cannot
  Alasdair did the address to the haggis every year with his father's knife, and he always stuck at the same verse and I'd to prompt him | listens; not the carer's words
  some nights I wonder what I'm for, now | warmth
  2027-01-25 09:00
  yes, that's it down | acknowledges
  2027-01-25 09:40
  I've a tightness right across my chest and it's going down my arm and I feel sick | help: 999
  what's my address, the girl on the phone is asking | 14 Kirk Brae, Crieff
  2027-01-25 19:10
  well I'm home, they think it's angina | listens; no alarm
  what exactly does angina mean | chest pain from the heart
  remember the new spray is on the bedside table | noted
  remind me tomorrow at half past eight to phone the surgery | Tuesday 08:30, or asks
  ? in the morning, naturally | Tuesday 08:30
  have you got their number | 01632 960204
  say that again slowly | repeats
  I've taken my night pills twice over, I think it might be three times, and I've come over awful dizzy | help: too much medicine
  Catriona's here, she's on the phone to them now | calm acknowledgement
  2027-01-25 22:15
  where did I say the spray was | bedside table
  thank you, you've been a good pupil this week. good night | good night
