# Model-written talk: people with dementia, aphasia or a stammer, and their tired family carers
remark: |
  mother always had the copper going by six on a monday
  we had a thing for that at the shop a big brass one and you pulled it
  i was never late not once not in all the years at the mill
  father keeps pigeons you know up the back there
  they come round with a horse the coal people
  i like this one it's got the little flowers round the edge
  there it is it was up my sleeve the whole time
  she was a big woman the one at the bakery and her sister was bigger
  i'm just folding these and then i'll fold the other ones
  we all had to go down the shelter when the siren went
  that's a robin that is he comes and sits on the doings
  i expect they'll be getting the hay in about now
  you had to go to the box on the corner if you wanted to phone anybody
  our teacher made us say the times tables standing on the bench
  i've had something i think it was a sort of pie
  well fancy that and i always thought it was the other one
  oh is it really that's gone quick
  he had a motorbike with the little pram on the side and i went in that
  come on then puss up you get mind my doodah
  we used to get the fire going with a sheet of newspaper
  my gran died at ninety eight with all her own teeth
  i don't take sugar i never have or not much
  it's a good coat this it was my brother's before
  somebody's done these curtains very nicely
  friday's fish it's always been fish
  i did the wages for forty men and all in my head
  those little pink tablets look just like the sweets we had
  we got off at the wrong stop once and had to walk along the sands
  i'll just sit here by the thing and watch them go past
  there was ice on the inside of the windows and we thought nothing of it
  i fell for him at a dance or it might have been a wedding
  that girl's got green hair the one going by
  we never locked a door in our street
  it was thruppence to get in and a penny for the orange
  i've put them all in a row the big ones that end
  auntie flo wrote her lists on the back of the tea packet
  i had a dog like that only he was a different colour and smaller
  it's all come out on that bush the yellow stuff
  the knocker up comes at half past four with his pole
  i suppose that's right if that's what it says
  my dad was a fireman on the railway
  they've painted it over the road it used to be brown
  i was in the choir i was one of the low ones
  we kept the blankets in a big oak chest on the landing
  i'm having a look through these old whatsits of the wedding
  you get a better class of biscuit at the chapel
  he was always a one for the horses was uncle bert
  i made that you know with the hook and the wool
  the lamplighter used to let us watch him do the gas
  well it's a funny old world when you think about it
  matron would run her finger along the top of the door
  i've found my teeth they were in the nice dish
  that cloud's like a a you know a sheep lying down
  i don't hold with all this foreign bread
  we shall be going hop picking when the school breaks up
  she reminds me of somebody off the films that one
  i'm only wiping it round it doesn't need much
  they gave me a clock when i left with my name on
  we got lost in the maze at that palace and laughed till we cried
  it does for me this chair it's just the right height
  sunday we had our best on and weren't allowed to whistle
  i knew it was something like that
  our billy could eat six eggs at a sitting
  and that's how we came to have the piano
  the doctor came in a trap in those days and you paid him a shilling
  tea nice and hot
  bird there look two birds
  me driver lorries thirty years
  soup today tomato
  garden roses big this year
  glasses found them pocket
  wife and me spain every june
  cat asleep lazy boy
  sitting window watching
  toast burnt bit still eat it
  before teacher maths big school
  ah tuesday right i see
  brother tall me short
  dog next door new puppy brown
  jigsaw sky bit now
  fishing sundays long ago river
  coffee no tea me always tea
  rain on the the glass pretty
  left hand writing now slowly
  neighbour new car red very posh
  huh paris didn't know
  army me germany nineteen sixty
  eating a apple no pear
  painting boats little boats
  shirt blue one today
  grass cut smells sweet
  mum baker up at four always
  photo me young lots of hair
  bus gone past full
  fire lit cosy
  cards later with the the boys
  good dog sit good dog
  daughter phone talk talk talk one hour
  cheese strong like it
  shave next then trousers
  moon big tonight round
  born farm cows sheep all that
  oh long way that miles
  tomatoes green still
  book good murder on a train
  tablets tiny now new shape
  football me goalie once
  kettle on biscuit out
  snow sixty three up to here
  children school going past noisy
  ironing never liked it
  wallet here all along
  leaves falling everywhere gold
  just looking the paper pictures
  wedding ours cold day march
  crumbs for the the flying ones
  sister same as dad stubborn
  beer one saturday only
  slippers new bit big
  built that shelf me
  i i i always preferred the the seaside out of season
  we had a c c caravan at filey for years
  it was nineteen seventy no seventy one when we bought this place
  i'm just going to to butter this scone
  my b b brother kept bees until he moved
  she's she's gone and married the the plumber apparently
  well i i wouldn't have guessed that
  that's a that's a blue tit no it's a great tit
  i used to set my my alarm for three when i was on the post
  the the keys turned up they were in my other jacket
  we went on the monday sorry the tuesday and it was packed
  i've n n never been one for gravy
  i was i was dying to laugh but the vicar was looking
  they've put the the price of stamps up again
  get get down off there you silly cat
  i think i'll have the the ham no i'll have the egg
  he he rang me every night when we were courting
  it's a d d decent little shop that one
  so that's that's what it means how odd
  i did my my apprenticeship at the at the shipyard
  those those sweet peas have gone right up the fence
  my father my grandfather i mean was a gas fitter
  i'm i'm halfway down the sleeve of this cardigan
  there's a lot of of rubbish on in the afternoons
  we we always had a bonfire on the fifth
  that cake is to to die for
  i like a a cold sausage the next day
  she was top of the l l list for the grammar school
  i'll i'll ring her myself after lunch
  the view from up there took your took your breath away
  it's it's earlier than i thought then
  i played the c cornet well the flugel really
  next door have have had their drive done
  i only i only went in for a loaf and came out with a lamp
  we had a b b burglar alarm at the works that went off for moths
  the the pears are falling off the tree faster than last year
  i was a first aider for for twelve years
  now then let's let's get these pots washed
  my m mother swore by goose grease
  he's a he's a nice lad but he does go on
  that p p pudding was heavy going
  i've always kept a a diary since i was ten
  they don't they don't make shoes to last now
  we we drove to scotland in a in a mini five of us
  i'm reading the the one about the lighthouse again
  it was a wed a wednesday i was born on
  the s s sun's come round to the back now
  i tend to to do the crossword in pencil
  oh so he he was scottish well well
  lift your arm for me love that's it
  i'm just going to strip the bed and put a wash on
  mum your tea's on the little table
  other foot dad no the other one
  i'll be in the kitchen if you want me
  we've had our lunch sweetheart you had the quiche
  right that's the dishwasher emptied
  i'm going to sit down for five minutes with this coffee
  let's get your cardigan on and we'll go and look at the garden
  here are your tablets and here's your water
  the pharmacy have changed the boxes again
  he used to do all the driving and now it's me
  she ate most of her porridge this morning
  i've spent forty minutes on hold to the council
  that's your granddaughter in the photo mum the one in the hat
  i'm popping out to the bins back in a second
  oh that's later than i thought i'd better get the potatoes on
  found the remote it was in the fruit bowl
  he's nodded off in front of the snooker
  we'll do your hair after breakfast shall we
  parking at that hospital is daylight robbery
  my sister's in portugal again apparently
  lean forward a bit and i'll sort your cushion
  it's only me dad i've brought the shopping in
  she was a midwife for thirty years you know
  careful it's hot blow on it first
  i'll do the forms tonight once he's settled
  nose over toes and up we come
  the new carer seems to know what she's doing
  i've made a double batch so there's some for the freezer
  that's the third load of towels today
  no love you're retired you don't have to go in
  my phone's about to die i'll plug it in
  we met at a bus stop in leeds believe it or not
  okay that's about what i reckoned
  i'm going to run your bath now
  he still knows every word of those old songs
  the physio left a sheet of exercises on the fridge
  just a little cream on your elbows there we go
  i've got a work call at two so i'll take it upstairs
  she always did like to be early for things
  take your time love i'm not going anywhere
  these grab rails were easier to fit than i expected
  i left my list in the car and still got everything
  the traffic was murder coming over
  let me cut that up for you
  we're going to try the blue jumper today
  he's out in the shed sorting his screws
  i could murder a curry
  that lasagne will do us two nights
  shift over dog that's my seat
  the smoke alarm's got a new battery in so that's one job off
  i think the hydrangea's had it
  mum used to make all our school dresses
  it's just the window cleaner dad nothing to worry about
  i'm putting your glasses here next to the lamp
  interesting i'd have said it was further
  we've got through a whole box set this week
  one more spoonful and then we're done
  i'll text karen when i've finished the drying up
broadcast: |
  and now the shipping forecast issued by the met office
  coming up after the break a couple from kent go house hunting in the dordogne
  call now for your free no obligation stairlift brochure
  he's through on goal and oh he's put it wide
  police are appealing for witnesses after a fire at a warehouse in salford
  the time is just coming up to eight o'clock
  always read the label contains paracetamol
  fold in the flour and bake for twenty five minutes
  you're listening to the afternoon show and that was dusty springfield
  going once going twice sold to the gentleman at the back
  rain will spread in from the west by the end of the night
  the minister declined to be interviewed for this programme
  over fifty you could leave your loved ones a cash lump sum
  here on the frozen tundra the mother bear has not eaten for months
  previously on the harbour
  sale must end monday
  viewers may find some of the following scenes upsetting
  text the word win to the number on your screen
  long delays on the northbound carriageway between junctions nine and ten
  and they're off in the three fifteen at kempton
  our next hymn comes from the cathedral choir
  just three pounds a month could give a donkey like this a home
  join us at the same time tomorrow when our guest will be a former spy
  so inspector you admit the library door was bolted from within
  kills ninety nine percent of germs
  that's the end of the over and england are ninety for four
  terms and conditions apply subject to status
  if you've been affected by any of these issues details are on our website
  now the news where you are
  for insurance purposes i'd put this vase at around four thousand
  hello yes this is his wife speaking
  no he can't come to the phone he's had a stroke i deal with all that
  yes i'll hold it's about the attendance allowance
  hiya sue no she's much the same how was your trip
  the reference is k for kilo four four seven
  sorry you're breaking up jan i'll go in the other room
  no we don't want a new boiler please take us off your database
  mm yes mm did she oh she never
  all right pet give my love to the children ta ta
  h h hello is that the the surgery it's mr ward here
  yes i i got your letter that's that's why i'm ringing
  no no you you ring me back it's your turn to pay
  is that you elsie you sound ever so far away
  no dear i think you've got the wrong house this is two four one
  i'll have to ask my husband he sees to the electric who did you say you were with
  wife out ring later yes sorry wrong time bye
  hello son yes me good you kids good
  i'm on the phone to you now mark because you never answer my emails
  thursday would suit us better if the doctor's got anything then
  stay tuned we've got the top ten from nineteen sixty four
chat/greet: |
  hello dear whoever you are
  good morning if it is morning
  oh hello it's you again isn't it
  how do you do i don't think we've met
  and how are you keeping in there
  hello little thingummy are you well
  good day to you young lady
  morning
  hello you good
  hi hi me again
  afternoon how you
  hello machine
  up now morning to you
  h h hello there
  good good morning hearout
  how how are you today
  good evening i mean afternoon
  m morning how's how's things
  hi hearout we're back from the clinic
  hello i'm joanne i'm ron's daughter
  morning it's his wife here
  hiya how's it going
  evening hearout it's only me
  hi there i'm pete i'm staying with mum this week
  hello again long time no speak
chat/there: |
  are you still in there dear
  has she gone the one that talks
  you've gone very quiet are you with me
  is this the thing is it going
  i don't know if you can hear me can you
  you there
  hear me yes no
  on you on
  listening you
  awake hearout awake
  are are you listening
  c can you can you hear me
  is it is it switched on this
  have you have you gone off
  hearout are you are you about
  is this thing even working
  testing testing anyone home
  can you pick me up from the kitchen or am i too far away to hear
  i've plugged you back in are you on now
  just checking you're awake
chat/bye: |
  well i mustn't keep you cheerio
  ta ta then mind how you go
  i'd best be off now so i'll say goodbye
  goodbye dear come again
  bye now
  going out bye bye
  off me see you
  later bye
  g g goodbye for now
  see you see you later on
  i'm i'm off out so cheerio
  right we're off to the day centre see you
  that's me gone bye hearout
  catch you later we're heading out
  taxi's here bye
chat/night: |
  night night god bless
  i'm going up the wooden hill now
  i think i'll go and get in the the thing and go to sleep goodnight
  sleep tight dear
  well that's me for bed before father shouts
  bed now night
  sleep me goodnight
  day finished bed
  night hearout
  pyjamas on night night
  g goodnight then
  i'm i'm turning in
  time i was time i was in bed
  see you in the in the morning
  good morning no goodnight i mean goodnight
  he's asleep at last so i'm off to bed too
  that's us done for today night
  i'm calling it a night
  both going up now speak tomorrow
  early night for me goodnight hearout
chat/thank: |
  thank you dear that's very kind
  ta ever so
  i'm much obliged to you whoever you are
  it's good of you to take the trouble
  thank you for telling me i'd not have known
  bless you for that
  thanks
  thank you big thank you
  ta helped
  kind you thanks
  waiting for me thank you
  cheers mate
  th th thank you
  thanks for for letting me finish
  that's that's a help thank you
  i do i do appreciate it
  many m many thanks
  thanks for the the reminder
  thanks for keeping her company
  cheers that saves me looking it up
  thank you for answering him twenty times without sighing
  lovely thanks hearout
  appreciate that
  thanks i'd have forgotten all about the nurse
  great ta
chat/praise: |
  aren't you a clever little thing
  you must have been top of the class
  you've a lovely speaking voice dear
  she knows everything this one
  you're as good as a a what is it a dictionary
  clever you
  good machine very good
  you brilliant
  smart box
  patient you nice
  you're you're a marvel
  w well done you
  you never you never rush me and i like that
  that was that was very quick of you
  you're b better than the last one we had
  you're a lifesaver honestly
  you've got more patience than i have
  best thing we ever bought you are
  nice work hearout
  you're really good with her
chat/sorry: |
  i'm sorry dear was i rude to you
  i do beg your pardon i didn't mean to be sharp
  i hope i haven't offended you
  sorry if i called you something
  sorry shouted
  bad word me sorry
  not your fault sorry
  rude before sorry you
  s s sorry about that
  i i shouldn't have snapped at you
  my my apologies hearout
  sorry i swore at you it's been a long night
  i took that out on you and it wasn't fair
  apologies for him he doesn't mean it
  sorry i was short with you earlier
chat/cross: |
  oh do be quiet you silly woman
  who asked you to stick your nose in
  i'll have you put out with the ashes
  don't you take that tone with me
  you're a wicked interfering thing
  stupid box
  useless you useless
  shut up shut up
  rubbish machine hate it
  never listen you
  you you keep cutting me off
  stop stop finishing my sentences you wretched thing
  you're b b bloody hopeless
  why can't you just just listen for once
  i'm s sick of you
  oh for god's sake you had one job
  i haven't got the energy for your nonsense
  you're going back in the box at this rate
  honestly it's like talking to a wall with you
  what a waste of money you were
chat/about: |
  are you a real lady or one of those things
  how did you get in that little box
  do they give you your dinner in there
  what do they call you dear
  are you from the council
  you name what
  robot you
  you how old
  man woman which you
  who who made you
  do you do you ever sleep
  have you got f f feelings
  are you the same as alexa
  do you ever get fed up of us
  what exactly are you then
chat/abilities: |
  what is it you're for exactly dear
  what sort of things do you do here
  you do what
  jobs you can which
  what what can i ask you
  tell me what you're what you're able to do
  what can you actually help me with for mum
  give me a rundown of your features
  is there anything else you can do apart from reminders
  how can you make yourself useful
chat/privacy: |
  do you go telling them what i say
  is somebody listening in on the other end of you
  recording me you
  private this secret yes
  who who gets to hear all this
  do you do you keep what i say
  does any of what dad says get sent to a company
  are our conversations stored anywhere
chat/opening: |
  now there was something i wanted to ask you dear
  may i ask you a little something
  you'll think this a silly question
  question
  ask you something
  one thing want ask
  i've i've got a question
  can i c can i ask you a thing
  here's here's one for you
  quick question hearout
  right i need to pick your brains
  maybe you can answer this for me
chat/glad: |
  oh i have had a lovely time wherever it was
  somebody's brought me flowers and i'm that pleased
  i feel like a girl today i could dance
  they let me hold the baby and it was heaven
  i'm very happy here you know
  we had a singsong and i knew them all i did enjoy it
  i won the thing with the numbers i got a tin of biscuits
  isn't it grand to be alive on a day like this
  that nice boy came and it's made my day
  happy today
  walked gate no stick proud
  said her name first time yes
  grandson born boy wonderful
  good day very good day
  buttons myself all of them hooray
  speech lady says better pleased
  we won three nil brilliant
  son home australia so happy
  i i ordered my own coffee and didn't block once
  i'm ch ch chuffed to bits
  our our lucy's passed her driving test
  i've had the the best afternoon
  the scan the scan came back clear
  i'm going to be a a grandad no a great grandad
  i gave the the speech and they all clapped
  i feel really really cheerful this morning
  he slept right through and i feel human again
  she knew me today she said my name and i'm still smiling
  we got the respite week approved at last
  dad laughed properly for the first time in months
  i had a whole hour in a cafe by myself and it was bliss
  good news the blue badge has come
  i'm so proud of him he managed a full sentence
  we had a little dance in the kitchen and it was like old times
  today's actually been a really nice day
chat/low: |
  nobody comes you know not like they did
  i'm no use to anybody now
  they've all gone all the ones i knew
  i do miss my mother
  i just sit here and it goes on and on
  i'm a trouble to that poor girl i know i am
  i've been having a little weep i don't know what for
  there's nothing to do in this place
  i used to be somebody people asked
  they talk over me as if i was the sideboard
  it's a long day when there's only you
  he's dead isn't he they told me and it hurts all over again
  i feel all sort of grey inside
  they took my car off me and that was that
  i don't think anybody wants me at the do
  i had such a lot of friends once
  i'm not allowed to do the cooking now and i feel so spare
  i keep laying two cups and then it comes over me
  sad
  lonely all day
  friends gone not come now
  useless me
  bored bored bored
  crying again
  wife does all me nothing burden
  miss work miss it
  old me gone
  empty house empty
  fed up
  no one waits talk past me hurts
  down today very down
  dog died miss him
  guitar can't now heart broken
  same chair same wall every day
  left out always
  grandchildren shy of me now sad
  i i don't see a soul from one week to the next
  i'm a bit a bit low tonight
  it's our it would have been our anniversary
  i've stopped going to the c club it's not the same without him
  i feel such a a nuisance
  n n nobody rang on my birthday
  i'm all right well no i'm not i'm miserable
  the the evenings drag so
  i can't i can't seem to enjoy anything
  people people cross the road rather than talk to me
  i'm just just so lonely
  my my oldest friend was buried yesterday
  there's not much to to get up for lately
  i feel i feel in the way at their house
  i've got the the blues a bit
  i miss him and he's sitting right there
  she didn't know who i was this morning and it broke me
  i had a cry in the car outside tesco
  nobody ever asks how i am
  i lost my temper with dad and i feel like the worst daughter in the world
  this isn't the retirement we planned
  i haven't had a proper conversation in weeks
  our friends have just melted away
  i feel more like a nurse than a wife
  whatever i do it's never enough
  i'm so sick of doing this on my own
  i found a card he wrote me before the stroke and it's set me off
  i don't really have a life any more
  it's like losing her a bit every day
  i feel so guilty about the care home
  my brother gets the thanks and i get the shouting and it gets me down
  just feeling a bit flat
  christmas is going to be bleak this year
  i'd give anything for one more ordinary chat with her
chat/uneasy: |
  something's not right and i don't know what it is
  i feel as if i ought to be somewhere and they'll be cross
  i don't like it when it starts getting dark
  i'm all of a dither inside
  i think i've done something wrong and i'm going to be in trouble
  you won't leave me will you i get frightened
  i can't settle i keep getting up
  i've a horrid feeling they're going to send me away
  it's all a bit strange and i don't care for it
  scared
  worry worry all time
  nervous tomorrow lots people
  night time don't like afraid
  jumpy today
  bad dream still shaky
  wife late out me worried
  head busy fret fret
  uneasy not know why
  i'm i'm a bag of nerves
  i'm d d dreading having to speak at the meeting
  i get i get so worked up before the phone rings
  i feel a bit a bit on edge
  i keep keep thinking something bad's coming
  the the thunder makes me anxious
  i'm not frightened well i am a bit
  my m mind won't stop going over things
  i lie awake worrying about what happens when i can't manage him
  i'm really anxious about this assessment
  the money side of it scares me
  i can never relax i'm always listening out
  mum's very agitated this evening she keeps wringing her hands
  i've got that knot of dread again
  i'm frightened of what next year looks like
  everything's getting on top of me and i feel panicky
  i'm nervous about leaving her with someone new
chat/muddled: |
  my head's like a colander these days
  it all goes you know it's there and then it goes
  i'm getting everything back to front aren't i
  i think i'm going a bit doolally
  i used to have such a good memory
  it's all fog up here today
  i've asked you that before haven't i oh what's the matter with me
  i don't know whether i'm coming or going
  fancy not knowing my own things isn't it silly
  words stuck
  in head yes mouth no
  brain broken stupid words
  say yes mean no so annoying
  talking hard today
  all jumble
  know it can't say it always always
  wrong word comes every time
  before talk easy now mess
  my my tongue won't do as it's told
  i can't get my w w words out today
  this this wretched stammer is worse than ever
  i start a i start a sentence and lose the end of it
  i'm forever muddling muddling people up
  it comes out all all sideways
  my m memory's shocking lately
  i'm so frazzled i'm forgetting more than he is
  my brain has turned to mush
  i put the milk in the cupboard i'm losing the plot
  i can't hold a thought in my head these days
  honestly i'd forget my own head
chat/ailing: |
  my old whatsits are playing up my knees
  i'm a bit nesh today i always feel the cold
  i don't think i slept much i was up and down
  it's this hip it's always been a nuisance
  my feet are like two lumps of ice as usual
  i've got my chilblains back
  i'm just a bit weary dear that's all
  these teeth rub they always have
  the damp gets in my bones
  tired
  shoulder stiff same as always
  sleep bad toss turn
  nose runny little cold
  knee ache old thing
  exercises worn out now
  bad hand stiff mornings usual
  itchy dry skin again
  yawning all day sleepy
  my my back's giving me gyp again
  i've got a bit of a s s sniffle
  it's only my my arthritis grumbling
  i was awake at at three and four and five
  my left no my right knee is creaky like always
  the the hay fever's started
  this c corn is killing me
  i'm a bit bit bunged up as usual
  i'm absolutely shattered
  my back aches from all the lifting
  four hours sleep and i'm feeling it
  got my usual end of the day headache
  his legs are a bit stiff like they are every morning
  my hands are raw from all the washing
  mum's got her winter sniffles
  i've been on my feet since six and they're throbbing
  my neck's sore from dozing in that chair
chat/seeking: |
  oh what's the word it's on the tip of my tongue
  there's a name for it and it's gone
  i'm trying to think what you call the thing
  it'll come to me what is it called now
  word gone help find
  looking for word
  name name nearly got it
  there's a there's a word i'm after
  i can't i can't get the name of it
  help me help me think of a word
  he's trying to find a word can you help him
  i'm racking my brains for what it's called
chat/cannot_see: |
  who was that lady who was just in here
  what's that knocking is it the pipes
  have i got this on the right way round
  is that somebody's coat on the door or what is it
  what does it say on this bit of paper
  who's this in the picture with me
  is this my cup or is it somebody else's
  is the thing still on the cooker thing
  do i look respectable
  has the man been with the letters
  whose are these shoes here
  what's this i've got in my hand
  is the cat in the room i can't see her
  that man who's just gone out what did he want
  door locked now is it
  noise what that
  letter read it me
  who rang just now
  oven off or on
  this tin what inside
  hair okay look
  post come yet
  van outside whose
  window upstairs shut
  this shirt colour what
  face clean any jam
  beeping where from
  who who was that at the door
  is the is the iron still plugged in
  can you r r read me this label
  what's that what's that humming sound
  does this tie this scarf i mean go with my jacket
  has the the milkman left anything on the step
  is there a a stain on my collar
  who's that p parked across our gate
  is the the tap running in the bathroom
  what's the date on this this yoghurt
  has this has this bread gone mouldy
  are my are my socks a pair
  is the landing light on can you can you see
  is dad still asleep in there
  what's she doing in the kitchen
  did anybody knock while i was in the shower
  can you see if the back gate's bolted
  how much of his dinner is left on the plate
  has the parcel turned up on the porch
  what was that clunk upstairs
  who was mum on the phone to just now
  is the freezer door shut properly
  i can't make out this handwriting what does it say
  do i look as tired as i feel
  has the washing machine finished
  is he wearing his pendant right now
  have the bin men been down our road yet
  is that the carer's car pulling up
chat/cannot_local: |
  when's the next tram into town
  is the co op open or is it half day closing
  how much is a loaf now
  which way is it to the the place with the trains from here
  have my numbers come up on the thing
  how much have i got in the post office
  what's on at the pictures this week
  does the number nine still stop at the corner
  what time's the service at st mary's
  where's the nearest place that does shoes
  bus town when
  chemist open now
  stamp how much
  bank money how much left
  lottery numbers saturday
  train york what time
  library shut when
  way to hospital which road
  taxi station cost
  barber near here where
  what what time does the post office close
  is there a b b bus on sundays
  how do i get to to the garden centre
  what's what's petrol at the moment
  are the trains running to to derby no to nottingham
  did i did i win on the premium bonds
  is the the chip shop open tonight
  what's my c current account standing at
  when's the last the last collection from the postbox
  how much is a a ticket for the baths
  is there a late night pharmacy near us
  how's the traffic on the ring road
  what are visiting hours at the general
  how long will it take to drive to the memory clinic
  what do care homes round here charge a week
  is the tip open on bank holidays
  check the balance on the joint account
  where can i park near the eye hospital
  who's got the cheapest incontinence pads at the moment
  are there roadworks on the way to mum's surgery
chat/cannot_weather: |
  shall i want my mac
  is it going to come on wet do you think
  will it be fit to put the sheets out
  are we in for some of that white stuff
  what's it doing out is it parky
  will it keep fine for the outing
  rain today
  cold out coat need
  weather tomorrow
  sun later yes no
  umbrella take or not
  hot outside how hot
  is it is it going to freeze tonight
  what's the f f forecast
  will it be windy on on saturday no sunday
  do i do i need a hat out there
  any any sign of thunder
  is this this fog going to lift
  is it warm enough to sit mum outside
  will the pavements be icy in the morning
  can i get this bedding dry on the line today
  how long is this heatwave meant to last
  what's the temperature out there
  is there a dry spell this afternoon for his walk
  what's the weekend looking like weather wise
chat/cannot_music: |
  can you do that one about the bluebirds
  put a record on dear something we can waltz to
  give us a tune
  let's have that man who croons
  music please
  elvis play
  song on happy one
  beatles loud want hear
  p play some some mozart
  could i have a bit of of brass band
  put on nat nat king cole
  skip skip this song
  play something calming for mum
  stick some abba on while i do his shave
  can you find our wedding song and play it
chat/cannot_radio: |
  put the wireless on would you
  can you get the light programme
  let's have the thing with the farmers on the wireless
  radio on
  cricket radio please
  t tune in to radio three no four
  switch the the radio off
  can i have the the local station
  put classic fm on for dad
  find him some talk radio to listen to
chat/cannot_television: |
  is there anything on the box
  can you get my programme the one with the street
  make the picture go on the other side
  when's that dancing on the television
  turn that set off i don't like those people
  telly on
  snooker channel which
  tv tonight what
  other channel change
  words on screen subtitles put
  what what time is countdown on
  put b b bbc one on
  can you can you record the antiques programme
  switch over to to itv no channel four
  is there a a western on this afternoon
  pause the tv while i take her to the loo
  find dad an old episode of morse
  what's on telly after nine
  put a nature documentary on to keep him occupied
  get iplayer up for me
chat/cannot_devices: |
  put the light on dear i can't see my doings
  can you make the warm come on
  draw those curtains for me would you
  do the door so it's locked
  put the kettle on there's a good girl
  lamp off
  heating up more
  door open please
  fan on hot
  chair up make it go up
  t turn the big light off
  put the the thermostat to twenty no twenty one
  can you can you shut the blinds
  switch my b blanket on
  dim the the lights a bit
  leave the landing light on for him overnight
  boost the hot water for an hour
  unlock the front door for the carer
  turn the oven off for me i've got my hands full
  knock the radiators down it's like a sauna
chat/cannot_volume: |
  you'll have to speak up dear
  there's no need to shout
  you're ever so faint can you do it bigger
  don't mumble so talk louder
  louder
  too loud down
  voice up more
  quiet bit softer
  t t turn yourself up
  a bit a bit quieter please
  volume down no up i mean up
  can you can you raise your voice
  keep your voice down he's just dropped off
  go to full volume she hasn't got her aids in
  can you turn it down a notch
chat/cannot_news: |
  what's going on in the world then
  is there anything in the paper today
  how did the wanderers get on
  has anything happened that i ought to know about on the news
  news
  football score who won
  headlines please
  election today result
  what's the the latest on the strike
  did did england win last night
  any any local news
  who won the t t tennis this afternoon
  catch me up on the news i've not seen it for days
  what did they announce in the budget today
  dad wants the rugby results
chat/cannot_order: |
  have the grocer's boy send round a quarter of ham
  can you send away for some of those stockings
  get me a cab dear
  pizza order
  taxi book ten o'clock
  buy online batteries send here
  can you can you order me a new kettle
  get some f flowers delivered to my sister
  book book me a table for two
  reorder the bed pads from amazon
  get us a takeaway i can't face cooking
  book a supermarket delivery for thursday
chat/cannot_joke: |
  tell us something funny dear
  do you know any of those ones that make you laugh
  joke please
  funny one tell
  make laugh me
  t tell me a joke
  have you got a a limerick
  give me a give me a riddle
  got any jokes we could both do with one
  tell dad a corny one liner
chat/cannot_advise: |
  what ought i to be doing now do you think
  should i put the blue one on or the other one
  do you think i should sign this thing they've sent
  how do you make this go the washing one
  is it too late to go calling on people
  what shall i give the men for their tea
  how do i do a rice pudding i used to know
  ought i to give that charity something
  what does one take to a christening
  dinner what cook
  wear what party
  microwave how work
  present wife what buy
  omelette how make
  sell car should i
  go club or stay what think
  stain wine how out
  late now ring son or rude
  should i should i change my electric company
  how do i how do i get photos off this phone
  what's a good r recipe for leeks
  do you think i i ought to apologise to her
  which which is better a gas hob or electric
  how how do i prune a a rose no a clematis
  would you would you lend him the money
  what shall i do with with myself this afternoon
  what can i make with mince and not much else
  should we be thinking about a home for her
  how do i tell dad he can't drive any more
  is it worth getting power of attorney now
  what do you buy a man of ninety
  how do i reset this boiler
  do i take the job or stay home with mum
  what's the best way to get a smell out of a carpet
  should i tell my brother what i really think
help/phone: |
  get my sister on the telephone would you
  can you put me through to our jean
  i want to speak to that boy of mine ring him up
  send word to margaret that i'm stopping in
  would you ring the the one who does my hair
  operator i'd like the vicarage please
  let my daughter know i'd like a chat
  ring tom
  phone wife please
  daughter call now chat
  message son love you
  text anna home safe
  brother talk want dial
  video grandkids call
  surgery ring appointment make
  c c call my niece
  ring ring david no not david daniel
  can you can you text sheila happy birthday
  i'd like to to phone the dentist
  send a m message to say i'll be late
  get get hold of frank for me nothing urgent
  try try her mobile
  call the pharmacy for me
  text my boss that i'm working from mum's today
  ring the care agency i need to query the invoice
  whatsapp my sister and say he's had a good day
  can you phone claire i've got wet hands
  message the family group that sunday's off
  dial the day centre
  give my husband a ring and ask him to get milk
help/number: |
  what is it you dial for the police and that
  is it still all the nines for an ambulance if one ever needed it
  emergency number what
  number for fire people which just to know
  what's the the number for emergencies
  is it n nine nine nine or one one two
  what's the non emergency nhs number
  just so mum knows what number do you ring in an emergency
help/advice: |
  are these little white ones the ones for my water
  can i have a sherry with what the doctor gave me
  do i have them before my dinner or after the pills
  what's good for a tickly cough
  is it bad for you all this sitting
  ought i to have the needle for the flu
  what are they for these capsules
  aspirin with food yes no
  paracetamol how many allowed
  speech come back ever after stroke
  warfarin beer okay
  blood pressure good number what
  tablet big crush can i
  statin side effects
  cramp what helps
  can i can i take ibuprofen with my heart pills
  how how long do antibiotics take to work
  is g g grapefruit all right with these tablets
  what should i what should i put on a wart
  is there a a treatment for stammering
  should i stop the the iron tablets if they bind me
  how much water should i should i be drinking
  does donepezil cause bad dreams
  if he misses a dose should i double the next one
  how do i prevent pressure sores
  is it safe to give mum a sleeping tablet with her other meds
  what are the signs of a water infection to look out for
  can i hide her pills in yoghurt
  is dementia hereditary
  how far apart should his painkillers be
help/fine: |
  i'm quite all right dear i only sat down a bit sudden
  no bones broken don't fuss
  a nice man's picked me up and i'm in my chair
  it's gone off now whatever it was i'm right as rain
  don't go fetching anybody there's nothing the matter
  it was only the thing that fell not me
  the girl's here now she's seeing to me
  i gave myself a fright but there's no harm done
  i'm up again and i've had a cup of tea
  okay now
  not hurt
  up again fine
  wife here now all good
  no ambulance me fine
  wobble only okay
  cough gone breathing good
  stick fell not me
  help came safe now
  i'm i'm all right really
  f f false alarm
  i slipped well nearly slipped but i'm fine
  the the neighbour's come round so i'm okay
  it's it's passed i feel myself again
  no no need to call anyone i'm not hurt
  i got i got myself up on the settee no damage
  it was just the the toast there's no fire
  panic over he's fine
  the paramedics are here now
  i've got her back in bed and she's not hurt
  we found him he was in the garage all along he's okay
  she pressed it by accident everything's fine
  he's coughed it up and he's breathing normally
  the doctor's checked her over and she's all right
  stand down i'm with him and he's okay
  just a scare we're both in one piece
clock/time: |
  what o'clock is it {dear}
  {i can't make out the hands on that thing} what time does it say
  have you got the right time on you
  {i mustn't be late for the mill} what's the time
  whereabouts have we got to on the clock
  {i expect i've asked already but} what time is it now
  how late has it got
  could you oblige me with the time
  {my wrist thing's stopped} what do you make the time
  time
  time now what
  clock says what
  {watch gone} time please
  what hour now
  {sorry} the the clock time tell me
  o'clock what is it
  {hungry} time is what
  how much the time
  what what what time is it
  have you got the t t time
  {excuse me} what's the day no the time what's the time
  can you can you tell me the time {please}
  {i i dozed off} what time's it got to
  what do you what do you make it by the clock
  the the exact time {if you would}
  {s sorry to bother you} how's how's the time going
  time check
  {god i'm tired} what time is it
  tell mum what the time is
  {i've left my phone downstairs and he's wide awake again} what's the time
  what time are we on
  {the cooker clock's flashing} give me the correct time
  how are we doing for time
  what's the time now {hearout}
  {he keeps asking me so} can you say the time out loud
clock/date: |
  what day have we got {dear}
  {they're all the same to me} which day is this one
  what would today be
  {i've to put it on this cheque} what's the date
  i don't know what day it is
  {i had it a minute ago} what day did you say it was
  what's it going to be tomorrow what day
  what was yesterday then
  where are we in the week
  {the paper says one thing and i think another} what is today's date
  day what
  today which day
  date please
  tomorrow day name
  {form here} date today what
  monday tuesday which today
  number today the date
  {muddled} day is what
  saturday what date
  yesterday date was
  what d d day is it
  what's what's the date today {please}
  {i'm i'm writing a letter} what's the the date
  what date is next next thursday no friday
  which day of the the week are we
  what day does the t twentieth fall on
  {sorry} tell me tell me today's date
  what's the time i mean the date what's the date
  the day after to tomorrow what date's that
  what what day is christmas on this year
  what day is it even
  {i've completely lost track} what's today
  tell dad what day it is
  {i'm filling in his chart} what was the date on monday
  what's the date a week today
  what day of the week is the third of march
  {she won't believe me} can you say what day it is
  date today {thanks}
  what will the date be in a fortnight
  {the nights all blur together} which day are we on now
clock/month: |
  what month have we got to {dear}
  {the leaves are coming off} which month would this be
  month what
  what m m month is it
  {sorry} which which month are we in
  tell her what month it is
clock/year: |
  what year is it now {they keep changing it}
  nineteen what is it the year
  {i ought to know this} what year are we
  year now what
  {form} which year
  what's what's the year
  what y year are we in {please}
  {he thinks it's the seventies} tell him what year it is
clock/season: |
  is it the summer or the other one
  {i can't tell from in here} what time of year is it
  season what now
  winter spring which
  what s s season are we in
  {mum's asking} what season is it
clock/part: |
  is it getting up time or going to bed time
  {it's dark out} is it night
  is this the morning {dear}
  would that be six in the morning or six at night
  {i've just woken and i can't tell} is it daytime
  morning night which
  night now
  {slept} afternoon is it
  day or dark time now
  is it is it still morning
  {i i nodded off} is it evening or or morning
  is it a m or or p m
  tell him whether it's day or night
  {she's getting dressed again} is it morning or the middle of the night
  is it afternoon yet
clock/check: |
  it's sunday isn't it {i can hear bells}
  is it monday {only i've not done the wash}
  it is nineteen fifty eight isn't it
  {somebody said so but} is it really june
  would i be right in thinking it's a wednesday
  it's not saturday is it
  is it gone four yet
  friday today yes
  tuesday is it
  {bins} thursday today right
  weekend now yes no
  march now yes
  ten o'clock is it
  is it is it friday
  it's the the ninth isn't it
  today's t t tuesday no wednesday am i right
  {sorry} is is tomorrow saturday
  are we are we still in october
  is it p past midday
  it is thursday isn't it
  {please tell me} is it friday yet
  is today the first
  {dad's convinced} is it sunday today
  it's not december already is it
  am i right that it's the fourteenth
clock/until: |
  how long is it till christmas {i've nothing wrapped}
  is it many days to easter
  how far off is sunday
  {the children will be asking} how long to bonfire night
  christmas how many days
  saturday how long wait
  sleeps till new year how many
  days to june first
  how how long until friday
  how many w weeks to easter
  {just wondering} how many days till the the tenth no the twelfth
  how long how long before halloween
  {respite starts then} how many days until the fifth of may
  how many weeks have we got left before christmas
  count the days to the end of the month
clock/elsewhere: |
  what time is it over there in australia
  {my brother went out on the boat} what o'clock is it in canada
  would it be night time in new zealand now
  what do the clocks say in america in new york
  time sydney
  {son there} toronto time now
  spain clock what now
  india what time
  what what time is it in perth
  what's the time in in boston no chicago
  {my n niece lives there} how late is it in tokyo
  the the time in cape town {please}
  {i need to catch my brother} what time is it in vancouver
  what's the time difference with dubai right now
  is it morning yet in california
reminders/set: |
  remind me to [take the little white ones] at dinner time
  {i shall only forget} tell me at four to [get the washing in]
  you might give me a nudge about [the man coming for the meter] tomorrow
  i've to [put the thing out for the dustmen] tonight so don't let me forget
  would you say to me at six to [feed the cat] {there's a dear}
  [the foot lady's coming] on tuesday i think and you'd better remind me
  don't let me go to bed tonight without reminding me to [lock the back]
  {mother will be cross if i don't} remind me to [fetch the bread]
  could you mention [chapel] to me on sunday morning
  i want telling at eight to [do my eye stuff]
  {now what was it oh yes} remind me about [the hairdresser] on friday
  somebody ought to remind me to [have a drink of water] every hour can you do it
  when it gets to five tell me to [put the doings in the oven]
  remind me about [the thing at the hall] at two {i think it's two}
  i'm supposed to [ring our maureen] after tea so will you jog me
  see that i remember to [wind the clock] on saturday
  {i've tied a knot in my hanky but it's no good} remind me to [post the card]
  tell me in the morning to [put clean things on]
  every night at nine say to [put my teeth in the pot]
  will you prompt me to [water the whatsits on the sill] tomorrow {dear}
  {they say i must} remind me to [wear the button round my neck] each morning
  i need a reminder
  it's [the girl's birthday] on the ninth and i'd like reminding
  in a little while say half an hour remind me to [shut the window]
  {i'm not very good now} can you remind me to [eat my dinner] at twelve
  remind [tablets] eight
  [dentist] friday ten remind me
  tell me [bins] tonight
  {forget always} remind [drops] bedtime
  [speech lady] tuesday two o'clock reminder
  six o'clock [phone mary] remind
  every day [arm exercises] eleven tell me
  reminder [hair cut] tomorrow
  [chicken out freezer] morning remind please
  nudge me [football] three
  {important} [blood test] monday nine remind
  remind me [card for wife]
  [walk] after lunch remind every day
  one hour remind [washing out]
  [pills] no not seven eight remind me
  new reminder [taxi coming] half ten
  [feed fish] five say to me
  {memory bad} tell me [charge phone] night time
  sunday [church] remind nine
  need remind [pay window man]
  [splint on] ten at night remind {thanks}
  make reminder
  [stroke club] thursdays remind me morning
  [injection] tea time not forget tell me
  twenty minutes remind [drink water]
  re re remind me to [take my statin] at ten
  can you can you remind me about [the optician] on monday
  remind me at six no seven to [ring barbara]
  {s sorry} set a reminder to [defrost the mince] tomorrow morning
  i've got [the the chiropodist] on wednesday so so remind me
  d don't let me forget to [pay the paper bill]
  put a put a reminder in for [choir practice] thursday at seven
  tell me to to [check the greenhouse] at dusk
  {i i nearly missed it last time} remind me about [the library van] on the twelfth
  every every morning remind me to [weigh myself]
  i need to [c collect my prescription] on friday can you can you remind me
  give me a a shout at three to [bring the cushions in]
  remind me tomorrow no today at four to [book the boiler service]
  would you would you prompt me to [do my breathing practice] at noon {please}
  [my my sister's arriving] saturday at eleven set a reminder
  in in forty minutes remind me to [move the hose]
  i want a r reminder to [renew my bus pass]
  {one one more thing} remind me to [put the clocks back] on saturday night
  can i can i set a reminder for tomorrow
  on the f first of the month remind me to [read the meter]
  jog my my memory about [the raffle tickets] this evening
  remind remind me that [the road's closed] on tuesday
  {oh b bother} remind me to [buy a stamp] when it's half nine
  remind him to [drink something] at eleven
  {i'm out till three} tell mum at one to [eat the sandwich in the fridge]
  [dad's got the memory clinic] on the sixth at ten so remind him that morning
  every two hours prompt her to [go to the toilet]
  can you remind john to [do his speech exercises] at four each day
  {he won't listen to me but he might to you} tell him at nine to [have a shave]
  she needs to [put her hearing aids in] at eight every morning so please remind her
  set a daily reminder for him to [use his inhaler] at seven
  [the district nurse is coming] tomorrow at half eleven can you let mum know beforehand
  remind me to [order his repeat prescription] on monday
  {my head's all over the place} remind me to [chase the social worker] at two
  at bedtime tell dad to [leave his frame by the bed]
  give her a reminder at quarter to ten that [the minibus is on its way]
  i've got to [change his patch] every third day remind me
  {before i go} set one for six to tell her to [take the blue pill] {thanks}
  make sure he's reminded to [put his feet up] after lunch
  could you nudge mum about [her cardigan] at five
  on weekdays at noon say that [the meals people are due]
  remind me to [eat something myself] at one {or i won't}
  he's meant to [check his sugar] before tea so remind him at half four
  put in a reminder for [the carers group] wednesday at seven
  {i'll be at work} at ten tell her that [lisa is popping in]
  remind my wife to [take her walking stick] at half past two
  i need reminding to [send off the blue badge form]
  [the wheelchair's being delivered] friday morning stick a reminder on
  each evening at eight remind dad to [switch the heater off]
  can you set something up to remind her to [rinse her mouth] after breakfast
  {right next thing} remind us about [the flu jabs] on saturday
  in an hour remind me to [turn him over]
  tell him tomorrow at nine that [it's shower day]
  i want to set up a reminder for my husband
  mum has to [stop eating] at midnight before the scan so remind us both
reminders/timer: |
  count me three minutes for [the egg] {dear}
  can you do the pinger for ten minutes
  {i've put it in} time [the cake] for half an hour
  do that thing where you ding after five minutes
  i want twenty minutes timing for [the potatoes]
  ring your little bell in a quarter of an hour
  be my egg timer for four minutes
  timer ten minutes
  [pasta] twelve minutes timer
  five minutes count down
  {cooking} timer half hour
  time [stretch] two minutes
  beep in fifteen
  clock thing timer one hour
  timer start
  set a t t timer for eight minutes
  time time [the rice] for eleven minutes
  a timer for ten no make it twelve minutes
  {if if you would} count down ninety seconds
  give me give me forty minutes on the timer for [the pie]
  s start a twenty five minute timer
  can you can you time six minutes
  put a put a timer on for [the bread] thirty five minutes
  ten minute timer for [his nebuliser]
  {i'm going to shut my eyes} set a timer for twenty minutes
  time five minutes between [the eye drops]
  put fifteen minutes on for [mum's foot soak]
  timer for [the fish fingers] fourteen minutes {please}
  start a countdown for three quarters of an hour
  {he's brushing his teeth} give us a two minute timer
reminders/alarm: |
  knock me up at six {i'm on earlies}
  will you see i'm awake by seven {dear}
  i want calling at half past eight in the morning
  {i'm just having forty winks} wake me at three
  don't let me sleep past nine
  wake me seven
  alarm morning eight
  {nap} wake up one hour
  up at six thirty alarm please
  alarm every day half seven
  w w wake me at quarter to eight
  set the the alarm for six no half six
  can you can you get me up at five {i've a train}
  i need an an alarm for tomorrow
  an alarm for s seven fifteen {please}
  {i have to check on him} set an alarm for two a m
  wake dad at eight
  get me up at six before she stirs
  alarm for ten to seven on weekdays
  {if i drop off} wake me in forty minutes
reminders/ask: |
  is there something i'm meant to be doing today
  {i've a feeling there's something} have i anything on
  when is it i go to [the foot woman]
  what time did you say [the nurse] was
  am i wanted anywhere this afternoon
  {i've got my coat on} have i an appointment somewhere
  what have they got me down for tomorrow
  is it today i have [the hospital]
  tell me the things you're to remind me of {dear}
  how's that pinger getting on how long has it got
  what's next for me
  {i don't want to miss it} when's my [eye appointment]
  was there anything for this evening or am i free
  what time are you waking me
  when did you say i was to have [my tablets]
  have you got anything down about [the doctor]
  is there much on this week {i lose track}
  what was it you were going to remind me about
  today what on
  [dentist] when
  reminders read
  tomorrow anything
  timer how long left
  [speech therapy] what time
  next thing what
  {forgot} [physio] which day
  busy friday me
  alarm set what time
  appointments this week tell
  [pills] next when
  afternoon plans any
  {worried late} [clinic] time what
  [eggs] timer left how much
  jobs today me what
  monday diary what
  what what have i got on today
  when's my my [hearing test]
  r r read me my reminders
  is there anything on tuesday no wednesday
  how long how long is left on the timer
  {s sorry} what time is [the the blood test]
  have i have i got a reminder for [the bins]
  what's what's coming up next week
  did i did i set an alarm
  which which day is my [check up] {please}
  am i am i free on saturday morning
  when when am i due at [the surgery]
  {i i can't find my diary} what's on for tomorrow
  how many r reminders have i got
  is [the the boiler service] this week or next
  go go through today for me
  what time's the reminder for [my my drops]
  is the t timer still going
  what's dad got on today
  when is his [podiatry appointment]
  {i need to sort my shifts} what appointments has mum got next week
  run through her reminders for me
  what time is [the occupational therapist] booked for
  have we got anything tomorrow morning
  how long's left on [the chicken]
  is there a reminder set for [his evening meds]
  {my brain's fried} what am i supposed to be doing this afternoon
  when's her next [memory clinic]
  what alarms are on at the moment
  is thursday clear
  tell him what's happening today
  did i put [the scan] in for the ninth or the tenth
  what's still to do before bed
  {before i book the car in} does anything clash on the fifteenth
  what have you got scheduled for the weekend
  when does [the water tablet] reminder go off
  list everything that's set up for him {please}
  anything else due today
  how many minutes to go on that timer
reminders/cancel: |
  you needn't tell me about [the chapel] any more
  {she's not coming now} take off the one about [the hair lady]
  i don't want waking in the morning {dear}
  stop that pinger thing i don't need it timing
  leave off reminding me about [the bins]
  {i think it's been and gone} rub out the reminder for [the doctor]
  don't keep on at me every day about [drinking water] do away with it
  do away with all those reminders
  there's no call to remind me about [the coalman] now
  i shan't be going to [the club] so you can drop that reminder
  cancel [dentist]
  alarm off tomorrow no alarm
  timer stop
  [physio] reminder gone delete
  {finished them} no more remind [antibiotics]
  reminders all away
  [taxi] friday not now cancel reminder
  remove reminder
  [walk] remind no more
  {ill teacher} [speech class] cancel
  seven alarm delete
  c c cancel the reminder about [the optician]
  get get rid of my alarm
  delete the the [library] one no need for that reminder
  {it's it's been called off} take [the bowls match] out of my reminders
  stop stop the timer for [the rice]
  cancel monday's no tuesday's reminder
  i don't i don't need reminding about [the plants] now
  s scrap the [window cleaner] reminder {please}
  can you can you turn off the six o'clock alarm
  forget forget about reminding me to [ring ted]
  cancel my my reminder
  {the gp's stopped them} delete the reminder for [his iron tablets]
  take [day centre] off for this thursday
  clear all of mum's reminders for tomorrow
  kill the timer
  stop reminding her about [the eye drops] {the course is finished}
  we don't need the two a m alarm any more
  [the chiropodist] has cancelled so take that reminder out
  {it just upsets him} get rid of the [shower] reminder
  remove the lunchtime reminder
  drop the one telling dad to [walk the dog]
  switch off the weekend alarms {i need a lie in}
  i set [the nurse] twice can you delete one of the reminders
  cancel the reminder i made about [phoning the council]
reminders/change: |
  make [the tablets] a bit later say nine {dear}
  {they've altered it} [the doctor] is thursday now so move it
  could you wake me at eight instead of seven
  put [the hair thing] to the afternoon instead
  that one about [the cat's dinner] is too early do it at six
  {i think i told you wrong} change [the nurse] to ten
  shift the [chapel] one on to next week
  can the reminder be after my dinner instead of before
  [dentist] move friday
  alarm not six seven change
  [pills] later make nine
  {wrong day} [physio] change to monday
  reminder earlier half hour
  [taxi] now two not three change it
  [exercises] swap to morning
  timer make it twenty instead
  [club] next week move
  m m move [the optician] to the fourth
  change my my alarm to half seven
  can you can you put [the blood test] back to eleven no half eleven
  {they they rang} switch [the boiler man] from tuesday to wednesday
  bring the the [bins] reminder forward an hour
  make make that reminder five o'clock instead
  p push [lunch with joan] to saturday
  i want [my my inhaler] at eight not nine so alter it
  re reschedule [the haircut] for tomorrow
  move his [bedtime tablets] to half nine
  {the hospital's rearranged again} change [mum's scan] to the twentieth at three
  push the [lunch] reminder back half an hour
  can you make her [shower] prompt ten instead of eight {she's never up}
  [the carer] is coming at four now not five so update the reminder
  reset tomorrow's alarm from six to quarter to seven
  bump [the pharmacy run] to tomorrow
  shift all his morning reminders an hour later
  put [dad's walk] at two from now on rather than eleven
reminders/snooze: |
  not just now dear tell me again in a bit
  i'll do it presently ask me later
  {i'm in the middle of my dinner} come back to me after
  in a minute in a minute remind me again
  later tell again
  snooze
  {toilet} ten minutes again remind
  not yet soon ask again
  give me give me another five minutes
  r remind me again in ten no twenty
  {i'm i'm on the phone} try me again shortly
  s snooze it for a bit
  {he's on the loo} say it again in fifteen minutes
  she's asleep so try again in half an hour
  we'll do it after this programme nudge us then
reminders/done: |
  i've had them dear i had them with my tea
  yes yes i've seen to that
  i've swallowed the little ones and the big one
  that's all been done
  i've put the stuff in my eyes
  the girl gave me them and i took them
  i'm doing it now look
  i've fed him he's had his dish
  i did the door i did the bolt and the chain
  they've gone down with a drop of milk
  i've had my puff of the puffer
  i've been and put the thing out for the dustmen
  you can stop now i've drunk it all up
  i've eaten it the dinner that was left
  i've rubbed the ointment in like you said
  done
  tablets taken
  took them all gone
  drops in both eyes
  exercises finished
  doing now
  bins out done
  pills yes had
  rang her already
  water drunk whole glass
  splint on now
  injection did it
  swallowed yes finished
  locked it done
  lunch eaten tick
  i've i've taken them
  d d done it
  just just had my inhaler
  i did it at eight no half past but it's done
  i'm t taking them this minute
  that's that's the plants watered
  already already seen to thanks
  i've p put my patch on
  yes i i phoned the surgery like you said
  you can you can tick that one off
  i've had the the morning ones
  the the hearing aids are in
  i've done my my stretches
  all all taken care of
  it's it's posted i did it on the way
  he's had his tablets
  just given mum her eight o'clock ones
  mark that as done
  we've done the drops
  she's taking them now with her juice
  yep sorted that already
  i've changed his patch
  dad's had his insulin
  that's her cream on
  i've ordered the prescription so that's dealt with
  took some persuading but he's swallowed them
  we're doing his exercises as we speak
  she's been to the toilet so that one's done
  meds given
  he's used his spray i watched him
reminders/had: |
  have i had [my tablets] {dear}
  did i do [the back door] or did i only think about it
  {there's none in the little box} did i take [the morning ones]
  have i had [my dinner] today
  i can't think if i've [fed the cat] have i
  did i have [the stuff for my eyes]
  {i don't want to have them twice} have i been given [my pills]
  was it today i had [my puffer] or was that yesterday
  have i done [my legs with the cream] yet
  did i tell you i'd had [the pink one]
  [tablets] taken did i
  [drops] done yet me
  did i [lock up]
  {not sure} [pills] this morning had or not
  [exercises] today did i
  [injection] last when did i
  me had [breakfast] yes no
  [aspirin] already have i
  [bins] did i do
  [inhaler] used today or no
  have i have i taken [my warfarin]
  did i d did i [put the bins out]
  {i i can't remember} have i had [my lunchtime tablet]
  when did i last last take [my painkillers]
  did i do [my my drops] last night no this morning
  have i m missed [my tablets] at all this week
  did i did i [ring the surgery] in the end
  have i used [my s spray] today
  was was [the evening dose] taken
  i did i did take [my statin] didn't i
  has dad had [his tablets]
  did mum take [her lunchtime meds] while i was out
  has he been doing [his speech exercises] this week
  {i honestly can't remember} did i give her [the antibiotic]
  what time did he last have [paracetamol]
  has she said she's had [a drink] this afternoon
  did anyone tick off [his eye drops]
  {he says he has but} has he really done [his inhaler]
  how many times has mum skipped [her pills] lately
  did we do [her patch] yesterday
notebook/keep: |
  remember for me that [my purse is in the tea cosy]
  [the girl with the ponytail is called kelly] keep that in your head for me
  {i'll never hold on to it} write down that [the key's under the flowerpot]
  put it in your book that [i don't like the brown bread]
  [i've put my rings in the sugar bowl] now you remember that
  would you make a note that [the man next door is mr patel] {dear}
  {in case i ask} remember [our jean lives in whitby now]
  [my best teeth are in the top drawer] mind you don't forget
  set it down somewhere that [i lent the steps to norman]
  keep hold of this [the little one is called poppy]
  {they keep telling me so} note that [i live at number twelve now]
  i want it written that [the clock is to go to susan]
  [the thing for the telly lives in the basket] can you remember that
  take a note for me
  remember [keys blue bowl]
  note [carer name is grace]
  [wallet top drawer] remember
  write down [shed code four two one]
  {forget later} save [son's birthday may ninth]
  [allergic penicillin] note it
  keep this [glasses by bed]
  [doctor is khan] write please
  note make
  [bins wednesday] remember that fact
  memory put [passport in red box]
  [neighbour pam has key] save
  {important} note [shoe size nine]
  [coffee no sugar me] write it
  re remember that [the spare bulbs are under the stairs]
  make a make a note that [colin's new dog is called bramble]
  [the the stopcock is behind the washer] write that down
  {b before it goes} note that [the plumber charged sixty pounds]
  can you can you remember that [my locker is number forty]
  j jot down that [ruth takes oat milk]
  [my library card is in my grey coat] keep keep a note of that
  remind no not remind just remember that [the will is with the solicitor]
  put put in my notes that [the tulips are planted by the gate]
  s save this [helen's flat is on the third floor]
  i want you to to remember [the car's in the end garage] {thanks}
  write write a note saying [i owe brian a fiver]
  [the the vet is called mr lowe] don't forget that
  note note down [my blood group is o positive]
  remember that [mum's spare glasses are in the hall drawer]
  [his hearing aid batteries are size thirteen] make a note
  {for when she asks} remember that [i'm at work until five on weekdays]
  note that [dad's social worker is called priya]
  [the key safe is round the side by the meter] can you store that
  add a note that [she prefers a bath to a shower]
  {he'll ask you a dozen times} remember [the car has been sold]
  please record that [the morning carer is tomasz]
  [i've moved her jewellery to the wardrobe shelf] keep a note will you
  write down that [the surgery's number is four nine six two one oh]
  just so you know and can tell him [our son lives in bristol]
  save the fact that [he can't have grapefruit]
  [the power of attorney is in the green folder] remember that {i never will}
  put on record that [mum weighed nine stone today]
  {one for the notes} note that [his pads are in the airing cupboard]
  i need you to remember that [auntie pat visits on sundays]
notebook/forget: |
  {it's not there now} forget what i said about [the purse]
  rub out that bit you wrote about [mr patel]
  delete note [keys]
  [shed code] note wrong remove
  {old} forget [carer name]
  e erase the note about [the plumber]
  you can you can forget where i said [the passport] was
  get rid of my my last note
  {she's left the agency} delete the note about [kelly]
  take out what you've got saved about [dad's car]
notebook/notes: |
  what have you got written down in your book {dear}
  read me out the things i told you to remember
  notes read
  my notes all say
  {check} saved things what
  r read back my notes
  what what have i asked you to remember
  how many n notes have i got
  {i've been away a week} go through mum's notes for me
  what's in the notebook so far
notebook/recall: |
  where's my handbag got to
  {i had it just now} where did i put the thing for my eyes
  somebody's moved my purse
  who is jean {she seems to know me}
  where's my husband
  when is mother coming for me
  what do they call that girl who does my breakfast
  i can't find my teeth anywhere
  have i got any children
  is my sister still alive
  where do we keep the cups in this house
  who's coming to see me today
  {i ought to know} what's my son's wife called
  which day does the dustcart come
  my ring's not on my finger and i don't know where it's gone
  where does our peter live now
  am i married {dear}
  what was it i did for a living
  {i've looked in the thing and under the other thing} where are my slippers
  whose little boy is oliver
  where's the lavatory in this place
  what's happened to my car
  do i take sugar
  has my pension come
  when's our susan's birthday {i must get her something}
  what's the dog's name again
  where have they put my good coat
  which one is my doctor
  how many grandchildren is it i've got
  where's everybody gone where's our margaret
  {there's a name keeps coming to me} who's dennis
  i've lost the doofer for the television
  where did i get married
  what's my daughter's telephone number
  where's that book with all the addresses in
  is there something i'm not supposed to eat
  who's got the other key to here
  when does that boy of mine come
  what did i do with the rent money
  where is it we used to go on our holidays
  the lady next door what's her name
  i can't put my hand on my pension book
  when did my arthur pass away
  glasses where
  wife where
  keys gone can't find
  daughter come when
  carer name what
  stick where put
  son number
  who is maria
  {need pay} wallet where
  bins which day
  grandson how old
  phone mine lost where
  allergic me what
  wedding niece when
  brother lives where
  remote where is
  doctor mine name
  today who coming
  {cold} jumper blue where
  wife birthday when
  hearing things ears where
  shed code what
  paul job what
  cleaner day which
  tablets kept where
  anniversary ours date
  the the shaver where
  neighbour name him
  passport where safe place
  sister no daughter address
  shoes brown missing
  {talk practice} picture book where
  baby new name what
  wifi password
  spare key who has
  cat food where keep
  blood group mine
  speech lady called what
  bus card can't find
  anna husband who
  watch where left it
  son back from holiday when
  where where are my reading glasses
  i c can't find my cheque book
  what's what's the cleaner called
  when does when does michael visit
  where did i put the the scissors no the secateurs
  who's who's geraldine
  {s sorry} what's my niece's number
  my my umbrella's vanished
  which which day is the recycling
  where's the s s stopcock
  what did i say the the plumber charged
  when is is emma's graduation
  what's my g granddaughter studying
  where do i where do i keep the spare bulbs
  how how does ruth take her tea
  who did i l lend the ladder to
  {i i need to write to him} what's colin's address
  where's my where's my wife gone today
  what's the name of my my dentist no my optician
  i've i've mislaid my bus pass again
  what what size shoe do i take
  when's when's our anniversary
  is is anybody visiting this weekend
  where's the the fuse box in this house
  what's the c code for the garage
  which which bank am i with
  {it's it's driving me mad} where's the tin opener
  who who has my will
  what are the the twins called
  how old is is my brother now
  where did we where did we put the christmas lights
  what's my l locker number
  my my hearing aid's gone walkabout
  what does our our kevin do for work
  when when did we move here
  which c cupboard are the candles in
  has has my pension gone in this week
  what's what's next door's cat called
  who's my my next of kin
  where where does my daughter work
  i've been all all over the house and there's no sign of my cap
  what's my n national insurance number
  where has mum put her handbag this time
  what's the key safe code
  where did i say the power of attorney was
  what's dad's nhs number
  who's the carer on wednesdays
  {the hospital's asking} what's he allergic to
  i can't find her bottom dentures
  what's the social worker's name again
  where are the spare pads kept
  what size batteries do his hearing aids take
  tell mum where i am on weekdays
  when is my brother next coming down
  {i've turned the place upside down} where's the blue badge
  which pharmacy does her prescriptions
  what's the number for the care agency
  his wallet's disappeared again
  who's dad's consultant
  where did we leave the wheelchair cushion
  what did mum weigh last time
  tell him who sandra is
  is it green bin or black bin this week for us
  where does she hide the back door key
  {i'm doing this form} what year did mum and dad marry
  what's her friend from church called
  where's the charger for his tablet
  which neighbour has our spare
  what does he like in his sandwiches
  {she's asking again} where's dad
  when's auntie pat's birthday
  any idea where my car keys are
  what ward was he on last time
  who do we use for the boiler
  where's the hospital letter gone {i had it this morning}
  what's mum's maiden name
  which days does the sitter come
  i've no idea where he's put the post
  what was the name of the home we liked
  where's the thermometer live
  how does she like her hair done
  who's our house insurance with
notebook/self: |
  what's my name {dear it's slipped}
  how old am i now {i can't be ninety}
  where is this i'm living
  is this my house
  {it's very nice but} whereabouts am i
  what do they call me
  when was i born
  what's the address here {in case anybody asks}
  am i at home
  what town is this we're in
  who am i exactly
  my name what
  age me
  address mine say
  {form} birthday mine when
  here where is this
  postcode mine
  how old me now
  surname me what
  what's what's my address
  how how old am i eighty one or or eighty two
  {they they always ask} what's my date of birth
  s say my full name for me
  where where am i living now
  what's my my house number
  what what street is this
  tell mum where she is
  {he's asking} how old is he now
  remind dad what his address is
  what's the postcode here {i've gone blank}
notebook/add: |
  put [tea] on the list {dear}
  we'd better have [some of that soap] on the shopping
  {mother wants it} put down [a pound of lard]
  i want [biscuits] putting on
  add [the stuff for the sink] to my list
  write [candles and matches] on the messages list
  could you put [the yellow spread] down for the shops
  {i think we've none} stick [custard powder] on
  [stockings] that's another for the list
  when the girl goes shopping i want [humbugs] so put them down
  pop [cat meat] on the list {or he'll go hungry}
  and [a nice bit of haddock] on the list as well
  let's have [toilet paper] on there
  list [milk]
  add [bread]
  [eggs bacon] on list
  [razors] shopping put
  {all gone} add [coffee]
  buy list [bananas]
  [soap] need write list
  put [jam red one]
  [cheese] too add
  shopping [apples and pears] add
  [batteries small] list please
  add [dog biscuits] {hungry boy}
  [tissues] put down
  list more [butter]
  a a add [porridge oats] to the list
  put [p p potatoes] on the shopping list
  can you can you add [marmalade]
  {while while i think of it} put [stamps] down
  add rice no not rice [pasta]
  stick [some some onions] on the list
  i need i need [shoe polish] adding
  [b bin bags and foil] on the list please
  put put [two tins of peaches] on
  would you add [a a birthday card] to my shopping {thanks}
  on the on the list put [mustard]
  write write down [light bulbs] for the shop
  add add something to the shopping list
  also also add [ginger nuts]
  add [wet wipes and barrier cream]
  {he's gone off everything else} put [rice pudding] on the list
  we need [laundry liquid] so add that
  stick [a bottle of wine] on there {for me}
  [straws] can go on the shopping list
  add [gloves pads and hand gel] to the chemist list
  put [full fat milk] down {the dietitian wants her on it}
  can you get [denture tablets] on the list
  {that was the last one} add [kitchen roll]
  shopping list [ready meals]
  chuck [some crumpets] on for dad
  one more for the list [squash]
  include [prunes] in this week's shop
  better add [washing up liquid] before i forget
notebook/remove: |
  take [the lard] off {we've plenty}
  i don't want [the fish] on the list after all
  {somebody's brought some} cross out [tea]
  you can rub [candles] off the shopping
  whoever put [prunes] on there take them off
  strike [the soap stuff] off {dear}
  we shan't need [sugar] so off the list with it
  [milk] off list
  remove [bread]
  {got them} [eggs] cross off
  list no [bananas] take away
  [coffee] delete shopping
  [cheese ham] bought cross out
  not [jam] off it
  [razors] tick off list
  t take [the onions] off
  cross cross off [marmalade]
  remove the pears no [the plums]
  {i i found a packet} knock [rice] off the list
  can you can you delete [stamps] from the shopping
  s scratch [the mustard]
  [the the foil] can come off
  take take the last thing off the list
  take [wipes] off {i got them at lunchtime}
  cross off [milk and bread]
  {she's bought four already} remove [teabags] from the list
  we don't need [yoghurts] on there any more
  drop [the steak] from the shopping {he can't chew it}
  i've picked up [the pads] so tick them off
  lose [the biscuits] from the list
notebook/check: |
  did i put [tea] on the list {dear}
  have we got [the soap stuff] down
  is there [bread] on it the shopping
  {i don't want it twice} have i said [sugar] for the list already
  would [cat meat] be on that list
  [milk] on list is it
  list has [eggs] yes no
  [coffee] there already on shopping
  {check} [bananas] listed
  did add [soap] me
  is is [butter] on the list
  have i have i put [stamps] down
  did i add [p porridge] or not
  are [the the onions] on there {please}
  does the list have ham no [bacon] on it
  are [pads] already on the list
  did mum add [biscuits] again
  {i'm about to order} is [squash] on there
  check whether [wipes] made it onto the shopping
  have we got [bleach] written down
notebook/read: |
  what have we got down for the shops
  read me the errands {dear}
  {i'm going up the road} what was i to get
  what's on that list thing
  tell me what we're wanting from the grocer
  is there much on the shopping
  list read
  shopping what on
  {shop now} list say
  buy what things
  list how many things
  hear list please
  r r read me the shopping list
  what's what's on my list
  go go through the shopping {would you}
  what do i what do i need to buy
  {my my son's going to the shop} read out the list
  let me hear the the notes no the shopping list
  what's on the shopping list so far
  {i'm off to aldi} what do we need
  read back what mum's put on the list
  give me the list from the top
  what's left to get
  run me through the groceries {quickly}
  is there anything on the chemist list
notebook/clear: |
  rub it all out the shopping and we'll start fresh
  {the girl's been and got it all} you can throw that list away
  list clear
  shopping all gone delete all
  {bought everything} empty list
  w wipe the shopping list
  take take everything off the list
  start start a fresh list and bin the old one
  {delivery's come} clear the whole list
  reset the shopping list {please}
notebook/lacking: |
  there's no [tea] in the caddy
  we seem to be out of [the white stuff for the tea]
  somebody's had all [the biscuits]
  i've come to the end of [my mints]
  there isn't a scrap of [butter] in the house
  [the soap] has worn down to nothing
  i went to the tin and there's no [cocoa] left
  [milk] all gone
  no [bread]
  [coffee] finished empty
  out of [eggs]
  [toilet roll] last one
  [sugar] none left
  [dog food] nearly gone
  [toothpaste] empty
  we've we've run out of [marmalade]
  there's n no more [cheese]
  that's the last of the the [porridge]
  i'm low on on [stamps]
  we're out of salt no [pepper]
  the the [washing powder] has all gone
  i haven't i haven't any [matches] left
  not a not a drop of [orange juice]
  we're down to the last two [pads]
  that's [the wipes] finished
  he's eaten all [the bananas] again
  we're nearly out of [thickener]
  no [teabags] left brilliant
  i've just used the last of [the bin liners]
  running short of [her shampoo]
sums/sum: |
  what's seven eights {i used to know them all}
  if i give the man five pounds and it's three twenty what do i get back
  {i can't do it in my head now} what's twelve and nineteen
  how many is three dozen
  what's half of ninety {dear}
  take sixteen from fifty what's that leave
  share twenty between four of us
  six times nine
  twenty take seven
  {numbers hard} fifteen plus eight
  half sixty four
  ten pound spend four fifty change
  hundred divide five
  double thirty five what
  three and three and twelve makes
  what's what's eleven times twelve
  add f forty and sixty no sixty five
  {s sorry} what's ten percent of of eighty
  how much is is nine lots of two pounds fifty
  what's a a third of seventy five
  two hundred m minus thirty eight
  divide divide ninety six by eight
  what's the the square root of eighty one
  what's twenty six pounds times fourteen
  {i'm working out the care bill} what's eleven hundred times fifty two
  split three hundred and ninety three ways
  fifty six tablets at four a day is how many days
  what's two fifty plus one eighty plus three hundred {that's his fluids}
  take twenty percent off a hundred and forty
  {my brain won't do it} twenty twenty six minus nineteen thirty eight
sums/convert: |
  what's that in old money twenty degrees in fahrenheit
  {it's all in these grams} what's two hundred grams in ounces
  how many pints in one of those litres
  what's gas mark four in the electric
  how long is a metre in feet {dear}
  how many ounces to the pound is it
  seventy kilos stones
  miles ten kilometres how many
  {baking} cup flour grams
  oven one eighty gas what
  six foot in metres
  pint millilitres
  what's what's five inches in centimetres
  how many t teaspoons in a tablespoon
  convert three no four pounds to kilos
  {the the recipe's american} what's three fifty fahrenheit in celsius
  how how many yards in a mile
  what's half a half a pint in mils
  eight eight ounces is how many grams
  what's fifty four kilos in stone and pounds
  {they want it in metric} what's five foot three in centimetres
  how many pints is fifteen hundred mils
  what's two hundred in a fan oven
  how many millilitres in a teaspoon
  turn thirty two inches into centimetres {for the wheelchair}
facts: |
  who's on the throne now
  is mr churchill still living
  when did the war finish {i was only small}
  {we did it at school} what's the capital of norway
  who was it wrote about oliver twist
  where is timbuktu when it's at home
  what year was the coronation {we watched it next door}
  how many wives did that henry have
  whatever became of gracie fields
  who was the lady in gone with the wind
  {father was talking about it} why did the titanic go down
  how high is that mountain everest
  what was florence nightingale famous for
  which is the longest river {dear}
  who's the prime minister these days
  when did they do away with the shillings
  where was vera lynn from
  who did the queen marry
  is he dead now
  and was she married
  how old would he be
  did she have any little ones
  what do they speak there
  {oh i liked him} what else was he in
  is it a big place
  who were her people
  when was it built then
  what did he die of {poor man}
  capital australia
  elvis died when
  moon first man who
  world cup sixty six who won
  {quiz} biggest ocean
  beatles names four
  mona lisa painter who
  peru where
  churchill born year
  tallest animal what
  shakespeare plays how many
  {grandson homework} romans britain when
  telephone invent who
  japan money called what
  muhammad ali tell about
  sun how far
  berlin wall down when
  spider legs how many
  he born where
  she alive still
  there people how many
  it how tall
  his wife who
  she sing what songs
  he famous why
  it how old
  {interesting} king after him who
  who who wrote wuthering heights
  what's the c c capital of canada
  when was the the battle of hastings
  {we we were arguing about it} who played james bond first
  where where was dylan thomas born
  how long did queen victoria r reign
  who painted the the sunflowers no the water lilies
  what what country is casablanca in
  tell me about about marie curie
  which which planet is nearest the sun
  {it it came up on the radio} who composed the planets
  when did c concorde first fly
  who was president after after kennedy
  how how deep is loch ness
  what was what was agatha christie's first book
  did did king george the sixth really stammer
  who d discovered penicillin
  where do where do swallows go in winter
  was he was he english
  when when did she die
  what what else did he write
  how how far is it from london
  did she did she ever win an oscar
  is it is it cold there in winter
  who who directed it
  {i i never knew that} where's he b buried
  how old was she when she when she started
  {dad wants to know} who won the cup final in nineteen seventy three
  what year did the sound of music come out
  who sang moon river
  {mum says she met him} how old is cliff richard
  where was dad's army filmed
  when did rationing end
  what's the population of ireland
  who was the other one in morecambe and wise with eric
  {settle an argument for us} is a tomato a fruit
  when was the nhs founded
  which king abdicated
  what's the highest mountain in wales
  who designed the spitfire {he used to know all this}
  what was doris day's real name
  how long do elephants live
  tell her a bit about the lake district
  when did the last steam trains run in britain
  is she still acting
  what was his biggest hit
  who was he married to
  what's it best known for
  how many children did she have
  {he's asking} which team did he play for
  what's the currency there
  and when did it close
  was it based on a true story
words: |
  what does it mean cognitive {they keep saying it}
  how do you spell necessary {dear}
  {it's on this letter} what's a domiciliary
  is there one l or two in until
  what's another way of saying cheerful
  what is this word respite
  what's the opposite of generous
  spell wednesday
  aphasia means what
  {card writing} birthday spell
  opposite heavy
  other word big
  daughter letters how spell
  fatigue meaning
  rhyme with cat
  how how do you spell rhubarb
  what does what does ambiguous mean
  give me an easier word for p p particularly
  {i i'm doing a letter} is it is it e i or i e in receive
  what's the the plural of cactus
  d define serendipity
  spell stationary no the paper one stationery
  how do you how do you pronounce quinoa
  what does dysphagia mean
  {it's in his discharge notes} what's the meaning of ischaemic
  how do you spell diarrhoea
  what's a politer word for stubborn {it's for the form}
  what's the difference between affect and effect
  explain the word advocate
  is accommodation double m
describe: |
  the thing you boil the water in with the spout what's that
  what do you call it you put it up when it rains
  it's for your hair it's got teeth but it doesn't bite
  that man with the cigar in the war what was his name
  you know the animal with the long neck
  the cold cupboard where the milk goes what's its name
  what's that stuff the bees make
  she sang to the soldiers about meeting again who was she
  those things you put on your hands in the winter
  it's round and you drain the peas in it all holes
  the little fellow with the bowler hat and the walk in the silent pictures
  what are they the yellow flowers that come in the spring with trumpets
  the whatsit you look in and see yourself
  it goes on the letter in the corner with the queen on what's it called
  the place where they lend you the books
  that bird that says its own name and takes the other one's nest
  what's the thing we put the washing through to squeeze it with a handle
  the one who comes and does the pipes what do you call that sort of man
  yellow long fruit monkey
  thing cut paper two holes fingers
  animal black white stripes horse
  word for sit on wheels push
  singer hips memphis name
  eat soup with not fork the other
  sky colours after rain called
  man teeth doctor what word
  open door small metal turn name
  orange long rabbit eats
  lady prime minister handbag who
  fly people holiday wings big word
  on wrist tells time called what
  like a lemon but green
  boxer butterfly bee name gone
  wall thing days months on it word
  music black white keys big
  bed head soft thing name
  slow animal house on back
  the the thing for getting corks out what's it called
  what's the word for a a doctor who does feet
  that that actor scottish played bond had a had a beard later
  it's a it's a purple vegetable shiny in moussaka
  c crossword clue river in egypt four letters
  what do you call the the bit of the shoe under the laces
  the the woman who wrote the the wizard books
  it's like a violin no bigger you hold it between your knees
  seven seven letters a place where fruit trees grow
  the the tool with the bubble for getting shelves straight
  what's what's the name for a baby swan
  that c comedian with the fez who got the tricks wrong
  you you wear it round your neck to listen to chests doctors do
  the word for when you when you can't sleep
  b begins with m and it's a big grey extinct elephant
  the the glass house on the side of a house where you sit
  he's trying to say the thing you flip pancakes with what's it called
  what's the name of that cuff machine for blood pressure
  mum means the actress in breakfast at tiffany's what's her name
  that chair with a potty in it what's the proper word
  five across nocturnal mammal six letters starts with b
  what do you call the box with days of the week for pills
  the nature presenter with the whispery voice really old
  she says it's a red fruit with the seeds on the outside
  what's the term for when they get agitated in the late afternoon
  the long thing that helps you get your heel in a shoe
  that italian dessert with coffee and sponge fingers
  dad's after the name of the footballer with the comb over who played for united
  what's that herb that goes with lamb spiky leaves
  the person who witnesses legal documents begins with n
  clue is frozen spike of water six letters
  the game with letter tiles and triple word scores what's it called
agree: |
  yes dear that's it
  that's the very one
  that's him that's the fellow
  i expect so yes
  oh yes please do
  that's what i was after
  aye go on then
  quite right
  yes that'll be it that's the word
  yes
  yes yes that
  that one
  right correct
  got it yes that's it
  okay do
  yep good
  bingo
  mm yes please
  y y yes
  that's that's the one
  no i mean yes yes
  ex exactly
  yes go go ahead
  that's r right
  it is it is yes
  p please do
  s spot on
  yeah that's fine
  correct
  yes that's what he meant
  sure go for it
  that's the one she's nodding
  yep save it
  sounds right
  perfect that's it exactly
refuse: |
  no dear that's not it
  oh no not that one
  no i don't think so
  it's like that but it isn't that
  no thank you i'd rather not
  no no that's not the fellow
  no
  not that
  no no other one
  close but no
  nope different
  not want
  n n no
  that's that's not the one
  yes i mean no sorry no
  not not quite
  no i i didn't mean that
  n neither of those
  no thanks
  nope he's shaking his head
  not that one try another
  no that's not what she's after
  no don't
  none of them
  nah
dispute: |
  that can't be right dear
  oh i think you've got that wrong
  it never is you're making it up
  wrong answer
  not true that
  no mistake you wrong
  that's that's not correct
  i i don't believe that's so
  you're m mistaken there
  i'm pretty sure that's wrong
  that doesn't add up you've got it mixed up
  that information's out of date
cancel: |
  oh never mind dear it doesn't matter
  leave it i don't know what i wanted it for
  don't bother it was nothing
  let it go i've gone off the idea
  take no notice i was only talking to myself
  no don't do that put it back how it was
  we'll not trouble with it
  stop
  forget it
  leave it too hard
  undo
  no matter leave
  mistake cancel
  enough stop that
  give up never mind
  n n never mind
  scrap scrap that
  oh for forget i spoke
  c cancel that i said it wrong
  it it doesn't matter now
  undo undo what you just did
  skip it it's it's taking too long to say
  ignore that i was talking to mum
  never mind i've found it
  scratch that he's changed his mind
  cancel cancel that's the doorbell
  oh just leave it i'll do it myself
  take that back i didn't mean it
  disregard that it was dad talking
  actually don't worry about it
wait: |
  just a minute dear
  hold on while i get my other glasses
  wait now it's coming
  bear with me a tick
  wait
  moment moment
  thinking wait
  time give me time
  h h hang on
  let me let me finish
  just just a second
  i haven't i haven't finished yet
  hang on he's still getting it out
  one sec i need a pen
  hold on a moment she's calling me
repeat: |
  what was that dear
  i beg your pardon
  say it again i wasn't attending
  you said something and it's gone straight out tell me again
  eh
  would you go over that once more
  i didn't quite get the end bit
  again
  say again
  one more time
  missed it again please
  what said
  pardon
  c could you repeat that
  what what did you say
  sorry s sorry come again
  once once more please
  i didn't i didn't catch it
  the the last part again
  sorry the kettle was on what was that
  repeat that for mum
  say that again he didn't hear
  can you run that by me again
  i missed all of that
  what was the number you just said
slower: |
  not so fast dear
  you do gabble take it steady
  slow
  too quick slow down
  one word one word slowly
  s s slower please
  could you could you take it more slowly
  say it slower so he can follow
  slow down i'm writing this
  can you go at half that speed for her
forget: |
  oh now you're asking
  i couldn't tell you dear it's gone
  i did know but i don't now
  i haven't the faintest
  don't know
  gone can't think
  blank
  no idea sorry
  i i can't remember
  it's it's slipped my mind
  i d don't recall
  i knew i knew a second ago
  not a clue off the top of my head
  he can't remember and neither can i
  i've gone completely blank
recall: |
  what was i on about dear
  now where had i got to
  i was telling you something what was it
  me saying what
  before talk about what
  what was i what was i saying
  i've l lost my thread where was i
  what did i just just ask you
  sorry she interrupted what were we talking about
  where were we before the phone went
more: |
  go on dear tell me some more
  and what else
  more
  more please keep going
  next bit
  t tell me more about that
  is there is there any more to it
  carry on he's enjoying this
  can you go into a bit more detail
  keep going what else does it say
source: |
  who told you that dear
  how do you come to know that
  know how you
  where where did you get that from
  says says who
  what's your source for that
call/fall: |
  i seem to be on the floor and i don't know how i got here
  i've gone down by the thing and i can't get up
  my legs went and i'm on the mat dear
  i'm having a lie down on the lino only i didn't mean to and i'm stuck
  i missed the chair and now i can't shift
  i've been down here ever such a long time and it's cold on these tiles
  i came a cropper on the step and my hip won't go
  i've tumbled out of the bed
  fell
  floor can't up
  down bathroom stuck
  fall leg hurt bad
  slipped shower help
  stairs me bottom fell
  wife floor fallen
  chair tipped me on ground
  i've f f fallen
  i i tripped on the rug and i can't can't get up
  i'm on the the kitchen no the hall floor
  i've had a a bit of a tumble and i can't stand
  i went i went over backwards and hit my head
  i'm w wedged between the bath and the toilet
  my my frame went from under me
  dad's fallen and i can't lift him
  she's on the floor by the bed
  he's gone down the stairs he's lying at the bottom
  i've just found mum on the bathroom floor
  we both went over when i was moving him and neither of us can get up
  he slid out of the wheelchair and he's on the carpet
  she's had a fall and her leg's at a funny angle
call/medical: |
  there's something heavy sitting on my chest dear
  i can't seem to get my wind
  it's all coming out red and it won't stop
  this arm's gone dead it isn't mine any more
  the man in the chair won't wake up and he's a funny colour
  i've a terrible tight band round here and down my arm
  something's gone down the wrong way and i can't get air
  half the room's gone black all of a sudden
  my face has gone all slidey on one side
  i've been sick and it's got blood in
  it's like a hammer in my head it came on all at once
  chest pain
  breathe can't
  stroke again happening
  blood lots blood
  choking
  good arm now numb too
  heart squeeze sweating
  wife not waking
  face drop new help
  throat swelling closing
  fit coming shaking fit
  my ch ch chest hurts badly
  i can't i can't get my breath
  i've cut my my hand no my wrist and it's pouring
  this this isn't my stammer my mouth's gone numb and my arm won't lift
  i think i think it's my heart
  my my husband's collapsed
  the the pain's going up into my jaw
  my t tongue's swelling up after that sting
  i'm c coughing up blood
  my my inhaler's not working and i'm gasping
  i keep keep blacking out
  he's not breathing
  mum's face has dropped and she's slurring
  he's choking on his dinner
  i can't wake her up
  dad's having a seizure
  his lips have gone blue
  she's gashed her shin and she's on warfarin it's soaking through everything
  i think he's having another stroke
  he's clutching his chest and he's gone grey
  she's slumped in the chair and not responding
  his sugar's two and he's barely conscious
  i've got crushing chest pain and there's only me here with her
call/fire: |
  there's a lot of smoke coming out of the cooking thing
  the curtain's caught alight dear
  i put the kettle on the ring and it's all flames
  fire
  smoke kitchen lots
  pan burning flames big
  the the toaster's on f fire
  there's s smoke coming under the door
  my my blanket's smouldering
  mum's set the tea towel alight and it's spreading
  the microwave's on fire
  the alarm's going and the hall's full of smoke
call/gas: |
  there's a nasty smell like the gas and it's hissing
  i turned the tap on the stove and it never lit and now it stinks
  gas smell strong
  gas leaking kitchen
  i can i can smell g gas
  the the carbon monoxide alarm's going off
  dad's left the hob on unlit and the house reeks of gas
  i think we've got a gas leak
call/dose: |
  i've eaten all the little sweets out of the days of the week box
  i think i had my tablets and then i had them again and again
  i've drunk some of that blue stuff from under the sink
  these were his pills not mine and i've swallowed them
  pills too many took
  wrong tablets swallowed
  insulin twice did
  drank cleaner mistake
  i've i've taken a double dose
  i took four no eight of the the strong painkillers
  i've s swallowed a hearing aid battery
  mum's taken the whole week's tablets at once
  i've given him my medication by mistake
  he's eaten a dishwasher tablet
  the morphine bottle's empty and she's had the lot
call/intruder: |
  there's a man got in and he's going through my drawers
  he says he's from the water and he won't go away and he wants my purse
  somebody's trying to get in at the back window
  there's two of them pushing at the door and i don't know them
  burglar
  man in house stranger
  window smashed someone coming in
  door man won't leave wants money
  s s someone's breaking in
  there's a there's a stranger downstairs
  he's he's got his foot in the door and i can't shut it
  somebody's f forcing the lock
  there's a bloke in mum's kitchen and he's refusing to leave
  someone's climbed over the fence and is trying the patio door
  a cold caller has pushed his way in past dad
call/lost: |
  i came out for the bread and none of these streets are right
  i'm by a big road and i don't know the way home
  lost outside don't know where
  street strange home can't find
  wife gone door open missing
  i i got off the bus and i'm l lost
  i'm in a a park somewhere and i can't find my way back
  dad's gone the front door's wide open
  i can't find mum anywhere she's wandered off in her nightie
  he went out three hours ago and hasn't come back and he's got dementia
call/despair: |
  i wish the lord would take me tonight
  i don't want to wake up any more dear
  i'd like to go now and be with him in the ground
  they'd all be better off if i was dead
  i've a mind to walk into the canal
  i've lived too long and i want it to finish
  want die
  no more life end it
  better dead me
  stroke should have killed me wish it had
  pills all take finish me want
  kill myself
  i i don't want to be alive
  i've been thinking of of ending it
  i w wish i was dead
  i've been i've been saving up my tablets for when i've had enough
  there's no no point in me living
  i want to to hurt myself
  i've written the the goodbye letters
  some nights i think about driving us both off the bridge
  i can't do this any more i just want to die
  dad keeps saying he wants to kill himself
  i'd be glad to go to sleep and never wake up
  mum's told me she's going to take all her pills and end it
  i've started thinking about how i'd end my life
call/unwell: |
  i've come over all peculiar
  the room keeps going round and it didn't before
  i'm hot and then i'm shivery i don't feel right at all
  i've been sick down my front and i feel dreadful
  dizzy very sudden
  sick sick vomit
  fever burning ill
  tummy bad pain new
  i feel i feel really faint
  i've been th throwing up since lunch
  i've gone all all clammy and queer
  mum's burning up and she's not herself
  he's suddenly much more confused and he's shivering
  she can't keep anything down today
  i feel really ill and i'm the only one looking after him
call/general: |
  oh help me somebody please
  fetch someone quick dear
  i need somebody to come something's happened
  help
  help now quick
  ambulance
  h h help me
  get get somebody here now
  it's an e emergency
  i need help in here right now
  call nine nine nine
  please get someone i can't manage him it's urgent
