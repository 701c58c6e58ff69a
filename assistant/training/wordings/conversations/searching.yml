# Model-written conversations: groping for a word or a name, beside memories and new requests.
all:
- |
  describe | my mother had one on the dresser shaped like a hen you lifted the top off oh what is it | Could it be a teapot?
  clue | no the eggs lived in it | How about an egg crock?
  agree | that's the very thing bless your heart | Good. The word is egg crock.
  remark | my mother had a blue jug on the dresser as well and the rent went in that
  clock/time | what's the time got to
- |
  remark | we had a mangle in the yard and i turned the handle every monday
  describe | and there was a ribbed thing she rubbed the collars on the skiffle lads played them after | A washboard?
  agree | washboard of course it was and her knuckles were red raw from it | Good. The word is washboard.
  notebook/add | {that puts me in mind} i want [washing powder] on the list | I've put washing powder on your shopping list.
- |
  describe | tall fella sang about walking the line always dressed in black | Could it be Johnny Cash?
  facts | is he still living | No, he died in 2003.
  remark | my husband drove two hundred miles to see him and the truck quit on the way home
  chat/night | well i'm turning in now
- |
  describe | the thing the thing for soup big spoon deep | A tablespoon?
  clue | bigger hangs up | A ladle?
  agree | ladle ladle thank you darling | Good. The word is ladle.
  notebook/recall | where is it [ladle] | I don't have that written down.
  remark | use a cup then
- |
  chat/seeking | i've a word stuck sideways in my head and it won't shift | What can you tell me about it?
  clue | the priest swings it and the smoke comes out | Could it be incense?
  clue | that's what goes in it i'm after the yoke on the chain | How about a thurible?
  agree | ah you're a topper | Good. The word is thurible.
  remark | i served mass six years and set fire to the canon only the once
- |
  describe | what's that purple flower that hangs all down the front of cottages | Could it be lilac?
  refuse | no that isn't it | What else can you tell me about it?
  reminders/set | {before i forget} remind me at four to [bring the washing in] | I'll remind you at 4 this afternoon.
  describe | now that purple climber again it starts with a w | How about wisteria?
  agree | wisteria oh that's a relief | Good. The word is wisteria.
- |
  describe | in my father's office there was one on the ceiling a cloth flap and a boy pulled the rope what was it called | Could it be a fan?
  clue | before electricity only it had its own name | How about a punkah?
  agree | correct correct very good | Good. The word is punkah.
  words | kindly spell that | P, U, N, K, A, H.
  remark | that boy used to fall asleep with the rope tied to his toe
- |
  describe | the little animal with the spines that lays eggs we had one under the tank stand | A hedgehog?
  clue | nah he's one of ours long snout eats ants | How about an echidna?
  agree | you little ripper | Good. The word is echidna.
  facts | how long do they live | They can live for about fifty years.
  remark | he'll see me out then
- |
  describe | granny used to boil a bush for fever long blade smell like lime what it name again | Could it be mint?
  found | [fever grass] man how i could forget that | Good. The word is fever grass.
  remark | she had a bush for every sickness and all of them bitter
  notebook/add | put [ginger] on the list for me | I've put ginger on your shopping list.
- |
  describe | it's the the p p place where they keep the f fish and you pay to look | A pet shop?
  clue | m much bigger you walk through a t tunnel | An aquarium?
  agree | y yes thanks | Good. The word is aquarium.
  notebook/keep | make a note that [ellie wants the aquarium for her b birthday] | I'll remember that.
- |
  describe | who was that woman prime minister with the handbag | Could it be Margaret Thatcher?
  agree | aye her | Good. The name is Margaret Thatcher.
  remark | we were out twelve months and i sold the car to feed the bairns
  facts | what year did she go | She left office in 1990.
- |
  describe | dad kept one in his waistcoat on a chain and it had a lid there was a special name | A pocket watch?
  clue | yes but that sort sounds like somebody after foxes | How about a hunter?
  clock/date | what day are we on by the way | It's Thursday 12 May.
  remark | bins tonight then
- |
  describe | oh the green stuff you have with lamb | Could it be peas?
  clue | you chop it up with vinegar and sugar | How about mint sauce?
  notebook/add | put that on the shopping list would you | I've put mint sauce on your shopping list.
  follow | and a cabbage | I've put a cabbage on your shopping list.
  chat/thank | ta duck
- |
  describe | there's a word for a man who does your feet | A cobbler?
  clue | your actual feet corns and that | How about a chiropodist?
  reminders/ask | when is [the chiropodist] coming | Tuesday at ten.
  remark | i'd better find some socks without holes
- |
  describe | what was the name of that cloth we made our summer frocks from little checks | Could it be tartan?
  refuse | goodness no | What else can you tell me about it?
  clue | pink and white or blue and white like a cafe tablecloth | How about gingham?
  agree | gingham and mine had a sash and i tore it on the chapel railings | Good. The word is gingham.
  remark | i was sent to bed without any tea
- |
  describe | that actor that talked real slow and had the big invisible rabbit | How about James Stewart?
  agree | jimmy stewart yes sir that's the man | Good. The name is James Stewart.
  facts | wasn't he a pilot in the war | Yes, he flew bombers.
  more | tell me more about him | He won an Oscar for The Philadelphia Story.
- |
  describe | cold box kitchen no not that one colder | A freezer?
  agree | mm that | Good. The word is freezer.
  notebook/keep | remember [pie is in the freezer] | I'll remember that the pie is in the freezer.
  remark | daughter made it steak
- |
  describe | we used to get them in a twist of paper at the fair you picked them out with a pin now what were they | Could it be cockles?
  refuse | no not those | What else can you tell me about them?
  clue | like a little black snail | How about whelks?
  found | [winkles] there we are | Good. The word is winkles.
  remark | nan stuck the little lids on her cheek for beauty spots
- |
  describe | what do you call it when the doctor puts a camera down you | Could it be an x-ray?
  clue | on a tube down your throat | How about an endoscopy?
  chat/uneasy | i'm dreading it to tell you the truth
  clock/until | how many days to the nineteenth | It's 8 days.
- |
  describe | the country shaped like a long thin bean down the side of south america | Could it be Peru?
  refuse | nope | What else can you tell me about it?
  cancel | oh let it be it's only the crossword | All right.
  reminders/timer | give me ten minutes for the [potatoes] | I've set a timer for 10 minutes.
- |
  remark | my uncle had a ferret he carried it inside his shirt to the pub
  remark | it bit the landlord once and they both got barred
  describe | he had a dog and all thin shivery thing like a small greyhound what's the breed | A whippet?
  agree | whippet that's the lad | Good. The word is whippet.
  chat/bye | right i'm off down the allotment
- |
  describe | she sang we'll meet again to the soldiers her name's just gone | Could it be Vera Lynn?
  agree | oh how could i forget dear vera | Good. The name is Vera Lynn.
  chat/cannot_music | could you put her on for me | I can't play music.
  remark | i'll sing it myself then and you'll be sorry
- |
  describe | you stand it in the hall and it's taller than me and it bongs | A gong?
  clue | it tells the time | A grandfather clock?
  agree | well of course it is silly me | Good. The word is grandfather clock.
  reminders/set | every sunday morning remind me to [wind the clock] | I'll remind you every Sunday morning.
- |
  describe | my wife used to put it in the dal a pinch only very strong smell what is the english | Could it be garlic?
  clue | we say hing | How about asafoetida?
  words | how on earth is that spelt | A, S, A, F, O, E, T, I, D, A.
  chat/low | nothing i cook tastes the way hers did
- |
  chat/seeking | help me out here i've lost a name | What can you tell me about it?
  clue | first guy to walk on the moon | Could it be Neil Armstrong?
  clue | no wait i mean the one who came down the ladder after him | How about Buzz Aldrin?
  agree | bingo | Good. The name is Buzz Aldrin.
  remark | we watched it through the window of the appliance store
- |
  describe | the wee bird with the red on its face and yellow on its wings | A robin?
  refuse | och no | What else can you tell me about it?
  clue | it's aye at the thistles | How about a goldfinch?
  remark | there's the post at last | All right.
  wait | hang on while i get the door | All right.
- |
  describe | i had one for my twenty first it went round your wrist and you added little silver things to it what's it called | A bangle?
  clue | a boot and a horseshoe and a tiny church all dangling | How about a charm bracelet?
  agree | oh you clever thing yes | Good. The word is charm bracelet.
  notebook/keep | {while i think of it} make a note [the charm bracelet is to go to hannah] | I'll remember that.
- |
  describe | rain thing up open | An umbrella?
  agree | brella yes good | Good. The word is umbrella.
  chat/cannot_weather | rain today | I can't get the weather.
  remark | take it anyway
- |
  describe | that long french loaf what's the proper name | A baguette?
  notebook/add | {lovely} one of those on the list and some [brie] | I've put them on your shopping list.
  remark | we lived on that for a fortnight in a tent in brittany
  notebook/read | what have i got on there now | Eggs, a baguette and brie.
- |
  describe | he did the nature programmes whispering with the gorillas | How about David Attenborough?
  agree | that's who i meant thank you my lovely | Good. The name is David Attenborough.
  facts | what year was he born | In 1926.
  remark | and there's me moaning about the stairs
- |
  describe | grandpa had it out in the barn long curved blade two grips he cut hay with it what do you call that | A sickle?
  clue | longer than that you stood up to swing it | How about a scythe?
  agree | yep and he could shave a field clean as a table with it | Good. The word is scythe.
  words | is there a c in that | Yes. S, C, Y, T, H, E.
- |
  describe | a word that means you keep putting things off | Could it be dawdle?
  clue | it's longer and it starts pro | How about procrastinate?
  agree | the very word | Good. The word is procrastinate.
  remark | i'm writing to my grandson about his thesis
  clock/date | and what's the date for the top of the letter
- |
  describe | what's them things you put in your shirt sleeves instead of buttons | Could it be studs?
  found | no [cufflinks] | Good. The word is cufflinks.
  notebook/recall | where did i say my [cufflinks] were | In the dish on the tallboy.
  remark | it's only funerals i wear them for now
- |
  describe | the town with the tower and the lights where we went every september | Could it be Paris?
  clue | chance would be a fine thing no trams and donkeys | How about Blackpool?
  agree | blackpool fancy losing that | Good. The name is Blackpool.
  remark | the landlady charged us sixpence for the cruet
  chat/glad | they were happy days though it's cheered me up thinking of it
- |
  describe | the f f fruit that's hairy outside and g green in | A gooseberry?
  refuse | n no | What else can you tell me about it?
  clue | b black seeds same name as a b bird | A kiwi?
  agree | that's the w one | Good. The word is kiwi.
  notebook/add | add [four k kiwis] | I've put four kiwis on your shopping list.
- |
  describe | it's a game with little tiles and spots on the men slam them down outside the rum shop | Dominoes?
  agree | yes man same one | Good. The word is dominoes.
  remark | my father lose a whole goat at that table one night
  reminders/had | i take my pressure tablet yet | You said you took it at eight.
- |
  describe | what's that illness where you can't have sugar | Could it be diabetes?
  agree | yes that's what jean's got | Good. The word is diabetes.
  chat/cannot_advise | should i still take her a cake do you think | I can't advise on that.
  remark | i'll take her some freesias
- |
  describe | mam would put it in the bed before we went up made of stone with a screw top we had a name for it | A hot water bottle?
  clue | it was an animal | I haven't got it yet. What else can you tell me?
  chat/night | ah i'm too tired for it good night pet | Good night.
  reminders/alarm | oh and wake me at half seven | I've set an alarm for 7:30 tomorrow morning.
- |
  describe | the painter who cut his ear off | Vincent van Gogh?
  agree | him yes poor soul | Good. The name is Vincent van Gogh.
  describe | and the other one with the water lilies | Claude Monet?
  agree | right again | Good. The name is Claude Monet.
  remark | i've got him on a tea tray
- |
  describe | you drain the spuds in it it's full of holes | A sieve?
  clue | metal one with feet | How about a colander?
  reminders/ask | how long's left on my timer | Three minutes.
  remark | just time to butter the bread
- |
  chat/seeking | oh it's on the tip of my tongue what is it | Tell me about it.
  forget | now i can't even think what it was to do with | That's all right.
  clock/part | is it still morning | Yes, it's ten past eleven.
  describe | i know it was the stuff you put on a nettle sting pink lotion | Calamine?
  agree | calamine thank heavens | Good. The word is calamine.
- |
  describe | when i was in the navy we slept in them slung from hooks come on what's the word | Hammocks?
  agree | affirmative | Good. The word is hammock.
  remark | when i was in the navy we got a tot of rum at noon every day
  remark | best sleep i ever had and i've not had a good one since
- |
  describe | that cricketer of ours who averaged ninety nine | Could it be Don Bradman?
  agree | the don too right | Good. The name is Don Bradman.
  facts | where was he born | In Cootamundra.
  remark | dad shook his hand once and told it every christmas
- |
  describe | thing for telly buttons point it | A remote control?
  notebook/recall | where put it | The remote control is in the fruit bowl.
  remark | fruit bowl why
  chat/muddled | head all porridge today
- |
  describe | what's the dance where you go one two three one two three | A polka?
  refuse | no dear | What else can you tell me about it?
  clue | slower it was always the last one of the night | How about a waltz?
  agree | a waltz yes and he trod on my hem and that's how we met | Good. The word is waltz.
  clock/age | that was [nineteen fifty nine] how long ago is that | That's 68 years.
- |
  describe | the bit of the car that makes the electric when you're going along | Could it be the battery?
  clue | it charges the battery | How about the dynamo?
  clue | that's the old sort the new one begins with a | How about the alternator?
  agree | spot on | Good. The word is alternator.
  reminders/set | tomorrow at nine remind me to [ring the garage about the alternator] | I'll remind you tomorrow at 9.
- |
  describe | there's a herb smells like christmas stuffing grey leaves | Could it be thyme?
  refuse | i don't think so no | What else can you tell me about it?
  sums/convert | what's [eight ounces] in [grams] while i'm thinking | That's about 227 grams.
  found | oh [sage] it's sage | Good. The word is sage.
- |
  describe | the lady who wouldn't give up her seat on the bus | Rosa Parks?
  agree | yes lord that's her name | Good. The name is Rosa Parks.
  remark | my aunt walked to work that whole year and wore out three pair of shoes
  facts | how long did the boycott last | It lasted 381 days.
- |
  describe | we had it at school like frogspawn with a blob of jam whatever was it | Could it be semolina?
  clue | lumpier than that | How about tapioca?
  agree | ugh yes that's the stuff | Good. The word is tapioca.
  remark | miss pruitt stood over you till the bowl was clean
  notebook/check | have i got [rice pudding] on the list | Rice pudding isn't on your shopping list.
- |
  describe | what is that instrument ravi shankar was playing | A sitar?
  agree | haan sitar | Good. The word is sitar.
  describe | and the two small drums alongside | Tabla?
  agree | yes yes thank you beta | Good. The word is tabla.
  clock/elsewhere | what time is it now in chennai | It's 9 in the evening in Chennai.
- |
  describe | the glass room on the back of the house | A greenhouse?
  clue | you sit in it it's got cane chairs | A conservatory?
  remark | ours leaks like a basket
  notebook/keep | write down that [the roofer is called mr okafor] | I'll remember that.
- |
  describe | small orange easy peel christmas | A tangerine?
  refuse | no other | What else can you tell me about it?
  clue | sa sa | A satsuma?
  agree | there yes got it | Good. The word is satsuma.
  notebook/add | list [satsumas] six | I've put satsumas on your shopping list.
- |
  describe | who's the fella wrote about the orphan asking for more | Charles Dickens?
  agree | that's your man | Good. The name is Charles Dickens.
  facts | how many children had he | He had ten.
  remark | and when did he get the time to write
- |
  describe | it's a sort of a cupboard only the front lets down and you write on it auntie vi had one | A desk?
  clue | french sounding | How about an escritoire?
  found | no nothing so grand a [bureau] | Good. The word is bureau.
  notebook/keep | remember [my will is in the bureau] | I'll remember that your will is in the bureau.
- |
  describe | what do you call a baby swan | A cygnet?
  agree | cygnet that fits | Good. The word is cygnet.
  describe | next one's a place where bees are kept six letters | An apiary?
  agree | that'll do nicely | Good. The word is apiary.
  words | spell that for me slowly | A, P, I, A, R, Y.
- |
  describe | the thing i blow in for my chest the blue one | An inhaler?
  agree | yeah that | Good. The word is inhaler.
  reminders/set | remind me on friday to [order a new inhaler] | I'll remind you on Friday morning.
  chat/ailing | i'm always a bit wheezy when they're cutting the rape
- |
  describe | those shoes the dutch wear | Clogs?
  remark | my gran wore them in the mill you could hear the whole street going to work
  remark | we used to kick sparks off the cobbles with ours
  clock/time | is it dinner time yet what's the clock say
- |
  describe | it's a kind of soup cold tomato we had it in spain and ken sent it back | Gazpacho?
  agree | that's it he told the waiter to warm it up i could have died | Good. The word is gazpacho.
  chat/low | i do miss him showing me up
  chat/thank | thanks for listening to me
- |
  describe | the president with the peanut farm | Could it be Ronald Reagan?
  refuse | heck no | What else can you tell me about him?
  clue | from georgia big smile built houses after | How about Jimmy Carter?
  agree | carter attaboy | Good. The name is Jimmy Carter.
  facts | what was his wife's name | Rosalynn.
- |
  describe | what's the word for the pointy bit on a church | A tower?
  clue | rhymes with fire | A spire?
  agree | there now that wasn't hard was it | Good. The word is spire.
  facts | which is the tallest one in england | Salisbury Cathedral's.
- |
  describe | you wear it in bed over your eyes no over your feet knitted | Slippers?
  refuse | no no no | What else can you tell me about it?
  cancel | i can't be doing with this forget i asked | All right.
  chat/cannot_devices | just turn the heating up | I can't work the heating.
- |
  describe | mummy kept hers in a velvet case two little lenses on a stick for the theatre what does one call them | Binoculars?
  clue | daintier mother of pearl | How about opera glasses?
  agree | quite so how kind | Good. The word is opera glasses.
  remark | she used them chiefly to see who was with whom
- |
  describe | the big grey fish with the nose it jumps it's clever it's not a fish | A dolphin?
  agree | dolphin good girl | Good. The word is dolphin.
  remark | we saw six off new quay from the boat and dai was sick the whole way
  notebook/recall | when's [dai's birthday] | It's on the third of June.
- |
  describe | what's the stuff you put between the tiles | Could it be cement?
  wait | hold on it's nearly coming | Take your time.
  found | [grout] | Good. The word is grout.
  notebook/add | stick [grout] and a [sponge] on the list | I've put grout and a sponge on your shopping list.
- |
  describe | that boxer who said he floats like a butterfly | Muhammad Ali?
  facts | what was he called before | Cassius Clay.
  remark | our henry put him on his backside once
  chat/bye | that's the door cheerio
- |
  describe | nana always wore one pinned at her neck a lady's head in white on pink i can see it now but i can't name it | A brooch?
  clue | that kind of brooch though | How about a cameo?
  agree | cameo oh well done you | Good. The word is cameo.
  remark | nana always wore black on sundays and smelt of violets
  reminders/ask | is anybody coming today | Carol is coming at two.
- |
  describe | the thing with the bubble that tells you if the shelf's straight | A ruler?
  refuse | don't be daft | What else can you tell me about it?
  notebook/lacking | we're out of [teabags] by the way | Shall I put teabags on the shopping list?
  agree | aye go on | I've put teabags on your shopping list.
  describe | back to that bubble thing joiners have them | A spirit level?
  agree | champion | Good. The word is spirit level.
- |
  describe | blonde actress her dress blew up over the grating | Marilyn Monroe?
  agree | sure that's her | Good. The name is Marilyn Monroe.
  describe | and the ballplayer she married | Joe DiMaggio?
  agree | joltin joe you got it kid | Good. The name is Joe DiMaggio.
  facts | how long were they married | About nine months.
- |
  describe | hair thing teeth | A brush?
  clue | flat pocket | A comb?
  agree | comb oh easy word | Good. The word is comb.
  chat/muddled | easy ones worst ones they just go
  clock/time | time please
- |
  describe | at home we ground the masala on it flat stone and a round one on top what do they say for it | A mortar?
  clue | not bowl shape fully flat | How about a grindstone?
  found | [sil batta] that is what amma called it | Good. The word is sil batta.
  remark | at home we slept on the roof all summer and counted stars
- |
  describe | what's the name of that tree with the conkers | An oak?
  refuse | it is not | What else can you tell me about it?
  clue | two words first one's an animal | How about horse chestnut?
  agree | that's the boyo | Good. The word is horse chestnut.
  clock/season | are we into autumn yet | Yes, it's autumn.
- |
  chat/seeking | there's a thing i need from the chemist and i can't think what it's called | What can you tell me about it?
  clue | you pull splinters out with them | Pliers?
  clue | tiny ones for eyebrows | Tweezers?
  notebook/add | put [tweezers] down before it goes again | I've put tweezers on your shopping list.
  follow | plasters as well | I've put plasters on your shopping list.
- |
  describe | we'd a big black one in the kitchen that did the cooking and the water and she leaded it fridays what's the word | A stove?
  clue | begins with r | A range?
  agree | range that's right and the cat slept in the bottom oven | Good. The word is range.
  remark | we'd a tin bath on a nail and i was fifth in
- |
  describe | the s s singer with the lightning on his f face | David Bowie?
  agree | b bowie yeah cheers | Good. The name is David Bowie.
  facts | w where was he from | Brixton, in London.
  reminders/timer | set a t timer for twelve minutes | I've set a timer for 12 minutes.
- |
  describe | big round green fruit we roast it on the coal and eat with saltfish | Could it be plantain?
  clue | no round like your head captain bligh bring it | How about breadfruit?
  agree | breadfruit god bless you child | Good. The word is breadfruit.
  sums/times | if is [four pounds] for one how much for [three] | That's 12 pounds.
  remark | and it used to drop in the yard for free
- |
  describe | what's the word when you can't sleep | Could it be restless?
  clue | the medical one | Insomnia?
  words | how do i write that | I, N, S, O, M, N, I, A.
  notebook/keep | make a note [ask doctor shah about insomnia] | I'll remember that.
  chat/night | i'll go and have another try night night
- |
  describe | the bushranger with the bucket on his head | Ned Kelly?
  agree | that's the bloke | Good. The name is Ned Kelly.
  facts | how old was he when they hanged him | About twenty five.
  remark | just a kid really
- |
  describe | it's a little house in the garden open sides you have tea in it | A shed?
  refuse | hardly | What else can you tell me about it?
  clue | there's a z in it somewhere | A gazebo?
  agree | gazebo what a ridiculous word thank you | Good. The word is gazebo.
  chat/cannot_weather | will it stay dry for saturday | I can't get the weather.
- |
  describe | my first job i sat at one all day plugging wires in holes putting people through what was that thing | A telephone?
  clue | the whole big panel | A switchboard?
  agree | switchboard honey that's it exactly | Good. The word is switchboard.
  remark | my first paycheck was thirty one dollars and i bought a hat
  remark | we knew everything that went on in that town
- |
  describe | the white vegetable like a carrot | A turnip?
  refuse | no not a turnip | What else can you tell me about it?
  clock/time | what time do you make it | It's twenty to twelve.
  remark | i'd best get peeling whatever they're called
- |
  describe | that king with all the wives | Henry the Eighth?
  agree | obviously yes | Good. The name is Henry the Eighth.
  describe | and the second wife the one with her head under her arm | Anne Boleyn?
  words | how's her surname spelt | B, O, L, E, Y, N.
  chat/praise | you're better than the library
- |
  describe | water hot for tea the the click | A kettle?
  agree | kettle aye | Good. The word is kettle.
  remark | broke this morning no light nothing
  reminders/set | six o'clock remind me [tell stuart about the kettle] | I'll remind you at 6 this evening.
- |
  describe | there was a man came round with a horse shouting and you got a goldfish for your old clothes what did we call him | A tinker?
  clue | something and something man | The rag and bone man?
  agree | yes oh that takes me back | Good. The word is rag and bone man.
  remark | there was a man came round with onions on a bike as well all the way from france
- |
  describe | what's that cheese with the blue in it | Could it be Roquefort?
  clue | english one | Stilton?
  refuse | no it wasn't that either | What else can you tell me about it?
  found | i've got it [shropshire blue] | Good. The word is Shropshire Blue.
  notebook/add | a bit of [shropshire blue] on the list then and [crackers]
- |
  describe | a fear of being shut in small places | Claustrophobia?
  agree | that's what i've got | Good. The word is claustrophobia.
  chat/uneasy | and they want to slide me in that scanner on monday
  reminders/ask | what time's [the scan] | Monday at a quarter past nine.
- |
  describe | who was the little tramp in the silent pictures | Buster Keaton?
  clue | bowler hat and cane walked like a duck | Charlie Chaplin?
  agree | charlie god love him | Good. The name is Charlie Chaplin.
  remark | we got in to the saturday pictures for two jam jars
- |
  describe | it goes on the teapot to keep it warm | A lid?
  clue | woolly with a bobble | A tea cosy?
  help/phone | can you ring our maureen | I can't phone anyone myself.
  notebook/recall | what's [maureen's number] then | It's 01632 960412.
- |
  describe | those things in the desert with the spikes my sister has them all over her yard in tucson | Cactus?
  clue | the real tall kind with arms | How about saguaro?
  agree | there it is thank you sweetheart | Good. The word is saguaro.
  clock/elsewhere | what time is it out there in arizona | It's 7 in the morning.
  remark | she won't be up
- |
  describe | what do you call the money you leave behind for somebody | A tip?
  clue | when you die | An inheritance?
  clue | shorter begins with l | A legacy?
  agree | legacy just so | Good. The word is legacy.
  sums/share | what's [six thousand] between [four] | That's 1,500 each.
- |
  describe | daddy cut the turf with it a spade with a wing on the side what's this it was | A shovel?
  refuse | ah no | What else can you tell me about it?
  remark | you wouldn't know you never stood in a bog | All right.
  found | a [slane] that's what it was | Good. The word is slane.
  remark | the tea always tasted better out there from a bottle in a sock
- |
  describe | bird big can't fly runs | An ostrich?
  clue | ours on the coin | An emu?
  agree | emu beauty | Good. The word is emu.
  chat/glad | three words today got them all happy
- |
  describe | the programme with the hotel and the spanish waiter | Fawlty Towers?
  agree | that's the one i love that | Good. The name is Fawlty Towers.
  chat/cannot_television | is it on tonight | I can't get the television listings.
  describe | who was the tall one in it | John Cleese?
  agree | cleese naturally | Good. The name is John Cleese.
- |
  describe | you put it on your finger when you're sewing | A plaster?
  clue | so you won't need a plaster it's metal with dimples | A thimble?
  agree | thimble ta love | Good. The word is thimble.
  remark | i did forty collars an hour at the shirt factory
  notebook/add | i need [white cotton] adding | I've put white cotton on your shopping list.
- |
  describe | what's that word for a thing that happens by lucky accident | A fluke?
  refuse | not that one | What else can you tell me about it?
  clue | a pretty word five syllables or so | Serendipity?
  words | what does that mean exactly | Finding something good by chance.
  remark | that's how i'd describe meeting margaret
- |
  describe | that man with the spinning wheel and the salt march what has happened to my brain | Mahatma Gandhi?
  agree | gandhiji of course shame on me | Good. The name is Mahatma Gandhi.
  remark | my grandfather walked eleven miles only to see him pass
  facts | in which year was that march | In 1930.
- |
  describe | it's like a violin but you have it between your knees | A double bass?
  clue | no smaller | A cello?
  reminders/set | {that's the one our lucy plays} remind me thursday at five about [lucy's concert] | I'll remind you on Thursday at 5.
  remark | i'll take a cushion those school chairs are murder
- |
  describe | what are them flowers you wear in november | Chrysanthemums?
  found | [poppies] what's up with me | Good. The word is poppies.
  remark | grandad never spoke of it he just went quiet and dug the garden
  clock/until | how long till the eleventh | It's 6 days.
- |
  describe | the the ch ch thing you sit in with w wheels | A wheelchair?
  clue | no it's got a m motor for going to the shops | A mobility scooter?
  agree | s scooter that's right | Good. The word is mobility scooter.
  reminders/set | remind me at n nine tonight to [ch charge the scooter] | I'll remind you at 9 tonight.
- |
  describe | mama put up peaches in them every august glass with a ring and a lid what's the name of those | Jam jars?
  clue | it's a man's name | Mason jars?
  agree | well i'll be that's it | Good. The word is Mason jars.
  remark | mama put up two hundred quarts one year and the shelf came down in the night
  notebook/add | add [canned peaches] to my list
- |
  chat/seeking | i'm hunting for a word will you give me a hand | What can you tell me about it?
  clue | it's to do with the weather | Could it be forecast?
  clue | hangs in the hall and you tap it | A barometer?
  agree | got it in two | Good. The word is barometer.
  remark | it's said change since nineteen eighty
- |
  describe | the woman who wrote the murders with the old lady in the village | Agatha Christie?
  more | what else do you know about her | She wrote sixty six detective novels.
  remark | i can read them all again now and never know who did it
  chat/night | i'll take one up with me sleep tight
- |
  describe | the stuff in the yellow tin you put on the brasses | Polish?
  clue | it had a name though | Could it be Brasso?
  refuse | no that's not the one i mean | What else can you tell me about it?
  cancel | never mind i'll know it when i see it on the shelf | All right.
  notebook/read | read me out the list
- |
  describe | sleep thing head soft | A pillow?
  agree | yes please yes | Good. The word is pillow.
  chat/ailing | neck stiff every morning same
  notebook/add | new [pillow] put down | I've put a pillow on your shopping list.
- |
  describe | where the ships come in and it's got a wall round | A port?
  clue | smaller fishing boats | A harbour?
  agree | harbour proper job | Good. The word is harbour.
  remark | father had a lugger out of newlyn and never learnt to swim
  facts | how far's newlyn from penzance | About a mile.
- |
  describe | we used to dance under it at the palais all little mirrors going round whatever's the name | A chandelier?
  refuse | no no | What else can you tell me about it?
  clue | round and it threw spots of light on everybody | A glitter ball?
  agree | oh yes and i had a lemon dress with three petticoats | Good. The word is glitter ball.
  remark | we used to walk home four miles carrying our shoes
- |
  describe | that tablet that thins your blood same as rat poison | Warfarin?
  agree | that's the blighter | Good. The word is warfarin.
  reminders/had | have i had my [warfarin] today | I don't have a note that you have.
  wait | let me go and look in the box | All right.
- |
  describe | the singer from jamaica with the locks one love | Bob Marley?
  agree | bob self | Good. The name is Bob Marley.
  facts | how old he was when he dead | He was thirty six.
  remark | i did see him kick ball one time in battersea park
- |
  describe | what's the word for the day before yesterday's bread | Could it be old?
  clue | when it's gone hard | Stale?
  agree | stale honestly | Good. The word is stale.
  notebook/lacking | so i've no [bread] fit to eat | Shall I put bread on the shopping list?
  agree | please do | I've put bread on your shopping list.
- |
  describe | you look through it and turn the end and the colours make patterns i had one in my stocking | A telescope?
  clue | starts with a k | A kaleidoscope?
  notebook/keep | jot down [kaleidoscope for alfie's birthday] | I'll remember that.
  remark | he'll want to know where the batteries go
- |
  describe | the place with the canals and the boats with the pole | Amsterdam?
  clue | italy | Venice?
  agree | venice we had our silver wedding there and it stank | Good. The name is Venice.
  facts | is it still sinking | Yes, by a millimetre or two a year.
- |
  describe | it's a wee hairy purse you wear on the front of your kilt | A sporran?
  agree | the very dab | Good. The word is sporran.
  notebook/recall | when is [callum's wedding] again | It's on the ninth of August.
  remark | i'll need the kilt let out
- |
  describe | whatsit for getting the cork out | A bottle opener?
  clue | curly | A corkscrew?
  remark | oh here it is it was in my hand
  chat/muddled | i'd lose my head if it wasn't screwed on lately
- |
  describe | our teacher had one long bendy stick for hitting us what's the name | A ruler?
  found | the [cane] | Good. The word is cane.
  remark | our teacher had a glass eye and we never knew who he was looking at
  remark | six on each hand for blotting
  clock/date | is it friday today
- |
  describe | that scientist with the wild hair sticking his tongue out | Albert Einstein?
  agree | einstein which i am not | Good. The name is Albert Einstein.
  sums/minus | what's [a hundred] take away [thirty seven] | That's 63.
  chat/thank | much obliged
- |
  describe | long green one for salad not lettuce | Celery?
  refuse | uh uh | What else can you tell me about it?
  clue | slices on your eyes | Cucumber?
  agree | cumber yes that | Good. The word is cucumber.
  notebook/check | on list already [cucumber] | Yes, cucumber is on your shopping list.
- |
  describe | what's the name of the person who does your will | An undertaker?
  clue | i'm not that far on no the legal man | A solicitor?
  agree | solicitor thank you dear | Good. The word is solicitor.
  reminders/set | monday at ten remind me to [phone the solicitor] | I'll remind you on Monday at 10.
  reminders/change | no make that eleven | I've moved it to 11 o'clock.
- |
  describe | mum had one out the back it went round and we swung off it and got belted what's it called | A roundabout?
  clue | for the washing | A Hills hoist?
  agree | good on ya that's it | Good. The word is Hills hoist.
  remark | mum had chooks out the back too and a rooster that hated me
- |
  describe | the nurse with the lamp | Florence Nightingale?
  clock/year | what year is it now | It's 2027.
  facts | and when did <florence nightingale> die | In 1910.
  remark | our ward was named after her
- |
  describe | there's a word for when two words sound the same but aren't | A synonym?
  refuse | no that's the other thing | What else can you tell me about it?
  clue | like bare and bear | A homophone?
  agree | precisely | Good. The word is homophone.
  chat/low | thirty years i taught that and now i have to ask a box
- |
  describe | sweet yellow round one we give at weddings | Could it be jalebi?
  clue | ball shape made of small small drops | A laddu?
  agree | laddu that only | Good. The word is laddu.
  sums/times | [two] each for [eighty five] guests is how many | That's 170.
- |
  describe | it's a b bone in your ch chest no your shoulder the one j jockeys break | A rib?
  clue | h higher up | The collarbone?
  agree | mm hm | Good. The word is collarbone.
  remark | my b brother did his twice on the same b bike
- |
  describe | you know the thing the whatsit that goes on the doings | Could you tell me what it's for?
  clue | keeps the draught from under the door like a sausage | A draught excluder?
  chat/there | are you still there | Yes, I'm here.
  repeat | what did you say it was | A draught excluder?
  agree | oh yes that's right | Good. The word is draught excluder.
- |
  describe | old blue eyes what was his proper name | Frank Sinatra?
  agree | frank yes my sister screamed herself hoarse over him | Good. The name is Frank Sinatra.
  chat/cannot_radio | put the radio on would you | I can't play the radio.
  remark | it's too quiet in here of an afternoon
- |
  describe | the sticky brown stuff mother gave us off a spoon every winter what was that | Cod liver oil?
  clue | no that came first this was the nice one after | Could it be treacle?
  found | [malt] extract of malt | Good. The word is malt.
  facts | can you still get it | Yes, malt extract is still sold.
- |
  describe | a doctor for animals | A vet?
  agree | vet three letters and i couldn't get it | Good. The word is vet.
  reminders/ask | when's [the vet] for smudge | Wednesday at half past three.
  remark | he hides as soon as he sees the basket
- |
  describe | that big waterfall where folks go on honeymoon | Niagara Falls?
  agree | uh huh that's the place | Good. The name is Niagara Falls.
  remark | we only got as far as toledo
  chat/bye | there's my ride see you later
- |
  describe | i want the word for the top of a wave | The surf?
  refuse | not quite | What else can you tell me about it?
  clue | a cockatoo has one as well | A crest?
  agree | crest perfect | Good. The word is crest.
  words | give me another word for [grey] | You could say slate, or ashen.
- |
  describe | what do you call them pancakes with holes in you toast | Muffins?
  refuse | nay | What else can you tell me about them?
  notebook/add | well put [butter] on anyroad | I've put butter on your shopping list.
  found | [pikelets] that's them | Good. The word is pikelets.
  notebook/add | and [pikelets] an all
- |
  describe | the man they locked up twenty seven years and then he was president | Nelson Mandela?
  agree | mandela yes my dear | Good. The name is Nelson Mandela.
  describe | what was the island | Robben Island?
  agree | that's it there | Good. The name is Robben Island.
  remark | i didn't buy one of their oranges for twenty years
- |
  describe | key no not key the other for light on wall | A switch?
  clue | no glass round gone pop | A light bulb?
  agree | bulb phew | Good. The word is light bulb.
  notebook/keep | note [landing bulb gone] | I'll remember that.
  chat/night | bed now night
- |
  describe | my brother made one out of pram wheels and a plank and we went down the brew on it what did we call them | A go-kart?
  clue | we'd our own word round here | How about a bogie?
  agree | bogie ha and no brakes neither | Good. The word is bogie.
  remark | my brother went to canada in sixty six and never came back
  clock/elsewhere | what's the time in toronto
- |
  describe | what's that spice that costs a fortune and turns the rice yellow | Turmeric?
  clue | dearer little red threads | Saffron?
  notebook/remove | oh and take the [rice] off the list i've found some | I've taken rice off your list.
  remark | it was behind the flour
- |
  describe | gran had one over the fire on a pulley with all the vests hanging off it now what did she call it | A washing line?
  clue | wooden slats you hauled it up | A clothes airer?
  found | the [creel] that was her word | Good. The word is creel.
  remark | gran had eleven and reared nine in two rooms
  reminders/set | remind me in an hour to [empty the machine] | I'll remind you in an hour.
- |
  describe | the lady pilot who went missing over the ocean | Amy Johnson?
  clue | american | Amelia Earhart?
  facts | did they ever find her plane | No, it has never been found.
  remark | my mother cut her hair short on account of her
- |
  describe | what is that thing for making the clothes flat | An iron?
  agree | iron yes such a small word | Good. The word is iron.
  chat/cannot_see | have i left it on | I can't see that.
  wait | one minute i will go and check | All right.
- |
  describe | it's a pudding white and crunchy with fruit on named after a dancer | A meringue?
  clue | the kiwis reckon it's theirs | A pavlova?
  agree | pav yeah good one darl | Good. The word is pavlova.
  notebook/add | chuck [cream] and [passionfruit] on the list | I've put cream and passionfruit on your shopping list.
- |
  describe | grandfather took it off the back of his hand and sneezed brown powder what was the stuff | Pepper?
  refuse | certainly not | What else can you tell me about it?
  clue | sounds like stuff come to think of it | Snuff?
  agree | snuff and his moustache was quite orange with it | Good. The word is snuff.
  remark | grandfather took the same train for forty one years
- |
  describe | ear thing whistles | A hearing aid?
  notebook/recall | where is [hearing aid] | Your hearing aid is on the bedside table.
  remark | always there never look there
  clock/date | what day
- |
  describe | the fellow who robbed the rich in the forest | Robin Hood?
  agree | well yes him | Good. The name is Robin Hood.
  describe | but who was the fat monk | Friar Tuck?
  agree | tuck thanks ever so | Good. The name is Friar Tuck.
  remark | harold played him in the pantomime and needed no padding
- |
  describe | what's the word for a road that doesn't go anywhere | A dead end?
  clue | the posh way of saying it | A cul-de-sac?
  words | spell it for us | C, U, L, D, E, S, A, C.
  notebook/self | and what's my postcode | It's LS12 4QT.
- |
  describe | the m m metal thing that picks up p pins | A magnet?
  agree | thank you y yes | Good. The word is magnet.
  remark | i knew it i just c couldn't get at it
  notebook/read | what's on my l list
- |
  describe | we kept the water cool in it clay with a long neck in the gallery what you call that again | A jug?
  refuse | no sah | What else can you tell me about it?
  cancel | cho leave it alone | All right.
  remark | we kept fowl and two pig and never buy an egg yet
  chat/night | i going lie down good night
- |
  describe | the red stalks you make a crumble with | Rhubarb?
  agree | rhubarb there's a good lass | Good. The word is rhubarb.
  facts | are the leaves poisonous | Yes, they are.
  reminders/timer | forty minutes for the [crumble] please | I've set a timer for 40 minutes.
- |
  chat/seeking | what's his name oh what is his name | Tell me something about him.
  clue | welsh big voice the women threw their knickers | Tom Jones?
  agree | there he is lovely boy | Good. The name is Tom Jones.
  remark | my cousin was in school with him so she says
  facts | what year was delilah | 1968.
- |
  describe | it's where you go up in the roof and keep the suitcases | The attic?
  refuse | no we never said that | What else can you tell me about it?
  clue | four letters | The loft?
  agree | loft yes | Good. The word is loft.
  notebook/keep | remember [the christmas lights are in the loft] | I'll remember that.
- |
  describe | pop had one on the porch he spit his tobacco in brass what was that called | A bucket?
  found | [cuspidor] he liked the fancy word | Good. The word is cuspidor.
  remark | pop had a harmonica too but he only knew the one tune
  clock/time | what time's it getting to be
- |
  describe | the cloudy thing you get on your eye and they take it off | Glaucoma?
  clue | starts like cat | A cataract?
  agree | cataract that's what he said | Good. The word is cataract.
  chat/uneasy | i don't like the idea of being awake for it
  reminders/ask | what day's [the eye clinic] | Friday at two.
- |
  describe | man on the wall egg fell | Humpty Dumpty?
  agree | humpty ha yes | Good. The name is Humpty Dumpty.
  remark | little one coming sunday sing it for her
  clock/until | sunday how many days | It's 3 days.
- |
  describe | what's that card game with the pegs and fifteen two | Rummy?
  refuse | wrong | What else can you tell me about it?
  remark | somebody's car alarm's going again | All right.
  clue | you get one for his nob | Cribbage?
  agree | crib that's it me old mate | Good. The word is cribbage.
- |
  describe | the white marble tomb in agra i have been three times and the name is not coming | The Taj Mahal?
  agree | what else thank you ji | Good. The name is the Taj Mahal.
  facts | how many years did it take to build | About twenty two years.
  reminders/had | did i take my sugar tablet
- |
  describe | there was a sweet that changed colour and you kept taking it out to look what were they | Aniseed balls?
  clue | far bigger you couldn't shut your mouth | Gobstoppers?
  agree | them's the ones | Good. The word is gobstopper.
  remark | there was a shop on our corner sold them four a penny
  notebook/add | get me some [mint imperials] on that list
- |
  describe | a person who's lost her husband what am i | A widow?
  agree | yes that's what they want on the form | Good. The word is widow.
  chat/low | no wonder i didn't want to remember it
  notebook/self | what's my date of birth | 14 July 1941.
- |
  describe | the long orange lily no it's not a lily it climbs and you can eat it | A runner bean?
  refuse | no that's miles off | What else can you tell me about it?
  clue | round leaves peppery the caterpillars have them all | A nasturtium?
  reminders/set | {speaking of the garden} at seven remind me to [water the pots] | I'll remind you at 7 this evening.
  chat/thank | thanks poppet
- |
  describe | yer man the poet with the lake isle and the bean rows | W. B. Yeats?
  agree | yeats the very man good woman yourself | Good. The name is W. B. Yeats.
  facts | where's he buried | At Drumcliff, in County Sligo.
  remark | we had it beaten into us and i'm glad of it now
- |
  describe | the thing you flip eggs with | A fork?
  clue | flat with slots | A spatula?
  agree | spatula for crying out loud | Good. The word is spatula.
  notebook/lacking | and i'm clean out of [eggs] after this | Shall I put eggs on the shopping list?
  refuse | no donna's bringing some | All right.
- |
  describe | i wore one for my confirmation over my face all net what's the word | A veil?
  remark | i wore my cousin's shoes that day with newspaper in the toes
  remark | the bishop had a cold
  clock/check | it is saturday isn't it
- |
  describe | that d d detective with the raincoat one more th thing | Kojak?
  refuse | n not him | What else can you tell me about him?
  found | c [columbo] | Good. The name is Columbo.
  facts | who p played him | Peter Falk.
- |
  describe | it's what you call it when the moon gets in front of the sun | An eclipse?
  agree | eclipse yes we all stood in the playground with smoked glass | Good. The word is eclipse.
  remark | the hens went to bed
  chat/night | and so shall i god bless
- |
  describe | walk thing four legs not dog | A cat?
  clue | no no me hold it push | A walking frame?
  found | [zimmer] zimmer | Good. The word is zimmer.
  remark | hate it need it
- |
  describe | what's the fish you have smoked for breakfast that stinks the house out | Haddock?
  clue | brown flat full of bones | A kipper?
  agree | kipper you're an angel | Good. The word is kipper.
  notebook/add | a pair of [kippers] on the list | I've put kippers on your shopping list.
  correct | no make it haddock after all | I've put haddock on your shopping list.
- |
  describe | the one who played the trumpet and sang gravelly about the wonderful world | Louis Armstrong?
  agree | satchmo yes indeed baby | Good. The name is Louis Armstrong.
  remark | they played that at my retirement
  reminders/alarm | get me up at six tomorrow
- |
  describe | it's a word for being tight with money | Mean?
  clue | kinder than that | Thrifty?
  clue | nearly but with an f | Frugal?
  agree | frugal that's more tactful | Good. The word is frugal.
  remark | it's for my brother's eulogy
- |
  describe | auntie had a fox one with the head still on that bit its own tail round her shoulders what's it called | A scarf?
  refuse | oh no | What else can you tell me about it?
  forget | i can't think of anything else it's all gone foggy | That's all right.
  reminders/ask | what have i got on this afternoon | Nothing this afternoon.
  describe | that fur thing of auntie's it sounds like something pinched | A stole?
  agree | a stole hallelujah | Good. The word is stole.
- |
  describe | the big rock in the middle they changed the name | Uluru?
  agree | yeah that's her | Good. The name is Uluru.
  words | how do you spell that one | U, L, U, R, U.
  remark | we took the van up in eighty two and did three tyres
- |
  describe | what's the stuff that makes bread rise | Baking powder?
  refuse | no it's not that | What else can you tell me about it?
  sums/convert | hang on what's [two hundred degrees] in [gas marks] | That's gas mark 6.
  reminders/timer | and time me fifteen minutes | I've set a timer for 15 minutes.
- |
  describe | the bitter one with the bumpy skin good for sugar patients | A cucumber?
  refuse | no no not at all | What else can you tell me about it?
  found | arre [karela] | Good. The word is karela.
  remark | as children we hid it under the rim of the plate
  notebook/add | write [karela] and [curd] in the list
- |
  describe | he was prime minister with the pipe and the mac | Winston Churchill?
  clue | that was a cigar this one was labour from huddersfield | Harold Wilson?
  clock/time | ooh what's the time i've a bus to catch | It's five past ten.
  chat/bye | i'm off then ta ra
- |
  describe | in the war we had one at the bottom of the garden tin with earth on top what was the name | An air raid shelter?
  clue | yes but named after somebody | An Anderson shelter?
  agree | anderson and dad grew marrows on it | Good. The word is Anderson shelter.
  remark | in the war i was sent to a farm in devon with a label on my coat
  clock/age | [nineteen forty] how many years is that
- |
  describe | paper for letter goes in lick | A stamp?
  clue | no big stamp goes on it | An envelope?
  agree | that that that | Good. The word is envelope.
  notebook/add | [envelopes] need | I've put envelopes on your shopping list.
- |
  describe | what do they call that drum made out of an oil barrel | A steel pan?
  agree | pan self doux doux | Good. The word is steel pan.
  remark | my mother say if i go near the panyard don't come home
  remark | i went same night
- |
  describe | the animal that builds dams | An otter?
  refuse | no ma'am | What else can you tell me about it?
  clue | flat tail buck teeth | A beaver?
  agree | beaver sure appreciate it | Good. The word is beaver.
  facts | what do they eat | Bark, twigs and water plants.
- |
  describe | the thing that keeps time on top of the piano tick tock | A clock?
  cancel | oh don't bother i'll ask julia when she rings | All right.
  reminders/ask | when is [julia] ringing | At six this evening.
  remark | she got all the brains
- |
  describe | that princess who was in the films first and married monaco | Grace Kelly?
  agree | grace that's right wasn't she beautiful | Good. The name is Grace Kelly.
  facts | how did she die | After a car crash in 1982.
  remark | i had my wedding dress copied from hers in nylon
- |
  describe | we had it on bread after the sunday joint with the brown jelly at the bottom oh what's it called | Gravy?
  clue | set hard in a basin | Dripping?
  agree | dripping with plenty of salt oh i can taste it | Good. The word is dripping.
  remark | we had the wireless on and nobody was allowed to speak
  notebook/recall | what's for my [tea] tonight | There's a fish pie in the fridge.
- |
  chat/seeking | w word's gone hang on it's a w word i know | What can you tell me about it?
  clue | you p pay it every month for the house | Rent?
  clue | no to the b bank | A mortgage?
  words | is there a t t in the middle of that | Yes. M, O, R, T, G, A, G, E.
- |
  describe | the purple shiny vegetable in moussaka | An aubergine?
  notebook/check | is that on my list | Aubergine isn't on your shopping list.
  notebook/add | then add two | I've put aubergines on your shopping list.
  chat/praise | you are a marvel
- |
  describe | thon thing you stir the porridge with just a stick | A wooden spoon?
  refuse | naw | What else can you tell me about it?
  clue | it's got a thistle on the top | A spurtle?
  agree | spurtle that's it hen | Good. The word is spurtle.
  remark | my faither ate his standing up
- |
  describe | who was the one in the bible with the whale | Noah?
  found | no [jonah] i was nearly there | Good. The name is Jonah.
  facts | how long was he inside it | Three days and three nights.
  reminders/set | sunday at nine remind me to [get ready for church]
- |
  describe | it's when your leg knots up in the night | Cramp?
  agree | cramp that's all it is | Good. The word is cramp.
  chat/ailing | i get it most nights and have to stand on the cold lino
  notebook/add | put [tonic water] down
- |
  describe | we rode one to school it ran on rails down the middle of the street with a pole on top what's the word | A tram?
  clue | we called it something else in new orleans | A streetcar?
  agree | streetcar that's right cher | Good. The word is streetcar.
  remark | we rode for seven cents and the conductor knew our mother
- |
  describe | the flower with the big face that follows the light | A daisy?
  clue | taller than the fence | A sunflower?
  chat/cannot_news | anything on the news today | I can't get the news.
  remark | just as well i expect
- |
  describe | that lass from rochdale who sang about sally | Gracie Fields?
  agree | our gracie eeh well done | Good. The name is Gracie Fields.
  facts | didn't she end up on capri | Yes, she lived there until she died.
  chat/night | right that's me for bed
- |
  describe | soap for hair | Shampoo?
  clue | no after that one | Conditioner?
  agree | mm yes ta | Good. The word is conditioner.
  notebook/add | on list | I've put conditioner on your shopping list.
- |
  describe | what's the little room under the stairs of a church where they bury people | A vault?
  refuse | near but no | What else can you tell me about it?
  cancel | i give up it can stay lost | All right.
  words | how do you spell [cemetery] | C, E, M, E, T, E, R, Y.
- |
  describe | my dad sharpened his razor on one it hung behind the scullery door long bit of leather now what was it | A belt?
  clue | like strap but not strap | A strop?
  agree | strop and we knew about it if we'd been cheeky | Good. The word is strop.
  remark | my dad shaved every day of his life even the last one
  notebook/add | i want some [razor blades] putting on | I've put razor blades on your shopping list.
- |
  describe | the woman with the cooking show real tall funny voice dropped things | Martha Stewart?
  refuse | oh lord no | What else can you tell me about her?
  clue | french cooking lots of butter | Julia Child?
  agree | julia that's who | Good. The name is Julia Child.
  facts | how tall was she anyway | Six feet two.
- |
  describe | it's a bird that comes out at night and says who | An owl?
  agree | an owl well i never | Good. The word is owl.
  remark | there was one on the shed roof at three this morning
  chat/ailing | i was up with my hip as usual
  clock/time | how late is it now
- |
  describe | the thing they put round your arm and pump up | A bandage?
  clue | it gives two numbers | A blood pressure monitor?
  notebook/keep | write down [one forty over eighty this morning] | I'll remember that.
  reminders/set | and tell me to [do it again] at six | I'll remind you at 6 this evening.
- |
  describe | in the village they drew water with it bullocks going round and a chain of pots what is that called | A well?
  clue | the machine on the well named after some country | A Persian wheel?
  agree | absolutely right | Good. The word is Persian wheel.
  remark | in the village nobody locked a door there was nothing to take
  chat/low | all those people are gone now only i am left
- |
  describe | yellow bendy monkey | A banana?
  agree | nana yes love | Good. The word is banana.
  describe | and red small cream tennis | Strawberries?
  agree | them | Good. The word is strawberries.
  notebook/add | both on list | I've put them on your shopping list.
- |
  describe | what's the name of that ship that hit the iceberg | The Titanic?
  agree | that's her now | Good. The name is the Titanic.
  remark | my granda put rivets in her and he said she was all right when she left
  facts | how many were saved | About seven hundred.
- |
  describe | it's a sort of a shawl thing with a hole for your head | A cape?
  refuse | mm no | What else can you tell me about it?
  clue | mexicans | A poncho?
  agree | poncho i crocheted one in nineteen seventy two in orange and brown | Good. The word is poncho.
  remark | the dog had it in the end
- |
  chat/seeking | i've been chasing a word round the house all morning | What can you tell me about it?
  clue | it's a kind of nut | A walnut?
  clue | no it's curved | A cashew?
  clue | hard as a rock three sided you get them at christmas | A Brazil nut?
  agree | at last | Good. The word is Brazil nut.
  clock/until | how long have i got till christmas
- |
  describe | the t t thing on the roof for the t telly | A satellite dish?
  clue | o older like a f fish bone | An aerial?
  agree | aerial n nice one | Good. The word is aerial.
  reminders/set | remind me t tomorrow to [t text the landlord about the aerial] | I'll remind you tomorrow morning.
- |
  describe | we took it down the pit with us in a cage in grandad's day little yellow thing what is it now | A canary?
  agree | canary aye marra | Good. The word is canary.
  remark | we had ponies down there that never saw grass but a fortnight a year
  remark | they went daft when they got in the field
- |
  describe | who was it sang jolene | Dolly Parton?
  agree | dolly bless her | Good. The name is Dolly Parton.
  describe | and the fella with the white beard she did the duet with | Willie Nelson?
  refuse | no it wasn't willie | What else can you tell me about him?
  clue | know when to fold them | Kenny Rogers?
  agree | kenny there you go sugar | Good. The name is Kenny Rogers.
- |
  describe | what's that word for the money the government gives you when you're old | A pension?
  clock/date | what's today's date | It's Monday 4 April.
  remark | it should be in by now then
  sums/plus | what's [two hundred and three] and [eighty one] | That's 284.
- |
  describe | a tool like a chisel but curved for bowls | A plane?
  refuse | no that's quite different | What else can you tell me about it?
  wait | give me a second i can nearly see it | Take your time.
  found | [gouge] that's the fellow | Good. The word is gouge.
  remark | i gave the lathe to the men's shed last spring
- |
  describe | the red drink we make at christmas from the flower | Hibiscus tea?
  clue | we don't call it so it have ginger and clove in it | Sorrel?
  agree | sorrel thank you my love | Good. The word is sorrel.
  notebook/add | i need [cloves] and [brown sugar] on the list | I've put cloves and brown sugar on your shopping list.
  remark | my daughter buy it in bottle and think i don't know
- |
  describe | when i was nursing we pushed them round the beds for privacy on little wheels what were they | Curtains?
  clue | before curtains they folded | Screens?
  agree | screens how simple | Good. The word is screens.
  remark | when i was nursing matron measured our hems with a ruler
  reminders/had | have i taken my lunchtime ones
- |
  describe | place books borrow quiet | A library?
  agree | yes there | Good. The word is library.
  reminders/set | [books back] tell me thursday | I'll remind you on Thursday morning.
  remark | only look at pictures now still go
- |
  describe | the footballer from belfast that liked a drink | George Best?
  facts | what age was he when he died | Fifty nine.
  remark | what a waste
  follow | and what about alex higgins | He was sixty one.
- |
  describe | what's it called the bit of the egg that's not the white | The shell?
  refuse | oh come on no | What else can you tell me about it?
  clue | the yellow | The yolk?
  words | now has that got an l in it | Yes. Y, O, L, K.
  remark | i'm copying out my lemon curd for the girl next door
- |
  describe | there was one in every backyard and the man came at night to take the can what did we call it | An outhouse?
  found | the [dunny] strewth | Good. The word is dunny.
  remark | there was a redback under the seat of ours for a whole summer
  chat/night | on that note i'm hitting the sack
- |
  describe | it's the name for a hundred years | A decade?
  refuse | no that's ten | What else can you tell me about it?
  clue | cricketers score them | A century?
  agree | century good lad | Good. The word is century.
  sums/minus | what's [a hundred] less [ninety three] | That's 7.
  remark | i might just make it
- |
  describe | those big floppy blue flowers that go pink in the wrong soil | Hydrangeas?
  agree | oh thank you i've been trying since tuesday | Good. The word is hydrangea.
  facts | when should you prune them | In early spring.
  notebook/keep | keep a note [prune hydrangeas in march]
- |
  describe | the general with the corncob pipe said he'd return | Eisenhower?
  refuse | negative | What else can you tell me about him?
  clue | mac something | Douglas MacArthur?
  agree | that's the son of a gun | Good. The name is Douglas MacArthur.
  remark | my brother served under him in korea and lost two toes
- |
  describe | it's like a cardigan with no sleeves | A tank top?
  clue | buttons down the front goes with a suit | A waistcoat?
  notebook/recall | did i tell you where [my best suit] is | It's at the dry cleaner's.
  remark | good job you know
- |
  describe | that thin crisp thing we eat with rice you fry it or roast it on the flame | A chapati?
  refuse | no ji | What else can you tell me about it?
  clue | it breaks it is like paper | A papad?
  agree | papad yes my mother dried hundreds on an old sari on the terrace | Good. The word is papad.
  remark | my job was to chase the crows
- |
  describe | the the thing for the stairs you sit and it goes | A stairlift?
  agree | it is yes | Good. The word is stairlift.
  reminders/ask | when's the man coming about [the stairlift] | Tomorrow at eleven.
  chat/low | i never thought i'd be someone who needed one
- |
  describe | we used to go round the doors at halloween dressed up and do a turn what was the word for that | Trick or treating?
  refuse | it was not | What else can you tell me about it?
  clue | starts with a g | Guising?
  agree | guising that's it right enough | Good. The word is guising.
  remark | we used to howk out a turnip with a spoon it took three days
- |
  describe | what's the horse with stripes | A zebra?
  agree | zebra dear oh dear | Good. The word is zebra.
  chat/muddled | a child of two could have told me that
  chat/sorry | sorry to keep pestering you
- |
  describe | the composer who went deaf | Mozart?
  clue | no the cross looking one da da da dum | Beethoven?
  agree | beethoven indeed i'm obliged to you | Good. The name is Beethoven.
  facts | how many symphonies did he manage | Nine.
  chat/cannot_music | let's have the sixth then
- |
  describe | s s stuff you put on a b burn from the spiky plant | Cactus juice?
  clue | t two words second one's a lady's n name | Aloe vera?
  notebook/add | p put [aloe vera] on my list | I've put aloe vera on your shopping list.
  chat/thank | th thanks
- |
  describe | what's that thing you wind up and it plays a record with a big horn | A gramophone?
  agree | the same | Good. The word is gramophone.
  remark | we'd only three records and one was cracked
  describe | there was a tenor on one of them from athlone a count he was | John McCormack?
  agree | mccormack may you never want | Good. The name is John McCormack.
- |
  describe | cut grass machine | A lawnmower?
  clue | no edges string whizz | A strimmer?
  agree | strim yeah mate | Good. The word is strimmer.
  notebook/keep | remember [barry has the strimmer] | I'll remember that.
- |
  describe | that thing where they vote on one question yes or no | An election?
  refuse | no it's a longer word | What else can you tell me about it?
  chat/bye | oh that's my taxi i'll have to go | Goodbye.
  remark | now where's my other glove got to ah there
- |
  describe | my grandmother kept hers at the foot of the bed cedar full of quilts for when she married what do you call those | A trunk?
  clue | it's got a wishing kind of name | A hope chest?
  agree | hope chest aren't you sweet | Good. The word is hope chest.
  remark | my grandmother pieced every one of those quilts from feed sacks
  notebook/keep | make a note that [the quilts go to rebecca]
- |
  describe | what do you call a man who makes barrels | A carpenter?
  clue | it's a surname as well | A cooper?
  agree | cooper and it's my own maiden name would you credit it | Good. The word is cooper.
  chat/muddled | things are slipping more than i let on
- |
  describe | the island where the birds are with the stripy beaks no i mean the birds themselves | Puffins?
  agree | puffins that's what i'm after | Good. The word is puffin.
  facts | where do they go in winter | They stay far out at sea.
  remark | sooner them than me
- |
  describe | the stuff like jam but with peel | Marmalade?
  notebook/lacking | i've scraped the last of the [marmalade] | Shall I put marmalade on the shopping list?
  agree | if you'd be so good | I've put marmalade on your shopping list.
  describe | and the salty black one | Marmite?
  agree | yes horrid stuff but gerald likes it | Good. The word is Marmite.
- |
  describe | the batsman from trinidad who make four hundred | Viv Richards?
  refuse | nah man | What else can you tell me about him?
  clue | left hand small fella | Brian Lara?
  agree | lara the prince yes | Good. The name is Brian Lara.
  facts | which year that was | 2004.
- |
  describe | it's a sickness you get on boats no not that it's when the room spins | Dizziness?
  clue | there's a film called it hitchcock | Vertigo?
  agree | vertigo that's what my sister's got | Good. The word is vertigo.
  reminders/set | remind me after tea to [ring my sister] | I'll remind you at 6 this evening.
- |
  describe | at school we dipped our pens in them little china pots in the desk what were they called | Inkwells?
  agree | inkwells and i was monitor | Good. The word is inkwell.
  remark | at school they tied my left hand to the chair
  remark | i still can't write nicely with either
  clock/month | what month are we in
- |
  describe | what's the green mush the young ones put on toast | Pesto?
  clue | big stone in it like a pear | Avocado?
  agree | avo that's it ta | Good. The word is avocado.
  sums/times | they're [two fifty] each what's [four] come to | That's 10.
  remark | daylight robbery
- |
  describe | girl my girl her girl | Your granddaughter?
  agree | yes yes her | Good. The word is granddaughter.
  notebook/recall | [granddaughter] name | Your granddaughter is called Freya.
  chat/glad | freya freya lovely coming today
- |
  describe | that magician who got out of chains underwater | Houdini?
  remark | our tortoise was called that he was never where you left him
  facts | how did <houdini> die | Of a burst appendix, in 1926.
  chat/night | cheerful note to end on nighty night
- |
  describe | the word for when you give up work | Resign?
  refuse | no not resign | What else can you tell me about it?
  clue | because of your age | Retire?
  agree | yes that'll be it | Good. The word is retire.
  notebook/add | add [a card for pete] to the shopping
- |
  describe | you carry your tea in it and it stays hot all day tartan usually | A teapot?
  found | no a [flask] | Good. The word is flask.
  remark | we'd sit in the car at morecambe with ours and watch the rain
  chat/cannot_local | is there still a bus goes to morecambe from here | I can't look up buses.
- |
  describe | the city with the big red bridge and the cable cars | San Francisco?
  agree | that's where i meant | Good. The name is San Francisco.
  describe | and the prison out in the water | Alcatraz?
  facts | did anybody ever get out | Three men vanished in 1962.
  remark | i hope they made it
- |
  describe | mother made it when we were poorly hot milk with bread in and sugar there was a word | Bread pudding?
  refuse | no that's not it at all | What else can you tell me about it?
  clue | it's a lancashire word very short | I haven't got it yet. What else can you tell me?
  found | [pobs] | Good. The word is pobs.
  remark | it was worth being ill for
- |
  describe | doctor for the heart what is the designation | A cardiologist?
  agree | yes that fellow | Good. The word is cardiologist.
  reminders/ask | on which date is my [cardiologist] appointment | On the twelfth, at ten.
  clock/until | that is how many days from today | It's 9 days.
- |
  describe | a thing for seeing far away you have two of them joined | Spectacles?
  clue | no for birds round your neck | Binoculars?
  cancel | oh it doesn't matter it's flown off | All right.
  remark | i think it was only a pigeon
- |
  describe | the c c country with the m maple leaf | Canada?
  agree | yep | Good. The name is Canada.
  facts | what's the c capital | Ottawa.
  dispute | i th thought it was toronto | It's Ottawa.
- |
  describe | that comic with the tickling stick and the teeth | Ken Dodd?
  agree | doddy sound la | Good. The name is Ken Dodd.
  remark | we saw him at the empire and missed the last bus by two hours
  reminders/cancel | oh cancel that reminder about [the chemist] i've been | I've cancelled it.
- |
  describe | what's the name of the stuff you wrap sandwiches in that sticks to itself | Foil?
  clue | see through | Cling film?
  agree | that's it blasted stuff | Good. The word is cling film.
  notebook/add | shove it on the list | I've put cling film on your shopping list.
- |
  describe | we had one in the front room that played itself you pedalled and the paper roll went round what is it | A piano?
  clue | piano with a bit on the end | A pianola?
  agree | pianola oh you darling | Good. The word is pianola.
  remark | we had the whole street in on saturday nights
  chat/low | nobody calls in like that any more
- |
  describe | the wee biting flies | Mosquitoes?
  refuse | no no here at home | What else can you tell me about them?
  clock/part | is it evening already | Yes, it's seven in the evening.
  found | [midges] that's them | Good. The word is midges.
  remark | i'll shut the window
- |
  describe | that preacher who had the dream | Martin Luther King?
  agree | doctor king amen | Good. The name is Martin Luther King.
  remark | i was nineteen and i rode the bus all night to stand there
  facts | how many people were there that day | About 250,000.
  source | where'd you get that from
- |
  describe | round flat hat french | A beret?
  agree | oui ha yes | Good. The word is beret.
  remark | army had one green
  chat/ailing | tired now talking makes tired
  chat/night | sleep now
- |
  describe | a word for someone who doesn't eat meat or eggs or anything | A vegetarian?
  clue | worse | A vegan?
  agree | vegan that's what she's gone | Good. The word is vegan.
  facts | can they have honey | Most vegans don't.
  notebook/remove | better take the [ham] off | I've taken ham off your list.
- |
  describe | the boat with the pole they have at cambridge | A gondola?
  refuse | i'm afraid not | What else can you tell me about it?
  clue | one syllable flat bottomed | A punt?
  agree | punt splendid | Good. The word is punt.
  remark | hugh stayed with the pole and i went on alone with the sandwiches
- |
  describe | my sister slept in them all night spiky things with a net over and i can't for the life of me think of the name | Hairpins?
  clue | round you wound the hair on | Rollers?
  agree | rollers that's them chuck | Good. The word is rollers.
  remark | my sister went out with a teddy boy and dad hid her shoes
  reminders/ask | when's my [hair appointment] | Friday at ten.
- |
  describe | the fella with the hips and the white jumpsuit | Elvis Presley?
  agree | well who else | Good. The name is Elvis Presley.
  describe | what was that house of his | Graceland?
  agree | graceland thank you kindly | Good. The name is Graceland.
  facts | how old would he be now | He would be 92.
- |
  describe | the pipe along the roof that catches the rain | A drainpipe?
  clue | the sideways one | The gutter?
  reminders/set | saturday morning remind me to [ask neil to clear the gutter] | I'll remind you on Saturday morning.
  remark | there's a small tree growing in it
- |
  describe | what is that yellow powder we put in everything | Curry powder?
  refuse | chee no | What else can you tell me about it?
  clue | they put on the bride also | Turmeric?
  agree | turmeric haldi yes yes god bless | Good. The word is turmeric.
  notebook/check | is [turmeric] there in the list | Turmeric isn't on your shopping list.
- |
  describe | foot thing wool two | Slippers?
  refuse | no | What else can you tell me about them?
  clue | inside shoe | Socks?
  agree | socks oh socks | Good. The word is socks.
  remark | one gone always one gone
- |
  describe | uncle pat had one on the farm for making the butter you turned it end over end what's this you call it | A churn?
  agree | a churn to be sure and any caller had to take a turn for luck | Good. The word is churn.
  remark | uncle pat never married he was waiting on the mother to die and she lived to a hundred
  clock/time | what time is it at all
- |
  describe | the one who wrote to be or not to be | Shakespeare?
  words | how do you spell his name | S, H, A, K, E, S, P, E, A, R, E.
  slower | not so fast | S, H, A, K, E, S, P, E, A, R, E.
  chat/thank | got it down now thanks
- |
  chat/seeking | what do you call it oh this is maddening | What can you tell me about it?
  clue | you get it in the post when you owe money | A bill?
  clue | businesses say it | An invoice?
  agree | invoice yes right | Good. The word is invoice.
  sums/sum | what's twenty percent of three hundred and forty | That's 68.
- |
  describe | the bird that laughs at you off the fence | A magpie?
  refuse | yeah nah | What else can you tell me about it?
  clue | sits in the old gum tree | A kookaburra?
  agree | kookaburra you beaut | Good. The word is kookaburra.
  remark | one took a snag right off the barbie last week
- |
  describe | there's a stone that's green and the chinese carve it | Emerald?
  clue | cloudier and it's a girl's name | Jade?
  notebook/recall | where did i put my [green earrings] | In the top drawer of the dressing table.
  remark | ron brought them back from hong kong
- |
  describe | we lit it when current gone glass shade with home sweet home on it what's the name | A candle?
  clue | it burn oil | A kerosene lamp?
  agree | eh heh that is it | Good. The word is kerosene lamp.
  remark | we did all our lessons by that and still pass
  notebook/add | put [torch batteries] on my list
- |
  describe | the m m month after the short one | March?
  agree | m march thank you | Good. The word is March.
  clock/until | how many d days till then | It's 20 days.
  remark | that's when i m move
- |
  describe | who's that woman off the baking the older one with the jackets | Nigella Lawson?
  refuse | no not her | What else can you tell me about her?
  clue | her surname's a fruit sort of | Mary Berry?
  agree | mary berry course it is bab | Good. The name is Mary Berry.
  reminders/timer | do us twenty minutes for the [scones]
- |
  describe | what do you call the paper the doctor gives you for the pharmacy | A prescription?
  agree | right right | Good. The word is prescription.
  reminders/set | remind me at two to [pick up my prescription] | I'll remind you at 2 this afternoon.
  correct | no three | I'll remind you at 3 this afternoon.
- |
  describe | we'd put a shilling in it or the lights went out it was under the stairs what's the word i want | A fuse box?
  found | the [meter] | Good. The word is meter.
  remark | we'd sit in the dark till dad came home with change
  remark | the man emptied it on the table and gave mum some back
- |
  describe | long neck spots tall eats trees | A leopard?
  clue | tall tall | A giraffe?
  agree | raffe yes clever | Good. The word is giraffe.
  facts | how tall | Up to about eighteen feet.
- |
  describe | that flat bit of wood an artist holds with his thumb through | An easel?
  refuse | no that's the stand | What else can you tell me about it?
  reminders/ask | is it today i have [art class] | No, it's tomorrow at two.
  remark | thank goodness i've not done my homework
  found | [palette] there it came on its own | Good. The word is palette.
- |
  describe | the explorer who didn't get back from the south pole | Shackleton?
  clue | no he did get back the other | Captain Scott?
  agree | scott yes poor devil | Good. The name is Captain Scott.
  describe | and the chap who said he might be some time | Captain Oates?
  agree | oates well remembered | Good. The name is Captain Oates.
- |
  describe | what's that white stuff southerners eat for breakfast made of corn | Oatmeal?
  refuse | no way | What else can you tell me about it?
  cancel | aw forget it i'll have toast | All right.
  reminders/had | did i take my morning pills | You said you took them at eight.
- |
  describe | it's the seaweed we fry with bacon and cockles | Samphire?
  clue | black and sloppy it's called bread but it isn't | Laverbread?
  agree | there we are then diolch cariad | Good. The word is laverbread.
  remark | mam got it from swansea market every saturday
- |
  describe | the thing that goes in the wall so you can have more plugs | A socket?
  clue | long with a lead | An extension lead?
  notebook/add | [extension lead] on the list please | I've put an extension lead on your shopping list.
  notebook/read | and tell me what else is there | Milk, soap and an extension lead.
- |
  describe | i pushed all four of mine in it big wheels coach built it had a make everybody wanted | A pram?
  clue | the make though silver something | Silver Cross?
  agree | silver cross oh i was proud of that | Good. The name is Silver Cross.
  remark | i left our john outside the butcher's in it and got all the way home
  chat/glad | he's coming sunday and i can't wait
- |
  describe | that lady singer who sang in all the hindi films for fifty years very high voice | Asha Bhosle?
  clue | her elder sister | Lata Mangeshkar?
  agree | lata ji yes thank you so much | Good. The name is Lata Mangeshkar.
  facts | when did she expire | She died in 2022.
- |
  describe | what's the opposite of shallow no i've got that what's the word for how deep | Depth?
  agree | depth yes that's the one i was groping for | Good. The word is depth.
  sums/convert | what's [eighteen inches] in [centimetres] | About 46 centimetres.
  remark | it won't fit in the alcove
- |
  describe | teeth glass night | Dentures?
  agree | yes mine | Good. The word is dentures.
  describe | fizzy thing for them | Denture tablets?
  notebook/add | buy [denture tablets] | I've put denture tablets on your shopping list.
- |
  describe | the game with the mallets and hoops on the lawn | Polo?
  refuse | good heavens no | What else can you tell me about it?
  remark | do you know it's started to snow | All right.
  chat/cannot_weather | is it going to settle | I can't get the weather.
- |
  describe | there was a redhead on tv always in trouble married to the cuban bandleader what was her name | Lucille Ball?
  agree | lucy oh for pete's sake yes | Good. The name is Lucille Ball.
  remark | there was one set on our block and we all piled in on mondays
  facts | did they stay married | No, they divorced in 1960.
- |
  describe | it's the bit of skin that hangs down at the back of your throat | Tonsils?
  clue | the one in the middle | The uvula?
  words | spell that | U, V, U, L, A.
  remark | that gives me the v for nine down
- |
  describe | what's them little onions in vinegar no the yellow pickle with cauliflower | Piccalilli?
  agree | that's the gear | Good. The word is piccalilli.
  remark | the wife made twenty jars every autumn
  chat/low | i've one left with her writing on and i can't open it
- |
  describe | the p person who t takes you round a museum | A curator?
  refuse | n not that | What else can you tell me about them?
  found | oh just [guide] a g guide | Good. The word is guide.
  clock/time | w what time is it
- |
  describe | father wore them over his shoes grey with buttons up the side frightfully smart what were they | Galoshes?
  clue | shorter word rhymes with hats | Spats?
  agree | spats bravo | Good. The word is spats.
  remark | father never carried a parcel in his life
  chat/night | i shall retire now good night
- |
  describe | the stuff you put on the garden from horses | Manure?
  agree | that's the polite word yes | Good. The word is manure.
  remark | mum sent us out after the milk float with a bucket
  notebook/keep | note down [two bags from hill farm on the ninth]
- |
  describe | the swimmer no the runner the aboriginal girl who won in sydney in the hood | Cathy Freeman?
  agree | cathy yes i bawled my eyes out | Good. The name is Cathy Freeman.
  facts | what distance was it | The 400 metres.
  chat/bye | righto hooroo
- |
  describe | it's a sort of a lizard that changes colour | A gecko?
  clue | begins with a c but you say it like a k | A chameleon?
  agree | that's it exactly thank you so much | Good. The word is chameleon.
  remark | my grandson wants one and his mother's having kittens
- |
  describe | the fruit that open by itself and yellow inside with black seed poison if you force it | Ackee?
  agree | ackee mi dear yes | Good. The word is ackee.
  notebook/add | two tin of [ackee] on the list | I've put ackee on your shopping list.
  follow | and saltfish | I've put saltfish on your shopping list.
- |
  describe | what's the name for a room where they keep the wine | A pantry?
  refuse | no it isn't | What else can you tell me about it?
  chat/cross | you're not much use today are you | I'm sorry.
  describe | it's underneath the house down steps what is it | A cellar?
  agree | finally yes | Good. The word is cellar.
- |
  describe | we wore them to gym black canvas with elastic what did we use to call them | Trainers?
  refuse | there was no such thing | What else can you tell me about them?
  clue | p something | Plimsolls?
  found | [pumps] we said pumps | Good. The word is pumps.
  remark | we wore navy knickers with a pocket for your hanky
- |
  describe | man hat tall beard president shot theatre | Abraham Lincoln?
  agree | him abe | Good. The name is Abraham Lincoln.
  facts | year shot | 1865.
  remark | taught history me thirty years
- |
  describe | the thing you step on to see how heavy you are | Scales?
  sums/convert | what's [sixty eight kilos] in [stone] | About 10 stone 10.
  remark | that's the biscuits
  notebook/remove | knock the [custard creams] off the list | I've taken custard creams off your list.
- |
  describe | it's a feeling like being homesick for a time instead of a place | Nostalgia?
  agree | yes that's just what it is | Good. The word is nostalgia.
  remark | it was the smell of the creosote set me off
  describe | and what's the thing you put photographs in the book | An album?
  notebook/recall | where's [the album] kept | In the sideboard.
- |
  describe | that nun in calcutta with the blue border | Mother Teresa?
  agree | herself | Good. The name is Mother Teresa.
  facts | wasn't she in dublin for a while | Yes, she trained at Rathfarnham.
  reminders/set | remind me at six for [the angelus]
- |
  describe | the round bread with the hole you boil it first | A doughnut?
  refuse | oy no | What else can you tell me about it?
  clue | with lox | A bagel?
  agree | a bagel seventy years i'm eating them | Good. The word is bagel.
  notebook/add | put down half a dozen [bagels]
- |
  describe | my mother pushed the meat through it on mondays it clamped on the table what was it | A grater?
  clue | it came out like worms | A mincer?
  agree | mincer good for you | Good. The word is mincer.
  remark | my mother could make a joint last till thursday
  clock/check | is it thursday today | No, it's Wednesday.
- |
  describe | what's that sign that's like a squiggle meaning and | An ampersand?
  agree | is that it yes i believe it is | Good. The word is ampersand.
  repeat | say it once more | The word is ampersand.
  words | and the spelling | A, M, P, E, R, S, A, N, D.
- |
  describe | the dog with the barrel round his neck | A husky?
  refuse | nah | What else can you tell me about it?
  clue | saint somebody | A Saint Bernard?
  remark | i could do with him calling round about now
  chat/cannot_order | get me a bottle of brandy sent
- |
  describe | it's where the m monks live | A convent?
  clue | that's n nuns | A monastery?
  agree | that's it y you got it | Good. The word is monastery.
  chat/praise | you n never rush me i like that
- |
  describe | he used to bring it round on a cart in big blocks no i mean the cupboard we put it in before refrigerators | An icebox?
  agree | icebox and it was my job to empty the pan and i never did | Good. The word is icebox.
  remark | he'd chip us off a sliver to suck on
  notebook/notes | what notes have you got for me
- |
  describe | the sport with the brushes on the ice | Hockey?
  refuse | away you go no | What else can you tell me about it?
  cancel | ach skip it it's finished now anyway | All right.
  reminders/alarm | set the alarm for eight | I've set an alarm for 8 tomorrow morning.
  chat/night | night then
- |
  describe | the three wheel taxi black and yellow | A rickshaw?
  clue | with the engine | An auto rickshaw?
  agree | auto yes exactly | Good. The word is auto rickshaw.
  remark | seven of us went to school in one with the bags hanging outside
- |
  describe | who's the one that played the nanny with the umbrella | Julie Andrews?
  agree | yes her lovely diction | Good. The name is Julie Andrews.
  describe | and the sweep with the terrible accent | Dick Van Dyke?
  clock/time | have you got the right time | It's a quarter to four.
  remark | i'll put the kettle on
- |
  describe | it stood by the fire with a little brush and shovel and tongs hanging on it we had it for a wedding present what's its name | A coal scuttle?
  refuse | no that's for the coal | What else can you tell me about it?
  clue | something set like a friend | A companion set?
  agree | companion set aren't you good | Good. The word is companion set.
  remark | we got three toast racks and no sheets
- |
  describe | the cowboy actor who walked sideways they called him duke | John Wayne?
  agree | that's the hombre | Good. The name is John Wayne.
  facts | what was his real name | Marion Morrison.
  remark | no wonder he changed it
  reminders/set | remind me at eight about [the western]
- |
  describe | what's the thing with the numbers for doing sums | An abacus?
  clue | no with a battery | A calculator?
  sums/times | never mind finding it what's [seventeen] times [six] | That's 102.
  follow | and times eight | That's 136.
- |
  describe | makes me cry cut it | An onion?
  agree | onion yes thank you dear | Good. The word is onion.
  describe | little brother of onion smelly white | Garlic?
  agree | yes him | Good. The word is garlic.
  notebook/add | [onion] [garlic] list
- |
  describe | my aunt in lucknow had a silver box for it leaf with lime and nut folded up what is it called | Tobacco?
  found | [paan] how silly of me | Good. The word is paan.
  remark | my aunt could hit the spittoon from across the courtyard
  clock/date | what is the date today
- |
  describe | the first flowers you get little white ones in the cold | Daisies?
  clue | january they hang their heads | Snowdrops?
  agree | snowdrops oh lovely yes | Good. The word is snowdrop.
  remark | there's a few out under the hedge already
  chat/glad | it does lift my heart to see them
- |
  describe | that f f film with the shark | Jaws?
  agree | j jaws duh | Good. The name is Jaws.
  facts | who d directed it | Steven Spielberg.
  remark | i wouldn't go in the b bath for a week
- |
  describe | the drum you hit with a wee stick at a session goatskin | A tambourine?
  refuse | not at all | What else can you tell me about it?
  clue | it's an irish word starts with b | A bodhrán?
  words | how would you spell that now | B, O, D, H, R, A, N.
  chat/thank | good on you thanks
- |
  chat/seeking | i know what i want to say and i can't get at the word | What can you tell me about it?
  clue | it's when you're not sure about somebody you think they're up to something | Jealous?
  clue | no like a policeman would be | Suspicious?
  agree | suspicious that's me | Good. The word is suspicious.
  chat/uneasy | that man who rang about the loft has left me all on edge
- |
  describe | we used to catch them in jars on summer nights their tails lit up what are they called | Fireflies?
  clue | yes but we said it different | Lightning bugs?
  agree | lightning bugs oh my stars | Good. The word is lightning bugs.
  remark | we used to stay out till the streetlights came on and nobody worried
- |
  describe | what's the name for the hard skin on pork | Rind?
  clue | when it's roasted | Crackling?
  remark | not with my teeth
  reminders/timer | put an hour and a half on for the [pork]
- |
  describe | the queen who wasn't amused | Queen Victoria?
  agree | that's the old girl | Good. The name is Queen Victoria.
  facts | how long did she reign | Sixty three years.
  follow | and our queen | Seventy years.
- |
  describe | it's the bag you carry on your back when you're walking in the bush rolled up blanket | A backpack?
  clue | older the jolly bloke had one by the billabong | A swag?
  agree | swag yep she's right | Good. The word is swag.
  remark | they'd come to our back door in the thirties and mum never turned one away
- |
  describe | the thing that tells you if you've got a temperature | A thermostat?
  refuse | no that's on the wall | What else can you tell me about it?
  found | [thermometer] i was halfway there | Good. The word is thermometer.
  notebook/recall | where do we keep the [thermometer] | In the bathroom cabinet.
- |
  describe | man walking high high on sticks at carnival what they call him | A stilt walker?
  clue | he have a name something jumbie | A moko jumbie?
  agree | oui papa that's it | Good. The word is moko jumbie.
  remark | i did hide behind my mother skirt and bawl
  clock/until | how much days till the bank holiday
- |
  describe | the little cake with the cherry on and the almond and the jam from derbyshire | An Eccles cake?
  refuse | that's not it no | What else can you tell me about it?
  notebook/read | what's on the shopping so far | Tea, ham and bleach.
  notebook/add | just put [cakes] | I've put cakes on your shopping list.
- |
  describe | sky colours after rain bend | A rainbow?
  agree | ohh yes | Good. The word is rainbow.
  remark | out there now big one
  chat/cannot_see | you see it
- |
  describe | my husband had one for his pipe tobacco soft leather it rolled up oh what's the word | A tin?
  clue | kangaroos have them | A pouch?
  agree | pouch yes it still smells of him | Good. The word is pouch.
  remark | my husband gave up every new year's day till about teatime
  chat/low | the evenings are so long without him
- |
  describe | the guy who invented the light bulb | Thomas Edison?
  agree | edison okay good | Good. The name is Thomas Edison.
  describe | and the telephone one | Alexander Graham Bell?
  facts | wasn't he scottish | Yes, he was born in Edinburgh.
  notebook/keep | make a note [tell tyler bell was scottish]
- |
  describe | what's the word for a hole in a sock when you mend it | Patching?
  clue | you weave it over a wooden mushroom | Darning?
  agree | darning nobody does it now | Good. The word is darning.
  notebook/add | [grey wool] for the list please
- |
  describe | it's like a crab but longer and costs more | A prawn?
  clue | much bigger | A lobster?
  agree | he's the one | Good. The word is lobster.
  remark | we threw them back when i was a boy there was no sale for them
  chat/night | i'll say good night to you
- |
  describe | the w w word for when you p put off no when you c cancel but only till later | Delay?
  clue | starts with p p post | Postpone?
  agree | yes that's the one i c can't say | Good. The word is postpone.
  reminders/change | move my [d dentist] reminder to friday | I've moved it to Friday.
- |
  describe | we had one under the bed because the lavvy was down the yard china with a handle what's the polite name | A potty?
  clue | politer | A chamber pot?
  agree | that's it ours had roses on | Good. The word is chamber pot.
  remark | my daughter in law's got a geranium in it now
- |
  describe | that mountain tenzing climbed | Everest?
  agree | naturally yes | Good. The name is Everest.
  describe | and the new zealander with him beekeeper | Edmund Hillary?
  agree | hillary very good very good | Good. The name is Edmund Hillary.
  remark | we could see the peaks from my school in darjeeling
- |
  describe | what's that stuff for stopping moths | Lavender?
  refuse | no stronger | What else can you tell me about it?
  wait | just a tick that's the phone | All right.
  remark | wrong number
  recall | what was i asking you | You were looking for a word.
  found | oh [camphor] | Good. The word is camphor.
- |
  describe | a place where they look after you at the very end | A hospital?
  clue | like that word but gentler | A hospice?
  agree | yes that's where they've moved joyce | Good. The word is hospice.
  chat/low | she's the last one who knew me as a girl
  reminders/set | remind me tomorrow at one to [get a taxi to see joyce]
- |
  describe | the guy with the sweater on children's tv won't you be my neighbor | Mister Rogers?
  agree | yes oh what a nice man he was | Good. The name is Mister Rogers.
  more | tell me a little about him | He was a Presbyterian minister.
  clock/time | and what time do you have
- |
  describe | door thing turn lock | A handle?
  refuse | nope no | What else can you tell me about it?
  found | k [key] key | Good. The word is key.
  notebook/keep | remember [key under blue pot]
- |
  describe | on washday mam put a little bag in the rinse to make the sheets white and it wasn't white itself what was it | Starch?
  clue | it was a colour | A blue bag?
  agree | blue bag aye and she dabbed it on wasp stings | Good. The word is blue bag.
  remark | on washday it was always cold meat and nobody dared speak
- |
  describe | what's the square pasta in layers | Ravioli?
  clue | big sheets in the oven | Lasagne?
  words | is that an e or an a on the end | L, A, S, A, G, N, E.
  notebook/add | a frozen [lasagne] on the list
- |
  describe | that scottish comedian with the banana boots | Billy Connolly?
  agree | the big yin that's him pal | Good. The name is Billy Connolly.
  facts | was he a welder | Yes, in the Glasgow shipyards.
  remark | my man swore he'd worked beside him but so did half of govan
- |
  describe | the flap on the wing of a plane for turning | A rudder?
  refuse | no that's the tail | What else can you tell me about it?
  cancel | leave it there i'll look in my old manual | All right.
  notebook/recall | where are my [reading glasses]
- |
  describe | the porridge we make with the yellow meal and condensed milk no the hard one you turn with okra | Polenta?
  found | [cou cou] wuhloss | Good. The word is cou cou.
  remark | every saturday god send we had that with flying fish
  reminders/ask | anything i have to do this evening
- |
  describe | it's a sort of seat that swings in the garden no rocks indoors | A rocking chair?
  agree | that's the ticket | Good. The word is rocking chair.
  remark | i nursed all my babies in that one by the window
  chat/cannot_devices | put the lamp on for me
- |
  describe | who was that lad who pulled the sword out of the stone | King Arthur?
  agree | arthur yes | Good. The name is King Arthur.
  describe | now the sword had a name and all | Excalibur?
  agree | you've cracked it | Good. The name is Excalibur.
  chat/bye | i'll go and tell the little un see you
- |
  describe | we'd get a stick of it at the seaside with the name right through what's it called | Candyfloss?
  refuse | no dear not that | What else can you tell me about it?
  clue | hard pink minty | Rock?
  agree | rock just rock how funny | Good. The word is rock.
  remark | we'd go on the charabanc with the sunday school
- |
  describe | what's the gland in your neck that makes you tired | The tonsils?
  clue | i take a little white one for it every morning | The thyroid?
  reminders/had | and have i had it today | You said you took it at seven.
  chat/thank | that's a weight off thank you
- |
  describe | the opera house bloke no the singer the big italian with the hanky | Pavarotti?
  agree | that's the fella cheers love | Good. The name is Pavarotti.
  facts | when did he go | He died in 2007.
  remark | bev used to do the ironing to him flat out
- |
  describe | cup no cup big handle beer | A mug?
  clue | metal lid | A tankard?
  agree | tank yes that | Good. The word is tankard.
  remark | darts won it me seventy eight
- |
  describe | what do you call the line where the sea meets the sky | The shore?
  refuse | no further out | What else can you tell me about it?
  clue | h something | The horizon?
  agree | horizon oh that's been bothering me all day | Good. The word is horizon.
  chat/night | now i can sleep good night dear
- |
  describe | my father carried his lunch in it steel three boxes one on top of other with a clip what do you say | A lunch box?
  found | [tiffin carrier] that is the word | Good. The word is tiffin carrier.
  remark | my father did not take one day of leave in thirty four years
  sums/times | [thirty four] into [three hundred] is how much
- |
  describe | the thing on the bike that you push with your feet | The pedals?
  agree | pedals good grief | Good. The word is pedals.
  chat/muddled | it frightens me how the ordinary ones go
  reminders/ask | when's [the memory clinic]
- |
  describe | she was the first lady with the pillbox hat | Jackie Kennedy?
  remark | i was ironing when the news came on and i scorched right through the shirt
  clock/age | [nineteen sixty three] how many years ago was that | That's 64 years.
  remark | feels like last week
- |
  describe | it's the s s sauce you have with f fish with bits in | Parsley sauce?
  refuse | no c cold | What else can you tell me about it?
  clue | it's the same s sound twice | Tartare sauce?
  agree | uh huh y yeah | Good. The word is tartare sauce.
  notebook/add | add it and a l [lemon]
- |
  describe | mammy had one inside the front door with holy water in it what do you call it | A stoup?
  clue | same as they christen you in only small | A font?
  agree | a font god bless you | Good. The word is font.
  remark | mammy would drown you with it if you were going further than the gate
- |
  describe | what's that thing that sucks up the dust | A vacuum cleaner?
  agree | hoover yeah | Good. The word is vacuum cleaner.
  notebook/lacking | i've no [hoover bags] left | Shall I put hoover bags on the shopping list?
  agree | yes do | I've put hoover bags on your shopping list.
- |
  describe | the little round sweet thing from the bakery that's french all colours | An eclair?
  refuse | no no | What else can you tell me about it?
  clue | sounds like their president | A macaron?
  facts | who is their president now | Emmanuel Macron.
  remark | i was close then
- |
  describe | it's the lady who helps when the baby's coming | A nurse?
  clue | ours came on a bicycle | A midwife?
  agree | midwife and she got there ten minutes after he did | Good. The word is midwife.
  notebook/recall | when is [michael's birthday]
- |
  describe | the fast man from jamaica who do the lightning pose | Usain Bolt?
  agree | bolt yes star | Good. The name is Usain Bolt.
  facts | what time him run the hundred | 9.58 seconds.
  remark | it take me longer than that to stand up
- |
  describe | there's a word for the smell after rain my granddaughter told me | Petrichor?
  agree | i do believe that's it | Good. The word is petrichor.
  notebook/keep | write down [the rain word is petrichor] | I'll remember that.
  remark | i'll surprise her on saturday
- |
  describe | bath thing rubber no cloth face wash | A towel?
  clue | small square | A flannel?
  agree | flannel right | Good. The word is flannel.
  reminders/set | seven tonight tell me [bath]
- |
  describe | dad drove one for the council great big thing that flattened the tar what were they | A bulldozer?
  clue | it had a chimney | A steamroller?
  agree | steamroller he let me blow the whistle | Good. The word is steamroller.
  remark | dad held us over the tar when we had whooping cough
  chat/ailing | my chest's never been much good
- |
  describe | that state with all the potatoes | Iowa?
  refuse | no that's corn | What else can you tell me about it?
  found | [idaho] shoot | Good. The name is Idaho.
  facts | what's the capital there | Boise.
- |
  describe | the spiky thing that rolls in a ball and comes for the cat food | A hedgehog?
  facts | is it all right to give them milk | No, water is better for them.
  notebook/add | better have more [cat biscuits] on the list then | I've put cat biscuits on your shopping list.
  remark | he comes at nine on the dot
- |
  describe | a thing you say that means something else like raining cats and dogs | A proverb?
  refuse | not exactly no | What else can you tell me about it?
  cancel | let's drop it it's giving me a headache | All right.
  clock/time | how's the time going
- |
  remark | my gran had a budgie that could say the whole address
  remark | it got out once and a policeman brought it home
  describe | my gran had another bird too grey with a yellow tuft what would that be | A cockatiel?
  agree | that'll be him | Good. The word is cockatiel.
  remark | he never said a word
- |
  describe | i learned to type on one it went ding at the end of the line why can't i think of it | A typewriter?
  agree | typewriter it's even got type in it | Good. The word is typewriter.
  describe | and the blue sheet you put between for a copy | Carbon paper?
  agree | yes it got all over your cuffs | Good. The word is carbon paper.
  remark | i learned shorthand at night school and i still do my lists in it
- |
  describe | the beatle who played the drums | Ringo Starr?
  agree | ringo ah thanks queen | Good. The name is Ringo Starr.
  describe | and the quiet one | George Harrison?
  facts | is he still with us | No, he died in 2001.
  remark | he was my favourite
- |
  describe | what's the green tree shaped vegetable kids won't eat | Cabbage?
  refuse | nuh uh | What else can you tell me about it?
  clue | like cauliflower's cousin | Broccoli?
  words | is that two c's or two l's | Two Cs. B, R, O, C, C, O, L, I.
- |
  describe | money thing pocket leather | A purse?
  clue | man one folds | A wallet?
  notebook/recall | where [wallet] | Your wallet is in your brown jacket.
  chat/thank | good thanks good
- |
  describe | we slept under it at my grandmother's tied to four sticks so nothing could bite what is it | A blanket?
  clue | no no full of tiny holes | A mosquito net?
  agree | that is it dear thank you | Good. The word is mosquito net.
  remark | we cousins were twelve in one room and nobody slept
  chat/night | okay i am going to sleep
- |
  chat/seeking | there's a place and i can't get the name of it | What can you tell me about it?
  clue | big stones in a ring | Avebury?
  clue | the famous one you see from the road | Stonehenge?
  agree | that's where my lover | Good. The name is Stonehenge.
  remark | you could sit on them and eat your pasty then
- |
  describe | the the b b bit of the shoe you t tie | The laces?
  clue | the p plastic end of it there's a word | An aglet?
  agree | a aglet i knew there was one | Good. The word is aglet.
  reminders/ask | what time's the q [quiz] tonight
- |
  describe | grandma made it with the leftover biscuit dough and peaches in a skillet what did she call it | A pie?
  refuse | no sir | What else can you tell me about it?
  clue | same as a man who fixes shoes | Cobbler?
  agree | cobbler mm mm mm | Good. The word is cobbler.
  remark | grandma never measured a thing in her life
- |
  describe | what's it called when the water goes out at the beach | The tide?
  clue | yes but the going out part three letters | Ebb?
  agree | ebb that goes in lovely | Good. The word is ebb.
  reminders/timer | five minutes for my [egg] please
- |
  describe | that outlaw woman and her boyfriend who robbed banks in the car | Bonnie and Clyde?
  agree | those two yes | Good. The names are Bonnie and Clyde.
  remark | that's what the nurses call me and edna
  reminders/ask | what time's [bingo]
- |
  describe | the thing you grate on rice pudding hard little brown ball | Cinnamon?
  refuse | no it's not cinnamon | What else can you tell me about it?
  reminders/set | oh remind me at twelve to [take the pudding out] | I'll remind you at noon.
  found | [nutmeg] it's just come | Good. The word is nutmeg.
- |
  describe | the tin we boiled the tea in over the fire when we were droving what's it called again | A kettle?
  found | a [billy] ya galah | Good. The word is billy.
  remark | you'd chuck a gum leaf in and swing it round your head
  chat/ailing | couldn't lift my arm that high these days
- |
  describe | who's the saint for when you've lost something | Saint Anthony?
  agree | anthony the poor man's worn out with me | Good. The name is Saint Anthony.
  notebook/recall | do you know where my [beads] are | Under your pillow.
  chat/praise | you're quicker than he is
- |
  describe | it's a coat with a hood and toggles paddington has one | An anorak?
  refuse | no thicker | What else can you tell me about it?
  clue | d something | A duffle coat?
  agree | duffle yes i wore mine to aldermaston | Good. The word is duffle coat.
  clock/age | that was [nineteen fifty eight] so how long ago
- |
  describe | white drink cow | Milk?
  refuse | no no thick pot spoon | What else can you tell me about it?
  clue | fruit in sometimes | Yoghurt?
  agree | yog yes yes love | Good. The word is yoghurt.
  notebook/add | four [yoghurt] list
- |
  describe | the man at the wedding who does the speech and has the ring | The groom?
  clue | his pal | The best man?
  remark | ours turned up with a black eye
  notebook/recall | what date's our [anniversary] | The twenty second of September.
- |
  describe | my mother tie it on her head to carry the bucket a round pad of cloth what it name | A headscarf?
  refuse | no not so | What else can you tell me about it?
  found | [cotta] yes cotta | Good. The word is cotta.
  remark | my mother could walk two mile so and not spill a drop
- |
  describe | what's the planet with the rings | Jupiter?
  refuse | don't think so | What else can you tell me about it?
  clue | it's like a day of the week | Saturn?
  agree | saturn gotcha | Good. The name is Saturn.
  facts | how far away is it
- |
  describe | that girl who hid in the attic and wrote the diary | Anne Frank?
  agree | yes poor lamb | Good. The name is Anne Frank.
  facts | what year was she born | In 1929.
  remark | same as my eldest sister
- |
  describe | there was a thing on the backs of the chairs to keep the hair oil off mother crocheted them long word | Doilies?
  clue | it begins anti | Antimacassars?
  agree | antimacassars what a triumph | Good. The word is antimacassar.
  words | do spell it | A, N, T, I, M, A, C, A, S, S, A, R.
  remark | there was a room we only used for the vicar
- |
  describe | the clip thing for hanging out washing | A peg?
  agree | peg oh for goodness sake | Good. The word is peg.
  chat/cannot_weather | is it a drying day | I can't get the weather.
  remark | i'll chance it
- |
  describe | it's the j j job where you fix p pipes | A plumber?
  agree | p plumber yes | Good. The word is plumber.
  notebook/recall | have you got the [p plumber's number] | It's 01632 960778.
  repeat | s say it again
- |
  describe | the festival where we throw the colours | Diwali?
  refuse | no that is lights | What else can you tell me about it?
  clue | in march | Holi?
  agree | holi what is wrong with me | Good. The name is Holi.
  remark | my hair was pink for a month before my own wedding
- |
  describe | what's the word for the skin you get on your hands from digging | Blisters?
  clue | after that when it's gone hard | Calluses?
  clock/time | what's o'clock | It's half past four.
  remark | light'll be going soon
- |
  describe | that ballplayer who broke the color line with the dodgers | Jackie Robinson?
  agree | forty two yes that's my man | Good. The name is Jackie Robinson.
  remark | my father took me to ebbets field in his church suit
  facts | what year did he start | In 1947.
- |
  describe | the fence made of bushes | A hedge?
  agree | hedge that's all | Good. The word is hedge.
  describe | and the big scissors for it | Shears?
  agree | aye them | Good. The word is shears.
  notebook/keep | note that [colin borrowed the shears]
- |
  describe | we got one each at the coronation with her picture on for drinking out of not a cup | A glass?
  found | a [beaker] that's what they called it | Good. The word is beaker.
  remark | we had trestles all down the street and it poured
  facts | what date was the coronation | 2 June 1953.
- |
  describe | music box squeeze in out | An accordion?
  agree | that one good man | Good. The word is accordion.
  chat/low | played fifty years hand no good now
  chat/cannot_music | play some you
- |
  describe | a kind of wine that's not wine you have it in a tiny glass before lunch | Port?
  refuse | no that's after | What else can you tell me about it?
  clue | it goes in trifle | Sherry?
  agree | sherry and i think i've earned one | Good. The word is sherry.
  clock/check | it is past twelve isn't it
- |
  describe | what's that thing in the road that goes round | A roundabout?
  refuse | no i don't mean that | What else can you tell me about it?
  forget | i've lost hold of it altogether now | That's all right.
  chat/night | i think i'll just go to bed
- |
  describe | the poet that wrote to the mouse | Robert Burns?
  agree | rabbie of course it is | Good. The name is Robert Burns.
  clock/until | how long till the twenty fifth of january | It's 22 days.
  notebook/add | put a [haggis] and a [turnip] on the messages
- |
  describe | mom wore one all day with a pocket full of clothespins tied in back what's the word | A housecoat?
  clue | just the front | An apron?
  agree | apron thanks hon | Good. The word is apron.
  remark | mom could wipe your face and a skillet with it in one pass
- |
  describe | it's the stuff in tea that keeps you awake | Tannin?
  refuse | no the other one | What else can you tell me about it?
  clue | more of it in coffee | Caffeine?
  notebook/add | put [decaf teabags] on my list | I've put decaf teabags on your shopping list.
  remark | doctor's orders
- |
  describe | the fat little animal that digs and does square poo | A badger?
  clue | no out here in tassie | A wombat?
  agree | wombat spot on mate | Good. The word is wombat.
  remark | hit one in the ute once and he walked off and the ute didn't
- |
  describe | who was that frenchman with his hand in his coat | Napoleon?
  agree | that's the chappie | Good. The name is Napoleon.
  describe | and the missus not tonight | Josephine?
  agree | ha yes | Good. The name is Josephine.
  facts | how tall was <napoleon> really
- |
  describe | i had it as a child all spots and they kept the curtains shut for my eyes what was it | Chickenpox?
  refuse | no i had that as well | What else can you tell me about it?
  clue | there's a german sort | Measles?
  agree | measles that's right dear | Good. The word is measles.
  remark | i had six weeks off school and read every book in the house
- |
  describe | the thing for the baby to suck | A bottle?
  clue | to shut it up | A dummy?
  agree | dummy yeah that's me an all | Good. The word is dummy.
  notebook/keep | remember [the baby's dummy is in the bread bin]
- |
  describe | it's a t t type of c cloud the big fluffy ones | Cirrus?
  refuse | n nope | What else can you tell me about it?
  cancel | f forget it it's not important | All right.
  reminders/alarm | w wake me up at seven
- |
  describe | that old woman who led the slaves north on the underground railroad | Sojourner Truth?
  clue | no they called her moses | Harriet Tubman?
  agree | tubman thank you jesus | Good. The name is Harriet Tubman.
  words | spell her last name for me | T, U, B, M, A, N.
- |
  describe | what do you call the mat outside no the step you scrubbed with the stone | A doorstep?
  clue | it's the stone i want you got it off the rag man | A donkey stone?
  agree | donkey stone well i'll go to the foot of our stairs | Good. The word is donkey stone.
  remark | you were talked about if yours wasn't done by eight
- |
  describe | picture machine click | A camera?
  agree | camera there | Good. The word is camera.
  clock/date | today is what | It's Saturday 18 June.
  chat/glad | wedding today grandson so happy
- |
  describe | a word meaning it can't be helped it's bound to happen | Unfortunate?
  refuse | no that isn't the sense | What else can you tell me about it?
  clue | death and taxes are it | Inevitable?
  agree | inevitable thank you that's most helpful | Good. The word is inevitable.
  reminders/set | remind me at five to [post the letter]
- |
  describe | the long green pod we put in sambar you scrape it with your teeth | Okra?
  clue | longer same name as for playing drums | Drumstick?
  agree | ah drumstick correct | Good. The word is drumstick.
  remark | we had a tree and the whole street helped themselves
- |
  describe | the big house where the poor had to go my gran was terrified of it | A prison?
  clue | as good as | The workhouse?
  remark | they made it into the maternity and she still wouldn't visit
  facts | when did they shut them | They were abolished in 1930.
- |
  describe | what's the little torch on a boat no the tall building that warns boats | A lighthouse?
  agree | lighthouse you got there before me | Good. The word is lighthouse.
  describe | who was the girl who rowed out from one | Grace Darling?
  agree | that's her pet | Good. The name is Grace Darling.
  chat/bye | ta ra for now
