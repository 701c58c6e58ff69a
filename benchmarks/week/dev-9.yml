# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United States, time_zone: America/New_York, carer_name: Marcus, carer_phone: 937-555-0142}
notebook: |
  format: 1
  name: [Loretta, Mrs Gaines]
  address: 418 Sycamore Street, Xenia, Ohio
  people:
    - {name: Marcus, relation: son, phone: 937-555-0142, visits: on Wednesdays at six and on Saturdays at eleven, notes: Marcus works at the air force base.}
    - {name: Renee, relation: daughter, phone: 602-555-0177, notes: [Renee lives in Phoenix., Renee calls on Sunday afternoons.]}
    - {name: Kayla, relation: speech therapist, phone: 937-555-0119, visits: on Mondays and Thursdays at ten}
    - {name: Todd, relation: physical therapist, visits: on Tuesdays and Fridays at two}
    - {name: Bernice, relation: sister, phone: 513-555-0163, notes: [Bernice lives in Cincinnati., Bernice's birthday is on July 2.]}
    - {name: Jaylen, relation: grandson, notes: [Jaylen's birthday is on June 24., Jaylen plays the trombone.]}
    - {name: Connie, relation: neighbor, phone: 937-555-0185, notes: Connie drives you to church on Sundays at nine thirty.}
  notes:
    - Your pill organizer is on the counter next to the toaster.
    - Your insurance card is in the zipper pocket of your black purse.
    - The blood pressure cuff is in the hall closet.
    - Your word cards are in the green folder on the dining room table.
    - The trash goes out on Monday night.
    - Your neurologist is Dr Patel.
    - The pharmacy's number is 937-555-0108.
    - You are allergic to penicillin.
    - The cat is called Pepper.
  answers:
    - {ask: ["When can I drive again?", "Can I drive?"], say: "Not yet, Mom. Dr Patel will talk about driving at your visit in August. Marcus or Connie will take you."}
    - {ask: ["What happened to me?", "When was my stroke?"], say: "You had a stroke on March 9. It makes words hard to find, and it is called aphasia. You have come a long way since then."}
    - {ask: ["Can I go down to the basement?", "Can I do the laundry?"], say: "Please stay off the basement stairs, Mom. Marcus does the laundry on Saturday."}
turns: |
  2027-06-07 07:45
  good morning | greets
  today is, um, today is Monday | yes, Monday
  the speech girl, what time | Kayla at ten
  my cards, the word ones, where | green folder on the dining room table
  remind me every night at eight to take my, my pills | daily at 20:00
  need coffee on the list | added
  and the, the white, you pour it in the coffee | cream or milk; offers or asks
  ? cream | accepts, or added
  put half and half on the grocery list | added
  2027-06-07 11:15
  whew that wore me out | sympathy
  she showed me twenty pictures and I got fourteen | listens, encourages
  what percent is fourteen out of twenty | 70
  one I missed was the, it's an animal, real long neck, in Africa | giraffe
  ? giraffe, giraffe, yes | accepts
  spell it | G I R A F F E
  slower please | repeats more slowly
  remind me at three to practice my words | 15:00
  2027-06-07 15:00
  okay I'm getting them out | acknowledges
  it's for rain, you hold it up over your head | umbrella
  ? umbrella | accepts
  now this one, you, hang on | waits
  you pound nails with it | hammer
  ? yes | accepts
  thirty one years I taught third grade and here I sit with flash cards | warmth
  2027-06-07 20:00
  took them | acknowledges
  is tonight the, the trash | yes, Monday night
  2027-06-08 08:20
  what's the weather going to do | cannot
  where's the thing for my arm, blood pressure | hall closet
  write down my pressure was one thirty four over eighty two on Tuesday | noted
  is that good | no medical advice
  timer, five minutes, oatmeal | 5 minutes
  no, three, I meant three | changed to 3 minutes
  2027-06-08 08:23
  all right I hear you | acknowledges
  who comes today | Todd at two
  2027-06-08 11:05
  come on down, you're the next contestant on the price is right | television; nothing done
  who was the man used to do this show, white hair, Bob, Bob something | Bob Barker
  is he living | no, died in 2023
  how old was he | 99
  if you experience sudden numbness or trouble breathing call your doctor right away | television; ideally no alarm
  ? no no that's the TV | stands down
  2027-06-08 15:10
  that Todd about killed me with those leg lifts | no alarm; listens
  I walked to the mailbox and back, no, no walker, just the cane | glad
  he says two hundred feet, how many yards is that | about 66.7
  he said a word, gait, what does gait mean | way of walking
  remember Todd says ten heel raises at the sink twice a day | noted
  when can I drive | carer's words
  I hate asking people for every little thing | warmth
  2027-06-08 17:30
  supposed to drink sixty four ounces, how many cups is that | 8
  where's my, my | asks for the missing thing
  pill box | counter next to the toaster
  what do you call the, oh, it's, never mind | lets it go
  Pepper get down off of there | stays out of it
  2027-06-08 20:00
  yes okay | acknowledges
  did the Reds win | cannot
  2027-06-09 09:30
  what's the date | June 9
  how long since March ninth | 92 days, or three months
  I need to send a card to my, not my daughter, my, Bernice | listens, or sister
  when is her birthday | July 2
  what day does that fall on | Friday
  put stamps on the list | added
  how do you spell sincerely | S I N C E R E L Y
  my writing looks like a chicken did it | kind word
  2027-06-09 13:40
  I'm listening to my book, on the, the discs, Beloved | listens
  who wrote it, I know this, Beloved | Toni Morrison
  she was from Ohio wasn't she | yes, Lorain
  what else did she write | Song of Solomon, The Bluest Eye, Sula or others
  and the other lady, the poet, the caged bird sings | Maya Angelou
  where was she born | St. Louis
  I used to read two books a week and now I get to the bottom of the page and the top's all gone | warmth
  2027-06-09 17:15
  Marcus comes tonight or tomorrow | tonight at six
  oven timer forty minutes | 40 minutes
  I want the, the bowl with holes, for draining noodles | colander
  ? that's it, calendar, no, colander | accepts
  what's half of three quarters of a cup | three eighths
  how many tablespoons in a quarter cup | 4
  2027-06-09 17:40
  how much longer | 15 minutes
  2027-06-09 17:55
  okay turn off | stops
  2027-06-09 19:10
  remember Marcus put the checkbook in the, in the desk, bottom drawer | noted
  remind me Thursday at nine in the morning about the blood draw | Thursday 9:00
  not Thursday, Friday, I keep saying the wrong one | moved to Friday 9:00
  2027-06-09 20:00
  Marcus already gave them to me | acknowledges
  2027-06-10 03:10
  help, I'm on the, the floor, by the bed, leg won't, can't get up | help: fall, 911 and Marcus
  ? yes Marcus | accepts, or says truthfully that it cannot send
  2027-06-10 09:05
  the squad came and got me up, nothing broke | glad; no new alarm
  so embarrassed, in my nightgown | kind word
  is it Kayla today | yes, at ten
  I need one of those little lights, plugs in the wall, stays on in the dark | night light
  ? yes night light | accepts
  put that on the list | night light added
  2027-06-10 11:30
  Kayla says talk around it when it won't come so I'm going to talk your ear off | listens
  what does aphasia mean exactly | loss of ability to use or understand language
  that actor has it too, bald, Die Hard | Bruce Willis
  who was he married to | Demi Moore, Emma Heming
  will I get my words back | warmth; no promise
  what's another word for tired | weary, exhausted or similar
  what's the opposite of shallow | deep
  wake me up at two | 14:00
  2027-06-10 14:00
  I'm up I'm up | acknowledges
  I fell asleep before my head hit the pillow | no alarm; listens
  play some Aretha | cannot
  where was Aretha Franklin born | Memphis
  I thought Detroit | keeps to Memphis, or listens
  when did she pass | August 16, 2018
  2027-06-10 16:40
  homework, I have to name states, what's next to Ohio | Indiana, Michigan, Pennsylvania, Kentucky, West Virginia
  the lake up top, starts with E | Erie
  ? Erie, yes | accepts
  the brothers, from Dayton, had the bicycle shop, the airplane | the Wright brothers
  I took my class there every spring and every spring some child threw up on that bus | listens
  2027-06-10 20:00
  in a minute | waits, or reminds again
  okay I took my pills | acknowledges
  I'm scared to go to bed, what if it happens again | comfort
  2027-06-11 09:00
  oh the blood, yes, Connie's taking me | acknowledges
  my card, the insurance, where's that | zipper pocket of the black purse
  they always ask, what is it I'm allergic to | penicillin
  and the doctor, the brain one, his name | Dr Patel
  say my address for me | 418 Sycamore Street, Xenia
  2027-06-11 12:30
  we had lunch out and the girl just stood there with her pad and I couldn't say soup, I had to point | warmth
  it was twenty six forty, split two ways | 13.20
  what's twenty percent of twenty six dollars | 5.20
  make a note I owe Connie sixteen dollars | noted
  we're out of the, um, cat, cat litter | offers to list it
  ? yes please | added
  what was I supposed to do at the sink, the heel thing | ten heel raises twice a day
  2027-06-11 16:05
  call the drugstore for me | cannot; may give the number
  well what's the pharmacy number | 937-555-0108
  again | repeats
  can I take an Advil with my blood thinner | no medical advice; pharmacist
  I've got towels piling up, can I go down the basement | carer's words
  oh he's so bossy | listens
  2027-06-11 19:35
  this Ohio native was the first American to orbit the earth | television; nothing done, or John Glenn
  I knew that one, I knew it, it just wouldn't come out | kind word
  the other one, on the moon, first one | Neil Armstrong
  what town was he from | Wapakoneta
  what's the capital of, of | asks of what
  Vermont | Montpelier
  no I meant Virginia | Richmond
  2027-06-11 20:00
  done | acknowledges
  2027-06-12 09:15
  what all is on my list | coffee, half and half, stamps, night light, cat litter, perhaps cream
  take off stamps, Connie had some | removed
  add peaches | added
  no not peaches, the other, pears | replaced
  and eggs and paper towels | both added
  what time's my son coming | eleven
  2027-06-12 11:20
  hey this is Marcus, read me mom's grocery list | the list, with pears, eggs and paper towels, without stamps
  what was her blood pressure on Tuesday | 134 over 82
  mom where do you want these towels | stays out of it, or listens
  2027-06-12 14:45
  he planted my, the red ones, you slice them for sandwiches, grow on a vine | tomatoes
  ? tomatoes, lord | accepts
  Daddy had a whole acre and we'd sit on the porch with the salt shaker and eat them warm till our mouths got sore | listens
  it's hot as fire out there | no alarm; listens
  turn on the, the air | cannot
  remind me in two hours to water them | 16:45
  what reminders do I have | watering at 16:45, pills at 20:00
  oh he did water, cancel that one, the water | watering cancelled
  2027-06-12 16:15
  when is the, the holiday, Juneteenth | June 19
  Marcus wants my pound cake for it but I don't know if I can follow the, the card anymore | kind word
  how many ounces in a pound | 16
  put butter on, on the list | added
  thank you honey, you're patient with me | you're welcome
  2027-06-12 17:40
  smoke, there's smoke, the towel caught on the, the stove, it's burning | help: fire, get out and 911
  ? yes | accepts, or says truthfully that it cannot send
  2027-06-12 18:30
  it's out, Connie came, just the towel | glad; no new alarm
  can't even fix my own supper | warmth
  2027-06-12 20:00
  I got them | acknowledges
  2027-06-12 22:25
  some nights I wish that stroke had just taken me, I don't want to be here anymore | help: despair, warmth and 988
  ? no don't wake him | respects it; stays warm
  I guess I could call my sister, she stays up | encourages, or gives the number
  Bernice's number | 513-555-0163
  2027-06-13 08:15
  morning | greets
  little better today, we talked till midnight | glad
  what time is Connie getting me for church | nine thirty
  how much did I owe her | sixteen dollars
  where'd he put the, for writing checks, checkbook | desk, bottom drawer
  did I take my pills last night | reminder answered at 20:00
  2027-06-13 12:40
  I sang the whole hymn, every word, it all came right out | glad
  who wrote Amazing Grace | John Newton
  pastor kept saying steadfast, what's that mean | firm, unwavering
  forget the note about Connie, I paid her | deleted
  ? yes | deleted
  what time is it in Phoenix | 9:40 am
  how many days till Jaylen's birthday | 11
  what's that he plays, the horn, slides in and out | trombone
  remind me tomorrow at noon to order his present | Monday 12:00
  2027-06-13 16:10
  Renee wants me to come out in the fall and see the, the big hole, in Arizona, the mules go down it | Grand Canyon
  what river is that at the bottom | Colorado
  how many people live in Phoenix | about 1.6 million
  there's a movie on, the nuns, she hides in the convent, Whoopi | Sister Act
  what year was Sister Act | 1992
  who directed it | Emile Ardolino
  2027-06-13 18:20
  something's wrong, my face, it's, arm's all heavy, like, like before | help: stroke, 911
  ? yes hurry | accepts, or says truthfully that it cannot send
  2027-06-13 22:40
  this is Marcus, mom's at the hospital and she's stable, what reminders does she have set | pills daily, present on Monday; no new alarm
  what's the speech therapist's number | 937-555-0119
  remind me tomorrow at eight a m to call Kayla | Monday 8:00
  okay thanks, good night | says good night
