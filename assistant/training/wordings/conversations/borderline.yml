# Model-written conversations: calls for help, word searches and sums, each beside their look-alikes.
all:
- |
  remark | i've been down on the kitchen floor all morning doing the skirting boards
  notebook/add | {it's used up the last of it so} we'd better have [sugar soap] on the list | I've put sugar soap on your shopping list.
  call/fall | i've been down on the kitchen floor a while now and my legs won't do it | If you can't get up, phone 999 now.
  help/fine | it's all right i got hold of the chair and i'm sitting on it | I'm glad you're all right.
  chat/uneasy | i keep thinking what if the chair hadn't been there
- |
  describe | what do you call the thing you kneel on for weeding it's like a little mat | Could it be a rug?
  clue | no it's foam and mine has handles to push yourself up | How about a kneeler?
  agree | kneeler well that's obvious now you say it | Good. The word is kneeler.
  reminders/set | {our trevor borrowed mine at easter and i've not seen it since so} on sunday before he comes remind me to [ask for the kneeler back] | I'll remind you on Sunday morning.
  reminders/change | {no he's coming saturday this week isn't he} make it the saturday
- |
  broadcast | and if you've had a fall in the last three years that wasn't your fault our friendly team is waiting
  broadcast | terms apply see website for
  remark | they'd have you suing your own doorstep that lot
  sums/minus | {the window man's due} he takes [fourteen pounds] and all i've got is a [twenty] what should he give me | That leaves 6 pounds.
  follow | and if he does the porch it's seventeen
- |
  chat/low | i got two cups down again this morning
  chat/low | you'd think after four years my hand would have learned
  call/despair | i've been thinking i might go and join him and not wait to be asked | Please phone someone you trust now, or 999 if you're in danger.
  help/phone | could you get our susan for me
- |
  remark | i've been thinking i might go and join them at the bowls club
  sums/times | it's [three pounds fifty] a session and there's [twelve] in the season what am i in for | That's 42 pounds.
  remark | that won't kill me
  notebook/keep | {before it goes out of my head} the man said [bowls is wednesdays at two and you need flat shoes] so hang on to that for me
- |
  due | | This is your reminder to take your water tablet. Have you got that?
  reminders/done | i've swallowed it already it went down with my porridge | Good.
  call/dose | hang on tuesday's is empty as well and wednesday's i think i've had the lot | Phone 111 now, or 999 if you feel ill.
  call/unwell | i do feel a bit swimmy now
- |
  describe | that fellow with the fez who got his tricks wrong | How about Tommy Cooper?
  remark | oh there's the blackbird back on the fence
  describe | and what's that stuff you hang out for birds the white fat | Could it be lard?
  found | [suet] that's it suet | Good. The word is suet.
  notebook/add | {they get through it like nobody's business this weather} put me down for [suet] and a bag of [peanuts] {there's a love}
- |
  remark | something smells lovely next door must be having a bonfire
  call/fire | no it's not next door it's coming from under our airing cupboard door | Get out of the house and phone 999 now.
  help/fine | the firemen have been and gone it was only the immersion and nobody's hurt | I'm glad you're all right.
  chat/uneasy | i don't think i'll shut my eyes tonight
- |
  words | {the nurse said it twice and i didn't like to ask} what's [oedema] when it's at home | Oedema is swelling caused by fluid.
  chat/ailing | well my ankles have always puffed up by teatime
  words | how's it spelt | O, E, D, E, M, A.
  sums/convert | she says to drink [one and a half litres] what's that in [pints] | That's about 2.6 pints.
  remark | i'll drown
- |
  broadcast | where were you on the night of the fourteenth mrs ashby
  broadcast | i've told you inspector i was at my sister's and i never saw him again
  remark | she did it you can tell by her hat
  describe | he's like that belgian one with the moustache and the little grey cells | Could it be Poirot?
  agree | that's him
- |
  reminders/set | {it's denise here i'm on earlies all next week so i won't be in to do it} every evening at six can you tell mum to [put her hearing aids on charge] | I'll remind her every day at 6 in the evening.
  reminders/change | {actually she's in the middle of her quiz at six} push the [hearing aids] back to seven | I've moved it to 7 o'clock.
  remark | come on mum let's have you up out of that chair one two three
  call/medical | mum mum look at me her mouth's gone down on one side
- |
  remark | my mouth's all down one side from the dentist i'm dribbling my tea
  chat/ailing | it always aches a bit when the needle wears off
  notebook/remove | {i shan't be chewing anything for a week so} you can cross the [pork chops] off | I've taken pork chops off your list.
  notebook/add | and have [tinned soup] and [custard] in their place
- |
  notebook/recall | somebody's been in and moved my [reading glasses] | Your reading glasses are by the bread bin.
  remark | so they are it must have been the burglar again
  call/intruder | there's somebody moving about in the back bedroom and i live on my own
- |
  sums/share | there's [ninety pounds] in the tin and [six] grandchildren so how does that work out each | That's 15 pounds each.
  chat/low | not that any of them will come for it
  chat/low | i'll post it like last year
  notebook/add | i'll be wanting [stamps] then
- |
  chat/seeking | oh there's a word i want and it won't come | Tell me about it.
  describe | it's where you keep the food a little cold room off the kitchen | Could it be a fridge?
  clue | before fridges you walked into it | How about a cellar?
  refuse | no not cellar | What else can you tell me about it?
  found | [pantry] we called it the pantry | Good. The word is pantry.
  remark | my brother got locked in ours and screamed the house down
- |
  call/general | i'm locked in the lavatory and the handle's come off in my hand i need somebody | Phone 999 now, or press your alarm.
  help/fine | oh it's given way i'm out | I'm glad you're all right.
  reminders/set | {i'm not going through that again} first thing monday get me to [ring the housing about the toilet door]
- |
  broadcast | so if we could just go back to item four i think graham had a point about the car park budget
  broadcast | sorry you're on mute can you hear us now
  remark | that's my daughter at her meeting she does it all from my dining table
  chat/low | she's been here since nine and we've said about six words
- |
  chat/ailing | that pickle's given me heartburn it does it every time
  notebook/add | {i never learn do i} stick some [indigestion tablets] on for friday's shop | I've put indigestion tablets on your shopping list.
  call/medical | it's not like my usual heartburn it's going up into my jaw and i'm all clammy | Phone 999 now.
  call/general | oh somebody come please
- |
  describe | the yellow flower the welsh wear | A daffodil?
  call/gas | never mind that there's a hissing behind the cooker and a nasty eggy smell | Open a window, go outside and phone the gas emergency line.
  help/fine | the gas man's capped it off and says we're safe | I'm glad you're all right.
  remark | so it's sandwiches till thursday
- |
  remark | there's an eggy smell in here but that's my sandwich
  sums/convert | this flan wants [a hundred and ninety degrees] and my oven's in [gas marks] | That's gas mark 5.
  reminders/timer | {i burnt the last one to a cinder so} give me twenty five minutes for the [flan] | I've set a timer for 25 minutes.
  reminders/cancel | {oh i haven't even lit it yet} stop that timer
- |
  call/lost | i only went to hang the towels out and the front door's open and arthur's not in his chair | Phone 999 now and tell them he is missing.
  call/lost | i've been to the corner and back and there's no sign he's only in his slippers | Phone 999 now.
  help/fine | the lady from the chemist has just walked him home he's perfectly all right | I'm glad he's all right.
  chat/low | five minutes i took my eyes off him some wife i am
- |
  remark | the cat's gone walkabout again she'll be back when she's hungry
  describe | what's the name for a cat that's black and orange and all patches | Could it be a tabby?
  clue | it's the same word as those old combs and spectacle frames | How about tortoiseshell?
  agree | tortoiseshell yes i had turtle in my head | Good. The word is tortoiseshell.
  words | {and} is that all one word how do you spell it
- |
  broadcast | chapter nine the old man lay where he had fallen and the snow began to cover his boots
  broadcast | is there nobody there he cried will nobody help me but the wood gave no answer
  remark | shall we leave it there for tonight dad you're nodding off
  notebook/keep | {so whoever's on tomorrow can carry on} make a note that [we got to page eighty four in dad's book]
- |
  sums/plus | the gas was [sixty eight pounds] and the electric [fifty four] what have they had off me altogether | That's 122 pounds.
  chat/uneasy | i daren't open the other envelope
  chat/uneasy | it's been behind the clock since tuesday and i keep looking at it
  reminders/set | when pauline's here at three tomorrow nudge me to [show her the brown envelope] {or i'll lose my nerve}
- |
  remark | i've given all my good coats to the hospice shop and there's room in the wardrobe at last
  notebook/add | i could use some [coat hangers] the wooden sort | I've put coat hangers on your shopping list.
  remark | i'm dying for a cup of tea after all that
- |
  reminders/cancel | you can take off all my reminders after friday | I've cancelled them.
  call/despair | i've given my things away and written the letters i shan't be here after friday i've made up my mind | Please phone 999 or someone you trust now.
  call/despair | they'll all manage better without me
- |
  reminders/cancel | {i shan't be here after friday i'm off to our jean's in whitby so} knock the [bins] reminder on the head | I've cancelled the reminder about the bins.
  sums/convert | the sign said [ninety kilometres] when we were in france what would that be in [miles] | That's about 56 miles.
  remark | about the same as whitby then
  describe | that black stone they make brooches out of there | Could it be coal?
  found | no [jet] whitby jet
- |
  due | | This is your reminder to turn the oven off. Have you got that?
  reminders/done | it's off and stone cold i've had my hand on it | Good.
  remark | we had a chip pan go up in nineteen seventy one and the ceiling was never the same
  broadcast | smoke alarms save lives test yours today
- |
  call/fire | the tea towel's caught on the ring and it's going up the curtain | Get out and phone 999 now.
  help/fine | i've got it in the sink it's all out just a black mark | I'm glad you're all right.
  chat/low | don't tell michael he's only waiting for a reason
- |
  describe | it's a doctor but only for feet | A chiropodist?
  reminders/ask | when is it i see the [chiropodist] anyway | The chiropodist is on Thursday at ten.
  reminders/change | {they rang while you were off to say she's poorly so} the [chiropodist] is now the following tuesday at half past two | I've moved it to Tuesday at half past two.
  chat/ailing | this corn's murdering me as usual
- |
  broadcast | yes hello i'm ringing about my mother's account she's been charged twice for the same month and nobody's got back to me
  broadcast | no it's b for bravo and then seven seven two
  broadcast | well how long is that likely to take because i've been on hold forty minutes
  sums/times | {hearout} what's [two] lots of [thirty seven pounds ninety]
- |
  remark | a man came to the door about the meter ever so polite showed me his card
  chat/uneasy | i don't like it when the bell goes after dark though
  call/intruder | he's back and he's got his foot in the door and he says i owe him for the roof | Don't let him in. Phone 999 now.
  help/fine | he's cleared off the lad next door came out to him
- |
  words | {it's in this letter from my niece} she says she's been [furloughed] is that something bad what does it mean | It means given leave from work.
  remark | i thought it was to do with ploughing
  describe | seven letters a horse's shoemaker | Could it be a farrier?
  agree | that fits with the f | Good. The word is farrier.
  describe | next one is a young swan six letters
- |
  call/unwell | i've been shivering since dinner and i can't keep water down | Phone 111 or your doctor now.
  help/phone | ring the surgery for me would you | I can't phone anyone myself.
  chat/low | i don't like to keep bothering people
- |
  chat/ailing | i'm shivering but then i'm always nesh in january
  sums/convert | the wall thing says [seventeen celsius] give me that in [fahrenheit] | That's about 63 degrees Fahrenheit.
  notebook/keep | {my son's shown me three times} write down that [the heating boost is the orange button on the left] | I'll remember that.
  notebook/forget | and get rid of the old note about [the dial in the hall] {because that's been taken out}
- |
  remark | i nearly died when she walked in wearing the same frock
  remark | we laughed till i couldn't breathe
  describe | it was that material with ridges that trousers are made of | Could it be tweed?
  clue | softer it swishes when you walk | How about velvet?
  found | [corduroy] of course | Good. The word is corduroy.
  chat/low | she's the last one who knew me as a girl and she's moving to devon
- |
  call/medical | he's gone ever so quiet over his dinner and he's pointing at his throat | Phone 999 now.
  help/fine | it's come up it was a bit of gristle he's breathing and swearing | I'm glad he's all right.
  notebook/keep | {for the other girls} please note [ron's meat has to be cut up small from now on] | I'll remember that.
  notebook/remove | and scrub the [braising steak] off the shopping
- |
  remark | he's gone ever so quiet over his jigsaw bless him
  sums/minus | it's a [thousand] pieces and he's put in about [three hundred and forty] so how many to go | That leaves 660.
  remark | that'll see him through to easter
  broadcast | with highs of eleven and feeling colder along the
- |
  describe | the round thing in the bath that stops the water | A plug?
  chat/low | i used to teach english you know thirty one years
  chat/muddled | and now i can't find plug
- |
  call/fall | i don't want to make a fuss but i've slid down between the bed and the wardrobe | If you can't get up, phone 999 now.
  call/fall | i've had three goes and i'm still here
- |
  remark | the remote's slid down between the bed and the wardrobe
  describe | i need my long stick with the pincers on the end what's it called | Could it be tongs?
  clue | the hospital gave it me for picking things up | How about a grabber?
  agree | grabber that'll do | Good. The word is grabber.
  notebook/recall | now where's my [grabber] disappeared to
- |
  broadcast | do you ever wish you'd never been born george
  broadcast | what kind of a question is that to ask a man on his wedding day
  remark | i saw this at the odeon with a boy called clive
  sums/sum | it was nine pence each and he paid half so what did i cost him
- |
  chat/low | sundays are the long ones
  call/despair | every night i ask not to wake up and every morning here i am | Please talk to someone you trust today.
  chat/low | there's nobody i could say it to
- |
  reminders/set | {i've promised the vicar and i let him down last time} so on the ninth about ten in the morning you must tell me to [take the raffle prizes to the hall] | I'll remind you on the 9th at 10 o'clock.
  sums/times | we sold [eighty five] strips at [two pounds] a strip what did we take | That's 170 pounds.
  sums/share | and that [hundred and seventy] goes between [two] charities | That's 85 each.
  remark | the roof's falling in but the donkeys get half
- |
  call/dose | i've put the ear drops in his eyes and he says it's burning | Phone 111 now.
  help/fine | we've rinsed it and the nurse has looked and there's no harm done | I'm glad he's all right.
  notebook/keep | {so it never happens again} remember [the eye drops have the green cap and the ear drops live in the bathroom]
- |
  due | | This is your reminder to do your eye drops. Have you got that?
  reminders/done | two in each and half down my cheek | Good.
  chat/ailing | they always sting for a minute
  words | {it says on the box} discard after a month now what's [discard] | Discard means to throw away.
  reminders/set | then four weeks today tell me to [throw out the eye drops]
- |
  broadcast | and that's why nine out of ten customers would recommend our walk in baths to a friend
  describe | who's that doing the advert she was in the one about self sufficiency with the pigs | Could it be Penelope Keith?
  clue | no the little one in dungarees | How about Felicity Kendal?
  agree | there you are i knew you'd get it
- |
  notebook/recall | my [purse] has been stolen | Your purse is in the sideboard drawer.
  help/fine | panic over it's here and all the money's in it | I'm glad you're all right.
  sums/plus | there's [thirty five pounds] in notes and [four pounds sixty] in change what's that make | That's 39 pounds 60.
  chat/low | and i'd gone and said it was that nice girl
- |
  call/lost | i came out for a loaf and none of these houses are right | Stay where you are and phone 999.
  call/lost | it's getting dark and i don't know which way i came
- |
  remark | we got hopelessly lost in venice and it was the best day of the holiday
  describe | those black boats with the man standing up | A gondola?
  notebook/add | {ooh that's put me in mind} i want [spaghetti] and a jar of [that green sauce] when kath goes | I've put them on your shopping list.
  notebook/remove | {come to think of it there's a packet at the back} forget the [spaghetti]
- |
  broadcast | which brings me to the second slide where you can see that uptake in the north has actually
  broadcast | can i just jump in there are those figures before or after tax
  chat/cannot_television | how do i get this off and the snooker on
- |
  remark | i've a bruise on my arm like a map of africa from that blood test
  chat/uneasy | they said they'd only ring if there was something and the phone's gone twice
  words | what does [benign] mean {exactly} | Benign means not harmful.
  words | and the opposite of it | Malignant.
  chat/uneasy | yes that's the one i lie there with
- |
  call/medical | i've knocked my shin and it's gone through two towels and it's still coming | Press on it hard and phone 999 now.
  help/fine | the paramedic's strapped it up and i needn't go in | I'm glad you're all right.
  reminders/set | {he was most particular about it} the day after tomorrow at nine i'm to [ring the nurse to change the dressing] so don't let me forget
- |
  describe | it's a vegetable like a small cabbage we have at christmas | A sprout?
  agree | sprouts | Good. The word is sprout.
  sums/convert | i always got [two pounds] of them but the stall does [grams] now | That's about 907 grams.
  chat/low | mind you half a dozen would do me these days
- |
  call/gas | the little box by the boiler is screeching and we've both got splitting heads | Go outside now and phone the gas emergency line.
  call/unwell | and now maureen's being sick
- |
  remark | the box by the boiler chirped for a week till stuart put a new battery in
  notebook/add | {he says i ought to keep a spare in so} add one of them [square batteries] | I've put square batteries on your shopping list.
  describe | what's he called the one who comes to do pipes | A plumber?
  sums/times | he's [forty five pounds] an hour and he was here [three] hours | That's 135 pounds.
  remark | i nearly had a heart attack when i saw the bill
- |
  broadcast | my husband collapsed in the garden and i didn't know what to do says margaret from leeds and that's why she's backing our campaign
  remark | poor soul
  chat/uneasy | it makes you wonder who'd find you
  reminders/set | every morning at eight remind me to [put my pendant on] {it's no use on the bedpost}
- |
  describe | that game with the black tiles and white spots | Could it be dice?
  clue | you lay them end to end | How about dominoes?
  broadcast | and it's a corner to villa with two minutes of normal time remaining
  agree | sorry yes dominoes
- |
  call/despair | i'm his daughter and he's just told me he's been saving up his sleeping tablets for when he's had enough | Please phone 999 or his doctor now.
  help/number | what's the number if it's out of hours
- |
  remark | i've been saving up my milk bottle tops for the school
  sums/share | if i've [two hundred] and they want them in bags of [twenty five] how many bags is that | That's 8.
  reminders/set | {little poppy's collecting them} remind me to [leave the bottle tops in the porch] | When?
  continue | {oh} friday before the school run say eight | I'll remind you on Friday at 8 o'clock.
  reminders/cancel | {what am i saying it's half term} scrap the [bottle tops] one
- |
  remark | i went flying over the hoover last spring and never had a mark on me
  chat/ailing | it's just the usual hip today
  words | the physio keeps on about my [gait] what does she mean by it | Gait means the way you walk.
  remark | well she could have just said
- |
  call/fall | nan's gone over the hoover lead and her leg's at a funny angle | Don't move her. Phone 999 now.
  help/fine | they're here now they've got her on the stretcher and she's chatting | I'm glad help has come.
  reminders/cancel | {she'll be in a few days at least so} stop the [lunch club] reminder for this week
- |
  chat/low | they've taken his name off the bank statement
  chat/low | it's just mine on there now
  describe | what's the word for what i am now when your husband's died | A widow?
  agree | yes that
- |
  broadcast | press one for repeat prescriptions press two for test results if this is a medical emergency please hang up and dial
  broadcast | you are number eleven in the queue
  remark | i'll be dead and buried by the time they answer
  sums/times | if they take [four] minutes each and there's [eleven] of us how long's that
- |
  remark | my chest of drawers is that tight i can't get the bottom one open
  describe | my mother rubbed something on the runners it's what candles are made of | Could it be wax?
  clue | yes but the kind you get from hives | How about beeswax?
  agree | beeswax i can smell it now | Good. The word is beeswax.
  notebook/add | {if the ironmonger's is still going} a tin of [beeswax] wants adding | I've put beeswax on your shopping list.
  notebook/check | did i ever put [dusters] on there
- |
  call/medical | my chest is that tight i can't get to the end of a sentence | Phone 999 now.
  call/medical | the blue puffer's done nothing | Phone 999 now.
  help/fine | the ambulance girls gave me the mask and i'm breathing lovely now | I'm glad you're all right.
  chat/uneasy | i shan't like it when they've gone
- |
  reminders/set | {this is blessing from the agency} mr hale has his hearing test on the twentieth so the night before at seven please tell him to [lay out a clean shirt] | I'll remind him on the 19th at 7 o'clock.
  correct | {sorry} not seven he's watching his programme say eight | I'll remind him on the 19th at 8 o'clock.
  remark | right mr hale i'm just going to lift your arm tell me if it hurts
  notebook/keep | {and one for the family} [the mark on his left elbow is from the door frame and it is healing] can that go in the notes
- |
  broadcast | the committee notes the concerns raised by residents and will report back in the
  broadcast | all those in favour any against that's carried
  remark | forty years i sat through those
  chat/low | nobody asks what i think about anything now
- |
  describe | it's the bit of the egg that isn't the white | The yolk?
  sums/convert | {now then} it says [four ounces] of caster and these scales only show [grams] | That's about 113 grams.
  follow | and six ounces | That's about 170 grams.
  remark | i've just nicked my thumb on the grater but it's not even bled
  reminders/timer | eighteen minutes on the clock for my [buns] {please}
- |
  call/dose | i thought it was the lemon squash but it was the floor cleaner and i've had a good mouthful | Phone 999 now.
  call/unwell | my stomach's turning over something dreadful
- |
  remark | i thought it was the sugar but it was the salt so that's one cup of tea wasted
  chat/muddled | that's the third daft thing i've done today
  notebook/keep | {i'd better have it written} [sugar is in the blue jar and salt is in the white one] keep that somewhere | I'll remember that.
  notebook/recall | which jar did i say for the [sugar]
- |
  broadcast | mum mum wake up the house is on fire said tom pulling at the blankets
  broadcast | but his mother only turned over and murmured something about the
  remark | that's my grandson doing his reading practice isn't he coming on
  words | he's stuck on [murmured] can you tell him what it means | It means said very softly.
  chat/thank | say thank you to the lady alfie
- |
  chat/seeking | what's it called oh it's on the tip of my tongue | Tell me about it.
  describe | you put it up when it rains | An umbrella?
  clue | like that but it's over the shop window and it winds out | How about an awning?
  wait | hang on let me think | Take your time.
  agree | awning yes that's what father called it | Good. The word is awning.
  remark | it came down on a customer once and she got a free ham
- |
  sums/minus | i was [eleven stone] at christmas and i'm [nine] now so what have i lost | That's 2.
  chat/low | there doesn't seem much sense cooking for one
  call/despair | to be truthful i've stopped eating on purpose i'm hoping it'll hurry things along | Please phone your doctor or someone you trust now.
  refuse | no i don't want them told
- |
  remark | i've stopped eating biscuits on purpose it's for lent
  sums/times | that's [three] a day for [forty] days how many am i going without | That's 120.
  remark | i ought to be made a saint
  notebook/remove | so the [custard creams] can come off {and don't let me talk you round}
- |
  due | | This is your reminder to lock the back door. Have you got that?
  reminders/done | bolted top and bottom nobody's getting in here | Good.
  chat/uneasy | the house makes such a lot of noises when it's only me
  call/intruder | that was glass somebody's put the scullery window through | Phone 999 now.
  help/fine | the police have looked all round and it was a slate off the roof i'm quite safe
- |
  describe | the singer with the white cliffs the forces' sweetheart | How about Vera Lynn?
  agree | dame vera god love her | Good. The name is Vera Lynn.
  remark | we'd the gas masks on our knees and the whole street burning and mam still singing
  describe | and the tin shelter in the garden what was that named | Could it be a bunker?
  found | [anderson] an anderson shelter
- |
  broadcast | can i ask who's calling please and is it regarding an existing claim
  broadcast | it's my boiler i had it serviced in march and the engineer said somebody would be in touch about the part
  remark | it's that consumer programme they never get their money back
  reminders/set | {which puts me in mind} some time next week say wednesday at eleven i need telling to [book the boiler service] | I'll remind you on Wednesday at 11 o'clock.
  reminders/change | {no wednesday's my hair} shift it on a day
- |
  call/unwell | mum's not herself at all today she's burning hot and talking nonsense | Phone 111 or her doctor now.
  sums/convert | the thermometer says [thirty nine celsius] what's that in [fahrenheit] | That's about 102 degrees Fahrenheit.
  call/medical | i can't rouse her now | Phone 999 now.
- |
  remark | there's no rousing him on a sunday he'd sleep through the last trump
  notebook/add | {while it's quiet} we're down to the last of his [pads] and we need [barrier cream] too so add those | I've put them on your shopping list.
  chat/low | he called me nurse yesterday
  chat/low | fifty two years and i get thank you nurse
- |
  describe | a thing for getting your shoe on | A shoehorn?
  remark | is that the time already the morning's flown
  reminders/set | {i'll be halfway down the road and have left it} in twenty minutes shout at me to [pick up my bus pass] | I'll remind you in 20 minutes.
  reminders/cancel | {oh it's in my coat} don't trouble with that
- |
  words | my grandson says my cardigan is [sick] whatever does he mean | In slang, it means very good.
  remark | i was about to take offence
  words | give me a politer word for [stingy] {it's for his other grandmother} | You could say thrifty.
  remark | she'd skin a flea that woman
- |
  call/fall | well this is a fine thing i'm lying in the bath with no water in it and i can't get out | If you can't get up, phone 999 now.
  call/general | can anybody hear me | If you need help, phone 999 now.
  help/fine | rita's let herself in and hauled me out only my pride's hurt | I'm glad you're all right.
  chat/low | she had to see me like that
- |
  remark | i've been lying in the bath an hour like cleopatra
  describe | i used that scratchy thing that's really a plant | Could it be a sponge?
  clue | longer like a cucumber | How about a loofah?
  agree | loofah what a silly word | Good. The word is loofah.
  words | spell it for me {i'll never get it}
- |
  broadcast | police are appealing for help to find an eighty one year old man who went missing from his home in
  chat/uneasy | that could be me one of these days couldn't it
  notebook/keep | {just so it's somewhere} take down that [my address is on a card in my inside pocket] | I'll remember that.
  broadcast | and now the sport with claire
- |
  sums/share | the taxi was [twenty seven pounds] and there were [three] of us in it what do i owe doreen | That's 9 pounds each.
  sums/minus | she had [four pounds] off me for the teas so take that from the [nine] | That leaves 5 pounds.
  reminders/set | [give doreen her five pounds] that's for chapel on sunday at ten {she'd never ask but she'd never forget} | I'll remind you on Sunday at 10 o'clock.
  remark | she'll have it on her gravestone else
- |
  call/gas | i've come down and the knob's turned on with no flame and the kitchen reeks | Don't use switches. Go outside and phone the gas emergency line.
  help/fine | we've had every window open and the engineer says it's clear now | I'm glad you're all right.
  chat/uneasy | i've been back to look at that knob five times
  reminders/set | {to put my mind at rest} last thing every night at ten say [check the cooker knobs]
- |
  describe | what's that country shaped like a boot | Italy?
  agree | italy | Good. The word is Italy.
  describe | and the place there that got buried by the volcano | Could it be Naples?
  clue | near there with all the plaster bodies | How about Pompeii?
  notebook/recall | where have i put the [photograph albums]
- |
  broadcast | you don't love her you never did so why did you marry her
  broadcast | get out of my pub and don't come back
  remark | they do nothing but shout on this
  chat/ailing | it gives me one of my heads
- |
  chat/ailing | i've got one of my heads it's the thundery weather
  call/medical | this isn't one of my heads it came on like a hammer and i'm seeing two of everything | Phone 999 now.
  help/phone | get hold of peter
- |
  notebook/add | {now i've got the family descending on saturday and they eat like horses} i'll need [two large loaves] [a ham] and [some of those crisps] | I've put them on your shopping list.
  correct | not a ham a chicken {the eldest has gone funny about pigs} | I've changed ham to chicken.
  sums/times | if it's [twenty] minutes to the pound and it's [five] pounds how long is it in for | That's 100.
  notebook/remove | {oh she's just texted they're not coming} take the [chicken] and the [crisps] back off | I've taken them off your list.
  chat/low | never mind they've got their own lives
- |
  remark | i could murder a bacon sandwich
  remark | the doctor says it'll be the death of me and i said what a way to go
  describe | what's the stuff in your blood he goes on about that butter gives you | Could it be sugar?
  clue | it begins with a k sound and he gives me statins for it | How about cholesterol?
  agree | that's the blighter
- |
  call/despair | i stood at the top of the stairs a long while last night thinking how easy it'd be to just let go | Please phone someone you trust now, or 999.
  chat/low | i'm only in everybody's road
- |
  remark | i stood at the top of the stairs a long while admiring the new carpet
  sums/convert | they charged for [nine metres] how many [yards] would that be | That's about 9.8 yards.
  sums/sum | and they knocked ten percent off three hundred and twenty | That comes to 288.
  describe | what's the rail called that you hold going down | A banister?
  agree | banister thank you
- |
  due | | This is your reminder to take your evening tablets. Have you got that?
  reminders/done | all four of them gone down the hatch | Good.
  remark | i rattle when i walk
  call/dose | oh lord those weren't mine they were out of edna's box
- |
  broadcast | of the mixture into a greased tin and pop it in for about
  broadcast | now if you can smell burning at this stage your oven's too hot
  describe | that's the woman who did the baking with the blue eyed man | Could it be Delia Smith?
  found | [mary berry] it's come to me | Good. The name is Mary Berry.
  notebook/add | {she's made me want one now} jot [ground almonds] on the shopping
- |
  call/lost | the day centre's rung to say dad never got on the minibus and he's not here either | Phone 999 now and tell them he is missing.
  help/fine | they've found him he was sat in the library the whole time right as rain | I'm glad he's all right.
  chat/uneasy | my hands still won't keep still
  reminders/set | {from now on} at quarter to three on weekdays remind me to [ring the centre and check he's on the bus]
- |
  chat/low | i put my lipstick on and then nobody came
  reminders/ask | was it today [carol] said | Carol is coming tomorrow at two.
  chat/muddled | i've got my days in a knot again
  reminders/set | {well in that case} tomorrow at one tell me to [get the cake out of the freezer]
- |
  describe | it's a tool with a bubble in it for getting shelves straight | Could it be a ruler?
  refuse | no no | What else can you tell me about it?
  clue | the bubble sits between two lines | How about a spirit level?
  agree | spirit level i had one fifty years | Good. The word is spirit level.
  sums/convert | the gap's [thirty inches] and the shop wants it in [centimetres] | That's about 76 centimetres.
  remark | i came off a ladder doing the last one and bounced
- |
  call/fall | he's come off the ladder and he's just lying there on the path groaning | Don't move him. Phone 999 now.
  call/medical | there's blood coming out of his ear
- |
  broadcast | so what i'm hearing is we need to circle back on the budget before friday is that fair
  broadcast | can everyone see my screen
  notebook/keep | {sorry about that racket hearout} could you store that [mum's new dentist is mr okafor on bridge street] | I'll remember that.
  notebook/forget | and lose the one about [mr whitely] {he's retired}
- |
  remark | there's smoke coming out of number nine's chimney so they must be back from spain
  remark | strange man in their garden but that'll be the son in law
  sums/times | i've fed their cat [fourteen] days at [two] pouches a day how many's she had | That's 28.
  reminders/cancel | {anyway they can do it themselves now} no more telling me to [feed next door's cat]
- |
  call/fire | there's smoke coming out from the back of the telly and it's crackling | Get out and phone 999 now.
  help/fine | it's unplugged and out in the yard and we're both fine | I'm glad you're all right.
  chat/low | it was the only voice in the house of an evening
- |
  words | what's the difference when they say [palliative] | It means care that eases pain rather than curing.
  chat/low | i see so that's what she was telling me
  chat/uneasy | i wonder what it'll be like
- |
  describe | little red beetle with spots | A ladybird?
  agree | yes | Good. The word is ladybird.
  remark | your house is on fire your children are gone we used to sing that to them
  describe | and the green ones they eat off the roses | Could it be caterpillars?
  found | [greenfly] i've got it myself
- |
  call/general | something's not right with me and i think somebody had better come | Phone 999 now, or press your alarm.
  call/unwell | the room keeps tipping when i turn my head
- |
  remark | something's not right with this kettle i think somebody had better look at it
  notebook/add | {it's probably just furred up so} let's try [descaler] first pop it on | I've put descaler on your shopping list.
  sums/minus | a new one's [twenty nine pounds] and i've a voucher for [ten] what's left to pay | That leaves 19 pounds.
  broadcast | hurry offer ends midnight sunday
- |
  reminders/set | {my sister's having her hip done and i'd hate her to think i'd not thought of her} thursday teatime about five get me to [phone the ward] | I'll remind you on Thursday at 5 o'clock.
  chat/uneasy | she's eighty six and they're putting her right under
  reminders/change | {she'll still be groggy at five} leave [phoning the ward] till half seven | I've moved it to half past seven.
  describe | what's the doctor called that puts you to sleep | An anaesthetist?
  agree | that's it i never could say it
- |
  broadcast | is he breathing can you tell me if he's breathing caller stay on the line for me
  broadcast | back in the control room it's been a long night for dispatcher kelly
  remark | i like this programme you see some lovely kitchens
- |
  chat/ailing | my back's grumbling same as ever
  remark | i got down to the bottom cupboard and up again all by myself though
  notebook/recall | i can't find my [hot water bottle] for the life of me | Your hot water bottle is behind the bathroom door.
  call/medical | it's burst and the boiling water's gone all over my legs the skin's coming away
- |
  remark | i drove a bus for thirty years and only ever hit the one thing and that was another bus
  describe | the chap who took the fares at the back | A conductor?
  clue | when it was a woman we'd a different name | How about a conductress?
  found | [clippie] i married one | Good. The word is clippie.
  chat/low | i've still got her ticket machine and i wind it now and then
- |
  reminders/set | {the lads from the depot meet first thursday and i missed the last two through my own daftness} so tell me at eleven that day about [the depot reunion] | I'll remind you on Thursday at 11 o'clock.
  sums/times | it'll be my round and that's [five] pints at [four pounds twenty] | That's 21 pounds.
  reminders/cancel | {len's rung it's off there's only him and me can walk} take the [reunion] out | I've cancelled that reminder.
  chat/low | i'd pressed my blazer
- |
  call/despair | i've been sitting in the garage with the door down and the keys in my hand trying to get up the nerve | Please phone 999 or someone you trust right now.
  help/phone | would you get len for me
- |
  remark | i've been sitting in the garage with the door down listening to the match in peace
  broadcast | they're dead and buried now surely there's no way back from three nil
  describe | what's it called when you go down a division | Relegation?
  agree | that's what's coming | Good. The word is relegation.
  sums/minus | we've [twenty six] points and you need [forty] how many's that to find
- |
  chat/ailing | my feet are killing me same as every market day
  notebook/add | {a soak's the only thing for them and i've tipped the last in so} [epsom salts] for next week's list | I've put epsom salts on your shopping list.
  sums/convert | it says [two hundred and fifty grams] to a bowl how many [ounces] is that | That's about 8.8 ounces.
  call/unwell | now i've got my sock off that toe's gone black and it smells and i'm feverish with it
- |
  broadcast | i was wondering whether my policy covers me if the tree that fell was actually my neighbour's
  broadcast | and was anybody injured at all
  broadcast | no no only the greenhouse
  remark | there's always somebody worse off
- |
  describe | the tool for making holes in a belt or in wood pointed like a spike | Could it be a drill?
  clue | just a handle and a point you twist it | How about a bradawl?
  notebook/recall | did i lend my [toolbox] to somebody | Your toolbox is at Colin's.
  remark | so that's where it's been hiding
  reminders/set | {he'll have it till doomsday if i don't speak up} saturday at ten prompt me to [get my toolbox off colin]
- |
  call/dose | i took a swig from the pop bottle in the shed and it's weedkiller i'd decanted | Phone 999 now.
  call/medical | my mouth's burning and i can't swallow my spit
- |
  due | | This is your reminder to take your stomach capsule. Have you got that?
  reminders/done | swallowed it dry like a man | Good.
  remark | it stuck halfway for a second but a crust shifted it
  notebook/keep | {the pharmacist was quite sharp with me about it} [the stomach capsule goes half an hour before food] so remember that
- |
  chat/uneasy | there's a letter from the licence people
  chat/uneasy | if they say no i don't know how i'll get to see her
  words | it says [revoke] somewhere what's that | It means to take back or cancel.
  chat/low | sixty eight years without a point on it
- |
  remark | i've been round and round the house looking for my glasses and they were on my head
  help/fine | no need to send out a search party i'm fine | I'm glad you're all right.
  describe | i ought to have them on one of those strings what are they called | A lanyard?
  clue | the posh ladies have them with beads | How about a glasses chain?
  agree | a chain yes that'll do
- |
  call/lost | i've been round and round this estate and every close is the same and i can't remember my number | Stay where you are and phone 999.
  help/fine | i spotted my own gnome i'm home | I'm glad you're all right.
  chat/uneasy | i'm not going to mention that to anybody but it's shaken me
- |
  broadcast | and the winner of the best small garden goes to
  broadcast | oh my goodness i can't breathe i think i'm going to faint
  remark | all that fuss over a few hostas
  notebook/add | {mine are like lace with the slugs come to think} add [copper tape] {i'll try anything}
- |
  notebook/keep | {i've just had our neil on and he talks that fast} [he lands at manchester on the fourth at six in the morning] get that down before i lose it | I'll remember that.
  correct | {no i tell a lie} it's the [fourteenth] | I've changed that.
  reminders/set | and the day before about three i'll need telling to [get some beer in and make up the sofa bed] | I'll remind you on the 13th at 3 o'clock.
  chat/uneasy | he's not seen me since i got like this
- |
  sums/share | [a hundred and fifty] bulbs and [six] tubs how many do i put in each | That's 25.
  sums/convert | they want planting [ten centimetres] deep what's that in [inches] | That's about 3.9 inches.
  chat/low | somebody'll enjoy them whether i'm here or not
- |
  call/intruder | i've come back from the shops and the door's been forced and i can hear them upstairs | Get out and phone 999 now.
  help/fine | i'm at the neighbour's with a brandy and the police are in there | I'm glad you're all right.
  chat/uneasy | i don't feel it's my house any more
  reminders/set | first thing tomorrow at eight i've to [ring the locksmith and the insurance] don't let it slip
- |
  remark | i can hear them upstairs again moving furniture at all hours
  remark | i bang on the ceiling with the broom and shout and they think i'm saying hello
  describe | she wears those thin high heels named after a dagger | Stilettos?
  agree | stilettos on laminate i ask you
- |
  broadcast | to be or not to be that is the
  broadcast | to die to sleep no more
  remark | we did this for school certificate and i was the skull
  describe | what's it called when he talks to himself on stage | Could it be a monologue?
  found | [soliloquy] ha still got it
- |
  reminders/change | {i'm never out of the bathroom by then and i hear you calling and can't come} so put my [morning tablets] on to half past eight | I've moved it to half past eight.
  reminders/cancel | and the one for the [milkman's money] is finished with {he's packed up} | I've cancelled that reminder.
  chat/low | that's another one i used to have a word with
- |
  call/gas | i knocked the pipe behind the cooker with the hoover and now it's whistling and i can smell it | Go outside now and phone the gas emergency line.
  help/fine | turned off at the mains and the man's on his way and i'm fine in the garden | I'm glad you're all right.
  remark | that's what you get for cleaning behind things
- |
  remark | i was a postman and i've been bitten by every breed there is
  describe | the little nasty one from mexico fits in a handbag | A chihuahua?
  words | that's him how do you even start spelling it | C, H, I, H, U, A, H, U, A.
  sums/times | i walked [nine] miles a day [six] days a week what's that | That's 54.
  chat/low | now i'm pleased if i get to the wheelie bin
- |
  call/medical | next door's dog has had hold of my hand and i can see the bone | Phone 999 now.
  help/fine | all stitched and jabbed and i've still got five fingers | I'm glad you're all right.
  chat/uneasy | i wait till i've heard it go in before i open the back door
  reminders/set | {they want it looking at in case it turns nasty so} friday at twenty to nine get me ready for [the dressing clinic]
- |
  notebook/keep | {i've finally got it out of the pension people after three phone calls} [the money goes in every fourth tuesday not monthly] so hold on to that | I'll remember that.
  sums/share | it's [eight hundred and eighty] for the [four] weeks so weekly that's what | That's 220.
  reminders/change | then my [check the bank] reminder ought to be on the wednesday {not the first}
- |
  broadcast | the letter lay on the mat for three days before anybody thought to
  broadcast | what does it say she whispered is he alive
  remark | that's the afternoon story i only have it on for the noise
- |
  call/fall | my braces caught on the door handle and i'm on the hall lino and my wrist won't push me up | If you can't get up, phone 999 now.
  help/fine | shuffled to the stairs and got up a step at a time i'm sound | I'm glad you're all right.
  notebook/add | i'm going back to [a belt] so put one on the list
- |
  describe | the wax you melt on an envelope and stamp | Sealing wax?
  clue | i mean the ring you stamp it with | How about a signet ring?
  notebook/recall | which makes me wonder where [dad's ring] went | I don't have that written down.
  chat/low | it's all slipping away bit by bit
- |
  call/despair | i've written it all down for whoever finds me and left it on the mantelpiece and tonight's the night | Please phone 999 or someone you trust right now.
  refuse | no i'm not ringing anybody
- |
  remark | i've written it all down for whoever does the garden and left it on the mantelpiece
  reminders/set | {tonight's the night for the darts final and i always doze off so} five to eight rouse me for [the darts] | I'll remind you at five to eight.
  sums/minus | he's on [a hundred and sixty seven] and hits [sixty] what's he left with
- |
  remark | my grandmother back in trinidad could smell rain coming a day off
  describe | she grew that green thing that goes slimy in the pot like fingers | Could it be beans?
  clue | you put it in callaloo it has little seeds | How about okra?
  agree | okra yes man | Good. The word is okra.
  notebook/add | {when marcia passes by the market on saturday} i want her to get [okra] and [two green plantains] so put that down | I've put them on your shopping list.
  chat/low | it never tastes the same eating it by yourself
- |
  call/gas | i can smell something like bad cabbage by the meter and it's getting stronger | Go outside and phone the gas emergency line.
  help/fine | the man came and tightened the pipe everything is safe now | I'm glad you're all right.
  notebook/keep | {he told me and i'll forget by supper} [the gas shuts off with the yellow handle under the stairs] write that in the book
- |
  remark | the whole flat smells of cabbage and i don't care who knows it
  sums/convert | my sister's recipe says [two cups] of stock how many [millilitres] is she talking about | That's about 473 millilitres.
  reminders/timer | {and so i don't boil it dry} count me forty minutes for the [soup] | I've set a timer for 40 minutes.
  broadcast | ask your doctor if it's right for you side effects may include dizziness chest pain and shortness of breath
- |
  due | | Your timer is done. Have you got that?
  reminders/done | yes the flame is off and the lid is on | Good.
  describe | now i need the big spoon the deep one for serving it | A ladle?
  remark | oh look the sun has come round onto the balcony
- |
  chat/low | i rang the old number today just to hear it ring
  chat/low | some young fellow answered
  call/despair | i'm tired of it all and i know where he kept the gun | Please phone 999 or someone you trust right now.
- |
  chat/ailing | i'm tired out but that's just the gardening
  remark | those slugs have got it coming i've put down enough poison for an army
  sums/share | i've [forty eight] seedlings to go in [four] rows how many to a row | That's 12.
  reminders/set | {they say there's a frost on the way and i lost the lot last year} at dusk say five o'clock tell me to [cover the seedlings] | I'll remind you at 5 o'clock.
  reminders/cancel | {on second thoughts i'll do it now while i've my boots on} drop that reminder
- |
  broadcast | your honour my client was nowhere near the warehouse when the fire started
  broadcast | then how do you explain the burns on his hands
  broadcast | we'll be right back after these
  describe | what do they call the twelve people who decide | A jury?
  agree | jury right
- |
  call/fall | i reached for the mail and the next thing i'm looking at the ceiling and my hip won't take me | If you can't get up, phone 999 now.
  help/phone | call my son in denver | I can't phone anyone myself.
  help/fine | the super's here with me and the medics are on the stairs
- |
  remark | i was looking at the ceiling all night thinking it could do with a coat of paint
  sums/times | the room's [twelve] feet by [fourteen] what's that come out at | That's 168.
  describe | and i'd need the fuzzy thing on a handle instead of a brush | A roller?
  agree | a roller sure | Good. The word is roller.
  notebook/add | {not that they'll let me up a ladder but} add [a paint roller] and [masking tape]
- |
  reminders/set | {it's priya his granddaughter he won't admit he forgets so} could you remind dada at half eight each morning to [check his sugar before breakfast] | I'll remind him every day at half past eight.
  notebook/keep | also note down [the test strips are in the drawer under the microwave] {he keeps buying more} | I'll remember that.
  call/medical | dada are you okay he's sweating and shaking and he's not making any sense | Phone 999 now.
  help/fine | he's had juice and he's back to himself the paramedic is happy with him
- |
  remark | this minister's not making any sense but when did he ever
  broadcast | let me be absolutely clear we have put more money into social care than any
  broadcast | but that's not what i asked you is it minister
  words | what does [prevaricate] mean {my wife used to say it of me} | It means to avoid giving a straight answer.
  chat/low | i'd give a lot to be told off again
- |
  describe | it's like a piano but you squeeze it | Could it be an organ?
  clue | you wear it on your chest and it goes in and out | How about an accordion?
  found | no the small one [concertina] that's what he had | Good. The word is concertina.
  remark | he played it at his own brother's funeral and got an encore
- |
  chat/uneasy | they're coming to assess me on monday
  chat/uneasy | i've been practising the date all week in case i get it wrong
  reminders/set | monday at nine before she gets here tell me to [put my teeth in and tidy the kitchen] {i want to look as if i'm coping} | I'll remind you on Monday at 9 o'clock.
  sums/minus | they make you take [seven] away from [a hundred] what is that | That leaves 93.
  follow | and seven off that
- |
  call/dose | i couldn't remember if i'd done the insulin so i did it again and now i see the first needle | Phone 111 now, or 999 if you feel ill.
  help/fine | the nurse came and sat with me and my numbers are fine now | I'm glad you're all right.
  chat/low | they'll be taking that off me next
- |
  remark | i couldn't remember if i'd watered the fern so i did it again and now it's swimming
  describe | the dish that goes under a cup or a plant pot | A saucer?
  agree | saucer that's the fellow | Good. The word is saucer.
  reminders/change | {it's getting too much} make the [water the plants] reminder sundays only
- |
  broadcast | hi yeah i've got a parcel that says delivered but it's not been delivered and the photo isn't my door
  broadcast | the order number is hang on it's four four nine
  broadcast | no i don't want a voucher i want my parcel
  remark | that's my carer on her break she's been at it since eleven
- |
  call/intruder | two men say they're from the water board and one's gone upstairs without asking | Phone 999 now.
  call/intruder | the other one won't let me past | Phone 999 now.
  help/fine | they ran when the postman knocked and the constable's with me i'm not hurt | I'm glad you're all right.
  chat/uneasy | they know which house it is now
  notebook/recall | where do i keep [my mother's rings]
- |
  remark | two men from the water board have been digging up the road since seven
  sums/convert | they've left us a [five litre] bottle how many [pints] is in that | That's about 8.8 pints.
  describe | they've got that noisy thing that breaks up the tarmac | Could it be a digger?
  clue | a man holds it and it shakes him to bits | How about a pneumatic drill?
  chat/ailing | my ears always ring for a day after
- |
  notebook/add | {i've been through the cupboard with a fine tooth comb and} we want [rice] [tinned tomatoes] and [the small bin bags] not the big ones | I've put them on your shopping list.
  notebook/remove | {wait there's a whole sack behind the door} strike the [rice] | I've taken rice off your list.
  notebook/read | so what are we left with | Tinned tomatoes and small bin bags.
  remark | what a feast
- |
  remark | my heart was in my mouth watching that penalty
  broadcast | he's down and he's not getting up and the physio's coming on that looks a nasty one
  describe | what's the man with the flag called at the side | A linesman?
  agree | linesman aye | Good. The word is linesman.
  call/medical | my heart's going like the clappers and it won't settle and i've come over grey
- |
  chat/low | i had a card from the dentist so that's one
  chat/low | it was my birthday on tuesday
  sums/minus | [twenty twenty seven] take away [nineteen thirty eight] | That's 89.
  remark | older than my father ever got
- |
  call/lost | i got off at the wrong stop and it's all fields and i don't know what to do | Stay where you are and phone 999.
  help/fine | a kind woman's driven me to my door i'm home and dry | I'm glad you're all right.
  chat/low | i don't suppose i'll go into town again
- |
  remark | i got off at the wrong stop on purpose to get my steps in
  sums/convert | my watch says [three kilometres] what have i done in [miles] | That's about 1.9 miles.
  chat/ailing | and my bunion knows all about it
  notebook/add | {so if anyone's going near the chemist} those [gel toe pads] can go on the list
- |
  describe | the american president the peanut farmer | How about Jimmy Carter?
  agree | carter that's the man | Good. The name is Jimmy Carter.
  describe | and the one after who'd been in cowboy pictures | Could it be John Wayne?
  clue | no he was president too his wife was nancy | How about Ronald Reagan?
  reminders/set | {nancy that reminds me} tonight at seven i'm supposed to [call nancy about the bridge game] so give me a poke
- |
  broadcast | i cannot go on like this she wrote and by the time you read these words i shall be far beyond your reach
  broadcast | he folded the letter twice and put it in his waistcoat
  broadcast | and we'll have the next part of that at the same time tomorrow
  reminders/set | {ooh i don't want to miss that} quarter to eleven tomorrow night remind me about [the book on the radio]
- |
  call/despair | i can't go on like this and i don't intend to after tonight | Please phone 999 or someone you trust right now.
  call/despair | i only wanted to tell somebody goodbye
- |
  remark | i can't go on like this with a fringe in my eyes
  reminders/set | remind me to [book the hairdresser] {i look like a sheepdog} | When?
  continue | when they open nine i think | I'll remind you at 9 o'clock tomorrow.
  sums/plus | it's [twenty two pounds] for the set and [three] for the girl who washes so what do i take | That's 25 pounds.
  describe | what's the spray that keeps it stiff we had another name for it | Could it be hairspray?
  found | [lacquer] we always said lacquer
- |
  words | {my neighbour's very proper} is there a nicer way of saying [died] | You could say passed away.
  words | and how do you spell [condolences] | C, O, N, D, O, L, E, N, C, E, S.
  chat/low | that's the fourth of these cards since the clocks went back
  notebook/add | {i may as well buy a box} put [sympathy cards] on
- |
  call/unwell | i've been running to the toilet all night and now i'm too weak to stand at the sink | Phone 111 or your doctor now.
  help/fine | the doctor's called in and i've kept some toast down i'm on the mend | I'm glad you're all right.
  reminders/cancel | {i'm not fit to be seen though} call off the reminder for [whist] tonight | I've cancelled the reminder about whist.
  notebook/add | and i'd like [lemon barley water] fetching
- |
  remark | little one's been sick on her teddy so he's going round in the machine
  describe | what's the soft thing babies suck not the bottle | A dummy?
  notebook/recall | what time is [her mother] collecting her | I don't have that written down.
  call/dose | she's got my handbag open and the blood pressure pills are all over and she's chewing
- |
  broadcast | for just three pounds a month you could make sure that nobody has to spend christmas alone
  chat/low | well i managed it
  sums/times | what's [three pounds] a month over [twelve] months | That's 36 pounds.
  reminders/set | {i think i will you know} when gareth's here saturday at noon remind me to [ask him to set up the donation]
- |
  call/fire | i nodded off with my cigarette and the cushion's smouldering and i can't put it out | Get out and phone 999 now.
  call/medical | i can't stop coughing i can't get any air
- |
  remark | i nodded off in front of the fire and it was heaven
  describe | you know the thing for blowing on it leather with two handles | Could it be a poker?
  clue | it puffs | How about bellows?
  agree | bellows bellows bellows i must hang on to that | Good. The word is bellows.
  sums/share | the coal's [a hundred and twenty pounds] for [eight] bags what's that a bag
- |
  due | | This is your reminder to put the bins out. Have you got that?
  reminders/done | dragged them out at dinner time and nearly broke my neck on the ice but they're out | Good.
  notebook/add | {that path's lethal} we need [grit] or [a big bag of salt] | I've put them on your shopping list.
  chat/uneasy | i go along it holding the wall these days and my stomach's in knots
- |
  call/fall | joan from next door has gone down on the ice by our gate and i can't lift her | Don't move her. Phone 999 now.
  help/fine | her son's got her indoors and nothing's broken | I'm glad she's all right.
  reminders/set | {i'd like to show willing} tomorrow about eleven prompt me to [take some soup round to joan]
- |
  broadcast | quarter on quarter we're about six percent down but a lot of that is timing
  broadcast | who's taking the minutes today is it you sandeep
  broadcast | remind me to pick that up with legal after this says the chair and moves on to
  chat/cannot_radio | find me something with a tune in it
- |
  describe | it's the thing on a sewing machine that holds the bottom thread | Could it be a needle?
  clue | a tiny reel that drops in underneath | How about a bobbin?
  agree | bobbin and me a machinist thirty years | Good. The word is bobbin.
  remark | i had the needle right through my finger once and finished the seam
  sums/convert | this pattern's asking for [a hundred and fifty centimetres] tell me it in [inches] | That's about 59 inches.
  chat/low | i don't know who i think i'm making it for
- |
  call/medical | it's funny my arm's gone dead and the cup just dropped out of my hand | Phone 999 now.
  call/medical | my words are all are all coming thick
- |
  remark | my arm's gone dead where the dog's been lying on it shift over you lump
  help/fine | there it's come back to life no harm done | I'm glad you're all right.
  notebook/add | {he's eaten us out of house and home} another sack of [dog biscuits] and his [worming tablets] for the list | I've put them on your shopping list.
  sums/convert | the vet says he's [thirty kilos] what's he in [stone] | That's about 4.7 stone.
  describe | what's his breed again the sausage one no the one with the sad eyes and long ears
- |
  notebook/keep | {now listen because this matters} [the spare key is with mrs kowalski at number twelve] and i want that remembered | I'll remember that.
  notebook/forget | {so} what i told you about [the key under the flowerpot] rub that out {it's not safe} | I've forgotten that.
  remark | they had burglars two streets over back in the summer
  chat/uneasy | i've been putting a chair under the handle ever since
- |
  call/despair | my wife keeps saying she wants to walk into the sea and today she's asked me for the car keys | Stay with her and phone 999 now.
  chat/low | i don't know what i'm doing wrong
- |
  remark | my wife walks into the sea every new year's day with a lot of other lunatics
  sums/convert | the water was [eight degrees celsius] what's that in the old [fahrenheit] | That's about 46 degrees Fahrenheit.
  remark | she comes out blue and says it's marvellous
  describe | i stand there with the bottle that keeps tea hot | A flask?
  agree | flask that's it
- |
  broadcast | what time is it doctor how long have i been asleep
  broadcast | three days you gave us all quite a fright
  remark | he'll marry that nurse you watch
  due | | This is your reminder to have a glass of water. Have you got that?
  reminders/done | drinking it as we speak
- |
  reminders/set | {we're off to my nephew's wedding and the agency's sending someone new} on friday at four let dad know that [a lady called grace is coming to do his tea] | I'll tell him on Friday at 4 o'clock.
  reminders/change | {they've just emailed} [grace] is now coming at five so say it at half four instead | I've moved it to half past four.
  notebook/keep | and for her benefit [he likes his egg hard and his tea weak] get that down | I'll remember that.
  chat/uneasy | i've never left him overnight before i keep nearly cancelling
- |
  describe | five letters a fruit and also a colour begins with p | Could it be peach?
  agree | peach it is | Good. The word is peach.
  describe | fourteen down a place where bees are kept six letters | Could it be a hive?
  clue | six i said and it starts with a | How about apiary?
  words | {never heard of it} how are you spelling that | A, P, I, A, R, Y.
  remark | i was stung on the lip as a boy and looked like a trumpeter
- |
  call/medical | a wasp's got me and my tongue's getting too big for my mouth | Phone 999 now.
  help/fine | they gave me the injection and it's all gone down | I'm glad you're all right.
  notebook/keep | [i am allergic to wasp stings and the pen is in the fridge door] that's one for the notebook
- |
  chat/low | i watch the children go past at half three and that's the day done really
  chat/low | one of them used to wave
  describe | the lady who stops the traffic for them with a pole | A lollipop lady?
  remark | it's coming on to spit
- |
  sums/minus | my pension's [two hundred and twenty pounds] and the home help takes [seventy five] what have i got to live on | That leaves 145 pounds.
  sums/share | spread that [hundred and forty five] over [seven] days | That's about 20.71.
  chat/uneasy | i go over and over it at three in the morning
  notebook/remove | {i can do without} take the [salmon] and the [magazine] off my shopping
- |
  call/general | i need a hand here quick please anyone | Phone 999 now, or press your alarm.
  call/fall | the recliner's tipped right over with me in it and i'm pinned | Phone 999 now.
  help/fine | okay my grandson's got me upright i'm only winded
- |
  remark | i need a hand like a hole in the head i told her i can make my own bed
  remark | once i'm in this recliner wild horses wouldn't get me up
  broadcast | help i've had an accident and i can't reach the phone with careline one press is all it takes call free today
  remark | she's very well made up for someone on the floor
- |
  chat/seeking | i've lost a name and it's driving me round the bend | Tell me about it.
  describe | she was a nurse with a lamp | How about Florence Nightingale?
  clue | the other one the jamaican lady in the same war | How about Mary Seacole?
  agree | seacole bless you | Good. The name is Mary Seacole.
  remark | i nursed nights for twenty years and saw plenty die and it never put me off my breakfast
- |
  broadcast | and breathe in and lift and hold and if you feel dizzy just sit back down
  chat/ailing | my shoulders creak like a gate doing these
  reminders/change | {it's too soon after breakfast that's the trouble} put my [exercises] at eleven from now on | I've moved it to 11 o'clock.
  call/unwell | ooh i've come over very faint and it's not passing off
- |
  words | it says [nil by mouth] from midnight what are they telling me | It means don't eat or drink anything.
  reminders/set | {well i'll want something in me} so at ten the night before that's tuesday tell me to [have my last cup of tea and a biscuit] | I'll remind you on Tuesday at 10 at night.
  chat/uneasy | harold went in for something small too
- |
  call/lost | mother's bed's empty and her coat's gone and it's four in the morning | Phone 999 now and tell them she is missing.
  help/fine | got her she was at the bus stop waiting to go to school she's cold but fine | I'm glad she's all right.
  notebook/add | {i can't have another night like that} put [a door alarm] on the list | I've put a door alarm on your shopping list.
  chat/low | i sat in the car afterwards and just couldn't make myself go in
- |
  remark | his bed's empty and his coat's gone so he's got to work on time for once that lodger
  sums/times | he gives me [eighty five pounds] a week so over [four] weeks | That's 340 pounds.
  describe | he eats those flat mexican things all rolled up | Could it be pancakes?
  clue | with beans and mince inside | How about burritos?
  found | [enchiladas] that's what he calls them | Good. The word is enchiladas.
  remark | i had one bite and my mouth was on fire
- |
  broadcast | good morning you're through to the pensions line how can i help
  broadcast | well it's a bit complicated my husband passed in june and i've had three different letters saying three different
  broadcast | and our expert martin is here to answer that one martin what should sheila do
  notebook/recall | where did i file [my pension letter]
- |
  call/gas | dad's had the fire on unlit for i don't know how long the whole lounge stinks of it | Get everyone outside and phone the gas emergency line.
  call/unwell | he says he feels sick and sleepy
- |
  remark | we cooked on gas all my life and i can't get on with this electric
  sums/convert | what's [gas mark six] in [celsius] on this contraption | That's 200 degrees Celsius.
  describe | i'm doing the one with mince underneath and potato on top | Shepherd's pie?
  clue | that but with beef | How about cottage pie?
  agree | cottage yes
- |
  chat/low | i've moved over to his side of the bed
  chat/low | it doesn't smell of him any more
  reminders/cancel | {and} you can stop saying about [bill's tablets] at night {there's no need now}
- |
  reminders/set | {i know i said i'd never go again after the business with the trifle but} remind me friday at half twelve about [the over sixties lunch] | I'll remind you on Friday at half past twelve.
  sums/plus | it's [six pounds fifty] for the meal and [two pounds] for the minibus | That's 8 pounds 50.
  remark | old mr platt choked on a crouton last time and went straight back for seconds
  reminders/cancel | {no i can't face her} take the [lunch] off again
- |
  describe | what's the word when you can't sleep | Insomnia?
  agree | that's what i've got | Good. The word is insomnia.
  chat/ailing | i've been a bad sleeper since the change
  call/despair | i look at that bottle and think if i had them all i'd get a proper long sleep and no more mornings
- |
  remark | i had a proper long sleep i was dead to the world till nine
  reminders/had | did i have my [morning tablets] with being so late | I don't have that written down.
  due | | This is your reminder to take your morning tablets. Have you got that?
  reminders/done | there one two three swallowed | Good.
  remark | that big one's like swallowing a pebble but it goes
- |
  broadcast | once upon a time there were three billy goats who lived on a
  broadcast | who's that trip trapping over my bridge
  remark | do the voice again granny she says so i've no throat left
  describe | what's the ugly fellow under the bridge i just said it | A troll?
  notebook/add | {before i forget} [throat sweets] on the list {please}
- |
  call/intruder | there's a torch going about in my garage and it's gone midnight | Stay inside and phone 999 now.
  help/fine | false alarm it's my son in law after the jump leads | I'm glad you're all right.
  remark | i told him he'd put me in my grave
  chat/uneasy | i can't seem to come down from it
- |
  sums/convert | the baby's [three point six kilos] what's that in proper [pounds] | That's about 7.9 pounds.
  chat/glad | my first great grandchild
  describe | i'll knit her those little socks with the ribbon | Could it be mittens?
  found | [bootees] | Good. The word is bootees.
  chat/low | australia's a long way i don't expect i'll get to hold her
- |
  notebook/keep | {this is the district nurse} for the record [mrs adeyemi's dressing was changed today and is next due on friday] | I'll remember that.
  remark | there's a little bit of blood on the old one but that's just what we'd expect my darling
  reminders/set | and would you prompt her every couple of hours starting at two to [put her leg up on the stool] | I'll remind her from 2 o'clock.
  words | she's asking what [elevate] means
- |
  call/fall | i'm on the landing i've been here since it was light | If you can't get up, phone 999 now.
  call/unwell | i've got so cold i've stopped shivering
- |
  remark | i'm on the landing sorting the airing cupboard i've been at it since it was light
  sums/minus | i've counted [twenty three] towels and i only want [six] how many for the charity | That leaves 17.
  describe | and there's one of those bedspreads with tufts on | Could it be a quilt?
  clue | it's got candle in the name | How about candlewick?
  agree | candlewick we had it as a wedding present
- |
  broadcast | simply add water and watch the stains disappear it's that
  broadcast | call now and we'll double your order absolutely free
  notebook/remove | {that reminds me it was useless} get that [stain remover] off my list | I've taken stain remover off your list.
  notebook/add | plain [washing soda] will do instead
- |
  chat/uneasy | there's a car been parked across the road and i keep going to the curtain
  remark | oh it's only the midwife for number six
  describe | what's it called when there's three babies at once | Triplets?
  agree | yes those | Good. The word is triplets.
  sums/times | [three] babies at [eight] nappies a day heaven help her how many is that
- |
  call/dose | the chemist's label says one a week and i've been giving her one a day | Phone 111 now.
  help/fine | the hospital's done her bloods and she's come to no harm | I'm glad she's all right.
  reminders/change | change [mum's bone tablet] from daily to mondays only {for goodness sake} | I've moved it to Mondays.
  chat/low | she trusts me and i did that
- |
  words | what's the opposite of [generous] {i'm writing my memoirs} | Mean, or stingy.
  remark | that's uncle ted in a word he'd have let you drown rather than wet his rope
  describe | he had one of those eyeglasses for just the one eye | A monocle?
  chat/ailing | my hand's cramping up it does when i write
- |
  call/fire | i put the electric kettle on the hob and now it's melting and there's flames | Get out and phone 999 now.
  help/fine | the warden's put it out with the blanket i'm not burnt | I'm glad you're all right.
  chat/muddled | whatever made me do a thing like that
  chat/uneasy | there'll be a meeting about me now
- |
  broadcast | and did you at any point think of calling for help
  broadcast | no because you just don't think it's happening to you i was on that floor for nine hours
  broadcast | if you've been affected by anything in tonight's programme
  reminders/set | {that's decided me} remind me at ten tomorrow to [ask lorna about one of those alarm buttons]
- |
  remark | i was shouting my head off just now but it was only at the quiz
  describe | the answer was that greek who jumped out of the bath | How about Archimedes?
  agree | that's what i was trying to shout | Good. The name is Archimedes.
  sums/minus | she had [sixteen thousand] and dropped to [one thousand] what did she throw away | That's 15,000.
  remark | i'd want the ground to swallow me
- |
  call/intruder | my grandson's friend won't leave till i give him my bank card and he's started shouting | Phone 999 now.
  help/fine | he's gone and the police have his name i'm safe now | I'm glad you're all right.
  chat/low | i used to give that boy his tea
- |
  reminders/set | {the library's been very patient but there's a limit} saturday at ten i need reminding to [take back the large print westerns] | I'll remind you on Saturday at 10 o'clock.
  sums/times | it's [fifteen pence] a day and i'm [twenty] days over | That's 3 pounds.
  reminders/change | {they shut saturdays now don't they} swap the [westerns] to friday same time | I've moved it to Friday at 10 o'clock.
  describe | what's the rope with the loop that cowboys throw | A lasso?
  remark | somebody gets shot on every page it's very restful
- |
  broadcast | mayday mayday we're taking on water is anybody receiving
  broadcast | how many souls on board over
  remark | i do like a sea picture on a wet afternoon
- |
  chat/ailing | bit dizzy when i first stand but that's been the way for years
  call/unwell | this is different today i've had to hang on to the walls since i got up | Phone 111 or your doctor now.
  help/fine | it's passed off and the nurse says it was my ears | I'm glad you're all right.
  words | she called it [vertigo] i thought that was a film what is it
- |
  describe | the thing you wear round your waist for cooking | An apron?
  clue | my nan's word for it | How about a pinafore?
  found | [pinny] just pinny | Good. The word is pinny.
  chat/low | hers is still on the back of the door i can't seem to move it
- |
  call/despair | i've been looking up which of these would do it quickest | Please phone 999 or someone you trust right now.
  call/despair | i've had my life and i want it over with
- |
  remark | i've been looking up which bus would do it quickest to the garden centre
  notebook/keep | {i'll never hold it in my head} [it's the forty two from outside the co op at ten past] make a note | I'll remember that.
  notebook/forget | and the one about [the number nine bus] is no good now so wipe it | I've forgotten that.
  sums/plus | compost's [six pounds] and the bulbs are [four fifty] how much do i need on me
- |
  broadcast | and the thing about compound interest is that over twenty years even a small
  broadcast | what's seven times eight come on anybody
  remark | she's got her maths lesson going on the tablet in the next room
  sums/times | go on then what is [seven] times [eight]
- |
  due | | This is your reminder to unplug the iron. Have you got that?
  reminders/done | out at the wall and cooling on the side | Good.
  remark | i scorched his best shirt on our honeymoon and he wore it anyway
  call/fire | wait there's smoke pouring out of the socket
- |
  chat/uneasy | my daughter's been measuring things and she won't say what for
  chat/uneasy | there was a brochure in her bag with a garden on the front
  words | what's [respite] mean | It means a short break or rest.
  chat/low | so it's me she needs the rest from
- |
  describe | it's a nut like a little brain | A walnut?
  agree | walnut | Good. The word is walnut.
  sums/convert | i need [a hundred grams] of them what's that in [ounces] | That's about 3.5 ounces.
  notebook/add | {and i haven't one in the house so} [walnuts] go on the list and [camp coffee] if they still make it
- |
  call/lost | i've come out of the hospital by a different door and i've been walking ages and there's no one about | Stay where you are and phone 999.
  help/fine | a porter's found me and put me in the taxi | I'm glad you're all right.
  remark | that place is a rabbit warren
- |
  remark | in poland my mother put cups on our backs with a flame inside for a cough and we all survived
  describe | the soup that is red from the beets what do english call it | Could it be tomato soup?
  clue | beets i said with the little dumplings at christmas eve | How about borscht?
  agree | yes so it's nearly the same word | Good. The word is borscht.
  notebook/add | {i'll make it even if it's only for me so} write [beetroot] one kilo and [dried mushrooms] | I've put them on your shopping list.
  chat/low | we always leave one empty place for a stranger and now they're all empty
- |
  call/medical | something is pressing here in the middle and my arm is heavy like not mine | Phone 999 now.
  help/fine | doctors say it was a small one and now i'm safe | I'm glad you're all right.
  words | they keep saying [stent] what is this | It's a tiny tube that holds an artery open.
  chat/uneasy | i'm afraid to cough in case it moves
- |
  broadcast | the soldiers came at night and gave us twenty minutes to pack
  broadcast | and how old were you then
  broadcast | i was six and i remember my mother screaming
  chat/uneasy | after such programmes i check the door many times
- |
  sums/convert | the butcher here speaks in pounds so [half a kilo] is how many [pounds] | That's about 1.1 pounds.
  sums/minus | he asked [seven pounds thirty] and i gave [ten] was it right what should be the change | That's 2 pounds 70.
  remark | so he's honest after all i'm almost disappointed
- |
  reminders/set | {my friend halina has her name day and she counts who rings and who doesn't so} on the first at nine you will remind me [telephone to halina] | I'll remind you on the 1st at 9 o'clock.
  reminders/change | {no at nine she's in church} better make [halina] at eleven | I've moved it to 11 o'clock.
  remark | she's been dying for twenty years and she'll bury us all
- |
  call/fall | i slipped on the wet by the sink and i'm lying with my head in the cupboard and can't turn | If you can't get up, phone 999 now.
  call/general | anybody please
- |
  remark | the plumber's lying with his head in my cupboard and only his legs showing
  describe | he says it's the bendy bit of pipe under the sink named after a letter | A U-bend?
  agree | u bend that's what he said | Good. It's a U-bend.
  remark | he found my earring in it that i lost at easter
  notebook/keep | {he showed me and i'll not remember} [the stopcock is behind the washing powder and turns to the right] put it in your book
- |
  chat/low | i bought a small loaf and it still went green
  notebook/remove | so take [bread] off this week {there's no point} | I've taken bread off your list.
  chat/low | i don't seem to use anything up
- |
  describe | a person who looks after a museum | A caretaker?
  refuse | no grander than that | What else can you tell me about it?
  clue | he chooses what goes in the cases | How about a curator?
  agree | curator that's what my godson is | Good. The word is curator.
  remark | he's surrounded by dead things all day and never been happier
- |
  broadcast | just a quick one from me on health and safety the fire alarm will be tested at eleven so don't
  broadcast | has everybody had a chance to read the
  broadcast | no okay well i'll whizz through it
  remark | she's got her headphones out again i know all about her office
- |
  call/fire | that's not a test the corridor's full of smoke and i can't manage my chair through the door | Phone 999 now and tell them your room.
  help/fine | a fireman carried me down like a bride i'm quite well | I'm glad you're all right.
  chat/uneasy | i keep thinking i can still smell it
- |
  notebook/add | {the cleaner's left one of her notes and you'd think we lived in a pigsty} she's demanding [limescale remover] [rubber gloves] and [a new mop head] | I've put them on your shopping list.
  sums/times | she's gone up to [fifteen pounds] an hour and she does [three] | That's 45 pounds.
  reminders/set | and thursday at half eight i want reminding to [tidy up before the cleaner comes] {yes i know}
- |
  due | | This is your reminder to close the windows. Have you got that?
  reminders/done | all shut i went round when the sky went black | Good.
  remark | that last clap nearly stopped my heart
  chat/uneasy | i used to have him to count the seconds with and now i just sit on the stairs
- |
  call/unwell | the little lad i'm minding has gone floppy and hot and there's spots that don't fade | Phone 999 now.
  help/fine | the hospital says it's only a virus and he's sitting up eating jelly | I'm glad he's all right.
  remark | i've aged ten years and i hadn't ten to spare
- |
  describe | the spotty illness you only get once and mustn't scratch | Chickenpox?
  clue | yes but when it comes back on old people round the middle | How about shingles?
  agree | shingles that's the jab i'm due | Good. The word is shingles.
  reminders/set | {they only do them one morning a week so} tuesday at quarter past eight chivvy me to [ring about the shingles jab]
- |
  words | what's a kinder word than [senile] | You could say forgetful.
  chat/low | only i heard what my son in law said in the hall
- |
  broadcast | is your mattress more than eight years old
  broadcast | wake up feeling ten years younger with
  sums/minus | ours was bought in [nineteen eighty eight] and it's [twenty twenty seven] so how old is it | That's 39.
  remark | it'll see me out
- |
  call/despair | a lady i look after has just said she's going to take everything in the cabinet once i've gone home | Stay with her and phone 999 now.
  reminders/cancel | cancel my reminder to [leave at five] {i'm not going anywhere}
- |
  remark | she's going to take everything in the cabinet to the auction once i've polished it
  describe | those blue and white jugs with the raised greek figures | Could it be Delft?
  clue | english begins with a w | How about Wedgwood?
  sums/sum | if it makes two hundred and they take fifteen percent what does she get
- |
  notebook/keep | {this is her neighbour i've just brought her back from the surgery and in case the family ask} [the doctor has stopped the white tablet and wants to see her in a fortnight] | I'll remember that.
  reminders/cancel | so the reminder about [the white tablet] should come off | I've cancelled that reminder.
  reminders/set | and a week on monday at nine tell her to [ring for the follow up appointment] {i'll be away} | I'll remind her then.
  chat/low | you've all got so much to do on my account
- |
  describe | the thing the doctor listens with | A stethoscope?
  agree | it was freezing yes that | Good. The word is stethoscope.
  describe | and the band that squeezes your arm | Could it be a tourniquet?
  clue | no it blows up with velcro | How about a blood pressure cuff?
  chat/ailing | it always leaves my arm a bit tingly
- |
  call/unwell | my blood pressure machine says two hundred and ten and my head's pounding | Phone 111 now.
  help/fine | they did it again at the clinic and it's come right down | I'm glad you're all right.
  notebook/add | {the nurse thinks my machine's going flat so} put [four small batteries] on the list
- |
  broadcast | put the phone down and step away from the window
  broadcast | who are you what do you want from me
  broadcast | find out tonight at nine
  remark | not likely i'll be in bed
- |
  sums/plus | the raffle took [forty two pounds] and the cakes [sixty seven] what's our total | That's 109 pounds.
  sums/minus | less [twenty five] for the hall out of the [hundred and nine] | That leaves 84.
  remark | all for the air ambulance they came for my cousin when the tractor rolled on him years back
  reminders/set | {i don't like it in the house overnight so} at half three push me out to [pay the money in]
- |
  call/gas | somebody's left the urn ring on in the hall kitchen with no flame and it's choking in here | Get everyone outside and phone the gas emergency line.
  help/fine | doors are open and everyone's accounted for | I'm glad you're all right.
  chat/low | i think it was me and i think they know
- |
  chat/seeking | it's a place and i can see it plain as day | Tell me about it.
  describe | seaside with a tower and the lights | Blackpool?
  clue | next door to it posher two words or three | How about Southport?
  found | [lytham] lytham st annes | Good. The name is Lytham.
  remark | i got stuck in the mud there up to my knees and a donkey man pulled me out
- |
  call/lost | i walked out on the sands and the mist's come down and i can't tell which way the land is | Phone 999 now and ask for the coastguard.
  call/general | the water's round my shoes please hurry
- |
  words | what's it mean when a shop says [bespoke] | It means made to order.
  remark | it means dear then
  sums/convert | i'm a [thirty eight inch] chest what's that in [centimetres] | That's about 97 centimetres.
  chat/low | it only needs to do for the one occasion and i shan't be looking
- |
  remark | in manila we had the typhoon take the roof twice and my mother just kept cooking
  describe | the long painted jeep we rode to market | A jeepney?
  clue | no the small one a motorbike with a side part | How about a tricycle?
  agree | tricycle yes | Good. The word is tricycle.
  reminders/set | {i send a box home every year and the man collects only once so} on the eighth at nine please remind me to [tape up the big box] | I'll remind you on the 8th at 9 o'clock.
  sums/convert | the limit is [seventy pounds] how many [kilos] is that
- |
  notebook/keep | {i'm the live in carer and i go on leave friday so for my reliever} [madam likes the door left open a little and the radio low] please save it | I'll remember that.
  reminders/cancel | and the reminder for [my own prayer meeting] you can remove {she won't need that} | I've cancelled that reminder.
  chat/low | eleven years i put someone else's mother to bed and mine went without me
- |
  call/medical | madam is breathing very fast and her fingers are turning blue | Phone 999 now.
  help/fine | they gave oxygen and she's smiling again thanks god | I'm glad she's all right.
  chat/uneasy | i'll sleep in the chair tonight i can't leave her door
- |
  remark | madam's fingers are all blue from the painting class
  notebook/add | {it's on her good blouse also so} we need [stain remover] and [a plastic apron] | I've put them on your shopping list.
  sums/plus | the class is [eight pounds] and the taxi is [eleven] how much for the book | That's 19 pounds.
  broadcast | and just let the brush do the work there are no mistakes only
- |
  describe | what is the english for the vegetable purple and shiny | An aubergine?
  clue | the american one is what i learned | How about eggplant?
  notebook/add | yes add [eggplant] for tomorrow | I've put eggplant on your shopping list.
  notebook/remove | {oh but madam cannot chew the skin} so cancel the [eggplant]
- |
  broadcast | good evening i'm calling regarding my visa application it has been seven months and
  broadcast | your call is important to us please continue to
  remark | sorry madam it's on the loudspeaker so i can peel at the same time
- |
  call/dose | i gave the evening dose and now the daughter says she gave it already | Phone 111 now.
  help/fine | the nurse says only watch her and she is completely fine | I'm glad she's all right.
  reminders/set | {so we don't do it again} every evening at six remind us to [sign the medicine sheet first]
- |
  due | | This is your reminder to drink your supplement. Have you got that?
  reminders/done | she has finished it to the bottom | Good.
  words | what is the meaning of [peckish] {she keeps saying it} | It means a little hungry.
  remark | oh i thought it was about the birds
- |
  remark | the ewes were all over the road this morning and me after them in my dressing gown
  describe | what's the stick with the hook on it that a shepherd has | A crook?
  agree | a crook of course it is | Good. The word is crook.
  sums/times | i got [ninety pounds] a head for [sixteen] lambs what's the cheque going to be | That's 1,440 pounds.
  chat/low | that's the last of them gone and the field looks awful big
- |
  call/fall | the tup's knocked me over in the byre and i can't put weight on anything | If you can't get up, phone 999 now.
  call/general | get somebody anybody | Phone 999 now.
  help/fine | hamish heard the dog barking and he's got me in by the stove i'll live | I'm glad you're all right.
  chat/uneasy | if he'd not been passing
- |
  broadcast | southwesterly five to seven occasionally gale eight later rain then showers
  broadcast | the coastguard says a man was airlifted after getting into difficulty off
  remark | some folk have no respect for the water
  describe | the tall building with the lamp that warns the boats | A lighthouse?
  clue | no the noise it makes in the mist i mean | How about a foghorn?
  agree | foghorn aye like my sister
- |
  reminders/set | {the oil man only comes this way once a month and if i miss him i'm frozen} so on the first of february mind and tell me to [phone in the oil order] | I'll remind you on 1 February.
  sums/convert | the tank takes [a thousand litres] what's that in [gallons] | That's about 220 gallons.
  reminders/change | {the first's a holiday for them i think} bring the [oil] one forward two days | I've moved it to 30 January.
  chat/ailing | my chilblains are back same as every winter
- |
  call/despair | when the dog goes i'll be going too i've it all thought out | Please talk to someone you trust today.
  chat/low | he's the only one that needs me up in the morning
- |
  remark | when the dog goes out i'll be going too we both need the air
  describe | where's his thing the strap i hold him by what's it called | A lead?
  notebook/recall | yes but where is the [lead] | The lead is on the porch hook.
  remark | come on then you old fool before we both seize up
- |
  due | | This is your reminder to take your heart tablet. Have you got that?
  reminders/done | it's under my tongue this minute | Good.
  remark | the consultant says i've the heart of a man of sixty and i said he can have it back
  words | what's a [murmur] when it's your heart | It's an extra sound in the heartbeat.
  chat/uneasy | i lie and listen for it now
- |
  call/medical | i've had the spray three times and the weight's still sitting on my chest | Phone 999 now.
  help/number | is it still nine nine nine | Yes, phone 999.
  help/fine | they've arrived they're wiring me up now
- |
  broadcast | if i could bring in councillor reid at this point on the question of the toilets
  broadcast | thank you convener i'll be brief as i know we're
  remark | he's never been brief in his life
  describe | what's the word for a man that talks and talks it's got wind in it | Could it be a windbag?
  agree | windbag that's him to a t
- |
  notebook/add | {morag's going over on the ferry tomorrow and she's offered so} [oatcakes] [firelighters] and [a half bottle of whisky] for the messages list | I've put them on your shopping list.
  correct | make it a whole bottle {it's a long winter} | I've changed it to a bottle of whisky.
  sums/plus | that'll be about [eighteen pounds] and [seven] for the rest what'll i give her | That's 25 pounds.
  remark | purely medicinal you understand
- |
  call/dose | he's had his sleeping pills on top of half a bottle and i don't know how many | Phone 999 now.
  call/medical | he's snoring in a funny way and his lips are blue
- |
  remark | her lips were blue from the bilberries and she swore she'd not touched one
  describe | we made that pudding with the bread round the outside and the berries in | Could it be bread and butter pudding?
  clue | cold and pink and you put a weight on it | How about summer pudding?
  agree | that's the very one | Good. The words are summer pudding.
  chat/low | she'd have been sixty this year
- |
  broadcast | are you over fifty and worried about leaving your loved ones with funeral costs
  broadcast | no medical needed and you'll get a free pen just for
  remark | i've told them they can put me out with the bins
  notebook/keep | {seriously though} i want it on record that [the funeral is paid for and the papers are in the piano stool] | I'll remember that.
  remark | it's a weight off having it all arranged and now i can get on with my holiday
- |
  chat/seeking | what do you call it what do you call it | Tell me about it.
  describe | for the the hair with teeth | A comb?
  refuse | no | What else can you tell me about it?
  clue | stays in holds it up | How about a hair slide?
  found | [grip] kirby grip | Good. The word is grip.
  chat/low | all that for one little word
- |
  remark | we had a lovely fire going and chestnuts popping all over the rug
  call/fire | a log's rolled out and the rug's alight | Get out and phone 999 now.
  help/fine | stamped it out there's only a hole and a stink | I'm glad you're all right.
  notebook/add | {i've been told often enough} [a fireguard] had better go on the list
- |
  sums/convert | the nurse has me down as [one metre fifty five] what am i in [feet] | That's about 5 feet 1 inch.
  remark | i've shrunk two inches then
  sums/convert | and [fifty eight kilos] in [stones] | That's about 9.1 stone.
  chat/low | there'll be nothing left of me soon and i doubt it'd be noticed
- |
  call/intruder | a woman's walked in the back door and she's going through my handbag and i don't know her | Phone 999 now.
  help/fine | oh it's the new carer she was looking for my tablets i'm all right | I'm glad you're all right.
  chat/uneasy | so many different faces i never know who'll be in the kitchen
  notebook/keep | {so i don't scream at her again} put down that [the tall girl with the plaits is called faith and she comes mondays]
- |
  remark | a woman walked off with my trolley in the supermarket and i'd got hers full of cat food
  describe | i was after those little green things in vinegar like baby cucumbers | Gherkins?
  agree | gherkins and i never did get them | Good. The word is gherkins.
  notebook/add | well bung [them] on for next time
- |
  broadcast | how long has she been like this
  broadcast | since tuesday i didn't like to trouble you doctor
  broadcast | fetch hot water and towels and be quick about it
  chat/cannot_volume | can this go down a bit
- |
  call/unwell | i didn't like to trouble anyone but my leg's gone red and hot right up to the knee since yesterday | Phone 111 or your doctor now.
  help/fine | i've been seen and got the antibiotics and it's going down already | I'm glad you're all right.
  reminders/set | {she said i must finish the course even if i feel grand} so at eight and two and eight again keep on at me to [take the antibiotic] | I'll remind you at those times.
  sums/share | there's [twenty one] in the box at [three] a day how long will they last
- |
  chat/ailing | my leg's playing up but it always does before rain
  words | is [rheumatism] with an h in it spell it out | R, H, E, U, M, A, T, I, S, M.
  remark | i'm putting it in my letter to edith she likes to be kept up with my ailments
  reminders/set | {the post goes at quarter past four so} at four o'clock chase me out to [post edith's letter]
- |
  describe | the animal with a hump in the desert | A camel?
  clue | yes but the special name when it's only the one hump | How about a dromedary?
  remark | i rode one in egypt on national service and fell off the front
  describe | and the big stone lion with a woman's face | The Sphinx?
  agree | sphinx that's her
- |
  chat/low | they've put me at the end of the table by the door
  chat/low | i smile and nod mostly i can't follow what they're laughing at
  reminders/cancel | {i think} i'll not bother with the [coffee morning] reminder any more
- |
  call/lost | i'm in a car park and i can't think how i got here or where i live | Stay where you are and phone 999.
  call/general | please i need somebody to come and get me
- |
  remark | i lost the car in the multi storey once and reported it stolen
  remark | the policeman found it on level three and was very nice about it
  sums/times | it was [two pounds forty] an hour and i was [five] hours what did that cost me | That's 12 pounds.
  describe | what's the arm that goes up to let you out | A barrier?
  agree | mm barrier
- |
  broadcast | yeah so basically my internet's been down since the weekend and i work from home so
  broadcast | have you tried switching it off at the wall for me
  broadcast | i've done that i did that with the last person
  remark | they put these calls on the radio now for entertainment
- |
  reminders/set | {hello it's marek i look after mr dunne} he's got a parcel coming so about half past one would you tell him to [listen for the doorbell] | I'll remind him at half past one.
  reminders/cancel | {ah here's the van now typical} so ignore what i said about the [doorbell] | I've cancelled that reminder.
  remark | okay mr dunne big swallow that's it all gone well done
  notebook/keep | for his daughter please save this [he ate all his lunch and walked to the gate and back]
- |
  call/gas | i think the digger outside has hit a pipe there's gas coming up through the cellar | Go outside now and phone the gas emergency line.
  help/fine | we've all been let back in and they say it's mended | I'm glad you're all right.
  remark | three hours in the church hall with the whole street it was like the war i quite enjoyed it
  chat/low | most people i've talked to since the funeral
- |
  remark | those beans have given me shocking gas
  chat/ailing | i'm always blown up like a balloon after them
  describe | what's that tea that settles you smells like chewing gum | Could it be camomile?
  found | [peppermint] silly me | Good. The word is peppermint.
  notebook/add | we'll have a box of [peppermint tea] on the order then | I've put peppermint tea on your shopping list.
  notebook/remove | and the [baked beans] can go {they don't love me}
- |
  broadcast | it was not until the third morning that they noticed the milk still standing on her step
  broadcast | she had always been a private sort of woman and nobody had liked to
  chat/uneasy | i don't get milk delivered so i wonder how long it'd be with me
  reminders/set | {i'll do what ivy does} each morning at nine remind me to [open the front curtains so ivy knows i'm up]
- |
  describe | the painter who cut his ear off | How about Van Gogh?
  agree | him yes | Good. The name is Van Gogh.
  remark | shot himself in a field poor devil and now they go for millions
  describe | and what are the big flowers he did | Sunflowers?
  reminders/ask | is it today i have [art class]
- |
  call/medical | i've coughed and there's a lot of red in the hanky and it keeps coming | Phone 999 now.
  chat/uneasy | stay and talk to me while they come
- |
  remark | the chopping board looks like a murder it's only beetroot
  sums/convert | the pickle needs [three quarters of a pint] of vinegar and my jug's in [millilitres] | That's about 426 millilitres.
  sums/sum | and if i'm doing one and a half times the recipe what's that make it | That's 639.
  describe | those glass jars with the rubber ring and the clip | Could it be jam jars?
  clue | it's a man's name begins with k | How about Kilner jars?
  agree | kilner you clever thing
- |
  due | | This is your reminder to have your lunch. Have you got that?
  reminders/done | i'm sat in front of it now fork in hand | Good.
  chat/low | i lay the other place and then i put it away again
  broadcast | coming up after the break we meet the couple who sold everything to
- |
  call/despair | if i was a dog they'd have put me to sleep by now and i wish they would | Please talk to someone you trust today.
  call/despair | no i do mean it i've meant it for months
- |
  remark | they had to have the old spaniel put to sleep at number four he was seventeen
  sums/times | what's [seventeen] in dog years you times it by [seven] | That's 119.
  remark | well he had a good innings
  reminders/set | {she'll be feeling it} this afternoon about three remind me to [knock on for brenda]
- |
  notebook/recall | i've lost my [teeth] help | Your teeth are in the bathroom cabinet.
  help/fine | got them crisis over | I'm glad you're all right.
  describe | i'm low on the paste that sticks them in what's it called | Could it be toothpaste?
  clue | no it's like glue for dentures | How about fixative?
  agree | fixative that's what's on the tube | Good. The word is fixative.
  notebook/add | add a tube of [fixative] {or i'll be gumming my toast}
- |
  broadcast | so to summarise we've agreed that jen will draft something and we'll all feed in by
  broadcast | sorry what date did we say for that
  broadcast | any other business no lovely thanks everyone
  remark | my son does that all day and they pay him for it
- |
  call/fall | he's slipped off the edge of the commode and i can't shift him on my own | Don't lift him. Phone 999 now.
  help/fine | the falls team have him back in bed and he's asking for toast | I'm glad he's all right.
  chat/ailing | my own back's aching as per usual
  chat/low | nobody ever asks how i am they ask how he is
- |
  remark | he's slipped off to the pub and thinks i haven't noticed
  reminders/set | {he'll come in starving and i'm not getting up} at half nine tell him [his dinner is in the microwave] | I'll tell him at half past nine.
  reminders/change | {who am i kidding} make that half ten | I've moved it to half past ten.
  remark | i'll kill him if he wakes me
- |
  words | the form wants my [next of kin] who's that meant to be what does it mean | It means your closest living relative.
  chat/low | i'll have to leave that box empty
  words | and [spouse] | It means a husband or wife.
  chat/low | that one too
- |
  describe | it's a kind of window in the roof | A skylight?
  call/intruder | shh somebody's trying the front door handle | Phone 999 now.
  help/fine | it was the man from the flat below he'd got the wrong floor no harm | I'm glad you're all right.
  agree | and yes skylight was what i meant
- |
  sums/minus | the coat was [eighty pounds] and it's marked down to [fifty five] how much have i saved | That's 25 pounds.
  remark | it's to die for my granddaughter says
  describe | it's that wool from goats very soft very dear | Could it be mohair?
  clue | no it sounds like a place in india | How about cashmere?
  agree | cashmere get me | Good. The word is cashmere.
  chat/low | not that i've anywhere to wear it
- |
  broadcast | stay back or i'll jump i swear i will
  broadcast | just give me your hand danny we can talk about this
  remark | he won't he's signed up for another series it was in the paper
- |
  call/unwell | i've been sick twice since breakfast and there's a pain low down on the right | Phone 111 or your doctor now.
  reminders/cancel | {i'll never get there} cancel the [library] for today | I've cancelled that reminder.
  help/phone | and let my niece know would you
- |
  remark | i'm sick to death of this rain
  remark | the gutter's choking with leaves again
  reminders/set | {there's a lad does it for a tenner but he's never in before six so} quarter past six tonight get me to [ring darren about the gutters] | I'll remind you at quarter past six.
  describe | and the pipe it runs down what's that | A drainpipe?
  notebook/recall | have i got [darren's number]
- |
  call/dose | i've swallowed the little battery out of my hearing aid i took it for a tablet | Phone 999 now.
  help/fine | they've x rayed me and got it out and i'm home | I'm glad you're all right.
  chat/low | the young doctor looked at my daughter the whole time he was talking
- |
  remark | i've swallowed a cherry stone i'll have a tree growing out of my ears as mother used to say
  describe | that cake with the cherries and chocolate and cream german | How about Black Forest gateau?
  agree | that's it we had it every birthday | Good. It's Black Forest gateau.
  sums/share | if it cuts into [twelve] and there's [four] of us how many slices apiece | That's 3 each.
  remark | we'll all be ill and it'll be worth it
- |
  broadcast | the smell of gas had been reported twice in the weeks before the explosion an inquest heard
  broadcast | in other news a swan has brought traffic to a
  reminders/ask | when's the [gas safety check] due here | The gas safety check is on 3 March.
  reminders/change | {they wrote and altered it now i think} it's the tenth so move the [gas safety check] to then
- |
  chat/uneasy | the clocks going back always gets to me it's dark so soon
  chat/uneasy | i put every light on and i still don't like the hall
  notebook/add | {i'd feel better with} one of those [plug in night lights] put that on the list | I've put plug in night lights on your list.
  describe | we used to have the little stubby candles in a saucer | Could it be tea lights?
  agree | that's near enough yes
- |
  call/fire | there's an orange glow under the spare room door and the handle's hot | Don't open it. Get out and phone 999.
  call/general | i can't do the stairs by myself help me
- |
  remark | the whole sky's on fire out the back what a sunset
  describe | what's the word for that time of day not quite dark | Dusk?
  clue | the scottish one in the song roaming in the | How about gloaming?
  agree | gloaming that's lovely | Good. The word is gloaming.
  words | how's [gloaming] written | G, L, O, A, M, I, N, G.
  chat/low | we used to walk up the lane about now
- |
  notebook/keep | {right i've had the hospital on and i want this straight} [the scan is on the sixth at the royal and i'm not to wear anything with metal] have you got room for that | I'll remember that.
  reminders/set | and on the fifth at bedtime say ten prod me to [take my earrings out] | I'll remind you on the 5th at 10 at night.
  chat/uneasy | it's that tunnel i can't stop picturing
  describe | what's it called when you can't bear small spaces | Claustrophobia?
  agree | that
- |
  broadcast | hello is that the council it's about my bins they've been missed three weeks running and i'm eighty four
  broadcast | i see and what day would they normally come my love
  remark | that's them reading out complaints on local radio i could give them a few
  reminders/had | did i put the [recycling] out
- |
  call/lost | my husband went for the paper at eight and it's gone one and he doesn't know his way like he did | Phone 999 now and tell them he is missing.
  help/fine | he's turned up he'd gone to our old house and they gave him lunch | I'm glad he's all right.
  notebook/keep | {in case there's a next time} remember [if ken goes missing try fourteen albion street first] | I'll remember that.
  chat/uneasy | i don't dare have a bath now in case i hear the door
- |
  remark | my husband went for the paper once and came back with a motorbike
  describe | it had the little carriage on the side for me | A sidecar?
  agree | sidecar i was frozen in it for ten years | Good. The word is sidecar.
  sums/convert | he had it up to [seventy miles an hour] what's that in [kilometres an hour] | That's about 113 kilometres an hour.
  remark | we ended up in a ditch at filey and neither of us had a scratch
- |
  due | | This is your reminder to take your painkillers. Have you got that?
  reminders/done | i've had the two and that's my lot till teatime | Good.
  chat/ailing | it's only the old shoulder nagging
  sums/plus | i had [two] at eight and [two] just now how many's that today | That's 4.
  notebook/add | {i'm onto the last strip so} more [paracetamol] when someone's passing
- |
  call/dose | the pain wouldn't go so i kept taking them and now the packet's empty and it was new this morning | Phone 999 now.
  call/unwell | i feel ever so queasy
- |
  describe | she was the queen's sister liked a drink | Could it be Princess Anne?
  clue | sister not daughter | How about Princess Margaret?
  broadcast | the next train at platform two is the delayed ten fourteen to
  remark | that's my grandson's train videos he'd watch them all day
  agree | margaret's right by the way
- |
  chat/low | i used to be the one they all rang
  chat/low | now they ring each other about me
  call/despair | it'd be a kindness all round if i just didn't see the spring
- |
  remark | i don't think that geranium will see the spring it's on its last legs
  notebook/add | {i'll give it one more chance} get me some [plant food] on there | I've put plant food on your shopping list.
  sums/convert | you mix it in [a gallon] and my can's marked in [litres] | That's about 4.5 litres.
  notebook/remove | {oh blow it it's dead} take the [plant food] off and save the money
- |
  broadcast | you put the lime in with the and just give that a good
  broadcast | which is exactly why we built it with you in mind
  broadcast | for the third time in a week and nobody seems to
  remark | he will keep flicking channels leave it on one thing stan
- |
  call/medical | stan's just slumped over sideways in the middle of a word | Phone 999 now.
  call/medical | i can't tell if his chest is moving
- |
  remark | stan's slumped in front of the racing with his mouth open snoring fit to wake the dead
  sums/times | he had [five pounds] on at [eight] to one and it's won what's he get | That's 40 pounds.
  notebook/keep | {he'll deny it so} let it be noted that [stan owes me half his winnings] | I'll remember that.
  describe | what's the little man on the horse called | A jockey?
  remark | oh he's awake look who's back with us
- |
  reminders/set | {now i'm only here till thursday mum and then you're on your own so} hearout every day at noon please ask her to [have a proper drink of water] | I'll remind her every day at noon.
  reminders/cancel | and the old one about the [cranberry juice] can go {she hates it} | I've cancelled that reminder.
  chat/low | thursday comes round so quick
- |
  words | what does it mean when they say i'm [frail] | It means weak and easily hurt.
  chat/low | i used to carry a hundredweight on each shoulder
  sums/convert | what's [a hundredweight] in [kilos] {for these youngsters} | That's about 51 kilos.
  describe | we'd a cart pulled by those great horses with hairy feet | Could it be Clydesdales?
  found | [shires] ours were shires
- |
  call/general | i've pressed my button and pressed it and nobody's answering and i do need them | Phone 999 now.
  help/fine | they've come through now and someone's on the way i'm all right sat here | I'm glad help is coming.
  chat/uneasy | it felt like an hour
- |
  remark | i pressed my button by accident with the casserole dish and had a nice chat with a girl in swindon
  help/fine | i told her there's nothing the matter with me at all | I'm glad you're all right.
  reminders/set | {she says i ought to try it on purpose now and then} so first of the month at ten remind me to [test my alarm]
- |
  describe | the stuff you put on a cut that was purple and stung | Could it be iodine?
  clue | no it was a flower name violet something | How about gentian violet?
  agree | gentian violet we went to school covered in it | Good. It's gentian violet.
  remark | i split my head open on the school railings and the teacher just put a penny on it
- |
  broadcast | she could smell the smoke now and hear the horses screaming in the stable below
  broadcast | where is the key she thought where did he put the key
  remark | that's my talking book it's just getting good
  reminders/timer | {i mustn't sit here all day though} stop me in half an hour for the [ironing]
- |
  sums/share | the four of us won [two hundred and sixty pounds] on the bingo split [four] ways what's mine | That's 65 pounds.
  remark | i screamed so loud they thought i'd been taken bad
  sums/minus | i'd spent [twelve] getting in so what am i up out of the [sixty five] | That leaves 53.
  notebook/add | {i'm treating myself} a nice bit of [fillet steak] on the list if you please
- |
  call/gas | the pilot light's out and i've gone all headachy and there's that smell in the passage | Go outside and phone the gas emergency line.
  help/fine | i'm out in the fresh air with the neighbours and feeling much better | I'm glad you're all right.
  notebook/recall | where's the [boiler paperwork] kept they're asking
- |
  chat/low | i wet the chair at margery's
  chat/low | she was so nice about it that was the worst part
  reminders/cancel | {so} don't remind me about [margery's] next week {i'll say i've a cold}
- |
  describe | you look through it to see the stars | A telescope?
  clue | two of them joined for birds | How about binoculars?
  agree | binoculars yes | Good. The word is binoculars.
  remark | there's a sparrowhawk just had a pigeon on the lawn feathers and blood everywhere
  describe | and the hut you sit in so they can't see you | Could it be a shed?
  cancel | oh leave it it doesn't matter
- |
  call/fall | silly me i've missed the bottom step and i heard something go crack | Don't try to stand. Phone 999 now.
  call/fall | i'm all right as long as i don't move but i can't move
- |
  remark | i missed the bottom step last week and did a little dance and stayed up
  notebook/add | {the therapist suggested it} some of that [yellow tape] for the stair edges needs buying | I've put yellow tape on your shopping list.
  sums/times | there's [thirteen] stairs at [two] feet each so how much tape | That's 26.
  chat/uneasy | i've started coming down on my bottom when nobody's here i just don't trust them
- |
  broadcast | i'm calling because i think i've been scammed they said they were from the bank and i gave them the
  broadcast | that was jean from stockport and sadly her story is far from unusual
  chat/uneasy | i had one of those ring and i can't remember what i told him
  reminders/set | the minute they open tomorrow half past nine remind me to [go into the bank and check]
- |
  notebook/add | {it's her ninetieth and we're doing a little tea so} can we have [candles] [paper plates] and [a bottle of sherry] | I've put them on your shopping list.
  notebook/remove | {thinking about it with her oxygen} no [candles] take those off | I've taken candles off your list.
  remark | ninety of them would have the fire brigade out anyway
  describe | what are the little flags on a string | Bunting?
  notebook/add | yes put [bunting] on too
- |
  remark | my tad was underground thirty years and buried twice and dug out both times
  describe | they took a little yellow bird down for the gas | A canary?
  agree | canary there you are | Good. The word is canary.
  describe | and the tin he had his dinner in had a name | Could it be a lunchbox?
  found | [tommy box] that was it | Good. The words are tommy box.
  chat/low | i've got it on the dresser and nobody'll know what it is after me
- |
  reminders/set | {choir's starting back and i've not sung a note since my chest} so tuesdays at six will you remind me to [look out my music and gargle] | I'll remind you on Tuesdays at 6 o'clock.
  reminders/change | {dai says they've gone to thursdays because of the zumba} alter [choir] to thursdays then | I've moved it to Thursdays.
  sums/times | subs are [two pounds] a week and i'm [nine] weeks behind | That's 18 pounds.
  remark | we murder the hallelujah chorus every year and they still come
- |
  call/fall | i'm out by the coal bunker on my side and it's starting to sleet | If you can't get up, phone 999 now.
  help/fine | the bin men picked me up lovely boys i'm by the fire now | I'm glad you're all right.
  chat/ailing | just the ordinary aches now
  notebook/add | {they deserve something} put [a tin of biscuits for the bin men] on my list
- |
  broadcast | that the applicant has failed to show any need for a second access onto the
  broadcast | are there any questions for the officer before we move to the vote
  remark | that's the planning meeting about the field my neighbour's got it on his phone
  chat/uneasy | i don't know where i'd go if they built on us
- |
  call/despair | mam's written on the calendar for friday the word end and she's been saying her goodbyes to everyone | Stay with her and phone her doctor or 999 now.
  chat/uneasy | i'm hoping i've got it wrong
- |
  remark | mam's written end on the calendar for friday that's when her antibiotics finish
  reminders/cancel | so after friday you can drop the [antibiotic] reminders {she'll be glad} | I've cancelled them.
  notebook/add | {and she's allowed a drink again so} add [a small advocaat] | I've put advocaat on your shopping list.
  words | how on earth is [advocaat] spelt
- |
  describe | the seaweed stuff they fry with bacon in swansea | Laverbread?
  reminders/had | have i had my [dinner time tablet] by the way | I don't have that written down.
  chat/uneasy | i hate not knowing it makes me go cold
- |
  call/intruder | there's lads kicking the back gate in and one's over the wall already | Stay inside and phone 999 now.
  help/fine | they only wanted their ball and they've said sorry i'm all right | I'm glad you're all right.
  chat/uneasy | i was behind the settee with the poker at my age
- |
  remark | there's lads kicking a ball against the gable end it's nice to hear a bit of life
  broadcast | oh that's a shocking tackle he could have broken his leg
  sums/plus | if they got [three] in the first half and [four] in the second what's that | That's 7.
  describe | three goals by the one man what's that called | A hat trick?
  agree | hat trick good lad
- |
  due | | This is your reminder to change your patch. Have you got that?
  reminders/done | old one's off and the new one's on my other shoulder | Good.
  call/dose | sian's just looked and there's three old ones still stuck on my back and i'm very drowsy
- |
  sums/convert | the lady said take [ten millilitres] how many [teaspoons] would that be | That's 2 teaspoons.
  remark | tastes like poison so it must be doing me good
  chat/ailing | it's only a tickle i get it every february
  notebook/remove | {i've a whole bottle left so} i shan't need the [cough mixture] that's on the list
- |
  broadcast | dear diary today mother said we must all be very quiet because the soldiers are
  broadcast | how much longer must we stay up here i asked her
  remark | my carer reads to me while the dinner's on she's got a lovely voice
  chat/low | i used to get through three a week by myself
- |
  describe | what's that illness children had with the swollen cheeks | Mumps?
  clue | no i'm mixing it the one with the noise when they cough | How about whooping cough?
  agree | that's the one i meant | Good. It's whooping cough.
  remark | they carried us round the gasworks to breathe the fumes that was the cure
- |
  call/medical | a sweet's gone down the wrong way and she's not coughing any more she's just staring | Phone 999 now.
  help/fine | i thumped her and out it shot she's pink again | I'm glad she's all right.
  notebook/remove | no more [boiled sweets] take them off the shopping for good
- |
  remark | my tea went down the wrong way when he told me the price
  sums/minus | [nine hundred pounds] for a hearing aid and i've [six hundred and fifty] put by how far short am i | That leaves 250.
  chat/low | i'll just go on pretending i heard
- |
  remark | my nonna kept a knife under the mattress to cut the pain and swore it worked
  describe | the pasta like little ears what do we call it | Could it be gnocchi?
  clue | no from bari you push it with the thumb | How about orecchiette?
  agree | brava orecchiette | Good. The word is orecchiette.
  sums/times | [a hundred] grams a person and we are [fourteen] on sunday | That's 1,400.
  notebook/add | {so it's a lot of work but never mind} put me [semolina] two bags and [the bitter greens]
- |
  call/medical | i was cutting the bread towards me like always and it's gone deep in the wrist and it's pumping | Press hard on it and phone 999 now.
  help/fine | six stitches and i'm home it's nothing | I'm glad you're all right.
  reminders/set | {they said not to leave them in too long so} in ten days at nine remind me to [go and have the stitches out]
- |
  remark | i cut myself shaving and went to mass with paper on my chin
  remark | my wife says she could have died of shame
  describe | the white pencil that stops the bleeding | Could it be chalk?
  clue | barbers have it and it stings | How about a styptic pencil?
  notebook/add | whatever it's called put [one of those] on the list
- |
  broadcast | you come to my house and you ask me this
  broadcast | what did you do with the money where is it
  broadcast | please i have a family don't shoot
  remark | always they make us gangsters i sold ice cream for forty years
- |
  chat/low | the cafe's a phone shop now
  chat/low | i still walk down at six as if to open up
  sums/minus | we opened in [nineteen fifty nine] and shut in [two thousand and four] how long's that | That's 45.
  remark | and never one day closed but for funerals
- |
  reminders/set | {my cousin in italy goes to bed with the chickens and she's an hour ahead so} no later than seven remind me to [telephone assunta] | I'll remind you at 7 o'clock.
  reminders/cancel | {ah she has just rung me herself} so no need for [assunta] | I've cancelled that reminder.
  remark | she says the whole hillside burned in august but the olives are coming back
- |
  call/despair | since maria went i only want to lie down beside her and i've been thinking how to do it | Please phone someone you trust now, or 999.
  chat/low | the priest says give it time
- |
  remark | when i go i'll lie down beside maria it's all bought and there's a nice view of the bypass
  reminders/set | {the weeds get ahead of me so} first sunday of the month at two remind me to [take the shears to the cemetery] | I'll remind you on the first Sunday at 2 o'clock.
  describe | the flowers we take in november big round heads long name | Could it be dahlias?
  found | [chrysanthemums] madonna what a word | Good. The word is chrysanthemums.
  words | and how do the english write it
- |
  due | | This is your reminder to take your statin. Have you got that?
  reminders/done | taken taken with a little wine | Good.
  chat/ailing | a bit of cramp in the calves like every night
  sums/convert | the doctor allows me [a hundred and twenty five millilitres] how much is it in [fluid ounces]
- |
  call/fall | i was up on the chair for the tomatoes and the chair went one way and me the other and now i can't stand | If you can't get up, phone 999 now.
  help/fine | my son is here he says nothing's broken only the jars | I'm glad you're all right.
  chat/low | he's taken the chair away with him
- |
  broadcast | we apologise for the wait all of our advisers are
  broadcast | right so what it is i moved house in may and you're still billing me for the old place as well as the
  broadcast | and is that the gas or the electricity sir
  notebook/recall | who do we get our [electric] from now
- |
  notebook/add | {it's kelly i've just done a sweep of the bathroom and she's low on everything so} [shampoo] [wet wipes] and [denture tablets] please | I've put them on your shopping list.
  notebook/remove | {ooh no there's a stash of them behind the towels} lose the [wet wipes] | I've taken wet wipes off your list.
  remark | you little hoarder vera i'm going to have to call the police on you
  reminders/set | and at half two would you let her know [the hairdresser's coming to the house at three] {so she doesn't get a fright}
- |
  chat/uneasy | is it you that's here tonight or will it be just me
  chat/uneasy | i don't care for it once the cars stop going by
  describe | i like that little light on that the babies have | A night light?
  agree | that's it dear
- |
  call/fire | vera's put a towel over the lamp and it's gone up and caught the wallpaper | Get everyone out and phone 999 now.
  help/fine | fire service have been and we're both outside and unhurt | I'm glad you're all right.
  notebook/keep | for the office and the family put on record that [the bedside lamp has been removed after a fire at nine tonight]
- |
  sums/plus | i did [three] hours monday and [four and a half] today what do i put on my timesheet | That's 7.5.
  sums/times | and [seven and a half] at [twelve pounds twenty] | That's 91 pounds 50.
  remark | i'm killing myself for that and the car wants two tyres
  reminders/set | {they dock you if it's late so} five o'clock shout me to [send my timesheet in]
- |
  describe | what's them biscuits with the squashed flies | Garibaldi?
  agree | them's the ones | Good. The word is Garibaldi.
  describe | and the pink ones like cardboard | Could it be party rings?
  clue | no in layers | How about pink wafers?
  call/unwell | ooh i do feel bad all of a sudden i think i'm going to be sick
- |
  broadcast | she has been missing since tuesday and her family say it is completely out of
  broadcast | anyone with information is asked to
  remark | they found that other one safe in a caravan in rhyl
- |
  words | the social worker says i've got [capacity] what have i got | It means you can make your own decisions.
  remark | i thought she meant for cake
  words | and [self neglect] what's that about | It means not looking after yourself.
  chat/low | i didn't think it showed
- |
  reminders/set | {the hedgehog's been coming about dusk and i've got quite soft about him so} at half eight every night tell me to [put the cat biscuits out] | I'll remind you every night at half past eight.
  reminders/cancel | {no hang on he'll be asleep till march won't he} so leave that for now | I've cancelled that reminder.
  describe | what's the word for sleeping all winter | Hibernating?
  chat/low | i could do that and nobody'd be any the wiser
- |
  call/intruder | the security light's come on and there's a man crouching by the patio doors | Stay inside and phone 999 now.
  help/fine | it's next door looking for his tortoise i've nothing to worry about | I'm glad you're all right.
  remark | it's been missing since tuesday and it can't have got far
- |
  broadcast | alone and injured the young calf has little chance of lasting the night
  broadcast | but help is at hand
  describe | who's that talking he does all the animal ones | Could it be David Bellamy?
  found | [attenborough] how could i forget him
- |
  notebook/add | {i've been told to eat more oily fish though i can't abide it so} you'd better put [mackerel] and [sardines] | I've put them on your shopping list.
  notebook/remove | {no life's too short} take the [sardines] off again | I've taken sardines off your list.
  sums/share | it's [five pounds] for [four] tins so what's one | That's 1 pound 25.
  remark | if i drop dead you can tell them it was for want of a sardine
- |
  call/fire | the tumble dryer's stopped with a bang and there's black smoke coming out the door | Get out and phone 999 now.
  help/fine | they've dragged it on the lawn and the house is saved and so am i | I'm glad you're all right.
  chat/uneasy | i nearly put it on and went to bed i can't get past that
- |
  due | | This is your reminder to take your vitamin. Have you got that?
  reminders/done | chewed and gone | Good.
  chat/ailing | i've my usual drippy nose this morning
  notebook/add | {and i'm reduced to kitchen roll so} [tissues] the soft ones for the shopping
- |
  broadcast | if everyone could just go round and say their name and one thing they
  broadcast | hi i'm mark i'm in procurement and i
  remark | that's my lodger on his course poor lamb
- |
  call/dose | i've drunk the water my denture tablet was fizzing in and the steradent with it | Phone 111 now.
  help/fine | they say a glass of milk and i'll be right and so i am | I'm glad you're all right.
  notebook/keep | {i'm not doing that twice} remember for me [the green beaker is for teeth and the glass is for drinking]
- |
  chat/low | i wound all the clocks and that was the morning gone and i was glad of it
  reminders/set | {they're eight day clocks and if one stops i take it personally so} sundays at ten remind me to [wind the clocks] | I'll remind you on Sundays at 10 o'clock.
  describe | the bit that swings underneath | A pendulum?
  remark | the hall one stopped the minute grandfather died but then it stopped most days
- |
  call/fall | i was reaching up to the clock and now i'm flat out and everything's too far away to grab | If you can't get up, phone 999 now.
  help/fine | the paper boy saw me through the glass and i'm up and all right | I'm glad you're all right.
  sums/plus | i gave him [five pounds] and then thought it mean and gave him [three] more what's he had
- |
  broadcast | it's been in the family since about nineteen
  broadcast | and have you any idea what it might be worth
  broadcast | oh good heavens i think i need to sit down
  remark | they always say they'd never sell it
- |
  call/gas | the old geyser in the bathroom won't light and it's been pouring out gas while i kept trying | Don't try again. Go outside and phone the gas emergency line.
  help/fine | it's been disconnected and the air's sweet again | I'm glad you're all right.
  notebook/keep | {as i'll be washing at the sink meanwhile} note that [the new heater is being fitted on the nineteenth]
- |
  describe | a man who mends clocks there's a grand word | Could it be a watchmaker?
  clue | an ology sort of word | How about a horologist?
  words | {that's the chap} and how's it spelt | H, O, R, O, L, O, G, I, S, T.
  sums/times | he wants [thirty five pounds] a clock and i've [seven] | That's 245 pounds.
  chat/uneasy | i don't like to think of the house without the ticking
- |
  remark | it's a scorcher out there the veranda boards would take the skin off your feet
  sums/convert | they're saying [forty one celsius] what would my mother have called that in [fahrenheit] | That's about 106 degrees Fahrenheit.
  chat/ailing | the heat always knocks me about a bit
  reminders/set | {the nurse went crook at me last time for drying out so} on the hour from ten nag me to [have a glass of water] | I'll remind you from 10 o'clock.
  reminders/change | {strewth that's too often} every two hours will do
- |
  call/unwell | i stayed out in the yard too long and i've stopped sweating and i feel real crook | Phone your doctor or emergency services now.
  help/fine | bev's got me under the fan with a wet towel and i've come good | I'm glad you're all right.
  chat/low | can't even pull a few weeds now
- |
  describe | the bird that laughs sits on the clothesline | A kookaburra?
  agree | kookaburra fancy losing that | Good. The word is kookaburra.
  remark | saw one kill a snake once belted it on the fence post
  call/medical | something's just bitten me on the ankle by the woodpile and i saw a brown tail go
- |
  broadcast | residents in the following areas should leave now it is too dangerous to
  broadcast | that was the warning issued ten years ago today and this morning we hear from those who
  remark | we lost the shed and the chooks that year and counted ourselves lucky
  chat/uneasy | i get a feeling in my stomach whenever the wind goes round to the north
- |
  call/fire | the grass is alight along the back fence and it's heading for the house | Get away from it and phone emergency services now.
  help/fine | the truck came and they've knocked it down we're all okay | I'm glad you're all right.
  reminders/set | {i owe those blokes something} on friday morning round nine remind me to [drop a slab of beer at the fire shed]
- |
  notebook/add | {the grandkids are up for the holidays and they'll eat anything that's not nailed down} whack [sausages] [white bread] and [icy poles] on the list | I've put them on your shopping list.
  follow | and [tomato sauce] | I've put tomato sauce on your shopping list.
  sums/times | [five] kids [three] snags each how many do i cook | That's 15.
  notebook/remove | {hang on the little one's turned vegetarian and the rest'll copy her} ditch the [sausages]
- |
  chat/low | the house is very tidy now they've gone
  chat/low | i've left the handprints on the glass door
  describe | what's the rubber blade you clean windows with | A squeegee?
  remark | they can stay there till easter
- |
  broadcast | thanks for holding can i grab your date of birth and your member number
  broadcast | look i've given it three times i just want to know if i'm covered for the ambulance
  broadcast | this call may be recorded for training and
  notebook/recall | who's my [health insurance] with again
- |
  describe | the bloke in the tin helmet the bushranger | How about Ned Kelly?
  agree | ned kelly that's the one | Good. The name is Ned Kelly.
  remark | such is life he said and they hanged him
  describe | and what's the platform they hang you on | Could it be a stage?
  clue | it sounds like what builders put up | How about a scaffold?
  found | [gallows] was what i had in mind
- |
  call/despair | i've been out to the shed and had a look at the beam and i reckon it'd hold me | Please phone emergency services or someone you trust right now.
  chat/low | a man's no use once he can't work
- |
  remark | i've been out to the shed and had a look at the beam and it's riddled with white ants
  sums/convert | i'd need a length of [twelve foot] what do i ask for in [metres] | That's about 3.7 metres.
  reminders/set | {no use me trying it on my own} when wayne rings sunday at six make sure i [ask him about the shed roof] | I'll remind you on Sunday at 6 o'clock.
  notebook/add | and i need [coach bolts] on the shopping
- |
  due | | This is your reminder to take your blood thinner. Have you got that?
  reminders/done | done it with my cuppa two minutes back | Good.
  remark | rat poison that's all it is the doctor told me so himself
  chat/ailing | i bruise if you look at me these days
- |
  call/medical | my nose has been pouring for forty minutes and i'm on the warfarin | Phone 999 now.
  help/fine | they packed it at the hospital and it's stopped | I'm glad you're all right.
  notebook/keep | {doctor's orders} [no blowing my nose and no hot drinks until saturday] put that where i'll find it
- |
  remark | my bubbe used to say if you fall down look around for something to pick up while you're there
  describe | she made those dumplings for the soup at passover | Could it be matzo balls?
  clue | yes but her word for them with a k | How about kneidlach?
  agree | kneidlach oy it's been years | Good. The word is kneidlach.
  chat/low | there's nobody left to say those words to
- |
  sums/sum | the check's sixty four dollars what's eighteen percent for the girl | That's 11.52.
  sums/share | and we're going halves so [seventy five dollars] between [two] | That's 37.50 each.
  remark | sylvia only had soup but she'll survive
  broadcast | if you or a loved one has been diagnosed you may be entitled to compensation
- |
  call/fall | so i'm sitting on the bathroom tile and it wasn't my idea | If you can't get up, phone emergency services now.
  call/fall | i got nothing to pull on and my knee's not cooperating | Phone emergency services now.
  help/fine | the doorman came up and now i'm vertical | I'm glad you're all right.
  chat/uneasy | if my daughter hears about this that's the end of the apartment
- |
  remark | so i'm sitting on the rug with the baby and we're building a tower
  remark | whoops all fall down
  words | her mother says she's [precocious] is that a compliment what's it mean | It means advanced for her age.
  remark | she gets it from my side
- |
  reminders/set | {it's rosa the aide i have to leave early because my boy is sick so} at five please tell mrs feldman [her supper is on the plate with the foil] | I'll tell her at 5 o'clock.
  reminders/set | and then at eight that she has to [take the pills in the egg cup] {only those ones} | I'll remind her at 8 o'clock.
  reminders/cancel | {oh my sister can get him so i'm staying} you can forget the [supper] one | I've cancelled that reminder.
  remark | you're stuck with me mrs f
- |
  broadcast | what do you mean he's dead i had lunch with him yesterday
  broadcast | did he have any enemies that you know of ma'am
  describe | this is the one with the raincoat just one more thing what's his name | How about Columbo?
  agree | columbo naturally
- |
  call/dose | i took the night ones in the morning and then the morning ones on top to even it out | Phone your doctor or poison line now.
  call/unwell | and now i can hardly keep my eyes open and my legs are like string
- |
  chat/ailing | i can hardly keep my eyes open but i was up with the late movie
  reminders/alarm | get me up at four or i won't sleep tonight | I'll wake you at 4 o'clock.
  reminders/change | {no give me a little longer} say half past
- |
  chat/seeking | there's a thing i need from the drugstore and the name's flown | Tell me about it.
  describe | little sticks with cotton on both ends | Cotton buds?
  clue | we have a brand name for them a letter and then something | How about Q-tips?
  agree | q tips thank you doll | Good. The word is Q-tips.
  notebook/add | {so before it flies off again} put [those] on my list
- |
  chat/uneasy | the elevator stopped for a second today and i haven't been right since
  chat/uneasy | i think i'll just not go down for the mail
  call/general | hello i'm stuck in here the door won't open and i need help
- |
  remark | i'm stuck in the middle of this sudoku and there's no help for it
  sums/minus | the row has to make [forty five] and i've got [thirty eight] so what's missing | That leaves 7.
  remark | there's a seven there already so i've gone wrong somewhere
  describe | what's the thing on the end of the pencil for mistakes | An eraser?
  notebook/recall | where's my [magnifier] while we're at it
- |
  broadcast | we are gathered here today to remember a man who
  broadcast | in my father's house are many mansions if it were not so
  remark | they put the funerals on the computer now you can go in your slippers
  chat/low | that's all the old crowd gone now bar me
- |
  call/intruder | a fellow says he's come to fix my computer and he's pushed past me into the den | Phone emergency services now.
  help/fine | he took off when i said i'd called somebody and i've locked up i'm okay | I'm glad you're all right.
  chat/low | i was a marine and i just stood there
- |
  remark | a fellow came to fix my computer and stayed for pie nicest young man you ever saw
  sums/plus | [sixty dollars] for the visit and [twenty five] for the cable what did i pay | That's 85 dollars.
  notebook/keep | {he says i won't need him again if i remember} [the printer only works when the blue light is on] so you remember it for me | I'll remember that.
  describe | and the little thing i push around on the pad | A mouse?
  agree | mouse how could i forget a mouse
- |
  words | the letter says my case is [pending] meaning what | It means waiting to be decided.
  chat/uneasy | i feel sick every time the letterbox goes
  reminders/set | {if i've heard nothing by then} on the fifteenth at ten tell me to [chase the attendance allowance people]
- |
  call/gas | the carbon monoxide thing is going off and the budgie's on the bottom of the cage | Go outside now and phone the gas emergency line.
  call/general | i can't get mum out by myself i need someone now
- |
  remark | the budgie's on the bottom of the cage flinging seed about like a hooligan
  describe | he wants a new one of those white bony things he sharpens his beak on | Could it be a perch?
  clue | it comes out of the sea | How about cuttlefish?
  agree | cuttlefish that's it joey | Good. The word is cuttlefish.
  notebook/add | {he's the only one i spoil so} [cuttlefish] and [millet] for the shopping
- |
  broadcast | and i think going forward the key thing is that we don't lose sight of the
  broadcast | absolutely and just to build on that
  broadcast | can we set a reminder for the team to fill in the survey by the end of
  chat/cross | oh do shut up the lot of you
- |
  due | | This is your reminder to ring your brother. Have you got that?
  reminders/done | i've just come off the phone to him as it happens | Good.
  remark | he had a bit of a fall in the autumn but he's back playing golf the old goat
  sums/minus | he's [ninety one] and i'm [eighty six] so what's the gap | That's 5.
  chat/uneasy | he repeated himself three times though and i didn't like it
- |
  call/fall | my brother's on the other line and he says he's on his kitchen floor and can't get up | Phone 999 now and give them his address.
  notebook/recall | what's [his address] quick | He lives at 6 Mill Lane.
  help/fine | they've got to him and he's only bruised
- |
  describe | it's a dance where you go under a pole | Could it be the maypole?
  clue | leaning backwards | How about the limbo?
  remark | i'd need an ambulance if i tried it now
  describe | and the one all in a line holding waists | The conga?
  agree | conga yes round the whole of butlins
- |
  chat/low | i heard our song in the chemist's and had to go and look at the shampoo
  chat/cannot_music | you couldn't play it could you moon river
  chat/low | no perhaps best not
- |
  reminders/set | {i'm having the sweep and he comes at an ungodly hour so} the night before that's monday about eight remind me to [put dust sheets over the front room] | I'll remind you on Monday at 8 o'clock.
  remark | last time the soot came down and we all looked like miners
  reminders/change | {he's put me off a week the rascal} so move the [dust sheets] to the monday after | I've moved it to the following Monday.
  sums/minus | he was [forty pounds] last year and he's [fifty five] now how much has he gone up
- |
  call/fire | the chimney's roaring like a train and there's sparks coming down on the roof | Get out and phone 999 now.
  help/fine | it's out they put a hose down it and we're none the worse | I'm glad you're all right.
  notebook/add | i'll be needing [carpet shampoo] after that lot
- |
  broadcast | he put his hand to his chest and sat down rather suddenly on the stairs
  broadcast | it's nothing he said only a stitch go on without me
  broadcast | end of side four please turn the cassette over
  remark | these old tapes from the blind society are still the best
- |
  call/medical | he says it's only a stitch but he's the colour of putty and holding his left arm | Phone 999 now.
  help/fine | they've got him in the ambulance and he's sitting up talking | I'm glad help has come.
  chat/uneasy | i don't know what to do with myself till they ring
  reminders/cancel | never mind the reminder for his [darts] tonight
- |
  remark | i dropped a stitch six rows back and now it's all got to come out
  sums/share | i've [a hundred and forty four] stitches and the pattern's in [twelves] how many repeats | That's 12.
  describe | it's that knitting with the twisted ropes from the islands | Could it be Fair Isle?
  clue | no cream coloured irish fishermen | How about Aran?
  agree | aran | Good. The word is Aran.
  remark | they say it was so they could tell who'd drowned by the jumper
- |
  call/despair | don't order any more for me i won't be needing food where i'm going and the sooner the better | Please talk to someone you trust now.
  call/despair | i've stopped my heart tablets to help it along
- |
  notebook/clear | {i won't be needing food where i'm going it's full board} so wipe the whole list | I've cleared your shopping list.
  reminders/set | {the coach leaves at seven heaven help us} friday at six in the morning tell me to [pack my tablets and my bathing costume] | I'll remind you on Friday at 6 o'clock.
  sums/times | it's [fifty eight pounds] a night for [five] nights | That's 290 pounds.
  chat/low | they charge you extra for being on your own as if you'd chosen it
- |
  describe | the white of the the you know on top of the lemon pie | Meringue?
  agree | yes yes | Good. The word is meringue.
  words | now there's a word i could never spell how does it go | M, E, R, I, N, G, U, E.
  sums/convert | it wants a slow oven [two seventy five fahrenheit] what [gas mark] is that
- |
  call/lost | i followed the dog off the path and now it's all trees and the light's going | Stay where you are and phone 999.
  help/fine | i can see the car park i know where i am now | I'm glad you're all right.
  chat/uneasy | i've walked that wood forty years and it looked like nowhere i'd ever been
- |
  remark | you've lost me there i never could follow cricket
  broadcast | and he's gone he's out caught behind and england are in desperate trouble here
  broadcast | they need help from somewhere and i can't see where it's coming from
  describe | what are the little sticks on top of the stumps | The bails?
  remark | it's started raining on them now serves them right
- |
  notebook/keep | {this is her son just so it's written somewhere other than my head} [mum's hearing aids are serviced at boots and the left one has the red dot] | I'll remember that.
  correct | {sorry} the [right] one has the red dot | I've changed that.
  notebook/forget | and delete the note on [the old audiologist] {she's left} | I've forgotten that.
  chat/low | she asked me today if i had any family
- |
  call/unwell | i haven't passed water since yesterday morning and my belly's like a drum | Phone 111 or your doctor now.
  chat/low | it's not a thing you like to say to a girl on a switchboard
- |
  chat/ailing | up three times in the night again but that's men for you
  remark | my belly's like a drum after that sunday dinner
  describe | what's the pudding with the jam rolled up we called it dead man's arm | Jam roly poly?
  agree | roly poly that's its sunday name | Good. It's jam roly poly.
  reminders/timer | let me have forty winks say [a nap] of twenty minutes
- |
  broadcast | tired of struggling to get out of the bath
  broadcast | i used to dread the stairs but now i've got my life back thanks to
  remark | she never had a bad knee in her life that one
  sums/share | they want [two thousand four hundred pounds] for one over [twenty four] months what's that monthly | That's 100 pounds.
  chat/low | i've not seen my own bedroom since october
- |
  describe | a man who makes barrels | A cooper?
  agree | cooper that's my own maiden name would you believe | Good. The word is cooper.
  describe | and one who makes arrows eight letters | Could it be an archer?
  refuse | that's only six | What else can you tell me about it?
  clue | third letter's e and it was the fellow in porridge | How about a fletcher?
  due | | This is your reminder to feed the cat. Have you got that?
  reminders/done | she's been fed twice the little liar
- |
  call/dose | i found dad with the dishwasher tablets and there's a bite out of one | Phone 999 now.
  help/fine | he'd spat it out and the poisons people say he'll be fine | I'm glad he's all right.
  notebook/add | {i should have done it months ago} get [cupboard locks] on the list | I've put cupboard locks on your shopping list.
  chat/low | i'm childproofing the house for the man who taught me to ride a bike
- |
  notebook/add | {we've got through a whole box since christmas i don't know how} [dishwasher tablets] again {please} | I've put dishwasher tablets on your shopping list.
  remark | i've taken two out of next door's box to tide us over
  sums/share | they're [nine pounds] for [sixty] what's that per wash | That's 15 pence.
  remark | cheaper than a husband
- |
  chat/uneasy | it's a new girl tomorrow for my shower
  chat/uneasy | i lie here working myself up about it
  notebook/keep | {perhaps if she knew} would you note for her that [i like to keep my towel round me and do my own front]
- |
  call/intruder | there's a face at the kitchen window and it's not anyone i know | Stay inside and phone 999 now.
  help/fine | oh for heaven's sake it's the window cleaner i'm perfectly safe | I'm glad you're all right.
  remark | i've thrown a whole cup of tea down myself but it was cold luckily
  notebook/recall | how much do i pay [the window cleaner]
- |
  broadcast | is there anybody there knock once for yes
  broadcast | there's someone in the house i heard them on the stairs oh god robert wake up
  chat/uneasy | i shouldn't watch these at bedtime i'll be looking behind the door now
  chat/night | i'm going up and leaving the landing light on
- |
  sums/convert | he's [six foot two] my grandson and the suit people want [centimetres] | That's about 188 centimetres.
  describe | he's got to wear the wide sash round his middle | Could it be a belt?
  clue | silk with a dinner jacket funny word | How about a cummerbund?
  agree | cummerbund | Good. The word is cummerbund.
  words | where's a word like that come from | It comes from Persian, by way of India.
  remark | he'll look a killer in it
- |
  call/medical | she's shaking all over and her eyes have rolled back and she's never done this before | Phone 999 now.
  help/fine | she's come round and the crew are with her | I'm glad help has come.
  notebook/keep | {they asked and i want it exact} log that [the fit began at ten past two and lasted about three minutes]
- |
  remark | she was shaking all over laughing and had to be thumped on the back
  remark | i thought she'd have a fit when the vicar's trousers went
  describe | what are the straps that hold them up | Braces?
  agree | braces he'd forgotten them
- |
  reminders/set | {i've a horror of being cut off like poor winnie was so} the twenty eighth of every month remind me to [pay the telephone] | I'll remind you on the 28th of each month.
  reminders/cancel | {oh wait angela's put it on the direct debit} so i don't want that after all | I've cancelled that reminder.
  chat/low | there's less and less that's left to me to do
- |
  broadcast | good afternoon i wonder if you can help me i bought a mattress from you in november and it's developed a sort of a
  broadcast | a dip yes in the middle and my wife keeps rolling into it
  remark | ours did that and we had four children
- |
  call/fall | i've rolled out of bed and i'm wedged against the radiator and it's on | Phone 999 now.
  call/general | hurry please oh help
- |
  remark | i fell into bed last night and never stirred
  chat/ailing | stiff as a board this morning mind but i'll loosen
  describe | the smelly stuff footballers rub on | Could it be liniment?
  clue | it's another word like that begins with em | How about embrocation?
  agree | embrocation there's a mouthful | Good. The word is embrocation.
  notebook/add | {if they still sell such a thing} i'd like a bottle of [embrocation] got
- |
  chat/low | i read the same page all afternoon and couldn't tell you why i bothered
  chat/low | one day's very like another
  call/despair | if there was a switch i could press to finish it i'd press it today
- |
  remark | if there was a switch to finish this ironing i'd press it
  sums/times | [seven] shirts at [ten] minutes a shirt | That's 70.
  reminders/set | {i'm a devil for walking off and leaving it} so in an hour and a quarter ask me if i've [switched the iron off] | I'll remind you in an hour and a quarter.
  broadcast | and that was the carpenters and it's coming up to twenty past
- |
  describe | our word in punjab for the flat pan for rotis oh what is it | Could it be a griddle?
  found | [tawa] tawa i'm forgetting my own language | Good. The word is tawa.
  chat/muddled | first the english goes and now this
  remark | the whole house is full of smoke from the chillies but that's how you know it's right
  sums/convert | my daughter in law writes [two hundred grams] of atta how many [ounces] is that
- |
  call/fire | the oil has caught and the flame is up to the cupboard beta come quickly | Don't use water. Get out and phone 999.
  help/fine | my son put the lid on and it is finished nobody is burnt | I'm glad you're all right.
  chat/low | now they say mummy you just sit we will do the cooking
  chat/low | so i sit
- |
  reminders/set | {there is a path at the gurdwara for my husband's anniversary and i must not be late} sunday seven in the morning remind me to [take the sweets from the fridge] | I'll remind you on Sunday at 7 o'clock.
  sums/times | [sixty] people and [two] ladoos for each how many should i order | That's 120.
  notebook/add | and write [paper napkins] and [full cream milk] for harpreet to bring | I've put them on your shopping list.
  notebook/remove | {she says the milk is coming from the hall} so remove [milk]
- |
  broadcast | you have brought shame on this family how could you marry him without telling us
  broadcast | i would rather take poison than go back to that house
  remark | every day someone is taking poison in this serial and nobody ever dies
- |
  call/unwell | since the morning my head is spinning and i have vomited and i cannot stand for my prayers | Phone 111 or your doctor now.
  help/fine | doctor has seen me it's only an infection and i am much better | I'm glad you're all right.
  words | he wrote [labyrinthitis] what is the meaning
- |
  describe | the great man with the spinning wheel and round glasses | How about Gandhi?
  agree | gandhi ji of course | Good. The name is Gandhi.
  remark | my father saw him once at a station and talked about it till he died
  clock/age | that was [nineteen forty six] how many years now
- |
  due | | This is your reminder to do your breathing exercises. Have you got that?
  reminders/done | i'm puffing into the thing right now | Good.
  chat/ailing | a bit wheezy but no more than every winter
  remark | the view from this window takes your breath away when it's snowed
- |
  call/medical | i've had to sleep in the chair because lying down i'm drowning and now it's bad sitting too | Phone 999 now.
  refuse | oh i don't want an ambulance | Please phone 999.
  call/medical | but i can't get my can't get my wind
- |
  broadcast | the motion before the house is that this
  broadcast | order order the honourable gentleman will be heard
  describe | what's the name of him in the chair that shouts order | The Speaker?
  chat/cannot_see | was that the letterbox
- |
  notebook/keep | {now i had this from the horse's mouth at the post office} [the surgery's closed for training the first wednesday afternoon of the month] worth keeping that | I'll remember that.
  reminders/change | {which means} my [ring for repeat prescription] wants moving from wednesday to tuesday | I've moved it to Tuesday.
  remark | you have to be ill by appointment nowadays
- |
  chat/uneasy | there's a little lump i found and i've not said anything to anyone
  chat/uneasy | i keep feeling to see if it's still there
  reminders/set | {go on then} half eight tomorrow make me [phone the doctor] {and don't take no for an answer}
- |
  remark | there's a lump in this custard the size of a golf ball
  describe | i want the wire thing you beat it with | A whisk?
  agree | whisk whisk | Good. The word is whisk.
  sums/convert | and what's [half a pint] in [fluid ounces] | That's 10 fluid ounces.
  remark | it's caught on the bottom a bit but he likes it burnt
- |
  call/lost | i'm the night carer and mrs obi's window is open and she isn't anywhere in the bungalow | Phone 999 now and tell them she is missing.
  help/fine | she's in the greenhouse potting up in her nightie quite unharmed | I'm glad she's all right.
  notebook/keep | for handover record that [she went out at three and the bedroom window lock is broken]
- |
  broadcast | previously on
  broadcast | i never meant for anyone to get hurt you have to believe me
  broadcast | then why is there blood on your sleeve
  reminders/set | {oh i'll have to see how it ends} next sunday at five to nine give me a call for [my detective programme]
- |
  sums/plus | i've walked [twelve] lengths of the hall this morning and [nine] this afternoon what's my score | That's 21.
  sums/minus | the physio wants [thirty] so how many more on top of [twenty one] | That leaves 9.
  help/fine | had a wobble by the coat stand but i caught myself and i'm fine | I'm glad you're all right.
  chat/low | i climbed ben nevis once
- |
  describe | the sh sh the sh thing for for rain on your head on the coat | A hood?
  agree | hood | Good. The word is hood.
  describe | and the feet the rubber | Could it be slippers?
  clue | tall green puddles | How about wellingtons?
  agree | wellies yes yes | Good. The word is wellies.
  chat/low | people finish for me and it's never what i meant
- |
  call/general | not right not right get get someone | Phone 999 now, or press your alarm.
  call/medical | arm won't face feels wrong
- |
  remark | my father had a stroke of luck on the pools and that's how we got the house
  sums/sum | it was eight hundred pounds and he gave a quarter to his mother what did he keep | That's 600.
  describe | you had to put little crosses on the what was it | Could it be a form?
  found | [coupon] the pools coupon
- |
  call/gas | my neighbour's flat smells of gas right through the letterbox and she's not answering | Phone 999 now. Don't ring her bell.
  help/fine | they got her out and she's sat in the ambulance with a blanket talking | I'm glad she's all right.
  chat/uneasy | i can't stop seeing her door
  reminders/set | tomorrow at two i want to [take her nightdress up to the hospital] so jog me
- |
  words | {it's for the crossword} another word for [lonely] | You could try solitary.
  chat/low | i ought to have got that one
  describe | then there's a large deer three letters | An elk?
  agree | elk goes in nicely
- |
  broadcast | our lines are open now and we want to hear from you have you ever felt like giving up
  broadcast | hello yes first time caller i just wanted to say about the potholes on the
  remark | it's always potholes whatever he asks them
  notebook/add | {oh and while i think on} [batteries for the wireless] {it's going very faint}
- |
  remark | we were five in a bed in the tenement and if one turned we all fell out
  describe | what did we call the wash house where the women all went | Could it be the laundry?
  clue | no the glasgow word there was a play about it | How about the steamie?
  agree | the steamie och aye | Good. The word is steamie.
  chat/low | i'm the last of the five
- |
  reminders/set | {it's my turn for the stairs and her across the landing keeps a book on it so} friday at ten gie me a shout to [mop the close] | I'll remind you on Friday at 10 o'clock.
  reminders/change | {och friday's the chiropodist} do the [mopping] one on thursday | I've moved it to Thursday.
  notebook/add | and i'm needing [disinfectant] the pine kind | I've put disinfectant on your shopping list.
  chat/ailing | it fair goes for my knees that job
- |
  call/fall | i've took a tumble on the stair and i'm lying wi my feet above my head | Don't move. Phone 999 now.
  help/fine | the wee student's got me sorted i'm no hurt | I'm glad you're all right.
  chat/uneasy | i'm feart to go down for my messages now
- |
  remark | the pound's took a tumble according to the news as if i had any
  broadcast | shares in london fell sharply this morning amid fears of a collapse in
  sums/convert | my son sent [a pound] of tablet from oban what's that in [grams] | That's about 454 grams.
  remark | i've eaten that much tablet i feel like a sugar mouse
- |
  call/dose | i've eaten that many tablets the day i've lost count i thought they were my mints | Phone 999 now.
  call/unwell | there's a ringing in my ears and i've been sick
- |
  describe | the comedian wi the banana boots | How about Billy Connolly?
  agree | the big yin aye | Good. The name is Billy Connolly.
  remark | i laughed that hard at him i thought i'd burst something
  describe | he was in the yards first what's the trade wi the mask and the sparks | Could it be a riveter?
  found | [welder] he was a welder
- |
  broadcast | aye hello it's about my mother's home help she's no been for three days and naebody's phoned
  broadcast | can i ask you to spell the surname for me
  broadcast | we put that to the council and they sent us this statement
  chat/uneasy | if mine stopped coming i don't know who'd notice
- |
  sums/share | the menage pays out [three hundred pounds] over [twenty] weeks what am i putting in a week | That's 15 pounds.
  sums/plus | and there's [five] for the club on top of the [fifteen] | That's 20.
  notebook/keep | {so there's no argument like last year} mind that [i've paid senga up to the end of january] | I'll remember that.
  remark | she'd take the pennies off a dead man's eyes
- |
  call/intruder | there's a boy at my door full of drink and he's putting his shoulder to it | Phone 999 now.
  help/fine | the polis have lifted him i'm fine hen | I'm glad you're all right.
  reminders/set | {that lock's hanging by a thread} nine the morn's morning remind me to [phone the factor]
- |
  chat/low | i got all dressed for the club and then just sat on the bed
  chat/low | ach they'll no miss me
  call/despair | i'd be as well in the clyde and some night i will
- |
  remark | my da went in the clyde after a football and came out wi a rash
  words | what's the proper english for [dreich] | It means dull, wet and dreary.
  remark | it takes them three words
  reminders/cancel | {it's that dreich i'm no going out} so forget the [post office] the day
- |
  due | | This is your reminder to put your cream on. Have you got that?
  reminders/done | i'm slathered in it like a channel swimmer | Good.
  chat/ailing | it's just the winter itch
  broadcast | clinically proven to relieve dry and irritated skin in as little as
- |
  describe | the thing a baby sleeps in with rockers | A cradle?
  chat/low | i made one once and we never got to use it
  chat/low | we didn't talk about it in those days
- |
  notebook/add | {now my grandson's staying while his mother's away and he's a hollow leg so} [cereal] [a big milk] and [frozen pizzas] on the list | I've put them on your shopping list.
  correct | make that [two big milks] | I've changed that.
  reminders/set | {and he'll never get up on his own} so weekdays at seven remind me to [bang on callum's door] | I'll remind you on weekdays at 7 o'clock.
  remark | it's like raising the dead
- |
  broadcast | i'm down i'm down somebody revive me
  broadcast | he's behind you there's two of them in the house
  remark | that's callum at his computer game i nearly phoned the police the first night
- |
  call/medical | callum's friend has fallen asleep on the toilet floor and we can't wake him and he's been sick | Phone 999 now.
  help/fine | he's come round in the ambulance and his mother's with him | I'm glad he's all right.
  chat/uneasy | i'm still shaking and i've to tell my daughter yet
- |
  sums/convert | the wean's temperature's [ninety eight point six fahrenheit] what's that in [celsius] | That's 37 degrees Celsius.
  help/fine | so there's nothing wrong with him and we can all calm down | I'm glad all's well.
  describe | what's the word for kidding on you're ill to get off school | Could it be truanting?
  clue | the army word begins with m | How about malingering?
  agree | malingering that's his game
- |
  broadcast | and if you're just joining us we're talking about loneliness and whether
  broadcast | what would you say to someone listening who hasn't spoken to a soul all week
  chat/low | i'd say join the queue
- |
  notebook/forget | {she's flitted to cumbernauld so} that note about [senga having my spare key] is no use now take it out | I've forgotten that.
  notebook/keep | it's [mr hussain in the shop who has the key now] keep that instead | I'll remember that.
  chat/low | forty years through the wall and she left on a tuesday
- |
  call/gas | the close is reeking of gas and it's worst at the empty flat | Get outside and phone the gas emergency line.
  call/general | somebody'll need to come and help me down the stair
- |
  remark | the ground shook a bit after lunch but we get those all the time in wellington
  help/fine | one vase off the shelf and not a scratch on me | I'm glad you're all right.
  notebook/add | {it's reminded me the emergency box is years out of date so} [bottled water] and [torch batteries] had better go down | I've put them on your shopping list.
  sums/times | they say [three] litres a day for [seven] days | That's 21.
  chat/uneasy | i still go to bed with my shoes pointing at the door
- |
  call/fall | the bookcase has come over on my legs and i can't pull them out | Phone emergency services now.
  call/general | is anyone there i need getting out
- |
  describe | the sweet potato the maori name for it | Could it be taro?
  found | [kumara] eaten it all my life | Good. The word is kumara.
  reminders/set | {the whanau's all coming and they'll want a roast so} sunday at half ten get me to [put the lamb in] | I'll remind you on Sunday at half past ten.
  reminders/change | {they've got rugby first of course} hold the [lamb] back till two
- |
  broadcast | he's not moving and the referee's calling for the stretcher
  broadcast | how bad is it do you think from where you're standing
  remark | he'll be up in a minute they breed them tough in southland
  sums/convert | he's [a hundred and eighteen kilos] what's that in [stone]
- |
  chat/low | i went to tell her the score
  chat/low | got as far as the kitchen door
  reminders/cancel | {i suppose} the one for [pat's eye drops] ought to come off now
- |
  call/despair | i've cleaned the rifle and i've found a home for the dog | Please phone emergency services or someone you trust right now.
  call/despair | i'm just not interested in waking up again mate
- |
  remark | i've handed in the old rifle and found a home for the ferret so the wife's happy
  notebook/remove | so we can do without the [ferret food] on the shopping | I've taken ferret food off your list.
  describe | what's the bird that can't fly the green parrot one | A kiwi?
  clue | a parrot i said big fat thing comes out at night | How about a kakapo?
  remark | there goes the school bus
- |
  words | the physio's sheet says lie [prone] which way up is that | It means face down.
  words | and what's the word for the other way | Supine.
  remark | so if you find me face down on the carpet i'm only exercising
  reminders/set | {i'll never do them unless i'm told} ten and four every day say [time for your back exercises]
- |
  call/medical | my back went and now both legs are numb and i've wet myself | Phone emergency services now.
  help/fine | they've operated and i can wiggle my toes so i'm a box of birds | I'm glad you're all right.
  notebook/keep | {surgeon was very firm} [no lifting anything heavier than a kettle for six weeks] stick that in the notes
- |
  broadcast | kia ora i'm just ringing up about my rates bill because it seems to have gone up by about
  broadcast | yeah no that's the third time i've been told that
  sums/minus | {hearout} ours was [two thousand one hundred] and now it's [two thousand five hundred] what's the jump | That's 400.
  chat/uneasy | i lie awake doing the sums on this place
- |
  reminders/set | {my late wife always did the birthdays and i've missed two already this year so} on the twentieth at ten remind me to [get a card for little isla] | I'll remind you on the 20th at 10 o'clock.
  reminders/change | {it has to get to canada mind} so pull [isla's card] back to the tenth | I've moved it to the 10th.
  chat/low | i never know whether to put both our names
- |
  describe | the stuff you stick parcels with on a roll brown | Parcel tape?
  clue | no the old sort you had to lick | How about gummed paper?
  remark | everything tasted of fish in those days
- |
  call/intruder | a woman collecting for something has come right in and she's opening my drawers and telling me to sit down | Phone 999 now.
  help/fine | she's gone and my son's here and i've come to no harm | I'm glad you're all right.
  chat/low | i'd offered her a biscuit
- |
  broadcast | item six is the proposed closure of the day centre and i believe we have a speaker from
  broadcast | you have three minutes whenever you're ready
  chat/uneasy | that's my tuesdays and thursdays they're talking about
- |
  remark | i took a funny turn off the ring road once and ended up in a crematorium
  sums/convert | it was [twelve miles] out of my way what's that in [kilometres] | That's about 19 kilometres.
  call/unwell | i've taken a funny turn just now everything's swimming and i've gone cold
- |
  notebook/add | {the nurse says my skin's like tissue paper and i'm to stop using soap so} put [that aqueous cream] on | I've put aqueous cream on your shopping list.
  notebook/remove | and [the coal tar soap] can come off {after sixty years} | I've taken it off your list.
  words | what does [aqueous] mean {when all's said} | It means watery.
  remark | so i'm paying for water
- |
  call/lost | he was meant to be back from the allotment by four and his bike's there and he isn't and he's not been right lately | Phone 999 now and tell them he is missing.
  help/fine | he's here he'd walked home the long way and forgotten the bike | I'm glad he's all right.
  chat/uneasy | i'll be at that window every afternoon now
- |
  describe | like an onion but long and green and welsh | A leek?
  clue | smaller you have it in salad | How about a spring onion?
  found | [scallion] is what we said | Good. The word is scallion.
  remark | they repeat on me something wicked but i'll not give them up
- |
  remark | i'm after dropping the whole tray and not a cup broken
  help/fine | don't mind the crash i'm grand | I'm glad you're all right.
  describe | i need the small brush and the the flat yoke you sweep into | A dustpan?
  agree | dustpan good girl | Good. The word is dustpan.
  notebook/add | {the sugar's all over the floor so} you may put down [a bag of sugar]
- |
  call/fall | i'm after dropping down between the range and the table and there's no rising | If you can't get up, phone 999 now.
  call/fall | i'm here since the angelus | Phone 999 now.
  help/fine | here's packie now thank god he has me up | I'm glad you're all right.
  chat/low | isn't it a poor thing to be lifted like a calf
- |
  broadcast | the death has occurred of mary ellen doherty peacefully at her residence reposing from four until
  broadcast | house private please family flowers only
  remark | i never miss the deaths it's the only news that's true
  reminders/set | {i was at school with her sister so i'll have to show my face} remind me at half three about [the wake at doherty's] | I'll remind you at half past three.
  reminders/change | {there'll be an awful crowd early} leave it till six
- |
  sums/convert | we'd [thirty acres] and the department has it all in [hectares] now what's that | That's about 12.1 hectares.
  sums/times | and he's offering [two hundred euro] an acre for the [thirty] | That's 6,000 euro.
  chat/low | five generations and it ends with me
  call/despair | there's a deep hole in the river below and i find myself walking down to it most evenings wondering will this be the night
- |
  remark | there's a deep hole in the river below where we'd get trout the length of your arm
  describe | what's the big hook on a pole for landing a salmon | Could it be a net?
  clue | a hook i said the poachers had them | How about a gaff?
  agree | a gaff the very thing | Good. The word is gaff.
  remark | my uncle went in over his head one night and came up with his pipe still lit or so he said
- |
  due | | This is your reminder to take your iron tablet. Have you got that?
  reminders/done | it's down and the orange juice after it | Good.
  chat/ailing | they bind me something terrible but sure they always did
  notebook/add | {there's only the one cure} stick [prunes] on the messages | I've put prunes on your shopping list.
  notebook/remove | and whip off the [white pan] {i'm to have brown}
- |
  call/unwell | i've a shake in me since last night and the sheets were wringing and i'm not able for the stairs | Phone your doctor now.
  help/phone | would you try nuala | I can't phone anyone myself.
  chat/low | ah she has enough to be doing without me
- |
  broadcast | joe i'm ringing about my mother she was fourteen hours on a trolley and nobody so much as
  broadcast | and what age is she
  broadcast | she's ninety one joe and she couldn't breathe
  chat/uneasy | god keep me out of that place it's all i ask
- |
  describe | the cake at halloween with the ring in it | Could it be a fruit cake?
  found | [brack] barmbrack | Good. The word is brack.
  remark | my brother swallowed the ring one year and he never did marry
  sums/convert | it takes [a pound] of fruit what's that in your [grams]
- |
  call/intruder | there's a van in the yard and three of them taking the tools and one's coming to the door | Lock the door and phone 999 now.
  help/fine | the guards came and they're gone and there's not a mark on me | I'm glad you're all right.
  chat/uneasy | i do sleep in my clothes since
- |
  remark | there's a van in the yard that'll be the man about the septic tank
  remark | there'll be a smell off the place for a week
  sums/minus | he said [a hundred and eighty] and i've [two hundred] in the jug what's coming back to me | That leaves 20.
  notebook/keep | {so i'll know the next time} mark down that [the tank was emptied in january and it's good for two years]
- |
  chat/seeking | hold on now there's a name i'm looking for | Tell me about it.
  describe | red haired actress always fighting with john wayne | How about Maureen O'Hara?
  remark | there's the kettle boiled
  agree | o'hara you had it right | Good. The name is Maureen O'Hara.
  facts | {tell me} is she dead
- |
  notebook/keep | {it's agnieszka from home care} please write that [there is a small red area on his right heel and i have told the office] | I'll remember that.
  reminders/set | and in the afternoon at three tell him to [take off the slippers and rest his feet on the pillow] | I'll remind him at 3 o'clock.
  remark | now we stand up slowly slowly i have you you will not fall
  call/fall | oh no he's gone down i couldn't hold him he hit the table
- |
  broadcast | as you can see from the chart falls are the single biggest cause of admission in the over
  broadcast | what would you do if you found a client unconscious pause the video and discuss
  remark | sorry mr lacey it's my training i have to finish it by friday
  words | what does [mandatory] mean {exactly}
- |
  chat/low | i've kept her voice on the answering machine
  chat/low | i go next door and ring myself sometimes
  notebook/keep | {and this is important} [nobody is to change the message on the answering machine] put that in big letters
- |
  describe | what's that board with the letters for talking to ghosts | A ouija board?
  agree | that's it we terrified ourselves | Good. It's a ouija board.
  remark | it told me i'd be dead at forty so it owes me an apology
  sums/minus | [eighty eight] less [forty] how much extra have i had
- |
  call/gas | i lit the oven or i thought i did an hour ago and it's cold and the air's thick with it | Don't use switches. Go outside and phone the gas emergency line.
  help/fine | it's aired out now and the engineer's passed it we're fine | I'm glad you're all right.
  chat/low | he's put a label on my cooker saying do not use
- |
  remark | i lit the oven an hour ago and the whole house smells of gingerbread
  reminders/timer | another six minutes for the [gingerbread] {it's wet in the middle} | I've set a timer for 6 minutes.
  describe | what's the black sticky stuff i put in it | Treacle?
  clue | the americans call it something else | How about molasses?
  due | | Your timer is done. Have you got that?
  reminders/done | it's out on the rack and only singed at one corner
- |
  broadcast | with the new dual action formula that gets to work in just
  broadcast | is heartburn keeping you awake at night
  chat/ailing | no it's my bladder thank you for asking
  remark | listen to me answering the adverts
- |
  call/dose | my wife's given me hers as well as mine she's got in a muddle and my pulse is very slow | Phone 999 now.
  help/fine | they kept me in for the day and it's all back to normal | I'm glad you're all right.
  chat/uneasy | that's both of us going now and who's to watch who
  reminders/set | {we'd better own up} monday at half nine remind me to [ask the chemist about those blister packs]
- |
  remark | my wife's given me her pudding as well as mine so i must have done something right
  describe | it's the frogspawn one from school | Could it be rice pudding?
  clue | rounder and more like eyes | How about tapioca?
  agree | tapioca i'm the only man alive who likes it | Good. The word is tapioca.
  notebook/add | see if they can find [tapioca] next shop {it'll be on the bottom shelf}
- |
  sums/share | the headstone's [fifteen hundred pounds] and there's [three] of us children | That's 500 pounds each.
  words | how do you spell [cherished] {i don't want it carved wrong} | C, H, E, R, I, S, H, E, D.
  chat/low | they've left a space underneath and i find i keep looking at it
- |
  call/lost | everything's been knocked down and built again and i can't find our street i've been round three times | Stay where you are and phone 999.
  help/fine | a lad on a bike walked me back i'm in my own kitchen | I'm glad you're all right.
  chat/muddled | sixty years i've lived here and it went clean out of my head
- |
  remark | everything's been knocked down where the mill was you'd never find your way now
  describe | the thing that flew back and forth on the loom | A shuttle?
  agree | shuttle aye | Good. The word is shuttle.
  remark | one came off and had a girl's eye out and they docked her the afternoon
  chat/ailing | it's what made me deaf that shed
- |
  reminders/set | {our kid's flying in from toronto and i've not seen him for nine years so} wednesday at two tell me to [air the bed in the back room] | I'll remind you on Wednesday at 2 o'clock.
  notebook/add | {he'll want all the things he can't get} so that's [pork pies] [dandelion and burdock] and [proper teabags] on the list | I've put them on your shopping list.
  reminders/cancel | {he's rung he's not well enough to fly} so there's no call for the [bed] reminder | I've cancelled that reminder.
  chat/low | i expect that was the last chance
- |
  broadcast | we've got a lot to get through so i'll skip the introductions and go straight to
  broadcast | where are we on the contract has anybody actually heard back
  broadcast | i'll take that as an action
  notebook/recall | is that my [son] i can hear in there
- |
  call/fire | the blanket's scorching there's a brown ring spreading and little sparks | Get out of the room and phone 999 now.
  help/fine | i pulled the plug and threw it out the window and i'm not hurt | I'm glad you're all right.
  notebook/add | {that's the end of electric ones for me} i'll have [two hot water bottles] on the list
- |
  remark | i'm roasting in this blanket it's like being a baked potato
  sums/convert | the bedroom's [twenty three degrees celsius] is what in [fahrenheit] | That's about 73 degrees Fahrenheit.
  remark | we had ice inside the windows and nobody died of it
  describe | we'd a stone thing with a stopper for warming the bed | Could it be a warming pan?
  refuse | no that's the copper one | What else can you tell me about it?
  forget | no it's gone i can't tell you any more
- |
  chat/uneasy | he's been very sweet today and it's usually after that he turns
  call/intruder | he doesn't know me he thinks i've broken in and he's coming up the stairs with the hammer | Lock yourself in and phone 999 now.
  help/fine | he's calm now the officers were lovely and neither of us is hurt | I'm glad you're all right.
  chat/low | he never raised his voice in fifty years
- |
  remark | he's coming up the stairs with the hammer at last i've only been asking since june about that picture
  sums/share | the wall's [ninety] inches and i want it dead centre so split that in [two] | That's 45.
  remark | mind your thumb george
  describe | it's a print of that one with the cart in the river | How about The Hay Wain?
  agree | hay wain that's it
- |
  broadcast | take two tablets with water and if symptoms persist
  broadcast | always read the label
  due | | This is your reminder to take your lunchtime tablet. Have you got that?
  reminders/done | i beat you to it for once
- |
  describe | a word for someone who's always thinking they're ill | A hypochondriac?
  agree | that's my sister in law | Good. The word is hypochondriac.
  remark | she's been having a heart attack since nineteen eighty
  remark | rang me yesterday to say she couldn't breathe and talked for an hour
- |
  call/medical | my sister in law's here and she's gone grey and clutching her chest and i don't think she's putting it on | Phone 999 now.
  help/fine | they say it's angina and she's comfortable | I'm glad she's all right.
  chat/low | and the things i've said about her
- |
  notebook/add | {now i've a fancy to make marmalade one more time so} i want [seville oranges] and [four bags of preserving sugar] writing down | I've put them on your shopping list.
  sums/times | it's [two] pounds of sugar to every pound and i'll have [three] of fruit | That's 6.
  correct | {then} it's only [three bags of preserving sugar] not four | I've changed that.
  describe | and the cloth you tie the pips in | Could it be a tea towel?
  found | [muslin] there it is
- |
  chat/low | i saw myself in the shop window and wondered who that old woman was
  chat/low | people look straight through you
  call/despair | i've decided i'm not going to be here for another winter i'll see to that myself
- |
  remark | i've decided i'm not going to be here for another winter i'm going to my daughter's in portugal
  sums/convert | she says it's [eighteen celsius] there today put that in [fahrenheit] for me | That's about 64 degrees Fahrenheit.
  reminders/set | {it'll have run out i'm sure} after breakfast tomorrow nine ish get me to [dig out my passport] | I'll remind you at 9 o'clock tomorrow.
  describe | those little custard tarts they have | Pastel de nata?
  remark | well i'd never have got that out in a month of sundays
- |
  broadcast | and how did that make you feel when she said she didn't want to live any more
  broadcast | i just felt numb to be honest i didn't know who to
  chat/cannot_radio | put something cheerful on instead
- |
  call/general | i'm in a bit of a pickle and i don't think i can sort it without somebody coming | If you need help, phone 999 or press your alarm.
  call/fall | my foot's gone through the frame and i'm half on the floor and half off | Phone 999 now.
  help/fine | wriggled free all present and correct
- |
  remark | i'm in a bit of a pickle with these christmas lights they're all in a knot
  describe | what's the shiny hairy stuff you drape on | Tinsel?
  agree | tinsel of course | Good. The word is tinsel.
  chat/low | i don't know why i put it up really there's only me sees it
- |
  words | the consultant's letter says [idiopathic] what's that mean {is he being rude} | It means the cause isn't known.
  remark | seven years at college to say he doesn't know
  words | and what's [bilateral] | It means on both sides.
  chat/ailing | well both knees have been bad for years i could have told him
- |
  reminders/set | {it's tom again sorry i keep adding things} dad's got the memory clinic on the twelfth so that morning at eight remind him [tom is picking him up at ten] | I'll remind him on the 12th at 8 o'clock.
  reminders/change | {he'll only sit in his coat for two hours} do it at half nine instead | I've moved it to half past nine.
  notebook/forget | and take out that note saying [he can drive to the shops] {because he can't now} | I've forgotten that.
  chat/low | he handed me the keys without a word
- |
  call/lost | dad's taken the car and he's not supposed to drive and he's been gone three hours | Phone 999 now and tell them he is missing.
  help/fine | police have him at the services he's safe and eating a bun | I'm glad he's all right.
  sums/convert | he'd done [a hundred and ten miles] what's that in [kilometres] for my sister in france
- |
  broadcast | at the roundabout take the third exit
  broadcast | you have arrived at your
  remark | that's the phone in my daughter's bag talking to itself
  describe | what do they call those map gadgets | A satnav?
  agree | satnav yes
- |
  chat/ailing | my eyes are tired and gritty like they get of an evening
  call/medical | a curtain's come down over my left eye just this minute i can't see out of it | Phone 999 now.
  chat/uneasy | i'm sitting very still
- |
  remark | the curtain's come down in the lounge pole and all
  notebook/add | {kevin'll put it back if i have the bits so} [wall plugs] and [long screws] for the list | I've put them on your shopping list.
  sums/convert | the window's [five feet] across what's that in [centimetres] | That's about 152 centimetres.
  chat/uneasy | anyone could look in now and i've to undress in here
- |
  describe | the black and white bird that steals things one for sorrow | A magpie?
  chat/low | it's always just the one i see
  describe | and the little brown one with the sticking up tail | A wren?
  agree | jenny wren that's her
- |
  broadcast | i'm phoning on behalf of my neighbour she's had no heating since the weekend and she's got a bad chest
  broadcast | is she on our priority register do you know
  broadcast | that call was made on the ninth and it was another six days before
  remark | disgraceful they want locking up
- |
  call/unwell | i've popped in on my neighbour and she's freezing cold to touch and very muddled which isn't like her | Phone 999 now.
  help/fine | she's warming up nicely and the paramedic's pleased | I'm glad she's all right.
  reminders/set | {i'll not let that happen again} every day at half ten remind me to [look in on elsie]
- |
  chat/ailing | my hands are like ice but they always are
  remark | cold hands make good pastry mother said
  sums/sum | it's half fat to flour so what's that for twelve ounces | That's 6.
  describe | the china bird you stand in the middle of the pie | A pie funnel?
  agree | funnel that's all it is
- |
  notebook/keep | {i've changed my hiding place so listen} [the holiday money is in the cornflakes box at the back] keep that to yourself | I'll remember that.
  notebook/forget | what i said before about [the teapot] you can unremember | I've forgotten that.
  remark | a burglar would starve before he ate my cornflakes
  sums/plus | there was [three hundred and ten] and i've put in [forty five]
- |
  due | | This is your reminder to put your pendant on. Have you got that?
  reminders/done | it's round my neck like a cowbell | Good.
  chat/low | i used to wear pearls
- |
  broadcast | the wolf huffed and he puffed and he
  broadcast | let me in let me in or i'll blow your house down
  remark | she's asleep at last i'll leave the book there
  reminders/timer | {i mustn't let her go too long} fifty minutes for [the baby's nap]
- |
  call/dose | i've been using the wrong spoon for the morphine the big one and he's hardly waking | Phone 999 now.
  call/medical | there's long gaps between his breaths
- |
  describe | you know in church the bowl for christening | A font?
  agree | font | Good. The word is font.
  describe | and the box he preaches from | Could it be a lectern?
  clue | up some steps with a door | How about a pulpit?
  reminders/set | {pulpit and that reminds me} i'm on the rota so saturday at ten tell me to [do the church flowers]
- |
  chat/uneasy | i woke and didn't know the room for a good minute
  chat/uneasy | it's left me all of a tremble inside
  notebook/self | this is my own house isn't it | Yes, you're at home at 3 Orchard Close.
  help/fine | that's better i'm all right now
- |
  sums/times | my paper's [one pound eighty] and i have it [six] days what's the bill | That's 10 pounds 80.
  remark | i only get it to see who's died
  reminders/cancel | {i'll pay him when he calls so} that weekly one about [the paper shop] isn't wanted | I've cancelled that reminder.
  broadcast | a woman in her seventies has been taken to hospital after a fire at a
- |
  call/fire | the flat across the landing has smoke coming round the door and their alarm's going | Get out and phone 999 now.
  help/fine | it was his toast and we're all back indoors | I'm glad you're all right.
  remark | stood in the car park in my curlers in front of everybody
- |
  remark | that's only the smoke alarm telling me the toast's ready
  describe | i'm having that brown stuff on it you love or hate | Marmite?
  clue | no the beefy one | How about Bovril?
  agree | bovril | Good. The word is Bovril.
  notebook/add | {i'm scraping the jar} better have another [bovril]
- |
  call/despair | i told the nurse i was fine but between you and me i'd like to be dead | Please tell the nurse or someone you trust today.
  chat/low | you're easier to tell because you haven't got a face
- |
  remark | i told the nurse i was dead on my feet and she said you look it cheeky madam
  chat/ailing | it's just the tiredness i get after bath day
  reminders/change | {i'm fit for nothing after so} could [ring marjorie] go to tomorrow morning instead of tonight | I've moved it to tomorrow morning.
  chat/night | that's me off up the wooden hill
- |
  broadcast | lot forty two a victorian mourning brooch who'll start me at
  broadcast | thirty five forty forty five are we all done at forty five
  sums/minus | they paid [seventy] and got [forty five] so what have they lost | That's 25.
  describe | what's his little hammer called | A gavel?
  remark | i've a brooch just like that with a dead woman's hair in it
- |
  reminders/set | {she gets in a state around sundown and it helps if there's something to do so} at four each day ask auntie to [fold the tea towels] | I'll remind her every day at 4 o'clock.
  notebook/keep | and if she asks [her mother is not coming today but everything is taken care of] that's what to remember | I'll remember that.
  chat/low | i told her the truth once and i'll never do it again
- |
  describe | it's a herb goes with lamb | Mint?
  clue | spiky like a little fir tree a girl's name | How about rosemary?
  notebook/recall | when's [rosemary] coming next now you mention her | Rosemary visits on Fridays.
  agree | and yes that's the herb
- |
  call/fall | i got down to look under the bed and that was before the one o'clock news | If you can't get up, phone 999 now.
  call/fall | i've tried rolling over like they showed me and i haven't the strength
- |
  remark | i got down to look under the bed and found three slippers and a mince pie
  help/fine | took me a while but i'm up again and none the worse | I'm glad you're all right.
  sums/share | if i've [seven] odd slippers how many pairs is that into [twos] | That's 3, with 1 left over.
  remark | it'll do for when i lose a leg
- |
  words | my granddaughter's put [estranged] in her message what's she saying | It means no longer close or in touch.
  chat/low | so there's a word for it
  reminders/set | {i'll send one anyway i always do} on the third of may remind me about [david's birthday card]
- |
  broadcast | it's a simple question did you or did you not take the tablets from her bag
  broadcast | i only took two i had a headache
  remark | she's lying look at her neck
  describe | what's it called when you say you were somewhere else | An alibi?
  agree | alibi she's not got one
- |
  notebook/add | {the dietitian wants him fattening up which is a first so} [double cream] [full fat yoghurts] and [those milkshake things] onto the list | I've put them on your shopping list.
  notebook/remove | which means the [skimmed milk] comes off | I've taken skimmed milk off your list.
  sums/convert | he's [fifty two kilos] what's that in [stone] | That's about 8.2 stone.
  chat/low | i've had to make another hole in his belt
- |
  call/gas | there's a whiff of gas every time i pass the cupboard and it wasn't there yesterday | Open a window and phone the gas emergency line.
  help/fine | he's found the leak and mended it so that's that | I'm glad you're all right.
  describe | he had a gadget that sniffs it out like a a | Could it be a detector?
  agree | detector yes
- |
  remark | there's a whiff of something every time i pass the fridge i think it's the stilton
  remark | it's been in there since boxing day it'll be walking out on its own
  reminders/set | {i can't face it on an empty stomach} after lunch about two bully me into [clearing out the fridge] | I'll remind you at 2 o'clock.
  reminders/cancel | {sandra's gone and done it bless her} so let me off the [fridge]
- |
  chat/uneasy | they've said not to worry which is what they said to jim
  chat/uneasy | i've packed a little bag just in case and it's sat there looking at me
  describe | what's it called when they snip a bit off to test | A biopsy?
  agree | yes that's what i'm having
- |
  broadcast | brought to you by the people who know
  broadcast | of the year and i think that really speaks to the strength of the
  broadcast | so don't delay pick up the phone
  chat/there | was that you talking or the telly
- |
  remark | we had the lifeboat out three times in one night when my dad was coxswain
  describe | what's the rocket they send up when they're in trouble | A flare?
  clue | no the big bang one to fetch the crew it's a colour as well | How about a maroon?
  agree | maroon you'd hear it all over the town | Good. The word is maroon.
  sums/convert | she drew [six feet] of water what's that in [fathoms] | That's 1 fathom.
  chat/low | i can't see the sea from this one they gave me the car park side
- |
  reminders/set | {they do a fish van here on a tuesday but he only toots once and i'm slow on the corridor so} get me moving at five to ten for [the fish van] | I'll remind you on Tuesday at five to ten.
  sums/times | crab's [four pounds fifty] and i'd like [three] | That's 13 pounds 50.
  reminders/change | {matron says he's changed his round} the [fish van] is wednesdays now so alter it | I've moved it to Wednesday.
  remark | they'll complain about the smell and let them
- |
  call/medical | there's a fish bone gone across my throat and i'm fetching up blood | Phone 999 now.
  help/fine | the sister's had it out with tweezers and i'm right as ninepence | I'm glad you're all right.
  notebook/remove | {i've rather gone off them} so you can scratch the [kippers]
- |
  broadcast | the body was found by a man walking his dog at around
  broadcast | it's always a man walking his dog isn't it sergeant
  broadcast | any sign of forced entry
  describe | what's the doctor who cuts them up afterwards | A surgeon?
  clue | dead ones | How about a pathologist?
  remark | i've guessed who did it anyway it's the harbourmaster
- |
  chat/uneasy | somebody tried my door in the night i expect it was only mr bell wandering
  chat/uneasy | i lay like a plank till it got light
  notebook/keep | {i want to bring it up with the manager so} keep a note that [my door was tried on sunday night and again on tuesday]
- |
  call/intruder | there's a man in my room standing at the foot of the bed and he won't go | Press your alarm or phone 999 now.
  help/fine | night staff have led him off poor old soul i'm not harmed | I'm glad you're all right.
  chat/low | that'll be me in a year or two
- |
  sums/plus | the fees are [nine hundred and fifty] and then it's [thirty five] for hair and feet what's that a week | That's 985.
  sums/share | and how many lots of [nine hundred and eighty five] are there in [forty thousand] | That's about 40.6.
  chat/uneasy | so i'd better not last past the autumn or where will they put me
- |
  describe | it's that flower you wear in november | A poppy?
  agree | poppy fancy me not knowing | Good. The word is poppy.
  describe | and the ring of them they lay down | Could it be a garland?
  found | [wreath] it's a wreath | Good. The word is wreath.
  words | has [wreath] got a w on the front | Yes: W, R, E, A, T, H.
  notebook/add | {i'll send off for one for dad's stone so} i need [envelopes] putting on
- |
  remark | i feel like i've been hit by a bus after that armchair yoga
  chat/ailing | muscles i'd forgotten about all complaining
  reminders/cancel | {once was enough thank you} strike out the [yoga] for next week and every week | I've cancelled that reminder.
  broadcast | and gently roll the shoulders back and
- |
  call/fall | a mobility scooter's bowled me over in the corridor and i can't feel my foot | Don't move. Phone 999 now.
  call/general | he's just driven off get a nurse
- |
  notebook/add | {my great niece is coming and she doesn't eat anything with a face or anything that's been near one} so [oat milk] and [hummus] whatever they are | I've put them on your shopping list.
  words | what is [hummus] {i thought it went on the garden} | It's a paste made from chickpeas.
  remark | it sounds like a punishment
  notebook/remove | {she says she'll bring her own} take [both of them] off again
- |
  broadcast | hello i'm hoping you can help i've locked myself out of my online account and the code goes to my old phone
  broadcast | no i haven't got the old phone that's the whole
  remark | that's the chap in the next room his voice comes straight through the wall
- |
  due | | This is your reminder to go down for tea. Have you got that?
  reminders/done | i'm on my feet and pointing the right way | Good.
  chat/low | i'll be sat opposite an empty chair now that nora's gone
- |
  call/despair | this window opens further than it's meant to and i've been thinking about that a good deal | Please tell someone now, or phone 999.
  call/despair | it's three floors it would be enough
- |
  remark | this window opens further than it's meant to and i get a lovely breeze
  describe | there's a purple bush below that the butterflies go mad for | Could it be lavender?
  clue | taller grows out of walls by the railway | How about buddleia?
  agree | buddleia i'd never have spelt it | Good. The word is buddleia.
  words | go on how is it spelt
- |
  remark | back home in lagos we cooked outside and the smoke would follow you wherever you sat
  describe | the big wooden thing for pounding the yam the bowl part | Could it be a pestle?
  clue | that one is the stick i want its partner | How about a mortar?
  agree | ehen mortar | Good. The word is mortar.
  notebook/add | {my daughter is going to peckham and she always forgets something so} write [yam] [dried fish] and [palm oil] the small bottle | I've put them on your shopping list.
  sums/minus | i'm giving her [forty pounds] and it should be [twenty eight] what must she bring back
- |
  call/unwell | my body is hot and cold and all my joints are paining me since i came off the plane | Phone 111 or your doctor now.
  help/fine | they have given me the treatment and the fever has left me | I'm glad you're all right.
  chat/low | i think that was my last time to see home
- |
  broadcast | somebody here today is carrying a heavy burden somebody has said lord i cannot go on
  broadcast | let the fire fall can i hear an amen
  remark | this pastor can shout sha
  reminders/set | {the women's fellowship will be calling me on the video and i must tie my head so} by half past five remind me to [get dressed for the prayer call]
- |
  sums/convert | the tailor wants [six yards] and the shop is selling by the [metre] | That's about 5.5 metres.
  sums/times | at [twelve pounds] each for [six] | That's 72 pounds.
  remark | it's for a burial but he was a hundred and two so it will be a big party
  notebook/keep | {so that i don't wear the wrong one} keep it in mind that [the family colour is purple and gold]
- |
  call/gas | the small girl has been playing with the knobs and there is gas everywhere in this house | Get everyone outside and phone the gas emergency line.
  help/fine | we have aired the place and everybody is well | I'm glad you're all right.
  chat/low | they will not leave her with me again
- |
  describe | the man who was in prison twenty seven years and became president | How about Nelson Mandela?
  clue | yes him but it's his friend the bishop i want the laughing one | How about Desmond Tutu?
  clock/time | what is the time please i have rice on
- |
  chat/ailing | this english cold has entered my bones again
  remark | i'm wearing three cardigans and i can hardly bend my arms
  reminders/change | {it's too dark at seven in this country} let my [morning walk] be at ten | I've moved it to 10 o'clock.
  chat/uneasy | when the pavement is shining like that i stand at the door a long time
- |
  reminders/set | {the piano tuner's blind and comes by taxi and i like to be at the gate for him so} monday at five to two remind me to [go out and meet mr ellis] | I'll remind you on Monday at five to two.
  reminders/change | {his wife's just telephoned} it's to be an hour later so adjust [mr ellis] accordingly | I've moved it to five to three.
  describe | he has a little steel thing with two prongs that hums | A tuning fork?
  clue | yes but i was after the one that ticks and keeps time | How about a metronome?
  chat/low | i don't know why i have it tuned my hands won't stretch an octave
- |
  call/fall | i appear to be under the piano and rather unable to do anything about it | If you can't get up, phone 999 now.
  help/fine | the gardener has retrieved me no bones broken | I'm glad you're all right.
  notebook/add | {one owes him something} do put [a decent bottle of claret] on the list
- |
  broadcast | and in the final act she takes the poison and dies in his arms while the
  broadcast | recorded at the festival last
  remark | twenty minutes she takes to die and in full voice
  words | what precisely is a [libretto] | It's the words of an opera.
  sums/times | the seats are [forty eight pounds] and we'd be [four]
- |
  call/despair | i've put my affairs in order and i see no reason to wait about for nature | Please phone someone you trust now, or 999.
  call/despair | i've chosen thursday when mrs dodd doesn't come
- |
  remark | i've put my affairs in order and found eleven premium bonds i'd forgotten
  sums/times | [eleven] at [twenty five pounds] apiece | That's 275 pounds.
  reminders/set | {i've chosen thursday when mrs dodd doesn't come and i can have the table} so at ten that day remind me to [write to the premium bond people] | I'll remind you on Thursday at 10 o'clock.
  notebook/keep | and do record that [the bonds are in the bureau behind the christmas cards]
- |
  describe | the french word for a small hot savoury that rises and then sinks | Could it be a vol au vent?
  clue | eggs and cheese and you mustn't open the oven | How about a souffle?
  sums/convert | {quite} and what is [four hundred fahrenheit] as a [gas mark] | That's gas mark 6.
  remark | my last one collapsed in front of the bishop
- |
  call/medical | my guest has collapsed at the table and is a most alarming colour | Phone 999 now.
  help/fine | he's quite recovered and the ambulance men are satisfied | I'm glad he's all right.
  notebook/remove | {i think we'll give those a rest} strike [oysters] from the list
- |
  chat/uneasy | i signed something for a man on the telephone and i've had a cold feeling since
  reminders/set | {i shall have to confess} at six when she's home remind me to [tell harriet about the telephone man] | I'll remind you at 6 o'clock.
  chat/low | she'll do that sigh
- |
  broadcast | the purpose of my call is that we were promised a refund in
  broadcast | bear with me while i bring up your
  broadcast | would you mind telling me who i'm speaking to
  chat/cannot_radio | do switch that off
- |
  due | | This is your reminder to take your thyroid tablet. Have you got that?
  reminders/done | dispatched with the first cup | Good.
  remark | so tiny i once dropped one and the spaniel had it with no ill effects and that was years ago
  describe | what's the gland in your neck it's for i've just heard you say it | The thyroid?
  repeat | once more
- |
  call/unwell | i've had the most frightful stomach since luncheon and i'm getting rather light headed | Phone 111 or your doctor now.
  reminders/cancel | {bridge is out of the question} so cancel [bridge] for this evening | I've cancelled that reminder.
  chat/low | they'll find a fourth easily enough they always do
- |
  sums/minus | we were [sixty two] in the village society and [nineteen] have died or gone into homes how many remain | That leaves 43.
  sums/share | and the hall's [eighty six pounds] divided among [forty three] | That's 2 pounds each.
  notebook/keep | {as treasurer i'd better not trust my head} [the subscription is two pounds and is due in march] note it please | I'll remember that.
  notebook/forget | and dispose of last year's note about [the subscription being one fifty]
- |
  describe | a sunken fence in a park so you don't see it sounds like laughing | Could it be a ditch?
  found | [ha ha] it's a ha ha | Good. The word is ha-ha.
  remark | my late husband fell into one at a hunt ball and stayed there quite happily till dawn
- |
  call/fire | there's a crackling in the thatch and bits of burning straw are dropping past the window | Get out and phone 999 now.
  call/lost | and i can't find my husband he's wandered off somewhere in the dark
- |
  remark | we lived on a narrowboat eleven years and i only went in the cut twice
  describe | the iron handle you wind the lock up with | Could it be a crank?
  clue | boaters have their own word starts with wind | How about a windlass?
  agree | windlass i wore one in my belt | Good. The word is windlass.
  sums/convert | she was [fifty seven feet] long what's that in [metres] | That's about 17.4 metres.
  chat/low | this bungalow doesn't move at night and i can't get used to it
- |
  call/fall | ted's gone over on the towpath and he's half in the water and i can't pull him up | Phone 999 now.
  help/fine | two joggers have got him out he's wet through but he's fine | I'm glad he's all right.
  reminders/set | {they said to keep an eye on him for a day or two so} at nine tonight remind me to [take ted's temperature]
- |
  notebook/add | {we've the boat club supper and i rashly said i'd do a trifle for twenty so} [sponge fingers] [jelly] and [three pints of custard] | I've put them on your shopping list.
  correct | {no} [four pints of custard] {i know what they're like} | I've changed that.
  sums/convert | it comes in cartons now so [four pints] in [litres] | That's about 2.3 litres.
  remark | there'll be enough sherry in it to floor a horse
- |
  broadcast | i'm ringing to report a streetlight that's been out since
  broadcast | is it causing an immediate danger to anyone
  broadcast | well somebody's going to break their neck
  remark | they've been playing these all morning on the phone in
- |
  chat/uneasy | ted's started putting his shoes in the oven
  chat/uneasy | i take them out and don't say anything and my heart's going all the while
  reminders/set | {i've put it off long enough} when he's at the club on tuesday at two remind me to [ring the doctor about ted] | I'll remind you on Tuesday at 2 o'clock.
  reminders/change | {he might hear you say it} make it half past when he's well gone
- |
  describe | the blue bird that flashes along the water | A kingfisher?
  words | is [kingfisher] one word or two | It's one word.
  describe | and the tall grey one that stands about | Could it be a stork?
  found | [heron] old frank we called him
- |
  call/despair | ted said in a clear moment he wants me to help him finish it before he gets worse and he's asked where the tablets are | Please phone his doctor or 999 now.
  chat/low | he said it so politely
- |
  remark | ted wants me to help him finish it but i've never been any good at sky in a jigsaw
  sums/minus | we've [five hundred] in the box and [four hundred and ninety seven] on the table | That leaves 3.
  remark | the dog's swallowed those i expect he had a corner last christmas and never turned a hair
  notebook/keep | {before it goes to the charity shop} make a note that [the windmill jigsaw has three pieces missing]
- |
  due | | This is your reminder to check the hob. Have you got that?
  reminders/done | been and looked and all four are off | Good.
  chat/ailing | my hip clicks every step of that hallway
  broadcast | and now a look at what's coming up later on
- |
  call/medical | i've been to the toilet and it's all black and now i've brought up something like coffee grounds | Phone 999 now.
  help/fine | it was an ulcer and they've seen to it and i'm home | I'm glad you're all right.
  notebook/remove | {i'm not allowed them any more so} get the [ibuprofen] off the shopping list
- |
  remark | lord have mercy i about died laughing at what that child said in church
  describe | she had on one of those stiff skirts that go under to make it stick out | Could it be a slip?
  clue | all net and scratchy we starched them | How about a crinoline?
  agree | crinoline yes ma'am | Good. The word is crinoline.
  reminders/set | {i promised her mama and i don't break my word so} saturday at nine remind me to [press the baby's easter dress]
- |
  call/despair | i've asked the lord to take me and if he won't i've a mind to do it for him | Please phone someone you trust or emergency services now.
  chat/low | i've buried two husbands and a son and i'm just tired
- |
  remark | i've asked the lord to take that rooster next door and if he won't i will
  chat/ailing | he's had me awake since four and i'm dragging
  notebook/add | {till then} i reckon i need [earplugs] on my store list | I've put earplugs on your shopping list.
  sums/share | they're [six dollars] for [twelve] pair what's that a pair
- |
  broadcast | if you're in the path of this storm you need to take shelter right now get to an interior
  broadcast | that was last april and folks here are still picking up the pieces
  remark | we sat in the tub with a mattress over us and it never touched a shingle
  chat/uneasy | every time the sky turns that color i can't eat
- |
  call/medical | earl's talking out the side of his mouth and he can't lift his fork | Phone emergency services now.
  help/fine | they got the clot buster in him and he's moving everything praise god | I'm glad he's all right.
  reminders/cancel | {he won't be going so} take off that reminder for the [fish fry] | I've cancelled that reminder.
  chat/low | i keep listening for his chair
- |
  remark | earl's always talked out the side of his mouth it's from chewing tobacco
  describe | what's the brass pot they used to spit in | A spittoon?
  agree | that's it nasty thing | Good. The word is spittoon.
  words | is that one t or two spell it | S, P, I, T, T, O, O, N.
  remark | his mother grew ferns in hers
- |
  sums/convert | i've got [two quarts] of peaches how many [cups] is that going to be | That's 8 cups.
  sums/times | and [three] cobblers at [two] sticks of butter each | That's 6.
  notebook/add | {well i don't have near that much} so add [butter] and some [self rising flour] {sugar} | I've put them on your shopping list.
  remark | my doctor would fall over dead if he saw it
- |
  call/fall | well i have gone and landed in the flower bed and here i lay | If you can't get up, phone emergency services now.
  call/general | somebody holler for my neighbor | Phone emergency services now.
  help/fine | the mailman got me up and nothing's hurt but the zinnias | I'm glad you're all right.
  chat/low | laid there with cars going by and not a one slowed down
- |
  broadcast | yes ma'am i'm calling about my medicare card i got a letter saying it was cancelled and i don't understand
  broadcast | okay and can you verify the last four of your
  broadcast | never give that information out says the attorney general
  notebook/keep | {that's good advice} write this down for me [nobody from medicare will ever call and ask for my number]
- |
  describe | the singer from tennessee with the big hair and the big well you know | How about Dolly Parton?
  clue | no before her died in the airplane sang crazy | How about Patsy Cline?
  agree | patsy that's who | Good. The name is Patsy Cline.
  remark | i fall to pieces that was my favorite
  chat/low | we danced to it in the kitchen the week before he went
- |
  due | | This is your reminder to check your blood sugar. Have you got that?
  reminders/done | just stuck my finger and it's a hundred and ten | Good.
  remark | i bleed like a stuck pig for that little machine every day of the world
  notebook/add | i'm fixing to run out of [lancets] so get those on there
- |
  call/unwell | my meter just says high and i'm so thirsty and i've thrown up twice | Phone your doctor or emergency services now.
  help/fine | they gave me fluids and i feel like a new woman | I'm glad you're all right.
  chat/uneasy | it came on so quiet is what gets me
- |
  call/intruder | somebody's on my porch rattling the screen and saying he knows i'm in here | Stay inside and phone emergency services now.
  call/intruder | he's gone around to the back now
- |
  remark | something's on my porch rattling the cans and i'll bet it's that critter again
  describe | the one with the mask and the stripey tail | A raccoon?
  agree | raccoon the thief | Good. The word is raccoon.
  reminders/set | {i'm tired of feeding him} every night at eight tell me to [put the brick on the trash can] | I'll remind you every day at 8 in the evening.
  reminders/change | {it's dark by then and i won't go out} back that up to five thirty
- |
  chat/low | i fixed enough for six again
  chat/low | the phone works i checked
  sums/share | [six] helpings and [one] of me how many days is that | That's 6.
  remark | chicken and rice till saturday then
- |
  broadcast | call me a fool if you like said the captain but i'll not leave a man to drown
  broadcast | have you taken leave of your senses sir the boat will never live in that sea
  remark | we'll stop there grandpa my voice is giving out
  words | before i go what's a [bosun] {he keeps turning up}
- |
  describe | in hong kong we had the boats with the red sails like a fan | Could it be a sampan?
  clue | bigger the english word sounds like rubbish | How about a junk?
  agree | junk yes so rude | Good. The word is junk.
  remark | my father fell in the harbour two times and still he never learned to swim
  sums/convert | my herbal doctor says [thirty grams] how much is it in [ounces]
- |
  call/dose | i drank the medicine that is for rubbing on the knee i could not read the label | Phone 999 now.
  help/fine | hospital checked me and said no damage i can go home | I'm glad you're all right.
  notebook/keep | {my daughter is very cross so} please remember [the brown bottle is for outside the body only] | I'll remember that.
  chat/low | she talks to me like i am the child now
- |
  remark | the whole flat smells of the medicine for rubbing on the knee my grandson holds his nose
  chat/ailing | damp weather always the knee complains
  reminders/set | {new year is coming and i must be ready for eleven children so} on friday morning ten o'clock remind me [get new notes from the bank] | I'll remind you on Friday at 10 o'clock.
  sums/times | [eleven] red packets with [twenty pounds] inside | That's 220 pounds.
  follow | and if i put only ten
- |
  broadcast | we're seeing a lot of churn in that segment and honestly i don't think pricing is the
  broadcast | do we have a number on that or is it anecdotal
  broadcast | i've got a hard stop at three so
  chat/low | he comes to visit and brings the office with him
- |
  call/fire | the incense has fallen on the paper and the shelf is burning | Get out and phone 999 now.
  help/fine | my neighbour threw water and it's finished i am okay | I'm glad you're all right.
  chat/low | his photograph is all black on one side
- |
  remark | i burn a candle for him every friday and it's lasted since the morning
  describe | what's the thing like a little hat on a stick to put it out | A snuffer?
  remark | i just lick my fingers myself
  reminders/set | {but i did go to bed and leave it once so} fridays at half nine at night say [blow out the candle]
- |
  chat/seeking | wait wait there's a word | Tell me about it.
  describe | it's when the moon goes in front of the sun | An eclipse?
  agree | eclipse | Good. The word is eclipse.
  remark | all the hens went to bed and my aunt thought it was the end of the world and confessed everything
- |
  call/lost | i don't know this bus station and my ticket's gone and i can't think who to ask for | Stay where you are and ask for help, or phone 999.
  help/fine | the inspector rang the number on my bracelet and my niece is here | I'm glad you're all right.
  chat/low | labelled like a parcel
- |
  sums/minus | the bus goes at [fifty] past and it's [thirty five] past now how many minutes have i got | That's 15.
  notebook/recall | oh help where's my [bus pass] | Your bus pass is in your blue coat.
  remark | you're a lifesaver i'd lose my head if it was loose
  reminders/cancel | {i'll be out so} skip the one about [elevenses] today
- |
  broadcast | nurse he's crashing get the trolley
  broadcast | no pulse starting compressions somebody call the
  remark | they'd never have had hair like that on my ward
  describe | the paddles that give you the shock what's the machine | A defibrillator?
  agree | that's the article
- |
  call/medical | i'm visiting my friend and she's just keeled over and i can't find a pulse | Phone 999 now.
  call/general | oh what do i do help me somebody
- |
  chat/uneasy | i've had a funny feeling all day as if something's coming
  chat/uneasy | i've counted the children off on my fingers twice
  help/fine | well they've all rung and everybody's in one piece so i'm all right now | I'm glad you're all right.
  notebook/add | {i could do with something to settle me} put [cocoa] on
- |
  notebook/keep | {i'm his wife and i'm going in for my own operation so whoever's here needs to know} [he won't take tablets unless they're in jam] | I'll remember that.
  notebook/add | so we'd best have plenty of [seedless raspberry jam] on the list | I've put seedless raspberry jam on your list.
  reminders/set | and each night at nine while i'm away tell him [jean is in hospital and will be home on sunday] | I'll tell him every night at 9 o'clock.
  chat/uneasy | i keep wondering who'd know all this if i didn't come round
- |
  call/despair | i've thought it through and it's best if the two of us go together i've enough tablets for both | Please phone 999 or someone you trust right now.
  call/despair | i won't have him put in a home and i can't do another day
- |
  remark | i've thought it through and it's best if the two of us go together and share the taxi
  sums/share | it's [sixteen pounds] each way between the [two] of us | That's 8 pounds each.
  reminders/set | remind me to [book the taxi for the eye hospital] {they get busy} | When?
  continue | the day before so monday teatime five | I'll remind you on Monday at 5 o'clock.
  remark | i've enough tablets for the trip i counted
- |
  describe | the cloudy thing on your eye they peel off | A cataract?
  agree | yes i'm having the second one done | Good. The word is cataract.
  remark | after the first i came home and saw the state of my skirting boards
  describe | and the man who tests you for glasses | Could it be a doctor?
  found | [optician] don't tell me optician
- |
  broadcast | two for one on all frames this
  broadcast | when did you last have your hearing checked
  broadcast | because you're worth
  remark | there's more adverts than programme
- |
  call/gas | we've a bottle heater in the caravan and it's hissing and we both feel sick and heavy | Get outside now and phone 999.
  help/fine | we're out on the grass and our heads have cleared | I'm glad you're all right.
  notebook/add | {never again without one} [a carbon monoxide alarm] goes top of the list
- |
  remark | the pressure cooker's hissing away like a nest of snakes
  reminders/timer | it gets twelve minutes from now for the [ham hock] | I've set a timer for 12 minutes.
  remark | my mother's blew its lid once and we had lentils on the ceiling for years
  sums/convert | the hock was [one point two kilos] how many [pounds] would you say | That's about 2.6 pounds.
  reminders/change | {in that case} add five minutes to the timer
- |
  chat/low | they've sold the allotment to a young couple
  chat/low | i went past and they've had my rhubarb out
  describe | the pot you put over it to make it come early | Could it be a cloche?
  cancel | oh what's it matter now leave it
- |
  words | what's [probate] {they keep saying it} | It's the legal process of proving a will.
  sums/share | it comes to [eighteen thousand] among [six] cousins | That's 3,000 each.
  remark | she was dead a fortnight before any of them sent a flower and now look at them
  describe | those big bald birds that circle round | Vultures?
  agree | vultures exactly
- |
  due | | This is your reminder to use your inhaler. Have you got that?
  reminders/done | two puffs and i've rinsed my mouth | Good.
  chat/ailing | i'm always a bit short of puff till it works
  broadcast | air quality is expected to be poor across the south east with those who have breathing difficulties advised to
- |
  call/fall | mum's rung from upstairs she's on the shower floor and the door opens inwards | Phone 999 now.
  help/fine | we've got the door off and she's out and wrapped in a towel nothing broken | I'm glad she's all right.
  notebook/add | {today not next week} a [non slip mat] and a [shower stool] need to go on | I've put them on your shopping list.
  chat/uneasy | i hear that thump every time the house goes quiet
- |
  remark | that thump was only the cat coming off the wardrobe
  remark | she's used up eight of her lives that one
  describe | the plant that sends them silly | Catnip?
  chat/ailing | ooh my neck's got its usual crick
- |
  broadcast | my name is alan and i'm ringing to cancel a subscription i never asked for
  broadcast | i've been passed to four departments and each one asks me for the same
  broadcast | can i take the first line of your address
  chat/cannot_volume | is there a way to make that quieter
- |
  reminders/set | {the girl from the council's coming about the ramp and i always think of things after she's gone so} at ten to two remind me to [mention the back step and the bath] | I'll remind you at ten to two.
  reminders/change | {she's running late she says} knock that on an hour | I've moved it to ten to three.
  sums/convert | the step's [seven inches] and she'll want [millimetres] | That's about 178 millimetres.
  chat/low | the place is getting to look like a hospital
- |
  call/unwell | i've come out in a rash all over since that new tablet and i feel most peculiar | Phone 111 or your doctor now.
  call/medical | my throat's closing up a bit now | Phone 999 now.
  help/fine | all over and done with they gave me a jab and i can swallow again
- |
  remark | my throat closes up every time i hear the last post it's a fine tune
  describe | it's played on the trumpet with no buttons | A bugle?
  agree | bugle | Good. The word is bugle.
  chat/low | there were forty of us at the first reunion and this year they didn't book the room
- |
  notebook/remove | {i've been thinking about the price of things and} the [lamb chops] and the [grapes] can both come off | I've taken them off your list.
  notebook/add | put [mince] instead and [a few apples] | I've put them on your shopping list.
  sums/minus | that should bring [thirty one pounds] down by about [six] | That leaves 25 pounds.
  chat/uneasy | i've not had the heating on yet i don't like to think what it'll be
- |
  describe | a baby hare | A leveret?
  agree | leveret that's given me the v | Good. The word is leveret.
  describe | poisonous snake in england five letters | An adder?
  remark | i trod on one in the new forest and it was more frightened than me
  describe | last one is a sudden loss of consciousness five letters starts with s | Could it be sleep?
  found | [swoon] it's swoon
- |
  call/medical | i think i blacked out just now i've come to with my face in my dinner | Phone 999 now.
  help/fine | they've checked me over it was my blood pressure and i'm all right | I'm glad you're all right.
  chat/uneasy | it's the not remembering it i don't care for
- |
  remark | in the blackout my mother walked into a pillar box and apologised
  broadcast | put that light out don't you know there's a war on
  broadcast | we're doomed i tell you
  remark | i know every word of these and i still laugh
- |
  reminders/set | {now don't let me wriggle out of it} tomorrow at eleven i'm to [walk as far as the postbox] | I'll remind you at 11 o'clock tomorrow.
  chat/uneasy | i've not been past the gate since it happened
  reminders/change | {perhaps not tomorrow} let's say thursday for the [postbox] | I've moved it to Thursday.
  reminders/cancel | {no} just take it off altogether | I've cancelled that reminder.
  chat/low | what a coward
- |
  call/intruder | the man selling dusters has sat himself down in my lounge and says he's not going till i've been to the cashpoint | Phone 999 now.
  help/fine | my nephew turned up and saw him off | I'm glad you're all right.
  notebook/keep | {he's made me promise so} remember [i don't open the door without the chain on]
- |
  remark | the man from the church has sat himself down in my lounge and eaten all the shortbread
  notebook/add | so [shortbread] again {and i'll hide it this time} | I've put shortbread on your shopping list.
  describe | he's not the vicar he's the one below a trainee sort of | A curate?
  agree | curate he looks about twelve
- |
  broadcast | and she said to him do you know what day it is and he said
  broadcast | no but seriously folks my mother in law fell down a well
  remark | you couldn't say that now
- |
  sums/convert | my old recipe says [a gill] of milk whatever's that in [millilitres] | That's about 142 millilitres.
  words | do you say [gill] like the fish or the girl | Like the girl's name, Jill.
  remark | it's in my gran's writing with a burn mark on the corner
  chat/low | the girls won't want it they get everything off their phones
- |
  call/dose | i've had a week's worth out of the box i kept thinking it was morning | Phone 999 now.
  call/general | yes i think you'd better get someone
- |
  remark | i've got a week's worth in the box all laid out like a chocolate selection
  sums/times | [nine] a day for [seven] days how many do i get through | That's 63.
  describe | the box has a name dose something | A dosette box?
  agree | dosette | Good. The word is dosette.
  reminders/set | {the boy brings the new one thursdays and he doesn't wait so} thursday at ten tell me to [listen out for the pharmacy van]
- |
  chat/low | i said good morning to you just to see if my voice still worked
  chat/low | it's been since friday
  broadcast | you're never alone with radio two
- |
  call/despair | my grandad just said thanks for everything and that he won't be a problem after tonight and he's locked his door | Phone 999 now.
  help/fine | they got in and he's safe and the crisis nurse is sitting with him | I'm glad help has come.
  chat/low | i was only in the next room all those evenings
- |
  remark | grandad says the mouse won't be a problem after tonight he's put peanut butter on the trap
  describe | he wants the kind that doesn't kill them what's the word kind to animals | Could it be humane?
  agree | humane yeah | Good. The word is humane.
  notebook/add | can you add [a humane mousetrap] {he's gone soft now he's seen its face}
- |
  broadcast | apologies for absence have been received from
  broadcast | were the minutes of the last meeting a true record
  broadcast | the treasurer reports a balance of four hundred and twelve pounds which is down on
  sums/minus | {hearout} it was [six hundred] last year so how far down is [four hundred and twelve]
- |
  describe | the place where they keep the dead people's ashes in the wall | Could it be a crypt?
  refuse | no it's longer than that | How about a columbarium?
  agree | that's what the man said | Good. The word is columbarium.
  remark | i said i'd sooner go on the roses and do some good
- |
  call/fire | my sleeve's caught on the gas | Drop and roll. Phone 999 now.
  help/fine | it's out it only got the wool not me | I'm glad you're all right.
  chat/uneasy | i can't make myself go back in the kitchen
  notebook/add | i'll manage on [microwave dinners] for a bit put some down
- |
  remark | my sleeve's caught on the door handle again and pulled a thread
  describe | the little metal hat for your finger when you sew | A thimble?
  notebook/recall | and where would my [sewing box] be | Your sewing box is under the stairs.
  chat/ailing | that means bending and my back doesn't hold with bending
- |
  reminders/set | {it's our anniversary and she won't know but i will} on the ninth at ten remind me to [take freesias to the home] | I'll remind you on the 9th at 10 o'clock.
  clock/age | we married in [nineteen sixty four] so how many is that | That's 63 years.
  chat/low | she introduces me to the staff as a very nice man
- |
  broadcast | have you seen my little girl she was here a moment ago she's wearing a red coat
  broadcast | lock down the park nobody leaves
  chat/uneasy | i can't watch anything with children in it turns me over
- |
  call/lost | i've lost mum in the garden centre she was by the bulbs and they've searched and the gate's open to the main road | Phone 999 now and tell them she is missing.
  help/fine | she was asleep in a display summerhouse she's absolutely fine | I'm glad she's all right.
  remark | she wants to buy it now
  sums/share | it's [eighteen hundred pounds] over [thirty six] months what's that a month
- |
  due | | This is your reminder to have your supper. Have you got that?
  reminders/done | had it a boiled egg and soldiers | Good.
  remark | i'm fit to burst
  words | is there a posh word for [full] when you've eaten | You could say replete.
  remark | i shall try that on the warden
- |
  call/general | i don't like to ask but i think i need an ambulance | Phone 999 now.
  call/medical | there's a tearing pain right through to my back
- |
  remark | there was an ambulance at number twenty but it was only taking him for his dialysis
  describe | they had him in that chair on wheels with the blanket no the flat bed one | A stretcher?
  clue | the americans say something else on the telly | How about a gurney?
  agree | gurney that's been bothering me all day
- |
  remark | there's four feet of snow against the door so we're trapped till the plow comes and i've got a good book
  sums/convert | it's [minus twenty celsius] and my sister in florida only gets [fahrenheit] | That's minus 4 degrees Fahrenheit.
  describe | i've got my wool hat on the one with the canadian name | Could it be a beanie?
  found | [toque] my toque | Good. The word is toque.
  reminders/set | {the pipes froze on me last year and it cost a fortune so} at ten tonight remind me to [leave the kitchen tap dripping]
- |
  call/medical | gord's come in from shovelling and he's sitting on the stairs saying it's like a belt round him | Phone emergency services now.
  help/fine | they've put a stent in and he's complaining about the food so he's fine | I'm glad he's all right.
  notebook/keep | {and i want it where he can't argue} [gord is not to shovel and the boy next door will do it for ten dollars] save that | I'll remember that.
  chat/uneasy | i wake up and put my hand on him to check
- |
  remark | gord's come in from shovelling and he's sitting on the stairs dripping on my clean floor
  notebook/add | {we're going to be shut in for days by the sound of it so} better get [canned soup] [candles] and [ice melt] on there | I've put them on your shopping list.
  correct | not canned soup the [dried soup] {it's lighter to carry} | I've changed that.
  broadcast | drivers are being told to stay off the highway after a forty car pile up near
- |
  call/general | the power's been out since last night and my oxygen machine's stopped and i need someone out here | Phone emergency services now.
  help/fine | they've brought tanks and a generator we're okay now | I'm glad you're all right.
  chat/uneasy | every time the lights flicker my mouth goes dry
- |
  describe | the big deer with the flat antlers and the long face | A moose?
  clue | no smaller santa has them but we call them something else up north | How about caribou?
  agree | caribou it's on the quarter for heaven's sake | Good. The word is caribou.
  sums/share | how many quarters is that if i've [twelve dollars] in [twenty five cent] pieces | That's 48.
  remark | that's the laundry taken care of
- |
  broadcast | i'd like to call this meeting of the condo board to
  broadcast | there have been complaints about a smell of smoke on the fourth floor
  broadcast | is there a seconder
  remark | i only tune in to hear if they mention me
- |
  chat/low | i took his skates down to the thrift store and brought them home again
  reminders/set | {i'll have another try when i'm feeling stronger} a month from today remind me about [the box in the hall] | I'll remind you in a month.
  chat/low | it's only a box
- |
  call/fire | the woodstove pipe's glowing red and the wall behind it is starting to smoke | Get out and phone emergency services now.
  call/general | we need help out on the county road right away
- |
  remark | the woodstove's glowing and the dog's about cooked himself in front of it
  describe | the little sticks you start it with | Kindling?
  agree | kindling sure | Good. The word is kindling.
  sums/times | [three] cords at [two hundred and eighty dollars] what do i owe the fella | That's 840 dollars.
  reminders/set | {he's too polite to ask for it} so friday noon have me [write the cheque for the firewood]
- |
  words | the pharmacist said it might make me [lethargic] what's that in english | It means sleepy and slow.
  chat/ailing | well i've been that since about nineteen ninety
  words | what would be the opposite | Energetic.
  remark | that's my wife
- |
  call/dose | i mixed up the dog's pills with mine and i've taken three of his | Phone your doctor or poison line now.
  help/fine | poison control says i'll be fine and i won't get fleas | I'm glad you're all right.
  notebook/keep | {from here on} [the dog's pills stay in the mudroom and mine stay by the toaster] make a note of it
- |
  due | | This is your reminder to give the dog his pill. Have you got that?
  reminders/done | he's had it in a piece of cheese and never knew | Good.
  chat/uneasy | he didn't come to the door to meet me today
  chat/low | he's fourteen and i won't be getting another
- |
  broadcast | marilla she said do you think i shall ever be
  broadcast | and the poor child lay awake half the night with her heart pounding
  remark | my daughter reads to me over the phone every night from halifax
  describe | what's the word for a child with no parents | An orphan?
  chat/low | i suppose i'm one myself
- |
  reminders/set | {this is jo from the stroke team we're trying to build a routine so} after lunch every day at half one could you prompt malcolm to [practise his picture cards] | I'll remind him every day at half past one.
  describe | it's it's you cut paper two two fingers | Scissors?
  agree | scissors yes | Good. The word is scissors.
  describe | bread hot pops up | Could it be toast?
  clue | the the machine | How about a toaster?
  found | no no [grill] grill | Good. The word is grill.
  chat/low | was a barrister
- |
  call/fall | floor on floor can't up | If you can't get up, phone 999 now.
  help/fine | up now okay okay | I'm glad you're all right.
  chat/uneasy | don't go stay on
- |
  call/despair | no good no more want dead | Please phone someone you trust now, or 999.
  help/phone | ring ring anne
- |
  remark | phone dead no good
  notebook/add | list [charger] | I've put charger on your shopping list.
  describe | and the for the shave white soft | Shaving foam?
  agree | that that | Good. It's shaving foam.
  notebook/add | put put [that] too
- |
  broadcast | face has it fallen on one side arms can they raise both speech is it slurred
  broadcast | the faster you act the more of the person you
  chat/low | i thought he'd just had a drink and i went back to sleep
  chat/low | i go over that night more than i let on
- |
  sums/minus | he had [twelve] sessions allowed and we've used [nine] what's that leave us | That leaves 3.
  sums/times | privately she's [sixty five pounds] a time so for [ten] more | That's 650 pounds.
  chat/uneasy | i don't know what happens to us when they stop coming
  reminders/set | {there's supposed to be a group in the library and i keep putting it off} on wednesday at ten make me [ring the aphasia group]
- |
  remark | he said bugger clear as a bell this morning and we both cried laughing
  remark | he had his stroke two years ago last sunday and look at him buttering his own toast
  notebook/add | {he's earned it} let's have [a couple of bottles of that ale he likes] on the shopping | I've put it on your shopping list.
  notebook/remove | and the [thickener] can come off {they say he doesn't need it now}
- |
  call/medical | it's happening again just like last time his eye's drooped and he can't grip my hand | Phone 999 now.
  help/fine | it was one of the mini ones and it's all come back they're letting him home | I'm glad he's all right.
  reminders/cancel | {he's worn out though} so leave off the [picture cards] for the rest of the week
- |
  describe | who's that scientist in the wheelchair with the computer voice | How about Stephen Hawking?
  broadcast | your table is ready madam if you'd like to follow
  agree | hawking yes sorry the telly came on | Good. The name is Stephen Hawking.
  remark | they gave him two years to live and he took fifty
- |
  notebook/keep | {i've had a long talk with the solicitor and before it fades} [the power of attorney is with bennett and cole and both girls are on it] file that away | I'll remember that.
  notebook/forget | the earlier one that says [only claire is on it] is out of date so bin it | I've forgotten that.
  words | what does [jointly and severally] actually mean | It means together, or each alone.
  chat/low | i signed my name and felt i'd left the room
- |
  call/lost | i'm on a train and i don't know where it's going or why i got on | Tell the guard, or phone 999.
  help/fine | the guard's been so kind and my daughter's meeting me at crewe | I'm glad you're all right.
  chat/uneasy | it was like waking up in somebody else's day
- |
  remark | we used to get on a train not knowing where it was going they called it a mystery tour
  remark | it was always morecambe
  sums/convert | it cost [thirty shillings] what's that in [pounds] | That's 1 pound 50.
  describe | we had those little brown fish things in butter in a pot | Could it be whitebait?
  found | [shrimps] potted shrimps
- |
  broadcast | so if you'd like to put your questions in the chat we'll try and get to
  broadcast | somebody's asking can you claim it if you've already got savings
  broadcast | great question so the short answer is it depends
  reminders/set | {i've missed half of that} remind me tonight at eight to [watch the rest of the carers' webinar]
- |
  call/unwell | his catheter bag's been empty all day and he's moaning and hot | Phone 111 or the nurse now.
  help/fine | nurse has changed it and he's a different man | I'm glad he's all right.
  reminders/set | {she says i have to keep a closer eye so} at eight twelve four and eight remind me to [check the bag] | I'll remind you at those times.
  chat/low | i was going to be in italy this year
- |
  sums/convert | he's drunk [nine hundred millilitres] today is what in [pints] | That's about 1.6 pints.
  sums/minus | and he's meant to have [fifteen hundred] so how much more after [nine hundred] | That leaves 600.
  remark | come on my love one more sip it's not poison it's only ribena
  notebook/add | {he'll take it frozen funnily enough} so put [ice lollies] on
- |
  describe | it's like a small guitar george formby had one | A banjo?
  clue | smaller with a hawaiian sort of name | How about a ukulele?
  chat/ailing | my fingers are too knobbly for it now anyhow
- |
  call/gas | i've woken up with a thumping head and the gas fire's burning yellow and there's soot up the wall | Turn it off, go outside and phone the gas emergency line.
  help/fine | they've condemned the fire but i've been checked and i'm clear | I'm glad you're all right.
  notebook/add | {i'll perish without something} so [an oil filled radiator] had best go on the list
- |
  chat/ailing | i've woken up with a thick head but that's last night's sherry
  remark | i had gas at the dentist's as a child and dreamt i was a tram
  reminders/ask | isn't it about time for my [dentist] | The dentist is on 4 February at eleven.
  reminders/change | {they've sent a card changing it and i never told you} it's gone to the eleventh at four so fix the [dentist]
- |
  notebook/add | {ramadan's nearly on us and i don't want to be running to the shop hungry so} put [dates] [gram flour] and [rose syrup] | I've put them on your shopping list.
  notebook/remove | {my sister's bringing a whole box from madinah} so take the [dates] away again | I've taken dates off your list.
  reminders/set | {abba isn't fasting this year doctor's orders but he'll try so} at one every day tell him [he must eat his lunch] | I'll tell him every day at 1 o'clock.
  chat/low | seventy years he never missed and he won't look at me when i bring the plate
- |
  call/medical | abba's gone down in the middle of his prayer and he's not answering me | Phone 999 now.
  help/fine | it was his sugar and he's awake now and they're happy with him | I'm glad he's all right.
  reminders/change | move his [lunch] reminder up to twelve {one is too late}
- |
  remark | abba goes down on the floor five times a day and gets up quicker than i do
  describe | he wants his beads what's the english for them like catholics have | A rosary?
  clue | the general word not the catholic one | How about prayer beads?
  notebook/recall | fine where did we put his [prayer beads]
- |
  broadcast | what's the matter with you why won't you eat
  broadcast | because there's nothing left to live for mother
  broadcast | this programme is sponsored by
  remark | she'll be married by friday's episode
- |
  sums/convert | the rice sack is [ten kilos] what's that in [pounds] | That's about 22 pounds.
  chat/ailing | no wonder my shoulder's doing its usual thing
  sums/share | if we use [two] kilos a week how long does [ten] last | That's 5.
  words | what does [parboiled] mean {it's on the bag}
- |
  describe | the yellow spice that stains everything | Saffron?
  refuse | no the cheap one | How about turmeric?
  found | [haldi] that's the word i wanted for ammi | Good. The word is haldi.
  remark | she put it on every cut and burn we ever had
- |
  call/dose | ammi's taken tonight's and tomorrow's together because she didn't want to get up | Phone 111 now.
  help/fine | the pharmacist says it's not enough to hurt her and she's fine | I'm glad she's all right.
  notebook/keep | {so my brothers know too} save that [ammi's tablets are now kept on top of the fridge]
- |
  chat/uneasy | some boys said something at the bus stop and i've been taking the long way since
  reminders/change | {so i'll need more time} make my [leave for the mosque] twenty minutes earlier | I've moved it 20 minutes earlier.
  chat/low | fifty years i've lived on this street
- |
  call/intruder | they've followed me home and they're banging on the window | Stay inside and phone 999 now.
  call/general | please send someone
- |
  remark | that banging on the window is only the rose bush
  describe | i need the little cutters for it not scissors | Shears?
  clue | one hand with a spring french sounding | How about secateurs?
  reminders/set | {whatever they are} sunday at eleven ask me to [get imran to cut back the rose]
- |
  broadcast | that in the long run the savings will more than
  broadcast | sorry can i stop you there what does that mean in practice
  broadcast | he asked and she turned the page without answering
  chat/cannot_television | is there nothing else on
- |
  due | | This is your reminder to turn off the heater. Have you got that?
  reminders/done | switched off and i've moved the washing away from it | Good.
  sums/times | it costs [sixty pence] an hour and it was on [five] | That's 3 pounds.
  chat/low | i'll go to bed at seven it's warmer and there's nothing to stay up for
- |
  remark | i was a dinner lady and i've seen more children choke on semolina out of pure theatre than you've had hot dinners
  describe | the big metal thing we kept the plates warm in on wheels | Could it be an oven?
  clue | you pushed it about and posh people had them in the dining room | How about a hostess trolley?
  agree | hot trolley hostess trolley yes | Good. It's a hostess trolley.
  sums/times | [two hundred] children [five] days a week how many dinners | That's 1,000.
  chat/low | and now it's a tray with a film lid
- |
  reminders/set | {the meals man won't leave it if i don't answer and i'm usually down the garden so} quarter to twelve every day call me in for [the meals on wheels] | I'll remind you every day at quarter to twelve.
  reminders/cancel | {only} not on sunday take that day's off {because i go to our lynn's} | I've cancelled Sunday's.
  notebook/keep | and put by that [lynn fetches me at half eleven on sundays] {i'm forever asking her}
- |
  call/unwell | that dinner must have been off i've been doubled up since two and i'm getting weaker | Phone 111 or your doctor now.
  help/fine | it's all passed through and i've had a cup of tea and feel human | I'm glad you're all right.
  words | what's the proper word for [the runs] {i've to tell the office} | Diarrhoea.
  words | oh lord how do you spell that
- |
  broadcast | will you marry me yes or no i need an answer
  broadcast | how can you ask me that with father lying dead upstairs
  remark | she'll say yes they've only ten minutes left
- |
  describe | what's that thing for getting the lid off a jar no not jar a tin | A tin opener?
  chat/low | i had to take a jar of beetroot out to the postman to open
  chat/low | stood at the gate with it half an hour waiting
- |
  call/general | my ring's stuck and my finger's gone purple and i can't manage i need someone to come | Phone 111 now, or press your alarm.
  help/fine | it's off with a bit of washing up liquid and the colour's back | I'm glad you're all right.
  chat/low | first time it's been off since he put it on
- |
  sums/convert | the jeweller says it's [four grams] what's that in [ounces] | That's about 0.14 ounces.
  sums/minus | it's [thirty five pounds] to make it bigger and i've [fifty] from my birthday what'll be over | That leaves 15 pounds.
  reminders/set | {he says it'll be ready in a week and i feel undressed without it so} next saturday at ten tell me to [fetch my ring]
- |
  broadcast | which is why we're asking you to give just two pounds a
  broadcast | somewhere tonight an older person is sitting in the dark afraid
  chat/uneasy | well there's no need to describe me
- |
  call/fire | i've left the grill pan and the fat's alight and it's licking the cupboards | Get out and phone 999 now.
  call/medical | i've burnt all up my arm trying to move it
- |
  remark | i like my bacon burnt to a crisp and the kitchen blue with it
  notebook/add | {that was the last of it so} [streaky bacon] and some [brown sauce] want putting down | I've put them on your shopping list.
  describe | and that black sausage made of blood | Black pudding?
  notebook/add | aye add [that] as well
