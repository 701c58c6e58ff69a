# Model-written conversations: ordinary days in some fifteen very different households.
all:
- |
  clock/part | it's black out there is it day or night | It's night, ten to four in the morning.
  notebook/recall | i can't lay hands on my [pit boots] and the cage goes down at five | Your note says you retired in 1991. There's no shift today.
  remark | nobody tells me anything
  clock/check | so it's not a monday | No, it's Saturday.
  chat/night | i'll get back under the covers night then
- |
  notebook/recall | where's our [maureen] got to | Maureen is at the shops. She'll be back by twelve.
  remark | she'll be stood talking to somebody
  broadcast | a pair of staffordshire dogs here one with a chip to the ear who'll start me at thirty
  remark | my mam had them either side of the clock
  notebook/recall | is [maureen] upstairs | Maureen is at the shops. She'll be back by twelve.
  chat/thank | right you are thanks pet
- |
  remark | we had a pony called major that could count tubs
  remark | hang a seventh on and he'd stand there till you took it off
  facts | when did they bring the last ponies up out of the pits | The last ones at Ellington came up in 1994.
  remark | later than i'd have said
- |
  due | | This is your reminder to use your brown inhaler. Have you got that?
  repeat | use me which | Use your brown inhaler.
  wait | let's find the thing first | Take your time.
  reminders/done | there two good sucks of it | Good.
  chat/ailing | it's the dust i've been short of puff these twenty year
- |
  describe | the bird we took down with us little yellow feller in a cage | Could it be a canary?
  agree | canary aye | Good. The word is canary.
  remark | the deputy thought more of that bird than he did of his wife
- |
  reminders/set | {it's maureen} at half twelve tell stan [his dinner's plated up in the fridge] | I'll remind him at 12:30.
  notebook/keep | and if he asks say [i'm at our carol's till four] | I'll remember that.
  remark | stan i'm off now don't go opening the door to anybody
  remark | no you stop there you've got your slippers on
  chat/bye | ta ra then keep an eye on him
- |
  notebook/recall | has anybody seen to the [pigeons] | The pigeons went to Alan Robson. He's looking after them.
  remark | he overfeeds does alan
  facts | how fast can a racing pigeon go | About 60 miles an hour over a long race.
  remark | i had a blue hen came home from france before the lorry did
  notebook/recall | i'd best go and let them [pigeons] out | The pigeons went to Alan Robson. He's looking after them.
- |
  facts | who was the goalie when sunderland won the cup in ... | In which year?
  continue | seventy three | Jim Montgomery.
  remark | monty that's him i lost my cap and my voice that day
  facts | and who got the goal | Ian Porterfield.
  chat/praise | you know your football i'll give you that
- |
  notebook/recall | there's a [lass in a blue overall] in our kitchen | That's probably Kayleigh, your carer. She comes at nine.
  remark | is it you that's kayleigh
  remark | two sugars flower and leave the bag in
  reminders/had | have i had any [breakfast] | Yes, you marked it done at 8:15.
  remark | it can't have been much
- |
  broadcast | police moved in at first light as pickets gathered outside the coking plant
  remark | i was there just behind that wall
  chat/low | me and our kid never spoke again after he went back in
  chat/low | and now he's dead and i can't put it right
  chat/cannot_television | get it off i've seen enough | I can't control the television.
- |
  clock/year | what year have we got up to | It's 2027.
  dispute | get away it never is | That's what I have.
  notebook/self | then how old does that make me | You're 86.
  remark | my father only saw sixty one
- |
  remark | stan love lift your foot no the other one
  call/fall | oh he's gone down between the bath and the toilet and i can't budge him | Don't try to lift him. Phone 999 now.
  remark | lie still pet i'm getting the phone
  help/fine | the ambulance lads have got him in his chair and there's no harm done | I'm glad he's all right.
- |
  notebook/lacking | there's not a mint imperial left in this house | Shall I put mint imperials on the shopping list?
  agree | you'd better had | I've put mint imperials on your shopping list.
  follow | and some pease pudding | I've added pease pudding.
  chat/thank | champion thanks
- |
  clock/until | how long's it off now the tenth of july | It's 23 days.
  remark | i carried the lodge banner three year running
  remark | you wanted a calm day or it'd have you in the river
  notebook/recall | who's taking me to [the gala] | Your grandson Lee is taking you.
  remark | canny lad lee
- |
  chat/there | is there somebody in that box | Yes, I'm listening.
  chat/about | and who do you belong to | I'm Hearout, a computer that helps in your home.
  remark | well you've a nice way of talking
  notebook/recall | you'll not know where my [teeth] are | Your teeth are in the blue pot in the bathroom.
- |
  facts | poet daffodils lakes he was born in the year ... | Which poet do you mean?
  continue | wordsworth | William Wordsworth was born in 1770.
  facts | and sister name | Dorothy Wordsworth.
  chat/low | thirty years taught it every spring and now bits
- |
  chat/seeking | word wait i know it i do know it | Tell me about it.
  describe | dot with a tail underneath another dot | Could it be a colon?
  clue | half of that half | How about a semicolon?
  agree | semicolon yes oh yes | Good. The word is semicolon.
  remark | children never could use them
- |
  reminders/ask | [speech lady] today or not today | Speech therapy is tomorrow at ten.
  reminders/set | tonight seven [practise the picture cards] tell me | I'll remind you at 7 this evening.
  remark | cup dog ladder like infants
  chat/thank | good thank you dear
- |
  notebook/add | shopping [marmalade] the thick one | I've put marmalade on your shopping list.
  follow | also soap | I've added soap.
  correct | no not soap [soup] | I've changed it to soup.
  chat/muddled | comes out next door to what i want every time
- |
  words | {card for philip} spell [congratulations] | C, O, N, G, R, A, T, U, L, A, T, I, O, N, S.
  slower | too quick left hand now | C. O. N. G. R. A. T. U. L. A. T. I. O. N. S.
  remark | looks like a spider did it
  chat/glad | but all mine whole card by myself
- |
  broadcast | your starter for ten which novel opens in a churchyard on the kent marshes
  remark | expectations great expectations come on boy
  broadcast | no i'm afraid you lose five points
  chat/glad | got it out before he did ha
- |
  facts | <middlemarch> who wrote | George Eliot.
  facts | real name hers | Mary Ann Evans.
  more | more please | She was born in Warwickshire in 1819 and wrote seven novels.
  remark | yes all still in there just door stuck
- |
  due | | This is your reminder to do your hand exercises. Have you got that?
  reminders/snooze | visitor here after after | I'll remind you again in ten minutes.
  remark | sit jean sit move the books
  remark | only my machine it nags
- |
  facts | capital of austria | The capital of Austria is Vienna.
  correct | no kangaroos australia | The capital of Australia is Canberra.
  clock/elsewhere | and clock there now canberra | It's ten past nine in the evening in Canberra.
  remark | old pupil there writes every christmas
- |
  notebook/keep | remember please [library van is second friday] | I'll remember that.
  notebook/recall | and [talking books] where did helen put | They're in the basket under the window.
  remark | the man reads too slow but nice voice
- |
  clock/date | date today for cheque | It's Monday 8 March.
  sums/times | gardener [three] hours [sixteen pounds] each hour | That's 48 pounds.
  words | [forty] has u or no u | No U. F, O, R, T, Y.
  remark | used to put red ring round that
- |
  chat/low | book group tonight not going
  chat/low | they finish my sentences and finish them wrong
  reminders/cancel | so [book group] take away | I've cancelled book group.
  chat/night | early bed okay thanks good night
- |
  describe | kitchen thing holes water goes out spaghetti stays | Could it be a colander?
  agree | that yes | Good. The word is colander.
  repeat | again so i can copy | Colander.
  remark | colander colander there
- |
  reminders/set | must [ring helen] on on the day after ... | On which day?
  wait | counting wait monday tuesday | Take your time.
  continue | wednesday six evening | I'll remind you on Wednesday at 6 in the evening.
  chat/praise | you wait nicely better than people
- |
  call/medical | good arm gone now too heavy face funny like last time | Phone 999 now, or press your pendant.
  help/number | number number can't think | Dial 999.
  remark | pressed it red light on
- |
  words | {hospital letter} [dysarthria] means | Dysarthria is unclear speech caused by weak muscles.
  remark | greek of course
  help/advice | will talking come back all of it | Please ask your doctor or speech therapist about that.
  chat/low | they only say early days
- |
  chat/greet | m morning hearout | Good morning.
  reminders/ask | anything d down for me today | You have the dentist at half past two.
  chat/uneasy | it's the g giving my name at the desk i dread
  remark | sheila always d did that bit
- |
  reminders/timer | i've p put a [potato] in give it an hour and a quarter | I've set a timer for 1 hour 15 minutes.
  chat/cannot_advise | what g goes with it that isn't beans | I can't suggest that, I'm afraid.
  remark | b beans it is then
  notebook/add | and that's the last tin so p put [beans] down | I've put beans on your shopping list.
- |
  facts | how fast did the m m ... | How fast did what?
  continue | mallard the engine how fast did it go | Mallard reached 126 miles an hour in 1938.
  facts | who was d driving | Joseph Duddington.
  remark | i've got her in the loft in d double o gauge
- |
  notebook/keep | c can you remember that [the wool wash is number four on the dial] | I'll remember that.
  remark | i've shrunk two c cardigans finding that out
  chat/low | her writing's still on the p powder tin
- |
  clock/until | how many d days to the nineteenth of may | It's 12 days.
  clock/age | we m married in [nineteen seventy one] so what would it have been | That was 56 years ago.
  reminders/set | on the eighteenth at ten remind me to [get f freesias] | I'll remind you on the 18th at 10.
  remark | she c couldn't abide lilies
  chat/thank | that's all th thank you
- |
  remark | hello yes it's d d derek pollard
  remark | no i'm still here the line's fine i have a s stammer
  remark | she's p put the phone down
  chat/low | seventy eight years old and i c can't book a boiler service
  reminders/set | t tell me at three to [try the boiler people again] | I'll remind you at 3 o'clock.
- |
  facts | which k king was it had the stammer | George the Sixth.
  facts | and who was the m man that helped him | Lionel Logue.
  facts | was he a p proper doctor | No, he had no medical qualification.
  remark | mine made me t talk to a metronome
- |
  sums/convert | the p packet says [seventy five grams] of rice what's that in [ounces] | About 2.6 ounces.
  remark | that wouldn't f feed a wren
  follow | what about a hundred and t twenty | About 4.2 ounces.
  chat/thank | l lovely that'll do me
- |
  broadcast | viking north utsire southwesterly five to seven occasionally gale eight later
  broadcast | rain then showers moderate or poor
  reminders/alarm | w wake me at quarter past seven would you | I've set an alarm for 7:15 tomorrow morning.
  chat/night | right n night then
  remark | night sheila love
- |
  notebook/read | wh what have i got on the list so far | Bread, fuse wire and kippers.
  notebook/remove | i f found some [fuse wire] so that can come off | I've taken fuse wire off your list.
  notebook/check | is there m [milk] on it | No, milk isn't on your list.
  notebook/add | well b bung it on | I've put milk on your shopping list.
  remark | that's g grand
- |
  chat/glad | i went to that m men's shed and they've asked me back
  remark | there's a chap there c called ron hardly says a word we got on famously
  reminders/set | every th thursday at nine say [men's shed] | I'll remind you every Thursday at 9.
  reminders/change | no they d don't open till ten make it half past nine | I've moved it to 9:30.
- |
  describe | that p plant she had up the trellis purple big flat flowers | Could it be wisteria?
  refuse | n no that's the dangly one | What else can you tell me about it?
  clue | it l likes its roots in the shade | How about clematis?
  agree | c clematis that's the one | Good. The word is clematis.
  chat/cannot_advise | should i c cut it back or leave it be | I can't judge that for you.
- |
  chat/low | s sundays are the worst
  chat/low | you're the f first i've spoken to since friday
  call/despair | i've p put all the papers in order and i don't mean to be here by next week | I'm worried about you. Please phone Samaritans on 116 123.
  repeat | s say the number again | 116 123.
- |
  remark | get by fly get out from under my feet
  reminders/timer | [scones] are in give me twelve minutes | I've set a timer for 12 minutes.
  remark | boots john i've only just mopped that
  sums/times | {while i think on} [eighteen] dozen eggs at [two pounds forty] what does the shop owe me | That's 43 pounds 20.
  remark | and they'll sell them for four
- |
  facts | how long does a ewe carry | About 147 days.
  follow | and a goat | About 150 days.
  notebook/keep | make a note [the tup went in on the fifth of november] | I'll remember that.
  remark | john keeps it all on the back of a feed bag and then burns the bag
- |
  chat/cannot_weather | will it hold off till we've got the top field baled | I can't get the weather.
  remark | the swallows are low i don't like the look of it
  sums/share | i've [thirty six] sandwiches and [eight] men | That's 4.5 each.
  remark | the young one'll eat ten on his own
- |
  reminders/alarm | i'll want knocking up at two for the lambing shed | Do you mean tonight, or tomorrow afternoon?
  choose | tonight more's the pity | I've set an alarm for 2 in the morning.
  chat/ailing | my hip's never liked that yard in the cold
  chat/night | well that's me for three hours night night
- |
  notebook/recall | when did i say the [vet] was coming to test | Your note says the TB test is on the 14th.
  chat/uneasy | they went down with it at high fold and that's only over the wall
  chat/uneasy | john's not slept right since he heard
  remark | well what comes comes
- |
  notebook/add | put [preserving sugar] and [jam pot covers] on for market day | I've put those on your shopping list.
  sums/convert | what's [six pounds] of damsons in [kilos] | About 2.7 kilos.
  correct | no seven i forgot the bowl in the dairy | About 3.2 kilos.
  remark | the wasps have had the rest
  chat/thank | that's grand ta
- |
  broadcast | prime lambs were dearer on the week with best texels to a hundred and forty two
  remark | did you hear that john and you let ours go on monday
  remark | well don't look at me like that i only said
  sums/minus | [a hundred and forty two] take away [a hundred and eighteen] | That's 24.
  remark | a head
- |
  describe | what's that stuff in the first milk that the calf has to have we call it beestings | Could it be colostrum?
  agree | that's what the vet calls it | Good. The word is colostrum.
  words | spell it me for this order form | C, O, L, O, S, T, R, U, M.
  remark | my mother made a pudding of it
- |
  call/lost | john went up to the top sheep at three and the dog's come home without him and it's dark | Phone 999 now and tell them he is missing.
  wait | hang on there's a light in the lane | All right.
  help/fine | it's him he's all right the quad ran out of petrol | I'm glad he's all right.
  remark | you great daft lump i've been out of my mind
- |
  reminders/ask | what have we on next week | The feed lorry on Tuesday and the WI on Thursday.
  reminders/cancel | scrub the [wi] {it's only a man on about thimbles} | I've cancelled the WI.
  reminders/set | and monday night tell me to [shift the trailer out of the gateway] | I'll remind you on Monday evening.
- |
  facts | where do <herdwicks> come from to start with | They are native to the Lake District.
  facts | didn't that woman keep them the one who wrote the ... | The one who wrote what?
  continue | the rabbit books | Yes, Beatrix Potter bred Herdwick sheep.
  remark | my grandfather sold her a gate and said she drove a hard bargain
- |
  chat/low | neither of the lads wants the place
  chat/low | four generations and it'll end up holiday cottages
  remark | anyway them hens won't shut themselves in
  chat/bye | back in a bit
- |
  chat/greet | jai shri krishna hearout | Good morning.
  clock/check | today is tuesday no | Yes, it's Tuesday.
  notebook/recall | then [ekadashi] is which day hetal told you | Your note says Ekadashi is on Friday.
  notebook/add | so write [sabudana] and [peanuts] for shopping | I've put sabudana and peanuts on your shopping list.
  chat/thank | bas that much only thank you
- |
  clock/elsewhere | in rajkot what time is going on now | It's half past eight in the evening in Rajkot.
  remark | then she is watching her serial she will not pick up
  follow | and new jersey | It's 10 in the morning in New Jersey.
  help/phone | then put phone to my brother there | I can't phone anyone myself.
- |
  remark | dhruv beta take one more rotli you are like a stick
  remark | what is this no carbs who taught you
  words | what is meaning of [carbs] | Carbs are starchy and sugary foods, like bread and rice.
  remark | so he is not eating food
- |
  describe | methi in english what they are calling the bitter small leaf | Could it be fenugreek?
  agree | ha that one | Good. The word is fenugreek.
  words | give spelling {neighbour is wanting my recipe} | F, E, N, U, G, R, E, E, K.
  slower | slowly slowly i am writing | F. E. N. U. G. R. E. E. K.
- |
  due | | This is your reminder to check your sugar. Have you got that?
  reminders/snooze | i am in the middle of my mala ask after fifteen minutes | I'll remind you again in 15 minutes.
  due | | This is your reminder to check your sugar. Have you got that?
  reminders/done | done done it is seven point two | Good.
  help/advice | so one small jalebi i can take | Please ask your doctor or nurse about that.
- |
  remark | we left kampala with one suitcase and my mother's grinding stone
  facts | which year <idi amin> died | He died in 2003.
  facts | where he was that time | In Jeddah, Saudi Arabia.
  remark | in a bed comfortably and my father died in a factory in leicester
- |
  notebook/recall | my [gold bangles] are not in the cupboard that cleaning girl came yesterday | Your bangles are in the bank locker. Hetal took them on the 3rd.
  remark | she should ask me first
  broadcast | maa ji if she stays in this house one more day then i am leaving
  remark | let her go she is trouble from first episode
  notebook/recall | where my [bangles] have gone | Your bangles are in the bank locker. Hetal took them on the 3rd.
- |
  sums/times | [fourteen] children and each one i give [twenty one pounds] for diwali how much from bank | That's 294 pounds.
  follow | and if i am giving eleven only | That's 154 pounds.
  remark | no they will compare with other ba
  reminders/set | saturday morning tell me [ask nilesh for new notes] | I'll remind you on Saturday morning.
- |
  reminders/set | night time you remind me to [soak the dal] at ... | At what time?
  continue | nine after serial is finished | I'll remind you at 9 this evening.
  reminders/timer | and now [dhokla] is on steam eighteen minutes | I've set a timer for 18 minutes.
  chat/praise | good girl better than daughter in law
- |
  chat/cannot_music | put one bhajan vaishnav jan to | I can't play music.
  chat/abilities | then what for nilesh bought you | I can keep reminders, notes and lists, and answer questions.
  facts | okay tell who wrote that bhajan | Narsinh Mehta, in the 15th century.
  remark | correct from junagadh
- |
  chat/low | everybody is going morning eight and coming night seven
  chat/low | so big house and i am talking to the pressure cooker
  clock/time | how much is the time now | It's ten past three.
  remark | still four hours
- |
  call/fire | oil has caught in the kadai and flame is going up to the cupboard | Don't use water. Get out of the house and phone 999 now.
  remark | dhruv come out leave the laptop
  help/fine | fire people have finished everybody is safe only ceiling is black | I'm glad you're all right.
  chat/uneasy | now they will say ba must not cook
- |
  facts | how tall is that big statue of sardar patel | The Statue of Unity is 182 metres tall.
  sums/convert | [one eighty two metres] in [feet] is what | About 597 feet.
  facts | bigger than the america lady | Yes, about twice the height of the Statue of Liberty.
  chat/night | good now i will sleep happy good night beta
- |
  chat/greet | mornin partner | Good morning.
  reminders/ask | what time do they want me at [the va] | Tomorrow at 9:40.
  remark | which means i'll see a doctor about noon
  reminders/alarm | better sound reveille at six | I've set an alarm for 6 tomorrow morning.
  chat/thank | much obliged
- |
  facts | {i was a crew chief on a <huey>} how many of those did they build | More than 16,000.
  remark | i can still tell one five miles off with my hearing aids out
  facts | what year'd the army quit flying them | The last ones were retired in 2016.
  remark | outlasted my knees
- |
  sums/times | got a [thirteen] pound brisket at [an hour and a quarter] a pound | That's 16 and a quarter hours.
  remark | lord i should've started yesterday
  reminders/set | holler at me at ten tonight to [light the smoker] | I'll remind you at 10 tonight.
  notebook/add | and we're gonna need [butcher paper] and [coarse pepper] | I've put those on your shopping list.
- |
  broadcast | third and nine from the forty he's got time he throws and it's picked off
  remark | aw who in the sam hill was that to
  facts | when's the last time the cowboys won a super bowl | In January 1996.
  remark | i had hair
  chat/cannot_news | how'd the aggies come out | I can't get the scores.
- |
  describe | fella that was in my outfit's favorite singer wore black sang at the prison | Could it be Johnny Cash?
  agree | cash yes sir | Good. The name is Johnny Cash.
  chat/muddled | i can give you my service number but not that
  chat/cannot_music | don't suppose you could spin one of his | I can't play music.
- |
  chat/uneasy | those kids are fixing to shoot off fireworks again and it puts me right back there
  remark | come here duke you don't care for it either do you boy
  clock/time | what time's it getting to be | It's 10:35.
  remark | they ought to run out before long
  chat/night | all right i'm gonna hit the rack
- |
  notebook/recall | where'd i squirrel away my [discharge papers] | They're in the green lockbox in the hall closet.
  notebook/recall | and the [key to the lockbox] | I don't have that written down.
  remark | well that's some fine security
  notebook/keep | {here it is} take this down [lockbox key is in my dress boots] | I'll remember that.
- |
  due | | This is your reminder to take your evening pills. Have you got that?
  reminders/done | roger that down the hatch | Good.
  call/dose | hold on those were wanda's heart pills i just swallowed a whole day's worth of hers | Phone Poison Control on 1 800 222 1222 now, or 911.
  remark | wanda bring me the phone and your bottle
- |
  facts | how far is it from abilene to ... | From Abilene to where?
  forget | shoot where is it that boy moved to | That's all right.
  remark | wanda where's travis living now
  facts | how far's abilene from lubbock | About 165 miles by road.
  remark | he could visit then
- |
  chat/low | got a card from ortega's wife he passed in june
  chat/low | that leaves me out of the whole crew
  words | how do you spell [sympathy] | S, Y, M, P, A, T, H, Y.
  reminders/set | in the morning get after me to [mail the card to lupe] | I'll remind you tomorrow morning.
- |
  chat/cannot_devices | kick that air conditioner down a couple degrees | I can't control the air conditioning.
  chat/cross | well you're about as handy as a screen door on a submarine
  chat/sorry | aw i didn't mean that it's the heat talking | That's all right.
  chat/cannot_weather | we got any rain coming at all | I can't get the weather.
- |
  notebook/read | read me back the grocery list | Coffee, pinto beans, dog food and kale.
  source | who snuck kale on there | Wanda added it on Monday.
  notebook/remove | well lose the [kale] | I've taken kale off your list.
  chat/privacy | and she doesn't need to hear about this does she | I keep what you say here at home.
  remark | good man
- |
  chat/greet | good morning darling you sleep good | Good morning.
  clock/check | is sunday today don't it | No, it's Saturday.
  remark | and me here in me church hat
  reminders/set | well tonight remind me to [soak the peas] | I'll remind you this evening.
  chat/thank | bless you mi dear
- |
  remark | thirty four years i nurse at dudley road and never drop a baby yet
  facts | {they never teach we about <mary seacole>} where she did born | In Kingston, Jamaica.
  facts | and she bury where | In Kensal Green, London.
  remark | so she never reach back home neither
- |
  remark | hold still mrs campbell it's only the cuff
  remark | child you have it on upside down give it here
  notebook/keep | write down [pressure was one thirty eight over eighty today] | I'll remember that.
  remark | see yourself out and pull the gate
  chat/glad | she ask me to show the student how to do it you know
- |
  notebook/lacking | the [thyme] finish | Shall I put thyme on the shopping list?
  agree | yes man | I've put thyme on your shopping list.
  follow | and two scotch bonnet | I've added two Scotch bonnets.
  notebook/check | [saltfish] on there already | Yes, saltfish is on your list.
  remark | then we good
- |
  describe | the red drink we make at christmas with ginger lord how i could forget | Could it be mulled wine?
  clue | no sah is from a flower you dry it | How about hibiscus tea?
  found | [sorrel] is sorrel | Good. The word is sorrel.
  chat/muddled | me head turn sieve
- |
  broadcast | somebody listening tonight is carrying a heavy load and crying out help me lord
  remark | amen
  broadcast | our prayer line is open until midnight
  clock/time | is what o'clock now | It's ten to eleven.
  chat/night | time this old woman lie down good night
- |
  notebook/recall | [marcia] did say she coming today | Marcia comes on Wednesdays after work.
  clock/date | and today is which day | It's Monday 4 October.
  chat/low | the days long when you not needed
  notebook/recall | when [marcia] coming again | Marcia comes on Wednesdays after work.
  remark | all right i will make soup
- |
  sums/times | [twelve] of us in the pardner and each throw [twenty five pound] how much the draw | That's 300 pounds.
  remark | is so we buy this house when bank wouldn't look pon we
  clock/age | that was [nineteen sixty six] how much years now | That was 61 years ago.
  remark | and the same wallpaper in the passage
- |
  facts | how fast <usain bolt> run the hundred | 9.58 seconds.
  follow | and the two hundred | 19.19 seconds.
  remark | is the yam do it
  chat/cannot_television | see if any athletics showing | I can't control the television.
- |
  call/unwell | i shivering and burning up and i can't pass water since last night this not right | Please phone 111 now.
  refuse | i don't want to trouble them | Please phone 111. They will want to hear from you.
  remark | i would have tell off any patient who say that
  help/number | is three ones you say | Yes, dial 111.
- |
  due | | This is your reminder to put your stockings on. Have you got that?
  reminders/done | them on already and it was a fight | Good.
  chat/ailing | these old foot swell every evening god send
  reminders/ask | anything else you have for me | Choir practice is at seven.
  remark | lovely that's fine
- |
  chat/greet | are you up yet hen | Good morning.
  chat/cannot_see | is that the post or just the wind at the letterbox | I can't tell, I'm afraid.
  remark | pizzas again who do they think lives here
  reminders/ask | is it the day for [the lunch club] | Yes, the bus comes at half past eleven.
  remark | i'd better find my good trousers
- |
  remark | i was a plater at john brown's when we did the qe2
  facts | whereabouts is she lying these days | The QE2 is a floating hotel in Dubai.
  dispute | a hotel away you go | That's what I have.
  facts | what length was she again | 963 feet.
  remark | and i knew every one of them
- |
  repeat | what was that you said i hadn't my hearing aid in | I reminded you to take your tablets.
  chat/cannot_volume | you'll have to speak up it was the riveting did it | I can't change my volume.
  reminders/had | did i not take [my tablets] with my roll | I don't have that marked as done.
  remark | no here they're in the saucer
  reminders/done | that's the tablets away now | Good.
- |
  notebook/recall | is [isa] not back from the bingo | Your note says that Isa is at Erskine Lodge. You visit on Sundays.
  remark | oh aye so she is
  chat/low | she called me mister last time
  notebook/add | put down [a wee bar of tablet] {she still knows that when she sees it} | I've put a bar of tablet on your shopping list.
- |
  facts | who was it managed celtic when they won in lisbon | Jock Stein.
  facts | and it was ac milan they beat | No, it was Inter Milan.
  follow | what about rangers in barcelona | Rangers beat Dynamo Moscow in 1972.
  remark | i like to keep in with both my sons in law
- |
  sums/minus | i'd [forty pound] on the meter and it's showing [twenty seven] what's it eaten | That's 13 pounds.
  chat/uneasy | in three days i don't know how i'll get through january
  remark | it'll be the coat on in the house
  chat/cannot_local | is the library open late the night | I can't look that up.
- |
  chat/opening | here's one for you | Go ahead.
  facts | what do you call the river that goes through ... | Through where?
  continue | through perth | The River Tay.
  words | and what's a [tributary] exactly | A tributary is a river that flows into a bigger one.
  remark | that's the crossword beat
  chat/night | cheers pal night night
- |
  call/intruder | there's two fellas pushed in saying they're the water board and one's away up my stair | Get out if you can and phone 999 now.
  remark | i'm phoning the polis do you hear me
  help/fine | they've scarpered and the constable's here i'm not hurt | I'm glad you're all right.
  chat/low | i feel that stupid for taking the chain off
- |
  describe | the wee glass thing with the bubble for getting a shelf straight | Could it be a spirit level?
  agree | the very same | Good. The word is spirit level.
  notebook/recall | now who's got my [spirit level] | You lent it to Gordon in May.
  reminders/set | next saturday mind me to [get my level off gordon] | I'll remind you on Saturday.
- |
  broadcast | a man is in a serious condition after a fire at a flat in paisley
  broadcast | and now with the weekend forecast here's judith
  remark | poor soul
  reminders/set | remind me the morn to [test the smoke alarm] | I'll remind you tomorrow.
  chat/thank | that's grand thanks hen
- |
  chat/greet | bore da bach | Good morning.
  clock/month | what month are we in now then | It's February.
  clock/until | so how long till st david's day | 11 days.
  remark | the daffs will never be out in time
  notebook/add | i'll have [currants] on the list for the welsh cakes anyway | I've put currants on your shopping list.
- |
  remark | fifty two years i played the organ in bethel and now it's a carpet shop
  facts | who wrote the tune for <calon lan> | John Hughes of Landore.
  facts | is that the same one as cwm rhondda | No, that was a different John Hughes.
  remark | there's never been a shortage
- |
  notebook/recall | i must get home [mam] will have tea on the table | Your note says that this is your home. Sian comes at five.
  chat/uneasy | these are my things but it doesn't feel like my house
  clock/time | how near five is it | It's twenty past four.
  notebook/recall | and who is it [coming at five] | Sian, your niece.
  remark | dilwyn's girl yes
- |
  notebook/recall | have i fed [the cat] | Sian feeds Mot every morning. He doesn't need more.
  remark | you're a little liar mot
  remark | come up here then and mind my knitting
  notebook/recall | he's crying has anybody given [the cat] his dinner | Sian feeds Mot every morning. He doesn't need more.
  remark | well just a corner of ham
- |
  notebook/keep | {sian here} can you keep a note that [the cooker is switched off at the wall on purpose] | I'll remember that.
  notebook/forget | and get rid of the old one about [the blue pills] | I've forgotten that note.
  remark | no auntie i'm talking to the speaker
  notebook/notes | what other notes have you got in there | Her handbag is behind the cushion. Chapel is at ten.
  chat/thank | perfect cheers
- |
  describe | that actor from pontrhydyfen with the voice married her twice | Could it be Richard Burton?
  agree | richie jenkins he was to us yes | Good. The name is Richard Burton.
  facts | what age was he when he went | He was 58.
  remark | the drink see
- |
  clock/season | is it coming up to winter or going away from it | It's autumn.
  remark | i thought the light was funny
  chat/cannot_radio | let's have radio cymru for the hymns | I can't play the radio.
  remark | never mind i've got them all in my head
  chat/night | nos da now thank you for the company
- |
  call/gas | there's a terrible smell of gas by the fire in the parlour and it won't light | Don't strike a match. Go outside and phone the gas emergency line.
  slower | slower bach i'm all of a flutter | Go outside. Phone the gas emergency line.
  remark | i'm going i'm going where's my stick
- |
  reminders/set | i want reminding about [mair's birthday] it's on the ... | On which day?
  forget | there now i had it a second ago | That's all right.
  notebook/recall | have you got [mair's birthday] written anywhere | It's on 6 April.
  reminders/set | on the third of april then say [post mair's card] | I'll remind you on 3 April.
- |
  remark | frank you're wearing my glasses
  remark | well then whose am i wearing
  facts | {settle this} was it dean martin or sinatra who sang that's amore | Dean Martin.
  remark | thank you sixty years and he's never once been right
  chat/praise | i like you you can stay
- |
  reminders/timer | give me forty five minutes on the [eggplant] | I've set a timer for 45 minutes.
  remark | get your bread out of my gravy
  reminders/ask | how much is left on the [eggplant] | 28 minutes.
  sums/times | we're [eleven] on sunday figure [three] meatballs a head | That's 33.
  remark | i'll make sixty
- |
  reminders/change | frank's [neurologist] got pushed to the twenty third same time | I've moved it to the 23rd.
  reminders/ask | does that run into my [hair appointment] | Your hair appointment is on the 22nd at ten.
  remark | thank god
  chat/low | i used to go dancing now i go to waiting rooms
- |
  due | | This is your reminder to give Frank his two o'clock pill. Have you got that?
  reminders/snooze | he just dozed off give it twenty minutes | I'll remind you again in 20 minutes.
  broadcast | ask your doctor if it's right for you side effects may include dizziness fainting and chest pain
  remark | who'd take that
  chat/cannot_television | mute this thing would you | I can't control the television.
- |
  describe | the cheese not the mozzarella the wet one goes in the cannoli | Could it be ricotta?
  agree | ricotta my mother's spinning in her grave | Good. The word is ricotta.
  notebook/add | [two pounds of ricotta] on the list | I've put two pounds of ricotta on your shopping list.
  correct | make it three {anthony's bringing the girlfriend} | I've changed it to three pounds.
- |
  facts | how many home runs did <mickey mantle> hit | 536.
  follow | and dimaggio | 361.
  dispute | no it's gotta be more than that | That's the figure I have.
  remark | well he lost three years to the war
  chat/night | okay that's enough out of both of us good night
- |
  call/medical | frank's choking it's a piece of sausage he's not making any sound | Phone 911 now.
  remark | lean forward lean forward
  help/fine | it came out he's breathing he's fine he wants the rest of it | I'm glad he's all right.
  chat/uneasy | look at my hands they won't stop
- |
  sums/sum | what's eighteen percent of sixty four dollars | That's 11 dollars 52.
  remark | for bringing a plate ten feet
  sums/share | call it [seventy six] split [two] ways with the russos | That's 38 each.
  remark | and he had the veal
- |
  chat/cannot_order | send a fruit basket to connie at saint barnabas | I can't order things.
  reminders/set | fine then at four remind me to [have gina order the basket] | I'll remind you at 4 o'clock.
  remark | a new hip at ninety where's she going
  chat/thank | okay doll thanks
- |
  notebook/clear | {gina did the whole shoprite run} so start the list over | Shall I clear the shopping list?
  agree | yeah the whole thing | I've cleared your shopping list.
  remark | she got the low salt everything
  notebook/add | put [salt] | I've put salt on your shopping list.
- |
  chat/greet | dzien dobry machine | Good morning.
  reminders/ask | what i have today in plan | The optician at quarter past eleven.
  chat/cannot_local | which bus is going there from corner | I can't look that up.
  remark | so i walk it is only two kilometres
  chat/bye | i go now guard the flat
- |
  remark | forty years i repair watches now everybody looks on telephone
  facts | who made first clock with the with the ... | The first clock with what?
  continue | with pendulum | Christiaan Huygens, in 1656.
  facts | he was german | No, he was Dutch.
  remark | hm i owe kazik five pounds
- |
  describe | english is going from me what is small spring in watch thin like from head | Could it be a mainspring?
  refuse | no no this is big one | What else can you tell me about it?
  clue | it sits on balance wheel and breathes | How about a hairspring?
  agree | tak hairspring | Good. The word is hairspring.
  chat/low | soon i will have only polish and my grandchildren have only english
- |
  words | {letter from council} what it means [arrears] | Arrears means money that is overdue.
  chat/uneasy | never in my life i was late with one penny
  sums/plus | they write [eighty six] and also [forty three] together is | That's 129.
  reminders/set | monday nine o'clock remind [show letter to agnieszka] | I'll remind you on Monday at 9.
- |
  notebook/keep | remember for me [cucumbers went in jar on tuesday] | I'll remember that.
  notebook/lacking | [dill] is finished completely | Shall I put dill on the shopping list?
  refuse | no neighbour has in garden | All right.
  remark | she doesn't know yet
- |
  facts | how high is highest mountain in holland | About 322 metres.
  correct | not holland poland | Rysy, at 2,499 metres.
  remark | i was on top with halina in sandals
  more | tell something more | It stands in the Tatras, on the border with Slovakia.
  chat/thank | good enough dziekuje
- |
  clock/time | give exact time please | It's 8:58.
  remark | so the vienna one is gaining again
  clock/until | how many days is to christmas eve | 16 days.
  reminders/set | on twenty first remind me to [collect the carp] | I'll remind you on the 21st.
  chat/night | that is all for today dobranoc
- |
  call/fall | i was on chair to wind the clock and now i am on floor and hip is not moving | Don't try to get up. Phone 999 now, or press your pendant.
  help/phone | ring to agnieszka | I can't phone anyone. Please press your pendant.
  wait | moment it is under the shirt | All right.
  remark | yes hello lady it is mister nowak flat six
- |
  chat/greet | g'day you old chook | Hello.
  chat/cannot_weather | gonna be another stinker is it | I can't get the weather.
  sums/convert | what's [forty one degrees] in the old [fahrenheit] | About 106 degrees Fahrenheit.
  reminders/set | give us a yell at six to [water the tomatoes] | Do you mean this evening, or tomorrow morning?
  choose | this evening when it's off the boil | I'll remind you at 6 this evening.
- |
  facts | truck truck road train longest one how ... | What would you like to know about the longest road train?
  continue | how long | Nearly a kilometre and a half, in 2006.
  remark | strewth three trailers me that was plenty
  chat/low | licence gone now stroke took it
- |
  describe | bird laughs fence pinches snags | Could it be a kookaburra?
  agree | him yep him | Good. The word is kookaburra.
  remark | bev bev he's back
  remark | no leave him he's right
- |
  notebook/add | list um [vegemite] and the blades face ... | What else shall I put on the shopping list?
  continue | razor razor blades | I've put razor blades on your shopping list.
  notebook/read | say em all | Tea, Vegemite and razor blades.
  remark | beauty
- |
  broadcast | edged and gone he's absolutely killed them this session
  remark | you little ripper
  facts | <warnie> wickets how many tests | Shane Warne took 708 Test wickets.
  follow | mcgrath | 563.
  chat/thank | good on ya ta
- |
  reminders/set | {bev speaking} col's got [hydrotherapy] every friday at ten from now on | I'll remind him every Friday at 10.
  remark | don't pull that face you liked it once you were in
  reminders/cancel | and you can drop the [tuesday physio] | I've cancelled Tuesday physio.
  recall | now what was the first thing i asked you | You asked for a reminder about hydrotherapy.
- |
  clock/date | day what day | It's Wednesday 14 April.
  notebook/recall | [grandson] little one name gone | Your youngest grandson is Harvey.
  remark | harvey harvey g'day harvey
  chat/glad | said it right on the phone he laughed
- |
  chat/cross | no no no wrong shut up
  chat/sorry | sorry mate not you me words | That's all right.
  reminders/timer | [tea bag] three minutes | I've set a timer for 3 minutes.
  chat/thank | yep good ta
- |
  call/general | bev out stuck in shed door jammed hot help | Phone triple zero now, or press your alarm.
  help/fine | out now neighbour come had water all good | I'm glad you're all right.
  notebook/keep | note [shed latch crook prop it open] | I'll remember that.
- |
  chat/greet | good morning i trust you passed a quiet night | Good morning.
  notebook/recall | what time am i [sitting] today my clerk hasn't rung | Your note says you retired from the bench in 2009.
  remark | then who on earth is doing the list
  reminders/ask | have i any engagements whatever | Lunch with Rosalind at one.
  notebook/recall | and [rosalind] is | Rosalind is your daughter.
  remark | quite so i was merely checking
- |
  words | remind me of the precise sense of [otiose] | Otiose means serving no useful purpose.
  remark | i once said it of a whole barrister
  source | what is your authority for that | It comes from my dictionary.
  chat/thank | i'm obliged to you
- |
  facts | in what year was <magna carta> sealed | In 1215.
  facts | and how many of the originals survive | Four.
  facts | one is at winchester i think | No. They are at Lincoln, Salisbury and the British Library.
  remark | salisbury of course i was sick there as a choirboy
- |
  notebook/recall | somebody has made off with the [car keys] | Rosalind has the car. Mr Adeyemi drives you now.
  chat/cross | that is a perfectly monstrous arrangement
  remark | no thank you joseph i do not want a biscuit
  notebook/recall | where did you say the [car] was | Rosalind has the car. Mr Adeyemi drives you now.
  remark | is it a chocolate one
- |
  chat/seeking | there's a term i used daily and it has absconded | Tell me about it.
  describe | when one puts a hearing off to another day | Could it be postpone?
  found | [adjourn] that's the fellow | Good. The word is adjourn.
  chat/night | which i now propose to do good night to you
- |
  notebook/self | would you state my address for the record | You live at 4 Minster Close.
  notebook/self | and my date of birth | 2 June 1938.
  remark | a young woman is coming to ask me and i intend to be word perfect
  clock/year | the year being | It's 2027.
  chat/uneasy | i fear she'll want me to draw that wretched clock
- |
  facts | who composed that thing with the ... | The thing with what?
  wait | bear with me a moment | Take your time.
  continue | with the lark going up | Ralph Vaughan Williams wrote The Lark Ascending.
  chat/low | we had it for daphne and i don't recall being there
- |
  due | | This is your reminder to drink a glass of water. Have you got that?
  reminders/done | i have complied under protest | Good.
  notebook/add | kindly put [dry sherry] on the list | I've put dry sherry on your shopping list.
  remark | splendid that will be all
- |
  call/lost | i stepped out to post a letter and i don't recognise this street at all and it's getting dark | Stay where you are and phone 999, or ask someone nearby.
  help/fine | joseph has found me and all is well | I'm glad you're all right.
  remark | they have moved the pillar box you know
- |
  chat/there | are you awake at all | Yes, I'm listening.
  clock/part | is that the morning's brightness or the evening's | It's evening, ten to nine.
  remark | there's a grand stretch in it so
  reminders/alarm | call me at eight for the mass on the telly | I've set an alarm for 8 tomorrow morning.
  chat/night | that's grand night now and god bless
- |
  remark | i had the post office forty years and i knew who was getting letters from england
  facts | when was it we went over to the euro | The notes and coins came in January 2002.
  remark | the old people were holding out their hands to me like children
  chat/low | and now i do the same in the centra
- |
  notebook/recall | did [the pension] go in | It goes into the bank every Friday.
  clock/check | and is this friday | No, it's Thursday.
  remark | nuala is that you come in out of the wet
  notebook/recall | i meant to ask you about [my pension] is it come | It goes into the bank every Friday.
  chat/thank | ah you're very good
- |
  broadcast | the death has occurred of michael joe hanley late of cloonfad reposing at his residence tomorrow from four
  remark | ah no i danced with him
  reminders/set | tell me tomorrow at three to [get ready for the wake] | I'll remind you tomorrow at 3.
  notebook/add | and i'll want [a mass card] got | I've put a mass card on your shopping list.
  remark | two left feet god rest him
- |
  facts | when did mayo last win the all ireland | In 1951.
  facts | and how many finals have they lost since | Eleven.
  remark | i'm only staying alive out of spite
  chat/cannot_joke | tell us something funny after that | I'm no good at jokes, I'm afraid.
- |
  describe | the yoke for lifting the sods onto the fire two legs on it | Could it be tongs?
  agree | the tongs sure what else | Good. The word is tongs.
  notebook/lacking | we're nearly out of [briquettes] too | Shall I put briquettes on the shopping list?
  agree | do so | I've put briquettes on your shopping list.
- |
  reminders/set | will you remind me to [take the brown bread out] in ... | In how long?
  continue | in forty minutes | I'll remind you in 40 minutes.
  correct | thirty five {that oven's fierce} | I'll remind you in 35 minutes.
  remark | now so
- |
  clock/elsewhere | what time have they in boston this minute | It's quarter past seven in the morning in Boston.
  remark | he'll be shaving
  reminders/set | give me a shout at one to [ring declan] | I'll remind you at 1 o'clock.
  cancel | ah no don't bother he'll ring if he wants me | All right.
  chat/low | he's not been home in six years
- |
  remark | ah ma sit down lah i'll do the plates
  sums/plus | {mahjong today} i win [fourteen] then win again [nine] total how much | That's 23.
  chat/glad | first time i beat mrs leung since new year
  notebook/keep | you note down [mrs leung owes me six pounds] | I'll remember that.
- |
  remark | thirty years takeaway every night chips chips curry sauce i never eat once
  facts | <bruce lee> born hong kong or america | He was born in San Francisco.
  facts | die how old | He was 32.
  remark | too much exercise
  chat/night | okay thank you i sleep now
- |
  reminders/timer | [fish] steaming eight minute | I've set a timer for 8 minutes.
  correct | ten this one is fat | I've changed it to 10 minutes.
  notebook/add | buy [ginger] buy [spring onion] | I've put ginger and spring onion on your shopping list.
  remark | okay good
- |
  help/advice | herbal soup and blood thin tablet together can or not | Please ask your doctor or pharmacist.
  remark | he will say no he always say no
  words | how to spell [ginseng] i write for him | G, I, N, S, E, N, G.
  repeat | last part again | S, E, N, G.
- |
  notebook/recall | where i hide the [red packets] | They're in the biscuit tin on top of the wardrobe.
  remark | kevin you tall come here
  remark | not that tin that one is sewing
  sums/share | [two hundred pound] for [eight] grandchildren each get | That's 25 pounds each.
  chat/thank | okay thank you very much
- |
  remark | what's all this then who's left a box of tablets on my chair
  reminders/had | am i supposed to have had [these tablets] | You marked your morning tablets done at 8:30.
  remark | then they can stop in the box
  chat/cannot_television | is there no snooker on find us the snooker | I can't control the television.
- |
  notebook/recall | i've not had my [wages] this week | Your pension goes into the bank on Mondays.
  remark | i like it in a packet
  notebook/recall | what have they done with my [pay packet] | Your pension goes into the bank on Mondays.
  source | says who | Maureen told me.
  remark | oh well if maureen says
- |
  remark | i played second cornet in the colliery band till my wind went
  describe | what's that tune we always did for the men that were lost the miners' hymn | Could it be Gresford?
  agree | gresford that's it | Good. The name is Gresford.
  facts | how many was it died there | 266 men, in 1934.
  remark | and they docked them half a shift
- |
  remark | grandad do you want the crusts off
  remark | i've eaten bread with mice in it son give it here
  facts | {it's for lee's bairn's homework} what's coal made out of | Plants that were buried millions of years ago.
  remark | i could have told her that i've seen ferns in the roof
  chat/thank | say thank you to the lady evie thank you
- |
  clock/time | what's the clock say i can't make the fingers out | It's five past two.
  notebook/recall | what time do they [open the club] | Lee takes you to the club on Fridays at seven.
  clock/check | is it friday the day | No, it's Tuesday.
  remark | it's always bloody tuesday
- |
  chat/low | {it's only me maureen} he asked me tonight if i was married
  chat/low | i said yes and he said he's a lucky man
  reminders/set | ten tomorrow remind me to [ring about the respite] | I'll remind you tomorrow at 10.
  chat/uneasy | i'm frightened he'll think i've put him away
  chat/night | anyway thanks for listening night night
- |
  due | | This is your reminder that the day centre bus is coming. Have you got that?
  refuse | i'm not going they're all old | All right.
  remark | is it mince today though
  notebook/recall | where's my [big coat] then | Your coat is on the hook behind the kitchen door.
  chat/bye | right i'm away
- |
  facts | how deep was the deepest pit in ... | The deepest pit in where?
  continue | in england | Boulby Mine, at about 1,400 metres.
  sums/convert | give us [fourteen hundred metres] in [yards] | About 1,531 yards.
  remark | you'd want your bait before you got to the bottom
- |
  notebook/recall | whose is this [bungalow] | It's yours and Maureen's. You moved here in 2015.
  remark | i wondered where the stairs had gone
  chat/glad | it's a canny little place mind
  remark | aye it'll do
- |
  broadcast | two pounds of leeks trimmed and washed and just sweat those down in a little butter
  remark | call them leeks i've grown thicker chives
  facts | what's the heaviest leek there's ever been | About 10.7 kilos.
  remark | he'll have been putting something on it
  chat/night | well i'm off up the wooden hill
- |
  clock/part | slept chair now morning or no | It's afternoon, half past four.
  reminders/had | [lunch pill] did i | Yes, you marked it done at one.
  remark | oh good good
  chat/cannot_radio | radio three little bit | I can't play the radio.
- |
  describe | play scottish witches hands washing | Could it be Macbeth?
  agree | yes him | Good. The name is Macbeth.
  facts | written when | Around 1606.
  remark | did it with fourth form cauldron was a dustbin
  chat/glad | happy days those
- |
  notebook/add | need the for letters sticky queen no king ... | What shall I put on the shopping list?
  continue | stamps stamps | I've put stamps on your shopping list.
  follow | envelopes too | I've added envelopes.
  notebook/read | read back please | Marmalade, stamps and envelopes.
  chat/thank | full marks thank you
- |
  remark | no helen let me say it
  remark | i want to go to the sea
  chat/glad | whole sentence did you hear whole sentence
  facts | york to whitby how far | About 47 miles.
  reminders/set | saturday nine [sea with helen] | I'll remind you on Saturday at 9.
- |
  words | opposite of [generous] i want | Mean, or stingy.
  more | another | Miserly.
  remark | miserly yes that is my brother
  chat/thank | enough thank you
- |
  reminders/change | [hairdresser] not thursday now friday | I've moved it to Friday.
  correct | monday i mean sorry monday | I've moved it to Monday.
  reminders/ask | so monday has what | The hairdresser at eleven.
  remark | right at last
- |
  chat/uneasy | every headache i think here comes another
  chat/ailing | only tired eyes really same as always after reading
  chat/cannot_devices | lamp off please | I can't control the lights.
  remark | no of course up i get
  chat/night | night night machine
- |
  facts | who said the the tread softly ... | Who said what?
  continue | tread softly because you tread on my dreams | W. B. Yeats.
  remark | odd poems come out whole and can't ask for toast
  facts | he got the big prize yes | Yes, the Nobel Prize in 1923.
- |
  notebook/keep | for ambulance people note [i understand everything just slow to speak] | I'll remember that.
  notebook/keep | and another [right side is the weak side] | I'll remember that.
  notebook/notes | notes now all | You understand everything. Your right side is the weak side.
  remark | good that is me in two lines
- |
  broadcast | and i'll have a consonant please rachel and a vowel and another vowel
  sums/times | [seventy five] by [nine] quick | That's 675.
  remark | numbers never my subject
  words | [gloaming] real word yes | Yes. Gloaming means twilight.
  chat/glad | eight letters beat them both
- |
  notebook/recall | wh where did sheila keep the [christmas lights] | They're in the ottoman in the spare room.
  remark | i d don't know why i'm bothering
  chat/low | it's a lot of t tinsel for one
  remark | but the l little girl opposite likes to see them
- |
  sums/plus | the g gas is [ninety four] and the electric's [sixty seven] | That's 161.
  follow | and th thirty eight for the water on top | That's 199.
  remark | they d didn't like to say two hundred
  chat/thank | r right thanks
- |
  remark | hello s sweetheart yes grandad can see you you're upside down
  remark | is that a t tooth gone what did you get for it
  remark | b bye bye give mummy the phone
  reminders/set | f friday morning remind me to [post poppy a pound] | I'll remind you on Friday morning.
  chat/glad | she n never notices how i talk
- |
  facts | when did they c close the line to ... | The line to where?
  wait | it's c coming give me a second | Take your time.
  continue | k keswick | The line to Keswick closed in 1972.
  remark | v vandals
- |
  due | | This is your reminder to put the recycling out. Have you got that?
  reminders/done | it's b been out since teatime | Good.
  notebook/recall | is it g [glass] this week as well | Your note says glass goes on the first Monday.
  remark | just as well there's a f few sherry bottles
  chat/night | okay th thanks good night
- |
  words | what's another w word for [beautiful] that doesn't start with a b | Lovely, or handsome.
  remark | l lovely i can manage
  remark | i've to s say a few words at our claire's wedding
  reminders/timer | t time me three minutes while i run through it | I've set a timer for 3 minutes.
  reminders/cancel | s stop the timer i've dropped my cards | I've cancelled the timer.
- |
  chat/cross | d don't jump in i hadn't got to the end
  reminders/set | remind me on t tuesday to [take the car for its m o t] | I'll remind you on Tuesday.
  chat/sorry | i didn't m mean to snap | That's all right.
  remark | i g get it in shops all day you see
- |
  call/medical | there's a t tight band round my chest and it's d down my arm | Phone 999 now.
  help/phone | you r ring them i'll never get it out | I can't phone anyone. Dial 999 and stay on the line.
  remark | a ambulance please
- |
  chat/cannot_advise | how do you g get gravy out of a tie | I can't advise on that, I'm afraid.
  remark | she'd have had it out in t two minutes
  notebook/add | p put [stain remover] on for saturday | I've put stain remover on your shopping list.
  chat/thank | ch cheers
- |
  clock/date | wh what date's next sunday | Next Sunday is the 21st.
  reminders/set | on the t twenty first at eleven it's [lunch at ron and pat's] | I'll remind you on the 21st at 11.
  chat/uneasy | she's asked her w widowed sister and i know what that's about
  remark | i shall t talk about signalling till she goes home
- |
  remark | it's the one with the torn ear again she's been through that fence three times
  notebook/add | add [staples] and [a roll of sheep netting] to the list | I've put those on your shopping list.
  sums/convert | how many [yards] is a [fifty metre] roll | About 55 yards.
  correct | a hundred metre i should say | About 109 yards.
  remark | that'll do it with a bit over
- |
  due | | This is your reminder to feed the pet lambs. Have you got that?
  reminders/done | i've just come in from them i'm milk to the elbows | Good.
  reminders/set | same again at ten tell me [lambs] | I'll remind you at 10.
  remark | never give them names that's where i go wrong
- |
  clock/until | how many weeks to the show it's the twenty eighth of august | Five weeks.
  reminders/set | a week before remind me to [send the entry form] | I'll remind you on 21 August.
  remark | if edna metcalfe wins with that lemon curd again i'm asking to see her receipts
  chat/thank | that's everything thank you
- |
  broadcast | oh david you can't just sell the herd without talking to anybody
  broadcast | i haven't got a choice ruth
  remark | they've a lot of time for talking on that farm
  clock/time | is that quarter past seven already | Yes, it's 7:15.
  remark | john your tea's going in the dog
- |
  facts | what year was the bad foot and mouth | In 2001.
  correct | no the one before when i was a girl | In 1967.
  chat/low | i can still smell both of them
  remark | you never heard a valley so quiet
- |
  notebook/keep | put down that [the hikers in the barn have paid up to sunday] | I'll remember that.
  sums/times | [four] nights at [thirty five pounds] | That's 140 pounds.
  remark | more than we cleared on the wool
  notebook/lacking | and they've had the last of the [bacon] | Shall I put bacon on the shopping list?
  agree | yes two packs | I've put bacon on your shopping list.
- |
  chat/cannot_news | is the pass shut have you heard | I can't get the news.
  remark | it's up to the second bar on the gate
  notebook/check | have i [candles] on that list | No, candles aren't on your list.
  remark | not that i can get out to buy any
  reminders/cancel | you'd best cancel [the chiropodist] for tomorrow | I've cancelled the chiropodist.
- |
  call/medical | john's caught his hand in the baler and it's pouring through the towel | Press hard on it and phone 999 now.
  remark | hold it up john above your head and sit down
  help/fine | we're back from carlisle he's stitched up and he's all right | I'm glad he's all right.
  remark | he wanted to stop off at the mart on the way home
- |
  describe | that stuff you put in to make cheese set comes from a calf | Could it be rennet?
  agree | rennet i kept wanting to say remnant | Good. The word is rennet.
  chat/cannot_local | does anywhere in penrith sell it | I can't look that up.
  remark | i'll ask at the chemist
- |
  help/advice | would the udder cream do any harm on my chapped hands | Please ask your pharmacist about that.
  remark | well i've been using it since nineteen seventy
  chat/ailing | they crack every back end whatever i do
  chat/night | right lights out some of us are up at five
- |
  notebook/recall | what is name of [dhruv's friend] the tall girl who is only friend | Her name is Sophie.
  remark | only friend and she is coming three times in one week
  notebook/keep | keep in mind [sophie is not eating chilli] | I'll remember that.
  remark | nice girl she took off shoes without telling
- |
  sums/convert | [five tola] gold is how many [grams] | About 58 grams.
  chat/cannot_local | and what is gold rate today | I can't look up prices.
  remark | my father knew every morning without any machine
  chat/sorry | don't feel bad i am only saying | That's all right.
- |
  reminders/alarm | tomorrow wake me half past five i have to make thepla for the coach | I've set an alarm for 5:30 tomorrow morning.
  sums/times | [nine] ladies [four] thepla each | That's 36.
  remark | and driver also poor fellow
  chat/glad | whole mandir group is going to blackpool i am like a schoolgirl
  chat/night | chalo good night
- |
  facts | gandhiji was born in which ... | In which what?
  continue | which town | In Porbandar.
  facts | and his wife she is from there also | Yes, Kasturba was born in Porbandar.
  remark | my nani saw him once she said very small man very fast walking
- |
  remark | hello kanta ben yes yes i heard who told you
  remark | no no i will not tell anybody
  remark | accha put down now it is your bill
  help/phone | now ring to manju quickly | I can't phone anyone myself.
- |
  chat/ailing | knees are doing their usual drama in this cold
  chat/cannot_devices | make the heating little more | I can't control the heating.
  notebook/recall | nilesh told you [which button for heating] | Press the orange button once.
  repeat | which colour you said | The orange button.
  chat/thank | ha now it is coming thank you beta
- |
  notebook/read | tell what what is in the list | Besan, yoghurt, coriander and cola.
  notebook/remove | [cola] you remove {that boy is thinking i don't check} | I've taken cola off your list.
  notebook/add | put [two karela] instead | I've put two karela on your shopping list.
  remark | that will teach
- |
  clock/age | i came in this country [nineteen seventy two] so how many years | That was 55 years ago.
  remark | and still they ask where you are from
  notebook/self | on passport what is my birthday | 1 January 1943.
  remark | all of us are first january the clerk was lazy
- |
  call/unwell | i am sweating and shaking and eyes are going dark i think sugar has gone very down | Have something sugary and phone 999 now.
  remark | hetal bring juice fast
  help/fine | juice i have taken and nurse has checked now i am all right | I'm glad you're all right.
  remark | no more fasting she says we will see
- |
  describe | that round thing in sky with colours after rain no half round | Could it be a rainbow?
  agree | rainbow yes baby is asking | Good. The word is rainbow.
  facts | how many colours it has | Seven.
  remark | see diya ba was right come count with me
- |
  sums/share | drove [three hundred and twelve] miles on [twenty four] gallons what's she getting | That's 13 miles a gallon.
  remark | about what she got new
  reminders/set | first of the month remind me to [change the oil in the truck] | I'll remind you on the 1st.
  chat/thank | that'll do it thanks
- |
  facts | how many men were at <the alamo> | About 200 defenders.
  facts | how long did they hold out | Thirteen days.
  remark | my granddaughter thought it was a car rental
  chat/bye | well i'm headed to the feed store
- |
  remark | no ma'am i don't have a computer so it can't have a virus
  remark | you have a blessed day now
  chat/uneasy | that's the third one this week and they knew my name
  notebook/keep | make a note [don't give anybody the medicare number on the phone] | I'll remember that.
- |
  clock/check | it's wednesday ain't it | No, it's Thursday.
  remark | well i've missed the trash
  reminders/set | from now on wednesdays at six in the morning say [trash to the road] | I'll remind you every Wednesday at 6 am.
  correct | make it seven he's never on time | I've changed it to 7 o'clock.
- |
  words | {va letter says} [bilateral] what's that in english | Bilateral means on both sides.
  remark | took them fifty years to find out i'm deaf in both ears
  follow | how about [tinnitus] | Tinnitus is a ringing in the ears.
  remark | oh i know him
- |
  broadcast | drop the gun mister or i'll drop you where you stand
  broadcast | he's hit somebody get the doc
  facts | who's that played the marshal on gunsmoke | James Arness.
  facts | he was in the service wasn't he | Yes, he was wounded at Anzio.
  remark | you can see it in how he walks
- |
  chat/glad | my grandson made sergeant
  clock/elsewhere | what time is it over there in germany | It's 9:20 in the evening in Germany.
  remark | he'll be up celebrating
  help/phone | get him on the horn for me | I can't phone anyone myself.
  remark | wanda how do you work this thing
- |
  notebook/add | need some of that for the fire ants that ... | What shall I put on the shopping list?
  forget | durn it i can see the bag | That's all right.
  notebook/add | just put [ant killer] | I've put ant killer on your shopping list.
  remark | they'll know
- |
  chat/there | you on duty | Yes, I'm listening.
  clock/time | what's the time i had that dream again | It's 2:50 in the morning.
  chat/low | they're all still nineteen
  remark | believe i'll sit on the porch a spell
  chat/thank | appreciate the company
- |
  call/despair | i've had the pistol out on the table since supper and i'm tired of fighting it | Please move away from it and phone 988 now, then press 1.
  help/number | what was that number | Dial 988.
  remark | wanda honey wake up i need you to take something out of the house
- |
  facts | what's the biggest catfish ever caught in texas | A blue catfish of 121 and a half pounds.
  dispute | naw my uncle beat that | That's the record I have.
  remark | course we ate the evidence
  chat/night | all right then see you in the morning
- |
  notebook/recall | who this [barrel] in the passage for | It's going to your sister in Mandeville.
  notebook/add | then put [rice] and [toothpaste] and [corned beef] to go in it | I've put those on your shopping list.
  clock/elsewhere | what time jamaica have now | It's ten past six in the morning in Jamaica.
  remark | she up already feeding fowl
- |
  remark | jayden pull up your trousers before you come in my front room
  remark | and who you calling bruv
  words | what them mean when them say [peng] | It's slang for attractive, or very good.
  remark | oh so me dumpling peng
  chat/glad | him eat five
- |
  facts | which psalm is i will lift up mine eyes | Psalm 121.
  follow | and the lord is my light | Psalm 27.
  notebook/keep | note this [psalm one twenty one for my funeral and no long speech] | I'll remember that.
  remark | not that i going anywhere yet
  chat/night | all right sleep good
- |
  reminders/set | thursday two o'clock i must [visit sister pearl in hospital] you hear | I'll remind you on Thursday at 2.
  reminders/change | no visiting start at three change it | I've moved it to 3 o'clock.
  chat/low | is she and me alone left from the nurses' home
  notebook/add | put [grapes] and [cocoa butter] | I've put those on your shopping list.
- |
  sums/convert | the baby born [three point nine kilo] what that is in [pounds] | About 8.6 pounds.
  chat/glad | a good size boy me first great grand
  words | spell [zachariah] for me | Z, A, C, H, A, R, I, A, H.
  remark | at least is in the bible
- |
  chat/cannot_see | look if this milk date gone | I can't see, I'm afraid.
  notebook/recall | where me [magnifying glass] gone now | It's on the windowsill by your Bible.
  wait | wait there make me look | Take your time.
  remark | see it here
  chat/thank | thank you sweetheart
- |
  broadcast | the minister said compensation would be paid as quickly as possible
  remark | kiss me teeth
  facts | what year the <windrush> did land | In 1948.
  remark | everybody think we all come on the one boat i come by boac
- |
  chat/about | you ever get tired answer question | No, I'm a computer.
  remark | you would do well on nights
  chat/privacy | and you don't carry me business go tell nobody | I keep what you say here at home.
  remark | good for marcia don't know about the rum
- |
  remark | that's the lift off again
  sums/times | [fourteen] stairs a flight and [nine] flights what's that | That's 126.
  remark | i'll do without the paper
  reminders/cancel | take off [the barber] i'm no going down them | I've cancelled the barber.
  chat/cannot_news | anything happened i should know about | I can't get the news.
- |
  describe | big fella was a welder banana boots | Could it be Billy Connolly?
  agree | the big yin aye | Good. The name is Billy Connolly.
  facts | what age is he | He was born in 1942.
  remark | i've a cousin says he owes him a pound
- |
  reminders/timer | that's the [mince] on gie's half an hour | I've set a timer for 30 minutes.
  notebook/lacking | no a [tattie] in the house | Shall I put potatoes on the shopping list?
  agree | aye you'd better | I've put potatoes on your shopping list.
  remark | mince and toast then
- |
  notebook/keep | mind this for me [isa's new room is number twelve] | I'll remember that.
  notebook/forget | and forget the one about [room four] | I've forgotten that note.
  chat/glad | she sang the whole of the rowan tree with me the day
  remark | every word and her that cannae find her spoon
  chat/night | a good day that night night hen
- |
  facts | what's the deepest loch | Loch Morar, at 310 metres.
  dispute | i thought it was ness | That's what I have.
  follow | and the longest | Loch Awe.
  remark | that's two pints i've lost over the years
- |
  due | | This is your reminder to phone in your prescription. Have you got that?
  reminders/snooze | they're aye engaged the now try me at eleven | I'll remind you again at 11.
  broadcast | you are number seventeen in the queue your call is important to us
  remark | what did i tell you
- |
  notebook/recall | there's somebody's [washing] on my line | Sian does your washing on Mondays.
  remark | she's pegged the blouses by the shoulders
  clock/check | monday is it then | Yes, it's Monday.
  notebook/recall | who's put all that [washing] out | Sian does your washing on Mondays.
  remark | there's kind
- |
  notebook/recall | am i [playing on sunday] nobody's sent the hymns | Your note says Mr Rees plays now. You sit with Mair.
  remark | he drags
  chat/low | my fingers know it all still it's only me that doesn't
  chat/cannot_music | could you give me a note to start on | I can't play music.
- |
  chat/greet | hello who's there then | Hello, it's Hearout.
  chat/about | are you one of the evanses | No, I'm a computer that helps in your home.
  remark | well you'll have a cup of tea anyway
  chat/abilities | what do you do with yourself all day | I can keep reminders, notes and lists, and answer questions.
  remark | there's clever
- |
  facts | how high is <snowdon> now | It's 1,085 metres.
  sums/convert | i don't know metres what's [a thousand and eighty five metres] in [feet] | About 3,560 feet.
  remark | we went up with the sunday school and saw nothing but each other
  chat/thank | diolch bach
- |
  due | | This is your reminder to have your lunch. Have you got that?
  reminders/had | haven't i just had [lunch] | I don't have that marked as done.
  notebook/recall | what is there [for lunch] | There's a sandwich under the cloth on the table.
  remark | so there is and it's salmon
  reminders/done | i've eaten my lunch now all but the crust | Good.
- |
  remark | frankie big steps like the therapist said
  remark | march march there you go
  notebook/keep | write down for the doctor [he froze twice in the hall on monday] | I'll remember that.
  reminders/set | and before we leave thursday at nine tell me to [bring the pill list] | I'll remind you on Thursday at 9.
  chat/thank | you're a lifesaver
- |
  facts | {it's frank} who fought marciano the the last ... | The last what?
  continue | his last fight | Archie Moore, in 1955.
  repeat | say again she's got the water running | Archie Moore, in 1955.
  remark | forty nine and oh
- |
  notebook/recall | what did i do with the [good scissors] | They're in the drawer with the takeout menus.
  remark | they are not
  remark | frank did you use my scissors on the fig tree
  notebook/add | put [scissors] on the list {and a husband} | I've put scissors on your shopping list.
- |
  clock/age | my mother came over in [nineteen twenty one] how long ago is that | That was 106 years ago.
  facts | when did they shut <ellis island> | In 1954.
  remark | they changed her name and she never forgave them
  chat/night | all right i'm turning in say good night frank
- |
  broadcast | come on down you're the next contestant
  broadcast | the actual retail price is eleven hundred and forty dollars
  remark | for a grill
  clock/time | what time you got | It's 11:25.
  reminders/ask | when's his next [pill] | At 12 o'clock.
  remark | okay good
- |
  remark | tick of this one is not even listen it limps
  describe | how is called little tool for holding tiny things also ladies use for eyebrow | Could it be tweezers?
  agree | tweezers yes | Good. The word is tweezers.
  notebook/recall | and where i put my [tweezers] | I don't have that written down.
  remark | ah in my other hand
- |
  facts | <chopin> he died in paris yes | Yes, in 1849.
  facts | but heart is where | His heart is in Holy Cross Church, Warsaw.
  remark | so same like me
  chat/cannot_music | play some mazurka quiet | I can't play music.
  chat/night | never mind thank you and good night
- |
  reminders/set | every sunday ten o'clock say me to [wind the big clock] | I'll remind you every Sunday at 10.
  reminders/ask | what i have already on sundays | Mass at half past eleven.
  remark | good there is time for both religions
- |
  sums/convert | doctor says i am [eleven stone] what is this in normal [kilos] | About 70 kilos.
  follow | and twelve what i was before | About 76 kilos.
  chat/low | without halina i don't cook i only open
  notebook/add | write [kielbasa] and [one cabbage] {i will try} | I've put those on your shopping list.
- |
  remark | oliver say to dziadek good morning in polish
  remark | terrible but thank you
  facts | {boy is asking} how far is moon | About 384,000 kilometres.
  follow | and sun | About 150 million kilometres.
  remark | there now eat
- |
  notebook/recall | did [mister harris] collect his watch | Your note says he collected it on Friday.
  remark | because i don't see it on bench
  broadcast | the pound fell again this morning against the dollar and the euro
  notebook/recall | [watch of mister harris] is missing i must find | Your note says he collected it on Friday.
  chat/muddled | i asked this already didn't i my head is like loose screw
- |
  chat/opening | i have small question | Go ahead.
  clock/elsewhere | in krakow is now which hour | It's 6 in the evening in Krakow.
  remark | always one hour more wise
  chat/thank | okay that was all thanks
- |
  reminders/ask | today anything | Bowls at two, just to watch.
  chat/low | watch watch always watch
  remark | righto bev coming hat on
  chat/bye | hooroo
- |
  facts | rock big red how high ... | How high is what?
  continue | uluru uluru | Uluru is 348 metres high.
  facts | round it how far | About 9.4 kilometres.
  remark | drove past forty times never stopped
- |
  sums/minus | [fifty] bucks beer [thirty two] change | That leaves 18 dollars.
  remark | gave me eight little ratbag
  notebook/keep | note [bottle shop owes ten] | I'll remember that.
  chat/praise | sharp you are
- |
  due | | This is your reminder to do your talking practice. Have you got that?
  reminders/snooze | footy on half time later | I'll remind you again later.
  broadcast | oh he's been absolutely poleaxed there and he's not getting up they're calling for the stretcher
  remark | get up ya sook
- |
  chat/seeking | thing want thing oh bugger | Tell me about it.
  describe | telly buttons point it | Could it be the remote?
  agree | remote | Good. The word is remote.
  notebook/recall | [remote] where | It's usually down the side of your chair.
  remark | got him
- |
  clock/until | {wedding one ours} march third how long | Nine days.
  reminders/set | day before tell me [flowers bev] | I'll remind you on 2 March.
  chat/privacy | secret but no telling | I keep what you say here at home.
  chat/night | good night mate
- |
  words | [wednesday] letters | W, E, D, N, E, S, D, A, Y.
  slower | whoa whoa slow | W. E. D. N. E. S. D. A. Y.
  remark | stupid word
  chat/thank | ta anyway
- |
  broadcast | the jury has been sent home for the weekend after failing to reach a verdict
  remark | he should have given them a majority direction on wednesday
  facts | who is lord chancellor in iolanthe no i mean who wrote iolanthe | Gilbert and Sullivan.
  remark | i was a fairy in it at school
- |
  clock/time | might i trouble you for the time | It's ten to six.
  clock/part | ante or post meridiem | It's evening, ten to six.
  remark | then a drink is very nearly in order
  reminders/timer | let me know when ten minutes have elapsed | I've set a timer for 10 minutes.
  chat/thank | most kind
- |
  notebook/recall | there is a [man in my dressing room] folding things | That's probably Joseph, who looks after you.
  remark | ah joseph forgive me i took you for a stranger
  chat/muddled | it is like reading a brief with every third page removed
  notebook/recall | do we [pay joseph] | Rosalind pays the agency every month.
  remark | not enough i dare say
- |
  facts | who was prime minister at the time of suez | Anthony Eden.
  follow | and after him | Harold Macmillan.
  facts | did he not have some sort of publishing business | Yes, his family owned Macmillan Publishers.
  remark | they turned down my memoirs or was that the others
- |
  notebook/keep | please minute that [the clock in the hall is to go to edmund] | I'll remember that.
  correct | not edmund i beg your pardon to edward | I've changed it to Edward.
  remark | edmund would only sell it
  notebook/notes | read me back the minutes | The clock in the hall is to go to Edward.
  remark | very good
- |
  notebook/recall | has [daphne] come down yet | Rosalind's note says that Daphne's photograph is on the piano.
  chat/low | yes of course how stupid of me
  chat/low | one is told it afresh each morning you see
  remark | i think i shall go and look at her roses
- |
  reminders/set | {rosalind here} daddy has [the memory clinic] on the twelfth at eleven | I'll remind him on the 12th at 11.
  remark | no daddy nobody is putting you on trial
  reminders/set | and could you tell him at nine that day to [wear the grey suit] | I'll remind him on the 12th at 9.
  chat/bye | must dash i'm on a yellow line
- |
  sums/sum | what is twelve guineas in modern money | That's 12 pounds 60.
  remark | my first fee and it took them two years to pay it
  clock/age | i was called in [nineteen sixty two] which is how long since | That was 65 years ago.
  remark | good heavens
- |
  chat/cannot_weather | is there any drying out | I can't get the weather.
  remark | i'll chance the sheets
  reminders/set | tell me at four to [bring in the clothes] | I'll remind you at 4 o'clock.
  reminders/cancel | oh will you look at it lashing you can forget [the clothes] | I've cancelled that.
  remark | they'll get a second rinse
- |
  notebook/recall | who's the [saint for lost things] i'd it written down with you | Your note says Saint Anthony.
  notebook/recall | and before i trouble him where's my [purse] | Your purse is usually in the dresser drawer.
  remark | it is too that's a euro saved
  chat/thank | thanks a mhuirnin
- |
  facts | what year did the pope come to knock | In 1979.
  facts | how many were at it | About 450,000 people.
  remark | and the one toilet as i remember
  more | is there any more about it | He came to mark the shrine's centenary.
  chat/thank | grand so that'll do
- |
  remark | sit in there to the fire father you'll have an egg
  remark | ah you will
  reminders/timer | four minutes for [father's egg] | I've set a timer for 4 minutes.
  remark | that's the yoke declan sent from america it's listening to every word
  chat/there | aren't you | Yes, I'm listening.
- |
  words | how would you spell [anniversary] is it the two ns | Yes. A, N, N, I, V, E, R, S, A, R, Y.
  remark | it's for the notice in the western
  clock/age | he died in [two thousand and seven] so which one is it | That was 20 years ago.
  chat/low | and i still listen for the van
- |
  call/fall | i'm after slipping on the back step and i can't get a leg under me and it's freezing | Phone 999 now, or press your pendant.
  remark | nuala nuala is that your car
  help/fine | nuala has me inside now and there's nothing broken | I'm glad you're all right.
  notebook/add | put [salt for the step] on the messages | I've put salt on your shopping list.
- |
  sums/share | the syndicate won [four hundred and twenty euro] and there's [seven] in it | That's 60 euros each.
  chat/glad | i never won so much as a hen before
  remark | i won't let it change me
  chat/night | well i'll say night night to you
- |
  clock/date | english calendar today what number | It's Thursday 28 January.
  reminders/set | saturday remind me [clean whole house] before new year | I'll remind you on Saturday.
  remark | after that cannot sweep sweep away the money
  reminders/ask | [haircut] i book which day | Friday at ten.
  remark | okay can
- |
  describe | that fruit very smelly got spikes hotel don't allow | Could it be durian?
  agree | yes yes english same ah | Good. The word is durian.
  remark | my son make me eat in the garden
  chat/cannot_order | you can buy one send here | I can't order things.
- |
  notebook/recall | i must go open [the shop] five o'clock already | Kevin's note says the shop was sold in 2016. You can rest.
  remark | then who peel the potato
  clock/time | now what time | It's ten past five.
  notebook/recall | [shop] key where customer waiting | Kevin's note says the shop was sold in 2016. You can rest.
  chat/low | rest rest i don't know how to rest
- |
  facts | great wall how long | About 21,000 kilometres.
  source | who measure | It comes from my encyclopedia.
  remark | i never go only see on calendar
  chat/thank | okay enough thank you
- |
  due | | This is your reminder to put in your eye drops. Have you got that?
  reminders/done | put already both side | Good.
  chat/ailing | eye always dry since operation no big thing
  chat/cannot_television | put the cantonese drama | I can't control the television.
  remark | kevin come do the tv
- |
  chat/low | granddaughter talk so fast i only smile
  words | she say i am [iconic] is rude or not | Iconic means famous and admired.
  chat/glad | oh so is good
  remark | i make her dumpling
- |
  call/gas | cooker no fire but sss sound whole kitchen smell bad | Go outside now and phone the gas emergency line.
  help/fine | neighbour turn off already window open i am okay | I'm glad you're all right.
  chat/privacy | you don't tell kevin ah | I keep what you say here at home.
- |
  chat/greet | well good morning there | Good morning.
  sums/convert | it's [twelve below] fahrenheit what would my cousin in norway call that in [celsius] | About minus 24 Celsius.
  remark | not so bad if there's no wind
  reminders/set | at eight tonight tell me to [plug in the car] | I'll remind you at 8 tonight.
  chat/thank | you betcha thanks
- |
  sums/times | funeral lunch is [sixty] people at [two] buns apiece | That's 120.
  follow | and if the methodists come it's eighty | That's 160.
  notebook/add | put down [ham] and [three cans of cream of mushroom] | I've put those on your shopping list.
  remark | arlene can do the bars she likes to be asked
- |
  facts | how many lakes does minnesota really have | 11,842 of ten acres or more.
  follow | what about wisconsin | Wisconsin counts about 15,000, including smaller ones.
  remark | well they count puddles
  chat/night | okay then good night now
- |
  notebook/recall | is [vern] out in the fish house | Vern is at Good Shepherd. Linda takes you on Tuesdays.
  remark | oh that's right
  broadcast | schools in otter tail county will be two hours late with no morning preschool
  notebook/recall | i should take [vern] his thermos where'd he go | Vern is at Good Shepherd. Linda takes you on Tuesdays.
  clock/check | would today be tuesday | No, it's Monday.
- |
  describe | oh for goodness sake the flat potato thing we roll out at christmas | Could it be a latke?
  clue | no you turn it with a stick and have it with butter and sugar | How about lefse?
  agree | lefse well i should say so | Good. The word is lefse.
  chat/muddled | imagine me losing that one
- |
  remark | it's the nine patch with the yellow border i started it for linda's wedding and she's divorced now
  sums/times | [seven] blocks across at [twelve and a half] inches | That's 87.5 inches.
  sums/convert | and [eighty seven inches] is how many [yards] | About 2.4 yards.
  notebook/add | so [three yards of backing] on the list | I've put that on your shopping list.
  chat/thank | well that was slick thank you
- |
  chat/low | i don't like to complain but it's been an awful long winter
  chat/low | nobody's been up the driveway since the plow
  clock/until | how many days till easter | 41 days.
  remark | well that's not forever
- |
  reminders/ask | do i have [circle] this week | Yes, on Thursday at half past one.
  reminders/change | they've changed it to two on account of the furnace | I've moved it to 2 o'clock.
  notebook/recall | and was it my turn for [devotions] | I don't have that written down.
  remark | i'll bring something in case
- |
  call/fire | the chimney's roaring like a train and there's sparks coming through the ceiling | Get out of the house and phone 911 now.
  wait | just let me get my boots | Please go now.
  help/fine | the volunteers got it out and i'm over at arlene's and just fine | I'm glad you're all right.
- |
  facts | who was that had the show with the bubbles | Lawrence Welk.
  facts | he was from north dakota wasn't he | Yes, from Strasburg.
  remark | mother wouldn't let us so much as cough when he was on
  chat/cannot_television | see if he's on the public station | I can't control the television.
- |
  chat/greet | buenos dias mija | Good morning.
  reminders/had | did i put my [insulin] already this morning | Yes, you marked it done at 7:40.
  remark | ay good because i couldn't remember if it was today or yesterday
  reminders/timer | then give me one hour for the [frijoles] | I've set a timer for 1 hour.
  chat/thank | gracias that's all
- |
  sums/times | [nine] dozen tamales at [eighteen dollars] the dozen | That's 162 dollars.
  sums/minus | and from [a hundred sixty two] take the [fifty five] for the meat | That leaves 107 dollars.
  remark | for two days on my feet
  notebook/keep | write that [yolanda still owes for two dozen] | I'll remember that.
- |
  describe | como se dice the thing for the smoke over the stove | Could it be a chimney?
  clue | no it has a fan and a little light | How about a range hood?
  agree | that one the hood | Good. The words are range hood.
  reminders/set | when beto comes at five remind me [the hood is making noise] | I'll remind you at 5 o'clock.
- |
  broadcast | no rodrigo put down the knife think of our son
  broadcast | he is not your son he never was
  remark | i knew it since monday
  remark | mijo move you make a better door than a window
  reminders/set | tomorrow at seven tell me [the novela] {it's the last one} | I'll remind you tomorrow at 7.
- |
  facts | what year did <cesar chavez> die | In 1993.
  remark | my husband walked with him from delano and ruined his good shoes
  facts | how far was that march | About 300 miles, to Sacramento.
  chat/low | i still have the shoes i can't throw them
- |
  clock/until | how long until the second of november | Six days.
  notebook/add | i need [marigolds] and [candles] and [one can of his beer] | I've put those on your shopping list.
  notebook/check | did i say the [sweet bread] | No, sweet bread isn't on your list.
  notebook/add | put it too | I've put sweet bread on your shopping list.
  chat/night | bueno okay good night mija
- |
  words | the paper from the clinic says [fasting] that's no coffee too | Fasting means going without food.
  help/advice | but can i have just my cafecito before the blood | Please ask your clinic about that.
  reminders/alarm | wake me at six then so it's over fast | I've set an alarm for 6 tomorrow morning.
  remark | they're going to get a very bad mood with that blood
- |
  call/dose | the baby got in my purse and she has my pressure pills in her mouth i don't know how many | Phone 911 now.
  remark | spit it out mamita spit
  help/fine | the hospital watched her all night and she's fine thanks to god | I'm glad she's all right.
  chat/low | my daughter says it's okay but she doesn't look at me
- |
  facts | what's the name of the volcano by puebla the one that ... | The one that what?
  continue | that smokes all the time | Popocatepetl.
  facts | how tall is he | About 17,700 feet.
  remark | from my mother's roof you could see him and his wife
- |
  chat/greet | morning skipper what's the state of play | Good morning.
  chat/cannot_local | when's high water | I can't look that up.
  remark | i can see from here it's about two hours off
  facts | how deep is it off the <wolf rock> | I don't know that one.
  remark | nor did the fellow who hit it
- |
  remark | i can't see the paper now so you'll have to be my eyes
  chat/cannot_see | what's this tin i've got in my hand | I can't see, I'm afraid.
  remark | well it's peaches or it's dog meat
  notebook/keep | remember [tins with a rubber band are the dog's] | I'll remember that.
  chat/thank | proper job
- |
  sums/convert | [twelve knots] what's that for a landsman in [miles an hour] | About 14 miles an hour.
  remark | and my scooter does four
  reminders/set | tonight at nine tell me to [put the scooter on charge] | I'll remind you at 9 tonight.
  chat/bye | going down the quay dreckly see you later
- |
  facts | what year was the <penlee> lifeboat lost | In 1981.
  chat/low | i was at school with two of them
  remark | they still put the lights out for an hour every december
  reminders/set | on the nineteenth at eight remind me to [turn off the window lights] | I'll remind you on the 19th at 8.
- |
  describe | ugly great fish all mouth we used to chuck them back and now they're thirty pound a plate | Could it be monkfish?
  agree | monk that's he | Good. The word is monkfish.
  remark | we passed it off as scampi
  chat/cannot_advise | how would you cook a bit of it | I can't advise on that, I'm afraid.
- |
  clock/time | what's it by your watch | It's quarter past three in the morning.
  remark | fifty years of catching the tide and i can't lie in
  chat/cannot_radio | put the world service on low | I can't play the radio.
  remark | budge over bosun you've got all the blanket
  chat/night | try again then night my lover
- |
  notebook/recall | what's the [number for the eye hospital] | It's 01872 250000.
  slower | slower than that i've to feel for the buttons | 0. 1. 8. 7. 2. 2. 5. 0. 0. 0. 0.
  remark | hello is that appointments it's trevaskis
  reminders/set | put down [eye injection] the sixth of june at ten past nine | I'll remind you on 6 June at 9:10.
  chat/uneasy | had eleven of them and i still can't bear the thought
- |
  notebook/add | [pasty] for friday and [dog biscuits] | I've put those on your shopping list.
  correct | two pasties {jenna's stopping to dinner} | I've changed it to two pasties.
  notebook/read | what's the full cargo | Two pasties, dog biscuits and tea.
  remark | handsome that's the lot
- |
  remark | now where was i
  recall | what were we just on about | You asked about the Wolf Rock.
  remark | so i did my uncle was keeper there
  facts | when did they take the keepers off | It was automated in 1988.
  chat/thank | right thank you my bird
- |
  broadcast | this charming former net loft is on the market at six hundred and ninety five thousand
  remark | i've been sick in that loft
  chat/low | there's not a light on in this street from october to easter
  remark | come on dog we'll go and look at the sea
- |
  facts | w what's the b boiling point of sugar for for ... | For what?
  continue | for t toffee | About 150 degrees Celsius for hard toffee.
  sums/convert | and [one f fifty celsius] in [fahrenheit] | That's 302 Fahrenheit.
  remark | my thermometer's older than d decimal
- |
  chat/greet | assalamu alaikum | Hello.
  reminders/alarm | for fajr wake me ten past five | I've set an alarm for 5:10 tomorrow morning.
  reminders/change | no it's getting earlier make it five | I've moved it to 5 o'clock.
  chat/night | theek hai thank you good night
- |
  remark | twenty two years on nights in the mill then twenty on the taxis
  facts | how far is bradford to manchester airport | About 50 miles.
  remark | forty seven if you know the way
  notebook/recall | where are my [taxi keys] i have a pick up | Imran's note says the taxi was sold. He'll drive you.
  remark | that boy can't reverse
- |
  notebook/recall | have i done my [afternoon prayer] | I don't have that written down.
  remark | then i'll do it again no harm
  clock/check | and is it friday today | No, it's Wednesday.
  notebook/recall | who's taking me to [mosque] on friday | Imran comes at half past twelve.
  chat/thank | shukriya
- |
  facts | who was captain when pakistan won the world cup | Imran Khan, in 1992.
  remark | i named my son before that mind you
  facts | who did they beat in the final | England.
  remark | i gave free rides all night and nobody thanked me
- |
  describe | what's that thing on the dash that counts the fare | Could it be the meter?
  agree | meter astaghfirullah twenty years i looked at it | Good. The word is meter.
  chat/muddled | the streets i have all of them it's the small words going
  remark | ask me any street go on
- |
  remark | abbu you've had two breakfasts already
  notebook/keep | {it's saima} please remember [no more than two sugars in his chai] | I'll remember that.
  reminders/set | and at one every day tell him [lunch is in the blue tub] | I'll remind him every day at 1.
  remark | i'm not whispering abbu i'm talking normally
- |
  chat/low | my village is under the dam now so where do they send my body
  facts | when was <mangla dam> built | It was completed in 1967.
  remark | in a dry year you can see the top of the mosque
  chat/thank | anyway thank you for listening to an old man
- |
  call/lost | abbu's not in the house and the gate's open and he's left his phone and his coat | Phone 999 now and tell them he is missing.
  help/fine | one of the drivers found him at the rank he's safe | I'm glad he's all right.
  remark | abbu you frightened the life out of us
- |
  sums/sum | two and a half percent of six thousand is what | That's 150.
  notebook/keep | note [zakat is one hundred and fifty this year] | I'll remember that.
  reminders/set | remind me friday at twelve to [take the envelope] | I'll remind you on Friday at 12.
  remark | good that's settled
- |
  reminders/ask | what's on the docket today sugar | Bible study at eleven and the foot doctor at three.
  remark | soul in the morning and sole in the afternoon
  chat/praise | you never do laugh but you're good help
  reminders/set | quarter after two tell me to [call for the van] | I'll remind you at 2:15.
- |
  facts | what year did <aretha> pass | In 2018.
  facts | and how old was she | She was 76.
  remark | i heard her at her daddy's church when she wasn't but fourteen
  chat/cannot_music | let me hear a little precious lord | I can't play music.
  remark | then i'll do it myself
- |
  notebook/lacking | i'm clean out of [cornmeal] | Shall I put cornmeal on the shopping list?
  agree | yes ma'am | I've put cornmeal on your shopping list.
  follow | and a smoked turkey wing for the greens | I've added a smoked turkey wing.
  remark | doctor took away my ham hock
  chat/thank | all right thank you baby
- |
  remark | deshawn don't you slam my screen door
  remark | go back and come in like somebody raised you
  facts | {he needs it for school} who was the first black supreme court justice | Thurgood Marshall.
  words | spell [thurgood] for him | T, H, U, R, G, O, O, D.
  remark | now write it so a person can read it
- |
  notebook/recall | did i pay my [light bill] | Renee paid it on the 2nd.
  remark | because i've never been cut off in my life
  clock/date | what's today | It's Friday 9 April.
  notebook/recall | that [light bill] must be about due | Renee paid it on the 2nd.
  remark | well she could have said
- |
  sums/sum | what's a tenth of fourteen hundred and sixty | That's 146.
  remark | the lord gets his first
  sums/minus | now take [one forty six] from [fourteen sixty] | That leaves 1,314.
  chat/uneasy | and they talking about raising the rent again
  chat/night | i'm going to pray on it and go to bed good night
- |
  describe | that flower my mama had by the porch big blue heads turn pink if you bury nails | Could it be hydrangea?
  agree | that's it hydrangea | Good. The word is hydrangea.
  chat/low | i dreamed about that porch last night and woke up crying
  remark | it's a parking lot now
- |
  call/medical | sister odom's here and her words just went all to mush and she dropped her cup | Phone 911 now.
  remark | stay with me lucille they're coming
  help/fine | the paramedics have her and she's talking and i'm all right | I'm glad help is there.
  reminders/set | at six remind me to [call her son] | I'll remind you at 6 o'clock.
- |
  facts | who was it invented the safety lamp | Humphry Davy, in 1815.
  dispute | not round here he didn't it was stephenson | That's what I have. I could be wrong.
  facts | well when was <george stephenson> born | In 1781.
  remark | at wylam and he couldn't read till he was eighteen
  chat/thank | there you've learned something ta
- |
  notebook/recall | why's this [back door] locked | Maureen locks it at night. She's asleep in the front bedroom.
  remark | i was only going for a bucket of coal
  chat/cannot_devices | well get some heat on it's perishing | I can't control the heating.
  clock/time | what time is it anyhow | It's half past one in the morning.
  chat/night | by i'd better not wake her night bonny lass
- |
  remark | see them blue marks on my hands that's coal under the skin
  remark | no it doesn't wash off flower you can scrub all you like
  reminders/had | {kayleigh here} has stan had his [inhaler] this morning | Yes, it was marked done at 8:05.
  notebook/add | and can you add [wet wipes] and [barrier cream] | I've put those on your shopping list.
  chat/thank | brill thanks
- |
  chat/opening | i was going to ask you summat | Go ahead.
  facts | what was the name of the ... | The name of what?
  forget | no it's away down the shaft | That's all right.
  remark | it can't have been owt important
- |
  notebook/self | what do they call me on my sunday name | Your name is Stanley Arthur Hedley.
  remark | arthur after my uncle that was killed at easington
  facts | what year was the easington explosion | In 1951.
  remark | i remember the women stood at the gates
  chat/low | funny what stops with you and what doesn't
- |
  sums/plus | i've a [five] pound note and [three] pound coins what am i worth | That's 8 pounds.
  chat/cannot_local | what's a pint these days | I can't look up prices.
  remark | our lee says four pound but he's having me on
  chat/bye | so long then
- |
  notebook/recall | is the [doctor] coming or has he been | Dr Rao came this morning. He said your chest is clear.
  remark | i never saw him
  notebook/recall | what did the [doctor] have to say | Dr Rao came this morning. He said your chest is clear.
  chat/glad | well that's a bit of good news for a change
  notebook/recall | should we not get the [doctor] out | Dr Rao came this morning. He said your chest is clear.
  remark | that's grand then
- |
  facts | <jane austen> books how many | She completed six novels.
  facts | last one which | Persuasion.
  remark | best one second chances
  reminders/set | tomorrow two [ask helen for persuasion] | I'll remind you tomorrow at 2.
  chat/night | good now bed thanks
- |
  sums/share | bill [fifty four] between [three] ladies | That's 18 each.
  chat/glad | ordered own soup pointed only little
  remark | waiter patient boy polish i think
  notebook/keep | note [cafe by the minster is kind] | I'll remember that.
- |
  describe | goes up rain not coat stick | Could it be an umbrella?
  agree | mm yes | Good. The word is umbrella.
  chat/cannot_weather | need it today or not | I can't get the weather.
  remark | take anyway
  chat/bye | out now bye bye
- |
  reminders/timer | timer um five and ten together that many | I've set a timer for 15 minutes.
  remark | clever round the back way
  reminders/ask | timer left how much | Nine minutes.
  chat/thank | okay ta
- |
  notebook/self | my telephone number mine | Your number is 01904 496012.
  repeat | again end bit | 496012.
  remark | hello sorry yes have it now
  chat/low | man sighed at me down the phone
- |
  facts | king six wives the second one ... | What would you like to know about her?
  continue | died where | Anne Boleyn died at the Tower of London.
  follow | and third | Jane Seymour died at Hampton Court.
  remark | took a coach there lost two boys in maze
- |
  notebook/remove | [prunes] off helen's idea not mine | I've taken prunes off your list.
  notebook/add | on instead [chocolate gingers] | I've put chocolate gingers on your shopping list.
  remark | had a stroke not a conversion
  chat/thank | that's all lovely
- |
  clock/month | month is march or may always swap | It's May.
  remark | may the short one
  clock/until | exams june first how many days | 17 days.
  chat/low | still get the feeling and no children to worry for
- |
  broadcast | and the p wave arrives first followed by the much more destructive s wave
  facts | what was the b biggest earthquake they ever measured | The 1960 earthquake in Chile.
  facts | and how b big was that | Magnitude 9.5.
  remark | we had one in d dudley it knocked a plate off
  chat/night | well n night night
- |
  notebook/add | i want some l l l ... | What shall I put on the shopping list?
  describe | i'll go round it the y yellow sour things | Could it be lemons?
  agree | th those yes | Good. The word is lemons.
  notebook/add | two [l lemons] on the list | I've put two lemons on your shopping list.
  remark | it's p pancake day and i'm going to have a go
- |
  reminders/had | did i t take my [statin] or only get it out | I don't have that marked as done.
  remark | no it's h here by the kettle
  reminders/done | there i've t taken the statin | Good.
  chat/night | that's m me done then good night
- |
  chat/low | i took her c coats to the hospice shop today
  chat/low | there was a b bus ticket and a mint in the pocket
  reminders/cancel | you can t take off the one about [the coats] now | I've cancelled that.
  remark | i k kept the mint
- |
  sums/sum | if the real one's s seventy feet and the model's a seventy sixth how long's that | That's about 0.92 feet.
  sums/convert | what's [p point nine two feet] in [inches] | About 11 inches.
  remark | it'll j just go on the turntable
  chat/praise | you're a g good mate to have in a loft
- |
  clock/check | is it the t tenth today | No, it's the 11th.
  remark | oh b blast
  notebook/recall | when's our [c claire's birthday] | It's on 10 November.
  reminders/set | remind me at s six to [ring claire and grovel] | I'll remind you at 6 o'clock.
  chat/muddled | i n never used to miss a thing
- |
  facts | who played the s station master in oh mr porter | Will Hay.
  facts | wh when was it made | In 1937.
  facts | and wasn't he a bit of an a astronomer | Yes, he discovered a white spot on Saturn.
  remark | you d don't get that with them now
- |
  chat/cannot_see | is there s somebody at the door or was that the telly | I can't tell, I'm afraid.
  remark | oh it's a p parcel for number nine yes i'll take it
  notebook/keep | n note that [number nine's parcel is under the stairs] | I'll remember that.
  remark | that's the s social event of the week
- |
  reminders/set | remind me to [turn the eggs in the incubator] morning and night starting at ... | At what time?
  continue | seven | Do you mean in the morning, or the evening?
  choose | start with the morning | I'll remind you at 7 in the morning.
  facts | how long do goose eggs take | About 28 to 35 days.
  remark | and then they'll chase me for ten years
- |
  remark | is that you wilf you'll stop for your dinner
  remark | it's only what we're having
  sums/share | [two pounds] of mince between [five] | That's 0.4 pounds each.
  remark | more carrots then
- |
  words | this form wants to know our [hectarage] is that even a word | Yes. It means an area measured in hectares.
  sums/convert | what's [two hundred and ten acres] in [hectares] then | About 85 hectares.
  repeat | how many did you say the dog barked | About 85 hectares.
  remark | sounds nothing put like that
  chat/thank | right thanks that's one box done
- |
  notebook/recall | what was the [tag number of that lame heifer] | Your note says 400317.
  remark | john it's three one seven
  remark | three one seven i said take your cap off your ears
  notebook/keep | and note [she had her jab on tuesday] | I'll remember that.
- |
  chat/glad | first curlew this morning over the low meadow
  clock/date | what's the date so i can put it on the calendar | It's Wednesday 3 March.
  notebook/recall | when did i hear the [curlew] last year | Your note says 9 March.
  remark | we might get a spring yet
- |
  clock/time | goodness what time's it got to | It's five to twelve.
  remark | and not a potato peeled
  reminders/timer | twenty minutes from now for the [taties] | I've set a timer for 20 minutes.
  chat/cannot_radio | and let's have radio cumbria | I can't play the radio.
- |
  chat/uneasy | he's getting slow on that ladder and he won't be told
  reminders/set | monday at half eight remind me to [book john in at the surgery] | I'll remind you on Monday at 8:30.
  remark | i'll tell him it's for me and he's only driving
  chat/night | that's it for today night then
- |
  facts | what's the highest pass in the lakes you can drive over | Kirkstone Pass, at 454 metres.
  follow | and the steepest | Hardknott Pass.
  remark | we pull three or four out of the beck every summer following their phones
  chat/sorry | no offence to you | That's all right.
- |
  reminders/ask | when is my [eye test] they sent message | It's on Monday at twenty past ten.
  reminders/change | monday is not good there is katha make it for wednesday | I've moved it to Wednesday.
  help/phone | and you tell the eye people also | I can't phone anyone myself.
  remark | half work you are doing
- |
  broadcast | and he's bowled him middle stump and the whole of ahmedabad is on its feet
  remark | arre shabash
  facts | <bumrah> is gujarati no | He was born in Ahmedabad.
  remark | i knew from the face
  chat/cannot_news | how many runs they need now | I can't get the scores.
- |
  notebook/keep | write down my recipe [for kadhi one cup yoghurt two spoon besan and little jaggery] | I'll remember that.
  correct | three spoon {two is for hospital} | I've changed it to three spoons.
  chat/low | when i am gone nobody will make it but at least it is written
  chat/thank | okay beta enough for today
- |
  notebook/recall | [hetal] is coming what time | Hetal is home at half past six.
  remark | then i will start the rotli at six
  broadcast | send money home with zero fees on your first transfer
  notebook/recall | [hetal] has not come still | Hetal is home at half past six.
  clock/time | and now is | It's ten to five.
  remark | clock is walking today
- |
  facts | how many steps are there in girnar | About 10,000 steps.
  remark | i climbed with nilesh in my stomach
  follow | and palitana | About 3,500 steps.
  chat/ailing | now thirteen steps to bathroom and i am taking god's name on each
- |
  notebook/add | put [hing] and that other one the ... | What else shall I put on the shopping list?
  wait | one minute i will look in the dabba | Take your time.
  continue | ajwain | I've put ajwain on your shopping list.
  chat/thank | saru thank you
- |
  remark | no i am not wanting any broadband we have already
  remark | my son is dealing you ring after seven
  chat/cross | and you why you didn't say something sitting there
  chat/sorry | okay okay not your fault | That's all right.
- |
  notebook/recall | what's the [gate code] at the deer lease | Your note says 1836.
  remark | ought to have guessed that
  reminders/alarm | get me up at four thirty saturday | I've set an alarm for 4:30 on Saturday morning.
  remark | i don't even load it anymore i just like to watch them come out
  chat/night | okay thanks good night
- |
  facts | who was president when we pulled out of saigon | Gerald Ford.
  facts | what was the date on that | 30 April 1975.
  remark | i watched it in a sears store on twenty televisions
  chat/low | went out and sat in the truck till dark
- |
  sums/times | picked up [forty] pounds of pecans and they're paying [a dollar ten] | That's 44 dollars.
  chat/ailing | and sixty dollars' worth of backache same as every fall
  notebook/add | put [liniment] on there | I've put liniment on your shopping list.
  remark | that's agriculture for you
- |
  describe | little armored varmint digs up the yard | Could it be an armadillo?
  agree | that's the culprit | Good. The word is armadillo.
  facts | what do they eat anyhow | Mostly insects and grubs.
  facts | how long do they live | About 7 to 20 years.
  remark | not this one
- |
  due | | This is your reminder to wear your oxygen. Have you got that?
  reminders/snooze | let me finish my coffee first | I'll remind you again in ten minutes.
  remark | i heard it wanda i've got two of you now
  reminders/done | all right i'm hooked up to the oxygen | Good.
- |
  clock/until | how many days till veterans day | Eight days.
  reminders/set | day before have me [press my blazer] | I'll remind you on 10 November.
  chat/uneasy | they want me to talk to the fifth graders and i don't know what i'd tell them
  remark | maybe just about the food
- |
  chat/abilities | what all are you checked out on | I can keep reminders, notes and lists, and answer questions.
  chat/cannot_order | can you get a part sent for a ninety four ford | I can't order things.
  notebook/keep | then just jot down [need a fuel pump relay] | I'll remember that.
  chat/thank | good enough
- |
  reminders/timer | [cake] gone in the oven give me two and a half hours | I've set a timer for 2 hours 30 minutes.
  remark | fruit soaking since last january you could get drunk off the spoon
  sums/convert | what [three hundred fahrenheit] be on this [celsius] thing | About 150 degrees Celsius.
  remark | good me guess right
- |
  notebook/recall | is what the [nurse] name that come tuesday | Her name is Anita.
  remark | anita she don't make a bed properly but she kind
  reminders/ask | and she coming [this week] | Yes, on Tuesday at ten.
  chat/thank | all right then thanks
- |
  chat/low | is forty years today since lloyd gone
  remark | him did wear a hat to put out the bin
  describe | what you call that kind of hat with the dent and the little brim | Could it be a trilby?
  agree | trilby same one | Good. The word is trilby.
  chat/night | night night lloyd night night machine
- |
  facts | how high blue mountain is | 2,256 metres.
  facts | it higher than anything in england | Yes. Scafell Pike is 978 metres.
  chat/glad | me know it wait till i tell that man at day centre
  notebook/keep | keep that for me [blue mountain twice as high as scafell] | I'll remember that.
- |
  reminders/set | remind me take the ... | Take what?
  continue | the chicken out the freezer | When?
  continue | six in the morning | I'll remind you at 6 tomorrow morning.
  chat/night | that's it now we can sleep
- |
  clock/year | this form's wanting the year what is it | It's 2027.
  notebook/self | and my postcode | Your postcode is G81 4AB.
  words | what do they mean by [next of kin] is that the eldest | It means your closest living relative.
  chat/low | i've aye just put isa
- |
  broadcast | and it's there in the ninety fourth minute absolute bedlam at hampden
  remark | ya beauty
  remark | i've tea all down my front and i don't care
  chat/glad | i never thought i'd live to see us qualify
  facts | when were we at the world cup in argentina | In 1978.
  remark | aye well we'll no talk about that
- |
  notebook/read | what's on my line for the shops | Rolls, square sausage and a light bulb.
  notebook/add | stick on [a half bottle] {purely for the chest} | I've put a half bottle on your shopping list.
  notebook/remove | and score out the [light bulb] gordon brought one | I've taken the light bulb off your list.
  chat/thank | that's us then cheers
- |
  facts | how many rivets is there in the <forth bridge> | About 6.5 million.
  sums/share | [six and a half million] at [eight hundred] a day | That's 8,125.
  remark | i'm glad i wasnae on that squad
  chat/night | right that's me for my scratcher
- |
  call/unwell | i've been sick three times and it's black and i'm awful light in the head | Phone 999 now.
  help/phone | get gordon for me | I can't phone anyone. Please press your pendant.
  remark | aye hello it's mr mcphee i'm no very well
- |
  notebook/recall | where's my [handbag] gone they take things here | Your handbag is behind the cushion on your chair.
  remark | well who'd put it there
  sums/plus | there's [ten pounds] in it and [two] more in the lining | That's 12 pounds.
  notebook/recall | you haven't seen a brown [handbag] have you | Your handbag is behind the cushion on your chair.
  remark | oh i've got it on my knee
- |
  remark | we had a mangle in the back and i put dilwyn's tie through it with him in it
  remark | mam didn't know whether to laugh or fetch the minister
  describe | what was that blue thing she put in the rinse | Could it be a blue bag?
  found | [reckitt's] that was it | Good. The word is Reckitt's.
  chat/glad | i can smell that kitchen now lovely
- |
  clock/part | should i be in my nightie or my frock is it night | It's morning, quarter past eight.
  reminders/ask | is anybody coming | The hairdresser is coming at ten.
  remark | frock then
  chat/thank | thank you you've been most helpful
- |
  facts | who wrote under milk ... | Under Milk what?
  continue | wood under milk wood | Dylan Thomas.
  facts | where's he buried | In Laugharne.
  remark | he owed my uncle for a suit
- |
  chat/uneasy | it's getting dark and nobody's told me where i'm sleeping
  notebook/recall | have i got a [bed] here | Your bedroom is across the landing, with the yellow door.
  repeat | which door | The yellow door.
  chat/night | oh that's all right then good night cariad
- |
  sums/convert | the recipe from my cousin says [five hundred grams] of flour what's that in [pounds] | About 1.1 pounds.
  remark | so a pound why can't they say a pound
  clock/elsewhere | what time is it in naples i'll ask her myself | It's 11 at night in Naples.
  remark | she's up she's always up
- |
  chat/low | he dropped the fork three times and then he just sat there
  chat/low | this is a man who laid brick
  notebook/add | put down [those fat handled forks] | I've put those on your shopping list.
  remark | coming frank i'm just talking to the thing
- |
  facts | what exit is asbury park on the parkway | Exit 102 southbound.
  remark | i told you frank
  facts | and springsteen was born there right | No, he was born in Long Branch.
  remark | nobody asked you frank
  chat/thank | okay we're done thank you
- |
  reminders/set | saturday at four remind me about [mass for my sister] | I'll remind you on Saturday at 4.
  follow | and at three to get frank shaved | I'll remind you on Saturday at 3.
  reminders/ask | so read me saturday | Get Frank shaved at three, and Mass at four.
  remark | beautiful
- |
  help/advice | can he have a glass of wine with the new patch | Please ask his doctor or pharmacist.
  remark | she says no frank
  chat/sorry | i know you didn't say that but back me up | That's all right.
  chat/night | nighty night
- |
  facts | in which year was solidarity strike in gdansk | In August 1980.
  remark | i listened on radio in ealing and cried in the soup
  facts | <walesa> what was his trade | He was an electrician.
  remark | you see always it is man with screwdriver
- |
  notebook/add | for shopping write [rye bread] but not english one | I've put rye bread on your shopping list.
  follow | also horseradish | I've added horseradish.
  cancel | no leave this i have still half jar | All right.
  chat/thank | so finished thank you
- |
  due | | This is your reminder to go for your walk. Have you got that?
  refuse | not today is raining frogs | All right.
  remark | i walk in corridor like prisoner
  sums/times | corridor is [nine] metres and i go [forty] times | That's 360 metres.
  remark | enough for one pensioner
- |
  remark | bev what's for tea
  remark | again
  notebook/add | list [lamb chops] big ones | I've put lamb chops on your shopping list.
  notebook/remove | [tofu] off off | I've taken tofu off your list.
  chat/praise | good mate you
- |
  facts | singer slim pub no beer year ... | What would you like to know about Slim Dusty?
  continue | that song what year | A Pub With No Beer came out in 1957.
  remark | it's lonesome away from your kindred and all
  chat/glad | can sing it can't say it funny eh
- |
  clock/time | time mate | It's ten to five.
  reminders/set | six [news] tell me | I'll remind you at 6 o'clock.
  correct | seven other channel | I've changed it to 7 o'clock.
  remark | yep good
- |
  chat/low | mates come once don't come again
  chat/low | don't know what to say nor me
  notebook/recall | [macca] number | Macca's number is 0491 570 156.
  reminders/set | tomorrow ten [ring macca] have a go | I'll remind you tomorrow at 10.
- |
  words | how does one spell [diarrhoea] i ask on behalf of the dog | D, I, A, R, R, H, O, E, A.
  remark | an absurd word for an absurd condition
  reminders/set | at nine tomorrow prompt me to [telephone the vet] | I'll remind you tomorrow at 9.
  chat/night | thank you that concludes the day's business
- |
  facts | what is the capital of rhodesia | Rhodesia is now Zimbabwe. Its capital is Harare.
  dispute | i hardly think so | That's what I have.
  facts | when did they change the name of the city | In 1982.
  remark | nobody consulted me
- |
  notebook/recall | i am expected at [the club] i believe | Your note says that Edward takes you on the first Thursday.
  clock/date | and today is what | It's Monday 20 September.
  remark | then i have put on a tie for nothing
  notebook/recall | oughtn't i to be setting off for [the club] | Your note says that Edward takes you on the first Thursday.
  chat/thank | ah yes thank you so much
- |
  broadcast | you have been found guilty of a wicked and calculated crime take him down
  remark | we do not use gavels we have never used gavels
  chat/cannot_television | be so good as to extinguish it | I can't control the television.
  remark | joseph the apparatus declines
- |
  describe | the bird that says its own name in the meadow you'd never hear one now | Could it be a cuckoo?
  clue | no a rasping thing all night long like a comb | How about a corncrake?
  agree | the corncrake god be with the days | Good. The word is corncrake.
  facts | where do they go for the winter | To southern Africa.
  remark | and i never got past athlone
- |
  chat/greet | god bless all here it's only nuala | Hello, Nuala.
  reminders/had | did bridie get her [tablets] | Yes, they were marked done at nine.
  notebook/keep | will you tell her [i took the ashes out and the dinner is on the range] | I'll remember that.
  remark | she's dead to the world in the chair i'll not wake her
  chat/bye | good luck now
- |
  notebook/notes | was there any message left for me | Nuala took the ashes out and the dinner is on the range.
  source | who was it said that | Nuala told me at twelve.
  remark | and i only closed my eyes for the angelus
  chat/thank | that's grand so
- |
  clock/until | how long more is left in lent | 15 days to Easter.
  remark | there's a box of roses in that press calling my name
  chat/cannot_advise | would a sunday count do you think | I can't judge that for you.
  remark | i'll take that as a no
- |
  sums/minus | i give [twenty] fish is [thirteen fifty] he give back how much | That leaves 6 pounds 50.
  remark | correct he is honest today
  notebook/remove | [fish] buy already take off | I've taken fish off your list.
  remark | okay
- |
  facts | panda eat only bamboo ah | Yes, almost entirely bamboo.
  facts | one day eat how much | About 12 to 38 kilos.
  remark | same as kevin
  chat/night | okay sleep now bye bye
- |
  reminders/set | every morning seven o'clock call me [do tai chi] | I'll remind you every day at 7.
  reminders/change | winter too dark change eight | I've moved it to 8 o'clock.
  remark | neighbour think i am directing traffic
- |
  notebook/recall | my [jade] where somebody take | You're wearing it. Kevin's note says it never comes off.
  remark | oh under the sleeve
  chat/muddled | old already head no good
  notebook/recall | [kevin] come today or not | Kevin comes at six.
  chat/thank | okay good thank you ah
- |
  notebook/add | we could use [coffee] and [some of those windmill cookies] | I've put those on your shopping list.
  remark | in case anybody stops
  chat/cannot_weather | are we supposed to get more snow | I can't get the weather.
  remark | my knee says four inches
- |
  remark | oh no i couldn't arlene
  remark | well maybe just a half
  facts | {arlene wants to know} what year was the armistice day blizzard | In 1940.
  remark | there you see you weren't even born you just heard about it so much
  chat/thank | thank you that settles it
- |
  due | | This is your reminder to check the furnace. Have you got that?
  reminders/done | i was just down there and it's purring along | Good.
  notebook/keep | make a note that [the propane is at thirty percent] | I'll remember that.
  chat/night | well i suppose night then
- |
  words | is it [i before e] in receive i'm doing thank you notes | No. R, E, C, E, I, V, E.
  follow | and [casserole] | C, A, S, S, E, R, O, L, E.
  remark | i'd put hotdish but she's from chicago
  chat/thank | thanks much
- |
  remark | lupita turn off that phone we're eating
  facts | {she doesn't believe me} where does chocolate come from first | From Mexico and Central and South America.
  follow | and the tomato | From western South America, and it was first farmed in Mexico.
  remark | you see and the italians take all the credit
- |
  notebook/recall | where did i leave my [rosary] the blue one | It's in the pocket of your church sweater.
  wait | esperame i'm going to see | Take your time.
  remark | here it is with a cough drop stuck
  chat/night | now i can sleep hasta manana
- |
  chat/cannot_local | what time does the swap meet open | I can't look that up.
  reminders/alarm | well wake me at six thirty anyway | Do you mean in the morning, or the evening?
  choose | morning who goes in the night | I've set an alarm for 6:30 tomorrow morning.
  chat/thank | andale thank you
- |
  chat/glad | my granddaughter got in the university the first one of us
  facts | how far is davis from fresno | About 185 miles.
  chat/uneasy | so far and she doesn't know how to make even rice
  notebook/add | put [a small pot with a lid] | I've put that on your shopping list.
