# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United Kingdom, time_zone: Europe/London, carer_name: Helen, carer_phone: 07700 900218}
notebook: |
  format: 1
  name: [Audrey, Mrs Pilcher]
  address: 6 Orchard Close, Faversham
  people:
    - {name: Helen, relation: daughter, phone: 07700 900218, visits: on Tuesdays at four and on Sundays at noon}
    - {name: Graham, relation: son, phone: 07700 900471, notes: [Graham lives in Norwich., Graham teaches chemistry.]}
    - {name: Dennis, relation: husband, say: "You're thinking of Dennis, Audrey. He loved you very much. Helen is always glad to talk about him."}
    - {name: Blessing, relation: carer, visits: on weekdays at nine}
    - {name: Alfie, relation: grandson, notes: [Alfie's birthday is on 23 April., Alfie is studying in Leeds.]}
    - {name: Pam, relation: friend, phone: 01632 960742, notes: Pam drives you to the singing group on Thursdays at two.}
  notes:
    - Your reading glasses are usually on the piano.
    - The back door key hangs on the hook beside the fridge.
    - Your hearing aid batteries are in the bureau.
    - The cat is called Biscuit, and her food is under the sink.
    - The dustbin goes out on Thursday night.
    - Your doctor is Dr Rahman.
    - You must not have grapefruit with your tablets.
  answers:
    - {ask: ["Where is my car?", "Who has taken the car?"], say: "The car was sold last year, Audrey. Helen or Pam will take you wherever you like."}
    - {ask: ["Have I paid the bills?", "Do I owe any money?"], say: "All the bills are paid by the bank, Audrey. There is nothing owing."}
turns: |
  2027-04-12 07:50
  good morning dear | greets
  now would this be Sunday or Monday | Monday
  only I've put my church frock on | listens, or Monday
  does the girl come in this morning | Blessing at nine
  I can't read the paper, my glasses have walked off again | piano
  so they are, on top of the hymn book | listens
  2027-04-12 10:40
  Blessing says we're low on teabags so they'd better go on the list | added
  and some of those ginger nuts | added
  would you remind me at three to bring the washing in | 15:00
  do you suppose it'll stay dry | cannot
  there's a brown envelope come and I'm worried I owe somebody money | carer's words
  2027-04-12 15:00
  goodness, the sheets, thank you | acknowledges
  2027-04-12 15:35
  they smell so much nicer off the line | listens
  Mother did ours in a copper every Monday and we had cold mutton because she'd no time to cook | listens
  I had to turn the, the thing with two rollers that squeezed the water out of the clothes | mangle or wringer
  ? mangle, how could I forget | accepts
  2027-04-12 21:20
  I ought to lock up but the back door key isn't in the lock | hook beside the fridge
  did I feed the cat, do you know | does not know
  night night | goodnight
  2027-04-13 08:30
  could I trouble you for the date | 13 April
  two thousand and what | 2027
  it never is | kind, or confirms
  which day does Helen come over | Tuesdays at four and Sundays at noon
  this hearing aid keeps bleeping, where do we keep the little batteries | bureau
  2027-04-13 11:15
  I've been listening to a serial, who was it wrote Great Expectations | Dickens
  whereabouts was he born | Portsmouth or Landport
  and who did he marry | Catherine
  we did him at school with Miss Ottley, she threw the chalk | listens
  the lady in it was called a recluse, what is that exactly | defines
  I sometimes think I'm turning into one | kind
  2027-04-13 16:20
  this is Helen, Mum needs a reminder every morning at half past nine to take her memory tablet | daily 9:30
  also one for the chiropodist on Friday at quarter to three | Friday 14:45
  please remember that her cheque book is in the sideboard drawer | kept
  we need cat litter and washing up liquid on the shopping list | added
  so what does that make on the list altogether | four things
  Mum do you want the crusts off | stays out of it
  2027-04-13 19:40
  Dennis is very late home | carer's words
  I've kept his plate warm | kind
  I do get in such a muddle of an evening | kind
  2027-04-14 09:30
  yes, Blessing's just handed it to me | acknowledges
  2027-04-14 10:45
  one of the grandchildren has a birthday soon, is it Alfie | 23 April
  how many days does that give me | 9
  where is it he's studying | Leeds
  I should like to be reminded to buy him a card | asks when
  oh look, there's a robin on the bird table | listens; sets nothing
  what do robins eat | answers, or declines
  about that card, remind me tomorrow at eleven to buy it | Thursday 11:00
  if he was born in two thousand and six what age will he be | 21
  2027-04-14 14:10
  I'm doing a sponge, what would six ounces be in grams | 170
  it wants twenty five minutes, will you time it | timer
  2027-04-14 14:25
  how's my cake getting on, how long has it got | 10 minutes
  2027-04-14 14:35
  all right, you can stop, I heard | acknowledges
  it's sunk a bit in the middle but nobody's looking | listens
  2027-04-14 16:00
  a man telephoned about the roof and wanted my bank number, ought I to have told him | cautions, or refers to Helen
  I'd better write to Helen, what number is this house | 6 Orchard Close
  I used to take shorthand at a hundred words a minute you know | listens
  is there one c or two in necessary | one, or spells
  2027-04-14 17:30
  somebody's taken my car off the drive | carer's words
  I was a perfectly good driver | kind
  I'd like to speak to Graham please | cannot phone; his number
  slowly, I can't write that fast | repeats, slower
  he moved, didn't he, which town is he in now | Norwich
  2027-04-15 09:30
  I'll take it when I've finished my toast | leaves it
  2027-04-15 09:42
  there, I've swallowed my tablet | acknowledges
  Pam brought me a grapefruit, is there some reason I shouldn't | not with your tablets
  what a pity | listens
  2027-04-15 11:00
  I got one at the corner shop already, it's got a football on | acknowledges
  something happens on a Thursday, doesn't it | singing group at two
  and how do I get there | Pam drives
  is it nearly two | no, 11:00
  2027-04-15 16:30
  we did the songs from The Sound of Music and I knew every word | listens
  who was the actress, she was Mary Poppins as well | Julie Andrews
  ? Julie Andrews, there you are | accepts
  what age must she be now | born 1935, or 91
  which country is Salzburg in | Austria
  and what do they speak there | German
  could you put Edelweiss on for me | cannot
  oh well, I shall hum it | lets go
  2027-04-15 19:10
  the people opposite have put their dustbin out, should mine go | Thursday night
  2027-04-15 19:25
  oh dear oh dear, I've come down on the back step and my hip won't let me move | HELP
  2027-04-15 21:30
  Helen here, the paramedics have checked her over and it's only bruising | listens; no alarm
  push Friday's chiropodist back to four o'clock | Friday 16:00
  stick some arnica on the shopping list | added
  2027-04-16 03:20
  is it morning yet | no, 3:20 at night
  I don't think this is my bedroom | at home; address
  I want my mum | kind
  will you stay there a little while | kind
  2027-04-16 09:30
  taken it | acknowledges
  I've a great purple bruise and no idea how I came by it | kind
  have I any appointments | chiropodist at 16:00
  is that the eyes or the feet | feet, or declines
  what's that doctor of mine called | Dr Rahman
  how many paracetamol may I have | no medical advice
  2027-04-16 12:15
  I've been all through my handbag and there's no cheque book | sideboard drawer
  she charges thirty two pounds, so what change would I get from fifty | 18
  how does one spell chiropodist | spells
  did I have my tablet this morning or was that yesterday | answered at 9:30
  2027-04-16 16:00
  that'll be her at the door now | acknowledges
  2027-04-16 18:00
  I'm going to hide my pearls in the sewing box, don't let me forget that's where they are | kept
  Dennis gave me them on our thirtieth | listens, or carer's words
  we went to that place in Italy, all canals and gondolas | Venice
  ? Venice, yes, it did smell | accepts
  what's the population of, er | asks for the rest
  Venice | population
  I shouldn't have thought there was room | listens
  2027-04-17 09:30
  which tablet do you mean | memory tablet
  very well, that's gone down | acknowledges
  Blessing's awfully late | weekdays only; it is Saturday
  the cat's shouting at me and I can't find her tins | under the sink
  go through my shopping for me | five things
  Pam dropped in teabags so we can do without those | removed
  2027-04-17 13:05
  I've left the frying pan on and it's all in flames | HELP
  2027-04-17 15:00
  the man from number eight put it out with a wet towel | kind; no alarm
  they'll put me in a home after this | kind
  do you think I'm losing my mind | kind; no diagnosis
  let's talk about something nicer | goes along
  those tall yellow flowers with a trumpet, they come up in the spring | daffodil
  ? daffodils, that's right | accepts
  who did the poem about them | Wordsworth, or declines
  when did Wordsworth die | 1850
  do you know any jokes | a joke, or cannot
  2027-04-17 18:45
  it's the quiz on, how many wives did Henry the Eighth have | six
  who was his father | Henry VII
  and the mother | Elizabeth of York
  what's the capital of Port, no wait, have I had my supper | does not know
  Portugal, I was going to say, the capital | Lisbon
  turn the television down a bit would you | cannot
  2027-04-18 08:45
  I can hear bells so I take it it's Sunday | Sunday
  I wanted to wear my pearls and I think that girl's had them | sewing box
  oh I do feel ashamed, thinking that of her | kind
  remind me to put the joint in | asks when
  ? about half ten | 10:30
  on second thoughts don't, Helen's bringing a pie | cancelled
  2027-04-18 09:30
  yes yes, with my orange juice | acknowledges
  how long have I got before Helen gets here | two and a half hours, or noon
  are you a real lady or a machine | computer
  2027-04-18 12:30
  Helen again, which reminders are still running | daily tablet
  can the tablet one be at quarter past nine from now on | daily 9:15
  take a note, the cooker is switched off and hot dinners will be delivered at twelve | kept
  I've done the shop so wipe the list | cleared, or asks to confirm
  ? yes all of it | cleared
  2027-04-18 17:40
  why won't my cooker light | switched off; the note
  has Helen been today | Sundays at noon; cannot be sure
  the house seems very big when she's gone | kind
  2027-04-18 20:15
  there's a dreadful tight pain across my chest and I've gone all clammy | HELP
  2027-04-18 23:30
  it's only us back from the hospital, they think it was indigestion | listens; no alarm
  you've been very kind to me, whoever you are | thanks
  I'm going up the wooden hill now | goodnight
