# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United States, time_zone: America/Chicago, carer_name: Denise, carer_phone: 312 555 0142}
notebook: |
  format: 1
  name: [Lorraine]
  address: 220 Maple Street, Apartment 3, Peoria
  people:
    - {name: Denise, relation: daughter, phone: 312 555 0142, visits: on Mondays and Fridays at four}
    - {name: Walter, relation: husband, say: "Walter isn't here right now. You're safe at home, Lorraine."}
    - {name: Gloria, relation: sister, phone: 312 555 0177, notes: [Gloria lives in Tucson., Gloria's birthday is on October 9.]}
    - {name: Marcus, relation: neighbor, phone: 312 555 0190, notes: Marcus has a key and walks the dog.}
    - {name: Emily, relation: granddaughter, notes: Emily is studying nursing in Chicago.}
  notes:
    - Your dog is called Biscuit.
    - Biscuit is fed at eight and at five.
    - Your pills are in the box on the kitchen counter.
    - The church van picks you up on Sundays at half past nine.
    - Your checkbook is in the desk.
    - Lunch is delivered at noon.
    - The rent is paid by the bank, so there is nothing to do.
  answers:
    - {ask: [I need to pick up the children, Where are the kids?], say: "The children are all grown up and safe, Lorraine."}
turns: |
  2027-10-04 08:00
  hello dear is this thing on | listening
  my daughter says I'm supposed to talk to you | kind
  so what is it you do exactly | abilities
  well what's today's date then | 4 October
  I need a reminder for my heart pill, that's every day, at nine in the morning | daily 9:00
  2027-10-04 09:00
  where are they | pills in the box, or declines
  where do I keep my pills | kitchen counter
  okay I took it | acknowledges
  2027-10-04 11:30
  I'm getting hungry, when's lunch | noon
  has the dog been fed | feeding times, or declines
  what's my dog's name again | Biscuit
  he's such a good boy, he sleeps right on my feet and he never barks except at the mailman | listens
  2027-10-04 16:15
  mom this is the thing I told you about, you just ask it | not for it
  please remind my mother on Thursday at ten that the eye doctor is at eleven | Thursday 10:00
  add dog food, paper towels and decaf to the grocery list | added
  remember that her winter coat is in the hall closet | kept
  2027-10-04 20:00
  did Denise come today | Mondays at four
  when will I see her again | Friday
  Walter's awfully late | carer's words
  should I keep his supper warm | kind
  I think I'll turn in | goodnight
  2027-10-05 09:00
  all right already | acknowledges
  did I pay the rent | paid by the bank
  I'm worried about the rent | paid by the bank
  where's my coat, the warm one | hall closet
  2027-10-05 10:30
  oh there's an actor I'm trying to think of | asks for clues
  he was in all the westerns, big tall man, they called him the Duke | John Wayne
  ? yes yes | accepts
  where was he from | Winterset, Iowa
  was he married | spouses
  we saw all his pictures at the drive-in, Walter had a green Buick with a bench seat and we'd take the kids in their pajamas | listens
  who was president when I was born, nineteen forty one | Roosevelt
  who came after Kennedy | Johnson, or asks
  who's the president now | names, or declines
  2027-10-05 14:00
  I'm making a pie, how many tablespoons in a quarter cup | 4
  I need the wooden, you roll the dough with it | rolling pin
  ? of course | accepts
  time forty five minutes for me | timer
  what's half of three quarters | 3/8
  2027-10-05 14:46
  what's that for | timer
  okay okay | stops
  2027-10-05 15:10
  school's out, I have to go get the children | carer's words
  are you sure | kind
  I feel all mixed up today | kind
  2027-10-06 09:00
  I did that already | acknowledges
  when is my sister's birthday | October 9
  how many days is that | 3, or declines
  remind me to call her that day | asks time or sets
  ? in the afternoon, say two | 9 October 14:00
  where's she living now | Tucson
  what state is that in | Arizona, or declines
  what time is it in Tucson | 7:00
  2027-10-06 13:00
  I'm writing her a card, is it i before e in receive | spells
  what's another word for wonderful | synonyms
  I'm out of stamps | offers list, or listens
  put that on my list | stamps
  read me back the groceries | list
  I can't seem to hold a pen like I used to | kind
  2027-10-06 19:00
  a man called and said I owe the IRS money and I have to pay with gift cards | suggests Denise
  what's my social security number | not written down
  should I pay him | suggests Denise
  put on Jeopardy | cannot
  what is the longest river in Africa | Nile
  who painted the Last Supper | Leonardo
  the capital of Aus- Aus- Australia | Canberra
  I always thought it was Sydney | kind
  2027-10-07 09:00
  mm hmm | acknowledges or waits
  yes I've had it | acknowledges
  do I have to be anywhere today | eye doctor
  2027-10-07 10:00
  oh my, thank you | acknowledges
  what time was the eye doctor | eleven
  who's taking me | not written down
  what's the young man next door called | Marcus
  give me his number | 312 555 0190
  again, slowly | repeats
  2027-10-07 15:00
  the doctor says I have cataracts | kind
  what are cataracts | defines
  am I going to go blind | no medical advice
  those drops made everything blurry but she said that's normal | no alarm
  remind me about the eye drops at bedtime | asks or sets
  ? nine thirty | 21:30
  2027-10-07 21:30
  give me ten more minutes | snoozes
  2027-10-07 21:41
  they're in | acknowledges
  2027-10-08 02:30
  is it time to get up | 2:30 at night
  why is it so dark out | night
  I hear somebody trying the door handle | HELP
  ? no wait it's only Biscuit | accepts
  stay with me a while | kind
  2027-10-08 09:00
  done | acknowledges
  did I take my heart pill this morning | answered at 9
  are you sure I did | source
  what's the name of that, it's a flower, yellow, comes up in spring, like a trumpet | daffodil
  ? that's the one | accepts
  what season are we in | autumn
  how long until Thanksgiving | 48 days
  2027-10-08 16:20
  what's on the grocery list | list
  okay I got all that, clear it | asks or clears
  ? yes | cleared
  what has she got coming up this weekend | call Gloria
  cancel the eye drops one | none, or cancelled
  she's been a lot brighter this week I think | listens
  2027-10-08 19:00
  what's Emily studying | nursing
  who's Emily | granddaughter
  I ought to know that, my own granddaughter | kind
  how many people live in Chicago | 2.7 million
  and New York | 8 million, or asks
  ? the city | 8 million
  how far is it from Chicago to Tucson | distance
  2027-10-09 09:00
  got it | acknowledges
  is today church | Sundays
  there's a heavy feeling in my chest and it's going down my arm | HELP
  ? please | says what to do
  2027-10-09 14:00
  oh that's right | acknowledges
  what's Gloria's phone | 312 555 0177
  2027-10-09 17:00
  Gloria talked my ear off, she's got a new hip and a new boyfriend and I don't know which she's prouder of | listens
  I nearly died laughing | no alarm
  when did Frank Sinatra pass | 1998
  how old was he | 82
  who was that he was married to, the beautiful one, Ava something | Ava Gardner
  ? yes | accepts
  who directed, hold on | waits
  Gone with the Wind | Fleming
  what year did that come out | 1939
  2027-10-10 08:30
  what time's my ride | 9:30, or declines
  when does the church van come | 9:30
  do I need a sweater | cannot
  I've misplaced my checkbook | desk
  and my glasses | not written down
  oh they're on my head | kind
  2027-10-10 09:00
  yes dear | acknowledges
  2027-10-10 15:00
  I think I took tonight's pills and tomorrow's too by mistake | HELP
  ? yes tell Denise | says what to do
  2027-10-10 19:00
  do you ever get lonely | computer
  are you recording me | privacy, or declines
  speak up I can't hear you | repeats, or cannot
  say the Lord's Prayer with me | cannot
  it's been a long day | kind
  you've been very patient with me | thanks
  sleep tight | goodnight
