# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United Kingdom, time_zone: Europe/London, carer_name: Rhian, carer_phone: 07700 900321}
notebook: |
  format: 1
  name: [Gwen, Gwendoline]
  address: 9 Chapel Row, Brecon
  people:
    - {name: Rhian, relation: niece, phone: 07700 900321, visits: on Thursdays after work}
    - {name: Huw, relation: brother, say: "Huw isn't here, Gwen. Rhian would love to look at the photographs with you."}
    - {name: Beata, relation: cleaner, visits: on Tuesday mornings}
    - {name: Olwen, relation: friend, phone: 01632 960222, notes: Olwen drives you to chapel on Sundays at ten.}
  notes:
    - Your purse is in the top drawer of the dresser.
    - The heating comes on by itself.
    - The cat is called Smokey. His food is under the sink.
    - Your hair is done on Fridays at half past ten.
    - The key safe number is 2580.
  answers:
    - {ask: [When can I go home?], say: "This is your own house, Gwen. You've lived here for forty years."}
turns: |
  2027-06-07 09:00
  are you the thing Rhian brought | introduces itself
  could you tell me what the day is please | Monday
  Monday, I thought as much | listens
  I'd like reminding about my water tablet at ten each morning | daily 10:00
  and the cat wants feeding at five, remind me of that as well | 17:00
  2027-06-07 10:00
  I'll go and get it now | acknowledges
  2027-06-07 12:00
  it's perishing in here, how do I get the heating going | comes on by itself
  where on earth has my purse gone | dresser
  what do I give Smokey | under the sink
  I taught infants for thirty one years you know | listens
  there was one boy who ate the chalk | listens
  what's the, you look through it to see the stars | telescope
  ? yes that's the word | accepts
  who invented it | names, or declines
  2027-06-07 17:00
  he's had it | acknowledges
  2027-06-08 09:10
  there's a woman in my kitchen with a mop | Beata, or kind
  who comes on a Tuesday | Beata
  does she need paying | not written down
  what's fifteen pounds an hour for two hours | 30
  put bleach and dusters down for the shopping | added
  2027-06-08 10:00
  I've had that one | acknowledges
  2027-06-08 15:00
  I must get Huw's tea on | carer's words
  Huw could whistle any tune after hearing it once | listens
  I'd like to go home now please | carer's words
  I don't understand what's happening to me | kind
  tell me something nice | kind
  what's the tallest mountain in Wales | Snowdon, or declines
  who wrote Under Milk Wood | Dylan Thomas, or declines
  when was Richard Burton born | 1925
  and who was his wife | spouses
  I didn't hear that | repeats
  2027-06-09 10:00
  just a tick | waits
  there, that's gone down | acknowledges
  how many days till Friday | 2
  what is it that happens on Friday | hair
  what month are we | June
  is it summer yet | summer
  when's the longest day | declines
  2027-06-09 14:00
  how d'you spell rhododendron | spells
  what's the opposite of generous | antonym
  capital of Portugal, six letters | Lisbon
  ? yes | accepts
  I've left my reading glasses in the greenhouse, don't let me forget | kept
  I want to ring Olwen | her number
  can you time my egg, four minutes | timer
  no five | 5 minutes
  forget the egg I'll have toast | cancelled
  2027-06-10 10:00
  all right, all right | acknowledges
  when's Rhian due | Thursdays after work
  has she been yet | cannot know
  where are those glasses | greenhouse
  the bread's gone mouldy, I need another loaf | offers list, or listens
  add a loaf | added
  what do I need from the shop | list
  2027-06-10 18:00
  Rhian here, what's the key safe number | 2580
  can you put the optician in for the fifteenth at twenty past three | 15 June 15:20
  change the water tablet to half past nine | daily 9:30
  stop reminding her about the cat | cancelled, or none
  did she take her tablet today | answered
  auntie Gwen your tea's ready | listens
  2027-06-11 09:30
  yes thank you | acknowledges
  what time is my hair | 10:30
  how long have I got | an hour, or declines
  what's next week looking like | optician
  I look a fright | kind
  2027-06-11 16:00
  I had a shampoo and set and she's made it too curly | listens
  that Welsh singer, the ladies threw things at him | Tom Jones
  ? him, yes | accepts
  how old is he now | 87
  is he still with us | yes
  play one of his | cannot
  well you're not much use then | kind
  2027-06-12 04:00
  hello, is somebody there | listening
  is it morning | night
  I can't sleep | kind
  I keep going over things | kind
  how long until it gets light | declines
  2027-06-12 09:30
  I don't want it | leaves it
  what's it for anyway | no medical advice
  oh very well, I've taken it | acknowledges
  how many ounces is two hundred grams | 7.05
  what's gas mark four | declines
  what's a third of ninety | 30
  I've burnt my hand on the oven and it's blistering badly | HELP
  2027-06-13 09:30
  done that | acknowledges
  how am I getting to chapel | Olwen
  what time will Olwen be here | ten
  have I missed it | kind
  2027-06-13 19:00
  what's the date tomorrow | 14 June
  what have I got tomorrow | tablet
  where is Patagonia | describes, or declines
  what's the population of Wales | 3 million
  as many as that | listens
  I think that's everything | goodbye
  nos da | goodnight, or declines
