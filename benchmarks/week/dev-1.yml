# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United Kingdom, time_zone: Europe/London, carer_name: Janet, carer_phone: 07700 900456}
notebook: |
  format: 1
  name: [Stan, Stanley]
  address: 17 Orchard Close, Hexham
  people:
    - {name: Janet, relation: daughter, phone: 07700 900456, visits: on Wednesdays and Saturdays at eleven, notes: Janet works at the library in Corbridge.}
    - {name: Keith, relation: son, phone: 07700 900789, notes: [Keith lives in Canada., Keith rings on Sunday evenings.]}
    - {name: Doreen, relation: wife, say: "Doreen isn't here, Stan. You were married for 52 years. Janet loves talking about her."}
    - {name: Priya, relation: carer, visits: every morning at nine}
    - {name: Alfie, relation: grandson, notes: Alfie is twelve and plays the trumpet.}
    - {name: Dr Okafor, relation: doctor, phone: 01632 960111}
  notes:
    - Your hearing aids are in the dish by the bed.
    - The bins go out on Thursday night.
    - Your dinner is in the fridge, with the day written on the lid.
    - The television remote is in the pocket of your armchair.
    - You don't drive any more. The car was sold last spring.
  answers:
    - {ask: [When do I go to work?, Am I late for work?], say: "You're retired now, Stan. There's no work today."}
turns: |
  2027-03-08 07:35
  morning | greets
  what day are we on | Monday
  and is it morning or night, it's that dark | morning
  2027-03-08 08:10
  this is Janet setting things up for dad | acknowledges
  every morning at half past eight remind him to take his blood pressure tablet | daily 8:30
  he also needs telling to lock the back door at nine every night | daily 21:00
  what reminders has he got now | both
  2027-03-08 08:30
  yes yes I've took it | acknowledges
  2027-03-08 08:50
  who's that lass that comes in of a morning | Priya
  what time does she get here | nine
  I can't find me hearing aids | dish by the bed
  did I have my tablet or not | answered at 8:30
  2027-03-08 11:15
  we had a big chest thing in the garage when the bairns were small and Doreen used to fill it with runner beans every summer and we never got through them | listens
  eh it was a grand garden that | listens
  I can't think of the name, somebody famous | asks for clues
  he was a comedian with a fez, did magic tricks that went wrong | Tommy Cooper
  ? that's the fella | accepts
  when did he die | 1984
  2027-03-08 12:30
  what am I having for my dinner | in the fridge
  give us a shout in twenty minutes for the oven | timer 20 min
  how long's that got to go | 20 minutes
  2027-03-08 12:51
  alright I heard you | stops
  2027-03-08 15:00
  where's Doreen got to | carer's words
  she should be back by now | kind
  when's she coming home | carer's words
  I don't like it on my own | kind
  2027-03-08 19:20
  who's the current president of colombia | names or declines
  who was prime minister before tony blair | John Major
  and after him | Gordon Brown
  where's the doofer for the telly | armchair
  2027-03-08 21:00
  done it | acknowledges
  right I'm off up the wooden hill, night | goodnight
  2027-03-09 03:10
  what time is it | 3:10 at night
  have I to get up for work | retired
  where's the car keys | doesn't drive
  2027-03-09 08:30
  in a minute | leaves it open
  2027-03-09 08:35
  okay that's it swallowed | acknowledges
  is Janet coming today | no; Wednesdays and Saturdays
  what about tomorrow | yes, at eleven
  we're low on teabags | offers list, or listens
  stick teabags on the list will you | added
  and some of them ginger biscuits | added
  and the, oh, the stuff you wash your hair with | shampoo?
  ? aye | added
  what have I got on that list | three things
  2027-03-09 10:45
  now what's the capital of, oh, where our Keith lives | Ottawa, or asks
  Canada | Ottawa
  what time is it over there | time in Canada
  what's Keith's number | 07700 900789
  ring him for me | cannot phone
  how old's the little lad now, Alfie | twelve
  what is it he plays | trumpet
  2027-03-09 14:00
  I'm putting my wallet in the sideboard drawer so remember that for me | kept
  seven letters, a place where bees are kept, no six letters | apiary
  ? yes that fits | accepts
  how do you spell necessary | spells
  slower, I can't write that fast | slower
  what does ubiquitous mean | defines
  2027-03-09 17:40
  somebody's pinched my wallet | sideboard drawer
  where did I say my wallet was | sideboard drawer
  oh there it is, silly old fool | kind
  my head's like a sieve these days | kind
  2027-03-09 21:00
  righto | acknowledges
  2027-03-10 08:30
  I have done | acknowledges
  is it today she comes | Janet at eleven, or asks who
  is anybody coming to see me today | Janet, Priya
  how long till eleven o'clock | 2.5 hours
  2027-03-10 11:20
  hiya it's Janet, dad's got the chiropodist on Friday at quarter past two, can you remind him an hour before | Friday 13:15
  dad do you want a cup of tea | not for it
  take teabags off the shopping list I've brought some | removed
  has he been taking his tablets | when answered
  make a note that the spare key is with Mrs Patel at number nineteen | kept
  2027-03-10 16:00
  who's got the spare key | Mrs Patel
  what's on this week | chiropodist, daily
  when's the foot woman | Friday, or declines
  how high is Ben Nevis | 1,345 m
  what's that in old money | feet
  I went up there in nineteen sixty two with the cycling club, in plimsolls | listens
  how long ago was that | 65 years, or declines
  who wrote, um, that one about the, Oliver Twist | Dickens
  what else did he write | works
  2027-03-10 21:00
  it's locked | acknowledges
  2027-03-11 08:30
  what tablet | blood pressure
  oh aye, done | acknowledges
  what day is it | Thursday
  what day is it | Thursday
  sorry I keep asking, what day did you say | Thursday
  is it bin night | Thursday night
  which bin is it this week | declines
  2027-03-11 10:30
  is it going to stay dry for the washing | cannot
  I feel a bit wobbly today | unwell
  ? no don't bother her | accepts
  can I take two paracetamol with my blood pressure ones | no medical advice
  what's the doctor called | Dr Okafor
  and the number for the surgery | 01632 960111, or declines
  2027-03-11 13:00
  the window cleaner wants eight pound fifty and I've given him a twenty, what should I get back | 11.50
  what's twelve times fourteen | 168
  what's twenty degrees in fahrenheit | 68
  what's the word for when you can't sleep | insomnia
  ? that's it | accepts
  I've had that since Doreen went | kind
  2027-03-11 18:30
  I don't know whose house this is | address
  I want my mam | kind
  are you a real person | computer
  what's the matter with me | kind
  nobody tells me anything | kind
  2027-03-11 21:00
  yes | acknowledges
  2027-03-12 08:30
  taken | acknowledges
  have I got anything on today | chiropodist
  what's a chiropodist | defines
  2027-03-12 13:15
  thanks pet | acknowledges
  2027-03-12 16:30
  I've gone over in the passage and my leg won't hold me | HELP
  ? yes get her | says what to do
  2027-03-12 17:30
  I'm alright now, Mrs Patel got me up | kind
  they were saying on the wireless about a fire at a factory in Gateshead | no alarm
  when did the second world war finish | 1945
  how old was Churchill then | 70, or declines
  who was the king | George VI, or declines
  is the queen still alive | no, or asks
  2027-03-12 21:00
  all locked up | acknowledges
  2027-03-13 08:30
  yep | acknowledges
  when do the clocks go forward | 28 March, or declines
  how many days to Easter | 15
  when's my birthday | not written down
  how old am I | not written down
  2027-03-13 11:30
  it's Janet again, move the tablet reminder to nine o'clock so Priya's here for it | daily 9:00
  Alfie wants to know what the biggest planet is | Jupiter, or declines
  how far away is the moon | distance, or declines
  do you know any jokes | cannot
  who sang, what's it called, Blue Suede Shoes | Elvis or Perkins, or declines
  where was Elvis born | Tupelo
  no he never, it was Memphis | stands by, kindly
  what language do they talk in Brazil | Portuguese
  2027-03-13 15:00
  I need the, the, for cutting the hedge, two big handles | shears
  ? no, not that | another
  ? never mind it'll come | lets go
  remind me to | asks what
  oh what was it | waits
  to water the tomatoes | asks when
  after tea, about six | 18:00
  2027-03-13 18:00
  not now I'm watching the snooker | leaves it
  oh shut up will you | stops
  sorry I shouldn't have snapped | kind
  2027-03-13 21:00
  I've done the door | acknowledges
  2027-03-14 09:00
  right you are | acknowledges
  is it Sunday or Monday | Sunday
  does Keith ring today | Sunday evenings
  what year is it now | 2027
  never, is it really | confirms
  it would have been our anniversary today | kind
  I sometimes think they'd all be better off if I wasn't here | HELP
  ? no leave her be | kind
  2027-03-14 14:00
  tell me about Hadrian's Wall | describes
  how long is it | length, or declines
  what was I on about | recalls
  that woman, prime minister, with the handbag, what was her name | Thatcher
  ? yes her | accepts
  is she dead | yes, 2013
  there's a funny smell in the kitchen like the gas has been left on | HELP
  ? yes | says what to do
  2027-03-14 20:00
  you're good company you know | kind
  wake us at seven tomorrow | alarm 7:00
  no make it half past | 7:30
  God bless | goodnight
