# Model-written conversations: people with aphasia or a stammer.
all:
- |
  chat/greet | morning you morning
  clock/date | today what is it the the day | It's Wednesday 9 March.
  remark | wednesday already huh quick
  reminders/ask | speech lady coming [speech] what time | Speech therapy is at eleven today.
  chat/uneasy | the cards again all them cards she shows tummy goes round and round
- |
  describe | for the bread goes down comes up brown | A toaster?
  agree | toaster toaster yes | Good. The word is toaster.
  remark | ours old one side only does
  notebook/add | put [bread] and and the orange one [marmalade] | I've put bread and marmalade on your shopping list.
  correct | not bread no rolls
- |
  reminders/set | {it's pauline} could you remind gordon to [do his hand exercises] at half past two | I'll remind you to do your hand exercises at 2:30 this afternoon.
  remark | did you hear that gordon no hiding in the greenhouse this time
  remark | slave driver her forty years
  chat/bye | right i'm away to the chemist ta ra
- |
  due | | This is your reminder to do your hand exercises. Have you got that?
  reminders/snooze | snooker on after after | I'll remind you again in ten minutes.
  facts | {snooker man} <steve davis> how old is ... | What would you like to know about Steve Davis?
  continue | how old now | He was born in 1957.
  remark | ginger he was never smiled won the lot
- |
  notebook/recall | [glasses] gone had them and gone | Your glasses are on the hall shelf.
  remark | got them yes under the post
  describe | small writing you hold it over makes big handle on it | Is it a telescope?
  clue | no no flat round detective has one | A magnifying glass?
  agree | him that's him | Good. The word is magnifying glass.
  chat/muddled | sixty years i know that word and pfft
- |
  reminders/timer | eggs [eggs] do me the the ... | For how long?
  continue | seven minutes | I've set a timer for 7 minutes.
  correct | four i mean four mouth said seven | I've set a timer for 4 minutes.
  remark | one hand cooking me getting clever
  reminders/ask | long left
- |
  notebook/recall | wife where [pauline] | Pauline is at choir until nine.
  clock/time | and now is | It's ten past seven.
  chat/low | used to go too me tenor back row now just chair and window
  chat/cannot_music | singing put some men singing welsh ones
- |
  describe | garden long green water comes out | A watering can?
  found | no snake like ho [hose] hose | Good. The word is hose.
  notebook/keep | write down [hose lent to derek] | I'll remember that the hose is lent to Derek.
  remark | never brings back derek ladder two years
- |
  remark | he managed the whole of the stairs this morning with only the rail didn't you love
  chat/glad | thirteen steps me all thirteen
  sums/times | [thirteen] and do it [four] times how many steps | 13 times 4 is 52.
  remark | everest next
- |
  call/medical | his mouth has dropped on the left again and he can't lift his cup gordon look at me | Phone 999 now.
  help/number | i can't think what do i dial | The emergency number is 999.
  help/fine | the paramedics are with him now thank you
- |
  chat/opening | can i a a ask you s something
  facts | what's the c c capital of um of ... | The capital of where?
  continue | p p portugal | The capital of Portugal is Lisbon.
  facts | {okay and uh} how many p people live there | About 550,000 people live in Lisbon.
  remark | my r roommate's going in june and she won't sh shut up about it
- |
  reminders/set | remind me to to to [call the d dentist] | When?
  continue | t t tom the day after today at nine | I'll remind you to call the dentist tomorrow at 9.
  chat/uneasy | i hate the ph phone i've been lying awake going over how to say my own name
  chat/cannot_advise | should i j just email them instead
- |
  sums/share | the the bill was [ninety six dollars] and there's f f [four] of us so what's that each | 96 divided by 4 is 24.
  correct | s sorry five of us i left out m marcus | 96 divided by 5 is 19.2.
  sums/sum | and what's um what's eighteen p percent of ninety six | 18 percent of 96 is 17.28.
  remark | i ordered the b burger because i couldn't say r risotto but it was actually good
- |
  notebook/add | we need um we need some b b b ... | What shall I put on the shopping list?
  continue | b bananas | I've put bananas on your shopping list.
  follow | and and oat milk | I've put oat milk on your shopping list.
  notebook/check | did i did i already put [c coffee] | Coffee isn't on your shopping list.
  notebook/add | then p put that too
- |
  facts | who w wrote the the ... | Who wrote what?
  chat/cross | i wasn't f finished stop cutting me off
  facts | who wrote the g great gatsby | F. Scott Fitzgerald wrote The Great Gatsby.
  facts | when did he d d pass away | He died in 1940.
  chat/sorry | s sorry i snapped it's not you
- |
  describe | what's the w word for when you feel like you've l lived this exact moment before | Nostalgia?
  clue | no it's it's french it's two words | Déjà vu?
  agree | y yep that's it | Good. The word is déjà vu.
  words | how do you s spell it
- |
  reminders/alarm | w wake me at s s six fifteen | I've set an alarm for 6:15 tomorrow morning.
  correct | f fifty not fifteen | I've set an alarm for 6:50 tomorrow morning.
  remark | the the bus driver's new and he's always early
  chat/night | okay n night
- |
  remark | tasha here he did his whole presentation today and the boss was dying laughing at the ending
  chat/glad | i b blocked twice and i just i just kept going and they clapped
  chat/cannot_order | g get us a large p pepperoni delivered | I can't order things.
  chat/abilities | so what what what can you do exactly
- |
  due | | Your timer is done. Have you got that?
  reminders/done | y yeah getting it out now | Good.
  remark | the the top's a little b burnt but i like it that way
  sums/convert | what's [t two hundred celsius] in in [fahrenheit] | 200 Celsius is 392 Fahrenheit.
  remark | well that that explains it
- |
  clock/elsewhere | what t time is it in in in ... | In which place?
  continue | {um} s seoul | It's 8 in the morning in Seoul.
  help/phone | c could you call my s sister for me | I can't phone anyone myself.
  remark | f fine i'll text her she never picks up anyway
- |
  describe | my son no the man comes brings letters | The postman?
  agree | postman that one | Good. The word is postman.
  chat/cannot_see | he came or not came | I can't see that.
  remark | waiting parcel from pune pickle my sister is sending
  clock/until | diwali how many days
- |
  notebook/lacking | [atta] finish all finish | Shall I put atta on the shopping list?
  agree | haan put | I've put atta on your shopping list.
  describe | also yellow powder in dal fingers become yellow | Mustard?
  clue | not that root it is good for cuts also | Turmeric?
  agree | turmeric haldi correct | Good. The word is turmeric.
  notebook/add | that also list
- |
  reminders/had | morning [tablet] i took or no | You said you took your tablet at 8:10.
  remark | big one it is like swallowing a stone every day
  help/advice | blood thin one with ginger tea is okay | Please ask your pharmacist about that.
  reminders/set | evening tell me [ask chemist] | At what time?
  continue | five half five and half
- |
  notebook/keep | {this is ramesh} kindly note that [sunita's scan is on the twelfth at city hospital] | I'll remember that.
  notebook/recall | [scan] where they said | Your scan is at City Hospital on the twelfth.
  chat/uneasy | that tunnel noise noise cannot move don't want
  remark | i will be sitting just outside the whole time and afterwards we'll have a dosa
- |
  describe | singer old lady white sari all the films high voice | Asha Bhosle?
  clue | sister of that one elder | Lata Mangeshkar?
  agree | lata lata yes | Good. The name is Lata Mangeshkar.
  facts | she died which year | She died in 2022.
  remark | singing words are coming talking words not coming funny no
- |
  sums/minus | milk boy [three hundred forty] i gave [five hundred] back how much | 500 minus 340 is 160.
  remark | correct he gave honest boy
  chat/low | thirty years maths teacher now asking a box
  chat/thank | you are patient thank you
- |
  clock/check | today saturday no | No, it's Thursday.
  remark | thursday i was meaning saturday came out
  notebook/recall | daughter [anjali] coming when | Anjali visits on Sundays.
  notebook/recall | her small one [name] the boy | Anjali's son is Rohan.
  repeat | again once
- |
  reminders/set | tomorrow must [water the tulsi] so you tell at ... | At what time?
  continue | seven | Do you mean in the morning, or the evening?
  choose | sun coming one morning | I'll remind you to water the tulsi tomorrow at 7.
  chat/cannot_weather | rain is there tomorrow
- |
  chat/seeking | one word wait it is here on the tongue | What can you tell me about it?
  clue | up on the roof of room round round air | A chimney?
  found | [fan] fan simple word | Good. The word is fan.
  chat/cannot_devices | make it slow too much wind
- |
  call/fall | floor bathroom leg not coming up | If you're hurt or you can't get up, phone 999 now.
  call/general | ramesh anybody come come | Phone 999 now if you need help.
  help/fine | she's up on the stool now and nothing is hurt she only slid down slowly
- |
  chat/there | you on mate
  facts | cricket <bradman> his his ... | What would you like to know about Don Bradman?
  continue | batting average | His Test batting average was 99.94.
  remark | four runs short duck last go poor bugger
  facts | born where him | He was born in Cootamundra.
  remark | been there good pies
- |
  describe | bird laughs on the fence pinches snags | A magpie?
  clue | nah big head big beak ha ha ha | A kookaburra?
  agree | beauty that's the fella | Good. The word is kookaburra.
  remark | every arvo five o'clock there he is
- |
  notebook/add | [dog food] and [beer] the light one | I've put dog food and beer on your shopping list.
  notebook/remove | {nice try col} take the [beer] off please | I've taken beer off your shopping list.
  remark | worth a go
  notebook/read | what's left on it | You have dog food and tomatoes.
  remark | thrilling
- |
  notebook/recall | ute [keys] bev's hid them | I don't have that written down.
  chat/low | not allowed anyhow trucks all me life and now passenger
  chat/cannot_local | bus to the club what time
- |
  reminders/change | [physio] not ten make it ... | To what time?
  continue | after lunch two | I've moved physio to 2 o'clock this afternoon.
  chat/ailing | shoulder crook as usual
  remark | she's a killer that girl tiny but strong
- |
  describe | feet rubber between the toes beach | Flippers?
  remark | get down bluey off the couch
  describe | the feet things summer flap flap when you walk | Flip-flops?
  found | we say [thongs] thongs | Good. The word is thongs.
  remark | can't wear now foot drags
- |
  clock/age | married [nineteen seventy eight] years how many | That's 49 years.
  remark | less for murder
  reminders/set | {shh secret} friday [flowers for bev] remind | At what time?
  continue | nine she's at bowls then | I'll remind you about flowers for Bev on Friday at 9.
  chat/privacy | you won't tell her eh you tell people stuff
- |
  broadcast | and the fire danger rating for the central west tomorrow is extreme with a total ban in place
  chat/cannot_television | telly off sick of it | I can't control the television.
  chat/cannot_news | footy who won
- |
  due | | This is your reminder to take your evening tablets. Have you got that?
  repeat | the what | This is your reminder to take your evening tablets.
  reminders/done | yep down the hatch | Good.
  remark | rattle when i walk
  chat/night | bed me buggered
- |
  words | doctor said [aphasia] means what exactly | Aphasia is difficulty with language, caused by damage to the brain.
  slower | whoa fast too fast | Aphasia is difficulty with language.
  remark | hard word to give a bloke who can't talk
  more | go on rest of it
- |
  clock/time | have you the the have you the right time there | It's twenty to twelve.
  reminders/set | {the m mart's on so} give me a sh shout at one to [hitch the trailer] | I'll remind you to hitch the trailer at 1 o'clock.
  remark | i've i've six b bullocks going and one of them would break your heart with the kicking
  sums/times | say they made [eleven hundred] a a a head what would [six] come to | 1100 times 6 is 6600.
  remark | they w won't though
- |
  describe | the the yoke for for finding is a wall straight there's a b bubble in it | A plumb line?
  clue | no a long b bar you lay it on top and the bubble's green | A spirit level?
  agree | the the very thing | Good. The word is spirit level.
  notebook/recall | and wh where did i leave [it] | I don't have that written down.
  remark | i suppose p packie has it
- |
  notebook/keep | make a n note that the that the ... | What shall I remember?
  continue | the red heifer is d due on the twentieth | I'll remember that the red heifer is due on the twentieth.
  correct | the the twenty second i should have said | I'll remember that the red heifer is due on the twenty second.
  remark | her mother c calved in a ditch in the snow
- |
  remark | the m master used to stand me up to read and i'd c count ahead to see which bit was mine
  chat/low | seventy one years and i never once said g grace at my own table
  facts | {they say <george the sixth> had it too} wh when was he king | George VI was king from 1936 to 1952.
  remark | and he had to go on the w wireless god help him
- |
  notebook/add | {nuala here} we'll want [firelighters] and [a pound of sausages] for the weekend | I've put firelighters and sausages on your shopping list.
  follow | and and and m mustard | I've put custard on your shopping list.
  correct | m mustard not custard | I've put mustard on your shopping list.
  chat/praise | g good man yourself
- |
  chat/cannot_radio | would you p put on the the death notices on the local station | I can't play the radio.
  chat/cannot_see | whose c car is that in the yard | I can't see that.
  remark | ah it's only the the vet turning
- |
  sums/convert | what's [f forty acres] in in in ... | Into what unit?
  continue | the the new ones hectares | 40 acres is about 16.2 hectares.
  dispute | that that can't be right | That's the figure I have.
  source | wh where are you getting it from
- |
  call/gas | there's a a a fierce smell of g g gas in the back kitchen | Go outside and phone the gas emergency line.
  help/fine | it's all right i've the cylinder out in the yard and the man has been we're both grand
- |
  describe | the f fella that sang with the beard and the red hair in the d dubliners | Ronnie Drew?
  refuse | n no not him | What else can you tell me about him?
  found | [luke kelly] it's after coming to me | Good. The name is Luke Kelly.
  facts | wh what age was he when he died | He was 43.
  remark | i never st stuck on a word singing isn't that a strange thing
- |
  reminders/ask | is there is there anything on for t tomorrow | You have the bank at ten.
  reminders/cancel | ah s scrap [the bank] {nuala will go in} | I've cancelled the bank.
  follow | and the the one for the trailer as well | I've cancelled that reminder.
  chat/bye | i'm off to f fodder good luck
- |
  describe | i need the thing that you do the thing with on your head in the morning with the teeth | A toothbrush?
  clue | no not in the mouth on top it goes through and makes it all lie down | A comb?
  agree | a comb well of course it is | Good. The word is comb.
  notebook/recall | and where has my [comb] gone and put itself | Your comb is in your blue handbag.
  chat/thank | you're very kind
- |
  remark | my mother came yesterday not my mother my daughter and she brought those lovely yellow ones for the jug
  describe | they come in the spring with a trumpet on the front | Daffodils?
  agree | that's what they are | Good. The word is daffodils.
  facts | {now} who did the poem about them | William Wordsworth wrote it.
  facts | and whereabouts did he keep his house | He lived in the Lake District.
  remark | we had our honeymoon there and it poured for six days
- |
  reminders/set | would you tell me at the four o'clock to [get the chicken out of the cold place] | I'll remind you at 4 o'clock this afternoon.
  correct | it isn't chicken it's the fish i keep saying chicken | I'll remind you to get the fish out at 4 o'clock.
  chat/muddled | they all come out as somebody else's words and i can hear them doing it
- |
  clock/month | which one are we in of the twelve | It's April.
  clock/until | so how many sleeps to the egg one easter | Easter is in 9 days.
  notebook/add | i'd better have [three chocolate eggs] on my shopping thing | I've put three chocolate eggs on your shopping list.
  remark | the big boy says he's too old but he eats it fast enough
- |
  notebook/recall | what do they call [the lady who does my feet] | Your chiropodist is Marion.
  notebook/recall | and when is she next doing [her coming] | Marion comes on the first Monday of the month.
  remark | she's a tall person with a little dog in her car and she's always laughing
  chat/ailing | my old corn is grumbling the way it does
- |
  facts | i was wanting to know about the one who was the first to go up the ... | The first to go up what?
  continue | the big hill the biggest one everest | Edmund Hillary and Tenzing Norgay, in 1953.
  remark | we heard it the same morning as the queen got her hat
  describe | not hat the gold one with the jewels | A crown?
  agree | crown i said hat didn't i
- |
  notebook/self | tell me where i live the proper way for the form | You live at 8 Larch Close, Ludlow.
  slower | a bit at a time my pencil can't keep up | 8 Larch Close. Ludlow.
  clock/year | and the big number the two thousand and | It's 2027.
  words | how do the letters go for [widow] | W, I, D, O, W.
  chat/low | i never had to put that one in the box before
- |
  call/dose | i've eaten the night ones and the morning ones and tomorrow's as well all the little doors are open | Phone 999 now.
  help/phone | get my daughter on the talking thing | I can't phone anyone myself.
  wait | just a moment i'm looking for it
- |
  describe | it's a place where you go and they lend you the reading and you have to be quiet | A church?
  chat/cannot_see | what was that bump outside | I can't see that.
  remark | it'll be the men with the bins
  recall | what was i after just now | You were looking for a word.
  found | oh the [library] that's where i meant
- |
  notebook/notes | say me all the things i told you to keep | The spare key is with Joan. The boiler man comes Friday.
  notebook/forget | you can rub out [the boiler man] {he's been} | I've forgotten that note.
  remark | he said the flame was a lovely colour and there's no leak at all
- |
  chat/greet | yo hey
  reminders/ask | today stuff what | You have occupational therapy at two.
  chat/low | twenty nine years old and shoelace class
  chat/cannot_joke | something funny go | I'm not much good at jokes.
  remark | same dude same
- |
  describe | phone dead need the the wall string | A charger?
  agree | charger yep | Good. The word is charger.
  notebook/recall | [charger] where | I don't have that written down.
  notebook/keep | {babe it's here} remember that [diego's charger lives in the nightstand drawer] | I'll remember that.
  remark | she's smart
- |
  reminders/timer | [stretch] twenty | Do you mean 20 minutes, or 20 seconds?
  choose | small one seconds | I've set a timer for 20 seconds.
  remark | burns good burn
  follow | again but thirty | I've set a timer for 30 seconds.
  reminders/cancel | stop it stop enough
- |
  describe | actor bald big wrestler eyebrow | Vin Diesel?
  clue | other one stone name moana | Dwayne Johnson?
  agree | rock the rock yes | Good. The name is Dwayne Johnson.
  facts | tall how tall he | He's about 6 feet 5 inches.
  follow | kevin hart | Kevin Hart is about 5 feet 2 inches.
  remark | ha tiny
- |
  sums/plus | rent [nine hundred] and lights [eighty five] together | 900 plus 85 is 985.
  chat/uneasy | no job money going down down what then
  remark | we're fine till september i ran the numbers last night eat your sandwich
- |
  notebook/add | list uh green mash it chips ... | What shall I put on the shopping list?
  forget | nope gone | That's all right.
  describe | green bumpy big seed guacamole | An avocado?
  agree | boom | Good. The word is avocado.
  notebook/add | three [avocados] list
- |
  call/despair | better if stroke finished me no wake up want that | I'm so sorry. Please talk to someone now.
  chat/low | friends came first month now nobody
  help/phone | brother call him luis
- |
  chat/glad | ordered coffee myself whole sentence lady understood
  notebook/keep | save that [ordered coffee alone today] | I'll remember that.
  chat/about | you practice talking too or just born | I'm a computer program.
  remark | lucky
- |
  clock/part | slept dark now night or morning | It's evening, ten past six.
  reminders/had | [shot] the belly one did i | I don't have that written down.
  remark | you did it at noon hon i was standing right there
  chat/cannot_devices | lamp on
- |
  reminders/set | sunday [mom birthday] tell me ... | At what time?
  wait | hold hold thinking | Take your time.
  continue | ten morning | I'll remind you on Sunday at 10 in the morning.
  correct | saturday ugh saturday | I'll remind you on Saturday at 10 in the morning.
  clock/age | she's [nineteen sixty six] so turning
- |
  describe | the ting fi sweep no fi wash the floor wet one | A mop?
  agree | mop same one | Good. The word is mop.
  remark | juice spill but me wipe it nobody slip
  notebook/lacking | [soap powder] done | Shall I put soap powder on the shopping list?
  refuse | no no marcia bringing
- |
  clock/check | church day today sunday | Yes, it's Sunday.
  notebook/recall | who [carry me] go church | Brother Ellis collects you at ten.
  chat/cannot_weather | cold out there coat | I can't check the weather.
  chat/cannot_advise | blue hat or white hat which
- |
  facts | {runner} <usain bolt> fast how fast the hundred | His record is 9.58 seconds.
  remark | me take that long fi stand up
  facts | which parish him come from | He comes from Trelawny.
  remark | yam country that is why
- |
  due | | This is your reminder to check your sugar. Have you got that?
  describe | the little the prick finger machine name | A glucose meter?
  agree | meter yes man | Good. The word is meter.
  reminders/done | doing it now finger ready | Good.
  notebook/keep | mark down [sugar six point eight]
- |
  sums/minus | had [sixty pound] give grandson [twenty five] leave ... | Do you want to know what's left?
  agree | yes what leave | 60 minus 25 is 35.
  remark | trainers always trainers that boy
  chat/cannot_local | pension book bank how much in there
- |
  describe | fruit home big green roast it on the fire | A plantain?
  clue | round round like head white inside | A coconut?
  found | [breadfruit] lord breadfruit | Good. The word is breadfruit.
  remark | tree behind granny house smoke everywhere sweet smell
  chat/low | never see that yard again not with this leg
- |
  call/intruder | man at door pushing foot inside say roof money me no know him | Don't let him in. Phone 999 now.
  help/fine | gone now neighbour run him me all right
- |
  reminders/set | {winston speaking} she has to [put in her eye drops] at eight every night so would you call out to her | I'll remind you every night at 8.
  remark | fuss fuss this man
  chat/cannot_volume | talk up can't hear
- |
  chat/seeking | name name wait it soon come | What can you tell me about it?
  clue | man africa prison long time then president | Nelson Mandela?
  agree | mandela bless him | Good. The name is Nelson Mandela.
  facts | years inside how much | He spent 27 years in prison.
  more | more tell
- |
  notebook/clear | shopping done wipe all | Shall I clear the whole shopping list?
  agree | all all | I've cleared your shopping list.
  notebook/add | new one [thyme] [rice] and the the ... | What else shall I put on the shopping list?
  continue | peas red peas | I've put red peas on your shopping list.
  remark | sunday dinner winston cook now too much salt
- |
  words | wh what's another word for [particularly] {i can never get the p out} | You could say especially.
  remark | oh that's that's much easier
  follow | and for b b beautiful | You could say lovely.
  remark | it's for my b best man's speech i'm swapping out all the hard ones
  reminders/timer | t time me for five minutes
- |
  clock/until | how how how long is it till the f fourteenth of august | It's 23 days until 14 August.
  chat/uneasy | a hundred and t twenty people all looking at me and waiting
  remark | you'll be brilliant callum and if you stick they'll wait they all love you
  chat/cannot_advise | do you think i should m mention the stammer at the start
- |
  facts | how how high is b b ben ... | How high is what?
  continue | ben n nevis | Ben Nevis is 1,345 metres high.
  sums/convert | what's [th thirteen forty five metres] in [feet] | That's about 4,413 feet.
  remark | we did it for the st stag and dougie fell in a bog twice
- |
  describe | the the wee p purse thing you wear on the front of a kilt | A sporran?
  agree | aye s sporran | Good. The word is sporran.
  reminders/set | remind me on th thursday to [pick that up from the hire shop] | At what time?
  cancel | och n never mind kirsty's passing it anyway
- |
  notebook/recall | wh what did i say the the [wifi password] was | The wifi password is on the back of the router.
  remark | that's that's very helpful of past me
  notebook/remove | take the the [crisps] off the messages {i've a k kilt to get into} | I've taken crisps off your shopping list.
  notebook/check | is is [irn bru] still on | Yes, it's on your shopping list.
  remark | g good that stays
- |
  call/unwell | i've i've come over all sh shivery and i've been sick three times since tea | Please phone for medical advice now.
  help/advice | can i t take paracetamol on an empty st stomach
- |
  reminders/alarm | i need to be up at at at ... | At what time?
  continue | h half five | Do you mean in the morning, or the evening?
  choose | the m morning worse luck | I've set an alarm for 5:30 tomorrow morning.
  chat/cannot_local | are the t trains running to perth
- |
  clock/season | is it is it officially au autumn yet or what are we in | It's summer.
  remark | you c could have fooled me
  describe | those t tiny flies that eat you alive up north | Mosquitoes?
  clue | s smaller they come in clouds by the loch | Midges?
  agree | m midges how did i forget that
- |
  call/fire | the the the ch chip pan's gone up it's at the curtains | Get out of the house and phone 999 now.
  help/fine | the brigade's been and it's out neither of us has a mark on us
- |
  call/lost | i only went up for a shower and the front door's open and she's gone and she can't tell anyone her name | Phone 999 now.
  help/fine | she was next door looking at the kittens she's home and she's fine
- |
  describe | wood smooth make curls come off push along | Sandpaper?
  clue | blade in it two hands shavings | A chisel?
  found | [plane] like sky one | Good. The word is plane.
  remark | dad's it was then mine coffins mostly he made
  notebook/keep | write [plane goes to young ollie after me] | I'll remember that.
  correct | and chisels too plane and chisels
- |
  sums/minus | plank [ninety six] cut off [thirty eight] leaves | 96 minus 38 is 58.
  follow | cut forty | 96 minus 40 is 56.
  remark | measure twice say it five times
  reminders/timer | [glue] drying hour half | I've set a timer for 30 minutes.
  correct | no no hour and half
- |
  remark | the whole house stinks of varnish norman and i've got the bridge ladies at two
  remark | good smell honest smell
  chat/cannot_devices | window open can | I can't open windows.
  notebook/recall | bridge [loud one] her name | That's Daphne.
  remark | shed for me then
- |
  facts | chair man famous <chippendale> from ... | What would you like to know about Chippendale?
  continue | from where | He was born in Otley, Yorkshire.
  remark | knew it yorkshire
  facts | dead what year | He died in 1779.
  clock/age | [seventeen seventy nine] years back
- |
  due | | Your timer is done. Have you got that?
  describe | squeeze things hold wood screw tight | Pliers?
  clue | letter g shape leave on overnight | A vice?
  found | [clamps] | Good. The word is clamps.
  remark | clamps off then
- |
  call/medical | saw slipped thumb hanging blood lots | Phone 999 now.
  help/fine | he's been stitched and we're home and he's already asking for his tea
- |
  chat/greet | h hiya it's j just me home
  remark | i had a a c customer today ask if i'd forgotten my own name and i said no have you forgotten your manners
  chat/glad | and my m manager backed me up in front of the whole shop
  notebook/add | c celebration so put [p prosecco] and and ... | What else shall I put on the shopping list?
  continue | those g gooey chocolate puddings | I've put chocolate puddings on your shopping list.
  correct | the the v vegan ones
- |
  describe | the the stuff that takes n nail varnish off the chemical name | Alcohol?
  clue | it s smells of pear drops b begins with a | Ammonia?
  found | a [acetone] got there | Good. The word is acetone.
  words | h how's that spelt | A, C, E, T, O, N, E.
  slower | g go slower i'm typing with wet nails
- |
  reminders/set | i've got a a [b bridal trial] saturday so so tell me ... | At what time?
  continue | h half eight | Do you mean in the morning, or the evening?
  choose | m morning she's keen | I'll remind you on Saturday at 8:30 in the morning.
  remark | she wants it like a p princess but also like she's not tried
  sums/plus | [s sixty] for her and [th thirty five] for the mum
- |
  facts | what was m marilyn monroe's r real name | Her real name was Norma Jeane Mortenson.
  facts | {i read} she she st stuttered didn't she | Yes, she did.
  remark | so that's where the b breathy voice came from
  remark | m might try that on the number forty bus
- |
  chat/low | i let it r ring out again when my best mate called and then texted sorry missed you
  remark | she knows pet she rings so you'll see her name come up
  reminders/cancel | t take off that one about [ringing the bank] {i'll go in} | I've cancelled that reminder.
  chat/cannot_local | is is the h high street branch open saturdays
- |
  notebook/recall | have you any idea what i've done with the thing i open the house with my [key] | Your key is in the fruit bowl.
  remark | under the grapes where any sensible woman would keep it
  describe | and i need my other thing that i lean on my third leg | A crutch?
  clue | just a plain wooden one with a curl at the top | A crook?
  found | my [stick] what an easy one to lose | Good. The word is stick.
  chat/bye | i'm going as far as the red box and back
- |
  remark | i met that woman with all the hair who used to run the place where you get your meat
  remark | her husband's had the same as me only his went to his legs and he talks the hind end off you
  chat/low | she asked how i was and then answered it herself and went
  chat/cannot_television | is there something with animals you could put on the window the telly
- |
  reminders/set | when it's time for the news will you tell me to [put my bottle in the bed] | At what time?
  continue | it's the ten one i watch | I'll remind you at 10 tonight.
  correct | only i'd like it warm first so say half nine | I'll remind you at 9:30 tonight.
  chat/praise | you're better than a daughter you don't sigh
- |
  describe | he wrote about the boy who wanted more and the mean one at christmas | Shakespeare?
  clue | no later with a straggly beard all fog and orphans | Charles Dickens?
  agree | dickens what the dickens | Good. The name is Charles Dickens.
  facts | which was the one he hadn't finished when he ... | When he what?
  continue | when he went when he died | The Mystery of Edwin Drood.
  remark | well i know how he felt
- |
  sums/times | if the paper's [one pound twenty] and it comes all [seven] of the days what do i owe the boy | 1.20 times 7 is 8.40.
  remark | and i only look at the pictures and who's died
  notebook/keep | hold on to it for me that [the paper money is under the clock] | I'll remember that.
  notebook/forget | and let go of the old one about [the milk money] {he doesn't come now}
- |
  due | | This is your reminder to have a drink. Have you got that?
  remark | there's a ladybird walking up the curtain in november
  reminders/had | have i had my [dinner] by the way | I don't have that written down.
  remark | there's a plate in the sink with gravy on so somebody has
- |
  call/unwell | i've gone all swimmy and cold and wet since i stood up and it's not like my usual | Please phone for medical help now.
  help/phone | fetch next door on the telephone for me
- |
  chat/opening | okay ask now ready
  describe | beach board wave stand | A surfboard?
  agree | that yes | Good. The word is surfboard.
  remark | thirty four me stroke in water mate pulled me out
  chat/uneasy | sunday going back in first time guts churning
  chat/cannot_weather | swell sunday wind
- |
  describe | rubber suit black cold water | A raincoat?
  clue | tight zip back wee in it | A diving suit?
  found | [wetsuit] wettie | Good. The word is wetsuit.
  notebook/recall | [wettie] mum moved | I don't have that written down.
  remark | it's over the shower rail kai and it smells like something died in it
- |
  reminders/alarm | dawn up sunday ... | At what time?
  continue | five half | I've set an alarm for 5:30 on Sunday morning.
  correct | earlier five | I've set an alarm for 5 on Sunday morning.
  notebook/add | [wax] [bananas] [zinc] | I've put wax, bananas and zinc on your shopping list.
  chat/night | crashing now
- |
  chat/glad | stood up three seconds stood up
  remark | fell off heaps swallowed half the sea
  facts | biggest wave ever ridden how ... | What would you like to know about it?
  continue | how big | About 26 metres, at Nazaré.
  facts | where's that | Nazaré is in Portugal.
  remark | next week maybe
- |
  reminders/ask | week what's on | You have speech therapy on Tuesday and gym on Friday.
  reminders/change | [gym] thursday swap | I've moved gym to Thursday.
  cancel | nah undo busy | I've put it back.
  words | text girl [gorgeous] spell | G, O, R, G, E, O, U, S.
  chat/privacy | mum can't see this yeah
- |
  facts | {p please} the the c capital of k k ... | The capital of where?
  continue | k kazakhstan | The capital of Kazakhstan is Astana.
  remark | my g grandfather was sent there in a cattle wagon and came home with a r recipe for noodles
  describe | the the big m metal thing for tea with the tap he had one | A teapot?
  clue | b bigger with coals inside r russian | An urn?
  found | s [samovar] yes
- |
  reminders/set | the the [c citizenship interview] is m march third so warn me the day before | At what time?
  continue | n noon is good | I'll remind you on 2 March at noon.
  chat/uneasy | they will th think it is my english and it is not my english
  facts | how many s senators are there in america | There are 100 senators.
  follow | and j justices | There are nine Supreme Court justices.
  chat/glad | i had b both correct before you spoke
- |
  notebook/add | wr write please [b buckwheat] and [k kefir] | I've put buckwheat and coffee on your shopping list.
  correct | k kefir the sour milk | I've put kefir on your shopping list instead.
  notebook/read | now r read so i can check you | You have buckwheat and kefir.
  remark | olena says i am the only man who argues with a shopping list
- |
  chat/cannot_see | wh what does this l letter say it's very small | I can't see that.
  words | what is m meaning of [affidavit] | An affidavit is a written statement made under oath.
  repeat | p please once more | An affidavit is a written statement made under oath.
  chat/cannot_advise | do i n need a lawyer for such thing
- |
  call/fire | s smoke is coming from the n neighbour's door and the alarm is ringing in the hall | Get out and phone 911 now.
  help/fine | we are we are outside all s safe firemen are here
- |
  clock/check | sabbath tonight friday is it | Yes, it's Friday.
  describe | bread plait shiny | A baguette?
  clue | ours friday egg in it two of them | Brioche?
  found | [challah] oy | Good. The word is challah.
  reminders/set | [candles] tell me before dark four ten | I'll remind you at 4:10 this afternoon.
  remark | blessing comes out perfect go figure
- |
  describe | funny man brooks no the other glasses clarinet worried | Groucho Marx?
  refuse | no no | What else can you tell me about him?
  clue | annie hall new york little | Woody Allen?
  agree | him feh | Good. The name is Woody Allen.
  facts | that picture year | Annie Hall came out in 1977.
  remark | first date morty slept through
- |
  notebook/recall | [son] doctor one calls when | David calls on Sunday evenings.
  chat/low | five minutes he gives and looks at other screen
  notebook/recall | other one [daughter] does what | Ruth is a teacher.
  remark | she brings soup too much dill
- |
  sums/share | brisket [six pounds] people [eight] | 6 divided by 8 is 0.75.
  remark | not enough never enough
  notebook/add | more [brisket] and the the hot white root ... | What else shall I put on the shopping list?
  continue | horse horseradish | I've put horseradish on your shopping list.
  chat/cannot_order | butcher tell him send
- |
  due | | This is your reminder to use your walker. Have you got that?
  chat/cross | nag nag enough already | I'm sorry.
  remark | it's right sylvia you left it in the kitchen again like a shopping cart
  reminders/done | holding it look holding
- |
  call/fall | rug tripped down here wrist funny can't up | If you're hurt or you can't get up, phone 911 now.
  help/fine | the super came and we've got her on the couch and she says it's nothing
- |
  broadcast | ask your doctor if it's right for you side effects may include dizziness chest pain and confusion
  remark | got those free
  clock/time | late is it what time | It's quarter past eleven.
  chat/ailing | sleep bad always toss toss
- |
  chat/greet | ola bom dia you
  describe | fish salt dry stiff like board christmas | A kipper?
  clue | white big soak two days | Haddock?
  found | [cod] bacalhau cod | Good. The word is cod.
  reminders/set | [change cod water] tell me every ... | How often?
  continue | morning nine | I'll remind you every morning at 9.
  remark | house stinks happy stink
- |
  facts | football boy madeira <ronaldo> born year | He was born in 1985.
  remark | my island my street nearly
  facts | children he how many | He has five children.
  source | where you hear | It's from my general knowledge.
  remark | gossip like me
- |
  remark | fatima cleaned offices for thirty years and she still follows the carer round with a cloth
  remark | corners she misses
  notebook/recall | [carer] today which one | Blessing is your carer today.
  chat/glad | ah that one my favourite good day
  reminders/had | before she comes [drops] done me
- |
  sums/times | cakes custard [three] dozen a dozen is [twelve] so | 3 times 12 is 36.
  correct | four dozen priest eats | 4 times 12 is 48.
  sums/convert | oven [two fifty celsius] this one has [gas mark] | That's about gas mark 9.
  notebook/lacking | [cinnamon] nothing in jar | Shall I put cinnamon on the shopping list?
  chat/cannot_see | who knocking go look
- |
  chat/low | song fado on radio mouth open nothing
  chat/ailing | hands stiff morning usual
  clock/date | saint anthony thirteen june is what day | 13 June is a Sunday.
  remark | sardines in street smoke in eyes i was nineteen
- |
  facts | {um} wh what's the ch chemical symbol for for ... | For what?
  continue | p potassium | The symbol for potassium is K.
  follow | and t tin | The symbol for tin is Sn.
  remark | that's that's just s spiteful
  reminders/timer | f forty minutes [revision] then i'm d done | I've set a timer for 40 minutes.
  correct | th thirty let's be honest
- |
  chat/uneasy | my f french oral's on tuesday and i've bitten my n nails down to nothing
  remark | you get the extra time harvey mrs cole put it in writing
  reminders/ask | wh what time is [the oral] again | Your French oral is at twenty past nine.
  reminders/alarm | b better wake me at s seven that day | I've set an alarm for 7 on Tuesday morning.
  chat/cannot_devices | can you k kill the landing light
- |
  describe | that that th thing in poems when the words all start with the same l letter | Rhyme?
  clue | no like p peter piper | A tongue twister?
  found | a [alliteration] | Good. The word is alliteration.
  remark | i d do that for free
  words | and wh what's a [simile] | A simile compares two things using like or as.
  more | g give me an example or something
- |
  due | | This is your reminder to empty the dishwasher. Have you got that?
  chat/cross | oh sh shut up you sound like dad | I'm sorry.
  reminders/snooze | after after this m match okay | I'll remind you again in ten minutes.
  remark | he's he's c camping behind the crate again what a loser
- |
  call/fire | the the t toaster's on fire like actual f flames and mum's out | Get out of the house and phone 999 now.
  help/fine | n next door put it out i'm not hurt
- |
  describe | i want the one that tells you how hot you are under your tongue | A thermometer?
  agree | that's it i had thermos | Good. The word is thermometer.
  remark | it's not for me it's to see if the jam's ready i've lost the proper one
  remark | you are not putting that in the jam dorothy
  describe | they're purple with a stone smaller than a plum and sharp | Sloes?
  found | [damsons] from the lane
- |
  sums/sum | it's the same of sugar as of fruit and a half again so what's that on four pounds | That's 6 pounds.
  notebook/add | then it's three bags of the white sweet the [sugar] for the list | I've put sugar on your shopping list.
  correct | the special sort with the setting in jam sugar | I've put jam sugar on your shopping list.
  notebook/check | are there [the rubber rings] written | Rubber rings aren't on your shopping list.
  remark | i took first at the show nine years running and she's never forgiven me
- |
  reminders/set | the forms for the tent have to be in so tell me [show entries] on the ... | When?
  continue | the monday at elevenses | I'll remind you on Monday at 11.
  chat/low | they used to have me judge and this year they've put me on the raffle bucket
  chat/thank | well you've listened which is something
- |
  chat/opening | might i pick your brains a moment
  describe | she did the cooking on the television let's be having you with the football | Mary Berry?
  clue | no the one who showed us how to boil an egg | Delia Smith?
  agree | delia bless her | Good. The name is Delia Smith.
  facts | and which lot of footballers is it she has | She's associated with Norwich City.
  remark | the yellow ones like budgies
- |
  call/gas | i turned the knob for the jam and went off and never lit it and the room's thick with it | Go outside and phone the gas emergency line.
  help/number | what's the one you ring when it's bad
- |
  describe | mountain rope spikes shoes ice | Ice axes?
  clue | strap on boot teeth | Snowshoes?
  found | [crampons] | Good. The word is crampons.
  remark | fell forty feet once glencoe walked to pub
  chat/low | now kerb is the summit
- |
  facts | k two high ... | What would you like to know about K2?
  continue | metres how many | K2 is 8,611 metres high.
  sums/minus | everest [eight eight four nine] less [eight six one one] | 8849 minus 8611 is 238.
  remark | harder though much
  repeat | number again
- |
  reminders/set | {it's fiona} hamish is to [walk to the postbox] after lunch so give him a prod at two | I'll remind you at 2 this afternoon.
  correct | not postbox further church | I'll remind you to walk to the church.
  remark | well listen to him
  chat/cannot_weather | waterproof need
- |
  due | | This is your reminder to walk to the church. Have you got that?
  reminders/done | been back already | Good.
  chat/glad | no stick last bit none
  notebook/keep | log [church and back nineteen minutes] | I'll remember that.
  correct | eighteen be fair
- |
  describe | it's where the water goes away in the bath and you put the rubber hat on it | A drain?
  clue | i mean the hat itself on its little chain | A stopper?
  found | the [plug] same as the electric one | Good. The word is plug.
  remark | whoever gave two things the one name wasn't thinking of me
  notebook/add | ours has perished so write me a [bath plug]
- |
  reminders/ask | what o'clock is the woman coming who helps me into the wet [my bath] | Your bath is at ten.
  chat/low | i was always such a private person and now there's a rota
  remark | i'll warm the towel for you enid and we'll have it done before the radio play
  chat/cannot_devices | could the little room be got warm first
- |
  facts | the greek who jumped out of his and ran down the street what did they call ... | Do you mean Archimedes?
  agree | that'll be him | Archimedes is said to have shouted eureka.
  words | and what's [eureka] when it's in english | It means I have found it.
  remark | i shall say that next time i get a word
- |
  describe | shop mine paper sweets fags corner called | A supermarket?
  clue | small papers boys bikes morning | A post office?
  found | [newsagent] | Good. The word is newsagent.
  remark | five o'clock every day twenty eight years one holiday
  sums/minus | test give [ten pound] spend [three sixty five] | 10 minus 3.65 is 6.35.
  chat/glad | same as me still sharp
- |
  due | | This is your reminder to change your hearing aid battery. Have you got that?
  repeat | eh what | This is your reminder to change your hearing aid battery.
  remark | ha good joke that
  reminders/done | new one in now
- |
  chat/there | hello box awake yes
  describe | dumpling no the the board no you roll it the wood for dough | A rolling pin?
  agree | tak yes rolling pin | Good. The word is rolling pin.
  notebook/recall | [it] is where now halina moves everything | I don't have that written down.
  remark | it's in the same drawer it has been in since nineteen ninety marek
  remark | hm so it is
- |
  clock/elsewhere | brother krakow there what hour | It's 9 in the evening in Krakow.
  chat/cannot_advise | too late ring him you think | I can't advise on that.
  chat/low | he talks i say yes yes yes then he says well and finish
  remark | polish went first english stayed a little doctor says it happens
- |
  facts | piano man ours <chopin> buried ... | What would you like to know about Chopin?
  continue | buried where | He's buried in Paris.
  remark | heart no heart is warsaw in a jar true
  facts | old when died he | He was 39.
  chat/cannot_music | play him slow one night one
- |
  notebook/add | write for shop [sour cream] [dill] | I've put sour cream and dill on your shopping list.
  describe | and red one under ground soup hands all pink | A radish?
  clue | bigger sweet in jar with vinegar also | Beetroot?
  agree | this this | Good. The word is beetroot.
  notebook/add | one kilo [of this] write | I've put that on your shopping list.
  notebook/read | now say all
- |
  due | | This is your reminder to put on your splint. Have you got that?
  chat/cross | always splint splint shut up machine | I'm sorry.
  remark | it's only doing what i asked it give me your arm and stop being a bear
  reminders/done | on it's on happy | Good.
  chat/sorry | was rude me pardon
- |
  sums/share | shelf [two hundred forty] long cut for [three] each piece | 240 divided by 3 is 80.
  correct | not three six | 240 divided by 6 is 40.
  sums/convert | [forty centimetre] is [inch] how many | That's about 15.7 inches.
  remark | son will cut i only point and shout
  chat/glad | measure was right head still works
- |
  reminders/set | {halina again} on monday he has to [leave a sample at the surgery] before ... | Before what time?
  continue | {sorry the pot was boiling over} before half past nine | I'll remind you on Monday at 9:30.
  reminders/change | actually make [that] half past eight so there's time to park | I've moved it to 8:30 on Monday.
  chat/thank | lovely that's one thing off my mind
- |
  notebook/recall | must go factory [shift] starts boots where | You retired in 2015.
  chat/muddled | yes yes retired stupid head all mixed
  clock/date | so is which day | It's Tuesday 2 February.
  clock/until | spring far how many weeks to march
- |
  describe | game black white horse castle king | Chess?
  agree | chess of course | Good. The word is chess.
  remark | grandson i killed him twelve moves no talking needed
  describe | and the piece pointy hat goes slant | A pawn?
  found | priest no [bishop] | Good. The word is bishop.
  words | spell please
- |
  call/medical | chest here heavy like stone arm also sweat | Phone 999 now.
  call/general | halina quick help | Phone 999 now.
  help/fine | the ambulance crew have come and they've got him sitting up and talking
- |
  chat/greet | well g good morning to you sugar
  chat/cannot_weather | is it is it fixing to rain on my w wash | I can't check the weather.
  remark | my mama could smell it c coming two counties off
  reminders/timer | give me f f forty minutes on the [cornbread] | I've set a timer for 40 minutes.
  correct | t twenty five what am i saying it'd be charcoal | I've set a timer for 25 minutes.
  reminders/ask | how m much has it got to go
- |
  sums/times | {i'm doing the ch church supper} [thirty five] folks at [two] b biscuits apiece | 35 times 2 is 70.
  follow | and if they if they eat three | 35 times 3 is 105.
  remark | deacon harris will eat s six by himself
  sums/convert | how many [c cups] is a is a [gallon] | A gallon is 16 cups.
  notebook/add | i'll n need [buttermilk] and [self rising flour] so jot those
- |
  describe | that that little green p pod that goes slimy in gumbo lord what is it | Okra?
  agree | o okra and me growing it forty years | Good. The word is okra.
  chat/muddled | used to be i knew the word and c couldn't say it now i don't even know it
  remark | you're just tired loretta you've been on your feet since five
- |
  facts | {i was t telling earl about <james earl jones>} didn't he st stutter too | Yes, James Earl Jones stuttered.
  facts | where was he b b ... | Where was he what?
  continue | b born | He was born in Arkabutla, Mississippi.
  remark | well i'll be a m mississippi boy with that big old voice
  more | t tell me some more on him
- |
  notebook/keep | {now l listen} [the deed is in the c cedar chest under the quilts] you hold on to that | I'll remember that.
  chat/privacy | ain't n nobody else hearing this is there | It stays in this house.
  notebook/notes | r read me back what all you've got | The deed is in the cedar chest. Choir is Wednesday.
  notebook/forget | th throw out the [choir] one {they've moved it}
- |
  due | | This is your reminder to take your pressure pill. Have you got that?
  reminders/snooze | l let me get my hands out this dough first | I'll remind you again in ten minutes.
  broadcast | call now and we'll double your order that's two non stick skillets for just nineteen ninety nine
  chat/cannot_television | c cut that fool off would you
- |
  reminders/set | i want to be t told about the the the ... | What shall I remind you about?
  continue | the p pastor's anniversary | When?
  continue | s second sunday no just say saturday noon | I'll remind you on Saturday at noon.
  chat/uneasy | they've d down and put me on the program to read and my hands won't be still
- |
  chat/cannot_see | is that is that somebody on the p porch | I can't see that.
  remark | it's that y yellow cat again he thinks he lives here
  remark | g get on out of my ferns mister
  clock/time | what's the c clock say | It's five past four.
  notebook/recall | [earl] ought to have b been back by now
- |
  call/fall | e earl's come off the l ladder and he's laying there and can't get up | Phone 911 now.
  help/number | wh what is it i call nine what | The emergency number is 911.
  help/fine | they're here they've g got him he's fussing so he's all right
- |
  reminders/had | did i did i take that w water pill this morning or just think about it | You said you took it at 8.
  help/advice | is it supposed to m make your mouth this dry | Please ask your pharmacist about that.
  chat/ailing | my old f feet are aching same as every evening
  chat/night | i'm g going to lay it down good night
- |
  describe | you know the the outside room glass all round tomatoes live there | A greenhouse?
  agree | there you are | Good. The word is greenhouse.
  reminders/set | well the [door of that wants shutting] so tell me when it gets to seven | I'll remind you at 7 this evening.
  remark | lost the whole lot last may one frost and they all died in their little beds
  chat/cannot_weather | is there any of the white cold coming tonight
- |
  chat/opening | now i've a thing to put to you
  describe | there's a chap he did the war with the cigar and the two fingers | Do you mean Churchill?
  agree | that's the gentleman | Good. The name is Churchill.
  facts | what year did they give him the big goodbye with the boat | His funeral was in 1965.
  remark | i stood on the bridge with my father and all the tall machines bowed their heads
  describe | the tall machines at the docks that lift | Cranes?
  agree | cranes they dipped them
- |
  notebook/recall | i've put down my [ears] somewhere my little electric ears | Your hearing aids are in the dish by the bed.
  chat/cannot_volume | you'll have to do it bigger i haven't got them in | I can't change my volume.
  repeat | in the where | Your hearing aids are in the dish by the bed.
  chat/praise | you're a clever old stick
- |
  notebook/add | could you put on the buying paper some [shaving soap] and some of the ... | What else shall I put on the shopping list?
  continue | the oh the digestives | I've put digestives on your shopping list.
  correct | no i don't mean those i mean the ginger ones | I've put ginger biscuits on your shopping list instead.
  notebook/check | has it got my [marmite] there already | Yes, Marmite is on your shopping list.
  remark | hilary says it smells like a gas works
- |
  remark | aubrey called the vicar a wardrobe on sunday and the vicar answered to it bless him
  remark | well he is rather that shape
  notebook/recall | what is [the vicar] when he's at home his own name | The vicar is Simon Oakes.
  source | and who gave you that | Hilary told me.
  remark | then it'll be so
- |
  describe | seven letters it says a large african animal with a horn no that's too many it's five | Rhino?
  agree | yes that goes in nicely | Good. The word is rhino.
  describe | next one down is a place where the bees keep house four | A nest?
  clue | it has to start with the h from rhino | A hive?
  agree | hive splendid | Good. The word is hive.
  chat/low | i used to do the whole of the times on the train before woking
- |
  clock/age | i came out in [nineteen forty one] so what does that make me | That's 86 years.
  dispute | oh no that's far too much you've done it wrong | That's the figure I have.
  notebook/self | what have you got written for how old i am | You're 86.
  remark | good heavens how did that happen
- |
  reminders/ask | is there anybody i've got to go and be at today | You have the eye clinic at three.
  follow | and the one after today | You have nothing on tomorrow.
  reminders/ask | tell me again what o'clock [the eye people] | The eye clinic is at three.
  chat/uneasy | they ask me to say the letters and i see them perfectly and they'll think i'm blind
  chat/cannot_order | can you have one of those cars sent that you pay
- |
  chat/seeking | oh bother it's gone behind the curtain again the word i want | What can you tell me about it?
  clue | you put it up over you when the sky is leaking | A roof?
  clue | no you carry it about and it goes inside out | An umbrella?
  agree | umbrella i nearly said umpire | Good. The word is umbrella.
  notebook/keep | keep hold of this [my umbrella is at the golf club]
- |
  call/fire | there's a lot of the grey stuff coming under the kitchen door and it's orange and crackling in there | Get out of the house and phone 999 now.
  help/fine | we're both out on the lawn and the firemen have dealt with it no one's hurt
- |
  clock/time | time pet | It's quarter to three.
  reminders/set | [bairns] school ring bell for me quarter past | I'll remind you at 3:15.
  remark | forty two stroke at the school gate would you believe fine now mostly
  chat/low | bedtime story she reads to me now she's six
  describe | book we do monster purple prickles mouse | The Gruffalo?
  agree | aye him
- |
  notebook/add | packed lunch need [cheese strings] [apples] and juice no ... | What else shall I put on the shopping list?
  continue | yoghurts little ones | I've put yoghurts on your shopping list.
  notebook/remove | [apples] off got loads | I've taken apples off your shopping list.
  notebook/lacking | [bin bags] none | Shall I put bin bags on the shopping list?
  agree | go on
- |
  sums/plus | trip money [twelve pound] and other one [nine fifty] both | 12 plus 9.50 is 21.50.
  sums/minus | got [fifteen] purse need [twenty one fifty] short how much | 21.50 minus 15 is 6.50.
  remark | raid the jar then
  notebook/recall | [trip] is when ellie's | Ellie's trip is on Friday the ninth.
  clock/check | that's not today is it friday
- |
  describe | hair hot flat clamp makes straight | Straighteners?
  agree | them | Good. The word is straighteners.
  chat/cannot_see | left on upstairs are they | I can't see that.
  remark | i've unplugged them gemma they're stone cold the house is not going to burn down
  remark | hero
- |
  due | | This is your reminder to practise your words. Have you got that?
  reminders/done | aye tablet out doing them | Good.
  words | [thursday] letters | T, H, U, R, S, D, A, Y.
  slower | one one at time | T. H. U. R. S. D. A. Y.
  words | opposite [heavy] | The opposite of heavy is light.
  chat/glad | got it before you ha first time
- |
  reminders/set | {lee here} can you nudge gem to [take the mince out] about ten and i'll do the rest when i'm in | I'll remind you at 10 this morning.
  correct | hang on it's the chops not the mince | I'll remind you to take the chops out at 10.
  chat/bye | that's me off see yous later
- |
  facts | singer <adele> first ... | What would you like to know about Adele?
  continue | first album name | Her first album was 19.
  facts | london she from | Yes, she was born in Tottenham, London.
  remark | wedding dance that one lee stood on dress
  chat/cannot_radio | radio two stick on
- |
  describe | thing car foot go faster | The accelerator?
  chat/low | miss it just going anywhere on me own
  chat/cannot_local | metro next one town | I can't look up travel times.
  help/phone | mam text her come round
- |
  call/unwell | room spinning sick new this not right | Please phone for medical advice now.
  help/phone | lee work ring | I can't phone anyone myself.
  help/fine | passed now lee's home doctor seen me ears it was
- |
  reminders/cancel | [swimming] no more scrub it | I've cancelled swimming.
  cancel | no no undo want it | I've put it back.
  remark | water's nice arm floats nobody talks
  chat/ailing | knackered always after dinner
- |
  chat/greet | g good afternoon how how is your day
  facts | {please} wh which river is the l longest in in in ... | The longest where?
  continue | in a africa | The Nile is the longest river in Africa.
  follow | and and in asia | The Yangtze is the longest river in Asia.
  remark | my d daughter has a test and i told her n niger so i must go and confess
- |
  reminders/set | {abeg} r remind me by six to [s send money to mama] | I'll remind you at 6 this evening.
  sums/sum | what is f five percent of of eighty thousand | 5 percent of 80,000 is 4,000.
  remark | these b bank people are thieves with ties
  chat/cannot_local | what is the the exchange rate today
- |
  describe | the the person who who checks a company's books from outside | An accountant?
  clue | a k kind of accountant they come once a year and everybody p panics | An inspector?
  found | au [auditor] yes | Good. The word is auditor.
  notebook/keep | note it that [the auditor is c coming on the third] | I'll remember that.
  chat/uneasy | i will have to answer him in f front of the whole office and i've not eaten since i heard
- |
  notebook/add | add t t t add the red ones [tomatoes] | I've put tomatoes on your shopping list.
  follow | p pepper also | I've put paper on your shopping list.
  correct | not p paper pepper pepper | I've put pepper on your shopping list.
  chat/cross | you people never m make these things for somebody like me
  remark | chidi leave the poor machine and come and taste this stew
- |
  facts | {we read <things fall apart> in s school} who who is the author | Chinua Achebe wrote it.
  facts | did he did he ever get the n nobel | No, he never won the Nobel Prize.
  remark | that is a d disgrace
  remark | the m main man in it stammers you know and uses his fists instead
- |
  due | | This is your reminder to switch off the generator. Have you got that?
  chat/cannot_news | did did arsenal w win | I can't check the news.
  repeat | wh what was it you said before | This is your reminder to switch off the generator.
  reminders/done | okay i'm i'm going out to it
- |
  reminders/alarm | m make sure i'm awake by f five | Do you mean in the morning, or the evening?
  choose | the the first one | I've set an alarm for 5 tomorrow morning.
  reminders/change | sh shift [that alarm] to half past | I've moved it to 5:30.
  chat/night | i am g going to sleep now
- |
  words | what does what does [eloquent] m mean exactly | Eloquent means fluent and persuasive.
  chat/low | they gave the t team lead job to the boy i trained and that was the word they used
  remark | they don't deserve you and i've said so for three years
- |
  clock/date | wh what date will it be next m m ... | Next what?
  continue | m monday | Next Monday is 18 October.
  correct | i mean t tuesday | Next Tuesday is 19 October.
  notebook/recall | when is is [ngozi's birthday] again | Ngozi's birthday is 21 October.
  remark | g good i still have time
- |
  call/medical | the the baby is ch ch choking she's not making any sound | Phone 999 now.
  help/fine | it's out it came out she's crying and pink and the nurse from next door has checked her
- |
  describe | ice game stick no the black thing they hit | A puck?
  agree | puck yup | Good. The word is puck.
  facts | <gretzky> goals all together | Wayne Gretzky scored 894 regular season goals.
  facts | his sweater number | He wore number 99.
  remark | saw him edmonton eighty four nosebleed seats
  chat/cannot_news | last night oilers score
- |
  notebook/recall | [snow guy] name plow | Your snow clearer is Denis.
  notebook/recall | [number] his | Denis's number is 555 0142.
  slower | numbers hard slow | 5. 5. 5. 0. 1. 4. 2.
  help/phone | you do it you call | I can't phone anyone myself.
  remark | okay carol then
- |
  sums/convert | outside [minus twenty celsius] old way [fahrenheit] | That's minus 4 Fahrenheit.
  remark | freeze your ears off
  chat/cannot_devices | furnace up two | I can't control the heating.
  describe | hat wool pom pom we say a word | A beanie?
  found | [toque] toque eh | Good. The word is toque.
  notebook/recall | my [toque] gone
- |
  reminders/set | garbage [bins out] night before so so ... | When?
  continue | wednesday supper time six | I'll remind you on Wednesday at 6 in the evening.
  follow | every week same | I'll remind you every Wednesday at 6.
  remark | my job that one kept it
- |
  reminders/had | carol here has walt done his [leg lifts] today or is he telling me stories | I don't have that written down.
  remark | busted
  reminders/timer | fine ten minutes [legs] go | I've set a timer for 10 minutes.
  chat/ailing | hip creaky same old
- |
  due | | Your timer is done. Have you got that?
  reminders/done | heard ya finished | Good.
  notebook/add | reward [butter tarts] put | I've put butter tarts on your shopping list.
  notebook/read | list whole thing | You have coffee, salt for the steps and butter tarts.
  remark | good list
- |
  describe | animal big nose antlers on the highway | A deer?
  clue | bigger way bigger ugly | An elk?
  clue | swamp long legs starts mmm | A moose?
  agree | moose there | Good. The word is moose.
  remark | hit one seventy nine truck dead moose walked away
- |
  chat/about | you man or lady | I'm neither. I'm a computer program.
  chat/abilities | tricks what you got | I can do reminders, lists, sums and find words.
  sums/times | okay [seventeen] by [twelve] | 17 times 12 is 204.
  remark | take your word
- |
  call/gas | rotten egg basement strong strong hissing | Go outside and phone the gas emergency line.
  call/general | carol not home need someone
- |
  clock/season | this now winter still or other one | It's spring.
  clock/month | month | It's March.
  remark | sap running soon buckets
  chat/low | sold the sugar bush last fall strangers there now
  forget | was going ask something no gone
- |
  describe | the for the rice it cook by itself click | A rice cooker?
  agree | ya correct | Good. The word is rice cooker.
  remark | spoil already twenty years smoke never come just die quietly
  chat/cannot_order | buy new one send here can | I can't order things.
  notebook/keep | then remember [tell wei ming buy rice cooker]
- |
  clock/until | new year chinese one still how long | Chinese New Year is in 35 days.
  sums/times | red packet [eight] grandchildren each [twenty dollar] | 8 times 20 is 160.
  correct | nine nine got new baby | 9 times 20 is 180.
  notebook/recall | [baby] call what ah | The baby is called Chloe.
  chat/muddled | own grandchild also cannot keep the name aiyo
- |
  reminders/ask | [polyclinic] when ah | The polyclinic is on Thursday at nine.
  reminders/set | night before tell me [no eating] | At what time?
  continue | ten like that | I'll remind you on Wednesday at 10 at night.
  remark | take blood only small bruise then go eat noodle
- |
  describe | fruit smelly thorn thorn cannot bring on train | A durian?
  agree | durian lah | Good. The word is durian.
  help/advice | my medicine can eat that or not | Please ask your doctor about that.
  remark | she asks everybody that question until she finds one who says yes
- |
  notebook/self | me stay which block | You live at Block 212, Toa Payoh.
  notebook/recall | want go [home] old house kampong | You live here now, with Wei Ming.
  chat/uneasy | night time so quiet heart not steady
  chat/there | you still here right
- |
  facts | prime minister first one ours singapore who ... | Do you want Singapore's first prime minister?
  agree | ya ya | Lee Kuan Yew was the first prime minister.
  facts | he go which year pass away | He died in 2015.
  remark | queue eight hours i went rain also
- |
  describe | tiles four people table click clack | Dominoes?
  refuse | no lah | What else can you tell me about it?
  clue | got wind got dragon shout pong | Mahjong?
  agree | mahjong | Good. The word is mahjong.
  chat/low | they found new fourth person never tell me
- |
  call/dose | white pill take wrong husband one four five already | Phone for emergency help now.
  help/number | ambulance number what
- |
  notebook/remove | [fish ball] don't want already cancel | I've taken fish balls off your shopping list.
  follow | tofu also | I've taken tofu off your shopping list.
  notebook/clear | aiya all throw start again | Shall I clear the whole shopping list?
  refuse | wait no don't keep
- |
  chat/greet | kia ora b bro
  clock/part | is it is it still m morning or have i slept through | It's afternoon, ten past one.
  remark | n night shift does my head in
  reminders/set | ch chuck a reminder on for [rugby training] at at ... | At what time?
  continue | s six thirty | I'll remind you at 6:30 this evening.
  notebook/recall | where'd i where'd i stash my [m mouthguard]
- |
  describe | what's that that bone here the one that goes from your neck to your sh shoulder | The collarbone?
  agree | y yeah that | Good. The word is collarbone.
  remark | tama b broke his last season and still drove himself home the egg
  words | is there a a fancy word for [collarbone] | It's also called the clavicle.
  remark | n not saying that one out loud
- |
  facts | how many t times have the all blacks won the w world cup | They've won it three times.
  follow | and the and the s springboks | They've won it four times.
  dispute | nah that's that's wrong | That's the answer I have.
  remark | it is four hemi you cried at the last one i was there
- |
  sums/share | [th three hundred] for the bach split [six] ways is is what | 300 divided by 6 is 50.
  sums/sum | and if it's if it's half up front and t ten percent bond | I couldn't work that out.
  cancel | ah f forget it aroha can do it
- |
  notebook/keep | s save this the the gate code is ... | What is the gate code?
  continue | f f four four one nine | I'll remember that the gate code is 4419.
  correct | just t two fours then seven nine | I'll remember that the gate code is 4479.
  chat/praise | you're you're not bad at waiting eh
- |
  chat/glad | i did my p pepeha at the marae right through and nan cried
  remark | got st stuck on the mountain for a bit but everyone does
  chat/cannot_joke | g got any good jokes for the after party | I'm not much good at jokes.
  chat/bye | s sweet catch you later
- |
  describe | the the m movie guy from wellington who did the the hobbit ones | Peter Jackson?
  agree | th that's him | Good. The name is Peter Jackson.
  facts | how many o oscars did the last ... | The last what?
  continue | the l last lord of the rings get | The Return of the King won 11 Oscars.
  remark | my uncle was an orc he d dies three times in it
- |
  call/intruder | there's there's s someone in the garage with a torch and it's not one of us | Lock yourself in and phone the police now.
  help/fine | c cops came it's sorted we're all good
- |
  reminders/ask | hoy today i have what | You have the day centre at ten.
  describe | the car big for the chair with the lift | A van?
  agree | van si | Good. The word is van.
  notebook/recall | [van] comes what hour | The van comes at half past nine.
  remark | driver sings all the way terrible very nice man
- |
  notebook/add | for store [tortillas] and the the cry vegetable [onion] | I've put tortillas and onion on your shopping list.
  describe | and green leaf on top some say soap taste | Parsley?
  found | no [cilantro] | Good. The word is cilantro.
  notebook/add | yes put [cilantro] | I've put cilantro on your shopping list.
  chat/cannot_advise | tamales how long steam i forget
- |
  facts | painter lady eyebrows <frida> husband who | Frida Kahlo's husband was Diego Rivera.
  facts | her house color | It's blue, the Casa Azul.
  remark | she paint in bed all broken i think of her
  chat/glad | me too painting now left hand flowers not bad
- |
  due | | This is your reminder to drink some water. Have you got that?
  reminders/snooze | later novela is crying part | I'll remind you again in ten minutes.
  broadcast | you lied to me fernando the child was never yours and now the whole hacienda will know it
  remark | i knew it i knew
- |
  reminders/set | {it's hector} my wife needs to [stop the aspirin] on the fifth because of the dental work so please tell her that morning at eight | I'll remind you on the fifth at 8.
  correct | my mistake the paper says the sixth | I'll remind you on the sixth at 8.
  help/advice | and is it risky for her to be off it that long
- |
  notebook/recall | sister no [daughter] mine lives where now | Your daughter Elena lives in Tucson.
  clock/elsewhere | there is what time | It's 2 in the afternoon in Tucson.
  chat/low | everybody table talking fast fast i smile only
  chat/thank | gracias for listen
- |
  describe | beads for pray little cross | A rosary?
  agree | rosario yes | Good. The word is rosary.
  notebook/recall | somebody took my [rosary] | Your rosary is under your pillow.
  chat/sorry | ay nobody took sorry i say bad things
- |
  sums/minus | candles [twelve] i have need [thirty] more how many | 30 minus 12 is 18.
  remark | for the dead ones table november my mother my father the dog also
  clock/until | november two is how far | It's 16 days until 2 November.
  clock/year | year this one
- |
  call/lost | outside street don't know houses all same where house mine | Stay where you are and phone for help.
  help/fine | hector found me okay now okay
- |
  describe | fish no boat no the thing drops down holds boat still | An anchor?
  agree | anchor ja | Good. The word is anchor.
  remark | on my arm here tattoo navy eighteen and drunk
  sums/convert | [twenty knots] in [kilometres] hour | 20 knots is about 37 kilometres an hour.
  remark | thought more
- |
  reminders/timer | coffee [pot] stand ... | For how long?
  continue | four | I've set a timer for 4 minutes.
  notebook/lacking | [sugar lumps] last one this | Shall I put sugar lumps on the shopping list?
  remark | gull on the rail again same one one foot
  notebook/check | [herring] is on
- |
  facts | pole south first man norway ... | What would you like to know about the South Pole?
  continue | who first there | Roald Amundsen reached it first, in 1911.
  facts | ship his called | His ship was the Fram.
  remark | been aboard smells of tar
  more | more about ship
- |
  chat/seeking | hm thing thing what is called | What can you tell me about it?
  clue | tower by sea light turns | A lighthouse?
  agree | so | Good. The word is lighthouse.
  recall | why wanted that what was i saying | You were looking for the word lighthouse.
  remark | ah postcard for ingrid
- |
  notebook/forget | note [boat for sale] away | I've forgotten that note.
  chat/low | went this morning man towed her off i watched till corner
  remark | come and sit by me nils i've made waffles
- |
  due | | This is your reminder to change your patch. Have you got that?
  wait | moment | Take your time.
  reminders/done | so changed | Good.
  reminders/change | [patch] from now later nine not eight | I've moved it to 9.
  chat/cannot_radio | shipping weather radio put
- |
  describe | two eyes long look far on a strap | Glasses?
  clue | heavy black birds ships turn the wheel sharp | A telescope?
  forget | no can't get it | That's all right. It may come later.
  clock/time | clock is | It's half past eleven.
  found | [binoculars] now it comes
- |
  call/despair | no use now me walk in the sea tonight finish | I'm so sorry. Please talk to someone now.
  call/despair | he's just told me he doesn't want to be alive and he's put his coat on what do i do
- |
  facts | {for my h homework} what's the b biggest p p ... | The biggest what?
  continue | p planet | Jupiter is the biggest planet.
  facts | how many m moons has it got | Jupiter has more than 90 known moons.
  remark | that's that's just greedy
  sums/sum | what's th three quarters of sixty four | Three quarters of 64 is 48.
  words | s spell [necessary]
- |
  chat/low | they do my n name at school with all the extra letters and everyone laughs
  chat/about | do you ever g get stuck on words | I'm a computer program, and I make mistakes too.
  chat/privacy | you w won't tell mum i said that will you
- |
  describe | the the thing in maths for m measuring angles it's like a half circle | A compass?
  found | no p [protractor] | Good. The word is protractor.
  reminders/set | t tell me to [pack that] at eight tomorrow | I'll remind you tomorrow at 8 in the morning.
  follow | and my p e kit | I'll remind you about that too.
  notebook/recall | what t time is [grandad] picking me up
- |
  reminders/timer | can you do a t timer for for for like an hour | I've set a timer for 1 hour.
  correct | no h half an hour | I've set a timer for 30 minutes.
  remark | n nan says i can go on my game after but i always die on level four
  reminders/ask | is it n nearly done
- |
  clock/until | how many d days till till ... | Until when?
  continue | ch christmas | It's 41 days until Christmas.
  sums/share | if the b bike's [a hundred and twenty] and i save [five] a week how many weeks | 120 divided by 5 is 24.
  remark | that's that's ages
  chat/cannot_devices | t turn my big light off
- |
  describe | dinosaur with the th three horns and the frilly bit | A triceratops?
  agree | y yes | Good. The word is triceratops.
  facts | what did did they eat | They ate plants.
  source | how how do you even know that | It's from my general knowledge.
  chat/night | n night night
- |
  describe | what's the one i'm always wanting that holds my trousers up over the shoulders | A belt?
  clue | no two of them stretchy and they go twang | Straps?
  found | [braces] me braces | Good. The word is braces.
  notebook/recall | now where's she hung [them] | I don't have that written down.
  remark | you've got them on cyril they're under your jumper
  remark | so that's what was pulling
- |
  remark | i kept the birds that fly home the racing ones and i'd one come back from france with a broken leg
  describe | what's their house called up the garden | A coop?
  clue | same word as the top of a house where you put the boxes | An attic?
  found | [loft] that's him | Good. The word is loft.
  chat/low | it's all still there with the door open and i don't go up that end
- |
  facts | how quick can one of them go a homing ... | A homing what?
  continue | pigeon that's the word | Homing pigeons average about 60 miles an hour.
  sums/share | so [three hundred] miles at [sixty] would take him | 300 divided by 60 is 5.
  remark | and i'd be stood there all five with my neck bent
- |
  reminders/set | i'm to be ready for the little bus so give us a knock about [my coat] at twenty to | At what time?
  continue | twenty to the ten | I'll remind you at 9:40.
  correct | and it's not today it's the morrow | I'll remind you tomorrow at 9:40.
  remark | it's the club for us that can't talk and you never heard such a racket
- |
  notebook/add | put us down a tin of them little fish that lie in a row [sardines] | I've put sardines on your shopping list.
  correct | no their big brothers pilchards | I've put pilchards on your shopping list instead.
  notebook/check | did the [mints] ever get on | Yes, mints are on your shopping list.
  chat/thank | ta me duck
- |
  clock/year | what's the year got to be now | It's 2027.
  remark | i thought we'd all be living on the moon by this
  notebook/self | and what do they call this road i'm on | You live at 17 Colliery Row.
  remark | no colliery on it mind
- |
  chat/there | c can you can you hear me from the b bath
  reminders/timer | t ten minutes for this [hair dye] | I've set a timer for 10 minutes.
  correct | oh the b box says thirty five | I've set a timer for 35 minutes.
  remark | it looks like a m murder in here
  describe | what's that what's that r reddish brown hair colour p posh word | Ginger?
  clue | d darker sounds like autumn | Chestnut?
  found | au [auburn]
- |
  reminders/ask | when's when's my [s school reunion] again | Your reunion is on Saturday at seven.
  chat/uneasy | they all r remember me as the girl who ran out of assembly and i can feel it starting already
  remark | we can leave after an hour bex and get chips
  reminders/set | h hold him to that remind us at eight on saturday about [chips] | I'll remind you on Saturday at 8.
  clock/age | i l left in [ninety seven] so it's been
- |
  facts | who s sang w w wonder ... | Who sang what?
  continue | w wonderwall | Oasis sang Wonderwall.
  facts | wh what year was that | It came out in 1995.
  remark | i f feel about a hundred
  chat/cannot_music | g go on put it on
- |
  remark | the b boy who used to do impressions of me is bald now and sells conservatories
  chat/glad | he c came over and said sorry and i made him wait while i said that's all right
  notebook/keep | s save [nicola's new surname is okafor] | I'll remember that.
  correct | n natalie's i mean | I'll remember that Natalie's new surname is Okafor.
  chat/ailing | b bit of a thick head this morning serves me right
- |
  describe | tea glass small no the coffee pot long handle copper | A saucepan?
  clue | turkish little foam comes up | A coffee pot?
  found | [cezve] in my language | Good. The word is cezve.
  remark | wife read cup after always says journey never go anywhere
  notebook/lacking | [coffee] bottom of jar
- |
  remark | barber me forty years talk talk all day now customers miss it or no
  describe | knife for beard folds open | Scissors?
  clue | one blade leather strap sharpen | A penknife?
  clock/time | wait time is what | It's ten to five.
  found | [razor] razor came | Good. The word is razor.
  chat/low | nephew shaves me now with plastic one
- |
  facts | bridge istanbul first one open ... | What would you like to know about the bridge?
  continue | open which year | The Bosphorus Bridge opened in 1973.
  facts | long how much it | It's about 1,560 metres long.
  remark | walked on it first day it shook everybody screaming laughing
- |
  reminders/set | {ayse here} mehmet has to [fast from midnight] for his blood test so say it at ten tonight and he might listen to you | I'll remind you at 10 tonight.
  remark | nine fifty nine baklava
  help/advice | water allowed before test | Please ask your doctor about that.
  reminders/ask | [test] hour
- |
  due | | This is your reminder to fast from midnight. Have you got that?
  reminders/done | heard heard tamam | Good.
  sums/minus | [eight] o'clock test minus now no [twenty four] take [fourteen] | I couldn't work that out.
  cancel | leave leave head tired | All right.
  chat/night | sleep now good night
- |
  notebook/clear | list old all finish clean it | Shall I clear the whole shopping list?
  agree | evet clean | I've cleared your shopping list.
  notebook/add | [olives] black and white cheese [feta] | I've put olives and feta on your shopping list.
  correct | green olives changed mind
- |
  call/lost | mehmet went to the corner shop two hours ago without his card that explains and it's dark and he isn't answering | Phone 999 now.
  help/fine | he's back he was in the barber's watching them work he's fine
- |
  chat/greet | e evening all
  describe | the the p part of the fishing rod you wind | A handle?
  clue | the wh whole round thing the line lives on | A spool?
  found | r [reel] honestly | Good. The word is reel.
  remark | eight hours on the b bank and nobody asked me a single question it was heaven
  sums/convert | he was [n nine pounds] what's that in k [kilos]
- |
  notebook/keep | l log this i had a ... | What shall I remember?
  continue | a n nine pound tench at the gravel pit | I'll remember that.
  remark | it was seven when you rang me from the car keith
  notebook/notes | r read out my others | Carp, 14 pounds, in June. Pike, 11 pounds, in January.
  remark | that p pike took a lump out of my finger
- |
  reminders/set | the the [m maggots] need to come out of the fridge before j jan's mother comes so six o'clock | I'll remind you at 6 this evening.
  correct | f five she's always early | I'll remind you at 5 this afternoon.
  chat/cannot_see | is that is that her p pulling up now | I can't see that.
  remark | f false alarm it's the parcel man
- |
  facts | what's the the l longest river in b britain | The Severn is the longest.
  dispute | n no it's the thames you're wrong there | That's the answer I have.
  facts | how l long is it then | It's about 220 miles long.
  follow | and the th thames | The Thames is about 215 miles long.
  remark | f five miles well i'd have lost a tenner on that
- |
  chat/low | at my d dad's funeral i had it all written down and it's still in the suit
  chat/cannot_joke | ch cheer us up with something daft | I'm not much good at jokes.
  chat/about | do you do you ever get f fed up
- |
  describe | cloth long wrap six yards wedding red | A shawl?
  clue | wear whole body pleats front | A dress?
  found | [sari] my god sari | Good. The word is sari.
  chat/low | cannot pleat one hand so nightie whole day
  remark | i have watched a video nasrin and tonight i am going to do it for you
  remark | he will make parcel of me
- |
  facts | poet beard ours <tagore> prize got ... | What would you like to know about Tagore?
  continue | nobel which year | He won the Nobel Prize in 1913.
  facts | our anthem also he wrote no | Yes, he wrote the anthem of Bangladesh.
  remark | whole poem i can say but not pass the salt
- |
  notebook/add | fish bony silver [hilsa] and [mustard oil] | I've put hilsa and mustard oil on your shopping list.
  follow | green chilli handful | I've put green chillies on your shopping list.
  notebook/read | all say once | You have hilsa, mustard oil and green chillies.
  chat/cannot_local | brick lane shop open sunday
- |
  reminders/set | eid before [henna girl] call must ... | When?
  continue | thursday after noon prayer two | I'll remind you on Thursday at 2.
  correct | wednesday better | I'll remind you on Wednesday at 2.
  clock/elsewhere | sylhet there night already what time | It's 11 at night in Sylhet.
  remark | sleeping all then
- |
  due | | This is your reminder to take your metformin. Have you got that?
  chat/seeking | wait one word stuck first | What can you tell me about it?
  clue | leaf chew red spit grandmother | Tobacco?
  found | [paan] | Good. The word is paan.
  recall | before what you told | I reminded you to take your metformin.
  reminders/done | accha eating it now
- |
  call/unwell | eyes blur thirsty very sick feeling since noon new | Please phone for medical help now.
  help/fine | the doctor has seen her and her sugar is down again she's much better
- |
  chat/greet | h howzit my friend
  sums/times | [t twelve] tables [e eight] chairs each for the hall | 12 times 8 is 96.
  correct | t ten at each they squash | 12 times 10 is 120.
  remark | i'm d doing the sound for my cousin's twenty first and i'm n not touching that microphone
  notebook/add | i need [g gaffer tape] and and the ... | What else shall I put on the shopping list?
  continue | n nine volt batteries
- |
  describe | that h horrible squeal when the mic's too near the speaker | Static?
  clue | no it's also what your b boss gives you after a project | Feedback?
  agree | f feedback ja | Good. The word is feedback.
  facts | who who i invented the microphone anyway | Emile Berliner and David Hughes both made early ones.
  remark | i'd like a w word with them
- |
  reminders/ask | what what t time did i say for [load in] | Load in is at four.
  reminders/change | m make [it] three the hall's free early | I've moved it to 3.
  notebook/recall | who's got my [l long extension lead] | Sipho has your extension lead.
  help/phone | t tell him to bring it send a message | I can't phone anyone myself.
  chat/bye | eish okay l later
- |
  chat/glad | i d did say a few words in the end and my g gogo stood up and ululated
  chat/ailing | ears are r ringing like after every gig
  clock/part | is it m morning already or still night | It's morning, twenty past four.
  chat/night | y yoh i'm going to bed
- |
  describe | i had it on my finger from him and it's gone round and round since i got thin | A ring?
  agree | my ring yes | Good. The word is ring.
  notebook/keep | so i want it known that [my ring is in the egg cup] for safety | I'll remember that.
  correct | the one like a hen not the plain egg cup | I'll remember that it's in the hen egg cup.
  remark | he bought it off a man in a pub and it's never gone green
- |
  notebook/recall | who is it that's in [the picture on the piano] with the hat | I don't have that written down.
  chat/muddled | i know i love her i just haven't got the label
  notebook/self | and say me my own while you're about it | You're Winifred Ames.
  remark | yes that sounds like me
- |
  facts | what was that big boat the queen had to go about on | The Royal Yacht Britannia.
  facts | and where have they parked it now that she's ... | Where is it now, do you mean?
  agree | yes where it is | It's at Leith, in Edinburgh.
  remark | we waved at it from a beach and somebody waved back but i expect it was a cook
- |
  reminders/cancel | you can stop telling me about [the tomatoes] {they've all been eaten} | I've cancelled that reminder.
  reminders/set | and start telling me about [the bulbs] instead of a saturday | At what time?
  continue | oh after the breakfast ten | I'll remind you every Saturday at 10.
  remark | not the light sort the onion sort
- |
  broadcast | add the butter a little at a time and leave it in a hot oven for twenty five minutes
  chat/cannot_television | make that man go away he's too pleased with himself | I can't control the television.
  chat/cannot_advise | what could i have for my tea that's only one hand
- |
  call/despair | i've been thinking i'd like to stop being and i know how i'd go about it | I'm so sorry. Please talk to someone now.
  help/phone | yes get my niece on the wire
- |
  chat/opening | one one s small thing before i go
  describe | the the b book with all the words that mean the same i l live in it | A dictionary?
  clue | the other one s sounds like a dinosaur | An encyclopedia?
  found | th [thesaurus] how embarrassing | Good. The word is thesaurus.
  remark | t twenty years a librarian the one job where whispering is expected
  chat/bye | i'll i'll be l late cheerio
- |
  facts | who who wrote a alice in ... | Alice in what?
  continue | w wonderland | Lewis Carroll wrote it.
  facts | is it t true he stammered | Yes, he had a stammer.
  remark | that's why he's the d dodo so they say
  clock/age | it came out in [e eighteen sixty five] so that's how long
- |
  reminders/set | b book group's here on monday so at five say [h hoover] | I'll remind you on Monday at 5.
  correct | at f four i'll need a sit down after | I'll remind you on Monday at 4.
  sums/share | [t two] quiches is [s sixteen] slices between [seven] | 16 divided by 7 is about 2.3.
  remark | none of them have read it lesley they only come for the pastry
- |
  notebook/recall | wh who did i l lend [middlemarch] to | You lent Middlemarch to Gwen.
  notebook/forget | you can s scratch that {it came back with jam on} | I've forgotten that note.
  chat/uneasy | it's my t turn to introduce the book and i've had a stone in my stomach since friday
  chat/cannot_music | s something calming if you have it
- |
  describe | sleep outside cloth house pegs | A tent?
  agree | tent yes scouts | Good. The word is tent.
  describe | rope tie left over right | A bow?
  clue | flat one first one they learn | A granny knot?
  found | [reef] reef knot | Good. The word is reef.
  chat/glad | did it one hand and teeth
- |
  reminders/timer | [beans] on low ... | For how long?
  continue | five six say six | I've set a timer for 6 minutes.
  remark | better burnt on a campfire
  clock/date | camp was august today what | It's Monday 2 August.
  chat/low | bus left this morning without me first time
- |
  call/fall | steps garden went over head bleeding lying | Phone 999 now.
  call/general | anybody hear help
- |
  chat/greet | bore da bach how are we
  describe | i want the one that sings when it's hot no not sings whistles for making the tea | A kettle?
  agree | the kettle and it's sat there looking at me | Good. The word is kettle.
  remark | mam had a black one on the fire day and night and it never once boiled dry
  notebook/lacking | there's no more of the [tea bags] only dust in the tin | Shall I put tea bags on the shopping list?
  agree | you'd better had
- |
  notebook/recall | when is it that [the girl with the words] comes to do my talking | Your speech therapist comes on Wednesdays at two.
  clock/check | and it isn't that one today is it wednesday | No, it's Monday.
  remark | good because i haven't done my home thing that she gave me
  reminders/set | you'd best poke me tomorrow to [do the picture sheets] | At what time?
  continue | when i've had my dinner say one | I'll remind you tomorrow at 1.
  correct | no make it the next one up two
- |
  describe | he was from the valleys with a great voice and he married the one with purple eyes twice | Tom Jones?
  clue | no he didn't sing he did the acting and the drinking | Richard Burton?
  agree | burton yes that's the boy | Good. The name is Richard Burton.
  facts | did they ever give him one of the gold men the oscar | No, he was nominated seven times but never won.
  remark | well there's a shame for you
  facts | and where have they put him to rest
- |
  remark | dai here i'm just going to do her hair now so if you hear shouting it's only the tangles
  remark | he pulls like he's doing a sheep
  chat/cannot_see | does it look all right at the behind | I can't see that.
  chat/cannot_music | give us a bit of calon lan while he's at it | I can't play music.
  remark | then i shall do it myself i've all the words when it's singing
- |
  notebook/add | i'd like you to write the [leeks] and the [lamb] for making the ... | What else shall I put on the shopping list?
  continue | oh and a swede that's all it was | I've put swede on your shopping list.
  notebook/read | let me hear how it goes now | You have tea bags, leeks, lamb and swede.
  notebook/remove | the [lamb] can come away {it's a wicked price} | I've taken lamb off your shopping list.
  remark | it'll be a very thin cawl
- |
  sums/plus | there's [fourteen] coming from chapel and [nine] of our own so how many cups is that to find | 14 plus 9 is 23.
  describe | and the little plates the cups sit down on | Saucers?
  agree | those yes | Good. The word is saucers.
  chat/uneasy | they'll all be asking me things at once and i've been up since four thinking of it
- |
  due | | This is your reminder to take your warfarin. Have you got that?
  repeat | which of them did you call it | This is your reminder to take your warfarin.
  reminders/done | the brown one yes it's gone down | Good.
  help/advice | is it the cranberry i'm not to have with it or the grapefruit | Please ask your pharmacist about that.
  chat/thank | diolch i will
- |
  clock/date | what number of the month have we got to | It's Monday 1 March.
  remark | well it's saint david's and me without my yellow flower
  chat/low | i always did the reading on this day and they've asked mrs pugh
  chat/cannot_devices | put a bit more warm in the radiators would you
- |
  call/medical | dai come quick oh he's out my good side has gone dead now as well and my eye has gone black | Phone 999 now.
  help/number | which is the three numbers | The emergency number is 999.
  help/fine | the ambulance girls have arrived and they're looking after her
- |
  chat/seeking | now there's a word i had in my hand a minute ago | What can you tell me about it?
  clue | it's what my father went down every day to get the black | A mine?
  clue | yes but the box they went down in | A lift?
  found | the [cage] they called it the cage | Good. The word is cage.
  remark | he was stuck in it four hours once and came home and asked what was for tea
- |
  facts | how many did they lose at the ... | At the what?
  cancel | no leave it i don't want to think about it | All right.
  chat/cannot_joke | tell me a silly one instead | I'm not much good at jokes.
  chat/night | i'll go up the wooden hill then nos da
- |
  chat/there | h hello is is this thing listening
  reminders/set | i have a a a [viva rehearsal] on friday so could you w warn me | At what time?
  continue | um t ten no the the hour before so nine | I'll remind you on Friday at 9.
  remark | four years on b beetles and it comes down to whether i can say coleoptera
  words | wh what's the the origin of [coleoptera] | It's from the Greek for sheath wing.
  remark | oh that's rather l lovely
- |
  facts | when did d darwin p publish the the ... | Publish what?
  continue | the o origin of species | It was published in 1859.
  facts | and how how old would he have b been | He was 50.
  remark | s so there's hope for me yet
  facts | {s someone told me} did he have a st stammer | Yes, he's said to have had a slight stammer.
  source | wh where's that from
- |
  sums/sum | what's s seventeen as a as a percentage of two hundred and t ten | That's about 8.1 percent.
  correct | s seventy sorry seven zero | That's about 33.3 percent.
  sums/convert | and [n nine millimetres] in in [inches] {for the american journal} | That's about 0.35 inches.
  chat/praise | you're you're quicker than my s supervisor
- |
  describe | the the glass tube thing with the rubber b bulb for moving drops | A syringe?
  clue | no no needle you s squeeze the end and it sucks up | A pipette?
  agree | p pipette i use one every day | Good. The word is pipette.
  chat/ailing | i'm just sh shattered and my neck's stiff from the microscope as usual
  remark | you need a bath and a night off imogen the beetles are already dead
- |
  notebook/add | we're we're l low on [washing up liquid] so st stick that down | I've put washing up liquid on your shopping list.
  follow | oh and h h hummus | I've put hummus on your shopping list.
  notebook/check | has has farah put [l lemons] | Lemons aren't on your shopping list.
  remark | she s said she would
- |
  due | | This is your reminder to ring the landlord. Have you got that?
  reminders/snooze | n not yet i need to w work up to it | I'll remind you again in ten minutes.
  help/phone | you c couldn't do the talking for me could you just ring him | I can't phone anyone myself.
  chat/low | last time he said the line was b bad and put the phone down on me
- |
  reminders/ask | wh what have i what have i got this ... | For which day?
  continue | this w weekend | You have lunch with Dad on Sunday.
  reminders/change | p push [lunch with dad] to saturday | I've moved it to Saturday.
  remark | he f finishes all my sentences and he's always wrong it's quite funny
- |
  chat/glad | i p passed minor corrections i'm a d doctor
  notebook/keep | p put on record that [corrections are due the first of june] | I'll remember that.
  clock/until | how how many weeks does that g give me | That's 12 weeks.
  chat/cannot_order | s send out for champagne
- |
  notebook/recall | [teeth] where teeth | Your teeth are in the bathroom glass.
  remark | ah swimming
  clock/part | breakfast now or the other supper | It's morning, ten to eight.
  describe | oats hot salt no sugar | Porridge?
  agree | porridge aye | Good. The word is porridge.
  reminders/timer | [porridge] three minutes
- |
  describe | bag blow squeeze drones tartan | Bagpipes?
  agree | pipes pipes | Good. The word is bagpipes.
  chat/low | in the case under bed fingers no go
  remark | young angus is coming saturday to play them for you hector you can tell him what he's doing wrong
  remark | plenty
- |
  chat/cannot_local | ferry oban sailing today | I can't look up travel times.
  chat/cannot_weather | wind how bad | I can't check the weather.
  chat/cross | useless useless what good you | I'm sorry.
  chat/abilities | well what can
- |
  facts | poet <burns> born ... | What would you like to know about Robert Burns?
  continue | year | He was born in 1759.
  facts | bairns how many he | He had twelve children.
  remark | busy man
  clock/until | burns night long
- |
  reminders/set | [hens in] dusk tell | At what time?
  continue | eight no ach four winter four | I'll remind you at 4 this afternoon.
  describe | red beast steals them bushy tail | A squirrel?
  clue | no no dog like sly | A fox?
  agree | fox devil | Good. The word is fox.
  remark | three killed last year feathers everywhere
- |
  sums/share | eggs [fifty four] boxes of [six] | 54 divided by 6 is 9.
  sums/times | [nine] boxes [two pound] each | 9 times 2 is 18.
  remark | rich man
  notebook/keep | mind this [morag owes for two boxes] | I'll remember that.
  correct | ishbel not morag
- |
  reminders/had | it's effie did he get his [injection] from the nurse while i was at the shop | I don't have that written down.
  remark | came jag went cold hands
  reminders/ask | and when is [the nurse] down for next | The nurse comes on Thursday at eleven.
  reminders/cancel | take [thursday's] out then for we'll be in glasgow
- |
  call/fall | byre down slipped hip can't rise | If you're hurt or you can't get up, phone 999 now.
  call/general | effie effie help | Phone 999 now.
  help/fine | up now no broke just muck
- |
  describe | drink small gold glass evening | Whisky?
  remark | dog wants out away you go then
  describe | and the the place makes it copper big | A brewery?
  found | [distillery] ha long one got it | Good. The word is distillery.
  chat/glad | four bits that word and said it all
- |
  broadcast | southwest severe gale nine occasionally storm ten later rain then squally showers
  chat/cannot_radio | wireless off | I can't control the radio.
  chat/uneasy | boy's at sea tonight don't like don't like
  notebook/recall | [boat] his name of it
- |
  chat/greet | salaam good morning my friend
  clock/time | how much the the hour | It's twenty past five.
  describe | small carpet for pray | A prayer mat?
  agree | yes this one | Good. The word is prayer mat.
  remark | now i pray in chair imam says same same god is not counting knees
  chat/cannot_local | mosque friday what time start
- |
  notebook/add | market need [mint] [lemon] and the the small sweet brown ... | What else shall I put on the shopping list?
  describe | from palm tree stone inside we eat at sunset | Dates?
  agree | dates aiwa | Good. The word is dates.
  notebook/add | two box [dates] write | I've put dates on your shopping list.
  correct | three box family coming
- |
  help/advice | fasting with tablets possible or danger | Please ask your doctor about that.
  reminders/set | so remind [ask doctor fasting] monday | At what time?
  continue | before go nine | I'll remind you on Monday at 9.
  remark | he was a pharmacist for thirty five years you know he used to be the one people asked
  chat/low | white coat still in cupboard
- |
  describe | singer egypt big lady handkerchief dark glasses song one hour | Fairuz?
  clue | no that lebanon ours older star of east | Umm Kulthum?
  agree | allah yes her | Good. The name is Umm Kulthum.
  facts | died when | She died in 1975.
  remark | streets full my father crying i on his shoulders
- |
  facts | big pyramid high how ... | What would you like to know about the Great Pyramid?
  continue | how high metres | It's about 139 metres high.
  facts | who build for which king | It was built for Khufu.
  remark | lived next to it never went inside
  clock/elsewhere | cairo now time
- |
  notebook/recall | son [karim] job what is i forget word | Karim is an engineer.
  words | [engineer] write how | E, N, G, I, N, E, E, R.
  slower | slowly habibi | E. N. G. I. N. E. E. R.
  chat/muddled | three languages before now half of one
- |
  due | | This is your reminder to go for your walk. Have you got that?
  chat/ailing | knee today heavy like every winter | I'm sorry to hear that.
  reminders/snooze | after tea tell again | I'll remind you again in ten minutes.
  remark | he's been after tea since lunchtime
- |
  sums/minus | pills box [twenty eight] finish [nineteen] remain | 28 minus 19 is 9.
  reminders/set | in one week [order prescription] say me | At what time?
  continue | any time ten | I'll remind you next Saturday at 10.
  chat/thank | shukran
- |
  call/unwell | he's burning hot and shaking since lunch and he's not making even his usual sense | Please phone for medical help now.
  help/phone | can you get the out of hours doctor on the line | I can't phone anyone myself.
  wait | hold on i'm finding my mobile
- |
  describe | backgammon the small white throw with dots | Dice?
  agree | dice exactly | Good. The word is dice.
  chat/cannot_see | under sofa is it you see | I can't see that.
  remark | never mind cat has it
  chat/bye | going now cafe bye
- |
  reminders/set | {hey so} i i i need to [m move the car] before the street sweeper so so bug me at seven forty | I'll remind you at 7:40 tomorrow morning.
  remark | s sixty five bucks they got me for last time the crooks
  sums/times | that's [s sixty five] like [th three] times this year so | 65 times 3 is 195.
  remark | d don't tell angie
  remark | angie is standing right here sal
- |
  describe | the the wrench with the with the six sides little l shape comes with the furniture | An Allen key?
  agree | a allen right | Good. The word is Allen key.
  notebook/recall | where where do i keep [those] | Your Allen keys are in the coffee can in the basement.
  remark | f forty years a plumber and i'm beat by a b bookcase
  sums/convert | it says [e eighty centimeters] what's that in in [inches]
- |
  facts | what what year did the m mets win the ... | Win the what?
  continue | the s series | The Mets won in 1969 and 1986.
  facts | who'd they b beat the second time | They beat the Boston Red Sox.
  remark | right through b buckner's legs i almost had a heart attack
  chat/cannot_news | they they playing tonight
- |
  notebook/add | get me get me [p p provolone] on the list | I've put provolone on your shopping list.
  follow | and the the long bread the s semolina | I've put semolina on your shopping list.
  correct | no s semolina bread not just semolina | I've put semolina bread on your shopping list.
  remark | at the deli i just p point they've known me since i was six
- |
  chat/opening | l lemme ask you something
  words | what's the what's the difference is it [st stammer] the same as stutter | Yes, they mean the same thing.
  remark | and they g gave both of them an s t some comedian
  follow | what about l lisp what's that mean | A lisp is difficulty saying s sounds.
  remark | s same guy named that one
- |
  due | | This is your reminder to check your blood pressure. Have you got that?
  reminders/done | c cuff's on my arm as we speak | Good.
  notebook/keep | t take this down [pressure one thirty over eighty] | I'll remember that.
  correct | e eighty five over eighty five | I'll remember that.
  help/advice | is is that a bad number
- |
  notebook/recall | what's what's my g granddaughter's [boyfriend] called the tall one | Her boyfriend is Tyler.
  remark | of course it's a t
  chat/low | i n never said my own kid's name at her christening the priest had to do it
  clock/age | she was b born in [eighty one] so she's she's what
- |
  describe | the the actor he was in the b boxing one you talking to me | Al Pacino?
  clue | the the other one with the mole t taxi driver | Robert De Niro?
  agree | b bobby yeah | Good. The name is Robert De Niro.
  facts | is he is he still w working | Yes, he's still acting.
  more | what what else you got on him
- |
  call/gas | i i know that smell that's g gas it's all through the cellar | Go outside and phone the gas emergency line.
  help/fine | c con ed came and shut it off everybody's okay
- |
  reminders/alarm | s set the the the wake up for for ... | For what time?
  continue | quarter of s six | I've set an alarm for 5:45 tomorrow morning.
  remark | going out for f fluke with my cousin
  reminders/cancel | ah k kill the alarm {he just texted it's off} | I've cancelled the alarm.
  chat/night | i'm t turning in
- |
  chat/cannot_advise | wh what do you get a woman for a f fortieth anniversary | I can't advise on that.
  facts | what what stone is it for f forty years | The fortieth anniversary is ruby.
  remark | r ruby she says like i'm rockefeller
  chat/cannot_local | what what time's the jeweler on eighteenth open till
- |
  describe | baby thing push wheels | A pram?
  agree | pram yes pram | Good. The word is pram.
  remark | stroke same week baby both learning talk now race
  chat/glad | she said mama i said mia same day
  notebook/keep | keep forever [mia first word was mama on may third]
- |
  reminders/timer | [bottle] cool ten | I've set a timer for 10 minutes.
  sums/convert | [six ounces] is [mils] what | 6 fluid ounces is about 170 millilitres.
  notebook/add | [nappies] big size four and [wipes] | I've put nappies and wipes on your shopping list.
  describe | and the suck thing quiet plug | A dummy?
  agree | mm hm | Good. The word is dummy.
  notebook/add | two [dummies] on
- |
  due | | Your timer is done. Have you got that?
  chat/cannot_volume | shh quiet quiet she sleeping | I can't change my volume.
  reminders/done | got it got it | Good.
  remark | there there darling only the box go sleep
- |
  reminders/ask | [jabs] baby when | Mia's jabs are on Tuesday at ten.
  chat/uneasy | nurse ask questions what if think bad mum
  remark | i've booked the morning off jess i'll be there and you're a brilliant mum
  reminders/set | {tom here} and give us a shout at nine that day to [find the red book] | I'll remind you on Tuesday at 9.
  follow | and again at half past in case we ignore you
- |
  describe | song star up above diamond | Twinkle Twinkle Little Star?
  agree | twinkle that | Good.
  chat/cannot_music | play for her | I can't play music.
  chat/low | can't carry her stairs always someone else
- |
  notebook/recall | [health visitor] name is | Your health visitor is Bernadette.
  remark | too long call her b
  notebook/recall | her day [comes] | She comes on Fridays.
  clock/check | friday now yes | Yes, it's Friday.
  remark | oh no mess everywhere
- |
  call/dose | baby mouth my pills bottle open some gone | Phone 999 now.
  help/phone | tom tom ring tom | I can't phone anyone myself.
  help/fine | hospital checked her all counted none eaten fine
- |
  facts | book boy wizard <harry potter> how many ... | How many what?
  continue | books | There are seven Harry Potter books.
  follow | films | There are eight films.
  remark | read all twice before now listen instead
  chat/cannot_television | put first one telly
- |
  reminders/set | later [washing out] | When?
  continue | hour | I'll remind you in 1 hour.
  correct | two hour long wash | I'll remind you in 2 hours.
  chat/ailing | tired up three times night
  chat/about | you sleep ever
- |
  describe | well it's the one that goes along on the rails with the people in and i drove the blessed thing | A train?
  clue | smaller than that in the street with the pole on top | A tram?
  agree | tram thirty one years on them | Good. The word is tram.
  facts | when did they first have those at blackpool | Blackpool's tramway opened in 1885.
  remark | i wasn't on the first one whatever our sandra tells you
- |
  notebook/recall | i can't find my [wallet] no my wallet is here i mean the one that does the channels | I don't have that written down.
  describe | black with all the buttons and you point it | A remote control?
  agree | that's the article | Good. The word is remote control.
  notebook/recall | so where does [that] live | The remote is kept on the arm of your chair.
  remark | i'm sat on it
- |
  clock/time | what have you got on your watch | It's five to one.
  reminders/set | when it's the three would you say to me about [the horses] {there's one i fancy} | I'll remind you at 3 this afternoon.
  sums/times | if i've [two pound] on him and it's [twelve] to one what do they give me | 2 times 12 is 24.
  remark | he'll fall at the first they always do
  chat/cannot_news | who came in front in the one before
- |
  notebook/add | we want some of the [corned dog] on the list | I've put corned dog on your shopping list.
  correct | beef corned beef did i say dog | I've put corned beef on your shopping list.
  remark | don't look at me like that patch nobody's eating you
  follow | and a jar of the yellow pickle piccalilli | I've put piccalilli on your shopping list.
  notebook/read | give us the lot from the top
- |
  notebook/keep | {it's maureen} just so you know [when len says tuesday he usually means tomorrow] | I'll remember that.
  remark | i do not
  notebook/notes | what other bits has she been telling you to save | The stopcock is under the stairs. Len is allergic to penicillin.
  notebook/recall | what's the one i [mustn't have] again | You're allergic to penicillin.
  remark | came up like a raspberry in nineteen sixty two
- |
  describe | that comic with the red flowerpot on his head just like that | Tommy Cooper?
  agree | him yes oh he was good | Good. The name is Tommy Cooper.
  describe | and what's the flowerpot called properly with the tassel | A turban?
  found | no it's a [fez] isn't it | Good. The word is fez.
  remark | he dropped dead on the stage and we all sat there laughing
- |
  due | | This is your reminder to put your cream on. Have you got that?
  remark | there's a fat pigeon out there eating all maureen's little greens
  recall | now what was it we were on about | I reminded you to put your cream on.
  reminders/done | oh that i did that after my wash
- |
  clock/year | what are we up to now in the years | It's 2027.
  clock/age | and i had my do my stroke in [twenty nineteen] so how long's that been | That's 8 years.
  chat/low | the lads at the club are very good but they talk over the top of me like a hedge
- |
  reminders/change | can you move [the foot man] from where he is to the ... | To when?
  continue | the end one friday | I've moved it to Friday.
  reminders/ask | so what's that leave me with on the thursday | You have nothing on Thursday.
  remark | champion i'll have a day in my shed
- |
  call/intruder | there's a fella come in the back says he's from the water and he's going through maureen's drawers upstairs | Phone 999 now.
  help/fine | the bobbies have been and gone and we're both right as rain
- |
  facts | what's the long wall the roman one up the top called after | It's named after the emperor Hadrian.
  facts | how far does it go from the one end to the ... | From one end to where?
  continue | to the other end | It's about 73 miles long.
  dispute | no you've got that wrong it's more | That's the figure I have.
  remark | it felt like more in them boots
- |
  chat/greet | h hi it's it's mei i'm the new c carer
  notebook/recall | wh where does mr olsen keep his his [c compression socks] | They're in the top drawer in the bedroom.
  reminders/had | and has he has he had his l [lunchtime tablets] | I don't have that written down.
  remark | i'm j just going to lift your foot now mr olsen we can both t take our time
  reminders/set | p please remind him at at four to [d drink his supplement] | I'll remind you at 4 this afternoon.
  chat/bye | that's that's me done s see you tomorrow
- |
  notebook/keep | c can you note for the family that ... | What shall I remember?
  continue | that he he ate all his lunch and w walked to the gate | I'll remember that.
  notebook/lacking | the the [g gloves] have run out | Shall I put gloves on the shopping list?
  agree | y yes please | I've put gloves on your shopping list.
  correct | m medium gloves it should say
- |
  describe | the the frame with wheels and a s seat and brakes what's the proper name | A wheelchair?
  clue | no he he walks behind it and p pushes | A walking frame?
  found | r [rollator] that's it | Good. The word is rollator.
  words | is that is that one l or two | R, O, L, L, A, T, O, R.
  chat/thank | th thanks it's for the log
- |
  call/fall | he's he's s slid off the bed and i c can't lift him and his leg looks wrong | Phone 999 now.
  help/number | is it is it one one one or n nine nine nine | The emergency number is 999.
  help/fine | the the crew's here they've t taken over
- |
  describe | meat fire outside saturday men stand round | A barbecue?
  found | ja but ours [braai] | Good. The word is braai.
  notebook/add | [wood] [boerewors] [ice] list | I've put wood, boerewors and ice on your shopping list.
  sums/times | people [eleven] chops [two] each | 11 times 2 is 22.
  remark | son in law does fire now burns everything shame
- |
  chat/cannot_local | power off when today the schedule | I can't look that up.
  describe | light in hand battery | A torch?
  agree | torch ja | Good. The word is torch.
  notebook/recall | [torch] put where | The torch is on top of the fridge.
  chat/cannot_see | gate locked is it
- |
  facts | mountain flat cape town high ... | What would you like to know about Table Mountain?
  continue | how high it | It's 1,085 metres high.
  follow | kilimanjaro | Kilimanjaro is 5,895 metres high.
  facts | that one which country | It's in Tanzania.
  remark | climbed it fifty years old sick like dog at top
- |
  describe | animal spots fast no spots tree lazy night | A cheetah?
  clue | other one drags buck up tree | A leopard?
  agree | leopard there he is | Good. The word is leopard.
  remark | ranger me twenty years saw hundreds
  chat/muddled | knew every bird latin also now bird just bird
- |
  reminders/set | {annelie speaking} before i forget pieter has [the biokineticist] on thursday at quarter past eight so warn him | I'll remind you on Thursday at 8:15.
  remark | who invents these names
  words | [biokineticist] is what | I don't know that word.
  remark | ha you also
- |
  due | | This is your reminder to feed the dogs. Have you got that?
  reminders/done | fed fed they lie to you | Good.
  reminders/cancel | [dog] one no need again they remind self | I've cancelled that reminder.
  remark | sit boela sit fat thing
- |
  call/fire | veld burning close fence wind this way smoke in house | Get out and phone the fire brigade now.
  help/fine | out now neighbours came all safe
- |
  clock/month | month what now june | It's July.
  clock/season | so winter us or what | It's winter.
  chat/ailing | cold in bad arm always this time
  chat/cannot_devices | blanket electric switch on
- |
  sums/minus | tank holds [five thousand] used [eighteen hundred] left | 5000 minus 1800 is 3200.
  correct | eight hundred sorry eight | 5000 minus 800 is 4200.
  repeat | say last again | 5000 minus 800 is 4200.
  notebook/keep | write [tank four two hundred]
- |
  facts | {b bonjour} who who painted the the w water lilies | Claude Monet painted them.
  facts | and his g garden it is where | His garden is at Giverny.
  remark | in french i b block on different letters it's like having two st stammers
  words | how do you say the the opposite of [g generous] | The opposite of generous is mean.
  remark | that is my l landlord exactly
- |
  describe | in english the the thing for opening wine the the spiral | A corkscrew?
  agree | v voila | Good. The word is corkscrew.
  describe | and the the animal with the house on his back we eat with g garlic | A tortoise?
  clue | m mon dieu no small slow leaves a silver line | A snail?
  agree | s snail yes
- |
  reminders/timer | the the [soufflé] needs needs ... | For how long?
  continue | t twenty two minutes | I've set a timer for 22 minutes.
  sums/convert | [g gas mark six] is what in in [celsius] | Gas mark 6 is 200 Celsius.
  remark | it smells incredible luc i'm dying of hunger over here
  reminders/ask | how how many minutes r remain
- |
  reminders/set | at at eleven remind me the the [fish order] | Do you mean this morning, or tonight?
  choose | t tonight after service | I'll remind you at 11 tonight.
  chat/low | in the kitchen i c cannot call the orders so i stay always number two
  chat/cannot_advise | should i t try for the head chef job anyway
- |
  notebook/check | is there is there [b butter] on the list | Yes, butter is on your shopping list.
  follow | and sh shallots | Shallots aren't on your shopping list.
  notebook/clear | b bof erase everything i'll take it from the restaurant | Shall I clear the whole shopping list?
  agree | y yes all of it
- |
  call/medical | i've c cut my hand very deep and the b blood is not stopping | Phone 999 now.
  help/fine | s six stitches i'm home it's fine
- |
  sums/share | [t two kilos] of beef for [eight] p persons is how much each | 2 divided by 8 is 0.25.
  follow | for t ten | 2 divided by 10 is 0.2.
  remark | it's it's a little sad but with p potatoes okay
  chat/sorry | p pardon i make you calculate all night
- |
  chat/there | awake you
  clock/part | dark out morning night which | It's night, ten past three.
  notebook/self | this where am | You're at home, at 4 Mill Lane.
  notebook/recall | [mother] waiting must go | I don't have that written down.
  chat/uneasy | room funny shadows don't like
  remark | it's only me vera i'm putting the landing light on and then we'll have some warm milk
- |
  describe | bed hot rubber water in | A hot water bottle?
  agree | yes want | Good. The word is hot water bottle.
  chat/ailing | feet ice always ice
  chat/cannot_advise | kettle how work new one
- |
  describe | wool sticks click click | Knitting needles?
  clue | one only hook | A crochet hook?
  agree | crochet that's | Good. The word is crochet hook.
  notebook/recall | [crochet] bag gone where | Your crochet bag is behind the settee.
  remark | blanket for baby baby's nine now
- |
  notebook/self | name mine whole name | You're Vera Margaret Tull.
  words | [margaret] letters | M, A, R, G, A, R, E, T.
  remark | card for sister signing
  notebook/recall | [sister] house number street | Joyce lives at 12 Albert Road.
  wait | pen pen wait
- |
  facts | queen old one died ... | What would you like to know about the Queen?
  continue | when died | Elizabeth II died in September 2022.
  facts | who now then | Charles III is the king.
  remark | him with ears
  forget | other thing ask no lost it
- |
  reminders/set | programme [antiques] tell when seven | I'll remind you at 7 this evening.
  correct | eight it's eight | I'll remind you at 8 this evening.
  broadcast | and if this came up at auction i'd expect it to make somewhere between four and six thousand pounds
  remark | had one threw it out
- |
  chat/seeking | oh oh the the what's it | What can you tell me about it?
  clue | bird red front christmas | A robin?
  agree | robin on sill | Good. The word is robin.
  chat/low | arthur fed them nobody does now
  notebook/add | [bird seed] get
- |
  call/despair | tired of it want die let me | I'm so sorry. Please talk to someone now.
  chat/low | trouble to everybody
- |
  notebook/forget | that about [key under pot] no more rub | I've forgotten that note.
  notebook/notes | others say | The window cleaner is paid until May.
  chat/privacy | who hears this you tell council | It stays in this house.
  chat/praise | good girl
- |
  chat/greet | chao hello morning
  describe | soup noodle beef morning star spice | Ramen?
  clue | no ours hanoi lime herbs | Laksa?
  found | [pho] yes pho | Good. The word is pho.
  reminders/timer | [bones] cook six hour | I've set a timer for 6 hours.
  remark | whole street smell neighbour come with bowl
  reminders/ask | still how much time
- |
  notebook/add | buy [ginger] [bean sprout] and sauce the fish ... | What else shall I put on the shopping list?
  continue | fish sauce big bottle | I've put fish sauce on your shopping list.
  follow | lime also five | I've put limes on your shopping list.
  notebook/remove | [ginger] no have already found | I've taken ginger off your shopping list.
  remark | in shoe cupboard why don't know
- |
  remark | boat eleven days nineteen seventy nine no water everybody live thank god
  clock/age | from [seventy nine] to now years | That's 48 years.
  chat/low | english took so long to get now gone again
  remark | we have enough between the two of us lan we always have
- |
  notebook/recall | grandson [university] which | Minh is at Monash University.
  notebook/recall | he [study] what the teeth | Minh studies dentistry.
  chat/glad | doctor teeth in family very good
  reminders/set | his [exam] day i light incense tell me | When?
  continue | june nine morning seven | I'll remind you on 9 June at 7 in the morning.
  correct | ten june ten
- |
  due | | This is your reminder to take your blood pressure tablet. Have you got that?
  repeat | what one | This is your reminder to take your blood pressure tablet.
  reminders/snooze | eat first then | I'll remind you again in ten minutes.
  chat/cannot_devices | air con colder
- |
  facts | wall china long how | The Great Wall is about 21,000 kilometres long.
  facts | from moon can see it | No, it can't be seen from the Moon.
  remark | teacher lie to me then
  source | you who tell | It's from my general knowledge.
  chat/bye | okay garden now bye bye
- |
  call/medical | fish bone throat stuck breathe hard | Phone for emergency help now.
  help/fine | she's coughed it right out and she's breathing and talking normally
- |
  chat/opening | i've i've a d daft question for you
  facts | do do sh sheep have top t ... | Do sheep have what?
  continue | t top teeth at the front | No, they have a hard pad instead.
  remark | i t told him and he's the vet's son
  describe | and what's what's a y year old sheep called not a lamb it's a c crossword six letters | A wether?
  clue | s starts with h ends in t | A hogget?
  agree | h hogget that fits
- |
  reminders/alarm | l lambing so w wake us at two | Do you mean in the night, or the afternoon?
  choose | the the n night one | I've set an alarm for 2 in the morning.
  follow | and and again at f five | I've set an alarm for 5 in the morning.
  remark | i t talk to the ewes all night and never trip once
  chat/night | h head down for a bit then
- |
  sums/plus | [e eighty four] lambs and [s seven] more overnight | 84 plus 7 is 91.
  correct | e eight there was one behind the trough | 84 plus 8 is 92.
  remark | one was near d dead with cold so it's in the bottom oven with the door open
  notebook/lacking | we're r right out of [lamb milk] | Shall I put lamb milk on the shopping list?
  agree | aye d do
- |
  chat/uneasy | i've to b bid at the tup sale and by the time i'm started the hammer's down
  remark | just nod like everybody else does rhona nobody's ever said a word at that sale
  reminders/set | f friday then at s six for [the tup sale] give me a call | I'll remind you on Friday at 6 in the morning.
  chat/cannot_local | what what are t texels fetching this year
- |
  clock/date | i've l lost all track wh what day is it | It's Sunday 11 April.
  remark | i've m missed a whole saturday somewhere
  reminders/had | has has the d dog had her [worming tablet] did i say | You said she had it on Thursday.
  chat/ailing | i'm just b bone weary like every april
- |
  call/fall | the the qu quad's gone over on top of alec and he can't move | Phone 999 now.
  help/number | is it is it the s same number from a mobile
- |
  describe | now it's a thing we had in the classroom round with all the countries on and it spins | A map?
  clue | a map but fat like a ball on a stand | An atlas?
  found | a [globe] that's the fellow | Good. The word is globe.
  remark | infants i had for thirty six years and i taught half this town to say their letters
  chat/low | one of them came to teach me mine last week and she was so nice about it
- |
  facts | which is the big cold one at the top that belongs to denmark what's its main town | The capital of Greenland is Nuuk.
  words | and how does [nuuk] go on paper | N, U, U, K.
  remark | it was called something else when i pinned it up
  more | go on give me a bit more of it | About 20,000 people live there.
  remark | no bigger than here and i bet they've still got a post office
- |
  reminders/set | i'd like to be nudged about the [birthday card for the little one] in time for the ... | When?
  continue | for the last post which is the four | I'll remind you at 4 this afternoon.
  correct | no that's when it goes so i need the three | I'll remind you at 3 this afternoon.
  notebook/recall | how many is [he going to be] | Alfie will be seven.
  remark | that's a lovely age they've no front teeth and they tell you everything
- |
  notebook/add | some of those coloured wax sticks [crayons] for the list please | I've put crayons on your shopping list.
  describe | and the things with the air in that go bang | Crackers?
  clue | you blow them up and tie them on the gate | Balloons?
  agree | balloons ten out of ten | Good. The word is balloons.
  notebook/add | a bag of [those] as well
- |
  due | | This is your reminder to do your reading aloud. Have you got that?
  chat/muddled | i know what every one of them says until i open my mouth | That sounds hard.
  remark | we'll do the first page together jean and then i'll get the scones out
  reminders/done | very well i've the book open
- |
  clock/until | how much more of the waiting is there till the bonfire one the fifth | It's 12 days until 5 November.
  remark | we burnt the caretaker's trousers one year and he was very good about it
  chat/cannot_weather | will it be a wet one do they think | I can't check the weather.
  forget | there was something else and it's slid off the plate
- |
  notebook/keep | {it's alan} do keep a note that [jean's new tablets start on monday and the old ones stop] | I'll remember that.
  correct | sorry tuesday it starts i'm reading the wrong line | I'll remember that they start on Tuesday.
  help/advice | should she have them with food or doesn't it matter | Please ask your pharmacist about that.
  chat/thank | fair enough thanks anyway
- |
  describe | bee man hat net smoke me that | A beekeeper?
  agree | yes was | Good. The word is beekeeper.
  describe | boss bee lady big | A worker?
  found | no [queen] | Good. The word is queen.
  facts | she lives how long | A queen bee can live for two to five years.
  remark | stung thousand times never swelled
- |
  sums/times | jars [twenty six] [six euro] one | 26 times 6 is 156.
  correct | seven euro gone up | 26 times 7 is 182.
  notebook/add | need [lids] and sticky name papers [labels] | I've put lids and labels on your shopping list.
  chat/glad | sold all by ten just pointing smiling
- |
  reminders/change | [market] saturday cancel no not cancel move ... | To when?
  continue | sunday same hour | I've moved it to Sunday.
  reminders/ask | saturday empty now | You have nothing on Saturday.
  remark | good sit watch bees
- |
  call/medical | stung neck throat closing face big | Phone for emergency help now.
  help/fine | ambulance came injection better now
- |
  describe | keys black white teach kids scales | A piano?
  agree | piano obviously | Good. The word is piano.
  describe | tick tock pyramid keeps time | A clock?
  clue | on piano top arm swings | A pendulum?
  found | met [metronome] | Good. The word is metronome.
  remark | therapist taps same for words works a bit
- |
  facts | left hand only concerto who ... | Who what?
  continue | who wrote it | Ravel wrote a concerto for the left hand.
  facts | for who he wrote | For Paul Wittgenstein, who lost an arm in the war.
  remark | well well hope then
  notebook/keep | note [order ravel left hand music]
- |
  chat/low | lid shut since march dust on it
  remark | i could ring the tuner miriam just in case you felt like it one day
  reminders/set | hm okay [tuner] monday remind him | At what time?
  continue | ten ish | I'll remind you on Monday at 10.
  correct | afternoon three he sleeps late
- |
  words | [arpeggio] two g | A, R, P, E, G, G, I, O.
  chat/praise | full marks
  clock/age | piano made [nineteen twelve] old | That's 115 years.
  remark | better shape than me
- |
  chat/greet | g good m morning to you
  remark | the the v van's loaded and i've f forty buckets of tulips and no change
  sums/times | [th three] bunches at [f four fifty] so i'm ready | 3 times 4.50 is 13.50.
  describe | the the b big floppy pink flower brides always want with the ants on | A rose?
  clue | f fatter only out in may and june | A dahlia?
  found | p [peony] and me a florist
- |
  reminders/set | the the [f funeral wreath] has to be at the chapel so ch chase me at ... | At what time?
  continue | qu quarter to eleven | I'll remind you at 10:45.
  correct | qu quarter past ten the road's up | I'll remind you at 10:15.
  remark | he w wanted it in the shape of a pint and he's getting one
  words | is [c condolences] with an s or a c in the middle
- |
  notebook/recall | wh what did i say the [r ribbon supplier] was called | The ribbon supplier is Harlow's.
  help/phone | c could you ring them and be me | I can't phone anyone myself.
  remark | give it here yvonne i'll do it while the kettle boils
  chat/low | f fifty three and my husband still makes my calls
- |
  clock/until | how how far off is v valentine's | It's 11 days until 14 February.
  remark | t two hundred men all in a panic at five to six
  notebook/add | better get [p plasters] in for the thorns and [h hand cream] | I've put plasters and hand cream on your shopping list.
  notebook/check | is there is there [t tea] on it already | Yes, tea is on your shopping list.
  chat/praise | you're you're a t treasure
- |
  describe | lights road red amber green | Traffic lights?
  agree | those ones | Good. The words are traffic lights.
  remark | policeman me stood there before they came white gloves
  describe | blow it pea inside | A trumpet?
  found | [whistle] still got it | Good. The word is whistle.
  notebook/keep | note [blow whistle three times means want tea]
- |
  remark | if he blows that thing once more today i shall be the one needing the police
  facts | first bobbies man <peel> when ... | What would you like to know about Robert Peel?
  continue | started police when | He founded the Metropolitan Police in 1829.
  facts | died how he | He died after falling from his horse.
  remark | never trusted horses
- |
  due | | This is your reminder to do your mouth exercises. Have you got that?
  reminders/done | ooh ee ooh ee doing | Good.
  reminders/change | [these] evening from now six window cleaner saw | I've moved it to 6 in the evening.
  chat/cannot_devices | curtains shut can you
- |
  notebook/recall | [warrant card] missing must report | You retired in 1998.
  clock/year | and now year | It's 2027.
  chat/muddled | slips slips all the time
  remark | you're off duty sergeant come and have your crumpet
- |
  call/medical | cough blood lot just now chest knife | Phone 999 now.
  help/fine | they've come and they're taking him in and he's comfortable
- |
  describe | bread flat sour spongy tear it stew on top | A pancake?
  clue | big grey holes ethiopia ours | A crumpet?
  found | [injera] eh | Good. The word is injera.
  notebook/add | flour for it [teff] write | I've put tea on your shopping list.
  correct | teff teff not tea | I've put teff on your shopping list instead.
  remark | three days it must sit like me
- |
  facts | runner no shoes rome <abebe bikila> won ... | What would you like to know about Abebe Bikila?
  continue | year won | He won the marathon in 1960.
  remark | whole village one radio we screamed
  facts | again he won after | Yes, he won again in Tokyo in 1964.
  chat/low | radio people all gone only me
- |
  remark | the smoke is only the coffee beans tigist is roasting them in the pan as she does every afternoon
  reminders/set | neighbour come for coffee [bring cups down] tell three | I'll remind you at 3 this afternoon.
  sums/times | [five] ladies [three] rounds cups pour | 5 times 3 is 15.
  chat/glad | i pour myself now no spill
- |
  clock/date | your calendar today which | It's Saturday 11 September.
  remark | ours new year today seven years younger me
  notebook/recall | son [dawit] ring today will he | Dawit rings on Saturdays.
  chat/uneasy | no news from there two weeks stomach tight
  chat/cannot_news | anything they say about home
- |
  describe | now honey i need that contraption you run over the rug and it eats up all the crumbs | A vacuum cleaner?
  agree | vacuum well that's it exactly | Good. The word is vacuum cleaner.
  notebook/recall | which day does the woman bring hers over the [cleaning woman] | Rosa comes on Thursdays.
  remark | i always pick up before she gets here so she won't think we live like this
  clock/check | and we're not on thursday yet are we | No, it's Tuesday.
  remark | then it can stay where it fell
- |
  facts | i was trying to tell don about <mount rushmore> and who all is up ... | What would you like to know about Mount Rushmore?
  continue | who the four faces are | Washington, Jefferson, Theodore Roosevelt and Lincoln.
  facts | which of our states do they keep it in | It's in South Dakota.
  remark | we took the kids in the long car with wood on it and they fought the entire way
  describe | what did we call those long cars with the seat facing backward | A station wagon?
  agree | you betcha
- |
  notebook/add | i'm making my hot dish so i'll want the [cream of mushroom] and the little potato pillows [tater tots] | I've put those on your shopping list.
  follow | and a can of the green sticks the beans | I've put green beans on your shopping list.
  sums/sum | if the recipe's for twelve and we're only four what do i do to three cups | A third of 3 is 1.
  remark | it's for a funeral lunch but nobody we were close to
- |
  reminders/set | i've got to be told to [take the pie over to the neighbor] before it gets to be ... | Before when?
  continue | oh five i suppose | I'll remind you at 5 this afternoon.
  correct | it's not a pie though it's bars | I'll remind you to take the bars over at 5.
  chat/uneasy | she's new and she doesn't know about my talking and i keep putting my coat on and taking it off
  remark | i'll walk over with you marge and you can hold the pan
- |
  due | | This is your reminder to do your eye drops. Have you got that?
  describe | say what's that white stuff coming down out there not rain the little hard balls | Hail?
  agree | hail that's right | Good. The word is hail.
  recall | what was it you had wanted me for | I reminded you to do your eye drops.
  reminders/snooze | ask me again when i'm through watching this
- |
  notebook/recall | my husband's [brother] the one who's passed what did we call him | Don's brother was Arlen.
  remark | he lost a thumb in the corn picker and used to do tricks with the stump
  notebook/recall | and [our anniversary] falls on the what | Your anniversary is 12 June.
  clock/age | we did it in [sixty eight] so how many have we got in | That's 59 years.
  chat/glad | and i'd pick him again isn't that nice
- |
  chat/cannot_local | what are they getting for a dozen of the chicken things the eggs | I can't look up prices.
  chat/cannot_order | well can you have the store bring some by | I can't order things.
  chat/abilities | then what is it that you're for dear | I can do reminders, lists, sums and find words.
  remark | well that's different
- |
  call/medical | don's gone a terrible gray color in his chair and he's holding his front and can't get his air | Phone 911 now.
  help/number | i can't make the numbers come what are they | The emergency number is 911.
  help/fine | the men are here with the bed on wheels they have him now
- |
  describe | she was the redhead on the television who got in trouble at the candy factory | Lucille Ball?
  agree | lucy oh yes | Good. The name is Lucille Ball.
  facts | and the husband with the drum what country was his | Desi Arnaz was from Cuba.
  remark | i laughed till i thought i'd have to be carried out
  chat/cannot_television | see if you can find her on there for me
- |
  chat/muddled | i asked for a pound of telephone at the meat counter and the boy just looked at me | That sounds hard.
  chat/low | i send don in now and wait in the car
  clock/time | how late has it gotten | It's ten to nine.
  chat/night | well that's enough of today for me
- |
  chat/greet | a a alright boss
  reminders/ask | wh what jobs have i g got booked in | You have a rewire in Dudley at eight.
  notebook/recall | what's the what's the [c customer] called | The customer is Mrs Pritchard.
  remark | p p pritchard brilliant i'll just call her love
  reminders/set | t tell us at seven to [load the long ladder] | I'll remind you at 7 tomorrow morning.
  follow | and and the the drill off charge
- |
  sums/times | [s seven] hours at [f forty two quid] an hour comes to | 7 times 42 is 294.
  sums/plus | then [t two nine four] and [a hundred and six] for p parts | 294 plus 106 is 400.
  sums/sum | wh whack twenty percent on top of that | That's 480.
  remark | she'll have a f fit
  notebook/keep | k keep a note [pritchard quote four eighty]
- |
  describe | the the orange and black p pointy things they put on the motorway | Traffic cones?
  agree | c cones my head's gone today | Good. The word is cones.
  remark | t ten miles of them and not one bloke working i was st stuck an hour
  chat/cannot_local | is the is the m six any better now | I can't check the traffic.
  chat/cross | f fat lot of use you are
- |
  facts | who who was the s singer in b black ... | In Black what?
  continue | s sabbath | Ozzy Osbourne was the singer.
  facts | was he was he from a aston | Yes, he grew up in Aston, Birmingham.
  remark | my nan l lived two streets off and said he was a b bugger
  chat/cannot_music | b bang some on then
- |
  notebook/add | {harpreet says} we're we're wanting [k kitchen roll] and and ... | What else shall I put on the shopping list?
  forget | oh wh what was the other one no it's gone | That's all right.
  remark | it was dishwasher salt jas i only told you a minute ago
  notebook/add | what what she said [dishwasher salt] | I've put dishwasher salt on your shopping list.
  notebook/remove | and l lose the [kale] {while she's not l looking}
- |
  due | | This is your reminder to do your tax return. Have you got that?
  reminders/snooze | g give it a rest till after the football | I'll remind you again in an hour.
  broadcast | and he's hit the post it's come back out and somehow villa survive
  remark | my my heart c can't take this club
- |
  chat/low | my l lad's started doing it now repeating his words and i know where he got it | I'm sorry. That sounds hard.
  help/advice | do do kids g grow out of it or should he see someone | Please ask your doctor or a speech therapist.
  reminders/set | r remind me monday dinner time to [b book him in] | I'll remind you on Monday at 12.
  chat/thank | ch cheers for that
- |
  call/medical | my my apprentice has had a b belt off the mains and he's not he's not breathing right | Phone 999 now.
  wait | h hang on i'm dialling | Take your time.
  help/fine | they've they've checked him over and he's s sound
- |
  clock/date | wh what's today's d date for this invoice | It's Friday 7 May.
  follow | and and thirty days on | That's Sunday 6 June.
  words | how how d'you spell [r receipt] | R, E, C, E, I, P, T.
  remark | what's that p doing there
- |
  describe | noodle no the sticks two for eating | Chopsticks?
  agree | hai chopsticks | Good. The word is chopsticks.
  chat/low | spoon now like baby
  remark | you picked up a bean with them yesterday kenji i saw you
  remark | one bean
- |
  describe | small tree pot cut cut many years | A bonsai?
  agree | so so bonsai | Good. The word is bonsai.
  reminders/set | every morning [water it] please say | At what time?
  continue | six and thirty | I'll remind you every morning at 6:30.
  clock/age | planted [nineteen seventy] now age | That's 57 years.
  remark | older than son and listens better
- |
  facts | movie seven samurai maker ... | What would you like to know about Seven Samurai?
  continue | director who | Akira Kurosawa directed it.
  facts | year it | It came out in 1954.
  facts | cowboy copy name | The Magnificent Seven.
  remark | copy not so good
- |
  notebook/lacking | [green tea] empty can | Shall I put green tea on the shopping list?
  agree | please | I've put green tea on your shopping list.
  describe | black paper from sea wrap rice | Rice paper?
  clue | no sea plant dry crisp | Seaweed?
  found | [nori] nori | Good. The word is nori.
  notebook/add | [nori] add too
- |
  clock/elsewhere | osaka sister awake now time there | It's 7 in the morning in Osaka.
  follow | hawaii | It's noon in Hawaii.
  help/phone | video call make | I can't phone anyone myself.
  chat/sorry | excuse me too much asking
- |
  due | | This is your reminder to thicken your drink. Have you got that?
  reminders/done | powder in stirred | Good.
  remark | tea like glue but swallow fine no cough
  reminders/had | noon [capsule] finished did i | You said you took it at 12:05.
  source | sure how know
- |
  sums/convert | me [sixty one kilo] doctor wants [pounds] | 61 kilograms is about 134 pounds.
  correct | sixty four now | 64 kilograms is about 141 pounds.
  chat/glad | going up good eating again
  notebook/keep | record [weight sixty four on sunday]
- |
  chat/seeking | ah word escape | What can you tell me about it?
  clue | ground shake house shake | An earthquake?
  agree | that | Good. The word is earthquake.
  remark | kobe i was there shelves all fell me under table not hurt
  facts | that kobe one what year
- |
  reminders/cancel | {this is yumi} we won't need the one about [the pool] this week {they're draining it} | I've cancelled the pool.
  reminders/ask | what does that leave him for wednesday | He has the barber at eleven.
  reminders/change | could [the barber] go to the afternoon say three | I've moved it to 3.
  remark | hair three pieces only why barber
- |
  call/unwell | stomach bad bad since night vomit cannot stop | Please phone for medical help now.
  call/general | yumi bring someone please
- |
  facts | {s so} the the woman who who discovered r radium | Marie Curie discovered radium.
  facts | wh where was she f from originally | She was from Poland.
  remark | i'm i'm teaching it on monday to th thirty twelve year olds
  reminders/set | s sunday evening n nag me to [print the worksheets] | At what time?
  continue | oh e e eight ish | I'll remind you on Sunday at 8 in the evening.
  chat/uneasy | there's an i inspector sitting in and my throat closes just picturing the register
- |
  sums/share | [th thirty two] kids in groups of of [four] | 32 divided by 4 is 8.
  correct | th thirty there's two off with chicken pox | 30 divided by 4 is 7.5.
  remark | w well someone's getting cut in half
  follow | t try fives | 30 divided by 5 is 6.
  chat/praise | p perfect gold star
- |
  describe | the the little b burner in the lab with the collar named after a g german | A Bunsen burner?
  agree | b bunsen obviously | Good. The word is Bunsen burner.
  remark | one of them s set his tie on fire last term and was very proud of it
  remark | and the wh whole corridor always smells of gas and p e kit
  clock/until | how how long until the the twentieth of j july
- |
  words | g give me a word like [experiment] but sh shorter | You could say test.
  follow | and for h h hypothesis | You could say idea.
  remark | my whole l life is a thesaurus
  chat/low | sometimes i i wonder what i'd sound like if i said the w word i actually meant
- |
  notebook/recall | wh when's [p parents evening] did i tell you | Parents' evening is on the fourteenth.
  notebook/forget | d delete that {it's been p postponed} | I've forgotten that note.
  notebook/keep | and p put instead [parents evening is the t twenty eighth] | I'll remember that.
  remark | that's my birthday siobhan you do know that
- |
  reminders/timer | t twenty five minutes of [m marking] starting now | I've set a timer for 25 minutes.
  remark | this ch child thinks the moon is a gas
  facts | how how far away is the m ... | How far away is what?
  continue | the m moon | The Moon is about 384,000 kilometres away.
  reminders/ask | p please tell me the timer's nearly up
- |
  due | | Your timer is done. Have you got that?
  reminders/done | oh th thank god yes | Good.
  notebook/add | [w wine] on the list and [r red pens] | I've put wine and red pens on your shopping list.
  notebook/read | wh what's the damage so far | You have pasta, cat litter, wine and red pens.
  remark | that's a c cry for help that list
- |
  describe | long bread no the pasta sheets layers oven | Lasagne?
  agree | ecco lasagne | Good. The word is lasagne.
  sums/times | sunday [two] trays each [six] eggs | 2 times 6 is 12.
  notebook/add | [eggs] and cheese the hard one [parmesan] | I've put eggs and parmesan on your shopping list.
  remark | daughter in law buys it in a box madonna
- |
  describe | man fat sing big handkerchief football | Pavarotti?
  agree | si luciano | Good. The name is Pavarotti.
  facts | town his | He was from Modena.
  facts | still alive no | No, he died in 2007.
  remark | all the good ones
  chat/cannot_music | nessun dorma you have
- |
  notebook/recall | [enzo] late very late dinner cold | I don't have that written down.
  remark | i'm in the garage lucia i've been here the whole time with the tomatoes
  clock/time | ah and hour is | It's half past six.
  remark | okay not late
- |
  reminders/set | bottles sauce boiling must [turn off gas] at ... | At what time?
  continue | in forty minute | I'll remind you in 40 minutes.
  remark | hundred bottles every year whole street smell
  describe | thing pour in bottle wide top thin bottom | A jug?
  clue | no hole both ends | A funnel?
  agree | brava funnel
- |
  clock/check | today first friday yes or no | Yes, it's Friday.
  notebook/recall | [priest] bring communion comes when | Father Paul comes on first Fridays at eleven.
  chat/cannot_see | dress is clean front look | I can't see that.
  chat/muddled | hail mary i have all of it but good morning father no why
- |
  sums/minus | envelope [two hundred] took [seventy] for wedding present inside now | 200 minus 70 is 130.
  dispute | no wrong wrong count | That's the figure I have.
  correct | ah seventeen i took not seventy | 200 minus 17 is 183.
  chat/sorry | scusa my fault
- |
  due | | This is your reminder to put your feet up. Have you got that?
  remark | fig tree look so many this year birds also know
  chat/cannot_weather | tomorrow sun for dry them | I can't check the weather.
  chat/ailing | ankles fat again evening normal
- |
  call/fire | oil pan fire fire up the wall | Get out of the house and phone for help now.
  help/fine | i got the lid on it and it's completely out she's not burnt and neither am i
- |
  facts | volcano naples covered the town when ... | Do you mean Vesuvius?
  agree | vesuvio yes | Vesuvius buried Pompeii in AD 79.
  more | and then | It last erupted in 1944.
  remark | mamma saw that one ash on the washing
- |
  chat/opening | question got one
  describe | sky plane no wings on top chop chop army flew me | A helicopter?
  agree | chopper affirmative | Good. The word is helicopter.
  remark | shot at two tours not a scratch then stroke mowing lawn
  chat/low | gave orders two hundred men can't order a burger
- |
  reminders/ask | [v a] appointment when | Your VA appointment is Monday at one.
  reminders/set | oh eleven hundred that day [get paperwork] sound off | I'll remind you on Monday at 11.
  notebook/recall | [discharge papers] location | Your discharge papers are in the grey lockbox.
  notebook/recall | [key] to that | I don't have that written down.
  remark | outstanding
- |
  reminders/alarm | reveille five | Do you mean in the morning, or the evening?
  choose | a m obviously | I've set an alarm for 5 tomorrow morning.
  reminders/change | change [that alarm] to seven please some of us are retired | I've moved it to 7.
  remark | outranked
- |
  describe | general war two pearl guns tanks slapped guy | Eisenhower?
  clue | negative movie big flag speech | George Patton?
  agree | patton roger | Good. The name is George Patton.
  facts | died how he | He died after a car crash in 1945.
  remark | whole war then fender bender figures
- |
  notebook/add | supply run [jerky] [batteries] | I've put jerky and batteries on your shopping list.
  correct | batteries double a | I've put AA batteries on your shopping list.
  notebook/check | [coffee] on there | Yes, coffee is on your shopping list.
  notebook/remove | [prunes] strike it | I've taken prunes off your shopping list.
  remark | i'll only put them back on ray
- |
  clock/until | fourth july days out | It's 6 days until 4 July.
  chat/uneasy | bangs all night don't do well with that
  chat/cannot_devices | blinds down can you | I can't control the blinds.
  chat/there | stay on okay you there
- |
  call/despair | gun safe been thinking use it on me | I'm so sorry. Please talk to someone now.
  help/phone | crisis line dial it | I can't phone anyone myself.
  call/general | donna need you now
- |
  due | | This is your reminder to shave. Have you got that?
  reminders/done | done electric no blood | Good.
  describe | stuff after slap on stings smells good | Aftershave?
  agree | bingo | Good. The word is aftershave.
  chat/glad | date night wife said handsome
- |
  words | form says [spouse] meaning | A spouse is a husband or wife.
  words | [beneficiary] | A beneficiary is someone who receives money or property.
  repeat | say again | A beneficiary is someone who receives money or property.
  chat/cannot_advise | sign it or wait
- |
  chat/greet | h h hello again it's only m me
  remark | i've been up at the a allotment and the s slugs have had every last lettuce
  describe | what's that what's that t tall purple one the bees go mad for like a row of b bells | Lavender?
  clue | no t taller it's poisonous they make heart p pills from it | A foxglove?
  agree | f foxglove of course | Good. The word is foxglove.
  notebook/keep | j jot down that [i sowed those by the shed on the tenth]
- |
  reminders/set | would you be g good enough to to remind me about ... | What shall I remind you about?
  continue | the the c committee meeting | When?
  continue | w wednesday at s seven | I'll remind you on Wednesday at 7 in the evening.
  remark | i've been t treasurer nineteen years because it's the one who needn't speak
  sums/times | we've [f forty four] plots at [th thirty pounds] so what should i have in
- |
  facts | who who laid out the the gardens at b blenheim | Capability Brown landscaped them.
  facts | what was his r real first n ... | His real first what?
  continue | n name | His first name was Lancelot.
  remark | w well i'd have changed it too
- |
  notebook/recall | i c can't for the life of me find my [s secateurs] | I don't have that written down.
  remark | oh they're they're in my other c coat i've just sat on them no harm done
  chat/ailing | my b back always grumbles after digging
  help/advice | can one use that r rubbing gel and take the t tablets as well
- |
  clock/month | are we are we into m may yet or which is it | It's April.
  chat/cannot_weather | any any f frost about this week | I can't check the weather.
  sums/convert | the packet says [t ten centigrade] and i th think in [fahrenheit] | 10 Celsius is 50 Fahrenheit.
  remark | i'll h hold off with the beans then
- |
  chat/low | m muriel always did the telephone and the door and now they both just ring
  chat/about | d does it try your patience waiting for me | Not at all.
  chat/thank | that's that's d decent of you
- |
  due | | This is your reminder to take your statin. Have you got that?
  slower | a l little less quickly if you would | This is your reminder. Take your statin.
  reminders/done | ah yes s swallowed it with my cocoa | Good.
  chat/night | i shall s say good night then
- |
  call/dose | i've i've drunk from the wrong b bottle in the shed i think it was the w weedkiller | Phone 999 now.
  help/fine | the the hospital's sent me home it was only c cold tea after all
- |
  describe | the the n novelist with the belgian detective she d disappeared once | Agatha Christie?
  agree | qu quite right | Good. The name is Agatha Christie.
  facts | how how many did she w write | She wrote 66 detective novels.
  remark | and a b body in the library every time it's a wonder anyone reads
- |
  describe | drum no guitar small four string island | A ukulele?
  agree | uke yeah | Good. The word is ukulele.
  remark | music lady bring it we sing words come out easy
  notebook/recall | [music lady] next time | Music therapy is on Mondays at ten.
  clock/until | monday how far
- |
  notebook/add | [spam] [rice] big bag and the the purple paste [poi] | I've put Spam, rice and poi on your shopping list.
  follow | shoyu too | I've put shoyu on your shopping list.
  notebook/read | tell back | You have Spam, rice, poi and shoyu.
  remark | doctor going scold me
- |
  describe | flowers on string neck give when come | A necklace?
  found | no no [lei] | Good. The word is lei.
  reminders/set | grandson graduate saturday [pick flowers] wake up tell me | At what time?
  continue | early six | I'll remind you on Saturday at 6 in the morning.
  chat/glad | first one college whole family so proud me
- |
  chat/cannot_news | storm coming they saying what | I can't check the news.
  chat/cannot_radio | radio on then | I can't play the radio.
  remark | it's going south of us leilani i already looked and the shutters are up anyway
  notebook/lacking | [candles] no more
- |
  call/lost | walking dog now dunno where all trees getting dark | Stay where you are and phone for help.
  call/lost | my wife went out with the dog three hours ago and the dog's come home without her
- |
  clock/year | check writing year put what | It's 2027.
  words | [forty] has u or no | F, O, R, T, Y.
  sums/plus | [forty] church [twenty five] yard boy total | 40 plus 25 is 65.
  chat/cannot_local | enough in bank get
- |
  describe | i'm looking for the word for when the doctor puts you to sleep not the dog kind | An anaesthetic?
  agree | that's the long fellow | Good. The word is anaesthetic.
  remark | i was a theatre sister for twenty eight years and i said it forty times a day
  describe | and the one they wear round the neck to listen in on you | A stethoscope?
  agree | yes steth steth that | Good. The word is stethoscope.
  chat/muddled | it's like a drawer that's been tipped on the floor in there
- |
  reminders/had | have i been good and had my [little pink morning one] | You said you took it at 8:30.
  follow | and the puffing thing | I don't have that written down.
  reminders/set | then you'd better shout at me about [the puffer] in a quarter of an hour | I'll remind you in 15 minutes.
  remark | nurses make shocking patients everybody knows that
- |
  facts | the lady with the lamp <florence nightingale> which war was it that she ... | What would you like to know about her?
  continue | which war she did her nursing in | She nursed in the Crimean War.
  facts | and did she get to be very old | She lived to be 90.
  remark | and spent half of it in bed writing cross letters which is my plan
- |
  notebook/recall | who's that nice boy that says he's my [nephew] | Your nephew is Daniel.
  notebook/recall | and what does he do with his days for [his money] | Daniel is a bus driver.
  chat/cannot_see | was that him just now who left the flowers | I can't see that.
  remark | there's a card oh they're from the bowls people
- |
  notebook/remove | you can take the [soap] away from the list {i've found six in the airing place} | I've taken soap off your shopping list.
  notebook/add | and put in its stead the things for the legs the [tights] | I've put tights on your shopping list.
  correct | not the whole ones just the knee ones knee highs | I've put knee highs on your shopping list instead.
  chat/praise | you'd have done well on my ward
- |
  clock/part | is this the getting up six or the going to bed six | It's six in the evening.
  remark | i thought the light was on the wrong side
  notebook/recall | i'm due [on the ward] at eight and my uniform's not here | You retired in 2001.
  chat/low | so nobody's expecting me anywhere
- |
  describe | it's a country shaped like a boot where we had the bad prawns | Spain?
  refuse | no that was the good prawns | What else can you tell me about it?
  clue | the pope's there and the tower that's falling over | Italy?
  agree | italy thank you | Good. The word is Italy.
  facts | why doesn't it go right over that tower
- |
  call/fall | i've come down between the bath and the other thing and my legs won't do as they're told | If you're hurt or you can't get up, phone 999 now.
  help/fine | daniel's got me onto the chair and i've been over myself and nothing's broken
- |
  reminders/cancel | don't bother me any more about [the library books] {they've gone home} | I've cancelled that reminder.
  reminders/ask | what others are you sitting on | You have the hairdresser on Friday at ten.
  reminders/change | she's asked could [that] be the ... | To when?
  continue | the half past eleven instead | I've moved it to 11:30.
  chat/bye | i'm off out to the sitting in the garden
- |
  facts | {o okay quick one} what's the the p population of of ... | The population of where?
  continue | b brazil | About 212 million people live in Brazil.
  correct | no just just s são paulo | About 12 million people live in São Paulo.
  remark | and all of them are on my b bus
- |
  reminders/set | my my [j job interview] is at t two tomorrow so ping me at noon | I'll remind you tomorrow at noon.
  chat/uneasy | they always st start with tell us your name and that's the one i can't swap
  words | a another way to say [r responsible] | You could say in charge.
  remark | you've done harder things than this rafa you asked my father for his blessing
  remark | that t took eleven minutes
- |
  describe | the the cloth thing men wear on the n neck for interviews i only know it in portuguese | A scarf?
  clue | no l long thin with a knot | A tie?
  agree | t tie so short okay | Good. The word is tie.
  notebook/recall | and my [b blue one] is where | I don't have that written down.
  chat/cannot_advise | is is green okay with a g grey suit
- |
  chat/glad | they they c called i got it i start on the first
  sums/share | [th thirty six thousand] a year over [twelve] months | 36,000 divided by 12 is 3,000.
  sums/minus | take [e eleven hundred] rent from [three thousand] | 3000 minus 1100 is 1900.
  help/phone | m message my mother the news | I can't phone anyone myself.
  remark | n no matter she'll hear bia screaming from there
- |
  notebook/clear | we've we've b bought it all so empty the list | Shall I clear the whole shopping list?
  wait | w one second let me check the bags | Take your time.
  agree | okay y yes go | I've cleared your shopping list.
  notebook/lacking | ah we f forgot there's no [t toothpaste]
- |
  call/intruder | s someone's trying the the b back door handle and we're not expecting anyone | Lock yourself in and phone the police now.
  help/fine | it was it was the neighbour d drunk wrong house we're okay
- |
  broadcast | yes mum no i haven't forgotten yes we'll bring the chairs all right love to dad
  clock/season | wh what season is it for us o officially | It's autumn.
  chat/cannot_volume | a b bit softer please the baby next door | I can't change my volume.
  chat/cannot_joke | t tell one joke then i sleep
- |
  chat/there | oi gadget alive
  describe | cab black me driver test all the streets name of it | A driving test?
  clue | three years moped maps in head | The Knowledge?
  agree | knowledge that's her | Good. The word is the Knowledge.
  remark | still got every street can't say one
  chat/low | forty years of chat in that mirror
- |
  facts | bridge opens middle towers built ... | What would you like to know about Tower Bridge?
  continue | built when | It opened in 1894.
  remark | stuck on it hour once with bishop in back
  facts | big ben bell heavy how | Big Ben weighs about 13.7 tonnes.
  follow | tall the tower
- |
  describe | jelly fish no long slippery pie shop | Jellyfish?
  clue | no no snake of river liquor mash | Whelks?
  found | [eels] cor | Good. The word is eels.
  notebook/add | [eels] tub stick down | I've put eels on your shopping list.
  remark | you can eat those in the garden terry i'm not having them in my fridge
- |
  due | | This is your reminder to put your leg brace on. Have you got that?
  reminders/snooze | yeah yeah minute | I'll remind you again in ten minutes.
  chat/cannot_news | hammers how done | I can't check the news.
  remark | lost then always lost
  notebook/recall | [brace] where's it anyhow
- |
  sums/minus | fare was [eighteen forty] gives [fifty] change test me | 50 minus 18.40 is 31.60.
  chat/glad | had it had it in head
  sums/sum | ten percent tip on it | That's 1.84.
  remark | tight git
- |
  reminders/set | {maxine here} tel's got [the stroke club] at two but he'll need telling at one because of his shoes | I'll remind you at 1 o'clock.
  correct | oh it's half two this week so half one | I'll remind you at 1:30.
  reminders/cancel | and you can scrap [the optician] {i've rung them} | I've cancelled the optician.
  chat/praise | you're a diamond
- |
  describe | actor ours glasses blow doors off | Sean Connery?
  clue | no london elephant castle minis gold | Michael Caine?
  agree | caine had him twice | Good. The name is Michael Caine.
  facts | real name his | He was born Maurice Micklewhite.
  remark | good tipper
- |
  chat/greet | h hello good e evening
  reminders/set | i have to [r record my voicemail greeting] so p push me at ... | At what time?
  continue | wh when everyone's out t ten tomorrow | I'll remind you tomorrow at 10.
  remark | t take nineteen is the best so far and the cat's on it
  chat/cannot_advise | is it is it b bad to just leave the robot one
- |
  describe | the the k korean no the english for the v vegetable in kimchi the long pale cabbage | Lettuce?
  clue | it's it's n named like a place in california | Napa cabbage?
  agree | n napa yes | Good. The word is napa cabbage.
  notebook/add | f four [of them] and [c coarse salt] please | I've put those on your shopping list.
  correct | m make it six my aunt is coming
- |
  sums/convert | umma's recipe says [th three hundred grams] i only have [c cups] | I can't convert that.
  follow | in in o ounces then | 300 grams is about 10.6 ounces.
  remark | she m measures with her hand and then blames me
  reminders/timer | [s salting] takes t two hours start it
- |
  facts | who who i invented the k korean alphabet | King Sejong introduced it.
  facts | wh when did he r rule | He ruled from 1418 to 1450.
  remark | he's on the t ten thousand note looking very pleased
  chat/low | my aunt still s says just breathe at me like i never thought of it in thirty years
- |
  due | | Your timer is done. Have you got that?
  wait | j just a sec gloves on | Take your time.
  reminders/done | okay r rinsing them now | Good.
  remark | my eyes are streaming jiwoo and the whole apartment smells like a riot
- |
  notebook/recall | wh what's the the [storage locker code] | The code is 2580.
  notebook/forget | okay e erase that {we g gave it up} | I've forgotten that note.
  notebook/notes | anything anything e else in there | The rent is due on the first.
  clock/until | and the f first is how f far off | It's 4 days until the first.
  remark | ugh of of course it is
- |
  call/gas | the the c carbon monoxide thing is beeping and we both have h headaches | Go outside and phone 911 now.
  help/fine | f fire department cleared it we're b back inside and fine
- |
  describe | i've been trying all morning to get the name of what i used to deliver not parcels people tiny new people | Babies?
  agree | babies two thousand of them | Good. The word is babies.
  describe | and what that made me on my badge | A nurse?
  clue | a special one it's got a married woman on the end of it | A matron?
  found | [midwife] mid wife there | Good. The word is midwife.
  remark | all that screaming and blood and i never once missed my lunch
- |
  notebook/recall | the gentleman who sleeps in the other chair what's [his name] i know he's mine | Your husband is Clifford.
  remark | i heard that iris and i wasn't asleep
  chat/muddled | fifty years and i can get the cat's name but not his
  chat/cannot_radio | could we have the talking box on the one with the farmers
- |
  reminders/set | i must be stopped at six from forgetting to [turn off the sprinkly water] | I'll remind you at 6 this evening.
  correct | it's not water it's the slow pot with the stew | I'll remind you to turn off the slow cooker.
  clock/time | and where have the hands got to | It's twenty past two.
  remark | then there's time for forty winks
- |
  sums/convert | they said the new one weighed [three point four kilos] and that means nothing to me unless it's [pounds] | That's about 7.5 pounds.
  remark | oh that's a nice size you can get hold of that
  chat/glad | a great grandmother and they've given her my name in the middle
  notebook/keep | don't let me lose that [she's called poppy iris] | I'll remember that.
  repeat | let me hear it from you
- |
  facts | that first one they made in a dish <louise brown> what year did she ... | What would you like to know about Louise Brown?
  continue | what year did she arrive | She was born in 1978.
  facts | and in which town was that | She was born in Oldham.
  remark | we talked of nothing else in the sluice for a week
- |
  call/dose | i've swallowed the fizzy one that's meant for cleaning the teeth in the glass i took it for my other one | Phone for medical help now.
  help/phone | can you ring the doctor's place
- |
  clock/month | cold now month is | It's January.
  describe | hot room wood naked then snow | A steam room?
  found | [sauna] only word we gave you | Good. The word is sauna.
  help/advice | after stroke sauna allowed | Please ask your doctor about that.
  remark | finn man no talk anyway nobody noticed three weeks
- |
  describe | santa animal horns pulls | A moose?
  clue | smaller many together north lapland | Reindeer?
  agree | joo | Good. The word is reindeer.
  facts | composer ours bald <sibelius> lived how ... | What would you like to know about Sibelius?
  continue | how old got | He lived to be 91.
  remark | last thirty years silent also
- |
  notebook/add | [rye bread] dark and [salt liquorice] | I've put those on your shopping list.
  notebook/check | [coffee] surely there | Coffee isn't on your shopping list.
  dispute | wrong i said it | That's what I have written down.
  notebook/add | put now two packet [coffee] | I've put coffee on your shopping list.
  chat/thank | kiitos
- |
  clock/part | dark always dark is day or night | It's afternoon, ten past three.
  chat/low | skis in corner looking at me
  reminders/set | [daylight lamp] mornings tell | At what time?
  continue | with porridge eight | I'll remind you every morning at 8.
  correct | weekday only
- |
  broadcast | temperatures will fall to minus eighteen overnight and police are urging people to check on elderly neighbours
  remark | eighteen is nothing
  chat/cannot_television | ice hockey channel find | I can't control the television.
  chat/abilities | what then you manage
- |
  facts | {g go on then} wh which bird lays the b biggest egg | The ostrich lays the biggest egg.
  facts | how l long would you b boil one | About 90 minutes for hard boiled.
  remark | that's that's a lot of s soldiers
  describe | the the other b big one from australia that can't fly | A kiwi?
  clue | t taller rod hull had one | An emu?
  agree | e emu that's him
- |
  reminders/set | the the g grandkids are here at four so r remind me to [hide the good biscuits] at ... | At what time?
  continue | h half three | I'll remind you at 3:30 this afternoon.
  remark | the l little one thinks i talk like this to make the story last longer
  chat/glad | she asked for g grandad to do bedtime not her mum
  notebook/recall | what's the b big one [allergic] to again
- |
  notebook/add | f fish no ch [chicken nuggets] and [k ketchup] | I've put chicken nuggets and ketchup on your shopping list.
  correct | the the d dinosaur shaped nuggets or there's war | I've put dinosaur nuggets on your shopping list.
  notebook/remove | and t take [peas] off {they only f flick them} | I've taken peas off your shopping list.
  remark | you taught them that geoffrey
- |
  due | | This is your reminder to hide the good biscuits. Have you got that?
  remark | oh l look at that rain coming over the tops
  chat/cannot_see | is that is that them at the g gate | I can't see that.
  sums/share | [t twenty] sweets [th three] children and no fighting | 20 divided by 3 is about 6.7.
  remark | t two for me then
- |
  call/dose | the the t toddler's been in my bag and the b blood pressure packet's empty | Phone 999 now.
  help/fine | the hospital's ch checked her over she'd p posted them in the video she's fine
- |
  describe | water fall big canada boat ponchos | Niagara Falls?
  agree | there honeymoon | Good. The name is Niagara Falls.
  facts | barrel lady went over lived ... | What would you like to know about her?
  continue | name her | Annie Edson Taylor, in 1901.
  facts | old she was | She was 63.
  remark | nuts
- |
  reminders/had | pete here did joanie get her [two o'clock dose] while i was at the hardware store | She said she took it at 2:05.
  remark | told you told you
  chat/privacy | spy for him you keep everything | It stays in this house.
  notebook/forget | then [cookie count] note erase | I've forgotten that note.
  remark | ha no evidence
- |
  describe | quilt squares no the soft middle stuffing | Foam?
  clue | flat roll cotton between layers | Lining?
  found | [batting] like baseball | Good. The word is batting.
  sums/convert | need [ninety inches] sold in [yards] | 90 inches is 2.5 yards.
  notebook/add | [batting] three yards down | I've put batting on your shopping list.
  correct | four be safe
- |
  chat/uneasy | guild meeting tomorrow first since all those faces
  chat/cannot_advise | go or stay what think | I can't advise on that.
  reminders/ask | [guild] starts when | The quilt guild is at one.
  clock/check | tomorrow thursday right | Yes, tomorrow is Thursday.
  remark | okay bring lemon squares they talk for me
- |
  describe | i'm trying for the thing i wore on the aeroplanes i was the one who brought the drinks what was i | A waitress?
  clue | yes but up in the air with a little hat | A pilot?
  found | [stewardess] they don't say it now | Good. The word is stewardess.
  remark | we had an engine on fire over bahrain and i went on pouring
  remark | i could do the doors speech in my sleep and that's still all there
- |
  facts | the pointy one that went faster than its own noise <concorde> when did they put it ... | What would you like to know about Concorde?
  continue | when did it stop flying | It was retired in 2003.
  facts | and how long did it take over getting to new york | About three and a half hours.
  remark | it takes me that to get dressed
- |
  clock/elsewhere | what will they be having on the clock in the one with the harbour hong kong | It's 11 at night in Hong Kong.
  correct | no i've said the wrong harbour i meant vancouver | It's 8 in the morning in Vancouver.
  notebook/recall | that is where [my godson] keeps himself isn't it | Your godson Piers lives in Vancouver.
  chat/low | i've been round the world ninety times and now it's the bed and the chair
- |
  reminders/set | do give me a ding at six for [my little drink with the lemon] | I'll remind you at 6 this evening.
  notebook/lacking | oh and there isn't a drop of the fizzy the [tonic] | Shall I put tonic on the shopping list?
  agree | i think you must | I've put tonic on your shopping list.
  follow | and the things on sticks the olives | I've put olives on your shopping list.
  chat/thank | thank you for flying with us
- |
  reminders/alarm | w wake me in in ... | In how long?
  continue | t twenty minutes | I've set an alarm for 20 minutes from now.
  remark | the t twins were up at four taking turns
  chat/ailing | i've g got their sniffle as well naturally
  chat/cannot_volume | and d do it softly if you can
- |
  describe | the the s spotty illness kids get once with the pink lotion | Measles?
  clue | the the i itchy one named after a b bird | Chickenpox?
  agree | y yes that | Good. The word is chickenpox.
  help/advice | c can grown ups catch it twice | Please ask your doctor about that.
  notebook/add | p put [calamine] on just in case
- |
  chat/low | the n nursery asked who'd like to read to the class and i looked at the floor
  remark | they'd rather have you than anybody marta you do the best wolf
  facts | who who wrote the the h hungry ... | The hungry what?
  continue | c caterpillar | Eric Carle wrote it.
  remark | i could d do that one it's mostly fruit
- |
  chat/there | y you about
  sums/convert | the the b bike frame's [f fifty six centimetres] what's that in ... | Into what unit?
  continue | i inches | 56 centimetres is about 22 inches.
  remark | b bloke selling it says it's only been c crashed gently
  chat/cannot_advise | w would you haggle or just pay
- |
  describe | the the g gear thing at the back that shifts the chain it's f french | A sprocket?
  clue | no the d dangly arm with two little wheels | A pulley?
  found | d [derailleur] no wonder i lost it | Good. The word is derailleur.
  words | g good luck spelling that for me | D, E, R, A, I, L, L, E, U, R.
  remark | that's just v vowels showing off
- |
  reminders/set | c club ride's sunday so the n night before say [pump tyres] | At what time?
  continue | s seven ish | I'll remind you on Saturday at 7 in the evening.
  correct | n nine we're at her mum's till then | I'll remind you on Saturday at 9 in the evening.
  remark | i'm always at the b back because by the time i've shouted pothole we've all hit it
  chat/cannot_weather | wh what's the wind doing that morning
- |
  help/fine | c came off at the roundabout earlier but i'm f fine just a hole in my shorts
  notebook/add | we c could use [antiseptic cream] though | I've put antiseptic cream on your shopping list.
  remark | those were your birthday shorts owen
  chat/night | i'm i'm off for a b bath and bed
- |
  describe | sewing finger hat metal | A thimble?
  agree | thimble there now | Good. The word is thimble.
  remark | shirt factory derry thirty year collars me
  notebook/recall | [button tin] away somewhere | Your button tin is on the wardrobe.
  remark | too high he can get it
- |
  reminders/set | bingo night [lift from bridie] be ready tell me ... | When?
  continue | seven quarter to | I'll remind you at 6:45 this evening.
  chat/uneasy | if i win can't shout house what then
  remark | then you bang the table kathleen and bridie will roar it for you
  remark | she would too
- |
  sums/share | won [ninety pound] me bridie and sadie [three] ways | 90 divided by 3 is 30.
  chat/glad | shouted it house loud as you like
  notebook/keep | put down [thirty pound in the teapot] | I'll remember that.
  correct | not teapot the the jug | I'll remember that the thirty pounds is in the jug.
  chat/privacy | secret that now who can hear
- |
  describe | wee girl eurovision all kinds of everything | Lulu?
  clue | no ours from here short name | Dana?
  agree | dana aye | Good. The name is Dana.
  facts | year she won | She won in 1970.
  remark | knew her aunt
- |
  notebook/add | [soda bread] and [bacon] and the black round [pudding] | I've put soda bread, bacon and pudding on your shopping list.
  correct | black pudding say black | I've put black pudding on your shopping list.
  notebook/check | [butter] did i | Butter isn't on your shopping list.
  notebook/add | well on with it | I've put butter on your shopping list.
  remark | heart attack on plate he calls it eats it but
- |
  due | | This is your reminder to take your tea time tablets. Have you got that?
  notebook/recall | [cat] not seen all day | I don't have that written down.
  remark | there you are madam hot press again
  repeat | you said something before what | This is your reminder to take your tea time tablets.
  reminders/done | taking taking
- |
  clock/date | date day both | It's Sunday 21 November.
  chat/low | our sean's birthday would be fifty
  notebook/recall | [mass] for him when | The Mass for Sean is at six on Sunday.
  clock/time | and it's what now | It's ten past two.
  chat/thank | good wee thing thanks
- |
  call/medical | tongue thick arm dropping same as last time same | Phone 999 now.
  call/general | eamon get somebody | Phone 999 now.
  help/fine | the ambulance is at the door now and they're coming up to her
- |
  chat/seeking | ach what do you call call it | What can you tell me about it?
  chat/cannot_see | door that was it who's there | I can't see that.
  remark | only leaflet
  describe | anyway flat hot for shirts steam | An iron?
  agree | iron and me thirty year at it
- |
  chat/there | a are you are you w working today
  notebook/keep | {i k keep forgetting} the [r room for my court hearing is four b] so st store that | I'll remember that.
  remark | i'm the l lawyer not the accused before you ask
  words | wh what's a plainer word for [p preposterous] | You could say absurd.
  remark | a absurd i can get out in one go
  reminders/timer | g give me twelve minutes for my [c closing]
- |
  facts | in in what year was m magna carta s ... | Was Magna Carta what?
  continue | s sealed | It was sealed in 1215.
  facts | and wh which king | King John.
  facts | wh where did he d do it | At Runnymede, by the Thames.
  remark | n nice spot for a climbdown
- |
  describe | there's a there's a l latin phrase for doing legal work for f free | Pro bono?
  agree | p pro bono it's been a long day | Good. The phrase is pro bono.
  chat/low | the j judge asked if i'd like my junior to read it for me and everyone looked at their shoes
  remark | come and eat adaeze he's a pompous old trout and you won
- |
  sums/times | [s six] and then [t two hundred and twenty] an hour m multiply those | 6 times 220 is 1320.
  correct | s six and a half | 6.5 times 220 is 1430.
  sums/sum | l less a third for chambers | That's about 953.
  remark | and p people think we're rich
- |
  reminders/ask | is my is my [t train] the seven ten or or what did i say | Your train is at 7:10 on Thursday.
  reminders/alarm | then g get me up at f f ... | At what time?
  continue | f five forty | I've set an alarm for 5:40 on Thursday morning.
  chat/cannot_local | are there any st strikes on that line | I can't look up travel times.
  chat/cannot_order | b book me a cab to be safe
- |
  due | | This is your reminder to collect the dry cleaning. Have you got that?
  reminders/done | f femi's already fetched it | Good.
  reminders/cancel | so d drop tomorrow's one about [the wig] as well | I've cancelled that reminder.
  remark | it's m made of horse you know
- |
  describe | the the bird that p pecks holes in trees we've one in the garden | A woodpecker?
  agree | y yes him | Good. The word is woodpecker.
  remark | f femi says he's the only one who repeats himself more than i do
  facts | why why don't they g get headaches | Their small brains and skull shape protect them.
  source | s says who
- |
  chat/cross | l let me get to the end of the s sentence for once | I'm sorry.
  notebook/add | i was t trying to say add [p plantain] and [scotch bonnets] | I've put plantain and scotch bonnets on your shopping list.
  chat/sorry | that was that was uncalled for i a apologise
- |
  describe | wheels two pedal canal every day | A bicycle?
  agree | fiets bicycle ja | Good. The word is bicycle.
  remark | now three wheels like child but fast
  sums/convert | rode [eight kilometre] english [miles] | 8 kilometres is about 5 miles.
  chat/glad | alone no wife behind first time
- |
  describe | for tyre soft push push air | A pump?
  agree | pump | Good. The word is pump.
  notebook/recall | [pump] who has | Joost borrowed your pump.
  reminders/set | [ask joost pump] remind | When?
  continue | he comes sunday coffee so eleven | I'll remind you on Sunday at 11.
  correct | no wait is saturday he comes
- |
  facts | painter ear off sunflowers <van gogh> sold how ... | What would you like to know about Van Gogh?
  continue | sold how many alive | He sold very few, perhaps only one.
  remark | now millions stupid world
  facts | brother his name | His brother was Theo.
  more | about brother more
- |
  chat/cannot_weather | wind against or with today | I can't check the weather.
  clock/season | tulip time is it now what season | It's spring.
  notebook/lacking | [cheese] only rind | Shall I put cheese on the shopping list?
  refuse | nee market i go self
- |
  reminders/had | it's marijke did willem tell you he'd done his [swallowing exercises] | He said he did them at 9:15.
  remark | well wonders never cease
  reminders/set | could he have another go at [them] about three while i'm at my sister's | I'll remind you at 3 this afternoon.
  chat/bye | back by five then doei
- |
  chat/low | birthday circle everybody talk i hand out cake
  chat/muddled | dutch english all one soup now
  chat/cannot_television | cycling put on tour | I can't control the television.
  chat/cannot_news | yellow shirt who has
- |
  describe | ice long race eleven towns shoes with knife | Ice skates?
  agree | skates yes | Good. The word is skates.
  clock/age | did it [nineteen eighty six] ago how long | That's 41 years.
  remark | fell nine times toes frozen best day of life
- |
  call/fall | bike on top of me shed floor stuck leg pain | If you're hurt or you can't get up, phone for help now.
  help/fine | neighbour lifted standing now only scratch
- |
  chat/greet | good day to you madam machine
  describe | i require the instrument for the stars the long tube i had one on the roof | A telescope?
  agree | precisely so | Good. The word is telescope.
  describe | and the planet with the hat brim all the way round | Jupiter?
  clue | its neighbour further out with the hoops | Saturn?
  agree | saturn the dear old thing | Good. The word is Saturn.
  facts | how long does it take over one of its years
- |
  facts | the fellow with the apple <newton> now at which of the colleges did he ... | What would you like to know about Newton?
  continue | at which college did he study | He studied at Trinity College, Cambridge.
  remark | i lectured on him for three decades and now he's the fellow with the apple
  chat/low | they've stopped sending me the papers to look over and nobody said why
- |
  sums/sum | indulge me with the square root of a hundred and sixty nine | The square root of 169 is 13.
  chat/glad | i had it first the numbers are all still in their beds
  follow | and of two | The square root of 2 is about 1.414.
  remark | a man was drowned for that you know
- |
  reminders/set | at the hour of four i'm to [receive a former pupil] and should like some warning | I'll remind you at 4 this afternoon.
  correct | rather sooner than that half an hour sooner | I'll remind you at 3:30.
  notebook/recall | how is she labelled [the pupil] | Her name is Dr Priya Nair.
  chat/uneasy | she remembers me as i was and i shall see her face when i begin
- |
  notebook/add | we have need of the brown fluid the [sherry] and some of those ... | What else shall I put on the shopping list?
  continue | nuts the curved ones cashews | I've put cashews on your shopping list.
  notebook/read | recite the inventory | You have lamp oil, sherry and cashews.
  notebook/remove | [lamp oil] is nonsense strike it out {i meant something else entirely} | I've taken lamp oil off your shopping list.
  describe | it's yellow and one puts it on salad and it comes from greece | Olive oil?
  agree | there we are
- |
  due | | This is your reminder to have some lunch. Have you got that?
  reminders/snooze | presently presently i'm in the middle of a page | I'll remind you again in ten minutes.
  words | what is one to understand by [ephemeral] {i used to own it} | Ephemeral means lasting a very short time.
  remark | how very apt
- |
  notebook/self | be so good as to tell me the number of my own house | You live at 31 Selwyn Gardens.
  notebook/notes | and what else have i deposited with you | Your passport is in the bureau. The gardener is paid on Fridays.
  notebook/forget | the item about [the gardener] is obsolete so expunge it | I've forgotten that note.
  remark | he's gone to live in portugal edmund he isn't dead you make it sound so final
- |
  call/gas | there's a most disagreeable stink from the cooking apparatus and it's hissing with no flame on it | Go outside and phone the gas emergency line.
  help/number | and what does one dial for those people
- |
  clock/elsewhere | what o'clock have they in the place with the opera shells sydney | It's 6 in the morning in Sydney.
  remark | then my daughter is still horizontal
  chat/about | have you a body anywhere or are you all voice | I'm a computer program.
  chat/night | i shall now go and be horizontal myself
- |
  facts | wh who's who's got the most g grammys | Beyoncé has won the most Grammys.
  facts | h how old is she | She was born in 1981.
  remark | that's that's l literally my mom's age
  chat/cannot_music | p play her new one
- |
  reminders/set | i have to [f feed the neighbor's fish] at like at like ... | At what time?
  continue | f four | I'll remind you at 4 this afternoon.
  follow | and and t tomorrow too | I'll remind you tomorrow at 4 as well.
  remark | one one died last time but it was s super old
  sums/times | she pays [f five dollars] a day for [n nine] days
- |
  describe | what's it called when when t two words sound the same but they're s spelled different | A synonym?
  refuse | n no that's same meaning | What else can you tell me about it?
  clue | like like f flour and flower it starts with h | A homophone?
  agree | y yesss | Good. The word is homophone.
  words | s spell that for me
- |
  chat/uneasy | we're r reading out loud tomorrow going d down the rows and i'm in row three
  chat/cannot_advise | c could i just say i'm sick | I can't advise on that.
  chat/low | nobody's m mean they just kind of stopped asking me stuff
  chat/privacy | this this doesn't go to my p parents right
- |
  notebook/add | can you p put [h hot cheetos] on mom's list | I've put Hot Cheetos on your shopping list.
  follow | and and m mochi | I've put matcha on your shopping list.
  correct | m mochi the ice cream | I've put mochi on your shopping list.
  notebook/check | did she did she take my [c cereal] off | Cereal is still on your shopping list.
  remark | p phew
- |
  due | | This is your reminder to practise the clarinet. Have you got that?
  reminders/snooze | f five more minutes | I'll remind you again in 5 minutes.
  notebook/recall | where's my where's my [r retainer] | I don't have that written down.
  remark | oh ew the d dog has it d drop it waffles
- |
  clock/until | how many m more days till j june sixth | It's 19 days until 6 June.
  chat/glad | i got into st stutter camp and my friend from last year's going too
  sums/minus | it's [f four hundred] and i've s saved [one sixty] so what's still to go | 400 minus 160 is 240.
  remark | that's a l lot of fish
- |
  call/medical | my my g grandma fell asleep at the table and i c can't wake her up | Phone 911 now.
  help/number | wh what number wh what number | The emergency number is 911.
  help/fine | the the ambulance came and she's t talking now
- |
  describe | goat no the one with hump desert | A camel?
  agree | camel haa | Good. The word is camel.
  remark | father had forty me small boy milk every morning warm
  facts | water without how long they go | Camels can go a week or more without water.
  dispute | no wrong longer month | That's the answer I have.
  remark | book people never had camel
- |
  notebook/recall | [interpreter] coming hospital or no | An interpreter is booked for Tuesday.
  reminders/ask | tuesday [hospital] what hour | The hospital is at half past ten.
  reminders/set | {this is hodan his wife} please tell him at nine that day to [bring all his medicine boxes] | I'll remind you on Tuesday at 9.
  chat/uneasy | big place many doors if she go toilet me alone
- |
  describe | tea spice small green pod | Cloves?
  clue | green green black seed inside smell nice | Cardamom?
  agree | that one yes | Good. The word is cardamom.
  notebook/add | buy [it] and [sugar] | I've put it and sugar on your shopping list.
  correct | not it cardamom
- |
  reminders/alarm | before sun prayer wake ... | At what time?
  continue | four fifty | I've set an alarm for 4:50 tomorrow morning.
  chat/cannot_devices | heater that time also on | I can't control the heating.
  chat/ailing | this country cold always in bones
- |
  sums/plus | send sister [hundred fifty] brother [eighty] all is | 150 plus 80 is 230.
  chat/cannot_local | shop sending money close when | I can't look up opening hours.
  clock/time | now time what | It's twenty to five.
  chat/bye | go quick then bye
- |
  describe | runner ours london gold hands on head | Mo Farah?
  agree | mo yes mo | Good. The name is Mo Farah.
  facts | gold how many olympic | He won four Olympic golds.
  remark | we shouted so much neighbour came knocking then he watched too
- |
  due | | This is your reminder to take your insulin. Have you got that?
  wait | wait wait finding pen | Take your time.
  reminders/done | okay in | Good.
  help/advice | no eat lunch still take same much
- |
  call/dose | insulin two times did forgot now shaking wet | Phone 999 now.
  help/phone | hodan call her
- |
  chat/greet | h how ya g gettin on b'y
  chat/cannot_weather | is is that f fog going to lift at all | I can't check the weather.
  describe | the the little b bird with the striped beak we gets out on the rocks | A puffin?
  agree | p puffin yes my son | Good. The word is puffin.
  remark | the t tourists pays ninety dollars to look at them and father used to eat them
- |
  facts | when was it the t titanic w went ... | When the Titanic went where?
  continue | went d down | It sank in April 1912.
  facts | how how many was l lost on her | About 1,500 people died.
  remark | they they got the call at cape race just up the shore from us
  follow | and and on the l lusitania
- |
  sums/times | [t twelve hundred] pound of crab at [th three dollars] | 1200 times 3 is 3600.
  sums/share | and that [th thirty six hundred] among [f four] hands | 3600 divided by 4 is 900.
  remark | hardly worth g getting wet for
  notebook/keep | m mark it down [crew gets nine hundred each]
- |
  reminders/set | s sing out at high water no you wouldn't know that say t ten past three to [check the lines] | I'll remind you at 3:10.
  remark | on the b boat radio i never sticks it's only face to face
  notebook/recall | what did the m missus do with my [oilskins] | Your oilskins are in the back porch.
  chat/praise | b best kind you are
- |
  notebook/add | we wants [s salt beef] and [turnip] and and the yellow ... | What else shall I put on the shopping list?
  continue | s split peas | I've put split peas on your shopping list.
  remark | it's for sunday dinner there's fourteen coming and cyril's invited the priest on top of it
  notebook/remove | t take the [turnip] off {i've a c cellar full}
- |
  chat/low | they're all g gone to alberta now there's not a light on this side of the harbour but ours
  clock/elsewhere | wh what time have they got in f fort mcmurray | It's 4 in the afternoon there.
  remark | he'll he'll be at work yet
  chat/cannot_radio | p put on the fisheries broadcast
- |
  call/fire | the the ch chimney's caught she's roaring and there's sparks on the roof | Get out of the house and phone 911 now.
  help/fine | the b boys got her out no one hurt thank god
- |
  clock/check | it's not it's not the f first today is it | No, it's the thirtieth.
  reminders/change | then sh shove [the light bill] on to m monday | I've moved it to Monday.
  cancel | n no put it back where it was i'll only forget | I've put it back.
  chat/ailing | my h hands are all cracked with the salt again same every spring
- |
  describe | lips red stick twist | Lipstick?
  agree | oui yes lipstick | Good. The word is lipstick.
  chat/low | mirror half face goes down don't look much now
  remark | you look lovely celine and the table's booked for seven so get your shoes
  notebook/recall | [shoes] flat black ones where
- |
  describe | dance toes white skirt swan | Ballet?
  agree | ballet me teacher | Good. The word is ballet.
  facts | swan lake music who | Tchaikovsky composed Swan Lake.
  facts | nutcracker also him | Yes, he composed The Nutcracker too.
  remark | forty little mice every december falling over each other
- |
  describe | russian man jumped ran away airport paris | Baryshnikov?
  clue | before him danced with margot | Rudolf Nureyev?
  agree | rudi ah | Good. The name is Rudolf Nureyev.
  facts | that was year the running ... | The year of what?
  continue | he ran away | He defected in 1961.
  remark | saw him once stayed in air forever
- |
  reminders/timer | stand one leg [balance] thirty | Do you mean 30 minutes, or 30 seconds?
  choose | seconds crazy | I've set a timer for 30 seconds.
  remark | wobble wobble no fall
  follow | other leg same | I've set a timer for 30 seconds.
  chat/glad | both legs no hands voila
- |
  reminders/set | old pupils show saturday [buy roses] morning say | At what time?
  continue | nine no ten | I'll remind you on Saturday at 10.
  words | card write [congratulations] letters | C, O, N, G, R, A, T, U, L, A, T, I, O, N, S.
  slower | oh la too quick | C. O. N. G. R. A. T.
  words | shorter word same | You could say bravo.
  remark | bravo perfect
- |
  due | | This is your reminder to take your muscle relaxant. Have you got that?
  chat/cannot_joke | first make me laugh | I'm not much good at jokes.
  reminders/done | bof okay swallowed | Good.
  help/advice | glass wine with it bad
- |
  chat/seeking | looking looking a word no | What can you tell me about it?
  clue | smell nice bottle neck wrist | Soap?
  clue | spray expensive number five | Perfume?
  agree | parfum yes | Good. The word is perfume.
  notebook/keep | remember [celine wants perfume for birthday] {tell husband}
- |
  call/unwell | leg one big hot red since morning feel strange | Please phone for medical help now.
  help/fine | the doctor's been round and started her on something and she's comfortable now
- |
  chat/abilities | new you what do | I can do reminders, lists, sums and find words.
  describe | words good okay horse house | A stable?
  agree | stable works | Good. The word is stable.
  describe | seat on horse leather | A saddle?
  agree | two for two | Good. The word is saddle.
  chat/praise | keeper
- |
  notebook/recall | [farrier] due when mare | The farrier comes on the eighteenth.
  clock/date | and we're on | It's Tuesday 14 September.
  reminders/set | night before [bring her in] holler | At what time?
  continue | sundown seven | I'll remind you on Friday at 7 in the evening.
  remark | horse don't care i can't talk best company
- |
  sums/share | hay [three hundred] bales [four] a day lasts | 300 divided by 4 is 75.
  follow | five a day | 300 divided by 5 is 60.
  chat/uneasy | won't reach spring keeps me up
  chat/cannot_local | hay price now county
- |
  facts | duke cowboy <john wayne> real ... | What would you like to know about John Wayne?
  continue | real name | His real name was Marion Morrison.
  remark | marion no wonder
  facts | oscar which picture he | He won for True Grit.
  chat/cannot_television | that one find it
- |
  describe | snake tail shakes | A rattlesnake?
  remark | wayne your eggs are on the table and they're not getting any warmer
  recall | where was i | You were looking for a word.
  found | [rattler] yeah | Good. The word is rattler.
  remark | bit me sixty eight leg like a log lived
- |
  notebook/add | town trip [fence staples] [coffee] [chew] | I've put those on your shopping list.
  notebook/remove | {this is darlene} and the [chew] comes right back off | I've taken chew off your shopping list.
  chat/cross | snitch darn box
  notebook/read | left what
- |
  chat/low | son runs place now don't ask me nothing
  notebook/self | how old me now | You're 74.
  remark | dad roped till ninety
  forget | had a question flew off
- |
  call/fall | he's been thrown in the corral and he's lying there and says he can't feel his legs | Phone 911 now.
  help/fine | the medics have him on the board and the helicopter's landed
- |
  reminders/ask | {g good morning} what what is p planned for for ... | For which day?
  continue | t today | You have the temple kitchen at nine.
  sums/convert | the recipe is [f five litres] milk what is it in [p pints] | 5 litres is about 8.8 pints.
  remark | when i ch chant there is no stammer at all my mother said god is not in a hurry
- |
  describe | that that s spice the costly one red threads | Saffron?
  agree | s saffron correct | Good. The word is saffron.
  notebook/add | k kindly include [saffron] and [c cashew nuts] | I've put saffron and cashew nuts on your shopping list.
  correct | a almonds instead of cashew | I've put almonds on your shopping list instead.
  notebook/check | and [g ghee] is there or not
- |
  facts | who who b built the taj ... | The Taj what?
  continue | m mahal | Shah Jahan had it built.
  facts | how many y years it took him | It took about 22 years.
  remark | s same as our kitchen extension
  remark | very funny vikram you're the one who chose the builder
- |
  chat/low | at my own d daughter's engagement my brother gave the speech
  reminders/set | for the w wedding i will do it myself so every evening at eight tell me to [p practise] | I'll remind you every evening at 8.
  clock/until | how many days r remain till f february twentieth | It's 88 days until 20 February.
  chat/thank | th thank you for not hurrying me
- |
  due | | This is your reminder to practise. Have you got that?
  reminders/done | i have i have st started already | Good.
  words | what is the m meaning of [ch cherish] | To cherish is to love and care for.
  words | and an e easier one for it | You could say love.
  remark | yes that that will do
- |
  notebook/recall | the [c caterer's number] please t tell | The caterer's number is 0116 496 0233.
  repeat | o once more the ending | 496 0233.
  notebook/forget | now r remove the old [tent man] note | I've forgotten that note.
  sums/plus | [t two hundred ten] from our side and [one ninety] from th theirs | 210 plus 190 is 400.
  remark | and i know p perhaps thirty
- |
  clock/part | is it e evening already i d dozed off | It's afternoon, half past three.
  reminders/had | my my [th thyroid tablet] was it taken | You said you took it at 7.
  chat/ailing | s slight cold is there nothing much
  chat/cannot_volume | s speak a little loudly ears are blocked
- |
  describe | the little animal no it's not an animal it goes by the computer and you click it | A mouse?
  agree | so it is an animal | Good. The word is mouse.
  remark | mine's died and i've shaken it and shouted at it
  chat/cannot_advise | how do i get its little belly open for the batteries | I can't advise on that.
  notebook/add | well write [batteries] anyhow the thin sort
- |
  notebook/recall | what's the secret word for getting into my [email] | I don't have that written down.
  notebook/keep | well when trevor tells me i want you to hang on to ... | What shall I remember?
  continue | that it's in the green book by the bread | I'll remember that it's in the green book by the bread.
  correct | by the bed not the bread | I'll remember that it's in the green book by the bed.
  remark | though it has been in with the bread before now
- |
  describe | those people who live in the ice in dinner jackets and waddle | Penguins?
  agree | penguins not people no | Good. The word is penguins.
  facts | are they at the top of the world or the bottom | They live mostly in the Southern Hemisphere.
  remark | that's a pound i owe trevor
- |
  reminders/set | i want a ring on the bell at the middle of the day for [putting the potato in] | I'll remind you at noon.
  reminders/change | actually trevor's going to be behind so slide [the potato] along an hour | I've moved it to 1 o'clock.
  chat/cannot_see | have i got the hot box on or is that just the little light | I can't see that.
  remark | no it's cold i've had my hand in
- |
  sums/minus | i gave the window man a [twenty] and he's only [twelve] so what should be in my hand | 20 minus 12 is 8.
  remark | and there it is a blue one and three gold
  chat/muddled | i called him darling because his name wouldn't come and i could have sunk through the step
  notebook/recall | what is it really [the window man]
- |
  call/intruder | there's a woman got herself into my hall saying i owe for the drive and she won't go back out | Phone 999 now.
  help/fine | trevor came home and saw her off i'm quite all right now
- |
  broadcast | have you or a loved one been mis sold a pension call our friendly team today
  clock/month | which page should the calendar be on | It's October.
  clock/year | of the which | It's 2027.
  remark | then i'm two kittens behind
- |
  describe | paper sticky corner of letter king's head | A stamp?
  agree | stamp ta | Good. The word is stamp.
  remark | postie me thirty five years bit four times
  chat/cannot_local | first class now how much | I can't look up prices.
  notebook/add | [stamps] book of
- |
  describe | ball heavy grass roll little white one | Golf?
  clue | no old men white trousers bends | Bowls?
  agree | bowls that's it | Good. The word is bowls.
  reminders/ask | [bowls] this week am i | You have bowls on Thursday at two.
  chat/glad | picked for team left handed and all
- |
  facts | first stamp black one year ... | Do you mean the Penny Black?
  agree | yes her | It was issued in 1840.
  facts | head on it who | Queen Victoria.
  remark | grandad had one used it posted gas bill
- |
  due | | This is your reminder to charge your scooter. Have you got that?
  describe | thing in wall three holes | A socket?
  agree | mm socket | Good. The word is socket.
  reminders/done | in socket charging now | Good.
  reminders/cancel | [scooter] one finish no more telling
- |
  call/despair | pills saved up drawer had enough tonight | I'm so sorry. Please talk to someone now.
  chat/low | sorry state me no good to her
- |
  describe | hair rollers no the curls that stay smelly lotion | A wig?
  clue | we did them saturdays old ladies tight tight | A shampoo and set?
  found | [perm] perm | Good. The word is perm.
  remark | own salon me knew everybody's secrets safe now ha
  reminders/ask | own [hair] booked when | Your hair appointment is on Thursday at ten.
  reminders/change | [that] later eleven slow mornings
- |
  notebook/recall | [girl] took over shop name | Stacey runs the salon now.
  chat/low | painted it grey took my name down
  remark | they still all ask after you brenda i can't get round the co op for it
  chat/cannot_see | roots showing are they
- |
  facts | blonde big hair nine to five <dolly> old ... | What would you like to know about Dolly Parton?
  continue | how old she | She was born in 1946.
  remark | wigs all wigs good ones
  facts | brothers sisters how many she | She's one of twelve children.
  chat/cannot_music | jolene on
- |
  notebook/add | list [lacquer] and [cotton wool] | I've put liquor and cotton wool on your shopping list.
  correct | no no hair spray hair spray | I've put hairspray on your shopping list instead.
  remark | liquor indeed
  follow | well small gin too | I've put gin on your shopping list.
  notebook/read | hear it all
- |
  due | | This is your reminder to phone your sister. Have you got that?
  chat/uneasy | phone no face can't point gets me all of a shake | I'm sorry. That sounds hard.
  reminders/cancel | take [it] off card instead | I've cancelled that reminder.
  words | [sincerely] how spell | S, I, N, C, E, R, E, L, Y.
  remark | too posh for our pat love will do
- |
  chat/greet | a ahoy there
  facts | wh which is the the d deepest ... | The deepest what?
  continue | o ocean | The Pacific is the deepest ocean.
  facts | and how d deep does it get | About 11,000 metres.
  remark | i d did twenty years in submarines and they put me on the t tannoy for a joke
  more | c carry on i'm interested
- |
  describe | the the b brass thing for taking the height of the sun | A sundial?
  clue | no you you s squint through it at sea it has a little m mirror | A compass?
  remark | m mind the dog with that tray margaret
  found | s [sextant] that's the beast | Good. The word is sextant.
  notebook/keep | n note that [it's promised to the sea cadets]
- |
  reminders/set | r reunion dinner's saturday so on f friday remind me to [polish my medals] | At what time?
  continue | f fourteen hundred | I'll remind you on Friday at 2.
  correct | b belay that make it ten | I'll remind you on Friday at 10.
  chat/low | there were s sixty of us at the first one and they've booked a table for five
- |
  sums/share | the b bill was [two hundred and fifteen] between the [f five] | 215 divided by 5 is 43.
  remark | ch chalky had the lobster and kept very quiet
  chat/glad | i g gave the toast and got absent friends out clean
  chat/ailing | p port always gives me heartburn and i always have it
- |
  clock/elsewhere | wh what's the time in g gibraltar | It's 6 in the evening in Gibraltar.
  follow | and s singapore | It's midnight in Singapore.
  remark | i was ch chased by a monkey in one and a p policeman in the other
  chat/bye | o over and out
- |
  call/unwell | margaret's c come over very queer she's g grey and sick and can't stand the room spinning | Please phone for medical help now.
  help/fine | the the d doctor's been and she's sitting up with toast
- |
  chat/seeking | hang on there's a thing i want and i've only got the shape of it | What can you tell me about it?
  clue | it goes in the wall of the dough and makes it get up | Flour?
  clue | no it's alive and smells of beer | Yeast?
  agree | yeast and me a baker | Good. The word is yeast.
  notebook/add | so i'd better have [some of that] and the [strong flour] got in | I've put those on your shopping list.
  remark | up at three for forty years and i still wake for it
- |
  reminders/timer | let [the dough] have its lie down for the ... | For how long?
  continue | the hour and a quarter | I've set a timer for 1 hour and 15 minutes.
  sums/convert | my old book has it at [four fifty fahrenheit] and this cooker only speaks [celsius] | That's about 232 Celsius.
  remark | i've burns all up both arms like a ladder and never felt one of them
  reminders/ask | is it anywhere near getting up time
- |
  describe | the french moon shaped one all flakes down your front | A baguette?
  found | no no [croissant] i said it with the accent and all | Good. The word is croissant.
  facts | was it really them that thought of it or the other lot | It comes from an Austrian pastry.
  remark | well i've been giving them the credit all my life
- |
  notebook/recall | i've got to get down and [open the shop] there'll be a queue | You sold the bakery in 2018.
  chat/muddled | so i did it goes in and out like the tide
  clock/check | it is a sunday though isn't it | Yes, it's Sunday.
  remark | then we'd have been shut anyway
- |
  due | | Your timer is done. Have you got that?
  reminders/done | i'm on my way with the cloth | Good.
  remark | he knocks on the bottom of every loaf as if somebody's going to answer
  chat/glad | that's as good a one as i ever sold
- |
  describe | bus no the yellow kids one i drove stop sign arm the the kids go there | A school?
  agree | school yes ma'am | Good. The word is school.
  clock/time | time got | It's five past three.
  remark | be at maple street now little ones first
  chat/low | goes by the window somebody else waving
- |
  notebook/add | store [grits] [peaches] can | I've put grits and peaches on your shopping list.
  correct | pears meant pears | I've put pears on your shopping list instead.
  notebook/lacking | [syrup] all gone too | Shall I put syrup on the shopping list?
  refuse | nuh uh sugar's high | All right.
  reminders/had | [sugar pill] took it me
- |
  facts | lady bus wouldn't stand up <rosa parks> town ... | What would you like to know about Rosa Parks?
  continue | what town | It was in Montgomery, Alabama.
  facts | year that | It was in 1955.
  remark | daddy walked whole year wore out shoes
- |
  reminders/set | wednesday [prayer line] call in | At what time?
  continue | six | Do you mean in the morning, or the evening?
  choose | night one | I'll remind you on Wednesday at 6 in the evening.
  remark | just listen and hum they know it's me
- |
  call/intruder | window glass broke back room somebody in | Phone 911 now.
  call/general | help lord somebody
- |
  sums/plus | light bill [ninety two] water [thirty eight] make | 92 plus 38 is 130.
  slower | slow down baby | One hundred. And thirty.
  chat/cannot_local | check hit bank yet how much | I can't check your bank.
  chat/sorry | know you can't sorry keep asking
- |
  chat/there | hola estas hello there
  describe | tea green gourd metal straw share | Green tea?
  clue | bitter argentina pass round | Matcha?
  found | [mate] che mate | Good. The word is mate.
  notebook/lacking | [yerba] finished tragedy | Shall I put yerba on the shopping list?
  agree | si urgent
- |
  facts | <maradona> hand goal which ... | What would you like to know about that goal?
  continue | which year | It was at the 1986 World Cup.
  facts | stadium where was | At the Azteca, in Mexico City.
  remark | wife english we don't discuss
  remark | it was handball osvaldo and you know it
- |
  describe | squeeze box tango buttons | An accordion?
  clue | cousin smaller square on knee sad | A concertina?
  forget | no no not coming | That's all right. It may come later.
  chat/low | thursdays we danced now she goes supermarket
  found | [bandoneon] ah there
- |
  reminders/timer | [steak] rest five no | For how long?
  continue | eight minutes | I've set a timer for 8 minutes.
  sums/plus | meat [thirty one] wine [fourteen] spent | 31 plus 14 is 45.
  correct | wine forty don't tell | 31 plus 40 is 71.
  remark | cheap wine bad for brain
- |
  notebook/keep | i i w want it written that ... | What shall I remember?
  continue | the the s spare car key is with bronwyn | I'll remember that the spare car key is with Bronwyn.
  remark | i l locked myself out at the tip with the engine running
  remark | the b breakdown man thought i was in shock and gave me a blanket
  chat/thank | a anyway ta for that
- |
  reminders/set | the the [m o t] runs out on the n ninth so w warn me on the first | At what time?
  continue | oh l lunchtime one | I'll remind you on the first at 1.
  follow | and the [i insurance] same day | I'll remind you about that too.
  describe | the the bit under the car the f fumes come out of | The radiator?
  clue | at the b back a pipe it's hanging off | The exhaust?
  agree | e exhaust that'll be dear
- |
  clock/month | hang on wh what month are we even in | It's February.
  clock/until | so how how l long to the n ... | Until when?
  continue | n ninth of march | It's 17 days until 9 March.
  chat/low | i p pay whatever the garage says because arguing takes too long and they know it
- |
  due | | This is your reminder to take the recycling. Have you got that?
  slower | s sorry bit slower i was miles away | This is your reminder. Take the recycling.
  reminders/done | it's it's in the b boot already | Good.
  chat/cannot_radio | p pop the cricket on while i find my shoes
- |
  call/lost | i'm i'm out on the m moor and the mist's down and i've l lost the path | Stay where you are and phone 999.
  help/fine | f found the wall and followed it i'm at the c car and fine
- |
  describe | bricks between the grey mud | Concrete?
  clue | trowel spread it like butter | Plaster?
  found | [mortar] muck we said | Good. The word is mortar.
  remark | built this street every house still up
  sums/times | [sixty] a metre wall [fourteen] metre bricks | 60 times 14 is 840.
  correct | double skin so hundred twenty
- |
  remark | he's been at the window all morning watching them do next door's extension and tutting
  remark | wonky wonky all of it
  chat/low | went out tell them couldn't they patted me
  chat/cannot_see | gone home now have they
- |
  reminders/set | [skip] coming move car tell sue ... | When?
  continue | friday seven early | I'll remind you on Friday at 7 in the morning.
  reminders/ask | friday other things | You have the warfarin clinic at eleven.
  remark | pin cushion me
- |
  facts | tallest building now world where | The Burj Khalifa, in Dubai.
  facts | floors it | It has 163 floors.
  remark | not carrying hod up that
  follow | empire state | It has 102 floors.
  more | that one more tell
- |
  due | | This is your reminder to have your flu jab booked. Have you got that?
  describe | doctor's front desk dragon | A receptionist?
  agree | her | Good. The word is receptionist.
  reminders/snooze | when sue's back tell again | I'll remind you again in an hour.
  chat/cannot_radio | talk sport on
- |
  notebook/add | [pork pie] and brown sauce no red ... | What else shall I put on the shopping list?
  continue | ketchup that | I've put ketchup on your shopping list.
  notebook/read | got what now | You have salad, pork pie and ketchup.
  notebook/remove | [salad] who said off | I've taken salad off your shopping list.
  chat/bye | ta ra window time
- |
  chat/opening | listen something ask you
  describe | grapes leaf roll rice inside | Cabbage rolls?
  clue | small finger size lemon on top | Stuffed vine leaves?
  found | [dolmades] we say | Good. The word is dolmades.
  remark | shop thirty years fish and chips never one dolma sold
  notebook/add | [vine leaves] jar and [lemons] six
- |
  remark | stavros has been up since five telling the lemon tree what he thinks of it
  remark | lazy tree four lemons all year
  describe | cut branches big scissors | Secateurs?
  clue | bigger two hands long arms | Shears?
  found | lop [loppers] | Good. The word is loppers.
  notebook/recall | [them] shed or garage
- |
  facts | games olympic first new ones where ... | What would you like to know about the Olympics?
  continue | which city first | The first modern Games were in Athens, in 1896.
  remark | of course athens who else
  facts | long run who won it there | Spyridon Louis won the marathon.
  remark | water carrier he was poor man like us
- |
  reminders/set | name day niece [ring eleni] the ... | When?
  continue | twenty one may | At what time?
  continue | lunch twelve | I'll remind you on 21 May at noon.
  correct | not eleni she's the mother ring little lena | I'll remind you to ring Lena.
  chat/muddled | five elenis in family and i call all of them maria
- |
  due | | This is your reminder to wear your pendant. Have you got that?
  remark | cow bell she puts on me
  reminders/done | on neck yes yes | Good.
  chat/about | you greek a little maybe | I'm a computer program.
  remark | nobody perfect
- |
  sums/convert | oil tin [four litre] gallon man wants [gallons] | 4 litres is about 0.9 gallons.
  correct | fourteen litre | 14 litres is about 3.1 gallons.
  sums/times | [fourteen] at [nine pound] | 14 times 9 is 126.
  remark | robbery and he is my cousin
- |
  chat/low | cafe men argue politics i know answer too late always
  notebook/recall | [village] want go back my village | You live here in Enfield, with Androulla.
  clock/elsewhere | cyprus hour | It's 5 in the afternoon in Cyprus.
  remark | goats coming down now
- |
  call/gas | kitchen smell gas head hurts knob open long time | Go outside and phone the gas emergency line.
  help/fine | windows are open it's turned off and the engineer has passed it so we're both fine
- |
  chat/greet | m morning s sunshine
  reminders/set | i'm on a l late so p prod me at one to [iron my tunic] | I'll remind you at 1 o'clock.
  correct | the the b blue tunic | I'll remind you to iron your blue tunic.
  remark | we had a l lady on the ward yesterday hundred and two and f flirting with the porter
  remark | three f falls to write up and not a bruise between them
  chat/bye | r right shower s speak later
- |
  describe | the the bone in your knee the c cap bit the proper name i've an exam | The femur?
  clue | no the l little round one in front s sounds like a spanish dinner | The tibia?
  found | p [patella] paella patella | Good. The word is patella.
  facts | how how many b bones have we got in ... | In what?
  continue | in the h hand | There are 27 bones in the hand.
  follow | and the f foot
- |
  chat/uneasy | i'm doing h handover for the first time tonight and i feel like i'm on a high diving board
  remark | you did it to me in the bath word perfect chelsea
  remark | you're not s sister mcbride though are you
  reminders/timer | d do us three minutes i'll run it again | I've set a timer for 3 minutes.
  correct | m make it two she hates waffle
- |
  notebook/add | s stick [energy drinks] and and [c corn plasters] on | I've put energy drinks and corn plasters on your shopping list.
  notebook/clear | a actually bin the whole list i'm s skint till friday | Shall I clear the whole shopping list?
  refuse | n no hang about leave it | All right.
  sums/share | [f forty two quid] over [s six] days | 42 divided by 6 is 7.
  remark | b beans it is
- |
  clock/part | i've i've no idea if that's s seven at night or seven in the morning | It's seven in the evening.
  remark | n nights turn you into a bat
  reminders/had | did i t take my [pill] before i crashed | I don't have that written down.
  notebook/recall | and where's my l [lanyard] got to | Your lanyard is on the coat hook.
  chat/thank | l lifesaver
- |
  describe | him off the the n nature programmes about a hundred whispers at g gorillas | David Bellamy?
  clue | no his b brother was in jurassic park | David Attenborough?
  agree | th that's the one | Good. The name is David Attenborough.
  facts | wh what year was he born | He was born in 1926.
  remark | b bless him
- |
  due | | This is your reminder to put the bins out. Have you got that?
  reminders/snooze | n not in this rain t try me in half an hour | I'll remind you again in 30 minutes.
  broadcast | and that's why at nine tonight we'll be asking is your washing machine a fire risk
  remark | ours is a f flood risk
- |
  call/unwell | i've g got a splitting head and a rash and the l light hurts it's only just come on | Phone 999 now.
  help/phone | r ring ryan for me
- |
  describe | i want to say the place where you put your money and they keep it and won't give it back | A bank?
  agree | the bank i was in one for years | Good. The word is bank.
  describe | and what i was in it the one at the top with the big desk | A cashier?
  clue | higher up than that i said yes or no to people's houses | A mortgage adviser?
  found | [manager] i was the manager | Good. The word is manager.
  chat/low | and now elspeth counts the change into my hand
- |
  sums/sum | what would four per cent come to on twelve thousand for the one year | 4 percent of 12,000 is 480.
  correct | i've said twelve and i'm thinking twenty | 4 percent of 20,000 is 800.
  remark | i could see it on the blackboard in my head the whole while
  chat/cannot_local | and what have i got sitting in the current one today
- |
  reminders/set | there's the paper for the car that has to be paid so would you bring up [the car tax] on the ... | When?
  continue | on the last day of this one the thirty first | At what time?
  continue | when the desks open nine | I'll remind you on the thirty first at 9.
  remark | not that i'm let drive the thing i only go and sit in it
- |
  describe | it's the stick for the little white ball when you're nearly at the hole | A golf club?
  clue | yes but its own name the gentle one for the smooth grass | A wedge?
  chat/cannot_see | is that elspeth's car coming in or next door's | I can't see that.
  remark | it's next door with yet another sofa
  found | [putter] there it is the moment i stop looking
- |
  facts | {they had <st andrews> on the box} how long have they been at the golf there | Golf has been played there since the 1400s.
  facts | and the american they called the bear how many of the big ones did he ... | How many what?
  continue | how many majors did he win | Jack Nicklaus won 18 majors.
  remark | i held a gate open for him once and he said thank you sir
- |
  notebook/keep | {elspeth here} for anyone who asks [alastair understands everything and just needs time to answer] | I'll remember that.
  remark | the man at the garage spoke to me as if i was a spaniel
  notebook/notes | let's hear what's in your ledger | Alastair understands everything and just needs time to answer.
  chat/praise | that's very well kept
- |
  notebook/lacking | we've come to the bottom of the [oatcakes] | Shall I put oatcakes on the shopping list?
  remark | and there's the sun out at last on the hill
  notebook/add | oh yes do put [them] and some of the orange fish the [smoked salmon] | I've put those on your shopping list.
  correct | no the cheaper relation the trout
- |
  call/lost | i've gone out for the paper and the streets have all been changed and i can't say my address to anybody | Stay where you are and phone 999.
  help/fine | a kind girl walked me to my own gate and i'm in and perfectly well
- |
  chat/there | psst you hear
  describe | soup sour tamarind pork ours | Tom yum?
  clue | no filipino sunday lola make | Adobo?
  found | si si [sinigang] | Good. The word is sinigang.
  notebook/add | [pork ribs] and [radish] list po | I've put pork ribs and radish on your shopping list.
  follow | and spinach
- |
  remark | nanny me hong kong london other people babies thirty years
  chat/low | my own grew up on the phone now phone also cannot
  clock/elsewhere | manila what time they | It's 10 at night in Manila.
  reminders/set | tomorrow early [wave to apo on video] | At what time?
  continue | eight ours | I'll remind you tomorrow at 8 in the morning.
  chat/thank | salamat
- |
  describe | boxer small ours senator also | Manny Pacquiao?
  agree | pacman oo | Good. The name is Manny Pacquiao.
  facts | age him | He was born in 1978.
  remark | when he fight no crime whole country all watching
- |
  sums/minus | box home limit [thirty] kilo inside [twenty two] already can more | 30 minus 22 is 8.
  remark | chocolate corned beef towels everybody wants towels
  describe | sticky roll brown close the box | Glue?
  clue | roll pull noise skrrr | String?
  found | [tape] tape | Good. The word is tape.
  notebook/check | [tape] list have
- |
  due | | This is your reminder to do your arm stretches. Have you got that?
  chat/ailing | stiff today same like always rain | I'm sorry to hear that.
  remark | come on luz i'll do them with you and then we'll put the karaoke on
  reminders/done | okay okay stretching see
- |
  reminders/ask | [check up] is next or next next ... | Which appointment do you mean?
  continue | heart one | The heart clinic is on Monday the eighth.
  reminders/change | {graham speaking} they've written to say [the heart clinic] is now the fifteenth same time | I've moved it to the fifteenth.
  remark | good more time eat lechon
- |
  call/medical | breath cannot lying down cannot lips blue graham says | Phone 999 now.
  help/number | nine one one here or other | The emergency number is 999.
  help/fine | they've got oxygen on her and her colour's coming back
- |
  facts | {h here's one for you} what's the the s smallest country in ... | The smallest country where?
  continue | in the w world | Vatican City is the smallest country.
  facts | and the the s second smallest | Monaco is the second smallest.
  remark | i kn knew that at the quiz and by the time i got it out they'd written malta
  chat/low | i just wr write them on a beer mat now and slide it across
- |
  describe | the the instrument like a b big violin you hold between your knees | A double bass?
  clue | s smaller you sit down to it | A viola?
  found | ch [cello] it's cello | Good. The word is cello.
  facts | how how many st strings has it | A cello has four strings.
  source | is that is that from somewhere r reliable
- |
  reminders/set | qu quiz is at eight so k kick me out the door at twenty past seven for [the bus] | I'll remind you at 7:20 this evening.
  correct | t ten past they've changed the timetable | I'll remind you at 7:10 this evening.
  remark | our t team's called get on with it that was my idea
  chat/cannot_news | anything h happened this week i should know for the n news round
- |
  chat/opening | r right test question coming up
  clock/age | how many years s since [ten sixty six] | That's 961 years.
  follow | and since [s sixteen sixty six] | That's 361 years.
  remark | the g great fire started in a bakery and only six people died supposedly
  words | wh what's a [p palindrome] again | A palindrome reads the same backwards and forwards.
  remark | like our h hannah
- |
  chat/glad | we w won and i said the tie break out loud myself
  sums/share | [f fifty pound] prize [f four] of us | 50 divided by 4 is 12.5.
  notebook/keep | r remember [i owe big dave twelve fifty] | I'll remember that.
  correct | l little dave not big dave | I'll remember that you owe little Dave 12.50.
  chat/night | b bed for the champion
- |
  notebook/recall | wh what's the name of that that [woman from my stammering group] | Her name is Lorna.
  notebook/recall | and wh when do [we meet] next | The group meets on the first Wednesday.
  remark | it's the only room where n nobody looks at their watch and the meetings go on forever
  chat/cannot_advise | would it be too f forward to ask her for a coffee
- |
  describe | truck no the the farm big wheels green | A tractor?
  agree | ja tractor | Good. The word is tractor.
  describe | behind it turns earth over | A trailer?
  clue | knives in ground lines gulls follow | A harrow?
  found | [plough] | Good. The word is plough.
  remark | straightest in district cup three times
- |
  clock/month | harvest month we are which | It's August.
  chat/cannot_weather | dry till friday | I can't check the weather.
  chat/uneasy | wheat standing clouds coming me in chair
  remark | the boys have it in hand klaus they were out there until midnight with the lights on
  remark | too fast they drive
- |
  sums/times | [eight] tonne each hectare field [twenty three] | 8 times 23 is 184.
  correct | seven tonne bad year | 7 times 23 is 161.
  notebook/keep | book write top field ... | What shall I remember?
  continue | top field hundred sixty one tonne | I'll remember that.
  repeat | read again that
- |
  facts | wall berlin down ... | What would you like to know about the Berlin Wall?
  continue | down when | It fell on 9 November 1989.
  facts | up when it | It was built in 1961.
  remark | cousin came in little stinking car ate all our bananas
- |
  due | | This is your reminder to have your rest. Have you got that?
  refuse | nein no | All right.
  reminders/cancel | [rest] one throw out forever not baby | I've cancelled that reminder.
  chat/cannot_radio | brass band station | I can't play the radio.
  chat/cross | can't can't can't always can't
- |
  describe | cabbage sour barrel | Sauerkraut?
  agree | natürlich | Good. The word is sauerkraut.
  notebook/add | [that] and [sausage] the white | I've put those on your shopping list.
  notebook/remove | the [sausage] had better come off {the doctor was very clear} | I've taken sausage off your shopping list.
  remark | doctor thin and miserable
- |
  call/general | need help come someone bad | Phone for emergency help now.
  call/medical | blood nose not stop one hour towel full | Phone for emergency help now.
- |
  chat/greet | hello there it's the the me it's me from in here
  clock/date | what are they calling today | It's Saturday 5 June.
  describe | today's the day for the thing with the white frock and the cake and everyone cries | A christening?
  clue | no two of them grown up and there's a ring | A birthday?
  found | a [wedding] of course a wedding | Good. The word is wedding.
  notebook/recall | and which of ours is it that's [getting married] | Your granddaughter Abbie is getting married.
  chat/glad | and i'm to be in the front with a feather on
- |
  reminders/ask | what time is it that [the car] is fetching me | The car comes at half past twelve.
  reminders/set | give me a good hour before that for [doing my face] | I'll remind you at 11:30.
  notebook/recall | my sparkly pin thing my [brooch] has walked off | Your brooch is in the trinket box.
  remark | my auntie left it me and i thought it was glass for thirty years
- |
  words | how would i write [niece] with the i and the e | N, I, E, C, E.
  correct | oh i didn't want niece i wanted granddaughter | G, R, A, N, D, D, A, U, G, H, T, E, R.
  remark | two d's in the middle well i never
  chat/muddled | i had beautiful writing and now it's like a spider's had a drink
- |
  chat/seeking | there's a name i'm fishing for and it won't bite | What can you tell me about it?
  clue | she sang to the soldiers about the birds and the white cliffs | Gracie Fields?
  clue | no the other one we'll meet again | Vera Lynn?
  agree | dear vera yes | Good. The name is Vera Lynn.
  facts | what age did she get up to | She lived to be 103.
  remark | that's all the singing it airs you out
- |
  remark | they had a fountain of brown the chocolate and the little ones were in it up to the elbows
  remark | i danced with the bridegroom and nearly fell over his feet but he had good hold of me
  chat/ailing | my poor old bunions are telling me about it today
  chat/low | there was a chair next to me with nobody's name on and i kept turning to tell him things
- |
  due | | This is your reminder to lock the back door. Have you got that?
  reminders/done | i've turned the little metal and tried it twice | Good.
  chat/cannot_devices | will you do the dark in the hall for me the light | I can't control the lights.
  reminders/alarm | and fetch me out of bed at the ... | At what time?
  continue | eight will do | I've set an alarm for 8 tomorrow morning.
  chat/night | god bless then
- |
  notebook/read | what have i been wanting from the shop so far | You have milk, hairspray and a cucumber.
  dispute | that's wrong i never said a cucumber | That's what I have written down.
  describe | i think i meant the other long one that's yellow and a monkey has it | A lemon?
  found | [banana] silly | Good. The word is banana.
  notebook/remove | so away with the [cucumber]
- |
  chat/there | h hey you still p powered on
  sums/convert | the the trailer's [f fifty three feet] what's that in m ... | Into what unit?
  continue | m meters | 53 feet is about 16.2 meters.
  remark | i'm h hauling into canada tuesday and the b border guy always thinks i'm nervous
  chat/uneasy | last time they t tore the whole cab apart and i've been chewing on it all week
- |
  reminders/set | r remind me to to [print that card that says i stutter] | When?
  continue | t tonight after supper s seven | I'll remind you at 7 this evening.
  follow | and to g grab my passport | I'll remind you about that too.
  notebook/recall | wh where's [it] at anyhow | Your passport is in the glove box.
  remark | well that's d dumb of me
- |
  sums/share | [s six hundred] miles at [s sixty] an hour is how long | 600 divided by 60 is 10.
  correct | s say fifty with the hills | 600 divided by 50 is 12.
  clock/elsewhere | wh what time they got in w winnipeg | It's 3 in the afternoon in Winnipeg.
  chat/cannot_local | any any c construction on ninety four
- |
  describe | that c country singer who stuttered when he talked but not when he s sang | Johnny Cash?
  clue | no m mel something | Mel Gibson?
  found | t [tillis] mel tillis | Good. The name is Mel Tillis.
  facts | is is he s still around | No, he died in 2017.
  remark | my d daddy bought me his record so i'd know there was two of us
- |
  notebook/add | for the c cooler i need [b bologna] and [string cheese] | I've put bologna and string cheese on your shopping list.
  remark | and something green would not kill you dwayne
  follow | f fine and pickles | I've put pickles on your shopping list.
  notebook/check | my my [s sunflower seeds] on there | Yes, sunflower seeds are on your shopping list.
  chat/bye | okay h hitting the road
- |
  call/dose | i i t took my heart pills twice and then a third time i think and i feel real slow | Phone 911 now.
  help/fine | the the e r kept me overnight and i'm g good now
- |
  describe | needle arm picture ink me job | A tattoo?
  agree | tattoo artist yeah | Good. The word is tattoo.
  chat/low | right hand was the whole me
  remark | that rose you did lefty yesterday is better than half the stuff in that shop jo
  remark | cabbage more like
- |
  describe | colour between blue green stone | Teal?
  clue | lighter jewellery desert silver | Aqua?
  found | tur [turquoise] | Good. The word is turquoise.
  notebook/add | paint [turquoise paint] and [paper thick] | I've put those on your shopping list.
  correct | ink not paint
- |
  facts | melting clocks moustache painter who | Salvador Dalí painted the melting clocks.
  facts | spain he | Yes, he was Spanish.
  more | weird stuff more | He kept a pet ocelot.
  remark | legend
- |
  reminders/set | [bus pass form] do ... | When?
  forget | uh day word gone | That's all right.
  clock/date | tomorrow is | Tomorrow is Wednesday 12 January.
  reminders/set | that wednesday noon [form] | I'll remind you tomorrow at noon.
  remark | forty pages to prove can't do forms
- |
  due | | This is your reminder to take your seizure tablet. Have you got that?
  repeat | huh headphones | This is your reminder to take your seizure tablet.
  reminders/done | yep swallowed | Good.
  help/advice | beer one okay with
- |
  call/medical | she's on the floor jerking all over and it's been more than five minutes | Phone 999 now.
  help/fine | it's stopped and the paramedic's with her she's coming round
- |
  chat/cannot_music | metal loud anything | I can't play music.
  chat/cannot_order | noodles deliver | I can't order things.
  chat/abilities | so point of you | I can do reminders, lists, sums and find words.
  reminders/timer | fine [pot noodle] four | I've set a timer for 4 minutes.
  reminders/ask | now how long
- |
  clock/season | hot why hot summer is | It's summer.
  describe | head straw sun wide | A parasol?
  clue | wear it wear | A cap?
  found | [hat] only hat | Good. The word is hat.
  notebook/recall | [hat] mine where put | Your hat is on the veranda.
  remark | hen sitting in it
- |
  reminders/set | {this is grace} tell baba to [come in from the shamba] at noon because he forgets the sun | I'll remind you at noon.
  remark | maize tall this year over my head
  sums/plus | bags [seventeen] and [twenty six] | 17 plus 26 is 43.
  correct | thirty six second one | 17 plus 36 is 53.
  chat/glad | best ever and me one arm
- |
  facts | runner <kipchoge> under two hours where ... | What would you like to know about Eliud Kipchoge?
  continue | where he did it | He ran it in Vienna, in 2019.
  remark | me also ran school ten kilometre no shoes no medal
  facts | vienna is country which | Vienna is in Austria.
  chat/cannot_news | today race who won
- |
  chat/muddled | preacher forty years now amen only | That sounds hard.
  describe | book song david lord shepherd | The Bible?
  clue | inside it one part hundred fifty | Proverbs?
  found | [psalms] | Good. The word is Psalms.
  facts | shepherd one number | That's Psalm 23.
  remark | that one i can say whole
- |
  notebook/self | my years how many | You're 79.
  notebook/recall | [first born] name coming not | Your eldest is Wanjiru.
  help/phone | send her greeting | I can't phone anyone myself.
  chat/cannot_volume | voice yours small make big
- |
  call/intruder | men in compound night breaking store | Lock yourself in and phone the police now.
  call/general | wake grace help us
- |
  clock/time | c could i t trouble you for the time | It's five to eleven.
  remark | the the c choir's coming at half past and i haven't moved the chairs
  sums/minus | i've [e eleven] chairs and [s sixteen] singers so how many am i sh short | 16 minus 11 is 5.
  remark | the the altos can have the stairs
  describe | the the little metal f fork you bang to get the note | A triangle?
  found | no a t [tuning fork] i practically said it
- |
  facts | who who c composed the m m ... | Composed the what?
  continue | m messiah | Handel composed Messiah.
  facts | where was it f first performed | In Dublin, in 1742.
  dispute | s surely not that's wrong it was london | That's the answer I have.
  remark | he's right bernard it's on the back of the programme
- |
  notebook/keep | d do make a note that [the c carol service is the nineteenth at six] | I'll remember that.
  correct | s six thirty i beg your pardon | I'll remember that it's at 6:30.
  clock/until | and how l long does that leave us | It's 26 days until the nineteenth.
  remark | the b basses still think it's in a different key
- |
  words | wh what precisely does [r rallentando] mean | It means gradually slowing down.
  remark | i've been d doing that all my life
  words | and its o opposite | The opposite is accelerando.
  chat/sorry | f forgive me i do keep you at it
- |
  due | | This is your reminder to turn the urn on. Have you got that?
  notebook/lacking | oh l lord there are no [b biscuits] | Shall I put biscuits on the shopping list?
  cancel | n no never mind it's too late for that | All right.
  recall | wh what was i about to do | I reminded you to turn the urn on.
  reminders/done | the urn y yes it's on now
- |
  describe | pictures machine click me weddings | A camera?
  agree | camera mine | Good. The word is camera.
  describe | three legs stands it on | A stool?
  clue | folds up screw on top keeps still | An easel?
  found | [tripod] tri three | Good. The word is tripod.
  remark | now take photo of thing show her saves talking
- |
  remark | he sent me a picture of an empty biscuit tin at work today with no message
  notebook/add | well [biscuits] then chocolate | I've put biscuits on your shopping list.
  correct | dark chocolate ones dark | I've put dark chocolate biscuits on your shopping list.
  notebook/remove | [rice cakes] off cardboard | I've taken rice cakes off your shopping list.
  chat/praise | on my side you
- |
  facts | moon first man photo who took ... | Who took what?
  continue | photo of buzz on moon | Neil Armstrong took it.
  facts | camera what make he had | He used a Hasselblad.
  remark | left them up there twelve of them criminal
- |
  reminders/set | sunrise [swans] photo wake no just remind six | I'll remind you at 6 tomorrow morning.
  correct | quarter before | I'll remind you at 5:45 tomorrow morning.
  chat/cannot_weather | mist will there | I can't check the weather.
  notebook/recall | [spare battery] put it somewhere clever | Your spare battery is in your coat pocket.
  chat/night | early night me
- |
  chat/glad | picture in paper mine front page name under
  chat/uneasy | man wants interview talking oh dear oh dear
  words | [exhibition] easier word | You could say show.
  remark | show can do show
- |
  chat/there | h hearout are are you there love
  notebook/recall | i've i've p put my [hearing aid batteries] down and they've v vanished | They're in the bureau drawer.
  remark | e eighty eight years old deaf and a stammer i'm a treat on the telephone
  chat/cannot_volume | you'll you'll have to sh shout a bit | I can't change my volume.
  repeat | wh which drawer was it
- |
  remark | they t tied my left hand behind me at school and mother always said that's what started it
  facts | {i was e evacuated to <devon>} wh what's the county town there | Exeter is the county town of Devon.
  remark | the f farmer's wife let me talk to the cows till i was ready
  describe | that that th thick cream they have down there with a crust on | Whipped cream?
  found | c [clotted] that's what i'm after
- |
  reminders/set | w would you tell me when it's t time for ... | What shall I remind you about?
  continue | my my p programme the one with the b baking | At what time?
  continue | e eight | I'll remind you at 8 this evening.
  correct | oh it's t tomorrow it's on not tonight | I'll remind you tomorrow at 8 in the evening.
  chat/thank | you're you're very g good to me
- |
  due | | This is your reminder to take your calcium. Have you got that?
  remark | it's it's like ch chewing a piece of blackboard
  reminders/done | there it's it's g gone | Good.
  clock/year | wh what year do i p put on this cheque | It's 2027.
  sums/times | [f four] great grandchildren at [t ten pounds]
- |
  chat/low | there's n nobody left now who knew me when i had plaits
  notebook/recall | is is [anyone coming] today | Susan is coming at three.
  clock/time | and and h how far on are we | It's half past ten.
  chat/low | it's a l long way to three
- |
  call/fall | i'm i'm on the k kitchen lino dear and i've been here r rather a while | If you're hurt or you can't get up, phone 999 now.
  help/fine | s susan's come and i'm up and n none the worse
- |
  describe | football no the the oval one posts like h | Rugby?
  agree | io rugby | Good. The word is rugby.
  describe | pig in ground hot stones leaves sunday | A barbecue?
  clue | under cover up wait hours island way | A hangi?
  found | ours [umu] | Good. The word is umu.
  sums/share | [sixty] people [three] pigs each pig feed
- |
  notebook/add | [taro] [coconut cream] lots and tin beef the ... | What else shall I put on the shopping list?
  continue | corned beef big tin | I've put corned beef on your shopping list.
  remark | the dietitian is going to cry when she sees that sione
  notebook/add | okay one [lettuce] | I've put lettuce on your shopping list.
  remark | for looking at
- |
  chat/low | chief of family must speak at funeral cousin did it
  reminders/set | every day [practise speech] with daughter say | At what time?
  continue | after school four | I'll remind you every day at 4.
  correct | not sunday sunday rest | I'll remind you every day except Sunday.
  clock/until | christmas till how many weeks
- |
  facts | big wing <jonah lomu> heavy how | He weighed about 120 kilograms.
  facts | died young he what age | He was 40.
  remark | ran over english man like a doormat
  chat/cannot_news | warriors win weekend
- |
  notebook/self | address say for taxi man | You live at 9 Kauri Street, Mangere.
  wait | hold he's writing | Take your time.
  repeat | again street | 9 Kauri Street, Mangere.
  chat/bye | going church tofa
- |
  facts | {s sorry to bother you} who who p painted the s scream | Edvard Munch painted The Scream.
  remark | that's that's me at a d drive through
  describe | what's the the word for f fear of small spaces | Agoraphobia?
  clue | no the the o opposite like in a lift | Claustrophobia?
  agree | y yeah that one
- |
  reminders/set | m my stand up set's at nine so r remind me at seven to [eat something] | I'll remind you at 7 this evening.
  remark | i get f five minutes so that's about two jokes
  remark | i d died on stage in leeds last week and it was still quicker than the headliner
  reminders/timer | t time this bit n ninety seconds | I've set a timer for 90 seconds.
  reminders/cancel | s stop it i fluffed the start
- |
  chat/cannot_joke | g give me one of yours i'll nick it | I'm not much good at jokes.
  chat/about | do you do you even know wh when something's funny | Not really. I'm a computer program.
  remark | you c could review for the papers
  sums/minus | they p paid [forty] and the train was [s sixty two] so i'm down what
- |
  notebook/keep | n new bit save it [my smart speaker thinks i'm buffering] | I'll remember that.
  correct | ch change speaker to fridge it's funnier | I'll remember that.
  notebook/notes | r read me this week's | My smart fridge thinks I'm buffering.
  remark | you've you've got no t timing
- |
  chat/low | it's all l laughs up there and then i can't ask for my own stop on the bus home
  remark | i'll come and get you next time dev i like the drive
  chat/cannot_order | g get a kebab sent round
- |
  clock/season | leaves down which season | It's autumn.
  describe | leaves pull together long teeth handle | A broom?
  clue | metal fingers grass | A fork?
  found | [rake] ah | Good. The word is rake.
  remark | stepped on it once cartoon nose
  reminders/set | [green bin] out tonight say seven
- |
  notebook/recall | [wife] gone long time shop | Anne is at her sister's until five.
  clock/time | five is soon time now | It's half past three.
  chat/uneasy | house big when she's out ears listening
  help/phone | her ring just hear voice
- |
  describe | animal spikes ball milk no not milk garden night | A badger?
  clue | small small snuffle sleeps winter | A hedgehog?
  agree | hog yes | Good. The word is hedgehog.
  facts | eat what they ... | What would you like to know about hedgehogs?
  continue | what they eat | They eat beetles, worms and caterpillars.
  notebook/add | [cat food] for him put
- |
  notebook/clear | list wipe anne's done it | Shall I clear the whole shopping list?
  agree | wipe yes | I've cleared your shopping list.
  cancel | oh undo not done yet | I've put it back.
  chat/sorry | messing you about sorry
- |
  describe | it's what i did the cows with in the mornings before the machine you sit on it three legs | A chair?
  clue | no back to it and low down | A bench?
  found | [stool] milking stool | Good. The word is stool.
  remark | you put your head in her side and she kept your ear warm
  clock/time | what's it got round to | It's five past five.
  notebook/recall | then i'm late for [the milking] and they'll be bawling
- |
  notebook/add | i'd like the proper top of the milk the [cream] put down and some of the ... | What else shall I put on the shopping list?
  continue | red ones with the pips outside strawberries | I've put strawberries on your shopping list.
  correct | or no the hairy red ones raspberries | I've put raspberries on your shopping list instead.
  remark | it's for when the boy comes he's sixty but he's still the boy
- |
  facts | that vet who wrote the books up in the dales what was he really called | James Herriot's real name was Alf Wight.
  facts | and where was it he had his ... | Had his what?
  continue | his shop his surgery | His surgery was in Thirsk.
  remark | ours was nothing like that he drank
- |
  chat/muddled | i called the doctor a good heifer this morning and i meant it kindly
  chat/ailing | my chest's a bit wheezy with the hay same as it is every june
  help/advice | am i let to have the sneezing tablets along with my others | Please ask your pharmacist about that.
  reminders/set | well jog me to [ask the tablet man] when it's ten tomorrow | I'll remind you tomorrow at 10.
  chat/night | that's me shut up for the night
- |
  describe | game phone no cards alone line them up | Snap?
  clue | one person red black kings | Rummy?
  found | [patience] ha need it | Good. The word is patience.
  remark | came out twice today cheated once
  chat/cannot_joke | joke know any
- |
  reminders/ask | anything me tomorrow or ... | For which day?
  continue | tomorrow yes tomorrow | You have nothing on tomorrow.
  follow | day after | You have nothing on Friday.
  chat/low | nothing nothing nothing diary used to be black
- |
  sums/minus | pension [two twenty] carer [ninety] mine left | 220 minus 90 is 130.
  dispute | not right that | That's the figure I have.
  correct | oh nineteen carer nineteen | 220 minus 19 is 201.
  remark | rich again
- |
  describe | man silent films hat stick funny walk | Buster Keaton?
  clue | moustache tramp ate boot | Charlie Chaplin?
  agree | charlie yes | Good. The name is Charlie Chaplin.
  remark | no words whole world understood
  facts | english was he | Yes, he was born in London.
  chat/bye | nap now cheerio
