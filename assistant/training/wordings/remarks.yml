# Model-written wordings, used only to train the reader of moves. Each key holds one wording a line.
# (a|b|) is a choice, which may be empty and may nest. Capitalised words are slots that the generator
# fills: PERSON (someone famous), PLACE, WORK (a book or film), GIVEN (a relative or friend), YEAR.

# Remarks that ask for nothing: life story, family, home, weather, small aches, opinions, muttering.
own: |
  there were (seven|nine|five) of us in two bedrooms
  we never had a bathroom until YEAR
  (mother|mama|our mam) took in washing to make ends meet
  i left school at (fourteen|fifteen) and went straight to work
  (father|daddy) kept (pigeons|bees|ferrets) behind the shed
  nobody locked their doors in those days
  the nuns used to rap our knuckles with a ruler
  it was three miles to school in all weathers
  i was born (above a shop|on a farm|in the back bedroom)
  we got married in YEAR on a shoestring
  sugar was still on the ration then
  our first car had a hole in the floor
  back then a nickel bought you a candy bar
  you could hear the factory whistle from our kitchen
  ice used to form on the inside of the windows
  every saturday night we went dancing
  he proposed to me at a bus stop
  my wedding dress was made out of a parachute
  they sent us children off to the country with labels on
  grandma churned her own butter
  the whole street turned out for the party
  being the eldest i had to mind the little ones
  sundays meant chapel twice and no playing out
  we'd stay out till the street lights came on
  i met (my wife|my husband|GIVEN) at a church social
  the coal man came round with a horse and cart
  an orange in your stocking was a real treat
  as a girl i had hair down to my waist
  times were hard but we were happy
  our folks lost the farm in the drought
  i could swim before i could walk
  all this was fields when we moved in
  one winter the river froze right across
  we shared a party line with three other families
  i once won a (goldfish|coconut|ham) at the fair
  geography was never my strong subject
  our teacher made us learn all the capitals by heart
  history was the only lesson i liked
  i fell off a hay wagon when i was six
  there was a fire at the mill the year i started
  forty years i gave that company
  i (drove a bus|taught third grade|was a midwife|ran the post office) for most of my life
  they gave me a carriage clock when i retired
  night shifts never agreed with me
  my first pay packet was two pounds ten
  shorthand and typing was all they offered girls
  the foreman was a proper tyrant
  down the pit you looked after one another
  matron inspected our beds every morning
  i did my time as an apprentice joiner
  we milked sixty head twice a day
  the navy taught me to iron a shirt
  waiting tables put me through college
  i worked the switchboard at the town hall
  half the town got laid off when the plant closed
  selling insurance door to door wore out a lot of shoes
  retirement took some getting used to
  not one day off sick in thirty years
  there wasn't an engine i couldn't fix
  the shop had been in the family since YEAR
  i used to call the bingo at the club
  people came to me for directions when i was a cabbie
  GIVEN is coming (on sunday|for lunch|over later|to stay)
  GIVEN (rang|called|phoned) (last night|this morning) for a chat
  our GIVEN has just passed (her|his) driving test
  that's GIVEN in the photo on the (mantelpiece|dresser)
  my (grandson|granddaughter) is taller than me now
  the twins start school in the fall
  GIVEN and GIVEN are expecting again
  it would have been our anniversary today
  (my son|my daughter|GIVEN) works far too hard
  the baby has got her first tooth
  GIVEN always did the driving
  we lost GIVEN in YEAR
  my sister and i never saw eye to eye
  these flowers came from GIVEN
  eleven grandchildren and another on the way
  GIVEN thinks i should move somewhere smaller
  young GIVEN wants to be a vet
  my brother could charm the birds out of the trees
  they've bought a house with a great big yard
  GIVEN set this thing up for me
  the kids are all scattered now
  little GIVEN drew me a picture of a horse
  i still lay two places at the table sometimes
  GIVEN takes after (his|her) grandfather
  my niece has gone and dyed her hair blue
  poor GIVEN has had a rotten cold all week
  it's GIVEN who does my shopping
  aunt GIVEN lived to be a hundred and one
  he snored for fifty years and now i miss it
  a card came from GIVEN this morning
  my son in law is very handy with a drill
  teenagers never look up from their phones
  GIVEN never could keep a secret
  the wedding is going to be in a barn of all places
  last time GIVEN came we did a jigsaw
  GIVEN has a new job something to do with computers
  my cousin married a dentist
  she's a good girl our GIVEN
  GIVEN was asking after you
  me and GIVEN go back sixty years
  GIVEN knows what time to come
  my daughter tells me i talk too much
  the cat's asleep on the (ironing|windowsill|newspaper) again
  that dog would eat all day if you let him
  we always had (spaniels|collies|a beagle)
  she brought a mouse in last night the little madam
  my (budgie|parakeet) chatters away to his mirror
  he's getting gray round the muzzle
  there's fur all over this cardigan
  the hens have gone off laying
  somebody wants his dinner by the look of it
  a stray has been hanging around the porch
  the tortoise has woken up early this year
  you can't beat a dog for company
  old tabby knows when it's five o'clock
  the vet says she's a bit overweight
  there's a (robin|cardinal|blue jay) on the feeder
  those squirrels have had all the nuts
  a fox trotted down the road bold as brass
  the geese went over this morning
  deer got into the hostas again
  haven't seen a hedgehog in years
  it's (raining cats and dogs|chucking it down|pouring) out there
  (lovely|beautiful|grand|miserable) (day|morning|afternoon)
  the nights are drawing in
  looks like snow
  that wind goes right through you
  it's not the heat it's the humidity
  we had a hard frost overnight
  the sun's trying to come out
  good drying weather today
  you couldn't see across the street for fog
  what a downpour that was
  the forecast got it wrong as usual
  summers seemed longer when we were young
  turned out nice again
  there's a rainbow over the rooftops
  the thunder kept me awake half the night
  mild for the time of year
  the farmers will be glad of this rain
  red sky tonight
  spring is just around the corner
  hail the size of marbles we had
  not a cloud in the sky
  the moon was enormous last night
  the (roses|dahlias|sweet peas) have done well this year
  slugs have had every one of my lettuces
  that hedge is getting out of hand
  i put the (bulbs|potatoes|beans) in (yesterday|last week)
  we've got more (zucchini|rhubarb|apples) than we can give away
  the grass has shot up since the rain
  GIVEN planted that tree the year we came
  nothing grows in that corner
  the snowdrops are through already
  leaves all over the driveway
  my tomatoes are still green
  you can smell the lilac from here
  an hour's weeding is plenty at my age
  the shed is full of old paint tins
  this geranium started as a cutting
  the bees love that lavender
  i've lived in this house since YEAR
  the third stair has always creaked
  that clock has been five minutes fast for years
  these curtains were my mother's
  the man came about the boiler
  dust gets everywhere
  we had the kitchen done two years ago
  this room gets the sun in the afternoon
  the attic is crammed with junk
  i've just (changed the beds|done the dishes|hung the washing out)
  the new mattress is very comfortable
  that wallpaper was a mistake
  the window cleaner's been
  it's a big place for one person
  nothing but bills and catalogs in the mail
  they don't make furniture like this any more
  the bins went early this week
  the piano hasn't been played since christmas
  i keep the best china for visitors
  the radiators are nice and warm now
  GIVEN put a new bulb in the hall light
  the fridge hums to itself all night
  i had (a boiled egg|porridge|oatmeal|a kipper) for breakfast
  that was a (lovely|decent|good) cup of (tea|coffee)
  it's (fish|meatloaf|shepherd's pie|leftovers) tonight
  tomatoes don't taste of anything nowadays
  the secret of pastry is cold hands
  never could abide (liver|sprouts|okra|tripe)
  there's a casserole in the slow cooker
  mom made the best peach cobbler
  i've eaten far too much
  a bit of cheese goes nicely with fruit cake
  this bread's a day old but it toasts all right
  twelve jars of marmalade i got out of that
  the portions at that diner are huge
  we always have a roast on sundays
  i'm partial to a ginger biscuit
  soup is always better the second day
  the scones came out flat
  GIVEN has turned vegetarian
  a small sherry never hurt anybody
  those peaches are just about ripe
  i gave up sugar in my tea for lent
  the meals lady brought rice pudding
  garlic repeats on me
  you can't get proper bacon now
  my (knee|hip|shoulder) always knows when rain is coming
  bit stiff this morning but it wears off
  these new shoes pinch a little
  i slept like a log
  the doctor was pleased with my blood pressure
  my eyes aren't what they were
  getting old is not for sissies
  that cough has nearly cleared up
  the new hip has been a godsend
  i take so many pills i rattle
  can't complain and nobody listens if you do
  the chiropodist did my feet on tuesday
  everything creaks these days
  hay fever's early this year
  i must have nodded off in the chair
  this hearing aid whistles now and then
  had my flu shot and never felt a thing
  my fingers are too knobbly for rings now
  feeling much brighter today
  the physio says i'm coming along nicely
  a bit of a sniffle that's all
  these teeth have never fitted properly
  i was up with the lark
  the cataract operation made all the colours brighter
  i'm having my hair done on (thursday|friday)
  think i'll have an early night
  we're going to the garden centre after lunch
  tomorrow is my day at the (lunch club|senior center)
  i might stroll down to the (postbox|mailbox) later
  the choir starts back next week
  this year thanksgiving is at my daughter's
  there's a coach trip in june and i've put my name down
  i'm going to sort out that drawer one of these days
  nothing much on today
  GIVEN is taking me out for my birthday
  the ironing can wait
  i shall be (eighty|ninety|eighty five) in march
  it's bridge tonight at the hall
  once this row's finished i'll stop
  we thought we'd have a quiet christmas
  i'll give GIVEN a ring myself after tea
  the plumber is due some time this afternoon
  just off to water the pots
  next spring i mean to paint the fence
  saturday is the church rummage sale
  i've already booked the taxi
  next door are having an extension built
  the people across the street have a new baby
  her at number nine doesn't miss a thing
  a nice young couple moved in upstairs
  the boy next door shovels my walk
  there's been a van parked outside all morning
  GIVEN popped round with some eggs
  the corner house is up for sale
  they're digging up the road again
  you hardly know your neighbours now
  he washes that car every single sunday
  the new (vicar|pastor) looks about twelve
  our mailman always stops for a word
  somebody's having a barbecue
  the children are out in the playground
  they've closed the (bank|library|post office) on the high street
  good turnout at the funeral
  the carer this morning was a new one
  the bus was twenty minutes late
  i bumped into GIVEN at the (chemist|drugstore|market)
  town was heaving
  the bells are ringing for a wedding
  (butter|coffee|a loaf) has gone up again
  four dollars for a dozen eggs
  the price of stamps is daylight robbery
  we paid two thousand for this house
  the pension doesn't stretch like it did
  i got this coat half price
  gas was thirty cents a gallon when i started driving
  money doesn't grow on trees
  the electric bill gave me quite a turn
  chocolate bars keep getting smaller
  we never bought anything on credit
  they charge you for a bag now
  it costs more to mend than to buy new
  look after the pennies my mother said
  i won ten pounds on the raffle
  parking at the hospital costs a fortune
  there's nothing on television but repeats
  politicians are all the same
  nobody writes letters any more
  young people have it harder than we did in some ways
  manners cost nothing
  modern music is just noise to me
  actors all mumble nowadays
  i don't hold with those self checkouts
  a good walk cures most things
  everything needs a password now
  they should bring back bus conductors
  the nurses do a marvellous job
  you can't beat a real book
  folks drive much too fast down here
  footballers are paid far too much
  christmas starts earlier every year
  the news is all doom and gloom
  trains are the only civilised way to travel
  it takes all sorts
  i've never been one for flying
  children ought to be outdoors more
  blue has always been my favorite color
  the world's gone mad if you ask me
  whoever designed these jar lids wants shooting
  i like a good murder mystery
  quiz shows keep the brain ticking over
  westerns were more my husband's thing
  the radio is good company in the mornings
  i've nearly finished the crossword
  this jigsaw has far too much sky
  i'm knitting a (jumper|blanket|sweater) for the baby
  we lost again on saturday
  the fish weren't biting
  my library book is very slow going
  bowls keeps me out of mischief
  i sang alto for thirty years
  that quilt took me two winters
  stamps were my hobby as a lad
  golf got too much for my back
  i did a watercolour of the church at my class
  eight thousand steps yesterday according to this watch
  we had a singsong at the day centre
  now where did i put my glasses
  there they are on my head
  silly old fool
  right that's that done
  knit one purl one
  keys purse hankie
  dropped a stitch
  up we get
  that's better
  another day another dollar
  this won't get the baby bathed
  mustn't grumble
  what did i come in here for
  one for me and one for the pot
  no rest for the wicked
  blasted thing
  that goes there and that goes there
  i'd forget my head if it wasn't screwed on
  nice to get the weight off my feet
  don't mind me i'm talking to myself
  where does the time go
  so much for that idea
  easy does it
  it'll turn up
  half past three already
  home sweet home
  butterfingers
  worse things happen at sea
  that'll do for today
  all my buttons done up wrong
  how quiet it is this evening
  isn't that sunset pretty
  funny how a smell takes you back
  i dreamt about my old school last night
  sundays always drag a bit
  i've had a good life all told
  most of the old gang have gone now
  some days the words come easier than others
  my speech therapist has given me homework
  i've stammered since i was a boy
  i can remember sixty years ago better than yesterday
  found a box of old letters under the bed
  you don't feel any older inside
  we laughed till we cried
  it's been one of those days
  what a palaver we had with the parcel
  the phone hasn't stopped all morning
  someone rang trying to sell me windows
  the clocks go back this weekend
  this cardigan has seen better days
  that's the third umbrella i've left on the bus
  i know exactly how long a cake takes without a timer
  she asked me where i got my hat
  so i told him what he could do with it
  and off he went without his coat
  anyway it all came right in the end
  the magpies are nesting
  mum kept chooks
  my bunion's easing off
  GIVEN got engaged
  we grew up poor
  the immersion's warmed up
  dad drove a tram
  bit parky out
  it's a scorcher
  soft day thank god
  i married young
  the dough has risen
  my sheets dried beautifully
  granny smoked a pipe
  the creek's running high
  we owned a bakery
  i loathe ironing
  GIVEN sends her love
  the wattle's out
  porridge sticks to your ribs
  my perm has dropped
  the tide's gone out
  lunch was delicious
  i miss my allotment
  the puppy chews everything
  mass was packed
  i've joined a choir
  our gutters got cleaned
  the turf's all stacked
  my nails grow so fast
  daddy raised hogs
  i was a tomboy
  the jam set nicely
  GIVEN bought a caravan
  these socks are darned
  the swallows have left
  we eloped you know
  my geraniums survived
  mondays were wash days
  i prefer loose tea
  the lambs are arriving
  business was slow then
  GIVEN plays the cornet
  my pension came through
  the ute's getting rusty
  i overdid the pepper
  we kept a goat
  fireflies are out tonight
  the paint's nearly dry
  i've shrunk two inches
  our team got thrashed
  bingo was a hoot
  mammy baked every day
  the possums are back
  i hated boarding school
  GIVEN has grown a beard
  the pond froze over
  my slippers are cosy
  wool was dear then
  we walked everywhere
  i've polished the brasses
  the cicadas are deafening
  both my boys went bald
  christmas wore me out
  the plums are dropping
  i sold the boat
  supper's all cleared away
  my roots are showing
  GIVEN's kitchen is enormous
  the lodger moved out
  i adore custard
  pop whittled clothes pegs
  the hay's been cut
  we never argued
  my handwriting's gone spidery
  it's blowing a hooley
  the ferry was choppy
  i trained as a welder
  nan read tea leaves
  the parade went by
  my orchid's flowering again
  GIVEN forgot his cap
  we had bunk beds
  the mozzies love me
  i've always been lefthanded
  shoes lasted longer then
  the sermon dragged rather
  my brother keeps alpacas
  i burnt the rice
  the cows look content
  our chimney's been swept
  i had a paper round
  everyone wore hats
  the candles smell of vanilla
  my wife did the accounts
  GIVEN starts college soon
  we're having chops
  the daffs are up
  i cheat at patience
  rain's easing off
  my cousins were terrors
  the freezer's chock full
  i still have my medals
  sunday school bored me
  the kittens found homes
  i dozed all afternoon
  GIVEN mowed the lawn
  our well never ran dry
  my trousers fit again
  the market was dead
  i collect thimbles
  we rented for years
  father never raised his voice
  the cobbler's retired
  i've gone off bananas
  tuesday's my busy day
  the galahs are squabbling
  my stitches came out
  she was my bridesmaid
  we danced till dawn
  the rug's faded badly
  i bruise like a peach
  GIVEN loves his trucks
  harvest came early
  well that's me fed
  the dunny was right down the bottom of the yard
  we cut turf on the bog every june till our hands blistered
  my first job was gutting herring on the quay
  mama canned enough beans to feed the county
  the shearers would get through a whole sponge cake at smoko
  himself is above in the bed having a lie down
  i failed my driving test four times and all on the reversing
  there's a grand stretch in the evenings
  GIVEN has taken up the bagpipes heaven help us
  we used to sleep out on the veranda when it got too hot
  a tin bath in front of the range did the lot of us
  my granddaughter painted my toenails purple
  the fellow who does the gutters has gone in for beekeeping
  i reckon that lemon tree is older than i am
  our school had one room and a potbelly stove
  every stick of furniture we had was secondhand
  the christian brothers put the fear of god in us
  they've moved everything round in the supermarket again
  i wore my brother's boots stuffed with newspaper
  GIVEN came off his skateboard but he's right as rain
  we'd get a penn'orth of scraps from the chippy on the way home
  the rainwater tank is full for the first time since easter
  my husband never once changed a nappy
  it took four men to get that dresser through the door
  uncle GIVEN could play the spoons
  i'm fixing to shell these peas out on the porch
  the hospice shop was glad of his suits
  that recipe came down from my great aunt
  we had a meat raffle at the bowlo and i came home with sausages
  half my address book is crossed out
  in YEAR i had a twenty two inch waist
  the wee ones were round trick or treating
  my father could tell the weather from the smell of the air
  i've been sorting buttons into jam jars
  a woodpecker's been going at the telegraph pole since dawn
  we saved green stamps for a year to get that toaster
  GIVEN and the family are off camping for the long weekend
  i ran the tuck shop and knew every child by name
  the rosary was said every night on our knees
  they've given the old cinema over to carpets
  my overcoat still smells of mothballs
  we courted for six years before he got round to it
  the lad at the checkout called me young lady
  i've a pot of barley broth on the go
  there's been a skip outside number four since february
  one of the hens has taken to roosting in the wheelbarrow
  i learned to drive on a tractor at eleven
  my mother in law never thought i was good enough
  the ladies at the guild are doing poppies for november
  we had a storm cellar full of pickles and spiders
  i'm wearing the scarf GIVEN knitted and it's full of holes
  our milk came in a billy can
  the rent man called fridays and we hid behind the settee
  you'd get a clip round the ear from the local bobby
  it was so still this morning i could hear the trains
  my knees sound like a bowl of cereal
  i've let the subscription to the gardening magazine lapse
  GIVEN has put solar panels all over his roof
  the men's shed is making nesting boxes this month
  a cup of cocoa and i'm out like a light
  we picked hops every september and called it a holiday
  the tooth fairy pays five dollars these days
  my eldest is drawing her own pension now
  i've still got the first shilling i ever earned
  she turned up to the christening in a leopard print coat
  there was always a pot of something on the back of the stove
  i taught all five of them to ride a bike in that lane
  the dahlias will have to be lifted before the frost
  we'd a donkey that would only turn left
  my old sergeant could be heard two counties away
  the girl who cuts my hair is having triplets
  they did us a lovely spread at the wake
  i haven't worn a necktie since the day i retired
  that quince has never given us a single fruit
  we went crabbing off the pier with bacon on a string
  GIVEN reckons he's giving up the smokes
  my sewing machine is the old treadle sort
  the potluck had three different macaroni salads
  i got the strap for blotting my copybook
  him next door has bought himself a motorbike at seventy
  the spare room's all made up ready
  we wallpapered the whole stairwell standing on a plank
  a kookaburra pinched a snag right off the barbie
  my grandfather went to sea at twelve
  i take my constitutional round the reservoir most days
  those new bus shelters don't keep a drop off you
  our wedding cake was cardboard with a little bun underneath
  i've been through three vacuum cleaners and two husbands
  the craic was mighty at the ceili on friday
  GIVEN sat up half the night with a calving heifer
  when the siren went we took the budgie down the shelter
  i always put a pinch of nutmeg in the mash
  the dentist says i've the gums of a sixty year old
  we'd hitch a ride into town on the cream truck
  it's taken me all morning to do one cupboard
  my sister borrowed that dish in YEAR and still has it
  the school bus has just dropped the little ones off
  i was a prefect for a week before they took the badge back
  a spider's spun a web right across the clothesline
  we had to put a coin in the meter for the gas
  my late wife chose every plant in that border
  GIVEN is forever buying me gadgets i never use
  they sat me next to the bride's mother
  i'm as full as a goog after that pavlova
  the snowplow came through about five this morning
  i could strip a bicycle and have it back together by teatime
  there's more moss than grass on that front lawn
  we were so green we didn't know which fork to use
  i keep peppermints in every coat pocket
  the grandkids have left sticky fingerprints all over the patio door
  mother starched everything including the dusters
  my pal from the depot turned ninety on wednesday
  ah sure it keeps me out of the pub
  i've worn the same scent since i was nineteen
  the cane fires used to light up the whole sky
  we carved our initials in a beech and they're still there
  GIVEN got a ribbon for her pumpkin at the county fair
  i never owned a pair of jeans till i was sixty
  the conservatory is like an oven by eleven
  our lot always opened presents after dinner
  he'd bring me a bag of toffees every payday
  i've put the winter quilt back on the bed
  the hardware store still sells nails by the pound
  all the cousins slept top to tail at granny's
  it does my heart good to see the blossom

# Remarks and starts of stories that name exactly one famous person, place or work.
naming: |
  they had PERSON on the radio (this morning|earlier|)
  my (mother|father|wife|husband) (adored|couldn't stand|thought the world of) PERSON
  there was a (programme|documentary|show) about PERSON last night
  i once shook hands with PERSON
  GIVEN is doing a school project on PERSON
  we queued for hours to see PERSON
  PERSON came to our town in YEAR
  people used to say i looked like PERSON
  my sister had pictures of PERSON all over her wall
  i've been reading a life of PERSON
  PERSON was one of the answers in the crossword
  they don't make them like PERSON any more
  dad did a wonderful impression of PERSON
  we named the (dog|cat) after PERSON
  there's a piece in the paper about PERSON
  i remember the day PERSON died
  PERSON was always a hero of mine
  somebody at the club brought up PERSON
  our teacher was forever quoting PERSON
  i never understood the fuss about PERSON
  they've put up a statue of PERSON by the station
  my uncle claimed he once drove PERSON
  GIVEN and i were talking about PERSON
  i dreamt about PERSON of all people
  a man came and gave us a talk on PERSON
  PERSON had a hard life by all accounts
  grandma kept a photograph of PERSON on the sideboard
  i share a birthday with PERSON
  we saw a waxwork of PERSON
  that fellow at the bank is the image of PERSON
  say what you like PERSON had style
  they're making a movie about PERSON
  i wrote to PERSON once and got a reply
  PERSON came up in the quiz
  somewhere i've got an autograph from PERSON
  everybody was mad about PERSON in those days
  my grandson has never even heard of PERSON
  the library has a display on PERSON
  you never hear about PERSON now
  GIVEN went to the party dressed as PERSON
  our street is named for PERSON
  it was PERSON on the front of the magazine
  poor old PERSON
  i always had a soft spot for PERSON
  the minister mentioned PERSON in his sermon
  we did PERSON at school
  PERSON stayed at the hotel where i worked
  that reminds me of a story about PERSON
  he thinks he's PERSON the way he carries on
  there used to be a stamp with PERSON on it
  we fell out over PERSON would you believe
  i was just thinking about PERSON
  PERSON was before my time really
  the museum had a letter written by PERSON
  nobody could hold a candle to PERSON
  mom cried when she heard about PERSON
  GIVEN knows everything there is to know about PERSON
  we had a week in PLACE when GIVEN was little
  GIVEN (has moved|is flying|has gone off) to PLACE
  our honeymoon was in PLACE
  i was stationed in PLACE for two years
  a postcard came from PLACE this morning
  my (grandmother|father's side|daughter in law) came from PLACE
  PLACE was on the news (again|tonight|)
  it rained the whole time we were in PLACE
  i've always fancied seeing PLACE
  this (vase|rug|tablecloth) came all the way from PLACE
  next door are just back from PLACE
  we never did get to PLACE
  the best meal i ever ate was in PLACE
  PLACE is lovely in the spring
  my carer grew up in PLACE
  they lost our luggage on the way to PLACE
  i had a pen pal in PLACE
  the ship called in at PLACE
  there was a travel show on about PLACE
  my brother emigrated to PLACE in YEAR
  PLACE was too hot for me
  we drove right across PLACE in a camper
  GIVEN is studying in PLACE this year
  you wouldn't recognise PLACE now
  dad never talked about his time in PLACE
  these oranges say PLACE on the label
  the people in PLACE were so friendly
  i had my purse stolen in PLACE years ago
  the firm sent me out to PLACE
  they've had terrible floods in PLACE
  i found some old coins from PLACE in a drawer
  the wedding's going to be in PLACE
  twice we went to PLACE and twice i got sunburnt
  our church is collecting for a school in PLACE
  that photo was taken in PLACE
  we very nearly bought a house in PLACE
  PLACE is where we met
  it took three days to reach PLACE back then
  my doctor is from PLACE originally
  the jigsaw is a view of PLACE
  i left my heart in PLACE
  everything was so cheap in PLACE
  GIVEN keeps on at me to visit PLACE
  the choir toured PLACE one summer
  we were living in PLACE at the time
  of all the places we went i liked PLACE best
  a lady on the bus was telling me about PLACE
  PLACE is a long way to go for a weekend
  he brought me back a scarf from PLACE
  my first time on a plane was to PLACE
  they were playing against PLACE on saturday
  i've been looking through our slides of PLACE
  the coffee in PLACE would take your head off
  it's the middle of the night for GIVEN over in PLACE
  we changed trains in PLACE
  i was born in PLACE but we left when i was two
  the brochure makes PLACE look wonderful
  WORK was on (the telly|television|tv) (yesterday|at christmas|again)
  i must have (seen|read) WORK a dozen times
  our first date was to see WORK
  the book club has picked WORK
  GIVEN gave me WORK for my birthday
  i always cry at the end of WORK
  we had to study WORK for our exams
  i'm halfway through WORK
  they're putting on WORK at the village hall
  WORK was my mother's favourite
  never could get into WORK
  i picked up WORK at the (charity shop|thrift store|yard sale)
  the grandchildren made me sit through WORK
  WORK frightened the life out of me as a child
  dad read us WORK at bedtime
  they've gone and remade WORK
  i fell asleep in the middle of WORK
  there was a line around the block for WORK
  my copy of WORK is falling to bits
  GIVEN has a part in WORK at school
  you can't beat WORK on a wet afternoon
  they showed WORK at the day centre
  i won WORK as a sunday school prize
  WORK is being serialised on the radio
  we saw WORK at the drive in
  he knew every line of WORK
  i lent WORK to GIVEN and never got it back
  some of WORK was filmed near us
  WORK isn't as good as i remembered
  the library had WORK in large print
  it was like something out of WORK
  i've got WORK on tape somewhere
  everyone was talking about WORK that year
  mother wouldn't let us see WORK
  last night i finally finished WORK
  WORK went on a bit too long for me
  the music from WORK has been in my head all day
  we watch WORK every thanksgiving
  there was a question about WORK on that quiz show
  i was an usherette when WORK came out
  my wife was reading WORK when i first saw her
  GIVEN says WORK is overrated
  what a marvellous story WORK is
  i took WORK into hospital with me
  clearing the loft we came across WORK
  WORK got me through a bad winter
  they named her after the girl in WORK
  we sneaked in the back way to watch WORK
  i used to teach WORK to the top class
  the ending of WORK still annoys me
  WORK always makes me laugh
  i've never actually read WORK
  a poster for WORK hung in our hallway
  the paper gave WORK five stars
  GIVEN took me to a matinee of WORK
  tonight i'm settling down with WORK
  mum adored PERSON
  dad met PERSON
  nan worshipped PERSON
  GIVEN resembles PERSON
  i rather liked PERSON
  we once saw PERSON
  good old PERSON
  my wife fancied PERSON
  grandad detested PERSON
  i do miss PERSON
  everybody loved PERSON
  GIVEN impersonates PERSON
  we all copied PERSON
  father admired PERSON
  i've gone off PERSON
  the priest quoted PERSON
  my aunt nursed PERSON
  i grew up on PERSON
  mammy prayed for PERSON
  GIVEN idolises PERSON
  our class studied PERSON
  i'm fond of PERSON
  the girls screamed for PERSON
  pop swore by PERSON
  my barber mentioned PERSON
  i cooked for PERSON
  we cheered PERSON
  i never trusted PERSON
  my brother sketched PERSON
  i once curtsied to PERSON
  the podcast was all about PERSON
  my first crush was PERSON
  we're distantly related to PERSON
  i've a tea towel with a picture of PERSON
  a mate of mine caddied for PERSON
  our milkman was a dead ringer for PERSON
  the pub round the corner is called after PERSON
  i stood in a lift next to PERSON
  GIVEN has a tattoo of PERSON
  i kept a scrapbook on PERSON
  PERSON opened our fete
  PERSON waved at me once
  PERSON always made mum blush
  PERSON got on my father's nerves
  PERSON cropped up over lunch
  PERSON is on this month's calendar page
  i had my hair cut like PERSON when i was twenty
  my gran scrubbed floors for PERSON and never got a tip
  GIVEN lives in PLACE
  i loved PLACE
  mum hated PLACE
  we toured PLACE
  dad served in PLACE
  i miss PLACE
  we sailed past PLACE
  nan was from PLACE
  i nursed in PLACE
  they've retired to PLACE
  we wintered in PLACE
  i hitchhiked round PLACE
  he proposed in PLACE
  my niece adores PLACE
  we overnighted in PLACE
  i got lost once in PLACE
  grandpa farmed near PLACE
  GIVEN rang from PLACE
  we flew via PLACE
  i taught in PLACE
  my dentist's visiting PLACE
  our ship docked at PLACE
  i turned forty in PLACE
  dear old PLACE
  uncle's buried in PLACE
  we skipped PLACE
  my boots came from PLACE
  the twins were born in PLACE
  i've a fridge magnet from PLACE
  our fan belt snapped just outside PLACE
  my grandson's backpacking through PLACE
  the family tree goes back to PLACE
  i learned to haggle in PLACE
  our town is twinned with PLACE
  we blew the redundancy money on a fortnight in PLACE
  PLACE suited us
  PLACE stole my heart
  PLACE cost us a packet
  PLACE didn't agree with my stomach
  PLACE was our last trip together
  the bloke who did our roof left PLACE as a nipper
  a week in PLACE and i'd put on half a stone
  i loved WORK
  we rented WORK
  GIVEN's reading WORK
  dad hated WORK
  i've reread WORK
  mum taped WORK
  we enjoyed WORK
  i've started WORK
  the school staged WORK
  i wept through WORK
  GIVEN recommended WORK
  nan treasured WORK
  i gave up on WORK
  we just watched WORK
  they're repeating WORK
  i've dug out WORK
  the nuns banned WORK
  my wife's rewatching WORK
  i grew up with WORK
  he snored through WORK
  nothing tops WORK
  i never tire of WORK
  we held hands all through WORK
  i sewed the costumes for WORK
  the mobile library brought me WORK
  i missed the last bus because of WORK
  my talking book this month is WORK
  i wore out two torches under the blankets with WORK
  WORK bored me stiff
  WORK gave me nightmares
  WORK is on tonight
  WORK was dad's pick every time
  WORK has been propping up that table leg for years
  i spent my first wages on WORK and never regretted it
  granny knitted for PERSON
  we motored down to PLACE
  i'm savouring WORK
  my penfriend's left PLACE

# Comments on an answer just heard that neither ask for more nor dispute it.
reacting: |
  fancy that
  well i never
  you learn something new every day
  my (sister|brother|husband) was born that year too
  (he|she) was a wonderful (dancer|singer|actor|speaker)
  i've been there
  that's (older|younger|bigger|further) than i thought
  i thought as much
  that rings a bell
  how about that
  who'd have thought it
  that's no age at all
  a good innings
  what a (shame|pity|waste)
  doesn't time fly
  it seems like yesterday
  that takes me back
  i was still at school then
  same age as me
  that's the year we got married
  (GIVEN|my son) will be tickled to hear that
  so i was right all along
  that's a dollar i owe GIVEN
  i'd never have guessed
  i'll be darned
  (gosh|goodness|blimey) that's a lot of people
  i wouldn't like to climb that
  quite a way then
  too far for me to go now
  no wonder it took so long
  that explains a lot
  makes sense when you think about it
  (he|she) didn't look it
  they were a handsome couple
  my mother loved (him|her)
  i never cared for (him|her) myself
  such a lovely voice
  we saw (him|her) on stage once
  clever (man|woman)
  poor (soul|thing|lamb)
  (he|she) packed a lot in
  gone too soon
  god rest (him|her)
  and still going strong
  good for (him|her|them)
  there'll never be another like (him|her)
  (he|she) was ahead of (the|our) times
  a bit of a rogue by all accounts
  i remember it being in the papers
  we watched it on a neighbour's set
  we learned that in school
  i knew that once upon a time
  it's all coming back to me
  of course it was
  i should have known that
  that fits the crossword
  seven letters that's just right
  i'll write that on my pad
  that'll come in handy at the quiz
  beautiful city
  we had a lovely holiday there
  my nephew lives near there
  never been but i hear it's nice
  it was very crowded when we went
  the food there is wonderful
  i always get those two mixed up
  funny name for a town
  i couldn't spell that if i tried
  it had a different name when i was young
  that's where GIVEN was posted
  small world
  a cracking film that
  the book was better
  i read all of hers
  we had the record
  that one always made me cry
  they played it at our wedding
  it's stood the test of time
  hard to believe it's that old
  i can still hum the tune
  (he|she) deserved that award
  that's put my mind at rest
  it's been bugging me all day
  now i can sleep tonight
  that settles the argument
  isn't that (something|interesting|amazing)
  how (sad|lovely|extraordinary|funny)
  news to me
  you don't say
  get away
  that's a mouthful
  makes me feel ancient
  long before my time
  my dad would have known that
  things were different then
  and all without computers
  the mind boggles
  nature is a marvellous thing
  rather them than me
  i wouldn't want to meet one of those
  that's taller than our church
  imagine having that many children
  all that money and it didn't make (him|her) happy
  terrible business that was
  my uncle fought in that
  let's hope it never happens again
  i wasn't far off
  i was miles out
  near enough what i guessed
  i had a feeling it was something like that
  just goes to show
  stands to reason
  i'll need my big coat then
  good for the garden at least
  later than i realised
  the week's flown by
  sounds about right
  i had no idea (he|she) was so tall
  i'd clean forgotten about that
  we used to have one of those
  that's what my teacher always said
  i was expecting GIVEN at the time
  we were living over the shop that year
  only a youngster then
  you'd never know from the accent
  they must have been freezing
  that's a lot of candles on the cake
  truth is stranger than fiction
  i can picture (him|her) now
  live and learn
  well i'll be jiggered
  stone the crows
  strewth that's huge
  crikey what a distance
  holy mackerel
  well blow me down
  heavens to betsy
  good gracious me
  my giddy aunt
  land sakes
  well knock me down with a feather
  janey mac that's some size
  glory be
  isn't that gas
  well that beats all
  lord love us
  my word that's high
  golly what an age
  i'm gobsmacked
  that's floored me
  there's a turn up for the books
  wonders never cease
  well there's a thing
  whew that's a big number
  that's an eye opener
  all these years and i never knew
  to think of it
  that's tickled me pink
  oh that's made my day
  how marvellous for them
  oh i do like that
  that's warmed my heart
  what a delightful thing to learn
  i'm chuffed i remembered
  oh that is good to hear
  that's cheered me right up
  what a bonzer yarn
  i get a kick out of that
  that's given me goosebumps
  oh isn't that romantic
  i'll dine out on that
  wait till the girls at bingo hear
  GIVEN will fall off her chair
  that's one for the christmas table
  that's a nice round number
  he had a twinkle in his eye
  he was my first pin up
  he wore well didn't he
  he outlived them all then
  he was only a slip of a lad
  he always looked so dapper
  he made my father roar laughing
  he came to open our swimming baths
  he certainly got about
  he had hands like shovels
  he was a gentleman
  he kept that quiet
  he did well for a miner's son
  he could hold a room
  he was some man for one man
  he got us through the dark days
  he never lost his accent
  he'd be my dad's age
  he had more wives than i've had cars
  he was a bit of a larrikin
  he sure could swing a bat
  he reminded me of my uncle
  he left it late bless him
  he was never off the wireless
  my sister swooned over him
  we had a mug with him on
  i always took him for a younger man
  dad took his hat off whenever they mentioned him
  i sobbed the day we lost him
  fair play to him
  so he was a local boy
  trust him to go out in style
  she was a stunner
  she had such poise
  she lit up the screen
  she had some gumption
  she was a tough old bird
  she wore the most gorgeous frocks
  she had a rotten time of it
  she showed the men a thing or two
  she was barely out of school
  she's got ten years on me
  she never put a foot wrong
  she sang like a lark
  she kept her figure
  she was mum's idol
  she had my grandmother's name
  she earned every penny
  she drove past us once and waved
  she always seemed so kind
  she was a real trouper
  she nearly made the hundred
  she must have had the patience of a saint
  she had those enormous eyes
  i copied her hairdo
  we named our eldest after her
  i had a paper doll of her
  my husband carried a torch for her
  good on her
  hats off to her
  so she was a mother as well
  i can hear her laugh even now
  it was all the rage
  it ran for months at our picture house
  it gave me the shivers as a kid
  it looked smaller in the photos
  it must have cost a mint
  it was the first one i saw in colour
  it takes your breath away up close
  it was the talk of the town
  it poured the day we visited
  it's aged better than i have
  it feels like five minutes ago
  it must have taken some building
  it was on every jukebox
  it had us on the edge of our seats
  it's a wonder anyone survived
  it was pink on our school map
  it sounds heavenly
  it never crossed my mind
  it puts things in perspective
  we wore the grooves off it
  mum used to sing it over the washing up
  i read it on night duty
  they let us out of school to watch it
  i heard it on a transistor in the milking shed
  we climbed it in our sandals
  i've a snap of GIVEN standing under it
  we got engaged there
  i bought a hat there
  my aunt ran a boarding house there
  we nearly emigrated there
  i had my first oyster there
  dad was demobbed there
  GIVEN did her nursing there
  we missed our connection there
  i got dreadfully sunburnt there
  they were ever so good to us there
  the light is beautiful there
  i've cousins out there
  there was a lovely little cafe by the harbour there
  our troopship refuelled there
  i'd go back there in a heartbeat
  i left a good camera on a bench there
  we danced in the square there
  must get nippy up there
  that was the summer i had measles
  that's the day before my birthday
  i was in short trousers then
  we'd just got the electric in
  i'd have been doing my national service
  that's the winter our pipes burst
  mother was still alive then
  i was pegging out nappies when the news came
  that brings a lump to my throat
  oh the memories
  ah those were the days
  they were made for each other
  they don't half live a long time
  they built things to last
  that's more folk than our whole county
  and here's me moaning about the stairs
  he fairly earned his rest
  we spent our ruby wedding there

# Remarks made while being asked for a name, which neither give it, nor ask for time, nor give up.
interrupting: |
  i saw it twice at the pictures
  there goes the (doorbell|phone|kettle)
  get down off that table
  GIVEN shut the door there's a draught
  just put it on the side love
  my memory's like a sieve
  it's started to rain
  that's the (post|mail) coming through
  not you i'm talking to the cat
  milk and no sugar please dear
  i used to be so good with names
  the dog wants to go out
  i've spilt my tea
  my mother would have known straight off
  we were only talking about it yesterday
  come in it's open
  mind the step GIVEN
  the washing machine's finished
  who's a good boy then
  isn't it awful getting old
  somebody's car alarm is going
  it was in the paper the other day
  i'm in the (living room|kitchen) GIVEN
  the toast has popped up
  this happens to me all the time
  leave that alone you naughty thing
  GIVEN was a big fan
  there's a wasp on the window
  no thanks honey i've had one
  names are always the first thing to go
  my glasses have slipped down the chair
  we had such a nice time that day
  the (bin men|garbage men) are here
  i'm talking to the machine GIVEN
  stop that barking
  funny i can remember my first phone number
  that sun's right in my eyes
  your keys are on the hook
  it was a favourite of my husband's
  the oven's just pinged
  bye love drive safely
  ever since the stroke words play tricks on me
  there's that pigeon again
  wipe your feet
  i knew it this morning
  my wool's rolled under the sofa
  the carer's just pulled up
  you've already been fed
  we did it at school you know
  next door's mowing again
  it's in the top drawer dear
  brain like a colander today
  the clock's striking
  go and ask your grandpa
  i had a book all about it once
  my foot's gone to sleep
  careful that plate's hot
  you must think i'm daft
  the lights just flickered
  hello sweetheart you're early
  it'll be the tablets making me woolly
  what a racket those kids are making
  put the shopping in the kitchen
  everybody was talking about it at the time
  my coffee's gone cold
  the cat's just jumped on my lap
  sit down GIVEN you're making the place untidy
  my sister's just as bad with names
  here comes the ice cream van
  that was a lovely summer
  excuse me that was a sneeze
  there's a parcel on the porch
  no the other cupboard
  i only ask because of the crossword
  the baby's woken up
  off the couch you great lump
  they showed it every christmas
  supper smells good
  i've dropped my pencil
  it's so annoying when this happens
  drop it rex
  in your basket
  shoo get away from the budgie
  who's a pretty boy
  claws out of my cardigan madam
  that's not your biscuit
  walkies is later you daft thing
  heel you rascal
  what have you got in your mouth
  puss puss puss
  stop licking my hand
  you're sitting on my newspaper mister
  out of the bin you greedy article
  there's a good girl lie down
  in or out cat make your mind up
  look at the state of your paws
  quit scratching that rug
  it's only the postman you silly dog
  go and fetch your ball
  get those chooks off the veranda
  paws off my sandwich
  aw does somebody want a tummy rub
  GIVEN your tea's on the table
  the scissors are by the bread bin pet
  take your coat off and stay a while
  don't slam that screen door
  yes dear the blue one
  just leave it on the step driver
  help yourself to a lamington
  GIVEN is that you
  elbows off the table young man
  watch the flex with that hoover
  morning nurse go on through
  the money's behind the clock GIVEN
  have you had your lunch darling
  no running in the house kids
  give nana a kiss before you go
  you've got that jumper on inside out
  will you have a drop more father
  it's the second door on the left mate
  say hello to your mother for me
  GIVEN take the spuds off the boil
  not in those muddy boots you don't
  ta love pop it on the tray
  share that with your sister
  hon your show's starting
  the stopcock's under the sink young fella
  budge up GIVEN
  y'all go ahead and start without me
  bless you that's a nasty cold
  don't forget your lunchbox poppet
  pull the gate after you
  mind my knitting on that chair
  two sugars for the plumber GIVEN
  i was speaking to my wife there
  sorry that was my grandson
  oops there go the peas
  the microwave's beeping
  a magpie's just landed on the sill
  that'll be the meals on wheels
  ooh that was a clap of thunder
  my cushion's slid off
  somebody's reversing into the drive
  the gravy's catching
  that fly is driving me spare
  now i've got hiccups
  there's the angelus bell
  my biscuit's fallen in my tea
  the sprinklers have come on
  a button's just come off
  what a low plane
  my sleeve's in the butter
  the fire's burning low
  oh look a rainbow
  the sheets have blown off the line
  that's my tummy rumbling
  the school's just letting out
  i've sat on the remote
  a leaf blower at this hour honestly
  my head's full of cotton wool
  and me a schoolteacher too
  senior moments my daughter calls them
  my late husband never forgot a name
  i call the grandchildren by the dog's name
  too many birthdays that's my trouble
  faces were always more my line
  mum had the poster on the landing
  we queued round the block in the sleet
  my sister and i used to act it all out
  the whole family was mad keen

# Sentences overheard from television or radio: news, adverts, sport, weather, drama.
broadcast: |
  the prime minister has defended the plans in the commons
  police are appealing for witnesses
  interest rates have been held for a third month
  the senate is expected to vote later this week
  our correspondent sent this report from PLACE
  tributes have been paid to PERSON
  a spokesman declined to comment
  thousands of passengers face delays this morning
  the jury will resume its deliberations on monday
  stocks closed sharply lower on wall street
  talks in PLACE have ended without agreement
  firefighters worked through the night to contain the blaze
  the governor has declared a state of emergency
  scientists say the findings could lead to new treatments
  those are the headlines at six
  union leaders have rejected the latest offer
  a man in his forties has been arrested
  turnout was the lowest since YEAR
  we begin tonight with breaking news
  and finally a duck has become an unlikely celebrity
  hospital waiting lists have risen again figures show
  the company denies any wrongdoing
  back to you in the studio
  some viewers may find these images distressing
  officials in PLACE are urging residents to stay indoors
  now the news where you are
  hurry sale must end sunday
  ask your doctor if it's right for you
  side effects may include nausea and dizziness
  kills ninety nine percent of germs
  call now for your free information pack
  terms and conditions apply
  switch today and save hundreds on your car insurance
  but wait there's more
  nothing to pay for twelve months
  for whiter whites even at low temperatures
  give your loved ones peace of mind with our funeral plan
  available at all good stockists
  operators are standing by
  just three pounds a month could change a life
  book your dream cruise today
  made with real fruit and nothing else
  visit your local dealer for a test drive
  wrinkles appear visibly reduced in four weeks
  this program is brought to you by our sponsors
  order online and get free delivery
  he shoots and it's just wide of the post
  bottom of the ninth and the bases are loaded
  that's a magnificent cover drive for four
  game set and match
  they're coming up to the final furlong
  touchdown with eight seconds on the clock
  the referee is reaching for a card
  she's on course for a new world record
  this putt for the championship
  it's still goalless at half time
  the lads gave everything out there today
  he's into the pits for fresh tyres
  swing and a miss strike three
  the visitors move up to third in the table
  let's take another look at that in slow motion
  a band of rain will push in from the west
  highs tomorrow in the mid seventies
  a yellow warning for ice remains in place
  sunny spells and scattered showers
  southwesterly five to seven occasionally gale eight
  a tornado watch is in effect until nine
  turning colder as we head into the weekend
  here's your five day forecast
  pollen levels will be very high
  any mist should lift by mid morning
  traffic is backed up for three miles northbound
  one lane is closed following an earlier breakdown
  you'll never get away with this
  i'm arresting you on suspicion of murder
  get out of my pub
  he's not your real father
  objection your honor
  the killer is someone in this very room
  saddle up boys we ride at dawn
  i loved you and you threw it all away
  time of death was around midnight inspector
  captain the shields are failing
  dinner is served my lady
  drop the weapon and step away from the car
  we can't go on meeting like this
  coming up after the break
  stay tuned for more of your favorite hits
  next on this channel it's WORK
  my guest this evening is PERSON
  that was the second movement played by the city orchestra
  fold in the flour and bake for twenty minutes
  at auction i'd expect it to fetch five hundred
  the female returns to the nest at dusk
  you're going home with ten thousand dollars
  let's meet today's contestants
  lines are now open so get voting
  the judges' scores are in
  join us again at the same time next week
  this charming cottage comes in just under budget
  by YEAR the empire was in ruins
  prune them back hard in early spring
  previously on the show
  a big round of applause ladies and gentlemen
  we've had lots of your texts on this one
  this next song goes out to GIVEN
  tonight's winning numbers are four eleven and thirty
  our service comes from the cathedral this morning
  if you've been affected by these issues support is available
  you're listening to the breakfast show
  the taoiseach told the dail he would not be resigning
  a total fire ban applies across the state tomorrow
  the reserve bank meets again on tuesday
  gardai have sealed off the scene
  polls have just closed on the east coast
  the inquest heard she had been a keen swimmer
  aid convoys began arriving in PLACE overnight
  a letter signed by PERSON has sold for a record sum
  with respect minister that wasn't my question
  house prices cooled slightly in the last quarter
  the recall affects some two million vehicles
  we apologise for the loss of sound there
  more on that story as we get it
  the palace issued a brief statement this afternoon
  cattle prices were firm at the saleyards
  the death has occurred peacefully at home surrounded by family
  i'm standing outside the courthouse where crowds have gathered
  you may be entitled to compensation
  reclaim your independence with a walk in bath
  no medical and no salesman will call
  everything must go at our closing down event
  your cat will taste the difference
  holds dentures firm all day long
  always read the label and follow the directions
  unlock the cash tied up in your home
  and i approve this message
  two for one while stocks last
  the best night's sleep you've ever had or your money back
  gamble responsibly
  he's taken a screamer in the goal square
  over the bar and the sides are level
  edged and gone caught at second slip
  a three pointer at the buzzer
  one hundred and eighty
  he needs the pink and the black for the frame
  and the favourite has fallen at the last
  what a try right under the posts
  new balls please
  flag on the play holding number seventy two
  a cool change is due late in the arvo
  lake effect snow could total a foot by daybreak
  rain later moderate or poor
  blustery along atlantic coasts with a risk of spot flooding
  overnight lows dipping close to freezing in rural spots
  replacement buses are running between the two stations
  where were you on the night of the fourteenth
  i want a divorce and i want the house
  we're losing him charge to two hundred
  this town ain't big enough sheriff
  you had the motive and you had the key
  push mrs turner i can see the head
  follow that cab
  how long have you been seeing my sister
  the will was changed the day before he died
  all units suspect heading east on foot
  is that your final answer
  fingers on buzzers for the next round
  we asked a hundred people
  come on down you're our next player
  bakers you have five minutes left
  the hallmark tells us it was made in YEAR
  beneath the ice a lone seal is hunting
  caller you're on the air
  that was PERSON taking us up to the hour
  our book at bedtime continues with WORK
  contains strong language from the outset
  made possible by viewers like you
  happy ninetieth to GIVEN from all the family
  now deglaze the pan with a splash of white wine
  don't touch that dial

# Words that lead from a story into a question.
links: |
  and it got me (wondering|thinking)
  so i said i'd ask you
  and none of us knew
  which brings me to my question
  and we couldn't agree
  so what i want to know is
  and it's been nagging at me ever since
  and that set me thinking
  but for the life of me i couldn't tell her
  so i thought you might know
  and it suddenly struck me
  anyway the point is
  and i realised i had no idea
  so here's the thing
  and GIVEN said to ask the machine
  but they never did say
  and i lay awake puzzling over it
  which made me curious
  so settle this for us
  and i was stumped
  but i missed the end so
  and i've always meant to find out
  so while i think of it
  and that's why i'm asking
  long story short
  and we've got a bet on it
  speaking of which
  and it left me scratching my head
  but nobody could tell me
  so maybe you can help
  and the question came up
  what i'm getting at is
  and i felt silly not knowing
  so just out of interest
  and i promised i'd check
  but one thing i never learned was
  and that reminded me to ask
  so before i forget
  and it wasn't in the encyclopedia
  come to think of it
  and we all drew a blank
  so i'm curious now
  and then he asked me and i couldn't say
  but what puzzles me is
  and we went round and round about it
  so put me out of my misery
  and it popped into my head
  while we're on the subject
  and i says to myself i'll find that out
  so the reason i bring it up is
  and it's had me beat all week
  so i'm hoping you can shed some light
  and blow me if i could remember
  which is a roundabout way of asking
  so here's one for you
  and the paper didn't go into it
  but the plaque didn't say
  and now it's going round my head
  so you're my last hope
  and GIVEN swears i've got it wrong
  anyhow what i meant to ask was
  and i got to pondering
  so to get to the point
  and neither of us was any the wiser
  but my mind's a blank so
  and that raised a question
  so go on then clever clogs
  and i've been itching to know
  which leads me on to this
  and it dawned on me i'd never asked
  so i'll put it to you
  and we've been at loggerheads since
  but there's nobody left to ask so
  and curiosity got the better of me
  so fill me in on this
  and i hadn't the foggiest
  now here's where you come in
  and i'd hate to tell the child wrong
  so for my own satisfaction
  and it started a right old debate
  but the bit i can't work out is
  and on that note
  so i was wondering like
  and sure none of us had a notion
  which got the two of us guessing
  so i figured i'd run it by you
  and that's what put it in my mind
  but come here till i ask you
  and i couldn't make head nor tail of it so
  so be the referee for us
  and it's left me with a query
  all of which is to say
  and the upshot is i need to know
  so seeing as you know everything
  and GIVEN couldn't find it on her phone
  but i digress what i'm after is
  and while i've got you
  so riddle me this
  and it's been eating at me all arvo
  apropos of that

# Statements that are requests and must not be taken for remarks: 80 calls for help, then 70 wants.
needs: |
  i've (fallen|had a fall) and i can't get up
  i'm on the (bathroom|kitchen|bedroom) floor
  my legs went from under me and i'm stuck here
  i slipped in the shower and i think my hip's broken
  GIVEN has fallen down the stairs
  i've been lying here since last night
  took a tumble and banged my head
  i can't get out of the (bath|tub)
  the wardrobe has come down on top of me
  my wheelchair has tipped over
  there's a terrible pain in my chest
  it feels like an elephant sitting on my chest
  the pain is going down my arm and into my jaw
  i think (i'm|he's|she's) having a (heart attack|stroke)
  my heart is racing and i'm all clammy
  the spray isn't working and it's getting tighter
  one side of (my|his|her) face has dropped
  my arm's gone dead and i can't lift it
  she's suddenly slurring and making no sense
  all at once i can't see out of one eye
  this is the worst headache i've ever had
  my whole left side is numb
  i can't (breathe|get my breath|catch my breath)
  his lips are turning blue
  the inhaler's empty and i'm gasping
  GIVEN is choking
  my throat is swelling shut
  the oxygen has stopped and i'm struggling
  (he|she) won't wake up
  my (husband|wife) has collapsed
  he's having a seizure
  i don't think she's breathing
  everything's going black
  the bleeding won't stop
  i've cut myself badly and there's blood everywhere
  i've been throwing up blood
  i poured boiling water all down my leg
  my sugar's very low and i'm shaking
  the pain in my stomach is unbearable
  something is very wrong with me
  there's a strong smell of gas
  the stove's hissing and it stinks of rotten eggs
  the carbon monoxide alarm is going and i feel sick
  the (kitchen|pan|curtain) is on fire
  smoke is coming under the door
  my sleeve has caught alight
  the socket's sparking and the wall is burning
  flames are coming out of the dryer
  water is pouring through the ceiling onto the wires
  i've taken my (tablets|pills) twice
  i think i gave myself too much insulin
  i swallowed the whole bottle
  those were my wife's pills i just took
  i drank some bleach by mistake
  the baby has eaten my heart tablets
  (someone|somebody) is breaking in
  there's a strange man in my house
  i heard glass smash and there are footsteps downstairs
  he's pushed his way in and won't leave
  someone keeps trying the back door and i'm scared
  she hits me when nobody's here
  i've been attacked
  i'm lost and it's getting dark
  i don't know where i am
  none of these streets look right and i can't find home
  GIVEN has wandered off in the night
  i'm locked out in the snow in my nightgown
  i'm so cold i can't move
  i don't want to (live|be here|go on) any more
  they'd all be better off without me
  i've been saving up my pills to end it
  i wish i could go to sleep and never wake up
  i'm thinking of killing myself
  there's no point in staying alive
  tonight i'm going to finish it all
  i need an ambulance
  this is an emergency
  somebody has to come quick
  i'm hurt and i can't reach the phone
  i'm in a bad way and i need a doctor now
  i could do with a taxi
  i want the heating on
  i'd like to (speak|talk) to GIVEN
  some music would be nice
  i need waking at seven
  the lights need to go off
  i wouldn't mind hearing the news
  i'm in the mood for some jazz
  milk needs to go on the shopping list
  i'd love a story
  i need reminding about my tablets at six
  that radio wants turning down
  a ten minute timer would help
  i fancy a pizza delivered
  i have to get a message to GIVEN
  it would be good to have the lamp on
  i want to know what the weather's doing
  i need a ride to the clinic
  my prescription needs reordering
  i'd appreciate it a bit louder
  i could use a joke right now
  i wish you'd speak more slowly
  the dentist has to go in the calendar for friday
  i'm after a recipe for scones
  i'm looking for the number of the pharmacy
  i'd like my audiobook back on
  we need a table for four tonight
  i want that alarm cancelled
  i'm ready for the blinds to come down
  it's time the television went off
  i need an appointment with the nurse
  i'd rather have a different station
  i feel like listening to some hymns
  the front door needs locking
  i want to hear my messages
  a cab for half past two is what i need
  i'd be grateful for the football scores
  i wanna watch my show
  i gotta call the bank
  the thermostat ought to go up a couple of degrees
  i'd like to know the time
  i was hoping you'd read me the headlines
  you could put the fan on for me
  i need the bus times into town
  i want some flowers sent to GIVEN
  i'm trying to find out when the library shuts
  i'd like eggs and bread added to my order
  a bit more light in here would be welcome
  i need someone to come and fix the tap
  i want to check my balance
  i'm dying to hear that song again
  GIVEN needs to be told i'll be late
  i'd like a word with my carer
  i need help finding my phone
  i want a note made of that
  it'd be handy to know what's on today
  i must have a nudge before the bins go out
  we'd like two tickets for the matinee
  i'm wanting the kettle switched on
  i need this converted into ounces
  i'd prefer the bedroom cooler
  i want to play a quiz
  something soothing to fall asleep to would be lovely
  i need directions to the post office
  my hair appointment has to be moved
  i'd like to see who's at the door
  the gas bill needs paying today
  i could go for some country music
  i want you to ring the surgery
  i'm interested in hearing tomorrow's forecast
  i've come off the stepladder and my leg's bent wrong
  i'm down in the yard and can't shift myself
  i'm wedged between the bed and the wall
  my hip's gone and i can't stand
  i've had a bad spill on the ice and can't move
  himself is on the floor and not answering me
  there's a tight band crushing my ribs
  i'm fighting for air
  my pacemaker's gone haywire and i'm blacking out
  GIVEN has gone grey and floppy
  i can't find a pulse on him
  her mouth's gone crooked and she can't talk
  a snake's bitten me
  i've been stung and my tongue's puffing up
  a bone's stuck in my windpipe
  the saw slipped and it's pumping blood
  i've soaked three towels and it's still bleeding
  the fat's splashed up and burnt my face badly
  i've had a shock off the toaster and my heart's jumping
  i can't feel my legs
  she's burning up and doesn't know me
  i've muddled my doses and the room's spinning
  the toddler's swallowed a battery
  GIVEN is face down in the pool
  the bedroom's filling with smoke
  my electric blanket's in flames
  the bushfire's at our back fence
  the floodwater's in the house and rising
  the fumes from the heater are making us pass out
  a man's climbing in the window
  he's got a knife
  they knocked me down and took my bag
  my son's threatening to hurt me
  they've locked me in and i've had nothing to drink
  i'm out on some road and don't know the way back
  i've crashed the car and i'm trapped
  i've had enough of living
  i've written my goodbye letters and got the tablets out
  i mean to do away with myself
  i need the paramedics
  we need the fire brigade here fast
  i want the guards out right now
  this is a job for triple zero
  i think i'm dying
  i'm real crook and need help quick
  a spot of classical wouldn't go amiss
  i'd fancy the cricket on
  the porch light could do with going on
  i'm keen to hear the lotto numbers
  i'll be needing a lift to mass
  teabags want adding to the list
  i'm hankering for some bluegrass
  the air con needs cranking up
  i ought to have an alarm for quarter past six
  it'd be grand to get GIVEN on the phone
  i'd be obliged if the volume came down
  a wake up call at eight would suit me
  the eggs need timing for four minutes
  i've a mind to order a curry
  i'd welcome another chapter
  what i'd really like is the shipping forecast
  GIVEN ought to be sent a birthday text
  i'm hoping to book the podiatrist
  that music needs to stop
  i could stand to have the den warmer
  i'm after a repeat of my eye drops
  i'd sooner have talkback than this
  my emails want reading out
  the garage door has to be shut
  a video call with the grandkids would be just the thing
  i'm in need of a locksmith
  i'd love it if you found me a western
  the groceries have to be ordered by noon
  we're ready for the next episode
  i must get word to the warden
  a prompt about the oven in an hour would be useful
  i'd like friday's visit called off
  i'm anxious to know where my parcel's got to
  the hall lights need dimming
  it would help to have the train times
  i'd give anything for a bit of irish music
  i need that spelled out for me
  my library books want renewing
  i wouldn't say no to a poem
  the rent has to be transferred
  i require a wheelchair taxi for ten
  i'm itching for a game of trivia
  that reminder wants deleting
  i'd as soon have the telly muted
  i sure could use the number for the vet

# How someone describes a famous person whose name will not come.
person_clues: |
  the lady with the lamp
  he was prime minister and smoked cigars
  tall fellow did westerns
  the blonde whose dress blew up over the grating
  she sang to the troops in the war
  first man on the moon
  the one with the bowler hat and the little moustache
  he swivelled his hips and lived at graceland
  that scientist with the wild white hair
  the president who was shot in dallas
  she had a handbag and they called her the iron lady
  boxer floated like a butterfly
  the painter who cut off his ear
  he had all those wives
  little nun in calcutta
  she wrote the poirot books
  he was in prison for years and then became president
  the deaf composer
  old blue eyes
  the princess who died in paris
  he had a dream and made that speech
  woman pilot who disappeared
  the chap who does the nature programmes
  danced with ginger rogers
  she was married to PERSON
  he played the lead in WORK
  the one who wrote WORK
  (he|she) came from PLACE and sang
  used to go about with PERSON
  big star around YEAR
  stovepipe hat and a beard freed the slaves
  the beatle with the round glasses
  country singer big wigs from tennessee
  he wore black and sang in prisons
  gravelly voice played the trumpet
  the redhead with the cuban husband on tv
  she wouldn't give up her seat on the bus
  thin man in a loincloth with a spinning wheel
  short french emperor hand in his coat
  an apple fell on his head
  he invented the (telephone|light bulb)
  polish lady discovered radium
  the girl who kept a diary in the attic
  our old queen's father the one who stammered
  the king who gave it up for an american
  violet eyes and ever so many husbands
  he made the scary films and was rather stout
  comedian with a fez
  the scottish one who played bond
  she was the nanny with the umbrella
  peanut farmer
  he was an actor before he was president
  the baseball player they named a candy bar after
  brazilian footballer best there ever was
  he ran the mile in under four minutes
  tennis player always shouting at the umpire
  the admiral with one arm
  he sailed off in fourteen ninety two
  egyptian queen with the snake
  the playwright from stratford
  man who drew mickey mouse
  she married the prince of monaco
  that big italian tenor with the handkerchief
  tiny french singer no regrets
  he crooned white christmas
  the one in the wheelchair who knew about black holes
  beard and finches and evolution
  she had a talk show and gave away cars
  the magician who got out of chains
  french girl in armour burnt at the stake
  his brother was a senator too
  her daughter's a singer as well
  it begins with a (b|m|g) and he was a general
  foreign sounding name conducted orchestras
  a funny man always chewing a cigar
  bald chap with a lollipop
  you know him he read the news for years
  the welshman women threw things at
  she's a dame now very sharp tongued
  played the piano with a candelabra on it
  blind singer dark glasses
  he died young in a sports car
  the russian with the birthmark
  the pope before last
  the one who came after eisenhower
  cook on television with the high voice
  he made cars and they were all black
  curly headed child star tap danced
  she lived with the chimpanzees
  a poet wrote about daffodils
  spanish artist put both eyes on one side
  richest man going something to do with computers
  one glove and walked backwards
  the gangster they got for his taxes
  he got to the south pole second
  she dressed in black and was not amused
  the first lady with the pillbox hat
  swedish actress wanted to be alone
  he had a ukulele and a toothy grin
  queen of soul
  wore a cardigan on the children's show
  the fat one of the pair
  she chained herself up for votes for women
  he resigned over the tapes
  fellow with the kite in the thunderstorm
  i can see his face he had big ears
  lovely dark haired girl in all the musicals
  he was in that thing with PERSON
  the leader of PLACE during the war
  (he|she) won the oscar for WORK
  whoever it was that directed WORK
  whoever founded the boy scouts
  whoever painted that chapel ceiling lying on his back
  whoever took over from PERSON
  whoever was running PLACE in YEAR
  whoever came up with penicillin
  whoever sang the theme for WORK
  whoever got up everest first
  whoever beat PERSON in the election
  whoever designed saint paul's
  whoever it is on the five dollar bill
  the woman behind WORK
  the fella that dreamed up sherlock holmes
  the brains behind the wartime codebreaking
  the bloke who did the music for WORK
  the man we have to thank for the polio vaccine
  the gal who starred opposite PERSON
  the lass that gave us peter rabbit
  the gentleman credited with inventing television
  the guy in charge of PLACE back then
  the person who thought up the muppets
  the author of WORK
  the leading lady from WORK
  the villain in WORK
  the voice of the genie
  PERSON's missus
  PERSON's better half
  PERSON's first husband
  PERSON's mam
  PERSON's kid brother
  PERSON's eldest girl
  PERSON's sidekick
  PERSON's great rival
  PERSON's right hand man
  PERSON's old flame
  PERSON's widow
  PERSON's hubby
  PERSON's young lad the actor
  PERSON's dancing partner
  that sister of PERSON's
  the one PERSON ran off with
  the woman PERSON left his wife for
  mother to PERSON
  he was in WORK
  he was in the goons and did all the voices
  he was in that prison comedy and the corner shop one
  he was in the rat pack always had a drink in his hand
  he was in a band with PERSON
  he was in charge of the desert army and wore a beret
  she was in WORK as the mother
  she was in the golden girls the dim one
  she was in all the carry ons tiny with a giggle
  she was in the supremes before going solo
  she turned up in WORK near the end
  he had a small part in WORK
  they were both in WORK but i mean the older man
  australian bushranger tin helmet
  irish poet big glasses nobel prize
  cricketer averaged ninety nine
  soprano had a peach pudding named for her
  blonde swimmer three olympics bit of a rebel
  khaki shorts wrestled crocodiles
  lilac hair and gladioli
  lanky drawling always played decent men
  pipe raincoat labour
  ginger freckles comedienne tugged her ear
  pigtails bandana battered guitar
  huge spectacles platform boots piano
  moustache vest big teeth could sing opera
  american golfer they called the bear
  northern comic with a tickling stick
  belfast footballer fond of the drink
  german long legs top hat husky
  cuban beard fatigues endless speeches
  female novelist all in pink
  a jockey very tall for it went to jail over tax
  austrian doctor couch and dreams
  scouse redhead hosted the dating show
  ski nose entertained the troops
  small sharpshooter in a wild west show
  used to host the late late
  went swimming while prime minister and never came back
  got shot at an ambush in cork
  led slaves north on the underground railroad
  flew the atlantic solo and his baby was taken
  won four golds in front of the nazis
  made the little black dress and a perfume
  wrote about a chocolate factory
  robbed the rich in sherwood
  took elephants over the alps
  burnt the cakes
  rode through the night warning the british were coming
  went to reading gaol terribly witty
  charted the east coast and got killed in hawaii
  organised that big famine concert
  deaf and blind and learned words at a water pump
  famous for saying come up and see me
  known as the king of swing
  his catchphrase was nice to see you
  her father ruled PLACE before her
  his plane went down over the channel with no trace a bandleader
  her brother played piano and she drummed and sang
  you'd know her she solved murders in a little town in maine
  your man with the dancing feet from the river show
  yer one who tore up the pope's picture
  that actor who always played butlers
  some general who said he would return
  the detective fellow in the crumpled mac
  the shorter of the two ronnies
  the other one in the double act with PERSON
  not PERSON but the one who looks like him
  a singer from the same era as PERSON
  born in PLACE and made it big in hollywood
  died in YEAR and the whole country stopped
  the one they made WORK about

# How someone describes a country or city whose name will not come.
place_clues: |
  it's got a leaning tower
  where they make the cuckoo clocks
  the one shaped like a boot
  all canals and gondolas
  where the kangaroos are
  the country with the pyramids
  tulips and windmills
  it's next door to PLACE
  the capital of PLACE
  where PERSON was born
  the city where WORK is set
  they had a wall down the middle
  that island with the cigars and old cars
  the windy city
  big red bridge and cable cars
  where the pope lives
  they've a maple leaf on the flag
  up north with the fjords
  they do bullfighting there
  the gambling town in the desert
  where the beatles came from
  it has a castle and a festival and a tattoo
  land of the rising sun
  that huge statue of jesus on the mountain
  it used to be called (ceylon|siam|persia)
  the place with the great wall
  they speak portuguese but it's in south america
  more sheep than people
  hot springs and volcanoes very cold
  where they drink guinness
  jazz and mardi gras
  the town that got buried in ash
  opera house like sails
  half in europe and half in asia
  where the taj mahal is
  tiny place with a casino and a motor race
  they waltz there and eat chocolate cake
  where they built all the cars
  long thin country down the side
  the mountains where everest is
  you go there on safari
  seaside town with the tower and illuminations
  the one with the eiffel tower
  where they threw the tea in the harbor
  grass skirts and garlands
  they held the olympics there in YEAR
  it's got onion domes and a red square
  south of the border sombreros
  little island that won the george cross
  ruins on a hill and they smash plates
  where the tango comes from
  llamas and that lost city
  the university town with the punts
  reggae and rum
  it has a flat mountain like a table
  somewhere in africa begins with a (k|z|t)
  the little mermaid sits in the harbour
  chocolate and lace and sprouts
  where they make the movies
  the big apple
  it's on the danube two towns joined together
  home of country music
  where father christmas is meant to live
  very rich all skyscrapers and sand
  you get the ferry there from PLACE
  they had that long war in the jungle
  a holy city with a wailing wall
  the rock with the monkeys
  where the sick go for the holy water
  biggest state way up in the snow
  wherever PERSON grew up
  wherever they filmed WORK
  wherever it is that PERSON is buried
  wherever the world cup was in YEAR
  wherever champagne comes from
  wherever the titanic was built
  wherever they run with the bulls
  wherever napoleon got sent at the end
  wherever the dalai lama had to leave
  wherever they hand out the nobel prizes
  wherever PERSON was president of
  wherever lemurs live
  PERSON's home town
  PERSON's birthplace
  PERSON's native country
  PERSON's old stamping ground
  PERSON's neck of the woods
  the town PERSON hailed from
  the country PERSON fled to
  the spot where PERSON got married
  the setting for WORK
  that village they go to in WORK
  the biggest city in PLACE
  just over the border from PLACE
  an island off the coast of PLACE
  the one that used to belong to PLACE
  halfway between here and PLACE
  the main port of PLACE
  across the water from PLACE
  you kiss a stone there for the gift of the gab
  the city with the trams and the big horse race
  outback town near the great red rock
  that island underneath australia with the devils
  they make the crystal there down in the southeast
  the city of the tribes with the oyster festival
  roman baths and a curved terrace
  famous for steel and cutlery
  the granite city
  lady godiva rode through it
  the cats have no tails there
  home of the liberty bell
  the state with the presidents carved in the cliff
  space needle and it never stops raining
  where the mormons settled by the lake
  they grow all the peaches there
  remember the alamo that city
  saunas and thousands of lakes
  goulash and paprika
  dracula's part of the world
  ships go through its canal and there's a hat
  souks snake charmers pink walls
  spotless little city state no chewing gum
  darwin's islands with the giant tortoises
  its flag has a red dragon
  they do a war dance before the rugby
  the pied piper's town
  pink sand and long shorts and a triangle
  the city that was called leningrad
  french speaking bit of canada
  seat of the old inca empire way up high

# How someone describes a book, film, song or painting whose name will not come.
work_clues: |
  the one with the nun and all the children
  the ship hits an iceberg
  frankly my dear and all that
  girl with red shoes and a little dog
  it's got PERSON in it
  the famous one by PERSON
  that musical set in PLACE
  came out in YEAR won all the oscars
  he dances round a lamp post in the wet
  the big shark
  old miser and three ghosts
  the boy who asks for more
  five sisters and mister darcy
  black and white with a piano player in a bar
  the painting of the woman half smiling
  yellow flowers in a vase
  that picture of a man with his mouth open on a bridge
  farmer with a pitchfork and his wife
  the song about bluebirds and cliffs
  what everyone sings at new year
  it goes regrets i've had a few
  they tunnel out and he jumps the fence on a motorbike
  the chariot race one
  an angel shows him what the town would be without him
  mafia family horse's head
  little alien wants to phone home
  she gets stabbed in the shower
  the book about the white whale
  pigs take over the farm
  a lawyer in the south told by his little girl
  boy wizard
  they go through the wardrobe
  she falls down a rabbit hole
  mole and ratty and toad
  cockney flower girl learns to talk posh
  two men dress up and join a girls' band
  the russian one with all the snow and the balalaika
  they meet at a railway station and she gets grit in her eye
  soldiers whistling and building a bridge
  great long book about napoleon invading
  the mad wife in the attic
  heathcliff on the moors
  shipwrecked with man friday
  pirates and a parrot and a map
  cartoon where the deer's mother dies
  a giant ape up a skyscraper
  life is like a box of chocolates
  gangs in new york snapping their fingers
  the play with the skull
  young lovers and a balcony
  the ballet with the swans
  that carol about the baby in the hay
  melting clocks
  all of them sat along one side of a table
  the beatles one about the lonely people
  four girls whose father's away at the war
  red haired orphan on an island farm
  whodunit on a train where they all did it
  runners on the beach in slow motion
  the sequel to WORK
  same writer as WORK
  it's a bit like WORK only sadder
  something about a mockingbird in the title
  boy on a raft going down the river
  the milkman who wishes he was rich
  bear who likes honey
  they sing it at the seventh inning
  a horse and cart standing in a pond
  he's in the desert on a camel for four hours
  twelve men arguing in a jury room
  whatever PERSON won the oscar for
  PERSON's first big hit
  PERSON's last picture
  that weepie with PERSON as the nurse
  the thing PERSON wrote in prison
  the one they shot in PLACE with all the horses
  the big christmas number one of YEAR
  the film they made out of WORK
  what came before WORK in the series
  an american boxer goes home to ireland and drags his bride across the fields
  schoolgirls vanish on a picnic
  the swagman and the billabong song
  priest and a sheep station and forbidden love
  he says that's not a knife
  a day wandering round dublin nobody ever finishes it
  the ballad about stealing the corn and the prison ship
  she wheels her barrow selling cockles and mussels
  two outlaws jump off a cliff into a river
  the marshal waits for the midday train all alone
  okies drive west in a jalopy
  a spider saves a pig by spelling
  an old fisherman and a marlin
  the millionaire staring at a green light
  second wife and a creepy housekeeper
  rabbits looking for a new warren
  schoolboys go savage on an island
  three minis and a bus hanging over the edge
  the planes with the bouncing bombs
  a princess plays truant on a scooter
  a missionary and a drunk on a little steamboat
  he dresses as a scottish nanny to see his kids
  chauffeur and a cranky southern widow
  it's got a flying car and a child catcher
  masked man under the opera house
  he steals a loaf and gets chased for twenty years
  the oratorio where everybody stands up
  the tune with the cannons going off
  it starts the pipes the pipes are calling
  painting of people in a diner late at night
  that portrait of a girl in a blue turban with one earring

# How someone describes an everyday object whose name will not come.
thing_clues: |
  the thing you boil water in
  you point it at the telly to change channels
  for keeping the rain off
  it's got holes in for draining the pasta
  what you open wine with
  they go on your nose so you can read
  the cold cupboard where the milk goes
  two blades for cutting paper
  it sucks up the dust
  goes in my ear so i can hear
  the metal frame i walk with
  you put bread in and it pops up
  little cap for your finger when you sew
  for getting the creases out
  what you lay your head on
  it tells you how hot you are
  the round glass that makes print bigger
  you turn it in the lock
  soft shoes for indoors
  where i keep my money and cards
  long handle and bristles for sweeping
  it hangs on the wall with all the months
  the box that heats your dinner and goes ping
  big spoon for soup
  you roll pastry with it
  rubber thing you fill to warm the bed
  what the doctor listens to your chest with
  for cutting the grass
  it has a spout and you do the plants with it
  one wheel and two handles in the garden
  wooden things that hold washing on the line
  you climb up it to reach the gutter
  for banging nails in
  the light you carry with batteries in
  sticky square on the corner of a letter
  you put the letter inside and lick it
  it holds your trousers up
  woolly thing round your neck
  like gloves but no fingers
  helps your heel into your shoe
  has teeth and you do your hair with it
  you see your face in it
  what you dry yourself on
  comes in a tube for your teeth
  the plastic box with the days for my pills
  button i wear round my neck for emergencies
  the chair that goes up the stairs
  long stick for picking things up
  keeps your coffee hot on a picnic
  the cup sits on it
  knitted hat for the teapot
  you rub cheese on it
  for taking the skin off potatoes
  wire thing for beating eggs
  you tie it on to keep your dress clean when cooking
  flat thing for flipping pancakes
  gets the lid off a can
  it beeps on the ceiling when the toast burns
  white and metal under the window gets warm
  you draw them at night
  the wire that fills the phone up
  flat screen like a book that you poke
  you look through both ends no one end at birds
  needle that points north
  it rubs out pencil
  clicks papers together
  rolls out and has inches on
  book with all the words in
  wax with a wick
  you strike them on the box
  what flowers stand in
  you pack your clothes in it to go away
  thing you push round the supermarket
  the baby gets wheeled about in it
  strap across you in the car
  they swish the rain off the windshield
  clips on the dog's collar for walks
  it's on your wrist and ticks
  rings by the bed in the morning
  you stand on it to see your weight
  for blowing your nose
  sticks over a cut
  men scrape their chin with it
  pulls up to close your jacket
  wire shoulders for the closet
  cardboard pieces that make a picture
  black disc that goes round and plays music
  you squeeze it in and out and it has keys
  rubber cup on a stick for the sink
  the little mat under your glass

# For other people's bots: request ; prompt ; four bare replies. No choices or slots here.
slots: |
  order me a pizza ; what size ; large ; twelve inch ; the smallest ; medium
  remind me to ring the surgery at ; at what time ; half past two ; 9 30 ; noon ; quarter to five
  i'd like to make a reservation ; what name is it under ; henderson ; mrs patel ; john o'brien ; walker with a w
  register me as a new patient ; what is your surname ; okafor ; smith ; it's macdonald ; garcia lopez
  send a text to ; who should i send it to ; my daughter ; brian ; the warden ; doctor lee
  make a phone call ; who do you want to call ; susan ; the pharmacy ; my eldest ; next door
  get me a taxi to ; where are you going ; the station ; 14 mill lane ; saint mary's hospital ; home
  have it delivered ; what is the address ; 22 acacia avenue ; flat 3 rose court ; 1600 oak street ; the old rectory
  find my nearest branch ; what is your postcode ; ls6 2ab ; n one four q t ; cf10 3np ; b 15
  look up stores near me ; what's your zip code ; 90210 ; six oh six one four ; 33101 ; one two three oh five
  send some money to my grandson ; how much ; twenty pounds ; 50 dollars ; a tenner ; a hundred and fifty
  find me a coat for under ; what is your budget ; sixty ; about 80 dollars ; no more than forty quid ; ninety nine
  list the armchair for sale ; at what price ; 35 ; twelve fifty ; two hundred ono ; five bucks
  book me in with the dentist ; which day ; tuesday ; the fourteenth ; a week on friday ; tomorrow
  i need a hotel room from ; what date do you arrive ; june the third ; 21 october ; christmas eve ; the first of next month
  check my prescription ; what is your date of birth ; fourth of may 1941 ; 12 3 38 ; january ninth 1950 ; six six forty four
  pay with my card ; what is the expiry date ; oh nine twenty eight ; march 2029 ; 11 27 ; next august
  set an alarm ; for what time ; seven ; 6 45 am ; ten past eight ; five thirty
  start a timer for ; for how long ; ten minutes ; an hour and a half ; 90 seconds ; three quarters of an hour
  rent a car ; for how many days ; three ; a fortnight ; just the weekend ; 10 days
  pause my newspaper ; until when ; monday ; the end of the month ; after easter ; the 20th
  book a table for ; how many people ; four ; just the two of us ; party of six ; only me
  add stamps to my basket ; how many ; a dozen ; 8 ; two books ; a couple
  order some mince ; how much would you like ; half a pound ; 500 grams ; a kilo ; enough for two
  email me the receipt ; what is your email address ; joan at example dot com ; bill42 at example dot org ; m dot reed at example dot net ; the one on my account
  ask them to call me back on ; what number ; 01632 960 123 ; five five five oh one four two ; my landline ; oh seven seven double oh nine double oh one two three
  tell me my balance ; what is your account number ; 12345678 ; four four nine one two oh ; it ends in 62 ; double three seven eight one
  move some money ; from which account ; savings ; checking ; the joint one ; my current account
  track my parcel ; what is the order number ; a b 4471 ; 300 218 ; seven seven two nine ; x for x ray 15
  renew my library books ; what is your card number ; 2 9 0 0 4 ; eighty one sixteen ; l 5530 ; nine nine one oh three
  submit my meter reading ; what does the meter say ; 45210 ; oh three eight seven two ; twelve thousand and six ; 7 7 1 4
  order that cardigan in ; which colour ; navy ; pale pink ; the green ; bottle green or black
  change the lamp color ; to what color ; warm white ; blue ; amber ; a soft yellow
  buy me some slippers ; what shoe size ; six ; nine and a half ; 8 wide ; thirty nine
  order my lunch ; what would you like to eat ; tomato soup ; fish and chips ; a ham sandwich ; the chicken
  i want a baked potato with ; which filling ; cheese and beans ; tuna ; just butter ; chili
  get me a drink ; what kind ; tea ; decaf latte ; orange juice ; a ginger ale
  add to my shopping list ; what should i add ; bananas ; washing up liquid ; two pints of milk ; bread and marmalade
  note my dietary needs ; what are you allergic to ; peanuts ; shellfish ; dairy and eggs ; nothing at all
  order ice cream ; which flavor ; vanilla ; rum and raisin ; butter pecan ; mint choc chip
  turn on the light in the ; which room ; kitchen ; the back bedroom ; upstairs landing ; den
  start the vacuum ; where should it clean ; the hall ; everywhere ; under the dining table ; living room
  set the heating to ; what temperature ; twenty one ; 70 degrees ; nineteen and a half ; sixty eight
  switch off the ; which device ; television ; the fan ; bedside lamp ; electric blanket
  set a reminder ; what should i remind you about ; take my tablets ; putting the bins out ; mary's birthday ; that the chicken is in the oven
  remind me tomorrow to ; to do what ; water the plants ; ring the council ; pay the window cleaner ; get the washing in
  text my son ; what should it say ; i'm home safe ; running ten minutes late ; happy birthday love mum ; can you bring some milk
  take a note ; what is the note ; the spare key is with jean ; blue folder for the tax ; ask about the new pills ; plumber owes me a washer
  send flowers with a card saying ; what message on the card ; get well soon ; thinking of you ; with all our love ; congratulations to you both
  put something in my calendar ; what is the event called ; eye test ; lunch with pat ; choir practice ; boiler service
  i want to report a repair ; what is the problem ; dripping tap ; the gate won't shut ; no hot water ; a loose tile
  return this item ; what is the reason ; too small ; it arrived broken ; wrong colour ; changed my mind
  play some ; what kind of music ; big band ; something cheerful ; gospel ; sixties
  put the radio on ; which station ; radio four ; the local one ; classic fm ; 101 point 5
  change the channel to ; which channel ; three ; the news ; bbc two ; pbs
  set the volume ; to what level ; five ; halfway ; 30 percent ; maximum
  buy a train ticket ; single or return ; return ; one way ; a day return ; round trip
  book a flight from ; which airport are you leaving from ; gatwick ; o'hare ; manchester ; the nearest
  choose my seat ; where would you like to sit ; aisle ; by the window ; 14 c ; near the front
  refill my prescription for ; which medicine ; warfarin ; the water tablets ; metformin ; my eye drops
  make a repeating reminder ; how often ; every morning ; twice a day ; mondays and thursdays ; once a month
  log my blood pressure ; what was the reading ; 130 over 80 ; one forty over ninety ; 118 76 ; one twenty five on seventy
  record my weight ; what do you weigh ; eleven stone two ; 165 pounds ; seventy kilos ; one forty
  get me an insurance quote ; how old are you ; eighty two ; 76 ; ninety next month ; sixty nine
  pay for parking ; what is your registration ; ab12 cde ; seven k l m 204 ; y 55 t r p ; g f oh eight x y z
  book the vet ; what is your pet's name ; biscuit ; mister tibbs ; bella ; we call him scamp
  settle my bill ; how would you like to pay ; debit card ; cash ; by check ; same as last time
  i'd like an appointment with ; who would you like to see ; the nurse ; doctor ahmed ; anyone ; the lady doctor
  leave feedback ; how many stars ; five ; four and a half ; 3 ; top marks
  tell the driver where to leave it ; where should it be left ; on the porch ; behind the bin ; with number twelve ; in the greenhouse

# Side-clauses that change nothing in a reply.
reasons: |
  my ears aren't what they were
  the telly's on
  it's for the crossword
  i'm only curious
  it's for the pub quiz
  my grandson was asking
  i haven't got my glasses on
  the kettle's boiling
  my hands are covered in flour
  i'm a bit slow this morning
  it's been a long day
  i've only just woken up
  the radio's going in the kitchen
  i'm new to this gadget
  my daughter usually does this
  i'm eighty six you know
  the dog's making a racket
  i'm in the other room
  we've got company
  i'm halfway through my lunch
  it's for a letter i'm writing
  the wife wants to know
  we were chatting about it earlier
  i've got a pencil here
  i'm jotting it down
  my memory's not the best
  i didn't sleep much
  there's a lot of traffic outside
  the washer's on its spin
  i've a bit of a cold
  my hearing aid's on charge
  i'm not very technical
  it's just between us
  it came up at the club
  there's a fiver riding on it
  i'm doing the family tree
  it's for the parish newsletter
  the little one has homework
  i like to keep my mind busy
  i've nothing else on today
  my neighbour's sitting here with me
  i've got my feet up
  it's nearly teatime
  i'm minding the baby
  the cat's on my knee
  i'm peeling spuds
  i've not had my coffee yet
  the fan's whirring away
  they're drilling next door
  it's bucketing down here
  the window's open
  i left school early you see
  i was never much of a scholar
  i used to be a teacher
  that's just how i am
  i'm a nosy old thing
  it passes the time
  you know what i'm like
  at my age these things matter
  i'm on my own this afternoon
  my husband's out at golf
  the kids are visiting
  we're playing a board game
  it's twelve across
  i'm filling in a puzzle book
  it's for my book group
  i'm giving a little talk on thursday
  it's for trivia night at the rsl
  we do this at the senior center
  my sister put me up to it
  it was on the wireless
  i saw something in a magazine
  the print's so small in the paper
  my encyclopedia's up in the loft
  the library's shut today
  i can't work the computer
  my phone's in my other bag
  i'm sat in the conservatory
  i'm out on the porch
  i've just come in from the garden
  i'm up to my elbows in suds
  the dinner's in the oven
  i've got a toffee in my mouth
  these are new dentures
  my voice is a bit croaky
  i've a thick accent i'm told
  i talk to you more than anyone
  it's one of my foggy days
  i get in a muddle sometimes
  i'm a wee bit tired
  it's past my bedtime
  we're just having a cuppa
  the ads are on
  it's half time in the footy
  i'm waiting on the nurse
  the bus isn't for an hour
  it's a slow old sunday
  i'm knitting as we speak
  the grandkids think it's hilarious
  my son bought me this thing
  i only got you at christmas
  it's been on my mind
  i do like to know these things
  it's a hobby of mine
  we're planning a trip
  it's going in a birthday card
  i'm writing my memoirs
  i'm sorting old photographs
  himself is listening too
  we're having a bit of a debate
  i promised a friend
  it's nothing important
  it's only a bit of fun
  the house is quiet tonight
  the parrot's chattering
  i'm doing two things at once
  i've had a glass of sherry
  it's too hot to go out
  i'm old fashioned that way
  i was brought up like that
