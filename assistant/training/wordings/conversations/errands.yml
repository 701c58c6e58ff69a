# Model-written conversations: errands said in roundabout ways, and the talk around them.
all:
- |
  notebook/read | {before our kath gets here} what have i got her fetching | Bread, macaroni, bleach and pears.
  notebook/remove | she needn't bother with the [macaroni] | I've taken macaroni off your list.
  notebook/add | and put on [pudding rice] | I've put pudding rice on your shopping list.
  follow | and [a nutmeg] | I've put a nutmeg on your shopping list.
  remark | my dad always had the skin off the top
- |
  due | | This is your reminder to take your heart tablet. Have you got that?
  remark | that pigeon's sat on the aerial again
  due | | This is your reminder to take your heart tablet. Have you got that?
  reminders/done | it's gone down the hatch | Good.
  reminders/ask | is that me finished or have you more lined up | Your eye drops are at nine.
- |
  notebook/recall | i've laid a place for [harold] and he's not come down | Jean's note says Harold isn't here, and you're safe.
  notebook/recall | well where's [he] got to | Jean's note says she'll talk with you about Harold at teatime.
  chat/uneasy | it's not like him to go off and say nothing
  clock/time | how's the time going | It's ten to four.
  notebook/recall | and [jean] will be along will she | Jean comes every day at five.
- |
  broadcast | that's three for the price of two on all garden furniture until the thirtieth
  remark | i've got four chairs out there and only the one backside
  sums/times | the lad who cuts the grass has [twelve pounds] a go and he's been [five] times so what's he owed | That's 60 pounds.
  follow | or was it six times | That's 72 pounds.
  reminders/set | don't let friday morning go by without me [getting cash out for the grass] | I'll remind you on Friday morning.
- |
  notebook/recall | next door have their [bins] out should mine be | The bins go out on Tuesday night.
  clock/check | and are we tuesday | Yes, it's Tuesday.
  notebook/recall | is it the [green bin] or the black this time | It's the green bin this week.
  reminders/set | {i'll not go out in this} give me a nudge at seven to [wheel the green bin out] | I'll remind you at 7 this evening.
  chat/cannot_weather | will it have eased off by then | I can't check the weather.
- |
  reminders/timer | {the spuds are only after going on} give us a roar in twenty minutes | I've set a timer for 20 minutes.
  remark | they're balls of flour this year
  reminders/ask | are they near their time | There are 6 minutes left.
  reminders/change | {they're like stones yet} throw another five on it | The timer now has 11 minutes left.
  notebook/lacking | and there's not a scrape of [butter] in the house | Shall I put butter on the shopping list?
  agree | you'd better | I've put butter on your shopping list.
- |
  notebook/keep | {it's marcy} just so you know [dad's checkbook is in the rolltop desk] in case he asks | I'll remember that.
  reminders/set | he's going to need a heads up thursday at nine to [get dressed for the cardiologist] | I'll remind him on Thursday at 9.
  correct | {shoot} eight thirty | I've changed it to 8:30.
  remark | dad i'm putting the leftovers on the second shelf
  chat/bye | okay i'm out of here
- |
  notebook/check | d did the the [shaving foam] make it on | No, it isn't on your list.
  notebook/add | b bung it on then | I've put shaving foam on your shopping list.
  notebook/remove | and l lose the [razors] {i f found a pack} | I've taken razors off.
  notebook/add | and p put [plasters] | I've put plasters on your shopping list.
  notebook/read | so wh what's that come to now | Milk, shaving foam and plasters.
- |
  clock/date | {the days all run together in this heat} what've we got today | It's Friday 15 January.
  follow | and sunday'll be the | Sunday is the 17th.
  clock/until | how far off's australia day | It's in 11 days.
  notebook/add | we'll be wanting [snags] and [a bag of onions] {for the mob} | I've put snags and a bag of onions on your list.
  remark | there were twenty three of us last year and one dunny
- |
  reminders/had | my [sugar tablet] i have taken or not taken | You said you took it at eight.
  follow | and the pressure one | I don't have that marked as done.
  reminders/set | do one thing after lunch at two tell me to [ask meena about the pressure tablet] | I'll remind you at 2.
  notebook/recall | [meena] is coming today only no | Meena comes on weekdays at half past one.
  chat/thank | very good thank you beta
- |
  notebook/lacking | the [saltfish] done you know | Shall I put saltfish on the shopping list?
  agree | yes man | I've put saltfish on your shopping list.
  notebook/remove | and take off the [yam] {sister pearl bring some} | I've taken yam off.
  notebook/add | put [green banana] | I've put green banana on your shopping list.
  remark | one time you could get six for a shilling
- |
  reminders/alarm | {the ambulance car comes at the crack of dawn} i'll need to be stirring by six | I've set an alarm for 6 tomorrow morning.
  remark | they pick up five others and we go all round the houses
  reminders/change | {i've my hair to do} bring that forward a quarter of an hour | I've moved it to 5:45.
  reminders/ask | so when is it you're waking me | At 5:45 tomorrow morning.
  chat/night | i'd best turn in then
- |
  due | | This is your reminder to have some lunch. Have you got that?
  reminders/snooze | let me see who wins this first | I'll remind you again in ten minutes.
  broadcast | you've got eight thousand in the bank and the chaser is two steps behind
  due | | This is your reminder to have some lunch. Have you got that?
  reminders/done | i've a ham sandwich on my knee as we speak | Good.
- |
  notebook/recall | there's a card here signed [bev] and i can't put a face to it | Bev is your niece, Ron's daughter.
  remark | ron's girl she had a brace
  notebook/recall | have we an [address] for her | 14 Orchard Way, Thetford.
  notebook/add | i'd better have [a thank you card] got in | I've put a thank you card on your shopping list.
  chat/cannot_local | what's a stamp up to these days | I can't look up prices.
- |
  remark | i was forty one years on the buses and never late once
  remark | the number nine went every seven minutes
  clock/age | i started in [nineteen fifty eight] how long ago's that now | That's 69 years.
  chat/low | there's not one of that depot left bar me
- |
  notebook/add | {hiya it's poppy} nana says can she have [jaffa cakes] | I've put Jaffa Cakes on the shopping list.
  follow | and [strawberry laces] | I've put strawberry laces on the shopping list.
  remark | poppy i never said any such thing
  notebook/remove | those [laces] can come straight back off | I've taken strawberry laces off.
  notebook/add | put [satsumas] | I've put satsumas on the shopping list.
  chat/cannot_joke | do you know any knock knocks | I'm no good at jokes.
- |
  notebook/recall | [keys] gone not hook not bag | Your keys are usually in the blue dish in the hall.
  remark | dish yes there
  reminders/ask | today anything | Speech therapy at eleven.
  follow | tomorrow | Nothing tomorrow.
  clock/time | now clock | It's twenty past ten.
- |
  reminders/ask | i've a feeling i'm meant to be somewhere this afternoon | You have the optician at three.
  reminders/cancel | {och they phoned the wee man's off sick} you can score [that] out | I've cancelled the optician.
  reminders/set | and put in [optician] for a week on monday at ten | I'll remind you a week on Monday at 10.
  clock/date | what date does that fall on | It's the 18th.
  remark | i'll be feeling my way about till then
- |
  sums/minus | i went out with [thirty pounds] and i've come home with [eight pounds forty] so what did i spend | That's 21 pounds 60.
  remark | and only two bags to show for it
  notebook/clear | anyhow it's all bought so we can start the list afresh | Shall I clear the shopping list?
  agree | aye wipe it | I've cleared your shopping list.
  notebook/add | {would you credit it i never got the one thing i went for} put [matches] | I've put matches on your shopping list.
- |
  notebook/keep | {i'm telling you because i shan't tell myself} [the christmas money is in the toby jug] | I'll remember that.
  remark | nobody ever looks in him he's too ugly
  notebook/notes | what other secrets have i left with you | Two more. The first is about the stop tap.
  notebook/forget | the [stop tap] one's out of date since they did the kitchen | I've forgotten that note.
  notebook/keep | put instead [the stop tap is behind the washer] | I'll remember that.
- |
  due | | This is your reminder to put your eye drops in. Have you got that?
  reminders/snooze | not yet i haven't | I'll remind you again in ten minutes.
  notebook/recall | where would the girl have left the [drops] | Your eye drops are in the fridge door.
  remark | next to the salad cream that's asking for trouble
  reminders/done | there both eyes and half my cheek | Good.
- |
  clock/part | {i dozed off in the recliner} is this six in the morning or six at night | It's six in the evening.
  clock/check | still monday though | Yes, it's Monday.
  reminders/had | did i ever get around to my [supper pills] | I don't have that marked as done.
  help/advice | should i go ahead and take them anyway | Please ask your pharmacist.
  help/phone | get the drugstore on the line for me | I can't phone anyone myself.
- |
  broadcast | highs of nineteen in the south east but just eleven or twelve for aberdeen
  sums/convert | what's [nineteen celsius] in old money [fahrenheit] | That's about 66.
  follow | and twelve | That's about 54.
  remark | our moira will have her vest on
  chat/cannot_devices | put that fire up a notch it's made me cold thinking | I can't work the heating.
- |
  reminders/set | i mustn't let the ... | What shall I remind you about?
  continue | [library books go back] | When?
  continue | some time thursday say ten | I'll remind you on Thursday at 10.
  remark | it was nine pence a day last time and i'd had them since whitsun
  notebook/recall | what did i do with my [library card] | It's in the back of your bus pass.
- |
  notebook/recall | am i to expect [anybody] today or can i stop in my dressing gown | Carol the carer comes at eleven.
  notebook/recall | is [carol] the one with the ring in her nose | Carol is your morning carer. She has red hair.
  clock/time | how long have i got what's it say now | It's half past ten.
  remark | i'd better find some teeth
- |
  notebook/remove | {duw the price of it} never mind the [lamb] this week | I've taken lamb off.
  notebook/add | put [faggots] down | I've put faggots on your shopping list.
  notebook/check | are the [peas] there already | Yes, peas are on the list.
  notebook/remove | and the [mint sauce] can go now can't it | I've taken mint sauce off.
  chat/praise | there's handy you are
- |
  sums/share | the four of us had lunch and it came to [sixty eight dollars] so split [four] ways that's | That's 17 dollars each.
  remark | and lois had two glasses of wine
  sums/sum | what would fifteen percent on top of seventeen be | That's 19 dollars 55.
  notebook/keep | hold on to this for me [i owe lois twenty dollars] | I'll remember that.
  reminders/set | and sunday before church bug me to [put a twenty in my purse] | I'll remind you on Sunday morning.
- |
  due | | This is your reminder to lock the back door. Have you got that?
  reminders/done | bolted top and bottom | Good.
  chat/cannot_see | is the landing light on can you tell from there | I can't see, I'm afraid.
  reminders/alarm | don't let me lie past eight in the morning | I've set an alarm for 8 tomorrow morning.
  chat/night | night night then
- |
  reminders/change | {it's priya her granddaughter} nani's [insulin] is coming up too early can it be half seven from now on | I've moved it to 7:30.
  reminders/ask | run me through what she gets told in a day | Insulin at 7:30, a walk at 11 and tablets at 8.
  reminders/cancel | the [walk] can stop till her knee's better | I've cancelled the walk.
  reminders/set | and put [knee exercises] at eleven every day | I'll remind her every day at 11.
  remark | nani don't make that face
- |
  notebook/recall | i can't think why [margaret] hasn't rung she always rings | Paul's note says Margaret died in 2019, and that he's always glad to talk about her.
  chat/low | oh i did know that it comes new every time
  notebook/recall | was i at the [funeral] | I don't have that written down.
  notebook/recall | when do i see [paul] next | Paul comes on Saturday mornings.
  clock/until | and how long is it to saturday | It's in 2 days.
- |
  notebook/add | we could do with some ... | What shall I put on the shopping list?
  describe | oh the wire stuff you scrub a pan with | Could it be a scourer?
  found | [brillo] that's what i call it | Good. The word is Brillo.
  notebook/add | so [brillo pads] on the list | I've put Brillo pads on your shopping list.
  remark | i let the milk catch
- |
  broadcast | two hundred and twelve for six and they need another forty off five overs
  sums/share | [forty] runs in [five] overs is how much an over | That's 8.
  remark | sobers would do that before him tea cool
  chat/cannot_news | how the other match going | I can't get the sports news.
  reminders/set | when it reach four o'clock tell me [turn down the peas] | I'll remind you at 4.
- |
  reminders/timer | t ten minutes on the on the [pasta] | I've set a timer for 10 minutes.
  correct | n no twelve | I've changed it to 12 minutes.
  remark | the p packet says nine but it l lies
  reminders/ask | how m much is left on it | There are 4 minutes left.
  reminders/cancel | k kill it it's done | I've cancelled the timer.
- |
  clock/month | {there's daffodils out} whereabouts in the year are we what month | It's March.
  clock/date | early on or late on what's the date | It's the 22nd.
  notebook/recall | have i missed [our alan's birthday] | Alan's birthday is on 28 March.
  reminders/set | then on the twenty fifth get on at me to [post alan's card] | I'll remind you on 25 March.
  remark | he'll be sixty and i can remember him at six pounds two
- |
  due | | This is your reminder to drink a glass of water. Have you got that?
  chat/cross | you'll have me afloat will you give over
  reminders/cancel | i don't want to hear about [water] again today | I've cancelled today's reminders about water.
  chat/sorry | i know you're only doing as you're told
  notebook/add | i might fancy it more with [lemon barley] so get that put down | I've put lemon barley on your shopping list.
- |
  notebook/read | what's on the messages so far | Rashers, firelighters and a sliced pan.
  notebook/remove | strike the [firelighters] {mossie left me a box} | I've taken firelighters off.
  follow | and the rashers | I've taken rashers off.
  notebook/add | and put down [sausages] | I've put sausages on your shopping list.
  notebook/read | call it out to me again | A sliced pan and sausages.
- |
  remark | we paid eleven hundred pounds for this house in nineteen sixty three
  remark | and next door's just gone for two hundred and ninety thousand
  chat/cannot_advise | do you think i ought to sell up | I can't advise on that.
  notebook/recall | who has the [deeds] anyway | The deeds are with Harker's, the solicitors.
- |
  notebook/keep | {handover from blessing} for whoever's on tonight [he ate half his lunch and refused the shower] | I'll remember that.
  notebook/lacking | and we're on the last pack of [wipes] | Shall I put wipes on the shopping list?
  agree | please | I've put wipes on the shopping list.
  reminders/had | did he say he'd done his [inhaler] this morning | He said he took it at nine.
  remark | mr dawson i'm going now your frame is on your left
- |
  clock/elsewhere | would they be up yet in toronto | It's 7 in the morning in Toronto.
  follow | and at my other son's in dubai | It's 4 in the afternoon in Dubai.
  reminders/set | after two hours kindly prompt me to [ring vikram] | I'll remind you at 2.
  notebook/recall | [his number] is kept somewhere with you | Vikram's number is on the card by the phone.
  remark | three children in three countries
- |
  due | | This is your reminder to feed the cat. Have you got that?
  reminders/done | she's got her head in the dish now | Good.
  notebook/lacking | mind that was the last of her [pouches] | Shall I put pouches on the shopping list?
  refuse | no our neil gets them in bulk | All right.
  reminders/set | but when he comes saturday morning i've to [tell neil about the cat food] | I'll remind you on Saturday morning.
- |
  notebook/recall | i can't see a thing and i can't look for my [specs] without my specs | Your glasses are usually on the bedside table.
  dispute | not today they aren't | I'm sorry. That's what I have written down.
  notebook/recall | isn't there a [spare pair] | The spare pair is in the sideboard.
  remark | oh they're on my head
  chat/muddled | i'm getting worse i really am
- |
  sums/plus | it's [four pounds twenty] for the papers and [six pounds ten] for the milk what do i leave on the step | That's 10 pounds 30.
  sums/minus | so out of a [twenty] that [ten thirty] leaves me | That leaves 9 pounds 70.
  remark | he's had that round thirty two years
  reminders/set | every friday about eight i want telling to [put the milk money out] | I'll remind you every Friday at 8.
- |
  reminders/ask | what's the damage this week have i much on | The podiatrist on Tuesday and bowls on Thursday.
  reminders/change | [bowls] has gone to friday arvo {they're doing the greens} | I've moved it to Friday afternoon.
  reminders/ask | and the [foot bloke] is what time | The podiatrist is at half past ten.
  chat/cannot_order | book us a cab for that would you | I can't book things.
  remark | i'll get shirl to run me
- |
  notebook/remove | [soup] no more cupboard full | I've taken soup off.
  notebook/add | [eggs] yes put | I've put eggs on your shopping list.
  follow | [ham] too | I've put ham on your shopping list.
  notebook/check | [tea] there | Yes, tea is on the list.
  chat/thank | good ta
- |
  broadcast | set your alarms for six tomorrow because we'll be live from the palace
  remark | i shall do no such thing
  reminders/ask | you haven't got me down for an [alarm] have you | You have an alarm at 7 tomorrow.
  reminders/cancel | well i've nothing to get up for so let me sleep | I've cancelled the alarm.
  chat/cannot_television | and get this man off my screen | I can't control the television.
- |
  notebook/recall | a young fella let himself in this morning and called me [grandad] who'd that be | That may be Liam, your grandson. He comes on Mondays.
  remark | liam's only seven
  notebook/recall | how old's [liam] then | Liam is 26.
  clock/year | what year have we got to | It's 2027.
  chat/muddled | i've lost a whole lump somewhere
- |
  reminders/set | {now the thing is if i don't take it out the night before it's like a brick} so at nine tonight say [chicken out of the freezer] | I'll remind you at 9 tonight.
  sums/times | it's [twenty] minutes to the pound and she's a [four] pound bird | That's 80 minutes.
  sums/convert | and what's [gas mark six] on this new [celsius] thing | That's 200 degrees.
  notebook/add | there'll be ructions if there's no [stuffing] so put that | I've put stuffing on your shopping list.
  chat/glad | it'll be lovely having a table full
- |
  due | | This is your reminder to do your exercises. Have you got that?
  reminders/snooze | catch me after the noon news hon | I'll remind you again later.
  broadcast | the dow is down two hundred forty points at this hour
  due | | This is your reminder to do your exercises. Have you got that?
  reminders/done | did them during the commercials ten each leg | Good.
- |
  notebook/recall | there was something i told you about the [boiler] | You noted that the red button resets the boiler.
  source | when did i come out with that | You told me on 4 November.
  notebook/keep | well add to it [you have to hold it in for a count of five] | I'll remember that.
  chat/cannot_devices | you couldn't fire it up from where you are | I can't work the heating.
- |
  clock/time | what time you have there | It's a quarter to nine.
  clock/check | is sunday today | No, it's Saturday.
  remark | and look me in me church hat
  reminders/alarm | well tomorrow raise me up seven o'clock | I've set an alarm for 7 tomorrow morning.
  notebook/recall | who carrying me to [church] | Brother Winston collects you at half past nine.
- |
  notebook/check | i don't suppose i thought to mention [marmalade] | Yes, marmalade is on the list.
  notebook/remove | then kindly unmention [it] {i have discovered three jars} | I've taken marmalade off.
  notebook/add | and let us have [anchovy paste] | I've put anchovy paste on your shopping list.
  words | has anchovy an h in it how is it spelt | A, N, C, H, O, V, Y.
  remark | seven letters that does for nine across too
- |
  reminders/set | remind us aboot the [club money] pet | When?
  continue | the morn's dinner time | I'll remind you tomorrow at 12.
  sums/times | it's [two pound] a week and i'm [seven] weeks behind | That's 14 pounds.
  remark | they'll be sending the lads roond
  notebook/recall | where's wor lass hidden me [wallet] | Your wallet is in your brown jacket.
- |
  due | | This is your reminder that the day centre bus comes at half past nine. Have you got that?
  agree | righto | Good.
  notebook/recall | do i take [sandwiches] or do they feed you | They give you lunch at the day centre.
  notebook/recall | and what time do they [bring me home] | The bus brings you home at half past three.
  chat/cannot_weather | do i want my big coat | I can't check the weather.
- |
  remark | she's had three husbands and five kitchens that one
  broadcast | lot one hundred and six who'll start me at forty pounds forty five fifty
  remark | we threw one of them in a skip
  clock/time | is it getting on for dinner time | It's five to twelve.
  notebook/recall | has anything been left for my [dinner] | There's a fish pie in the fridge.
- |
  notebook/add | {g gran wants} [c custard creams] and [t tights] getting | I've put custard creams and tights on the shopping list.
  correct | n not custard creams [b bourbons] | I've put bourbons on the list instead.
  reminders/timer | and t time me half an hour for my [reading] | I've set a timer for 30 minutes.
  remark | i'm on ch chapter six and there's nineteen
- |
  notebook/recall | himself is very late back from the mart where's [paddy] at all | Siobhan's note says Paddy isn't here, and she'll be in at six.
  chat/uneasy | that road is a fright in the dark
  notebook/recall | will there be [someone with me] for the night | Siobhan stays with you every night.
  chat/cannot_radio | put on the rosary for me so | I can't work the radio.
  remark | i'll say it myself five decades won't kill me
- |
  reminders/ask | did i ever ask you to say something about the [car insurance] | Yes, on the 12th at 10.
  reminders/change | {that's cutting it close} back [it] up a week | I've moved it to the 5th.
  sums/minus | it was [eight hundred forty] last year and now they want [nine seventy five] how much of a jump is that | That's 135.
  remark | and i drive eleven miles a week
  chat/cannot_local | can you find me someplace cheaper | I can't look up prices.
- |
  due | | This is your reminder to take your night tablets. Have you got that?
  reminders/had | haven't i had [them] already | I don't have that marked as done.
  wait | hold on while i look in the box | Take your time.
  reminders/done | no they were still there but they're in me now | Good.
  chat/night | put me down as gone to bed
- |
  notebook/forget | that business about [the key under the gnome] doesn't apply any more | I've forgotten that note.
  notebook/keep | what you want to know now is [the key safe is by the side gate] | I'll remember that.
  chat/privacy | you'd not go telling just anybody | Your family can read your notes and reminders.
  notebook/recall | now say back where the [key safe] is | The key safe is by the side gate.
- |
  sums/share | i've [twenty eight] tablets and it's [two] a day so how long will they see me | That's 14.
  clock/date | what's a fortnight today | It's Tuesday the 19th.
  reminders/set | then come the twelfth chivvy me to [order my prescription] | I'll remind you on the 12th.
  follow | and again on the fourteenth | I'll remind you on the 14th too.
  remark | you ring at eight and you're number twenty six in the queue
- |
  notebook/remove | {doctor has put his foot down} so [ghee] must go from the list | I've taken ghee off.
  notebook/add | and write [oats] | I've put oats on your shopping list.
  remark | eighty two years and now i must eat like a horse
  notebook/check | [jaggery] is still there no | Yes, jaggery is on the list.
  remark | let it remain he didn't ask about that
- |
  clock/season | i don't know whether to put the winter sheets on what season are we | It's autumn.
  clock/until | is bonfire night far off | It's in 12 days.
  reminders/set | that afternoon about four make sure i [get the dog in early] | I'll remind you on 5 November at 4.
  remark | he spent three hours in the bath last year
- |
  notebook/recall | i've a bag of rubbish in my hand and no idea when [the trash] gets picked up | Trash goes out Thursday morning.
  follow | and the recycling | Recycling is every other Monday.
  clock/date | so what's today | It's Wednesday 3 June.
  notebook/recall | does somebody [take the cans down] for me | Your neighbor Ray takes them to the curb.
  chat/glad | i've been lucky with that man
- |
  reminders/timer | i'm having forty winks so fetch me round in three quarters of an hour | I've set a timer for 45 minutes.
  remark | if that dog next door will let me
  reminders/cancel | it's no good i can't drop off so don't bother with [the timer] | I've cancelled the timer.
  chat/cannot_music | give us a bit of jim reeves | I can't play music.
- |
  due | | This is your reminder to ring Doreen. Have you got that?
  reminders/done | she beat me to it we've had an hour | Good.
  notebook/keep | and lest i forget [doreen goes in for her hip on the ninth] | I'll remember that.
  notebook/add | that means [a get well card] for the list | I've put a get well card on your shopping list.
  remark | that's her third hip and she's only two legs
- |
  notebook/self | the form's asking for my postcode and i've gone blank | It's DN14 6QP.
  notebook/recall | and it wants the [doctor's name] | Your doctor is Dr Rahman.
  clock/date | and what do i put at the bottom for the date | It's 7 April.
  clock/year | twenty what | It's 2027.
  remark | fourteen pages for a blue badge
- |
  notebook/remove | our gary's been to the allotment so i shan't want [carrots] | I've taken carrots off.
  notebook/add | and stick [gravy browning] on | I've put gravy browning on your shopping list.
  notebook/remove | and off with the [cabbage] | I've taken cabbage off.
  notebook/add | on with [suet] | I've put suet on your shopping list.
  notebook/read | now where does that leave us | Stewing steak, gravy browning and suet.
- |
  due | | This is your reminder to put your hearing aids in. Have you got that?
  repeat | you what | Put your hearing aids in.
  notebook/recall | i would if i knew where [they] were | Your hearing aids are in the case on the mantelpiece.
  reminders/done | both in and whistling | Good.
  chat/cannot_volume | now you're too loud come down a bit | I can't change my volume.
- |
  notebook/recall | there's a van pulled up was i expecting a [man] | The meter reader is due this morning.
  chat/cannot_see | does he look genuine to you | I can't see, I'm afraid.
  notebook/recall | he'll want the [meter] and i've no notion where it is | The meter is in the cupboard under the stairs.
  remark | come in love mind the step
  notebook/keep | he says to make a record [the electric read four one two six eight] | I'll remember that.
- |
  clock/until | how long have i got to knit this before the first of may | That's 40 days.
  sums/share | there's [two hundred and forty] rows and [forty] days so what must i do a day | That's 6.
  remark | cast on ninety six knit two purl two
  notebook/add | i'm going to run short of [white three ply] so jot that on the list | I've put white three ply on your shopping list.
  chat/glad | my first great grandson just think
- |
  reminders/set | i'd hate to miss ruthie's birthday so tomorrow around ten poke me to [call ruthie] | I'll remind you tomorrow at 10.
  clock/elsewhere | wait what time is it out in oregon | It's 1 in the afternoon in Oregon.
  reminders/change | {she'd still be in bed} better make [that call] noon | I've moved it to noon.
  clock/age | she was born in [forty four] so she's turning what | She'd be 83 this year.
  remark | and she tells people seventy five
- |
  broadcast | add two hundred grams of caster sugar and pop it in for twenty five minutes
  broadcast | bakers you have five minutes remaining
  remark | that'll never be set in the middle
  notebook/add | {it's given me a fancy} let's have a [victoria sponge] on the list | I've put a Victoria sponge on your shopping list.
- |
  reminders/had | [tablets] morning me done | You said you took them at half past eight.
  reminders/ask | next ones when | At 1 o'clock.
  reminders/change | one no out then [tablets] two | I've moved it to 2 o'clock.
  notebook/recall | who [driving] | Keith drives you on Wednesdays.
  remark | keith slow very slow
- |
  notebook/recall | i want to go and see [mam] she'll be wondering | Your daughter's note says your mam isn't here, and that you're safe at home.
  notebook/self | whose house is this then | It's your home, in Consett.
  notebook/recall | how long have i [lived here] | You moved here in 1974.
  remark | i thought i knew the wallpaper
  notebook/recall | will our [denise] be popping in | Denise comes after work, at half past five.
- |
  due | | This is your reminder to take the washing in. Have you got that?
  reminders/snooze | it's not dry yet try me in an hour | I'll remind you in an hour.
  chat/cannot_weather | there's no rain on the way is there | I can't check the weather.
  notebook/lacking | i'm down to about four [pegs] | Shall I put pegs on the shopping list?
  agree | go on then | I've put pegs on your shopping list.
- |
  notebook/notes | {it's tom i've been away a fortnight} fill me in on whatever's been noted | There are three notes. The first is about the dripping tap.
  more | and the rest | The gardener was paid. The blue tablets have stopped.
  notebook/forget | i've fixed [the tap] so that one can go | I've forgotten that note.
  reminders/ask | anything coming up i need to drive her to | The memory clinic on Friday at 2.
  remark | mum this yoghurt's from the third of last month
- |
  sums/times | me throwing [twenty five pound] a week in the pardner for [twenty] week what the draw come to | That's 500 pounds.
  follow | and if i throw thirty | That's 600 pounds.
  reminders/set | every saturday morning make me know fi [carry the pardner money to miss ivy] | I'll remind you every Saturday morning.
  remark | is so we buy this house in sixty eight
- |
  clock/check | it's never friday again is it | Yes, it's Friday.
  remark | i've only just had one
  notebook/recall | doesn't something happen on a [friday] | The fish van comes on Fridays at eleven.
  clock/time | have i missed him what time is it | It's twenty to eleven.
  reminders/timer | give me a shout in fifteen minutes and i'll go and stand at the gate | I've set a timer for 15 minutes.
- |
  notebook/read | wh what am i g getting at the ch chemist | Cotton wool, paracetamol and corn pads.
  notebook/remove | n no need for the [c corn pads] now | I've taken corn pads off.
  notebook/add | and p put on [lip salve] | I've put lip salve on your shopping list.
  follow | and and [tissues] | I've put tissues on your shopping list.
  chat/low | i'll j just show her the list it's easier than s saying it
- |
  reminders/ask | is there anything to stop me going to the pub tonight | You have nothing down for tonight.
  follow | or tomorrow | You have a blood test at 8:30 tomorrow morning.
  remark | ah that's torn it
  reminders/alarm | you'd best have me out of my pit by seven in the morning | I've set an alarm for 7 tomorrow morning.
  notebook/recall | did they say owt about not [eating] first | You noted nothing but water after ten.
- |
  broadcast | the winning numbers are four seventeen twenty two thirty one and forty eight
  remark | i had eighteen and twenty three
  remark | one off on both would you believe
  sums/times | [two pounds] a week for [fifty two] weeks what have i thrown away | That's 104 pounds.
  reminders/cancel | right you can stop telling me about the [lottery ticket] | I've cancelled that reminder.
- |
  due | | This is your reminder to check your sugar. Have you got that?
  reminders/done | just now only i pricked it | Good.
  notebook/keep | kindly take down [sugar was seven point two before breakfast] | I'll remember that.
  notebook/recall | and what was the [sugar] yesterday | You noted eight point one.
  notebook/lacking | the [test strips] are getting over | Shall I put test strips on the shopping list?
  agree | yes yes put | I've put test strips on your shopping list.
- |
  notebook/recall | where in tarnation did the [clicker] get to | The remote is in the basket by your chair.
  remark | well it's got no life in it
  notebook/recall | do we keep [batteries] someplace | Batteries are in the kitchen junk drawer.
  notebook/add | there's nothing in there but string so write down [triple a batteries] | I've put triple A batteries on your shopping list.
  chat/cannot_television | can you get the ball game on without it | I can't control the television.
- |
  reminders/set | it'd be a mercy if somebody mentioned [the immersion] to me at ten tonight | I'll remind you at 10 tonight.
  remark | i left it on three days in february and the bill was two hundred and six euro
  reminders/change | {come to think of it} have [that] every night | I've changed it to every night at 10.
  chat/cannot_devices | it's a pity you can't knock it off yourself would you try | I can't work the heating.
- |
  clock/date | i'm looking at this ham and it says the ninth what are we on | It's the 11th.
  chat/cannot_advise | would you risk it | I can't advise on that.
  remark | the dog can have it
  notebook/add | so that's [ham] wanted again | I've put ham on your shopping list.
  correct | no [corned beef] it keeps | I've put corned beef on your list instead.
- |
  notebook/keep | {this is her son} if she starts asking about the car [the car was sold in june and michael drives her now] | I'll remember that.
  notebook/keep | and likewise [her pension goes straight in the bank] | I'll remember that.
  notebook/recall | just testing where's my [car] | The car was sold in June and Michael drives you now.
  chat/praise | spot on
  chat/bye | right i'll leave you both to it
- |
  due | | This is your reminder to water the tomatoes. Have you got that?
  reminders/done | beat you to it gave them a drink at sparrow's | Good.
  remark | got thirty odd on the one bush
  reminders/change | {it's too hot by now} do the [tomatoes] at six of a morning in future | I've moved it to 6 in the morning.
  chat/cannot_weather | what's it going to hit today | I can't check the weather.
- |
  notebook/check | tell me i've not forgotten the [candles] | No, candles aren't on your list.
  notebook/add | well on they go | I've put candles on your shopping list.
  sums/share | he's [ninety] and they come in boxes of [twelve] how many boxes is that | That's 7 and a half.
  remark | we'll have the fire brigade out
  notebook/remove | no take the [candles] off again | I've taken candles off.
  notebook/add | put [a big nine and a nought] | I've put that on your shopping list.
- |
  notebook/recall | who's this [dr okafor] that's written to me | Dr Okafor is your heart specialist.
  reminders/ask | am i down to see [him] | Yes, on the 20th at 11.
  clock/until | and how many days is it until the twentieth | It's in 9 days.
  notebook/recall | how am i meant to [get to the hospital] | Sandra takes you to hospital appointments.
  chat/uneasy | they don't send for you unless it's something
- |
  remark | there were nine of us in two rooms and the youngest in a drawer
  sums/share | my father brought home [three pounds] for the [nine] of us what's that a head | About 33 pence each.
  remark | and we never went hungry
  notebook/recall | is our [bridie] still in coventry | Bridie lives in Coventry with her daughter.
  reminders/set | sunday after the dinner put me in mind to [ring bridie] | I'll remind you on Sunday afternoon.
- |
  reminders/timer | [egg] four minutes | I've set a timer for 4 minutes.
  notebook/lacking | [bread] crust only | Shall I put bread on the shopping list?
  agree | yes that | I've put bread on your shopping list.
  reminders/ask | [egg] how long more | One minute left.
  remark | runny like runny
- |
  due | | This is your reminder to get ready for bed. Have you got that?
  reminders/snooze | there's only twenty minutes of this left ask me then | I'll remind you in 20 minutes.
  broadcast | the body was found at a quarter past two sergeant and the shop shut at one
  due | | This is your reminder to get ready for bed. Have you got that?
  remark | it was the vicar all along
  reminders/done | and yes i'm in my nightie | Good.
- |
  notebook/add | the grandkids are coming so we'll have to lay in some [hot dogs] and [popsicles] | I've put hot dogs and popsicles on your list.
  notebook/remove | {oh wait the oldest quit eating meat} scratch the [hot dogs] | I've taken hot dogs off.
  notebook/add | and do [mac and cheese] | I've put mac and cheese on your shopping list.
  notebook/recall | which one is it that can't have [peanuts] | Owen is allergic to peanuts.
  notebook/check | i didn't put [peanut butter] did i | No, it isn't on your list.
- |
  clock/part | is it breakfast i should be making or tea is it morning | It's the afternoon, ten past four.
  reminders/had | did i have any [dinner] at all | You said you had soup at half past twelve.
  remark | it's not stuck to my ribs whatever it was
  notebook/recall | when's the [lass] back to do my tea | Your carer comes at five.
- |
  reminders/set | the chiropodist's given me the fourth at twenty past two so get [chiropodist] in the diary | I'll remind you on the 4th at 2:20.
  clock/date | what day of the week's the fourth | It's a Thursday.
  reminders/ask | does that clash with anything | You have lunch club at twelve that day.
  reminders/cancel | i'll give [lunch club] a miss that week | I've cancelled that one.
  remark | thirty five pounds for ten toes
- |
  broadcast | remember to put your clocks back an hour at two o'clock on sunday morning
  chat/muddled | i never know if i'm gaining or losing
  reminders/set | saturday night at nine you might mention [the clocks go back] | I'll remind you on Saturday at 9.
  notebook/recall | who was it did the [cooker clock] for me last time | I don't have that written down.
  remark | it's right for six months of the year
- |
  notebook/recall | i i c can't find my my [bus pass] | Your bus pass is in your blue coat.
  notebook/recall | and wh which [bus] is it for for janet's | The 42 goes to Janet's.
  chat/cannot_local | wh when's the next one | I can't look up bus times.
  remark | there's m meant to be three an hour
  chat/bye | i'll g go and stand there
- |
  notebook/clear | {the delivery's come} all that on the list is done with | Shall I clear the shopping list?
  refuse | no hang on they've not sent everything | All right.
  notebook/remove | just take off [milk] and [potatoes] | I've taken milk and potatoes off.
  notebook/add | and put on [foil] | I've put foil on your shopping list.
  remark | i asked for one lemon and they've sent one bag of twelve
- |
  due | | This is your reminder to take your antibiotic. Have you got that?
  reminders/done | that's the last of them swallowed | Good.
  reminders/cancel | so there's no call to go on about the [antibiotic] any more | I've cancelled those reminders.
  chat/glad | and i can have a sherry on saturday
  notebook/check | have we [sherry] down | No, it isn't on your list.
  notebook/add | we have now put it on | I've put sherry on your shopping list.
- |
  notebook/recall | my [husband] has not taken his tea where he has gone | Anil's note says Papa is not here, and that Anil will phone at seven.
  chat/low | fifty four years i have made two cups
  clock/time | seven is how far what is the time | It's a quarter past six.
  notebook/recall | [anil] is in which place now | Anil lives in Leicester.
  reminders/set | five minutes before seven tell me to [sit near the phone] | I'll remind you at five to 7.
- |
  sums/convert | the nurse has me at [sixty one kilos] and that means nothing to me in [stone] | That's about 9 and a half stone.
  remark | i was eight stone two on my wedding day
  notebook/keep | best keep track [i was sixty one kilos in january] | I'll remember that.
  notebook/recall | what did i [weigh] the time before | You noted sixty three kilos in October.
  sums/minus | so from [sixty three] down to [sixty one] i've dropped | That's 2.
- |
  reminders/alarm | i don't trust myself to wake for the plumber so half seven please | I've set an alarm for 7:30 tomorrow morning.
  follow | and another at quarter to eight | I've set an alarm for 7:45 too.
  remark | he said between eight and one which means four
  reminders/ask | how many have i got going off now | Two alarms, at 7:30 and 7:45.
  reminders/cancel | that's daft do away with [the second one] | I've cancelled the 7:45 alarm.
- |
  notebook/read | run through the groceries for me sugar | Grits, buttermilk, okra and dish soap.
  notebook/remove | i'm not paying what they want for [okra] take it off | I've taken okra off.
  notebook/add | and give me [collards] | I've put collards on your shopping list.
  follow | and [a ham hock] | I've put a ham hock on your shopping list.
  chat/cannot_order | can you have them carry it out to the house | I can't order things.
- |
  due | | This is your reminder to put the bins out. Have you got that?
  notebook/recall | which [colour] is it | It's the blue bin this week.
  reminders/snooze | i'll need to find my shoes first give me five minutes | I'll remind you in 5 minutes.
  due | | This is your reminder to put the bins out. Have you got that?
  reminders/done | it's at the kerb and i'm frozen | Good.
- |
  remark | fifteen two fifteen four and a pair's six
  remark | that's your crib not mine
  sums/minus | i'm on [ninety four] and it's [a hundred and twenty one] to go out what do i need | That's 27.
  remark | don't you peg for me i saw that
  clock/time | what's the time he's a bus to catch | It's ten past nine.
- |
  notebook/keep | i've lent the ... | What shall I remember?
  continue | [stepladder is with the man at number twelve] | I'll remember that.
  reminders/set | if it's not back in a week i want prodding to [ask for the ladder] | I'll remind you in a week.
  notebook/recall | what's he called him at [number twelve] | Your neighbour at number twelve is Darren.
  remark | he had my shears two summers
- |
  reminders/ask | {good morning} acquaint me with the day's horrors | The dentist at eleven and bridge at three.
  reminders/change | [bridge] has been put back to four on account of marjorie's feet | I've moved it to 4 o'clock.
  notebook/recall | and whose turn is it to [host] | I don't have that written down.
  notebook/add | in case it's mine we had better have [cheese straws] | I've put cheese straws on your shopping list.
  remark | we went four down in three no trumps last week
- |
  notebook/recall | the little girl that come sunday with the plaits is whose [child] | That's Amara, your grandson Devon's daughter.
  notebook/recall | and when [her birthday] | Amara's birthday is on 2 August.
  clock/until | that far | It's in 19 days.
  reminders/set | the week before tell me [put a ten pound in a card] | I'll remind you on 26 July.
  remark | fourteen grands and six great grands i have
- |
  broadcast | for just three easy payments of nineteen ninety nine but you must call in the next ten minutes
  sums/times | what's [three] of those [nineteen ninety nines] really add up to | That's 59 dollars 97.
  remark | for a mop
  notebook/add | i'll take a plain [mop head] put that on | I've put a mop head on your shopping list.
- |
  due | | This is your reminder to take your lunchtime tablet. Have you got that?
  chat/low | it's very quiet in this house today
  notebook/recall | is there [nobody coming] | Maureen from church calls on Thursdays.
  clock/check | and this isn't thursday | No, it's Tuesday.
  reminders/done | well i've had the tablet anyway | Good.
- |
  notebook/remove | {grandad says he's sick of the sight of them} no more [bananas] | I've taken bananas off.
  notebook/add | and add [grapes] | I've put grapes on the shopping list.
  correct | [seedless grapes] {because of his teeth} | I've changed that to seedless grapes.
  sums/times | also what's [seven] lots of [eight] it's not for homework | That's 56.
  remark | grandad it's fifty six you were wrong
- |
  reminders/set | [nurse] monday ten tell me | I'll remind you on Monday at 10.
  correct | no not monday other tuesday | I've changed it to Tuesday at 10.
  reminders/ask | say back [nurse] | The nurse is on Tuesday at 10.
  clock/date | today what | It's Saturday 9 January.
  chat/praise | good machine
- |
  notebook/recall | i've a wee key here and i don't know what [the wee brass key] opens | The small brass key is for the shed.
  notebook/recall | and is that where the [de icer] would be | I don't have that written down.
  notebook/add | ach just put [de icer] on the messages | I've put de-icer on your shopping list.
  remark | it was minus nine at braemar
  sums/convert | what's [minus nine] in [fahrenheit] | That's about 16.
- |
  reminders/change | i'm never awake for the [eight o'clock tablets] could they not be nine | I've moved it to 9 o'clock.
  help/advice | it won't matter taking them later will it | Please ask your pharmacist.
  reminders/set | then at two today have me [ask the chemist about the times] | I'll remind you at 2.
  notebook/recall | which [chemist] am i with | You use Well Pharmacy on the High Street.
- |
  due | | This is your reminder to charge your phone. Have you got that?
  reminders/done | it's plugged in and the little lightning's showing | Good.
  remark | it says eleven percent
  notebook/recall | what's the [wifi] called the boy will ask the minute he's in | The wifi details are on the card behind the clock.
  reminders/ask | what time did i say [he] was coming | Josh is coming at four.
- |
  clock/length | does this month go to thirty one how many days in september | September has 30 days.
  follow | and october | October has 31 days.
  reminders/set | on the last day of the month i need reminding [the rent's due] | I'll remind you on 30 September.
  sums/plus | it was [four hundred and ten] and they've put [eighteen] on it so what's it now | That's 428.
  chat/uneasy | i don't know where they think it comes from
- |
  notebook/add | chuck [vegemite] and [a tin of beetroot] on there would ya | I've put Vegemite and a tin of beetroot on your list.
  notebook/check | did the missus already put [bickies] | Yes, biscuits are on the list.
  notebook/remove | ditch [those] {i'm meant to be good} | I've taken biscuits off.
  notebook/add | and whack on [apples] | I've put apples on your shopping list.
  remark | six dollars a kilo and they taste like a wet sock
- |
  notebook/recall | [frank]'s side of the bed's not been slept in | Julie's note says Frank died three years ago, and that you can ring her any time.
  dispute | no he was here last night i heard him cough | I'm sorry. That's what Julie wrote.
  chat/low | why does nobody tell me these things
  help/phone | i want julie ring her for me | I can't phone anyone myself.
  notebook/recall | what do i press for [julie] | Julie is button one on your phone.
- |
  reminders/timer | this colour's to stop on thirty five minutes so keep an eye on the clock for me | I've set a timer for 35 minutes.
  remark | it says number seven ash blonde but we'll see
  reminders/ask | how am i doing is it nearly up | There are 12 minutes left.
  reminders/change | {it's tingling} knock five minutes off | The timer now has 7 minutes left.
  chat/cannot_see | has it gone orange at the back | I can't see, I'm afraid.
- |
  due | | This is your reminder to eat your breakfast. Have you got that?
  refuse | no i don't want any | All right.
  notebook/recall | what's [in] anyway | There's porridge in the cupboard and eggs in the fridge.
  remark | i might manage an egg
  reminders/timer | count me three and a half minutes | I've set a timer for 3 and a half minutes.
- |
  notebook/recall | i w wrote down the the [paint] for the hall wh what was it | You noted that the hall paint is Almond White.
  sums/times | the w wall's [four] metres by [three] so that's | That's 12.
  notebook/add | p put [a tin of almond white] | I've put a tin of Almond White on your shopping list.
  follow | and m [masking tape] | I've put masking tape on your shopping list.
  remark | it t took three coats in nineteen n ninety
- |
  broadcast | it's coming up to eight minutes past seven on tuesday the ninth
  clock/check | is he right is it tuesday | Yes, it's Tuesday.
  notebook/recall | then it's my day for [the centre] isn't it | You go to the day centre on Tuesdays and Fridays.
  notebook/recall | how much do i take for my [dinner money] | Lunch there is four pounds fifty.
  sums/minus | what'll i get back from a [tenner] if it's [four fifty] | That leaves 5 pounds 50.
- |
  reminders/cancel | {it's rosa from the agency} mrs klein is in rehab till the tenth so hold off on all her [pill] reminders | I've cancelled those reminders.
  notebook/keep | and for the family [i took her robe and her charger to her] | I'll remember that.
  notebook/remove | we won't need the [milk] | I've taken milk off.
  follow | or the cottage cheese | I've taken cottage cheese off.
  notebook/add | put [bird seed] though | I've put bird seed on the shopping list.
- |
  chat/opening | here's one for you now
  sums/share | if a bag of coal does me [four] days how many bags for [twenty eight] | That's 7.
  sums/times | and [seven] at [nineteen euro] | That's 133 euro.
  remark | i'd be as well off burning the notes
  reminders/set | monday morning don't leave me alone till i [ring the coalman] | I'll remind you on Monday morning.
- |
  due | | This is your reminder to put your stockings on. Have you got that?
  reminders/snooze | i can't till the girl comes so later | I'll remind you again later.
  notebook/recall | which [girl] is it today | It's Agnieszka on Mondays.
  repeat | say her name again | Agnieszka.
  notebook/keep | put by that [she says i can call her aggie] | I'll remember that.
- |
  notebook/read | what all is there in the list | Atta, curd, bhindi and agarbatti.
  notebook/remove | [curd] i have set at home so cut it | I've taken curd off.
  notebook/add | and put [green chillies] | I've put green chillies on your shopping list.
  follow | little [ginger] also | I've put ginger on your shopping list.
  clock/until | diwali is the eighth of november so how many days are left | That's 16 days.
- |
  remark | the bus was twenty minutes late and then two came
  remark | i stood from ten past till half past with these legs
  reminders/had | and in all that did i miss my [dinnertime tablet] | I don't have that marked as done.
  notebook/recall | where's the [tablet box] been put | Your tablet box is next to the kettle.
  chat/thank | ta duck
- |
  reminders/ask | what was it you were going to tell me at four | To take the casserole out.
  reminders/change | {i didn't get it in till two} so [that] wants to be five | I've moved it to 5 o'clock.
  reminders/set | and half an hour before it say [dumplings in] | I'll remind you at half past 4.
  sums/sum | it says eight ounces of flour for four and there's only me so what's a quarter of eight | That's 2.
  chat/low | it hardly seems worth the gas
- |
  notebook/recall | somebody's had my [handbag] it was right here | Your handbag is often behind the cushion on the settee.
  remark | who put it there i'd like to know
  notebook/recall | there should be more [money] in it than this | Karen's note says she keeps your money safe and leaves you twenty pounds.
  notebook/recall | and [karen] is | Karen is your daughter.
  remark | well she might have asked
- |
  clock/time | bout what time is it getting to be | It's five past two.
  clock/part | in the daytime | Yes, it's the afternoon.
  reminders/ask | wasn't i supposed to do something at two | Yes, to call the pharmacy.
  reminders/change | they're at lunch so kick [that] down the road to three | I've moved it to 3 o'clock.
  remark | press one for this press two for that
- |
  due | | This is your reminder to go for your walk. Have you got that?
  reminders/done | i've been and come back twice round the rec | Good.
  remark | this watch thing says three thousand and six steps
  sums/convert | it reckons [two kilometres] what's that in proper [miles] | That's about 1.2 miles.
  chat/ailing | my knee's reminding me as it always does
- |
  notebook/lacking | i've squeezed the last out of the [denture cream] | Shall I put denture cream on the shopping list?
  agree | i should say so | I've put denture cream on your shopping list.
  notebook/remove | and till it comes you can forget the [toffees] | I've taken toffees off.
  notebook/add | put on [jelly] | I've put jelly on your shopping list.
  notebook/recall | what day does the [shopping] come | Your shopping is delivered on Thursdays.
- |
  broadcast | one hundred and eighty
  broadcast | gary you require eighty one
  remark | treble nineteen double twelve come on lad
  reminders/set | the final's on at eight tomorrow night and i'd be sick to miss [the darts] so tell me | I'll remind you tomorrow at 8 in the evening.
  chat/cannot_television | could you tape it and all | I can't control the television.
- |
  notebook/keep | mark this for me [the blue suit is the one for the wedding] | I'll remember that.
  notebook/recall | is who [getting married] again | Your granddaughter Simone is marrying Kofi.
  reminders/ask | and what date i give you for the [wedding] | Saturday 12 June at one.
  clock/until | so how much weeks that leave | About 5 weeks.
  remark | five weeks to lose two inch
- |
  reminders/alarm | wake six | Do you mean in the morning, or the evening?
  choose | morning morning | I've set an alarm for 6 tomorrow morning.
  remark | fishing son boat
  notebook/recall | [flask] where | Your flask is on top of the fridge.
  chat/glad | happy long time no fishing
- |
  due | | This is your reminder to take your warfarin. Have you got that?
  wait | half a mo there's someone at the door | Take your time.
  remark | no thank you we've had the gutters done
  recall | now what were you saying | This is your reminder to take your warfarin.
  reminders/done | there that's seen to | Good.
- |
  notebook/recall | does the [window cleaner] want paying or is it done through the bank | Steve pays the window cleaner by bank transfer.
  follow | and the gardener | You pay the gardener fifteen pounds in cash.
  sums/times | he's been [three] times at [fifteen] and i don't think he's had a penny | That's 45 pounds.
  reminders/set | when steve's here sunday at two make me [ask steve for forty five pounds] | I'll remind you on Sunday at 2.
- |
  notebook/remove | i've thought better of the [kippers] | I've taken kippers off.
  notebook/add | and put [haddock] | I've put haddock on your shopping list.
  remark | you can smell a kipper for three days in a flat
  notebook/check | would [parsley] be on there by any chance | No, it isn't on your list.
  notebook/add | then make it so | I've put parsley on your shopping list.
- |
  notebook/recall | i've done my hair so i hope [somebody's coming] | Your sister Pat comes on Wednesday afternoons.
  clock/check | and it is wednesday i've not got that wrong | Yes, it's Wednesday.
  notebook/recall | does [pat] take sugar i ought to know after eighty years | Pat has tea with one sugar.
  reminders/set | about ten to two say [kettle on] | I'll remind you at ten to 2.
  chat/glad | we always have a laugh me and her
- |
  due | | This is your reminder to use your inhaler. Have you got that?
  reminders/done | t two puffs d done | Good.
  remark | the c counter's on fourteen
  sums/share | [f fourteen] puffs at [f four] a day is how many days | That's 3 and a half.
  reminders/set | then f first thing tomorrow n nag me to [order an inhaler] | I'll remind you tomorrow morning.
- |
  broadcast | and that's lifted the price of a litre of unleaded to one pound fifty two
  sums/convert | how many [litres] went in a [gallon] | About 4.5 litres.
  sums/times | so [four and a half] times [one pound fifty two] | That's 6 pounds 84.
  remark | it was four and six when i had the anglia
  notebook/recall | whatever became of my [driving licence] | Ian's note says your licence was sent back in 2024.
- |
  reminders/set | i keep letting the day get away without [my eye vitamins] so how about you speak up every morning at nine | I'll remind you every day at 9.
  reminders/ask | what else have you got at nine | Your thyroid pill.
  reminders/change | {they're not supposed to go together} slide the [vitamins] to noon | I've moved it to noon.
  notebook/add | and i'm going to need more of [the eye vitamins] from the store | I've put eye vitamins on your shopping list.
- |
  clock/date | what day is it at all | It's Thursday 4 February.
  follow | and what was yesterday | Wednesday 3 February.
  notebook/recall | did i miss [the pension] so | You collect your pension on Fridays.
  notebook/recall | and where do i keep [the card] for it | Your pension card is in the blue jug.
  chat/thank | god spare you the health
- |
  notebook/keep | {it's the district nurse} could you hold a message for the daughter [the dressing was changed and the leg looks better] | I'll remember that.
  reminders/set | and he needs telling at two every day to [put his leg up] | I'll remind him every day at 2.
  notebook/add | oh and could someone get [micropore] | I've put Micropore on the shopping list.
  remark | one thirty over eighty that's lovely mr shaw
  chat/bye | see you both thursday
- |
  due | | This is your reminder to take the bread out. Have you got that?
  reminders/snooze | it's a bit pale yet another five | I'll remind you in 5 minutes.
  remark | my mother did fourteen loaves every monday
  due | | This is your reminder to take the bread out. Have you got that?
  reminders/done | it's on the rack and sounds hollow | Good.
- |
  notebook/read | list hear it | Cheese, soap and apples.
  notebook/remove | [apples] away teeth | I've taken apples off.
  notebook/add | and put [peaches] tin | I've put peaches on your shopping list.
  notebook/check | [soap] still | Yes, soap is on the list.
  remark | three things enough
- |
  notebook/recall | there's a gentleman in the photograph on the piano and i feel i should know [him] | The photo on the piano is your husband Edward.
  notebook/recall | and is [edward] away at present | Caroline's note says Edward died in 2020, peacefully at home.
  chat/low | how dreadful of me to have mislaid that
  notebook/recall | how long were we [married] | You were married for 58 years.
  remark | he had very nice hands
- |
  sums/plus | we took [forty six pounds] on cakes and [twenty nine] on the tombola what did we make | That's 75 pounds.
  follow | and with eleven from the teas | That's 86 pounds.
  notebook/keep | get that written somewhere [the coffee morning made eighty six pounds] | I'll remember that.
  remark | st luke's only got sixty
  reminders/set | monday at ten i mustn't forget to [bank the coffee money] | I'll remind you on Monday at 10.
- |
  reminders/timer | i've left the hose running on the lemon tree yell out in ten | I've set a timer for 10 minutes.
  notebook/recall | which nights are we allowed to [water] | Your watering days are Wednesday and Sunday.
  clock/check | it's not sunday is it | No, it's Monday.
  reminders/cancel | strewth forget [the timer] i'm turning it off | I've cancelled the timer.
- |
  due | | This is your reminder to take your pressure tablet. Have you got that?
  reminders/done | me tek it long time | Good.
  reminders/change | me always up before you so put [it] six thirty from now | I've moved it to 6:30.
  remark | thirty year on the early shift you can't sleep past five
  chat/cannot_music | find a little gospel for me | I can't play music.
- |
  notebook/add | while i think on we could use a [light bulb for the landing] | I've put a light bulb for the landing on your list.
  notebook/recall | did i make a note whether [it's a screw or a bayonet] | You noted that the landing light is a bayonet.
  remark | sixty watt it used to be now it's all lumens
  notebook/recall | and who's the one who'll [go up the ladder] | Colin does odd jobs on Saturdays.
- |
  clock/time | hey what time is it mom said i have to leave at five | It's twenty to five.
  reminders/timer | ok buzz me in twenty minutes | I've set a timer for 20 minutes.
  remark | grandpa you've got two kings and a seven
  notebook/keep | and can you save this [grandpa owes maddie three dollars] | I'll remember that.
  chat/about | do you ever get to play cards
- |
  reminders/ask | when's the [flu jab] i know i gave it you | On Saturday at ten past nine.
  reminders/change | they've texted to say [it]'s twenty to twelve now | I've moved it to 11:40.
  reminders/cancel | so i shan't need the [alarm] that morning | I've cancelled Saturday's alarm.
  chat/cannot_local | is the surgery car park open saturdays | I can't look that up.
- |
  broadcast | don't forget to add milk eggs and butter to your basket this week for triple points
  notebook/read | you've not gone putting that on have you what's on it | Just tea bags.
  chat/praise | good lass
  notebook/add | though now he mentions it i do want [eggs] | I've put eggs on your shopping list.
- |
  notebook/recall | the [dhobi] fellow comes which day | The laundry is collected on Mondays.
  notebook/keep | keep a count [i gave six shirts and two saris] | I'll remember that.
  sums/times | he takes [fifteen rupees] a piece and it is [eight] pieces | That's 120 rupees.
  remark | in my mother's time it was two annas
  notebook/recall | tell once more how many [shirts] i gave | You gave six shirts and two saris.
- |
  due | | This is your reminder to close the curtains. Have you got that?
  clock/part | is it evening already | Yes, it's ten to five.
  remark | the nights are fair drawing in
  reminders/done | that's them shut | Good.
  clock/until | how long till the shortest day the twenty first of december | It's in 24 days.
- |
  notebook/forget | you're still holding something about [the parcel at number six] and i've had it a week | I've forgotten that note.
  notebook/notes | is there any more old rubbish in there | Two notes. One is about the hose, one about Jean's key.
  notebook/forget | [the hose] can go | I've forgotten that note.
  notebook/recall | what was it about [jean's key] | Jean's key is on the hook with the red ribbon.
  remark | no that stays
- |
  reminders/set | c could you at at six ... | What shall I remind you about?
  continue | [r ring my brother] | I'll remind you at 6.
  clock/elsewhere | h hang on what's the time in p perth | It's 11 at night in Perth.
  reminders/change | m make [it] nine tomorrow m morning | I've moved it to 9 tomorrow morning.
  remark | he w went out for ten pounds in s sixty nine
- |
  sums/minus | the bill says [a hundred and forty two] and i've [ninety] put by so what am i short | That's 52.
  chat/uneasy | i've never owed anybody in my life
  notebook/recall | doesn't our [stephen] see to the gas | Stephen's note says all the bills are paid by direct debit.
  remark | then what do they send it for
  notebook/keep | you tell me if i ask again [the gas bill is already paid] | I'll remember that.
- |
  notebook/check | is there [coffee] on that list or did i dream it | Yes, coffee is on the list.
  follow | filters | No, filters aren't on your list.
  notebook/add | well one's no good without the other so add [filters] | I've put filters on your shopping list.
  notebook/remove | you can nix the [creamer] | I've taken creamer off.
  notebook/add | and put down [half and half] | I've put half and half on your shopping list.
- |
  due | | This is your reminder to have a wash. Have you got that?
  chat/cross | the cheek of it i'm perfectly clean
  source | who put you up to that | Linda set that reminder.
  reminders/snooze | well it can wait till i've had my tea | I'll remind you again later.
  remark | we had one bath a week and all five in the same water
- |
  notebook/recall | have i to put the [glass] out separate or does it all go in together | Glass goes in the black box on Mondays.
  notebook/recall | and it's a bank holiday so do the [bin men] still come | I don't have that written down.
  chat/cannot_local | can you not ask the council's website | I can't look that up.
  remark | i'll watch what number eight does
- |
  reminders/had | has anybody seen me [feed the budgie] today | You said you fed him at nine.
  remark | he's looking at me as if i haven't
  notebook/add | he could do with [millet] next time | I've put millet on your shopping list.
  follow | and [them sandpaper sheets] | I've put sandpaper sheets on your shopping list.
  remark | who's a pretty boy then joey number four
- |
  clock/year | this cheque wants a year on it | It's 2027.
  clock/month | and the month is | It's February.
  words | how does one spell february i always lose an r | F, E, B, R, U, A, R, Y.
  sums/sum | and ten percent of three hundred and forty for the deposit would be | That's 34.
  notebook/keep | do note [the roofer has had thirty four pounds on account] | I'll remember that.
- |
  notebook/recall | [wife] where gone long | David's note says Anne isn't here, and that he is coming at lunchtime.
  notebook/recall | [david] who | David is your son.
  clock/time | lunch soon time | It's half past eleven.
  chat/low | miss her
  chat/there | you stay you there | Yes, I'm here.
- |
  broadcast | two little ducks twenty two
  broadcast | on its own number seven
  remark | i only want sixty one
  sums/share | if we get the [hundred and fifty] it's between the [three] of us what's my whack | That's 50 each.
  reminders/set | same time next week don't let me miss [the bingo] | I'll remind you next week at this time.
- |
  due | | This is your reminder to take your evening pills. Have you got that?
  reminders/done | yep washed them down with my decaf | Good.
  reminders/ask | anything on deck for tomorrow | The hearing aid place at 10.
  follow | how about the day after | Nothing on Friday.
  reminders/alarm | then roll me out around eight tomorrow | I've set an alarm for 8 tomorrow morning.
- |
  notebook/add | {now i was talking to mrs hughes over the wall and she swears by it for her knees} so i'll try [cod liver oil] put it down | I've put cod liver oil on your shopping list.
  help/advice | would it go with my other tablets | Please ask your pharmacist.
  notebook/remove | better leave [it] off till i've asked | I've taken cod liver oil off.
  notebook/add | and put on [welsh cakes] {they never hurt anybody} | I've put Welsh cakes on your shopping list.
- |
  reminders/cancel | the [hairdresser]'s off she's having a baby | I've cancelled the hairdresser.
  reminders/ask | so is thursday empty now | Yes, there's nothing on Thursday.
  reminders/set | then i'll have [defrost the freezer] at ten that day | I'll remind you on Thursday at 10.
  remark | there's a rhubarb in there from twenty nineteen
  clock/age | how old does that make it [twenty nineteen] | That's 8 years.
- |
  notebook/recall | i'm stood at the washing machine and i don't know which [number] it goes on | Use number 4, then press the green button.
  slower | not so quick | Number 4. Then the green button.
  remark | there it goes
  reminders/set | in an hour and a half let me know to [peg out] | I'll remind you in an hour and a half.
  notebook/lacking | that's finished the [soap powder] | Shall I put soap powder on the shopping list?
  agree | do | I've put soap powder on your shopping list.
- |
  due | | This is your reminder to do your speech practice. Have you got that?
  reminders/snooze | tired later later | I'll remind you again later.
  chat/cannot_television | snooker on | I can't control the television.
  broadcast | he's forty three ahead with fifty one on the table
  due | | This is your reminder to do your speech practice. Have you got that?
  reminders/done | did cards all twenty | Good.
- |
  notebook/recall | i could swear somebody said they'd [take me to the cemetery] | Maria is taking you on Sunday after Mass.
  notebook/add | then i'll want [chrysanthemums] getting | I've put chrysanthemums on your shopping list.
  clock/age | he went in [two thousand and nine] how long's he been gone | That's 18 years.
  chat/low | it's longer than some folk are married
- |
  sums/convert | the doctor says walk [five kilometres] daily what is it in [miles] | That's about 3.1 miles.
  sums/share | one round of the park is [five hundred] metres so for [five thousand] how many rounds | That's 10.
  remark | he is thirty years old and comes by car
  reminders/set | anyhow daily at six in the evening push me to [go to the park] | I'll remind you every day at 6 in the evening.
  correct | except make it half past five | I've changed it to 5:30.
- |
  notebook/read | {it's shaz i'm in aldi in ten minutes} what's she after | Teabags, Dettol, mince and a TV guide.
  notebook/remove | she's got six bottles of [dettol] so that's a no | I've taken Dettol off.
  notebook/add | and put on [kitchen roll] | I've put kitchen roll on the shopping list.
  notebook/keep | and if she wonders [there is plenty of dettol under the sink] | I'll remember that.
  chat/bye | back in a bit
- |
  clock/check | we gone into august yet | No, it's 29 July.
  clock/until | so how long to independence the sixth of august | It's in 8 days.
  notebook/add | we going need [goat] and [scotch bonnet] | I've put goat and scotch bonnet on your list.
  sums/times | half a pound a head so [twenty two] people by [a half] | That's 11.
  remark | and desmond alone eat for three
- |
  due | | This is your reminder that the podiatrist comes at two. Have you got that?
  remark | i had lovely feet as a girl
  notebook/recall | is that the [foot man] or the lady | The podiatrist is Mr Singh.
  notebook/recall | have i to [pay him] | It's paid for by the NHS.
  reminders/set | quarter to two tell me [socks off] | I'll remind you at a quarter to 2.
- |
  reminders/ask | did i leave a timer going or is that the fridge | You have no timers running.
  remark | it must be my ears
  reminders/timer | well now the rice is on i could use one for eighteen minutes | I've set a timer for 18 minutes.
  sums/times | it's [two] cups of water to one and i put in [three] cups of rice | That's 6.
  remark | i'll be eating it till tuesday
- |
  notebook/keep | for future reference [the trip switch is the third from the left] | I'll remember that.
  remark | i was twenty minutes in the pitch black
  notebook/recall | and where is the [torch] supposed to live | The torch is in the drawer by the back door.
  notebook/keep | not any more [the torch is by my bed now] | I'll remember that.
  notebook/add | and it'll need [two big batteries] | I've put two big batteries on your shopping list.
- |
  broadcast | what is twelve times twelve is it a one twenty four or b one forty four
  remark | a gross any fool knows that
  broadcast | he's gone for a and he's just lost sixteen thousand pounds
  remark | what do they teach them
  clock/time | what's the time is the news next | It's five to six.
- |
  reminders/change | {th the taxi's coming earlier} so the [alarm] needs to be s six not seven | I've moved it to 6.
  reminders/ask | and is the [t tickets] one still there | Yes, at 6:30, to pick up the tickets.
  notebook/recall | wh where did i s say i'd put the [tickets] | The tickets are inside your passport.
  follow | and the p passport | Your passport is in the front of the suitcase.
  chat/uneasy | i w won't sleep a wink
- |
  notebook/recall | the kids'll be out of school and i've not been for [the children] | Your children are grown up now. Susan is 58 and Peter is 55.
  remark | fifty eight get away
  notebook/self | what does that make me | You're 84.
  notebook/recall | do i ever see [susan] | Susan comes every Monday and Friday.
  clock/date | and today's | It's Friday 12 March.
- |
  due | | This is your reminder to take your calcium. Have you got that?
  reminders/snooze | i'm on the phone to my sister come back in a quarter of an hour | I'll remind you in 15 minutes.
  remark | no not you ena it's the machine
  remark | she never paid eighty pound for that
  due | | This is your reminder to take your calcium. Have you got that?
  reminders/done | i'm chewing it can't you hear | Good.
- |
  notebook/remove | the [stout] had better come off before herself sees it | I've taken stout off.
  notebook/add | and put on [red lemonade] | I've put red lemonade on your shopping list.
  chat/privacy | can she tell what was there before | Your family can read your lists and notes.
  notebook/read | read it the way she'll hear it | Bread, red lemonade and a turnip.
  remark | a saint wouldn't have a cleaner list
- |
  reminders/set | i'd appreciate a word on the first of every month about [the furnace filter] | I'll remind you on the 1st of every month.
  notebook/recall | i gave you the [size] once | The furnace filter is sixteen by twenty five.
  notebook/add | okay so [two furnace filters] for the hardware store | I've put two furnace filters on your shopping list.
  remark | that furnace is thirty one years old and runs better than i do
- |
  clock/season | is it meant to be summer | Yes, it's summer.
  remark | i've two cardigans on
  chat/cannot_devices | can we not have the heating for an hour | I can't work the heating.
  notebook/recall | how do i make the [heating] come on myself | Press the boost button in the hall once.
  reminders/set | in an hour remind me [i've got the heating on] | I'll remind you in an hour.
- |
  notebook/add | need the um the ... | What shall I put on the shopping list?
  continue | [toilet roll] | I've put toilet roll on your shopping list.
  notebook/remove | [jam] no wrong off | I've taken jam off.
  notebook/add | [honey] on | I've put honey on your shopping list.
  notebook/read | all of it now | Toilet roll, butter and honey.
- |
  due | | This is your reminder to ring the bank. Have you got that?
  notebook/recall | whatever did i want with the [bank] | You noted that your card runs out this month.
  reminders/change | i haven't the strength today put [it] off till monday at ten | I've moved it to Monday at 10.
  remark | forty minutes of vivaldi last time
  chat/cannot_advise | would i be better off with the building society | I can't advise on that.
- |
  sums/sum | the cardigan's thirty six pounds with a third off what's that come down to | That's 24 pounds.
  sums/plus | and [three ninety five] postage on the [twenty four] | That's 27 pounds 95.
  chat/cannot_order | go on send off for it in the lilac | I can't order things.
  notebook/keep | then save it for our jo [the lilac cardigan is on page fifty two] | I'll remember that.
  remark | i'm a sixteen in theirs and a fourteen in marks's
- |
  notebook/recall | who's the sheila that does the [floors] i keep calling her love | Your cleaner is Trish.
  notebook/recall | and when's [trish] due again | Trish comes every second Thursday.
  reminders/set | wednesday night at seven get me to [tidy up for the cleaner] | I'll remind you on Wednesday at 7.
  notebook/add | she was on about needing [spray and wipe] | I've put Spray and Wipe on your shopping list.
- |
  broadcast | the train now standing at platform four is the ten fifty two to crewe
  remark | i've seen this film eleven times
  reminders/ask | i've nothing spoiling have i nothing i should be doing | Nothing until your tablets at six.
  chat/glad | then i shall put my feet up and enjoy it
- |
  reminders/had | {it's nadia} has baba told you he [did his drops] | He said he did them at eight.
  follow | and lunch | I don't have that marked as done.
  reminders/set | okay from now on one o'clock every day he needs a push to [eat what's in the blue box] | I'll remind him every day at 1.
  notebook/keep | and remember [nadia is away from the third to the tenth] | I'll remember that.
  remark | baba it's only seven days
- |
  due | | This is your reminder to take your tablets. Have you got that?
  chat/cannot_see | is it these pink ones here | I can't see, I'm afraid.
  notebook/recall | what's it say about which [tablets] | Take the ones in today's slot of the tablet box.
  clock/date | and what is today | It's Monday 8 November.
  reminders/done | monday's is empty now i've took them | Good.
- |
  notebook/check | am i right in thinking [tonic] is already spoken for | Yes, tonic is on the list.
  notebook/add | it will be lonely without [gin] do add that | I've put gin on your shopping list.
  notebook/remove | and we may dispense with the [prunes] | I've taken prunes off.
  notebook/add | and put [a lemon] | I've put a lemon on your shopping list.
  clock/time | is it anywhere near six | It's a quarter past four.
- |
  remark | i did twenty two years down the pit and eleven at the brickworks
  sums/plus | what's that all told [twenty two] and [eleven] | That's 33.
  remark | and a clock at the end of it that loses five minutes
  clock/time | what do you make it | It's eight minutes past three.
  reminders/set | sunday mornings at nine tell us to [wind the clock] | I'll remind you every Sunday at 9.
- |
  notebook/recall | where me put the [burial policy] paper | The policy is in the grip on top of the wardrobe.
  notebook/keep | make sure you hold this [marcia must get the grip when the time come] | I'll remember that.
  remark | i not going anywhere yet mind
  notebook/notes | read back what you holding | Three notes. The last is that Marcia must get the grip.
  chat/thank | bless you
- |
  reminders/timer | i'm only allowed this ice pack on fifteen minutes so holler | I've set a timer for 15 minutes.
  chat/ailing | the shoulder always acts up when it rains
  chat/cannot_weather | is this supposed to keep up all week | I can't check the weather.
  reminders/ask | am i about done | There are 3 minutes left.
  reminders/cancel | close enough shut [it] off | I've cancelled the timer.
- |
  due | | This is your reminder to put your pendant on. Have you got that?
  reminders/done | it's round my neck where it always is | Good.
  reminders/cancel | i never take it off so you needn't keep on about the [pendant] | I've cancelled that reminder.
  reminders/set | what i do want is once a month on the first to [test the pendant] | I'll remind you on the 1st of every month.
- |
  notebook/recall | is this the week for the [mobile library] | The mobile library comes on the first Tuesday of the month.
  clock/date | where are we up to with the date | It's Monday the 1st.
  reminders/set | so tomorrow at half ten shout [library van] | I'll remind you tomorrow at half past 10.
  remark | i've read all six and two of them i'd read before
  notebook/recall | who was that [author] i said i liked | You noted Elly Griffiths.
- |
  notebook/add | {auntie is fasting tomorrow} so we require [sabudana] and [peanuts] | I've put sabudana and peanuts on the list.
  notebook/remove | [onions] not needed then | I've taken onions off.
  follow | garlic also | I've taken garlic off.
  notebook/add | and add [bananas] | I've put bananas on the shopping list.
  reminders/alarm | she wants to be woken at five for puja | I've set an alarm for 5 tomorrow morning.
- |
  broadcast | police say the man in his forties made off with around three thousand pounds
  chat/uneasy | that's only two streets from here
  reminders/had | did i tell you i'd [locked up] | You said you locked up at nine.
  chat/cannot_devices | leave the porch light burning tonight will you | I can't work the lights.
  chat/night | i'll try and get off then
- |
  clock/until | how many more sleeps till my birthday it's the nineteenth of may | 23 days.
  clock/age | and nanny was born in [nineteen forty one] so how old's she | She'd be 86 this year.
  sums/minus | so what's [eighty six] take away [six] | That's 80.
  remark | nanny you're eighty more than me
  reminders/set | tell nanny on the eighteenth [ellie wants a unicorn] | I'll remind her on 18 May.
- |
  due | | This is your reminder to turn the oven off. Have you got that?
  reminders/snooze | i'm not there yet i'm only at the hall give me a minute | I'll remind you in a minute.
  due | | This is your reminder to turn the oven off. Have you got that?
  reminders/done | the knob's at nought and the light's out | Good.
  remark | it's a bit black round the edge but i like it so
- |
  notebook/recall | th there's a n name on the calendar [m mr pryce] and i don't know wh why | Mr Pryce is the piano tuner.
  reminders/ask | wh what time's [he] down for | Tomorrow at 2.
  reminders/cancel | i d don't play any more so s scrub [him] | I've cancelled the piano tuner.
  reminders/set | and at f four today get me to [ring mr pryce] | I'll remind you at 4.
  chat/low | i g got to grade eight once
- |
  notebook/lacking | there's nowt in the [biscuit] tin but crumbs | Shall I put biscuits on the shopping list?
  agree | aye | I've put biscuits on your shopping list.
  notebook/remove | tek them [crispbreads] off while tha's at it | I've taken crispbreads off.
  notebook/add | and put [parkin] | I've put parkin on your shopping list.
  notebook/recall | when's our [lad] doing t'shop | Andrew shops for you on Saturday.
- |
  reminders/ask | how's my week shaping up | Physical therapy Monday and Wednesday, and lunch with Bud on Friday.
  reminders/change | [bud] can't do friday he wants thursday | I've moved it to Thursday.
  sums/times | the copay's [thirty five] a visit and they want [twelve] visits what's that going to run me | That's 420 dollars.
  follow | what if i quit after eight | That's 280 dollars.
  remark | to pull on a rubber band
- |
  notebook/recall | do i [live here] or am i only stopping | You live here, at Rowan Court, flat 9.
  notebook/recall | what happened to [the bungalow] | The bungalow was sold last spring.
  notebook/recall | and [the dog] | Bess lives with Martin now, and visits on Sundays.
  clock/until | is sunday a long way off | It's in 3 days.
  notebook/add | i'd like some [dog biscuits] in for her | I've put dog biscuits on your shopping list.
- |
  due | | This is your reminder to have a drink. Have you got that?
  reminders/done | i'm on my third cup | Good.
  sums/times | if a cup's [two hundred] mils and i have [six] how much is that | That's 1,200.
  sums/convert | is [twelve hundred millilitres] much in [pints] | That's about 2.1 pints.
  remark | my husband could do that in ten minutes
- |
  reminders/set | it would never do if i forgot [the flowers for the altar] | When?
  continue | saturday before the shops shut say three | I'll remind you on Saturday at 3.
  notebook/recall | who am i on the [rota] with | You're on the flower rota with Enid.
  remark | she'll want gladioli she always does
  chat/cannot_local | does the florist shut for lunch | I can't look up opening times.
- |
  clock/time | time | It's ten to three.
  clock/part | night or day | It's night.
  reminders/ask | [alarm] on | Yes, at 7.
  reminders/change | [alarm] later eight bad night | I've moved it to 8.
  chat/night | sleep now try
- |
  notebook/keep | the girl at the surgery told me something and i want it kept [my results will be back on the twelfth] | I'll remember that.
  correct | or no she said the fourteenth | I've changed it to the fourteenth.
  reminders/set | so that day after two i should [ring for my results] | I'll remind you on the 14th at 2.
  chat/uneasy | it's the waiting i can't abide
  remark | they took four tubes
- |
  broadcast | alexa set a timer for ten minutes said nobody in nineteen fifty three
  remark | we had an egg timer and a mother
  notebook/recall | what did i do with [mother's recipe book] | The recipe book is on the shelf over the fridge.
  sums/convert | she's put [six ounces] and these scales only do [grams] | That's about 170 grams.
  follow | and four | That's about 113 grams.
- |
  notebook/remove | no sense buying [lettuce] it only goes to slime | I've taken lettuce off.
  notebook/add | and put on [frozen peas] | I've put frozen peas on your shopping list.
  reminders/set | and of a friday at ten have me [look through the fridge] | I'll remind you every Friday at 10.
  notebook/read | what's the list looking like | Frozen peas, fish fingers and custard.
  remark | i eat like a five year old
- |
  notebook/remove | we can manage without [crumpets] | I've taken crumpets off.
  notebook/add | and put on [teacakes] | I've put teacakes on your shopping list.
  notebook/remove | oh and not the [marg] | I've taken margarine off.
  notebook/add | put [best butter] | I've put best butter on your shopping list.
  remark | you only live once
- |
  due | | This is your reminder to take your iron tablet. Have you got that?
  remark | they've had a new front door over the road
  remark | grey of all colours
  repeat | did you say something | This is your reminder to take your iron tablet.
  reminders/done | consider it took | Good.
- |
  notebook/recall | shouldn't [walt] be home from the plant by now | Debbie's note says Walt isn't here, and you're safe.
  notebook/recall | did [he] say when he'd be back | Debbie's note says to call her if you're missing Walt.
  notebook/recall | how do i reach [debbie] | Debbie's number is taped to the phone.
  clock/time | is it too late to call what time is it | It's half past seven.
- |
  sums/share | there's [twenty four] fairy cakes and [eight] bairns coming so what do they get apiece | That's 3 each.
  follow | and if the twins come that's ten | That's 2.4 each.
  remark | i'll eat four and it'll come out even
  reminders/timer | they want twelve minutes so sing out | I've set a timer for 12 minutes.
- |
  reminders/ask | is there something i've to be up for | You have the hospital at half past nine tomorrow.
  reminders/alarm | then i'll want knocking up at seven | I've set an alarm for 7 tomorrow morning.
  notebook/recall | and where's the [letter] i've to take | The hospital letter is behind the clock.
  reminders/set | when you wake me say [take the letter] | I'll remind you at 7 tomorrow morning.
- |
  broadcast | arsenal two everton one brentford nil fulham nil
  broadcast | east fife four forfar five
  remark | that's my coupon gone
  clock/check | if that's the results it must be saturday is it | Yes, it's Saturday.
  notebook/recall | then is it [chippy night] | Rob brings fish and chips on Saturdays.
- |
  notebook/check | [rice] is written or not | No, it isn't on your list.
  notebook/add | then write [five kilo rice] | I've put five kilo rice on your shopping list.
  notebook/remove | and remove that [maida] | I've taken maida off.
  notebook/add | put [besan] | I've put besan on your shopping list.
  notebook/read | now tell from the top | Oil, five kilo rice and besan.
- |
  due | | This is your reminder to put your cream on. Have you got that?
  reminders/done | b both legs d done | Good.
  notebook/lacking | the t tub's nearly out of [c cream] | Shall I put cream on the shopping list?
  refuse | n no it's on prescription | All right.
  reminders/set | t tomorrow at nine say [order the cream] | I'll remind you tomorrow at 9.
- |
  notebook/recall | i hear the truck is today [garbage] day | Garbage day is Friday.
  clock/date | and what are we | It's Friday 20 August.
  remark | oh for pete's sake there he goes
  reminders/set | from here on out thursdays at six tell me [cans to the curb] | I'll remind you every Thursday at 6.
- |
  notebook/keep | i'd better tell someone [my rings are in the egg cup] | I'll remember that.
  remark | i can't make pastry with them on
  reminders/timer | it's to rest half an hour so time that | I've set a timer for 30 minutes.
  notebook/recall | oh my lord my [rings] have gone | Your rings are in the egg cup.
  notebook/forget | they're back on so you can let go of [the egg cup] | I've forgotten that note.
- |
  reminders/change | the [physio] rang and she's swapped me to the wednesday | I've moved it to Wednesday.
  reminders/ask | same time is it what have you got | Wednesday at 11.
  reminders/change | no [it]'s to be half two | I've moved it to 2:30.
  notebook/keep | and she said [wear trousers not a skirt] so keep that | I'll remember that.
- |
  remark | eighty seven stairs there were up to our flat in the gorbals
  remark | and my mother did them with a pram and two stone of tatties
  sums/convert | what's [two stone] in these [kilos] | That's about 12.7 kilos.
  notebook/add | that minds me put [tatties] on | I've put tatties on your shopping list.
- |
  due | | This is your reminder to take your tablet. Have you got that?
  reminders/snooze | soon come | I'll remind you again in ten minutes.
  remark | double six and me pass
  due | | This is your reminder to take your tablet. Have you got that?
  reminders/done | it gone down now | Good.
- |
  notebook/recall | man beard came morning [who] | That may be Tony, your morning carer.
  notebook/recall | [tony] again tomorrow | Tony comes Monday to Friday.
  clock/date | tomorrow is what | Tomorrow is Saturday.
  notebook/recall | [saturday] who then | Your daughter Helen comes on Saturdays.
  chat/glad | helen good lovely
- |
  clock/until | how long have i before the twenty fifth of december | That's 33 days.
  sums/times | [eleven] grandchildren at [twenty euro] a skull | That's 220 euro.
  remark | and a twelfth on the way
  reminders/set | the first of december drive me out to [the credit union] with a reminder | I'll remind you on 1 December.
  notebook/add | and put down [envelopes] | I've put envelopes on your shopping list.
- |
  reminders/cancel | {it's his wife} there's no point calling him for [the crossword] he can't do it now | I've cancelled that reminder.
  chat/low | he used to finish it before i'd poured the tea
  reminders/set | you could try him with [come and look at the birds] at ten each morning | I'll remind him every day at 10.
  notebook/add | we'll need [fat balls] for that | I've put fat balls on your shopping list.
- |
  notebook/read | what am i going down the shops for again | Milk, lamingtons and fly spray.
  notebook/remove | bev's baking so give the [lamingtons] a miss | I've taken lamingtons off.
  notebook/add | and put [cream] | I've put cream on your shopping list.
  notebook/recall | now where's the [ute keys] | The keys are on the nail by the back door.
  chat/bye | hooroo
- |
  due | | This is your reminder to weigh yourself. Have you got that?
  reminders/done | been on and off again | Good.
  remark | one seventy four with my slippers on
  notebook/keep | log that for the nurse [weight one seventy four on monday] | I'll remember that.
  sums/minus | i was [one eighty one] so at [one seventy four] i'm down what | That's 7.
- |
  broadcast | if you're over fifty you could leave your loved ones up to ten thousand pounds
  remark | they'll get what's in the teapot
  notebook/recall | did i ever [make a will] | Your will is with Bennett's solicitors.
  source | how do you know that | Your son Mark told me.
  chat/cannot_volume | say it a bit quieter walls have ears | I can't change my volume.
- |
  reminders/set | i've put a bottle in the freezer and i know what i'm like so in forty minutes say [wine out] | I'll remind you in 40 minutes.
  notebook/recall | and the [corkscrew] would be where | The corkscrew is in the second drawer.
  remark | oh it's a screw top
  reminders/cancel | they're here early so never mind about [the wine] | I've cancelled that reminder.
- |
  clock/month | the tree's up across the road what month is it | It's November.
  dispute | it can't be not with a tree up | I'm sorry. It is November by my clock.
  clock/date | what of november | It's the 16th.
  follow | and next saturday | That's the 20th.
  remark | ours went up christmas eve and not before
- |
  notebook/add | {um hello} grandma needs [the purple hand soap] please | I've put the purple hand soap on the list.
  notebook/check | is [ice cream] on it | No, it isn't on the list.
  notebook/add | can it be | I've put ice cream on the shopping list.
  chat/privacy | will you tell her it was me | Your family can read the list.
  notebook/remove | okay take [it] off | I've taken ice cream off.
- |
  due | | This is your reminder to get dressed. Have you got that?
  notebook/recall | why am i [going somewhere] | Joan is taking you to lunch today.
  notebook/recall | do i like [joan] | Joan is your oldest friend, from school.
  chat/cannot_weather | is it frock weather | I can't check the weather.
  reminders/done | there i'm decent | Good.
- |
  reminders/timer | three whistles i cannot hear now so give twelve minutes for the [dal] | I've set a timer for 12 minutes.
  broadcast | gold is at seventy two thousand for ten grams
  remark | for my wedding it was one hundred and eighty
  reminders/ask | how much is remaining for the [dal] | There are 5 minutes left.
  reminders/change | increase it by three | The timer now has 8 minutes left.
- |
  notebook/recall | i've got a [hearing aid] that's gone dead and there's a trick to it | Put it in the charger until the light is green.
  reminders/set | give it two hours then tell me to [fetch my hearing aid] | I'll remind you in 2 hours.
  chat/cannot_volume | you'll have to bawl it mind | I can't change my volume.
  remark | two thousand pounds for something like a broad bean
- |
  reminders/had | d did i have the the [teatime ones] | You said you took them at five.
  follow | and the the drops | I don't have that marked as done.
  reminders/set | in in t ten minutes say [drops] | I'll remind you in 10 minutes.
  remark | i'll j just finish this row
- |
  sums/minus | there were [thirty two] in my class and i've been to [twenty seven] funerals so how many's left | That leaves 5.
  chat/low | and two of them don't know me
  reminders/ask | when did i say [idris's funeral] was | Friday at noon.
  notebook/recall | and my [black tie] is where | Your black tie is in the pocket of your dark suit.
- |
  due | | This is your reminder to go to the toilet. Have you got that?
  reminders/done | i've only this minute come back from there | Good.
  reminders/change | every two hours is too often have [that] every three | I've changed it to every 3 hours.
  chat/privacy | and does all this get reported | Your family can read your notes and reminders.
- |
  notebook/remove | forget i said [pork rinds] | I've taken pork rinds off.
  notebook/add | and put on [pretzels] | I've put pretzels on your shopping list.
  correct | the [unsalted pretzels] | I've changed that to unsalted pretzels.
  remark | doc says fifteen hundred milligrams a day and that's one pickle
  notebook/remove | so there go the [pickles] too | I've taken pickles off.
- |
  clock/elsewhere | them wake yet in kingston | It's 6 in the morning in Kingston.
  follow | and brooklyn | It's 6 in the morning there too.
  reminders/set | well three o'clock jog me fi [call cousin hyacinth] | I'll remind you at 3.
  notebook/recall | what [her husband] name again | Hyacinth's husband is Lloyd.
- |
  notebook/recall | is there any reason the [cooker] won't come on | Gill's note says the cooker is off for safety. Use the microwave.
  chat/cross | treated like a child in my own kitchen
  notebook/recall | how long does [my dinner] get in that thing | Three minutes for the dinners in the fridge.
  reminders/timer | then it's to stand for two so tell me in five | I've set a timer for 5 minutes.
- |
  broadcast | viking north utsire southwesterly five to seven occasionally gale eight
  clock/time | that's the shipping so what's the time | It's ten to one in the morning.
  reminders/change | i'll never be up at seven now let the [alarm] be nine | I've moved it to 9.
  remark | i was out in a force ten off rockall in sixty two
  chat/night | that'll do for tonight
- |
  reminders/set | somebody ought to tell me on the sixth that it's [our anniversary] | I'll remind you on the 6th.
  clock/age | we wed in [sixty seven] so which one's this | That's 60 years.
  remark | you get less for murder
  notebook/add | best put [a card] and [some freesias] | I've put a card and some freesias on your list.
  notebook/keep | and keep it under your hat [the brooch is in my wellington] | I'll remember that.
- |
  due | | This is your reminder to take your painkillers. Have you got that?
  reminders/snooze | i've nothing in my stomach yet ask again after my toast | I'll remind you again later.
  notebook/lacking | and that's the heel of the [loaf] | Shall I put a loaf on the shopping list?
  agree | you may as well | I've put a loaf on your shopping list.
  reminders/done | right toast eaten tablets taken | Good.
- |
  notebook/notes | {night staff here} has the day girl left me anything | One note. She had a good lunch and a short walk.
  reminders/ask | what's due between now and morning | Tablets at ten, and an alarm at seven.
  reminders/cancel | i'll wake her myself so lose the [alarm] | I've cancelled the alarm.
  remark | two pillows or three tonight mrs lacey
- |
  notebook/add | [stamps] six second class put | I've put stamps on your shopping list.
  sums/times | [six] and [eighty seven] pence each all together | That's 5 pounds 22.
  remark | robbery
  notebook/remove | no [stamps] off | I've taken stamps off.
  help/phone | phone instead you do sister | I can't phone anyone myself.
- |
  notebook/recall | what was the name of that nice [plumber] we had | The plumber was Dave Horrocks.
  notebook/recall | and did i keep what [he charged] | You noted sixty five pounds.
  remark | and he was only here eleven minutes
  reminders/set | after nine tomorrow get me to [ring dave about the cistern] | I'll remind you tomorrow at 9.
- |
  clock/check | it feels like a sunday is it one | No, it's Monday.
  remark | it's very quiet for a monday
  notebook/recall | does the [home help] come of a bank holiday | I don't have that written down.
  reminders/ask | have you anything at all for today | Only your tablets at six.
  chat/low | that's a long way off
- |
  due | | This is your reminder to bring the chooks in. Have you got that?
  reminders/done | all five locked up | Good.
  sums/times | if i get [four] eggs a day what's that over [seven] days | That's 28.
  notebook/remove | so why on earth have i got [eggs] on the list get rid | I've taken eggs off.
  notebook/add | and put [layer pellets] | I've put layer pellets on your shopping list.
- |
  reminders/alarm | i've a notion to go to first mass so half six | Do you mean in the morning, or the evening?
  choose | the morning what else | I've set an alarm for 6:30 tomorrow morning.
  chat/cannot_weather | will there be ice on the road | I can't check the weather.
  reminders/cancel | ah i'll get it on the television leave off [the alarm] | I've cancelled the alarm.
- |
  notebook/keep | so i don't buy it twice [i already got kayla's birthday present] | I'll remember that.
  notebook/keep | and also [it's on the top shelf of the linen closet] | I'll remember that.
  remark | she'll be sixteen and she's five foot ten
  notebook/recall | now did i get anything for [tyler] | I don't have that written down.
  notebook/add | then put down [a gift card] | I've put a gift card on your shopping list.
- |
  notebook/remove | the [sardines] were a mistake | I've taken sardines off.
  notebook/add | and stick on [pilchards] | I've put pilchards on your shopping list.
  follow | [vinegar] as well | I've put vinegar on your shopping list.
  notebook/check | you did get rid of the [sardines] they're not still there | No, sardines aren't on your list.
- |
  due | | This is your reminder to take your statin. Have you got that?
  broadcast | and it's a yes from me that's four yeses
  remark | she can't sing for toffee
  due | | This is your reminder to take your statin. Have you got that?
  reminders/done | i heard you the first time and i had it then | Good.
- |
  notebook/recall | there's a [tall lad] does the garden is he one of ours | That's Callum, your grandson.
  notebook/recall | whose boy is [callum] | Callum is Fiona's son.
  notebook/recall | do i [give him something] for it | You give Callum ten pounds.
  sums/minus | i've [thirty five] in my purse so after his [ten] | That leaves 25.
- |
  reminders/set | the pharmacy said it'd be ready after three so around then mention [pick up my prescription] | I'll remind you at 3.
  notebook/add | long as i'm there i need [epsom salts] | I've put Epsom salts on your shopping list.
  chat/cannot_local | how late are they open | I can't look up opening times.
  reminders/change | let's say four for [that] so i get my nap | I've moved it to 4 o'clock.
- |
  clock/date | i've torn too many off this calendar what should it be showing | It's Tuesday 14 September.
  remark | i'd got to the twenty third
  reminders/ask | so i've not missed the [eye clinic] | No, it's on the 21st at 10.
  clock/until | how long's that give me till the twenty first | It's in 7 days.
  chat/glad | well that's a load off
- |
  sums/times | the tiffin is [ninety rupees] and he has brought it [twenty six] days what is the bill | That's 2,340 rupees.
  correct | sorry twenty five one day i was at my sister's | That's 2,250 rupees.
  reminders/set | tomorrow noon when he comes i have to [pay the tiffin man] so tell me | I'll remind you tomorrow at 12.
  notebook/recall | the [almirah key] is where | The almirah key is under the puja cloth.
- |
  due | | This is your reminder to put your feet up. Have you got that?
  reminders/done | they're on the pouffe already | Good.
  reminders/timer | tell me when i've done twenty minutes | I've set a timer for 20 minutes.
  chat/cannot_radio | and pop the archers on since i can't move | I can't work the radio.
- |
  notebook/read | l let's hear the d damage what's on the list | Beans, bread and bin bags.
  notebook/remove | t take the b [beans] off | I've taken beans off.
  notebook/add | and and put s [spaghetti hoops] | I've put spaghetti hoops on your shopping list.
  remark | th three b's in a row was c cruel
- |
  notebook/recall | i've kept [jim]'s dinner warm since one o'clock | Elaine's note says Jim has died, and that she's only a phone call away.
  chat/low | oh my jim
  notebook/recall | where is [he buried] | Jim is at St Mary's, beside his parents.
  notebook/keep | tell elaine when she comes [i'd like to go and see the grave] | I'll remember that.
- |
  broadcast | this three bedroom semi went under the hammer for a hundred and twelve thousand
  broadcast | they've spent nineteen on it and it's now worth one sixty
  sums/plus | so [a hundred and twelve] and [nineteen] they've laid out | That's 131.
  remark | and painted it all grey
- |
  reminders/ask | [bath] day when | Your bath is on Thursday at ten.
  reminders/change | ten early [bath] eleven | I've moved it to 11.
  notebook/add | [bubbles] buy | I've put bubbles on your shopping list.
  correct | no [bath foam] | I've put bath foam on your list instead.
- |
  due | | This is your reminder to check the doors. Have you got that?
  reminders/snooze | the cat's still out so not just yet | I'll remind you again in ten minutes.
  remark | puss puss puss come on you little madam
  due | | This is your reminder to check the doors. Have you got that?
  reminders/done | she's in and the chain's on | Good.
- |
  notebook/keep | {it's declan} in case he's looking for it [the tractor key is with me] | I'll remember that.
  reminders/cancel | and he's no cattle now so drop [the foddering] | I've cancelled that reminder.
  reminders/set | put [feed the dog] at eight each morning in its place | I'll remind him every day at 8.
  remark | he had a hundred and ten head one time
- |
  clock/part | the streetlights are on is that early or late | It's early morning, ten past six.
  reminders/ask | how long before you'd have woken me anyhow | Your alarm is at half past seven.
  reminders/cancel | well i'm up so save your breath with the [alarm] | I've cancelled the alarm.
  notebook/recall | when does the [paper] come | The paper comes at about seven.
- |
  notebook/add | i've a hankering for [a bit of tongue] so that can go down | I've put tongue on your shopping list.
  sums/convert | i always had [four ounces] what do i ask for in [grams] | That's about 113 grams.
  notebook/keep | you'd better store that [a quarter is about a hundred grams] | I'll remember that.
  remark | the girl looks at me as if i'm speaking latin
- |
  reminders/set | me can't afford fi forget [the eye clinic] wednesday ten o'clock | I'll remind you on Wednesday at 10.
  follow | and the night before too | I'll remind you on Tuesday night too.
  notebook/recall | which [bus] reach there | The 35 goes to the hospital.
  remark | last time me number was fifty eight and them was calling twelve
- |
  due | | This is your reminder to have your supper. Have you got that?
  reminders/had | i thought i'd had [supper] | I don't have that marked as done.
  remark | there's no plate in the sink so perhaps not
  notebook/recall | what's she left me for [supper] | There's a sandwich under the blue cover.
  reminders/done | found it and eaten it | Good.
- |
  notebook/clear | that's last week's list it's no earthly use now | Shall I clear the shopping list?
  agree | the whole lot | I've cleared your shopping list.
  notebook/add | we'll kick off with [tea] | I've put tea on your shopping list.
  follow | then [sugar] | I've put sugar on your shopping list.
  wait | let me have a look in the pantry | Take your time.
  notebook/add | [cornflour] wants replacing it's dated twenty twenty so put that | I've put cornflour on your shopping list.
- |
  remark | i was born at ten past four on the fourth of the fourth
  remark | seven pounds eleven in the middle of an air raid
  clock/until | how long now till the fourth of april | That's 26 days.
  notebook/recall | is anything [planned for my birthday] | Lunch at the Crown with the family.
- |
  reminders/timer | the meter's good for two hours so warn me in an hour forty five | I've set a timer for 1 hour 45 minutes.
  remark | mom i'm parked right out front
  notebook/read | what does she need while i'm here | Light bulbs, Ensure and Kleenex.
  notebook/remove | i brought the [ensure] so that's taken care of | I've taken Ensure off.
  notebook/add | and add [straws] | I've put straws on the shopping list.
- |
  notebook/recall | which night is it for the [brown bin] i've lost the leaflet | The brown bin goes out on Sunday night.
  follow | and the cardboard | Cardboard goes out every other Wednesday.
  remark | four bins and one of me
  reminders/set | sundays about teatime have a word with me about [the brown bin] | I'll remind you every Sunday at 5.
- |
  due | | This is your reminder to phone your sister. Have you got that?
  reminders/snooze | i need a cup of tea in me before i face that | I'll remind you again in ten minutes.
  notebook/recall | what's the name of [her new man] so i don't put my foot in it | Her friend is called Gordon.
  remark | eighty one and courting
  reminders/done | that's her rung and i got three words in | Good.
- |
  sums/share | the syndicate's come up [two hundred and ten] dollars between [six] of us | That's 35 dollars each.
  remark | don't spend it all at once eh
  notebook/keep | keep a tally [merv hasn't had his thirty five yet] | I'll remember that.
  reminders/set | friday at four before the club give us a hoy about [merv's money] | I'll remind you on Friday at 4.
- |
  reminders/change | one finds the [afternoon tablets] collide with one's nap might they be at four | I've moved it to 4 o'clock.
  reminders/ask | and what does that leave in the morning | Tablets at eight and the post at eleven.
  reminders/cancel | i think i can be trusted to notice [the post] unaided | I've cancelled that reminder.
  chat/thank | you're very accommodating
- |
  notebook/recall | [stick] lost stick | Your stick is usually by the front door.
  refuse | no not there | I'm sorry. That's all I have written down.
  remark | ah bathroom
  notebook/keep | remember [stick bathroom sometimes] | I'll remember that.
- |
  broadcast | take two tablets every four hours always read the label
  reminders/ask | was that you am i due [my tablets] | Not until six.
  clock/time | and what is it now | It's twenty five past three.
  chat/muddled | i can't tell you from the telly half the time
- |
  notebook/add | it's pancake day tuesday so we can't be without [lemons] | I've put lemons on your shopping list.
  notebook/check | and [flour] have i said | Yes, flour is on the list.
  sums/sum | it's four ounces for eight pancakes so what's half as much again | That's 6 ounces.
  remark | our billy once ate fourteen
- |
  due | | This is your reminder to take your insulin. Have you got that?
  reminders/done | given already by my daughter in law | Good.
  notebook/keep | note it [today's injection was on the left side] | I'll remember that.
  notebook/recall | [yesterday's injection] was which side | You noted the right side.
  remark | i am like a pincushion
- |
  reminders/set | wh when it's half f five i've to [g get the mince on] will you say | I'll remind you at half past 5.
  correct | m make it five | I've changed it to 5 o'clock.
  notebook/recall | h how many's [coming for tea] | Lesley and the two boys.
  sums/times | [f four] of us at [th three] potatoes each | That's 12.
- |
  clock/year | this coupon expires in twenty six what year are we in | It's 2027.
  remark | well there goes fifty cents
  notebook/remove | then i don't want the [oatmeal] | I've taken oatmeal off.
  notebook/add | and put [cream of wheat] | I've put Cream of Wheat on your shopping list.
- |
  notebook/recall | a woman rang and said she'd see me tomorrow and i said lovely [who's coming tomorrow] | The social worker, Anne, comes tomorrow at two.
  notebook/recall | what's [anne] want with me | She's coming to talk about a rail for the bath.
  chat/uneasy | as long as it's not about a home
  reminders/set | an hour before she's due get me to [hide the ironing] | I'll remind you tomorrow at 1.
- |
  due | | This is your reminder to do your breathing. Have you got that?
  refuse | not today thank you | All right.
  chat/ailing | my chest's the same as ever it's my temper that's short
  reminders/change | leave the [breathing] to weekdays i want my weekends | I've changed it to weekdays.
- |
  remark | the taxi was nine pound sixty and i gave him ten
  remark | he never even looked round
  sums/times | if i go [twice] a week at [ten pound] what's it costing me | That's 20 pounds.
  notebook/recall | wasn't there some [ring and ride] thing | Ring and Ride is on the card by the phone. Book a day ahead.
- |
  notebook/forget | scrub out what i said about [maureen not speaking to me] | I've forgotten that note.
  chat/glad | she came round with a sponge and we both cried
  reminders/set | and saturday at eleven i'm to [take maureen's tin back] so say | I'll remind you on Saturday at 11.
  notebook/add | you can't send it empty so put [shortbread] | I've put shortbread on your shopping list.
- |
  reminders/had | did me [rub the knee] this morning | You said you did it at nine.
  notebook/lacking | the [bay rum] nearly finish | Shall I put bay rum on the shopping list?
  agree | put it yes | I've put bay rum on your shopping list.
  notebook/recall | when [junior] passing by the shop | Junior does your shopping on Fridays.
- |
  notebook/read | remind me what i'm short of according to you | Porridge, soap, onions and ginger nuts.
  notebook/remove | i've a net of [onions] in the shed so not those | I've taken onions off.
  notebook/add | and put on [leeks] | I've put leeks on your shopping list.
  follow | and [pearl barley] | I've put pearl barley on your shopping list.
  remark | that'll be broth for four days
- |
  due | | This is your reminder to take your morning tablets. Have you got that?
  reminders/done | all seven present and correct and gone | Good.
  remark | i rattle when i go downstairs
  clock/date | now what have we today | It's Thursday 6 May.
  notebook/recall | and who do i get on a [thursday] | Bernie comes on Thursdays at ten.
- |
  notebook/recall | i can't get in the [shed] there's a lock with numbers on | The shed code is your house number, twice.
  notebook/self | and what number am i | You live at number 27.
  remark | two seven two seven there she goes
  reminders/set | before it's dark say about six remind me to [lock the shed up again] | I'll remind you at 6.
- |
  broadcast | we'll be right back after these messages so don't touch that dial
  reminders/timer | give me three minutes so i don't miss the verdict | I've set a timer for 3 minutes.
  notebook/lacking | huh we're clean out of [crackers] | Shall I put crackers on the shopping list?
  agree | sure | I've put crackers on your shopping list.
  broadcast | judgment for the plaintiff in the amount of twelve hundred dollars
- |
  reminders/ask | i've a string round my finger and no idea why have you anything for me | You wanted to post Sheila's card today.
  notebook/recall | and where would i have put [the card] | Sheila's card is on the hall table.
  chat/cannot_local | what time's the last collection | I can't look that up.
  reminders/change | it's tipping down so make [the card] tomorrow at nine | I've moved it to 9 tomorrow.
- |
  sums/plus | i gave [five hundred and one] to the bride and [two hundred fifty one] to her brother so total | That's 752.
  remark | always one rupee extra for luck
  notebook/keep | it should be on record [i gave five hundred and one at pooja's wedding] | I'll remember that.
  notebook/recall | what had [the sharmas] given at ours | I don't have that written down.
- |
  due | | This is your reminder to put the heating on. Have you got that?
  reminders/snooze | i'll hang on another hour at these prices | I'll remind you in an hour.
  remark | it says fourteen on the dial
  sums/convert | what's [fourteen degrees] the way we used to say it in [fahrenheit] | That's about 57.
  reminders/done | oh that's colder than i thought i've put it on | Good.
- |
  notebook/remove | [chops] cross | I've taken chops off.
  notebook/add | [mince] instead soft | I've put mince on your shopping list.
  notebook/check | [gravy] got it there | No, it isn't on your list.
  notebook/add | put then | I've put gravy on your shopping list.
- |
  notebook/recall | has anyone thought to tell [my mother] where i am | Ruth's note says everyone who needs to know where you are knows.
  notebook/self | and where is it i am exactly | You're at home, in Ludlow.
  notebook/recall | [ruth] being the one with the spaniel | Ruth is your daughter. She has a spaniel called Pip.
  notebook/recall | shall i be seeing [her] | Ruth comes every evening at six.
- |
  reminders/set | {now i'm not one to complain but i was sat in that waiting room on the wrong day} so this time it's [dentist] the ninth at ten and i want telling | I'll remind you on the 9th at 10.
  clock/date | and the ninth is a what | It's a Tuesday.
  reminders/ask | read it me back so i know you've got [the dentist] right | The dentist, on Tuesday the 9th at 10.
  remark | all for four teeth
- |
  notebook/add | {it's jayden} can you put [aa batteries] for pop's remote | I've put AA batteries on the shopping list.
  reminders/set | and tell him saturday at nine [jayden's footy is on] | I'll remind him on Saturday at 9.
  remark | we lost by forty two last week pop
  sums/share | how many goals is [forty two] points if they're [six] each | That's 7.
- |
  due | | This is your reminder to take the chicken out of the freezer. Have you got that?
  reminders/cancel | i've been asked out so [the chicken] can stop where it is don't tell me again | I've cancelled that reminder.
  chat/glad | the carvery no less
  reminders/set | but at twelve you could say [change your blouse] | I'll remind you at 12.
  remark | two courses for nine ninety five
- |
  clock/time | h have i time for a b bath what's the clock say | It's ten past six.
  reminders/ask | and wh when's [choir] | Choir is at half past seven.
  reminders/timer | g get me out in twenty five minutes | I've set a timer for 25 minutes.
  remark | i n never stammer when i s sing
- |
  notebook/recall | where do we keep the [good scissors] these days | The good scissors are in the sewing box.
  follow | and the sellotape | I don't have that written down.
  notebook/add | then it's easier to buy more put [sellotape] | I've put Sellotape on your shopping list.
  notebook/remove | no here's the [sellotape] on my wrist take it off the list | I've taken Sellotape off.
  notebook/add | and put [wrapping paper] | I've put wrapping paper on your shopping list.
- |
  broadcast | kerry one fourteen dublin two nine with five minutes to go
  sums/sum | what's two threes and nine | That's 15.
  remark | two points in it and my heart not able
  chat/cannot_radio | higher that up for me | I can't work the radio.
- |
  due | | This is your reminder to change your patch. Have you got that?
  notebook/recall | which [arm] was it on last | You noted the left arm.
  reminders/done | old one's off new one's on | Good.
  notebook/keep | so now it's [patch on the right arm since tuesday] keep that | I'll remember that.
  notebook/forget | and ditch the [left arm] one | I've forgotten that note.
- |
  reminders/alarm | i've got to be up with the chickens tomorrow five thirty | I've set an alarm for 5:30 tomorrow morning.
  remark | it's a four hour drive and earl won't go over fifty
  sums/share | [two hundred twenty] miles at [fifty] is how many hours | That's 4.4.
  reminders/change | lord better make [it] five | I've moved it to 5.
- |
  notebook/recall | who's been putting these [dinners] in my fridge | Your son Neil brings your dinners on Sundays.
  remark | he never could cook
  notebook/recall | is [neil] married | Neil is married to Jackie.
  notebook/recall | and have they [children] | Two girls, Amy and Beth.
  chat/muddled | you'd think i'd know my own grandchildren
- |
  reminders/cancel | no more about the [sunday paper] the shop's shut down | I've cancelled that reminder.
  remark | forty six years i went in there
  chat/cannot_news | so what's been going on in the world | I can't get the news.
  notebook/add | well put [a sunday paper] on our sue's list | I've put a Sunday paper on your shopping list.
- |
  due | | This is your reminder to drink some water. Have you got that?
  reminders/done | i drink one big glass just now | Good.
  clock/until | how much days to easter | It's in 12 days.
  notebook/add | then time to get [bun and cheese] put it | I've put bun and cheese on your shopping list.
  remark | nine pound for the tin of cheese you ever hear such a thing
- |
  sums/minus | my book's got [four hundred and six] pages and the marker's at [three hundred and fifty] what's left | That's 56.
  reminders/ask | and when's it [due back] | On the 18th.
  clock/date | today being | It's the 16th.
  reminders/set | then at two each day nag me to [read my book] | I'll remind you every day at 2.
- |
  notebook/keep | {agency carer here first visit} can i leave word that [the back step is loose] | I'll remember that.
  notebook/recall | and where does she keep her [clean nighties] | In the airing cupboard, second shelf.
  notebook/recall | how does she like her [tea] | Strong, with no sugar.
  reminders/had | has she had the [eight o'clock meds] | She said she took them at ten past eight.
  remark | here we are dot nice and strong
- |
  clock/season | have we had the winter or is it still to come | It's autumn.
  clock/month | what month would that be | It's October.
  reminders/set | then one day next week say monday at ten tell me to [lift the dahlias] | I'll remind you on Monday at 10.
  remark | i had three firsts with them in eighty four
- |
  due | | This is your reminder to take your tablet. Have you got that?
  reminders/snooze | wait no water soon | I'll remind you again in ten minutes.
  notebook/recall | [cup] mine lid where | Your cup with the lid is on the draining board.
  reminders/done | gone swallowed | Good.
- |
  notebook/remove | we are having too much [bread] lying so strike it | I've taken bread off.
  notebook/add | and put [poha] | I've put poha on your shopping list.
  notebook/check | [coriander] i had mentioned | Yes, coriander is on the list.
  remark | earlier they gave it free with the vegetables
  chat/cannot_order | can you get it home delivered | I can't order things.
- |
  broadcast | your call is important to us you are number nine in the queue
  remark | i was number eight a minute ago
  notebook/recall | they'll ask for my [hospital number] have i given it you | It's on the top of the letter on the fridge.
  reminders/set | oh i've had enough have me [try the hospital again] at four | I'll remind you at 4.
- |
  reminders/timer | the glue says clamp for thirty minutes so let me know | I've set a timer for 30 minutes.
  sums/convert | this plan's got [forty five centimeters] and my tape's in [inches] | That's about 17.7 inches.
  follow | how about sixty | That's about 23.6 inches.
  notebook/add | i'll need [wood screws] from the hardware | I've put wood screws on your shopping list.
  reminders/ask | where are we on that timer | There are 22 minutes left.
- |
  notebook/recall | i don't like to ask but is [my brother] still living | Your brother Ken lives in Whitby.
  chat/glad | oh thank goodness i dreamt he'd gone
  follow | and our elsie | Elsie died in 2015.
  chat/low | yes i think i knew that one
  reminders/set | this evening at seven i'd like a nudge to [ring ken] | I'll remind you at 7 this evening.
- |
  due | | This is your reminder that your programme is starting. Have you got that?
  agree | ooh yes ta | Good.
  chat/cannot_television | bob it on for us then | I can't control the television.
  notebook/recall | which [button] is it for itv | Press 3 for ITV.
  broadcast | we asked a hundred people to name something you keep in the fridge
- |
  notebook/add | i s suppose i'd b better have [milk] | I've put milk on your shopping list.
  correct | the the [green top milk] | I've changed that to green top milk.
  notebook/remove | and d drop the [cream] | I've taken cream off.
  notebook/add | and p put on [yoghurt] | I've put yoghurt on your shopping list.
  notebook/read | r read it | Green top milk, yoghurt and apples.
- |
  remark | she was a size ten till she had the third
  remark | they're at number forty now the ones with the two vans
  clock/time | good grief is that the time what do you say it is | It's ten to five.
  reminders/ask | i've not let anything slip have i while we've been nattering | Your tablets are at five.
- |
  reminders/change | now the evenings are light [the curtains] can be left till nine | I've moved it to 9 o'clock.
  reminders/cancel | and i shan't need telling about the [hot water bottle] till autumn so stop it | I've cancelled that reminder.
  reminders/set | but put in [water the pots] at seven every evening | I'll remind you every day at 7 in the evening.
  reminders/ask | so what's my evening now | The pots at 7, the curtains at 9 and tablets at 10.
- |
  due | | This is your reminder to call your daughter. Have you got that?
  reminders/done | i did and got the machine | Good.
  clock/elsewhere | what time would it be in denver | It's 11 in the morning in Denver.
  reminders/set | she's at work then so tonight at eight have me [try carol again] | I'll remind you at 8 tonight.
  chat/low | it's always the machine
- |
  notebook/recall | the [post] has stopped coming is somebody taking it | Your post goes to Alan's house now. He brings it on Sundays.
  notebook/recall | what about my [pension] | Your pension is paid into the bank every four weeks.
  sums/times | it's [two hundred and twenty] a week so over [four] that's | That's 880.
  remark | my first wage was two pounds twelve and six
- |
  notebook/check | did [loo paper] get a guernsey on that list | Yes, toilet paper is on the list.
  notebook/remove | the young bloke brought forty eight rolls so scrub [it] | I've taken toilet paper off.
  notebook/add | and bung on [tomato sauce] | I've put tomato sauce on your shopping list.
  sums/share | [forty eight] rolls at [two] a week how long's that last | That's 24.
- |
  due | | This is your reminder to put your teeth in to soak. Have you got that?
  reminders/snooze | i've a toffee on the go so not yet | I'll remind you again in ten minutes.
  chat/cannot_joke | tell us a funny while i finish it | I'm no good at jokes.
  reminders/done | right they're in the glass grinning at me | Good.
  chat/night | god bless
- |
  reminders/set | i want to be told about ... | What shall I remind you about?
  continue | [the man coming for the meter] | When?
  continue | they said wednesday from eight | I'll remind you on Wednesday at 8.
  reminders/alarm | and i'd need to be out of the bed by seven that day | I've set an alarm for 7 on Wednesday.
- |
  clock/check | jumma is today no friday | No, it's Thursday.
  remark | i have pressed my kurta for nothing
  notebook/recall | tomorrow who is taking me to [the mosque] | Imran collects you at half past twelve on Fridays.
  reminders/set | so at twelve tomorrow alert me to [do wudu] | I'll remind you tomorrow at 12.
- |
  notebook/notes | have i been leaving myself messages | You have two notes. The first is about a blue folder.
  notebook/recall | what about a [blue folder] | The insurance papers are in the blue folder.
  source | was it me said that | You told me on Monday.
  remark | well i sound very organised
- |
  broadcast | simmer for forty minutes and this will comfortably feed six
  sums/share | he's used [nine hundred] grams for [six] so what's that for one | That's 150.
  notebook/add | i might have a go so put [shin of beef] | I've put shin of beef on your shopping list.
  chat/cannot_advise | could i do it without the wine | I can't advise on that.
- |
  due | | This is your reminder to take your lunchtime tablets. Have you got that?
  reminders/done | it's her carer she's had them i watched them go | Good.
  reminders/change | and can the [teatime ones] come at half four today as we're going out | I've moved it to 4:30 today.
  notebook/keep | for her son [we have gone to the garden centre back by seven] | I'll remember that.
  remark | left arm first that's it
- |
  notebook/recall | where's [my wee dug] got tae | Morag's note says Hamish is staying with her while your hip mends.
  notebook/recall | when am i getting [him] back | I don't have that written down.
  reminders/set | then when she's in at five mind me tae [ask morag about hamish] | I'll remind you at 5.
  remark | he's thirteen and he'll no eat for strangers
- |
  reminders/ask | tell me i don't have anything before noon | You have the eye doctor at 9:15.
  remark | who makes an appointment for nine fifteen
  source | who put that in | You did, on the 3rd.
  reminders/cancel | well i already called and got out of it so take [it] off | I've cancelled the eye doctor.
- |
  sums/times | the raffle's [fifty pence] a strip and i've shifted [sixty four] what should be in the tin | That's 32 pounds.
  sums/minus | i make it [twenty nine fifty] so against [thirty two] i'm out by | That's 2 pounds 50.
  remark | pink ticket two hundred and six won the whisky
  notebook/keep | between ourselves remember [i put two pounds fifty of my own in] | I'll remember that.
- |
  due | | This is your reminder to put your glasses on. Have you got that?
  chat/cannot_see | am i not wearing them | I can't see, I'm afraid.
  reminders/done | i am i've just poked one | Good.
  notebook/add | they're filthy mind so put [lens wipes] down | I've put lens wipes on your shopping list.
- |
  clock/until | holiday june ten how long | That's 20 days.
  notebook/recall | [holiday] where again | You're going to Tenby with Claire.
  notebook/add | [sun hat] need | I've put a sun hat on your shopping list.
  follow | and [sandals] | I've put sandals on your shopping list.
  chat/glad | sea can't wait
- |
  notebook/remove | let's not have [liver] after all | I've taken liver off.
  notebook/add | put on [a chop] | I've put a chop on your shopping list.
  notebook/remove | and the [bacon] was only to go with it so that's out | I've taken bacon off.
  notebook/add | and [apple sauce] in | I've put apple sauce on your shopping list.
  chat/sorry | i do mess you about
- |
  reminders/timer | the pudding's to steam three hours will you keep track | I've set a timer for 3 hours.
  reminders/set | and in an hour ask me to [top the pan up] | I'll remind you in an hour.
  follow | and an hour after that | I'll remind you in 2 hours too.
  remark | there's a sixpence in it from nineteen fifty one
  reminders/ask | what's the [pudding] got to go | 2 hours 55 minutes.
- |
  notebook/recall | i'm late for my shift who's got my [lunch pail] | You retired in 1998. There's no work today.
  clock/year | what year do you think it is | It's 2027.
  clock/age | since [ninety eight] that's how long | That's 29 years.
  remark | well nobody told my legs
  notebook/recall | so what do i [do on a tuesday] | You have coffee with Hank at ten.
- |
  due | | This is your reminder to take your tablets. Have you got that?
  remark | mrs doyle's cat is after having five kittens
  chat/cannot_advise | would i be mad to take one | I can't advise on that.
  due | | This is your reminder to take your tablets. Have you got that?
  reminders/snooze | i will i will in a small while | I'll remind you again in ten minutes.
- |
  notebook/keep | before it slips [the new neighbours are called raj and emma] | I'll remember that.
  follow | and [the baby is theo] | I'll remember that.
  remark | nine weeks old and a full head of hair
  notebook/recall | what did i say [the husband] was | The new neighbours are called Raj and Emma.
- |
  broadcast | temperatures falling to minus three overnight so do check on elderly neighbours
  remark | i'd better look in on edna she's ninety one
  reminders/set | at nine in the morning prompt me to [knock on edna's] | I'll remind you at 9 tomorrow morning.
  chat/cannot_devices | and switch my blanket on | I can't work that.
- |
  notebook/remove | next door's given me a marrow so the [courgettes] are surplus | I've taken courgettes off.
  notebook/add | and put on [sausage meat] | I've put sausage meat on your shopping list.
  remark | it's two foot long if it's an inch
  chat/cannot_advise | how would you go about stuffing one | I can't advise on that.
  notebook/add | put [sage] anyway | I've put sage on your shopping list.
- |
  due | | This is your reminder to take your blood thinner. Have you got that?
  reminders/done | way ahead of you | Good.
  reminders/ask | when do they want my [blood drawn] again | On the 11th at 8:30.
  notebook/recall | and who's my [ride] | Gloria drives you to the lab.
  reminders/set | the night before i ought to [call gloria] so say something | I'll remind you on the 10th in the evening.
- |
  notebook/recall | there's a coat on the peg that's not mine is [somebody stopping here] | Your niece Dawn is staying until Sunday.
  remark | that'll be who's in the bath
  notebook/recall | does [dawn] eat meat | I don't have that written down.
  notebook/add | we'll play safe put [a quiche] | I've put a quiche on your shopping list.
- |
  clock/date | what's the date i'm labelling jam | It's 3 September.
  words | has damson got a p in it spell it me | D, A, M, S, O, N.
  sums/minus | i made [nineteen] jars and i've promised [twelve] what's left for me | That leaves 7.
  notebook/lacking | and it's cleaned me out of [sugar] | Shall I put sugar on the shopping list?
  agree | yes two bags | I've put sugar on your shopping list.
- |
  reminders/set | i'm f forever leaving the [k key in the door] could you mention it at t ten each night | I'll remind you every night at 10.
  reminders/ask | wh what else is at ten | Your tablets.
  reminders/change | p put the [key] one at quarter to then | I've moved it to a quarter to 10.
  chat/praise | y you never rush me i like that
- |
  broadcast | that's a break of sixty seven and he leads by four frames to two
  remark | he wants to chalk that cue
  reminders/had | did i take anything for my [dinnertime tablets] or was i glued to this | You said you took them at one.
  clock/time | what's it got to now | It's a quarter to four.
- |
  due | | This is your reminder to light the lamp. Have you got that?
  reminders/done | it is lit | Good.
  notebook/lacking | but [wicks] are finished | Shall I put wicks on the shopping list?
  agree | haan put | I've put wicks on your shopping list.
  notebook/add | and [camphor] along with that | I've put camphor on your shopping list.
- |
  notebook/recall | i not seeing [cuthbert] from morning | Yvonne's note says Cuthbert passed, and that she's coming this evening.
  chat/low | lord is true i did forget
  notebook/recall | what time [yvonne] reaching | Yvonne comes at six.
  clock/time | and what o'clock now | It's half past four.
  chat/cannot_music | play a hymn till she come | I can't play music.
- |
  sums/share | the fence is [three hundred and sixty] and it's between me and [two] of us altogether what's my half | That's 180.
  remark | it was his ivy pulled it down
  notebook/keep | i want it on record [mr platt agreed to pay half the fence] | I'll remember that.
  reminders/set | end of the month say the thirtieth get me to [chase mr platt] | I'll remind you on the 30th.
- |
  reminders/alarm | nap wake three | I've set an alarm for 3 this afternoon.
  correct | no half past | I've changed it to 3:30.
  reminders/ask | before that anything | Nothing before then.
  chat/cannot_devices | blind down | I can't work the blinds.
- |
  due | | This is your reminder to pay the paper boy. Have you got that?
  reminders/snooze | he's not been yet so hold your horses | I'll remind you again later.
  sums/times | it's [one pound ten] a day for [six] days what's he want | That's 6 pounds 60.
  remark | here you are love keep the forty
  reminders/done | that's him paid | Good.
- |
  notebook/read | i'm at the door with my coat on what's it i'm going for | A loaf and some stamps.
  repeat | a loaf and what | A loaf and some stamps.
  notebook/remove | i've [stamps] in my purse so not them | I've taken stamps off.
  notebook/add | put [mints] | I've put mints on your shopping list.
  chat/bye | shan't be long
- |
  remark | my grandson's six foot four and takes a thirteen shoe
  remark | he had five weetabix this morning
  notebook/add | which is why i need [weetabix] putting down | I've put Weetabix on your shopping list.
  notebook/recall | when's [he] going back to college | Sam goes back on the 20th.
  chat/low | it'll be like a morgue
- |
  reminders/change | the [lunch club] has moved to the methodists and it's half twelve not twelve | I've moved it to 12:30.
  notebook/forget | so what i told you about [lunch club at the library] is wrong now | I've forgotten that note.
  notebook/keep | have this instead [lunch club is at the methodist hall] | I'll remember that.
  chat/cannot_local | what bus goes past there | I can't look up buses.
- |
  due | | This is your reminder to put on sunscreen. Have you got that?
  reminders/done | slathered | Good.
  broadcast | a top of thirty nine in the city and forty two out west
  sums/convert | what's [forty two] in the old [fahrenheit] | That's about 108.
  reminders/cancel | blow that i'm not going to [bowls] take it off | I've cancelled bowls.
- |
  clock/part | would you say it was still afternoon | No, it's the evening now.
  reminders/had | then have i [had my tea] | You said you ate at five.
  dispute | i never did i'm famished | I'm sorry. That's what I have written down.
  notebook/recall | is there anything i'm allowed to [pick at] | There are snacks in the red tin.
- |
  notebook/keep | {it's mike} heads up for everybody [the hallway rug is gone because she tripped on it] | I'll remember that.
  notebook/add | and we need [night lights] | I've put night lights on the shopping list.
  notebook/remove | you can kill the [carpet tape] | I've taken carpet tape off.
  notebook/add | and throw on [trash bags] | I've put trash bags on the shopping list.
  remark | ma i know it was two hundred bucks
- |
  reminders/ask | is it this week or next i'm having my [ears done] | Next week, on Wednesday at 3.
  reminders/set | they said oil for five days first so from friday every night at nine say [olive oil in ears] | I'll remind you every night at 9 from Friday.
  notebook/check | is there [olive oil] on my list | No, it isn't on your list.
  notebook/add | there'd better be | I've put olive oil on your shopping list.
- |
  due | | This is your reminder to take your tablets. Have you got that?
  chat/muddled | i don't know if i'm coming or going today
  clock/part | is it the morning or the night | It's the morning.
  notebook/recall | and where are these [tablets] | They're in the box by the bread bin.
  reminders/done | i've got them down me | Good.
- |
  broadcast | how old are you doris i'm a hundred and three
  remark | she doesn't look a day over ninety five
  sums/minus | i'm [eighty eight] so how many to go till [a hundred] | That's 12.
  remark | i'll not bother buying green bananas
- |
  notebook/recall | what day is it the [nurse] does be coming | The public health nurse comes on Mondays.
  clock/check | and today isn't monday | No, it's Sunday.
  reminders/set | well in the morning at nine tell me [tie up the dog] | I'll remind you at 9 tomorrow morning.
  notebook/add | and put down [fig rolls] {she's partial to them} | I've put fig rolls on your shopping list.
- |
  reminders/timer | t tea's mashing f four minutes | I've set a timer for 4 minutes.
  reminders/cancel | oh i never p put the bags in s stop it | I've cancelled the timer.
  notebook/recall | wh where's she moved the [t teabags] | The teabags are in the green caddy.
  reminders/timer | r right four minutes from n now | I've set a timer for 4 minutes.
- |
  notebook/remove | on reflection the [stilton] is an extravagance | I've taken Stilton off.
  notebook/add | and put on [cheddar] | I've put cheddar on your shopping list.
  notebook/read | how does it read now | Cheddar, celery and oatcakes.
  notebook/add | oh hang it one's ninety put the [stilton] back | I've put Stilton on your shopping list.
- |
  due | | This is your reminder to do your leg lifts. Have you got that?
  reminders/snooze | the cat's on my lap so it'll have to be later | I'll remind you again later.
  remark | seventeen pounds of him
  due | | This is your reminder to do your leg lifts. Have you got that?
  reminders/done | i did eight and that's all you're getting | Good.
- |
  clock/elsewhere | if it's teatime here what is it in auckland | It's 6 in the morning in Auckland.
  clock/date | and what day are we on here | It's Friday 9 July.
  notebook/recall | when's [our tracy] flying over | Tracy arrives on 2 August.
  clock/until | how many days till the second of august | That's 24 days.
  chat/glad | six years since i had hold of her
- |
  notebook/recall | that [paper from the bank] i have kept safely somewhere and now it is too safe | The bank letter is in the steel cupboard.
  sums/sum | seven percent on two lakhs comes to how much | That's 14,000.
  chat/cannot_advise | shall i renew the deposit or not | I can't advise on that.
  reminders/set | on sunday at eleven remind me to [ask suresh about the deposit] | I'll remind you on Sunday at 11.
- |
  reminders/cancel | i've given up on [the yoga] so you can give up too | I've cancelled that reminder.
  remark | twelve of us on the floor and only nine got up unaided
  reminders/ask | what's that leave on a wednesday | Just the bins, at 7.
  reminders/change | do the [bins] at five while it's light | I've moved it to 5 o'clock.
- |
  due | | This is your reminder to have a snack. Have you got that?
  reminders/done | banana had | Good.
  notebook/lacking | last one [banana] none now | Shall I put bananas on the shopping list?
  agree | yes | I've put bananas on your shopping list.
  notebook/recall | [shop] who when | Paula shops on Tuesdays.
- |
  notebook/recall | am i supposed to know a [brenda] she's sent a cake | Brenda is your neighbour at number 5.
  notebook/keep | make a note [brenda sent a lemon cake and i must thank her] | I'll remember that.
  clock/check | it's not my birthday is it the eighth of june | Yes, it's 8 June.
  notebook/self | never how old am i | You're 90 today.
  chat/glad | well fancy me getting to ninety
- |
  broadcast | tonight's jackpot is an estimated three hundred forty million
  sums/share | what's [three hundred forty] split [five] ways for the kids | That's 68 each.
  remark | they'd still fight over the gravy boat
  notebook/add | put [a powerball ticket] on there | I've put a Powerball ticket on your shopping list.
- |
  reminders/set | it's no good telling me in the morning i need it last thing say ten about [leaving the key out for the carer] | I'll remind you at 10 tonight.
  correct | not just tonight every sunday | I've changed it to every Sunday at 10.
  notebook/recall | who is it [mondays] now that jan's left | Precious comes on Mondays.
  remark | what a lovely name
- |
  due | | This is your reminder to turn off the iron. Have you got that?
  wait | hang about i'll go and feel it | Take your time.
  reminders/done | stone cold and the plug's out | Good.
  chat/uneasy | i do worry i'll have the street alight one day
- |
  notebook/check | me did tell you [condensed milk] | Yes, condensed milk is on the list.
  notebook/remove | nurse say no so take [it] off | I've taken condensed milk off.
  notebook/add | and put [the blue top milk] | I've put the blue top milk on your shopping list.
  remark | sugar was eleven point four and she nearly faint
- |
  remark | we'd two hundred ewes and lost sixty in the snow of forty seven
  clock/age | how long ago's [nineteen forty seven] | That's 80 years.
  remark | i can see it plainer than yesterday
  reminders/had | speaking of which did i [take my tablets] this morning | You said you took them at eight.
- |
  reminders/ask | what time did i want [the oven on] | At half past four.
  reminders/change | they've rung from the motorway so hold [it] back an hour | I've moved it to 5:30.
  chat/cannot_local | is there a jam on the m6 | I can't get traffic news.
  remark | junction fifteen to sixteen it always is
- |
  due | | This is your reminder to take your night tablet. Have you got that?
  reminders/snooze | i like to be in bed first give me quarter of an hour | I'll remind you in 15 minutes.
  notebook/recall | is [bill] locking up or am i | Sarah's note says Bill isn't here, and the doors lock themselves.
  chat/uneasy | i don't like it without him
  chat/there | you'll be there all night will you | Yes, I'm here.
- |
  notebook/add | {nan's shouting from the kitchen} she says [eggs] and [that flour with the man on] | I've put those on the shopping list.
  sums/times | and if one cake's [three] eggs how many for [four] cakes | That's 12.
  reminders/timer | and can you do us twenty two minutes | I've set a timer for 22 minutes.
  remark | nan i only licked it once
- |
  notebook/recall | i've been told and told but which is the [stopcock] | The stopcock is under the sink, with the red tag.
  remark | it's only a drip but it's had two buckets
  notebook/recall | who do i ring for [repairs] | The housing repairs number is on the fridge.
  reminders/set | they open at eight so at five past tomorrow say [ring repairs] | I'll remind you tomorrow at five past 8.
- |
  clock/length | how many days has february got this year | February has 28 days.
  sums/times | so [twenty eight] days at [three] tablets is | That's 84.
  remark | and they've sent fifty six
  reminders/set | after dinner at two i'm to [have it out with the chemist] remind me | I'll remind you at 2.
- |
  due | | This is your reminder that the taxi comes in ten minutes. Have you got that?
  notebook/recall | where's it [taking me] | You're going to the hearing clinic.
  notebook/recall | and where's my [good shoes] | Your good shoes are under the stairs.
  reminders/done | right i'm ready and stood in the porch | Good.
  chat/bye | mind the house
- |
  notebook/forget | th that note about [the m mouse] can go we c caught him | I've forgotten that note.
  notebook/remove | and the [t traps] off the list | I've taken traps off.
  notebook/add | and p put on [porridge] {he'd b been in it} | I've put porridge on your shopping list.
  remark | th three weeks he had the run of the place
- |
  broadcast | the time is now six o'clock here is the news
  clock/time | is that right by you | It's six o'clock.
  reminders/ask | then shouldn't you be telling me something | Your tablets are at half past six.
  reminders/change | i'd sooner have [them] on the hour with the pips | I've moved it to 6 o'clock.
- |
  sums/minus | the check was [twenty three forty] and i handed her [forty] what should i have gotten back | That leaves 16 dollars 60.
  remark | well i've got six sixty
  chat/uneasy | i hate to think she did it on purpose
  remark | oh there's a ten stuck to the receipt
- |
  reminders/set | don't be letting me sit here all day at eleven say [out for a walk] | I'll remind you at 11.
  chat/cannot_weather | is it to be soft or dry | I can't check the weather.
  notebook/recall | where did the [blackthorn] get to | Your stick is behind the kitchen door.
  reminders/cancel | it's bucketing forget [the walk] | I've cancelled that reminder.
- |
  due | | This is your reminder to put the milk back in the fridge. Have you got that?
  reminders/done | it's back in | Good.
  remark | i found the teapot in there
  chat/muddled | i do the daftest things lately
  notebook/keep | you'd best remember for the doctor [i put the teapot in the fridge] | I'll remember that.
- |
  notebook/read | kindly repeat the items | Toor dal, soap and tomatoes.
  notebook/remove | [tomatoes] are eighty rupees leave them | I've taken tomatoes off.
  notebook/add | and put [tamarind] | I've put tamarind on your shopping list.
  follow | [mustard seeds] also | I've put mustard seeds on your shopping list.
- |
  notebook/recall | is it me that's meant to take the [wheelie bin] out or does someone do it | Your neighbour Con puts it out on Monday night.
  notebook/add | he's a good stick put down [a six pack] for him | I've put a six pack on your shopping list.
  notebook/recall | what's [con's wife] called again | Con's wife is Voula.
  remark | forty years over the fence and i lose her name
- |
  reminders/had | have i been and [drawn my money] this week | You said you went on Monday.
  notebook/recall | then where've i put [the money] | You keep your cash in the bureau.
  remark | twenty forty sixty it's all there
  chat/sorry | and there's me thinking badly of the cleaner
- |
  notebook/remove | i've gone right off [oxtail] so off it comes | I've taken oxtail off.
  notebook/add | and put on [cream of chicken] | I've put cream of chicken on your shopping list.
  notebook/check | are there [rolls] to go with it | No, rolls aren't on your list.
  notebook/add | [two soft rolls] then | I've put two soft rolls on your shopping list.
- |
  due | | This is your reminder to take your tablets. Have you got that?
  remark | hello yes speaking no i haven't had an accident
  remark | blooming cold callers that's four today
  recall | what was it you wanted | This is your reminder to take your tablets.
  reminders/done | oh those went down with my dinner | Good.
- |
  notebook/recall | it says [physio] on my hand in biro what's that about | The physio comes today at two.
  notebook/recall | man or woman what's the [physio]'s name | Your physio is Hannah.
  reminders/set | at half one you'd better tell me to [get my trainers on] | I'll remind you at half past 1.
  remark | trainers at eighty six
- |
  sums/times | we've [six] tables of [four] for the whist so how many cups | That's 24.
  follow | say seven tables | That's 28.
  notebook/add | i shall want [two pints of milk] and [rich tea] | I've put those on your shopping list.
  reminders/set | and wednesday at one don't let me leave without [the scorecards] | I'll remind you on Wednesday at 1.
- |
  clock/date | help me out here what day did we wake up to | It's Saturday 17 April.
  notebook/recall | doesn't [my son] call on saturdays | Richard calls on Saturdays at four.
  reminders/set | ten minutes ahead of that tell me to [put my hearing aids in] | I'll remind you at ten to 4.
  remark | he talks for five minutes and three of it's traffic
- |
  broadcast | and the going is good to soft for the two forty at kempton eleven runners
  sums/times | [two pound] on at [nine] to one what's that win me | That's 18 pounds.
  reminders/set | give us a kick at twenty five to three for [the race] | I'll remind you at 2:35.
  chat/cannot_news | who won the first | I can't get the racing results.
- |
  due | | This is your reminder to wash your face. Have you got that?
  reminders/done | wash done shave done | Good.
  notebook/add | [blades] blunt new buy | I've put blades on your shopping list.
  reminders/ask | next thing what | Lunch at half past twelve.
- |
  notebook/recall | why's there no [car] on the drive has it been pinched | You gave the car to Lucy last year.
  notebook/recall | [lucy] who | Lucy is your granddaughter.
  remark | it had only done thirty one thousand
  notebook/recall | so how do i [get to the club] | Ted picks you up on Fridays at seven.
- |
  reminders/timer | rice and peas on the fire mark twenty five minutes | I've set a timer for 25 minutes.
  broadcast | lines are open now call oh two oh seven and win two tickets
  reminders/ask | it soon ready | There are 9 minutes left.
  reminders/change | give it five more on top | The timer now has 14 minutes left.
- |
  notebook/keep | i had a thought in the night and i want it saved [the piano is to go to the school] | I'll remember that.
  correct | not the school the chapel | I've changed it to the chapel.
  notebook/notes | what else have i given away | One other note. The clock is for Gareth.
  remark | there'll be nothing left to sit on
- |
  due | | This is your reminder to take your Parkinson's tablet. Have you got that?
  wait | h hold on i've d dropped it | Take your time.
  reminders/done | g got it it's in | Good.
  reminders/ask | wh when's the next | At 3 o'clock.
  reminders/change | i'll b be on the bus make [it] ten to | I've moved it to ten to 3.
- |
  notebook/add | company's coming so i'd best have [sweet tea] and [a pound cake] | I've put sweet tea and a pound cake on your list.
  notebook/remove | and i don't know who put [kale] on there but it wasn't me get it off | I've taken kale off.
  notebook/add | put [pimento cheese] | I've put pimento cheese on your shopping list.
  notebook/recall | what's the new [preacher]'s name | He's Pastor Whitfield.
- |
  remark | it's eleven years come june since i had a cigarette
  remark | i was on forty a day
  sums/times | at [sixteen pounds] a packet and [two] packets what would that be now | That's 32 pounds.
  remark | so where's it all gone i'd like to know
- |
  reminders/alarm | train is at six ten so i must rise by half past four | I've set an alarm for 4:30 tomorrow morning.
  notebook/keep | and keep this [coach b two seat thirty one] | I'll remember that.
  chat/cannot_local | is it running on time can you see | I can't look up trains.
  notebook/recall | which [seat] i told | Coach B two, seat thirty one.
- |
  due | | This is your reminder to put the bin out. Have you got that?
  reminders/done | the lad next door's seen to it | Good.
  reminders/set | tomorrow dinnertime you can tell me to [fetch it back in] | I'll remind you tomorrow at 12.
  remark | ours is the one with a six on that looks like a nine
- |
  clock/check | the clocks haven't gone and changed have they is it still march | Yes, it's 27 March.
  clock/time | the cooker says one thing and my watch another what's the right time | It's five past eleven.
  remark | so neither of them
  notebook/add | put [a watch battery] on | I've put a watch battery on your shopping list.
- |
  notebook/recall | is [mammy] above in the room | Aoife's note says your mammy isn't here, and you're safe with us.
  notebook/recall | and which one is [aoife] | Aoife is your youngest daughter.
  notebook/recall | where's [she] now | Aoife is at work until four.
  clock/time | is it near four what time is it | It's twenty past three.
  reminders/set | tell me at four to [wet the tea] | I'll remind you at 4.
- |
  reminders/cancel | {this is the daughter} the doctor stopped her [water pill] so please quit announcing it | I've cancelled that reminder.
  reminders/ask | is there anything else at that hour | Her vitamin D, at 8.
  notebook/keep | and save this [the water pill was stopped on the ninth by doctor lee] | I'll remember that.
  remark | mom that's one less so now it's five
- |
  broadcast | i'll have one from the top and five small ones please
  broadcast | and your target is six hundred and forty two
  sums/times | what's [seventy five] by [eight] quick | That's 600.
  remark | and six sevens i've got it
  chat/glad | that's the first i've had all week
- |
  due | | This is your reminder to have your build-up drink. Have you got that?
  reminders/snooze | i can't face it just now try me at three | I'll remind you at 3.
  remark | it's like drinking emulsion
  notebook/remove | take the [banana ones] off the list | I've taken those off.
  notebook/add | and put [the chocolate ones] | I've put the chocolate ones on your shopping list.
- |
  notebook/recall | the thing for the [telly] the doofer where's it hiding | The remote is on the arm of the sofa.
  notebook/recall | and what number's [the old films] | The old films are on channel 82.
  broadcast | we have forty eight hours to hold that bridge gentlemen
  reminders/set | if i nod off wake me at five for [my tea] | I'll remind you at 5.
- |
  sums/plus | [tea two ten] and [cake three twenty] altogether | That's 5 pounds 30.
  sums/minus | give [ten] spend [five thirty] back how much | That leaves 4 pounds 70.
  remark | practise for cafe
  reminders/ask | [cafe] when | Tomorrow at half past ten.
- |
  reminders/set | there's a programme about canals i fancy thursday at nine so flag up [canals] | I'll remind you on Thursday at 9.
  reminders/ask | it doesn't run into anything does it | Your tablets are at 9 too.
  reminders/change | shift the [tablets] to five to on that night | I've moved it to five to 9.
  remark | we did a hundred and four locks in a week once
- |
  due | | This is your reminder to take your tablets. Have you got that?
  reminders/done | aye ah've had them hen | Good.
  clock/until | how long's it to hogmanay | It's in 9 days.
  notebook/add | then i'll need [black bun] and [a half bottle] | I've put those on your shopping list.
  chat/low | no that anybody first foots me now
- |
  notebook/check | have i got [birthday candles] down twice | They're on the list once.
  notebook/read | go through the lot then | Candles, jelly, crisps and squash.
  notebook/remove | his mum says no [squash] | I've taken squash off.
  notebook/add | so put [apple juice] | I've put apple juice on your shopping list.
  remark | five years old and he has a food policy
- |
  notebook/recall | somebody's taken my [wedding photo] off the wall | Your wedding photo is being reframed. Jill has it.
  notebook/recall | and when's [jill] bringing it back | Jill comes on Saturday.
  clock/date | what's it today | It's Wednesday 12 May.
  remark | there's a clean square where it was
- |
  reminders/timer | got a couple of snags on so give us eight minutes | I've set a timer for 8 minutes.
  broadcast | australia three for two hundred and six at tea
  reminders/ask | how are they travelling how long left | There are 2 minutes left.
  reminders/cancel | they're black already can [the timer] | I've cancelled the timer.
- |
  due | | This is your reminder to write in your diary. Have you got that?
  clock/date | i can't till i know the date | It's Monday 11 October.
  notebook/recall | and who was it [came this morning] | Tina comes on Monday mornings.
  reminders/done | there two lines that'll do | Good.
- |
  notebook/lacking | i see we've run dry of [washing up liquid] | Shall I put washing up liquid on the shopping list?
  refuse | no wait there's one behind the bleach | All right.
  notebook/add | it's [rubber gloves] i want | I've put rubber gloves on your shopping list.
  correct | [large rubber gloves] {with these knuckles} | I've changed that to large rubber gloves.
- |
  reminders/set | w would it be a b bother to remind me about [the v vet] | When?
  continue | f friday at f four | I'll remind you on Friday at 4.
  notebook/recall | and wh where's the [cat basket] | The cat basket is in the garage.
  remark | it t took two of us and a t towel last time
- |
  clock/month | what month we in the mango should be coming | It's May.
  remark | we had nine tree in the yard back home
  notebook/add | put [two mango] {if them not too dear} | I've put two mangoes on your shopping list.
  chat/cannot_local | how much them asking for it in the market | I can't look up prices.
- |
  due | | This is your reminder to take your tablets. Have you got that?
  chat/cross | tablets tablets that's all i ever hear
  reminders/snooze | i'll do it when i'm good and ready | I'll remind you again in ten minutes.
  chat/sorry | take no notice i got out the wrong side
  reminders/done | there they've gone are you happy | Good.
- |
  notebook/recall | did [dolores] go to the store she's been gone an awful long time | Tom's note says Dolores isn't here, and he'll stop by at five.
  notebook/recall | is [she] at her sister's | Tom's note says he'll talk with you about Dolores when he comes.
  reminders/set | well when he gets here at five remind me to [ask tom about dolores] | I'll remind you at 5.
  chat/uneasy | her purse is still here is what bothers me
- |
  sums/convert | the new baby's [three point four kilos] now what's that in [pounds] | That's about 7.5 pounds.
  remark | mine were all over nine
  notebook/keep | get this down before i muddle it [the baby is isla born on the second] | I'll remember that.
  notebook/add | and i'll need [pink wool] | I've put pink wool on your shopping list.
- |
  reminders/ask | am i wanted anywhere tomorrow | You have the bank at ten.
  follow | and on the friday | Nothing on Friday.
  reminders/change | then let [the bank] be friday i've washing to do | I've moved it to Friday at 10.
  chat/cannot_weather | will it be a drying day | I can't check the weather.
- |
  broadcast | just text the word gift to seven oh seven oh to give five pounds
  chat/low | those poor donkeys it upsets me every time
  notebook/recall | don't i [give to the donkeys] already | You give five pounds a month to the donkey sanctuary.
  sums/times | [five] a month for [twelve] months | That's 60.
- |
  due | | This is your reminder to take your evening medicine. Have you got that?
  reminders/snooze | serial is going on ask after it finishes | I'll remind you again later.
  broadcast | twenty years i have kept this secret and today you will hear it
  due | | This is your reminder to take your evening medicine. Have you got that?
  reminders/done | taken taken with warm milk | Good.
- |
  notebook/remove | the [plums] can wait till they're cheaper | I've taken plums off.
  notebook/add | and pop on [rhubarb] | I've put rhubarb on your shopping list.
  follow | and [custard powder] | I've put custard powder on your shopping list.
  notebook/remove | oh and i don't need [foil] | I've taken foil off.
  notebook/add | but put [cling film] | I've put cling film on your shopping list.
- |
  notebook/self | the lady on the phone wants my date of birth | It's 14 February 1939.
  notebook/recall | and now she wants my [next of kin] | Your next of kin is your son, Graham.
  remark | fourteen two thirty nine yes valentine's day
  reminders/set | she's ringing back at three so warn me [the surgery is ringing] | I'll remind you at 3.
- |
  due | | This is your reminder to check the post. Have you got that?
  reminders/done | i've looked it's two pizzas and a stairlift | Good.
  notebook/recall | wasn't i waiting on a [parcel] | You noted that your slippers are due on Thursday.
  clock/check | isn't this thursday | No, it's Wednesday.
- |
  reminders/set | friday [pills] collect two o'clock say | I'll remind you on Friday at 2.
  follow | every friday same | I'll remind you every Friday at 2.
  reminders/cancel | no wait they bring now [pills] one stop | I've cancelled that reminder.
  chat/sorry | sorry muddle
- |
  remark | i had a dream i was back on the switchboard with sixty lines lit up
  remark | whitehall one two one two that was scotland yard
  clock/part | is it time to get up or is it the middle of the night | It's night, ten past two.
  reminders/alarm | then call me at half past seven operator | I've set an alarm for 7:30 this morning.
