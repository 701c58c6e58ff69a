# Model-written: everyday words in plain terms, by group. Other names for a thing follow its own.
kitchen:
  a kettle | teakettle: you boil water in it to make tea; it has a spout and a handle, and whistles or clicks off
  a teapot: you brew the tea in it and pour it into cups; round china with a lid, spout and handle
  a tea cosy | tea cozy: the knitted or padded cover you put over the pot to keep the brew warm
  a tea strainer: the little mesh thing you hold over the cup to catch the leaves as you pour
  a tea caddy: the little tin or box with a lid where you keep the leaves or bags for a brew
  a cup | teacup: you drink your tea out of it; small and china, with a handle, and sits on a saucer
  a mug: a big thick cup with a handle and no saucer, for drinking coffee or tea
  a saucer: the little round plate that goes under your cup and catches the drips
  a plate: the flat round china thing you put your dinner on and eat off
  a bowl: a deep round dish you eat soup or cereal from, or mix a cake in
  a glass | tumbler: you drink water, juice or wine out of it; you can see through it and it has no handle
  a jug | pitcher: you pour milk or water from it at the table; it has a handle and a lip
  an egg cup: the little holder that stands your boiled breakfast upright while you dip soldiers in it
  a gravy boat | sauce boat: the long low jug for pouring the brown sauce over your roast dinner
  a butter dish: the small china tray with a lid that holds the block you spread on bread
  a salt cellar | salt shaker: the little pot with holes in the top for sprinkling white seasoning on your dinner
  a pepper mill | pepper grinder: you twist the top to crush hot black seasoning over your food at the table
  a knife: you cut up your food with it; it has a handle and a sharp blade
  a fork: you pick up food and eat with it; it has prongs and goes with a knife
  a spoon: you eat soup, cereal or pudding with it; a handle with a small rounded scoop on the end
  a teaspoon: the little thing you stir your cup with and use to put the sugar in
  a tablespoon: the big spoon for serving vegetables or measuring out flour in a recipe
  a wooden spoon: you stir the saucepan or beat cake mixture with it; long handled and does not scratch or get hot
  cutlery | silverware | flatware: the knives, forks and spoons all together, kept in the drawer for laying the table
  crockery | dishes: all your plates, cups, bowls and saucers together, the china you eat off
  chopsticks: the two thin sticks you hold in one hand to eat chinese food
  a ladle: a big deep spoon with a long handle for serving soup out of the pan
  a spatula: a flat bendy blade for scraping mixture out of the bowl or spreading icing
  a fish slice | turner: the flat slotted thing for lifting and flipping eggs in the frying pan
  a whisk | egg beater: loops of wire on a handle for beating eggs or whipping cream until fluffy
  tongs: two arms you squeeze together to pick up hot food or turn sausages over
  a colander: a bowl full of holes for draining the water off pasta or vegetables
  a sieve | sifter: a fine wire mesh you shake flour through to get the lumps out
  a grater: you rub cheese or carrot against it to shred it; metal with sharp holes
  a peeler: the little blade on a handle for taking the skin off potatoes and carrots
  a masher: you press it down on boiled potatoes to squash them soft and smooth
  a rolling pin: the long round piece of wood you push back and forth to flatten pastry
  a pastry cutter | cookie cutter: a metal shape you press into rolled dough to make rounds or stars for biscuits
  a chopping board | cutting board: the flat piece of wood or plastic you slice vegetables and bread on
  a tin opener | can opener: you clamp it on and turn the handle to cut the lid off the baked beans
  a bottle opener: the small metal lever for getting the cap off a beer or a fizzy drink
  a corkscrew: the curly metal spike you twist in to pull the stopper out of a wine bottle
  a cork: the light brown stopper in the top of a wine bottle that pops when pulled out
  a nutcracker: you squeeze its two handles to break the hard shells of walnuts at christmas
  a garlic press: you squeeze the handles to crush a smelly clove through tiny holes for cooking
  a lemon squeezer | juicer: you twist half an orange on its ridged dome to get the juice out
  a pestle and mortar: a heavy stone bowl and a little club for grinding up spices by hand
  a skewer: a long thin spike you thread bits of meat on for kebabs or the barbecue
  a funnel: a cone, wide at the top and narrow below, for pouring liquid into a bottle without spilling
  a measuring jug | measuring cup: it has lines up the side to show how much milk or water you have poured in
  scales: you put flour or sugar on them, or stand on them, to see the weight
  an egg timer | hourglass: sand runs through it, or it pings, to tell you when your breakfast has boiled long enough
  a saucepan | pot: deep and metal with a long handle and a lid, for boiling vegetables or heating soup on the hob
  a frying pan | skillet: flat and shallow with a long handle, for cooking eggs and bacon in fat
  a wok: a big deep rounded pan for tossing chinese food quickly over a high heat
  a casserole dish | dutch oven: a heavy pot with a lid for cooking stew slowly in the oven
  a pressure cooker: a big pan with a locking lid that hisses and does food fast with steam
  a slow cooker | crockpot: an electric pot you leave on all day to simmer a stew gently
  a steamer: a pan with holes that sits over boiling water to cook vegetables without them touching it
  a baking tray | cookie sheet: the flat piece of metal you put biscuits or chips on to go in the oven
  a roasting tin | roasting pan: the big deep metal tray the sunday joint and potatoes go in the oven in
  a cake tin | cake pan: the round metal thing you grease and pour sponge mixture into for baking
  a cooling rack: the wire grid you stand cakes on when they come hot out of the oven
  a ramekin: a tiny round ovenproof dish with straight sides for one small pudding or dip
  a lid: the cover you put on top of a saucepan or screw on a jar
  a cooker | stove: the big gas or electric thing you make dinner on, with rings on top and an oven below
  an oven: the hot box with a door where you bake cakes and roast the meat
  a hob | stovetop: the gas or electric rings on top that you heat your saucepans on
  a grill | broiler: the part of the cooker that heats from above, for browning bacon or cheese on toast
  a microwave: the box that heats food up quickly; the plate goes round inside and it pings
  a toaster: you put slices of bread in the slots and they pop up hot and brown
  an air fryer: a small worktop machine with a drawer that crisps chips with hardly any oil
  a fridge | refrigerator: the tall white cupboard that keeps milk, butter and food cold and fresh
  a freezer | deep freeze: where you keep ice cream and peas icy and solid so they last for months
  a dishwasher: the machine you load dirty plates and cutlery into and it cleans them for you
  a blender | liquidiser: an electric jug with spinning blades that whizzes soup or fruit until smooth
  a food mixer: the electric machine with beaters and a bowl for making cake batter or dough
  a food processor: the electric machine with different blades that chops, slices and grates vegetables for you
  a coffee maker | percolator: the machine that drips hot water through ground beans to brew your morning drink
  a cafetiere | french press: a glass jug with a plunger you push down to make real coffee
  an extractor fan | cooker hood: it whirs above the hob and sucks away the steam and cooking smells
  a sink: where you do the washing up in the kitchen, with taps and a plughole
  a tap | faucet: you turn it on and water comes out; there is a hot one and a cold one
  a draining board | dish rack: where you stand the wet plates to drip dry beside the kitchen sink
  a worktop | countertop: the long flat surface on top of the kitchen cupboards where you prepare food
  a larder | pantry: the cool little room or big cupboard off the kitchen where food is stored
  a bread bin | bread box: the container with a lid on the worktop where you keep the loaf fresh
  a toast rack: it holds the hot browned slices upright in a row on the breakfast table
  a tray: the flat thing with a rim for carrying cups and plates from room to room
  a jar: a glass pot with a screw lid that jam or pickles come in
  a bottle: tall glass or plastic with a narrow neck; milk, wine and water come in one
  a tin | can: the sealed metal container that baked beans, soup or sardines come in
  a flask | thermos: it keeps your tea or soup hot when you take it out on a picnic
  a lunchbox: the plastic tub with a lid you take your sandwiches to work or school in
  cling film | plastic wrap | saran wrap: the thin clear stretchy stuff on a roll for covering food and leftovers
  foil | tinfoil | aluminum foil: the thin shiny silver sheet on a roll for wrapping food or covering the roast
  greaseproof paper | baking parchment: you line a cake tin with it so the mixture does not stick
  kitchen roll | paper towel: thick soft white sheets you tear off to mop up spills when cooking
  a tea towel | dish towel: the cloth you dry the plates and cups with after the washing up
  oven gloves | oven mitts: thick padded things you put on your hands to take out hot dishes without getting burnt
  an apron | pinny: you tie it round your waist to keep your clothes clean while you cook
  a napkin | serviette: the square of cloth or paper for your lap and wiping your mouth at meals
  a tablecloth: the big piece of linen you spread out before laying the plates for dinner
  a place mat | table mat: it goes under your dinner plate to protect the wood from the heat
  a coaster: the little mat you put your cup or glass on so it leaves no ring
  a straw: the thin paper or plastic tube you suck a cold drink up through
food:
  bread | loaf: baked from flour and yeast; you slice it and butter it for sandwiches and toast
  toast: a slice of bread made hot, brown and crisp, with butter on at breakfast
  a roll | bap | bun: a small round bread for one person, to have with soup or put a burger in
  a baguette | french stick: the long thin crusty loaf that people carry home from the bakery in france
  a sandwich | butty: two slices of bread with ham or cheese in between, eaten for lunch
  a crumpet: round and spongy with little holes in the top; you toast it and the butter melts in
  a croissant: a flaky buttery french pastry curved like a moon, eaten at breakfast
  a bagel: a chewy ring of bread with a hole, often eaten with cream cheese and salmon
  a scone: a small plain or fruit bake you split and have with jam and clotted cream
  a muffin: a big soft domed cake for one in a paper case, often with blueberries
  a hot cross bun: a sticky spiced roll with currants and a white mark on top, eaten at easter
  a cake: the sweet baked thing you cut in slices, with icing and candles for a birthday
  a cupcake | fairy cake: a tiny sponge in a paper case with icing on top, for parties
  a biscuit | cookie: small, flat, sweet and crunchy; comes in a packet and you dunk it in your tea
  shortbread: a thick pale buttery scottish biscuit, in fingers, often sold in a tartan tin
  gingerbread: a spicy brown biscuit or cake, often shaped like a little man with buttons
  a flapjack: a chewy sweet square made of oats, butter and golden syrup baked in a tray
  a cracker: a thin dry crisp biscuit, not sweet, that you eat with cheese
  a doughnut | donut: a fried sugary cake with jam in the middle or shaped like a ring
  an eclair: a long light pastry filled with cream and with chocolate along the top
  a meringue: crisp white sweet thing made of whipped egg whites and sugar, baked slowly
  a pancake | crepe: thin flat batter you fry and toss, eaten with lemon and sugar on shrove tuesday
  a waffle: crisp cooked batter with a pattern of little squares, eaten with syrup
  a pie: meat or fruit baked in a dish with a pastry crust over the top
  a tart: an open pastry case with jam, fruit or treacle in it and no lid
  a mince pie: a little pastry filled with sweet spiced dried fruit that you eat at christmas
  a pasty: pastry folded over meat and potato with a crimped edge, famous in cornwall
  a quiche: an open savoury flan filled with egg, cheese and bacon, eaten hot or cold
  pastry: flour and fat rubbed together and rolled out to make the crust of a pie
  dough: the soft stretchy mixture you knead and leave to rise before baking bread
  batter: the runny mix of flour, eggs and milk for pancakes or coating fried fish
  flour: the white powder ground from wheat that you make bread, cakes and pastry with
  yeast: the stuff you put in bread dough to make it rise, also used in brewing
  baking powder: the white stuff you add a teaspoon of to make cakes rise in the oven
  sugar: sweet white grains or lumps you stir into tea and put in cakes
  icing | frosting: the sweet sugary coating you spread over the top of a cake
  marzipan: the sweet yellow almond paste that goes under the icing on a christmas cake
  a crumble: a hot pudding of apple or rhubarb with a rubbed flour, butter and sugar topping
  a trifle: a cold pudding in a glass bowl with layers of sponge, jelly, custard and cream
  custard: the thick sweet yellow sauce you pour over apple pie or hot pudding
  jelly | jello: the wobbly see through fruity pudding set in a mould for parties
  ice cream: the cold sweet frozen treat you lick from a cone at the seaside
  an ice lolly | popsicle: frozen fruit juice on a stick that you suck on a hot day
  rice pudding: soft white grains baked slowly in sweet milk, with a skin and nutmeg on top
  christmas pudding: the dark round steamed fruit dessert you set alight with brandy after the turkey
  a cheesecake: a cold creamy dessert on a crushed biscuit base, often with fruit on top
  chocolate: the sweet brown stuff made from cocoa that comes in bars and melts in your mouth
  sweets | candy: little sugary things in wrappers or a paper bag that children suck and chew
  toffee | caramel: a hard chewy brown sweet of boiled butter and sugar that sticks to your teeth
  fudge: soft crumbly squares of sugar, butter and milk, sold in boxes on holiday
  liquorice | licorice: the black chewy sweet that tastes of aniseed and comes in strings or allsorts
  a marshmallow: a soft puffy pink or white sweet you toast on a stick over the fire
  a lollipop: a hard round boiled sweet on a little stick that children lick
  chewing gum: minty stuff you keep working in your mouth but never swallow, and spit out after
  candyfloss | cotton candy: fluffy pink spun sugar on a stick that you get at the fair
  popcorn: white puffed up kernels, sweet or salty, that you eat at the cinema
  crisps | potato chips: very thin crunchy fried slices in a packet, salt and vinegar or cheese and onion
  butter: the yellow fat made from cream that you spread on bread and toast
  margarine: the soft spread in a tub made from vegetable oil, used instead of butter
  cheese: made from milk, yellow and firm like cheddar; you grate it or have it on crackers
  cream: the thick rich top of the milk that you whip or pour on strawberries
  yoghurt | yogurt: thick slightly sour milky stuff in a little pot, often with fruit, eaten with a spoon
  an egg: a hen lays it; it has a shell and you boil, fry or scramble it
  a yolk: the round yellow runny part in the middle of an egg that you dip toast in
  an omelette | omelet: beaten eggs cooked flat in a frying pan and folded over cheese or ham
  bacon: thin salty rashers from a pig that you fry with eggs for breakfast
  ham: cold pink slices of cooked meat from a pig that you put in sandwiches
  a sausage | banger: minced pork in a long skin that you fry and eat with mash
  beef: the red meat from a cow, roasted on sunday with yorkshire pudding
  pork: the meat from a pig, roasted with crackling and served with apple sauce
  lamb: the meat from a young sheep, a leg or chops, eaten with mint sauce
  chicken: the white meat from a hen; you roast it whole or have a breast or drumstick
  turkey: the very big bird you roast and carve for christmas dinner or thanksgiving
  a steak: a thick slice of beef, fried or grilled, that you order rare or well done
  mince | ground beef: meat chopped up very fine, for making cottage pie, meatballs or bolognese
  liver: dark soft offal, full of iron, that you fry with onions and bacon
  black pudding: a dark sausage made with blood, sliced and fried in a cooked breakfast
  haggis: the scottish dish of offal and oatmeal in a skin, eaten on burns night
  a burger | hamburger: a round flat piece of minced beef, fried and served in a bun
  a hot dog: a long sausage in a soft roll with onions and mustard or ketchup
  a kipper: a brown smoked herring, split open and full of bones, eaten for breakfast
  sardines: little oily fish packed tightly in a flat tin, eaten on toast
  tuna: meaty fish that comes in a round tin, mixed with mayonnaise for sandwiches
  fish fingers | fish sticks: little frozen oblongs of cod in orange breadcrumbs that children have for tea
  chips | french fries: long pieces of potato deep fried and eaten hot with fish, salt and vinegar
  mashed potato | mash: boiled spuds squashed soft and fluffy with butter and milk, served with sausages
  baked beans: small, soft and orange in tomato sauce, out of a tin and eaten on toast
  soup | broth: hot runny food in a bowl, like tomato or chicken, eaten with a spoon
  a stew | casserole: chunks of meat and vegetables cooked slowly in gravy in a big pot
  a dumpling: a soft ball of suet and flour cooked on top of a stew
  a curry: a hot spicy indian dish of meat or vegetables in sauce, eaten with rice
  a pizza: a flat round italian bread baked with tomato and cheese on top, cut in slices
  pasta | macaroni: italian dried shapes like tubes, shells and twists that you boil and eat with sauce
  spaghetti: long thin italian strings you twirl round your fork, often with bolognese sauce
  lasagne | lasagna: flat sheets of pasta baked in layers with mince and cheese sauce
  noodles: long soft strands in chinese cooking, stir fried or served in a broth
  rice: small white grains you boil and eat with curry or chinese food
  cottage pie | shepherd's pie: minced meat in gravy with mashed potato on top, browned in the oven
  a yorkshire pudding: puffed up batter, hollow in the middle, that you have with roast beef and gravy
  stuffing: the sage, onion and breadcrumb mixture you cook inside a chicken or turkey
  a salad: cold raw lettuce, tomato and cucumber mixed in a bowl, eaten in summer
  coleslaw: shredded raw cabbage and carrot mixed with mayonnaise, served cold on the side
  porridge | oatmeal: oats cooked in milk or water until thick, eaten hot for breakfast
  cereal | cornflakes: crunchy flakes from a box that you pour cold milk on for breakfast
  muesli: raw oats mixed with nuts and dried fruit, a healthy swiss breakfast with milk
  jam: sweet sticky fruit spread in a jar, like strawberry, for bread or scones
  marmalade: the bitter orange spread with shreds of peel that you have on toast at breakfast
  honey: the sweet runny golden stuff that bees make, sold in a jar
  golden syrup: thick sticky sweet amber stuff from a green tin, for flapjacks and porridge
  treacle | molasses: very thick black sticky sugary stuff in a tin, used in dark cakes and toffee
  peanut butter: a thick brown nutty spread in a jar, smooth or crunchy, for toast
  marmite | yeast extract: the dark salty spread for toast that people either love or hate
  salt: white grains you sprinkle on chips or in cooking; the sea tastes of it
  pepper: the hot black or white seasoning you grind over dinner; it makes you sneeze
  vinegar: the sharp sour brown liquid you shake on chips or pickle onions in
  mustard: the hot yellow paste you have a dab of with ham or beef
  ketchup | tomato sauce: the thick sweet red stuff you squeeze from a bottle onto chips and burgers
  mayonnaise | mayo: thick creamy white dressing made from eggs and oil, for salads and sandwiches
  gravy: the hot brown sauce made from meat juices that you pour over a roast dinner
  chutney | pickle | relish: sweet and sour chunky fruit and onion in a jar, eaten with cheese or cold meat
  horseradish: the hot white creamy sauce made from a root that goes with roast beef
  soy sauce: the thin dark salty liquid you sprinkle over chinese food and rice
  olive oil: the golden green liquid in a bottle for frying and for dressing salads
  lard: the solid white pig fat in a block, used for pastry and frying
  a stock cube | bouillon cube: a little foil wrapped square you crumble in hot water to flavour soup or gravy
  cinnamon: the sweet brown spice, in powder or rolled sticks, that goes in buns and apple pie
  nutmeg: the hard round brown spice you grate over rice pudding or egg custard
  ginger: the knobbly root with a hot taste, used in biscuits, stir fries and fizzy drinks
  vanilla: the sweet flavouring from a thin black pod, in plain ice cream and custard
fruit_and_vegetables:
  an apple: a round crunchy red or green fruit with a core; one a day keeps the doctor away
  a pear: a juicy green fruit off a tree, narrow at the top and fat at the bottom
  a banana: the long curved yellow fruit you peel; it comes in bunches and monkeys like it
  an orange: a round juicy citrus fruit with thick peel and segments, squeezed for breakfast juice
  a satsuma | tangerine | clementine: a small sweet easy to peel citrus fruit you get in a christmas stocking
  a lemon: the sour yellow fruit you squeeze on fish or pancakes, or slice into gin
  a lime: the small sour green citrus fruit you squeeze into drinks and curries
  a grapefruit: the big bitter yellow or pink citrus you cut in half for breakfast
  grapes: small green or purple fruit in a bunch, made into wine or taken to people in hospital
  a strawberry: a soft red summer fruit with seeds on the outside, eaten with cream at wimbledon
  a raspberry: a small soft pinkish red fruit made of tiny bobbles that grows on canes
  a blackberry | bramble: the dark purple bobbly fruit you pick from prickly hedges in the autumn
  a blueberry: a little round sweet navy coloured fruit, put in muffins or on cereal
  a blackcurrant: a tiny sharp dark purple fruit off a bush, made into cordial and jam
  a gooseberry: a sour green hairy little fruit from a prickly bush, for crumble or fool
  a cranberry: the sharp little red fruit made into juice or the sauce for turkey
  a cherry: a small shiny red fruit with a stone and a long stalk, often in pairs
  a plum: a soft purple fruit with smooth skin and a stone, like a victoria
  a peach: a round juicy fruit with furry pink and yellow skin and a big stone
  an apricot: a small soft orange fruit with a stone, often dried or made into jam
  a melon: a big round sweet fruit with pale green or yellow flesh, served in wedges as a starter
  a watermelon: a huge green fruit, red and very juicy inside with black pips
  a pineapple: a big prickly tropical fruit with spiky leaves on top, yellow inside, tinned in rings
  a mango: a sweet tropical fruit with orange flesh and a big flat stone, also made into chutney
  a kiwi fruit: small, brown and hairy outside, bright green inside with tiny black seeds
  a coconut: big, hard, brown and hairy, off a palm tree, with white flesh and milk inside
  a pomegranate: a round leathery fruit packed with juicy red seeds like little jewels
  a fig: a soft purple fruit full of tiny seeds, often dried; adam and eve wore its leaves
  dates: sticky sweet brown fruit from palm trees, sold in long boxes at christmas
  a prune: a wrinkled black dried plum that people eat to keep their bowels regular
  raisins | sultanas: little wrinkled dried grapes that go in fruit cake, buns and muesli
  rhubarb: long sour pink stalks with big leaves, stewed with sugar for a crumble
  an avocado: dark green and pear shaped, with soft creamy flesh and a big stone, mashed on toast
  an olive: a small salty green or black thing with a stone, pressed for oil or nibbled with drinks
  a tomato: round, red and juicy with seeds, grown in a greenhouse for salads and ketchup
  a potato | spud: you dig it up, peel it and boil, mash or roast it, or make chips
  a sweet potato | yam: a long root with reddish skin and soft sugary orange flesh, baked or mashed
  a carrot: the long orange root vegetable rabbits like, said to help you see in the dark
  a parsnip: a sweet cream coloured root shaped like a carrot, roasted for sunday dinner
  a turnip: a small round white root vegetable with a purple top, put in stews
  a swede | rutabaga: a big hard round root with yellow orange flesh, mashed with carrot or served with haggis
  beetroot | beet: the dark purple root, often pickled for salads, that stains everything red
  a radish: a small round red salad root, white inside, crunchy and peppery hot
  an onion: the round vegetable with layers and papery skin that makes you cry when you chop it
  a spring onion | scallion: a thin green stalk with a little white bulb, eaten raw in salads
  a leek: a long thick white and green vegetable for soup, the emblem of wales
  garlic: a white bulb of strong cloves used in cooking that makes your breath smell
  a cabbage: a big round vegetable of tightly packed green leaves, boiled or shredded for coleslaw
  a cauliflower: the vegetable with a big bumpy white head, often served in cheese sauce
  broccoli: the green vegetable that looks like little trees, with thick stalks and bushy tops
  sprouts | brussels sprouts: little round green vegetables like tiny cabbages that you have with christmas dinner
  spinach: dark green leaves full of iron that shrink when cooked and made popeye strong
  a lettuce: the crisp green leaves you eat raw as the main part of a salad
  a cucumber: long, green and watery, sliced thinly and eaten cold in salads and sandwiches
  celery: long pale green crunchy stringy sticks, eaten raw with cheese or put in soup
  peas: little round green vegetables that grow in a pod and often come frozen
  runner beans | green beans: long thin pods that climb up canes in the garden; you string, slice and boil them
  lentils: tiny flat dried orange or brown pulses you boil for thick soup or dhal
  sweetcorn | corn on the cob: little yellow kernels from a tin, or nibbled off in rows with butter
  asparagus: thin green spears with tender tips, a spring treat eaten with melted butter
  a courgette | zucchini: a green vegetable like a baby marrow; it looks like a cucumber but you cook it
  a marrow: a huge long striped green vegetable that gardeners grow for shows and cooks stuff
  an aubergine | eggplant: the big shiny dark purple vegetable, spongy inside, used in moussaka and ratatouille
  a pumpkin: the big round orange thing you carve a face in at halloween
  a sweet pepper | bell pepper: a shiny hollow red, green or yellow vegetable, crunchy in salads or stuffed
  a chilli | chili: a small thin red or green pod that makes curry hot and burns your mouth
  a mushroom: a fungus you can eat, with a cap and a stalk, fried for breakfast
  parsley: the curly green herb sprinkled on top of food or put in white sauce for fish
  mint: the fresh cool tasting green herb that goes with lamb and flavours toothpaste
  a peanut: a small salted or roasted snack from a bag at the pub; it grows two to a shell
  a walnut: you crack its hard round shell and inside it is wrinkled like a little brain
  an almond: a flat oval nut, flaked on top of cakes or ground up to make marzipan
drink:
  tea | cuppa: the hot brown drink you brew from leaves or a bag in a pot and have with milk
  coffee: the hot dark drink made from roasted beans that wakes you up in the morning
  a cappuccino: an italian coffee with frothy milk and chocolate sprinkled on top, from a cafe
  cocoa | hot chocolate: the warm sweet brown milky drink you make from powder and have at bedtime
  milk: the white drink from cows that you put in tea and on cereal
  a milkshake: a thick cold frothy drink whizzed up with ice cream, strawberry or banana flavoured
  water: the plain clear stuff from the tap that you drink when you are thirsty
  juice: the drink squeezed out of oranges or apples that you have from a carton at breakfast
  squash | cordial: the strong sweet fruit drink in a bottle that you dilute with water
  lemonade: a clear sweet fizzy soft drink with a citrus taste, mixed with beer for shandy
  cola | coke: the dark brown sweet fizzy american drink that comes in a red can
  tonic water: the clear bitter fizzy mixer you put in gin with ice and a slice
  a smoothie: a thick cold healthy drink made by whizzing whole fruit in a blender
  beer | ale | lager: brewed from hops and barley, with froth on top, drunk by the pint in the pub
  stout | guinness: the thick black irish beer with a creamy white head on top
  shandy: beer mixed half and half with lemonade, a weak drink for a hot day
  cider: the alcoholic drink made from apples, often fizzy, from the west country
  wine: the red or white alcoholic drink made from grapes that you have with dinner
  champagne | bubbly: the fizzy french wine with a cork that pops, for weddings and celebrations
  sherry: the strong sweet or dry spanish wine you sip before dinner or put in trifle
  port: the strong sweet dark red wine passed round after dinner with the stilton
  whisky | whiskey | scotch: the strong golden spirit from scotland, made from malt; you have a wee dram
  brandy | cognac: the strong brown spirit given for shock or poured on the christmas pudding and lit
  gin: the clear spirit flavoured with juniper that you drink with tonic and lemon
  rum: the dark spirit made from sugar cane that sailors and pirates drank
  vodka: the strong clear russian spirit with hardly any taste, mixed with orange or tomato juice
bathroom:
  a bath | bathtub: the long tub you fill with hot water and lie in to wash
  a shower: you stand under it to wash while water sprays down on you
  a toilet | loo | lavatory: you sit on it to have a wee or a poo and then flush it
  a basin | washbasin: the bowl with taps in the bathroom where you wash your hands and face
  a bidet: the low basin beside the toilet that you sit on to wash your bottom
  a cistern: the tank of water behind the toilet that fills up again after you flush
  a plughole | drain: the opening at the bottom of the bath or sink where the water runs away
  a bath mat: the little rug you step out onto with wet feet so you do not slip
  a shower curtain: the plastic sheet you pull across so the spray does not wet the bathroom floor
  a shower cap: the plastic hat with elastic that keeps your hair dry while you wash
  a towel: the big soft fluffy cloth you dry yourself with after a bath
  a towel rail: the bar on the bathroom wall, often heated, where you hang what you dried yourself with
  a flannel | facecloth | washcloth: the small square of towelling you wet and soap to wash your face
  a sponge: the soft squeezy thing full of holes that soaks up water for washing yourself
  a loofah: the long rough scratchy dried thing for scrubbing your back in the bath
  a pumice stone: the light grey rough lump you rub on the hard skin of your feet
  soap: the slippery bar you wash your hands with; it makes a lather
  shampoo: the liquid in a bottle you lather on your head to wash your hair
  conditioner: the creamy stuff you put on your hair after washing it to make it soft
  bubble bath: you pour it under the running tap to fill the tub with scented foam
  a toothbrush: the little thing with bristles and a handle for cleaning your teeth morning and night
  toothpaste: the white minty stuff you squeeze from a tube to clean your teeth
  dental floss: the thin thread you pull between your teeth to get bits of food out
  mouthwash: the minty liquid you swill round, gargle and spit out to freshen your breath
  a razor | shaver: the thing with a sharp blade for taking the stubble off your chin or legs
  shaving cream | shaving foam: the white lather a man spreads on his face before using the razor
  aftershave: the scented liquid a man splashes on his face once he has used the razor
  a comb: a flat strip of plastic with a row of teeth for tidying and parting your hair
  a hairbrush: it has a handle and bristles, for smoothing your hair and getting the tangles out
  a hairdryer | blow dryer: the electric thing you hold that blows hot air on your head after washing
  curlers | rollers: the little tubes you wind your hair round to set it in waves
  hairspray | lacquer: the sticky mist from a can that holds your hair in place
  deodorant: you roll or spray it under your arms so you do not smell of sweat
  talcum powder | talc: the soft white scented dust you shake on your skin after a bath
  moisturiser | face cream | lotion: you rub it into your skin to keep it soft and stop it getting dry
  perfume | scent: the nice smelling liquid in a little bottle that you dab on your wrists and neck
  lipstick: the red or pink colour in a twist up tube that you put on your mouth
  mascara: the black makeup you put on your eyelashes with a tiny brush
  nail varnish | nail polish: the shiny colour you paint on the ends of your fingers and toes
  nail clippers: the little metal lever you squeeze to trim the ends of your fingers and toes
  a nail file | emery board: the thin rough strip for smoothing and shaping the tips of your fingernails
  tweezers: tiny metal pincers for plucking your eyebrows or pulling out a splinter
  cotton wool | cotton balls: soft white fluffy stuff for taking off makeup or dabbing a cut
  a cotton bud | cotton swab: a little stick with fluffy white ends that people clean their ears with
  toilet paper | loo roll: the soft sheets on a cardboard tube that you wipe your bottom with
  a tissue | kleenex: a soft paper hanky you pull from a box to blow your nose
bedroom:
  a bed: the piece of furniture you lie down and sleep in at night
  a mattress: the big thick springy pad you lie on, underneath the bottom sheet
  a pillow: the soft thing you rest your head on when you go to sleep
  a pillowcase | pillowslip: the cotton cover for the soft thing you rest your head on in bed
  a duvet | comforter | quilt: the big puffy cover filled with feathers that you sleep under instead of blankets
  a blanket: the warm woollen cover you put on the bed or over your knees
  a sheet: the big thin cotton cloth you tuck over the mattress and lie on
  a bedspread | counterpane: the decorative top cover you lay over the blankets in the daytime
  an electric blanket: you plug it in and it lies under the sheet to warm the bed up
  a hot water bottle: the rubber bag you fill from the kettle to warm your feet in bed
  a headboard: the wooden or padded panel behind the pillows that you lean back against
  a wardrobe | closet: the tall cupboard in the bedroom where you hang up your clothes
  a chest of drawers | bureau: the bedroom furniture with sliding compartments one above another for socks and folded clothes
  a dressing table | vanity: the bedroom furniture with a mirror where you sit to do your hair and makeup
  a bedside table | nightstand: the little cabinet next to your pillow for your lamp, glasses and book
  a coat hanger | hanger: the wire or wooden shoulder shape with a hook for keeping shirts in the wardrobe
  an alarm clock: it rings or buzzes beside the bed to wake you up in the morning
  a cot | crib: the little bed with bars round the sides that a baby sleeps in
  bunk beds: two places to sleep, one on top of the other, with a ladder, for children
  a sleeping bag: the padded sack you zip yourself into for the night when camping
  a jewellery box | jewelry box: the little lined case with a lid where you keep rings, earrings and necklaces
  a night light: a small dim lamp left glowing while you sleep so it is not quite dark
house:
  a chair: a seat for one person, with four legs and a back, that you pull up to the table
  an armchair: the big soft comfy seat for one person, with sides to rest your elbows on
  a sofa | settee | couch: the long soft seat in the living room for two or three people
  a rocking chair: a seat on curved runners that tips gently back and forth as you sit
  a recliner: a comfy seat that tilts back and lifts your legs up when you press a lever
  a stool: a seat with no back or arms, with three or four legs, like at a bar
  a footstool | pouffe | ottoman: the low padded thing you put your feet up on in front of your chair
  a cushion: the soft square pad you put behind your back on the sofa
  a table: the furniture with a flat top and four legs that you sit round for meals
  a coffee table: the low piece of furniture in front of the sofa for cups and magazines
  a sideboard | buffet: the long low cupboard in the dining room for the best plates and glasses
  a dresser | hutch: the tall kitchen furniture with open shelves for showing plates and cupboards underneath
  a cupboard | cabinet: it has doors and shelves inside, and you put away cups, tins and things in it
  a drawer: the box with a handle that slides in and out of furniture, for cutlery or socks
  a shelf: a flat board fixed to the wall for standing books or ornaments on
  a bookcase | bookshelf: the piece of furniture with rows of shelves where you keep your novels
  a coat stand | hat stand: the tall pole with hooks in the hall for hanging up your outdoor things
  a carpet: the soft woolly covering fitted over the whole floor from wall to wall
  a rug: a small loose piece of carpet lying on the floor, often in front of the fire
  a doormat: the bristly thing you wipe your feet on as you come into the house
  lino | linoleum: the smooth shiny floor covering from a roll that you mop in the kitchen
  tiles: the hard shiny squares stuck in rows on the bathroom wall or kitchen floor
  floorboards: the long wooden planks under the carpet that creak when you walk on them
  wallpaper: it comes in patterned rolls and you paste it up to decorate a room
  curtains | drapes: the cloth that hangs at the window and you draw across at night
  net curtains: thin white lacy things at the window that let light in but stop people seeing you
  a blind | window shade: you pull it down over the window with a cord; it rolls up or has slats
  shutters: wooden panels on hinges that close over the outside of a window
  a window: the glass in the wall that you look out of and open for air
  a windowsill | window ledge: the narrow shelf under the glass where you stand pot plants and ornaments
  double glazing: two layers of glass in the windows to keep the warmth in and noise out
  a skylight: a window set in the roof that lets the sun in from above
  a door: you open and shut it to go in and out of a room or house
  a door handle | doorknob: the thing you turn or push down to open your way into a room
  a doorbell: the button visitors press outside your house that goes ding dong inside
  a knocker: the brass ring on the front door that visitors bang to say they are there
  a doorstep: the stone slab just outside the front of the house where the milk was left
  a letterbox | mail slot: the flap in the front door that the post gets pushed through
  a cat flap: the little swinging hatch in the back door for your pet to go in and out
  a key: the small metal thing you turn in the lock to open the door
  a lock: the part of the door you turn a key in so nobody can get in
  a bolt | latch: the metal bar you slide across to fasten a door or gate shut
  a hinge: the metal joint a door swings on, which squeaks when it needs oil
  a draught excluder | draft stopper: the long stuffed sausage laid along the bottom of a door to keep cold air out
  stairs | staircase: the steps inside the house that you climb to get to the bedrooms
  a banister | handrail: the long wooden bar you hold on to going up and down the stairs
  a landing: the bit of floor at the top of the stairs outside the bedrooms
  a hall | hallway: the passage just inside the front door that leads to the other rooms
  a porch: the little covered shelter outside the front door where you leave muddy boots
  a living room | lounge | sitting room: where you relax on the sofa and watch television in the evening
  a dining room: the part of the house with the big table where you eat your meals
  a kitchen: the room where you cook and wash up, with the oven, fridge and sink
  a bedroom: the part of the house upstairs where you sleep and keep your clothes
  a bathroom: the part of the house where you wash, with the tub, basin and toilet
  a utility room | laundry room: the small place off the kitchen where the washing machine and mop are kept
  a study: the quiet room at home with a desk and books where you do paperwork
  a conservatory | sunroom: the glass room built on the back of the house where you sit looking at the garden
  a loft | attic: the space under the roof, up a ladder, where you store old boxes
  a cellar | basement: the dark room under the house, down steps, for keeping coal or wine
  a garage: the building beside the house with a big door where you keep the car
  a balcony: the little platform with railings outside an upstairs window where you can sit out
  a roof: the sloping top of the house, covered in slates, that keeps the rain out
  a chimney: the brick stack on the roof where the smoke from the fire comes out
  a gutter: the channel along the edge of the roof that catches rain and gets blocked with leaves
  a drainpipe | downspout: the tube down the outside wall that carries rainwater from the roof to the ground
  a ceiling: the flat white top of the room above your head, where the light hangs
  a wall: the upright side of a room, built of bricks, that you hang pictures on
  a floor: the bottom of the room that you walk on and lay carpet over
  a skirting board | baseboard: the strip of painted wood running along the bottom of the wall by the floor
  an alcove: a part of the wall that is set back, often beside the chimney, with shelves in
  a fireplace | hearth: the opening at the bottom of the chimney where you burn coal or logs
  a mantelpiece | mantel: the shelf above the fire where you stand the clock, cards and photographs
  a fireguard: the mesh screen in front of the burning coals that stops sparks and keeps children safe
  a poker: the iron rod you prod the coals with to get the fire going
  a coal scuttle: the metal bucket beside the hearth that holds the black lumps for the fire
  a radiator: the metal panel on the wall that fills with hot water and warms the room
  a boiler | furnace: the gas thing on the wall that heats the water and runs the central heating
  a thermostat: the dial on the wall you turn to set how warm the house gets
  an airing cupboard: the warm place by the hot water tank where you keep towels and sheets
  a stopcock | shutoff valve: the tap under the sink that turns off all the water to the house
  a meter: the box with numbers that counts how much gas or electricity you have used
  a fuse box | breaker box: the row of switches you check when the electricity trips and all the lights go out
  a socket | outlet | power point: the holes in the wall where you push a plug in to get electricity
  a light switch: the little thing on the wall you flick to make the room bright or dark
  a lamp: a light with a shade that stands on a table or the floor, for reading by
  a lampshade: the cloth or paper cover that goes round a bulb to soften the glare
  a light bulb: the round glass thing you screw into a lamp and change when it blows
  a chandelier: a big fancy light hanging from the ceiling with lots of sparkling crystal drops
  a candle: a stick of wax with a wick that you light in a power cut or on a cake
  a candlestick: the brass or silver holder that keeps a burning wax light standing upright
  matches: little wooden sticks you strike on the side of the box to get a flame
  a lighter: the small thing you flick with your thumb to get a flame for a cigarette
  an ashtray: the little dish where smokers tap their cigarettes and stub them out
  a clock: it hangs on the wall and ticks, with hands and a face to tell the time
  a grandfather clock: it stands tall in the hall in a wooden case, with a pendulum, and chimes the hours
  a barometer: the dial on the hall wall you tap to see if the weather will change
  a mirror | looking glass: you look in it to see your own face when doing your hair
  a picture frame | photo frame: the wooden or silver border with glass that you put a painting or snapshot in
  a photo album: the big book where you keep your family snaps and wedding pictures
  a vase: the tall glass or china pot you fill with water and put cut flowers in
  an ornament | figurine: a little china figure or pretty thing that stands on the shelf just for show
  a doily: the little round lacy mat that goes under a cake or a vase
  a smoke alarm | smoke detector: the round white thing on the ceiling that beeps loudly if something is burning
  a fire extinguisher: the red metal cylinder you spray foam from to put out flames
  a mousetrap: you bait it with cheese and it snaps shut to catch little rodents
cleaning:
  a vacuum cleaner | hoover: the noisy electric machine you push over the carpet to suck up dust
  a broom: the brush with a long handle that you sweep the floor or yard with
  a dustpan: the little flat scoop you sweep crumbs and dirt into with a hand brush
  a mop: a long handle with a stringy or spongy head for washing the floor
  a bucket | pail: round and open with a handle, for carrying water when you wash the floor
  a duster: the soft yellow cloth or bunch of feathers you go over the furniture with
  a dishcloth: the damp rag by the sink for washing plates and wiping the worktop
  a scourer | scouring pad: the rough green or wire thing for rubbing burnt food off pans
  a scrubbing brush: a wooden block with stiff bristles for cleaning the step on your hands and knees
  a squeegee: the rubber blade on a handle that wipes the water off windows
  a chamois | shammy: the soft piece of leather for drying and shining windows or the car
  a plunger: the rubber cup on a stick that you pump to unblock the sink
  rubber gloves: the yellow things you wear to keep your hands dry doing the washing up
  washing-up liquid | dish soap: the green stuff you squirt in the sink to make bubbles and clean greasy plates
  bleach: the strong smelling liquid you pour down the toilet; it takes the colour out of clothes
  disinfectant: the pine smelling liquid you wipe floors and surfaces with to kill germs
  polish: the wax or spray you rub on furniture or shoes to make them shine
  air freshener: the scented spray you squirt round a room to cover up bad smells
  a dustbin | trash can | bin: the big container with a lid where you throw your rubbish, put out for collection each week
  a bin bag | trash bag | bin liner: the black plastic sack you fill with rubbish, tie up and put outside
  a washing machine | washer: you put dirty clothes in it with powder and they go round and come out clean
  a tumble dryer | dryer: the machine that turns wet clothes round in hot air until they are ready to wear
  washing powder | laundry detergent: the soapy stuff you put in the drawer of the machine to get clothes clean
  fabric softener | fabric conditioner: the scented liquid that goes in the last rinse to make clothes and towels feel nice
  starch: you spray it on collars and linen before ironing to make them stiff and crisp
  a laundry basket | hamper: the wicker or plastic thing where dirty clothes wait until you wash them
  a washing line | clothesline: the cord across the garden where you peg wet things out to dry
  a peg | clothespin: the little wooden or plastic clip that holds washing on the line
  a clothes horse | airer | drying rack: the folding frame you hang damp washing over indoors, near the radiator
  an iron: the hot heavy flat thing you push over clothes to get the creases out
  an ironing board: the narrow padded folding table you press your shirts and blouses on
  a mangle | wringer: the old machine with two rollers and a handle for squeezing water out of washing
  mothballs: small white strong smelling things put in the wardrobe to stop insects eating your woollens
  a carpet sweeper: you push it over the rug and its rollers pick up crumbs without any electricity
  a toilet brush: the bristly thing on a stick, kept in a holder, for scrubbing the loo
gadget:
  a television | telly | tv: the screen in the living room that you watch programmes and the news on
  a remote control | remote | zapper: the thing with buttons you point at the television to change the channel
  a radio | wireless: you tune it to a station to listen to music, talk and the news
  an aerial | antenna: the metal rods on the roof that pick up the signal for the television
  a satellite dish: the round plate on the outside wall that picks up extra television channels from space
  a telephone | phone | landline: it rings in the hall and you lift the receiver to talk to someone far away
  a mobile phone | cell phone | smartphone: the little thing you carry in your pocket for making calls and sending texts
  an answering machine | voicemail: it records a message when somebody rings and you are not at home
  a computer: the machine on the desk with a screen and keyboard, for emails and the internet
  a laptop: a computer that folds shut like a book, to carry about or use on your knee
  a tablet | ipad: the flat screen the size of a book that you touch for games and video calls
  a keyboard: the rows of letter buttons you type on in front of the computer
  a mouse: the little thing you slide about and click to move the arrow on the computer screen
  a printer: the machine with ink that puts what is on your computer onto paper
  a router | modem: the box with blinking lights that brings the internet and wifi into the house
  a charger: the lead you plug your phone into when the battery is running low
  a battery: the little metal cylinder that powers a torch or clock until it goes flat
  a plug: the thing with pins on the end of a wire that you push into the wall socket
  an extension lead | extension cord: a long cable with extra sockets for when the plug will not reach the wall
  an adaptor | adapter: you take it abroad so your plugs will fit in the foreign sockets
  a torch | flashlight: the battery light you hold in your hand to see in the dark
  a camera: you point it, look through the lens and click to take photographs
  headphones | earphones: you wear them over or in your ears to listen to music without disturbing anyone
  a speaker | loudspeaker: the box that the sound comes out of on a stereo or music system
  a microphone: you talk or sing into it to make your voice louder or record it
  a record player | gramophone | turntable: it spins black vinyl discs and you lower the needle to hear the music
  a cassette | tape: the small plastic case with two reels that you recorded music on and had to rewind
  a cd | compact disc: the small round shiny silver thing with music on that slides into a player
  a dvd player: the box under the television you put a silver disc in to watch a film
  an e-reader | kindle: the thin light screen that holds lots of books and lets you make the print bigger
  a satnav | gps: the little talking map in the car that tells you where to turn
  a fan: its blades whirl round and blow air to cool you on a hot day
  a heater | electric fire: you plug it in and it glows or blows to warm up a cold room
  binoculars: you hold them up to both eyes to see birds or faraway things closer
  a password: the secret letters and numbers you type to get into your computer or account
clothes:
  a shirt: a man wears it with a tie; it has a collar, cuffs and buttons down the front
  a blouse: a light smart top for a woman, with buttons, worn with a skirt
  a t-shirt: a casual cotton top with short sleeves and no collar or buttons
  a jumper | sweater | pullover: the warm knitted woolly top with long sleeves that goes on over your head
  a cardigan: the knitted woolly top that opens down the front and does up with buttons
  a fleece: a soft light warm top with a zip, made of fluffy fabric, for walking
  a waistcoat: the sleeveless buttoned thing a man wears over his shirt and under his suit jacket
  a jacket | blazer: a short coat that comes to the hips, like the top half of a suit
  a coat | overcoat: the long warm thing you put on over your clothes to go out in winter
  a raincoat | mac | mackintosh: the long light waterproof thing you wear to keep dry in wet weather
  an anorak | parka: a short padded waterproof jacket with a hood and a zip, for cold days
  a suit: a matching jacket and trousers worn to the office, a wedding or a funeral
  a dress | frock: a top and skirt all in one piece that a woman or girl wears
  a skirt: a woman wears it hanging from the waist, with no separate legs
  a kilt: the pleated tartan skirt that scottish men wear with a sporran at weddings
  trousers | pants | slacks: you wear them from waist to ankles, with a separate part for each leg
  jeans: hard wearing casual blue denim trousers with pockets, first worn by cowboys
  shorts: trousers that stop above the knee, for hot weather or playing sport
  overalls | dungarees: work clothes all in one piece, or with a bib and straps, for dirty jobs
  a tracksuit | sweatsuit: a loose soft matching top and bottoms for jogging, exercise or lounging about
  a uniform: the matching clothes that soldiers, nurses, police or schoolchildren all have to wear
  pyjamas | pajamas: the loose matching top and trousers you put on to sleep in
  a nightdress | nightie | nightgown: the long loose thing like a frock that a woman wears in bed
  a dressing gown | bathrobe | housecoat: the long soft wrap with a belt you put on over your pyjamas when you get up
  a vest | undershirt: the sleeveless cotton thing you wear next to your skin under your top for warmth
  underpants | briefs: what a man wears next to his skin underneath his trousers, like boxers
  knickers | panties: the underwear a woman wears on her bottom, beneath her skirt or trousers
  a bra: the underwear with cups and straps that a woman wears to support her bust
  a petticoat | slip: the thin silky underskirt a woman wears beneath a dress so it hangs nicely
  tights | pantyhose: thin stretchy nylon covering both legs up to the waist; they get ladders
  stockings | nylons: a pair of sheer coverings, one for each leg, held up by suspenders
  socks: the soft pair you pull on your feet before you put your shoes on
  a swimming costume | swimsuit | bathing suit: the stretchy thing you wear to go in the pool or the sea
  a hat: you wear it on your head outdoors or to a wedding; it often has a brim
  a cap: a soft flat hat with a peak at the front, in tweed or for baseball
  a beret: the soft round flat hat with no brim that frenchmen and soldiers wear
  a scarf: the long woolly thing you wrap round your neck when it is cold
  a shawl: a big piece of knitting or cloth a woman drapes round her shoulders
  gloves: you wear them to keep your hands warm, with a place for each finger
  mittens: woolly hand warmers with the fingers all together and only the thumb separate
  a tie | necktie: the long strip of silk a man knots under his shirt collar to look smart
  a belt: the leather strap that goes round your waist to hold your trousers up
  braces | suspenders: the elastic straps that go over your shoulders to hold your trousers up
  shoes: the leather pair you wear on your feet to go out, with soles and heels
  boots: strong footwear that comes up over your ankles, for winter or hill walking
  wellingtons | wellies | rain boots: tall rubber things you wear on your feet for mud, puddles and gardening
  slippers: the soft warm comfy things you wear on your feet around the house
  sandals: open summer shoes with straps that let your toes show in hot weather
  flip-flops: flat rubber beach shoes held on by a strap between your toes
  trainers | sneakers: soft lace up shoes with rubber soles for running and playing sport
  high heels | stilettos: smart shoes for ladies, raised on a thin spike at the back to make you taller
  shoelaces | laces: the strings you thread through and tie in a bow to keep your footwear on
  a shoehorn: the smooth curved thing that helps your heel slide into tight footwear
  a button: the small round thing sewn on a shirt that you push through a hole to fasten it
  a zip | zipper: two rows of little teeth that close up when you pull the tag, on trousers or a bag
  a buckle: the metal fastener with a prong on the end of a belt or strap
  velcro: two fuzzy strips that stick together to fasten things and make a ripping noise coming apart
  a press stud | popper | snap: a little round fastener in two halves that click together when you push them
  a pocket: the little pouch sewn in your coat or trousers for keys and change
  a collar: the part of a shirt that folds over and goes round your neck
  a sleeve: the part of a shirt, jumper or coat that your arm goes in
  a hood: the part of a coat you pull up over your head when it rains
  a hem: the bottom edge of a skirt or trouser leg, turned up and stitched
  cufflinks: the pair of little metal studs that fasten a smart shirt at the wrists
  a ring: the gold band you wear on your finger when you are married or engaged
  a necklace: a chain or string of beads or pearls that you wear round your throat
  a bracelet | bangle: a piece of jewellery, a band or chain, that you wear round your wrist
  earrings: the pair of studs or dangly bits of jewellery you wear in your lobes
  a brooch: a pretty piece of jewellery with a pin on the back, worn on your lapel
  a locket: a tiny case on a neck chain that opens to show a photograph inside
  a watch | wristwatch: the little clock on a strap that you wear to tell the time
  glasses | spectacles | specs: you wear them on your nose to help you see or read; two lenses in a frame
  sunglasses | shades: the dark lenses you wear to protect your eyes on a bright day
  a hairgrip | bobby pin | hair clip: the little bent bit of wire you slide in to hold a curl or bun in place
  a wig: false hair you wear on your head when you have lost your own
  a handkerchief | hanky: the square of cotton you keep in your pocket for blowing your nose
  a handbag: a woman carries it on her arm or shoulder with her money, keys and lipstick in
  a purse | coin purse: the little pouch with a clasp where a woman keeps her change
  a wallet | billfold: the flat folding leather case for notes and bank cards, kept in a pocket
  an umbrella | brolly: you open it and hold it over your head to keep the rain off
  a suitcase: the big thing with a handle you pack your clothes in to go on holiday
  a briefcase: the flat leather bag with a handle for carrying papers to the office
  a rucksack | backpack: the bag with two straps you carry over your shoulders when hiking
  a carrier bag | shopping bag: the plastic or cloth thing with handles you bring the groceries home in
  a basket: woven from wicker with a handle, for carrying shopping or a picnic
  a keyring | keychain: the metal loop with a fob that holds together the things that unlock your doors
  a nappy | diaper: the padded thing a baby wears on its bottom that you change when wet
  a bib: you tie it under the chin of a baby to catch spilt food
  a badge: a small metal or cloth sign pinned on you to show your name or club
  a veil: the thin white net that a bride wears over her head and face
desk:
  a desk: the table with drawers where you sit to write or do office work
  a pen | biro | ballpoint: you write with it in blue or black ink and sign your name
  a fountain pen: the smart old fashioned thing with a nib that you fill with ink to write
  a pencil: a wooden stick with lead inside for writing and drawing; you can rub it out
  a felt tip | marker: a colouring pen with a soft end and a cap, for thick bright lines
  a highlighter: the bright yellow pen you run over words to make them stand out
  a crayon: a stick of coloured wax that children draw and colour in with
  chalk: the dusty white stick that a teacher writes on the blackboard with
  a rubber | eraser: the small soft block that takes away pencil marks when you make a mistake
  a pencil sharpener: the little thing with a blade that you twist a blunt lead in to get a point
  a ruler: the flat strip marked in inches for measuring and drawing straight lines
  a stapler: you press it down to fix sheets of paper together with a little bit of wire
  a paper clip: the little loop of bent wire that slides on to hold pages together
  a drawing pin | thumbtack: the short spike with a flat round head for putting notices up on a board
  a hole punch: you press it to cut little circles in paper so it goes in a binder
  an elastic band | rubber band: the thin stretchy loop you put round a bundle to hold it together
  sticky tape | sellotape | scotch tape: the clear strip on a roll that holds the paper down when you wrap presents
  glue: the runny stuff in a tube or pot that sticks things together or mends them
  string | twine: thin cord that comes in a ball, for tying up parcels or plants
  a notebook | notepad: a little set of blank or lined pages for jotting things down in
  a sticky note | post-it: the little yellow square of paper you write a reminder on and put on the fridge
  a diary | journal: the little book with a space for each day where you write appointments or what happened
  a calendar: it hangs on the wall and shows the days, weeks and months of the year
  an address book: where you write down where friends live and their phone numbers, in alphabetical order
  a folder | file | binder: the cardboard cover you keep loose papers together and in order in
  a filing cabinet: the tall metal set of deep drawers where an office keeps its papers
  a calculator: the little machine with number buttons that does your sums for you
  a typewriter: the old clattering machine with keys and a ribbon that printed letters onto paper
  a magnifying glass: the round lens on a handle that makes small print look bigger
  a bookmark: the strip of card or leather that keeps your place when you stop reading
  a paperweight: the heavy glass lump that sits on loose sheets to stop them blowing away
  an envelope: the paper cover you put a letter in, seal and write the address on
  a stamp: the little sticky square you put on the corner of a letter to pay for posting it
  a letter: a message you write on paper, starting with dear, and send in the post
  a postcard: you send it from holiday, with a picture on one side and a message on the other
  a parcel | package: a box wrapped in brown paper that the postman brings to the door
  a newspaper: the big folded printed pages that come daily with headlines, sport and the crossword
  a magazine: the glossy weekly or monthly thing with pictures and articles, read in waiting rooms
  a cheque | check: the slip you fill in and sign to pay someone from your bank account
  a bank card | debit card | credit card: the bit of plastic you tap or put in the machine to pay for things
  coins | change: the small round pieces of metal money that jingle in your purse
  a banknote: a piece of paper money, like a fiver or a tenner, kept in your wallet
  a receipt: the slip of paper the shop gives you to show you have paid
  a bill | invoice: the paper that tells you how much you owe for gas, electricity or a meal
  a passport: the little book with your photograph that you show to go abroad
  a will: the legal paper that says who gets your money and house when you die
tool:
  a hammer: it has a heavy metal head on a handle, for banging in nails
  a mallet: a hammer with a big wooden or rubber head, for knocking in tent pegs
  a nail: the thin metal spike with a flat head that you bang into wood
  a screw: the small metal pin with a spiral thread and a slotted head that you twist into wood
  a screwdriver: a handle and a metal rod with a flat or cross tip, for twisting fixings in and out
  a spanner | wrench: the metal tool with jaws that fits round nuts and bolts to tighten or undo them
  an allen key | hex key: the little bent six sided metal rod that comes with flat pack furniture
  pliers: the tool with two handles and jaws for gripping, bending and snipping wire
  a saw: a long blade with teeth that you push back and forth to cut wood
  a drill: the noisy electric tool with a spinning bit for making holes in walls
  a chisel: a tool with a sharp flat end that you tap to chip away wood or stone
  a plane: the tool a carpenter slides along wood to shave off curls and make it smooth
  an axe | hatchet: a heavy blade on a long handle that you swing to chop firewood
  a crowbar: a heavy iron rod with a bent end for levering things open
  a vice | vise | clamp: the metal jaws on a workbench you tighten to hold something still
  sandpaper: the rough gritty sheet you rub on wood to smooth it before painting
  a tape measure: the long strip marked in inches that you pull out to see how big something is
  a spirit level: the bar with a bubble in it that shows if a shelf is straight
  a ladder: you lean it on the wall and climb the rungs to reach high up
  a stepladder: the folding set of treads that stands by itself, for changing a bulb or decorating
  a toolbox: the metal case with a handle where you keep your hammer, spanners and screwdrivers
  a penknife | pocketknife: a small blade that folds away into its handle so you can carry it about
  a paintbrush: the handle with bristles you dip in the tin to put colour on walls and doors
  paint: the coloured liquid in a tin that you brush on walls and woodwork
  a paint roller: the fluffy cylinder on a handle for covering walls and ceilings with emulsion quickly
  varnish: the clear coating you brush on wood to make it shiny and protect it
  white spirit | turpentine: the strong smelling clear liquid for cleaning brushes and thinning gloss paint
  filler | spackle: the white paste you press into cracks and holes in the wall before decorating
  a wall plug | rawlplug: the little plastic sleeve you push in a drilled hole so the screw grips
  a hook: the curved bit of metal on the wall for hanging a coat or picture on
  a padlock: a loose lock with a metal loop that snaps shut, for a shed, gate or chain
  a rope: very thick strong twisted cord for pulling, climbing or tying up a boat
  a chain: a row of metal links joined together, for locking up a gate or bicycle
  a magnet: the piece of metal that pulls pins towards it and sticks to the fridge
  scissors: two blades with finger holes that you open and close to cut paper, cloth or hair
  a needle: the thin sharp bit of steel with an eye that you sew with
  thread | cotton: the very fine strand on a reel that you sew buttons on with
  a thimble: the little metal cap you wear on your finger to protect it when sewing
  a pin: the tiny sharp spike with a head that holds cloth in place before you sew
  a safety pin: the bent wire fastener with a covered point, once used to do up nappies
  a pincushion: the small padded thing you stick your needles in so they do not get lost
  a sewing machine: it stitches cloth quickly for making clothes, worked with a foot pedal or a handle
  a bobbin | spool | reel: the little round holder that thread is wound on for sewing or lace making
  knitting needles: the two long pointed sticks that click as you make a jumper from wool
  wool | yarn: the soft thick strand from sheep that comes in balls for knitting
  a crochet hook: the single small stick with a bent tip for looping wool into blankets and lace
  a pattern: the printed instructions or paper shapes you follow to knit a jumper or make a dress
  a ribbon: a narrow strip of shiny coloured fabric tied in a bow on presents or hair
  elastic: the stretchy strip sewn in a waistband to keep your knickers or trousers up
  embroidery | needlework: pictures and flowers stitched on cloth with coloured silks, often held in a hoop
