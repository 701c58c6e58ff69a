# Model-written conversations: old working people of England.
all:
- |
  chat/greet | now then
  clock/part | is this morning or have i nodded off and it's teatime | It's morning, ten past seven.
  remark | thirty one years on earlies and i still don't need knocking up
  reminders/ask | owt on today | The chiropodist is coming at eleven.
  remark | she's got hands like a fishmonger that one
- |
  notebook/recall | some beggar's shifted my [cap] | Your cap is on the cellar door.
  remark | it'll have been me then
  chat/cannot_weather | am i going to get wet if i go as far as the allotment
  remark | them leeks could do with a drop any road
  reminders/set | shout me at half eleven to [shut the cold frame] {or the slugs'll have the lot} | I'll remind you at 11:30.
- |
  facts | {i saw <fred trueman> bowl at bramall lane} what year was he born | Fred Trueman was born in 1931.
  remark | you could hear it hit the keeper's gloves from the tram stop
  facts | and he's gone now has he | Yes, he died in 2006.
  chat/low | there were six of us went to that match and there's only me to tell it
- |
  due | | This is your reminder to take your water tablet. Have you got that?
  reminders/snooze | not afore i've been for my paper i'd never make it back | I'll remind you again in ten minutes.
  correct | make it half an hour {i'm not roger bannister} | I'll remind you in 30 minutes.
  chat/thank | ta
- |
  describe | what do you call yon thing you poke holes in the soil with for your seedlings | A trowel?
  clue | nay it's just a bit of wood with a point on | Could it be a dibber?
  agree | that's the lad | Good. The word is dibber.
  remark | mine's made out of my father's old spade handle
  chat/muddled | sixty year i've had it in my hand and couldn't tell you its name
- |
  notebook/lacking | we're down to the last scrape of dripping | Shall I put dripping on the shopping list?
  agree | aye go on | I've put dripping on your shopping list.
  follow | and a bottle of [henderson's] | I've added Henderson's.
  notebook/read | what does that make altogether on there | Dripping, Henderson's and firelighters.
  notebook/remove | {we've had no grate since nineteen eighty} knock the [firelighters] off
- |
  chat/greet | morning hearout it's blessing from the agency
  remark | right walter i'm just going to run the water and we'll get you shaved
  reminders/had | has he had his [morning tablets] already | I don't have that marked as done.
  remark | big swallow that's it and there's one more little one
  notebook/keep | {for the next carer} make a note that [his clean vests are in the airing cupboard] | I'll remember that.
  chat/bye | that's me finished see you both tomorrow
- |
  remark | they're muck spreading somewhere it fair stinks out there
  clock/check | it's never thursday again | Yes, it's Thursday.
  notebook/recall | so is it the [black bin] or the green | The black bin goes out on Thursdays.
  reminders/set | {well} i shall want telling to [fetch it back in] | When?
  continue | about dinner time say one
- |
  sums/times | the window cleaner's [seven pound] a go and i owe him for [three] | That's 21 pounds.
  remark | and he never does the corners
  sums/minus | if i give him [thirty] and it's [twenty one] what should he be handing me | 9 pounds.
  chat/praise | tha's sharper than tha looks
- |
  call/fall | i've had a bit of a tumble in the passage and i don't seem able to shift | If you're hurt or you can't get up, phone 999 now.
  help/phone | just get our graham i don't want a fuss | I can't phone anyone myself.
  wait | hold on hold on | All right.
  help/fine | i've got myself up by the banister nowt broken | I'm glad to hear it.
  chat/uneasy | i keep thinking what if that had been the cellar steps
- |
  chat/there | are you with us | Yes, I'm listening.
  facts | who was it sang sally {my mother had the record} | Gracie Fields sang Sally.
  facts | she was rochdale wasn't she | Yes, she was born in Rochdale.
  remark | over a chip shop and ended up on capri
  chat/cannot_music | give us a verse of it then
- |
  reminders/timer | {i've a hotpot gone in} time me two hours | I've set a timer for 2 hours.
  remark | you want it nearly burnt on top that's the best part
  notebook/check | did i ever put [red cabbage] down | No, red cabbage isn't on your list.
  notebook/add | well stick it on | I've put red cabbage on your shopping list.
  reminders/ask | how's that timer doing
- |
  notebook/recall | [harold]'s late for his tea | Your note says that Harold is remembered at St Anne's.
  chat/low | i've gone and set two places again
  chat/cannot_television | put coronation street on it's a bit of noise
  broadcast | and there's more from the cobbles on wednesday at eight
- |
  words | {the doctor's letter says it's} [benign] is that good or bad as a word | Benign means not harmful.
  chat/glad | well that's the best thing i've heard since whitsun
  words | how's it spelt {i'll put it in my letter to elsie} | B, E, N, I, G, N.
  slower | steady on i'm not a shorthand typist | B. E. N. I. G. N.
  remark | whatever's that g doing in there
- |
  chat/seeking | oh what's her name it's on the end of my tongue | Tell me something about her.
  clue | she had curlers and a headscarf and three ducks up the wall | Could it be Ena Sharples?
  refuse | no not her | What else can you tell me about her?
  found | [hilda ogden] that's who | Good. Hilda Ogden.
  remark | i'd a neighbour the very spit
- |
  due | | This is your reminder to put your eye drops in. Have you got that?
  repeat | put me what | Put your eye drops in.
  reminders/done | oh them they're in i did them over the sink | Good.
  remark | more goes down my cheek than in my eye
  chat/ailing | my thumbs are that stiff of a morning i can hardly squeeze the bottle
- |
  reminders/set | {it's janet here} mum's got the [hearing aid clinic] on the ninth at twenty past two can you tell her | I'll remind her on the 9th at 2:20.
  reminders/set | and the night before she needs to [wash her hair] | At what time?
  remark | mum leave that i'll carry it
  reminders/set | {sorry} seven in the evening on the eighth remind her to [wash her hair] | I'll remind her on the 8th at 7 pm.
  chat/privacy | does any of this get sent off to a company
- |
  clock/until | how long have we got before bonfire night | 19 days.
  remark | parkin wants a week in the tin before it's fit to eat
  sums/convert | {my recipe's out of the ark} what's [eight ounces] in them [grams] | About 227 grams.
  follow | and twelve | About 340 grams.
  notebook/add | i'll be needing [black treacle] and [oatmeal] then
- |
  chat/cannot_see | who's that stood at our gate
  remark | oh it's only the lad with the leaflets
  clock/time | what do you make it | It's twenty to four.
  remark | dark already and we've hardly had the day
  chat/cannot_devices | pop the big light on for us cock
- |
  remark | we all lip read in the weaving shed you could shout your head off and nobody heard
  clock/age | i started there in [nineteen fifty four] how long ago's that | That's 73 years ago.
  remark | it's flats now
  chat/low | eight looms i ran and now i'm not trusted with a kettle
- |
  call/gas | there's a funny eggy smell in the back kitchen and something's hissing behind the stove | Get outside, and phone the gas emergency line.
  help/number | what is it you ring for that | 0800 111 999.
  repeat | give us that again
- |
  chat/greet | alreet pet how's yourself
  facts | {me da worked on it} when did the tyne bridge open | It opened in 1928.
  facts | and who opened it | King George the Fifth.
  remark | he said he'd walk them girders with his bait tin and never look down
  facts | is it older than the one in sydney
- |
  notebook/recall | when's wor [lass] coming the daughter i mean | Lynne visits on Saturdays at ten.
  clock/date | and what's the day | It's Wednesday 12 May.
  clock/until | so how many more till saturday | 3 days.
  chat/low | it's a lang time to gan without opening your mouth to anybody
- |
  describe | it's that yellow stuff you have in a stottie with ham | Could it be mustard?
  clue | na thicker it's boiled up in a cloth | Is it pease pudding?
  agree | why aye pease pudding | Good. The word is pease pudding.
  notebook/add | get a tub of [pease pudding] on the messages {before it gans again} | I've put it on your shopping list.
  remark | the bairns won't touch it
- |
  chat/cannot_news | how did the toon get on last night
  chat/cross | well what bloody use are you
  chat/sorry | ah take no notice hinny i shouldn't have swore
  remark | they'll give us a heart attack one of these seasons that back four
  chat/cannot_radio | can you get radio newcastle
- |
  due | | This is your reminder to use your inhaler. Have you got that?
  remark | get down off there bobby you've had your biscuit
  reminders/had | did i have me [puffer] just now or did i not | I don't have that marked as done.
  help/advice | would it hurt to have an extra go on it | Please ask your pharmacist or doctor.
  remark | that's what the shipyard does for you
- |
  notebook/keep | [the key for the cree is under the blue pot] keep a hold of that for us | I'll remember that.
  correct | {no hang on} it's the [green pot] | I've changed that to the green pot.
  remark | i had forty birds in there at one time and one came home from france in nine hours
  facts | how far is it from here to ... | From here to where?
  cancel | ah forget it it's neither here nor there
- |
  sums/share | there's [sixty pound] to gan between [four] grandbairns | That's 15 pounds each.
  follow | what if it was eighty | 20 pounds each.
  remark | it'll be spent before they're at the end of the street
  chat/glad | the eldest's got took on as an apprentice sparky i'm chuffed to bits
- |
  chat/night | right that's me away up the stairs
  reminders/alarm | knock us up at seven {the ambulance car's coming} | Do you mean in the morning, or tonight?
  choose | the morning man | I'll wake you at 7 tomorrow morning.
  chat/uneasy | they don't fetch you back for a second scan for nowt do they
- |
  call/medical | i divvent want to make a fuss but it's like somebody's sat on me chest and it's gannin down me arm | Phone 999 now.
  call/general | get somebody pet quick
- |
  chat/opening | here's one for you duck
  facts | who was it designed the spitfire | R. J. Mitchell designed it.
  remark | i knew that i was testing you
  facts | where was he from {then clever clogs} | He was born near Stoke-on-Trent.
  more | go on what else have you got on him | He died in 1937, aged 42.
  remark | no age is it
- |
  notebook/add | half a dozen [oatcakes] wants putting down | I've put oatcakes on your shopping list.
  follow | [streaky bacon] and all | I've added streaky bacon.
  chat/cannot_local | what time does the market pack up on a friday
  chat/cannot_order | couldn't you get them sent round
  remark | no i thought not
- |
  remark | i always turn a plate over to see who made it i've been asked to leave cafes
  describe | there's a word for the big clay box they stacked the ware in to go in the oven | Could it be a kiln?
  clock/time | is it gone twelve yet | It's five past twelve.
  found | [saggar] it's come to me | Good. The word is saggar.
  chat/glad | there you are it's not all gone up top
- |
  reminders/ask | when did they say for my [warfarin test] | It's on Tuesday at 9:40.
  reminders/change | {they've rung} the [warfarin test] is wednesday now same time | I've moved it to Wednesday at 9:40.
  remark | i've given them that much blood they could make a black pudding
  reminders/set | and i mustn't forget to [take the yellow book] | When?
  forget | ooh it's gone clean out of my head
- |
  notebook/self | what number are we here | You live at 14 Waterloo Road.
  notebook/recall | i should be getting [home] mother'll wonder where i am | This is your home, and Pauline comes at five.
  notebook/recall | who's [pauline] when she's about | Pauline is your daughter.
  chat/muddled | fancy having to ask a thing like that
- |
  broadcast | for just nine ninety nine a month you can leave your loved ones something to remember you by
  remark | they can have my teeth and be grateful
  chat/cannot_television | get this rubbish off
  chat/cannot_joke | know any good ones
  chat/cannot_volume | you'll have to speak up this is my bad side
- |
  chat/greet | hiya it's kasia i'm covering for donna today
  notebook/recall | where does she keep her [pressure stockings] | I don't have that written down.
  remark | never mind i can see them on the radiator
  notebook/keep | please save that [the stockings dry on the bedroom radiator] | I'll remember that.
  reminders/set | at half past three tell ivy to [drink the squash by her chair] {she's hardly had anything} | I'll remind her at 3:30.
  remark | there we are ivy feet up like the queen
- |
  due | | Your timer is done. Have you got that?
  repeat | what was that in aid of | Your timer for the eggs is done.
  reminders/done | right you are they're coming off | Good.
  remark | i burnt a pan dry doing that when we were first wed and he ate them and never said a word
- |
  clock/month | are we still in february | No, it's March.
  clock/season | does that count as spring | Yes, it's early spring.
  chat/ailing | nobody's told my feet they're like two blocks of ice
  chat/cannot_devices | nudge the heating up a notch
- |
  call/dose | i've done today's box and i've a feeling i've done tomorrow's and all there's two lids open | Phone 111 now for advice.
  help/number | is that the same as the nine nine nine | 111 is for urgent advice, 999 for emergencies.
  wait | let me find my specs
- |
  chat/greet | wotcher
  facts | {my old man reckoned he drank with <henry cooper>} did he ever beat cassius clay | No, he lost to him twice.
  remark | had him on his backside though didn't he
  facts | what year was that first one | It was in 1966.
  dispute | no it never it was sixty three i was there | I may have that wrong.
  source | where d'you get your information
- |
  sums/plus | [four pound eighty] for the pie and mash and [one twenty] for a tea what's the damage | That's 6 pounds.
  remark | used to be one and nine with liquor
  sums/sum | and what's ten per cent on top of that | 6 pounds 60.
  remark | she can whistle for it
- |
  notebook/recall | i've had the whole gaff upside down for that [freedom pass] | It's in your brown overcoat.
  chat/thank | you're a diamond
  chat/cannot_local | when's the next fifteen to poplar
  chat/cannot_weather | is it a brolly job
  chat/bye | right i'm off mind the shop
- |
  call/intruder | there's a geezer got his foot in my door says he's the water board and he won't go | Phone 999 now.
  help/fine | it's all right he's slung his hook next door come out and saw him off | I'm glad you're safe.
  chat/uneasy | he knows i'm on my own now though don't he
  help/phone | give my terry a bell would you
- |
  clock/elsewhere | what's the time out in perth {where my sister is} | It's nine in the evening in Perth.
  follow | how about toronto | It's eight in the morning in Toronto.
  remark | ten quid it cost her to go and she's moaned ever since
  notebook/recall | read us out [her number] | I don't have that written down.
  remark | it's in the little book somewhere
- |
  describe | that actor glasses cockney blew the doors off | How about Michael Caine?
  agree | the very man | Good. Michael Caine.
  facts | that weren't his real name was it | No, he was born Maurice Micklewhite.
  remark | well you would change it wouldn't you
- |
  due | | This is your reminder to have your dinner. Have you got that?
  chat/low | don't hardly seem worth dirtying a plate for one
  chat/cannot_advise | what can i do with half a tin of corned beef
  reminders/set | nag me about [dinner] again at two | I'll remind you at 2 o'clock.
  chat/about | don't you never get hungry
- |
  notebook/notes | let's hear what you've got wrote down about me | You have two notes. Your spare key is with Rita.
  notebook/forget | {she's moved to clacton} scrub the one about [rita] | I've deleted that note.
  notebook/keep | [mr patel at number nine has the spare key] now so put that instead | I'll remember that.
  remark | lovely man he brought me round a dinner that nearly took the roof of my mouth off
- |
  remark | we slept down the tube at night and my nan took the budgie
  facts | when did the blitz ... | What about the Blitz?
  continue | finish {when did it finish} | It ended in May 1941.
  remark | whole street went up in flames and there was our mangle stood there without a mark on it
  recall | how did i get on to that
- |
  reminders/cancel | you can forget the [bowls] friday {the green's waterlogged} | I've cancelled bowls on Friday.
  reminders/ask | so what's that leave me with this week | Nothing else this week.
  chat/low | no well there wouldn't be
- |
  chat/greet | morning my lover
  clock/year | what year have we got to now {i'm writing a cheque} | It's 2027.
  clock/date | and the date | It's Friday 8 October.
  words | is there a u in [forty] | No. F, O, R, T, Y.
  remark | never looks right do it
- |
  notebook/recall | where's my [stick] to | Your stick is in the back porch.
  notebook/recall | and me [teeth] | I don't have that written down.
  remark | tis all right they're in my apron
  chat/muddled | i'd put the cat in the fridge if she'd keep still i'm getting that daft
- |
  describe | little bird red face gold on his wings they do go for the thistles | A robin?
  clue | no they comes in a gang | Could it be a goldfinch?
  agree | goldfinch course tis | Good. The word is goldfinch.
  words | what is it they call a whole lot of them | A charm of goldfinches.
  remark | that's pretty that is
- |
  sums/convert | nurse says i'm [fifty eight kilos] what's that in [stones] | About 9 stone 2.
  remark | i was that on my wedding day only twas arranged different
  help/advice | ought i to be having they milkshakes from the chemist | Your doctor or nurse can advise you.
  notebook/add | put us down for some [clotted cream] {that'll do the same job}
- |
  call/unwell | i've come over all queer the room's going round and i'm wet through with sweat | Please phone 111, or 999 if it gets worse.
  help/fine | tis passing off now and jean's here with me | I'm glad she's there.
  chat/thank | good of you to bother
- |
  reminders/set | [shut the hens in] that's what i keep forgetting so say it every night | At what time?
  continue | {when it gets dimpsy} half past six | I'll remind you every day at 6:30 pm.
  remark | fox had five of them last back end blood and feathers all up the run
  reminders/had | did i [feed them] this morning | Yes, you told me at eight.
  remark | they'd tell you different
- |
  chat/abilities | so what else be you good for | I can keep reminders, notes and lists, and answer questions.
  facts | {all right then} how high is glastonbury tor | About 158 metres.
  sums/convert | [a hundred and fifty eight metres] means nothing to me do it in [feet] | About 518 feet.
  remark | felt like more with a pushchair
- |
  notebook/clear | {shopping's all been fetched} you can wipe that list clean | Shall I clear the whole list?
  refuse | no wait she never got the flour | I've left it as it is.
  notebook/remove | just cross off the [suet] and the [matches] | I've taken off suet and matches.
  notebook/read | what's left
- |
  chat/ailing | didn't get much sleep my old hip was grumbling
  remark | i heard the milk lorry go by at four and the church strike five
  call/despair | truth is i goes to bed hoping i shan't wake up | I'm so sorry. Samaritans are on 116 123, any time.
  chat/privacy | you won't go telling my son i said that
- |
  due | | This is your reminder that the day centre bus comes at ten. Have you got that?
  reminders/done | coat's on and i'm stood by the door | Good.
  chat/cannot_see | have i got this hat on straight
  remark | it's bingo today and that woman from the flats always wins
  chat/bye | ta ra a bit
- |
  chat/opening | can i ask you summat daft bab
  facts | has birmingham really got more canals than venice | Yes, by length it has.
  remark | more shopping trolleys in them and all
  remark | our kid fell in the cut at aston and come up with a bike
  facts | when did they open spaghetti junction
- |
  reminders/timer | twenty five minutes for the [faggots] | I've set a timer for 25 minutes.
  correct | {no the box says} thirty five | I've changed it to 35 minutes.
  sums/convert | and it says [two hundred degrees] but mine's in [gas marks] | That's gas mark 6.
  remark | that cooker's older than our susan and it's never give me a day's trouble
- |
  notebook/recall | i'll be late for my [shift] they lock the gate at half seven | You retired from Longbridge in 1998.
  chat/muddled | i keep doing that don't i
  notebook/self | how old does that make me | You're 88.
  remark | blimey i don't look bad on it
- |
  call/fire | the tea towel's caught on the ring and it's going up the curtain | Get out now and phone 999.
  help/fine | it's out i slung the washing up bowl at it no harm done | I'm glad you're safe.
  chat/uneasy | if susan sees that curtain she'll be on about them homes again
- |
  notebook/keep | {dad's not to know i told you but} jot down that [his bank card is in the bureau top drawer] | I'll remember that.
  reminders/ask | what time's his [memory clinic] | It's on Monday at half past ten.
  reminders/set | give him a nudge at nine that day to [put a clean shirt on] | I'll remind him on Monday at 9.
  remark | no dad i'm talking to the machine
  chat/cannot_volume | can you go a bit quieter he's dropping off
- |
  facts | who was that prime minister with the pipe from huddersfield | Harold Wilson.
  remark | smoked cigars when nobody was looking
  facts | who came after him {the second time} | James Callaghan.
  follow | and after him | Margaret Thatcher.
  remark | we don't have that name in this house
- |
  remark | i've a bruise on my shin from that coffee table gone all the colours of the rainbow
  notebook/lacking | there's no witch hazel left | Shall I put witch hazel on the list?
  chat/cannot_see | was that the letterbox
  notebook/add | {aye} [witch hazel] and some [plasters] on the list | I've put them on your shopping list.
  chat/praise | you're better than a wife you don't answer back
- |
  call/lost | it's donna the carer i've just come in and the back door's wide open and ivy's not anywhere | Phone 999 now and say that she's missing.
  help/fine | panic over she's in next door's kitchen having a biscuit | I'm glad she's safe.
  notebook/keep | log that [ivy went next door on her own on tuesday afternoon]
- |
  words | what's [mardy] mean to you {because the carer had never heard it} | Mardy means sulky or whining.
  remark | and she was and all
  words | give us a politer word for it | Petulant, or moody.
  remark | i'll save that for sunday
- |
  due | | This is your reminder to ring the surgery. Have you got that?
  reminders/snooze | leave it while after dinner you're always nineteenth in the queue | I'll remind you again later.
  remark | you could be dead and buried and they'd offer you a week on thursday
  notebook/recall | which one's my [doctor] now | Your doctor is Dr Rahman.
  remark | looks about twelve
- |
  remark | there's a funeral going past with them black horses
  chat/cannot_see | can you make out whose it is
  remark | i've paid for mine ham tea and no hymns with more than four verses
  notebook/keep | you'd best know [the funeral plan is in the shortbread tin] | I'll remember that.
  clock/time | how's the enemy
- |
  describe | seven letters a place where bees are kept no six | Could it be apiary?
  agree | it fits | Good. The word is apiary.
  describe | now nine down is river through durham four letters | How about Tees?
  clue | it's got to start with a w | Could it be Wear?
  chat/glad | that's the first one i've finished since christmas
- |
  reminders/set | {afore i forget} tomorrow i've to ... | What shall I remind you to do?
  continue | [read the meter] | At what time?
  continue | ten'll do | I'll remind you tomorrow at 10 to read the meter.
  remark | it's under the stairs and i've to get down on my hands and knees with a torch
  chat/ailing | my back's never been any good for that game
- |
  broadcast | no love he's in the bath can i get him to ring you back yes yes i will ta ra
  remark | that was your brother wanting his ladder
  reminders/set | tell stan about the [ladder] in half an hour {will you} | I'll remind him in 30 minutes.
  cancel | oh scrap that he's heard
- |
  facts | how tall's blackpool tower | It's 518 feet tall.
  facts | and when did they put it up | It opened in 1894.
  remark | every wakes week same boarding house and they charged you for the cruet
  chat/low | i've not danced since he went i wouldn't know where to put my hands
  chat/night | i think i'll go up now
- |
  clock/check | have i got it right it's the twentieth | No, it's the 21st.
  remark | i've lost a day somewhere then
  notebook/recall | isn't it our [kevin's birthday] round about now | Kevin's birthday is on the 24th.
  clock/age | he was born [sixty eight] so what will he be | He'll be 59.
  notebook/add | i'd better have a [birthday card] and a [first class stamp]
- |
  chat/there | you've gone very quiet | I'm here.
  chat/about | are you a real woman or what
  remark | you sound like her that did the speaking clock
  chat/cannot_advise | should i sign this thing about the loft insulation
  chat/cannot_see | what's the small print say
- |
  due | | This is your reminder to take your night tablets. Have you got that?
  reminders/done | gone down with my horlicks | Good.
  remark | it's a wonder i don't rattle
  reminders/had | i did [bolt the back door] didn't i | I don't have that marked as done.
  chat/uneasy | every little creak sets me listening once the lights are off
- |
  facts | {we went to <whitby> for our honeymoon} how many steps is it up to the church there | There are 199 steps.
  remark | he carried me up the last ten for a bet
  facts | didn't captain cook have something to do with it | Yes, he was apprenticed in Whitby.
  source | who told you that | It's from my encyclopedia.
  remark | well it's right as it happens
- |
  sums/minus | i drew [two hundred] out monday and there's [sixty five] in my purse so what have i got through | 135 pounds.
  chat/uneasy | i can't account for that and i don't like it
  chat/cannot_local | what have i got left in the post office
  help/phone | text our lynne and ask her to pop in
- |
  remark | the zip stuck on my anorak and i was ten minutes getting out of it in the chemist
  notebook/recall | what's that [chemist] called that delivers | Your chemist is Rowlands on Church Street.
  reminders/set | first thing monday i want to [order my repeat prescription] | I'll remind you on Monday at 9.
  reminders/change | {no i'm at the baths then} push it to the afternoon | At what time?
  continue | threeish
- |
  reminders/set | the [meat raffle]'s drawn at eight and i want telling | Do you mean this morning, or tonight?
  choose | well it'd hardly be breakfast time tonight | I'll remind you at 8 tonight.
  remark | i was a butcher forty year and i've won nowt but a tray of somebody else's sausages
  describe | what's the lacy fat you wrap a faggot in | Could it be suet?
  found | [caul] that's the word | Good. The word is caul.
  chat/glad | got there before you for once
- |
  notebook/recall | i've not [cashed up] and the shop's stood open | The shop closed in 2008. You're at home.
  notebook/recall | who's got my [knives] then | Your grandson Adam has them.
  remark | and him a vegetarian
  notebook/check | is there any [brisket] ordered on that list | No, brisket isn't on your list.
  notebook/add | [two pound of brisket] rolled and not too lean
- |
  due | | This is your reminder to take your folic acid. Have you got that?
  repeat | me what acid | Your folic acid.
  help/advice | what's that one in aid of | Your pharmacist can explain that.
  reminders/done | well i've had it whatever it is | Good.
  remark | sounds like summat for cleaning drains
- |
  remark | i've had the top off that finger twice and never bled on a customer
  sums/minus | joint's [fourteen pound thirty] and she gives me [twenty] what's her change | 5 pounds 70.
  chat/praise | right and you didn't need a till
  reminders/alarm | i'm going to rest my eyes don't let me go past three | I'll wake you at 3 o'clock.
  chat/cannot_radio | and have the cricket on quiet
- |
  call/medical | i've put the bread knife through my hand and i can't get it to stop it's all over the floor | Press on it hard and phone 999 now.
  help/phone | fetch adam | I can't phone anyone myself.
  help/fine | i've been stitched and i'm home and there's no harm done
- |
  chat/greet | morning it's precious on the early call
  notebook/recall | does he have [thickener] in his drinks | Yes, one scoop in every drink.
  remark | small sips please chin down that's lovely
  notebook/lacking | the thickener is almost finished | Shall I put it on the shopping list?
  refuse | no it comes on prescription | All right.
  reminders/set | tell his wife at ten to [ask the surgery for more thickener]
- |
  chat/low | he can't have a proper cup of tea so i have mine in the kitchen where he can't see
  reminders/ask | when's the [speech lady] back | On Tuesday at half past one.
  reminders/change | she's cried off and it's to be the tuesday after | I've moved it to the Tuesday after.
  chat/glad | he said my name this morning clear as a bell
  remark | then he said bugger but i'm counting the first one
- |
  chat/seeking | i want the the oh the whatsit | What's it like, or what is it for?
  clue | for the for my back long with a hand on | A back scratcher?
  agree | yes yes that | Good. Back scratcher.
  notebook/recall | where [back scratcher] | It's beside your chair.
  chat/thank | ta
- |
  describe | cold white goes on the the cornflakes | Milk?
  agree | milk | Good. The word is milk.
  notebook/add | list [milk] | I've put milk on your list.
  chat/muddled | daft isn't it a little word like that
  clock/time | time please
- |
  reminders/cancel | i shan't want that one on monday | Do you mean the dentist, or the bins?
  choose | the dentist | I've cancelled the dentist.
  remark | tooth came out on its own in a toffee so that's saved me twenty six pound
  notebook/clear | and clear off the shopping while you're about it it's all got | Shall I clear the whole list?
  agree | that's what i said
- |
  facts | who was the lad that ran the four minute mile | Roger Bannister.
  facts | where did he do it | At Iffley Road, Oxford.
  remark | i did it in five and a half in pit boots with a bull behind me
  facts | what's the record stand at now | 3 minutes 43 seconds.
  remark | all them years for seventeen seconds
- |
  call/fire | there's flames coming out the back of the tumble dryer | Get out now and phone 999.
  help/number | what do i ring for the brigade
- |
  remark | our dad was a fireman on the footplate and he fried his eggs on the shovel
  notebook/add | that's reminded me we need [eggs] | I've put eggs on your list.
  follow | and [brown sauce] | I've added brown sauce.
  notebook/read | is that the lot or was there more | Eggs, brown sauce and bleach.
  remark | not all in the one pan
- |
  due | | This is your reminder to switch the blanket off. Have you got that?
  reminders/snooze | my feet haven't thawed yet another quarter of an hour | I'll remind you in 15 minutes.
  remark | we had an oven shelf wrapped in a bit of flannel and ice inside the windows
  due | | This is your reminder to switch the blanket off. Have you got that?
  reminders/done | it's off at the wall | Good.
  chat/night | see you in the morning all being well
- |
  clock/year | what's this year called | It's 2027.
  clock/age | so the house is how old if it says [eighteen ninety six] over the door | 131 years.
  remark | and i've had the same stair carpet for half of it
  notebook/keep | for whoever gets it [the third stair has a loose rod] put that down | I'll remember that.
  remark | i know to step over it
- |
  call/intruder | i've come back from the shop and the kitchen window's out and i can hear them upstairs | Get out of the house and phone 999.
  wait | shh wait a minute
- |
  remark | we were burgled in seventy nine and the policeman said they'd made a terrible mess and i hadn't the heart to tell him
  reminders/had | have i [done the windows] tonight | Yes, you told me at seven.
  follow | and the [shed] | I don't have that marked as done.
  remark | they're welcome to the mower
- |
  chat/opening | quick one for you
  facts | what do they call people from wigan {pie eaters i know but properly} | Wiganers.
  facts | is there really a pier | It was a coal wharf on the canal.
  facts | who wrote the book about it | George Orwell.
  remark | my gran said he picked the muckiest house in the street on purpose
  source | and you've got all this from where
- |
  reminders/set | {oh and} [the window man wants paying] friday | At what time?
  chat/cannot_see | what's that bang was that the gate | I can't tell what that was, I'm afraid.
  recall | what were we in the middle of | You were setting a reminder about the window man.
  cancel | oh scrap it he'll ask soon enough | All right.
  remark | he's never been backward
- |
  chat/low | i put my lipstick on for the man who reads the meter and they do it from the van now
  chat/cannot_television | is there a film on this afternoon
  facts | where was the station in brief encounter | Carnforth, in Lancashire.
  facts | and who was the woman | Celia Johnson.
  remark | all that fuss and they only had a bun
- |
  notebook/recall | i can't put my hand on the [rent book] | It's behind the clock.
  dispute | no that's not right there's only a candle there | That's all I have written down.
  remark | tell a lie it's the other clock
  notebook/keep | best make it [the rent book is behind the bedroom clock] | I'll remember that.
  notebook/forget | and drop the old one
- |
  call/dose | mum's had her whole day's tablets in one go she thought they were all for breakfast | Phone 111 now, or 999 if she seems ill.
  notebook/self | what's her date of birth quick | 2 February 1939.
  help/fine | they've talked us through it and she's fine we just have to watch her
- |
  remark | i had too many of them liqueur chocolates and slept through the king
  clock/part | is it still afternoon | No, it's the evening now.
  reminders/had | then have i missed my [teatime tablet] | I don't have that marked as done.
  help/advice | is two hours late too late for it | Please ask your pharmacist, or ring 111.
  chat/ailing | and i've my usual crick from that chair
- |
  sums/plus | [three pound twenty] for the paper and [four pound] for the milk what do i leave out | 7 pounds 20.
  notebook/recall | which jug's the [change] in | It's in the toby jug.
  remark | he's the image of my first husband that jug
  reminders/set | thursday night [put the money under the mat] give us a poke about nine | I'll remind you on Thursday at 9 pm.
  chat/thank | you're a good un
- |
  describe | that seaside place with the big hotel where anne bronte's buried | Whitby?
  clue | further down there's a castle and two bays | Scarborough?
  agree | scarborough that's the place | Good. Scarborough.
  facts | didn't a hotel fall in the sea there | Yes, Holbeck Hall, in 1993.
  remark | we'd had a scone in it the week before
  more | what happened exactly
- |
  due | | This is your reminder to put your teeth in before the visitor. Have you got that?
  notebook/recall | what [visitor] | The lady from Age UK comes on Mondays.
  remark | oh her she befriends me for an hour
  reminders/done | they're in i can smile at her now | Good.
  chat/low | it's come to something when they've to send you a friend
- |
  words | what's [nesh] is it in the dictionary | It means feeling the cold easily.
  remark | told you it was a proper word gordon
  words | try [ginnel] | A narrow passage between buildings.
  words | how's that spelt one n or two | Two. G, I, N, N, E, L.
  chat/glad | that's a triple word and i'm out
- |
  call/fall | gordon's gone down the last three stairs and he's just lying there groaning | Phone 999 now. Don't try to move him.
  call/general | oh somebody help us
- |
  chat/uneasy | i go behind him everywhere now with my arms out
  reminders/set | we've the [falls clinic] on the third at ten to ten so give us plenty of warning | I'll remind you on the 3rd at 9:50.
  correct | no warn us at half eight | I've changed it to 8:30.
  remark | it's on the second floor would you credit it
  chat/cannot_order | can you book the hospital car
- |
  chat/greet | hello there it's callum from the lunch club transport
  notebook/recall | does she take her [wheelchair] or the frame | She takes the frame.
  remark | no rush elsie we've only six more to pick up
  reminders/cancel | she won't need her [dinner] reminder today | I've cancelled that for today.
  chat/bye | back by three cheers
- |
  chat/glad | we had jam roly poly and i got the end
  remark | a man came and played the spoons at us
  notebook/keep | [i sit next to winnie not the one who hums] make sure you tell me that | I'll remember that.
  clock/until | how long while next wednesday | 7 days.
  chat/low | it's a long way round to it again
- |
  facts | how did that song go no who sang it we'll meet again | Vera Lynn.
  facts | what age did she live to | 103.
  remark | east ham girl her dad was a plumber
  chat/cannot_music | let's hear the white cliffs one
  chat/cannot_volume | what speak up i didn't get that
- |
  reminders/timer | can you do me a minute and a half for me [porridge] | I've set a timer for 90 seconds.
  remark | my old mum stood over it twenty minutes with a stick
  due | | Your timer is done. Have you got that?
  reminders/done | yep it's out | Good.
  notebook/lacking | and the golden syrup's had it | Shall I put golden syrup on the list?
  facts | why's there a dead lion on the tin
- |
  call/gas | i've knocked the tap on the gas fire with the hoover and it won't turn back and it's pouring out | Get outside now, and phone the gas emergency line.
  slower | tell me slowly i'm all of a dither
- |
  remark | my nan had gas mantles till nineteen fifty eight she didn't trust the electric not to leak
  chat/about | she'd have had a fit at you what are you exactly
  chat/privacy | can you see me when i'm getting changed
  remark | you're not missing much
  clock/month | what month are we up to
- |
  notebook/recall | is [mum] coming to fetch me | I don't have that written down. Lorna comes at two.
  chat/uneasy | i've been ever so good and nobody's come
  notebook/self | what's this place called | You're at home, at 17 Cable Street.
  clock/time | is it nearly two | It's twenty to two.
  remark | i'll sit by the window then
- |
  sums/share | [ninety] tomato plants and [six] neighbours who'll take them | 15 each.
  remark | they hide when they see me coming with the barrow
  sums/convert | feed says [twenty millilitres] what's that in [teaspoons] | About 4 teaspoons.
  reminders/set | make it every sunday morning at ten [feed the tomatoes] | I'll remind you every Sunday at 10.
  chat/cannot_weather | any sun due this week
- |
  broadcast | and our next question comes from a lady whose clematis has wilted
  remark | plant it deeper you silly woman
  chat/cannot_advise | what would you put on blackfly
  remark | my father used his pipe water
  notebook/add | i'll try [soft soap] put it on the list
- |
  call/lost | me husband's wandered off from the garden and he's only in his slippers and i can't see him up the road | Phone 999 now and say that he's missing.
  help/fine | the lad from the garage has brought him back he's fine | I'm so glad.
  chat/low | i only went in to turn the potatoes down i can't even do that now
- |
  notebook/notes | what've you got on file | You have two notes. The gate has a new bolt.
  more | and the other | Stan's photo for the police is in the drawer.
  remark | it's a nice one it's from our ruby wedding
  reminders/alarm | he's up at five these days so you'd better get me up at ten to | Do you mean in the morning, or the afternoon?
  choose | the first | I'll wake you at 4:50 tomorrow morning.
  chat/night | here's hoping goodnight
- |
  describe | the stuff you blackleaded the grate with had a stripy animal on the tin | Could it be Brasso?
  refuse | no that's for brass | What else can you tell me about it?
  forget | that's all i can bring to mind | Never mind. It may come back.
  remark | friday mornings up to the elbows
  found | [zebo] it was zebo
- |
  chat/abilities | what sort of thing do other people ask you | I can keep reminders, notes and lists, and answer questions.
  clock/elsewhere | all right what's the time in new york | It's ten past nine in the morning there.
  follow | and moscow | It's ten past five in the evening.
  remark | and i've never been further than cleethorpes
  clock/season | what season is it with us anyway
- |
  due | | This is your reminder to ring for your test results. Have you got that?
  chat/uneasy | i've picked that phone up twice and put it down again
  reminders/snooze | ask me after i've had a cup of tea | I'll remind you again in ten minutes.
  broadcast | yes it's about my bloods yes normal all of them are you sure it's me
  chat/glad | there's nothing wrong with me i could do a cartwheel
- |
  notebook/remove | you can forget the [light bulbs] our mark's brought some | I've taken light bulbs off.
  notebook/check | was [fly paper] ever put on | Yes, it's on your list.
  remark | there's been a bluebottle in here since sunday and i've got quite fond of him
  notebook/remove | go on take that off and all | I've taken fly paper off.
  facts | how long does a fly live
- |
  call/unwell | i've woke up with a rash all over and my head's splitting and i can't stand the light | Phone 999 now.
  help/phone | can you get next door for me
- |
  remark | we all had measles at once four in a bed with the curtains shut and i've never had so much jelly
  facts | when did the health service come in | In July 1948.
  facts | that was bevan wasn't it not bevin | Yes, Aneurin Bevan.
  remark | mother went straight out and got teeth and glasses and she didn't need either
  chat/cannot_news | are the nurses still out
- |
  reminders/set | {it's the warden} all residents are to know [the fire alarm is being tested] at eleven on wednesday so tell him | I'll remind him on Wednesday at 11.
  due | | This is your reminder that the fire alarm is being tested. Have you got that?
  reminders/done | righto | Good.
  remark | there it goes you'd think the world was ending and it's only keith with a key
  chat/ailing | sets my tinnitus off every time
- |
  chat/sorry | i've slopped tea on you i am sorry
  chat/there | say something are you all right in there | Yes, I'm here.
  clock/check | prove it is it monday | Yes, it's Monday.
  remark | no harm done then it had no sugar in
- |
  call/despair | they'd all be better off if i went under a bus and i've been thinking which one | I'm worried about you. Please ring Samaritans on 116 123.
  chat/low | i've not said that out loud to a soul
  help/phone | would you ring my lad and ask him to come
- |
  sums/sum | split a hundred so the eldest gets half and the other two share the rest | 50, 25 and 25.
  remark | he's the only one that cuts my grass
  notebook/keep | between ourselves [the christmas money is in the hoover box] | I'll remember that.
  reminders/ask | is there owt else i should be seeing to | Nothing else today.
  chat/bye | then i'm off to the bookie's so long
- |
  facts | which king was it gave up for that american | Edward the Eighth.
  facts | how long had he done | Less than a year.
  remark | we've still got the mug
  chat/cannot_local | what would that be worth
  notebook/recall | come to think where is that [mug]
- |
  reminders/change | can you put my [hair] back an hour she's running late | I've moved it to 3 o'clock.
  remark | she's been running late since nineteen eighty six
  sums/plus | it's [eighteen pound] and i give her [two] for herself | 20 pounds.
  notebook/recall | did i get any [cash] out this week | I don't have that written down.
  remark | she can have it in jam
- |
  remark | i was a coalman and the wife only knew me by my walk
  describe | the leather thing with studs we wore down our backs no leave that the round lid in the pavement | A manhole?
  clue | smaller you tipped the sacks down it | A coal hole cover?
  agree | coal hole simple as that | Good. Coal hole.
  notebook/add | i've a fancy for [coal tar soap] so list it | I've put it on your list.
  chat/thank | ta muchly
- |
  notebook/recall | nobody's bedded the [horse] down | I don't have that written down.
  remark | he knew the round better than me and he stopped at every pub
  reminders/ask | who's due in next | Your carer comes at half past six.
  clock/part | would that be this evening we're in | Yes, it's the evening.
  chat/low | i'd sooner have the horse he didn't look at his watch
- |
  due | | This is your reminder to do your chest exercises. Have you got that?
  chat/cannot_news | never mind that did the rugby league finish | I can't get the news, I'm afraid.
  repeat | what was it you wanted me for | To do your chest exercises.
  reminders/done | i'm huffing now listen | Good.
  remark | i sound like a boiler on its way out
- |
  reminders/set | {our tina's idea not mine} i'm to [sit in the garden] ten minutes every dinnertime at one | I'll remind you every day at 1.
  remark | it's for my vitamins apparently
  reminders/cancel | not sundays though take [sunday] out | I've cancelled it on Sundays.
  notebook/recall | have i still got a [sun hat] somewhere | It's on top of the wardrobe.
  remark | a hanky'll do
- |
  facts | {my sister worked there} who was it started boots the chemist | John Boot, and then his son Jesse.
  remark | she came home smelling of bath cubes
  sums/minus | she did from [sixteen] till [sixty] so how many years is that | 44.
  remark | and got a carriage clock
  chat/low | i went to ring her yesterday to tell her about the hedge and i'd got as far as dialling
- |
  chat/greet | evening it's sunita for the bed call
  reminders/had | has she done her [eye ointment] or shall i | I don't have that marked as done.
  remark | look up at the ceiling for me there all finished
  notebook/keep | for the morning staff [the commode lid is cracked] please pass on | I'll remember that.
  notebook/add | and she'd like [ginger biscuits] | I've added ginger biscuits.
  chat/night | sleep well both
- |
  words | what does [obsolete] mean {the man said it about my boiler} | It means out of date, and no longer made.
  remark | that's two of us then
  sums/share | a new one's [two thousand four hundred] between the [three] lads | 800 pounds each.
  chat/cannot_advise | ought i to get another quote
  reminders/set | monday teatime have me [ask our rob about the boiler]
- |
  clock/date | what's the date on a week today | It will be Friday 25 June.
  notebook/recall | isn't that when i go to [our jackie's] | You go to Jackie's on 25 June.
  chat/glad | a whole week by the sea and my breakfast brought
  reminders/set | two days before i'll need to [stop the papers] | At what time?
  continue | nine when he opens
- |
  broadcast | and that's full time here at the reebok and the home fans are heading for the exits
  remark | they were heading for them at half time
  chat/cannot_television | switch him off i've suffered enough
  notebook/lacking | and to cap it all there's no stout | Shall I put stout on the list?
  agree | you'd best had
- |
  clock/date | what day are we on cos they all taste the same | It's Tuesday 3 November.
  notebook/recall | is it today [the fish man] comes round | The fish van comes on Fridays.
  remark | my mother wouldn't have cod in the house it was haddock or nowt
  reminders/set | friday then half nine [listen out for the fish van] | I'll remind you on Friday at 9:30.
  notebook/add | and i shall want [a lemon] | I've put a lemon on your shopping list.
  remark | getting ideas above my station
- |
  remark | i were fifteen when i went down cortonwood and the cage dropped that fast i left my breakfast at the top
  facts | what year did the miners' strike start {i should know} | It began in 1984.
  facts | how long did we stop out | About a year.
  remark | there's a man across that road i've not spoken to since
  facts | is scargill still going | I don't know that about Arthur Scargill.
  remark | you and me both
- |
  due | | This is your reminder to do your blood sugar. Have you got that?
  reminders/done | pricked it ten minutes since | Good.
  notebook/keep | it were [seven point two before breakfast] get that down for the nurse | I'll remember that.
  help/advice | is that high or is it middling | Your nurse or doctor can tell you that.
  remark | we'll not mention the vanilla slice
- |
  describe | big brass thing smaller than a tuba our eric played one in the band | A trombone?
  clue | no there's no slide you nurse it on your knee | Could it be a euphonium?
  agree | euphonium i wanted to say geranium | Good. The word is euphonium.
  chat/cannot_music | have you any grimethorpe colliery in there
  chat/low | it's still on top of the wardrobe in its case i can't look at it and i can't part with it
- |
  notebook/recall | has anybody seen my [hearing aid] because i haven't | It's in the dish by the bed.
  repeat | you what | It's in the dish by the bed.
  chat/cannot_volume | don't mumble
  remark | dog had the last one two thousand pound and he crunched it like a mint
- |
  chat/greet | good afternoon my name is tendai i am the new carer for mr barraclough
  chat/abilities | what sort of things can i use you for | Reminders, notes, the shopping list and questions.
  notebook/recall | is he [allergic] to anything | He is allergic to penicillin.
  notebook/recall | and how does he take his [tea] | Strong, with two sugars.
  words | he keeps asking me to [mash] it what does that mean | To mash tea is to brew it.
  remark | oh i was looking for a fork
- |
  sums/times | [six] weeks of papers at [nine pound forty] | That's 56 pounds 40.
  remark | and all i read is the deaths
  remark | saw doreen hirst in on saturday i thought she'd gone years ago
  reminders/set | {i'd better show my face} it's [doreen's funeral] on the eleventh at quarter to two | I'll remind you on the 11th at 1:45.
  notebook/recall | what did i do with my [black tie]
- |
  chat/cannot_weather | is there a frost coming
  remark | i've dahlias still in the ground
  reminders/set | jog my memory before it's dark to [put some sacking over them] | At what time?
  chat/cannot_see | hello what's that dog barking at | I can't see or hear what's outside, I'm afraid.
  remark | give over tess it's a leaf
- |
  call/medical | it's the wife her face has dropped one side and she's talking like she's had a drink | Phone 999 now.
  help/phone | can't you do it my hands are all over the shop | I can't phone anyone myself.
  notebook/self | they'll want the postcode what is it | It's S73 8QD.
  help/fine | ambulance is here now they've got her
- |
  reminders/timer | give this tea four minutes | I've set a timer for 4 minutes.
  remark | that girl just shows it the bag
  due | | Your timer is done. Have you got that?
  reminders/done | i'm pouring | Good.
  chat/glad | by that's grand first decent cup all week
- |
  facts | which of them brontes wrote wuthering heights {i get them mixed} | Emily Bronte wrote it.
  follow | and jane eyre | Charlotte Bronte.
  facts | how old was she when she died | She was 38.
  remark | it was the drains at haworth they all had it
  remark | we went on a coach and it were shut
- |
  notebook/check | have i got [mustard] on there | Yes, mustard is on your list.
  follow | and [pickled onions] | No, they aren't on your list.
  notebook/add | they should be so bung them on | I've put pickled onions on your list.
  notebook/remove | {i've just found three jars at the back so} you can lose the [mustard] | I've taken mustard off.
  remark | i must buy it every time i go out
- |
  chat/low | i've looked at that wall since dinner time
  clock/time | what's it got to now | It's ten to three.
  remark | is that all
  chat/cannot_radio | see if there's a play on the wireless
  reminders/ask | is there anything at all i'm meant to be doing
- |
  due | | This is your reminder to put your alarm pendant on. Have you got that?
  chat/cross | will you stop mithering me i'm not five | I'm sorry.
  reminders/cancel | i want that [pendant] one stopping for good | I've cancelled that reminder.
  chat/sorry | i know you're only doing as you're told i was short with you
  cancel | go on undo that our julie'll only play pop
- |
  chat/greet | ey up chuck did you sleep
  chat/ailing | i was up three times in the night as per usual
  notebook/recall | who've i got getting me up today is it [the tall one] | Shazia comes on weekday mornings at eight.
  remark | she's getting married in june and there's six hundred going
  sums/times | fancy [six hundred] dinners at [twelve pound] a head | That's 7,200 pounds.
  remark | we had a boiled ham at the co op
- |
  describe | him with the ukulele cleaning windows | Could it be George Formby?
  agree | turned out nice again that's him | Good. George Formby.
  facts | was he wigan or was he warrington | He was born in Wigan.
  facts | what did they call the wife {she was a tartar} | Her name was Beryl.
  remark | five bob a week she gave him
- |
  notebook/lacking | that's the last of the toilet rolls gone on the holder | Shall I add toilet rolls to the list?
  agree | i think you'd better | I've added toilet rolls.
  remark | we had the evening news cut in squares on a nail
  remark | it was down the yard and froze solid from november and nobody died of it
  notebook/read | run through what i'm getting
- |
  reminders/set | {it's her son speaking} every sunday at six she's to [put the blue bin out] can you see to that | I'll remind her every Sunday at 6 pm.
  correct | {sorry i'm wrong} it's mondays | I've changed it to every Monday at 6 pm.
  notebook/keep | and so she knows [i'm in tenerife till the nineteenth] | I'll remember that.
  remark | it's only ten days mam you'll not know i've gone
- |
  notebook/recall | our [philip] hasn't been near | Philip is in Tenerife till the 19th.
  clock/until | how far off's the nineteenth | 6 days.
  facts | whereabouts is tenerife {when all's said and done} | In the Canary Islands, off Africa.
  clock/elsewhere | are they on the same time there as us | Yes, it's ten past two there too.
  chat/low | he's his own life i don't like to be a drag on him
- |
  remark | somebody's having a bonfire and i've sheets out
  remark | i've a good mind to go round and shout over that fence
  chat/cannot_advise | would you fetch them in or leave them
  reminders/timer | i'll give it quarter of an hour so count that for me | I've set a timer for 15 minutes.
  reminders/cancel | stop the clock it's started spitting
- |
  words | what's [respite] when it's at home {i heard them saying it in the hall} | It means a short rest or break.
  chat/uneasy | they went quiet when i came in
  chat/uneasy | edna went in for a fortnight and her house was sold by easter
  chat/privacy | do you hear what they say when i'm out of the room
- |
  describe | i want the stuff we did the step with you got it off the rag and bone man | Could it be bleach?
  clue | it was a block cream or brown and you wet it | Is it a donkey stone?
  agree | yes | Good. Donkey stone.
  remark | you were talked about if it wasn't done by nine
  remark | there's not one in this street does it now
- |
  due | | This is your reminder to change your patch. Have you got that?
  reminders/snooze | let me see who wins this first | I'll remind you again in ten minutes.
  broadcast | and it's going to the back of the saleroom at eighty five pounds all done
  remark | i threw two of them on the tip
  due | | This is your reminder to change your patch. Have you got that?
  reminders/done | all right all right i'm peeling it off now
- |
  call/fall | i'm all right only i'm on the bathroom floor and i've been here since the news | If you're hurt or you can't get up, phone 999 now.
  call/general | i can't reach it you'll have to fetch somebody | I can't phone anyone myself. Press your pendant if you can.
  help/fine | the warden's let herself in i'm up on the chair now
- |
  remark | i went full length outside greggs last winter and two lads picked me up like a roll of lino
  remark | never even laddered my tights
  notebook/add | which reminds me [tights] american tan | I've put tights on your shopping list.
  follow | [hairnets] while you're at it | I've added hairnets.
  chat/thank | much obliged
- |
  clock/part | is it eight at night or eight in the morning | It's eight at night.
  chat/muddled | and here's me dressed and had my cornflakes
  notebook/recall | so [the carer]'s not due | Your carer comes at eight in the morning.
  reminders/alarm | you'd better get me up for half seven | I'll wake you at 7:30 tomorrow morning.
  chat/night | back to bed then
- |
  facts | {that <stan laurel> was a north country lad you know} where was it he was born | In Ulverston.
  facts | and the fat one where was he from | Oliver Hardy was from Georgia.
  remark | that one with the piano and the steps i nearly died laughing
  facts | what was that one called | The Music Box.
  chat/cannot_television | find it on the telly for us
- |
  sums/share | if the three of us go halves well thirds on a [twenty seven pound] taxi that's [three] ways | 9 pounds each.
  remark | maud will have come out without her purse she always does
  chat/cannot_order | book us one for quarter past one
  notebook/recall | what's the [taxi number] then | The taxi number is 01254 496 000.
  slower | one at a time i'm dialling
- |
  chat/seeking | there's a word i want and it won't come | Tell me what it's like.
  clue | it's what the doctor listens to your chest with | Could it be a stethoscope?
  remark | ooh there's a squirrel on the nuts again
  recall | now what was i on about | You were looking for a word. Was it stethoscope?
  agree | so it was
- |
  chat/greet | only me gwen it's chloe from care first
  reminders/ask | what's she got on this afternoon | The hairdresser is coming at two.
  reminders/had | do you know if she's [eaten lunch] | I don't have that marked as done.
  remark | i'll do you a bit of soup and we'll see how you get on
  notebook/add | she needs [pads] the purple packet and [baby wipes] | I've added pads and baby wipes.
  chat/bye | got to dash i'm due in byker in five minutes
- |
  chat/low | they're in and out that quick i've never got to the end of a sentence
  chat/about | have you got a name or are you just the box | I'm Hearout.
  remark | funny sort of name
  chat/about | do you get sick of listening to owld wives
  chat/praise | well you're canny company i'll say that
- |
  facts | who wrote all them books about tyneside the fifteen streets and that | Catherine Cookson.
  facts | how many did she do {all told} | Nearly a hundred.
  remark | and there's a bairn born the wrong side of the blanket in every one
  reminders/set | the [library van]'s on the second at ten so don't let us miss it | I'll remind you on the 2nd at 10.
  notebook/recall | where've i put the [books to gan back]
- |
  sums/convert | how much is [a gill] in [millilitres] | About 142 millilitres.
  dispute | never in this world a gill's half a pint | I may have that wrong.
  remark | it was in the club any road
  sums/sum | what's half of three quarters of a pound {i'm only making a small one}
- |
  due | | This is your reminder to drink a glass of water. Have you got that?
  reminders/done | i've a cup in me hand as we speak | Good.
  reminders/change | can you not make that [water] one earlier say four {i'm up all night else} | I've moved it to 4 o'clock.
  chat/praise | champion
- |
  notebook/recall | somebody's been in me [purse] | Your note says your money is in the tea caddy.
  wait | stop there while i look | All right.
  remark | it's there right enough forty pound and a button
  chat/muddled | and i as good as called that poor lass a thief what's happening to me head
  notebook/keep | put in your book that [i moved the money meself]
- |
  clock/until | is it long to easter | 23 days.
  remark | we did paste eggs in onion skins and booled them down the bank
  notebook/add | {i'll do some for the little un} [a dozen white eggs] and [a net of onions] | I've added them to your list.
  correct | not a dozen [six eggs] is plenty | I've changed that to six eggs.
  chat/glad | she's stopping the whole weekend i've aired the bed already
- |
  call/gas | i think i've left the ring on without lighting it and the house is thick with it | Get outside now, and don't touch any switches.
  help/number | who do you phone for the gas | 0800 111 999.
  help/fine | man's been and he says it's all safe now
- |
  remark | the gas bill's come and i had to sit down
  sums/minus | it's [three hundred and twelve] and last time it was [two hundred and forty] how much has it jumped | 72 pounds.
  sums/share | spread [three hundred and twelve] over [thirteen] weeks | 24 pounds a week.
  chat/uneasy | i lie there adding it up and it never comes out any better
  chat/cannot_devices | turn that radiator off in the back room
- |
  describe | lighthouse keeper's daughter rowed out to the wreck | Could it be Grace Darling?
  agree | aye her | Good. Grace Darling.
  facts | how many did she save | Nine people, with her father.
  more | is there any more to it | She died four years later, aged 26.
  remark | poor soul
- |
  chat/cannot_local | is the metro running to the coast the day
  chat/cannot_weather | will i need me big coat
  remark | you don't know much that's any use do you
  clock/time | try the time then | It's quarter to eleven.
  chat/bye | i'm away out ta ra
- |
  notebook/self | what was i called before i was married | I don't have that written down.
  remark | charlton same as the footballers but no relation
  notebook/keep | hang on to that [my maiden name is charlton] {the bank's forever asking} | I'll remember that.
  facts | which was the older one jack or bobby | Jack was the older.
  remark | their mam taught them to head a ball
- |
  chat/opening | i tell you what you might know
  facts | what was the name of that ship at greenwich that caught fire | The Cutty Sark.
  facts | what did she carry {tea weren't it} | Tea, and later wool.
  remark | i was a lighterman thirty five years and never once went aboard her
  remark | fell in the river twice mind and had me stomach pumped both times
- |
  reminders/set | i've got [the bloke coming about the boiler] between eight and one wednesday so mark my card | I'll remind you on Wednesday at 8.
  remark | which means five to one
  reminders/ask | that don't clash with my [feet] does it | The chiropodist is on Thursday at ten.
  chat/thank | lovely cheers mate
- |
  due | | This is your reminder to take your heart tablet. Have you got that?
  repeat | which one's that again | Your heart tablet.
  help/advice | does it matter having it on an empty stomach | Your pharmacist can tell you that.
  reminders/done | well it's down the hatch now | Good.
  remark | ticker's the only bit of me the quack's pleased with
- |
  describe | what's them little black things you get out the shell with a pin | Could they be whelks?
  clue | smaller you had them sunday tea with bread and butter | Cockles?
  found | [winkles] you berk | Good. The word is winkles.
  remark | we used to stick the little lids on our faces for beauty spots
- |
  notebook/recall | i can't stop here chatting i've got to get the [kids] from school | Your children are grown up. Sharon visits on Sundays.
  notebook/recall | how old's [sharon] now then | Sharon is 61.
  remark | get away
  notebook/recall | is she still with that [husband] | I don't have that written down.
  remark | let's hope not
- |
  chat/there | oi you awake | Yes, I'm here.
  clock/check | it's bank holiday today ain't it | No, it's an ordinary Monday.
  notebook/recall | so my [pension]'ll have gone in | Your pension goes in on Mondays.
  chat/cannot_local | how much is a second class stamp these days
  remark | cheaper to take it round yourself
- |
  broadcast | police are appealing for witnesses after a fire at a warehouse in barking last night
  remark | that'll be the insurance
  chat/cannot_news | what else has been going on in the world
  chat/cannot_news | who won the three thirty at kempton
  remark | mine's probably still running
- |
  remark | we went hopping every september whole family on the back of a lorry with the wallpaper for the hut
  facts | what do they actually put hops in beer for | For bitterness, and to help it keep.
  remark | all them years and i never asked
  remark | your hands went black and your sandwiches tasted of it
  chat/low | i'd give all i've got for one more night round that fire with mum
- |
  reminders/set | {nan won't remember so} can you say at quarter to five that [jade is bringing fish and chips] | I'll remind her at 4:45.
  reminders/cancel | and get rid of the one telling her to [heat up her dinner] just for tonight | I've cancelled that reminder.
  remark | nan do you want a wally with it
  notebook/notes | what notes has mum left on here
- |
  call/dose | i've just had a swig of what i thought was me cough mixture and it's the stuff for me feet | Phone 111 now, or 999 if you feel ill.
  call/unwell | i do feel a bit sick now you mention it | Please phone 111 now.
  repeat | what number did you say
- |
  words | how do you spell [diarrhoea] {it's for the form} | D, I, A, R, R, H, O, E, A.
  slower | cor blimey slow down | D. I. A. R. R. H. O. E. A.
  cancel | leave it i'll put upset stomach | All right.
  words | is it one m in [stomach]
- |
  chat/glad | guess who's had twenty five quid off the premium bonds
  sums/plus | with the [twenty five] and the [hundred and ten] in the jug what am i worth | 135 pounds.
  remark | i shan't let it change me
  chat/cannot_advise | what do you buy a boy of fourteen
  remark | he only grunts anyway
- |
  notebook/clear | start us a fresh list that one's all last week's | Shall I clear the whole list?
  agree | the lot | I've cleared your shopping list.
  notebook/add | now put down ... | What shall I put on the shopping list?
  continue | [a small tin loaf] and [some kippers] | I've added them.
  remark | her upstairs moans about the smell so i have them twice a week
- |
  chat/ailing | me plates are killing me i've been all round the market
  reminders/alarm | i'm having forty winks so rouse me at four | I'll wake you at 4 o'clock.
  due | | It's 4 o'clock. This is your alarm. Have you got that?
  reminders/snooze | do us a favour five more minutes | I'll remind you in 5 minutes.
  chat/thank | good boy ta
- |
  facts | when was it we went decimal | In February 1971.
  sums/sum | so what's seven and six in new money | 37 and a half pence.
  remark | that's what a marriage licence cost and a dog licence
  remark | i should have had the dog
  clock/age | we was spliced in [sixty two] so how many years have i done
- |
  chat/greet | hello there how bist
  notebook/recall | what time do [the meals] come | Your meals come at half past twelve.
  remark | yesterday's was either fish or rice pudding
  reminders/had | have i been out and [seen to the ferrets] | Yes, you said so at nine.
  remark | they do pong a bit but you stops noticing
- |
  facts | {i worked on <concorde> up filton} how fast did she go | About 1,350 miles an hour.
  facts | when was her last flight | In November 2003.
  remark | she came in over the suspension bridge and grown men was crying
  facts | and who built that bridge {brunel wasn't it} | Yes, Brunel designed it.
  facts | did he live to see it finished | No, he died five years before.
  remark | that's builders for you
- |
  describe | those grey things with all legs under the flowerpot we called them chuggy pigs what's the proper name | Could it be woodlice?
  agree | that's they | Good. The word is woodlice.
  remark | the bathroom's full of them
  notebook/add | write down [some powder for woodlice] for when martin goes to town
- |
  due | | This is your reminder to do your leg exercises. Have you got that?
  reminders/snooze | dreckly | I'll remind you again in ten minutes.
  remark | that physio's a slip of a maid and she's got no mercy
  chat/ailing | knee's always worse when there's damp about
  chat/cannot_weather | is it ever going to leave off raining
- |
  call/lost | i came out to post a letter and i don't know this lane at all and tis getting dark | Stay where you are and phone 999.
  help/fine | tis all right the postman's seen me and he's running me back | I'm glad you're safe.
  chat/muddled | eighty years in this parish and i couldn't find my own gate
- |
  remark | we got lost in the maze at longleat once and father climbed out over the hedge
  clock/season | what time of year do you call this | It's autumn.
  remark | thought so by the wasps
  sums/times | [eighteen] trees and about [five] sacks off each | That's 90.
  chat/low | they'll lie there and rot this year i can't do it and nobody else wants to
- |
  notebook/keep | {afore it goes} [the stop tap is behind the twin tub] don't you let me forget | I'll remember that.
  notebook/forget | and chuck out what i told you about the [oil man] {he's retired} | I've deleted that note.
  notebook/notes | what else have i told you | You have three notes. The stop tap is behind the twin tub.
  more | and the others | Martin is away in May. The vet is Mr Pocock.
  remark | tisn't much of a memoir
- |
  reminders/ask | how long have they scones had | There are 3 minutes left.
  remark | they smells done
  facts | is it devon that puts the cream on first | Yes, and Cornwall puts the jam first.
  remark | heathens
  reminders/cancel | you can knock that timer off i've took them out
- |
  chat/greet | evening mrs tucker it's marius come to help you to bed
  remark | hold the frame not me that's it nose over toes
  notebook/keep | for the record [there is a small red mark on her left heel] | I'll remember that.
  reminders/set | tomorrow at eight remind whoever's on to [check her heel] | I'll remind them tomorrow at 8.
  chat/cannot_devices | can you dim the bedroom lamp
  chat/night | night night then both of you
- |
  clock/month | what month do it say | It's June.
  remark | you wouldn't think so i've got two cardigans on
  clock/until | when's the longest day how many more days | 9 days.
  remark | then they'll start drawing in
- |
  chat/cannot_see | there's a brown envelope come what do they want
  chat/uneasy | i don't like to open they sort i've put it behind the clock
  reminders/set | when martin's here saturday at eleven say [brown envelope] | I'll remind you on Saturday at 11.
  chat/thank | that's a weight off thank you my dear
- |
  facts | who was the one that wrote tess {of the whatsits} | Thomas Hardy.
  facts | is it right his heart's buried separate | Yes, his heart is at Stinsford.
  remark | they say the cat had it off the kitchen table
  source | is that out of a book or are you guessing | It's from my encyclopedia.
  chat/cannot_joke | tell us something funny after all that
- |
  call/fire | there's smoke coming from under the stairs where the fuses are and it's crackling | Get out now and phone 999.
  wait | i'll just get the cat
- |
  remark | that smoke alarm goes off if you so much as show it a slice of bread
  notebook/lacking | i've no batteries in the drawer neither | Shall I put batteries on the list?
  refuse | no our ken gets them from work | All right.
  help/phone | send him a message to bring two square ones | I can't send messages myself.
  reminders/set | then prod me tonight to [ask ken about batteries] | At what time?
  continue | after the archers quarter past seven
- |
  chat/greet | ay up me duck
  facts | was it under a car park they found that king in leicester | Yes, Richard the Third, in 2012.
  remark | i parked on him for years
  facts | what battle was he killed at | The Battle of Bosworth.
  facts | who beat him | Henry Tudor.
  remark | i'd have said cromwell so it's a good job i asked
- |
  describe | the thing you put in a sock to darn it wooden with a stalk | Could it be a thimble?
  refuse | no no no | What else can you tell me about it?
  clue | it's named after summat you'd fry with your breakfast | A darning mushroom?
  agree | you've got it | Good. Darning mushroom.
  remark | forty years in hosiery and i can't abide a hole
- |
  reminders/set | [put the pork pie out the fridge] at twelve {it's no good cold} | I'll remind you at 12.
  due | | This is your reminder to put the pork pie out the fridge. Have you got that?
  reminders/done | i've etten it | Good.
  notebook/add | so we'll need another [pork pie]
- |
  notebook/recall | a woman rang called [beverley] and seemed to know me | Beverley is your niece.
  notebook/recall | whose is she | She is your brother Frank's daughter.
  notebook/recall | and where's [frank] living these days | I don't have that written down.
  chat/muddled | i chatted away ten minutes and hadn't a clue i felt such a fraud
- |
  sums/plus | i've done [forty two] rows and [thirty six] last night how many's that | That's 78.
  sums/minus | pattern wants [a hundred and ten] and i'm on [seventy eight] | 32 to go.
  sums/convert | and what's [four millimetre] needles in [inches] | About 0.16 inches.
  remark | that's no help to man nor beast
  chat/glad | it's for the new baby i'm a great grandma since tuesday
- |
  facts | {now} <brian clough> how many european cups did he win | Two, with Nottingham Forest.
  facts | what years | 1979 and 1980.
  remark | he bought a paper off me once and called me young man i was fifty
  chat/cannot_news | where are forest in the table
  chat/cannot_radio | is the match on anywhere stick the commentary on
- |
  due | | This is your reminder to lock the front door. Have you got that?
  chat/cannot_see | is it not locked already can you tell | I can't see the door, I'm afraid.
  reminders/done | i've been and tried it and put the chain on | Good.
  remark | we never had a key when i was a gel there was nowt to pinch
  chat/night | that's my lot for today god bless
- |
  call/intruder | there's somebody walking about downstairs and it's not our ken he's in skegness | Phone 999 now.
  help/fine | stand down it is ken they've come back early | I'm glad all's well.
  remark | i nearly brained him with the po
- |
  remark | a strange man came to the door yesterday and it turned out he was the new vicar
  remark | earring and everything
  words | what's the difference in [rector] what does that one mean | A rector is a priest in charge of a parish.
  reminders/set | he's talked me into the [coffee morning] a week on saturday so put it in | At what time?
  continue | ten i think he said | I'll remind you that Saturday at 10.
  reminders/cancel | on second thoughts take it out again {i can't face it}
- |
  chat/abilities | can you do owt besides tell the time | I can keep reminders, notes and lists, and answer questions.
  chat/cannot_order | could you send for a new ironing board cover
  chat/cannot_music | or play a bit of matt monro
  chat/cross | all that money and you can't do a blind thing
  clock/time | go on then tell me the time
- |
  help/advice | can i have a drop of whisky with these antibiotics | Please check with your pharmacist.
  remark | i'll not ask him he's a methodist
  reminders/had | was it two lots of [antibiotics] i've had today or one | You've marked one as done, at eight.
  reminders/ask | when's the next due | At two o'clock.
  chat/ailing | i've still got this bit of a tickle but it's no worse
- |
  clock/year | it's not still two thousand and twenty summat is it what year is it | It's 2027.
  clock/age | so somebody born in [thirty nine] is what | They turn 88 this year.
  remark | she tells everybody she's eighty two
  remark | i sat next to her in the infants
- |
  chat/low | nobody's called me by my first name since alf
  call/despair | i've been saving them sleeping tablets up and some nights i get them out and count them | I'm worried about you. Please ring Samaritans on 116 123.
  repeat | say the number once more | 116 123.
  help/phone | will you ring our christine for me
- |
  describe | it's a flower comes up in spring smells lovely you grow it in a bowl in the dark | Could it be a crocus?
  clue | same name as that snob on the telly | How about hyacinth?
  agree | hyacinth bucket yes | Good. The word is hyacinth.
  facts | who played her | Patricia Routledge.
  remark | my sister in law to a tee
- |
  notebook/check | tell me [gravy browning]'s on that list | It isn't on your list.
  chat/cross | i told you yesterday you cloth eared article
  notebook/add | [gravy browning] now have you got it | I've put gravy browning on your list.
  remark | we did our legs with it in the war and the dogs followed you
  chat/sorry | and i beg your pardon for the cloth ears
- |
  reminders/change | {the agency's messed us about so} dad's [shower] needs shifting from tuesday to thursday | I've moved it to Thursday.
  reminders/ask | read me out everything he's got set | Tablets at eight and six, and a shower on Thursday.
  reminders/had | has he been saying yes to the [six o'clock tablets] | Yes, he marked them done yesterday.
  remark | then why are there five in the plant pot dad
- |
  facts | what's the longest river we've got | The Severn.
  follow | and the highest hill | Ben Nevis is the highest mountain.
  correct | no in england i meant | Scafell Pike.
  remark | i went up that in my work boots with a bottle of cold tea
  chat/low | now i plan a trip to the wheelie bin
- |
  reminders/timer | set us a timer | For how long?
  continue | however long a rice pudding takes call it ninety minutes | I've set a timer for 90 minutes.
  remark | we used to fight over the skin
  notebook/lacking | and there's not a scrap of nutmeg in the house | Shall I add nutmeg?
  clock/date | what's tomorrow's date
- |
  chat/cannot_see | does this milk look off to you
  remark | it's doing summat peculiar in the tea
  clock/check | we're past the fourteenth aren't we | Yes, it's the 19th.
  remark | that would account for it
  notebook/add | [two pints of blue top] please
- |
  words | what's the opposite of [thrifty] {i'm describing my grandson} | Extravagant, or wasteful.
  remark | four pound for a coffee and he walks about with it
  sums/times | [four pound] a day [five] days a week | 20 pounds.
  follow | and over fifty two weeks | 1,040 pounds.
  remark | our first house was less than that
- |
  due | | This is your reminder that Maureen is ringing at seven. Have you got that?
  notebook/recall | which [maureen] is that | Maureen is your cousin in Goole.
  remark | oh lord that's an hour gone
  broadcast | hello maureen no i'm not doing anything go on she never and what did the surgeon say
  chat/ailing | my ear's gone numb and my neck's as stiff as a board as usual
- |
  chat/seeking | what do they call it oh you know the doings | What's it like, or what is it for?
  forget | no it's gone i can't even think what it was for | Never mind. It may come back.
  remark | i'll put the kettle on that sometimes shifts it
  found | [spirit level] that was what i was after
- |
  notebook/self | where is this i've woke up | You're at home, at 3 Canal View.
  notebook/recall | is [jack] at work | Your note says that Jack's photo is on the sideboard.
  chat/uneasy | it all looks like my things but it doesn't feel right
  notebook/recall | is anybody [coming] | Anita comes at nine.
  clock/time | and how near nine is it
- |
  facts | how old was the queen mother when ... | When what?
  continue | when she passed on | She was 101.
  remark | that's gin for you
  facts | and the queen herself what did she get to | She was 96.
  remark | i'd like a card off the king but not enough to hang about for it
- |
  reminders/set | i'm putting the [immersion] on now and if nobody tells me in an hour it'll be on till christmas | I'll remind you in an hour.
  remark | my father used to stand at the bottom of the stairs and listen to it costing money
  due | | This is your reminder about the immersion. Have you got that?
  reminders/done | switched off | Good.
  chat/praise | you've paid for yourself there
- |
  chat/cannot_advise | how do i get this microwave off defrost
  chat/cannot_see | what's this little picture on the button meant to be
  cancel | oh don't trouble i'll have it cold
  remark | a cold sausage never killed anybody
- |
  call/medical | i've caught my shin on the fender and it's pumping out i've gone through two towels | Press on it hard and phone 999 now.
  help/number | is it still three nines | Yes, 999.
- |
  remark | i'd a nosebleed at my own wedding it's on all the photos
  notebook/recall | where did the [wedding album] end up | It's in the ottoman.
  notebook/recall | what date did we get [married] | On 6 April 1961.
  clock/age | [nineteen sixty one] from now is how many | 66 years.
  chat/low | i still buy him a card
- |
  chat/greet | hi hearout it's priya the district nurse
  remark | this'll feel a bit cold sharp scratch all done
  reminders/set | can you put in that [i'm back to change the dressing] friday around eleven | I'll remind him on Friday at 11.
  notebook/keep | he's to know [the dressing must be kept dry] | I'll remember that.
  chat/bye | cheerio then
- |
  notebook/recall | what did that nurse say about my [dressing] | The dressing must be kept dry.
  help/advice | so can i have a bath with my leg over the side | It's best to ask your nurse.
  remark | we had a tin one in front of the fire and i was fifth in
  reminders/ask | when's [she back] did you say
- |
  describe | it's a place in wales we went with the caravan big rock with a tram up it | Could it be Rhyl?
  clue | posher than that | How about Llandudno?
  agree | that's it exactly | Good. Llandudno.
  words | and how the devil do you spell it | L, L, A, N, D, U, D, N, O.
  remark | no wonder we never sent a postcard
- |
  notebook/remove | i don't want them [yoghurts] after all | I've taken yoghurts off.
  follow | nor the [bananas] | I've taken bananas off.
  notebook/read | so what's she getting me | Sherry and a custard tart.
  remark | that's a balanced diet
- |
  chat/opening | now i've a bone to pick with you or a question any road
  clock/check | did you or did you not tell me it was saturday | It's Sunday today.
  dispute | it can't be you've got that wrong | My clock says that it's Sunday.
  remark | there's the bells so you win
  chat/cannot_television | what side's songs of praise on
- |
  due | | This is your reminder to take the chicken out of the freezer. Have you got that?
  reminders/snooze | i've only just sat down ask us in a bit | I'll remind you again in ten minutes.
  remark | and the cat's got on my knee so that's me stuck for the afternoon
  remark | who's a fat useless lump yes you are
- |
  sums/sum | they're putting the rent up four per cent and it's ninety six a week now what'll that be | 99 pounds 84.
  remark | and they've still not done that gutter
  reminders/set | i'll have it out with them so monday ten o'clock [ring the housing] | I'll remind you on Monday at 10.
  notebook/recall | who's [the housing woman] i spoke to last time | I don't have that written down.
  remark | she'll have left anyway they always have
- |
  facts | what was eric morecambe's proper name | John Eric Bartholomew.
  facts | and was ernie from leeds | Yes, he was born in Leeds.
  remark | twenty eight million watching and you could have had a picnic on the main road
  chat/cannot_joke | do us one of theirs
  chat/thank | never mind thanks for trying
- |
  call/unwell | it's sam from the agency norman's burning up and shivering and he wasn't like this at breakfast | Please phone 111 now, or 999 if he gets worse.
  notebook/self | what's his date of birth they're asking | 12 January 1938.
  notebook/recall | and who's [next of kin] | His daughter, Carol.
  help/fine | paramedic's been and he's comfortable now
- |
  chat/glad | i got to the end of the road and back without stopping
  sums/convert | it's about [three hundred yards] what's that in [miles] | About 0.17 miles.
  remark | you might have made it sound a bit more
  reminders/set | same time tomorrow two o'clock chase me out for my [walk]
- |
  clock/elsewhere | will they be up yet in new zealand what time have they got | It's six in the morning there.
  chat/cannot_advise | is that too early to ring do you think
  reminders/timer | give it two hours and then tell me | I've set a timer for 2 hours.
  chat/low | i've two grandchildren i've never had hold of
- |
  chat/privacy | who else gets to hear what i tell you
  chat/about | what do you run on electric
  remark | i unplug everything else at night so think yourself lucky
  chat/night | sleep tight whatever it is you do
- |
  chat/there | is there anybody in | Yes, I'm here.
  clock/part | have i missed the morning | No, it's still morning.
  remark | i dreamt i was back on the fish dock and i could smell it when i woke
  facts | when were the cod wars {i was in the thick of the last one} | The last was in 1975 and 1976.
  remark | gunboat cut our warps and the skipper threw potatoes at it
  facts | how many people live in iceland {any road} | About 390,000.
  remark | not much more than hull and they beat us
- |
  reminders/set | at seven i want reminding about my [ointment] | Do you mean this morning, or tonight?
  choose | night time | I'll remind you at 7 tonight.
  follow | and the same again tomorrow | I'll remind you tomorrow at 7 pm too.
  remark | it smells like a tarred rope but it does the trick
  notebook/recall | it's not in its usual place that [ointment] | I don't have that written down.
  remark | found it i was sat on it
- |
  describe | it's the brass thing in the wheelhouse no i've one in the hall you tap it and it says change | Could it be a compass?
  clue | for the weather | Is it a barometer?
  agree | spot on | Good. The word is barometer.
  remark | it's said stormy since nineteen ninety
  chat/cannot_radio | i like to hear the shipping forecast can you tune it in
- |
  notebook/add | we could do with [bread cakes] [marge] and [a tin of peas] | I've added those three.
  correct | [mushy peas] i should have said | I've changed that to mushy peas.
  notebook/check | is [vinegar] already down | Yes, vinegar is on your list.
  notebook/remove | it needn't be there's a full bottle | I've taken vinegar off.
  notebook/read | now from the top what have we got | Bread cakes, marge and mushy peas.
  remark | living like lords
- |
  due | | This is your reminder to weigh yourself. Have you got that?
  reminders/done | been on them already twelve stone four | Good.
  sums/convert | they'll want [twelve stone four] in [kilos] at the clinic | About 78 kilos.
  notebook/keep | make a note [seventy eight kilos on monday] | I'll remember that.
  remark | two of that's slippers
- |
  chat/low | three weeks at sea and three days home i never really knew my own lads
  notebook/recall | when was [stephen] last here | I don't have that written down.
  chat/low | i can't blame him i was never there for his
  help/phone | could you get hold of him just to say hello | I can't phone anyone myself.
  notebook/recall | have you a [number for him] at least
- |
  facts | {she was a hull lass <amy johnson>} where was it she flew to | To Australia, in 1930.
  facts | what became of her | She was lost over the Thames Estuary in 1941.
  more | tell us a bit more | Her body was never found.
  remark | her dad was in fish
  remark | everybody's dad was in fish
- |
  chat/greet | morning morning it's only lorraine
  remark | have you been smoking in here cyril it's like a kipper house
  reminders/had | did he get his [nebuliser] last night | Yes, he marked it done at nine.
  notebook/lacking | we've used the last of the gloves | Shall I put gloves on the shopping list?
  refuse | no the office sends them | All right.
  reminders/set | {i'm on a double so} let him know at twelve that [his sandwich is under the plate in the fridge] | I'll remind him at 12.
  chat/bye | behave yourselves i'm off
- |
  call/general | can somebody come i'm not right | If you need help now, phone 999.
  call/medical | i can't get my wind at all the puffer's not touching it | Phone 999 now.
  help/number | tell me the number i can't think
- |
  remark | that hill used to take my breath away even when i was courting
  clock/until | how many weeks is it to hull fair the eighth of october | 5 weeks and 2 days.
  remark | brandy snap and a pomegranate with a pin
  sums/share | if i save up [forty pounds] over [five] weeks what's that a week | 8 pounds.
  remark | that's one go on the dodgems now
- |
  chat/greet | good morning to you
  notebook/recall | now what have they done with my [glasses] | Your glasses are usually on the piano.
  remark | thirty years i played for chapel and never a wrong note that anybody mentioned
  facts | who wrote the words to abide with me | Henry Francis Lyte.
  facts | was he a yorkshireman {by any chance} | No, he was born in Scotland.
  remark | well he couldn't help that
- |
  reminders/ask | remind me what i'm down for on sunday | Chapel at half past ten, and tea at Marjorie's.
  reminders/cancel | [marjorie's] is off {she's got her sister} | I've cancelled tea at Marjorie's.
  remark | i'm not sorry her pastry would sole a boot
  reminders/change | and they've put [chapel] back to eleven | I've moved chapel to 11.
  remark | there's seven of us now and one of them's the minister
- |
  words | {it says in the parish magazine} [ecumenical] now what's that | It means bringing different churches together.
  remark | i thought it meant cheap
  words | and [narthex] | A narthex is a church's entrance porch.
  remark | then why can't they say porch
  chat/thank | thank you i'm sure
- |
  due | | This is your reminder to take your calcium tablet. Have you got that?
  remark | it's like chewing a piece of blackboard chalk
  reminders/done | there it's eaten | Good.
  help/advice | what are they supposed to be doing for me | Your doctor or pharmacist can explain that.
  chat/ailing | my fingers are all knobbles this weather same as every winter
- |
  notebook/recall | i've not heard [mother] come in | I don't have that written down.
  chat/uneasy | i don't care for the house when it's this quiet
  notebook/self | which house is this is it albion street | You're at home, at 8 Chapel Fold.
  notebook/recall | and who looks after me is it [joan] | Joan is your niece. She comes at five.
  clock/time | what o'clock is it | It's half past four.
  reminders/timer | count me down the half hour till she comes
- |
  describe | they grow it in sheds by candlelight round wakefield pink sticks | Could it be celery?
  clue | you have it with custard | Is it rhubarb?
  agree | of course it is | Good. The word is rhubarb.
  chat/muddled | born in the middle of it and i'd to ask a machine
  notebook/add | i fancy some now so [rhubarb] and [a tin of bird's]
- |
  sums/minus | the flower fund had [eighty four pounds] and i've laid out [nineteen fifty] on chrysanths | That leaves 64 pounds 50.
  sums/plus | then add mrs firth's [ten pounds] to the [sixty four fifty] | 74 pounds 50.
  repeat | seventy what | 74 pounds 50.
  chat/glad | it balances to the penny i've still got it
- |
  broadcast | a yellow warning for snow and ice is in place across the pennines until midday tomorrow
  remark | in forty seven we walked to school along the tops of the walls
  chat/cannot_weather | will it lie do you reckon
  notebook/check | have i [candles] on the list in case | No, candles aren't on your list.
  notebook/add | add them and [a bag of salt] for the path | I've added candles and salt.
  chat/cannot_devices | and leave the heating on overnight will you
- |
  reminders/set | {joan here} auntie has to [stop eating] from ten on wednesday for her blood test | Do you mean in the morning, or at night?
  choose | the second one | I'll remind her on Wednesday at 10 pm.
  notebook/keep | and if she asks [she can still drink water] | I'll remember that.
  notebook/forget | the old note about [the key being under the mat] can go | I've deleted that note.
  chat/privacy | can the carers hear what i've put in here
- |
  call/fall | i went to draw the curtains and the pouffe went from under me and my leg's at a funny angle | If you're hurt or you can't get up, phone 999 now.
  call/general | help me somebody please
- |
  chat/greet | all right our kid
  facts | what year was the munich crash {i was on my paper round} | It was in 1958.
  facts | how old was duncan edwards | He was 21.
  remark | i put sixty papers through sixty doors and i could hear them behind every one
  facts | he was dudley born wasn't he | Yes, he was born in Dudley.
  chat/cannot_news | who've united got on saturday
- |
  notebook/lacking | i'm clean out of vimto | Shall I put Vimto on the shopping list?
  agree | do | I've put Vimto on your list.
  follow | and two [barm cakes] | I've added barm cakes.
  remark | the new girl calls them rolls she's from stockport
  notebook/recall | what's [the new girl]'s name again | Your new carer is called Amara.
  slower | say it slowly so i get it right
- |
  reminders/alarm | i need to be up for six | Do you mean in the morning, or tonight?
  choose | six in the morning you barmpot | I'll wake you at 6 tomorrow morning.
  remark | it's my cataract tomorrow and they want you there before the cleaners
  chat/uneasy | you're awake while they do it you know i can't get that out of my head
  help/advice | do i take my usual tablets before i go | Please check your hospital letter, or ring them.
  chat/night | well i'll go and lie there and look at the ceiling night night
- |
  chat/glad | i can see the pattern on the lino it's like being let out
  remark | and i can see what she's been calling dusting
  reminders/set | i've these [drops] four times a day starting at eight so keep on at me | I'll remind you every day at 8.
  follow | twelve as well | I'll remind you every day at 12 too.
  reminders/ask | and when do they want me back for the [check up] | On the 26th at ten.
  clock/date | what day does the twenty sixth fall on
- |
  describe | painter fella salford did the matchstick men | How about L. S. Lowry?
  agree | lowry that's right | Good. L. S. Lowry.
  remark | he collected my grandma's rent and she said he was no oil painting himself
  facts | did he ever marry | No, he never married.
  facts | what do his pictures fetch {now} | Some have sold for millions.
  remark | and she never even offered him a cup of tea
- |
  due | | This is your reminder to put your drops in. Have you got that?
  reminders/snooze | my hands are all flour give me till i've rolled this out | I'll remind you again in ten minutes.
  sums/sum | if it's half fat to flour and i've ten ounces of flour | 5 ounces.
  chat/cannot_advise | can you use marge instead of lard in this
  remark | i'll chance it
- |
  remark | her at number twelve's been taken in again blue lights and everything
  remark | it was only wind last time
  chat/cannot_see | is that her daughter's car just pulled up
  reminders/set | tomorrow dinnertime tell me to [push a card through number twelve] | I'll remind you tomorrow at 12.
  words | is it two l's in [speedily]
- |
  chat/cross | who asked you to pipe up i was talking to the budgie
  remark | come on joey say good morning say up the blues
  notebook/add | he's low on [millet] get that wrote on the shopping | I've put millet on your shopping list.
  facts | how long do budgies live {as a rule} | Usually five to ten years.
  chat/low | it's a race between him and me and i don't want to be the one that's left
- |
  clock/check | is this the weekend | No, it's Wednesday.
  notebook/recall | then why's nobody been for the [bins] | Your bins are collected on Thursdays.
  remark | i'll let them off
  clock/month | and we're in what october | Yes, it's October.
  clock/until | how long to christmas {not that i'm bothered} | 73 days.
  remark | they've had mince pies in the asda since august
- |
  call/dose | this is amara i think mr doyle has taken his wife's tablets her box is empty and his is full | Phone 111 now, or 999 if he seems ill.
  notebook/recall | what [medication] is his wife on | I don't have that written down.
  wait | one moment i am finding the boxes | All right.
  help/fine | it's okay she took them herself and he has not had any nobody is harmed
- |
  chat/greet | howay then what's the crack
  reminders/ask | is it the [club] the night | Yes, the club is at seven.
  remark | i've had the same seat for forty year and a student was in it last week
  sums/times | pints are [three pound sixty] and there's [four] of us | 14 pounds 40.
  sums/minus | so [fourteen forty] out of a [twenty] | 5 pounds 60.
  remark | that's me domino money
- |
  remark | me leeks came second in eighty three and i still say he'd been at them with a bicycle pump
  sums/convert | what would [fourteen inches] be in [centimetres] | About 35 and a half.
  notebook/keep | {this is secret mind} [the leek feed is two parts soot to one of brown ale] store that away | I'll remember that.
  chat/privacy | that'll not get out will it
  chat/praise | good lad you can keep your mouth shut
- |
  facts | how many men was on the jarrow march | About 200.
  facts | and who was the little red haired woman that went with them | Ellen Wilkinson, their MP.
  remark | me uncle walked it and they docked his dole for not being available
  facts | who was prime minister then {that wouldn't see them} | Stanley Baldwin.
  source | and how do you come to know all this
- |
  due | | This is your reminder to charge your phone. Have you got that?
  notebook/recall | i would if i knew where the [charger] was | Your charger is behind the bread bin.
  reminders/done | right it's plugged in and the little light's on | Good.
  chat/low | divvent knaa why i bother it never rings
- |
  describe | the mat me mam made out of old coats cut in strips and poked through a sack | Could it be a rag rug?
  clue | aye but we had our own name for it | Is it a hooky mat?
  found | [proggy] a proggy mat | Good. Proggy mat.
  remark | you could point to your granda's trousers in it
  remark | a cinder spat on it once and he just put his foot on it and went on reading
- |
  chat/ailing | i'm full of cold nowt serious just snotty
  notebook/add | tell the list i want [tissues] and [them black lozenges] | I've added them to your list.
  reminders/cancel | i'll not be gannin to [the baths] so cross that out | I've cancelled the baths on Thursday.
  chat/cannot_advise | what's the way you make a hot toddy
  help/advice | how many paracetamol are you allowed in a day
- |
  notebook/recall | some bugger's had me [van] from outside | You sold your van to Gary in 2021.
  dispute | that's not right i never did | That's what I have written down.
  source | who put that in | Your daughter Michelle told me.
  notebook/recall | what did i get for the [van] | I don't have that written down.
  chat/low | they've had me van and me ladders i divvent knaa what i'm for
- |
  chat/opening | settle an argument for us
  facts | is hadrian's wall the border with scotland | No, it lies entirely in England.
  remark | there you are billy that's a pound you owe us
  facts | how long is it end to end | 73 miles.
  facts | and how long did it take them | About six years.
  remark | council's been longer on wor pavement
- |
  reminders/timer | put ten minutes on for me [broth] | I've set a timer for 10 minutes.
  chat/cannot_television | and turn over to the snooker
  broadcast | and that's a marvellous pot he just needs the pink and black for the frame
  reminders/ask | is it not ten minutes yet | There are 2 minutes left.
  reminders/change | stick another five on it
- |
  call/fire | chip pan's alight | Get out now and phone 999. Don't use water.
  help/fine | gary's got a lid on it and it's out we're both fine | I'm glad you're safe.
  notebook/add | you'd better put [oven chips] on the list
- |
  chat/greet | hello darling how are you keeping
  remark | i've been up since five turning out that sideboard
  notebook/keep | so as i know [the insurance policies are in the green handbag] | I'll remember that.
  notebook/keep | and [mum's ring is to go to tracey] i want that took down | I'll remember that.
  remark | i'm not going nowhere i just like things straight
  notebook/notes | read it all back to me
- |
  facts | {i machined for a firm that did <twiggy>'s frocks} what's her real name | Lesley Hornby.
  facts | she'd be getting on now how old is she | She was born in 1949.
  remark | nothing of her you could have posted her
  describe | what was the name of them scissors with the zigzag | Pinking shears?
  agree | them's the ones | Good. Pinking shears.
  remark | i had a needle right through that finger and the forelady said mind the cloth
- |
  due | | This is your reminder to take your lunchtime tablets. Have you got that?
  reminders/had | ain't i had them | I don't have them marked as done.
  wait | half a mo i'll look in the box | All right.
  reminders/done | they was still there so i've took them now | Good.
  chat/muddled | i'd have sworn on a stack of bibles my head's like a colander
- |
  chat/cannot_local | is the post office on roman road still open saturdays
  chat/cannot_local | what's it cost to send a parcel to spain
  clock/elsewhere | well do you know what time it is in spain | It's ten past four in Spain.
  remark | he'll be laid out by the pool like a walrus
  notebook/recall | what's the place called where [our danny] lives | Danny lives in Fuengirola.
  words | spell that for me {i'm doing the label}
- |
  remark | the krays bought my cousin an ice cream once and my aunt made her throw it away
  facts | which one died first ronnie or reggie | Ronnie, in 1995.
  follow | and the other one | Reggie died in 2000.
  remark | people say you could leave your door open well you could we had nothing
  chat/cannot_see | talking of which have i left mine open there's a draught
- |
  reminders/set | [tracey's birthday] don't let me go past it | When?
  continue | the third of march | I'll remind you on 3 March.
  clock/age | what's she going to be if i had her in [nineteen seventy] | She'll be 57.
  remark | eleven hours and he was in the pub for ten of them
  chat/cannot_order | can you have some flowers sent to her
- |
  call/intruder | there's two of them in my front room said they was from the council and one's gone upstairs | Phone 999 now.
  help/phone | you ring them they'll hear me | I can't phone anyone myself.
  help/fine | police have been love i'm shook up but i'm in one piece
- |
  chat/uneasy | i've took to sleeping in the chair with me coat on
  reminders/had | did i tell you i'd [put the chain on] | Yes, at half past six.
  chat/cannot_devices | can you put the landing light on and leave it
  chat/there | you will be there in the night won't you | Yes, I'm here all night.
  chat/thank | bless your heart
- |
  chat/greet | good morning this is comfort from bluebird care
  notebook/notes | are there any notes from the family | Yes. Tracey says that the boiler man comes on Friday.
  notebook/recall | what is the code for the [key safe] | I don't have that written down.
  remark | mama you are looking very beautiful today who did your hair
  notebook/read | tell me the shopping list i am going to tesco | Ham, tea bags and Steradent.
  notebook/clear | okay i have written it so you can empty it
- |
  describe | it's a fruit furry like a little brown egg green inside | Could it be a kiwi fruit?
  refuse | no that ain't it | What else can you tell me about it?
  clue | black pips the girl cuts the top off and gives me a spoon | Is it passion fruit?
  cancel | oh let it go i don't like them anyway | All right.
  remark | i never saw a banana till i was seven and i ate the skin
- |
  clock/time | got the right time on you | It's five to six.
  chat/cannot_television | i want the one with the chaser
  broadcast | join us after the break when four more contestants take on the beast
  chat/cannot_volume | not so loud you made me jump
  notebook/lacking | we ain't got a biscuit in the place
- |
  chat/greet | yow all right
  remark | me nan med chain in the back yard with a babby on her hip
  facts | is it true the titanic's anchor come from netherton | Yes, it was made in Netherton.
  remark | and that's the only bit that day goo wrong
  facts | how many was drowned | About 1,500.
  facts | what was the captain called | Edward Smith.
  remark | stoke mon what do you expect
- |
  reminders/set | {our maureen says} i've got to have me [feet up] for an hour after dinner so tell me at one | I'll remind you at 1 o'clock.
  due | | This is your reminder about feet up. Have you got that?
  reminders/done | they'm up | Good.
  chat/low | and what do i do now just sit here and wait for tea
  chat/cannot_joke | come on mek me loff
- |
  notebook/add | [grey peas] and [a bit of bacon] for the wench to fetch | I've added grey peas and bacon.
  notebook/check | did [scratchings] get put on | No, they aren't on your list.
  remark | just as well with my teeth
  reminders/ask | when's me [dentist] | On 2 June at quarter past three.
  clock/until | how long's that give me | 12 days.
  remark | he's only got four to look at
- |
  words | what's it mean when they put [frail] on your notes | It means weak or delicate.
  chat/low | i used to carry two hundredweight up a ladder
  sums/convert | what is [two hundredweight] in [kilos] any road | About 102 kilos.
  remark | they woe let them lift twenty five now
- |
  describe | the singer from slade with the mirrors on his hat | Could it be Dave Hill?
  clue | the other one him as shouts it's christmas | How about Noddy Holder?
  agree | ar that's him | Good. Noddy Holder.
  facts | what year did that come out | In 1973.
  remark | his dad cleaned our windows
  chat/cannot_music | doe play it whatever you do play some jim reeves
- |
  due | | This is your reminder to feed the dog. Have you got that?
  remark | he's heard you look at him
  reminders/done | it's in his bowl and it's gone | Good.
  notebook/recall | when's he due at the [vet's] | The vet's is on the 17th at four.
  chat/uneasy | there's a lump come on his side and i keep not feeling it on purpose
- |
  sums/sum | vet wants a hundred and eighty and the pdsa pays a third what's that leave me | 120 pounds.
  sums/share | [a hundred and twenty] over [six] months | 20 pounds a month.
  remark | i'll give up the paper
  chat/glad | it's only fat the lump he's just a fat dog i could have kissed her
- |
  call/unwell | i've been sick three times since dinner and i cor keep water down | Please phone 111 now.
  help/phone | ring maureen at work | I can't phone anyone myself.
  notebook/recall | give me [her work number] then | It's 01384 496 012.
  slower | too quick
- |
  remark | i was sick as a dog on the boat to the isle of man and that was before it left
  facts | what's the capital there | Douglas.
  facts | why ain't the cats got tails | It's an inherited trait in the Manx breed.
  remark | i was told it was the motorbikes
  chat/bye | i'm gooing down the garden see you in a bit
- |
  clock/year | remind me of the year | It's 2027.
  notebook/self | and i was born when | On 9 August 1940.
  facts | and who's on the throne | King Charles the Third.
  remark | i'm only practising the memory woman's coming at two
  chat/uneasy | if i get them wrong they'll have me licence off me
- |
  chat/greet | mornin my handsome
  chat/cannot_weather | is it fit for the boats to go out
  chat/cannot_local | what time's high water at newlyn
  remark | i could have told you once without looking
  clock/date | give me the date and i'll work it out | It's Monday 17 May.
  remark | about ten past four then
- |
  describe | it's the yellow stuff goes in the buns costs more than gold | Could it be turmeric?
  clue | little red threads you soak them overnight | Is it saffron?
  agree | ess saffron | Good. The word is saffron.
  reminders/set | last thing tonight i must [put the saffron to soak] | At what time?
  continue | quarter to ten | I'll remind you at 9:45 tonight.
  notebook/check | and are there [currants] on my list
- |
  reminders/timer | fifty minutes please for the [pasties] | I've set a timer for 50 minutes.
  remark | that carer put carrot in one and i haven't felt the same about her since
  due | | Your timer is done. Have you got that?
  reminders/snooze | they're a bit pale yet call me again in five | I'll remind you in 5 minutes.
  remark | oven's slow on the left always was
- |
  facts | when did south crofty shut {father was there all his life} | It closed in 1998.
  facts | who was it invented the miner's lamp {penzance man} | Humphry Davy.
  more | what else did he do | He discovered sodium and potassium.
  remark | and now he's got a seagull on his head all day
- |
  notebook/recall | [denzil] ought to be in by now the tide's turned | Your note says that Denzil's bench is on the quay.
  chat/low | i still listen for his boots
  chat/about | did you ever have anybody
  remark | no i don't suppose you did
  clock/time | how late is it
- |
  reminders/set | {it's kerensa} gran's [flu jab] is at the surgery saturday at five past nine please remind her | I'll remind her on Saturday at 9:05.
  correct | nine fifty not five past {i read it wrong} | I've changed it to 9:50.
  notebook/keep | also [she needs a top with loose sleeves] can you hold on to that | I'll remember that.
  chat/abilities | is there other stuff you do that we're not using
- |
  remark | the whole village is holiday lets there's not a light on from november to easter
  sums/share | they're asking [fourteen hundred pounds] for [seven] nights next door | That's 200 pounds a night.
  remark | that was the net loft
  chat/low | i could shout all night down here and there'd be nobody to hear it
- |
  call/gas | the bottle gas is leaking i can smell it all through and i've a headache coming | Get outside now, and don't touch any switches.
  repeat | don't do what | Don't touch any switches. Get outside.
  help/fine | i'm out and jago's turned it off at the bottle i'm right as rain
- |
  due | | This is your reminder to put your hearing aids in. Have you got that?
  repeat | eh | Put your hearing aids in.
  chat/cannot_volume | you'll need to be louder than that
  reminders/done | oh my aids yes they're in now | Good.
  remark | i preferred it before i can hear the fridge
- |
  chat/seeking | i'm trying to think of that man's name and i'm blowed if i can | What can you tell me about him?
  clue | did the gardening on television with a pipe | Could it be Alan Titchmarsh?
  clue | long before him | How about Percy Thrower?
  agree | dear of him yes | Good. Percy Thrower.
  chat/cannot_advise | he'd have known when should i cut back my hydrangea
- |
  chat/greet | how do
  remark | i've seen a curlew this morning first one this year
  clock/season | so is it spring by rights | Yes, it's spring.
  notebook/recall | i mun get up to them [yows] they'll be lambing | Your son Richard looks after the sheep now.
  remark | after a fashion
  notebook/recall | what time's [richard] look in | Richard calls in at six.
- |
  sums/times | [two hundred and ten] lambs at [ninety five pound] | 19,950 pounds.
  remark | and he tells me there's no money in it
  sums/convert | how many [acres] is [sixty hectares] | About 148 acres.
  remark | it were bigger when it were in acres
  chat/cannot_local | what were gimmers making at hawes on tuesday
- |
  describe | thing for catching a sheep by t'neck long stick wi a horn end | Could it be a crook?
  agree | aye | Good. The word is crook.
  chat/muddled | i've carved dozens it's coming to summat when i can't name one
  facts | what were that vet really called that wrote the books | James Herriot's real name was Alf Wight.
  remark | he'd his arm up one of ours in fifty nine
- |
  due | | This is your reminder to take your Parkinson's tablet. Have you got that?
  reminders/done | i heard thee it's going down now | Good.
  remark | i could get a drench down a tup easier than i get these down me
  reminders/ask | how many more lots is there today | Two more, at four and at eight.
  reminders/change | mek the [eight o'clock one] half past {i like to see the end of my programme}
- |
  remark | i were stuck in a drift on buttertubs two nights wi nowt but a dog and a bag of ewe nuts
  remark | dog had most of them
  chat/ailing | it's left me wi chilblains every winter since
  chat/cannot_devices | is there a way you can mek that fire go up a bar
  chat/cross | useless object
- |
  chat/low | in two thousand and one they shot the lot and i stood at that gate
  chat/low | it were the quiet after i've never got shut of it
  call/despair | i've thought more than once lately it'd be simplest to walk up to the tarn and not come back | I'm worried about you. Please ring Samaritans on 116 123.
  help/phone | happen you could get richard
- |
  chat/greet | hello mr alderson and hello hearout it's becky
  remark | sorry i'm late i was behind a tractor from leyburn
  reminders/had | has he [had a wash] or is he having me on | I don't have that marked as done.
  reminders/set | every morning at half eight could you prompt him to [put his teeth in] | I'll remind him every day at 8:30.
  notebook/add | and he's asked for [wensleydale] and [fruit cake] | I've added them to the list.
  notebook/forget | that note about [the stairlift being broken] is out of date so bin it
- |
  facts | what's the highest pub in england {as if i didn't know} | The Tan Hill Inn.
  facts | how high up is it | 1,732 feet.
  remark | i met the wife there she were sheltering
  clock/age | that were [fifty seven] so how long sin | 70 years.
  remark | it's nobbut just stopped raining
- |
  notebook/keep | i want it writing down that ... | What shall I remember?
  continue | [the dog goes to becky if owt happens] | I'll remember that.
  remark | richard would only have her in a shed
  remark | wouldn't he fly eh you like your hearthrug
  chat/night | come on lass bed
- |
  clock/part | is it getting light or getting dark | It's getting dark. It's the evening.
  reminders/had | have i had my [tea] | Yes, you told me at five.
  remark | it can't have been up to much
  chat/cannot_advise | what could i have for a bit of supper
  notebook/lacking | there's no cream crackers
- |
  chat/opening | can i just ask you something
  notebook/recall | that lady with the lanyard who [does my tablets] is she family | That's Dawn, your carer.
  remark | i thought she was very free with the cupboards
  notebook/recall | do i [pay her] | The council and your son arrange that.
  chat/thank | that's set my mind at rest ta
- |
  remark | i was a clippie on the number eleven and i could run up them stairs with a full ticket machine
  facts | when did they take the routemasters off | Mostly by December 2005.
  facts | who was in on the buses {the one who played stan} | Reg Varney.
  facts | wasn't he first to use a cash machine | Yes, in Enfield in 1967.
  remark | and i've still not
- |
  due | | This is your reminder that Dial-a-Ride is coming at ten. Have you got that?
  notebook/recall | where am i [going] | You go to the lunch club on Tuesdays.
  reminders/done | right got you i'll get me shoes on | Good.
  chat/cannot_see | do these two match or is one navy
  chat/bye | toodle oo
- |
  chat/glad | i had a dance today with a man who had all his own hair
  remark | he trod on me twice and my foot's black and blue but it was worth it
  describe | what's that dance slow slow quick quick slow | The foxtrot?
  agree | that's it | Good. The word is foxtrot.
  reminders/set | next tuesday at nine put me in mind to [wear the blue] | I'll remind you on Tuesday at 9.
  chat/cannot_music | got any victor silvester
- |
  words | another way of saying [sorry] {for a sympathy card i've put it twice} | You could say saddened.
  words | two d's | Yes. S, A, D, D, E, N, E, D.
  remark | i'm not really he was a horrible man
  notebook/add | i'm getting through them so [sympathy cards] a packet
- |
  call/medical | he's choking on his dinner he's gone blue he can't cough | Phone 999 now.
  help/fine | it's come up it was a bit of gristle he's breathing and swearing | I'm glad he's all right.
  help/advice | should he see somebody after that | Ring 111 and they'll advise you.
  notebook/keep | put a note for the carers [cut his meat up small]
- |
  remark | i nearly choked when she told me what she paid for that settee
  sums/minus | [eighteen hundred] and it was reduced from [two thousand four hundred] what's she reckon she saved | 600 pounds.
  sums/sum | what's that as a percentage | 25 per cent.
  remark | and you can't get out of it once you're in
- |
  reminders/cancel | no more about the [antibiotic] thank you i've finished the course | I've cancelled that reminder.
  reminders/ask | what others have you got lined up for me | Bins on Monday, and the optician on the 12th.
  reminders/change | the [optician] rang and it's the fifteenth instead | I've moved it to the 15th.
  chat/praise | you're more on the ball than that receptionist
- |
  facts | what's the capital of ... | The capital of where?
  continue | oh where the carer's from zimbabwe | Harare.
  facts | did that used to be salisbury | Yes, until 1982.
  clock/elsewhere | what time would it be there {she rings her little boy at her break} | It's one o'clock in Harare.
  remark | she's not seen him for two years and she's here cutting my toast
- |
  notebook/recall | my [teeth] have walked | Your teeth are in the pot in the bathroom.
  dispute | you're wrong there i've just looked | That's all I have written down.
  remark | oh they're in
  chat/sorry | my mistake i take it back
- |
  due | | This is your reminder to water the tomatoes. Have you got that?
  reminders/snooze | too hot yet it'll scorch them try me at seven | I'll remind you at 7.
  remark | greenhouse is like an oven i was wringing wet in two minutes
  facts | what year was the big drought | 1976.
  remark | we shared bathwater and then the runner beans had it
- |
  notebook/recall | is it this week or next the [wedding] | Gemma's wedding is on Saturday 12 June.
  clock/until | which is how many days | 9 days.
  notebook/recall | and what's [the lad she's marrying] called | He's called Tom.
  notebook/recall | what's [he do] | I don't have that written down.
  remark | summat with computers in his bedroom
  chat/uneasy | i'm frightened of showing her up in front of all them people
- |
  chat/about | how old are you then
  chat/about | and where were you made china i suppose
  remark | i've a sheffield knife in that drawer older than the queen mother and it'll still split a hair
  facts | who was it found out stainless steel | Harry Brearley, in 1913.
  remark | my mam were a buffer girl and came home wrapped in brown paper
- |
  call/lost | it's his wife he went for the paper at eight and it's gone one and nobody's seen him | Phone 999 now and say that he's missing.
  help/number | is it nine nine nine for that or the other one | Phone 999.
  help/fine | they've found him sat outside the old works he's safe | I'm so glad.
  chat/low | he'd his snap tin with him i had to go in the pantry for a minute
- |
  reminders/set | when it gets to four say [casserole] to me | I'll remind you at 4 o'clock.
  remark | he'll not eat it but i like to have offered
  chat/ailing | i'm jiggered i've not had a full night in months
  reminders/alarm | let me have twenty minutes and then wake me | I'll wake you in 20 minutes.
  chat/thank | you're a pal
- |
  broadcast | have you had an accident in the last three years that wasn't your fault
  remark | i had three and they're all in their fifties
  chat/cannot_news | has anything happened about them doctors' strikes
  clock/check | it is the first today isn't it | Yes, it's 1 July.
  remark | white rabbits
- |
  describe | you wind it and it squeezes the water out two rollers | Is it a mangle?
  agree | mangle yes | Good. The word is mangle.
  remark | our jean put her plait through it and we'd to wind her back
  describe | and the thing like a little stool on a pole for the tub | Could it be a washboard?
  notebook/recall | is [jean] coming this week | Jean visits on Fridays.
  recall | what was it i wanted before that
- |
  notebook/remove | scratch the [corned beef] {i can't work the key} | I've taken corned beef off.
  notebook/add | i'll have [sliced ham] in its place | I've added sliced ham.
  remark | i opened my thumb on one in nineteen seventy and you can still see the mark
  notebook/read | how's the list looking | Sliced ham, beetroot and a small loaf.
  chat/cannot_order | now send that off to morrisons
- |
  facts | was it hillary got up everest first or the other chap | Hillary and Tenzing reached the top together.
  facts | and that was coronation year | Yes, 1953.
  remark | twenty six of us round a nine inch screen and it was raining on that too
  sums/share | we'd one tin of salmon and [fifty two] sandwiches between [twenty six] | 2 each.
  remark | i only got one
- |
  due | | This is your reminder to empty your catheter bag. Have you got that?
  chat/cross | must you bawl that out i've got company | I'm sorry.
  chat/cannot_volume | keep your voice down in future
  reminders/snooze | come back to me when she's gone half an hour | I'll remind you in 30 minutes.
  chat/low | i didn't know where to put my face
- |
  chat/there | hello hello is it working | Yes, I'm listening.
  remark | we had a power cut and all the clocks are flashing
  clock/time | so what should they say | It's 11:23.
  chat/cannot_advise | how do i set the one on the cooker
  remark | it can flash then
  help/advice | will my insulin be all right with the fridge off two hours
- |
  notebook/self | what's my own phone number i never ring it | It's 0191 498 0123.
  slower | again and not so fast | 0191. 498. 0123.
  notebook/self | and me full name as it is on the pension | Margaret Ann Robson.
  remark | nobody's called us margaret since the priest
- |
  reminders/set | there's a thing i've to do on friday | What shall I remind you to do?
  forget | that's just it i don't know | Never mind. Tell me when it comes back.
  remark | there's a knot in my hanky and all
  reminders/set | {got it} [pay the milkman] friday teatime | I'll remind you on Friday at 5.
  sums/times | it's [ninety five pence] a pint and i have [five]
- |
  facts | who was the comedian with the tickling stick | Ken Dodd.
  facts | did he get sent down over his tax | No, he was acquitted.
  remark | we went in at seven and came out at ten to one and missed the last bus
  facts | where was it he lived | Knotty Ash, in Liverpool.
  remark | i always thought he'd made that up
- |
  chat/muddled | i've been stood in this pantry five minutes and i couldn't tell you why
  recall | did i say what i was going for | You were asking about the gravy boat.
  notebook/recall | and where is the [gravy boat] | It's on the top shelf of the dresser.
  remark | it can stop there i'm not climbing i'll use a jug
- |
  reminders/had | has mum [done her inhaler] today does it say | Yes, at ten past eight.
  follow | what about yesterday | I don't have it marked for yesterday.
  notebook/keep | {right} something to raise with the doctor [she's missing her inhaler at weekends] please note | I'll remember that.
  remark | i'm not telling tales mum i'm just keeping track
  chat/bye | we're off to the garden centre back about four
- |
  sums/plus | bus was [two pound] dinner was [six fifty] and the raffle [a pound] tot that up | 9 pounds 50.
  chat/glad | and i won a bottle of bubble bath so i'm in profit
  remark | i've only a shower
  notebook/keep | [the bubble bath is for dawn's christmas box] remember that for me
- |
  call/unwell | summat's not right with me today i'm all shivery and it burns when i pass water | Please phone 111 or your doctor today.
  notebook/recall | what's the [surgery number] | It's 0114 496 0321.
  chat/thank | right thanks i'll ring
- |
  clock/month | have we gone into december | Yes, it's December.
  notebook/recall | whose turn is it to have me for [christmas] | You're going to Alan's for Christmas.
  chat/low | they pass me round like a parcel and nobody wants it when the music stops
  remark | and she does her sprouts with nuts in
  notebook/add | i'll take my own [bottle of advocaat] get that listed
- |
  describe | the fella that did the magic wrong in a red hat | How about Tommy Cooper?
  agree | just like that | Good. Tommy Cooper.
  remark | he died on the stage and we all sat there laughing we thought it was the act
  facts | what year would that be | 1984.
  facts | he was welsh by birth am i right
- |
  due | | This is your reminder to put the recycling out. Have you got that?
  reminders/done | lad next door's took it out for me | Good.
  remark | he's covered in tattoos and he's the only one in the street with any manners
  notebook/recall | what's [the lad next door] called i can't keep saying lad | He's called Connor.
  reminders/set | saturday morning i want to [give connor a fiver] so say so
- |
  chat/abilities | what was it our sandra said you could do for me | I can keep reminders, notes and lists, and answer questions.
  facts | {try this then} what's the river at york | The Ouse.
  follow | at ripon | The Ure.
  follow | and halifax | I don't know that about Halifax.
  remark | two out of three you'd have scraped into the grammar
- |
  notebook/clear | rub all that shopping out i'm going in for my op and it'll only go off | Shall I clear the whole list?
  agree | yes every bit | I've cleared your shopping list.
  reminders/cancel | and no [milk money] reminder while i'm away | I've cancelled that reminder.
  chat/uneasy | i've cleaned the oven and done all the ironing just in case you know
  chat/bye | well so long old lad look after the place
- |
  remark | i was a dinner lady twenty six years and i can still tell a child's lying by its ears
  describe | what was that pudding they called frogspawn | Could it be semolina?
  clue | lumpier than that | Is it tapioca?
  agree | ugh yes | Good. The word is tapioca.
  facts | what's it made from {i never liked to ask} | From the root of the cassava plant.
  remark | well it never tasted of a plant
  sums/times | [three hundred] dinners a day for [a hundred and ninety] days how many's that
- |
  clock/date | i've lost my place in the week | It's Thursday 22 April.
  reminders/ask | then haven't i got somebody coming | The occupational therapist is coming at two.
  words | what does [occupational] mean {i've not got an occupation} | It means to do with work or daily activities.
  remark | she'll be after my rugs they all are
  reminders/set | half one tell me to [hide the steps] | I'll remind you at 1:30.
  chat/privacy | and don't you go repeating that to her
- |
  due | | This is your reminder to take your thyroid tablet. Have you got that?
  reminders/done | beat you to it | Good.
  reminders/timer | i've to wait thirty minutes for my cup of tea so tell me when | I've set a timer for 30 minutes.
  remark | longest half hour of the day
  reminders/ask | is it nearly up | There are 21 minutes left.
  chat/cross | oh you're doing it on purpose
- |
  notebook/recall | i put my [bus pass] somewhere safe and that's the last i saw of it | It's in the front pocket of your shopping trolley.
  chat/praise | you little marvel
  chat/cannot_local | does the five seven six still stop outside the library
  chat/cannot_weather | and is it blowing out because i've just had my hair set
  remark | i'll take a rainmate to be on the safe side
- |
  facts | {i once served <alan bennett> a teacake} is he leeds born | Yes, he was born in Armley.
  facts | what did his father do | He was a butcher.
  remark | he left half of it
  facts | who was the old actress he always used {the cream cracker one} | Thora Hird.
  facts | she was morecambe was she | Yes, she was born in Morecambe.
  remark | i'd have put her down for blackpool
- |
  notebook/lacking | the sugar basin's showing its bottom and there's none in the cupboard | Shall I add sugar to the list?
  agree | you might as well | I've added sugar.
  follow | [icing sugar] too | I've added icing sugar.
  remark | i'm doing buns for the hospice i like to keep in with them
  sums/sum | if four ounces makes twelve what do i need for thirty | 10 ounces.
  sums/convert | and [three fifty fahrenheit] on this new oven in [centigrade]
- |
  chat/low | i walked past the school at playtime and not one of them knew me
  remark | they have a salad bar now
  chat/cannot_radio | let's have jeremy vine on i feel like disagreeing with somebody
  broadcast | so should pensioners have to retake their driving test give us a call
  remark | i never took it the first time
- |
  reminders/set | {hiya it's neil} can you get my mother to [have a drink of something] about eleven every day | I'll remind her every day at 11.
  follow | and at three | I'll remind her every day at 3 too.
  remark | no mother sherry doesn't count
  notebook/keep | she keeps asking so tell her [the car is at neil's house being looked after] | I'll remember that.
  notebook/notes | what have you got saved so far
- |
  notebook/recall | there's a space where my [car] should be | The car is at Neil's house being looked after.
  remark | looked after my foot his wife's running round in it
  help/phone | get him on the line | I can't phone anyone myself.
  chat/cross | you're in it with them aren't you you sneaky little tin
  chat/low | it was the last thing i had that went where i wanted
- |
  call/fall | i've slid off the side of the bed and i'm wedged between it and the wardrobe | If you're hurt or you can't get up, phone 999 now.
  wait | give me a minute i'm trying to get a purchase | All right.
  call/fall | no it's no good i'm down here for the duration | Phone 999 now, or press your pendant.
  help/fine | two nice firemen have stood me up and i'm none the worse
- |
  chat/greet | salaam good morning it's nasreen here for mrs holroyd
  remark | let's have these curtains open and see what sort of day it is
  notebook/recall | which day does her [bedding] get changed | Her bedding is changed on Mondays.
  notebook/add | we need [washing powder] non bio and [bin liners] | I've added them to the list.
  reminders/had | has her [pain patch] been done this week | Yes, it was marked done on Saturday.
  chat/thank | thanks that saves me ringing the office
- |
  chat/greet | good evening my friend
  remark | i came to bradford in sixty one with three pounds and a cardboard suitcase and did nights at lister's
  clock/age | how many years is that from [nineteen sixty one] | 66 years.
  remark | i was only stopping for five
  facts | how tall is lister's chimney | About 249 feet.
  remark | they say the directors had dinner on top of it
  clock/elsewhere | what is the time in mirpur just now
- |
  reminders/alarm | friday i must be awake by five | Do you mean in the morning, or the evening?
  choose | morning morning | I'll wake you on Friday at 5 am.
  help/advice | is it safe for me to fast with my sugar | Please ask your doctor or diabetes nurse.
  remark | my daughter is a pharmacist and she has already said no so i am asking around
  notebook/add | [dates] and [a big tub of yoghurt] on the list please
- |
  describe | the wooden thing that flies across the loom with the thread inside | Is it a bobbin?
  clue | the bobbin goes in it it's pointed both ends | Could it be a shuttle?
  agree | shuttle yes yes | Good. The word is shuttle.
  remark | one came out and went past my ear like a bullet and the overlooker only asked if it was damaged
  chat/muddled | i am losing it in two languages now
- |
  due | | This is your reminder to take your metformin. Have you got that?
  reminders/snooze | after my chapati it has to go with food | I'll remind you again in ten minutes.
  chat/cannot_news | what is the score at headingley
  facts | how many hundreds did boycott get {altogether} | 151 first-class centuries.
  remark | and i slept through most of them
- |
  chat/greet | eh up
  clock/check | am i right in thinking it's pension day monday | Yes, it's Monday.
  remark | i used to like the queue it was the only place you heard anything
  sums/minus | i get [two hundred and twenty] and [sixty eight] goes straight out on bills what's mine | 152 pounds.
  sums/share | and [a hundred and fifty two] over [seven] days | About 21 pounds 71 a day.
  remark | i'll not be buying a racehorse
- |
  facts | how many times did red rum win the national | Three times.
  facts | didn't they train him on the sands | Yes, at Southport.
  remark | i had a shilling each way on the one that came second every blessed time
  facts | where's he buried | At the winning post at Aintree.
  remark | it's a better plot than i've got
  chat/cannot_local | what's the favourite paying in the two o'clock
- |
  notebook/keep | [i owe albert six pounds] put that where i'll find it | I'll remember that.
  correct | {tell a lie} it's [eight pounds] | I've changed that to eight pounds.
  remark | he'll not ask he'll just look at me
  reminders/set | and on thursday before dominoes say [albert's money] | At what time?
  continue | sixish | I'll remind you on Thursday at 6 pm.
  chat/thank | grand thank you
- |
  notebook/forget | i've squared up with [albert] so that note can come out | I've deleted that note.
  chat/low | he's going to live at his daughter's in kent so that's thursdays finished
  reminders/cancel | you'd best take [dominoes] off altogether | I've cancelled dominoes on Thursdays.
  chat/about | i don't suppose you play
  remark | you'd only cheat
- |
  chat/cannot_see | what's that dripping can you hear it
  remark | it's my mac on the back of the door
  chat/ailing | i got soaked and now my shoulder's giving me gyp like it does
  notebook/recall | have i any of that [deep heat] anywhere | It's in the bathroom cabinet.
  remark | stinks the house out but you know it's working
- |
  describe | a town beginning with c where they have the bent spire | Could it be Chesterfield?
  agree | that'll be it | Good. Chesterfield.
  facts | why is it twisted | Probably unseasoned timber and heavy lead.
  remark | that's not what my grandad told me but his wasn't fit to repeat
  describe | now four down a female swan three letters | A pen?
  refuse | can't be it ends in b
- |
  due | | This is your reminder to shave. Have you got that?
  chat/low | who for
  reminders/ask | is anybody coming | Lisa is coming at three.
  reminders/done | oh well in that case i'm off to do it now | Good.
  remark | i've cut myself that often i've shares in toilet paper
- |
  call/dose | i've took two of the strong painkillers and then forgot and took two more and i think two before that | Phone 111 now for advice.
  call/unwell | i'm going ever so woozy | Phone 999 now.
  call/general | help
- |
  remark | doctor's took me off two tablets and put me on three others
  notebook/keep | get this down [the pink one is instead of the white one] | I'll remember that.
  reminders/change | and the [bedtime tablets] want to be nine now not ten | I've moved it to 9 pm.
  help/advice | he said summat about grapefruit am i not to have it | Please check that with your pharmacist.
  remark | i've not had one since nineteen seventy five but now i fancy it
- |
  chat/opening | i've been meaning to ask you
  facts | what's the name of that big rusty angel at gateshead who made it | Antony Gormley made the Angel of the North.
  facts | how wide's the wings | 54 metres.
  remark | i said it was an eyesore and now i wave at it
  remark | the welding's good i'll give them that
  facts | when did it gan up
- |
  reminders/set | give us a dig at twenty past to [take me washing out] | I'll remind you at twenty past.
  chat/cannot_weather | is it a drying day
  remark | monday was washday if the king was dying
  due | | This is your reminder to take your washing out. Have you got that?
  reminders/done | it's on the line pet | Good.
  chat/cannot_advise | how do you get beetroot out of a blouse
- |
  notebook/recall | there's a man in that chair some nights says he's me [husband] | Your husband is Tommy. He lives here with you.
  notebook/recall | where's [tommy] now then | Tommy goes to the allotment in the mornings.
  chat/uneasy | i wish he'd hurry up i get all churned up when i'm left
  clock/time | what's the clock say | It's half past eleven.
  notebook/recall | and he's [back] when
- |
  chat/greet | it's tommy how's things
  reminders/had | did she have her [memory tablet] when you said | Yes, she marked it done at nine.
  chat/low | she called us mister this morning fifty eight years
  remark | i've fetched her some sweet peas she still knows what they are
  notebook/keep | if she asks tell her [tommy is never more than an hour] | I'll remember that.
  chat/thank | you're a help you know cheers
- |
  describe | that band from newcastle house of the rising sun | The Animals?
  agree | aye | Good. The Animals.
  facts | what did they call the singer | Eric Burdon.
  remark | we saw them at the club a gogo and she lost a shoe
  chat/cannot_music | could you not put it on she might perk up
  chat/glad | she's singing it herself listen to that every word
- |
  sums/convert | the bairn was [three point six kilos] what's that in proper [pounds] | About 7 pounds 15 ounces.
  remark | canny size
  notebook/keep | note down [the new baby is called arlo] | I'll remember that.
  remark | sounds like a margarine
  words | does [arlo] mean anything | I don't know that word.
  remark | no i didn't think so
- |
  due | | This is your reminder to test your pendant. Have you got that?
  repeat | test me what | Test your pendant.
  broadcast | hello no i'm fine pet it's just the monthly test aye and yourself ta ta
  reminders/done | that's that done | Good.
  remark | she's in wigan that woman imagine
- |
  notebook/read | what's on the messages | Mince, leeks, suet and Fairy Liquid.
  notebook/remove | nee [leeks] we've a garden full | I've taken leeks off.
  notebook/add | and put some ... | What shall I put on the shopping list?
  forget | eeh it's away | Never mind.
  notebook/add | [barley] that was it on the list | I've put barley on your list.
  chat/praise | you've the patience of a saint
- |
  call/intruder | somebody's trying the back door handle and there's a torch in the yard | Phone 999 now.
  chat/cannot_see | can you see who it is | I can't see, I'm afraid. Phone 999 if you're in danger.
  help/fine | it's all right it's next door looking for his cat false alarm
- |
  remark | they were shouting and bawling in the back lane till two but it was only a hen party
  chat/ailing | so i'm yawning me head off
  clock/part | is it afternoon yet | Yes, it's just gone noon.
  reminders/alarm | then i'll shut me eyes get us up at half one | I'll wake you at 1:30.
  chat/cannot_devices | draw them blinds for us
- |
  chat/greet | morning squire
  facts | {i did the knowledge in sixty six so i ought to know} who built st paul's | Sir Christopher Wren.
  facts | and he's buried in it ain't he | Yes, in the crypt.
  facts | what year was the great fire | 1666.
  remark | started in a baker's and you still can't park there
  remark | i could give you manor house to gibson square now every turning
  chat/muddled | but ask me what i had for breakfast and there's nothing there
- |
  notebook/recall | where's me [cab keys] i'm losing money sat here | You gave up the cab in 2015.
  remark | did i well the traffic was getting silly
  notebook/recall | who had me [badge] | Your badge is in the frame in the hall.
  remark | i had that judy garland in the back once she never stopped talking
  facts | did <judy garland> die in london | Yes, in 1969.
  facts | how old was she
- |
  sums/sum | fare's eighteen sixty and he tips fifteen per cent what's the tip | 2 pounds 79.
  remark | i had that before you did
  sums/times | try [seventeen] [twenty threes] | 391.
  chat/glad | i got that and all there's life in the old dog yet
- |
  due | | This is your reminder to take your prostate tablet. Have you got that?
  reminders/done | yes guv all swallowed | Good.
  remark | i know every gents between here and heathrow
  reminders/set | i'm seeing the [waterworks man] on the eighteenth at ten past eleven bung that in | I'll remind you on the 18th at 11:10.
  clock/date | what's the eighteenth a wednesday | It's a Thursday.
  chat/cannot_local | what's the blackwall tunnel like this morning
- |
  describe | the jewish cake no bread ring shaped you get them down brick lane at three in the morning | A bagel?
  agree | beigel we say but yes | Good. The word is bagel.
  notebook/add | stick [half a dozen beigels] and [a bit of salt beef] down for michael | I've added them to your list.
  remark | he'll get them in waitrose and they'll be like bath sponges
  notebook/check | did the [pickled cucumbers] make it on there
- |
  chat/greet | hello i'm ioana the live in carer i start today
  chat/about | are you always switched on
  chat/privacy | do you record my voice also
  notebook/recall | what time does he like to [go to bed] | He goes to bed at half past ten.
  words | he says he wants a [kip] what is this | A kip is a short sleep.
  remark | okay so not the fish
- |
  chat/low | it's a funny thing having a girl of twenty five wash your back you just look at the taps
  remark | she's very good mind she's got a degree
  facts | what's the capital of romania {so i've got something to say to her} | Bucharest.
  facts | what money do they use there | The leu.
  repeat | the what | The leu.
  remark | i'd better not lead with that
- |
  reminders/ask | {michael here} what has dad got in the diary next week | The hospital on Thursday, and the barber on Friday.
  reminders/change | swap the [barber] to saturday morning | At what time?
  continue | let's say half ten | I've moved it to Saturday at 10:30.
  remark | you haven't got enough to be worth the trip dad
  reminders/set | and get him to [ring auntie freda] tonight {she's been on at me} | At what time?
  cancel | actually don't he's shaking his head
- |
  broadcast | this is a customer announcement the central line is suspended between leytonstone and
  chat/cannot_radio | get that off and find us some talking
  chat/cannot_news | did spurs win
  remark | don't tell me i can guess
  chat/night | i'm turning in goodnight all
- |
  call/medical | this is ioana he is on the chair and he is not answering me and his lips are grey | Phone 999 now.
  help/number | in england it is nine nine nine or one one two | Either will work. Phone now.
  notebook/self | what is the address here | 22 Clayhall Avenue, Ilford.
  help/fine | he is awake the paramedics say it was a faint and he is okay
- |
  chat/greet | alright me babber
  remark | i was thirty years at wills's stripping leaf and they give us free fags with our pension
  facts | who was it brought tobacco over {raleigh} | Walter Raleigh made it popular.
  facts | and they cut his head off didn't they | Yes, in 1618.
  remark | so twasn't the smoking that killed him
  chat/ailing | i've got me usual cough this morning
- |
  notebook/recall | where's that [remote] to now | It's usually down the side of your chair.
  remark | so it is and a toffee
  chat/cannot_television | can't you just put bargain hunt on and save me the bother
  clock/time | or have i missed it what time is it | It's ten past one.
  remark | missed it
- |
  describe | that film star from horfield ever so smooth his real name was archie | Could it be Cary Grant?
  agree | that's he | Good. Cary Grant.
  facts | how many wives did he have | Five.
  remark | our mum saw him buying fish and chips and had to be sat on a wall
  more | go on about him | He died in 1986, aged 82.
  remark | he kept his figure
- |
  due | | This is your reminder to put the lottery on. Have you got that?
  reminders/snooze | tis emptying down i'll go later so tell me at three | I'll remind you at 3 o'clock.
  chat/cannot_local | what was saturday's numbers
  sums/times | [two pound] a week for [fifteen hundred] weeks what have i give them | 3,000 pounds.
  remark | i wish i hadn't asked
- |
  reminders/set | {mind} i don't miss [our shirl's anniversary] on the thirtieth | I'll remind you on the 30th.
  clock/age | they got wed in [eighty seven] so which one's this | It's 40 years.
  facts | what's forty years is that ruby | Yes, it's ruby.
  remark | i gave it six months
  chat/cannot_advise | is a tenner in a card too mean
- |
  notebook/lacking | not a drop of squash left | Shall I put squash on the list?
  remark | oh look at that gull he's got a whole slice of pizza
  notebook/add | sorry yes [lemon barley] | I've put lemon barley on your list.
  notebook/check | and is the [cat litter] on | Yes, it's on your list.
  chat/thank | cheers drive
- |
  chat/uneasy | a man rang up about my bank and i didn't tell him nothing but my stomach's been in knots since
  chat/cannot_local | can you look and see if my money's still there
  help/phone | well phone our shirl then | I can't phone anyone myself.
  reminders/set | when she comes at five i got to [tell shirl about the phone call] | I'll remind you at 5 o'clock.
  chat/low | they must have a list of silly old women and i'm on it
- |
  call/fire | my electric blanket's smouldering there's a brown hole in it and it's getting bigger | Get out now and phone 999.
  repeat | what's that you say
- |
  remark | we had a chimney fire one christmas and dad put the turkey out on the lawn before he came back for us
  clock/until | how many sleeps till christmas as the kiddies say | 41 days.
  reminders/set | stir up sunday i want to [make the pudding] | When?
  continue | the twenty first in the morning | I'll remind you on the 21st at 9.
  notebook/recall | and what's become of my [sixpences]
- |
  chat/there | you still there me old cock sparrow | Yes, I'm here.
  clock/season | is this supposed to be summer | Yes, it's summer.
  remark | i've had the fire on since tuesday
  chat/cannot_devices | turn it down a touch now though i'm roasting one side
  chat/cannot_weather | what are they giving for the weekend
- |
  facts | {i was a laster at <northampton> all my life} what's the river there called | The Nene.
  dispute | you've said it wrong it's nen | I may have that wrong.
  remark | they say neen at peterborough but they don't know any better
  describe | now what's the spike you make the holes in the leather with | An awl?
  agree | awl that's all | Good. The word is awl.
  remark | i look at a man's feet before his face to this day
- |
  notebook/add | [dubbin] if they still make it and [brown laces] | I've added dubbin and brown laces.
  remark | they've got me in slippers with velcro
  chat/low | i made shoes for a duke and i can't do up my own
  reminders/ask | what's next today | Your lunch comes at half past twelve.
  remark | i can hardly wait
- |
  due | | This is your reminder to use your frame. Have you got that?
  reminders/done | i've got hold of it haven't i | Good.
  remark | it's very handy for drying socks
  chat/cannot_see | is the hall light on or is that the sun
  clock/part | is it day or night out there | It's the afternoon.
  remark | sun then
- |
  words | what's a [cordwainer] exactly {it's on my grandad's marriage lines} | A cordwainer is a shoemaker.
  remark | so he was just swanking
  words | and [spinster] where's that come from | It first meant a woman who spins.
  clock/age | he was born [eighteen seventy eight] what would he be now | He would be 149.
  remark | he looked it at the time
- |
  reminders/set | {this is femi from the agency} please remind mr tebbutt at two that [the rail is being fitted] and at four to [eat his yoghurt] | I've set those reminders.
  notebook/keep | kindly note [he prefers to be called mr tebbutt not len] | I'll remember that.
  remark | i am learning sir i am learning
  notebook/remove | and remove the [soup] from the list he has eleven tins | I've taken soup off.
  chat/bye | until tomorrow goodbye
- |
  chat/seeking | hang about there's a name i'm groping for | Who or what is it?
  clue | she rode through coventry with nothing on | Lady Godiva?
  agree | that's the woman | Good. Lady Godiva.
  facts | did it really happen | Probably not. It's a legend.
  remark | not in that wind it didn't
  facts | when was the cathedral bombed {there} | In November 1940.
  remark | we could see the glow from nuneaton and dad read the paper by it
- |
  notebook/recall | i've to get down the [shelter] they'll be over tonight | You're safe at home. The war ended long ago.
  chat/uneasy | i can't settle i keep thinking there's something coming
  notebook/self | how old am i then | You're 93.
  remark | that can't have took long
  notebook/recall | is [margaret] about
- |
  sums/plus | there's [seven] grandchildren and [eleven] great so how many selection boxes | 18.
  sums/times | [eighteen] at [one pound fifty] | 27 pounds.
  follow | and at two pound | 36 pounds.
  remark | they'll have the one fifty and like it
  notebook/add | put [eighteen selection boxes] for margaret to get
- |
  due | | This is your reminder to have your build-up drink. Have you got that?
  remark | it's like drinking wallpaper paste with a strawberry waved over it
  reminders/snooze | i'll work up to it give me quarter of an hour | I'll remind you in 15 minutes.
  help/advice | would it do any harm to put a drop of brandy in | Please ask your doctor or pharmacist.
  remark | i'll take that as a no harm
- |
  chat/sorry | i put the tea cosy over you last night and i shouldn't have
  chat/about | can you breathe under there
  remark | you would keep on about the bins
  reminders/cancel | we'll do without that [bins] one {next door does them} | I've cancelled that reminder.
  chat/praise | there we get on very well really you're no trouble
- |
  facts | what was george eliot's real ... | George Eliot's real what?
  continue | name {she was a nuneaton girl} | Mary Ann Evans.
  facts | what's her best known one | Middlemarch.
  remark | i've only been in the hospital
  source | do you look it up or do you just know
- |
  call/gas | that alarm by the boiler's going the carbon one and we've both got splitting heads | Get outside now and phone the gas emergency line.
  help/number | what's the emergency gas number | 0800 111 999.
  slower | slower i'm writing on my hand
- |
  remark | he had gas at the dentist's and came round singing
  remark | had the lot out for his twenty first it was a present from his mother
  notebook/recall | which dentist am i [registered] with | You go to Mr Shah on Queen's Road.
  reminders/set | my bottom set's rubbing so tomorrow at nine [phone mr shah] | I'll remind you tomorrow at 9.
  notebook/add | and [bonjela] meantime
- |
  chat/greet | now then young man
  reminders/had | have i wound the [clock] this week | Yes, you told me on Sunday.
  clock/time | then what's the proper time because it says ten to | It's two minutes to nine.
  remark | railway gave me that for forty years and it's run late ever since
  facts | how fast did mallard go | 126 miles an hour.
  facts | and she was built at doncaster | Yes, in 1938.
  remark | my uncle did the rivets on her tender or so he told the women
- |
  describe | the fellow who shut all the branch lines | Dr Beeching?
  agree | may he rot yes | Good. Dr Beeching.
  facts | how many stations went | More than 2,000.
  remark | my signal box is a tea room now they've got quiche where the levers were
  chat/cannot_local | what time's the first train to scarborough on a sunday
  remark | it used to be eight fourteen
- |
  sums/convert | how many [yards] in [a chain] | 22 yards.
  chat/praise | correct you'd have passed your rules
  sums/share | [a hundred and eighty eight] miles in [two] hours what's she averaging | 94.
  remark | and you can't get a cooked breakfast on it
- |
  due | | This is your reminder to put your cream on. Have you got that?
  repeat | which cream | The reminder just says to put your cream on.
  notebook/recall | is it the [big tub] or the little tube for my legs | The big tub is for your legs.
  reminders/done | right i'm slapping it on | Good.
  remark | i slide out of bed like a haddock
- |
  notebook/keep | [audrey's grave is row f by the tap] mind you keep that | I'll remember that.
  chat/low | i went on sunday and walked up and down with the flowers and i couldn't find her
  reminders/set | second sunday every month ten o'clock [take audrey's flowers] | I'll remind you then.
  notebook/recall | what were [her favourites] did i ever say | Audrey liked freesias.
  notebook/add | [freesias] then for the list
- |
  chat/cannot_order | i want a new bulb for the landing can you get one delivered
  notebook/add | then just list it [one bayonet bulb] | I've put it on your shopping list.
  remark | i'm not allowed up the steps since i came off them in march and that was only the bottom one
  chat/cannot_advise | what's a sixty watt in these new ones which should i buy
  remark | they take that long to warm up you've been and come back
- |
  clock/year | is it a leap year this year what year is it | It's 2027, which isn't a leap year.
  remark | she asked me you know twenty ninth of february on the platform at selby
  clock/age | [nineteen sixty] that was how long's that | 67 years.
  chat/glad | best day's work i ever did saying yes i've been a lucky man
- |
  call/lost | i've got off the bus at the wrong place and nothing looks right i don't know how to get home | Stay where you are and phone 999.
  notebook/self | what's my address so i can tell somebody | 5 Station Cottages, Selby.
  help/fine | a lass from the bakery's walked me to my door i'm back safe
- |
  chat/cannot_joke | have you any clean ones i can tell at the luncheon club
  chat/abilities | well what are you able to do | I can keep reminders, notes and lists, and answer questions.
  facts | give us a fact then how deep's the channel tunnel | About 75 metres below sea level at its deepest.
  remark | that'll have them rolling about
  chat/bye | that's my lift i'll be seeing you
- |
  chat/greet | hiya love y'all right
  remark | i've just had a lovely butter pie off the market
  notebook/recall | did anybody say if [our denise] was calling | Denise comes on Wednesdays after work.
  clock/check | and it's not wednesday | No, it's Tuesday.
  remark | good i can leave the pots
  chat/cannot_television | let's have tipping point on
- |
  facts | {my dad had <tom finney> round to do our ballcock} how many caps did he get | 76 for England.
  facts | was he ever booked | No, never.
  remark | and he wiped his feet
  facts | when did we lose him | In February 2014.
  remark | whole of preston stood out in the road
- |
  describe | they're like a little flat pastry full of currants not eccles the other one | Could it be a Banbury cake?
  refuse | never heard of it no | What else can you tell me about it?
  clue | you butter the back of it and it's named after a town near here | A Chorley cake?
  agree | chorley cake honestly | Good. Chorley cake.
  notebook/add | i'll have [four chorley cakes] on that list | I've added them.
  correct | make that [two] {i've the nurse weighing me}
- |
  due | | This is your reminder to take your iron tablet. Have you got that?
  reminders/done | i've just this second had it with my orange | Good.
  chat/ailing | they do bung you up though they always have
  notebook/check | have we [prunes] down | No, prunes aren't on your list.
  notebook/add | we have now put them on
- |
  reminders/set | {denise speaking} mum's [taxi to the hospital] is quarter to eight on the fourth she'll need warning | Do you mean in the morning, or the evening?
  choose | a m | I'll remind her on the 4th at 7:45 am.
  reminders/alarm | and wake her at half six that day | I'll wake her on the 4th at 6:30.
  remark | you will need that long mum you took twenty minutes over one stocking
  notebook/keep | one more thing [the appointment letter is in her handbag] save that
- |
  chat/low | i heard her sigh on the phone before she said hello
  chat/low | i did for my mother eleven years i know what that sigh is
  chat/cannot_advise | do you think i should put my name down for one of them flats
  remark | they've a communal lounge i can't think of anything worse
  clock/time | oh what time is it anyway
- |
  words | how do you spell [necessary] i've had three goes | N, E, C, E, S, S, A, R, Y.
  follow | and [disgraceful] | D, I, S, G, R, A, C, E, F, U, L.
  remark | it's to the council about that hedge
  words | what's stronger than [annoyed] | Furious, or incensed.
  remark | incensed i like that it sounds catholic
- |
  remark | whit walks we'd a new frock and you went round the neighbours and they gave you a penny
  clock/until | how long is it off whit sunday | 17 days.
  remark | nobody knows what it is now
  sums/sum | how many old pennies were there in five shillings | 60.
  remark | i made that one year and was sick on the coach
- |
  broadcast | dab a little on the affected area and feel the warmth get to work
  chat/cannot_volume | turn yourself up i can't hear you over the telly
  reminders/ask | did you say something about the [nurse] | The nurse is coming tomorrow at ten.
  repeat | when | Tomorrow at ten.
  remark | i'll put my good nightie on the line
- |
  call/unwell | my leg's come up red and hot since this morning and i feel proper poorly with it | Please phone 111 now.
  chat/uneasy | if they take me in i'll not come out i know i won't
  help/phone | tell denise for me | I can't phone anyone myself.
  help/fine | doctor's been out and given me some capsules and i'm feeling a lot better
- |
  chat/opening | here's a teaser for you
  facts | who got the first number one in the charts | Al Martino, in 1952.
  remark | i'd have said frankie laine
  facts | what was it called | Here in My Heart.
  chat/cannot_music | how did it go can you hum it
  remark | no i can't either
- |
  notebook/recall | i'm sure i had a [twenty pound note] under the clock | I don't have that written down.
  chat/uneasy | there's that many in and out of this house i don't like what i'm thinking
  wait | just a tick | All right.
  remark | it's in the bible marking my place
  notebook/keep | [i keep my spare money in the bible] have that by you for next time
- |
  due | | Your timer is done. Have you got that?
  reminders/done | yes thank you i've turned them off | Good.
  remark | sprouts want a good forty minutes i don't care what anybody says
  reminders/timer | now three minutes for the [gravy] | I've set a timer for 3 minutes.
  correct | no two | I've changed it to 2 minutes.
  remark | you could stand a spoon in my mother's
- |
  chat/greet | evening all
  remark | i was a hod carrier on the barbican and i've never been able to find me way round it since
  facts | how tall's that shard | 310 metres.
  follow | and the post office tower | 177 metres.
  remark | i took the wife up there when it went round and she put her bag down and lost it
  facts | when did they shut the restaurant
- |
  sums/times | [twelve] bricks a hod [eighty] trips a day | 960.
  remark | and they wonder about me knees
  reminders/ask | when am i having me [injection] in it | On the 7th at half past two.
  reminders/set | day before that i've got to [book the ambulance] | At what time?
  continue | whenever they open eight | I'll remind you on the 6th at 8.
  chat/thank | good man thanks
- |
  describe | it's the flat board with a handle underneath the plasterer holds his muck on it's a bird | Could it be a float?
  chat/cannot_see | is that someone at the door | I can't see who's there, I'm afraid.
  remark | pizza leaflet
  found | [hawk] it's a hawk | Good. The word is hawk.
  remark | i knew it weren't a budgie
- |
  notebook/self | what's the name of this place i'm in | You're at home, flat 6, Attlee House.
  notebook/recall | i want to go back to [bermondsey] | You moved here in 2019 to be near Karen.
  notebook/recall | and how often does [karen] show her face | Karen comes every evening at six.
  remark | does she that's good of her
  chat/muddled | every night and i don't keep none of it
- |
  notebook/clear | karen's done the big shop so wipe the slate | Shall I clear the whole list?
  wait | hold up let me see if she got the mustard | All right.
  agree | yeah go ahead | I've cleared your shopping list.
  notebook/lacking | she's forgot me rizlas and i'm right out | Shall I add Rizlas to the list?
  refuse | better not she reads it
- |
  due | | This is your reminder to have a wash. Have you got that?
  chat/cross | cheeky sod who d'you think you're talking to | I'm sorry.
  source | who put you up to that | Karen set that reminder.
  reminders/snooze | i'll have one after the racing | I'll remind you again later.
  remark | once a week at the slipper baths was good enough for my old man
- |
  call/despair | i've had enough mate i've been stood out on that balcony working out if it's high enough | Please come inside, and ring 999 or Samaritans on 116 123.
  chat/there | you still listening | Yes, I'm here.
  help/phone | get karen
- |
  remark | that curry last night near enough killed me but what a way to go
  notebook/keep | remember [number forty two is the one i like] for when she orders | I'll remember that.
  notebook/forget | and forget the [chinese] one {they've shut} | I've deleted that note.
  notebook/add | [rennies] better go on the shopping | I've put Rennies on your list.
  chat/night | lights out then night mate
- |
  chat/greet | good morning to ee
  clock/month | be it may yet | Yes, it's May.
  remark | then i can leave off me vest
  facts | what's that rhyme about oak before ash {which way round do it go} | Oak before ash, we're in for a splash.
  chat/cannot_weather | so be we going to have a dry week for the hay
  remark | not that i've any to make
- |
  remark | i milked sixty head twice a day for forty year and never had a christmas dinner hot
  sums/convert | they do sell it by the litre now what's [a gallon] in [litres] | About 4 and a half.
  describe | what's the breed little brown cow with the eyelashes | A Jersey?
  clue | t'other island | A Guernsey?
  agree | that's of it | Good. Guernsey.
  chat/low | i still wakes at half four and there's nothing wants me
- |
  due | | This is your reminder to take your blood pressure. Have you got that?
  reminders/done | cuff's on and she's pumping | Good.
  notebook/keep | write down [a hundred and forty over eighty five] for the maid at the surgery | I'll remember that.
  help/advice | is that about right for a man my age | Your nurse or doctor can tell you.
  remark | twas a good deal higher when the ministry used to call
- |
  reminders/set | [skittles] is wednesday half seven and i don't want to be late | I'll remind you on Wednesday at 7:30.
  remark | i only does the chalking now
  sums/plus | we had [fifty eight] [sixty one] and [forty nine] what's our total | 168.
  sums/minus | and they got [a hundred and seventy four] to our [hundred and sixty eight] so we lost by | 6.
  remark | their sticker up's the landlord's nephew i say no more
- |
  facts | who was it sang combine harvester | The Wurzels.
  facts | did it get to number one | Yes, in 1976.
  remark | put us back fifty year that did
  facts | what happened to adge cutler | He died in a car crash in 1974.
  remark | i thought twas something of the sort
- |
  chat/greet | hello it's only tash i've let myself in
  remark | what have you done to your hand bert oh it's blackberries
  notebook/read | is there anything on his list i'm passing the spar | Cheddar, pickled onions and matches.
  notebook/check | no [bread] on it | No, bread isn't on the list.
  notebook/add | add [a sliced white] his has gone green | I've added a sliced white.
  reminders/cancel | and he won't need the [teatime call] reminder i'm stopping on
- |
  notebook/recall | when do the [oil] come | I don't have that written down.
  chat/cannot_see | how much is showing in the tank
  chat/ailing | i do feel the cold more than i did
  chat/cannot_order | order us five hundred litres
  reminders/set | {no well} say [oil] to me when tash is here monday at nine
- |
  clock/elsewhere | what o'clock is it in alberta {my brother farms out there} | It's five in the morning in Alberta.
  remark | he'll be up then
  notebook/recall | is [wilf] older than me or younger | Wilf is two years younger than you.
  sums/convert | he says tis [minus thirty centigrade] there what's that in [fahrenheit] | Minus 22.
  remark | he always did have to go one better
- |
  call/fall | tis tash bert's gone down in the yard and hit his head and i can't lift him | Phone 999 now. Don't try to move him.
  notebook/recall | is he on [blood thinners] | Yes, he takes apixaban.
  help/fine | crew's checked him over and he's indoors having a cup of tea
- |
  remark | leaves be falling early this year
  remark | that old ash came down in the night and missed the privy by a foot
  chat/glad | there's two winters' firing there for nothing i'm pleased as punch
  reminders/set | i'll need to [ask colin about his chainsaw] make it tomorrow breakfast | I'll remind you tomorrow at 8.
  reminders/change | no he's at market put it off till friday
- |
  chat/about | be you a man or a maid i can't tell
  chat/about | and do ee ever sleep
  chat/privacy | tisn't the government on the other end is it
  remark | not that i've anything to hide since i gave up the cider press
  chat/night | well i'm for the wooden hill
- |
  due | | This is your reminder that the podiatrist is coming. Have you got that?
  words | what's a [podiatrist] | Someone who looks after feet.
  remark | what was wrong with chiropodist
  reminders/done | right i've heard i'll get my socks off | Good.
  chat/cannot_local | how much does she charge now
- |
  facts | how many wives did henry the eighth actually behead | Two.
  facts | which two | Anne Boleyn and Catherine Howard.
  follow | and divorce | Catherine of Aragon and Anne of Cleves.
  remark | that cleves woman had the right idea got a house out of it and kept her head down
  recall | why did i want to know that
- |
  reminders/ask | have i a free day tomorrow | You have nothing on tomorrow.
  follow | and the day after | Nothing then either.
  chat/low | it's a clean calendar that isn't it i could give it to somebody next year
  chat/cannot_local | is there anything on at the community centre
  remark | it'll be chair yoga it always is
- |
  notebook/recall | what size [slippers] do i take our pat's asking | You take a size six.
  broadcast | it says a six pat no not the ones with the pom pom the plain
  notebook/keep | [pat is getting me slippers for my birthday] make a note and i'll act surprised | I'll remember that.
  clock/until | how long have i to wait till the twelfth of june | 15 days.
  remark | i shall be genuinely surprised by then
- |
  chat/muddled | i called the kettle a lawnmower this morning and the girl just nodded
  chat/seeking | and now there's another one gone | What's it like?
  clue | you put it on the table so the pan doesn't mark it iron with three legs | Is it a coaster?
  cancel | oh never mind i'll use a newspaper | All right.
  remark | i'm having mince
- |
  sums/sum | it says a third off and the ticket's forty five pounds so what do i pay | 30 pounds.
  chat/cannot_advise | would you get the navy or the fawn
  remark | it'll see me out whichever
  chat/cannot_see | does this colour drain me
  chat/thank | thanks for nothing no i mean it thank you
- |
  reminders/timer | i'm soaking my feet tell me when it's been twelve minutes | I've set a timer for 12 minutes.
  facts | where do epsom salts come from is it the same epsom | Yes, from a spring at Epsom in Surrey.
  remark | you live and learn
  reminders/cancel | never mind the timer the water's gone cold | I've cancelled the timer.
  notebook/recall | now where's the [towel]
- |
  chat/there | coo ee | Hello, I'm here.
  clock/date | what's it say on your calendar | It's Sunday 14 November.
  remark | poppy day then i'll get his medals out
  facts | when did the korean war finish {nobody ever mentions it} | The fighting ended in 1953.
  chat/low | he never spoke of it and i never asked and now i can't
  reminders/set | just before eleven tell me to [stand up]
- |
  notebook/notes | go through my notes would you i've a feeling there's something | You have four notes. The gas man is due on Friday.
  more | carry on | Pat has your spare key. The hedge is next door's.
  notebook/forget | the [gas man]'s been so that's one you can lose | I've deleted that note.
  remark | he was in that cupboard an hour and i think he was asleep
- |
  chat/greet | morning flower
  remark | i packed kit kats at rowntree's for thirty three year and i've not eaten one since
  facts | when did they first bring them out {kit kats} | In 1935.
  facts | and weren't the rowntrees quakers | Yes, they were Quakers.
  remark | you could tell which way the wind was by whether york smelt of mint or sugar beet
  notebook/add | i'll have [a box of jelly babies] on my list {for when the little ones come}
- |
  reminders/set | [the man's coming to look at the stairs] some time after two so have me ready | I'll remind you at 2 o'clock.
  chat/uneasy | i've a feeling he's going to say i can't stop here
  notebook/recall | will [our wendy] be with him | I don't have that written down.
  help/phone | drop her a line and ask | I can't send messages myself.
  remark | i'll get the best cups down either way
- |
  due | | This is your reminder to take your steroid tablets. Have you got that?
  repeat | how many did you say | The reminder just says to take your steroid tablets.
  notebook/recall | how many [steroids] am i on this week | You're on four a day until Sunday.
  reminders/done | one two three four gone | Good.
  remark | they've given me a face like a full moon and i could eat the tablecloth
- |
  describe | narrow street in town where the butchers were the houses nearly touch | The Shambles?
  agree | well of course | Good. The Shambles.
  chat/muddled | i walked down it every day of my working life it makes you want to weep
  facts | why's it called that | From an old word for butchers' benches.
  remark | it's all wizards now
- |
  broadcast | river levels are expected to peak overnight and residents are advised to move valuables upstairs
  remark | king's arms will be serving in waders again
  chat/cannot_news | have they shut the bridge did it say
  chat/cannot_weather | how much more rain's to come
  notebook/recall | where's the [house insurance] kept just in case | It's in the bureau, in the red folder.
  chat/thank | ta love that's handy
- |
  sums/minus | there were [fifty six] in the packet and i've had [nineteen] so how many should there be | 37.
  remark | and there's thirty seven so our wendy can stop looking at me like that
  sums/share | [thirty seven] at [two] a day will last me how long | 18 and a half days.
  reminders/set | in a fortnight then i want to be [putting my prescription in] | I'll remind you in two weeks.
  chat/glad | i feel quite businesslike
- |
  facts | was guy fawkes a york man | Yes, he was born in York.
  facts | and dick turpin was he | No, he was from Essex, but was hanged in York.
  remark | we only get them at one end or the other
  facts | what was his horse called | Black Bess, in the legend.
  dispute | no you're wrong it was black beauty | I may have that wrong.
  remark | or was that the other one
- |
  chat/greet | afternoon it's gosia from helping hands
  reminders/ask | does she have any appointments i should know about | The eye clinic on Friday at ten.
  reminders/change | daughter says the [eye clinic] is now at half past eleven | I've moved it to 11:30.
  remark | careful the plate is very hot betty blow on it
  notebook/keep | i want to leave a message that [she ate all her lunch and half a pudding] | I'll remember that.
  chat/bye | bye bye see you at teatime
- |
  notebook/recall | have they paid me my [wages] this week | You're retired. Your pension goes in on Fridays.
  notebook/recall | who sees to the [rent] then | Wendy pays the bills for you.
  chat/low | i used to have it all in tins on the shelf rent coal club and i never owed a penny now i've to ask for a pound
  chat/cannot_local | what have i got in the halifax
- |
  call/medical | there's a pain come between my shoulders and into my jaw and i'm all clammy i expect it's indigestion | Phone 999 now.
  refuse | oh no i don't like to bother them | Please phone 999. They won't mind.
  help/number | go on then what do i dial
- |
  remark | heartburn i get if i so much as walk past a cucumber
  notebook/lacking | and the gaviscon's down to the dregs | Shall I put Gaviscon on the list?
  agree | please | I've added Gaviscon.
  notebook/remove | and strike out the [cucumber] i don't know what i was thinking | I've taken cucumber off.
  notebook/read | let me hear it now
- |
  chat/opening | tha might be able to help me here
  describe | there's a little bird me dad took down t'pit for gas | A canary?
  agree | aye that | Good. The word is canary.
  facts | when did they give over using them | In 1986.
  remark | as late as that
  remark | he thought more of that bird than he did of us it had its own little oxygen bottle
- |
  reminders/timer | seven minutes for me [nebuliser] starting now | I've set a timer for 7 minutes.
  due | | Your timer is done. Have you got that?
  reminders/done | reight it's off | Good.
  chat/ailing | chest's about t'same as ever a bit rattly first thing
  remark | they gave me four thousand pound for me lungs and t'solicitor had a new car
  sums/share | [four thousand] for [thirty eight] year what's that a year
- |
  notebook/recall | has t'[coal] come | You have gas heating now.
  remark | oh aye so we have
  chat/cannot_devices | well wang it up a bit it's nithering
  clock/season | is it back end already | Yes, it's autumn.
  clock/date | when do t'clocks go back what date | On Sunday 31 October.
  remark | another hour of it
- |
  facts | who wrote that book about the lad and the kestrel | Barry Hines.
  facts | and who made the film | Ken Loach.
  remark | our keith's in t'football bit he's the one stood doing nowt
  remark | he's made a career of it
  chat/cannot_television | is it on any of them channels can tha get it
- |
  due | | This is your reminder to have your breakfast. Have you got that?
  reminders/snooze | i can't face it this early try us at nine | I'll remind you at 9 o'clock.
  remark | i had bread and dripping in t'dark for forty year wi mice watching
  chat/cannot_advise | how does tha do porridge in t'microwave wi'out it going all over
  remark | i'll have a biscuit
- |
  reminders/set | {it's keith} tell me dad at half six that [the football's on channel four] | I'll remind him at 6:30.
  notebook/keep | and if he's looking for it [his wallet's in the knife drawer] | I'll remember that.
  reminders/had | has he been [doing his breathing exercises] | I don't have that marked as done.
  remark | tha's been rumbled father
  chat/abilities | can it do owt like ring me if he doesn't answer
- |
  chat/low | banner's in a museum now and i feel like i should be in wi it
  chat/cannot_music | play us gresford
  chat/low | i'm last one off our shift did i tell thee
  clock/time | what's tha make t'time | It's quarter to nine.
  chat/night | that's late enough for me neet
- |
  call/fire | me oxygen's on and i've dropped a fag and t'chair's smoking | Get out now and phone 999.
  call/general | somebody come quick
- |
  remark | i packed in smoking in nineteen ninety and i still pat me pocket
  clock/age | how long's that since [nineteen ninety] | 37 years.
  sums/times | at [fifteen pound] a packet [three hundred and sixty five] days | 5,475 pounds.
  remark | so where is it then
- |
  chat/greet | good morning and how are we today
  remark | i was a landlady on the front at morecambe and i could do sixteen breakfasts on four rings
  clock/check | it's changeover day isn't it saturday | No, it's Thursday.
  notebook/recall | how many have i got [booked in] | You sold the guest house in 2004.
  remark | then who's all that bacon for
  notebook/remove | you'd better take [bacon] off
- |
  words | what's [en suite] actually mean in english | It means adjoining, or in sequence.
  remark | it finished us whatever it means
  words | and is there an e on the end of [grille] {as in radiator} | Yes. G, R, I, L, L, E.
  chat/glad | that's forty two points and i've beaten mavis for the first time since easter
  sums/plus | put [forty two] on to [two hundred and six]
- |
  describe | tiny pink things in butter in a little pot with mace on | Could they be prawns?
  clue | littler they went out for them with a horse and cart | Potted shrimps?
  agree | potted shrimps lovely | Good. Potted shrimps.
  chat/cannot_local | what do they rush you for a pot of those nowadays
  notebook/add | well never mind the expense [one pot of shrimps] on the list
- |
  due | | This is your reminder to take your bone tablet. Have you got that?
  help/advice | is this the one i've to stay upright for | Please check the label, or ask your pharmacist.
  reminders/done | it is and i've taken it | Good.
  reminders/timer | so thirty minutes before i can sit | I've set a timer for 30 minutes.
  remark | i might as well do the brasses while i'm vertical
- |
  notebook/recall | my [engagement ring] isn't on my finger | It's in the egg cup on the windowsill.
  remark | it drops off now i've got so thin it went in the mash on sunday
  notebook/keep | i'm moving it so [the ring is on the chain round my neck] is what you want to put | I'll remember that.
  notebook/forget | and cross out the [egg cup] | I've deleted that note.
  chat/thank | most kind
- |
  facts | {we had <violet carson> stop with us once} what part did she play in the street | Ena Sharples.
  facts | how long was she in it | From 1960 to 1980.
  remark | nothing like her she spoke beautifully and took her own pillow
  facts | didn't she play piano on the wireless | Yes, on Children's Hour.
  source | where do you get it all from
- |
  chat/greet | hi it's just jordan doing the tea call
  remark | ooh it's boiling in here mrs c you could grow tomatoes
  notebook/recall | what does she usually have for [tea] | She likes a sandwich with the crusts off.
  notebook/lacking | there's literally no butter | Shall I put butter on the list?
  agree | yeah go for it | I've added butter.
  reminders/set | and like eight ish can you tell her to [take her hearing aids out] | I'll remind her at 8 pm.
  chat/praise | amazing you're a star
- |
  chat/low | they send a boy of nineteen to take me to the lavatory
  remark | he's a nice enough lad but he says no worries when i hadn't any
  chat/about | what do you make of it all
  chat/cannot_radio | i'll have the organist entertains if it's still going
  remark | no i expect he's dead
- |
  clock/until | how long before the illuminations the first of september say | 26 days.
  reminders/set | put me down for a [run out with mavis] that night | At what time?
  continue | she'll not drive in the dark so five | I'll remind you on 1 September at 5 pm.
  remark | we're the only people who go to see them in daylight
- |
  call/intruder | there's a man on my landing and i don't know him and he won't say what he wants | Phone 999 now.
  help/fine | it's all right he's the night carer he's shown me his badge i'm quite safe | I'm glad you're safe.
  chat/muddled | he says he's been coming since march and i've no recollection of him at all
- |
  chat/there | are you receiving me | Yes, I'm listening.
  remark | national service i was in the signals two years in cyprus and never saw the sea
  facts | when did they stop national service | The last men left in 1963.
  facts | who was that archbishop out there with the beard | Archbishop Makarios.
  clock/elsewhere | what would the time be in nicosia | It's twenty past six there.
  remark | naafi would just be opening
- |
  notebook/self | what's my national insurance number | I don't have that written down.
  remark | i can give you my army one two three four one seven eight six two
  notebook/self | what's my date of birth the way they like it in figures | 04, 03, 1937.
  chat/cannot_advise | what do i put where it says unique reference
  chat/cannot_see | can you see one on this page anywhere
  cancel | oh sod it it can wait for our paul
- |
  reminders/set | i'm going to want a reminder for ... | What shall I remind you about?
  continue | the [british legion dinner] | When?
  continue | week on friday seven for half past | I'll remind you that Friday at 7 pm.
  reminders/set | and the day before [press my blazer] | At what time?
  continue | any time morning say ten | I'll remind you that Thursday at 10.
  remark | it still buttons if i don't eat
- |
  due | | This is your reminder to take your gout tablet. Have you got that?
  reminders/done | taken sir | Good.
  remark | people think it's port and pheasant i got it off sardines
  chat/ailing | big toe's grumbling a bit but it often does
  notebook/remove | best have the [sardines] off the shopping
- |
  describe | what do you call the pot thing on a chimney that goes round in the wind | A weather vane?
  clue | no it stops the smoke blowing back | Could it be a cowl?
  agree | cowl thank you | Good. The word is cowl.
  remark | ours squeaks all night like a stuck pig
  reminders/set | when paul comes sunday dinner i must mention the [cowl] | I'll remind you on Sunday at 12.
  words | is that with a w
- |
  chat/greet | ow do youth
  facts | {i was at raleigh forty years} where did they film saturday night and sunday morning | In Nottingham.
  facts | who was the lad in it | Albert Finney.
  remark | he used my mate's lathe and left it in a right state
  facts | is he still with us | No, he died in 2019.
  remark | they're dropping like flies
- |
  clock/until | how far are we off goose fair first of october | 11 days.
  remark | mushy peas and mint sauce and a cock on a stick
  chat/cannot_local | do the trams go up the forest
  chat/low | i'll not go though it's no fun holding your own coat
  chat/cannot_weather | it looks black over bill's mother's is it going to chuck it down
- |
  notebook/add | [cobs] me duck four of them and [some haslet] | I've added cobs and haslet.
  repeat | what've you put | Cobs and haslet.
  remark | only last time i got corn on the cob
  notebook/check | is me [tobacco] on | No, tobacco isn't on your list.
  remark | she's been at it again
- |
  reminders/had | did i [put me bet on] this morning | I don't have that marked as done.
  reminders/had | well did i have me [tablets] at least | Yes, at ten past eight.
  remark | wrong way round that
  sums/times | it won and all [two pound] at [fourteen] to one | 28 pounds.
  chat/cross | and you never reminded me you great lump
- |
  due | | This is your reminder to go to the toilet before the bus. Have you got that?
  chat/low | it's come to summat being told that by a wireless
  reminders/done | i've been anyroad | Good.
  reminders/ask | what time's the [bus] | The day centre bus comes at quarter past nine.
  chat/bye | i'll wait at the gate ta ra duck
- |
  remark | they had us throwing a balloon to each other this afternoon i was a toolmaker
  chat/glad | but there's a new chap who was at players and we had a right good natter
  notebook/keep | [the new chap is dennis with the eyebrows] keep that for next week | I'll remember that.
  notebook/recall | which days is it i go to [the centre] | You go on Mondays and Thursdays.
  clock/until | how many days to thursday
- |
  facts | was robin hood a real person {or not} | Nobody knows for certain.
  facts | how old's that major oak | About 800 to 1,000 years old.
  remark | it's on more crutches than me
  facts | who played him on the telly {riding through the glen} | Richard Greene.
  remark | i'd have got that given a fortnight
- |
  call/dose | i've put the ear drops in me eye and it's stinging like billy o | Rinse it with water, and phone 111 now.
  slower | say that a bit at a time | Rinse it with water. Then phone 111.
  help/fine | i've swilled it and the nurse on the phone says i'll live it's fine now
- |
  chat/greet | morning sweetheart
  remark | i had a stall on walthamstow market fifty years and i can still guess a pound of sprouts by hand
  sums/convert | what's [five pound] of potatoes in your [kilos] | About 2.3 kilos.
  remark | they took my scales away over that
  sums/sum | three for a pound so what's a dozen | 4 pounds.
  chat/praise | i'd have give you a saturday job
- |
  describe | like a big white carrot sweet you roast it | A parsnip?
  agree | parsnip gawd help me | Good. The word is parsnip.
  chat/muddled | i've sold tons of the bleeders and it just wouldn't come
  describe | and the purple shiny one the greeks used to buy | Could it be a plum?
  clue | a vegetable big as your forearm | An aubergine?
  agree | yeah her
- |
  reminders/alarm | i want calling at three {for spitalfields} | Do you mean this afternoon, or in the night?
  choose | in the night of course | I'll wake you at 3 in the morning.
  reminders/cancel | {it's her daughter} take that alarm off she's not been to market for ten years | I've cancelled the alarm.
  remark | ron's doing the buying tomorrow mum you have a lie in
  notebook/keep | if she wakes up asking say [ron is doing the market today]
- |
  notebook/recall | who's minding the [stall] | Ron is doing the market today.
  remark | he'll give it all away he's soft as butter
  clock/part | is it the middle of the night | Yes, it's ten past three in the morning.
  chat/uneasy | i've got this feeling i ought to be somewhere and i can't shake it
  chat/night | i'll try and get me head down again
- |
  due | | This is your reminder to put your teeth in to soak. Have you got that?
  reminders/snooze | i'm still using them i've got a caramel on the go | I'll remind you again in ten minutes.
  chat/cannot_television | what's on after this
  broadcast | you ain't my mother yes i am
  remark | nobody ever shouted like that down our way we had the neighbours to think of
- |
  facts | that <barbara windsor> was only tiny how tall was she | About four foot ten.
  facts | where was she born | In Shoreditch.
  facts | she had what i've got didn't she | She had Alzheimer's disease.
  chat/uneasy | i saw how she went at the end and i do wonder how far along i am
  help/advice | is there anything you can take that stops it
- |
  notebook/add | write down [a bunch of daffs] and [half of tomatoes] english mind | I've added them to your list.
  remark | she gets them in a plastic box and they taste of wet
  notebook/read | what else was there | Tea, Ryvita and corn plasters.
  notebook/remove | who put [ryvita] get that off | I've taken Ryvita off.
  remark | i'm eighty nine who am i slimming for
- |
  chat/greet | hello hello it's abi and i've got kofi shadowing me today
  remark | so kofi she likes the flannel warm and she'll tell you you're doing it wrong
  reminders/ask | read us her reminders so he can hear | Tablets at nine and six, and teeth at ten.
  reminders/set | add one at midday for her to [walk to the kitchen and back] | I'll remind her at 12.
  correct | make that every day | I'll remind her every day at 12.
  chat/privacy | he's asking is it listening the whole time
- |
  call/fall | abi here she's on the floor by the commode and her hip's hurting her badly | Phone 999 now. Don't try to move her.
  notebook/recall | what's the [daughter's mobile] | It's 07700 900 418.
  repeat | last three again
- |
  chat/glad | i'm home and i never thought i'd be so pleased to see that wallpaper
  clock/month | what month have i come out in | It's February.
  remark | went in in december and they never once got me tea right
  remark | woman opposite died on the tuesday and they still brought her a jelly
  notebook/clear | that shopping list'll be stale get shot of it
- |
  chat/greet | aye aye marra
  remark | i was a caulker at swan hunter's that's why you'll have to shout
  chat/cannot_volume | louder than that man
  facts | what year did they launch the mauretania | In 1906.
  facts | how long did she hold the blue riband | About twenty years.
  remark | there was a tanker at the bottom of wor street that big we had the lights on all day
  facts | what was she called the big one {princess anne launched her}
- |
  due | | This is your reminder to change your hearing aid batteries. Have you got that?
  repeat | come again | Change your hearing aid batteries.
  repeat | nah didn't catch a word | Change your hearing aid batteries.
  reminders/done | oh the batteries i did them at breakfast | Good.
  remark | might have put the old ones back in mind
- |
  words | {the consultant wrote} [pleural plaques] {what's that in english} | Thickened patches on the lining of the lungs.
  remark | we used to throw the stuff at each other like snowballs
  help/advice | do they turn into anything worse | Please ask your doctor about that.
  chat/uneasy | three of the lads off my squad went that way and every time i cough i count
  chat/thank | ta for not flannelling us
- |
  reminders/set | ring a bell or whatever you do at ten to five for [the pigeons] | I'll remind you at 4:50.
  sums/share | if he's flown [three hundred and twenty] mile in [eight] hours what's his speed | 40.
  chat/cannot_weather | which way's the wind the morra
  remark | he's a blue cock and he's never beat anything but he always comes home
  remark | same as me really
- |
  notebook/recall | i cannot find me [bait box] and the buzzer'll be gannin | You retired in 1993. There's no work today.
  remark | nobody tells us anything
  notebook/recall | what do i do on a [tuesday] then | On Tuesdays Brian takes you for a pint.
  notebook/recall | is [brian] me brother or me son | Brian is your son.
  remark | he's very bald for a son
- |
  describe | the lad in the cartoon flat cap tab in his mouth wife called flo | Andy Capp?
  agree | that's the fella | Good. Andy Capp.
  facts | who drew him | Reg Smythe.
  facts | hartlepool was he not | Yes, he was from Hartlepool.
  facts | is it true they hung a monkey there | It's a legend, with no evidence.
  remark | you try telling them that
- |
  notebook/lacking | there's nee broon in the pantry | Shall I put that on the shopping list?
  agree | aye four bottles | I've put it on your list.
  sums/times | what's [four] at [two pound fifteen] | 8 pounds 60.
  remark | and it's made in holland or somewhere now
  chat/cannot_order | can you not just get it brought
- |
  reminders/change | {brian here} shove dad's [pint] to wednesday this week {i'm on lates} | I've moved it to Wednesday.
  reminders/ask | has he got the [chest clinic] this month | Yes, on the 23rd at two.
  notebook/keep | stick in the notes that [parking's easier round the back by the mortuary] | I'll remember that.
  remark | it's a joke dad
  chat/bye | right gotta gan see yous
- |
  call/medical | i've just coughed and there's a fair bit of blood in the hanky and it keeps coming | Phone 999 now.
  help/phone | get wor brian | I can't phone anyone myself.
  wait | hang on i'm getting to the phone
- |
  chat/low | i watched them take the cranes down and ship them to india
  remark | mind it's a clean river now there's salmon in it
  facts | how long is the tyne | About 73 miles.
  more | what else can you tell us | It's formed where the North and South Tyne meet.
  remark | i could have told you that
- |
  chat/greet | good morning my dear i hope you're keeping well
  remark | i came over from jamaica in fifty eight and did thirty five years on the wards at dudley road
  facts | what year did jamaica get independence | In 1962.
  facts | and who was the first prime minister | Alexander Bustamante.
  remark | we had a party in handsworth and the landlord called the police and the police stayed
  clock/elsewhere | what time is it in kingston {i want to catch my sister before church}
- |
  reminders/set | i need to [soak the peas] saturday night so call it to my attention | At what time?
  continue | eight o'clock will do nicely | I'll remind you on Saturday at 8 pm.
  notebook/add | [coconut milk] [thyme] and [one scotch bonnet] for marcia to pick up | I've added those three.
  remark | the meals on wheels lady means well but that food has never met a seasoning
  sums/times | it's [nine] of us and [two] pieces of chicken each
- |
  due | | This is your reminder to take your pressure tablet. Have you got that?
  reminders/done | i was a ward sister i took it on the dot | Good.
  remark | that young one made my bed this morning with no corners at all
  chat/low | all those years i was the one standing up beside the bed
  chat/cannot_music | let me hear how great thou art
- |
  describe | the instrument for blood pressure the long name i used to make the students spell it | A sphygmomanometer?
  agree | that is the one | Good. Sphygmomanometer.
  words | now let me hear you spell it | S, P, H, Y, G, M, O, M, A, N, O, M, E, T, E, R.
  chat/praise | very good nurse you may go to lunch
- |
  notebook/recall | i am on [duty] at two and my uniform is not ironed | You retired from nursing in 1996.
  chat/muddled | lord i have nursed people like this and now look
  notebook/recall | when is [marcia] coming | Marcia comes at half past five.
  clock/time | and the time now please | It's quarter past one.
  chat/cannot_radio | put on the gospel station until then
- |
  sums/plus | the pardner is [twenty five pounds] and my tithe is [eighteen] so what must i put by | 43 pounds.
  notebook/keep | kindly record that [sister campbell has had my pardner money for may] | I'll remember that.
  reminders/had | did i [phone pastor] yesterday as i meant to | Yes, you marked that done.
  chat/glad | then i am all up to date and the sun is shining thank god
- |
  call/unwell | i don't like how i feel my sugar is reading two point nine and i'm trembling | Have something sugary now, and phone 111 or 999.
  help/fine | i have had some juice and it is up to six i am myself again | I'm glad you're better.
  notebook/keep | note for the diabetic nurse [low sugar on thursday before lunch] | I'll remember that.
  notebook/add | and [glucose tablets] must go on the list
- |
  remark | the first winter i saw smoke coming from all the houses and thought they were factories
  chat/ailing | and i have not been properly warm since
  chat/cannot_devices | put the heating on for an hour
  clock/season | it is still winter i take it | Yes, it's still winter.
  clock/until | how many days until march
- |
  chat/opening | ere i got a question for you
  facts | did drake really finish his bowls | It's a legend, first told years later.
  facts | what year was that armada | 1588.
  remark | forty year in devonport dockyard and i never saw nobody hurry either
  facts | and where did he die | Off Panama, in 1596.
  remark | i'd always thought tavistock
- |
  reminders/ask | what's in the book for today then bey | Your blood test at ten past nine.
  clock/time | and what is it now | It's five to nine.
  remark | well that's torn it
  help/phone | ring the surgery and say i'm on me way | I can't phone anyone myself.
  chat/bye | i'm gone
- |
  describe | what's that rope thing you hang over the side so the boat don't scrape | A buoy?
  clue | same word as goes round the fire | A fender?
  agree | fender yes | Good. The word is fender.
  remark | i could make one of they in an hour and a turk's head to finish
  chat/ailing | hands won't close proper now of a morning
- |
  due | | This is your reminder to ring your sister. Have you got that?
  reminders/snooze | not while she's watching her soaps leave it an hour | I'll remind you in an hour.
  notebook/recall | what was it she had done was it her [hip] or her knee | Brenda had her knee replaced in April.
  remark | i'd better ask after it or i shall never hear the end
  notebook/recall | and [her dog]'s called what
- |
  chat/cannot_local | is the torpoint ferry running
  chat/cannot_news | how did argyle do
  chat/cross | don't know this can't do that you're about as much use as a chocolate teapot
  chat/sorry | that was uncalled for i had a bad night
  clock/check | tis friday though i'm right there
- |
  notebook/keep | now listen [the spare fuse wire is in the tobacco tin marked screws] | I'll remember that.
  follow | and [the screws are in the one marked fuse wire] | I'll remember that too.
  remark | it makes sense to me
  notebook/notes | tell me back what i've told you | You have two notes, about fuse wire and screws.
  chat/praise | proper job
- |
  remark | the night they got the guildhall we walked out to the moors with a pram and watched the whole town burn
  remark | mother had brought the clock and left the ration books
  clock/age | i was born [thirty four] so what age do that make me | You turn 93 this year.
  remark | tis a lot when you say it out loud
- |
  reminders/set | {message from the care office} mr hocking is to be told at nine tomorrow that [his carer will be an hour late] | I'll remind him tomorrow at 9.
  due | | This is your reminder that your carer will be an hour late. Have you got that?
  reminders/done | message received | Good.
  remark | i'll stop in me pyjamas like lord muck
  chat/low | tis a long hour when you can't get to the kettle
- |
  sums/convert | how deep's [twelve fathoms] in [feet] | 72 feet.
  follow | and in metres | About 22 metres.
  notebook/keep | that's where i want to be put so write [ashes off the breakwater on an ebb tide] | I'll remember that.
  remark | not on the flood or i'll be back up the barbican by teatime
- |
  call/gas | the girl's gone and i can smell gas strong out by the meter | Get outside now, and phone the gas emergency line.
  help/number | which number's that then | 0800 111 999.
  help/fine | they've been and capped it nobody's hurt
- |
  remark | something smells handsome next door i reckon she's doing liver
  chat/cannot_advise | what can i have with a tin of pilchards
  notebook/check | did i think to put [onions] | Yes, onions are on your list.
  reminders/timer | toast is under so two minutes | I've set a timer for 2 minutes.
  remark | grill's got two settings white and black
- |
  chat/greet | hello again
  notebook/recall | there's a [dog] here whose is it | That's Monty, your dog.
  remark | hello monty well you seem to know me
  reminders/had | has he been [fed] | Yes, you told me at eight.
  remark | he says not
  reminders/ask | when's his [dinner]
- |
  facts | what was the name of the dog on blue peter {the one john noakes had} | Shep.
  facts | was noakes a halifax lad | Yes, he was born near Halifax.
  remark | went up nelson's column in flares with no harness
  facts | how high's that | About 169 feet.
  remark | and they won't let the warden change a bulb
- |
  notebook/add | i'm going to need [wool] double knitting any colour | I've put wool on your list.
  follow | oh and [a card of buttons] | I've added buttons.
  cancel | no take that back i've a tinful | All right, I've taken buttons off.
  remark | i've buttons off coats of people that died before the war
  sums/share | if a blanket takes [ninety six] squares and there's [eight] of us knitting
- |
  due | | This is your reminder to get up and have a walk round. Have you got that?
  reminders/snooze | i'm counting stitches hush till i've done this row | I'll remind you again in ten minutes.
  remark | forty one forty two oh blast
  chat/cross | now look what you've made me do
  reminders/change | in future do that [walk round] one at three not two
- |
  chat/low | i've made all these little cardigans and there's nobody having babies
  remark | the hospital takes them for the early ones
  chat/glad | i had a card off one mother with a photo and he's wearing it i've stood it on the telly
  notebook/recall | who is it i give them to [at the hospital] | I don't have that written down.
  forget | no and i can't think either
- |
  words | what's [moss stitch] in american {this pattern's from ohio} | Americans call it seed stitch.
  words | and what do they mean by [bind off] | It means cast off.
  remark | they've got to be different
  sums/convert | it wants [two hundred and twenty yards] and the ball's in [metres] | About 201 metres.
  chat/thank | thanks chuck
- |
  chat/cannot_see | who was that just went out the door
  notebook/recall | was it the one that does my [dinner] | Your lunch carer is Sue. She comes at twelve.
  chat/cannot_see | has she left me anything on the side
  remark | it's a sandwich with a hat on
  clock/part | so is this dinner time or tea time
- |
  reminders/cancel | scrub [slimming club] {i've decided i'm the right weight for my age} | I've cancelled slimming club.
  notebook/add | and pop [a vanilla slice] on | I've added a vanilla slice.
  remark | i lost two pounds in eleven years and it cost me nine hundred
  sums/share | what's that a pound [nine hundred] by [two] | 450.
  remark | dearer than fillet steak
- |
  broadcast | and now the shipping forecast issued by the met office at double oh four eight
  chat/ailing | can't get off again it's my restless legs
  clock/time | how long's this night got to go what time is it | It's ten to one.
  chat/low | this is when i'd have nudged him and he'd have gone and made some toast
  chat/there | don't go off will you are you there
- |
  describe | a woman politician red hair blackburn brought in the breathalyser | Barbara Castle?
  agree | yes barbara | Good. Barbara Castle.
  facts | is it right she couldn't drive | Yes, she didn't drive.
  remark | my husband wrote to her about it and it wasn't a nice letter
  facts | did she do the equal pay as well | Yes, the Equal Pay Act of 1970.
  remark | so we were a house divided
- |
  call/lost | i'm the morning carer and his bed's not been slept in and his coat and stick have gone | Phone 999 now and say that he's missing.
  notebook/recall | where did he [used to live] he might have gone there | He used to live at 40 Inkerman Street.
  help/fine | police have got him he's cold but he's all right
- |
  notebook/self | is this my house or am i visiting | This is your home, 2 Laburnum Court.
  remark | i'd never have picked that carpet
  notebook/self | how long have i lived here | Since 2018.
  notebook/recall | and what happened to [inkerman street] | It was sold in 2018.
  chat/low | i planted a pear tree there i'd have liked to see if it ever did anything
- |
  due | | This is your reminder to take your evening tablets. Have you got that?
  notebook/recall | she's moved the [dosette box] again | It's on top of the fridge.
  remark | she must think i'm six foot
  reminders/done | hooked it down with the tongs and i've had them | Good.
  notebook/keep | tell them from me [the tablet box needs to be lower down]
- |
  facts | how many were in the beatles before ringo | Five at one time, with Stuart Sutcliffe and Pete Best.
  facts | which is the one that's left besides paul | Ringo Starr.
  remark | i saw them bottom of the bill to helen shapiro and didn't think much
  facts | what was her big one | Walkin' Back to Happiness.
  remark | now she could sing
- |
  chat/seeking | oh what is that thing called it's driving me up the wall | What does it do?
  clue | you pull it and the bath empties | A plug?
  refuse | no i know plug | What else can you tell me about it?
  clue | the rubber cup on a stick for when it won't | A plunger?
  agree | plunger hallelujah | Good. The word is plunger.
  notebook/recall | now have we got a [plunger]
- |
  reminders/set | don't let me go to bed without [turning the tap off outside] {there's a frost due} | At what time?
  continue | i go up at ten so just before | I'll remind you at 9:50 pm.
  remark | sixty three we had a standpipe in the street for nine weeks
  facts | was that colder than forty seven {the winter of sixty three} | Yes, 1963 was colder, but 1947 was snowier.
  remark | that's what i've always maintained
- |
  sums/minus | the cruise is [eleven hundred] and i've [seven hundred and forty] saved how much short am i | 360 pounds.
  remark | it's only norway but you get your dinner
  facts | what's the capital of norway | Oslo.
  facts | and is it them that sends the tree | Yes, every year since 1947.
  chat/cannot_advise | is it daft going on my own at eighty three
  chat/glad | i don't care i'm that excited i've bought a cagoule
- |
  chat/greet | hiya nan's machine
  reminders/set | can you tell nan on saturday at ten that [i'm bringing the baby round] | I'll remind her on Saturday at 10.
  notebook/keep | and so she doesn't get upset [the baby's name is isla and she is kelly's] | I'll remember that.
  words | nan wants to know how you spell [isla] | I, S, L, A.
  remark | no nan you don't say the s
  chat/bye | laters
- |
  notebook/recall | somebody's had a [baby] haven't they | The baby's name is Isla, and she is Kelly's.
  notebook/recall | and [kelly]'s one of mine | Kelly is your granddaughter.
  remark | i must find a bit of silver to put in its hand
  chat/uneasy | i hope they don't give it me to hold i'm not sure of my arms
  clock/check | and is today the saturday
- |
  due | | It's 7 o'clock. This is your alarm. Have you got that?
  reminders/done | i'm up i'm up | Good.
  chat/greet | and good morning to you too
  remark | we'd a man came round with a pole for that and he never spoke
  clock/date | what have we today | It's Tuesday 9 March.
  remark | could be worse
- |
  reminders/ask | when's the [gas safety man] meant to be | On Thursday, between twelve and six.
  chat/cannot_local | can't you find out nearer than that
  remark | i daren't go to the toilet for six hours
  reminders/set | at quarter to twelve that day i'll need to [shut the cat in the bedroom] | I'll remind you on Thursday at 11:45.
  remark | she had the last one's ankle
- |
  facts | where's that place they roll the cheese | Cooper's Hill, near Gloucester.
  remark | my brother broke his collarbone there and didn't even get the cheese
  facts | what sort do they use | Double Gloucester.
  notebook/add | that's put me in the mood so [a piece of double gloucester] | I've put it on your list.
  correct | no make it [cheddar] {it's cheaper}
- |
  chat/abilities | could you read me a book | I can keep reminders, notes and lists, and answer questions.
  chat/cannot_joke | or a riddle or a limerick or something
  chat/low | i've done the wordsearch and i've done the window and it's only ten past ten
  facts | tell me about somebody then tell me about florence nightingale | She was a nurse in the Crimean War.
  more | keep going | She founded a nursing school in London in 1860.
  remark | she'd have something to say about our ward six
- |
  help/advice | i missed last night's tablet do i take two today | Please ask your pharmacist before you take extra.
  notebook/recall | what's the [chemist's number] | It's 0121 496 0777.
  broadcast | yes hello it's mrs cartwright no cartwright like the wheel yes i'll hold
  remark | they're playing me greensleeves
  reminders/set | she says just carry on as normal so tonight at nine [one tablet only] tell me that
- |
  remark | i swallowed a plum stone when i was six and lay awake for a year waiting for the tree
  describe | what's them little sour plums you make jam of | Damsons?
  agree | damsons that's right | Good. The word is damsons.
  sums/sum | it's a pound and a quarter of sugar to the pound and i've six pound of fruit | 7 and a half pounds.
  reminders/timer | it's on the boil now so ten minutes and then i'll try it on a saucer
- |
  clock/year | what's the year i've put nineteen something | It's 2027.
  chat/muddled | that's three cheques i've spoilt i'm not fit to be let near a pen
  words | how do you write [ninety] has it an e | Yes. N, I, N, E, T, Y.
  remark | he's the only one left that takes them
- |
  call/despair | i don't want to be here any more and i don't mean this house | I'm so sorry. Samaritans are on 116 123, any time.
  chat/low | i shouldn't have said owt there's folk a lot worse off
  help/phone | you couldn't ask our ann to come round could you
- |
  remark | i could have died when she walked in wearing the same frock
  remark | i said one of us has got good taste and one of us has got marks and spencer's
  notebook/keep | for future reference [freda has the green floral] | I'll remember that.
  reminders/ask | what's my next do | The harvest supper, on 2 October.
  chat/cannot_advise | what am i going to wear for that now
- |
  due | | This is your reminder to check your feet. Have you got that?
  reminders/done | both still there i've had a look with the mirror | Good.
  chat/about | do you know what you're saying or do you just say it
  remark | i had a foreman like that
  reminders/cancel | you can drop the [feet] one at weekends
- |
  notebook/recall | what's the code for the [burglar alarm] it's beeping at me | I don't have that written down.
  wait | hang on hang on it's his birthday backwards | All right.
  remark | that's shut it up
  notebook/recall | when was [his birthday] just out of interest | Derek's birthday was on 16 May.
  chat/low | my fingers knew it and i didn't
- |
  facts | who scored the other goal in sixty six {not hurst} | Martin Peters.
  facts | and who was the little one with no teeth | Nobby Stiles.
  remark | i missed it i was at the wife's cousin's wedding and i've never forgiven either of them
  clock/age | [nineteen sixty six] so how many years of hurt is that now | 61 years.
  chat/cannot_news | are england playing tonight
- |
  notebook/lacking | we've come to the end of the candles for the cake | Shall I put candles on the list?
  notebook/self | how many would i want how old am i going to be | You'll be 90.
  remark | we'd need the fire brigade stood by
  notebook/add | just put [a nine and a nought] | I've put that on your list.
  chat/low | i never meant to get this far on my own
- |
  reminders/set | wake me ... | At what time?
  cancel | no don't bother i'll wake myself i always do | All right.
  chat/cannot_devices | just see to the lights
  chat/night | goodnight and mind the bugs don't bite
- |
  chat/there | have you got your ears on | Yes, I'm listening.
  clock/date | tell me the day before i make a fool of myself | It's Wednesday 18 August.
  notebook/recall | then it's not the day for [the gardener] | The gardener comes on Fridays.
  remark | i call him the gardener he's a lad with a strimmer
  reminders/set | before he starts on friday nine o'clock i must [show him which are the peonies] | I'll remind you on Friday at 9.
  remark | he had the heads off the lot last year
- |
  remark | i drove a bread van round the dales and i knew who'd died by who'd stopped their teacakes
  sums/times | [ninety] mile a day [six] days a week what was i doing | 540.
  facts | how far is it round the world | About 24,900 miles.
  sums/share | so how many [five hundred and forties] in [twenty four thousand nine hundred] | About 46.
  remark | once round a year and never got further than kettlewell
- |
  due | | This is your reminder to take your aspirin. Have you got that?
  notebook/recall | who is it comes on a [wednesday] | Your brother Colin comes on Wednesdays.
  remark | i'll hide the good biscuits
  due | | This is your reminder to take your aspirin. Have you got that?
  reminders/done | it's fizzing in the glass i'm drinking it | Good.
  remark | tastes like a pond
- |
  describe | it's a gap in a wall with stones stuck out so you can climb over | A gate?
  clue | no gate to it you go up and over | A ladder?
  found | a [stile] | Good. The word is stile.
  words | is that spelt like the fashion | No. S, T, I, L, E.
  remark | i proposed on one and she said get down you daft article
- |
  notebook/add | [curd tart] if they've any and if not [an egg custard] | I've added them to your list.
  notebook/check | is there [tea] on it | Yes, tea is on your list.
  correct | i meant [loose tea] | No, it just says tea.
  notebook/add | well put [loose tea not bags] | I've added that.
  remark | it's floor sweepings in them bags
- |
  chat/low | colin does all the talking now and i let him it's quicker for everybody
  chat/muddled | it's all there in my head it just won't come down the stairs
  chat/praise | you wait for me at least i'll give you that
  clock/time | what's the time getting to | It's ten past five.
  chat/cannot_television | look north'll be on soon switch it on ready
- |
  facts | who was that cricket umpire from barnsley | Dickie Bird.
  facts | what was his right name | Harold Dennis Bird.
  remark | they'd to raise his statue because folk kept hanging things on the finger
  facts | and wasn't parkinson from round there | Yes, from Cudworth.
  remark | he never let you forget it neither from berkshire
- |
  call/fall | i've gone over in the greenhouse and i'm laid among the pots and me legs won't answer | If you're hurt or you can't get up, phone 999 now.
  call/general | can anybody hear me i need a hand here | Phone 999, or press your pendant.
  help/fine | colin's turned up and hauled me out i've only dented a watering can | I'm glad you're all right.
  chat/privacy | you don't report that sort of thing to anybody do you
- |
  reminders/set | {colin here} he's not to go down the garden on his own so at ten each day say [wait for colin] | I'll remind him every day at 10.
  remark | i know you're the eldest you've been telling me for eighty years
  notebook/keep | and make a note [the greenhouse key is with me] | I'll remember that.
  notebook/read | owt he needs fetching | Curd tart, loose tea and slug pellets.
  notebook/remove | he's not having [slug pellets] not with the hedgehog
- |
  chat/greet | hello cocker
  remark | i was on the biscuit line at jacob's and then at the pools checking coupons
  facts | who was that woman who won and said spend spend spend | Viv Nicholson.
  facts | how much did she get | About 152,000 pounds, in 1961.
  remark | and five husbands i don't know which went quicker
  chat/cannot_local | has my postcode come up on that lottery thing
- |
  reminders/timer | i've a colour on my hair it's to have thirty five minutes | I've set a timer for 35 minutes.
  remark | it says warm chestnut but i shall be purple
  chat/cannot_see | has it run down my neck
  reminders/ask | how much longer have i to sit in this bag | There are 12 minutes left.
  due | | Your timer is done. Have you got that?
  reminders/done | going to rinse it now wish me luck
- |
  notebook/recall | our [bernadette] should have been in from school by now | Bernadette is grown up. She lives in Chorley.
  notebook/recall | has she any [children] | She has two sons, Sean and Liam.
  notebook/recall | which is the one that's a [policeman] | Liam is a police officer.
  remark | he was always a tell tale
  notebook/recall | when do i see [them] next
- |
  clock/until | how long's lent got to run when's easter from now | 18 days.
  remark | i've given up sherry and taken up port
  clock/check | it isn't friday is it i've just had a sausage | No, it's Wednesday.
  remark | thank god for that
  reminders/set | [father brennan brings communion] first friday at eleven so see i'm decent | I'll remind you on Friday at 11.
  facts | which pope was it came to manchester
- |
  due | | This is your reminder to take your angina spray with you. Have you got that?
  reminders/done | it's in my bag with my rosary one or other should work | Good.
  remark | my heart was in my mouth last week the way that minibus driver takes a corner
  chat/cannot_weather | will a cardigan be enough
  chat/bye | that's him pipping god bless
- |
  describe | the beads no not beads the thing the priest swings with the smoke | Incense?
  clue | that's what's in it i mean the pot on the chain | Could it be a thurible?
  agree | thurible well done | Good. The word is thurible.
  remark | our michael set fire to a canon with one
  chat/low | he'd have been seventy this week
- |
  notebook/lacking | not a stamp in the house | Shall I put stamps on the list?
  agree | yes a book of second | I've added stamps.
  notebook/recall | what's [sister assumpta's address] | I don't have that written down.
  remark | i'll put the convent sligo it's always got there before
  words | how many s's in [assumpta]
- |
  chat/greet | good morning this is joseph from the care company
  reminders/had | can you confirm she has [taken the eight o'clock medication] | Yes, she marked it done at 8:05.
  remark | auntie i am going to lift your legs now on three one two three
  notebook/keep | please add to her notes [the hoist sling is in the wash use the spare] | I'll remember that.
  reminders/change | and her [afternoon rest] should be two o'clock from now on | I've moved it to 2 o'clock.
  chat/thank | thank you very much
- |
  chat/uneasy | i don't like being up in that sling i shut my eyes and say a hail mary
  chat/low | swinging about in my nightie like a side of beef and i was always so particular
  chat/cannot_music | put daniel o'donnell on and take my mind off
  chat/cannot_radio | or the mass from knock if you can get it
  remark | i'll sing to myself then and you'll be sorry
- |
  call/medical | i can't lift my arm and my mouth's gone funny it's just come on | Phone 999 now.
  call/general | get help get help
- |
  remark | she had a stroke of luck did maggie she found a tenner in a library book
  remark | went straight back and took out all the others by the same author
  reminders/ask | when are my [library books] due | They're due on the 14th.
  clock/date | and today's the what | It's Monday the 16th.
  sums/times | [two] days at [fifteen pence] | 30 pence.
  remark | they can send the bailiffs
- |
  chat/greet | what fettle the day
  remark | i was a putter at ashington and me pony was called major and he could count tubs
  facts | who were them pitmen that did the paintings {what did they call themselves} | The Ashington Group.
  facts | when did they start up | In 1934.
  remark | me uncle was one for a fortnight but he only wanted the paint for his shed
  facts | and jackie milburn how many did he score for newcastle
- |
  reminders/set | the morra at two i've [a man coming about me compensation] keep us right | I'll remind you tomorrow at 2.
  notebook/recall | where's me [pit papers] at | They're in the biscuit tin under the bed.
  remark | i'll need a putter to get them out
  words | what's [apportionment] {he keeps saying it} | It means dividing something into shares.
  remark | means i'm getting less then
- |
  due | | This is your reminder to take your morning tablets. Have you got that?
  reminders/snooze | haddaway i've not got me eyes open gis ten minutes | I'll remind you in 10 minutes.
  clock/part | is it even morning it's black as the pit | Yes, it's seven in the morning.
  clock/month | what month's this to be so dark | It's January.
  remark | that explains a lot
- |
  describe | like a scone done on a girdle and it squeaks while it cooks | A drop scone?
  refuse | nah | What else can you tell me about it?
  remark | there's that robin back on the coal bunker
  clue | it's got currants in and a daft name like something you'd call the wife | A singing hinny?
  agree | singing hinny aye | Good. Singing hinny.
  chat/cannot_advise | how would a man gan about making one
- |
  chat/low | i've never cooked owt in me life and now i stand there with her pinny on
  sums/convert | her book says [regulo four] what's that in [degrees] | About 180 degrees Celsius.
  reminders/timer | it's in so gis forty five minutes | I've set a timer for 45 minutes.
  chat/glad | it's risen man it looks like a real one
  help/phone | send wor carol a picture of it
- |
  notebook/self | how old am i now eighty what | You're 86.
  clock/age | and if me da was born in [nineteen twelve] what would he be | He would be 115.
  remark | he got to fifty one and thought he'd done well
  remark | a stone came down on him in the five quarter and he walked home and had his tea
- |
  chat/greet | hiya it's steph from home care are we decent
  notebook/notes | anything been left for me | Yes. Carol says that his new trousers are in the wardrobe.
  remark | eeh look at you you'll be getting a girlfriend
  notebook/forget | right you can delete the [trousers] one | I've deleted that note.
  notebook/add | he needs [razors] and [shaving foam] bless him | I've added them.
  reminders/set | and give him a shout at quarter past four for [countdown]
- |
  call/fire | the shed's well alight and it's caught the fence and it's coming to the house | Get out now and phone 999.
  help/fine | brigade's put it out and nobody's hurt | I'm glad you're safe.
  chat/low | all me da's tools were in there
- |
  remark | we got eight ton of coal a year free and the fire never went out from one year to the next
  remark | you were scorched at the front and froze at the back
  chat/cannot_devices | switch the little heater on will you
  chat/cannot_local | what's a unit of electric cost now
  cancel | nah leave it i'll put a jumper on
- |
  chat/opening | right professor
  facts | what's the oldest bit of the underground | Paddington to Farringdon, opened in 1863.
  facts | and which is the deepest station | Hampstead.
  chat/praise | not bad most people say angel
  remark | i was a guard on the northern line till they decided doors could shut themselves
  facts | who drew the map
- |
  due | | This is your reminder to have something to eat. Have you got that?
  reminders/had | i thought i'd [had lunch] | I don't have that marked as done.
  remark | no plate in the sink so you may have a point
  reminders/done | all right i'm buttering something | Good.
  notebook/lacking | that's the end of the fish paste
- |
  notebook/recall | some toerag's had away with me [watch] | Your watch is being mended. Gary collects it on Friday.
  chat/sorry | oh is it i beg everyone's pardon
  clock/time | you'll have to be me watch then what is it | It's eighteen minutes past two.
  remark | i like that you don't round it off
  reminders/ask | and friday what time's [gary]
- |
  describe | that comedian lived at railway cuttings the blood donor | Tony Hancock?
  agree | the lad himself | Good. Tony Hancock.
  remark | very nearly an armful
  facts | he done himself in didn't he {out in australia} | Yes, he died in Sydney in 1968.
  facts | who was his mate with the dirty laugh | Sid James.
  remark | face like a walnut
- |
  reminders/set | i'm expecting a call from the [pensions people] at half three so get me near the phone | I'll remind you at 3:30.
  correct | {no} say twenty past {it takes me that long} | I've changed it to 3:20.
  sums/minus | they was paying [eight hundred and six] and now it's [seven eighty one] what have they docked me | 25 pounds.
  sums/times | and [twenty five] over [twelve] months comes to | 300 pounds.
  remark | right i'm ready for them
- |
  broadcast | your call is important to us you are number fourteen in the queue
  chat/cannot_joke | tell us a joke while i'm hanging on
  chat/about | is that one of your relations on the other end
  remark | she sounds like she's never had a day's worry
  broadcast | yes hello at last it's about my reference number no i haven't got it that's why i'm ringing
- |
  chat/low | i had one go under at tooting bec in seventy four and i still see his hat
  chat/uneasy | i don't fancy going to sleep tonight not now i've thought of it
  chat/cannot_radio | leave the world service on low
  chat/thank | ta for listening anyhow
  chat/night | mind the doors goodnight
- |
  reminders/ask | {it's gary} is he down for anything on the twelfth | Nothing on the 12th.
  reminders/set | good then put [transport museum with gary] at ten | I'll remind him on the 12th at 10.
  notebook/check | has he got [batteries] on the shopping | No, they aren't on the list.
  notebook/add | [four double a] then | I've added them.
  chat/abilities | can you do a thing where you read him the paper
- |
  call/unwell | i've had the runs since yesterday and now i go giddy every time i stand up | Please phone 111 now.
  help/number | what's that other number the not quite emergency one | It's 111.
  chat/thank | right cheers
- |
  chat/greet | hello my bird
  remark | i was in service up the big house at fourteen and i still can't sit down if somebody's standing
  describe | what was that cupboard on a rope that took the dinners up | A dumb waiter?
  agree | that's what twas | Good. Dumb waiter.
  remark | we sent the boot boy up in it once and he came out in front of the bishop
  chat/cannot_local | what do the national trust charge to go round there now
  remark | i shan't pay to look at a floor i scrubbed
- |
  reminders/set | [turn the mattress] first of the month {not that i can but i can tell the maid} | At what time?
  continue | when she's here ten | I'll remind you on the 1st at 10.
  notebook/recall | what do they call [the foreign maid] with the plait | Her name is Anjali.
  repeat | once more | Anjali.
  remark | that's pretty i been calling her angela
- |
  facts | where was it <agatha christie> had her house | Greenway, on the River Dart.
  facts | was she born down here | Yes, in Torquay.
  facts | and where did she go that time she vanished | To a hotel in Harrogate.
  remark | eleven days and nobody asking what's for tea i don't blame her
  facts | what was the first one she ...
- |
  due | | This is your reminder to put your stockings on. Have you got that?
  reminders/snooze | i can't do they on my own ask again when anjali's here at ten | I'll remind you at 10.
  remark | tis like stuffing a sausage
  chat/ailing | my ankles is always up by evening
  help/advice | do i have to wear them in bed as well
- |
  sums/sum | i had twelve pound a year and me keep what's that a week | About 23 pence.
  sums/times | and this maid gets [twelve pound] an hour for [thirty] hours | 360 pounds.
  remark | and she's worth every penny the things she has to look at
  notebook/keep | [anjali's birthday is the ninth of july] don't let that slip | I'll remember that.
  notebook/add | and i'd like [a nice hand cream] got for her
- |
  notebook/recall | i must get they [grates] done before her ladyship's down | You're at home, and you're retired.
  notebook/self | whose bedroom's this then | It's yours, at 3 Glebe Cottages.
  remark | all to myself
  clock/time | and what time do it be | It's half past five in the morning.
  chat/glad | and i haven't got to get up well isn't that lovely
- |
  chat/cannot_see | there's something scratching in the roof what is it
  remark | twill be they starlings again
  chat/cannot_weather | is there thunder about my head do say so
  remark | mother used to cover the mirrors and hide the knives
  chat/cannot_devices | you'd best turn the television off at the wall
- |
  call/dose | my little great grandson's been in my handbag and my heart pills are all over the floor and he's chewing | Phone 999 now.
  help/fine | hospital's rung and he's perfectly all right twas a mint | I'm so glad.
  chat/low | they won't bring him here again and i can't say they're wrong
- |
  words | what do [irascible] mean {the doctor put it and i read it upside down} | It means easily made angry.
  remark | blooming cheek
  words | what's the opposite | Placid, or good-tempered.
  remark | i shall be that next time and frighten him
  reminders/ask | when is next time with [the doctor]
- |
  chat/greet | morning gaffer
  remark | i cut glass at stourbridge forty four year and we drink out of petrol station tumblers
  facts | what is it they put in crystal to mek it ring | Lead oxide.
  remark | i knew that i just like to hear it said
  describe | what's the posh bottle with a stopper for your sherry | A carafe?
  found | [decanter] i've done thousands | Good. The word is decanter.
  chat/muddled | it's like somebody's been in and moved all the labels
- |
  notebook/keep | so there's no falling out [the rose bowl is for our lynn and the vase is for peter] | I'll remember that.
  correct | {no} other way about [the vase is for lynn] | I've changed that.
  remark | they'll both tek them to the charity shop
  notebook/notes | what have i left who so far read us the notes | You have three notes. The vase is for Lynn.
  more | and after that
- |
  due | | This is your reminder to put the bins out. Have you got that?
  repeat | which bin did you say | The reminder just says the bins.
  notebook/recall | is it [paper or garden] this week | I don't have that written down.
  chat/cannot_see | what's everybody else got out
  reminders/done | i've put all three out and they can tek their pick
- |
  facts | what year did the albion last win the cup | 1968.
  facts | who got the goal | Jeff Astle.
  remark | it was heading them wet balls that did for him
  facts | and wolves when was theirs | 1960.
  chat/glad | so we'm still in front that's med my day
- |
  notebook/add | the missus wants [two lamb chops] and [a savoy] | I've added them to the list.
  follow | [mint sauce] her says | I've added mint sauce.
  notebook/remove | now her says not the [savoy] | I've taken the savoy off.
  remark | mek your mind up woman it's got other things to do
  notebook/read | read it out so her can hear
- |
  chat/greet | it's the missus good afternoon
  reminders/set | he's got to [drink a pint of water] an hour before his scan and that's at three on monday | I'll remind him on Monday at 2.
  chat/uneasy | he's gone down two holes on his belt and he thinks i haven't noticed
  chat/cannot_advise | would you say anything or would you leave it
  remark | here he comes so we were talking about curtains
- |
  clock/season | is it too early to call it winter what season are we | It's still autumn.
  clock/until | how many weeks till new year | 7 weeks and 3 days.
  remark | i was always sent out the back with a lump of coal to come in the front being dark
  remark | i'd be no use to them now i'm white as a sheep
  chat/cannot_order | send off for a bag of smokeless would you
- |
  call/gas | her's turned the oven on and it never lit and it's been an hour and it reeks | Get outside now, and don't touch any switches.
  wait | hold on i'm getting her coat | All right.
  help/fine | we've had the man out and it's all clear we're back in
- |
  remark | i left the gas on a peep under the stew all afternoon and it's come out beautiful
  sums/share | there's about [three pints] of it and it's to do [six] dinners | Half a pint each.
  notebook/keep | note for the freezer [the margarine tubs are stew not margarine] | I'll remember that.
  remark | he spread one on his toast last time
- |
  chat/there | is this thing plugged in | Yes, I'm here.
  chat/about | who sent you
  remark | my daughter thinks i need company i had company for fifty years and it was overrated
  chat/abilities | go on then impress me what do you do | I can keep reminders, notes and lists, and answer questions.
  facts | what's the capital of outer mongolia | Ulaanbaatar.
  remark | well i've no way of checking
- |
  reminders/set | if you must make yourself useful tell me when it's [time for pointless] quarter past five | I'll remind you at 5:15.
  due | | This is your reminder that it's time for Pointless. Have you got that?
  reminders/done | i'm already watching it | Good.
  broadcast | well i'm afraid that's an incorrect answer and it scores you the maximum of a hundred points
  remark | and he's a teacher
- |
  describe | it's a country shaped like a boot no i know that one the island it's kicking | Sicily?
  agree | yes sicily | Good. Sicily.
  facts | what's the volcano there | Mount Etna.
  remark | my father was there in forty three and all he ever said was it had flies
  chat/low | i've his letters upstairs and i can't get up the stairs
- |
  notebook/recall | what have i done with the [tin opener] it's not where it lives | I don't have that written down.
  chat/cross | well what do i keep you for
  remark | it's in the fridge
  chat/muddled | now why would i do that it isn't funny any more
  notebook/keep | you may as well know [the tin opener lives in the left hand drawer]
- |
  reminders/alarm | set me an alarm for half eight | Do you mean tonight, or tomorrow morning?
  choose | tomorrow's | I'll wake you at 8:30 tomorrow morning.
  reminders/change | no bring it forward to eight {i want to be dressed before that girl comes and dresses me} | I've moved it to 8.
  chat/praise | you're growing on me i'll admit it
  chat/night | that'll do for one day
- |
  chat/greet | hi there it's megan i'm the social worker
  remark | so i'm just going to ask you a few questions about how you're managing irene
  reminders/ask | can you tell me what reminders she has | Tablets at nine, and Pointless at quarter past five.
  chat/privacy | and where's that information kept
  remark | no irene nobody's said anything about a home
  chat/bye | i'll see myself out bye now
- |
  chat/uneasy | she wrote an awful lot down
  words | what does [capacity] mean the way they use it | Being able to make your own decisions.
  chat/low | i ran a post office for thirty years
  sums/sum | give me a hard one seventeen and a half per cent of two hundred and forty | 42.
  chat/glad | that's what i made it so she can put that in her folder
- |
  due | | This is your reminder to take your cholesterol tablet. Have you got that?
  reminders/done | washed it down with a chip | Good.
  facts | who opened the first chip shop {was it oldham or london} | Both claim it, in the 1860s.
  remark | it was oldham
  source | who says london | It's from my encyclopedia.
  remark | written in london i expect
- |
  remark | we fried in dripping for thirty years and i couldn't get the smell out of my wedding dress
  sums/convert | a sack was [fifty six pounds] what would that be in [kilos] | About 25 kilos.
  chat/cannot_local | what are they charging for a fish supper at the top shop now
  remark | i heard eleven pound and i had to be given a chair
  notebook/add | i'll do my own so [maris pipers] and [a block of dripping]
- |
  notebook/recall | has [arnold] lit the range we open at half eleven | The shop was sold in 1999.
  notebook/recall | well where is [arnold] | Your note says that Arnold's ashes are at Bolton Abbey.
  chat/low | yes i did know that it just goes and then it comes back all new
  notebook/recall | is it today i see [our susan] | Susan comes at four today.
  chat/thank | thank you love
- |
  describe | the bits of batter we gave the kiddies for nothing | Scraps?
  agree | scraps yes | Good. The word is scraps.
  describe | and that green stuff no the powder you steep the peas with | Could it be salt?
  clue | it came as a tablet in the box it's a soda | Bicarbonate of soda?
  agree | bicarb | Good. Bicarbonate of soda.
  reminders/set | tell me at bedtime ten o'clock to [steep the peas]
- |
  reminders/cancel | {susan here} we can do away with the [nine o'clock tablet] {the doctor's stopped it} | I've cancelled that reminder.
  reminders/set | but there's a [new one with her tea] at five from tomorrow | I'll remind her every day at 5.
  notebook/forget | lose the note about [dr patel] he's left | I've deleted that note.
  notebook/keep | it's [dr okafor now at the same surgery] so save that | I'll remember that.
  remark | it's a lady mum
- |
  call/intruder | there's a fella at the door wanting money for the roof and he's shouting and he won't let me shut it | Phone 999 now.
  call/general | please somebody help me | Phone 999 now.
  help/fine | he's gone the postman saw him off and i've locked up i'm all right
- |
  remark | that baby next door shouts blue murder every time they put it in the car
  remark | mine went outside in the pram in all weathers and one got snowed on
  clock/check | is it the school holidays is it august | Yes, it's August.
  remark | i thought there were a lot of them about
  notebook/check | have i [ice lollies] on my list in case they come round
- |
  chat/greet | evening kidda
  facts | {me and her met at a <tom jones> concert} what's his real surname | Woodward.
  facts | what age is he now | He was born in 1940.
  remark | she threw something at him and i caught it
  chat/cannot_music | let's have delilah
  notebook/recall | when's [our anniversary] i'd better not miss another
- |
  reminders/set | get us to [buy flowers] on the twenty second and not from the garage | At what time?
  chat/ailing | ooh me back's locked up again it does that if i sit too long | I'm sorry to hear that.
  recall | where had we got to | You were setting a reminder to buy flowers.
  reminders/set | aye [flowers] ten in the morning on the twenty second | I'll remind you on the 22nd at 10.
  facts | what's fifty five years is it emerald
- |
  due | | This is your reminder to do your voice exercises. Have you got that?
  reminders/snooze | not with the window cleaner looking in later on | I'll remind you again in ten minutes.
  remark | i've to say ah for as long as i can like a sheep
  chat/low | i used to call the bingo for three hundred with no microphone
  chat/cannot_volume | and you needn't show off quieter please
- |
  sums/plus | [two fat ladies] and [legs eleven] what's that make | I'm not sure. Could you give me the numbers?
  sums/plus | [eighty eight] and [eleven] man | 99.
  facts | why's number nine doctor's orders | It was an army laxative pill.
  remark | forty year i shouted that at respectable women
- |
  notebook/clear | tear that list up we're starting again | Shall I clear the whole list?
  agree | aye the whole thing | I've cleared your shopping list.
  notebook/add | first off we want ... | What shall I put on the shopping list?
  continue | [corned beef] [taties] and [an onion] | I've added those three.
  remark | that's panackelty if you didn't know
  words | bet you cannot spell it
- |
  chat/cannot_news | any word on that lass that went missing at seaham
  chat/cannot_weather | is the fret going to lift
  chat/cannot_local | what time does the doctor's open
  remark | it's like talking to wor lad he knows nowt either
  clock/year | do you know what year it is at least
- |
  help/advice | this new tablet's giving us funny dreams is that normal | Please ask your doctor or pharmacist.
  remark | last night i was being chased round binns by a nun
  notebook/keep | put it on the list for the doctor [funny dreams since the blue tablet] | I'll remember that.
  reminders/ask | when is it i see [him] | On Thursday at twenty past nine.
  chat/thank | canny thanks
- |
  call/lost | i'm in a car park somewhere and i don't know what town this is or where she's gone | Stay where you are and phone 999.
  help/fine | here she is with the trolley i'm all right now | I'm glad she's there.
  chat/uneasy | me legs are still going i didn't like that one bit
- |
  chat/seeking | there's a fella's name i've been after since breakfast | Tell me something about him.
  clue | built the rocket the engine not the other sort | George Stephenson?
  agree | geordie stephenson aye | Good. George Stephenson.
  facts | is it right he couldn't read till he was eighteen | Yes, he learnt at night school.
  more | gan on | He was born at Wylam in 1781.
  remark | there's hope for wor kevin yet
- |
  chat/greet | good morning dear
  remark | i was on the switchboard at the savoy and i could tell you things but i signed a paper
  facts | when did they do away with the letters in phone numbers {whitehall one two one two and so on} | From 1966.
  remark | temple bar four three four three that was us
  help/phone | now put me through to my niece would you | I can't phone anyone myself.
  remark | you'd not have lasted a morning with miss pringle
- |
  notebook/recall | kindly give me [hilary's number] and i'll do it myself | It's 020 7946 0555.
  slower | in pairs dear and pause between | 020. 79. 46. 05. 55.
  chat/praise | much better you've a nice clear voice
  chat/cannot_advise | is half past eight too early to telephone a person with children
  reminders/timer | i'll allow her twenty minutes you time it
- |
  describe | the american blonde who was here with olivier she was always late | Marilyn Monroe?
  agree | quite so | Good. Marilyn Monroe.
  facts | what was the picture they made | The Prince and the Showgirl.
  facts | and who was she married to then | Arthur Miller.
  remark | he asked for a line to new york and never said please
- |
  due | | This is your reminder to take your eye vitamins. Have you got that?
  reminders/done | yes dear they've been taken | Good.
  chat/cannot_see | would you tell me what this tin is i can't make out the label
  remark | it's either peaches or dog food so supper will be an adventure
  chat/low | i used to read three books a week
- |
  notebook/add | will you take down [earl grey] [rich tea] and [one small sole] | I've added those three.
  notebook/check | was there [marmalade] from before | Yes, marmalade is on your list.
  follow | and [silver polish] | No, that isn't on your list.
  remark | no matter there's only the one spoon left
  chat/cannot_order | do have it all sent up
- |
  reminders/set | {this is hilary} auntie's [home visit from the low vision lady] is the sixth at eleven could you let her know on the day | I'll remind her on the 6th at 11.
  follow | and the evening before around six | I'll remind her on the 5th at 6 pm too.
  notebook/keep | also [the orange dot on the microwave means start] she'll ask | I'll remember that.
  chat/cannot_volume | could you talk a little louder for her in general
  chat/bye | must fly goodbye
- |
  notebook/recall | what was the [orange dot] for again | The orange dot on the microwave means start.
  remark | well it's going round so something's happening
  reminders/timer | the packet said six minutes | I've set a timer for 6 minutes.
  remark | i once put a call through for noel coward while eating a saveloy
  facts | where did <noel coward> end his days | In Jamaica.
  facts | and what year did he go
- |
  call/despair | i've put my affairs in order and i think tonight i shall just take the whole bottle | Please don't. Phone 999, or Samaritans on 116 123.
  chat/low | one doesn't like to be a nuisance to anybody
  repeat | what was the second number
- |
  remark | i'm dying for a cup of tea but i can't be bothered to get up
  chat/cannot_devices | i don't suppose you can put the kettle on
  clock/time | how long till the girl comes what's the time | It's ten to four.
  notebook/recall | and she's [due] at | Your carer comes at four.
  remark | i'll hold out
- |
  chat/greet | ow bist old butty
  remark | i was a free miner in the forest and my father before me and we never had a gaffer between us
  facts | who was that playwright from berry hill {did the singing detective} | Dennis Potter.
  facts | when did he pass | In 1994.
  remark | he was in my sister's class and she said he was a know all then
  chat/cannot_see | is that them boar in the garden again
- |
  reminders/set | i want to be told to [shut the gate] afore dark | At what time?
  continue | half four this time of year | I'll remind you at 4:30.
  due | | This is your reminder to shut the gate. Have you got that?
  reminders/done | shut and tied with baler twine | Good.
  remark | they had the whole lawn up last time it looked like the somme
- |
  describe | drink like cider only made of pears | Perry?
  agree | perry that's him | Good. The word is perry.
  sums/convert | i made [five gallon] how many [pints] is that | 40 pints.
  sums/minus | and out of [forty] i've give away [fourteen] | That leaves 26.
  remark | there's nine so somebody's been at it and i think it's me
- |
  chat/ailing | bit of a thick head this morning no mystery about it
  reminders/had | did i take me [night pills] afore i dropped off | I don't have that marked as done.
  help/advice | had i better have them now or leave it | Please ask your pharmacist first.
  reminders/cancel | and call off the [walk] you've got me down for | I've cancelled your walk.
  chat/sorry | if i sang at you last night i apologise
- |
  facts | how high do the severn bore get | Up to about two metres.
  chat/cannot_local | when's the next good one
  remark | we used to go elvering on it at night with a lantern and now they're worth more than gold
  facts | where is it eels do go to breed | The Sargasso Sea.
  remark | long way to go for that
- |
  notebook/recall | the [sheep] be all over the road and nobody's fetched them | You sold your sheep in 2016.
  dispute | that's wrong i had them yesterday | That's what I have written down.
  chat/uneasy | everybody keeps telling me things are gone and i don't know who to believe
  notebook/recall | where's [our dawn] to | Dawn is at work. She comes at six.
  clock/time | and it's what now
- |
  chat/greet | only me dad and hello you
  reminders/had | did he [eat the dinner i left] | Yes, he marked it done at one.
  remark | then why's the dog looking so pleased with himself
  chat/low | i sat in the car ten minutes before i could come in tonight
  notebook/add | put [complan] and [dog wormer] on | I've added them to the list.
  reminders/set | and nudge me at eight to [ring the respite place]
- |
  due | | This is your reminder to wear your pendant. Have you got that?
  reminders/done | it's round me neck like a cowbell | Good.
  remark | i leant on it doing the sprouts and a voice come out the hall asking if i'd fallen
  help/fine | i told her then and i'm telling you there's nothing the matter with me
- |
  clock/elsewhere | if it's dinner time here what is it in hong kong | It's eight in the evening in Hong Kong.
  remark | i was there with the merchant navy and had a suit made in an afternoon
  facts | when did we hand it back | In 1997.
  remark | the suit had gone by then and all
  facts | who was the last governor
- |
  sums/share | the funeral's [four thousand two hundred] and they'll let me pay over [thirty six] months | About 116 pounds 67 a month.
  remark | so i've got to last three years or they lose money
  reminders/set | first of every month i'm to [check the payment's gone] | At what time?
  continue | oh after the post elevenish | I'll remind you on the 1st at 11.
  remark | i've picked the cardboard one it's only getting burnt
- |
  chat/opening | can i trouble you a minute
  words | what's the word [bequeath] mean exactly | To leave something to someone in a will.
  words | and [codicil] | An addition or change to a will.
  remark | good our barry's about to get one of them
  notebook/recall | who's my [solicitor]
- |
  notebook/lacking | we're right out of bird nuts | Shall I add bird nuts to the list?
  agree | aye they're depending on me | I've added bird nuts.
  describe | what's the little one that goes down the tree head first | A treecreeper?
  clue | no he goes up this one's blue grey with a stripe through his eye | A nuthatch?
  agree | nuthatch | Good. The word is nuthatch.
  chat/glad | he's been three days running and i've been that bucked
- |
  broadcast | here on the tundra the arctic fox must eat or she will not survive the night
  remark | i know how she feels
  notebook/recall | what's been left for my [supper] | There's a cottage pie in the fridge.
  chat/cannot_advise | how long do you give a cottage pie
  facts | how old's <david attenborough> {now} | He was born in 1926.
  facts | was he leicester
- |
  reminders/ask | anything i've forgotten today | You had a reminder to post Edie's card at ten.
  chat/muddled | and it's sat there on the mantelpiece looking at me i'm hopeless
  reminders/set | try me again with [edie's card] first thing | I'll remind you tomorrow at 9.
  notebook/recall | what age is [edie] going to be | Edie will be 100.
  remark | she'll not notice one missing then she'll have the king's
- |
  due | | This is your reminder to rinse with your mouthwash. Have you got that?
  wait | hang fire there's somebody on the phone | All right.
  broadcast | no thank you i haven't got a computer no nor a loft goodbye
  recall | now what were you telling me | To rinse with your mouthwash.
  reminders/done | oh that i'm swilling now
- |
  facts | who was it said never had it so good | Harold Macmillan.
  remark | we'd an outside lav and rickets
  facts | what about the pound in your pocket who was that | Harold Wilson.
  facts | and who had the three day week | Edward Heath.
  remark | i did my ironing by candlelight and set fire to a pillowcase and it was the happiest winter we had
- |
  notebook/self | what's my middle name it wants it on here | Your full name is Doris May Whittaker.
  notebook/self | and the postcode | It's BB9 7QT.
  chat/cannot_see | have i signed it in the right box
  chat/cannot_advise | do i tick that i can walk fifty yards if i can only do it the once
  remark | i'll put sometimes
- |
  chat/cross | that's three times you've interrupted my programme now belt up
  reminders/cancel | get shut of every one of them [drink of water] things | I've cancelled those reminders.
  remark | i was brought up on two cups of tea a day and nobody was dehydrated it hadn't been invented
  cancel | oh put them back i'll only get told off | All right, I've put them back.
  chat/sorry | and i didn't mean belt up
- |
  call/medical | my sister's gone all floppy in her chair and she's making a snoring noise and i can't rouse her | Phone 999 now.
  notebook/recall | they're asking what she takes what are [elsie's tablets] | I don't have that written down.
  help/fine | they're here now they've taken over
- |
  chat/low | her cup's still on the arm of the chair and i've not liked to move it
  chat/cannot_local | what's visiting hours at the royal
  reminders/set | i must [take her clean nighties] tomorrow so say at one | I'll remind you tomorrow at 1.
  notebook/keep | [elsie is on ward nine bed four] hold that for me | I'll remember that.
  chat/uneasy | i've never slept in this house on my own not in eighty years
- |
  notebook/recall | which [ward] did i say | Elsie is on ward nine, bed four.
  chat/glad | she's sat up and complaining about the custard so she's on the mend
  clock/until | they say home by friday how many days is that | 3 days.
  notebook/add | i'll get [a bit of finny haddock] in for her | I've put it on your list.
  remark | and i'll have to put her ornaments back where they were
- |
  sums/minus | she was born in [thirty eight] and me in [forty three] so what's between us | 5 years.
  remark | she's had the window side of everything ever since
  describe | what's that game with the pegs and the board fifteen two fifteen four | Cribbage?
  agree | crib yes | Good. The word is cribbage.
  remark | she owes me eleven thousand pounds in matchsticks
- |
  due | | This is your reminder to check the back door. Have you got that?
  reminders/snooze | i've just got warm do me again at half past | I'll remind you at half past.
  chat/cannot_see | you can't see from there if the key's turned
  remark | if they can find anything worth having i'll go halves with them
  chat/night | well that's the day done night
- |
  chat/greet | how's tricks
  facts | what's the name of the bridge at middlesbrough that carries you over | The Transporter Bridge.
  facts | when was that built | It opened in 1911.
  remark | that actor drove off the end of it in his jag and landed in the net
  facts | who was he {off terry and june} | Terry Scott.
  remark | i was at dorman long and we talked of nowt else for a month
- |
  remark | you could read a paper at midnight when they tipped the slag the whole sky went red
  sums/convert | furnace ran at [fifteen hundred centigrade] what's that in [fahrenheit] | 2,732 degrees.
  remark | and now she tells me to mind the soup's hot
  chat/low | they blew it up on a wednesday morning and i heard it from this chair
  chat/cannot_television | put something on owt will do
- |
  reminders/set | {hello it's the pharmacy driver} can you tell him [his tablets are in the porch] when he wakes up about three | I'll remind him at 3 o'clock.
  due | | This is your reminder that your tablets are in the porch. Have you got that?
  source | who says they are | The pharmacy driver set that reminder.
  reminders/done | i've fetched them in | Good.
  remark | bag's bigger than me weekly shop
- |
  notebook/remove | take the [parmo] off i've been told | I've taken it off your list.
  notebook/add | and put [salad] god help us | I've put salad on your list.
  help/advice | is lemon top bad for diabetes | Please ask your nurse or doctor.
  remark | i'll not trouble her
  chat/bye | i'm off along the front for some air
- |
  clock/check | we've not had christmas yet have we | No, it's 9 December.
  remark | only there's a card come with a robin and i wondered if it was early or late
  notebook/recall | who on earth are [pam and geoff] | I don't have that written down.
  remark | it'll be that couple from the coach in austria we've been at it since eighty four
  sums/times | [thirty] cards at [eighty seven pence] a stamp | 26 pounds 10.
  remark | somebody's going to have to die
- |
  describe | the green stuff with white berries you get kissed under | Holly?
  refuse | not holly | What else can you tell me about it?
  notebook/add | oh while i think on put [sellotape] on the list | I've put Sellotape on your list.
  found | [mistletoe] there | Good. The word is mistletoe.
  remark | not that there's a queue
- |
  reminders/timer | would you count off three hours for the [pudding] | I've set a timer for 3 hours.
  reminders/set | and in an hour say [top up the pan] | I'll remind you in an hour.
  remark | walls are running with steam it's like the public baths
  chat/glad | they're all coming this year all fourteen and i'm borrowing chairs off the chapel
  sums/times | [fourteen] at [three] roast potatoes a head
- |
  chat/low | well they've gone and it's all to put away
  remark | somebody's left a shoe
  clock/date | what is it today i lose track this week | It's Tuesday 28 December.
  reminders/ask | and what's the next thing i've got | The chiropodist, on 19 January.
  chat/low | something to live for
- |
  chat/greet | good morning madam hearout it's ruth back from my holiday
  notebook/notes | catch me up on the notes | There are two. He has a new inhaler. The toaster is broken.
  reminders/had | and has he been using [the new inhaler] | Yes, he marked it done this morning.
  remark | did you miss me ted don't all shout at once
  notebook/forget | [toaster]'s been replaced so that note's finished with | I've deleted that note.
  reminders/change | and i'll do his [bath] friday instead of today
- |
  facts | who was the fella that wrote the ragged trousered ... | The ragged trousered what?
  continue | philanthropists {that's it} | Robert Tressell.
  facts | was he a painter himself | Yes, a house painter and signwriter.
  remark | you can tell he's the only one that ever got the ladders right
  facts | where did they bury him | In a pauper's grave in Liverpool.
  remark | that's the building trade
- |
  sums/sum | room's twelve foot by ten and eight high what's the walls come to | 352 square feet.
  remark | six rolls i could have told you from the doorway
  describe | what's that thick paper with the pattern stood up on it you paint over | Woodchip?
  clue | better class than that begins with a | Anaglypta?
  agree | anaglypta yeah | Good. The word is Anaglypta.
  remark | it's all that's holding half of south london up
- |
  due | | This is your reminder to take your water tablet. Have you got that?
  reminders/snooze | no fear i'm going on a bus tell me when i'm back at two | I'll remind you at 2 o'clock.
  chat/cannot_local | how often's the hundred and seventy six of a sunday
  notebook/recall | and what've i done with me [keys] | Your keys are on the hook by the door.
  chat/bye | be lucky
- |
  remark | i come off a scaffold in peckham once three floors into a heap of sand and they docked me the afternoon
  chat/ailing | that's the shoulder that plays up when it rains
  chat/cannot_weather | so is it going to
  clock/season | what are we meant to be in spring | Yes, it's spring.
  remark | somebody ought to tell it
- |
  call/unwell | ted's not himself at all he's suddenly very confused and drowsy and he's hot to touch | Please phone 111 now, or 999 if he gets worse.
  notebook/recall | has he any [allergies] listed | He is allergic to codeine.
  help/fine | doctor's seen him it's a water infection and he's perked right up
- |
  chat/low | i gather i said some things to ruth when i was poorly and i can't look her in the eye
  notebook/add | put [a box of milk tray] the big one | I've put it on your list.
  words | how d'you spell [apologise] is it a z | A, P, O, L, O, G, I, S, E.
  reminders/set | when she comes at nine prod me to [give ruth the card] | I'll remind you at 9 o'clock.
  chat/glad | she laughed and give me a kiss so we're all right
- |
  chat/there | anyone at home | Yes, I'm here.
  notebook/recall | am i meant to be [paying] for you | I don't have that written down.
  chat/about | what do you get out of it then
  remark | sounds like being married
  chat/cannot_joke | say summat comical
- |
  facts | {we always had our week on the east coast} who drew that jolly fisherman for skegness | John Hassall.
  facts | and was that the first butlin's | Yes, it opened in 1936.
  remark | i won knobbly knees two years running and i'd not entered the second time
  chat/cannot_local | what would a caravan be there in june
  chat/low | not that there's anybody to take me
- |
  notebook/keep | can you hang on to something for me ... | What shall I remember?
  continue | [the meter reading is four four seven one two] | I'll remember that.
  repeat | say it back | The meter reading is 44712.
  sums/minus | last one was [forty four thousand and ninety] and this is [forty four thousand seven hundred and twelve] what have i used | 622.
  remark | that'll be you sat there with your little light on
- |
  due | | This is your reminder to put your feet in the circulation machine. Have you got that?
  reminders/done | they're in it and twitching | Good.
  remark | two hundred pound off the back of the radio times and the cat's terrified
  reminders/timer | it's twenty minutes a go so clock it | I've set a timer for 20 minutes.
  reminders/cancel | oh knock it off there's the doorbell
- |
  chat/cannot_news | who's won the election
  remark | it'll make no odds to me
  facts | what year did women get the vote {all of them i mean} | In 1928.
  remark | my grandma put a brick through the post office for that so i always go
  reminders/set | so thursday at ten it's [go and vote] | I'll remind you on Thursday at 10.
  notebook/recall | where's my [polling card] gone
- |
  chat/muddled | i went to introduce my own daughter today and stood there with my mouth open
  notebook/recall | tell me [their names] in order eldest first | Christine, Paul and Jacqueline.
  slower | again but give me time to say them after you | Christine. Paul. Jacqueline.
  reminders/set | every morning at half nine say [christine paul and jacqueline] to me | I'll remind you every day at 9:30.
  chat/thank | you're very good thank you
