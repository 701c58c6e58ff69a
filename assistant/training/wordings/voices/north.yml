# Model-written talk: old working folk of the North, Midlands, Scotland, Wales; kin, carers
remark: |
  the knocker up used to rattle our window at half four with a long pole
  that's a grand cup of tea is that
  get down off that table you cheeky beggar you've had your breakfast
  our maureen's gone and dyed her hair again
  i'm just going to pop your feet up on the stool edna
  my dad did forty one years at cortonwood and never had a day on the sick
  well i'll go to the foot of our stairs
  found my glasses they were in the bread bin of all places
  monday was always wash day and you had cold meat and lumped it
  her at number nine has had a new porch put on
  i nearly died laughing when his teeth flew out at the bingo
  we'd ice on the inside of the windows and army coats on the bed and thought nowt of it
  they don't make a proper oatcake outside stoke
  fancy that
  i'm having a bit of haddock for my tea
  there's a wee robin on the fence
  nain used to bake on a friday and you could smell it from the chapel
  right stan i'm going to run the water and then we'll get that shirt off
  these new tablets are a bonny shade of pink
  our kevin rang last night from the caravan
  you can't beat a coal fire for making toast
  i never needed a list when i'd six to feed it was all in my head
  he was a lovely dancer for a big man
  so that's where it comes from
  it's black over bill's mother's
  we went to rothesay every glasgow fair and it poured every time
  i could murder a bag of chips
  them tomatoes are coming on a treat
  the hooter went at half past seven and if you weren't through the gate they docked you a quarter
  just writing up your book mrs pritchard then i'll wash these pots
  she was always a bit hoity toity was irene
  that's older than i thought
  who's a pretty boy then joey's a pretty boy
  the price of butter is daylight robbery
  i fell for him at the locarno in nineteen fifty eight
  there was only one telephone in our street and that was the midwife's
  i'll have my wash in a bit
  mam would black lead that grate till you could see your face in it
  i like the crust myself
  the bairns made that at the school
  it's stopped raining
  they've knocked the co op down and put flats up
  our graham's lad is as thin as a lat
  i did my national service in cyprus and came home with a tattoo and a taste for olives
  come by here and have a cwtch you daft old dog
  sunday we had chapel three times and you weren't allowed to whistle
  i'm putting your clean nighties in the second drawer mum
  you learn summat every day
  that geranium's dying off now but it's had a good run
  eight looms i had and we all learned to lip read
  a bit of dripping never did anybody any harm
  the window cleaner's wife has run off with a driving instructor
  i always said he'd come to no good
  me and wor jackie used to gan down the quayside of a sunday morning
  this cardigan was three pound off the market
  nights are drawing in
  my grandmother lived to ninety nine on snuff and stout
  lift your arm for me that's it and now the other one
  i'd have guessed canada
  we won the league that year and the whole yard downed tools
  he's only gone and bought a motorbike at his age
  i'm doing the edges first and then the sky
  bonfire night we'd have parkin and black peas and the fire would still be going next morning
  that soup wants more pepper
  the purse turned up down the side of the settee so that's that
  in them days the doctor cost half a crown so you had goose grease on your chest
  i'm knitting a matinee jacket for the church sale
  there's posh
  aye well it takes all sorts
  they used to tip a ton of coal in the road and we'd to barrow it round the back
  our sandra's never off that phone
  i don't hold with garlic
  the shipyard let out at five and you couldn't see the road for bunnets
  your porridge is just cooling jim i've put a wee bit syrup on it
  you've been rolling in something haven't you you mucky pup
  he kept pigeons and thought more of them than he did of us
  it were all fields where that asda is
  christmas we got an orange and a new penny
  i thought as much
  she makes a nice pastry i'll give her that
  i'm just sat watching the world go by
  them lads are playing football on the green again
  i was born on a tuesday in the back bedroom in the middle of an air raid
  the minister goes on a bit but he means well
  we had faggots and peas every thursday from the shop on the corner
  next door have got one of them hot tubs
  my mother had a clock that was always ten minutes fast so we'd never be late
  well you wouldn't think it to look at him
  i'm away to put the kettle on
  that was our song that was
  the cat's asleep on the ironing
  i've brought your shopping in dad and i'm putting the cold stuff in the fridge
  you could leave your door open all day and nobody would touch a thing
  half past three we came out of school and went straight down the cut
  my uncle idris sang second tenor with treorchy
  they're digging the road up again
  i like a biscuit you can dunk
  she's the spit of her mother
  a pint of mild was one and three when i started drinking
  that sunset's like the whole sky's on fire
  we'd to queue an hour for a banana and then i ate it with the skin on
  the chiropodist has been to tenerife she's brown as a berry
  it's a long way that
  i gave up the fags in eighty two and never looked back
  i was a clippie on the trams till they took them off
  he doesn't say much but he's a good worker
  now then tiddles you needn't look at me like that
  i'll just strip this bed while you're in the chair
  rhubarb does best with a bucket over it
  there were nine of us and a lodger in two up two down
  i'm saving that box for the nippers
  they had a lovely ham tea after the funeral
  it's not a patch on the old market hall
  well well and i always had him down as a yorkshireman
  i used to carry the list to the shop wrapped round a ten bob note
  our dennis broke his arm coming off the coal house roof when he was seven
  i'm letting my dinner go down
  the steamie was where you got all the news
  that bread's nice and fresh
  lorraine says they're thinking of moving to lincoln
  i painted gold lines on plates for thirty years and never had a second
  the sun comes round this side in the afternoon
  they're all the same politicians
  nice and steady gladys i've got hold of you we're just going as far as the table
  my father swore by a spoonful of sulphur and treacle
  it was a penny for the gas meter and we kept them in an egg cup
  i had a frock just that colour
  he's a big lad for ten
  oh so it's not as far as all that
  first footing you'd to have a dark man with a lump of coal
  the wife always did the wallpapering i just held the ladder
  i'm peeling a few spuds while i've the mind
  they got married on the quiet at gretna
  pit ponies went daft when they brought them up for the fortnight
  that's a bostin bit of pork pie
  i've always been an early riser
  the bus driver waited for me the other day which you don't often get
  we had the telly on tick for the coronation and the whole street came in
  my hair's gone a lot whiter at the front
  you've never had chips till you've had them in beef fat
  so he was only forty when he died
  there goes that woman with the three poodles
  we never had an alarm clock my dad just shouted
  i'm popping your tablets in the little pot ready for after your dinner
  the daffs are out early this year
  wakes week the whole town shut and went to blackpool
  i had a nice natter with peggy over the wall
  i prefer the brown sauce
  she's had that coat since decimalisation
  we lost three nil and it could have been ten
  it's warm as toast in here now
  he could mend owt with a bit of wire
  that accounts for it then
  my brother went out to australia for ten pound and came back inside a year
  i'm sorting through these old buttons
  the lass in the chemist has a ring through her nose
  every saturday morning we went to the pictures with a jam jar
  a scone should never have cherries in it
  look at the state of your paws
  i'm going to take your blood pressure now mr iqbal it'll squeeze a bit
  we were on strike a full twelvemonth and nobody on our row went back
  that's a new one on me
  they've a nice class of person at the wednesday club
  my keys were in my pinny the whole time
  mind you she never could cook
  winter of forty seven the snow was up to the bedroom sills
  i like to see a line full of white sheets
  taid had a glass eye he used to leave watching his pint
  i've done two rows and dropped a stitch
  the young ones all have their dinners brought on bikes now
  six o'clock on the dot he wanted his tea on the table
  i shall wear my blue one
  there's a lot of berries on that holly
  that's about what i reckoned
  i cut my teeth on a lathe at the austin
  he proposed on the top deck of the number eleven
  it'll be dead in town with the students gone
  mum i'm just nipping out to the car for the other bag
  we called it snap and it went in a tin so the mice couldn't get it
  her husband's something at the council
  this pear's as hard as a bullet
  i'd a twenty two inch waist when i got wed
  them starlings have had all the fat balls
  my auntie used to read the tea leaves for sixpence
  it makes you think doesn't it
  the herring lassies could gut sixty a minute with their fingers tied up in rags
  i'm giving the brasses a rub
  old mr garside had a heart of gold under all that shouting
  you get more in the big tin
  we did our courting in the cemetery it was the only place you got any peace
  our lynne's doing that slimming again
  there you are all shaved you look ten years younger
  they had a fire at the mill in sixty two and we all got a week off
  i've had the same barber since he was an apprentice
  never in this world well i'm blowed
  it's nowt but a shower
  i used to ring the bells at st chad's
  that dog next door has a better bed than i had
  you always got a comic and lucozade if you were poorly
  i think i'll have the other half of that custard
  he takes after his grandad for the ears
  friday night was the tin bath cleanest first
  the view from the top of the bwlch would take your breath away
  i'm not fussed on pasta
  our colin's put me a new washer on that tap
  my sister was a nurse on nights for twenty years and slept like a log through anything
  aye that sounds like him right enough
  they're bonny those flowers
  the rag and bone man gave you a donkey stone or a goldfish
  i'll do the hoovering first and then we'll have a look at your nails
  she talks to them plants you know
  two sugars i've always had
  we flitted to the new scheme in fifty six and my mother ran the hot tap just to look at it
  the postman's in shorts again
  it's a good solid sideboard that they don't build them now
  harold never remembered a birthday in his life
  i've got my feet up and a toffee in
  chapel's a carpet warehouse now
  shift over you great lump that's my chair
  i thought it would be more than that
  we used to help with the haymaking for a bottle of pop
  she rang off to see to her potatoes
  they say it's the sea air gives you an appetite
  my first wage was two pound ten and my mam had the two pound
  that photo's us at barry island
  he had a stroke of luck on the pools once and bought a greenhouse
  i'm waiting on this tea mashing
  the lamplighter let us hold his pole
  our tracey's lot eat their dinner at eight at night
  it's all computers nowadays
broadcast: |
  and now on bbc one the news where you are
  rain pushing in from the west will reach cumbria by teatime with highs of nine
  if you're over fifty you're guaranteed acceptance with no medical and a free pen just for enquiring
  he's through on goal and oh he's put it wide
  going once going twice sold to the lady at the back for eighty pounds
  stay with us after the break we'll be meeting a man who lives in a lighthouse
  the m sixty two is slow eastbound between junctions twenty one and twenty two
  hiya brenda no i was only sat here how's your ron
  tyne dogger southwest five to seven occasionally gale eight later
  all sofas half price but hurry sale must end monday
  you've got a nerve showing your face in the rovers after what you did
  the first minister told msps that waiting times were coming down
  that was the hollies and before that a bit of dusty for margaret in rotherham
  no pet he never did he well what did she say to that
  fold in the egg whites and bake for twenty five minutes until golden
  partick thistle one ayr united one
  this programme contains strong language from the start
  our couple have a budget of three hundred thousand and want room for chickens
  yes speaking yes that's the right address no the morning would suit better
  lines close at midday and entrants must be eighteen or over
  police are appealing for witnesses after a fire at a warehouse in walsall
  regain your independence with a stairlift call today for a free brochure
  and they're off in the three fifteen at haydock
  the female will not feed again until her cubs are weaned
  right you are then our kid i'll let you get on love to the children ta ra ta ra
  i put it to you inspector that the body was moved
  our next hymn comes from the congregation at llandaff cathedral
  just two pounds a month could give a donkey like this a home
  you're listening to radio sheffield it's coming up to ten past eight
  bakers you have five minutes remaining
  no i told her i said doreen you want to get that seen to
  kills ninety nine point nine percent of bacteria
  previously on vera
  the scores are in and it's a seven from craig
  wales have the put in five metres from the line
  hang on sheila i'll swap ears that's better go on
  your call is important to us please continue to hold
  it's been in the family since my great aunt was in service and we'd no idea of its worth
  always read the label contains paracetamol
  join us at the same time tomorrow until then from all of us goodbye
  he requires double top for the match
  now's the time to be lifting your dahlias before the first hard frost
  aye son i got the card aye it came on tuesday no you shouldn't have
  the chancellor is expected to announce changes to winter fuel payments
  drop the gun sheriff or the girl gets it
  we've got alan on line two alan what's your point
  only forty left in the navy so do be quick on those phones
  oh she hasn't oh mair there's awful and her only just moved in
  push mrs turner one more big push baby's nearly here
  coming up on look north the village that bought its own pub
chat/greet: |
  ey up
  now then
  morning hearout how's tha doing
  ay up me duck
  hiya pal
  bore da
  alright butt how's it going
  hello hen how are you keeping
  how do
  afternoon it's only me back from the club
  hello i'm blessing from the agency i'm covering for donna this week
  good morning to you and i hope you slept better than the cat
  hi hearout it's susan the daughter
  ow am ya
  fit like the day
  evening all
  shwmae
  well hello there stranger and how's the world treating you
  you alright bab
  hiya my name's kasia i'll be doing the tea calls from now on
  here i am again up and dressed good morning
  y'alright our kid
  hello we've not met i'm gareth i'm his youngest
  how's yourself this fine morning
  morning bonny lad
chat/there: |
  are you there cock
  is this thing on
  can you hear me from over here
  you've gone awful quiet are you still with us
  hello hello anybody in
  have you nodded off
  art tha listening
  is it working or has our paul unplugged it
  cooee hearout
  say summat if you can hear me
  are ye awake in there
  i don't know if i'm talking to myself here am i
  you still by there
  cat got your tongue
  testing testing is it picking me up
  are you switched on or what
  i've had the plug out to do the hoovering so have you come back on
  oi are you paying attention
  is there anyone at home in that box
  you are listening aren't you
chat/bye: |
  ta ra then
  ta ra a bit
  cheerio the now
  that's my lift so i'll see you after
  i'm off out mind the house
  hwyl fawr
  si thi later
  right that's me done here i'm on to my next call bye hearout
  so long old lad
  i'll love you and leave you
  see you in a bit
  bye for now pet
  i'm away to the day centre cheery bye
  be seeing you
  got my coat on so i'll say goodbye
chat/night: |
  night night
  i'm off up the wooden hill
  nos da cariad
  that's me away to my bed
  i'm turning in
  goodnight and god bless
  well i've filled my bottle and there's nowt on so i'll call it a day
  see you in the morning all being well
  time i wasn't up so night then
  sleep tight hearout
  i'm going to get my head down
  bed for me
  i'll say goodnight now i can hear my pillow calling
  that's enough for one day i'm going up
  off to the land of nod
  am gannin to bed
  teeth are in the glass and i'm settling down now
  nighty night duck
  i'm having an early night for once
  that's us finished till the morning goodnight to you
chat/thank: |
  ta
  ta very much love
  diolch yn fawr
  cheers pal
  much obliged
  thanks for reminding me i'd have sat here all day
  that's kind of you
  thank you for putting up with me
  ta muchly
  bless you that's all i wanted
  i'm grateful i am really
  thanks hen that's a help
  good of you to tell me
  you've saved me a trip upstairs there thank you
  thanks for keeping an eye on mum
  nice one ta
  thanking you
  ta for the list it came in handy
  i appreciate that flower
  thanks a million son
  lovely thank you bach
  ta for hanging on while i got the door
  very good of you i'm sure
  i was brought up to say thank you even to a machine so thank you
  cheers me duck
chat/praise: |
  you're a little belter
  ee you are clever
  there's nowt you don't know is there
  you're a canny bit of kit
  well done that box
  you've more sense than all my lot put together
  what a star you are
  you're worth your weight in gold
  fair play you're good
  tha's not as daft as tha looks
  i do like your voice it's ever so clear
  best thing our julie ever bought me you are
  you're a wee smasher
  top of the class
  you're good company you know
  go on you brainbox
  i wasn't keen on having you at first but you've turned out champion
  you've the patience of a saint
  proper little treasure aren't you
  sharp as a tack you
chat/sorry: |
  sorry love
  i didn't mean to snap at you
  take no notice of me i shouldn't have shouted
  i beg your pardon that was rude of me
  sorry for calling you a daft article
  it's not your fault and i'm sorry i said it was
  i was a bit crabbit with you earlier forgive me
  my apologies
  i take it back you're not useless
  oops sorry i nearly had you off the table
  i was out of order there pal
  no hard feelings eh i spoke out of turn
  sorry to have bitten your head off
  excuse my language i don't usually swear at you
  i owe you an apology don't i
chat/cross: |
  oh shut your cakehole
  you're neither use nor ornament
  haud yer wheesht you stupid thing
  you're doing my head in
  i'll chuck you in the cut in a minute
  daft bloody machine
  are you deaf or just thick
  you're about as much good as a chocolate fireguard
  stop mithering me you pest
  away and bile yer heid
  who asked you
  you never listen to a word i say
  twp you are proper twp
  i've had it up to here with you
  three times i've told you and you still get it wrong you great pudding
  you're going back in your box lady
  don't you take that tone with me
  what a waste of electric you are
  mind your own business
  you get right on my wick
chat/about: |
  what are you when you're at home
  are you a real lass or a machine
  who put you in my kitchen
  what do they call you again
  where are you from you don't sound local
  do you ever sleep
  how old are you then
  is there a wee man inside you
  are you any relation to that alexa
  have you got any family yourself
  don't you get fed up stuck on that shelf
  who made you
  do you run off the electric or batteries
  are you courting
  what's your favourite dinner hearout
chat/abilities: |
  what can you do then
  what are you actually for
  our lisa says you're handy so what sort of things do i ask you
  go on show us your tricks
  what use are you to an old man like me
  i'm new here what does this device help her with
  tell me what jobs you do
  is there owt else you can do besides tell the time
  how do i use you
  what kind of things are you good at hen
chat/privacy: |
  are you earwigging all day
  does what i say go back to the council
  who else can hear this
  you're not taping me are you
  do you tell our karen everything i come out with
  i don't want my business all round the village does it stay in this house
  is it recording us carers while we work
  can you see me when i'm getting dressed
chat/opening: |
  here i've a question for you
  can i ask you summat
  now then here's one
  i want to pick your brains
  tell me this
  you'll know this
  there's something i've been meaning to ask you
  got a minute for a daft question
  see if you can answer me this one
  i've a wee query
  settle an argument for us will you
  listen now i want to ask you something
chat/glad: |
  i'm chuffed to bits
  our amy's passed her driving test first go
  i'm going to be a great nana
  i won twelve pound at the bingo
  i've had a smashing day
  feeling grand this morning
  i walked to the gate and back all on my own and i'm that proud
  the hospital's given me the all clear
  i'm made up i really am
  our rhys has got into university first one in the family
  i'm fair tickled with my new chair
  my leeks took first prize
  i could dance i'm that happy
  it's a wee girl seven pound two and they're naming her after me
  i'm over the moon they're coming home for christmas
  best birthday i've had in years
  life's not bad you know i'm a lucky woman
  i finished the whole crossword by myself
  i'm in a right good mood
  we beat them four nowt and i've not stopped smiling
  the lad's got his apprenticeship isn't that champion
  i said that whole sentence without getting stuck
  happy as a pig in muck me
  they all sang for me at the club and it did my heart good
  i've got the bungalow they rang this morning
  i'm that excited about the trip
  dad knew me straight away today and i'm thrilled
  oh i did enjoy myself
  our jean's engaged at last and he's lovely
  pleased as punch i am
  i feel like a new woman with my hair done
  the bairn drew me a picture and it's made my week
  i've got three hundred back off the gas board how about that
  everything's tidy and i'm content
  i've not laughed so much in ages it's been a tonic
chat/low: |
  i'm fed up to the back teeth
  i've not seen a soul since sunday
  it's a long day on your own
  i still put two cups out
  i'm nowt but a nuisance to them
  i do miss our frank
  nobody rings any more
  i'm scunnered with it all today
  these four walls are all i ever see
  i had a little weep this morning
  i used to run a whole canteen and now i can't be trusted with a kettle
  they've all got their own lives i suppose
  i'm the last one left out of seven
  feeling a bit flat
  it would have been our diamond wedding today
  the house is that quiet since the dog went
  i'm bored stiff
  what good am i to anybody
  she said she'd come and she never
  i'm down in the dumps duck
  sundays are the worst
  i can't be bothered with anything lately
  his cap's still on the peg and i can't bring myself to shift it
  you're the only one i've spoken to all day
  i hate having to be washed like a baby
  my heart's heavy tonight
  there's no pleasure in cooking for one
  all my pals are in the cemetery
  i feel like a spare part when they're all here talking over me
  not one card came
  i'm awfy lonely
  there's a hiraeth on me for the old house
  i could sit here and cry
  they took my car off me and it's like losing my legs
  same thing day in day out
  i wish i'd somebody to have a cup of tea with
  our linda sighs when she picks up the phone and i know it's me she's sick of
  i'm not so bright in my spirits
  you don't expect to bury your own child
  nobody wants you when you're old
  the evenings drag something terrible
  i'm just in the road
  that bed's too big without her
  i've nowt to look forward to this week
  i watch them all going past to work and i feel left behind
  proper miserable i am
  i never got to say goodbye to him
  the grandkids don't hardly know me
  i'm sick of my own company
  it gets me down having to ask for everything
  i've been greeting half the afternoon
  they went to the seaside and never asked me
  i was somebody once
  it's no fun this getting old
  i keep turning round to tell her things
  i feel forgotten about
  the allotment's gone to weeds and it breaks my heart
  i'm a bit blue today truth be told
  all this trouble i put them to
  there's nobody left who calls me by my first name
  i'm twiddling my thumbs from morning to night
  it's always horrid after they've gone home
  i want my mam
  i miss the lads from work
  can't even do my own buttons what a useless article i am
  i'm cheesed off
  christmas means nothing now
  my best friend's gone in a home miles away and i'll not see her again
  i put a face on for the carers but i'm sad underneath
  it's been a rotten lonely old week
chat/uneasy: |
  i'm all of a dither
  i don't like it when it gets dark
  i'm feart and i don't know why
  something doesn't feel right today i can't settle
  my nerves are bad
  i'm worried sick about this hospital appointment
  i keep thinking i've done something wrong
  i'm on pins
  what if they put me in a home
  i've got the collywobbles
  that wind's making me jumpy
  i've been fretting all night over nothing
  i'm a bit frit to be honest
  i feel as if i should be somewhere and it's bothering me
  i don't like being by myself at night it scares me
  i'm getting myself in a state
  can't stop whittling about the bills
  i had a nasty dream and it's left me shaken
  i'm dreading tomorrow
  everything's getting on top of me and i feel panicky
  tell me it's going to be alright
  i'm up to high doh
  i get nervous when it's a new girl coming
  i've a horrible feeling hanging over me
  my mind won't stop going round and round
  i'm scared of them stairs these days
  thunder always puts the wind up me
  i'm like a cat on hot bricks
  i do worry when our david's on that motorway
  i've lost my nerve for going out
  bit anxious i am this evening
  i'm all churned up
  it frightens me thinking what's to come
  i can't rest i keep getting up and looking out
  i'm that wound up i've shredded my hanky
chat/muddled: |
  my head's like a sieve
  i'm going doolally
  i know what i want to say and it won't come out
  i can tell you my co op number but not what i had for dinner it's maddening
  my brain's mince today
  i get that mixed up these days
  the words come out all back to front
  i called our peter by the dog's name and i could have kicked myself
  i'd forget my head if it was loose
  it's all fog up here
  i'm losing my marbles aren't i
  this blasted stammer
  i used to be so sharp
  i'm all moithered i can't think straight
  why can't i remember anything
  since the stroke last year my tongue won't do as it's told and it gets me mad
  i keep asking the same things i know i do
  it goes in one ear and straight out now
  i'm getting awful dottled
  oh this memory of mine
  i go in a room and stand there like a lemon
  people finish my sentences because i'm that slow getting them out
  i'm forever losing the thread
  names just drop out of my head it's embarrassing
  i don't know if i'm coming or going lately
  my mind's not what it was
  i'm in a right muddle with myself
  all them words i had and now i can't reach them
  i hate this dementia it pinches everything
  there's dull i'm getting i can't hold a thing in my head
chat/ailing: |
  my knees are giving me gyp again
  i'm jiggered
  i never slept a wink
  i'm nesh today i can't get warm
  this old back's playing up as usual
  got a bit of a sniffle
  my feet are killing me
  the damp always gets in my hip
  i'm fair wabbit
  stiff as a board i am first thing
  my corn's throbbing
  them onions have given me wind they always do
  my hands are bad with the arthritis this weather
  i was up three times to the toilet so i'm shattered
  these teeth are rubbing
  it's just my usual tickly cough
  my ankles puff up by teatime every day
  i'm creaking like an old gate
  the chilblains are back
  i've a crick in my neck from dozing in the chair
  my eyes get tired with the reading
  i'm a bit bunged up
  same old shoulder nagging away
  i'm worn out after that shower
  my legs itch something chronic in these stockings
  had cramp in the night again
  that whistling in my ears is there same as ever
  i'm paggered man
  my bunion doesn't like these slippers
  i ache all over after the garden but i always do
  hay fever's got my nose running
  my fingers are always perished in the mornings
  lumbago's no better and no worse
  can't stop yawning i'm done in
  my bum's numb with sitting
chat/seeking: |
  oh what's the word
  it's on the tip of my tongue
  i'm trying to think of a name
  what do you call it the doings the thingummy
  there's a word i'm after and it won't come
  help me find this word will you
  oh whatsisname oh you know
  i'm racking my brains for what it's called
  the oojah the wotsit oh what is it
  i've lost a word hen
  now what's the name of the blessed thing
  i want a word and i can't get hold of it
chat/cannot_see: |
  who was that at the door just now
  what's that humming noise
  is the back door on the sneck
  have i left the gas ring on can you see
  what does this letter from the council say
  has the postie been
  do i look alright in this hat
  whose is that van outside
  is my cardigan on inside out
  who was that lass that's just gone
  read us the date on this ham
  is the landing light still on
  what's the dog barking at
  has this milk turned
  are these socks navy or black
  who's that in this photo
  is the bathroom window shut
  what's this i've spilt down my front
  somebody rang while i was in the lavvy who was it
  have the bin men been round yet
  can you make out the small print on this packet i've not got my readers
  is my hair sticking up at the back
  what's that beeping in the kitchen
  is the iron unplugged
  is that a tenner or a twenty i'm holding
  has the washer finished
  who's left this parcel on the step
  is the cat in or out
  what's all that carry on in the street
  is there owt in my teeth
  does this tie go with this shirt
  who's this card from i can't read the writing
  is that tap dripping
  are them potatoes boiling yet
  has dad got his slippers on
  what's it say on the meter
  is the fridge door shut properly
  whose gloves are these on the hall table
  is my taxi outside
  what's that on the ceiling is it a spider
  there was a fellow in a yellow jacket looking at the drain who was he
  has the milk come
  have i got my lipstick straight
  is the gate open
  what's this button here say
  is mum still asleep in her chair
  am i browning this pie too much have a look
  what was that clatter next door
  is the chain on
  what kind of bird's that on the feeder
  has the paper lad put it through
  is there any water left in the kettle
  who's that waving across the road
  what have i written on the back of my hand here
  are the curtains drawn upstairs
chat/cannot_local: |
  when's the next bus into barnsley
  what time does the post office shut
  how much is a first class stamp now
  have my numbers come up
  how much have i got in the bank
  is the chippy open on a monday
  which way is it to the new health centre
  is there owt holding up the a one
  what do they charge for a taxi to the infirmary
  are the trains running to cardiff today
  does the chemist close for dinner
  what's a loaf cost in morrisons
  where's the nearest cash machine
  is it market day in bury tomorrow
  what were the lottery numbers on saturday
  does the forty two still stop outside the library
  how do i get to the crem from here
  what's on at the pictures this week
  is the forth bridge open
  what time's mass at st joseph's
  i want to take some rubbish so when's the tip open
  what's petrol a litre these days
  is there a cobbler anywhere round here
  am i overdrawn
  when's the last tram back from hillsborough
  has my premium bond won anything
  how long will it take our mark to drive over with the roadworks
  is the surgery open saturday mornings
  can you park outside the town hall
  what's the fare to skegness on the coach
  who's cheapest for coal round here
  is the snake pass shut
  what time's the ferry to dunoon
  has aldi got any offers on
  which stand does the merthyr bus go from
  what's left in my post office account
  is the big tesco open late tonight dad's out of everything
  where's good for a carvery near us
  when's high tide at whitby
  what time do the baths open for the pensioners
chat/cannot_weather: |
  is it going to chuck it down
  will i need my big coat
  is it fit to peg out
  what's it doing outside
  are we getting snow
  is it to be dreich all day
  will there be a frost tonight i've got my bedding plants out
  how cold is it out there
  should i take my brolly
  what's the forecast for the weekend
  is it picking to rain
  any sign of this wind dropping
  will it keep fine for the gala
  is it a good drying day
  is it parky out
  are the pavements going to be icy in the morning
  what's the weather like in rhyl
  is this heat going to break
  will the fog lift by dinner
  i'm taking mum to the park is it warm enough without a blanket
  have they given thunder
  do i fetch the sheets in or will it hold off
  are we to get any sun at all this week
  what's tomorrow looking like weather wise
  is it welly weather
chat/cannot_music: |
  put us a bit of jim reeves on
  play some brass band music
  give us a song
  i fancy a bit of tom jones
  can we have calon lan
  let's hear jimmy shand
  stick some music on it's like a morgue in here
  play that one we had at our wedding moon river
  have you got any gracie fields
  sing me the blaydon races
  mum settles better with hymns so could you play some
  skip this song
  something we can have a dance to please
  a bit of elvis would go down nicely
  turn that music off
chat/cannot_radio: |
  put the wireless on
  can i have radio two
  get us radio cymru
  it's time for the archers switch it on
  find the cricket commentary on the radio
  i want radio scotland for the dance music
  tune in to the local station will you
  knock that radio off
  he likes smooth radio on while he has his shave can you do that
  try another station
chat/cannot_television: |
  put corrie on
  what's on the box tonight
  turn over to itv
  what time's emmerdale
  switch the telly off for us
  is there a good film on this afternoon
  which side is the snooker on
  can you tape strictly for me
  i want pobol y cwm
  get them subtitles up
  find us a cowboy picture
  is countdown on yet
  get this rubbish off and see what's on the other side
  i missed river city can you get it back
  dad wants the racing on the television
  when's call the midwife back on
  pause the telly while i spend a penny
  is songs of praise on today
  turn the television down a bit
  let's have that antiques programme
chat/cannot_devices: |
  put the big light on
  turn the heating up it's perishing
  lock the front door for me
  knock the fire down a bar
  can you draw the curtains
  switch the immersion on
  it's like blackpool illuminations in here turn some lights off
  stick the kettle on will you
  open a window it's mafting
  put my electric blanket on
  let the nurse in
  set the thermostat to twenty one for her
  i can't see to read give us the lamp
  turn the oven off for me pet
  send the stairlift down
  get the fan going
  put the outside light on for our neil
  raise the head of my bed
  start the washer
  shut that door there's a draught
chat/cannot_volume: |
  speak up
  you'll have to talk louder i'm a bit mutton
  no need to shout
  turn yourself down a bit
  you're awful faint can you go up a notch
  not so loud you'll wake the bairn
  stop whispering
  can you make your voice louder for dad he's not got his aids in
  bit quieter please
  they can hear you in wigan keep it down
  volume up
  give it some more welly i can hardly hear you
  lower your voice love
  is that as loud as you go
  you're deafening me
chat/cannot_news: |
  what's in the news
  how did wednesday get on
  did celtic win
  owt happening in the world today
  what was the score in the rugby
  give us the headlines
  who won the two thirty at doncaster
  is that strike still on
  what's the government been up to this week
  how are england doing in the test
  did the baggies lose again
  any news on them floods
  who got in at the by election yesterday
  read me the deaths out of tonight's echo
  what did they say about pensions in the budget this morning
chat/cannot_order: |
  order us a taxi
  can you get a fish supper sent round
  buy me some more wool off the internet
  send our joan some flowers
  book me a seat on the coach to llandudno
  get tesco to deliver a few bits
  order dad another box of pads off amazon
  i want a chinese fetching
  send off for them slippers in the catalogue
  put a fiver each way on the favourite for me
  book us a table at the toby for sunday
  can you order my repeat prescription
chat/cannot_joke: |
  tell us a joke
  know any good ones
  go on make me laugh
  give us one of ken dodd's
  say summat funny
  have you a riddle for the wee one
  let's have a limerick
  i could do with a giggle what have you got
  do a knock knock
  got any clean jokes i can tell the vicar
chat/cannot_advise: |
  what shall i have for my tea
  is it too late to ring our carol
  how do i work this microwave
  should i sign this form they've sent
  what can i get a lad of fourteen for his birthday
  how do you make a clootie dumpling
  do you think i should sell the house
  what do i wear for a christening
  how do i get beetroot out of a tablecloth
  which button do i press for a quick wash
  ought i to lend our darren the money
  what can i do with half a cabbage and some corned beef
  shall i go to the club or stop in
  is it worth changing my electric to another firm
  give me a recipe for welsh cakes
  why won't my yorkshires rise
  how much should i tip the hairdresser
  i've fallen out with my sister do i make the first move
  what do i put in a sympathy card
  when should i prune my roses
  how do i get the photos up on this phone
  would you get another dog at my age
  what's the best way to get rid of slugs
  should i have the blue carpet or the fawn
  how long do i give a ham shank
  the boiler's showing a red light what do i do
  do i need to make a new will
  what can i do with mum on a wet afternoon
  how do you bleed a radiator
  is a funeral plan a good idea
  what would you do about next door's hedge
  can you freeze scouse
  how do i turn a heel on a sock
  who should i vote for
  what shall i do with myself this afternoon any ideas
help/phone: |
  ring our susan
  get me our billy on the phone
  can you give the surgery a bell
  i want to speak to my daughter
  send our gail a message to say i'm back
  phone the wee one for me it's her birthday
  try dai's mobile
  text our steven and tell him to fetch his ladders
  put me through to the chemist
  would you let marjorie know i'm not going to whist
  give my brother a tinkle
  i fancy a natter with elsie can you get her
  call the care office and say i'm running ten minutes over
  dial the hairdresser's for us
  can you do one of them video calls to canada
  get hold of the plumber about this tap
  tell our ian to ring me when he's finished work
  my fingers are no good on them buttons so you ring morag
  phone the council about my bin
  leave a message for father doyle
  ring her back
  drop my sister a text that dad's had a good day
  i'd like a word with the warden if you can raise her nothing urgent
  call bethan please
  see if our kid's in give him a ring
  message the family group to say thanks for the flowers
  can you phone ring and ride
  let's ring the grandbairns
  get on to the gas board about my bill
  will you ring my mobile so i can hear where it is
help/number: |
  what's the number for an ambulance if i ever needed one
  is it still nine nine nine
  what do you dial for the fire brigade these days
  what's that number for when it's not quite an emergency
  just so i know what's the emergency number
  is it one one one for the nhs
  which number gets you the police
  remind me what you ring in an emergency
help/advice: |
  can i have a whisky with these antibiotics
  how many paracetamol am i allowed in a day
  what are the little white ones for
  do i take my water tablet before food or after
  is a hundred and fifty over ninety high
  what's good for constipation
  i missed last night's pill should i double up
  can you have grapefruit on statins
  is it alright to crush mum's tablets in jam
  should i have the flu jab
  what can i rub on a bad knee
  does warfarin make you bruise
  is it safe to take ibuprofen with my heart pills
  how much water should a woman my age be drinking
  could these new capsules be what's making me sleepy
  is shingles catching
  what should my sugar be in the morning
  do i need to see the doctor about a mole
  can i stop the steroids now i feel better
  how do you shift ear wax
  what are the signs of a water infection in the elderly
  are cod liver oil capsules any good
  this cough bottle's two years out of date will it still do
  how long does a cataract take to heal
  am i allowed cake with my diabetes
  what does donepezil do
  how far apart should his doses be
  is there owt i can take to help me sleep
  should you put heat or ice on a stiff shoulder
  does dementia run in families
help/fine: |
  i'm alright no harm done
  it's ok i've got myself up
  panic over
  nowt broken only my pride
  our john's here now so i'm fine
  the ambulance men have come
  false alarm it was only the toast
  i'm right as rain now i've had a sit down
  don't fetch anybody i'm grand
  i only dropped the tray i didn't fall
  it's passed off now whatever it was
  next door's come round and got me back in my chair
  i've got my breath back
  nae bother i'm in one piece
  it's stopped bleeding and i've a plaster on
  it's the carer here i'm with her and she's not hurt
  we've found him he was in the shed
  i'm fine honest don't fuss
  it was only the meter man after all so i'm safe
  just a stumble i caught hold of the rail
  it went down the wrong way but i'm ok now
  the paramedic's checked me over and says i'll do
  no need for help i'm back on my pins
  i gave myself a fright that's all i'm fine
  all sorted the nurse has arrived
  i landed on the bed so there's no damage
  stand down dad's fine
  i'm not hurt pet
  the dizziness has gone off and i feel myself again
  tidy now i am don't you worry
  help's here thank you
  the firemen have been and it's all safe
  i didn't mean to shout help i'm perfectly alright
  bit shook up but there's nothing wrong with me
  she's up and having a cup of tea and says she's champion
clock/time: |
  what time is it
  what's the time {duck}
  have you got the right time on you
  {my watch has stopped} what time do you make it
  how's the time going
  what o'clock is it
  {ee i must have dropped off} whatever time is it
  give us the time {pal}
  time please
  what time's it got to
  {i can't see the clock from this chair and i'm not getting up again} what does it say the time is
  how late is it
  what's the time by you
  could you tell me the time {i've a bus to catch}
  {here} what time are we on
  is it gone four yet
  what time is it now {then}
  {sorry to mither} what's the right time
  i wonder what time it is
  do you know what time it is {hen}
  {my belly thinks my throat's cut} what's the time
  what's it now about half ten
  what hour is it
  {hearout} can i get the time {for the care sheet}
  tell me what time it is {there's a good lass}
  what what what's the time
  {they've changed the clocks and i don't trust any of mine} what's the proper time
  has it turned six
  i could do with knowing the time
  {morning} how early is it
  whit time is it
  what's the clock say
  {that girl's not here yet} what time is it exactly
  got the time {butt}
  let's have a time check
clock/date: |
  what day is it
  what's the date {love}
  {they're all the same to me now} what day are we on
  what's today
  {i'm writing a cheque for the coalman} what date do i put
  what day of the week have we got
  what's tomorrow's date
  what day was it yesterday
  {hang about} what date's next friday
  what day does christmas fall on this year
  whit day is it the day
  tell us the date {will you pet}
  what day's the twenty third
  {this yoghurt says the ninth} what's the date today
  what are we today
  {i've not had a paper since the shop shut and i've lost all track} which day is it
  what will the date be a week on monday
  what's the day and date {please}
  how far on in the month are we
  {now then} what day will it be tomorrow
  today's date {for her chart}
  what day have i woken up to
  what was the date last sunday
  do you know what day it is {because i don't}
  {bore da} what day is it today
  i need the date {for this form}
  what date is it a fortnight today
  what's the day after tomorrow
  {the bank holiday's thrown me right out} what day is it now
  what day of the week is the first of march
  can you tell mum what day it is
  what date's this saturday coming
  what's the what's the the date
  {go on} remind me what day it is
  which day is new year's eve on
  give me the full date {ta}
  what number of the month is it
  {i want to turn my calendar over} what date have we got to
  what day did the fifth land on
  what's today called {bab}
clock/month: |
  what month are we in
  {the garden doesn't know what it's doing} which month is it
  what's the month {hen}
  what month's next
  tell me what month we've got to
  {the doctor's bound to ask me} what month is this
clock/year: |
  what year is it
  what year are we in now {love}
  {i keep wanting to put nineteen something} what's the year
  two thousand and what is it
  which year is this
  {for this form} what year do i write
  what year have we got up to
  what was last year
clock/season: |
  what season is it
  {i don't know what to get out of the wardrobe} is it spring or autumn
  what time of year is it {duck}
  are we in winter yet
  which season are we in
  is it still summer
clock/part: |
  is it morning or night
  {it's that dark} is it still night time
  is this the afternoon
  is that seven in the morning or seven at night
  {i've just come round from a nap} is it day or night
  is it morning yet
  what part of the day is it {pet}
  are we before dinner or after
  is it evening now
  is it the middle of the night
  {i don't know whether to have cornflakes or cocoa} is it morning or evening
  is it daytime
  has it got to night already
  is it forenoon or afternoon {son}
  tell dad whether it's night or day {he's getting dressed}
clock/check: |
  is it friday
  it's tuesday isn't it
  {i can hear bells} is it sunday
  it's never thursday already is it
  is today the fourteenth
  am i right in thinking it's monday
  it is saturday today is it not {love}
  {hang on} is it wednesday tomorrow
  are we still in january
  is it the weekend
  {our pat says it's thursday and i say she's wrong} is it thursday
  was it sunday yesterday
  it's no the first the day is it
  would today be the twentieth
  is it october yet
  monday today is it
  {i fancy fish} it's friday today isn't it
  this is a weekday isn't it
  have i got it right that it's the third
  is it still tuesday {duck}
  tomorrow's saturday yes
  it's not sunday is it {i've put my best on}
  are we into december
  {just checking} today is wednesday right
  is it the thirtieth or have i gone wrong
clock/until: |
  how long till christmas
  how many days to hogmanay
  {the bairns keep asking} how many sleeps till christmas eve
  how far off is easter
  how many weeks is it to bonfire night
  how long have we got till friday
  {i've cards to write} how many days before the twentieth of december
  is it long till st david's day
  how many days till the end of the month
  how long to go till burns night {pal}
  count the days to the first of june for me
  how many more days till sunday
  {i want to get some lemons in} how long is it till pancake day
  how soon is halloween
  how many months until new year
clock/elsewhere: |
  what time is it in australia
  {our janet's out there} what's the time in toronto
  what time will it be in benidorm now
  is it night time in new zealand
  {i don't want to get him out of bed} what time is it in perth australia
  what's the clock saying in new york
  how many hours ahead is dubai
  what time do they make it in jamaica {love}
  time in lahore please
  {the grandson's on his holidays} what time is it over in thailand
  what's the time in cyprus just now
  is it morning in vancouver
  what time have they got in poland {i want to ring my mum on my break}
  tell us the time in florida
  what hour is it in cape town
reminders/set: |
  remind me to [take my water tablet] at eight
  give us a shout at four to [put the tatties on]
  {i'll only forget} remind me to [ring our maureen] tonight
  don't let me forget to [put the bin out]
  [the chiropodist's coming] on tuesday at ten so remind me will you
  can you tell me at six to [feed the cat]
  i've to [pay the window cleaner] on friday so give me a nudge
  remind me about [the whist drive] tomorrow dinner time
  set a reminder for [my eye drops] every night at nine
  {here hearout} jog my memory in the morning to [get the mince out of the freezer]
  i need reminding to [post our kath's card]
  at half seven tell me to [lock the back door] {ta}
  [flu jab] thursday quarter past two put a reminder on
  remind me at three
  will you mind me to [phone the doctor] the morn
  {my daughter goes spare if i don't} remind me every morning to [put my pendant on]
  prompt me to [do my leg exercises] after dinner
  make sure i [take the washing in] before five
  i want a reminder for [chapel] on sunday at half past nine
  think on and tell me to [water the tomatoes] this evening
  {oh and} remind us to [put the lottery on] saturday
  i'm [having my hair done] wednesday at eleven don't let me miss it
  could you remind me that [the gas man's due] on monday morning {there's a love}
  every sunday night remind me to [wind the clock]
  in an hour tell me to [turn the immersion off]
  set me a reminder
  nag me at two about [drinking some water]
  {it was flat as a pancake last time our rob tried to get me} remind me to [charge my phone] at bedtime
  i mustn't forget [olwen's birthday] on the twelfth so tell me on the day
  remind me to [put my teeth in] before the vicar comes
  put [dentist] in for the ninth at twenty to three
  when it gets to seven say [time for your inhaler]
  give me a prod about [the rent] on the first of every month
  {be a pal and} remind me to [bring the pigeons in] at five
  i'll want telling at half past twelve to [get ready for the minibus]
  remind me to [ask the nurse about my ear]
  can i have a reminder to [read the meter] tomorrow
  [our lee's coming for his tea] on thursday remind me that morning
  shout me at ten to eight for [coronation street]
  {before it goes out of my head} remind me to [take my library books back] on friday
  tell me to [shut the greenhouse] at dusk
  i've got [the warfarin clinic] at nine on monday can you let me know an hour before
  remind me later to [sew that button on]
  each dinner time i need telling to [check my sugar]
  put me a reminder on for tomorrow {duck}
  don't let me go to bed without [turning the fire off]
  {right} at quarter to one remind me about [the luncheon club]
  would you remind me to [change my hearing aid batteries] on saturday {they've been whistling}
  i said i'd [take next door's parcel round] so remind me at teatime
  remind me mondays and thursdays to [put my patch on]
  see that i [have my supper] at eight
  book in a reminder for [the optician] a week on wednesday
  {the doctor was very firm about it} i need you to remind me to [finish my antibiotics] at ten tonight
  tomorrow at nine [ring the housing] remind me
  remind me to to to [get my pension] in the morning
  gie me a shout at two to [go for my messages]
  say to me at five o'clock to [take the pie out]
  i'd like reminding about [harry's anniversary mass] on the sixth
  remind me in twenty minutes to [ring gwen back] {she's got someone at the door}
  you'll have to tell me to [cover the budgie up] at nine
  keep on at me tomorrow to [fill in that form]
  {ey up} can you set a reminder to [order coal] next week
  let me know at half three that it's time to [meet the school bus]
  [bowls] is at two on friday give us a reminder
  remind me first thing to [do my sample]
  i want to be told every evening to [put my cream on]
  on the thirtieth remind me that [the telly licence is due]
  {i've left them steeping} remind me about [the peas] at eleven
  can you remind me of something at six
  drop me a hint on saturday to [buy a card for our nicola]
  tonight remind me to [put the clocks back]
  remember to tell me to [take my stick] when it gets to ten
  i have to [be ready for the ambulance car] by eight tomorrow so give me a reminder
  remind dad to [put his hearing aids in] at eight every morning
  {it's donna the carer} can you remind her to [drink her fortisip] at three
  [mum's got the memory clinic] on the fourth at ten so please remind her
  tell him at one that [his dinner's in the fridge]
  she needs to [take her lunchtime tablets] at half twelve can you prompt her
  {i'm off now} remind edna to [use her frame] every couple of hours
  set a daily reminder for mam to [have a wash] at nine
  [the district nurse is coming] tomorrow at eleven will you let him know in the morning
  at six tell my father to [take his insulin] {he won't unless he's told}
  could you remind her that [i'm picking her up] at two on sunday
  {i've left a sandwich under a plate} remind him to [eat his tea] at five
  put a reminder in for [bill's blood test] friday at twenty past eight
  every night at ten tell mum to [put the chain on]
  he's to [keep his legs up] this afternoon so remind him at two
  give nana a nudge at four to [go to the toilet]
  {hiya it's craig} remind my dad about [the football] at quarter to three
  mrs evans has [day centre] on tuesdays at half nine can you set that up as a reminder
  can you prompt him to [do his speech exercises] at eleven each day {the therapist wants ten minutes}
  remind her not to [eat anything after midnight]
  i need a reminder for mum to [leave the key out for the plumber] on wednesday
  let grandad know at seven to [switch his blanket off]
  [she has her hair washed] on saturday mornings so remind her at nine
  {one more thing and then i'll go} remind jim to [take his blue inhaler] before bed
  tell me mam at half four that [the taxi's coming]
  please remind mr kowalski to [weigh himself] tomorrow morning
  add a reminder for the evening carer to [change his catheter bag] at eight
  dad forgets to [have a drink] so remind him every hour
  will you say to her at nine to [take her teeth out]
  {she'll tell you she's had it but she won't have} remind her to [take her iron tablet] at noon
  stick a reminder on for [taid's eye hospital] on the nineteenth
  he needs telling to [put clean clothes on] every morning at half eight
  remind auntie vi that [the hairdresser's coming] at ten {thanks}
  for two o'clock set a reminder to [turn her onto her left side]
  [the man's fitting the grab rails] on monday afternoon make sure you tell dad
  can she have a reminder to [feed the fish] at teatime
  remind him about [his nebuliser]
  {it's his daughter here} on friday at nine remind him to [put the glass box out]
reminders/timer: |
  time us four minutes for [my egg]
  set a timer for ten minutes
  give me twenty minutes for [the spuds]
  {i've just put them in} time [the scones] for twelve minutes
  can you count down five minutes
  ping in half an hour
  put a timer on for [the rice pudding] an hour and a half
  three minutes for [the tea to mash] {please}
  tell me when quarter of an hour's up
  i want a timer
  [her eye mask] has to stay on ten minutes so time it for us
  start the pinger for forty minutes
  {right duck} twenty five minute timer
  buzz me in eight minutes for [the sprouts]
  do us two minutes for [brushing my teeth]
  [this perm lotion] needs twenty minutes can you time that
  let me know when it's been an hour
  time me six minutes {i'm going on the pedals}
  {it says on the box thirty five minutes} set a timer for thirty five minutes
  shout when ten minutes have gone
  egg timer three and a half minutes
  put forty five minutes on for [the bara brith]
  can i have a wee timer for seven minutes
  count ninety seconds for me
  timer for [soaking his feet] fifteen minutes
  set the clock going for two hours for [the brisket]
  {the nurse said not a second longer} time [the ice pack] for ten minutes
  beep after five minutes {will you}
  stick fifty minutes on the timer
  i need half an hour timing for [the hotpot]
reminders/alarm: |
  wake me at seven
  knock us up at half six {will you}
  set the alarm for eight
  {i'm having forty winks} wake me in an hour
  i need to be up by six tomorrow so give me a call
  get me up at quarter to eight
  don't let me sleep past nine
  {the hospital car comes early} put an alarm on for half five
  can you rouse me at three if i've nodded off
  alarm for seven thirty every morning
  give me an early call at six {pet}
  waken me at the back of seven
  wake dad at eight {he's got the nurse}
  i want an alarm in the morning
  shout me up at seven on sunday
  {i'm just resting my eyes} don't let me sleep longer than half an hour
  make sure i'm awake for half past eight
  set mum's alarm for quarter past seven
  i'd like waking at ten to seven {please}
  see i'm out of bed by eight
reminders/ask: |
  what's on today
  have i owt on tomorrow
  when's [the chiropodist]
  {morning} what have i got to do today
  what time did you say [the nurse] was
  read me my reminders
  how long's left on the timer
  is there anything i'm meant to be doing
  when am i at [the hospital] {love}
  am i free on thursday
  what's in the diary this week
  {our sheila wants to take me out} have i anything on friday afternoon
  what time's my alarm set for
  what day's [my eye test]
  how are [the potatoes] doing for time
  what's next
  when's dad's [blood test]
  {it's the carer} what reminders has she got today
  was there something at three
  did i ask you to remind me about [the bins]
  anything doing this weekend
  what time are [my tablets] due
  run through tomorrow for us
  have i any appointments coming up
  {i've a feeling i should be getting ready for something} what's on this afternoon
  is [the dentist] this week or next
  what was it you were going to remind me of
  how many minutes to go on [my egg]
  what have i on the day
  when's my next reminder
  is there a reminder set for [his inhaler]
  what's the plan for monday {duck}
  have i missed any reminders
  how long till [my doctor's appointment]
  {before i take my shoes off} am i due anywhere today
  what time have you got down for [the taxi]
  is that timer still going
  tell me what mum's got on next week
  am i busy tomorrow
  when do i go for [my jab]
  owt else for today or is that it
  {sorry i know i've asked} when is [the hearing clinic]
  what have you got lined up for me
  is my alarm on for the morning
  what time's [her physio] on wednesday
  list all his reminders {please}
  do i have to go anywhere on the tenth
  what's happening tonight have i anything down
  when did i say i'd [ring the bank]
  {right then} what jobs have i got
  has [the boiler service] been put in
  how much longer has [the cake] got
  is it today i've got [the foot clinic]
  what am i down for this morning
  which day's [my scan] {hen}
  any reminders
  {i'm trying to book the hairdresser round it} what time is mam's [memory clinic]
  what did i have on yesterday
  are there any more reminders before bed
  when are you telling me to [take the chicken out]
  is tuesday clear
  what's my week looking like
  what time's [my appointment] again
  has he got anything booked for the afternoon {i was going to give him a bath}
  when's the pinger going to go
  what have i to remember today
  go over my appointments with me
  {eh up} is there owt i've to do before dinner
  what time do you remind her about [her drops]
  have i got [the warfarin clinic] tomorrow
  when are you waking me
  what's the first thing tomorrow
  is anything down for the bank holiday
  what date's [my pacemaker check]
  what was that reminder for just now
reminders/cancel: |
  cancel my reminder
  scrub [the dentist] {they've rung to say he's off}
  you needn't remind me about [the bins] any more
  stop the timer
  knock that alarm off for tomorrow {i'm having a lie in}
  take [the chiropodist] out of the diary
  {i've finished the course} stop reminding me about [the antibiotics]
  get rid of the three o'clock reminder
  [bingo's] off this week so cancel the reminder
  don't bother waking me in the morning
  delete all my reminders
  {the doctor's took him off them} cancel dad's reminder for [the water tablets]
  i don't want telling about [my exercises] ever again
  forget the reminder to [ring olive] {she's been round}
  do away with the one about [the milk money]
  i'm not going to [the day centre] on tuesday so take that reminder off
  kill the timer for [the eggs]
  no more reminders about [drinking water] {thank you}
  clear everything i've got on for friday
  {it's her daughter} remove the [eye drops] reminder
  call off my seven o'clock alarm
  you can drop the reminder for [feeding next door's cat] {they're home}
  pack in reminding me to [weigh myself]
  scrap tomorrow's reminders {i'm stopping at our anne's}
  cross [the optician] off my appointments
  i'll no be needing that alarm
  wipe the reminder about [the gas man]
  {she's in respite all next week} turn off her morning reminders
  can you unset the one for [choir practice]
  [the nurse] isn't coming now so you can take that reminder out
  cancel the last reminder i made
  never mind the timer {i've took it out}
  stop telling me to [lock the shed] every night {we've no shed now}
  ditch the [hairdresser] reminder
  he doesn't need the prompt for [his patch] now
  take off the alarm
  {change of plan} cancel [the taxi] reminder for thursday
  i want that teatime reminder stopping
  rub out the appointment with [the solicitor]
  there's two reminders for [my tablets] get shut of one
  don't remind me about [the whist] {it's been called off}
  switch the countdown off {love}
  leave off reminding me to [water the beans] {they're finished}
  cancel mum's [physio] on the eighth
  that reminder for sunday can go
reminders/change: |
  move [the dentist] to thursday
  make my alarm half seven instead
  {they've rung and altered it} change [the hospital] to the twelfth at ten
  can you do [my tablets] at nine instead of eight
  put [the bins] reminder back an hour
  shift that reminder to tomorrow
  [the nurse] is coming at two now not eleven so alter it
  bring [my tea] reminder forward to half four
  {six is too early for her} change the [bedtime pills] reminder to eight
  swap [the hairdresser] from friday to saturday
  add another five minutes to the timer
  i want waking at eight not seven
  push [the chiropodist] on a week
  make the three o'clock one four o'clock
  {it clashes with my programme} can the [eye drops] reminder be at half past instead
  rearrange dad's [blood test] for monday at nine
  alter the time of my reminder
  [chapel's] at eleven this week so move the reminder
  have the [insulin] one go off a bit earlier say quarter to six
  {sorry duck} i told you tuesday for [the optician] and it should be wednesday
  put my alarm on half an hour later
  change [ringing our tom] to this evening
  can we have [his walk] in the afternoon rather than the morning
  switch the [day centre] reminder over to thursdays
  they've put [my scan] off till the twentieth can you change it
  make that timer fifteen minutes not ten
  {the rota's changed} move her [lunch] prompt to one o'clock
  knock [the taxi] reminder forward ten minutes
  reset the morning one for nine
  [the boiler man] has changed to friday so put that right
  instead of tonight remind me about [the lottery] tomorrow
  could [my inhaler] reminder come after breakfast at nine from now on
  flit [the doctor's] to next monday {hen}
  the alarm wants altering to quarter past six
  postpone [the eye clinic] to the third of may
reminders/snooze: |
  not now tell me in a bit
  give us ten minutes and ask again
  i'm in the middle of my dinner come back to me after
  remind me again in half an hour
  {oh} five more minutes
  i'll do it after this programme so tell me again then
  snooze
  tell me later {love}
  {i'm on the toilet} try me again shortly
  ask me again when i've had my brew
  not just yet give me another shout in a wee while
  {she's still in the shower} can you repeat that reminder in fifteen minutes
  leave it a bit and nudge me again
  i'll do it now in a minute remind me again
  come back in an hour {i've got company}
reminders/done: |
  i've had them
  done it
  i've took my tablets
  that's the bin out
  just swallowing them now
  aye i've done that
  all taken with a drop of water
  i've already rung her
  drops are in
  the cat's been fed
  i'm doing it now keep your hair on
  she's had her morning meds i watched her take them
  door's locked and bolted
  i did that before you said
  that's seen to
  you can tick that off
  i've had my puffer
  pills have gone down
  i've put my cream on both legs
  way ahead of you i took them with my porridge
  he's done his exercises
  got my pendant on now
  i've drunk the whole glass
  it's out of the oven
  that's me had my insulin
  sorted that one
  i've posted it
  patch is changed
  yes yes i've taken the blessed things
  i've got them in my hand and i'm taking them now
  hearing aids are in
  job's a good un that's done
  mum's had her eye drops so you can mark it done
  been and done it
  i've paid him
  washing's fetched in
  i've checked my sugar like you said
  the last one's just gone down
  i've eaten the sandwich she left
  did it ten minutes since
  i'm just putting them in now
  plants have had their water
  i've ta'en my peels
  fire's off i've just done it
  that's my water tablet taken for today
  we've done his nebuliser
  i've been to the toilet like you told me
  already did love
  phone's on charge now
  had the two white ones and the yellow
  finished my leg lifts all twenty
  i've got the mince out
  our jackie gave me them before she went
  teatime ones are done
  i'm on with it this minute
  took it with my cocoa
  i have rung the surgery so that's that one done
  the chain's on i've just been and put it on
  used my spray thanks
  all done and dusted
reminders/had: |
  have i had [my tablets]
  did i [take my water pill] this morning
  have i [locked up]
  {i can't for the life of me think} did i do [my eye drops]
  has dad had [his insulin] today
  did i tell you i'd [fed the cat]
  have i took [my dinner time ones] yet
  when did i last have [my painkillers]
  {it's the evening carer} has she taken [her teatime meds]
  did i [put the bin out] or did i only think about it
  have i done [my exercises] today {love}
  has mum been using [her inhaler] this week
  i have had [my warfarin] haven't i
  did i ever [ring the doctor]
  what time did i take [my paracetamol]
  {the box is open but that means nothing} have i had [tonight's pills]
  has he missed any of [his tablets] since monday
  did i remember [my patch] yesterday
  have i had [my breakfast]
  was [her cream] done this morning
  {i don't want to take it twice} did i have [my heart tablet]
  have i been [drinking my water]
  did i say i'd [paid the milkman]
  do you know if i [took my sleeping tablet]
  has grandad done [his blood sugar]
  have i ta'en [my peels] the day
  did i get round to [posting that letter]
  am i up to date with [my antibiotics]
  {here} did i [turn the immersion off] when you told me
  has mam had [her fortisip]
  have i done everything you reminded me of
  did she take [them] last night or not
  how many times has he had [his spray] today
  i can't think whether i've had [my iron tablet] have i
  did i [water the tomatoes] last night {duck}
  have [my drops] gone in today
  is [my morning medicine] marked as taken
  did i [change my hearing aid battery] on saturday
  {before i go up} have i had [my bedtime tablets]
  has he been [doing his breathing exercises] when you ask him
notebook/keep: |
  remember that [the spare key's under the gnome]
  [my pension book's in the bureau] make a note of that
  write down that [our carol's new house is number sixteen]
  {now listen} i want you to remember [the stopcock is behind the washer]
  [the new carer's called precious] keep that in your head for me
  jot this down [the window cleaner gets eight pound]
  note that [dad's allergic to penicillin]
  [i've put the christmas money in the blue teapot] don't let on but remember it
  can you keep a note that [elsie takes two sugars]
  mind that [my good specs are in the sideboard]
  {for the other carers} make a note that [she likes her tea in the china cup]
  [our gareth works away monday to thursday] remember that
  put in your book that [i lent mavis my big pan]
  take a note
  store this for me [the bus pass is in my brown coat]
  {i'm telling you because i'll never find them again} remember [the shed keys are on the nail in the pantry]
  [the baby's name is isla rose] get that written down
  bear in mind [the green bin goes on alternate wednesdays]
  save this [doctor patel is my gp]
  [his hearing aid batteries are the orange ones] can you note that
  i want it writing down that [our tina's to have my eternity ring]
  just so you know for when i ask [my will's at hartley's solicitors]
  keep hold of this [next door's number is four two seven one nine three]
  remember for me [i take a size six in slippers]
  {it's her son} please note [the fuse box is in the cupboard under the stairs]
  [wilf's birthday is the ninth of august] put that in your memory
  make a wee note that [the plumber's name is hamish]
  think on that [i've moved the candles to the bottom drawer]
  [mum doesn't like fish] write that down somewhere
  can you remember something for me
  log that [he ate all his dinner and half a pudding]
  don't forget that [my walking stick lives behind the kitchen door]
  [i owe beryl three pound for the raffle] note it down {ta}
  add to your notes that [the cat has the pouches not the tins]
  {while i think on} write down [the bedroom curtains are fifty four inch drop]
  if she asks [her handbag is in the wardrobe] remember that
  put down that [our stuart's wife is called mei]
  i'd like you to remember [we were married at bethel chapel in nineteen sixty one]
  [the telly remote goes in the pocket of my chair] hang on to that
  note for the family [the nurse has left dressings in the hall cupboard]
  here's one to remember [the man in the paper shop is mr singh]
  [my blood group's o positive] keep a record of it
  will you write in the notebook that [the boiler was serviced in march]
  {eh} remember [i've hid the biscuits in the twin tub]
  [our dawn comes tuesdays and fridays] have you got that
  get this down [the allotment is plot twenty two]
  make a note [dad's dentures are in the pink pot] {cheers}
  something to keep for me [the photo albums are in the ottoman]
  [i've given the spare key to mrs lloyd] mark that down
  memorise this [channel three is a hundred and three on the new box]
  can you put a note that [she sleeps with the landing light on]
  remember [my sister's in ward twelve]
  {i've just had it off the hospital} write down that [my consultant is miss okafor]
  [the insurance papers are in the shortbread tin] you remember that for me
  tuck this away somewhere [ken's grave is row f by the yew tree]
  i need a note making that [the back gate sticks and you've to lift it]
  keep in mind that [our josh is a vegetarian now]
  pop in the notes that [his left ear is the good one]
  [my library card's in the toby jug] remember will you
  write this down for us [the dog's vet is on station road]
notebook/forget: |
  forget what i told you about [the spare key]
  rub out that note about [mavis's pan] {she's brought it back}
  delete the note on [the old cleaner]
  {it's not there any more} scrub the bit about [the money in the teapot]
  you can forget that [i owe beryl three pound]
  get rid of my last note
  take [ward twelve] out of your notes {she's home}
  wipe what you've got about [doctor patel] {he's retired}
  that note about [the shed keys] is wrong so chuck it
  i don't want you remembering [where my will is]
notebook/notes: |
  read me my notes
  what have i told you to remember
  {go on} what's in your notebook
  let's hear what you've got written down
  what notes have the carers left
  go through all them things i had you note down
  have i any notes {pet}
  what was the last thing i got you to write down
  {it's his daughter} read out dad's notes
  tell us everything you're keeping for me
notebook/recall: |
  where's my glasses
  where did i put my purse
  i can't find my teeth
  who's maureen
  where's our jack
  what do they call the lass that does my cleaning
  who's coming today
  when does our peter come
  what's our linda's number
  what does our gary do for a living
  when's our kelly's wedding
  which day is the black bin
  has my pension gone in
  what am i allergic to
  {i've had every cushion off that settee} where's the remote
  my bus pass has walked
  where do we keep the fuse wire
  who's my doctor
  what's the wee boy called our fiona's youngest
  where's my wife got to
  {here} where's the stop tap in this house
  i've lost my hearing aid again
  how many grandchildren have i got
  when's our alan's birthday
  where does my daughter live now
  who has the spare key
  what's next door's name {i can't keep calling her love}
  any idea where my slippers are
  my wedding ring's not in the dish
  who is it comes on a wednesday
  where did i say the christmas money was
  {it's the new carer} where does she keep her clean towels
  what's the code for the key safe
  is our brian married
  how old is our megan now
  where's me baccy
  what size shoe do i take
  who did i lend my ladders to
  i'm blowed if i can find my cheque book
  what's the cat's name
  when did my husband pass away
  which chemist do i use
  where have my keys gone {duck}
  who's this sandra that keeps being mentioned
  what day does the fish man come round to me
  how do i know a derek
  where's my mam
  {i want to write her a card} what's our joyce's address
  what team does the grandson play for
  somebody's shifted my stick
  how much do i pay the gardener
  where did we go on our honeymoon
  whereabouts are the candles
  what's my son's wife called
  when's our wedding anniversary
  who's my carer tonight
  i've hunted high and low for that tin opener
  where's the rent book kept
  how does dad take his tea
  what school do the twins go to
  {oh heck} what have i done with my handbag
  which ward is our doris in
  who does my feet
  is it tomorrow our christine usually comes
  where are my tablets kept
  what was the name of my old foreman i told you once
  where's the torch {the bulb's gone on the landing}
  my reading glasses have vanished into thin air
  who's my next of kin
  what did i tell you about the boiler
  when is our neil back from the rigs
  whose lad is connor
  where's ma bunnet
  where've i put that hospital letter
  what's the name of my heart tablets
  have i got any brothers living
  {she's asking for it and i've looked in the bedroom} where's mum's blue cardigan
  which one's the eldest our pauline or our june
  who am i with for my electric
  can't see my wallet anywhere
  what day do i get my hair done as a rule
  where is it our simon works
  what's the warden's phone number
  who's fetching me on christmas day
  where's the key for the back door to
  how long was i married
  what did our emma call the baby
  do you know where the scissors live
  {i'm going to be late} where's my other shoe
  what's my national insurance number
  who's dilys when she's at home
  which drawer are the batteries in
  when do the family get back off holiday
  what's my blood group
  where is my will
  i had my pen a minute ago and now it's gone
  who cuts my grass
  what's that man called who takes me to church
  where's arthur he's not been in for his tea
  does our julie still live in corby
  what colour bin is it this week
  {be a love} tell me where i keep the stamps
  is tom my son or my grandson
  where did the carer put my nightie
  what time does the morning girl normally come
  which bank am i with
  the dog's lead's gone missing
  where's my best teeth
  what's our rhian studying
  who bought me this clock did i tell you
  when did i have my hip done
  {they want it for the form} what's my daughter's married name
  where are dad's spare pads
  what pit did i work at
  have you seen my cap
  where's frank buried
  who's got power of attorney for me
  what food doesn't she like
  i don't know what i've done with my pendant
  what's the wifi password here
  which of the girls is the nurse
  when's the christening
  where do i keep my birth certificate
  what kind of car has our michael got
  {i'm wanting to do my coupon} where's my magnifying glass
  who lives at number twelve
  what day's my pension day
  where did i leave my knitting
  how many sugars does elsie have
  what's the plumber called that we always use
  my mobile's gone walkabout
  is anybody visiting this weekend
  where's the fuse box {pal}
  what was my mother's maiden name
  who is it that rings me on sunday nights
  which is his good ear
  where's the photo of me and stan at filey
  when did we move to this house
  what do i owe beryl
  that blessed shed key's not on its hook
  where have the bairns gone
  who's the minister at our kirk
  {i should know this} what are my great grandchildren's names
  what number's my allotment
  where would my umbrella be
  does my sister know i've moved
  who brings my dinners
  what's the doctor's number
  where's my where's my the my watch
  how old would our billy have been
  what's my usual from the chippy
  when's the cleaner's day
  which cupboard's the hoover in {i'm covering for jan}
  i've mislaid my library book
  who's our claire's husband
  where is it my brother emigrated to
  what did i say was in the shortbread tin
  tell me about our robert
  where's my hot water bottle hiding
  {mam's asking} when is auntie nerys coming over
notebook/self: |
  what's my name
  how old am i
  where am i {love}
  what's my address
  {the man on the phone wants it} what's my postcode
  when's my birthday
  what year was i born
  is this my house
  am i eighty six or eighty seven
  what street is this i live on
  who am i {then}
  what's my date of birth {they always ask at the chemist}
  whose house is this i'm sat in
  what town do i live in
  what age will i be next
  {it's a nice enough room} where is this
  what's my full name
  do i live here
  what number's our house
  what's my own phone number
  have i turned ninety yet
  {daft question but} what's my surname
  what do they call me
  whereabouts do i stay {hen}
  what's my middle name
  am i at home
  tell me my age {go on}
  what's this place called where i'm living
  where was i born
  {i'm filling in this coupon} give me my address
notebook/add: |
  put [teabags] on the list
  add [a small loaf] {will you}
  we need [bleach] stick it down
  {i've just used the last} put [lard] on my shopping
  [firelighters] on the list please
  can you add [two tins of corned beef and a swede]
  write down [custard creams] for the shopping
  i want [a quarter of boiled ham] putting on
  put [tatties and mince] on the messages
  {it's the carer} add [wipes and gloves] to her shopping list
  bung [some pikelets] on
  [toilet rolls] we'll want them adding
  don't let me go shopping without [steradent] put it on the list
  pop [a birthday card] on there {for our lucy}
  add something to my list
  get [bird seed] written on the shopping list
  and [a jar of piccalilli] on the list as well
  {our sue's going to asda tomorrow} put down [washing powder]
  shopping list [eggs marge and self raising]
  i'll need [stamps] so add those
  could you put [denture glue] on for dad
  stick [a bottle of stout] on the list {it's medicinal}
  better add [cat litter]
  we're low on [sugar] so put it on
  mark down [four bread cakes] for the big shop
  [mint imperials] add them
  let's have [some kippers] on the list for a change
  include [light bulbs] in the shopping
  {the grandkids are coming and they eat like gannets} add [fish fingers and pop]
  put us [half a dozen cobs] down
  one more for the list [vinegar]
  she's out of [talc] can you add it
  tack [a tin of peaches] on the end
  list wants [gravy browning] on it
  add [laverbread and cockles] {if they've got any}
  make sure [milk] goes on the list
  put [a plain loaf and square sausage] on {hen}
  {ooh} and add [corn plasters]
  i fancy [a bit of black pudding] put that on the shopping
  jot [bin bags] on the list
  can [tinned salmon] go on for sunday
  add [the the the porridge oats]
  put [batteries for the doorbell] on my list
  next shop we want [kitchen roll] so note it
  {mum's gone off the strawberry} add [vanilla yoghurts]
  throw [a packet of ginger nuts] on there
  start a list with [carrots and onions]
  [pease pudding] wants to go on the list
  add [brasso] to the things to get
  put [more tissues] down to buy
  will you add [oxo cubes] {i thought i had some}
  to the shopping add [a nice cauli]
  he's asking for [pork scratchings] so put some on the list
  [soap] and make it the list for this week
  i'd like [two ounces of navy wool] added
notebook/remove: |
  take [bread] off the list
  cross off [the teabags] {i've found a box}
  {our sue's brought some} knock [eggs] off
  i don't need [bleach] now take it off
  scrub [the ham] from the shopping
  [sugar] can come off
  strike [firelighters and matches] off
  remove [bananas] {they only go black}
  i've got [the stamps] so tick them off the list
  get [that tinned salmon] off the list {it's too dear}
  delete [cat food] from my shopping
  take the last thing off the list
  {she's not allowed it with her tablets} take [grapefruit] off mum's list
  rub [marmalade] out
  we've plenty of [toilet rolls] so cross them out
  score [the mince] off {hen}
  drop [the biscuits] from the list {i'm being good}
  never mind [the lard] take it off the shopping
  i never asked for [prunes] get them off
  leave [the cauli] off this week's list
  you can lose [the light bulbs] off there
  {i've been to the shop} cross off [milk butter and cheese]
  [washing powder] doesn't need to be on the list any more
  cancel [the kippers] off the shopping
  would you take [his razors] off
  wipe [pop] off the list
  [onions] are bought so off they come
  there's [rice] on twice take one off
  scratch [the pork pie] {i've gone off the idea}
  take something off my list for me
notebook/check: |
  is [milk] on the list
  have i put [teabags] down
  did i add [the bleach] {love}
  {before our sue sets off} is there [bread] on the shopping
  have we got [eggs] on there
  did anybody put [his pads] on the list
  is [marge] down already
  i did put [sugar] on the list didn't i
  check if [cat food] is on
  does the list say [potatoes]
  are [my mints] on it
  {i don't want two lots} have you got [flour] written on the list
  has [washing up liquid] been added
  is there any [cheese] on my messages
  did [the stamps] make it onto the list
  see if i've got [custard] on the shopping
  was [bacon] one of the things on the list
  have you [soap] down {duck}
  am i down for [toilet rolls] on that list
  is [mum's shampoo] still on the list
notebook/read: |
  what's on my list
  read the shopping out
  {i've got my coat on} what am i getting from the shop
  what do we need from morrisons
  let's hear the list
  go through my messages list {hen}
  what have we got down to buy
  {it's sue i'm doing mum's shop} what's on her list
  is there owt on the shopping list
  how many things are on the list
  read us that list back
  what was i wanting from the co op
  call the shopping out slowly {so i can write it on this envelope}
  tell me what's to get
  shopping list please
  what have i put down so far
  {right} what's wanted from town
  run down the list for me
  what else is on the list
  give us the groceries
  does dad need anything getting what's on his list
  how's the shopping list looking
  what did i say we needed buying
  {the lad's here to run my errands} tell him what's on the list
  remind me what's on the shopping
notebook/clear: |
  clear the list
  {i've been and got it all} wipe the shopping list
  start a fresh list
  cross everything off
  empty my shopping list {please}
  scrap the whole list {we'll begin again}
  {the delivery's come} take the lot off the list
  rub all the shopping out
  that list's finished with get rid of it
  delete everything on mum's shopping list
notebook/lacking: |
  we're out of [milk]
  there's no [bread] left
  that's the last of [the teabags]
  i've run out of [marmalade]
  not a scrap of [butter] in the house
  [the sugar's] all gone
  we're down to the last [toilet roll]
  she's got no [pads] left
  i'm clean out of [stamps]
  {well would you credit it} there's not an [egg] in the place
  [the coffee's] finished
  i've nae [tatties]
  we're getting low on [washing powder]
  i've scraped the bottom of the [jam]
  there's none of [his porridge] in the cupboard
  the cat's eaten the last of [her biscuits]
  {oh bother} no [gravy granules]
  i've used up all [the flour]
  [bin bags] have run out
  we haven't a drop of [vinegar]
  i'm short of [firelighters]
  {them kids have been} there's no [pop] left
  only a dribble of [washing up liquid] left
  dad's nearly out of [shaving foam]
  that's [the cheese] done
  the [biscuit] barrel's empty
  i've no [mints] to my name
  we've gone through all [the kitchen roll]
  {i went to make a sandwich and} there's no [ham]
  [soap's] down to a sliver
sums/sum: |
  what's seven eights
  what's twelve and nineteen
  {the milkman's at the gate} what's three times one pound forty
  how much change from a tenner if it's six pound thirty five
  share sixty pound between four
  what's half of a hundred and seventy
  take twenty eight from ninety {for us}
  add up two fifty and three seventy five and eighty pence
  {i was never any good at sums} what's nine twelves
  what's ten percent of forty five pound
  how many sixes in fifty four
  if i put five pound a week by what's that in a year
  five hundred and one take away a hundred and forty
  what's double thirty seven
  {there's five grandchildren and i want to be fair} what's two hundred divided by five
  what do fourteen and twenty seven come to
  twenty twenty six minus nineteen thirty eight
  what's a third of ninety six {duck}
  say the seven times table
  three tins at eighty five pence is how much
  reckon up eighteen plus eighteen plus six
  what's a quarter of two hundred and twenty
  {for my timesheet} what's seven and a half times four
  two tablets a day for twenty eight days is how many
  what's eleven elevens
  if the bill's forty two pound between three of us what's that each
  knock fifteen off sixty two
  a hundred and twenty stitches split in eight {please}
  work out twenty percent off thirty pound
  what's left out of fifty if i spend thirteen
sums/convert: |
  what's gas mark six in electric
  how many grams is four ounces
  what's twenty degrees in old money
  {the nurse says i'm sixty eight kilos} what's sixty eight kilos in stones
  how many pints in two litres
  what's five foot four in centimetres
  how far's ten kilometres in miles
  what's a hundred and eighty in gas {love}
  {the baby's three point four kilos} what's three point four kilos in pounds and ounces
  how many inches is a metre
  turn half a pint into millilitres
  what's three fifty fahrenheit on a fan oven
  how many ounces to the pound
  what's ten bob in new money
  how many yards in a mile
  {this recipe's all foreign} what's two hundred and fifty grams in ounces
  a tablespoon is how many mils
  what's a hundredweight in kilos
  thirty seven centigrade is what in fahrenheit
  how many litres to the gallon {pal}
  change ninety centimetres to feet and inches
  what's a quarter of sweets in grams
  eleven stone two in kilos {for his chart}
  how many teaspoons make a dessert spoon
  what's six foot in metres
facts: |
  who was prime minister after harold wilson
  how high is ben nevis
  {me and our kid were arguing} what year did the war finish
  where was gracie fields born
  who wrote wuthering heights
  what's the capital of new zealand
  when did the old king die
  how tall is blackpool tower {love}
  who played ena sharples
  what year did we go decimal
  is tom jones still alive
  {it came up on the quiz and i missed the answer} what's the longest river in britain
  who was it started the national health
  when was aberfan
  how many wives did henry the eighth have
  tell me about robert burns
  who won the cup in nineteen seventy three
  what was the titanic's captain called
  where's timbuktu when it's at home
  how old was the queen when she died
  who built the forth bridge
  {i've always wondered} why is it called the black country
  what did stanley matthews die of
  who sang delilah
  when did the miners' strike start
  how far away is the moon
  which is bigger wales or yorkshire
  what was john wayne's real name
  who invented the telly {hen}
  what happened at bannockburn
  how long do tortoises live
  who was the first man up everest
  {our lad's going there for work} what language do they speak in brazil
  what year was the coronation
  was stan laurel from ulverston
  who painted them matchstick men pictures is it lowry
  where do swallows go in winter
  how many people live in birmingham
  what was catherine cookson's first book
  when did the last steam train run
  who was in brief encounter
  {go on then clever clogs} who scored in the sixty six final
  what's the deepest loch in scotland
  how did the jarrow march come about
  who was owain glyndwr
  what's haggis made of
  when did elvis die
  which country has the most sheep
  who was richard burton married to
  what's the population of china
  {i saw the film years ago} where was kes made
  how long did victoria reign
  who discovered penicillin
  what's nottingham famous for
  when did rationing end {duck}
  did robin hood really exist
  who managed liverpool before paisley
  what's the biggest animal there is
  where's the angel of the north
  how old is hadrian's wall
  who wrote under milk wood
  what year did the beatles split up
  {the bairn's doing it at school} what started the great fire of london
  what time did the titanic go down
  how old was he when he died
  is she still living
  where was he from
  who did she marry
  what else was he in
  did he have any children
  how long did it take to build
  what do they speak there
  {well i never} and when was she born
  what did he die of
  is it still standing
  how many people live there
  was he a welshman
  what was her real name
  who came after him
  how far is it from london
  did she ever win an oscar
  where's he buried {then}
  what year was that made
  who was his partner in the double act
  is it hot there
  what was she famous for
  {i used to like him} did he get knighted
  how deep is it
  which party was he
  how many books did she write
  what money do they use there
  who designed it
  was she older than him
  what club did he play for
  {poor soul} how did she die
  when did it shut down
  did he fight in the war
  what was his biggest hit
  and what's the capital there
  how long was she in power
words: |
  how do you spell necessary
  what does benign mean
  {it's in this letter from the council} what's arrears mean
  spell diarrhoea for us
  what's the opposite of generous
  give me another word for mardy
  is there one l or two in until
  what's a podcast {when it's at home}
  {i'm writing to the minister} how do you spell sincerely
  what do they mean by ambulatory
  what's a posher way of saying fed up
  how's february spelt
  what does the word dreich mean
  what rhymes with orange
  what's the plural of roof
  {the grandson called my hat vintage} what does vintage mean
  is it i before e in receive
  define frugal
  where does the word ginnel come from
  what's meant by palliative
  can you spell condolences {love}
  what's the difference between stationary and stationery
  is qi a real word {we're playing scrabble}
  tell me a word that means the same as tired
  what's probate mean exactly
  how many c's in occasion
  how do you say the word quinoa
  what's the reverse of ascend
  what are the letters in rhubarb
  i don't know what obsolete means
describe: |
  what's that thing you drain your potatoes in with the holes
  the doings you change the telly over with
  that fellow with the ukulele who sang about cleaning windows
  what do you call the bird with the red front
  it's like a big cucumber and you stuff it
  her with the handbag that shut the pits what was her name
  crossword clue a young swan six letters
  the thing the doctor listens to your chest with
  you know the stuff you put on a ham sandwich it's yellow and hot
  who's that comedian with the tickling stick
  them things you put on your hands when it's cold
  i want the name of that flower the yellow one for st david's day
  the machine that sucks the muck off the carpet
  seven letters a place where bees are kept begins with a
  that scotch comedian with the beard and the banana boots
  what's it called where you go to borrow books
  the round thing with numbers on the wall it ticks
  little prickly animal comes in the garden at night
  the welsh girl from tiger bay with the big voice who did goldfinger
  it's for getting the cork out of a bottle
  what's the word for a man whose wife has died
  the two rollers mam put the washing through
  him in the fez whose tricks went wrong
  you hold it over your head when it rains
  four across capital of norway four letters
  long pink sticks you grow in the dark and have with custard
  the person who does your feet what's the proper name
  that film with the nun and all them children up a mountain
  it's a horse with stripes
  the cold cupboard in the kitchen where the milk goes
  who was the one with the cigar in the war
  the frame thing with wheels that i push to walk
  a fruit it's furry and green inside
  what's that game with the numbers where you shout house
  clue is miner's light four letters ends in p
  tall one with the glasses who did the double act with little ernie
  the wee metal hat you put on your finger for sewing
  what do you call it when you can't sleep at night there's a word
  that seaside place with the tower and the lights
  the glass house you grow tomatoes in oh what's its name
  you boil the water in it for your tea
  the liverpool lass with red hair who did blind date
  big grey beast with a trunk
  that instrument you squeeze in and out
  i'm after the name for the bone in front of your knee
  the paper you stick on a letter with the king's head on
  it's a sort of cake with currants flat and named after a place near manchester
  the man on the nature programmes with the whispery voice
  five letters to pinch or to nick second letter t
  what's the tool for turning screws
  them purple flowers that smell nice and you put in with your clothes
  the lady with the lamp who nursed the soldiers
  thing in the bathroom you stand on to see how heavy you are
  what's that illness where you've too much sugar
  the blonde one in the carry on films who ran the pub in eastenders
  white stuff comes out the sky in winter
  it goes round and round at the fair with horses on
  the bag of wind with pipes that they play at weddings up here
  what's the name for a baby goat
  you look through it to make the print bigger
  that steeplejack from bolton with the flat cap who knocked chimneys down
  the the for your hair with teeth you pull it through
  stuck on nine down eight letters a day of the week starting with t
  black and white bird that's one for sorrow
  the wooden rack on a pulley for drying clothes
  what's that country shaped like a boot
  the detective with the moustache the little belgian
  orange vegetable rabbits like it
  what's the thing called that goes in your chest to keep your heart in time
  the boxer who said he floated like a butterfly
agree: |
  aye
  that's the one
  yes please
  aye go on then
  that's it exactly
  spot on
  you've got it
  that's the very word
  ar that's right
  why aye
  that's him
  yes that's her
  it is aye
  go ahead love
  that'll do nicely
  bang on
  correct
  yes do
  that's the fella
  oh aye that's what i meant
  right you are
  if you would
  ie that's right
  that's the badger
  please do
  i should think so yes
  aye that's it hen
  you've hit the nail on the head
  ok then
  yep
  course i do
  now you've got it
  that's what i was after
  aye fine
  yes yes that's the thing
refuse: |
  no
  nay
  naw
  no ta
  not that one
  no that's not it
  nah you're alright
  no thank you love
  that's not the word
  not him no
  i don't think so
  no it's something else
  nowt like it
  i'd rather not
  no you're miles off
  certainly not
  no no not her
  close but no
  neither of them
  dinnae bother no
  not today thanks
  nope try again
  that's no the one
  no fear
  it isn't that duck
dispute: |
  that's never right
  you've got that wrong
  give over it was long before that
  i don't believe that for a minute
  rubbish i was there and it wasn't
  that cannae be right
  you want to check your facts
  no he never you're mistaken
  somebody's told you wrong there
  that's not what i was taught at school
  you're havering that's not the answer
  i think you'll find it's more than that
cancel: |
  never mind
  forget it
  oh leave it
  scrap that
  it doesn't matter now
  don't bother i've thought better of it
  ignore me i was talking to the cat
  undo that
  cancel that i've changed my mind
  och forget i spoke
  skip it there's someone at the door
  take that back i didn't mean it to go in
  no matter it's come to me
  let it drop
  stop stop i've said it all wrong
  as you were
  it's not important love
  i wasn't talking to you
  scratch what i just said
  we'll not bother
  leave it be i'll ask our jean
  put it back how it was
  oh it's not worth the fuss
  dinnae fash it doesn't matter
  pretend i never asked
  sorry wrong thing undo it
  that's enough leave it there
  abandon that mum's already done it
  call it off i can't be doing with it
  nowt it's nowt forget it
wait: |
  hang on
  hold your horses
  half a mo
  just a tick while i find my glasses
  bide a wee
  wait now
  give us a second
  hang fire
  two ticks i'm getting a pen
  let me think
  hold on while i sit down
  bear with me duck
  don't rush me it's coming
  one minute i'm turning the telly down
  haud on
repeat: |
  you what
  say again
  eh
  come again love
  pardon
  i didn't catch that
  what was that last bit
  once more for the deaf
  tell us again
  what did you say
  sorry the kettle was going what was it
  run that by me again
  whit
  can you repeat that for dad
  i missed that
  beg pardon
  go over it one more time
  i hadn't got my ear in say it again
  how much did you say
  what's that you said hen
  again please
  a lorry went past and i never heard a word
  let's have that again from the start
  tha what
  i wasn't listening what did you just tell me
slower: |
  slow down
  not so fast
  you're gabbling
  steady on i can't keep up
  say it slowly for me
  a bit at a time love i'm writing it down
  you talk ten to the dozen take your time
  can you go slower for mum
  whoa one word at a time
  ca canny you're too quick for me
forget: |
  i can't remember
  it's gone
  no idea love
  i couldn't tell you
  i dinnae mind
  you've got me there
  blowed if i know
  it's slipped my mind
  i haven't the foggiest
  no it won't come
  i did know but i don't now
  search me
  my mind's gone blank on that
  i can't bring it to mind
  don't ask me i've forgot
recall: |
  what was i saying
  where was i
  what were we on about
  what did i just ask you
  i've lost my thread what was i telling you
  now what was i going on about before the phone went
  what were we talking about hen
  where had i got up to
  what was it i wanted a minute ago
  take me back to what i was saying
more: |
  tell me more
  go on what else
  is there any more to it
  and then what
  carry on i'm interested
  owt else about it
  keep going
  let's have the rest
  what more do you know about that
  ooh say a bit more
source: |
  how do you know
  who told you that
  where did you get that from
  says who
  is that out of a book or what
  how come you know that then
call/fall: |
  i've fallen
  i'm on the floor and i can't get up
  i've had a tumble
  my legs went from under me and i'm stuck by the bed
  i've gone my length in the kitchen
  i've come a cropper on the stairs
  i seem to be on the lino love
  i've slipped in the bathroom and i can't shift
  mum's on the floor i can't lift her
  i've took a wee fall and my hip's no right
  i don't like to bother anybody but i've been down here since before it got light
  i tripped over the cat and i can't get my leg under me
  i've slid out of my chair
  he's gone down in the hall and banged his head
  i'm wedged between the toilet and the bath
  i've gone over
  i missed the bottom step and i'm lying here
  cowped over i have and i can't get back up
  my frame went one way and i went the other and i'm on the carpet
  fell out of bed
  i'm flat on my back in the yard
  i've just come in and found edna lying by the fireplace she says she fell
  can't get up off this floor
  i've gone arse over tit and my wrist's a funny shape
  dad's fallen down the stairs
  i was only reaching for the tin and now i'm down and it's ever so cold on these tiles
  i've been trying to pull myself up by the settee and i haven't the strength
  down i went and here i am still
  floor i'm on on the floor
  the wife's had a fall and her leg's twisted under her
call/medical: |
  i've a pain in my chest
  i can't get my breath
  it's like somebody's sat on my chest
  his face has dropped on one side
  my arm's gone dead and my mouth feels funny
  i've cut my leg and it won't stop bleeding
  she's choking
  he's collapsed
  i can't wake her
  there's a tight band round me and it's going up in my jaw
  i'm coughing up blood
  dad's talking gibberish all of a sudden and he can't lift his arm
  i expect it's only indigestion but it's down my left arm and i'm wet through with sweat
  his lips have gone blue
  i think i'm having a stroke
  she's having a fit
  my spray's not touching this angina
  i cannae breathe right
  something's stuck in my throat and i can't get air
  he's not breathing
  i've gone blind in one eye just now
  worst headache i've ever had it came on like a hammer
  my heart's going like the clappers and i feel i'm going to pass out
  my tongue's swelling up after that wasp
  there's blood all over the pillow and it's still coming
  mam's slumped in her chair and she's not answering me
  i've tipped the kettle over my legs and the skin's coming off
  i think it's my heart
  get an ambulance
  i'm fighting for air and the puffer's doing nowt
  one side of me won't work
  he's gone grey and clammy and he's clutching his chest
  this nosebleed's been pouring an hour and i'm on warfarin
  i've been sick and it's like coffee grounds
  i blacked out and i've only just come round
  his sugar's two and he's going unconscious
  a vein's burst in my shin and it's pumping out
  i've a terrible tearing pain right through to my back
  she's making a horrible gurgling noise and her eyes have rolled
  i don't want to make a fuss but my chest's awful heavy
  a bit of meat's gone down the wrong way and he's turning purple
  i've split my head open on the cupboard
  my words have gone all slurry since dinner and my cup keeps dropping out of my hand
  i can't find a pulse
  the toilet's full of blood and i've come over faint
call/fire: |
  the chip pan's on fire
  there's smoke coming from the kitchen
  fire
  the tea towel's caught and it's going up the curtains
  i can smell burning and the landing's full of smoke
  my electric blanket's smouldering
  a coal's dropped out and the rug's alight
  there's flames coming out the back of the telly
  he's dropped his fag and the chair's burning
  get the fire brigade
  my sleeve's caught on the ring
  the smoke alarm's going and i can't see across the room
call/gas: |
  i can smell gas
  there's an awful stink of gas in the back kitchen
  the cooker's been hissing all night and it's not lit
  that carbon monoxide thing's going off
  i think we've a gas leak
  i've just walked in to mum's and the house reeks of gas
  the fire blew out and the gas is still coming
  there's a funny eggy smell by the meter and it's making me woozy
call/dose: |
  i've took too many tablets
  i think i've had my pills twice over
  i've taken his tablets instead of mine
  she's eaten the whole week out of the dosette box
  i've drunk some bleach i thought it was pop
  i did my insulin and then i went and did it again
  dad's swallowed a hearing aid battery
  i kept taking the paracetamol for my tooth and the packet's empty since this morning
  i've given her the wrong medication
  he's chewed up a steradent thinking it was a mint
  i've had a good swig of that morphine instead of a spoonful
  the bairn's got into my heart pills
  i've had four sleeping tablets by mistake
  i put three of them pain patches on and i've gone all drowsy
  mam's had a bite out of one of them washing capsules
call/intruder: |
  there's somebody in the house
  someone's trying the back door
  there's a man in my kitchen and i don't know him
  he says he's from the water board and he's pushed his way in
  i can hear them downstairs going through my drawers
  a fellow's on the step wanting money for the roof and he won't go away
  somebody's just put the window through and they're climbing in
  i'm being burgled
  there's a torch moving about in my yard and somebody at the lock
  two lads are kicking my door in
  he's got his foot in the door and i can't shut it
  get the police there's a stranger on the landing
  this woman's come in saying she's a carer and she's in my handbag
  there's a man says i've to go to the bank with him now and he's getting nasty
  somebody's broke in and i think they're still here
call/lost: |
  i'm lost
  i came out for a paper and i don't know where i am
  none of these streets look right and i can't find my way home
  dad's gone missing
  the front door's wide open and mum's not in the house
  i've got off the bus somewhere and i don't know the road back
  he went out in his slippers three hours ago and nobody's seen him
  i'm by a canal and it's getting dark and i don't know which way
  i've come for the tea call and i can't find mrs hughes anywhere her coat's gone
  she's wandered off in the night
call/despair: |
  i wish i was dead
  i don't want to be here any more
  i'd be better off in my box
  i pray every night i'll not wake up
  i've been saving my tablets up for when i've had enough
  they'd all be better off if i was gone
  i want to end it
  i've a mind to walk into the canal
  there's no point me going on living
  i just want to go and be with our frank and i mean tonight
  if i was a dog they'd put me down and i wish they would
  i'm going to do away with myself
  i've had enough of life i want out
  i keep thinking about hurting myself
  i've written them all a letter and i'll not be here in the morning
  why can't the lord just take me
  i'd sooner die than have another day of this
  how many of these would it take to finish me
  i've stopped eating so it'll be over quicker
  dad's saying he wants to kill himself
  life's no worth living hen
  i've thought about topping myself
  i've been looking at that rope in the shed
  let me die
  i wish i'd gone when she did and i'm thinking of seeing to it
call/unwell: |
  i've come over all queer
  i feel proper poorly all of a sudden
  the room's spinning round
  i've been sick three times since dinner
  i'm burning up and shivering at the same time
  i'm no weel at all something's wrong
  mum's red hot and she's not herself today
  i've gone that dizzy i daren't stand up
  i've had the runs all night and i'm weak as a kitten
  there's a bad pain come in my belly that i've never had before
  i've took a funny turn
  he's shaking and he can't keep water down
  i've not passed water since yesterday and i feel dreadful
  my leg's come up red and hot and i feel sick with it
  bad i am really bad since this morning
call/general: |
  help
  help me please
  i need somebody
  fetch someone quick
  can anybody hear me i need help
  get help
  i'm in trouble here
  it's an emergency
  for god's sake somebody come
  something's happened and i need someone now
  ring nine nine nine
  gonnae get somebody quick
