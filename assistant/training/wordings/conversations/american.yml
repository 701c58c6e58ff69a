# Model-written conversations: old people of the United States and Canada.
all:
- |
  chat/greet | well good morning to you sugar
  clock/date | {i've let the calendar get away from me} what's today | It's Wednesday 9 April.
  remark | mama always had her butter beans in the ground by now
  chat/cannot_weather | reckon we'll get another frost
  notebook/add | stick [white lily flour] on the grocery list {while i'm thinking about it} | I've put white lily flour on your shopping list.
  follow | buttermilk too
- |
  due | | This is your reminder to take your pressure pill. Have you got that?
  reminders/snooze | let me get these biscuits out first | I'll remind you again in ten minutes.
  remark | they're a little scorched on the bottom but earl never minded that
  chat/low | i still roll out enough for two
- |
  facts | {my sister and i saw <patsy cline> at the armory once} where was she born | Patsy Cline was born in Winchester, Virginia.
  remark | i'd have sworn on a stack of bibles it was tennessee
  facts | how old was she when she died | She was 30.
  remark | just a baby
  chat/cannot_music | let me hear a little of walking after midnight
- |
  describe | what do you call that green thing you fry it's slimy if you boil it | Could it be spinach?
  clue | no it's a pod it goes in gumbo | How about okra?
  agree | okra lord have mercy | Good. The word is okra.
  notebook/add | well i need [a pound of that] from the store
- |
  notebook/recall | i have turned this house upside down hunting my [pocketbook] | Your pocketbook is in the hall closet.
  remark | now who would put it there
  chat/muddled | i guess i did and don't have one speck of memory of it
  chat/thank | i appreciate you
- |
  chat/greet | hey it's tameka from the agency i'm here with miss odessa till three
  remark | all right miss odessa let's get these support hose on you
  reminders/set | at one thirty remind her to [drink her ensure] | I'll remind her to drink her ensure at 1:30 this afternoon.
  notebook/keep | {and for whoever comes tomorrow} make a note that [the clean pads are under the bathroom sink] | I'll remember that the clean pads are under the bathroom sink.
  remark | there now don't you look pretty
- |
  sums/minus | the boy wants [thirty five dollars] for the yard and all i've got is a [fifty] what does he owe me back | That's 15 dollars.
  remark | his granddaddy did it for two dollars and a glass of tea
  reminders/set | don't let me forget to [pay the yard boy] | When?
  chat/cannot_see | is that him out there now
- |
  call/fall | i've slid down between the bed and the chifforobe and my legs won't push | If you're hurt or you can't get up, phone 911 now.
  help/phone | get junior on the telephone | I can't phone anyone myself.
  wait | hold on i hear a truck
  help/fine | junior's here he's got me up in the chair and nothing's broke
- |
  clock/check | this is prayer meeting night isn't it wednesday | Yes, it's Wednesday.
  remark | brother tate will go on about hellfire for an hour and then eat three pieces of my pie
  notebook/recall | who's [carrying me to church] | Loretta drives you to church.
  chat/uneasy | she takes those curves so fast i dread it all day long
- |
  words | {it's in the bulletin} what does [benevolence] mean exactly | Benevolence means kindness and goodwill.
  remark | so it's money they're after
  chat/cannot_advise | how much ought i to give them
  chat/night | well i'm going to go lay my burden down for the night
- |
  clock/time | {hey you} what time you got | It's ten past six in the morning.
  remark | forty four years of milking and i can't sleep past five to save my life
  chat/cannot_local | what'd corn close at yesterday
  chat/abilities | well what are you good for then
  reminders/timer | give me four minutes on [these eggs]
- |
  due | | Your timer is done. Have you got that?
  reminders/done | yep pulling them off | Good.
  remark | get down duke that's not yours
  notebook/lacking | that's the end of the [folgers] | Shall I put folgers on the shopping list?
  agree | you bet
- |
  facts | {we got to arguing at the co op} which president came from iowa | Herbert Hoover was born in Iowa.
  facts | and what years was he in | He was president from 1929 to 1933.
  remark | dad wouldn't have his name spoken at the table
  more | what else you got on him | He was a mining engineer before politics.
  remark | huh
- |
  chat/ailing | this shoulder's telling me there's rain coming
  help/advice | can a fella take aleve on top of his blood thinner | Please ask your doctor or pharmacist about that.
  reminders/ask | when do i go in to [the va] | Your VA appointment is on Friday at ten.
  repeat | come again | Your VA appointment is on Friday at ten.
  remark | that's ninety miles to have a kid tell me i'm old
- |
  notebook/recall | i'd better get out there those [cows] haven't been fed | The cows were sold. Randy rents the pasture now.
  chat/low | oh that's right i watched the trucks go down the lane
  remark | randy keeps the fences up i'll give him that
  notebook/recall | what's [his wife's name]
- |
  reminders/set | {this is karen} dad needs to [put his hearing aids on the charger] every night at nine can you tell him | I'll remind him every night at 9 o'clock.
  correct | make it eight thirty {he's asleep in the recliner by nine} | I've changed it to 8:30.
  notebook/keep | also remember [the snowblower is at randy's] {because he keeps thinking it's stolen} | I'll remember that the snowblower is at Randy's.
  chat/bye | okay we're heading back to des moines
- |
  sums/times | [eighty] acres at [two hundred and forty dollars] an acre comes to what | That's 19,200 dollars.
  sums/share | split that [three] ways {for the kids} | That's 6,400 dollars.
  remark | and they'll still squabble
  broadcast | hog futures ended the session mixed with june contracts down forty cents
- |
  chat/seeking | oh shoot what's the word i want | What can you tell me about it?
  clue | big screw in a tube moves the grain up into the bin | A conveyor?
  refuse | nope | I haven't got it yet. What else can you tell me about it?
  found | [auger] for crying out loud | Good. The word is auger.
  remark | my cousin lyle lost two fingers in one back in fifty eight
- |
  call/gas | kind of a rotten egg smell coming up the basement stairs by the furnace | Leave the house now and phone 911 from outside.
  help/number | what do i dial | The emergency number is 911.
  help/fine | propane guy's been and shut it off we're all good here
- |
  reminders/had | did i do my [eye drops] yet | You told me you did them at eight.
  source | who says | You told me so this morning.
  remark | well i must have then
  chat/cannot_news | hawkeyes win last night
- |
  chat/opening | listen i want to ask you something
  facts | {i grew up six blocks from <ebbets field>} what year did they tear it down | Ebbets Field was demolished in 1960.
  remark | my father took to his bed you'd think somebody died
  clock/age | so [1960] that's how many years already | That's 67 years.
  remark | go know
- |
  notebook/add | i want [a half pound of nova] and [two bialys] put it down | I've put nova and bialys on your shopping list.
  notebook/check | do i have [seltzer] on there | No, seltzer isn't on your list.
  notebook/add | so add it | I've put seltzer on your shopping list.
  notebook/read | now let me hear the whole thing | Nova, bialys, prunes and seltzer.
  notebook/remove | who asked for [prunes] take them off
- |
  chat/cannot_devices | it's like a turkish bath in here do something with the radiator
  remark | in january the super gives you nothing in april he roasts you alive
  notebook/recall | what's [the super's number] | The super's number is 555 0142.
  slower | what am i a stenographer go slow | 5 5 5, 0 1 4 2.
  chat/praise | you're a doll
- |
  remark | selma downstairs has a boyfriend eighty nine with his own teeth and he drives at night
  chat/low | me the phone could be disconnected i wouldn't know the difference
  notebook/recall | when is [my david] coming | David visits on Sundays at noon.
  clock/until | how far off is sunday | It's four days until Sunday.
  chat/glad | oh and he's bringing the baby this time i can't wait
- |
  describe | the comedian with the violin who was so cheap always thirty nine | Could it be Jack Benny?
  agree | that's him | Good. The name is Jack Benny.
  facts | who was he married to | He was married to Mary Livingstone.
  remark | we used to die laughing the whole family around the radio
  chat/cannot_joke | you know any good ones
- |
  due | | This is your reminder to take your water pill. Have you got that?
  repeat | the which pill | This is your reminder to take your water pill.
  chat/cross | nag nag nag you're worse than my sister in law
  reminders/done | there it's down are you happy | Good.
  chat/sorry | i shouldn't snap you're only doing your job
- |
  reminders/set | remind me that i have to ... | What shall I remind you about?
  continue | [light the yahrzeit candle] for morris | When?
  continue | thursday around six | I'll remind you on Thursday at 6 o'clock.
  chat/low | eleven years and i still sleep on my own side
- |
  call/intruder | there's a man says he's con ed and he's got his foot in my door and he won't take it out | Phone 911 now. Don't let him in.
  help/fine | it's over the neighbor came out and he ran down the stairs
  chat/uneasy | now every time the elevator stops i hold my breath
  chat/cannot_see | did i put the chain on
- |
  clock/elsewhere | {my niece is over there} what time is it now in tel aviv | It's 11:20 at night in Tel Aviv.
  remark | so she's sleeping let her sleep
  reminders/set | tomorrow at ten tell me to [call rivka] | I'll remind you to call Rivka tomorrow at 10 o'clock.
  reminders/change | {wait i have the podiatrist} push [that call] to noon
- |
  chat/privacy | does my daughter in law hear what i tell you
  chat/about | and who are you exactly where are your people from
  remark | a machine with manners now i've seen everything
  chat/cannot_order | have them send up a wonton soup
- |
  chat/greet | buenos dias mijita how did you sleep
  clock/month | what month are we in now | It's September.
  remark | that's why i smell smoke they're roasting chile down at the market
  reminders/set | saturday morning i have to [get a sack of green chile] so tell me | At what time?
  continue | early like eight {before the line} | I'll remind you on Saturday at 8 o'clock.
  remark | we used to peel forty pounds in a day and our hands burned until sunday
- |
  notebook/recall | [eloy] should have been back from the ditch by now | Eloy was your husband. Would you like to talk about him?
  chat/low | nobody says his name in this house anymore
  remark | he could make water run uphill that man everybody said so
  notebook/recall | where did they put [his hat]
- |
  sums/convert | {my granddaughter's recipe is from the internet} how much is [five hundred grams] in [cups] of flour | That's about four cups.
  remark | i never measured anything i use my hand
  reminders/timer | time [the beans] for an hour and a half | I've set a timer for 90 minutes.
  reminders/ask | how much is left on it | There are 88 minutes left.
  remark | ay that's all
- |
  describe | the stone bowl with three legs for grinding | A cauldron?
  chat/cannot_see | who's that dog barking at
  clue | anyway it's heavy and you mash the garlic in it with a little club | How about a mortar?
  agree | yes in english that's it
- |
  chat/there | hello is this thing even on
  notebook/keep | {okay cool} write down that [grandma's rosary is in the blue dish by the tv] | I'll remember that the rosary is in the blue dish by the TV.
  reminders/had | has she [checked her sugar] today | I don't have that written down.
  remark | grandma give me your finger it's just a little poke
  help/advice | is one eighty high for after lunch
- |
  call/medical | my grandma's mouth is pulling down on one side and she's talking all mush | Phone 911 now.
  call/general | please somebody needs to come | Phone 911 now.
  help/fine | the paramedics are here they've got her
- |
  facts | {she had that house up by abiquiu} what did georgia o'keeffe die of | I don't know that about Georgia O'Keeffe.
  facts | {well} where did she come from | She was born in Wisconsin.
  remark | my tia cleaned for her and said she had bones all over the place
  clock/until | how many weeks to christmas {i have to think about tamales}
- |
  clock/part | is this the morning six or the evening six | It's six in the evening.
  chat/muddled | i lay down for one minute and now i'm all turned around
  notebook/self | and this is my house right | Yes, you're at home on Calle Lorca.
  remark | good it looked like it
- |
  reminders/ask | what do i have for tomorrow | You have the senior center lunch at 11:30.
  reminders/cancel | take [the lunch] off {it's fish sticks} | I've cancelled the senior center lunch.
  cancel | no wait undo that lupe is saving me a seat | I've put it back.
  remark | she talks with her mouth full but she has a good heart
- |
  chat/cannot_weather | how cold's it out there with the wind
  remark | we walked to school at forty below with a hot potato in each mitt
  sums/convert | {i never did take to metric} what's [minus twenty eight celsius] in [fahrenheit] | That's about minus 18 Fahrenheit.
  reminders/set | i'd best [plug the truck in] tonight so holler at me around nine | I'll remind you to plug the truck in at 9 o'clock tonight.
  chat/thank | thanks eh
- |
  facts | {my dad shook hands with <tommy douglas> in weyburn} when did he get to be premier | He became premier of Saskatchewan in 1944.
  facts | was he born here | No, he was born in Falkirk, Scotland.
  dispute | no that's not right he was a saskatchewan boy | I may be wrong. That's what I have.
  source | where are you getting that from | It's from my encyclopedia.
  remark | well i'll be darned
- |
  sums/times | the church wants [fifteen] dozen perogies so what's that times [twelve] | That's 180.
  remark | and only four of us left that can pinch
  notebook/add | we'll need [dry cottage cheese] and [a bag of onions] | I've put dry cottage cheese and onions on your shopping list.
  correct | not a bag two bags | I've changed that to two bags of onions.
  chat/ailing | my thumbs are always so stiff first thing
- |
  due | | This is your reminder to do your leg exercises. Have you got that?
  chat/cannot_television | is the curling on yet put it on for me
  reminders/snooze | ask me after this end | I'll remind you again in ten minutes.
  broadcast | hard hard hurry hard right off and she's got it for three
  remark | oh what a shot
- |
  notebook/recall | who's this [oksana] on the calendar | Oksana is your granddaughter.
  chat/muddled | my own granddaughter and i had to ask a box
  notebook/recall | what's [she taking at school] | Oksana is studying nursing in Saskatoon.
  chat/glad | first one of us to go to university i could just bust
- |
  words | how do you spell [congratulations] {it's for her card} | C O N G R A T U L A T I O N S.
  slower | whoa not so quick | C, O, N, G, R, A, T, U, L, A, T, I, O, N, S.
  sums/plus | i put in [twenty dollars] and walter put [forty five] so what's she getting | That's 65 dollars.
  chat/cannot_local | what's a stamp cost these days
- |
  call/lost | walter went out to the quonset an hour ago and he's not there and it's blowing snow and his parka's on the hook | Phone 911 now.
  help/fine | never mind the neighbour found him he's in the kitchen warm and eating toast
  chat/uneasy | i don't dare close my eyes at night anymore
- |
  notebook/notes | what all have i had you write down | The spare key is in the coffee can. The furnace man is Doug.
  notebook/forget | get rid of the one about [doug] {he's retired to kelowna} | I've forgotten that.
  notebook/keep | [the new furnace fellow is harpreet] hang on to that | I'll remember that the new furnace fellow is Harpreet.
  remark | nice young man took his boots off without being asked
- |
  clock/year | {i'm writing a cheque} what year do i put | It's 2027.
  remark | sounds like something out of a comic book
  clock/age | so if i came along in [1938] what does that make me | You'd be 89 this year.
  remark | older than baba ever got
- |
  chat/greet | how's she going this morning dear
  remark | fog's that thick i can't see the wharf
  chat/cannot_local | is the ferry running
  chat/cannot_radio | put the cbc on for the marine forecast
  notebook/lacking | not a [tea bag] in the house | Shall I put tea bags on the shopping list?
  agree | you'd better
- |
  facts | what year was the halifax ... | What would you like to know about Halifax?
  continue | the explosion | The Halifax Explosion was in 1917.
  remark | my grandmother had a bit of blue glass in her cheek till the day she died
  facts | how many were killed in it | Nearly two thousand people died.
  remark | some terrible
- |
  describe | that purple seaweed we used to dry and eat out of a paper bag | Could it be kelp?
  remark | oh there's the cat wanting in
  recall | now where was i | You were describing a purple seaweed.
  found | [dulse] that's the stuff | Good. The word is dulse.
  words | spell it for me
- |
  reminders/alarm | get me up at five thirty {angus is taking me out to see them set the traps} | Do you mean tomorrow morning, or this evening?
  choose | the morning of course | I've set an alarm for 5:30 tomorrow morning.
  chat/glad | first time on the water in three years and i'm like a youngster
  chat/cannot_advise | which boots should i wear
- |
  remark | the mackinnon girl the tall one with the red hair that worked at the co op she's gone out to alberta
  chat/low | there's only two lights on this whole road at night now and one of them's mine
  chat/cannot_music | give us a fiddle tune
  remark | i'll hum one myself then
- |
  call/dose | i believe i took tuesday's and wednesday's both and the ones for bedtime with them | Phone 911 or poison control now.
  help/phone | can you get hold of sheila for me | I can't phone anyone myself.
  notebook/recall | read out [her number] then
- |
  reminders/set | i want a reminder about [the oil man] | When?
  forget | now he told me and it's gone clean out of my head | That's all right.
  cancel | leave it be i'll find the slip
  remark | nine hundred dollars to fill that tank it'd give you a heart attack
- |
  clock/season | would you call this spring yet | Yes, it's spring.
  remark | you could have fooled me
  chat/ailing | i've had this same drip on my nose since november
  notebook/clear | {sheila's been to sobeys so} you can wipe the list | Shall I?
  agree | go ahead dear
- |
  sums/share | [eighteen] lobsters among [six] of us | That's 3 each.
  follow | and if there's nine of us | That's 2 each.
  remark | we were ashamed to take it to school you know the rich kids had bologna
  chat/bye | i'm off next door for a game of crib
- |
  remark | thirty one years i drove the woodward avenue bus and never so much as scratched a fender
  facts | {i had <aretha franklin> ride with me one time} what was her daddy's name | Her father was C. L. Franklin.
  remark | that man could preach
  facts | when did we lose her | Aretha Franklin died in 2018.
  chat/low | seems like everybody i ever knew is on a funeral program in that drawer
- |
  notebook/recall | somebody done moved my [buick] | Denise has the Buick at her house.
  chat/cross | don't nobody ask me nothing and you're in on it too
  chat/low | a grown man got to ask his child for a ride to the barber
  reminders/ask | what day is [my haircut]
- |
  due | | This is your reminder to take your insulin. Have you got that?
  reminders/done | denise just gave it to me | Good.
  chat/cannot_news | how'd the tigers do
  remark | don't matter they lost i can feel it
  clock/date | what's the date going to be saturday
- |
  sums/sum | what's ten percent of eighteen hundred and sixty {for my tithe} | That's 186.
  notebook/keep | put down that [i paid my tithe for march] | I'll remember that you paid your tithe for March.
  notebook/recall | does my [social security] come this week | Your social security comes on the third Wednesday.
  chat/cannot_local | what have i got in checking
- |
  chat/seeking | hold up it's right on my tongue | What can you tell me about it?
  clue | boxer from right here got the big fist downtown | Muhammad Ali?
  clue | before him the brown bomber | How about Joe Louis?
  agree | there you go | Good. The name is Joe Louis.
  facts | how long did he hold the title
- |
  call/unwell | i've broke out in a cold sweat and the room keeps sliding | Phone 911 now, or someone nearby.
  wait | give me a second
  help/fine | i drank some orange juice and denise is with me i'm all right now
- |
  notebook/add | {it's denise} we need some ... | What shall I put on the shopping list?
  continue | [test strips] and [sugar free syrup] | I've put test strips and sugar free syrup on your shopping list.
  remark | daddy i saw those honey buns in your sock drawer
  reminders/ask | what's he got the rest of the week | He has the foot doctor on Thursday at two.
  reminders/change | they moved [the foot doctor] to friday same time
- |
  broadcast | if you or a loved one has been injured in a fall you may be entitled to compensation
  chat/cannot_television | cut that mess off
  words | what's another way to say [grateful] {i'm writing the usher board} | You could say thankful or appreciative.
  chat/praise | you got a good head on you
- |
  remark | fell asleep in church sunday and sister gaines poked me with her fan
  clock/check | it's not past nine is it | No, it's 8:15.
  chat/cannot_volume | talk up i've got my ears out
  clock/time | now say the time | It's a quarter past eight.
  chat/night | close enough i'm turning in
- |
  notebook/self | {the lady on the phone wants it} what's my zip code | Your zip code is 48206.
  broadcast | yes ma'am no ma'am i already have a supplement no i don't want another one
  chat/uneasy | she knew my birthday and everything and it don't sit right with me
  chat/cannot_advise | should i have hung up on her
- |
  call/despair | i've been asking the lord to just not wake me up tomorrow | I'm so sorry. Please call 988 or someone you trust now.
  chat/low | i don't want to be worrying folks with it
  notebook/recall | what's [pastor's number]
- |
  remark | i was forty years in the school cafeteria in macon and i can still make yeast rolls for six hundred but not for two
  sums/sum | if the recipe makes a hundred and twenty and i only want a dozen what part of it is that | That's one tenth.
  remark | now how do you get a tenth of an egg
  chat/cannot_advise | would it hurt to just use the whole thing | I can't advise on that.
  reminders/timer | well they've got to rise fifty minutes either way so keep up with that for me | I've set a timer for 50 minutes.
  chat/glad | a grown man stopped me in the piggly wiggly and said i was the only one who ever fed him and i've been floating ever since
- |
  notebook/recall | i know good and well i laid my [hearing aid] right here on this doily and now it's not here | Your hearing aids go in the dish by the bed.
  remark | the last one the dog ate and it whistled in him for two days
  wait | just hold your horses i'm going to look
  remark | it was in my ear
  chat/muddled | if my head wasn't fastened on i'd leave it at the beauty shop and it's getting worse
  reminders/ask | speaking of which am i down for [the beauty shop] this week or did she say next
- |
  facts | {my brother went to school with <otis redding> and said he sang in the halls} how did he die was it a car | He died in a plane crash in 1967.
  facts | where did it go down | In Lake Monona, in Madison, Wisconsin.
  remark | all that way from home and in that cold water
  facts | and little richard was from here too wasn't he | Yes, he was born in Macon.
  remark | washed dishes at the bus station and hollered the whole time
  chat/cannot_radio | see if the oldies station is coming in
- |
  due | | This is your reminder to take your potassium. Have you got that?
  remark | that thing is the size of a pecan i have to get a running start at it
  reminders/done | all right it went down crossways but it went | Good.
  reminders/set | {the drugstore said} it runs out the ninth so about the fifth have me [call in the refill] | At what time?
  forget | i can't think when they open | That's all right.
  continue | just say ten
- |
  chat/opening | now i want you to tell me something and tell me the truth
  notebook/recall | is [my sister lorene] living | Lorene was your older sister. Would you like to talk about her?
  chat/low | i had the phone in my hand to tell her about the azaleas
  remark | she was the pretty one and i was the one who could back a trailer
  clock/time | how near is it to dinner what time do you have
- |
  notebook/keep | {this is her daughter in law} in case she asks [the silver is at our house being polished and nobody stole it] | I'll remember that.
  reminders/set | and she's got to [be dressed for the eye doctor] by nine fifteen tuesday so start on her about eight | I'll remind her on Tuesday at 8 o'clock.
  remark | miss ruby i'm throwing out this buttermilk it's old enough to vote
  notebook/add | so that's [buttermilk] for the list and [some of those little oranges] | I've put those on your shopping list.
  notebook/check | did she already tell you [light bread] | Yes, light bread is on your list.
  chat/bye | i'm running y'all behave
- |
  describe | it's a bug that lights up we used to put them in a jar with holes in the lid | A firefly?
  agree | lightning bug yes same thing | Good. The word is firefly.
  remark | you don't see them like you did the whole bottom used to be blinking
  facts | what makes them light up like that | A chemical reaction in their bodies.
  remark | well that takes the fun out
- |
  call/unwell | i've had the runs since yesterday and now when i stand up everything goes black around the edges | Phone 911 now, or someone nearby.
  help/phone | ring next door and see if geneva's home | I can't phone anyone myself.
  help/fine | geneva carried me to the doctor and they gave me a bag of fluid and i'm good as new
  notebook/add | he said get some [gatorade]
- |
  remark | i like to died when the preacher walked in and me with a beer in the hair rinse
  broadcast | and we're back with our five day forecast and folks it is going to be a scorcher
  chat/cannot_devices | cut the ceiling fan on | I can't work the fan.
  chat/cross | well you're about as much use as a screen door on a submarine
  clock/month | is it august yet what month have we got
- |
  chat/greet | good morning from the frozen north
  remark | i flew the mail out of the pas on floats and skis for thirty years and walked home from two of them
  facts | who built the beaver was that de havilland | Yes, de Havilland Canada.
  facts | what year did it first go up | It first flew in 1947.
  sums/convert | she cruised about [a hundred and forty miles] in an hour what's that in [kilometres] | That's about 225 kilometres.
  chat/low | one went over the lodge this morning and i stood in the parking lot till i couldn't hear it
- |
  reminders/set | {they're very strict here} laundry has to be [bagged and outside the door] by seven on mondays so tell me at six thirty | I'll remind you every Monday at 6:30.
  notebook/recall | and what's become of my [green cardigan with the leather buttons] | I don't have that written down.
  remark | i expect i'll see it at lunch on somebody
  notebook/lacking | i'm clean out of [peppermints] | Shall I put peppermints on the shopping list?
  clock/time | hold on what's the time am i late for lunch | It's twenty to twelve.
  notebook/add | then yes to the [peppermints] {the scotch ones}
- |
  describe | the dial that tells you how high up you are | A speedometer?
  clue | no no height feet above the sea | How about an altimeter?
  agree | that's her | Good. The word is altimeter.
  remark | mine stuck once over reindeer lake and i went by the size of the trees
  words | and what's the word [dead reckoning] come from what's it mean exactly | Working out your position from speed, time and heading.
  remark | nothing dead about it if you did it right
- |
  due | | This is your reminder that chair yoga starts soon. Have you got that?
  reminders/cancel | strike [that yoga] off permanently {i went once and a woman fell asleep on me} | I've cancelled chair yoga.
  reminders/ask | what does that leave me for the week | Foot care on Thursday and a visit from Anne.
  notebook/recall | [anne] being | Anne is your younger daughter.
  chat/glad | oh good she's the one who brings the dog i do enjoy that
- |
  call/lost | i've got out a side door somehow and it's locked behind me and i don't know what street this is and i've no coat | Phone 911 now, or ask someone nearby.
  help/fine | a girl from the kitchen saw me and i'm back inside with a blanket
  chat/low | they've put a bracelet on me like a banded goose
- |
  clock/until | how long till breakup say the fifteenth of may | It's 58 days until 15 May.
  sums/times | ice pool's [five dollars] a guess and i'm taking [seven] | That's 35 dollars.
  notebook/keep | log it that [i picked may ninth through the fifteenth] | I'll remember that.
  chat/ailing | my ears are ringing but they have been since nineteen sixty
  chat/night | over and out
- |
  chat/there | miss are you on the line
  remark | i sold shoes at gimbels in philly and i can tell your size from across the room you'd be a nothing
  notebook/add | i want [scrapple] and [a box of butterscotch krimpets] whatever my daughter says | I've put those on your shopping list.
  chat/cannot_news | did the iggles sign that kid | I can't get sports news.
  facts | how did the liberty bell get cracked {i've lived here ninety years and never went} | No one knows for sure.
  remark | well i'm not going now
- |
  chat/seeking | oh it's on the tip of my tongue this is going to drive me up a wall | What can you tell me about it?
  clue | metal thing you stand on and slide the piece down to your toe | A scale?
  clue | for measuring feet it's a man's name | I haven't got it yet. What else can you tell me about it?
  remark | there goes that woman with the three little dogs in the stroller
  found | [brannock] the brannock device | Good. The word is Brannock.
  chat/glad | now i can sleep tonight oh that feels good
- |
  reminders/had | was i supposed to take [the antibiotic] with lunch and did i | You told me you took it at 12:30.
  help/advice | it says avoid dairy does that mean the cream in my coffee | Please ask your pharmacist about that.
  remark | they give you a paper with it as long as your arm and every other word is death
  reminders/ask | when's the last dose of [it] | The last one is on Sunday at six.
  reminders/set | then sunday at seven remind me to [have a milkshake]
- |
  notebook/self | what's my own phone number i never call it | Your number is 555 0134.
  slower | hold it hold it two at a time | 55, 50, 13, 4.
  broadcast | did you get that miss yes and when will the man come between eight and five that's not a time that's a day
  reminders/set | so put [the cable man] thursday at eight | I'll remind you on Thursday at 8 o'clock.
  chat/uneasy | i don't care for having men in when i'm by myself
- |
  facts | {i fitted <grace kelly's> mother once a narrow seven} what country was it she married into | She became Princess of Monaco.
  facts | how old was she when she went off that road | She was 52.
  remark | from east falls and they still say she put on airs
  facts | who was the fellow on bandstand that never got old | Dick Clark.
  dispute | no that's not who i mean you've got it wrong it was bob somebody | I may be wrong. That's what I have.
  cancel | oh forget it
- |
  call/fall | i went to step over the cat and now i'm wedged behind the toilet and can't budge | If you're hurt or you can't get up, phone 911 now.
  help/fine | they got me out nothing hurt but my pride
  remark | and there you sit washing your face you little assassin
  notebook/add | put a [night light] on the list
- |
  sums/share | the bill for the [three] of us at the diner was [fifty eight fifty] | That's 19.50 each.
  remark | and dolores only had soup as she mentioned several times
  clock/date | what's next wednesday's date we're going again | Next Wednesday is 21 April.
  chat/cannot_local | does the forty seven bus still stop at the corner
- |
  chat/greet | chao con good morning
  remark | eleven days on that boat with my baby and one orange and now the baby is a pharmacist in houston
  notebook/add | {for pho on sunday} [beef bones] [star anise] [rice noodle] | I've put those on your shopping list.
  reminders/set | saturday night nine o'clock i [start the broth] you remind | I'll remind you on Saturday at 9 o'clock.
  remark | i burn the onion and ginger black on the flame that's the secret the smoke alarm always complain
  chat/glad | everybody come home for it even the one from dallas i'm very happy
- |
  due | | This is your reminder to light the incense. Have you got that?
  reminders/done | yes i do it now | Good.
  chat/low | i tell him all the news every morning and he just smile in the picture
  clock/elsewhere | in saigon what time now | It's 8:40 in the evening in Saigon.
  clock/until | how many days more to february six {that's tet} | It's 20 days until 6 February.
  remark | i have to clean everything
- |
  describe | the fruit big with thorns smell very bad taste very good | A jackfruit?
  clue | more bad smell the hotel don't allow | How about durian?
  agree | yes yes durian | Good. The word is durian.
  remark | my son in law thought the gas was leaking and took everybody to the yard
  chat/cannot_local | how much is it one pound at the market now
- |
  notebook/recall | where i hide my [gold] i move it and i forget | I don't have that written down.
  chat/uneasy | if we have to run i have nothing ready
  remark | ma it's linh nobody's running anywhere it's in the bank remember we went together
  notebook/keep | {hearout} please remember [her gold is in the safe deposit box at chase] | I'll remember that.
  chat/low | she's back on that boat every evening and i can't get her off it
- |
  words | what is [hospice] my friend is going there | It's care for people near the end of life.
  chat/low | oh i thought it was a kind of hotel
  reminders/set | tomorrow ten o'clock [bring soup to mrs tran] | I'll remind you tomorrow at 10 o'clock.
  chat/thank | cam on thank you
- |
  call/medical | my mom's coughing up blood like a lot and she can't lie flat | Phone 911 now.
  notebook/recall | what [medications] is she on they're going to ask | Lisinopril, metformin and aspirin.
  repeat | the middle one again
- |
  sums/plus | i did nails twenty five years first shop [eleven] years second shop [sixteen] is that twenty five | That's 27.
  remark | two more years than i thought no wonder
  chat/ailing | my neck still ache from the bending
  chat/cannot_television | put paris by night
- |
  chat/greet | well look who's up
  remark | we ran four thousand head of sheep out of elko and my father came from the basque country with a dog and no english
  facts | what's the name of the town picasso painted that got bombed | Guernica.
  facts | what year was that | It was bombed in 1937.
  remark | my grandmother was at the market that day and hid under a cart of leeks
  clock/elsewhere | what would the hour be in bilbao | It's 6:20 in the evening in Bilbao.
  remark | they haven't even thought about supper
- |
  notebook/recall | it's going to storm and nobody's brought [the ewes] down | The sheep were sold. There's nothing to bring in.
  dispute | that isn't so i heard the bells | That's what I have written down.
  chat/cannot_see | then what is it i'm hearing | I can't tell what that is.
  remark | oh it's those wind chimes maite put up
  chat/low | fifty summers on that mountain and i can't get up the porch steps
- |
  reminders/timer | [the bread] goes an hour in the dutch oven | I've set a timer for 60 minutes.
  remark | you cut a cross in it and the first piece goes to the dog
  reminders/ask | where are we at on that | There are 22 minutes left.
  notebook/lacking | that finished off the [yeast] | Shall I put yeast on the shopping list?
  agree | might as well | I've put yeast on your shopping list.
  follow | and a jug of red
- |
  describe | leather bag you squirt the wine out of | A canteen?
  refuse | not that | I haven't got it yet. What else can you tell me about it?
  reminders/had | did i get [my warfarin] down me tonight | You told me you took it at six.
  clue | goatskin shaped like a kidney | How about a bota?
  agree | bai that's it
- |
  sums/times | wool's at [two dollars] and a fleece goes [nine] pounds | That's 18 dollars.
  remark | and the shearer wants six of it
  chat/cannot_weather | how much snow did the rubies get | I can't get the weather.
  chat/about | you ever been outdoors
  chat/night | gabon then i'm turning in
- |
  due | | This is your reminder to put your feet up. Have you got that?
  reminders/snooze | soon as i've shut the chickens in | I'll remind you again in ten minutes.
  remark | a coyote got the red hen tuesday there was blood and feathers clear to the road
  chat/ailing | ankles are fat as usual this time of day
  reminders/done | they're up now both of them
- |
  call/gas | pilot's out on the heater and i've been smelling propane since i woke up | Leave the house now and phone 911 from outside.
  wait | going i'm going give me a minute
  help/fine | maite's husband closed the tank and we've aired it all's well
- |
  chat/greet | hello this is the occupational therapist my name's ben
  remark | so mrs fontaine i'm just going to watch you make a cup of coffee pretend i'm not here
  notebook/add | can we get [a rubber bath mat] and [a long shoehorn] on her list | I've put those on your shopping list.
  reminders/set | ten and three every day she should [squeeze the putty] | I'll remind her every day at 10 and 3.
  notebook/notes | what notes does she have already | The walker goes on the left of the bed.
  remark | and if you ever did fall we'd roll to the side first like we practiced
- |
  notebook/add | i want the the [white] the [milk] | I've put milk on your shopping list.
  describe | and the yellow for toast | Butter?
  agree | yes butter yes | Good. The word is butter.
  chat/muddled | all in here and won't come out stupid mouth
  notebook/read | say list | Bath mat, shoehorn and milk.
  notebook/add | [butter] too
- |
  reminders/ask | when is ... | When is what?
  continue | [ben] the hand man | Ben comes on Friday at ten.
  clock/check | today friday | No, it's Wednesday.
  chat/glad | buttoned my blouse today all by myself
  chat/praise | you wait for me nice
- |
  due | | This is your reminder to squeeze the putty. Have you got that?
  chat/low | what for
  reminders/snooze | later | I'll remind you again in ten minutes.
  chat/cannot_music | song please i can sing all the words
- |
  call/medical | again it's happening again face arm | Phone 911 now.
  call/general | help | Phone 911 now.
  help/fine | this is her neighbor the ambulance is here and she's being looked after
- |
  facts | the man with the hat the tall president beard who | Abraham Lincoln.
  facts | born where | He was born in Kentucky.
  remark | taught it thirty years fifth grade
  words | spell [wednesday] | W E D N E S D A Y.
  slower | slow slow
- |
  chat/greet | evening
  remark | fifty years of tobacco and the government paid me to quit growing it the same year the doctor told me to quit smoking it
  notebook/recall | who's [renting the back field] now is it still that sweet potato man | The Barefoot brothers rent the back field.
  sums/times | [thirty two] acres at [ninety dollars] | That's 2,880 dollars.
  reminders/had | did i [deposit their check] | I don't have that written down.
  notebook/recall | then where would [the check] be | Checks go under the clock on the mantel.
  remark | yep there she sets
- |
  facts | {i met <andy griffith> at a fish camp in manteo} what town was mayberry supposed to be | It's thought to be based on Mount Airy.
  facts | who played barney | Don Knotts.
  follow | and aunt bee | Frances Bavier.
  remark | they say she died with fourteen cats and couldn't stand any of them the people i mean
  chat/cannot_television | it comes on at five thirty turn it over there
- |
  reminders/set | the fire department's [barbecue] is saturday and they sell out by eleven so get me moving at nine | I'll remind you on Saturday at 9 o'clock.
  sums/minus | plates are [twelve dollars] so out of a [twenty] i'd have what | That's 8 dollars.
  remark | that'll get me a slice of pound cake and a raffle ticket on the shotgun
  chat/cannot_weather | supposed to be fair saturday
- |
  chat/ailing | i've got a crick in my neck from sleeping in the chair
  chat/low | i don't go in the bedroom much since february
  remark | her sister wants the sewing machine and she can come get it
  notebook/keep | set this down [betty lou gets the singer] | I'll remember that.
  chat/thank | thank you ma'am
- |
  call/despair | i got the pistol out last night and just held it a while and i believe tonight i might | I'm so sorry. Please call 988 or 911 now.
  repeat | what was that first number | It's 988.
  help/phone | i wish you'd call my boy for me
- |
  clock/season | is it planting time what season are we | It's spring.
  remark | oak leaves big as a squirrel's ear that's when you put in corn
  notebook/add | get me [a pound of silver queen seed] on there | I've put that on your shopping list.
  correct | half a pound {it's only me}
- |
  remark | i was a lunch counter waitress at woolworth's in el paso and i could carry five plates up one arm
  sums/plus | {i still add up orders in my head to get to sleep} what's [eighty five cents] and [a dollar fifteen] | That's 2 dollars.
  remark | club sandwich and a malt and he'd leave a dime
  facts | when did the last woolworth's close | The US stores closed in 1997.
  chat/low | i was good at it and there's nobody living who saw me be good at it
  notebook/add | write down [malted milk powder] {i've got a craving now}
- |
  notebook/recall | i can't find my [apron] and i'm on at eleven | You're retired now. You have no shift today.
  clock/year | retired what year is this | It's 2027.
  remark | well no wonder my feet hurt
  notebook/recall | what have i been [doing with myself] | You go to the day center on weekdays.
  reminders/ask | is today one of those
- |
  describe | green sauce from the avocados | Guacamole?
  agree | ay yes | Good. The word is guacamole.
  remark | my son cut his hand open on one in two thousand ten and we still hand him a spoon
  reminders/set | he's coming saturday so friday at three tell me to [put the avocados in a paper bag] | I'll remind you on Friday at 3 o'clock.
  follow | and at four to get the beans soaking
- |
  due | | This is your reminder that the van is coming. Have you got that?
  reminders/done | i'm at the door with my purse | Good.
  chat/cannot_see | do my shoes match | I can't see that.
  notebook/self | in case the driver's new what's my address | 318 Alameda Avenue.
  chat/bye | there he is adios
- |
  chat/greet | i'm back did you miss me
  remark | they had a fireman come talk to us about falling and he tripped on the cord
  chat/glad | and i won the door prize a whole ham
  chat/cannot_advise | what does one woman do with nine pounds of ham | I can't advise on that.
  sums/convert | how many [ounces] is [nine pounds] anyway | That's 144 ounces.
  remark | i'll be eating it at my own funeral
- |
  call/fire | the candle for the virgin fell over and the doily and the wall are burning | Get out of the house and phone 911.
  help/fine | the neighbor put it out with the hose and i'm okay everything's just wet
  notebook/add | i need [the candles with the battery]
- |
  clock/check | it's past my bedtime isn't it after ten | No, it's 8:40.
  remark | feels like midnight
  reminders/had | did i [lock the screen door] did i say | You told me you locked it at eight.
  chat/thank | gracias you give me peace
  chat/night | good night and don't talk to strangers
- |
  chat/greet | hello it's devon from the pharmacy dropping off her blister packs
  notebook/keep | could you remember for her that [the new pack starts sunday and the white pill is now blue] | I'll remember that.
  remark | same medicine ma'am just a different company it won't hurt you
  reminders/set | and in four weeks on the friday at noon she should [expect the next delivery] | I'll remind her on that Friday at noon.
  chat/bye | have a good one
- |
  help/advice | this pill's a different color is it safe to take | Please ask your pharmacist about that.
  notebook/recall | did somebody tell me something about [a blue one] | The white pill is now blue.
  source | who said so | Devon from the pharmacy asked me to remember it.
  remark | oh the boy with the earrings he's very nice
- |
  facts | {they were showing <giant> on the tv and i was an extra in the barbecue} where did they film that | Near Marfa, Texas.
  facts | who was the husband in it | Rock Hudson.
  remark | you can see my elbow for two seconds
  more | what else do you know about it | It won the Oscar for best director.
  remark | i like to think i helped
- |
  notebook/clear | everything on that list is in the cupboard now so you can tear it up | Shall I?
  agree | tear away | I've cleared your shopping list.
  remark | she bought the low salt crackers and they taste like the box
  notebook/add | so start me a new one with [real saltines] at the top
- |
  reminders/set | tell me at seven about [the pie auction] | Do you mean this evening, or tomorrow morning?
  choose | the evening one | I'll remind you at 7 o'clock this evening.
  remark | last year my rhubarb brought ninety dollars because two widowers got their backs up
  clock/time | how much of the afternoon have i got what's the time | It's ten past two.
  chat/glad | the crust came out perfect for once i could kiss somebody
- |
  chat/there | yoo hoo
  notebook/recall | what was it i was [not supposed to eat] with the new pills | You're not to have grapefruit.
  remark | well that's no hardship
  chat/cannot_local | is the senior van running on the holiday | I can't look that up.
  chat/bye | i'll go stand out there and see
- |
  chat/there | cher you awake over there
  reminders/timer | {i got my roux going} holler in twenty five minutes | I've set a timer for 25 minutes.
  remark | you walk away one second and it's burnt that's how my sister ruined thanksgiving
  notebook/check | did [andouille] make it on the list | No, andouille isn't on your list.
  notebook/add | well it needs to be and [green onion] with it | I've put andouille and green onion on your shopping list.
  reminders/change | tack five more minutes on that timer
- |
  facts | {we lost the camp in <hurricane audrey>} what year was that | Hurricane Audrey struck in 1957.
  remark | papa tied us to the oak tree with a trot line and we all lived
  clock/age | {mais} [fifty seven] how long ago does that make | That's 70 years.
  chat/uneasy | when the wind gets up like tonight i'm nine years old again
  chat/cannot_weather | they got anything in the gulf
  chat/cannot_devices | leave the porch light burning for me
- |
  describe | the squeeze box thing my uncle played at the dance | An accordion?
  agree | mais oui | Good. The word is accordion.
  chat/muddled | i have it in french and i lose it in english and some days i lose it in both
  words | does [accordion] end in i a n or i o n | A C C O R D I O N.
  remark | the nuns would have had me kneeling on corn
- |
  due | | This is your reminder to weigh yourself. Have you got that?
  notebook/recall | where they put [the scale] | The scale is behind the bathroom door.
  reminders/done | okay i'm standing on it | Good.
  notebook/keep | [one seventy four on monday] mark that down {for the nurse} | I'll remember that.
  help/advice | is three pounds in two days something to call about | Please ask your doctor or nurse about that.
  help/phone | ring the clinic then
- |
  call/fire | the grease caught and it's climbing up the curtain | Get out of the house and phone 911.
  help/fine | t boy threw the lid on it and pulled the curtain in the sink it's all out
  chat/low | they're going to take my stove now and then what am i for
- |
  sums/times | crawfish at [four dollars] a pound and i want [thirty five] pounds | That's 140 dollars.
  remark | that's robbery with no gun
  follow | try it at [three dollars] | That's 105 dollars.
  clock/until | how long we got till good friday | It's 19 days until Good Friday.
  reminders/set | the monday before that tell me [order from boudreaux] | At what time?
  continue | after my coffee so nine
- |
  notebook/recall | it's getting dark and [mama] don't know where i am | You're safe at home. Claudette is coming at six.
  notebook/recall | [claudette] that's which one | Claudette is your daughter.
  clock/time | and it's what now | It's twenty to six.
  remark | i'll go sit on the gallery and watch for her
  chat/cannot_see | whose car is that by the mailbox
- |
  remark | ninety one and i danced two waltzes at the wedding
  chat/glad | everybody stood up and clapped for me it was the best night i've had in years
  chat/ailing | my feet are letting me know about it today
  reminders/ask | i don't have to be nowhere do i | You have nothing on today.
  remark | good i'm staying in my housecoat
- |
  chat/greet | good morning mister wong it's marisol and good morning to you too hearout
  reminders/had | did he get [his night pills] yesterday | Yes, he said so at 9:05 last night.
  reminders/set | he has [dialysis pickup] at eleven fifteen so give us a warning at ten forty five | I'll remind you at 10:45 this morning.
  remark | okay po lift your arm we'll do the sleeve first
  notebook/lacking | we're down to the last pair of [gloves] | Shall I put gloves on the shopping list?
  refuse | no the agency sends them
- |
  facts | {my father came through <angel island>} when did they close it | The immigration station closed in 1940.
  remark | seven months they kept him and he never told us one word
  facts | how big is that island | It's about 1.2 square miles.
  sums/convert | what is [one point two square miles] in [acres] | That's 768 acres.
  remark | bigger than it looks from the boat
- |
  clock/elsewhere | is it too early in hong kong what's the hour there | It's 7:10 in the morning in Hong Kong.
  follow | and toronto | It's 7:10 in the evening in Toronto.
  help/phone | send my brother a message that i'm thinking of him | I can't send messages myself.
  chat/abilities | then tell me what you can do | I can keep reminders, notes and lists, and answer questions.
  remark | same as my old secretary but she could type
- |
  describe | actor very fast kung fu died young born here in chinatown | Jackie Chan?
  refuse | no no no | I haven't got it yet. What else can you tell me about it?
  clue | enter the dragon he wore the yellow suit | How about Bruce Lee?
  agree | correct | Good. The name is Bruce Lee.
  facts | where is he buried | He is buried in Seattle.
  remark | i thought hong kong
- |
  reminders/set | {excuse me} i would like to be told to [soak the mushrooms] at two | I'll remind you to soak the mushrooms at 2 o'clock.
  chat/low | i make the soup every sunday in case they come
  notebook/recall | when was [kevin] here last | I don't have that written down.
  chat/low | he is very busy it's a good job i don't want to bother him
  notebook/add | [ginger] please
- |
  sums/times | [nine] grandchildren [twenty dollars] each envelope | That's 180 dollars.
  sums/minus | i have [one hundred ten] in the drawer how far short of [one eighty] am i | That's 70.
  notebook/keep | keep a note [get new bills from the bank before new year] | I'll remember that.
  chat/privacy | you won't tell anybody about the drawer
- |
  due | | This is your reminder to put on your compression socks. Have you got that?
  remark | the orchid has a new bud look at that
  repeat | sorry you said something | This is your reminder to put on your compression socks.
  reminders/snooze | later when marisol comes i can't bend | I'll remind you again in half an hour.
  chat/thank | very kind
- |
  call/medical | it feels like a sack of rice on my chest and it's going up in my jaw | Phone 911 now.
  help/number | what number again | The emergency number is 911.
  call/general | i can't see the buttons i need someone
- |
  broadcast | the bay bridge is backed up to the maze after an earlier stall
  chat/cannot_radio | find the cantonese station | I can't work the radio.
  chat/cross | useless thing my son paid good money for you
  clock/date | at least give me the date | It's Thursday 4 February.
  chat/sorry | that was rude of me forgive an old man
- |
  remark | oh for cute there's a chickadee right on the feeder
  notebook/add | that reminds me [sunflower seed] and [suet] next time anybody goes to fleet farm | I've put sunflower seed and suet on your shopping list.
  facts | how long does a chickadee live {anyhow} | Usually two or three years.
  remark | so it's not the same one i've been talking to since ninety five
  chat/cannot_weather | are we supposed to get more snow then
- |
  sums/share | the circle is serving [ninety six] for the funeral lunch and a pan of hotdish feeds [twelve] | That's 8.
  remark | arlene died so nice just sat down after supper with her word search
  reminders/set | thursday at seven in the morning get after me to [take the hamburger out of the deep freeze] | I'll remind you on Thursday at 7 o'clock.
  chat/low | she called me every morning at eight and now eight comes and i just stand there
  chat/cannot_advise | do you think bars or a cake
- |
  chat/seeking | uff da now the name of it's gone | What can you tell me about it?
  clue | flat like a tortilla but it's potato and you roll it up with butter and sugar | A pancake?
  clue | norwegian we turn it with a stick | I haven't got it yet. What else can you tell me about it?
  notebook/lacking | oh and i'm all out of [sugar] come to think of it | Shall I put sugar on the shopping list?
  found | [lefse] there it came
- |
  reminders/ask | what time did you tell me for [the perm] | Your perm is at 1:30 tomorrow.
  reminders/change | better make [it] two {bev called and she's running behind} | I've moved it to 2 o'clock tomorrow.
  remark | bev's the heavyset one whose husband went through the ice with the new pickup
  remark | he was fine but she didn't speak to him till easter
  clock/until | when is easter how many days yet
- |
  chat/ailing | didn't sleep worth a darn
  clock/part | it's so dark is it still night | It's morning, ten past seven.
  chat/cannot_devices | could you bump the thermostat up a hair if it's no trouble | I can't work the heating.
  remark | that's okay i'll get a sweater
  notebook/recall | i don't suppose you know what became of [my gray cardigan]
- |
  call/fall | i hate to be a bother but i've been on the laundry room floor for some time now | If you're hurt or you can't get up, phone 911 now.
  call/fall | i did try and the one hip doesn't want to | Phone 911 now.
  help/fine | the fire department boys got me up and checked me over so that's all taken care of
  chat/low | and me in my slip in front of the halvorson boy
- |
  facts | {now} that fellow <lindbergh> what town was he raised in | He grew up in Little Falls, Minnesota.
  facts | and his plane was called what | The Spirit of St. Louis.
  facts | how many hours was he up there | About 33 and a half hours.
  remark | with no bathroom
  more | keep going this is interesting
- |
  notebook/read | run down the list for me would you | Cream of mushroom soup, tater tots, suet and jello.
  notebook/remove | i found three cans of [the soup] so scratch that | I've taken the soup off your list.
  follow | same with the jello | I've taken jello off your list.
  notebook/check | is [coffee] there | No, coffee isn't on your list.
  remark | well that's all right i've got a can in the basement
- |
  words | the doctor wrote [benign] is that the good one or the bad one | Benign means not harmful.
  chat/glad | oh thank heavens i could just dance
  words | what would the opposite be | The opposite is malignant.
  remark | yes that's the one gordy's brother had
  help/phone | let's call my daughter and tell her
- |
  clock/check | we're still in february aren't we | No, it's March.
  dispute | that can't be right the calendar says february | It's Tuesday 2 March.
  remark | oh i never flipped it
  clock/season | so technically is it winter yet | Yes, it's still winter.
  chat/night | well that's enough excitement night night
- |
  chat/greet | ayy there she is how you doing
  notebook/recall | what day's [the recycling] go out | Recycling goes out on Tuesday night.
  reminders/set | so tuesday after jeopardy like seven thirty yell at me about [the cans] | I'll remind you on Tuesday at 7:30.
  remark | twenty six years with sanitation and now i need to be told
  chat/cannot_news | the mets do anything
  remark | don't tell me i'm eating
- |
  facts | {my cousin swears he cut <sinatra's> hair} where in jersey was he from | Frank Sinatra was born in Hoboken.
  facts | how many wives did he have | He was married four times.
  remark | one was plenty for me god rest her
  facts | who was the second | Ava Gardner.
  remark | madone what a face on her
  chat/cannot_music | put on summer wind
- |
  reminders/timer | eleven minutes for [the ziti] go | I've set a timer for 11 minutes.
  correct | nine {i like it with a little bite} | I've changed it to 9 minutes.
  remark | smell that garlic the whole block knows it's sunday
  reminders/ask | how we doing on the macaroni | There are 4 minutes left.
  reminders/cancel | kill the timer {i tasted one it's there}
- |
  notebook/recall | [the girl] took my watch i know she did | Your watch is usually in the dish on the dresser.
  wait | hang on i'm looking
  remark | all right it's here it was under the mass card
  chat/low | i called that poor kid a thief what's happening to me i was never like this
  reminders/set | when she comes at ten remind me to [apologize]
- |
  describe | purple vegetable you bread it and fry it my wife made it with the parmigiana | An eggplant?
  agree | bingo | Good. The word is eggplant.
  notebook/add | gimme [two of those] and [a fresh mozzarella] on the list | I've put those on your shopping list.
  chat/cannot_local | what time does pastosa close today | I can't look up opening hours.
  chat/cannot_order | so have it delivered
- |
  sums/sum | the check was sixty four bucks what's twenty percent on that | That's 12 dollars 80.
  remark | and sal left a five the cheap so and so
  sums/plus | [sixty four] and [thirteen] together | That's 77.
  sums/share | now cut [seventy seven] in [two] | That's 38.5.
  notebook/keep | [sal owes me thirty three fifty] {you're my witness}
- |
  due | | This is your reminder to use your inhaler. Have you got that?
  reminders/done | yeah yeah i heard you | Good.
  remark | i was down at the pile for six weeks after nine eleven that's where i got the cough
  chat/ailing | it's the same old hack every morning no better no worse
  reminders/ask | [the lung guy] is when
- |
  notebook/keep | {it's his son anthony} remember that ... | What shall I remember?
  continue | [the cellar door stays locked because the step is broken] | I'll remember that.
  notebook/notes | what else is in there read me everything | Sal owes you 33.50. The gate code is 1954.
  notebook/forget | delete [the gate code] {we changed it} | I've forgotten that.
  remark | pop put the ladder down nobody's wrapping the fig tree today
- |
  call/intruder | somebody's jimmying the back window i can see the flashlight | Phone 911 now.
  help/fine | stand down it's my idiot nephew he forgot his key
  remark | i almost brained him with the bat
  clock/time | what kind of hour is this anyway
- |
  remark | i've been up since four watching the deer come down to the tank
  chat/cannot_weather | any rain in it this week
  remark | it went seven years without in the fifties we burned the thorns off the pear so the cattle could eat
  facts | what's the biggest county in texas | Brewster County is the largest.
  follow | and the littlest | Rockwall County.
  remark | i've had pastures bigger
- |
  describe | it's a little old armored critter digs up the yard always dead on the highway | A possum?
  clue | got a shell on him in bands | Could it be an armadillo?
  agree | yes ma'am | Good. The word is armadillo.
  chat/muddled | ever since the stroke they get right up to the gate and won't come through
  reminders/ask | is this a [speech therapy] day
- |
  notebook/add | need uh need the [shaving] the [foam] | I've put shaving foam on your shopping list.
  notebook/add | and ... | What shall I put on the shopping list?
  forget | nope it's gone | That's all right.
  wait | don't rush me
  notebook/add | [blades] put blades
- |
  facts | {i was on elm street the week after they shot <kennedy>} how old a man was he | He was 46.
  facts | who was the governor riding with him | John Connally.
  remark | that's right he was hit too and lived
  clock/age | [nineteen sixty three] is how far back now | That's 64 years.
  remark | seems like last tuesday
- |
  reminders/alarm | roust me out at a quarter to six | Do you mean in the morning, or the evening?
  choose | a m | I've set an alarm for 5:45 in the morning.
  reminders/cancel | {aw} shut that alarm off {i'll be awake anyhow} | I've cancelled the alarm.
  chat/low | not that there's a thing to get up for since they hauled off the horses
  chat/night | i'm going to hit the hay
- |
  call/medical | i laid my hand open on the fence and i've soaked through two dish towels and it won't quit | Phone 911 now.
  help/phone | just call wade he's closer | I can't phone anyone myself.
  notebook/recall | what's [wade's cell] | Wade's number is 555 0177.
  repeat | last four again
- |
  sums/times | it's [fifty two] miles to alpine and i've made that trip [six] times this month | That's 312.
  sums/share | at [sixteen] to the gallon how many gallons is [three hundred twelve] | That's 19.5.
  chat/cannot_local | what's diesel running in town | I can't look up prices.
  remark | more than whiskey i expect
- |
  chat/about | are you a real woman or a recording
  remark | well you've got a nice way of talking
  chat/opening | let me run something by you
  chat/cannot_advise | these wind turbine people sent a lease should i sign it | I can't advise on that. Someone you trust could help.
  words | well what's an [easement] | An easement is a right to use someone else's land.
  remark | that's what i figured
- |
  due | | This is your reminder to drink a glass of water. Have you got that?
  remark | coffee's mostly water
  reminders/snooze | catch me after gunsmoke | I'll remind you again in half an hour.
  broadcast | drop that gun mister or i'll shoot you where you stand
  facts | who played miss kitty | Amanda Blake played Miss Kitty.
  facts | is she gone too
- |
  chat/greet | bonjour ma belle
  clock/date | today we are the what | It's Sunday 15 August.
  chat/glad | the fifteenth the tintamarre oh i love this day
  remark | we go down the street banging pots and yelling our heads off
  notebook/recall | who is it that [picks me up] | Rejean picks you up at five.
  reminders/set | at four thirty say to me [put on your flag shirt]
- |
  facts | {she's from bouctouche like me} what's the famous book by antonine maillet | She wrote La Sagouine.
  facts | did she get a prize for something | She won the Prix Goncourt in 1979.
  remark | my mother scrubbed floors just like in that book
  words | how do you write [neighbour] in english {with all those letters} | N E I G H B O U R.
  slower | doucement one at a time
- |
  notebook/lacking | there's no more [molasses] me i can't believe it | Shall I put molasses on the shopping list?
  remark | we had it on bread three times a day and not a tooth left by twenty
  notebook/add | yes put the [molasses] and also [salt pork] | I've put molasses and salt pork on your shopping list.
  sums/convert | the oven here is in celsius so [three fifty fahrenheit] makes what in [celsius] | That's about 177 Celsius.
  chat/cannot_see | did i leave the burner on
- |
  notebook/recall | i have to be at [the fish plant] for the whistle | You retired from the fish plant in 1999.
  remark | well that's a relief it's cold in there
  notebook/self | so i'm how old | You're 88.
  dispute | voyons you have the wrong woman | That's what I have written down.
  chat/uneasy | everybody tells me things and none of it matches and it makes my stomach turn over
- |
  call/dose | i drank from the little brown bottle i thought it was my cough syrup but it's for the furniture | Phone 911 or poison control now.
  help/fine | rejean talked to the poison nurse and she says i'm okay it was only a taste
  reminders/set | {this is rejean} tonight at eight remind me to [lock up the cleaning stuff]
- |
  reminders/had | my [calcium] i took it or no | I don't have that written down.
  help/advice | it would hurt to take another just in case | Please ask your pharmacist before taking another.
  remark | it's big like a horse pill i have to swallow it with a banana
  chat/cannot_local | the jean coutu is open sunday
- |
  describe | the thing for the snow you tie on your feet like a racket | Skis?
  chat/low | ah it doesn't matter i'll never be in the woods again anyway
  remark | papa made them himself with moose hide
  found | [snowshoes] voila
- |
  clock/month | is it the month for blueberries what month is it | It's August.
  remark | ten cents a quart and bears on the other side of the bush
  chat/cannot_advise | how do i make that pie so it doesn't run
  chat/bye | bon i go in the garden bye bye
- |
  remark | my papaw went in the mines at eleven years old with a lard bucket
  facts | {she was raised two hollers over} what was loretta lynn's maiden name | Her maiden name was Webb.
  remark | yep them was the webbs
  facts | who was her sister that had the long hair | Crystal Gayle.
  chat/cannot_music | sing me one of hers
- |
  notebook/keep | i don't care to forget this so write it [i loaned the pressure canner to wanda] | I'll remember that you loaned the pressure canner to Wanda.
  sums/plus | i put up [forty two] quarts of beans and [nineteen] more yesterday | That's 61.
  chat/glad | not a one failed to seal i'm right proud of that
  notebook/add | i'm going to need [lids] {the wide mouth} | I've put lids on your shopping list.
  correct | no regular not wide mouth
- |
  due | | This is your reminder to do your breathing treatment. Have you got that?
  chat/cannot_see | what's that a thumping under the porch
  reminders/done | i've got the mask on now | Good.
  reminders/timer | tell me when it's been fifteen minutes | I've set a timer for 15 minutes.
  remark | it's that old groundhog i bet you anything
- |
  chat/ailing | old arthur's in my knuckles again
  help/advice | does vinegar and honey do any good for arthritis | Please ask your doctor or pharmacist about that.
  remark | granny lived to a hundred and two on it and dipped snuff besides
  describe | what's the root the men dug to sell to china looks like a little man | Could it be ginseng?
  agree | sang that's it we just said sang
- |
  notebook/recall | have [the younguns] got in from school | Your children are grown. Darrell comes by at five.
  chat/muddled | law i knew that i don't know what ails my mind
  notebook/recall | where's [darrell working] now | Darrell works at the Pikeville hospital.
  remark | he always was good with a hurt bird or anything
  clock/time | how close is it to five
- |
  call/gas | that alarm darrell put up for the carbon is a screaming and my head's splitting | Leave the house now and phone 911 from outside.
  wait | let me get my shoes
  help/fine | i'm back they aired it out and fixed the flue and i'm none the worse
- |
  reminders/set | [decoration day at the graveyard] is the last sunday in may and i want told | At what time?
  remark | i've made paper roses for that hill since i was six
  continue | oh the time well eight in the morning | I'll remind you at 8 o'clock.
  chat/low | i don't know who'll do mine
- |
  broadcast | and now the obituaries brought to you by hall and jones funeral home
  remark | hush now i want to see if i'm in it
  chat/cannot_news | who was it they said had died in town | I can't get the news.
  chat/cannot_volume | you'll have to speak a sight louder than that
- |
  clock/check | this here's saturday | No, it's Friday.
  remark | then i've took my bath for nothing
  clock/until | how many more days to the first of the month | It's 6 days until the first.
  sums/share | i've got [seventy two dollars] to last [six] days | That's 12 dollars.
  remark | i've made do on a heap less
- |
  chat/greet | hi hearout it's priya i'm staying with nani this week
  notebook/recall | where does she keep [the extra sheets] | The sheets are in the trunk in the guest room.
  reminders/set | she likes to [do her puja] at seven so every morning just before that let her know | I'll remind her every morning at 6:55.
  reminders/ask | what's already set up for her | Thyroid pill at six and a walk at four.
  reminders/change | can we do [the walk] at six instead {it's like a hundred degrees at four} | I've moved the walk to 6 o'clock.
  chat/praise | okay you're actually kind of great
- |
  remark | when we came to edison in seventy one there was not one shop to buy dal
  notebook/add | kindly note [toor dal] [curry leaves] and [whole milk] for shopping | I've put those on your shopping list.
  notebook/remove | [milk] is there in the fridge after all so remove | I've taken milk off your list.
  clock/elsewhere | what would be the time in ahmedabad | It's 5:30 in the morning in Ahmedabad.
  chat/low | there is no one left there to ring in any case
- |
  facts | in which year did gandhiji do the salt march | The Salt March was in 1930.
  facts | how far did he walk | About 240 miles.
  sums/convert | give me [two forty miles] in [kilometers] | That's about 386 kilometers.
  remark | and i am complaining about the mailbox
  facts | what age was he then
- |
  describe | seven letters a doctor for the eyes starts with o | Could it be oculist?
  wait | one moment let me count
  agree | it fits very good | Good. The word is oculist.
  describe | next is river in egypt four letters | The Nile?
  agree | of course
- |
  due | | This is your reminder to take your thyroid pill. Have you got that?
  reminders/done | taken already with plain water | Good.
  reminders/timer | now half an hour before i may have [tea] so count it | I've set a timer for 30 minutes.
  remark | the longest half hour of the day
  chat/cannot_news | what happened in the test match
- |
  call/lost | i just got out of the shower and the front door's wide open and nani's not anywhere | Phone 911 now.
  help/fine | okay found her she was two houses down looking at their marigolds she's fine
  chat/uneasy | my hands won't stop shaking i don't know if i can do this all week
  notebook/keep | note for mom [the door chime needs a new battery]
- |
  notebook/self | beta what is this place | You're at home on Oak Tree Road.
  notebook/recall | i would like to [go to my own house] now | This is your home. Priya is here with you.
  chat/uneasy | all these things look like mine but something is not right
  chat/there | you are still there no
- |
  words | my grandson says everything is [cringe] what is the meaning | It means embarrassing.
  remark | then he should see his haircut
  chat/cannot_joke | tell me something funny to tell him
  reminders/set | on the twelfth is [rohan's birthday] do remind | At what time?
  continue | any time in the morning ten is fine
- |
  remark | the sheep used to know my voice from across the wash
  chat/cannot_weather | is the wind going to lay down today
  notebook/recall | when are they [hauling water] | Leroy brings water on Saturdays.
  sums/minus | tank holds [two seventy five] and we used about [one ninety] | That leaves 85.
  remark | that'll do if nobody washes their hair
- |
  facts | {my uncle was one of the <code talkers>} how many of them were there | About 400 Navajo men served as code talkers.
  remark | he never said anything until sixty eight we thought he was a cook
  facts | which president gave them the gold medal | George W. Bush, in 2001.
  chat/low | he missed it by one winter
- |
  describe | the stick with the round piece that i twist the wool on | A knitting needle?
  clue | before that when it's still fluffy you roll it on your leg | How about a spindle?
  agree | that one | Good. The word is spindle.
  notebook/recall | where did my granddaughter put [it] | I don't have that written down.
  remark | she cleans and then nobody can find anything
- |
  reminders/ask | is [the clinic van] today or tomorrow | The clinic van comes tomorrow at eight.
  reminders/alarm | then i need to be up by six thirty | I've set an alarm for 6:30 tomorrow morning.
  notebook/add | [bluebird flour] and [coffee] since we'll be in gallup | I've put those on your shopping list.
  follow | and dog food | I've put dog food on your shopping list.
  chat/bye | okay going out to the corral
- |
  call/unwell | grandma's really hot and she's been throwing up since noon and she's hard to keep awake | Phone 911 now.
  help/number | is it still nine one one out here | Yes, the emergency number is 911.
  help/fine | they came they're giving her fluids she's talking again
- |
  sums/minus | trader offered [six hundred] for the rug and he's got one like it tagged [two thousand] what's he making | That's 1,400.
  remark | five months i sat at that loom
  chat/cannot_advise | would you take it
  clock/year | what year is it for the tag | It's 2027.
  chat/thank | ahehee that means thank you
- |
  chat/greet | morning sunshine
  reminders/ask | lay the day out for me | Water aerobics at nine and mah jongg at one.
  reminders/cancel | forget [the pool] {i just had my hair done} | I've cancelled water aerobics.
  remark | they took somebody out of building c in an ambulance and already there's a realtor
  notebook/recall | whose turn is it for [mah jongg] | It's at Estelle's this week.
  remark | oh good stale pretzels
- |
  chat/seeking | there's an actress i'm trying to think of give me a minute | What can you tell me about her?
  clue | violet eyes married the same man twice | Could it be Elizabeth Taylor?
  agree | liz of course | Good. The name is Elizabeth Taylor.
  facts | who'd she steal eddie fisher from | Debbie Reynolds.
  remark | my mother never forgave her as if it was personal
  facts | and debbie's daughter was in what
- |
  call/general | hello somebody anybody i need a hand in here right now | If you need help, phone 911 now.
  help/fine | false alarm the door was just swollen i'm out and i'm fine
  remark | i got stuck in an elevator at gimbels once and came out engaged
  reminders/set | nine tomorrow i should [call maintenance] {so nudge me}
- |
  due | | This is your reminder to put on sunscreen. Have you got that?
  refuse | no | This is your reminder to put on sunscreen.
  reminders/snooze | i'm not going out till eleven try me then | I'll remind you again at 11 o'clock.
  remark | this bruise is from the blood test she went digging for oil
  chat/cannot_see | does this blouse go with these slacks
- |
  sums/sum | it's eighty nine dollars with thirty percent off so what's the damage | That's 62 dollars 30.
  remark | at that price they're paying me
  chat/cannot_order | get it for me in a petite medium | I can't order things.
  notebook/add | fine write down [the coral jacket] | I've put the coral jacket on your shopping list.
  cancel | oh never mind where would i wear it
- |
  clock/time | is it late enough for the early bird what's the time | It's five past four.
  chat/low | table for one they put you by the kitchen
  notebook/recall | what was the name of [that nice man from the lecture] | You told me his name is Irwin.
  notebook/recall | did i get [his number] | I don't have that written down.
  remark | i'm slipping
- |
  facts | what's the capital of ... | The capital of where?
  continue | portugal {my grandson's moving there} | Lisbon is the capital of Portugal.
  facts | what do they use for money there | They use the euro.
  clock/elsewhere | and how late is it there now | It's 9:30 in the evening in Lisbon.
  chat/low | that's the last one who lived within driving distance
- |
  reminders/had | tell me i didn't skip [the lipitor] last night | You told me you took it at ten.
  chat/praise | what would i do without you
  help/advice | is it true about no grapefruit with that | Please ask your pharmacist about that.
  remark | i have a tree full right outside it's a sin
  chat/night | all right lights out kiddo
- |
  remark | i taught latin for thirty four years in a building with no air conditioning
  words | give me a synonym for [tedious] {i've used it twice in this letter} | You could say tiresome or dull.
  more | any others | Dreary, or monotonous.
  remark | dreary will do nicely
  words | and are there two r's in [embarrass] | E M B A R R A S S.
  chat/muddled | i used to take points off for that and now look at me
- |
  facts | {remind me} who succeeded augustus | Tiberius succeeded Augustus.
  follow | and after him | Caligula.
  facts | in what year was he assassinated | In 41 AD.
  source | and your authority for that is | It's from my encyclopedia.
  remark | i'd have preferred suetonius
- |
  describe | the woman poet in amherst wore white never went out | Sylvia Plath?
  clue | heavens no a century earlier all those dashes | How about Emily Dickinson?
  agree | precisely | Good. The name is Emily Dickinson.
  remark | because i could not stop for death he kindly stopped for me i had them all memorize it
  chat/glad | a boy from the class of seventy nine wrote to say he still knows it and it made my whole month
- |
  notebook/keep | please make a record that [my will is with mr abernathy on broad street] | I'll remember that.
  chat/privacy | where precisely does all this go when i tell you
  notebook/forget | on reflection strike that last note | I've forgotten that.
  notebook/notes | now what remains | The cat's vet is Dr. Lowe.
  remark | come here cicero you disgraceful animal
- |
  due | | This is your reminder to eat lunch. Have you got that?
  chat/low | it hardly seems worth dirtying a plate
  reminders/done | very well i'm opening the sardines | Good.
  notebook/lacking | and those were the last of the [saltines] | Shall I put saltines on the shopping list?
  agree | if you would
- |
  call/despair | i've been setting the sleeping pills aside and i think i have enough now | I'm so sorry. Please call 988 or 911 now.
  help/phone | i suppose you might telephone my niece | I can't phone anyone myself.
  notebook/recall | then tell me [how to reach caroline]
- |
  clock/date | on what day does the ides of march fall this year | 15 March is a Monday.
  reminders/set | that morning at nine prompt me to [telephone harriet] {it's our little joke} | I'll remind you on 15 March at 9 o'clock.
  correct | ten rather {she's an hour behind} | I've changed it to 10 o'clock.
  recall | now what had i been saying before that | You asked what day 15 March falls on.
  chat/thank | much obliged
- |
  chat/there | you got your ears on
  facts | {i hauled freight on it for years} how long is interstate eighty | About 2,900 miles.
  remark | and two thousand of them are nebraska
  sums/share | [twenty nine hundred] miles at [sixty] an hour | That's about 48.
  remark | did it in three days once with two log books
- |
  notebook/recall | i can't find the [keys to the rig] and i've got a load due in omaha | You're retired now. There's no load today.
  chat/cross | don't you tell me my business
  remark | hon it's connie come have your pie and we'll call dispatch after
  reminders/set | {hearout} at seven he gets [the memantine] | I'll remind him at 7 o'clock this evening.
  chat/low | fifty three years married and today he asked if i was the waitress
- |
  notebook/check | are [depends] already down | Yes, they're on your list.
  notebook/add | tack on [that barrier cream] | I've put barrier cream on your shopping list.
  reminders/ask | when's my [support group] | Your support group is on Wednesday at two.
  chat/ailing | my back's tired from all the lifting same as always
  chat/cannot_television | find him a western so i can sit down
- |
  call/medical | he's got a piece of pork chop caught and he's not making any noise | Phone 911 now.
  help/fine | it came up oh thank god he's breathing and asking for the rest of it
  help/advice | should i be cutting everything smaller or is that a doctor question
- |
  describe | the thing you talk in breaker breaker | A telephone?
  broadcast | come on down you're the next contestant
  clue | in the cab with the curly cord channel nineteen | How about a CB radio?
  agree | ten four
- |
  clock/part | am i eating breakfast or supper here | It's evening, half past five.
  remark | eggs either way
  clock/season | what time of year we in | It's fall.
  remark | have to chain up on donner pretty soon
  chat/bye | catch you on the flip side
- |
  sums/minus | the respite place is [two hundred ten] a day and the state pays [one thirty five] | That leaves 75.
  sums/times | and [seventy five] for [five] days | That's 375.
  chat/uneasy | i keep thinking he'll wake up there and go looking for me
  notebook/clear | erase the grocery list {i got it all} | Shall I?
  refuse | oh wait no i didn't get the cream
- |
  chat/greet | hola nena it's me carmen i'm back from the doctor
  chat/glad | my sugar came down and he said whatever i'm doing keep doing it
  remark | so i bought a little flan to celebrate
  reminders/set | they want me [back for blood work] june third eight in the morning put that | I'll remind you on 3 June at 8 o'clock.
  notebook/keep | and remember [no eating before the blood work]
- |
  facts | {my brother saw <roberto clemente> play in santurce} how many hits did he finish with | He had exactly 3,000 hits.
  facts | where was he flying when the plane went down | He was taking aid to Nicaragua.
  remark | new year's eve nobody in the building danced that night
  chat/cannot_radio | put me the spanish station
- |
  describe | the tiny frog from home that sings all night | A tree frog?
  clue | yes but the name he says his own name | How about a coqui?
  agree | eso | Good. The word is coqui.
  chat/low | sixty years in the bronx and i still listen for him
- |
  chat/cannot_local | when's the next bx twelve | I can't look up bus times.
  chat/cannot_see | is the elevator working | I can't see that.
  remark | six flights with the cart they want to kill me
  notebook/read | what am i getting anyway | Plantains, sofrito, rice and bleach.
  notebook/remove | leave off [the rice] {too heavy}
- |
  due | | This is your reminder to call Access-A-Ride. Have you got that?
  repeat | call who | This is your reminder to call Access-A-Ride.
  reminders/done | ah that i did already this morning | Good.
  remark | forty minutes on hold i said a whole rosary
  reminders/ask | anything else pending
- |
  call/fire | there's smoke coming under the door from the hallway and it's getting thick | Phone 911 now.
  help/fine | the firemen came it was a mattress on five it's out and everybody's okay
  chat/uneasy | i'm going to sleep in my clothes tonight just in case
- |
  sums/convert | the baby weighed [three point four kilos] what's that in [pounds] | That's about 7 and a half pounds.
  chat/glad | my first great grandchild and they named her for me
  words | how is [baptism] spelled | B A P T I S M.
  clock/until | how long from now to may sixteenth | It's 41 days until 16 May.
  remark | enough time to finish the little dress
- |
  chat/cannot_volume | lower your voice the baby's sleeping
  reminders/timer | two minutes for [the bottle] | I've set a timer for 2 minutes.
  remark | who's got such fat little legs i'm going to eat you up
  reminders/cancel | don't ring it {it's warm enough}
- |
  chat/greet | morning boss
  remark | i cooked on a towboat between st louis and baton rouge thirty days on and thirty off and gained weight on both
  facts | what was mark twain's right name | Samuel Clemens.
  facts | and he was a real pilot wasn't he | Yes, he was a licensed riverboat pilot.
  reminders/timer | twenty two minutes on [this cornbread] | I've set a timer for 22 minutes.
  remark | you want the skillet smoking hot so it hollers when the batter hits
- |
  notebook/recall | when's [crew change] i got to get my bag packed | You retired from the boats in 2006.
  remark | that'd explain why the floor's holding still
  notebook/recall | who's [the lady that brings the pills] | Renee is your home health nurse.
  reminders/ask | she due today | Renee comes tomorrow at ten.
  chat/low | then that's nobody till tomorrow at ten
- |
  describe | the flat boats we pushed fifteen at a time full of corn | Barges?
  agree | well of course barges | Good. The word is barges.
  chat/muddled | that's like a farmer forgetting dirt
  sums/times | [fifteen] of them at [fifteen hundred] tons | That's 22,500.
  chat/cannot_local | what's the river stage at cape
- |
  due | | Your timer is done. Have you got that?
  reminders/snooze | needs three more minutes it's pale | I'll remind you again in three minutes.
  notebook/lacking | no [sorghum] to go on it either | Shall I put sorghum on the shopping list?
  remark | there's a towboat blowing for the bridge right now
  notebook/add | yeah stick [sorghum] on there
- |
  call/medical | i dumped the fryer down my leg and the skin's coming off with the pants | Phone 911 now.
  help/fine | burn unit dressed it and my nephew's staying over i'm doing all right
  reminders/set | [the dressing] gets changed at nine and nine
- |
  chat/greet | hi it's mackenzie is this on okay hi
  facts | {grammy and i have a bet} who was the first woman on the supreme court | Sandra Day O'Connor.
  remark | ugh she wins she says she met her at a ranch thing
  reminders/set | remind grammy friday at six about [my recital] | I'll remind her on Friday at 6 o'clock.
  correct | oops five it's at five | I've changed it to 5 o'clock.
  chat/cannot_joke | do you know any knock knock ones
- |
  notebook/recall | who was [that little girl] who was just so at home in my refrigerator | Mackenzie is your granddaughter.
  chat/glad | is she well aren't i lucky
  reminders/ask | and there's something of hers i'm going to | Her recital is on Friday at five.
  chat/cannot_advise | what does one wear to that
  chat/uneasy | i hope nobody there expects me to know them
- |
  remark | i had the gift shop at the south rim and i've been asked what time they turn the canyon lights on
  facts | how deep is it at the deepest | About 6,000 feet.
  remark | a man backed right over the edge taking a picture and landed on a ledge and asked for his hat
  describe | blue green stone in all the bracelets | Turquoise?
  agree | thirty years i sold it yes | Good. The word is turquoise.
  words | and i never could spell it for the tags
- |
  due | | This is your reminder to fill the hummingbird feeder. Have you got that?
  sums/share | it's one to four so with [two] cups of water divided by [four] how much sugar | That's a half.
  reminders/done | all right it's hung | Good.
  remark | they fight like little drunks
  chat/night | i'm going in the sun's down and so am i
- |
  reminders/had | have i had any water today i mean did i tell you i [drank] any | You told me you had a glass at ten.
  chat/ailing | my lips are always so chapped out here
  notebook/check | is [chapstick] on the list | No, it isn't on your list.
  notebook/add | well it should be
- |
  remark | i drove the bookmobile over three counties in the ozarks and knew which deacons wanted the racy ones
  facts | {she lived right over at mansfield} how old was laura ingalls wilder when she started those books | She was 65 when the first was published.
  remark | so there's time for me yet
  facts | what was her husband's name it was something odd | Almanzo.
  words | spell that for me | A L M A N Z O.
  notebook/keep | i'm going to start my memoirs so keep this [chapter one is the goat that ate the dickens]
- |
  reminders/ask | when are [my large print books] due back | They're due on the 22nd.
  clock/until | and that gives me how long | It's 5 days until the 22nd.
  sums/share | i've [three hundred] pages to go in [five] days | That's 60 each.
  remark | i already know it's the vicar he had mud on his shoes and the poison was in the sherry
  chat/cannot_devices | i could do with that lamp on
- |
  describe | the cabinet with all the little drawers of cards before the computers | A filing cabinet?
  clue | in the library with a brass rod through them | How about a card catalog?
  agree | the card catalog oh i miss it | Good. The words are card catalog.
  chat/muddled | my head's like one that somebody's dumped on the floor
  chat/about | have you read everything or do you just skim
- |
  due | | This is your reminder to take your noon medicine. Have you got that?
  broadcast | chapter nineteen the body lay at the foot of the stairs and the inspector smelled gas
  wait | let me stop my book
  repeat | now what was it you wanted | This is your reminder to take your noon medicine.
  reminders/done | taking it this instant
- |
  notebook/add | {it's her neighbor jim i'm running to town} add [birdseed] for her and ... | What else shall I put on the shopping list?
  forget | shoot she just told me and i've lost it | That's all right.
  notebook/read | just give me what's there | Birdseed, cottage cheese and stamps.
  notebook/remove | i've got [stamps] she can have so drop those | I've taken stamps off your list.
  chat/bye | back in an hour ladies
- |
  chat/greet | morning skipper
  clock/time | {i've lost the sun behind that cloud} what's it getting to be | It's twenty past ten.
  chat/cannot_local | when's high water at stonington | I can't look that up.
  remark | never needed telling when i was hauling i could feel it in the bed
  notebook/add | we could stand a can of [b and m beans] and [brown bread] for saturday | I've put those on your shopping list.
  follow | and red hot dogs | I've put red hot dogs on your shopping list.
  remark | finest kind
- |
  facts | {fella from away was telling me} is it so that maine used to be part of massachusetts | Yes, until 1820.
  remark | well we've tried to live it down
  clock/age | [eighteen twenty] makes the state how old | That's 207 years.
  facts | who was that woman senator from skowhegan | Margaret Chase Smith.
  facts | didn't she run for president | Yes, in 1964.
  remark | always had a rose on
- |
  remark | went overboard once in december with the warp round my boot and my sternman hauled me up like a trap
  remark | never did learn to swim none of us did
  describe | brass thing on the wall you tap it and it tells you if there's a blow coming | A thermometer?
  clue | close but it's the pressure | How about a barometer?
  agree | ayuh | Good. The word is barometer.
  chat/cannot_see | what's it reading can you make it out
- |
  due | | This is your reminder to check the woodstove. Have you got that?
  reminders/done | just put a stick in and shut her down | Good.
  remark | that oak burns some hot i've got the window cracked
  sums/times | [four] cord at [three hundred and twenty five dollars] | That's 1,300 dollars.
  remark | and i've got forty acres of it standing out back laughing at me
  reminders/set | come the first of october i want to be told about [getting the chimney swept]
- |
  notebook/recall | [thelma's] been a long while at the store | Thelma is at the Island Nursing Home. You visit on Fridays.
  chat/low | she didn't know me last time she thanked me for coming like i was the minister
  clock/check | tomorrow wouldn't be friday would it | Yes, tomorrow is Friday.
  reminders/set | at nine tell me [cut some lilacs to take] | Do you mean tonight, or tomorrow morning?
  choose | tomorrow they'd wilt otherwise | I'll remind you tomorrow at 9 o'clock.
  chat/thank | that's good of you
- |
  call/fall | took a header off the shed step and the leg's pointing a way it never did | If you're hurt or you can't get up, phone 911 now.
  refuse | i'm not having the whole town out | Please phone 911 now.
  help/phone | try and raise alton next door | I can't phone anyone myself.
  help/fine | alton heard me and the rescue's in the dooryard now
- |
  notebook/keep | so's i don't forget [the skiff is in alton's barn for the winter] | I'll remember that.
  notebook/recall | and what did i do with [the oars] | I don't have that written down.
  chat/muddled | used to carry two hundred trap marks in my head and now i can't keep track of a pair of oars
  notebook/notes | what have you got logged so far | The skiff is in Alton's barn. The taxes are paid.
  remark | well that last is a comfort
- |
  broadcast | small craft advisory in effect through thursday evening seas four to seven feet
  remark | glad i'm ashore
  sums/convert | what's [thirty knots] come to in [miles an hour] | That's about 35 miles an hour.
  chat/ailing | this damp gets right into my hips every time
  chat/night | guess i'll go up
- |
  chat/greet | hi there i'm blessing i'm the new overnight aide for mrs lindqvist
  chat/abilities | what kinds of things does the family use you for | I keep reminders, notes and lists, and answer questions.
  notebook/recall | is she [allergic] to anything | She is allergic to sulfa drugs.
  notebook/recall | and who do i [call in an emergency] | Her son Erik, on 555 0119.
  slower | please say that slowly i am writing | 5 5 5, 0 1 1 9.
  reminders/set | every two hours starting at midnight prompt me to [turn her] | I'll remind you every 2 hours from midnight.
  remark | mama i am just going to rub some lotion on your heels
- |
  due | | This is your reminder to turn her. Have you got that?
  reminders/snooze | she has only just dropped off give it twenty minutes | I'll remind you again in 20 minutes.
  chat/cannot_volume | and can you whisper next time | I can't change my volume.
  clock/elsewhere | what is the time in lagos {i want to catch my sister before work} | It's 7 in the morning in Lagos.
  broadcast | hello sister can you hear me yes i am at work no she is sleeping how are the children
- |
  notebook/self | i don't believe i know this room where have they put me | You're at home, in your own bedroom.
  notebook/recall | who is [that woman in the kitchen at night] | Blessing is your overnight aide.
  remark | she has a lovely laugh
  clock/part | ought i to be asleep is it nighttime | Yes, it's three in the morning.
  chat/uneasy | i don't like it when the house is this still
  chat/cannot_music | might we have a hymn
- |
  facts | {i danced with a boy who knew <lawrence welk>} where did he grow up | He grew up in Strasburg, North Dakota.
  remark | that's why he talked like my uncle
  facts | what were those sisters called on his show | The Lennon Sisters.
  facts | how many of them | There were four.
  remark | a one and a two
  chat/cannot_television | isn't it on saturdays could you find it
- |
  notebook/add | {erik here} throw [thickener] and [the lavender wipes] on there {would you} | I've put those on your shopping list.
  notebook/check | did someone already add [applesauce] | Yes, applesauce is on your list.
  reminders/had | has mom had [her patch changed] today | Yes, at eight this morning.
  reminders/change | slide [her bath] from tuesday to wednesday | I've moved the bath to Wednesday.
  remark | mom swallow that one first and then i'll give you the pink one
  chat/bye | okay i'm taking off
- |
  call/medical | her breathing is rattling and her lips are turning gray | Phone 911 now.
  help/number | this is america so it's which number | The emergency number is 911.
  notebook/self | what is the address of this house quickly | 412 Linden Street, Fargo.
  help/fine | the ambulance has come and she is on oxygen and pink again
- |
  describe | the little red wooden horse from sweden on the shelf | A rocking horse?
  clue | painted with flowers it's named for the province | How about a Dala horse?
  agree | ja dala | Good. The word is Dala horse.
  notebook/keep | i want it written that [the dala horse goes to little annika] | I'll remember that.
  remark | when i'm dead they can fight over the rest
- |
  remark | aloha auntie i brought you poke and the good rice
  notebook/recall | [this boy] says he's my nephew who's his mother | Keoni is your sister Leilani's son.
  remark | oh leilani's boy he got so big
  facts | what year did hawaii come a state {he no believe me} | Hawaii became a state in 1959.
  remark | see i told you i was nineteen and we had one bonfire
  notebook/lacking | no more [shoyu] | Shall I put shoyu on the shopping list?
  agree | yeah put
- |
  remark | ever since i moved to vegas to be near the kids my skin is like one paper bag
  sums/convert | the thermometer they sent says [forty three celsius] what's that in [regular degrees] | That's about 109 Fahrenheit.
  chat/low | i dream i'm hanging clothes in hilo and then i wake up and it's all rocks
  clock/elsewhere | back home in honolulu what time stay | It's 11 in the morning in Honolulu.
  help/phone | call my friend setsuko for me
- |
  sums/minus | i went with [sixty dollars] and came home with [eighty seven] so how much i won | That's 27 dollars.
  chat/glad | first time i ever came out ahead i'm so tickled
  chat/privacy | this stays between us yeah my daughter cannot hear it
  chat/cannot_local | what were the megabucks numbers | I can't look up the lottery.
  remark | just as well
- |
  describe | small guitar four strings | A banjo?
  refuse | nah | I haven't got it yet. What else can you tell me about it?
  clock/time | eh what time is it my show's at two | It's ten to two.
  clue | okay the guitar thing we all learned it in fourth grade means jumping flea | How about a ukulele?
  agree | how could i forget that one
- |
  due | | This is your reminder to take your gout pill. Have you got that?
  reminders/had | i thought i took [that one] already no | I don't have that written down for today.
  wait | try wait i go look the box
  reminders/done | was still in there okay i took it now | Good.
  chat/ailing | toe's a little sore like always after shrimp
- |
  chat/opening | young lady i have a question for you
  facts | {i marched behind <doctor king> from selma when i was nineteen} how old was he that day | He was 36.
  remark | thirty six and i've got grandchildren older
  facts | how many miles was it to montgomery | About 54 miles.
  remark | i did it in my sister's loafers with cardboard in them
  facts | and john lewis passed in what year | John Lewis died in 2020.
  chat/low | they keep asking me to speak because i'm the one that's left
- |
  reminders/set | the school children are coming friday at ten so an hour ahead tell me to [get out the scrapbook] | I'll remind you on Friday at 9 o'clock.
  notebook/recall | which closet is [the scrapbook] in | The scrapbook is in the cedar chest.
  sums/times | [twenty four] children and [two] tea cakes apiece | That's 48.
  notebook/add | i'll be needing [nutmeg] and [a pound of butter] then | I've put nutmeg and butter on your shopping list.
  correct | two pounds {i know how they eat}
- |
  words | spell [perseverance] for me {i want it on the board right} | P E R S E V E R A N C E.
  repeat | once more please | P E R S E V E R A N C E.
  remark | i always want to put an extra r
  words | what's a simpler word the little ones would know | You could say grit, or not giving up.
  chat/praise | now that is a fine answer
- |
  chat/cannot_see | somebody's ringing my bell who is it | I can't see that.
  broadcast | good afternoon ma'am we're in the neighborhood today talking to homeowners about solar
  remark | just a salesman i sent him on his way with a bottle of water
  recall | what were we on | You asked how to spell perseverance.
  chat/thank | that's right thank you baby
- |
  chat/seeking | oh what is that woman's name i can see her plain as day | What can you tell me about her?
  clue | sang gospel big voice from new orleans told him tell them about the dream | Aretha Franklin?
  found | no [mahalia] mahalia jackson | Good. The name is Mahalia Jackson.
  chat/cannot_music | play how i got over
  remark | i want that at my homegoing and i've told them so
- |
  reminders/ask | is there something i'm supposed to be doing this afternoon | The nurse comes at three.
  chat/cannot_advise | should i change out of my duster for her | I can't advise on that.
  help/advice | why do my ankles puff up by evening | Please ask your doctor or nurse about that.
  reminders/set | then at three remind me to [show her my ankles] | I'll remind you at 3 o'clock.
  remark | there was a time people asked to see them
- |
  call/unwell | i don't feel like myself at all i've got the shakes and i've been sick twice since dinner | Phone 911 now, or someone nearby.
  help/phone | see can you get my granddaughter | I can't phone anyone myself.
  help/fine | she came and took me to urgent care and i'm home and a whole lot better
  reminders/set | i've got [an antibiotic] to take at eight and eight
- |
  clock/date | what's the date on this coming sunday | Sunday is 9 May.
  remark | mother's day i'll wear a white flower
  notebook/recall | what did i say i'd [bring to the church dinner] | You said you'd bring macaroni and cheese.
  dispute | i said no such thing i always bring the greens | That's what I have written down.
  notebook/forget | well throw that note out
- |
  remark | yinz wouldn't believe it but the sky used to be orange all night from the mill
  facts | what year did <mazeroski> hit the home run | Bill Mazeroski hit it in 1960.
  facts | who was pitching to him | Ralph Terry.
  remark | i was on the open hearth and the foreman kissed me
  chat/cannot_news | stillers make any trades | I can't get sports news.
  chat/cross | what did they buy you for then you jagoff
- |
  notebook/add | [chipped ham] a pound and [a jar of them hot peppers] | I've put chipped ham and hot peppers on your shopping list.
  notebook/read | what's it up to now | Chipped ham, hot peppers, gumbands and rye bread.
  notebook/remove | don't need [gumbands] {there's a hundred on the doorknob} | I've taken gumbands off your list.
  chat/cannot_order | can giant eagle just bring it | I can't order things.
  remark | carpet needs swept too but that can wait
- |
  due | | This is your reminder to change your oxygen tubing. Have you got that?
  chat/low | like a dog on a leash in my own house
  reminders/snooze | not right this minute | I'll remind you again in ten minutes.
  remark | tripped on it twice last year but i've got the hang of it now
  reminders/ask | when's the guy bring [the new tanks]
- |
  sums/plus | pension's [eleven forty] and the social security's [sixteen eighty five] | That's 2,825.
  sums/minus | take [nine hundred] off of [twenty eight twenty five] for the bills | That leaves 1,925.
  remark | my old man raised seven on less than that a year
  notebook/recall | did [the pension] hit yet | Your pension comes on the first of the month.
  clock/date | and today's the | It's Tuesday the 29th.
  remark | so it's halupki out of the freezer
- |
  describe | the trolley that goes up the side of the hill on a cable | A cable car?
  clue | yeah but we got our own word there's the duquesne one and the mon one | I haven't got it yet. What else can you tell me about it?
  remark | i proposed on it and she said ask me at the bottom
  found | [incline] jeez oh man | Good. The word is incline.
  chat/muddled | rode it every day of my life and i had to fish for it
- |
  call/gas | i must've bumped the knob the whole kitchen stinks and it's hissing and there's no flame | Leave the house now and phone 911 from outside.
  help/fine | gas company says it's clear we got the windows open everybody's okay
  chat/low | don't tell my daughter she's got the brochures already
- |
  reminders/alarm | {i'm gonna rest my eyes} wake me up for the four o'clock news | I've set an alarm for 4 o'clock this afternoon.
  chat/cannot_devices | and hit that lamp | I can't work the lights.
  remark | everything i gotta do myself
  reminders/change | make [the alarm] ten of {so i can use the john first}
- |
  chat/about | my grandson says you're artificial does that hurt your feelings
  remark | i got an artificial knee and it's the best part of me
  chat/cannot_joke | go on make me laugh
  chat/sorry | hey about before i didn't mean nothing by it
- |
  chat/greet | yes b'y how's she getting on
  remark | i'm forty years in cape breton and they still ask me when i'm going home to newfoundland
  facts | when did we join canada {was it forty nine} | Yes, Newfoundland joined in 1949.
  remark | father hung a black flag on the stage head
  facts | who was it talked us into it | Joey Smallwood.
  facts | how long did he last as premier | About 23 years.
  remark | go on that long
- |
  reminders/set | i've the [salt beef to put in soak] tonight so sing out about eight | I'll remind you at 8 o'clock tonight.
  notebook/check | have i got [split peas] wrote down | No, split peas aren't on your list.
  notebook/add | put them on {my love} | I've put split peas on your shopping list.
  remark | i'm gut foundered just thinking about it
  sums/share | there's [twenty one] potatoes and [seven] coming | That's 3 each.
  remark | that won't do gerald
- |
  notebook/recall | i can't find hide nor hair of my [bottom teeth] | Your teeth are usually in the cup by the sink.
  remark | they're in my apron pocket the devils
  chat/glad | i had the loveliest letter from my godchild today four pages and a picture
  notebook/recall | where's it [she's living] now | Bernadette lives in Fort McMurray.
  clock/elsewhere | what o'clock would it be out there
- |
  due | | This is your reminder that bingo starts at seven. Have you got that?
  reminders/done | i've my coat on and my dabbers in my hand | Good.
  chat/cannot_weather | is it slippy out | I can't get the weather.
  chat/cannot_see | is that the taxi | I can't see that.
  chat/bye | mind the house now till i'm back
- |
  broadcast | under the b nine under the g fifty two
  remark | one away i was one away all night
  sums/share | the jackpot was [twelve hundred dollars] and [five] of them had it | That's 240 dollars.
  remark | and that one from glace bay again she's got horseshoes
  chat/ailing | my behind is numb from those hall chairs
  chat/night | i'm for the bunk
- |
  call/lost | this is her daughter mom left for the mailbox at two and it's dark and nobody's seen her | Phone 911 now.
  notebook/recall | where does she [usually walk] | She likes to walk to the graveyard by the church.
  help/fine | the mounties have her she was sitting in the church porch not a thing wrong with her
  notebook/keep | for the record [she had her green coat on and went to saint anne's]
- |
  words | what do it mean when they says [palliative] | It means care that eases pain rather than cures.
  chat/low | so that's what they were telling me about my brother
  reminders/cancel | you can take off [his birthday in june] | I've cancelled that reminder.
  cancel | no put it back i can't do that to him
- |
  clock/month | we're not into december already what's the month | It's November.
  clock/until | how long does that leave me before christmas eve | It's 33 days until Christmas Eve.
  remark | i've six pair of mitts to knit and one thumb done
  describe | when they dress up with pillowcases on their heads and go door to door at christmas | Carolling?
  clue | no in disguise and you've to guess who they are | How about mummering?
  agree | that's the very thing
- |
  remark | we had a sod roof on the first place and my mother put an umbrella over the stove
  clock/age | the homestead was filed in [nineteen oh six] so how long has it been in the family | That's 121 years.
  chat/low | and the auction's the ninth
  clock/until | which is how many days off | It's 12 days until the 9th.
  notebook/keep | mark this down [the cream separator is not to be sold] | I'll remember that.
  chat/thank | i'm obliged to you
- |
  sums/convert | {the buyer talks in hectares} what's [six hundred forty acres] in [hectares] | That's about 259 hectares.
  remark | sounds like less that way
  sums/times | [forty five] bushels to the acre on [a hundred and sixty] | That's 7,200.
  remark | that was seventy six the best crop i ever took off
  facts | what is canola short for {anyway} | It comes from Canada and oil.
  remark | we called it something else and nobody blinked
- |
  due | | This is your reminder to take your Parkinson's pill. Have you got that?
  reminders/done | down the hatch | Good.
  reminders/ask | when's the next one due | Your next pill is at two.
  remark | my feet froze to the floor in the co op yesterday and a little girl counted one two three for me and off i went
  help/advice | is it all right to have it with meat
- |
  describe | tall wooden building by the tracks every town had one with the name on | A water tower?
  clue | for the wheat | How about a grain elevator?
  agree | sure | Good. The word is grain elevator.
  remark | ours burned in eighty one you could see it from three towns over
  chat/cannot_radio | it's time for the noon farm show switch it on
- |
  notebook/recall | does [home care] come on the holiday | Home care comes Monday to Friday at nine.
  notebook/recall | what's [the short one] called | The aide's name is Marivic.
  words | how would that be spelled | M A R I V I C.
  remark | she's from the philippines and never saw snow till she was forty
  reminders/set | monday at nine have me [give marivic the saskatoon jam]
- |
  call/despair | i've been thinking it'd be simplest for everybody if i walked out in the field one cold night and sat down | I'm so sorry. Please call 988 or someone you trust now.
  wait | just let me be a minute
  help/phone | maybe you better phone my son
- |
  chat/there | anybody home in there
  clock/check | the clocks didn't change last night did they it's still eight | Yes, it's 8 o'clock.
  remark | only sensible thing this province ever did
  facts | who was the prime minister from prince albert | John Diefenbaker.
  more | tell me a bit about him | He brought in the Canadian Bill of Rights.
  remark | jowls going like a turkey
- |
  chat/greet | hey grandpa's robot what's up
  reminders/set | can you like remind grandpa to [facetime me] sunday at three | I'll remind him on Sunday at 3 o'clock.
  facts | {it's for my homework} when did the korean war end | The fighting ended in 1953.
  remark | grandpa says he was so cold there his canteen froze
  facts | what was the big battle with the reservoir | The Battle of Chosin Reservoir.
  words | how do you spell [reservoir] | R E S E R V O I R.
  chat/praise | you're way better than my teacher
- |
  chat/uneasy | they've started with the firecrackers and i'm not good on the fourth
  chat/cannot_music | put on something loud glenn miller anything | I can't play music.
  clock/time | how late is it | It's a quarter to ten.
  remark | come up here with me sarge we'll sit it out together good dog
  chat/low | there were forty one in my platoon and i get one christmas card
- |
  notebook/recall | where'd i stow my [discharge papers] | Your discharge papers are in the gray lockbox.
  notebook/recall | and the [key to that] | The key is taped under the desk drawer.
  chat/praise | outstanding
  notebook/self | what's my date of birth {the form wants it} | You were born on 2 March 1933.
  remark | lied about it to get in and i've been confused ever since
- |
  due | | This is your reminder to bring in the flag. Have you got that?
  repeat | say again your last | This is your reminder to bring in the flag.
  reminders/done | roger on my way | Good.
  notebook/lacking | sarge is out of [kibble] | Shall I put kibble on the shopping list?
  agree | affirmative | I've put kibble on your shopping list.
  correct | the senior kind not the regular kibble
- |
  describe | the general with the corncob pipe truman fired him | General Patton?
  refuse | negative | I haven't got it yet. What else can you tell me about him?
  clue | i shall return | How about Douglas MacArthur?
  agree | that's the man | Good. The name is Douglas MacArthur.
  facts | where'd they bury him | He's buried in Norfolk, Virginia.
  remark | navy town he'd hate that
- |
  reminders/set | put me down for [the legion breakfast] ... | When?
  continue | second saturday oh eight hundred | I'll remind you on Saturday at 8 o'clock.
  sums/times | it's [eight dollars] a plate and i'm treating [three] | That's 24 dollars.
  remark | cheap at twice the price the eggs are terrible
  reminders/ask | read back everything i've got on the books
- |
  call/dose | i think i gave myself the fast insulin instead of the slow one the whole forty units | Phone 911 now.
  help/advice | should i be eating something | Phone 911 now. They will tell you what to do.
  help/fine | medics have been and gone numbers are good i'm squared away
- |
  remark | went to the hardware for one washer and was gone three hours
  remark | ran into that fellow with the glass eye and the limp who used to coach little league
  notebook/keep | he gave me a tip so save this [the senior discount at ace is on tuesdays] | I'll remember that.
  chat/cannot_advise | how do i get this faucet handle off | I can't advise on that.
  chat/cannot_local | know any plumbers around here
- |
  chat/greet | good afternoon dear it's only me
  remark | i've just come from the temple bazaar and i smell like teriyaki smoke
  facts | {we were sent to <manzanar> when i was six} when did it close | Manzanar closed in November 1945.
  remark | what i remember is sand in the rice
  facts | who signed the apology | President Reagan, in 1988.
  chat/low | my parents were both gone by then
- |
  notebook/add | [mochi rice] and [kinako] {it's almost new year} | I've put mochi rice and kinako on your shopping list.
  remark | every year some old person in japan chokes on it and every year we all eat it anyway
  reminders/timer | let [the rice] steam forty minutes | I've set a timer for 40 minutes.
  reminders/ask | is it nearly up | There are 31 minutes left.
  clock/year | and next week it will be what year | Next week it will be 2028.
  remark | my goodness
- |
  describe | the little trees my husband kept in dishes and clipped with tiny scissors | Could it be bonsai?
  agree | yes how silly of me | Good. The word is bonsai.
  chat/low | i've let two of them die i don't have his hands
  reminders/set | would you mind telling me each morning at eight to [water the juniper] | I'll remind you every morning at 8 o'clock.
  follow | and the maple as well
- |
  due | | This is your reminder to do your balance exercises. Have you got that?
  notebook/recall | has anyone said when [naomi] is flying in | Naomi arrives on the 28th.
  chat/glad | oh that's so soon i'm going to air her room right now
  reminders/snooze | the exercises can wait until after lunch
- |
  chat/sorry | i'm sorry to keep asking you the same thing
  clock/date | but what day did you say | It's Monday 26 December.
  chat/muddled | it goes in and slides right out the other side
  remark | shikata ga nai my mother would say
  chat/cannot_devices | would you lock the front door for me
- |
  call/medical | i don't want to make a fuss but my left arm has gone dead and the cup fell out of my hand | Phone 911 now.
  call/general | please get someone | Phone 911 now.
  repeat | what was the number
- |
  sums/sum | if i'm halving the recipe what's half of three quarters of a cup | That's three eighths of a cup.
  remark | i don't own such a cup
  sums/convert | then [three eighths of a cup] in [tablespoons] | That's 6 tablespoons.
  chat/thank | that i can do thank you so much
- |
  remark | lord it's hot enough to fry spit
  chat/cannot_devices | crank that air conditioner down to seventy | I can't work the air conditioning.
  facts | {i went to humes high two years behind <elvis>} what'd he pay for graceland | About 102,500 dollars, in 1957.
  remark | he was a greasy little old thing and nobody would sit with him
  facts | what was his twin's name | Jesse Garon Presley.
  remark | stillborn bless its heart
- |
  notebook/recall | which day does [my yard man] come i never can keep it straight | Mr. Purvis comes on Thursdays.
  reminders/set | wednesday night at seven tell me to [get cash out of the bible] | I'll remind you on Wednesday at 7 o'clock.
  remark | safest place in the house none of my children would open it
  chat/privacy | you're not taping all this are you
- |
  chat/seeking | well shoot fire i had it a second ago | What can you tell me about it?
  forget | not a blessed thing it's all gone | That's all right. It may come back.
  remark | maxine's had her eyes done and now she looks surprised at everything
  found | [hydrangea] that's what i was trying to say | Good. The word is hydrangea.
  chat/cannot_advise | when ought i to cut mine back
- |
  due | | This is your reminder to take your heart pill. Have you got that?
  repeat | is that the little peach colored one what did you say | This is your reminder to take your heart pill.
  reminders/done | i've washed it down with a co cola | Good.
  remark | my heart like to stopped when i saw what they wanted for a pound of pecans
  notebook/remove | in fact mark [pecans] off {i'll use walnuts and lie}
- |
  notebook/recall | i've got to get down to [the bank and open my window] they'll be lined up | You retired from the bank in 2002.
  remark | well nobody told me
  notebook/recall | what's [my husband] say about it | Your husband was Hoyt. Would you like to talk about him?
  remark | he had the prettiest head of hair in shelby county
  chat/cannot_see | is my lipstick on straight
- |
  reminders/set | {hey it's lee ann} mother's got [bridge club] here thursday at one so start warning her at eleven | I'll remind her on Thursday at 11 o'clock.
  reminders/cancel | and drop [the podiatrist] {he's out with his gallbladder} | I've cancelled the podiatrist.
  notebook/clear | clear out that old kroger list while you're at it | Shall I?
  agree | yes please do | I've cleared your shopping list.
  notebook/add | now start it fresh with [cheese straws] and [ginger ale]
- |
  call/intruder | two men said they'd come about the roof and now one's gone back in my bedroom and they won't leave | Phone 911 now.
  help/number | tell me what to mash | The emergency number is 911.
  help/fine | the police came and they've run them off i'm not hurt
  chat/low | i gave them tea i feel like the biggest fool in tennessee
- |
  words | is [tacky] in the dictionary what's it say | Tacky means showing poor taste.
  remark | they ought to have her picture by it
  chat/cannot_news | what's going on in the world that i should be against
  broadcast | shop now and get a second one absolutely free just pay separate processing
  chat/cannot_order | send off for one of those for me
- |
  clock/season | is it too early for white shoes what season are we in | It's spring.
  follow | and the month | It's April.
  remark | then it depends on easter
  clock/check | easter's this sunday isn't it | No, Easter was last Sunday.
  chat/muddled | and i sat right there and ate the ham and it's like it never happened
- |
  chat/greet | salaam good morning my friend
  remark | thirty years on the line at the rouge plant i put on left doors only
  facts | in what year did henry ford make the model t | The Model T came out in 1908.
  facts | how many did he sell | About 15 million.
  remark | my grandfather came from lebanon for his five dollars a day
  clock/elsewhere | beirut now is what hour | It's 4:15 in the afternoon in Beirut.
  chat/cannot_news | is it quiet over there today
- |
  reminders/alarm | for ramadan i must be up at four ten | Do you mean in the morning, or the afternoon?
  choose | before dawn the first one | I've set an alarm for 4:10 in the morning.
  help/advice | can i move my sugar pills to after sunset | Please ask your doctor or pharmacist about that.
  chat/cannot_local | what time is iftar in dearborn tonight | I can't look that up.
  notebook/add | write [dates] and [lentils] and [parsley four bunches]
- |
  describe | the cracked wheat you put in tabbouleh how do they call it here | Could it be couscous?
  clue | no no coarser brown you soak it | How about bulgur?
  agree | aywa that's it | Good. The word is bulgur.
  notebook/add | add it too {habibi} | I've put bulgur on your shopping list.
  chat/low | samira never needed a list
- |
  due | | This is your reminder to check your feet. Have you got that?
  reminders/done | i looked they are both there no cuts | Good.
  remark | the children were shouting and screaming in the yard all afternoon like music
  notebook/recall | how many [grandchildren] do i have now i lose count | You have eleven grandchildren.
  chat/glad | eleven thanks be to god i am a rich man
- |
  sums/sum | what is two and a half percent of forty two thousand | That's 1,050.
  notebook/keep | keep for me that [zakat this year is one thousand fifty] | I'll remember that.
  source | you are sure of this how did you get it | I worked it out from your numbers.
  remark | my father did it with beads faster
- |
  call/fall | baba slipped getting out of the tub and he hit his head and i can't lift him | If he's hurt or can't get up, phone 911 now.
  help/fine | they checked him out it's just a bump he's already arguing with them
  reminders/set | wake me at two to [check on him] | Do you mean this afternoon, or tonight?
  choose | tonight
- |
  remark | i followed the dead around for six summers in a bread truck
  facts | {man} what year did jerry garcia check out | Jerry Garcia died in 1995.
  remark | i was at a dentist in tucson and we both cried
  facts | which finger was he missing | Most of his right middle finger.
  remark | far out i'd have said the left
  chat/cannot_music | spin me ripple
- |
  notebook/recall | okay where did the universe hide my [reading glasses] | Your glasses are often on the potting bench.
  remark | on my head as it turns out
  chat/muddled | i used to pay good money to feel like this and it's not so funny now
  reminders/ask | when's that [memory test] | Your memory test is on the 18th at eleven.
  chat/uneasy | i keep practicing drawing clocks
- |
  describe | big cactus with the arms up like a stickup | A saguaro?
  agree | right on | Good. The word is saguaro.
  facts | how old do they get | They can live 150 years or more.
  remark | the one out front is dying from the top down and the woodpeckers love it
  words | is there an h in it or a g | S A G U A R O.
  remark | wild
- |
  reminders/timer | twenty minutes {i'm going to sit and breathe} | I've set a timer for 20 minutes.
  chat/cannot_see | what is that buzzing | I can't tell what that is.
  reminders/cancel | ditch the timer {it's not happening today} | I've cancelled the timer.
  remark | burned some sage earlier so the place smells like a brush fire
  notebook/lacking | and the [oat milk] is history
- |
  call/medical | a rattler got me on the ankle by the hose and it's swelling fast | Phone 911 now.
  help/phone | can't you dial it | I can't phone anyone myself.
  help/fine | neighbor's driving me in i've got help
- |
  chat/about | do you ever get bored sitting on that shelf
  chat/low | i talked to you and the checkout girl this week and she was training
  chat/abilities | can you play chess or anything
  clock/until | how many days till the solstice | It's 9 days until 21 June.
  remark | i'll go howl at something
- |
  notebook/keep | {for my daughter} take this down ... | What shall I remember?
  continue | [i want my ashes up on mount lemmon and no speeches] | I'll remember that.
  remark | no rush on that by the way i feel great
  notebook/notes | play back my notes | Ashes on Mount Lemmon. The swamp cooler pads are in the shed.
  remark | that about sums me up
- |
  chat/greet | hello hello it's wanda the foot nurse
  remark | okay mister kowalski in the basin they go tell me if it's too hot
  reminders/timer | soak for ten minutes please | I've set a timer for 10 minutes.
  reminders/set | and i'm [back to do his nails] in six weeks on the tuesday at two | I'll remind him on that Tuesday at 2 o'clock.
  notebook/add | he needs [epsom salts] and [white cotton socks] | I've put those on your shopping list.
  chat/bye | see you next time
- |
  facts | {i saw <the polish pope> at five holy martyrs in seventy nine} what was his real name | Karol Wojtyla.
  facts | how long was he pope | About 26 years.
  remark | busia stood five hours and fainted and said it was the best day of her life
  facts | who came after him | Benedict the Sixteenth.
  remark | the german right
- |
  clock/until | how long until fat tuesday | It's 5 days until Tuesday.
  reminders/set | monday noon get on me to [order the paczki] | I'll remind you on Monday at noon.
  sums/times | [two seventy five] each and i want [eighteen] | That's 49.50.
  remark | the doctor can go jump in the lake
  correct | say twelve not eighteen {he's got a point}
- |
  notebook/recall | some clown's got [my parking spot] and i shoveled that | You don't keep a car now. Stan sold it in May.
  dispute | baloney i drove it yesterday | That's what I have written down.
  source | who told you that | Stan asked me to remember it.
  chat/cross | you and stan can both shut up
  chat/low | i had that oldsmobile nineteen years
- |
  due | | This is your reminder that Meals on Wheels is coming. Have you got that?
  reminders/done | yeah i unlocked the porch | Good.
  chat/cannot_see | what'd they bring is it the meatloaf | I can't see that.
  remark | smells like a wet dog but it eats okay
  chat/cannot_advise | how long do i nuke it
- |
  describe | the mayor the old man not the kid ran the city twenty years | Richard J. Daley?
  agree | hizzoner yeah | Good. The name is Richard J. Daley.
  remark | my uncle voted for him twice after he died
  facts | when was the big fire with the cow | The Great Chicago Fire was in 1871.
  remark | they say the cow was framed
- |
  call/fire | the space heater tipped over and the rug's going | Get out of the house and phone 911.
  call/general | help hey help somebody | Get out now and phone 911.
  help/fine | the kid upstairs had an extinguisher it's out nobody's burned
- |
  reminders/had | did i [lock the gangway door] | You told me you locked it at nine.
  reminders/had | how about [the night pills] | I don't have that written down.
  remark | the tuesday slot's empty so i guess i did
  clock/check | it is tuesday right | Yes, it's Tuesday.
  chat/night | dobranoc then
- |
  remark | i was a rockette for three seasons second from the left
  facts | when did radio city open | Radio City Music Hall opened in 1932.
  facts | how many does it seat | Nearly 6,000.
  remark | four shows a day and we'd bleed into our shoes and smile
  chat/ailing | which is why i have these bunions aching me every night of my life
  chat/cannot_television | is the parade on turn to channel four
- |
  describe | he danced in the rain with the lamppost not fred the other one | Gene Kelly?
  agree | gene darling gene | Good. The name is Gene Kelly.
  facts | who was the girl in that picture | Debbie Reynolds.
  follow | and the funny one who ran up the wall | Donald O'Connor.
  remark | he smoked four packs a day you know
- |
  notebook/recall | what's [the doorman's name] the tall one i've only known him twenty years | The doorman is Hector.
  sums/times | there are [six] on the staff and i give [seventy five dollars] at christmas | That's 450 dollars.
  reminders/set | december fifteenth i must [do the envelopes] | At what time?
  continue | not before eleven darling say noon | I'll remind you on 15 December at noon.
  chat/cannot_order | and get me a cab for seven
- |
  chat/low | i caught sight of some old woman in the window at bergdorf's and she had my coat on
  remark | it's a very good coat
  words | what's a nicer word than [elderly] | You could say senior or mature.
  more | is that all you have | Venerable, or seasoned.
  remark | seasoned like a skillet
- |
  due | | This is your reminder to put your pendant on. Have you got that?
  reminders/snooze | after my bath it ruins the line | I'll remind you again in half an hour.
  remark | we were taught how to fall you know you just go soft like a scarf
  notebook/check | is [cold cream] on my little list | Yes, cold cream is on your list.
  chat/praise | you're a treasure
- |
  call/unwell | darling something's come over me everything's spinning and i daren't let go of the sink | Phone 911 now, or someone nearby.
  help/phone | buzz down to hector | I can't phone anyone myself.
  help/fine | it's passed and the doctor from nine b has had a look at me i'm quite all right
- |
  clock/year | what year are we pretending it is | It's 2027.
  notebook/self | and how old does that make me don't shout | You're 91.
  remark | we'll say seventy nine
  chat/bye | ta ta i'm off to the matinee
- |
  chat/greet | bonjour hi as they say
  remark | i was a nun for nineteen years in moncton and then i married the man who came to fix the boiler
  facts | which pope was it opened the council | Pope John the Twenty Third.
  facts | what year did he die | He died in 1963.
  remark | we got our ankles back because of him
  reminders/set | at noon i still like to [say the angelus] would you give me the bell | I'll remind you at noon.
  chat/thank | god love you
- |
  describe | the white starched part that went round the face | A veil?
  clue | under the veil it pinched | How about a wimple?
  agree | wimple oh the relief of taking it off | Good. The word is wimple.
  notebook/recall | where has leo put [my missal] | Your missal is in the bedside drawer.
  notebook/recall | and where has [leo] put himself
- |
  due | | This is your reminder to say the Angelus. Have you got that?
  reminders/done | i'm just beginning | Good.
  remark | pray for us sinners now and at the hour of our death amen
  notebook/add | and [fish cakes] for friday {since i'm thinking of it} | I've put fish cakes on your shopping list.
  clock/check | it is lent still isn't it we're in march
- |
  reminders/set | {leo here} she's to have [her memory patch] moved to the other shoulder each morning at eight | I'll remind her every morning at 8 o'clock.
  chat/low | she asked me today very politely if i'd come about the boiler
  remark | i said i had and she gave me tea so we're starting over
  sums/minus | we've [eleven] patches left and it's [eighteen] days till the refill how many short | That's 7.
  help/phone | get me the drugstore
- |
  call/gas | there's a strong smell of gas in the cellar and i know what i'm talking about | Leave the house now and phone 911 from outside.
  help/fine | it was a cracked fitting and it's shut off and we're both safe
  chat/ailing | those stairs do my knees no favours
- |
  chat/greet | well good morning merry sunshine
  remark | i played the organ at first methodist in salina for fifty five years and four hundred weddings and about half of them took
  facts | how many children did bach have | He had twenty children.
  remark | and no wonder he stayed late at church
  facts | who wrote amazing grace | John Newton.
  more | what was his story | He was a slave ship captain who became a minister.
  remark | well there's hope for the trustees
- |
  chat/seeking | now what is that called oh fiddlesticks | What can you tell me about it?
  clue | the knobs you pull out on either side to change the sound | Pedals?
  found | [stops] pull out all the stops | Good. The word is stops.
  chat/low | they've got drums now and my organ has a fern on it
  chat/cannot_radio | is the tabernacle choir on anywhere
- |
  due | | This is your reminder to take your arthritis pill. Have you got that?
  wait | one more measure
  reminders/done | there amen and swallowed | Good.
  reminders/ask | whose funeral have i got this week anything | You have nothing on this week.
  remark | everybody's holding on for the tax year
- |
  notebook/keep | for my own service put down [no in the garden and nothing slow] | I'll remember that.
  notebook/forget | and throw out what i said before about [lilies] | I've forgotten that.
  sums/times | they paid me [fifteen dollars] a sunday times [fifty two] | That's 780 dollars.
  remark | and a poinsettia
  chat/bye | there's my ride so long
- |
  clock/until | how many days is it until advent november twenty eighth | It's 19 days until 28 November.
  notebook/add | i'll want [three purple candles and a pink] | I've put those on your shopping list.
  notebook/remove | oh take off [the pink] {i have last year's it hardly got used} | I've taken that off your list.
  chat/cannot_order | could you have them mailed to me
- |
  remark | i was on the green chain at the mill in coos bay and we all talked with our hands because of the saws
  chat/cannot_volume | which is why you'll have to come up a good bit louder | I can't change my volume.
  facts | {i sold him a burger when he was a kid} how old was prefontaine when he died | Steve Prefontaine was 24.
  repeat | how old | Steve Prefontaine was 24.
  facts | did he ever get a medal | No, he finished fourth in 1972.
  remark | went out too fast he didn't know any other way
- |
  reminders/set | there's a minus tide thursday and my grandson's taking me to watch him dig so [find my hip boots] wednesday at four | I'll remind you on Wednesday at 4 o'clock.
  notebook/recall | or do you already know where [the boots] are | Your hip boots are in the garage rafters.
  cancel | well then scratch that reminder | I've cancelled it.
  remark | got stuck in that mud to the thighs once with the tide coming and left a good pair out there
  chat/glad | it'll be fine just to smell it again i'm real pleased he asked
- |
  describe | tall red trees down the coast you can drive a car through | Redwoods?
  agree | those yeah | Good. The word is redwoods.
  facts | how tall's the tallest | About 380 feet.
  sums/share | how many [sixteen] foot logs is that out of [three eighty] | That's about 24.
  remark | don't tell anybody i asked
- |
  due | | This is your reminder to empty the dehumidifier. Have you got that?
  chat/cannot_weather | is it ever going to quit raining | I can't get the weather.
  chat/ailing | every joint i own is rusted this week
  reminders/done | okay it's dumped | Good.
  clock/month | what month are we slogging through
- |
  reminders/had | {this is his wife} did he tell you he'd [eaten lunch] | Yes, he said so at 12:15.
  remark | well the sandwich is right here and the dog looks guilty about something else
  chat/uneasy | he's down another belt hole and i lie there at night listening to him breathe
  notebook/add | we'll try [vanilla ice cream] and [those protein shakes] | I've put those on your shopping list.
  correct | chocolate not vanilla {he might go for that}
- |
  chat/greet | morning miss lady how you feeling today
  remark | tide's out i can smell the pluff mud clear from the bed
  describe | that long grass we sew the baskets with not the palmetto the other | Could it be bulrush?
  clue | softer than that and it smells like hay | How about sweetgrass?
  agree | mm hm that's it | Good. The word is sweetgrass.
  remark | can't get to it now they got a golf course sitting on top with a gate and a man in it
  chat/low | not one of my grands wants to learn so it stops with me
- |
  sums/times | lady from ohio wants [three] fanners at [a hundred and eighty dollars] | That's 540 dollars.
  sums/minus | she left [two hundred] down so what's still coming on [five forty] | That leaves 340.
  notebook/keep | hold that for me [ohio lady owes three forty] | I'll remember that.
  reminders/set | and the twentieth of the month somebody has to [carry the box to the post office] so tell me | At what time?
  continue | before it gets hot about nine | I'll remind you on the 20th at 9 o'clock.
  chat/ailing | these fingers are cramped up the way they get
- |
  due | | This is your reminder to take your fluid pill. Have you got that?
  reminders/snooze | not before church i'm not that's a three hour service | When shall I remind you?
  continue | two o'clock | I'll remind you again at 2 o'clock.
  notebook/recall | now where has my [purple hat] walked off to | Your purple hat is in the box on the wardrobe.
  chat/cannot_see | is it sitting right on my head | I can't see that.
  chat/bye | well i'm gone
- |
  words | this paper from the county says [heirs property] what they mean by that | It's land passed down without a will.
  chat/uneasy | every time one of these envelopes comes i can't eat
  chat/cannot_see | what's the little writing at the bottom say | I can't see that.
  notebook/recall | what's the name of [that lawyer my niece got] | The lawyer is Ms. Simmons.
  reminders/set | first thing monday nine o'clock i'm to [call ms simmons]
- |
  facts | {my great granddaddy knew <robert smalls>} what was the boat he took | The ship was the Planter.
  facts | and he went on to congress didn't he | Yes, he served five terms.
  remark | bought the very house he was a slave in
  more | go on tell some more of it | He helped found public schools in South Carolina.
  remark | and they didn't teach us a word of that
- |
  notebook/lacking | rice can is down to the bottom we're out of [rice] | Shall I put rice on the shopping list?
  agree | you know you should | I've put rice on your shopping list.
  follow | smoked neck bones too | I've put smoked neck bones on your shopping list.
  remark | a day without rice my daddy said he hadn't eaten
  notebook/read | call it all back to me
- |
  call/medical | i can't catch my wind even sitting straight up | Phone 911 now.
  help/number | give me that number to call | The emergency number is 911.
  help/fine | rescue squad gave me a treatment and i'm breathing easy now
  chat/thank | thank you for staying with me
- |
  clock/part | sun going up or going down | It's evening, seven o'clock.
  notebook/recall | then i've got to [get supper on for the children] | Your children are grown. Yvonne brings your supper.
  remark | she don't season nothing
  chat/cannot_radio | turn on the gospel hour
- |
  remark | i ran the only drugstore in ord nebraska for thirty eight years and knew everybody's business
  remark | people would swallow anything if it was pink
  sums/convert | how many [milliliters] in [two teaspoons] {i'm testing myself} | That's about 10 milliliters.
  chat/glad | ha still got it that's made my morning
  words | now spell [hydrochlorothiazide] {smarty} | H Y D R O C H L O R O T H I A Z I D E.
  remark | show off
- |
  notebook/recall | who's [minding the store] if i'm sitting here | You sold the store in 2004.
  remark | oh yes to the fellow with the beard
  notebook/recall | and where's [phyllis] gone off to | Phyllis is at choir. She's home at eight.
  clock/time | which is how soon what does the clock say | It's five past seven.
  chat/uneasy | i don't do so well when she's out of the house
  reminders/timer | count me down fifty five minutes then
- |
  facts | {the cranes are back on the platte} where do sandhill cranes go from here | They nest in Canada, Alaska and Siberia.
  remark | siberia and they stop in kearney on purpose
  facts | who wrote my antonia | Willa Cather.
  facts | what town was she from | She grew up in Red Cloud, Nebraska.
  follow | how about johnny carson | He grew up in Norfolk, Nebraska.
  remark | we say norfork
- |
  reminders/set | {this is phyllis} while i'm out would you tell harold at noon that [his sandwich is on the top shelf] | I'll remind him at noon.
  notebook/keep | and if he asks [i'm at the dentist and back by two] | I'll remember that.
  chat/low | a root canal and i'm looking forward to it because i get to sit by myself
  reminders/had | did he say he'd [shaved] | I don't have that written down.
  remark | harold you've missed half your face come here
- |
  due | | This is your reminder that your sandwich is on the top shelf. Have you got that?
  reminders/done | found it and i'm eating it | Good.
  remark | egg salad
  chat/cannot_news | who are the huskers playing saturday | I can't get sports news.
  remark | ninety thousand people in red praying for a first down
  clock/date | what date is saturday anyhow
- |
  call/dose | harold's gotten into my pill case and the whole week is empty | Phone 911 or poison control now.
  notebook/recall | what does he [weigh] they're asking | I don't have that written down.
  help/fine | we're home from the emergency room and they say he'll be fine
  notebook/add | i need [a box that locks]
- |
  chat/seeking | there's a word for it and i used it every day | What can you tell me about it?
  clue | sugar pill does nothing but they feel better | A placebo?
  agree | placebo good for you | Good. The word is placebo.
  chat/muddled | it's like going to the shelf and somebody's moved all the stock
  chat/night | time to close up shop
- |
  chat/cannot_weather | will we have to worry about hail tonight | I can't get the weather.
  broadcast | if you are in the path of this storm take shelter now in a basement or interior room
  remark | that's three counties over
  remark | the one in eighty took the roof off the lutherans and left the methodists and we heard about it for years
  chat/cannot_volume | bring your voice down a notch you're rattling my hearing aid
- |
  chat/greet | oye buenas how is everything
  reminders/timer | [the cafecito] five minutes | I've set a timer for 5 minutes.
  facts | {i came on <the pedro pan flights> at twelve by myself} how many children was it | About 14,000 children.
  remark | my mother said see you in three months and it was nine years
  chat/low | i still have the little suitcase i can't look at it and i can't throw it
  facts | how many miles from key west to havana | About 105 miles.
  dispute | no señor it's ninety everybody knows that
- |
  due | | Your timer is done. Have you got that?
  reminders/done | ya ya i hear you | Good.
  notebook/add | we need [bustelo] {that was the end of the brick} | I've put bustelo on your shopping list.
  notebook/check | and the [guava paste] is there already or no | No, guava paste isn't on your list.
  notebook/add | then put it | I've put guava paste on your shopping list.
  chat/cannot_local | until what hour is sedano's open
- |
  describe | the singer with the wigs who yelled azucar | Celia Cruz?
  agree | la reina yes | Good. The name is Celia Cruz.
  facts | did she ever get to go back | She never returned to live in Cuba.
  remark | none of us did
  chat/cannot_music | put her on loud so the neighbors hear
- |
  remark | at dominoes we scream at each other like it's a murder and then we have a pastelito
  sums/plus | we had [sixty eight] points and made [forty seven] on the last hand | That's 115.
  chat/glad | we beat pepe and his brother finally after two years i'm so happy
  reminders/set | rematch is friday at three don't let me miss [dominoes] | I'll remind you on Friday at 3 o'clock.
  reminders/change | no wait they said four so move [it]
- |
  reminders/ask | [the cardiologist] is this week or the other | The cardiologist is next Monday at ten.
  notebook/recall | and who [takes me] | Yami is driving you.
  help/advice | this pacemaker can i stand near the microwave | Please ask your doctor about that.
  remark | they gave me a battery for ten years such optimists
  clock/age | it went in in [twenty twenty one] how many years have i used
- |
  call/lost | i went out for the bread and all the streets have the same numbers and i don't know which way is my house | Phone 911 now, or ask someone nearby.
  help/phone | llama a yami call her | I can't phone anyone myself.
  help/fine | a policeman brought me home i'm okay only hot
  chat/low | the whole street saw me get out of that car
- |
  chat/cannot_weather | where's the hurricane now are we in the cone | I can't get the weather.
  notebook/add | {just in case} [water] [batteries] [canned milk] | I've put those on your shopping list.
  sums/times | a gallon a day so [four] people for [seven] days | That's 28.
  remark | in andrew we spent the night in the bathtub under a mattress with the parrot
  chat/cannot_devices | close the shutters can you do that
- |
  clock/check | today's not the day of the three kings is it | No, it's 4 January.
  clock/until | so the sixth is in how many days | It's 2 days until the 6th.
  remark | we put grass under the bed for the camels
  chat/about | where were you born you have no accent
  chat/night | hasta mañana i'm finished
- |
  remark | sugaring's early this year sap was running on valentine's
  sums/share | i've got [three hundred sixty] gallons of sap and it takes [forty] to make one | That's 9.
  remark | nine gallons for a week's work and they think it's dear
  describe | glass thing floats in the syrup tells you when it's done | A thermometer?
  refuse | no tisn't | I haven't got it yet. What else can you tell me about it?
  found | [hydrometer] | Good. The word is hydrometer.
  remark | father just watched it drip off the scoop
- |
  facts | where was it coolidge took the oath | At his father's house in Plymouth Notch, Vermont.
  facts | what time of night | At 2:47 in the morning.
  remark | and went back to bed
  remark | sensible man
  reminders/alarm | five o'clock as usual | I've set an alarm for 5 o'clock tomorrow morning.
  chat/night | night
- |
  clock/until | town meeting's first tuesday in march how far is that | It's 11 days until then.
  notebook/keep | i mean to speak so note [the grader is only twelve years old] | I'll remember that.
  words | what's the word for the opposite of [thrifty] | Wasteful, or extravagant.
  remark | that'll do for the selectmen
  chat/cannot_local | is the road over the gap open
- |
  due | | This is your reminder to bring in wood. Have you got that?
  chat/ailing | back's kind of lame today no more than usual
  reminders/snooze | ask again when it's warmed up some | I'll remind you again in an hour.
  chat/cannot_weather | what's the thermometer going to do | I can't get the weather.
  remark | had a chimney fire in sixty two and it cleaned it out beautiful
- |
  call/fall | well i'm down in the woodshed and it seems i'm staying | If you're hurt or you can't get up, phone 911 now.
  call/general | guess i could use some help at that | Phone 911 now.
  help/fine | mail carrier got me on my feet no harm done
  chat/privacy | don't suppose you report to my daughter
- |
  notebook/recall | what's [the grandson's girl] named | Tyler's girlfriend is Madison.
  remark | like the president
  notebook/recall | they getting married or what when's [the wedding] | The wedding is on 18 September.
  chat/low | doris would have liked to see that
  reminders/set | week before remind me [air out my suit]
- |
  notebook/check | [bag balm] on there | Yes, bag balm is on your list.
  notebook/remove | take it off {found a tin from nineteen ninety} | I've taken bag balm off your list.
  notebook/read | what's left | Common crackers and cheddar.
  remark | that's supper
- |
  chat/there | you still going
  chat/abilities | never did ask what you do | I keep reminders, notes and lists, and answer questions.
  remark | had a wife for that
  chat/sorry | that came out wrong no offense meant
  clock/month | month
- |
  chat/greet | well howdy there stranger
  facts | {we came out from oklahoma with a mattress on the roof} who wrote the grapes of wrath | John Steinbeck.
  remark | mama wouldn't have it in the house said we were never that dirty
  facts | who played the son in the picture show | Henry Fonda played Tom Joad.
  facts | was he jane's daddy | Yes, he was Jane Fonda's father.
  remark | well you can't help how they turn out
- |
  notebook/add | {before it slips my mind} [pinto beans] [cornmeal] and some of that ... | What else shall I put on the shopping list?
  continue | [spray starch] | I've put those on your shopping list.
  remark | i picked cotton at six years old with a flour sack and i've hated the sight of it since
  chat/cannot_advise | what can i fix for supper that doesn't need the oven
  chat/ailing | the heat just wilts me every summer
- |
  due | | This is your reminder to use your glaucoma drops. Have you got that?
  reminders/done | got more on my cheek than in my eye but it's done | Good.
  reminders/timer | five minutes till [the second bottle] | I've set a timer for 5 minutes.
  chat/cannot_see | is this one the purple cap or the green | I can't see that.
  chat/low | i had to give my quilt frame to the church i can't see the stitches
- |
  describe | country singer from right here in bakersfield did time in san quentin | Buck Owens?
  clue | the other one born in a boxcar | How about Merle Haggard?
  agree | merle yes sir | Good. The name is Merle Haggard.
  facts | is it true he died on his birthday | Yes, on his 79th birthday in 2016.
  remark | that's tidy
- |
  notebook/recall | somebody's been in here and took my [good scissors] | Your scissors are usually in the sewing cabinet.
  chat/cross | i've looked there don't you think i've looked there you stupid contraption
  remark | oh they're under the cat
  chat/sorry | i take it back you're not stupid
  remark | shame on you dolly
- |
  reminders/ask | have i got company coming or anything today | Darlene is coming at two.
  notebook/recall | is [darlene] my niece or the church lady | Darlene is your niece.
  reminders/set | give me a holler at one thirty to [put my teeth in] | I'll remind you at 1:30.
  remark | she'll want to talk about her gallstones she carries them in a jar
  chat/cannot_joke | got a clean joke i can head her off with
- |
  call/unwell | i've quit sweating and i feel all swimmy headed and sick to my stomach | Phone 911 now.
  wait | hang on somebody's at the screen door
  help/fine | it's darlene she's got wet towels on me and the nurse is on the line i'm doing better
- |
  sums/minus | light bill was [two hundred eighteen] last month and [three oh four] this month how much did it jump | That's 86.
  remark | and i sit here in the dark
  chat/cannot_local | has my check cleared | I can't see your bank account.
  notebook/keep | just jot that [i mailed pg and e on the sixth] | I'll remember that.
  correct | the seventh i mean
- |
  chat/greet | hi i'm marie ange i will be with madame weiss on the weekends
  notebook/notes | can you read me the notes the family left | She takes tea with lemon. Don't lock the bathroom door.
  notebook/recall | what does she [like for breakfast] | She likes a soft egg and rye toast.
  reminders/timer | six minutes for [the egg] | I've set a timer for 6 minutes.
  remark | good morning cherie i'm going to open the curtains a little
  reminders/ask | what medicine times do you have for her
- |
  notebook/recall | have they come for [papa] yet we have to be packed | You're safe at home in Riverdale.
  chat/uneasy | i don't like boots on the stairs
  remark | it's only the boy with the groceries mami look it's oranges
  notebook/self | tell me again what street this is | You live on Netherland Avenue.
  remark | ah america good
- |
  facts | {as a girl i lived by <the danube>} how many countries does it go through | It flows through ten countries.
  remark | it was never blue
  facts | who composed that waltz | Johann Strauss the Second.
  facts | and he died when | He died in 1899.
  chat/cannot_music | i should like to hear it
- |
  describe | thin pastry with apples you stretch it until you can read a letter through it | Could it be phyllo?
  clue | rolled up with raisins from vienna | How about strudel?
  agree | naturally strudel | Good. The word is strudel.
  chat/muddled | five languages i had and they are all leaving at once
  chat/thank | danke you are patient with me
- |
  due | | This is your reminder to have a drink. Have you got that?
  remark | there is a pigeon on the sill who looks like my uncle max
  reminders/done | she's sipping her tea now | Good.
  notebook/keep | please record for the daughter [she ate half her lunch and hid the roll in her sleeve] | I'll remember that.
  notebook/lacking | also the [denture tablets] are finished | Shall I put denture tablets on the shopping list?
  agree | yes thank you
- |
  call/medical | madame has slumped over in the chair and she is not answering me | Phone 911 now.
  help/fine | she has come round and the ems are with her they say it was a faint
  help/phone | i need to reach the daughter send her a text | I can't send messages myself.
  notebook/recall | then give me [ruth's work number]
- |
  reminders/change | {it's ruth} mom's [hair appointment] is now going to be thursday at eleven | I've moved it to Thursday at 11 o'clock.
  reminders/cancel | and no more reminders for [the iron pill] {doctor stopped it} | I've cancelled that reminder.
  notebook/forget | you can lose the note about [the old aide] | I've forgotten that.
  chat/low | she called me by her sister's name the whole visit and i just answered to it
  chat/bye | okay i've got a train
- |
  clock/year | which year is it please | It's 2027.
  dispute | that is impossible | It's 2027.
  clock/age | i was born in [thirty two] so you are telling me i am what | You'd be 95 this year.
  remark | so i won
- |
  remark | i was thirty years a roughneck out of leduc and i've got nine and a half fingers to show for it
  facts | what year did leduc number one come in | It struck oil in 1947.
  remark | hundred and thirty three dry holes before that
  sums/convert | gas is sold in these darn litres what's [sixty litres] in [gallons] | That's about 13 imperial gallons.
  chat/cannot_local | what's oil at today
- |
  chat/seeking | hockey player oh come on i know this | What can you tell me about him?
  clue | saskatchewan boy all elbows played till he was fifty | Wayne Gretzky?
  clue | god no detroit number nine | How about Gordie Howe?
  agree | yeah gordie | Good. The name is Gordie Howe.
  facts | how many goals did he wind up with | He scored 801 NHL goals.
  chat/cannot_news | what's the score in the oilers game
- |
  due | | This is your reminder to put on your CPAP mask. Have you got that?
  chat/cross | oh put a sock in it
  reminders/snooze | after overtime | I'll remind you again in half an hour.
  broadcast | he shoots he scores and this building has come unglued
  chat/glad | they did it they actually did it oh that's beautiful
- |
  chat/ailing | chinook's coming in i've got my usual headache
  help/advice | how many tylenol am i allowed in a day | Please check the label or ask your pharmacist.
  reminders/had | when did i last have [one] | You told me you took one at noon.
  clock/time | and what've we got now | It's twenty past four.
  remark | went from thirty below to ten above while i ate lunch once
- |
  notebook/recall | [my truck's] not in the driveway | Colleen has the truck at the acreage.
  notebook/recall | when's she [bringing it back] | I don't have that written down.
  chat/low | she's not is she
  chat/cannot_order | get me a double double and a cruller sent over
- |
  sums/sum | what's the gst on eighty five bucks five percent | That's 4 dollars 25.
  sums/plus | so [eighty five] and [four twenty five] | That's 89.25.
  reminders/set | i have to [pay the snow kid] when he comes | When?
  chat/cannot_weather | well when's it going to snow | I can't get the weather.
  cancel | then skip it
- |
  call/gas | i think i left the truck running in the garage and the house is full of fumes and i'm sleepy | Leave the house now and phone 911 from outside.
  help/fine | i'm outside with the fire department they say i'm okay
- |
  words | what's [sedentary] {the doctor had it on my chart} | It means sitting a lot.
  remark | i thought it was a kind of rock
  words | spell the rock one | S E D I M E N T A R Y.
  remark | well i'm both
  chat/praise | you're all right you know that
- |
  chat/greet | good morning grandchild
  remark | the geese went over in the night i heard them talking
  clock/month | which moon are we in the english one | It's October.
  reminders/set | tell me at four to [take the bannock over to the hall] | I'll remind you at 4 o'clock.
  notebook/add | i used up the [lard] so that goes on the list | I've put lard on your shopping list.
  follow | baking powder as well
- |
  chat/low | i was five when they came for us in the truck and september still does this to me
  remark | i kept my cree though i said it under the blanket
  chat/glad | and now my little chapan counts to ten in it and my heart is so full
  notebook/keep | i want you to keep this [the beaded moccasins are for her when she's grown] | I'll remember that.
  chat/privacy | who else gets to hear what i say to you
- |
  facts | {my grandfather's uncle was with <riel> at batoche} what year did they hang him | Louis Riel was hanged in 1885.
  facts | where is his grave | At St. Boniface Cathedral in Winnipeg.
  facts | who was his general the buffalo hunter | Gabriel Dumont.
  remark | they shot nails when the bullets ran out
  source | who taught you all this
- |
  describe | little dark berries that dry your mouth out we crush them pits and all | Saskatoons?
  clue | no those are sweet these hang in a string | Could it be chokecherries?
  agree | ehe those | Good. The word is chokecherries.
  remark | my kokum pounded them on a rock and the wasps never stung her
  chat/cannot_advise | how much sugar for the syrup
- |
  due | | This is your reminder to test your blood sugar. Have you got that?
  wait | wait now my hands are in the dough
  reminders/done | there it's seven point two | Good.
  reminders/ask | is it tomorrow [the medical taxi] | Yes, tomorrow at seven.
  reminders/alarm | get me out of bed for six then
- |
  call/general | something's wrong with my old man come quick somebody | Phone 911 now.
  call/medical | he's jerking all over on the floor and his eyes are back | Phone 911 now.
  help/fine | the nurse from the station is here he's awake and knows us
  chat/uneasy | i keep going in to see if the blanket's moving
- |
  sums/share | they brought us [ninety] pounds of moose and there's [six] elders on this road | That's 15 each.
  remark | i'm keeping the nose
  chat/cannot_radio | it's time for radio bingo turn it on | I can't work the radio.
  chat/cannot_joke | you don't tease or tell stories or anything
- |
  remark | i played piano bar on bourbon street till the water came
  facts | {now} <fats domino> what was his christian name | Antoine Domino.
  facts | did he make it through katrina | Yes, he was rescued by boat.
  remark | they'd painted rest in peace on his house already
  chat/low | mine's a slab with steps going up to nothing and i'm in houston
  chat/cannot_music | a little blueberry hill would help
- |
  clock/check | monday right | Yes, it's Monday.
  remark | then it's red beans
  reminders/set | every half hour make me get up and [stir the pot] | I'll remind you every half hour.
  notebook/lacking | no [bay leaf] in this whole kitchen | Shall I put bay leaf on the shopping list?
  refuse | nah the lady next door's got a tree
  clock/until | how many days to mardi gras
- |
  due | | This is your reminder to stir the pot. Have you got that?
  reminders/done | stirring baby stirring | Good.
  remark | this hot sausage will set your mouth on fire
  reminders/cancel | you can quit with [the stirring] now {they're creamy} | I've cancelled that reminder.
  chat/thank | merci dawlin
- |
  describe | the thing goes tick tock on top of the piano to keep you honest | A clock?
  remark | sister cecilia used a ruler
  clue | it's got an arm that swings and you slide the weight | How about a metronome?
  agree | yeah you right | Good. The word is metronome.
  chat/muddled | i can play you four hundred songs and can't tell you what i had for breakfast
- |
  notebook/recall | what time's [my set] tonight i need my tux | You don't have a show tonight. You're retired.
  remark | night off how about that
  notebook/recall | whose [house] is this i'm staying in | This is your daughter Monique's house.
  notebook/recall | when does she [get off work] | Monique is home at six.
  chat/cannot_television | put the saints on till then
- |
  call/despair | some nights i think i should have stayed in that attic and let it take me and i still could find a way | I'm so sorry. Please call 988 or someone you trust now.
  agree | all right i will
  notebook/recall | where's [my phone] at
- |
  sums/times | i used to get [forty dollars] a night [six] nights a week what's that | That's 240 dollars.
  remark | plus the jar
  facts | how many keys on a ... | On a what?
  continue | on a piano {see if you know} | A piano has 88 keys.
  chat/praise | look at you
- |
  chat/greet | hiya hon
  remark | i scrubbed those marble steps every saturday of my married life with bon ami
  notebook/add | which i'm low on so add [bon ami] | I've put bon ami on your shopping list.
  chat/cannot_news | how about them o's | I can't get sports news.
  facts | how many games in a row did cal ripken play | He played 2,632 in a row.
  remark | and my son in law stays home with a hangnail
- |
  sums/times | crabs are [ninety five dollars] a dozen and we'd want [four] dozen | That's 380 dollars.
  remark | we used to get them off the bridge with a chicken neck
  follow | what if we just did [two] dozen | That's 190 dollars.
  chat/cannot_advise | is it cheap to ask everybody to chip in
  reminders/set | [the crab feast] is july tenth at one get it on the calendar
- |
  due | | This is your reminder to take your bone pill. Have you got that?
  repeat | how's that hon | This is your reminder to take your bone pill.
  reminders/done | took it with a full glass like they said | Good.
  reminders/timer | i can't lay down for thirty minutes so time that | I've set a timer for 30 minutes.
  remark | i've shrunk three inches i'll be able to go down the ocean in a shoebox
- |
  describe | he wrote the raven he's buried downtown | Edgar Allan Poe?
  agree | poe sure | Good. The name is Edgar Allan Poe.
  facts | what killed him | The cause is still unknown.
  remark | found him in the gutter in somebody else's clothes that's baltimore
  chat/cannot_see | what was that bang out in the alley
- |
  notebook/recall | i can't put my hands on my [medicare card] | Your Medicare card is in the china closet.
  source | how would you know that | You told me on Tuesday.
  remark | in the gravy boat sure enough
  notebook/keep | well now [it's in my wallet behind the license] so change that | I'll remember that.
  chat/glad | that's a load off i'm tickled to death
- |
  call/intruder | there's somebody walking around downstairs and i live alone | Phone 911 now.
  chat/cannot_volume | shh not so loud
  help/fine | officer went through the whole house it was a raccoon i'm fine
  chat/cannot_devices | put every light on anyhow
- |
  clock/season | it's fall now isn't it or what season is it | It's fall.
  reminders/set | sometime i need to [get the storm windows down] | When?
  notebook/recall | when's [butchie] coming over | Butchie comes on Saturday mornings.
  reminders/set | so saturday at ten [storm windows] | I'll remind you on Saturday at 10 o'clock.
  chat/ailing | i feel every draft anymore
- |
  remark | my people pulled a handcart from iowa and i complain about the walk to the mailbox
  facts | what year did brigham young get to the valley | He arrived in 1847.
  facts | how many children did he have altogether | He had 56 children.
  remark | oh my heck the laundry
  sums/plus | i've got [thirty four] grands and [fifty one] greats | That's 85.
  notebook/recall | whose [birthday] is next
- |
  reminders/set | i signed up to [take dinner to the jensens] wednesday at five and i'll forget sure as anything | I'll remind you on Wednesday at 5 o'clock.
  notebook/add | [frozen hash browns] [sour cream] and [corn flakes] {for funeral potatoes} | I've put those on your shopping list.
  remark | nobody's died we just call them that
  sums/sum | if i make it one and a half times how much is one and a half of two cups | That's 3 cups.
  chat/thank | appreciate ya
- |
  describe | the chart with all your ancestors going out in branches | A family tree?
  clue | the proper word for the whole hobby ends in ology | How about genealogy?
  agree | that's what i'm after | Good. The word is genealogy.
  words | i never could spell it | G E N E A L O G Y.
  slower | a little slower dear my pencil's dull
- |
  due | | This is your reminder to wear your brace. Have you got that?
  clock/elsewhere | what time would it be for my grandson in peru | It's 11:30 in the morning in Peru.
  clock/until | he's home august ninth how many days is that | It's 74 days until 9 August.
  chat/uneasy | i haven't had a letter in two weeks and my mind goes to all sorts of places
  reminders/done | oh and the brace is on
- |
  notebook/clear | we've done the costco run so start the list over | Shall I?
  agree | uh huh | I've cleared your shopping list.
  cancel | oh shoot undo that there was a prescription on it | I've put the list back.
  notebook/remove | just take off [the paper towels] and [the peaches]
- |
  chat/low | all those children and the house is so quiet i can hear the refrigerator
  chat/opening | could i ask you kind of a silly thing
  chat/about | do you believe in anything
  remark | well i'll put your name on the prayer roll regardless
  chat/night | sleep tight
- |
  call/fall | grandma missed the bottom stair and she's lying there holding her hip | If she's hurt or can't get up, phone 911 now.
  help/advice | should we try to move her | Phone 911 now. They will tell you what to do.
  help/fine | the ambulance guys have her now and she's joking with them
  reminders/cancel | cancel everything she had for [tomorrow]
- |
  broadcast | ask your doctor if it's right for you side effects may include dizziness chest pain and fainting
  remark | i'd rather have the rash
  chat/cannot_television | mute that would you
  recall | what was it i was just telling you about
- |
  chat/greet | how do
  remark | i ran trotlines on the white river and dug mussels for the button factory till they went to making them out of plastic
  remark | found a pearl one time big as a butterbean and traded it for a outboard that never ran
  facts | {he was raised over at dyess} what did johnny cash's brother die of | He died after a table saw accident.
  remark | he never got over it you can hear it in him
  facts | who was it he married the carter girl | June Carter.
  chat/cannot_music | play that one about five feet high and rising
- |
  notebook/add | put me down some [vienna sausages] and [a sleeve of crackers] i'm going fishing if anybody'll take me | I've put those on your shopping list.
  notebook/recall | did [dewayne] say he would or he might | Dewayne said Saturday if it's dry.
  chat/cannot_weather | well is it going to be | I can't get the weather.
  reminders/alarm | set me for five saturday regardless | I've set an alarm for 5 o'clock on Saturday.
  chat/glad | i've had my tackle box by the door since monday i'm that keen
- |
  describe | ugly old fish with a long snout full of teeth and scales like armor | A pike?
  clue | naw gets six foot long you can't hardly kill one | Could it be a gar?
  agree | gar yessir | Good. The word is gar.
  sums/convert | paper said one went [two hundred and forty pounds] what's that in them [kilos] | That's about 109 kilos.
  remark | sounds better in pounds
- |
  due | | This is your reminder to take your stomach pill. Have you got that?
  reminders/had | ain't i had [that] once today | I don't have that written down for today.
  reminders/done | well i've had it now | Good.
  remark | swallowed a minnow on a dare in nineteen forty nine and my stomach's not been right since
  clock/date | what day of the month does that make it
- |
  chat/low | they sold the boat and didn't tell me i just looked out and there was a square of dead grass
  chat/cannot_see | is that dewayne's truck i hear | I can't tell that.
  remark | no that's the mail
  notebook/recall | when's [my check] due | Your check comes on the third.
  clock/until | how long's that
- |
  call/lost | it's dewayne papaw's walked off toward the river and his cane's laying in the road and it's getting dark | Phone 911 now.
  help/fine | we got him he was sitting on the boat ramp he's fine just muddy
  reminders/set | every evening about five tell him [dewayne's on his way so stay put]
- |
  chat/greet | good day good day
  remark | i was thirty three years a sleeping car porter on the cpr out of montreal and every passenger called me george
  notebook/self | what have you got my name down as | Your name is Winston Clarke.
  chat/glad | that's right and it does me good to hear it
  facts | {his father was a porter with mine} when did oscar peterson die | Oscar Peterson died in 2007.
  facts | who taught him to start with was it the sister | Yes, his sister Daisy.
  remark | she taught me too for all the good it did
- |
  sums/times | [twenty four] berths and [two] shoes to a berth every night | That's 48.
  remark | and never once mixed up a pair
  reminders/set | i like to [do my own shoes] saturday evening would you mention it about seven | I'll remind you on Saturday at 7 o'clock.
  notebook/lacking | the [black polish] has dried right up | Shall I put black polish on the shopping list?
  agree | kindly do
- |
  chat/seeking | there's a town i'm trying to get hold of | What can you tell me about it?
  clue | in alberta between swift current and calgary sounds like something a doctor wears | Could it be Medicine Hat?
  agree | medicine hat twenty minute stop | Good. The name is Medicine Hat.
  chat/muddled | i could call every station to vancouver and now there are gaps in the line
  facts | how far is it montreal to vancouver by rail
- |
  due | | This is your reminder that the CLSC nurse is coming. Have you got that?
  reminders/done | thank you i'm shaved and ready | Good.
  words | she keeps saying [essoufflé] what would that mean | It means out of breath.
  remark | i thought she was offering me lunch
  help/advice | ought a man my age to get the shingles needle
- |
  clock/time | what do you make the time | It's 4:17.
  remark | my hamilton says sixteen and a half
  notebook/keep | i'd like it known that [the watch goes to my granddaughter simone] | I'll remember that.
  notebook/notes | and read me the others so i don't give it away twice | The watch goes to Simone. The records go to the church.
  chat/night | very good i'll make down my berth
- |
  call/intruder | someone has broken the glass in the back door and there's an arm coming through | Phone 911 now.
  help/fine | the constables have him and i'm unharmed
  chat/uneasy | i find i'm sitting up in the hall with my coat on
- |
  chat/greet | hi sweetie pie
  remark | i sold mary kay in tulsa till i got the pink cadillac and then i sold it some more to buy gas
  notebook/recall | where in the world is my [good eyebrow pencil] i can't go to the door with no face | I don't have that written down.
  notebook/add | then i need [an eyebrow pencil in soft brown] | I've put that on your shopping list.
  correct | taupe {who am i kidding} | I've changed it to taupe.
  chat/cannot_see | do i look washed out in this color
- |
  facts | what was it will rogers said about never meeting a man | He never met a man he didn't like.
  remark | he never met my second husband
  facts | where did his plane go down | Near Point Barrow, Alaska.
  facts | who was flying it the one with the patch | Wiley Post.
  remark | and we named airports after the both of them if that tells you anything
- |
  reminders/set | there's a widower at church bringing me tomatoes thursday at four so at two thirty say [hot rollers] | I'll remind you on Thursday at 2:30.
  chat/glad | i feel about sixteen years old isn't that silly
  chat/cannot_advise | do i ask him in or keep him on the porch | I can't advise on that.
  notebook/keep | remember [his name is vernon and his wife was pat] | I'll remember that.
  chat/privacy | and not one word to my daughter
- |
  due | | This is your reminder about hot rollers. Have you got that?
  reminders/done | plugged in and heating | Good.
  remark | my heart's going pitty pat like a schoolgirl's
  clock/time | how long have i got what time is it | It's 2:32.
  chat/cannot_devices | dim the lights some it takes off ten years
- |
  chat/low | he left the tomatoes on the step and didn't ring
  reminders/cancel | you can take [vernon] off for next week | I've cancelled that reminder.
  broadcast | hello oh vernon no i was here the whole time well the bell's been broken since easter
  cancel | undo that put him back on | I've put it back.
  chat/praise | you're an angel
- |
  sums/sum | what's forty percent commission on three hundred and fifteen | That's 126.
  remark | i've still got nine customers and two of them are living
  clock/month | we're in what month for the order form | It's May.
  chat/cannot_weather | any tornadoes on the way
- |
  call/fire | the curling iron's caught the towel and the whole vanity's burning | Get out of the house and phone 911.
  help/fine | it's out and i'm fine and the firemen were all just darling
- |
  describe | the purple flowering tree that's our state tree comes out before the leaves | A lilac?
  chat/ailing | whatever it is it makes my eyes itch every april
  clue | little pink purple blooms right on the bark | How about a redbud?
  agree | redbud yes honey
- |
  remark | i coached girls' six on six in a town of four hundred and we went to state twice
  clock/age | the first time was [nineteen sixty eight] so those girls have been out how long | That's 59 years.
  remark | they're on medicare and they still call me coach and stand up straight
  reminders/ask | when's that [reunion] | The reunion is on 12 June at five.
  notebook/recall | what's [my tall forward's married name] | I don't have that written down.
  chat/uneasy | i'm going to get up there in front of them all and not know a one
- |
  facts | who invented basketball was he a canadian | Yes, James Naismith was born in Ontario.
  facts | what did he use for hoops | Peach baskets.
  source | is that a fact or just a story where'd you read it | It's from my encyclopedia.
  remark | somebody had to climb up after every score
  chat/cannot_news | how many did that clark girl get last night
- |
  due | | This is your reminder to do your laps in the hall. Have you got that?
  chat/cross | who made you the coach
  reminders/snooze | time out five minutes | I'll remind you again in five minutes.
  sums/share | how many lengths of a [forty] foot hall in [five thousand two hundred eighty] | That's 132.
  remark | we'll call it ten
- |
  remark | i was a court stenographer in albany and i've taken down eleven murders without losing my place
  words | define [codicil] for me {i used to know it in my sleep} | An addition or change to a will.
  reminders/set | i want one so on monday around ten put it in my head to [phone the attorney] | I'll remind you on Monday at 10 o'clock.
  remark | a certain nephew is about to be surprised
  recall | read back the last question | You asked what codicil means.
  chat/praise | you'd have made a fine reporter
- |
  notebook/recall | what did the doctor say about [my kidneys] did i tell you when i got home | You said they were about the same.
  source | is that verbatim who gave you that | You told me on Thursday.
  reminders/ask | and when does he want me [back] | Your next visit is on 3 August at two.
  clock/date | what weekday is that | 3 August is a Tuesday.
  reminders/change | tuesday's my bridge so make [it] the fourth and i'll square it with them
- |
  chat/seeking | there's a term and it's just out of reach | What can you tell me about it?
  clue | when the witness lies under oath | Contempt?
  chat/cannot_see | is that my kettle or the television | I can't tell that.
  found | [perjury] | Good. The word is perjury.
  chat/muddled | two hundred and forty words a minute and now i wait all morning for one
- |
  due | | This is your reminder to change your bandage. Have you got that?
  remark | it's only where they took off a mole it hardly bled at all
  reminders/snooze | grant me a fifteen minute recess | I'll remind you again in 15 minutes.
  notebook/lacking | i see we've run through the [gauze] | Shall I put gauze on the shopping list?
  agree | so ordered
- |
  facts | which roosevelt was governor first | Theodore Roosevelt, in 1899.
  facts | how was he related to eleanor | He was her uncle.
  remark | gave her away and then hogged the reception
  facts | where is she ... | What would you like to know about her?
  continue | laid to rest | At Hyde Park, New York.
  remark | i must get down there while i can still do stairs
- |
  reminders/set | remind me at eight to [take in the geraniums] | Do you mean this morning, or tonight?
  choose | this evening before the frost | I'll remind you at 8 o'clock tonight.
  remark | they've come through six winters in the cellar looking stone dead and every may up they get
  chat/low | i sometimes wonder who'll know to carry them up
- |
  chat/greet | well hello there i didn't see your little light on
  remark | i was a telephone operator in paducah back when you had to ask me for the number and i knew who was calling who at midnight
  help/phone | so it tickles me to say this but connect me with my sister | I can't phone anyone myself.
  remark | we'd have been fired for that
  notebook/recall | well at least look up [her number] | June's number is 555 0163.
  repeat | the first part got by me | June's number is 555 0163.
  chat/thank | thank you operator
- |
  facts | {june and i were fussing about this all through lunch and neither one of us would give} was lincoln born in kentucky or illinois | He was born in Kentucky.
  chat/glad | i knew it oh i can't wait to tell her
  facts | and where did his wife come from | Mary Todd was from Lexington, Kentucky.
  remark | spent money like water and saw ghosts
  facts | what was the play they were at | Our American Cousin.
  remark | never hear of anybody putting that on
- |
  reminders/set | the man is supposed to [come see about the gutters] sometime friday and i'd hate to be in the tub so tell me at eight | I'll remind you on Friday at 8 o'clock.
  sums/minus | he quoted [one seventy five] and the other outfit said [two sixty] so what am i saving | That's 85.
  remark | he's the one with the ponytail and the little boy who sits in the truck
  notebook/keep | better put down [the gutter man is named travis] {so i can be polite} | I'll remember that.
  chat/cannot_weather | it's not going to rain him out is it
- |
  describe | that drink they have at the derby in a silver cup with the leaves | A mojito?
  refuse | never heard of it | I haven't got it yet. What else can you tell me about it?
  reminders/had | say did i ever take [my noon pill] | You told me you took it at 12:10.
  clue | well back to the drink it's bourbon and sugar and crushed ice | How about a mint julep?
  agree | julep i was going to say tulip | Good. The word is mint julep.
  facts | what horse was it won by thirty one lengths | Secretariat, at the 1973 Belmont.
  remark | they said his heart was twice the size of any other
- |
  due | | This is your reminder to take the chicken out to thaw. Have you got that?
  remark | i've about decided on cereal
  reminders/cancel | so you can forget [the chicken] altogether | I've cancelled that reminder.
  chat/low | a whole chicken lasts me nine days now
  notebook/add | i'd better have [bananas] {but only two}
- |
  chat/ailing | my sinuses are stopped up same as every spring when that pear tree blooms
  help/advice | is sudafed the one i'm not supposed to have | Please ask your pharmacist about that.
  chat/cannot_local | how late does the walgreens stay open | I can't look up opening hours.
  remark | i don't drive after four anyhow
  clock/time | and it's got to be near that | It's ten to four.
  remark | well there you are
- |
  call/fire | i put the electric kettle on the burner by mistake and it's melting and there's flames | Get out of the house and phone 911.
  wait | let me grab the bird
  help/fine | firemen have gone and me and petey are both fine just a mess
  chat/muddled | sixty years i've been boiling water how could i do such a thing
- |
  clock/date | what do i put on this check for the date | It's Friday 12 March.
  words | and how in the world do you spell [forty] is there a u | F O R T Y.
  remark | looks naked
  reminders/had | have i already [paid the water] this month | I don't have that written down.
  chat/uneasy | there's a stack of these on the table and i get a knot in me just walking past it
  notebook/recall | what day does [my nephew come to do the bills]
- |
  broadcast | grandma it's me i've been in an accident and i need you to not tell mom and dad
  remark | i haven't got any grandchildren so i let him go on a good while
  chat/glad | kept him twenty minutes hunting for my purse i haven't had so much fun since christmas
  chat/privacy | can those people listen in through you
- |
  chat/greet | kalimera koukla
  remark | forty two years i had the diner on northern boulevard open all night we didn't even own a key
  sums/times | in the old days [three hundred] eggs a day times [three sixty five] | That's 109,500.
  remark | and now the doctor says i can have two a week
  notebook/add | so put [six eggs] and [feta the one in the water] | I've put eggs and feta on your shopping list.
  correct | twelve eggs {what does he know}
- |
  notebook/recall | who's [on the grill] tonight i should go down there | The diner was sold in 2015.
  dispute | no no you're mistaken i would never sell | That's what I have written down.
  source | who gave you this story | Eleni asked me to remember it.
  chat/low | it's a bank now i remember they took down my name with a crane
  notebook/recall | is [eleni] stopping by | Eleni comes every day at five.
  remark | she's a good girl she married an irishman but she's a good girl
- |
  facts | {my wife loved <maria callas>} was she born in greece or here | She was born in New York.
  remark | get out of here
  facts | who was the ship guy that dumped her | Aristotle Onassis.
  facts | and he married jackie what year | In 1968.
  remark | all that money and he looked like my dishwasher
  clock/elsewhere | what time they got in athens
- |
  due | | This is your reminder to take your blood thinner. Have you got that?
  notebook/recall | where's [the little box with the days] | Your pill box is by the coffee pot.
  reminders/done | okay boss it's in my mouth | Good.
  remark | since this pill i bump the table and i get a bruise like an eggplant the doctor says it's normal
  reminders/ask | when do they want [my blood] again | Your blood test is on Monday at eight.
  reminders/alarm | so monday wake me six thirty
- |
  describe | the beads on a string the old men flip around | A rosary?
  clue | not for praying just for the nerves | How about worry beads?
  agree | that's what you call it | Good. The words are worry beads.
  remark | i got them when i quit the cigarettes in eighty eight
  chat/cannot_television | see if there's soccer on
- |
  sums/convert | for easter the lamb is [eleven kilos] how many [pounds] is that | That's about 24 pounds.
  sums/times | [twenty four] pounds [fifteen] minutes a pound | That's 360.
  sums/convert | [three hundred sixty minutes] in [hours] | That's 6 hours.
  reminders/set | sunday seven in the morning [start the lamb] | I'll remind you on Sunday at 7 o'clock.
  chat/glad | thirty people in my yard again this is what i live for
- |
  call/medical | i got a nosebleed going on an hour now it's all down my shirt and i'm getting lightheaded | Phone 911 now.
  help/number | the ambulance is what number | The emergency number is 911.
  help/fine | they packed it at elmhurst i'm home i'm okay don't worry
  chat/night | i'm closing the kitchen goodnight
- |
  chat/about | how much do they pay you
  remark | nothing and no breaks i should have had ten of you
  chat/cannot_order | call the bakery have them send a tsoureki | I can't order things.
  chat/cross | ah you're good for nothing like my brother in law
  reminders/set | then remind me to ... | What shall I remind you about?
  forget | now you made me lose it
- |
  chat/there | hearout honey are you with me
  remark | i've got the screen door open and the whole house smells like rain on the creosote
  chat/cannot_weather | is the monsoon going to amount to anything tonight | I can't get the weather.
  notebook/recall | did anybody [roll up the windows on the car] | I don't have that written down.
  remark | oh well it could use a wash on the inside
  facts | how hot did it ever get in phoenix | The record is 122 degrees, in 1990.
  remark | i was there they shut the airport
- |
  reminders/set | {we go back to manitoba in april and there's so much to do} on the first have me [stop the mail] | At what time?
  continue | oh ten's good | I'll remind you on the 1st at 10 o'clock.
  follow | and the day after the same for the newspaper | I'll remind you on the 2nd at 10 o'clock.
  sums/minus | we're allowed [a hundred eighty two] days down here and we've used [a hundred and fifty nine] | That leaves 23.
  chat/low | i've a feeling this is our last winter down but neither of us has said so
  clock/elsewhere | what's the time in winnipeg right now
- |
  notebook/self | are we in the trailer or at home | You're at your winter place in Yuma.
  remark | that explains the lemon tree
  clock/season | so it's wintertime | Yes, it's winter.
  notebook/recall | and [lorne] is where | Lorne plays shuffleboard until eleven.
  chat/uneasy | i wish he'd leave a note i go room to room
  clock/time | how long till eleven what's it now
- |
  describe | the bird that runs on the ground like in the cartoon beep beep | A roadrunner?
  agree | yes of course it is | Good. The word is roadrunner.
  remark | there's one comes for hamburger every day at three and knocks on the glass
  facts | can they fly at all | Only for short distances.
  remark | same as lorne
- |
  due | | This is your reminder about the potluck. Have you got that?
  repeat | about the what | This is your reminder about the potluck.
  notebook/recall | oh dear what did i [sign up for] | You're bringing butter tarts.
  notebook/lacking | and here i am without a [raisin] to my name | Shall I put raisins on the shopping list?
  refuse | no time for that now
  chat/cannot_advise | would store cookies be too awful
- |
  sums/convert | it's [eighty five fahrenheit] here what do i tell my sister that is in [celsius] | That's about 29 Celsius.
  remark | she'll be sick
  chat/cannot_local | what's the dollar at today | I can't look that up.
  remark | just as well it'd spoil my lunch
  chat/bye | off to the pool toodle oo
- |
  call/lost | lorne took the golf cart for milk at nine and it's two and he's been getting confused lately | Phone 911 now.
  help/fine | border patrol found him by the canal he's thirsty but he's all right
  notebook/keep | i'm going to tell you and not him [the cart key is in my sewing tin] | I'll remember that.
  chat/low | i've never hidden a thing from that man in my life
- |
  words | what's the difference what does [deductible] actually mean | It's what you pay before insurance starts paying.
  more | can you go into it a little more | It usually starts again each year.
  remark | we never saw a bill at home you just showed your card
  help/advice | is this spot on my arm something i should have looked at
- |
  chat/greet | good evening to you
  remark | i pastored mount pisgah forty six years and buried three generations of some families
  facts | {refresh me} how many books in the old testament | There are 39 in the Protestant Bible.
  facts | which is the shortest of them | Obadiah.
  remark | i preached on it once to see if anybody could find it
  words | give me another word for [steadfast] | You could say faithful or unwavering.
  chat/praise | that'll preach
- |
  chat/seeking | help me now there's a name i'm reaching for | What can you tell me about it?
  clue | little short man climbed the sycamore tree | Could it be Nicodemus?
  clue | tax collector | I haven't got it yet. What else can you tell me about him?
  chat/muddled | i had whole chapters by heart and it's like moths have been in them
  found | [zacchaeus] come down | Good. The name is Zacchaeus.
  remark | a wee little man was he
- |
  reminders/ask | what's on my program for the lord's day | You give the benediction at eleven.
  reminders/set | the night before at seven remind me to [shine my shoes] | I'll remind you on Saturday at 7 o'clock.
  chat/low | they let me say the benediction so i'll feel like something
  remark | the new man wears tennis shoes in the pulpit
  chat/cannot_advise | do you think i ought to say something to him
- |
  due | | This is your reminder to take your prostate pill. Have you got that?
  reminders/snooze | i'm in the middle of my devotions come back directly | I'll remind you again in ten minutes.
  remark | yea though i walk through the valley of the shadow of death i will fear no evil
  reminders/done | all right now i've taken it | Good.
  chat/ailing | up four times last night as usual
- |
  notebook/add | {this is first lady's niece} uncle needs [denture cream] [grits] and [those butterscotch he keeps in his pocket] | I've put those on your shopping list.
  notebook/check | is [his newspaper] on there | No, it isn't on your list.
  remark | uncle i'm fixing to run the vacuum so pick your feet up
  reminders/change | and shift [his nap] back to two {the deacons are coming at one} | I've moved the nap to 2 o'clock.
  notebook/recall | what's [the head deacon's name] again
- |
  sums/plus | the building fund had [eight thousand four hundred] and the fish fry brought [twelve hundred fifty] | That's 9,650.
  sums/minus | how far is [ninety six fifty] from [fifteen thousand] | That's 5,350.
  remark | that's a heap of whiting
  clock/age | the cornerstone says [eighteen eighty nine] so what anniversary is this | That's 138 years.
  remark | burned down twice and built back twice
- |
  call/medical | daughter i'm having a hard time getting my words and one side of the room has gone dark | Phone 911 now.
  call/general | fetch somebody | Phone 911 now.
  help/fine | it's his niece the paramedics have him and he's talking clear again
- |
  remark | i'm not afraid to die i've been packed for years i just don't care for the waiting room
  clock/until | how many days until homecoming that's october tenth | It's 26 days until 10 October.
  remark | i believe i'll stay for that
  chat/night | the lord watch between me and thee good night
- |
  chat/greet | hey there kiddo
  remark | twenty eight years i made the cheese at the co op in monroe and i still can't smell limburger
  notebook/add | get [brats] and [a thing of kraut] on the list {once} | I've put brats and kraut on your shopping list.
  chat/cannot_television | what channel's the packers on put it there | I can't work the television.
  facts | how cold was it at the ice bowl | It was 13 below zero.
  remark | i was there and my coffee froze between the stand and the seat
  facts | who snuck it in at the end | Bart Starr.
  remark | real gentleman
- |
  due | | This is your reminder to change your hearing aid batteries. Have you got that?
  repeat | what | This is your reminder to change your hearing aid batteries.
  chat/cannot_volume | you gotta be louder than that | I can't change my volume.
  slower | then one word at a time | Change. Your. Hearing aid. Batteries.
  reminders/done | oh sure doing it now
- |
  describe | where you get a drink of water in the park you push the button | A water fountain?
  clue | ya but what we call it | How about a bubbler?
  agree | bubbler there ya go | Good. The word is bubbler.
  remark | my grandson in denver got laughed at for that
  notebook/recall | what's [he do out there] anyways | Cody is a physical therapist.
  remark | rubs people for a living
- |
  reminders/set | opening day of deer is the twentieth and even though i don't go anymore tell me at six to [call the boys at the shack] | I'll remind you on the 20th at 6 o'clock.
  chat/low | somebody else has my bunk now
  remark | shot a twelve pointer in seventy four and he's been looking at me over the davenport ever since
  notebook/keep | make a note [the thirty ought six is at gary's] | I'll remember that.
  chat/cannot_weather | they gonna have tracking snow
- |
  sums/share | fish fry came to [eighty four dollars] for the [four] couples | That's 21 dollars.
  follow | no say it's [three] {the muellers never pay} | That's 28 dollars.
  chat/cannot_local | does the supper club take reservations | I can't look that up.
  remark | two old fashioneds and i'm dead to the world
- |
  notebook/recall | i gotta get going or i'll be late for [my shift] | You retired from the co-op in 2001.
  remark | dad it's sue sit down once and i'll make you a sandwich
  notebook/keep | {hearout} when he asks about work [the plant called and gave him the day off] remember that | I'll remember that.
  chat/low | i lie to my own father all day long and i'm getting good at it
  reminders/ask | what time's [the day program van] tomorrow
- |
  call/dose | he just ate one of those dishwasher pods he thought it was candy | Phone 911 or poison control now.
  help/advice | do i make him throw up | Phone 911 or poison control now.
  help/fine | they had me rinse his mouth and he's doing okay now crisis over
  notebook/remove | take [dishwasher pods] off the list for good | I've taken them off your list.
  notebook/add | we'll do [the powder] instead
- |
  clock/part | seven o'clock but which one | It's seven in the morning.
  remark | then i shouldn't be having this beer
  clock/check | is it the weekend at least | Yes, it's Saturday.
  remark | well there you go
  chat/cannot_radio | polka show's on then turn it on
- |
  chat/greet | good morning anak
  remark | i was a nurse at kings county thirty five years on nights so don't try to tell me anything
  notebook/keep | chart this [pressure one thirty two over seventy eight at nine a m] | I'll remember that.
  notebook/recall | what was [my pressure yesterday] | Yesterday it was 140 over 82.
  chat/glad | it's coming down very good i'm pleased with myself
  reminders/set | recheck at nine tonight remind me [take my pressure] | I'll remind you at 9 o'clock tonight.
  chat/thank | salamat
- |
  sums/convert | the box can only be [fifty kilos] how many [pounds] can i put | That's about 110 pounds.
  notebook/add | for the balikbayan box [spam] [toothpaste] [chocolate] [towels] | I've put those on your shopping list.
  remark | they have all of it there now but it tastes better from america
  clock/elsewhere | are they awake in manila what's the time | It's 9 in the evening in Manila.
  chat/low | i put nine of them through school and now i don't know their children's names
- |
  facts | {we all had to hear about <imelda>} how many pairs of shoes was it | Often said to be about 3,000 pairs.
  remark | and me with one pair white
  facts | when did they chase her out | The Marcoses left in 1986.
  facts | who took over the widow in yellow | Corazon Aquino.
  remark | cory yes we watched in the nurses' lounge and cried
- |
  describe | ay the thing around my neck for listening to the chest | A stethoscope?
  agree | yes my god | Good. The word is stethoscope.
  chat/uneasy | i've seen how this goes i took care of so many and i know what comes after the words
  chat/there | are you listening or did you go
- |
  due | | This is your reminder to take your metformin. Have you got that?
  reminders/snooze | with food only so wait till the rice is cooked | I'll remind you again in 20 minutes.
  remark | the neighbors complain when i fry the dried fish they called the gas company once
  broadcast | hail mary full of grace the lord is with thee we continue with the third sorrowful mystery
  reminders/done | okay i ate and i took it
- |
  call/unwell | i've got a fever of a hundred and three with rigors and i can't keep water down | Phone 911 now, or someone nearby.
  refuse | i don't want to go to my own er | Please phone 911 now.
  agree | okay okay you're right
- |
  notebook/notes | give me report what do you have | Pressure 132 over 78. The spare key is with Mrs. Pierre.
  notebook/forget | discontinue [the key] one {she moved to georgia} | I've forgotten that.
  chat/abilities | can you take a pulse or only talk | I keep reminders, notes and lists, and answer questions.
  remark | like a resident
- |
  chat/greet | well good day to you
  remark | that red mud never comes out i've been washing it from one man's pants for sixty years
  facts | {the tourists ask me and i never know} what year did anne of green gables come out | It was published in 1908.
  facts | where's the author buried is it cavendish | Yes, in Cavendish, Prince Edward Island.
  remark | they come all the way from japan to cry over a girl who never was
  facts | how long is the bridge | About 12.9 kilometres.
  remark | i voted against it and i've used it every month since
- |
  notebook/recall | who's [that young fellow's father] the one that does the lane | I don't have that written down.
  remark | he has the look of a gallant around the ears
  notebook/keep | if i find out i'll tell you but for now [he plows for twenty five dollars] keep that | I'll remember that.
  sums/times | he's been [seven] times at [twenty five] | That's 175.
  remark | and it's only january
  notebook/recall | where's [the chequebook] got to
- |
  due | | This is your reminder that the death notices are on the radio. Have you got that?
  reminders/done | i have it on dear | Good.
  broadcast | peacefully at the prince county hospital in her ninety fourth year resting at the funeral home
  chat/low | that's the last of the girls i started school with
  reminders/set | the wake's thursday two to four so i'll need telling at noon to [press my navy dress] | I'll remind you on Thursday at noon.
  notebook/add | and [a sympathy card]
- |
  describe | the little curled up ferns you pick in may and boil | Could it be asparagus?
  notebook/lacking | that puts me in mind we've no [vinegar] | Shall I put vinegar on the shopping list?
  agree | do | I've put vinegar on your shopping list.
  recall | what had i started to ask you | You were describing curled up ferns.
  found | [fiddleheads] wouldn't you think i'd know that
- |
  chat/cannot_see | have the lights gone out up the road too or is it just us | I can't see that.
  chat/uneasy | ever since fiona i can't settle when the wind's northeast
  remark | we lost every spruce on the place and the barn went to the neighbour's
  notebook/recall | where do we keep [the lamp oil] | The lamp oil is in the back porch.
  chat/cannot_news | what are they saying about the storm
- |
  call/gas | the generator's going in the porch and we've both got awful headaches and wendell's gone dopey | Leave the house now and phone 911 from outside.
  help/number | what is it i ring | The emergency number is 911.
  help/fine | we're at the neighbour's and the ambulance checked us and we're both grand
- |
  reminders/timer | [the biscuits] want twelve minutes | I've set a timer for 12 minutes.
  remark | no i never use a recipe it's just till it feels like a baby's leg
  reminders/ask | they must be near done are they | There are 2 minutes left.
  reminders/change | give them three more on top | I've added 3 minutes.
  chat/ailing | i'm a bit tired today that's all
- |
  clock/year | what year have we got to | It's 2027.
  clock/age | and we were married in [sixty seven] | That's 60 years.
  chat/glad | sixty wendell did you hear that we'll get a card from the king
  notebook/recall | what date is [our anniversary] | Your anniversary is 24 June.
  clock/date | and what day of the week does that land on
- |
  chat/opening | okay question
  notebook/recall | {it's jordan the grandson} what's [the wifi password] here | I don't have that written down.
  notebook/recall | where does pawpaw keep [the fuse box key] | It's on the nail inside the pantry.
  reminders/set | remind him every morning at eight to [put his teeth in and his alert button on] | I'll remind him every morning at 8 o'clock.
  remark | pawpaw you don't have to yell at it it can hear you fine
  chat/bye | later
- |
  facts | {i put in thirty years at huntsville under <von braun>} how tall was the saturn five | It was 363 feet tall.
  remark | when we test fired it broke windows in birmingham
  facts | who stayed up in the capsule while the other two walked | Michael Collins.
  facts | is he still with us | No, he died in 2021.
  remark | loneliest man in history they said and he claimed he enjoyed the quiet
  chat/low | i don't find that i do
- |
  sums/sum | what's the square root of two thousand twenty five | That's 45.
  remark | i'd have had that on the slide rule before you cleared your throat
  sums/sum | try seventeen cubed | That's 4,913.
  dispute | i don't believe that's correct | 17 cubed is 4,913.
  wait | stand by
  chat/sorry | you're right and i was wrong my apologies
- |
  describe | the the spinning wheel in a cage that keeps it pointed straight | A propeller?
  clue | guidance it resists being tipped | How about a gyroscope?
  agree | gyroscope affirmative | Good. The word is gyroscope.
  chat/muddled | i have a patent on one and i couldn't name it
  chat/about | how much memory have you got in there
- |
  due | | This is your reminder to put your alert button on. Have you got that?
  reminders/done | it's around my neck like a cowbell | Good.
  remark | set it off hugging the preacher's wife and two fire trucks came
  chat/cannot_news | did they get that launch off this morning | I can't get the news.
  clock/until | how many days to july twentieth
- |
  notebook/add | requisition [moon pies] and [a nine volt battery] | I've put those on your shopping list.
  notebook/read | read me the manifest | Moon pies, a nine volt battery and milk.
  notebook/remove | scrub [the milk] | I've taken milk off your list.
  chat/cannot_advise | how do i get this smoke alarm to quit chirping
- |
  call/fall | i've had an unplanned descent in the bathroom and i can't get any leverage | If you're hurt or you can't get up, phone 911 now.
  remark | jordan's key is in the door i hear him
  help/fine | upright again with assistance and no damage to report
- |
  chat/greet | bom dia querida
  remark | my husband went out of new bedford for scallops and i stitched collars at the mill forty cents a dozen
  notebook/add | for the soup i need [kale] and [chourico the hot one] | I've put kale and chourico on your shopping list.
  reminders/set | and the [sweet bread has to be punched down] at three you tell me | I'll remind you at 3 o'clock.
  remark | i put his old sweater over the bowl it rises better
  chat/low | they never found the boat so i have no place to bring flowers
- |
  facts | how many islands in the azores {i always forget one} | There are nine islands.
  facts | which one had the volcano in fifty seven | Faial.
  remark | that's why we came the ash was up to the roof and kennedy let us in
  clock/age | i was born [nineteen forty one] so i have how many years | You'd be 86 this year.
  remark | ai jesus
- |
  due | | This is your reminder to punch down the sweet bread. Have you got that?
  chat/cannot_see | who's that parking in front of my house | I can't see that.
  reminders/done | okay i'm punching | Good.
  reminders/timer | now another hour and a quarter | I've set a timer for 75 minutes.
  chat/ailing | my shoulder always complains after the kneading
- |
  words | the letter says [recertify] what is that | It means to confirm again that you qualify.
  slower | say it more slow my english is tired | To confirm, again, that you qualify.
  chat/uneasy | every year i think this time they take it away from me
  help/phone | call my goddaughter she reads these things
- |
  describe | the fried dough with the sugar we sell at the feast | A doughnut?
  clue | no hole flat stretched | How about malassadas?
  agree | sim | Good. The word is malassadas.
  sums/times | we sold [nine hundred] at [two dollars] | That's 1,800 dollars.
  chat/glad | father said my name from the altar i was so proud
- |
  call/intruder | a man i don't know came in my kitchen door and he's going in the drawers | Phone 911 now.
  call/general | socorro help me | Phone 911 now.
  help/fine | he ran and the police are here with me i'm not hurt
- |
  clock/month | it's still the month of mary what month is it | It's June.
  remark | then i have to change the flowers on the bathtub madonna
  reminders/ask | the [novena] is what night | The novena is on Tuesday at seven.
  reminders/cancel | take it out {my ride has shingles} | I've cancelled the novena.
  chat/cannot_television | maybe they have the mass on the tv find it
- |
  chat/greet | good morning good morning
  remark | i had the dry cleaners on western avenue and in ninety two i stood on the roof all night and it burned anyway
  remark | we opened again in four months
  notebook/add | [napa cabbage] ten heads and [coarse salt] | I've put those on your shopping list.
  notebook/check | [red pepper powder] did i say already | No, it isn't on your list.
  notebook/add | okay that also | I've put red pepper powder on your shopping list.
  chat/ailing | knees don't like squatting anymore
- |
  facts | {for citizenship i learned all this and now it's gone} how many senators | There are 100 senators.
  follow | and supreme court | There are nine justices.
  facts | who wrote declaration of independence | Thomas Jefferson.
  remark | i got hundred percent and the officer was born here and didn't know
  clock/elsewhere | seoul time please
- |
  due | | This is your reminder to go for your walk. Have you got that?
  chat/cannot_weather | air is bad today or okay | I can't get the weather.
  reminders/snooze | after my drama finish | I'll remind you again in half an hour.
  broadcast | previously on our story she's not your real mother
  remark | i knew it from episode two
- |
  notebook/recall | my [son] he's a doctor or the other one is | Daniel is a dentist. Paul is a pastor.
  notebook/recall | which one [comes saturday] | Paul visits on Saturdays.
  chat/low | i can't talk to my grandchildren they have no korean and my english is only for shirts
  words | how to spell [proud] {i want to write in the card} | P R O U D.
  chat/thank | thank you very much
- |
  describe | for clothes the wire thing with hook | A hanger?
  agree | hanger aigo million of them i touched | Good. The word is hanger.
  sums/share | my rent [fourteen hundred] the [two] sons pay half half | That's 700 each.
  chat/low | i used to be the one giving the envelope
- |
  call/despair | i'm only a burden better i stop eating and go quietly | I'm so sorry. Please call 988 or someone you trust now.
  chat/privacy | you will tell my sons what i said
  help/phone | maybe call paul
- |
  reminders/set | early prayer is five thirty so [church van] at five remind me | Do you mean in the morning, or the afternoon?
  choose | morning morning | I'll remind you tomorrow at 5 o'clock.
  correct | not tomorrow wednesday | I've changed it to Wednesday.
  chat/cannot_devices | and turn on the electric blanket | I can't work the blanket.
  chat/night | okay i sleep now
- |
  remark | i was the first woman they let run a combine crew from texas to the canadian line and the men quit twice a week
  facts | {speaking of kansas gals} where did amelia earhart grow up | She was born in Atchison, Kansas.
  facts | they ever find her | No, she was never found.
  remark | good for her
  facts | what's the state motto the latin one | Ad astra per aspera.
  words | and [aspera] means what
- |
  notebook/recall | has [marge] fed the dogs or do i need to | Marge feeds the dogs at five.
  remark | forty four years and the town still calls her my roommate
  reminders/set | her birthday's the third so on the first tell me to [get a card and hide it] | At what time?
  continue | while she's at the post office about ten thirty | I'll remind you on the 1st at 10:30.
  chat/privacy | and don't you go blabbing when she walks in
- |
  reminders/had | {it's marge} has jo [done her stretches] or is she fibbing | She said she did them at nine.
  remark | hm the mat's still rolled up
  reminders/set | try her again at four on [the stretches] | I'll remind her at 4 o'clock.
  chat/uneasy | if i go first i don't know who they'll even let make decisions for her
  notebook/keep | have it on record [the power of attorney is in the freezer in a bread bag]
- |
  due | | This is your reminder to do your stretches. Have you got that?
  chat/cross | oh go jump in a lake the both of you
  reminders/done | fine i'm touching my knees that's as far as it goes | Good.
  remark | buster quit licking me i'm not dying i'm exercising
  chat/cannot_local | what's wheat bringing at the elevator
- |
  describe | dead bush that rolls across the road and piles up on the fence | Tumbleweed?
  agree | yep | Good. The word is tumbleweed.
  remark | mother canned them in the thirties and we ate them
  sums/convert | we got [eighteen millimeters] in the new gauge what's that in [inches] | That's about 0.7 inches.
  chat/glad | seventy hundredths that's a million dollar rain hallelujah
- |
  call/medical | jo's gone gray and she's clutching her arm and says it's just the chili | Phone 911 now.
  help/fine | they put in a stent and she's home and ornery as ever
  reminders/set | she's got a new one [the plavix] every day at breakfast seven thirty | I'll remind her every day at 7:30.
  reminders/cancel | and hold off on [the stretches] for now
- |
  chat/opening | say i've been meaning to ask you
  chat/abilities | is there any way you can read me a book | I keep reminders, notes and lists, and answer questions.
  chat/cannot_joke | not even a limerick
  remark | i know one but marge won't let me
  clock/time | is it dinnertime what's the clock say
- |
  chat/greet | buenas morning whichever
  remark | my family's been on this same piece of the rio grande since it was spain and people ask me when i came over
  facts | what year was the treaty that moved the border | The Treaty of Guadalupe Hidalgo was in 1848.
  clock/age | [eighteen forty eight] so we've been americans how long | That's 179 years.
  remark | and still waiting on the paved road
  notebook/add | [masa] and [corn husks] and [a pork shoulder] {the girls are coming to spread} | I've put those on your shopping list.
  sums/times | [twenty] dozen is [twelve] times that so how many tamales
- |
  describe | the young singer from corpus that her fan club lady shot | Selena?
  agree | pobrecita yes | Good. The name is Selena.
  facts | how old would she have been when it happened | She was 23.
  remark | my granddaughter cried so hard we kept her home from school
  chat/cannot_music | play como la flor
- |
  due | | This is your reminder to water the grapefruit trees. Have you got that?
  reminders/done | the hose is running on them already | Good.
  reminders/timer | tell me in forty five minutes to [shut off the hose] | I've set a timer for 45 minutes.
  remark | last time i forgot it all night and we had ducks
  chat/ailing | my hip is talking to me but it always does when a norther's coming
- |
  notebook/recall | [ramiro] hasn't come in to eat and it's all getting cold | Ramiro was your husband. Would you like to talk about him?
  chat/low | i made the flour ones just how he likes
  notebook/recall | who's [coming tonight] then | Norma comes at seven.
  remark | she's on a diet she'll eat four
  clock/time | and now it's what time
- |
  reminders/set | {it's norma} mom needs ... | What shall I remind her about?
  continue | [to not eat after midnight] tonight for her procedure tell her at ten | I'll remind her at 10 o'clock tonight.
  reminders/cancel | and skip [the morning aspirin] reminder tomorrow | I've cancelled it for tomorrow.
  remark | amá it's just a little camera you'll be asleep the whole time
  chat/uneasy | that's what they told my comadre and i don't like it
- |
  call/dose | my mom took her whole bottle of the pressure pills she thought they were her mints | Phone 911 or poison control now.
  help/number | what's the number quick | The emergency number is 911.
  help/fine | we're back they kept her overnight and she's okay
- |
  words | how do you spell [anesthesia] | A N E S T H E S I A.
  remark | sounds like a russian princess
  chat/glad | they didn't find nothing bad gracias a dios i'm going to light a candle this big
  chat/cannot_local | what time is mass at the basilica
- |
  chat/greet | g'day from the home quarter
  remark | i taught eight grades in one room at eighteen years old and lit the stove and shot a skunk
  facts | who wrote who has seen the wind | W. O. Mitchell.
  facts | and where was he born | In Weyburn, Saskatchewan.
  follow | what about margaret laurence | In Neepawa, Manitoba.
  remark | the school board banned her so i lent her out from my car
  words | give me the opposite of [arid]
- |
  describe | first flower on the prairie mauve and furry comes up through the snow | A violet?
  refuse | no dear | I haven't got it yet. What else can you tell me about it?
  clock/month | what month is it anyway they might be out | It's April.
  found | [crocus] | Good. The word is crocus.
  chat/low | the children used to bring me them in a sealer and now i can't get anyone to stop the car
- |
  due | | This is your reminder to phone in your grocery order. Have you got that?
  notebook/read | then you'd better tell me what's on it | Porridge oats, brown sugar, tea and Kleenex.
  slower | at dictation speed please | Porridge oats. Brown sugar. Tea. Kleenex.
  reminders/done | there that's phoned in | Good.
  notebook/clear | now you may clean the board | Shall I clear your list?
  agree | you may
- |
  sums/minus | the order came to [forty three sixty] and i gave the boy [fifty] | That's 6.40.
  remark | he had to get out his telephone to work that out
  chat/praise | full marks to you though
  chat/cannot_see | has he left the gate open | I can't see that.
  chat/bye | class dismissed
- |
  remark | in the blizzard of forty seven we were stuck in that school three nights and burned two desks and the picture of the king
  chat/ailing | my chilblains have itched every winter since
  chat/cannot_devices | nudge the furnace up would you | I can't work the heating.
  notebook/recall | where did home care put [my hot water bottle] | It's on the back of the bathroom door.
  chat/thank | bless you
- |
  reminders/had | have i been [to vote] | You told me you voted on Monday.
  chat/muddled | i've never missed one and i haven't the faintest recollection of it
  notebook/recall | did i say [who for] | I don't have that written down.
  remark | quite right it's a secret ballot
  chat/cannot_news | who got in
- |
  call/fall | i'm afraid i've toppled into the caraganas and i can't get my feet under me | If you're hurt or you can't get up, phone 911 now.
  help/fine | the hutterite boys came by with the eggs and set me upright i'm only scratched
  notebook/keep | make a note [i owe the colony for two dozen]
- |
  chat/greet | what's good my man
  remark | i played stickball on a hundred and sixteenth with willie mays he'd come out before a day game and hit it four sewers
  facts | how many home runs did willie end up with | Willie Mays hit 660.
  facts | what year was the catch | In the 1954 World Series.
  remark | bought us all ice cream after and nobody believes me
  chat/low | everybody who was there to back me up is gone
- |
  reminders/set | alternate side is tuesday so eight fifteen i gotta [move the car] | I'll remind you on Tuesday at 8:15.
  notebook/recall | where'd i [park] it though | You parked on Lenox, outside the church.
  chat/praise | my man
  chat/cannot_local | is it suspended for the holiday | I can't look that up.
  remark | i haven't driven it anywhere but across the street since two thousand nineteen
- |
  describe | trumpet player cheeks out to here horn bent up | Louis Armstrong?
  clue | nah bebop wore a beret | How about Dizzy Gillespie?
  agree | diz that's the cat | Good. The name is Dizzy Gillespie.
  facts | how'd the horn get like that | Someone fell on it at a party.
  remark | best thing ever happened to him
- |
  due | | This is your reminder to take your cholesterol pill. Have you got that?
  reminders/snooze | hit me after this inning | I'll remind you again in ten minutes.
  broadcast | swing and a miss he struck him out and the side is retired
  remark | they're killing me these bums they're going to put me in my grave
  reminders/done | all right pill's in
- |
  notebook/add | lemme get [a loaf of wheat] [some turkey wings] and ... | What else shall I put on the shopping list?
  forget | it'll come to me | That's all right.
  remark | kids upstairs are running the kentucky derby again
  notebook/add | [hot sauce] that was it | I've put hot sauce on your shopping list.
  notebook/check | you got the [wings] right
- |
  call/general | yo i need somebody up here something ain't right | If you need help, phone 911 now.
  call/medical | my heart's jumping all over and i can't get air | Phone 911 now.
  help/fine | they shocked it back in rhythm i'm home i'm straight
- |
  clock/part | is that streetlight or daylight | It's night, ten past four in the morning.
  chat/ailing | can't sleep again nothing new
  chat/there | you up
  chat/about | what do you do all night when i'm not talking to you
  chat/night | all right let me try it again
- |
  sums/share | my pension's [thirty six thousand] a year what's that over [twelve] | That's 3,000.
  sums/sum | and what's a third of that | That's 1,000.
  remark | that's what they say rent should be somebody tell the landlord
  words | what's [stabilized] mean on a lease exactly
- |
  chat/greet | hello hello come in out of the cold
  remark | we're finns up here in the u p we built the sauna first and lived in it while we thought about a house
  reminders/set | saturday at three i [light the sauna] so give me a poke | I'll remind you on Saturday at 3 o'clock.
  help/advice | is the steam bad for a fellow with a stent | Please ask your doctor about that.
  remark | i was born in one and i wouldn't mind going in one
  sums/convert | cousin in oulu keeps his at [ninety celsius] what's that [american]
- |
  describe | meat pie the miners carried with rutabaga in it | A pasty?
  agree | ya pasty | Good. The word is pasty.
  notebook/add | get [four of them] from the lutheran ladies | I've put pasties on your shopping list.
  follow | ketchup also | I've put ketchup on your shopping list.
  remark | gravy is for people from below the bridge
- |
  facts | how many men on the edmund fitzgerald | Twenty nine men were lost.
  facts | how deep is she lying | About 530 feet.
  remark | i was up on the roof that night holding the antenna
  chat/cannot_weather | what's the lake doing today
- |
  due | | This is your reminder to have the roof shoveled. Have you got that?
  remark | i could do it myself i've only fallen off twice and it's a soft landing
  notebook/recall | what's [the maki boy's number] | The number is 555 0151.
  reminders/done | okay i called him he's coming | Good.
  chat/low | so now i watch out the window while another man does my roof
- |
  sums/plus | we had [two hundred twelve] inches and [fourteen] more last night | That's 226.
  notebook/keep | mark it [two twenty six as of february ninth] | I'll remember that.
  clock/season | what season do they claim it is | It's winter.
  remark | we have two winter and bad sledding
- |
  remark | i had a paper route in the flood of seventy two and delivered wilkes barre from a rowboat and they still complained it was damp
  reminders/set | the church is [making pierogi] wednesday and they need me on onions by seven so you'd better tell me at six | I'll remind you on Wednesday at 6 o'clock.
  remark | i cry for three hours straight and come home feeling wonderful
  notebook/recall | is it [stanley] that's driving or his wife because she scares me | Stanley drives you on Wednesdays.
  chat/cannot_weather | it won't be icy that early will it | I can't get the weather.
  reminders/alarm | and i'll need waking at half past five for it
- |
  facts | {my father always said there's a town near here been on fire underneath since i was a boy} when did centralia start burning | The fire began in 1962.
  facts | does anybody still live there | Only a handful of people.
  remark | the snow melts on the cemetery which got some people talking
  clock/age | [sixty two] so that's been going how many years | That's 65 years.
  remark | and i can't keep a pilot light lit
- |
  due | | This is your reminder to check the mail. Have you got that?
  chat/low | it's only ever for current resident
  reminders/done | i went and got it | Good.
  chat/cannot_see | there's one here with a window in it is it a bill or a check | I can't see that.
  notebook/keep | well i'm telling you so somebody knows [the envelope from the county is behind the toaster] | I'll remember that.
  reminders/set | and when my niece comes sunday at one i'm to [show it to her]
- |
  notebook/forget | that business i told you about [mrs novak and the mailman] get rid of it {i had it wrong} | I've forgotten that.
  remark | it was her brother as it turns out
  notebook/notes | is there anything else in there i'd be ashamed of read them out | The envelope is behind the toaster.
  chat/sorry | i shouldn't have dragged you into gossip
  recall | what did i come in here to ask you
- |
  chat/opening | i've got a little arithmetic for you if you're not busy
  sums/minus | the oil company wants [eight hundred and ten] and the state's giving me [three hundred] toward it | That leaves 510.
  sums/share | and they'll let me spread [five ten] over [six] months | That's 85 each.
  chat/glad | oh i can manage that i'll sleep tonight
  chat/night | in fact i'm going up right now
- |
  call/unwell | my leg's gone all red and hot up to the knee since this morning and i've got the chills | Phone 911 now, or someone nearby.
  help/phone | can you try my niece at work | I can't phone anyone myself.
  notebook/recall | what's [the number at her office] | I don't have that written down.
  help/number | then what's the one for the ambulance
- |
  chat/greet | top of the morning
  remark | thirty one years on ladder fifteen in boston and the only thing i ever broke was a tooth on a bagel
  remark | you never forget the smell of a three decker going up it gets in your wallet
  reminders/set | when the clocks change sunday get after me at ten to [do the batteries in the detectors] | I'll remind you on Sunday at 10 o'clock.
  facts | what year was the cocoanut grove | The Cocoanut Grove fire was in 1942.
  remark | that's why the doors open out my father carried them to the sidewalk all night
  chat/cannot_news | sox win
- |
  facts | {my mother had <jack kennedy> on the wall next to the sacred heart} what was his boat in the war | PT 109.
  facts | how many brothers and sisters did he have | He had eight.
  remark | small family for dorchester
  facts | what did ted williams hit in forty one | He hit .406.
  follow | and lifetime | His career average was .344.
  remark | and now his head's in a freezer in arizona
- |
  notebook/add | put down [tonic] and [a half gallon of hoodsies or whatever they've got] | I've put those on your shopping list.
  correct | by tonic i mean ginger ale | I've changed tonic to ginger ale.
  chat/cannot_order | can you get dunkies to bring a medium regular | I can't order things.
  remark | there's one on every corner and i can't get to any of them
  chat/low | i used to carry people down ladders and now a girl has to help me off the toilet
- |
  due | | This is your reminder to use your nebulizer. Have you got that?
  reminders/snooze | lemme finish the irish sports page | I'll remind you again in ten minutes.
  remark | that's the obituaries to you
  remark | fitzy's dead eighty seven it says suddenly
  reminders/set | [fitzy's wake] is wednesday four o'clock at o'brien's | I'll remind you on Wednesday at 4 o'clock.
  notebook/recall | is [my dress uniform] here or at maureen's
- |
  describe | the bar we pried doors with fork on one end spike on the other | A crowbar?
  clue | nah it's named after a new york guy | I haven't got it yet. What else can you tell me about it?
  chat/cannot_see | where's that siren headed | I can't tell that.
  found | [halligan] the siren shook it loose | Good. The word is halligan.
  chat/glad | ha the old noggin's not done yet
- |
  sums/share | the pool at the hall is [five hundred forty] and [nine] of us are in on it | That's 60 each.
  chat/cannot_local | what was the number last night | I can't look up the lottery.
  remark | forty years playing my badge and it came out the day i was in for my hernia
  chat/cannot_joke | tell us one i haven't heard
- |
  call/fire | i've got smoke showing from the dryer and the wall's hot behind it | Get out of the house and phone 911.
  help/fine | knocked down and overhauled the lads from my old house came we're all set
  chat/low | lint of all things and they were so nice about it i wanted to crawl under the porch
- |
  reminders/had | {maureen here} did he actually do [the nebulizer] or just say he would | I don't have that written down.
  remark | da i can see the cup's still full
  reminders/change | let's move [it] to after the news at seven | I've moved it to 7 o'clock.
  notebook/read | and what am i picking up at stop and shop | Ginger ale, Hoodsies and corned beef hash.
  notebook/remove | he's not having [the hash] {it's all salt} | I've taken the hash off your list.
  chat/thank | thanks a million
- |
  clock/check | it's not saint patrick's day yet is it | No, it's 9 March.
  clock/until | so the seventeenth's what a week | It's 8 days until 17 March.
  remark | i'll be riding in the antique engine with a blanket on my knees like the queen mother
  chat/night | that's it for me i'm off duty
- |
  chat/greet | hola buenas tardes señorita
  remark | i started in the lettuce at nine years old with the short hoe and my back has never been straight since
  facts | {i walked with <cesar chavez> to sacramento} what year was the march | The march was in 1966.
  facts | he was born in arizona no | Yes, near Yuma, in 1927.
  clock/age | so from [twenty seven] he would be how old | He'd be 100 this year.
  remark | a hundred imagine and i still don't buy grapes
  facts | and the lady dolores what's her last name
- |
  reminders/set | the first of november we [put up the ofrenda] so remind me in the morning like at nine | I'll remind you on 1 November at 9 o'clock.
  notebook/add | i'll need [marigolds] [pan de muerto] and [one can of coors] {for my brother} | I've put those on your shopping list.
  remark | he's been dead twenty years and he still gets a beer out of me
  chat/low | the table used to have three pictures and now i need both leaves
  notebook/recall | where's [the photo of chayo in the yellow dress]
- |
  describe | the flat iron for warming tortillas | A griddle?
  clue | sí but in spanish i lost it in spanish can you believe | How about comal?
  agree | ándale comal | Good. The word is comal.
  chat/muddled | my mother would hit me with it if she knew
  reminders/timer | ten minutes for [the rice] {and don't let me lift the lid}
- |
  due | | This is your reminder to take your kidney pill. Have you got that?
  remark | chiquita get off the table cochina
  reminders/done | ya it's done i swallowed it | Good.
  help/advice | my comadre says nopales are good for the sugar is that true | Please ask your doctor about that.
  remark | she also says an egg under the bed so who knows
- |
  notebook/recall | the [truck for the field] comes at five and i don't have my lunch made | You don't work in the fields now. You're retired.
  clock/part | but it's morning no | No, it's nine at night.
  chat/uneasy | i feel like i'm supposed to be somewhere and somebody's going to be mad
  notebook/recall | [who's here] with me | Your daughter Lety lives with you.
  chat/night | bueno then i'll lie down
- |
  sums/plus | for the quinceañera i'm padrino of the cake [four hundred] and the limousine [three fifty] | That's 750.
  sums/share | if i have [five] months to save [seven fifty] | That's 150 each.
  chat/glad | she asked me for the first dance because her father's not around and i said mija it's my honor
  chat/cannot_music | put a waltz so i can practice
- |
  call/unwell | my apá is all confused since this morning way more than normal and he's burning up | Phone 911 now.
  help/fine | it was a urine infection they've got him on medicine and he's himself again
  reminders/set | he needs [a glass of water] every hour from eight to six | I'll remind him every hour from 8 to 6.
  notebook/keep | and save this [he's allergic to cipro]
- |
  broadcast | llame ahora call now and our bilingual attorneys will fight for you
  chat/cannot_television | change it to the novela | I can't work the television.
  notebook/recall | then where's [the control] | The remote is usually down the side of the sofa.
  remark | with two dollars and a tortilla chip
  chat/praise | you know everything you're like a bruja
- |
  chat/greet | good morning i trust you had a quiet night
  remark | i kept the light on the bay of fundy until they put in a machine no offence
  facts | how high do the tides get at the head of the bay | Up to about 16 metres.
  sums/convert | what's [sixteen metres] in honest [feet] | That's about 52 feet.
  remark | i slept through the foghorn for twenty years and woke up the night it stopped
  chat/cannot_see | is that the grand manan boat going by
- |
  chat/seeking | there's a name i've been chasing since breakfast | What can you tell me about it?
  clue | the schooner on the dime | The Bluenose?
  agree | the very one | Good. The name is Bluenose.
  facts | who was her skipper | Angus Walters.
  facts | what became of her in the end | She sank off Haiti in 1946.
  remark | hauling bananas it's a disgrace
- |
  notebook/keep | for the log [wind southwest and the first eider ducks are back] | I'll remember that.
  notebook/recall | what did i tell you about [the ducks last year] | You saw the first eiders on 3 April.
  clock/date | and this is | It's Tuesday 30 March.
  remark | four days ahead
  chat/low | i don't know who i think is going to read all this
- |
  due | | This is your reminder to wind the clock. Have you got that?
  reminders/done | eight turns and it's done | Good.
  clock/time | give me the exact time to set it by | It's 9:03.
  remark | two minutes slow same as its owner
  reminders/ask | what else is on the watch bill | The VON nurse comes at eleven.
  chat/ailing | she'll want to see this corn it's been nagging for a year
- |
  call/fall | i've gone over on the ice by the woodpile and crawled as far as the porch and that's as far as i can get | If you're hurt or you can't get up, phone 911 now.
  call/general | mayday i suppose | Phone 911 now.
  help/fine | the nurse found me and i'm thawed out and in one piece
- |
  words | what's the proper meaning of [flotsam] | Wreckage found floating at sea.
  follow | and jetsam | Goods thrown overboard on purpose.
  remark | so it's a matter of intent
  notebook/lacking | the [rum] has run dry by the way | Shall I put rum on the shopping list?
  agree | for medicinal purposes yes
- |
  chat/greet | hey y'all it's crystal with hospice just me today
  remark | mister boyd i'm going to wet your lips with this little sponge and then we'll get you turned toward the window
  reminders/set | his wife needs to [give the next comfort dose] at two so please remind her | I'll remind her at 2 o'clock.
  notebook/keep | and keep this handy [the night nurse line is five five five oh one eight eight] | I'll remember that.
  reminders/ask | is [the chaplain] down for this week | The chaplain comes on Thursday at ten.
  chat/bye | all right i'll see y'all friday
- |
  chat/low | i ironed his good shirt today and then i thought what i was ironing it for
  chat/cannot_music | he'd like some george jones if you have it | I can't play music.
  facts | what was that song of his about he stopped loving her what year was that | It came out in 1980.
  remark | we wore that tape out going to gatlinburg
  reminders/had | did i give him [the two o'clock] | You told me you gave it at 2:05.
  chat/thank | thank you i can't hold a thing in my head
- |
  due | | This is your reminder to eat something yourself. Have you got that?
  remark | there's eleven casseroles in that refrigerator
  reminders/snooze | i can't just now he's holding my hand | I'll remind you again in half an hour.
  chat/uneasy | i'm scared to go to the bathroom in case that's when
  clock/time | what time is it getting to be
- |
  notebook/keep | i need to keep up with whose dish is whose so [the blue pyrex is nadine's] | I'll remember that.
  follow | and the one with the tape on it is the preacher's wife's | I'll remember that.
  sums/minus | i've got [sixty three] thank you notes to do and i've done [seventeen] | That leaves 46.
  words | how do you spell [condolences] | C O N D O L E N C E S.
  notebook/add | i'll need [another roll of stamps]
- |
  reminders/cancel | you can stop all of [boyd's medicine] reminders now | I've cancelled those reminders.
  chat/low | i woke up at two anyway
  notebook/recall | where did he keep [the title to the truck] | I don't have that written down.
  chat/cannot_advise | how do you even put gas in the mower he always did it | I can't advise on that.
  remark | well come on blue it's just you and me let's go get the mail
- |
  call/despair | i've been sitting here with what's left of his morphine thinking i could just go on with him | I'm so sorry. Please call 988 or 911 now.
  notebook/recall | what was [that night nurse line] | The night nurse line is 555 0188.
  help/fine | crystal came and took it all away and my sister's staying i'm safe
- |
  chat/glad | the tomatoes he planted came in and i had the first one over the sink and it was so good i laughed out loud
  notebook/lacking | used the last of the [duke's] on it | Shall I put Duke's on the shopping list?
  agree | yes and don't let them get any other kind | I've put Duke's on your shopping list.
  clock/month | what month is it i've lost the whole summer | It's July.
  remark | then i need to be thinking about turnip greens
- |
  chat/greet | wah gwaan mi dear
  remark | i came up to toronto in sixty eight to mind other people's children and i never see snow till it fall on me
  chat/cannot_weather | i need the heavy coat today or the light one | I can't get the weather.
  chat/cannot_local | and the eglinton bus running | I can't look up bus times.
  remark | fifteen years they digging up that road
  notebook/add | write down [saltfish] and [two green banana] | I've put those on your shopping list.
  follow | and a scotch bonnet
- |
  facts | {my cousin used to sell <bob marley> fish} how old him was when him dead | He was 36.
  remark | so young and so much pickney
  facts | what year jamaica get independence | Jamaica became independent in 1962.
  remark | i had a dress in the flag colours and i lost a shoe
  facts | who was the first prime minister | Alexander Bustamante.
  remark | busta with the hair
- |
  reminders/set | the fruit for the christmas cake must [soak in the rum] from october first so don't make me forget | At what time?
  continue | midday | I'll remind you on 1 October at noon.
  sums/times | [one and a half] pound of fruit each cake and i making [eight] | That's 12.
  describe | the red drink for christmas from the flower | Could it be hibiscus tea?
  found | [sorrel] man sorrel
- |
  due | | This is your reminder to rub in your knee cream. Have you got that?
  reminders/done | i rubbing it as you speak | Good.
  chat/ailing | the cold just live in this knee from november to may
  chat/cannot_devices | turn up the heat little bit | I can't work the heating.
  chat/low | i raise six of their children and not one of them know if i living or dead
- |
  notebook/recall | what the [psw] name the new one from somalia | Your support worker is Hodan.
  notebook/recall | she [coming today] | Hodan comes on Mondays and Thursdays.
  clock/date | and today is which | It's Wednesday 17 November.
  remark | good i can leave the bed unmade
  chat/cannot_radio | find some church on the radio for me
- |
  call/dose | lord i put the ear drops in my eye and it burning bad | Phone 911 or poison control now.
  repeat | call who you say | Phone 911 or poison control now.
  help/fine | i wash it out like the lady tell me and it ease off i'm all right
- |
  sums/minus | i giving the man [a hundred dollars] for the barrel and it cost [seventy eight] what change i must get | That's 22 dollars.
  source | how you work that so fast | I worked it out from your numbers.
  chat/praise | you bright
  chat/bye | i gone walk good
- |
  remark | i dealt blackjack in reno for twenty six years and i can still tell you what's left in a deck
  sums/sum | what's three to two on a thirty five dollar bet | That's 52 dollars 50.
  remark | just checking
  facts | {i dealt to <dean martin> once} was that really booze in the glass | It was often apple juice.
  remark | i could have told you that he never missed a count
  facts | what was his real name | Dino Crocetti.
  chat/cannot_music | give me that's amore
- |
  clock/part | no windows in a casino and i never got the knack back is it day or night | It's daytime, two in the afternoon.
  reminders/ask | have i missed anything | You had a call with Tina at one.
  chat/muddled | oh hell that's the second time i've stood her up and i wrote it on my hand
  help/phone | text her i'm sorry | I can't send messages myself.
  reminders/set | then in ten minutes when i've had a smoke tell me to [call tina back]
- |
  due | | This is your reminder to call Tina back. Have you got that?
  reminders/done | dialing | Good.
  broadcast | hi baby it's mom no i'm not dead i was in the shower no you don't need to drive over
  remark | she worries like it's a paying job
  notebook/keep | she says [she's coming the weekend of the twelfth] so hang on to that
- |
  describe | the fancy piano player with the candles and the capes | Elton John?
  clue | earlier and he had a brother george | How about Liberace?
  agree | lee yes | Good. The name is Liberace.
  words | how's that spelled for my puzzle | L I B E R A C E.
  describe | okay now five letters a desert watering hole | Could it be oasis?
  agree | winner
- |
  chat/ailing | my feet hurt from standing on that carpet in nineteen eighty
  notebook/check | did i put [corn pads] down | Yes, corn pads are on your list.
  notebook/clear | good now dump the whole thing {tina ordered it all online} | Shall I?
  agree | hit me | I've cleared your shopping list.
  chat/cannot_local | what's the line on the niners
- |
  call/fire | i dozed off with a cigarette and the recliner's smoldering and my oxygen's right here | Get out of the house and phone 911.
  help/fine | i'm out on the lawn the fire department's got it i'm not burned
  chat/uneasy | i keep seeing how that could have gone
- |
  chat/about | so what's your angle what's the house get out of you
  chat/privacy | is there a camera in you like the eye in the sky
  remark | i'd wave to it every shift
  chat/night | cashing out see you tomorrow
- |
  chat/greet | guten morgen or good morning i should say
  remark | we spoke low german at home in steinbach and high german to god and english to the bank
  notebook/add | [farmer sausage] and [cream for the gravy] please | I've put those on your shopping list.
  sums/times | the ladies tied [fourteen] blankets a week for [thirty] weeks | That's 420.
  remark | they go to ukraine where my mother ran from so it goes around
  reminders/ask | is [sewing circle] on this week | Sewing circle is on Tuesday at nine.
  chat/thank | dankscheen
- |
  facts | what year was the big flood in winnipeg {the first one} | The Red River flood was in 1950.
  remark | we had the cow in the hayloft
  follow | and the later one | That was in 1997.
  facts | who was the premier that dug the ditch | Duff Roblin.
  remark | they laughed at him and then they didn't
- |
  describe | the double bun one little one sitting on a big one for sunday | A brioche?
  refuse | oh no nothing so fancy | I haven't got it yet. What else can you tell me about it?
  chat/low | i used to bake six dozen every saturday and they'd be gone by monday and now one lasts me
  found | [zwieback] yes | Good. The word is zwieback.
  chat/cannot_advise | can a person freeze them
- |
  due | | This is your reminder to go down for supper. Have you got that?
  notebook/self | which room is mine so i can find it after | You're in suite 214.
  repeat | two hundred and what | You're in suite 214.
  reminders/done | good i'm going down now | Good.
  remark | they've put me with the lady who takes her teeth out for the soup
- |
  notebook/recall | i'd like to [go back to the farm] now if someone could bring the car | You live at the manor now. Abe's son has the farm.
  chat/low | nobody asked me they just came with boxes
  notebook/recall | did [my sewing machine] come along | Your sewing machine is in the hall closet.
  chat/glad | oh it did oh that makes me so happy
  chat/cannot_devices | can you make it brighter in here
- |
  reminders/alarm | i'd like to be woken from my nap at half past two | I've set an alarm for 2:30 this afternoon.
  correct | quarter past {so i can fix my hair for faspa} | I've changed it to 2:15.
  chat/cannot_volume | and not so sharp as yesterday a little softer
  chat/sorry | i don't mean to complain you do it very nicely
- |
  call/medical | there's blood in the toilet a great deal of it and i feel faint | Phone 911 now.
  help/phone | could you let the nurse downstairs know | I can't phone anyone myself.
  help/fine | i pulled the cord and the nurse is here with me now
- |
  chat/greet | yo good morning
  remark | i ran a jackhammer on the verrazano and my father walked iron on the empire state all us mohawks lived in boerum hill
  facts | how long did it take them to put up the empire state | About 410 days.
  remark | takes longer now to fix an escalator
  facts | how tall is it without the antenna | It's 1,250 feet.
  remark | people think we weren't scared of heights we just didn't talk about it
  chat/uneasy | now i look at the cellar stairs and my mouth goes dry
- |
  reminders/set | union retirees meet the last thursday at noon so the night before say [lay out my good jacket] | At what time?
  chat/cannot_news | hey did the knicks pull it out | I can't get sports news.
  reminders/set | anyway [the jacket] eight o'clock wednesday night | I'll remind you on Wednesday at 8 o'clock.
  notebook/recall | where's my [fifty year pin] | Your pin is in the cigar box.
  remark | right next to my gallstone
- |
  describe | the red hot bolt they used to toss up and catch in a can | A rivet?
  agree | rivet sure | Good. The word is rivet.
  sums/convert | a beam that's [twelve tons] is how many [pounds] | That's 24,000 pounds.
  remark | one of those missed me by the width of a sandwich
  chat/cannot_see | what are they building across the street
- |
  due | | This is your reminder to put your eye patch on. Have you got that?
  reminders/done | aye aye matey it's on | Good.
  reminders/ask | how many more days [the patch] | The patch reminders end on Friday.
  help/advice | can i lift the laundry basket yet after the cataract | Please ask your doctor about that.
  chat/glad | i'll tell you though i forgot the sky was that blue it's terrific
- |
  chat/low | we topped out the north tower in seventy and i watched it come down from my roof and i haven't been to manhattan since
  clock/age | [two thousand one] is how many years now | That's 26 years.
  remark | kids with beards weren't born
  chat/cannot_local | how would i get down there on the train if i went
- |
  notebook/add | i could use ... | What shall I put on the shopping list?
  wait | one sec i'm looking in the icebox
  continue | [mustard] and [hominy for corn soup] | I've put mustard and hominy on your shopping list.
  notebook/read | that it or was there more | Mustard, hominy and light bulbs.
  chat/bye | all right i'm going out on the stoop
- |
  chat/greet | hi hi it's me destiny i'm doing nana's hair today
  remark | hold your ear nana i don't want to burn you
  reminders/timer | leave [the rinse] in twenty minutes | I've set a timer for 20 minutes.
  facts | {she wants to know} who was the first black woman in congress | Shirley Chisholm.
  facts | where was she from | She was from Brooklyn, New York.
  remark | nana says she knew that she was just seeing if you did
  reminders/ask | how long we got left
- |
  remark | i came up from mississippi on the illinois central with a shoebox of chicken and eleven dollars
  remark | sorted mail at the main post office till my arches fell
  notebook/recall | has [my annuity] come | Your annuity comes on the first.
  sums/minus | it's [twenty one hundred] and the rent's gone up to [thirteen seventy five] | That leaves 725.
  chat/uneasy | if it goes up again i don't know where i go
  chat/cannot_see | was that the mailman
- |
  chat/seeking | wait a minute now don't tell me | What can you tell me about it?
  clue | well tell me then it's the poet lady tall why the caged bird sings | Maya Angelou?
  agree | maya that's right | Good. The name is Maya Angelou.
  facts | where was she brought up | In Stamps, Arkansas.
  more | and what else did she do | She was a singer and a streetcar conductor.
  remark | a streetcar well i declare
- |
  due | | This is your reminder about your stories at one. Have you got that?
  chat/cannot_television | well turn them on then | I can't work the television.
  broadcast | you may have fooled victor but you will never set foot in this house again
  remark | that man has died four times and looks better than me
  notebook/add | {while the commercial's on} put [jiffy mix] down
- |
  notebook/recall | [my mother] is going to be looking for me i been gone all day | You're safe at home. Destiny is here.
  notebook/recall | whose child is [destiny] | Destiny is your son Marcus's daughter.
  remark | she got his forehead
  notebook/self | and what do they call me besides nana | Your name is Ernestine Coleman.
  remark | that's a good name
- |
  call/general | nana's in trouble i need help i don't know what to do | Phone 911 now.
  call/medical | she's on the bed and i can't wake her up and she's all clammy | Phone 911 now.
  help/fine | her sugar was low they fixed it she's sitting up fussing about her wig
  notebook/keep | remember for next time [the glucose gel is in the nightstand]
- |
  clock/season | what season is this they've got the heat on | It's fall.
  clock/until | thanksgiving's how far | It's 30 days until Thanksgiving.
  sums/share | if there's [twenty four] coming and a pie does [six] | That's 4.
  remark | four sweet potato and if somebody wants pumpkin they can go home
  chat/glad | all my children at one table lord i'm looking forward
- |
  notebook/notes | what have i been telling you to remember | The glucose gel is in the nightstand. Marcus has the spare key.
  notebook/forget | take out that about [marcus] {he lost it} | I've forgotten that.
  cancel | no leave it he'll find it he always does
  chat/night | i'm going to say my prayers and get in this bed
- |
  chat/there | ready for a customer
  remark | cut hair in the same chair in muncie for fifty one years and never repeated a word i heard
  remark | course now they're all dead i could
  facts | {he was from just up the road} how old was james dean when he wrecked | He was 24.
  facts | how many pictures did he make | He starred in three.
  remark | good head of hair wasted
  notebook/add | i'm needing [witch hazel] and [a pork tenderloin]
- |
  sums/times | figure [fifteen] heads a day [two hundred fifty] days a year | That's 3,750.
  sums/times | and that times [fifty one] | That's 191,250.
  remark | and only one ear
  chat/low | i got my scissors out yesterday and my hand wouldn't hold still enough to do my own eyebrows
  help/advice | is there anything they can give you for a tremor
- |
  describe | the leather strap you sharpen the razor on | A belt?
  clue | one letter off from strap | How about strop?
  agree | that's the ticket | Good. The word is strop.
  remark | my dad had another use for it
  clock/check | five hundred's this sunday isn't it memorial day weekend
- |
  due | | This is your reminder to set out the trash. Have you got that?
  chat/cannot_weather | is it still coming down out there | I can't get the weather.
  reminders/snooze | try me in an hour | I'll remind you again in an hour.
  remark | the neighbor kid usually beats me to it and pretends he didn't
  reminders/set | at christmas i want to [give that boy twenty dollars] so december twentieth at noon
- |
  call/intruder | there's a fella on the porch wants money for paving i never asked for and he's pounding and trying the knob | Phone 911 now. Don't let him in.
  help/number | is the sheriff the same number | The emergency number is 911.
  help/fine | deputy's been by and he's long gone everything's fine here
- |
  reminders/ask | when did you say [coffee with the fellas] was | Coffee is tomorrow at seven.
  reminders/change | they've gone to seven thirty {since mcdonald's opens the lobby later} | I've moved it to 7:30.
  remark | there were twelve of us and now we fit in a booth and have a fine time
  chat/cannot_news | anything happen i can bring up | I can't get the news.
  remark | i'll go with my prostate then
- |
  words | what's it mean when the girl says [no worries] | It means that's all right.
  remark | i wasn't worried
  clock/year | remind me what year we're in | It's 2027.
  remark | i was promised a flying car
  chat/bye | next
- |
  chat/greet | good morning and what a morning it is
  remark | i was a stewardess with pan am when they weighed us every month and checked our girdles
  facts | when did pan am go under | Pan Am closed in December 1991.
  remark | i carved a roast beef at thirty thousand feet over the atlantic in heels
  facts | what's the capital of iran {we used to lay over there} | Tehran is the capital of Iran.
  follow | and kenya | Nairobi.
  chat/low | six continents and now my big trip is the dining room
- |
  reminders/set | my old roommate turns ninety on the fourteenth and i must [ring her before her nap] so eleven i think | I'll remind you on the 14th at 11 o'clock.
  clock/elsewhere | what does that make it in london what's their time now | It's 7:45 in the evening in London.
  reminders/change | oh then [the call] had better be eight in the morning | I've moved it to 8 o'clock.
  notebook/recall | have i got [her new number at the home] | I don't have that written down.
  remark | it'll be on the christmas card in the piano bench
- |
  describe | the marvelous pointy plane that went to paris in three hours | The Concorde?
  agree | concorde naturally | Good. The name is Concorde.
  facts | how fast did it go | About 1,350 miles an hour.
  more | do go on | It flew at about 60,000 feet.
  remark | and no room to cross your legs i'm told
- |
  due | | This is your reminder to take your evening pills. Have you got that?
  remark | in the event of a water landing your seat cushion may be used as a flotation device
  repeat | i beg your pardon did you want something | This is your reminder to take your evening pills.
  reminders/done | all four gone with a sip of sherry | Good.
  help/advice | i suppose sherry's all right with them is it
- |
  notebook/recall | what time is [my flight] i haven't packed a thing | You have no flight. You're at home in Sarasota.
  remark | oh a layover how nice
  notebook/self | and which hotel is this | You're in your own apartment at Bay Village.
  chat/cannot_order | have them send up a club sandwich | I can't order things.
  chat/cannot_devices | then draw the drapes at least
- |
  sums/convert | my niece says her suitcase can be [twenty three kilos] what's that in [pounds] | That's about 51 pounds.
  remark | i went round the world on eighteen
  words | what's another way of saying [overdressed] | You could say too formal.
  remark | there's no such thing
  chat/bye | buh bye now
- |
  call/dose | i've just taken the dog's heart pills instead of mine they were side by side | Phone 911 or poison control now.
  help/fine | the poison people say i'll be perfectly all right and so will he
  notebook/keep | do note that [mine are in the silver box and pepe's are in the kitchen]
- |
  chat/greet | hey there how's she cutting
  remark | i was underground at springhill the night of the bump and i've never since been able to sleep with the door shut
  facts | what year was that now fifty eight | Yes, the Springhill bump was in 1958.
  facts | how many did we lose | Seventy five men died.
  chat/low | i can still say them in order of where they sat in the rake
  facts | anne murray's from here you know what was her big song | Snowbird.
  remark | her father set my arm
- |
  notebook/add | i'd take [a pound of digby scallops] if they're not too dear and [a turnip] | I've put those on your shopping list.
  chat/cannot_local | what are they asking for scallops at foodland | I can't look up prices.
  notebook/remove | better leave [the scallops] off and we'll have baloney | I've taken scallops off your list.
  remark | fried with the little cut in it so it won't curl
  notebook/check | is [mustard pickles] down
- |
  due | | This is your reminder to take your puffer. Have you got that?
  notebook/recall | which [puffer] is the morning one the blue or the orange | The orange puffer is for mornings.
  reminders/done | two hauls on it there | Good.
  chat/ailing | bit wheezy in the damp but that's only me
  reminders/alarm | give me a shake at three i'm going to stretch out on the daybed
- |
  describe | the little yellow bird they'd take down to test the air | A canary?
  agree | canary right you are | Good. The word is canary.
  remark | we had rats for that if the rats ran you ran and you'd feed them your crusts
  clock/age | i went down first in [fifty two] how long ago's that | That's 75 years.
  remark | holy old moses
- |
  chat/uneasy | power's flickering and i'm no good in the pitch dark
  notebook/recall | where'd she put [the big flashlight] | The flashlight is on top of the fridge.
  chat/there | you won't go off on me will you are you there
  remark | there it's steadied
  chat/cannot_devices | leave the hall light going all night
- |
  sums/plus | the compensation's [six twelve] and the old age is [seven twenty seven] | That's 1,339.
  sums/sum | what would that be for a whole year less two hundred for the taxes | That's 15,868.
  remark | more than i ever made for digging it
  chat/night | well that's my shift
- |
  chat/greet | hi it's tasha the weekend aide is he up yet
  reminders/ask | what's mister goldberg have going on today | His son calls at eleven.
  reminders/had | did anybody give him [a shower] yesterday | Yes, at four yesterday.
  remark | morning mister g it's saturday so we're not touching any switches i know i know
  notebook/keep | note for the family [there's a red spot on his left heel about like a dime] | I'll remember that.
  chat/cannot_advise | how do you work this hoyer lift it's different from mine
- |
  remark | i had a stall on orchard street ladies' gloves and i could sell a pair to the venus de milo
  facts | {my mother's cousin was in <the triangle fire>} what year was it | The Triangle fire was in 1911.
  remark | she got out by the roof and never again would sit with her back to a door
  facts | who was the little mayor that read the funnies on the radio | Fiorello La Guardia.
  facts | how tall was he really | About five feet two.
  remark | a giant
- |
  notebook/recall | i have to [open the stall] who's watching the merchandise | You closed the stall in 1994.
  source | says who | Your son Alan asked me to remember it.
  remark | alan the big expert
  notebook/recall | what does [alan] do again he's some kind of a lawyer | Alan is a tax attorney.
  chat/glad | a tax attorney from a pushcart i'm kvelling
- |
  words | how would you spell [tchotchke] in english {it's for the movers} | T C H O T C H K E.
  dispute | that's wrong there's no t in the front | That's the usual spelling.
  remark | in yiddish it's five letters and no arguments
  clock/time | what's the time i don't want to miss mincha
- |
  due | | This is your reminder that Alan is calling at eleven. Have you got that?
  reminders/done | i'm sitting by the phone already | Good.
  broadcast | hello alan i'm fine what should be wrong yes i'm eating no she's very nice so go go you're busy
  chat/low | four minutes
  chat/cannot_joke | tell me the one about the waiter and the soup
- |
  call/fall | mister g slid out of the sling and he's on the floor and his head's bleeding | If he's hurt or can't get up, phone 911 now.
  help/fine | ems stitched him up and he's back in bed asking for herring
  chat/uneasy | i keep going over it and over it i think they're going to fire me
- |
  sums/share | a gross is [a hundred forty four] so how many boxes of [six] | That's 24.
  remark | you'd have done all right on orchard street
  chat/abilities | what else is in your line of goods
  clock/year | and the year is what by the goyish calendar
- |
  chat/greet | good afternoon neighbor
  remark | i kept bees outside yakima for the apple growers and i've been stung so often i don't swell
  describe | the can with the bellows you puff at them to settle them down | A smoker?
  agree | well that's too easy yes | Good. The word is smoker.
  facts | how many flowers does it take for a pound of honey | About two million.
  remark | and people put it in the microwave
  notebook/add | i need [a dozen pint jars] by the way
- |
  facts | what day did saint helens blow | It erupted on 18 May 1980.
  remark | black as midnight at noon and the chickens went to bed
  facts | who was the old fellow that wouldn't leave | Harry R. Truman.
  remark | i understand him better every year
  notebook/recall | when is it the kids are [taking me to look at that place] | The tour is on Saturday at two.
  chat/uneasy | i've been awake since three over it
- |
  reminders/set | before saturday i want to ... | What shall I remind you about?
  continue | [mow the front so it looks like i'm managing] | When?
  continue | friday after the dew's off say ten thirty | I'll remind you on Friday at 10:30.
  chat/privacy | they can't get a printout of what i say can they
  notebook/forget | just the same erase what i told you about [leaving the stove on]
- |
  due | | This is your reminder to mow the front. Have you got that?
  chat/cannot_weather | how smoky is it going to be today | I can't get the weather.
  remark | there's a fire way up by chelan and it makes the prettiest sunsets
  reminders/change | put [the mowing] off till six this evening | I've moved it to 6 o'clock.
  chat/ailing | i'm just kind of draggy
- |
  call/medical | one got me inside the mouth off a pop can and my throat's closing up | Phone 911 now.
  help/fine | they gave me the shot and i'm breathing fine
  remark | sixty years of bees and it was a yellow jacket
- |
  sums/times | [forty] hives at [fifty five] pounds a hive | That's 2,200.
  sums/convert | and [twenty two hundred pounds] is how many [tons] | That's 1.1 tons.
  chat/glad | the neighbor girl's taking them over and she's a natural i couldn't be more pleased
  chat/night | well i've told the bees goodnight so now i'll tell you
- |
  chat/greet | morning glory
  remark | i was a hot walker at saratoga and then a groom and i've been kicked by some very famous horses
  facts | who rode secretariat | Ron Turcotte.
  facts | wasn't he a canadian | Yes, from New Brunswick.
  remark | lumberjack and a nicer man you never met
  sums/times | [two dollars] on a [fourteen] to one shot pays what | That's 28 dollars.
  chat/cannot_local | who's scratched in the fifth today
- |
  notebook/recall | some so and so lifted my [wallet] it had forty bucks in it | Your wallet is usually in your boot.
  remark | so it is old habit from the bunkhouse
  chat/sorry | sorry for the language miss
  notebook/keep | make it official [i've got forty dollars as of tuesday] | I'll remember that.
  clock/check | it is tuesday ain't it
- |
  describe | the flaps by a horse's eyes so he can't look around | Blinders?
  clue | near enough but at the track we say it different | How about blinkers?
  agree | blinkers right | Good. The word is blinkers.
  chat/muddled | i can give you the dam and sire of a horse from sixty four and not my own apartment number
  notebook/self | what is it anyhow
- |
  due | | This is your reminder to rub liniment on your knee. Have you got that?
  reminders/done | did it already i use the horse kind | Good.
  remark | stinks up the whole elevator and burns like the devil but it works
  notebook/lacking | bottle's about dry though no more [absorbine] | Shall I put Absorbine on the shopping list?
  refuse | no a guy gets it for me
- |
  chat/low | never married never owned a stick of furniture and there's nobody to put on the form where it says next of kin
  chat/about | could i put you
  remark | didn't think so
  reminders/alarm | four thirty tomorrow i like to hear them gallop | Do you mean in the morning, or the afternoon?
  choose | in the a m
- |
  chat/opening | hey here's one for you
  facts | how many furlongs in a mile | There are eight furlongs in a mile.
  chat/praise | give the lady a cigar
  recall | now what was i going on about before | You were asking about furlongs.
  remark | no before that ah well
- |
  chat/greet | hello my darling it's only old edith
  remark | i came over as a war bride on the queen mary and got off the train in moose jaw and thought there'd been some mistake
  facts | where is the queen mary now | She's moored in Long Beach, California.
  remark | retired to california like everybody else
  reminders/timer | four minutes for [the tea] {it must stand} | I've set a timer for 4 minutes.
  notebook/lacking | we've come to the end of the [marmalade]
- |
  clock/age | i was born in [nineteen twenty six] so what am i now | You'd be 101 this year.
  remark | how perfectly ridiculous
  chat/low | one isn't meant to outlast one's children
  notebook/recall | who is [the young man with the beard] who kisses me | Liam is your great grandson.
  remark | well he's very welcome
- |
  due | | This is your reminder to drink your Boost. Have you got that?
  remark | it tastes like a melted eraser
  reminders/snooze | do ask me after the archers or whatever this is | I'll remind you again in half an hour.
  broadcast | you're listening to cross country checkup our lines are open
  chat/cannot_radio | oh not him find some music
- |
  describe | the shelter we had at the bottom of the garden corrugated with earth on top | A bunker?
  clue | it was named for a cabinet minister | How about an Anderson shelter?
  agree | anderson quite right | Good. The name is Anderson shelter.
  remark | the house next door burned to the ground and mother went on knitting
  clock/part | is it teatime or breakfast i've rather lost track
- |
  call/unwell | i feel most peculiar all of a sudden cold and sick and far away | Phone 911 now, or someone nearby.
  help/phone | be a dear and ring for someone | I can't phone anyone myself.
  help/fine | the girl's come and the doctor's been and i'm quite restored
  chat/thank | so good of you
- |
  remark | i fished salmon out of ketchikan with my wife for deckhand and she only threw me overboard the once
  clock/part | it's light out but that means nothing in june is it morning or night | It's night, half past ten.
  remark | then i've just had breakfast for no reason
  reminders/had | did i take [the morning pills] with it do you know | You told me you took them at eight this morning.
  help/advice | what should a person do if he ever did double up | Please ask your pharmacist about that.
  chat/night | well i'll pull the shade and try for some sleep
- |
  facts | what did we pay the russians for alaska | 7.2 million dollars.
  facts | who was it made the deal | William Seward.
  remark | a boat costs that now
  follow | and what year | In 1867.
  facts | how big was the good friday quake | It was magnitude 9.2.
  remark | the harbor emptied out like a bathtub and we ran uphill with the cat
- |
  describe | the big flat fish with both eyes on one side gets as big as a door | A flounder?
  clue | same idea but two hundred pounds | How about halibut?
  agree | halibut good grief | Good. The word is halibut.
  notebook/recall | is there any of [that] left in the freezer or did we give it away | I don't have that written down.
  notebook/add | put down [tartar sauce] {on the chance}
- |
  due | | This is your reminder to bring the garbage in before dark. Have you got that?
  remark | there was a bear on the porch last week sitting in my chair like he paid taxes
  reminders/done | can's in the shed | Good.
  chat/cannot_local | how many cruise ships are in tomorrow | I can't look that up.
  reminders/cancel | well cross off [going downtown] either way {i can't face them}
- |
  notebook/recall | i ought to go down and [check the lines on the boat] it's blowing | Your son has the boat now.
  notebook/recall | does [he] know to double up the stern line | I don't have that written down.
  chat/uneasy | i can't sit still when it blows i never could
  help/phone | raise him for me would you | I can't phone anyone myself.
  chat/cross | a radio that can't call anybody what a piece of junk
- |
  sums/times | [eleven thousand] pounds at [forty cents] that was our best day | That's 4,400 dollars.
  remark | bought a washer and a dryer and had a baby nine months later
  chat/low | her boots are still by the door i step around them
  chat/thank | thanks for listening to an old man
- |
  remark | i shucked oysters in apalachicola from the time i could stand on a crate and i never could abide to eat one
  notebook/add | {my sister's coming and she's particular} i'd better have [real cream] and [the toilet paper with the bears] | I've put those on your shopping list.
  reminders/set | and the morning she comes that's the eighth about nine tell me [hide the snuff] | I'll remind you on the 8th at 9 o'clock.
  clock/date | what day does the eighth come on | The 8th is a Thursday.
  chat/uneasy | she's going to look in my icebox and start in about me living alone
  notebook/recall | how long did she say [she's staying]
- |
  facts | {there's a statue to him downtown and i never read it} who was it invented the ice machine | John Gorrie, a doctor in Florida.
  facts | did he get rich off it | No, he died poor in 1855.
  remark | sounds like one of ours
  chat/cannot_devices | well in his honor turn the air on | I can't work the air conditioning.
  chat/ailing | this humidity has me wore out like always
- |
  due | | This is your reminder to soak your hands. Have you got that?
  remark | you could read my whole life off these scars that one's the day nixon quit
  reminders/done | they're in the pan | Good.
  reminders/timer | give them a quarter of an hour | I've set a timer for 15 minutes.
  chat/cannot_radio | and i can't touch the dial now so you get the swap shop on
- |
  describe | the long rakes hinged like scissors the men worked off the boat | Oars?
  refuse | lord no | I haven't got it yet. What else can you tell me about it?
  chat/low | doesn't matter i reckon the bay's dead and there's nobody to say it to
  found | [tongs] they were tongs | Good. The word is tongs.
  remark | daddy's had handles fourteen foot long
- |
  sums/times | they paid [sixty cents] a gallon and i could do [eleven] gallons a day | That's 6 dollars 60.
  remark | and raised four on it and every one has teeth
  chat/glad | the youngest made principal this year and she called me before anybody
  words | now is that [principal] with a p a l | P R I N C I P A L.
  chat/thank | i'd have hated to get it wrong to her of all people thank you
- |
  call/lost | i drove to the dollar store and now i'm on some sand road in the pines and none of it looks right | Phone 911 now, or ask someone nearby.
  help/fine | a game warden led me out and i'm home in my own chair
  chat/low | i've hung the keys on the nail and i don't guess i'll take them down again
- |
  remark | we had the only chinese cafe between swift current and the border and mostly we sold hot turkey sandwiches
  notebook/recall | has anybody [put the soup on] we open at six | The cafe closed in 1998. You're retired.
  clock/part | six in the morning is it now or six at night | It's six in the evening.
  remark | then somebody can cook for me
  notebook/recall | who [brings my supper] | Your daughter May comes at half past six.
  chat/cannot_see | is that her at the back
- |
  reminders/set | {it's may} dad's [bath lady] is switching to mornings so tuesdays at nine from now on | I'll remind him every Tuesday at 9 o'clock.
  reminders/cancel | and get rid of [the old afternoon one] | I've cancelled that reminder.
  remark | dad you don't have to wipe the table it's clean and nobody's leaving a tip
  notebook/check | has he got [oyster sauce] on the list | No, it isn't on your list.
  notebook/add | let's have that and [a bag of oranges]
- |
  facts | {my father paid <the head tax> five hundred dollars} when did the government say sorry for it | Canada apologized in 2006.
  remark | he kept the paper in the till under the tray
  facts | which prime minister was that | Stephen Harper.
  sums/share | at [two dollars] a day how many days' work is [five hundred] | That's 250.
  remark | and he only made one
- |
  due | | This is your reminder that your bath lady is coming. Have you got that?
  chat/cross | tell her go away and you go with her
  chat/low | a strange woman washing me like a potato
  chat/sorry | it's not your fault i shouldn't shout
  reminders/done | okay i'm getting my towel
- |
  describe | the pie we sold the most yellow with white fluff on top | Banana cream?
  clue | sour one and you brown the top | How about lemon meringue?
  agree | that one ten cents a slice | Good. The words are lemon meringue.
  chat/cannot_order | have somebody bring me a piece | I can't order things.
  notebook/add | then write [lemon pie] for may to see
- |
  broadcast | riders take over on their own thirty five with under three minutes to go
  remark | count the men on the field this time
  chat/cannot_volume | you be quiet now low low i'm watching
  clock/time | just tell me the time first | It's five to nine.
  chat/night | after this i go to bed so good night now
