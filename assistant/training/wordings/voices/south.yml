# Model-written talk: old people of southern England, their spouses, grown children and carers
remark: |
  we had a coal fire in every bedroom at the rectory and it was still perishing
  reveille was at six and heaven help the man who wasn't shaved
  well i'm blowed
  that's a proper job that cake
  my old man was a porter at billingsgate thirty one years
  found my specs they were on my head all along
  come on tibby off the table you know better than that
  i'm just going to pop your slippers on for you mr ashworth
  i nearly died laughing when the vicar's hat blew off
  she rang me last tuesday and talked for an hour about her conservatory
  the chemist puts the tablets in little trays nowadays
  mother never made a shopping list in her life
  the fuchsias have done well
  i taught latin to the lower fourth for twenty six years and i doubt that a single one of them remembers a word of it
  they've had the scaffolding up at number nine since easter
  you can't beat a bit of smoked haddock
  fancy that
  we used to go hopping down in kent every september the whole street on the back of a lorry
  tis a fair old step from here to the church
  i always put the jam on first whatever they say over the bridge
  that'll be the kettle
  her next door has gone and dyed her hair purple
  i fell for him at a dance at the hammersmith palais
  the battery's died in the old torch but we never use it
  right mum i'm going to strip the bed and then we'll have a coffee
  one didn't discuss money in those days
  i'm having a crumpet
  sunday was always cold beef and pickles for tea
  the daffodils are out all along the bank
  i should never have guessed it was as far as that
  he was a stroke in the college eight you know
  that chest of drawers came from my aunt in budleigh salterton
  there's a good boy who wants his dinner then
  the clock in the hall was presented to my father by the railway
  i don't hold with all this foreign coffee
  they pulled down our whole street to put up them flats
  we were stationed at rheindahlen when the twins came along
  lift your arm for me my lovely and we'll get this sleeve on
  oh so it was him all along
  the grandson's got one of them beards now
  it's come on to drizzle
  my sister was a telephonist at the exchange in yeovil
  a pint of bitter was one and ten when i started drinking
  i think i'll sit in the sun lounge for a bit
  old mr pocock was a fireman all through the blitz and never had a scratch
  that robin's back
  we lost three nil that day and dad never spoke all the way home from upton park
  i've always considered trollope a far better companion than dickens
  the soup's a bit on the thick side but i like it that way
  well you live and learn
  father had forty head of ruby reds and knew every one by name
  i'll just write up the care book and then i'll do your sandwich
  they say the new doctor's ever so young
  we had gas mantles till nineteen fifty two
  pauline's forever on that phone of hers
  the keys turned up in my gardening jacket
  i don't take sugar any more and i can't say i miss it
  he could charm the birds out of the trees that one
  the view from the top of the quantocks takes your breath away
  monday was washday and you kept out of mum's road
  this is rather a decent sherry
  mind my knitting puss
  that's longer ago than i thought
  i was head of the art department when they went comprehensive and a fine old muddle it was for the first year or two
  the blackbirds have had all my redcurrants
  you'd get a clip round the ear off the copper and another one when you got home
  i'm doing the edges of the jigsaw first
  we were married on a friday because the hall was cheaper
  dad i've put the shopping away and i'm nipping out to move the car
  there's nothing like line dried sheets
  my brother could sleep through any alarm clock ever made
  the leaves are starting to fall
  she was a martyr to her feet was my nan
  i rather like the new curate
  we had pie and mash every saturday with plenty of liquor
  ah that explains it
  twas all orchards round here when i were a boy
  i've just been deadheading the roses
  the colonel kept a parrot which swore in urdu
  it isn't what i'd call a pasty not with carrot in it
  some people have more money than sense
  i'll give that pan a soak
  that tune always reminds me of bournemouth
  they're letting the cottage out to grockles all summer
  i used to help in the hospice shop on wednesday afternoons
  your water's nice and warm now edna so we'll start with your face
  the cat's asleep in the airing cupboard
  we rang a full peal for the coronation three hours and ten minutes
  mustn't let the tea stew
  i was evacuated to a farm near okehampton and i'd never seen a cow till i got off that train
  he's put on weight since he retired
  that's about what i reckoned
  my wife does the crossword in ink
  the smoke from the trains used to get all over the washing
  it was a lovely funeral and a very good ham afterwards
  i never could abide tapioca
  there goes the school bus
  they don't teach them their tables any more
  i'm dying for a cup of tea so i've put the pot to warm
  we burnt the guy on the bomb site every november
  the allotment committee has fallen out over the hosepipe again
  jolly interesting
  i know that poem by heart
  her husband was something in the city
  a bit of butter makes all the difference
  i drove the number fifteen bus for nineteen years and only ever hit the one lamp post
  down you get bramble you're all muddy
  the evenings are drawing out
  matron could spot a badly made bed from the far end of the ward
  i'm going to open the curtains now arthur and let a bit of light in
  granfer made his own cider and it would take the paint off a gate
  this cardigan must be thirty years old
  so he was a scotsman well well
  we never locked our doors and nobody had anything to pinch
  i've got the photographs out on the dining table
  the little one has a tablet she watches cartoons on
  margery cheats at bridge everybody knows it
  that was a nice bit of cheese
  we'd take the paddle steamer from tower pier to margate and be back by ten at night
  i prefer a fountain pen
  the tide goes out for miles at weston
  they've painted the pub a horrible grey
  he broke his leg playing rugger in fifty eight and dined out on it for years
  i'm just sorting through my buttons
  you could set your watch by our old postman
  nice and snug in here
  the runner beans want another week yet
  my first wage packet was two pound ten and mum had two pound of it
  i'll ring the surgery myself when i get to the office dad
  it's all computers now isn't it
  we had a burglar in the school play and he forgot his sack
  i shouldn't care to live in a bungalow
  here's your porridge sweetheart i've put a drop of honey on
  the swallows nest in that porch every year
  who'd have thought it
  i learnt to swim in the lido at tooting and it was cold enough to turn you blue
  she's no better than she should be that one
  i do like a proper cup and saucer
  the regiment was amalgamated in the end like all the rest
  i'm halfway through a very good life of wellington
  us didn't have the electric up our lane till after i were wed
  they give you a biscuit at the blood donors or they used to
  that wallpaper was gerald's choice
  the sun comes round this side about four
  cor that's a lot of noughts
  i sang alto with the choral society until they started doing modern things
  the boy's made a tidy job of the hedge
  my uncle had a stall down petticoat lane selling china and he could throw a whole dinner service in the air
  i shall have the other half tomorrow
  you've had your breakfast you greedy article
  we kept the ration books in the tea caddy
  it always rained for the fete
  i told her straight i said it's not your colour
  i'm only looking out the window
  the pension was ten bob a week in my gran's time
  one gets a better class of marmalade from the farm shop
  let's get you comfy and i'll fetch the footstool
  the winter of sixty three we dug sheep out of drifts for six weeks
  he never did marry
  i had an idea it might be something of the sort
  those geraniums came from one cutting
  my daughter's gone vegetarian again
  we got lost in hampton court maze on our honeymoon and laughed ourselves silly
  this pen's got a nice feel to it
  the docks was all ships then far as you could see
  i generally have forty winks after luncheon
  nobody darns a sock these days
  she's a good little worker that girl from the agency
  i've laid the fire ready for this evening
  the bypass has made no difference at all
  we called him chalky because his name was white
  that's a dear little dog going past
  i never had a day off sick in forty years at the dockyard
  it's an acquired taste is jellied eels
  my mother in law lived to a hundred and one on bread and dripping
  i'm popping these towels in the machine joyce i'll be two ticks
  the church roof fund has been going since i was churchwarden
  hmm not what i expected
  he had a heart of gold and not a penny to his name
  i bought this hat for ascot and wore it once
  they've cut the verges at last
  we'd go up the downs with a bottle of cold tea and not come home till dark
  bit of toast and dripping that'll do me
  the children used to call me old beaky and imagined i didn't know
  i like it when the clocks go forward
  and then of course the goat ate the bunting
  there was a time i could do the splits
  our telephone number was just three figures when we first came to the village
  the apples are small this year but they're sweet
  it's the same three people do everything at the institute
  i've seen that film four times
  what a long tail you've got haven't you mister
  a gentleman always walked on the outside of the pavement
  i'm letting it cool down a bit
  my dad kept pigeons on the roof in bermondsey
  the hearing aid was in the fruit bowl of all places but we've got it now
  that's one to tell the girls at the club
  christmas dinner was always after the queen in our house
  she makes a very heavy sponge
  i spent two years in aden and never once saw it rain
  we'll do your nails after dinner shall we rose
  they were stone cold them chips so he took them back
  the moon was enormous last night
  i dare say it'll all come out in the wash
  there's more traffic in our lane than there ever was on the main road
  i'm writing to my cousin in tasmania
  he proposed on the top deck of a trolleybus
  i've given the brasses a rub
  that dratted squirrel is on the nuts again
  young people seem to drink water all day long
  you had to put a shilling in the meter for a bath
  how very curious
  the pilchards used to come in so thick you could have walked across the harbour on them
  i keep the best china for visitors
  mum and i are just going through the wardrobe for the jumble
  he was dead on time as usual
  i've always been an early riser
  the wisteria took seven years to flower
  a fine figure of a woman she was
  we did our courting in the one and nines
  i like the crust best
  the price of fish these days is daylight robbery
  i'm not one for gossip but that van's been outside hers three nights running
  they had the carnival through bridgwater with all the carts lit up
  i was taught never to begin a sentence with and
  that pudding's gone down a treat
  my husband would insist on carving
  the frost has made patterns on the greenhouse
  i made all my own frocks
  we're going to stand up on three bill nose over toes
  i suppose that stands to reason
  the fog was so thick the conductor walked in front of the bus with a flare
  there's a ladybird on the sill
  my grandfather was on the list for a medal but the war ended
  i've put a drop of whisky in the fruit cake
  it used to be a bank and now it's a wine bar
  i could murder a kipper
  the old mare knew her own way home from market
  i'm unpicking this sleeve
  mrs trevelyan has had her drive done in that pink gravel
  we had a whip round and bought him a barometer
  all mod cons they said and it had an outside lav
  i always wind my watch after breakfast
  and that's how i came to meet the bishop
  the cricket pitch slopes so much you can't see third man
  my nan swore by goose grease for a bad chest
  it makes a change from mince
  they knocked through and now it's all one big room
  i'm watching the men do the road
  oh you do like your chin tickled don't you
  nineteen seventy six was the year the pond dried up
  funny old world
broadcast: |
  and now on radio four the shipping forecast issued by the met office
  lundy fastnet southwest five to seven occasionally gale eight
  call now for your free no obligation stairlift brochure
  he's bowled him middle stump and england have their breakthrough
  at auction i'd expect that to fetch between three and five thousand pounds
  the chancellor told the commons that borrowing would fall next year
  get out of my pub and don't you ever come back
  long delays on the a three oh three past stonehenge
  yes dear no i've got it here no the blue one yes
  stay with us we'll be right back after the break
  fold in the egg whites gently so as not to lose the air
  you're listening to bbc radio devon
  the body was found in the library at ten past nine inspector
  terms and conditions apply see website for details
  and your third disc please tell us why you've chosen it
  hello maureen yes i was just going to ring you how's ken
  our couple from surrey have a budget of six hundred thousand
  the female will not feed again until the chicks have fledged
  and they're off in the two thirty at goodwood
  are you over fifty and worried about funeral costs
  that was the academy of st martin in the fields with some mozart
  no no you go first it's your phone bill
  tonight at nine a brand new drama begins on itv
  now is the perfect time to be dividing your perennials
  firefighters spent the night tackling a blaze at a warehouse in swindon
  just three pounds a month could give a donkey like this a home
  the scores are in and it's a ten from our head judge
  all right then sheila love to the boys yes i will ta ta
  order order the honourable gentleman will resume his seat
  a band of rain pushing in from the west by teatime
  plymouth argyle two portsmouth one
  kills ninety nine percent of germs
  our next hymn comes from the nave of wells cathedral
  viewers may find some of the following scenes upsetting
  speaking yes this is he no i'm quite content with my present supplier
  previously on midsomer murders
  if you've been affected by any of the issues in this programme
  bakers you have five minutes left
  sorry i'm at my mum's can you send it over and i'll look on the train
  new balls please
  the sale must end on bank holiday monday
  with respect minister that isn't the question i asked
  and now it's time for thought for the day
  i'm at my half ten client now tell the office i can cover the lunch call
  discover the rhine on an eight day luxury river cruise
  we go live now to our correspondent outside downing street
  oh she never and what did he say to that no go on doris
  your call is important to us please continue to hold
  sold to the gentleman at the back for eighty pounds
  there's another chance to hear that programme on sunday afternoon
chat/greet: |
  good morning to you
  wotcher
  all right my lover
  hello hearout how are we today
  morning me old china
  a very good afternoon and i trust i find you well
  hiya i'm precious from the agency i'm covering for donna this week
  how be you then
  evening all
  hello again it's only me
  how do you do
  hello there i'm the daughter i don't think we've met
  and how's the world treating you
  morning my handsome
  hello mate how's tricks
  good evening hearout
  i thought i'd just say hello as i was passing through the kitchen
  hi it's marek the new carer
  are you keeping well
  cooee
  well here we are again good morning
  did you have a good night then
  allow me to introduce myself major pemberton retired
  hello dear nice to hear you
  afternoon you all right
chat/there: |
  are you there
  is this contraption switched on
  oi you awake
  i wonder whether you can hear me from this chair
  you've gone ever so quiet are you still with us
  hello hello anybody in
  are you receiving me
  is it listening do you think
  have you dropped off
  testing one two three
  be you there or no
  i can't tell if you're working or not
  can you hear me all right hearout
  cat got your tongue
  do say something if you're on
  am i talking to myself here
  i do hope i have your attention
  just checking you're still going after the power cut
  you listening or what
  is there anyone at home in that box
chat/bye: |
  cheerio
  ta ta for now
  i'm off up the shops see you later
  well i must take my leave of you
  toodle pip
  that's me finished here see you thursday hearout
  be lucky mate
  goodbye for the present
  my lift's outside so i'll say bye bye
  see you dreckly
  we're going out now hold the fort
  so long then
  i'll love you and leave you
  good day to you until later
  got to dash bye
chat/night: |
  night night
  i'm off up the wooden hill
  i think i shall retire now good night to you
  that's me done for today
  time i turned in
  up the apples and pears for me
  god bless see you in the morning
  i've got my hot water bottle and i'm going up
  sleep tight hearout
  and so to bed
  i can hardly keep my eyes open so i'll say good night
  i'm going to get my head down
  we'll call it a day shall we i'm for my bed
  night my lovely
  nothing further tonight i'm putting my light out
  bedfordshire here i come
  i'll just finish my cocoa and then it's bed so i'll bid you good night now
  i'm all tucked up now nighty night
  off to the land of nod
  until the morning then sleep well
chat/thank: |
  ta
  much obliged
  that's most kind of you
  cheers my lover
  thank you for reminding me i'd have gone clean past it
  i'm greatly indebted to you
  ta very much darling
  thanks for putting up with me
  bless you for that
  thank you that's all i wanted to know
  i do appreciate your taking the trouble
  nice one cheers
  thanks ever so
  thank you for keeping an eye on dad this week
  good of you to look it up
  many thanks indeed
  that's a help thank you
  i was brought up to say thank you even to a machine so thank you
  thanks for waking me
  very grateful i'm sure
  lovely ta
  thank you for the company this afternoon
  cheers for that mate
  thank you kindly my dear
  you've saved me a trip upstairs thanks
chat/praise: |
  aren't you clever
  you're a diamond you are
  top of the class
  i must say you have beautiful diction
  well done that machine
  you know more than my whole staff room did
  you're worth your weight in gold
  there's no flies on you
  jolly good show hearout
  what a marvel you are
  you've the patience of a saint
  best thing my son ever bought me you are
  i'd have had you as my adjutant any day
  you're a proper little treasure
  i've grown rather fond of you
  full marks
  you're brilliant with mum you really are
  sharp as a tack aren't you
  i don't know what i'd do without you
  you've got lovely manners
chat/sorry: |
  i do beg your pardon that was uncalled for
  sorry i snapped
  i didn't mean to bite your head off
  forgive me i was rather short with you
  sorry mate no offence
  i owe you an apology
  i shouldn't have called you that
  pardon my french
  sorry to keep pestering you
  twasn't your fault my dear i'm sorry
  my apologies i interrupted you
  i take it back you're not stupid
  that was very rude of me and i hope you'll overlook it
  oops sorry hearout i knocked you
  no hard feelings eh i was out of order
chat/cross: |
  oh put a sock in it
  you're about as much use as a chocolate teapot
  wretched machine
  i find your manner quite insufferable
  you're getting right on my wick
  don't you take that tone with me
  you great daft lummox
  i've a good mind to put you out with the dustbins
  who asked you
  for pity's sake why can't you listen
  shut your cakehole
  i have had third formers with more sense than you
  nag nag nag that's all you do
  blasted thing never understands a word
  mind your own business
  you're doing my head in
  this really is not good enough
  what a waste of money you were
  stop treating me like a child
  useless blooming article
chat/about: |
  to whom am i speaking
  what do they call you then
  are you a real person
  where's that voice of yours coming from
  who made you
  how old are you if it's not a rude question
  are you one of them robots
  do you ever sleep
  i've often wondered whether you get bored sitting on that shelf all day
  are you a lady or a gentleman
  what exactly are you
  have you got any family
  do you have a favourite colour
  why are you called hearout
  you're not from round here are you
chat/abilities: |
  what can you do
  what are you for exactly
  perhaps you'd be good enough to outline your duties
  what sort of thing am i meant to ask you
  go on then what's your party piece what are you good at
  how can you help my mother
  my son says you're useful but he didn't say what for
  tell me what jobs you do
  what else have you got up your sleeve
  i'm new here what does this thing help with
chat/privacy: |
  are you recording all this
  does what i say go any further
  who else is earwigging through you
  i should like to know whether our conversations are confidential
  do you tell my daughter what i've been saying
  are you spying on me
  where does it all go what i tell you
  can the agency listen in on this
chat/opening: |
  i've got a question for you
  might i trouble you with a small enquiry
  here tell me something
  can i pick your brains
  now here's one for you
  there's something i've been meaning to ask
  i wonder if you could settle an argument
  quick question hearout
  you'll think this is a daft thing to ask
  have you got a minute
  let's see if you know this one
  i want to ask you summat
chat/glad: |
  i'm chuffed to bits
  my granddaughter has got into durham
  i've had the most delightful afternoon
  we've got a new baby in the family a little girl seven pounds
  i won the meat raffle
  the consultant says i needn't come back for a year
  i feel on top of the world today
  my sweet peas took first at the show
  i walked all the way to the postbox and back without my frame
  our terry's coming home from australia and i can't wait
  i'm pleased as punch with my new chair
  an old pupil has written to say that i changed her life and i'm quite absurdly happy about it
  best night's sleep i've had in years
  i finished the whole crossword by myself
  it's good to be alive on a morning like this
  had a smashing time down the club
  sixty years married today and i'd do it all again
  i'm that proud of the boy
  the test came back all clear
  what a gert lush day we've had
  i'm in remarkably good spirits
  mum knew all our names today it was so lovely
  they threw me a surprise party and everybody came
  i got a full house at bingo
  i'm tickled pink
  the cat's come home after three days i'm so relieved
  i haven't laughed so much in ages
  i'm to be a great grandfather
  i said the whole sentence without sticking once
  i do feel lucky to have such neighbours
  my premium bond's come up fifty quid
  i'm really looking forward to the seaside on saturday
  life's pretty good just now
  he passed his driving test first go bless him i'm over the moon
  i'm happy as a sandboy
chat/low: |
  i'm a bit down in the dumps
  one does find the evenings rather long
  i haven't spoken to a soul since sunday
  i still lay two places at table
  nobody comes
  i'm fed up to the back teeth with these four walls
  i'm nothing but a nuisance to that girl
  i do miss my old dutch
  it would have been her birthday today
  i used to command six hundred men and now i can't be trusted with a kettle
  all my old mates have gone
  tis awful quiet here without him
  i've got the hump and i don't know why
  i confess i'm not in the best of spirits
  they've got their own lives they don't want me hanging round
  i had a little weep this morning
  i'm bored stiff
  every day's the same as the last
  i keep listening for his key in the door
  the phone never rings
  i'm no use to anybody now
  i wish i had someone to have my tea with
  they all talk over my head as though i were the furniture
  i can't seem to take an interest in anything
  i miss the dog more than i can say
  she said she'd come and then she didn't and i'd made a cake
  i feel like a spare part
  it breaks my heart to see the garden go
  i'm the last one left out of nine of us
  rather a bleak sort of day in myself
  sundays are the worst
  i hate having to be washed like a baby
  giving up the car has knocked the stuffing out of me
  he's sitting right there and i miss him so much
  i'm lonely that's the truth of it
  not one card came
  i don't know a living soul in this street any more
  i'm proper downhearted
  i crossed another name out of the address book today
  there's nothing to look forward to this week or next
  i could do with a cuddle
  i feel i've let everyone down
  the house feels so big since marjorie died
  i just sit here hour after hour
  i'm homesick for the old farm
  one tries to keep cheerful but it's uphill work
  the grandchildren have outgrown me
  i'm browned off
  i never got to say goodbye to her
  it's no fun cooking for one
  i feel such a burden on you all
  his coat's still on the peg and i can't bring myself to move it
  i'm feeling sorry for myself today
  they went on holiday and never even told me
  time hangs very heavy
  i was somebody once
  you're the only one i talk to
  my best friend was buried yesterday
  i can't stop crying
  it gets me down being stuck indoors
  i think they've forgotten i exist
  i've rather lost heart
  christmas isn't anything when you're on your own
  i see them all going past to the pub and nobody knocks
  getting old is a rotten business
  i wish my mum was here
  it always feels so flat after they've gone home
  i'm sad today hearout
  i'd give anything for one more dance with him
  nobody needs me for anything
chat/uneasy: |
  i've got the collywobbles
  i feel rather apprehensive and i can't say why
  i don't like it when it gets dark
  i'm all of a dither
  something doesn't feel right about today and it's making me nervous
  i'm dreading the hospital on monday
  my nerves are in shreds
  i keep thinking i've done something wrong
  i can't settle
  i'm worried they'll put me in a home
  i've got the wind up a bit
  i lie there fretting about money
  i don't mind admitting i'm a little frightened
  thunder always puts me on edge
  i had a horrid dream and i can't shake it off
  i'm in a right two and eight worrying
  i get jumpy when i'm here by myself
  what if nobody turns up and i'm left waiting
  i've a feeling something bad is going to happen
  i'm worried sick about our karen driving all that way
  it's all a bit much and i feel panicky
  i'm scared of what the results will say
  i'm like a cat on hot bricks
  having a new carer makes me ever so anxious
  i feel i ought to be somewhere and it's bothering me
  i've lost my nerve for going out
  tell me everything's going to be all right
  i'm in a bit of a flap
  i get myself all worked up over nothing
  this business with the bank is preying on my mind
  i'm afeared of the nights
  i don't like being left it gives me the willies
  one has a certain sense of foreboding
  i've butterflies about tomorrow
  i can't stop worrying
chat/muddled: |
  my memory's like a sieve
  i think i'm losing my marbles
  i used to have the whole of paradise lost by heart and now i can't keep a thing in my head
  the words won't come out the way i want
  i'm proper mazed today
  i'd forget my head if it wasn't screwed on
  it's all cotton wool up there
  i called my own daughter by the wrong name and i was so ashamed
  what's happening to my brain
  i get in such a muddle
  i go in a room and haven't the foggiest what for
  it's maddening to know a thing and be unable to say it
  my loaf's not what it was
  i keep repeating myself don't i
  everything slips away from me so quickly
  i hate this blessed stammer
  i'm going doolally
  the old grey matter is letting me down badly
  i can remember the war but not my breakfast
  i say yes when i mean no it's so stupid
  my head's all of a jumble
  names just fall out of my mind these days
  i was an english teacher and now i can't finish a sentence
  i get the days all back to front lately
  why can't i remember anything
  people tell me things and it's in one ear and out the other
  i feel such a fool when i lose the thread
  my tongue ties itself in knots
  i'm getting dreadfully forgetful
  i read a page and it's gone before i turn over
chat/ailing: |
  my knees are giving me gyp
  i had rather an indifferent night
  me plates are killing me
  i've got a bit of a sniffle
  the old back's playing up as usual
  i'm cream crackered
  tis my rheumatics again with this damp
  i do feel the cold nowadays
  my fingers are always stiff first thing
  i was up three times for the lavatory same as ever
  these new teeth rub
  a touch of the usual lumbago nothing to write home about
  i'm fair shrammed sitting here my feet are like ice
  that corn's nagging again
  i'm a bit creaky today
  onions always repeat on me
  my eyes get tired by the evening
  i never slept a wink
  this hip of mine knows when it's going to rain
  my ankles puff up by teatime they always have
  the hay fever's started
  i've overdone it in the garden and i ache all over
  i've a tickle in my throat
  my chilblains are itching
  i'm somewhat weary this afternoon
  same old shoulder grumbling away
  i've been a bit bunged up this week
  that whistling in my ears is a nuisance like always
  i get cramp in my calf most nights
  my skin's ever so dry and itchy
  i haven't much go in me today
  slept funny and my neck's stiff
  the gout's muttering in my big toe again
  these stairs wear me out
  my arthritis is a proper pest this morning
chat/seeking: |
  oh what's the word
  it's on the tip of my tongue
  i'm trying to think of a name
  there's a word i want and it's eluding me
  you know the whatsit the oojamaflip
  what do you call it now
  help me find a word would you
  dash it what is the fellow called
  i'm after the name of something
  the thingummy oh what is it
  i've been hunting for this word all morning
  old what's her name oh you know
chat/cannot_see: |
  who was that at the door just now
  what's that humming noise
  is the back door bolted
  would you be so kind as to read me this letter
  has the postman been
  how do i look in this hat
  is the oven still on
  who was that young woman who just left
  what does it say on this packet the print's so small
  is my tie straight
  have the dustmen been round yet
  whose car is that outside
  is this navy or black
  can you see if the cat's on the step
  who was that on the blower
  is there a stain down my front
  what's that bird on the feeder
  have i got my cardigan on inside out
  is the bathroom window shut
  what's the date on this yoghurt
  who's this in the photograph next to me
  is that tap dripping upstairs
  something's come from the council and i can't make head nor tail of it what's it say
  does this ham look all right to you
  was that the doorbell
  is the landing light on
  what are they doing over the road
  has the milk been left on the step
  is my hair all right at the back
  what's this thing on the carpet
  is mum still asleep in there
  can you make out this handwriting
  what's the dog barking at
  is the iron unplugged
  who's that walking up the lane
  do these shoes go with this skirt
  what's in this parcel
  has the kettle boiled
  is that a five or an eight on here
  what have i got in the fridge have a look
  is the side gate open
  what was that clatter in the kitchen
  have i missed a bit shaving
  who's left this umbrella here
  is the freezer door shut properly
  what does the meter read
  i heard the letterbox go is it anything interesting
  is my lipstick on straight
  are the cakes browning
  what's that beeping
  is this a ten pound note or a twenty
  has the taxi pulled up yet
  who's this card from
  are the curtains drawn in the front room
  what's that funny mark on the ceiling
chat/cannot_local: |
  when's the next bus into taunton
  what time does the post office shut
  how much is a first class stamp now
  did my lottery numbers come up
  how much have i got in the bank
  could you direct me to the crematorium
  is the m twenty five moving
  are the trains running to waterloo today
  is the chemist open on a sunday
  what's petrol at the moment
  what time's high tide at teignmouth
  where's the nearest cashpoint
  i wonder whether the library still closes for lunch
  what would a cab cost me to lewisham
  what's on at the odeon
  is there a decent chippy round here
  when's the last collection from the pillar box
  what are they charging for a loaf in the co op
  is the tube on strike
  how do i get to the garden centre from here
  what time is evensong at the cathedral this week
  are there roadworks on the bridge still
  what's the balance of my current account
  is the tip open today
  which platform for brighton
  what were saturday's lotto numbers
  can you find me a plumber nearby
  does the forty two still stop outside the hospital
  how are my shares doing
  is there anywhere to park by the surgery
  what time does waitrose open
  when's the next ferry to the island
  how long will it take me to drive back to reading in this traffic
  what's the barber charge pensioners these days
  is the market on in town today
  what's the pound worth against the euro today
  are they doing lunches at the red lion
  which way is the station
  how much is the television licence this year
  is the mobile library running this week
chat/cannot_weather: |
  is it going to rain
  shall i need my mackintosh
  what's the forecast for the weekend
  will it stay dry long enough for my sheets
  is there a frost tonight i've got the dahlias out
  how cold is it outside
  is it brass monkeys out there
  any chance of a bit of sun later
  are we in for snow
  i wonder if you could tell me what the elements have in store
  brolly or no brolly
  is this wind going to drop
  what's it like out
  does mum need her big coat today
  will it be fine for the fete
  when's this heatwave going to break
  is it a good drying day
  are they giving thunder
  what's the weather doing in torquay
  will the pavements be icy in the morning
  is this mizzle set in for the day
  how warm is it going to get
  will the fog lift by dinner time
  ought i to bring the washing in is there a shower coming
  weather please
chat/cannot_music: |
  play some elgar
  give us a bit of chas and dave
  i should love to hear the lark ascending
  put some music on
  can you sing me something
  let's have a hymn
  mum likes matt monro can you play him
  got any wurzels
  something soothing on the piano perhaps
  how about a military band
  play the one we had at our wedding moon river
  i fancy a good old singsong strike up
  skip this song
  a little glenn miller wouldn't go amiss
  stick some dance tunes on
chat/cannot_radio: |
  put the wireless on
  might we have radio three
  it's time for the archers switch it on would you
  get me test match special
  tune in to radio cornwall
  turn the radio off
  can i have classic fm
  find us a station with some talking on
  i want to listen to woman's hour
  dad likes radio two on while he has his wash can you do that
chat/cannot_television: |
  what's on the box tonight
  put the telly on
  what time is antiques roadshow
  switch over to bbc two
  is there anything worth watching this evening
  which side is the snooker on
  could you record the proms for me
  turn that television off
  is eastenders on tonight
  get the subtitles up for me
  i want my quiz programme on
  when does strictly start
  find me an episode of dad's army
  is there a film on this afternoon
  would you kindly change the channel
  are they showing the racing
  pause the telly while i answer the door
  what's on after the news
  can you get iplayer up for mum
  have i missed countryfile
chat/cannot_devices: |
  put the light on
  would you turn the heating up a notch
  it's getting dimpsy switch the lamp on
  lock the front door for me
  draw the curtains please
  bung the kettle on
  can you let the nurse in
  turn the thermostat down it's like kew gardens in here
  lights out please
  put my electric blanket on
  i should be grateful if you'd put the hot water on for a bath
  switch the oven off
  open the garage
  set the heating to twenty one for dad
  could you dim the lights a little
  start the fan going
  put the electric fire on one bar
  recline my chair
  leave the porch light on till ten
  open a window would you
chat/cannot_volume: |
  speak up
  you'll have to be louder i'm a bit mutton
  there's no need to shout
  could you possibly lower your voice
  turn yourself up a bit
  not so loud you'll wake the baby
  do project dear as if to the back of the hall
  you're very faint
  volume down
  i haven't my aids in so give it some welly
  a little softer please
  keep it down he's having a nap
  can you go any louder than that
  you're deafening me
  turn it up for mum she can't hear you
chat/cannot_news: |
  what's in the news
  how did west ham get on
  what's the score at lord's
  give me the headlines would you
  anything happening in the world today
  who won the by election yesterday
  did exeter chiefs win
  what's the government been up to now
  any news of the floods
  who won the three fifteen at kempton
  what was in the budget this afternoon
  i've not had a paper so what have i missed
  is that strike settled yet
  what's the latest on the king
  read me the football results
chat/cannot_order: |
  order me a taxi
  can you get some groceries sent round
  i should like to send flowers to my sister could you arrange it
  get us a chinese delivered
  book a table for four at the george
  buy some more pads off amazon
  order my repeat prescription
  send off for a new ink cartridge
  reserve me a seat on the ten fifteen to paddington
  put a fiver each way on the favourite for me
  have a ton of logs delivered
  pay the gas bill for me
chat/cannot_joke: |
  tell us a joke
  know any good ones
  say something to make me laugh
  have you a limerick fit for mixed company
  give me a riddle
  go on give us a giggle
  i could do with a funny story
  do a knock knock for the grandchildren
  let's hear your worst pun
  amuse me
chat/cannot_advise: |
  what shall i have for my tea
  ought i to sign this form
  is it too late to ring my sister
  how do i work this washing machine
  what should i wear to the christening
  what do you buy a boy of fourteen
  how do you make a bread pudding
  do you think i should sell the house
  what can i do with half a cabbage and some bacon
  would it be thought rude if i declined the invitation
  how do i get red wine out of a tablecloth
  should i lend him the money
  what shall i do with myself this afternoon
  which button do i press on the microwave
  how much ought one to tip the window cleaner
  is it worth getting the boiler replaced
  give me a recipe for saffron buns
  should i apologise first or wait for her
  how hard should i prune the clematis
  what do i write in a sympathy card
  do you reckon i should get another dog
  how long do i roast a small chicken
  chops or fish which would you have
  how do i get the photos up on this mobile
  what would you do in my shoes
  where should we take mum for her birthday
  is it sensible to change electricity companies
  how can i stop the slugs eating my hostas
  shall i go to the reunion or give it a miss
  what's the best way to descale a kettle
  can you recommend a good book
  how do i bleed a radiator
  ought i to alter my will
  what colour should i have the hall done
  how do i tell her i don't want to go for christmas
help/phone: |
  ring my daughter
  would you be good enough to telephone mrs carruthers
  give our tel a bell
  get me the surgery on the line i want to book my flu jab
  send a message to philip to say thank you for the book
  i'd like a word with my sister can you put me through
  text sandra i'm out of the bath
  can you get hold of the gardener for me
  tell my son to ring when he's got a minute
  phone the hairdresser
  i fancy a natter with win get her on the dog and bone
  let the day centre know i shan't be in
  call the office and say i'm running ten minutes late
  dial the vicarage please
  try nigel's mobile
  could we do one of those video calls with the children
  drop my niece a line to say the parcel came
  it's her birthday so i'd better speak to her ring auntie peg
  ring back whoever that was
  message my brother that dad's had a good lunch
  i want to talk to my wife can you phone her
  get on to the chemist for me
  leave word for the cleaner not to come on friday
  can you make a telephone call for me
  whatsapp gemma and ask what time she's setting off
  see if you can raise bunny on the telephone
  give the farm a ring
  put a call through to my solicitor
  email the secretary with my apologies for the meeting
  call denzil for a chat
help/number: |
  what's the emergency number
  is it still nine nine nine for an ambulance
  what does one dial for the fire brigade should the need arise
  what's that number for when it's not quite an emergency
  just so i know what do i ring for the police
  which is the nhs one is it one one one
  tell me the ambulance number so i can put it by the phone
  who do you dial in an emergency these days
help/advice: |
  can i have a sherry with these antibiotics
  how many paracetamol is one allowed in a day
  what's the little white one for
  should the water tablet be taken before food or after
  is a hundred and fifty over ninety high for blood pressure
  what's good for heartburn
  do statins make your legs ache
  am i all right to eat grapefruit on my pills
  i missed last night's dose do i double up
  can mum's tablets be crushed into yoghurt
  what are the side effects of donepezil
  ought i to have the shingles injection
  is ibuprofen safe with warfarin
  what can i rub on a stiff knee
  how much water should a man of my age drink
  is dementia hereditary
  would it do any harm to leave off the iron tablets
  what should my sugar be in the morning
  how long does a cataract operation take to get over
  should i get this mole looked at
  anything i can take to help me sleep
  do eye drops go off once they're open
  what are the signs of a water infection in the elderly
  is cod liver oil any good or is it a swizz
  how often should this dressing be changed
  what shifts constipation
  can i drive on these new painkillers
  is it normal to nap so much at eighty eight
  is cream bad for my cholesterol
  how far apart should dad's doses be
help/fine: |
  i'm all right no bones broken
  false alarm
  no harm done i'm back in my chair
  please don't fuss i'm perfectly well
  the ambulance men are here now
  only my pride is hurt
  i'm right as rain again
  panic over it was just the toast
  my neighbour's come in and got me up
  you can stand down everything's under control
  twas only a stumble i'm fine
  i've got my breath back now
  it's passed off i feel quite myself
  no need to get anyone i'm okay
  it's the carer i'm with her and she's not hurt
  i only dropped the tray i didn't fall
  my son's arrived so i'm in good hands
  i'm up i'm up it's all right
  the bleeding's stopped and i've a plaster on
  we've found dad he's safe and sound
  bit shook up but i'm in one piece
  the paramedic's checked me over and says i'll do
  don't worry it just went down the wrong way i'm fine now
  it was only the window cleaner nothing to worry about
  i'm sound as a pound mate honest
  the doctor's with him now
  i assure you i am entirely unharmed
  i landed on the settee so no damage
  the dizziness has gone and i'm having a cup of tea
  i don't need help thank you
  all's well here now
  the warden came straight away and sorted me out
  i'll live it's not even a bruise
  she's come round nicely and the nurse is happy with her
  the gas man's been and made it all safe
clock/time: |
  what's the time
  might i trouble you for the time
  got the time on you {mate}
  {my watch has stopped} what do you make it
  what o'clock is it
  how's the time going
  {i must have nodded off} what time is it now
  time please
  have you the right time {my dear}
  what's the clock say
  {i can't see the mantelpiece from here} tell me the time
  is it gone four yet
  how late is it
  {here} what time do you call this
  i should be glad to know the exact time
  {i don't want to miss my programme so} what's the time getting on for
  give us the time {darling}
  what hour have we got to
  is it nearly twelve o'clock
  {sorry to ask again} what time did you say it was
  what be the time then
  {i'm setting the carriage clock} what is it to the minute
  i've no idea what time it is
  {my stomach thinks it's dinner} what's the actual time
  do you happen to know the time
  time check {hearout}
  {right i need to put it in the care log} what time is it
  has it turned half past yet
  {good morning} would you tell me the hour
  i wonder what the time is
  {the church clock's just struck and i lost count} what time was that
  remind me what the time is
  {blimey it's dark already} whatever's the time
  what time have you got {please}
  can you tell mum what time it is
clock/date: |
  what day is it
  {i'm writing a cheque} what's the date
  what's today {my lover}
  would you kindly tell me the day of the week
  {they all run into one} what day are we on
  what's the date tomorrow
  what day was it yesterday
  {i've not turned the calendar over} what's the day of the month
  what date is next monday
  which day does christmas fall on this year
  {morning} what day have we got today
  today's date please
  i've lost track of what day it is
  what will the date be a week today
  {the paper's not come so} i don't know what day it is
  what day of the week is the twentieth
  give me the full date {i'm heading a letter}
  what was last friday's date
  {here} what's it today the what
  where have we got to in the week
  {forgive my asking yet again but} which day is this
  what's the day after tomorrow
  tell dad what day it is
  what date's this saturday {i need it for the form}
  how far into the month are we
  {i've been in hospital and i'm all at sea} what is the date today
  what day does the first of may come on
  remind me what day it is {would you}
  day and date {if you please}
  what'll tomorrow be
  {now then} what day be it
  what's the date a fortnight on wednesday
  any idea of the date
  {i'm labelling the chutney} what date do i put for today
  what day is new year's eve
  and the date is
  {before i open my pill box} what day of the week is it
  what was the date three days ago
  i should like to know today's date {thank you}
  what date is the last sunday of this month
clock/month: |
  what month is it
  {the garden's all behind} which month are we in
  what's the month now {dear}
  would you remind me of the month
  {i know it sounds daft but} what month have we got to
  what's next month
clock/year: |
  what year is it
  {this form wants it} what's the year
  which year of grace have we reached
  what year are we in now {mate}
  {the doctor asked me and i couldn't say} what year is this
  it's two thousand and what
  tell me the year
  what was last year
clock/season: |
  what season is it
  {i can't tell from the sky} what time of year is it
  are we in spring or autumn
  is it winter yet {my dear}
  which season have we got to
  {the trees look bare} what season are we in now
clock/part: |
  is it morning or evening
  {i've just woken} is it day or night
  is that six at night or six in the morning
  are we in the afternoon
  is it still morning {love}
  {it's so gloomy i can't tell} is it night time
  what part of the day is it
  is this the middle of the night
  would this be a m or p m
  {i've had a kip and lost my bearings} is it morning now
  is it evening already
  tell mum whether it's night or day
  {pardon me} is it before noon or after
  is it daytime
  has morning come yet
clock/check: |
  is it friday
  it's sunday isn't it
  {i can hear bells} is today sunday
  am i right in thinking it's the fourteenth
  tis wednesday today isn't it
  it's never thursday already is it
  is it saturday tomorrow {love}
  {it feels like a monday} is it monday
  we're still in march aren't we
  would today be the first by any chance
  it's tuesday innit
  was yesterday monday
  is it the weekend
  {my wife and i disagree} is it or is it not thursday
  i take it this is saturday
  are we in october yet
  today's the twenty third right
  {hang on a tick} it isn't friday is it
  is it christmas eve today
  can you confirm that it's wednesday {please}
  is it a weekday
  {the paper says tuesday} is it tuesday today
  is it still january
  have i got it right that tomorrow's the tenth
  monday today yes {or have i slipped a day}
clock/until: |
  how long till christmas
  how many days to easter
  {i've the cake to make} how many weeks is it until christmas day
  how far off is friday
  how long have we got before the first of june
  how many more days till the weekend {my love}
  is it long till bonfire night
  {the little one wants to know} how many sleeps to christmas
  could you work out the number of days until the eleventh of november
  how long to go till new year
  {i'm counting} how many days before saturday
  how many days are left until the end of the month
  how soon is valentine's day
  {tell me} how long is it to the twenty fifth
  how many weeks away is halloween
clock/elsewhere: |
  what time is it in sydney
  {my boy's out there} what's the time in toronto
  what hour would it be in singapore
  what's the time over in spain {mate}
  is it night in new zealand now
  {i don't want to wake them} what time is it in perth australia
  how far behind us is new york
  time in cape town please
  {we were posted there once} what o'clock is it in cyprus
  what do the clocks say in vancouver
  would you tell me the present time in hong kong
  {i want to ring home on my break} what's the time in manila
  what time have they got in florida
  is it morning yet in california
  and in delhi what's the time there
reminders/set: |
  remind me to [take my water tablet] at eight
  would you be so good as to remind me at four to [telephone the bursar]
  give us a shout at six to [put the spuds on]
  [the chiropodist is coming] on tuesday at ten so remind me
  don't let me forget to [shut the hens in] tonight
  {i'll only forget otherwise} remind me to [post hilary's card] tomorrow
  remind mum to [drink a glass of water] every two hours
  i must [put the bins out] on wednesday night so give me a nudge
  jog my memory about [the parish council] on monday evening
  {i'm off now but} can you tell dad at one to [eat the sandwich in the fridge]
  set a reminder for [eye drops] at nine every night
  remind me to [ring the bank]
  at half past two tell me to [get ready for the minibus]
  [she's got the memory clinic] on the twelfth at eleven could you remind her
  i should be grateful for a reminder to [wind the long case clock] every sunday
  {here} tip me the wink at five to [do me pools]
  prompt him to [use his inhaler] at breakfast time
  remind me about [the coal man] on friday {my lover}
  i need reminding to [take the chops out of the freezer] in the morning
  make sure i [lock the back door] at ten tonight
  {the nurse was most insistent} remind me to [do my ankle exercises] at eleven each day
  [bridge at the hendersons] thursday at two put that in as a reminder
  can you remind her to [put her hearing aids in] at half eight {she never does}
  in an hour remind me to [bring the washing in]
  i'm to [fast for the blood test] from ten tonight so you'd better remind me
  say to me at seven [feed the cat]
  remind me it's [brenda's birthday] on the third of april
  {be a dear and} remind me to [water the tomatoes] this evening
  every morning at nine tell grandad to [put his pendant on]
  put [dentist] in the diary for the ninth at quarter past three
  i'd like a reminder
  nag me to [pay the paper bill] on saturday
  [the man's coming about the boiler] tomorrow between eight and one don't let me forget
  {it's kerry the carer} please remind iris at four to [have her build up drink]
  at noon would you mention that i ought to [start the lunch]
  remind me dreckly to [pick some beans]
  tell me to [charge my scooter] before bed
  [his patch needs changing] every monday morning so set a reminder for him
  {oh and while i think of it} remind me to [buy a poppy] next week
  i've got [the optician] wednesday at twenty past ten remind me will you
  kindly alert me at eighteen hundred hours to [take my warfarin]
  holler at three so i [get the cake out]
  could dad have a reminder to [go to the toilet] at half past nine each evening
  remind me tomorrow that [the water's going off]
  {my daughter will have my guts for garters if i don't so} remind me to [book the flu jab] on monday
  i want to be reminded to [send the meter reading] on the last day of the month
  [hairdresser] friday half nine remind me
  see that she remembers to [take her antibiotic] at two
  remind me to [do the church flowers] on saturday morning {it's my turn on the rota}
  give me a prod in twenty minutes to [turn the hose off]
  we're [having lunch with the brigadier] on the sixteenth and i shall need reminding
  let mum know at five that [i'm picking her up for supper]
  can you remind me of something at four o'clock
  {right} new reminder [collect prescription] thursday
  don't let him forget [his packed lunch for the day centre] on tuesdays
  remind me after dinner to [write to cousin maud]
  i promised to [ring ethel] at seven so tell me when it's time
  every night at half ten remind me to [put my teeth in soak]
  {sorry one more thing} remind him to [wear his compression socks] in the mornings
  [the library books are due back] on the twentieth do remind me
  chivvy me at ten to [go for my walk]
  remind us to [put the clocks back] saturday night {cheers}
  she needs to [test her sugar] before tea so prompt her at half four
  please arrange to remind me about [the regimental dinner] on the fifth of november
  tell me at quarter to eight to [switch the blanket on]
  {i've left it on the side} remind dad to [heat up the cottage pie] at six
  i mustn't forget to [leave the gate open for the oil lorry] tomorrow so say something at eight
  remind me to [ask the doctor about my ear]
  a reminder please for [choir practice] on thursdays at seven
  [the district nurse is due] at half eleven can you warn mum
  when it gets to nine tell me to [let the dog out]
  {i've got a head like a colander} remind me to [get me pension] monday
  will you remind my husband to [shave] at eight tomorrow
  set one for half past twelve to [take the pink capsule]
  i have to [renew my blue badge] next month remind me on the first
  remind me to [cover the geraniums] at six {they're giving frost}
  [gary's taking me to the football] saturday at one give me a reminder
  at bedtime remind her to [use the frame if she gets up]
  might i ask you to remind me to [decant the claret] at five
  each friday remind me to [put the money out for the milkman]
  {morning hearout} remind me at eleven to [phone the vet]
  mum has [physio] at three on the eighth please add a reminder
  drop me a hint about [our anniversary] on the nineteenth
  remind me in half an hour to [check the rice pudding]
  he's supposed to [put his feet up] after lunch so tell him at two
  i want telling at four to [draw the curtains]
  [test the smoke alarm] first of every month can you remind me
  {before i lose it} remind me to [look out my medals] on saturday
  could you remember to tell me to [take my umbrella] in the morning
  stick a reminder on for [skittles] wednesday night
  remind nan that [the taxi's booked] for ten tomorrow {thanks}
  tomorrow at nine remind me to [strip the bed]
  i'm [reading the lesson] on sunday and i'd be obliged if you'd remind me
  remind me to [cancel the papers] {we're going away}
  have a word with him at seven about [taking his heart pill]
  tonight i've got to [soak the fruit for the cake] so remind me
  {my knee's better for it so} remind me to [rub the gel in] at eight every evening
  book in a reminder for [the car's mot] on the second of march
  tell joan at half three to [unlock the door for the hairdresser]
  remind me later to [fill the bird feeder]
  [meals on wheels come] at twelve so give her a reminder
  i shall want a reminder about [the rates] on the twenty eighth
  don't let me go to bed without [doing my insulin] remind me at ten
  {she gets anxious if she doesn't know so} remind her at nine that [sam is on holiday]
  ping me at two to [sign the medication chart]
  remind me to [wish the boy luck in his exam] on thursday morning
  i'd best [order the turkey] on the first of december remind me then {my handsome}
  set up a daily reminder for dad
  at ten to six remind me to [ring the bell for supper]
  could you give me a reminder to [change my hearing aid battery] on sunday {thank you so much}
reminders/timer: |
  set a timer for ten minutes
  time my [egg] for four minutes
  give me twenty minutes for the [scones]
  {they've just gone in} twelve minutes for the [fish fingers]
  would you kindly time a quarter of an hour
  count down five minutes {love}
  tell me when half an hour's up
  three minutes for the [tea] please
  put the pinger on for forty minutes
  {i'm doing my pedals} time me for ten minutes
  i want an hour and a half on the timer for the [casserole]
  buzz me in eight minutes
  start a [pasty] timer for fifty minutes
  {her feet are in the bowl} set fifteen minutes
  can you do a timer
  shout when two minutes have gone
  timer twenty five minutes for the [crumble] {ta}
  let me know when it's been six minutes
  {the packet says so} seven minutes on the clock
  i need ninety seconds timed
  the [hair dye] wants thirty minutes so time it
  sound off in forty five minutes {if you would}
  time the [potatoes] twenty minutes
  {right dad's nebuliser is on} ten minute timer
  be my egg timer for three and a half minutes
  two hour timer for the [gammon]
  give it five minutes and then ding
  {now then} count off one minute for me
  would you time the [jam] for eleven minutes
  run a timer for an hour
reminders/alarm: |
  wake me at seven
  i should like to be called at half past six
  {i'm having forty winks} wake me up in an hour
  set the alarm for eight {love}
  get me up at quarter to seven tomorrow
  reveille at oh six thirty please
  {the transport comes early} i need waking at six
  don't let me sleep past nine
  give us a knock at half seven in the morning
  alarm for five forty five
  would you rouse me at four {i don't want to doze all afternoon}
  wake mum at eight every day
  i want to be up by seven so set an alarm
  can i have an early morning call at six fifteen
  {it's church tomorrow} alarm at eight please
  if i drop off wake me at three
  see that i'm awake by half eight
  put an alarm on for the morning
  {night then} wake me at the crack of seven
  dad needs waking from his nap at half past two
reminders/ask: |
  what's on today
  have i any engagements this afternoon
  when's my [dentist]
  {morning} what have i got to do today
  what time did you say [the nurse] was
  read me my reminders
  how long's left on the timer
  anything in the diary for tomorrow {love}
  what are the orders of the day
  when is dad's [hearing test]
  {i've a feeling there was something} am i meant to be anywhere today
  what's the next reminder
  is there much on this week
  what time have you got me down for [the chiropodist]
  {joan's asked me to lunch} am i free on thursday
  how are my [eggs] doing on the timer
  what reminders has mum got set
  what time's my alarm set for
  would you run through tomorrow's programme
  have i got anything on or can i put my feet up
  which day is [the eye hospital]
  what was it you were going to remind me of
  {it's lisa from the agency} what's he got on this morning
  did i set a reminder for [the bins]
  when am i due at [the surgery]
  what's occurring on friday
  is my [blood test] this week or next
  {sorry i wasn't attending} what have i got coming up
  any appointments monday
  how many minutes has the timer got to go
  when do i next have to [take my tablets]
  what's left to do today {my dear}
  i should like to know what is arranged for the weekend
  what time is her [physio] tomorrow
  have you anything down for the fifteenth
  is there a reminder on for [my drops]
  {i'm trying to book the car in} what's dad got next wednesday
  is the timer still going
  what am i doing this evening
  when's that [appointment with the consultant]
  go through the lot what reminders are there
  have i missed any reminders
  what hour is [the hairdresser] booked for
  {here} anything i'm supposed to be doing
  is tomorrow a clear day
  when were you going to tell me to [ring the bank]
  what's on the agenda
  have i got an alarm on for the morning
  how long until my [x ray appointment]
  {i want to get my coat on in good time} when is [the minibus] booked
  what's after lunch in the diary
  does mum have any appointments this month
  tell me what i've got on saturday {would you}
  what time's his [evening medication] reminder
  be there anything on today
  is it today i've got [the optician]
  how much longer for the [cake] timer
  {my diary's upstairs} what does next week look like
  what did my daughter set for me to do today
  remind me when my [flu jab] is
  have i a busy day ahead
  when's the [boiler service] down for
  any jobs for me this morning
  {just so i know} what time will you be waking me
  what have you got lined up for her tonight
  did you say [the clinic] was ten or half past
  list everything that's set for tuesday
  i can't recall when my [scan] is
  is that timer nearly up
  what's my first thing tomorrow {mate}
  do i have to go out at all today
  when does the [insulin] reminder go off
  {good afternoon} is anything further required of me today
  what was on for yesterday
  have we got [the solicitor] in the diary
reminders/cancel: |
  cancel my reminder
  scrub the [dentist] reminder
  {she's rung to put me off} take [lunch with daphne] out of the diary
  you needn't remind me about [the bins] any more
  stop the timer
  no alarm tomorrow {i'm having a lie in}
  {he's finished the course} delete the [antibiotics] reminder
  knock the [bowls] reminder on the head
  kindly cancel the four o'clock reminder
  don't bother waking me in the morning
  get rid of all of today's reminders
  [the chiropodist] isn't coming so cancel that reminder
  i no longer require reminding to [water the greenhouse]
  take off mum's [day centre] reminder {it's shut this week}
  leave off telling me to [do my exercises] every day
  scrap the [egg] timer
  {i've been already} drop the reminder about [the post office]
  strike [bridge] from thursday's diary
  turn off my seven o'clock alarm
  we can do without the [eye drops] one now
  remove the reminder to [ring colin]
  {the doctor's stopped them} no more reminders for [the iron tablets]
  wipe tomorrow's reminders
  [whist] is off so you needn't remind me
  forget about reminding me to [defrost the fridge]
  kill the timer {i've taken them out}
  would you withdraw the reminder about [the committee meeting]
  dad doesn't need the [lunchtime] reminder so bin it
  cancel friday's [hairdresser] {my love}
  i don't want that nine o'clock one ever again
  {we're away for a fortnight} clear all the reminders
  stand down the morning alarm
  do away with the reminder for [feeding next door's cat]
  there's no call to remind me about [the coal] now
  cross [the optician] out of the diary
  {sorry i set it twice} delete the second reminder
  stop reminding her to [put the milk bottles out]
  i shan't be going to [evensong] so take the reminder away
  unset the alarm
  lose the one about [the library books] {ta}
  the [physio] has been called off please remove it
  cancel whatever i've got on monday
  never mind the [potato] timer switch it off
  {it's rained so} scratch the reminder to [do the hanging baskets]
  that reminder about [the parcel] can go
reminders/change: |
  move [the dentist] to friday
  make my alarm half seven instead
  {they've rung to alter it} [the clinic] is now at three so change the reminder
  could you put the [tablets] reminder back an hour
  shift [the hairdresser] to next week
  bring the [lunch] reminder forward to twelve
  change the six o'clock reminder to seven {love}
  i'd prefer the [eye drops] reminder at ten rather than nine
  {mum's getting up later these days} push her [breakfast] reminder to half nine
  would you kindly postpone [the solicitor] until the twentieth
  swap [the bins] from tuesday to wednesday
  wake me at eight not seven
  [the nurse] is coming at two now instead of eleven so move it
  alter my [walk] reminder to the afternoon
  put [ringing maud] off till tomorrow evening
  {i got it wrong} the [optician] reminder should be thursday
  reschedule dad's [physio] for monday at ten
  can the [cocoa] one be half an hour earlier
  budge the [shopping] reminder along to saturday
  make that reminder quarter past instead
  have [the chiropodist] down for the ninth rather than the second
  {it clashes with my programme} do the [insulin] reminder at half six from now on
  i want to change the time of a reminder
  switch [choir] over to wednesdays
  the [taxi] reminder's too late make it nine
  set my alarm back to quarter to eight
  transfer [lunch with the archdeacon] to the following tuesday {if you would}
  move tomorrow's reminder to the day after
  [bingo] has changed to half past one can you update it
  {sorry to mess you about} make [the vet] four o'clock instead
  retime his [inhaler] reminder for eight in the evening
  instead of this morning remind me about [the laundry] at five
  let's have the [watering] reminder at sevenish rather than six
  advance the alarm by twenty minutes
  her [bath] reminder wants moving to sunday
reminders/snooze: |
  not now tell me again in ten minutes
  remind me again dreckly
  {i'm in the middle of my dinner} come back to me later
  five more minutes
  would you mind raising it again in half an hour
  snooze
  i'll do it in a bit ask me again
  {she's on the commode} try again in a quarter of an hour
  give me another nudge after this programme
  not just yet remind me presently
  later on {mate}
  {i've got my hands in the sink} tell me again shortly
  let me finish my tea and then remind me
  put it off for twenty minutes
  nag me again in an hour {there's a dear}
reminders/done: |
  i've taken them
  done it
  yes yes i've had my tablets
  that has been attended to
  all swallowed
  i'm just doing it now
  the bins are out
  i took them with my porridge
  she's had her drops i did them myself
  done and dusted
  i've rung her already
  mission accomplished
  they've gone down the hatch
  i did that ten minutes ago
  hens are shut in
  i have the glass in my hand and i'm taking them as we speak
  you can tick that off
  already seen to my lover
  i've had my two puffs
  dad's taken his lunchtime ones
  that's the back door locked like you said
  i've done my exercises all ten of each
  beat you to it i had them at half past
  sorted
  i've put the cream on
  you'll be pleased to hear that i have drunk the whole glass of water
  cat's been fed
  just had it thanks
  i've posted it
  pills taken
  i'm putting my hearing aids in this minute
  his patch is changed
  i've been and done that
  no need to go on i've took them
  insulin's done
  the tomatoes have had their water
  i've eaten the sandwich she left
  that job's jobbed
  medication given and signed for
  i've got my pendant on now
  there that's the last one down
  i did it as soon as you said
  the chops are out of the freezer
  i've had the white one and the two yellow
  consider it done i've just this moment finished
  both eyes done
  i paid him this morning so that's dealt with
  i've been for my walk
  yep mum's had those
  i've checked my sugar like you told me
  it's on charge now
  i've duly telephoned the surgery
  all finished with that
  i had it before you piped up
  taking it now with a drop of milk
  we've done her stockings
  i've used my spray
  orders carried out
  washing's in
  i remembered by myself for once and took them
reminders/had: |
  have i [taken my tablets]
  did i [lock the back door]
  {i can't for the life of me remember} have i [had my morning pills]
  has dad [been using his inhaler]
  did i [do my drops] at lunchtime
  can you tell me whether i have [taken my warfarin] today
  have i [fed the cat] {she says not}
  did mum [have her antibiotic] at two
  i did [put the bins out] didn't i
  have i [had me water pill] or not
  {the box looks full} did i [take last night's tablets]
  when did i last [have paracetamol]
  has she [done her exercises] today
  did i say i'd [rung the surgery]
  am i up to date with [my medicine]
  {it's the evening carer} has he [had his teatime meds]
  have i [done my insulin] yet {love}
  did i remember to [shut the hens in]
  i'm not sure if i [took the blue one]
  was [the patch changed] on monday
  have i already [had my lunch]
  {i don't want to have it twice} have i [taken my heart pill]
  did my wife [drink her water] this afternoon
  what time did i [have my painkillers]
  have i done everything i was meant to today
  has mum been [taking her tablets] this week
  did i ever [post that card]
  would you check whether i [used my spray] this morning
  {here} did i [pay the milkman]
  have i missed any of [my pills] today
  has grandad [put his pendant on]
  did i or did i not [water the greenhouse]
  is there any record of my having [taken the statin]
  i haven't [had my bedtime ones] yet have i
  {i dozed off after breakfast} did i [test my sugar]
  did he say he'd [eaten his dinner]
  have i [put my cream on] today
  did i [charge the scooter] last night {my dear}
  how many times has she [had her eye drops] today
  have i took them yet
notebook/keep: |
  remember that [the spare key is under the stone frog]
  make a note that [the stopcock is behind the washing machine]
  [my passport is in the bureau] will you remember that
  {before it goes out of my head} jot down that [the new neighbour is called priya]
  be so kind as to record that [the deeds are with mr fanshawe]
  [i've lent the ladder to reg] write that down
  keep in mind [i'm allergic to penicillin]
  {it's her son here} please note that [mum's glasses live in the blue bowl]
  [the window cleaner's name is darren] don't forget that
  take a note
  put down that [i owe vi three pound]
  i want you to remember [my wedding ring is in the egg cup]
  [bin day is thursday now] make a note {would you}
  for future reference [the fuse box is in the cellar]
  note for the carers [dad takes two sugars]
  {i'm telling you because i shan't remember} [the christmas presents are on top of the wardrobe] so hold on to that
  store this away [hugh's wife is called annabel]
  write down [the hoover bags are size h]
  [my bus pass is in my brown handbag] remember that for me {my love}
  let it be noted that [the gardener has been paid up to june]
  can you keep a note that [sharon's number is oh one seven five two four nine six oh one two]
  {in case she asks} remember that [dad is at the day centre on mondays]
  [the baby's name is florence] get that down before i lose it
  bear in mind that [the torch is in the drawer by the cooker]
  stick this in your notebook [me best teeth are in the bathroom cabinet]
  i'm putting [the car keys in the toby jug] so remember
  log that [she ate all her breakfast today]
  [my doctor is doctor mehta] please make a note of it
  remember [i take a size nine in slippers]
  {now this is important} note down that [my will is in the tin trunk]
  [the roses were fed in april] put that in the book
  would you memorise that [my service number ends in four two seven]
  here's something to remember [trevor doesn't eat pork]
  save a note saying [the boiler man is called stuart]
  [the shed key's on the nail behind the dresser] mind you remember
  {hiya} just note that [the clean sheets are in the ottoman]
  take this down [the wedding is at st mary's in sherborne]
  i'd like it written down that [the clock is to go to rosalind]
  [our kevin's moved to basildon] keep that somewhere
  don't forget that [the remote lives in the chair pocket]
  add to your notes that [mum prefers a bath to a shower]
  [i've hidden the biscuits in the bread crock] remember that {and not a word to him}
  pop a note in that [the hearing aid batteries are the orange ones]
  commit to memory that [the vicar's name is judith]
  {she's just told me on the phone} write down that [carol gets back on the ninth]
  remember where i've put it [the pension letter is behind the clock]
  could you note [the cat has half a sachet morning and night]
  [my locker at the bowls club is number twelve] make a mental note
  memo [the lawn mower takes unleaded]
  i need you to remember something for me
  {so you can tell him when he asks} remember [his wallet is in the bedside drawer]
  [the lady who does my feet is called bev] can you hang on to that
  just for the record [i paid the roofer in cash]
  keep a note [seed potatoes are in the linhay]
  [grandson's shirt size is fifteen and a half] note that down {ta}
  please remember that [my late husband's name was aubrey]
  put in the notes that [the wheelchair is in the garage]
  you ought to know [my blood group is o negative] so write it down
  {right} remember [the photo albums went to susan's]
  [the spare specs are in the glove box] got that make a note
notebook/forget: |
  delete the note about [the spare key]
  forget what i told you about [the ladder] {he's brought it back}
  rub out that note on [the window cleaner]
  {it's no longer true} strike the note about [my passport] from the record
  you can forget that [i owe vi three pound]
  get rid of my last note
  scrub what you've got written about [the biscuits]
  {we've changed agency} remove the note about [donna]
  i'd rather you didn't keep that note about [the will]
  tear up the note about [the shed key]
notebook/notes: |
  read my notes
  what have i asked you to remember
  {i've a moment now} let's hear what's in the notebook
  would you go through everything you've written down for me
  what notes have you got {love}
  have the carers left any notes
  what was the last thing i had you jot down
  {it's her daughter} read out all mum's notes
  tell us what you've got stored
  run through my memoranda
notebook/recall: |
  where are my glasses
  i appear to have mislaid my spectacles
  where's me purse got to
  where's my stick to {my lover}
  who is rosalind
  where's my husband
  what's the cleaner called
  who's coming today
  when does my son visit
  what's sharon's number
  what does our gary do for a living
  when's the wedding
  which day do the dustmen come
  has my pension gone in
  what am i allergic to
  {i've had the whole room upside down} where did i put my cheque book
  my bus pass has walked
  i can't find the remote anywhere
  have you any notion where the spare key is kept
  {she's ever so nice but} what's the name of the girl who comes in the mornings
  how many grandchildren have i got
  where does my daughter live now
  when is hugh's birthday
  who's my doctor
  {it's the new carer} where does she keep the clean towels
  somebody's moved my slippers
  what's my grandson's wife called
  where's the stopcock in this house
  who did i lend the ladder to
  what did i do with my teeth
  {there's a card here signed beryl} who's beryl
  is my brother still alive
  where has my wife gone
  what's the code for the key safe
  my hearing aid's vanished again
  when did we get married
  which drawer is my passport in
  {i want to write to her} what's maud's address
  what do they call the people next door
  how old is my eldest
  where did i say i'd hidden the christmas presents
  who has power of attorney for me
  i'm blessed if i know where my wallet is
  what's the dog's name
  how does dad take his tea
  when's carol back from her holiday
  {oh lor} where's my handbag
  which university is emily at
  what size shoe do i take
  who does my garden
  where do we keep the candles {in case the power goes}
  have you seen my reading glass
  what was my regiment
  is nigel married
  what day does the fish van come to us
  {i had it in my hand not two minutes ago} where's my pen
  what's the new baby called
  where be my boots
  who's picking me up on sunday
  what did i tell you about the boiler
  my wedding ring isn't on my finger where did i leave it
  what's the name of my solicitor
  where's mum's medication kept
  when did my husband pass away
  {remind me} who is stuart
  which bank am i with
  i've lost my door keys
  what relation is gemma to me
  where did we go for our honeymoon
  what's the surgery's telephone number {please}
  whereabouts is the fuse box
  does my sister still live in worthing
  {the man's here to read it} where's our gas meter
  what's my son in law's name
  i can't put my hand on the tin opener
  who's got my spare key
  what day does the cleaner come
  where are the deeds to the house
  what's my blood group
  {i'm doing the cards} what are philip's children called
  my scarf seems to have gone missing
  when's our anniversary
  where does kevin work
  what's the wifi password here
  who's the lady that does my feet
  where would i have put the pension letter
  {sorry to be a bore} where is my diary
  what car does my daughter drive
  is it recycling or black bin this week
  how much do i pay the gardener
  what's become of my best cardigan
  which is my next of kin
  where's the cat's basket gone
  {he's asking and i don't know} where are dad's medals
  what was my mother's maiden name
  have i got any brothers and sisters
  when are the family coming down
  where's my mobile {the blessed thing}
  what's the name of my great granddaughter
  who was it said they'd take me to church
  i've been looking high and low for my umbrella
  what school did i teach at
  where do the spare batteries live
  {hello it's the relief carer} what does mrs pike like for breakfast
  what's my national insurance number
  who's looking after me this weekend
  do you know where i left my knitting
  what's my neighbour's phone number
  when did i have my hip done
  where's the key to the shed {my handsome}
  which chemist do i use
  what did my father do
  i don't know what i've done with my watch
  where is geoffrey buried
  who's that fellow darren who keeps being mentioned
  {i want to wear them tonight} where are my pearls
  what's my daughter's married name
  how long have we lived in this house
  where have the photograph albums been put
  is susan coming this week
  what sort of batteries does my hearing aid take
  me glasses case has done a bunk
  who do i owe money to
  where's my old man got to {he was here a minute ago}
  what's the name of the care agency
  when does my granddaughter have her baby
  {this is absurd} i cannot find my other shoe
  who is my dentist
  where's my blue badge
  what tablets am i on
  what was the name of our first dog
  does terry have children
  would you happen to know the whereabouts of my pipe
  what time does the carer usually get here
  {i've a parcel for him} what number does reg live at
  where do i keep the stamps
  who bought me this clock
  where are the children living these days
  what's annabel's husband do
  the telly guide's disappeared
  when is mum's birthday {i ought to know}
  which cupboard are the pads in
  who insures the house
  where was i born
  {now then} what did i say the plumber's name was
  any idea where the sellotape is
  which church is the christening at
  is there anything i'm not supposed to eat
  where did my secateurs end up
  who's my son is it peter or paul
  what day do i go to the day centre
  {it's turned chilly} where's my hot water bottle
  what's the name of my friend from the bowls club
  i've put my bank card somewhere safe and now i can't think where
  how old will florence be next birthday
  where did i leave my frame
  who cuts my hair
  what ward is my wife on
  where's the address book hiding {dear}
  when did sandra last come and see me
  what did i note down about the lawn mower
notebook/self: |
  what's my name
  how old am i
  where am i
  {the form wants it} what's my address
  would you remind me of my date of birth
  what's my postcode {love}
  whose house is this
  am i eighty six or eighty seven
  {i've just woken up} what is this place
  what's my full name
  is this my home
  which town do i live in
  {isn't it silly} i can't think how old i am
  when's my birthday
  who am i
  what number house is this
  what year was i born
  {the young man on the telephone is asking} what's my surname
  what road are we in
  am i at home
  what age will i be next
  have i got a middle name
  where's this to then where i'm living
  tell me where i live {please}
  what's this village called
  am i ninety yet
  {it's very comfortable but} where exactly am i
  what do people call me
  what's my own telephone number
  {here} how old does that make me now
notebook/add: |
  put [milk] on the list
  add [marmalade and oatcakes] to the shopping
  we need [teabags] put them down
  {while i think of it} stick [bog roll] on the list
  would you be good enough to add [a bottle of dry sherry]
  [clotted cream] on the list please {my lover}
  pop [denture tablets] on the shopping list
  i want [a small tin loaf] put down for the shopping
  bung [some bangers] on there
  add [pads and wet wipes] to mum's list
  {the grandchildren are coming} put down [fish fingers and ice cream]
  shopping list [eggs butter and bacon]
  [stamps] had better go on the list
  can you add [bird seed]
  we're out of [washing up liquid] so add it
  include [two lemons] in the shopping
  make sure [cat food] goes on the list
  {i've just used the last} put [bisto] down
  write [candles] on my shopping list
  add [gentleman's relish] {if they still make it}
  another thing for the list [shoe polish]
  get [custard creams] on that list
  i'd like [half a pound of cheddar] added
  [light bulbs] add those
  put something on the shopping list for me
  {it's tanya the carer} add [gloves and aprons] to the list
  tack [a cabbage] on the end of the list
  for the shopping [porridge oats and golden syrup]
  better put [corn plasters] down as well
  let's have [a nice bit of haddock] on the list
  add [bleach] {ta}
  when sue does the shop i want [pears] so list them
  kindly append [writing paper] to the list
  [tinned peaches and evaporated milk] can go on
  {dad's nearly out} put [shaving foam] on his list
  oh and add [mustard]
  jot [suet] down on the groceries
  shove [a couple of cans of stout] on the list {mate}
  one more for the shopping [kitchen roll]
  don't let the list go without [sugar] put it on
  add [a birthday card for reg] to things to buy
  we could do with [onions] put them on
  {i'm making a cake on friday so} add [flour caster sugar and glace cherries]
  put me down for [some mints] on the shopping
  [hearing aid batteries] need adding
  on the list please [tonic water]
  can [tomato feed] go on the shopping list
  add [six eggs] and make them large
  {morning hearout} put [crumpets] on
  start a list with [bread and potatoes]
  i fancy [kippers] so stick them on the shopping
  please add [prunes] for mum
  note [dustbin bags] on the shopping list
  [horlicks] wants putting on the list
  add [soap] to it {there's a good girl}
notebook/remove: |
  take [milk] off the list
  cross off [the marmalade]
  {i found a packet} knock [teabags] off
  we don't need [eggs] after all take them off
  would you delete [sherry] from the shopping
  strike out [bacon and sausages]
  [bread] can come off {sue's brought one}
  scrub [the kippers] from the list
  i've bought [the stamps] so tick them off the list
  remove [bleach] from mum's list
  {they give me wind} take [sprouts] off the shopping
  lose [the biscuits] off that list
  no [cat food] this week cross it out
  rub [candles] off
  i've changed my mind about [the haddock] take it off
  drop [the lemons] from the list {love}
  get [prunes] off my list i never asked for them
  kindly omit [the tonic water] from the shopping list
  {next door gave us a bagful} cross [apples] off
  take the last thing off the list
  put a line through [flour and sugar]
  [washing powder] shouldn't be on there remove it
  cancel [the cream] on the shopping list
  we've plenty of [toilet rolls] so they can come off
  {i did the shop on my way} take off [butter cheese and ham]
  leave [onions] off the list
  [the light bulbs] are got so cross them through
  erase [mustard] from the groceries
  whip [the crumpets] off the list {ta}
  you've got [rice] down twice take one off
notebook/check: |
  is [milk] on the list
  did i put [marmalade] down
  have we got [teabags] on the shopping {love}
  {before i add it twice} is [butter] already on there
  could you tell me whether [sherry] features on the list
  has anybody added [mum's pads]
  are [eggs] down
  i did put [stamps] on the list didn't i
  does the list say [bacon]
  {i'm in the shop in a minute} is there [bread] on dad's list
  check the list for [cat food]
  did [the light bulbs] get put on
  have you got [me mints] on that list
  is [cheese] on or did i cross it off
  {just wondering} did the carer add [soap]
  was [flour] on the shopping list
  see if [potatoes] are on there
  have i remembered to list [the custard]
  any [biscuits] on the list
  is [clotted cream] wrote down for the shopping {my dear}
notebook/read: |
  what's on the list
  read me the shopping list
  {i'm off to the co op} what do we need
  would you run through the groceries
  what have i got down to buy {love}
  let's hear the list
  what does mum need from the shops
  go through the shopping for us
  {sue's on the phone and wants to know} what's on my shopping list
  how many things are on the list
  what am i getting at the shop
  shopping list please
  is there anything on the list
  read it out slowly the shopping list {i'm writing it down}
  what have we put down so far for the shopping
  remind me what i wanted from town
  give us the shopping
  {right i've got my bag} what was i to buy
  i should like to review the shopping list
  what's still left to get
  tell me what the carers have put on the list
  what's wanted from the supermarket
  recite the list {if you please}
  what errands is on the shopping list
  {morning} how's the shopping list looking
notebook/clear: |
  clear the list
  {i've got the lot} wipe the shopping list
  start a fresh shopping list
  cross everything off
  would you kindly empty the list
  scrap the whole shopping list {love}
  {the delivery's been} take it all off the list
  let's have a clean slate for the shopping
  delete everything on mum's list
  chuck that list out and begin again
notebook/lacking: |
  we're out of [milk]
  there's no [marmalade] left
  that's the last of the [teabags]
  we seem to have exhausted the [sherry]
  i've run out of [stamps]
  not a scrap of [butter] in the house
  the [bread] is all gone
  we're getting low on [toilet paper]
  mum's down to her last two [pads]
  ain't got no [sugar]
  the [coffee] jar's empty
  i've used up all the [washing powder]
  there isn't an [egg] in the place
  we're rather short of [cat food]
  [biscuits] have run out again
  he's finished the [cornflakes]
  supplies of [tonic water] are running low
  us haven't got any [potatoes]
  i went to make a sandwich and there's no [cheese] at all
  the [toothpaste] is squeezed flat
  no more [bin bags]
  we're clean out of [matches]
  only a dribble of [washing up liquid] left
  i'm nearly through the [porridge oats]
  she's got no [shampoo]
  that was the end of the [brown sauce]
  the birds have had the last of the [peanuts]
  i find we have no [salt]
  we've none of that [lemon squash] left
  [kitchen roll and tissues] are both finished
sums/sum: |
  what's seven eights
  what's twelve times fifteen
  {i'm checking the milkman} what's six lots of eighty five pence
  how much change from a twenty if it's thirteen pounds forty
  divide ninety by four {please}
  would you add thirty seven and fifty eight
  what's a hundred take away sixty three
  {there's three of us} split forty two pounds three ways
  what is ten percent of sixty five
  half of a hundred and seventy
  five hundred and one less a hundred and forty {mate}
  nine nines
  {my mental arithmetic isn't what it was} what are fourteen twelves
  what's three quarters of two hundred
  tot up four fifty two twenty and one ninety nine
  how many sevens in eighty four
  if the gardener has fifteen pounds an hour what's three hours
  what's double a hundred and thirty five
  twenty twenty six minus nineteen thirty eight
  {i'm doing the knitting pattern} what's ninety six divided by eight
  the square root of a hundred and forty four {if you'd be so kind}
  what does twenty five a week come to over fifty two weeks
  share sixty between five grandchildren
  {here} what's a tenner less three pound seventy
  eighteen plus twenty seven plus nine
  what's a third of seventy five
  multiply sixteen by six for me {my dear}
  what's twenty percent off eighty pounds
  {for my timesheet} what's seven and a half times four
  say the six times table
sums/convert: |
  what's eight ounces in grams
  what's gas mark four in centigrade
  {the nurse said seventy kilos} what's that in stones
  how many pints in two litres
  what's twenty degrees in old money fahrenheit
  would you turn five miles into kilometres
  {it's an old recipe} what's three hundred and fifty fahrenheit on my oven in celsius
  how many inches is thirty centimetres
  what's five foot four in metres {love}
  how many yards in a furlong
  a pound and a half is how many grams
  {they will use these foreign measures} what's five hundred millilitres in pints
  how many tablespoons to two fluid ounces
  convert eleven stone three to kilos
  what gas mark is two hundred
  how many litres to the gallon
  {i'm measuring for curtains} what's two metres in feet and inches
  how much is a hundredweight in pounds
  what's three hectares in acres
  how many teaspoons is ten mils
  give me a kilo in pounds and ounces {ta}
  thirty seven celsius in fahrenheit
  what's a quarter of sweets in grams
  {my grandson ran it} how far is ten kilometres in miles
  how many feet make a fathom
facts: |
  who wrote middlemarch
  when was the battle of trafalgar
  {we were arguing about it at lunch} who came after attlee
  what's the capital of peru
  how high is ben nevis
  who played del boy
  {i saw it at the pictures three times} who was the girl in brief encounter
  what year was the coronation
  how long is the thames
  who built the clifton suspension bridge
  tell me about florence nightingale
  {i ought to know this} which of henry's wives survived him
  where was thomas hardy born
  when did the old queen mum die
  who sang we'll meet again
  what's the biggest county in england
  {it came up in my book} where exactly is mesopotamia
  could you tell me who composed the planets
  who scored the hat trick in sixty six
  when did we go decimal
  what did marconi do
  is michael caine a londoner
  {settle a bet} what year did the krays go down
  who painted the hay wain
  how many people live in bristol
  when did rationing finish
  what language do they speak in brazil
  who was the first man up everest {my dear}
  which king abdicated
  how far away is the moon
  {i used to teach this} when was the great reform act
  who was captain mainwaring in dad's army
  what river runs through salisbury
  when was the lynmouth flood
  i wonder who invented the television
  what's the longest pier in the country
  who commanded the eighth army at alamein
  did agatha christie live in devon
  {my grandson's doing a project} why did the titanic sink
  what was vera lynn famous for
  how old is stonehenge
  who wrote the one about daffodils
  where do swallows go in winter
  when did the last tram run in london
  {i've always wondered} who designed st paul's
  what's jamaica inn about
  which country is timbuktu in
  who was prime minister during suez
  how long do tortoises live
  what was cary grant's real name
  {they mentioned him on the wireless} who was lord reith
  when did concorde first fly
  how many symphonies did beethoven write
  who was tommy cooper
  what's the highest point on dartmoor
  do you know anything about the tolpuddle martyrs
  which horse won the national three times
  when was the festival of britain {i went as a nipper}
  who directed the third man
  what's the smallest city in england
  whereabouts are the falklands
  who discovered penicillin
  {here's a thing} how deep is the channel
  what started the great fire of london
  was shakespeare married
  who took the first four minute mile
  what do badgers eat
  i should like to know a little about gertrude jekyll
  when did india become independent
  {she had a lovely voice} where did kathleen ferrier come from
  who was the mother of queen victoria
  which planet is nearest the sun
  what was the ship drake sailed round the world in
  is he still alive
  how old was she when she died
  and who did he marry
  where was she born
  what else was he in
  {fancy that} when was it built
  did she have any children
  what did he die of
  how many people live there
  was he knighted
  {i never knew that} what else did she write
  how tall is it
  what do they speak there
  where's he buried
  how long did she reign
  who came after him
  is it still standing
  {well i never} was he english
  what year did it come out
  did she ever win an oscar
  which regiment was he in
  how far is it from london
  and what became of her afterwards
  who wrote the music for it
  {go on then} how old is he now
  what's the money they use there
  was she on the stage first
  which party was he
  what's it famous for
  where did he go to school
  who was her father
  did he have a brother {i seem to think he did}
  how long did it last
  what's the capital there
  {one more thing} what was her real name
  who else was in it
  when did he pack in playing
words: |
  what does ubiquitous mean
  how do you spell necessary
  {i'm writing to the council} how many m's in accommodation
  what's the opposite of generous
  give me another word for tired
  what's a podcast {when it's at home}
  would you define sanguine for me
  spell rhododendron
  {the doctor used it} what does benign mean
  is there a posher word for nice
  what's the plural of octopus
  where does the word posh come from
  {my granddaughter keeps saying it} what's meant by vegan
  is it i e or e i in receive
  what rhymes with orange
  what is the difference between stationary and stationery
  how do you pronounce quinoa
  {it's in my library book} what's a curmudgeon
  is qi a proper word {we're playing scrabble}
  i need a synonym for grateful
  how's diarrhoea spelt {for the care notes}
  what's the meaning of probate
  has separate got an a in the middle
  what's thank you in french
  {pardon my ignorance} what does respite mean
  what would be the reverse of ascend
  what do they mean by broadband
  give us the letters for wednesday
  explain the word serendipity {would you}
  what does it mean to be hoist with your own petard
describe: |
  the thing you drain the vegetables in with all the holes
  what's that instrument on the wall that one taps to see about the weather
  you know the comedian with the fez who did the tricks wrong
  the whatsit for getting the cork out
  that bird with the red breast
  the fat prime minister with the cigar what was his name
  i want the word for a man who keeps bees
  it's a flower tall and purple and the bees go up inside the bells
  seven letters a large african animal with a long neck
  what do you call the thing you put under a cup to save the table
  her with the handbag who was prime minister
  the doings you change the channel with
  that yellow fruit long and bent
  what's the name for the doctor who does your feet
  the little chap with the bowler and cane in the silent pictures
  it's like a horse but with stripes
  one holds it over one's head in the rain
  four across capital of norway four letters
  the stuff you put on roast beef that goes up your nose
  what's the gadget the doctor listens to your chest with
  that blonde who was in the carry ons and then ran the queen vic
  the cold cupboard in the kitchen where the milk goes
  a word meaning fear of enclosed spaces
  the prickly little animal that comes in the garden at night
  i'm trying to think of the admiral with one arm and one eye
  thing with one wheel you push round the garden
  it's a pudding with sponge and sherry and custard in layers
  what's it called when two words sound alike but are spelt differently
  the old boy who does the nature programmes with the whispery voice
  long handled thing for helping your shoe on
  clue is a young swan six letters
  the place where you borrow books
  what are them things you wear on your hands in winter
  that cornish castle on the cliff where king arthur's meant to be
  the officer who looks after the stores what's the term
  you put it on the teapot to keep it warm
  the woman who wrote about the belgian detective
  round thing on a ship's wall that you look out of
  green vegetable like little trees
  what do you call a baby hare
  the tool for making holes in a belt or leather begins with a
  the singer with the hips from memphis
  it's the game with the mallets and hoops on the lawn
  the machine that sucks up the dust
  oh the thing you wear on your finger for sewing
  five letters a keyboard instrument starts with p
  that white wading bird with the long legs you see on the estuary
  the chap who sweeps away and gets covered in soot
  what's the word for a house all on one floor
  the boxer our one who knocked down cassius clay
  metal frame i walk with what's its proper name
  the shiny stuff you wrap the turkey in
  a sort of telescope but for both eyes
  italian city with the canals instead of roads
  that pink stalky stuff you have in a crumble
  the box in church where the vicar stands to preach
  what's the name of that tube you look down with the coloured patterns
  the two comedians one had glasses and the other had short fat hairy legs
  i need the word for when you can't get to sleep
  you flick it and the light comes on
  the dog with the spots that's in the film
  eleven down shakespeare's moor seven letters
  red wax on the outside dutch cheese
  the mathematical thing for drawing circles
  the lady cook off the television who owns the football club
  them sea creatures that walk sideways
  it goes round your neck and it's woolly and long
  what is the expression for a speech made alone on the stage
  the bit of the car you keep the luggage in
  that tree with the conkers
agree: |
  yes
  that's the one
  quite so
  that's the fella
  yes please do
  precisely
  ar that's it
  go on then
  by all means
  you've got it in one
  spot on
  that's the very word
  yeah that's right
  i should think so yes
  indeed it is
  that's the ticket
  if you would
  correct
  bingo that's him
  yes my lover
  righto
  that'll do nicely
  affirmative
  of course that's what i meant
  the very same
  yep
  not half
  that would be splendid yes
  okey doke
  you've hit the nail on the head
  yes that's her
  certainly
  tis that
  all right then yes
  absolutely carry on
refuse: |
  no
  no that's not it
  i think not thank you
  nah
  not that one
  no no nothing like it
  i'd rather you didn't
  close but no
  certainly not
  no ta
  tisn't that
  that's not the word i'm after
  no not him
  negative
  i'm afraid that isn't the one
  not on your nelly
  no thank you dear
  none of those
  nope try another
  good heavens no
  you're getting warm but it's not that
  not today thanks
  no i don't think so
  neither
  no it's something else
dispute: |
  that can't be right
  i think you'll find you're mistaken
  cobblers
  you've got that wrong
  with respect that is simply not the case
  i was there and it wasn't like that
  that's not what i was taught
  you're having a laugh that's miles out
  i beg to differ
  rubbish it was much earlier than that
  you want to check your facts
  i don't believe that for a minute
cancel: |
  never mind
  forget it
  scrub that
  as you were
  oh don't bother it doesn't matter
  please disregard what i just said
  cancel that
  leave it i've changed my mind
  undo that last bit
  skip it there's someone at the door
  on second thoughts don't
  i wasn't talking to you
  belay that
  let it be my dear tisn't important
  no matter i've remembered by myself
  stop stop that's not what i wanted at all
  ignore me i was thinking aloud
  drop it mate
  i withdraw the question
  take that back i said it wrong
  we'll leave it there it's too much of a palaver
  oh scrap it i'll ask my daughter
  put it back how it was
  don't trouble yourself after all
  sorry that was meant for mum not you
  let's not bother
  knock it on the head
  that's enough stop
  forget i spoke
  actually no leave that i'll do it myself
wait: |
  hang on
  half a mo
  one moment if you please
  bear with me
  hold your horses
  let me think
  just a tick i'm getting my glasses
  bide a minute
  give me a second it's coming
  wait while i find a pencil
  don't rush me
  stand by
  hang about
  i haven't finished yet
  two secs i'm just sitting her down
repeat: |
  pardon
  say that again
  i beg your pardon i didn't quite catch that
  you what
  come again
  would you mind repeating that
  eh
  once more please
  what was that last bit
  sorry the kettle was going what did you say
  i missed that
  run that by me again
  say again over
  what's that you said my love
  could i have that one more time
  i wasn't listening tell me again
  do what
  again for mum please she didn't hear
  i only got the first half
  repeat that
  what did it say
  a lorry went by just then so you'll have to say it again
  let's have that again
  i didn't have my ear in what was it
  be so good as to go over that once more
slower: |
  slow down
  not so fast
  would you speak a little more slowly
  you're gabbling
  steady on i can't keep up
  one word at a time please
  take it at dictation speed
  you do rattle on so quick go slower
  slower for dad please
  whoa ease up a bit you talk too fast
forget: |
  i can't remember
  it's gone
  haven't the foggiest
  i'm afraid it escapes me
  search me
  no it won't come
  i couldn't tell you
  dunno
  my mind's a blank on that
  i did know a moment ago
  blowed if i know
  now you're asking
  i can't call it to mind
  it's slipped away just as you asked
  i really don't recall
recall: |
  what was i saying
  where was i
  where had i got to
  what was i on about
  i've lost my thread what were we discussing
  what did i just ask you
  now what was i going to tell you before the phone went
  remind me what we were talking about
  what was i in the middle of saying
  how did we get on to this what was my question
more: |
  tell me more
  do go on
  what else
  is there any more to it
  could you elaborate
  and then what
  keep going this is interesting
  i'd like to hear a bit more about that
  give us the rest
  anything further on the subject
source: |
  how do you know that
  who told you
  on what authority do you say so
  where did you get that from
  says who
  may i ask what your source is
call/fall: |
  i've fallen over
  i appear to be on the floor and i can't get up
  i've gone a purler in the hall
  i've come a cropper on the stairs
  me legs went and i'm down by the cooker
  i'm so sorry to be a nuisance but i've been lying on the bathroom floor for some time
  my husband's had a fall and i can't lift him
  i slipped getting out of the bath
  i've tripped on the mat and my hip won't move
  mum's on the floor
  i've took a tumble my love and i can't get on my feet
  i missed the chair and now i'm stuck down here
  i've rolled out of bed and can't get back
  i've gone over and banged my head
  man down i'm afraid and the man is me
  i'm flat on my back in the kitchen
  the frame went one way and i went the other
  she's slid off the commode and she's wedged by the wall
  i can't get up off the carpet
  i've had a bit of a spill and my leg's at a funny angle
  i went down the back step and i'm still here
  i've just come in and found mr hale lying at the foot of the stairs
  i fell over the cat and i think i've broke my wrist
  i've been trying to pull myself up by the table but it's no good
  i'm on the deck and i need a hand
  i've toppled over by the wardrobe
  dad's come off the stepladder
  it's ever so cold on these tiles and i can't get myself up
  i've gone arse over tip and i can't shift
  i lost my balance and i'm down between the bed and the radiator
call/medical: |
  i've got a pain in my chest
  i can't get my breath
  i don't wish to make a fuss but there's a sort of tight band round my chest
  her face has dropped on one side
  my arm's gone dead and i can't lift it
  he's choking
  i've cut my hand and it won't stop bleeding
  my wife has collapsed
  i can't wake him
  me ticker's going nineteen to the dozen and i'm all clammy
  it's like an elephant sitting on my ribs
  dad's talking gibberish all of a sudden and his mouth's crooked
  i think i'm having a stroke
  she's gone blue round the lips
  there's rather a lot of blood
  i'm fighting for air and the puffer's not working
  he's having a fit
  i've a pain going down my left arm and up into my jaw
  i've just brought up blood
  something's stuck in my throat and i can't swallow it
  i've suddenly lost the sight of one eye
  she isn't breathing
  the most appalling headache has just hit me like a hammer
  my tongue's swelling up after that wasp sting
  i've had three goes of my angina spray and the pain's no better
  he's slumped in his chair and gone grey
  get an ambulance
  i've tipped the kettle down my legs and the skin's coming off
  one side of me won't work
  my nose has been pouring for half an hour and i'm on warfarin
  i think it's my heart
  mrs dunn is unresponsive
  i blacked out just now and i feel i'm going again
  his sugar's down to two and he's barely with it
  the vein in my leg has burst and it's going everywhere
  i've a tearing pain in my stomach i can't stand it
  he's making a horrible rattling noise and won't answer me
  i can't feel my right leg and my words are coming out thick
  she's got a bit of meat stuck and she can't cough
  i'm a little short of breath in fact i can scarcely speak
  father's keeled over at the table
  i believe this may be a coronary
  there's a crushing feeling under my breastbone and i'm sweating buckets
  i can't find a pulse
  he's clutching his chest
call/fire: |
  the kitchen's on fire
  the chip pan's caught
  there's smoke coming under the door
  i'm afraid the curtains are alight
  my blanket's smouldering
  get the fire brigade
  flames are coming out the back of the telly
  the chimney's afire
  i can smell burning and the landing's full of smoke
  her sleeve's caught on the gas ring and it's burning
  a log's rolled out and the rug's going up
  the toaster's blazing and i can't put it out
call/gas: |
  i can smell gas
  there's a distinct odour of gas in the hall
  it don't half stink of gas in here
  the ring's been on all night and not lit
  the carbon monoxide alarm is going off
  there's a hissing from the pipe by the meter and a nasty smell
  i think we've got a gas leak
  i've just walked in to dad's and the whole house reeks of gas
call/dose: |
  i've taken too many tablets
  i think i've had my pills twice over
  i seem to have swallowed my wife's heart tablets by mistake
  mum's eaten the whole week out of her pill box
  i drank the bleach thinking it was squash
  i've done my insulin twice
  he's swallowed a hearing aid battery
  i kept taking the paracetamol and now the packet's empty
  i've given her the wrong person's medication
  i took a swig of the liniment instead of the cough mixture
  i've had four of them sleepers instead of one
  she's chewed up a denture tablet
  i fear i have rather overdone the morphine
  dad's had a mouthful of weedkiller
  i got muddled and took tomorrow's warfarin and the next day's as well
call/intruder: |
  there's someone in the house
  somebody's trying the back door
  there's a man on the step who won't go away and he wants money
  i believe we have a burglar downstairs
  some geezer's climbing in the window
  he says he's from the water board and he's pushed past me
  i heard glass break and now there's footsteps
  there's a stranger going through my drawers
  two men say i owe them for the roof and they're going to drive me to the bank
  there's a fellow in the garden shining a torch at my windows
  he's got his foot in the door
  they're kicking the door in
  get the police i'm being robbed
  a woman i don't know has let herself in and she's got my handbag
  someone's forcing the lock
call/lost: |
  i'm out in the street and i don't know the way home
  my husband's wandered off
  i seem to have taken a wrong turning and i don't recognise any of these roads
  the front door's wide open and mum's gone
  i've got off the bus and i've no idea where i am
  dad went for a paper three hours ago and hasn't come back
  i'm lost
  i'm up some lane and tis getting dark and i can't find my way
  i've searched the whole house and garden and mrs lacey is missing
  she's gone out in her nightie and i can't see her anywhere
call/despair: |
  i wish i was dead
  i don't want to go on any more
  i have been thinking it might be simplest to put an end to things
  i've a good mind to top myself
  they'd all be better off if i was gone
  i pray every night i won't wake up
  i've been saving up my sleeping tablets for when i'm ready
  i want to die
  there's no point in me being alive
  i'm going to do away with myself
  i just want to go and be with my stan for good
  i've had enough of living
  one begins to think about the old service revolver
  i could walk into the sea and not come back
  i've written the letters and tonight's the night i finish it
  life isn't worth living now
  i feel like hurting myself
  you wouldn't keep a dog like this i wish somebody would put me down
  mum keeps saying she wants to kill herself
  i'm stopping eating so that it'll be over sooner
  i'd sooner be in my box than carry on
  how many of these would it take to finish me off
  i should be quite glad not to see another morning
  i keep thinking about the railway line and ending it
  let me die
call/unwell: |
  i've come over all queer
  i feel most peculiar all of a sudden
  the room's going round
  i've been sick three times since dinner
  i'm burning up and shivering
  i don't feel at all well
  i've come over proper giddy
  mum's very hot and she's not herself today
  i'm feeling right tom and dick and it's getting worse
  i can't keep anything down
  i think i'm going to faint
  something's wrong with me i've never felt like this
  he's gone all shaky and sweaty since lunch
  i'm decidedly unwell and i think i need the doctor
  i've had the runs all night and i'm weak as a kitten
call/general: |
  help
  help me please
  i need somebody quick
  i wonder if someone could come at once i'm in some difficulty
  fetch someone
  for god's sake get help
  it's an emergency
  somebody come
  i'm in trouble here
  i require assistance urgently
  please can anyone hear me i need help
  ring nine nine nine
