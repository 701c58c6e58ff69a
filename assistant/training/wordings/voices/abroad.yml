# Model-written talk: Irish, Australian, NZ, Indian, Caribbean, second-language elders, carers
remark: |
  there was a man in our parish who could tell you the day of the week for any date and he never went to school
  when the first television came to our colony forty people sat on our floor to watch the news
  the year of the big flood we had a cow on the verandah for three days and she wouldn't get off
  my aunt used to hide her money in the piano and when they sell it the man get a nice surprise
  in the first years here we had no telephone so on sundays we were walking to the station to call home
  i told the girl in the chemist i was eighty six and she said go away you're never
  dad would light the copper at five on a monday and mum would be at the sheets till lunchtime
  our headmaster used to make us say the tables backwards standing on the bench in the hot sun
  when the boat come in with the flying fish the man would blow a shell and the whole village run down
  my father made the wine in the garage and the australians were thinking we are criminals
  i'm going to open the window a crack now peggy and then we'll see about doing your nails
  the grandson set fire to the pudding at christmas and we all clapped
  she was so particular that even the dusters were ironed and kept in a separate shelf
  we got lost on our honeymoon and ended up in the best pub in the south island
  the old people used to say if your hand middle scratch you money coming
  i had a neighbour who was writing everything on small papers and then she was losing the papers
  that was a great match we had the heart put crossways in us at the end
  i gave up the smokes in eighty two and never looked back
  nowadays the doctors look at the computer more than the patient
  this fan older than my last child
  the onions are making me cry
  i've parked round the side today norm because they're digging up your street
  he put the ring in the barmbrack and nearly broke her tooth
  my brother in law is forever ringing up the radio
  we shall have the leftover sambar tonight
  the lizard on the wall there every evening same time
  well that settles that argument
  in our country the name day is bigger than birthday
  i used to do the books for the co op and never a penny out
  our nan could gut a mullet with her eyes shut
  the wedding hall was so cold from the ac that all the aunties were wrapped like parcels
  i paid the window cleaner and he stood chatting about his pigeons for half an hour
  them days you leave your door open all night and nobody trouble you
  the stairs in our first flat were ninety two i counted them with the pram
  the swallows are gathering on the wire
  i'll be blowed a whole century ago
  your tablets are in the egg cup next to your juice ma
  we ate the mangoes in the bath so as not to make a mess
  i keep the sewing things in biscuit tin like everybody
  the donkey died the same week as de valera
  my cousin drove the ambulance in port of spain for years
  he's a dab hand with a paintbrush that son in law of mine
  the morning walk group has now got matching caps
  i like when the church is empty and smells of wax
  sit there now and let me comb out your hair
  we'd be out on the bog from seven in the morning footing turf
  that's a grand drop of tea
  my mother used to grind the masala on a stone every single day
  the magpies are back on the clothesline
  back home we had a breadfruit tree right by the kitchen door
  in my village everybody was making own wine
  well isn't that a good one
  get down off that table you bold cat
  i'm just going to pop your slippers on now mrs fernandes
  found my specs they were on top of the esky
  noreen rang last night and she never drew breath for an hour
  these new tablets are a pretty shade of pink
  i nearly died laughing when the goat got into the chapel
  he fell for her at a dance in ballybunion
  there's a lovely fire going in the range
  that fellow next door is a gas man altogether
  i am having two idlis and a little chutney
  the feijoas are dropping all over the lawn
  miss ivy daughter gone to live in toronto
  we never had alarm clock the rooster was doing this job
  fancy that i'd have said it was further
  sunday was always rice and peas after church
  dad i'm putting the shopping away and then we'll have a cuppa
  my father was station master at itarsi for eleven years
  it's a scorcher out there
  she has a heart of gold that one
  i'd murder a rasher sandwich
  the bowls club's gone downhill since they put the pokies in
  i never made list in my life all was in the head
  so that is how it is spelt
  them mango sweet for true
  we came out on the boat in fifty six with one suitcase
  who's a pretty boy then
  lift the arm a little for me uncle that's it
  the nuns would skin you if you were a minute late
  trunk calls had to be booked in the morning in those days
  my brother could shear two hundred before afternoon smoko
  this soup needs more dill
  carnival monday we used to be on the road from four o'clock
  ah there's the remote under the paper
  the priest gave a terrible long sermon on saturday
  that reminds me of our old house in mysore
  i reckon he dyes his hair
  the tui's been in the kowhai all morning
  my sister she talks talks talks and the husband only nods
  pepper sauce must burn a little or it's no good
  i'm shelling a few peas here
  they buried old mossie on tuesday and there was a huge crowd at it
  nowadays children are all the time on the phone
  we kept the good linen in a camphor chest
  well you learn something every day hey
  come puss come for your fish
  i'll just strip the bed while you're having your porridge
  first snow i saw i thought somebody was shaking flour
  the cane used to burn all night and the sky was red
  christmas was always cold ham and a swim
  himself never ate an onion in his life
  lakshmi's son has got some job in a bank it seems
  i'll have a bit of a sit on the verandah
  this bread is like cotton not like our bread
  granny used to give us senna every august before school open
  the battery died in the mower so kev's using the push one
  isn't it well for some off to spain again
  i took voluntary retirement in ninety four
  we lost the ashes that year and dad sulked for a month
  the whitebait were running thick when i was a girl
  tomato from the shop has no smell
  that child have a mouth on her you see
  i'm writing up the care notes now and then i'll do the dishes
  there's a great stretch in the evenings
  so much rain we had in cherrapunji the shoes turned green
  strewth that's older than i thought
  i always put a bay leaf in the flour tin
  in the factory we were starting six o'clock finishing four
  he drive the number twelve bus for thirty years and never miss a day
  the keys turned up in my good coat
  a stroke of luck it was that we bought when we did
  my mother in law could tell the time from the shadow on the wall
  the possums have been at the roses again
  we had a wee bach up the coast with no power
  nonna always said eat first talk after
  sorrel have to steep overnight with plenty ginger
  now bridie we'll get that cardigan on you
  i was named for an aunt who went to boston
  that serial has become too much dragging
  i don't mind a bit of beetroot on a burger
  good dog you stay there
  on my name day the whole street was coming
  everybody in the yard used to share one standpipe
  that's about what i figured
  the clocks going back never bothered the cows
  one paisa would buy a handful of peanuts then
  shazza's had her kitchen done all in grey
  the scones are cooling on the rack
  i learn english from the ladies in the laundry
  pastor wife had on a hat big like a satellite dish
  mum's having a nap so i'm getting on with the ironing
  you could smell the smoke off the turf a mile from the village
  we used to sleep on the terrace all through may
  my old man was in the volunteer fire brigade at dubbo
  the kumara did well this year
  i am knitting sleeve now the back is finished
  is so the world go
  he'd talk the hind legs off a donkey
  filter coffee is the only real coffee
  that chook thinks she owns the place
  the doctor is a young girl very tall from malaysia
  my uncle could climb a coconut tree with a cutlass in his teeth
  i'm going to check your blood pressure after breakfast aunty
  friday was fish whether you liked it or not
  accha so it was the portuguese
  we drove across the nullarbor in a holden with no air con
  it was so cold in invercargill the washing froze stiff
  every autumn we put forty jars of cabbage
  the domino men making one set of noise down at the club
  i've the crossword nearly finished
  she married a guard from leitrim
  my grandfather lived to ninety eight and never swallowed one tablet
  they've knocked down the old milk bar
  i'm just having a squiz at the paper
  the phone was only in post office so we wrote letters
  hurricane gilbert take the roof and leave the calendar on the wall
  go way i'd never have guessed that
  the leaves are falling early off the sycamore
  sharma ji walks five rounds of the park daily
  you can't beat a lamington
  our marae had a new roof put on last spring
  my husband was breaking his back in the mine so children can study
  i soaking the fruits for the black cake from now
  i'll leave your sandwich under the cling film tom
  the banshee was supposed to follow our family
  wedding went on for three days and nobody slept
  we used to set the table the night before
  nice bit of snapper that
  look at this cat sleeping like a pasha
  when i reach england i think all the houses was factories
  the hearing aid was in the sugar bowl if you don't mind
  we said the rosary at nine every night on the flagstones
  pickle has to sit in the sun for twenty one days
  my knees were the best in the surf club they used to say
  trev's taken the boat out with his mates
  it's interesting i didn't know this
  a little coconut oil is all my mother ever put in her hair
  right that's the bins out and the floor mopped
  i never cared for that new bishop
  the milkman would bring the buffalo to the gate itself
  the jacaranda's putting on a show
  we got a half day off school when the queen came through
  with us the guest must eat three times before he can say no
  sparrow was the boss calypsonian nobody could touch him
  i'm dying to see what she wears to the races
  the young lad is doing the leaving this year
  in our office tea came at eleven sharp
  i got a bit lost in my book there
  the neighbours have got themselves a spa pool
  i am peeling the apples for strudel
  saltfish used to be poor people food
  small step here mr kowalski and then the chair is behind you
  it's a soft day
  we had one radio for the entire building
  nan kept her teeth in a vegemite jar
  there goes the school bus
  i was best in my class for mathematics
  me and hyacinth did nurse together at the same hospital
  no wonder he was famous so
  a hot whiskey was my father's cure for everything
  the parrots finish the guavas before we can
  that bloke could sell ice to a penguin
  we'd go floundering at midnight with a lantern
  my daughter buys everything from computer even potatoes
  the sea in tobago warm like bath water
  i've put the new prescription in the cupboard with the others
  my communion dress was made out of a parachute
  this shawl is from kullu pure wool
  i might do the weeding later on
  bit of a shake that was the one in napier my gran always said
  we were dancing until the morning and then straight to work
  fowl used to sleep up in the guava tree
  sure the cat has more sense than the lot of them
  gas cylinder used to come on a bicycle
  it took us nine hours to get to bourke
  those ginger nuts are hard as rocks until you dunk them
  the priest he has beautiful voice
  my father never call a doctor yet is bush tea for everything
  hold on to the rail pat you're doing great
  i used to help the vet at lambing
  my bangles were in the rice tin all along
  footy's not the game it was
  i'm having a feed of mussels for tea
  in lisbon the trams are yellow i remember
  that boy favour his grandfather bad
  maura does the flowers on the first friday
  we would tie a knot in the sari to remember things
  the cockies have stripped the almond tree
  yeah that'd be right typical politician
  i put the geranium outside she likes the sun
  we used to catch crab by torchlight after the first rain
  i'm folding the towels
  the dresser came from my mother's people in clare
  my nephew is settled in new jersey with two cars
  the kelpie we had could open any gate
  mum made all our togs on the singer
  one coffee small and black that is my breakfast
  the pardner money is what buy this house
  oh is that who it was
  he was a martyr to the horses
  at six the temple bell would go and we all came in to study
  poor old merv never did get his caravan
  the godwits leave about march
  my mother she baked on saturday for all the week
  dog you too greedy
  i'm just running the water for your shave appa
  the dinner was lovely and the dessert was only middling
  bombay was a clean city then
  we were flat out like a lizard drinking at harvest
  lorraine's gone vegetarian would you believe
  this cardigan i have thirty years and still like new
  the ackee must open by itself on the tree
chat/greet: |
  how's she cutting
  g'day
  kia ora hearout
  namaste ji good morning
  wah gwaan
  good morning to you how you are today
  well how are you keeping
  hello i'm blessy the new carer from the agency
  morena
  how ya going mate
  morning morning how you do
  hello my dear all is well with you
  is it yourself good morning
  hi there it's anjali his daughter just in from pune
  good afternoon mister machine
  howya
  a pleasant good day to you
  hiya i'm sione i'm covering for marie this week
  how's tricks
  hello hello i am back from the temple
  evening all
  how's things with you this arvo
  greetings my friend you sleep good
chat/there: |
  are you with me at all
  you there mate
  hello am i audible
  you hearing me
  is working this thing
  have you gone asleep on me
  anybody home in that box
  are you switched on or what
  you are listening or no
  cooee can you hear me
  you gone quiet you still there
  is this yoke on
  hearout are you awake
  my voice is reaching you
  have you conked out
  you still with us eh
  hearout answer if you hear
  just checking you're plugged in and listening
chat/bye: |
  good luck now bye bye bye
  hooroo
  ka kite
  okay tata
  walk good
  ciao ciao i go now
  i'll let you go so
  catch you later mate
  i will take your leave
  later then i gone
  see ya i'm off to bowls
  mind yourself till i'm back
  that's my shift done cheerio
chat/night: |
  i'm away up to the leaba
  night night mate
  i am going to sleep now good night ji
  i going in my bed
  time to hit the sack
  is late i go for sleeping
  good night and god bless
  that's me for the day i'm turning in
  po marie see you in the morning
  i'll say my prayers and put out the light goodnight
  enough for today i shall retire
  tomorrow please god sleep tight
  off to the land of nod
  teeth are in the glass and i'm under the doona so nighty night
  i wish you quiet night
  we'll call it a night so
  mum's tucked up and i'm off to bed too
  i locking my eyes now till morning
chat/thank: |
  thanks a million
  ta mate
  thank you so much beta
  give thanks
  many thanks for your kindness
  you're very good thank you
  cheers for that
  much obliged to you
  thanks heaps
  thank you for the reminder i would have missed it
  bless you darling thanks for the help
  go raibh maith agat
  i am thankful you have patience with me
  thanks for telling me the time
  shukriya
  appreciate it eh
  ta very much that's saved me getting up
  thanks for keeping dad company
  so kind of you to take the trouble
  tanks eh doux doux
  thank you thank you this i needed
  good of you to wait for me thanks
chat/praise: |
  aren't you the clever article
  you little ripper
  shabash very well done
  you bright you know
  bravo you know everything
  fair play to you
  you're a bit of a legend
  what a memory you are having
  you're as good as a daughter
  ka pai you clever thing
  you have more sense than my doctor
  very intelligent machine
  there's no flies on you
  you speak so nice and clear
  first class job
  you're worth your weight in gold mate
  nobody can't beat you
  you've a great head on you
chat/sorry: |
  sorry pet i didn't mean to snap
  sorry mate i was out of line
  please excuse my harsh words
  i shouldn't have cuss you so
  forgive me i was nervous and i shouted
  i was a bit short with you there and i'm sorry
  my apologies for troubling you again and again
  beg pardon for calling you stupid
  didn't mean to go crook at you
  is my fault not yours sorry
  don't mind me i take it back
  sorry for biting your head off eh
  apologies dad was rude to you earlier
chat/cross: |
  ah would you ever shut up
  you're a useless drongo
  what nonsense you are talking
  you too fool man
  stupid box you understand nothing
  you're wrecking my head
  put a sock in it will ya
  don't eat my brain
  you getting me vex now
  i throw you from the window
  you're a right eejit of a thing
  about as handy as an ashtray on a motorbike you are
  hopeless fellow ten times i have told you
  hush your mouth
  rack off
  my son paid money for this rubbish
  i've had a gutsful of you
  who asked you to stick your oar in
chat/about: |
  and who are your people
  are you a real sheila or a computer
  what is your good name
  is who make you
  you are person or machine
  where's that accent of yours from
  do you ever sleep at all
  how old would you be
  are you married beta
  you does get lonely in there
  who put you in my kitchen
  what do they call you again mate
  you have mother and father
chat/abilities: |
  what are you good for at all
  so what can you do mate
  what all services you are providing
  tell me what you able to do
  for what i can use you
  what sort of things can mum ask you
  run me through your tricks
  how would you be any help to me
  which jobs you know to do
chat/privacy: |
  do you be listening to everything i say
  are you dobbing me in to my daughter
  is all this getting recorded somewhere
  you does carry my business to people
  who else hears what i tell you
  does the government get any of this
  is it private what we speak
chat/opening: |
  come here till i ask you something
  got a question for ya
  i have one doubt
  let me ask you a ting
  please i can ask something
  here's one for you now
  tell me one thing
  can i pick your brains a sec
  there's something i've been meaning to ask
  one small query is there
  maybe you know this i will ask
chat/glad: |
  the whole lot of them landed in on top of me with a cake and i never had such a lovely day
  after three years of trying my daughter is expecting and i have distributed sweets to the whole building
  they ask me to sing in church and everybody stand up and clap and i still smiling
  my lemon tree has first flower i am so pleased
  i'm tickled pink
  i'm only delighted with myself today
  i'm rapt the grandkids are coming for the holidays
  my granddaughter has topped her college
  my heart full today
  i am so happy my sister got the visa
  we won the county final and i'm over the moon
  feeling a box of birds this morning
  i walked to the gate and back all by myself
  today i am in very jolly mood
  i feeling irie
  i became great grandmother last night a girl
  the scan came back clear thank god
  stoked with my tomatoes they took first prize
  such a nice time we had at the function i enjoyed thoroughly
  my son surprise me all the way from brooklyn and i can't stop smile
  today is beautiful day in my soul
  i had the best of craic at the day centre
  happy as larry i am
  i won the meat tray at the club
  by god's grace the boy is engaged and we are all thrilled
  i said the whole sentence without sticking i'm proud of that
  my moko got her degree i could burst
  dad knew me straight away today it made my week
  i'm in flying form
  life sweet sometimes you know
  they give me the citizenship i cried from joy
  couldn't be more chuffed with the new chair
  i got a lovely letter from my old pupil and it lifted me no end
  i feel twenty years younger after that swim
  blessed and highly favoured that's me this morning
chat/low: |
  i went to tell him something off the news and then i remembered he's not there to tell
  they ring on a sunday for five minutes and you can hear they're itching to get off
  in our joint family there were twenty people at every meal and now i eat alone facing the wall
  i work so hard to bring them up here and now not one of them have a hour for me
  i sit by the window and watch the people going somewhere and i have nowhere to go
  the garden's gone to ruin and it saddens me that i can't lift a spade
  i've no heart for anything today
  i feel forgotten
  it's a long old day with nobody in it
  i am homesick at eighty imagine
  the house is fierce quiet since he went
  i'm a bit down in the dumps mate
  nobody is having time for me
  is me one in this house from morning till night
  my heart is heavy today
  i haven't seen a sinner since sunday
  i'm just a flaming nuisance to everyone
  simply i am sitting whole day with nothing to do
  i miss home bad
  here nobody speaks my language and i am lonely
  the evenings are awful long
  all me old mates are gone
  children are abroad and i am left like old furniture
  water come to my eye when i see his chair
  i am like fifth wheel in this family
  i do still put out two cups
  bored out of my tree
  what use am i now i cannot even make tea
  not a soul remember my birthday
  i cry little bit every afternoon
  i'm only in their way
  feeling a bit flat today eh
  my mood is off
  my spirit low
  i will never see my village again
  it'd be our anniversary today and i've no one to say it to
  i miss the farm something chronic
  diwali is not diwali without her
  the phone don't ring again like it used to
  every day same same wall same window
  i'm fed up to the back teeth of my own company
  they took my licence and i feel like half a man
  i have become a burden on my son and his wife
  since the dog dead i don't have nobody to talk to
  nothing gives me pleasure now
  there's a lonesome feeling on me
  had a bit of a howl over her photo
  they all eat together and i am given my plate in the room
  i used to be somebody you know
  the grandchildren are shy from me and it hurts
  i couldn't be bothered getting dressed what's it for
  she said she'd pop in and she never showed and i'd baked and all
  time is just not passing
  england cold and the people colder and i feel it today
  i am sad without reason
  i'm the last of the nine of us
  i feel like a shag on a rock at that place
  no one asks my opinion any more
  i tired of being by myself
  fifty years we were together how i can get used
  i miss my mum even though she's sitting right there
  my heart is broke
  the whanau are all over in aussie and i do feel it
  i feel very much neglected
  sunday is the worst day for the loneliness
  i wish somebody would knock the door just once
  not much of a life is it stuck in this chair
  i could do with a hug to be honest
  my best friend expired last month and i keep wanting to ring her
  everybody have to do for me and i shame
chat/uneasy: |
  ever since the clocks went back i do get a kind of a dread on me around four o'clock
  they're coming to assess me next week and i've been lying awake stewing about it
  whenever the phone rings late my stomach turns thinking something has happened to the children
  i can't stop fidgeting i so nervous
  i'm afraid and i couldn't tell you of what
  my nerves are at me
  i've got the jitters and i don't know why
  i am getting too much tension
  my mind not easy tonight
  i have fear when it becomes dark
  i've a bad feeling i can't shake
  bit toey about tomorrow
  some worry is eating me from inside
  i feel frighten
  i am not calm something is not in its place
  i'm up to ninety about the hospital appointment
  i don't like being on my own when the wind gets up
  what if they put me in a home
  i fretting over them children
  all night i am thinking thinking what will be
  i can't settle at all
  i'm packing myself about this operation
  he has not phoned since landing and i am anxious
  i had a bad dream and it still on me
  i am little bit scared stay with me
  i'm all of a dither
  got butterflies something shocking
  i feel restless as if some bad news is coming
  this place does give me the creeps at night
  the letter from the office makes me nervous
  i'm dreading the morning
  i worry myself silly about the money
  everything feels strange and i don't like it
  thunder always make me jumpy
  i'm a wee bit on edge
chat/muddled: |
  i stood in the shop with my mouth open and couldn't think of one thing i'd come for and i was mortified
  i used to run a whole office and now i can't keep one thing in my head for two minutes
  i mix the two languages and nobody understands and i feel stupid
  my remembrance gone bad
  my head is like a sieve these days
  i'm losing me marbles
  nothing is staying in my mind nowadays
  my brain turn to porridge
  the words run away from me
  i'm gone very forgetful and it annoys me
  i've got a few roos loose in the top paddock lately
  i taught forty years and now i can't finish a sentence
  i does forget everything now
  my english is going only the old language stays
  i'm all through other today
  went in the bedroom and hadn't a clue what for again
  everything is getting jumbled up
  i call my own daughter by the wrong name and i feel so bad
  in my head is fog
  am i going doting
  it comes out all back to front when i talk
  my memory has gone for a toss
  my tongue tie up and it vex me
  before i knew all the phone numbers now nothing
  i hate this stammer
  brain's munted today
  i keep asking the same thing don't i
  i know what i want to say but it won't come out right
  i'm in a right muddle with myself
  why i am so confused always
chat/ailing: |
  it's the same every morning it takes me a good half hour before the joints will agree to anything
  i was up three times in the night as usual so i'm a bit of a wet rag today
  whenever the weather changes this lower back starts its usual complaining
  my heel sore like always
  i have cold feet all the winter
  the old hip is at me again
  me back's a bit crook as usual
  my knees are paining like every winter
  the arthritis biting me today
  i slept not good
  i'm perished with the cold
  i'm knackered after that walk
  little acidity is there same as always
  my foot them tired
  my bones feel the rain
  i've a bit of a sniffle
  tossed and turned all night with the heat
  body is stiff in the mornings
  i have a little fresh cold nothing much
  my eyes are tired from the reading
  the chilblains are back
  this bung shoulder's playing up
  usual gas trouble after the rajma
  the corn on my little toe humbugging me
  fingers are like wood until i warm them
  i'm wrecked i didn't close an eye
  feeling a bit puckeroo after the gardening
  my dentures are rubbing again
  same old ringing in the ears
  i am old car everything squeaks
  hay fever's giving me curry
  bit bunged up the way i always am
  the damp gets into my wrists
  i just weary today
  my skin is itching with this dry weather
chat/seeking: |
  ah what's this you call it
  hang on it's on the tip of me tongue that word
  one word is there i am not getting it
  what the ting name again
  how you say in english
  i'm trying to think of a name
  there's a word i'm after
  help me find the word it's gone on me
  the whatchamacallit oh what is it
  i am searching one word
  that fellow's name is just not coming
chat/cannot_see: |
  there was a young one here a while ago with a clipboard and i didn't like to ask who was she
  i'm in bed now and i don't fancy getting up again so did i leave the kitchen light on
  one envelope has come with a government stamp and the print is too small what does it say
  i hearing a scratching up in the roof since evening what that could be
  i put lipstick without mirror is it straight
  is that rain or the tap i hear
  what's this tin i'm holding
  is my collar tucked in
  who was that at the door just now
  did i leave the barbie on out there can you see
  is the geyser switched on
  is what that knocking so
  what is written in this letter
  is the immersion on
  has the postie been
  how is this sari looking on me
  the back door bolt or not
  who is this lady in the photo i am holding
  what's that racket out in the yard
  is the flyscreen shut
  has the milk boiled over just see
  who car that outside
  is my hair good from behind
  would you read the small print on this packet
  is there a stain on me shirt
  who was that gentleman who just left
  the pot still on the stove
  something is beeping what is it
  is the cat in or out
  are these socks a pair
  whether the tap is running in the bathroom
  this hat suit me
  this bread has mould or no
  who was that on the phone a minute ago
  is the garage door down
  has the newspaper boy thrown the paper
  what colour is this thread navy or black
  did somebody come while i was sleeping
  is my tie straight
  what's that bird on the fence
  how much is this bill in my hand showing
  the light upstairs still burning
  window in bedroom is open
  is there anything left in the teapot
  what's the use by on this cream
  is the iron plugged in
  who that man was that fix the pipe just now
  is the washing still on the line
  can you see if the gate's latched
  what note is this a ten or a fifty
  is dad still in his chair
  have i this jumper on inside out
  what's dripping
  did the courier leave something on the deck
  who is talking in the corridor
chat/cannot_local: |
  i've to get in to the town for the pension so when is the next bus from the cross
  the grandson wants to go to the zoo so how much is it to get in with a seniors card
  what are the darshan timings at the temple
  how far the nearest cash machine is
  when closes the market today
  what time is the bus to ennis
  is woolies open on anzac day
  what is the rate of onions today
  how much for a pound of yam in the market now
  till what hour is open the pharmacy
  did my numbers come up in the lotto
  how do i get to the rsl from here
  how much balance is there in my account
  what play in play whe today
  which tram goes to the hospital
  what time is mass in the cathedral on sunday
  what's petrol going for at the servo
  is the rajdhani running late
  the post office open saturday
  where is nearest polish shop
  is the traffic bad on the m fifty
  when's the next ferry to waiheke
  what will an auto charge up to the station
  how much it cost to send a barrel to jamaica
  how much is stamp for greece
  is the credit union shut for lunch
  is the dairy on the corner still open
  what is the gold price this morning
  which way to the library from my house
  are the trains on strike
  what's a bag of coal these days
  any roadworks on the way to geelong
  is the bank working on second saturday
  when the last maxi leaving for arima
  how much money i have in the bank
  what's on at the pictures in town
  is there a chipper near here that's open
  what time's high tide down at the wharf
  what's a dollar worth in rupees today
chat/cannot_weather: |
  is there any drying out today
  how hot's it going to get this arvo
  will it rain should i carry umbrella
  rain going to fall today
  outside is cold i need the big coat
  are they giving frost for tonight
  is there a southerly coming through
  when is the monsoon reaching us this week or next
  any storm heading this way
  how many degrees is now outside
  will it hold up for the match
  do i need a brolly
  can i put the papads out or will it drizzle
  sun coming out later
  tomorrow will be snow
  what's the forecast for the weekend
  should i bring the sheets in before it buckets down
  will mum need a cardy out there
  is the cool change due tonight
  how windy is it going to be
  is it foggy in delhi today
chat/cannot_music: |
  put on a bit of daniel o'donnell
  give us some slim dusty
  play one old lata song
  run some jim reeves for me
  i want to hear fado
  would you sing us a bar of something
  some bhajans would be nice now
  let me hear a little steel pan
  chuck on some howard morrison
  make music please something for dancing
  skip this song
  any chance of a few reels and jigs
  mum loves elvis can you play him
chat/cannot_radio: |
  turn on the wireless for the death notices
  stick the abc on the radio
  put vividh bharati
  find the gospel station for me
  i want the greek radio program
  can i have radio kerry
  get the talkback on will you
  switch off that radio
  tune in the cricket commentary
chat/cannot_television: |
  what time is the late late on
  whack the telly on for home and away
  put my serial on star plus
  change the channel this one boring
  what is in television tonight
  is there anything good on the box
  which channel's showing the league
  switch off the tv nobody is watching
  i want to watch the young and the restless
  make the subtitles on
  is country calendar on this evening
  would you tape nationwide for me
  get the mass up on the television
  pause the picture till i come back
  when does kaun banega crorepati start
  can you find dad a western to watch
  flick over to channel nine
chat/cannot_devices: |
  put on the immersion there
  crank up the air con
  on the fan please
  out the light for me
  close the light in corridor
  would you knock off the heating i'm roasted
  turn the heat pump up a couple of degrees
  kindly switch on the geyser
  lock up the front door for me nuh
  make more warm the radiator
  draw the curtains would you
  boil the jug for us
  reduce the ac it is too chill
  it dark in here put on the lamp
  open the garage
  start my electric blanket
  can you dim the bedroom lights for mum
  set the oven going at one eighty
chat/cannot_volume: |
  speak up i'm a bit bothered in that ear
  bit louder mate
  increase your volume
  you talking too soft
  not so loud please the baby sleeps
  there's no need to roar
  turn yourself down a notch
  talk little loudly
  lower your voice nuh man
  more strong the voice i don't hear
  can you go up a bit for dad he's deaf as a post
  you're whispering pump it up
  keep it down eh
chat/cannot_news: |
  any news in the world today
  did the wallabies get up last night
  what is the score in the test match
  west indies win or lose
  what is happening with the war
  who won the hurling yesterday
  how did the all blacks go on saturday
  read out today's headlines
  what going on back home in the news
  who is winning the elections
  what was in the budget for pensioners
  what's the latest on the floods up north
  benfica won today
chat/cannot_order: |
  order us a bag of briquettes
  get a pizza sent round
  book one ola for the station
  send for some jerk chicken for me
  buy me from internet new slippers
  get me a hackney for half seven
  can you get coles to deliver some milk
  book a gas cylinder refill
  order flowers to go to my sister
  i want a plane ticket to barbados book it
  get some fish and chips delivered eh
chat/cannot_joke: |
  tell us a good one
  know any jokes mate
  crack one joke
  give me a joke make me laugh
  say something funny please
  have you any kerryman jokes
  spin us a funny yarn
  ask me a riddle
  dad could do with a laugh got a gag for him
chat/cannot_advise: |
  the niece wants me to go to her for christmas and the son wants me too so what should i do
  a bloke's offered me two grand for the caravan do you reckon i should take it
  six people are coming for lunch and two don't eat onion so what shall i prepare
  is a funeral but they say wear bright colours so what i should put on
  how long i should roast a duck
  what'll i make for the dinner
  should i sell the ute
  what to gift for the housewarming
  you think i should lend him the money
  how i make work this washing machine
  is it too late to ring nuala
  what do you reckon i should wear to the do
  how much water to put for pressure cooking dal
  how you does make cassava pone
  i should sign this paper or no
  would i be mad to get a pup at my age
  how do i stop the pav from cracking
  should i shift to my son's place or stay here
  what to cook with this piece of pumpkin
  what takes out red wine from tablecloth
  how much should i put in the communion card
  is it worth changing power companies
  how to send a photo on whatsapp
  i must go to the wedding or stay home what you say
  which is better for present scarf or chocolate
  give me a recipe for brown bread
  when should i prune the lemon tree
  is fixed deposit better or post office scheme
  how to get this microwave to defrost
  should i say sorry first or wait for her
  will i leave the farm to the nephew or what
  what'll i take it says bring a plate
  how do i get mum to agree to a shower
  what colour i should paint the gallery
  how do i get rid of ants in the pantry
help/phone: |
  i haven't heard from the brother in a fortnight so would you try him for me
  send one message to my daughter that i have reached home and she need not worry
  ring auntie vi
  call my niece
  give siobhan a ring for me
  get our darren on the blower
  put a call to my son in dubai
  call marcia for me nuh
  make telephone to my daughter
  would you text padraig and say the dinner's at one
  flick tracey a message that i'm home
  give a missed call to the driver
  i want to talk to my sister in kingston
  write to marek that he brings the ladder
  get me the surgery i want to change an appointment
  can you buzz the chemist
  connect me to meenakshi
  send a whatsapp tell pastor i not coming
  please to ring my neighbour for a chat
  try the home place and see is anyone in
  let bev know i'm running late
  do a video call with the grandchildren
  dial delroy number
  i like to speak with my brother you can call him
  ring the agency and tell them i've arrived
  phone hemi back would you
  drop a line to father tom to say thanks
  just inform my daughter in law that the parcel came
  i'd love a natter with joyce can you get her
  see if you can raise my son on his mobile
help/number: |
  what number do you ring for the guards in an emergency
  is it triple zero for the ambos
  what is the ambulance number just for my knowledge
  if fire ever come is what number to call
  which is emergency number in this country
  is it one one one here or nine nine nine
  just so i know what do i dial in an emergency
help/advice: |
  the chemist gave me a different coloured box this time and i'm wondering is it the same medicine
  my neighbour says methi seeds will bring down the sugar so can i take those instead
  it safe to drink rum with the gout tablet
  can i drive after sleeping pill
  can i take a drop of whiskey with the antibiotics
  how many panadol can you have in a day
  is this tablet before food or after food
  cerasee tea good for pressure
  for what is the small white pill
  i missed the morning one should i double up
  is it all right to have nurofen with warfarin
  can a sugar patient eat mango
  what i could rub on this knee
  one forty over ninety is high or normal
  what's good for a tickly cough
  can i crush mum's tablets into her yoghurt
  is it safe to take ayurvedic churna along with my bp medicine
  the water pill does make you drowsy
  how much water old person must drink
  should i be getting the flu jab
  what are the side effects of donepezil
  can i keep the fast with my diabetes
  should i get this mole looked at
  how long the eye drops keep after you open them
  what helps for constipation
  could i stop the statin do you think
  is grapefruit a no no with these pills
  does insulin have to be kept in fridge
  what would you do for a cold sore
  is it normal for dad to sleep so much on the new patches
help/fine: |
  i'm grand i only tripped on the mat
  no worries i'm back on me feet
  nothing happened i am perfectly all right
  i good man no bones break
  is okay i am not hurt
  there's not a bother on me now
  she'll be right it was just a stumble
  no need to call anyone the giddiness has gone
  my neighbour come and help me up already
  the ambulance is here now they look after me
  false alarm it was only the toast
  i'm right as rain just got a fright
  my son has reached so don't worry
  i catch myself in time i all right
  it passed now i breathe normal
  don't be fussing i'm sound
  all good i landed on the couch
  only the tumbler fell not me
  is just a little bounce i get nothing serious
  no doctor please everything is fine with me
  the nurse is after arriving so we're okay
  i'm good as gold now
  we've got dad up and he's not hurt
  i am safe it was only the watchman
  panic over she was in the garden the whole time
  only my pride is bruised
  it went down the wrong way but i'm fine now
  the ambos checked me over and i'm sweet
  i sit little bit and now is all good
  no harm done thank god
clock/time: |
  {the girl said she'd be here at two and there's no sign of her} what time is it now
  {i've been out in the shed that long i've no idea} what's the time
  {the wall clock says one thing and the mobile says another} what is the correct time
  time check {please}
  what time is it at all
  got the time on ya {mate}
  what is the time now {beta}
  what o'clock it is
  how late is it
  {my watch is after stopping} what's the time
  what's the time getting to
  kindly tell the time
  {i doze off in the chair} is what time now
  which hour is now {please}
  have you the right time
  {the microwave's flashing since the power went} what time do you make it
  time please
  how much o'clock you have
  {excuse me} what time we have
  what hour of the day is it {in the name of god}
  give us the time {would ya}
  {i have to light the lamp so} tell me the exact time
  what the clock saying
  {i don't see the small numbers without glasses} say me the time
  is it gone four yet
  how's the time going {i've got a chook in the oven}
  what time has it become
  {lord i must be late} what time it is
  is it anywhere near six o'clock
  {sorry to be a pest} what's the time again
  {right nana let's see} what time is it now
  i wonder what time it's got to be
  {the angelus didn't ring} would you tell me the time
  time kya hai what is the time
clock/date: |
  {since i gave up the paper i do have no way of knowing} what day is today
  {the milk says the eighteenth and i don't want to poison meself} what's the date
  {after retirement every day looks like sunday} which day is it today
  what's the day {dear}
  next tuesday is what date
  what day have we
  what's the date today {mate}
  today is which day
  what today is
  which date we have today
  {i'm writing a cheque for the oil man} what date is it
  what day of the week are we up to
  {one minute i am filling this form} what is today's date
  is what day tomorrow
  yesterday was which date
  {they're all the one to me now} what day is it
  what'll the date be on saturday
  day after tomorrow is what date
  {morning darling} tell me the day
  what day falls the twentieth
  what date is monday week
  {i've lost track since the long weekend} what's today
  coming friday what is the date
  what day christmas falling on this year
  {please} what is the day and the date
  what day of the month is it {pet}
  what was the date last wednesday
  {calendar is still showing old page} tell today's date
  which day we reach now
  {for the medicine chart} i need the date of today
  what day does patrick's day land on
  what's tomorrow's date {love}
  remind me what day it is
  {mummy keeps asking so} tell her what day it is today
  what date it was yesterday {i forget to mark it}
  what's the date a fortnight from now
  any idea what day it is {eh}
  the first of next month is which weekday
  {i woke up and i don't know} what day is
clock/month: |
  what month are we in {at all}
  which month is running
  {time flying so} what month this is
  what month's it now {mate}
  say me the month
  {the garden's all confused} which month have we
clock/year: |
  what year have we now
  which year is going on
  {don't laugh} what year is it
  is what year we in
  what year are we up to {mate}
  {for this form} which is the year now
  tell me the present year
clock/season: |
  what season are we in {pet}
  is it winter or spring now
  which season is this
  {i don't know what to plant} what time of year is it
  is it autumn yet
  now is summer or what season
clock/part: |
  is it morning or night {i can't tell with the curtains}
  is it the arvo yet
  now it is daytime or night time
  morning come yet
  is evening now or morning
  {i'm only after waking} is it night
  is that seven in the morning or seven at night
  {i had a nap and now i am confused} is it still afternoon
  is night still
  what part of the day is it
  is it the middle of the night {love}
  is this am or pm
  {it's so dark} is it evening already
clock/check: |
  it's not sunday is it
  it's thursday today yeah
  today is tuesday no
  is friday today not so
  today is monday correct
  {the bins are out across the road} is it wednesday
  is it the weekend {mate}
  today is the fifteenth isn't it
  tomorrow is saturday right
  {i hear the bells} today is sunday
  would it be the first of the month today
  it's monday eh
  {i keep my fast so tell me} is it thursday today
  yesterday was sunday true
  we are in march yes
  am i right that it's friday {or am i astray}
  it's still june isn't it
  today is not the tenth or is it
  {dad won't believe me} it is tuesday isn't it
  don't tell me it's saturday already
  is today the twenty third {dear}
clock/until: |
  how long is it to christmas
  how many sleeps till anzac day
  how many days are left for diwali
  how much days before good friday
  how long still until easter {i must order the lamb}
  {i'm off the sweets} how many days till sunday
  how far off is waitangi day
  how many weeks remaining till the first of june
  {time dragging} how long till friday come
  new year is after how many days
  how many days to halloween {pet}
  how long to go till the weekend
  count me the days to the twenty fifth
clock/elsewhere: |
  what time is it in boston {i don't want to wake her}
  what's the time over in perth
  what is the time now in california
  what o'clock it is in trinidad
  which hour is in warsaw now
  {my lad's out there} what time have they in sydney
  is it night time in london
  {before i ring my brother} what time is it in chennai
  toronto time is what now
  in manila now is morning or night
  what would the clock say in dublin right now
  time in auckland {please}
  how late is it in athens
broadcast: |
  ah stop you're not serious and what did the husband say when he heard
  residents in low lying areas are being told to move to higher ground as the river peaks overnight
  for whiter than white clothes ask your shopkeeper today
  and he's hit that out of kensington oval
  no i cannot come thursday i have the grandchildren yes yes kiss kiss
  that's all from the newsroom for tonight
  terms and conditions apply see in store for details
  and now the death notices read by our reporter in castlebar
  a total fire ban is in place for the mallee and the wimmera
  he's bowled him middle stump and india are on top
  call now and we'll double your order absolutely free
  the met office in kingston has issued a flash flood watch
  stay with us we'll be right back after the break
  yes nuala yes i know i know sure i told her that myself
  mutual fund investments are subject to market risks
  no beta we have eaten you tell how is the baby
  police are appealing for witnesses after a crash near taupo
  it's over the bar and there's only a point between them
  everything must go at our massive end of financial year sale
  girl i go call you back somebody on the other line
  the minister told the dail that the figures were under review
  if pain persists see your doctor
  you're listening to the breakfast show it's eight minutes past seven
  how dare you enter this house after what you did to my son
  and they're racing in the melbourne cup
  yeah nah tell him saturday's fine i'll bring the trailer okay mate
  previously on shortland street
  fry the onions until golden and then add your ginger garlic paste
  this programme contains scenes some viewers may find distressing
  your call is important to us please stay on the line
  a man in his eighties has been rescued from a house fire in ipswich
  hello yes this is mrs novak speaking no he is not at home
  that one's for doreen in mandeville who is ninety today
  the sensex closed four hundred points higher
  text the word win to five seven one double one
  showers clearing in the east with a high of nineteen
  funeral cover from just three dollars a week with no medical
  let us bow our heads wherever you are listening this morning
  what a try in the corner eden park is on its feet
  haan haan i will courier it tomorrow okay keep the phone
  and finally a duck in cork has become an unlikely star
  coming up at six the rising cost of your weekly shop
  the female turtle returns to the very beach where she hatched
  don't forget to like and subscribe
  so i tell she if that's how you feel then stay home you hear me gloria
  small craft operators are advised to exercise caution
  our next caller is from wagga go ahead you're on the air
  brought to you by the makers of the nation's favourite tea
  drop the gun sergeant it's over
reminders/set: |
  {the last time i forgot and the poor man was left standing in the rain} remind me to [open the gate for the coal man] at two
  {the grandkids are coming and they eat like horses so} remind me to [pick up a cooked chook] on saturday morning
  {i will be in meetings the whole day and cannot call} please remind daddy to [take his thyroid tablet] at six
  {she go never let me hear the end of it} remind me to [give back miss joyce her dish] after church
  {last year i forgot and she didn't speak to me one month} remind me to [telephone aunt zofia] on the fifteenth
  [the man about the stairlift] is coming wednesday at three and i'll surely forget so remind me
  i've got to [drop the urine sample in] before ten tomorrow so give me a poke
  [the water tanker comes] at seven so please alert me
  at bedtime tell mama to [leave the passage light on]
  warn me on thursday about [the power being off]
  remind me [mass for the holy souls] on the second
  friday arvo remind me to [fill the bird bath]
  let me know at eleven that it's time to [take the clothes from the terrace]
  i want you remind me to [season the meat] tonight
  remind me to [put out the ashes] in the morning
  give us a hoy at four to [move the sprinkler]
  kindly remind me to [take my sugar tablet] after lunch
  remember me to [soak the peas] tonight
  at five you tell me to [take out the bread]
  {i've a head like a sieve} remind me about [the chiropodist] on tuesday at half ten
  [the sparky's coming] on thursday at eight so remind me will ya
  put one reminder for [the electricity bill] on the tenth
  don't make me forget to [call sister pearl] saturday
  i must [water the basil] every evening please remind
  would you ever remind daddy to [put in his drops] at nine
  {i'm on night shift this week} remind mum to [lock the ranch slider] at eight
  appa has to [check his sugar] daily at seven so remind him
  tell granny at two o'clock to [drink some water] {she don't drink enough}
  every morning eight o'clock say to mama to [put the hearing aid]
  give me a shout at ten to six to [turn down the spuds]
  nudge me about [the rego] next monday
  i have to [submit the life certificate] in november just remind me
  {before it fly out my head} remind me to [pay the pardner] friday
  make reminder for [dentist] wednesday eleven o'clock
  don't let me go to bed without [filling the hot water bottle]
  remind me to [shut the chooks in] at dusk {there's a fox about}
  at six thirty remind me to [switch off the motor]
  i want a reminder to [take the chicken out the freezer]
  {my daughter will be angry if i forget} remind me to [wear the alarm button] each morning
  [the month's mind for jimmy] is on sunday at eleven remind me won't you
  can you jog my memory about [housie] on wednesday night
  in half an hour remind me to [set the curd]
  [clinic] is tuesday nine o'clock so remind me
  you can remind me tomorrow to [buy candle for the cemetery]
  {hi it's orla} mam needs to [take her water tablet] at eight every day can you tell her
  prompt dad to [have a shower] at ten {or he'll sit there all day}
  please remind amma about [her physiotherapy] at four tomorrow
  daddy must [rub his foot with the cream] every night remind him for me
  set for my father a reminder to [eat the soup] at one
  remind me to [do the lotto] on saturday {i feel lucky}
  stick in a reminder for [bin night] every tuesday
  i am supposed to [do the breathing exercises] twice a day remind me at ten and at five
  when it reach three o'clock tell me to [pick up the clothes]
  after twenty minutes remind me to [look the cake]
  i'm to [ring the hospital] after two so give me a reminder
  {oh bugger nearly forgot} remind me to [post noelene's card] tomorrow
  remind me regarding [the society meeting] on sunday evening
  {lord have mercy} remind me to [charge the phone] before bed
  i need that you remind me about [the blood test] monday early
  remind me to [bring in the turf]
  get me to [take my puffer] at lunchtime
  [the plumber is coming] day after tomorrow at ten keep a reminder
  remind me [choir practice] is thursday at seven {eh}
  {sorry for disturb} remind me to [defrost the fish] in the morning
  [the public health nurse is calling] friday at noon so let him know that morning
  {it's kiri from home support} could you remind koro to [use his walker] every morning at nine
  papa should [go for his walk] at five thirty please prompt him
  {i leaving now} remind miss edna to [eat her dinner] at six
  my mother has [eye doctor] on the third at ten you remind her please
  every first friday remind me about [the priest coming with communion]
  sing out at half past two so i [catch the community bus]
  do remind me to [wish radha for her birthday] on the ninth
  i have to [send the money for my niece] month end so remind me
  each sunday remind me to [wind the clock] {it was my father's}
  say it to me at seven to [feed the dog]
  {the quack says i've got to} remind me to [weigh myself] every monday
  set a reminder to [apply the pain balm] at bedtime
  tomorrow morning remind me to [press my church dress]
  put reminder [heart pill] eight in the evening
  i'll need reminding about [the oil delivery]
  could you remind me to [get the washing in] before five {it's meant to pour}
  {the maid is on leave so} remind me to [put the garbage out] at seven
  quarter to eight remind me to [take the pressure pill] {please and thanks}
  not let me forget [the keys for the neighbour] on friday
  have a word with dad at half nine about [taking out his teeth]
  nan's got [the podiatrist] at two on monday give her a heads up an hour before
  {this is the attendant speaking} remind sir to [take the syrup] at three
  mummy [going day centre] wednesday at nine so remind her
  at noon tell to my husband he must [change the patch]
  remind me i've [a pot on] in ten minutes
  pop a reminder on for [the warrant of fitness] on the twelfth
  tonight i should [soak the almonds] remind me no
  set a reminder for me
  i want to make one reminder for tomorrow
  remind me at teatime to [ask declan about the gutter]
  {while i think of it} remind me to [return the library books] this arvo
  on the first of every month remind me to [pay the cook]
  call out to me at four to [turn off the oxtail]
  {today is long day} at nine remind me to [put my legs up]
  she's to [fast from midnight] on sunday will you remind her at ten that night
  tell pop to [put his hat on] at eleven each day {thanks heaps}
  every two hours remind aunty to [go to the toilet]
  [the meter man coming] monday morning remind daddy
  please remind my mother in law to [close the balcony] at sunset
  would you mind reminding me to [light a candle for kathleen] tomorrow
  i've got [probus] on the first wednesday chuck in a reminder
  remind me to [recharge the mobile] {validity is getting over}
  in a hour time remind me to [check on miss mavis]
  saturday is [name day of my sister] remind me in the morning
  remind himself to [bring the stick] at ten {he'll say he doesn't need it}
reminders/timer: |
  time ten minutes for [the spuds]
  give us three minutes for [me egg]
  keep a timer of fifteen minutes for [the rice]
  put on twenty minutes for [the dumplings]
  count eight minutes for [the pasta] {please}
  {the bread's just gone in} set a timer for forty minutes
  bung a timer on for half an hour
  five minutes timer
  time me two minutes {i doing my exercise}
  make timer one hour for [the dough]
  let me know when twelve minutes are up
  [the snags] need six minutes time it for me
  start a countdown of ten minutes for [my steam inhalation]
  ring a bell in forty five minutes for [the ham]
  {i make tea} measure four minutes
  would you time [the scones] for a quarter of an hour
  i need a timer {mate}
  {cooker is on} beep after seven minutes
  give [the plantain] five minutes on the clock
  twenty five minutes on the timer for [mum's foot soak]
  run a timer for ninety seconds
  set timer for [hair colour] thirty five minutes
  {i'm putting the ice pack on now} time ten minutes
  an hour and a half on the timer for [the corned beef] {thanks love}
  buzz when three minutes finish
reminders/alarm: |
  give me a call at seven in the morning to get me up
  wake us at six {mate}
  keep an alarm for five thirty
  wake me up five o'clock {i have to catch the early bus}
  make alarm for seven and half
  {i'm going to close my eyes} rouse me in an hour
  don't let me sleep past eight
  get me up at four {i have to do puja}
  i want to rise by six tomorrow so wake me
  {i lie down little} wake me after forty minutes
  set the alarm for quarter to nine {for mass}
  i'm having a kip get me up at three
  daily six o'clock alarm please
  wake daddy at seven tomorrow {he have clinic}
  alarm for half five {it's the dawn service}
  see that i'm awake by half eight
  i need waking at ten to seven
reminders/ask: |
  {i've a notion there was something on and i can't think what} have i anything this afternoon
  {val wants to take me out for a counter lunch so} is there anything on wednesday
  {the driver needs to be told in advance that is why i am asking} what time is [the cardiologist]
  {i don't want them to come and find me in my housecoat} what time [the nurse] booked for
  {my daughter put something yesterday but i was not listening} what reminders are there
  how much is left on [the egg] timer
  what's first thing tomorrow
  have i any appointment before the weekend
  when's [the flu jab] down for
  what's mum got on after lunch
  what have i on today
  anything on this arvo {mate}
  what is my programme for tomorrow
  what i have to do today
  i have something for today
  when is [the chiropodist] {again}
  what time did you say [the physio] was
  at what time is [my eye checkup]
  is when [the clinic appointment]
  which day i have [the dentist]
  {i'm just up} is there anything i should be doing
  read us me reminders
  any engagements are there this week
  how long leave on the timer
  how many minutes more for [the rice]
  what's down for mam on friday
  have i got much on tomorrow {i was thinking of going fishing}
  when is appa's [scan] scheduled
  tell me what daddy have this week
  {hello i am the new carer} what reminders she has today
  am i free on thursday
  what time's the alarm set for
  what all is pending for today
  i have anything saturday {my niece want to carry me out}
  what is next thing i must do
  what time am i due at [the hospital]
  when's my [hearing test] {love}
  is there any reminder for [the gas booking]
  what time you going to wake me
  until when runs the timer
  did i ask you to remind me of something
  what's the go for monday
  {before i go for bath} tell me today's schedule
  when i suppose to [take the next tablet]
  what was the reminder you just said for
  is it today i have [the warfarin clinic]
  how long have [the spuds] got to go
  at what hour have you kept [the insulin] reminder
  run through the week for me
  in the afternoon is something planned
  {i don't want to double book myself} what's on the fourteenth
  when's dad due for [his jab]
  have i missed anything this morning
  what time [the optician] is
  list me all my reminders {please}
  is the evening clear or have i something
  what've we got lined up for the weekend
  is [the blood test] tomorrow or day after
  anything else before i go to bed
  did my son put reminder for [the bank]
  what time is [the bus for the day centre] down for
  is that timer still going
  {aunty is asking} when is [her dressing change]
  what appointments i have coming up
  tomorrow morning what i have
  is there a reminder in for [the bins]
  how's my diary looking next week {eh}
  when did i fix [the lawyer's appointment]
  what it is i had to do at three
  check when is [the x ray] {i lost the paper}
  what's in store for me today
  have you an alarm on for the morning
  which reminders are repeating daily
  what was on yesterday
reminders/cancel: |
  {the poor woman rang to say she has the flu and won't be coming} cancel the reminder for [the home help]
  {i've sold the car so there's no point} drop the reminder about [the rego]
  {my son has put it on auto payment from his side} delete the [phone bill] reminder
  {the cut heal up nice now} stop the reminder for [the dressing]
  switch off all the alarms {i am on holiday}
  bin the [raffle tickets] reminder
  cancel [the hairdresser] reminder {she's after breaking her wrist}
  scrub the reminder about [bowls]
  no need to remind for [the milk bill] {i have paid}
  take off the reminder for [the clinic]
  delete reminder for [the antibiotic] {the box is finished}
  you needn't bother reminding me about [the bins] any more
  kill the timer
  remove the morning alarm
  stop reminding me to [drink water] {i not a child}
  i don't want more the reminder for [gymnastics]
  [the bingo] is off so take it out of my reminders
  ditch tomorrow's alarm {i'm having a sleep in}
  {doctor has stopped it} cancel papa's reminder for [the iron tablet]
  don't wake me tomorrow again
  cancel my reminder
  get rid of the one about [ringing the vet]
  wipe all of friday's reminders {we're going away}
  [yoga class] is discontinued so drop that reminder
  forget about reminding me to [call winston] {he come by already}
  stop the timer for [the eggs]
  mam doesn't need the [eye drops] reminder now
  can the reminder for [the mower man]
  kindly cancel the six o'clock reminder
  [prayer meeting] not keeping this week so cancel it
  throw away reminder about [the parcel]
  don't be telling me about [the exercises] every day take it off
  turn off dad's lunchtime reminder {he's in respite}
  that [bank visit] reminder is not required now
  clear out every reminder i have
  i am not going to [the dentist] erase it from the reminders
  call off the alarm for half six
  no more reminders about [the cat's worm pill] {thanks}
  strike [the kitty party] from my appointments
  i don't need the timer again
  {we changed the plan} cancel [lunch with irena] on sunday
  knock [the podiatrist] off the calendar
  leave off reminding nana to [put the heater on] {it's summer}
reminders/change: |
  put [the tablets] back to half nine
  shift [the physio] to thursday {mate}
  prepone [the walk] reminder to five o'clock
  move [the clinic] from tuesday to friday
  change the alarm from seven to eight
  {they rang to say} [the chiropodist] is now at three so change it
  push [the bins] reminder out an hour
  postpone [the bank work] to next monday
  make the [pressure pill] reminder eight instead of seven
  reminder for [the soup] put more early at twelve
  could you bring [mam's drops] forward to six
  bump [the haircut] to the week after
  reschedule amma's [dialysis] reminder for saturday morning
  six too early wake me seven instead
  [the dentist] is not anymore wednesday move it to the ninth
  make that reminder a quarter past instead
  swap [ringing jan] over to sunday night
  change the timing of [the insulin] to one thirty
  {rain spoil everything} put off [the market] till tomorrow
  add five minutes more to the timer
  i'd sooner have the [inhaler] one at bedtime can you move it
  dad's [lunch] reminder should be noon not one
  advance my alarm by half an hour {train is early}
  switch [bible study] to seven o'clock
  {my daughter cannot that day} transfer [the shopping] to friday
  alter [the nurse] to eleven {like a good girl}
  the [rubbish] reminder needs to go to wednesdays now
  keep [the doctor's call] at four instead of two
  can we do the [shower] reminder later say ten
reminders/snooze: |
  not now ask me after the news
  give us ten minutes and tell me again
  i am in the middle of prayers remind after some time
  just now just now tell me again in a little while
  later please i am eating
  come back to me in a quarter of an hour
  yeah yeah nag me again in a bit
  five more minutes
  my hand in the flour tell me later
  say it again after half hour now i cannot
  i'll do it by and by give me another shout
  snooze it
  she's on the loo try her again in ten
reminders/done: |
  you can stop going on about it i took them with my porridge and washed them down with tea
  the girl came at nine and put the stockings on me so that one's taken care of
  as soon as you told i got up and took the capsule with warm milk
  i went straight and call the doctor office like you say so that finish
  i did it the exercise ten times each leg
  tablets down the hatch
  gargling is completed
  the ashes are out and all
  i'm just swallowing the last one
  she's had her drops both eyes
  i'm after taking them
  done and dusted mate
  i have taken the tablet already
  i take it already
  yes i drank the medicine
  they're swallowed
  bins are out
  it is done beta
  i do that long time
  already i made it this job
  i have the drops in
  just had me puffer
  finished my walk just now only
  the pill gone down
  i am taking it now with water
  sure i did that an hour ago
  yep rang her and it's sorted
  bill is paid you can tick it
  i rub the knee already
  the door i locked it
  i'm doing it this minute
  chooks are fed
  insulin has been given
  mummy get her tablets
  he has eaten all the soup and took the pill
  that's seen to
  knocked them back with me cuppa
  i have switched off the motor as you said
  i drinking the water now see
  exercises are finished for today
  the patch is changed
  got it out of the freezer like you told me
  morning dose is over
  all that done do
  i put already the hearing aid
  mam has had her inhaler
  on it now
  sugar checked and noted
  i just come from posting it
  plants have their water now
  took the two white ones and the yellow
  beat you to it i've had them
  needful has been done
  clothes pick up and fold
  i did as you said me
  the dog's had his dinner so that's that job
  sweet as that's all done
  i've just given dad his eight o'clock ones
  i'm putting the cream on as we speak
  you can mark that one finished
reminders/had: |
  {there's a glass of water here beside me and i don't know is it before or after} did i [take the blue one]
  {i've just got in from work and he can't tell me} has dad [had his teatime pills]
  {so many visitors came that i lost track} have i [put my eye ointment]
  i [feed the fowls] this morning or not
  did i [do the nebuliser] today
  has she [drunk her supplement]
  did i [take my tablets] at all today
  have i [had me heart pill] {mate}
  whether i have [taken the bp medicine] this morning
  i [take the sugar pill] yet
  i [drank my medicine] today or no
  {i can't for the life of me remember} did i [put in the drops]
  did i say i'd [fed the cat]
  has appa [had his insulin]
  daddy [use his inhaler] today
  did my mother [take the evening pills] {she says yes but i don't know}
  am i after [taking the water tablet] or not
  have i [done me exercises] yet
  when did i last [take the painkiller]
  i did [lock up] last night
  {the box is confusing me} did i already [take the white one]
  has mam been [using her cream] this week
  did i get round to [ringing the vet]
  did i [do my walk] yesterday
  check if i [had my vitamins]
  is it that i [changed the patch] already
  what time did i [have the last paracetamol]
  did nan [have her lunch] {do you know}
  have i [paid the milkman] or is it pending
  {i don't want to take it twice} i [had the pressure tablet] already
  did he [check his sugar] before breakfast
  was [the antibiotic] taken at two
  have i [put the bins out] this week
  has sir missed [his night dose] any day
  tell me if i [water the plants] today
  i told you that i [took the iron] or not
  did i remember [my puffer] this morning {love}
  how many times has dad [had his drops] today
  i haven't [had my warfarin] yet have i
notebook/keep: |
  {i'm telling you now because i'll never think of it when i want it} remember [the deeds are with the solicitor in tralee]
  [the tap for the tank is behind the passionfruit vine] can you keep a note of that {for whoever comes after me}
  {my daughter in law has rearranged everything so} note that [the steel plates are now in the lower cupboard]
  [the lady from church who bring the soup is sister blossom] write that down for me {before i shame myself}
  [my bus is number forty two] keep this in memory
  log that [dad prefers a bath to a shower]
  i'd like it noted that [the clock is to go to eamon]
  remember for me [colleen takes her coffee black]
  [my lic agent is mr kulkarni] make a record of it
  save a note [the spare glasses in the car]
  remember that [the spare key is under the geranium]
  [the shed key's on the nail behind the dunny door] make a note of that
  note down that [the locker key is in the godrej almirah]
  hold this in your head for me [my passport in the grip under the bed]
  write please that [my neighbour is called mrs olsen]
  {in case i forget} keep a note that [the pension book is in the dresser]
  [bazza's new number is oh four one two double six three nine] jot that down
  please make a note [my blood group is b positive]
  [marcia birthday is the ninth of may] remember that for me
  keep in memory that [i am allergic to penicillin]
  [i lent the ladder to mick dwyer] don't forget that
  get this down [the green bin goes out on fridays]
  {for your information} note that [the maid's name is shanti]
  mark down that [i give pastor twenty pounds for the trip]
  [glasses for reading are in blue box] you remember this
  {it's aoife here} will you note that [mam takes no sugar in her tea]
  put in your notes that [dad's hearing aid batteries are in the top drawer]
  [papa's pension comes on the second of the month] save that
  i want you to know for later that [the stopcock under the kitchen sink]
  make note [my son works in the airport]
  i'm putting [my rings in the egg cup] remember that now
  [the wifi password is on the back of the calendar] store that away {mate}
  take down that [doctor menon sits on tuesdays and fridays]
  write it down [the burial policy in the bible]
  {this is important} remember [the will is with notary pavlovic]
  keep it in mind that [the home help is called grainne]
  [our kylie's baby is named harper] hang on to that for me
  record that [i gave five hundred advance to the driver]
  [the man who does cut the grass name errol] note that
  save this [my shoe size is thirty nine]
  would you take a note that [the oil was filled in october]
  {before i lose it} remember [the car's parked at val's]
  [my spectacles are kept near the puja shelf] just remember it
  put down that [i don't eat pork]
  [tata likes the radio on when he shaves] please write this for the other carers
  mind this for me [the good scissors is in the piano stool]
  make a note that [the moko come every second sunday]
  one thing to remember [the flat above is mr iyer's]
  [my sister living at fourteen acre lane now] keep that
  add to the notes that [the fuse box is behind the coats]
  [the grave is in the third row by the yew tree] i want that written down
  note for mum that [i'm in bali until the twentieth] {ta}
  kindly remember [our anniversary is on twelfth february]
  take a note for me
  i hide [the christmas money in the flour tin] remember it
  don't lose this [the code for key box is four seven one one]
  remember [the torch lives in the hot press]
  [the physio's name is tama] pop that in your notebook
notebook/forget: |
  forget what i told you about [the spare key] {i've moved it}
  scrap that note about [the ladder]
  delete the note regarding [the driver's advance]
  rub out what you have about [errol]
  the note about [my old address] is not true anymore erase it
  you needn't remember that about [the rings] any longer
  take the bit about [dad's car] out of your notes
  wipe my last note
  remove from your memory [the locker number]
notebook/notes: |
  read me back my notes
  what've you got written down for me {mate}
  what all have i told you to remember
  tell me everything you holding for me in the notebook
  which notes i have
  {i've a minute now} go through the notes
  what notes has the family left
  let me hear the last thing i had you write down
  say all what you saved
notebook/recall: |
  {i had it in my hand not five minutes ago and i only went as far as the sink} where's my purse
  {there's a card here signed love from noeline and i can't place her} who's noeline
  {my son told me twice on the phone but it has gone from my mind} which day is he arriving
  {i want to put on something decent before they reach so tell me} who visiting this evening
  {the lady in the office asked and i was standing like a fool} what is the name of my doctor
  {i'd like to send the child something in the post} what age is saoirse going to be
  {i've looked in the ute and the shed and down the side of the couch} where's me hat
  {i have to tell the new girl where everything is} where do we keep the pressure cooker
  {she does be so good to me and i shame to ask her} what the lady next door name
  {i want to make the cake he likes} when comes my son from the ship
  what did my father do for a living
  which of the girls is the nurse
  where's our wiremu living these days
  have i any brothers left
  what car does my daughter drive
  my umbrella is nowhere to be found
  who is paying for my carer
  where my wedding picture gone
  what was name of our first dog
  which day do the meals on wheels come
  who does my tax
  where have they put my walking shoes
  is rohan the elder one or the younger
  what my son wife name
  in which drawer is my pension card
  when's the family reunion
  who's minding the farm for me
  the nail clippers have grown legs
  which hospital did my knee operation
  who have the key for my back gate
  where did i leave my beads
  where've me thongs got to
  where have i kept my spectacles
  is where i put my purse
  where is my stick i don't find
  i can't find the remote high up or low down
  me wallet's gone walkabout
  my passbook is not traceable
  i can't put my hand on the door key
  my teeth are disappeared
  who is this grainne
  who's darren when he's at home
  how is sunita related to me
  who name winston again
  this agnieszka she is who for me
  where's himself gone
  where's the missus
  where has my husband gone {he has not had his tea}
  where my wife is
  my daughter where she lives now
  what's the home help called
  what's the name of the bloke who does me lawns
  what is our cook's name
  what the nurse name that does come mornings
  how is called my neighbour
  who's calling in today
  who's coming round this arvo {do you know}
  which attendant is on duty today
  who coming to look for me sunday
  today comes somebody to me
  when does cormac come home
  what day does our tracey visit
  when is my son coming from america
  is when marcia does pass by
  how often comes my grandson
  what's bridget's number
  have you got kev's mobile there
  tell me the contact number of doctor rao
  what number i have for pastor
  give me the telephone of my sister {i write it on paper}
  what does our fintan work at
  what's young josh do for a crust
  in which company is my grandson working
  what kind of work delroy doing now
  what studies my granddaughter
  when is niamh's wedding
  when's me wife's birthday {i'd better not miss it}
  on which date is our anniversary
  what month the christening is
  when is birthday of little luka
  which night do the bins go out
  is it the yellow bin or the red one on tuesdays
  on what day does the dhobi come
  when the garbage truck does pass here
  which day is my cleaning lady
  what day does my pension be paid
  has me super gone in
  has my pension been credited
  my pension come yet
  what is it i'm allergic to
  which tucker am i not supposed to have
  what is my blood group
  what the doctor say i mustn't eat
  which medicine gives me the rash
  {the man is here to read it} where's the meter
  where do we keep the torch {the power's out}
  where is the almirah key kept
  {i want to go church} where my good hat
  in which place i put the passport
  how many grandchildren have i
  what are me grandkids' names
  what is my daughter in law's name
  how much children my brother have
  how old is now my son
  who did i lend the strimmer to
  who's got me spare key
  to whom did i give the advance
  who have my big pot
  who is my family doctor
  where is paddy buried
  what year did me and col get married
  when did my wife pass away
  my mother still living
  how long i live in this house
  {i've turned the house upside down} where's my bus pass
  the hearing aid's vanished again
  {arre} where did that cheque book go
  my glasses hiding from me
  somebody moved my scissors where they are
  what's the cat's name
  what's the wifi password {the young fella wants it}
  what is the code for the key safe
  which church i does go to
  which is my pharmacy
  {i'm the relief carer} where does she keep the towels
  how does dad take his tea
  where are uncle's medicines kept
  what miss ivy like for breakfast
  {i am new here} where is the clean bedsheet
  what did i tell you about the stopcock
  did i say where i'd stashed the christmas money
  what had i told about the locker
  what you have there about my burial policy
  you know something about my blue folder
  is maeve married
  whose kid is harper
  which city is my elder daughter in
  where in canada my niece living
  what is name of husband of my daughter
  who's the woman that brings the dinners
  which footy team does me grandson play for
  who is the person who comes for massage
  who is the tall boy that does call me granny
  who has birthday in april in my family
  any sign of my good glasses
  seen me smokes anywhere
  my gold chain is missing from morning
  i searching for my bible since yesterday
  i look everywhere for my handbag and nothing
  what size shoe do i take
  what's me medicare number
  which bank is my account in
  who i insure the house with
  what is address of my son
  when is deirdre back from lanzarote
  why hasn't sharon been is she away
  till when is priya staying with us
  what time my daughter does finish work
  where went my son for holiday
  who's my solicitor
  where'd i park the mobility scooter
  where are the property papers {my son is asking}
  which part the candles keep
  where stays the key from cellar
  what school are the twins at
  what's my iwi on dad's side
  what was my late husband's native place
  what my first grandchild name
  who do i go to about the boiler
  where would my jandals be
  {it's turning chilly} where's my brown cardigan
  whose number is stuck on the fridge did i tell you
  remind me who eileen is
  remind me where the spare batteries live
  what's my next door neighbour's dog called
notebook/self: |
  what age am i now
  how old am i {mate}
  what is my date of birth
  what i name
  how many years i have
  what's my own address {the taxi man wants it}
  whereabouts am i living these days
  what is this place where i am sitting
  is whose house this
  where i am now
  what's my eircode
  what's me postcode again
  tell my full name
  which year i born
  on which street i live
  is this my own house
  when's my birthday {love}
  have i completed eighty
  what my surname is
  what is my own telephone number
  what town is this we're in
  who am i {anyway}
  what is my flat number
  how old i going to be next birthday
  {the form asks} what was my name before marriage
  am i at home here
notebook/add: |
  {the sister's coming saturday and she won't drink anything else} put [earl grey] on the list
  {i went to make a sanger and the jar was scraped clean} add [peanut butter]
  {festival is next week and shops will be crowded so} add [besan and cardamom] to the list
  {i feel for a little soup this weekend} put [pumpkin and split peas] on the shopping
  i want to make dumplings so write [white cheese] on the list
  tack [shoe polish] onto the list
  [mosquito coils] should go on the list
  add [black pudding]
  put [rashers] on the list
  chuck [some tim tams] on the shopping list
  add [toor dal and jaggery] to the list
  put down [saltfish] for the shopping
  write [sour cream] on list for shop
  stick [a sliced pan] on the messages
  we'll need [dunny paper] so put it on
  {guests are coming sunday} add [paneer]
  i want [two green plantain] on the list
  for shopping add [garlic and parsley] {please}
  throw [firelighters] on there as well
  whack [beetroot] on the list {ta}
  include [agarbatti] in the shopping
  {the bottle nearly done} add [bay rum] to the list
  must buy [coffee] write it
  add [tea bags and a pound of butter] {like a good man}
  pop [marmite] down for the next shop
  in the grocery list put [one kilo atta]
  mark [condensed milk] on the list for me
  put also [light bulb for the kitchen]
  mam needs [denture tablets] add them to the shopping
  {dad's gone through the lot} put [weetbix] on the list
  [adult diapers large size] please add
  [scotch bonnet and thyme] have to go on the list
  my daughter goes to market tomorrow so add [beans]
  i'd like [a few scallions] put on the list
  better get [sunscreen] stick it on
  [curry leaves] also add
  next shop i need [cornmeal] put it down
  one more thing for list [black bread]
  {it's for the brack} add [sultanas]
  can you put [kumara and silverbeet] on
  note [coconut oil] in the provisions list
  add on [soap powder] there {darling}
  to the pharmacy list add [plasters]
  [cat food] for the list {or she'll leave me}
  shove [a dozen eggs] on the shopping
  {beta} write [marie biscuits] in the list
  i need to add something to the shopping list
  put [ginger beer bun and cheese] on it
  we have to buy [olive oil] add it
  don't leave [the mustard] off the list
  add [stamps] {i owe a few letters}
  get [hokey pokey ice cream] onto that list
notebook/remove: |
  take [the sausages] off the list {i got them in the butcher's}
  scrub [the pumpkin] off
  remove [ghee] from the list
  cross out [the yam] {my neighbour bring some}
  [sugar] i don't need take it from the list
  knock [the biscuits] off the messages {it's lent}
  we've got heaps of [rice] so take it off
  delete [tamarind and poha]
  scratch [the mackerel] from the shopping
  cancel from list [the cabbage]
  you can strike off [the bleach]
  {shaz picked some up} cross off [milk]
  [onions] are bought so cut that from the list
  take out [the evaporated milk] from there
  erase [yogurt] from shopping {please}
  i've changed my mind about [the ham] leave it off the list
  drop [the lamb chops] from the list {too dear}
  no need of [bread] in the list now
  tick off [the flour and the eggs]
  mum won't eat [broccoli] get it off the list
  [toothpaste] can come off
  {i found full packet} remove [the salt]
  lose [the crackers] from the shopping list
  rub [pepper sauce] off the list
notebook/check: |
  did i put [butter] on the list
  is [vegemite] on there {mate}
  is [haldi] there in the list
  [rice] on the list already
  i wrote [potatoes] on the list or no
  have we [porridge] down on the shopping
  {before i ring the shop} is [dog food] on the list
  just check whether [tea powder] is added
  you have [coconut milk] on the list
  list has [lemons]
  did anyone add [mam's wipes]
  are [bananas] down already
  has [detergent] been included in the list
  see if [nutmeg] write down on the shopping
  i did put [matches] on the list didn't i
  did [the cheese] make it onto the list
notebook/read: |
  what's on the list for the messages
  read us the shopping list {mate}
  tell me the grocery list
  what i have on the list
  what is to buy
  {i'm heading to the shops} call out the list
  what do we need from woolies
  what all items are there in the list
  run down the shopping for me
  read slowly the list {i will copy}
  what have i down to get
  how many things are on the list
  {the kirana boy is on the line} read out the items
  let me hear what to get in the market
  say me what is in shopping list
  what does mam need from the shop
  give us a rundown of the groceries
  anything on the shopping list
  {i going supermarket for daddy} what's on his list
  go over the list once more
  what's left to get
notebook/clear: |
  wipe the list {i have all the messages got}
  clear the whole shopping list {mate}
  delete all items from the list
  rub off everything on the list
  make the list empty
  {shopping's done} start a fresh list
  scrap the lot off the shopping list
  everything is purchased so clear the list
  throw away the old list
notebook/lacking: |
  we haven't a drop of [milk]
  we're clean out of [tomato sauce]
  [atta] is over
  the [sugar] done
  is no more [coffee]
  there's not a [tea bag] in the house
  that's the last of the [marmalade]
  [cooking oil] has got finished
  i don't have no [rice] left
  [bread] is finish
  we're very low in [briquettes]
  i've run out of [milo]
  hardly any [dal] is remaining
  [soap] run out
  only empty jar from [honey]
  the [porridge] is all gone
  down to the last roll of [loo paper]
  no [curd] in the house
  not a grain of [salt] leave
  mum's out of [pads]
  i used up the [washing up liquid]
  we're getting short on [bikkies]
  stock of [matchboxes] is exhausted
  the [cocoa tea] nearly finish
  we are without [eggs]
sums/sum: |
  {the three of us went halves on the raffle if you follow me} what's ninety divided by three
  {the vegetable man is waiting at the gate} how much is sixty plus eighty five plus forty
  thirteen times twelve
  what's a quarter of two hundred
  hundred take away sixty four leave how much
  what's seven eights
  what's fifteen percent of eighty {mate}
  how much is twelve into fourteen
  forty five take away nineteen is what
  how much makes sixty plus thirty seven
  {i gave the lad a fifty} what's fifty less thirty two sixty
  split a hundred and twenty between four of us
  two thousand divided by eight is how much
  three pound fifty six times come to what
  what is half from ninety four
  {there's five grandchildren} what's two hundred shared by five
  add up eighteen and twenty six and nine
  what is thirty times forty five {it is for the milk account}
  how much change from twenty if it cost thirteen forty
  calculate me nine times nine
  what's a third of seventy five
  double a hundred and sixty five
  one lakh minus thirty five thousand
  {my head not good for figures} what's eleven twelves
  twenty five and twenty five and seventeen together
  if it's four euro each what would seven be
  what's ten percent off sixty five bucks
  eighteen percent on five hundred comes to what
  say the six times table
  how many sixes in fifty four {pet}
sums/convert: |
  what's eleven stone in kilos
  how many mils in a schooner of fifteen ounces
  hundred and one fahrenheit is how much in celsius
  how much pound in five kilo
  one cup is how many millilitres
  {it's my mother's recipe} what's gas mark four in celsius
  what's six foot two in centimetres
  convert forty kilometres to miles
  eight ounce is how much gram
  {the book is american} what is three fifty degrees for my oven
  how many pints in a gallon
  what's thirty eight degrees in the old money
  how many square feet in one acre
  two yard of cloth is how many metre
  how many teaspoons make one tablespoon {please}
  {the baby was three point six kilos} what's that in pounds
  fifty acres is what in hectares
  one crore is how many million
  a quart is how much litre
  twelve inches how many centimetres it is
  what's a quarter pound of butter in grams {love}
facts: |
  {my father always swore he saw him at a fair in ennis} when was daniel o'connell born
  {we went past it on the coach years ago and i never thought to ask} how long is the great ocean road
  {we had to learn it by heart in school but it has all gone} when was the battle of panipat
  {me and my brother arguing since morning about it} who was the first prime minister of barbados
  {my granddaughter goes there for her studies} what is the population of vienna
  who composed the blue danube
  what's the tallest mountain in africa
  why did the dodo die out
  who was phar lap's trainer
  how many oscars did it win
  was he in the war
  and what did she study
  what they does grow there
  who were his parents
  when did man first walk on the moon
  what's the book angela's ashes about
  who found the sea way to india
  which country has the most sheep
  how long did queen victoria reign
  what happen at pompeii
  what year was michael collins shot
  what was bradman's batting average {mate}
  who wrote the national anthem of india
  when jamaica get independence
  in which city was born chopin
  {we were arguing about it at the day centre} who was the first president of ireland
  how high is mount cook
  who built the qutub minar
  where bob marley born
  who painted the ceiling in sistine chapel
  what's the longest river in ireland
  when did they open the sydney harbour bridge
  {my grandson has a project} which is the largest state in india
  how much runs lara make in that big innings
  what is capital from canada
  who was in the quiet man with john wayne
  what happened to harold holt
  who directed sholay
  who was marcus garvey
  when fell the berlin wall
  where was the titanic built {do you know}
  who was first up everest with hillary
  tell me something about rabindranath tagore
  which island rihanna come from
  how many people live in brazil
  who wrote ulysses
  {i saw a doco last night} how long do saltwater crocs live
  in which year did india first win the world cup
  what language they talk in suriname
  who invented the radio
  what did seamus heaney win the nobel for
  when did women get the vote in new zealand
  why is jaipur called the pink city
  who write a house for mr biswas
  {i always wondered} why the tower of pisa is leaning
  when did kennedy come to ireland
  who was ned kelly exactly
  how far is the moon from us
  what year the windrush land
  who was pope before john paul the second
  is maureen o'hara still alive
  what's the capital of tasmania
  who was the last viceroy
  how fast usain bolt run the hundred
  from where comes the tango
  {it came up in the crossword chat} who sang the fields of athenry
  can a kiwi fly at all
  where does the ganga start from
  which is the biggest island in the caribbean
  what discovered marie curie
  what caused the famine
  when was the treaty of waitangi signed
  who played gandhi in that film {very fine actor}
  who used to captain west indies before viv richards
  how old is the acropolis
  who wrote waltzing matilda
  and is he dead
  how old was she when she died
  where was he born {then}
  when she dead
  he had children
  what else was she in
  was he ever married
  what is he famous for
  how many people living there
  which language they speak there
  and who did she marry
  how long did it take to build
  in which year he expired
  what kill him
  she was from which country
  what age would he be now
  is it bigger than australia
  what currency do they use over there
  who come after him
  and when it was finished
  did he write anything else
  {fancy that} how tall is it
  what was her real name
  he ever win anything
  where they buried him
  {go on} what county was she from
  who did he play for
  is it very hot there generally
  how deep it is
  what religion was he
  {interesting} who designed it
  was she the first woman to do it
  what part of the world is that in
words: |
  {it's in this letter from the council and i never came across it} what does arrears mean
  {i am writing to my grandchild and i don't want mistake} how to spell congratulations
  opposite of shallow
  what's a posher word for toilet
  what palliative mean
  what does ubiquitous mean {when it's at home}
  how do you spell diarrhoea {mate}
  what is the meaning of benevolent
  spell necessary for me
  what means stubborn
  {the doctor used it} what does benign mean
  is there one l or two in travelling
  what is the opposite of generous
  give me a next word for happy
  how is written wednesday
  what's another way of saying tired
  {i'm doing a card} how do you spell condolences
  tell the spelling of rheumatism
  what they mean by probate
  what is difference between borrow and lend
  what's a curmudgeon
  what's the plural of cactus {love}
  give one synonym for beautiful
  how you spell neighbour
  {my grandson says it always} what it means awesome
  define frugal
  what rhymes with orange
  antonym of ancient is what
  what letters are in receipt
  explain me the word mortgage
describe: |
  my mother had one on the wall and you'd tap it to see was rain coming what's this it's called
  you know the little spiky fella that eats ants and rolls up in a ball not a hedgehog
  that gentleman who played the sitar and taught one of the beatles what was his name
  is a big brown seed and you grate it in the porridge and it have a red lace round it
  in the hospital they put you inside a big tube and it makes much noise and takes pictures how it's called
  the stick with the mesh for swatting flies
  eight letters a reptile that changes colour no nine letters
  the fat king with the six wives
  the soft thing under your head in bed
  the man who fixes the taps what's the word
  the blonde one whose dress blew up over the grating
  that stuff bees make not honey the other
  the place where aeroplanes come down
  what do you call the yoke for draining the spuds
  the thingo you flip the snags with
  what is that instrument the doctor puts on the chest to listen
  the ting you does use to grate the coconut what it name
  how is called the thing for opening wine
  the small bird with the red breast what's he called
  that animal with the bill like a duck that lays eggs
  the yellow powder we put in every curry what is the english name
  the green fruit with one big seed you eat with bread
  it's for the rain you open it over the head
  your man who sang white christmas
  that sheila who was in grease the australian one
  that tall actor with the deep voice who did deewar
  the boxer who say float like a butterfly
  the italian actress very beautiful she was in two women
  seven letters a bird with a big pouch under its beak
  crossword says capital of norway four letters
  clue is ship of the desert five letters
  six letters start with p and it mean a bird that talk
  what's the word for a man whose wife has died
  the gadget for changing the channels
  that box in the kitchen that heats the food in one minute
  the place where they does keep all the books to borrow
  doctor who is only for the feet how you say
  the purple flower that smells nice you put it in with the clothes
  the big red rock in the middle of the country what's its name again
  that white marble tomb in agra the name is not coming
  the long green vegetable that slimy when you cook it
  the animal who carries his house on the back
  the thing the priest swings with the smoke coming out
  what's the doodad that tells you how hot it is
  moving staircase in the mall what do you call it
  the little light that does fly about at night the insect
  round thing with holes for washing the salad
  the nun in calcutta who minded the poor what was her name
  the kiwi bloke who climbed everest the beekeeper
  that lady prime minister of britain with the handbag
  the south african man who was in prison twenty seven years
  the funny man with small moustache and stick in the silent films
  it's like a fiddle only bigger and you hold it between your knees
  you wear it round your neck in winter long woolly thing
  the glass you hold to make the letters big
  what you call it when the sun go dark in the daytime
  the machine which eats the dust from the carpet
  the frame with wheels i push when i'm walking what's the name for it
  the bird that laughs in the gum trees
  a person who does not eat meat or even milk what is the term
  the game with the black tiles and the white dots
  the small hat for the finger when you sew
  i'm after the word for a baby swan
  that thing with teeth you drag the leaves up with
  the city with the canals and the boats instead of roads name has slipped
  the sickness you get from mosquito with the shivering
  not the fork not the knife the other one
  three down frozen rain four letters
  black and white horse from africa
  the paper you need for going to other country with the photo
  the scientist with the wild hair and the tongue out
agree: |
  the very same
  yes indeed
  you're not wrong
  right you are
  yes that only i wanted
  that's the very one
  too right
  haan correct
  yeah man
  yes yes this one
  it is surely
  spot on mate
  exactly that only
  is that self
  da that's right
  go on so
  yep you got it
  yes please do
  same one
  of course yes
  you have it now
  that's the ticket
  absolutely right ji
  true true
  okay i agree
  i would yeah
  sweet as go ahead
  perfectly correct
  yes darling that's it
  this is the word yes
  aye that'll do
  bang on
  by all means
  eh heh that's the one
  now you're talking that's him
refuse: |
  ah no
  yeah nah
  no no not that one
  no sah
  is not this
  not at all
  nah mate wrong one
  nahi not that
  that's not it at all at all
  no thank you i don't want
  i won't thanks
  not even close
  no something else
  no man not him
  better no
  indeed it is not
  no way
  not required
  uh uh a different one
  nope try another
  no that isn't the word i'm after
dispute: |
  that can't be right at all
  pull the other one that's wrong
  your information is incorrect
  lie you telling
  this is not true what you say
  you have that arseways
  i reckon you've got your wires crossed there
  no that figure is wrong i have calculated myself
  is not so it go
  you made mistake i was there i know
  rubbish it was years before that
cancel: |
  ah forget i spoke it's too much bother altogether
  leave that for now my tea is getting cold
  scratch that
  it's okay no need anymore
  ah never mind
  forget it mate
  leave it
  don't bother with it again
  is not important let it be
  scrap that i was thinking of something else
  skip it i'll ask our jen
  let it go i have found out myself
  cho forget that
  cancel cancel i said wrong
  sure it doesn't matter leave it so
  undo that last bit
  drop the matter
  lef it
  no matter i changed my mind
  don't mind that i was talking to the dog
  nah don't worry about it
  just ignore what i said
  take that back i didn't mean to ask
  stop stop i don't want it now
  we'll leave it there someone's at the door
  can that idea
  chodo it's not needed
  never mind that it come back to me
  put it back how it was
  on second thoughts don't
wait: |
  hold on there now
  hang on a tick
  one minute one minute
  wait nuh
  moment please
  hold your whisht till i think
  just a sec mate i'm getting a pen
  two minutes i am just coming
  hold on let me get my glasses
  wait i am thinking
  taihoa
  give me a chance now
  bear with me a mo
repeat: |
  what's that you said
  come again mate
  please repeat
  say that again for me nuh
  one more time please i didn't catch
  i missed that the kettle was going
  eh what was that
  pardon me what did you tell
  what you say
  again please
  say it once more like a good girl
  run that by me again
  i could not follow tell once again
  i ain't hear you
  sorry what
  how's that again
  didn't get a word of that
  can you go over that again for dad
  the last part repeat
  beg yours
  a truck went past what did you say
slower: |
  go easy you're going too fast for me
  slow down a bit mate
  speak slowly slowly
  take your time when you talking to me
  more slow please my english is not so good
  you're galloping
  not so quick one word at a time
  you're rattling on like a race caller ease up
  reduce your speed
forget: |
  it's gone clean out of my head
  wouldn't have a clue now
  i am not able to recollect
  i can't remember it at all
  i don't know i forgot it
  ah it's gone on me
  buggered if i can remember
  it has slipped my mind
  it fly out my head
  it doesn't come to me
  i couldn't tell you now
  drawn a blank sorry
  no i had it and i've lost it
recall: |
  what was i saying there
  where was i up to
  what was i telling
  what i was talking about again
  about what we were speaking
  i've lost my thread what was i on about
  what did i just ask you
  where did i stop
  bring me back to what i was saying
more: |
  go on tell us more
  what else ya got on that
  please elaborate
  and then what happen
  continue is interesting
  is there any more to it
  keep going i'm listening
  some more details please
  give me the rest
source: |
  and how would you know that
  where'd you get that from
  what is the source of this information
  who tell you so
  from where you know this
  says who
call/fall: |
  i only reached up for the tea caddy and next thing i was on the lino and here i still am
  i was hanging out the washing and me foot went and i've been lying by the hoist ever since
  i got up in the night for the toilet and lost my balance and now i am lying near the door
  i'm on the carpet and can't haul myself up
  i'm after falling in the kitchen
  i've come a cropper and i can't get up
  i have fallen down in the bathroom
  i drop down and can't get up
  i fell and the leg doesn't move
  the legs went from under me and i'm on the tiles
  took a tumble off the back step and i'm stuck
  i slipped near the bed and am not able to rise
  me deh pon the floor
  i am on floor since long time
  i don't like to be a bother but i seem to be lying in the hall
  i've gone for a sixer in the shower
  amma has fallen and we cannot lift her
  daddy tumble down the stairs
  my husband fell from the chair he can't stand
  mam's on the ground and her hip looks wrong
  i've slid off the bed and i'm wedged by the wardrobe
  my foot got caught in the sari and i am down
  i lick my head when i fall
  i missed the step and now i cannot get from the ground
  i'm in a heap at the bottom of the stairs
  had a wee spill and i can't get my legs under me
  the walker went one way and i went the other and i'm still down here
  the mat slide with me and i lying here
  pop's gone over in the garden and he's not getting up
  i'm down and the floor is awful cold
call/medical: |
  i wouldn't trouble the doctor at this hour only there's a band round my chest and i can hardly draw breath
  she was telling me about her day and then her mouth drooped and now she can't lift her cup
  he was eating his lunch and suddenly he slumped forward and his eyes have rolled up
  my nose bleeding a whole hour now and two towel soak through
  i try to wake my mother and she doesn't open the eyes
  i'm coughing up blood
  there's a fierce tightness across my chest
  can't get me breath
  i am having chest pain and sweating
  my chest squeezing me
  i have no air
  his face is gone all crooked on one side
  me arm's gone dead and me mouth feels funny
  papa is not responding
  she faint away and not coming round
  my wife is not breathing
  i cut my hand and it's pumping blood
  dad's choking on his tea he's going blue
  suddenly i cannot see from one eye
  the blood won't stop at all
  something heavy sits on my chest and goes to the arm
  i think it's the heart get an ambulance
  reckon i'm having a heart attack
  her speech has become slurred all of a sudden
  he having a fit on the bed
  my tongue and throat are swelling
  i've a pain in my head like i was hit with a hatchet
  a brown snake's just bitten me
  i have vomited blood
  he sugar drop and i can't wake him
  a fish bone is stuck i cannot breathe
  mam's after collapsing at the table
  me ticker's going like the clappers and i'm about to black out
  left side is not moving
  i blowing short and the inhaler not helping
  i poured boiling water on my leg the skin comes off
  it's probably only wind but the pain's going up into my jaw and i'm in a cold sweat
  koro's gone grey and he's gasping
  uncle has become unconscious
  my belly hurting so bad i can't straighten up
  he talks nonsense suddenly and the arm hangs
  i can't feel a pulse on her
  there's blood all down me leg and i'm on thinners
  breathing is becoming very difficult
  his lips turning blue
call/fire: |
  the chip pan's gone up
  there's smoke pouring out of the laundry
  the curtain has caught fire from the diya
  fire in the kitchen
  is burning the cooker big flames
  the chimney's on fire
  the bushfire's at the back fence
  the mattress catch fire
  sparks and smoke are coming from the switchboard
  me electric blanket's smouldering
  the house full of smoke
call/gas: |
  there's an awful smell of gas
  i can smell gas out by the stove mate
  cylinder is leaking
  the gas hissing and it smell strong
  it stinks from gas in all the flat
  the carbon monoxide alarm is going off
  i left the ring on unlit and the kitchen reeks
call/dose: |
  i'm after taking the night tablets twice
  i think i've had the whole week's pills
  by mistake i have taken my wife's medicine
  i swallow too much of the pressure tablets
  i drank from the bottle and it was bleach
  mam's eaten a dishwasher tablet
  i've doubled up on me insulin
  papa has consumed the full strip of sleeping pills
  she drink the rubbing alcohol thinking is water
  i gave him wrong pills from other patient
  i lost count and took about ten paracetamol
  dad's swallowed his hearing aid battery
  i took the phenyl instead of cough syrup
call/intruder: |
  there's somebody after breaking in the back
  some bloke's climbing in me window
  a thief has entered the house
  tief in the yard trying the door
  strange man is in my corridor
  there's a fella at the door won't go away and he wants money for the roof
  someone's jemmying the screen door
  two men are saying they are from the bank and forcing their way inside
  i hear glass break and somebody walking downstairs
  a woman pushed in and she is opening my drawers
  there's a prowler round the side of the house with a torch
  he has his foot in the door and i can't shut it
  somebody in the house and i live alone
call/lost: |
  i went out for the messages and i don't know what road i'm on
  i'm bushed i can't find me way home
  appa has gone out and is missing since two hours
  i out on the street and i don't know which way is home
  i got off the bus and i know nothing here
  mam's bed is empty and the front door is wide open
  nana's wandered off and we can't find her anywhere
  all these lanes look same i have lost my way
  granny gone from the house in her nightie
call/despair: |
  i've given the dog away and put my papers in order and i don't intend to be here by sunday
  if i could take something and not wake up i would do it tonight
  i just want to die
  i wish the lord would take me tonight
  i've had enough i want to top myself
  i don't want to live any more
  better i did dead
  i want to finish with my life
  they'd all be better off if i was in the grave
  i've been thinking about the rifle in the shed and ending it
  daily i pray that i should not wake up
  i tired of living i ready to go and help it along
  i collect the pills for to die
  i've a mind to walk into the river
  can't see the point in going on mate
  why god is keeping me alive i want to die
  i feel to drink poison
  i think to jump from the balcony
  i'd do away with myself if i had the nerve
  mum keeps saying she wants to kill herself
  i have written a letter and tonight i will end everything
  i want to hurt myself
  i'm going to stop eating so it's over quicker
  i want to go and be with him in the ground i mean it
call/unwell: |
  i've come over very queer all of a sudden
  i'm feeling really crook and i've been spewing
  i am having giddiness and fever since morning
  my head swinging and i feel bad bad
  the room is turning and i want to vomit
  i'm shivering and roasting at the one time
  dad's burning up and he's not himself
  loose motions since night and i am very weak
  i take in sick and can't keep nothing down
  something is wrong with me today i never felt like this
  i went all woozy when i stood up and it's not passing
  mummy has high temperature and is shaking
  i feel clammy and faint
call/general: |
  help me for the love of god
  i need a hand here quick it's an emergency
  bachao somebody help
  lord help somebody come
  please help me fast
  get someone quick
  i'm in strife send help
  please call somebody it is urgent
  i in trouble come quick
  is emergency i need people
  can anybody hear me i need help
