# Model-written: everyday words in plain terms, by group. Other names for a thing follow its own.
garden:
  a wheelbarrow | barrow: you push it round the garden to carry soil and leaves; it has one wheel and two handles
  a spade: you dig the garden with it, pushing the flat square blade into the ground with your foot
  a shovel: a wide scoop on a long handle for shifting snow, sand or coal from a heap
  a trowel: the little hand scoop you dig small holes with when you kneel to plant bulbs or fill pots
  a garden fork: it has a long handle and four strong prongs for turning over the soil and lifting potatoes
  a rake: a long handle with a row of teeth for dragging fallen leaves into a pile on the grass
  a hoe: a long pole with a small flat blade for scraping out weeds between the rows while standing up
  secateurs | pruners | pruning shears: strong little cutters you squeeze in one hand to snip stems and cut back the roses
  shears | hedge clippers: like giant scissors that you work with both hands to clip the bushes into shape
  a lawnmower | mower: the noisy machine you push up and down the garden to cut the grass
  a strimmer | weed whacker | string trimmer: a machine on a pole with a spinning cord that cuts long grass round the edges
  a hedge trimmer: an electric machine with a long toothed blade for cutting the bushes level
  a watering can: you fill it at the tap and carry it to the plants, pouring from its long spout
  a hose | hosepipe: the long bendy tube you fix to the outside tap to water the garden or wash the car
  a sprinkler: it sits on the grass and sprays water round and round by itself in dry weather
  a water butt | rain barrel: the big tub under the drainpipe that collects rain off the roof for the plants
  a flowerpot | plant pot: a round clay or plastic container with a hole in the bottom that you grow things in
  a hanging basket: a bowl of trailing flowers on chains, up on a bracket by the front door
  a greenhouse | glasshouse: the little building made of glass where you grow tomatoes and keep young plants warm
  a shed: the wooden hut at the bottom of the garden where you keep the tools and the mower
  a fence: wooden panels and posts that divide your garden from the one next door
  a gate: the little door in a fence or wall that you swing open to go up the path
  a hedge: a row of bushes clipped into a green wall along the edge of a garden or field
  a lawn: the flat patch of short grass by the house that you mow in summer
  a flower bed | border: the strip of dug earth beside the grass where you plant things to bloom
  a patio | terrace: the paved area at the back of the house where you sit out with a table and chairs
  a trellis: criss-cross strips of wood fixed to a wall for climbing plants to grow up
  a gazebo: a shelter with a roof and open sides that you sit under in the garden
  compost: peelings and grass cuttings left in a heap to rot down into rich dark stuff for plants
  fertiliser | fertilizer | plant food: the pellets or liquid you put on the soil to feed things and make them grow better
  a pond: a small pool of still water in a garden or park, with goldfish, frogs or ducks
  a bird bath: a shallow stone dish of water on a stand where sparrows come to splash and drink
  a bird feeder: a tube you fill with nuts or seed and hang up for the tits and finches
  a scarecrow: a pretend man made of straw and old clothes, stood in a field to frighten birds away
  a gnome: a little statue of a bearded man with a pointed red hat, often fishing in the garden
  a deckchair: a folding wooden seat with striped canvas that you lie back in at the seaside or outdoors
  a hammock: a bed of net or cloth slung between two trees that you lie and swing in
  an allotment | community garden: a patch of ground you rent away from home to grow your own vegetables
  a bench: a long hard seat for two or three people out in the park or garden
plant:
  a rose: the sweet smelling flower with thorns on its stem; people give red ones for love
  a daffodil | narcissus: the yellow spring flower with a trumpet in the middle, the emblem of wales
  a tulip: a brightly coloured spring flower shaped like a cup, grown from bulbs in holland
  a daisy: the little white flower with a yellow middle that grows in the lawn; children make chains of them
  a dandelion: the yellow weed that turns into a fluffy white ball of seeds you blow away
  a buttercup: a small shiny yellow wild flower that children hold under your chin
  a sunflower: it grows very tall with one huge yellow head full of seeds that turns to the light
  a poppy: the red flower with a black middle that people wear to remember soldiers who died
  a snowdrop: the tiny white drooping flower that comes up first, at the end of winter
  a crocus: a small purple or yellow cup that pokes through the grass in early spring; saffron comes from one
  a bluebell: the wild flower with nodding violet heads that carpets the woods in spring
  a primrose: a low pale yellow wild flower found on banks and under hedges in early spring
  a lily: a big white trumpet flower with a strong scent and pollen that stains, often at funerals
  an orchid: an exotic house plant with delicate waxy flowers on a thin stem that last for months
  a carnation: the frilly pink or white flower men wear in their buttonhole at a wedding
  a chrysanthemum: an autumn flower with a big round head of many narrow petals that lasts well in a vase
  a geranium | pelargonium: the plant with round leaves and bright red clusters of flowers, seen in pots and window boxes
  a pansy: a low bedding flower with velvety purple and yellow petals marked like a little face
  a hydrangea: a garden bush with big round mop heads that flower blue or pink depending on the soil
  a rhododendron: a large evergreen bush with glossy leaves and big pink or purple blooms, in the grounds of grand houses
  a foxglove: a tall poisonous spike of purple spotted bells like thimbles that bees crawl inside
  a fuchsia: a bush with dangling pink and purple flowers that look like little ballerinas
  lavender: the purple scented plant that bees love, dried in little bags to make drawers smell nice
  honeysuckle: a climber with cream and pink tube flowers that smell very sweet in the evening
  wisteria: a climber with long hanging bunches of mauve flowers over the fronts of old houses
  heather: the low wiry purple plant that covers the scottish moors; the white kind is lucky
  ivy: the evergreen creeper with pointed leaves that clings to walls and tree trunks
  holly: it has shiny prickly leaves and red berries, and you decorate with it at christmas
  mistletoe: the sprig with white berries that you hang up and kiss under at christmas
  a cactus: the spiky desert plant covered in prickles that hardly ever needs watering
  a fern: a green plant with feathery fronds and no flowers that grows in damp shady woods
  moss: soft green velvety stuff that grows on damp stones, roofs and lawns
  a nettle | stinging nettle: the green weed that stings and brings you up in a rash when you brush against it
  a thistle: the prickly weed with a purple tuft on top, the emblem of scotland
  clover | shamrock: a small plant in the grass with three round leaves; finding one with four is lucky
  bamboo: tall hollow canes that grow very fast in china and that pandas eat
  a weed: any wild plant that comes up where you do not want it and has to be pulled out
  seaweed: slimy green or brown stuff that grows on rocks and washes up on the beach
  a toadstool: a poisonous sort of mushroom in the woods, often red with white spots
  an oak: the big strong tree that acorns grow on, which lives for hundreds of years
  a willow | weeping willow: the tree by the river with long drooping branches that hang down to the water
  a silver birch | birch: a slender tree with white papery bark that peels and small fluttering leaves
  a pine: a tall evergreen tree with needles and cones and a fresh clean smell
  a palm tree: it grows on tropical beaches, with a tall bare trunk and big leaves and coconuts on top
  a maple: the tree whose leaves turn red in autumn; it gives syrup and is on the canadian flag
  an acorn: the little nut in a cup that falls from oak trees and that squirrels bury
  a conker | horse chestnut: the shiny brown nut in a spiky case that children put on a string and fight with
  a pine cone | fir cone: the brown woody scaly thing that drops from evergreen trees and opens when dry
  a petal: one of the soft coloured parts round the head of a flower that drop off
  a leaf: the flat green thing on a tree that turns brown and falls in autumn
  a stem | stalk: the long thin green part that holds a flower up, which you trim for the vase
  a root: the part of a plant that goes down under the ground and takes up water
  a thorn: the sharp spike on a rose or bramble that pricks your finger
  a bulb: the thing like an onion you bury in autumn that comes up as a spring flower
  a seed: the tiny thing from a packet that you sow in the soil to grow a new plant
  a branch | bough: the arm of a tree that grows out from the trunk, where birds perch
  bark: the rough brown outer skin that covers the trunk of a tree
  blossom: the pink or white flowers that cover cherry and apple trees in spring
  pollen: the yellow dust in flowers that bees carry and that makes people sneeze
animal:
  a dog: the pet that barks and wags its tail, and you take it for walks on a lead
  a cat: the furry pet with whiskers that purrs on your lap and chases mice
  a puppy: a baby dog, small and playful, that chews things and needs house training
  a kitten: a tiny fluffy baby cat that mews and plays with balls of wool
  a rabbit | bunny: it has long ears and a fluffy tail, hops about, eats carrots and lives in a burrow or hutch
  a hamster: a small furry pet that stuffs food in its cheeks and runs round a wheel
  a guinea pig: a plump squeaking pet with short ears and no tail that children keep in a hutch
  a horse: the big animal with a mane and hooves that you ride with a saddle or race
  a donkey: like a small grey horse with long ears; it brays and gives rides on the beach
  a cow: the big farm animal that moos, eats grass and gives us milk
  a bull: the male of cattle, with horns and a ring in his nose, who charges at red
  a sheep: the woolly farm animal that says baa and grazes on the hills in flocks
  a lamb: a woolly baby sheep that skips about the fields in the spring
  a goat: a farm animal with horns and a little beard that climbs, butts and eats anything
  a pig | hog: the pink farm animal with a snout and curly tail that grunts and rolls in mud
  a mouse: a tiny squeaking creature with a long tail that likes cheese and gets caught in traps
  a rat: like a big mouse with a bald tail, living in sewers and spreading disease
  a squirrel: the grey or red animal with a bushy tail that runs up trees and buries nuts
  a hedgehog: the little prickly animal that comes in the garden at night and rolls into a ball
  a fox: a sly reddish wild animal with a bushy tail that raids bins and kills chickens
  a badger: it has a black and white striped face, digs a sett and comes out at night
  a mole: a nearly blind velvety animal that tunnels underground and leaves heaps of earth on the lawn
  a bat: like a mouse with wings, it flies at night and sleeps hanging upside down
  a deer: a shy graceful brown animal of woods and parks; the male has antlers
  a reindeer | caribou: the animal with antlers from the snowy north that pulls the sleigh for father christmas
  an otter: a sleek playful furry animal that swims in rivers and catches fish
  a beaver: it has big front teeth and a flat tail, gnaws down trees and builds dams
  a wolf: like a big grey wild dog that hunts in packs and howls at the moon
  a bear: a big heavy furry wild animal that loves honey and sleeps all winter in a cave
  a panda: the black and white bear from china that sits and eats bamboo
  a lion: the big cat in africa that roars and has a mane, the king of the jungle
  a tiger: the big fierce orange cat with black stripes that lives in india
  a leopard: the big wild cat covered in spots that drags its prey up trees
  a cheetah: the slim spotted african cat that runs faster than any other animal
  an elephant: the huge grey animal with a long trunk, tusks and big flapping ears
  a giraffe: the very tall african animal with a long neck that eats from the treetops
  a zebra: the african animal like a horse with black and white stripes all over
  a rhinoceros | rhino: a big heavy grey animal with thick skin and a horn on its nose
  a hippopotamus | hippo: a huge fat african animal with an enormous mouth that wallows in rivers and mud
  a camel: the desert animal with humps on its back that goes for days without water
  a llama: a woolly south american animal with a long neck that carries loads and spits
  a monkey: a cheeky animal with a long tail that swings through trees and eats bananas
  a gorilla: the biggest ape, black and very strong, that beats its chest with its fists
  a kangaroo: the australian animal that hops on its back legs and carries its baby in a pouch
  a koala: a sleepy grey australian animal like a little bear that clings to eucalyptus trees
  a skunk: the black and white american animal that sprays a terrible smell when frightened
  a whale: the biggest creature in the sea, which comes up and blows water from its head
  a dolphin: the clever friendly sea creature that leaps out of the water beside boats and does tricks
  a seal: a sleek grey animal with flippers and whiskers that lies on rocks by the sea
  a walrus: a huge fat arctic sea animal with two long tusks and a bristly moustache
  a shark: the big dangerous fish with sharp teeth and a fin that sticks out of the water
  a goldfish: the little orange pet that swims round a bowl or pond, once won at fairs
  a salmon: the big silver fish with pink flesh that leaps up rivers to lay its eggs
  an eel: a long thin slippery fish like a snake, sometimes eaten in jelly
  an octopus: the soft sea creature with eight arms covered in suckers that squirts ink
  a jellyfish: a wobbly see-through blob in the sea with trailing tentacles that sting swimmers
  a starfish: a sea creature with five pointed arms that you find in rock pools
  a seahorse: a tiny fish that swims upright, with a curly tail and a head like a pony
  a crab: it has a hard shell and pincers and walks sideways on the beach
  a lobster: a long shellfish with two big claws, caught in pots, that turns red when boiled
  a snake | serpent: a long reptile with no legs that slithers and hisses and may have a poisonous bite
  a lizard: a small scaly reptile with four legs and a long tail that basks on warm walls
  a chameleon: the lizard with swivelling eyes that changes colour to match what is around it
  a crocodile: a big reptile with long snapping jaws full of teeth that lurks in rivers
  a tortoise: the very slow land animal with a hard shell that eats lettuce and sleeps through winter
  a turtle: it has a shell and flippers, swims in the sea and lays eggs on the beach
  a frog: the small green creature that croaks and jumps and lives in a pond
  a toad: like a fat brown frog with dry warty skin that crawls about in damp corners
  a tadpole: a little black wriggly thing in a pond that grows legs and becomes a frog
  a dinosaur: a giant reptile that died out millions of years ago; you see its bones in museums
  a bee: the furry striped insect that buzzes round flowers, lives in a hive and makes honey
  a wasp: the thin yellow and black insect that comes after your jam at picnics and stings
  a butterfly: the insect with big pretty coloured wings that flutters round flowers in summer
  a moth: the dull winged insect that flutters round lamps at night and eats holes in woollens
  a caterpillar: a crawling grub with many legs that eats leaves and turns into a butterfly
  a ladybird | ladybug: the little round red beetle with black spots that eats the greenfly
  a spider: the creature with eight legs that spins a web and turns up in the bath
  an ant: a tiny busy insect that marches in lines with thousands of others and goes after sugar
  a fly | housefly: the black insect that buzzes at the window and lands on food until you swat it
  a mosquito: the whining insect that bites at night, sucks your blood and can carry malaria
  a dragonfly: a long thin shiny insect with four clear wings that darts and hovers over ponds
  a grasshopper: a green insect with long back legs that jumps and chirps in summer fields
  a flea: a tiny jumping insect that lives on cats and dogs and makes them scratch
  a snail: it creeps along slowly with its shell on its back and leaves a silver trail
  a slug: the slimy garden pest with no shell that eats your lettuces at night
  a worm | earthworm: a long pink wriggly thing in the soil that birds pull up and anglers use as bait
bird:
  a robin: the little garden bird with a red breast that you see on christmas cards
  a sparrow: a common little brown bird that chirps in noisy groups round houses and hedges
  a blackbird: the dark garden bird with an orange beak that sings beautifully and pulls up worms
  a blue tit: a tiny bird with a yellow front and bright cap that hangs upside down on the peanuts
  a wren: a very tiny brown bird with a cocked tail and loud song, once on the farthing
  a starling: a speckled glossy bird that gathers in huge swirling flocks in the sky at dusk
  a magpie: the black and white bird said to steal shiny things; one for sorrow, two for joy
  a crow: a big all black bird with a harsh caw that farmers try to scare off crops
  a pigeon: the plump grey cooing bird in town squares; some are raced or carry messages
  a dove: the gentle white bird that coos and is the symbol of peace
  a seagull | gull: the noisy white and grey bird at the seaside that swoops and steals your chips
  a swallow: the fast bird with a forked tail that arrives for summer and nests in barns
  a cuckoo: the bird with a two note spring call that lays its eggs in the nests of others
  a woodpecker: the bird that drums on tree trunks and makes holes with its beak
  a kingfisher: a small bright blue and orange bird that flashes along the river and dives
  an owl: the wise bird with big round eyes that hoots and hunts at night
  an eagle: a huge bird of prey with a hooked beak and talons that soars over mountains
  a vulture: the big bald bird that circles overhead and feeds on dead animals
  a duck: the bird with webbed feet that quacks; you feed it bread on the pond
  a swan: the big graceful white bird with a long curved neck that glides on the river
  a goose: a big farmyard bird that honks and hisses; wild ones fly in a v shape
  a heron: the tall grey bird with long legs that stands still in water and steals goldfish
  a hen | chicken: the farmyard bird that clucks and scratches about and lays our eggs
  a cockerel | rooster: the male farmyard bird with a red comb that crows at dawn
  a pheasant: a copper coloured country bird with a long tail that people shoot for sport
  a peacock: the showy bird that spreads its huge blue and green tail like a fan
  a parrot: the brightly coloured tropical bird that copies what you say and sits on the shoulder of a pirate
  a budgie | budgerigar | parakeet: a small green or blue pet bird kept in a cage with a mirror and bell
  a penguin: the black and white bird that cannot fly, waddles on the ice and swims
  an ostrich: the biggest bird, which runs fast, cannot fly and is said to bury its head in sand
  a flamingo: the tall pink bird that stands in the water on one leg
  a pelican: a big water bird with a pouch under its beak for scooping up fish
  a puffin: a small black and white seabird with a big colourful striped beak that nests on cliffs
  a nest: the home of twigs that a bird builds to lay its eggs in
job:
  a doctor | gp | physician: the person you see at the surgery when you are ill, who examines you and prescribes medicine
  a nurse: the person in uniform who looks after you on the hospital ward and changes your dressings
  a surgeon: the doctor in a mask and gown who cuts you open and does operations
  a dentist: the person who checks your teeth, does fillings and pulls them out
  an optician | optometrist: the person who tests your eyes and fits you with new glasses
  a pharmacist | chemist | druggist: the person behind the counter who makes up your prescription and hands you your tablets
  a chiropodist | podiatrist: the person who looks after your feet, cutting toenails and treating corns
  a physiotherapist | physio | physical therapist: the person who gives you exercises to get you moving again after an injury or operation
  a midwife: the nurse who looks after a woman in labour and delivers the baby
  a paramedic: the person who comes in the ambulance and treats you on the spot in an emergency
  a psychiatrist: the doctor who treats illnesses of the mind and talks through your troubles
  a carer | caregiver | home help: the person who comes in to help someone old or frail to wash, dress and eat
  a vet | veterinarian: the animal doctor you take your cat or dog to when it is ill
  a teacher: the person who stands in front of the class and gives children lessons at school
  a librarian: the person at the desk who stamps and looks after the books you borrow
  a police officer | policeman | policewoman: the person in uniform who walks the beat, catches criminals and arrests them
  a detective: the person who follows clues and questions suspects to solve a murder or other crime
  a firefighter | fireman: the person in a helmet who puts out blazes with a hose and rescues people up ladders
  a soldier: a person in the army who wears uniform, marches and fights in wars
  a sailor: a person who works on a ship at sea or serves in the navy
  a pilot: the person who sits in the cockpit at the front and flies the aeroplane
  a flight attendant | air hostess | stewardess: the person who looks after passengers on a plane and brings round the drinks
  an astronaut: a person who goes up into space in a rocket or walks on the moon
  a postman | mailman | mail carrier: the person who comes round with a bag and puts letters through your door
  a milkman: he comes round early in an electric float and leaves bottles on your doorstep
  a dustman | binman | garbage collector: the person who comes with the lorry each week to take your rubbish away
  a plumber: the person you call to fix leaking pipes, dripping taps and blocked toilets
  an electrician: the person who comes to do the wiring and fix sockets and lights
  a carpenter | joiner: the person who makes and mends things in wood, like doors, shelves and stairs
  a builder: the person who puts up houses and extensions with bricks and cement
  a decorator | house painter: the person who comes to paint your rooms and hang the wallpaper
  a mechanic: the person in oily overalls who repairs your car at the garage
  a locksmith: the person who cuts keys and gets your door open when you are shut out
  a window cleaner: the person who comes round with a ladder and bucket to wash the outside of the glass
  a chimney sweep: the person with long brushes who clears the soot from above your fireplace
  a gardener: the person you pay to cut the grass, weed and look after the plants
  a farmer: the person who grows crops, keeps cows and sheep and drives a tractor
  a shepherd: the person with a crook and a dog who looks after the sheep
  a fisherman: a person who goes out in a boat with nets to bring in the catch
  a miner: a person who works down the pit with a lamp on his helmet digging coal
  a blacksmith: the person who hammers hot iron on an anvil and makes horseshoes
  a butcher: the person in a striped apron who cuts up and sells meat and sausages
  a baker: the person who gets up early to make bread and cakes to sell
  a greengrocer: the shopkeeper who weighs out and sells you fresh fruit and vegetables
  a fishmonger: the shopkeeper who sells fresh cod, haddock and crab from a slab of ice
  a florist: the person who sells flowers and makes up bouquets and wreaths for you
  a chef | cook: the person in a tall white hat who makes the meals in a restaurant kitchen
  a waiter | waitress | server: the person who takes your order and brings the food to your table in a restaurant
  a barman | bartender | barmaid: the person who pulls pints and serves the drinks in a pub
  a cashier: the person at the till who rings up your shopping and takes your money
  a hairdresser | hair stylist: the person at the salon who washes, cuts, sets and perms for you
  a barber: the person who cuts hair for men and shaves them, with a striped pole outside
  a tailor: the person who measures you and makes or alters suits to fit
  a cobbler | shoe repairer: the person who mends your shoes and puts on new soles and heels
  a jeweller | jeweler: the person who sells and mends rings, necklaces and watches in a shop
  a solicitor | lawyer | attorney: the person you go to for legal advice or to draw up your will
  a judge: the person in a wig and robes who is in charge in court and passes sentence
  an accountant: the person who does the books for a business and works out your tax
  an estate agent | realtor: the person who sells your house for you and shows buyers round
  an architect: the person who designs buildings and draws up the plans for them
  a secretary: the person in an office who types letters and keeps the diary for the boss
  a receptionist: the person at the front desk who greets you, answers the phone and books appointments
  a caretaker | janitor: the person who looks after a school or block of flats, locking up and doing small repairs
  a journalist | reporter: the person who interviews people and writes the stories for the newspaper
  a photographer: the person with a camera who is paid to take the pictures at weddings
  an author | writer | novelist: a person who makes up stories for books and has their name on the cover
  an artist | painter: a person who makes pictures with brushes and an easel to hang in galleries
  an actor | actress: a person who plays a part on the stage, in films or on television
  a conductor: the person who stands in front of the orchestra waving a little stick
  a comedian | comic: a person who stands on stage and tells jokes to make people laugh
  a magician | conjuror: the entertainer who does card tricks and pulls a rabbit out of a hat
  a clown: the funny one at the circus with a red nose, painted face and big shoes
  a vicar | priest | minister: the person in a white collar who takes the church service and gives the sermon
  a nun: a religious woman who wears a habit and veil and lives in a convent
  an undertaker | funeral director | mortician: the person in black who arranges the coffin and the burial when someone dies
  a politician: a person you vote for, who makes speeches and helps run the country
  a scientist: a person in a white coat who does experiments in a laboratory
  an archaeologist: a person who digs up old pots, bones and ruins to learn about the past
  a lifeguard: the person who watches swimmers at the pool or beach and saves them from drowning
  a referee | umpire: the person with the whistle who makes the players keep to the rules in a match
  a traffic warden | parking attendant: the person in uniform who puts a ticket on your car for stopping on yellow lines
  a chauffeur: a person in a peaked cap paid to drive someone rich around in their car
  an interpreter | translator: the person who turns what someone says in a foreign language into your own
family:
  a grandmother | granny | grandma: the mother of your mum or dad, the older lady of the family
  a grandfather | grandad | grandpa: the father of your mum or dad, the older man of the family
  a grandson: the boy that your own son or daughter has had, who calls you granny or grandad
  a granddaughter: the girl that your own son or daughter has had, who calls you granny or grandad
  an aunt | auntie: the sister of your mother or father, or the wife of your uncle
  an uncle: the brother of your mother or father, or the husband of your aunt
  a niece: the girl in the family who is the daughter of your brother or sister
  a nephew: the boy in the family who is the son of your brother or sister
  a cousin: the child of your aunt or uncle, who has the same grandparents as you
  a son-in-law: the man who married your daughter and so became part of the family
  a daughter-in-law: the woman who married your son and so became part of the family
  a mother-in-law: the mum of your husband or wife, who became your relation when you married
  twins: two children born to the same mother on the same day, who often look alike
  a widow: a woman whose husband has died and who has not married again
  an orphan: a child left alone because both the mother and father have died
  a bride: the woman in the white dress and veil who is getting married
  a bridesmaid: the girl who follows the woman getting married up the aisle and holds her flowers
  a godparent | godmother | godfather: a family friend who promises at the christening to help look after the child
  a neighbour | neighbor: the person who lives next door to you or just across the road
  a toddler: a very small child of one or two who is just learning to walk
place:
  a supermarket | grocery store: the big shop where you push a trolley round the aisles and buy the food for the week
  a pharmacy | chemist | drugstore: the shop where you take your prescription and pick up your medicines
  a bakery: the shop that makes and sells fresh bread, buns and cakes each morning
  a newsagent | paper shop: the little shop where you buy the daily paper, magazines and sweets
  a post office: where you queue to buy stamps, send parcels and collect your pension
  a bank: the place on the high street that keeps your money, where you pay in cheques
  a cash machine | cashpoint | atm: the hole in the wall where you put in your card and number to get money out
  a market: lots of stalls set up outdoors in the square, selling fruit, vegetables and cheap goods
  a charity shop | thrift store: it sells second-hand clothes and books people have given, to raise money for a good cause
  a garden centre | garden center: the big place you go to buy plants, pots and compost, often with a cafe
  a launderette | laundromat: the shop with rows of coin machines where you take your washing
  an off-licence | liquor store: the shop that sells bottles of wine, beer and spirits to take home
  a pub | bar | inn: the local place where people go for a pint and a game of darts
  a cafe | coffee shop | tea room: a small place where you sit down for a cup of tea and a cake
  a restaurant: where you go out for dinner, choose from a menu and are served at your table
  a hotel: where you pay for a room for the night when you are away, with a reception and breakfast
  a library: the quiet building where you borrow books for free and take them back
  a museum: the building where you look at old and interesting things in glass cases
  an art gallery: the building where you walk round looking at paintings hung on the walls
  a cinema | movie theater | pictures: where you sit in the dark and watch a film on the big screen
  a theatre | theater: where you go to see actors in a play or show live on stage
  a stadium: a huge sports ground with seats all round where crowds watch the match
  a gym: where people go to keep fit, lifting weights and running on machines
  a swimming pool | baths: the big tiled tank of water with a deep end where you do lengths
  a park: the big green open space in town with grass, trees and benches for everyone
  a playground: where children go on the swings and slide, or run about at break time
  a zoo: where you go to see lions, monkeys and other wild animals in cages and enclosures
  an aquarium: a glass tank, or a building full of them, where you watch fish swimming
  a school: where children go each day to have lessons and learn to read and write
  a university | college: where students go after leaving school to attend lectures and study for a degree
  a hospital: the big building with wards, doctors and nurses where you go for an operation
  a surgery | health centre | clinic: the local place with a waiting room where you go to see your own doctor
  a care home | nursing home: where old people live and are looked after when they cannot manage on their own
  a church: the building with a steeple and pews where people pray and sing hymns on sunday
  a cathedral: a very big grand church in a city, where the bishop is
  a mosque: the building with a dome and tall tower where muslims go to pray
  a synagogue: the building where jewish people go to worship, led by a rabbi
  a cemetery | graveyard: the place where the dead are buried, with rows of headstones and flowers
  a town hall | city hall: the big public building where the council meets and the mayor works
  a prison | jail: where criminals are locked up in cells behind bars as a punishment
  a factory: a big building where workers and machines make things on a production line
  a castle: an old stone fortress with towers, battlements and a moat, where knights lived
  a palace: the huge grand house where a king or queen lives, with guards outside
  a bungalow: a house with all its rooms on one floor and no stairs
  a cottage: a small old house in the country, often with a thatched roof
  a flat | apartment: a home that is a set of rooms on one floor of a bigger block
  a skyscraper: a very tall city building with dozens of floors, like those in new york
  an igloo: a round house built from blocks of snow in the frozen north
  a barn: the big farm building where hay is stored and animals shelter in winter
  a stable: the building with straw and a half door where horses are kept
  a windmill: a tower with big sails that turn in the breeze to grind corn
  a lighthouse: the tall tower on the coast with a flashing lamp that warns ships off the rocks
  a pier: the long walkway on legs that goes out over the water at the seaside
  a harbour | harbor | port: the sheltered place on the coast where boats come in and tie up
  an airport: where you go to check in your luggage and catch a plane
  a railway station | train station: where you buy a ticket and wait on the platform for your journey
  a petrol station | gas station | filling station: where you pull in at the pumps to put fuel in the car
  a garage: the building beside the house where you keep the car, or the place that repairs it
  a car park | parking lot: the place with marked spaces where you pay to leave your vehicle while you shop
  a bridge: it carries a road or railway over a river so you can get across
  a tunnel: a long dark passage that takes a road or railway under a hill or the sea
  a canal: a man-made waterway with locks and a towpath where narrow boats go
  a motorway | freeway | highway: the big fast road with three lanes each way for long journeys
  a roundabout | traffic circle: the junction where cars go round an island and take their exit
  a pavement | sidewalk: the path at the side of the road where people walk, out of the traffic
  a kerb | curb: the stone edge of the pavement where you step down into the road
  a zebra crossing | crosswalk | pedestrian crossing: the black and white stripes on the road where cars stop to let you walk over
  traffic lights | stoplight: the red, amber and green signals that tell cars when to stop and go
  a lamp post | street light: the tall pole by the road that shines at night so you can see your way
  a postbox | pillar box | mailbox: the red thing in the street with a slot where you put letters to send
  a bus stop: the pole or shelter by the road where you wait for the double-decker to come
  a pothole: a broken dip in the road surface that jolts the car and damages tyres
  a fountain: an ornament in a square that shoots water into the air; people throw coins in
  a statue: a figure of a famous person made of stone or bronze, standing on a plinth
  scaffolding: the metal poles and planks put up round a building for workmen to stand on
  an escalator: the moving stairs that carry you up and down in a big shop or the underground
  a lift | elevator: the little room with buttons that carries you up and down between floors
transport:
  a car | automobile: it has four wheels and an engine, and you drive the family about in it
  a bus: the big vehicle that picks up passengers at stops around town, sometimes with an upstairs
  a coach: a comfortable bus for long journeys and day trips, with the luggage stored underneath
  a taxi | cab: a car with a driver and a meter that you pay to take you somewhere
  a lorry | truck: a big heavy vehicle that carries loads of goods along the motorway
  a van: a boxy vehicle with no back windows, often white, used by workmen and for deliveries
  an ambulance: the vehicle with a siren and blue lights that rushes sick people to hospital
  a fire engine | fire truck: the big red vehicle with ladders and hoses that races to a blaze
  a hearse: the long black car that carries the coffin slowly to a funeral
  a tractor: the farm vehicle with huge back wheels that pulls the plough across the fields
  a digger | excavator: the big yellow machine with an arm and bucket that scoops out earth on building sites
  a crane: the very tall machine with a long arm and hook that lifts heavy loads on building sites
  a caravan | camper trailer: a little holiday home on wheels that you tow behind the car
  a bicycle | bike: it has two wheels, a saddle and a chain, and you pedal it along
  a motorbike | motorcycle: a fast noisy thing with two wheels and an engine that you ride wearing a helmet
  a scooter: a child stands on it with one foot, holds the handle and pushes along with the other
  a pram | baby carriage: a little bed on wheels with a hood that you push a baby along in
  a pushchair | stroller | buggy: a folding seat on wheels that a toddler sits up in while you wheel it along
  a trolley | shopping cart: the big wire basket on wheels that you push round the supermarket
  a sledge | sled | toboggan: you sit on it and slide down a snowy hill on its runners
  a train: a line of carriages pulled by an engine along rails from station to station
  a tram | streetcar: like an electric bus that runs on rails through the streets of a town
  the underground | tube | subway: the railway that runs in tunnels beneath a big city like london
  a cable car: a cabin hanging from a wire that carries you up a mountain
  an aeroplane | plane | airplane: it has wings and engines and flies you through the sky to other countries
  a helicopter: it flies with blades spinning on top, goes straight up and can hover
  a hot-air balloon: you float through the sky in a basket under a huge bag with a flame
  a parachute: the big canopy that opens to float you down when you jump from a plane
  a rocket: it blasts off with flames after a countdown and goes up into space
  a ship: a very big boat with decks and a funnel that crosses the ocean
  a ferry: the boat that takes people and cars back and forth across a stretch of water
  a yacht | sailing boat | sailboat: a smart boat with a mast, blown along by the wind, for racing or pleasure
  a canoe | kayak: a light narrow boat, pointed at both ends, that you sit in and paddle
  a barge | narrowboat: a long flat boat that goes slowly along canals; some people live on one
  a submarine: the navy vessel that travels under the water and looks out through a periscope
  an anchor: the heavy iron hook on a chain that is dropped to hold a ship in place
  an oar: the long wooden pole with a flat end that you pull to row a boat
  a steering wheel: the round thing the driver holds and turns to make the car go left or right
  a brake: the pedal or lever you press to slow down and stop a car or bike
  an accelerator | gas pedal: the thing you press with your right foot to make the car go faster
  a clutch: the left pedal in a car that you push down to change gear
  a seat belt: the strap you pull across and click in to keep you safe in the car
  a windscreen | windshield: the big front window of a car that the driver looks through
  windscreen wipers | windshield wipers: the rubber blades that swish back and forth to clear rain off the car window
  a bonnet | hood: the lid at the front of a car that lifts up to show the engine
  a boot | trunk: the space at the back of the car where you put the shopping and luggage
  a tyre | tire: the black rubber ring round a wheel that you pump up with air
  an indicator | turn signal | blinker: the flashing orange light on a car that shows which way you are going to go
  a headlight: one of the bright lamps on the front of a car for driving in the dark
  an exhaust | tailpipe: the pipe under the back of a car where the fumes come out
  a number plate | license plate: the sign on the front and back of a car showing its registration
  a speedometer: the dial on the dashboard that shows how fast you are going
  handlebars: the part at the front of a bike that you hold to steer
  petrol | gasoline | gas: the fuel you fill the car up with at the pump to make it go
  a puncture | flat tyre: when a nail makes a hole and all the air goes out of your wheel
  a traffic jam: a long queue of cars stuck on the road and hardly moving
  a passport: the little book with your photo that you show to go abroad
  a ticket: the slip of paper or card that shows you have paid your fare
  a timetable | schedule: the list that tells you when the buses or trains leave and arrive
  a suitcase: the big bag with a handle that you pack your clothes in for a holiday
  a map: the folded sheet showing roads and towns that helps you find your way
  a compass: a little dial with a needle that always points north so walkers can find the way
body:
  a forehead | brow: the part of your face above the eyes and below the hair, which wrinkles when you frown
  an eyebrow: the strip of hair above each eye that you raise in surprise or pluck
  an eyelash: one of the little hairs on the edge of your eyelid that you put mascara on
  an eyelid: the flap of skin that comes down when you blink or go to sleep
  a nostril: one of the two holes in your nose that you breathe through
  a cheek: the soft side of your face that goes red when you blush, where people kiss you
  a chin: the bottom part of your face, below the mouth, where a beard grows
  a jaw: the bone that holds your teeth and moves up and down when you chew
  a tongue: the pink thing in your mouth that you taste and lick with
  gums: the firm pink flesh in your mouth that your teeth grow out of
  a throat: the passage inside your neck where you swallow, which gets sore with a cold
  tonsils: the two lumps at the back of the throat that children often have taken out
  a beard: the hair a man grows on his chin and cheeks when he does not shave
  a moustache | mustache: the hair a man grows on his top lip, under his nose
  a shoulder: where your arm joins your body, the part you shrug or hang a bag on
  an armpit: the hollow under the top of your arm where you sweat and put deodorant
  an elbow: the pointed joint in the middle of your arm where it bends
  a wrist: the joint between your hand and arm, where you wear a watch
  a palm: the flat inside of your hand, with the lines that fortune tellers read
  a thumb: the short thick finger at the side of your hand that babies suck
  a knuckle: one of the bony joints of your fingers that you knock on a door with
  a fingernail: the hard bit at the tip of each finger that you file, paint or bite
  a waist: the narrow middle of your body where you wear a belt or measure for trousers
  a navel | belly button: the little dip in the middle of your tummy where the cord was
  a hip: the joint at the top of your leg that older people often have replaced
  a thigh: the thick top part of your leg, between the hip and knee
  a knee: the joint in the middle of your leg that bends when you sit or pray
  a shin: the bony front of your lower leg that hurts when you knock it
  a calf: the fleshy muscle at the back of your lower leg, where you get cramp
  an ankle: the joint between your foot and leg that you can twist or sprain
  a heel: the round back part of your foot, where new shoes tend to rub
  a toe: one of the five little parts on the end of your foot that you can stub
  a spine | backbone: the long row of bones that runs down the middle of your back
  a rib: one of the curved bones that make a cage round your chest
  a skull: the hard bone of your head that protects the brain, seen on pirate flags
  a skeleton: all the bones of the body joined together, with no flesh on
  a muscle: the flesh that pulls to move your limbs and bulges when you lift weights
  a brain: the grey thing inside your head that you think and remember with
  a heart: it beats in your chest and pumps the blood round your body
  lungs: the two things in your chest that fill with air when you breathe
  a stomach | tummy | belly: where your food goes after you swallow; it rumbles when you are hungry
  a liver: the big organ that cleans your blood and is damaged by too much drink
  a kidney: one of two bean shaped organs in your back that filter the blood and make urine
  a bladder: the bag inside you that holds your water until you go to the toilet
  a vein: one of the blue lines under your skin that carry the blood
  a wrinkle: one of the lines that come in your face as you get older
  a freckle: one of the little brown spots on the skin that come out in the sun
health:
  a cold: the common winter bug that gives you a runny nose and makes you sneeze
  flu | influenza: the winter illness that puts you in bed with aches and shivers; there is a yearly jab
  a cough: the barking noise you keep making when your throat tickles or your chest is bad
  a fever | temperature: when you are ill and your body is burning hot, sweaty and shivery
  a migraine: a very bad headache with flashing lights and sickness that sends you to a dark room
  hay fever: sneezing and itchy streaming eyes in summer, caused by pollen from the grass
  an allergy: when something like nuts or cats makes you swell up, itch or sneeze
  asthma: the condition that makes you wheeze and get short of breath, so you carry a puffer
  pneumonia: a serious infection in the lungs that makes breathing hard and can put you in hospital
  arthritis: painful stiff swollen joints, often in the hands and knees as you get older
  osteoporosis: when your bones get thin and brittle with age and break easily
  gout: a sudden very painful swelling in the big toe, blamed on port and rich food
  diabetes: the condition where there is too much sugar in your blood and some people inject insulin
  dementia: the illness, mostly in old age, where people slowly lose their memory and get confused
  a stroke: a sudden clot or bleed in the brain that can affect speech and one side of the body
  a heart attack: a sudden crushing pain in the chest when the blood supply there gets blocked
  blood pressure: what the nurse measures with a tight cuff round your arm, giving two numbers
  a cataract: when the lens of your eye goes cloudy and is replaced in a small operation
  tinnitus: a constant ringing or buzzing in your ears that nobody else can hear
  vertigo | dizziness: the giddy feeling that the room is spinning and you will lose your balance
  insomnia: when you lie awake night after night and cannot get to sleep
  indigestion | heartburn: the burning uncomfortable feeling in your chest or tummy after a heavy meal
  constipation: when you are bunged up and cannot go to the toilet for days
  diarrhoea | diarrhea: an upset runny tummy that keeps you rushing to the toilet all day
  nausea: the queasy feeling in your stomach that you are going to be sick
  hiccups: the sudden little jerks and noises you cannot stop making after eating or drinking too fast
  cramp: a sudden painful tightening of a muscle, often in your leg at night
  pins and needles: the prickly tingling you get in a hand or foot after lying on it
  shingles: a painful band of rash on one side of the body, from the old chickenpox virus
  chickenpox: the childhood illness that covers you in itchy spots that blister and scab
  eczema: a long lasting condition with patches of dry, red, itchy, flaking skin
  a rash: a patch of red spots that comes up on your skin and itches
  a bruise: the black and blue mark you get on your skin after a knock
  a blister: a sore bubble of fluid under the skin where a shoe has rubbed
  a scar: the mark left on your skin for good after a cut or operation has healed
  a splinter: a tiny sharp bit of wood that gets stuck under the skin of your finger
  a bunion: a painful bony lump on the side of your foot by the big toe
  a sprain: when you twist your ankle or wrist and it swells but is not broken
  varicose veins: swollen blue knotted lines that stand out on the backs of your legs
  a walking stick | cane: you hold it in one hand and lean on it to steady yourself as you go
  a walking frame | zimmer frame | walker: the metal support with four legs that you hold in front of you to get about
  crutches: the pair of sticks that go under your arms when you have broken a leg
  a wheelchair: a seat you are pushed along in, or roll yourself, when you cannot walk
  a mobility scooter: the little electric buggy you ride along the pavement to the shops when walking is hard
  a stairlift: the seat on a rail that carries you up to the landing at home
  a hearing aid: the little device you wear in your ear to make sounds louder when you are deaf
  glasses | spectacles: the lenses in a frame that you wear on your nose to see or read
  contact lenses: tiny clear discs you put right on your eyes in place of glasses
  dentures | false teeth: the set you wear in your mouth to chew with and soak in a glass at night
  a filling: what the dentist puts in to plug a hole in your tooth
  a pacemaker: a small device put in your chest to keep your heart beating regularly
  an inhaler | puffer: the little thing you press and breathe in from when your chest is wheezy
  a plaster | band-aid | sticking plaster: the small sticky strip with a pad that you put over a cut
  a bandage: a long strip of white cloth you wind round a wound or sprain
  a sling: the cloth tied round your neck to hold up an injured arm
  a plaster cast: the hard white casing they put on a broken arm or leg while it mends
  stitches: the threads a doctor uses to sew up a deep cut or wound
  a tablet | pill: a small round bit of medicine that you swallow with a drink of water
  a painkiller: something like aspirin or paracetamol that people take to stop things hurting
  antibiotics: the course of medicine, such as penicillin, that a doctor gives to clear up an infection
  ointment: greasy healing cream from a tube that you rub on sore skin
  a prescription: the note from the doctor that you take to the chemist to get your medicine
  an injection | jab | shot: when the nurse sticks a needle in your arm to give you medicine or a vaccine
  a syringe: the tube with a plunger and needle used to give jabs or take blood
  a thermometer: the thing you put under your tongue to take your temperature when you are ill
  a stethoscope: the doctor wears it round the neck and uses it to listen to your heart and chest
  an x-ray: the picture taken at the hospital that shows your bones and whether they are broken
  an operation | surgery: when they put you to sleep in hospital and cut you open to put something right
  an anaesthetic | anesthetic: what they give you to put you to sleep or numb you so you feel nothing
  a stretcher: the flat bed with handles that ambulance crews carry an injured person on
  an appointment: the time you have booked to go and see the doctor or dentist
pastime:
  football | soccer: the game where two teams of eleven kick a ball and try to score goals
  rugby: the rough team game with an oval ball, scrums, tackles and tries
  cricket: the summer game played in whites with a bat, a red ball and wickets
  tennis: you hit a ball over a net with rackets on a court, as at wimbledon
  table tennis | ping-pong: the indoor game with small bats and a tiny light ball hit over a low net
  badminton: the game where you hit a feathered shuttlecock over a high net with light rackets
  golf: you hit a little white ball with clubs into eighteen holes round a course
  bowls | lawn bowling: the gentle game of rolling heavy balls across a green to get near the jack
  tenpin bowling | skittles: you roll a heavy ball down a lane to knock everything over at the end
  snooker: you pot red and coloured balls with a cue on a big green table
  darts: the pub game where you throw little arrows at a round numbered board
  croquet: the lawn game where you knock balls through hoops with a wooden mallet
  hockey: the team game where you hit a ball or puck into a goal with curved sticks
  basketball: the game where tall players bounce a ball and throw it through a high hoop
  boxing: the sport where two people in big gloves punch each other in a ring
  archery: the sport of shooting at a target with a bow and arrows
  swimming: moving through the water with your arms and legs, doing breaststroke or crawl
  skiing: sliding down snowy mountains with two long boards on your feet and poles in your hands
  ice skating: gliding round a frozen rink in boots with blades on the bottom
  fishing | angling: sitting on the riverbank with a rod and line waiting for a bite
  hiking | rambling: going for long walks in the countryside with boots and a rucksack
  yoga: slow stretching and breathing exercises on a mat, holding poses to relax
  ballet: graceful dancing on the tips of the toes in a tutu, like swan lake
  a marathon: the very long running race of twenty six miles through the streets
  a racket | racquet: the bat with strings that you hit the ball with in tennis
  a trophy: the silver cup that the winner holds up after a match or competition
  a medal: a gold, silver or bronze disc on a ribbon, given for winning or bravery
  chess: the board game with kings, queens, knights and pawns that ends in checkmate
  draughts | checkers: the board game where round black and white counters jump over each other
  dominoes: the game with little oblong tiles whose spots you match end to end
  bingo: the game where numbers are called out and you cross them off your card and shout
  scrabble: the board game where you make words from letter tiles to score points
  playing cards: the pack of fifty two with hearts, clubs, diamonds and spades that you shuffle and deal
  patience | solitaire: the card game you play on your own, laying them out in rows
  dice: the little cubes with spots that you shake and throw in board games
  a jigsaw | jigsaw puzzle: a picture cut into lots of little pieces that you fit back together
  a crossword: the newspaper puzzle where you solve clues and write answers in squares, across and down
  sudoku: the puzzle where you fill a grid with the numbers one to nine
  a quiz: a contest where teams answer general knowledge questions, in the pub or on television
  the lottery: you buy a ticket and pick numbers each week hoping to win millions
  knitting: making jumpers and scarves out of wool with two long clicking needles
  crochet: making blankets and lacy things from wool with a single small hook
  embroidery | needlework: sewing pretty pictures and patterns on cloth with coloured threads, often in a hoop
  pottery: making bowls and vases out of clay on a wheel and firing them
  birdwatching: going out with binoculars to spot and note down different feathered wildlife
  an easel: the wooden stand that holds the canvas while an artist paints a picture
  a tent: the canvas shelter with poles and pegs that you sleep in when camping
  a kite: a toy you fly high on a long string on a windy day
  a teddy bear | teddy: the soft furry stuffed toy that a child cuddles in bed at night
  a doll: a toy baby or little person that children dress up and play with
  a puppet: a toy figure you move with strings or your hand, like punch and judy
  a balloon: a coloured rubber thing you blow up for parties that bursts with a bang
  marbles: little coloured glass balls that children roll at each other on the ground
  a yo-yo: the round toy that goes down and up on a string from your finger
  a skipping rope | jump rope: a cord with two handles that children swing over their heads and hop over
  a swing: a seat hanging on chains in the playground that goes backwards and forwards
  a seesaw | teeter-totter: a plank in the playground where one child goes up as the other goes down
  a trampoline: a big springy sheet on a frame that children bounce up and down on
  a merry-go-round | carousel: the fairground ride with painted horses that go up and down in a circle to music
  a roller coaster | big dipper: the fast fairground ride that climbs and plunges on a track while everyone screams
  a kaleidoscope: a tube you look into and turn to see changing coloured patterns
  hide and seek: the game where one child shuts their eyes and counts, then goes to find the others
music:
  a piano: the big instrument with black and white keys that you sit down to play
  an organ: the huge church instrument with pipes, keyboards and pedals, played for hymns
  a guitar: it has six strings and a long neck, and you strum or pluck it
  a violin | fiddle: the small wooden stringed instrument you tuck under your chin and play with a bow
  a cello: like a big deep violin that you sit and hold between your knees
  a double bass: the biggest stringed instrument, as tall as a man, plucked standing up in jazz bands
  a harp: the tall triangular instrument with many strings that you pluck, as angels do
  a banjo: a twangy stringed instrument with a round body like a drum, used in country music
  a ukulele: a tiny guitar with four strings from hawaii that you strum for jolly songs
  a trumpet: the loud shiny brass instrument with three valves that you blow for fanfares
  a trombone: the brass instrument with a long slide that you push in and out
  a tuba: the biggest brass instrument, which makes the deep oompah sound in a band
  a saxophone | sax: the curved golden instrument with a reed and keys that is blown in jazz
  a clarinet: a long black woodwind instrument with silver keys and a reed, held pointing down
  a flute: the thin silver instrument you hold out sideways and blow across a hole
  a recorder: the simple wooden or plastic pipe with finger holes that children learn at school
  bagpipes: the droning scottish instrument you blow and squeeze under your arm, wearing a kilt
  a harmonica | mouth organ: a little metal instrument you slide along your lips, blowing and sucking
  an accordion | squeezebox: you strap it to your chest and pull the bellows in and out while pressing keys
  a drum: the round instrument with a tight skin that you beat with sticks
  a tambourine: a hoop with little metal jingles that you shake or tap with your hand
  cymbals: two round brass plates that you clash together to make a crash
  a xylophone: a row of wooden bars that you hit with little hammers to play a tune
  an orchestra: a large group of musicians playing classical music together, led by a conductor
  a choir: a group of people who sing together, often in church or at concerts
nature:
  fog | mist: thick grey cloud down at ground level that makes it hard to see where you are going
  frost: the thin white icy coating on the grass and car windows on a cold morning
  dew: the tiny drops of water on the grass early on a summer morning
  drizzle: very fine light rain that goes on and on and makes everything damp
  hail | hailstones: hard little balls of ice that fall from the sky and bounce off the ground
  sleet: cold wet stuff falling from the sky that is half rain and half snow
  snow: soft white flakes that fall in winter and cover everything; children make balls of it
  a blizzard: a fierce snowstorm with strong winds, when you can hardly see a thing
  an icicle: a pointed spike of frozen water hanging from the roof in winter
  thunder: the loud rumble or crash you hear from the sky in a storm
  lightning: the bright forked flash in the sky during a storm, which can strike trees
  a rainbow: the arch of colours in the sky when the sun shines through a shower
  a cloud: a white or grey fluffy thing that floats in the sky and brings rain
  a breeze: a light gentle wind that stirs the leaves and cools you on a warm day
  a hurricane: a huge violent tropical storm that comes off the sea and rips off roofs
  a tornado | twister: a spinning funnel of wind that moves across the land sucking things up
  a flood: when the river bursts its banks and water covers the roads and gets into houses
  a drought: a long time with no rain, when the ground dries up and hosepipes are banned
  a heatwave: a spell of unusually hot weather that goes on for days in summer
  a puddle: a little pool of rainwater on the ground that children splash in
  an earthquake: when the ground suddenly shakes and cracks and buildings fall down around you
  a volcano: a mountain that erupts and throws out hot lava, smoke and ash
  an avalanche: a great mass of snow that suddenly slides down a mountain and buries people
  the moon: the big pale thing that shines in the night sky, sometimes full and sometimes a crescent
  a star: one of the tiny points of light that twinkle in the sky at night
  a planet: a world that goes round the sun, like mars, venus or jupiter
  a comet: a bright object with a long glowing tail that passes through space every so many years
  an eclipse: when the moon passes in front of the sun and it goes dark in the daytime
  a sunset: when the sky turns red and orange in the evening as the daylight goes down
  dawn | sunrise | daybreak: the very start of the morning when it first gets light and the birds sing
  the horizon: the line far away where the sky seems to meet the land or sea
  a shadow: the dark shape you make on the ground when you block the light
  a mountain: a very high rocky peak, often with snow on top, that people climb
  a valley: the low land between hills, often with a river running along the bottom
  a cliff: a high steep wall of rock that drops straight down to the sea
  a cave: a big dark hollow in the rock or hillside where bats live
  a desert: a huge hot dry land of sand where hardly anything grows or rain falls
  a forest | wood: a large area covered with trees growing close together, where you could get lost
  a jungle | rainforest: hot steamy tropical land thick with trees and creepers, where monkeys live
  a meadow: a field of long grass and wild flowers that is cut for hay
  a marsh | swamp | bog: soft wet muddy ground with reeds, where your feet sink right in
  a river: a wide flow of water that winds between its banks down to the sea
  a stream | brook | creek: a small narrow flow of water trickling over stones that you could jump across
  a lake | loch: a big stretch of still fresh water with land all round it
  a waterfall: where a river pours over a high rocky edge and crashes down, like niagara
  an island: a piece of land with sea all round it that you reach by boat
  a beach: the sand or shingle by the sea where people sunbathe and paddle
  the tide: the sea coming in and going out again twice a day on the shore
  a pebble: a small smooth round stone you pick up on the beach and skim
  an iceberg: a huge frozen lump floating in the sea, like the one that sank the titanic
  a glacier: a great river of ice that creeps slowly down a mountain valley
  an echo: when you shout in a cave or tunnel and your voice comes back to you
occasion:
  a birthday: the date each year when you turn a year older, with cards, presents and a cake with candles
  a wedding: the ceremony where two people get married, with rings, vows and confetti
  an anniversary: the date each year that marks when you got married, such as silver or golden
  an engagement: when a couple agree to marry and one gives the other a ring
  a honeymoon: the holiday a couple go on straight after they have got married
  a christening | baptism: the church service where a baby is named and has water put on its head
  a funeral: the service where people wear black and say goodbye to someone who has died
  a graduation: the ceremony where students in caps and gowns are given their degrees
  retirement: the time of life when you stop work for good and draw your pension
  a coronation: the grand ceremony where a new king or queen has the crown put on
  an election: when everyone goes to the polling station to vote for who will govern
  christmas | xmas: the december holiday with presents, a decorated tree, carols and a turkey dinner
  easter: the spring festival with chocolate eggs and hot cross buns, when jesus rose again
  halloween: the last night of october, when children dress as witches and ghosts and carve pumpkins
  bonfire night | guy fawkes night: the fifth of november, when people let off fireworks and burn a guy
  fireworks: rockets and sparklers that bang and burst into colours in the night sky at celebrations
  a holiday | vacation: a week or two when you go away somewhere for a rest, often to the seaside
  a picnic: a meal you pack in a basket and eat outdoors on a rug
  a parade | procession: people and bands marching through the streets with floats while crowds watch
  a concert: an evening when you go to hear musicians or singers perform live
  a pantomime | panto: the funny christmas show with a dame, where the audience shouts he is behind you
  a circus: the travelling show in a big tent with clowns, acrobats and a ringmaster
  an auction: a sale where people bid and the highest offer wins when the hammer falls
  a fortnight: a stretch of two weeks, or fourteen days, such as for a summer holiday
  autumn | fall: the season after summer when the leaves turn brown and the nights draw in
feeling:
  jealous | envious: feeling bitter because someone else has what you want, or has the attention of the one you love
  embarrassed: feeling awkward and going red because you did something silly in front of people
  lonely: feeling sad because you are on your own with nobody to talk to
  anxious | worried | nervous: feeling uneasy and on edge, fretting that something bad is going to happen
  frightened | scared | afraid: feeling in danger, so that your heart pounds and you want to run away
  angry | cross | furious: feeling so annoyed with someone that you lose your temper and want to shout
  frustrated: feeling fed up because you keep trying and cannot manage what you want to do
  disappointed: feeling let down because something was not as good as you had hoped
  guilty: feeling bad inside because you know you have done something wrong to someone
  proud: feeling very pleased about something you or your family have done well
  grateful | thankful: feeling that you appreciate a kindness and want to tell the person so
  relieved: feeling a weight off your mind because the thing you dreaded did not happen
  excited: so eager and happy about something coming up that you can hardly wait
  surprised | astonished: how you feel when something happens that you did not expect at all
  confused | muddled: feeling all mixed up and unable to understand what is going on
  bored: fed up because there is nothing interesting to do and time drags
  exhausted | worn out: so very tired that you have no energy left to do anything
  homesick: feeling sad when you are away because you miss your own house and family
  nostalgic: thinking fondly and a little sadly about the good old days gone by
  grief: the deep sadness you go through after someone you love has died
  shy | timid: quiet and uneasy with new people, not liking to speak up or be noticed
  stubborn | obstinate: refusing to change your mind or give in, whatever anyone says, like a mule
  generous: always happy to give money, presents and time to other people freely
  stingy | mean | miserly: hating to spend money or share anything, even with plenty to spare
  selfish: caring only about what you want and never thinking of other people
  patient: able to wait calmly for a long time without getting cross or complaining
  brave | courageous: willing to face danger or pain even though it is frightening to do so
  curious | inquisitive | nosy: always wanting to find out about things and asking lots of questions
  clumsy: always dropping things, tripping over and bumping into the furniture by accident
  forgetful | absent-minded: always letting things slip your mind, like names or where you put your keys
  optimistic: always looking on the bright side and expecting things to turn out well
  polite: having good manners, always saying please and thank you and holding doors open
action:
  yawn: to open your mouth wide and take a deep breath when you are tired or bored
  sneeze: to let out a sudden atishoo when your nose tickles, and people say bless you
  snore: to make a loud rumbling noise through your nose while you are asleep
  whisper: to speak very quietly into an ear so that nobody else can hear
  whistle: to make a tune or high sound by blowing through your pursed lips
  hum: to sing a tune with your lips closed and without any words
  blink: to shut both eyes and open them again very quickly without thinking
  wink: to close one eye at someone to share a joke or a secret
  frown: to pull your eyebrows down and wrinkle your forehead when cross or puzzled
  blush: to go red in the face because you are embarrassed or shy
  nod: to move your head up and down as a way of saying yes
  shrug: to lift your shoulders to show you do not know or do not care
  shiver: to shake all over because you are cold, with your teeth chattering
  swallow: to make food, drink or a tablet go down your throat into your stomach
  gargle: to tip your head back and bubble liquid in your throat before spitting it out
  kneel: to get down with your legs bent under you on the floor, as when praying or weeding
  crawl: to move along on your hands and knees the way a baby does
  limp: to walk unevenly because one leg or foot is hurt or stiff
  stumble | trip: to catch your foot on something while walking and nearly fall over
  hug | cuddle: to put your arms round someone and hold them close to show love
  tickle: to wiggle your fingers on someone lightly so that they squirm and laugh
  clap | applaud: to hit your hands together again and again at the end of a show
  doze | nap: to drop off into a short light sleep in your chair during the day
  borrow: to take something from someone for a while, meaning to give it back
  lend: to let someone have something of yours for a while, expecting it back
  apologise | apologize: to say you are sorry for something you have done wrong to someone
  complain | grumble: to say that you are not happy with something, such as bad service
  postpone | put off: to move something you had planned to a later day or time
  queue | line up: to stand one behind another waiting your turn at a shop or bus stop
  recycle: to put out bottles, tins and paper so they can be made into new things
  hibernate: to sleep right through the winter, the way hedgehogs and bears do
