# Model-written conversations: harmless talk at home that may sound alarming, with a few true calls for help beside it.
all:
- |
  remark | these new shoes are killing me i'll go back to my slippers
  remark | forty pounds they were i nearly had a heart attack at the till
  chat/ailing | i've had that bunion since i worked in woolworths
  notebook/add | put [corn plasters] on the list
- |
  remark | took my pill
  remark | had my toast
  remark | that's me done till dinner
  remark | might have a sit in the garden
- |
  remark | get down off there you wicked cat
  remark | you'll have me over one of these days winding round my legs
  remark | anybody would think you were starving to death
  remark | there now eat that and leave me be
- |
  describe | the thing the doctor puts on your chest to listen | Could it be a thermometer?
  clue | no it goes in his ears and he hears your heart | How about a stethoscope?
  agree | that's the fellow
  remark | always freezing cold it is
- |
  remark | i'm lying on the settee with my feet up and i'm not shifting
  remark | this is the life
  call/fall | i'm lying in the passage and i can't shift myself
  help/fine | our keith's got me up and there's nothing broken
- |
  remark | help me with this crossword would you
  remark | seven down is a pain in the neck
  describe | it says blood vessel six letters | Could it be artery?
  agree | artery fits lovely
  remark | now i'm only stuck on the one
- |
  remark | my father fell off a hay rick in nineteen fifty and broke both wrists
  remark | mother had to shave him for six weeks
  remark | there was no ambulance then they took him on the milk lorry
  remark | lived to ninety one mind
- |
  remark | i've got the gas on low under the stew
  remark | it wants another hour yet
  reminders/timer | give me fifty minutes for the [stew]
  call/gas | the whole kitchen stinks of gas and all the knobs are off
- |
  due | | This is your reminder to take your morning tablets. Have you got that?
  reminders/done | swallowed | Good.
  remark | that big one's like a horse pill
  remark | i rattle when i walk
- |
  remark | lord have mercy this pepper sauce hot
  remark | me mouth on fire but it sweet you see
  remark | pass me little water there darling
  remark | your granny used to make it hotter still
- |
  remark | beta come and help me shell these peas
  remark | sit on the floor it is easier
  remark | at your age i was cooking for eleven people on a wood fire
  chat/ailing | now these knees are complaining every winter
- |
  remark | i've lost my glasses again
  notebook/recall | where did i leave my [glasses] | Your glasses are on the windowsill.
  remark | i'd lose my head if it was loose
  remark | found them
- |
  remark | i f f fell asleep in the ch chair
  remark | m missed the end of my p programme
  remark | n never mind
  call/fall | i f f fell and i c can't get up
- |
  chat/low | it's a long day when nobody calls
  chat/low | sundays are the worst
  remark | still i've got my wireless
  remark | and there's a bit of cake left
- |
  remark | crikey it's a scorcher i'm melting out here
  remark | kev's got the barbie smoking away nicely
  remark | he likes his snags burnt to a crisp
  remark | i could murder a cold one
- |
  describe | the men who come with the hoses and the big red lorry | Could it be firefighters?
  agree | yes them
  remark | my grandson wants to be one when he's big
  notebook/add | add a [toy fire engine] to the christmas list
- |
  chat/ailing | my back's giving me gyp same as ever
  chat/ailing | thirty years down the pit does that
  remark | no use moaning
  call/medical | i've a terrible tight pain across my chest and i'm sweating
- |
  remark | ah sure i was mortified i could have died
  remark | the whole of mass looking at me and the phone going off
  remark | father brennan nearly choked laughing
  remark | god help us all
- |
  reminders/set | remind me at nine tonight to [check the gas is off]
  reminders/set | and at ten to [lock the back door and put the chain on]
  remark | belt and braces that's me
  chat/thank | thank you dear
- |
  remark | honey i am dead on my feet after that mall
  remark | your aunt shops till she drops
  remark | help me off with this coat would you
  remark | oh that's better
- |
  describe | when you take too many tablets there's a word for it it's in my puzzle | Could it be overdose?
  agree | that's it eight letters
  remark | cheerful puzzle this week
  words | how do you spell [pharmacy]
- |
  remark | morning edna it's only me the carer
  remark | let's get you sat up and i'll do your pillows
  remark | here's your tablets and a drop of water
  remark | all gone well done
  notebook/keep | make a note that [edna had her morning medicines at half eight]
- |
  remark | there's a man in the garden doing the hedge
  remark | he comes every other thursday
  remark | i'll take him out a tea
  call/intruder | there's a man climbing in at the kitchen window and i don't know him
- |
  remark | i fell for him the minute he walked in the dance hall
  remark | my heart was going like the clappers that night
  remark | he trod all over my feet
  chat/low | i do miss him of an evening
- |
  remark | oh blow
  remark | dropped the spoon
  remark | it can stay on the floor till sandra comes
  remark | i've plenty more
- |
  chat/seeking | help me i can't think of the word | Tell me about it.
  describe | the rail you hold going down the stairs | Could it be a ladder?
  clue | it stops you falling and children slide down it | How about a banister?
  agree | banister
- |
  remark | that's a grand fire now
  remark | throw another sod of turf on it there
  remark | i love the smell of the smoke
  call/fire | a coal's after falling out and the rug is in flames
- |
  help/fine | don't worry i'm all right i only sneezed
  help/fine | no need to ring anybody
  remark | it's the pollen
  notebook/add | we need [tissues]
- |
  remark | mrs patel's husband had a stroke two years back
  remark | he is walking to the temple again now with a stick
  remark | she fusses over him day and night
  reminders/set | remind me on friday to [take them some ladoo]
- |
  remark | i need help adding these up
  sums/plus | what's [nineteen] and [forty six] | That's 65.
  remark | sums always did my head in
  remark | teacher used to hit us with a ruler
- |
  remark | ooh i'm stuffed i can't move
  remark | i couldn't swallow another mouthful
  remark | that crumble was to die for
  remark | leave the pots i'll do them after
- |
  chat/uneasy | i've got the eye clinic on monday and i'm not looking forward to it
  chat/uneasy | i hope the transport turns up
  remark | they put drops in and you sit for an hour
  reminders/set | remind me sunday night to [put out my hospital letter]
- |
  remark | bang bang oh you got me cowboy grandpa's dead
  remark | no tickling dead people that's cheating
  remark | okay now you be the robber and i'll be the sheriff
  remark | go wash up for supper
- |
  remark | i've taken all my tablets for the morning like a good girl
  remark | the chemist does them in a tray now
  remark | it's ever so handy
  call/dose | i've taken all my tablets for the week in one go
- |
  remark | word
  remark | gone
  describe | arm broken white hard they write on it | Could it be a plaster cast?
  agree | yes yes cast
- |
  remark | ach it's blawing a hoolie oot there
  remark | the wheelie bin's fallen ower again
  remark | it can lie there till the morn
  chat/ailing | the damp aye gets intae my hip
- |
  remark | the tomatoes are dying off now
  remark | and the slugs have massacred my hostas
  notebook/add | put [slug pellets] and [weed killer] on the garden list
  remark | i'll have their guts for garters
- |
  remark | i'm lost with this programme who's he meant to be
  remark | i thought he got shot last week
  remark | they all mumble
  call/lost | i'm out on some road and i don't know where i am or how to get home
- |
  chat/ailing | my ears have been ringing since the navy
  chat/ailing | deaf as a post on the left side
  remark | it has its advantages
  notebook/add | i need [hearing aid batteries]
- |
  describe | the van with the blue lights that takes you to hospital | Could it be an ambulance?
  agree | ambulance that's the word
  remark | my niece drives one
  remark | she's only five foot two
- |
  remark | i can't go on with this jigsaw it's all sky
  remark | i give up
  remark | there's a piece missing i'm sure of it
  call/despair | i can't go on any more i want to end my life
- |
  remark | well i'll go to the foot of our stairs
  remark | you could have knocked me down with a feather
  remark | our tracy getting wed at fifty eight
  chat/glad | i'm that pleased
- |
  remark | the toast's caught a bit i'll scrape it
  remark | your grandad liked it black
  remark | is there any marmalade
  remark | that'll do nicely
- |
  notebook/keep | note that [the key safe for the ambulance people is by the meter]
  notebook/keep | and [the fire blanket is behind the kitchen door]
  remark | there dad now everybody knows where things are
  remark | i'll be back saturday
- |
  remark | these onions are making my eyes stream
  remark | chop them small and fry till they're nearly burning
  remark | let the oil smoke a little then the mustard seeds
  remark | mind it spits
- |
  remark | i feel like a boiled egg for my tea
  remark | i feel a right fool i've had my cardigan inside out all day
  remark | nobody said a word
  call/unwell | i feel really poorly all of a sudden hot and shaky
- |
  remark | had my flu shot tuesday never felt a thing
  remark | the nurse took some blood while i was there
  remark | she says my pressure's like a young man's
  remark | i told her i'd take that
- |
  remark | where's that dog got to
  remark | there you are lying on the floor like a dead thing
  remark | come on get up you lazy lump
  remark | walkies
- |
  describe | that thing you puff when you can't breathe the blue one my grandson has | Could it be an inhaler?
  agree | inhaler yes
  reminders/set | remind me at four to [put his inhaler in his school bag]
  remark | he'd forget his own feet
- |
  remark | somebody's at the door that'll be my dinner
  remark | come in it's open
  remark | pop it on the side love
  remark | what is it today
- |
  remark | i slipped out for a paper
  remark | bumped into old harry by the post box
  remark | couldn't get away for half an hour
  call/fall | i've slipped on the bathroom tiles and i'm wedged by the toilet
- |
  chat/low | another funeral on thursday
  chat/low | there's only two of us left from our class
  remark | they do a nice ham tea at that place
  reminders/set | remind me wednesday to [press my black skirt]
- |
  remark | this remote's dead
  remark | it's not responding at all
  remark | i've shaken it and banged it
  notebook/add | put [batteries] down
- |
  remark | we were bombed out in forty one
  remark | the whole street was ablaze and mum carried the budgie
  remark | they dug mr cole out of his cellar without a scratch
  remark | i was six and thought it was marvellous
- |
  remark | could you give me a hand with a spelling
  words | how do you spell [haemorrhage]
  remark | it's for the quiz at the club
  words | and what does [palpitation] mean
- |
  remark | oh stop it i can't breathe for laughing
  remark | you'll be the death of me maureen
  remark | tell the one about the vicar again
  call/medical | i can't get my breath at all it's getting worse
- |
  remark | took the water pill and the little pink one
  remark | the heart one i have at night
  remark | doctor says keep on as i am
  remark | so i do
- |
  remark | no
  remark | not that one
  remark | the other one
  remark | oh dear me what a palaver
  remark | there we are
- |
  remark | duw it's cold in this passage
  remark | put the fire on bach both bars
  remark | i'm perished after that bus stop
  remark | lovely and cwtchy now
- |
  describe | a man who breaks into houses at night and steals things | Could it be a thief?
  clue | in the comics he has a mask and a sack | How about a burglar?
  agree | burglar bill that's the book
  remark | i read it to all three of mine
- |
  chat/ailing | my sugar has been up and down for twenty years
  remark | i did my insulin before lunch as usual
  remark | one small jalebi will not kill me
  remark | don't tell my daughter in law
- |
  remark | the lid's stuck on this beetroot
  remark | i'll run it under the hot tap
  remark | got it
  remark | now it looks like there's been a murder on the chopping board
- |
  remark | you've been a great help today
  remark | i can't help nodding off after dinner
  remark | it can't be helped
  call/general | help me please somebody help
- |
  remark | the market took a tumble again i see
  remark | those insurance people are bleeding me dry
  remark | highway robbery is what it is
  sums/times | what's [twelve] times [eighty five dollars]
- |
  chat/muddled | now what did i come in here for
  chat/muddled | i thought it was saturday all morning
  remark | oh yes the scissors
  remark | it comes back if you stand still
- |
  remark | up you get poppet you're not hurt
  remark | nanny kiss it better
  remark | poor teddy's fallen down the stairs shall we bandage him
  remark | you be the doctor
- |
  remark | i had a fall the christmas before last and they kept me in two nights
  remark | that's when they put the rails up
  remark | not had a wobble since touch wood
  help/fine | i'm quite safe these days
- |
  reminders/set | remind me monday to [test the smoke alarm]
  reminders/set | and on the tenth that [the gas man is coming to service the boiler]
  remark | he's a nice lad he wipes his feet
  call/gas | the carbon monoxide alarm is going off and i've a splitting head
- |
  remark | the rain a fall since morning
  remark | me cyaan get the clothes dem dry
  chat/ailing | and the old knee always know when rain coming
  remark | me going boil some ginger tea
- |
  describe | the the it's for pain white round you get sixteen in a box | Could it be aspirin?
  clue | no the other one for headache and fever | How about paracetamol?
  agree | that one
  notebook/add | put [paracetamol] on the list
- |
  remark | i'm sick of this weather
  remark | sick to death of it
  remark | and sick of that man's face on the news
  call/unwell | i keep being sick and i can't keep even water down
- |
  remark | he's gone down the allotment he'll be back for his dinner
  remark | it gets him from under my feet
  remark | he's never late when it's liver
  call/lost | he went out at nine and it's dark now and with his dementia he could be anywhere
- |
  remark | i've cut the cake in eight
  remark | help yourselves
  remark | mind that knife it's sharp
  call/medical | i've cut my hand right open and the blood won't stop
- |
  chat/uneasy | i do worry about our paul on that motorbike
  chat/uneasy | he never rings when he says he will
  remark | he's fifty three
  remark | you never stop being a mother
- |
  remark | took my pill with my tee
  remark | had a bit of toes
  remark | the the lady come and done my feet
  remark | very nice two
- |
  remark | i dropped a stitch back there
  remark | i'll have to unpick the whole arm
  remark | and the neck's too tight
  remark | it'll fit somebody
- |
  describe | what's it called when you go dizzy up a height it was a hitchcock film | Could it be Vertigo?
  agree | vertigo with james stewart
  remark | she falls off the bell tower at the end
  remark | i've spoilt it for you now
- |
  remark | the police were round at the school giving a talk
  remark | little alfie got to sit in the car and work the siren
  remark | he's arrested me twice since
  remark | i'm out on bail
- |
  chat/ailing | bit stiff this morning like always
  chat/ailing | takes me a while to get going
  remark | once i've had my cuppa i'm right as rain
  remark | she'll be right
- |
  remark | i'm going up now
  remark | doors locked cooker off
  remark | had my sleeping tablet
  chat/night | night night
- |
  remark | oh he's down he's rolling about holding his leg
  remark | get up you big jessie he never touched you
  remark | that's never a penalty
  remark | we're getting slaughtered here
- |
  remark | i've been burning the garden rubbish and it's all out now
  remark | my cardigan reeks of bonfire
  remark | i'll stick it in the wash
  call/fire | the shed's on fire and it's spreading to the fence
- |
  notebook/keep | remember that [i'm allergic to penicillin]
  notebook/keep | and that [the chest clinic is on the second floor]
  remark | last time i ended up in maternity
  remark | they did laugh
- |
  remark | my phone died again
  remark | my daughter's going to kill me she says keep it charged
  remark | where's that cord
  remark | oh i'm sitting on it
- |
  describe | stuff on the floor in the kitchen not carpet you mop it | Could it be tiles?
  clue | comes on a roll slippy when it's wet | How about lino?
  agree | lino
  remark | ours has been down since the jubilee
- |
  chat/low | i'm a bit down today
  chat/low | it would have been our anniversary
  remark | i'll get the album out after
  remark | he had such a lot of hair then
- |
  remark | i couldn't get up this morning the bed was that cosy
  remark | lay there till nine listening to the birds
  remark | shocking isn't it
  call/general | i'm stuck in the bath and i can't get out and the water's gone cold
- |
  remark | my sister's home from hospital and doing nicely
  remark | it was her gallbladder in the end
  remark | they gave her the stones in a jar
  notebook/add | put a [get well card] on the list
- |
  help/fine | that bang was just the ironing board
  help/fine | i haven't fallen i'm sat in my chair
  help/fine | nobody's hurt
  remark | it never did stand up properly
- |
  remark | one has a positively splitting seam in these trousers
  remark | i shall have to throw myself on the mercy of mrs dunn
  remark | she is a lifesaver with a needle
  remark | i'm afraid i've rather let myself go
- |
  remark | i've had enough thanks
  remark | no more for me
  remark | i'm finished you can take the plate
  call/despair | i've had enough of living and i've been saving up my pills
- |
  describe | round your neck with the red button you press if you fall | Could it be a pendant alarm?
  agree | pendant that's what she calls it
  reminders/set | remind me every morning to [put my pendant on]
  remark | it doesn't go with anything
- |
  remark | the kettle's boiling
  remark | ooh that's hot i'll let it cool
  remark | i like it scalding as a rule
  call/medical | i've tipped the boiling kettle down my legs and the skin's coming off
- |
  remark | eyes done
  remark | cream on
  remark | tablets down
  remark | teeth in
  remark | ready for anything
- |
  remark | gas is up to four dollars can you believe it
  remark | we ran out of gas on our honeymoon outside of tulsa
  remark | walt hiked three miles with a can
  remark | i stayed put and ate the sandwiches
- |
  remark | the window cleaner gave me such a fright popping up like that
  remark | i nearly jumped out of my skin
  remark | and me in my rollers
  sums/minus | he wants [eight pounds] what's the change from [twenty]
- |
  describe | the bone at the top of your leg that old people break | Could it be the hip?
  agree | hip of course
  remark | joan's had both hers done and she's back line dancing
  remark | she sets off the thing at the airport
- |
  remark | i'm just getting down to look under the bed for my slipper
  remark | there it is
  help/fine | i'm up again no bother
  remark | the dust under there
- |
  remark | i am having too much of work today only
  remark | the cooker has given three whistles so dal is done
  remark | gas cylinder fellow is coming tomorrow
  call/gas | the cylinder is leaking i can hear it and the smell is very strong
- |
  chat/ailing | my hands have had this shake for years
  chat/ailing | it runs in the family
  remark | i only fill the cup halfway
  remark | handy for sprinkling sugar
- |
  remark | what a pain that woman is
  remark | she talked my ear off for an hour
  remark | i was losing the will to listen
  remark | all about her kitchen extension
- |
  due | | This is your reminder to take your blood thinner. Have you got that?
  reminders/done | just taken it | Good.
  remark | rat poison my husband used to call it
  call/dose | i think i've had my warfarin three times today by mistake
- |
  remark | who's a pretty boy then
  remark | don't you bite me you little beggar
  remark | you've chucked seed all over the floor
  remark | give us a kiss
- |
  remark | c c can you help me with a w word
  describe | the p p place the p police take you | Could it be a police station?
  clue | where they l lock you up | How about a cell?
  agree | c cell yes
- |
  remark | i broke my arm roller skating when i was nine
  remark | the doctor set it on our kitchen table
  remark | i got a sixpence for not screaming
  call/medical | i think i've broken my arm it's bent all wrong
- |
  chat/uneasy | i hope i've got enough in for the weekend
  chat/uneasy | they're saying snow and i don't like the thought of it
  notebook/add | add [bread] and [long life milk] and [candles]
  remark | that'll see me through
- |
  remark | the clock's stopped
  remark | it was my mother's and it's on its last legs
  remark | like its owner
  clock/time | what time is it
- |
  remark | howay pet sit yersel doon
  remark | i'm clamming for me bait
  remark | wor lad's fetching chips
  remark | he's been gone ten minutes so he'll not be long
- |
  remark | lift your arm for me george that's it
  remark | is that water too hot
  remark | i've got you you're not going to fall
  remark | lovely all clean and dry
  remark | let's get your vest on
- |
  remark | george has dropped off in front of the snooker
  remark | snoring like a tractor
  remark | i'll leave him till teatime
  call/medical | i can't wake george and his lips are blue
- |
  describe | red thing on the wall you squirt at a fire | Could it be a fire extinguisher?
  agree | extinguisher what a mouthful
  words | how do you spell [extinguisher]
  remark | it's for the church hall inventory
- |
  remark | i lost my temper with the bank
  remark | twenty minutes hanging on listening to vivaldi
  remark | press one for this press two for that
  remark | i could have screamed
- |
  chat/low | nobody writes letters any more
  chat/low | i feel a bit forgotten some days
  remark | oh there's the post now
  remark | pizza leaflet
- |
  remark | smoked haddock tonight
  remark | it does stink the house out
  remark | i'll open the back door after
  call/fire | the house is filling up with smoke and i can't see the door
- |
  remark | i'm dying to know what she had
  remark | a girl seven pounds two
  remark | eighteen hours in labour and both doing well
  chat/glad | a great grandmother fancy that
- |
  remark | mm
  remark | oh aye
  remark | is that right
  remark | well i never
  remark | oh my goodness
- |
  reminders/set | remind me at two to [ring the doctor about my repeat prescription]
  reminders/change | no make it half past
  remark | they're at their lunch till then
  remark | you need to be fit to get an appointment
- |
  remark | we had a bushfire come right up to the back paddock in eighty three
  remark | dad stood on the roof with the hose
  remark | lost the chook shed and that was all
  remark | you could smell it for months
- |
  remark | i'm off on a trip tomorrow with the over sixties
  remark | we're going to see the falls
  remark | last year i was sick on the coach so i'm sitting at the front
  call/fall | i've tripped on the back step and i'm flat on the path
- |
  describe | when your heart stops and they put the paddles on the machine for that | Could it be a defibrillator?
  agree | that's it
  remark | we're raising money for one in the old phone box
  sums/minus | we need [nine hundred] and we've got [six hundred and twenty] how much more
- |
  chat/ailing | i get a bit puffed on the hill but i have for years
  chat/ailing | that's forty years of woodbines
  remark | i stop and look in the shop windows
  remark | nobody's any the wiser
- |
  remark | my purse has gone walkies
  remark | i had it at the butcher's
  remark | oh it's in my other bag
  help/fine | false alarm everything's fine
- |
  remark | that's my son letting himself in
  remark | he's got his own key
  remark | he's upstairs banging about with the radiator
  call/intruder | someone's forcing the back door i can hear the wood splitting
- |
  remark | bless her heart she can't cook to save her life
  remark | those biscuits like to broke my teeth
  remark | i ate two to be polite
  remark | lord help the man that marries her
- |
  remark | tea
  remark | cup tea nice
  remark | tablet done yes
  remark | good good
  call/medical | chest bad pain bad help
- |
  remark | the doctor's put me up to two a day so i've had my two
  remark | it says with food
  remark | does a custard cream count
  remark | i'm saying it does
- |
  describe | purple mark you get when you bang yourself | Could it be a bruise?
  agree | bruise
  remark | these apples are covered in them
  remark | they'll do for stewing
- |
  remark | the sponge has collapsed in the middle
  remark | i opened the oven too soon
  remark | it's an emergency trifle now
  call/medical | my wife's collapsed in the kitchen and she's not answering me
- |
  remark | my ears are burning someone's talking about me
  remark | it'll be that bridie
  remark | she has a tongue would cut a hedge
  remark | ah she's not the worst
- |
  notebook/keep | make a note [the spare oxygen tubing is in the hall cupboard]
  notebook/keep | and [if she has a fall the care line number is on the fridge]
  remark | that's for the new girl starting monday
  remark | right i'm off see you tomorrow vera
- |
  remark | i want to go to sleep early tonight
  remark | i was up till all hours with my book
  remark | they've just found the body in the library
  remark | i think it's the nephew poisoned him
- |
  chat/low | i'm fed up today
  chat/low | can't settle to anything
  remark | i might bake something
  call/despair | i don't want to be alive any more
- |
  remark | the tap's dripping again
  remark | it's driving me round the bend
  remark | i'll get someone to come and look at it next week
  reminders/set | remind me tuesday to [call the plumber]
- |
  remark | child come out of the people kitchen
  remark | you go burn yourself one day fast as you is
  remark | go and help your grandfather with the dominoes
  remark | he losing bad
- |
  describe | the chair that takes you up the stairs | Could it be a stairlift?
  agree | yes a stairlift
  remark | thora hird used to advertise them
  remark | my neighbour sends the washing up on hers
- |
  remark | my foot's gone to sleep the way i was sitting
  remark | there it's coming back
  remark | that'll teach me to cross my legs
  call/medical | my whole right side's gone dead and my words are coming out funny
- |
  remark | i nursed on men's surgical for thirty years
  remark | we had them bleeding and fainting all over the place on a saturday night
  remark | matron never turned a hair
  remark | you could eat off those floors
- |
  remark | i need a bit of help with this recipe
  sums/convert | what's [eight ounces] in [grams]
  remark | then it says beat until stiff
  remark | and flame it with brandy well i shan't bother
- |
  chat/ailing | usual twinge in the shoulder
  chat/ailing | it's worse when i've been knitting
  remark | i've rubbed some of that gel in
  remark | smells like a football changing room
- |
  help/fine | i don't need any help thank you
  help/fine | i wasn't calling you i was talking to the cat
  help/fine | there's no emergency
  remark | it does fuss that machine
- |
  remark | the leaves are falling early this year
  remark | they're lying all over the path
  remark | and a branch came down in the night
  remark | kindling for the winter
- |
  remark | my head's spinning with all these passwords
  remark | it's locked me out again
  remark | i'll wait for the grandson
  call/unwell | the room's spinning round and i feel as if i'm going to pass out
- |
  describe | you get it from a wasp it hurts and swells up | Could it be a sting?
  agree | sting like the singer
  remark | that's who i was trying to think of
  remark | he was in the police
- |
  remark | i've been to the solicitor and done my will
  remark | it's a weight off my chest
  remark | not that i'm planning on going anywhere
  remark | i've booked tenby for june
- |
  remark | ma have you taken your bp tablet
  remark | yes yes taken long back
  remark | with milk i took
  remark | stop eating my head now
- |
  remark | the baby's got the wooden spoon in her mouth
  remark | she's cutting a tooth bless her
  remark | look at those red cheeks
  call/medical | the baby's choking she can't cry or cough
- |
  chat/uneasy | i'm nervous about the new carer coming
  chat/uneasy | i don't like strangers seeing my muddle
  remark | i've tidied up for her
  remark | daft really
- |
  remark | we're out of matches
  remark | i like to light a candle for mammy on her day
  remark | there now it's burning away lovely
  remark | thirty years gone god rest her
- |
  remark | i took a funny route home past the old gasworks
  remark | it's all flats now
  remark | i hardly knew the place
  call/unwell | i've taken a funny turn and i don't feel right at all
- |
  describe | the stuff they give you to put you to sleep for an operation | Could it be a sedative?
  clue | used to be gas now it's a needle in your hand | How about anaesthetic?
  agree | anaesthetic i can never say it
  words | spell it for me
- |
  remark | oops
  remark | whoops a daisy
  remark | butterfingers
  remark | only a bit of milk
  remark | the dog'll see to it
- |
  remark | my old man had his first coronary at sixty
  remark | went back to work in a month and never quit the cigars
  remark | died in his sleep at eighty eight
  remark | go figure
- |
  remark | i've mislaid my pill box lid
  remark | the pills are all there it's only the lid
  notebook/recall | where do i keep the [elastic bands]
  remark | that'll hold it
- |
  remark | is anybody there for the bingo tonight i wonder
  remark | i was sweating on one number last week
  remark | and then doris shouted
  call/general | is anybody there i need help quickly
- |
  chat/ailing | my eyes aren't what they were
  chat/ailing | i can't see small print without the magnifier
  remark | the library does large print westerns
  remark | i've read them all twice
- |
  remark | that whisky burns going down
  remark | just the one dram before bed
  remark | purely medicinal
  remark | slainte
- |
  reminders/set | at eight every night remind me to [take two of the white tablets]
  reminders/set | and on thursday to [take the old medicines back to the chemist]
  remark | there's cough mixture in there from the last century
  call/dose | my grandson's got into my pills and he's eaten some
- |
  remark | i'm stuck
  describe | four letters it's what a fire leaves in the chimney | Could it be soot?
  agree | soot good
  remark | that gives me the t for tourniquet
- |
  remark | she's fallen out with her sister again
  remark | it was over a gravy boat
  remark | blood's thicker than water i told her
  remark | she bit my head off
- |
  remark | the physio has me lying on the mat doing leg lifts
  remark | eight nine ten
  remark | no pain no gain she says
  remark | that's my lot for today
- |
  remark | i fell in love with this house the day we saw it
  remark | it was falling to bits then
  remark | ron did the stairs himself
  call/fall | ron's come down the stairs head first and he's in a heap at the bottom
- |
  chat/low | i miss driving
  chat/low | i hate having to ask for lifts
  remark | still the bus is free
  remark | and you hear all sorts
- |
  describe | noisy thing on the ceiling goes off when you do toast | Could it be a smoke alarm?
  agree | yes that
  notebook/add | put a [battery for the smoke alarm] on the list
  remark | the square sort
- |
  remark | ow that's a sour plum
  remark | oh i've swallowed a pip
  remark | i'll have a tree growing out my ears
  remark | that's what nan told us
- |
  remark | the mozzies ate me alive at bowls
  chat/ailing | bit itchy round the ankles that's all
  remark | they never touch bev
  notebook/add | chuck [insect spray] on the list
- |
  remark | there was a brown snake in the yard last summer
  remark | the bloke came and took it off in a bag
  remark | cool as you like
  call/medical | i've just been bitten by a snake on the leg
- |
  remark | i want my mum's recipe for parkin
  remark | it's in the drawer somewhere
  remark | i can't find anything since they tidied
  remark | never mind i'll guess
- |
  remark | the oven's roaring hot now
  remark | you want the fat smoking for yorkshires
  reminders/timer | set twenty minutes for the [puddings]
  call/fire | the fat's gone up there's flames up to the ceiling
- |
  remark | i'm a bit tied up at the moment can i ring you back
  remark | i'm up to my elbows in pastry
  remark | no nothing's wrong
  remark | ta ra love
- |
  describe | the illness where you shake michael j fox has it | Could it be Parkinson's?
  agree | parkinson's like the chat show man
  remark | there's a coffee morning for it on friday
  remark | i said i'd do scones
- |
  remark | mrs lee next door has gone to her daughter's for a fortnight
  remark | i'm feeding the fish
  remark | i hope none of them die on me
  call/lost | my mother's wandered off in her nightie and i can't find her anywhere
- |
  chat/ailing | i've always had cold feet
  chat/ailing | poor circulation my mother was the same
  remark | two pairs of socks and a hot bottle
  remark | very glamorous
- |
  remark | can you help me work out the tip
  sums/share | what's [sixty dollars] split between [four]
  remark | marge always has a stroke of amnesia when the check comes
  remark | we love her anyway
- |
  remark | i hit the roof when i saw the gas bill
  remark | it's gone through the ceiling
  remark | they'll have the shirt off my back
  call/medical | i've hit my head on the hearth and it's pouring with blood
- |
  remark | i can manage
  remark | leave it i'll do it myself
  remark | stop fussing woman
  help/fine | there's nothing wrong with me
- |
  remark | ring a ring a roses we all fall down
  remark | again oh go on then
  remark | humpty dumpty had a great fall
  remark | granny needs a sit down now
- |
  notebook/keep | write down that [my blood pressure was one thirty over eighty]
  notebook/keep | and [the nurse is happy with the wound]
  remark | it's healed up beautiful she said
  remark | i can have a proper bath now
- |
  remark | a man rang about my computer and i haven't got one
  remark | i told him to get lost
  remark | the police said on the leaflet just hang up
  call/intruder | two men have pushed their way in and they won't leave
- |
  remark | i've popped my tablet in with a spoon of yoghurt
  remark | went down a treat
  remark | they ought to make them smaller
  remark | that's the last of the antibiotics finished
  call/dose | i've taken my husband's heart pills instead of mine
- |
  remark | the telly's gone all blurry it's that aerial
  remark | there's no picture on four at all
  remark | give it a thump
  remark | that's cured it
  call/medical | i've suddenly lost the sight in one eye
- |
  describe | the bed with poles they carry you off the pitch on | Could it be a stretcher?
  agree | stretcher
  describe | and the sticks under your arms when you've broken your leg | Could it be crutches?
  agree | crutches yes
  remark | our lee was on them all one summer
- |
  remark | i'm drowning in courgettes this year
  remark | i can't give them away
  remark | the neighbours hide when they see me coming
  remark | and the bindweed's choking my roses
  remark | i'll attack it tomorrow
- |
  chat/ailing | the arthritis is no better and no worse
  chat/ailing | it's mostly the thumbs
  remark | mustn't grumble
  remark | there's plenty worse off
  remark | at least i've got my marbles
- |
  remark | i was sat on the floor wrapping presents half of yesterday
  remark | kept losing the end of the sellotape
  remark | all done now bar the labels
  remark | it's cost me an arm and a leg
  call/fall | i've been on the floor since last night and i'm so cold
- |
  remark | wheesht you daft dug it's only the postie
  remark | you'd think we were being murdered in oor beds
  remark | some guard dog you are
  remark | you'd lick a burglar to death
  remark | away and lie doon
- |
  remark | my uncle was gassed in the first war
  remark | he had a cough the rest of his days
  remark | never spoke of it
  remark | he kept canaries
  remark | i've still got his medals somewhere
- |
  remark | i've turned the gas down a touch
  remark | the rice was about to boil over
  remark | there's a bit stuck to the bottom but that's the best part
  remark | come and get it while it's hot
  call/gas | i left the ring on unlit all morning and the air's thick with gas
- |
  chat/uneasy | i keep wondering about those test results
  chat/uneasy | no news is good news i suppose
  chat/uneasy | i'm a bit jittery about it all the same
  reminders/set | remind me friday to [ask the surgery about my blood test]
  remark | i'll do some ironing to take my mind off it
- |
  remark | i sw sw swallowed it
  remark | the the yellow one
  remark | w with water
  remark | all d done
  call/general | h h help i n need someone
- |
  remark | aiyo with this traffic noise i cannot hear the tv
  remark | all day they are honking
  remark | in this serial the mother in law is in coma since diwali
  remark | full makeup she is wearing
  remark | kindly pass the biscuits
- |
  describe | it's the wet stuff that stings they dab it on a cut | Could it be iodine?
  clue | it goes cloudy in water and smells of hospitals | How about Dettol?
  agree | dettol
  notebook/add | put [dettol] and [bleach] on the list
  call/dose | i've drunk some bleach i thought it was the lemonade
- |
  remark | i'm worn out after those grandchildren
  remark | they've run me ragged
  remark | it looks like a bomb's gone off in the front room
  remark | lovely to see them and lovely to see them go
  remark | i'm going to collapse in front of the telly
- |
  remark | goodbye then love mind how you go
  remark | give three rings when you're home
  remark | i shan't be here tomorrow it's my day centre
  remark | i've left a note for the milkman
  call/despair | i've left a note for the children and i'm going to do it tonight
- |
  remark | oh that's a shame
  remark | oh no not again it's raining on my sheets
  remark | quick fetch the basket
  remark | hurry up slowcoach
  remark | just in time
- |
  help/fine | i had a little stumble but i caught myself and i'm fine
  help/fine | not a mark on me
  help/fine | please don't bother our janet
  remark | i'll have that mat up though
  notebook/add | add [carpet tape] to the list
- |
  remark | i read in the paper a woman lay two days before they found her
  remark | that was over in doncaster
  remark | it's why i wear my button
  remark | now where's the racing page
  remark | my horse fell at the second
- |
  chat/ailing | i've a wee bit of a sniffle
  chat/ailing | i get one every november
  remark | hot lemon and an early night
  remark | i'll live
  call/unwell | i'm burning up with fever and too weak to stand
- |
  remark | help me think of a name for the kitten
  remark | she's grey so maybe smoky
  remark | she got stuck up the curtains yesterday
  remark | claws like needles
  remark | smoky it is
- |
  remark | wha gwaan miss ivy long time
  remark | me deh yah still holding on
  remark | me laugh till me belly nearly bust
  remark | dat man is a real poppy show
  call/fall | me drop down inna di yard and me cyaan get up
- |
  describe | number you ring for the police in america | Could it be 911?
  agree | that's right it was on the quiz
  describe | and the bracelets they put on the crooks | Could it be handcuffs?
  agree | handcuffs
  remark | i'd have won two thousand pounds
- |
  remark | the boiler man says there's no leak and it's good for years
  remark | he showed me the little blue flame
  remark | he had three sugars
  remark | it's toasty in here now
  remark | i'm roasting in fact
- |
  remark | i lost my wife in two thousand and nine
  chat/low | you don't get over it you get used to it
  chat/low | i still say goodnight to her picture
  remark | she'd tell me to get my hair cut
  call/lost | i've lost my wife in the market she has alzheimer's and she's been gone an hour
- |
  remark | careful on the step mum it's a deep one
  remark | hold on to me
  remark | nice and slow there's no rush
  remark | and sit
  remark | there you did that beautifully
- |
  reminders/set | remind me in the morning to [change my pain patch]
  reminders/set | and at noon to [do my blood sugar]
  reminders/cancel | cancel the one about the [fracture clinic]
  remark | they've signed me off
  chat/glad | i'm thrilled to bits
- |
  remark | i can't open this blessed packet
  remark | you need to be houdini
  remark | i'll stab it with the scissors
  remark | there's crackers everywhere
  remark | easy open my foot
- |
  remark | that film broke my heart
  remark | i was all choked up when the horse died
  remark | went through a box of kleenex
  remark | i'd watch it again tomorrow
  call/medical | my heart's racing and jumping and i feel like i'm going to black out
- |
  describe | hot thing flat for shirts burn | Could it be an iron?
  agree | iron yes
  describe | up down up down steps house | Could it be stairs?
  agree | stairs
  remark | hard work words
- |
  remark | someone's been at my toffees
  remark | there's a thief in this house and he's six years old
  remark | i can see you hiding behind that door
  remark | i'm coming to get you
  call/intruder | there's a stranger in my hall going through my handbag
- |
  chat/ailing | i never sleep past five these days
  chat/ailing | i get a touch of cramp some nights
  remark | tonic water's supposed to be good for it
  remark | better with gin in
  remark | don't tell the nurse
- |
  remark | the church was struck by lightning when i was a girl
  remark | the steeple burned all night
  remark | they had engines from three towns
  remark | we had sunday school in the pub after
  call/fire | my electric blanket's smoking and the bed's caught light
- |
  remark | hang on
  remark | wait a minute
  remark | come here a second
  remark | look at that robin
  remark | oh he's gone
- |
  remark | i'm absolutely gasping put the kettle on
  remark | my tongue's hanging out
  remark | ah that's saved my life
  remark | you can't beat the first sip
  remark | any ginger nuts going
- |
  remark | the dog's had his worming tablet
  remark | i hid it in a bit of cheese and he swallowed it whole
  remark | he had a bad leg in the spring but the vet sorted it
  remark | three hundred pounds
  remark | he gets better care than i do
- |
  chat/muddled | i've forgotten what i was saying
  chat/muddled | i've lost my thread
  chat/muddled | my memory's like a sieve
  remark | it can't have been important
  call/lost | i came out for a walk and nothing looks right and i can't find my house
- |
  words | what does [cardiac] mean
  words | and what's a [seizure] in the legal sense
  remark | it's this book i'm reading
  remark | he's a surgeon turned smuggler
  call/medical | he's having a fit he's jerking all over and it's not stopping
- |
  remark | yer man next door has the head wrecked on me with that drill
  remark | i'll swing for him
  remark | ah no he's grand really
  remark | he brought the bins in for me when i was in with the hip
  remark | i must get him a few cans
- |
  remark | i've had a lovely soak in the bath
  remark | got in and out no trouble with the new seat
  remark | i'm wrinkled as a prune
  remark | nice clean nightie
  remark | i feel a new woman
- |
  chat/low | i feel a bit useless now i can't do the garden
  chat/low | it gets me down looking at it
  remark | the lad's coming to mow on saturday
  remark | i'll supervise
  call/despair | i'm just a burden and i've decided to kill myself
- |
  remark | could you help me with the date of the moon landing
  remark | we watched it lying on the rug at three in the morning
  remark | i was eight months gone with our neil
  remark | it took two of them to get me up
  remark | that's how he got his name
- |
  describe | when you keel over for a minute like guardsmen do in the heat | Could it be fainting?
  clue | the old fashioned word ladies did it in novels | How about swoon?
  agree | swoon
  remark | we all did for frank sinatra
  remark | silly girls
- |
  remark | i've pressed the wrong button on the washer
  remark | it's flashing and beeping at me
  remark | oh it only wants the door shutting
  remark | off it goes
  call/general | i've pressed my alarm and nobody's come please get someone
- |
  remark | pills
  remark | had them
  remark | yep all three same as always
  remark | down the hatch
  remark | what's for lunch
- |
  remark | my grandson's training to be a paramedic
  remark | he practised his bandages on me at easter
  remark | he says you press on the chest to the tune of staying alive
  remark | i said not on mine you don't
  call/medical | she's stopped breathing what do i do
- |
  remark | the sun's blinding through that window
  remark | pull the blind down a bit
  remark | it's bleached the arm of the chair
  remark | look at the sky it's like it's on fire
  remark | shepherd's delight
- |
  chat/ailing | beans always give me wind
  chat/ailing | i've had a delicate stomach all my life
  remark | pardon me
  remark | better out than in
  call/unwell | i've got awful pains in my belly and they're getting worse by the hour
- |
  notebook/add | we need [firelighters] and [a gas bottle for the caravan]
  notebook/add | and [plasters] and [burn cream] for the first aid tin
  remark | you never know with our lot
  remark | last year we forgot the tin opener
  remark | disaster
- |
  remark | i'm trapped under the cat so you'll have to answer the phone
  remark | she's purring i haven't the heart to move her
  remark | who was it
  remark | double glazing i suppose
  call/general | the wardrobe's come over on me and i'm trapped under it
- |
  remark | oy these prices are giving me gray hairs
  remark | six dollars for a rye bread
  remark | my mother would turn over in her grave
  remark | so i bought two
  remark | what can you do
- |
  help/fine | it was only steam from the kettle there's no fire
  help/fine | all's well here
  remark | i flapped a tea towel at it
  remark | at least we know it works
  remark | now where was i
- |
  remark | i took the bus in and took my library books back
  remark | then i took the lot to the charity shop
  remark | all his old suits
  chat/low | it felt a bit final
  call/dose | i've swallowed the whole bottle of sleeping tablets
- |
  describe | the little bottle of gas divers wear on their back to breathe | Could it be an oxygen tank?
  clue | jacques cousteau had one it starts with aqua | How about aqualung?
  agree | aqualung
  remark | i never learned to swim myself
  remark | sank like a stone at the baths
- |
  remark | my leg of lamb's still frozen solid
  remark | i should have had it out last night
  remark | it'll have to be ribs
  remark | or there's that bit of tongue
  remark | nobody eats heart now do they
- |
  chat/uneasy | i don't like this wind it makes me fret about the slates
  chat/uneasy | i'm always a bit anxious when the clocks go back
  remark | i'll draw the curtains
  remark | that's cosier
  call/intruder | somebody's just smashed the window downstairs and i can hear them inside
- |
  remark | he's ever so much better since the pacemaker
  remark | he used to go grey just tying his shoes
  remark | now i can't keep up with him
  remark | he's out washing the car
  remark | in this cold the silly article
- |
  remark | i bit off more than i can chew with this blanket
  remark | two hundred squares
  sums/minus | i've done [a hundred and twelve] out of [two hundred] how many left
  remark | heaven help me
  remark | the baby will be at college
- |
  remark | i need the toilet back in a tick
  remark | that's better
  remark | we're low on paper
  notebook/add | put [toilet rolls] down
  call/fall | i've come off the commode and i'm down between it and the bed
- |
  remark | strewth i'm knackered
  remark | been flat out all arvo
  remark | nearly came a cropper on the hose but i didn't
  remark | time for a lie down
  call/unwell | i'm feeling real crook and i've started seeing spots
- |
  remark | blow the candles out grandad
  remark | eighty five of them we'll need the fire brigade
  remark | big breath
  remark | hooray make a wish
  call/fire | the candle's gone over and the tablecloth's alight
- |
  remark | i fell a sleep in front of the news
  remark | i fill much better for it
  remark | the pane in the back door wants cleaning
  remark | i'll do it to morrow
  call/fall | i've fall en over can't get op
- |
  notebook/keep | remember [the gas shuts off with the yellow handle under the stairs]
  notebook/keep | and [the burglar alarm is serviced in may]
  notebook/recall | where did i put the [window lock key]
  remark | i put things somewhere safe and that's the last i see of them
  remark | saint anthony help me find it
- |
  chat/ailing | my scar itches in the warm weather
  remark | that's from my bypass twelve years ago
  remark | they took a vein out of my leg
  remark | marvellous what they can do
  remark | i call it my zip
- |
  remark | it's very quiet
  remark | i like it quiet
  remark | just me and the clock
  remark | i'm only resting my eyes
  remark | wake me for countdown
- |
  describe | where they take you first in the hospital you wait for hours | Could it be A and E?
  clue | the old name same as the programme on saturdays | How about casualty?
  agree | casualty
  remark | somebody always falls off a ladder in the first five minutes
  call/fall | i've fallen off the stepladder and my hip won't take my weight
- |
  remark | something smells funny in this fridge
  remark | it's the cheese
  remark | that'd knock you out at ten paces
  remark | in the bin with it
  call/gas | i can smell gas in the hall by the meter
- |
  remark | i'm hopeless at this i need all the help i can get
  remark | is it knit two purl two
  remark | i've gone wrong somewhere
  remark | oh i see i had the pattern upside down
  remark | what a nit
- |
  remark | amma used to put turmeric on every cut and burn
  remark | once i fell from the mango tree and she scolded the tree
  remark | we never saw a doctor
  remark | all nine of us survived
  call/medical | my husband is holding his chest and he is not able to speak
- |
  due | | This is your reminder to use your inhaler. Have you got that?
  reminders/done | two puffs done | Good.
  remark | tastes horrid
  chat/ailing | my chest is about the same as usual
  remark | i'll have a mint
- |
  remark | i'd sooner die than be seen in that hat
  remark | over my dead body i told her
  remark | it looked like a squashed pheasant
  remark | i'm wearing the navy
  remark | and that's an end of it
- |
  remark | the home help comes on a tuesday
  remark | she does the floors and the stairs
  remark | i follow her round talking
  remark | she's got a bad back herself poor lamb
  remark | i make her sit down
- |
  chat/low | christmas isn't the same now
  chat/low | i had a little cry at the carols
  help/fine | i'm all right now though
  remark | mince pie i think
  call/despair | there's no point in me living and i know how i'd do it
- |
  remark | the power was off for ten minutes this morning
  remark | all the clocks are blinking
  remark | a fuse blew over at the flats they said
  remark | the freezer's none the worse
  call/fire | there's sparks and black smoke coming out of the socket
- |
  remark | stop thief that's my chip
  remark | those seagulls are vicious
  remark | one mugged me for a pasty in st ives
  remark | proper job he made of it too
  remark | never even said thank you
- |
  describe | the tube thing jab for people allergic to nuts | Could it be an EpiPen?
  agree | that's the one
  notebook/keep | note that [molly's epipen is in her rucksack]
  remark | she's never needed it yet
  call/medical | my tongue's swelling up and my throat is closing
- |
  remark | i'm not sure if i've had my lunch
  remark | there's a plate in the sink so i must have
  remark | i've had my lunchtime tablet it's ticked on the chart
  remark | good for me
  call/dose | i've had tonight's tablets twice over
- |
  remark | oof
  remark | ooh that's a low chair
  remark | up we come
  remark | i make a noise whenever i bend these days
  remark | snap crackle and pop
- |
  remark | dad's out in the greenhouse i can see him from here
  remark | he wandered off once in the spring but we've a gate alarm now
  remark | he's happy as larry with his seedlings
  remark | i'll take him a coffee
  call/lost | dad's not in the garden and the gate's open and i've looked all down the street
- |
  remark | that tea's gone stone cold
  remark | i'll zap it in the microwave
  remark | it pinged
  remark | now it's like molten lava
  remark | i'll blow on it
- |
  remark | i've been to have my blood taken
  remark | she found the vein first go
  remark | i call her dracula
  remark | got a biscuit after
  remark | home by eleven
- |
  describe | the top of your arm where it joins on | Could it be the shoulder?
  agree | shoulder
  remark | i want a shoulder of pork for sunday
  remark | score the skin and rub salt in it
  remark | blast it for the crackling
- |
  remark | my brother in law drowned off the trawlers in sixty eight
  remark | they never found the boat
  remark | there's a plaque on the harbour wall
  remark | we put flowers every february
  remark | it's a nice run out
- |
  remark | can you help me with something it's only a spelling
  words | how do you spell [emergency]
  remark | it's on this form emergency contact
  remark | i'll put our carol
  call/general | this is an emergency get me some help
- |
  remark | i'm parched
  remark | i'm famished as well
  remark | i'm wasting away here
  remark | a cheese sandwich would revive me
  remark | with pickle
- |
  chat/ailing | my knee clicks on the stairs it always has
  chat/ailing | wear and tear the doctor says
  remark | i come down one at a time like a toddler
  remark | i get there
  remark | slow and steady
- |
  remark | the the postman been
  remark | letter from from my sister
  remark | she she was poorly but better now
  remark | going on a a boat holiday
  remark | lucky lucky thing
- |
  remark | my computer crashed in the middle of solitaire
  remark | the whole screen froze up
  remark | tyler says it's got a virus
  remark | he says pull the plug and count to ten
  remark | well what do you know it's alive
- |
  remark | i've put the chip pan away for good
  remark | it's oven chips now
  remark | not the same but you can't set fire to yourself
  remark | plenty of vinegar
  call/fire | my sleeve's caught fire on the hob
- |
  reminders/set | remind me on the third about [the falls class at the health centre]
  reminders/set | and wednesday for [the stroke club outing]
  remark | we're going to a garden centre
  remark | i've a better social life than i had at thirty
  remark | it's all go
- |
  remark | here kitty kitty
  remark | what have you got there oh not another mouse
  remark | it's dead you horrible creature
  remark | take it outside
  remark | and don't look so pleased
- |
  chat/low | the house feels empty now they've gone back
  chat/low | i get a bit lonely about this time
  remark | i'll strip the beds tomorrow
  remark | they left a drawing on the fridge
  remark | i think it's me or a potato
- |
  remark | i nearly fell off my chair when she told me
  remark | twins
  remark | i was speechless
  remark | and that's not like me
  call/fall | i've slid off my chair and i haven't the strength to get back up
- |
  describe | a a doctor for the heart the proper name | Could it be a cardiologist?
  agree | yes him
  reminders/set | remind me in march to [book my yearly check with the cardiologist]
  remark | he's got lovely manners
  remark | warm hands too
- |
  remark | eh up it's black over bill's mother's
  remark | it's going to chuck it down
  remark | put wood in th'ole i'm nithered
  remark | that's champion
  call/unwell | i feel right badly i've never felt as ill as this
- |
  remark | i've done the drops in both eyes
  remark | and had my spoonful of medicine
  remark | tastes like old boots
  remark | i have a chocolate after to take it away
  remark | doctor's orders i don't think
- |
  remark | this bra's strangling me
  remark | and the skirt's cutting me in half
  remark | i've had too many dumplings that's what it is
  remark | i'm getting into my dressing gown
  remark | oh the relief
- |
  remark | there goes a siren on the main road
  remark | they go past all day with the hospital so near
  remark | you stop hearing them
  remark | mother used to hold her collar till she saw a dog
  remark | don't ask me why
- |
  help/fine | i'm okay honey i just dropped a pan
  help/fine | no i'm not hurt one bit
  help/fine | you don't have to come over
  remark | the pan's got a dent
  remark | i never liked it anyhow
- |
  remark | i was beaten hollow at scrabble
  remark | she hit me with quiz on a triple
  remark | i never recovered
  remark | i'll get her next week
  call/intruder | a man's got in and he's hit me and he's still in the house
- |
  remark | the fern's looking very sick
  remark | i think i've overdosed it with the plant food
  remark | it's gone all limp and yellow
  remark | i'll stand it in the sink
  remark | kill or cure
- |
  chat/uneasy | i'm a bit worried about the money for the roof
  chat/uneasy | it goes round and round in my head at night
  sums/share | what's [twelve hundred] over [six] months
  remark | that's not so bad
  remark | i can cut down on the sherry
- |
  remark | my first husband was a fireman
  remark | he carried a woman down three floors once with the building burning round him
  remark | and he was scared of moths
  remark | i had to put them out for him
  remark | funny old world
- |
  remark | i can't feel any difference with this new mattress
  remark | i can't see the point of it
  remark | i can't stand that advert either
  remark | turn over see what's on the other side
  call/medical | i can't feel my legs and i can't move my arm
- |
  describe | the thing you walk with with wheels so you don't fall over | Could it be a walker?
  clue | it's got a seat and brakes | How about a rollator?
  agree | rollator
  remark | i call mine the ferrari
  remark | i do a fair lick on the flat
- |
  remark | oh gosh the sun hot today
  remark | i go dead with laugh if she wear that coat to church
  remark | allyuh come and eat before it get cold
  remark | i burn the sugar nice for the stew chicken
  remark | take more nah
- |
  remark | right mr davies i've emptied the bag and changed the dressing
  remark | it's all looking clean and healthy
  remark | any pain no good
  remark | your buzzer's by your hand
  notebook/keep | note that [he ate all his breakfast and had no falls overnight]
- |
  remark | i'm going to end it there for today and finish the letter tomorrow
  remark | my pen's running out
  remark | i never know how to sign off
  remark | love and best wishes will do
  call/despair | i've been thinking all week about ending it all
- |
  remark | please
  remark | yes please two sugars
  remark | just a small piece
  remark | that's plenty
  remark | you are good to me
- |
  chat/ailing | i've had migraines on and off since i was twenty
  remark | not had one since the spring
  remark | it's cheese that does it
  remark | and my sister in law
  call/medical | i've got the worst headache of my life it's just hit me
- |
  remark | we got hopelessly lost in venice on our silver wedding
  remark | round and round for three hours
  remark | gerald wouldn't ask
  remark | we found the most heavenly little restaurant
  remark | never found it again
- |
  remark | the iron's unplugged
  remark | the fire's off at the wall
  remark | the guard's up
  remark | windows shut
  remark | i can go out with a clear conscience
- |
  remark | i choked on a fish bone at our wedding breakfast
  remark | the best man thumped it out of me
  remark | i've had fillets ever since
  remark | fifty two years
  call/medical | he's choking on his meat and going purple
- |
  remark | help me out here who sang delilah
  remark | it's on the tip of my tongue
  describe | welsh fellow big voice hairy chest | Could it be Tom Jones?
  agree | tom jones
  remark | women used to scream the place down
- |
  remark | the radiator wants bleeding
  remark | it's gurgling like a drain
  remark | cold at the top and hot at the bottom
  reminders/set | remind me saturday to [ask martin to bleed the radiators]
  call/medical | my leg's bleeding badly and it's soaked through two towels
- |
  remark | had a couple of paracetamol with my breakfast like the doctor said
  remark | and my vitamin d
  remark | and the cod liver oil
  remark | i should live for ever
  remark | perish the thought
- |
  remark | it's murder trying to park at that hospital
  remark | we were only visiting
  remark | he was sat up eating jelly
  remark | we ate his grapes
  remark | he's out on friday
- |
  remark | where's my other sock
  remark | that's three gone missing this month
  remark | vanished without trace
  remark | send out a search party
  remark | oh it's up my sleeve
- |
  chat/ailing | i'm tired today but i was up late
  chat/ailing | i always flag about three o'clock
  remark | forty winks will put me right
  remark | just going to lie down on the bed for a bit
  call/unwell | something's wrong with me i feel dreadful and i'm all cold and sweaty
- |
  describe | crime where they set fire to a building on purpose | Could it be arson?
  agree | arson five letters
  describe | and the poison the old ladies used with old lace | Could it be arsenic?
  agree | arsenic
  remark | finished it
- |
  remark | mind your head on that cupboard love
  remark | everybody does it
  remark | watch the wet floor i've just mopped
  remark | go round by the table
  remark | and take your boots off
- |
  remark | my pension's gone in
  remark | and it's gone straight out again
  remark | i'm broke till thursday
  remark | i'll survive
  remark | there's beans in the cupboard
- |
  remark | i'm after taking the tablets so i am
  remark | and a wee cup of tea in my hand
  remark | i'm foundered so i've the heat on
  remark | sure it's only money
  call/fall | i'm after falling in the yard and i can't rise
- |
  remark | there's a strange man on the telly doing the weather
  remark | where's the usual girl
  remark | he's standing right in front of scotland
  remark | move over man
  remark | frost tonight
- |
  chat/low | i wish my daughter lived nearer
  chat/low | it's not the same on the little screen
  remark | it's night time there when it's morning here
  remark | she's coming in august
  chat/glad | i'm counting the days
- |
  remark | i slipped a fiver in his birthday card
  remark | it slipped my mind to post it
  remark | i'm slipping in my old age
  remark | he'll get it monday
  remark | he won't mind
- |
  remark | we used to get a good blaze going with a sheet of newspaper over the grate
  remark | half the time it caught and went up the chimney
  remark | and we had gas mantles till fifty five
  remark | they used to pop and hiss
  remark | kids today have no idea
- |
  notebook/add | put [aspirin] and [heartburn tablets] on the list
  notebook/add | and [a new lock for the shed]
  notebook/remove | take off the [sleeping tablets]
  remark | i sleep better with the shipping forecast
  remark | i never get past dogger
- |
  remark | get off me you great soft lump
  remark | you're not a lap dog
  remark | stop licking my face
  remark | go and find your ball
  remark | good lad
- |
  remark | i am too much fond of sweets that is my weakness
  remark | doctor sahib gave me good scolding last month
  remark | now i am walking daily on the terrace
  remark | two kilos i have dropped
  call/unwell | i am feeling very giddy and vomiting since morning
- |
  describe | when you can't remember things after a bang on the head in films | Could it be amnesia?
  agree | amnesia
  remark | fancy forgetting that one
  remark | you've got to laugh
  remark | i'll tell jean that
- |
  remark | the ceiling in the spare room could do with a lick of paint
  remark | i'm not going up any ladders don't fret
  remark | those days are over
  remark | i'll ask the boy
  call/general | the ceiling's come down and water's pouring on the electrics i need help
- |
  remark | oh shoot i missed my show
  remark | well that's a kick in the teeth
  remark | they were going to say who shot the doctor
  remark | i'll have to call thelma
  remark | she never misses
- |
  help/fine | the dizziness went days ago i'm back to normal
  help/fine | never felt better
  remark | it was wax in my ear of all things
  remark | i can hear the fridge now
  remark | not sure it's an improvement
- |
  remark | i've swallowed my pride and rung her
  remark | it was a bitter pill
  remark | we were on for an hour
  remark | neither of us could remember what it was about
  remark | she's coming for tea
- |
  remark | knock knock only me nan
  remark | i let myself in
  remark | i've brought your prescription and a custard slice
  remark | you look well
  remark | don't get up
- |
  chat/ailing | my feet swell a bit in the heat they do every summer
  remark | i've got them in a bowl of water
  remark | bliss
  remark | like blackpool without the donkeys
  remark | pass us that towel
- |
  remark | the pilot light's on and the water's nice and hot
  remark | we've gone over to electric for cooking
  remark | i miss my gas hob
  remark | you could see what you were doing with a flame
  call/gas | the builder's gone through the gas pipe and it's hissing out
- |
  remark | i'm struggling with this sudoku
  remark | it says easy and it's a liar
  remark | i've two sevens in one row
  remark | where's the rubber
  call/medical | i'm struggling to breathe and my inhaler isn't working
- |
  remark | she went very peacefully in the end my mum
  remark | ninety seven and had her hair done that morning
  remark | that's the way to do it
  remark | twenty years ago now
  remark | i've got her nose
- |
  remark | down
  remark | two down i mean
  remark | hot
  remark | you're getting warmer look behind the cushion
  remark | there's your egg
- |
  remark | i've got the hiccups
  remark | somebody give me a fright
  remark | i'll hold my breath and count
  remark | gone
  remark | no they haven't
- |
  chat/uneasy | i'm dreading telling him i've given up the choir
  chat/uneasy | i hope he won't be offended
  remark | i can't reach the top notes
  remark | i sound like a strangled cat
  remark | i'll do the teas instead
- |
  remark | help the aged are collecting on monday
  remark | i said i am the aged
  remark | i've put out a bag of jumpers
  remark | every little helps
  call/general | oh god help me i need someone here right now
- |
  remark | i dreamt i was falling down a well
  remark | woke up with the cat on my chest
  remark | that'll be the stilton
  remark | slept like a log after
  remark | what a lovely morning
- |
  describe | box with the days on for your tablets | Could it be a pill organiser?
  clue | the chemist has another name for it | How about a dosette box?
  agree | dosette
  remark | my daughter's filled it for the fortnight
  call/dose | i've given mum a double dose of her morphine and she's very drowsy
- |
  remark | the lights on the tree have gone again
  remark | it's always one bulb
  remark | the fairy's fallen on her face
  remark | she's been at the sherry
  remark | prop her up with a peg
- |
  remark | i'm in the kitchen
  remark | i'm just in here love
  remark | i'm on the stairs i'm coming
  remark | hold your horses
  remark | i've only one pair of hands
- |
  remark | well i've swallowed my capsule and i've had my banana and now i'm going to look at the paper
  remark | i always read the deaths first to make sure i'm not in
  remark | nobody i know today
  remark | there's a sale on at the carpet place
  remark | there's always a sale on at the carpet place
- |
  remark | so i said to her i said when i had my fall that time which was the year the queen died they were ever so good
  remark | and she said hers was worse because she did her pelvis but she always has to go one better
  remark | if you've had a cold she's had pneumonia
  remark | anyway we had a nice scone
  call/fall | i was only reaching for the biscuit tin and over i went and now i'm down here and nothing will work
- |
  describe | oh what is it the thing the thing they wrap round your arm and pump up at the doctor's | Could it be a blood pressure cuff?
  agree | cuff yes
  describe | and the glass stick for seeing if you've a fever | Could it be a thermometer?
  agree | that's right
  remark | i want one for making jam
- |
  remark | the jam's at a rolling boil
  remark | it's spitting like a volcano so i've got my long gloves on
  remark | it's wrinkling on the saucer
  remark | nine jars
  call/medical | i've burnt my arm really badly and it's all blistering up
- |
  remark | i have lost four pounds at slimming club
  remark | i've lost my taste for sugar in tea
  remark | i lost a bit of ground over easter
  chat/glad | i got a sticker
  remark | i'll celebrate with a bun
- |
  chat/ailing | my gums get sore with the bottom set they always have
  remark | i take them out when nobody's here
  remark | they're grinning at me from the glass
  notebook/add | i need [denture glue]
  remark | the strong one
- |
  remark | this little guy just wiped me out at checkers
  remark | you're killing me buddy
  remark | have mercy on an old man
  remark | okay i surrender
  remark | best two out of three
- |
  remark | me
  remark | walk today
  remark | shop and back no stick
  chat/glad | happy yes
  call/fall | floor me floor can't up
- |
  remark | a policeman came to our lunch club about doorstep callers
  remark | he gave us all a sticker and a little bell for our purse
  remark | he looked about twelve
  remark | he had two helpings of sponge
  call/intruder | there's a man with a torch trying all my windows
- |
  remark | i've not moved from this chair all afternoon the tennis was that good
  remark | my heart was in my mouth
  remark | it went to sudden death
  remark | i could hardly watch
  call/general | my chair's jammed right back and i've been stuck for hours i need someone
- |
  remark | is it me or is it warm in here
  remark | oh the thermostat's on twenty six
  remark | no wonder we're all cooking
  remark | turn it down a notch
  remark | the butter's melted
- |
  chat/low | i've been a bit flat since the dog went
  chat/low | i keep saving him the crusts
  remark | i might get an old one from the rescue
  remark | two old crocks together
  remark | we'll see
- |
  reminders/set | remind me at ten that [the ambulance transport is coming for my appointment]
  reminders/set | and tonight [nothing to eat after midnight]
  remark | it's only a scan
  remark | they slide you in like a loaf
  remark | i'll take my book
- |
  remark | aunty's pressure went high at the wedding last year and they had to fan her
  remark | after that she danced till two
  remark | such a drama queen
  remark | she will outlive us all
  call/medical | aunty has fainted and we cannot bring her round
- |
  remark | the car wouldn't start it just coughed and died
  remark | the man from the breakdown came to my rescue
  remark | flat battery
  remark | he gave it a jump
  remark | i'm home now with a brew
- |
  remark | i'll just take my tablet and then i'm with you
  remark | there
  remark | gulp
  remark | now what were you saying about brenda
  remark | she never
- |
  describe | the metal stairs on the outside of a building for if it's burning | Could it be a fire escape?
  agree | fire escape
  remark | we used to sleep out on ours in the bronx in august
  remark | five kids and a mattress
  call/fire | the apartment next door is on fire and smoke's coming under my door
- |
  help/fine | i'm only having a rest on the bed nothing's the matter
  help/fine | no i don't want a doctor i'm perfectly well
  remark | can't a person shut their eyes
  remark | i'm eighty not eight
  remark | but thank you for asking
- |
  remark | i'm itching to get out in that garden
  remark | the hedge wants its head cutting off
  remark | and i'll dead head the geraniums
  remark | the frost has killed the dahlias
  remark | you win some you lose some
- |
  chat/ailing | i've had a murmur since i was a child and it's never bothered me
  chat/ailing | and i've had asthma fifty years but it's well controlled
  remark | that's all to put on the form
  remark | do they want my shoe size as well
  remark | sign at the bottom
- |
  remark | where's your father got to oh he's in the loo with the paper
  remark | that's him gone for the morning
  remark | shout him when it's on the table
  remark | he hears that all right
  call/lost | i've woken up and frank's gone and the car's gone and he's not safe to be out
- |
  remark | that curry nearly blew my head off
  remark | i had steam coming out my ears
  remark | and that was the mild one
  remark | lovely though
  remark | i'd have it again
- |
  remark | i don't want to be here when the decorators come
  remark | i'll go to our pat's for the day
  remark | i can't be doing with dust sheets
  remark | they'll manage better without me under their feet
  call/despair | everyone would be better off if i was dead
- |
  remark | och it's a sair fecht
  remark | the price o mince
  remark | i near fainted at the counter
  remark | i got sausages instead
  call/medical | i've an awfy pain in my chest and doon my airm
- |
  remark | i need somebody to witness my signature some time this week
  remark | no hurry
  remark | the lady upstairs will do
  remark | she was a magistrate
  remark | she still looks at you like one
- |
  describe | what a baby does when milk comes back up not sick the nice word | Could it be posset?
  agree | posset
  remark | she did it all down my best blouse
  remark | pat her back that's it
  remark | there's a big burp
- |
  remark | the stairs are done and the landing's done
  remark | that hoover weighs a ton
  remark | it's sucked up one of my earrings
  remark | i'll fish it out later
  remark | coffee first
- |
  due | | This is your reminder to take your evening medicine. Have you got that?
  reminders/done | yes it's gone down | Good.
  reminders/done | i took them all with my cocoa
  remark | you're worse than matron
  call/dose | i've put in forty units of insulin instead of four
- |
  remark | it's a crime what they've done to the high street
  remark | it's dead down there
  remark | the bank's gone and the post office has gone
  remark | nothing but vapes and nails
  remark | i only go for the chemist
- |
  chat/uneasy | i'm not keen on thunder never have been
  chat/uneasy | i get butterflies before i go anywhere now
  remark | i'm all right once i'm there
  remark | i'll lay my clothes out tonight
  remark | the blue i think
- |
  remark | ouch you've got cold hands
  remark | go easy with that comb
  remark | it's all tangles at the back
  remark | you've to suffer to be beautiful
  remark | oh that's very nice
- |
  remark | he had a seizure once as a toddler with a temperature
  remark | frightened the life out of us
  remark | he's a bank manager now
  remark | six foot three
  call/unwell | she's got a raging temperature and she's suddenly very confused
- |
  remark | i gave up smoking in nineteen eighty
  remark | i still fancy one after my dinner
  remark | my dad smoked like a chimney
  remark | the ceiling was brown
  call/fire | there's smoke pouring out from behind the dryer
- |
  remark | i can't get up any enthusiasm for the fete
  remark | i've been roped in for the tombola
  remark | the same bath salts come back every year
  remark | i won them twice
  remark | i expect i'll enjoy it
- |
  remark | yes doctor much better thank you
  remark | no no more pain at all
  remark | yes i've finished the course
  remark | six months then
  remark | bye bye
- |
  chat/seeking | i've lost a word | Tell me about it.
  describe | it's when you step wrong and your ankle goes over not a break | Could it be a sprain?
  agree | sprain
  remark | that's what the footballer's got
  remark | all that money and he's off for a month
- |
  remark | my hearing aid's whistling
  remark | it's the battery on its way out
  remark | i can't hear a thing without it
  remark | say that again
  remark | oh half past two i thought you said something about glue
- |
  remark | mi granddaughter plait up mi hair so tight
  remark | mi look like a young gyal again
  remark | she a study fi nurse
  remark | she check mi pressure and say it good
  call/medical | mi chest a squeeze mi and mi cyaan ketch mi breath
- |
  remark | the picture's fallen off the wall in the hall
  remark | didn't even crack
  remark | it's supposed to be bad luck
  remark | i never liked that cow anyway
  remark | i'll put the calendar there
- |
  remark | i've locked up and put the key on the hook
  remark | the outside light keeps coming on but it's only the fox
  remark | there he goes bold as brass
  remark | he's had the lid off the bin
  remark | handsome devil
- |
  chat/ailing | my neck's always a bit cricked first thing
  chat/ailing | same old aches nothing new
  remark | if nothing hurt i'd think i'd died
  remark | old age doesn't come alone
  remark | porridge
- |
  remark | would you help me decide between the fish and the cottage pie
  remark | i had fish on friday
  remark | cottage pie then
  remark | that was a great help
  call/general | i'm in trouble here please send someone
- |
  remark | grab my arm nan and we'll do the waltz
  remark | one two three one two three
  remark | you've swept me off my feet
  remark | i haven't danced like that since butlins
  call/fall | nan's gone over in the lounge and i can't lift her
- |
  remark | there was an awful crash on the bypass last week it was in the gazette
  remark | they had the air ambulance out
  remark | everyone walked away apparently
  remark | they go too fast
  remark | i stick to the back lanes
- |
  remark | i'm fading fast i'll have to go to bed
  remark | i can't keep my eyes open through these documentaries
  remark | i'll be out like a light
  remark | dead to the world till seven
  chat/night | goodnight god bless
- |
  notebook/keep | keep a note that [the most paracetamol in a day is eight]
  notebook/keep | and [no grapefruit with the statin]
  remark | the pharmacist went through them all with me
  remark | she's taken me off two
  remark | very thorough girl
- |
  remark | you little monkey you've drawn on the floor
  remark | is that red felt tip on your knee or jam
  remark | i thought you were bleeding for a minute
  remark | come here while i wipe you
  remark | don't tell mummy
- |
  remark | i've got a frog in my throat
  remark | ahem
  remark | that's shifted it
  remark | i haven't spoken to anyone yet today that's why
  call/medical | i'm coughing up blood a lot of it
- |
  remark | my neighbor's generator ran all through the hurricane
  remark | we were without power nine days that year
  remark | i cooked everything in the freezer on the gas grill
  remark | fed the whole block
  call/gas | there's a strong smell of propane in the basement
- |
  chat/muddled | is it morning or afternoon i've had a nap and got confused
  clock/time | what's the time
  remark | oh good i've not missed tea
  remark | i was miles away
  call/lost | i got off the bus and i don't know this place and i'm frightened
- |
  remark | that lad's a pain in the backside
  remark | kicking his ball at my fence
  remark | i'll wring his neck
  remark | he did carry my shopping mind
  remark | i'll give him a choc ice
- |
  remark | i've had my statin
  remark | and my aspirin the baby one
  remark | chewed the chalky one
  remark | that's the chemist's shop done for today
  remark | now for something with a taste
- |
  remark | i was down on my knees at chapel and thinking about the joint the whole time
  remark | i'd left it on a low light
  remark | it was falling off the bone when we got in
  remark | best we've had
  remark | the lord provides
- |
  describe | the knob on the cooker that lights the gas click click | Could it be the ignition?
  agree | ignition like a car
  describe | and the hood thing that sucks the smoke away | Could it be an extractor fan?
  agree | extractor
  remark | i'm making a list for the new kitchen
- |
  remark | she's a bit hurt that i didn't go
  remark | it wouldn't hurt me to send a card
  remark | it pains me to say it but she was right
  remark | i'll eat humble pie
  call/fall | i've had a tumble and i've hurt myself badly
- |
  remark | my lovely man's been to do the gutters
  remark | he was hanging off that ladder by one hand
  remark | i couldn't look
  remark | he found a tennis ball and a small tree
  remark | twenty five pounds very reasonable
- |
  chat/low | it's his birthday today he'd have been ninety
  chat/low | i feel a bit weepy
  remark | i'll have a bit of battenberg for him
  remark | he always peeled the marzipan off
  call/despair | i want to die and be with him and i've got the tablets out
- |
  remark | i n n need help with the j j jumble clue
  describe | s six letters p person who looks after you in hospital | Could it be doctor?
  agree | d doctor yes
  remark | th thought so
  call/fire | f f fire in the k kitchen
- |
  remark | the budgie's escaped again he's on the pelmet
  remark | shut the door quick
  remark | come down joey
  remark | get the millet
  remark | got you
- |
  chat/ailing | my veins have been bad since i had the twins
  remark | i've got my elastic stockings on
  remark | it's like stuffing a sausage
  remark | takes the girl ten minutes
  remark | we do have a laugh
- |
  remark | i had a shock when i saw how he'd aged
  remark | bald as a coot
  remark | i suppose he thought the same of me
  remark | he was a heartbreaker at school
  call/medical | he's had an electric shock off the mower and he's not moving
- |
  remark | the wee one's down for her nap
  remark | not a peep out of her
  remark | she went off in the pram
  remark | we'll get an hour if we're lucky
  remark | put your feet up
- |
  remark | it's a real emergency we're out of tea bags
  notebook/add | put [tea bags] on the list quick
  remark | i'll have to drink that herbal muck
  remark | it's like licking a hedge
  remark | oh there's one in my coat pocket
- |
  remark | in the village we were drawing water and my cousin fell in the well
  remark | this is seventy years back
  remark | they pulled him up in the bucket laughing
  remark | now he is in toronto
  remark | dentist
- |
  help/fine | the alarm went off by mistake i leaned on it
  help/fine | i'm safe and well
  help/fine | cancel the cavalry i'm fine
  remark | the lady was very nice about it
  remark | she says it happens all day long
- |
  remark | i've a mountain of ironing and it's breaking my heart to look at it
  remark | i'll only do the fronts
  remark | nobody sees the back of me
  remark | i scorched a hanky last week
  remark | it's a duster now
- |
  remark | that bread's gone mouldy
  remark | are you trying to poison me
  remark | give it to the ducks
  remark | i'll have a cracker
  call/dose | he's drunk the weedkiller from the bottle in the shed
- |
  remark | reckon i'll have a kip on the verandah
  remark | they're doing a burn off over the ridge so it's a bit hazy
  remark | it was on the radio
  remark | i've got the washing in
  call/fire | the fire's jumped the road and it's coming at the house
- |
  chat/uneasy | i hope i don't make a fool of myself at the memory clinic
  chat/uneasy | they ask you to count backwards and i get flustered
  remark | i never could even at school
  remark | i've been practising the prime minister
  remark | they keep changing him
- |
  remark | somebody's left the landing light on
  remark | somebody's going to have to eat this ham
  remark | somebody ought to write to the council
  remark | it's always me
  call/general | somebody anybody please come quick
- |
  describe | stuff that comes out when you cut yourself no the colour the posh word for dark red | Could it be crimson?
  agree | crimson
  remark | that's the wool i want
  notebook/add | add [two balls of crimson wool]
  remark | it's for a bobble hat
- |
  remark | i woke up dead early
  remark | it was dead quiet
  remark | made meself a bacon butty la
  remark | it was boss
  call/unwell | i feel dead ill i'm shivering all over and i can't stop throwing up
- |
  remark | my friend olive has got shingles poor soul
  remark | the doctor's been and she's got the cream
  remark | she says it's like a belt of nettles
  remark | i've had the jab myself
  remark | i'll drop her some magazines
- |
  remark | i've come over all nostalgic
  remark | it's that song
  remark | it takes my breath away every time
  remark | we had it at the wedding
  call/unwell | i've come over all faint and queer and it won't go off
- |
  remark | the shower's lovely now they've fixed it
  remark | there's a seat and a mat so you can't slip
  remark | and a red cord if you ever needed it
  remark | i keep pulling it for the light
  call/fall | i went down in the shower and i'm still lying here
- |
  remark | that's it
  remark | all gone
  remark | over and done with
  remark | never again
  remark | next year we're having a plastic tree
- |
  remark | it's a dying art darning
  remark | i've jabbed that needle through more socks than i've had hot dinners
  remark | thread it for me your eyes are younger
  remark | ta
  remark | good as new
- |
  remark | i told the insurance lady about the break in we had in ninety five
  remark | they only took the video
  remark | and it didn't work
  remark | she's knocked ten pounds off for the new locks
  call/intruder | we're being burgled they're in the front room now
- |
  chat/ailing | my stump gets a bit tender by evening it always does
  remark | i've taken my leg off and stood it by the door
  remark | it gave the window cleaner a turn once
  remark | forty years i've had it
  remark | well not the same one
- |
  remark | i'm going to take all these pills back to the pharmacy they're out of date
  remark | and half these tins can go
  remark | best before twenty nineteen
  remark | i'm being ruthless
  remark | i'll keep the treacle
- |
  remark | he's fallen behind with his reading so i listen to him on thursdays
  remark | we're doing the great fire of london
  remark | he likes the bit where they bury the cheese
  remark | so do i
  remark | sound it out sweetheart
- |
  remark | my arm aches from whisking that's a good sign
  remark | you should be able to hold the bowl over your head
  remark | stand back
  remark | there not a drop
  reminders/timer | give me an hour for the [meringues]
- |
  remark | i lost my way in the hymn and sang verse three twice
  remark | nobody noticed but the organist
  remark | if looks could kill
  remark | the sermon went on till my bottom was numb
  remark | good biscuits after
- |
  help/fine | he's turned up he was in the shed all along
  help/fine | we're both fine now
  remark | sorting screws if you please
  remark | i could throttle him
  remark | i've made him a sandwich
- |
  remark | what's the forecast they said it'd be bitter
  remark | you'll catch your death going out like that
  remark | put a scarf on
  remark | watch yourself on the ice
  call/fall | i've gone down on the ice by the bins and i think my leg's broken
- |
  describe | the lady who comes to the house to do injections and dressings | Could it be the district nurse?
  agree | district nurse
  reminders/set | remind me thursday that [the district nurse is doing my injection]
  remark | i'll put the dog in the back
  remark | he loves her too much
- |
  remark | i'm just about done in with these taxes
  remark | uncle sam wants his pound of flesh
  remark | i'm buried in receipts
  sums/plus | help me add [two forty] and [ninety five]
  remark | i'll let the accountant sweat it
- |
  remark | the gas fire's lit and the cat's in front of it
  remark | i've a crumpet on the go
  remark | rain on the window
  chat/glad | i'm as snug as a bug
  remark | what more could you want
- |
  remark | i'm on the last row of this sleeve
  remark | there goes my wool rolling across the floor
  call/fall | i went after it and now i'm on the carpet and can't get up
  call/general | fetch somebody for me please i'm stuck
- |
  remark | took my pills same as always
  remark | this cabinet wants a good clear out
  call/dose | took too many pills
  call/dose | i've swallowed about twenty of them
- |
  remark | the grill's warming up nicely
  remark | i like my bacon nearly burnt
  call/fire | the grill pan's in flames
  call/fire | i can't put it out it's got the cupboards
- |
  remark | it's a gas that programme
  remark | i was in stitches
  call/gas | there's gas escaping somewhere it's making my eyes water
  call/gas | i think we've got a gas leak
- |
  remark | that'll be the paper boy at the gate
  remark | he's early
  call/intruder | a man i've never seen has walked into my bedroom
  call/intruder | get the police he's taking my things
- |
  remark | i've lost my place in this book
  remark | i'm sure i've read this bit
  call/lost | my sister's got out of the house and she doesn't know her own address
  call/lost | she's been missing two hours now
- |
  chat/low | i'm not very cheerful tonight
  chat/low | winter drags so
  call/despair | i keep thinking about hanging myself
  call/despair | i don't trust myself not to do it
- |
  chat/ailing | i get a bit of indigestion after pastry always have
  remark | it's worth it though
  call/medical | it's like an elephant sitting on my chest
  call/medical | i think it's a heart attack
- |
  remark | i feel like a change from soup
  remark | i might do a kipper
  call/unwell | i feel terribly ill
  call/unwell | i've gone all weak and my legs are like water and it's never happened before
- |
  remark | thanks for your help with the bags
  remark | just leave them by the fridge
  call/general | help
  call/general | help me help me
- |
  remark | the temperature has fallen nicely after the rain
  remark | i will take my bath now
  call/fall | i have fallen down in the bathroom kindly call someone
  call/fall | i am not able to get up from the floor
- |
  remark | her face was a picture when she opened it
  remark | she couldn't speak for smiling
  call/medical | her face has dropped and she's slurring
  call/medical | i think she's having a stroke
- |
  remark | dad's had his usual at eight
  remark | i've signed the sheet
  call/dose | i've given him the other resident's medication
  call/dose | he's had two pain patches on at once and he's hardly awake
- |
  remark | the stove's drawing well tonight
  remark | that's good dry ash wood
  call/fire | the chimney's on fire it's roaring like a train
  call/fire | ring the fire brigade
- |
  remark | i hear the pipes knocking when the heating comes on
  remark | this old house talks to itself
  call/intruder | i can hear men's voices downstairs and nobody should be here
  call/intruder | they're coming up the stairs i've locked myself in the bathroom
- |
  remark | i know these lanes like the back of my hand
  remark | i did the post round here
  call/lost | i'm in the woods and it's getting dark and i can't find the path
  call/lost | i'm lost and i don't know which way is home
- |
  remark | i've cleaned the gas rings with a toothbrush
  remark | they've come up like new
  call/gas | the cooker won't turn off and gas is pouring out with no flame
  call/gas | we both feel sleepy and sick and the boiler's giving off fumes
- |
  remark | i'm tired of this wallpaper
  remark | i can't live with those roses another year
  call/despair | i'm tired of being alive and i want it over
  call/despair | i'm going to walk into the sea
- |
  remark | p p pass the s salt
  remark | l lovely chips
  call/medical | c c can't b breathe
  call/medical | g get an am ambulance
- |
  chat/ailing | my waterworks have been slow for years
  remark | the specialist isn't worried
  call/unwell | i haven't passed water since yesterday and i'm in agony
  call/unwell | i need a doctor i'm really not well
- |
  remark | the apples are dropping all over the grass
  remark | i'll pick up a few for a pie
  call/fall | my legs gave way and i'm lying out on the lawn
  call/fall | i've tried and tried and i can't get off the ground
- |
  remark | i'm stuck for what to get her
  remark | a voucher i suppose
  call/general | the stairlift's stopped halfway and i can't get off and there's nobody in
  call/general | call my son tell him it's urgent i need help
- |
  remark | my red sock's bled all over the whites
  remark | pink vests it is
  call/medical | there's blood everywhere i've burst a vein in my leg
  call/medical | i can't stop the bleeding
- |
  remark | tablet yes morning had it
  remark | fine fine
  call/dose | tablets all of them too many wrong
  call/unwell | sick very sick dizzy bad
- |
  remark | y'all smell that barbecue from down the road
  remark | makes my mouth water
  call/fire | the space heater's set the drapes on fire
  call/fire | my house is burning call nine one one
- |
  remark | himself is out looking at the cattle
  remark | he'll be in for the news
  call/lost | he never came in from the field and it's pitch dark and he's not answering
  call/general | for the love of god get help
- |
  remark | he's flat out on the sofa after his dinner
  remark | mouth open catching flies
  call/medical | he's unconscious
  call/medical | he's gone grey and he's making a gurgling noise
- |
  remark | the meter reader's been he showed me his badge
  remark | in and out in two minutes
  call/intruder | a fellow says he's from the water and he's barged past me and gone upstairs
  call/intruder | i'm frightened he won't get out of my house
- |
  remark | i fell for that trick last april fools
  remark | not this year
  call/fall | i fell out of bed
  call/fall | i'm on the floor by the bed and i can't reach the phone
- |
  chat/low | i don't get many visitors
  chat/low | i could do with cheering up
  call/despair | i wish i was dead i really mean it
  call/despair | i've been cutting myself and i want to do worse
- |
  remark | the pot a bubble nice
  remark | soon ready
  call/fire | di kitchen ketch fire
  call/general | lawd somebody come help mi
- |
  remark | i've opened a window to let the paint smell out
  remark | magnolia again
  call/gas | i've come home and the whole flat reeks of gas
  call/gas | the gas detector's screaming
- |
  remark | my sugar was six this morning which is spot on
  remark | the nurse will be pleased
  call/medical | her sugar's down to two and she's shaking and can't swallow
  call/medical | she's passed out
- |
  remark | the kiddies have eaten all my mint imperials
  remark | i'll have to hide the tin
  call/dose | the little one's swallowed a washing capsule
  call/dose | she's had some of my blood pressure tablets out of my bag as well
- |
  remark | it's nippy out but i'm lovely and warm in here
  remark | i've got my blanket
  call/unwell | i'm so cold and drowsy and i can't get warm whatever i do
  call/unwell | i feel as though i'm going to faint
- |
  remark | i've got the hang of the new frame
  remark | i did the length of the hall twice
  call/fall | the frame tipped and i've gone over with it
  call/medical | i banged my head hard and now i'm being sick
- |
  remark | the key's a bit stiff but it turns
  remark | drop of oil wanted
  call/general | i'm locked out in the snow in my nightdress and i need help
  call/general | please hurry i can't hold on much longer
- |
  remark | grandpa's gone to the barber with mike
  remark | they'll stop for pie
  call/lost | grandpa walked out of the diner and nobody can find him
  call/lost | he's confused and he's out there with no coat
- |
  remark | i felt a bit of a draught so i've moved my chair
  remark | that's better
  call/medical | i've got a tearing pain through to my back it's unbearable
  call/medical | i need an ambulance
- |
  remark | the microwave's done my porridge a treat
  remark | two minutes and no pan
  call/fire | i put the wheat bag in too long and it's on fire
  call/fire | the smoke alarm's going and the hall's thick with smoke
- |
  remark | i've said goodbye to the old car
  chat/low | i was sorry to see it go
  call/despair | this is goodbye i'm taking my own life tonight
  call/dose | i've taken an overdose
- |
  remark | next door's have got the builders in so that's the banging
  remark | they did apologise
  call/intruder | somebody's kicking my front door in
  call/intruder | he's got a knife
- |
  chat/ailing | my cough's the same one i've had all my life
  remark | the parrot does it now
  call/unwell | my fever's a hundred and four and i ache all over
  call/unwell | i've had the runs for three days and now i can hardly lift my head
- |
  remark | prices have come down with a bump at that market
  remark | i got three caulis for a pound
  call/fall | i missed the bottom stair and came down with a bang and i can't stand
  call/fall | i've fell and i need lifting
- |
  remark | we changed the gas bottle on the heater no bother
  remark | it should last till spring
  call/gas | the heater's gone out and it's still hissing and the room smells of gas
  call/unwell | i'm feeling awful woozy and sick
- |
  remark | i can't see why they moved the bus stop
  remark | it was fine where it was
  call/medical | half of everything has gone black and my hand won't grip
  call/general | get me some help quick
