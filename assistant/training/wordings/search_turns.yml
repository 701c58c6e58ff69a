# Model-written whole turns, used only to train the tagger: of people groping for a word or a name, and of talk like it.
find: |
  my nan had one in the yard you turned the handle and the rollers squeezed the wet out of the sheets
  we get them under the shed little prickly fellows that roll up in a ball
  i've gone and dropped the um it's got holes in for draining the spaghetti
  you flatten the pastry with it long and wooden
  it's black and white it lives in the antarctic and waddles
  where you go to borrow books for nothing
  the person who comes out when your pipes burst
  she brought me a bunch of the yellow ones with trumpets that come up in march
  i banged my oh the bendy bit halfway down your arm
  harold drove one for thirty years big back wheels pulls the plough
  it was so thick this morning that grey stuff you couldn't see across the road
  mama used to fry them up green pods kind of slimy go in gumbo
  i can't do my tin of beans without the the you clamp it on and twist
  long pink sour stalks we had it in a crumble on sunday
  my grandson's got one in a cage stuffs its cheeks and runs on a wheel all night
  you look through them to see birds far away two tubes joined together
  i'm due at the er him that checks your eyes and sells you glasses
  the wee beasties were biting us all round the loch tiny flying things in clouds
  i keep getting that burning in my chest after supper the the acid coming up
  we played it every friday they call out numbers and you shout house
  he's up the thing again with the rungs cleaning out the gutters
  it's a big bird it lives in barns comes out at night and hoots
  i left my on the bus you put it up when it rains
  they make me cry when i chop them round with brown papery skin
  the lady who delivers babies she was one of those before she married
  my feet are frozen and i've lost my soft things for wearing round the house
  we saw one hop right over the fence had a baby in its pouch
  you put it on your finger so the needle doesn't prick
  the battery's gone in my um sits behind my ear makes folk louder
  daddy kept a hive of them they sting and make honey
  after the shower there was a lovely all the colours in an arch
  i need to the plants you know cut the dead branches back on the roses
  this bread's gone all hard and dry from sitting out too long
  where they keep the lions and giraffes for children to look at
  they took him off in the white van with the siren and the stretcher
  it's green inside big stone in the middle my daughter mashes it on toast
  somebody's moved the little buttons you point it at the telly
  two needles and a ball of wool i did it every evening till my hands went
  there's one in the bath eight legs horrible thing
  i could murder a a flat round thing you toss it in the pan lemon and sugar
  our kid's training to be one does wiring and sockets and that
  you sweep the crumbs into it comes with a little brush
  my uncle had one in kingston green bird used to talk back at you
  it grows up the wall dark leaves clings on and ruins the brickwork
  i twisted my my just above the foot where it joins the leg
  we went over on the big boat that takes the cars across
  the wine's here but no curly metal thing to pull the stopper out
  amma put it in every curry yellow powder stains your fingers
  they've shut the place on the corner with all the washing machines you put coins in
  sixty four squares kings and bishops my brother always beat me at it
  the dog hid under the bed because of the that rumbling after the flash
  it keeps your tea hot all day we took it on picnics screw top
  something's been digging up the lawn little blind velvety chap leaves heaps of earth
  you wear it round your waist to hold your pants up
  the man who cuts up the meat and makes sausages
  i had them all through dinner hic hic couldn't stop
  i want to put some of that on my toast orange with the shreds in
  he's so ever since he was a boy won't change his mind digs his heels in
  they were hanging off the roof long pointy bits of frozen water
  i sleep better with the rubber thing full of hot water at my feet
  it's got a hump it lives in the desert
  we planted one when susan was born big tree drops acorns
  where you wait for the plane and they weigh your cases
  my uh is stuck the metal teeth that close up my jacket
  the kids flew one on the beach diamond shape on a long string
  y'all ate all the the big green one red inside with black seeds
  she takes the cat there for its injections the animal doctor
  you bang nails in with it
  i've put them in a glass by the bed my pretend teeth
  they got in the trash again with the little masks and stripy tails
  frank used to push me round the garden in it one wheel two handles for shifting soil
  there's no more of that white powder for making cakes plain or self raising
  a thousand little pieces and you fit them together to make the picture i've one on the go
  the nurse put it under my tongue to see if i had a fever
  i kept him awake all night with my making that noise through my nose asleep
  it goes sideways it lives in rock pools and nips your toes
  we lit them when the power went wax with a wick
  father's buried there up behind the church all the headstones
  tall as the fence they grew great yellow faces full of seeds
  the one who flies the aeroplane
  me mam always wore one tied round her to keep her frock clean cooking
  i get these terrible sick headaches with zigzag lights had one of them tuesday
  you squeeze it on your brush minty comes in a tube
  they've eaten my lettuces slimy things with no shell
  we towed it to wales every summer little house on wheels
  i'll have the the fizzy french stuff they pop at weddings
  the bulb's gone in my er you carry it to see in the dark
  he does the one in the paper every morning clues across and down
  it's all white on the grass this morning not snow the crispy cold stuff
  where the judge sits and the jury and all
  my rings won't go over my these knobbly joints in the fingers
  abuela made them at christmas corn dough wrapped in husks and steamed
  they build dams up by the cabin flat tails big front teeth
  you rub cheese on it and it comes out in shreds
  i couldn't open the window so i had to talk very quiet just breath in her ear
  the fella who makes things out of wood doors and shelves
  i sat on my and bent them the things i read with
  it's a fruit it's long and yellow monkeys like it
  she was pushing the twins in the in the baby carriage thing with the hood
  got stung by them going over the stile green leaves bring you up in bumps
  i won't go on those moving stairs in the shopping centre the the
  we had one at the farm crowed at five every blessed morning
  that knife is so it won't cut butter no edge on it
  it hangs in the hall you see your own face in it
  grandad played it little silver thing you blow and suck along the holes
  i've to collect my tablets from the oh the shop with the green cross
  crunchy orange things rabbits like them i was going to do some with the mince
  my stomach's fine it's the two things you breathe with that are bad
  the woman who does my perm and set
  you stick it in the corner of the envelope has the king's head on
  the old one took the roof off the barn spinning funnel of wind
  it's grey it lives in trees and buries nuts
  i rode it to the mill every day two wheels and pedals and a bell
  pass us the for the soup big deep spoon
  they come out in red spots and itch all mine had it as children not measles the other
  we used to go on saturdays big screen and an usherette with ices
  i've no little wooden things to hang the washing on the line
  purple smells lovely mother put it in bags in the drawers
  he sits by the canal all day with a rod and maggots doing his
  you boil the water in it for your tea
  one landed on my sleeve tiny red beetle with black spots
  i ought to the chicken get it out of the freezer and let it go soft
  where you take your car when it's broken down
  my neck's cold i had a long woolly one to wrap round
  bubbe made them with a hole in the middle boiled then baked we had them with lox
  it flashes out on the rocks to warn the ships we could see it from our bedroom
  the chap who brings the letters
  new shoes rubbed and now i've a little bubble of water on my heel
  it's stripy it's like a horse it lives in africa
  i knocked over the tall glass thing the flowers were in
  he never spends a penny he's that oh keeps it all for himself
  they go under the sea with a periscope my cousin served on one
  i'm after losing the yoke for cutting paper two blades and finger holes
  we picked them down the lane dark and juicy on thorny bushes in september
  you throw three of them at a round board in the pub
  the grass is up to my knees and the machine for cutting it won't start
  it's where the monks live
  she plucks them till there's nothing left the hairy lines over your eyes
  no rain for two years out west and all the stock died in the in the
  i like a drop of that on my chips sour brown stuff goes with the salt
  ours had a beard and horns ate the washing we milked her
  you rest your head on it in bed
  the people who come with hoses when your house is burning
  i can't do up the pictures without my twisty tool flat end or cross end
  it sits on the windowsill all spines hardly needs watering
  stood up too fast and came over all room going round and round
  we slept in one at the seaside canvas and poles and pegs
  there was a fat one on the bird table red breast like on the cards
  i've put the wedding dress up in the room under the roof
  yellow and runny we had it hot over apple pie at school
  you pay him to drive you somewhere there's a meter and a light on the roof
  she's on insulin for her the sugar illness
  it's soft it lives in a shell sometimes there's a pearl in it
  all my money's in it leather folds in half it was in my back pocket
  where the children go before they're old enough for school
  i watched him at the wheel with the wet clay making bowls doing the
  my husband went down the pit he was a dug the coal
  little balls of ice bouncing off the car we had a shower of it
  you press the creases out of shirts with it
  the bairns brought some home in a jar wee black wrigglers that turn into frogs
  i'd like a few of those dried plums that keep you regular
  he was doing that all through the sermon mouth wide open because he's tired
  it tells you what day it is twelve pages hangs in the kitchen
  we kissed under it at christmas white berries
  they landed it on the hospital roof blades going round on top
  the doctor had a listen with his cold round thing on tubes
  mine were taken out when i was six back of the throat i got ice cream after
  it's got a trunk and big ears
  the kitchen stinks of it little white cloves the french use a lot
  i need my for the stairs wooden with a curved handle i lean on it
  the person who takes your order and brings the food
  we saw the dinosaur bones there and the mummies in glass cases
  they hang upside down in the church roof and flit about at dusk
  you unblock the sink with it rubber cup on a stick
  since joan died i've been very nobody to talk to all on my own
  he's off round the eighteen holes again playing his
  i've spilt the white stuff you put on to wash your hair
  auntie had a tree of them in lagos sweet orange flesh flat hairy stone
  my leg seized up in the night that tight knotted pain in the calf
  it goes on rails down the middle of the street they have them in blackpool
  where the bread and buns get made
  the children blow the clocks off them yellow weed all over my lawn
  i had it on my wrist this morning tells the time
  he'd a lovely one over his top lip waxed at the ends
  it's slow it's got a shell on its back sleeps in a box all winter
  you stand on them to see how heavy you are
  she sorts out wills and goes to court for you my niece is one
  the river came right in the front room that year the big water everywhere
  i always have a bowl of it oats and hot milk sticks to your ribs
  close the the cloth things at the window it's getting dark
  one sprayed our dog black with a white stripe stank for weeks
  we hired a long thin one and paddled across the lake
  i've got a little bit of wood stuck in my thumb a a
  the tomatoes are out in the glass hut at the bottom of the garden
  you pull out splinters with them little metal pincers
  first you have to the potatoes take their skins off
  he looks after the sheep has a crook and a dog
  we'd go round and round on the painted horses at the fair on the
  it's wobbly it's red you have it at children's parties
  that on the ceiling keeps beeping goes off when i burn the toast
  they pinched my sandwich on the pier big white squawking birds
  where you fill the car up
  my sister's very can't stand it when anyone has something she hasn't green with it
  the smoke's not going up the the brick stack on the roof
  it laughs in the gum trees first thing big beak sort of kingfisher
  you do your nails with it rough like sandpaper
  we had the little green cabbages with the turkey nobody ate them
  i'll pack it tonight the big square bag with wheels for holidays
  black and white keys mother had one in the parlour and gave lessons
  what's the word for the thing you beat eggs with
  what do you call the animal with the very long neck
  the place where you swim indoors what's that called
  help me out here it's the vegetable like a white tree you have with cheese sauce
  it's on the tip of my tongue the bird with the big fan of blue and green feathers
  i can't think of the name the man who pulls teeth
  you dig with it flat blade what is it
  there's a word for it when you can't get to sleep night after night
  what am i thinking of furry brown fruit green inside
  the little mat for under your cup oh what's its name
  remind me what they call the flower we wear in november for the soldiers
  how do you say the thing for taking away pencil mistakes
  i've forgotten what it's called the bone at the front of your leg
  give me the word for a really bad snowstorm with wind
  that big machine what's it called now that cuts the wheat at the end of summer
  it's gone clean out of my head the game with the spotty tiles you match end to end
  tell me the name of the shop that sells flowers
  what's the thingy you put your boiled egg in
  the sea creature with eight arms do you know the one i mean
  i know it begins with a p the long white root you roast sweet like a carrot
  oh blast what is it the thing that holds a ship still on a chain
  can you tell me what you call a person who draws plans for houses
  why can't i remember it the stuff bees make that you spread
  what would you call it when you put the thread back and forth to mend a sock
  i'm looking for a word it means you can see right through it
  whatchamacallit the gadget that clips papers together with little wires
  the dried grapes in a fruit cake what are they again
  what's yon bird that stands in the burn on long legs grey and waits for fish
  name that thing for me the net bed you hang between two trees
  i've lost the word it's when your eye goes cloudy and they operate
  the place where they lock up criminals come on what is it
  what's the proper name for the lady who does your feet
  any idea what the round stone thing is called that tells time by a shadow
  my mind's gone blank the pink bird that stands on one leg
  what do they call that italian dish with flat sheets of pasta in layers
  i'm trying to say the thing you put on a cut sticky with a little pad
  a baby sheep is a what
  it's not a violin it's the bigger one between your knees what's that
  the tree that droops down by the river i can never get its name
  och what d'ye cry it the thing for stirring up the fire
  what is that stuff called you put round the roses rotted peelings and leaves
  find me the word for somebody who makes suits
  the wet on the grass first thing in the morning has a name doesn't it
  i used to know this the little house a dog sleeps in
  what's that doohickey for flipping burgers
  how is it called in english the purple vegetable shiny we make moussaka
  the long black car that carries the coffin the name escapes me
  could you help me with a word it's the rail you hold going upstairs
  what's it when you keep going atishoo
  don't tell me don't tell me oh go on then the animal that changes colour
  the game with the feathery thing you hit over a net what was that called
  i want to say lemon but it's not it's the small green one
  do you know the name for the dip in your tummy where the cord was
  stuck for a word here the machine that keeps the milk cold
  what's the term for a person who won't eat meat
  the thing babies suck to keep them quiet you know what's the word
  bother i had it a second ago the stripy insect that spoils picnics
  which word means a field full of apple trees
  i'm blanking on the tool with teeth for gathering leaves
  what are them things called you put under your arms when you've broken your leg
  say the word for me the cold soup no the cold cabbage salad with mayonnaise
  the bit of the egg that's yellow has it got a name
  what was the name of that illness where your face swells up both sides
  i just can't get it out the the place where you see plays
  there's a special name for the man who shoes horses
  what's the one i want means easily broken they write it on parcels
  it starts with an s i think the red fruit with seeds outside you have at wimbledon
  please what is the name for the cloth you dry yourself with
  jog my memory the big hairy cow they had on the prairie
  the thingamajig for finding north with a needle what do you call that
  what in the world do you call that swing seat no the chair that goes back and forth
  i know the thing but not the word you put your cigarette out in it
  how would i ask for it in the shop the shiny paper you wrap the turkey in
  the little fish packed tight in a tin they're called what
  can't for the life of me name it the climbing flower that smells sweet at night bees suck it
  what's the name again of the vehicle that digs holes in the road with a big arm
  lord have mercy what is that bug that lights up at night
  i need the word for when you put seeds in the ground
  the sewing with coloured silks making pictures on cloth what's that known as
  ugh this word the joint at the top of your leg that i had replaced
  you'll know this one the person who plays tricks and pulls rabbits from hats
  what do we call very fine rain that hardly wets you
  it won't come to me the cupboard where you hang your clothes
  hearout what's the nut that looks like a little brain
  the pole thing with a sponge no strings for washing floors help me
  what's that word i'm after for somebody who gives a lot away
  i keep wanting to call it a crocodile but it's the florida one
  beth would know what it's called the little tent you put over the teapot
  tell me what i mean the place where boats tie up behind a wall
  i forget the name of it the herb you have with lamb as a green sauce
  the sleeves have them at the end where the button goes what are those
  now what was it the thing you light the gas with little sticks in a box
  have you got the word for a doctor who does operations
  what's another way to say it the proper word for my nose running in summer from the pollen
  kindly tell me the name of that vessel which cooks dal quickly and whistles
  what's the name of the wotsit that goes in the bath to stop the water running out
  a thing like a deer that pulls santa's sleigh i've lost its name
  dash it all what's the game with mallets and hoops on the lawn
  it rhymes with something like funnel no it's the hole the train goes through the hill
  i ought to know this the flower from holland grows from a bulb
  what's it now the wee dish that goes under the cup
  the word's hiding from me it's when you make bread and push the dough about
  can you guess it's white and fluffy and you toast it on a stick
  who's the one that fixes cars what's his job called
  i'm hunting for the name of that purple mark you get when you bump yourself
  what are they the things on your eyelids you put mascara on
  there is a word isn't there for snow sliding down a mountain
  the boat with two wheels no the bike for two people what's the word for that
  been trying all morning to think of the bird that taps holes in trees
  how do i say the box in the wall no the machine that gives you money outside the bank
  sorry my words are bad today the thing for drying hair blows hot
  what do folks call that big orange thing you carve at halloween
  the stuff that makes bread rise i can't recall what it is
  would you happen to know what the room under the house is called
  it's a short word the thing a fisherman catches with on the end of the line
  oh you know the whatsit the one for pressing potatoes flat and fluffy tell me
  word please big cat orange black stripes
  i can picture it but can't name it the spiky fruit with leaves on top comes in rings
  what's the right word for how you feel when you need a drink of water
  so the person who looks after the books and stamps them she's a what
  i've a name for it somewhere the frame with wheels i push to walk
  ay how you say the little animal with long ears that carries loads like small horse
  what's that place with all the machines where people go to exercise
  the holes in your nose what's the name for them
  i'm drawing a blank on the card game you play by yourself
  does it have a name that stuff between rain and snow
  nearly had it then the plant with three leaves lucky if it's four
  what did we use to call the bucket for the coal by the fire
  it's something like compass no the thing on the wall that says if rain is coming
  the sweet brown sauce no the meat juice you pour on your roast what's it called
  help i need the name of the thing you thread to sew on a button
  what's the fish that jumps upstream pink inside
  if only i could think of it the woman who lives in a convent
  come on brain the thing with a lens that makes small print big
  a word that means to get smaller in the wash what is it
  what is it you call those shoes with wheels on
  the name's slipped my mind that painful big toe thing from too much port
  do us a favour what's the round thing in the road you drive around
  i'm after the name of the wooden man farmers put out to frighten birds
  know what i mean the green furry stuff that grows on stones what is that
  what's the name for the big lorry that takes the rubbish away
  i was going to tell her about the oh what's the word the long seat in the park
  my daughter asked what i wanted and i couldn't say it the crumbly thing with jam and cream
  think of it for me would you the insect that makes holes in jumpers
  what might that be called where the ground shakes and the buildings fall
  the ring of rubber round a car wheel i've gone blank on it
  is there a name for the person who lives next door
  i cannot find the word it is for keeping the place in my book
  two syllables i think the big stone house with towers and a moat
  what's it called when you slide down the snow on two long boards
  the little cushion no the little towel for washing your face what do i mean
  crikey what's the name of that grey fella that sleeps in gum trees and eats the leaves
  i'm fishing for a word the bumpy line of bones down your back
  you put it in the door to unlock it why won't that word come
  what's the vegetable i'm picturing long green and cool you slice it in sandwiches
  let me describe it and you name it it's round it spins and has all the countries on
  the woman at the front desk who makes the appointments what's she called her job
  i always muddle this one the word for a floor that's easy to fall on when wet
  wha yuh call di ting dat look like big banana but yuh haffi fry it
  could you remind me of the name for the flat bit of cloth you blow your nose on
  it's driving me up the wall the small dog that's long like a sausage
  what's the english for the place with many stalls outside where they sell vegetables
  the word has gone the thing the baby sleeps in with bars round
  hang on what's that instrument the scots play with a bag under the arm
  i've been racking my brains for the hot root that goes in biscuits and beer
  what do you call it when you can't go to the toilet for days
  put me out of my misery the animal like a seal with two long tusks
  the stuff you knit with off a sheep what's the name of it
  what's the everyday word for that thing you sit on to ride a horse
  i can't put a name to it the truck with the tall arm that lifts things on building sites
  shoot what's that thing called keeps the sun off the shop window striped and pulls out
  i'd like to know the word for somebody who makes glasses no who sells rings and necklaces
  the shellfish pink and curly you have in a cocktail tell me what they are
  what is the verb for when the pot bubbles very gently on a low heat
  not a moth the pretty daytime one what's the name
  a hint would help it's the prickly bush with red berries at christmas
  it's one of those what are they called the things you wear on your hands in winter with no fingers
  which is the word for the fat short finger on the side
  see if you can get it you fold paper into birds the japanese do it
  i've mislaid the word for the storm with a name that comes off the ocean and has an eye
  the board the waiter no the flat thing you carry cups in on what's that thing
  how do you call the man who cuts men's hair and shaves them
  give us a clue what's the building with sails that grinds the corn
  what was i going to say the thing that warms the room on the wall with pipes
  there's a name for that feeling when you go red because you've done something silly
  i'm stumped the cheese no the sour milk pudding in little pots with fruit
  tell me again what the bird is that lays in other birds' nests
  those things what are they you put in your shirt sleeves instead of buttons
  it begins with b the thing you carry water in with a handle
  i wish i could remember what you call the sleep bears do all winter
  the shop that lends you money on your watch three gold balls outside what was it
  what's the name of those things that grow in the dark with a cap and a stalk you fry them
  struggling for the word love the strap you click across you in the car
  what'd you call a boat with sails that rich people have
  one word for the ringing noise in my ears that never stops
  the tube you water the garden with goodness what's it called
  can you work out what i want it's sticky on a roll for wrapping parcels
  one got in the henhouse last night red coat bushy tail
  what's that fruit called like a peach but with smooth skin
  i need telling the name of the thing you wipe your feet on at the door
  the fellow who sweeps no who cleans up and locks the school what's his title
  where has that word got to the pool with water shooting up in the town square
  what's the describing word for a room with no air in it
  the hanging bit of your ear where the earring goes is called what exactly
  fill in the blank for me you keep your trousers up with two straps over the shoulders
  my tongue won't find it the white bird with the long neck on the river
  what name do they give to the hobby of growing flowers and vegetables
  it's a kind of bus but for long trips with a toilet what's that one
  supply the word if you can the black spice you grind next to the salt
  who do i mean the person that takes the pictures at a wedding what's the job
  i knew it yesterday the word for when you pass out and fall down for a moment
  what's the thing for the ironing
  i was doing the potatoes and i dropped the the little knife thing that takes the skin off
  water hot tea the the boil thing
  well i got as far as the bus stop and it came on to pour and of course i'd not brought my my oh the waterproof coat the thin one
  bowl full of holes you tip the spaghetti in it
  pass me the whatsit for getting corks out
  where is it you go to borrow books what's that called
  who's the person that does your eyes not the doctor the other sort
  is there a word for when you can't get off to sleep night after night
  how do you say it when the ice turns back into water
  prickly little chap comes in the garden at night and rolls in a ball
  rain up over head open it um
  we went out for lunch and i had that oh layers of pasta with mince and white sauce
  the doodah that changes the channels
  when you want what somebody else has got you're you're oh it starts with a j
  long orange vegetable rabbits like them
  teeth man chair open wide him
  my daughter's bought herself one of those you know it heats your dinner in two minutes and goes ping
  what do you call a baby horse
  i need the oojah for the tins it's got a handle you turn
  it's like a crocodile but it's the one they have down in florida
  feet warm soft not shoes indoors
  the doctor says i've got that oh where your bones go thin and break easy
  thing you flip pancakes with
  honey what's that gadget tells you how hot your fever is
  they sit on your nose and you see through them oh for heaven's sake
  he was up on the roof cleaning out the the long troughs where the rain runs
  word for a woman whose husband has died
  black white stripes horse africa
  where they keep the planes where you go to catch one it's gone right out of my head
  yellow and sour you have a slice in your gin
  i'm after the name of that herb you have with lamb
  so i went to pay and i'd come out without my my leather folding thing with the money in
  the young man at the bank was very patient but he kept asking for my oh the four secret numbers you press what do they call that
  who is it that comes and fixes pipes what's the trade
  little metal cap goes on your finger for sewing
  cut paper two two fingers in snip
  what's it when you're scared of being shut in small spaces
  big bird can't fly sticks its head in the sand supposedly
  darn it the doohickey you tighten nuts with
  she's got a job as a oh she delivers babies
  it hangs on the wall and has all the days and months on
  the green stuff like tiny trees
  night sky round white not sun
  i felt so oh what is it when you go red and want the floor to swallow you
  how would you call the room under a house
  that whatchamacallit you hang on the line to hold the washing wooden with a spring
  is there a name for the bit of a chicken you pull for luck
  not a violin the bigger one you hold between your knees
  letter stick corner lick it the the
  we had a lovely week in a in a house on wheels you tow it behind the car
  when bears sleep all winter what are they doing there's a word
  my thingy for hearing goes behind the ear
  place with all the gravestones begins with c
  bread in pop up brown
  you squeeze it on the brush to do your teeth i can't think of it
  out in the yard this morning there was a oh little masked fella gets in the trash cans
  what am i trying to say the stuff that makes bread rise
  a man who makes things out of wood tables and doors and that
  tip of my tongue purple flower smells nice you put it in drawers
  head bad bad lights flashing sick the word no
  i said to her i'll need my my oh the woolly long thing for round your neck
  what's that fruit with the hairy brown skin green inside
  every summer we'd go down to the creek with a jar and catch those oh the baby frogs before they get their legs
  the shop where they make up your prescription oh you know
  one wheel two handles you push the muck about in it
  can't get the word it's when you give somebody money and they have to give it back
  sleep head soft on the bed white um
  and then the the thing under the car where the smoke comes out fell clean off
  eight legs lives in the sea squirts ink
  who do you take a poorly dog to what are they called
  give me a word for being all on your own and wishing you weren't
  where's the oh what is it called the flat thing you sweep the crumbs into
  it's a sort of soup spoon but huge with a long handle
  bees make sweet sticky jar
  my grandson is learning the oh you blow in it and slide the bit in and out
  what are those steps that move in the big stores
  the sugar illness where you have to inject
  oh blast round thing with a needle always points north
  when two babies come at once they're um
  hair dry blow hot noise thing
  i'd just sat down when the the thingummy on the ceiling that beeps for fires started up
  french bread roll shaped like a moon all flaky
  white powder on your chips not sugar the other
  glass house no not glass house where you grow tomatoes
  money place queue lady card the the building
  he's had an operation for his oh when the eye goes cloudy
  whatsit for draining lettuce spins round
  what's the proper term for your kneecap i used to know it
  you know those birds that hoot
  it's what you do to cheese to get it in little shreds
  door lock turn little metal my my
  they took me off in the the van with the blue lights for sick people
  i wanted to tell the doctor about it and could i think of the word could i heck when you can't go to the toilet for days
  i keep wanting to say cushion but it's the big feather cover for the bed
  is there some word that means putting things off all the time
  red stalks you stew it for a crumble leaves are poison
  the fella who brings the mail what's the word for him
  a doodad for holding papers together bent wire
  cold box kitchen milk in
  mother used to put the sheets through the oh two rollers and a handle
  animal with the hump in the desert
  i've lost the word for the stick you lean on
  where the trains come in the raised bit you stand on what is that
  sort of a jumper but with buttons down the front
  um flying colours wings flower was a caterpillar
  at the wedding they all threw that that little bits of coloured paper
  what do they call it when a man finishes work for good at sixty five
  shoot the thing in the sink the water comes out of
  goes round your waist holds your trousers up
  help me out here the nut squirrels get off oak trees
  me happy no not happy thank you feeling for what she did
  the nurse put the the listening thing round her neck on my chest
  who's the one in court with the wig who decides what's the job
  small dried grapes you put in a cake
  what's the oojah called that you bang nails in with
  like a frog only warty
  wash hair bottle bubbles sh sh
  we drove over the and there was a great tall tower with a lamp for the ships a a
  when your leg goes all tight in the night and you have to jump out of bed what's that word
  i'm trying to think of that dip made from avocados
  frame with wheels i push to walk it has a name
  thing for the eggs beating them
  you get a piece of chicken and a piece of pepper and push them on a long metal spike for the barbecue and it's the spike i can't think of
  how do i say the opposite of shallow it won't come
  colours in the sky after the rain big arch
  my sister's girl she'd be my my oh what's the relation
  time wrist tick tick
  i fancied one of those oh hot round things with holes the butter goes down
  what's that stuff you put on so you don't burn at the beach
  the critter that sprays you and stinks
  it's a book with all the maps in oh i know this
  meat shop man apron chop
  he plays that game with the the little white ball and eighteen holes
  where nuns live there's a special word
  you light it on a birthday cake wax thing
  wotsit the rubber sucker on a stick for a blocked drain
  what was the word she used means it isn't cancer a harmless lump
  australian hops with a pocket
  no words today the the eat with prongs
  i was halfway up the stairs and grabbed for the the wooden rail bit
  name of that vegetable makes you cry
  them things you look through with both eyes to see birds far off
  when you say sorry to somebody you what is it you a something
  it'll come to me in a minute the cheese with blue veins you have at christmas
  sit wheels push hospital chair chair thing
  our neighbor keeps bees in those oh the wooden boxes they live in
  what do you call it where you dig and grow veg on a plot from the council
  woman who does your feet and cuts your toenails ch something
  hot rubber thing you fill and take to bed
  tell me the word for a shape with three sides
  snow hands wool pair
  they've put me on those oh tablets that kill the infection you have to finish the course
  so there we were on the side of the highway with a flat and no no oh the thing that cranks the car up off the ground
  who's a person who flies the plane i've gone blank
  the thingamajig on the car that clears the rain off the glass
  great big orange thing they carve at halloween
  is there a word for missing home
  bird red front christmas card
  i wanted to make pastry but i couldn't find the the wooden roller affair
  how's it go the word for water falling off a cliff
  it's not a moth it's the red one with black spots
  what's the place with all the old things in glass cases
  makes the print bigger round glass on a handle
  nose atchoo paper soft need a a
  dad worked down the oh where they dig the coal out
  when you breathe loud in your sleep what's the verb
  the pudding with sponge and jelly and custard and sherry why can't i say it
  my whatsits for keeping my trousers up they go over the shoulders
  what are they called the people who put out fires
  little house on its back leaves a slimy trail
  floor noise dust push push plug in
  she gave me a lovely oh you stand flowers in it
  looking for a word it means stubborn and starts with ob
  where you take your washing and put coins in the machines the um
  that pain in your big toe from too much port
  what's the whosit you keep coffee hot in for a picnic
  yellow long peel monkey
  i rang the the man who does wills and house sales oh what are they
  a thing like a piano in church with pipes
  how do you call that bread with the hole you have with cream cheese
  everything spins when i stand up there's a v word for it
  what's the joint halfway up your arm
  when i was small there was a man came round with brushes black from head to foot to do the chimney now what did we call him
  grass cut machine sunday push
  we saw some of those at the zoo the oh black and white waddle about on the ice
  you put it under your cup so it won't mark the table
  is there a term for somebody who's a hundred years old
  it's when you cook an egg in water without its shell
  oh lord the stuff you wash dishes with
  church man collar pray he's a a
  i tripped on the edge of the the bit people walk on beside the road
  what's them little fish packed tight in a tin
  metal teeth you pull up to close your coat
  who mends shoes there's an old word
  the flower that's yellow with a trumpet comes in march
  picture click smile the the box
  after the storm we had no lights so i got the the battery light you hold
  what's the feeling when you've done wrong and it nags at you
  gizmo that tells you the way in the car talks to you
  pink bird stands on one leg
  i know it perfectly well it's the paper you get from the till to show you paid
  where cars go at night joined on the house g g
  leg broke two sticks under arms
  she's knitting no not knitting the one with a single hook
  what would you call a child with no parents
  the red sauce for hot dogs
  it's a hill that blows up and hot rock pours out
  when the moon goes in front of the sun what do they call that again
  oojamaflip you rest your feet on in front of the armchair
  look face glass bathroom me me in it
  tom had that rash that comes round your middle it's from chickenpox oh what was it
  what's the tool for gathering leaves
  my friend has had one put in her chest a little battery affair that keeps the heart going regular and i can't for the life of me say it
  beast with the ever so long neck
  i can see it plain as day the spiky fruit you get in rings
  how do you put it when a couple end their marriage legally
  you write on the front and put the letter inside
  climb up up window man rungs
  and i'd left the the rubber thing that stops the water going out of the bath
  is there a name for that little dent over your top lip
  the person who cuts men's hair with the striped pole
  what's that board game with kings and bishops
  stuff like jam but made with oranges
  tired mouth open big ahh doing that
  we used to keep it all up in the oh the room in the roof
  whatsername the plant with spikes that never needs water
  who's the sort of doctor for hearts ends in ologist
  gone again the thing babies get pushed round in
  it builds dams and has a flat tail
  what is it you do with a parcel put paper round it
  soup no drink drink tube suck
  i was going to sew it on but i hadn't any of the the thin stringy stuff on a reel
  those teeth that come out at night the proper word
  burning in the chest after a big dinner what's the name for that
  doohickey that plugs in and fills the phone back up
  what's the money you get from the government when you're old
  round red salad not apple seeds
  he turned up in one of those long long cars film stars have
  is there a word for a lot of sheep together
  the noise that comes after lightning oh come on
  what do i mean the thing you stand on to see your weight
  dry after bath big rub rub
  it's not angry exactly it's more when you were hoping for something nice and then it didn't happen and you feel all flat d something
  my niece is training to be a oh draws the plans for buildings
  sort of an onion but long and the welsh wear them
  when you can't stop going hic what have you got
  i want to say canoe but it's the one in venice
  what's the cloth you tie on for cooking
  spins web eight legs don't like
  for our fiftieth we had that oh fizzy french wine
  swinging bed you tie between two trees
  how do you say when a plant goes all droopy
  the whatnot you put your boiled egg in
  what's a word for somebody tight with money begins with m
  ears sparkle hang pair mine gold
  they're sending me to the the one who gives you exercises after a new hip
  scottish thing you squeeze and blow makes a terrible racket
  who looks after sheep the word's escaped me
  american bird they have at thanksgiving gobbles
  what's the little room that goes up and down between floors
  shop push wheels basket big
  i opened the window and in flew a a stripy stinging thing not a bee
  picture cut in pieces and you fit it together
  is there a proper word for the puffer i breathe in
  oh fiddlesticks the brown spice you put on apple pie
  what's it called when they put you to sleep for an operation
  feel shaky before the test tummy butterflies i'm i'm
  the farmer came down the lane on his his big wheels pulls the plough
  straw man keeps the birds off
  where you stand up and the water comes down on you not the bath
  thingy for rubbing out pencil
  what's that dog long and low like a sausage
  i'd got the cake all mixed and ready and then i went to the cupboard for the the fine wire bowl you shake the flour through
  morning drink brown beans not tea
  my wife always wore a oh pretty pin thing on her lapel
  talking very quietly in someone's ear there's a verb for it
  white vegetable you do with cheese sauce oh it's on the end of my tongue
  what are the hairs on your eyelids
  hot wall metal white pipes the the
  i banged my arm and it's come up in a big oh purple mark
  fish that jumps up rivers pink when you cook it
  who is the person at a restaurant brings the food what's the word i want
  the doodah on a door that it swings on
  what's when you get left money in a will you in something
  window pull night cloth both sides
  we sat out on the the wooden bit along the front of the house with the rocker
  it's got a shell and goes ever so slow and lives to a hundred
  what's the jewel you find in an oyster
  boy two wheels pedal pedal
  they made me go in that oh tunnel machine that bangs and takes pictures of your insides
  crunchy stuff you eat at the movies
  when there's no rain for months it's a a
  oojah with bristles for doing your nails
  what's the tree that hangs down over rivers
  sad eyes water coming doing the
  i asked the girl for some oh the sharp brown stuff you shake on chips
  ringing in the ears has a name doesn't it
  where horses sleep oh what's the building
  little blind animal makes heaps on the lawn
  what's the thing with the numbers that does sums
  write ink no the other one wood sharp
  grandpa played the oh small silver thing you suck and blow along
  um outside no rain cold hard on the grass white in the morning sparkle not snow the other oh dear
  how do i say i'm wanting a drink not hungry the other
  the man who arranges funerals under something
  what's that weather when it's all grey and you can't see across the street
  breakfast oats hot bowl scottish
  it wants a new oh the glass part that lights up you screw it in
  you jump out of a plane with it on your back
  is there a word for a story somebody writes about their own life
  whatsit long green rubber for watering
  what do you call the lumps you get on the side of your foot
  pig pink slices fry egg with
  i'm stuck on a word when you swap one language into another
  we were going across to france on the the boat that takes cars
  cut finger sticky little put on
  flying mouse sort of thing hangs upside down
  she was wearing a oh false hair the whole head
  who sells flowers what's the shop
  thingamabob for pulling out splinters
  how pleased you feel when your child does well p p something
  what's that thing keeps the teapot warm
  sea sand bucket go there holiday the
  at church they passed round the oh flat biscuit thing for communion
  it's the heavy hook they drop to keep a ship still
  what's the word when a jumper gets smaller in the wash
  mouth red stick lady put on
  i always did the the puzzle in the paper with across and down
  the round cover for a saucepan three letters and i can't get it
name: |
  that tall actor in high noon
  dad had all his records the crooner who did white christmas
  the blonde who sang happy birthday to president kennedy
  she was married to richard burton twice violet eyes
  that little fella who danced with ginger rogers
  he was the first james bond big scotsman
  the girl in the wizard of oz liza minnelli's mother
  mum adored him the one from memphis with blue suede shoes
  the prime minister with the cigar who took over from chamberlain
  she played the nun in the sound of music and mary poppins too
  the beatle who married yoko
  that boxer who used to be cassius clay
  he stepped on the moon just before buzz aldrin
  we never missed her show the redhead married to desi arnaz
  the one with the glasses who worked with ernie wise
  she sang the white cliffs of dover for the troops
  that big cowboy in true grit with the eye patch
  he was in casablanca with ingrid bergman always had a cigarette
  the lady who wrote poirot and miss marple
  my sister screamed at him the welsh lad who sang delilah
  the president who had to resign over watergate
  she was william and harry's mother died in paris
  that dutch painter with the sunflowers and the ear
  he played del boy and then inspector frost
  the country singer with the big hair who did jolene
  i saw him in vegas once old blue eyes married to ava gardner
  the actress who went off and married prince rainier
  he was locked up on robben island and then ran south africa
  that woman with the handbag who was in during the falklands
  the trumpet man gravelly voice what a wonderful world
  she was in breakfast at tiffany's ever so thin
  grandad met him once the general who beat rommel in the desert
  the chap from stratford who wrote hamlet
  he sang with queen had the moustache and the teeth
  that ballplayer for the yankees who married marilyn monroe
  the nurse with the lamp out in the crimea
  she wouldn't give up her seat on the bus in montgomery
  we did him at school the king who beheaded anne boleyn
  the fat one who went round with stan laurel
  he was rhett butler big ears and a moustache
  that liverpool girl who did blind date
  the man in black sang at folsom prison
  she flew off over the pacific and they never found her
  my husband could do his voice the drawly one in it's a wonderful life
  the england captain who held up the cup in sixty six
  he directed psycho and the birds round sort of man
  that little nun who looked after the poor in calcutta
  the peanut farmer from georgia who came before reagan
  she was in calamity jane and all those ones with rock hudson
  we watched him every saturday the one with the chin on the generation game
  the scientist with the wild hair who left germany for princeton
  he did the tonight show with ed mcmahon
  that french singer tiny little thing la vie en rose
  the one with the lips out of the rolling stones
  she played m in the bond films short white hair
  nan had his picture up the polish pope
  the fellow who wrote oliver twist and great expectations
  he was butch cassidy blue eyes made salad dressing
  that tall lady on television who taught america french cooking
  the king who gave it all up for mrs simpson
  she was scarlett o'hara married to laurence olivier
  i cried when he died the preacher who said i have a dream
  the whispering man on the bbc with the gorillas
  he played basil fawlty very long legs
  that swedish tennis player with the headband who kept beating mcenroe
  the tall dark one who sang i got you babe with sonny
  she was first lady and then married onassis
  my brother had his poster the kung fu man in enter the dragon
  the little frenchman who lost at waterloo
  he was the godfather the old one who mumbled
  that piano player in the big glasses who did rocket man
  the egyptian queen who took up with mark antony
  she did murder she wrote and bedknobs and broomsticks
  we danced to him all through the war the bandleader with in the mood
  the cockney actor in zulu and the italian job
  he read the news on cbs the day kennedy was shot
  that girl who hid in the attic in amsterdam and kept a diary
  the irish lad who played for manchester united and drank it all away
  she sang goldfinger comes from tiger bay
  i had a crush on him the egyptian in doctor zhivago
  the russian with the mark on his forehead who got on with thatcher
  he climbed everest with tenzing
  that curly headed child who sang the good ship lollipop
  the big italian tenor with the hanky who did nessun dorma
  she was hyacinth in keeping up appearances
  the kids loved him the man in the cardigan from pittsburgh with the neighborhood
  the one who drew mickey mouse to start with
  he was dirty harry and before that in rawhide
  that lady from detroit who sang respect
  the admiral with one arm who died on the victory
  she wrote peter rabbit and kept sheep in the lakes
  pop saw him play the first black man on the brooklyn dodgers
  the short one with art garfunkel
  he was um in spartacus had the dimple michael's father
  that skinny model from london in the sixties with the eyelashes
  the deaf composer the german who did the moonlight sonata
  she was the queen's sister married lord snowdon
  he always made us laugh the magician in the fez just like that
  the drinker in the rat pack that's amore
  he sailed from spain in fourteen ninety two
  that actress who was rose on the golden girls
  our first dance was to him the smooth one who sang unforgettable
  the bald fellow in the king and i
  she led the suffragettes in manchester
  the chimney sweep actor in mary poppins with the terrible accent
  he ran in berlin in front of hitler and won four golds
  who's that actress she was in the african queen with bogart
  i can't think of his name he was in to kill a mockingbird the lawyer
  the man who did singin' in the rain it's gone clean out of my head
  oh who's the drummer from the beatles
  who was it played lawrence of arabia
  what's her name she was in sophie's choice and mamma mia
  that fellow in forrest gump what's he called
  i know it as well as my own the president after roosevelt from missouri
  she sang downtown oh what is her name english girl
  help me out the actor who was the sundance kid
  who am i thinking of he had the bowler hat and cane in the silent pictures
  it's on the tip of my tongue the singer in summer holiday with the bus
  the one who married paul mccartney and took photographs who was she
  what was he called the labour man with the pipe and the gannex mac
  i can see her face she was in dynasty the wicked english one
  oh you know him he was in north by northwest very suave
  remind me who the lady was with radium married to pierre
  he was columbo in the raincoat why can't i get his name
  who's the blind singer who did superstition
  that italian beauty married to carlo ponti her name escapes me
  give me the name of that man who played inspector morse
  what do you call him the spaniard who painted guernica
  the girl in grease the australian oh come on what is it
  darn it who was that comedian who did the road pictures with bing
  i've lost her name she ran india nehru's daughter
  who was the chap in the great escape on the motorbike
  he sang thriller started out with his brothers i'm drawing a blank
  tell me who that woman is with the talk show in chicago she was in the color purple
  begins with a b i think the actress in all about eve with the eyes
  the fellow who found penicillin scottish what was his name now
  who's that one he played fletcher in porridge
  i keep wanting to say roger moore but it's the other bond the irish one
  she was in funny girl big voice from brooklyn you know who i mean
  what's his face the one who did ziggy stardust
  the man who shot lincoln in the theater i used to know that
  oh dear who was the lady who wrote pride and prejudice
  can you think who i mean he was captain kirk
  he had the beard and the cigars ran cuba for years what's the name
  who was it sang crazy she died in a plane crash
  my mind's gone blank the welshman who played hannibal lecter
  that golfer they called the golden bear who was that
  what's the name of the woman who wrote harry potter
  oh whatsisname with the ukulele when i'm cleaning windows
  she was in klute henry's daughter did the exercise tapes it won't come
  who's the guy who played archie bunker
  i'm trying to remember the russian who went up in space before john glenn
  the actor in ben hur with the chariot no it's gone
  now who was she the one in the good life married to tom
  what did they call that boy in rebel without a cause crashed his porsche
  he wrote tom sawyer white suit white moustache i ought to know this
  who's that singer with the legs she was married to ike
  it'll come to me in a minute the irishman on radio two who did eurovision
  the little man in the loincloth who got the british out of india who's that
  do you know the one i mean she was the dowager in downton abbey
  oh heck the fellow with the braids who sings on the road again
  he painted the mona lisa and i can't for the life of me think of him
  who was the one with the glasses who sang peggy sue
  i forget her name she skated the bolero with christopher dean
  that actor in the shining with the grin what's his name again
  what's she called the canadian who sang the song in titanic
  name's slipped my mind he was captain mainwaring in dad's army
  she sang with her brother richard and played the drums who was that girl
  who's the man with the lovely deep voice in driving miss daisy
  i was just telling my daughter about the actor in mrs doubtfire and i lost his name
  the one who ran the four minute mile at oxford what was he called
  um the the lady the one in pretty woman big smile her name
  who was that president the general they all called ike
  he did the silly walk with the cigar brother of harpo oh what's his name
  i never can remember the woman who was married to franklin roosevelt
  what's that lad's name the footballer who married posh spice
  the jamaican who sang no woman no cry i've forgotten him
  who played the pink panther detective he was in the goons too
  oh it's nearly there she was princess leia debbie reynolds' girl
  that professor in the wheelchair at cambridge with the computer voice who is he
  could you tell me who the man was that wrote the old man and the sea
  not bette davis the other one in baby jane with the shoulder pads
  he was hawkeye on mash i just can't place the name
  who's that scottish comedian with the beard used to be a welder in glasgow
  i'm stuck on a name the girl who sang son of a preacher man
  the fella with the candelabra on his piano played vegas what was it
  what was her name that queen who wore black after albert died
  blow me if i can remember who played steed in the avengers
  he was the terminator and then governor of california how does his name go
  who's the one who sang blowin' in the wind through his nose
  i had it a second ago the actress in annie hall with the hats
  that explorer who got to the south pole after amundsen and died who was he
  what's the fellow called who wrote cats and phantom of the opera
  oh lord the blonde in the carry on films who ran the pub in eastenders what's her name
  she tugged her ear at the end of her show with harvey korman i've lost it
  who was that man who escaped from chains and tanks of water
  i should know this he played rocky
  the german lady in the top hat who sang lili marlene what was she called
  who do i mean the evangelist from north carolina with the big crusades
  it's driving me mad the man who sang pretty woman in dark glasses
  he was in some like it hot with tony curtis the other one what's his name
  who's that tennis lady who beat bobby riggs
  i can't get the name out the one who painted the soup cans in new york
  that chap who wrote charlie and the chocolate factory you know thingy
  what's the name of that girl who was in the bodyguard with kevin costner
  shoot who was the guy who was sheriff of mayberry
  she was helen something played the queen and did prime suspect
  who was it flew the spirit of st louis over to paris
  the name's gone but he was in guess who's coming to dinner the young doctor
  that man who sang sweet caroline help me with his name
  who's the lady who led all those slaves north on the underground railroad
  oh what's he called the one with the tickling stick from knotty ash
  he did the voice of darth vader and i can't bring his name to mind
  who was the french girl who heard voices and got burnt by the english
  i want the name of the man who started microsoft
  the actor in the graduate with mrs robinson short fellow who's that
  what's her name again the one in thelma and louise with the red hair
  hang on who was the leader of the miners when thatcher was in
  he was the brazilian who scored all those goals short name what is it
  who's that man from new jersey they call the boss
  i've gone and forgotten the woman who did acorn antiques with julie walters
  the austrian boy who wrote the magic flute oh what was his name
  what was that guy called who jumped his motorcycle over buses at wembley
  you'd know her she was married to bill clinton and ran herself
  she sang stand by your man married george jones no i can't get it
  who was the naturalist who went to the galapagos on the beagle
  can't put a name to him he was indiana jones
  that french general with the big nose who kept saying no to britain who was it
  who's the actress that was gidget and the flying nun
  oh bother the man who played frank spencer what's he called
  he worked kermit the frog had a beard his name's just out of reach
  who was that lady in argentina madonna played her
  i'm trying to think of the poet with the daffodils lived at grasmere
  the one who sang moon river wore sweaters had the osmonds on what's his name
  what's the name of the basketball player on the chicago bulls number twenty three
  do you remember who that was in oliver playing fagin
  she was deaf and blind and annie sullivan taught her who was she
  who's the fella who was pa on little house on the prairie
  my memory's hopeless who was the russian dancer with margot fonteyn
  that man who invented the telephone scottish three names i can't think
  what was the name of the gangster in chicago they got for his taxes
  he was in the odd couple the messy one with the hangdog face who is that
  who was the one that sang king of the road
  i know the face she's the nun in sister act
  the yorkshire batsman who took all day and then did the commentary what's his name
  who's that designer the french woman with the number five perfume
  oh gosh the one who was married to nicole kidman he's in top gun
  he cracked the enigma at bletchley i've mislaid the name
  what's that woman's name she was chancellor of germany for ages
  that singer on the piano who did blueberry hill it's not coming to me
  who's the actor who played dracula for hammer with peter cushing
  i wish i could think of her she sang a tisket a tasket and all that scat
  the fellow who introduced the beatles on sunday night really big show who was he
  what's he called that man with the beard who owns virgin
  sorry the name won't come he was president before trump married to michelle
  she was in cabaret judy garland's daughter oh this is silly what's her name
  who was that pharaoh the boy that howard carter dug up
  trying to get the name of the guy in back to the future who has parkinson's
  the cook from norwich who showed us how to boil an egg what's she called
  who's the one who did the painting of matchstick men in salford
  oh who is it he sang i left my heart in san francisco
  he was perry mason and then ironside does that ring a bell
  who was the lady who lived with the chimps in tanzania
  what's his name the one in wham who wasn't andrew ridgeley
  the city in japan where the first bomb fell
  that big white tomb in india the emperor built for his wife
  we went there on honeymoon the place in italy with the gondolas
  the iron tower in the middle of paris
  that mountain in south dakota with lincoln and washington carved on it
  the ring of old stones out on salisbury plain
  my uncle was stationed there the harbor in hawaii the japanese bombed
  the prison on the island off san francisco
  that lake in scotland with the monster
  the town vesuvius buried in ash
  we got soaked there the big waterfall between new york and canada
  the place in memphis where elvis lived
  that seaside town in lancashire with the tower and the illuminations
  the castle in scotland where the queen went every summer
  dad was taken off the beach there in france with all the little boats
  the round ruin in rome where the gladiators fought
  that great big gorge in arizona with the colorado at the bottom
  the green lady with the torch in new york harbor
  our son lives there the australian city with the opera house
  the church where charles married diana with the dome
  that town in texas where kennedy was shot
  the big red rock in the middle of australia
  grandma came through there the island where they checked the immigrants in new york
  the place in france where bernadette saw our lady
  that old inca town way up in peru
  the wall the romans put across northumberland
  we took the kids there the park in wyoming with old faithful
  the little country where grace kelly was princess
  that mission in san antonio where davy crockett died
  the museum in paris with the mona lisa and the glass pyramid
  i queued all night there the place in london with the tennis and the strawberries
  the city the beatles came from on the mersey
  that canal in egypt eden got in trouble over
  the building king kong climbed up
  we sailed past it the rock at the bottom of spain with the apes
  the island where george the sixth gave them all the george cross
  that city in louisiana with mardi gras and the jazz
  the place in ukraine where the reactor blew up
  mother kissed it the stone in the castle near cork
  the river that runs through cairo with the crocodiles
  that battlefield in pennsylvania where lincoln gave the speech
  the big shop in knightsbridge al fayed had
  it's where the pope lives the little state inside rome
  the cape in florida where apollo took off
  what's that place in nevada with all the casinos where sinatra played
  oh where was it the town in italy with the leaning tower
  the red bridge in san francisco what's it called
  i can't think of the name of that mountain hillary and tenzing went up
  what do they call the palace at the end of the mall where they change the guard
  that city in germany that had the wall it's gone right out of my head
  where am i thinking of shakespeare was born there
  it's on the tip of my tongue the island napoleon died on
  the big clock by the houses of parliament oh what is it
  what's the name of that place in austria where they made the sound of music
  we went in seventy four the greek temple on the hill in athens what's its name
  help me the country castro ran just off florida
  the palace outside paris where marie antoinette lived i've lost the name
  what was that town in yorkshire where dracula came ashore
  i keep forgetting the name of the farm festival place where hendrix played in sixty nine
  that mountain in africa with snow on top hemingway wrote about it what's it called
  what's the city in tennessee with the grand ole opry
  oh you know the square in moscow where the tanks parade past lenin
  the lion thing with the man's head by the pyramids i can't get the word for it
  remind me what the place is in london with the beefeaters and the crown jewels
  what's that country that used to be ceylon
  it begins with a c the cathedral where becket was murdered
  that big dam near las vegas named for a president what's the name
  where was it they had the trials for goering and that lot
  i'm trying to think of the city in brazil with jesus on the mountain
  the house in washington where the president lives isn't that daft i can't say it
  what's the stadium where england beat west germany with the twin towers
  darn what's that island off massachusetts where they filmed jaws
  the highest one in wales with the little train up it what do you call it
  what was the name of that village in derbyshire that shut itself in with the plague
  i've been there twice and can't name it the city in holland with anne frank's house
  that fountain in rome you throw coins in oh what's its name
  what's the place called where jesus was born with the stable
  my mind's a blank the state that's got anchorage in it
  the street in new york with all the theaters you know the one
  what's that desert that goes right across north africa
  not oxford the other one with the punts and king's college
  that town in scotland where the pan am plane came down i can't recall it
  what do you call that place in kentucky where they keep the gold
  tell me the name of the river huck finn went down
  the far tip of cornwall with the signpost what's it called again
  what's that city that used to be constantinople
  oh what is it the japanese mountain you see from the bullet train
  the hall in london where they have the proms the name won't come
  where's that place the mormons have their tabernacle out in utah
  i forget what it's called the house in norfolk where the royals have christmas
  that coral thing off queensland miles long what's the name of it
  what was the beach in normandy where the americans had it so bad
  can you think of it the ballpark in boston where the red sox play
  the village in wales where they filmed the prisoner no it's gone
  what's the name of that sea by israel where you can't sink
  um the place the city in spain with gaudi's church name's gone
  that square with nelson and the pigeons what's it called
  what's that road that went from chicago to los angeles there's a song
  i used to know it the volcano in washington state that blew in nineteen eighty
  the six sided stones on the coast in antrim oh what do they call them
  which city am i after the one in michigan with ford and motown
  what's the island where queen victoria had osborne house
  the president's hideaway in maryland where sadat and begin met what is that place
  it's slipped my mind the town in belgium where they play the last post
  what was that club in liverpool where brian epstein found the beatles
  the five sided building in virginia with all the generals i can't come up with it
  what's the forest where robin hood lived
  oh dear the capital of norway where they send the christmas tree from
  that place in north carolina where the wright brothers flew what was it
  what's the racecourse where red rum won the national
  that film with julie andrews and the seven children in austria
  the swedish group who won eurovision with waterloo
  we saw it three times the one with clark gable and atlanta burning
  the detective with the pipe who lived in baker street
  that book with the rabbits that art garfunkel did the song for
  the little bear from peru with the marmalade sandwiches
  my daughter played them nonstop the band mick jagger sings with
  the old miser in dickens who gets the three ghosts
  that picture with the shark and richard dreyfuss on the boat
  the boy who never grew up and fought captain hook
  i read it at school the one with heathcliff and cathy on the moors
  the three brothers with high voices who did saturday night fever
  that musical where rex harrison teaches audrey hepburn to talk posh
  the sailor with the spinach who loved olive oyl
  he had the pointed ears on star trek
  the girl group diana ross was in
  dad always watched it at christmas the one with alec guinness building the bridge for the japanese
  the book about captain ahab and the white whale
  that masked man who rode around with tonto
  the california boys who sang good vibrations
  she was the old lady in st mary mead who solved the murders
  the movie where dorothy and toto go down the yellow brick road
  our first date was that one with patrick swayze at the holiday camp dancing
  charlie brown's dog the one who sleeps on the kennel
  that story with jo and meg and beth and amy
  the gloomy donkey in winnie the pooh
  what's that film with bogart and bergman and sam at the piano
  oh what were they called freddie mercury's lot
  the book with mr darcy in it i can't think of the title
  who's the little belgian detective david suchet played
  what was that movie with marlon brando and the horse's head
  the band that did hotel california it's gone out of my head
  i'm trying to remember that book by orwell with big brother
  what's the name of the puppet geppetto made whose nose grew
  that one with omar sharif and julie christie in the snow what's it called
  who were that group with stevie nicks they did rumours
  it's on the tip of my tongue the hitchcock with janet leigh in the shower
  the spanish waiter in fawlty towers what was his name
  what's that book with atticus finch and the little girl scout
  help me out the musical with the jets and the sharks and maria
  the man raised by apes johnny weissmuller played him oh who is it
  what was the group that sang waterloo sunset with ray davies
  i can't get the name of that film where the runners go along the beach to vangelis
  that elephant in the disney with the big ears what's he called
  what do you call the one with the wardrobe and aslan
  you know the picture jack lemmon and tony curtis dress up as women
  the band they made up for television with davy jones i've forgotten
  who's the fellow clark kent turns into
  what's the steinbeck about the joads going to california
  that film with dick van dyke and the flying car the name won't come
  oh who were the two who sang bridge over troubled water
  remind me what that western is with yul brynner and steve mcqueen guarding the village
  the woman in great expectations in the old wedding dress what's her name
  what was that movie where henry fonda and katharine hepburn are at the lake
  i've lost the name of the band sting was in before
  the pirate with the parrot in treasure island who was he
  what's the show where topol sings if i were a rich man
  darn it the book about the hobbits taking the thing to mordor what's it called
  that butler who looks after bertie wooster i can't think
  what were those irish lads called with bono
  my mind's gone what's the daphne du maurier with manderley and mrs danvers
  the one with tim robbins and morgan freeman in prison what was the title
  who's that cartoon caveman married to wilma
  what's the name of that group frankie valli had
  not star trek the other one with luke and the robots
  the villain who wants the dalmatians for a coat oh what is she called
  tall fellow did all the westerns
  who was the one that sang about the white cliffs in the war
  who was it that said we shall fight on the beaches
  we were talking at lunch about old films and none of us could get him the one with the slow drawl who had the invisible rabbit
  who's that actress with the violet eyes married eight times
  what was that film where the nun looks after all those children in austria
  where's that place with the tower that leans over
  singer hips memphis white suit the the king
  we went to see that oh the four lads from liverpool
  little belgian detective with the moustache
  my late husband took me to see her at the palladium in about nineteen sixty oh what was her name she sang over the rainbow
  i can't think of his name the president who got shot in dallas
  what's the book with the rabbit in the blue jacket
  lady prime minister handbag iron
  on our honeymoon we went to oh the city with all the canals and no cars
  that painter who cut his ear off
  whatshisname bowler hat and cane never spoke in his pictures
  there's a place we always meant to go and never did up in the very north of scotland the far end from land's end oh what is it
  which is the one where the ship hits the iceberg and she's on the door
  swedish lot two men two women won eurovision
  moon first man step american um
  my mother adored that oh blue eyes sang my way
  who's the nurse with the lamp
  big clock in london by the river oh what's it called
  i can see his face as clear as anything cockney with heavy glasses you were only supposed to blow the doors off
  the blonde whose dress blew up over the grating
  what's the name of that bear who likes marmalade came from peru
  boxer butterfly bee changed name
  i was reading one by oh the woman who wrote all the murders and went missing herself
  mountain with the presidents' faces carved in it
  who played the lady in the african boat picture with bogart
  the teacher used to read it to us on friday afternoons a mole and a rat and a toad with a motor car and i've lost the title
  him that does the nature programmes with the whispery voice
  what was that show with the hotel in torquay and the spanish waiter
  green lady torch new york
  we drove all the way out to see the the great big gorge in arizona
  who was that king with the six wives
  scientist with the wild white hair stuck his tongue out
  when we were stationed in germany we went to see that oh the fairy tale castle on the crag that the mad king built
  it's on the tip of my tongue the country singer with the big wigs did jolene
  where was it they had the big stones in a circle
  boy wizard glasses scar books
  the children were watching that oh the nanny who comes down on an umbrella
  who's the fellow robbed the rich and gave to the poor
  redhead on television married to the cuban bandleader
  it was a clue in the crossword and i knew it once the greek fellow who flew too near the sun and his wings melted
  what do they call that white palace in india he built for his wife
  comedian with the fez whose tricks went wrong
  south africa prison long time then president
  dad had all the records of oh the bandleader whose plane disappeared
  who was the girl that hid in the attic and kept a diary
  old miser in the christmas story with the ghosts
  my grandson asked me who was in charge when i was a girl and i went blank the president in the wheelchair with the fireside chats
  what's that picture with the yellow brick road
  name's gone welsh singer women threw their knickers at him
  paris tall iron pointy the
  she looked just like that oh the actress who married the prince of monaco
  who is it wrote about the boy who asked for more
  the spy who has his drink shaken
  um lady sing long ago war lancashire sally sally our our oh
  where's the city with the big red bridge and the cable cars
  that group with the lips and the skinny singer who struts
  dream speech preacher march washington him
  at school we did that play the oh the scottish one with the witches
  who was the dancer always with ginger
  thin one and fat one another fine mess
  who was it that sailed over in fourteen ninety two and thought he'd got to india
  what was the movie with the shark and the two notes
  tiny nun in calcutta looked after the poor
  mouse ears cartoon red shorts
  i once met oh what's her name she was in the breakfast film with the long cigarette holder
  who's that man in black sang at the prison
  lake in scotland with the monster
  who was the one that always had a pipe and a raincoat labour prime minister
  what's the one about the home guard with the pompous captain
  trumpet player gravel voice wonderful world
  princess paris crash boys' mum oh
  we took the kids up to the the huge waterfalls on the canadian border
  who was it flew across the ocean and vanished the lady pilot
  you know him deerstalker and pipe lived in baker street
  who's that chef who swears at everybody
  which book has the four sisters and one's called jo
  german composer who went deaf
  hat tall beard president slaves free
  my brother was mad on that oh the band with the singer with the moustache did the galileo song
  who's the one who never grew up and could fly
  seaside town up north with the tower and the illuminations
  what was that film where two musicians dress up as women to get away from the gangsters
  what was that long film about the south where he doesn't give a damn
  help me with a name the cook on television very tall funny voice did french food
  egypt queen snake milk bath
  it was written by oh the stratford man with the bald head
  who was the footballer that lifted the cup in sixty six
  painting of the woman with the little smile
  where's that place with the jazz and the parades and the beads
  where is it the pope lives that tiny country
  thingy with the ukulele cleaning windows
  puppet nose grow lies
  we always watched oh the pair at christmas one with glasses one with short fat hairy legs
  who's that crooner did white christmas and smoked a pipe
  baseball fellow married marilyn
  who was it that rode through town with nothing on but her hair
  what's the musical with the flower girl who learns to talk posh
  fat director who made the shower film and the birds
  india thin glasses peace salt man
  our susan's been to oh the place in australia with the opera house like sails
  who was the president that had to resign over the tapes
  frog on the puppet show the pig's in love with him
  what was that film where the couple meet at the railway station and she has grit in her eye
  what's that story with the wardrobe and the lion
  french singer little sparrow no regrets
  whale white captain one leg book
  he does a good impression of oh the actor in the godfather with the cheeks
  who discovered the mould that cures infections
  that island prison off san francisco
  where's that place with the giant stone heads out in the ocean
  i'm trying to remember the girl who lost her glass slipper
  who's the tennis player who shouted you cannot be serious
  short french hand in coat waterloo
  they were playing that oh the brother and sister she played the drums and died young
  what was the programme with the two brothers in peckham and the yellow van
  old lady detective in the village always knitting
  who was the one that squinted and wore a poncho
  where's that town the volcano buried
  him off the space programme with the pointed ears
  curly little girl tap dance lollipop
  i had a crush on oh the one who died young in his sports car rebel something
  who was the queen that was not amused
  bear with the honey pot and the gloomy donkey friend
  swedish actress wanted to be alone
  what's the film where he dances round the lamppost all wet
  blind piano player dark glasses georgia on my mind
  highest mountain snow climb top what
  father took us to see the the big house where the queen lived with the guards outside
  who's that woman who wouldn't give up her seat on the bus
  cowboy in a mask with a horse called silver
  who's that cartoon dad yellow and bald loves doughnuts
  which was the one with the army doctors in korea
  liverpool girl did blind date lorra lorra laughs
  big italian sing hanky football song
  for book club we had oh the one with the lawyer in alabama and his little girl
  who was it invented the telephone scottish chap
  desert city with all the casinos
  vet yorkshire books cows telly the man
  what's her name had the talk show and gave everybody cars
  the monkey film where he climbs the skyscraper
  vampire count cloak the the
  my son's gone walking in oh the part up north with all the lakes where the daffodil poet lived
  who's the detective in the dirty raincoat one more thing
  spanish artist put both eyes on one side
  what was that film where the car flies and there's a child catcher
  what was that war picture where he jumps the wire on a motorbike
  peanut farmer who got to be president
  dog black white cartoon roof of kennel
  we danced to that fellow oh glasses died in the plane crash peggy sue
  who wrote the one with mr darcy
  ruined round place in rome where the gladiators fought
  where's that place in france sick people go for the holy water
  oh what's he called the magician who got out of chains
  where was that beach they took all the little boats to in the war
  moonwalk one glove sing boy
  she's named after oh the girl who went down the rabbit hole
  who was the one with the cigar and the eyebrows and all the brothers
  soap with the pub and the cobbles in manchester
  who was it that rode at midnight to say the british were coming
  what's that band from california all surfing songs
  dame somebody played the boss in the bond films
  apple head gravity man old
  i lent her my copy of the oh where the pigs take over the farm
  who's that saint that loved the animals
  nice man in the cardigan on children's tv won't you be my neighbor
  the band who did hotel california oh it's a bird
  what was the ship the pilgrims came over on
  girl who sang downtown
  river egypt long long name no
  last night they showed oh the one in the bar in morocco with the piano player
  who was it tried to blow up parliament
  admiral with one arm up on the column
  stone age family cartoon yabba dabba
  where's that park with the geyser and the bears
  whatserface big voice funny girl wouldn't have her nose done
  sailor spinach pipe arms
  uncle ted once drove for oh the general with the beret in the desert
  who's the chap in the wheelchair with the computer voice knew about black holes
  duo who did bridge over troubled water
  who was the one with fruit piled on her hat
  what's the christmas movie with the angel who wants his wings
  french girl who heard voices and got burned
  jungle man swing jane
  we had a fortnight on oh that spanish island where palma is
  who was the runner that did the four minute mile
  glittery piano man with the candlestick
  i had a postcard from oh the rock at the bottom of spain with the apes
  which one's the ballet with all the white birds
  the fellow who wrote about the chocolate factory
  blue box time doctor telly
  i keep calling him gary but it's not the suave one chased by the crop duster
  who's that golfer they called the bear
  four old ladies sharing a house in miami what was it
  small green wise one in star wars talks backwards
  what was the name of the collie that always came home
  russian leader with the mark on his head
  my granddaughter wants the oh the cartoon with the ice princess let it go
  who sang goldfinger the welsh one with the arms
  explorer who got to the south pole second and never came back
  where's the place they play the tennis with the strawberries
  what was that film where the prisoners build a bridge and whistle
  bald detective with the lollipop
  alien finger phone home little
  the vicar was on about oh him in the bible who built the boat
  who was that outlaw couple robbed banks in the thirties
  queen of soul spelled out respect
  what's that book about the man shipwrecked with friday
  ballet man russia jump ran away
  the one who made the first cheap cars any colour so long as it's black
  cuba beard cigar army hat
  we queued for hours to see the oh the boy pharaoh with the gold mask
  who's the actor who did the boxer running up the steps
  show about the big house with maggie smith as the granny
  remind me what he's called the bachelor boy who went on a summer holiday
  hotel soap no motel soap midlands with benny in the woolly hat what was it
  what was the harbor the japanese bombed
  reindeer red nose song him
  they buried him at oh the big military cemetery outside washington
  who was the lady scientist with the radium
  pop singer with the lightning on his face major tom
  what's the show with the masked man under the opera house
  the three girls from detroit with diana ross in front
  dutch city with the bicycles and the tulip market
  red hair orphan tomorrow tomorrow
  i used to read the boys those oh the little blue train with a face
  who's the one painted the ceiling lying on his back
  american comic with the ski nose entertained the troops
  what was that western with the seven gunmen and the bald one
  where's that place elvis lived the mansion
  brazil football best ten
  grandma came in through oh the island where they checked all the immigrants
  who was it that gave up the throne for the american woman
  scots poet they have the haggis supper for
  where's that shop in london very posh with the green bags
  the man with the white suit who wrote huckleberry finn
  who's that wizard with king arthur
  jamaica hair long reggae one love
  it's that tune from oh the film in russia with the snow and omar sharif
  who's the giant that the boy killed with a sling
  horse who won the grand national three times
  what's the series with the writer lady in maine who solves murders
  long haired country fellow with the bandana on the road again
  cape fly glasses newspaper strong
  she married that oh the beatle who played the drums
  who did the voice of the genie he was mrs doubtfire too
  the fort in texas you're meant to remember
  what was the one where the wee deer loses his mother
  mop haired comedian with the tickling stick
  greek hill temple pillars athens the
  i'll forget my own name next the blonde who sang que sera sera
  who was the first one up in space the russian
  place in peru high up with the ruins
  which film is it with the box of chocolates on the bench
  piano player with the daft glasses sang at diana's funeral
none: |
  how do you know when a cake is done
  how can you tell when the battery is flat
  how do you get the lid off a jar
  what do you do when the smoke alarm beeps
  what do you use to get red wine out of a carpet
  why does the cat bring in mice
  the man who came about the boiler was very nice
  that thing on the television last night was awful
  she was a lovely singer vera lynn
  i was out in the garden yesterday pulling up the weeds that come through the path and the lady from number nine stopped and we had a good long chat
  it's got a hole in it now
  you can't get them any more
  who's that lady who comes on tuesdays
  what's my grandson's name
  where did i put the thing susan gave me
  remind me to ring the man about the roof
  my knee's been giving me gyp since the weekend
  how tall is the eiffel tower
  police are appealing for anyone who saw the van to come forward
  we had a mangle in the yard and i used to turn the handle
  john wayne was in all the westerns my dad liked
  when we were first married we had one of those gas fires you put a shilling in and it always ran out just as you got warm
  put the little tins of peaches on the shopping list
  who was it that rang this morning
  now fold in the flour gently so you don't knock the air out
  it's the damp that gets into my chest
  what year did elvis die
  the girl who does my hair is having a baby
  where's that cardigan with the pearl buttons
  it's the only mop that reaches right into the corners order today
  i dropped the peeler behind the cooker and there it can stay
  tea hot lovely thank you
  make a note that the spare key is with the people next door
  remind me tomorrow after breakfast to phone the place that does the wheelchairs and ask them whether the one we ordered has come in
  who wrote pride and prejudice
  that's the one we had at our wedding
  he's gone past two defenders and he's still going
  what's the name of my new doctor
  there's a sort of dull ache at the bottom of my back
  we saw the sound of music three times at the odeon
  you're the one who took the money and you know it
  is there any of that ham left
  big tall fellow my father was
  what does a cardiologist do
  they don't make them like that nowadays
  it's a funny sort of pain it comes on when i've been sitting and then it wears off once i've walked about a bit
  when is the woman who does my feet coming
  add the soap that doesn't make me itch to the list
  a hedgehog comes in the garden at night and eats the cat's food
  rain will spread from the west reaching most parts by evening
  who's the little boy in this photograph of ours
  i never cared for sinatra myself
  leg bad today very bad
  where is mount rushmore
  the thing is i don't really want to go
  ask your doctor if it's right for you
  what was that noise upstairs
  my father met louis armstrong once outside a hotel in chicago and he told that story every thanksgiving for the rest of his life
  you put it in the oven and forget about it that's what i like about a casserole
  don't let me forget the parcel that has to go back
  churchill came through our town once in an open car
  how long do you boil an egg for
  it goes right down my arm and into my fingers
  who's taking me to the hospital on friday
  the couple who bought the farmhouse have a budget of half a million
  that place we stayed in at bournemouth was spotless
  what's the time in sydney
  i was doing the sprouts when the phone went and it was our jean
  where have my reading glasses got to
  who's that woman who came with my daughter last week the tall one with the red coat who stayed in the kitchen
  write down that the blue pills are the ones for the morning
  the one with the red handle is sharper
  who is the prime minister of canada
  oh what a catch he's plucked that out of the air
  it was a funny little shop that sold everything
  what did my daughter say she was bringing
  these shoes pinch something terrible
  marilyn monroe had a sad life really
  i never want to see you in this pub again
  when did the titanic sink
  daughter come sunday good good
  the family who have lived on the estate for over thirty years say they were given no warning that the building was to be pulled down
  i need batteries for the remote control
  who was the one that left the back door open
  we used to call him lofty because he was so small
  scientists say the drug could be available within five years
  what's in the box on top of my wardrobe
  it's made of wool so it mustn't go in the machine
  what does vertigo mean
  the nurse who took my blood had cold hands
  remind me at four to take the chicken out of the freezer
  my eyes go all blurry when i read too long
  where's that place our david's moved to
  i went to get the um the ironing board out and the the leg came off in my hand
  that was a good film the great escape
  you want a nice heavy pan that holds the heat
  how many wives did henry the eighth have
  one of those days when nothing goes right
  what do i call the new carer is it mrs or just anna
  those little yellow ones have come up again by the gate
  call now and we'll send you a second one absolutely free
  i remembered the word in the end it was colander
  who sent me these flowers
  is there a bank holiday this month
  mother kept the butter on a marble slab in the pantry
  so i said to him oh i said you can't leave that there and he he moved it in the end
  note for peter the tap that drips is the one in the bathroom
  it's like pins and needles only worse
  the beatles played at our town hall before they were famous
  and the horse that led from the start has been caught on the line
  what's my sister's husband called
  she's the sort who'd give you her last penny
  how far is the moon from the earth
  tired now bed soon
  that gadget you got me for the jars works a treat
  where did the girl put my clean nightie
  whoever did this knew the victim sergeant
  we watched that film where the nun sings the sound of music and i knew every word of it
  get a card for the lady who runs the lunch club
  we drove to the grand canyon in seventy two with no air conditioning
  what's the capital of portugal
  my hip clicks every time i get up
  it used to have a lid
  who's that at the door
  the female returns to the same beach where she was born
  he had a voice like velvet nat king cole
  what was it i had for lunch yesterday
  long thin streak of a lad he was and look at him now
  can dogs eat grapes
  where did i put that little brown envelope with the money in that i was saving for the man who does the hedge
  i've a word or two to say to that window cleaner
  set a reminder for the programme about the canals
  the stuff they gave me for my cough tastes foul
  which of my tablets is the one i take with food
  stocks closed lower on wall street for the third straight day
  i read little women till the cover fell off
  what is a kumquat
  you know what he's like
  where does my son work these days
  it's a lovely thing to have on a cold night a hot water bottle
  pop that in for twenty minutes until it's golden on top
  what you're looking for is a nice thick sauce that coats the back of the spoon and if it's too stiff just add a splash of milk
  the fellow who mows the lawn didn't show up
  shoulder sore no sleep
  who played the lead in doctor zhivago
  bread milk and the cheese that comes in slices
  that's where the post office used to be
  what's the name of the home my wife is in
  they're small and round and i can never get them out of the packet these aspirin
  the stain remover that works first time every time
  my sister was the spitting image of doris day
  how do you spell necessary
  who was that man you were talking to dear
  she brought me a oh a beautiful bunch of tulips
  there was a woman in our street who kept a goat
  put down that i owe margaret for the raffle tickets
  i get this burning after meals and the gaviscon doesn't touch it
  he steps up to the plate with the bases loaded
  when's my niece's birthday
  what a thing to say to your own mother
  venice smelled dreadful but we loved it
  is the pharmacy open on sundays
  the bit that sticks out keeps catching on my sleeve
  where's the cushion that goes behind my back
  i'm not the man you married linda
  um yes the the doctor came this morning
  we had one with a wooden handle that lasted forty years
  what's the difference between a frog and a toad
  tell the carer the towels that need washing are on the landing
  nice day sun out garden
  who's the one that's getting married is it katie or beth
  tommy cooper only had to walk on and i was in stitches
  a man who was rescued from the river is said to be recovering
  my ankles swell up like puddings by teatime
  how old was queen victoria when she died
  it's what you get for leaving it out in the rain
  did the man come who was going to look at the gutters
  i took the bus into town and had a look round the shops but there was nothing i fancied so i had a coffee and came home
  i like the kind with nuts in
  this is a lovely piece probably made in birmingham around nineteen hundred
  remind me to give back the dish that the lasagne came in
  that little dog of hers never stops yapping
  what language do they speak in brazil
  what did we call our first cat
  i was a midwife for thirty years and never lost my nerve
  oh that's cold on my teeth
  new and improved with the fresh scent your family loves
  gone with the wind is too long for me now
  where do i keep the stamps
  what is paracetamol used for
  the people who lived here before put that tree in
  funny how it all comes back to you
  we need more of the bags that fit the kitchen bin
  who is it that has my spare key
  that's a wonderful return and it's break point
  the thing i miss most is driving
  son phone yesterday happy
  where was abraham lincoln born
  it starts in my neck and works its way up
  princess diana shook my hand at the hospice
  what's that on my sleeve
  who was it that came to my birthday last year
  season it well and leave it somewhere warm to rise
  he was the one who taught me to swim my uncle frank
  is there somebody coming to do my dinner
  jot down that the bins go out on wednesday this week
  what do you think of dolly parton
  you could get a bag of chips for sixpence
  how does a microwave work
  the president is expected to address the nation tonight
  who's my appointment with tomorrow
  great big thing it was and we couldn't get it up the stairs
  my fingers won't bend in the mornings
  oh what's the use of grumbling
  i've found the tin opener it was in with the spoons
  what was that film we watched with the grandchildren on sunday did i record it
  there's something i have to tell you and you'd better sit down
  the lady on the checkout always asks after you
  when do the clocks go back
  put a birthday present for the boy next door on my list
  blackpool was where everybody went in those days
  where's the letter that came from the council
  it doesn't ring like it used to
  thinking of your loved ones our over fifties plan needs no medical
  who won the world series last year
  the tall fellow who did our extension has retired to spain
  that whatsit of yours has been a godsend thank you
  feet cold want socks
  what's the girl called who brings my meals
  i always thought cary grant was such a gentleman
  the crowd are on their feet here at the stadium
  this rash is driving me up the wall
  how many ounces are in a pound
  she had a hat with a feather that went right round
  remind me about the nurse who's coming to do my dressing
  which drawer did i put my pension book in
  it's a shame about the old cinema
  where's that photo with all of us on the pier
  for two hundred pounds it's your turn to pick a category
  we called it the scullery but it was only a lean to
  what do hedgehogs eat
  who moved my chair
  the soup that comes in a carton is nicer than the tinned
  agatha christie kept me going through that winter
  firefighters spent the night tackling a blaze at a disused warehouse
  my stomach's been off since that fish
  how many great grandchildren have i got now
  it's for keeping the draught out and it does the job
  is stonehenge older than the pyramids
  it's called a trivet and it was my grandmother's
  a note please the number of the taxi firm is on the fridge
  no not that one the other one
  where's that nice young man who was here before
  i like to use the back of a spoon to get it really smooth
  never mind it wasn't important
  they had a parrot that swore at the minister
  what's the weather doing this afternoon
  we named our eldest after judy garland
  head hurts light off please
  who was it that borrowed my ladder
  get down he's got a gun
  make a note that the thing for the garage door is in the glove box
  the trouble with these new kettles is they're so heavy
  add light bulbs the screw in kind
  how deep is loch ness
  that song always makes me think of my harold
  what's the name of the street my daughter lives on
  i've a corn that's killing me
  the sofa you've always wanted now at half the price
  little stone cottage it was with roses round the door
  when was the battle of hastings
  i told the doctor who saw me last time all about it
  has anybody seen the stick i take to church
  who directed lawrence of arabia
  muhammad ali was the best there ever was
  he needs this putt to stay in the championship
  remind me tonight to put out the bottles for the milkman
  you wind it up and it plays a tune my aunt left me that music box
  what's a good thing to have with salmon
  it's gone all soft in the middle
  who are the people in the flat above me
  things were different when the mill was open
  lawmakers failed to reach an agreement before the deadline
  i go dizzy if i turn over too quick
  paris was lovely in the spring but so dear
  and he's come from nowhere on the outside the man they said was too old and he's going to take the gold medal
  what did the nurse say about my blood pressure
  dinner good ate all
  who painted the mona lisa
  the boy who delivers the paper has grown a beard
  save a note that the hearing aid batteries are the brown ones
  if you haven't got a blender a potato masher will do
  that's a word you don't hear much now wireless
  where's my thing gone i had it on my lap
  we all cried when kennedy was shot
  is a tomato a fruit
  my teeth rub on the bottom gum
  tablets taken water drunk all done
  i suppose it'll turn up when i'm not looking
  how could you do this to me after everything
  what's my neighbour's dog called
  the bus that goes past the hospital has been stopped
  those were the days when you knew everybody
  don't let me miss the call from the woman at the bank
  what's the population of texas
  dad's army still makes me laugh
  tired of glasses that slip and slide
  who did i say was coming for tea
  it has a zip up the side which makes it easier
  my whatsit's playing up again so i'm stopping in today
  there's a lump on my wrist that wasn't there last week
  what time does the library shut
  my husband was a plumber and our taps always leaked
  they've hit the post and it's bounced clear
  where did we go for our silver wedding
  the kind of person who never says thank you that's her all over
  order some more of the cream that the chemist recommended
  i saw the queen mother at the races once tiny she was
  how do you get red wine out of a carpet
  back ache chair hard
  coming up after the break the woman who turned her shed into a business
  what's the name of the tablets i take at night
  whose coat is that on my bed
  isn't it a pretty colour
  we had a teacher who threw chalk
  what is arthritis exactly
  fred astaire made it look so easy
  the bird that sits on the fence is back again
  remind me on monday that the chap is coming to read the meter
  look at that lovely and crisp on the outside and soft in the middle
  what's my password for the tablet
  i can't get my breath on the stairs like i could
  it was only a cheap one from the market
  i do like that david attenborough he's got such a soothing voice
  who invented the television
  the last thing i need is another cardigan
  where were you on the night of the fourteenth
  is that my brother who's on the phone
  niagara falls soaked us to the skin
  i know what it's called i just don't like it
  put down stamps and something for the church raffle
  how high is ben nevis
  the woman in the next bed talked all night
  drivers are being warned to avoid the area
  who gave me this brooch
  you know i never did learn to ride a bicycle
  my ears feel all bunged up
  sweet little thing she was with ringlets
  when did the berlin wall come down
  johnny cash was all my brother ever played in the truck
  what happened to the clock that was on the mantelpiece
  because every dog deserves a dinner he'll love
  you used to have to black lead it every friday
  walk shop today long way
  note that the lady from social services is called denise
  what's the word on the street then any gossip
  that's the stuff that brought me out in spots
  how far is it from london to edinburgh
  how long is the great wall of china
  it's fourth and goal with ten seconds on the clock
  which one of my sons lives in denver
  i put the umbrella up and it blew inside out
  it only hurts when i laugh
  casablanca is on again this afternoon i might watch it
  the ones that grow wild taste better
  what's the best way to cook beetroot
  we interrupt this programme to bring you some breaking news
  who's picking me up from the day centre
  somebody's left a thing of milk on the step
  they call it progress but i'm not so sure
  remind me to thank the neighbor who shoveled the driveway
  i couldn't think of her name all through the service but it was brenda of course
  is judi dench still acting
  well that's one way of putting it
  a knob of butter a pinch of salt and that's all it needs
  where's the blanket my mother crocheted
  i've had this tickle in my throat for a fortnight
  we had a caravan at rhyl that leaked at one end
  what's shakespeare's longest play
  the young fellow who reads the news mumbles
  she doesn't know that he's her real father
  what was my mother's maiden name
  red wool and a pair of number eight needles for the list
  it folds up flat and goes under the bed very handy
  charlie chaplin was born just round the corner from my gran
  how do you play gin rummy
