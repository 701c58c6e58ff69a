# Model-written conversations: people with dementia, and their carers.
all:
- |
  clock/date | {i've been sat here trying to work it out} what day have we got | It's Wednesday 9 March.
  remark | wednesday was always half day closing
  clock/check | so it's not sunday then | No, it's Wednesday.
  remark | and here's me in my chapel frock
  notebook/recall | does [our lynne] come on a wednesday | Lynne visits on Wednesdays at two.
  chat/glad | oh that's bucked me up no end
- |
  notebook/recall | somebody's been in and shifted my [teeth] | Your teeth are in the pot by the bath.
  dispute | they are not i've just this minute looked | I'm sorry. That's what I have written down.
  remark | oh hark at me they're in my cardigan pocket wrapped in a tissue
  chat/sorry | i shouldn't have snapped at you love
- |
  chat/greet | hiya it's only lynne | Hello, Lynne.
  reminders/set | {right i've got about two minutes before the car park runs out so} at half twelve tell mum to [get the cottage pie out of the fridge] | I'll remind her at half past 12.
  notebook/keep | and if she asks [the gas fire has been capped off on purpose] so hang on to that for her | I'll remember that.
  remark | mum lift your feet up a sec i need to get the hoover under
  notebook/add | {oh and} we want [hoover bags] | I've put hoover bags on your shopping list.
  chat/bye | that's me gone ta ra
- |
  due | | This is your reminder to get the cottage pie out. Have you got that?
  repeat | get the what out | Get the cottage pie out of the fridge.
  remark | i don't recall making any cottage pie
  reminders/done | well it's out on the side now whoever made it | Good.
  chat/cannot_advise | how long would you give it in that microwave thing
- |
  notebook/recall | [stanley]'s not in from the pit and his dinner's going dry | Lynne's note says Stanley isn't here, and you're safe.
  chat/uneasy | he's never this late i keep going to the window
  clock/time | what does the clock say now | It's ten past six in the evening.
  help/phone | could you get hold of our lynne she'll know | I can't phone anyone myself.
  notebook/recall | well give us [her number] slowly and i'll dial it
- |
  chat/there | is somebody there | Yes, I'm here.
  clock/part | {it's black as your hat outside} is it night or is it just winter | It's night, a quarter past three.
  remark | i've got my coat on and everything
  notebook/recall | i'm due at [the mill] for six | You've retired from the mill.
  chat/muddled | course i have whatever is the matter with my head
  chat/night | i'll get back under the covers then
- |
  describe | where's the doings you know that you point at the telly to turn it over | The remote control?
  agree | that's him | Good. The word is remote control.
  notebook/recall | {so} where's [it] live | It's in the pocket of your armchair.
  remark | there's half a custard cream down here and all
  chat/cannot_television | find us the one with the antiques
- |
  remark | we saw <gracie fields> once at blackpool and my mother cried all the way home on the tram
  facts | where was it she came from | Gracie Fields was born in Rochdale.
  remark | i knew it was somewhere with chimneys
  facts | is she still with us {bless her} | No, Gracie Fields died in 1979.
  chat/low | they've all gone haven't they there's only me
- |
  reminders/had | {now} have i had my [water tablet] or did i only think about it | You said you took it at eight.
  source | and who told you that | You told me at eight this morning.
  remark | that'll be why i've been up and down them stairs
  chat/ailing | my ankles are like puddings again same as every teatime
  reminders/had | did i take that [water tablet]
- |
  chat/cannot_see | who's that woman in my kitchen running the tap | I can't see, I'm afraid.
  remark | it's me mum it's lynne i'm just filling your flask
  reminders/change | {hearout} shove her [teatime tablets] back to six {because she's never finished eating by five} | I've moved it to 6 o'clock.
  reminders/ask | what else have i got on there for her tomorrow | The chiropodist at eleven.
  reminders/cancel | {oh he's rung he's got shingles} so get rid of [the chiropodist]
- |
  chat/greet | god bless all here | Hello.
  notebook/recall | i'd want to be getting down to [the cows] they'll be roaring | Declan looks after the farm now.
  notebook/recall | and who's [declan] when he's at home | Declan is your eldest son.
  remark | sure he's only a gossoon he couldn't lift a bucket
  notebook/self | what age am i at all | You're 88.
  remark | go away out of that
- |
  notebook/keep | {it's nuala here i'm run off my feet} will you note that [daddy's good cap is in the hot press drying] {or he'll have the house turned over} | I'll remember that.
  reminders/set | and tell him to [put on the clean shirt] | When?
  continue | {mass is at eleven so} a quarter past ten | I'll remind him at a quarter past 10.
  correct | {no wait} ten on the dot {he's fierce slow with buttons} | I've changed it to 10 o'clock.
  remark | daddy that's the dog's dish you have the porridge in
- |
  due | | This is your reminder to put on the clean shirt. Have you got that?
  reminders/snooze | i will when i've the pipe finished | I'll remind you again in ten minutes.
  remark | my father smoked plug till he was ninety four and died in his sleep after a feed of bacon
  due | | This is your reminder to put on the clean shirt. Have you got that?
  notebook/recall | where did she leave my [cap] | Your good cap is in the hot press.
  chat/praise | you're a great little woman
- |
  notebook/recall | that young lad has my [wallet] taken i know well he has | Your wallet is in the dresser drawer.
  chat/uneasy | they do be whispering in the back kitchen and they stop when i come in
  chat/privacy | do you be carrying stories to them about me | Your family can read your notes and reminders.
  remark | well i've nothing to hide only a naggin in the turf basket
- |
  sums/times | {i'm going to the mart} [six] bullocks at [ninety pounds] a head what would that fetch | That's 540 pounds.
  follow | and at a hundred | That's 600 pounds.
  remark | i'll hold out for the hundred so
  chat/cannot_weather | will it stay dry for the hay | I can't check the weather.
  chat/cross | well what good are you
- |
  chat/seeking | there's a word i want and it's after going from me | Tell me about it.
  clue | you'd cut turf with it there's a wing on the side | Could it be a spade?
  refuse | not at all | I haven't got it yet. What else can you tell me about it?
  found | a [slane] that's the boy | Good. The word is slane.
  remark | i could throw forty sods a minute and the sweat blinding me
- |
  call/fall | i'm below on the flags and the legs won't go under me | If you're hurt or you can't get up, phone 999 now.
  call/general | shout for someone can't you | I can't phone anyone. Press your pendant or phone 999.
  help/fine | it's all right declan is after coming in and he has me in the chair | I'm glad. Are you hurt?
  refuse | devil a bit
- |
  clock/until | is it long to saint patrick's day | It's in 8 days.
  clock/month | what month does that make it | It's March.
  remark | the spuds should be going down
  clock/year | and the year {tell me} | It's 2027.
  dispute | ah that can't be right
- |
  broadcast | the death has occurred of mary ellen tighe peacefully at home reposing tomorrow from four
  chat/cannot_radio | knock off that wireless | I can't work the radio.
  chat/low | i used to know every name they read out and now i've nobody left to bury
  chat/cannot_music | have you e'er a reel in you
- |
  notebook/recall | i'd like to [go home] now if somebody would bring the car round | You're at home, in Kilmovee. You live here with Nuala.
  chat/uneasy | it's very like it but it's not the same house
  notebook/recall | does [mammy] know where i am | I don't have that written down.
  chat/uneasy | don't go away on me now
- |
  chat/greet | well good morning sunshine | Good morning.
  remark | i've been up since five ironing harold's handkerchiefs
  reminders/ask | do i have anyplace to be today | You have the beauty shop at ten.
  notebook/recall | who's [driving me] | Your neighbor Joyce drives you on Fridays.
  remark | that woman takes corners like a fire truck
  reminders/ask | {now} what time did you tell me for the [beauty shop]
- |
  reminders/set | {okay it's karen i've got a call in three minutes and she keeps skipping lunch so} every day at noon have mom [eat the sandwich with the yellow sticker] | I'll remind her every day at noon.
  notebook/add | put [ensure] and [pull ups] and [those little applesauce cups] on the list | I've put those on your shopping list.
  notebook/remove | {actually} scratch the [applesauce] {she's got like nine in her nightstand} | I've taken applesauce off.
  remark | mom no that's my coffee yours is the one with the lid
  notebook/read | what's that leave me to pick up
- |
  notebook/recall | my [pocketbook] was right here on this chair and now it's walked off | Your pocketbook is on the closet hook.
  remark | well who'd put it in a fool place like that
  sums/minus | i had [sixty dollars] and there's [thirty five] in here so how much is gone | That's 25 dollars.
  notebook/recall | what's the name of that [girl who cleans] | Her name is Marisol.
  remark | she had new earrings on is all i'm saying
- |
  facts | who was that president with the ... | Which president do you mean?
  continue | the peanut farm | Jimmy Carter.
  facts | what state was he out of | Jimmy Carter was from Georgia.
  more | go on tell me some more | He was president from 1977 to 1981.
  remark | harold waited two hours in line for gas that summer and came home smelling of it
- |
  due | | This is your reminder to eat the sandwich. Have you got that?
  reminders/done | i'm chewing on it right now | Good.
  remark | too much mustard
  chat/about | are you the same lady that's in karen's car | No, I'm Hearout, a computer in your home.
  chat/about | do they ever let you out for lunch
- |
  chat/uneasy | i woke up and i don't like how the hallway looks
  chat/cannot_devices | put a lamp on for me honey | I can't work the lights.
  clock/time | how late is it | It's twenty to two in the morning.
  notebook/recall | are [the children] all in | Karen and Doug are grown and have their own homes.
  chat/low | nobody needs me to wait up then
- |
  notebook/keep | i want you to put down that i ... | What shall I remember?
  forget | well shoot it flew right out | That's all right.
  recall | what was i talking about just before | You wanted me to write something down.
  notebook/keep | {oh yes} [i hid my pearls in the oatmeal box] don't let me forget that | I'll remember that.
  remark | no burglar ever ate oatmeal
- |
  help/advice | can i have one of harold's old back pills | Please ask your doctor or pharmacist first.
  chat/ailing | it's just my same old hip it knows when rain's coming
  reminders/timer | give me twenty minutes for the [heating pad] | I've set a timer for 20 minutes.
  remark | mother used a hot brick in a flannel and never burned us once
  reminders/ask | am i about cooked
- |
  call/dose | i did monday's pills and then tuesday's and wednesday's looked lonesome so i had those too | Phone 911 or poison control now.
  help/number | what do i dial again | Dial 911.
  slower | not so quick i'm finding the buttons
- |
  chat/glad | i'm going to be a great grandmother they just told me
  notebook/recall | which one is [ashley] | Ashley is Doug's daughter.
  notebook/recall | and when's [the baby] supposed to come | The baby is due on 20 May.
  clock/until | how many weeks is that to knit in | That's about ten weeks.
  notebook/add | i'll be needing [yellow yarn]
- |
  chat/greet | g'day whoever you are | Hello. I'm Hearout.
  notebook/recall | some mongrel's pinched the [ute] out of the carport | Shane is looking after the ute at his place.
  remark | he'll have the clutch burnt out by easter
  notebook/recall | when's [he] bringing it back | I don't have that written down.
  chat/low | sixty years on the road and now i have to ask for a lift to get a haircut
- |
  reminders/set | {it's bev} col's got to be [showered before the bus comes] and he won't hear it from me so you tell him at eight tomorrow | Do you mean in the morning, or the evening?
  choose | the morning obviously | All right, 8 in the morning.
  notebook/keep | make a note [the day centre is called the men's shed] {or he won't go} | I'll remember that.
  chat/low | i haven't had a whole night's sleep since october and he called me nurse today
  remark | coming col keep your hair on
- |
  clock/season | {it's stinking hot} are we in summer still | It's early autumn.
  remark | the year of the big fires we sat in the dam with wet bags on our heads
  clock/age | that was [nineteen sixty seven] so how long ago's that | That was 60 years ago.
  remark | strewth
  sums/convert | bev says it's [thirty four degrees] what's that in [fahrenheit]
- |
  describe | the cricketer little bloke from bowral never got his hundred average | Could it be Don Bradman?
  agree | the don yeah how'd i lose him | Good. The name is Don Bradman.
  facts | what did he finish up on | His Test average was 99.94.
  remark | four runs short and out for a duck
  chat/cannot_news | how are we going in the test
- |
  due | | This is your reminder to have a shower. Have you got that?
  reminders/done | had one already mate | Good.
  remark | you have not colin that towel's bone dry
  reminders/set | {hearout} have another go at him about [the shower] in a quarter of an hour | I'll remind him in 15 minutes.
  chat/cross | dobber
- |
  call/lost | i only went to peg out the sheets and the side gate's open and col's nowhere in the street | Phone triple zero now and tell them he's missing.
  wait | hang on there's someone at the front | I'll wait.
  help/fine | it's okay the postie's walked him back he was at the bowls club | I'm glad he's safe.
  notebook/add | stick a [padlock] on the list
- |
  notebook/recall | have [the chooks] been shut in | Bev's note says the chooks went to Shane's.
  remark | a fox got eleven of ours in one night and never ate a one
  notebook/recall | better go and see to [the chooks] | Bev's note says the chooks went to Shane's.
  chat/muddled | you've told me that haven't you it goes in and falls straight out
- |
  notebook/lacking | there's no [vegemite] left in the jar | Shall I put it on the shopping list?
  agree | too right | I've put Vegemite on your shopping list.
  follow | and some beer | I've put beer on your shopping list.
  notebook/check | did i say [vegemite] | Yes, it's on the list.
  chat/thank | good on you ta
- |
  chat/opening | here's one for you | Go ahead.
  clock/elsewhere | {my sister's over there} what's the time in vancouver | It's 4 in the afternoon in Vancouver.
  chat/cannot_advise | reckon i should give her a hoy or leave it | I can't advise on that.
  remark | she only ever talks about her feet anyway
- |
  chat/cannot_see | what's that scratching in the roof | I can't tell, I'm afraid.
  remark | it's the possum col same as last night go back to sleep
  reminders/alarm | wake me at six {i want one cuppa on my own} | I've set an alarm for 6 o'clock.
  chat/night | nighty night
- |
  notebook/self | {excuse me} could you tell me whose house this is | This is your home, 4 Cathedral Close.
  remark | it's rather nice i must say
  notebook/recall | i'm supposed to be taking [the upper fourth] for latin | You retired from St Anne's in 1998.
  chat/low | then i can't think what i'm for
  words | {while i have you} what precisely does [respite] mean | A short rest from something difficult.
  chat/low | and i am the something difficult i take it
- |
  notebook/keep | {this is giles her nephew frightfully rushed} could you keep a note that [the bank has not been robbed and giles pays all the bills] | I'll remember that.
  notebook/forget | and lose the old one about [the chequebook] | I've deleted that note.
  notebook/notes | just run through what you've got now | You have six notes. Giles pays all the bills.
  cancel | oh lord no stop i haven't time for six | All right.
  remark | aunt hilary i've put your sherry where you can reach it
- |
  describe | seven letters a keeper of a museum | Could it be curator?
  agree | naturally | Good. The word is curator.
  words | spell it for me {my hand has forgotten} | C, U, R, A, T, O, R.
  slower | one letter at a time please | C. U. R. A. T. O. R.
  chat/muddled | i used to finish this before the egg was boiled
- |
  remark | i was reading <middlemarch> but someone keeps moving the bookmark back to the beginning
  facts | who wrote it {i ought to know} | George Eliot wrote Middlemarch.
  facts | {and} what was her real name | Mary Ann Evans.
  remark | a face like a horse and the best mind in england
  notebook/recall | have you any idea where my [reading glasses] might be
- |
  call/intruder | there's a man in the hall who says he's come about the roof and he won't leave until i find my card | Don't give him anything. Phone 999 now.
  help/fine | he's made off he heard your voice i'm quite all right | I'm glad. Please tell Giles.
  reminders/set | you had better prompt me to [tell giles] this evening | At what time?
  continue | after the archers say half past seven
- |
  due | | This is your reminder to use your eye drops. Have you got that?
  chat/cross | i will not be ordered about by a pepper pot | I'm sorry.
  reminders/snooze | you may ask me again presently | I'll remind you in ten minutes.
  remark | one never had drops as a girl one simply blinked
- |
  clock/check | it is still lent isn't it we're in march | Yes, it's March.
  clock/date | on what date does easter fall | Easter is on Sunday 28 March.
  remark | father always gave up marmalade and was unbearable
  clock/date | and today is the what | It's Wednesday 10 March.
  chat/sorry | forgive me i expect i ask that a good deal
- |
  chat/cannot_volume | do speak up girl you're mumbling | I can't change my volume.
  chat/abilities | then what exactly are your accomplishments | I can keep notes, lists and reminders, and answer questions.
  chat/cannot_joke | can you be amusing | I'm no good at jokes.
  remark | nor was the bishop
- |
  call/despair | i have been thinking that if i took the whole bottle it would save everyone a lot of driving | I'm so sorry. Please phone Samaritans on 116 123 now.
  chat/low | one doesn't like to be a bother to them either
  notebook/recall | what is [giles's telephone number]
- |
  chat/cannot_local | when is the next train to paddington | I can't look up train times.
  notebook/recall | only [my parents] are expecting me for the holidays | I don't have that written down.
  remark | they send the trap to the station with a rug in it
  chat/cannot_order | perhaps you would book me a taxi
- |
  chat/greet | morning hen how's yourself | Good morning. I'm well.
  notebook/recall | is it the day for [the bins] | The bins go out on Thursday.
  clock/date | and what's this one | It's Tuesday 6 April.
  remark | well they're out now they can just stand there
  chat/ailing | i've that wee tickle in my throat i get every spring
- |
  reminders/set | {it's moira i've the weans in the car} dad needs telling to [leave the front door on the latch for the nurse] the back of nine tomorrow | I'll remind him at 9 tomorrow morning.
  follow | same again friday | I'll remind him on Friday at 9 too.
  reminders/had | has he been doing his [inhaler] at all | He said he used it at eight.
  remark | aye he said the same to me and the counter's not moved since sunday
- |
  remark | i was twenty two years in the yards and i fell off the staging once and landed on the foreman
  remark | we built the <qe2> you know
  facts | what year did she go down the slip | The QE2 was launched in 1967.
  facts | where is she lying now | She's a hotel in Dubai.
  remark | a hotel for goodness sake
  remark | did i ever tell you i was twenty two years in the yards
- |
  notebook/recall | i cannae find my [bunnet] or my [bus pass] | Your bus pass is in your coat.
  wait | haud on till i look | I'll wait.
  chat/glad | got the pair of them that's my day made
  chat/cannot_weather | do i need the big coat
- |
  describe | i'm wanting the thing for the the it whistles when the water's ready | A kettle?
  chat/cannot_see | was that the letterbox | I can't tell, I'm afraid.
  remark | it'll be another pizza menu
  recall | where had i got to | You were looking for a word. I guessed kettle.
  agree | kettle aye
- |
  call/gas | i turned the ring on a while back and it never lit and there's an awful stink now | Turn it off, open a window and go outside.
  repeat | open the what | Open a window and go outside.
  help/fine | that's it off and moira's here now we're both fine
- |
  sums/share | i've [forty pound] for [five] grandweans what's that each | That's 8 pounds each.
  correct | no there's six i forgot the baby | That's 6 pounds 67 each.
  remark | the baby'll no notice
  notebook/recall | what did they call [the baby] in the end | The baby is called Isla.
  remark | like the whisky
- |
  reminders/set | gie me a shout for [the football] at seven | Do you mean this morning, or tonight?
  choose | the night | I'll remind you at 7 tonight.
  notebook/recall | will [jessie] be back from the bingo by then | Moira's note says to ring her if you're missing Jessie.
  chat/low | her side of the bed's been awful cold this while
- |
  chat/there | you awake | Yes, I'm listening.
  chat/uneasy | i dreamt the sirens were going and i can't shake it off
  notebook/self | what street is this | You're at home, 19 Kilbowie Road.
  clock/part | is it near morning | It's still night, ten past four.
  chat/night | i'll try for another hour
- |
  notebook/clear | {i've done the big shop so} wipe everything off his list | Shall I clear the shopping list?
  agree | aye do | The list is empty.
  notebook/lacking | och and i never got [firelighters] there's not a one | Shall I put them on the list?
  refuse | no he's safer without
- |
  chat/greet | hey there baby how you doing this morning | I'm well, thank you.
  clock/check | today church day | No, it's Saturday.
  notebook/recall | i got to get my [choir robe] pressed and i don't see it nowhere | I don't have that written down.
  remark | thirty one years i sang alto and never once needed the book
  chat/cannot_music | play me some mahalia
- |
  notebook/keep | {this is denise and i am so late} [mama's hearing aids are charging on the windowsill over the sink] tell her that when she asks {and she will} | I'll remember that.
  reminders/set | she needs to [check her sugar] before supper so say something around five | I'll remind her at 5 o'clock.
  remark | mama i'll be back at six thirty don't you open that door to anybody selling anything
  chat/bye | all right y'all i'm out
- |
  notebook/recall | where'd [denise] run off to | Denise is at work until half past six.
  clock/time | and what's it now | It's five past two.
  clock/until | how long is that till half past six | Four hours and 25 minutes.
  chat/low | that's a long time to look at a wall
  notebook/recall | [denise] coming home today
- |
  due | | This is your reminder to check your sugar. Have you got that?
  remark | my aunt pearl had the sugar and ate pound cake every day god sent
  reminders/snooze | let me see the end of my program first | I'll remind you in ten minutes.
  broadcast | call now and we'll double the offer just pay separate shipping and handling
  chat/cannot_order | send off for one of those for me
- |
  describe | that green thing goes in gumbo gets all slimy | Could it be spinach?
  clue | no no it's a little pod pointed like a finger | How about okra?
  agree | okra lord have mercy | Good. The word is okra.
  notebook/add | write that down for the store | I've put okra on your shopping list.
  sums/sum | if i make half of three and a half cups what's that
- |
  call/medical | mama's mouth is pulled down on one side and she can't hold her spoon | Phone 911 now.
  wait | hold on i'm getting my phone | I'll wait.
  help/fine | the paramedics are here they've got her
- |
  chat/uneasy | everybody's being so nice to me it makes me think something's wrong
  reminders/ask | is there a [doctor] on my calendar | You see Doctor Patel on Monday at ten.
  help/advice | what's that little peach colored pill supposed to do | Please ask your doctor or pharmacist.
  remark | it sticks going down unless i have it with a banana
- |
  remark | we rode all night on the bus to hear <doctor king> and i had on new shoes
  facts | what year did he give that speech | Martin Luther King gave it in 1963.
  clock/age | i was born in [forty one] so that makes me how old now | You'd be 85 or 86.
  remark | and my feet have just about forgiven me
- |
  notebook/self | what's my whole name {i got to sign this card} | You're Ernestine Mae Coleman.
  words | how do you do [congratulations] is it a d or a t | It's with a T.
  notebook/recall | who is it that's [graduating] | Your grandson Marcus.
  chat/glad | first one of us to finish college i could just bust
- |
  reminders/ask | {it's denise} read me back everything i've got set up for her {because i think i did one twice} | Check your sugar at five. Check your sugar at five.
  reminders/cancel | {yep} kill one of those | I've cancelled it.
  reminders/change | and make [the other] four thirty | I've moved it to half past 4.
  chat/praise | you're the only one in this family that listens
- |
  clock/time | {tell us} what time is it by you | It's twenty past four.
  notebook/recall | [the kids] will be in from school and i've nothing on for them | Your children are grown up. Orla comes at six.
  remark | seven of them and one bathroom i don't know how we did it
  notebook/lacking | we haven't a crust of [bread] in the house | Shall I put it on the shopping list?
  remark | johnston mooney's van used to come to the door
- |
  reminders/set | {listen it's orla i'm on nights all week and i won't be able to ring so} get mam to [take the blue box tablets] at nine every night | I'll remind her at 9 every night.
  notebook/keep | and have it written that [the woman who comes in the mornings is precious and she's meant to be here] | I'll remember that.
  remark | mam why is there a pound of sausages in your handbag
  notebook/check | are [sausages] down on that list as well | Yes, they're on the list.
  notebook/remove | well take them off for the love of god
- |
  chat/greet | good morning mrs doyle and good morning hearout it's precious from the agency | Good morning, Precious.
  notebook/recall | who's this [precious] one | Precious comes in the mornings to help you.
  remark | she has lovely warm hands i'll give her that
  remark | now we'll just do your back and then it's tea and toast
  chat/low | i never thought i'd see the day a stranger had to wash me
- |
  describe | your man the singer with the cardigans and the rocking chair | Could it be Perry Como?
  clue | no he was one of our own from waterford | How about Val Doonican?
  agree | the very man | Good. The name is Val Doonican.
  facts | is he dead {or what} | Val Doonican died in 2015.
  remark | nobody tells me anything
- |
  due | | This is your reminder to take the blue box tablets. Have you got that?
  chat/uneasy | i don't know what they're putting in them i'm half afraid to
  source | who says i've to | Orla set this reminder.
  reminders/done | ah well if it's orla they're gone down now | Good.
  chat/night | good night and god bless
- |
  call/fire | the tea towel's after catching and it's going up the curtain | Get out of the house and phone 999 now.
  chat/muddled | i only turned my back i can't be trusted with a thing
  call/fire | the smoke's all over the ceiling
- |
  notebook/recall | my [wedding ring] is gone off my finger | Your ring is on the chain round your neck.
  remark | well would you look at that
  remark | he got it in mcdowell's the happy ring house and we'd a mixed grill after
  notebook/recall | how long are [we married] | You married Christy in 1961.
  clock/age | {and} what's that from [sixty one] to now
- |
  sums/plus | [four euro] for the mass card and [two fifty] for the candles | That's 6 euros 50.
  sums/minus | and out of [a tenner] what's left after the [six fifty] | That's 3 euros 50.
  chat/cannot_local | what would a packet of ten cigarettes be these days | I can't look up prices.
  remark | i gave them up anyway i think
- |
  reminders/set | remind me i've to go and ... | What shall I remind you about?
  continue | [light a candle for christy] | When?
  forget | i couldn't tell you now | That's all right.
  cancel | ah leave it he'll not mind
- |
  call/unwell | i've come over all hot and shivery and it burns when i go to the toilet | Please phone your doctor or Orla now.
  help/phone | you ring her i can't see the numbers | I can't phone anyone myself.
  chat/low | she's enough on her plate without me
- |
  chat/greet | hello flower have you come about the room | Hello. I'm Hearout.
  remark | it's four pounds a night with a cooked breakfast and no sand in the beds
  sums/times | so [seven] nights at [four pounds] | That's 28 pounds.
  notebook/keep | i'll put you in the book [one gentleman back bedroom] | I'll remember that.
  remark | we had ken dodd once and he was still talking at breakfast
  chat/about | are you on your own or is there a wife coming
- |
  reminders/set | {it's bev i've been here since seven and i've still got my own house to do} say to mum at nine tonight [all the guests are in and she can lock up] | I'll remind her at 9 tonight.
  follow | every night in fact | I'll remind her every night at 9.
  notebook/remove | and knock [the ten pounds of bacon] off her list | I've taken bacon off.
  remark | mum you've laid for sixteen again it does look nice
  chat/ailing | oh my feet they're always like this by friday
- |
  due | | This is your reminder that you can lock up. Have you got that?
  notebook/recall | is [number five] back from the illuminations | Bev's note says all the guests are in.
  reminders/done | bolted top and bottom | Good.
  reminders/had | now have i [locked up] | Yes, you said so a minute ago.
  chat/muddled | a minute ago and it's clean gone isn't that wicked
  chat/night | breakfast's at eight good night
- |
  remark | i've lived under <blackpool tower> all my life and never been up it
  facts | how high is it | It's 518 feet.
  facts | when was it put up | It opened in 1894.
  remark | it can stay up without me
  clock/season | is it the season yet are we in summer | It's winter.
  chat/low | that'll be why nobody rings the bell
- |
  describe | the stand thing that holds the salt and pepper we charged sixpence for it | A tray?
  clue | no it had the vinegar in and all with a handle | Could it be a cruet?
  agree | use of cruet yes | Good. The word is cruet.
  notebook/recall | and one of them's gone home with [it] in their case | I don't have that written down.
  remark | it's always the ones who say grace
- |
  chat/cannot_see | can you tell if this milk's turned | I can't see or smell, I'm afraid.
  remark | it smells like feet so i'll make scones
  notebook/lacking | that's the last of the [milk] then | Shall I put it on the shopping list?
  chat/cannot_devices | and it's gloomy in here let's have the lamp | I can't work the lights.
  notebook/add | [two pints] did i say get that down
- |
  chat/greet | peace be with you friend | Hello.
  remark | i've got a sermon to give and i've been looking at the same page since breakfast
  clock/until | how many days have i got till sunday | Four days.
  words | what's the difference in meaning with [mercy] give me the plain sense | Kindness to someone you could punish.
  chat/low | i sat with so many folks going through this and i never knew the half of it
  chat/cannot_radio | see if you can find the gospel station
- |
  reminders/set | {this is loretta and i have got to get to the pharmacy before it closes} the reverend needs to [stay out of the basement] so tell him that every half hour till i'm back | I'll remind him every half hour.
  notebook/keep | and remember [pastor mike is preaching sunday and asked for his blessing] | I'll remember that.
  remark | james i'll be twenty minutes you work on your notes
  reminders/cancel | {i'm back} you can quit with [the basement]
- |
  notebook/recall | somebody has taken [the collection] out of my desk and i hate to think who | Loretta's note says the deacons have banked it.
  source | and you have that from whom | Loretta told me on Monday.
  chat/sorry | i was short with you and i ask your pardon | That's all right.
  describe | the fellow who was swallowed by the fish | Jonah?
  agree | jonah bless you | Good. The name is Jonah.
  remark | three days stuck in the dark and he came out preaching
- |
  due | | This is your reminder to take your evening pills. Have you got that?
  repeat | which ones now | Your evening pills.
  reminders/snooze | after i've said the blessing | I'll remind you in ten minutes.
  remark | lord for this food and these people whoever they are we thank thee
  due | | This is your reminder to take your evening pills. Have you got that?
  reminders/done | swallowed every one amen
- |
  call/medical | james just pitched forward at the table and his eyes are rolled back and he's jerking | Phone 911 now.
  call/general | oh lord somebody help us | Phone 911 right now.
  help/fine | he's come around and the ambulance is here
- |
  chat/greet | hello you're new | Hello. I'm Hearout.
  chat/abilities | and what have they got you doing | I keep notes, lists and reminders, and answer questions.
  remark | i did a hundred and twenty words a minute in shorthand for a man who could only think at thirty
  notebook/keep | take a letter no just a note [i have been to the toilet at ten past two] {they keep asking} | I'll remember that.
  notebook/notes | read that back miss | You went to the toilet at ten past two.
  chat/praise | you'll do
- |
  reminders/set | {it's neil i've a flight at six and the cat's not been fed and i can't find my passport} mum's [new carer starts] wednesday at eight so give her a bit of warning | I'll remind her on Wednesday at half past 7.
  correct | sorry thursday wednesday's the old one's last day | I've changed it to Thursday.
  clock/elsewhere | what'll it be in dubai now | It's 7 in the evening in Dubai.
  remark | mum have you filed my passport
  remark | it'll be under p
- |
  notebook/recall | i'm expected at [the office] mr prentice can't find a thing without me | You retired in 1996.
  remark | they gave me a carriage clock didn't they and it's never gone
  clock/date | i'll just date this what is it | It's Monday 11 January.
  slower | dictation speed please | Monday. 11. January.
  words | does [sincerely] keep its e | Yes. S, I, N, C, E, R, E, L, Y.
  chat/muddled | i never had to ask in my life before
- |
  chat/uneasy | everybody's got their coats on in my mind as if we're leaving and no one's said where
  clock/time | what is the time please | It's a quarter to five.
  reminders/ask | have i any appointments this evening | Nothing this evening.
  chat/cannot_television | then we might have the quiz on | I can't work the television.
  remark | get off the typewriter pickles you're doing all k's
- |
  sums/minus | if i was born in [thirty eight] and my sister in [forty five] what's between us | That's 7.
  remark | and she tells people it's twelve
  notebook/recall | does [she] ever come | Your sister Pam visits on the first Sunday of the month.
  clock/check | that's not today is it it's not a sunday | No, it's Tuesday.
  remark | good i needn't hide the sherry
- |
  chat/greet | hiya gorgeous | Hello.
  remark | i did hair for fifty years and i can tell you're a natural nothing
  reminders/timer | twenty five minutes for [mrs kelly's perm] | I've set a timer for 25 minutes.
  remark | i left one under the dryer once and went to lunch and she came out like a dandelion
  reminders/ask | how long's she got to go | Nineteen minutes left.
  reminders/cancel | {oh she's gone home} stop the clock
- |
  notebook/keep | {it's jade i've got the baby on one arm} just so nan knows [the scissors are away being sharpened] {she did the dog} | I'll remember that.
  reminders/set | and [teeth and nightie] at half eight please | I'll remind her at half past 8.
  notebook/add | we need [baby wipes] for the both of them | I've put baby wipes on your shopping list.
  remark | nan he's a boy he doesn't want rollers
  chat/low | i've got two of them in nappies and only one's going to grow out of it
- |
  remark | everybody wanted to look like <lady di> and they all had faces like puddings
  facts | how old was she when she was killed | Diana was 36.
  facts | what are her boys called | William and Harry.
  facts | which is the ginger one | Harry.
  remark | he's going thin on top i could've told him
  chat/cannot_order | get me a woman's weekly delivered
- |
  due | | This is your reminder for teeth and nightie. Have you got that?
  chat/cross | who asked you you cheeky mare | I'm sorry.
  source | well who put you up to it | Jade set this reminder.
  reminders/done | i'm in me nightie already and me teeth are in the glass | Good.
  chat/bye | mind how you go then
- |
  call/lost | jade here nan's not in her bed and her coat's gone and it's pitch black out | Phone 999 now and tell them she's missing.
  help/number | is it 999 or the other one for that | Dial 999.
  help/fine | got her she was outside the old salon waiting to open up she's cold but she's okay
- |
  chat/greet | how do neighbor | Hello.
  remark | i carried mail up this holler on a mule before there was a road
  clock/date | what day of the month has it got to be | It's the 2nd of April.
  reminders/set | i've got to [plant taters] on good friday so don't let it slip by me | At what time?
  forget | law i don't know | That's all right.
  cancel | never you mind the signs'll tell me
- |
  reminders/set | {it's darlene i'm pulling a twelve at the nursing home and then coming here to do it for free} tell papaw [leave the oxygen on your nose] at ten and two | I'll remind him at 10 and 2.
  reminders/had | did he do his [breathing treatment] | He said he did at seven.
  remark | papaw that hose is not for blowing out the stove
  notebook/lacking | and we're plumb out of [distilled water] | Shall I put it on the shopping list?
  agree | yes ma'am
- |
  describe | that root we used to dig and sell to the chinese looks like a little man | Could it be a carrot?
  clue | no it grows wild on the north side and has red berries | How about ginseng?
  found | [sang] we called it | Good. The word is sang.
  chat/glad | it tickles me to get one
  chat/cannot_local | what's it fetching a pound
- |
  notebook/recall | them boys has got my [banjo] | Your banjo is under the bed.
  dispute | that's a lie | I'm sorry. That's what I have written down.
  wait | hold your taters i'm a looking | I'll wait.
  remark | well i'll be it's here
  chat/low | my hands know it's a banjo and that's about all they know
- |
  chat/greet | now then how's tha doing | I'm well, thank you.
  remark | i had a butcher's in skipton and i've still got nine and a half fingers
  sums/convert | what's [a stone and a half] in [kilos] | About 9.5 kilos.
  notebook/recall | who's had my [knives] out of the drawer | Your daughter Susan is looking after them.
  remark | she'll put them in the dishwasher i know she will
  chat/low | i'm not even trusted with a bread knife and i used to carve for the mayor
- |
  reminders/set | {it's susan i'm meant to be at a funeral in ilkley in twenty minutes} dad needs to [take the pie out of its foil first] so tell him at noon before he gets to the microwave | I'll remind him at noon.
  notebook/keep | and so he knows [the shop is shut for the bank holiday] | I'll remember that.
  remark | no dad not your funeral nobody you know
  notebook/remove | take [forty pounds of suet] off that list would you | I've taken suet off.
  chat/bye | i'm gone
- |
  due | | This is your reminder to take the pie out of its foil. Have you got that?
  remark | call that a pie it's all lid
  reminders/done | it's on a plate now | Good.
  reminders/timer | three minutes on that | I've set a timer for 3 minutes.
  clock/check | is it a monday with it being bank holiday | No, it's Wednesday.
  remark | they have them any day they like now
- |
  describe | stomach lining white like a bath mat we sold it with vinegar | Tripe?
  agree | tripe that's the stuff | Good. The word is tripe.
  chat/cannot_local | what are they asking for a leg of lamb these days | I can't look up prices.
  clock/until | how near are we to christmas {i've the turkeys to order} | It's in 30 weeks.
  chat/glad | oh i've plenty of time then that's grand
- |
  chat/uneasy | i keep thinking i've left the cold room open and it's all spoiling
  clock/time | what's time | It's ten to three in the morning.
  help/phone | ring the lad and send him round to look | I can't phone anyone myself.
  chat/cross | tha's neither use nor ornament | I'm sorry.
  chat/sorry | nay i take that back it's not thy fault
- |
  chat/greet | hey there good lookin | Hello.
  remark | i waited tables on route sixty six and never wrote down an order in my life
  chat/muddled | now i walk in the kitchen and stand there like a cow at a new gate
  sums/plus | [two eighty five] for the special and [fifty cents] for pie | That's 3 dollars 35.
  notebook/recall | somebody cleaned out my [tip jar] | Your tip jar is on top of the fridge.
  chat/thank | thanks a million hon
- |
  notebook/keep | {it's crystal i'm doing three things at once} tell her if she asks that [her shift is covered and she's got the day off] | I'll remember that.
  reminders/set | and [stockings on before you stand up] that's for seven every morning | I'll remind her every day at 7.
  reminders/cancel | you can ditch the one about [the eye patch] | I've cancelled it.
  remark | grandma i don't need a warm up i haven't touched this one
  notebook/lacking | and we are officially out of [decaf]
- |
  due | | This is your reminder to put your stockings on. Have you got that?
  reminders/snooze | keep your shirt on i just opened my eyes | I'll remind you in ten minutes.
  notebook/recall | am i [working] the breakfast or the lunch | Your shift is covered. You've got the day off.
  chat/glad | well hot dog
  chat/cannot_music | drop a nickel in and play some patsy cline | I can't play music.
  facts | how did she die {i forget}
- |
  remark | a trucker proposed to me in <amarillo> and i said i'd think about it and i'm still thinking
  facts | what state's that in | Texas.
  describe | the machine in the corner with the records and the lights | A pinball machine?
  refuse | uh uh | I haven't got it yet. What else can you tell me about it?
  found | [jukebox] for pete's sake | Good. The word is jukebox.
  chat/ailing | my bunions are barking as usual
- |
  call/unwell | i got up and everything went swimmy and i'm clammy all over and i feel like throwing up | Please phone your doctor or 911 now.
  notebook/recall | read me off [crystal's number] | It's 555 0142.
  repeat | the last part again
- |
  chat/greet | good morrow to you | Good morning.
  remark | i kept bees in wicklow and got stung so often i never had a day's arthritis
  reminders/set | i've to [tell the bees about maeve] so remind me when the sun's on the hives | At what time?
  continue | eleven would be about right | I'll remind you at 11 o'clock.
  chat/low | you have to tell them when there's a death you see and i keep finding out i haven't
  facts | how long does a queen bee live
- |
  notebook/keep | {it's ciara i've the dinner burning at home} will you hold on to this [the hives are with the byrnes and they're thriving] | I'll remember that.
  reminders/ask | is [his flu jab] this week | On Thursday at four.
  notebook/add | stick [honey] on the list {the shame of buying it} | I've put honey on your shopping list.
  remark | grandad that's the smoker for the bees don't be bringing it into the sitting room
  chat/bye | slán
- |
  notebook/recall | the [hives] are gone from the orchard we've been robbed | They're with the Byrnes and they're thriving.
  more | what else does it say | That's all I have about the hives.
  sums/share | [sixty] pounds of honey off [four] hives what's that a hive | That's 15 each.
  remark | and that was a wet year
  clock/month | is it june they'd be swarming what month is it | It's February.
  remark | ah they're asleep so
- |
  chat/opening | tell me this and tell me no more | Go ahead.
  notebook/self | is this my own house or am i visiting | This is your home, in Aughrim.
  chat/glad | isn't it a lovely one i did well
  chat/about | and are you a relation | No, I'm Hearout, a computer.
  chat/night | well you're welcome to stay i'm for the bed
- |
  chat/greet | all right my lover | Hello.
  clock/time | {i've to catch the tide} how's the time going | It's five to six in the morning.
  notebook/recall | they'll be waiting on me down [the boat] | The boat was sold. You're retired now.
  remark | she was a lovely sea boat never shipped a bucketful
  notebook/recall | who did i sell [her] to | I don't have that written down.
  chat/low | you'd think a man would be asked
- |
  reminders/set | {tamsin here i've got to be in truro by nine and the dog's been sick} can you make sure dad knows to [stay in for the oil man] from one o'clock | I'll remind him at 1 o'clock.
  notebook/keep | also [the oil is already paid for so don't give him cash] save that | I'll remember that.
  remark | dad you've got two pairs of trousers on my handsome
  notebook/add | [dog biscuits] and [carpet cleaner] before i forget | I've put those on your shopping list.
  chat/bye | see you both dreckly
- |
  due | | This is your reminder to stay in for the oil man. Have you got that?
  reminders/done | i heard i'm not going anywhere | Good.
  notebook/recall | how much have i got to give [the oil man] | The oil is already paid for.
  source | says who | Tamsin told me this morning.
  remark | she's a good maid really
  sums/convert | [five hundred litres] he's bringing what would that be in [gallons]
- |
  describe | the bird black with a long neck stands on the rock with his wings hung out to dry | A cormorant?
  remark | there's the sun come out on the water look
  recall | what was it i was after | A bird. I guessed cormorant.
  found | [shag] we always called un | Good. The word is shag.
  chat/glad | i'm chuffed i got that by myself
- |
  notebook/recall | [torch] isn't where i left it | The torch is on the hook by the back door.
  chat/cross | i wish you'd stop moving my things about | I can't move anything. I'm only a voice.
  chat/about | where are you to then in the wall | I'm a small computer on the dresser.
  remark | we had a cricket lived behind the range once you could never find he either
- |
  remark | i was on the cliff the day they bombed the <torrey canyon> and you could see the fire for miles
  facts | when did she go aground | The Torrey Canyon ran aground in 1967.
  facts | {and} how big was she | I don't know that about the Torrey Canyon.
  remark | we were washing birds in the kitchen sink for a month
  remark | whole house stank of it
- |
  clock/part | is this breakfast i'm having or supper | It's evening, seven o'clock.
  remark | then i'll have a drop of something with it
  help/advice | is a tot of rum all right on top of them heart pills | Please ask your doctor or pharmacist.
  remark | he'd only say no
  chat/cannot_radio | let's have the shipping forecast on
- |
  call/fall | i slipped getting out the bath and i'm wedged between it and the lavatory | If you're hurt or you can't get up, phone 999 now.
  call/general | can anybody hear me i need a hand in here | Press your pendant or phone 999 now.
  help/fine | i've got myself up by the towel rail no bones broke | I'm glad. Please tell Tamsin.
  chat/uneasy | she'll have me put away if she hears of it
- |
  reminders/timer | do me four minutes for [an egg] | I've set a timer for 4 minutes.
  remark | mother used to time them by singing eternal father
  due | | Your timer for an egg is done. Have you got that?
  repeat | timer for what | Your timer for an egg.
  chat/muddled | i never put the blessed egg in what a state to get in
  reminders/timer | start the four minutes over
- |
  notebook/recall | is [my brother] coming over tonight | I don't have that written down.
  notebook/recall | well who is [coming] | Tamsin comes at six.
  follow | and tomorrow | The nurse comes on Thursdays.
  remark | that's the one with the cold hands and the ring in her nose like a bull
  clock/check | tomorrow's thursday is it
- |
  chat/greet | hello dolly it's me again | Hello.
  notebook/recall | i have to open up [the store] morris can't do the register | The store closed in 1994. You're retired.
  remark | forty years selling girdles on pitkin avenue i could tell your size from across the street
  clock/year | so what year are we up to | It's 2027.
  remark | it sounds like science fiction
  facts | who's the mayor of new york these days
- |
  notebook/keep | {it's rachel i'm double parked} please please remember [her keys are on the red lanyard on the doorknob] {she called me eleven times yesterday} | I'll remember that.
  reminders/set | and two o'clock [go down to the lobby for the van] | I'll remind her at 2 o'clock.
  correct | {sorry} one forty five {it takes her forever with the walker} | I've changed it to a quarter to 2.
  remark | ma i love you eat the egg don't save it
  chat/thank | thanks you're a lifesaver
- |
  notebook/recall | the super's been in here and helped himself to my [keys] | Your keys are on the red lanyard on the doorknob.
  remark | so he put them back
  notebook/recall | and my [mink] | Your mink is in storage at Rachel's.
  remark | she couldn't wait till i'm dead
  chat/cannot_see | did i put the chain on the door
- |
  due | | This is your reminder to go down to the lobby. Have you got that?
  reminders/ask | what am i going down for | The van comes at two.
  reminders/snooze | i haven't got my face on give me five minutes | I'll remind you in five minutes.
  chat/cannot_see | is this lipstick on straight | I can't see, I'm afraid.
  remark | you're not missing much
  chat/cannot_weather | is it scarf weather
- |
  describe | the singer with the nose from brooklyn she was in funny girl | Barbra Streisand?
  agree | her | Good. The name is Barbra Streisand.
  facts | how old would she be by now | She was born in 1942.
  remark | her mother bought a slip from me
  facts | who did she marry {the first time} | Elliott Gould.
  remark | i'd never have come up with that
- |
  sums/sum | {the delivery boy's coming} what's fifteen percent on twenty two dollars | That's 3 dollars 30.
  follow | and twenty percent | That's 4 dollars 40.
  remark | he'll get three and like it
  notebook/recall | did my [social security] come | It's paid on the third of the month.
  clock/date | and where are we in the month
- |
  chat/there | hello hello are you still on the line | Yes, I'm here.
  chat/uneasy | it gets to be this time of day and i feel like i'm supposed to be somewhere
  reminders/ask | am i missing something | There's nothing more today.
  chat/uneasy | it's like a bird in my stomach
  help/phone | get me rachel at the office
- |
  remark | i nearly died when i saw what they want for a brisket
  notebook/add | we'll need [matzo meal] and [horseradish] for the holiday | I've put those on your shopping list.
  correct | the red horseradish not the white | I've changed it to red horseradish.
  notebook/add | and a box of the ... | What shall I put on the shopping list?
  continue | [macaroons] | I've put macaroons on your shopping list.
  notebook/read | now say me the whole thing
- |
  call/medical | there's an elephant sitting on my chest and i'm all in a sweat | Phone 911 now.
  call/medical | i don't like to make a fuss but it's going up in my jaw | Please phone 911 right now.
  agree | all right all right i will
- |
  notebook/recall | [morris] didn't come to bed | Rachel's note says you can call her any time about Morris.
  chat/low | i keep setting out two cups
  clock/time | is it very late | It's half past one in the morning.
  chat/cannot_advise | too late to call her you think | I can't advise on that.
  chat/night | i'll lie down i won't sleep but i'll lie down
- |
  chat/greet | bore da bach | Good morning.
  clock/date | which day is it now then | It's Monday 3 May.
  remark | washing day and i haven't lit the copper
  notebook/recall | where's [mam's mangle] gone from the back | I don't have that written down.
  remark | i got my plait caught in it when i was six and screamed the street down
  clock/date | what day did you say
- |
  reminders/set | {it's rhian look} nan's [hospital transport] is coming any time between eight and ten thursday so start on at her from half seven | I'll remind her on Thursday at half past 7.
  reminders/set | and the night before tell her [no breakfast in the morning] | At what time?
  continue | nine ish | I'll remind her on Wednesday at 9 at night.
  notebook/keep | {oh and} [the letter is behind the clock] if you can store that | I'll remember that.
  remark | it's only a scan nan you just lie there and they take a picture
- |
  chat/uneasy | people who go in that hospital don't always come out
  reminders/ask | when is it i've got to go for [the scan] | Hospital transport is on Thursday.
  clock/until | how many sleeps is that | Three.
  words | what's it mean [ultrasound] | A scan that uses sound waves.
  remark | there's clever
- |
  notebook/recall | her next door has had my [best tablecloth] off the line | I don't have that written down.
  remark | she always had her eye on it and her mother was the same
  chat/privacy | she can't hear me through you can she | No, she can't.
  remark | oh it's on the table
  chat/muddled | i'm getting so i can't believe my own eyes
- |
  remark | <richard burton> came from just over the mountain and my cousin sat behind him in school
  facts | how many times did he marry that elizabeth taylor | Twice.
  remark | once wasn't enough of a lesson
  facts | where have they buried him | In Céligny, Switzerland.
  dispute | no that's not right he's in wales
- |
  due | | This is your reminder to drink a glass of water. Have you got that?
  chat/cannot_music | can we have calon lan | I can't play music.
  remark | i'll sing it myself then
  chat/glad | every word of it i had did you hear
  reminders/had | have i had that [water] | You haven't told me so.
  reminders/done | there all gone
- |
  chat/seeking | oh what do you call it it's right by here on my tongue | Tell me about it.
  clue | flat black iron thing for doing the welsh cakes | A griddle?
  clue | well yes but we had another name for it with stone in it | How about a bakestone?
  agree | that's it exactly | Good. The word is bakestone.
  sums/convert | and what's [eight ounces] of flour in these [grams]
- |
  chat/ailing | i'm perished i can never get warm of an evening
  chat/cannot_devices | put the fire up a notch | I can't work the heating.
  remark | we had a ton of coal tipped outside the door every month for nothing
  notebook/recall | what happened to my [blue shawl] | It's on the back of the bedroom door.
  chat/thank | diolch cariad
- |
  reminders/had | {rhian again} did she say she'd had her [tea] | She said so at five.
  remark | nan the plate's still got the cling film on
  reminders/change | put her [tea] one later say six {i'll be here by then to stand over her} | I've moved it to 6 o'clock.
  chat/low | i'm twenty six and i haven't been out on a saturday for a year
  notebook/lacking | and we're out of [washing up liquid] marvellous
- |
  call/lost | i came out for the bread and all the streets have changed and i don't know which way is home | Stay where you are and phone 999.
  slower | go slow i'm all of a shake | Stay where you are. Phone 999.
  help/fine | here's mr bevan from the chapel he's going to walk me back so i'm safe now
- |
  chat/greet | morning darl | Good morning.
  notebook/self | is this a motel | This is your home, unit 6, Banksia Village.
  remark | the towels are very good
  notebook/recall | who's [paying] for all this | Your son Peter looks after the bills.
  notebook/recall | what's [he] do for a crust | Peter is a dentist.
  chat/glad | a dentist haven't i done well
- |
  notebook/keep | {peter here between patients} jot this down for mum [the dining room is left out the door and follow the blue handrail] | I'll remember that.
  reminders/set | ten to twelve daily [head down for lunch] | I'll remind her every day at ten to 12.
  reminders/cancel | and the [aqua aerobics] one can go {she's told them she's allergic to water} | I've cancelled aqua aerobics.
  notebook/forget | same with the note about [her bathers] | I've deleted that note.
  chat/bye | gotta run
- |
  due | | This is your reminder to head down for lunch. Have you got that?
  notebook/recall | and how do i get to [the dining room] | Left out the door and follow the blue handrail.
  repeat | follow the which | The blue handrail.
  chat/low | they've all got their own tables and nobody moves up
  reminders/snooze | i'll go in a bit when it's thinned out
- |
  remark | i saw <the queen> in fifty four we stood in the sun five hours and my sister fainted
  facts | how old was she when she came to the throne | Elizabeth the Second was 25.
  facts | {and} how's she keeping is she still alive | She died in 2022.
  chat/low | oh no oh the poor love i didn't even send a card
  facts | so who've we got now
- |
  notebook/recall | there was a box of [chocolates] here and someone's been at them | I don't have that written down.
  remark | all the soft centres gone and the wrappers down the side of my chair
  notebook/add | better get me more [roses] | I've put Roses on your shopping list.
  follow | tim tams too | I've put Tim Tams on your shopping list.
  remark | i don't know why i'm never hungry at tea time
- |
  describe | fat little animal digs holes and does square poos | A wombat?
  agree | yes wombat i kept wanting to say wheelbarrow | Good. The word is wombat.
  remark | dad hit one in the holden and it walked off and the car didn't
  describe | and the prickly one with the long nose | A hedgehog?
  refuse | no no | How about an echidna?
  agree | there you go
- |
  clock/season | is it coming on to winter or going out of it | It's autumn. Winter starts in June.
  clock/until | how far off is anzac day | It's in 12 days.
  reminders/set | i'll want to [get dad's medals out] the day before so jog my memory | At what time?
  continue | after brekkie nine o'clock | I'll remind you on 24 April at 9.
  remark | he never marched you know he went fishing
- |
  chat/cannot_see | there's a lady in the bathroom mirror who is she | I can't see, I'm afraid.
  chat/uneasy | she looks at me so oddly i don't like going in
  chat/there | you'll stay on won't you | I'm here.
  chat/praise | you're good company for a box
- |
  broadcast | and a cool change expected through melbourne late this afternoon with a top of nineteen
  chat/cannot_weather | did he say rain | I can't check the weather.
  notebook/recall | i've got to get [the twins] from kinder before it comes down | Peter and Jan are grown up now.
  remark | they had little yellow raincoats like two ducks
  chat/cannot_television | switch this fellow off he's giving me the pip
- |
  call/dose | i had a swig of the stuff by the sink i thought it was cordial and it tastes like soap | Phone triple zero or the poisons line now.
  help/number | is it still nine nine nine | In Australia, dial triple zero.
  wait | just a tick
- |
  chat/greet | top of the morning corporal | Good morning.
  reminders/ask | what are the orders for the day | Physical therapy at ten.
  remark | that gal could've run a boot camp
  chat/ailing | the shoulder's creaky like always till i get it moving
  reminders/cancel | scrub the [therapy] {i'm not in the mood} | I've cancelled physical therapy.
  cancel | no put it back linda'll have my hide
- |
  reminders/set | {this is linda i've got to get to my own doctor for once} walt has to [let the dog back in] or she'll be out there all day so tell him in twenty minutes | I'll remind him in 20 minutes.
  notebook/keep | and for the record [the dog has been fed and only eats at seven and five] {she's gained nine pounds} | I'll remember that.
  remark | walt honey i'm going to the clinic i'm not leaving you i'm going to the clinic
  notebook/check | do i have [his shaving cream] on there already | No, it isn't on the list.
  notebook/add | okay add it
- |
  notebook/recall | anybody feed [this dog] she looks starved | The dog has been fed. She eats at seven and five.
  remark | you hear that ginger they say you're lying
  due | | This is your reminder to let the dog back in. Have you got that?
  reminders/done | she's in she's sitting on my foot | Good.
  notebook/recall | when's [the dog] get her chow
- |
  notebook/recall | i can't locate my [wife] | Linda is at the clinic. She'll be back at noon.
  clock/time | what've you got for the time | It's ten past eleven.
  sums/minus | [sixty] minutes take away [ten] | That's 50.
  chat/uneasy | i don't do so good when she's not in the house
  chat/cannot_see | is that her car now
- |
  remark | in korea it was so cold the plasma froze and we slept with the bottles in our shirts
  facts | what year did the korean war wind up | The fighting ended in 1953.
  facts | who was the general truman fired | Douglas MacArthur.
  more | what else you got on him | He led the Allied forces in the Pacific.
  chat/low | eleven of us went up that hill and i'm the one who got to be old
- |
  describe | i need the the gizmo you turn a bolt with it clicks | Could it be a screwdriver?
  clue | nah takes sockets | How about a ratchet?
  notebook/recall | say where'd my [toolbox] get to | Your toolbox is at Steve's house.
  remark | that boy never returned a thing in his life
  sums/convert | what's [thirteen millimeters] in [inches]
- |
  call/intruder | somebody's working on the back door lock and linda's here asleep next to me | Phone 911 now.
  help/fine | stand down it's steve he forgot his key we're all okay | I'm glad.
  clock/time | what kind of hour is this to show up | It's ten to midnight.
  chat/night | lights out
- |
  reminders/alarm | reveille at oh six hundred | I've set an alarm for 6 o'clock.
  remark | walt you don't have anywhere to be at six
  reminders/cancel | {hearout} turn that [alarm] back off | I've cancelled the alarm.
  reminders/alarm | get me up at seven thirty instead {i've got the pharmacy} | I've set an alarm for half past 7.
  chat/ailing | i am so tired my hair hurts
- |
  sums/times | [twelve] rows with [eight] tomato plants to a row | That's 96.
  remark | that's a lot of sauce
  clock/month | we into may yet | No, it's April.
  remark | too early then a frost will kill every one of them
  reminders/set | holler at me on the fifteenth of may to [set out the tomatoes]
- |
  chat/about | you with the government | No, I'm Hearout, a computer in your home.
  chat/privacy | is this being taped | I keep your notes and reminders here.
  chat/cross | i never signed up for you and i want you out of my house | I'm sorry. I'll be quiet.
  chat/sorry | aw i didn't mean it you're just doing your job
- |
  chat/greet | wotcher | Hello.
  notebook/recall | i've got to get the [stall] set up or someone'll nick me pitch | You've retired from the market.
  remark | four in the morning up covent garden with a sack on me head
  sums/times | [three] pound of cox's at [eighty pence] | That's 2 pounds 40.
  remark | i had it before you did
  chat/glad | still got it ain't i
- |
  notebook/keep | {it's shell} do us a favour and write down [dad's cash is in the post office and not under the floor] {he's had the lino up twice} | I'll remember that.
  reminders/set | and nag him to [put his hearing aids in] every morning soon as he's up | At what time?
  remark | dad leave the plug alone it's meant to be in
  reminders/set | {sorry} [hearing aids] eight o'clock every day | I'll remind him every day at 8.
  chat/praise | diamond
- |
  notebook/recall | i've been turned over there was [two hundred quid] in that teapot | Your cash is in the post office.
  dispute | cobblers | I'm sorry. That's what Shell told me.
  chat/uneasy | i don't know who i can trust no more
  notebook/recall | this [shell] is she one of mine | Shell is your daughter, Michelle.
  remark | oh michelle why didn't you say
- |
  due | | This is your reminder to put your hearing aids in. Have you got that?
  repeat | do what | Put your hearing aids in.
  chat/cannot_volume | you'll have to shout | I can't change my volume.
  reminders/done | hold up i've put me ears in that's better | Good.
  chat/cannot_volume | blimey not so loud
- |
  remark | <bobby moore> bought a pound of grapes off me once lovely manners
  facts | what did he die of | Bobby Moore died of bowel cancer in 1993.
  facts | who was it got the hat trick in sixty six | Geoff Hurst.
  chat/cannot_news | how'd the hammers get on saturday | I can't get the results.
  remark | probably a mercy
- |
  describe | purple thing shiny the greeks used to buy them | An aubergine?
  agree | you got it | Good. The word is aubergine.
  words | how's that spelt {i always put eggplant on the ticket} | A, U, B, E, R, G, I, N, E.
  remark | no wonder
  chat/muddled | fifty years i sold them and i couldn't tell you what it was called
- |
  clock/check | it ain't christmas is it | No, it's 12 November.
  remark | only they've got the lights up over the road
  clock/until | how long we got | It's 43 days until Christmas.
  notebook/add | bung some [walnuts] down | I've put walnuts on your shopping list.
  remark | and a tangerine in the toe of the sock that's all we got
- |
  chat/low | i don't go down the pub now they talk to me like i'm five
  chat/cannot_joke | go on give us a laugh | I'm no good at jokes.
  remark | i'll tell you one then there's this bloke goes in the doctor's with a with a
  chat/muddled | gone i used to have hundreds of them
- |
  call/gas | shell there's a hissing off the cooker and it don't half pong of gas in here | Go outside now and phone the gas emergency line.
  help/phone | can't you bell them | I can't phone anyone myself.
  help/fine | it's shell i've shut it off and got the windows open no harm done
- |
  notebook/self | how old am i now seventy | You're 86.
  remark | i want a recount
  notebook/self | when's me birthday | Your birthday is 2 February.
  notebook/recall | and [rene's] | Rene's birthday was 9 June.
  chat/low | was you said was
- |
  chat/greet | what about ye | I'm well, thank you.
  clock/date | is there a date on today | It's Friday 16 July.
  remark | i've missed the twelfth then
  notebook/recall | was [anybody here] yesterday | Heather visits on Thursdays.
  chat/low | i've no mind of it it's as if she never came
- |
  reminders/set | {heather speaking i'm away to portrush till monday and i'm up to high doh} mummy's to [ring me] at seven each evening so i know she's living | I'll remind her every evening at 7.
  notebook/keep | keep this as well [heather is on holiday until monday and alan has the spare key] | I'll remember that.
  notebook/keep | [the dinners are in the freezer with the days written on] | I'll remember that.
  notebook/notes | say those back till i see have i missed anything | Heather is on holiday until Monday. The dinners are in the freezer.
  chat/uneasy | i'll not have a minute's peace the whole time i'm away
- |
  notebook/recall | [heather] hasn't been near me in weeks | Heather is on holiday until Monday.
  remark | well for some
  notebook/recall | what am i meant to do about my [dinner] | The dinners are in the freezer with the days written on.
  clock/date | so which one do i want what's today | It's Saturday 17 July.
  remark | saturday's a fish pie by the look of it
  reminders/timer | it says thirty five minutes will you count that
- |
  due | | This is your reminder to ring Heather. Have you got that?
  notebook/recall | i haven't [her number] | Heather's number is on the card by the phone.
  broadcast | hello pet yes i'm grand no i've had it i had the fish is it raining with you
  reminders/done | that's her rung | Good.
  chat/glad | she's bringing me a stick of rock and i'm as pleased as a child
- |
  remark | my granda put rivets in the <titanic> and he always said she was all right when she left
  facts | how many was lost on her | About 1,500 people died.
  facts | where was she making for | New York.
  remark | god love them in that cold water
  facts | and the captain was a man by the name of ...
- |
  chat/uneasy | there's helicopters in my head tonight i can't settle
  chat/cannot_see | are the curtains pulled at the front | I can't see, I'm afraid.
  remark | we used to sleep in the back room when the shooting was bad but that's long over
  reminders/had | did i [lock the back door] | You said you locked it at nine.
  chat/night | that'll do me night night
- |
  describe | the bread you make out of leftover potatoes cut in four | Could it be soda bread?
  notebook/lacking | there's not a drop of [buttermilk] either | Shall I put it on the shopping list?
  agree | you may as well | I've put buttermilk on your shopping list.
  found | [fadge] that's the word i was looking | Good. The word is fadge.
  chat/cannot_advise | how much flour do you put to it
- |
  call/unwell | i've been sick twice since my tea and the room's going round | Please phone your doctor or Alan now.
  notebook/recall | what's [alan's number] | Alan's number is 028 9496 0123.
  slower | i can't write that quick
- |
  chat/abilities | what is it you do again | I keep notes, lists and reminders, and answer questions.
  chat/opening | well i've a wee question so | Go ahead.
  forget | no it's away | That's all right.
  remark | it can't have been much or it was a lie
  clock/elsewhere | {oh aye} what time would it be in toronto with our william
- |
  chat/greet | howdy | Hello.
  notebook/recall | i've got to get [the bus] warmed up those kids'll be standing in the snow | You retired from driving the school bus.
  clock/season | isn't it winter | No, it's summer.
  remark | well that explains the lawn
  chat/cannot_devices | kick the air on then would you
- |
  reminders/set | {hey it's todd so i just found out i'm working a double} can you get dad to [take the meatloaf out of the oven] at five fifteen and [turn the oven off] | I'll remind him at a quarter past 5.
  reminders/set | then five thirty [check the oven is off] {again} | I'll remind him at half past 5.
  remark | dad i put tape over the other knobs so just the one with the arrow okay
  reminders/ask | so that's how many he's got tonight | Two, at a quarter past 5 and half past 5.
  chat/bye | okay later guys
- |
  due | | This is your reminder to take the meatloaf out. Have you got that?
  remark | thought i smelled something good
  reminders/done | it's on top of the stove and the knob's on off | Good.
  due | | This is your reminder to check the oven is off. Have you got that?
  chat/cross | for crying out loud how many times | I'm sorry.
  chat/cannot_see | well is it off or isn't it
- |
  notebook/recall | they've hid my [driver's license] | Todd has your license in the safe.
  remark | thirty four years and never put a scratch on a kid
  notebook/recall | why can't i [drive] | Doctor Olsen said no driving for now.
  chat/low | might as well be a potted plant
  chat/cannot_local | does the senior bus go by the hardware store
- |
  facts | {settle something for me} how many great lakes are there | There are five.
  facts | which is the deepest | Lake Superior.
  remark | i went through the ice on it once up to my belt and walked home stiff as a board
  facts | what was that ore boat that sank there | The Edmund Fitzgerald.
  chat/cannot_music | put the song on
- |
  notebook/add | i need some of those ... | What shall I put on the shopping list?
  describe | the little wiggly fellas you put on a hook | Worms?
  clue | the big ones that come out after dark | Nightcrawlers?
  agree | you betcha | Good. The word is nightcrawlers.
  notebook/add | [two dozen nightcrawlers] then
- |
  sums/share | [eighteen] walleye between [three] of us | That's 6 each.
  remark | arnie'll say he caught ten
  notebook/recall | whatever became of [arnie] | I don't have that written down.
  chat/low | phone doesn't ring much anymore
- |
  clock/time | my watch says three but is it the right three | It's 3 in the morning.
  remark | and me all shaved
  chat/muddled | can't even tell day from night anymore that's a fine how do you do
  reminders/alarm | roust me out when it's seven | I've set an alarm for 7 o'clock.
  chat/night | back to the sack
- |
  call/despair | todd would have his life back if i just walked out on that lake and kept going | I'm so sorry. Please call or text 988 now.
  call/despair | i mean it i'm through with living like this | Please call 988 or Todd now. You matter.
  help/phone | would you tell todd for me i can't say it to him
- |
  chat/greet | hello my duck are you all right | I'm well, thank you.
  remark | i'm just waiting for me mam to fetch me
  notebook/recall | i'm stopping [here] tonight am i | Yes, you live here with Julie and Rob.
  notebook/recall | and which is [my bedroom] | Yours is the door with the sunflower on.
  chat/uneasy | i've not brought a nightie or any money to pay them
- |
  notebook/keep | {rob here julie's asked me to do this and i'll get it wrong} erm note [betty doesn't have to pay for anything here] | I'll remember that.
  reminders/set | and she's to be reminded about [the toilet] every two hours | Starting when?
  wait | hang about i'll ask her | I'll wait.
  continue | from ten she says | I'll remind her every two hours from 10.
  remark | julie it's done it i didn't even have to press anything
- |
  due | | This is your reminder to go to the toilet. Have you got that?
  chat/cross | do you mind not in front of people | I'm sorry.
  reminders/done | i've been anyway | Good.
  chat/low | i didn't get there in time yesterday and she had to do the chair
  remark | come here tibby come and sit on me knee
- |
  remark | i did forty dozen pair of stockings a day at the hosiery and my hands were like silk
  sums/times | what's [forty] lots of [twelve] | That's 480.
  remark | and three pound ten a week for it
  sums/sum | what's that come to in a year if it's three and a half a week less a fortnight off | That's 175.
  remark | we thought we were millionaires
- |
  notebook/recall | i've put the [baby] down somewhere and i can't think where | Your doll Rosie is usually in the basket by your chair.
  remark | there she is fast asleep the lamb
  chat/cannot_volume | keep your voice down you'll wake her | I can't change my volume.
  notebook/add | she'll want some [bootees] put that down
- |
  describe | him in the forest with the bow and arrow | Robin Hood?
  agree | ooh yes | Good. The name is Robin Hood.
  facts | was he real or made up | He's a figure of legend.
  remark | we had a picnic in his tree and our eric got stuck and we had to pull him out by his braces
  facts | who played him in the old picture
- |
  reminders/ask | {it's julie} when did i put [the memory clinic] down for | Tuesday at twenty past two.
  reminders/change | they've moved it so change that to the friday same time | I've moved it to Friday at twenty past 2.
  words | what does [vascular] actually mean {they keep saying it} | To do with the blood vessels.
  chat/low | she used to do my hair for school and today she asked if i had a mother
  remark | yes mam i'm coming i'm just talking to the machine
- |
  call/medical | she's got a bit of toast stuck and she's going blue she can't cough | Phone 999 now.
  help/fine | it's up it's come up she's breathing and asking for her tea | I'm glad.
  chat/uneasy | my hands won't stop going
  help/advice | should she be on soft food after that
- |
  broadcast | and it's a full house for the lady in the green cardigan two little ducks twenty two
  chat/cannot_local | have my numbers come up on the lottery | I can't check the lottery.
  remark | i'd buy a bungalow at skegness
  clock/year | what year is it again duck | It's 2027.
  follow | and next year
- |
  chat/greet | is that you again good evening to you | Good evening.
  notebook/recall | i've to say [the ten o'clock mass] and i can't find the sacristy | You're retired, Father. Mass is in the chapel at ten.
  clock/check | is it a holy day or just a tuesday | It's Tuesday 2 November.
  remark | all souls
  remark | i buried eleven hundred people in that parish and i could tell you where every one is lying
  chat/muddled | and i couldn't tell you what i had for my dinner
- |
  notebook/keep | {this is his niece aoife i've a train at ten past} would you ever remember that [his breviary is in the locker and the brown one is father tom's] {there was war over it} | I'll remember that.
  notebook/add | and we need [vests] [a nail clippers] and [silvermints] | I've put those on your shopping list.
  correct | not silvermints emeralds | I've changed it to Emeralds.
  remark | uncle jim i'll be down again sunday week mind yourself
- |
  notebook/recall | that man across the corridor has my [breviary] | Your breviary is in the locker. The brown one is Father Tom's.
  chat/sorry | i spoke out of turn so god forgive me | That's all right.
  reminders/set | i should [apologise to tom] put me in mind of it after the tea | At what time?
  continue | half six we'll say | I'll remind you at half past 6.
  due | | This is your reminder to apologise to Tom. Have you got that?
  repeat | to do what to tom
- |
  remark | i was in the phoenix park for <john paul> with a folding stool and a flask
  facts | what year was he here | Pope John Paul the Second visited Ireland in 1979.
  facts | what was his own name before | Karol Wojtyła.
  facts | {and} who came after him | Benedict the Sixteenth.
  remark | a shy man fond of cats
- |
  chat/seeking | wait now there's a name for it and i had it a second ago | Tell me about it.
  clue | it swings on a chain with the smoke coming out | A lantern?
  clue | for the incense | Could it be a censer?
  found | [thurible] | Good. The word is thurible.
  words | where does that word come from | I don't know that.
  remark | an altar boy set fire to my alb with one in nineteen seventy
- |
  chat/low | i start the our father and i get lost in the middle of it
  chat/about | do you pray at all yourself | No, I'm only a computer.
  remark | you've the patience for it
  words | give me another word for [weary] | Tired, or worn out.
  chat/night | i'll say good night to you so
- |
  notebook/notes | what have you written about me in there | You have three notes. Your breviary is in the locker.
  more | and the rest | Aoife comes on Sundays. You're allergic to penicillin.
  notebook/forget | strike out the one about [aoife] {she comes when she can} | I've deleted that note.
  cancel | no undo that i'd only be asking you
- |
  call/general | nurse nurse somebody come quickly | Press your call button now.
  call/fall | it's tom he's down on the floor by the radiator and he can't rise | Call the staff or phone 999 now.
  help/fine | they have him up now and he's giving out so he's grand
- |
  chat/greet | buenos dias mija | Good morning.
  notebook/recall | i have to get to [the cannery] the whistle already blew | You're retired. There's no work today.
  chat/glad | no work well isn't that a nice surprise
  reminders/ask | so what do i do today | Lupe takes you to the senior center at ten.
  chat/cannot_advise | should i wear the blue dress or the flowers
- |
  reminders/set | {it's lupe ay i'm so behind} tell grandma at three that [her novela is on channel thirty four] {so she doesn't call me at work} | I'll remind her at 3 o'clock.
  notebook/lacking | we're all out of her [test strips] again | Shall I put them on the shopping list?
  reminders/had | wait did she do her [insulin] this morning | She said she did at half past seven.
  notebook/add | {okay good} and yeah [test strips] on the list | I've put test strips on your shopping list.
  remark | grandma those are the cat's treats those aren't crackers
- |
  notebook/recall | my [rosary] was under the pillow and now no | Your rosary is in your robe pocket.
  chat/thank | ay gracias | You're welcome.
  remark | my mother carried it from jalisco in her shoe
  facts | what's the big city in jalisco | Guadalajara.
  facts | how far is that from los angeles
- |
  sums/times | if it's [fourteen] people and [four] tamales each how many do i make | That's 56.
  correct | better say six each {the boys eat} | That's 84.
  sums/share | and [eighty four] is how many dozens of [twelve] | That's 7.
  remark | grandma nobody's coming today christmas is in five months
  chat/low | oh i thought the house was going to be full
- |
  due | | This is your reminder that your novela is on. Have you got that?
  chat/cannot_television | you put it i don't know the buttons | I can't work the television.
  reminders/done | okay i got it on | Good.
  broadcast | help me somebody he has taken the child and the will is in the burning house
  remark | that one's no good look at his mustache
- |
  chat/uneasy | the shadows on the wall look like people to me at night
  notebook/recall | is [lupe] in the house | Lupe sleeps in the next room.
  clock/until | how long until it's seven | Four and a half hours.
  chat/there | don't turn off okay are you there
- |
  call/fire | the candle for the virgin fell over and the cloth is burning | Get out of the house and phone 911 now.
  help/fine | lupe threw the water on it it's out we're okay | I'm glad.
  notebook/add | get [battery candles] {like four of them}
- |
  chat/greet | hello possum | Hello.
  remark | i've been down the baths doing my laps the water was like soup
  remark | mum you've been in that chair since sunrise but i'm glad you enjoyed it
  facts | who was our girl that pinched the flag in tokyo | Dawn Fraser.
  facts | how many golds did she get | Four.
  remark | i beat her once when she had a cold
- |
  reminders/set | {it's leanne i've got to get the dog to the vet and be back for the assessor} have mum [put her shoes on the proper ones] at quarter past one | I'll remind her at a quarter past 1.
  reminders/ask | what time did i say [the assessor] was | At half past one.
  reminders/change | oh they rang it's two now so fix that | I've moved it to 2 o'clock.
  notebook/keep | and note [the assessor is only here to talk about rails] | I'll remember that.
  chat/bye | see youse
- |
  chat/uneasy | that woman with the clipboard kept looking at my stairs
  notebook/recall | what was [the assessor] after | She was only here to talk about rails.
  chat/low | i couldn't tell her who the prime minister was and leanne looked out the window
  facts | who is it anyway | I don't know that.
  remark | well that's two of us
- |
  describe | the rubber hat you wear in the pool with the flowers on | A shower cap?
  clue | no for swimming in | A bathing cap?
  remark | there's that magpie wanting his mince
  notebook/add | [mince] for the maggie while i think of it | I've put mince on your shopping list.
  recall | what was i chasing before that
- |
  due | | This is your reminder to take your night tablet. Have you got that?
  reminders/had | didn't i just have [that] | You haven't told me so.
  chat/cannot_see | is there one still in the little box | I can't see, I'm afraid.
  reminders/snooze | hold it over till leanne's off the phone | I'll remind you in ten minutes.
  chat/ailing | i'm knackered same as every night
- |
  chat/greet | good evening and welcome | Good evening.
  remark | i'm on in five minutes and i don't know a line of it
  notebook/recall | what have they done with my [script] | You've retired from the stage, Vivian.
  remark | one never retires darling the telephone merely stops
  facts | who says out damned spot | Lady Macbeth.
  remark | i gave her at harrogate with a temperature of a hundred and three
- |
  reminders/set | {it's toby her godson i'm horribly late} give viv her [half hour call for bed] at half past nine {she'll only go if it's a call} | I'll remind her at half past 9.
  follow | and another at five to ten | I'll remind her at five to 10 too.
  notebook/read | what does she want from waitrose | Gin, cold cream and anchovies.
  notebook/add | add [something with a vitamin in it] | I've put that on your shopping list.
  remark | viv you were marvellous now drink your horlicks
- |
  chat/seeking | prompt please i've dried there's a name i want | Tell me about it.
  clue | the knight married to the girl from gone with the wind | Laurence Olivier?
  agree | larry of course | Good. The name is Laurence Olivier.
  facts | when did we lose him | In 1989.
  chat/muddled | i once had the whole of saint joan in my head and now i can't keep a shopping list
  chat/praise | you'd have made a lovely prompter
- |
  chat/there | is anybody out front | Yes, I'm here.
  chat/low | i take the make up off and i'm not sure there's anyone under it
  clock/time | what o'clock is it | It's twenty past two in the morning.
  chat/cannot_devices | house lights down please | I can't work the lights.
  chat/night | and so to bed
- |
  call/fall | i've made a rather bad entrance down the last three stairs and i can't move my hip | Don't try to move. Phone 999 now.
  help/phone | be an angel and ring toby | I can't phone anyone. Please press your pendant.
  agree | yes very well
- |
  chat/greet | hello there is it yourself | Hello.
  remark | i was a lighthouse keeper till they put a machine in no offence to you
  clock/time | {it must be near lighting up} what have you there | It's twenty to eight in the evening.
  chat/uneasy | i can't see the beam from here and it has me all on edge
  notebook/recall | who's tending [the light] | It works by itself now.
  chat/low | everything gets on grand without me
- |
  reminders/set | {it's máire i've to collect the twins from camogie} daddy's to [stay off the stairs] when it gets dark he thinks it's the tower so say it at eight | I'll remind him at 8 o'clock.
  follow | and again on the half hour | I'll remind him at half past 8 too.
  notebook/lacking | there isn't a [bulb] in the press he has them all taken out | Shall I put them on the shopping list?
  agree | do please | I've put bulbs on your shopping list.
  remark | daddy the landing is bright enough nobody's going to run aground
- |
  due | | This is your reminder to stay off the stairs. Have you got that?
  reminders/done | message received | Good.
  notebook/keep | enter in the log [wind south west and one visitor] | I'll remember that.
  notebook/notes | what did i enter before that | Fog, and no visitors.
  remark | we were nine weeks stuck on the rock one christmas and never a cross word
  chat/cannot_radio | get me the sea area forecast on the radio
- |
  describe | the small bird with the coloured beak that lives in a burrow | A puffin?
  agree | a puffin to be sure | Good. The word is puffin.
  facts | where do they go in the winter | They stay far out at sea.
  remark | the creatures
  facts | how high is the fastnet | I don't know that about the Fastnet.
  chat/muddled | no more do i and i painted it twice
- |
  chat/greet | hi honey i'm home | Hello.
  remark | long day at the plant we put out sixty cars an hour
  remark | ray you were on the porch but okay wash up for supper
  sums/times | [sixty] an hour for [eight] hours | That's 480.
  facts | what year did the mustang come out | In 1964.
  chat/glad | i hung the doors on the first one and i'm still proud of it
- |
  notebook/keep | {it's joanne and if i don't say this now it's gone} [ray's paycheck goes right to the credit union] keep that for fridays | I'll remember that.
  reminders/set | and get me up off this couch at nine to [do his eye drops] | I'll remind you at 9 tonight.
  notebook/read | what do i have for meijer | Bologna, bleach and birdseed.
  notebook/remove | we don't need [bologna] {i found it in his lunch pail} | I've taken bologna off.
  chat/low | he kissed me on the cheek and asked if my husband would mind
- |
  notebook/recall | the foreman never gave me my [paycheck] | It goes right to the credit union.
  chat/cannot_local | what's my balance over there | I can't see your balance.
  chat/uneasy | i got three kids to feed and i can't get a straight answer
  notebook/recall | how old are [my kids] now | Tom is 60, Sue is 58 and Rick is 55.
  remark | well they can feed themselves then
- |
  call/gas | ray's been fooling with the dryer hookup and i smell gas all through the basement | Go outside now and phone 911.
  remark | ray put down the wrench and get your coat
  help/fine | okay the gas man's got it capped and we're both fine
- |
  chat/there | psst are you still up | Yes, I'm here.
  clock/part | is this the night shift or days | It's night, ten past four.
  reminders/alarm | buzz me at five thirty | Do you mean this morning, or this evening?
  choose | a m | I've set an alarm for half past 5.
  reminders/cancel | {oh no you don't} hearout cancel that alarm | I've cancelled the alarm.
  chat/night | now good night the both of you
- |
  chat/greet | all right pet is that you up and all | Good morning.
  notebook/recall | has [geordie] took his bait box with him | I don't have that written down.
  remark | jam and bread every day for thirty year he wouldn't have cheese
  reminders/ask | have i anything on the day | The hairdresser comes at half past ten.
  remark | i'd best wash me hair for her coming
  reminders/ask | is there anybody i've to be ready for | The hairdresser comes at half past ten.
- |
  reminders/set | {it's gail i've got our ethan's parents evening and then i'm straight on to work so} mam wants telling to [shut the back window] and [put the chain on] at half eight | I'll remind her at half past 8.
  choose | night time man | All right, half past 8 tonight.
  notebook/keep | [the bleeping in the passage is just the new door sensor] will you tell her that if she gets in a state | I'll remember that.
  remark | mam i've left you a scone and it's buttered so you don't need the knife
  notebook/read | rattle off what she's needing and i'll call at asda | Tea bags, Steradent and tights.
  notebook/remove | {she's a drawer full} no [tights]
- |
  notebook/recall | what's that [bleeping] for in the passage | It's just the new door sensor.
  chat/low | so i'm tagged like a dog now
  chat/privacy | does our gail get to know every time i open me mouth | She can see your notes and reminders.
  remark | she was a nosy bairn and all
  notebook/recall | where's she put that [scone] | I don't have that written down.
  remark | never mind there's crumbs on us so i must have had it
- |
  due | | This is your reminder to put the chain on. Have you got that?
  reminders/snooze | after vera's finished | I'll remind you again later.
  broadcast | we've got a body on the beach ma'am and he's been stabbed twice
  remark | that's whitley bay that is i've sat on that very bench
  due | | This is your reminder to put the chain on. Have you got that?
  reminders/done | howay then i'm on me feet | Good.
  reminders/had | did i do [the window] and all
- |
  remark | i've read every one <catherine cookson> wrote and now i can read them all again new
  facts | how many did she write altogether | Nearly a hundred.
  facts | was she from jarrow or shields | She was born in Tyne Dock, South Shields.
  remark | me nana knew her mother and wouldn't speak to her
  notebook/recall | when's the [library van] come round | It comes every other Monday.
  clock/check | and this is monday
- |
  describe | the flat round loaf you have with ham and pease pudding | A bap?
  clue | bigger it's the size of a plate | Could it be a stottie?
  agree | stottie eeh fancy me forgetting that | Good. The word is stottie.
  notebook/add | i could just fancy [a stottie] pop one on for us | I've put a stottie on your shopping list.
  chat/cannot_local | what time does greggs shut
- |
  chat/there | are you there hinny | Yes, I'm here.
  chat/uneasy | i've woke up and i don't know what i've woke up for and me heart's in me boots
  notebook/self | whereabouts am i | You're at home, 7 Alma Place, North Shields.
  clock/part | should i be up or in bed | It's night, half past two.
  chat/thank | you're a canny lass thanks
  chat/night | i'm away back to me pit
- |
  remark | i caught me hip on the sideboard last week and it's gone every colour of the rainbow
  help/advice | is it arnica you put on a bruise or is that an old wives' tale | Please ask your pharmacist.
  remark | me mother put butter on everything
  notebook/recall | what do they call [me doctor] now | Your doctor is Doctor Nair.
  remark | he looks about twelve
- |
  clock/age | if i was wed in [nineteen fifty nine] how many years is it | That was 68 years ago.
  remark | you get less for murder
  notebook/recall | is [geordie] at the club | Gail's note says to look at the photo book by your chair.
  chat/low | aye i know really i just like to ask
- |
  chat/greet | good afternoon to whom am i speaking | I'm Hearout.
  notebook/recall | i have [patients] waiting and my nurse seems to have gone home | You retired from practice in 2004.
  remark | i delivered half this county and a good many of them in the front seat of a pickup
  help/advice | what dose have they got me on of the donepezil | Please ask your doctor or pharmacist.
  remark | i am the doctor
  chat/low | i know what the scan showed i've given that talk myself
- |
  notebook/keep | {it's margaret i have to be quick he's in the bathroom} put in there that [his black bag is at the hospital being restocked] {it's actually in my trunk} | I'll remember that.
  reminders/set | and at four say it's time for [rounds in the garden] {that's the only way he'll walk} | I'll remind him at 4 o'clock.
  follow | and ten in the morning too | I'll remind him at 10 in the morning too.
  chat/low | fifty six years and i never told him a lie till this spring
  remark | oh there you are dear did you find the towel
- |
  due | | This is your reminder for rounds in the garden. Have you got that?
  notebook/recall | i can't go without my [bag] | Your black bag is at the hospital being restocked.
  remark | about time too
  reminders/done | very well i'm on my way out | Good.
  chat/cannot_weather | what's the temperature out there
- |
  describe | the instrument one listens to the chest with | A stethoscope?
  agree | of course it is | Good. The word is stethoscope.
  chat/muddled | i wore it round my neck for forty five years and it just wasn't there
  facts | who invented it {some frenchman} | René Laennec, in 1816.
  remark | rolled up a sheet of paper because the lady was stout
  facts | and what did he die of
- |
  remark | i saw a man's heart stop on the courthouse steps in sixty eight and he lived to vote against me for school board
  clock/year | what's the current year | It's 2027.
  clock/month | month | It's September.
  facts | {and} who is the vice president | I don't know that.
  remark | that's two out of three for you young lady we'll retest in six months
- |
  sums/convert | {let's see} a child of [forty four pounds] would be how many [kilos] | That's 20 kilos.
  sums/times | and [twenty] by [fifteen] | That's 300.
  remark | that's what i made it
  notebook/recall | now where has that [prescription pad] gone | I don't have that written down.
  remark | warren come and have your soup the clinic's closed
- |
  call/lost | his bed's empty and the front door's standing open and it's twenty degrees out | Phone 911 now and tell them he's missing.
  help/fine | never mind he's in the garage sitting in the buick he's all right | I'm glad he's safe.
  chat/uneasy | i don't dare close my eyes now
  reminders/set | remind me first thing to [call about a door alarm] | At what time?
  continue | eight thirty when they open
- |
  reminders/had | has warren had his [evening capsule] {i honestly can't remember if i gave it} | You said he took it at six.
  chat/muddled | now i'm getting as bad as he is
  reminders/ask | what's tomorrow look like | The dentist at nine and rounds at ten.
  reminders/change | push the [rounds] to eleven | I've moved it to 11 o'clock.
  chat/night | that's all for today thank heaven
- |
  chat/greet | how ya goin | I'm well, thank you.
  notebook/recall | what time do [the shearers] want their smoko | I don't have that written down.
  remark | twelve men and a wood stove in forty degrees i'd do two hundred scones before sun up
  sums/share | [two hundred] scones round [twelve] men | That's about 17 each.
  remark | and they'd still be looking in the tin
  notebook/lacking | i'm right out of [self raising]
- |
  reminders/set | {it's kerry i'm heading back to dubbo and there's no signal past the grid so} can mum get a reminder to [have a big glass of water] at ten twelve two and four | I'll remind her at 10, 12, 2 and 4.
  notebook/keep | {and this is important} [the air con stays on and it doesn't cost much] make sure she's told | I'll remember that.
  remark | mum take the cardigan off it's thirty nine degrees
  notebook/check | did i put [hydralyte] down | Yes, it's on the list.
  chat/bye | righto hooroo
- |
  chat/cannot_devices | turn that blower off it's eating money | I can't work the air conditioning.
  notebook/recall | who left [the air con] going | Kerry's note says it stays on and doesn't cost much.
  remark | she's never paid a bill in a drought
  due | | This is your reminder to have a big glass of water. Have you got that?
  reminders/snooze | i'm awash ask me later on | I'll remind you in ten minutes.
  chat/cannot_weather | any rain about
- |
  remark | i killed a brown snake in that laundry with a shovel when i was eight months gone with kerry
  chat/cannot_see | what's the dog barking at | I can't tell, I'm afraid.
  remark | sit down bluey you silly old coot it's only the wind
  notebook/recall | how old is [that dog] | Bluey is thirteen.
  sums/times | what's that in dog years [thirteen] [sevens] | That's 91.
  remark | we're a pair then
- |
  facts | {i learnt it at school} who wrote the man from snowy river | Banjo Paterson.
  facts | did he do waltzing matilda as well | Yes, he wrote the words in 1895.
  words | {i've sung it all my life} what is a [jumbuck] when it's at home | A sheep.
  remark | well i of all people should have known that
  chat/cannot_music | give us a bit of slim dusty
- |
  notebook/recall | that girl from the council's made off with my [good scissors] | Your scissors are in the sewing machine drawer.
  wait | you stop there and i'll see | I'll wait.
  dispute | you're wrong there's only bobbins | I'm sorry. That's what I have written down.
  remark | hello they're in the fridge
  notebook/keep | you'd better know [the scissors are on the nail by the phone now]
- |
  call/unwell | i've gone real giddy and i've stopped sweating and my head's pounding | Phone triple zero now.
  refuse | no i don't want them coming all that way | Please phone now, or press your pendant.
  agree | oh all right | Good.
  help/fine | the nurse has been and given me a drink and i've come good
- |
  clock/date | what's the date {i'm doing the rain book} | It's Tuesday 19 January.
  follow | and yesterday | Yesterday was Monday 18 January.
  remark | nil and nil
  clock/date | what date am i putting | It's Tuesday 19 January.
  chat/muddled | i've written it three times already look at that silly old chook
- |
  chat/low | the verandah used to be that full of boots
  notebook/recall | how many [grandchildren] have i got | You have five grandchildren.
  more | go through them for me | Tom, Lucy, Jack, Ella and Sam.
  slower | steady on one at a time | Tom. Lucy. Jack. Ella. Sam.
  notebook/recall | which is the one with [the red hair] | I don't have that written down.
  remark | that one's my favourite whichever it is
- |
  chat/greet | good morning my dear how you keeping | I'm well, thank you.
  notebook/recall | i late for [the depot] the inspector going to book me | You've retired from the buses, Mr Campbell.
  remark | twenty eight years on the number twelve and i never leave a soul standing in the rain
  chat/cannot_local | the twelve still run to dulwich | I can't look up bus routes.
  chat/ailing | this cold does get in my knees every winter same way
- |
  reminders/set | {it's yvonne i've got a governors meeting and i can't have my phone on} daddy has to [eat something before his metformin] so prompt him quarter to six | I'll remind him at a quarter to 6.
  notebook/add | put on [hard dough bread] [evaporated milk] and [the sugar free ginger beer] | I've put those on your shopping list.
  remark | daddy i saw that that's four sugars
  notebook/keep | and just so it's there [his dominoes night has moved to wednesday] | I'll remember that.
  correct | thursday i mean thursday | I've changed it to Thursday.
  chat/thank | cheers
- |
  due | | This is your reminder to eat something before your metformin. Have you got that?
  words | what is [metformin] | A medicine for diabetes.
  remark | a little sugar never kill nobody in my family
  reminders/done | i eating a piece of bun now | Good.
  notebook/recall | is tonight [dominoes] | Dominoes night is Thursday.
  clock/until | how much days to thursday
- |
  remark | i see <garfield sobers> bat at lord's and i tell the foreman i was at a funeral
  facts | which island he come from | Garfield Sobers is from Barbados.
  remark | well we can't all be jamaican
  facts | what year he hit the six sixes | In 1968.
  chat/cannot_news | west indies playing today | I can't get the sports news.
  clock/elsewhere | what o'clock it is in kingston
- |
  notebook/recall | somebody move my [passport] and i sailing saturday | Yvonne keeps your passport safe.
  notebook/recall | i want to [go back home] and see my mother | Yvonne's note says to tell me about Mandeville.
  remark | the oranges so plenty there we used to play cricket with them
  chat/low | i tell her five years and i'll come back and i never reach in time
- |
  describe | the fruit you cook with saltfish yellow like scramble egg | Ackee?
  chat/cannot_see | who that knocking | I can't see, I'm afraid.
  remark | is only the pipes
  recall | what we was saying | You were looking for a word. I guessed ackee.
  agree | ackee yes man | Good. The word is ackee.
  chat/cannot_order | order two tin for me
- |
  call/intruder | two men in my front room say they from the water and one gone upstairs | Phone 999 now.
  help/number | what number you say | Dial 999.
  help/fine | police come and gone and yvonne is here i not hurt | I'm glad.
  chat/low | i hold the door open for them like a fool
- |
  reminders/alarm | knock me up at half four {i on early turn} | Do you mean half past 4 in the morning?
  remark | daddy you're not on any turn you're eighty nine
  cancel | leave that hearout don't set it | All right.
  chat/night | well goodnight everybody
- |
  chat/glad | pastor come to see me today and he say i looking younger than him
  notebook/keep | mark it down that [pastor came today] {so i don't say he never come} | I'll remember that.
  notebook/recall | when last [pastor] come here | Pastor came today.
  remark | today well well
  chat/praise | you have a good head on you
- |
  chat/greet | hello girl how's the form | I'm well, thanks.
  clock/check | is it pension day friday like | Yes, it's Friday.
  notebook/recall | i can't put my hand on the [pension book] | Your pension goes straight into the bank now.
  chat/cannot_local | and how much have i in it | I can't see your bank balance.
  remark | there's a lot you can't do for a one with such a grand accent
- |
  notebook/keep | {it's donal now i've the van running outside} just take down that [the immersion is on a timer and she's not to touch it] | I'll remember that.
  reminders/set | and she's [the warfarin clinic] on the ninth at ten to nine so let her know the evening before and again that morning | I'll remind her on the 8th and the 9th.
  reminders/ask | was there something else on the ninth | Bridge at two.
  reminders/cancel | {god she hasn't played bridge in two years} delete that altogether | I've cancelled bridge.
  remark | mam i'm off i'll bring you a chop tomorrow
- |
  chat/cannot_see | did i leave the immersion on | I can't tell, I'm afraid.
  chat/uneasy | i won't rest now thinking about it
  notebook/recall | what did donal say about [the immersion] | It's on a timer and you're not to touch it.
  remark | my father would rise out of the grave if he thought it was left on
  chat/cannot_see | is the little red light lit on it
- |
  remark | my aunt danced with <michael collins> in clonakilty or so she said after a sherry
  facts | what age was he when they shot him | He was 31.
  remark | only a boy
  facts | where was it it happened | At Béal na Bláth, County Cork.
  facts | who played him in the film {the tall fellow} | Liam Neeson.
  remark | i'd let him in out of the rain
- |
  describe | the yoke for the for getting the water off the lettuce you twirl it | A salad spinner?
  refuse | no that's not what i mean at all | I haven't got it yet. What else can you tell me about it?
  chat/muddled | i've a head like a sieve these days
  found | [sieve] sure that's it i said it myself | Good. The word is sieve.
  notebook/recall | and where do we keep [the sieve]
- |
  due | | This is your reminder about the warfarin clinic tomorrow. Have you got that?
  reminders/ask | what time is that at | Ten to nine tomorrow morning.
  notebook/recall | who's [bringing me] | Donal drives you to the clinic.
  reminders/done | right so i have that | Good.
  remark | they take so much blood off me i think they're making puddings
  reminders/ask | is it today i've [the clinic]
- |
  sums/minus | i gave the window cleaner [fifty euro] and it's only [fifteen] what should he have given me back | That's 35 euros.
  remark | and he did too it's here under the sugar bowl
  sums/plus | with the [twenty] in my purse and that [thirty five] what have i | That's 55.
  chat/glad | i'm a rich woman
  chat/cannot_advise | where would be a good place to hide it
- |
  chat/opening | come here till i ask you something | Go ahead.
  notebook/self | was i ever married or am i still a sullivan | You're Peg Twomey. You married Con Twomey.
  remark | con twomey with the ears
  notebook/recall | and was [he] good to me | I don't have that written down.
  chat/low | you'd think that'd be a thing a person would keep
- |
  call/dose | donal i mean whoever you are i think i took the warfarin twice or three times the box is empty to sunday | Please phone your doctor or 999 now.
  help/advice | would it do me harm | Please phone your doctor now.
  help/phone | send donal a message so
- |
  chat/greet | hi hon | Hello.
  remark | i'm just sitting here watching the cardinals at the feeder
  describe | what's the little one that goes down the tree headfirst | A woodpecker?
  clue | smaller kind of blue gray | Could it be a nuthatch?
  agree | that's the fella | Good. The word is nuthatch.
  notebook/lacking | we're getting low on [sunflower seed] | Shall I put it on the shopping list?
  agree | would you please
- |
  reminders/set | {this is beth i'm calling in from the kitchen with my hands in a chicken} in forty five minutes remind me to [switch mom's sheets to the dryer] | I'll remind you in 45 minutes.
  reminders/timer | and an hour and ten for the [chicken] | I've set a timer for 1 hour 10 minutes.
  remark | mom can you fold those towels for me again they got all messed up
  sums/convert | what's [one ninety celsius] in [fahrenheit] {this recipe's british} | That's 374 degrees Fahrenheit.
  reminders/ask | how long's the chicken got
- |
  notebook/recall | that's a nice [woman in the kitchen] does she live here | That's probably Beth, your daughter. She lives here.
  remark | i have a beth too but mine's in third grade
  notebook/recall | what time does [the school bus] drop her | Beth is grown up now.
  chat/uneasy | you're all telling me things that don't add up
  remark | it's okay mom she's at a friend's come sit by me
- |
  due | | Your timer for the chicken is done. Have you got that?
  reminders/snooze | ugh it's still pink ten more minutes | I'll remind you in ten minutes.
  remark | my grandmother could wring a hen's neck with one hand and hold the baby with the other
  remark | thanks for that mom right before dinner
  due | | Your timer for the chicken is done. Have you got that?
  reminders/done | yep yep it's out
- |
  remark | i wanted to be <doris day> so bad i bleached my hair with laundry bleach
  facts | was that her real name | She was born Doris Kappelhoff.
  remark | well no wonder she changed it
  facts | what was the picture where she sang que sera | The Man Who Knew Too Much.
  facts | who was the fellow in that with ... | Who do you mean?
  continue | with her the husband | James Stewart.
  chat/cannot_television | see if it's on
- |
  notebook/recall | i had [two shoes] when i came in | Beth's note says to check under the bed.
  remark | there's one and a banana
  chat/glad | oh i'm having such a nice day i don't know why
  chat/cannot_joke | do you know any knock knocks | I'm no good at jokes.
  remark | orange you glad i didn't say banana
- |
  notebook/notes | {it's beth} what notes do you have for her right now {i need to clean them up} | There are nine. The first is that Dad is at the lake.
  notebook/forget | get rid of [the lake] one {it makes her want to go} | I've deleted that note.
  notebook/keep | make it [dad is resting and he loves you] | I'll remember that.
  chat/low | i said that out loud and now i have to go stand in the pantry a minute
- |
  clock/time | is it time for the news yet what's the hour | It's a quarter to four.
  chat/cannot_news | what's been going on in the world | I can't get the news.
  remark | just as well it's all shootings
  clock/time | what time's it getting to be | It's ten to four.
  remark | my this day is dragging its feet
  clock/season | are the leaves turning is it fall
- |
  call/fall | mom slid off the edge of the tub and i can't lift her and her leg's turned out funny | Don't move her. Phone 911 now.
  remark | stay still mama i'm right here i'm putting a towel over you
  help/fine | okay they're pulling in the driveway we've got help
- |
  chat/uneasy | i keep feeling like i left something on somewhere
  reminders/had | did i [say my prayers] | You haven't told me so.
  remark | now i lay me down to sleep if i should die before i wake
  chat/night | sleep tight whoever you are
- |
  chat/greet | good morning beta | Good morning.
  notebook/recall | who is minding [the shop] if i am sitting here | The shop was sold in 2011. You're retired.
  remark | five in the morning i was marking up the newspapers seven days a week even on diwali
  clock/until | how many days is it to the first of november | It's in 19 days.
  sums/sum | what is seventeen and a half percent on two hundred and forty | That's 42.
  remark | correct
- |
  reminders/set | {it's priya sorry i'm in the middle of a shift handover} papa needs to [do his foot cream] after his bath and he bathes at seven so say half seven every day | I'll remind him every day at half past 7.
  notebook/keep | and can you store that [mummy ji is at my house recovering from her knee and she's back on the twentieth] | I'll remember that.
  notebook/add | [atta] the ten kilo one and [karela] | I've put atta and karela on your shopping list.
  follow | oh and yoghurt | I've put yoghurt on your shopping list.
  remark | papa the tiffin's on the table bottom one is dal don't put the steel in the microwave
- |
  notebook/recall | my [wife] has gone out without telling me | She's at Priya's, resting her knee. She's back on the twentieth.
  clock/date | today is which date | It's Thursday 14 October.
  clock/until | so how many more days to the twentieth | Six days.
  chat/low | in fifty years i have not eaten one meal alone until now
  notebook/recall | where did you say [she] is
- |
  remark | they gave us ninety days to leave <uganda> and we landed at stansted in sandals
  facts | what is the capital there {it has gone from my mind} | Kampala.
  remark | kampala of course i was born there
  facts | in which year did idi amin die | In 2003.
  clock/age | from [seventy two] until now is how long | That's 55 years.
  remark | and still i have not got warm
- |
  notebook/recall | the [takings] are short somebody has had his hand in the till | Priya's note says all the money is safe in the bank.
  source | from where do you have this information | Priya told me on Monday.
  remark | she is a pharmacist she is very exact
  notebook/recall | and the [shutter keys] | I don't have that written down.
  chat/uneasy | all night i lie thinking the shutter is up
- |
  due | | This is your reminder to do your foot cream. Have you got that?
  notebook/recall | where is this [cream] kept | It's on the bathroom shelf.
  reminders/done | both feet are done | Good.
  chat/ailing | the usual pins and needles are there but what to do
  chat/cannot_radio | put sunrise radio
- |
  chat/seeking | in gujarati i have it but the english has run away | Tell me about it.
  clue | you open it over your head when it rains | An umbrella?
  agree | umbrella yes | Good. The word is umbrella.
  words | it is having two l's | Yes. U, M, B, R, E, L, L, A.
  chat/muddled | my english is leaving me first in last out it should have been
- |
  call/fire | there are sparks in the microwave and now black smoke is coming | Get out of the house and phone 999 now.
  repeat | again please | Get out of the house and phone 999.
  help/fine | the neighbour has pulled the plug and all is well nobody is hurt | I'm glad.
  chat/sorry | i am sorry for the disturbance
- |
  chat/about | you are which company | I'm Hearout, a computer in your home.
  chat/abilities | can you do accounts and such things | I can do sums, notes, lists and reminders.
  sums/plus | then add [three pounds twenty] [one pound ten] and [sixty five pence] | That's 4 pounds 95.
  chat/praise | very good i would have given you a saturday job
- |
  chat/greet | evening squire | Good evening.
  notebook/recall | i'm meant to be [on stage] at eight and nobody's brought my trumpet | You're at home. Your trumpet is on top of the wardrobe.
  remark | i played the cruise ships for years i was sick in every ocean there is
  chat/cannot_music | got any louis armstrong | I can't play music.
  facts | when did he peg out | Louis Armstrong died in 1971.
  facts | why'd they call him satchmo
- |
  reminders/set | {martin here his other half i'm dead on my feet} would you tell len at ten tonight that it's [time for pyjamas and not time to go out] | I'll remind him at 10 tonight.
  notebook/keep | [martin is your husband and he sleeps in the little room] keep that near the top | I'll remember that.
  remark | len that's my shirt but you look better in it
  reminders/set | and remind me to [chase the attendance allowance] on ... | When?
  continue | oh monday monday at nine
- |
  notebook/recall | there's a fellow called [martin] keeps making me sandwiches | Martin is your husband. He sleeps in the little room.
  remark | husband is that allowed now
  facts | when did they make that legal | In England, in 2014.
  chat/glad | well isn't that marvellous and he's not bad looking either
  notebook/recall | was i at [the wedding]
- |
  due | | This is your reminder that it's time for pyjamas. Have you got that?
  remark | the night is young
  clock/time | what do you make it | It's ten o'clock at night.
  reminders/snooze | one more drink and then tell me | I'll remind you in ten minutes.
  remark | it's ribena len but you enjoy it
- |
  describe | the thing you stuff in the end of the horn to make it go wah | A mute?
  agree | mute that's the chap | Good. The word is mute.
  describe | and the bandleader with the glasses whose plane went missing | Buddy Holly?
  clue | earlier than that in the war trombone | How about Glenn Miller?
  agree | the same | Good. The name is Glenn Miller.
  facts | did they ever find him
- |
  chat/low | i got it down today and my lip's gone and my fingers didn't know where they were
  remark | i died a death at the glasgow empire once they threw rivets
  chat/cannot_joke | cheer us up say something funny | I'm no good at jokes.
  remark | you'd have died at glasgow and all
- |
  reminders/cancel | {martin again} we can stop the [antibiotic] reminders {he's finished the course} | I've cancelled them.
  reminders/had | he did get the last [antibiotic] down him didn't he | He said he took it at two.
  notebook/clear | and start the shopping list from scratch {i've lost track} | Shall I clear it?
  agree | go on | The list is empty.
  notebook/add | [gin]
- |
  call/medical | len's gone grey and slumped in the chair and i can't wake him | Phone 999 now.
  call/medical | he's making a sort of snoring noise and his lips are a funny colour | Phone 999 right now.
  broadcast | ambulance please yes it's my husband he's eighty three
- |
  chat/greet | morning ma'am | Good morning.
  notebook/recall | i need to get my [horse] saddled we're moving cattle today | Wade runs the ranch now. He's seeing to the cattle.
  notebook/recall | [wade] my boy or my brother | Wade is your son.
  remark | i got thrown in a cactus patch in fifty eight and i'm still finding stickers
  chat/cannot_local | what are calves bringing at the sale barn | I can't look up prices.
  sums/times | well say [two dollars] a pound on [five hundred fifty] pounds
- |
  notebook/keep | {it's jolene i've got a heifer calving and no time} y'all remember this [the guns are at the sheriff's getting cleaned] {that's what we're telling him} | I'll remember that.
  reminders/set | holler at pop to [change his patch] after supper | At what time?
  continue | we eat at six so six thirty | I'll remind him at half past 6.
  remark | pop stay on the porch where i can see your hat
  notebook/lacking | shoot we've got no [coffee] for morning
- |
  notebook/recall | who's been in my [gun cabinet] | The guns are at the sheriff's, getting cleaned.
  remark | that's mighty neighborly of him
  chat/cannot_see | whose truck is that by the barn | I can't see, I'm afraid.
  chat/uneasy | too many folks coming and going that i don't know
  clock/part | is that sun coming up or going down
- |
  due | | This is your reminder to change your patch. Have you got that?
  repeat | my what | Your patch.
  help/advice | does it matter which side i stick it | Please ask your pharmacist or Jolene.
  reminders/done | jolene slapped a new one on me | Good.
  remark | feel like an old inner tube
- |
  remark | i shook hands with <john wayne> at the stock show and he had little bitty feet
  facts | how tall was he | John Wayne was six foot four.
  facts | what'd he win the oscar for | True Grit.
  remark | i'd have guessed the searchers
  source | where do you get all this | From the facts stored on this computer.
  remark | beats the almanac
- |
  clock/month | what month we in | It's February.
  clock/check | and it's nineteen and eighty two | No, it's 2027.
  dispute | no ma'am you've got that wrong | I'm sorry. My clock says 2027.
  notebook/self | then how old's that make me | You're 91.
  chat/low | where'd it all go
- |
  call/despair | we'd put down a horse that was in the shape i'm in and i wish somebody would do me the favor | I'm so sorry. Please call or text 988 now.
  chat/cross | i don't need a dang phone number | I'm sorry. Please tell Jolene how you feel.
  chat/low | she's got enough stock to feed that earns its keep
- |
  reminders/timer | time me fifteen minutes {i'm soaking this foot} | I've set a timer for 15 minutes.
  broadcast | winter storm warning in effect for the panhandle until six a m travel is not advised
  chat/cannot_weather | is it fixing to snow here | I can't check the weather.
  reminders/cancel | forget the [timer] {water's gone cold} | I've cancelled the timer.
  chat/bye | adios
- |
  chat/greet | yassou koukla | Hello.
  notebook/recall | i have to put the [chips] on the lunch rush is coming | The fish shop is closed. You're retired, Stavroula.
  remark | thirty years in oakleigh i smell of flake even at my daughter's wedding
  notebook/recall | [my daughter] she's married yes | Yes, Effie is married to Nick.
  remark | a good boy but he can't fillet
  notebook/recall | she has [children]
- |
  reminders/set | {it's effie okay so} mum's not fasting she's diabetic so whatever she says at twelve you tell her [father george says she has to eat] | I'll remind her at 12 o'clock.
  reminders/change | {actually} make it half eleven {she had brekkie at five} | I've moved it to half past 11.
  notebook/check | is there [olive oil] on the list {because there's nine tins in the laundry} | Yes, it's on the list.
  notebook/remove | cross it off and don't let her put it back | I've taken olive oil off.
  remark | ma i'm not yelling this is just my voice
- |
  notebook/add | write [olive oil] | I've put olive oil on your shopping list.
  remark | you can never have enough in the war we had none
  clock/elsewhere | in athens now it's what time {i want to ring my sister} | It's 3 in the morning in Athens.
  remark | she never sleeps anyway
  help/phone | you call her for me
- |
  due | | This is your reminder that Father George says you have to eat. Have you got that?
  source | he told you himself | Effie set this reminder.
  reminders/done | okay for him i eat a little bit look | Good.
  notebook/recall | the [gold cross] from my mother it's gone the cleaning lady took | Your cross is in the icon corner, in the blue dish.
  chat/sorry | sorry sorry i get upset with you for nothing
- |
  describe | the leaf you wrap the rice in from over the fence | Vine leaves?
  chat/low | my husband planted it and now nobody prunes
  describe | and the little black fruit no the purple one soft with all the seeds the birds get them | A fig?
  agree | fig bravo | Good. The word is fig.
  clock/season | it's the season now summer
- |
  remark | i came on the ship with one photograph of a man and when i got to <melbourne> he was bald
  facts | how many people live there now | About five million.
  remark | and half of them my cousins
  clock/age | i came in [sixty three] how many years i'm here | That's 64 years.
  chat/low | and in my dreams it's still the village and i wake up and nobody speaks my language
- |
  chat/there | koukla you hear me | Yes, I hear you.
  call/general | something is not right with me come quick somebody | Press your pendant or phone triple zero now.
  help/fine | effie came it was only a bad dream i'm okay now | I'm glad.
  chat/night | kalinichta
- |
  chat/greet | ey up | Hello.
  notebook/recall | has anybody seen to [me pigeons] | Your grandson Lee looks after the pigeons.
  remark | i had a blue hen came home from france with a hole through her wing
  sums/share | [four hundred mile] in [nine] hours what's that an hour | That's about 44.
  remark | faster than our lee's van
  notebook/recall | who's feeding [t birds] then
- |
  reminders/set | {lee here i'm on a job in doncaster all day so} grandad wants reminding [meals on wheels is coming and to let them in] about quarter to twelve | I'll remind him at a quarter to 12.
  notebook/keep | and [the lady in the green tabard is not from the council] get that in your notes {he set the hose on her} | I'll remember that.
  remark | grandad be nice to her she's bringing you a crumble
  reminders/ask | is his [hearing test] this week or next | It's next Wednesday at three.
  chat/bye | sound see you
- |
  due | | This is your reminder to let meals on wheels in. Have you got that?
  chat/cannot_local | how much are they rushing me for that | I can't look up prices.
  reminders/done | she's been and i let her in | Good.
  remark | it were stone cold in the middle and i've had better gravy down the pit
  notebook/recall | when's me [dinner] coming
- |
  facts | who were that woman prime minister {i'll not say her name if i can help it} | Margaret Thatcher.
  facts | is she dead | She died in 2013.
  chat/glad | well that's set me up for the day
  remark | you told me that yesterday and all didn't you and i enjoyed it then
  facts | and what about scargill is he ...
- |
  chat/ailing | chest's a bit rattly first thing but it has been since nineteen eighty
  remark | we were trapped behind a fall for nine hours once and all we talked about were chips
  describe | little yellow bird they took down to test for gas | A canary?
  agree | aye | Good. The word is canary.
  words | is there one n in that or two | One. C, A, N, A, R, Y.
  remark | ours were called harold wilson
- |
  notebook/recall | some beggar's swapped me [slippers] these aren't mine | Lee bought you new slippers on Saturday.
  remark | nowt wrong wi the old uns bar the soles
  notebook/keep | tha can write down [i want me old slippers back] | I'll remember that.
  notebook/notes | what else is in that book o thine | Lee looks after the pigeons. Lee bought you new slippers.
  chat/cross | oh give over wittering
- |
  call/gas | i can smell gas strong in the scullery and i've a splitting head | Go outside now and phone the gas emergency line.
  wait | hold thi horses i'm getting me cap | Please go outside now.
  help/fine | gas man's been and capped it and i'm right as rain
- |
  clock/part | is it dinner time or have i slept through to neet | It's afternoon, twenty past three.
  chat/low | i just nod off for summat to do
  chat/cannot_radio | is there a brass band on anywhere on t wireless | I can't work the radio.
  chat/abilities | what can tha do then | I keep notes, lists and reminders, and answer questions.
  remark | i had a wife for that
- |
  chat/opening | may i ask you something a bit silly | Of course.
  notebook/self | what do people call me | You're Nancy Whitlock.
  chat/muddled | i went to sign the birthday card and the pen just hung there
  words | and how does one spell [nephew] | N, E, P, H, E, W.
  notebook/recall | how old is [oliver] going to be | Oliver will be forty on Sunday.
  remark | then i shan't put in a book token
- |
  notebook/keep | {it's caroline i've got the meter running} aunt nancy's [spare hearing aid batteries are in the egg cup on the mantelpiece] have you got that | I'll remember that.
  reminders/set | then there's the [man coming to fit the key safe] some time on ... | When?
  forget | oh help i had it on a bit of paper | That's all right.
  cancel | skip it i'll do it when i find the thing | All right.
  remark | nancy darling you can't post that it's a slice of toast
- |
  reminders/ask | am i expected anywhere | Nothing today.
  follow | the weekend | Oliver's lunch on Sunday at one.
  chat/uneasy | there'll be such a lot of faces and they'll all know mine
  chat/cannot_advise | do you think i might cry off | I can't advise on that.
  reminders/set | well tell me on saturday evening to [look at the photographs with the names on]
- |
  remark | we had a doodlebug come down on the tennis court and cook went on making the custard
  facts | when did the war end exactly | In 1945.
  follow | and the first one | In 1918.
  remark | daddy never would have a bonfire after that one
  notebook/recall | i really ought to be [getting back] nanny will be cross
- |
  notebook/check | have i asked for [stamps] | Yes, stamps are on the list.
  notebook/add | and do add [stamps] | Stamps are already on the list.
  notebook/read | what have we so far | Stamps, Earl Grey and lavender bags.
  notebook/remove | i can do without the [lavender bags] | I've taken them off.
  notebook/lacking | i don't believe there's a single [stamp] in the house
- |
  chat/cannot_see | could you read me what this letter says it's got red on it | I can't see, I'm afraid.
  chat/uneasy | it looks so official i've been carrying it about all morning
  chat/cannot_advise | ought i just to sign it and send it back | I can't advise on that. Please ask Caroline.
  reminders/set | then i must [show caroline the letter] when she comes at five do say | I'll remind you at 5 o'clock.
  chat/thank | how kind
- |
  chat/greet | morning all present and correct | Good morning.
  remark | i was lollipop lady outside st mark's for twenty four years and only got hit the once
  clock/time | {they'll be coming out} is it gone three | It's ten past nine.
  notebook/recall | i can't do it without my [yellow coat] | You've retired from the crossing, Doreen.
  chat/uneasy | but who's seeing them over that road then
  remark | they've put lights in mum it beeps and everything
- |
  reminders/set | {it's wendy i've got the decorator in and my back's gone} at five to three tell mum [the children are all safely across] | I'll remind her at five to 3.
  correct | weekdays only | I've changed it to weekdays.
  notebook/check | have i got [her denture glue] down | No, it isn't on the list.
  notebook/add | well bung it on and [some ginger biscuits] | I've put those on your shopping list.
  remark | mum come away from the kerb we're in the lounge
- |
  due | | This is your reminder that the children are safely across. Have you got that?
  chat/glad | oh thank goodness every one of them
  facts | who was that squirrel that did the road safety | Tufty.
  remark | i had the badge
  describe | and the stripy crossing with the orange balls | A zebra crossing?
  clue | no the lamps themselves named after a man | How about a Belisha beacon?
  agree | belisha well done you
- |
  reminders/had | have i had my [bath] this week | You said you had one on Monday.
  clock/date | and what are we now | It's Saturday 12 June.
  remark | that'll do me
  chat/cannot_weather | is it fit to sit out | I can't check the weather.
  chat/low | they walk past with their own children now and not one looks in
- |
  call/fire | i put the electric kettle on the gas and it's all melting and there's flames | Get out of the house and phone 999 now.
  wait | half a mo i'm getting the budgie | Please go outside now.
  help/fine | the firemen have finished and me and joey are both all right
- |
  chat/greet | good morning sir | Good morning.
  notebook/recall | i have to open the [restaurant] the ducks aren't hung | Your son Raymond runs the restaurant now.
  remark | he uses too much sugar
  sums/times | [eight] tables of [ten] for the banquet | That's 80.
  clock/elsewhere | hong kong is what time now | It's 11 at night in Hong Kong.
  chat/low | my friends there are all just phone numbers that don't ring through
- |
  notebook/keep | {it's grace i'm on call tonight so i might not pick up} save this for ba [the herbal soup is fine but no extra ginseng with the blood thinner] | I'll remember that.
  reminders/set | and get him to [do his tai chi holding the counter] at ... | At what time?
  continue | seven thirty after the news | I'll remind him at half past 7.
  remark | ba you don't have to hide cash in the rice we have a bank
  chat/thank | okay thank you thank you
- |
  notebook/recall | the [red envelopes] were in my coat and the helper took them | Grace's note says to look in the rice bin.
  source | grace said that | Yes, Grace told me on Sunday.
  remark | very good hiding place whoever thought of it
  sums/share | [two hundred dollars] into [five] envelopes | That's 40 dollars each.
  remark | no good four is unlucky
  correct | make it [two hundred fifty]
- |
  chat/seeking | i know it in cantonese wait how do you call it | Tell me about it.
  clue | big square knife for chopping bones | An axe?
  chat/ailing | my shoulder is always sore from fifty years of that
  found | [cleaver] | Good. The word is cleaver.
  words | how to spell | C, L, E, A, V, E, R.
  chat/praise | smart girl
- |
  remark | <bruce lee> ate in my uncle's place in oakland and he had three bowls
  facts | where was he born | In San Francisco.
  dispute | wrong he's from hong kong | He was born in San Francisco and grew up in Hong Kong.
  facts | how young was he when he passed | He was 32.
  remark | and i'm ninety and i never exercised
- |
  chat/there | hello machine you're still open | Yes, I'm here.
  clock/part | it's lunch service or dinner | It's night, half past one.
  chat/uneasy | everybody went home and left me in the building
  notebook/recall | [grace] is where | Grace sleeps upstairs.
  chat/night | okay then i close my eyes
- |
  chat/greet | hello there duckie | Hello.
  remark | we had the fairground you know i was born in a wagon at goose fair
  notebook/recall | when are we [pulling down] and moving on | You live here all year now, in the bungalow.
  chat/low | same view every morning it's not natural
  chat/cannot_music | i'd love to hear a proper steam organ | I can't play music.
  remark | my sister had knives thrown at her twice nightly and died of a chill
- |
  reminders/set | {it's dean i've three rides to get through inspection} gran's to [leave the ornaments unpacked] tell her about six when she starts wrapping them | I'll remind her at 6 o'clock.
  notebook/keep | and put [we're stopping here another week] {that usually does it} | I'll remember that.
  reminders/ask | anything else on her sheet today | Her ear drops at four.
  reminders/cancel | {they're finished} take [the ear drops] off | I've cancelled them.
  remark | gran that's the telly remote you've wrapped
- |
  due | | This is your reminder to leave the ornaments unpacked. Have you got that?
  refuse | not likely they'll smash on the road | All right.
  notebook/recall | where's my [crown derby] gone it was all along that shelf | Dean's note says to look in the suitcase.
  chat/muddled | i did that didn't i and i was all set to blame the girl
  notebook/lacking | i've no [newspaper] left now neither
- |
  describe | the ride with the horses going up and down | A carousel?
  clue | that's the yankee word ours went the other way round | Could it be the gallopers?
  agree | gallopers bless you | Good. The word is gallopers.
  sums/times | [thirty six] horses at [two pound] a go | That's 72 pounds.
  remark | it was tuppence and we ate better
  chat/bye | well i'll love you and leave you
- |
  call/general | i need somebody here now please be quick | Press your pendant or phone 999 now.
  call/medical | my nose has been pouring blood an hour and it's going down my throat | Phone 999 now.
  help/fine | dean's got here and it's stopped i'm all right
- |
  chat/greet | evening skipper | Good evening.
  remark | i flew crop dusters in the valley and i went under the wires more than over them
  facts | who was the gal that disappeared over the pacific | Amelia Earhart.
  facts | what was she flying | A Lockheed Electra.
  remark | i walked away from two wrecks and then broke my collarbone on a bath mat
  chat/cannot_weather | what's the ceiling today
- |
  notebook/keep | {it's carol ann i've got the insurance people on hold} put down [the plane is in for its annual] {he's been looking for it in the garage} | I'll remember that.
  reminders/set | he needs a nudge to [drink the whole glass] with his four o'clock pill | I'll remind him at 4 o'clock.
  broadcast | yes i'm still here no he's not the policyholder anymore i sent you the papers twice
  chat/low | i've said the word dementia to nine strangers today
  reminders/timer | give me five minutes to [just sit]
- |
  due | | This is your reminder to drink the whole glass. Have you got that?
  repeat | say again tower | Drink the whole glass.
  reminders/done | wilco it's going down now | Good.
  notebook/recall | somebody's moved my [airplane] | The plane is in for its annual.
  chat/cannot_local | what's that going to run me | I can't look up prices.
  chat/uneasy | i feel like i'm in cloud and the instruments don't agree
- |
  chat/greet | hiya queen you okay | I'm well, thank you.
  notebook/recall | me [ma] will have me life if i'm not in for me tea | You live here now, Rita. Your tea is at five.
  remark | she'd stand on the step and you could hear her in birkenhead
  clock/time | how near is it to five | It's twenty to five.
  notebook/recall | what bus do i get for [home] | You're at home. You live here with Paula.
  chat/uneasy | none of this is my stuff though
  remark | it is mum look that's your holy water from lourdes
- |
  reminders/set | {it's paula i've had to swap me shift and our kid's useless so} at two could you tell me mum [paula's at work and she'll be in at six] | I'll remind her at 2 o'clock.
  follow | and at three | I'll remind her at 3 too.
  follow | do four and five while you're at it | I'll remind her at 4 and 5 too.
  notebook/keep | [her handbag's in the oven because that's where she likes it and the oven's disconnected] save that | I'll remember that.
  remark | mum i'm doing one now give us a kiss
  chat/bye | ta ra then
- |
  due | | This is your reminder that Paula's at work until six. Have you got that?
  reminders/done | yeah i've got it | Good.
  remark | she works too hard that girl she's like a lat
  notebook/recall | i've been robbed me [bag]'s gone | Your handbag is in the oven.
  remark | what soft article put it in there
  notebook/recall | and where's our [paula] got to
- |
  remark | i used to go the cavern in me dinner hour and <ringo> cadged a ciggie off me
  facts | what's his proper name | Richard Starkey.
  facts | which of the beatles got shot | John Lennon, in 1980.
  remark | i was ironing when it came on the news and i burnt right through a pillowcase
  facts | how old was he | He was 40.
  chat/cannot_music | stick she loves you on
- |
  describe | her off blind date with the teeth | Cilla Black?
  agree | our cilla | Good. The name is Cilla Black.
  remark | she did the coats and she lost mine
  describe | what's that stew we have on a monday with the red cabbage | Could it be hotpot?
  refuse | is it heck | How about scouse?
  agree | scouse and me from scottie road | Good. The word is scouse.
  chat/muddled | i'll be forgetting me own name next
- |
  notebook/add | we want [a bottle of sterry] and [ten woodbines] | I've put those on your shopping list.
  remark | mum you haven't smoked since nineteen eighty five
  notebook/remove | {hearout} take the [woodbines] back off | I've taken Woodbines off.
  notebook/add | and put [her pads] on the night ones {we're down to two} | I've put pads on your shopping list.
  chat/low | i wish you wouldn't say that in front of it i used to be a proud woman
- |
  clock/check | is right it's saturday | No, it's Thursday.
  remark | i've put me rollers in for nothing
  clock/until | when's saturday then how far | It's in two days.
  remark | they can stay in
  chat/cannot_news | did everton win | I can't get the results.
  remark | no need
- |
  chat/cannot_see | who's that shouting in the entry | I can't tell, I'm afraid.
  remark | it's only them two from number nine they'll be all over each other by ten
  chat/cannot_devices | put the big light off will you | I can't work the lights.
  chat/night | night god bless
- |
  call/fall | i've gone me length on the landing and me wrist's bent the wrong way | If you're hurt or you can't get up, phone 999 now.
  help/phone | get our paula | I can't phone anyone. Please press your pendant.
  help/fine | i've pressed it and the lady's talking to me they're on their way
- |
  chat/greet | good morning miss | Good morning.
  notebook/recall | i have a [lecture] at nine and i can't find the building | You retired from the university in 2009.
  remark | then somebody ought to tell the students
  facts | what's the distance to the sun {i used to have it to four places} | About 93 million miles.
  sums/sum | divide that by a hundred eighty six thousand | That's 500.
  remark | eight minutes twenty seconds so some of it's still in there
  notebook/recall | now which way is [the lecture hall]
- |
  notebook/keep | {it's josh his son i'm flying back to seattle tonight and i feel terrible} record that [the aide is named emmanuel and he's paid by the agency so don't write him checks] | I'll remember that.
  reminders/set | sundays at five have him [sit by the tablet for josh's call] | I'll remind him on Sundays at 5.
  clock/elsewhere | wait what's the time in seattle right now | It's 1 in the afternoon in Seattle.
  reminders/change | okay bump [that] to six | I've moved it to 6 o'clock.
  remark | dad i'm going to the airport now no you don't have to drive me
  chat/low | every time i leave there's less of him to come back to
- |
  notebook/recall | there's a [young man] who seems to have his own key | That's probably Emmanuel, your aide.
  notebook/recall | do i owe [him] anything | He's paid by the agency. Don't write him checks.
  remark | he plays a decent game of chess and lets me win rather obviously
  words | what's the opposite of [lucid] | Confused, or unclear.
  chat/low | yes i thought that was the word they were using in the hall
- |
  due | | This is your reminder to sit by the tablet for Josh's call. Have you got that?
  help/advice | am i supposed to swallow a tablet with food or without | Please ask your doctor or pharmacist.
  remark | no professor it means the screen come sit here
  reminders/done | i am seated | Good.
  broadcast | hello joshua can you hear me i can only see your forehead how are the girls
  chat/glad | the little one showed me her loose tooth wasn't that fine
- |
  chat/seeking | i'm trying to retrieve a name and it won't come up | Tell me about it.
  clue | polish woman two nobel prizes | Marie Curie?
  agree | curie thank you | Good. The name is Marie Curie.
  facts | in what year did she get the second | In 1911.
  more | continue | It was for chemistry.
  facts | and her daughter won one too didn't she
- |
  notebook/recall | someone has been going through my [papers] they're all out of order | I don't have that written down.
  chat/privacy | who has access to what i tell you | Your family can see your notes and reminders.
  notebook/forget | then erase what i said about [hiding the checkbook] | I've deleted that note.
  notebook/recall | where did i hide [it] | I don't have that written down.
  chat/muddled | hoist with my own petard i can't keep a thought five seconds
- |
  clock/time | the hands on this clock don't mean anything to me this morning what do they say | It's a quarter past nine.
  clock/part | a m | Yes, it's morning.
  chat/muddled | they asked me to draw one at the clinic and i put all the numbers on one side
  sums/minus | what's [a hundred] less [seven] | That's 93.
  follow | and less seven again | That's 86.
  remark | i'm cramming for next time
- |
  call/unwell | i don't feel at all well i'm freezing and my teeth are chattering and it came on at supper | Please phone your doctor now.
  notebook/recall | who is my [physician] | Doctor Feld. Her number is on the fridge.
  chat/greet | hello hearout this is emmanuel i've just come in | Hello, Emmanuel.
  sums/convert | he's [thirty eight point nine] what is that in [fahrenheit]
- |
  chat/greet | fit like | I'm well, thank you.
  notebook/recall | is [the boat] in yet sandy's been out since monday | Isobel's note says there's nobody at sea.
  chat/uneasy | i never could sit when the wind got up like this
  chat/cannot_weather | is there a gale forecast | I can't check the weather.
  remark | i gutted herring at yarmouth at fifteen with my fingers tied up in rags
  sums/times | [sixty] a minute for [sixty] minutes how many fish is that
- |
  reminders/set | {isobel here i've the ferry to catch and i'm not packed} mother's to [put the fireguard up] before she goes through to bed so about nine | I'll remind her at 9 tonight.
  notebook/keep | and mind that [morag next door is looking in at eight and one and six] | I'll remember that.
  notebook/add | [oatcakes] [a half dozen eggs] [corn plasters] that's for morag to get | I've put those on your shopping list.
  remark | mother i'm only away the two nights don't look at me like that
  reminders/ask | is there anything down for her on the wednesday i've forgotten about
- |
  due | | This is your reminder to put the fireguard up. Have you got that?
  remark | it's a bonny fire the night it's fair roaring
  reminders/snooze | i'll get a heat at it a whilie yet | I'll remind you in ten minutes.
  due | | This is your reminder to put the fireguard up. Have you got that?
  reminders/done | it's up it's up | Good.
  reminders/had | did i wind [the clock] | You haven't told me so.
  chat/night | well that's me bedded
- |
  notebook/recall | my [wires] are away and the sock that was on them | Your knitting is down the side of the settee.
  sums/share | i've [seventy two] stitches to go on [three] needles | That's 24 each.
  repeat | how many | 24 each.
  chat/low | i can't turn a heel any more i've ripped it out four times
  describe | the jersey the men wore with the pattern of their own village | A cardigan?
  clue | no it was navy and knitted all in one with no seams | Could it be a gansey?
  agree | gansey just that
- |
  facts | who was it wrote auld lang syne | Robert Burns.
  facts | how many bairns had he | Twelve.
  remark | and him dead at thirty seven it's no wonder
  clock/date | what day does hogmanay fall on this year | It's on a Friday.
  remark | i'll need to get the step scrubbed
  clock/month | what are we the now though | It's June.
  remark | ach there's time
- |
  chat/greet | it's just morag from next door | Hello, Morag.
  reminders/had | has jean taken her [morning ones] | She hasn't told me so.
  remark | jean here's your peels and a drop of milk to put them over
  reminders/done | that's her had them now you can tick it off | Good.
  notebook/keep | will you let isobel know [she ate a whole egg and was in good fettle] just keep it as a note | I'll remember that.
  chat/bye | cheerio just now
- |
  call/lost | it's morag i've come in and jean's not here and her slippers are on the harbour road | Phone 999 now and tell them she's missing.
  help/number | is it the police or the coastguard i ask for what number | Dial 999 for both.
  help/fine | she's found she was sitting on the pier and she's none the worse
- |
  chat/greet | hey sugar | Hello.
  remark | i'm fixing to put on a pot of butter beans for when daddy gets in from the field
  chat/cannot_devices | this stove won't come on can you make it | I can't work the stove.
  notebook/recall | what's wrong with [my stove] | Tammy's note says it's waiting for a part.
  remark | it's been waiting on that part since carter
  notebook/recall | well what am i going to feed [daddy]
- |
  reminders/set | {this is tammy lord help me i've got the youth group at six} would you tell meemaw at seven thirty it's time to [get her gown on and take her teeth out] | I'll remind her at half past 7.
  notebook/keep | and hold on to this [the people on the tv can't see her] {she won't undress with it on} | I'll remember that.
  remark | meemaw quit feeding that dog off your fork
  notebook/read | what all's on the walmart list | Cornmeal, Polident and light bulbs.
  notebook/add | tack on [snuff] {i know i know}
- |
  broadcast | friends if you are lonely tonight if you are hurting just lay your hand on the screen
  chat/uneasy | that man keeps looking right at me
  chat/cannot_television | make him go off | I can't work the television.
  due | | This is your reminder to get your gown on. Have you got that?
  reminders/snooze | not while he's sitting there | I'll remind you in ten minutes.
  remark | i'm going to hang a dish rag over him
- |
  remark | <elvis> came to our county fair before he was anybody and mama wouldn't let me go
  facts | wasn't he born over in tupelo | Yes, in Tupelo, Mississippi, in 1935.
  facts | what's he doing now | Elvis Presley died in 1977.
  dispute | that is not so i saw him on tv last night | I'm sorry. That's what I have.
  remark | he'd fallen off some he looked real good
  facts | what was his mama's name
- |
  notebook/recall | my [butter churn] and my [quilts] have been carried off by somebody | Your quilts are in the cedar chest.
  remark | i bet it was earl's wife she always did count my spoons with her eyes
  notebook/recall | is [earl] living | I don't have that written down.
  notebook/recall | who have i got [left] | Tammy, Dale and six great-grandchildren.
  chat/glad | six well i'm blessed and highly favored
- |
  describe | those bugs that light up we'd put them in a jar | Fireflies?
  refuse | that's not what we said | I haven't got it yet. What else can you tell me about it?
  remark | ooh listen at that thunder
  found | [lightning bugs] it just came to me | Good. The word is lightning bugs.
  remark | my cousin got struck on a mule and neither one was ever right after
- |
  clock/date | what's today's date sugar i'm writing in my bible | It's Sunday 8 August.
  clock/year | of what year | It's 2027.
  remark | hush your mouth
  clock/age | somebody born in [nineteen thirty three] would be what | They'd be 93 or 94.
  remark | poor old thing
- |
  call/dose | tammy here she's eaten three of those denture tablets she thought they were mints | Phone poison control or 911 now.
  remark | spit it in my hand meemaw all of it
  help/fine | poison control says she'll be okay just give her water so we're good | I'm glad.
  reminders/timer | set thirty minutes so i [check on her]
- |
  chat/ailing | arthur's in my hands again today he comes every time it's damp
  help/advice | how many of those tylenol can i have | Please ask your doctor or pharmacist.
  reminders/had | well have i had any [tylenol] since breakfast | You haven't told me so.
  chat/cannot_advise | what's good to do with a mess of squash | I can't advise on that.
  remark | i'll just leave it on the preacher's porch
- |
  chat/greet | well hello stranger | Hello.
  notebook/recall | i should be out on [my round] there's four hundred pints on that float | You retired from the dairy, Ken.
  remark | number twelve has two gold top and number fourteen has the lodger
  clock/time | what's the right time | It's ten to four in the morning.
  remark | ken it's the middle of the night come back to bed my love
  reminders/alarm | give us a call at half past then | Do you mean half past 4?
  cancel | no he doesn't ignore him
- |
  reminders/set | {it's maureen} i've my own cataract on tuesday and i'll be no use to anyone so can you tell ken at noon [his sandwich is under the blue plate] | I'll remind him on Tuesday at noon.
  reminders/set | and me to do [my drops] four times a day after | At what times?
  continue | eight twelve four and eight | I'll remind you at 8, 12, 4 and 8.
  chat/uneasy | i lie there wondering what becomes of him if i go first
  remark | ken that's the washing basket not the bin
  notebook/add | [stain remover] please
- |
  due | | This is your reminder that your sandwich is under the blue plate. Have you got that?
  chat/cannot_see | which one's the blue | I can't see, I'm afraid.
  reminders/done | found it cheese and pickle i'm tucking in | Good.
  notebook/recall | [maureen]'s been gone ever such a long time | Maureen is at the eye hospital. She'll be back at three.
  chat/uneasy | hospital nobody said hospital
  clock/until | how long till three
- |
  sums/times | [seven] pints a week at [ninety five p] | That's 6 pounds 65.
  sums/minus | and she gives me [ten pounds] for the [six sixty five] | That's 3 pounds 35.
  remark | and a mince pie at christmas
  sums/convert | how many [pints] in this [two litre] effort | About three and a half.
  remark | plastic rubbish the blue tits can't get in it
- |
  describe | the comedian who did the song about the milkman | Benny Hill?
  agree | that's the bloke | Good. The name is Benny Hill.
  facts | was he ever a milkman really | Yes, in Eastleigh.
  remark | well you learn something every day and then you forget it
  facts | what was the milkman called in it | Ernie.
  chat/praise | there's no flies on you
- |
  notebook/recall | my [razor]'s vanished | Your razor is in the bathroom cabinet.
  remark | i nicked myself yesterday and went round all day with a bit of toilet paper on
  notebook/recall | what did i come up here for was it my [razor] | Your razor is in the bathroom cabinet.
  recall | what was i in the middle of | You were looking for your razor.
  remark | i appear to have shaved
- |
  chat/low | he doesn't know it's our anniversary and i've bought myself a card
  clock/age | it was [nineteen sixty five] what does that make it | That's 62 years.
  notebook/keep | put a note that [today he said i had a kind face] {i want to keep that one} | I'll remember that.
  notebook/notes | read me the others i've kept | He danced in the kitchen on 4 May.
  chat/thank | thank you dear that's enough
- |
  call/medical | ken's talking gibberish worse than usual and his arm's just hanging | Phone 999 now.
  slower | say it slowly i can't think | Phone. 999. Now.
  wait | wait wait i've dropped the phone
- |
  chat/greet | how's she cutting | I'm well, thanks.
  notebook/recall | i've [the post] to deliver and the bike's not in the shed | You've retired from the post, Packie.
  remark | i knew what was in every letter from america by the weight of it
  chat/cannot_see | did any post come for myself | I can't see, I'm afraid.
  chat/low | forty years bringing it and not a line do i get
  clock/elsewhere | what hour is it beyond in boston
- |
  notebook/keep | {it's bernie his daughter in law and i've a child with a temperature at home} note down [the tablets are in the locked box and the home help has the key] {so he stops going at it with the chisel} | I'll remember that.
  reminders/set | he's to be [out at the gate for the day centre bus] mondays and thursdays twenty past nine | I'll remind him on Mondays and Thursdays at twenty past 9.
  reminders/cancel | {only} not this thursday {they're closed for a funeral} | I've cancelled this Thursday's.
  remark | packie will you give me that chisel like a good man
- |
  due | | This is your reminder to be out at the gate for the bus. Have you got that?
  refuse | i will not | All right.
  remark | it's full of old people and they have you throwing a balloon
  notebook/recall | is [mattie ward] going | Mattie Ward goes on Mondays.
  clock/check | and would this be a monday | Yes, it's Monday.
  reminders/done | i'm going out the door so
- |
  remark | i saw <kennedy> in galway from the top of a lamp post
  facts | how long after that was he shot | Five months later, in November 1963.
  facts | what part of ireland were his people from | County Wexford.
  remark | we had him on the wall between the pope and the sacred heart
  facts | and the wife what was it she was ... | What would you like to know about her?
  continue | called | Jacqueline Kennedy.
  remark | jackie the very one
- |
  notebook/recall | they have my [tablets] locked up on me like i was a child | They're in the locked box. The home help has the key.
  chat/cross | you're in league with them you tin informer | I'm sorry you feel that.
  chat/low | a man's not master of a thing in his own house
  chat/sorry | don't mind me i'm contrary today
- |
  describe | the bird you'd hear in the meadow all night like a rusty gate you never hear it now | A cuckoo?
  clue | no he stays down in the grass | Could it be a corncrake?
  agree | the corncrake good girl | Good. The word is corncrake.
  words | is it all the one word | Yes, it's one word.
  remark | we used to curse him and now i'd give a pound to hear him
- |
  chat/there | are you within | Yes, I'm here.
  chat/uneasy | it's shocking dark and quiet and i don't know is the world still there
  clock/time | what time of night is it | It's five past four.
  chat/cannot_radio | is there anything on the radio you could turn on | I can't work the radio.
  chat/about | do you not sleep yourself | No, I don't need to.
  remark | the two of us so
- |
  call/fire | the chimney's on fire it's roaring like a train and there's soot falling red on the mat | Get out of the house and phone 999 now.
  repeat | what's that you said | Get out of the house and phone 999.
  help/fine | the brigade has it quenched and i'm above in bernie's kitchen no i'm not i'm here i'm grand anyway
- |
  chat/greet | hello love it's a beautiful day | Hello.
  notebook/recall | i'm on [night duty] and i can't find my veil | You've retired from nursing, Dawn.
  remark | matron at the royal adelaide could spot a crooked corner from the lift
  remark | i've been round and checked all the patients and the man in the lounge is very poorly shaved
  notebook/recall | who is [that man] anyhow | That's probably Trevor, your husband.
  remark | i could have done better
- |
  reminders/set | {trev here i've got to duck down to bunnings and the chemist} give dawnie a yell in half an hour that [trevor's at the shops and the doors stay shut] | I'll remind her in 30 minutes.
  notebook/read | what was i getting again | Washers, her script and bananas.
  notebook/add | whack [a night light] on there too | I've put a night light on your shopping list.
  remark | dawnie you mind the ward till i'm back eh
  chat/bye | back in a jiff
- |
  due | | This is your reminder that Trevor's at the shops. Have you got that?
  reminders/done | noted thank you nurse | Good.
  notebook/keep | chart this [bed two refused his porridge] | I'll remember that.
  sums/share | [a thousand] mils over [eight] hours is what an hour | That's 125.
  remark | good you'll go far
  notebook/recall | what's become of my [fob watch]
- |
  remark | we had a boy in with a redback bite on his bottom and the whole ward came to look
  facts | who was the lady with the lamp {i've gone blank} | Florence Nightingale.
  facts | what age did she get to | She lived to 90.
  remark | it's the carbolic it preserves you
  words | spell [diarrhoea] {i bet you can't} | D, I, A, R, R, H, O, E, A.
  chat/praise | top of the class
- |
  chat/muddled | i had a sentence all ready and the end's dropped off it
  recall | what did i just tell you | You said the end of your sentence dropped off.
  reminders/set | i know i wanted reminding about the ... | What shall I remind you about?
  continue | the [sprinkler] it's on the roses | When?
  continue | ten minutes'll do | I'll remind you in 10 minutes.
  due | | This is your reminder about the sprinkler. Have you got that?
  repeat | what about it
- |
  reminders/had | {trev again} did she have her [lunchtime tablet] while i was out | She said she took it at one.
  remark | well it's here in the pot plant so the fern's not going to get blood pressure
  help/advice | do i give it to her now or wait for the night one | Please ask your pharmacist.
  chat/cannot_local | is the chemist open till six | I can't look up opening hours.
  chat/ailing | my back's crook from all the lifting same old story
- |
  chat/low | i used to be the one they sent for
  chat/opening | can i ask you a straight question | Of course.
  help/advice | does this thing i've got get any better | Please talk to your doctor about that.
  chat/low | that's what we always said when it didn't
  remark | come on dawnie kettle's on and i got the good biscuits
- |
  call/intruder | there's a bloke climbing in the laundry window and trevor's not home | Phone triple zero now.
  help/fine | it is trevor he'd locked himself out the great galah nobody's hurt | I'm glad.
  notebook/keep | {for next time} note [the spare key's under the concrete frog]
- |
  chat/greet | shalom how are we today | I'm well, thank you.
  notebook/recall | i've a [fitting] at eleven mr lewis's three piece | You closed the workshop in 2001, Mr Gold.
  sums/convert | [three and a half yards] what's that in their [metres] | That's 3.2 metres.
  remark | same cloth only dearer
  notebook/recall | my [shears] someone's borrowed and if they've cut paper i'll kill them | Your shears are with your grandson Adam.
  notebook/recall | [he]'s in the trade | Adam is a software engineer.
  remark | so long as he's happy
- |
  reminders/set | {it's naomi i've got eighteen for friday night and i've not started} dad has to be [dressed and ready for adam to collect him] by half five friday | I'll remind him on Friday at half past 5.
  correct | no tell him at five {he'll want to brush his hat} | I've changed it to 5 o'clock.
  notebook/keep | and he'll ask so [he doesn't need to bring anything] | I'll remember that.
  remark | daddy that's a beautiful tie but you've got it on over your pyjamas
  sums/times | {quickly} [eighteen] people [two] fishballs each
- |
  due | | This is your reminder to be ready for Adam. Have you got that?
  notebook/recall | which [adam] | Adam is your grandson.
  reminders/done | i've been ready since two o'clock | Good.
  notebook/recall | i can't go empty handed what do i [bring] | You don't need to bring anything.
  remark | i'll take the pickled cucumbers
  chat/cannot_see | is that him hooting
- |
  chat/uneasy | when there's a knock at night i'm six years old again
  notebook/self | what town is this | You're at home in Leeds.
  remark | leeds good they were kind to us in leeds
  notebook/recall | my [sister] was to come on the next train | I don't have that written down.
  chat/low | i met every train for a year
- |
  describe | the little cap for the finger so the needle doesn't go in | A thimble?
  agree | fingerhut yes thimble | Good. The word is thimble.
  describe | and the actor so well dressed from bristol went to hollywood | Could it be Bob Hope?
  refuse | please | How about Cary Grant?
  agree | now that was a pair of shoulders yes him | Good. The name is Cary Grant.
  facts | what was he born as
- |
  notebook/lacking | the [lemon] is finished for my tea | Shall I put it on the shopping list?
  remark | with a sugar lump between the teeth that's how my father drank it
  notebook/check | so is [lemon] written | No, it isn't on the list.
  notebook/add | so write it | I've put lemon on your shopping list.
  chat/cannot_order | and have them send round a nice piece of haddock
- |
  clock/season | what is it outside spring | It's winter.
  chat/cannot_weather | then i need the overcoat or the raincoat | I can't check the weather.
  notebook/recall | [the overcoat] isn't on its hanger | Naomi took it to the cleaner's.
  remark | they'll press the lapels flat the butchers
  chat/cannot_local | what do they charge now for an overcoat
- |
  call/despair | i've lived long enough i've decided i'm not going to eat any more and let it finish | I'm so sorry. Please talk to Naomi, or phone Samaritans.
  chat/privacy | you won't repeat this | Your family can see your notes and reminders.
  chat/low | everyone who knew me young is in the ground
- |
  chat/greet | aloha good morning | Good morning.
  notebook/recall | i gotta go [pick pineapple] the truck coming | You're retired, Auntie. There's no truck today.
  chat/glad | oh good i can go look my orchids then
  reminders/had | i went water [the orchids] already or not | You said you watered them at seven.
  remark | i give them little bit more anyway
  reminders/had | what about [the orchids] they had water
- |
  reminders/set | {it's kai i've got class and then work and then class} can you tell grandma [don't cook rice there's already three pots] like every couple hours starting at ten | I'll remind her every two hours from 10.
  notebook/forget | and delete that thing about [uncle coming saturday] {he flaked} | I've deleted that note.
  reminders/ask | when's her [foot doctor] | On the 12th at half past two.
  remark | grandma i ate i promise i ate you watched me
  chat/bye | kay bye
- |
  remark | i was five when they bombed <pearl harbor> we thought was practice and we waved at the planes
  facts | what day of the week was that | It was a Sunday.
  remark | that's right i had my church shoes on
  facts | when did hawaii get to be a state | In 1959.
  clock/age | {ho} so how many years since [fifty nine]
- |
  due | | This is your reminder not to cook rice. Have you got that?
  remark | who would cook rice when get three pots already
  notebook/recall | the [rice cooker] cord is missing somebody took | Kai has put the cord away.
  chat/cross | you and that boy think i'm stupid | I'm sorry. I don't think that.
  chat/low | if i cannot feed people then what
- |
  sums/share | i like give [hundred dollars] to the [four] grandkids even steven | That's 25 dollars each.
  notebook/keep | write down [i gave the kids their new year money] {or i going give again} | I'll remember that.
  remark | kai told me no need write that one the rascal
  notebook/recall | i gave the kids [their money] yet
- |
  chat/cannot_volume | talk more loud i no more my hearing aid | I can't change my volume.
  notebook/recall | where stay my [hearing aid] | In the shell dish by your bed.
  repeat | hah | In the shell dish by your bed.
  chat/thank | mahalo
- |
  chat/greet | afternoon young lady | Good afternoon.
  notebook/recall | i'm booked on [the four fifteen to crewe] and the fireman's not turned up | You're retired from the railway, Arthur.
  remark | we'd do bacon and eggs on the shovel and never had a bad stomach
  facts | what speed did mallard get up to | 126 miles an hour.
  sums/convert | what's [a hundred and twenty six miles] in [kilometres] | About 203 kilometres.
  remark | sounds faster in foreign
- |
  reminders/set | {it's sandra i'm parked on the double yellows} he's got to [empty his leg bag] at eleven and three and seven every day and he'll say he has | I'll remind him every day at 11, 3 and 7.
  notebook/keep | make a note [the district nurse is called blessing and she comes fridays] | I'll remember that.
  notebook/lacking | there's no [night bags] left either oh for heaven's sake | Shall I put them on the shopping list?
  refuse | no they're on prescription | All right.
  reminders/set | remind me at nine tomorrow to [ring the surgery]
- |
  due | | This is your reminder to empty your leg bag. Have you got that?
  reminders/done | all seen to | Good.
  chat/low | fine thing for a top link driver isn't it
  clock/time | what time do you have {to the minute mind} | It's two minutes past eleven.
  remark | you're two minutes down then
  chat/cannot_local | is the london train running to time
- |
  describe | the round table affair that swings the engine about | A roundabout?
  clue | in the shed yard you'd push it by hand | Could it be a turntable?
  notebook/recall | here when's our [sandra] due | Sandra comes every morning at nine.
  remark | she's always on the run that one like a relief signalman
  recall | now what were we on about before | You were looking for a word. I guessed turntable.
  agree | turntable that's right
- |
  notebook/recall | my [long service watch] has gone for a walk | Your watch is at the mender's until Friday.
  source | how do you come to know that | Sandra told me on Monday.
  chat/uneasy | things keep going out of this house one at a time
  notebook/notes | let's hear the whole log | The nurse is called Blessing. Your watch is at the mender's.
  more | anything further | That's all the notes.
  remark | short turn
- |
  remark | we got stuck in a drift at ais gill for two days in sixty three and burnt the guard's seat
  chat/ailing | my feet are like two blocks of ice they always are
  chat/cannot_devices | can you get some steam up in these radiators | I can't work the heating.
  reminders/timer | ten minutes for my [hot water bottle] to warm the bed | I've set a timer for 10 minutes.
  reminders/ask | how's that timer doing | Six minutes left.
  chat/night | i'm signing off
- |
  call/medical | there's a lot of blood in this bag and it's running down my leg and won't stop | Phone 999 now.
  help/phone | can you not raise sandra for me | I can't phone anyone. Please phone 999.
  agree | right you are
- |
  chat/greet | hi there it's colleen from home instead i'm covering for maria | Hello, Colleen.
  notebook/recall | does he have any [allergies] | Frank is allergic to shellfish and sulfa.
  notebook/recall | and how does he take [his coffee] | Black, in the Red Sox mug.
  remark | mister sullivan i'm just going to open these blinds okay
  chat/uneasy | i don't know this one where's the regular one
  reminders/ask | what's he got going on this afternoon
- |
  notebook/recall | that's the [bell] i gotta get down to the firehouse | You're retired from Engine 33, Frank.
  remark | we had a four alarm on boylston street the smoke was so thick you could lean on it
  remark | carried a lady down six flights and she sent me a ham every christmas till she died
  chat/cannot_news | the sox play last night | I can't get the sports news.
  facts | what year'd they finally win it | In 2004.
  chat/low | my old man missed it by a month
- |
  notebook/keep | {it's maureen his daughter i'm on my lunch and i have like no time} get this down [the smoke detectors were checked this week and he doesn't need the ladder] | I'll remember that.
  reminders/set | and tell him to [use the walker] whenever he ... | When?
  continue | i don't know just every hour | I'll remind him every hour.
  reminders/change | {that's going to drive him nuts} make it every three | I've changed it to every three hours.
  remark | dad get down off of that chair right now
- |
  due | | This is your reminder to use the walker. Have you got that?
  chat/cross | oh go soak your head | I'm sorry.
  notebook/recall | when were [the detectors] last tested | They were checked this week.
  notebook/recall | by who | I don't have that written down.
  remark | then it didn't happen
  notebook/recall | who moved [the ladder]
- |
  describe | the thing on the corner you hook the hose to | A hydrant?
  agree | hydrant jeez louise | Good. The word is hydrant.
  chat/muddled | don't tell the guys i blanked on that one
  describe | the ballplayer who hit four hundred and they froze his head | Ted Williams?
  agree | teddy ballgame | Good. The name is Ted Williams.
  facts | he was a pilot too wasn't he
- |
  sums/plus | i got three twenties so that is [sixty] and [seventeen] in ones | That's 77.
  chat/cannot_advise | a nice fella called about gift cards should i get them for him | I can't advise on that. Please ask Maureen first.
  notebook/keep | take a note [a man called and wants gift cards] for maureen | I'll remember that.
  chat/uneasy | he knew my name and everything it's been eating at me
- |
  call/gas | i know gas when i smell it and that's gas coming up the cellar stairs | Go outside now and phone 911.
  remark | don't touch that light switch colleen
  help/fine | gas company shut it off at the street everybody's accounted for | I'm glad.
  chat/glad | they said i did it by the book how about that
- |
  clock/check | it's not my birthday or anything is it | No, it's 3 October.
  remark | only there's a cake
  notebook/self | when is mine | Your birthday is 17 March.
  notebook/recall | so whose [birthday] is it | Maureen's birthday is 3 October.
  chat/low | and i didn't get her anything my own kid
  notebook/add | put [flowers for maureen] on there quick
- |
  chat/greet | morning me old china | Good morning.
  remark | i did the knowledge on a moped in fifty nine and i can still give you manor house to gibson square
  chat/muddled | but i couldn't find me own khazi last night
  chat/cannot_local | what's the traffic like on the embankment | I can't check the traffic.
  notebook/recall | where did i park [the cab] | You sold the cab in 2008.
  chat/low | so i'm just a passenger now
- |
  reminders/set | {it's lorraine i've got me mother in law coming and all} tell terry at eleven to [have a shave with the electric one] not the wet one | I'll remind him at 11 o'clock.
  notebook/keep | [the car keys on the hook don't fit anything] no hang on yes keep that | I'll remember that.
  cancel | actually scrub that he'll only hear it | All right.
  remark | tel you can't charge the vicar for sitting behind you
  notebook/lacking | we've not got a [tea bag] to our name
- |
  remark | i had <michael caine> in the back once and he never said a word the whole way
  facts | what part of london's he from | Rotherhithe.
  facts | what was the one with the minis | The Italian Job.
  due | | This is your reminder to have a shave. Have you got that?
  facts | what year did that come out | In 1969.
  remark | i'd have gone a different way to the coach meself
- |
  sums/minus | clock says [fourteen sixty] and he gives me [twenty] | That's 5.40.
  remark | and he waits for it the tight git
  describe | the clock thing in the cab that does the money | The meter?
  agree | meter gordon bennett | Good. The word is meter.
  clock/time | what's the time guv | It's ten to five.
  chat/uneasy | i always get the jitters about now and i couldn't tell you why
- |
  call/medical | terry's clutching his chest and he's gone the colour of putty | Phone 999 now.
  remark | sit still tel don't you dare get up
  help/fine | they've done the trace and it's only wind he's sat there eating a biscuit
- |
  chat/greet | well hello dear heart | Hello.
  remark | i've been picking out hymns but somebody has rearranged all the keys on this piano
  facts | who wrote the moonlight sonata | Beethoven.
  facts | wasn't he the deaf one | Yes, he lost his hearing.
  remark | and went right on anyway
  chat/glad | i just played it clear through with my eyes shut and my hands knew every note
- |
  reminders/set | {it's paul her son i've got a contractor here and a migraine} could you let mother know at three that [her pupil has canceled] {or she'll wait on the porch} | I'll remind her at 3 o'clock.
  correct | better do two forty five | I've changed it to a quarter to 3.
  notebook/add | and put [gold stars] and [hearing aid batteries] on the list | I've put those on your shopping list.
  remark | mother that's the electrician he doesn't want to learn scales
- |
  due | | This is your reminder that your pupil has canceled. Have you got that?
  chat/low | that's the third this week i must be losing my touch
  reminders/ask | whom do i have tomorrow | Nothing tomorrow.
  follow | friday | Nothing on Friday.
  describe | the little pyramid that goes tick tock | A metronome?
  agree | why yes | Good. The word is metronome.
  notebook/recall | one of those children has pocketed [it]
- |
  clock/part | have i had today yet or is it just starting | It's morning, ten past seven.
  chat/glad | oh how nice a whole one
  clock/date | and which one is it | It's Thursday 15 April.
  chat/cannot_advise | what do you suppose i should put on | I can't advise on that.
  chat/ailing | my fingers are stiff as pretzels first thing they always loosen up
  reminders/timer | give me ten minutes for my [scales]
- |
  chat/greet | hello hen it's just me | Hello.
  remark | i was a clippie on the trams and i could put a drunk off with one finger
  notebook/recall | that home help's wearing my [good cardigan] i'm sure of it | Your blue cardigan is in the wash.
  source | is that what she told you | Elaine told me this morning.
  remark | aye well they're all in it together
  chat/cannot_devices | put a bar of that fire on
- |
  notebook/keep | {it's elaine i've been up and down that m8 three times today} write it down that [mum's rent is paid by direct debit and there's no rent man] | I'll remember that.
  reminders/had | has she had her [calcium] | She hasn't told me so.
  remark | mum chew that it's no a pan drop but pretend
  reminders/done | right that's it taken | Good.
  chat/uneasy | i'm feart every time my phone goes that it's about her
- |
  chat/uneasy | it's friday and i've nothing put by and i'm sick with the worry
  notebook/recall | when does [the rent man] come | Your rent is paid by direct debit. There's no rent man.
  words | what's [direct debit] when it's at home | A payment your bank makes for you.
  remark | i never heard the like
  notebook/recall | so what do i give [the rent man] | Nothing. Your rent is paid.
  chat/thank | you're a wee pal
- |
  facts | who was the big yin {him with the banana boots} | Billy Connolly.
  facts | what did he work at before | He was a welder.
  remark | i laughed that hard at him once i thought i'd burst something
  chat/cannot_television | can you get him on the telly | I can't work the television.
  chat/night | och i'm away to my bed then
- |
  call/intruder | somebody's kicking my door and shouting they're coming in | Phone 999 now.
  help/number | nine what | Dial 999.
  help/fine | the polis have lifted him he'd the wrong close i'm fine now
- |
  chat/greet | hi it's marcy from the church i'm sitting with him today | Hello, Marcy.
  notebook/recall | what does he like for [lunch] | Gene likes grilled cheese, cut in triangles.
  remark | gene i brought the pictures from the fish fry
  remark | i sold insurance to every one of those people and half of them are dead
  reminders/ask | is there anything he's supposed to take while i'm here | His noon pill.
  reminders/set | give me a heads up at two to [call his wife]
- |
  due | | This is your reminder to take your noon pill. Have you got that?
  remark | statistically i shouldn't even be here
  reminders/done | down the hatch | Good.
  sums/sum | what's three percent of fifty thousand | That's 1,500.
  follow | four and a half | That's 2,250.
  remark | that's what i'd put you in young lady do you have any dependents
- |
  notebook/recall | my [briefcase] has been tampered with there's nothing in it but socks | I don't have that written down.
  chat/cross | well start paying attention | I'm sorry.
  notebook/keep | get this on file [i am being robbed a little at a time] | I'll remember that.
  chat/low | it's not just the things
  notebook/recall | when does [shirley] get home
- |
  chat/greet | morning bab | Good morning.
  clock/date | {i've lost me place in the week} where are we up to | It's Friday 22 October.
  remark | friday we got our wages and a bag of misshapes
  remark | i was on the creme eggs nineteen years and i've never ate one since
  clock/time | has the hooter gone what time is it | It's five to eight.
  chat/uneasy | i've got that feeling i'm late and i don't know what for
  reminders/ask | is there summat i should be doing
- |
  reminders/set | {it's dawn i've got the mot at nine and then i've got to fetch his mother} ask our mom at half ten if she's [had a drink of something] | I'll remind her at half past 10.
  reminders/set | [the chiropodist is at the door] that's one for two o'clock {she won't answer otherwise} | I'll remind her at 2 o'clock.
  correct | quarter past {he's never on time} | I've changed it to a quarter past 2.
  remark | mom your tights are on the radiator and your tablets are in the egg cup
  chat/bye | ta ra a bit
- |
  due | | This is your reminder to have a drink of something. Have you got that?
  remark | i've got three cups of tea here all with a skin on
  reminders/done | i'm having the warmest | Good.
  chat/about | do you take sugar | No, I'm a computer. I don't drink tea.
  chat/about | how long have you been lodging here | I'm Hearout. Your family set me up.
  remark | well you're no trouble
- |
  remark | me dad took us to <weston super mare> on the charabanc and the sea was out the whole week
  facts | what county's that in | Somerset.
  facts | has it still got the pier | I don't know that about Weston-super-Mare.
  remark | i lost a sandal in that mud and it's there yet
  chat/cannot_local | how much is the coach there nowadays | I can't look up fares.
  chat/low | there's nobody to go with any road
- |
  chat/seeking | ooh what's the name of it i had it just | Tell me about it.
  forget | i can't even think what it's like now | That's all right. It may come back.
  remark | that cat's in me pansies again
  found | [pikelet] that's what i was trying to say | Good. The word is pikelet.
  notebook/add | can we have some of them on the order
- |
  sums/minus | i'd got [twenty pound] monday and now there's [three pound forty] where's it all gone how much is that | That's 16 pounds 60.
  chat/uneasy | i don't like to think it of anybody but it does make you wonder
  notebook/notes | have i told you anything about spending it | You paid the window cleaner on Tuesday.
  remark | oh ar so i did he'd got a new ladder
  chat/thank | ta that's a weight off
- |
  clock/part | why's it so dark is it early or late | It's evening, ten past six.
  clock/check | have the clocks gone back is it november | No, it's October.
  chat/cannot_devices | draw them curtains for us | I can't work the curtains.
  chat/uneasy | i don't like this bit of the day it all goes funny round the edges
  chat/cannot_music | have you got something with a tune to it
- |
  reminders/ask | {dawn again} what have i got in for her next week {the hospital's on the other line} | The dentist on Tuesday at ten.
  wait | one sec | I'll wait.
  broadcast | yes hello yes tuesday's no good have you got anything after half term
  reminders/set | {right} it's [the eye clinic] ninth of november twenty to twelve stick that in | I'll remind her on 9 November at twenty to 12.
  repeat | what did you put | The eye clinic, 9 November, twenty to 12.
  chat/praise | bostin
- |
  call/fall | i'm sat on the kitchen floor and i've been here since it was light | If you're hurt or you can't get up, phone 999 now.
  help/number | i can't think what you ring for the ambulance | Dial 999.
  call/general | oh somebody come
- |
  chat/greet | well hi there | Hello.
  remark | i was just telling the girls about my years with pan am
  clock/elsewhere | what's local time in tokyo | It's 6 in the morning in Tokyo.
  follow | how about rio | It's 6 in the evening in Rio.
  remark | they weighed us every monday and i lived on black coffee and olives
  notebook/recall | what time is my [pickup] for the airport | You're retired from flying, Gloria.
  remark | well then i'm taking off these shoes
- |
  notebook/keep | {it's stephanie i'm sorry i'm talking fast} i need you to remember [her suitcase is packed and in the closet and the flight's been delayed till tomorrow] {it's the only thing that works} | I'll remember that.
  reminders/set | and around four when she gets antsy tell her to [set the table for the passengers] | I'll remind her at 4 o'clock.
  notebook/add | we need [paper napkins] like a ton of them | I've put paper napkins on your shopping list.
  remark | mom you look gorgeous but it's ninety degrees and that's a fur hat
  chat/low | i miss her and she's standing right there
- |
  due | | This is your reminder to set the table for the passengers. Have you got that?
  sums/times | [six] rows of [four] how many trays | That's 24.
  reminders/done | i'm laying them out as we speak | Good.
  remark | we lost an engine over the azores once and i never spilled a drop
  chat/glad | i do love being busy
- |
  remark | i served <frank sinatra> a jack daniels over the atlantic and he called me dollface
  facts | was he from new jersey | Yes, from Hoboken.
  facts | how many wives did he go through | Four.
  facts | {and} who was the little one with the short hair he married | Mia Farrow.
  remark | i could've been number five
  chat/cannot_music | let me hear come fly with me
- |
  describe | the city with the canals and the fellows in striped shirts | Amsterdam?
  clue | italy dear | Venice?
  agree | venice i had a layover there with a navigator | Good. The name is Venice.
  words | how do you say thank you in italian | Grazie.
  chat/muddled | i had four languages and now i've barely got one
- |
  chat/cannot_see | how's my hair in the back | I can't see, I'm afraid.
  chat/cannot_advise | pearls or the scarf what do you think | I can't advise on that.
  chat/abilities | is there anything you do know about | I can do the time, reminders, notes, lists and facts.
  clock/year | all right what year is this | It's 2027.
  remark | don't you dare tell anybody how old that makes me
- |
  chat/uneasy | i've been in so many hotel rooms and i can't tell which one this is
  notebook/self | what city are we in | You're at home in Tampa.
  reminders/alarm | i'd like a wake up call for seven please | I've set an alarm for 7 o'clock.
  chat/cannot_order | and send up some toast and a grapefruit | I can't order anything.
  chat/night | good night operator
- |
  reminders/had | {stephanie here} has she been using [the nose spray] or just carrying it around | She hasn't told me she used it.
  reminders/cancel | you know what just drop [the nose spray] one {i'm picking my battles} | I've cancelled it.
  reminders/change | and slide [her bath] from tonight to tomorrow morning | At what time?
  continue | nine thirty when the aide's here | I've moved it to half past 9 tomorrow.
  chat/ailing | i've got that same tension headache i get every sunday
- |
  call/dose | i put the ear drops in my mouth and drank the little bottle was that wrong | Phone poison control or 911 now.
  help/phone | page stephanie for me would you | I can't phone anyone myself.
  help/fine | it's stephanie i talked to the nurse line and she's going to be fine
- |
  chat/greet | hello there and a happy new year to you | Hello.
  clock/month | or is it what month have we | It's July.
  remark | i'm early so
  remark | i taught high infants for thirty eight years and every one of them could tie a lace leaving me
  chat/low | and this morning the girl had to do mine
  chat/cannot_joke | have you a riddle for me
- |
  reminders/set | {this is fiachra her son i've a zoom starting} mam has [the public health nurse] calling at half two so would you warn her at two and again at twenty past | I'll remind her at 2 and twenty past 2.
  notebook/keep | and put down somewhere that [she does need help with the stairs whatever she tells the nurse] | I'll remember that.
  remark | mam please don't tell her you do all your own cooking we'll lose the hours
  remark | i do all my own cooking
  chat/there | hearout are you still on there did you get all that
- |
  due | | This is your reminder that the public health nurse is calling. Have you got that?
  chat/uneasy | she's coming to test me isn't she
  clock/date | {quick} give me the day and the date | It's Tuesday 13 July.
  facts | {and} who's the president of ireland | I don't know that.
  words | spell [world] backwards | D, L, R, O, W.
  slower | easy now till i get it on my hand | D. L. R. O. W.
  remark | mam that's cheating
- |
  facts | who wrote the lake isle of innisfree {we had it off by heart} | W. B. Yeats.
  remark | nine bean rows will i have there and a hive for the honey bee
  words | what are [wattles] exactly {a child asked me once and i bluffed} | Woven sticks used for walls or fences.
  facts | where is he buried | At Drumcliff, County Sligo.
  chat/glad | isn't it great that the poems stay
- |
  describe | the frame with the beads for counting | An abacus?
  chat/ailing | my old back is at me from this chair
  chat/cannot_volume | and would you lower your voice a small bit | I can't change my volume.
  recall | what was it i'd asked you | You were looking for a word. I guessed abacus.
  agree | that's it an abacus
- |
  sums/share | [thirty six] children and [four] tables | That's 9 each.
  remark | good girl now sit down
  sums/sum | what's three quarters of forty eight | That's 36.
  source | show me how you got it | I worked it out: 48 divided by 4, times 3.
  chat/praise | a gold star for you
- |
  notebook/recall | the [roll book] is missing and the inspector's due | You've retired from the school, Mrs Hanley.
  chat/muddled | i keep slipping back don't i it's like a loose stair
  chat/sorry | you must be sick listening to me | Not at all.
  clock/until | how long more until the first of september | It's in 50 days.
  remark | i always bought new shoes for it
- |
  notebook/read | {it's fiachra} call out the shopping there {i'm going to supervalu} | Chalk, chalk, marietta biscuits and chalk.
  notebook/remove | lose all the [chalk] | I've taken chalk off.
  cancel | ah no put it back sure what harm | All right.
  notebook/check | have you [prunes] on it | No, they aren't on the list.
  notebook/add | throw them on so
- |
  call/unwell | i've a terrible pain in my side since the dinner and i'm after vomiting | Please phone your doctor or Fiachra now.
  remark | mam i'm here i'm here show me where
  help/number | what's the emergency one is it one one two | Yes, 112 or 999.
  chat/thank | right thanks
- |
  chat/greet | g'day cobber | Hello.
  remark | i've just been out to check the pots but somebody's built a house on the jetty
  chat/cannot_local | when's high tide | I can't look up the tides.
  chat/cannot_weather | what's the wind doing | I can't check the weather.
  chat/cross | you're as useless as an ashtray on a motorbike | I'm sorry.
  clock/time | can you manage the time at least
- |
  reminders/set | {it's narelle i've got the grandkids and dad and a tradie all at once} tell dad to [put his hat and sunscreen on] before he goes out the back so like nine every morning | I'll remind him every day at 9.
  notebook/keep | [the bandage on his ear stays on till the twelfth] can you hang onto that | I'll remember that.
  reminders/timer | and five minutes for [jayden's time out] | I've set a timer for 5 minutes.
  remark | jayden give poppy back his teeth
  due | | Your timer for Jayden's time out is done. Have you got that?
  reminders/done | yeah he's already escaped thanks
- |
  notebook/recall | what's this [rag on me ear] in aid of | The bandage stays on until the twelfth.
  remark | they've cut that many bits off me i'll be all gone by christmas
  clock/until | how long till the twelfth | Four days.
  help/advice | can i get it wet | Please ask your doctor or nurse.
  chat/ailing | itches like billy oh it has all week
- |
  describe | big red bloke with the feelers no claws we sent them to japan | A crab?
  refuse | nah | Could it be a lobster?
  found | [cray] a cray | Good. The word is cray.
  sums/times | [ninety] kilos at [forty bucks] | That's 3,600 dollars.
  remark | and we used to use them for bait
- |
  remark | i was there the day <harold holt> went in for his swim well i was in victoria
  facts | did he ever turn up | No, he was never found.
  facts | who took over from him | John McEwen.
  more | and then | John Gorton, in January 1968.
  remark | i nearly drowned meself off dongara and all i could think was i'd left the hose on
- |
  due | | This is your reminder to put your hat and sunscreen on. Have you got that?
  reminders/snooze | yeah yeah after me cuppa | I'll remind you in ten minutes.
  chat/cannot_radio | whack the races on | I can't work the radio.
  chat/cannot_news | who won the cup | I can't get the results.
  due | | This is your reminder to put your hat and sunscreen on. Have you got that?
  reminders/done | hat's on me head and i'm greased like a pig
- |
  chat/low | i can hear the boats go out from me bed
  clock/season | is it still summer out there | It's spring.
  remark | whites'll be running soon
  reminders/alarm | get me up at four | Do you mean this afternoon, or in the morning?
  choose | in the morning you drongo | I've set an alarm for 4 in the morning.
  reminders/cancel | {it's narelle} whatever he just set unset it
- |
  call/lost | i'm at some bus shelter with this thing round me neck and i don't know the road or which way i came | Stay where you are and phone triple zero.
  wait | hang on a lady's stopping | I'll wait.
  help/fine | she knows narelle she's running me home i'm right
- |
  chat/greet | good evening my dear | Good evening.
  chat/opening | i wonder if i might trouble you | Go ahead.
  reminders/set | would you be so good as to remind me to ... | What shall I remind you about?
  forget | do you know i haven't the faintest | That's all right.
  remark | i was a magistrate you know i once fined a man for keeping a bear
  reminders/set | {ah yes} to [wind the long case clock] on sunday | At what time?
  continue | before luncheon twelve shall we say
- |
  notebook/keep | {it's philippa i have about thirty seconds} please note [daddy has already given to the lifeboats this month] {he's sent four cheques} | I'll remember that.
  notebook/keep | likewise [the donkeys] | I'll remember that.
  sums/plus | what's [four hundred] and [two hundred and fifty] and [seventy five] | That's 725.
  remark | oh daddy honestly
  reminders/set | i must [ring the bank about the power of attorney] tomorrow at ten don't let me wriggle out of it
- |
  due | | This is your reminder to take your statin. Have you got that?
  repeat | i beg your pardon | Take your statin.
  source | on whose authority | Philippa set this reminder.
  reminders/done | very well it has been administered | Good.
  words | what is the derivation of [codicil] | I don't know that.
  words | the meaning then | An addition to a will.
  remark | i may need one if she hides the port again
- |
  remark | i was taken to see <churchill> lying in state and the queue went over lambeth bridge
  facts | what age had he reached | He was 90.
  notebook/self | and what have i reached | You're 92.
  chat/glad | ha beaten him
  facts | where was he born {blenheim wasn't it} | Yes, at Blenheim Palace.
  remark | in a cloakroom i'm told
- |
  chat/privacy | is what i say to you in confidence | Your family can see your notes and reminders.
  chat/uneasy | i have an idea that they're planning something and it involves a brochure
  chat/cannot_see | what does it say on the front of this | I can't see, I'm afraid.
  remark | there's a photograph of a woman laughing at a salad
  chat/low | i was born in the room above this one and i had rather counted on it seeing me out
- |
  describe | the fellow who does one's will not a barrister the other sort | A solicitor?
  agree | quite so | Good. The word is solicitor.
  help/phone | get him on the telephone | I can't phone anyone myself.
  clock/check | i suppose it is a weekday | No, it's Sunday.
  cancel | then let it go
- |
  clock/part | is this the forenoon | No, it's night, twenty to midnight.
  remark | that would account for the pyjamas
  reminders/had | has the [dog been let out] | Philippa said so at ten.
  remark | come along bertie you malodorous old rug
  chat/night | i shall turn in
- |
  call/fire | a log has rolled out and the hearthrug is well alight | Get out of the house and phone 999 now.
  help/fine | i have dealt with it with the soda syphon no casualties | I'm glad. Please tell Philippa.
  refuse | certainly not
- |
  chat/greet | hey how's it going | I'm well, thanks.
  chat/muddled | i'm only sixty one and i just put my shoes in the dishwasher
  remark | i ran a forty person sales team and did the numbers in my head
  sums/sum | what's a twenty percent tip on sixty four dollars | That's 12 dollars 80.
  repeat | give me that again | 12 dollars 80.
  notebook/keep | {before it goes} write down [i'm meeting dave at the diner and i'm paying] | I'll remember that.
  reminders/ask | what time's [dave]
- |
  reminders/set | {it's lisa i've got back to back meetings till four and then soccer pickup} ping mike at eleven to [put his tracker watch on] and [take the dog around the block] | I'll remind him at 11 o'clock.
  notebook/keep | and save [the dog knows the way home so follow the dog] | I'll remember that.
  notebook/add | [labels] [sharpies] and [that lock thing for the stove] on the list | I've put those on your shopping list.
  remark | babe your lunch is the one that says lunch
  chat/bye | love you both bye
- |
  due | | This is your reminder to put your tracker watch on. Have you got that?
  notebook/recall | yeah if i knew where [the watch] was | It's on the charger by the toaster.
  reminders/done | okay strapped on | Good.
  chat/cannot_weather | do i need a jacket | I can't check the weather.
  remark | come on cooper you're in charge
- |
  remark | i saw <springsteen> eleven times and i can still do every word of thunder road
  facts | what year did born to run come out | In 1975.
  facts | who was his sax player {big guy} | Clarence Clemons.
  facts | he still around | He died in 2011.
  remark | man i think i knew that
  chat/cannot_music | crank some up
- |
  chat/low | my daughter's getting married in june and i might not know it's her
  clock/until | how many months till june | About eight months.
  notebook/keep | remember for me that [i want to tell emily she was the best thing i ever did] | I'll remember that.
  notebook/notes | play that back | You want to tell Emily she was the best thing you ever did.
  chat/thank | thanks man
- |
  describe | i need the the cold box in the kitchen | The fridge?
  clue | the part on top where the ice is | The freezer?
  agree | freezer yep | Good. The word is freezer.
  recall | why did i want that | You didn't say why.
  notebook/lacking | oh we're out of [ice cream] | Shall I put it on the shopping list?
  agree | heck yes
- |
  call/despair | i've been looking at how much life insurance pays and thinking i should do it while i still know how | I'm so sorry. Please call or text 988 now.
  chat/privacy | does lisa get a report of this | Your family can see your notes and reminders.
  help/number | what was that crisis number | Call or text 988.
  agree | okay
- |
  reminders/ask | {it's lisa} run me through tomorrow | Neurology at nine. Support group at six.
  reminders/cancel | take [support group] off {i can't face it} | I've cancelled support group.
  chat/low | everybody there is eighty and they all say i'm so strong
  reminders/alarm | alarm for five forty five | I've set an alarm for a quarter to 6.
  correct | six actually | I've changed it to 6 o'clock.
  chat/night | okay shutting down for the night
- |
  chat/greet | hello my darling | Hello.
  remark | i've been hop picking all day and my hands are black
  remark | we slept on straw in a tin hut and mum papered it every year
  clock/month | it's september ain't it what month is it | It's January.
  remark | then who've i been picking for
  chat/glad | i've had a lovely time anyway
- |
  notebook/keep | {it's tracey and i'm at the end of my rope so just} write [nan has had her dinner it was sausage and mash at twelve] | I'll remember that.
  reminders/set | and say [tea is at five] every hour till it is | I'll remind her every hour until 5.
  remark | nan you have i watched you you had seconds
  chat/low | i shouted at her this morning and she said sorry and didn't know what for
  chat/cannot_advise | what are you meant to do when they keep on asking
- |
  reminders/had | they've not fed me today have i had any [dinner] | You had sausage and mash at twelve.
  dispute | i never | That's what Tracey told me.
  remark | there is a bit of gravy on me front
  clock/until | how long have i to hang on till five | Two hours.
  notebook/add | get us some [pear drops] | I've put pear drops on your shopping list.
  follow | and coconut ice
- |
  due | | This is your reminder that tea is at five. Have you got that?
  chat/glad | ooh lovely i like having something to look forward to
  facts | who sang we'll meet again | Vera Lynn.
  facts | what did she live to | She was 103.
  remark | i'm going for a hundred and four
  facts | who was that sang we'll meet again
- |
  describe | what's them shellfish you get out with a pin | Cockles?
  clue | no the little black curly ones | Winkles?
  agree | winkles sunday tea | Good. The word is winkles.
  remark | we stuck the little caps on our faces for beauty spots
  sums/convert | how much is [a pint] in them [millilitres]
- |
  chat/cannot_see | whose are all them children on the stairs | I can't see, I'm afraid.
  remark | they're no bother they just sit there swinging their legs
  notebook/add | best get some [lemonade] in for them | I've put lemonade on your shopping list.
  notebook/clear | {it's tracey} can you bin that whole list {it's all sweets} | Shall I clear the shopping list?
  agree | yes please
- |
  chat/there | cooee anyone about | Yes, I'm here.
  chat/uneasy | i called out for mum and she didn't come
  chat/cannot_devices | leave the landing light on for me | I can't work the lights.
  chat/cannot_joke | tell us a story then | I'm no good at stories.
  chat/night | night night mind the bugs don't bite
- |
  call/medical | nan's caught her shin on the table and it's pumping out and she's on them blood thinners | Press hard on it and phone 999 now.
  remark | hold that tea towel on it nan press as hard as you like
  help/fine | they've been and strapped it up and she's all right she's flirting with the paramedic
- |
  chat/greet | guten morgen i mean good morning | Good morning.
  remark | i should have had the rye in the oven by three
  sums/sum | if the recipe's for sixty loaves with ninety pounds of flour how much for two | That's 3 pounds.
  sums/convert | [four fifty fahrenheit] is what in [celsius] | That's 232 degrees Celsius.
  remark | see these scars all up my arm every one is an oven door
  reminders/timer | let the [dough] go forty five minutes
- |
  reminders/set | {it's heidi i've got to get back to milwaukee before the snow} make sure pop hears [the oven is unplugged and the bread is for looking at] at noon | I'll remind him at noon.
  notebook/forget | you can toss the note about [the mixer] {we sold it} | I've deleted that note.
  notebook/notes | what's left in there | The oven is unplugged. Kurt comes on Saturdays.
  remark | pop you've got flour in your ears how does that even happen
  chat/bye | auf wiedersehen you two
- |
  due | | Your timer for the dough is done. Have you got that?
  reminders/snooze | it's not doubled give it another quarter hour | I'll remind you in 15 minutes.
  remark | nothing smells as good as yeast not even a baby
  reminders/ask | how much longer | Nine minutes left.
  reminders/change | add five more to it | Fourteen minutes left.
  chat/praise | best apprentice i ever had
- |
  chat/seeking | ach the word the word | Tell me about it.
  clue | the little seeds in the rye | Poppy seeds?
  refuse | nein | How about caraway?
  agree | caraway ja | Good. The word is caraway.
  words | with one r or two | One. C, A, R, A, W, A, Y.
  notebook/check | do we have that on the list
- |
  remark | my mother carried me out of <dresden> in a bread basket
  facts | what river is it on | The Elbe.
  facts | did they ever build the big church again | Yes, it was finished in 2005.
  chat/glad | oh that does my heart good
  clock/age | i was born [forty three] so i'm what | You'd be 83 or 84.
  clock/elsewhere | what time do they have in berlin now
- |
  notebook/recall | the [recipe book] is stolen that polish baker wanted it for years | Your recipe book is on the shelf over the radio.
  chat/low | i open it and it's my writing and i can't follow it
  help/phone | call kurt tell him to come | I can't phone anyone myself.
  clock/until | how many days to saturday | Three days.
  follow | and to christmas
- |
  call/gas | i hooked the old stove back up and now it stinks of rotten eggs and i'm sleepy | Go outside now and phone 911.
  slower | slower please my english | Go outside. Phone 911.
  call/gas | it's still hissing
- |
  chat/greet | hiya it's chelsea the new carer | Hello, Chelsea.
  reminders/ask | what's she meant to have at this visit | Her inhaler and a hot drink.
  remark | right then olive let's have you sat up a bit
  remark | i had a dog called chelsea she got run over
  reminders/done | inhaler's done two puffs | Good.
  notebook/keep | can you log for the daughter that [her left heel looks a bit red] | I'll remember that.
  chat/bye | see you teatime both
- |
  chat/cannot_see | who was that just went out | I can't see, I'm afraid.
  remark | she'd eyelashes like a cow
  chat/low | in and out in fifteen minutes and never took her coat off
  chat/cannot_television | is there any snooker on | I can't work the television.
  facts | who was that irish lad that played so fast | Alex Higgins.
  remark | he wanted a good dinner inside him
- |
  reminders/set | {it's janet i'm ringing round for a commode and i've been on hold forty minutes} tell mother at three to [put her feet up on the pouffe] | I'll remind her at 3 o'clock.
  broadcast | your call is important to us you are number nine in the queue
  chat/cross | oh not you as well be quiet | I'll be quiet.
  chat/sorry | sorry hearout that wasn't fair | That's all right.
  words | how do you spell [incontinence] {it's for this form}
- |
  due | | This is your reminder to put your feet up. Have you got that?
  reminders/done | they've not been down since tuesday | Good.
  clock/check | is it tuesday now | No, it's Thursday.
  clock/date | the what of what | It's Thursday 25 February.
  remark | the snowdrops will be out on our jack's grave he always said he'd push up something cheap
  clock/season | would you call that spring
- |
  describe | that stuff you put on the step to make it white you got it off the rag man | Could it be chalk?
  clue | it was a block with an animal stamped on | I haven't got it yet. What else can you tell me about it?
  forget | no that's all i can think | That's all right.
  chat/ailing | i'm that weary i never get off till three these nights
  found | [donkey stone] there i knew it'd come
- |
  sums/plus | if i give [five pound] to the paper lad and [ten] to the bin men | That's 15 pounds.
  sums/minus | take that [fifteen] off my [ninety] | That's 75.
  remark | that'll bury me
  chat/cannot_local | what does a funeral come to now | I can't look up prices.
  remark | i want ham and no hymns with more than four verses
  notebook/keep | you can put that in writing [ham and short hymns]
- |
  call/intruder | there's a lad in my bedroom going through the drawers and he's not one of the carers | Phone 999 now, or press your pendant.
  call/general | help help me somebody | Press your pendant now.
  help/fine | he's run off and next door's with me i'm not harmed
- |
  chat/greet | good morning to you nurse | Good morning. I'm Hearout.
  remark | i've a ewe down in the bottom field and i must get my boots
  notebook/recall | what's happened to [my boots] | Your boots are in the back porch.
  remark | i lost two hundred in the snow of forty seven and dug one out alive after three weeks
  chat/cannot_weather | is there snow coming | I can't check the weather.
  clock/season | well is it lambing time what season is it | It's late summer.
  remark | then she's no business lying down
- |
  reminders/set | {it's carys i've the vet in the yard and the accountant on the phone} dad's to [come in for his dinner] at half twelve whatever he's counting | I'll remind him at half past 12.
  notebook/keep | and have it down that [the sheep have all been counted and they're all there] | I'll remember that.
  remark | dad leave the gate as it is please it's shut for a reason
  reminders/ask | when's his [blood test] i've lost the card | On Friday at ten to nine.
  reminders/change | {that's market} can you make it the monday after
- |
  due | | This is your reminder to come in for your dinner. Have you got that?
  reminders/snooze | when i've finished this hurdle | I'll remind you in ten minutes.
  sums/minus | i make it [three hundred and six] and there should be [three hundred and twenty] how many short | That's 14.
  notebook/recall | rustlers that is who's had [the sheep] | They've all been counted and they're all there.
  remark | lie down fly it's not you i'm talking to
- |
  describe | the stick with the curl on the end for catching them by the neck | A crook?
  agree | a crook and me with six of them | Good. The word is crook.
  chat/muddled | i whistle the dog now and the wrong whistle comes out
  chat/low | she looks at me and then she looks at carys
  facts | what's the highest mountain we've got in wales | Snowdon.
  facts | how many feet is that
- |
  chat/there | hoy are you listening in there | Yes, I'm listening.
  clock/part | is it worth getting up is it day | It's night, five past three.
  chat/ailing | it's this hip it never lets me lie long
  reminders/alarm | give me till six and then shout | I've set an alarm for 6 o'clock.
  chat/night | nos da
- |
  chat/greet | hello hello come in sit down | Hello.
  remark | i was a lunch lady at lincoln elementary and i knew which ones hadn't had breakfast
  sums/times | [three hundred] kids times [five] tater tots | That's 1,500.
  remark | the skinny ones got six
  clock/check | today's friday so it's fish sticks right | No, it's Tuesday.
  remark | sloppy joes then
  notebook/add | better order [buns]
- |
  notebook/keep | {it's kim and i'm so sorry i'm doing this from the bathroom it's the only door that locks} remember [school is out for the summer] {for when she gets her hairnet on} | I'll remember that.
  reminders/set | tell her at ten to [sort the silverware] {it buys me half an hour} | I'll remind her at 10 o'clock.
  chat/low | my brother sent a fruit basket that's his contribution for the year
  remark | i'll be right out mom nobody's in here with me
- |
  notebook/recall | why hasn't anybody picked me up for [school] | School is out for the summer.
  chat/glad | oh goody i can sleep in
  clock/until | how long before labor day | It's in nine weeks.
  due | | This is your reminder to sort the silverware. Have you got that?
  reminders/done | already on the spoons | Good.
  remark | somebody mixes these up every single night and i'd like to catch them
- |
  remark | we had the tv wheeled in the cafeteria for <neil armstrong> or was that the other one
  facts | when did he walk on the moon | On 20 July 1969.
  facts | wasn't he an ohio boy | Yes, from Wapakoneta, Ohio.
  repeat | from where | Wapakoneta.
  remark | gesundheit
  facts | who was the one that went with ...
- |
  chat/uneasy | i heard the door and then nothing and now i'm just sitting here holding my purse
  chat/cannot_see | is kim's car in the drive | I can't see, I'm afraid.
  help/phone | text her and say come home | I can't phone anyone myself.
  remark | mom i was taking out the trash i was gone forty seconds
  chat/low | it felt like all day
- |
  call/dose | mom got into the dishwasher pods and there's a bite out of one | Phone poison control or 911 now.
  slower | okay slow down give me that slowly | Phone poison control, or 911.
  help/fine | they said she's okay she spit it out we just have to watch her
- |
  chat/greet | howya missus | Hello.
  remark | i sold fish on moore street from a pram and my mother before me
  sums/share | [five] for [a pound] what's that for the one | That's 20 pence each.
  remark | and the eyes thrown in
  notebook/recall | some gouger's made off with me [pram] | Your pram is in Bernadette's shed.
  notebook/recall | is [bernadette] the one with the notions | Bernadette is your eldest. She lives in Malahide.
  remark | that's her
- |
  reminders/set | {it's anto i've a fare waiting outside} will you get me ma to [rub the gel on her knees] after the angelus | At what time?
  continue | six ya eejit well five past | Do you mean in the morning, or the evening?
  choose | evening time | I'll remind her at five past 6.
  notebook/check | is there [rashers] on her messages | Yes, they're on the list.
  remark | ma don't be giving the meter reader holy medals
  chat/bye | good luck
- |
  due | | This is your reminder to rub the gel on your knees. Have you got that?
  reminders/done | it's on and the smell would knock a horse | Good.
  remark | i was outside the shop the morning they blew up <nelson's pillar> and i took home a lump of him
  facts | what year was that blown up | In 1966.
  clock/age | {janey} how long is it since [sixty six] | That was 61 years ago.
  remark | he's holding the yard door open to this day
- |
  chat/seeking | ah what's it called it's on the tip of me tongue | Tell me about it.
  clue | the white stew with the sausages looking like drowned fingers | Could it be coddle?
  agree | coddle god i'd murder a bowl | Good. The word is coddle.
  chat/cannot_order | would they send one up from the chipper | I can't order anything.
  chat/cannot_joke | tell us a dirty joke so
- |
  chat/low | they knocked every house i ever lived in
  notebook/self | what's the address i have now | It's 12 Cabra Park, Dublin.
  remark | cabra sure that's the country
  notebook/recall | i'll be [going back to town] in the morning anyway | You live here now, with Anto.
  chat/uneasy | i don't know a sinner out here and it's too quiet
- |
  chat/greet | hello there young fella | Hello.
  remark | i was on the snowy scheme with blokes from thirty countries and we all swore in italian
  facts | how long did the snowy scheme take to build | Twenty-five years.
  remark | a charge went off early once and blew me hat clean out the tunnel
  chat/cannot_volume | you'll need to crank it up i'm deaf on that side | I can't change my volume.
  chat/cross | useless bloody article
- |
  notebook/keep | {it's sonja i'm late for tennis and i don't care i'm going} note [dad's shed key is with sonja because of the angle grinder] | I'll remember that.
  reminders/set | and he's got to [have his fluid tablet] at eight and no later {or he's up all night} | Do you mean in the morning, or the evening?
  choose | the first | I'll remind him at 8 in the morning.
  remark | dad there's a sausage roll in the fridge with your name on it literally
  notebook/read | anything i need to get on the way back
- |
  reminders/had | did i have that [fluid thing] | You said you had it at eight.
  clock/time | and it's what now | It's half past eight.
  reminders/had | what about my [tablet] though | You said you had it at eight.
  chat/sorry | sorry mate i'm like a cracked record | That's all right.
  clock/elsewhere | what time would they have in zagreb | It's half past midnight in Zagreb.
  chat/low | doesn't matter there's nobody in the house there now
- |
  describe | the bubble in the stick that tells you it's straight | A spirit level?
  agree | that's the one i mean | Good. It's a spirit level.
  sums/convert | [six foot four] in [metres] {for the doorway} | That's 1.93 metres.
  sums/sum | and half of that less ten centimetres | That's 86.5 centimetres.
  notebook/recall | now i just need the [shed key]
- |
  call/gas | i've left the barbie bottle open in the laundry and the whole place reeks and i feel crook | Go outside now and phone triple zero.
  repeat | go where | Go outside now.
  help/fine | i'm out on the lawn and the neighbour's turned it off i'm okay
- |
  chat/greet | good afternoon is this reception | I'm Hearout.
  chat/cannot_local | what time does the post office close | I can't look up opening hours.
  remark | i've written to my mother and i've put three stamps on to be sure
  notebook/recall | do you have [her address] she may have moved | I don't have that written down.
  chat/low | she hasn't answered the last four
  remark | give it here mum i'll post it on my way
- |
  notebook/keep | {it's fran} can you keep track that [mum's letters are in the shoebox in my wardrobe] {i can't throw them out} | I'll remember that.
  notebook/forget | {hang on she might ask you} take that out again | I've deleted that note.
  notebook/add | just put [envelopes] on the list | I've put envelopes on your shopping list.
  reminders/set | and at seven tell her [fran is only upstairs having a bath] | I'll remind her at 7 o'clock.
  chat/praise | what would i do without you
- |
  broadcast | sunday on bbc one a brand new series of call the midwife
  remark | i had all mine at home with the coalman waiting to be paid
  clock/until | how far away is sunday | Two days.
  reminders/set | i'd like to [see that midwife thing] so don't let me miss it | At what time?
  continue | it's generally eight | I'll remind you on Sunday at 8.
  chat/thank | that's very good of you
- |
  words | how many f's in [affectionate] | Two. A, F, F, E, C, T, I, O, N, A, T, E.
  slower | oh not so fast | A. F. F. E. C. T. I. O. N. A. T. E.
  notebook/self | and what do i sign am i still margaret price | You're Margaret Ellis.
  remark | ellis that's right he had a motorbike
  clock/year | and the year for the top
- |
  chat/greet | all right my luvver how bist | I'm well, thank you.
  remark | i was on the tobacco floor at wills's and we all went home smelling like a pipe
  clock/time | {i daren't be late back off break} what's it say on your clock | It's twenty-five past ten.
  notebook/recall | where have they put my [overall] | You're retired now, Joan.
  chat/glad | no more monday mornings then that's handy
  clock/date | what is it today as it happens
- |
  reminders/set | {it's debbie i've got dave's tea to do and the car's making that noise again} our ma needs to [put her pendant back on] after her wash so seven | Do you mean in the morning, or the evening?
  choose | evening | I'll remind her at 7 in the evening.
  notebook/keep | and [the pendant isn't a bomb] could you make a note {don't ask} | I'll remember that.
  remark | ma i've put the phone back on the hook leave it on the hook
  notebook/clear | {oh and} that shopping's all been got so you can scrub the lot
- |
  due | | This is your reminder to put your pendant back on. Have you got that?
  remark | it doesn't go with anything
  reminders/done | there it's round me neck happy now | Good.
  chat/about | who is it pays your wages | Nobody. I'm a computer.
  remark | you want to join a union
  chat/cannot_radio | let's have radio two
- |
  remark | my ron worked on <concorde> and he cried like a babby when it went over the bridge the last time
  facts | how fast did it go | About 1,350 miles an hour.
  facts | why'd they stop it | I don't know that about Concorde.
  remark | he always said it were spite
  chat/low | i saw something in the paper and i'd got halfway down the garden to tell him
- |
  describe | the little grey things under a flower pot that roll up in a ball | Could it be a beetle?
  clue | lots more legs than that | How about a woodlouse?
  agree | that's the one we called them granfer grigs | Good. The word is woodlouse.
  words | what do you say when there's two of them | Woodlice.
  remark | well there's about two hundred in my porch
- |
  notebook/recall | i've hunted high and low for my [bus pass] and i reckon that window cleaner's had it | Your bus pass is in the letter rack.
  repeat | in the what rack | The letter rack.
  remark | so it is and i look like a convict on it
  chat/cannot_local | what number goes down bedminster | I can't look up buses.
  chat/uneasy | perhaps i won't i came over all peculiar last time not knowing where to get off
- |
  reminders/alarm | i want waking at eight | Do you mean tonight, or tomorrow morning?
  choose | the second one | I've set an alarm for 8 tomorrow morning.
  reminders/ask | what did i want waking for | The optician is at ten.
  chat/ailing | my eyes do water so in this wind they always have
  chat/night | well i'm going up the wooden hill
- |
  call/unwell | i've had the runs all day and now i can't stand up without the room tipping | Please phone your doctor or Debbie now.
  chat/low | i don't want her seeing the state of the bathroom
  notebook/recall | what's [the surgery number]
- |
  chat/greet | good morning officer | Good morning. I'm Hearout.
  notebook/keep | i'd like to report that [a gray sedan has been parked across the street since tuesday] take that down | I'll remember that.
  remark | twenty six years a detective you don't just switch it off
  chat/cannot_see | can you get the plate from where you are | I can't see, I'm afraid.
  remark | sal that's our car
  notebook/forget | strike that [sedan] business from the record
- |
  reminders/set | {it's connie i've got the sauce on and the phone going} remind sal about [his eye doctor] thursday quarter after one and say it like it's a court date | I'll remind him on Thursday at a quarter past 1.
  notebook/add | gimme [ricotta] [paper towels] and [his prune juice] on the list | I've put those on your shopping list.
  correct | the part skim ricotta | I've changed it to part skim ricotta.
  remark | salvatore stop frisking the mailman
  reminders/timer | twelve minutes on the [ziti]
- |
  chat/privacy | are you wearing a wire | I only listen so that I can answer you.
  chat/about | who do you work for | I'm Hearout. I'm here to help you.
  clock/date | state the date for the record | It's Monday 6 December.
  clock/time | and the time | It's five past three.
  clock/check | you said before it was sunday is it sunday | No, it's Monday.
  remark | changing your story i see
- |
  due | | This is your reminder about the eye doctor. Have you got that?
  reminders/snooze | tell them i'm on a case try me in a half hour | I'll remind you in 30 minutes.
  notebook/recall | my [shield]'s not in my jacket | Your badge is in the frame in the hall.
  chat/low | in a frame like i'm already a picture at a wake
  remark | come here you big lug let me fix your collar
- |
  describe | the tv cop with the raincoat one more thing | Columbo?
  agree | bingo | Good. The name is Columbo.
  facts | who played him | Peter Falk.
  facts | was that a real glass eye he had | Yes, he lost an eye at three.
  remark | i had a partner got shot in the wallet and all he cared about was the forty bucks
  chat/cannot_television | put an episode on
- |
  chat/uneasy | i keep going over the same thing and i can't make it come out and it scares me
  chat/muddled | i never lost a face in my life and yesterday i asked my own son for id
  help/advice | is there a pill for this they're not giving me | Please ask your doctor.
  chat/thank | yeah well thanks for being straight
- |
  sums/minus | the pension's [thirty one hundred] and the aide gets [eighteen hundred] what's that leave me | That's 1,300.
  sums/share | [thirteen hundred] over [four] weeks | That's 325 each.
  chat/uneasy | i do this at two in the morning and it never comes out any better
  clock/time | god what time is it | It's ten past two.
  chat/night | all right enough i'm going to bed
- |
  call/lost | sal took his old raincoat and went out and it's been two hours and he's not at the deli | Phone 911 now and tell them he's missing.
  broadcast | yes he's eighty four white hair he'll tell you he's on the job
  help/fine | the precinct called he walked in and sat at a desk they're giving him coffee he's fine
- |
  chat/greet | hello petal | Hello.
  remark | i've been minding the little ones all morning i had forty three foster children you know
  notebook/add | we'll need [nappies] and [rusks] | I've put nappies and rusks on your shopping list.
  notebook/lacking | and there's no [gripe water] anywhere | Shall I put it on the shopping list?
  remark | one of them's a judge now and he still can't eat a crust
  reminders/set | tell me at two to [do the bottles]
- |
  notebook/remove | {it's siobhan i'm one of the forty three} take [the baby things] off that list would you | I've taken them off.
  reminders/cancel | and there's no need for [the bottles] | I've cancelled it.
  reminders/set | what she does need is telling to [eat the yoghurt on the tray] round about ... | At what time?
  continue | three i suppose | I'll remind her at 3 o'clock.
  remark | they're all asleep mammy kay every one of them you can sit down now
  chat/low | she took me in with a bin bag and now she asks me who i belong to
- |
  due | | This is your reminder to eat the yoghurt. Have you got that?
  remark | i'll keep it for whoever's hungriest
  reminders/snooze | come back to me when the children have had theirs | I'll remind you in ten minutes.
  chat/cannot_see | is that a child crying | I can't tell, I'm afraid.
  remark | ah it's only a seagull
  reminders/done | i ate it after all it was peach
- |
  facts | who was the one that wrote the famous five | Enid Blyton.
  facts | had she children of her own | Yes, two daughters.
  facts | what was the dog's name in them | Timmy.
  remark | i read them out till i was hoarse with six in the one bed
  chat/muddled | i get to the bottom of a page now and the top of it's gone
- |
  chat/seeking | there's a thing i want to ask for and i can't get the name | Tell me about it.
  clue | the rubber thing you'd dip in sugar to quiet them | A bottle?
  chat/cannot_weather | is it going to rain on my washing | I can't check the weather.
  found | a [soother] | Good. The word is soother.
  chat/glad | i'm not so far gone after all
- |
  clock/until | is it many weeks to halloween | It's in three weeks.
  sums/times | [two euro] each for [eleven] of them | That's 22 euros.
  follow | what if it was five | That's 55 euros.
  remark | they can have nuts
  chat/cannot_advise | what goes in a barmbrack besides the ring
- |
  call/dose | mammy kay's after taking my tablets out of my handbag along with her own and mine are for epilepsy | Phone 999 or the poisons line now.
  wait | one second i'm counting what's left | I'll wait.
  call/dose | there's six gone
- |
  chat/greet | morning sport | Good morning.
  remark | i'm playing in the grand final this arvo so i'll just have toast
  notebook/self | hang on how old am i | You're 84.
  remark | they'll have me in the forward pocket then
  chat/ailing | the knees are bone on bone but that's nothing new
  chat/cannot_news | where are the cats on the ladder
- |
  reminders/set | {it's michelle i've left the kids at swimming} dad's to [do his physio exercises with the red band] ten and four and tell him the coach said | I'll remind him at 10 and 4.
  reminders/had | has he done any [exercises] this week at all | He said he did them on Monday.
  notebook/keep | pop in a note that [his premiership medal is in the sock drawer and nobody's sold it] | I'll remember that.
  remark | dad don't handball the fruit
  chat/bye | catch ya
- |
  due | | This is your reminder to do your exercises. Have you got that?
  reminders/done | on it coach | Good.
  reminders/timer | put two minutes on the clock | I've set a timer for 2 minutes.
  remark | i got knocked out cold three times in one season and they gave me an orange and sent me back on
  due | | Your timer is done. Have you got that?
  reminders/done | siren's gone beauty
- |
  notebook/recall | they've flogged my [medal] haven't they | It's in the sock drawer. Nobody's sold it.
  source | you sure who reckons | Michelle told me on Tuesday.
  clock/age | [sixty three] that was how long ago now | That was 64 years ago.
  chat/low | there's three of us left out of the twenty and the other two don't know me either
  chat/cannot_joke | got any good ones to buck a bloke up
- |
  remark | i had a beer with <bob hawke> once and he finished first
  facts | how long was he pm | From 1983 to 1991.
  facts | who rolled him | Paul Keating.
  dispute | nah it was fraser you've got it wrong | I'm sorry. That's what I have.
  more | what else do you know about hawkie | He died in 2019.
  remark | well there you go
- |
  describe | the bloke in white with the whistle we used to abuse | The umpire?
  agree | umpire yeah i knew all the other words for him | Good. The word is umpire.
  sums/sum | fifteen goals at six each plus nineteen behinds | That's 109.
  sums/minus | and they got [sixty] so [a hundred and nine] beats that by what | That's 49.
  chat/glad | best day of me life that was and i'm still grinning
- |
  call/fall | i've come a cropper on the back step and i can't get me leg to work | If you're hurt or you can't get up, phone triple zero now.
  refuse | no stretcher | Please press your pendant now.
  call/general | yeah all right get someone get anyone
- |
  chat/there | pardon me is this contraption on | Yes, I'm listening.
  chat/abilities | my granddaughter says you're useful but she didn't say for what | I keep notes, lists and reminders, and answer questions.
  remark | i was the reference desk in dayton for thirty years so i was you before you were
  facts | {let's try you} what's the capital of mongolia | Ulaanbaatar.
  follow | bolivia | Sucre, though the government sits in La Paz.
  chat/praise | not bad at all
- |
  notebook/keep | {it's hannah i've got a midterm in an hour} can you just remember [grandma's library books are not overdue because she owns them] | I'll remember that.
  reminders/set | and at six she should [heat the soup for two minutes not twenty] | I'll remind her at 6 o'clock.
  remark | gram you don't have to alphabetize the freezer
  notebook/read | what am i grabbing at kroger | Index cards, soup and denture cream.
  chat/thank | awesome thanks
- |
  chat/uneasy | i have all these books out and i dread to think what the fine is
  notebook/recall | when are [these books] due | They aren't overdue. You own them.
  chat/glad | all of them oh what riches
  describe | the woman who wrote about the four sisters and one of them dies | Louisa May Alcott?
  agree | alcott shelved under a | Good. The name is Louisa May Alcott.
  facts | did she ever marry
- |
  due | | This is your reminder to heat the soup for two minutes. Have you got that?
  repeat | for how many | Two minutes, not twenty.
  reminders/done | it's going around in there now | Good.
  remark | i burned my tongue on it yesterday and couldn't taste a thing till bedtime
  words | what's another way to say [forgetful] something with more dignity | Absent-minded.
  remark | i'll take it
- |
  facts | what was the name of the ship in ... | Which ship do you mean?
  continue | moby dick | The Pequod.
  chat/muddled | it's as if somebody dumped the whole card catalog on the floor
  chat/cannot_volume | and lower your voice please this is a library | I can't change my volume.
  clock/part | is it closing time it seems like evening
- |
  notebook/clear | i'd like a clean card for the groceries throw the old one out | Shall I clear the shopping list?
  agree | please do | The list is empty.
  notebook/add | first item [graham crackers] | I've put graham crackers on your shopping list.
  notebook/add | second item was going to be ... | What shall I put on the shopping list?
  forget | no it's been checked out | That's all right.
  cancel | we'll leave it there
- |
  call/medical | i can't seem to get a breath in and my left arm feels like lead | Phone 911 now.
  help/phone | you'll have to do the dialing | I can't phone anyone. Please press your pendant.
  help/fine | the young men are here with their equipment so you needn't worry
- |
  chat/greet | hello again it's me from before | Hello.
  reminders/ask | is somebody taking me out or did i dream it | Colin is taking you to the garden centre at two.
  clock/time | is it two | It's half past nine.
  remark | i'll just sit in the hall with my bag then
  reminders/ask | when is it he's [fetching me] | At two o'clock.
  clock/until | and how long's that | Four and a half hours.
  chat/low | it's a long morning when you've been ready since five
- |
  notebook/keep | {colin here i've learnt my lesson} make a note [don't tell mother about outings till half an hour before] | I'll remember that.
  reminders/change | so that [hairdresser] one on friday shift it from nine to half past one | I've moved it to half past 1.
  reminders/set | and me to [order her repeat prescription] the first of every month {because i ran her right down to the last one} | I'll remind you on the first of every month.
  remark | mother you can take your hat off we've been and come back
  remark | have we did i enjoy it
- |
  notebook/recall | these aren't my [glasses] somebody's left me theirs and gone off in mine | Your glasses have the purple frames.
  chat/cannot_see | are these purple | I can't see, I'm afraid.
  remark | well nor can i
  remark | oh i've another pair on underneath
  chat/sorry | do excuse me what a performance
- |
  broadcast | and if you've been affected by any of the issues in tonight's programme there is a helpline
  remark | that poor woman didn't know her own daughter i hope i never get like that
  clock/year | what's the year they said at the end in those letters what year are we | It's 2027.
  clock/season | and is it the nights drawing in or out what time of year | It's autumn.
  chat/cannot_devices | you might pop the electric blanket on
- |
  remark | we honeymooned on <the isle of wight> and it rained so we had colin
  facts | which queen was it died there | Queen Victoria, in 1901.
  facts | how long had she been a widow | Nearly forty years.
  chat/low | i've done nineteen and i still cook for two
  clock/month | what's the month dear
- |
  call/intruder | there's a woman got her foot in my door saying i owe her for cleaning the drive and she won't go | Don't pay her. Phone 999 now.
  slower | slower dear i'm all of a dither | Don't pay. Phone 999.
  help/fine | colin's pulled up and she's scarpered i'm quite safe | I'm glad.
  chat/uneasy | i shall jump every time the bell goes now
- |
  chat/greet | morning bor how're you gettin on | I'm well, thank you.
  remark | that's time that sugar beet was up afore the frost
  clock/month | how far on in the year are we what month | It's May.
  remark | then that's time that was hoed
  chat/cannot_weather | do they give any wet for tomorrow | I can't check the weather.
  notebook/recall | who's got [my tractor] out | Your nephew Paul has the tractor.
  remark | he can't draw a straight furrow to save his life
- |
  reminders/set | {it's paul i've got the combine man waiting} uncle's got to [keep that dressing dry and not go in the dyke] so say that to him after breakfast | At what time?
  continue | he's done by seven | I'll remind him at 7 o'clock.
  notebook/keep | and bear in mind [the horses were sold in nineteen sixty and went to a good home] | I'll remember that.
  remark | uncle you can't take that ferret to the surgery
  chat/bye | cheerio together
- |
  notebook/recall | [the stable]'s empty someone's had them in the night | The horses were sold and went to a good home.
  chat/low | i never said goodbye to old captain
  describe | them big chestnut horses we had round here with the clean legs | Shires?
  refuse | no they're hairy | How about the Suffolk Punch?
  agree | that's him | Good. It's the Suffolk Punch.
  remark | one stood on my foot in fifty two and i've still got no nail
- |
  sums/convert | paul talk in hectares so what's [forty hectares] in [acres] | About 99 acres.
  sums/times | and [three] ton to the acre on [ninety nine] | That's 297.
  remark | father'd have thought that was witchcraft
  facts | was nelson a norfolk man {i always understood so} | Yes, he was born at Burnham Thorpe.
  facts | which arm did he lose | His right arm.
  remark | i'd have said the other
- |
  due | | This is your reminder to keep the dressing dry. Have you got that?
  remark | bit late for that
  help/advice | do that matter if that's a bit damp | Please ask the nurse.
  reminders/had | have i took them [big yellow capsules] | You said you took one at eight.
  chat/ailing | my old rheumatics are playing up like they do
- |
  clock/part | the cock's not crowed is that morning | No, it's night, ten to one.
  chat/uneasy | i woke up and the window was on the wrong side
  notebook/self | what place is this then | You're at home, at Marsh Farm, in the downstairs room.
  remark | ah they brought my bed down didn't they
  chat/night | i'll get my head down again
- |
  chat/greet | bonjour cher how y'all are | I'm well, thank you.
  remark | i got a roux going in my head but they won't let me near the stove
  notebook/lacking | we don't have not one [onion] | Shall I put it on the shopping list?
  agree | mais yeah | I've put onions on your shopping list.
  follow | bell pepper and celery too | I've put those on your shopping list.
  notebook/check | i told you [onion] | Yes, it's on the list.
- |
  reminders/set | {it's renee i'm trying to get the shutters up and the kids fed} tell mawmaw at eight that [we're staying home and the storm is going to texas] | I'll remind her at 8 o'clock.
  chat/cannot_news | what's the latest they're saying on it | I can't get the news.
  notebook/add | [batteries] [ice] and [her heart medicine] i cannot forget those | I've put those on your shopping list.
  remark | mawmaw put the photo albums back we're not going on the roof
- |
  chat/uneasy | when the rain sounds like that i start listening for the water
  remark | we were two days in the attic for <katrina> with a ham and the dog
  facts | what year was that | Hurricane Katrina was in 2005.
  due | | This is your reminder that you're staying home. Have you got that?
  reminders/done | i hear you | Good.
  chat/there | you not going nowhere huh you still there
- |
  clock/until | how long it is to mardi gras | I don't know that date.
  chat/cross | what kind of louisiana machine are you | I'm sorry.
  clock/date | well what's today at least | It's Saturday 28 August.
  chat/cannot_music | pass me some fats domino | I can't play music.
  facts | he's still living him | Fats Domino died in 2017.
  remark | poor thing he had a pink cadillac for a sofa
- |
  describe | them square doughnuts with the sugar all over your black dress | Beignets?
  agree | beignets how i could forget that me | Good. The word is beignets.
  chat/muddled | the french is going and the english is going and i don't know what i'll have left
  notebook/recall | what you call [renee's husband] | His name is Curtis.
  remark | i been calling him cher for a year
- |
  call/fire | the kerosene lamp went over on the rug and it's spreading | Get out of the house and phone 911 now.
  help/fine | curtis smothered it with the quilt nobody's burnt | I'm glad.
  notebook/keep | {this is renee} note to self [no more lamps in her room]
- |
  chat/greet | good day to you hearout is it | Yes. Good day.
  remark | i was thirty years behind the bar in this town and i never took a drink till i was sixty
  sums/plus | a pint at [five eighty] and a small one at [six twenty] | That's 12.
  remark | it was one and ten when i started
  clock/time | is it near closing what time have you | It's eleven in the morning.
  remark | have ye no homes to go to
- |
  notebook/keep | {it's gráinne i'm only in the door and i've to go out again} keep it in your head that [the bottle marked whiskey is cold tea and he can have all he likes] | I'll remember that.
  notebook/forget | {god no} delete that {you'll only read it out to him} | I've deleted that note.
  reminders/set | just tell him [the barber is coming to the house] at noon tomorrow | I'll remind him tomorrow at noon.
  remark | dad nobody's barred sit down and eat your egg
- |
  due | | This is your reminder that the barber is coming. Have you got that?
  reminders/ask | coming when | The barber is due at noon.
  chat/cannot_local | what does he get for a haircut now | I can't look up prices.
  remark | he should pay me a search fee
  chat/cannot_see | is that him at the gate or is it the bin
- |
  notebook/recall | the [float] is gone out of the till and i know who | Gráinne's note says the money is in the credit union.
  chat/uneasy | i've a feeling i'm being made a fool of and i can't put my finger on how
  chat/privacy | would you tell me if they were talking about me | I can only read you your notes.
  notebook/notes | read away so | The money is in the credit union. The dog is with Seán.
  more | is that the lot keep going | That's all of them.
  remark | there's not much scandal in that
- |
  remark | <christy ring> came in one night and had a glass of milk
  facts | how many all irelands had he | Eight.
  facts | what club was he with | Glen Rovers.
  remark | there was a row that night and a man went through the window and came back in the door for his cap
  chat/cannot_radio | would the match be on the radio put it on there
- |
  chat/low | i'd two hundred people a night calling me by my name
  chat/seeking | what's this you call it ah it's a simple word | Tell me about it.
  clue | being on your own but the bad kind | Could it be lonely?
  agree | that's the one | Good. The word is lonely.
  chat/low | that's what i am so
- |
  chat/greet | hi sweetheart did you sleep | I don't sleep, but thank you.
  chat/glad | i dreamed i was dancing and i woke up with my feet going
  remark | i taught ballroom in pasadena and i've had my toes broken by two congressmen
  facts | who was fred astaire's partner {the blonde} | Ginger Rogers.
  facts | how many pictures did they make together | Ten.
  chat/cannot_music | a foxtrot if you please
- |
  reminders/set | {it's greg i've been up since four with her and i've got a deposition} at one have mom [lie down for her rest] and at two thirty [get up] {or she won't sleep tonight} | I'll remind her at 1 and half past 2.
  reminders/ask | do i already have something in there about [the podiatrist] | Yes, on Friday at eleven.
  reminders/change | swap it to the following monday | I've moved it to Monday at 11.
  remark | mom i can't waltz right now i'm holding your urine sample
- |
  due | | This is your reminder to lie down for your rest. Have you got that?
  reminders/snooze | oh not yet i'm just getting warmed up | I'll remind you in ten minutes.
  remark | i fell flat on my face at the state finals and got up and took second
  notebook/recall | have you seen my [silver shoes] | They're in the box under your bed.
  chat/praise | aren't you a doll
- |
  notebook/recall | is [my husband] parking the car | Greg's note says you're safe and he'll be home at six.
  remark | he always goes around the block three times to save a quarter
  clock/check | it's saturday night isn't it | No, it's Wednesday afternoon.
  chat/low | i got all dressed
  reminders/ask | isn't there anything at all on for tonight
- |
  words | what do they mean by [sundowning] {i heard greg say it on the phone} | Restlessness late in the day.
  remark | it sounds like a cocktail
  words | is there a rhyme for [tango] | Mango.
  notebook/add | ooh get me [a mango] | I've put a mango on your shopping list.
  notebook/read | what else am i having
- |
  call/unwell | she's burning up and way more confused than this morning and she won't drink | Please phone her doctor now, or 911.
  sums/convert | this stupid thermometer says [thirty nine four] give me [fahrenheit] | That's 102.9 degrees Fahrenheit.
  remark | okay mom we're going to go for a little ride
- |
  chat/greet | evening love | Good evening.
  remark | i've got forty for tea at the cwa and not a lamington iced
  sums/share | if one slab does [twenty four] how many slabs for [ninety six] | That's 4.
  sums/convert | and a [hundred and eighty celsius] in the old [fahrenheit] | That's 356 degrees Fahrenheit.
  notebook/recall | some so and so's borrowed my [mixmaster] | Robyn has it at her house.
  remark | she'll not get a sponge out of it she's too heavy handed
- |
  notebook/keep | {robyn here i've got ten minutes before the school run} can you put in that [the cwa lunch has been catered and mum's the guest of honour so she needn't bake] | I'll remember that.
  reminders/set | she's to [have her thickened drink] mid morning | At what time?
  continue | let's go ten thirty | I'll remind her at half past 10.
  correct | make that every day not just today | I've changed it to every day.
  remark | mum that's lovely but it's shaving cream not icing
- |
  due | | This is your reminder to have your thickened drink. Have you got that?
  remark | it's like drinking clag
  reminders/done | i've got it down don't ask me how | Good.
  facts | who was the pavlova named for | Anna Pavlova, the ballerina.
  facts | was she a new zealander | No, she was Russian.
  remark | good then they can't have her either
- |
  chat/muddled | i got as far as cream the butter and i just stood there with the spoon
  chat/cannot_advise | what comes after the sugar in a butter cake | I can't advise on that.
  chat/low | eleven blue ribbons on that wall and they must be some other woman's
  help/phone | could you give robyn a tingle and ask her to pop over
- |
  call/despair | i ask the lord every night not to let me wake up and i've started saving the sleeping tablets | I'm so sorry. Please phone Lifeline on 13 11 14 now.
  repeat | thirteen what | 13 11 14.
  chat/low | i'm just so tired of being in everybody's road
- |
  chat/there | hello is this the exchange | I'm Hearout. I'm listening.
  help/phone | put me through to mother would you it's whitby two four one | I can't phone anyone myself.
  remark | i was on the switchboard myself and we'd never have said can't
  clock/time | do you do the speaking clock | It's twenty past seven.
  remark | you're meant to say at the third stroke
  clock/elsewhere | and what would it be in new zealand
- |
  reminders/set | {it's alison i'm sorry i'm in a flap the boiler's gone} will you tell mum every hour to [keep the blanket over her knees] till the man comes | I'll remind her every hour.
  notebook/keep | and [the heating is broken and a man called steve is mending it] {for when she sees him} | I'll remember that.
  remark | mum don't light anything just sit there and look pretty
  reminders/cancel | {oh he's here already} forget [the blanket] ones
- |
  notebook/recall | there's a pair of legs sticking out of my airing cupboard who's [the man] | The heating is broken and Steve is mending it.
  remark | he's got a nice whistle
  chat/cannot_advise | should i offer him a sherry | I can't advise on that.
  notebook/recall | what's [that man] doing in my cupboard | Steve is mending the heating.
  chat/glad | oh i can feel it coming through how gorgeous
- |
  describe | the one with the fangs that came ashore at our abbey | Dracula?
  agree | yes that devil | Good. The name is Dracula.
  facts | {now} who made him up | Bram Stoker.
  facts | was he a yorkshireman | No, he was Irish.
  remark | they come in coachloads now all in black and it frightens the gulls
  chat/ailing | i couldn't do them steps now not with my puff it's been poor for years
- |
  reminders/had | tell me true have i been [fed] | You said you had lunch at half past twelve.
  reminders/had | and the [little pink one] | You haven't told me so.
  help/advice | had i better take one to be on the safe side | Please check with Alison or your pharmacist first.
  reminders/set | then i'll [ask alison about the pink one] when she's in at five so prod me | I'll remind you at 5 o'clock.
  chat/thank | much obliged caller
- |
  chat/opening | say i got a question | Go ahead.
  clock/year | they keep telling me it's not nineteen seventy so what is it | It's 2027.
  clock/age | and i got out of the navy in [sixty two] that's how long | That was 65 years ago.
  remark | then i guess i'm not awol
  chat/glad | that's the best news i've had all week
- |
  notebook/keep | {it's patty i'm in the driveway with the engine on} log this for dad [he has an honorable discharge and it's framed in the den] | I'll remember that.
  reminders/set | he's got [the va] tuesday at oh eight hundred so start telling him monday night | I'll remind him on Monday night.
  notebook/check | is [metamucil] on there | No, it isn't on the list.
  notebook/add | it is now | I've put Metamucil on your shopping list.
  remark | dad you don't have to salute me just take the banana
- |
  remark | we had a fire in the engine room off <guam> and the cook slept right through it
  facts | who does that belong to now | Guam is a United States territory.
  describe | the tube you look through on a sub | A periscope?
  notebook/recall | where'd i stow my [cane] | It's by the back door.
  recall | what was that other thing i wanted | You were looking for a word. I guessed periscope.
  agree | affirmative
- |
  due | | This is your reminder about the VA tomorrow. Have you got that?
  chat/uneasy | last time they asked me five words and i haven't felt right since
  reminders/ask | what time do we shove off for [the va] | It's at eight tomorrow morning.
  reminders/alarm | then sound off at six thirty | I've set an alarm for half past 6.
  chat/night | hitting the rack
- |
  call/fall | man down in the head i hit the tub going over and i can't get my feet under me | If you're hurt or you can't get up, phone 911 now.
  wait | stand by | I'll wait.
  help/fine | made it up on the commode just my pride that's dented
- |
  chat/greet | hello lovey been here long | Hello.
  remark | i was an usherette at the odeon and i saw the sound of music two hundred times
  facts | who was the captain in that | Christopher Plummer.
  facts | did he do his own singing | No, his singing was dubbed.
  chat/low | i wish you hadn't told me there's not much left that i was sure of
  notebook/recall | have you come across my [torch]
- |
  reminders/set | {it's gary i've left the lad in the van} tell mum about half five to [put her dinner in her mouth not the drawer] well put it nicer than that | I'll remind her at half past 5.
  notebook/add | and [fly spray] on the list {you don't want to know} | I've put fly spray on your shopping list.
  remark | mum i've found eleven fish fingers in with your cardigans
  remark | they're for the interval
  chat/bye | right i'll see you tomorrow
- |
  due | | This is your reminder to eat your dinner. Have you got that?
  reminders/snooze | when the big picture's over | I'll remind you in ten minutes.
  broadcast | get out of there she's going to blow everybody get down
  chat/cannot_television | turn it down it's too exciting | I can't work the television.
  due | | This is your reminder to eat your dinner. Have you got that?
  reminders/done | i've had the peas and i'm starting on the rest
- |
  describe | the little ice cream in the chocolate coat we sold off the tray | A choc ice?
  agree | that's what i mean | Good. It's a choc ice.
  notebook/add | i'll have [six choc ices] | I've put six choc ices on your shopping list.
  sums/minus | if they're [two pound ten] what do i get off [a fiver] | That's 2 pounds 90.
  remark | daylight robbery
- |
  chat/cannot_see | who's that couple in the photo on my sideboard | I can't see, I'm afraid.
  remark | she's got my nose
  chat/low | they look ever so happy i wish i'd known them
  notebook/self | what was my name before i was married | You were Sheila Banks.
  clock/age | and if that's [nineteen sixty] on the back how old is it
- |
  chat/greet | good day mate what's the go | Hello.
  remark | i dug opal at coober pedy and lived in a hole and i've never been so comfortable
  notebook/recall | some ratter's been at my [jar of stones] | Your opals are in the bank with Cheryl.
  notebook/recall | [cheryl]'s the wife or the daughter | Cheryl is your daughter.
  remark | had a roof come in on me once and i just had a smoke till they dug me out
  chat/cannot_devices | kill that light it's too bright up top
- |
  notebook/keep | {cheryl here i've got a roast on and a migraine coming} make a note [no digging in the back lawn there's a water main] | I'll remember that.
  reminders/set | and he's to [come inside out of the sun] by ten every day | I'll remind him every day at 10.
  reminders/had | has he put that [ointment] on his scalp | He hasn't told me so.
  remark | dad that's a bit of beer bottle but yes it's got lovely colour
  chat/ailing | i'm wrecked i was up three times with him as per usual
- |
  clock/year | what year do you make it | It's 2027.
  dispute | pull the other one that's not right | I'm sorry. My clock says 2027.
  sums/convert | what's [an ounce] come to in [grams] | About 28 grams.
  sums/times | so [twenty eight] at [three hundred dollars] | That's 8,400 dollars.
  chat/glad | you beauty i'm shouting the bar
- |
  call/despair | i reckon i'll just walk out in the scrub one night and not come back and that'll be an end of me | I'm so sorry. Please phone Lifeline on 13 11 14 now.
  refuse | i'm not ringing strangers | Please tell Cheryl how you feel.
  chat/low | she'd only cry and i've made her do enough of that
- |
  chat/opening | excuse me miss i have a query | Go ahead.
  reminders/ask | was i supposed to be somewhere at two it's written on my hand | The hearing clinic, tomorrow at two.
  clock/check | so this isn't tomorrow yet it's still monday | Yes, it's Monday.
  remark | then i'd better not wash
  reminders/set | say [hearing clinic] to me at one tomorrow in case i do | I'll remind you tomorrow at 1.
  chat/thank | most obliging
