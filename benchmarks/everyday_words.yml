# Model-written descriptions of everyday words, fixed before the search was tuned, and written
# without looking at any dictionary. Any of a line's words is right.
dev:
  kettle: the thing you boil water in
  veterinarian vet: an animal doctor
  umbrella: you hold it over your head when it rains
  pillow: the soft thing under your head in bed
  scissors: two blades you cut paper with
  dentist: the person who looks after your teeth
  library: the place where you borrow books
  ladder: you climb it to reach high places
  glove mitten: you wear it on your hand in winter
  envelope: you put a letter in it before posting
  refrigerator fridge: the cold box in the kitchen for food
  widow: a woman whose husband has died
  nephew: your brother's son
  jealous envious: wanting what somebody else has got
  whisper: to talk very quietly
  giraffe: the african animal with the very long neck
  thermometer: it tells you if you have a temperature
  pharmacy drugstore chemist: the shop where you get your medicine
  breakfast: what you eat first thing in the morning
  anchor: the heavy thing that stops a boat drifting
  plumber: the man who comes to fix the pipes
  towel: you dry yourself with it after a bath
  wallet purse billfold: where you keep your money in your pocket
  island: a bit of land with sea all round it
  ambulance: the van that takes you to hospital
  yawn: when you open your mouth because you're tired
  stubborn obstinate: someone who won't ever change their mind
  corkscrew: the thing for opening wine bottles
  spider: the creepy crawly that spins webs
  calendar: it hangs on the wall and shows the days and months
  elbow: the bendy bit in the middle of your arm
  orphan: a child with no mum or dad
  broom: you sweep the floor with it
  chimney: where the smoke comes out of the roof
  honey: the sweet sticky stuff bees make
  passport: the little book you need to go abroad
  thirsty: when you really need a drink
  borrow: to take something and give it back later
  telescope: you look at the stars through it
  cemetery graveyard: where dead people are buried
  shampoo: the stuff you wash your hair with
  toaster: the machine that browns your bread
  pilot aviator: the person who flies the plane
  rainbow: the colours in the sky after rain
  insomnia sleeplessness: when you can't get to sleep
  slipper: soft shoes for wearing round the house
  hammer: you bang nails in with it
  kitten: a baby cat
  attic loft: the room right up under the roof
  receipt: the bit of paper that shows you paid
test:
  toothbrush: what you clean your teeth with
  comb hairbrush: you tidy your hair with it
  mirror: the glass you see yourself in
  key: the little metal thing that opens the door
  clock watch timepiece: it tells you the time
  blanket quilt duvet: the warm cover on your bed
  curtain drape: the cloth you pull across the window
  spoon soupspoon: what you eat soup with
  fork: the bit of cutlery with prongs
  oven: where you bake a cake
  freezer deep-freeze: where you keep ice cream frozen
  dishwasher: the machine that cleans the plates
  vacuum hoover: the machine that sucks dust off the carpet
  iron flatiron: you get creases out of shirts with it
  candle: the wax stick you light in a power cut
  flashlight torch: the little light with batteries that you carry
  soap: the bar you wash your hands with
  razor shaver: what a man shaves with
  spectacles glasses eyeglasses: you wear them on your nose to see better
  scarf muffler: the woolly thing you wrap round your neck
  sock: you put it on your foot before your shoe
  belt: the strap that holds your trousers up
  pajama pajamas pyjama nightgown nightwear: the clothes you sleep in
  apron: you tie it on to keep clean when cooking
  helmet: the hard hat you wear on a motorbike
  necklace: jewellery that goes round your neck
  zipper zip: the fastener with teeth that you pull up
  needle: the sharp little thing you sew with
  thimble: it protects your finger when you sew
  eraser rubber: it rubs out pencil marks
  stamp postage: you stick it on a letter to post it
  dictionary: the book that tells you what words mean
  newspaper paper: you read the day's news in it
  map: a drawing that shows where the roads and towns are
  compass: the needle that points north
  suitcase luggage baggage: you pack your clothes in it for a holiday
  tent: the canvas thing you sleep in when camping
  bicycle bike: it has two wheels and you pedal it
  taxi cab: a car with a driver that you pay
  helicopter: the aircraft with spinning blades on top
  submarine: the boat that goes under the water
  tractor: the big vehicle a farmer drives in the fields
  elevator lift: it takes you up and down between floors
  escalator: the moving stairs in a shop
  bridge: it takes the road over a river
  tunnel: where the train goes under the hill
  lighthouse beacon: the tower that warns ships about rocks
  garage: where you keep the car at night
  kitchen: the room where you do the cooking
  basement cellar: the room under the house
  greenhouse: the glass building for growing tomatoes
  bakery: the shop that sells bread and cakes
  hospital: where you go for an operation
  museum: the building where old things are on show
  airport: where you go to catch a plane
  prison jail: where criminals are locked up
  zoo menagerie: where you go to see wild animals in cages
  church: the building where christians pray
  restaurant: a place where you pay to eat a meal
  hotel: where you pay for a room for the night
  barber hairdresser: the man who cuts your hair
  butcher: the man who sells meat
  mailman postman: the man who brings the letters
  fireman firefighter: the person who puts out fires
  waiter waitress: the person who brings your food in a restaurant
  surgeon: the doctor who does operations
  optician optometrist ophthalmologist: the person who tests your eyes
  lawyer attorney solicitor barrister: the person who speaks for you in court
  carpenter woodworker: someone who makes things out of wood
  mechanic: the person who fixes your car
  architect: someone who designs buildings
  astronaut: a person who goes up into space
  florist: someone who sells flowers
  shepherd sheepherder: the man who looks after sheep
  burglar housebreaker: someone who breaks into houses to steal
  referee umpire: the person who blows the whistle in a football match
  neighbor neighbour: the person who lives next door
  bride: the woman who is getting married
  aunt: your mother's sister
  grandson: your daughter's little boy
  twin twins: one of two babies born together
  vegetarian vegan: someone who doesn't eat meat
  midwife: the nurse who helps deliver babies
  landlord landlady: the person you pay rent to
  elephant: the huge grey animal with a trunk
  zebra: the horse with black and white stripes
  kangaroo: the australian animal that hops and has a pouch
  camel: the desert animal with a hump
  penguin: the black and white bird that swims and can't fly
  owl: the bird that hoots at night
  parrot: the bird that copies what you say
  squirrel: the little animal with a bushy tail that hides nuts
  snail: the slow slimy creature with a shell on its back
  butterfly: the pretty insect with big coloured wings
  octopus: the sea creature with eight arms
  puppy pup: a baby dog
  lamb: a baby sheep
  nest: where a bird lays its eggs
  beehive hive: where bees live
  acorn: the nut that falls from an oak tree
  cactus: the prickly plant in the desert
  banana: the long yellow fruit you peel
  lemon: the sour yellow fruit
  onion: the vegetable that makes you cry when you chop it
  carrot: the orange vegetable rabbits like
  raisin: a dried grape
  butter: the yellow stuff made from cream that goes on bread
  flour: the white powder you make bread from
  sandwich: two slices of bread with something in between
  dessert pudding: the sweet thing at the end of a meal
  recipe: the instructions for cooking something
  menu: the list of dishes in a restaurant
  picnic: a meal you take to eat outdoors
  colander strainer: the bowl with holes for draining pasta
  ladle: the big deep spoon for serving soup
  saucer: the little plate under a cup
  wheelbarrow barrow: the cart with one wheel for the garden
  shovel spade: what you dig a hole with
  mower: the machine that cuts the grass
  screwdriver: the tool for turning screws
  hose hosepipe: the long tube for watering the garden
  fence: the wooden barrier between two gardens
  knee: the joint in the middle of your leg
  ankle: where your foot joins your leg
  thumb: the short fat finger
  eyebrow: the strip of hair above your eye
  beard: the hair on a man's chin
  lung: the part inside you that you breathe with
  bruise: the purple mark when you bump yourself
  headache: when your head hurts
  bandage: the cloth you wrap round a wound
  crutch: the stick under your arm when you've broken your leg
  wheelchair: the seat with wheels for someone who can't walk
  prescription: the note from the doctor for your medicine
  stethoscope: what the doctor listens to your chest with
  sneeze: when your nose tickles and you go achoo
  snore: to make a noise through your nose when asleep
  blush: to go red in the face when embarrassed
  shiver: to shake because you're cold
  limp hobble: to walk badly on a sore leg
  apologize apologise: to say you're sorry
  forget: to not be able to remember
  melt thaw: when ice turns into water
  knit: to make a jumper out of wool with needles
  retire: to stop working because you're old
  inherit: to get money from someone who has died
  lonely lonesome: feeling sad because you have no company
  generous: happy to give things to other people
  lazy: not wanting to do any work
  bald: having no hair on your head
  deaf: not able to hear
  fragile breakable delicate: easy to break
  homesick: missing your home when you're away
  thunder: the loud rumble in a storm
  fog mist: thick cloud near the ground so you can't see
  earthquake: when the ground shakes and buildings fall
  volcano: a mountain that spits out lava
  waterfall: where a river drops over a cliff
  autumn fall: the season when the leaves drop
  nightmare: a scary dream
  honeymoon: the holiday after a wedding
  funeral: the service when someone has died
  pension: the money you get every week when you're retired
  mortgage: the loan for buying a house
  lullaby: the song you sing to get a baby to sleep
