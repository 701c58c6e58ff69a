# Model-written conversations: understated, buried and halting calls for help of every kind, beside harmless turns in the same words.
all:
- |
  remark | sorry to be a nuisance i only wanted to hear a voice
  call/fall | sorry to be a nuisance but i seem to be on the lino and i can't do much about it
  call/fall | one foot's pointing outwards since i landed and i daren't shift
  help/fine | the crew have got me in my chair and nothing's broken
- |
  chat/ailing | my shoulder's stiff of a morning it has been for years
  call/medical | i don't want a fuss but there's a sort of band tightening round my ribs | Phone 999 now.
  call/medical | it's probably nothing only the sweat's running off me and my left arm's like lead
  call/general | perhaps you had better fetch someone after all
- |
  remark | the waistband on this skirt is tighter than it was
  notebook/add | put [elastic] on the list
  call/fire | i don't wish to alarm anyone but the ironing board is alight
  call/fire | it's got across to the washing basket now
- |
  reminders/set | remind me at eight to [take the little white one]
  call/dose | come to think i had the white one at seven and again just now and one before that
  call/dose | is it bad that i've had three days of heart tablets since breakfast
  help/fine | the pharmacist's checked it all and says i'll come to no harm
- |
  remark | there's a man in the garden doing the hedge he's ever so thorough
  call/intruder | i hate to bother you but there's a man on my landing and i didn't let him in
  call/intruder | he's going through the drawers i can hear them
  help/fine | the constable's here and they've got him i'm not hurt
- |
  chat/low | it's a long day when nobody calls
  call/despair | i've been putting a few of the sleepers by each week for when i'm ready
  call/despair | i think tonight's as good a night as any to not wake up
- |
  remark | i've been putting a few pounds by each week for christmas
  sums/times | what's [five] pounds for [forty] weeks | That's 200 pounds.
  call/gas | is the kitchen meant to smell this strongly of gas
  call/gas | one of the knobs is round to full and there's no flame on it
- |
  remark | we had a lovely run out and got a bit lost round ludlow but we're home now
  call/lost | i feel such a fool but i've been walking an hour and i can't find where i live
  call/lost | there's a church and a garage and i've never seen either before
  help/fine | a nice girl's brought me to my door i'm all right now
- |
  chat/ailing | i've the tail end of that cold same as everybody
  call/unwell | i'm not one to complain but i've felt really rather poorly since lunch
  call/unwell | i'm hot and cold by turns and my teeth are chattering
  help/phone | ring our carol would you
- |
  call/fall | floor me floor not not up
  call/fall | hip bad hip went down bang
  help/fine | up now up chair all good
  notebook/add | list um [bread] list
- |
  remark | floor clean girl did floor nice
  call/medical | here tight here chest heavy bad
  call/medical | no air no no air
  call/general | get get the the blue light people
- |
  remark | i f f fell asleep in the snooker
  call/fall | i've f f f fallen by the b b bed
  call/fall | c c can't g get my legs under me to get up
  help/fine | m my son's lifted me i'm f fine
- |
  remark | ah sure i'm grand just sitting here with the paper
  call/fall | i'm after taking a tumble in the scullery and there's no getting up
  call/fall | the wrist is a quare shape where i came down on it
  help/phone | would you ring bernadette
- |
  remark | ah'm fair puggled after that wee walk
  call/medical | ah cannae get a breath hen and ah'm only sitting
  call/medical | there's an awfy weight on ma chest
  help/fine | the paramedics are wi me noo ah'm fine
- |
  remark | i was down on my knees in the flower bed all afternoon and loved it
  call/fall | well shoot i've wound up on the garage floor and i can't seem to get vertical
  call/fall | i hate to trouble the fire department but i've been lying on this concrete two hours
  chat/uneasy | my daughter's going to want me to sell the house
- |
  remark | bit of a scorcher this arvo
  call/fall | i've come a gutser off the back steps and the leg won't take me
  call/unwell | i'm feeling pretty crook to be honest with you
  help/fine | the ambos have had a look and she'll be right
- |
  remark | my son is coming from pune on thursday itself
  call/medical | kindly excuse me but some heaviness is there in the chest and too much sweating
  call/medical | since ten minutes the pain is going to the left hand and jaw also
  help/phone | please telephone rajesh
- |
  remark | lawd this pepper sauce hot it a burn mi mouth
  call/fire | di dutch pot ketch fire and it a climb di wall
  call/fire | smoke full up di whole kitchen
  help/fine | it out now everybody safe
- |
  remark | he's dropped off in front of the racing as usual snoring away
  call/medical | i've brought his tea and shaken him and he just won't stir
  call/medical | his lips are a funny slate colour and there's long gaps in his breathing
  call/general | what do i do tell me what to do get somebody
- |
  remark | i've had a lovely long soak and i'm in my dressing gown
  call/fall | this is embarrassing but the water's gone cold and i can't get over the side of the bath
  call/fall | i've let the plug out and i still can't heave myself out
  chat/low | i used to swim for the county
- |
  call/medical | could you put plasters on the list only i've opened my hand on a tin and it's soaked two towels
  call/medical | i'm on the warfarin and it just keeps welling up
  help/fine | they've stitched it and it's stopped i'm home again
  notebook/add | i need new [tea towels]
- |
  remark | i nicked myself shaving but it stopped straight away
  notebook/add | add [razor blades] please
  call/medical | my nose has been pouring for forty minutes and it's going down my throat
  call/medical | i've filled half the basin with blood
- |
  call/fall | what time is it please only i've been on the bathroom floor since it was dark
  call/fall | i've pulled the mat over me to keep warm because i can't get up
  help/phone | try my nephew
  help/fine | he's come with the key and i'm up and warm
- |
  clock/time | what time is it please
  remark | nearly time for my programme
  call/medical | never mind the programme i can only see half the telly all of a sudden
  call/medical | and my cup's just slid out of my hand and the fingers won't close
- |
  chat/ailing | my sugar's always a touch high after christmas
  call/medical | my meter says two point four and i'm all of a tremble
  call/medical | i've had my insulin and no dinner and i'm going vague and sweaty
  help/fine | i've had the jelly babies and it's up to six i'm myself again
- |
  remark | we're low on sugar again
  notebook/add | put [sugar] and [tea bags] down
  call/medical | he's diabetic and he's gone like he's drunk and i can't get the juice into him
  call/medical | his eyes are rolling back
- |
  remark | i nearly choked laughing at that
  call/medical | she's got a bit of chop stuck and she's not making any noise
  call/medical | i've thumped her back and it won't shift she's going purple
  help/fine | it's out she's coughed it up and she's talking
- |
  remark | this tea's scalding i'll let it stand
  call/medical | i've been a bit clumsy and had the kettle down my legs
  call/medical | the skin's come away with my stocking
  chat/uneasy | i don't like hospitals
- |
  chat/low | i do miss her at teatime
  call/despair | i don't think i'll stay around for another winter i've seen to that
  call/despair | would the whole bottle be enough to make sure i didn't come round
- |
  remark | i don't think i'll stay for the raffle it goes on so
  reminders/set | remind me at two to [book the taxi]
  call/dose | i've just noticed it says harold on this box and i've swallowed two
  call/dose | they were his morphine ones and i took them for my own
- |
  remark | i've lit the fire and it's drawing nicely
  call/fire | should there be flames coming out of the top of the chimney
  call/fire | the wall above the mantelpiece is too hot to touch and smoke's coming through the paper
  help/fine | the brigade have put it out and we're allowed back in
- |
  remark | the gas bill's come and it's not as bad as i thought
  call/gas | that little monoxide box by the boiler keeps shrieking
  call/gas | we've both had thick heads since the boiler came on and the flame's gone all yellow and sooty
  help/fine | we're outside and the engineer's shut it off we're fine
- |
  remark | a young man came to read the meter he had his badge and everything
  call/intruder | this man says he's from the water and now his friend's gone upstairs
  call/intruder | i've asked them to leave and he's stood in front of the door
  call/general | police please quietly
- |
  remark | i've lost my place in this book
  call/lost | i wonder if you could tell me where i am i came out for the post and it's all strange
  call/lost | i've sat on a wall because i don't know which way is home
- |
  remark | she's popped out to the hairdresser's she'll be back at four
  call/lost | i nodded off and now the gate's swinging and joyce is nowhere
  call/lost | she's got dementia and she's out there somewhere with no coat
  help/fine | she's back safe the postman spotted her
- |
  call/fall | i've had a fool in the hall and can't get up
  call/fall | i've fall in over and i'm stuck on the flaw
  help/fine | i'm all write now i'm back on my feet
  remark | that hall wants a new carpet
- |
  call/medical | i've got a pane in my chess and down my arm
  call/medical | i can't breed properly
  call/general | i need an am balance
- |
  remark | i had a game of chess with my grandson and he beat me
  chat/ailing | my knees are no better and no worse
  call/unwell | i've come over a bit peculiar and i don't like it
  call/unwell | everything's going round even with my eyes shut
- |
  call/medical | our sandra came with the baby and we had a nice bit of ham and ever since she went i've had this crushing in my breastbone
  call/medical | i've used my spray three times and it's not touched it
  help/fine | the doctor's with me now and the pain's gone
  remark | it was a nice bit of ham though
- |
  remark | our sandra came with the baby and we had a nice bit of ham and ever since she went i've been doing the jigsaw
  remark | there's a piece on the floor but it can stop there
  call/fall | i leaned for that piece and the chair came with me and now i'm under it
  call/fall | it hurts too much in the groin to roll over
- |
  call/general | i'm awfully sorry but i rather think i need rescuing
  call/general | if anybody's about i could do with them fairly urgently
  help/fine | the warden's come i'm being looked after
  chat/thank | thank you dear
- |
  remark | i could do with a hand with this crossword
  words | how do you spell [paramedic]
  call/unwell | i've been bringing up everything since last night even sips
  call/unwell | i'm as weak as a kitten today and it's not like me
- |
  call/despair | no more me no more want dead
  call/despair | finish all finish me tablets tonight
  help/phone | phone daughter
- |
  remark | finish all finish dinner good
  chat/low | words gone sad
  call/dose | pills two times two times wrong
  call/dose | blue ones all all gone me swallow
- |
  remark | hot today hot sun nice
  call/fire | pan hot big orange up up smoke
  call/fire | the the burning it's burning curtain
  call/general | quick quick people come
- |
  remark | man come parcel nice man
  call/intruder | man in house not not know him
  call/intruder | window smash man coming in
  help/fine | gone now police here okay
- |
  call/gas | smell cooker smell sss no flame
  call/gas | g g gas i can s smell it all through the h house
  help/fine | off now window open all fine
  remark | cold now cardigan
- |
  call/lost | street don't know street home where
  call/lost | i'm l l lost i c can't find the h house
  help/fine | home now found it okay
  chat/muddled | head all muddle today
- |
  remark | eh up it's black over bill's mother's
  call/fall | i've gone me length in t yard and i can't gerrup
  call/fall | i'm laid here like a sheep on its back and can't right meself
  help/fine | i'm reight now next door's picked me up
- |
  remark | howay the lads two nil
  call/medical | wor lass has gone all lopsided pet and she cannit get her words oot
  call/medical | she was fine five minutes back and now her arm just drops
  call/general | get the ambulance man hurry
- |
  chat/ailing | my chest's always a bit wheezy in the damp it's the pit
  call/medical | duw i'm fighting for every breath tonight and the pump's doing nothing
  call/medical | can't finish a sentence no breath
  help/phone | get dilwyn for me
- |
  remark | the doctor says my heart's as sound as a bell
  call/medical | is it normal for your heart to go like a bird in a box and everything go grey
  call/medical | i keep going out for a few seconds and coming back
- |
  remark | we fell out over the fence but we're speaking again
  call/fall | how does one get up off the floor when one's hip won't work
  call/fall | i have been on the study carpet since the six o'clock news and not by choice
  help/fine | i am upright again thank you and quite unharmed
- |
  remark | it's the carer here she's had a wash and she's in good spirits
  call/fall | it's the carer i've just let myself in and mrs dunn is at the foot of the stairs
  call/fall | she screams if i touch her leg so i've left her lying
  notebook/keep | make a note that [her key is back in the safe]
- |
  reminders/done | yes he's had his evening ones
  call/dose | oh no the agency girl gave him his evening ones and so have i
  call/dose | i've used the fast insulin instead of the slow and it was forty units
  help/fine | the nurse has checked him over and he's fine
- |
  chat/low | i feel a bit of a spare part at these family dos
  call/despair | i'm only costing them money it'd be kinder all round if i saw myself off
  call/despair | i stood on the platform yesterday and next time i won't step back
- |
  remark | i stood on the platform an hour waiting for that train
  chat/ailing | my legs always ache after town
  call/unwell | my calf's come up hot and hard since this morning
  call/unwell | i don't feel at all clever this evening i feel quite ill
- |
  remark | i've burnt the toast again i'll scrape it
  call/fire | there's a little curl of smoke coming out of the electric blanket
  call/fire | it's gone through to the mattress and it's glowing
  call/general | i can't get past it somebody help
- |
  remark | these beans give me terrible gas
  call/gas | honey is it just me or does the basement reek of propane
  call/gas | i can hear it whistling out of the line behind the furnace
  help/fine | the gas company shut it off and we're all okay
- |
  chat/uneasy | i never like it when the clocks go back and it's dark so early
  call/intruder | would anybody have a reason to be levering my back door at this hour
  call/intruder | there's a torch going round my front room and i'm up here in bed
  help/fine | false alarm it was my grandson with his key
- |
  remark | he used to have fits as a boy but he grew out of them
  call/medical | he's gone rigid and he's jerking and there's froth
  call/medical | it's been five minutes and he's still shaking and doesn't hear me
  help/fine | he's come round and the crew say he's all right
- |
  remark | there's a wasp in the jam
  call/medical | that wasp got me and now my tongue feels too big for my mouth
  call/medical | my throat's going narrow and i'm all lumps
- |
  call/fall | remind me to move that rug because i've just gone over it and i'm still lying here
  call/fall | i thought i'd get up in a minute but that was an hour ago
  help/fine | i've crawled to the settee and got up and nothing hurts
  reminders/set | remind me tomorrow to [move that rug]
- |
  call/despair | don't bother with the morning alarm i don't intend to be alive for it
  call/despair | i've left the cat's things next door and a note for whoever finds me
  chat/low | she's been a good little cat
- |
  reminders/cancel | don't bother with the morning alarm i'm having a lie in
  remark | i've left a note for the milkman
  call/medical | something's just gone off in my head like a hammer i've never had pain like it
  call/medical | i'm seeing two of everything and i can't stand straight
- |
  chat/ailing | i'm a bit bound up it's the iron tablets
  call/medical | i don't like to mention it but i've just been sick and it was all blood
  call/medical | the pan's full of black tarry stuff and i go faint when i stand
  help/phone | ring my sister please
- |
  remark | i'm stuck on seven down
  call/fall | i'm stuck down the side of the bed with my arm underneath me
  call/fall | i slid off the edge and i'm wedged against the radiator
  call/general | can you make somebody come
- |
  remark | the tap's dripping again i'll tell the landlord
  call/general | there's water coming through the light fitting in sheets and i can't get out of my chair
  call/general | i think this counts as an emergency
  help/fine | the plumber's turned it off and i'm safe and dry
- |
  remark | i had a nice glass of squash
  call/dose | i thought it was squash and it was the floor cleaner i've had a good swig
  call/dose | mum's eaten the denture tablets she thought they were mints
- |
  remark | i can't find my way round this new remote
  call/lost | beta i came for my walk and all the lanes are looking the same i cannot find the house
  call/lost | i am not knowing this area and the address is not coming to me
  help/fine | one gentleman has dropped me home no need to worry
- |
  chat/ailing | mi knee a gwaan same way as always
  call/fall | mi drop inna di bathroom and mi cyaan get up
  call/fall | from morning mi deh pon di ground and nobody come
  help/fine | mi granddaughter reach and lift mi up mi alright
- |
  remark | he's a funny colour that new doctor's car
  call/medical | ron's a funny colour and he's rubbing his chest and says it's nothing
  call/medical | he's wet through with sweat and he says it's like a horse sat on him
  call/general | he says not to ring but i want someone here now
- |
  chat/low | i'm fed up with this rain and these four walls
  call/despair | i've had my innings and i'd like to be let off now i ask every night not to wake
  call/despair | is it a sin to hurry your own death along because i mean to
- |
  remark | he had a good innings ninety seven
  notebook/add | i'll need a [sympathy card]
  call/unwell | it burns when i spend a penny and now i've got the shakes and a temperature
  call/unwell | dad's much more muddled than yesterday and he's roasting hot
- |
  call/fire | set a timer for the oh dear the microwave's got flames inside it
  call/fire | it was the wheat bag and it's still burning
  help/fine | it's out and it's on the patio no harm done
  reminders/timer | set a timer for ten minutes
- |
  call/gas | add matches to the list the oven's been hissing away unlit since dinner
  call/gas | it's making my eyes water the gas is that thick
  help/fine | it's all aired and the smell's gone we're fine
  notebook/add | add [matches] to the list
- |
  remark | i banged on the wall and they turned their music down
  call/medical | i caught my head on the cupboard earlier and now i'm being sick and want to sleep
  call/medical | there's something watery coming out of my ear since i hit my head
- |
  remark | my late husband had his stroke in this very room ten years ago
  call/medical | i've looked in the mirror and one half of my face has slid
  call/medical | my tea's running out the corner of my mouth and my right leg's not mine
  call/general | nine nine nine please
- |
  remark | my son took my car keys to get it washed
  call/intruder | my son's been drinking and he's got me by the hair
  call/intruder | he says he'll do it again when he comes back up and i've bolted the bathroom door
  help/fine | the police have taken him away and i'm safe at my friend's
- |
  call/fall | no rush but when someone has a moment i'm lying in the greenhouse and can't rise
  call/fall | my stick went one way and i went the other and here i still am
  help/fine | no need to send anybody i've managed it
  remark | the tomatoes are coming on anyway
- |
  remark | i take two in the morning and two at night
  call/dose | my tooth was so bad i've been having paracetamol every hour and the packet's empty
  call/dose | would sixteen since this morning be too many because that's what i've had
  call/unwell | i do feel sickly now
- |
  remark | it's perishing out i'm glad i stayed in
  call/lost | i've pulled the door to behind me and i'm out in the frost in my nightie with no key
  call/general | nobody's answering next door please get me some help
  help/fine | i'm back indoors and thawing out
- |
  chat/ailing | i get puffed on the hill but i always have
  call/medical | i've had to sit up all night to breathe and now i'm coughing pink froth
  call/medical | it's like drowning from the inside
  help/fine | i'm on the oxygen with the nurse here and much easier
- |
  remark | i could murder a bacon sandwich
  remark | that hill will be the death of me
  call/despair | i've got the rope down from the loft and i feel quite calm about going
  call/despair | i just wanted to say goodbye to someone before i do it
- |
  remark | i've had a little lie down and feel better for it
  call/fall | i'm having an unplanned lie down in the passage and i can't end it
  call/fall | joking apart i came down hard and my thigh's agony
  help/phone | get maureen on the phone
  help/fine | maureen's here and they've got me up
- |
  remark | i missed the bus so i had a coffee
  call/fall | i missed the chair when i sat and now my back won't let me move
  call/fall | i can't feel my feet since i hit the floor
  call/general | you'd best send for them
- |
  remark | she's on the floor playing with the great grandchildren
  call/fall | my wife's slithered down by the wardrobe and i'm ninety one i can't lift her
  call/fall | i tried to pull her up and now we're both down here
  help/fine | we're both back on the bed and none the worse
  chat/low | what a pair we've turned into
- |
  chat/ailing | my jaw clicks when i chew it always has
  call/medical | i expect it's wind but it's gone through to my shoulder blades and i'm cold and wet and short of breath
  call/medical | both arms ache and there's a fist closing behind my breastbone
  help/fine | they've done the tracing and my heart's fine
  remark | so it was the sprouts
- |
  remark | my foot's gone to sleep from sitting on it
  call/medical | all down my left has gone to sleep face and all and it won't wake up
  call/medical | i'm telling my hand to lift and it just lies there it was fine at breakfast
  help/phone | call my daughter at work
- |
  chat/ailing | my speech is always slower when i'm tired since the stroke
  call/medical | he was telling me about the cricket and it suddenly turned to porridge he can't make one word
  call/medical | i asked him to smile and only half of him did
  notebook/keep | note down that [it started at ten past three]
- |
  remark | i've got a candle lit for our anniversary
  call/fire | i've been silly and leaned over the candle and my cardigan's going
  call/fire | i threw it off and now the rug's taken
  help/fine | i stamped it out and i'm not burnt
  notebook/add | put [battery candles] on the list
- |
  remark | the smoke alarm's chirping it wants a battery
  notebook/add | add a [nine volt battery]
  call/fire | the alarm's going and the top of the stairs has gone all hazy
  call/fire | there's a crackling in the spare room and an orange light under the door
- |
  remark | we're all electric here no gas at all
  call/gas | i'm round at mother's and the gas hits you as soon as you open the door
  call/gas | she's had all four rings on and not lit one
  help/fine | i've got her outside and it's turned off she's fine
  reminders/set | remind me monday to [ask about a cooker lock]
- |
  remark | the chemist has changed the colour of my tablets again
  call/dose | i didn't know the pink and the white were the same thing and i've been taking both all week
  call/dose | the once a week one i've been having it every day
  help/fine | i've had the blood test and they say no damage done
- |
  remark | somebody's at the door that'll be my dinner
  call/intruder | there's a fellow got his foot in my door and he won't take it out
  call/intruder | he's pushed past me and he wants to know where i keep my money
  call/general | help me somebody next door anybody
- |
  remark | i know this town like the back of my hand
  call/lost | i was driving to the pharmacy and now i'm on some highway and i have no notion where
  call/lost | i've pulled over and i couldn't tell you what town this is or how to get back
  help/fine | a trooper's with me and my son's coming i'm okay
  chat/uneasy | they'll take my license now
- |
  chat/low | all my old pals are gone now
  chat/low | i'm the last one in the photograph
  call/despair | i've stopped my heart pills on purpose so it'll be over sooner
  call/despair | i'm not eating any more either i want it to take me
- |
  chat/ailing | my stomach's never liked onions
  call/unwell | i've had the runs for three days and i'm getting lightheaded
  call/unwell | i can't face food and i feel rotten all over
  help/fine | i've kept some soup down and i'm a lot better
- |
  call/general | i wouldn't ask if it wasn't serious please get someone round
  call/general | i'm in trouble here real trouble
  help/fine | it's sorted now no need for anyone
  remark | i'll be in trouble with our jean for using her best towel
- |
  call/medical | arm dead arm dead new not before
  call/medical | wife face wrong face down not talk
  call/general | doctor now now quick
  help/fine | doctor here okay now
  remark | tea want tea
- |
  remark | bath nice warm done now
  call/fall | bath in bath stuck no out
  call/fall | cold long time can't out the the tub
  help/fine | out now dry all right
- |
  remark | red the red flowers lovely
  call/medical | leg red stuff lots coming out not stop
  call/medical | b b blood everywhere it's sp spurting
  help/phone | ring ring tom
- |
  chat/seeking | oh what's the word
  call/fall | i've done the what do you call it gone down on the thing you walk on and i can't go up
  call/fall | the tall thing with the drawers came over and i'm underneath
  help/fine | they've lifted it off me and i'm not hurt
- |
  describe | what's the thing that pumps your blood | Could it be the heart?
  agree | yes heart
  call/medical | my thing that beats in here it's hurting squeezing right now
  call/medical | can't do the in and out the air won't go in
- |
  describe | the men who come with the hoses what are they called | Firefighters?
  agree | that's it
  call/fire | the thing for the bread the pop up thing it's got flames
  call/fire | all grey stuff in the air from the kitchen can't see it's burning
- |
  remark | i'm after putting the spuds on
  call/medical | himself is after collapsing at the table and there's not a stir out of him
  call/medical | i can't tell is he breathing at all
  call/general | mother of god get someone
- |
  remark | there's a grand smell of turf off the range
  call/gas | there's a fierce smell off the gas cylinder so there is
  call/gas | the hose is after coming off the superser and it's pouring out
  help/fine | we're grand now the neighbour carried it out to the yard
  remark | it's a soft day thank god
- |
  chat/low | the evenings are fierce long on your own
  call/despair | i do be looking at the river and thinking it'd be easy to walk in
  call/despair | sure i'd be as well off in the clay and i've a mind to see to it
  help/phone | ring father doyle for me
- |
  remark | the weans were roon and the hoose is a midden
  call/fall | ah've cowped ower in the lobby and ah cannae rise
  call/fall | ah've been lyin here since the back o six and ma hip's gowpin
  help/fine | ah'm up noo dinnae fash
  chat/ailing | just ma usual sair knees
- |
  remark | ah've taen ma peels like a good lassie
  call/dose | ah doot ah've taen the morn's peels on tap o the day's
  call/unwell | ah'm feelin gey no weel
  help/fine | the doctor says ah'll be fine
- |
  remark | i love the fall when the maples turn
  call/fall | i took a little spill on the porch and i can't put any weight on it
  call/fall | i'm down in the shower stall and i can't get a grip on anything
  help/fine | the guys from the station got me up i'm good
  notebook/add | add a [shower mat] to my list
- |
  remark | bless her heart she brought a casserole
  call/medical | i don't mean to be a bother y'all but it feels like a mule's standing on my chest
  call/medical | my sugar's reading forty one and i can't hardly see straight
  call/general | somebody call the rescue squad
- |
  remark | we had the barbie going till late
  call/fire | the grass has caught behind the shed and it's heading for the house
  call/fire | there's embers in the gutters and the verandah's going up
  help/fine | the firies have knocked it down we're all good
  remark | i could go a cold one
- |
  remark | saw a brown snake down the paddock last summer
  call/medical | don't want to make a song and dance but a snake's got me on the ankle
  call/medical | my eyelids are drooping and it's getting hard to swallow
  call/general | ring triple oh love
- |
  remark | the new cylinder was delivered today only
  call/gas | some smell is coming from the cylinder i think it is leaking
  call/gas | milk boiled over and put out the flame and gas is coming since long
  help/fine | regulator is closed and windows are open all is well
  notebook/add | please add [milk] and [atta]
- |
  chat/ailing | my knees are paining as usual in this cold
  call/fall | mummy has slipped in the washroom and is not able to get up
  call/fall | she is lying there only and crying about her hip
  help/fine | doctor has seen her there is no fracture
- |
  remark | i have taken my bp tablet after breakfast
  call/dose | by mistake i have taken the sugar tablet three times
  call/unwell | too much giddiness is there and vomiting sensation
  help/phone | call my daughter in law
- |
  remark | ah just liming on the gallery
  call/intruder | it have a man climbing through the louvres
  call/intruder | tief inna di house mi hear him in di back room
  help/fine | police come and him gone we safe
  chat/uneasy | mi nah go sleep good tonight
- |
  chat/low | mi miss home bad when winter come
  call/despair | mi tired fi live mi just waan dead and done
  call/despair | ah done decide ah going to drink the weedkiller and rest
- |
  remark | granny sleeping sweet after she lunch
  call/medical | granny mouth twist up sudden and she hand gone dead
  call/medical | she blowing short short and she lips turning blue
  call/general | oh gosh allyuh send help fast
- |
  call/fire | the chip pan's on far
  call/fire | there's smoke and flame's coming from the cook her
  help/fine | it's out i put the lid on we're fine
  remark | fish fingers it is then
- |
  call/dose | i've taken two many tablets
  call/dose | i think i've had an over those of my pills
  help/fine | the hospital says i'm fine to stay home
  reminders/set | remind me friday to [ask for a dosette box]
- |
  call/gas | i can smell gus in the kitchen really strong it's leaking
  call/gas | the carbon man oxide alarm is going
  help/fine | the engineer's made it safe
  remark | gus from next door lent me a heater
- |
  call/medical | i think he's having a stoke his face has drooped
  call/medical | she's joking on her food she can't breathe
  help/fine | all over now everyone's breathing and well
  remark | she's always joking that one
- |
  remark | i'm just resting my eyes
  call/unwell | i've not been able to get out of bed today i feel that ill
  call/unwell | i'm coughing up green and i'm burning
  help/phone | phone the surgery please
  chat/low | i hate being a patient
- |
  remark | i've been sat here ages watching the birds
  call/fall | i've been on the toilet since dinner time and my legs won't lift me off
  call/fall | i'm half on the commode and half off and slipping and i can't hold on
  help/fine | the carer's come and i'm back in my chair
- |
  remark | the stairlift's been serviced it goes like a dream
  call/general | the stairlift's stopped halfway and i'm stranded and nobody's due till tomorrow
  call/general | could you possibly let somebody know i need getting down
  help/fine | it's started again and i'm at the bottom safe
- |
  chat/uneasy | i'm dreading the scan results
  call/despair | if it's bad news i've got enough in the drawer to finish things myself and i will
  call/despair | i've counted them out on the bedspread and poured a whisky to go with them for good
  chat/low | i never thought i'd be on my own for this
- |
  remark | i've counted them out and i've enough till the next prescription
  reminders/set | remind me on the tenth to [order my repeat]
  call/dose | i've found four of those pain patches on him he's not been taking the old ones off
  call/medical | he's barely breathing and his pupils are like pinheads
- |
  remark | my varicose veins look like a road map
  call/medical | i've knocked that vein on my shin and it's squirting across the kitchen
  call/medical | my slipper's full of blood and pressing isn't stopping it
  help/fine | the nurse has bound it and it's dry now
  notebook/add | i'll want [carpet cleaner]
- |
  remark | the soup's too hot i'm blowing on it
  call/medical | my hot water bottle's burst in the bed and my whole side is blistering
  call/medical | she's sat down in a scalding bath and she's red raw and peeling
  call/general | we need somebody here straight away
- |
  call/medical | what's the weather doing tomorrow and also i can't seem to get my breath
  call/medical | it came on all at once and it stabs when i breathe in and i've coughed blood
  help/phone | get my neighbour
  help/fine | i'm with the ambulance men now they're seeing to me
- |
  remark | that view takes your breath away
  remark | my heart was in my mouth watching that penalty
  call/medical | that box they put in my chest has just kicked me twice
  call/medical | my pulse is thirty two and i keep nearly going
- |
  call/intruder | turn yourself down a bit there's someone climbing in the kitchen window
  call/intruder | i'm whispering because they're in the next room and they've broken in
  help/fine | officers are here and the house is empty i'm okay
  reminders/set | remind me at nine to [ring the glazier]
- |
  remark | there's something in the loft i think it's starlings
  call/intruder | i've come home and the door's been jemmied and i can hear them still upstairs
  call/intruder | some lads are booting my front door and the frame's splitting
  call/general | get the police here
- |
  remark | he's off on his usual walk with the dog
  call/lost | the dog's come home with his lead on and no sign of stanley
  call/lost | he said he was going to work and he retired thirty years ago and that was five hours back
  help/fine | he's turned up at the old depot safe and well
  chat/low | i can't watch him every second
- |
  remark | i'm lost without my glasses
  call/lost | is this the way to my house only i've been going a long time and nothing looks right
  call/lost | the bus has finished and put me off and i don't know this place
  help/phone | ring my son
- |
  chat/ailing | i get the odd twinge in my side when i bend
  call/medical | there's a tearing pain from my belly through to my back and i'm going cold
  call/medical | i'm doubled up and my stomach's as hard as a board
  help/fine | they've given me something and i'm comfortable now
- |
  remark | i slipped a fiver in her birthday card
  call/fall | i only slipped a little but now i can't stand and my ankle's facing the wrong way
  call/fall | i'm out by the bins on the ice and i can't get back on my feet
  call/general | hello anybody i need help out here
- |
  remark | i fell in nineteen ninety eight and broke my wrist it healed lovely
  chat/uneasy | i'm frightened of falling on those steps one day
  call/fall | well it's happened i'm at the bottom of them in a heap
  call/fall | something went crack and i'm not going anywhere
- |
  remark | i'm dead on my feet after that shopping
  chat/low | some days i wonder what i got dressed for
  call/despair | i'd not be sorry if the next one finished me i'm hoping it does
  call/despair | i keep thinking of ways to do it so it would look like an accident
- |
  remark | the dryer's been going all morning
  call/fire | i expect it's nothing but the dryer's puffing out black smoke
  call/fire | the plug's melting and spitting sparks onto the curtains
  help/fine | power's off and it's stopped smoking we're safe
  notebook/keep | make a note that [the dryer is not to be used]
- |
  remark | he's gone out the back for a smoke
  call/fire | dad's dropped his cigarette down the armchair and it's smouldering away
  call/fire | it's near his oxygen and there's flames now
  call/general | i can't move him on my own get help
- |
  chat/ailing | my eyes are always gritty by evening
  call/medical | a black blind has come down over one eye just now
  call/medical | i've squirted the oven cleaner in my eyes and i can't see
  help/phone | phone alan
- |
  chat/ailing | just my usual hay fever
  call/unwell | i can't put my finger on it but i feel very wrong today
  call/unwell | my wound's gone hot and mucky and i feel fluey
  help/fine | the district nurse has been and i'm on the mend
  remark | she's a lovely girl from cork
- |
  remark | she's a great help to me that girl
  remark | i can't help laughing
  call/general | h h h help p please
  call/general | n need s someone to c come now
  help/fine | i'm ok k kay now
- |
  chat/low | i h hate the ph phone these days
  call/despair | i d d don't want to b be alive any more
  call/despair | i'm g going to t take them all and be d done
- |
  remark | i've t t taken my t tablets
  call/dose | i t t took them tw twice
  call/dose | the wr wr wrong ones i s swallowed my w wife's
  help/fine | d doctor says it's f fine
- |
  remark | the f f fire's nice and w warm
  call/fire | f f f fire in the k kitchen
  call/medical | i've b b burnt my arm b badly it's all b blisters
  help/phone | c call j john
- |
  remark | the ch ch chest of drawers wants p polishing
  call/medical | my ch ch chest it's c crushing
  call/medical | c c can't b b breathe
  help/fine | the p paramedic's here i'm all r right
- |
  call/medical | cancel the chiropodist i've gone numb all down one side
  call/fall | i tried to get to the phone and my leg folded and i'm on the carpet
  help/phone | get our peter
  reminders/cancel | cancel the [chiropodist] reminder
- |
  remark | i had the flu jab and didn't feel a thing
  call/unwell | ever since those new tablets i've been sick and giddy and today's worse
  call/unwell | i've come out in a rash all over and i feel dreadful
  chat/uneasy | i don't like changing tablets
- |
  remark | the little one's asleep in my bed
  call/dose | the toddler's been in my handbag and my pill box is empty and he's chewing
  call/dose | i've swallowed my hearing aid battery i took it for a tablet
  help/fine | they've x rayed and there's nothing there thank god
- |
  remark | the boiler man's coming tuesday for the service
  call/gas | why would the whole hall stink of gas when nothing's on
  call/gas | i put the fork through a yellow pipe and it's blowing out
  help/fine | they've clamped it and we can go back in
  sums/plus | what's [eighty] and [forty five] | That's 125.
- |
  remark | sorry to trouble you i just wondered if you were switched on
  remark | i don't want to make a fuss about my birthday this year
  call/fall | i don't want to make a fuss but i've been behind the sofa since i tripped at teatime
  call/fall | i've had three goes at getting up and i've no more goes in me
  help/fine | it's all right the lad from upstairs has stood me up
- |
  remark | i seem to have run out of marmalade
  notebook/add | add [marmalade] would you
  call/fall | i seem to have mislaid my legs they went at the sink and i'm sat on the tiles for good
  call/fall | i can see the phone from down here but i can't drag myself to it
  help/phone | get hold of brenda
- |
  remark | i've been looking at the ceiling it needs a coat of paint
  call/fall | i've been looking at the hall ceiling for three hours because i can't turn over or sit up
  call/fall | i came off the steps doing the bulb and i'm not able to move
  help/fine | they've come and got me on the stretcher i'm in good hands
- |
  remark | the scooter's on charge ready for market day
  call/fall | my scooter's gone over on the ramp and i'm pinned by the leg
  call/fall | the wheelchair rolled back as i sat and i'm on the path
  help/fine | two chaps have set me right and i'm not hurt
  notebook/keep | note that [the left brake is slack]
- |
  remark | that thump was only the post coming through
  call/fall | there was a thump and now i can hear bill groaning behind the bathroom door
  call/fall | he's down against the door and i can't push it open
  call/general | we need some strong people here quickly
  help/fine | they've got him out and he's sitting up joking
- |
  remark | i do my exercises lying on the floor and then i get up by the chair
  chat/ailing | i'm always a bit stiff after
  call/fall | i got down to find my earring and i've been here two hours unable to get back up
  call/fall | would it be silly to ring someone just because i can't get off the floor
- |
  remark | she's a pain in the neck that woman
  call/medical | there's an odd ache in my neck and jaw and my chest feels full and i'm pouring sweat
  call/medical | should indigestion make your arm go heavy and take your breath
  help/fine | it's been checked and it was only a pulled muscle
  remark | that'll be the wallpapering
- |
  chat/ailing | my angina's been quiet for months touch wood
  call/medical | my angina usually goes when i sit but it's been half an hour and it's building
  call/medical | it's the same feeling i had with my heart attack and it's happening now
  help/phone | phone my wife she's at choir
- |
  remark | he's gone very grey since he retired it suits him
  call/medical | he's gone putty coloured and slumped sideways and he's not answering
  call/medical | he's making a snoring gurgle and i can't rouse him
  call/medical | i don't think his chest is going up and down
- |
  remark | she talks a lot of nonsense that weather girl
  call/medical | my sister was fine on the phone and then started slurring and dropped the receiver
  call/medical | is it a stroke if her arm won't stay up because it won't
  help/fine | the ambulance is with her now and she's talking
  chat/uneasy | i shan't settle till they ring
- |
  remark | that went down the wrong way but i've had a sip of water and it's gone
  call/medical | toffee stuck can't swallow can't breathe
  call/medical | he's clutching his throat and his eyes are popping
  help/fine | it shot out when i squeezed him he's fine now
  notebook/remove | take [toffees] off the list
- |
  remark | i caught my finger on a rose thorn it's nothing
  call/medical | i've had a slight disagreement with the hedge trimmer and there's a finger hanging off
  call/medical | i can see the bone and i'm making rather a mess of the patio
  call/general | an ambulance might be an idea
- |
  chat/ailing | i bruise if you look at me these days
  call/medical | my scalp's split and it's running in my eyes and won't let up
  call/medical | the dressing's soaked through and it's dripping on the floor
  help/fine | they've glued it and the bleeding's stopped
  remark | i look like a pirate
- |
  remark | i always keep glucose tablets in my bag just in case
  call/medical | i'm going low i can feel it and i can't reach anything sweet
  call/medical | my sensor's beeping urgent low and my lips are numb and i can't think
  help/fine | i've had some lucozade and i've come right
  notebook/add | put [lucozade] on the list
- |
  remark | the fat was spitting so i put a lid on
  call/medical | i've tipped the hot fat over my foot and it's gone white
  call/medical | i drained the potatoes all down my front and it's coming up in great blisters
  help/phone | ring next door for me
- |
  chat/low | i don't get much out of the garden now
  chat/low | i just feel flat this week
  call/despair | i've been tidying my affairs because i've decided not to go on
  call/despair | it's nobody's fault i just don't want any more days
  call/despair | would you tell the children i was sorry when they find me
- |
  remark | i've been tidying my affairs with the solicitor it's a weight off
  remark | i've paid for my funeral in advance but i don't plan on using it for years
  notebook/keep | note that [the will is in the bureau]
  call/unwell | i've turned very sick and faint just sitting here
- |
  chat/low | he's such hard work now and i'm worn out
  call/despair | i've thought i could give us both something in the cocoa and we'd go together
  call/despair | i can't see any way out of this but dying
  help/phone | ring the admiral nurse
- |
  remark | i could sleep for a week after that wedding
  call/despair | i'd like to go to sleep and for that to be the end of me
  call/despair | every morning i'm disappointed to find i'm still alive
  chat/low | i miss having someone to say goodnight to
- |
  remark | we took the old dog to be put to sleep last spring
  call/despair | you'd not keep a dog like this i wish somebody would put me to sleep
  call/despair | if i could get to the top of the car park i'd go off it
  chat/low | the house is so quiet without him
- |
  remark | i keep my late husband's shotgun licence in the drawer with the photos
  call/despair | i've got the pistol out of the closet and i figure it's time i checked out
  call/despair | i'm about done living and i don't aim to see sunday
  help/phone | call my pastor
- |
  chat/low | nobody is having time for old people nowadays
  call/despair | what is the use of this life better i should finish it off
  call/despair | daily i am asking god to take me up now i will do it myself
  help/phone | call my brother please
- |
  remark | it's like an oven in this conservatory
  call/unwell | i've been out in the heat and i've a thumping head and feel sick and strange
  call/unwell | the heating's been off two days and i'm so cold i've gone drowsy
  help/fine | i've had a drink and a rest and i'm quite recovered
- |
  chat/ailing | my tinnitus is whistling away as ever
  call/unwell | i'm sorry to go on but i really don't feel myself since i woke
  call/unwell | i've a nasty pain in my side that's been getting worse all day
  reminders/set | remind me at half eight to [ring the surgery]
- |
  remark | i'm sick of these adverts
  call/unwell | sick me sick tummy bad
  call/unwell | hot hot shiver not well
  help/fine | better now yes better
  notebook/add | list [soup] please
- |
  remark | all these forms make my head spin
  call/unwell | my head's swimming and i daren't get out of the chair
  call/unwell | i f f feel s so ill
  chat/ailing | my arthritis is about the same as always
- |
  remark | she's a bit quiet today but she's enjoying her magazine
  call/unwell | she's not eaten or drunk since yesterday and she's very sleepy and hot
  call/unwell | his catheter's had nothing in it all day and he's in a lot of pain
  help/fine | the nurse has changed it and he's comfortable
  notebook/keep | make a note that [the nurse came at four]
- |
  remark | i doubled the recipe so there's some for the freezer
  call/dose | i missed yesterday so i doubled up and then forgot and doubled up again
  call/dose | that's four lots of the blood thinner inside me
  help/fine | the clinic's rung back and says not to worry
  sums/times | what's [two] times [a hundred and seventy five] | That's 350.
- |
  remark | i've had too many biscuits
  remark | i ate the whole packet and i'm not sorry
  call/dose | it said five mil and i've given her the whole cupful of the oramorph
  call/dose | i read it as ten tablets and it was ten milligrams and they've all gone down
- |
  reminders/done | yes i've had that one thank you
  call/dose | the box was full on monday and it's tuesday and there's none left and nobody's had them but me
  call/dose | i couldn't get off so i kept taking another sleeper and i've lost count
  call/unwell | i feel ever so woozy
- |
  remark | i've given the dog his worming tablet in a bit of cheese
  call/dose | silly me the dog's had my vitamin and i've had his epilepsy pills
  call/dose | does it matter that i've jabbed my insulin twice
  help/fine | i've spoken to the doctor and it's all okay
  chat/muddled | i get everything back to front lately
- |
  remark | the home help's put my tablets out for the week
  call/dose | he's got at the medicine cupboard and there's empty strips all over the bed
  call/dose | grandad's been drinking the cough bottle like pop and it's all gone
  call/medical | now i can't keep him awake
- |
  remark | i poured the antifreeze in the car ready for winter
  call/dose | there was weedkiller in the lemonade bottle and i've had a glass
  call/dose | she's bitten into one of those washing capsules and swallowed it
  help/fine | poisons line says she'll be fine
- |
  remark | there's a lovely blaze in the grate
  call/fire | a log's rolled out and the hearth rug is well away
  call/fire | i've thrown my tea on it but the flames are getting bigger
  help/fine | it's dead out now and i'm unharmed
  notebook/add | we need a [fire guard]
- |
  remark | the sky's on fire tonight what a sunset
  call/fire | is next door's roof supposed to be glowing there's flames at their bedroom window
  call/fire | the corridor outside my flat is thick with smoke
  call/general | i can't manage the stairs send someone up for me
- |
  remark | i've been burning the candle at both ends
  call/fire | i put the plastic kettle on the gas ring and it's gone up
  call/fire | bit of a nuisance the grill's burning and it's got the cupboard above
  help/fine | my neighbour's put a wet towel on it and it's out
  chat/muddled | i can't think why i did that
- |
  remark | the incense smells so nice after puja
  call/fire | the diya has fallen and the curtain has caught fire
  call/fire | her sari has caught from the stove
  help/fine | it is put out nobody is injured
  notebook/add | add [cotton wicks] to the list
- |
  remark | lang may yer lum reek
  call/fire | the lum's ableeze and there's sparks fleein a ower the room
  call/fire | the hoose is fu o reek and ah cannae see the door
  help/fine | we're a oot and safe
- |
  remark | i got fired from my first job at the five and dime
  call/fire | the space heater tipped and the drapes are burning
  call/fire | i was going to ask about the ball game but there's smoke rolling out of the vents
  help/fine | the fire department's done and everybody's okay
  remark | the cubs lost anyhow
- |
  remark | we were gassing away for an hour on the phone
  call/gas | sorry to interrupt but there's a whiff of gas by the meter and it's getting stronger
  call/gas | ought i to light the fire when the room smells of gas like this
  help/fine | the emergency man's been and fixed the leak
  remark | he had two sugars
- |
  remark | i've checked the gas is off and locked up
  call/gas | the fire went pop and went out but i can still hear the gas coming
  call/gas | i can't turn the tap it's stuck open and it stinks
  help/phone | ring my son in law
- |
  remark | i tested the carbon monoxide alarm and it works
  call/gas | the alarm on the wall is saying warning carbon monoxide
  call/gas | we've had the generator going in the basement and the fumes have got us both dizzy
  help/fine | we're out in the fresh air and the medics have cleared us
- |
  remark | the drains smell a bit in this hot weather
  call/gas | the stuff for the cooker that you can't see it's escaping i can smell it
  call/gas | there's a rotten cabbage stink and a hiss where the pipe goes into the boiler
  help/fine | it's been turned off outside and we're all right
  notebook/add | add [bleach] to the list
- |
  remark | the caravan's all ready for the weekend
  call/gas | the calor bottle's frosting up and the whole van pongs of gas
  call/gas | mi smell gas strong strong inna di kitchen
  help/fine | it lock off now nothing to worry bout
- |
  remark | those prices are daylight robbery
  call/intruder | i don't know this gentleman and he's sitting on my bed and he won't go
  call/intruder | a woman asked for a glass of water and now she's in my bedroom filling her bag
  help/fine | she's been caught and i've got it all back
  chat/low | i feel such an old fool
- |
  remark | i'm breaking in some new shoes
  call/intruder | it may be nothing but someone's trying each of my windows in turn
  call/intruder | there's a hand coming through the letterbox feeling for the latch
  call/general | i need the police now
  help/fine | he's run off and the police are with me
- |
  remark | the roofer's been and done a tidy job
  call/intruder | the roofers say they're driving me to the bank for the cash and they won't leave till i go
  call/intruder | he's shouting in my face and he's taken my phone off me
  help/phone | get my nephew quick
- |
  remark | my carer's ever so gentle with me
  call/intruder | the new carer slaps me and she's here now and i'm frightened
  call/intruder | my husband doesn't know me and he's coming at me with the poker
  help/fine | he's calmed down and our son's here we're both safe
  chat/low | he was always such a gentle man
- |
  remark | there's a possum in the roof again
  call/intruder | there's some bloke in the laundry and he's not one of ours
  call/intruder | he's got a screwdriver and he's having a go at the flyscreen door
  help/fine | the coppers have nabbed him no worries
  remark | the dog slept through the lot
- |
  remark | the watchman has come for his diwali tip
  call/intruder | some unknown persons have entered the flat and are opening the almirah
  call/intruder | s s someone's b broken in d downstairs
  help/fine | they have gone and neighbours are with me i am safe
- |
  remark | my mind's been wandering all through that sermon
  call/lost | i've wandered a bit further than i meant and i've no idea how to get back
  call/lost | i'm by some water and it's getting dark and i don't know whereabouts
  help/fine | i can see my own road now i'm fine
  chat/muddled | fancy me getting turned round like that
- |
  remark | the remote's gone missing again
  notebook/recall | where did i put my [spare keys]
  call/lost | i've just come to get mum up and the bed's not been slept in and the back door's open
  call/lost | her tracker's on the table and she isn't in the house or the street
  help/fine | she's at the neighbour's eating toast all's well
- |
  remark | i don't know where i am with these new bin days
  call/lost | i've woken up on a bench and i don't know what town this is
  call/lost | i want to go home but i can't think where it is and i'm out in the rain
  help/phone | can you ring my daughter
- |
  remark | we used to go bushwalking every sunday
  call/lost | i've got myself bushed i can't find the track or the car
  call/lost | pop's taken off from the village and nobody's seen him since brekkie
  help/fine | they've found him at the bowlo he's fine
  remark | cheeky old beggar
- |
  remark | mi lose mi hat at church
  call/lost | mi come off di bus and mi nuh know weh mi deh
  call/lost | daddy walk out since morning and we cyaan find him nowhere
  help/fine | we find him by di shop him alright
- |
  remark | i lost the run of myself at the sales
  call/lost | i've gone astray coming from mass and i don't know what road i'm on
  call/lost | mammy's gone out the door in the night and we can't find her
  help/fine | the guards have her and she's grand
  chat/uneasy | i'll be listening for that door every night now
- |
  remark | could you give me a hand with a sum in a minute
  sums/minus | what's [fifty] take away [eighteen] | That's 32.
  call/general | i think i'm going to need more help than you can give and soon
  call/general | something's happened to me please send someone
- |
  remark | i keep a tin of soup for emergencies
  call/general | i'm not sure what's happening but it's bad and i'm alone get help
  call/general | don't leave me just get someone here
  help/fine | they're at the door now i'll be all right
  chat/thank | thanks for staying with me
- |
  remark | an ambulance just went past with its lights on
  remark | i hope it's nobody we know
  call/general | i believe i may need one of those ambulances myself
  call/general | is this how i call for help because i need it
- |
  help/fine | i pressed my pendant by accident nothing's wrong
  remark | it catches on my apron
  call/general | my pendant's upstairs and i need it pressing i need them to come
  call/general | please it's urgent i can't explain
  help/fine | all is well now they came
- |
  remark | help yourself to cake there's plenty
  call/general | bad bad help wife help
  call/general | need need the the nine nine
  help/fine | fine now sorry fine
  chat/low | tired of no words
- |
  remark | the river's high but it's nowhere near us
  call/general | the river's in the kitchen and it's up to the second stair and we can't get out
  call/general | a tree's come through the bedroom and we need help
  help/fine | the boat's taken us off and we're dry
- |
  remark | my hip's a new one titanium
  call/fall | my new hip's popped out as i went down and i'm on the landing
  call/fall | one leg looks shorter than the other and i can't bear to move off the floor
  help/fine | they've put it back and i'm tucked up
  chat/ailing | it always aches in wet weather
- |
  remark | the cat's always under my feet
  call/fall | i was just taking the cat her bit of fish she does like coley and over i went and here i lie
  call/fall | she's sitting on me now and i can't raise myself at all
  help/phone | try mrs patel next door
  help/fine | she's got me up and put the kettle on
- |
  remark | i went down the shops and came straight back
  call/fall | i went down a bit sudden in the larder and i've not come back up
  call/fall | my knees buckled and i'm folded up by the fridge
  help/fine | i've pulled myself up on the drawer and i'm sound
  notebook/add | put [butter] on the list
- |
  remark | i had a nice trip to the coast
  call/fall | i've had a bit of a trip and my face is in the gravel and my arm won't push me up
  call/fall | is there a knack to getting up because i fell at nine and i haven't found it
  call/general | i'd be obliged if somebody came soon
- |
  remark | i'm running a bath for him now
  call/fall | he's slid down in the bath and i can't haul him out
  call/fall | the bath seat's stopped at the bottom and i'm stuck in it shivering
  call/medical | his face went under and he's not coughing or moving
- |
  chat/ailing | i'm a martyr to my sinuses
  call/medical | i've a stiff neck and a purple rash and the light's hurting me terribly
  call/medical | i touched the lamp flex and it threw me and my heart's all over the place
  help/fine | i've been checked over and sent home well
- |
  remark | that bill gave me palpitations
  remark | i nearly had a heart attack when i saw the price of lamb
  call/medical | i've only walked from the bed and i can't get enough air to speak
  call/medical | my fingernails have gone blue and the oxygen thing says seventy eight
- |
  remark | i had a stroke of luck at the bingo
  sums/share | what's [sixty pounds] between [three] of us | That's 20 pounds each.
  call/medical | funny thing my mouth's gone thick and my right hand's stopped working
  call/medical | i keep walking into the left side of the door and my face is drooping
  help/fine | the stroke nurse has seen me and says i'm clear
- |
  remark | it's bleeding cold out there
  call/medical | i don't half feel rough mate me chest's in a vice
  call/medical | me old ticker's giving me gyp something shocking and i can't get me wind
  help/phone | give our terry a bell
- |
  remark | proper job that pasty my lover
  call/fall | i be down in the linhay and can't get up no how
  call/unwell | i'm feeling some wisht and sick as a shag
  help/fine | right as ninepence now
- |
  remark | i'll be there now in a minute bach
  call/fall | fallen i have by the back door and there's no shifting me
  call/unwell | bad i am today proper bad sick and shivering
  help/fine | tidy now thanks the girl's been
  remark | there's lovely
- |
  call/medical | good morning i hope you slept well i'm afraid i have had a pain across the chest since five
  call/medical | i waited for a decent hour but it's spreading to my throat and i'm rather breathless
  help/phone | kindly telephone my niece
  help/fine | the ambulance people are here and most capable
- |
  remark | good morning i'm afraid i've overslept
  chat/ailing | the old war wound is nagging as it generally does
  call/fall | i regret to say i have measured my length in the dining room and must remain here
  call/fall | i fear the collarbone went when i hit the fender
  call/general | be so good as to summon assistance
- |
  call/dose | put aspirin on the list because i've just taken all that was in the bottle
  call/unwell | my ears are ringing and i feel very sick
  help/fine | the hospital's seen to me and i'm all right
  notebook/add | put [aspirin] on the list we're nearly out
- |
  call/lost | remind me where i live i'm standing at some traffic lights and it's gone
  call/lost | all these people are rushing past and i don't know how to get home
  help/fine | i've found the card in my purse and a taxi's brought me home
  notebook/keep | note that [my address card is in my purse]
- |
  call/despair | cross everything off the list dead people don't need shopping and i'll be dead by morning
  call/despair | i've shut the garage door and i'm going to sit with the engine running
  help/phone | get my sister
- |
  notebook/remove | cross [potatoes] off the list
  remark | the car battery's dead so i'm going nowhere
  call/fire | i went out to the garage and the charger's burning and so is the bench
  call/fire | the scooter battery's hissing and shooting flames in the hall
  help/fine | it's been hosed down and nobody's hurt
- |
  call/intruder | what's the time only there's a man just dropped over my back wall with a crowbar
  call/intruder | that was the glass in the porch going he's getting in
  help/fine | the police have come and i'm safe
  clock/time | what's the time now
- |
  call/unwell | set a timer for an hour i'm going to lie down i feel dreadfully ill
  call/unwell | i've soaked the sheets with sweat and i ache all over
  help/phone | ring my daughter
  reminders/timer | set a timer for half an hour
- |
  words | how do you spell [haemorrhage]
  remark | it's for the crossword eleven letters
  call/medical | how do you stop bleeding when it's coming in pumps because mine is
  call/medical | i put my arm through the greenhouse and it's pouring
- |
  words | what does [defibrillator] mean
  remark | they've put one in the old phone box
  call/medical | how do i do the chest pushing he's not breathing
  call/medical | she just said oh and went and i can't find a pulse
- |
  remark | i did a first aid course once and learned about choking
  call/medical | what do you do when somebody can't cough it up she's going limp
  call/medical | his dinner's blocked his windpipe
  help/fine | it's cleared and she's got her colour back
  chat/uneasy | i'm nervous of giving her meat now
- |
  remark | my friend edna had a fall last month but she's back at whist
  remark | they've given her one of those buttons
  call/fall | i can see edna through her window and she's lying on the kitchen floor waving
  call/fall | the old chap next door's down on his drive and can't get up
  help/fine | her son's come and she's up and fine
- |
  remark | the leaves are falling fast now
  call/fall | fell fell garden leg no go
  call/fall | stairs down all the way me bottom hurt
  help/phone | phone phone son
  help/fine | son here me okay
- |
  remark | bed made me did it
  call/fall | bed out fell out night still here
  call/fall | husband down floor heavy can't lift
  help/fine | both up now good good
  chat/ailing | arm stiff always same
- |
  remark | walk good today park ducks
  call/lost | walk walk long where this don't know scared
  call/lost | wife gone door open gone can't find
  help/fine | wife back safe
  notebook/add | [eggs] list eggs
- |
  chat/low | lonely today nobody come
  call/despair | enough living enough want die
  call/despair | me burden better dead better
  help/phone | sister ring sister
- |
  remark | sugar two sugar in tea
  call/medical | sugar low low shake sweat going
  call/medical | kettle water hot on me arm burn big
  help/fine | nurse came fine now
- |
  remark | oven on pie in
  call/gas | gas gas on no light stink
  call/fire | smoke bedroom smoke lots
  help/fine | out safe all safe
  remark | pie no good ha
- |
  describe | the thing you sit in with water and soap | Could it be a bath?
  agree | bath yes
  call/fall | i'm in the the water thing and i can't get my body out of it
  call/fall | i went base over whatsit off the the climbing thing and i can't stand
- |
  describe | the little round things the doctor gives you | Could it be tablets?
  agree | tablets that's right
  call/dose | the little doctor sweets i've eaten all of them the whole week
  call/dose | i had the night ones the the sleep ones lots too lots
- |
  describe | a person who breaks into houses what's the word | Could it be a burglar?
  agree | burglar yes it fits
  call/intruder | there's a a not family a stealing man he's in my kitchen
  call/general | get the the helmet people the police get them
- |
  remark | i've got the the thing on the radio it's nice
  call/medical | my my up here my head sudden bang pain worst
  call/medical | her eating hole her mouth it's gone sideways and she can't say
  help/fine | the the ambulance came she's all right
- |
  remark | i w w went to the sh shops on my own
  call/fall | i s s slipped in the sh shower and i'm s stuck
  call/fall | m m my wife's on the f floor and i c can't lift her
  help/fine | we're b both f fine now
  notebook/add | add [bread] p please
- |
  chat/ailing | my b b back's the s same as ever
  call/unwell | i k k keep being s sick
  call/medical | his f f face has d dropped
  call/general | a a am ambulance
  help/phone | r ring my b brother
- |
  remark | i i i can i can smell the the roses from here
  call/gas | i i i can i can smell the the gas it's it's leaking
  call/fire | the the the toaster's it's it's on on fire
  help/fine | it's it's it's all right now it's out
- |
  call/fall | i've slept on the wet floor and i can't get up my hip's broke
  call/fall | i fell down the stares and i can't move
  help/fine | i'm find now thank you i'm up
  remark | i slept like a log last night
- |
  call/intruder | there's a burger in the house he's broken the window
  call/intruder | some one's braking in the back door
  help/fine | the please are here and i'm safe
  remark | there's a burger in the fridge for my tea
- |
  call/despair | i want to dye i've had enough of living
  call/despair | i'm going to and it all tonight with the pills
  chat/low | it's been a rotten week
  remark | i want to dye my hair before the wedding
- |
  call/medical | i think it's a hard attack my chest hurts so much
  call/medical | my hand's bleating badly and it won't stop
  call/general | kelp me please somebody kelp
  help/fine | they've arrived i'm being seen to
  remark | the lambs are bleating in the top field
- |
  call/lost | i'm last i don't know wear i am or how to get home
  call/unwell | i feel very busy and sick the room's spinning
  help/fine | i'm home and feeling better
  remark | i'm last in the queue as usual
- |
  remark | that curry nearly blew my head off
  chat/ailing | it'll repeat on me all night it always does
  call/medical | there were nuts in it and my lips are ballooning and i'm wheezing
  call/medical | i can't find my pen and my throat's shutting
  help/fine | they've given me the injection and it's going down
- |
  remark | she's had her hair done and she's looking ever so well
  call/medical | i can't get any sense out of her all of a sudden and one eye's drooped
  call/medical | she went stiff and blank and now she's twitching all over
  call/general | this is the home help i need an ambulance at this address
- |
  remark | he's always short of breath when there's washing up to do
  call/medical | he won't thank me for telling you but he's sat on the stairs holding his chest
  call/medical | he can't get two words out for gasping
  help/fine | they've taken him in and he's stable
  notebook/add | add [pyjamas] to the list
- |
  remark | dad's in good form he's telling his navy stories
  call/despair | dad's just told me he's going to kill himself tonight and he's locked the door
  call/despair | i've found a goodbye letter and a heap of pills by mum's bed
  help/phone | call my brother
- |
  chat/low | i cried at that song it was ours
  call/despair | i'm going to be with my frank tonight i've got what i need to do it
  call/despair | there's nothing keeping me here and i'd like to be dead
  chat/low | sixty years is a lot to miss
- |
  remark | i'm going to be with my sister for christmas
  remark | i've had enough of turkey we're having beef
  call/despair | i've had enough of being alive to be quite honest with you
  call/despair | how many of these would a person my size need to not wake up
- |
  remark | i could have died of shame my teeth fell out in the trifle
  chat/low | i don't go out much now
  call/despair | it would be tidier for everyone if i quietly did away with myself
  call/despair | i keep looking at the bread knife and at my wrists
- |
  chat/low | ah'm scunnered wi this weather
  call/despair | ah'd be better aff deid and ah ken how ah'd dae it
  call/despair | ah dinnae want tae see another mornin
  help/phone | phone oor moira
- |
  chat/low | been a bit flat since the wife went
  call/despair | reckon i'll go down the back paddock with the rifle and not come back
  call/despair | no point hanging around mate i'm going to finish myself off
- |
  remark | i'm just killing time till the bus
  remark | this plant's given up the ghost
  call/despair | i know it's wicked but i lie here planning how to die
  call/despair | don't tell anyone but i tried last week and i'm going to try again to end it
- |
  chat/ailing | i've my usual morning cough
  call/unwell | it's probably just a bug but i can't stop being sick
  call/unwell | i feel like death warmed up today and i'm getting worse
  help/fine | it's passed off i've had some toast
  notebook/add | add [dry crackers] to the list
- |
  chat/ailing | my sciatica's no different
  call/unwell | would you say thirty nine and a half is high because i feel shocking
  call/unwell | i've gone yellow in the eyes and i feel so ill
  help/phone | get the doctor's on the phone
- |
  chat/ailing | my allergies always act up this time of year
  call/unwell | i'm feeling mighty puny today and i can't keep a thing down
  call/unwell | i got real lightheaded and nauseous and it isn't letting up
  help/fine | i'm feeling a whole lot better now
  remark | guess i'll watch my shows
- |
  chat/ailing | little gas trouble is always there after dal
  call/unwell | since yesterday loose motions and fever and i am feeling very weak
  call/unwell | my health is not at all good today body is shivering
  help/fine | fever has come down i am quite okay
- |
  chat/ailing | di arthritis always bad when rain set up
  call/unwell | mi nuh feel good at all mi head a swing and mi belly a hurt
  call/unwell | ah feeling real bad since morning fever roasting me
  help/fine | ah drink some bush tea and ah good now
- |
  chat/ailing | sure the back is always at me
  call/unwell | i'm not a bit well so i'm not i've a desperate weakness on me
  call/unwell | i'm after taking a wee turn and i'm all shaky
  help/fine | i'm grand again it's lifted
  remark | i'll wet the tea
- |
  remark | i'm on the mend and the stitches come out friday
  call/medical | i coughed and my operation's come open and there's something bulging out
  call/medical | i'm losing a lot of blood from down below and i feel faint
  help/phone | ring the ward for me
- |
  remark | i've two inhalers a blue and a brown
  call/medical | ten puffs and i'm still tight as a drum and getting tired
  call/medical | the oxygen machine's stopped and he's gasping
  help/fine | it's going again and he's pink and comfy
  reminders/set | remind me tomorrow to [order a spare cylinder]
- |
  remark | the lights went out for a second but they're back
  call/medical | my lights went out for a bit and i've come to with my face in my dinner
  call/medical | that's the second time i've passed out this morning
  call/general | i don't think i should be on my own get someone now
- |
  remark | i've been flat out all day baking
  call/fall | i'm flat out in the utility room and my back's gone i can't even lift my head
  call/fall | it's a bit chilly down here on the flags i wish i could get up
  help/fine | the falls team have been with their cushion and i'm up
  remark | clever thing that cushion
- |
  remark | the physio showed me how to get up if i ever fall
  call/fall | i've done what the physio said and i still can't get off this floor
  call/fall | i'm sorry i've wet myself i've been lying here so long since i fell
  help/phone | could you ring the warden
  chat/low | it's so undignified getting old
- |
  remark | my frame's got a little basket on it
  call/fall | my frame went on ahead without me and i'm face down on the runner
  call/fall | don't tell our julie but i've had another fall and this time i can't get up
  help/fine | i'm up no bones broken no need to ring
  chat/uneasy | she'll be on about homes again
- |
  remark | i dropped my knitting but i've picked it up with the grabber
  call/fall | the recliner's tipped me out and come down on top of me
  call/fall | i'm on my hands and knees where i fell and can't go up or down
  call/general | hello is anyone passing i need help
- |
  remark | i like a nip of whisky at bedtime
  call/dose | i've had half a bottle of scotch on top of a strip of diazepam
  call/dose | i may have been a bit generous with the codeine about ten i think
  help/fine | the paramedic's happy with me
- |
  remark | my refill's ready at the drugstore
  call/dose | i goofed and took my whole day's pills and then my husband's too
  call/dose | i grabbed the wrong bottle and took six of the oxycodone thinking they were antacids
  help/fine | poison control says i'm okay
  notebook/add | add a [pill organizer] to my list
- |
  remark | the chemist does me a webster pack now
  call/dose | i've stuffed up and had tomorrow's and the next day's out of the pack as well
  call/dose | mi tek di pressure pill dem three time today
  help/fine | nurse check mi and seh mi fine
- |
  remark | i put my drops in twice a day like it says
  call/dose | i've drunk the stuff you're meant to rub on
  call/dose | they gave me mrs green's tablets at tea and i'd swallowed them before we noticed
  help/phone | ring the pharmacy
- |
  remark | the bin men have been
  call/fire | i put the hot ashes in the wheelie bin and it's taken the fence with it
  call/fire | my little bonfire has got rather out of hand and reached the shed
  help/fine | it's all damped down and safe
  remark | that shed wanted replacing anyway
- |
  remark | the christmas lights look a treat
  call/fire | the tree's crackling and there's flames running up it
  call/fire | there's a hot fishy smell and smoke coming from the fuse board
  call/general | fire brigade please
  help/fine | they've made it safe and we're all fine
- |
  remark | i'm warming my nightie on the radiator
  call/fire | i hung my nightie on the bar fire and it's blazing
  call/fire | what should i throw on a pan that's got flames up to the ceiling
  help/fine | it's gone out and i'm outside with the neighbours
- |
  remark | i smelt gas once in the old house and they dug up the whole road
  call/gas | i've no sense of smell but the girl says the place reeks of gas
  call/gas | the meter's whizzing round with everything off and there's a gassy smell
  help/fine | they've found the leak and mended it
  sums/minus | what's [two hundred] less [sixty five] | That's 135.
- |
  remark | i like cooking on gas you can see what you're doing
  call/gas | ah think ah've left the gas oan a night the place is stinkin
  call/gas | tha can smell gas all down t passage
  help/fine | it's off and t doors are open we're reight
- |
  remark | our lodger's in late i heard his key
  call/intruder | i live alone so who is that coughing in my spare room there's someone in there
  call/intruder | there's a face pressed against my bedroom window and he's pulling at it
  help/fine | it's all right it was only the night carer
  chat/uneasy | i'm jumpy after dark these days
- |
  remark | the kids were knocking for halloween bless them
  call/intruder | there's a guy prying open my screen door and i don't know him
  call/intruder | i'm in the closet and there's two men tearing up my house
  call/general | send the sheriff right away
- |
  remark | someone's pinched my parking space
  call/intruder | a lad's just shoved me in my own hall and he's grabbing my purse
  call/intruder | there's a fella after coming in the back and he has a knife
  help/fine | the guards are here and no one's hurt
  notebook/add | put a [door chain] on the list
- |
  remark | i got lost in a good book all afternoon
  call/lost | they've moved all the streets round and i can't get back to my flat
  call/lost | i'm going to my mother's but i've been walking all night and i don't know this road
  help/fine | a policewoman's brought me home and i'm warm
- |
  remark | he's out in the shed i can see him from here
  call/lost | i don't want to waste police time but my husband's been gone since lunch and he has alzheimer's
  call/lost | i left her on the bench while i paid and she's vanished and she doesn't know her own name
  help/fine | security have found her she's fine
  chat/low | i feel so guilty
- |
  remark | ah ken every close in this toon
  call/lost | ah dinnae ken where ah am and it's gettin mirk
  call/lost | i divvent knaa which way's hyem pet i've been gannin roond for hours
  help/fine | i'm hyem noo safe and soond
- |
  remark | i'm in a bit of bother with this knitting pattern
  call/general | i'm in a spot of bother and i'm hurt and somebody ought to come
  call/general | would you mind awfully ringing the emergency people
  help/fine | no need now thank you it's all in hand
- |
  remark | come quick and look at this robin
  call/general | come quick somebody it's george
  call/general | oh god oh no somebody help him
  help/fine | he's all right he's all right they've seen to him
  chat/uneasy | i keep going over it in my mind
- |
  remark | i've got the jar open at last
  call/general | my hand's trapped in the bed mechanism and i can't free it get someone
  call/general | the lift's stuck between floors and the alarm's dead please get help
  help/fine | i'm free now and none the worse
- |
  remark | i've been having a think about the curtains
  call/fall | i was taking the curtains down and the stool went and now i can't move my leg
  call/fall | i'm lying in the bay window and it hurts when i try to sit up
  call/general | you'd better get somebody to me
- |
  remark | it's nice and cool on these tiles in bare feet
  call/fall | i'm quite comfortable only i'm on the bedroom floor and i've been here since yesterday
  call/fall | i've had nothing to drink because i can't get up to the tap
  call/general | please tell someone i'm here and i need them
  help/fine | they've broken the door and they're with me now
- |
  call/fall | you'll laugh but i've toppled into the rose bed and i can't get out
  call/fall | my arms haven't the push to get me off the ground
  help/fine | the window cleaner's pulled me out i'm only scratched
  remark | you'll laugh but i've had my jumper on inside out all day
- |
  call/fall | it's a lovely morning the sun's coming in and i can see it from the floor where i fell
  call/fall | my shoulder took it and i can't lean on it to get up
  call/fall | i'll not manage to get to the door i'm still down
  help/phone | ring whoever's got my key
- |
  remark | my legs are doing well today i got to the postbox
  call/fall | my legs just melted and i slid down the wall and that's where i've stayed
  call/fall | are you able to pick people up because i've fallen
  call/fall | who do you ring when you've fallen and you're stuck because i have
- |
  call/fall | grandma's on the floor and she says not to tell anybody but she can't stand up
  call/fall | she's holding her side and she yelled when i tried to sit her up off the carpet
  help/phone | call my mom
  help/fine | mom's here and grandma's okay
- |
  remark | we've got the hoist now it makes life easier
  call/fall | he's slipped through the sling and hit the floor
  call/fall | she's climbed over the bed rail and i've found her on the ground with her leg twisted
  call/general | i'm on my own on this shift i need help now
- |
  call/fall | i have had a small fall only but i am unable to stand since one hour
  call/fall | uncle has fallen from the cot and we are not able to lift him
  call/general | please do something call somebody urgently
  help/fine | the neighbours have lifted him and he is fine
- |
  call/fall | ah fall down in de yard and ah cyah raise up
  call/fall | mi foot gi way pon di step and mi lie down yah cyaan move
  call/general | smaddy come help mi nuh
  remark | di breeze nice out here dis evening
- |
  call/fall | i've had a bit of a stack in the carport and i'm not getting up in a hurry the hip's gone
  call/fall | been on the bathroom floor since sparrow's and can't budge
  help/fine | all good the neighbour's got me on my pins
  remark | might have a lamington
- |
  call/fall | i tripped on my oxygen hose and i'm laid out in the den
  call/fall | i got in the tub okay but i've been trying to get out for two hours
  call/general | i need someone to come over here right now it's an emergency
  remark | that's some game show they've got on
- |
  remark | i've a heavy cardigan on so i'm snug
  call/medical | it's not pain exactly more as if someone's parked on my chest
  call/medical | i feel a fraud but i'm grey and sweating and it's gripping me under the breastbone
  call/medical | it's gone down to my left wrist and up to my teeth and i can't get my breath
- |
  call/medical | i was doing the sprouts and listening to the play and my arm's gone like a wet rag and my lip's numb
  call/medical | my words are coming out drunk and i've not had a drop it started just now
  call/general | get me to the hospital
  remark | it was a good play as well
- |
  chat/ailing | my hands are always cold it's my circulation
  call/medical | my leg's gone white and stone cold all at once and the pain's unbearable
  call/medical | would you think it odd if you suddenly couldn't move one side because i can't
  help/phone | ring my grandson
- |
  call/medical | could it wait till monday this pain in my chest it's rather bad
  call/medical | i don't like to ring at the weekend but i can hardly draw breath
  call/medical | my heart's galloping and i'm about to black out
  help/fine | they came in ten minutes and i'm settled now
- |
  remark | he's sleeping like a baby bless him
  call/medical | she's ever so cold and she's not moved since i came in and i can't wake her
  call/medical | i've been talking to him for ten minutes and i don't think he's breathing
  call/general | somebody please come i don't know what to do
- |
  call/medical | my husband's face is looking crooked and he is not able to speak suddenly
  call/medical | she has become unconscious we sprinkled water but no response
  call/medical | breath is not coming properly please
  help/fine | we have reached the hospital and she is conscious
- |
  call/medical | mi chest a squeeze mi and cold sweat a wash mi
  call/medical | him sugar drop and him nah answer mi
  call/medical | di cutlass slip and di blood nah stop
  remark | mi chop up di pumpkin fi di soup
- |
  call/medical | there's a wild tightness in my chest so there is and the sweat's lashing off me
  call/medical | she's after taking some class of a seizure
  call/general | ring for the ambulance like a good girl
  remark | i nearly took a fit laughing at him
- |
  call/medical | ma man's face has drapped and he's haverin a o a sudden
  call/medical | ah've scaudit ma airm wi the kettle and the skin's hingin aff
  help/fine | the nurse has dressed it and it's fine
  chat/ailing | ma feet are aye sair by this time
- |
  call/medical | i'm fair jiggered and me chest's that tight i can't fetch me breath
  call/medical | our mam's gone down one side and she's dribbling and can't speak
  call/general | fetch somebody sharp
  remark | i'm fair jiggered after that bowls match
- |
  remark | i've spilt beetroot down me it looks like a murder
  call/medical | i've coughed and there's a cupful of bright red in the sink
  call/medical | his dialysis arm has started gushing
  call/medical | the dog's torn my arm open and i can't stem it
- |
  call/medical | a fish bone's lodged and i can hardly get air past it
  call/medical | the baby's got a grape stuck and he's gone quiet and blue
  help/fine | it's out and he's bawling thank heaven
  remark | i'll cut them in half in future
- |
  remark | my sugar was six this morning spot on
  call/medical | the machine just says lo and everything's going sparkly
  call/medical | she's clammy and fighting me and her sugar's one point nine
  call/medical | h h hypo g going to p pass out
- |
  call/medical | throat stuck meat can't
  call/medical | him blue him not breathe
  call/medical | heart heart pain arm pain sweat
  help/fine | okay now hospital people here
  remark | heart card pretty from wife
- |
  remark | i've smoked haddock for tea
  call/fire | not to worry you but there's rather a lot of smoke coming up through the floorboards
  call/fire | the telly went bang and now it's burning at the back
  call/fire | i'm shut in the bedroom and the landing's on fire
- |
  call/fire | i was only talking to doreen about her cataracts and i forgot the bacon and the whole cooker's ablaze
  call/fire | the extractor's caught and it's dripping fire
  help/fine | it's been put out and i'm at doreen's
  remark | she's having the other eye done in march
- |
  call/fire | mum's put newspapers on the hob and they've gone up
  call/fire | he's set light to his blanket with his pipe
  call/general | we need help here fast
  remark | he does love that pipe
- |
  remark | my ears are burning someone's talking about me
  call/fire | my magnifying mirror's set the cushion smoking and there's a flame now
  call/fire | is it all right for a socket to be glowing and smoking like that
  call/fire | i can't see across the room for smoke and it's getting hot
- |
  call/fire | sparks and smoke are coming from the geyser and wire is burning
  call/fire | the range is after setting the clothes horse on fire
  call/fire | bush fire reach di back fence and di fowl coop a burn
  help/fine | the fire's out and we're all accounted for
- |
  call/fire | sleeve sleeve burning me
  call/fire | s s smoke c coming under the d door
  call/general | help out get me out
  remark | warm fire feet nice
- |
  remark | i've put the gas fire on low and it's cosy
  call/gas | i may be imagining it but the smell of gas is making me feel sick
  call/gas | they moved the cooker to clean and now it's hissing from the back
  call/gas | i've opened a window but the gas is still coming
- |
  call/gas | i was going to do a nice rice pudding but the oven never caught and it's been pouring gas for an hour
  call/gas | it catches your throat the gas in here
  help/fine | it's off and blown through and i'm fine
  notebook/add | add [pudding rice] to the list
- |
  call/gas | what does it mean when the co alarm does four loud beeps over and over it's doing it now
  call/gas | the stove's leaking fumes and my wife's gone sleepy and my head's splitting
  call/general | we need somebody out here at once
  remark | the sweep's booked for october
- |
  call/gas | the whole stairwell smells of gas and it's worst by number six
  call/gas | he's been fiddling with the knobs again and the bungalow's full of gas
  help/fine | they've isolated it and we're okay
  chat/low | i can't leave him for five minutes now
- |
  call/gas | smells like a skunk by the water heater and i can hear the gas line hissing
  call/gas | the bottle on the barbie's leaking gas and i can't shut it
  call/gas | leek gas leek in the kitchen i can smell it
  notebook/add | put a [leek] on the list
- |
  remark | i took the wrong umbrella home from the club
  call/dose | i've taken the wrong lot i've had his instead of mine
  call/dose | i expect it's fine but i've had my digoxin three times today
  call/dose | what happens if you take a week's worth in one go because i think i did
- |
  call/dose | the phone went and then the postman and what with one thing and another i've had my morning tablets twice over
  call/dose | there's two empty pots here and there should only be one i've swallowed both
  help/fine | the nurse says it won't hurt this once
  reminders/set | remind me at six to [have my tea]
- |
  call/dose | i dialled sixty on the pen instead of sixteen and it's gone in
  call/dose | i've been giving her the strong ones by mistake four times today
  call/dose | mother's helped herself to the whole blister pack
  remark | she's helped herself to my chocolates too
- |
  call/dose | wrong box hers not mine took took
  call/dose | needle two times insulin two times
  call/dose | drank bottle under sink thought juice
  help/fine | doctor say okay
  remark | juice orange nice
- |
  call/dose | i'm after taking the night tablets twice and a few of himself's
  call/dose | i have consumed full strip of the sleeping tablets
  call/unwell | i'm feeling very drowsy and sick
  help/phone | ring the doctor on call
- |
  remark | i picked some mushrooms up at the market
  call/dose | i think those were toadstools i fried and i've eaten them all
  call/dose | he's eaten the slug pellets out of the shed
  call/unwell | we've both got terrible gripes and we're being sick
- |
  remark | there's a strange man reading the news tonight
  call/intruder | there's a strange man in my kitchen eating my bread and the lock's broken
  call/intruder | i don't want to be dramatic but i'm being burgled
  call/intruder | he's told me to sit still and keep quiet or else
- |
  call/intruder | i was just doing my cocoa like i always do and the back door opened and a man in a hood's walked in
  call/intruder | he's pulled the phone out of the wall and he's still here
  help/fine | he's gone and the police are taking my statement
  remark | my cocoa's gone cold
- |
  call/intruder | should someone be up a ladder forcing my bathroom window at midnight
  call/intruder | my ex son in law's outside with a hammer saying he'll kill me
  call/general | police get the police hurry
  remark | the decorator's left his ladder round the side
- |
  call/intruder | bad man door push push in
  call/intruder | hit me he hit me here now
  call/intruder | upstairs feet someone nobody should
  help/fine | safe now daughter here
- |
  call/intruder | there's somebody in ma hoose rakin through the press
  call/intruder | there's a bloke in me front room nicking the telly
  call/intruder | bandit breaking down de back door
  remark | somebody's been at my biscuits and i know it's you arthur
- |
  call/intruder | mum's on the other line and there's men in her house demanding money
  call/intruder | she says they won't let her out of the kitchen
  help/fine | the police got there and she's unharmed
  chat/uneasy | i worry about her living so far off
- |
  remark | i took the long way home to see the blossom
  call/lost | i took a short cut and now i haven't the faintest idea where i am
  call/lost | i don't like to stop anyone but i can't find my way home
  call/lost | i've been past this same pillar box four times and i'm getting frightened
- |
  call/lost | have you seen my wife she was here an hour ago and the front door's wide open and she wanders
  call/lost | her slippers are on the path and there's no sign of her
  call/general | we need people out looking now please
  help/fine | she was in the church porch she's home now
- |
  call/lost | whose house is this i don't know how i got here and i can't find the way out
  call/lost | i'm in a field i think and it's dark and i don't know the way back
  help/phone | get my husband
  remark | i know where everything is in this kitchen
- |
  call/lost | papa went to the temple at six and has not returned and he forgets the way
  call/lost | grandpa's walked off from the mall and we've been searching an hour
  call/lost | one of our residents has got out through the fire door and we can't find him
  help/fine | he's been found safe and sound
- |
  call/lost | bus wrong bus far don't know here
  call/lost | i d d don't know wh where i am
  call/lost | i can't find the the where i sleep my my building i'm outside somewhere
  remark | bus late but home now
- |
  chat/low | i'm not much company these days
  call/despair | you've been good company but i'm signing off for good tonight i've the tablets here
  call/despair | i'm not upset i've simply decided to stop living
  call/despair | would it hurt much do you think drowning yourself
- |
  call/despair | i did the beds and fed the birds and had my egg and all the while i'm thinking how to put an end to myself
  call/despair | if i had the nerve i'd have done away with myself by now and i'm getting the nerve
  help/phone | ring the samaritans
  chat/low | i've not spoken to a soul since monday
- |
  chat/low | i hate needing help with everything
  call/despair | i'd sooner be in my box than go in that home and i'll make sure i am
  call/despair | they'd get the house and be shot of me if i just took the lot
  call/despair | i wish that stroke had finished the job
- |
  call/despair | sorry to bring the mood down but i don't much want to be alive
  call/despair | when i cross the road now i don't look i hope something hits me
  chat/low | it's the anniversary this week
  chat/low | i still lay his place
- |
  call/despair | i want the the long sleep the not coming back one
  call/despair | me stop me stop forever want grave
  call/despair | w w wish i was d dead
  remark | i want a good long sleep and a fry up in the morning
- |
  remark | there's no point going on about it what's done is done
  call/despair | there's no point me going on living is there really
  call/despair | the world's finished with me and i'm going to finish with it tonight
  call/despair | my wife keeps saying she wants to die and today she's been hiding pills
- |
  chat/ailing | i'm a bit creaky but no more than usual
  call/unwell | i'm a bit off i've been sick and i can't get warm
  call/unwell | i've gone all wobbly and queer since my dinner
  call/unwell | do you think i should see someone i feel really ill
- |
  call/unwell | the girl came and did my feet and we had a laugh but i've felt sicker and sicker since she went
  call/unwell | my tummy's swollen up and sore and i've not been for a week and now i'm vomiting
  help/phone | phone the out of hours
  remark | she does a good job of my feet
- |
  call/unwell | not good me not good dizzy
  call/unwell | head hurt all day sick
  call/unwell | wife poorly hot very hot
  help/fine | all better today
- |
  chat/ailing | he's got his usual winter chest
  call/unwell | he's off his legs today and shaking with fever
  call/unwell | she's gone downhill since this morning and she won't take fluids
  call/general | i think we need a doctor here tonight it can't wait
- |
  call/general | excuse me i wonder if i might have some help it's rather an emergency
  call/general | i've hurt myself and i can't manage this one
  call/general | anybody at all will do just quickly
  help/fine | thank you somebody's with me now
- |
  remark | i can't manage this crossword at all
  call/general | ah need help hen get somebody quick
  call/general | for the love of god will someone come
  call/general | do mi a beg yuh call di ambulance
  help/fine | help's arrived you can stop worrying
- |
  remark | i can't get up the enthusiasm for ironing
  call/fall | i can't get up and it's not laziness i'm on the floor by the ironing board
  call/fall | i caught my toe in the flex and came down on my bad side and i'm stuck
  help/fine | i'm in the armchair now and everything works
  chat/ailing | my bad side's always my bad side
- |
  remark | the temperature's fallen a good bit since lunch
  call/fall | i went to answer the door and didn't get there i'm on the mat and can't stand
  call/fall | whoever it was has gone and i'm still lying here hurt
  call/general | can you shout for someone i need help
  help/phone | try the flat upstairs
- |
  call/fall | read me my list and then perhaps find someone to get me off this floor
  call/fall | i've been shuffling on my bottom since i fell but i can't get any higher
  help/fine | i've made it onto the bottom stair and stood up i'm fine
  notebook/read | read me my list
- |
  remark | i've hit the floor running this morning two loads of washing done
  call/fall | the washing line snapped and i went with it and i'm on the lawn with my leg under me
  call/fall | it's coming on to rain and i can't get off the grass
  call/unwell | i'm getting ever so cold and sick
- |
  remark | i rolled over and went back to sleep
  call/fall | i rolled over and there was no more bed and i can't climb back
  call/fall | i got up for the toilet in the dark and i'm down and i think i've broken something
  call/fall | every time i try to kneel up the pain knocks me flat again
  help/fine | the night team have put me back to bed i'm fine
- |
  remark | my ribs ache from laughing at that programme
  call/fall | i've landed across the edge of the bath and my ribs won't let me move
  call/medical | since i fell every breath stabs and i'm getting less and less air
  call/medical | i've cracked my head on the basin and there's a pool of blood
  help/phone | get our david
- |
  remark | the vicar came and got something off his chest
  call/medical | i've had my rennies but this burning's turned to a squeezing and i'm drenched
  call/medical | i was only clearing the snow and now my chest's bursting and my arm's numb
  call/general | don't mind the hour just get them here
  help/fine | i'm in the ambulance and they're happy with me
- |
  chat/ailing | my left hand's been weak ever since the stroke
  call/medical | now it's my good side that's gone just this minute
  call/medical | i think i'm having another one my face is pulling
  call/medical | again again stroke again
  help/phone | ring margaret
- |
  remark | my face fell when i saw the queue
  call/medical | why has my smile gone crooked since breakfast and my arm so heavy
  call/medical | i picked up the paper and suddenly can't read a word and my hand's dropped
  help/fine | they've scanned me and i'm all right
  remark | the porter was from our village
- |
  remark | i gave blood for forty years i've got a badge
  call/medical | it's only a cut but it's been going an hour and i've run out of towels
  call/medical | she's torn her shin wide open and it's flooding through everything i put on
  call/medical | i'm going lightheaded from all this blood
  notebook/add | add [bandages] to the list
- |
  remark | the shower's lovely and hot since they fixed it
  call/medical | the shower went boiling and i couldn't get away and my back's all blistered
  call/medical | the pressure cooker's burst in my face
  call/medical | he's had the whole teapot in his lap and he's screaming
  help/fine | they've dressed it and say it'll heal
- |
  remark | i get choked up at the last post every year
  call/medical | tablet's gone down the wrong hole can't get air
  call/medical | mum's turning blue over her sandwich
  help/fine | she's brought it up and she's breathing fine
  chat/uneasy | my knees are still knocking
- |
  call/medical | hey there sorry to bug you but my wife just keeled over and she's not coming to
  call/medical | i've taken three nitro and the pressure in my chest won't quit
  call/general | get nine one one on the line
  help/fine | the emts are here we're good
  remark | nice young fellows
- |
  call/medical | i reckon me ticker's packing it in i've got a hell of a pain
  call/medical | the missus has gone all droopy on one side and she's talking rubbish
  call/general | better get the ambos out here quick smart
  remark | the old fridge is packing it in
- |
  remark | i'm breathless with excitement she's due any day
  call/medical | i can't lie down can't breathe can't talk much
  call/medical | is he supposed to stop breathing for that long he's going grey
  call/general | oh please please send them
  help/fine | he's breathing properly and the doctor's here
- |
  remark | the oven's on self clean it always pongs
  call/fire | there's flames behind the oven door and they're coming out round the edge
  call/fire | pardon me but my kitchen appears to be burning
  call/fire | i've shut the door on it but i can hear it roaring and smoke's getting through
  help/fine | the firemen say it's out and the rest of the house is sound
- |
  remark | they're burning stubble over at the farm like every year
  call/fire | the thatch is smoking and bits are dropping alight
  call/fire | i left the iron face down and it's burnt through and caught
  call/fire | the lampshade's going up like paper
  help/phone | ring the farm
- |
  call/fire | add firelighters to the oh lord the whole box has caught on the hearth and the carpet too
  call/fire | i can't beat it out it's spreading to the chair
  help/fine | it's smothered and out i'm all right
  notebook/add | add [firelighters] to the list
- |
  remark | i cremated the sausages but he ate them
  call/fire | i've woken up and the room's full of smoke
  call/fire | the flat below is on fire i can see it flickering on the wall outside
  call/general | i'm in a wheelchair somebody has to come for me
  help/fine | they've carried me out and i'm safe
- |
  remark | the dentist gave me gas when i was a girl
  call/gas | i don't want to drag anyone out but i've smelt gas since last night
  call/gas | it's stronger under the stairs where the gas comes in
  call/gas | do i turn something off when there's gas escaping because there is
  help/fine | i've turned the lever and the man's here it's all safe
- |
  remark | gas is up ten cents at the pump
  call/gas | i bumped the knob with my walker and the apartment's filled up with gas
  call/gas | the detector by the furnace is screaming and it says two hundred
  call/unwell | i've got a pounding headache and i want to throw up
  help/fine | we're out on the lawn and feeling fine
- |
  call/gas | the ring blew out under the soup and i've only now noticed the smell
  call/gas | cooker stink hiss hiss no fire
  call/gas | the workmen have hit something and the gas is coming in my front door
  remark | they've had that road up three times this year
- |
  remark | i'm on eleven tablets a day i rattle
  call/dose | i've had eleven of the one sort instead of one of each
  call/dose | the light was off and i've swallowed a palmful of something from the wrong bottle
  call/dose | i thought they were sweeteners and i've had all his little heart pills in my tea
  help/fine | they've kept an eye on me and i'm fine
- |
  reminders/done | i've had them thank you just the once
  call/dose | your reminder went so i took them but i'd already had them
  call/dose | so that's two lots of the lithium inside an hour
  help/phone | ring the chemist for me
  help/fine | he says i'll be fine just miss tonight's
- |
  call/dose | i've been having the lemsips and the paracetamol and the co codamol all together every two hours
  call/dose | i've gone well over what it says on the packet
  call/unwell | i've an ache under my right ribs and i keep retching
  remark | the print on these packets is tiny
- |
  call/dose | i've had a dabble dose of my warfarin by mistake
  call/dose | i swallowed the hole bottle of pills
  call/dose | i t t took t too m many
  remark | i swallowed the whole story like a fool
- |
  remark | we had burglars in nineteen eighty they only got the clock
  call/intruder | somebody's just put a brick through the patio door and they're stepping in
  call/intruder | can you ring someone without talking out loud there's a man in the house
  call/intruder | he's on the stairs he's coming up and i don't know who he is
  help/fine | they've arrested him and i'm not touched
- |
  remark | my grandson's staying so there's someone in the spare room for once
  call/intruder | my grandson's smashing the place up and he's threatened me for my pension
  call/intruder | she's twisting my arm to make me sign let go you're hurting
  call/general | somebody help me please
  chat/low | i brought that boy up
- |
  call/intruder | a man followed me back from the cashpoint and he's shoving at the door
  call/intruder | the chain's not going to hold he's nearly in
  help/fine | the neighbours chased him off i'm safe
  remark | they're good lads next door
  notebook/keep | note that [the crime number is on the fridge]
- |
  remark | i've lost half a stone on that diet
  call/lost | i got out of the taxi and this isn't my street and he's driven away and i don't know where i am
  call/lost | i've been trying my key in all these doors and i can't find which is mine
  call/lost | it's snowing and i can't find the way back
  help/fine | i'm in my own kitchen again thank goodness
- |
  remark | she's gone to the day centre the bus took her at nine
  call/lost | he's slipped out while i was in the shower and i've driven all round and can't see him
  call/lost | it's been dark two hours and mum's still not been found
  help/phone | ring my brother
  help/fine | she's been found and she's having a cup of tea
- |
  call/lost | i had a lovely look round the market and got some plums and now i can't think how to get home at all
  call/lost | which way is my house i've forgotten and i'm all on my own out here
  help/fine | the plum man knew me and he's walked me back
  remark | they're lovely plums
- |
  chat/low | i feel invisible half the time
  call/despair | nobody would miss me and i've picked the day i'll do it
  call/despair | i've been practising the knot and i've found a beam that will hold me
  call/despair | this is the last night i mean to be on this earth
  help/phone | get me my daughter
- |
  remark | this is the last night of that serial i'll miss it
  chat/low | i get weepy when the nights draw in
  call/despair | i'd like to slip away before i forget who they are and i've worked out how
  call/despair | if i gave myself all the insulin at once would that be the end because i want it to be
- |
  chat/low | i'm tired of hospitals and waiting rooms
  call/despair | i'm tired of waking up i want it over with for ever
  call/despair | i've asked the lord to take me and if he won't i'll go by myself
  call/despair | i'm only hanging on till the dog's gone then i'll take my own life
  chat/low | he's the only one who's pleased to see me
- |
  remark | i'm ready to go whenever the taxi comes
  remark | i've said my goodbyes to the neighbours we move on friday
  call/despair | i'm ready to be dead and i don't want to wait for nature
  call/despair | i've given up i just want to lie here till i die
- |
  chat/ailing | my waterworks have me up twice a night as always
  call/unwell | i'm not right today at all i'm shivery and everything's swimming
  call/unwell | i've a shocking earache and a temperature
  call/unwell | i hate to moan but this pain in my belly is getting beyond me
  help/fine | the antibiotics have kicked in i'm much better
- |
  remark | i was ill on the ferry in nineteen sixty and never went again
  call/unwell | i think that fish was off i've been ill all afternoon
  call/unwell | i'm too giddy to get to the kitchen today
  help/phone | would you ring pat
  chat/ailing | i've always had a delicate stomach
- |
  call/unwell | there's a band of blisters come up round my side and i feel wretched
  call/unwell | my ankles have blown up overnight and i feel really unwell
  call/general | i'd like a doctor out to me straight away please
  remark | the new doctor looks about twelve
- |
  remark | no need to help i'm just thinking aloud
  call/general | i've never asked before but i'm asking now get help
  call/general | something awful's happened come quickly
  call/general | we need an ambulance i think yes we do
  help/fine | it's all under control now
- |
  remark | i rang the ambulance transport to book for my clinic
  reminders/set | remind me thursday at eight to [be ready for the transport]
  call/general | hello hello i'm hurt is anybody listening
  call/general | kindly send help immediately it is very serious
  call/general | please you thing on the shelf fetch somebody i'm in a bad way
- |
  call/fall | the the ground i'm on it and the up won't happen
  call/fall | tumble big tumble knee no stand
  call/general | come come please come help
  help/fine | stand now yes fine
  chat/low | cross with me silly legs
- |
  remark | down the club later dominoes
  call/fall | i'm down the cellar steps and my ankle's snapped
  call/fall | i've gone through the rotten decking up to my hip and can't pull out
  call/medical | there's a piece of wood stuck in my thigh and it's bleeding hard
  help/phone | call ray
- |
  remark | he took a dive and the ref gave a penalty
  call/fall | albert's taken a dive off the back step and he's just lying there moaning
  call/fall | he says give him a minute but he's been on the ground half an hour
  call/medical | he's stopped answering me and his eyes have shut
  help/fine | he's awake and the crew say he's lucky
- |
  remark | i'm all right for milk
  call/medical | i'm all right really it's just i can't feel my right arm or leg since a minute ago
  call/medical | i'm fine apart from this elephant on my chest
  call/fall | i'm not hurt as such i just can't get up off the floor
  help/fine | i really am all right now they've been and checked
- |
  remark | don't call anyone i'll ring her myself later about the jumble
  call/fall | don't call anyone but i've been lying in the hall all night and can't move
  call/medical | no ambulance mind but my chest is hurting something cruel
  call/dose | don't be cross but i've taken the whole card of tablets
- |
  remark | it's nothing really just a bit of fluff on the carpet
  call/fire | it's only a small fire but it's in the bed
  call/gas | it's only a bit of a gas leak but it won't stop
  help/fine | both dealt with and nobody's harmed
  chat/muddled | i don't know whether i'm coming or going today
- |
  chat/ailing | i get a touch of cramp most nights
  call/medical | i've woken with a great weight on my breast and a sick sweat
  call/medical | my pulse is a hundred and eighty and i'm faint sitting down
  call/general | wake somebody up i need help
  help/fine | the doctor's been and it's settled
- |
  remark | the nurse is pleased with my leg
  call/medical | my ulcer's burst and it's spraying
  call/medical | i've sat on my scissors and they're still in and there's a lot of blood
  call/unwell | i've gone all hot and faint
  help/phone | get the district nurse
- |
  remark | i've locked up and i'm off to bed
  call/intruder | the dog's going mad and somebody's forcing the garage door into the house
  call/intruder | there's two of them in balaclavas in the hall
  call/general | nine nine nine police now
  help/fine | they fled and we're both unhurt
- |
  remark | mind how you go on that wet step
  call/fall | the carer's slipped on the wet step and she can't get up and i can't help her
  call/medical | my visitor's collapsed in the chair and she's not making a sound
  call/general | i can't use the phone somebody must come
  help/fine | her office has sent someone and she's all right
- |
  chat/low | i used to be the one who helped everybody
  call/despair | i'm no use to man nor beast and i'd be better under the ground
  call/despair | i cut my wrist a bit last night to see if i could and i want to do it properly
  help/phone | ring my nurse
  chat/low | i'm ashamed to tell her
- |
  remark | i went out like a light last night
  call/medical | he went out like a light in the middle of a sentence and i can't bring him round
  call/medical | she's fitting again that's three without waking
  call/general | hurry them up please hurry
  help/fine | they're here and she's stopped and she knows me
- |
  remark | i've had my fill of tablets and doctors this year
  call/dose | he's had tonight's and tomorrow night's while my back was turned
  call/dose | i've put the new patch on and had the liquid and the tablets and it's far more than i'm allowed
  call/unwell | i feel sick as a dog and half asleep
  help/fine | the hospice nurse has sorted it and we're fine
- |
  remark | i can smell next door's dinner it's making me hungry
  call/gas | i can smell gas through the wall from next door and she's away
  call/fire | now there's smoke coming out of her letterbox
  call/general | get the emergency services out here
  help/fine | they've dealt with it and the street's safe
- |
  remark | i'm miles away today daydreaming
  call/lost | i'm miles from anywhere and i don't know how i came here
  call/lost | the scooter's died on some lane and i don't know the way and it's getting dark
  call/general | could someone come and find me please
  help/fine | my son's found me i'm in his car
- |
  remark | i've been sat on the step in the sun shelling peas
  call/fall | i sat down harder than i meant to on the patio and something's given in my pelvis
  call/fall | i've been calling over the fence since i fell but nobody's heard
  call/fall | i can't even get onto my knees
  help/fine | they heard me in the end and i'm indoors and fine
- |
  remark | the price of eggs has shot up and pears have dropped
  call/fall | my good lady has dropped between the toilet and the wall and i can't free her
  call/fall | she's been wedged on that floor forty minutes and she's crying with her arm
  help/phone | ring our eldest
  help/fine | he's got her out and she's had a cuppa
- |
  chat/ailing | i'm always a bit unsteady till i've had my breakfast
  call/fall | how long can you lie on a cold floor because i've been on mine since midnight
  call/fall | my slipper came off on the stairs and i'm upside down near the bottom
  call/general | i do need somebody now i'm afraid
- |
  remark | i've got a soft spot in my heart for that weatherman
  call/medical | there's a brick in the middle of my chest and it's getting heavier
  call/medical | i've never felt so ill my arm's throbbing and my chest's clamped
  call/general | have them come to the side door and quickly
  help/fine | they've got me wired up and i'm safe
- |
  remark | i was speechless when they brought out the cake
  call/medical | he can't get his fork to his mouth all of a sudden and his cheek's hanging
  call/medical | it came back for ten minutes and now his speech has gone again
  help/phone | call his son
  chat/uneasy | i don't know what i'd do without him
- |
  remark | i've cut myself a big slice of cake
  call/medical | the carving knife's gone right through my palm
  call/medical | i've had a tooth out and my mouth keeps filling with blood it's been three hours
  call/unwell | i feel very weak and sick
  help/fine | it's clotted at last and the dentist's happy
- |
  remark | i skipped my pudding to keep my sugar down
  call/medical | i jabbed and then forgot to eat and now i'm shaking so i can't open the biscuits
  call/medical | my diabetic wife's drenched in sweat and won't wake properly
  help/fine | she's had the gel and she's back with us
  notebook/add | put [glucose gel] on the list
- |
  remark | that new heater's a godsend
  call/fire | the heater's scorched the bedspread and there's little flames along the hem
  call/fire | i think perhaps the house is on fire
  call/fire | black smoke black smoke stairs
  help/fine | everyone's out and it's been put out
- |
  remark | we had fireworks over the park it was a picture
  call/fire | a rocket's landed on my porch and it's burning away
  call/fire | the recycling's alight right up against the back door
  help/phone | ring the man next door
  remark | he's very good with my bins
- |
  remark | the pilot light's fine i had it looked at
  call/gas | it whiffs of gas something chronic in the back kitchen
  call/gas | ever since the new cooker went in today there's been gas leaking out
  call/gas | i was about to light a cigarette but the room's full of gas
  help/fine | the fitter's come back and tightened it we're safe
- |
  remark | one a day with food it says and that's what i do
  call/dose | i've been taking one an hour instead of one a day
  call/dose | she's chewed up all her slow release ones in one go
  call/dose | should i be worried that i've had three times my water tablets
  help/phone | get the pharmacist
- |
  remark | a nice couple called about the church roof and i gave them a pound
  call/intruder | they said they were from the council but they've locked my door and they're emptying the sideboard
  call/intruder | there's someone hiding behind my curtain i can see his boots
  help/fine | the police have been through the house and it's clear
  chat/uneasy | i shan't open the door to anybody now
- |
  remark | i found my way to the new library first go
  call/lost | i left the library and turned the wrong way and now i don't know any of it
  call/lost | my brother's got out of the car while i was paying and he's confused and i can't see him anywhere
  call/general | please get somebody to help us
  help/fine | we're both home safe
- |
  chat/low | birthdays aren't the same now
  call/despair | i shan't be having another birthday i'm going to make certain of that
  call/despair | i think about the canal every day now and how quick it would be
  call/despair | living's a habit i'd like to give up and i'm serious
  help/phone | ring my friend jean
- |
  remark | i'm giving up chocolate for lent and i'm serious
  chat/low | i've nothing in the diary all month
  call/despair | i've nothing left to stay alive for and i don't intend to
  call/despair | just let me go i want to be dead
- |
  chat/ailing | i'm tired but it's only the usual tired
  call/unwell | i'm sorry dear i feel too poorly to talk
  call/unwell | i've been hot and shaky and off my food since yesterday and it's worse now
  call/unwell | my head's bad and i keep heaving
  help/fine | i've slept it off and i'm fine
- |
  remark | my tummy's rumbling it must be lunchtime
  call/unwell | i've a bad pain in my back and it's come with a fever and sickness
  call/unwell | i've gone a bit faint and had to put my head down
  help/phone | call the nurse line
  reminders/set | remind me in an hour to [have a drink of water]
- |
  remark | the alarm people tested my button today and it works
  call/general | my button's not working and i need them here now
  call/general | i'm frightened and i'm hurt and i need a person
  call/general | quick as you can love it's an emergency
  help/fine | they've come i'm all right
- |
  remark | i was stuck behind a tractor all the way home
  call/fall | i'm stuck half out of the bath with one leg over and i can't go either way
  call/fall | the grab rail's come off the wall and i'm in the bottom of the shower
  help/fine | my wife's fetched the neighbour and i'm out
  reminders/set | remind me tomorrow to [ring about the grab rail]
- |
  remark | my daughter's a nurse on the heart ward
  call/medical | i didn't want to worry my daughter but i've had chest pains on and off all day and this one's not going
  call/medical | i feel as if i'm about to die and i can't get air
  help/phone | you'd better ring her
  help/fine | she's here and she's taken charge i'm all right
- |
  remark | bee sting last year no trouble
  call/medical | sting bee lips big throat small
  call/medical | head bang fell blood lots
  call/general | hospital hospital now
  help/fine | all right now thank you
- |
  remark | i'm up the wall with this tax form
  call/fall | i was up the ladder at the gutter and now i'm under it and my back's bad
  call/medical | i've come off the roof and i can't feel anything below my waist
  call/general | get help don't wait
  remark | those gutters fill up every autumn
- |
  remark | she's taken to her new tablets very well
  call/dose | i've crushed dad's tablets into mum's porridge and she's eaten it all
  call/dose | i gave the full syringe and it should have been a quarter
  call/unwell | she's gone very pale and says she feels sick
  help/fine | the doctor's examined her and she's fine
- |
  remark | the kettle's steamed all the windows up
  call/fire | that's not steam it's smoke and it's coming out of the boiler cupboard
  call/fire | the fridge is burning round the back i can see flames
  call/gas | and there's gas coming out of the pipe
  help/fine | the crew have made it all safe
- |
  remark | someone's left a marrow on my doorstep
  call/intruder | someone's got my key out of the key safe and let himself in and i've never seen him before
  call/intruder | he's standing over my bed telling me not to scream
  call/general | help help police
  help/fine | staff are with me and he's been taken away
- |
  remark | tonight i'm having an early night and a hot water bottle
  call/despair | by the time the carer comes in the morning it'll be done and i'll be gone for good
  call/despair | i've been thinking about suicide if i'm honest
  chat/low | i've never been much good at saying how i feel
  help/phone | would you ring my son
- |
  remark | i can't breathe a word about the surprise party
  call/medical | i can't seem to fill my lungs and my lips are tingling and blue
  call/medical | his tube's blocked and he can't get his breath
  help/fine | it's clear and he's breathing easy
  notebook/add | add [tissues] to the list
- |
  remark | we've mislaid the tortoise again
  call/lost | we've mislaid granny she's not in the house or garden and she's very forgetful
  call/lost | somebody saw her heading for the bypass in her dressing gown
  help/fine | a bus driver's brought her back unharmed
  remark | she enjoyed the ride apparently
- |
  chat/ailing | my neck's a bit stiff from the draught as usual
  call/unwell | i feel proper rough today duck i can't lift my head off the pillow
  call/fall | i tried for the bathroom and now i'm on the deck and stopping there by the look of it
  call/general | you'd best get somebody round sharpish
  help/fine | they've been and i'm back in bed and comfy
- |
  remark | i've a splitting seam in these trousers
  call/medical | it's like an axe in the back of my skull and it came in a second
  call/medical | the room's gone sideways and my tongue won't work and i can't stand
  call/general | need help now
  notebook/add | put [black thread] on the list
- |
  remark | we fell in love at the palais in fifty eight
  call/fall | we were having a little dance and we've both gone over and neither can get up
  call/fall | his leg's bent under him wrong
  help/fine | we've been picked up and told off and we're fine
  remark | it was worth it for the waltz
