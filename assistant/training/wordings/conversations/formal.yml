# Model-written conversations: retired professional people, polite and roundabout.
all:
- |
  chat/greet | good morning to you i trust you passed a quiet night
  clock/date | {the newspaper hasn't come so i'm rather at sea} what day have we arrived at | It's Tuesday 9 March.
  remark | tuesdays i used to have the lower fifth for double latin heaven help us all
  reminders/ask | is anything expected of me today | The chiropodist is coming at eleven.
  remark | nice young woman with very cold hands
- |
  describe | seven letters a place where bees are kept in the plural no i tell a lie six and singular | Could it be a hive?
  clue | the whole establishment rather than the one box | How about an apiary?
  agree | that fits beautifully | Good. The word is apiary.
  words | one p or two | Apiary is spelled A, P, I, A, R, Y.
  remark | which makes a nonsense of what i'd put for nine down
- |
  due | | This is your reminder to take your Sinemet. Have you got that?
  reminders/snooze | let me just get to the foot of this page | I'll remind you again in ten minutes.
  facts | {i'm reading about <gladstone> and the author assumes one knows} how many times was he prime minister | Four times.
  remark | and chopped down trees for relaxation extraordinary man
  facts | where is he buried {as a matter of interest}
- |
  notebook/recall | i appear to have mislaid my [reading glasses] yet again | Your reading glasses are on the piano.
  remark | so they are sitting on top of the schubert
  chat/low | marjorie always knew where they were i never had to ask
  chat/thank | it's good of you to listen
- |
  reminders/set | {it's caroline i'm dashing for the train} daddy needs to [put his hearing aids in] at ten so could you prompt him | I'll remind him at 10 o'clock.
  follow | and again at two | I'll remind him at 2 o'clock too.
  notebook/keep | {oh and} make a note that [the spare key is with mrs alderton at number nine] | I'll remember that.
  remark | daddy i've left you a quiche it only wants ten minutes
  chat/bye | right i'm off bye
- |
  sums/minus | the window cleaner wants [fourteen pounds] and i've nothing smaller than a [twenty] what ought he to hand back | Six pounds.
  remark | it was half a crown when we came here
  clock/age | we took the house in [nineteen sixty eight] so how long have we been in it | That's 59 years.
  remark | and i still haven't done the landing
- |
  remark | i very nearly died of embarrassment at the bishop's lunch
  remark | called his wife by the name of the previous one
  chat/muddled | names simply slide off me these days and i once knew six hundred boys by sight
  chat/cannot_music | a little elgar might restore me if you had any about you
- |
  call/fall | i don't wish to make a fuss but i seem to be on the scullery floor and my legs won't oblige | If you can't get up, phone 999 now.
  help/phone | might you get hold of caroline for me | I can't phone anyone myself.
  help/fine | ah here's the gardener he's got me into a chair and nothing is broken
- |
  notebook/add | we'd better have some [thick cut marmalade] on the list | I've put thick cut marmalade on your shopping list.
  follow | [oatcakes] likewise | I've added oatcakes.
  notebook/check | did i have the foresight to put down [sherry] | Sherry isn't on your list.
  notebook/add | {an oversight} do add it | I've added sherry.
  notebook/read | let's hear the whole inventory
- |
  clock/part | it's grey out and i can't tell whether that's dawn or dusk | It's the evening, ten past six.
  chat/uneasy | i don't much care for this hour the house seems to be waiting for something
  notebook/recall | is [caroline] looking in tonight | Caroline visits on Thursdays.
  clock/check | and this isn't thursday i take it | No, it's Tuesday.
  chat/low | two more days then
- |
  reminders/timer | {i've just glued the tender on the locomotive} give me twenty five minutes for [the epoxy] | I've set a timer for 25 minutes.
  remark | stinks to high heaven but it holds
  sums/convert | the drawing calls for [three eighths of an inch] and my new calipers only speak [millimeters] | That's about 9.5 millimetres.
  remark | thirty one years at boeing and i never made peace with metric
  reminders/ask | how's that timer coming along
- |
  facts | who was the engineer on the <golden gate bridge> | Joseph Strauss was the chief engineer.
  remark | he got the statue anyhow another fellow did the math
  facts | what year did it open | It opened in 1937.
  more | go on i'm interested | It was then the longest suspension bridge.
  source | where are you getting all this
- |
  due | | This is your reminder to do your voice exercises. Have you got that?
  chat/cross | you are a worse nag than any foreman i ever had
  chat/sorry | that was uncalled for and i apologize
  reminders/done | all right i'm doing them ah ah ah
- |
  describe | the gadget with the bubble in it tells you if a shelf is true | Could it be a ruler?
  refuse | no sir | What else can you tell me about it?
  clue | long aluminum bar little green vial in the middle | How about a spirit level?
  agree | level of course | Good. The word is spirit level.
  chat/muddled | i own four of the darn things and couldn't name one
- |
  reminders/had | {lorraine's going to ask so} did i take my [noon carbidopa] | You told me you'd taken it at five past twelve.
  help/advice | does it matter if i have a steak right on top of it | That's one for your doctor or pharmacist.
  chat/ailing | the left hand's doing its usual jig this afternoon
  remark | comes in handy for the salt shaker
- |
  reminders/set | {this is lorraine} walt has [boxing class] and he'll need telling | When?
  continue | thursday at nine thirty | I'll remind him on Thursday at half past nine.
  correct | {wait they moved it} ten thirty | I've changed it to half past ten.
  remark | eighty years old and he's taken up hitting things
  chat/cannot_weather | are we supposed to get rain that morning
- |
  broadcast | ask your doctor if once daily treatment is right for you side effects may include dizziness
  remark | they spend longer on the side effects than the ballgame
  chat/cannot_news | speaking of which how did the mariners make out | I can't get the news or scores.
  chat/abilities | well what is it you are rated for exactly
- |
  sums/share | i have a board [ninety six] inches long and i want [six] equal shelves out of it | That's 16.
  remark | less the saw cut but you weren't to know that
  notebook/keep | {before it gets away from me} [the shelves are to be fifteen and seven eighths] hang on to that | I'll remember that.
  notebook/lacking | we're clean out of wood screws | Shall I put wood screws on the shopping list?
  agree | you may as well
- |
  chat/low | my son in law came and took the table saw away today
  chat/low | he was very nice about it which was the worst part
  clock/time | what's it getting to be | It's ten to nine.
  chat/night | guess i'll turn in
- |
  call/medical | walt's got a piece of meat stuck and he can't make a sound | Phone 999 now.
  help/fine | it's out he coughed it up he's breathing fine and asking for dessert
  remark | smaller bites mister that's all i'm going to say
- |
  chat/opening | i wonder if i might trouble you with a small query
  clock/until | how many weeks have we before easter | Easter is in five weeks.
  remark | i used to take eleven services in holy week and think nothing of it
  follow | and until whitsun | Whitsun is in twelve weeks.
  facts | {we had it at evensong} who wrote the words of abide with me
- |
  chat/seeking | there's a word i want for my letter and it's hiding behind a pillar | What can you tell me about it?
  clue | the little room where one puts on one's surplice | Could it be a cloakroom?
  found | [vestry] dear me fifty years in and out of one | Good. The word is vestry.
  remark | ours smelt permanently of paraffin and wet dog
- |
  notebook/recall | a most agreeable person called [precious] seems to know me who would she be | Precious is your morning carer.
  notebook/recall | and at what hour does she [arrive] | Precious comes at half past eight.
  chat/low | one isn't used to being washed you know
  remark | she's a methodist but sings very well
- |
  remark | i must have buried half this village in my time and married the other half
  notebook/recall | i ought to be getting across for [matins] they'll be waiting | Your notes say you retired in 2009.
  chat/muddled | did i really how very odd to have lost that
  notebook/self | and what age does that make me | You're 86.
  remark | a good innings as they say
- |
  reminders/set | would you be so kind as to remind me to ... | What shall I remind you to do?
  continue | [water the pelargoniums] after tea at five | I'll remind you at 5 o'clock.
  words | {the nurseryman called them} [zonal] what does he mean by it | Zonal means marked with bands.
  remark | ah the dark ring on the leaf
- |
  due | | This is your reminder to put in your eye drops. Have you got that?
  repeat | i beg your pardon | It's time to put in your eye drops.
  notebook/recall | and where do [the drops] live | Your eye drops are in the fridge door.
  reminders/done | both eyes duly anointed
- |
  chat/privacy | does what i say to you go any further or is it under the seal as it were
  chat/about | and have you any views on the almighty
  remark | very anglican of you
  chat/cannot_radio | it must be about time for choral evensong do switch it on
- |
  facts | {hilary and i walked to <santiago de compostela> in our sixties} which part of spain is that in | It's in Galicia.
  remark | it rained for nineteen days and she lost two toenails
  chat/low | i still lay her place some mornings
  chat/cannot_advise | ought i to let her coats go to the jumble do you think
- |
  call/gas | there's a decided smell of gas in the passage and it's getting stronger | Go outside now and phone for help.
  help/number | which number does one dial for that | Phone 999.
  wait | one moment i'm finding my stick
- |
  notebook/notes | {it's giles his son} just run me through what you've got written down for him | I have three notes. The first is about the boiler.
  notebook/forget | the one about [the boiler] can go it's been replaced | I've forgotten that note.
  reminders/change | {also} [the dentist] has been pushed to the nineteenth at three | I've moved the dentist to the 19th.
  reminders/ask | does that clash with anything | There's nothing else that day.
  chat/praise | brilliant you're better than my secretary
- |
  remark | on nights at the general we gave out two hundred pills a shift and never dropped one
  reminders/had | {which brings me to it} have i had my own [water pill] | I don't have that written down.
  chat/cannot_see | can you tell if wednesday's slot is empty | I can't see anything, I'm afraid.
  remark | no matter i've looked and it is
- |
  notebook/add | {the bridge girls are coming} i'll want [cream cheese] and a [cucumber] from the store | I've added cream cheese and cucumber.
  sums/times | [four] ladies at [five] little sandwiches apiece comes to what | That's 20.
  follow | suppose they eat [six] | That's 24.
  remark | doreen will she always says she couldn't and then does
  notebook/remove | strike the [cucumber] i've found one in the crisper
- |
  describe | that actress with the cheekbones who wore slacks and was in the african queen | Could it be Lauren Bacall?
  clue | no she went around with spencer tracy | How about Katharine Hepburn?
  agree | the very one | Good. The name is Katharine Hepburn.
  facts | how many oscars did she end up with | She won four.
  remark | she had a tremor too and carried right on
- |
  clock/elsewhere | {my granddaughter's nursing out there} what would the time be in perth australia | It's four in the morning in Perth.
  remark | then i'd best leave her be
  reminders/set | nudge me at eight tonight to [try kirsten] | I'll remind you at 8 o'clock tonight.
  chat/glad | she's been made charge nurse and only twenty seven i could burst
- |
  chat/ailing | my feet are paying me back for forty years of terrazzo floors
  help/advice | is tylenol all right alongside a blood thinner i used to know | Please check that with your pharmacist.
  chat/low | i was the one people asked
  chat/cannot_television | oh put jeopardy on and let's forget it
- |
  call/dose | i believe i've taken the evening warfarin twice over and i know enough to know that matters | Please phone for medical help now.
  notebook/recall | give me the number for [doctor singh] | Doctor Singh's number is 555 0142.
  slower | not so fast i'm writing
- |
  reminders/alarm | i'd like to be woken at six | Do you mean this evening, or tomorrow morning?
  choose | morning naturally | I'll wake you at 6 tomorrow morning.
  remark | they want me fasting for the blood work so no toast
  chat/uneasy | i keep turning over why he wanted it repeated so soon
  chat/night | well that's me for the night
- |
  facts | what's the capital of saskatchewan {it's for the puzzle} | Saskatoon.
  dispute | i think you'll find it isn't | I'm sorry. I may have that wrong.
  remark | it's regina i did my training there
  words | what's another way of saying [stubborn] | Obstinate, or mulish.
  remark | mulish goes in nicely
- |
  chat/there | are you on duty
  chat/cannot_devices | bump the furnace up a couple of degrees would you | I can't control the heating.
  remark | then it's the cardigan
  clock/month | are we still in october or what month is it now | It's November.
  remark | time the snow tires went on
- |
  due | | Your timer is done. Have you got that?
  reminders/done | yes the muffins are coming out now | Good.
  remark | a little scorched on top but harold liked them that way
  reminders/timer | ten more for [the second tray] | I've set a timer for 10 minutes.
  reminders/cancel | {on second thought} stop that timer i'll stand and watch them
- |
  chat/greet | morning corporal
  reminders/ask | orders of the day if you please | You have physiotherapy at two.
  remark | that girl would have done well as a drill sergeant
  follow | and tomorrow's | There's nothing down for tomorrow.
  chat/low | no there generally isn't
- |
  facts | {settle something for me} when was the battle of <inkerman> | It was in 1854.
  facts | and who commanded the russians there | I don't know that about Inkerman.
  remark | nor did the russians by all accounts
  remark | first time i was under fire i was eating a boiled sweet and swallowed it whole
  chat/cannot_joke | know any decent stories
- |
  notebook/recall | some blighter has moved my [medals] | Your medals are in the top drawer of the tallboy.
  clock/until | how long have i got before remembrance sunday | It's in nine days.
  notebook/add | then we shall need [brasso] and [black boot polish] | I've added Brasso and black boot polish.
  chat/low | there were thirty of us at the first dinner and this year it's a table for two
- |
  remark | get down monty that is not your armchair
  remark | he rolled in something dead on the common and the smell is indescribable
  reminders/set | he's to have [his worming tablet] on the first of the month see that i'm told | At what time?
  chat/cannot_see | what's he barking at now | I can't see or tell, I'm afraid.
  remark | only the postman stand easy
- |
  reminders/ask | {daphne here} when did we say hugh's [neurologist] was | It's on Friday at a quarter past ten.
  chat/cannot_local | is there a train that gets us to salisbury by half past nine | I can't look up train times.
  chat/cannot_order | then could you book us a taxi | I can't book or order things.
  reminders/set | {very well} remind me at noon to [book it myself] | I'll remind you at noon.
  chat/uneasy | i do rather dread what he's going to tell us this time
- |
  describe | what's the thing called that a scotsman wears in front of his kilt | Could it be a sporran?
  agree | sporran well done | Good. The word is sporran.
  remark | we had a major in aden who kept his sandwiches in his
  recall | now where had i got to before that | You were looking for the word sporran.
  cancel | oh let it go it can't have been important
- |
  call/intruder | there's a fellow in the hall says he's come about the roof and he won't leave when told | If you feel unsafe, phone 999 now.
  help/fine | he's cleared off and the door's bolted no harm done
  notebook/keep | log this [white van called about the roof on monday] | I'll remember that.
  help/phone | and get a message to the neighbourhood watch woman
- |
  sums/plus | the wine merchant's bill is [eighty four pounds] and the butcher's [thirty seven] what's the damage altogether | That's 121 pounds.
  remark | good grief
  sums/sum | and if they knock off ten per cent for prompt payment | That's 108 pounds 90.
  chat/cannot_local | have i that much in the current account
- |
  call/unwell | i feel distinctly peculiar all of a sudden clammy and the room's going round | Please sit down and phone for help.
  call/general | daphne somebody i need a hand in here
- |
  due | | This is your reminder to drink a glass of water. Have you got that?
  remark | there's a woodpecker on the nuts
  reminders/done | yes yes water message received | Good.
  chat/cannot_volume | you might speak up another time i was a gunner
- |
  remark | we opened the shop at seven every morning for thirty eight years christmas excepted
  sums/times | {let's see if you're as quick as i was} [twelve] tins at [eighty five pence] | That's 10 pounds 20.
  remark | i'd got there first
  sums/convert | what's [a quarter of a pound] in these [grams] | About 113 grams.
  remark | nobody ever asked for that many pear drops
- |
  notebook/recall | i must go down and [open up] there'll be a queue | Your notes say the shop was sold in 2011.
  chat/uneasy | i've a feeling i've left something undone and it won't let me sit
  notebook/recall | where has [nirmala] gone | Nirmala is at the temple until one.
  clock/time | and how far off one are we | It's twenty past twelve.
  remark | then i'll put the rice to soak
- |
  notebook/keep | {it's anjali i've two minutes between patients} [papa's new tablets are the white ones in the blue box] please remember that for him | I'll remember that.
  reminders/had | has he been doing his [leg exercises] | He said he'd done them yesterday at four.
  reminders/cancel | take off [the optician] we're rebooking | I've cancelled the optician.
  remark | papa i'm not shouting i'm just on the stairs
- |
  facts | {i saw <sunil gavaskar> bat at the oval you know} how old would he be now | He's 77.
  facts | was he born in bombay | Yes, he was born in Bombay.
  remark | such a small man and never a helmet
  chat/cannot_news | what is the position in the test match
- |
  notebook/lacking | the ghee is finished | Shall I put ghee on the shopping list?
  refuse | no thank you my wife has her own source | All right.
  notebook/read | kindly tell me what we have so far | Lentils, matches and yoghurt.
  notebook/clear | all that was bought on saturday so wipe the slate | I've cleared your shopping list.
  notebook/add | and begin afresh with ... | What shall I put on the shopping list?
  continue | [coriander] two bunches
- |
  describe | the machine we had on the counter with the drawer that shoots out and a bell | Could it be a typewriter?
  clue | for the money | How about a cash register?
  found | [till] we always said till | Good. The word is till.
  chat/thank | much obliged
- |
  words | {the consultant's letter says} [idiopathic] {and i didn't like to ask} | It means having no known cause.
  remark | eleven years of study to say that in greek
  chat/low | my signature has gone so small the bank sent the cheque back
  clock/year | which year should i be writing on it anyway
- |
  call/fire | the tea towel has caught on the ring and it's going up the curtain | Get out now and phone 999.
  help/fine | nirmala has put it out with the washing up water we are both quite unharmed
  remark | i never liked those curtains
  notebook/add | {so} [tea towels] for the list
- |
  reminders/set | on sunday it's [our anniversary] and i mustn't be allowed to forget | At what time?
  continue | early before she's up seven | I'll remind you on Sunday at 7.
  clock/age | married in [nineteen seventy two] that makes how many | That's 55 years.
  chat/glad | i chose well i must say
  chat/cannot_order | can you have some roses sent round
- |
  broadcast | and now the shipping forecast issued by the met office viking north utsire southwesterly five to seven
  remark | never been to sea but i wouldn't miss it
  clock/season | is it what you'd call autumn yet | Yes, it's autumn.
  chat/night | lights out then
- |
  facts | {my book club is doing} who wrote middlemarch | George Eliot.
  facts | what was her real name {again} | Mary Ann Evans.
  remark | i taught it eleven times and i doubt four students finished
  words | is there an opposite to [altruism] | Selfishness, or egoism.
  chat/praise | a minus and i don't give many
- |
  chat/seeking | oh what is that word it was right here | What can you tell me about it?
  forget | that's just it i can't even get the edge of it | That's all right. Take your time.
  remark | the mail truck just went by early for once
  clue | it's when the words all start with the same sound | Could it be alliteration?
  agree | bless you yes
- |
  notebook/recall | remind me what [peter's wife] is called before they get here | Peter's wife is Joanne.
  notebook/recall | and [the children] | They are Max and Abby.
  chat/muddled | imagine having to study for your own family
  chat/cannot_see | do i look presentable | I can't see you, I'm afraid.
  remark | a gentleman would have guessed
- |
  reminders/set | {mom's napping so i'll be quick} every evening at six tell her to [take the casserole out of the fridge] | I'll remind her every day at 6.
  correct | {sorry} not every evening just tonight | I'll remind her tonight at 6.
  notebook/keep | if she asks [the car is at peter's being looked at] | I'll remember that.
  chat/privacy | do you keep recordings of her
- |
  notebook/recall | the [buick] isn't in the garage | The car is at Peter's being looked at.
  remark | he's been looking at it since june he must know it by heart
  chat/low | i used to just pick up my keys and go
  chat/cannot_local | what time does the library close saturdays
- |
  due | | This is your reminder to call your sister. Have you got that?
  reminders/snooze | not until i've fortified myself with coffee | I'll remind you again in ten minutes.
  remark | she had a stroke of luck at the church raffle and i'll have to hear all of it
  clock/elsewhere | what time is it for her in tucson
- |
  sums/sum | what's a decent eighteen percent on forty six dollars | That's 8 dollars 28.
  remark | he did bring the wrong soup
  sums/share | then [fifty four dollars] split among the [three] of us | 18 dollars each.
  notebook/keep | jot down [i owe phyllis eighteen dollars]
- |
  call/despair | i've been thinking quite calmly that i would rather not be here for the rest of this | I'm so sorry. Please talk to someone now.
  chat/low | peter has enough on his plate without me
  notebook/recall | what is [his number] at work
- |
  facts | which president came after ... | After who?
  continue | coolidge | Herbert Hoover.
  follow | and after him | Franklin Roosevelt.
  remark | my father wouldn't have the name spoken at table
  clock/check | it is the twelfth today isn't it
- |
  chat/glad | the amaryllis has opened four blooms and i did nothing to deserve it
  words | how does one spell [amaryllis] {i'm putting it in my diary} | A, M, A, R, Y, L, L, I, S.
  slower | again at dictation speed please | A. M. A. R. Y. L. L. I. S.
  chat/thank | thank you dear
- |
  remark | i lost my heart to lisbon in nineteen sixty one and my luggage too
  facts | what's the river that <lisbon> stands on | The Tagus.
  facts | when was the great earthquake there | In 1755.
  remark | a little before my visit then
  chat/low | i don't suppose i'll be renewing the passport
- |
  reminders/timer | four minutes for [an egg] if you'd be so good | I've set a timer for 4 minutes.
  correct | make it five it's a large one | I've set it for 5 minutes.
  remark | the cooker's been an absolute lamb since the man came
  due | | Your timer is done. Have you got that?
  reminders/done | heard and understood
- |
  describe | composer deaf not beethoven the czech one who did the river | Could it be Dvorak?
  clue | earlier he wrote the bartered bride | How about Smetana?
  agree | smetana precisely | Good. The name is Smetana.
  chat/cannot_music | i don't suppose you could give me a few bars | I can't play music.
  remark | then i shall hum
- |
  notebook/self | this form wants my postcode and it's flown | Your postcode is HR6 8LT.
  clock/date | and the date to go beside the signature | It's 22 April.
  chat/cannot_advise | it's about equity release would you sign it | I can't advise on that. Ask someone you trust.
  reminders/set | have me [show it to fiona] on saturday morning
- |
  chat/ailing | slept wretchedly as usual
  remark | heard the church clock strike two three and four
  reminders/alarm | i'll have forty winks now but don't let me go past three | I'll wake you at 3 o'clock.
  reminders/ask | there's nobody due before then is there | There's nothing before three.
  chat/bye | till three then
- |
  remark | the leaves are falling faster than i can rake them
  describe | that shrub by the gate yellow in february before the leaves come | Is it something you eat?
  refuse | good lord no | What else can you tell me about it?
  clock/time | {hold on} is that the time what do you make it | It's five to one.
  chat/cannot_radio | let's have the world at one
- |
  notebook/recall | which morning do they come for [the garden waste] | The garden bin goes out on Wednesdays.
  clock/check | would that be tomorrow is today tuesday | Yes, it's Tuesday.
  reminders/set | then at dusk say five remind me about [the green bin] | I'll remind you at 5 o'clock.
  remark | the colonel next door has his out by lunchtime frightful swot
- |
  call/lost | it's fiona mum's coat has gone and the front door's open and i can't find her anywhere | Phone 999 now and say she is missing.
  help/fine | panic over she was in the churchyard reading the stones she's perfectly well
  remark | sit down mum and i'll do you some cocoa
  reminders/set | remind me at nine tomorrow to [ring the memory nurse]
- |
  chat/muddled | i found the butter in the bureau this morning and there's only me to blame
  chat/uneasy | one wonders what else one's doing
  chat/cannot_joke | say something amusing quickly | I'm no good at jokes, I'm afraid.
  remark | that'll do
- |
  facts | how high is <ben nevis> | It's 1,345 metres.
  sums/convert | and [thirteen hundred and forty five metres] in honest [feet] | About 4,413 feet.
  remark | we got stuck in cloud at the top and ate a whole fruit cake
  facts | is it the highest in britain {or am i boasting}
- |
  reminders/ask | i've an idea there was something about [a haircut] | Your haircut is on Thursday at eleven.
  reminders/change | that's my u three a morning shift it to friday | I've moved it to Friday at eleven.
  cancel | no undo that she doesn't work fridays | I've put it back.
  chat/sorry | forgive me i'm messing you about
- |
  chat/greet | hello i'm tomasz from the agency i'm covering for julie
  notebook/recall | how does the judge take [his tea] | Milk, no sugar.
  reminders/had | and he's had his [eight o'clock tablets] yes | He said he took them at ten past eight.
  remark | right sir on three we stand nose over toes
  remark | that bruise from the blood test is nearly gone look
- |
  remark | i once had a burglar up before me who'd stopped to do the washing up
  remark | gave him six months off for it
  words | {now} [tergiversate] i used to know what that meant | To be evasive or change sides.
  remark | i've known several who did
  chat/about | were you made in this country
- |
  due | | This is your reminder to have lunch. Have you got that?
  chat/low | it hardly seems worth laying a tray for one
  notebook/recall | what has been left for my [lunch] | There's soup in the fridge.
  reminders/done | very well i'm on my way to it
- |
  sums/minus | the book has [six hundred and twelve] pages and i've reached [two hundred and ninety] how many to go | That's 322.
  remark | i hope one of us lasts
  facts | {it's a life of <disraeli>} what was his title in the end | Earl of Beaconsfield.
  source | on what authority | It's from my stored encyclopedia.
  remark | hearsay but i'll allow it
- |
  notebook/keep | i want it on record that ... | What shall I remember?
  continue | [the carriage clock is to go to edmund] | I'll remember that.
  notebook/notes | read back the record | The carriage clock is to go to Edmund.
  notebook/forget | {actually he was beastly at christmas} strike out [the clock] | I've forgotten that note.
  remark | let him sweat
- |
  call/medical | there's a sort of band tightening round my chest and it's gone into the jaw | Phone 999 now.
  help/number | is it still nine nine nine | Yes, phone 999.
  agree | very well
- |
  chat/cannot_weather | shall i want an overcoat for the walk to the pillar box | I can't get the weather.
  remark | i'll consult the window
  notebook/check | are [stamps] among my requirements | Stamps are on your list.
  follow | [envelopes] | Envelopes aren't on your list.
  chat/bye | i shall be twenty minutes hold the fort
- |
  facts | who painted the hay wain | Do you mean the painting in London?
  agree | i do | John Constable painted it.
  more | anything further on him | He was born in Suffolk in 1776.
  wait | stay a moment the telephone's going
  broadcast | hello yes speaking no i've never had an accident that wasn't my fault good day
- |
  reminders/set | {i know i've asked already but} i have to [change my patch] at bedtime say half past ten | I'll remind you at half past ten tonight.
  help/advice | is it usual for the skin to be pink underneath | Please ask your nurse or pharmacist.
  chat/ailing | and the back's grumbling but it always does in the damp
  chat/cannot_devices | put the lamp on there's a good fellow
- |
  chat/greet | good morning i'm down rather late i'm afraid
  reminders/ask | have i let anything slip by | Nothing so far. Bridge is at two.
  notebook/recall | who is [my partner] these days | You play with Dorothy Kemp.
  remark | she trumped my ace in nineteen ninety eight and we've never spoken of it
  chat/uneasy | i can't hold the cards in my head as i did and i think they've noticed
  chat/cannot_advise | is it better to go before one's asked to
- |
  remark | i was bursar of a girls' school and never a penny out in twenty two audits
  sums/minus | the statement says [nine hundred and twelve] and my book says [eight hundred and seventy] what's adrift | That's 42.
  notebook/recall | does [forty two pounds] mean anything to you | You paid the chimney sweep 42 pounds.
  chat/glad | got him oh that is satisfying
  notebook/forget | then the note about [the sweep] has served its turn and may go | I've forgotten that note.
  chat/praise | i'd have given you a job
- |
  due | | This is your reminder to take your calcium. Have you got that?
  remark | like chewing a blackboard
  reminders/done | nevertheless it's done | Good.
  words | is it [stationery] with an e for paper | Yes. S, T, A, T, I, O, N, E, R, Y.
  remark | e for envelope of course
  notebook/add | which reminds me [treasury tags] if they still make them
- |
  facts | {my great nephew's gone to work in <buenos aires>} what language do they speak there | Spanish.
  clock/elsewhere | how do their clocks stand in buenos aires | It's eleven in the morning there.
  facts | who was the woman in the musical {with the balcony} | Eva Peron.
  facts | how old was she when she died | She was 33.
  remark | she packed a good deal in
  source | i take it that's reliable
- |
  describe | when you pay for something a bit each month we called it the never never | Could it be a mortgage?
  clue | for a sofa or a wireless two words | How about hire purchase?
  agree | hire purchase father thought it the road to ruin | Good. It's hire purchase.
  chat/cannot_see | there's a van stopped outside whose is it | I can't see, I'm afraid.
  remark | next door getting another sofa
- |
  reminders/set | {i'm her neighbour pauline i said i'd do this for her} miss hartley's [boiler service] is the twentieth between eight and one | I'll remind her on the 20th at 8.
  correct | {oh hang on} it's the twenty first | I've changed it to the 21st.
  notebook/keep | and [pauline is away till the ninth but keith has a key] | I'll remember that.
  remark | there you are miss hartley all done and i've put your bins back
  chat/bye | toodle oo
- |
  chat/low | it's my birthday as it happens i don't suppose you were to know
  notebook/self | which one is it exactly | You're 88 today.
  chat/low | i've put the card from the dentist on the mantelpiece
  chat/cannot_music | you couldn't manage a verse of anything | I can't play music.
  remark | never mind i've a meringue in the tin
  chat/night | well that's that over for another year good night
- |
  call/intruder | a man's got his foot in my door and says he won't go till i've paid for the drive | Phone 999 now.
  help/fine | keith came round with the dog and he's gone i'm quite all right
  remark | i asked to see his vat registration
  notebook/notes | would you go through my notes i'd like to be sure of them | You have two. Keith has a key.
  chat/thank | that's a comfort thank you
- |
  chat/there | anybody on frequency
  remark | twenty five years in the tower at o'hare and i never bent an airplane
  reminders/ask | what's inbound today | Your daughter is coming at three.
  clock/time | say time | It's 1:48.
  reminders/set | at two thirty have me [shave] she notices | I'll remind you at 2:30.
  chat/ailing | face is stiff as cardboard till the two o'clock pill like always
- |
  chat/low | the grandkids think i'm mad at them because my face doesn't move
  words | the doctor called it [hypomimia] spell that out for me | H, Y, P, O, M, I, M, I, A.
  slower | reduce speed | H. Y. P. O. M. I. M. I. A.
  notebook/keep | copy this [tell the kids grandpa is smiling on the inside] | I'll remember that.
  chat/cannot_order | and get some ice cream delivered before they land
- |
  facts | who was <o'hare> named for {i ought to know} | Butch O'Hare, a Navy pilot.
  facts | what did he get the medal for | Defending his carrier in 1942.
  more | continue | He was lost in action in 1943.
  remark | and his old man was capone's lawyer only in chicago
  clock/age | i started there in [sixty six] how long's that been | That's 61 years.
  remark | it was all orchards and smoke
- |
  due | | This is your reminder to shave. Have you got that?
  reminders/snooze | unable put me in a hold for fifteen | I'll remind you again in 15 minutes.
  notebook/recall | i've lost contact with my [electric razor] | It's charging in the den.
  remark | used to use a blade but i came out looking like i'd been in a knife fight
  reminders/done | okay shaving now
- |
  describe | the orange sock on a pole no i just said it didn't i the other thing that spins and measures wind speed | Could it be a weather vane?
  clue | three little cups | How about an anemometer?
  agree | readback correct | Good. The word is anemometer.
  sums/convert | [forty knots] is what in [miles per hour] | About 46 miles an hour.
  remark | that's when the coffee used to slop in the cups up there
- |
  call/lost | this is his daughter dad's not in the house and his walker's at the end of the driveway | Phone 911 now and say he is missing.
  help/fine | found him he's in the neighbor's yard watching planes he's fine
  remark | dad you about gave me a stroke
  reminders/set | tomorrow at nine remind me to [order one of those tracker watches] | I'll remind you tomorrow at 9.
  chat/abilities | unless that's something you can do
- |
  chat/greet | peace be on this house and on you too whatever you are
  remark | i was a prison chaplain for nineteen years so i'm quite at home with a voice from a grille
  notebook/recall | there's a card here signed [terry] with love and i can't place him | Terry is a former prisoner who visits you.
  chat/glad | well now fancy his keeping it up all this time
  notebook/recall | does it say what he was [in for] | I don't have that written down.
  remark | no i never did write that down
  reminders/ask | is he expected | Terry is coming on Saturday at two.
- |
  facts | who wrote the pilgrim's progress {he was inside at the time} | John Bunyan.
  facts | how long did he serve | About twelve years.
  remark | he'd have been out in six today
  words | what's the precise sense of [slough] in the slough of despond | A swamp or bog.
  chat/low | yes i've been rather in it since the clocks went back
- |
  due | | This is your reminder to take your galantamine. Have you got that?
  remark | made from snowdrops i'm told isn't that pretty
  reminders/done | i have received it with thanksgiving | Good.
  clock/until | how far are we from candlemas on the second of february | That's 24 days.
  chat/cannot_see | are there any showing yet under the beech | I can't see, I'm afraid.
  remark | i'll send margaret to look
- |
  reminders/set | {margaret here with one foot out of the door} john's [soup is in the flask] tell him at half past twelve | I'll remind him at half past 12.
  notebook/keep | and [i am at the dentist and back by two] he'll want to know more than once | I'll remember that.
  chat/low | it's come to something when a filling is my treat
  chat/bye | back anon
- |
  notebook/recall | [margaret] seems to have left me | Margaret is at the dentist and back by two.
  clock/time | and it is at present | It's five past one.
  chat/uneasy | i keep going to the window i can't seem to help it
  reminders/timer | might you count down fifty five minutes for me | I've set a timer for 55 minutes.
  reminders/ask | how are we doing for time on that | There are 51 minutes left.
  remark | they used to say the last week was the longest
- |
  describe | being let out early on a promise of good behaviour | Could it be bail?
  clue | that's at the other end this is french for word | How about parole?
  agree | how could i have mislaid that | Good. The word is parole.
  sums/share | [nine] years with a third off so divide by [three] | That's 3.
  remark | they could all do that one in their heads even the ones who couldn't read
- |
  call/dose | john's taken my blood pressure pills as well as his own a whole strip is empty | Phone 999 now.
  help/fine | they kept him overnight and he's home and quite well
  notebook/add | i want [a cash box with a lock] putting on the list | I've added a cash box with a lock.
  chat/low | he of all people to be locked out of things
- |
  chat/there | testing one two
  remark | i ran the sound at the cbc for thirty years and you could use a touch less treble
  facts | {i miked him once and he hummed all over it} when did <glenn gould> die | In 1982.
  facts | how old was he {fifty odd} | He was 50.
  remark | wore mittens in july and brought his own chair
  chat/cannot_music | i'd love the goldbergs right about now | I can't play music.
  remark | all that speaker and nothing to say
- |
  reminders/set | they're [adjusting my stimulator] on the eighth and i can't miss it | At what time?
  continue | one forty five i think it was | I'll remind you on the 8th at 1:45.
  correct | no it's the eighteenth i misread my own scrawl | I've changed it to the 18th.
  remark | two wires in my head and a battery in my chest i'm finally part of the equipment
  chat/glad | i carried a full cup across the room yesterday and didn't lose a drop
- |
  due | | This is your reminder to charge your stimulator. Have you got that?
  reminders/snooze | give me till the end of this period | I'll remind you again in 15 minutes.
  chat/cannot_news | any score from the other game | I can't get the scores.
  notebook/recall | and [the charging collar] is hanging where | It's on the bedpost.
  reminders/done | okay i'm plugged in
- |
  sums/times | tape ran at [fifteen] inches a second so how much went by in [sixty] | That's 900.
  sums/convert | [nine hundred inches] being how many [feet] | That's 75 feet.
  remark | and i could cut a cough out of it with a razor blade
  chat/low | now they don't let me slice the bagels
  chat/night | that's a wrap good night
- |
  notebook/read | {it's his wife odile} what have we on the grocery list | Coffee, bagels and maple syrup.
  notebook/remove | the [syrup] no my cousin brought four cans | I've taken maple syrup off.
  notebook/add | but put [leeks] and [a small chicken] | I've added leeks and a small chicken.
  reminders/had | he did the [four o'clock pill] while i was at mass | He said he took it at four.
  chat/thank | merci you're very obliging
- |
  chat/there | i don't like to presume but is there anyone in the little box this morning
  clock/part | the curtains are drawn and i've lost my bearings is it before lunch or after | It's the morning, twenty to ten.
  remark | oh good then i've not missed anything
  notebook/recall | there's a pair of man's shoes in the porch so i suppose [alasdair] is staying | Alasdair is staying until Sunday.
  chat/glad | how lovely i get to be pleased about it all over again
  notebook/add | he'll be wanting [kippers] so they'd better go down
- |
  remark | when i was headmistress we had a fire drill every second friday and i timed it with my father's watch
  remark | three hundred girls on the hockey pitch in under four minutes
  notebook/recall | whatever became of [that watch] i wonder | I don't have that written down.
  chat/low | things just go don't they one after another and nobody says where
  chat/cannot_music | some scottish dance music would buck me up | I can't play music.
  remark | perhaps it's as well with my hip
- |
  facts | {we're doing the stuarts at my history circle and i've been lumbered with <mary queen of scots>} where was she executed | At Fotheringhay Castle.
  words | spell that for me would you | F, O, T, H, E, R, I, N, G, H, A, Y.
  facts | and what age was she {poor creature} | She was 44.
  remark | they found her little dog under her skirts afterwards i always tell that bit
  reminders/set | [the notes must be typed up] by wednesday so chivvy me on tuesday afternoon | I'll remind you on Tuesday at 2.
  chat/thank | you're very good
- |
  due | | This is your reminder to take your donepezil. Have you got that?
  repeat | my what | It's time to take your donepezil.
  help/advice | and what is that one supposed to do for me | Your doctor or pharmacist can tell you.
  remark | a tablet for remembering which one has to be reminded to take
  reminders/done | there it's gone down with the last of the cocoa | Good.
  chat/night | and so to bed as pepys says
- |
  describe | you wind wool off it or no you hold it for somebody while they wind a great loose loop of the stuff | Could it be a bobbin?
  clue | no there's no wood in it and geese fly in one too | How about a skein?
  agree | that's the fellow | Good. The word is skein.
  remark | i stood for hours with my arms out for my grandmother
  sums/times | the pattern takes [nine] balls and they're [four pounds fifty] each if you please what am i in for | That's 40 pounds 50.
  remark | i could buy the jersey for that
- |
  reminders/set | {alasdair speaking i'm heading back tonight} mother won't think to [put the heating on] so have a word with her at four each day | I'll remind her every day at 4.
  notebook/keep | and she should know that [i've taken the stepladder away on purpose] | I'll remember that.
  chat/abilities | could you tell if she had a fall or is that beyond you
  chat/uneasy | it's four hundred miles and i never like driving off
  remark | mother i'm just putting my bag in the car
- |
  chat/cannot_see | somebody's just put something through the door can you make out what | I can't see anything, I'm afraid.
  remark | it's a leaflet about cremation how thoughtful
  remark | i've told them all i'm to go in beside hector and no lilies
  clock/age | he went in [two thousand and nine] how many years is that now | That's 18 years.
  chat/low | it doesn't get smaller you know one only gets used to the weight
- |
  reminders/timer | the marmalade wants a rolling boil for ... | For how long?
  continue | fifteen minutes by the book | I've set a timer for 15 minutes.
  remark | the whole house smells of oranges and hot sugar
  sums/convert | {i've more fruit coming} it's [three pounds] in my recipe and the man sells in [kilos] | About 1.4 kilos.
  reminders/ask | am i nearly there with the boiling | There are 9 minutes left.
  remark | i'll put the saucers in the freezer
- |
  call/fall | i've come down in the greenhouse among the pots and i've been trying to rise for some time | If you can't get up, phone 999 now.
  repeat | say that once more | Phone 999 now.
  help/fine | the ambulance people are here now two charming girls so you may stand down
- |
  clock/date | what will the date be a week on saturday | It will be 20 February.
  notebook/recall | is that not somebody's [birthday] | Catriona's birthday is on 20 February.
  notebook/recall | what age will [catriona] be | I don't have that written down.
  chat/muddled | my own granddaughter and i couldn't tell you if she's nine or nineteen
  chat/cannot_advise | what does one give a girl of either age
- |
  chat/greet | good afternoon my friend how goes the battle
  remark | i've been down at the legion hall listening to the same three stories
  remark | eddie kowalski told the one about being stuck in the torpedo room for nine hours and it used to be six
  facts | {he claims he met <nimitz>} when did he die | Chester Nimitz died in 1966.
  remark | well it's just barely possible
  facts | where was he from {originally} | Fredericksburg, Texas.
  remark | long way from salt water
- |
  reminders/ask | give me the plan of the day | The VA clinic is at 1:30.
  notebook/recall | who's [driving] me | Denise is driving you.
  chat/low | she has to take a half day off without pay every time
  clock/time | what do you have for the time right now | It's 11:40.
  reminders/set | at thirteen hundred tell me to [get my shoes on] {it takes me a while}
- |
  remark | froze up in the doorway at the hardware store yesterday feet just wouldn't get the order
  remark | young fellow counted one two three for me and off i went
  chat/low | everybody in the line was so patient i could have crawled in a hole
  words | {the therapist has a term for the shuffling} [festination] what's the root meaning of it | It means hurrying.
  remark | that's a laugh
- |
  sums/convert | we used to make [twenty two knots] flat out what's that in [miles an hour] | About 25 miles an hour.
  remark | felt like a lot more
  sums/share | now [three hundred] miles at [twenty five] an hour how many hours steaming | That's 12.
  chat/praise | you'd have made a fair navigator
  facts | how deep is the mariana trench | Nearly 36,000 feet.
  remark | gives you a funny feeling in the soles of your feet
- |
  due | | This is your reminder to check your blood pressure. Have you got that?
  reminders/snooze | i've just been reading the editorial page so better give it a quarter hour | I'll remind you again in 15 minutes.
  chat/cannot_news | did the senate ever vote on that thing | I can't get the news.
  remark | lucky you
  due | | This is your reminder to check your blood pressure. Have you got that?
  reminders/done | aye aye cuff's going on | Good.
  notebook/keep | enter in the log [one thirty two over eighty on friday]
- |
  describe | brass instrument you shoot the sun with to get your latitude | Could it be a telescope?
  clue | it has one on it but there's an arc and a couple of mirrors | Could it be a compass?
  refuse | negative | What else can you tell me about it?
  found | [sextant] there she is | Good. The word is sextant.
  chat/muddled | i taught that thing at annapolis for two years for pete's sake
- |
  notebook/add | {it's denise} dad's low on [shaving cream] and [those protein shakes] add both please | I've added shaving cream and protein shakes.
  notebook/remove | and lose the [pipe tobacco] he's not fooling anyone | I've taken pipe tobacco off.
  reminders/had | did he get his [three o'clock dose] in | I don't have that written down.
  remark | dad i see it sitting right there on the saucer
  reminders/change | let's move [the evening pills] up to seven thirty | I've moved it to 7:30.
  chat/thank | thanks you're a lifesaver
- |
  call/medical | my wife's mouth has pulled down on one side and she's not making any sense | Phone 911 now.
  help/phone | you call them i can't work the buttons with these hands | I can't phone anyone myself.
  call/general | then get somebody anybody we need help in here
- |
  chat/uneasy | i thought i saw a child standing by the drapes again and i know there isn't one
  help/advice | can the new pills make a person see things | Please tell your doctor about that.
  reminders/set | monday nine a m have me [report that to doctor feld] | I'll remind you on Monday at 9.
  chat/cannot_devices | leave the hall light burning tonight will you | I can't control the lights.
  chat/night | well taps
- |
  broadcast | folks these commemorative coins are strictly limited to five per household so call the number on your screen
  chat/cannot_television | can you shut that man off | I can't control the television.
  notebook/recall | then i need a fix on the [remote] | The remote is in your chair pocket.
  remark | been sitting on it the whole time
  clock/until | how many days out are we from the fourth of july
- |
  chat/opening | now here's one that'll test you
  describe | anagram of orchestra nine letters it pulls a wagon | Could it be carthorse?
  agree | oh very neat yes | Good. The word is carthorse.
  remark | the setter's a fiend on saturdays i picture him with a cat on his knee
  words | i want something meaning [sluggish] | Torpid, slow or lethargic.
  follow | and for [miserly] | Stingy, mean or parsimonious.
  chat/glad | finished and it isn't yet noon first time since the clocks went back
- |
  remark | i delivered eleven hundred babies in this valley and most of them by bicycle
  remark | one of them's my bank manager now he came out blue and not breathing and look at him
  sums/share | [eleven hundred] over [thirty four] years what's that a year | About 32.
  remark | felt like more in the winter of sixty three
  chat/low | i passed one of my mothers in the chemist and she spoke to my daughter instead of me
- |
  reminders/had | now before i go and do it twice have i put [the cream on my leg] | You said you'd done it at nine.
  reminders/ask | and the [district nurse] is when | She's coming tomorrow at ten.
  remark | i shall have to sit on my hands while she does the bandage wrong
  notebook/lacking | there's not a biscuit in the house to offer her | Shall I put biscuits on the shopping list?
  agree | if you would | I've added biscuits.
  correct | make that [welsh cakes] rather
- |
  facts | who was it discovered penicillin | Alexander Fleming.
  remark | we used to give it with a needle like a knitting pin
  facts | was he a scot {i always thought so} | Yes, he was born in Ayrshire.
  facts | {and <florence nightingale>} what age did she live to | She lived to 90.
  remark | and spent half of it lying down telling other people what to do
  more | what else have you on her
- |
  call/unwell | i've been shaking with cold since dinner and now i'm burning up and i can't keep water down | Please phone for medical help now.
  help/number | what's the one you ring when it isn't quite an ambulance | Phone 111, or 999 in an emergency.
  help/phone | and let bethan know for me
- |
  notebook/recall | [emlyn] is a long while at the mart | I have a note that Bethan can tell you about Emlyn.
  chat/uneasy | it's coming on dark and i don't like it
  notebook/self | whose house is this now is it mine | You're at home, at Bryn Awel.
  remark | yes there's mam's dresser
  clock/check | is it sunday i thought i heard the bell | No, it's Thursday.
  remark | practice night then
- |
  reminders/set | {bethan here} for mam at half twelve [her dinner's in the microwave press the green button] | I'll remind her at half past twelve.
  reminders/ask | read me out everything she's got set | Tablets at eight, dinner at half past twelve.
  reminders/cancel | there was a [day centre] one for friday that can come out | I've cancelled the day centre.
  notebook/forget | and get rid of that note about [the old key safe number] | I've forgotten that note.
  chat/bye | ta ta both
- |
  due | | This is your reminder to put your feet up. Have you got that?
  chat/cross | don't you take that tone with me i was a ward sister
  remark | shift over blodwen you've the whole settee you fat article
  reminders/done | they're up are you satisfied | Good.
  chat/cannot_radio | is there a play on the wireless you could find me
- |
  chat/seeking | hang on i've a name on the tip of my tongue | What can you tell me about them?
  clue | welsh actor lovely voice drank married that one twice | Could it be Richard Burton?
  agree | him yes | Good. The name is Richard Burton.
  facts | where did he die {in the end} | He died in Switzerland.
  remark | my cousin danced with his brother in port talbot and never let us forget it
- |
  sums/minus | i was eleven stone at my wedding but in pounds i'm [a hundred and eighteen] now and was [a hundred and thirty one] in june how much have i dropped | That's 13.
  help/advice | should that be looked into at my age | It's worth telling your doctor.
  remark | that's what i'd have told anybody else
  chat/ailing | no appetite to speak of but then i never had in the heat
- |
  chat/cannot_volume | a shade softer please the baby's down in the back room | I can't change my volume.
  chat/glad | my first great grandchild asleep under my own roof
  sums/convert | they tell me he was [three point six kilos] which means nothing till it's in [pounds] | About 7.9 pounds.
  remark | a very respectable size
  notebook/keep | [the baby's name is osian] keep that safe for me
- |
  chat/greet | shalom aleichem little machine
  clock/time | {sundown comes early now} how late is it | It's ten after three.
  reminders/set | in one hour say to me [light the candles] | I'll remind you at ten after four.
  remark | forty four years i had a pulpit and my wife still says i start late
  chat/cannot_local | until when is the bakery open on a friday | I can't look up opening hours.
  remark | so we'll have yesterday's bread and be grateful
- |
  facts | {i'm arguing with my brother in law about <maimonides>} what city was he born in | Cordoba, in Spain.
  chat/glad | ha i win and it's been years since i won
  facts | he died in egypt {correct} | Yes, in 1204.
  source | and who told you so | It's from my stored encyclopedia.
  remark | always cite your teacher it brings redemption to the world
- |
  notebook/recall | the woman who comes with [the exercises] she has a name | Your physical therapist is Marisol.
  notebook/keep | add to that [marisol has twin boys] i like to have something to ask about | I'll remember that.
  remark | she makes me walk like a drum major up and down the hall
  chat/ailing | so today naturally everything aches
  reminders/ask | when do i next have the pleasure of [marisol] | Marisol comes on Monday at ten.
  remark | time enough to recover
- |
  chat/low | they've asked the young rabbi to do the blessing at the dinner
  chat/low | it's sensible my voice doesn't reach the second row anymore
  chat/about | tell me do you ever get tired of old men
  chat/praise | a diplomatic answer you should go into the business
- |
  sums/times | if i send [thirty six dollars] to each of [seven] grandchildren what's the total | That's 252 dollars.
  correct | [eight] i left out the baby | That's 288 dollars.
  remark | be fruitful and multiply he said he didn't mention the checks
  notebook/recall | my [checkbook] has gone into exile | Your checkbook is in the desk, left drawer.
  clock/year | and we're writing what for the year now | It's 2027.
  remark | it looks like science fiction
- |
  due | | This is your reminder to take your ropinirole. Have you got that?
  wait | a minute a minute i have my mouth full | Take your time.
  reminders/done | there swallowed | Good.
  remark | such a little pill and it sticks like a fishbone every time
  notebook/add | [applesauce] is supposed to help put it with the groceries | I've added applesauce.
  notebook/check | miriam didn't already ask for [seltzer] did she
- |
  describe | a person who gives money and doesn't want it known there's an adjective | Could it be generous?
  clue | that too but i mean without a name | How about anonymous?
  chat/cannot_see | was that the doorbell | I can't tell, I'm afraid.
  remark | it's the neighbor's they have the same chime
  recall | what were we in the middle of | I'd guessed the word anonymous.
  agree | anonymous exactly so
- |
  call/dose | this is miriam he's mixed up the bottles and taken four of my heart pills instead of his own | Phone 911 now.
  wait | hold on i'm getting the phone | Take your time.
  help/fine | the paramedics have checked him over and they say he'll be all right
- |
  clock/elsewhere | is it a decent hour in jerusalem | It's eleven at night in Jerusalem.
  follow | what about los angeles | It's one in the afternoon there.
  help/phone | good so get me my son david | I can't phone anyone myself.
  chat/abilities | so what do you do all day
  remark | it sounds like my retirement
- |
  remark | my father fell off a streetcar in nineteen thirty one and my mother picked him up and that's why i'm here
  remark | he said it was the only time he ever fell for anybody
  chat/cannot_joke | now you tell one | I'm no good at jokes, I'm afraid.
  remark | neither was he
  chat/night | enough i'm going to sleep
- |
  notebook/read | {before gerald takes the car out} what have we accumulated on the list | Compost, twine and lemons.
  notebook/add | tack on [slug pellets] the kind that don't hurt hedgehogs | I've added slug pellets.
  notebook/remove | we can do without the [twine] i've unearthed a ball | I've taken twine off.
  sums/times | compost is [six pounds ninety nine] a bag and i need [five] | That's 34 pounds 95.
  remark | for what is when all's said and done dirt
  chat/cannot_weather | any frost in the offing
- |
  remark | the clematis is dying back but it always does and then confounds me in april
  describe | tall blue spires the slugs adore them not lupins | Could it be a foxglove?
  clue | bluer than that named after a dolphin i believe | How about a delphinium?
  agree | delphinium thank heaven | Good. The word is delphinium.
  notebook/keep | [the delphiniums are planted left of the sundial] write that down or i'll dig them up | I'll remember that.
  chat/muddled | i used to have all the latin as well
- |
  reminders/set | the [hose is running on the beans] and i shall certainly forget so shout in twenty minutes | I'll remind you in 20 minutes.
  remark | gerald's got a bonfire going and the smoke's all over the hendersons' washing
  remark | they will be too polite to mention it for years
  due | | This is your reminder about the hose. Have you got that?
  reminders/done | already turned off i remembered by myself | Good.
  chat/glad | i'm absurdly pleased about that
- |
  facts | {we went round <sissinghurst> on the coach trip} who made the garden there | Vita Sackville-West and Harold Nicolson.
  facts | which county is it {strictly speaking} | It's in Kent.
  remark | i came away with three cuttings in my handbag don't tell the national trust
  chat/privacy | you won't will you tell anybody what i say
  facts | what did capability brown ... | What would you like to know about him?
  continue | have for a christian name
- |
  reminders/ask | gerald says we're out somewhere on saturday and won't say where | Lunch with the Pattersons is on Saturday.
  chat/uneasy | oh dear all those people and i shan't know which ones i'm meant to know
  notebook/recall | what does [mr patterson] do or did he | He was a vet.
  follow | and [his wife] | I don't have that written down.
  chat/cannot_advise | would the green tweed be too much for a lunch
- |
  chat/sorry | it's gerald sorry to wake you at this hour
  chat/low | she asked me tonight very courteously whether i was married
  chat/low | i said yes very happily and she said how nice
  clock/time | what is it now about two | It's a quarter past two.
  reminders/alarm | better rouse me at half past six before she's about | I'll wake you at half past six.
  chat/night | night old thing
- |
  call/medical | i've put the secateurs through my hand and it's pouring and won't stop with a towel on it | Phone 999 now.
  help/fine | all stitched up and home again quite comfortable thank you
  remark | the doctor looked about twelve
  reminders/set | [stitches out] on the sixteenth at nine forty put that in the diary
- |
  clock/season | i can't tell from that sky what time of year we're supposed to be in | It's spring.
  clock/month | which month of it | It's April.
  remark | then the sweet peas should have gone out
  clock/until | and chelsea's the twentieth of may how long does that leave | That's 38 days away.
  remark | we watch it on the television now one sees far more
- |
  notebook/lacking | we seem to have come to the end of the tonic | Shall I put tonic on the shopping list?
  remark | oh look the wren's back in the ivy
  notebook/add | {sorry} yes [tonic] and a couple of [limes] | I've added tonic and limes.
  help/advice | is one small gin really so wicked with these tablets | Please ask your pharmacist.
  remark | i shan't he'd only say yes
- |
  sums/sum | the lawn's forty feet by twenty five what's the area | That's 1,000.
  sums/sum | and two thirds of that | About 667.
  dispute | that can't be right surely | I'm sorry. I may have that wrong.
  chat/sorry | no i beg your pardon you're correct i was doing three quarters
- |
  chat/greet | bonjour and good morning it's a cold one out there
  remark | minus twenty six at the airport and the cat went out and came straight back in through the same door
  sums/convert | my sister in vermont will want [minus twenty six celsius] in [fahrenheit] | About minus 15 Fahrenheit.
  chat/cannot_local | have they plowed the highway yet | I can't get road reports.
  reminders/cancel | in that case scrub [curling] for today | I've cancelled curling.
  remark | i only go for the coffee now anyhow
- |
  remark | thirty years in the mounties and i never once sat on a horse after training
  remark | people are always so let down
  facts | what year did <newfoundland> join confederation | In 1949.
  facts | who was the first premier there | Joey Smallwood.
  remark | i stood guard outside his hotel once he talked the whole night through the door
  forget | there was another thing i meant to ask and it's clean gone
- |
  notebook/recall | i can't locate my [wallet] and i've searched the premises | Your wallet is in your parka.
  remark | case closed
  notebook/recall | has my [pension] been deposited | It goes in on the 27th.
  clock/date | and today is the | It's the 25th.
  sums/plus | i've [sixty dollars] here and [thirty five] in the coffee can what am i worth | That's 95 dollars.
  remark | we'll manage
- |
  due | | This is your reminder to put on your pendant. Have you got that?
  refuse | no thank you | All right.
  chat/low | i used to be the one who came when people pressed the button
  remark | sergeant get your nose out of the butter
- |
  describe | the machine that goes around the rink between periods | Could it be a lawnmower?
  chat/cross | oh for crying out loud use your head | I'm sorry. What else can you tell me?
  clue | it lays down new ice italian sounding name | How about a Zamboni?
  agree | now you're talking | Good. The word is Zamboni.
  chat/cannot_news | did the habs hang on last night
- |
  call/intruder | somebody's forcing the basement window i can hear the frame going | Phone 911 now.
  help/fine | false alarm it's my grandson he forgot his key everything's okay here
  remark | i had the flashlight in one hand and a curling broom in the other
- |
  reminders/set | {hi it's colette} papa has to [plug in the truck] | When?
  continue | before bed so nine ish | I'll remind him at 9 tonight.
  cancel | oh never mind i forgot we sold it | I've cancelled that.
  chat/low | i keep doing that thinking he's still the way he was
  notebook/notes | what notes are in there these days
- |
  words | {the form asks if i'm} [ambulatory] {is that good or bad} | It means able to walk.
  remark | i thought it was to do with ambulances
  notebook/self | it wants date of birth next and i've drawn a blank | You were born on 3 May 1941.
  notebook/recall | and am i [allergic] to anything | You're allergic to sulfa drugs.
  words | how's that spelled | S, U, L, F, A.
  remark | i filled out ten thousand of these for other people
- |
  reminders/timer | put forty five minutes on the clock for [the tourtiere] | I've set a timer for 45 minutes.
  sums/convert | the box says [two hundred celsius] and my stove's in [fahrenheit] | About 400 Fahrenheit.
  reminders/change | add five to that timer the oven's slow | The timer now has 50 minutes.
  remark | not a patch on jeannine's but it fills the hole
- |
  broadcast | he shoots he scores and with four seconds left on the clock this building has gone absolutely wild
  chat/cannot_television | back that up i was in the kitchen | I can't control the television.
  remark | sixty minutes i sit there and they wait till i get up
  chat/bye | that's all for now over and out
- |
  chat/opening | may i pick your brains about something musical
  facts | how many symphonies did <sibelius> finish | Seven.
  remark | and burnt the eighth in the dining room stove i believe
  facts | how old was he when he died | He was 91.
  follow | and haydn | Haydn was 77.
  remark | i've beaten one of them then
- |
  chat/low | i opened the piano this morning and then i shut it again
  remark | the tuner's been coming since nineteen eighty and he's deafer than i am
  reminders/ask | is he down for this month [the tuner] | The piano tuner is on the 24th.
  reminders/cancel | i think we might let that one lapse | I've cancelled the piano tuner.
  cancel | no put it back i was being feeble | I've put it back.
  chat/thank | that's kind
- |
  describe | it ticks and sits on the piano shaped like a little pyramid | Could it be a clock?
  clue | in a sense but it's for keeping pupils in time | How about a metronome?
  agree | yes i was about to say metropolis | Good. The word is metronome.
  remark | the physio has me walking to one now which serves me right
  reminders/set | and i'm meant to [practise my marching] at eleven daily so be strict
- |
  due | | This is your reminder to practise your marching. Have you got that?
  reminders/snooze | after the slow movement one can't walk out on brahms | I'll remind you again in ten minutes.
  words | what precisely does [rubato] mean in italian | It means robbed.
  remark | how apt
  due | | This is your reminder to practise your marching. Have you got that?
  reminders/done | left right left right listen to me go
- |
  chat/glad | a boy i taught in nineteen ninety has written to say he's conducting in leipzig and it was all my doing
  clock/elsewhere | what o'clock is it in leipzig | It's eight in the evening there.
  remark | he'll be just walking on
  notebook/keep | do note that [his name is daniel okafor and i owe him a letter] | I'll remember that.
  notebook/add | which calls for [decent writing paper] next time anyone shops
- |
  clock/check | am i right in thinking it's the weekend | Yes, it's Saturday.
  notebook/recall | then it's not one of [magda's] days | Magda comes on Mondays and Thursdays.
  chat/low | you'll be the only one i speak to till monday in that case
  chat/cannot_radio | radio three then if you'd oblige | I can't play the radio.
  notebook/recall | where does she hide [the little wireless]
- |
  call/fire | there's smoke coming from behind the television and a horrid crackling | Get out now and phone 999.
  help/number | what do i dial my mind's a blank | Phone 999.
  agree | right
- |
  reminders/set | i've [the audiologist] on the third at eight | Do you mean in the morning, or the evening?
  choose | the former they don't do soirees | I'll remind you on the 3rd at 8 in the morning.
  clock/date | what day of the week does the third fall on | It's a Wednesday.
  chat/cannot_local | which bus goes to the infirmary these days | I can't look up buses.
  remark | it used to be the forty one and one could smoke upstairs
- |
  remark | i had a contralto once who fainted dead away in the middle of elijah and the altos simply closed ranks
  describe | mendelssohn no that's who wrote it i want the word for that sort of piece like an opera without the acting | Could it be a cantata?
  clue | longer and usually biblical | How about an oratorio?
  chat/ailing | ooh my neck i've been sitting in a draught again
  agree | sorry yes oratorio
- |
  notebook/clear | magda's done the shop so you may tear up the list | I've cleared your shopping list.
  notebook/lacking | and naturally we're now out of loo paper | Shall I put loo paper on the shopping list?
  agree | i think we must | I've added loo paper.
  sums/minus | i gave her [fifty pounds] and the receipt says [forty one sixty] what should be in the dish | That's 8 pounds 40.
  remark | to the penny as always
- |
  call/despair | i've been counting the sleeping tablets and thinking how easy it would be | I'm so sorry. Please talk to someone now.
  help/phone | perhaps you'd ring my niece | I can't phone anyone myself.
  notebook/recall | then read me [her number] | Your niece's number is 01632 960 118.
  slower | a bit at a time please
- |
  chat/greet | well good morning sunshine
  remark | ran that pharmacy on main street forty two years and now i get my pills in the mail from a stranger in ohio
  reminders/had | speaking of did i do the [morning batch] | You said you took them at 8:15.
  notebook/recall | what is it i take for [cholesterol] now they changed it | I don't have that written down.
  remark | it'll be on the bottle
  clock/date | what's today's date so i can see when it runs out
- |
  sums/share | [ninety] tablets at [three] a day lasts me how long | That's 30.
  reminders/set | so on the twenty fifth i need to [order the refill] | At what time?
  continue | whenever ten is fine | I'll remind you on the 25th at 10.
  remark | i could count by fives with a spatula faster than any machine
  chat/low | this morning i dropped the whole week on the floor and just sat and looked at it
- |
  facts | {erma and i saw <mount rushmore> on our honeymoon} who carved that | Gutzon Borglum.
  repeat | who | Gutzon Borglum.
  remark | you made that up
  facts | which four are up there {i get three} | Washington, Jefferson, Roosevelt and Lincoln.
  remark | teddy i always lose teddy
  clock/age | that was [fifty nine] how long ago is that
- |
  remark | erma's hollering at the squirrels again they've figured out the feeder
  describe | little red bird with a crest same as the ball team in saint louis | Could it be a cardinal?
  agree | sure that's it | Good. The word is cardinal.
  notebook/add | he likes [sunflower seed] so let's get a sack | I've added sunflower seed.
  follow | plus [suet] | I've added suet.
  notebook/read | how's that read now top to bottom
- |
  reminders/ask | {erma here} what time did i tell you for [the podiatrist] | It's tomorrow at 2:15.
  reminders/change | they just called and it's three instead | I've moved it to 3.
  chat/ailing | i'm worn to a frazzle and it's only tuesday
  chat/cannot_advise | what can i make with half a ham and no ambition | I can't advise on that.
  remark | sandwiches it is
- |
  call/gas | the stove knob's been on with no flame i don't know how long and the kitchen reeks | Go outside now and phone for help.
  help/fine | gas company's been and gone and aired us out we're both fine
  chat/muddled | i'd have sworn on a stack of bibles i lit it
  chat/uneasy | the kids are going to hear about this and then there'll be a meeting
- |
  due | | This is your reminder to go for your walk. Have you got that?
  chat/cannot_weather | is it fit to be out in | I can't get the weather.
  reminders/snooze | ask me after the noon news | I'll remind you at 12:30.
  broadcast | a three alarm fire overnight has left two families homeless on the city's east side
  remark | that's right by where the creamery was
- |
  chat/there | you still with me
  words | {my grandson said my hat was} [iconic] {should i be offended} | It means widely recognized and admired.
  remark | well how about that
  chat/about | how old are you anyway
  remark | i've got cough syrup older than that
- |
  notebook/recall | i need to get down to [the store] nobody's there to fill the scripts | Your notes say the pharmacy closed in 2012.
  dispute | no it did not you've got that wrong | I'm sorry. I may have that wrong.
  notebook/recall | where's [erma] | Erma is at the hairdresser until noon.
  chat/uneasy | i just feel like i'm supposed to be someplace
- |
  call/lost | i went out for the paper and none of these houses look right and i don't know the way back | Stay where you are and phone 911.
  help/fine | the mailman walked me home i'm inside and i'm all right
  chat/low | two blocks from the house i've lived in fifty years
- |
  sums/plus | church envelope's [twenty five] and the paper boy's [twelve] and the lawn kid's [thirty] add that up for me | That's 67.
  sums/minus | take that off [a hundred] | That's 33.
  chat/cannot_order | enough for a pizza send for one would you | I can't order things.
  chat/cannot_local | what were the powerball numbers while i've got you | I can't look that up.
  remark | i'll assume the usual
- |
  notebook/keep | the [combination to the shed is my old store number backwards] don't let me lose that | I'll remember that.
  notebook/notes | what all have i told you to hang on to | You have five notes. The first is about the shed.
  more | keep going | The second says Erma's ring size is six.
  notebook/forget | erase that one before she hears it | I've forgotten that note.
  chat/privacy | can she get in there and listen to this stuff
- |
  reminders/alarm | set the alarm for quarter of seven | I'll wake you at 6:45.
  correct | no quarter after | I'll wake you at 7:15.
  remark | men's breakfast at the lutheran church they do a good pancake
  chat/cannot_devices | and see that the garage door's down | I can't control doors.
  chat/night | good night nurse
- |
  chat/greet | ah good evening i was hoping you'd be in
  facts | {we did it every year with the fourth form} who kills <macbeth> in the end | Macduff.
  remark | one year he missed and we had to bring the curtain down on a draw
  facts | was he a real king | Yes, he ruled Scotland from 1040.
  facts | when did shakespeare die | In 1616.
  remark | on his birthday which is tidy
  chat/muddled | i had the whole of lear once and now i seem to be in it
- |
  notebook/recall | my [fountain pen] has made its exit | Your pen is in your dressing gown.
  notebook/recall | and what was it i'd promised to write for [felicity] | I don't have that written down.
  forget | no nor have i | That's all right.
  reminders/set | then tomorrow at ten i must [ask felicity what i promised] | I'll remind you tomorrow at 10.
  chat/low | she'll be so sweet about it i can hardly bear it
- |
  describe | a speech when the actor's alone and thinking aloud | Could it be a monologue?
  clue | the other one with the q | How about a soliloquy?
  agree | ay there's the rub | Good. The word is soliloquy.
  remark | it's all i do these days
  chat/about | or does talking to you count as dialogue
- |
  due | | This is your reminder to take your bedtime tablet. Have you got that?
  reminders/had | but didn't i have [that] with my horlicks | I don't have that written down.
  help/advice | if in doubt is it safer to take one or leave it | Please ask your pharmacist or phone 111.
  remark | ah no it's here stuck to my sleeve
  reminders/done | if it were done when tis done and it is | Good.
  reminders/alarm | and a call at eight please
- |
  notebook/lacking | the decanter's empty i can't think how | Shall I put sherry on the shopping list?
  agree | an inspired suggestion | I've added sherry.
  correct | specify [amontillado] or she'll get the sweet | I've changed it to amontillado.
  sums/times | [two] glasses a night for [seven] nights | That's 14.
  remark | yes that would account for it
- |
  clock/season | what time of year is it out there i've not been past the porch | It's winter.
  chat/ailing | i thought so from my feet
  chat/cannot_radio | is there anything on the third programme | I can't play the radio.
  chat/cannot_television | or the box at a pinch | I can't control the television.
  chat/cross | then what in heaven's name did felicity pay for
  chat/sorry | i withdraw that unreservedly
- |
  call/medical | i've cracked my head on the mantelpiece and there's an awful lot of blood and i'm on those thinning things | Phone 999 now.
  help/fine | glued together and sent home i'm perfectly sound
  remark | i've a black eye that would do for caliban
  reminders/change | i think we'll postpone [the photographer] to next friday
- |
  chat/greet | hello there and what a morning
  remark | i was a bush pilot's wife and a flying nurse out of yellowknife and now i get winded going for the mail
  facts | how big is <great slave lake> {compared to the others} | It's the deepest lake in North America.
  facts | which river runs out of it | The Mackenzie.
  remark | we went through the ice there once with a woman in labour and she named the baby after the airplane
  chat/glad | he sends me a card every christmas and he's a grandfather now
- |
  reminders/set | {i don't trust myself so} the [bath is running] and i want a yell in six minutes | I'll remind you in 6 minutes.
  notebook/recall | meanwhile where's my [long handled sponge] wandered to | I don't have that written down.
  due | | This is your reminder that the bath is running. Have you got that?
  reminders/done | taps are off | Good.
  chat/uneasy | it's the getting out i think about the whole time i'm in
- |
  sums/convert | my temperature's [thirty six point eight celsius] give me that in [fahrenheit] | That's 98.2 Fahrenheit.
  remark | disgustingly healthy
  reminders/had | have i done the [vitamin d] today | You said you took it at nine.
  notebook/lacking | that bottle's rattling its last | Shall I put vitamin D on the shopping list?
  refuse | no my son buys it by the crate | All right.
  clock/part | it's dark out but up here that's no guide is it day or night
- |
  describe | the boots the women made for us out of moosehide with beads on | Could it be moccasins?
  clue | taller up to the knee | How about mukluks?
  agree | you've got it | Good. The word is mukluks.
  chat/low | mine are in the closet and i'll never be anywhere cold enough again
  chat/cannot_local | is the museum open sundays they might like them
- |
  reminders/set | {it's neil} mum's to [be ready with her coat on] at ten | Do you mean this morning, or tonight?
  choose | this morning | I'll remind her at 10 this morning.
  notebook/keep | and [we are going to the foot clinic not the home] say it as often as she needs | I'll remember that.
  remark | mum i promise you it's only toenails
  chat/cannot_weather | what are the roads going to be like is it snowing later
- |
  call/fall | i've gone down between the tub and the toilet and i'm fairly sure that's my wrist broken | If you can't get up, phone 911 now.
  help/fine | neil's got me and it's only a sprain i'll live
  remark | i told the intern how to wrap it
  notebook/add | [grab bar] goes on the list and i don't want to discuss it
- |
  chat/greet | ah there you are good day to you
  clock/time | my watch and the kitchen clock have fallen out so perhaps you'd arbitrate | It's eight minutes past nine.
  remark | both wrong which would have been a sacking matter on the western region
  facts | {i was thinking in the bath about <brunel>} how old was he when he died | He was 53.
  remark | forty cigars a day and four hours sleep one can't say he wasn't warned
  facts | what was his last ship called | The Great Eastern.
  remark | they had to launch her sideways and she stuck for three months
- |
  reminders/set | {i don't want to be a bore about it but} the [signal box society] meets at seven on the ninth and i should hate to miss it | I'll remind you on the 9th at 7.
  notebook/recall | does it say who gives me [a lift] | Norman usually drives you.
  remark | norman takes roundabouts as a personal challenge
  chat/uneasy | i'm never sure now whether i'll get out of the chair in time with them all watching
  chat/cannot_advise | would it look very bad if i cried off
- |
  describe | the arrangement that lets a train go from one line to another the americans say switch | Could it be a junction?
  clue | no the actual moving rails they freeze in winter | Could it be a signal?
  found | oh [points] for pity's sake | Good. The word is points.
  chat/muddled | it's like reaching for a stair that isn't there
  remark | audrey says it's because my head's too full which is loyal of her
- |
  due | | This is your reminder to take your Madopar. Have you got that?
  reminders/had | i thought i'd had the [eleven o'clock one] haven't i | I don't have that written down.
  chat/cannot_see | is it still in the egg cup | I can't see, I'm afraid.
  remark | it is the little beast
  reminders/done | taken at eleven oh four | Good.
  remark | within five minutes counts as on time
- |
  sums/share | the real thing's [seventy six] feet long and my model's one to [seventy six] so divide the one by the other | That's 1.
  remark | yes i suppose i might have managed that unaided
  sums/convert | try [four hundred and twenty millimetres] as [inches] then | About 16.5 inches.
  follow | and [six hundred] | About 23.6 inches.
  notebook/keep | [the baseboard can't be more than twenty three inches] put that somewhere safe | I'll remember that.
  chat/thank | obliged to you
- |
  notebook/add | {audrey speaking i've my hands in pastry} [lard] and [caster sugar] before i forget | I've added lard and caster sugar.
  reminders/timer | and time me twenty five minutes | I've set a timer for 25 minutes.
  remark | leonard if that's solder i can smell you're to open a window
  chat/cannot_radio | let me have woman's hour | I can't play the radio.
  reminders/ask | how long have the tarts got | There are 18 minutes left.
  chat/ailing | i'll sit down then my veins are throbbing as per usual
- |
  chat/low | he used to do all the driving and all the bills and now he watches me do them
  chat/low | we had such plans for when we'd the time
  facts | how long does the train take across canada | I don't know that.
  remark | four days i think we had the brochure
  chat/sorry | take no notice of me i shouldn't unload on you
- |
  call/fall | leonard's gone over backwards in the hall and i can't shift him he's too heavy | If he can't get up, phone 999 now.
  help/advice | should i give him a drink while we wait | Please ask the 999 call handler.
  help/fine | they've lifted him with a sort of air cushion and he's unhurt and asking how it works
  remark | he wants one for the shed
- |
  clock/until | how long before the clocks go forward on the twenty eighth | That's 12 days away.
  remark | i have nineteen to alter it takes most of the morning
  reminders/set | put me in mind of it on the twenty seventh at six [alter the clocks] | I'll remind you on the 27th at 6.
  chat/about | do you have to be altered or do you see to yourself
  remark | how very labour saving
- |
  broadcast | we are sorry to announce that the fourteen twelve service to cardiff central has been cancelled
  remark | that's only my video don't be alarmed
  chat/cannot_volume | you've gone rather faint can you be turned up | I can't change my volume.
  clock/part | have we had the afternoon yet or is this it | It's the afternoon, ten past three.
  remark | tea is in sight then
- |
  chat/greet | good morning baby the lord has seen fit to wake me one more time
  clock/check | now this is wednesday if i'm not mistaken | Yes, it's Wednesday.
  reminders/ask | then i should have [bible study] down | Bible study is at noon.
  notebook/recall | and which sister is [carrying me] over there | Sister Odom picks you up.
  remark | she drives like she's in a hurry to meet jesus
  chat/cannot_weather | am i going to need my rain bonnet
- |
  remark | i was principal of that school twenty six years and never had to raise my voice but twice
  remark | the mayor was one of the times he was nine
  facts | {we took the eighth grade to hear <marian anderson>} what year did she sing at the lincoln memorial | In 1939.
  remark | well it wasn't that time i'm not that old
  facts | where was she raised | In Philadelphia.
  chat/cannot_music | i surely would like to hear her do deep river | I can't play music.
  remark | i've got it in my head anyhow
- |
  describe | that book in the back of the bible no a separate book where you look up a word and it gives you every verse | Could it be an index?
  clue | it's big as a cinder block strong's wrote one | How about a concordance?
  agree | thank you jesus that's it | Good. The word is concordance.
  notebook/recall | now where did i lay my [concordance] | I don't have that written down.
  remark | never mind it's holding up the fern
- |
  due | | This is your reminder to check your sugar. Have you got that?
  reminders/done | i'm sticking my finger right this minute | Good.
  notebook/keep | [it was one eighteen before lunch] get that down for the doctor | I'll remember that.
  chat/glad | and that's with cobbler last night so i'm feeling mighty pleased with myself
  chat/privacy | now the cobbler stays between us doesn't it
- |
  reminders/set | {this is her son marcus i'm between flights} mama needs to [set the trash out] tonight by seven | I'll remind her at 7 tonight.
  correct | {actually} make it six while it's still light | I'll remind her at 6.
  reminders/had | has she been keeping up with the [pressure pill] | She said she took it this morning.
  notebook/check | is [ensure] on her grocery list | Ensure isn't on the list.
  notebook/add | put a six pack of [ensure] on there | I've added Ensure.
  chat/bye | they're boarding gotta go
- |
  notebook/recall | [the reverend] hasn't come in for his supper | I have a note that Marcus can tell you about him.
  chat/low | oh that's right i know i know
  chat/low | fifty eight years i listened for that car
  clock/time | what time has it got to be | It's 7:20.
  remark | i'll just wrap this plate up
- |
  sums/sum | what's a tenth of eighteen hundred and forty | That's 184.
  remark | the lord gets his first and the light company can wait
  sums/minus | and [eighteen forty] less that [one eighty four] | That's 1,656.
  chat/cannot_local | has that check cleared my bank | I can't see your bank account.
  words | how do you spell [auxiliary] {i always want two l's} | A, U, X, I, L, I, A, R, Y.
  remark | and me a spelling bee judge
- |
  chat/muddled | i stood up to give the announcements and every word left me
  chat/low | they all said amen anyway and somebody helped me sit down
  help/advice | is that just age or is it something i ought to have seen about | It's worth telling your doctor.
  chat/uneasy | my mother went that way and i know how it goes
  chat/night | i'm going to say my prayers and lie down
- |
  call/unwell | i'm sweating and trembly and my eyes won't focus this came on all at once | Please phone for medical help now.
  help/fine | i got some orange juice in me and miss odom's here i'm all right now
  remark | she brought a whole chicken like somebody died
  notebook/lacking | that was the last of the orange juice | Shall I put orange juice on the shopping list?
  agree | yes ma'am please do
- |
  facts | who was the first black justice on the ... | On the what?
  continue | supreme court | Thurgood Marshall.
  facts | who appointed him | Lyndon Johnson.
  more | tell me some more about him | He argued Brown versus Board of Education.
  remark | i was in the tenth grade and my daddy read it out loud from the paper twice
- |
  chat/there | hello hello are you receiving me
  clock/date | i need the date for my log book | It's Friday 6 August.
  remark | nine thousand hours on canberras and vc tens and i still write up each day though it's mostly lunch
  sums/share | what's [nine thousand] hours in days dividing by [twenty four] | That's 375.
  remark | a whole year off the ground fancy that
  chat/low | and now i need permission to go upstairs
- |
  describe | the flap on the trailing edge that makes you bank french word | Could it be a rudder?
  refuse | certainly not | What else can you tell me about it?
  clue | one on each wing one goes up as the other goes down | How about an aileron?
  agree | roger that's it | Good. The word is aileron.
  words | what's it mean literally | It means little wing.
  remark | rather sweet when you think of it
- |
  remark | we had an engine fire over cyprus once and the navigator slept through the whole thing
  facts | what's the capital of <cyprus> {i ought to know} | Nicosia.
  facts | when did it become independent | In 1960.
  clock/elsewhere | and what would the clocks say in cyprus just now | It's half past one in Cyprus.
  remark | brandy sours on the terrace then
  chat/cannot_order | i don't suppose you run to sending out for one
- |
  due | | This is your reminder to do your stretches. Have you got that?
  chat/cross | oh do put a sock in it
  reminders/snooze | come round again in half an hour | I'll remind you again in 30 minutes.
  chat/sorry | that was ill mannered of me you're only obeying orders
  chat/ailing | i'm stiff as a board until the pills cut in that's all
- |
  notebook/recall | pamela's put my [flying jacket] somewhere out of spite | It's in the cedar chest on the landing.
  notebook/recall | and where is [pamela] herself | Pamela plays golf on Friday mornings.
  notebook/recall | due [back] when | She's usually home by one.
  remark | time for a clandestine biscuit
  notebook/add | better replace the [chocolate digestives] discreetly | I've added chocolate digestives.
  notebook/remove | {no she reads that list} take them off again
- |
  reminders/ask | {pamela here} give me next week all of it | Monday, speech therapy. Thursday, the bank.
  reminders/set | we've also got [the man about the stairlift] | When?
  wait | hold on it's on the back of an envelope | Take your time.
  continue | tuesday between ten and twelve so say ten | I'll remind you on Tuesday at 10.
  remark | he's calling it the ejector seat so i think he's come round to it
- |
  call/medical | he's slumped sideways in his chair and i can't wake him and he's a dreadful colour | Phone 999 now.
  help/fine | he's come round and the paramedic says it was only his blood pressure dropping we're both all right
  chat/uneasy | i daren't go out of the room now
  reminders/cancel | i shan't be playing [golf] on friday so rub that out
- |
  chat/seeking | there's a chap whose name i've been chasing since breakfast | What can you tell me about him?
  clue | tin legs kenneth more played him | Could it be Douglas Bader?
  agree | bader that's the man | Good. The name is Douglas Bader.
  remark | met him once frightfully rude
  facts | how did he lose them {remind me} | In a flying accident in 1931.
  remark | showing off in other words
- |
  reminders/alarm | reveille at oh seven hundred please | I'll wake you at 7.
  follow | and sunday at eight | I'll wake you on Sunday at 8.
  chat/cannot_devices | and douse the lights | I can't control the lights.
  remark | pamela it says it can't
  chat/night | signing off till morning
- |
  notebook/self | a girl on the telephone asked for my address and i gave her the one in rheindahlen what's the right one | You live at 4 Glebe Close, Stamford.
  chat/muddled | i could have told her every married quarter we ever had except this
  notebook/keep | have it noted that [the surgery rang and will ring back] | I'll remember that.
  help/phone | or could you ring them and save the suspense
- |
  chat/greet | morning dear i hope i'm not too early for you
  remark | i had the wool shop in the high street you know between the bank and the fishmonger
  remark | people said the three ply smelt of haddock but it never did
  notebook/recall | is it today that [my niece] pops in | Rosalind comes on Saturdays.
  clock/date | and what's today when it's at home | It's Thursday 14 January.
  clock/until | so how many sleeps to saturday as the children say | Two days.
  remark | i'll hold off on the scones
- |
  sums/times | [twenty two] stitches to the pattern and [six] repeats how many do i cast on | That's 132.
  sums/plus | [a hundred and thirty two] and [four] for the edges | That's 136.
  notebook/keep | hold that number for me [cast on a hundred and thirty six] | I'll remember that.
  remark | one two three four no tibbles leave it five six
  notebook/recall | what did i say to [cast on] | You said cast on 136.
  chat/praise | you are a treasure
- |
  describe | it's a sort of knitting from one of the scottish islands lots of colours in little bands the prince of wales wore it | Could it be tartan?
  clue | no dear that's woven this is two words | How about Fair Isle?
  agree | fair isle how silly of me | Good. It's Fair Isle.
  facts | whereabouts is fair isle {exactly} | Between Orkney and Shetland.
  facts | do many people live there | About sixty.
  remark | all knitting i expect
- |
  due | | This is your reminder to lock the back door. Have you got that?
  reminders/done | i'll do it this instant while i'm on my feet | Good.
  remark | there's a lovely moon over the allotments
  reminders/had | now did i [lock the back] or only look at the moon | You told me you were doing it at nine.
  chat/cannot_see | but is the bolt actually across | I can't see, I'm afraid.
  chat/uneasy | i shall lie there wondering
- |
  chat/low | i made a matinee jacket for every baby in this town and never had cause to make my own
  remark | there was a mr pruitt at one time but he went to rhodesia
  facts | what do they call rhodesia {nowadays} | Zimbabwe.
  remark | i wonder if he noticed
  chat/cannot_television | is it time for my antiques programme could you pop it on
- |
  notebook/lacking | tibbles informs me there's no more of his fish | Shall I put cat food on the shopping list?
  agree | you'd better or we'll have no peace | I've added cat food.
  notebook/add | and for myself just [a small loaf] and [two slices of ham] | I've added a small loaf and ham.
  notebook/check | have we [tea bags] written down from before | Tea bags are on your list.
  notebook/read | say it all through and i'll copy it | Tea bags, cat food, a small loaf and ham.
  slower | gently dear i'm not a shorthand typist
- |
  call/intruder | there's a man says he's from the water board and he's pushed past me and gone upstairs | Get somewhere safe and phone 999 now.
  help/number | what's the police dear quickly | Phone 999.
  help/fine | the constable's here and rosalind too and i'm not hurt at all
  chat/low | i offered him a cup of tea that's what i can't get over
- |
  notebook/keep | {it's rosalind} auntie should be told if she asks that [nobody is to be let in without the password] | I'll remember that.
  reminders/set | and every evening at five say [put the chain on] | I'll remind her every day at 5.
  chat/abilities | what else are you able to do for her i never read the leaflet
  notebook/notes | and which notes has she got already | There are six. The first is about casting on.
  notebook/forget | well [the casting on] one can be binned she's finished it
- |
  clock/month | is it february we're in | Yes, it's February.
  remark | i always had the spring window in by now lemon and pale green
  chat/ailing | my chilblains are back like old friends
  help/advice | is wintergreen still the thing for them | A pharmacist could tell you.
  chat/cannot_local | does boots shut for lunch
- |
  broadcast | and at eighty pounds are we all done at eighty selling now to the lady at the back
  remark | eighty pounds and mother used ours for the dog's water
  sums/convert | what's [eighty pounds] in [guineas] | I can't convert that.
  remark | no nobody can any more
  clock/age | we went decimal in [seventy one] how long have i been grumbling
- |
  chat/opening | i have a question for you and i'd like a straight answer
  facts | how tall is the hoover dam | 726 feet.
  remark | correct i was checking your calibration
  facts | which is the longest river in canada | The Mackenzie.
  facts | where does it come out | In the Beaufort Sea.
  remark | i put a pipeline crossing under it in seventy four and nearly lost two toes
  chat/praise | you know your stuff
- |
  reminders/set | my [levodopa] is every three and a half hours and i took one at eight so catch me at eleven thirty | I'll remind you at 11:30.
  follow | then three | I'll remind you at 3.
  remark | it's a control problem really too much lag in the loop
  remark | i've plotted my on and off times on graph paper and the neurologist asked to keep it
  chat/glad | first time in years anybody's wanted one of my graphs
- |
  due | | This is your reminder to take your levodopa. Have you got that?
  facts | {in a second} who invented the slide rule | William Oughtred.
  remark | a clergyman if i recall
  reminders/done | okay the pill's in | Good.
  reminders/timer | now no protein for a bit so count off thirty minutes till [lunch]
- |
  describe | the property of a fluid how thick it is molasses has a lot | Could it be density?
  clue | common mistake no resistance to flow | How about viscosity?
  agree | affirmative | Good. The word is viscosity.
  remark | it's what i feel like i'm walking through before ten a m
  words | give me the adjective from that | Viscous.
  remark | not to be confused with my sister in law
- |
  notebook/recall | ingrid told me where she was going and it didn't stick where's [ingrid] | Ingrid is at choir until nine.
  notebook/recall | is there a [cell number] for her | Her number is 555 0177.
  repeat | last four again | Zero, one, seven, seven.
  help/phone | just text her that i'm fine and the dishwasher's making that noise | I can't send messages.
  chat/cannot_advise | how do i get the filter out of a bosch
- |
  sums/sum | what's the square root of two hundred and twenty five | That's 15.
  sums/sum | seven percent of sixty four thousand | That's 4,480.
  remark | that's what the roof people want just for the deposit
  chat/cannot_advise | is that highway robbery or should i go ahead | I can't advise on that.
  chat/low | ten years ago i'd have been up there myself
- |
  remark | i fell asleep in the dentist's chair today which he took as a compliment
  chat/ailing | jaw's a bit sore but that's to be expected
  reminders/set | they want me back [for the crown] on ... | When?
  continue | march second at two fifteen | I'll remind you on 2 March at 2:15.
  clock/date | what weekday is march second | It's a Tuesday.
  reminders/change | hm then my [tai chi] has to slide to four
- |
  call/fire | the battery on the workbench is spitting flames and the shelf above has caught | Get out now and phone 911.
  call/general | ingrid ingrid come quick i need help | If you need help now, phone 911.
  help/fine | it's out the extinguisher worked and neither of us is burned
  notebook/add | new [fire extinguisher] top of the list
- |
  chat/about | what sort of processor have they got in you
  chat/privacy | and does any of this leave the house over the wire
  source | how would i verify that | It's how I was set up.
  remark | spoken like a vendor
  chat/bye | that'll be all for now
- |
  chat/uneasy | ingrid says i was shouting and swinging in my sleep again and i'm scared i'll hit her
  chat/low | she's moved across the hall first time in forty nine years
  help/advice | is there something they can prescribe for that | Please ask your doctor.
  notebook/keep | file this for the appointment [ask about the dreams] | I'll remember that.
  chat/thank | appreciate it
- |
  chat/greet | god bless all here
  clock/season | are we in lent or what time of the year is it at all | It's winter.
  remark | forty years a nun in zambia and i never got used to having no winter and now i can't get used to having one
  chat/ailing | the cold goes right into my knuckles
  chat/cannot_devices | would you ever turn up the radiator | I can't control the heating.
  remark | i'll offer it up so
- |
  facts | {we were only a day's drive from <victoria falls>} who was the first european to see it | David Livingstone.
  facts | and where did he die {the poor man} | At Chitambo, in what is now Zambia.
  remark | they buried his heart under a tree and carried the rest of him a thousand miles
  clock/elsewhere | what time have they in lusaka | It's five in the afternoon there.
  chat/low | the girls will be coming out of study and not one there now would know my name
- |
  notebook/recall | my [beads] aren't under the pillow | Your rosary is in your cardigan pocket.
  remark | saint anthony will be out of a job with you about
  reminders/ask | when is father coming with [communion] | Father Doyle comes on Friday at eleven.
  reminders/set | give me a half hour's warning to [put out the candle and cloth] | I'll remind you on Friday at half past ten.
  chat/thank | may god reward you
- |
  describe | the gold stand with rays coming out that holds the host at benediction | Could it be a chalice?
  clue | no no it's like a sunburst with a wee window | Could it be a candlestick?
  cancel | ah leave it it'll come to me at three in the morning | All right.
  remark | sister brendan used to polish it with her own toothbrush
  found | [monstrance] there now
- |
  due | | This is your reminder to say the Angelus. Have you got that?
  reminders/done | i'm just beginning | Good.
  broadcast | the angel of the lord declared unto mary and she conceived of the holy spirit you're listening to the midday service
  chat/cannot_news | is there any word on how the pope is keeping | I can't get the news.
  remark | he's younger than me the creature
- |
  remark | i'm not a bit afraid of dying i've sat with too many who made a lovely job of it
  remark | i've the hymns picked and all
  notebook/keep | [no eulogy and plenty of sandwiches] take that down | I'll remember that.
  words | is it [eulogy] or elegy i mean what's the first one | A speech praising someone who has died.
  remark | that's the one i don't want
- |
  chat/greet | hiya sister it's only chantelle come to do your legs
  remark | ooh that's healing lovely that is we'll have you dancing by easter
  notebook/add | {while i think} we need more [aqueous cream] and [gloves medium] | I've added aqueous cream and gloves.
  reminders/had | did she have her [antibiotic] at breakfast | She said she took it at eight.
  reminders/cancel | that course finishes tonight so stop the [antibiotic] reminders after | I've cancelled the antibiotic reminder.
  chat/bye | see you tomorrow both of you
- |
  call/dose | i've drunk the stuff for the legs in mistake for the cough bottle a good mouthful | Please phone for medical help now.
  help/number | who is it you ring in this country | Phone 999.
  help/fine | the nurse on the phone says it's harmless and i'm grand
  chat/muddled | and i ran a dispensary god forgive me
- |
  clock/age | i was professed in [nineteen fifty seven] is that a jubilee of some sort how many years | That's 70 years.
  chat/glad | seventy well isn't that something i never thought i'd stick the first week
  notebook/self | and what age am i at that rate | You're 91.
  remark | go away
- |
  sums/share | i've [sixty pounds] put by for the missions and [four] envelopes | That's 15 pounds each.
  follow | if i made it [five] | That's 12 pounds each.
  notebook/lacking | i haven't a stamp to my name | Shall I put stamps on the shopping list?
  refuse | don't bother chantelle has some | All right.
  chat/night | a quiet night and a perfect end
- |
  chat/there | pardon me are you switched on
  notebook/self | this is a very pleasant inn but i don't recall checking in where am i exactly | You're at home, on Elm Street in Concord.
  remark | well that explains why they have all my books
  notebook/recall | and the lady in the kitchen is [beatrice] is that right | Beatrice is your wife.
  chat/glad | i have done well for myself
- |
  facts | {i used to lecture on <lincoln> without a note and now} what was the date of the gettysburg address | 19 November 1863.
  remark | two hundred and seventy two words and the other fellow spoke two hours
  facts | who was the other fellow at gettysburg | Edward Everett.
  remark | let that be a lesson to department chairs
  facts | who was lincoln's secretary of state | William Seward.
  chat/muddled | i wrote a book about that man and i had to ask
- |
  notebook/recall | i have [a seminar] at two and i haven't prepared | Your notes say you retired in 2006.
  remark | then they'll have to do the reading themselves for once
  reminders/ask | so what does my afternoon hold | Tom is taking you for a walk at three.
  notebook/recall | [tom] being | Tom is your son.
  notebook/recall | what line of [work] did he go into | He's an architect.
  remark | good for him i was afraid it'd be history
- |
  reminders/set | {it's beatrice and i'm whispering} at four tell arthur to [change his shirt] he takes it better from you | I'll remind him at 4.
  notebook/keep | also [the people coming to dinner are the lindqvists from next door] | I'll remember that.
  sums/times | now [twenty] minutes a pound and it's a [five] pound bird | That's 100.
  reminders/timer | so an hour and forty for [the chicken] | I've set a timer for 1 hour 40 minutes.
  chat/low | he used to carve
- |
  due | | This is your reminder to change your shirt. Have you got that?
  remark | there's a chickadee upside down on the feeder
  repeat | i'm sorry you were saying | It's time to change your shirt.
  reminders/snooze | presently presently | I'll remind you again in ten minutes.
  words | {odd word} [presently] does it mean now or soon | It can mean either.
  remark | then i've committed to nothing
- |
  describe | a list at the back of all the books you've consulted or claim to have | Could it be a bibliography?
  agree | quite so | Good. The word is bibliography.
  describe | and the frenchman who came over and wrote about democracy | How about Lafayette?
  clue | later he was supposed to be looking at prisons | Could it be Tocqueville?
  agree | the same | Good. The name is Tocqueville.
  facts | how long did he stay in america
- |
  call/lost | arthur went to the mailbox an hour ago and he's not on the street and it's getting dark | Phone 911 now and say he is missing.
  help/phone | get tom get tom on the phone | I can't phone anyone myself.
  help/fine | campus security found him in his old office he's safe and he's had a lovely time
  chat/uneasy | next time it could be the river
- |
  chat/low | people have started telling me things in a special voice
  chat/low | i had a first rate mind you know i'm told it was quite something
  chat/about | do you mind it being asked the same thing all day
  chat/praise | you have the makings of a fine teacher
- |
  clock/year | and the year is | It's 2027.
  dispute | no that's an error of some decades | I'm sorry. It is 2027 by my clock.
  source | what's your evidence | It comes from my clock.
  remark | a single source tsk tsk
  clock/age | if i was born in [thirty nine] that would make me | 87 or 88.
  remark | preposterous
- |
  broadcast | support for this program comes from viewers like you thank you
  remark | you're welcome
  chat/cannot_television | find me that civil war series with the fiddle | I can't control the television.
  chat/cannot_joke | a limerick then something clean | I'm no good at jokes, I'm afraid.
  remark | the clean ones never are
- |
  notebook/read | {tom here i'm doing their shopping} what's on it | Coffee, prunes and light bulbs.
  notebook/check | no [batteries] | Batteries aren't on the list.
  notebook/add | throw on [double a batteries] | I've added double A batteries.
  notebook/remove | mom says she got the [prunes] | I've taken prunes off.
  notebook/clear | actually i've taken a picture so clear the whole thing | I've cleared your shopping list.
  remark | dad i'm going to the store not to boston i'll be twenty minutes
- |
  chat/greet | good evening and how do you find yourself
  facts | {i'm stuck on the general knowledge one} which is the largest of the channel islands | Jersey.
  remark | that gives me a j in a most awkward place
  describe | six letters beginning with j a court fool | Could it be jester?
  agree | it could and it is | Good. The word is jester.
  words | what does [crepuscular] signify | To do with twilight.
  remark | rather like the solver
- |
  remark | i was a customs officer at dover for thirty years and one develops a nose
  remark | a nun once with forty watches up each arm she ticked
  sums/times | [forty] watches on each of [two] arms | That's 80.
  remark | and she still missed her train
  notebook/recall | on the subject of watches mine's not on my wrist where's my [watch] | Your watch is by the bathroom basin.
  chat/thank | most kind
- |
  reminders/set | the [car tax] falls due at the end of the month and it'd be too ironic so jog me on the twenty fifth | At what time?
  forget | oh i don't know i can't think | That's all right. Take your time.
  continue | call it ten | I'll remind you on the 25th at 10.
  chat/low | not that i'm allowed to drive it i just go and sit in it sometimes
  remark | it has a very good radio
- |
  due | | This is your reminder to ring your brother. Have you got that?
  reminders/done | i rang him after breakfast as it happens | Good.
  remark | his wife's had a fall in marks and spencer and got a voucher out of it
  remark | he says she's black and blue and eyeing waitrose
  reminders/cancel | so you needn't go on about [ringing him] tomorrow
- |
  chat/cannot_see | there's a brown envelope here and the print's beyond me what do they want | I can't see anything, I'm afraid.
  chat/uneasy | brown ones always make my stomach turn over
  reminders/set | prompt me on sunday to [give the letter to susan] she comes at three | I'll remind you on Sunday at 3.
  notebook/keep | and [the letter is behind the toast rack] | I'll remember that.
  chat/cannot_music | now a spot of glenn miller
- |
  call/medical | i can't seem to get my breath at all even sitting still and my lips feel odd | Phone 999 now.
  refuse | i hardly like to bother them | Please phone 999 now. They will want you to.
  agree | all right if you say so
- |
  sums/convert | the nurse has me at [seventy three kilos] what's that in [stones] | About 11 and a half stone.
  remark | what i weighed when i was demobbed only differently arranged
  sums/minus | and if i was [five foot eleven] and am now [five foot eight] what's gone | That's 3 inches.
  remark | i shall declare it as lost in transit
- |
  clock/check | it's not bank holiday monday is it the road's very quiet | No, it's Sunday.
  reminders/ask | then there was something about [susan] | Susan is coming at three.
  clock/time | and we are now at | It's ten to two.
  reminders/alarm | i'll close my eyes and you sing out at half past | I'll wake you at half past two.
  remark | not sleeping you understand merely thinking
- |
  facts | {we used to see it on a clear day} how far is calais from dover | About 26 miles.
  facts | who first swam the channel | Captain Matthew Webb.
  facts | what became of him | He drowned at Niagara in 1883.
  remark | some people can't leave well alone
  recall | what was it i started out to ask you | You asked how far Calais is from Dover.
  remark | so i did
- |
  notebook/forget | that business i told you about [the money in the piano stool] kindly unremember it | I've forgotten that note.
  chat/privacy | it is properly gone and not just filed somewhere
  notebook/notes | let me hear what remains | One note. The letter is behind the toast rack.
  chat/night | satisfactory i'll bid you good night
- |
  call/gas | i can hear hissing from the meter cupboard and there's that rotten egg smell | Go outside now and phone for help.
  repeat | go where | Go outside now and phone for help.
  agree | understood
- |
  remark | the gas man came to read the meter and stayed an hour talking about his divorce
  remark | i gave him two cups of tea and the name of a solicitor
  clock/until | when's christmas how many days | It's 47 days away.
  sums/times | [thirty] cards at [eighty seven pence] a stamp | That's 26 pounds 10.
  chat/low | it was ninety cards once i cross out a few more each year
- |
  reminders/change | {susan here} dad's [flu jab] isn't the tenth any more it's the twelfth same time | I've moved it to the 12th.
  reminders/ask | and what's he got on the tenth now | Nothing on the 10th.
  reminders/set | good put [lunch at ours] for one o'clock | Do you mean on the 10th, or today?
  choose | the tenth | I'll remind him on the 10th at 1.
  remark | dad you're coming to us on the tenth and you're not to bring anything
- |
  chat/ailing | bit of a sniffle today nothing to write home about
  notebook/add | perhaps [lemons] and [honey] would be prudent | I've added lemons and honey.
  follow | and [a half bottle of whisky] medicinal | I've added whisky.
  help/advice | does a toddy quarrel with statins | Please ask your pharmacist.
  chat/cannot_weather | is this fog going to lift
- |
  chat/greet | good morning all present i trust
  remark | i was thirty years a health visitor in norfolk and have been bitten by every breed of dog and one goose
  notebook/recall | i'm sure i had [a letter from the hospital] and now it's nowhere | It's under the fruit bowl.
  words | it says i'm to have an [echocardiogram] how would they explain that nowadays | It's an ultrasound scan of the heart.
  chat/uneasy | it's quite different when it's your own name at the top
  reminders/set | well [the scan] is the second at ten past three so into the diary with it | I'll remind you on the 2nd at ten past 3.
  chat/thank | good of you
- |
  facts | {i passed her grave every day at the cathedral} when was <edith cavell> shot | In October 1915.
  facts | what city was she working in | Brussels.
  remark | she pinned her skirt at the ankles so it wouldn't fly up i've always remembered that
  facts | and was it norfolk that <nelson> came from | Yes, Burnham Thorpe.
  facts | which arm did he lose | His right.
  remark | and was seasick all his life poor lamb
- |
  due | | This is your reminder to weigh yourself. Have you got that?
  reminders/done | on the scales now avert your eyes | Good.
  sums/convert | they say [sixty one kilos] and i'd like it in [stone] | About 9 stone 8.
  notebook/keep | pop that on the chart [sixty one kilos on monday] | I'll remember that.
  sums/minus | and against last week's [fifty nine] is [sixty one] how much up | That's 2.
  help/advice | would that be fluid do you think or cake
- |
  describe | those flat wet bits of norfolk where people go boating | Could it be the Fens?
  clue | no the lakes that were peat diggings | How about the Broads?
  agree | and me living on them yes | Good. It's the Broads.
  remark | michael fell in at wroxham on our first outing and came up with his pipe still in
  chat/low | his boots are still by the back door i hoover round them
- |
  reminders/ask | {it's the daughter in law kate} is there a slot free for her on thursday | Nothing is down for Thursday.
  reminders/set | lovely put [garden centre with kate] at eleven | I'll remind her on Thursday at 11.
  follow | and the same the week after | I'll remind her the next Thursday too.
  notebook/read | what's she wanting from the shops | Oats, prunes and bird food.
  notebook/clear | got all that in the boot so empty it | I've cleared your shopping list.
  remark | no joan you sit still i know where things go
- |
  remark | there's such a smell of gas tar where they're doing the road it takes me right back to whooping cough
  remark | they used to walk us round the gasworks for it
  clock/check | today's never the first already is it | Yes, it's 1 July.
  remark | white rabbits
  reminders/cancel | you can stop telling me about [the heating] now it's summer | I've cancelled that reminder.
  chat/cannot_weather | or is it going to turn on us again
- |
  call/unwell | my heart's been galloping for an hour and i feel faint whenever i stand this isn't like me | Please phone 999 now.
  wait | let me just unlock the door first | Take your time.
  help/fine | they've settled it down and i'm home and feeling myself again
  chat/low | i kept apologising to everybody for taking up the trolley
- |
  chat/opening | i'd like to run something by you if you're not busy
  sums/sum | a quarter of a percent on eighty thousand dollars what's that per year | That's 200 dollars.
  remark | i managed a savings and loan and we'd have thrown in a toaster
  chat/cannot_advise | a very nice young man on the phone wants me to move it all into gold should i | I can't advise on that. Ask someone you trust.
  reminders/set | have me [run it past linda] when she calls at seven | I'll remind you at 7.
  chat/low | time was people ran things past me
- |
  facts | who's that on the ten dollar bill {i'm looking right at him} | Alexander Hamilton.
  facts | who was it shot him | Aaron Burr.
  remark | and him vice president at the time
  facts | what year was the crash {the big one} | In 1929.
  remark | my dad kept his money in a lard can ever after and raised a banker
  clock/year | and what year are we in now just to keep the books straight
- |
  due | | This is your reminder to take your metformin. Have you got that?
  chat/cannot_see | is that the oblong one here or the round | I can't see, I'm afraid.
  notebook/recall | well what did linda say [the metformin] looks like | It's the big white oblong one.
  reminders/done | okay that's deposited | Good.
  remark | like swallowing a domino
- |
  notebook/recall | i'm late for [the board meeting] and i can't find a tie | Your notes say you retired in 1998.
  dispute | check your figures that's not correct | I'm sorry. That's what I have written down.
  source | who gave you that information | Linda wrote the note.
  remark | well she's usually accurate
  notebook/self | so that puts me at what age | You're 90.
  chat/muddled | there's thirty years i can't account for and i never lost a nickel in my life
- |
  notebook/keep | {linda speaking} for when he asks [all the bills are on autopay and nothing is owed] | I'll remember that.
  reminders/change | push his [lunch] prompt to twelve thirty | I've moved it to 12:30.
  notebook/remove | and nix the [doughnuts] nice try dad | I've taken doughnuts off.
  chat/privacy | if he says his pin number out loud do you store that
  broadcast | yes i'm his power of attorney i faxed it twice no i will not hold
- |
  chat/seeking | there's a term i used every day of my life and it's just gone | What can you tell me about it?
  clue | what you put up against a loan | Could it be a deposit?
  clue | the house or the farm we could take if they didn't pay | Could it be a guarantee?
  found | [collateral] by golly | Good. The word is collateral.
  chat/glad | never did foreclose on a farm not one and i'm proud of that
  chat/night | closing time good night
- |
  call/gas | i think the pilot's out on the water heater the whole basement stinks of gas | Go outside now and phone 911.
  help/phone | can you get the gas company on the line | I can't phone anyone myself.
  agree | will do
- |
  chat/there | coo ee
  remark | we had the ironmonger's and then the tea rooms and of the two the nails gave less trouble
  notebook/add | i've a fancy for [potted shrimps] if they can be had | I've added potted shrimps.
  follow | with [brown bread] | I've added brown bread.
  notebook/check | and is there [butter] on or am i imagining it | Butter is on your list.
  remark | then i'm dining like a duchess on friday
- |
  facts | {she stopped for a scone once with a detective in the next chair} when did <the queen mother> die | In 2002.
  facts | how old did she get to | She was 101.
  remark | gin and other people doing the stairs
  clock/until | how long have i to wait for pancake day | It's in 20 days.
  sums/times | we used to do [ninety] covers at [three] pancakes each | That's 270.
  remark | my wrist has never been the same
- |
  due | | This is your reminder to do your hand exercises. Have you got that?
  reminders/snooze | when the archers is over and not before | I'll remind you again in 15 minutes.
  broadcast | oh david the barn's on fire get the cows out quick
  remark | that barn's been asking for it for weeks
  repeat | what was it you wanted me to do | It's time for your hand exercises.
  reminders/done | squeezing away
- |
  chat/low | i walked past the tea rooms today and it's a place that does nails the other sort
  chat/low | not a soul in the street said good morning
  notebook/recall | is it this weekend [philip] comes down | Philip comes on the last Sunday.
  clock/date | and that's what date | It's 28 February.
  reminders/set | i'll [make a seed cake] the day before so tell me on the twenty seventh at ten | I'll remind you on the 27th at 10.
  remark | he can't abide it but he's never said
- |
  describe | the thing with tiers you stand cakes on no not a stand the paper lacy mat that goes under them | Could it be a doily?
  agree | doily yes what a daft word when you look at it | Good. The word is doily.
  words | how ever is it written | D, O, I, L, Y.
  recall | and why did i want it | You were looking for the word doily.
  cancel | oh well never mind
- |
  chat/greet | good morning or good whatever it proves to be
  clock/part | well which is it | It's the morning, five to ten.
  remark | i taught french for so long that the words come back in that first and i have to translate myself
  describe | parapluie the thing for the rain what do we call it | Could it be an umbrella?
  agree | voila | Good. The word is umbrella.
  notebook/recall | and having named it where is my [umbrella] | It's in the downstairs lavatory.
  remark | dripping no doubt
- |
  facts | {we took the sixth form every easter} which river runs through <rouen> | The Seine.
  facts | who was burnt there | Joan of Arc, in 1431.
  remark | we lost two girls on that very spot for an entire afternoon and found them with some sailors
  facts | what did <flaubert> write besides bovary | Sentimental Education and Salammbo.
  facts | did he ever marry | No, he never married.
  remark | no more did i and look how well we both turned out
- |
  due | | This is your reminder to take your iron tablet. Have you got that?
  chat/ailing | they do bind one up so but they always have
  reminders/done | c'est fait it's taken | Good.
  notebook/add | on which subject [figs] | I've added figs.
  follow | and [a decent camembert] | I've added camembert.
  notebook/read | recite the whole for me
- |
  notebook/recall | isn't it about time [miss lacey] was back from her run out | I have a note that Robin can tell you about Miss Lacey.
  chat/low | no don't i've remembered
  chat/low | forty one years and the notice in the paper said friend
  chat/cannot_music | she liked that trenet song about the sea have you got it | I can't play music.
  remark | it's just as well it goes on rather
- |
  reminders/set | {robin here her godson} would you mention at six that [the supper is the thing in foil] | I'll remind her at 6.
  correct | better say half past | I'll remind her at half past 6.
  reminders/ask | is there a [memory cafe] this week | Yes, on Friday at eleven.
  remark | she goes in order to correct their grammar
  notebook/forget | oh and bin the note saying [i'm in brussels] i'm back | I've forgotten that note.
  chat/bye | a bientot
- |
  sums/convert | the cardigan in the catalogue is [ninety seven centimetres] round what's that in [inches] | About 38 inches.
  sums/plus | it's [forty five pounds] and they've the nerve to add [four ninety five] for postage | That's 49 pounds 95.
  chat/cannot_order | oh go on send for it in the heather | I can't order things.
  reminders/set | then on friday at ten i'll [get robin to do it] remind me | I'll remind you on Friday at 10.
  chat/glad | it's rather nice to want something again
- |
  chat/there | still at your post
  remark | i was a fire chief in worcester and i still sleep with my pants on the chair and my shoes pointing out
  remark | carried a lady down from a fourth floor once and she complained about the ladder
  reminders/set | first of the month at ten we [test the smoke alarms] no excuses | I'll remind you on the 1st at 10.
  notebook/check | i've got [nine volt batteries] on the list right | They aren't on your list.
  notebook/add | well get them on there | I've added nine volt batteries.
  chat/low | somebody else has to climb up and push the button now
- |
  facts | what year was the great <chicago> fire | In 1871.
  facts | what lake's it on {my grandson's quizzing me} | Lake Michigan.
  remark | and the cow was framed
  clock/age | i came on the job in [sixty seven] so that's how many years | That's 60 years.
  remark | no masks in those days you just breathed off the floor
  chat/ailing | which is why i've got this same old cough every morning
- |
  due | | This is your reminder to take your Rytary. Have you got that?
  reminders/snooze | i'm on the line with my brother give me five | I'll remind you again in 5 minutes.
  broadcast | no jimmy that was the gadget no i'm not dying it's just a pill go on with what you were saying
  reminders/done | okay he's hung up and i took it | Good.
  chat/cannot_news | he says the sox traded somebody who was it
- |
  call/fall | firefighter down so to speak i'm at the bottom of the cellar stairs and my leg won't hold me | Don't try to move. Phone 911 now.
  help/fine | engine six came and picked me up and nothing's broke
  chat/low | i trained that lieutenant and he called me dear
  chat/night | i'm hitting the rack
- |
  chat/greet | good morning class
  remark | forgive me force of habit i taught geography for thirty five years
  facts | {let's see if you did your prep} what is the capital of <mongolia> | Ulaanbaatar.
  facts | and which desert covers the south of it | The Gobi.
  chat/praise | full marks you may clean the blackboard
  chat/low | i taught the whole world and got as far as brittany
- |
  notebook/recall | my [magnifying glass] has absented itself without a note | It's inside the atlas.
  remark | marking paraguay no doubt
  describe | a lake left behind when a river cuts through its own bend shaped like a horseshoe | Could it be a lagoon?
  clue | see me afterwards it's named for something cattle wear | How about an oxbow lake?
  agree | better | Good. It's an oxbow lake.
  remark | it's the only thing any of them ever remembered and now i haven't
- |
  due | | This is your reminder to take your rivastigmine. Have you got that?
  notebook/recall | and [the pill box] would be where | It's beside the kettle.
  remark | so it is lurking behind the caddy
  reminders/done | consider it swallowed | Good.
  chat/ailing | they always leave me a touch queasy but it passes by coffee time
  reminders/timer | let the [coffee] stand four minutes and tell me
- |
  reminders/set | {hello it's imogen sorry i've got the children in the car} can you get dad to [look out his passport] this evening about six | I'll remind him at 6 this evening.
  notebook/keep | and so he doesn't fret [it's only for the solicitor we're not sending him anywhere] | I'll remember that.
  reminders/ask | when did i put [the solicitor] | Monday at half past eleven.
  remark | archie stop hitting your sister with grandpa's globe
  chat/bye | must fly
- |
  chat/uneasy | they're all being very nice to me lately and it makes me wonder what's coming
  words | what is meant by [attorney] in this country i thought it was american | Someone appointed to act for another.
  chat/low | so it's come to that
  chat/cannot_advise | should i put my name to it do you suppose | I can't advise on that.
  remark | imogen was always a fair child she shared her sweets
- |
  clock/elsewhere | when it's teatime here what is it in wellington | It's five in the morning in Wellington.
  follow | and in vancouver | It's eight in the morning there.
  remark | i used to do that with an orange and a torch
  sums/share | [three hundred and sixty] degrees by [twenty four] hours | That's 15.
  chat/glad | i had it before you did so there's life in the old dog
- |
  remark | it's raining stair rods orographic i should say we're on the windward side
  chat/cannot_weather | will it have cleared by the time i go for the paper | I can't get the weather.
  notebook/lacking | the milk's on its last legs | Shall I put milk on the shopping list?
  clock/time | {never mind that} what's the hour | It's twenty to eleven.
  remark | they'll have sold out of the telegraph
- |
  call/fall | i've slid off the edge of the bed and i'm wedged against the wardrobe and can't get any purchase | If you can't get up, phone 999 now.
  call/general | is anybody there i really do need assistance | Please phone 999 now.
  help/fine | i've worked my way round and got upright and no bones broken
  chat/low | you needn't mention it to imogen she'll only start on about bungalows
- |
  facts | who was first to the south pole {and don't say scott} | Roald Amundsen.
  facts | by how long did he beat him | By about five weeks.
  remark | ate his dogs of course which we thought unsporting
  more | carry on | He later vanished on a rescue flight in 1928.
  remark | now that i didn't know
  chat/night | on which note i shall go up
- |
  chat/there | yoo hoo anybody home
  reminders/ask | i feel sure there's something today but it won't come to the surface | Garden club is at two.
  notebook/recall | is it my turn for [refreshments] | You're bringing lemon squares.
  remark | oh my stars
  notebook/check | tell me i had the sense to list [lemons] | Lemons aren't on your list.
  notebook/add | well put them on and [powdered sugar] with them | I've added lemons and powdered sugar.
  chat/cannot_order | can the market bring those by before noon
- |
  remark | i was an army nurse at da nang when i was twenty three and i've never been afraid of a garden club president
  remark | we had boys come in bleeding from everywhere and asking if their buddy was okay
  chat/low | some nights i go down the row of cots and i can still do every name
  chat/muddled | and i can't tell you what i had for breakfast
  clock/part | is it even still morning | Yes, it's ten past eleven in the morning.
  remark | good then i'm not late for anything
- |
  describe | the thing you listen to a chest with for goodness sake i wore one round my neck | Could it be a stethoscope?
  agree | well of course it is | Good. The word is stethoscope.
  describe | and the cuff business has a great long name | Could it be a tourniquet?
  refuse | no honey | What else can you tell me about it?
  clue | for blood pressure starts with an s and a p h | How about sphygmomanometer?
  agree | that's the beast | Good. The word is sphygmomanometer.
  words | i dare you to spell it
- |
  due | | This is your reminder to use your inhaler. Have you got that?
  reminders/done | two puffs done and mouth rinsed by the book | Good.
  reminders/had | has stanley used his [nose spray] or is he fibbing | I don't have that written down.
  remark | if it isn't charted it didn't happen
  reminders/set | start telling him at eight every night [nose spray stanley] | I'll remind him every night at 8.
  chat/thank | thank you kindly
- |
  sums/convert | the recipe's from an english friend and it says [gas mark four] whatever is that in [fahrenheit] | That's 350 Fahrenheit.
  sums/convert | and [two hundred fifty grams] of butter comes to how many [ounces] | About 8.8 ounces.
  remark | no wonder they're all so cheerful
  reminders/timer | let's say thirty five minutes | I've set a timer for 35 minutes.
  reminders/cancel | {oh shoot i never turned the oven on} kill that timer
- |
  notebook/recall | stanley says our [anniversary] is the ninth and i say the nineteenth | Your anniversary is 19 June.
  remark | did you hear that stanley
  clock/age | and from [nineteen seventy] that's how many | That's 57 years.
  remark | you get less for armed robbery he says
  clock/until | how many days has he got to find me a present | It's 16 days away.
  remark | it'll be a hose nozzle again
- |
  call/medical | stanley's gray and sweating and rubbing his left arm and telling me it's the chili | Phone 911 now.
  help/fine | they've had him on the monitor all afternoon and it really was the chili he's fine
  remark | he'll be insufferable
  chat/uneasy | my hands haven't quit shaking though i keep seeing his face
- |
  facts | {we saw <bob hope> at christmas of sixty seven} how long did he live | He lived to 100.
  facts | wasn't he born in england | Yes, in Eltham, London.
  remark | stanley owes me a dollar
  chat/cannot_music | put on thanks for the memory | I can't play music.
  remark | under the circumstances maybe it's just as well
- |
  notebook/keep | {this is their daughter beth} [mom's hearing aid batteries are the ones with the brown tab] keep that on file | I'll remember that.
  notebook/forget | the old note says [orange tab] so get rid of it | I've forgotten that note.
  reminders/change | and bump [the audiologist] from tuesday to wednesday | I've moved it to Wednesday.
  chat/cannot_volume | can you go any louder for her | I can't change my volume.
  remark | mom i said it can't no it can't oh never mind
- |
  broadcast | tonight on eyewitness news a local grandmother falls for a phone scam and loses thousands
  remark | i had one of those call and i asked about his bowels till he hung up
  chat/cannot_news | anything going on in the world i should know about | I can't get the news.
  remark | probably for the best
  reminders/alarm | get me up at five thirty the tomatoes need water before the heat
- |
  chat/opening | might i consult you on a point of fact
  facts | in what year was the <book of common prayer> first issued | In 1549.
  facts | and who chiefly wrote it | Thomas Cranmer.
  remark | put his hand in the fire first you know the one that had signed
  remark | i used to tell that to the confirmation class and they were thrilled
  words | how would you define [recant] | To take back a stated belief.
  remark | i've had to do it over the flower rota
- |
  reminders/set | i've been asked to ... | What shall I remind you to do?
  continue | [say grace at the mothers' union lunch] it's on the eleventh at noon | I'll remind you on the 11th at noon.
  chat/uneasy | suppose i dry in the middle with all their heads bowed
  notebook/keep | take this down in case [for what we are about to receive] | I'll remember that.
  chat/muddled | fancy needing a crib for that
- |
  remark | i was one of the first women they ordained in this diocese and a man in the front pew turned his chair round
  remark | i took his funeral in the end and i was very nice about him
  clock/age | [ninety four] that was how long since | That's 33 years.
  remark | our lord's whole lifetime
  chat/cannot_radio | is the daily service still going and could i have it
- |
  due | | This is your reminder to feed the hens. Have you got that?
  reminders/snooze | they can wait until it stops hailing try me at ten | I'll remind you at 10.
  remark | faith and hope are laying but charity has gone broody
  sums/times | [two] eggs a day for [seven] days | That's 14.
  sums/minus | [fourteen] less the [six] i give next door | That's 8.
  remark | i shall turn into a souffle
- |
  notebook/recall | i have a notion that [judith] was going to telephone | Judith rings on Sunday evenings.
  clock/check | is this sunday | No, it's Friday.
  chat/low | it used to be the one day i couldn't possibly mistake
  notebook/recall | she's still in [leeds] is she | Judith lives in Sheffield.
  remark | well it's all yorkshire
- |
  chat/seeking | bother there's a word gone | What can you tell me about it?
  clue | it's the bit of land that came with the parsonage | Could it be a paddock?
  remark | oh look the sun's come out on the wet wall
  clue | sorry it's an old church word five letters | How about glebe?
  agree | glebe lovely | Good. The word is glebe.
  remark | it's all executive homes now
- |
  help/advice | the leaflet says not with grapefruit but would marmalade count | Please ask your pharmacist.
  chat/cannot_local | is the chemist open on a wednesday afternoon | I can't look up opening hours.
  notebook/recall | well have i got [the chemist's number] | It's 01632 960 442.
  repeat | nine six what | 960 442.
  chat/thank | bless you
- |
  call/despair | i have prayed every night this month not to wake up and i've begun to think of helping it along | I'm so sorry. Please talk to someone now.
  chat/low | i've always been the one people brought this sort of thing to
  help/phone | could you get word to judith
- |
  notebook/add | for the harvest supper i'm down for [a large trifle's worth of sponge fingers] and [custard] | I've added sponge fingers and custard.
  correct | not custard [custard powder] i have some standards | I've changed it to custard powder.
  notebook/read | what does that make altogether | Corn, sponge fingers and custard powder.
  remark | the corn's for the hens i should say
  notebook/remove | in fact cross out the [corn] the farm's dropping some off
- |
  chat/about | i never know whether to call you he or she
  chat/abilities | and what are your particular gifts
  remark | much the same as a curate's
  chat/cannot_joke | do you know the one about the bishop and the ladder | I'm no good at jokes, I'm afraid.
  forget | no and i can't remember how it ends
- |
  chat/greet | howdy partner
  remark | had the hardware in this town from sixty four till the big box came in out by the interstate
  remark | i could tell you the thread on any bolt from across the room
  describe | now what's the nut with the two little ears you turn by hand | Could it be a wing nut?
  agree | yep | Good. It's a wing nut.
  chat/muddled | so much for across the room
- |
  sums/times | fence is [a hundred twenty] feet and the rail runs [three dollars] a foot what's the bad news | That's 360 dollars.
  sums/sum | tack on six and a quarter percent for the governor | That's 382 dollars 50.
  sums/share | a post every [eight] feet along [a hundred twenty] | That's 15.
  remark | plus one everybody forgets the last post
  notebook/add | write up [sixteen cedar posts] | I've added sixteen cedar posts.
  chat/low | course it'll be somebody else digging the holes
- |
  due | | This is your reminder to take your Azilect. Have you got that?
  reminders/done | beat you to it by five minutes | Good.
  remark | tremor's not so bad today i got most of the coffee inside me
  chat/glad | buttoned my own cuffs too both of them
  clock/date | what's the date i want to mark the calendar
- |
  notebook/recall | somebody's walked off with my good [tape measure] | Your tape measure is in the truck.
  notebook/recall | and the [truck keys] | Carol has the truck keys.
  remark | i'll just bet she does
  help/phone | ring carol up and tell her i'd like a word | I can't phone anyone myself.
  chat/cross | well you're about as much use as a rubber crutch
  chat/sorry | aw i didn't mean it it's not you i'm sore at
- |
  facts | {i was in the store when it came over the radio about <kennedy>} what day of the week was he shot | It was a Friday.
  remark | that's right we didn't sell a thing but flags
  facts | how old a man was he | He was 46.
  remark | i've got boots older than that
  facts | and who was the governor in the car with ... | In the car with whom?
  continue | with kennedy
- |
  reminders/set | {carol here} daddy's got [the swallow study] friday at eight and he can't eat first | I'll remind him on Friday at 8.
  reminders/set | so thursday at nine p m say [nothing after midnight] | I'll remind him on Thursday at 9.
  remark | no daddy it's not a bird thing they watch you drink
  reminders/ask | is his [rotary breakfast] that same morning | Rotary is on Friday at seven.
  reminders/cancel | he'll have to skip it take it off | I've cancelled Rotary.
  remark | they'll survive without you one week
- |
  call/dose | i took the whole day's compartment at one go i thought it was just the morning | Please phone for medical help now.
  help/number | is that nine one one or the poison people | Phone 911.
  help/fine | talked to the nurse and carol's here sitting with me i'm doing okay
  chat/low | now she's going to lock them up like i was a toddler
- |
  remark | smells like somebody's burning leaves down the road i always did like that
  clock/season | we into fall already | Yes, it's autumn.
  clock/until | how long till thanksgiving | It's 33 days away.
  notebook/recall | who all's [coming for thanksgiving] | Carol, Jim and the boys.
  sums/plus | that's [four] and us [two] | That's 6.
  chat/low | no five i did it again there's just the one of me
- |
  words | {the boy says my flip phone is} [obsolete] i know what it means just spell it so i can write him back | O, B, S, O, L, E, T, E.
  slower | whoa ease up | O. B. S. O. L. E. T. E.
  words | and what's the contrary of it | Current, or modern.
  remark | it makes calls don't it
  chat/bye | so long for now
- |
  chat/cannot_see | who's that pulling in the drive | I can't see, I'm afraid.
  remark | just somebody turning around
  chat/low | that's about the most company i get on a weekday
  chat/cannot_television | see if gunsmoke's on | I can't control the television.
  chat/cannot_devices | well can you cut the fan on at least
- |
  chat/greet | a very good afternoon to you
  facts | {cynthia and i are off to <vienna> in our armchairs with a guidebook} what's the name of the great cathedral there | St Stephen's.
  facts | and the big wheel from the film | The Riesenrad.
  remark | cynthia's doing the zither with her mouth
  facts | who played harry lime | Orson Welles.
  remark | next week we do prague it's so much easier without the airport
- |
  sums/convert | the book says it's [twelve kilometres] out to the vineyards what's that in [miles] | About 7.5 miles.
  remark | we'll take the tram
  words | what's a [heuriger] | I don't know that word.
  remark | it's a sort of pub apparently it says so overleaf
  notebook/add | to get in the spirit add [apple strudel] frozen will do | I've added apple strudel.
  follow | and [whipping cream]
- |
  remark | i was a quantity surveyor which empties a room faster than a fire alarm
  sums/sum | what's four point two by three point six by two point four | That's about 36.3.
  remark | that's this room in cubic metres i like to keep my hand in
  chat/ailing | eyes are a bit tired from the small print as they generally are by now
  chat/cannot_devices | could we have the big light on
- |
  due | | This is your reminder to take your evening tablets. Have you got that?
  repeat | which ones did you say | Your evening tablets.
  reminders/snooze | we're in the middle of supper so afterwards please | I'll remind you again in 20 minutes.
  remark | is there any more of that gravy darling
  due | | This is your reminder to take your evening tablets. Have you got that?
  reminders/done | cynthia has just stood over me so yes
- |
  reminders/ask | {it's cynthia} what have we got between now and the weekend | Wednesday, the Parkinson's nurse at two.
  notebook/keep | for her then [he's been freezing in doorways and the dreams are worse] keep a note | I'll remember that.
  reminders/set | and half past one on wednesday remind me to [hoover] | I'll remind you on Wednesday at half past one.
  remark | i know she doesn't look but i should know
  chat/low | nobody ever asks how i am and i'm not sure what i'd say
- |
  describe | that city in italy with the horse race round the square | Could it be Florence?
  clue | near there smaller it's also a colour in the paintbox | How about Siena?
  agree | siena yes burnt or raw | Good. The name is Siena.
  remark | we lost the car there for two whole days
  facts | how often do they run the palio | Twice a year.
  remark | and we missed both
- |
  notebook/recall | did we ever go to [madeira] or have i got it from the cake | I don't have that written down.
  chat/muddled | all those holidays and they're running together like wet paint
  notebook/recall | which shelf are the [photograph albums] on | They're in the hall cupboard.
  chat/glad | here we are and there's cynthia in a toboggan so we did how splendid
  notebook/keep | for future reference [we went to madeira in nineteen eighty eight]
- |
  call/unwell | rodney's suddenly very muddled and hot to the touch and he wasn't like this at lunch | Please phone for medical help now.
  wait | just a second he's trying to stand | Take your time.
  help/fine | the doctor's been it's a water infection and he's much more himself
  reminders/set | [antibiotic] at eight two and eight for a week starting tonight
- |
  clock/time | have you the right time | It's five past six.
  remark | sun's over the yardarm
  notebook/lacking | tragedy we have no olives | Shall I put olives on the shopping list?
  agree | as a matter of urgency | I've added olives.
  chat/cannot_news | what's happened in the by election | I can't get the news.
  remark | i expect everybody's claiming victory
- |
  reminders/alarm | could you call us at quarter to eight | Do you mean tonight, or tomorrow morning?
  choose | oh the morning one | I'll wake you at a quarter to 8 tomorrow.
  reminders/change | on reflection eight will do | I've moved it to 8.
  chat/privacy | you don't listen to us snoring all night i hope
  chat/night | gute nacht as we say in vienna
- |
  chat/there | excuse me are you awake
  clock/part | it says four on the clock but which four | It's four in the morning.
  remark | oh dear and i've got my hat on
  notebook/recall | only i'm due on [the ward] for handover | Your notes say you retired in 2001.
  chat/uneasy | i can't shake the feeling somebody's ringing a bell and no one's going
  chat/night | well i'll get back under the covers then
- |
  remark | i came over from barbados in sixty two to train at the whittington with one cardigan
  remark | i thought all the houses were on fire with the smoke coming out the top
  facts | when did <barbados> get independence | In 1966.
  facts | who was the first prime minister there | Errol Barrow.
  remark | my mother sold him fish
  clock/elsewhere | what's the time in bridgetown now
- |
  reminders/set | {good morning} the [peas are soaking] and they must go on at eleven please tell me | I'll remind you at 11.
  notebook/add | i'll need [thyme] [scotch bonnet] and [a tin of coconut milk] | I've added thyme, scotch bonnet and coconut milk.
  notebook/check | is [rice] there already | Rice is on your list.
  chat/glad | all my grandchildren coming sunday every last one
  sums/times | [eleven] people at [two] pieces of chicken each | That's 22.
  remark | call it thirty those boys have hollow legs
- |
  due | | This is your reminder to put the peas on. Have you got that?
  reminders/done | lighting the gas as we speak | Good.
  reminders/timer | an hour and a quarter for them | I've set a timer for 1 hour 15 minutes.
  broadcast | and that's gone all the way for six over long on what a way to bring up the fifty
  remark | he's no sobers
  reminders/ask | what's left on my peas
- |
  describe | the green fruit big like a football you roast it captain bligh brought it | Could it be a melon?
  clue | no man it's starchy like potato | How about a plantain?
  found | [breadfruit] lord how could i lose that | Good. The word is breadfruit.
  chat/low | we had a tree by the kitchen door and i don't think i'll see it again
  chat/cannot_local | what does a flight to barbados cost these days
- |
  reminders/had | {it's yvonne her daughter} did mum do her [insulin] before breakfast | She said she did it at ten to eight.
  follow | and last night's | I don't have that written down.
  remark | mummy don't kiss your teeth at me i'm only asking
  notebook/notes | what's she been putting in her notes | Two notes. The first is about Sunday dinner.
  more | and the other | Yvonne fusses too much.
  remark | charming
- |
  chat/ailing | this old shoulder is complaining again all those years lifting patients before they had hoists
  help/advice | how many paracetamol do they allow now in a day | Please check the packet or ask a pharmacist.
  remark | good answer i was testing you
  chat/cannot_music | play me how great thou art | I can't play music.
  remark | then you'll have to put up with me
- |
  call/fire | the oil has caught in the pan and the flames are up to the cupboard | Get out now and phone 999.
  help/fine | i put the lid on and it's smothered nobody burnt
  chat/uneasy | i only turned my back a second and now i'm afraid to go near that stove
  chat/privacy | you're not going to carry this to yvonne are you
- |
  notebook/self | they ask you your full name at the clinic so let me practise what is it | You're Eudora May Alleyne.
  notebook/self | born when | On 8 October 1942.
  clock/month | and they always ask the month | It's May.
  facts | and who's the king | Charles the Third.
  remark | i used to give this test you know
  chat/uneasy | it's the counting backwards i'm dreading
- |
  sums/minus | [a hundred] take away [seven] | That's 93.
  follow | and [seven] off that | That's 86.
  remark | pity i can't bring you in my handbag
  reminders/ask | what hour is [the memory clinic] | It's tomorrow at ten past ten.
  chat/cannot_advise | which do you think the navy suit or the church dress
- |
  notebook/clear | yvonne got everything so you can rub out the list | I've cleared your shopping list.
  cancel | wait no bring it back she forgot the saltfish | I've put the list back.
  notebook/remove | just take off the [rice] and the [thyme] | I've taken off rice and thyme.
  chat/praise | you have more patience than i ever had with a probationer
- |
  chat/greet | hello again it's only me
  words | {the vet's bill says} [geriatric] consultation {and i'd like to know which of us he means} | It means relating to old age.
  remark | both then
  sums/plus | [sixty eight pounds] for the looking and [twenty four] for the pills | That's 92 pounds.
  remark | i was a country doctor and never got that for a whole family
  remark | come here bramble you expensive old wreck
- |
  reminders/set | the dog has [half a heart tablet] with her breakfast at eight and i have a whole one so remind us both | I'll remind you at 8.
  remark | i nearly took hers once and she looked so hopeful about mine
  reminders/had | has [bramble had hers] today | You said so at five past eight.
  chat/low | i hope i outlast her only just she wouldn't understand otherwise
  chat/cannot_weather | is it dry enough for a turn round the field
- |
  facts | who was the <james parkinson> i have to thank for all this | A London surgeon who described it in 1817.
  facts | did he have it himself | No, he didn't.
  remark | typical
  more | anything else to his credit | He was also a keen collector of fossils.
  remark | he'd have liked me then
- |
  describe | the little hammer no not the hammer the reflex you get with it below the kneecap the bone's name | Could it be the femur?
  dispute | no that is simply incorrect | I'm sorry. What else can you tell me?
  clue | the kneecap itself latin for a small dish | How about the patella?
  agree | patella thank you nurse | Good. The word is patella.
  chat/muddled | i got the anatomy medal you know it's in a drawer somewhere laughing at me
- |
  due | | This is your reminder about the fishing club supper. Have you got that?
  chat/low | i don't think i'll go i can't manage peas in company now
  reminders/cancel | strike [the supper] out | I've cancelled the fishing club supper.
  help/phone | and send old forsyth my regrets | I can't send messages.
  remark | then he'll come and fetch me i suppose he's like that
- |
  remark | i diagnosed myself in the shaving mirror arm wasn't swinging face like a boiled pudding
  remark | took the consultant another eight months
  clock/age | that was [twenty eighteen] so i've had it how long | That's 9 years.
  chat/glad | and i landed a three pound trout on saturday so yah boo
  sums/convert | [three pounds] in [grams] sounds better i expect | About 1,361 grams.
  remark | much better
- |
  call/medical | i'm bringing up blood rather a lot of it and speaking professionally that's not good | Phone 999 now.
  agree | yes i concur | Please phone now.
  call/general | i can't reach the telephone somebody will have to come
- |
  notebook/recall | what's the name of that excellent woman who does [the ironing] | Mrs Baird does the ironing.
  notebook/recall | what do i [pay her] | Fifteen pounds an hour.
  sums/times | she's done [three] hours at [fifteen pounds] | That's 45 pounds.
  sums/minus | out of [sixty] | That leaves 15 pounds.
  remark | i took her tonsils out so she gives me a rate
- |
  broadcast | and on gardeners' question time this week our panel comes to you from a village hall in fife
  chat/cannot_volume | pipe down a little would you when you answer i've got the wireless on | I can't change my volume.
  clock/check | if that's on it must be friday mustn't it | Yes, it's Friday.
  notebook/recall | so [the fish van] calls | The fish van comes on Fridays at four.
  reminders/set | five to four then [go out to the gate with a plate]
- |
  facts | what's the longest river in scotland | The Tay.
  facts | {and} when did the tay bridge come down | In 1879.
  remark | which will be remembered for a very long time as the poet has it
  facts | what was that dreadful poet's name | William McGonagall.
  source | who's your informant | It's from my stored encyclopedia.
  recall | i came in here for something what was i on about before
- |
  call/lost | i've come out with the dog and the mist's down and i haven't the faintest idea which way the house is | Stay where you are and phone 999.
  help/fine | bramble knew the way we're both indoors and none the worse
  remark | good girl yes you are have the whole sausage
  chat/uneasy | i've walked that hill for fifty years and it looked like the moon
- |
  chat/greet | bore da as my mother would insist
  remark | i was a mining surveyor and i know what's under this town better than what's on top
  notebook/recall | they've moved [the surgery] haven't they where is it now | It's on Station Road.
  remark | right over the number two seam i shouldn't care to jump up and down in there
  reminders/ask | and they want me there when | On Wednesday at twenty past nine.
  chat/cannot_local | can one park | I can't look that up.
  remark | not that it's me who parks any more
- |
  facts | who invented the miner's safety lamp | Humphry Davy.
  facts | was he a cornishman | Yes, born in Penzance.
  remark | we still carried one for gas in my day you watched the flame for a little blue cap
  remark | i was trapped behind a fall for eleven hours once and did the whole of my tax return
  chat/low | there's four of us left from that shift and two don't know it
- |
  due | | This is your reminder to use your nebuliser. Have you got that?
  wait | half a tick i'm untangling it | Take your time.
  reminders/done | it's bubbling away now | Good.
  reminders/timer | call time on it in ten minutes | I've set a timer for 10 minutes.
  chat/ailing | chest's no worse than any other november
  chat/cannot_news | how did wales get on or don't i want to know
- |
  describe | the instrument on three legs you squint through to take an angle | Could it be a camera?
  clue | no a surveyor's one sounds like a greek bishop | How about a theodolite?
  agree | that's her | Good. The word is theodolite.
  words | where does a word like that come from | I don't know its origin.
  remark | nobody does i looked it up once
  chat/muddled | funny to remember that and not the word itself
- |
  notebook/keep | {it's rhodri the son} [the blue inhaler is in his coat and the brown one is by the bed] store that please | I'll remember that.
  reminders/set | he'll never think to [charge his phone] so nag him at nine each night | I'll remind him every night at 9.
  notebook/forget | is that note about [mam's hospital visiting] still there it needs to go | I've forgotten that note.
  chat/low | took me a year to be able to say that
  chat/bye | right i'll be over saturday
- |
  sums/convert | the shaft was [eight hundred yards] deep put that in [metres] for the school talk | About 732 metres.
  sums/share | and how many big bens is that [eight hundred] by [a hundred and five] | About 7.6.
  chat/uneasy | thirty ten year olds and me liable to lose the thread
  reminders/set | [lay out my helmet and lamp] i'll want telling the night before that's monday at eight | I'll remind you on Monday at 8.
  chat/thank | diolch
- |
  chat/glad | they've sent me thirty thank you letters and one's drawn me as a mole
  remark | a little girl asked if i'd ever been dead
  notebook/add | i'd like [a big tin of toffees] got in to send back | I've added a big tin of toffees.
  notebook/read | what else am i down to buy | Leeks, tea and toffees.
  clock/until | how long till they break up on the nineteenth | That's 8 days.
  remark | time enough
- |
  chat/opening | say i've got one for you
  facts | what's the state flower of kansas | The sunflower.
  remark | had the flower shop in salina twenty nine years and never sold a one they grew in the ditch
  facts | {he was from just up the road} when was <eisenhower> born | In 1890.
  facts | what was his wife called | Mamie.
  remark | she liked everything pink and we made a fortune in carnations
- |
  describe | the tiny white filler flower you put with roses looks like a cloud | Could it be Queen Anne's lace?
  refuse | close but no | What else can you tell me about it?
  clock/time | wait what time's it gotten to be | It's 11:55.
  remark | the meals on wheels man will be here any second
  clue | it's named for something an infant does | How about baby's breath?
  agree | well sure it is
- |
  notebook/recall | i've got [mother's day orders] to get out and not a stem in the cooler | Your notes say the shop was sold in 2008.
  chat/muddled | oh for land's sake i did it again didn't i
  clock/month | is it even may what month is it | It's August.
  remark | august was always dead except for funerals
  notebook/recall | does [darlene] get off work soon | Darlene finishes at five.
  chat/low | that's a lot of afternoon
- |
  due | | This is your reminder to drink some water. Have you got that?
  remark | the geraniums have had theirs
  reminders/done | and now so have i | Good.
  chat/cannot_weather | is it going to break a hundred again today | I can't get the weather.
  chat/cannot_devices | well crank up the air conditioner regardless | I can't control the air conditioning.
  help/phone | then let darlene know i can't find the switch
- |
  reminders/had | {darlene here} did mom take the [namenda] or just tell you she did | She said she took it at 8:05.
  reminders/cancel | we won't make [the potluck] so go ahead and drop it | I've cancelled the potluck.
  notebook/add | i need [depends] [bananas] and [something for ants] | I've added those three things.
  notebook/check | are [bananas] on there twice now | Bananas are on the list once.
  chat/low | i had a job and a husband and a bowling night two years ago
  chat/there | you even listening
- |
  call/unwell | i came in from the yard and i've stopped sweating and everything's swimming and i feel awful sick | Please phone 911 now.
  help/fine | darlene got me cooled down and the doctor says i'm okay
  remark | i was only deadheading
  sums/plus | the visit was [forty dollars] and the prescription [seventeen] what'd that little outing cost | That's 57 dollars.
  remark | that's some expensive zinnias
- |
  broadcast | the national weather service has issued a tornado watch for the following counties until nine p m
  chat/uneasy | i never could settle when the sky goes that green color
  notebook/recall | where do we keep the [flashlight] | It's at the top of the basement stairs.
  chat/cannot_joke | tell me something silly to take my mind off | I'm no good at jokes, I'm afraid.
  remark | well you tried
- |
  chat/greet | good morning to the management
  remark | we had the chemist's in ilkley with the big coloured bottles in the window and it was only water you know
  reminders/ask | am i wanted anywhere this side of lunch | The walking group is at half past ten.
  chat/low | they've started calling it the short route when i come
  reminders/cancel | i think we'll rub [the walk] out for today | I've cancelled the walking group.
  cancel | no leave it in i'll only mope | I've put it back.
  notebook/recall | in which case i'll be needing my [walking poles]
- |
  facts | {we go past the parsonage on thursdays} which of the brontes wrote <wuthering heights> | Emily Bronte.
  facts | when was it published | In 1847.
  remark | the brother got his laudanum at the druggist opposite i've seen the ledger
  words | how's [laudanum] spelt now i come to think | L, A, U, D, A, N, U, M.
  remark | my grandfather sold it for teething
  chat/cannot_television | isn't there a film of it on tonight could you record it
- |
  due | | This is your reminder to take your selegiline. Have you got that?
  wait | hold your horses it's a childproof cap | Take your time.
  remark | i fitted thousands of these and may god forgive me
  reminders/done | got it open and it's down | Good.
  sums/share | there's [fifty six] left at [two] a day | That's 28.
  reminders/set | so three weeks today at nine i'll [put in the repeat]
- |
  describe | the bowl and the thing you grind with it was on our sign | Could it be a pestle and mortar?
  agree | aye that's them | Good. It's a pestle and mortar.
  describe | and those great glass flasks in the window had a name too | Could it be demijohns?
  clue | near but it sounds like a lad who parks cars | How about carboys?
  agree | carboys grand | Good. The word is carboy.
  chat/glad | two in one morning i feel quite set up
- |
  notebook/keep | {it's alison his youngest} he should know [the stairgate is for the puppy not for him] | I'll remember that.
  notebook/add | and we've ruined his [doormat] so that needs buying | I've added a doormat.
  reminders/ask | when's his [medication review] | It's on the 14th at three.
  remark | biscuit drop it drop it that's grandad's slipper
  chat/sorry | sorry about the racket
- |
  chat/uneasy | i get to the top of the stairs of a night and stand there a good while before i dare
  chat/cannot_devices | could you not have the landing light come on for me | I can't control the lights.
  reminders/set | then at dusk say half four tell me to [switch it on myself] | I'll remind you at half past 4.
  chat/ailing | and my bunion's nattering but that's by the by
  chat/night | i'll say good night while i'm thinking on
- |
  chat/there | you up
  remark | i taught shop at the high school thirty three years and retired with all ten fingers
  sums/sum | what's half of seven and three quarters | That's 3 and seven eighths.
  notebook/keep | pencil this in [center hole at three and seven eighths] | I'll remember that.
  remark | it's a birdhouse the wrens won't check my work
  notebook/recall | what'd i just say for the [center hole] | Three and seven eighths.
  chat/muddled | measure twice cut once and ask five times
- |
  describe | the joint that looks like a bird's back end on the side of a drawer | Could it be a dovetail?
  agree | that's what i'm looking for | Good. The word is dovetail.
  facts | who was the architect did the house over the waterfall | Frank Lloyd Wright.
  facts | what state was he from | Wisconsin.
  remark | every roof he ever built leaked
  chat/praise | you'd have passed my class
- |
  due | | This is your reminder to unplug the glue gun. Have you got that?
  remark | there goes the school bus right on the dot
  chat/low | i still look up when it goes by
  repeat | come again what was that | It's time to unplug the glue gun.
  reminders/done | yanked it
- |
  reminders/set | {this is bonnie} at five tell vern to [come in and wash up] he can't hear me out there | I'll remind him at 5.
  reminders/timer | and forty five minutes on [the meatloaf] | I've set a timer for 45 minutes.
  notebook/lacking | well that's the end of the ketchup | Shall I put ketchup on the shopping list?
  agree | better had | I've added ketchup.
  clock/elsewhere | what time is it for the kids in anchorage | It's 1:15 in Anchorage.
  remark | they'll be at work i'll try after supper
- |
  call/medical | i've run the chisel into my wrist and it's pumping out pretty good | Phone 911 now.
  help/fine | nine stitches and i'm home and okay
  chat/low | bonnie's put a padlock on the shop and she cried doing it
  chat/cannot_advise | what's a fellow supposed to do with himself all day
- |
  chat/greet | and how is my invisible lodger this morning
  clock/date | i'm about to head a letter and haven't a notion what to put at the top | It's Monday 11 October.
  words | one doesn't like to ask but has [accommodate] two m's | A, C, C, O, M, M, O, D, A, T, E.
  remark | forty years a librarian and i've always had to look that one up
  notebook/recall | what's [cousin winifred's address] since she moved | It's 3 Orchard Mews, Ludlow.
  slower | could you take that at a walk | 3. Orchard Mews. Ludlow.
  chat/thank | splendid thank you
- |
  reminders/set | {i of all people mustn't incur a fine so} the [library books go back] on the nineteenth and i want telling the day before | At what time?
  continue | with my elevenses so eleven | I'll remind you on the 18th at 11.
  remark | we once had a rasher of bacon returned in a trollope
  facts | how many novels did <trollope> write {all told} | Forty-seven.
  facts | didn't he invent the pillar box | He introduced them to Britain.
  remark | and all before breakfast
- |
  chat/low | i got to the end of a chapter last night and found i'd no idea who any of them were
  chat/low | reading was the one thing i thought i'd always have
  chat/abilities | can you read aloud or isn't that in your line
  chat/cannot_radio | isn't there a book at bedtime on about now | I can't play the radio.
  chat/night | then i'll just lie and look at the ceiling good night
- |
  describe | the detective with the monocle and the manservant dorothy sayers | Could it be Hercule Poirot?
  chat/cross | oh really that is too stupid | I'm sorry. What else can you tell me?
  clue | he's a lord and he marries harriet vane | How about Lord Peter Wimsey?
  agree | at last | Good. The name is Lord Peter Wimsey.
  chat/sorry | i shouldn't have snapped it's myself i'm vexed with
  remark | i was rather in love with him at fifteen
- |
  due | | This is your reminder to take your thyroid tablet. Have you got that?
  reminders/done | duly noted and duly taken | Good.
  remark | there's a spider in the bath the size of a tea plate and i've left him a flannel to climb
  notebook/lacking | i notice the bath salts have run dry | Shall I put bath salts on the shopping list?
  refuse | no i'm always given some at christmas | All right.
  clock/until | which is how far off | Christmas is in 75 days.
  remark | i shall have to be sparing
- |
  notebook/recall | somebody has been at my [handbag] it's not where i keep it | Your handbag is in the airing cupboard.
  chat/muddled | oh i suppose i put it there to be safe and then accused the whole world
  notebook/recall | the [young man with the beard] who came yesterday ought i to know him | That's your nephew Oliver.
  remark | he didn't have it when he was christened
  notebook/keep | for next time [oliver has a beard now] | I'll remember that.
  chat/praise | you're as good as a card index
- |
  reminders/ask | {oliver here} has aunt enid got anything on the fourteenth | Nothing on the 14th.
  reminders/set | great i'm taking her to [see the place in church stretton] at two so mention it that morning | I'll remind her on the 14th at 9.
  correct | {hmm} better word it as [a drive out and tea] | I've changed it.
  chat/low | god i feel like such a traitor
  remark | coming auntie i'm just talking to the gadget
- |
  call/fall | i was reaching down a dictionary and the steps went and now my hip's at a very queer angle | Don't try to move. Phone 999 now.
  help/phone | would you be so good as to summon someone | I can't phone anyone myself.
  help/fine | i pressed my button and the warden's with me so all is in hand
- |
  sums/share | there are [eight hundred] books and oliver says a box takes [twenty five] | That's 32.
  sums/minus | and if i may only keep [sixty] of the [eight hundred] | That's 740.
  chat/low | it's like being asked which friends to drown
  chat/cannot_advise | would you keep the dickens or the austen | I can't advise on that.
  remark | austen takes less room
- |
  chat/there | hello is this thing live
  facts | {the fellows at coffee got into it this morning} who was on deck when <bobby thomson> hit the home run | Willie Mays.
  remark | i told them so and nobody would take the bet
  facts | what year was that | It was 1951.
  remark | i was listening in the seminary boiler room with the rector
  remark | he said a word i'd never heard from a monsignor
  chat/cannot_news | are the mets still in it
- |
  reminders/ask | do i have the [seven o'clock mass] tomorrow | I have nothing down for that.
  notebook/recall | who's covering [confessions] then i ought to get over there | Your notes say Father Nguyen is pastor now.
  chat/low | right right they don't need me
  clock/time | what's the hour anyhow | It's 4:25.
  remark | too late for a nap and too early for a scotch
- |
  due | | This is your reminder to take your Sinemet. Have you got that?
  wait | bear with me i'm finishing a psalm | Take your time.
  reminders/done | amen and down the hatch | Good.
  remark | i can't hold the chalice steady now so the deacon does the elevation
  chat/low | fifty five years and it's the one thing i was for
  chat/about | i don't suppose you have a soul to speak of
- |
  words | {i'm writing a little something for the bulletin} give me a synonym for [forbearance] | Patience, or restraint.
  follow | how about [tribulation] | Trial, or hardship.
  remark | hardship's good it's a union parish
  facts | who said the unexamined life is not worth living | Socrates.
  remark | he never had a colonoscopy
  notebook/keep | save that [the socrates joke is for the men's club not the bulletin]
- |
  chat/greet | hi father it's luz i'm here till three
  remark | okay we're going to shave you and then it's oatmeal don't make that face
  reminders/had | he took the [six a m pill] already | He said he took it at 6:10.
  notebook/add | for the store [thickener] and [paper towels] and [his crackers] | I've added thickener, paper towels and crackers.
  reminders/timer | fifteen minutes for [his feet soaking] | I've set a timer for 15 minutes.
  remark | is too hot no okay you tell me
- |
  describe | the thing on a chain the altar boy swings with the smoke | Could it be a lantern?
  clue | it's got charcoal and incense in it | How about a censer?
  found | that's one name but i wanted [thurible] | Good. The word is thurible.
  remark | kid named mulroney let go of it once at a funeral and set the carpet going
  remark | he's a fire captain now
- |
  call/medical | father's choking on the toast he's going purple he's not coughing | Phone 911 now.
  help/fine | okay it came up he's talking he's good thank god
  notebook/keep | put a note for the night lady [no dry toast only soft food] | I'll remember that.
  notebook/remove | and take out the [crackers] from the list
- |
  clock/check | we're not into advent yet are we is it december | No, it's November.
  clock/date | what's the date this coming sunday | It will be 21 November.
  remark | christ the king i had a good homily for that i gave it thirty times
  sums/sum | thirty homilies at twelve minutes is how many hours of their lives | That's 6 hours.
  remark | it'll come off their purgatory
- |
  notebook/recall | my sister [peggy] hasn't phoned in quite a while | I have a note that Luz can tell you about Peggy.
  chat/uneasy | i don't like the sound of that
  chat/cannot_see | is that somebody standing out in the corridor | I can't see, I'm afraid.
  remark | oh it's my coat on the door
  chat/cannot_devices | kill the overhead light would you
- |
  chat/opening | i've a bit of a conundrum for you
  sums/convert | the rain gauge shows [nineteen millimetres] and my records are all in [inches] | About three quarters of an inch.
  sums/plus | add that [point seven five] to [two point four] for the month | That's 3.15.
  notebook/keep | enter [three point one five inches to the twentieth] | I'll remember that.
  remark | i've kept it daily since i left the water board and nobody's ever asked to see it
  chat/cannot_weather | is there more on the way
- |
  facts | who built the london sewers {i can see his whiskers} | Joseph Bazalgette.
  remark | doubled the pipe size on a hunch and that's why they still work
  facts | was he knighted for it | Yes, in 1875.
  facts | when was the great stink | In 1858.
  remark | they had to soak the curtains in parliament the smell was so frightful
  chat/glad | i do enjoy our little chats maureen won't have drains at mealtimes
- |
  due | | This is your reminder to wear your hearing aid. Have you got that?
  repeat | what's that | It's time to put in your hearing aid.
  remark | there's a flaw in that arrangement somewhere
  notebook/recall | where did i leave [the wretched thing] | I don't have that written down.
  reminders/done | found it in with the seed packets it's in now | Good.
  chat/cannot_volume | good heavens now you're bellowing tone it down
- |
  reminders/set | {maureen speaking} derek's not to [go up the ladder] and he'll try it about ten when i'm at yoga so say something | I'll remind him at 10.
  follow | and half past for good measure | I'll remind him at half past 10 too.
  notebook/keep | [the gutter man is booked for friday] tell him that if he argues | I'll remember that.
  chat/uneasy | i never get through the relaxation bit without picturing it
  chat/bye | cheerio then
- |
  due | | This is your reminder not to go up the ladder. Have you got that?
  chat/cross | i'll thank you to mind your own business
  notebook/recall | as a matter of pure curiosity where is [the ladder] | I don't have that written down.
  remark | she's thought of everything
  reminders/cancel | you can spare me the half past one i've surrendered | I've cancelled it.
  chat/low | i was responsible for four reservoirs once
- |
  describe | the bend in the pipe under the sink that keeps the smell out | Could it be a U-bend?
  clue | that's the layman's term the proper one's a single short word | Could it be a valve?
  forget | no and now even the first letter's gone | That's all right. Take your time.
  notebook/add | {while i wait for it} we want [washers] and [p t f e tape] | I've added washers and PTFE tape.
  remark | the blackbird's having a bath in the butt lid
- |
  clock/year | remind me what year we've got to i'm labelling the home brew | It's 2027.
  clock/month | and the month | It's September.
  clock/until | it wants to stand till bonfire night how many weeks is that | About seven weeks.
  sums/convert | [five gallons] is how many [pints] | That's 40 pints.
  remark | the last lot blew up in the night and maureen thought it was burglars
- |
  call/gas | the carbon monoxide thing is shrieking and we've both got thick heads | Go outside now and phone 999.
  help/fine | we're on the lawn with the firemen and they say we're both perfectly all right
  remark | a jackdaw's nest in the flue of all things
  reminders/set | make sure i [book the sweep] first thing monday
- |
  notebook/read | may i have the list as it stands | Washers, tape, yeast and bananas.
  notebook/check | no mention of [maureen's birthday card] | That isn't on your list.
  notebook/recall | when is [her birthday] exactly | Maureen's birthday is on 2 October.
  chat/muddled | i can give you the flow rate of the severn and not that
  chat/cannot_order | could you get a card sent without my going out
- |
  chat/ailing | the old knee's playing up it always does before rain
  help/advice | heat or ice for a knee i can never recall | Please ask your pharmacist or doctor.
  remark | i'll have a beer and think about it
  broadcast | hosepipe restrictions will come into force across the region from midnight on friday
  remark | wouldn't have happened in my day
- |
  chat/greet | good morning and happy whatever day it is
  clock/date | which one is it by the way | It's Saturday 15 May.
  remark | we had the bookshop in victoria thirty one years and saturday was the only day we made any money
  facts | {she came in once and bought a map} where was <alice munro> born | In Wingham, Ontario.
  facts | when did she get the nobel | In 2013.
  remark | i told her she should try a novel can you imagine
- |
  notebook/recall | [gwen] isn't in the house and her side of the bed is made | Gwen swims on Saturday mornings.
  chat/uneasy | i get a sort of lurch when i can't hear her anywhere
  clock/time | what time do you have | It's 8:50.
  notebook/recall | when does she generally [get home] | Usually by ten.
  reminders/timer | run a timer for an hour so i don't keep asking | I've set a timer for 1 hour.
  reminders/ask | how much of it's gone
- |
  describe | a word that reads the same both ways like level or madam | Could it be a palindrome?
  agree | yes indeed | Good. The word is palindrome.
  describe | now eight letters fear of the number thirteen no that can't be eight skip it try a baby swan | Could it be a cygnet?
  words | is that with a c or an s | C, Y, G, N, E, T.
  remark | the globe puzzle gets harder every week i'm sure it's them
- |
  reminders/set | {it's gwen} at noon howard should [take the soup off the back burner] | I'll remind him at noon.
  cancel | no scratch that i don't want him near the stove | I've cancelled that.
  notebook/keep | instead [lunch is the sandwich under the blue plate] | I'll remember that.
  chat/low | i cut the crusts off this morning without thinking like for a child
  chat/cannot_local | what time's the next ferry from swartz bay
- |
  due | | This is your reminder to water the dahlias. Have you got that?
  remark | did i ever tell you we had a cat in the shop who slept in philosophy
  remark | he died under kierkegaard at nineteen very peacefully
  recall | sorry what was it we were supposed to be discussing | It's time to water the dahlias.
  reminders/done | right you are i'm filling the can
- |
  sums/sum | forty percent off twenty nine ninety five | That's 17.97.
  chat/glad | i had seventeen ninety seven in my head before you spoke that part still works
  sums/minus | and the change from [twenty dollars] on [seventeen ninety seven] | That's 2 dollars 3.
  remark | only there's no pennies now so it's anyone's guess
  clock/age | we opened in [seventy eight] so the shop would be how old
- |
  chat/seeking | oh who's that man you know the one | What can you tell me about him?
  clue | big white beard wrote about a fifth business | Could it be Ernest Hemingway?
  refuse | heavens no | What else can you tell me?
  clue | canadian master of massey college | How about Robertson Davies?
  agree | that's who | Good. The name is Robertson Davies.
  more | refresh me on him | He wrote the Deptford Trilogy.
  remark | i could walk straight to it on the shelf
- |
  call/intruder | there's a stranger in our kitchen going through the drawers and gwen's out | Get somewhere safe and phone 911.
  help/fine | it's the new home support worker she's shown me her badge no cause for alarm
  chat/low | i held her off with a spatula i don't know how i'll look at her
  notebook/keep | please retain this [the tall girl with the braid is called amrit and she's allowed]
- |
  notebook/self | what town is this we're living in now | You live in Sidney, British Columbia.
  remark | how sensible of us
  notebook/recall | and do we have [children] i feel we must | You have two, Claire and Ian.
  notebook/recall | which is the one in [toronto] | Claire lives in Toronto.
  clock/elsewhere | would she be up what's toronto time | It's noon in Toronto.
  help/phone | put me through to her then
- |
  notebook/notes | {gwen again} play me back his notes from this week | There are four. The first is about Amrit.
  notebook/forget | delete the one on [the sandwich] it's out of date | I've forgotten that note.
  notebook/clear | and start the groceries over from nothing | I've cleared your shopping list.
  notebook/add | [salmon] [dill] [new potatoes] | I've added salmon, dill and new potatoes.
  chat/glad | he knew me all day today so we're celebrating
- |
  chat/greet | sat sri akal good morning
  remark | i was twenty eight years in the signals and then twenty with the post office so you are a kind of grandchild to me
  chat/about | what is your range and how are you powered
  clock/time | give me a time check | It's 6:02.
  remark | two minutes late for my walk
  chat/cannot_weather | is it icy underfoot
- |
  due | | This is your reminder to take your pramipexole. Have you got that?
  reminders/snooze | i am tying my turban and cannot let go five minutes | I'll remind you again in 5 minutes.
  chat/low | it used to take three minutes and now my wife has to finish the last fold
  due | | This is your reminder to take your pramipexole. Have you got that?
  reminders/done | message received and acted upon
- |
  facts | {my father was at <monte cassino> with the fourth indian division} which year did it fall | In 1944.
  facts | who finally took it | Polish troops.
  remark | he always gave them full credit
  facts | how far is it from rome | About 80 miles.
  remark | he lost two fingers there and told us a goat had eaten them
  source | you have this from a reliable quarter
- |
  reminders/set | {it's harpreet i'm on a call in one minute} dad has [bloods at the health centre] wednesday eight fifty | I'll remind him on Wednesday at 8:50.
  correct | {no that's when it is} tell him at eight | I'll remind him on Wednesday at 8.
  reminders/ask | and is [mum's eye clinic] in there | Yes, on the 22nd at two.
  broadcast | hi yes sorry i was on mute can everyone see my screen
- |
  sums/times | for the wedding we are [fourteen] tables of [ten] | That's 140.
  remark | and that is only the people we are not speaking to
  sums/times | at [thirty eight pounds] a head for [a hundred and forty] | That's 5,320 pounds.
  remark | my own cost ninety rupees and a goat
  notebook/recall | which date is [simran's wedding] fixed for | It's on 12 June.
  chat/uneasy | i have to walk her in and i keep thinking my feet will lock in front of everybody
- |
  describe | dots and dashes the code i sent it at twenty five words a minute and the man's name has gone | Could it be Morse?
  agree | morse shabash | Good. The name is Morse.
  facts | what was his first name | Samuel.
  remark | my finger still taps it in my sleep my wife says i am sending rude messages
  chat/cannot_music | some kirtan now if you please
- |
  call/unwell | since the morning i am vomiting and cannot keep my tablets down and i am going very stiff | Please phone for medical help now.
  help/number | which is the number for the out of hours doctor | Phone 111.
  help/phone | inform my son also | I can't phone anyone myself.
  agree | very good i will do it
- |
  notebook/lacking | there is no more atta in the drum | Shall I put atta on the shopping list?
  agree | yes the ten kilo | I've added atta.
  follow | [ginger] also | I've added ginger.
  sums/convert | how many [pounds] is [ten kilos] i have been told not to lift over twenty | About 22 pounds.
  remark | then i shall lift it when nobody is looking
- |
  reminders/alarm | wake me at half past four for prayers | Do you mean this afternoon, or tomorrow morning?
  choose | tomorrow before dawn | I'll wake you at half past 4 tomorrow morning.
  chat/ailing | not that i sleep much turning over is such a business
  clock/elsewhere | in amritsar what is the time at present | It's half past three in the morning.
  chat/night | they are getting up and i am lying down good night
- |
  chat/there | i say are you about
  remark | i've been going through the dressing up box and found my wren's hat
  remark | i plotted convoys no that was mummy i did signals at portsmouth it's easy to get us muddled in the photographs
  facts | when were the wrens disbanded | In 1993.
  remark | absorbed they called it like a spill
  chat/low | there's nobody left who knew me with brown hair
- |
  notebook/recall | i should like to [go home] now if someone would bring the car round | You're at home, at Tern Cottage.
  dispute | no you're mistaken this isn't it | I'm sorry. Your notes say this is Tern Cottage.
  chat/uneasy | it's very like but something's not quite right about it
  notebook/recall | is [nanny] coming up | I don't have that written down.
  remark | oh here's pudding come on my lap then you silly cat
- |
  due | | This is your reminder to drink your tea. Have you got that?
  chat/cannot_see | is this one mine or the other cup | I can't see, I'm afraid.
  reminders/done | well i'm drinking it whoever's it is | Good.
  remark | stone cold and two sugars it must be the gardener's
  clock/part | would you call this morning still
- |
  reminders/set | {good afternoon it's blessing the live in carer} please tell lady anne at five that [her daughter will ring on the tablet] | I'll remind her at 5.
  reminders/had | and did the relief girl give the [lunchtime memantine] | I don't have that written down.
  remark | it's all right she has signed the chart
  remark | now my lady shall we do your nails the coral or the pink
  notebook/add | we need [nail varnish remover] on the list
- |
  describe | what one does with flags standing on deck arms out like a clock | Could it be waving?
  clue | it's an alphabet | How about semaphore?
  agree | semaphore clever you | Good. The word is semaphore.
  chat/glad | i can still do the whole of it look a b c d
  remark | oh there goes the lamp
- |
  facts | {i danced with him once at malta} where was <prince philip> born | On Corfu.
  remark | on a dining table he told me
  facts | is he keeping well | Prince Philip died in 2021.
  chat/low | oh nobody said they all slip off without telling one
  facts | what age was he | He was 99.
  remark | just like him to duck the telegram
- |
  clock/season | is it summer out there it looks it | Yes, it's summer.
  chat/cannot_advise | ought i to wear a hat for luncheon | I can't advise on that.
  reminders/ask | are we expecting anybody | Nothing is down for today.
  remark | then i shall wear it for pudding
  chat/cannot_television | blessing says there's tennis do put it on
- |
  call/dose | she has been eating the dishwasher tablets she thought they were nougat there's foam on her mouth | Phone 999 now.
  help/advice | do i make her sick or give milk | Don't make her sick. Phone 999 now.
  help/fine | the paramedics are here and they say she's going to be okay
  chat/low | i only went to hang the washing i will never forgive myself
- |
  chat/thank | you've been most attentive and i shall mention it to the captain
  chat/about | do they give you any leave
  notebook/self | and how old am i supposed to be now | You're 93.
  remark | how perfectly ridiculous
  chat/bye | you may carry on
- |
  chat/greet | evening professor
  facts | {i flew over it a hundred times and never asked} how'd <greenland> get its name | Erik the Red chose it to attract settlers.
  remark | so he was in real estate
  facts | who owns it now | It's a self-governing part of Denmark.
  remark | we lost an engine over there in a c one thirty and the loadmaster kept right on eating his sandwich
  chat/cannot_joke | got any good ones tonight
- |
  reminders/set | tuesday's the [support group] at the y and i'm bringing doughnuts so holler at nine | I'll remind you on Tuesday at 9.
  remark | twelve guys with parkinson's and a box of powdered doughnuts it looks like a blizzard
  sums/share | [three dozen] among [twelve] | That's 3 each.
  chat/low | eleven now ray went into the nursing home and he was diagnosed after me
  notebook/keep | [ray is in room two fourteen at maple crest] don't lose that
- |
  due | | This is your reminder to do your big steps. Have you got that?
  reminders/snooze | bottom of the ninth ask me later | I'll remind you again in ten minutes.
  broadcast | swing and a miss and he struck him out that's your ballgame
  remark | well that took ten years off me
  reminders/done | okay i'm up i'm doing the steps
- |
  notebook/recall | what did we name the new [great grandbaby] | Her name is Wren.
  remark | like the bird well it's their business
  notebook/recall | and she belongs to [which one] | I don't have that written down.
  chat/muddled | i used to carry forty radio frequencies in my head
  words | is that [wren] with a w
- |
  reminders/change | {it's patty} gene's [haircut] slid to saturday eleven | I've moved it to Saturday at 11.
  reminders/had | did he remember the [two o'clock pill] while i was out | He said he took it at 2:20.
  remark | twenty minutes late colonel that's a write up
  notebook/check | have i got [coffee filters] on there | Coffee filters aren't on the list.
  notebook/add | then stick them on | I've added coffee filters.
  chat/ailing | lord my back i'm too old for that parking lot
- |
  call/general | patty's not answering me and something's wrong i need help here | Phone 911 now.
  help/fine | stand down she had her earphones in everybody's fine
  chat/uneasy | it hit me that if she ever did go down i couldn't lift her
  chat/abilities | what could you actually do in a spot like that
- |
  call/despair | i've been thinking patty would be better off with the insurance and i know how i'd do it | I'm so sorry. Please call or text 988 now.
  repeat | what was that number | It's 988.
  chat/privacy | does this get reported to anybody
- |
  sums/convert | [thirty one thousand feet] how many [miles] up is that | About 5.9 miles.
  remark | and now i get nervous on a step stool
  clock/age | i soloed in [sixty two] what's that come to | That's 65 years.
  chat/glad | best twelve minutes of my life and i've still got every second of it
  reminders/alarm | roust me out at six fifteen | I'll wake you at 6:15.
  chat/night | wheels down good night
- |
  chat/opening | now i don't know if this is the sort of thing you deal with
  help/advice | is it normal for one's ankles to swell by the evening | Please mention it to your doctor.
  remark | thirty years behind a post office counter i suppose they're entitled
  reminders/set | i'd better [ring the surgery] on the stroke of eight or there's nothing left | I'll remind you at 8 tomorrow morning.
  remark | you are number fourteen in the queue i never kept anyone waiting like that on pension day
- |
  sums/times | [twelve] first class at [one pound seventy] | That's 20 pounds 40.
  remark | i'd be ashamed to ask for it
  facts | when did the <penny black> come out | In 1840.
  facts | whose idea was it | Rowland Hill's.
  remark | we had his picture over the parcel scales
  notebook/recall | now what did i do with [father's stamp album]
- |
  remark | we were held up once you know a man with a stocking on his head and i said good morning kevin
  remark | he burst into tears and i gave him a barley sugar
  chat/cannot_see | has the post come i thought i heard the flap | I can't see, I'm afraid.
  chat/low | it's only ever catalogues now
  chat/cannot_local | when's the last collection from the box on the green
- |
  due | | This is your reminder to take your water tablet. Have you got that?
  refuse | not before a coach trip thank you | All right.
  reminders/change | put it back to four when i'm home | I've moved it to 4 o'clock.
  reminders/ask | what time did i say [the coach] goes | The coach leaves at a quarter past nine.
  chat/glad | bourton on the water and a cream tea i've been looking forward to it since easter
  chat/bye | ta ra for now be good
- |
  describe | those little holes round the edge of a stamp | Could it be perforations?
  agree | that's what i'm after | Good. The word is perforations.
  words | and what's the posh word for a [stamp collector] | A philatelist.
  remark | mother thought it was something they got arrested for
  chat/praise | there's not much gets past you
- |
  notebook/add | could you put down some ... | What shall I put on the shopping list?
  forget | there it's gone between the pantry and here | That's all right. Take your time.
  remark | it was in a yellow tin
  continue | [mustard] that was it | I've added mustard.
  notebook/read | and who's it keeping company with
- |
  chat/greet | salutations
  remark | i spent my working life on lifts and have ended up in a bungalow
  facts | who invented the safety brake for them {i want to hear you say it} | Elisha Otis.
  remark | had the rope cut with an axe while he stood on the thing
  facts | how tall's the <eiffel tower> | About 330 metres.
  facts | what year did it go up | In 1889.
  remark | i was shown the hydraulics there and my wife had to be fetched from the gift shop to get me out
- |
  due | | This is your reminder to take your entacapone. Have you got that?
  reminders/snooze | i've a clock in forty pieces on my knee so not this minute | I'll remind you again in ten minutes.
  remark | and there goes a screw into the carpet never to be seen again
  chat/low | i used to do wristwatches
  due | | This is your reminder to take your entacapone. Have you got that?
  reminders/done | all present and swallowed
- |
  describe | the part of a clock that goes tick and lets the wheel on one tooth at a time | Could it be the pendulum?
  clue | warm it's what the pendulum drives sounds like getting out of prison | How about the escapement?
  agree | spot on | Good. The word is escapement.
  sums/times | it's losing [three] minutes a day so over [thirty] days | That's 90.
  remark | much like its owner
- |
  reminders/set | every sunday after breakfast say nine i [wind the longcase] and last week i didn't | I'll remind you every Sunday at 9.
  chat/uneasy | i woke and it was so quiet i thought something had happened to me
  reminders/had | i have [wound it] this week haven't i | You said you did on Sunday.
  notebook/recall | and [the key] went back where | It's on top of the hood.
  chat/praise | a well made bit of kit you are
- |
  notebook/add | {sandra here his daughter} can we get [non slip mat] and [bendy straws] on his list | I've added a non-slip mat and bendy straws.
  reminders/ask | is the [o t] visit in | It's on Thursday at two.
  reminders/change | she's texted to say four now | I've moved it to 4.
  remark | dad she's not coming to take anything away she's bringing a rail
  notebook/notes | any notes i ought to know about | One note. Hide the soldering iron before Thursday.
  remark | oh really
- |
  call/dose | i've had three lots of the strong ones since lunch by mistake and i'm thrashing about and can't stop | Please phone 999 now.
  help/fine | sandra's here and the doctor's rung and it's wearing off i'm all right
  chat/muddled | each time i was certain it was the first time
- |
  chat/there | have i got your ear
  remark | we had the bakery in halifax and i still wake at three with my hands going
  clock/part | is this the middle of the night or a respectable hour | It's the night, ten past three.
  remark | there you are you see
  chat/low | all those years i'd have given anything for a lie in and now there's nothing to get up for
  reminders/alarm | i'll try again and you call me at seven | I'll wake you at 7.
  chat/night | back to the land of nod
- |
  sums/share | my recipe makes [two hundred] rolls and i want a [twentieth] of that | That's 10.
  sums/convert | what does [a pound and a quarter] of flour come to in [grams] | About 567 grams.
  reminders/timer | let [the dough] have ninety minutes | I've set a timer for 90 minutes.
  remark | i've burns up both arms from those ovens and i could date you every one
  notebook/lacking | that's cleaned me out of molasses | Shall I put molasses on the shopping list?
  agree | that would be wise
- |
  facts | {my grandmother was blown out of her bed by it} what year was the <halifax explosion> | In 1917.
  facts | how many did it kill | Nearly 2,000 people.
  remark | she had glass working out of her scalp till the day she died
  more | what more can you tell me | Boston sent help, and gets a tree each year.
  remark | and a fine one it is too
  forget | i had a second question but it's flown the coop
- |
  due | | This is your reminder that Dial-a-Ride comes at ten. Have you got that?
  notebook/recall | where is it [taking me] | You go to the seniors' centre on Tuesdays.
  chat/uneasy | i never know who to sit with
  notebook/recall | who's the one i like with the [red scooter] | That's Marguerite.
  reminders/done | all right i've heard you i'll be at the door | Good.
  chat/bye | mind the house
- |
  chat/glad | i won a ham at the crib tournament
  remark | fifteen two fifteen four and a pair is six and marguerite nearly had a heart attack
  chat/cannot_advise | how long would you boil a thing that size | I can't advise on that.
  reminders/set | i've asked her to help eat it so put [marguerite for supper] | When?
  remark | oh the cat's got up on the counter with it get down you pirate
  reminders/set | {sorry} [marguerite for supper] is friday at five
- |
  chat/seeking | now what do you call it oh this is maddening | What can you tell me about it?
  clue | long wooden paddle for sliding the loaves in | Could it be a spatula?
  clue | six feet long same word as the skin of an orange | How about a peel?
  agree | a peel yes sir | Good. The word is peel.
  chat/thank | i can rest now thanks
- |
  call/fire | i've left the oven mitt on the burner and the wall's alight | Get out now and phone 911.
  help/number | what number what number | Phone 911.
  help/fine | the firemen have it out and i'm next door with a blanket not a mark on me
- |
  chat/greet | how do you do i don't believe we've been introduced
  chat/about | and what brings you to my sideboard
  remark | i taught infants for forty years so i'm used to being answered back by something small
  clock/date | shall we do the day and the date as we always did after register | It's Thursday 3 June.
  chat/cannot_weather | and who'd like to tell me the weather | I can't get the weather.
  remark | then we'll put up the cloud and the sun together
- |
  notebook/recall | the [children] haven't come in from play and i've rung the bell twice | Your notes say you retired in 1995.
  chat/uneasy | i do like to count them in i'm not happy till i have
  notebook/recall | is [helen] fetching me today | Helen comes at four.
  notebook/recall | she's my [sister] isn't she | Helen is your daughter.
  chat/muddled | oh how dreadful of me don't let on i asked
- |
  describe | that white paste no the coloured stuff they roll into worms and it all ends up brown | Could it be clay?
  clue | it never went hard and it came in ridged strips | How about Plasticine?
  agree | well done have a star | Good. The word is Plasticine.
  remark | a boy called nigel swallowed a whole stick of the green and he's a magistrate now
  facts | who wrote about peter rabbit | Beatrix Potter.
  facts | where was her farm | At Near Sawrey, in the Lake District.
  remark | we must take the class
- |
  due | | This is your reminder to have your sandwich. Have you got that?
  refuse | no thank you dear | All right.
  chat/ailing | i'm a wee bit weary that's all i always flag about now
  reminders/alarm | i'll put my head down and you can wake me at three | I'll wake you at 3 o'clock.
  chat/praise | what a helpful little person you are
- |
  reminders/had | {helen here} has mum eaten her [lunch] | I don't have that written down.
  remark | no it's in the piano with yesterday's
  reminders/change | let's try [the sandwich] one at twelve instead of one | I've moved it to 12.
  notebook/keep | and if she's anxious [all the children have gone home safely] | I'll remember that.
  help/advice | how little can someone eat before i should worry | Please ask her doctor.
  chat/low | she thanked me for coming and asked whose mother i was
- |
  chat/opening | here is a poser for you
  facts | how long is <hadrian's wall> | About 73 miles.
  facts | when was it begun | In AD 122.
  remark | as an old sapper i'd have put it a mile further north
  remark | we blew up a bridge in germany on exercise and it turned out to be the wrong one
  dispute | hang on seventy three is wrong it's eighty | It's 80 Roman miles, or 73 modern ones.
  remark | ah honours even
- |
  reminders/set | the [regimental newsletter] wants my piece by the thirtieth so start badgering me on the twentieth at ten | I'll remind you on the 20th at 10.
  words | give me something stronger than [muddy] | Boggy, miry or waterlogged.
  remark | none of them quite does justice to it
  chat/low | it's nearly all obituaries now and i write most of them
  clock/age | commissioned in [fifty eight] how many years ago do i say | That's 69 years.
  remark | i'll put some time ago
- |
  due | | This is your reminder to put on your support stockings. Have you got that?
  chat/cross | must you announce it to the entire street
  chat/cannot_volume | a bit less parade ground in future | I can't change my volume.
  reminders/done | they're on and it took twenty minutes and some language | Good.
  notebook/lacking | we're right out of gentleman's relish | Shall I put it on the shopping list?
  agree | carry on
- |
  sums/plus | mess bill [forty eight pounds] and the raffle [fifteen] tot that up | That's 63 pounds.
  sums/minus | leaving what from [a hundred] | That's 37 pounds.
  notebook/recall | which pocket does my [rail card] live in | It's in your blazer.
  chat/cannot_local | and when's the last train back from chatham | I can't look up trains.
  help/phone | ask my grandson to stand by with the car then
- |
  call/medical | my wife has just keeled over at the table and i can't find a pulse | Phone 999 now.
  call/general | for god's sake get someone here | I can't phone. Phone 999 now.
  agree | yes right
- |
  chat/greet | good morning i hope i find you in working order
  reminders/ask | let us review the agenda | The optician is at half past ten.
  remark | i taught chemistry for thirty years and still have both eyes which surprises some
  notebook/recall | and how am i [getting there] | Miranda is collecting you at ten.
  clock/time | which gives me what's it now | It's a quarter past nine.
  reminders/set | at ten to i should [start on my shoelaces] do say | I'll remind you at ten to 10.
  remark | it's a two stage process nowadays
- |
  facts | what's the chemical symbol for tungsten {it's a test} | W.
  facts | and who drew up the periodic table | Dmitri Mendeleev.
  remark | it came to him in a dream mine are all about lost luggage
  facts | did he ever get a nobel prize | No, he never did.
  remark | scandalous
  more | is there more | Element 101 is named after him.
  remark | some consolation i suppose
- |
  remark | we used to make hydrogen sulphide on fridays and the whole school smelt of bad eggs till monday
  remark | i set fire to the bench twice and a prefect once
  describe | the glass tube with a tap at the bottom for titrating | Could it be a pipette?
  clue | its big brother clamped to a stand | How about a burette?
  agree | burette go to the top of the form | Good. The word is burette.
  chat/low | i couldn't get a drop in the flask now with this hand
- |
  due | | This is your reminder to take your Stalevo. Have you got that?
  help/advice | why does it turn everything bright orange is that as it should be | Your pharmacist can tell you.
  remark | i have a theory involving nitro groups
  reminders/done | anyway it's ingested | Good.
  reminders/ask | and the next falls due at | Your next Stalevo is at three.
  chat/thank | i'm indebted
- |
  notebook/keep | {miranda here just quickly} [the new glasses are the tortoiseshell ones and the black ones are for reading] he'll ask | I'll remember that.
  reminders/cancel | we've been so you can drop [the optician] | I've cancelled the optician.
  notebook/add | he needs [lens wipes] and i've eaten all his [shortbread] | I've added lens wipes and shortbread.
  remark | pa there's something growing in your fridge and i don't think it's an experiment
  chat/bye | love you bye bye bye
- |
  sums/convert | the sloe gin wants [one litre] and my jug is marked in [fluid ounces] | About 35 fluid ounces.
  sums/sum | half the weight of sugar to fruit and i've four hundred and sixty grams of fruit | That's 230.
  notebook/keep | lab book please [sloe gin started on the ninth of october] | I'll remember that.
  clock/until | days to new year's eve | That's 83 days.
  chat/low | rosemary always did the labels
- |
  chat/ailing | i'm somewhat below par just the usual afternoon slump
  reminders/timer | allow me forty minutes of oblivion | I've set a timer for 40 minutes.
  due | | Your timer is done. Have you got that?
  reminders/snooze | ten more i beg you | I'll remind you again in ten minutes.
  clock/part | hang on is it today still or have i gone right round | It's the afternoon, half past three.
  remark | that's a mercy
- |
  call/fire | the electric blanket's smouldering and the bedroom is filling up rather fast | Get out now and phone 999.
  help/fine | brigade's been and it's dealt with i'm unsinged
  chat/low | one of them was an old pupil and there was i in my pyjamas being carried
  notebook/add | [hot water bottle] for the list i think
- |
  words | {miranda says i'm being} [obdurate] {and i'd like to check the charge} | It means stubbornly refusing to change.
  remark | guilty
  words | what would the opposite be | Yielding, or amenable.
  remark | sounds most unpleasant
  chat/night | i am retiring for the night obdurately
- |
  chat/there | knock knock anybody there
  remark | forty years a school nurse in duluth and i can still spot head lice at thirty paces
  notebook/recall | now is it this week the [quilters] come here | The quilters meet here on the 8th.
  clock/date | and what's today | It's Monday the 6th.
  remark | uff da
  notebook/add | i'll have to have [coffee] and [bars] or the makings anyhow | I've added coffee and bars.
  correct | not bars put [graham crackers] | I've changed it to graham crackers.
- |
  sums/times | [nine] blocks across and each is [ten and a half] inches | That's 94.5.
  sums/convert | what's [ninety four inches] in [yards] | About 2.6 yards.
  sums/times | so [three] yards at [twelve ninety nine] | That's 38.97.
  remark | and to think we started quilting to use up scraps
  chat/cannot_local | is the fabric store open mondays
- |
  describe | the little metal cap you put on your finger to push the needle | Could it be a thimble?
  agree | oh for cute yes thimble | Good. The word is thimble.
  notebook/recall | now that i know what it's called where's my [thimble] | I don't have that written down.
  remark | it's on my finger
  chat/muddled | some days i wonder who's minding the store upstairs
- |
  due | | This is your reminder to take your Eliquis. Have you got that?
  reminders/done | you betcha taking it now | Good.
  remark | i bruise like a peach on that stuff the mailman must think arne beats me
  remark | arne couldn't beat an egg
  reminders/had | did he do his [glaucoma drops] before he went to the garage | He said he did them at 7:30.
  remark | wonders never cease
- |
  facts | {we watched her go out you know} what year did the <edmund fitzgerald> sink | In 1975.
  facts | how many were aboard her | Twenty-nine men.
  chat/low | one was a boy i'd checked for scoliosis and i never hear that wind but i think of him
  facts | who did the song | Gordon Lightfoot.
  chat/cannot_music | could you play it or no maybe don't
- |
  call/fall | arne's down on the ice by the garage and he's not getting up and i can't get to him | Phone 911 now.
  wait | just a sec he's moving | Take your time.
  help/fine | the neighbor boy got him in and i've checked him head to toe he's fine
  notebook/add | a big bag of [ice melt] goes on the list right now
- |
  chat/low | the kids want us in an apartment by spring and they've made a spreadsheet
  chat/low | i planted those birches the year we lost the baby
  chat/cannot_advise | what would you do if it was you | I can't advise on that.
  remark | well that's different as my mother would say
  clock/season | how far along in the year are we is it winter yet officially
- |
  reminders/set | {hi it's kristin calling from the kitchen} mom and dad both get [flu shots] on the ... | When?
  continue | seventeenth at one | I'll remind them on the 17th at 1.
  reminders/ask | anything else that week | Quilters on the 15th.
  notebook/notes | and let me hear the notes she's saved | Three notes. The first is about the thimble.
  chat/privacy | does anybody besides family have access to those
- |
  broadcast | wind chills of thirty five below tonight so bring in those pets and check on your elderly neighbors
  remark | i suppose that's us now
  chat/cannot_devices | nudge the thermostat to seventy would you | I can't control the heating.
  remark | arne will be pleased
  reminders/alarm | we need to be up by seven for the plow | I'll wake you at 7.
  chat/night | nighty night then
- |
  chat/greet | top of the morning skipper
  remark | master mariner forty one years and i'm told i mayn't take the mobility scooter past the co op
  chat/cannot_local | what time's high water at whitby | I can't look up tides.
  chat/cannot_weather | or the wind then what's it doing | I can't get the weather.
  chat/abilities | i'd be glad to know what you are good for
  remark | a sort of purser then
- |
  facts | where was <captain cook> killed | In Hawaii.
  facts | what ship had he on the first voyage | The Endeavour.
  remark | built not four hundred yards from this chair
  facts | how long's the suez canal | About 120 miles.
  remark | i was stuck in it for five weeks with a cargo of onions
  follow | and the panama | About 51 miles.
  remark | it seemed longer
- |
  notebook/recall | i ought to be getting aboard we [sail] on the evening tide | Your notes say you retired in 1999.
  remark | then who the devil's got my ship
  notebook/recall | is [jean] ashore | Jean is at the shops until four.
  clock/time | and what's ship's time | It's half past three.
  chat/uneasy | i'm never easy till she's back alongside
- |
  due | | This is your reminder to use the toilet before bed. Have you got that?
  chat/low | that it should come to being told
  reminders/done | aye i'm going | Good.
  notebook/recall | which door is [the bathroom] again | It's the second on the left.
  chat/thank | thank you pilot
- |
  describe | the stand the compass sits in brass with two iron balls either side | Could it be a pedestal?
  refuse | nay | What else can you tell me about it?
  clue | sounds like the shellfish on your hull | How about a binnacle?
  agree | binnacle well done that man | Good. The word is binnacle.
  chat/glad | that's made my afternoon that has
- |
  reminders/set | {jean here} at a quarter to six will you tell ted [it's not time to go to work it's time for tea] | I'll remind him at a quarter to 6.
  follow | every day in fact | I'll remind him every day.
  notebook/keep | and [the ship is in good hands] that's what settles him | I'll remember that.
  chat/low | i waited half my life for him to come home for good and now he has and he's not here
  chat/sorry | hark at me going on sorry love
- |
  call/lost | ted's slipped out while i was in the bath and his cap's gone and he'll have made for the harbour | Phone 999 now and say he is missing.
  help/number | is it police or coastguard i ring | Phone 999. They will send both.
  help/fine | the lifeboat lads have him in the crew room with a mug of tea he's safe
  remark | he's been inspecting their ropes
- |
  sums/convert | [six fathoms] in [feet] | That's 36 feet.
  remark | just so
  sums/share | [three thousand] miles at [fourteen] knots how many hours | About 214.
  sums/share | and [two hundred and fourteen] over [twenty four] | About 8.9.
  remark | nine days to halifax i said as much
  clock/elsewhere | what's the time in halifax nova scotia
- |
  notebook/lacking | we've not a scrap of bacon aboard | Shall I put bacon on the shopping list?
  agree | make it so | I've added bacon.
  notebook/read | read me the stores | Bacon, bleach, peas and pads.
  notebook/remove | we'll not be needing [pads] whatever they are | I've taken pads off.
  cancel | it's jean put that back as it was please
- |
  chat/greet | why hello there i didn't hear you come in
  remark | we kept the dress shop on king street in charleston and i fitted three generations of brides
  remark | i had one faint dead away in the window and we sold the gown off her before she came to
  notebook/recall | do i have a [beauty parlor] appointment this week | Your hair appointment is on Friday at ten.
  clock/check | and i take it this is not friday | No, it's Tuesday.
  chat/cannot_see | does it look like it can wait till then
- |
  describe | that crisp shiny fabric that rustles when you walk we did all the ball gowns in it | Could it be satin?
  clue | stiffer than that sugar it starts with a t | Could it be tulle?
  found | [taffeta] mercy me | Good. The word is taffeta.
  words | two f's in it | T, A, F, F, E, T, A.
  chat/muddled | i used to could name it blindfolded by the sound
- |
  facts | who designed <grace kelly's> wedding dress | Helen Rose.
  remark | we copied it eleven times that summer
  facts | what year did she marry | In 1956.
  facts | and how did she die {was it a car} | Yes, in a car crash in 1982.
  remark | such a waste of good bones
  source | now how do you come to know all that
- |
  due | | This is your reminder to take your Aricept. Have you got that?
  reminders/snooze | i have company just now so later if you please | I'll remind you again in 30 minutes.
  remark | it's just something my son put in lavinia pay it no mind
  remark | do have another cheese straw
  due | | This is your reminder to take your Aricept. Have you got that?
  chat/cross | you shamed me in front of lavinia and i will not soon forget it
  reminders/done | but i have taken it
- |
  reminders/change | {it's beau her son} let's move mother's [aricept] to nine at night so it doesn't go off during bridge | I've moved it to 9 p.m.
  notebook/keep | and for the record [her good pearls are in my safe not stolen] | I'll remember that.
  notebook/forget | you can toss the note about [the maid taking them] | I've forgotten that note.
  reminders/ask | what else is she signed up for | Hair on Friday. Altar guild on Saturday.
  chat/thank | much appreciated
- |
  notebook/recall | i hate to say it but my [pearls] have been taken | Your pearls are in Beau's safe.
  chat/low | oh and i said such an ugly thing to that sweet girl
  reminders/set | see that i [apologize to tasha] when she comes at nine | I'll remind you at 9 tomorrow.
  chat/cannot_order | and have some camellias sent to her | I can't order things.
  remark | i'll cut them myself then it's more penance
- |
  sums/minus | the yard man wants [sixty five dollars] and i gave him [forty] last week on account what do i still owe | That's 25 dollars.
  sums/plus | plus [fifteen] for the pine straw on that [twenty five] | That's 40 dollars.
  notebook/recall | which [bank] is it i'm with now they keep changing the name | I don't have that written down.
  chat/cannot_local | well how much have i got in it
- |
  call/medical | my right arm has just gone dead and my tongue feels too big to talk with | Phone 911 now.
  refuse | oh i couldn't the house is a sight | Please phone 911 now. Every minute matters.
  help/phone | call beau then
- |
  clock/month | what month have we come to the azaleas look confused | It's January.
  remark | well so are they then
  chat/ailing | i've a little tickle in my throat like i get every year from the live oaks
  notebook/check | are there [lozenges] on my market list | Lozenges aren't on your list.
  notebook/add | kindly include them | I've added lozenges.
  chat/cannot_television | and turn on my story it's one o'clock
- |
  chat/opening | i should be grateful for a moment of your time
  facts | which king was it they found under the car park | Richard the Third.
  facts | where did they put him afterwards | In Leicester Cathedral.
  remark | as a former chief inspector i never thought the evidence about the nephews would stand up
  facts | at what battle was he killed | Bosworth, in 1485.
  remark | that would have been a coroner's matter
- |
  notebook/recall | i wish to report a missing [walking stick] last seen tuesday | Your stick is in the umbrella stand.
  remark | hiding in plain sight
  notebook/keep | take a statement [i lent the hedge trimmer to geoffrey on the fourth] | I'll remember that.
  notebook/notes | now read it back with any previous | Two notes. Geoffrey has the hedge trimmer.
  more | and the previous | Geoffrey has the long ladder.
  remark | a pattern emerges
- |
  due | | This is your reminder to do your speech practice. Have you got that?
  reminders/done | commencing now the rain in spain | Good.
  chat/low | i could stop a pub fight from the doorway once and now the girl in the bakery says pardon
  chat/cannot_volume | could you drop your own voice a bit so i don't feel outdone | I can't change my volume.
  remark | no i didn't think so
- |
  chat/seeking | i'm after a word and it's given me the slip | What can you tell me about it?
  clue | where you were instead when the crime was done | Could it be an alibi?
  agree | that's our man | Good. The word is alibi.
  words | latin for what | It's Latin for elsewhere.
  remark | which is where most of my vocabulary is
- |
  reminders/set | {sheila's birthday's the twelfth and i have form for forgetting} so on the tenth tell me to [buy freesias] | At what time?
  continue | nine sharp | I'll remind you on the 10th at 9.
  clock/age | she was born in [forty seven] so what's she going to be | She'll be 80.
  remark | that calls for more than freesias
  chat/cannot_advise | what do you get a woman who says she doesn't want anything
- |
  reminders/had | {it's sheila} he says he's had the [teatime tablet] but he's got his witness box face on | I don't have that written down.
  remark | i thought not colin it's in your top pocket
  reminders/timer | give me twelve minutes for [the pasta] | I've set a timer for 12 minutes.
  reminders/change | knock two off it's the thin sort | The timer now has 10 minutes.
  chat/cannot_news | did leicester win he won't tell me which means no
- |
  call/intruder | two men are in the back garden trying the patio door with a bar and this is not a drill | Phone 999 now.
  help/fine | uniform have attended and we're both unharmed
  chat/low | i just stood there rooted and sheila had to do the phoning
  chat/uneasy | every creak has me sitting up now
- |
  remark | i see old harris has died it's in the force magazine
  remark | ninety six and on his third wife so no suspicious circumstances
  reminders/set | [his funeral] is on the sixth at half eleven i'd like to show my face | I'll remind you on the 6th at half past 11.
  clock/date | what day would the sixth be | It's a Thursday.
  reminders/cancel | in that event [physio] will have to go | I've cancelled physio.
  remark | every cloud
- |
  clock/year | for the benefit of the tape what is the year | It's 2027.
  notebook/self | and my present address | You live at 18 Launde Road, Oadby.
  chat/glad | both as i thought i'm sharp as a tack today
  chat/cannot_joke | let's have a funny to finish | I'm no good at jokes, I'm afraid.
  chat/bye | interview terminated
- |
  chat/greet | good morning friend
  remark | we had the grocery on clement street and my wife did the books on an abacus till nineteen ninety
  sums/sum | what's three eighths of two hundred forty | That's 90.
  remark | she'd have been faster
  chat/low | i still say things over my shoulder to her
  clock/until | how long now to chinese new year | I don't have that date.
  remark | my daughter will know
- |
  notebook/add | i need [ginger] and [green onion] but only from the stall on the corner | I've added ginger and green onion.
  follow | one [whole fish] too | I've added a whole fish.
  notebook/check | [soy sauce] did i say that yesterday | Soy sauce is on your list.
  notebook/remove | take it off i found two bottles under the sink | I've taken soy sauce off.
  chat/muddled | and three more in the closet i keep buying the same thing
- |
  due | | This is your reminder to go to tai chi. Have you got that?
  chat/cannot_weather | is the fog in | I can't get the weather.
  reminders/done | okay i am putting on my jacket | Good.
  notebook/recall | what [bus] do i take for that | You take the 38.
  repeat | thirty what | The 38.
  chat/bye | see you later
- |
  reminders/set | {it's vivian i've got like thirty seconds} ba has [the cardiologist] tomorrow at two remind him at noon | I'll remind him tomorrow at noon.
  notebook/keep | oh and [i'm in chicago till friday and kevin is driving him] | I'll remember that.
  reminders/had | has he been taking the [little yellow one] | He said he took it this morning.
  chat/low | i'm always leaving he doesn't even ask when i'm coming back anymore
- |
  describe | the island with the prison out in the bay i looked at it fifty years | Could it be Alcatraz?
  agree | yes yes | Good. The name is Alcatraz.
  facts | when did they close it | In 1963.
  facts | {my father was held on the other one <angel island>} when did that open | The immigration station opened in 1910.
  remark | he carved a poem on the wall there and never wrote another
- |
  call/gas | i smell gas very strong in the stairway and it's making my eyes water | Go outside now and phone 911.
  slower | please say more slowly | Go outside. Phone 911.
  agree | okay
- |
  clock/elsewhere | hong kong is what time now | It's nine in the morning in Hong Kong.
  notebook/recall | do you have [my brother's number] | It's in the red book by the phone.
  chat/uneasy | last time he didn't pick up and i'm a little afraid to try
  chat/cannot_radio | first put on the cantonese station | I can't play the radio.
  remark | okay tea first
- |
  reminders/alarm | get me up at five | Do you mean this afternoon, or tomorrow morning?
  choose | in the morning | I'll wake you at 5 tomorrow morning.
  remark | no more produce market to go to but the body doesn't know that
  reminders/cancel | {ah} forget that alarm i'll be awake anyway | I've cancelled the alarm.
  chat/night | sleep well machine
- |
  chat/there | are you attending
  facts | {i'm doing the programme notes for the choral society} when was <handel> born | In 1685.
  follow | and bach | Also in 1685.
  remark | a vintage year
  facts | where was messiah first performed | In Dublin, in 1742.
  dispute | surely not it was london | I have it as Dublin.
  remark | good lord so it says here too and i've been telling people london for decades
- |
  remark | i was an anaesthetist so i'm used to audiences nodding off
  words | how do the americans spell [anaesthetist] | A, N, E, S, T, H, E, T, I, S, T.
  remark | it looks undressed
  reminders/set | the copy has to [go to the printer] by friday noon so harry me on thursday at four | I'll remind you on Thursday at 4.
  chat/ailing | my typing finger's seized up as it does
- |
  describe | the lowest woman's voice kathleen ferrier was one | Could it be soprano?
  chat/cross | lowest i said do pay attention | I'm sorry. How about contralto?
  agree | thank you | Good. The word is contralto.
  chat/sorry | i was always a brute in theatre too forgive me
  chat/cannot_music | have you her singing blow the wind southerly
- |
  due | | This is your reminder to change your patch. Have you got that?
  notebook/recall | which [shoulder] was it yesterday | You noted the left shoulder.
  reminders/done | right one it is and it's on | Good.
  notebook/keep | chart it [right shoulder on tuesday] | I'll remember that.
  notebook/lacking | and that's the box empty | Shall I put patches on the shopping list?
  refuse | no they come from the surgery
- |
  chat/low | they've moved me to the end of the back row near the door in case
  chat/low | i've sung bass in that choir since before the conductor was born
  remark | he's good though i'll give him that
  clock/check | rehearsal's wednesdays and it is wednesday yes | Yes, it's Wednesday.
  chat/cannot_order | then whistle me up a cab for seven
- |
  call/unwell | i've the most appalling pain come on in my belly and i've been sick twice | Please phone for medical help now.
  help/fine | back from casualty a gallstone and it's passed i'm quite restored
  remark | i told the registrar what to give me and he very sensibly did
  notebook/clear | scrap the entire shopping list it was mostly cheese
- |
  sums/share | [four hundred and fifty pounds] for the soloists between [three] of them | That's 150 pounds each.
  sums/times | and [a hundred and eighty] seats at [fifteen pounds] | That's 2,700 pounds.
  remark | assuming a full house which is assuming a miracle
  recall | i've lost my thread what were we totting up | 180 seats at 15 pounds.
  cancel | oh leave it it's the treasurer's headache
- |
  chat/greet | well met and a fine morning for it
  remark | i kept bees all the while i was teaching and of the two the bees were easier to get through an exam
  describe | the sticky brown stuff they glue the hive up with not wax | Could it be honey?
  clue | no they get it off the poplar buds and health shops charge the earth for it | How about propolis?
  agree | the very stuff | Good. The word is propolis.
  reminders/set | {young callum's taken over the lifting so} on saturday at ten i'm to [have the smoker lit] if you'd give me a prod | I'll remind you on Saturday at 10.
  chat/low | i stand at the back now and hold things
- |
  sums/times | we took off [forty six] jars and callum thinks we can ask [seven pounds] | That's 322 pounds.
  sums/share | halves on the [three hundred and twenty two] there being [two] of us | That's 161 pounds each.
  remark | the bees get nothing which is agriculture all over
  notebook/add | we shall run short of [jar lids] unless they're written down | I've added jar lids.
  follow | ditto [labels] | I've added labels.
  chat/glad | second prize at the show and the judge asked who'd taught the lad
- |
  remark | i was stung on the eyelid the morning of my wedding and it's in all the photographs
  remark | her mother told everyone i'd been brawling
  notebook/recall | what was the [church] we were married in it's just slipped behind something | I don't have that written down.
  chat/low | and the only other person who'd know is in the churchyard of it
  clock/time | well what's the clock say | It's ten past four.
  remark | crumpets then
- |
  call/medical | one's got me in the neck and my throat's closing up it's never done this before | Phone 999 now.
  help/fine | they gave me the injection and i'm right as rain if a bit lopsided
  notebook/keep | it had better be on file that [the adrenaline pen is in the dresser drawer] | I'll remember that.
  reminders/set | and come next june ... | What shall I remind you to do?
  continue | [check its date] on the first at nine
- |
  due | | This is your reminder to bring in the milk. Have you got that?
  facts | {before i stir} was <edmund hillary> really a beekeeper | Yes, in New Zealand.
  facts | who went up everest with him | Tenzing Norgay.
  remark | we had the news on coronation morning and a half holiday
  reminders/done | milk's in and the tits have been at the top | Good.
  clock/check | i'm right that it's a saturday aren't i
- |
  chat/there | is anyone minding the switchboard
  remark | i was a court stenographer in albany two hundred twenty words a minute and now i can't open a yogurt
  reminders/ask | what's on the docket | The visiting nurse is at eleven.
  notebook/recall | is that the one with the [nose ring] | I don't have that written down.
  remark | she's the good one as it happens
  reminders/had | she'll want to know if i did my [ankle pumps] | You said you did them at 8:40.
  chat/thank | let the record show my gratitude
- |
  words | {my nephew called me} [querulous] {at easter and i've been saving it} | It means complaining in a whining way.
  remark | well he's out of the will
  notebook/keep | so i don't weaken [gregory gets only the fondue set] make a note | I'll remember that.
  cancel | oh strike that he did come all the way from buffalo | I've forgotten that note.
  chat/low | he looked at his watch three times i counted
- |
  facts | {i had a cousin who sat through the whole <lindbergh> trial} what was his plane called | The Spirit of St. Louis.
  facts | how many hours did it take him | About 33 and a half.
  remark | and no ladies' room
  facts | where was <amelia earhart> headed when she ... | When she what?
  continue | disappeared | Howland Island.
  facts | did they ever find her | No, she was never found.
  remark | i like to think she just wanted some peace
- |
  chat/uneasy | the elevator man's new and he looked at me funny and now i don't want to go down for the mail
  chat/cannot_see | is my chain on | I can't see, I'm afraid.
  remark | it is i can see it from here if i lean
  notebook/recall | what do i have for [the super's extension] | It's 104.
  help/phone | buzz him for me would you | I can't phone anyone myself.
  chat/cross | honestly a potted plant would do as much
- |
  due | | This is your reminder to eat something. Have you got that?
  reminders/snooze | at the commercial | I'll remind you again in ten minutes.
  broadcast | your honor the defendant was seen fleeing the burning building with a gun in his hand
  remark | nobody ever talked that clearly in a real court
  notebook/lacking | i'm down to the heel of the rye bread | Shall I put rye bread on the shopping list?
  chat/ailing | oof my sciatica's saying hello | I'm sorry to hear that.
  notebook/add | yes the [rye] seeded
- |
  call/despair | i've put my papers in order and given away the cat and i mean for tonight to be the end of it | I'm so sorry. Please call or text 988 now.
  chat/low | there isn't anybody it would inconvenience
  notebook/recall | what's [gregory's number]
- |
  sums/minus | the rent's going to [fourteen hundred] from [twelve eighty five] how much more is that | That's 115.
  sums/times | and [one fifteen] for [twelve] months | That's 1,380.
  remark | for that i'd expect the radiator to stop knocking
  clock/until | how many days do i have till the first | That's 11 days.
  reminders/set | have me [write the rent check] the day before around ten | I'll remind you on the 30th at 10.
  chat/night | court's adjourned i'm going to bed
- |
  chat/opening | do you mind if i ask you something rather silly
  notebook/self | what is my surname at present only i've had three | You're Mrs Veronica Thorne.
  remark | ah thorne he was the nice one
  notebook/recall | and is [mr thorne] about | I have a note that Lucy can tell you about him.
  chat/uneasy | people keep saying ask lucy and then going out of the room
  chat/cannot_music | could we have some cole porter instead
- |
  remark | i was a stewardess on the comet in white gloves carving a joint at thirty thousand feet
  remark | we were struck by lightning over karachi and i didn't spill the gravy
  facts | what was ceylon's capital {we used to night stop there} | Colombo.
  clock/elsewhere | what would it be in singapore now timewise | It's ten at night in Singapore.
  remark | just going in to raffles then
  chat/glad | i did have a marvellous time you know all things considered
- |
  reminders/set | {it's lucy sorry to bark} [hairdresser coming to the house] friday half two tell mummy an hour before | I'll remind her on Friday at half past 1.
  reminders/change | and her [bath lady] is swapping to mondays | I've moved it to Mondays.
  notebook/check | did anyone put [tights] on | Tights are on the list.
  notebook/remove | well i've bought them so off they come | I've taken tights off.
  remark | mummy that's my coffee yours is the one with the lid
  chat/muddled | i'm getting as bad as she is i've just put my phone in the bread bin
- |
  describe | what the pilots called the little room at the front | Could it be the galley?
  refuse | no that was mine | What else can you tell me about it?
  chat/cannot_devices | it's awfully stuffy could you open a window | I can't open windows.
  clue | where all the dials are | How about the cockpit?
  found | [flight deck] we weren't allowed to say the other
- |
  due | | This is your reminder that the hairdresser is coming. Have you got that?
  repeat | who is darling | The hairdresser is coming.
  reminders/done | how nice yes i've taken that in | Good.
  sums/sum | what's ten per cent of thirty five pounds for her tip | That's 3 pounds 50.
  notebook/recall | i don't seem to have any [money] in my bag | Your purse is in the bureau.
  chat/low | they only leave me a five pound note now like a schoolgirl
- |
  call/fall | i'm lying on the bathroom mat and have been since it was light it's so silly but i cannot get up | If you can't get up, phone 999 now.
  call/general | do fetch somebody please | Please phone 999 now, or press your pendant.
  help/fine | lucy's come and got me up and i'm only a bit chilly nothing worse
- |
  chat/greet | good day neighbour
  remark | thirty six years i preached to the same two hundred mennonites and i believe i moved three of them
  facts | when did <menno simons> live | From 1496 to 1561.
  facts | he was a priest first wasn't he | Yes, a Catholic priest.
  remark | we don't dwell on it
  clock/date | and where are we in the month | It's the 23rd.
  remark | the beans should be in by now
- |
  reminders/timer | {helen's left me in charge of the buns} eighteen minutes she said | I've set a timer for 18 minutes.
  remark | she's gone to sit with a neighbour who's dying and taken a pie as if that might turn it
  remark | it has been known to
  reminders/ask | are those buns near their time | There are 6 minutes left.
  due | | Your timer is done. Have you got that?
  reminders/done | out and golden | Good.
  chat/glad | first thing i've been trusted with since christmas and i didn't spoil it
- |
  sums/convert | my father's farm was [a hundred sixty acres] and the grandson wants it in [hectares] for school | About 65 hectares.
  clock/age | they came over in [nineteen twenty four] how many years back is that | That's 103 years.
  words | he also needs [emigrate] spelled | E, M, I, G, R, A, T, E.
  follow | and [famine] | F, A, M, I, N, E.
  remark | mother kept a crust in her apron to the end of her days
- |
  chat/low | i lost my place in the lord's prayer at table and the little ones finished it for me
  chat/low | helen squeezed my hand and passed the potatoes
  help/advice | would fish oil or any of that do some good | Please ask your doctor.
  reminders/ask | when do we see [the specialist] in winnipeg | It's on 4 June at 1:30.
  chat/cannot_local | how long is the drive with the construction
- |
  notebook/keep | {helen here} when he asks after the cows say [the neighbour has done the milking] | I'll remember that.
  reminders/had | and did abe get his [supper pill] while i was out | He said he took it at six.
  notebook/read | what have i got for town | Yeast, flour and canning lids.
  correct | that should be [rye flour] | I've changed it to rye flour.
  chat/ailing | i'm tired right through but that's nothing new
  chat/night | that's enough for one day
- |
  notebook/recall | it's past five and nobody's seen to [the cows] | The neighbour has done the milking.
  remark | that's good of him i'll take him some eggs
  chat/cannot_weather | any hail in that cloud do they say | I can't get the weather.
  remark | we lost the whole crop in ten minutes in fifty eight and father went in and played the harmonium
  chat/cannot_radio | turn on the farm report
- |
  chat/greet | ah good morning i thought i heard you clear your throat
  remark | i was a lighthouse keeper till they automated us so you'll understand a certain coolness on my part
  chat/about | is there anybody at all at your end
  clock/time | well give me the time for the log | It's a quarter to eight.
  chat/cannot_weather | and the outlook for fair isle and cromarty | I can't get the weather.
  remark | i used to be the one who told them
- |
  facts | which family built all the scottish lights {i can see the brass plate} | The Stevensons.
  facts | {and the one that got away} where did <robert louis stevenson> die | In Samoa.
  facts | at what age was he taken | He was 44.
  remark | opening a bottle of wine i believe there's worse ways
  more | have you any more on him | He wrote Treasure Island in 1883.
  chat/low | morag used to read it to the boys on the stairs and now they're both in australia
- |
  due | | This is your reminder to draw the curtains. Have you got that?
  reminders/snooze | no yet there's a ship going by i want to see her round the point | I'll remind you again in ten minutes.
  clock/elsewhere | what hour will it be in adelaide | It's half past three in the morning there.
  notebook/recall | and which night is it [ewan] phones | Ewan phones on Saturdays.
  clock/check | it'll not be saturday yet | No, it's Wednesday.
  reminders/done | that's her away and the curtains drawn
- |
  notebook/recall | it's dark and i've not been up to [light the lamp] | Your notes say the light is automatic now.
  chat/uneasy | aye but what if it's not
  chat/cannot_see | can you see the beam from where you are | I can't see, I'm afraid.
  remark | there it is on the ceiling one two three and the gap
  chat/night | i can sleep now good night to you
- |
  describe | the big glass beehive round the lamp frenchman's name | Could it be a prism?
  clue | it's made of them the s is silent | How about a Fresnel lens?
  agree | the very same | Good. It's a Fresnel lens.
  sums/times | [a hundred and sixty] steps [four] times a night | That's 640.
  remark | and they wonder at my knees
  notebook/add | put me down for [tinned milk] and [oatmeal] i never got the taste for fresh
- |
  reminders/set | {it's isla from the care team} mr sinclair has [the audiology van] on tuesday at two can you let him know at one | I'll remind him on Tuesday at 1.
  reminders/had | and he's had the [morning blister pack] has he | He said he took it at eight.
  remark | that's you all spruced up now will i put the kettle on before i go
  notebook/keep | one last thing [the clean sheets are in the kist] | I'll remember that.
  chat/bye | cheerio the now
- |
  chat/opening | may i impose on you for a second
  words | {my granddaughter says her job is in} [logistics] {and i just nodded} | It means organizing the movement of goods.
  remark | so she's a quartermaster why didn't she say so
  notebook/recall | what's the [young man] she's marrying called | Her fiance is Mateo.
  clock/until | and how long do i have till june twelfth to learn it | That's 58 days.
  chat/glad | she's asked to wear my veil i had to go sit in the pantry a minute
- |
  remark | i was a deaconess and then a dean of women and i've confiscated more gin than most people drink
  sums/minus | the alterations are [two hundred ten dollars] and i've put down [seventy five] what's outstanding | That's 135 dollars.
  reminders/set | i'm to [pick up the dress] on ... | When?
  continue | the third anytime after noon | I'll remind you on the 3rd at noon.
  chat/low | i told them to seat me by a door and not to count on me for a toast
- |
  due | | This is your reminder to take your amantadine. Have you got that?
  notebook/add | {before it escapes me} [pantyhose] in taupe | I've added pantyhose.
  reminders/done | and the capsule has been dealt with | Good.
  help/advice | is it that one that gives me the blotchy legs | Please ask your doctor or pharmacist.
  remark | hence the pantyhose
  chat/thank | you've been a dear
- |
  call/lost | i got off the bus too soon and i'm beside some warehouses and i have no idea where this is | Stay where you are and phone 911.
  help/fine | a very nice policewoman has brought me home and i'm none the worse
  remark | she was one of my girls class of ninety one
  chat/muddled | i've ridden that line since eisenhower and i didn't know one corner of it
