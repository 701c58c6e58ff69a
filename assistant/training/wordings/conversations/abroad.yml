# Model-written conversations: old people of the Commonwealth, and with English as a second language.
all:
- |
  chat/greet | g'day how are you travelling this morning
  clock/date | {i've lost track since the long weekend} what are we up to today | It's Tuesday 10 March.
  remark | strewth the year's galloping
  notebook/recall | so would this be the day [the mower man] turns up | Craig mows on Thursdays.
  remark | he took the head clean off my agapanthus last time
- |
  remark | we had nine inches in the one night in seventy four and the dunny floated off down the paddock
  facts | {that was the year <darwin> got flattened} what did they call the cyclone | Cyclone Tracy.
  remark | i had a niece christened that the week before poor little blighter
  facts | how many live up there these days {any idea} | About 140,000 people.
  remark | they can keep it
- |
  due | | This is your reminder to take your fluid tablet. Have you got that?
  reminders/snooze | hold your horses i'll have it once i'm back from the letterbox | I'll remind you again in ten minutes.
  chat/cannot_see | has the postie gone past yet | I can't see, I'm afraid.
  chat/low | it'll only be bills there's nobody left who'd write
- |
  describe | what do you call the box you put the beer and ice in when you go to the cricket | Could it be a fridge?
  clue | nah you carry it it's blue with a white lid | A cool box?
  found | [esky] you drongo it's an esky | Good. The word is esky.
  notebook/recall | now who did i lend [the esky] to | I don't have that written down.
  remark | it'll be trevor it's always trevor
- |
  notebook/lacking | well that's the last scrape of the [vegemite] | Shall I put vegemite on the shopping list?
  agree | too right | I've put vegemite on your shopping list.
  follow | and a packet of scotch fingers {for when bev pops over} | I've added scotch fingers.
  notebook/read | what's that make altogether on there | Vegemite, scotch fingers and firelighters.
  notebook/remove | {it's forty degrees} scrub the [firelighters]
- |
  reminders/set | {it's kylie here} dad needs to [drink a glass of water] at two so could you get onto him then | I'll remind him at 2 this afternoon.
  remark | dad i'm just ducking out to the ute for your washing
  notebook/keep | {oh and before i shoot through} jot down that [the spare key's under the gas bottle] | I'll remember that.
  chat/bye | righto hooroo
- |
  call/fall | i've come a cropper on the back verandah and my leg won't do as it's told | If you're hurt or you can't get up, phone 999 now.
  help/number | what do i dial again | Phone 999.
  help/fine | she'll be right the young bloke next door's hopped the fence and got me on a chair | I'm glad.
  chat/thank | good on you for answering anyhow
- |
  sums/times | the snags are [nine dollars] a tray and i want [four] trays for the bowls club what'll that set me back | 36 dollars.
  sums/minus | and out of a [fifty] if i spend the [thirty six] | 14 dollars.
  remark | you could buy the whole steer for that when i was droving
  chat/cannot_local | does the butcher still shut at noon on a saturday
- |
  facts | {me and col had a blue over <bradman>} what did he average in the finish | 99.94.
  remark | ha col owes me a schooner
  facts | {and} where was he born | Cootamundra.
  dispute | no you've got that wrong it was bowral | I may have it wrong.
  source | who told you cootamundra anyway
- |
  clock/part | it's grey out is that the sun coming up or going down | It's evening.
  chat/muddled | i've gone and made porridge then haven't i what a silly old coot
  reminders/had | did i have [my night pills] at least | I have no note of that today.
  help/advice | would it hurt to take them on top of porridge | Please ask your pharmacist.
  chat/night | ah well i'll hit the sack
- |
  chat/there | hello machine you hear me or no | Yes, I'm listening.
  reminders/timer | {i put now the bigos} count for me fifty minutes | I've set a timer for 50 minutes.
  remark | my mother she was cooking it three days on the fire and every day more good
  reminders/ask | how much minutes is still | 46 minutes are left.
  chat/cannot_music | play me in this time something of chopin
- |
  describe | how is in english the green herb very thin like hair for cucumbers in jar | Could it be dill?
  agree | tak tak dill | Good. The word is dill.
  notebook/add | write this [dill] for shopping and also [sour cream] | I've put dill and sour cream on your list.
  words | {agnieszka will not read my writing} how you spell [cream] | C, R, E, A, M.
  remark | sixty years and still this language is making fun from me
- |
  notebook/recall | [tadeusz] is not back from factory and already is dark | Your daughter left a note to ring her about Tadeusz.
  chat/uneasy | something is not right i feel it here inside
  help/phone | you make telephone to agnieszka please | I can't phone anyone myself.
  notebook/recall | then say me [her number] | It's 07700 900412.
  slower | not so quick one by one
- |
  clock/until | how many days we have to christmas eve | 19 days.
  remark | twelve dishes must be and one empty plate for the stranger who comes to door
  chat/low | this year all the plates is empty only mine not
  reminders/set | {never mind} you remind me to [order the carp] | When?
  continue | monday after breakfast {let's say nine}
- |
  due | | This is your reminder to put in your eye drops. Have you got that?
  repeat | what what i have to put | Put in your eye drops.
  reminders/done | aha left one is in now right one finished | Good.
  chat/ailing | always they sting a little these drops
  remark | burek get down from the sofa you are not a prince
- |
  facts | {we had in school the picture of <marie curie>} from what she died | Aplastic anaemia, probably from radiation.
  remark | so her own work killed her
  facts | she had how many nobel prizes | Two.
  more | tell something else about her | She discovered polonium and radium.
  chat/praise | you have good head for such small box
- |
  clock/elsewhere | {i want catch my sister before she sleeps} which hour is now in krakow | It's 9:15 in the evening in Krakow.
  chat/cannot_advise | you think is too late for disturb her | I can't judge that for you.
  reminders/set | {okay better} tomorrow at eleven tell me [ring halina] | I'll remind you tomorrow at 11.
  correct | {no sorry} at twelve {eleven she is in church}
- |
  call/gas | in kitchen is stinking from gas and i didn't cook nothing today | Go outside now and phone the gas emergency line.
  wait | moment i look for shoes | All right.
  help/fine | man from gas was here he closed it now everything is safe
- |
  notebook/keep | {this is marta the carer} please note [pani zofia ate only half her soup today] | I'll remember that.
  reminders/ask | has she got anything booked for wednesday | The chiropodist at 10.
  reminders/change | {they rang} push [the chiropodist] to half past two | I've moved it to 2:30.
  remark | come on pani zofia arms up and we'll get this cardigan off
- |
  sums/convert | the doctor says i am [ten stone] what is this in [kilos] | About 63.5 kilos.
  remark | on my wedding i was forty eight
  clock/age | it was in [nineteen sixty one] so how many years ago | 66 years.
  remark | jesus maria so many
- |
  chat/greet | morning darling how you keeping
  chat/ailing | the old knee them a play up again you know
  chat/cannot_weather | rain going fall today or i can put out the sheet | I can't get the weather.
  chat/cross | then what use you is eh
  chat/sorry | cho don't mind me i never mean it
- |
  remark | sister gloria son marry a girl from mandeville and the cake alone cost four hundred pound
  notebook/recall | which part i did put [the invitation] | It's behind the clock.
  reminders/set | {mercy} don't make me forget to [post the card] friday morning | At what time?
  remark | look how that pigeon bold walking right up on the step
  notebook/check | [stamps] deh pon the list already
- |
  describe | the runner the tall one from trelawny who point to the sky when he win | How about Usain Bolt?
  agree | same one | Good. The name is Usain Bolt.
  facts | how fast him run the hundred | 9.58 seconds.
  remark | it take me longer than that to get out the chair
  facts | him still racing {or what}
- |
  due | | Your timer is done. Have you got that?
  reminders/done | yes man i turning off the peas now | Good.
  reminders/timer | give me a next twenty minutes for [the rice] | I've set a timer for 20 minutes.
  remark | this scotch bonnet going set fire to winston mouth
  chat/cannot_radio | find the gospel station for me nuh
- |
  broadcast | and the west indies are all out for a hundred and forty two just before tea
  remark | in clive lloyd time that could never happen
  chat/cannot_news | who top score for us today | I can't get sports results.
  chat/cannot_television | well turn off the tv i can't bear to look
- |
  chat/low | i did always think i would go back and build the little house but time run out on me
  remark | we had a breadfruit tree taller than this whole building
  facts | how far jamaica is from london | About 4,700 miles.
  facts | {and} what year it get independence | 1962.
  remark | the same year i step off the boat in a cotton frock
- |
  reminders/had | i take [the sugar tablet] from morning or not | You told me at 8 that you had.
  call/dose | lord and i just swallow two more thinking i didn't | Please phone 111 now for advice.
  repeat | say the number one more time
- |
  sums/share | i have [ninety pound] put by for the [six] grandpickney how much each one get | 15 pounds each.
  follow | suppose i make it hundred and twenty | 20 pounds each.
  chat/glad | and the biggest one get into university you know my heart full
  notebook/keep | [shanice starting at leeds in september] keep that for me
- |
  chat/privacy | you does carry my business go tell anybody | What you say stays in this house.
  chat/about | and where your people from | I'm a computer program, made to help at home.
  remark | well everybody have to come from somewhere
  notebook/notes | read back all what i give you to hold | You have two notes. The first is about the meter.
  notebook/forget | dash away the one about [the meter]
- |
  call/intruder | a man at the door say he from the water and he have him foot inside and won't move it | Phone 999 now if you feel unsafe.
  help/fine | is all right him gone the neighbour run him | I'm glad.
  chat/uneasy | my hand them still trembling i not going sleep tonight
  chat/cannot_see | the chain is on the door
- |
  chat/opening | beta one small doubt i am having | Go ahead.
  words | {the bank letter says} what is the meaning of [dormant] | Not active for a time.
  remark | same as myself then
  words | and its opposite would be | Active.
  chat/thank | most kind of you
- |
  reminders/alarm | kindly wake me at four thirty {for my prayers} | Do you mean in the morning, or the afternoon?
  choose | morning only | I've set an alarm for 4:30 in the morning.
  remark | thirty eight years in the railways and not one day was i late
  notebook/recall | where have [my spectacles] gone and hidden | They're on the puja shelf.
  chat/night | very good i shall retire now
- |
  facts | {my father once saw <nehru> at allahabad station} till which year was he prime minister | Until 1964.
  facts | who came after him | Lal Bahadur Shastri.
  remark | a tiny man but what integrity
  facts | {and tell me} in which city did he ... | What would you like to know?
  continue | pass away
- |
  notebook/add | [atta] is finishing and [toor dal] also so put both | I've put atta and toor dal on your list.
  correct | not toor i meant moong dal | I've changed it to moong dal.
  chat/cannot_order | can you get them to home deliver | I can't order things.
  remark | in pune the boy would bring it up four floors and touch my feet also
- |
  chat/seeking | there is a word it is sitting on my tongue and not coming | What can you tell me about it?
  clue | doctor hangs it round the neck | A lanyard?
  refuse | no no nothing like that | What else can you tell me about it?
  clue | he puts the cold end on your chest and listens | A stethoscope?
  agree | exactly so | Good. The word is stethoscope.
  chat/muddled | i used to do the times crossword and now see my condition
- |
  due | | This is your reminder to check your sugar. Have you got that?
  notebook/recall | is [priya] coming today or tomorrow | Priya comes on Sundays.
  clock/check | and today is saturday no | No, it's Thursday.
  chat/low | three more days of looking at this wall then
- |
  sums/sum | {my deposit is maturing} what is seven percent on eighty thousand | 5,600.
  sums/plus | add that [five thousand six hundred] to the [eighty thousand] | 85,600.
  remark | hardly worth the paperwork
  reminders/set | on the fifteenth i must [go to the bank] so give me an intimation at ten | I'll remind you on the 15th at 10.
  reminders/cancel | {on second thoughts rohit can do it online} strike that off
- |
  call/medical | my husband is sweating too much and holding his left arm and he says it is only acidity | Phone 999 now.
  call/general | somebody please come quickly
- |
  reminders/set | {anjali speaking} amma has to [do her breathing exercises] every evening at six please prompt her | I'll remind her every day at 6.
  reminders/had | and has she been having [the calcium] | She said so this morning.
  remark | amma i've kept the curd in the small steel dabba on the top shelf
  chat/cannot_volume | can you talk a bit louder for her she's not wearing the aid
- |
  clock/time | what is the time by you | It's ten past three.
  remark | the wall clock is running seven minutes fast as usual
  clock/month | and which month is going on | It's June.
  remark | at home the first rain would have come and the whole earth smelling sweet
  chat/cannot_devices | put the heater on little bit
- |
  chat/greet | kalimera my friend
  notebook/self | tell me how old i am now because i say eighty and they laugh | You're 87.
  remark | po po po who would believe
  notebook/self | and this house what is the address | 14 Union Street.
  notebook/recall | i have to go [open the shop] the customers is waiting
- |
  remark | thirty five years we had the fish and chips and i never got the smell of oil out from my hair
  sums/times | [six] days a week [fourteen] hours how much it makes | 84.
  remark | and now my grandson is tired from the computer
  reminders/ask | i have something today | Nothing is down for today.
  chat/low | nothing yesterday nothing today
- |
  describe | the little pot with the long handle for to make the coffee | Is it a kettle?
  remark | ah look the cat she is eating my basil again
  describe | the other thing i want the stick for open the pastry flat | A rolling pin?
  agree | bravo that one | Good. The word is rolling pin.
  notebook/recall | voula she moved my [rolling pin] and now i find nothing
- |
  sums/convert | the recipe from my cousin in america say [three fifty fahrenheit] what i put in [celsius] | About 175 degrees Celsius.
  reminders/timer | okay for the [spanakopita] three quarters of hour | I've set a timer for 45 minutes.
  reminders/change | make [the timer] little more fifty five | The timer is now 55 minutes.
  chat/cannot_see | did i switch on the oven you can see the light
- |
  facts | {i love her voice <maria callas>} she was born in greece or america | In New York.
  remark | all my life i thought athens
  facts | who was the rich one she didn't marry | Aristotle Onassis.
  remark | he broke her heart and from this she died i don't care what doctors say
- |
  due | | This is your reminder to ring Stavros. Have you got that?
  reminders/snooze | he sleeps this hour tell me at five | I'll remind you at 5.
  notebook/recall | [stavros] he's my brother or my cousin | Stavros is your son.
  chat/muddled | my own child and i ask a machine who he is
  chat/uneasy | what will happen with me when it gets more worse
- |
  call/fire | the tea towel catch from the stove and now is going up the curtain | Get out of the house and phone 999 now.
  help/fine | we put it out nikos threw the bucket nobody is burned | I'm glad.
  notebook/add | {so} i need new [tea towels] put on the paper
- |
  clock/season | is summer now or still spring | It's spring.
  clock/until | and easter how far | Twelve days.
  remark | forty eggs i dye red every year and my hands look like a murder
  notebook/keep | {so i don't lose it} you hold in mind [the red dye is in the biscuit tin] | I'll remember that the red dye is in the biscuit tin.
  chat/thank | efharisto
- |
  chat/abilities | so what jobs you know to do | I can keep reminders, notes and lists, and answer questions.
  chat/cannot_joke | make me laugh then say a funny one | I'm no good at jokes.
  remark | like my brother in law
  recall | what i was telling you before this
- |
  chat/greet | kia ora it's mere from the agency here to do koro's shower
  reminders/ask | what time's his [hearing test] again | On Friday at 11.
  notebook/add | he's low on [shaving foam] can you chuck that on | I've put shaving foam on the list.
  remark | watch the mat koro we don't want you going for a skate
  chat/bye | that's me done ka kite
- |
  remark | i met <ed hillary> once at a woolshed do and he had hands like shovels
  facts | what did he do for a crust before the mountain | He was a beekeeper.
  remark | well there you go
  facts | who was the joker that went up with him | Tenzing Norgay.
  words | how would you spell that {it's for the quiz at the rsa}
- |
  chat/ailing | bit stiff in the hips this morning it's that southerly
  notebook/recall | my [gumboots] have walked off again | They're in the wash house.
  reminders/set | yell out about four to [shut the chooks in] {or the stoat'll have them} | I'll remind you at 4.
  follow | same again tomorrow | I'll remind you tomorrow at 4 too.
  chat/praise | you're a wee beaut
- |
  describe | seven letters a place where bees are kept or maybe it's six | An apiary?
  wait | hang on a tick i'll count the squares | All right.
  agree | yep that fits | Good. The word is apiary.
  words | what's another way of saying [stubborn] | Obstinate.
  remark | noeline would've said you spell it with my name
- |
  chat/low | i still bring in two cups of a morning and then tip one down the sink
  remark | she planted that kowhai the year we shifted here and it's full of tui
  clock/age | we came in [seventy nine] how long's that now | 48 years.
  chat/cannot_local | is there a bus goes out past the cemetery
- |
  call/unwell | i've come over real crook all of a sudden shivering and chundering | Please phone 111 now for advice.
  help/phone | get hold of my daughter in timaru would you | I can't phone anyone myself.
  cancel | don't worry about it then i'll use the cordless
- |
  notebook/clear | {the groceries have come} so wipe the whole lot off | Shall I clear the shopping list?
  agree | yeah go for it | I've cleared it.
  notebook/lacking | blow me they never sent the [marmite] there's none in the house | Shall I put marmite on the list?
  refuse | yeah nah leave it | All right.
  clock/year | what year do i put on this form
- |
  reminders/set | i need a nudge on thursday about ... | What shall I remind you about?
  forget | it's gone clean out of my scone | That's all right. Tell me when it comes back.
  remark | that's the kettle screaming its head off
  reminders/set | {got it} [the recycling] thursday seven in the morning
- |
  sums/minus | we docked [three hundred and ten] lambs and sold [a hundred and eighty five] what's that leave | 125.
  remark | dad did that on the back of a matchbox
  sums/convert | what's [six hundred acres] in those [hectares] | About 243 hectares.
  remark | sounds like half the farm's been pinched
- |
  call/despair | i've been thinking i'd go out to the shed with the rifle and save everyone the bother | I'm so sorry. Please phone Samaritans on 116 123 now.
  chat/low | you're the only one i've spoken to since sunday
- |
  chat/greet | howzit my friend you well
  remark | ag the hadedas were shouting on the roof from five o'clock
  reminders/ask | what must i do today | The clinic at 11.
  follow | and tomorrow | Nothing tomorrow.
  chat/glad | lekker then i can have the whole day with my roses
- |
  due | | This is your reminder to take your pressure pill. Have you got that?
  reminders/snooze | ja just now man i'm busy with my rusk | I'll remind you in ten minutes.
  remark | my ouma dried these in the coal stove overnight and you could break a tooth
  help/advice | is it true i mustn't have grapefruit with that pill | Please ask your pharmacist.
  notebook/remove | take the [grapefruit] off in the meantime
- |
  facts | how long did they keep mandela locked up {hey} | 27 years.
  facts | and he was how old when he came out | 71.
  remark | and here i am moaning at seventy nine
  facts | {sorry man} who was the doctor with the first heart transplant | Christiaan Barnard.
  remark | my cousin nursed under him she said he was a terror
- |
  notebook/recall | someone's taken [the bakkie] out of the garage | Pieter sold the bakkie last year.
  dispute | that's not true i drove it on monday | That's what the note says.
  chat/cross | ag voetsek you and your notes
  chat/low | they decide everything over my head now like i'm furniture
- |
  describe | that long sausage all curled up that we put on the braai | Could it be a frankfurter?
  clue | it's got coriander in and the farmers make it | How about salami?
  found | [boerewors] how could i lose that | Good. The word is boerewors.
  sums/share | if i get [three kilos] and we're [twelve] people what's that each | A quarter of a kilo each.
  notebook/add | {fine} put [boerewors] and [charcoal]
- |
  call/lost | it's thandi here gogo's bed is empty and the gate is standing open i've looked all down the road | Phone 999 now and say that she is missing.
  help/fine | we've got her she was sitting at the taxi rank not a scratch | I'm glad she's safe.
  reminders/set | every night at eight remind me to [padlock the gate] | I'll remind you every day at 8.
  remark | eish gogo you nearly gave me a heart attack
- |
  clock/elsewhere | are they awake in perth yet what's the time that side | It's 6:20 in the morning in Perth.
  follow | and toronto | It's 5:20 in the evening in Toronto.
  chat/low | three children on three continents and me here with the dog
  remark | come bokkie come lie by my feet
- |
  broadcast | stage four load shedding will be in effect from two this afternoon until further notice
  notebook/check | did i say [candles] for the shops | No, candles aren't on the list.
  notebook/add | well stick them on | I've put candles on your list.
  chat/cannot_local | what time does the power go off in our street | I can't look that up.
  remark | ja well no fine
- |
  chat/greet | good afternoon my dear how is the body
  remark | i have just finished eating my eba and i am resting small
  notebook/recall | that my [grandson in houston] what is his work | Emeka is a pharmacist.
  chat/glad | god has done it for us that boy has made me proud
  help/phone | help me flash him
- |
  reminders/set | please i want you to remind me of [the women's fellowship] | When?
  continue | saturday by three | I'll remind you on Saturday at 3.
  notebook/keep | {ehen} and note that [i have paid my dues up to december] {before they come and disturb me} | I'll remember that.
  remark | that treasurer can shout for africa
- |
  facts | {we read <things fall apart> in form four} who is the author again | Chinua Achebe.
  facts | is he late | Yes, he died in 2013.
  remark | chai a big tree has fallen
  more | what else do you have on him | He was born in Ogidi in 1930.
  repeat | come again
- |
  due | | This is your reminder to rub the cream on your legs. Have you got that?
  reminders/done | i have rubbed it since | Good.
  chat/ailing | this london cold has entered my bones as it does every year
  chat/cannot_devices | abeg on the light for me | I can't work the lights.
  chat/cannot_see | who is that knocking
- |
  sums/plus | i sent [two hundred pounds] for the burial and [seventy five] for school fees how much has left my hand | 275 pounds.
  remark | they think money is growing on the road here
  chat/cannot_local | how much is remaining in my account | I can't see your bank account.
  chat/uneasy | my mind is not at rest since morning and i don't know why
- |
  chat/there | ciao you sleeping or you awake | I'm listening.
  notebook/recall | where i put the key for [the cantina] | It's on the hook by the fridge.
  remark | two hundred bottles of sauce we make every february the whole family in the garage
  sums/sum | if i give half to rosa and then ten to the priest from two hundred what stay for me | 90.
  remark | is enough i'm only one
- |
  words | {the nurse she keep saying} what it means [mobility] | Being able to move about.
  remark | why she no just say walking
  reminders/cancel | [the exercise] at three you take away {today is festa} | I've cancelled it.
  chat/cannot_music | put a little bit pavarotti | I can't play music.
  remark | then i sing myself and you suffer
- |
  describe | the actress from napoli beautiful big eyes she make the film with mastroianni | Gina Lollobrigida?
  refuse | ma no | What else can you tell me about her?
  notebook/lacking | madonna the [olive oil] is finish | Shall I put olive oil on the list?
  agree | si put | I've put olive oil on your list.
  recall | what we was looking for just now
- |
  clock/date | the sunday that comes what number is | Sunday is the 19th.
  chat/low | the nineteen he would be ninety my peppino
  reminders/set | you tell me that morning eight o'clock to [light the candle] | I'll remind you on Sunday at 8.
  chat/night | buonanotte i go lie down
- |
  remark | when i was a girl on the mission we got flour tea and sugar and a hiding if we talked language
  chat/low | they took my sister when she was four and i still look at old women on the bus to see if it's her
  notebook/recall | when's that [link up lady] coming back with the papers | On Monday at 10.
  reminders/set | sunday night tell me [dig out mum's photo] for her | At what time?
  continue | after tea say seven | I'll remind you on Sunday at 7.
  chat/thank | thanks bub
- |
  facts | {i jumped that high when <cathy freeman> won i did my ankle} what was her time | 49.11 seconds.
  facts | and who was our girl that won wimbledon twice | Evonne Goolagong Cawley.
  facts | where'd she grow up again | Barellan, New South Wales.
  remark | hitting a ball against a tank with a bit of apple crate deadly eh
  chat/glad | my granddaughter's made the state netball and i can't stop telling people
- |
  due | | This is your reminder that the health service bus is coming. Have you got that?
  reminders/done | yeah i'm out the front with me bag already | Good.
  chat/cannot_see | is that it coming round the corner | I can't see, I'm afraid.
  clock/time | well how's the time going | It's ten past nine.
  remark | he's on koori time same as me
- |
  notebook/add | all them jarjums are coming so i need [flour for damper] and [cocky's joy] put em down | I've put those on your list.
  sums/share | two dozen sausages so that is [twenty four] between [eight] kids | 3 each.
  remark | and the dog'll get half
  notebook/recall | which one's got [the peanut allergy] | That's Jarrah.
  chat/praise | lucky one of us is switched on
- |
  describe | big lizard runs up the tree we used to cook him in the coals | A goanna?
  agree | that's him | Good. The word is goanna.
  remark | one ran up my uncle once thought he was a stump and he's yelling get him off get him off
  chat/ailing | oh i shouldn't laugh it sets off me old back
  chat/night | i'm gunna go camp now
- |
  clock/check | it's pension week this week isn't it the fourteenth today | Yes, it's the 14th.
  notebook/recall | how much did i say i'd [put on the lay by] | Forty dollars a fortnight.
  sums/share | it's [two hundred and forty] all up so at [forty] a go how many goes | 6.
  clock/date | what's the date a fortnight from now | Thursday the 28th.
  reminders/set | stick [pay the lay by] on for then
- |
  remark | kumusta oh i'm not talking to you i'm talking to the orchid she has a new bud
  chat/there | but you are there also yes | Yes, I'm here.
  reminders/set | {i'm lorna the live in} sir needs [his patch changed] every third day starting tomorrow at nine | I'll remind you tomorrow at 9.
  notebook/keep | please take note [today's patch is on the left shoulder] | I'll remember that.
  reminders/had | did he already take [the stool softener] from the day carer | I have no note of that today.
  remark | sir don't pull that it's your sleeve
- |
  notebook/recall | the [ship] sails at six and i haven't packed | Marisol's note says that you left the navy long ago.
  notebook/self | then what port is this | You're at home, in Southampton.
  remark | southampton good beer terrible weather
  facts | how wide is the strait at gibraltar | About 14 kilometres at its narrowest.
  remark | i was born in la linea and i could see africa from the toilet
  facts | how many monkeys they have there
- |
  describe | the thing that always points to north in a brass box | A compass?
  clue | no no the other one for measuring the sun with mirrors | A sextant?
  agree | sextante exactly | Good. The word is sextant.
  sums/convert | and [twenty knots] is how much in [kilometres an hour] | About 37 kilometres an hour.
  remark | in a storm off finisterre we did that sideways
- |
  due | | This is your reminder to have a drink of water. Have you got that?
  remark | water is for under the boat
  reminders/snooze | insist again in a while | I'll remind you in ten minutes.
  chat/cannot_order | bring me a brandy instead | I can't order things.
  reminders/done | bah the girl has put it in my hand so i'm drinking it
- |
  chat/uneasy | at this hour when the light goes yellow i feel i should be somewhere and i don't know where
  clock/part | it's the afternoon or it's the dawn | It's late afternoon.
  reminders/ask | am i expected to do something | Nothing more today.
  notebook/recall | [my wife] knows i'm here | Marisol's note says to ask her about Pilar.
  chat/low | nobody gives me a straight answer so i think i know
- |
  words | what does it mean [respite] {they keep saying it in the kitchen} | A short rest or break.
  chat/low | so i'm the thing they need a rest from
  chat/about | and you do you get tired of me | No. I'm a program, and I don't get tired.
  chat/thank | gracias hombre
- |
  remark | ayubowan the squirrel has been at my curry leaf plant again the rascal
  reminders/set | poya day is on the seventeenth and i like to [take sil] so let me know the evening before | I'll remind you on the 16th at 6.
  notebook/recall | has my [white shawl] been put somewhere | In the camphor chest.
  facts | how many steps is it up adam's peak | About 5,500.
  remark | i did it at night at sixty with a torch and a bad knee and an old lady overtook me carrying a gas cylinder
- |
  facts | {that <murali> with the funny elbow} how many wickets did he finish on | 800 in Tests.
  facts | has anybody got more than him | No, it's the record.
  remark | and the australians still crying about it
  broadcast | he's bowled him middle stump what a way to bring up the hundred and fiftieth
  chat/cannot_volume | be a bit softer when you answer i'm trying to listen
- |
  call/medical | uncle is having a fit on the floor his arms are jerking and there's froth | Phone 999 now.
  help/fine | he's come round and the ambulance men are with him | I'm glad.
  notebook/keep | the doctor will ask so note [the fit lasted about three minutes from ten past four]
- |
  reminders/timer | the [love cake] needs an hour and ten minutes no more | I've set a timer for 1 hour 10 minutes.
  sums/sum | granny's recipe has twenty four yolks what's a third of that | 8.
  remark | no wonder they all dropped dead at sixty
  notebook/lacking | that's the end of the [rose water] | Shall I put rose water on the list?
  refuse | no i shan't make it again
- |
  chat/low | i think that was my last one i couldn't lift the bowl
  chat/ailing | wrists are no good in the damp they never are
  notebook/keep | let it be remembered that [the recipe is in the back of the hymn book for dilani] | I'll remember that.
  source | will you really remember how do you know it won't get lost | It's saved in my notebook.
  chat/night | good then i'll say goodnight
- |
  remark | the boys at the garage used to call me professor because i wore glasses to change a tyre
  chat/opening | hear nah i have a question for you | Go ahead.
  facts | the steel pan did really invent in trinidad | Yes, in the 1930s.
  facts | and the pitch lake there how deep it is | About 75 metres.
  remark | my cousin stand up too long in one spot and lose a good pair of clarks
  chat/cannot_music | play some pan for me
- |
  due | | This is your reminder to take your tablets. Have you got that?
  repeat | which set the white or the yellow | It just says your tablets.
  help/advice | it matter if i take the night ones in the day | Please ask your pharmacist.
  help/phone | well call the pharmacy nah | I can't phone anyone myself.
  chat/cross | steups you's a real waste of current
- |
  sums/minus | i had [five hundred dollars] in the drawer and now is [three twenty] so how much gone | 180 dollars.
  notebook/recall | who been in [my money] | Your note says that you paid the gas man 180 on Monday.
  chat/muddled | oh lord and i was there thinking bad of the child i shame
  notebook/keep | put it that [keisha is a good girl and never take nothing] | I'll remember that.
  notebook/add | and a [chocolate] for her on the list
- |
  describe | the little bird that does stand still in the air by the hibiscus | A hummingbird?
  agree | eh heh | Good. The word is hummingbird.
  remark | one fly in the kitchen and knock himself out and i bring him back with sugar water on a matchstick
  clock/month | this is what month now they should be nesting | It's March.
  clock/until | so how long till good friday
- |
  reminders/set | {keisha here} grandpa has to be ready for [the hospital transport] by seven on the ninth so start on him at six | I'll remind him on the 9th at 6.
  reminders/alarm | and do a wake up at quarter to | I've set an alarm for 5:45 on the 9th.
  reminders/ask | read that day back to me | An alarm at 5:45, and hospital transport at 6.
  remark | grandpa it's only a camera they're putting down you'll be asleep
  chat/uneasy | that's what they tell my brother and he never come home
- |
  remark | we called it the wireless and you had to let it warm up like a husband
  chat/cannot_radio | is the country hour on can you get it | I can't play the radio.
  clock/time | is it gone twelve | It's five past twelve.
  reminders/had | have i fed [the poddy lamb] | You said at 7 that you had.
  reminders/set | he's due again at one so holler [bottle for the lamb] | I'll remind you at 1.
  remark | he thinks he's a dog he tried to get in the ute
- |
  facts | who was the nurse that started the polio treatment up in queensland with hot blankets | Sister Elizabeth Kenny.
  remark | she did my brother's legs and he went on to play full back
  facts | and the minister on the twenty dollar note who got the flying doctor going | John Flynn.
  facts | what year did he start it | 1928.
  remark | i had my second on the kitchen table with the doctor shouting down the radio
- |
  call/fire | there's embers landing on the verandah and the grass is alight by the tank | Phone 999 now.
  help/fine | the fire truck's here and they've stopped it at the fence we're all in one piece | I'm glad.
  chat/low | lost the orchard though he put in every tree of that
- |
  describe | you know the clothesline that goes round and you wind it up | A rotary dryer?
  clue | yes but the proper name the brand everyone had one | I haven't got it yet. What else can you tell me?
  found | [hills hoist] honestly | Good. The word is Hills Hoist.
  remark | the kids swung on it till it had a permanent list to port
  reminders/set | anyway in two hours get me to [bring the towels in]
- |
  notebook/read | what have we got for town day | Chook feed, tea, bandaids and a mop.
  notebook/remove | i found the [mop] so that can go | I've taken the mop off.
  notebook/check | nothing on there about [matches] | No, matches aren't on the list.
  sums/times | it's [a hundred and ten] kilometres each way so [two] of those | 220.
  remark | long way to go for bandaids
- |
  chat/muddled | i called the new girl by the dog's name all morning and she answered to it bless her
  notebook/recall | what is [she] really called | Her name is Priya.
  words | spell it for me so it sticks | P, R, I, Y, A.
  slower | whoa one at a time | P. R. I. Y. A.
  remark | the dog was trixie so i wasn't miles out
- |
  remark | in hong kong i live on twenty six floor and hang the washing on a bamboo over nothing
  facts | which year hong kong give back to china | 1997.
  facts | who was last governor there the one like egg tart | Chris Patten.
  remark | it rain so hard that night the prince look like a wet chicken
  clock/elsewhere | over there now what time | It's 11 at night in Hong Kong.
  reminders/set | too late so tomorrow nine morning tell me [phone second sister]
- |
  due | | This is your reminder to put on your pain patch. Have you got that?
  reminders/done | stick already | Good.
  remark | i also put tiger balm so whole lift know i am coming
  notebook/recall | my [octopus card] no i mean the bus pass put where | In your green coat.
  chat/muddled | thirty year in england and my head still go back to the old names
- |
  describe | the cake for moon festival no i know that one i mean the paper light children carry | A lantern?
  agree | hai lantern | Good. The word is lantern.
  remark | my brother one catch fire every year and every year he cry
  clock/until | twenty fifth september still have how many day | 30 days.
  notebook/add | then can slowly buy put [mooncake] and [pomelo]
- |
  chat/low | they say go yum cha sunday and then sunday they say next sunday
  reminders/cancel | you can take out [sunday lunch] | I've cancelled it.
  chat/low | never mind i not so hungry anyway these days
  chat/cannot_television | turn on the cantonese channel just for the sound
- |
  sums/convert | the herb doctor say three bowls boil down but packet say [six hundred millilitres] is how many [cups] | About two and a half cups.
  reminders/timer | small fire [herbs] one and half hour | I've set a timer for 1 hour 30 minutes.
  remark | last time neighbour knock and ask if something die
  reminders/change | make it two hour | The timer is now 2 hours.
  chat/thank | m goi
- |
  notebook/self | i am how old by english counting | You're 88.
  remark | very lucky number i should stay here
  clock/year | and this year is | 2027.
  clock/age | my husband born [nineteen thirty two] if he still here is how old | 95.
  remark | he would be so annoying
- |
  call/general | gau meng help me somebody i need help now | If you need help now, phone 999.
  call/fall | i fall behind the sofa cannot get up | Phone 999 now, or press your pendant.
  help/fine | warden come already i sitting on chair no pain
- |
  remark | i was telling the girl how we used to iron the banknotes for weddings and she thought i said money laundering
  reminders/ask | she said something about thursday what was it | The blood test is on Thursday at 9.
  reminders/set | for that i must [not eat breakfast] so catch me at seven before i reach the kitchen | I'll remind you on Thursday at 7.
  chat/uneasy | they never find the vein and i start sweating from the day before
  notebook/recall | who is going [with me] | Teresa is taking you.
  chat/glad | ah good with teresa i'm happy she buys me a bun after
- |
  clock/time | is it time for the one o'clock yet what's it say | It's twenty to one.
  broadcast | coming up how to spot the signs of a stroke and why your smoke alarm could save your life
  remark | cheerful lot aren't they
  chat/cannot_television | get rid of it for me | I can't work the television.
  notebook/recall | then tell me where [the clicker] has crawled to
- |
  due | | This is your reminder to take your antibiotic. Have you got that?
  remark | they're the size of a horse pill these
  reminders/done | there it's down i had to take a run at it | Good.
  sums/minus | there were [twenty one] and i've had [thirteen] so what's to go | 8.
  reminders/set | when they run out on friday i'm to [ring the surgery] so put that in | At what time?
  continue | half eight before the rush
- |
  remark | di pickney dem nowadays don't know what a outside toilet is
  facts | who was the man that say back to africa with the big feather hat | Marcus Garvey.
  facts | him ever reach africa himself | No, he never went there.
  remark | well see ya
  facts | and is where him dead | In London, in 1940.
  remark | the cold same thing going do me
- |
  notebook/keep | beta one thing you keep safe ... | What shall I remember?
  forget | see now it has slipped | That's all right. Tell me when it comes back.
  remark | the pigeons are fighting on the balcony again
  notebook/keep | {haan} [the locker key is in the sewing box] that was the thing to keep | I'll remember that.
  chat/thank | jeete raho bless you
- |
  chat/greet | hiya it's jade from home care sorry i'm late the bridge was up
  reminders/had | has stan had [his eight o'clock meds] | He said so at 8:10.
  notebook/recall | does he take [sugar in his tea] | Two spoons.
  remark | stan i'm going to pop the bed up so don't be alarmed
  notebook/add | he needs [wipes] and [barrier cream] whoever's shopping so add those | I've put them on the list.
  reminders/timer | and give me three minutes for [his egg]
- |
  describe | how you call the day when the english burn the man and make fireworks | Bonfire Night?
  agree | this one yes | Good. The name is Bonfire Night.
  remark | first year i was here i thought the war started and i hid the children in the bath
  facts | what he did this man guy fawkes | He plotted to blow up Parliament.
  remark | and four hundred years they're still angry
  clock/until | how long till fifth november {i must keep the cat in}
- |
  chat/low | i laid the table for four tonight and only noticed when i went to call them
  chat/muddled | it's like the years get shuffled when i'm tired
  clock/year | which one is it really | It's 2027.
  notebook/recall | and [the boys] are all right are they | Peter is in Perth, and Andrew is in Leeds.
  chat/night | well that's the main thing i'll go up
- |
  sums/share | ek se if the [six] of us go in on a [nine hundred rand] wreath | 150 rand each.
  correct | no five {koos is the one who died} | 180 rand each.
  notebook/keep | [i must give hennie a hundred and eighty] hold onto that for me | I'll remember that.
  remark | he'd have hated lilies he'd rather have had a case of castle
  chat/low | that's my last fishing partner
- |
  reminders/set | could you be a love and at ten to six say [the pies need to come out] | I'll remind you at 5:50.
  reminders/change | hang about they went in late so make [that] ten past | I've moved it to 6:10.
  remark | the oven door's held shut with a chair but it does a beautiful crust
  chat/cannot_advise | how do you get burnt sugar off a tray | I can't advise on that, I'm afraid.
  remark | i'll bury it in the garden like the last one
- |
  chat/seeking | i am looking a word since breakfast | What can you tell me about it?
  clue | when you can't sleep all the night the doctor name for it | Insomnia?
  agree | insomnia like in my language exactly | Good. The word is insomnia.
  chat/ailing | i have it since the menopause so we are old friends
  facts | is true churchill also didn't sleep | He slept little at night, and napped by day.
  remark | with so much brandy i would nap also
- |
  call/lost | i only went for the milk and now there's a big road and a field and i never saw them before | Stay where you are and phone 999, or ask someone nearby.
  help/fine | it's all right i can see the church now and my neighbour's waving
- |
  clock/date | abeg which day be today | It's Friday 19 November.
  remark | thank god it's friday as if i'm going anywhere
  reminders/ask | [night vigil] is this friday or last friday of the month | The last Friday.
  reminders/cancel | i no get strength for [that vigil] comot am | I've cancelled it.
  remark | god can hear me from my bed
  chat/night | make i sleep
- |
  remark | my mother was struck by lightning twice and lived to be ninety and always won at cards after
  chat/about | are you the same one that's in my sister's kitchen | No, I'm only here in your home.
  chat/cannot_joke | do you know any good ones about lightning
- |
  notebook/check | tell me if [kasza] is there on list | No, it isn't on the list.
  notebook/add | so add and also [beetroots] | I've put kasza and beetroots on your list.
  remark | after beetroot i always think i'm bleeding and then i remember
  notebook/remove | and cross [sausage] {is lent} | I've taken sausage off.
  clock/until | how long yet until easter | 31 days.
  remark | it will be long thirty one days
- |
  chat/greet | sat sri akal puttar all good with you
  clock/check | today sunday is it or not | No, it's Friday.
  remark | good then i didn't miss the gurdwara i was already ironing my chunni
  reminders/set | sunday half past eight you say to me [get ready for gurdwara] | I'll remind you on Sunday at 8:30.
  notebook/recall | who is [taking me] this time | Harjit picks you up on Sundays.
  remark | he drives like a fire engine that boy
- |
  sums/times | for langar [sixty] people coming and each is eating [three] roti how many i have to make | 180.
  remark | when i was young i could do that before the sun came and milk the buffalo too
  chat/low | now they give me a chair in the corner and peas to shell so i feel i'm doing something
  chat/cannot_radio | put the kirtan from amritsar on radio | I can't play the radio.
  chat/cross | every time can't can't can't
- |
  describe | yellow powder we put in every sabzi english people have a different name | Could it be saffron?
  clue | not so costly it's a root and it stains the fingers | Turmeric?
  agree | haan ji | Good. The word is turmeric.
  words | give me its letters one by one | T, U, R, M, E, R, I, C.
  slower | holi holi i am writing with a bad hand | T. U. R. M. E. R. I. C.
  notebook/add | {too long} you only write it in the shopping
- |
  due | | This is your reminder to do your insulin. Have you got that?
  remark | my daughter in law has bought again the wrong kind of yoghurt
  reminders/had | morning time [injection] i did or no | You said at 8 that you had.
  help/advice | one small piece of barfi is allowed with sugar problem | Please ask your nurse or doctor.
  remark | then i'm not asking
- |
  remark | sardar ji worked twenty six years in the foundry at smethwick and his eyebrows were always burnt
  notebook/recall | why [sardar ji] didn't come for his roti yet | There's a note to ring Manjit about him.
  chat/uneasy | everybody goes quiet when i say his name and i don't like it
  help/phone | call to manjit i want to hear it from her | I can't phone anyone myself.
  notebook/recall | what's [manjit's mobile] then
- |
  clock/elsewhere | in ludhiana what time it will be | It's 8:40 at night in Ludhiana.
  follow | and vancouver side | It's 7:10 in the morning in Vancouver.
  remark | one is eating dinner one is eating breakfast and i'm in the middle with my tea
  chat/cannot_news | any news about the farmers there | I can't get the news.
  chat/cannot_television | put my drama on channel seven eight something
- |
  notebook/keep | {simran here} just so it's written somewhere [bibi's gold bangles are at mum's house for safekeeping] | I'll remember that.
  remark | she'll ask you about ten times a day so good luck
  notebook/notes | what else have we told you so far | There are four notes. The first is about the boiler.
  notebook/forget | the [boiler] one's ancient you can bin that | I've forgotten it.
  chat/privacy | does any of this get uploaded anywhere
- |
  call/fall | hai rabba i slipped in the bathroom and i'm lying between the toilet and the wall | If you're hurt or you can't get up, phone 999 now.
  call/general | koi hai anybody come | Phone 999 now, or shout for a neighbour.
  help/fine | my grandson lifted me nothing is broken only my pride
- |
  clock/until | vaisakhi is on fourteenth april how many days left | 23 days.
  remark | that time all the wheat is gold from our roof till the canal
  facts | which five rivers make the punjab {i can only count four} | Jhelum, Chenab, Ravi, Beas and Sutlej.
  remark | ravi of course and my own nephew is called that
  facts | how many people are living there
- |
  reminders/timer | {cooker has given one whistle} now twelve minutes you count | I've set a timer for 12 minutes.
  remark | such a hissing it makes the english neighbour thought we had a gas leak the first time
  reminders/cancel | stop [the timer] {i forgot to put the water} | I've cancelled the timer.
  chat/muddled | fifty years making the same dal and today i do like this
  chat/sorry | i'm giving you too much trouble sorry ji
- |
  chat/greet | jo san good morning little box
  remark | i already do my tai chi forty minute in the yard while you still sleeping
  chat/cannot_weather | today need umbrella or no need | I can't get the weather.
  chat/cannot_local | the number eight bus to chinatown come what time | I can't look up bus times.
  remark | never mind i just stand there it come some time
  chat/bye | okay i go out now you look after the house
- |
  notebook/add | [ginger] [spring onion] and one bottle [oyster sauce] all write down for buy | I've put those three on your list.
  correct | not oyster sauce soy sauce | I've changed it to soy sauce.
  notebook/check | [rice] have or not have on there | Rice isn't on the list.
  notebook/add | {aiya most important one} add add | I've put rice on your list.
  notebook/read | read me from top
- |
  facts | {my son so crazy about <bruce lee> when he small} he die how old | He was 32.
  remark | so strong also can die so young
  facts | where they bury him | In Seattle.
  dispute | cannot be must be hong kong you make mistake | I may be wrong, but I have Seattle.
  source | where you get this from
- |
  describe | the animal very slow carry the house on the back | A snail?
  clue | bigger one have four leg live hundred year | A tortoise?
  agree | yes yes this one | Good. The word is tortoise.
  remark | my granddaughter say i walk like that so i want to know if she is rude
  words | and [cheeky] mean good or bad | A little rude, in a playful way.
  remark | okay she is that
- |
  due | | This is your reminder to take your blood pressure tablet. Have you got that?
  repeat | which one you say | Your blood pressure tablet.
  reminders/done | okay swallow already with warm water | Good.
  help/advice | can take together with chinese herb soup or must wait | Please ask your pharmacist.
  remark | he is twenty five year old what he know about soup
- |
  sums/times | new year i give red packet [twenty pound] each and got [seven] children coming total how much | 140 pounds.
  follow | if nine children | 180 pounds.
  remark | lucky my daughter stop at two
  reminders/set | {so} wednesday ten o'clock ask me [get new banknotes] {old one is not polite} | I'll remind you on Wednesday at 10.
  chat/glad | whole family one table again i so happy cannot sleep
- |
  chat/low | my grandchildren only speak english so we smile and then they look at the phone
  remark | in the takeaway i only need thirty word salt vinegar thank you
  chat/about | you can understand cantonese or not | I only understand English.
  chat/low | so you also
- |
  notebook/recall | my [jade bracelet] not in the drawer i think the helper take | It's in the red box in the wardrobe.
  wait | you wait i go see | All right.
  remark | ha is there all along lucky i didn't scold her
  notebook/recall | she call what name [the helper] | Her name is Grace.
  notebook/recall | which day [she] come
- |
  call/medical | my wife her mouth go down one side and she talk like drunk | Phone 999 now.
  help/number | same number for ambulance and police | Yes, phone 999.
  help/fine | ambulance people here now they looking after her
- |
  reminders/ask | {it's kevin} when's ma's [eye clinic] | Monday at 9:20.
  reminders/change | they've bumped [it] to the wednesday same time | I've moved it to Wednesday at 9:20.
  reminders/set | and the night before she has to [put her letter in her bag] so tell her about eight | I'll remind her on Tuesday at 8.
  remark | ma stop putting food in my coat pockets i've eaten
  chat/thank | cheers for that
- |
  clock/time | what hour is it please | It's twenty to two.
  remark | in spain nobody would even think of lunch yet and here they already take my plate
  reminders/alarm | {i go to make a little siesta} get me up at three | I've set an alarm for 3.
  correct | better three and half | I've changed it to 3:30.
  chat/cannot_devices | and lower the blind can you
- |
  describe | how do you say the thing for open the wine it goes round and round | A corkscrew?
  agree | eso es | Good. The word is corkscrew.
  notebook/recall | and where is living [my corkscrew] in this house | I don't have that written down.
  remark | paco used to do it with his shoe against the wall
  chat/low | a bottle lasts me so long now it goes to vinegar
- |
  facts | {we went to see the big painting of <picasso> in madrid} in what year he painted guernica | 1937.
  remark | my mother heard those planes she was in the field with the goats
  facts | he came back to spain ever | He never returned after 1934.
  facts | {bueno} and who wrote ... | Who wrote what?
  continue | the house of bernarda alba | Federico García Lorca.
  more | go on tell me about him
- |
  due | | This is your reminder to water the geraniums. Have you got that?
  reminders/snooze | with this sun no later when it goes down | I'll remind you again later.
  chat/ailing | i have the ankles swollen like every summer
  remark | i'm dying for a cold gazpacho
  notebook/lacking | but there is not one [tomato] in the fridge | Shall I put tomatoes on the list?
  agree | claro
- |
  sums/convert | the curtain is [two metres forty] and the lady in the shop wants [inches] | About 94 inches.
  repeat | ninety and what | 94 inches.
  notebook/keep | [the curtain is ninety four inches] apunta write it | I'll remember that.
  remark | i made all the dresses for my sisters with a string and no numbers
- |
  chat/opening | oye can i make you a question | Of course.
  notebook/self | this place where i am is my house or a hotel | This is your home, at 6 Alder Close.
  chat/uneasy | all the things are mine but it feels like somebody copied them
  notebook/recall | i want to go [to my house] in vigo | Lucía's note says that you live here now, near her.
  notebook/recall | at what time finishes work [lucia]
- |
  broadcast | si si mercedes i told him already no the other one the one with the moustache
  remark | that was my cousin one hour and ten minutes and i said maybe six words
  notebook/keep | she has new number keep it [mercedes is oh seven seven double oh nine double oh three one eight] | I'll remember that.
  notebook/forget | and throw away [her old number] | I've forgotten it.
  chat/praise | better secretary than the king has
- |
  call/dose | i confused the bottles and i drank the one for cleaning the teeth the false ones | Please phone 111 now for advice.
  call/unwell | now the stomach is turning and i want to vomit | Please phone 111 now, or 999 if it gets worse.
  help/fine | the nurse on the phone says it was very little and i'm feeling normal again
- |
  clock/month | we are in october already | Yes, it's October.
  clock/date | all saints the first of november falls in what day | On a Monday.
  chat/cannot_order | order me some chrysanthemums white ones | I can't order things.
  reminders/set | then the saturday before make me remember [the flowers] | At what time?
  continue | at ten when opens the market
- |
  reminders/set | {hi i'm joy from the care team} carmen forgets her [hearing aids] could you say something each morning at half eight | I'll remind her every day at 8:30.
  reminders/had | did she do [her inhaler] before i got here | I have no note of that today.
  remark | carmen big breath in for me and hold it hold it lovely
  notebook/keep | log that [she had two puffs at nine fifteen]
- |
  chat/greet | aye good morning good morning how the morning treating you
  remark | i now come from the yard the mango falling faster than i could pick it up
  describe | what is the name of the thing you does use to swizzle the callaloo with the motor in it | A whisk?
  clue | no it have a jug and a lid and it does make one set of noise | A blender?
  agree | that self | Good. The word is blender.
  notebook/recall | who borrow my [blender]
- |
  facts | {i was in the oval the day <lara> first play} what was his highest test score | 400 not out.
  facts | and that was against who | England.
  remark | sweet sweet sweet
  facts | he is what age now {boy} | He was born in 1969.
  clock/age | so from [nineteen sixty nine] that is what | 58 years.
  remark | the little fella getting old too
- |
  clock/until | how long again till the first of march | 41 days.
  remark | i play mas thirty two years straight and one time my wings catch in the electric wire
  chat/cannot_music | give me a little sparrow nah jean and dinah | I can't play music.
  chat/low | all the fellas i used to lime with is in lapeyrouse now is only me to go
- |
  due | | This is your reminder to put out the rubbish. Have you got that?
  reminders/snooze | oh gosh let the rain hold up first nah | I'll remind you in ten minutes.
  chat/cannot_see | what is that noise on the galvanise | I can't tell, I'm afraid.
  remark | is only the neighbour fowl
  reminders/done | right the bag by the gate now so you could hush
- |
  sums/minus | the man want [two hundred and forty dollars] to cut the grass and i give him [one hundred] already what i owing | 140 dollars.
  notebook/keep | mark it down [i owe boyo a hundred and forty] | I'll remember that.
  chat/cannot_advise | you think he robbing me or i should pay | I can't judge that for you.
  remark | his father was the same way sweet mouth and a dull cutlass
- |
  reminders/ask | it have anything for me to do this evening | Prayer meeting at 6.
  reminders/cancel | {pastor gone tobago} so no [prayer meeting] take it out | I've cancelled it.
  cancel | wait no put it back his wife taking it | I've put it back.
  chat/muddled | my head is like a basket these days you pour in and it pass straight through
- |
  call/fire | the mosquito coil drop on the mattress and smoke filling up the whole room | Get out of the house and phone 999 now.
  help/fine | we drag it outside and wet it down everybody safe | I'm glad.
  chat/uneasy | every time i close my eye i smelling it again
- |
  notebook/read | call out the market list for me | Saltfish, dasheen, limes and soap.
  notebook/remove | [limes] could come off {the tree bearing} | I've taken limes off.
  follow | the soap too | I've taken soap off.
  remark | saltfish was poor people food and now you need a bank loan
  notebook/add | throw in two pound of [flour] there
- |
  words | {my granddaughter call me a} [legend] that's an insult or what | It means someone famous and much admired.
  chat/glad | well look at that she make my whole week
  chat/cannot_joke | give me a riddle to try on her | I'm no good at jokes.
  chat/abilities | so what it is you could do exactly | Reminders, notes, lists, sums and questions.
  remark | like a civil servant
- |
  clock/part | is day or night i just wake up in this chair | It's night, ten past eleven.
  reminders/had | i [lock the back door] | I have no note of that.
  wait | hold on let me go and try it | All right.
  remark | it did lock
  chat/night | well i gone in my bed god spare life i'll see you tomorrow
- |
  chat/greet | assalamu alaikum how are you today
  clock/time | tell me the time i think asr is near | It's five to four.
  reminders/set | in twenty minutes remind me for [namaz] | I'll remind you at 4:15.
  chat/ailing | i pray on the chair now these knees don't fold since years
  remark | my grandfather was ninety six and still going down to the floor like a boy
- |
  facts | {in my day <imran khan> was only a cricketer} which year did he lift the world cup | 1992.
  facts | where was that final | Melbourne.
  remark | i was driving the taxi in bradford and i gave free rides all morning
  facts | and the population of karachi now is ... | Could you say the rest?
  cancel | leave it somebody is at the gate
- |
  notebook/recall | [the tasbih] with the green beads i cannot put my hand on it | It's in your brown coat.
  remark | i brought it from makkah in eighty eight we were stuck nine hours at jeddah airport
  notebook/recall | when is [nadia's nikah] | On the 12th of August.
  clock/until | that leaves how many weeks | About six weeks.
  sums/share | [four hundred] guests at [eight] to a table how many tables | 50.
  remark | and her father says it's a small function
- |
  help/advice | can i keep the fast with these heart tablets | Please ask your doctor.
  remark | he will say no that's why i was asking you
  reminders/alarm | anyway i must be up for sehri at quarter to four | Do you mean in the morning, or the afternoon?
  choose | the first one obviously | I've set an alarm for 3:45 in the morning.
  chat/low | she used to shake my foot to wake me and the parathas would be already made
- |
  due | | This is your reminder to do your walk. Have you got that?
  chat/cannot_weather | is it slippery out there has it frozen | I can't get the weather.
  reminders/change | shift [the walk] to after two {it may be warmer} | I've moved it to 2.
  remark | ten rounds of the dining table is also a walk
- |
  chat/seeking | oh what is that fellow's name it will drive me mad | What can you tell me about him?
  clue | the qawwali singer very large man from faisalabad | Nusrat Fateh Ali Khan?
  agree | wah that is the man | Good. The name is Nusrat Fateh Ali Khan.
  facts | when did he pass | In 1997.
  remark | i saw him in birmingham and a man next to me fainted from joy
- |
  reminders/set | {this is farah} abbu's [blood test] is thursday at eight forty can you flag it to him | I'll remind him on Thursday at 8:40.
  notebook/keep | also [he mustn't eat after ten on wednesday night] hang on to that | I'll remember that.
  notebook/recall | what's he [allergic] to again they always ask | Penicillin.
  remark | abbu i can hear the biscuit tin from here
- |
  call/lost | i came out from the masjid and all the streets are changed i'm walking and walking | Stay where you are and phone 999, or ask someone nearby.
  help/fine | a shopkeeper knew my son and brought me to the door i'm sitting with tea now | I'm glad.
  chat/low | forty years i knew every street in this city and a child had to hold my arm
- |
  sums/sum | zakat is two and a half percent so on twelve thousand it comes to | 300.
  source | how did you arrive at that | I worked it out.
  chat/praise | quicker than my accountant and no fee
  clock/year | and the year now in english calendar is | It's 2027.
  remark | it sounds like a science film
- |
  chat/there | are you present | Yes, I'm here.
  chat/cannot_volume | you are mumbling raise your voice | I can't change my volume.
  chat/cannot_see | read this brown envelope for me what do they want | I can't see, I'm afraid.
  chat/uneasy | brown ones are never good it's been on the table two days and i keep walking round it
  reminders/set | when farah comes at six i should [show her the letter] prompt me
- |
  chat/greet | morning possum
  remark | there's a dirty great huntsman above the pantry door and we've agreed to leave each other alone
  notebook/recall | is it [the red bin] or the yellow one this week | The yellow one goes out on Wednesday.
  reminders/set | better sing out tuesday teatime for [the yellow bin] | At what time?
  continue | oh sixish {before the news} | I'll remind you on Tuesday at 6.
  chat/thank | ta love
- |
  sums/convert | mum's sponge wants [six ounces] and these rotten scales only do [grams] | About 170 grams.
  sums/sum | now i'm doing one and a half times the mixture so what's that on a hundred and seventy | 255.
  remark | i took first at the show eleven years running till that mavis pratt joined
  reminders/timer | twenty two minutes for [the sponge] and not a second over | I've set a timer for 22 minutes.
  remark | the whole house smells like a birthday
- |
  due | | Your timer is done. Have you got that?
  repeat | what was that one for | The sponge.
  reminders/done | crikey yes out she comes | Good.
  chat/glad | oh it's risen a treat i haven't lost my touch
  notebook/lacking | that's done my [caster sugar] though
- |
  describe | the fellow who dressed up as a woman with the gladdies and the glasses | Could it be Danny La Rue?
  clue | no one of ours from moonee ponds | Barry Humphries?
  agree | that's the bloke | Good. The name is Barry Humphries.
  facts | is he still kicking | No, he died in 2023.
  remark | oh what a shame i nearly died laughing at him in adelaide
- |
  broadcast | a total fire ban has been declared for the mallee and the wimmera with winds up to sixty kilometres
  chat/uneasy | i never settle when that north wind gets up
  remark | on ash wednesday we sat in the dam with wet blankets over us and the house never got a mark
  chat/cannot_devices | crank the air con up a notch will you | I can't work the air conditioning.
  notebook/recall | what's [shirley's number] next door in case
- |
  notebook/recall | i'd better go and get [the kids] from school it's gone three | Debbie's note says the children are grown up and safe.
  remark | grown up are they well that was quick
  notebook/recall | where's [debbie] living these days | In Geelong.
  notebook/recall | and does [she] ever come | Every Saturday.
  chat/muddled | isn't that dreadful she comes every week and i don't keep a scrap of it
- |
  reminders/ask | give us a rundown of the week | Podiatrist on Tuesday, and bingo on Friday.
  reminders/cancel | i'm giving [bingo] a miss so cross it out | I've cancelled bingo.
  chat/low | i can't keep up with the numbers and they all have to wait for me so it's kinder not to go
  chat/cannot_local | did my tattslotto come up at least
- |
  call/medical | i've barked my shin on the wheelbarrow and it's soaked through two towels and still coming | Phone 999 now, and press on it.
  chat/cross | don't just sit there yapping you useless article | I'm sorry. Please phone 999.
  help/fine | the ambos have patched me up and i don't even have to go in | I'm glad.
  chat/sorry | i was a bit sharp with you before pet
- |
  sums/plus | we took [eighty six dollars] on the cake stall and [forty nine] on the raffle what's the damage all up | 135 dollars.
  sums/share | and that [hundred and thirty five] goes [three] ways | 45 each.
  notebook/keep | {beaut} make a note [forty five each for the hospital the church and the fireys] | I'll remember that.
  remark | i was treasurer nineteen years and never out by a cent
- |
  clock/season | are we in autumn yet the liquidambar's turning | Yes, it's autumn.
  words | how do you spell [wednesday] {i've looked at it so long it's gone funny} | W, E, D, N, E, S, D, A, Y.
  remark | who put that d in there
  recall | now what was i in the middle of | You asked how to spell Wednesday.
  chat/bye | that's right the card toodle oo
- |
  chat/greet | akwaaba oh it's you who should be welcoming me i've been away
  remark | three weeks in kumasi for the funeral and we danced more than at any wedding
  clock/date | so which date have we reached | It's Monday 8 May.
  reminders/ask | did anything pile up for me | The dentist on Thursday at 2.
  reminders/change | let [the dentist] be friday instead {they've sent a text} | I've moved it to Friday at 2.
  chat/ailing | that aeroplane seat has left my waist paining as it always does
- |
  facts | {i stood in the polo ground when <nkrumah> declared independence} where did he die in the end | In Bucharest.
  remark | so far from home eh
  facts | what took him there | Medical treatment.
  facts | {and} that our man at the united nations kofi annan how many years did he serve | Ten years.
  remark | my senior brother was his mate at mfantsipim or so he claimed
- |
  notebook/add | when abena goes to the shop she should bring [plantain] and [tinned mackerel] add them | I've put plantain and tinned mackerel on your list.
  follow | ginger as well | I've added ginger.
  notebook/check | have i mentioned [milo] | Yes, Milo is on the list.
  remark | i was a midwife thirty years and i gave every new mother a cup
- |
  describe | the thing we listened to the baby's heart with like a small wooden trumpet | Is it a stethoscope?
  refuse | not quite | What else can you tell me about it?
  found | ah [pinard] it has come by itself | Good. The word is pinard.
  chat/glad | you see the old head is still working i'm pleased with myself
  remark | two thousand babies and i never dropped one
- |
  due | | This is your reminder to have your lunch. Have you got that?
  chat/low | to cook for one mouth and sit facing the wall hmm
  chat/cannot_advise | what can i make that is quick | I can't advise on that, I'm afraid.
  reminders/done | all right i'm warming yesterday's light soup
- |
  help/phone | send a message to my pastor that i won't make it | I can't send messages myself.
  notebook/recall | do you have [pastor mensah's line] | It's 07700 900276.
  wait | i'm coming let me find a biro | All right.
  repeat | now start again | It's 07700 900276.
  chat/thank | medaase god bless you
- |
  call/unwell | since afternoon my body is hot and i'm shaking and the room is going round | Please phone 111 now for advice.
  help/advice | could it be malaria after travelling | Please tell 111 that you have travelled.
  agree | yes i will do so
- |
  remark | madam i've put your tablets in the saucer and your water is by the bible
  reminders/set | {it's comfort the carer} at four o'clock tell her [comfort is coming back at five] {so she doesn't fret} | I'll tell her at 4.
  notebook/remove | i've bought the [pads] so they can come off the shopping | I've taken pads off.
  chat/bye | i'm off then see you both later
- |
  sums/times | my pension is [two hundred and three pounds] a week so for [four] weeks | 812 pounds.
  sums/minus | remove the rent [five hundred and twenty] from the [eight hundred and twelve] | 292 pounds.
  remark | and the roof in kumasi is waiting for that one
  notebook/recall | has [the pension] dropped this week | It's paid on Mondays.
  clock/check | which is today isn't it
- |
  chat/privacy | when i'm praying aloud are you listening to that also | I only keep what you ask me to keep.
  chat/about | do you yourself believe in god | I'm a computer program, so I have no beliefs.
  remark | i will put you on my prayer list all the same
  chat/night | let me go and sleep da yie
- |
  chat/greet | buongiorno signorina how you go
  remark | forty year i pour concrete in this city every second driveway is mine
  notebook/recall | the boss he's gonna go crook if i'm not [on the job] by seven | Tony's note says that you retired in 2004.
  remark | retire eh so that's why nobody pay me
  notebook/self | what's my full name for the paper | Salvatore Giuseppe Russo.
  notebook/self | and i'm born when
- |
  describe | i need the thing with the bubble for see if the wall is straight | A spirit level?
  agree | ecco | Good. The word is spirit level.
  sums/convert | the fence is [eighteen foot] how much in [metre] | About 5.5 metres.
  sums/share | and if i got [eighteen] foot and one tomato every [two] foot how many plant | 9.
  remark | i put twelve they like company
- |
  due | | This is your reminder to take your heart tablet. Have you got that?
  reminders/snooze | after the coffee after the coffee | I'll remind you in ten minutes.
  remark | my father he had one glass grappa every morning no tablet and he die at ninety four under the fig tree
  reminders/done | ecco fatto it's gone down the tablet | Good.
  chat/cannot_news | juventus they win last night
- |
  facts | {from my village you could see <etna> smoking} how high she is | About 3,400 metres.
  facts | is more big than vesuvio | Yes, well over twice as high.
  remark | i knew it those napoletani always talk
  facts | {eh} who was the one with the red shirts who land in sicily | Giuseppe Garibaldi.
  more | keep going i like this story
- |
  chat/low | they cut down my lemon tree for make room for the ramp i didn't say nothing
  remark | it come from a seed i carry in my sock on the ship
  clock/age | the ship was [fifty six] so how many year | 71 years.
  chat/low | and in one morning finish
- |
  reminders/set | {it's connie} pa has to [take his teeth out] before bed can you have a word at nine every night | I'll remind him every day at 9.
  correct | actually make that half eight {he's been nodding off earlier} | I've changed it to 8:30.
  reminders/ask | run me through everything he's got set | Heart tablet at 8, lunch at 12, teeth at 8:30.
  remark | pa get off that ladder you're ninety one the olives can wait
- |
  call/intruder | is somebody in the garage i hear him move the tools and i see the torch | Phone 999 now, and stay inside.
  help/fine | false alarm is my son he come for the drill | I'm glad.
  remark | i shout so much the dog next door he hide
- |
  notebook/keep | you no forget this one ... | What shall I remember?
  continue | the wine in the green bottles is for christmas only | I'll remember that.
  notebook/notes | what else i tell you to no forget | One more, about money in the piano.
  notebook/forget | {shh} cancel that about [the piano] {nobody must know} | I've forgotten it.
  chat/privacy | you no tell connie eh
- |
  chat/cannot_order | get me a taxi for the club | I can't order a taxi.
  chat/cannot_local | how far is to walk from here | I can't give directions.
  remark | every thursday we play briscola and every thursday carmelo cheat
  clock/check | is thursday today no | No, it's Wednesday.
  remark | so he get one more day to practise
- |
  call/despair | every night i ask the madonna to no wake me up in the morning i had enough | I'm so sorry. Please phone Samaritans on 116 123.
  refuse | no i don't wanna talk to stranger | Could you tell Connie how you feel?
  chat/low | she got enough on the shoulders with me already
- |
  chat/greet | ayubowan good morning to you child
  remark | i dreamt i was back on the estate in nuwara eliya with mist coming in at the window
  facts | when did they stop calling it ceylon | In 1972.
  facts | and the lady prime minister there was she truly the first in the world | Yes, Sirimavo Bandaranaike, in 1960.
  remark | my aunt went to school with her and never let us forget
- |
  reminders/timer | {a proper cup needs} four minutes exactly please count | I've set a timer for 4 minutes.
  remark | these bags are only the dust we swept off the factory floor
  notebook/add | do put down some [loose leaf tea] {there's a dear} | I've put loose leaf tea on your list.
  reminders/ask | is it nearly up | One minute is left.
  chat/cannot_radio | meanwhile shall we have the world service
- |
  words | {aiyo this crossword} what's a synonym for [tranquil] | Calm, or peaceful.
  follow | and for weary | Tired.
  describe | now this one says a bird that can't fly from new zealand four letters | A kiwi?
  agree | but of course | Good. The word is kiwi.
  remark | i taught english for thirty years at a girls' convent and they were terrified of me
- |
  due | | This is your reminder to ring the surgery. Have you got that?
  reminders/done | i rang first thing and was number nineteen in the queue | Good.
  reminders/set | they've given me the third at ten fifteen to [see doctor patel] so keep that in your diary | I'll remind you on the 3rd at 10:15.
  chat/uneasy | they wouldn't say on the phone what the scan showed only that i should bring someone
  chat/low | and i couldn't think who to bring
- |
  notebook/recall | what is that [nice boy downstairs] called | His name is Callum.
  remark | he carried my shopping up and wouldn't take a cent so i gave him some cutlets and he wept from the chilli
  notebook/keep | i'd like it noted [callum can't take spice] | I'll remember that.
  cancel | no undo that it's unkind he did his best
- |
  clock/year | what year are we in now men | It's 2027.
  dispute | don't be absurd that can't be correct | It is 2027, by my clock.
  clock/age | then someone born in [nineteen thirty eight] would be | 89 this year.
  remark | good heavens poor old thing
- |
  call/gas | there's a funny hiss behind the cooker and a smell like bad eggs | Go outside now and phone the gas emergency line.
  help/number | what's the number for that sort of emergency | The gas emergency line is 0800 111 999.
  slower | gently i can't take it in at that speed
- |
  notebook/clear | {my niece has done the marketing} start me a clean list | Shall I clear the shopping list?
  wait | one second let me peep in the bags | All right.
  agree | yes go ahead it's all here | I've cleared it.
  notebook/lacking | no [coconut milk] though we're quite out
- |
  chat/ailing | i had a wretched night as usual up four times
  chat/cannot_see | do i look a fright is my hair all right | I can't see, I'm afraid.
  chat/cannot_advise | the blue sari or the grey for the almsgiving what do you say | I can't judge that for you.
  remark | my husband also never had an opinion
- |
  reminders/set | will you tell me tomorrow to [take the fish out of the freezer] | At what time?
  remark | oh there's the robin again he comes right to the sill now
  recall | where had we got to | You wanted a reminder about the fish.
  continue | ah yes eight o'clock | Do you mean in the morning, or at night?
  choose | in the morning dear
- |
  chat/greet | goeie more hoe gaan dit
  remark | the wind's been howling over the flats all night my washing's probably in mitchells plain
  notebook/recall | where did i leave my [doek] the green one | I don't have that written down.
  remark | ag here it's on my head
  chat/muddled | one of these days i'm going to forget myself on the bus
- |
  remark | we lived in hanover street till the bulldozers came and my ma kept the front door key till she died
  facts | what year did they declare district six white | 1966.
  facts | how many people did they put out of there | About 60,000.
  chat/low | i went back once and it's just grass where our kitchen was i stood there with my handbag
- |
  sums/times | koesisters is [four rand] each and the mosque wants [a hundred and fifty] what must i charge | 600 rand.
  sums/sum | give them ten percent off | 540 rand.
  reminders/alarm | i'll have to be out of bed five o'clock sunday morning so make a noise | I've set an alarm for Sunday at 5.
  notebook/add | and [cardamom] and [coconut] for the shop list | I've put cardamom and coconut on your list.
  chat/thank | kanala you're a help tramakasi
- |
  due | | This is your reminder to put your feet up. Have you got that?
  chat/cross | jinne but you can nag worse than a mother in law
  reminders/cancel | stop that [feet] business altogether | I've cancelled it.
  chat/sorry | sorry my skat it's not your fault
- |
  describe | the long fish with the teeth that the man sells off the bakkie with the horn | Could it be a pike?
  clue | from the sea man we smoke it and eat it with apricot jam | I haven't got it yet. What else can you tell me?
  clock/time | hey what's the time now he comes past at eleven | It's ten to eleven.
  found | [snoek] that's the thing | Good. The word is snoek.
  notebook/recall | now where's [my purse] quick
- |
  call/fall | boeta's gone down in the passage and he's too heavy for me to lift | If he's hurt or can't get up, phone 999 now.
  help/fine | no he's up he pulled himself on the chair and he's asking for tea | I'm glad.
  notebook/keep | write for the clinic sister [boeta fell on tuesday morning and wasn't hurt] | I'll remember that.
  remark | he was a ballroom champion you know never put a foot wrong
- |
  broadcast | funeral cover from as little as ninety nine rand a month sms your name and we'll call you back
  remark | they can't wait to bury us
  chat/cannot_television | change over to my soapie | I can't work the television.
  notebook/recall | then where's [the remote] hiding | It's usually down the side of your chair.
  remark | and so it is with a toffee stuck on
- |
  clock/until | is it still long to the weekend | Three days until Saturday.
  chat/glad | my son's coming from joburg with the new baby i've been smiling at the walls
  notebook/recall | what did they name [the baby] again | Her name is Zahra.
  words | is [zahra] with an h in the middle spell it for me | Z, A, H, R, A.
  remark | i'm stitching it on a pillow
- |
  facts | who sang that one the ... | Which one?
  forget | no it's flown away | That's all right.
  chat/seeking | it's a woman and i can see her face but the name won't come | What can you tell me about her?
  clue | mama africa they called her with the click song | Miriam Makeba?
  agree | ja that's her
- |
  reminders/had | has mummy used [her pump] today it's shireen asking | She said so at 9.
  follow | and the water pill | I have no note of that today.
  help/advice | is it too late in the day to give it now | Please ask the pharmacist.
  reminders/set | okay in an hour tell me to [phone the chemist] {when they're back from lunch}
- |
  chat/greet | dzien dobry it's a new day and we both still here
  remark | i was forty years down the mine and now i get tired from opening a jar
  notebook/recall | [the man for the boiler] he promised which day | Thursday, between 8 and 1.
  remark | between eight and one in the army they would shoot him for this
  reminders/set | so thursday seven thirty [put on trousers] remind me
- |
  facts | {i shook hand of <walesa> once} what was his job in the shipyard | He was an electrician.
  facts | he still lives | Yes, as far as I know.
  facts | and our pope how long he was pope | Nearly 27 years.
  remark | when he died my wife stopped all the clocks in the house
  chat/low | when she died i didn't know how to wind them
- |
  describe | i was picking them in the forest every autumn brown hat fat leg | A mushroom?
  agree | yes mushroom such simple word | Good. The word is mushroom.
  chat/muddled | the english is falling out of my head first the last that came in
  chat/uneasy | if it all goes who here will understand me
- |
  sums/minus | i gave the girl [twenty pounds] and the shopping was [thirteen sixty] what she should bring back | 6 pounds 40.
  wait | i count it one moment | All right.
  remark | to the penny honest girl
  notebook/keep | put in your memory [kasia has birthday on ninth of june] {i'll buy her chocolates}
- |
  due | | This is your reminder to charge your pendant alarm. Have you got that?
  reminders/done | yes yes i hear i'm plugging | Good.
  remark | they gave me this for if i fall but mostly i press it with my stomach when i do my shoes
  chat/cannot_volume | and you don't need to shout so go quieter | I can't change my volume.
  chat/night | dobranoc then enough for today
- |
  clock/month | what month is outside | It's February.
  clock/season | so still winter | Yes, it's winter.
  remark | this is not winter in sixty three the milk froze inside the cow
  sums/convert | [minus thirty celsius] how much is this for english in [fahrenheit] | Minus 22 degrees Fahrenheit.
  remark | and we went to school
- |
  call/medical | something heavy is sitting on my chest and i can't get the air properly | Phone 999 now.
  refuse | no no i don't want make fuss | Please phone 999 now. They will want you to.
  agree | okay okay i do it
- |
  remark | i nearly had a fit when i saw the price of mangoes four dollars each and we used to kick them down the street in bowen
  notebook/add | still one [mango] won't break me so put it on | I've put a mango on your list.
  sums/times | if i had one a day at [four dollars] for [ninety] days of summer | 360 dollars.
  remark | cheaper than smoking
  clock/season | is it officially summer yet | Yes, it's summer.
  chat/glad | i do love the first morning you hear the cicadas
- |
  due | | This is your reminder to ring Lorraine. Have you got that?
  notebook/recall | [lorraine] who | Lorraine is your sister-in-law.
  reminders/snooze | oh her not yet i haven't the strength | I'll remind you in ten minutes.
  remark | she's been at death's door since nineteen eighty five and it's never once opened
  reminders/done | oh well i'm dialling wish me luck | Good.
  broadcast | hello lorraine it's me how's the leg oh dear oh dear and the other one
- |
  facts | {my dad always called <ned kelly> a hero and mum said a thug} how old was he when they hanged him | About 25.
  facts | what were his last words supposed to be | Such is life.
  facts | and how heavy was that armour of his | About 44 kilos.
  sums/convert | [forty four kilos] in [stone] is what | About 7 stone.
  remark | that's me wet through
- |
  chat/low | i went to ring mum to tell her something funny and i had the receiver in my hand
  clock/age | she went in [ninety six] that's how long ago | 31 years.
  chat/muddled | you'd think it would have sunk in by now wouldn't you
  remark | it was about the cat getting stuck in the recliner she'd have roared
- |
  reminders/set | {it's bronwyn} if dad's still in his pyjamas at ten could you suggest he [gets dressed] | I'll remind him at 10.
  follow | every weekday actually | I'll remind him every weekday at 10.
  notebook/keep | and when he asks about the car say [the car's at the mechanic's] | I'll remember that.
  chat/low | i hate lying to him he taught me never to
  chat/sorry | sorry you didn't need to hear that
- |
  remark | ayah used to tell us if you swallow a seed a tree will grow from your head and i swallowed a tamarind one and waited for months
  describe | what's the tree with roots hanging from the branches like ropes | A banyan?
  agree | precisely | Good. The word is banyan.
  facts | and the buddha sat under which one | The Bodhi tree, a kind of fig.
  facts | is it still standing | A descendant of it grows at Bodh Gaya.
  remark | so it has done better than my family
- |
  reminders/alarm | i have to be up for the test match at half past three | Do you mean in the morning, or the afternoon?
  choose | early morning it's in australia | I've set an alarm for 3:30 in the morning.
  clock/elsewhere | what's the time in melbourne at this moment | It's 8 in the morning in Melbourne.
  chat/cannot_news | who has won the toss | I can't get sports results.
  remark | if i watch they lose and if i don't watch they lose so i may as well watch
- |
  due | | This is your reminder to put your hearing aids in. Have you got that?
  chat/cannot_volume | louder please i haven't got my machines in | I can't change my volume.
  repeat | what was the message | Put your hearing aids in.
  reminders/done | ah very funny they are in | Good.
  notebook/recall | and the [small brush] for cleaning them is lying where
- |
  sums/plus | my son sent [fifteen thousand] and my daughter [eight thousand] so the kitty stands at | 23,000.
  chat/low | they are very regular with the money
  reminders/set | on the first i should [pay the cook and the driver] do remind | I'll remind you on the 1st at 9.
  notebook/recall | what do i give [the driver] monthly | Twelve thousand.
  remark | and he sleeps in the car for most of it
- |
  call/dose | i have by mistake put the ear drops in my mouth and swallowed a good amount | Please phone 111 now for advice.
  help/number | is that the ambulance number or another | For an ambulance, phone 999.
  help/fine | they say it's only olive oil so i'm perfectly all right
- |
  remark | my nonno he keep the money in the mattress and when he die they burn the mattress for the germs
  notebook/recall | me i put [the money] where | Your note says that it's in the credit union.
  remark | good they no burn that
  sums/sum | they give four percent on nine thousand so is what | 360.
  chat/cannot_local | and today how much i got there exact
- |
  chat/there | oh you there or you on strike | I'm here.
  clock/check | is lunchtime no is twelve | No, it's ten past ten.
  remark | my stomach she's on italian time
  reminders/had | i have [the breakfast] this morning | You said at 7:30 that you had.
  dispute | no is wrong i no eat nothing | I may have it wrong.
  remark | anyway i have another one for be safe
- |
  describe | is a fish very salty hard like wood you put three days in water | Salt cod?
  agree | baccala si | Good. The word is salt cod.
  reminders/set | for christmas eve i gotta [soak the fish] so the twenty one you remind | I'll remind you on the 21st at 9.
  remark | i put it in the laundry tub and the cleaning lady she nearly faint
  chat/low | seven fish we used to make and now they bring sushi and go by eight
- |
  words | {the specialist say is} [chronic] means very bad | It means long-lasting.
  remark | like my marriage
  words | and how you write it with k | C, H, R, O, N, I, C.
  help/advice | so it's gonna get worse or stay like this | Please ask your specialist.
  chat/uneasy | he look at the screen and no at me that's what i no like
- |
  notebook/clear | mi say tear up that list and start over | Shall I clear the shopping list?
  refuse | no wait mi never copy it down | All right.
  notebook/read | call it out first | Yam, thyme, escallion and soap powder.
  slower | take time take time | Yam. Thyme. Escallion. Soap powder.
  chat/thank | bless up
- |
  remark | a duppy used to live in the cotton tree by our gate and my granny would shout good evening to it
  clock/part | dark come down yet is night | Yes, it's night.
  chat/cannot_devices | draw the curtain and put on the lamp | I can't work the lights.
  chat/uneasy | mi don't like how that coat hanging on the door
  chat/there | you still with me
- |
  reminders/set | every friday the ... | What shall I remind you about?
  continue | the fish man does come and i always miss him | At what time?
  continue | round bout eleven | I'll remind you on Fridays at 11.
  remark | he blow the horn one time and gone like he thief the fish
  sums/minus | last time two snapper was [fourteen pound] and i give him [twenty] what i should've get
- |
  call/fire | smoke coming under the door from the flat next door and the alarm ringing | Get out if you can, and phone 999 now.
  help/fine | is only her toast the fireman say we can go back in | I'm glad.
  remark | the whole block see me in my nightie and my wig in my hand
- |
  remark | on the island we had one telephone and the priest listened to all the calls so confession was very quick
  notebook/recall | [my godson] he rang this week or that was last week | I don't have that written down.
  chat/low | i keep the phone in my apron all day so i don't miss and it's only heavy
  reminders/set | if he don't ring by friday lunch you tell me [ring manoli first] | I'll remind you on Friday at 1.
  clock/until | friday is how many days | Three days.
- |
  due | | This is your reminder to take the washing off the line. Have you got that?
  facts | before i go who was the king of greece they threw out | Constantine the Second.
  remark | he was good only for the sailing
  reminders/done | alright i have the basket i'm going | Good.
  remark | the sheets is dry like paper and they smell from the lemon tree
- |
  chat/greet | evening all
  broadcast | and tonight's winning numbers are four eleven nineteen twenty six and the supplementary is two
  chat/cannot_local | did i get any of those | I can't check the lottery.
  remark | same six numbers since decimal currency and i've won a ham
  facts | when did australia go over to dollars | On 14 February 1966.
  remark | i can still sing the jingle
- |
  describe | the thing you put on the teapot to keep it warm mum knitted hers like a hen | A tea cosy?
  agree | cosy yes | Good. The word is tea cosy.
  notebook/recall | did [that hen] come with me in the move | I don't have that written down.
  chat/low | a whole house and it came down to four boxes and i didn't pack one of them
- |
  reminders/set | {it's kofi} my dad has [a phone appointment with the gp] between two and four so warn him at ten to two | I'll remind him at 1:50.
  notebook/keep | and he's to mention [the dizzy spells stopped when they changed the tablet] keep that handy | I'll remember that.
  remark | daddy when she asks how you are don't just say we thank god
  chat/bye | okay i'm late i'm gone
- |
  remark | in my father's compound nobody knocked they just coughed
  clock/elsewhere | what's the hour in accra as we speak | It's 3 in the afternoon in Accra.
  remark | so they're all pretending to work
  sums/share | [one thousand two hundred cedis] for [eight] nieces | 150 cedis each.
  notebook/keep | {good} file it that [each niece gets one fifty] | I'll remember that.
  chat/ailing | all this arithmetic has made me tired
- |
  chat/there | you there mate or have you carked it | I'm here.
  remark | the kelpie's been at the door since sparrow's fart wanting to round up sheep we haven't got
  clock/time | what do you make it by your watch | It's quarter past six.
  remark | half the day gone in the old money
  reminders/ask | anybody expecting me anywhere | The district nurse comes at 10.
  remark | better have a shave then she's a good sort
- |
  remark | i shore two hundred and six in a day at longreach once and couldn't straighten up till the sunday
  facts | {now <jackie howe> he was the gun} what was his tally with the blades | 321 sheep in a day.
  remark | not human
  facts | {while i've got you} who wrote clancy of the overflow | Banjo Paterson.
  facts | and did he do the one about the drover's wife as well | No, that was Henry Lawson.
  remark | always did get those two boxed
- |
  notebook/recall | buggered if i can find [my good hat] | It's on the hook in the laundry.
  remark | what's it doing in there
  notebook/recall | and the young sheila who does the floors what's [her name] | She's called Tegan.
  notebook/keep | well get this down [tegan is not to shift my hat] | I'll remember that.
  chat/praise | you'll do me
- |
  due | | This is your reminder to put the ointment on your ear. Have you got that?
  repeat | eh do what to my ear | Put the ointment on it.
  reminders/done | yeah yeah slapping it on as we speak | Good.
  remark | they've burnt that many spots off me i'm like a colander
  help/advice | how long's it supposed to take to heal over | Please ask your nurse.
  chat/cannot_see | does it look any better to you
- |
  sums/convert | there's [twelve millimetres] in the gauge what's that in [inches] | About half an inch.
  notebook/keep | stick it in the book [half an inch of rain on the ninth] | I'll remember that.
  sums/plus | we had [thirty one] last week and [twelve] today so the month's sitting on what | 43.
  chat/cannot_weather | any more on the way | I can't get the weather.
  remark | the ants reckon there is
- |
  chat/low | they sold the last of the rams today i stayed inside with the wireless up
  remark | four generations that bloodline went back
  chat/low | don't rightly know what a bloke's for once that's gone
  chat/cannot_music | got any slim dusty in you | I can't play music.
  chat/night | think i'll turn in early
- |
  describe | the gadget for tightening fence wire with the chain and the handle | Could it be a winch?
  clue | sort of but it walks along the chain with two little claws | A ratchet?
  reminders/set | {hell that reminds me} get me to [ring the fencing contractor] at smoko | At what time?
  continue | ten o'clock {near enough} | I'll remind you at 10.
  found | [strainers] wire strainers there you are | Good. The word is strainers.
  chat/muddled | used them every day of my life and couldn't put a name to them
- |
  reminders/set | {it's lachie the grandson} pop keeps leaving the hose on so about seven each night say [turn the tap off] | I'll remind him every day at 7.
  notebook/add | plus he's chewed through all the [dog biscuits] well the dog has so add those | I've put dog biscuits on the list.
  correct | make it the senior dog biscuits | I've changed it.
  remark | pop i'm taking the quad down to check the trough back in twenty
- |
  call/medical | a brown snake's got me on the ankle by the woodheap | Phone 999 now, and keep still.
  help/number | is it triple oh on the mobile as well | Phone 999.
  help/fine | all good the flying doctor had a look and it was a dry bite | I'm glad.
  remark | the snake's not so flash
- |
  clock/until | how many sleeps till anzac day | Nine days.
  reminders/alarm | i'll want rousing at half four that morning {for the dawn service} | I've set an alarm for 4:30 on 25 April.
  notebook/recall | and [dad's medals] would be where | In the top drawer of the lowboy.
  remark | he was on the kokoda track and the only thing he ever said about it was that it rained
  facts | how long is that track end to end | About 96 kilometres.
  chat/low | there were forty of us marched once and last year it was me and a bloke in a jeep
- |
  chat/greet | namaskar good morning i hope you passed a good night
  remark | i have had my bath and my two marie biscuits and now the whole day is lying in front
  words | {the newspaper keeps using this} [algorithm] what exactly does it signify | A set of steps for solving a problem.
  remark | then why not say method
  words | is it spelt with a y like rhythm | No. A, L, G, O, R, I, T, H, M.
  chat/thank | much obliged
- |
  facts | {every bengali will tell you about <tagore> but i forget} in which year he got the nobel | 1913.
  facts | for which book was it | Gitanjali.
  remark | my mother could recite it while picking stones from the rice
  facts | he was knighted also {isn't it} | Yes, but he gave it up in 1919.
  more | elaborate a little | He gave it up after the Amritsar massacre.
  remark | quite right too
- |
  describe | the film director very tall with a deep voice he made the one with the children running to see the train | Satyajit Ray?
  agree | ray ray of course ray | Good. The name is Satyajit Ray.
  chat/muddled | to forget that name in calcutta they would take away my ration card
  facts | did they ever give him an oscar | Yes, an honorary one in 1992.
  remark | on his deathbed naturally they always wait
- |
  notebook/add | if the bangladeshi shop has [hilsa] i want one and some [mustard oil] enter both | I've put hilsa and mustard oil on your list.
  remark | so many bones that fish as a child i had one stuck in my throat and they made me swallow a ball of rice
  notebook/check | is my [isabgol] entered | No, it isn't on the list.
  notebook/add | kindly do the needful | I've put isabgol on your list.
  notebook/read | now recite the whole thing | Hilsa, mustard oil and isabgol.
  notebook/remove | omit the [hilsa] {it will be eighteen pounds and frozen since last year}
- |
  due | | This is your reminder to take your thyroid tablet. Have you got that?
  reminders/had | but haven't i taken [that one] already | I have no note of it today.
  wait | just a minute i shall inspect the box | All right.
  reminders/done | you are correct it was there and now it is inside me | Good.
  chat/sorry | i doubted you unnecessarily forgive me
- |
  notebook/recall | [my students] will be waiting i have a ten o'clock lecture | Mitali's note says that you have retired from the college.
  dispute | your information is wrong i was there yesterday | That's what the note says.
  source | on whose authority are you saying | Mitali left the note.
  notebook/recall | and who is this [mitali] | Mitali is your daughter.
  chat/uneasy | my daughter is six years old i don't understand what is going on in this house
- |
  sums/sum | what's the square root of one hundred and ninety six {i'm only testing you} | 14.
  sums/times | all right [seventeen] into [twenty three] multiply | 391.
  chat/praise | full marks you may sit down
  chat/about | who was your teacher who made you | I'm a program, written by a team of people.
  remark | a committee that explains a lot
- |
  clock/elsewhere | my son is in new jersey so what o'clock will it be for him | It's 6:30 in the morning in New Jersey.
  reminders/set | then after three hours poke me to [telephone babu] | I'll remind you at 2:30.
  chat/low | he keeps it to five minutes and i can hear him typing all through
  reminders/cancel | {let it be} drop that reminder {he is a busy man}
- |
  reminders/ask | {mitali here} what time did we fix for baba's [physio] | Tomorrow at 11.
  reminders/change | can you bring [the physio] forward to half nine | I've moved it to 9:30.
  notebook/keep | and for whoever's on tomorrow [he takes his tablets better in a spoon of yoghurt] save that | I'll remember that.
  remark | baba take the monkey cap off it's twenty two degrees
  chat/cannot_devices | turn the heating down while he's not looking
- |
  call/unwell | since lunch i am passing loose motions and now i feel giddy when i stand | Please phone 111 now for advice.
  help/phone | inform my daughter please | I can't phone anyone myself.
  notebook/recall | her [office number] is with you | It's 020 7946 0135.
  slower | two digits at a time please
- |
  chat/greet | talofa morning morning
  remark | the whole aiga was here sunday thirty one people and not one chop left
  notebook/lacking | and they drank all my [koko] the tin is empty | Shall I put koko on the shopping list?
  refuse | no the shop don't have it my sister sends it | All right.
  reminders/set | better you remind me to [ask sina for more koko] {when she rings} | When?
  continue | friday night seven o'clock
- |
  clock/date | second sunday in october what's the date for that | Sunday 10 October.
  remark | that's white sunday i have nine little dresses to sew
  sums/times | [nine] dresses and [two] metres for each one | 18.
  sums/times | and the material is [twelve dollars] a metre so [eighteen] of those | 216 dollars.
  remark | aue the lord will provide or my son will
  chat/glad | they look like angels all in a row it's my best day of the year
- |
  due | | This is your reminder to check your feet. Have you got that?
  reminders/snooze | wait till my programme's finished eh | I'll remind you in ten minutes.
  broadcast | and it's a try in the corner the blues have stolen it on the hooter
  remark | i screamed so loud the baby woke up next door
  chat/cannot_news | where does that put them on the table
- |
  facts | {my husband loved that <jonah lomu>} how heavy was he | About 120 kilos.
  sums/convert | what's [a hundred and twenty kilos] in [stones] | About 19 stone.
  remark | and running like a deer
  facts | what was it he died of | A heart attack, linked to kidney disease.
  remark | his poor mother
- |
  describe | the machine they put my brother on three times a week to wash his blood | Dialysis?
  agree | ioe that's the word | Good. The word is dialysis.
  chat/uneasy | the doctor said that word to me too last time and i keep hearing it at night
  help/advice | if i stop the taro will my kidneys come right | Please ask your doctor.
  chat/thank | fa'afetai anyway
- |
  notebook/recall | which one of my grandsons is [in brisbane] | Tavita lives in Brisbane.
  notebook/recall | is [he] married yet | I don't have that written down.
  remark | then he's not or i would have made you write it
  notebook/keep | put down [tavita needs a wife] | I'll remember that.
  notebook/forget | no rub that out {he'll hear it at christmas}
- |
  call/dose | i think i did the big insulin two times and now i'm all sweaty | Phone 999 now.
  call/general | mele come help nana quick | Phone 999 now.
  help/fine | mele gave me juice and the ambulance checked me i'm good now
- |
  chat/ailing | my feet are puffy today same as always when it's muggy
  chat/cannot_order | can you get the kfc to come here | I can't order things.
  remark | good that was a test from the nurse
  chat/cannot_radio | put on the samoan hour then | I can't play the radio.
  chat/abilities | so tell me the things you're allowed to do
- |
  clock/part | is it still the morning | No, it's afternoon, ten past two.
  reminders/had | did i eat [lunch] | You told me at 12:30 that you had.
  remark | it can't have been much of a one
  reminders/timer | i'm having a lie down so give me one hour | I've set a timer for an hour.
  follow | and another one for an hour and a half {in case i ignore you}
- |
  notebook/notes | {it's her daughter} can i hear what mum's been saving | There are three notes. The first is about choir.
  more | and the rest | The van key is in the rice pot. Sina owes fifty dollars.
  remark | oh mum the rice pot we looked for two days
  notebook/forget | get rid of the [van key] one now | I've forgotten it.
  chat/bye | tofa we're off to choir
- |
  chat/greet | yassou ti kanis how are you my boy
  remark | i come back from the kafenio and everybody there is either deaf or prime minister
  facts | {we had argument} the parthenon how many years old it is | About 2,450 years.
  facts | who was the english that took the marbles from there | Lord Elgin.
  remark | he should have itching and no nails
  words | and [democracy] is greek word tell me what it means {i want to hear you say it}
- |
  notebook/recall | my [komboloi] the amber one is gone from the pocket | It's in the car door.
  remark | without it my hands don't know what to do they go looking for cigarettes
  clock/age | i stop smoking in [nineteen ninety four] that's how long | 33 years.
  sums/times | [thirty three] years and say [two thousand dollars] a year | 66,000 dollars.
  remark | so where is it this money
- |
  due | | This is your reminder to take your warfarin. Have you got that?
  repeat | is the pink or the blue say again | Your warfarin.
  reminders/done | endaxi i took | Good.
  remark | they tell me is the same thing they give to the rats
  help/advice | with this one i'm allowed the horta the wild greens | Please ask your doctor or pharmacist.
  chat/cross | ask the doctor ask the doctor you are a parrot
- |
  describe | it lives in the sea with eight legs and i used to hit it on the rocks to make soft | An octopus?
  agree | ne octopus | Good. The word is octopus.
  notebook/add | one [octopus] for the list and six [lemons] | I've put octopus and lemons on your list.
  cancel | ah no forget it i have the tree what am i saying | I've taken them off.
  remark | in kalymnos my father went down thirty metres for the sponges holding one breath
- |
  reminders/set | the sixth of december is [my brother's name day] and if i forget he don't speak to me till easter so tell me | At what time?
  continue | early eight o'clock | I'll remind you on 6 December at 8.
  clock/elsewhere | but in athens what time is then now i mean | It's 11 at night in Athens.
  notebook/recall | he's still living [my brother] yes | Your note says that Nikos lives in Piraeus.
  chat/uneasy | good because for one minute i wasn't sure and my stomach dropped
- |
  chat/low | the village has eleven people now and the school is for goats
  chat/low | here i'm the greek and there i'm the australian so where they going to put me
  remark | the fig is doing nice this year anyway i put the net before the birds come
  reminders/set | saturday morning at nine tell me [pick the figs] {before the possum}
- |
  reminders/set | {this is effie} could you remind baba that ... | What shall I remind him about?
  wait | sorry hang on the other phone's going | All right.
  broadcast | yep no i'm at dad's till three just leave it on the porch thanks bye
  continue | that the podiatrist is coming at half past one | I'll remind him at 1:30.
  remark | baba that means clean socks
- |
  call/fall | i was on the crate to reach the grapes and now i'm on the concrete and the hip is no good | If you're hurt or you can't get up, phone 999 now.
  call/general | voithia somebody help me
- |
  clock/check | we have twenty fifth today correct | No, it's the 23rd.
  clock/date | so the twenty fifth is which day | Thursday.
  chat/cannot_local | the trams they run normal that day | I can't look that up.
  notebook/recall | who drives me to [the parade] | I don't have that written down.
  chat/low | nobody then is okay i watch on the television
- |
  sums/share | the bill was [a hundred and eight dollars] and we was [four] old men | 27 dollars each.
  remark | but we fight twenty minutes who pays it all and stelios nearly broke my arm
  chat/glad | and i won i paid i feel like a lion
  chat/night | kalinihta i go sleep now
- |
  chat/greet | wagwan little miss you up
  remark | forty one years i nurse at the general and now a little girl come to show me how to wash my hands
  chat/low | she talk to me slow and loud like i'm simple and i just let her
  notebook/recall | what time [she] reaching tomorrow | The carer comes at 8:30.
  reminders/alarm | then get me up half seven {so i can bathe before she come} | Do you mean in the morning, or the evening?
  choose | morning what you think
- |
  facts | {they finally put up a statue for <mary seacole>} which war she did nurse in | The Crimean War.
  facts | and she born where | Kingston, Jamaica.
  remark | and all we ever hear about was the other one with the lamp
  facts | {tell me now} how old bob marley was when him dead | 36.
  facts | is what kill him | Melanoma, a skin cancer.
  remark | from one little toe imagine
- |
  describe | the red drink we make at christmas with the ginger and the pimento | Could it be mulled wine?
  clue | no man is a flower you dry and you draw it overnight | Hibiscus tea?
  found | [sorrel] lawd sorrel | Good. The word is sorrel.
  notebook/add | two bag of that for the shopping | I've put sorrel on your list.
  follow | with a flask of white rum {for medicinal purposes} | I've added white rum.
  remark | the fruit for the cake soaking under my bed from january
- |
  due | | This is your reminder to take your evening tablets. Have you got that?
  chat/cannot_see | is who just drive out from in front the house | I can't see, I'm afraid.
  repeat | and what you did say before that | Take your evening tablets.
  reminders/done | them gone down all five | Good.
  remark | shake me and i would rattle
- |
  sums/times | is [twelve] of us in the pardner and each throw [twenty five pound] what the draw come to | 300 pounds.
  notebook/keep | [my hand is the third week in june] make a record of it | I'll remember that.
  remark | is pardner buy this house when the bank wouldn't even give us a chair
  notebook/recall | who is [the banker] now since miss ivy pass | Mrs Campbell.
  remark | hm she have a new coat i notice
- |
  notebook/recall | [cleveland] should be off the late shift by now and i don't hear the key | Marcia's note says to ring her about Cleveland.
  chat/uneasy | he never stay out so and not send word
  chat/cannot_local | the buses on strike or something | I can't look that up.
  help/phone | get marcia on the line for me
- |
  reminders/set | {marcia speaking} mum's got [the memory clinic] on the twelfth at two but just call it a check up when you tell her | I'll remind her on the 12th at 2.
  reminders/had | has she been taking [the morning ones] this week | She said so every day but Tuesday.
  notebook/clear | i've done the big shop so the list can be emptied | Shall I clear the shopping list?
  agree | please | I've cleared it.
  remark | mum i'm going to grease your scalp and then we'll have some soup
- |
  chat/seeking | it have a word for it you know i used to write it on the charts every day | What can you tell me about it?
  forget | no it not coming nothing at all | That's all right. It may come later.
  chat/muddled | i who used to carry thirty patients in my head with all their doses
  chat/cannot_music | put on some jim reeves and make me quiet myself
- |
  call/medical | sister pearl is here and she choking on a piece of dumpling she can't make a sound | Phone 999 now.
  help/fine | it come up i thump her back and she breathing good now | I'm glad.
  chat/glad | eighty six years old and i still know what to do yes sah
  remark | and now she want to finish the dumpling
- |
  clock/until | easter is how much weeks off | Five weeks.
  reminders/set | the wednesday before put [bake the bun] for ten in the morning | I'll remind you that Wednesday at 10.
  sums/convert | the new stove don't have gas mark so [gas four] is what in [degrees] | 180 degrees Celsius.
  remark | i did prefer when you could see the fire
  chat/bye | anyway walk good i gone to church
- |
  chat/greet | kem cho majama
  remark | we left kampala with one suitcase and fifty pounds and my mother hid her bangles in the pickle
  facts | in which year did idi amin throw us out {i should know} | 1972.
  facts | where did he end up afterwards | In Saudi Arabia.
  remark | with air conditioning no doubt
  clock/age | so [seventy two] till now makes | 55 years.
  remark | and i can still smell the jacaranda
- |
  sums/minus | {once a shopkeeper always} if it costs [six pound forty] and i sell at [nine ninety nine] what is my margin | 3 pounds 59.
  sums/sum | and as a percentage of the cost | About 56 percent.
  remark | not bad we should open again you and me
  notebook/recall | did anybody do [the newspapers] this morning the boys will be waiting for their rounds | Hitesh's note says that the shop was sold in 2011.
  chat/low | ah yes it's a nail bar now i cross the road before i get there
- |
  due | | This is your reminder to drink some water. Have you got that?
  reminders/snooze | today i'm fasting till the moon so ask afterwards | I'll remind you again later.
  clock/date | what is today's date in any case | It's Thursday 21 October.
  clock/until | and the eighth of november is after how many days | 18 days.
  remark | so much cleaning to do before diwali and my ba would check on top of the doors
- |
  notebook/add | we need [gram flour] [jaggery] and [ghee] for the sweets so list them | I've put those three on your list.
  correct | no wait make it two tins of ghee | I've changed it.
  notebook/check | [matches] i told you or only thought it | Matches aren't on the list.
  notebook/add | then now i'm telling | I've put matches on your list.
  remark | a hundred little flames all along the window it looks as if the house is made of gold
- |
  describe | the round game with the powder on the board and you flick the discs in the corner pockets | Is it snooker?
  refuse | na na | What else can you tell me about it?
  chat/ailing | oof my shoulder is doing its usual clicking
  clue | wooden and square actually and there's a red queen | Carrom?
  agree | barabar correct | Good. The word is carrom.
  remark | i was champion of jinja three years
- |
  reminders/ask | when is [the mandir lunch] for the seniors | Wednesday at 12.
  reminders/ask | and is there anything before that | Nothing before then.
  chat/cannot_advise | should i take something along or go empty handed | I can't judge that for you.
  remark | kantaben will bring her dhokla and tell everyone the recipe with one thing missing
  chat/cannot_joke | tell some joke i can use on them
- |
  call/intruder | two men are saying my roof is dangerous and they've come in the hall and want my bank card | Don't give it to them. Phone 999 now.
  help/fine | they ran when hitesh's car came nothing is taken and i'm okay | I'm glad.
  chat/low | fifty years nobody cheated me of a penny and today i was going to fetch the card
  notebook/keep | keep this for the police [white van with a ladder and a blue door]
- |
  reminders/set | {hi it's bhavna} ba likes [her aarti programme] at seven so let her know five minutes before every evening | I'll remind her every day at 6:55.
  reminders/cancel | and she's finished [the antibiotics] so those reminders can go | I've cancelled them.
  chat/privacy | can my brother see what i ask you | What you say stays in this house.
  remark | ba i'm just cutting your nails so hold still
- |
  notebook/self | what's my postcode the lady on the phone is asking | LE4 6QT.
  repeat | once more | LE4 6QT.
  broadcast | yes madam l e four six q t no q for queen yes i will hold
  remark | they are playing the same four seasons since twenty minutes
  reminders/timer | time it for ten more {then i'm putting it down}
- |
  chat/there | hello hello awake or not | I'm awake.
  clock/time | how late is it | It's ten past three in the morning.
  chat/uneasy | the house makes different sounds when you're the only one in it
  chat/cannot_devices | can you put the landing light on | I can't work the lights.
  chat/night | jai shri krishna i'll try to sleep again
- |
  chat/greet | e kaaro good morning o
  remark | nepa would have taken light by now if we were in ibadan so i still iron everything at once
  reminders/ask | what is on my programme for today | Bisi is visiting at 1.
  notebook/recall | [bisi] that is the one who married the dentist | Bisi is your niece. Her husband is a dentist.
  remark | she will talk until my ear is full
  reminders/set | by three o'clock announce loudly that [it is time for my rest]
- |
  facts | {that troublesome <fela> was my junior in school} what did they call his type of music | Afrobeat.
  facts | how many wives did he marry in one day | 27.
  remark | and i could barely manage one
  facts | is it true that soyinka is his cousin | Yes, they were cousins.
  facts | what year did that one collect the nobel | 1986.
  remark | with all that hair
- |
  words | {my grandson said my agbada is} [sick] what does he mean by it | In slang, it means very good.
  remark | wonders shall never end
  words | give me a big word for [foolishness] {i want to reply him} | Folly, or absurdity.
  more | any others | Idiocy, or silliness.
  chat/praise | you have tried well done
- |
  due | | This is your reminder to measure your blood pressure. Have you got that?
  reminders/done | the thing is squeezing my arm as i'm talking to you | Good.
  notebook/keep | record it [one forty two over eighty eight on monday] | I'll remember that.
  help/advice | is that figure too high for my age | Please ask your doctor or nurse.
  notebook/recall | what was [my reading] last week | 150 over 90.
  chat/glad | ehen it's coming down i thank god
- |
  describe | that thing for pounding yam not the bowl the big stick itself | A pestle?
  agree | gbam | Good. The word is pestle.
  remark | my wife once chased a thief with it all the way to the junction shouting ole ole
  chat/low | her wrapper is still on the back of the door i tell the cleaner to go round it
- |
  sums/share | the family meeting says [nine hundred pounds] for the borehole between [five] of us | 180 pounds each.
  correct | sorry we are four {dele never pays} | 225 pounds each.
  chat/cannot_local | how much is pound to naira today | I can't look up prices.
  remark | in my time one naira could feed you for a week
  reminders/set | month end remind me to [send my share]
- |
  notebook/recall | they have carried [my passport] from where i kept it | Tunde has it for safekeeping.
  chat/cross | so you and tunde are conspiring abi useless thing
  notebook/recall | i want to go back [home] this week i have things to attend to | Tunde's note says that you live here with him now.
  chat/low | a whole chief and i must ask a small boy before i can go to the gate
- |
  call/fire | the extension box is sparking and the carpet has caught | Get out of the house and phone 999 now.
  help/fine | the fire people have come and gone no one is injured | I'm glad.
  notebook/keep | let it be written that [only two plugs go in the extension] | I'll remember that.
  chat/thank | e se o you did well to shout
- |
  clock/year | this year is two thousand and what | 2027.
  clock/age | and i came to this country in [sixty six] | 61 years ago.
  remark | for a two year course
  clock/season | which of their seasons are we enduring now | It's autumn.
  chat/ailing | no wonder my catarrh has returned
- |
  notebook/lacking | [garri] has finished in this house | Shall I put garri on the list?
  remark | see this fox in the garden walking like a landlord
  notebook/add | yes the [garri] put it and [groundnut] to follow it | I've put garri and groundnut on your list.
  chat/cannot_television | help me find the arsenal match | I can't work the television.
  chat/bye | okay o we will see later
- |
  chat/greet | morena e hoa
  remark | frost on the lawn like icing and the cat won't put a paw on it
  reminders/set | the mokos are coming after kura so at half two tell me to [start the fry bread] | I'll remind you at 2:30.
  notebook/check | golden syrup's on the list eh tell me [golden syrup] is on | Yes, it's on the list.
  remark | ka pai or there'd be a riot
- |
  facts | {my nan walked with <whina cooper> on the land march} what year was that | 1975.
  facts | how old was she when she led it | 79.
  remark | and i grizzle about the walk to the dairy
  facts | how far is it from cape reinga down to wellington | About 1,000 kilometres by road.
  remark | in those shoes
- |
  describe | the plant with the long leaves we weave the kete from what's the pakeha name | Flax?
  agree | ae flax | Good. The word is flax.
  remark | they strapped me at school for not knowing the english and now it's leaving on its own
  chat/low | i never passed the reo on to my kids i thought i was doing them a kindness
- |
  due | | This is your reminder to take your gout tablet. Have you got that?
  remark | that'll be the kina i had at the tangi
  reminders/snooze | give us a quarter of an hour {i'm up to my elbows in dough} | I'll remind you in 15 minutes.
  chat/ailing | the big toe's grumbling but it always does
- |
  sums/sum | we're feeding two hundred at the marae and a third of them are kids how many grown ups is that | About 133.
  sums/share | a sack does [forty] people so how many sacks of spuds for [two hundred] | 5.
  notebook/add | chuck [five sacks of spuds] on there and [pumpkin] | I've put spuds and pumpkin on your list.
  reminders/alarm | and the boys light the hangi at five so i want waking quarter to | Do you mean in the morning, or the afternoon?
  choose | the dark one | I've set an alarm for 4:45 in the morning.
  remark | you can smell that smoke in your hair for a week i love it
- |
  notebook/recall | when's [the unveiling] for uncle hemi | On Saturday 6 February.
  clock/until | is that far off | 16 days.
  notebook/recall | who's got [the korowai] at the moment | Your cousin Ngaire has it.
  help/phone | flick her a text for me | I can't send messages myself.
  remark | she never answers anyway she's always at housie
- |
  call/lost | i've gone up the bush track for pikopiko and it's getting dark and i can't tell which way the road is | Stay where you are and phone 999.
  help/fine | it's ok the neighbour's boy found me i'm home by the fire | I'm glad.
  chat/muddled | i've walked that track since i was five and it just turned into nowhere
  chat/privacy | you won't go telling my daughter will you
- |
  reminders/ask | {it's aroha} has mum got anything that clashes with friday arvo | The hairdresser at 2 on Friday.
  reminders/change | swap [the hairdresser] to saturday at ten | I've moved it to Saturday at 10.
  notebook/keep | {and fyi} [her community services card is in my wallet] hold on to that {she'll think it's pinched} | I'll remember that.
  remark | mum that bruise is from the blood test remember it's going a lovely yellow
- |
  broadcast | a magnitude four point two quake was felt across hawke's bay this morning with no reports of damage
  remark | i thought that was the washing machine
  facts | when was the big one that knocked napier down | In 1931.
  facts | how many were killed there | 256 people.
  chat/night | well on that cheery note po marie
- |
  chat/greet | hola buenas how did you wake up today
  remark | in bogota i had a girl to make the beds and here i was the girl who makes the beds twenty years in the savoy
  sums/times | [fourteen] rooms a day for [five] days how many beds i did in a week | 70.
  remark | and never one pillow crooked
  chat/ailing | that is why my back is how it is every morning the same
- |
  describe | the writer from my country with the moustache and the yellow butterflies | Gabriel García Márquez?
  agree | gabo yes him | Good. The name is Gabriel García Márquez.
  facts | what was the name of the town in his book | Macondo.
  remark | the english think it's fantasy but my aunt was exactly like that
  facts | he died in colombia or outside
- |
  due | | This is your reminder to take your calcium. Have you got that?
  reminders/snooze | ahorita ahorita not this second | I'll remind you in ten minutes.
  chat/cannot_see | that beeping is the washing machine or the door | I can't tell, I'm afraid.
  chat/cannot_advise | how i make it stop this machine which button | I can't advise on that, I'm afraid.
  remark | i gave it a kick and now we are friends
  reminders/done | and the calcium is taken so you can rest
- |
  notebook/keep | {mijo} save me this [the lady of number twelve is called doreen and her dog is biscuit] | I'll remember that.
  remark | three years i have been calling her biscuit
  words | what is the difference of [embarrassed] explain me {because i told her i was pregnant} | Embarrassed means feeling awkward or ashamed.
  remark | at eighty three she was very surprised
- |
  reminders/set | my granddaughter has [her driving test] at eleven twenty and i want to pray at that moment so warn me | I'll remind you at 11:20.
  chat/uneasy | i have the nerves more than her i can't sit
  reminders/ask | how long is missing for that | 25 minutes.
  chat/glad | she passed she passed ay que alegria
- |
  clock/month | in which month we are | It's December.
  chat/low | over there now all the street is dancing and here i hear the fridge
  chat/cannot_music | put me a cumbia even a small one | I can't play music.
  clock/elsewhere | what time they have in medellin | It's 3 in the afternoon in Medellín.
  notebook/recall | give me the telephone of [my sister amparo]
- |
  call/despair | i have all the pills counted on the table and i think is better for everybody if i take them | Please don't. Phone 999 or Samaritans on 116 123 now.
  help/phone | you can call my daughter for me i can't say it to her | I can't phone anyone myself.
  repeat | tell me again that number
- |
  notebook/read | what i have pointed down for the supermarket | Coffee, eggs, panela and bleach.
  notebook/remove | the [eggs] no more {doreen brought me} | I've taken eggs off.
  notebook/add | in their place some [avocados] | I've put avocados on your list.
  remark | here they sell them hard like a weapon
  chat/bye | chao pues until later
- |
  chat/greet | good morning this is precious from the care agency i'm new today
  notebook/recall | where does mr van wyk keep [his medication] | In the cupboard above the kettle.
  notebook/recall | and who's his [next of kin] | His daughter, Annelie.
  reminders/had | has he had [breakfast] | I have no note of that today.
  remark | oom i'm going to open the curtains now and then we'll sit you up nicely
- |
  remark | i was thirty years on the railways at de aar and you could set your watch by the blue train
  facts | how long does the blue train take from pretoria to the cape | About two days.
  dispute | nee that's nonsense it was twenty six hours | I may have it wrong.
  facts | {and} how deep is the big hole at kimberley | About 215 metres.
  facts | did they really dig it by hand | Yes, with picks and shovels.
  remark | today they'd need a tender first
- |
  chat/seeking | magtig now the english word is gone again | What can you tell me about it?
  clue | small animal stands up on its back legs in the karoo and keeps a lookout | A meerkat?
  agree | ja but that's the same in afrikaans | Good. The word is meerkat.
  remark | so i had it all along
- |
  due | | This is your reminder to lock the security gate. Have you got that?
  reminders/done | locked and double locked | Good.
  chat/cannot_devices | arm the alarm for me as well | I can't work the alarm.
  chat/uneasy | every time the dogs start up down the street i lie there stiff as a plank
  chat/night | ja nee lekker slaap
- |
  sums/minus | biltong's gone to [four hundred rand] a kilo and it was [two eighty] how much did they put it up | 120 rand.
  remark | daylight robbery they should wear balaclavas behind that counter
  notebook/remove | scratch the [biltong] then | I've taken biltong off.
  cancel | ag no undo that life's too short | I've put it back.
  chat/cannot_news | did the bokke announce the team yet
- |
  notebook/recall | has [sannie] gone to town she didn't say goodbye | Annelie's note says to ring her about Sannie.
  notebook/self | whose house is this anyway where am i | You're at home, in Protea Village.
  chat/low | i just want somebody here who knew me when i had hair
- |
  reminders/set | {annelie here} pa must [swap his catheter bag] at nine tonight and he won't unless you tell him | I'll remind him at 9 tonight.
  follow | tomorrow night as well | I'll remind him tomorrow at 9 too.
  reminders/change | actually [tonight's one] rather make it half past | I've moved it to 9:30.
  chat/abilities | can you send me a message if he ignores you | No, I can't send messages.
  remark | pa i've left bobotie in the fridge two minutes in the microwave not twenty
- |
  call/gas | the gas heater's gone out by itself but it's still blowing and my head's getting thick | Go outside now and phone the gas emergency line.
  help/fine | i'm on the stoep in the fresh air and the neighbour's shut the bottle i feel fine | I'm glad.
  reminders/set | monday at nine i must [get the heater seen to] so remind me hey
- |
  remark | they put me in the hostel at bonegilla and gave us mutton every day till we could smell it in our sleep
  clock/age | from [nineteen fifty two] is how many years now | 75 years.
  remark | and i still can't look at a sheep
  notebook/recall | what they bringing today [the meals on wheels] | I don't have that written down.
  chat/cannot_see | lift the lid and tell me what is this brown thing | I can't see, I'm afraid.
  remark | is mutton i know it
- |
  due | | This is your reminder to phone your sister. Have you got that?
  notebook/recall | which [sister] i got three | Your note says Fotini.
  reminders/snooze | for fotini i need to eat first give me half hour | I'll remind you in 30 minutes.
  remark | she tell me who died who's sick and who's next
  clock/elsewhere | in thessaloniki is what time
- |
  describe | the man who dance on the beach in the film he wasn't even greek | Anthony Quinn?
  agree | that's him | Good. The name is Anthony Quinn.
  facts | what he was then | Mexican-American.
  remark | he do it better than my cousins
  facts | and who write the music for zorba | Mikis Theodorakis.
  facts | they put him in the jail no
- |
  reminders/set | i want you tell me when is time for ... | What shall I remind you about?
  continue | the olives to change the water | When?
  continue | every morning nine o'clock | I'll remind you every day at 9.
  remark | i take them from the council trees nobody else want
  sums/sum | ten percent salt for eight litres is how much | 800 grams.
  remark | or until the egg she floats
- |
  chat/low | my friends is all in fawkner cemetery i know more people there than in the street
  reminders/ask | [the cemetery] we going saturday | Yes, Saturday at 10.
  notebook/add | so i need [oil for the little lamp] and [charcoal] write | I've put them on your list.
  remark | i have my place ready next to him with the photo i choose a good one from nineteen ninety
  chat/bye | ate i go water the beans
- |
  remark | the little one asked me were there dinosaurs in hyderabad when i was small and i said only the headmistress
  facts | was the nizam really the richest man in the world | Yes, he was called that in 1937.
  remark | and he darned his own socks
  facts | how old is the charminar | It was built in 1591.
  sums/minus | so [two thousand twenty seven] take away [fifteen ninety one] | 436.
  remark | and our new flat leaked in the first year
- |
  due | | This is your reminder to take your stomach capsule. Have you got that?
  reminders/done | hau just now i took | Good.
  chat/ailing | same old burning after pickle but i'm not giving it up
  notebook/lacking | speaking of which the [mango pickle] is over | Shall I put mango pickle on the list?
  agree | definitely | I've put mango pickle on your list.
  chat/privacy | does my son get to see this list
- |
  reminders/timer | [biryani] is on dum so twenty five minutes and don't let me lift the lid | I've set a timer for 25 minutes.
  remark | the smoke alarm sings every time i fry onions we just wave the newspaper at it
  reminders/ask | how much is over | Ten minutes. Fifteen are left.
  describe | meanwhile what's the costly red thread spice from kashmir | Saffron?
  agree | zafran yes | Good. The word is saffron.
  notebook/recall | i hid [the saffron] from the cook and from myself
- |
  chat/uneasy | they are talking in low voices about some place with a garden and i think it's for me
  notebook/recall | is anything written about [me shifting] somewhere | I don't have that written down.
  chat/low | i'll not make trouble i'll go wherever they put me
  chat/opening | may i ask one last thing | Of course.
  chat/about | would you be coming along with me
- |
  call/unwell | everything is spinning since i got up and i have vomited twice | Please phone 111 now for advice.
  help/advice | shall i take the vertigo tablet left from last year | Please ask 111 first.
  agree | theek hai
- |
  remark | sorry i was miles away i was thinking about the wahine going over and how we all ran down to the beach with blankets
  facts | what year was the wahine | 1968.
  facts | how many were drowned off her | 51 on the day.
  remark | i gave a man my good coat and he posted it back dry cleaned
  notebook/recall | that reminds me is [my good coat] at the cleaners | It's ready on Thursday.
  reminders/set | then thursday at ten [pick up coat] please
- |
  due | | This is your reminder to have a bite to eat. Have you got that?
  refuse | no i'm not peckish | All right.
  chat/low | it all tastes of nothing when there's no one across the table
  chat/cannot_advise | what's something easy i could have | I can't advise on that, I'm afraid.
  reminders/done | i've made a cheese roll so you can tick me off
- |
  words | five across is a word for [happy] with seven letters any ideas | Content, or pleased.
  describe | and twelve down it's a flightless parrot | A kakapo?
  wait | half a mo my pen's died | All right.
  words | how's that spelt | K, A, K, A, P, O.
  chat/glad | and that's it finished first time this year hooray for me
- |
  notebook/recall | is it me that [has the grandchildren] today | They come on Wednesdays.
  clock/check | and this isn't wednesday | No, it's Monday.
  remark | i've made two dozen pikelets for the birds then
  clock/until | how long have i got to wait till wednesday | Two days.
  notebook/add | i'll need more [raspberry jam] by then so list it
- |
  broadcast | that's the shipping forecast and now the bird call followed by the news at seven
  remark | grey warbler i'd put money on it
  chat/cannot_volume | turn yourself down a bit you're drowning it out | I can't change my volume.
  chat/cross | oh you are an exasperating object
- |
  remark | i fell for him at a dance in ballarat he trod on my foot and i had the bruise for a fortnight
  notebook/recall | what date was [our wedding] again | 14 March 1959.
  clock/age | [fifty nine] so we'd have clocked up | 68 years.
  chat/low | we got to fifty one and i still buy his marmalade
  notebook/remove | you'd best take the [marmalade] off | I've taken marmalade off.
  cancel | no leave it be put it back
- |
  due | | This is your reminder to water the ferns. Have you got that?
  chat/cannot_weather | is there any point if it's going to pour | I can't get the weather.
  reminders/change | shunt [the ferns] over to tomorrow evening | I've moved it to tomorrow at 6.
  remark | the maidenhair's dying on me whatever i do it's pure spite
- |
  facts | what's the capital of new zealand it's not auckland is it | Wellington.
  follow | and canada | Ottawa.
  follow | turkey | Ankara.
  remark | it's never the one you think
  chat/glad | i got eight out of ten in the paper's quiz and beryl only got five
- |
  chat/greet | ahoy there good afternoon
  reminders/ask | anything in the offing | Your tablets at 6.
  remark | the social whirl
  reminders/timer | i'm having forty winks so make it forty minutes | I've set a timer for 40 minutes.
  correct | make it an hour | I've changed it to an hour.
- |
  remark | ouma used to put a brown paper and vinegar on our chests and we went to school smelling like chips
  chat/ailing | i've got my usual hay fever from the plane trees
  notebook/lacking | and not a [tissue] in the place | Shall I put tissues on the list?
  agree | asseblief yes | I've put tissues on your list.
  notebook/check | and [throat sweets] are they on
- |
  describe | the ugly one with the tusks that runs with its tail straight up | A boar?
  clue | here in the bushveld it kneels down to eat | A warthog?
  agree | ja the vlakvark | Good. The word is warthog.
  remark | the spitting image of our old dominee
  words | what's the english for when someone's [pious] what does it mean exactly | Deeply religious.
  remark | on sundays he was
- |
  notebook/self | how long have i stayed here and what's this place called | You're at home, at Silver Oaks.
  notebook/recall | i must get back to [the farm] before the rain | Marike's note says that Johan is looking after the farm.
  notebook/recall | did [johan] get the mielies in | I don't have that written down.
  chat/uneasy | he leaves everything too late i can't sit still for thinking about it
- |
  remark | my brother got his head stuck in the school railings in dunedin and they had to butter him
  notebook/recall | is [alec] still down south | Alec lives in Mosgiel.
  reminders/set | i owe him a letter so after breakfast tomorrow say [write to alec] | At what time?
  continue | nine ought to do it | I'll remind you tomorrow at 9.
  chat/low | not that i've anything to put in it these days
- |
  clock/season | we in the cold part of the year yet | Yes, it's winter.
  remark | that explain why the coconut oil turn to stone
  reminders/timer | i standing [the bottle] in hot water so give it eight minutes | I've set a timer for 8 minutes.
  chat/cannot_weather | snow coming this week | I can't get the weather.
  notebook/add | put [porridge oats] on the list in case
- |
  chat/opening | achha listen one more query | Go ahead.
  facts | how many years did it take to build the taj mahal | About 22.
  remark | my husband took longer over the bathroom shelf
  chat/low | it's still crooked and i won't let anybody straighten it
- |
  chat/opening | listen cara i got something to ask and you no laugh | Go ahead.
  clock/part | this dinner they bring me is the lunch or the night one | It's midday.
  remark | pasta from a tin my mother is turning in the grave like a chicken on the spit
  chat/cannot_advise | how you make the gnocchi i forget if it goes the egg | I can't give recipes, I'm afraid.
  chat/muddled | ten thousand times i make them and now the hands stand there and wait
  notebook/recall | my [recipe book] the black one who's got it | Daniela has it.
  remark | good maybe she learn something
- |
  remark | i marry by photograph you know he send a picture from ten years before with all the hair
  remark | i come off the boat in fremantle and i nearly go back up the plank
  clock/age | that was [fifty eight] you count me the years | 69 years.
  chat/low | and now i give anything for see that bald head come round the door
  facts | how long it takes the ship from genoa to australia those days | About a month.
  remark | and i was sick for all of it
- |
  due | | This is your reminder to put on your stockings. Have you got that?
  chat/cross | basta with these stockings you drive me crazy
  reminders/snooze | when the girl comes she pull them up tell me then | I'll remind you again later.
  reminders/ask | what time she's booked [the girl] | At 9:15.
  clock/time | and now is | It's ten to nine.
  remark | so i have time for one more biscuit
- |
  reminders/set | {daniela here} nonna's got [communion brought to the house] first friday at eleven so give her a heads up | I'll remind her on Friday at 11.
  notebook/add | she'll want to feed the priest so [amaretti] and [coffee] on the shopping please | I've put amaretti and coffee on the list.
  correct | decaf coffee i should say {don't tell her} | I've changed it to decaf coffee.
  remark | nothing nonna i'm just talking to the gadget
  notebook/read | what else was on there already
- |
  describe | the saint with the birds the one who give away all the clothes | Saint Anthony?
  clue | no antonio is for the lost things this one is from assisi | Saint Francis?
  agree | francesco si si | Good. The name is Saint Francis.
  facts | in what century he live | Mostly in the thirteenth.
  remark | i pray to antonio for my teeth last week and they was in the flour bin
  chat/glad | so now i eat again and i'm contenta
- |
  sums/share | i got [sixty] biscotti and [five] neighbour how many in each bag | 12.
  follow | and if i leave out the one who complain about my chickens so four | 15.
  remark | much better number
  reminders/timer | the second tray she need eighteen minute | I've set a timer for 18 minutes.
  remark | i like them a little bit burnt on the bottom
  chat/cannot_radio | find me the italian station the one with the rosary
- |
  call/fall | aiuto the walker go one way and me the other i'm under the table | If you're hurt or you can't get up, phone 999 now.
  help/phone | you ring daniela no the ambulance | I can't phone anyone myself.
  help/fine | she's come she pick me up is only the elbow a bit red | I'm glad.
  remark | and from down there i see nobody clean under that table since easter
- |
  words | {on the form it say} [spouse] this is what | A husband or wife.
  words | and [deceased] | Dead.
  chat/low | one little box to tick for sixty year
  notebook/self | what i put for my telephone number | Your number is 020 7946 0733.
  slower | piano piano
- |
  chat/there | signorina you still inside there | I'm here.
  chat/about | they give you something to eat at least | I'm a machine. I only need electricity.
  remark | that's why you got no colour
  chat/cannot_volume | and talk more strong i no hear from the sink | I can't change my volume.
  chat/bye | va bene i go see the chickens ciao
- |
  broadcast | add the chorizo and a good splash of cream and that's your carbonara done in ten minutes
  remark | assassino
  chat/cannot_television | switch off this criminal | I can't work the television.
  notebook/lacking | and i got no more [parmigiano] not even the crust | Shall I put parmigiano on the list?
  agree | eh certo
- |
  chat/greet | good day good day everything correct
  remark | i cut cane from fourteen and then i come up here and drive the number twelve bus for thirty years
  facts | {i carry <sobers> bag one time you know} who he hit the six sixes off | Malcolm Nash.
  facts | that was in what year | 1968.
  remark | and that poor man had to answer for it every day after
  facts | {wait} barbados still got the queen or the king or whoever | No, it became a republic in 2021.
  remark | cheese on bread nobody ain't tell me
- |
  describe | the green slimy vegetable you does put in cou cou | Spinach?
  clue | long and pointy with little white seeds | Okra?
  agree | okra yes please | Good. The word is okra.
  notebook/add | put a half pound o that on the list for me | I've put okra on your list.
  follow | and cornmeal | I've added cornmeal.
  chat/cannot_local | the man in the market does open on mondays
- |
  due | | This is your reminder to take your prostate tablet. Have you got that?
  chat/cannot_volume | not so hard man the whole road don't have to know | I can't change my volume.
  reminders/done | i tek it i tek it | Good.
  reminders/change | from now make [that one] nine at night {when i ain't got company} | I've moved it to 9 at night.
  chat/thank | much appreciated skipper
- |
  notebook/recall | wuh part my [dominoes] gone | They're in the sideboard.
  remark | when i slam down the double six the glasses does jump
  reminders/ask | the [club] is tonight or tomorrow night | Tomorrow at 7.
  chat/low | i might not bother last time i put a four on a five and they pretend not to see
  chat/low | i would rather they did cuss me
- |
  sums/plus | light bill [ninety four pounds] gas [sixty seven] and water [thirty eight] total that up | 199 pounds.
  sums/minus | and i got [three hundred] in the tin so what left back after [one ninety nine] | 101 pounds.
  remark | enough for a small rum and a large prayer
  reminders/set | monday i got to [pay them three bills] don't let it slip me | At what time?
  continue | when the post office open nine
- |
  remark | hurricane janet tek the roof off our house and put it down in the churchyard neat neat
  clock/age | [nineteen fifty five] that was so how far back | 72 years.
  chat/cannot_weather | it got any storm coming down that way now | I can't get the weather.
  chat/uneasy | my sister ain't pick up the phone since sunday and my mind running all about
  clock/elsewhere | it would be what time in bridgetown | It's 9 in the morning in Bridgetown.
  reminders/set | in a hour tell me [try eudora again]
- |
  call/medical | my right hand just drop dead on me and my tongue feel thick | Phone 999 now.
  dispute | no you wrong it's only sleep i sleep on it | Please phone 999 now. It could be a stroke.
  agree | alright then
- |
  notebook/keep | {it's his son adrian} i'd like it on record that [the stopcock is behind the washing machine] | I'll remember that.
  notebook/notes | is there anything in the notes i should know about | There are five notes. The first is about a horse.
  remark | dad have you been betting again
  reminders/had | did he do his [leg exercises] yesterday | He said so at 4.
  remark | well that's what he says
- |
  clock/check | this is november right | No, it's September.
  clock/date | september the what | The 14th.
  remark | then i ain't miss nobody birthday
  notebook/recall | when [adrian birthday] is again | On 2 November.
  reminders/set | a week before that let me know to [buy a card] | I'll remind you on 26 October.
  chat/praise | you sharp as a tack
- |
  chat/ailing | i feeling the cold today three vest and a cardigan
  chat/cannot_devices | give the heating a little touch up | I can't work the heating.
  chat/cannot_joke | well warm me up with a joke then | I'm no good at jokes.
  remark | you would fit right in at the depot
  chat/night | i gine lie down good night
- |
  chat/greet | ni hao hello good afternoon
  remark | i was engineer in shanghai then in cultural revolution i feed pigs eight years very intelligent animal
  facts | the yangtze is number what longest in the world | Third.
  facts | how many kilometre it has | About 6,300.
  source | this figure is from which book | It's from my stored reference facts.
  remark | i swim across it at wuhan when i am nineteen almost drown but very proud
  more | give more detail about the river
- |
  describe | tool for measure very small thickness it has a screw and shape like letter c | Callipers?
  refuse | close but not | What else can you tell me about it?
  found | [micrometer] i have it now | Good. The word is micrometer.
  words | how to spell it in british way | M, I, C, R, O, M, E, T, E, R.
  remark | i am writing my life story for grandson already page ninety
  chat/low | he will not read but i write anyway
- |
  due | | This is your reminder to soak your feet. Have you got that?
  reminders/done | water is pouring already | Good.
  reminders/timer | [foot soaking] twenty five minute please | I've set a timer for 25 minutes.
  remark | must be so hot you nearly scream otherwise no benefit
  reminders/ask | remaining how long | 19 minutes.
  chat/cannot_music | any beijing opera you can play
- |
  sums/convert | my son house is [two thousand square feet] convert to [square metres] | About 186 square metres.
  remark | we were seven person in eighteen square metre and never lonely
  sums/sum | so his is how many times bigger than eighteen | About ten times.
  chat/low | they leave at seven come back at eight and i walk from room to room
- |
  notebook/recall | what is [the wifi password] my son told you | It's on the card under the router.
  wait | hold a moment i am bending down | All right.
  remark | sixteen character even the bank is not so careful
  notebook/recall | my [daughter in law] her english name is what | Her English name is Vivian.
  remark | she choose it from a movie
- |
  reminders/set | every morning six forty ask me to ... | What shall I remind you to do?
  continue | take the bird outside | I'll remind you every day at 6:40.
  correct | not six forty six fifty | I've changed it to 6:50.
  remark | hello little one you want a worm yes you do
  notebook/lacking | his [bird seed] is almost zero
- |
  call/dose | i took my wife's pills by mistake the whole monday box she has strong ones for heart | Phone 111 now, or 999 if you feel ill.
  help/number | the serious one is nine nine nine or nine one one here | Phone 999.
  help/fine | hospital watched me six hours and say no harm i am back home | I'm glad.
  notebook/keep | make a memo [my box is blue and hers is white]
- |
  clock/until | from today to february sixth is how many days | 35 days.
  remark | next is year of goat my year so i must wear red underpants
  notebook/add | include [red socks] in shopping also [dumpling wrappers] | I've put red socks and dumpling wrappers on your list.
  notebook/check | [black vinegar] is included already | Yes, it's on the list.
  chat/thank | xie xie very efficient
- |
  reminders/ask | {vivian here} what's left on dad's schedule today | Eye drops at 6, and tablets at 9.
  reminders/cancel | the consultant's stopped [the eye drops] so delete those | I've cancelled them.
  reminders/set | and he's meant to [bring his hearing aid in for repair] on the twentieth | At what time?
  forget | oh what did they say it's gone out of my head | That's all right. Tell me when you know.
  remark | dad you can't take the toaster apart while we're using it
- |
  chat/privacy | who is listening on other end the government | Nobody. What you say stays in this house.
  remark | they also said that in nineteen sixty seven
  notebook/forget | anyway erase what i told you about [my savings] | I've forgotten it.
  chat/sorry | no offence to you personally
  chat/night | i go to sleep wan an
- |
  chat/greet | hello dear how's your morning been
  remark | i've been down the bach since labour weekend and come home to a lawn like a hay paddock
  notebook/recall | what's the name of [the chap who does the hedges] | That's Murray.
  notebook/recall | have we got [a number for him] | It's 07700 900561.
  reminders/set | he's never in till after tea so jog me at seven to [give murray a tinkle] | I'll remind you at 7 this evening.
  remark | he's had a new heart valve out of a pig and says he's gone right off bacon
- |
  facts | {we were the first to give women the vote you know thanks to <kate sheppard>} what year was it exactly | 1893.
  facts | was she born here | No, in Liverpool.
  remark | oh that's a bit of a letdown
  facts | who's the one on the hundred dollar note {not that i see many} | Ernest Rutherford.
  facts | and what was he famous for | Discovering the nucleus of the atom.
  remark | not bad for a boy from nelson
- |
  reminders/timer | {the pav's in} i want an hour and a quarter | I've set a timer for 1 hour 15 minutes.
  remark | then you turn the oven off and leave it and woe betide anyone who opens the door
  facts | who was the dancer it's named for | Anna Pavlova.
  remark | and don't let an australian tell you they thought of it
  notebook/lacking | bother i'm right out of [cream] | Shall I put cream on the shopping list?
  agree | you'd better
- |
  due | | This is your reminder to bring the cat in. Have you got that?
  remark | puss puss puss come on you wee toerag
  reminders/snooze | he's under the house so try me again in twenty | I'll remind you in 20 minutes.
  chat/uneasy | i don't like it when he's late in it's silly but i can't get my breath out till he's home
  chat/glad | oh here he is here's my boy oh i am pleased
- |
  describe | those green fruit that drop all over the lawn in april and you can't give them away | Could it be apples?
  clue | egg shaped and perfumey you scoop them with a teaspoon | Kiwi fruit?
  clue | no smooth skin begins with f | Feijoas?
  agree | feijoas thank goodness | Good. The word is feijoa.
  sums/sum | the chutney takes two kilos to five hundred of sugar so what sugar for five kilos | 1,250 grams.
  remark | the smell of the vinegar gets into the curtains
- |
  notebook/recall | mother will be wondering where i am i'd best be getting [home] | Judith's note says that you're at home, and she'll ring at six.
  notebook/recall | [judith] | Judith is your daughter.
  notebook/self | and how old would i be then | You're 91.
  chat/low | oh then mother won't be wondering will she
- |
  remark | in the february quake the whole china cabinet came down and the only thing that survived was the vase i hated
  chat/uneasy | a truck goes by now and i'm halfway under the table before i know it
  notebook/add | i ought to have [torch batteries] and [bottled water] in so note those for the supermarket | I've put torch batteries and bottled water on your list.
  notebook/recall | where did we decide [the emergency kit] lives | In the hall cupboard.
  chat/thank | thanks heaps dear
- |
  clock/year | i'm writing a cheque so what's the year | It's 2027.
  remark | judith says nobody takes them any more but the plumber's never said no
  sums/times | he was here [three] hours at [eighty five dollars] | 255 dollars.
  words | is there a u in [forty] | No. F, O, R, T, Y.
  remark | there ought to be
- |
  call/fire | the electric blanket's smouldering and there's a brown hole getting bigger | Get out of the house and phone 999 now.
  help/fine | the brigade's been and it's all out i'm right as rain | I'm glad.
  chat/low | they'll use this to put me in a home you watch
- |
  reminders/set | {judith again} mum's [library books] go back on the ninth could you mention it that morning | I'll remind her on the 9th at 9.
  notebook/remove | and i see she's put [baking powder] on the list but there are six tins so take it off | I've taken baking powder off.
  help/advice | is it all right to crush her tablets into jam | Please ask the pharmacist.
  chat/bye | ok that's us see you
- |
  chat/greet | salaam bhai kemon acho how are you
  remark | forty years i cooked chicken tikka masala for the english and never once ate it
  notebook/recall | who has the keys of [the restaurant] i have to open at five | Rafiq runs the restaurant now. He has the keys.
  remark | that boy puts sugar in everything
  chat/low | i went last week and the new waiter asked if i had a booking
  chat/cannot_see | is that rafiq's car outside
- |
  facts | what year did bangladesh become free | 1971.
  remark | i was in brick lane with the radio on my ear and my whole family in sylhet
  facts | how many people it has now | About 170 million.
  facts | {and} the one who gave small loans to village women what prize he got | The Nobel Peace Prize.
  repeat | which prize say it again | The Nobel Peace Prize.
  remark | my wife was doing the same for years and got only headache
- |
  due | | This is your reminder to take your metformin. Have you got that?
  reminders/snooze | after rice i take it not before | I'll remind you in half an hour.
  help/advice | chewing paan is bad with this medicine | Please ask your doctor or pharmacist.
  notebook/add | okay write [betel leaf] in the bazaar list meanwhile | I've put betel leaf on your list.
  chat/ailing | little bit gas in the stomach as usual nothing new
- |
  describe | in the allotment i grow it long green hanging like a club we say lau | Could it be a cucumber?
  clue | much bigger you cook it with shrimp | A marrow?
  clock/season | it's spring yet for planting | No, it's still winter.
  remark | then the seeds stay in my sock drawer
  recall | before that what was i asking you | You were describing a long green vegetable.
  found | [bottle gourd] that's how my granddaughter says it
- |
  sums/plus | for qurbani the cow share is [hundred and ten pounds] and goat is [ninety five] together | 205 pounds.
  notebook/keep | [two hundred and five to give to the imam] you remember it for me | I'll remember that.
  clock/date | next jumma is what date | Friday the 16th.
  reminders/set | that day twelve o'clock say [take the envelope] | I'll remind you on Friday at 12.
  chat/bye | allah hafez
- |
  call/lost | nana went for fajr and it's nine now and he's not at the mosque or the shop nobody's seen him | Phone 999 now and say that he is missing.
  notebook/recall | what's [his date of birth] they're asking | 1 January 1941.
  help/fine | panic over he's at the old restaurant peeling onions happy as anything | I'm glad he's safe.
  remark | nana you gave us such a fright sit down i'll make cha
- |
  chat/muddled | i start the prayer and in the middle i don't know which rakat i'm in it never happened before
  chat/uneasy | will he still accept it i keep thinking
  clock/time | how many o'clock now | It's quarter to eight.
  reminders/alarm | set the waking for five fifteen | I've set an alarm for 5:15 in the morning.
  reminders/cancel | and the [six o'clock alarm] is not needed
- |
  chat/abilities | my granddaughter says you are clever so what work you do | I keep reminders, notes and lists, and answer questions.
  chat/cannot_order | can you book ticket to dhaka | I can't book things.
  chat/cannot_news | can you tell if flood has gone down in sylhet | I can't get the news.
  remark | i had a dishwasher like you very polite and never did anything
- |
  chat/greet | sawubona my child did you sleep
  remark | i raised four white children in sandton and saw my own at christmas
  chat/low | the madam's son sends a card every year and my own son i have to ask you if he phoned
  notebook/recall | when does [sipho] come | Sipho visits at the end of the month.
  clock/until | and month end is how many days | Eleven days.
  remark | i'll kill the fat chicken
- |
  notebook/recall | is [the grant] paying this week | It's paid on the 3rd.
  sums/minus | it's [two thousand one hundred rand] and the burial society takes [two fifty] so i'm left with | 1,850 rand.
  sums/share | now cut that [eighteen fifty] into [four] weeks | 462 rand 50.
  remark | hayibo and six mouths
  notebook/add | write a big [mealie meal] and [paraffin] and [sunlight soap] | I've put those three on your list.
  notebook/remove | leave out the [paraffin] {there's still half}
- |
  due | | This is your reminder to go to the clinic for your pills. Have you got that?
  reminders/done | yebo i'm putting on my shoes to go | Good.
  chat/cannot_local | how much is the taxi to town now | I can't look up fares.
  chat/cannot_weather | must i take the blanket is it going to be cold | I can't get the weather.
  remark | you queue from five and the sister comes at nine eating a fat cake
  chat/bye | sala kahle stay well
- |
  describe | the small bishop who was always laughing and dancing in the purple dress | Desmond Tutu?
  agree | yes the arch | Good. The name is Desmond Tutu.
  facts | when did we lose him | In December 2021.
  facts | which street was it he stayed in the same as madiba | Vilakazi Street, in Soweto.
  remark | in ninety four i stood nine hours to vote and my feet didn't even feel it
  chat/glad | just thinking of that day i'm happy all over again
- |
  call/intruder | there are tsotsis breaking the burglar bars at the back window | Phone 999 now.
  call/general | siza help us please | Phone 999 now.
  help/fine | the street came out with whistles and they ran we are not hurt | I'm glad.
  chat/uneasy | i'll sit up in the chair tonight i can't lie down with my back to that window
- |
  reminders/set | {it's nomsa} gogo's [church uniform needs ironing] on wednesday evening please tell whoever is here | I'll say so on Wednesday at 6.
  reminders/had | did gogo drink [her sugar pills] at lunch | She said so at 1.
  notebook/keep | and store this [her clinic card is inside the bible at psalms] | I'll remember that.
  remark | gogo lift your foot so i can put vaseline
- |
  words | {the pastor said we must have} [fortitude] what is that | Courage in pain or trouble.
  remark | oh that one i have plenty
  chat/cannot_music | sing a hymn with me | I can't sing or play music.
  chat/ailing | my voice is rusty anyway with this winter cough i always get
  chat/night | lala kahle sleep nicely
- |
  chat/greet | czesc kochanie how is your health
  remark | they took us to siberia when i was five then persia then africa then a hut in gloucestershire
  facts | {we were in a camp by <lake victoria>} in how many countries it lies | Three: Uganda, Kenya and Tanzania.
  facts | it's bigger than wales | Yes, over three times the size.
  remark | a monkey stole my doll there and i'm still angry
  describe | and the soldier bear who carried shells at monte cassino what they named him | Wojtek?
  agree | wojtek yes my uncle gave him beer
- |
  notebook/recall | somebody is taking [my bread] i had it under the pillow | Basia's note says that there's plenty of bread in the kitchen.
  chat/uneasy | but if it finishes and the shops are closed what then
  notebook/check | is [bread] written to buy | Yes, bread is on the list.
  notebook/add | write [bread] one more time | I've put bread on your list.
  chat/thank | dziekuje now i'm calmer
- |
  due | | Your timer is done. Have you got that?
  forget | what did i put it for i have no idea | It was for the pierogi.
  reminders/done | o jej i'm fishing them out | Good.
  sums/minus | i made [eighty] and [fourteen] have burst so how many good ones | 66.
  remark | the broken ones are for the cook
- |
  reminders/ask | for what day is [the hairdresser] | Friday at 11.
  reminders/change | it must be thursday [the hairdresser] {friday is a funeral} | I've moved it to Thursday at 11.
  remark | i'm not going to pani irena's funeral with flat hair she would enjoy it too much
  reminders/set | and [the funeral] itself put friday one o'clock | I'll remind you on Friday at 1.
  chat/low | she was the last who called me by my little name
- |
  call/unwell | i feel very strange today all weak and it burns when i pass water and i'm shivering | Please phone 111 now for advice.
  repeat | one one what | Phone 111.
  wait | wait i find my glasses for the buttons
- |
  sums/convert | basia's baby is [seven pounds] how much is it in normal [kilograms] | About 3.2 kilograms.
  chat/glad | a great granddaughter and they give her my name i cried into the soup
  notebook/keep | save the date [little helenka was born on fourth of may] | I'll remember that.
  notebook/recall | where i have put [the white wool] | I don't have that written down.
  remark | a child without a hat in this climate is a crime
- |
  broadcast | have you had an accident in the last three years that wasn't your fault you could be owed thousands
  remark | my whole life was accident not my fault
  clock/month | tell me which month it is on calendar | It's May.
  remark | then lilac is out in lwow
  facts | lwow is in which country now | Ukraine.
  remark | the town stays and the countries walk around it
- |
  chat/greet | morning morning ow di body
  remark | in freetown we had a cotton tree older than the town and the bats came out of it like smoke
  facts | when did sierra leone get her independence | In 1961.
  facts | who was the first prime minister there | Sir Milton Margai.
  remark | i was a girl guide and i fainted in the sun in front of him
  chat/cannot_news | what is happening back home these days
- |
  reminders/set | i'm soaking beans for akara so before bed let me know to [change the water] | At what time?
  continue | make it ten | Do you mean this morning, or tonight?
  choose | tonight now | I'll remind you at 10 tonight.
  remark | the pepper i'm grinding is making my eyes run like somebody died
  notebook/lacking | the [palm oil] don don there's not a drop
- |
  due | | This is your reminder to wear your glasses. Have you got that?
  notebook/recall | and where are [the glasses] that i should wear | By the bread bin.
  reminders/done | they are on my nose now | Good.
  remark | lord the dust in this room i preferred it before
  chat/cannot_see | what does it say on this tin is it peaches or tomatoes
- |
  chat/seeking | wait there's a name i'm after it was here just now | What can you tell me about it?
  clue | the american boxer who fought in zaire and talked too much | Muhammad Ali?
  agree | na him | Good. The name is Muhammad Ali.
  facts | who did he beat that night | George Foreman.
  remark | the one who sells the grill
  facts | how many rounds did it go
- |
  chat/low | i cook the big pot from habit and then i eat the same thing five days
  chat/cannot_advise | should i go to that day centre they keep mentioning | I can't judge that for you.
  notebook/recall | which days does [the day centre] run | Tuesdays and Thursdays.
  reminders/set | all right tuesday nine o'clock push me to [try the day centre] | I'll remind you on Tuesday at 9.
  cancel | no no take it back i'm not ready
- |
  call/gas | aunty left the ring on without lighting it and the whole flat is full of the smell | Go outside now and phone the gas emergency line.
  help/fine | we're out on the landing and the engineer says it's cleared | I'm glad.
  notebook/keep | for the social worker please record [the cooker was left on on the sixth of march] | I'll remember that.
  remark | nobody's vexed with you aunty come and sit
- |
  sums/times | the aso ebi cloth is [fifteen pounds] a yard and i need [six] yards | 90 pounds.
  remark | to look exactly like forty other women
  clock/until | how long do i have until june | Seven weeks.
  notebook/recall | what's [the tailor] called the senegalese one | He's called Mamadou.
  help/phone | ring him for me he needs seven weeks to find his scissors
- |
  chat/greet | morning boss how's it hanging
  remark | i had a fall of soot in the night and the lounge looks like a pit head
  chat/cannot_local | who's a decent chimney sweep round launceston | I can't look that up.
  notebook/recall | who did we use for [the flue] last time | A man called Dale.
  remark | that's him built like a jockey
  reminders/set | after lunch get me to [look up dale] would you
- |
  facts | {my old man swore he saw a <tassie tiger> in fifty two} when did the last one die officially | In 1936.
  facts | where was that | In Hobart's zoo.
  remark | left out in the cold the poor brute
  facts | which of our prime ministers went for a swim and never came back | Harold Holt.
  remark | and we named a swimming pool after him
  more | what's the rest of that story
- |
  due | | This is your reminder to have a shower. Have you got that?
  dispute | you're wrong there i had one this morning | I may have it wrong.
  reminders/had | well check have i had [a shower] or haven't i | I have no note of one today.
  remark | towel's dry so you might have a point
  reminders/done | all right i'm getting in keep your hair on
- |
  sums/convert | the cray was [one point eight kilos] what's that in [pounds] {so i can skite} | About 4 pounds.
  remark | call it five
  notebook/keep | one for the records [caught a five pound cray off bicheno] | I'll remember that.
  chat/glad | best day i've had in donkey's years
  chat/ailing | i'll pay for it tomorrow in the lower back
- |
  describe | what's the doover you undo the wheel nuts with shaped like a cross | A wheel brace?
  agree | that's the go | Good. The word is wheel brace.
  notebook/recall | and where've they hidden [my car keys] | Karen has them. The doctor said no driving.
  chat/cross | you can pull your head in and all
  chat/low | sixty five years without a scratch and now i wait by the gate like a parcel
- |
  call/despair | i don't want to be here any more mate that's the truth of it i've had a gutful of living | I'm so sorry. Please phone Samaritans on 116 123 now.
  chat/privacy | this stays between us does it | What you say stays in this house.
  notebook/recall | give us [karen's number] i suppose
- |
  notebook/read | what am i down to get at woolies | Bread, snags, beetroot and bait.
  notebook/clear | ah ditch the whole thing {karen's doing it online} | Shall I clear the shopping list?
  refuse | hang on no she won't think of bait | All right.
  notebook/remove | just lose the [bread] and the [snags] | I've taken them off.
  chat/praise | not just a pretty face
- |
  remark | in chile we had earthquake every tuesday and here a little snow and they close the schools
  facts | how long is chile from top to bottom | About 4,300 kilometres.
  facts | {and} neruda he got the nobel in which year | 1971.
  remark | my husband courted me with his poems and said they were his own
  facts | he died how many days after the coup | Twelve days.
  chat/low | we left with the beds unmade thinking it was for six months
- |
  due | | This is your reminder to have your tea. Have you got that?
  reminders/done | ya po the kettle is on | Good.
  notebook/lacking | there's no [bread] though and a chilean without bread is nothing | Shall I put bread on the list?
  agree | obvio | I've put bread on your list.
  follow | and two avocados {if they're not robbing} | I've added two avocados.
  remark | i cut my finger on one last week no the week before it's all healed now
- |
  describe | the big bird of the mountains bald with a white collar | A vulture?
  clue | of that family but more noble he is on our shield | A condor?
  agree | ah it's the same word | Good. The word is condor.
  chat/muddled | so now i'm losing them in both languages at once
  words | and [bald] what is the contrary | Hairy.
  remark | neither is a compliment
- |
  reminders/set | the eighteenth of september we make [empanadas] so from the sixteenth start to bother me | I'll remind you on 16 September at 9.
  sums/times | [twelve] people and nobody eats less than [four] | 48.
  sums/share | and if a kilo of flour gives [sixteen] how many kilos for [forty eight] | 3.
  notebook/add | perfect [three kilos of flour] to the list | I've put three kilos of flour on your list.
  chat/glad | i'm like a girl when that week comes i even dance with the broom
- |
  notebook/recall | [hernan] went to a meeting and he hasn't come back and there's curfew | Paula's note says that you are safe in Sheffield, and to ring her.
  notebook/self | sheffield i live in sheffield | Yes, you're at home in Sheffield.
  clock/year | and in what year are we | It's 2027.
  chat/uneasy | there was a car stopped outside with the motor on and i was back there completely
  help/phone | dial paula for me please
- |
  notebook/keep | {paula here} for the night carer [she settles if you leave the hall light on] can you keep that | I'll remember that.
  reminders/cancel | and please no more [news at ten] reminder {it upsets her} | I've cancelled it.
  notebook/notes | what other notes are there about nights | There are two notes. The first is about the hall light.
  remark | mamita i'm only in the kitchen i'm not going anywhere
- |
  call/intruder | there is a man in my bedroom i don't know him and he tells me to be quiet | Phone 999 now.
  call/general | socorro help please help
- |
  remark | crikey that's a big blowie get out of it go on out the door
  clock/time | how are we off for time | It's quarter to eleven.
  reminders/ask | and [the men's shed] kicks off when | At 1.
  notebook/recall | what was i making [down there] | A rocking horse for Isla.
  notebook/recall | [isla] being | Your great-granddaughter.
  remark | she'll be driving by the time it's finished
  sums/convert | the plan says [three quarters of an inch] and the timber yard only talks [millimetres]
- |
  describe | the tool for taking shavings off you push it along with two hands | A chisel?
  clue | has a flat sole and a knob on the front | A plane?
  agree | plane that's the one | Good. The word is plane.
  remark | old wally took the top off his thumb with one in eighty two and finished the door
  notebook/add | put us down for [sandpaper] and [wood glue] | I've put sandpaper and wood glue on your list.
  chat/cannot_local | what time does bunnings shut
- |
  due | | This is your reminder to put on sunscreen. Have you got that?
  remark | sixty years too late for that
  reminders/done | orright it's on i look like a ghost | Good.
  chat/cannot_weather | is it going to be a stinker | I can't get the weather.
  chat/bye | well i'm off like a bucket of prawns
- |
  facts | {me dad backed <phar lap> and bought a lorry} what year did he win the cup | 1930.
  facts | was he really poisoned | Probably arsenic, though it isn't certain.
  facts | where've they got his heart | In Canberra.
  remark | biggest one there by a long chalk
  chat/cannot_news | what won the fifth at randwick | I can't get sports results.
  sums/times | if it got up i'd have [five dollars] at [twelve] to one
- |
  chat/low | there's only me and bluey left from the unit and he doesn't know me
  chat/uneasy | cracker night's coming and i'll be under the house with the dog again
  help/advice | is there something they can give you for the dreams | Please ask your doctor.
  reminders/set | yeah all right monday nine o'clock kick me to [book in with the quack] | I'll remind you on Monday at 9.
  chat/thank | you're not a bad old stick
- |
  call/medical | the wife's gone a funny colour and she's gasping and pointing at her throat after the prawns | Phone 999 now.
  help/fine | they gave her a jab and she's sitting up giving orders so she's right | I'm glad.
  notebook/keep | get this down and don't lose it [maureen's allergic to prawns] | I'll remember that.
  notebook/remove | and strike [prawns] off the christmas shop
- |
  remark | ammachi used to say a house without a jackfruit tree is only a building
  facts | is it true saint thomas came to kerala | By tradition, in the year 52.
  remark | so we were christians when the english were painting themselves blue
  facts | where is he buried | By tradition, in Chennai.
  reminders/set | his feast is third july so that morning remind me about [the early mass] | At what time?
  continue | six sharp
- |
  due | | This is your reminder to take your pressure tablet. Have you got that?
  reminders/done | taken mole taken | Good.
  remark | i gave out lakhs of these as a nurse in kuwait and scolded everyone who forgot
  chat/muddled | and now i need a tin to tell me
  chat/sorry | not that you're a tin i didn't mean it badly
- |
  describe | the lacy pancake thick in the middle no i know that's appam i want the english for the thing that makes it rise | Yeast?
  agree | yeast yes | Good. The word is yeast.
  notebook/check | have we got that on the list | No, yeast isn't on the list.
  notebook/add | then include it please | I've put yeast on your list.
  reminders/alarm | i'll have to get up at five thirty to see to the batter so ring | I've set an alarm for 5:30 in the morning.
  correct | six is enough actually
- |
  sums/minus | i worked till [sixty five] and started at [nineteen] how many years of service | 46.
  sums/sum | and about a third of that was nights | About 15 years.
  remark | no wonder i'm wide awake at three
  chat/low | i missed every school prize day to pay for the school
  notebook/recall | when did [jomon] last ring
- |
  chat/there | are you there or gone off | I'm here.
  chat/cannot_see | there's a tapping in the kitchen what is it | I can't tell, I'm afraid.
  remark | it's the blind cord against the window i've tied it up
  clock/part | is it near morning | No, it's night, ten past one.
  chat/night | then i'll say my rosary and sleep
- |
  reminders/set | {this is the district nurse} could you prompt mrs thomas to [keep her leg raised] at two and at four | I'll remind her at 2 and 4.
  notebook/keep | and for the family [dressing changed today and the wound looks clean] pop that in the notes | I'll remember that.
  remark | that's healing beautifully mrs thomas you'd have done it neater i know
  chat/bye | all done see you friday
- |
  remark | my father had a pirogue and he name it after my mother so he could say he spend all day with her
  clock/month | which month this is | It's August.
  remark | hurricane time june too soon july stand by august come it must
  facts | what year ivan mash up grenada | 2004.
  chat/low | every nutmeg tree he plant went down in one afternoon and i wasn't there
  facts | how long a nutmeg tree does take to bear
- |
  due | | Your timer is done. Have you got that?
  repeat | timer for what | The oil down.
  reminders/snooze | breadfruit still hard so ring again in fifteen | I'll remind you in 15 minutes.
  remark | you mustn't stir it you know you just leave it to think
  chat/cannot_radio | see if you could get the cricket commentary
- |
  notebook/recall | my [wedding band] not on my finger | It's on the chain round your neck.
  remark | so it is i get so thin it was dropping in the dishwater
  help/advice | them milkshake thing from the chemist does really put on weight | Please ask your nurse or pharmacist.
  notebook/add | try me with a [strawberry one] on the list | I've put it on your list.
  notebook/read | and what else i have there
- |
  words | what [frail] mean exactly i see it on my papers | Weak and delicate.
  chat/low | so that is what they see when they look at me
  remark | i used to head a bunch of banana three miles down to the boat
  words | give me the reverse of it | Strong, or robust.
  notebook/keep | good write down [i am robust]
- |
  call/fall | the step give way and i down in the yard with my foot twist under me | If you're hurt or you can't get up, phone 999 now.
  refuse | no not the ambulance | Is there a neighbour you can call to?
  help/fine | miss pearl son lift me up and i walking on it it's not too bad
- |
  remark | last time in kampung we catch the rain in a big jar and now my son pay three dollar for one bottle
  sums/times | [three dollar] every day [three hundred sixty five] day | 1,095 dollars.
  remark | can buy a cow
  reminders/set | when he come at seven remind me [scold him about the water] | I'll remind you at 7.
  reminders/cancel | aiya cancel lah {he work so hard}
- |
  due | | This is your reminder to do your eye ointment. Have you got that?
  reminders/snooze | after put cannot see so let me finish the newspaper | I'll remind you in ten minutes.
  words | here say [inflation] again what meaning | A general rise in prices.
  remark | i thought is for tyre
  reminders/done | okay putting now
- |
  facts | the great wall really can see from the moon | No, that's a myth.
  dispute | wrong lah my teacher say can | Astronauts say that it can't be seen.
  source | which astronaut you ask | It's from my stored reference facts.
  facts | then how long is it | About 21,000 kilometres in all.
  remark | i walk two hundred metre and buy the t shirt
- |
  describe | the one you count with got beads push up push down | An abacus?
  agree | yah abacus | Good. The word is abacus.
  remark | my father sleep with it under the pillow
  notebook/recall | [his abacus] i give to who already | You gave it to Wei Ming.
  chat/low | he hang on the wall for decoration never ask me how to use
- |
  notebook/recall | ah the [ration card] where have i kept it | I don't have that written down.
  remark | no no what am i saying that was in bombay
  chat/muddled | the mind plays these tricks and then i feel such a fool
  clock/month | just tell me the month and i'll get my bearings | It's September.
  clock/date | and the date | The 12th.
  remark | then ganpati must be going into the sea about now
- |
  reminders/set | {neha this side} please ask aai to [keep the phone on charge] every night around ten | I'll remind her every day at 10.
  reminders/ask | is [the gas check] still showing for monday | Yes, Monday at 3.
  notebook/keep | just so she doesn't panic [the gas man on monday is genuine and he is called steve] save it | I'll remember that.
  remark | aai you don't have to feed him he's only here ten minutes
- |
  due | | This is your reminder that the gas man is coming. Have you got that?
  notebook/recall | what is [his name] supposed to be | He's called Steve.
  chat/cannot_see | somebody is on the path is that him | I can't see, I'm afraid.
  remark | he has a badge and a nice face and he has taken off his shoes
  reminders/timer | five minutes for [the poha] please {he looks underfed}
- |
  chat/opening | may i trouble you with something small | Of course.
  sums/convert | the thermometer shows [thirty seven celsius] what is that in our old [fahrenheit] | 98.6 degrees.
  remark | so i'm disappointingly normal
  chat/abilities | what other tricks do you have | Reminders, notes, lists, sums and questions.
  chat/praise | shabash very clever
- |
  call/unwell | my leg has come up hot and red since last night and i'm feeling feverish with it | Please phone 111 now for advice.
  wait | ruko let me sit first | All right.
  repeat | now which number did you tell
- |
  remark | we had a goat that ate my school report and it's the only time my father thanked an animal
  clock/time | what time you have there | It's quarter past two.
  reminders/had | i eat [lunch] yet or i only think about it | You said at 1 that you had.
  remark | then this is greed
  notebook/lacking | and the [crackers] done | Shall I put crackers on the list?
  agree | uh huh
- |
  facts | the volcano in montserrat start up what year | 1995.
  chat/low | my house still there under the ash with the plates in the rack
  facts | people could go back to plymouth now | No, it's still closed off.
  more | tell me what it's like there | The town is buried in ash and mud.
  cancel | alright stop that's enough
- |
  reminders/set | seventeenth of march i going to [the association dinner] so tell me from three | I'll remind you on 17 March at 3.
  notebook/recall | where my [green frock] hang up | In the spare room wardrobe.
  chat/glad | i going see everybody from home i can't wait
  chat/cannot_order | book a car to bring me back | I can't order a taxi.
  remark | then somebody husband will have to do
- |
  remark | the pastor wife wear a hat on sunday so wide three people never see the sermon
  notebook/recall | my [church hat] box is up on which wardrobe | The one in the back bedroom.
  remark | don't worry i not climbing i'll poke it down with the broom
  reminders/set | saturday evening six o'clock call to me to [press the white dress] | I'll remind you on Saturday at 6.
  notebook/lacking | and not a drop of [starch] leave
- |
  due | | This is your reminder to do your crossword. Have you got that?
  describe | right then an australian marsupial that digs and is shaped like a barrel six letters | A wombat?
  agree | it fits | Good. The word is wombat.
  remark | i hit one outside cooma and it walked off and the holden didn't
  words | what on earth's a [quoin] | A cornerstone of a wall.
  remark | they make them up i swear
- |
  clock/year | dime the year because i put nineteen something on the card | It's 2027.
  chat/muddled | the hand writes nineteen by itself and after i feel so stupid
  notebook/recall | and how many years makes [my grandson] on saturday | Diego will be twelve.
  words | [twelfth] how is it written this barbarity | T, W, E, L, F, T, H.
  remark | five consonants together is not healthy
- |
  chat/greet | vanakkam good morning ma
  remark | i have drawn the kolam on the doorstep and the amazon boy has already walked through it
  clock/date | what's the english date today | It's Wednesday 12 January.
  clock/until | so the fourteenth is how far | Two days.
  notebook/add | for pongal i'll need [raw rice] [cashews] and [jaggery] note them all | I've put those three on your list.
  remark | the pot has to boil over that is the whole point and every year my son in law runs to switch it off
- |
  describe | the mathematician from kumbakonam who went to cambridge and died so young | Ramanujan?
  agree | aama that is him | Good. The name is Ramanujan.
  facts | what was that taxi number of his | 1729.
  facts | and he was what age at the end | 32.
  remark | no proper rasam in england that's what did it
  sums/times | {let me test you also} [twelve] times [hundred and forty four] | 1,728.
  remark | one short
- |
  due | | This is your reminder to apply the knee oil. Have you got that?
  reminders/snooze | i'm in the middle of my shlokas come back after | I'll remind you in ten minutes.
  chat/ailing | this left knee has been singing since twenty years
  help/advice | is replacement operation worth it at eighty four | Please ask your doctor.
  remark | my sister did both and now she climbs tirupati and boasts
  reminders/done | okay oil is applied
- |
  notebook/recall | i kept [my diamond nose stud] somewhere very safe and now it's safe from me also | It's in the tin with the camphor.
  chat/praise | what a memory you have
  notebook/keep | now i'm shifting it so update [the nose stud is in the blue purse] | I'll remember that.
  notebook/forget | and wipe off the [camphor] one | I've forgotten it.
  remark | the servant in madras got blamed for three days once and it was in my own nose
- |
  reminders/set | {karthik here} paati has a [video call with chithi] on sunday can you prompt her | At what time?
  continue | one thirty our time | I'll remind her on Sunday at 1:30.
  clock/elsewhere | what's the time in chennai right now by the way | It's 7 in the evening in Chennai.
  follow | singapore | It's 9:30 at night in Singapore.
  remark | paati you don't have to shout on video they can hear you
- |
  chat/low | they eat at different times from different boxes and i say shall i make dosai and they say no paati rest
  chat/low | how much rest can one person take
  chat/cannot_music | at least put m s subbulakshmi | I can't play music.
  facts | {all right} when did subbulakshmi sing at the united nations | In 1966.
  remark | in a blue sari and after that every girl wanted that blue
- |
  call/medical | my husband has slumped on the dining table and he's not answering me | Phone 999 now.
  help/number | here it is not one zero eight what is it | Phone 999.
- |
  reminders/timer | [idlis] are in the steamer call me in ten | I've set a timer for 10 minutes.
  remark | the batter won't rise in this country i have to put it to bed in the airing cupboard with a shawl
  reminders/change | add two more minutes to [the timer] | The timer is now 12 minutes.
  notebook/lacking | aiyayo no [curry leaves] | Shall I put curry leaves on the list?
  refuse | vendam i'll pinch from lakshmi's plant
- |
  words | {the doctor wrote} [benign] is it a good thing or bad thing | It means not harmful.
  chat/glad | oh muruga thank you i can breathe now
  words | the g is silent or what how is it spelt | B, E, N, I, G, N.
  help/phone | send that word to my daughter | I can't send messages myself.
  chat/thank | anyway romba thanks
- |
  clock/check | it's past six no i should light the lamp | Yes, it's ten past six.
  remark | karthik has taken away my matches and given a battery flame god must be laughing
  reminders/had | have i done [the evening tablets] | I have no note of that today.
  wait | iru iru let me see the box | All right.
  chat/muddled | the box says thursday and i can't tell if that is behind me or in front
- |
  chat/greet | kalispera how you been all day
  remark | i was in the garden with the artichokes from the morning in cyprus they grow by themselves like weeds
  chat/low | i have the key of the house in famagusta fifty three years and a tree is growing in the kitchen they tell me
  facts | how far is famagusta from nicosia | About 60 kilometres.
  remark | one hour only
  facts | when did makarios die | In 1977.
  remark | it rained in august that day everybody said the sky is crying
- |
  sums/times | in the factory they pay me [forty pence] a dress and i sew [ninety] in a day what i was earning | 36 pounds.
  remark | and in oxford street they sell one for more than that
  notebook/recall | where they put [my sewing machine] | It's at Maria's house.
  chat/low | nobody asked me they just saw i wasn't using it
  chat/cannot_order | buy me a new one from the internet
- |
  describe | the cheese we fry it squeaks in the teeth now all the english eat it | Halloumi?
  agree | eh of course halloumi | Good. The word is halloumi.
  chat/muddled | how i can lose halloumi is like losing my own name
  notebook/self | what is my name anyway all of it | Androulla Georgiou.
  remark | that one i knew i was checking you
  notebook/add | put it in the shopping the [halloumi] with a [watermelon]
- |
  due | | This is your reminder to take your cholesterol tablet. Have you got that?
  remark | you know the koumbara's son is getting divorce after such a wedding two thousand people
  repeat | sorry you said something | Take your cholesterol tablet.
  reminders/done | ate i drink it now | Good.
  remark | i pinned fifty pounds on that bride i want it back
- |
  reminders/set | for [the memorial of my husband] i have to boil the wheat so remind me saturday at four | I'll remind you on Saturday at 4.
  clock/age | he went in [two thousand nineteen] how many years it makes | 8 years.
  chat/low | i still sleep on my side of the bed like he's coming late from the cards
  chat/cannot_devices | close the big light for me | I can't work the lights.
  chat/night | kalo ximeroma till the morning
- |
  call/fire | panagia mou the candle from the icon fell and the lace is burning on the dresser | Get out of the house and phone 999 now.
  help/fine | is finished i throw the vase on it only the lace is dead | I'm glad.
  chat/privacy | maria she can find out from you what happened
- |
  reminders/ask | {maria speaking} remind me what day mum's [flu jab] is | Tuesday at 3.
  reminders/cancel | she's had it at the chemist so you can drop that | I've cancelled it.
  notebook/check | has she put [olive oil] on again | Yes, olive oil is on the list.
  notebook/remove | there's twenty litres in the shed so off it comes | I've taken olive oil off.
  remark | mum i'm not shouting this is just my voice i got it from you
- |
  chat/opening | i want ask you something private | Go ahead.
  help/advice | is normal at my age to go toilet four times in the night | Please ask your doctor.
  remark | the doctor is a boy i changed his nappy
  chat/cannot_advise | what i should cook for him when he comes | I can't advise on that, I'm afraid.
  remark | koupepia then
- |
  chat/greet | morning pardner how tings
  remark | back in berbice we had the house on stilts and when the trench flood we catch fish from the step
  facts | how high is kaieteur falls | About 226 metres.
  facts | that higher than niagara | Yes, about four times as high.
  remark | and nobody ever hear of it that is guyana for you
  facts | {eh eh} and clive lloyd win how many world cups as captain | Two.
  remark | he used to sit two benches behind my brother
- |
  due | | This is your reminder to take the chicken out to thaw. Have you got that?
  reminders/done | it in the sink already | Good.
  notebook/lacking | but the [cassareep] done and christmas coming | Shall I put cassareep on the list?
  agree | yes man do that | I've put cassareep on your list.
  words | you know to spell [cinnamon] is one n or two | C, I, N, N, A, M, O, N.
  remark | my mother keep one pepperpot going nine years and it never poison nobody
- |
  notebook/recall | which one of them children living [in queens] | Indra lives in Queens.
  follow | and in toronto | Ravi lives in Toronto.
  notebook/recall | so who [living here] with me | You live on your own.
  chat/low | six of them i make and look
  reminders/set | sunday at five remind me [call indra] {somebody got to be first}
- |
  sums/plus | the barrel cost [seventy pounds] to ship and i put [two hundred and sixty] worth in it so all told | 330 pounds.
  remark | and they going ask why i ain't send sneakers
  sums/convert | it weigh [ninety kilos] which is what in [pounds] | About 198 pounds.
  clock/until | how many weeks before christmas now | Nine weeks.
  remark | it should reach by easter then
- |
  describe | the thing you does lie down in that tie between two post | A hammock?
  agree | right right | Good. The word is hammock.
  remark | i fall out of one at my own wedding house and the pandit laugh till he cough
  describe | and the flat iron pan for roti not the karahi the other | A griddle?
  found | [tawa] that's what we does say
- |
  call/unwell | i ain't feeling right at all since morning cold sweat and vomiting and i can't keep down water | Please phone 111 now for advice.
  chat/sorry | sorry to be bothering you with it | It's no bother. Please phone 111.
  help/fine | the doctor come and give me something and i feeling much better
- |
  chat/there | you hearing me | Yes, I can hear you.
  clock/part | is foreday morning or is evening | It's early morning, ten to five.
  chat/uneasy | i dream teeth falling out and that never mean nothing good
  chat/cannot_radio | put on some talking on the radio for company | I can't play the radio.
  reminders/alarm | well shake me up at seven if i drop off
- |
  notebook/keep | {it's tasha the home help} could you make a note [the left hearing aid needs a new battery] | I'll remember that.
  notebook/add | which means [size thirteen batteries] for the shopping | I've put them on the list.
  reminders/set | and in forty minutes tell me to [get his sheets out of the dryer] | I'll remind you in 40 minutes.
  remark | mr persaud you're looking very sharp today who are you expecting
- |
  broadcast | and now the death announcements the family of the late doris ramnarine of rose hall wish to inform
  remark | doris gone she did owe me a pressure cooker
  clock/age | she born [nineteen forty] same as my wife so she was | 87.
  remark | good innings
- |
  chat/greet | hola maja good afternoon to you
  remark | today in the park a man told me his whole operation of the heart with gestures
  notebook/recall | how is called [the neighbour with the parrot] | That's Mr Okafor.
  notebook/keep | well annotate that [mr okafor has my ladder] | I'll remember that.
  remark | i was waiter forty five years i never wrote an order and now i dictate ladders
  chat/muddled | table of twelve with all the changes i had it here and now not even the breakfast
- |
  facts | who won the world cup in two thousand ten {i only want to hear it} | Spain.
  facts | and who made the goal | Andrés Iniesta.
  chat/glad | ay it gives me joy every time
  facts | he is from which village | Fuentealbilla.
  remark | i broke the lamp jumping and my wife didn't even scold me
  chat/cannot_news | and yesterday the depor what did they do
- |
  due | | This is your reminder to take your Parkinson's tablet. Have you got that?
  wait | espera that the lid is hard | All right.
  reminders/done | ya esta inside | Good.
  reminders/ask | the next one is at what hour | At 4.
  chat/low | i carried five plates on one arm and now they give me the cup with two handles
- |
  sums/sum | a bill of eighty four pounds with twelve and half of service how much comes out | 94 pounds 50.
  remark | i had it before you
  sums/share | and between [three] persons those [ninety four fifty] | 31 pounds 50.
  chat/praise | very good i give you a job on saturdays
- |
  describe | the shell of the pilgrims of santiago you eat it with breadcrumbs | An oyster?
  clue | no it's like a fan with lines | A scallop?
  agree | vieira scallop that is | Good. The word is scallop.
  facts | how many kilometres has the camino from france | About 780.
  remark | my cousin did it in a taxi and got the certificate the same
- |
  reminders/set | i would like that you advise me to [go down for the newspaper] at ... | At what time?
  continue | at quarter past ten | I'll remind you at 10:15.
  correct | no no quarter to | I've changed it to 9:45.
  chat/cannot_weather | it makes cold in the street | I can't get the weather.
  remark | i will put the scarf in any case
- |
  call/fall | i am in the floor of the corridor since a while and the legs don't obey me | If you're hurt or you can't get up, phone 999 now.
  repeat | what you said i didn't hear from here | Phone 999 now, or press your pendant.
  help/fine | they came two very nice girls and lifted me i'm perfectly
- |
  notebook/notes | let's see what things i have made you keep | Two notes. Mr Okafor has your ladder.
  more | and the other | The anchovies are behind the flour.
  remark | ah those are hidden from my daughter for the salt
  notebook/forget | the [ladder] he gave it back so suppress it | I've forgotten it.
  chat/bye | venga hasta luego
- |
  chat/cannot_see | tell me this shirt has a stain or is the pattern | I can't see, I'm afraid.
  chat/about | so you have no eyes only ears | That's right. I only listen and speak.
  remark | like a priest in the box
  chat/cannot_joke | you know any joke of priests | I'm no good at jokes.
  chat/night | then i retire buenas noches
- |
  chat/greet | how you going darl
  remark | i've been up at the club and lost ten dollars on the pokies and had a lovely schnitty
  notebook/recall | what have i done with my [seniors card] | I don't have that written down.
  remark | oh it's in my bra where it always is
  reminders/ask | is [the bus trip] this friday or next | This Friday at 8:30.
  chat/cannot_weather | will i need a cardie up the blue mountains
- |
  describe | that swimmer who pinched the flag in tokyo | Shane Gould?
  clue | earlier than her a balmain girl had a pub | Dawn Fraser?
  agree | our dawn that's her | Good. The name is Dawn Fraser.
  facts | how many golds did she end up with | Four Olympic golds.
  remark | she pulled me a shandy once
  facts | {now} when did they open the opera house | In 1973.
  facts | who designed it was he a swede | Jørn Utzon. He was Danish.
  remark | i was close
- |
  due | | This is your reminder to use your puffer. Have you got that?
  reminders/snooze | let me finish this row or i'll drop a stitch | I'll remind you in five minutes.
  sums/share | i've got [a hundred and twenty] stitches and the pattern goes in [eights] does that work out | Yes, 15 times.
  remark | it's a jumper for a penguin believe it or not
  reminders/done | there two puffs happy now
- |
  chat/low | noreen's gone into care up the coast so that's the end of our tuesdays
  remark | we met on the cosmetics counter at grace brothers in nineteen sixty
  notebook/keep | pop this in your book [noreen is at seaview lodge room fourteen] | I'll remember that.
  chat/cannot_local | what train would i get to woy woy | I can't look up trains.
  chat/low | she mightn't know me anyway
- |
  notebook/add | i'm having the girls so i'll want [jatz] and a [french onion dip] | I've put Jatz and French onion dip on your list.
  follow | oh and cabanossi | I've added cabanossi.
  notebook/check | did the [cask of moselle] make it on | No, it isn't on the list.
  notebook/add | well that's the main event whack it on | I've put it on your list.
  help/advice | can i have a glass on these new antibiotics | Please ask your pharmacist.
  remark | spoilsport
- |
  call/dose | i've had my week's worth of blood thinners in two days going by this packet | Phone 111 now for advice.
  help/phone | can't you ring them for me darl | I can't phone anyone myself.
  help/fine | spoke to the nurse and it was last week's packet i was looking at so no harm done | I'm glad.
  chat/muddled | i'm getting as silly as a wheel
- |
  reminders/set | {it's her niece steph} aunty val needs to [put her bins out] monday nights about seven if you can nag her | I'll remind her on Mondays at 7.
  notebook/keep | oh and [the man who rings about the nbn is a scammer] she should know that so save it | I'll remember that.
  remark | aunty val what's your handbag doing in the oven
  remark | it's where burglars don't look she says
- |
  clock/time | have you got the time on you | It's five to five.
  remark | nearly time for my quiz
  chat/cannot_television | flick it over to seven for us | I can't work the television.
  broadcast | stay with us because after the break one of these four could walk away with fifty thousand dollars
  remark | not him he's a dill
- |
  words | what's a nicer way to say [died] {it's for a sympathy card} | Passed away.
  words | and has [condolences] got an s in the middle | No. C, O, N, D, O, L, E, N, C, E, S.
  remark | i buy these cards by the box now it's cheaper
  notebook/lacking | and that was my last [stamp]
- |
  chat/uneasy | i've got the collywobbles tonight and i couldn't tell you why
  chat/cannot_see | did i snib the screen door | I can't see, I'm afraid.
  reminders/had | did i tell you i'd [locked up] | Yes, at 8.
  chat/thank | bless your cotton socks
  chat/night | nighty night then
- |
  chat/greet | adaab good morning i trust you are well
  remark | i was nine at partition we sat on the roof of the train from delhi and my mother tied me to her with a dupatta
  chat/low | i had a friend called shanti next door i never said goodbye and lately i think of her all day
  facts | how many people crossed over in forty seven | About 14 million.
  facts | {and that <mountbatten>} what became of him | He was killed by a bomb in 1979.
  remark | hm i did not know that
- |
  describe | the poet of delhi who loved mangoes and was always in debt | Could it be Iqbal?
  refuse | tauba no | What else can you tell me about him?
  clue | earlier in the time of the last mughal | Ghalib?
  agree | ghalib sahib yes | Good. The name is Ghalib.
  facts | in which year did he leave this world | 1869.
  remark | he said even death is a thing one has to wait for like a bus or words to that effect
- |
  due | | This is your reminder to have your milk. Have you got that?
  reminders/done | i am sipping it | Good.
  notebook/recall | is my [pashmina] back from the cleaners | I don't have that written down.
  chat/ailing | my hands and feet are always ice in this month
  clock/month | which is what january | It's December.
  remark | in lahore we'd be on the roof in the sun peeling oranges
- |
  sums/convert | my mother's necklace is [five tola] what would that be in [grams] | About 58 grams.
  sums/share | {if it must be broken up} [fifty eight] grams among [four] granddaughters | 14.5 grams each.
  chat/cannot_local | what is gold selling at today | I can't look up prices.
  notebook/keep | take this down carefully [the necklace is to stay whole and go to zainab] | I'll remember that.
  remark | i'm not dying just yet i only like things tidy
- |
  reminders/set | would you be so good as to tell me at half past three to [put out the good cups] {the ladies are coming} | I'll remind you at 3:30.
  notebook/recall | mrs qureshi's [husband] is he alive or not i mustn't ask after him if he isn't | Mr Qureshi died last spring.
  remark | thank god i checked
  chat/praise | you are a treasure in the house
- |
  call/general | please is anyone there i need someone to come at once | If you need help now, phone 999.
  call/medical | my nose has been pouring blood for half an hour and i take the thinning tablets | Phone 999 now.
  help/fine | it has stopped and the paramedic says i may stay at home
- |
  reminders/had | {zainab here} has dadi been having [her vitamin d] | She said so on Monday.
  reminders/change | can [the vitamin d] go to lunchtime instead {she's never up at eight} | I've moved it to 1.
  reminders/ask | and is there anything on the weekend | Nothing on Saturday or Sunday.
  remark | right dadi i'm kidnapping you on saturday we're going for falooda
- |
  notebook/recall | there is [a strange old woman] in the bathroom mirror who is she | I don't have that written down.
  chat/uneasy | i would rather not go in there just now
  notebook/self | this is which city please | You're at home in Manchester.
  notebook/recall | and when will [zainab] be here | Zainab comes at 6.
  clock/time | what is it at present
- |
  clock/year | which year shall i write at the top | 2027.
  words | {i'm writing to the council} give me a politer word than [disgraceful] | Regrettable.
  remark | too weak but it will do
  recall | now where was i in my sentence | You asked for a politer word than disgraceful.
  chat/bye | that will be all khuda hafiz
- |
  chat/greet | molo good morning it's lindiwe the night nurse signing on
  reminders/ask | what's due for mrs naidoo between now and morning | Tablets at 9, and eye drops at 6.
  reminders/set | please call me at two to [turn her onto her left side] | Do you mean this afternoon, or tonight?
  choose | the night one | I'll remind you at 2 tonight.
  remark | aunty i'm just going to feel your pulse and then i'll leave you in peace
- |
  remark | in chatsworth we had the mango tree and the curry leaf and the neighbour's radio for free
  facts | {my great grandfather came on the <truro>} what year that ship landed in durban | 1860.
  facts | and where was it they threw gandhi off the train | Pietermaritzburg.
  facts | how long he stayed in south africa | 21 years.
  remark | came for one case and stayed twenty one years like my brother in law
- |
  describe | the half loaf with the curry inside what we call that | A sandwich?
  chat/cross | sandwich are you mad or what
  clue | you dig out the middle and it's named like a rabbit | Bunny chow?
  agree | ja bunny chow | Good. The word is bunny chow.
  chat/sorry | shame i mustn't snap at you you're not from durban
- |
  due | | This is your reminder to test your sugar. Have you got that?
  reminders/snooze | not now now i just ate a jalebi it won't be fair | I'll remind you again later.
  notebook/add | we're needing [test strips] and [dhania] so put it down | I've put test strips and dhania on your list.
  notebook/read | and what all is there now | Test strips, dhania, brinjal and tin fish.
  slower | slowly man i'm not a auctioneer
- |
  sums/minus | i sent the boy with [two hundred rand] and the slip says [one sixty three] where's my change supposed to be | 37 rand.
  remark | and he gave me twenty and a big smile
  notebook/keep | [deshan owes me seventeen rand] keep that on file | I'll remember that.
  chat/glad | but he passed his matric with four distinctions so i'm too proud to be cross
  notebook/forget | ag let him off delete the [seventeen rand]
- |
  call/intruder | someone's trying the kitchen door handle and it's not family they'd shout | Phone 999 now.
  help/fine | it was the monkeys again we're all okay | I'm glad.
  remark | they took the bananas and my reading glasses
- |
  clock/season | is it winter now so the sardines will be running | Yes, it's winter.
  remark | the aunties used to go into the sea and fill their saris
  chat/low | i can hear the sea from this bed and i haven't seen it for two years
  chat/cannot_devices | can you open the window at least
- |
  chat/greet | good evening o i hope no problem
  remark | i sold cloth in makola market for forty years and could tell real wax by licking it
  sums/times | [six] yards to a piece and [twenty five] pieces to the bale so how many yards | 150.
  sums/sum | and if i add a quarter on top of eighty cedis | 100 cedis.
  remark | i never went to school but nobody ever short changed me twice
  words | how do they write [receipt] they say there's a p hiding inside
- |
  due | | This is your reminder to take your eye tablets. Have you got that?
  dispute | you have made a mistake it's drops not tablets | I may have it wrong.
  reminders/done | anyway i have dropped them | Good.
  chat/cannot_see | now everything is swimming who is that standing by the door | I can't see, I'm afraid.
  remark | oh it is my coat
- |
  notebook/recall | what day was [my last born] born on so i know what to call him | Kwame was born on a Saturday.
  chat/muddled | a mother asking such a thing it's a disgrace what has happened to my head
  notebook/recall | does [he] have children | Yes, two girls.
  more | tell me about them | They're called Ama and Efua.
  chat/glad | ama after me oh that has sweetened me
- |
  reminders/set | my daughter said i should [take the stew off the fire] by half past so you must shout | I'll remind you at half past.
  remark | she cooks without salt now because of my pressure it's like eating a wet newspaper
  chat/cannot_advise | what can i put inside to give it taste | I can't advise on that, I'm afraid.
  notebook/recall | where has she hidden [the maggi cubes] | I don't have that written down.
  remark | she has bribed you
- |
  facts | {they say the queen mother <yaa asantewaa> was my great grandmother's neighbour} in what year did she fight the british | 1900.
  facts | where did they exile her to | The Seychelles.
  remark | and now people pay to go there
  source | how do you come to know asante matters | It's from my stored reference facts.
  chat/about | are you a white woman or what are you
- |
  call/despair | i have told god to come and take me and if he delays i will help him myself | I'm so sorry. Please phone Samaritans on 116 123 now.
  chat/low | i'm just a load they pass from one child's house to the next
- |
  reminders/cancel | {it's akosua} mum's not going to [the luncheon club] any more so can you stop announcing it | I've cancelled it.
  reminders/set | instead on thursdays at eleven tell her [auntie mercy is on her way] | I'll tell her on Thursdays at 11.
  notebook/clear | and the shopping's all bought so start afresh | Shall I clear the shopping list?
  agree | yep | I've cleared it.
  remark | maa i'm plaiting it loosely so it won't pull
- |
  clock/check | tomorrow is sunday not so | Yes, tomorrow is Sunday.
  reminders/alarm | then raise me at six {my headgear takes one hour} | I've set an alarm for 6 in the morning.
  chat/cannot_order | and arrange a minicab for half nine | I can't order a taxi.
  notebook/recall | what is the number of [brother kofi with the car] | It's 07700 900884.
  chat/night | good i'm going to put my head down
- |
  chat/greet | gidday how's things in there
  remark | fifty years of milking and i still wake at half four and lie there listening for the cows
  reminders/cancel | so that [seven o'clock alarm] is no use to me knock it on the head | I've cancelled it.
  clock/date | what's the date anyhow | It's Tuesday 1 June.
  remark | gypsy day every road in the waikato'll be green
  chat/cannot_news | what's the payout looking like this season
- |
  facts | {<pinetree meads> played on with a broken arm you know} how many tests did he get | 55.
  facts | is he still with us | No, he died in 2017.
  remark | thought he'd need an axe
  facts | who did we beat in the first world cup final | France.
  dispute | no no that's not right it was wales | Wales was the semi-final.
  remark | ah so it was fair enough
- |
  describe | the bird with the white tuft at its throat like a parson | A tui?
  agree | that's the fella | Good. The word is tui.
  remark | he's drunk on the flax flowers and falling off the branch
  notebook/add | better get some [sugar] for his feeder and [gingernuts] for mine | I've put sugar and gingernuts on your list.
  chat/ailing | bit of a sniffle today nothing to write home about
- |
  due | | This is your reminder to change your hearing aid batteries. Have you got that?
  repeat | what's that | Change your hearing aid batteries.
  chat/cannot_volume | you'll have to speak up | I can't change my volume.
  reminders/done | oh the batteries yep doing them | Good.
  remark | crikey the fridge is loud
- |
  notebook/recall | has anyone seen to [the herd] it's past three | Grant's note says that the sharemilker does the cows now.
  notebook/recall | and [grant's] where | Grant lives in Hamilton.
  chat/low | he never wanted it and i never said a word but i'd have liked the name to stay on the gate
  chat/cannot_radio | stick the national programme on
- |
  sums/times | [two hundred and twenty] cows giving [eighteen] litres apiece | 3,960 litres.
  sums/convert | what's [eighteen litres] in [gallons] | About 4 gallons.
  remark | my father got two on a good day and knew them all by name
  chat/seeking | what was that one called it's right on the tip of my tongue | What can you tell me about it?
  cancel | nah don't bother you never met her
- |
  call/fall | i'm cast in the bath like an old ewe been trying to get out for an hour and the water's gone cold | If you can't get up, phone 999 now.
  help/fine | home help turned up and hauled me out no damage | I'm glad.
  chat/low | she's twenty two and she had to see me like that
- |
  remark | i was on the snowy scheme with thirty nationalities and the only english we all had was swearing
  facts | how many years it took to build the snowy scheme | 25 years.
  facts | how many men died on it | 121, officially.
  chat/low | one was from my village i wrote the letter to his mother and i said it was quick
  facts | and the mountain there kosciuszko how high is he | 2,228 metres.
  remark | seventy years i listen to australians say it wrong
- |
  due | | This is your reminder to check the mailbox. Have you got that?
  reminders/done | i was already only pizza advertisements | Good.
  notebook/recall | [the letter from the pension] should come which week | I don't have that written down.
  chat/cannot_local | what hours is open centrelink | I can't look that up.
  remark | last time i waited so long a man next to me grew beard
- |
  describe | english word for when the sausage hangs in the little house with the smoke | Smoked?
  clue | no the little house itself | A smokehouse?
  agree | so simple yes | Good. The word is smokehouse.
  remark | fire brigade came two times and second time they bought four kilo
  reminders/timer | now [the sausage] must have three hours | I've set a timer for 3 hours.
  reminders/ask | so it finishes at what time
- |
  sums/sum | salt is eighteen grams for every kilo and i have seven and half kilo meat | 135 grams.
  notebook/keep | this is important so hold it [hundred thirty five grams of salt for the big batch] | I'll remember that.
  notebook/lacking | and [marjoram] jar is empty cholera | Shall I put marjoram on the list?
  wait | sekunda maybe is one behind | All right.
  agree | no there isn't so yes put it
- |
  chat/uneasy | when the helicopter goes over i still want to get in the cellar
  remark | is only the surf rescue i know
  clock/time | which hour we have | It's twenty to eight.
  chat/cannot_news | what is in the news about ukraine | I can't get the news.
  remark | maybe better
  chat/night | i go to my bed then
- |
  reminders/change | {wanda here} can you shove tata's [afternoon tablet] back an hour from now on | I've moved it to 4.
  reminders/set | and he wants to [ring the polish club about the dinner] | When?
  continue | oh any time tomorrow say eleven | I'll remind him tomorrow at 11.
  notebook/remove | also whatever he says [vodka] is not going on the shopping so delete it | I've taken vodka off.
  remark | yes tata i know it's for the cherries
- |
  call/lost | dad's taken the old car and he's been gone five hours and he's not answering | Phone 999 now and say that he is missing.
  notebook/recall | do you have [the rego] written anywhere | I don't have that written down.
  help/fine | the police found him parked at the dam he's safe he's just looking at it
- |
  remark | my nani had a cure for everything and it was always ginger and a slap
  chat/ailing | little tickle in the throat today that's all
  help/advice | can i take honey being diabetic | Please ask your nurse or pharmacist.
  reminders/timer | i'm going to [steam my face] so seven minutes please | I've set a timer for 7 minutes.
  remark | under this towel i can't breathe for the vicks it's lovely
  reminders/ask | much longer
- |
  facts | {we're from fiji originally you know} when did the first indians get taken to fiji | In 1879.
  facts | how many islands has it got | About 330.
  remark | and i only ever saw two
  clock/elsewhere | what time would it be in suva | It's 6 in the morning in Suva.
  follow | what about auckland | It's 7 in the morning in Auckland.
  chat/cannot_advise | is that too early to ring a teenager
- |
  describe | the muddy drink the men sit round all night from the big wooden bowl | Kava?
  agree | that's it grog we call it | Good. The word is kava.
  remark | my husband would come home with dead legs and sleep in the garage
  chat/low | i used to shout at him for it and now i leave the garage light on
  chat/cannot_devices | is there a way you can switch it off from here
- |
  due | | This is your reminder to take your cholesterol pill. Have you got that?
  notebook/add | oh while you're awake i need [tamarind] | I've put tamarind on your list.
  reminders/done | and yes the pill's gone down | Good.
  notebook/check | were [onions] there from before | Yes, onions are on the list.
  sums/times | they're [three dollars fifty] a kilo and i want [ten] for the wedding | 35 dollars.
  remark | i'll be crying for two days and everyone will think it's for the bride
- |
  clock/until | the wedding's on the twentieth so how many days have i got | Eight days.
  notebook/recall | what's [the boy's name] that she's marrying | His name is Liam.
  words | how do you spell that | L, I, A, M.
  remark | mail backwards i'll remember it like that
  notebook/recall | and what does [he] do | He's an electrician.
  remark | at least somebody useful
- |
  call/gas | my eyes are stinging and there's a strong gas smell by the hot water cupboard | Go outside now and phone the gas emergency line.
  repeat | go where | Go outside now.
  agree | okay going
- |
  remark | ag you know tannie marie died in her sleep at a hundred and one with her hair done that's the way to go
  reminders/set | [the funeral] is wednesday eleven o'clock so tell me at nine | I'll remind you on Wednesday at 9.
  reminders/set | and the day before i must [bake a melktert] for the tea | At what time?
  continue | sommer in the morning eight or so | I'll remind you on Tuesday at 8.
  notebook/add | so that's [eggs] and [cinnamon] for the list | I've put eggs and cinnamon on your list.
  clock/age | she was born in [twenty six] so that's right hey a hundred and one
- |
  due | | This is your reminder to take your heart pill. Have you got that?
  reminders/had | but didn't i just have [it] | You told me at 8 this morning. This is the evening one.
  clock/part | is it evening already | Yes, it's evening.
  chat/muddled | where does the day go i can't account for any of it
  reminders/done | well down the hatch
- |
  facts | how high is table mountain {i've looked at it all my life and never asked} | 1,085 metres.
  facts | when did they put the cable car up it | 1929.
  remark | we got stuck in it for two hours once and i came down engaged
  facts | and who was the dutchman who landed first | Jan van Riebeeck.
  remark | he was on all the money and it wasn't even his face
- |
  words | {my grandchild in england says she's} [knackered] is that something serious | It means very tired.
  remark | shame i was about to send money
  chat/low | she's got such an english voice now i have to ask her everything twice and she stops telling me
  reminders/set | sunday at four tell me to [switch on the tablet for the video call] | I'll remind you on Sunday at 4.
  chat/praise | you're a real staatmaker what would i do without you
- |
  sums/convert | my old recipe says [a pint] of milk and the carton is in [millilitres] | 568 millilitres.
  follow | and half a pint | 284 millilitres.
  remark | there's a smell of cinnamon right through to the bedroom
  reminders/timer | let it [set] for thirty five minutes and then call | I've set a timer for 35 minutes.
  chat/cannot_music | a bit of boeremusiek while we wait
- |
  call/despair | i've written the letters and given the dog away and tonight i'm going to finish it | Please phone 999 or Samaritans on 116 123 now.
  cancel | forget i said anything | I'm worried about you. Please phone Samaritans now.
  chat/low | nobody's been up that path in three weeks
- |
  remark | back in the day me and my brethren build a speaker box so big we had to take off the door
  describe | the singer with the high voice who sing israelites | Desmond Dekker?
  agree | yes iyah | Good. The name is Desmond Dekker.
  facts | that go to number one what year | 1969.
  remark | and not one english man understand a word
  chat/cannot_music | run it for me one time
- |
  due | | This is your reminder to cream your feet. Have you got that?
  reminders/snooze | soon come | I'll remind you in ten minutes.
  notebook/recall | is which day [the foot lady] pass through | Every other Monday.
  clock/date | and monday coming is what date | The 17th.
  reminders/set | sunday night eight o'clock make me know to [wash me foot] {so she don't talk me} | I'll remind you on Sunday at 8.
  chat/thank | respect
- |
  chat/seeking | cho the word right there behind me teeth | What can you tell me about it?
  clue | yellow like scramble egg and it poison you if it don't open by itself | Ackee?
  agree | ackee and me call meself jamaican | Good. The word is ackee.
  chat/cannot_local | how much a tin going for now | I can't look up prices.
  sums/times | say [seven pound fifty] and i want [three] | 22 pounds 50.
  remark | and it used to drop on me head for free
- |
  chat/low | fifty year me pay tax and them write to ask me to prove i was here
  chat/uneasy | from that letter come i don't open the door unless i know the knock
  notebook/recall | where [the paper from the home office] put up | In the suitcase on the wardrobe.
  notebook/keep | make sure you have it that [my citizenship come through in twenty nineteen] | I'll remember that.
  chat/privacy | and you not working for them
- |
  reminders/ask | {it's his granddaughter} when's grandad's [scan] | On the 30th at 8:15.
  reminders/change | they've had a cancellation so [the scan] is this thursday at two | I've moved it to Thursday at 2.
  reminders/set | and he's got to [drink a pint of water] an hour before so one o'clock | I'll remind him on Thursday at 1.
  remark | water grandad not guinness
  chat/bye | right i'm gone love you bye
- |
  clock/check | a sunday today don't it | Yes, it's Sunday.
  remark | i can smell everybody rice and peas down the whole landing
  chat/low | one time this flat did have twenty people on a sunday and you couldn't find a fork
  chat/cannot_advise | what one man can cook with a egg and a plantain
- |
  remark | i had a stranger come up to me in the mall and say i taught her to swim in nineteen seventy one
  chat/glad | she's a grandmother now and she remembered me it's made my month
  notebook/keep | i don't want to lose that so put down [i met carol from the swimming club] | I'll remember that.
  sums/times | [thirty] kids a year for [twenty six] years how many did i stop from drowning | 780.
  remark | not a bad tally
- |
  due | | This is your reminder to take your lunchtime tablets. Have you got that?
  chat/low | i sometimes wonder who i'm keeping myself going for
  reminders/done | anyway i've had them | Good.
  chat/cannot_radio | is there any talkback on | I can't play the radio.
  notebook/recall | when's [anyone] due round next | Sue comes tomorrow at 10.
  remark | i'll save the good biscuits
- |
  describe | the girl who flew from england to auckland on her own in the thirties | Amy Johnson?
  refuse | no ours | What else can you tell me about her?
  clue | from rotorua very glamorous they named the airport terminal for her | Jean Batten?
  agree | jean batten good for you | Good. The name is Jean Batten.
  facts | what became of her | She died in Majorca in 1982, after a dog bite.
  remark | all that way over the sea and then a dog
- |
  clock/date | what day does christmas land on this year | A Saturday.
  follow | and new year's | Also a Saturday.
  reminders/set | first week of december i want to [post the overseas parcels] will you see i do | I'll remind you on 1 December at 9.
  sums/plus | it was [forty two dollars] to london and [twenty eight] to sydney last time | 70 dollars.
  remark | for two tea towels and some pineapple lumps
- |
  remark | my sister in law has seven locks on the door and leaves the window open for the cat
  clock/check | today we are tuesday thirteen no | Yes, it's Tuesday the 13th.
  remark | then i don't marry and i don't embark
  reminders/change | and [the dentist] pass it to another day thursday the same hour | I've moved it to Thursday.
  help/phone | and telephone them to say it | I can't phone anyone myself.
  notebook/recall | bueno what is [their number]
- |
  notebook/add | for the tortilla i lack [potatoes] and [onion] put them to me in the list | I've put potatoes and onion on your list.
  remark | who makes it without onion is not a serious person
  sums/sum | six eggs is for four persons so for ten persons | 15 eggs.
  follow | and for six | 9 eggs.
  notebook/check | [eggs] i have noted already | Yes, eggs are on the list.
  chat/thank | muy amable
- |
  chat/seeking | ay i have it on the point of the tongue | What can you tell me about it?
  clue | the ladies move it to make air and it closes | A fan?
  agree | a fan so short the word | Good. The word is fan.
  remark | my grandmother could insult a whole family with hers without opening the mouth
  chat/ailing | i have a little heat today nothing the normal of july
- |
  call/general | please somebody come i can't manage something is very wrong | If you need help now, phone 999.
  call/medical | is my husband he is blue in the lips and he doesn't wake | Phone 999 now.
- |
  due | | This is your reminder to lock up. Have you got that?
  reminders/done | front and back both are bolted ji | Good.
  reminders/ask | what is lined up for the morning | Nothing until the nurse at 11.
  reminders/alarm | then no need early but eight o'clock wake me | I've set an alarm for 8 in the morning.
  chat/low | one more day crossed off
  chat/night | rab rakha good night
- |
  remark | in the village if somebody died the whole street didn't light the stove and here i learned about next door from the for sale board
  notebook/recall | what are [the new people] called | Tom and Asha.
  notebook/keep | add to that [their baby is called mila] | I'll remember that.
  chat/cannot_advise | would it be strange if i take them pinnis | I can't judge that for you.
  reminders/set | i'll take anyway so tomorrow at four say [go next door]
- |
  facts | how much gold is on the golden temple | About 750 kilos, it's said.
  facts | who put it on there | Maharaja Ranjit Singh.
  remark | one eye and he saw more than all of them
  facts | and the diamond he had where is it now | The Koh-i-Noor is in the Tower of London.
  remark | i paid thirty pounds to look at our own diamond from a moving floor
- |
  notebook/notes | go through whatever i've had you save | Four notes. The first is about the baby next door.
  wait | bas one second the milk is rising | All right.
  recall | where had we reached | I was reading your notes.
  notebook/forget | there's one about [the old neighbour's key] that can be removed | I've forgotten it.
  chat/bye | okay enough now i have work
- |
  remark | the doctor says i have the heart of a man of sixty and i said he can have it back when i've finished
  chat/glad | clean bill of health so i'm chuffed to bits
  reminders/set | he wants [another look at me] in six months make it the tenth of october | I'll remind you on 10 October at 9.
  notebook/add | and to celebrate a [meat pie] on the list | I've put a meat pie on your list.
  help/advice | how much salt am i meant to have a day
- |
  remark | we got stuck behind a herd of cattle outside mthatha for an hour and it was the best part of the holiday
  chat/glad | my daughter took me to see the place where i was born and the tree is still there
  notebook/keep | keep it for when i forget [i went home in april and saw the tree] | I'll remember that.
  clock/month | it is still april now | No, it's May.
  chat/thank | enkosi my child
- |
  due | | This is your reminder to take your evening insulin. Have you got that?
  wait | hold on the pen is in the fridge | All right.
  remark | right next to the chocolate which is cruel
  reminders/done | it's in | Good.
  reminders/ask | is that the last for today | Yes, nothing more today.
  chat/night | then i'm closing shop
- |
  facts | who invented the ... | Invented what?
  continue | the zip {mine is stuck and i want to know who to blame} | Whitcomb Judson, improved by Gideon Sundback.
  remark | two of them and still it doesn't work
  chat/cannot_advise | how do you free one is it soap or candle | I can't advise on that, I'm afraid.
  remark | i shall simply wear this coat until spring
- |
  notebook/recall | has [the milkman] been paid he'll stop coming | Your note says that Anita pays him online.
  remark | on what line
  notebook/recall | and [anita] comes when | On Friday evenings.
  clock/check | it's not friday by any chance | No, it's Tuesday.
  chat/low | it always seems to be tuesday
- |
  remark | i tell you when i came to bedford for the brickworks the smell of sulphur was in the bread in the sheets in everything and we thought that's england
  clock/age | [nineteen fifty three] i arrive so you tell me | 74 years ago.
  remark | and the contract was for four
  reminders/ask | anyway i got somebody coming today or i can stay in the vest | The optician comes at 2.
  reminders/set | then half past one you tell me [put the shirt] | I'll remind you at 1:30.
  remark | last time he say read the bottom line and i say i don't speak polish
  chat/cannot_joke | now you tell me one
- |
  chat/opening | scusa one thing i been wondering | Go ahead.
  facts | the tower of pisa why she no fall down | Its base has been strengthened, and the soil is soft.
  facts | how much she lean now | About four degrees.
  remark | same like me
  facts | and how many steps for go up there | About 294.
  remark | i went up in sixty six with assunta and she scream all the way down
  chat/low | i got the photo here she's laughing and i can't hear no more how it sounded
- |
  describe | is a thing for the cheese with the holes you rub and you lose the knuckle | A grater?
  agree | grater bravo | Good. The word is grater.
  notebook/recall | it's not in the drawer this [grater] somebody walk off with it | I don't have that written down.
  notebook/add | so write i need new one | I've put a grater on your list.
  cancel | aspetta no cancel is in the sink | I've taken it off.
  chat/muddled | i look right at a thing and i no see it what's wrong with me
- |
  due | | This is your reminder to take your water tablet. Have you got that?
  reminders/snooze | if i take now i no make it through the mass so after | I'll remind you again later.
  clock/time | what time we got | It's twenty past nine.
  chat/cannot_local | the italian mass is ten or half past | I can't look that up.
  notebook/recall | who's coming for [pick me up] | Gino collects you on Sundays.
  remark | gino he's eighty eight and he drive by memory
- |
  sums/convert | the demijohn she hold [fifty four litres] what is in [pints] | About 95 pints.
  sums/sum | and how many bottle of three quarter litre come out from fifty four litre | 72.
  remark | one a week and twenty for the visitors
  notebook/keep | you keep the count [i bottled seventy two on saint martin's day] | I'll remember that.
  chat/glad | this year she come out beautiful the best i ever make
- |
  call/gas | i come in from the garden and the kitchen stink of gas so strong my eyes they water | Go outside now and phone the gas emergency line.
  wait | un momento i take the canary | All right.
  help/fine | we both outside and the man he fix the pipe all good
- |
  reminders/set | {it's luisa} next tuesday dad's having [his toenails done] at quarter to twelve and he'll deny all knowledge so tell him | I'll remind him on Tuesday at 11:45.
  correct | sorry not tuesday the wednesday | I've changed it to Wednesday.
  notebook/recall | do you know where he keeps [his hospital letters] | In the bread bin.
  remark | of course he does
  notebook/keep | from now on [hospital letters are in the red folder] please remember
- |
  remark | auntie used to say when the cock crow three times before midnight somebody going dead but is only ever the cock that dead
  clock/time | speaking of that what o'clock we reach | It's half past eleven at night.
  reminders/had | and i put in [the drops] tonight | You said at 9 that you had.
  remark | so that's why the pillow wet
  reminders/alarm | call me six o'clock {the dialysis van coming early} | Do you mean in the morning, or the evening?
  choose | the morning one nuh | I've set an alarm for 6 in the morning.
  chat/night | alright sleep tight
- |
  facts | {we from st lucia have two nobel you know and one is <derek walcott>} what was his long poem name | Omeros.
  facts | who is the other one from there | Sir Arthur Lewis.
  remark | same birthday too people don't believe me
  facts | {and} the mountain them the pitons how tall they is | About 770 and 740 metres.
  remark | i climb the big one barefoot for a bet when i was fifteen and nearly break my neck
  more | what more you know about them
- |
  notebook/lacking | the [green fig] finish and the [saltfish] finish | Shall I put them on the shopping list?
  agree | wi put them | I've put green fig and saltfish on your list.
  remark | the girl does bring the ones with the fruit inside she don't know fig is banana
  notebook/keep | write a note for her [green fig means green bananas] | I'll remember that.
  notebook/read | now let me hear how the list stand | Green fig, saltfish and cocoa sticks.
  chat/thank | mesi doudou
- |
  due | | This is your reminder to weigh yourself. Have you got that?
  chat/low | every day the same tablet scale tablet scale and that is the whole of me now
  reminders/done | well i on the scale | Good.
  sums/convert | it say [seventy one kilos] give me that in [stone] | About 11 stone 3.
  sums/minus | last month i was [seventy four] and now [seventy one] so i drop how much | 3.
  help/advice | that is something i should tell them about
- |
  describe | the big pink shell the fishermen does blow when the boat come in | A conch?
  agree | yes we say lambi | Good. The word is conch.
  words | and they does say it with a k sound how it write | C, O, N, C, H.
  remark | you could hear it right up the hill and everybody running with their bowl
  chat/cannot_see | what's that blowing outside now is a car
- |
  notebook/recall | i leave [the baby] sleeping on the bed and now i not seeing her | Celine's note says that the children are all grown and well.
  chat/uneasy | you sure because my heart going like a drum with the worry
  notebook/recall | where [celine] is now | Celine is at work until five.
  clock/time | and it's what now | It's quarter past four.
  remark | then i'll sit by the window and watch for her
- |
  call/lost | i take the bus to go by my sister and i get down somewhere i don't know and it have no sister here | Stay where you are and phone 999, or ask someone nearby.
  help/fine | a police lady bring me home i safe | I'm glad.
  chat/low | she was so nice about it that's the part i can't take
- |
  reminders/ask | {celine here} how many reminders has she actually got now | Five a day.
  reminders/cancel | that's too many so lose the [weighing] one | I've cancelled it.
  reminders/change | and have [the lunch one] go off at one rather than twelve | I've moved it to 1.
  chat/abilities | are you able to tell if she's had a fall | No, only if she tells me.
  remark | mummy i'm only asking nobody says you're going to fall
- |
  remark | my wife say i am stuck in my ways but i change the brand of tea only eleven years ago
  clock/date | what's the day today by the way | It's Saturday 3 April.
  reminders/set | saturday so i must [wind the clock] tell me after lunch | At what time?
  continue | two will be okay | I'll remind you at 2.
  remark | i carried it from gdansk on my knees in the train and it bit me with the door
  chat/cannot_radio | is there polish radio you can catch
- |
  facts | {everybody thinks <chopin> is french it makes me sick} where is his heart buried | In Warsaw, in the Holy Cross Church.
  remark | you see the body they can keep
  facts | how old was he | 39.
  facts | and copernicus from which town he was | Torun.
  remark | where the gingerbread is from
  notebook/add | {which reminds me} [gingerbread] for the list
- |
  describe | on the ship i was doing this with the mask and the sparks joining the metal | Soldering?
  clue | stronger than that with big electric and thick plates | Welding?
  agree | welding yes i was welder | Good. The word is welding.
  chat/muddled | imagine to forget the name of own job
  remark | twice my trousers were on fire and i finished the seam first
  chat/glad | those ships are still sailing and when i think this i stand straighter
- |
  due | | This is your reminder to take your inhaler. Have you got that?
  chat/cannot_news | first tell me who won ski jumping | I can't get sports results.
  reminders/done | pff okay i'm breathing it | Good.
  chat/ailing | always little cough in the morning it's my souvenir from the shipyard
  reminders/ask | when i have [the lung nurse] | On the 22nd at 10.
  clock/until | this is in how many days
- |
  sums/plus | from poland i get pension [hundred ninety] and from here [six hundred twelve] what is both | 802.
  sums/times | and [eight hundred two] for [twelve] months | 9,624.
  remark | so i'm almost capitalist
  chat/cannot_advise | a man phoned that i should put it in bitcoin is good idea | I can't advise on that. Please ask your family.
  notebook/keep | note for my son [a man rang about bitcoin on thursday]
- |
  call/dose | my wife gave me the tablets and then the carer came and gave same again and i feel sleepy | Phone 111 now, or 999 if you get worse.
  help/number | which is for not so big emergency | Phone 111.
  chat/thank | good thank you she's dialling
- |
  notebook/recall | [our anniversary] it was already or it's coming | It's on 26 June.
  clock/month | and now we have | It's June.
  clock/date | which day of june quick | The 24th.
  remark | uff two days i'm still alive
  reminders/set | tomorrow ten o'clock whisper to me [buy roses] | I'll remind you tomorrow at 10.
  chat/privacy | she can't ask you what i said can she
- |
  remark | you wouldn't read about it the magpie's had a go at the postie three days running and leaves me alone because i give him mince
  notebook/check | have i got [mince] down | Mince isn't on the list.
  notebook/add | better add it then {it's protection money} | I've put mince on your list.
  clock/season | is it still spring they stop swooping after | Yes, it's spring.
  clock/until | how far off's the first of december | 47 days.
  remark | poor beggar
- |
  facts | {i was at the lights in canberra when <gough> got the sack} what was the date of that | 11 November 1975.
  facts | who was the governor general that did it | Sir John Kerr.
  remark | my husband wouldn't have the name said in the house
  facts | and how old was whitlam when he went | 98.
  remark | outlived the lot of them that's the best revenge
  facts | {now} who was the woman who ... | Who do you mean?
  forget | no i've lost my thread
- |
  due | | This is your reminder to ring the chemist. Have you got that?
  repeat | ring who | The chemist.
  notebook/recall | what on earth did i want [the chemist] for | Your note says to ask about the blister pack.
  reminders/done | that's right i'll get onto them this minute | Good.
  broadcast | yes hello it's mrs doolan about my webster pack no doolan with a d yes friday's fine
  reminders/set | friday they said so put [collect the tablets] for about ten
- |
  chat/low | i got all dressed for the christening and it turns out it was last week and nobody liked to say
  chat/muddled | i had it written on the calendar plain as day that's what gets me
  notebook/recall | what did they call [the little one] in the end | He's called Archie.
  remark | we had a cattle dog called archie
  chat/cannot_advise | would it look odd to send something now | I can't judge that for you.
  notebook/add | oh put a [christening card] on anyway
- |
  describe | the square cakes with chocolate and coconut all over that we sold for the guides | Lamingtons?
  agree | lamingtons i ask you | Good. The word is lamington.
  sums/times | we did [ninety] dozen one year how many's that if a dozen's [twelve] | 1,080.
  remark | i was picking coconut out of the lino till easter
  words | what does [desiccated] actually mean | Dried out.
  remark | that'd be me
- |
  reminders/timer | i've put the [sprinkler] on the tomatoes and we're only allowed half an hour so keep an eye on it | I've set a timer for 30 minutes.
  remark | her over the road times me with her oven clock
  chat/cannot_weather | how hot's it meant to get this arvo | I can't get the weather.
  chat/ailing | this heat always takes it out of me i'm a wet rag by three
  reminders/ask | how's that sprinkler time going | Twelve minutes are left.
  reminders/cancel | kill it {i'm turning it off now while i'm up}
- |
  call/unwell | i've been out in the sun and now i've a splitting head and i've stopped sweating and i feel most peculiar | Please phone 999 now.
  help/phone | be a pet and ring next door | I can't phone anyone myself.
  help/fine | jan's here with wet towels and the doctor's on the phone i'm coming good
- |
  notebook/notes | let's have a listen to my bits and pieces | There are six notes. The first is about Ron's ashes.
  chat/low | he's still in the wardrobe i can't seem to pick a beach
  more | go on to the next | The safe number is in the address book under S.
  notebook/forget | that shouldn't be in there get rid of the [safe] one | I've forgotten it.
  chat/bye | right i'm off to have a cuppa see you round
- |
  remark | in our pind there was one radio and the whole village sat under the peepal to hear that nehru had died
  facts | who was the young man the british hanged in lahore with the hat and moustache {my father kept his photo} | Bhagat Singh.
  facts | how old was he only | 23.
  remark | my grandson is twenty three and his mother still cuts his apple
  facts | {and} the runner milkha singh did he get the olympic medal | No, he came fourth in 1960.
  dispute | no that's not correct i saw the film he won | He won other races, but not an Olympic medal.
  source | who is telling you these things
- |
  describe | the long cloth no not turban the small under one the boys wear on the bun | A headscarf?
  refuse | nahi nahi | What else can you tell me about it?
  help/advice | first tell me can i take paracetamol on empty stomach | Please ask your pharmacist.
  recall | achha what were we finding | A small cloth that boys wear on the head.
  found | [patka] see it came | Good. The word is patka.
  notebook/add | two black ones for the shopping {for gurpreet's boy}
- |
  due | | This is your reminder to do your shoulder exercises. Have you got that?
  reminders/snooze | oye let a man finish his lassi | I'll remind you in ten minutes.
  remark | i was lifting hundred kilo sacks at the rubber factory and now they give me a yellow elastic
  reminders/done | there ten times up ten times down finished | Good.
  chat/cannot_television | now put the kabaddi
- |
  sums/share | we have [eighteen] acres in the village and [three] brothers so each gets | 6.
  remark | and for that we've been in court since nineteen ninety one
  clock/age | how long is that from [ninety one] | 36 years.
  remark | the lawyer has built two houses
  chat/low | my younger brother used to sleep on my arm and now we speak through that lawyer
- |
  notebook/recall | somebody has moved [my van] from outside | Jas sold the van in March.
  chat/cross | liar box who asked you to take his side
  notebook/recall | what did [the van] fetch | I don't have that written down.
  chat/sorry | it's not you i'm angry with yaar
  chat/low | a man with no keys in his pocket walks differently
- |
  reminders/set | {jas here} can you get dad to [drink his build up shake] at eleven and again at three | I'll remind him at 11 and 3.
  follow | and the same on sunday | I'll remind him on Sunday too.
  notebook/check | are the [vanilla shakes] on the shopping | No, they aren't on the list.
  remark | dad you've lost weight because you give your roti to the pigeons i've seen you
  notebook/keep | just so the nurse knows [he's been coughing a bit after drinks] record that
- |
  call/medical | mum's gone grey and clammy and she's clutching her jaw and she can't catch her breath | Phone 999 now.
  call/general | get help get somebody please
- |
  clock/elsewhere | is it night yet in jalandhar | It's 10:30 at night in Jalandhar.
  remark | then she's asleep and i'm saved
  clock/check | our side it's five isn't it | Yes, it's 5 o'clock.
  reminders/timer | [cha] is on the flame give six minutes {or it will be all over the cooker} | I've set a timer for 6 minutes.
  remark | it waits till you look away like a child
- |
  remark | aiyah this morning the wet market auntie in my dream was selling me the same bad fish as forty years ago
  notebook/add | so today must buy [pomfret] lah and [tofu] you put inside the list | I've put pomfret and tofu on your list.
  notebook/remove | [tofu] no need already {fridge still got} | I've taken tofu off.
  sums/minus | fish [eleven dollar eighty] i give [twenty] he must give back how much | 8 dollars 20.
  remark | i count in hokkien faster than his machine
  chat/bye | okay i go first ah
- |
  due | | This is your reminder to turn off the slow cooker. Have you got that?
  reminders/snooze | soup not yet ready one more hour | I'll remind you in an hour.
  remark | pork bone must boil until it give up
  chat/cannot_see | you can smell or not got burning | I can't tell, I'm afraid.
  remark | oh is only next door barbecue again
- |
  describe | the fruit very smelly got thorn hotel don't allow | Durian?
  agree | correct correct | Good. The word is durian.
  remark | my husband bring one on the bus in sydney and they stop the bus and call the gas company
  chat/low | since he go nobody want to share one with me and whole one too much
  facts | penang from here how many hour to fly | About eight hours.
  remark | my backside cannot
- |
  notebook/recall | [mahjong] this week at whose house | At Mrs Tan's, on Thursday.
  notebook/keep | help me remember [mrs tan owe me twelve dollar] | I'll remember that.
  correct | eh wrong fourteen dollar | I've changed it.
  remark | she got dementia also but only for this kind of thing
  reminders/set | thursday twelve thirty call me [bring the tiles]
- |
  words | {my grandson teacher write he is} [articulate] good or not | Yes. It means that he speaks clearly and well.
  remark | means talk too much lah
  words | opposite is what | Inarticulate.
  chat/glad | still he get top in class i going to tell everybody at mahjong two times
- |
  chat/there | eh you still on or not | Yes, I'm on.
  clock/part | now daytime or night time i close all the curtain | It's daytime, half past three.
  reminders/had | [afternoon medicine] i eat already or not | I have no note of that today.
  chat/uneasy | if i eat scared double if i don't eat scared miss so i just sit here holding it
  notebook/recall | [my daughter's handphone] what number
- |
  call/fire | the wok catch fire very high already touching the cupboard | Get out of the house and phone 999 now.
  help/fine | okay already my son cover with the lid nobody hurt | I'm glad.
  chat/low | he take the knobs off the stove and put in his pocket never even look at me
- |
  remark | we had a leopard on the stoep once in the eastern transvaal and my mother shooed it with a dishcloth
  facts | how big is the kruger compared to wales | About the same size.
  remark | everything's always the size of wales
  facts | who wrote jock of the bushveld {it's gone from me} | Percy FitzPatrick.
  facts | was it a true story that | Yes, it's based on his own dog.
  remark | i howled for a week when they shot him
- |
  due | | This is your reminder to feed the dogs. Have you got that?
  reminders/done | they've eaten don't believe a word they tell you | Good.
  remark | get your nose out of there you fat skelm
  notebook/lacking | we're scraping the bottom of the [dog pellets] mind you | Shall I put dog pellets on the list?
  remark | oh look the weavers are building again she's pulled his nest to bits twice
  notebook/add | sorry yes [dog pellets] and some [rooibos]
- |
  reminders/ask | when am i [playing bridge] | Monday at 2.
  reminders/change | daphne's got the plumber so [bridge] is now tuesday | I've moved it to Tuesday at 2.
  chat/uneasy | i've started dreading it in case i forget what's trumps in front of them all
  words | what's the meaning of [finesse] outside of cards | Delicate skill.
  remark | not daphne then
- |
  sums/sum | the levy's going up eight percent on three thousand two hundred so what'll it be | 3,456.
  chat/uneasy | i lie awake working out whether the money or i will go first
  chat/cannot_local | what's left in my cheque account | I can't see your bank account.
  notebook/recall | who's [the man who does my tax] | Mr Pillay.
  reminders/set | do prod me on monday to [make an appointment with mr pillay] {there's a honey}
- |
  describe | those purple trees all over pretoria in october | Jacarandas?
  agree | just so | Good. The word is jacaranda.
  remark | if a flower fell on your head you'd pass your exams so we all stood about underneath instead of swotting
  describe | and the golfer always in black who did press ups at eighty | Gary Player?
  agree | him yes | Good. The name is Gary Player.
  facts | how many majors did he win
- |
  broadcast | traffic is backed up on the n one south after a truck overturned and caught fire near the buccleuch interchange
  chat/uneasy | gareth comes that way and he's not usually this late
  help/phone | whatsapp him for me won't you | I can't send messages myself.
  remark | oh there's his hooter
  chat/bye | must fly cheers for now
- |
  notebook/self | remind me what my id number starts with when was i born | You were born on 9 August 1939.
  notebook/self | and my cottage is number | Number 27, Fairhaven.
  clock/year | and the year today for next to the signature | 2027.
  chat/cannot_advise | ought i to be signing this at all | I can't judge that. Please ask someone you trust.
  reminders/set | i'll leave it so when gareth comes on saturday at ten remind me about [the form]
- |
  remark | for the name day of my father we kill a lamb and the whole street eat and the police also
  clock/date | agios dimitrios the twenty six october is what day this year | It's a Tuesday.
  reminders/set | okay the sunday before you remember me to [order the lamb] | At what time?
  remark | ah the phone is ringing let it ring is only the solar panels
  continue | eleven o'clock put | I'll remind you that Sunday at 11.
  sums/times | he wants [sixteen dollars] the kilo and the lamb is [fourteen] kilos | 224 dollars.
  remark | for this money it should walk here by itself
- |
  describe | the old one who drink the poison in the jail and ask too many questions | Socrates?
  agree | sokratis yes | Good. The name is Socrates.
  facts | what was the poison they give him | Hemlock.
  facts | and who was his student | Plato.
  remark | they say his wife was worse than the poison but nobody ask her side
  words | [philosophy] in english you write with f or what
- |
  due | | This is your reminder to put in your teeth. Have you got that?
  reminders/done | they in you can't hear the difference | Good.
  chat/ailing | they rub me on the left side like always
  reminders/ask | i have [dentist] sometime or i dream it | Yes, on the 4th at 3.
  notebook/recall | and [the dentist] she's where | On Sydney Road.
  chat/cannot_local | which tram goes there
- |
  chat/low | i wear the black eleven years now and yesterday i see a yellow dress in the window and i stand there like a stupid
  remark | he liked me in yellow he said i was a lemon
  chat/cannot_music | you have the song of mouskouri the white rose | I can't play music.
  facts | she's alive still nana mouskouri | Yes, as far as I know.
  remark | with the same glasses
- |
  notebook/keep | {it's george} put on record that [yiayia's not to go down the cellar steps alone] | I'll remember that.
  notebook/keep | and [the oil has been moved up to the pantry] {so she's no reason to} | I'll remember that.
  reminders/had | she had [her lunchtime tablet] yet | She said so at 12:40.
  remark | yiayia stop spitting on me i know i'm handsome
  chat/bye | we're heading out catch you later
- |
  call/intruder | a woman come inside she say she from council and she's opening my drawers in the bedroom | Phone 999 now.
  help/fine | is okay george ring them she really is the new helper i'm alright | I'm glad.
  notebook/keep | so write [the new helper is a tall one called bree] | I'll remember that.
  remark | like the cheese
- |
  notebook/clear | all this shopping is old from last week clean it | Shall I clear the shopping list?
  agree | ne ne | I've cleared it.
  notebook/add | now start with ... | What shall I put on the shopping list?
  continue | feta and filo and the good honey | I've put those three on your list.
  follow | walnuts too | I've added walnuts.
  chat/praise | golden you are better than a daughter in law
- |
  remark | my late husband would say a man who is being carried does not know how far the town is
  chat/low | i understand it now that it's me they are carrying
  notebook/recall | is it [ngozi] or the other one that's on duty tonight | Ngozi is here tonight.
  chat/glad | good that one makes me laugh till my wrapper loosens
  reminders/set | when it's eight remind me that i want to [give her the bitter leaf]
- |
  facts | {during the war we ate lizards} how many years did biafra last | About two and a half years.
  remark | it felt like twenty
  facts | where did ojukwu run to | Ivory Coast.
  facts | and did he come back | Yes, in 1982.
  chat/low | i had a small brother then he would be sixty three
- |
  due | | This is your reminder to take your blood pressure medicine. Have you got that?
  wait | i'm coming o let me tie my scarf | All right.
  repeat | ehe you were saying | Take your blood pressure medicine.
  reminders/done | i have swallowed it it's even bitter | Good.
  remark | the big one always hooks in my throat small so i follow it with banana
- |
  describe | that seed we grind for soup it's from a kind of melon | Pumpkin seed?
  clue | you are near it's flat and white and the soup turns yellow and lumpy | Sesame?
  chat/cross | mtchew you don't know anything
  found | [egusi] see me forgetting egusi | Good. The word is egusi.
  notebook/check | is it in the list | No, it isn't on the list.
  notebook/add | biko include it with [stockfish]
- |
  sums/plus | [fourteen] grandchildren and [five] great grand how many have come out of me apart from their parents | 19.
  sums/times | if each of the [nineteen] gets [ten pounds] at christmas | 190 pounds.
  follow | what of five pounds | 95 pounds.
  remark | five it is they should learn contentment
  clock/until | and christmas is remaining how many days
- |
  chat/seeking | there's something i want to call and the name has run | What can you tell me about it?
  clue | it's for the rain you open it over your head | An umbrella?
  agree | umbrella common umbrella | Good. The word is umbrella.
  notebook/recall | now where did i drop [the umbrella] | In the stand by the door.
  chat/cannot_weather | will it even rain sef
- |
  call/fall | mama has slid off the edge of the bed and she's on the carpet saying her hip | If she's hurt or can't get up, phone 999 now.
  help/advice | should i try lifting her myself | Please don't. Ask 999 what to do.
  help/fine | the crew have checked her over and nothing's broken she's back in bed | I'm glad.
  reminders/set | give me a call in two hours to [look in on mama]
- |
  remark | the gas bottle man came this morning and stayed an hour telling me about his divorce
  notebook/keep | {before it goes} [the new gas bottle went on today] note that down will you | I'll remember that.
  notebook/recall | when did [the last one] go on | On 3 February.
  remark | so that's about what i thought
  clock/date | and today being | It's Thursday 6 May.
  chat/ailing | chilblains are back right on cue
- |
  facts | {my uncle was at <gallipoli> with the wellingtons} how many of our boys were lost there | About 2,800 New Zealanders.
  remark | from a country that size
  facts | who was the one that got the victoria cross twice | Charles Upham.
  facts | what did he do after the war | He farmed sheep in Canterbury.
  remark | wouldn't let a german car up his drive they say
  source | how is it you've got all this at your fingertips
- |
  due | | This is your reminder to do your balance exercises. Have you got that?
  remark | i've been standing on one leg at the bench like a pukeko since breakfast
  reminders/cancel | and i don't want [those exercises] called out on sundays thank you | I've cancelled Sunday's.
  reminders/ask | when does [the falls lady] come to check up on me | Next Wednesday at 11.
  remark | i'll roll the rugs up the night before and put them back when she's gone
- |
  describe | those rubber things for your feet with the bit between the toes the aussies have a rude name for them | Flip flops?
  clue | yes but what we say here | Sandals?
  notebook/lacking | oh blow the [loo paper's] run out | Shall I put loo paper on the list?
  agree | goodness yes | I've put loo paper on your list.
  found | [jandals] that was it | Good. The word is jandals.
  remark | it always comes when you're thinking of something else
- |
  sums/times | whitebait's [a hundred and forty dollars] a kilo if you please so for [two] kilos | 280 dollars.
  remark | we used to put it on the garden we had so much
  chat/low | keith had the stand on the river and his net's still up in the rafters with his jersey in it
  chat/cannot_local | when does the season open this year
- |
  chat/there | hello hello is this thing going | Yes, I'm listening.
  reminders/set | {it's the neighbour pam} i've put a casserole in for her and she's to [turn the oven off] at half five | I'll remind her at 5:30.
  correct | better say twenty past {she's slow getting there} | I've changed it to 5:20.
  notebook/keep | and if she asks [the blue dish is pam's] tell her that | I'll remember that.
  remark | i'm away now ngaire don't get up
- |
  due | | This is your reminder to turn the oven off. Have you got that?
  chat/cannot_see | is it on i never put it on | I can't see, I'm afraid.
  reminders/done | well it's off now | Good.
  notebook/recall | whose is [this blue dish] | The blue dish is Pam's.
  chat/glad | aren't people kind it's quite bucked me up
- |
  remark | you know i was thinking how my mother used to beat us with the same spoon she let us lick
  clock/check | is friday we in right | No, it's Saturday.
  remark | so i eat fish for nothing
  reminders/ask | what i suppose to be doing saturday | Your nephew comes at 3.
  notebook/recall | [which nephew] the one with the locks or the one with the bible | It's Desmond.
  remark | the bible lord give me strength
  reminders/set | quarter to three warn me to [hide the rum]
- |
  words | {he always telling me about} [tribulation] what that really is | Great trouble or suffering.
  remark | is him
  words | it have a shorter word for the same thing | Trouble, or woe.
  facts | and how old methuselah was suppose to be | 969.
  remark | imagine the tablets
- |
  call/medical | i coughing up blood in the basin bright red and plenty | Phone 999 now.
  help/phone | you can't call them for me | I can't phone anyone myself.
  wait | hold on i reaching for the phone
- |
  chat/low | i put on my good shirt and sit in the gallery from two and is dark now
  notebook/recall | it was today [desmond] say | Desmond comes on Saturdays.
  clock/date | and today is | It's Saturday 9 October.
  chat/low | well he must be busy
  chat/night | i going take off this shirt and lie down
- |
  notebook/add | [bay rum] and [limacol] and a [tin of condensed milk] mark them for the shop | I've put those three on your list.
  repeat | say back what you just say | I've put those three on your list.
  notebook/read | no man name them | Bay rum, Limacol and condensed milk.
  correct | is evaporated milk i want not condensed | I've changed it.
  remark | the nurse say condensed will kill me and i say it taking its time
- |
  remark | hum log used to sleep on the terrace in may and count the aeroplanes there were only two
  facts | who was the first indian to go in space | Rakesh Sharma.
  facts | what did he tell indira gandhi when she asked how it looks | Sare jahan se achha, better than all the world.
  remark | my hair is standing even now
  facts | in which year was she shot | 1984.
  chat/low | we hid our sikh neighbours in the water tank room i don't speak of it much
- |
  due | | This is your reminder to soak the almonds. Have you got that?
  reminders/done | five almonds are in the katori | Good.
  remark | they are supposed to be for memory so you can judge the results
  reminders/set | and in the morning someone has to tell me to [eat them] | At what time?
  clock/time | what's the time now by the way | It's half past nine at night.
  chat/night | so late chalo shubh ratri
- |
  sums/sum | the maid in delhi wants a ten percent raise on six thousand five hundred | 7,150.
  remark | for dusting a flat in which nobody is living
  chat/cannot_advise | should i sell it off what is your honest view | I can't advise on that, I'm afraid.
  chat/low | if i sell then i am only a guest here with no place to be going back to
  sums/convert | it is [twelve hundred square feet] that is how many [square yards]
- |
  describe | the actor tall angry young man now he asks the quiz questions | Amitabh Bachchan?
  agree | haan haan the same | Good. The name is Amitabh Bachchan.
  facts | in which year did sholay come out | 1975.
  remark | i saw it eleven times and every time i shouted at him not to go on the bridge
  chat/cannot_television | can you put it on for me | I can't work the television.
  chat/abilities | then what all is within your capacity
- |
  notebook/recall | [my pension book] is missing and that woman was in my room | Your pension goes straight into the bank now.
  dispute | wrong completely wrong there is a book | That's what the note says.
  notebook/recall | who is [that woman] anyhow | That's Sunita, your daughter-in-law.
  chat/uneasy | she smiles as if she knows me and it makes my skin go cold
  notebook/recall | when will [arun] be home
- |
  reminders/had | {sunita here} did mummyji have [her iron syrup] while i was out | She said so at 2.
  follow | and her lunch | I have no note of that today.
  remark | mummyji why is there a chapati in the bookshelf
  reminders/set | from tomorrow could you say [lunch is on the table] at one daily | I'll tell her every day at 1.
  chat/thank | thanks that's one thing off my plate
- |
  call/dose | she's drunk the mosquito liquid from the plug in thing she thought it was her syrup | Phone 999 now.
  help/number | is there a poisons line or just the normal one | Phone 999.
  help/fine | it was an empty one thank god she's completely fine
- |
  remark | for twenty years i clean the offices in the night and i know who is having affair only from the bins
  clock/time | che ora what time is | It's five past six.
  remark | at this hour i was starting and now i'm in the dressing gown
  reminders/set | at seven is [my programme with the boxes] you call me | I'll remind you at 7.
  notebook/recall | and [the thing for change the channel] is where | On the arm of the sofa.
  chat/cannot_devices | and shut the curtains the man opposite he look
- |
  describe | the city all in the water with the boats like bananas | Venice?
  agree | venezia mamma mia how i forget | Good. The name is Venice.
  facts | how many bridge there is | About 400.
  remark | on the honeymoon he carry the suitcase over every one for no pay the boat
  facts | is true she's sinking | Yes, very slowly.
  remark | like all of us
- |
  due | | This is your reminder to take your iron tablet. Have you got that?
  chat/muddled | i was going in the kitchen for something and now i'm here with one shoe
  repeat | what you tell me before | Take your iron tablet.
  reminders/done | ah that's what it was i take it now | Good.
  notebook/recall | and [the other shoe] you know nothing
- |
  sums/plus | for the communion i give [fifty pound] to marco and [fifty] to the twin and [twenty] for the church | 120 pounds.
  chat/glad | you should see them in the white like two little ice cream i'm so proud
  reminders/ask | [the communion] is this sunday or the other | This Sunday at 10.
  reminders/alarm | so wake up at six {i got to do the hair} | I've set an alarm for Sunday at 6.
  chat/cannot_weather | and it's gonna rain on them
- |
  broadcast | police are appealing for help to find an eighty one year old man missing from his home since tuesday
  remark | poverino somebody's father
  chat/uneasy | sometimes at the corner i have to think which way and i get all hot
  notebook/self | say me my address so i practise | 52 Albion Road.
  repeat | again | 52 Albion Road.
  chat/thank | grazie tesoro
- |
  remark | eh this harmattan weather they're showing on the news everything in kano is the colour of biscuit
  facts | how long is the niger from start to finish | About 4,200 kilometres.
  facts | where does it begin | In the highlands of Guinea.
  remark | and they taught us a scotsman discovered it while my grandfather was bathing in it
  facts | what was that scotsman called | Mungo Park.
  more | and what happened afterwards go on
- |
  reminders/set | sannu i need to [give the boys money for the ram] before sallah put it for the tenth | At what time?
  continue | after the afternoon prayer two o'clock | I'll remind you on the 10th at 2.
  sums/share | the ram is [three hundred pounds] and we are [three] households | 100 pounds each.
  remark | at home for that price it would come with a driver
  notebook/recall | is it [musa] or his brother who is collecting
- |
  due | | This is your reminder to stand up and stretch. Have you got that?
  reminders/snooze | haba i have only just sat give me thirty minutes | I'll remind you in 30 minutes.
  chat/ailing | my joints are always like a rusty gate in this season
  clock/season | what do they call this one again is it autumn | Yes, it's autumn.
  remark | the trees here throw away their clothes just when they need them
- |
  describe | the meat on a stick with the groundnut pepper that they sell at night | A kebab?
  refuse | that's the turkish one | What else can you tell me about it?
  forget | i can't bring out anything more | That's all right.
  chat/low | i used to address a whole assembly without paper and now i can't ask for my own food
  found | [suya] wallahi suya | Good. The word is suya.
  chat/cannot_order | can you send for some
- |
  call/unwell | alhaji has been burning hot since noon and he's not making sense the way he usually does | Please phone 999 now.
  notebook/recall | what [medicines] is he on they will ask me | Amlodipine and metformin.
  slower | take it slowly i'm writing | Amlodipine. Metformin.
  help/fine | the doctor has seen him and the fever has come down he's resting
- |
  notebook/notes | what have i deposited with you so far | Three notes. The first is about the land papers.
  notebook/forget | that matter of [the land papers] is settled so remove it | I've forgotten it.
  cancel | ah wait restore it my brother may change his mind | I've put it back.
  chat/privacy | and no other person can hear these things | What you say stays in this house.
  chat/bye | toh sai anjima until later
- |
  remark | i lost my glasses for three days and they turned up in the freezer with the peas good as new
  clock/date | now i can see the calendar which square are we on | It's Wednesday 7 July.
  reminders/ask | it says d r in red what's that about | The doctor, tomorrow at 10:30.
  notebook/recall | what was i going to [ask the doctor] | Your note says to ask about the itch.
  remark | that's cleared up i'll have to think of something else
- |
  due | | This is your reminder to put the bins out. Have you got that?
  reminders/done | the young fella next door's beaten me to it they're out | Good.
  chat/low | he doesn't ask now he just does it and i watch through the blind
  notebook/add | put a [six pack] down for him | I've put a six pack on your list.
  notebook/recall | what's [he] go by again | His name is Nathan.
  chat/muddled | four years he's lived there and i have to be told every week
- |
  facts | how big's uluru to walk round | About ten kilometres.
  remark | we drove up in the kingswood with three kids and a canvas water bag
  facts | and who were the two that perished at the dig tree | Burke and Wills.
  facts | how much did they miss the others by | About nine hours.
  remark | wouldn't that rot your socks
- |
  chat/greet | ina kwana good morning my friend
  remark | i slept like a crocodile with one eye open because of those fireworks
  clock/time | what does the clock say | It's five past seven.
  reminders/set | by nine i should [phone the council about the lift] don't allow me to forget | I'll remind you at 9.
  chat/low | eleven days it has been broken and i have not touched the ground
- |
  sums/convert | my grandson is [six feet four] what is that in [centimetres] | About 193 centimetres.
  remark | and it was this same back that carried him
  describe | the game he plays with the ring high up and the orange ball | Basketball?
  agree | that is it | Good. The word is basketball.
  chat/cannot_news | did his team win on saturday
- |
  notebook/recall | kochanie [my handbag] was here by the chair and it has evaporated | It's usually on the bedroom door.
  wait | i go look don't go away | All right.
  remark | it was there with a sandwich in it from i don't know when
  reminders/set | once in week tell me to [empty the handbag] | When?
  continue | sundays after dinner at three | I'll remind you on Sundays at 3.
  chat/praise | you are golden girl
- |
  words | {the carer said i'm a} [character] it's a compliment | It means an unusual, amusing person.
  remark | so half and half
  words | give me something similar i can call her | A card, or an original.
  chat/sorry | and excuse me that i threw the slipper at you yesterday
- |
  due | | This is your reminder to take your sleeping tablet. Have you got that?
  remark | you woke me up to tell me this
  reminders/change | from tomorrow say [it] at nine not ten | I've moved it to 9.
  help/advice | if i already slept do i still need it | Please ask your pharmacist.
  chat/night | then i go back where i was
- |
  call/intruder | there's a fella climbing in the laundry window i can see his leg | Phone 999 now.
  help/fine | stand down it's my grandson he's lost his key we're fine | I'm glad.
  remark | i got him a beauty with the broom first though
- |
  remark | we used to dive for coins off the tourist boats in kingstown and keep them in our cheek
  sums/times | a good day was [thirty] coins at [five cents] | 1 dollar 50.
  remark | i swallow a shilling once and my mother wait three days for it
  facts | soufriere in st vincent blow up again when | In April 2021.
  facts | and the time before that | 1979.
  remark | good friday morning i remember
- |
  reminders/had | {it's his wife} did he tell you he did [his nebuliser] | He said so at 10.
  remark | he tell you that but the thing still in the box
  reminders/set | put it again for twelve [use the nebuliser] | I'll remind him at 12.
  chat/low | i does be so tired some days i sit in the bathroom just to sit
  chat/thank | thanks for listening anyhow
- |
  clock/part | is it the forenoon or the afternoon just now | It's the afternoon.
  notebook/recall | then [the tiffin boy] is overdue | Your meals come at 12:30.
  reminders/had | did i have [my meal] then | You said at 1 that you had.
  remark | that would account for the plate
  chat/cannot_see | has anyone taken the box from the step
- |
  chat/cannot_joke | say something comic my wife is in a mood | I'm no good at jokes.
  remark | nor am i that's how the mood began
  reminders/set | in half an hour suggest that i [make her some tea] | I'll remind you in 30 minutes.
  words | what is a grander word for [sorry] | Contrite, or remorseful.
  remark | contrite i shall go in with that
- |
  notebook/read | ok what we got for the shop | Rice, tea, oranges and light bulbs.
  notebook/remove | [oranges] take away {four is unlucky and they only sell four} | I've taken oranges off.
  notebook/add | change to [pears] put that | I've put pears on your list.
  clock/check | shop day is tomorrow and tomorrow is friday right | Yes, tomorrow is Friday.
  chat/bye | okay bye bye
- |
  remark | tak the neighbour had ambulance in the night but it was only baby coming a girl four kilo
  notebook/add | so i must have [pink wool] write it please | I've put pink wool on your list.
  sums/times | for blanket [eight] squares by [six] | 48.
  clock/until | and till first of march is how long | 26 days.
  remark | two squares a day and no television
- |
  chat/there | oi cloth ears | I'm listening.
  reminders/ask | what did i have you remind me of this morning | To ring the vet.
  reminders/had | and did i [ring the vet] | I have no note of that.
  chat/low | no well i know what he's going to say and she's fifteen
  reminders/set | give us till tomorrow then tell me [ring the vet] at nine | I'll remind you tomorrow at 9.
  remark | come here old girl you can have the rest of my chop
- |
  describe | the drum you squeeze under the arm and it speaks | A talking drum?
  agree | you have got it | Good. The word is talking drum.
  remark | my uncle could abuse you with it from across the market and the police could do nothing
  chat/cannot_music | find me some sunny ade | I can't play music.
  facts | how old is that man now
- |
  sums/minus | the pharmacy says [fifty six] tablets and i count only [forty nine] how many i used | 7.
  clock/date | and today is which number | It's the 7th.
  chat/glad | so is exactly right and i did it all by myself
  notebook/keep | you write that for my daughter [mama took every tablet this week] | I'll remember that.
  chat/bye | now i go show off to the neighbour ciao
- |
  due | | This is your reminder to shut the windows. Have you got that?
  reminders/snooze | not just yet the jasmine's lovely at this hour | I'll remind you in ten minutes.
  remark | it smells exactly like my mother's plait
  clock/time | how late has it become | It's half past eight.
  reminders/done | there all shut
