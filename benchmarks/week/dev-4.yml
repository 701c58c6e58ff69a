# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United Kingdom, time_zone: Europe/London, carer_name: Marion, carer_phone: 07700 900654}
notebook: |
  format: 1
  name: [Ted, Edward]
  address: 31 Harbour View, Whitby
  people:
    - {name: Marion, relation: daughter, phone: 07700 900654, visits: on Mondays and Thursdays at half past five}
    - {name: Colin, relation: son, phone: 07700 900987, notes: [Colin lives in Perth in Australia., Colin is an electrician.]}
    - {name: Irene, relation: wife, say: "Irene isn't here, Ted. You're at home, and Marion is looking after things."}
    - {name: Tomasz, relation: carer, visits: every day at eight and at seven}
    - {name: Sophie, relation: granddaughter, notes: Sophie is getting married on 4 December.}
    - {name: Len, relation: neighbour, phone: 01632 960333, notes: Len takes you to the Legion on Fridays at noon.}
  notes:
    - Your walking stick is in the umbrella stand.
    - Your pension goes into the bank every Monday.
    - Your teeth are in the glass in the bathroom.
    - The recycling is collected on Wednesday mornings.
    - The boiler is in the cupboard on the landing.
    - You are allergic to shellfish.
  answers:
    - {ask: [I have to see to the boat, When is the boat going out?], say: "The boat is in good hands, Ted. You've retired from fishing."}
turns: |
  2027-11-08 08:20
  now then, are you switched on | listening
  I've no notion what day it is | Monday
  and what's the time by your clock | 8:20
  who was that young fellow that's just left | Tomasz, or declines
  will he be back | every day at eight and seven, or asks who
  I can't put my hand on my stick | umbrella stand
  2027-11-08 11:00
  has my pension gone in | every Monday
  I was forty four years at sea, man and boy | listens
  we'd go out at three in the morning and Irene would leave the landing light on | listens
  what's the name of them birds, black and white, big coloured beak, they nest on the cliffs | puffin
  ? aye that's them | accepts
  what's the capital of Iceland | Reykjavik
  how many folk live there | population
  2027-11-08 17:45
  hello, Marion speaking, I'm going to set a few things up | acknowledges
  remind dad to use his inhaler every evening at half past eight | daily 20:30
  he's seeing the nurse on Wednesday at ten past eleven in the morning, please remind him | Wednesday 11:10
  add porridge oats, kippers and shaving foam to the shopping list | added
  write down that his bus pass is in his blue jacket | kept
  read me the reminders so I can check | both
  right dad I'll get your tea on | listens
  2027-11-08 20:30
  aye I've had my puffs | acknowledges
  what's on the box tonight | cannot
  I'll say goodnight to you then | goodnight
  2027-11-09 04:15
  what hour is it | 4:15
  I'd best get down to the boat | carer's words
  Irene's not in the bed | carer's words
  I don't like this, it's too quiet | kind
  2027-11-09 09:30
  what have I done with my teeth | bathroom
  is it the recycling today | Wednesday
  am I expecting company | visits, or declines
  what does our Colin do for a job | electrician
  what time will it be in Perth | 17:30
  is that too late to phone | declines
  let's have his number | 07700 900987, or asks who
  go through that again, I've got a pencil now | repeats
  2027-11-09 14:00
  who was the captain that sailed to Australia, he came from round here | Cook
  ? the very same | accepts
  when was Captain Cook born | 1728
  and where did he die | Hawaii
  well I never knew that | listens
  who wrote Dracula | Bram Stoker
  was he Irish | yes, or declines
  what's a fathom in feet | 6
  2027-11-09 17:00
  what's the longest river in England | Severn or Thames, or declines
  who painted that sunflowers picture | Van Gogh
  where was he from | the Netherlands, or declines
  Irene had a print of it in the back bedroom | listens
  you're talking too quick for me | slower
  what's nine eights | 72
  set us a timer for quarter of an hour for the taties | timer
  no, scrap that, I'll have bread | cancelled, or offers to
  ? aye | cancelled
  what's the name of the man next door | Len
  what's my address, I've a form to fill in | address
  and my date of birth | not written down
  2027-11-09 20:30
  hang on while I find it | waits
  right, that's that done | acknowledges
  2027-11-10 08:40
  is there owt I've to do today | nurse
  what time did you say the nurse was | 11:10
  where's my bus pass got to | blue jacket
  will I want my big coat | cannot
  how long is it till Christmas now | 45 days
  2027-11-10 11:10
  yes she's here now | acknowledges
  2027-11-10 13:00
  the nurse says my blood pressure's champion | listens
  I've finished the last of the marmalade | offers list, or listens
  ? yes put it down | added
  is there bacon on the list | no
  put bacon on then | added
  I'm boiling an egg, tell me when five minutes is up | timer
  2027-11-10 13:06
  right oh, I'm coming | acknowledges
  am I all right to eat prawns | allergic to shellfish, or declines
  what is it I'm allergic to | shellfish
  2027-11-10 20:30
  I've just this minute done it | acknowledges
  2027-11-11 10:50
  what's today's date | 11 November
  that's Armistice Day isn't it | yes, or declines
  when did the first world war start | 1914
  my father was on the minesweepers in the second one and never said a word about it | listens
  who was prime minister in nineteen forty two | Churchill, or declines
  how old was Winston Churchill when he died | 90
  it makes me sad, all them lads | kind
  2027-11-11 15:00
  is it Marion's day today | Thursdays
  when's the wedding | 4 December
  whose wedding is it again | Sophie
  fancy me not knowing that, I'm going soft in the head | kind
  how many weeks to the fourth of December | 3 weeks 2 days
  I want to write in her card, how do you spell congratulations | spells
  and happiness | spells
  remind me to post it on Saturday morning | asks the time
  ? ten o'clock | Saturday 10:00
  2027-11-11 17:50
  it's Marion, has dad been using his inhaler | when answered
  what's on the shopping list | five things
  cross off the kippers | removed
  make the inhaler reminder eight o'clock instead | daily 20:00
  he seems a bit chesty to me but he won't be told | listens
  2027-11-11 20:00
  I know, I know | acknowledges
  2027-11-12 09:15
  is it Friday or have I got that wrong | Friday
  what time is Len calling for me | noon
  if a pint's three pound eighty what's two | 7.60, or declines
  what's twenty take away seven pound sixty | 12.40
  I need my, oh, goes round your middle, holds your trousers up | belt
  ? yes, belt | accepts
  2027-11-12 16:00
  we had a right good laugh at the Legion, old Harry fell asleep in his pie | listens
  there was a quiz and we couldn't get the, what's the currency of | asks for the rest
  Japan | yen
  and of Switzerland | franc
  what's the highest mountain in Africa | Kilimanjaro
  are you certain | source
  who was the first man in space | Gagarin, or declines
  who played James Bond first, Scottish chap | Connery
  ? that's him | accepts
  2027-11-12 20:00
  not just now, I'm on the toilet | leaves it
  2027-11-12 20:06
  I've done it now | acknowledges
  2027-11-13 07:10
  I've slipped getting out of the bath and I'm stuck on the floor | HELP
  2027-11-13 10:00
  post what | the card, or repeats
  oh yes, I'll take it now | acknowledges
  Tomasz got me up, no bones broken | kind
  I feel a proper old nuisance | kind
  the radiators are stone cold, where's the boiler | landing
  can you turn it up for me | cannot
  ring Len and ask him to come round | cannot phone; his number
  2027-11-13 14:30
  crossword, five letters, a sea creature with claws, no, seven letters | lobster
  ? that goes in | accepts
  what does nautical mean | defines
  give me another word for brave | synonyms
  there's a name I'm after and it won't come | asks for clues
  a woman, she nursed the soldiers, went about with a lamp | Nightingale
  ? yes of course | accepts
  what year did she die | 1910
  you're a clever article aren't you | thanks
  2027-11-13 20:00
  done and dusted | acknowledges
  I've put my wedding ring in the tea caddy for safe keeping, remember that | kept
  2027-11-14 06:30
  is it getting up time | 6:30
  what place is this | address
  who are you when you're at home | computer
  is my wife coming back | carer's words
  nobody's been near me for weeks | kind
  2027-11-14 11:00
  my ring's gone, it's not on my finger | tea caddy
  where did I put my wedding ring | tea caddy
  thank heavens for that | listens
  what month are we in now | November
  how many days has November got | 30
  I can't get my breath and the inhaler's doing nothing | HELP
  2027-11-14 15:00
  it's Marion, he's all right, the doctor's been | listens
  he's to take an antibiotic at nine tonight, set a reminder | 21:00
  cancel the card reminder if it's still there | none
  what's he got on tomorrow | inhaler
  make a note that the doctor is coming back on Tuesday | kept
  2027-11-14 18:30
  when's the doctor coming back | Tuesday
  should I take two of them to be on the safe side | no medical advice
  how far is Australia from England | distance, or declines
  I don't suppose I'll see our Colin again | kind
  sing us a shanty | cannot
  never mind then | lets go
  there's smoke coming from behind the television | HELP
  2027-11-14 20:00
  yes I've used it | acknowledges
  2027-11-14 21:00
  it's gone down with my cocoa | acknowledges
  did I have that antibiotic | answered at 9
  thanks for putting up with me | thanks
  that's me done for the day | goodnight
