# Model-written descriptions of words, as people say them when the word will not come.
clues:
  colander: ["the bowl with all the holes in for the potatoes", "no, you tip the pan into it over the sink", "it starts with a K, I think"]
  kettle: ["the thing you boil up for a cuppa", "ours used to whistle", "no, it's got a spout and you plug it in"]
  ladle: ["that big deep spoon for dishing out the soup", "long handle, it hangs up by the cooker", "it rhymes with cradle"]
  grater: ["you rub the cheese up and down on it", "no, it's metal, four sides", "I always catch my knuckles on it"]
  whisk: ["the wire thingy for beating the eggs", "no, you do it by hand", "it's only a short word"]
  corkscrew | bottle opener: ["the twisty thing for getting into the wine", "you wind it in and then pull", "ours has two arms that go up"]
  rolling pin: ["the wooden thing you flatten the pastry with", "it's two words", "no, long and round, a handle each end"]
  tray: ["you put all the cups on it to carry them through", "flat with a bit of a rim", "no, I have my supper on it on my lap"]
  saucer: ["the little plate that goes under the cup", "no, my grandad used to drink his tea out of it", "begins with S"]
  toaster: ["you put two slices in and they pop up", "it's always full of crumbs", "no, not the grill, it sits on the side"]
  freezer | deep freeze: ["the big cold chest out in the garage", "colder than a fridge", "everything goes rock hard in it and keeps for months"]
  microwave: ["that box that heats your dinner up and goes ping", "the plate goes round and round", "no, you mustn't put metal in it"]
  flask | thermos: ["it keeps your tea hot when you go out for the day", "the lid's a cup", "we had a tartan one for the beach"]
  funnel: ["the cone thing for pouring into a bottle so you don't spill", "no, wide at the top and narrow at the bottom", "it rhymes with tunnel"]
  napkin | serviette: ["you put it on your knee at dinner and dab your mouth", "paper ones or linen ones", "no, they fold them all fancy in restaurants"]
  duvet | quilt: ["the big puffy thing on top of the bed", "no, we have it instead of blankets now", "it's a German word I think"]
  mattress: ["it's the bit you actually lie on, with the springs in", "you're meant to turn it over now and then", "no, under the sheet"]
  wardrobe | closet: ["the tall cupboard in the bedroom where my dresses hang", "there's a mirror on the door", "begins with W"]
  curtains | drapes: ["you pull them across when it gets dark", "no, they're material, they hang on a pole", "I made the pair in the front room myself"]
  cushion: ["that soft square thing for behind my back on the settee", "like a pillow but for downstairs", "you plump it up"]
  radiator: ["the white metal thing on the wall that gets warm", "you have to let the air out with a little key", "no, there's one in every room, with water in"]
  thermostat: ["the dial in the hall for turning the heating up", "no, it's got numbers round it and it clicks", "something meter, is it"]
  vacuum cleaner | hoover: ["you push it round and it sucks up all the bits", "the dog hates the noise", "no, electric, for the carpets"]
  dustpan: ["the little plastic shovel thing you sweep the bits into", "it comes with a brush", "it lives under the sink"]
  mop: ["it's on a stick and you wet it and do the kitchen floor", "no, you wring it out in the bucket", "four letters I think"]
  peg | clothespin: ["the little clip for holding washing on the line", "they used to be wooden", "I keep them in a bag by the back door"]
  hanger | coat hanger: ["you put your shirt on it and hook it on the rail", "no, wire, sort of a triangle", "you get them from the dry cleaner's"]
  bleach: ["that strong stuff you put down the toilet", "no, it takes the colour out if you splash yourself", "it rhymes with peach"]
  torch | flashlight: ["you shine it about when the power goes off", "it takes batteries", "no, you hold it in your hand and press the button"]
  candle: ["the wax thing you light on the table", "you blow it out after", "we light one in church for Mum"]
  remote control | remote: ["the doofer for changing the channel", "it's all buttons", "it's forever down the side of the chair"]
  calendar: ["it hangs in the kitchen and I write my appointments on it", "no, not a book, you turn it over every month", "this year's has lighthouses on"]
  envelope: ["the paper thing the letter goes in", "no, you lick the flap", "it starts with an O, or it sounds like it"]
  scissors: ["those things you cut paper with, your fingers go through the holes", "you say a pair of them", "Mum had big ones only for dressmaking"]
  vase: ["the tall glass thing for standing the flowers in", "no, indoors, with water in", "it was a wedding present, a crystal one"]
  banister | handrail: ["you hang on to it going up the stairs", "the children used to slide down it", "begins with B"]
  attic | loft: ["that place up in the roof where we keep the suitcases", "you need the ladder to get in", "no, right at the top, through the hatch"]
  sponge: ["it's yellow and squashy and you soap yourself with it", "no, it soaks up the water", "same word as the cake"]
  razor | shaver: ["the thing he does his chin with in the morning", "it's got a blade", "no, you put the foam on first"]
  tweezers: ["those tiny pincher things for getting a splinter out", "or for your eyebrows", "it begins with a Z, or there's a Z somewhere"]
  shampoo: ["the stuff for washing your hair", "it stings if it gets in your eyes", "no, before the conditioner"]
  padlock: ["it hangs on the shed door and you snap it shut", "brass, with a loop on top", "it has its own little key"]
  broccoli: ["that green vegetable like little trees", "like a cauliflower but green", "no, the grandchildren won't touch it, begins with B"]
  beetroot | beet: ["it's purple and it stains everything on the plate", "you get it in a jar in vinegar", "no, you have it with salad"]
  leek: ["the long Welsh one you put in soup with potato", "no, like a spring onion but much bigger", "it's always got grit in"]
  garlic: ["that stuff that makes your breath smell, the French love it", "it comes in cloves", "no, white and papery, you crush it"]
  mushroom: ["we used to pick them in the field early and fry them", "a stalk and a little cap", "some sorts are poisonous"]
  cucumber: ["the long green thing you slice thin for sandwiches", "no, you don't cook it", "it begins with Q"]
  parsnip: ["it's like a carrot but white", "lovely roasted, quite sweet", "they're better after a frost"]
  rhubarb: ["those pink sticks you stew for a crumble", "you mustn't eat the leaves", "no, it's ever so sour, Dad grew it under a bucket"]
  pineapple: ["the big prickly fruit with leaves sticking out the top", "no, you get rings of it in a tin", "it grows up a palm tree"]
  apricot: ["it's like a peach but smaller and orange", "you can get them dried", "no, it starts with an A"]
  raisins | sultanas: ["those little wrinkly brown things in a fruit cake", "they're dried grapes", "the children have them in a tiny box"]
  coconut: ["it's brown and hairy and there's milk inside", "you could win one at the fair", "no, it's white when you crack it"]
  marmalade: ["the orange stuff with the bits in for your toast", "no, not jam, it's more bitter", "I made it every January"]
  custard: ["the hot yellow stuff you pour on your pudding", "it gets a skin on", "it rhymes with mustard"]
  gravy: ["you make it from the meat juices and pour it over your dinner", "no, brown, in a boat", "mine always goes lumpy"]
  porridge | oatmeal: ["that hot gloopy stuff for breakfast in the winter", "the Scots put salt in it", "no, what the three bears had"]
  vinegar: ["you shake it on your chips with the salt", "it's sour and runny", "starts with an F, I think"]
  omelette: ["you beat up the eggs and fry them flat and fold it over", "no, there's no flour in it", "I like cheese in mine"]
  crumpet: ["the round thing full of holes that you toast", "the butter goes right through", "we did them on a fork by the fire"]
  yoghurt | yogurt: ["it comes in a little pot and you peel the lid off", "sort of sour milk with fruit in", "no, it's not frozen"]
  meringue: ["that crunchy white thing you make with egg whites and sugar", "no, it goes on top of a lemon pie", "it's an Italian word, funny spelling"]
  sardines | pilchards: ["those little fish all packed tight in a tin", "you used to open it with a key", "we had them on toast"]
  cinnamon: ["the brown powder you put in with the apples", "no, it comes in rolled up sticks as well", "it begins with S"]
  yeast: ["it's what makes the bread rise", "you put it in warm water and it froths", "no, they use it for beer too"]
  spaghetti: ["the long stringy Italian stuff you twirl round your fork", "you have it with mince", "it's a longish word"]
  cardigan: ["my woolly with the buttons down the front", "no, not a jumper, it opens", "it begins with K"]
  slippers: ["those soft things I wear on my feet indoors", "no, I get a new pair every Christmas", "they've got a furry lining"]
  apron | pinny: ["you tie it round you when you're baking", "keeps the flour off your frock", "no, it's got strings and a pocket in front"]
  scarf: ["the long woolly thing for round my neck", "I knitted it in his team's colours", "just a short word"]
  mittens | mitts: ["they're like gloves but with no fingers, only the thumb", "the children had them on a string", "it rhymes with kittens"]
  pyjamas | pajamas: ["the stripy top and trousers he wears in bed", "no, there's two parts", "it starts with a B or a P"]
  dressing gown | bathrobe: ["you put it on over your nightie to come downstairs", "it ties round the middle", "no, it's two words, it's on the back of the door"]
  wellingtons | wellies: ["my green rubber things for walking in the mud", "no, they come up to your knee", "named after some admiral"]
  braces | suspenders: ["they go over your shoulders and hold your trousers up", "no, not a belt, they're elastic", "Grandad used to twang his"]
  waistcoat | vest: ["the bit of a suit with no sleeves, under the jacket", "snooker players wear one", "he kept his watch in the pocket"]
  zip | zipper: ["you pull it up to close your coat and it's always sticking", "it's got little teeth", "no, instead of buttons"]
  sandals: ["those strappy shoes for summer where your toes show", "he wears socks with his", "no, leather, with a buckle"]
  bracelet | bangle: ["it's like a necklace but for your wrist", "mine's got charms on", "I can never do the clasp up"]
  brooch: ["the pretty thing you pin on your coat", "no, it's jewellery, Mother had a cameo one", "it rhymes with pooch"]
  umbrella | brolly: ["you put it up when it starts to rain", "no, it blew inside out", "I'm always leaving it on the bus"]
  wallet: ["the leather thing he keeps his notes and cards in", "no, a man's one, it folds in half", "it goes in his back pocket"]
  hammer: ["the thing for banging nails in", "heavy end and a wooden handle", "I hit my thumb with it"]
  screwdriver: ["you need it to change a plug, you twist it", "there's flat ones and cross ones", "no, it's quite a long word"]
  spanner | wrench: ["the metal thing for undoing nuts and bolts", "they come in a set, all sizes", "no, you throw one in the works"]
  pliers: ["they're for gripping and bending wire", "like scissors but with jaws", "begins with a B, I think"]
  chisel: ["that sharp flat tool you tap to chip the wood out", "you hit it with a mallet", "no, sculptors use one as well"]
  sandpaper: ["the scratchy stuff you rub the door down with before painting", "no, it comes in sheets", "coarse or fine"]
  ladder: ["you lean it on the wall and climb up", "it's got rungs", "unlucky to walk under"]
  tape measure: ["the thing you pull out to see how long something is", "it whizzes back in by itself", "no, not a ruler, it's bendy"]
  spirit level: ["it's got a bubble in and tells you if the shelf's straight", "long and yellow", "it's all one word"]
  thimble: ["the little metal cap for your finger when you're sewing", "it's got dimples all over", "no, it stops the needle going in you"]
  wheelbarrow | barrow: ["the thing with two handles you push the soil about in", "no, it's got two wheels at the front", "we gave the children rides in it"]
  trowel: ["my little hand spade for the bedding plants", "no, smaller, you kneel down with it", "it rhymes with towel"]
  rake: ["you drag it over the grass to get the leaves up", "like a big comb on a pole", "don't tread on it"]
  secateurs | pruners: ["those snippers I do the roses with", "no, just one hand, they've a spring in", "it sounds French"]
  hose | hosepipe: ["the long green tube for watering the garden", "it winds up on a reel", "they ban it in a dry summer"]
  greenhouse | glasshouse: ["it's all glass and he grows his tomatoes in there", "it gets ever so hot", "no, it's down the bottom of the garden"]
  compost: ["the stuff all the peelings rot down into", "no, we've a heap of it behind the shed", "you dig it in"]
  trellis: ["the criss-cross wooden thing the clematis climbs up", "no, it's fixed on the wall", "it starts with a D"]
  hedge: ["it's like a fence but it grows", "ours was privet", "he clips it twice a year"]
  allotment: ["that bit of ground you rent to grow vegetables", "Dad had one by the railway", "no, off the council, there's a waiting list"]
  scarecrow: ["the straw man in the field to keep the birds off", "he's got an old hat and coat on", "his arms stick out"]
  hedgehog: ["that little prickly fellow that comes in the garden at night", "he rolls up in a ball", "no, smaller, he eats the slugs"]
  squirrel: ["it's grey with a bushy tail and it pinches the bird food", "no, there used to be red ones", "buries nuts in my lawn"]
  badger: ["the one with the black and white stripy face that digs", "no, it only comes out at night", "it lives up in the trees, or is it a sett"]
  tortoise: ["it's ever so slow and it has a shell and eats lettuce", "no, it lives on land", "we put ours in a box for the winter"]
  giraffe: ["the tall one at the zoo with the neck", "it's got brown patches", "starts with a J"]
  penguin: ["that bird that waddles about on the ice", "it can't fly", "they're at the North Pole"]
  robin: ["the little bird with the red front", "no, he's on all the Christmas cards", "he follows me when I'm digging"]
  magpie: ["they're black and white and they steal shiny things", "one for sorrow", "no, like a crow but with a long tail"]
  heron: ["that tall grey bird that had all our goldfish", "it stands dead still in the river", "no, not a stork, begins with H"]
  ladybird | ladybug: ["the tiny red beetle with the spots", "it eats the greenfly", "fly away home, we used to say"]
  caterpillar: ["it crawls on the cabbages and then turns into a butterfly", "no, lots of legs, some are furry", "it's a long word"]
  wasp: ["that stripy thing that goes for the jam at a picnic", "no, not a bee, nastier", "it dies when it stings you"]
  snail: ["it carries its house on its back and leaves a trail", "they've eaten all my hostas", "the French eat them"]
  donkey: ["we had rides on them on the sands", "like a horse but smaller, long ears", "no, it goes hee-haw"]
  octopus: ["the sea creature with all the arms and suckers", "no, it squirts ink", "it's got six legs, or is it eight"]
  mole: ["the little chap who leaves heaps of earth all over the lawn", "black and velvety", "he can hardly see"]
  daffodil | narcissus: ["the yellow one with the trumpet that comes in spring", "it grows from a bulb", "no, there's that poem about a host of them"]
  dandelion: ["it's a weed, you blow the fluff off to tell the time", "yellow to start with", "no, they said it made you wet the bed"]
  lavender: ["that purple stuff that smells nice, the bees love it", "Gran put bags of it in her drawers", "it helps you sleep"]
  nettle | stinging nettle: ["it stings your legs and you rub a dock leaf on", "no, it's a plant", "it rhymes with kettle"]
  ivy: ["the green stuff that climbs all over the wall", "no, it goes with holly in the carol", "I had an auntie called it"]
  acorn: ["the little nut in a cup off an oak tree", "pigs eat them", "it starts with an E"]
  cactus: ["it's all spines and you hardly ever water it", "grows in the desert", "no, I've a small one on the windowsill"]
  poppy: ["the red flower you wear in November", "black in the middle", "they grow in the cornfields"]
  willow | weeping willow: ["that tree that droops down into the river", "they make cricket bats from it", "no, it sounds like pillow"]
  plumber: ["the fellow you ring when the tap won't stop dripping", "he did our boiler", "no, there's a silent letter in it"]
  electrician: ["he comes and does the wiring and the sockets", "no, he put the new fuse box in", "a long word, starts with E"]
  optician | optometrist: ["the lady who tests your eyes", "you read the letters off the chart", "no, it's in the high street, you pick your frames"]
  pharmacist | chemist: ["the one in the white coat who makes up your tablets", "no, not the doctor, behind the counter", "it starts with an F"]
  butcher: ["the man we get our chops and sausages from", "stripy apron", "there was sawdust on his floor"]
  solicitor | lawyer: ["you go and see him to make your will", "he did the papers for the house", "no, he's got an office, charges a fortune"]
  midwife: ["the nurse who comes when the baby's on its way", "ours came on a bicycle", "begins with M"]
  mechanic: ["he fixes the car when it won't go", "overalls, covered in oil", "no, the man, not the place"]
  vet | veterinarian: ["the doctor we take the cat to", "no, he does the farm animals too", "only a little word"]
  carpenter | joiner: ["that man who makes things out of wood, doors and stairs", "pencil behind his ear", "Joseph was one"]
  library: ["the place where you borrow books", "you have to keep quiet", "no, you don't pay unless you're late"]
  launderette | laundromat: ["you take your washing there and put coins in", "you sit and watch it go round", "there's big driers along the wall"]
  cemetery | graveyard: ["the place where Harry's buried, with all the stones", "no, I take flowers up on Sundays", "it starts with an S"]
  museum: ["that big building with the old things in glass cases", "we saw a dinosaur there", "no, not paintings so much"]
  cinema | movie theater: ["we went there courting to see the films", "a girl came round with ices", "it's a bingo hall now"]
  bakery | baker's: ["the shop where they make the loaves and buns", "it smells lovely in the morning", "they start at four o'clock"]
  roundabout | traffic circle: ["where the roads meet and you all drive in a circle", "you give way to the right", "no, there's no lights, there's flowers in the middle"]
  pavement | sidewalk: ["the bit at the side of the road you walk on", "no, the slabs are all uneven", "they will park on it"]
  pier: ["it sticks out into the sea and you stroll along it", "slot machines at the end", "no, you can see the water through the planks"]
  escalator: ["those moving stairs in the big shops", "no, not the lift", "it begins with an X sound, ex something"]
  elbow: ["the bendy bit in the middle of your arm", "where your funny bone is", "his jumpers all wear through there"]
  ankle: ["it's where your foot joins your leg", "I twisted mine on the step", "no, lower down, they swell up in the heat"]
  knuckles: ["the knobbly bits on your fingers", "you knock on the door with them", "it starts with N"]
  eyebrow: ["the hairy bit just under your forehead", "you raise one when you're surprised", "no, above the lashes"]
  kidney: ["you've got two of them and they do your water", "no, you can get stones in them", "same as in the pie with steak"]
  tonsils: ["those things at the back of your throat they take out", "I had ice cream after", "no, children mostly have it done"]
  spine | backbone: ["it's all the little bones down your back", "it's got discs in", "a book has one too"]
  arthritis | rheumatism: ["when your joints go all stiff and swollen", "it's worse in the damp", "no, it's a long word, ends in itis"]
  diabetes: ["that thing where you have to watch your sugar", "my sister injects herself for it", "there's type one and type two"]
  bruise: ["the purple mark you get when you've knocked yourself", "it goes yellow after", "no, it doesn't bleed"]
  blister: ["you get one on your heel from new shoes", "no, a little bubble with water in", "it rhymes with sister"]
  hiccups: ["when you keep jumping and making that little noise and can't stop", "you hold your breath to cure it", "no, or somebody gives you a fright"]
  prescription: ["the slip the doctor gives you to get your pills", "mine's on repeat", "it's like subscription"]
  thermometer: ["the glass thing under your tongue to see if you've a fever", "Mum used to shake it first", "it had lead in it, the silver stuff"]
  crutches: ["they go under your arms when you've broken your leg", "no, there's two of them", "you sort of swing along"]
  dentures | false teeth: ["the ones I take out at night and put in a glass", "no, top set and bottom set", "pips get under them"]
  hearing aid: ["my little gadget that goes behind the ear", "it whistles sometimes", "no, it's got a tiny battery, it makes things louder"]
  bandage: ["the long white strip the nurse winds round your leg", "no, bigger than a plaster", "fastened with a safety pin"]
  inhaler | puffer: ["you suck on it when you're wheezy", "mine's the blue one", "two goes and hold your breath"]
  ambulance: ["the van with the blue lights that takes you to hospital", "one came when I had my fall", "it starts with an M, or am something"]
  caravan | camper: ["you tow it behind the car and sleep in it", "we had one at the coast", "no, the table turned into a bed"]
  ferry: ["the boat you drive your car on to", "no, we went over to France on it", "it rhymes with merry"]
  helicopter: ["it goes straight up with the blades whirling on top", "they rescue people off cliffs with it", "no, it hasn't got wings"]
  tractor: ["the thing the farmer drives with the great big back wheels", "you get stuck behind one in the lane", "it pulls the plough"]
  tram | streetcar: ["it's like a bus but on rails in the street", "wires overhead", "no, they still have them in Blackpool"]
  seat belt: ["the strap you pull across you in the car", "clunk click", "it's two words"]
  passport: ["the little book with your photo for going abroad", "no, they stamp it", "it lasts five years, I think"]
  pram | baby carriage: ["you push the baby out in it", "no, they lie flat, it's got a hood", "we left it outside the shops in those days"]
  jigsaw | jigsaw puzzle: ["the picture in a thousand bits that you fit together", "I do the edges first", "there's always one missing"]
  crossword: ["I do it in the paper every morning, with the clues", "black and white squares", "no, not the numbers one"]
  dominoes: ["those black oblongs with the spots they play in the pub", "you knock if you can't go", "you can stand them up and topple them"]
  bingo: ["the man calls the numbers and you mark your card", "two little ducks", "no, you shout house"]
  knitting: ["when you sit with two needles and a ball of wool", "no, plain and purl", "it begins with an N"]
  snooker: ["that game on the big green table with the coloured balls", "no, like pool but bigger", "there's ten reds"]
  binoculars | field glasses: ["the things you look through to see birds a long way off", "no, for both eyes", "they hang round your neck"]
  choir: ["all the people who sing together at church", "I was an alto in it", "it starts with a Q"]
  kite: ["you fly it on a string when it's windy", "diamond shape with a tail", "Dad made ours out of newspaper"]
  rainbow: ["all those colours in the sky after a shower", "no, it's a big arch", "pot of gold at the end"]
  fog | mist: ["when it's so thick and grey you can't see across the road", "we called it a pea souper", "no, only three letters"]
  icicle: ["the long frozen spike hanging off the gutter", "it drips when the sun comes out", "it sounds like bicycle"]
  thunder: ["that big rumbling in the sky in a storm", "no, the noise, not the flash", "it comes just before the lightning"]
  gargoyle: ["the ugly stone face sticking out of the church roof", "the rain comes out of its mouth", "no, a sort of monster, begins with G"]
  lintel: ["the beam that goes across over a door or window", "it holds the bricks up", "it's nearly the same as lentil"]
  eaves: ["it's where the roof hangs out over the wall", "the martins nest under there", "no, not the gutter, just behind that"]
  steeple | spire: ["the tall pointy bit on top of a church", "no, you can see it for miles", "there's a weathercock on it"]
  pulpit: ["the vicar climbs up into it to give the sermon", "no, it's like a wooden box with steps", "begins with B, I think"]
  portcullis: ["that spiky gate that drops down in a castle", "no, not the bridge, it's a sort of grid", "it was on the old threepenny bit"]
  moat: ["the water all round a castle", "to keep the enemy out", "it rhymes with boat"]
  scullery: ["the little room off the kitchen where Gran did the pots", "stone sink and a cold floor", "no, not where the food was kept"]
  mantelpiece | mantel: ["the shelf over the fire where the clock goes", "we stand the cards on it", "it's a longish word with M"]
  skirting board | baseboard: ["it runs along the bottom of the wall, painted white", "you have to kneel to dust it", "no, wood, down by the carpet"]
  veranda | porch: ["that covered bit along the front of the house where you sit out", "no, they have them in hot countries", "it's a Spanish word"]
  blacksmith | farrier: ["the man who made the horseshoes", "he had a forge in the village", "big leather apron, sparks everywhere"]
  cobbler | shoemaker: ["you took your boots to him to be soled and heeled", "he had tacks in his mouth", "no, it's a pudding as well"]
  thatcher: ["the man who puts the straw roofs on cottages", "he uses reeds too", "same as that prime minister"]
  milliner | hatter: ["she made ladies' hats for a living", "my aunt was apprenticed to one", "no, it sounds a bit like million"]
  cooper: ["the man who made the barrels at the brewery", "no, he put the iron hoops on", "it's a surname, starts with K"]
  glazier: ["he comes and puts a new pane in when the window's broken", "he uses putty", "no, it sounds like the ice thing"]
  auctioneer: ["that man who talks fast and bangs the hammer", "going, going, gone", "we had one at the cattle market"]
  undertaker | funeral director: ["they see to everything when somebody's died", "black coat and top hat", "no, not the vicar, he does the coffin"]
  ventriloquist: ["the man with the dummy on his knee", "he doesn't move his lips", "very long word, starts with V"]
  accordion | squeezebox: ["you strap it on and pull it in and out to play it", "keys down one side", "no, you hear it in French cafes"]
  trombone: ["the brass one with the bit that slides in and out", "no, like a trumpet but longer", "there were sixty-six in the song"]
  cello: ["it's like a violin but big, between your knees", "it stands on a spike", "no, not the very biggest one"]
  harmonica | mouth organ: ["the little silver thing you blow and suck to get a tune", "he kept it in his top pocket", "cowboys play them"]
  tambourine: ["you shake it and bang it and it jingles", "the Salvation Army ladies had them with ribbons", "no, round, with a skin"]
  xylophone | glockenspiel: ["the one with the wooden bars you hit with little sticks", "they go from long to short", "it begins with Z"]
  bagpipes: ["that wailing thing the Scotsmen play", "no, you squeeze it under your arm", "he wore a kilt and played them at the wedding"]
  metronome: ["it sits on the piano and ticks to keep you in time", "shaped like a pyramid", "no, it's got an arm that wags"]
  mangle | wringer: ["the thing with the rollers Mum put the wet sheets through", "I turned the handle on Mondays", "mind your fingers"]
  gramophone | phonograph: ["the old wind-up thing with the horn for playing records", "you had to change the needle", "no, older than that"]
  typewriter: ["we did the letters on it in the office before computers", "it dinged at the end of the line", "you had to change the ribbon"]
  bellows: ["those leather things you puff at the fire to get it going", "no, two wooden handles", "it rhymes with pillows"]
  scuttle | coal scuttle: ["the brass bucket we kept the coal in by the hearth", "it had a sloping lip", "no, it sounds like shuttle"]
  inkwell: ["the little pot in the school desk you dipped your pen in", "a monitor came and filled it", "china, it sat in a hole"]
  telegram: ["a boy brought it on a bike and it was usually bad news", "you paid by the word", "no, you got one from the Queen at a hundred"]
  monocle: ["it's like spectacles but only for one eye", "posh gentlemen had one on a cord", "begins with an N, maybe"]
  corset | stays: ["that tight thing with bones in that ladies were laced into", "it pulled your waist in", "no, underneath, Gran's was pink"]
  sundial: ["it tells the time with a shadow", "no, on a stone pillar in the garden", "no good when it's cloudy"]
  barometer: ["the thing in the hall Dad tapped to see the weather", "it said fair or change or stormy", "no, it goes by the pressure"]
  pendulum: ["the bit that swings in a grandfather clock", "brass, back and forth", "starts with P"]
  abacus: ["the frame with the beads for doing sums", "you slide them along the wires", "no, the Chinese shopkeepers used them"]
  anvil: ["the big iron block they hammer the hot metal on", "pointed at one end", "it starts with an E, I think"]
  scythe: ["they cut the hay with it by hand, a long curved blade", "no, bigger than a sickle", "Old Father Time carries one"]
  loom: ["the big frame they weave the cloth on", "no, my mother worked six of them in the mill", "the shuttle goes across it"]
  stile: ["the wooden step for getting over a fence on a walk", "no, it doesn't open, you climb it", "the sheep can't manage it"]
  weir: ["it's like a low wall across the river and the water pours over", "next to the lock", "no, smaller than a dam"]
  rudder: ["the flap at the back that steers a boat", "it's under the water", "it rhymes with udder"]
  stirrup: ["you put your foot in it to get up on the horse", "it hangs off the saddle", "no, metal, one each side"]
  decanter: ["the cut glass bottle with the stopper for the sherry", "it stood on the sideboard", "it starts with a C"]
  kaleidoscope: ["you look down the tube and twist it and the patterns change", "bits of coloured glass and mirrors", "no, it's a toy, I had one in my stocking"]
  whisper: ["when you talk ever so quietly in somebody's ear", "so nobody else can hear", "no, the opposite of shout"]
  simmer: ["when you turn it down so it's only just bubbling", "no, not boil, gentler", "you do it to a stew"]
  knead: ["you push and fold the dough with your hands", "no, about ten minutes on a floury board", "it starts with N"]
  darn | mend: ["what Mum did to the holes in our socks", "she had a wooden mushroom for it", "no, you sort of weave the wool across"]
  yawn: ["when your mouth opens wide because you're tired", "it's catching", "you put your hand up to hide it"]
  snore: ["that awful noise he makes when he's asleep", "worse when he's on his back", "I have to dig him in the ribs"]
  shiver | tremble: ["when you're so cold you shake all over", "your teeth chatter", "no, it rhymes with river"]
  borrow: ["you have it off someone for a bit and then give it back", "no, not lend, the other way round", "like a cup of sugar from next door"]
  inherit: ["when somebody dies and it all comes to you", "no, the house and the money", "it starts with an H"]
  postpone | put off: ["when you move it to a later day", "no, not cancel, it's still happening", "they did it to the match because of the snow"]
  apologise | apologize: ["when you go and say you're sorry", "he never would", "a longish word with A"]
  exaggerate: ["you make it sound much bigger than it really was", "like fishermen do", "no, it's not quite lying"]
  hibernate: ["what the animals do, sleeping all through the winter", "bears and dormice", "no, it ends in ate"]
  haggle | bargain: ["when you argue to get the price down", "you do it in the markets abroad", "it sounds like waggle"]
  shrink: ["it goes smaller when you wash it too hot", "no, my best jumper did it", "it rhymes with drink"]
  stubborn | obstinate: ["when somebody won't budge whatever you say", "like a mule", "no, begins with S, my father was it"]
  generous: ["she's always giving, she'd let you have her last penny", "the opposite of mean", "it begins with J"]
  jealous | envious: ["when you can't bear it that someone else has got it", "green, they say you go", "no, like when his wife danced with another man"]
  punctual | prompt: ["he's always dead on time, never late", "you could set your watch by him", "starts with P"]
  fragile | delicate: ["it means it breaks easily", "they write it on parcels", "no, with this way up and a picture of a glass"]
  dizzy | giddy: ["when the room goes round if I stand up too quick", "no, I have to hold on to something", "it's got two Zs in"]
  stale: ["when the bread's gone old and hard", "no, not mouldy, just dry", "only fit for the ducks"]
  hoarse | croaky: ["when your voice has gone all rough from shouting", "or with a cold", "it sounds like an animal"]
  thrifty | frugal: ["she's careful with her money and never wastes a thing", "no, not mean, it's a good thing", "it rhymes with thirty"]
  embarrassed: ["when you go red and want the floor to swallow you", "like when I called her the wrong name", "it starts with an I"]
  homesick: ["when you're away and you pine for your own place and your family", "I was, when I was evacuated", "no, it's two words stuck together"]
  numb: ["when you can't feel it, like your lip after the dentist", "no, my fingers go like it in the cold", "there's a B on the end"]
  transparent | clear: ["you can see right through it", "like glass or cling film", "no, there's a longer word for it"]
  pension: ["the money you get every week once you've stopped work", "I used to fetch it from the post office", "no, from the government"]
  mortgage: ["the big loan you get to buy your house", "took us twenty-five years to pay off", "from the building society"]
  anniversary: ["the day that comes round each year from when you got married", "we had our golden one", "no, not a birthday"]
  nostalgia: ["that warm sad feeling about the old days", "the old songs bring it on", "it sounds like neuralgia"]
  coincidence: ["when two things happen together just by chance", "like I was thinking of her and she rang", "no, you say what a, and then the word"]
  patience: ["what you need for waiting without getting cross", "no, it's a virtue", "it's a card game too"]
  rumour | gossip: ["a story that's going round that might not be true", "people spread it", "no, it starts with R"]
  superstition: ["that business of touching wood and not putting shoes on the table", "believing it's bad luck", "a short word with S, or is it long"]
  appetite: ["your wanting to eat, I've lost mine lately", "a walk gives you one", "no, sweets before dinner will spoil it"]
  guarantee | warranty: ["the promise that they'll mend it free if it breaks", "it lasts twelve months", "it always runs out just before"]
  nightmare: ["a horrible dream that wakes you up", "cheese is meant to give you them", "no, you wake in a sweat"]
  echo: ["when you shout and your voice comes back at you", "no, in a cave or a tunnel", "five letters, I think"]
short:
  dentist: "the tooth man"
  optician: "the glasses lady"
  vet: "the animal doctor"
  hairdresser: "the hair lady"
  plumber: "the pipe man"
  butcher: "the meat man"
  pharmacist: "the tablet lady"
  vicar: "the church man"
  mechanic: "the car mender"
  cardiologist: "the heart doctor"
  pilot: "the plane driver"
  electrician: "the wires man"
  midwife: "the baby nurse"
  chiropodist: "the foot doctor"
  postman: "the letter man"
  library: "the book place"
  bank: "the money place"
  station: "the train place"
  cinema: "the film house"
  bakery: "the bread shop"
  airport: "the plane place"
  cemetery: "the burying place"
  pub: "the beer place"
  greenhouse: "the tomato house"
  garage: "the car house"
  kitchen: "the cooking room"
  attic: "the roof room"
  kennel: "the dog's little house"
  fridge: "the cold cupboard"
  freezer: "the ice cupboard"
  oven: "the hot cupboard"
  kettle: "the water boiler"
  toaster: "the bread popper"
  microwave: "the ping box"
  dishwasher: "the plate machine"
  vacuum cleaner: "the carpet sucker"
  iron: "the clothes flattener"
  radio: "the talking box"
  television: "the picture box"
  remote control: "the telly buttons"
  camera: "the photo taker"
  wardrobe: "the clothes cupboard"
  curtains: "the window cloths"
  pillow: "my head cushion"
  towel: "the drying cloth"
  mirror: "the face glass"
  key: "the door opener"
  vase: "the flower jug"
  calendar: "the days chart"
  scissors: "the paper cutters"
  corkscrew: "the wine opener"
  colander: "the holey bowl"
  grater: "the cheese scraper"
  scales: "the weighing thing"
  lawnmower: "the grass cutter"
  hose: "the water snake"
  spade: "the digging thing"
  hammer: "the nail banger"
  saw: "the wood cutter"
  ladder: "the climbing thing"
  wheelbarrow: "the garden pusher"
  torch: "the hand light"
  glasses: "my eye things"
  hearing aid: "my ear machine"
  dentures: "my pretend teeth"
  gloves: "my hand socks"
  slippers: "my house shoes"
  wellingtons: "my rain boots"
  pyjamas: "my sleeping clothes"
  scarf: "my neck warmer"
  watch: "my arm clock"
  purse: "my money bag"
  umbrella: "the rain stick"
  shampoo: "the hair soap"
  razor: "the beard scraper"
  handkerchief: "my nose cloth"
  inhaler: "my breathing thing"
  elbow: "my arm knee"
  toes: "my foot fingers"
  ambulance: "the hospital van"
  pram: "the baby pusher"
  caravan: "the house on wheels"
  escalator: "the moving stairs"
  marmalade: "the orange jam"
  gravy: "the meat sauce"
  raisins: "the dried grapes"
  zebra: "the stripy horse"
  hedgehog: "the prickly animal"
  bee: "the honey fly"
  stamp: "the letter sticker"
