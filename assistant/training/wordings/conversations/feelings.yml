# Model-written conversations: stories, sadness, worry and ailments, each beside true calls for help.
all:
- |
  remark | our first house cost eleven hundred pounds and it had a pear tree
  remark | stanley papered the front room upside down and we laughed about it for years
  chat/low | there's nobody left now who remembers that room but me
  chat/low | i still sleep right on the edge so he's got his space
  notebook/add | {anyway this won't do} put [tinned pears] on the list
- |
  chat/uneasy | every creak in this house sets my heart going once it's dark
  clock/time | what time has it got to
  chat/uneasy | i dread these hours before it gets light
  chat/muddled | i wake up and it takes me ages to work out which bedroom i'm in
  remark | that'll be the milk float he's always early
- |
  broadcast | for two thousand pounds which of these rivers flows through budapest
  remark | we went down the danube for our ruby wedding
  broadcast | you've still got your fifty fifty and you can phone a friend
  chat/low | all the friends i could have phoned are in the cemetery
  chat/low | quizzes are no fun with nobody to beat
- |
  chat/cannot_order | {quick} i've lost my bank card can you get it stopped
  chat/uneasy | i feel sick thinking somebody could be spending my pension
  notebook/recall | where did i say i keep the [bank's number]
  remark | oh here's the card it was marking my place in the library book
  chat/muddled | i'm forever doing daft things like that now and it shames me
- |
  chat/low | me nuh have nobody fi cook sunday dinner for again
  chat/low | the big pot just sit up there catching dust
  call/despair | i make up my mind to drink off all the tablets tonight and done
  call/despair | i don't want to wake up tomorrow and i mean to see to it
  help/phone | call my niece marcia for me
- |
  remark | in nineteen sixty two my salary was one hundred and eighty rupees and we saved from that also
  remark | my father in law had the first scooter in the whole colony
  chat/muddled | i was teaching mathematics thirty years and now the milk bill defeats me
  sums/times | what is [thirty two] times [thirty]
  chat/muddled | such a simple thing and my brain has simply refused
- |
  chat/muddled | i kn know what i want to s say and it just jams and i feel such a fool
  chat/low | people have s stopped asking me to things
  chat/uneasy | i've got to r ring the council tomorrow and i'm d dreading it
  reminders/set | remind me at t ten tomorrow to [ring the council]
  remark | funny thing i can s sing anything you like
- |
  call/lost | i came out to post a letter and i don't know any of these houses and i can't get back
  call/lost | i've been walking and walking and i can't find where i live
  call/general | please send somebody to help me
  help/fine | it's all right my neighbour's found me and i'm safe indoors
  chat/muddled | i'm so ashamed forgetting a road i've known all my life
- |
  chat/ailing | me knees are crook again they always are before rain
  remark | we had nine inches in one night back in seventy four
  remark | the chooks sat it out on the roof of the ute
  chat/glad | the tank's full for the first time in two years and i'm stoked
  chat/cannot_weather | is there more rain on the way
- |
  broadcast | you walk out that door sharon and you are never seeing those kids again
  broadcast | somebody call an ambulance he's been shot stay with us vinnie we'll be back after the break
  remark | that's the third wedding they've ruined this year
  chat/low | the telly's the only voice i've heard since sunday
  reminders/had | have i had my [evening tablets]
- |
  chat/low | wife gone chair empty
  chat/muddled | words in here but mouth no stupid stupid
  chat/low | grandson come look at phone go home
  remark | tomatoes good this year eight plants
  chat/glad | first red one today happy
- |
  chat/ailing | i've a bit of a sniffle but sure who hasn't
  remark | my mother swore by onions boiled in milk
  call/unwell | i've come over fierce shivery all of a sudden and i can hardly stand
  call/unwell | i'm after getting sick four times and the room is going round
  help/number | what number do i ring for the ambulance
- |
  remark | gas was twenty nine cents a gallon and they washed your windshield
  chat/low | my son took my car keys and i just sat in the garage a while
  chat/low | everybody's got someplace to be but me
  chat/cannot_order | get me a taxi for two thirty
  chat/uneasy | i get nervous riding with strangers
- |
  reminders/cancel | stop stop stop the timer it's driving me up the wall
  remark | that's the rice pudding out and a lovely skin on it
  chat/low | he always had the skin and now it goes in the bin
  notebook/lacking | that's the last of the [nutmeg]
  remark | that little jar was ninety pence when i bought it
- |
  chat/muddled | a woman came today and called me mum and i couldn't place her
  chat/muddled | i smiled and pretended but i didn't know her from adam
  notebook/recall | who is [lorraine] | Lorraine is your daughter.
  chat/uneasy | i'm frightened one day i won't know any of them
  remark | she brought a very nice fruit loaf
- |
  remark | i got lost in blackpool when i was six and a policeman bought me a cornet
  remark | i tried it again the next year but it didn't work
  chat/glad | our kevin's taking me to see the lights and i'm that excited
  clock/until | how many days till the twentieth of october
  notebook/add | i'll want [travel sweets] on the list
- |
  chat/low | ah've no been ower the door since the funeral
  chat/low | there's days ah dinnae bother opening the curtains
  call/despair | ah've had enough of living and ah'm going to finish it
  call/despair | ah've a rope put by in the shed for when ah'm ready to do away wi mysel
- |
  broadcast | are you over fifty and worried about leaving your loved ones with the cost of a funeral
  broadcast | cover starts from just seven pounds a month and there's a free pen just for enquiring
  remark | i've had four of those pens
  chat/uneasy | it preys on me that there won't be enough to bury me decent
  notebook/keep | make a note that [the policy is in the blue suitcase]
- |
  chat/cannot_advise | the car won't start it only clicks what should i do
  help/phone | ring the garage for me straight away
  remark | she's done ninety four thousand miles on the one clutch
  chat/uneasy | i'm worried sick what the bill will come to
  reminders/cancel | cancel the [chiropodist] reminder
- |
  chat/uneasy | i've tried that back door five times and i still can't settle
  chat/uneasy | i was never scared of the dark while dai was here
  remark | there's the owl down by the chapel again
  chat/ailing | bit of cramp in my calf same as every night
  chat/night | nos da then good night
- |
  remark | my sister's ninety one and still does her own gutters
  remark | there were seven of us and we all had the same red hair
  chat/low | i've crossed out nearly the whole of my address book
  chat/low | i bought twenty christmas cards and only needed three
  notebook/remove | take [christmas cards] off the list
- |
  call/general | i'm stuck in the bath and i can't get out please get someone
  call/unwell | i've gone terribly cold and weak and i think i'm going to faint
  call/general | can anybody hear me i need help
  help/fine | my carer's here and she's got me out i'm fine now
  chat/low | there's no dignity left in any of it
- |
  chat/muddled | this looks like my house but it all feels the wrong way round today
  notebook/self | what's my address
  chat/muddled | i keep getting this place mixed up with the one in leeds
  remark | we had a cellar in leeds with a stone table for the meat
  chat/low | i do ache for that old street
- |
  broadcast | police are growing increasingly concerned for a seventy eight year old man missing from his home in kettering
  broadcast | anyone with information is asked to call one oh one
  chat/uneasy | i can't help thinking that'll be me one day
  chat/cannot_radio | put something else on the wireless
  remark | my cousin made shoes in kettering
- |
  chat/glad | my granddaughter has got the medical seat i am distributing sweets to everyone
  remark | kaju katli is now nine hundred rupees a kilo
  chat/low | her grandfather should have been here to see this day
  chat/low | i told it to his photo what else to do
  reminders/set | at six remind me to [phone ananya]
- |
  remark | i nearly died laughing when the vicar sat on the trifle
  remark | we took three hundred and twelve pounds on the cake stall alone
  chat/ailing | my feet are killing me after all that standing
  chat/glad | it's the best day i've had in ages
  chat/low | it's the coming home to a dark house that spoils it
- |
  notebook/add | {this is urgent} put my [heart tablets] on the list for the chemist
  reminders/had | did i take the [warfarin] last night
  chat/muddled | i can't hold a thing in my head from one minute to the next
  chat/uneasy | i live in fear of getting those pills wrong
  remark | the chemist's girl has a ring through her eyebrow and lovely manners
- |
  chat/low | i keep listening for his truck in the drive
  chat/low | the casseroles stopped coming and so did the people
  remark | he paid six hundred dollars for that truck in sixty eight
  chat/uneasy | i don't know the first thing about the taxes and it scares me to death
  chat/thank | thank you for listening honey
- |
  call/lost | mum's not in her room and the side gate's open and she's got dementia
  call/lost | i've driven all round the block and i can't find her anywhere
  help/number | is it triple zero for the police
  help/fine | they've found her at the servo and she's fine
  chat/uneasy | i'll be lying awake listening for that gate from now on
- |
  chat/muddled | i called the kettle a bicycle in front of the nurse i could have crawled under the mat
  chat/muddled | and i used to set the crossword for the parish magazine
  chat/low | they talk over my head as if i were the sideboard
  remark | the magazine went up to forty pence the year i started
  words | how do you spell [aphasia]
- |
  broadcast | i can't go on like this ken i've nothing left to live for not since you took the shop
  broadcast | if you've been affected by any of the issues in tonight's episode details of support are on our website
  remark | she was in that vet programme before this
  chat/cannot_television | turn over to the snooker
  chat/ailing | my eyes get tired by this time of night
- |
  remark | when we reach england in sixty one i thought every house was a factory with all them chimney
  remark | the passage was seventy five pounds and my uncle sell a cow for it
  chat/low | all who come on that boat with me gone now
  chat/low | i don't think i will see my mother's yard again
  notebook/add | put [plantain] and [saltfish] on the list
- |
  chat/uneasy | the scan's on thursday and i can't think about anything else
  reminders/ask | what time is the [scan]
  chat/uneasy | the doctor went very quiet and i didn't like it one bit
  remark | it's four pounds twenty to park there now
  chat/low | everyone else in that waiting room has somebody with them
- |
  chat/ailing | bit stiff first thing but it wears off
  call/unwell | something's not right i've gone all sweaty and sick and my legs are like water
  call/general | get me a doctor quickly
  call/medical | there's a tight band round my chest and i can't get my breath
- |
  chat/low | i found her shopping list in my coat pocket and had to sit down on the stairs
  remark | she always wrote bananas with three n's
  chat/low | her dressing gown's stopped smelling of her
  call/despair | i want to die i've been working out how
  help/phone | ring my son please
- |
  remark | the bairn's four on friday and she wants a digger
  remark | fifteen pound they wanted for it and it's only plastic
  chat/muddled | i called her by the dog's name twice and i was mortified
  reminders/set | remind us on thursday to [wrap the digger]
  chat/glad | she says i'm her best friend and it's made me week
- |
  broadcast | the met office has issued an amber warning with a danger to life from flying debris
  broadcast | gusts could reach eighty miles an hour along exposed coasts
  chat/uneasy | i hate the wind it makes me feel so jumpy on my own
  notebook/recall | where's the [big torch]
  remark | in eighty seven our greenhouse ended up in the school field
- |
  chat/muddled | i got all dressed for work this morning and then remembered i retired
  chat/muddled | the days have all run into one another and i can't sort them out
  clock/date | what day is it really
  remark | forty one years on the railway and never once late
  chat/low | nobody needs me to be anywhere now
- |
  chat/cannot_devices | quick turn the heating off it's costing a fortune
  chat/uneasy | i watch that meter going round and my stomach knots
  remark | coal was nine shillings a bag when we married
  sums/minus | what's [two hundred and ten] take away [eighty five]
  chat/ailing | my chilblains are back like every winter
- |
  call/lost | l lost don't know this r road can't find home
  call/general | h h help me p please
  help/fine | it's all r right my daughter's here i'm safe
  chat/muddled | i c couldn't even say my own name to the man i felt so small
  chat/uneasy | i'm s scared to go out again now
- |
  remark | we buried the hamster in a teapot with full honours
  remark | the children charged the neighbours two pence to attend
  chat/low | i still step over the place where the dog's basket was
  chat/low | he was the only reason i had for going out
  reminders/cancel | you can stop reminding me about the [dog's tablets]
- |
  broadcast | ask your doctor if it's right for you side effects may include dizziness nausea and shortness of breath
  remark | they're always flying kites in those commercials
  help/advice | can i take tylenol with my blood thinner
  chat/ailing | just my same old arthritis acting up
  notebook/check | is [tylenol] on my list
- |
  chat/uneasy | they've been whispering in the kitchen and i think it's about putting me in a home
  chat/uneasy | i saw a brochure in her handbag and i've not had a minute's peace since
  chat/low | i've turned into a job on somebody's list
  remark | i planted that magnolia the week we moved in
  chat/low | it'll be strangers watching it flower
- |
  remark | i was lost in my book and never heard the clock strike
  remark | it's six hundred pages and i got it for fifty cent in the charity shop
  chat/muddled | i can't keep track of who anybody is in a story any more
  notebook/keep | remember that [the doctor in my book is the brother]
  chat/glad | sure i'm as happy as larry here by the fire
- |
  call/unwell | since morning i am vomiting and not even water is staying down
  call/unwell | now my head is reeling badly and i have high fever
  help/phone | please call my son rajesh
  help/fine | doctor has come and given injection i am all right now
  chat/low | he had to leave his office again because of me
- |
  chat/low | sundays are the longest
  chat/low | i picked up the phone just to check it was working
  remark | we used to get fourteen round this table with the piano stool
  reminders/timer | give me eighteen minutes for the [potato]
  chat/low | one potato it hardly seems worth the gas
- |
  broadcast | and he's gone down in the box he's not getting up that looks a nasty one
  broadcast | two one with six minutes of added time to play
  remark | it was a shilling to stand behind the goal when i started going
  chat/glad | we've won oh that's set me up for the week
  chat/low | i went to ring our kid about it and then i remembered he's dead
- |
  chat/muddled | i keep thinking mother's in the next room and then i get all mixed up about what year it is
  clock/year | what year are we in
  chat/muddled | that can't be right i don't know where all that time's gone from my head
  chat/uneasy | i feel as if something dreadful's going to happen and i can't say what
  remark | mother always had a peppermint in her apron
- |
  chat/cannot_advise | help me out here how do i get red wine off a carpet
  notebook/add | stick [carpet cleaner] on the list right now before i forget
  chat/ailing | my hands have always been a bit shaky
  chat/low | the daughter in law gives me a plastic cup now like a toddler
  remark | it was only a nine dollar shiraz
- |
  chat/low | i'm no use to man nor beast these days
  call/despair | i've been saving my sleeping pills and i've enough now
  call/despair | don't tell the girls but i'm going to end it this weekend
  call/general | i think i need somebody to come now
- |
  remark | i had my appendix out on a troopship in a force nine
  remark | the surgeon was twenty four and greener than i was
  chat/muddled | i can give you my service number but not what i had for lunch and it's humiliating
  reminders/had | have i had [lunch]
  chat/low | i was the only one of our lot at the cenotaph this year
- |
  chat/uneasy | night come bad dream again scared
  chat/uneasy | another stroke maybe always thinking it
  clock/part | morning or night now
  chat/ailing | arm stiff same as always
  remark | bird singing nice
- |
  broadcast | our next caller is maureen from stockport who says she's never felt so lonely go ahead maureen
  chat/low | i know just how she feels i've not had a knock at the door in a fortnight
  broadcast | the lines are open until midday and texts are charged at your standard rate
  remark | i won a tea towel off this programme once
  chat/cannot_volume | turn it up a bit
- |
  remark | the pardner money come to five hundred and that's how we buy the gram
  remark | every saturday night was dancing in we front room
  chat/glad | the church sisters coming friday and my heart full
  notebook/add | add [ginger] and [sorrel] to the shopping
  chat/uneasy | i fretting they will see how i let the house go
- |
  call/lost | i've taken a wrong turn in the car and i've been driving two hours and i've no idea where i am
  call/lost | it's pitch dark and i don't know the way home from here
  help/fine | a trooper stopped and he's leading me home i'm okay
  chat/uneasy | i'm terrified the kids will find out and take my license
  notebook/keep | make a note that [the car is low on gas]
- |
  chat/muddled | i told the same story three times at dinner and saw them all look at each other
  chat/low | i just keep quiet at the table now it's easier for everybody
  remark | it's a good story mind it's the one about the goat on the bus
  remark | the conductor charged it half fare
  reminders/ask | have i anything on tomorrow
- |
  chat/low | she doesn't know me when i visit she thinks i'm the man about the boiler
  chat/low | fifty eight years married and i have to sign a book to see her
  remark | i take her a custard slice they're one pound ten at the baker's
  chat/glad | she held my hand today and i've been smiling ever since
  reminders/set | remind me at one tomorrow to [catch the bus to the home]
- |
  broadcast | breaking news this hour a fire has torn through a warehouse in western sydney
  broadcast | residents are being told to stay indoors and keep their windows shut
  remark | i drove a forklift out that way for eleven years
  chat/uneasy | my grandson lives near there and i won't rest till i hear
  help/phone | give liam a ring for me
- |
  chat/ailing | my tummy's a bit off it never did like cucumber
  reminders/had | did i have my [gaviscon]
  call/unwell | this pain in my stomach's getting worse and worse and i'm doubled over
  call/general | i can't manage i need help now
- |
  remark | i fell for him at a bus stop in nineteen fifty five
  remark | the ring was eight guineas and he paid it off weekly
  chat/low | it would have been our diamond wedding today
  chat/low | not one of them has remembered
  chat/cannot_music | play moon river for me
- |
  chat/muddled | there's an old man in the mirror and i can't get it straight that he's me
  notebook/self | how old am i
  chat/muddled | my head's like a drawer somebody's tipped out
  chat/uneasy | what's going to become of me when it gets worse
  remark | i had lovely black hair you know like a crow
- |
  chat/cannot_order | i need a plumber today the tap won't stop dripping
  remark | the last fella charged eighty euro and ate half a brack
  chat/uneasy | i don't like having strange men in the house it puts me on edge
  chat/low | paddy would have had it fixed in a minute god i miss him
  reminders/set | remind me at nine to [ring the plumber]
- |
  broadcast | help me i've fallen and i can't get up with our pendant help is just one button away
  broadcast | call in the next ten minutes and shipping is free
  remark | my neighbor hangs hers on the bedpost
  chat/uneasy | i do worry i could lie here for days and nobody would know
  chat/ailing | my hip's grumbling some today nothing new
- |
  chat/low | both sons are in america and the flat is so silent
  chat/low | for diwali i lit one lamp and went to bed
  clock/elsewhere | what is the time now in new jersey
  remark | the elder one has a garage bigger than our first house
  chat/muddled | on the video call i mixed up their names and felt very much ashamed
- |
  call/despair | no more want die
  call/despair | tablets all tonight finish me
  help/phone | sister phone sister
  chat/low | crying all day
- |
  remark | i've done forty two jars of marmalade and run out of lids
  chat/glad | i got first prize at the show and i'm tickled pink
  remark | the prize was three pounds and the sugar cost nine
  chat/ailing | my wrist aches a bit from all the stirring
  notebook/add | put [jam jar lids] down
- |
  call/lost | my husband's wandered off in the market and he's got alzheimer's and i can't see him
  call/general | somebody help us please
  help/fine | the security man has him he's not hurt
  chat/low | i'm so worn out with it and nobody asks how i am
  chat/uneasy | what happens to him if i go first that's what keeps me awake
- |
  broadcast | name something you might lose in the garden we asked a hundred people
  broadcast | you said false teeth our survey said
  remark | my dad found his in the rhubarb after two winters
  notebook/recall | where have i put my [hearing aid]
  chat/muddled | i spend half my life hunting for things i've just had in my hand i'm going soft in the head
- |
  chat/uneasy | a man rang about my account and i've been all of a tremble wondering if i said too much
  help/phone | get the bank on the phone this minute
  chat/muddled | he talked so fast and i couldn't follow and i used to be so sharp
  notebook/keep | note down that [the man rang at half past two]
  remark | my mother kept hers in a cocoa tin
- |
  chat/ailing | i've got that tickly cough i get every spring
  remark | the rape's out all over the bottom field
  chat/low | it's hard watching another man plough it
  remark | we milked sixty head and i knew every one by name
  chat/muddled | now i can't get the name of the girl who comes every morning and i feel awful
- |
  call/unwell | me feel bad bad all of a sudden me head a spin and me a cold sweat
  call/unwell | i think my sugar drop i shaking and can't see straight
  call/general | somebody come help me nuh
  help/fine | i drink the juice and my daughter is here i'm all right now
- |
  broadcast | and now on radio four the archers and there's bad news waiting for david at brookfield
  reminders/timer | time [the eggs] for four minutes
  remark | i've been listening since grace died in the fire
  reminders/cancel | all right all right kill the timer
  chat/low | i've done two egg cups again
- |
  remark | we had a caravan at filey for twenty six summers
  remark | ground rent were thirty pound a year and tha got a free calendar
  chat/low | i can't look at t'photos yet it's too soon
  chat/low | it's nobbut me and t'clock now
  reminders/set | remind me on sunday to [wind the clock]
- |
  chat/uneasy | when the sun starts going down i get this awful restless feeling
  chat/muddled | i feel i ought to be somewhere and i can't think where
  reminders/ask | am i meant to be anywhere this evening
  chat/uneasy | i'd feel safer if there was somebody else sleeping in the house
  chat/cannot_devices | put the landing light on
- |
  broadcast | doctor we're losing him charge to two hundred stand clear
  broadcast | next time on casualty a family picnic ends in disaster
  remark | i nursed for thirty years and we never ran about like that
  remark | matron measured our hems with a ruler
  chat/low | i looked after half this town and not one of them calls
- |
  chat/low | i don't get dressed some days who's going to see
  call/despair | i've been standing on the railway bridge trying to get the nerve to jump
  call/despair | i honestly wish i was dead
  help/number | what's the number for the samaritans
- |
  remark | a hot dog and a root beer ran you thirty five cents at the drive in
  remark | we snuck my brother in in the trunk
  chat/glad | he's flying in for my eightieth and i'm over the moon
  chat/uneasy | i'm afraid he'll see how much i've slipped
  clock/until | how long until june ninth
- |
  chat/muddled | i put the teapot in the fridge again whatever is the matter with my brain
  chat/muddled | i hide the mistakes so our julie won't see
  chat/uneasy | i've that memory test on monday and i'm petrified
  reminders/ask | when's the [memory clinic]
  remark | i came top in scripture three years running
- |
  notebook/recall | {oh no oh no} where's my [passport]
  chat/cannot_local | is the road to the airport clear
  remark | the fare to perth was ten pounds when my aunt went
  chat/uneasy | flying always gives me the horrors
  notebook/add | add [aspirin] and [flight socks] to the list
- |
  call/lost | i have got down from the bus in some unknown area and i cannot recall my address
  call/lost | all the lanes are looking the same and i cannot find my way back
  help/phone | kindly call my daughter in law
  help/fine | one auto driver has brought me home i am safe
  chat/low | now they will not allow me even to the temple alone
- |
  chat/ailing | my shingles scar itches when the weather turns
  notebook/lacking | there's no [calamine] left
  remark | we all had chickenpox in the one bed top and tail
  chat/low | i'm the last of the five now
  remark | nora was the wild one she'd a motorbike at sixteen
- |
  broadcast | for just three pounds a month you could make sure no older person spends christmas alone
  broadcast | edith hasn't spoken to anyone in three weeks text friend to donate
  chat/low | i had my christmas dinner on a tray and pulled the cracker with both hands
  remark | we used to get a sugar mouse and a tangerine
  chat/cannot_television | switch that off would you
- |
  chat/muddled | i b block on my own address and they think i've f forgotten it it's so embarrassing
  chat/low | m margaret always did the talking for me and she's g gone
  remark | she could t talk the hind leg off a donkey
  notebook/add | put b [bread] on the list
  chat/glad | i ordered my own c coffee today and i'm really p proud
- |
  remark | i could murder a bacon sandwich
  remark | that hill will be the death of me i said and the postman did laugh
  chat/ailing | i'm a bit puffed but no more than i ever am
  reminders/had | have i had my [inhaler] this morning
  chat/glad | it's a beautiful day and i feel ten years younger
- |
  call/unwell | i feel really crook i've been spewing all night and i can't lift me head
  call/unwell | haven't passed water since yesterday and i'm burning up
  call/general | get someone out here mate quick
  help/fine | the ambos have checked me over and i'm okay
  remark | one of them went to school with me grandson
- |
  chat/low | they cleared his shed on saturday it took them two hours
  chat/low | a whole life and it fitted in one skip
  remark | he had every screw sorted in tobacco tins
  notebook/keep | remember that [his medals are in the bureau]
  chat/low | i kept his cap back i hold it sometimes
- |
  chat/muddled | so many different girls come in and i can't tell one from another
  chat/muddled | everybody seems to know me and i don't know who any of them are
  reminders/ask | who's coming this afternoon
  chat/uneasy | i get frightened when i hear a key in the door and don't know whose it'll be
  remark | the tall one makes a proper cup of tea
- |
  broadcast | the cost of a first class stamp is to rise by thirty pence from april
  remark | it was threepence and there were two deliveries a day
  sums/times | what's [eight] times [one pound sixty five]
  chat/low | nothing comes through my door but pizza leaflets
  broadcast | and now the sport with gavin
- |
  chat/cannot_advise | i've got a flat tire in the driveway who should i call
  reminders/change | move the [hair appointment] to friday
  remark | daddy made all us girls change a tire before we could date
  chat/low | i hate having to beg a ride for every little thing
  chat/ailing | my sciatica's about the same as ever
- |
  chat/uneasy | since the break in next door i sleep in my clothes
  chat/uneasy | i lie there with my eyes wide open imagining all sorts
  call/intruder | someone's forcing the kitchen window right now
  call/general | get the police get anyone
- |
  remark | my grandmother live to a hundred and three and smoke a pipe every evening
  remark | she used to sell mango six for a penny by the roadside
  chat/muddled | these days i does start to talk and the thing just fly out my head
  chat/low | the grandchildren don't have no time for old people
  chat/cannot_local | what's the cricket score
- |
  chat/low | i had a little cry in the cereal aisle
  chat/low | people say it gets easier and it's been six years
  remark | he liked the ones with the monkey on the box at eighty three
  notebook/remove | cross off [coco pops]
  chat/thank | you're good to put up with me
- |
  call/lost | dad went for the paper at eight and it's gone two and he's not come back he gets confused
  call/lost | nobody's seen him and he's out there with no coat and no phone
  help/fine | he's turned up at his old works and he's safe and well
  chat/uneasy | next time we might not be so lucky and i can't stop thinking it
  notebook/add | put [name labels] on the list
- |
  broadcast | your starter for ten which element has the atomic number twenty six
  remark | iron i knew that one
  chat/glad | three right tonight i'm thoroughly pleased with myself
  chat/muddled | i lectured without notes once and now i lose the end of my own sentences
  chat/low | my old colleagues have tactfully stopped writing
- |
  chat/muddled | name daughter name gone ashamed
  chat/muddled | say yes mean no all wrong
  chat/low | friends pub no come now
  remark | darts captain me twelve years
  reminders/had | [tablets] had them me
- |
  remark | we lost the ball in the canal so often we kept a net on the bank
  remark | our billy went in after it and came out with a pram wheel
  chat/ailing | me chest's a bit wheezy like it is every damp morning
  notebook/add | put [cough mixture] on for us la
  remark | it's gone up to five forty a bottle
- |
  chat/low | i feel like a parcel nobody's signed for
  call/despair | i've decided to stop my insulin and let it take me
  call/despair | the family would be better off if i killed myself
  help/phone | will you ring father byrne
- |
  chat/uneasy | the landlord's selling up and i don't know where i'll go
  chat/uneasy | i add it up over and over in the night and it never comes right
  sums/minus | what's [nine hundred] less [six hundred and seventy five]
  remark | it was twelve pounds a week when i took this flat
  chat/low | forty years and all i got was a printed letter
- |
  broadcast | you're not my real mother you never were
  broadcast | put the knife down tracey we can talk about this
  remark | they never just have their tea in this programme
  reminders/timer | set ten minutes for the [fish fingers]
  chat/ailing | i've a crick in my neck from this chair
- |
  remark | at my wedding there were eleven hundred guests and i knew perhaps forty
  remark | gold was ninety rupees for ten grams in those days
  chat/low | since he expired i have not worn a single bright sari
  chat/low | in this house i am like some old furniture
  notebook/add | add [thyroid tablets] and [toor dal] to the list
- |
  chat/ailing | a wee bit of a headache it's just these new glasses
  remark | two hundred and ten pound and they look like ma auld ones
  call/unwell | ah feel awfy no weel it's come on that quick and ah cannae stop shaking
  call/general | get a doctor tae me hen hurry
- |
  chat/muddled | i woke from my nap and made breakfast and it was teatime i feel so silly
  clock/time | what's the right time
  chat/muddled | i can't trust my own head any more
  chat/uneasy | my mother went the same way and that's what terrifies me
  remark | still the toast was nice
- |
  help/phone | i've left my handbag on the bus phone the depot quickly
  chat/uneasy | my keys were in it and my address and i'm beside myself with worry
  reminders/set | remind me at four to [cancel my bank card]
  chat/glad | the driver's handed it in oh i'm so relieved
  remark | there was eleven pounds and a barley sugar in it
- |
  remark | i sang top tenor in the choir for fifty one years
  remark | we went to patagonia in ninety four and they all spoke welsh
  chat/low | i hear them practising from the garden and i go in and shut the door
  chat/muddled | hymns i've known since a boy and the words just aren't there
  chat/cannot_music | put calon lan on for me
- |
  broadcast | a tornado warning remains in effect for the following counties until nine pm
  broadcast | stay with channel five for continuing coverage
  chat/uneasy | storms make me so jittery now that i'm by myself
  remark | we kept the canned peaches in the storm cellar and always came up sticky
  notebook/check | did i put [flashlight batteries] on the list
- |
  call/general | my stairlift's stopped halfway and i'm trapped on it i need someone to come
  call/general | hello help is anyone there help
  help/fine | the warden's got me down and there's no harm done
  chat/uneasy | i've lost my nerve for that contraption
  remark | it cost three thousand two hundred and it plays a tune
- |
  chat/low | my boy would have been sixty today
  chat/low | you're not meant to outlive them
  remark | he weighed nine pounds two and had a full head of hair
  remark | he used to post his crusts behind the radiator
  reminders/set | remind me in the morning to [get flowers for the grave]
- |
  chat/glad | the cataract's done and i can see every leaf it's marvellous
  remark | i'd no idea the bathroom was that colour
  chat/ailing | it's a little gritty but they said it would be
  reminders/set | every four hours remind me to [put my drops in]
  reminders/had | did i do the [drops] at noon
- |
  chat/muddled | they tell me i live here now but it doesn't feel like anywhere i know
  chat/muddled | all these doors are alike and i get in such a muddle
  chat/low | i had a whole house and now i've one shelf
  remark | the lady opposite was a tiller girl
  chat/low | i do so want my own bed and my own things
- |
  broadcast | lot ninety four the carriage clock who'll start me at forty pounds
  broadcast | fifty five sixty are we all done at sixty
  remark | we gave one just like that to the jumble
  chat/low | the children don't want any of my things
  notebook/keep | write down that [the clock is to go to emma]
- |
  chat/low | reckon i've been a bit flat since bev died
  chat/low | i go down the shops just so someone'll say g'day
  call/despair | i've been thinking of taking the rifle down the back paddock and not coming back
  call/despair | i don't trust meself not to top meself tonight
- |
  remark | i fainted at the beatles in sixty three and missed the whole thing
  remark | ten and six that ticket cost me
  chat/ailing | my ears are ringing as usual i've had it for years
  chat/low | i just sit and nod at parties it's like being behind glass
  notebook/lacking | i'm out of [hearing aid batteries]
- |
  chat/uneasy | she said she'd ring when she landed and i'm imagining the worst
  clock/elsewhere | what time is it in toronto
  chat/uneasy | i can't sit still for fretting
  chat/glad | that was her she's there safe oh thank goodness
  remark | they gave her a hot flannel and a tiny cheese
- |
  call/lost | i come out the church and i turn wrong and now i don't know which part i am
  call/lost | night coming down and i can't find my road
  call/general | lord send somebody to help me
  help/fine | pastor find me and carry me home i'm all right
  chat/muddled | big woman like me and can't remember her own gate i feel shame
- |
  broadcast | gold prices touched a fresh high in mumbai today while the sensex shed four hundred points
  broadcast | stay tuned we will be right back after a short break
  remark | my mother's bangles paid for two engineering degrees
  chat/ailing | little acidity is there as usual after the pickle
  reminders/had | have i taken my [sugar tablet] or not
- |
  chat/muddled | i signed the card with my maiden name and didn't notice i could weep with shame
  chat/muddled | it's like walking through fog in my own mind
  chat/low | i'm not the person he married and we both know it
  remark | he's out there now talking to his leeks
  clock/date | what's the date today
- |
  reminders/cancel | shut that alarm off for pity's sake
  reminders/alarm | wake me at half seven instead
  chat/uneasy | i had that dream again where i'm shut in and i'm still shaken
  chat/uneasy | i'm half afraid to go back to sleep
  chat/low | there was always somebody to put an arm across me
- |
  remark | i started at the mill at fifteen on two pounds four shillings
  remark | we all learned to lip read over the looms
  remark | it's flats now and they want a quarter of a million for one
  chat/low | me and edna were the last and she went in march
  chat/low | i keep saving up things to tell her
- |
  call/unwell | my wife's gone a dreadful grey colour and she's very drowsy and not making sense
  call/general | we need an ambulance here
  help/fine | the paramedics are with her and she's going to be all right
  chat/uneasy | i can't bear to think how i'd manage without her
  notebook/add | put a [nightdress] on the list
- |
  broadcast | i'll take world capitals for eight hundred
  broadcast | this city on the tagus was nearly destroyed by an earthquake in seventeen fifty five
  chat/muddled | i used to get every one of these and now my mind's a blank
  facts | what's the capital of portugal
  remark | we had sardines there as long as your shoe
- |
  chat/cannot_advise | the freezer's packed up and everything's thawing what do i do
  remark | there's a leg of lamb in there that cost twenty two pounds
  chat/low | i was saving it for when they visit but they never do
  notebook/add | put [bin bags] on the list sharpish
  chat/uneasy | i don't know how i'll afford another it's worrying me to bits
- |
  chat/ailing | me corns are playing up something chronic
  remark | i walked from bow to trafalgar square on v e night in me sister's shoes
  remark | a sailor give me a banana and i ate the skin
  chat/low | i ain't been further than the bins since easter
  chat/low | i watch them all go by the window and nobody looks up
- |
  chat/muddled | i k keep losing the th thread and people look away
  chat/low | i'd r rather stay in than see them p pity me
  call/despair | i w want to k kill myself
  call/despair | i've g got the pills out in f front of me and i want it over
- |
  remark | the wren's built in my peg bag so i'm drying everything indoors
  chat/glad | five little ones hatched and i'm thrilled to bits
  notebook/add | add [mealworms] to the shopping
  remark | six ninety nine a tub they eat better than i do
  chat/ailing | my hay fever's started right on time
- |
  broadcast | mayday mayday we are taking on water does anybody read me over
  broadcast | you're listening to the afternoon drama part two follows tomorrow
  remark | my uncle was coxswain of the lifeboat for nineteen years
  chat/uneasy | i never rest easy when the boys are out at the fishing
  chat/cannot_weather | what's the wind doing tonight
- |
  chat/muddled | i was asking for tom all morning and they say he died i can't keep it in my head
  chat/low | every time they tell me it's like the first time
  chat/low | i never got to say goodbye to him
  remark | he could whistle through a blade of grass like a curlew
  chat/there | are you still there
- |
  call/lost | outside alone don't know where home where
  call/general | help need help come
  help/fine | home now safe okay
  chat/uneasy | shop tomorrow scared go
  notebook/add | list [milk] put
- |
  remark | we paid eighteen thousand five hundred for this place and thought we'd been robbed
  remark | the kids' heights are all still penciled on the pantry door
  chat/low | the realtor wants to paint over them and it just breaks my heart
  chat/uneasy | i'm scared i won't know a soul at the new place
  reminders/ask | what day are the [movers] coming
- |
  chat/uneasy | i'm all churned up about going under the anaesthetic
  chat/uneasy | suppose i come round and i'm not myself
  help/advice | should i stop my aspirin before the operation
  remark | my friend had hers done at eighty eight and now she line dances
  reminders/set | remind me tonight to [pack my hospital bag]
- |
  broadcast | aching joints stiff knees struggling on the stairs try new flexigel
  broadcast | always read the label available at all good chemists
  chat/ailing | my thumbs are sore with the knitting as ever
  remark | that's thirty one little hats for the baby unit
  chat/glad | the sister sent me a thank you card and i was so touched
- |
  call/unwell | i've come over really queer and everything's going far away
  call/unwell | i feel dreadfully ill i've never felt like this before
  help/phone | fetch mrs hall from next door
  help/fine | she's with me and it's passed off i'm quite all right
- |
  chat/low | the evenings are fierce long since she went
  chat/low | i'd leave the radio on in the kitchen so it sounds like someone's in
  remark | she won a heifer in a raffle the week i met her
  remark | i always said i married her for the heifer
  chat/cannot_radio | put on the local station there
- |
  chat/muddled | i stood at the till and the number had gone with all of them waiting i went scarlet
  chat/cannot_advise | the machine's swallowed my card how do i get it back
  chat/uneasy | i'm dreading showing my face in there again
  remark | it only came to six pounds eighty
  reminders/set | remind me on monday to [go into the bank]
- |
  remark | my grandson is six foot three and still sits on the floor by my chair
  remark | he ate nine rotis yesterday i was counting
  chat/low | after he goes to the hostel who will talk to me
  chat/uneasy | so much tension i am having about his travelling alone
  chat/cannot_local | is the pune train running on time
- |
  broadcast | an inquest has heard how a pensioner lay undiscovered in her flat for two months
  chat/uneasy | that sort of thing goes right through me living alone
  chat/low | i don't suppose i'd be missed till the rent was due
  broadcast | and finally the duck who thinks he's a sheepdog
  remark | well look at him go
- |
  chat/low | i've laid awake thinking of all the things i should have said to her
  chat/low | we fell out over a sideboard and now it's too late
  call/despair | i don't deserve to be alive and i'm going to put a stop to it
  call/general | please get somebody round here before it's too late
- |
  remark | i shore two hundred and four in a day once out past longreach
  remark | the cook was the worst in queensland and proud of it
  chat/ailing | back's been dodgy ever since but you get used to it
  notebook/add | chuck some [panadol] on the list
  chat/muddled | the old memory's like a busted bucket these days
- |
  chat/muddled | i can't work out if that was my son or my brother who came
  notebook/recall | who's [martin]
  chat/muddled | the faces and the names have come unstuck from each other
  chat/uneasy | i'm scared i said something wrong and he won't come back
  remark | he's mended the gate anyhow
- |
  chat/cannot_devices | the smoke alarm's chirping for a new battery can you shut it up
  notebook/add | put a [nine volt battery] on the list it's urgent
  chat/low | i can't even change a battery for myself now
  remark | i wired half the houses on this estate
  reminders/set | remind me when it's five o'clock to [ask gary to bring his ladder]
- |
  broadcast | two little ducks twenty two all the fours forty four
  broadcast | tonight's jackpot stands at an estimated eleven million pounds
  remark | i've had the same six numbers since it started and won thirty quid
  chat/glad | our maxine's expecting and i'm going to be a great nana
  notebook/add | put [white wool] on the list
- |
  remark | my first wage was thirty shillings and mam gave me two back
  remark | i spent it on a lipstick and hid it in the coal house
  chat/low | it's daft at eighty six but i want my mam today
  chat/low | nobody's given me a hug since i can't think when
  reminders/timer | three minutes for the [tea] please
- |
  chat/uneasy | my mind starts racing the second the lamp goes off
  chat/uneasy | i'm afraid of dying in my sleep so i sit up
  clock/time | how late is it
  remark | there goes the two fifteen freight
  chat/low | the whole world's asleep next to somebody
- |
  broadcast | he's not breathing oh god phil what have you done
  broadcast | emmerdale sponsored by the people who care about your carpets
  remark | that lad's been killed off twice to my knowledge
  reminders/had | did i take my [statin]
  chat/muddled | i hate having to ask a machine what i've done
- |
  call/lost | i followed the dog into the woods and i can't find the path and the light's going
  call/lost | i'm lost i'm properly lost and i don't know what to do
  help/fine | a man with a spaniel's walked me to the road i'm fine
  chat/uneasy | it's shaken my confidence and i'm nervous of every walk now
  remark | the dog had a marvellous time
- |
  remark | we used to take the tram to the maidan for two annas
  remark | my uncle once shook hands with nehru and did not wash till evening
  chat/low | all my walking group has gone one by one
  chat/low | i sit on our bench alone and come back
  chat/ailing | knees are paining as always in winter
- |
  chat/cannot_order | hurry and order me a cab i'm late for the dentist
  notebook/recall | where did i leave my [house keys]
  chat/muddled | i get so flustered and then nothing will stay in my head at all
  remark | that crown cost more than my first buick
  reminders/cancel | drop the [dentist] reminder
- |
  chat/low | i've watered his geraniums every day and they're dying anyway
  chat/low | there's no pleasure in anything without him
  call/despair | i'm going to take all his morphine and lie down on his side of the bed
  call/despair | i don't want to live any longer
  help/phone | get my daughter on the phone
- |
  chat/ailing | me pressure tablets does make me ankles swell a little always so
  remark | my mother had a bush tea for every complaint
  chat/glad | me son send ticket for carnival and i so happy
  remark | i play mas in fifty eight as a sailor with a tin of talcum
  clock/until | how long till february
- |
  broadcast | the chancellor has confirmed the state pension will rise by four point one per cent
  broadcast | charities warn thousands will still have to choose between heating and eating
  chat/uneasy | i'm frightened to put the fire on for what it'll cost
  remark | we had ice inside the windows as kids and drew faces in it
  notebook/add | put a [hot water bottle] on the list
- |
  chat/muddled | i went to say thank you and out came tuesday i was so embarrassed
  chat/muddled | folk must think i'm simple
  chat/low | they finish my sentences and it's never what i meant
  remark | i was an auctioneer for thirty five years
  chat/glad | the speech lady says i'm coming on and that's cheered me no end
- |
  call/unwell | i'm running a fever of a hundred and three and i can't stop shivering
  call/unwell | i'm too weak to get to the bathroom and it's getting worse
  call/general | i need help please send someone
  help/fine | my neighbor took me to urgent care and i'm doing fine
  remark | they had a fish tank the size of a sofa
- |
  remark | the bishop came to confirm us and his hat blew into the lough
  remark | i made four and six that day off the aunts
  chat/low | there's not a light in any house on this road now but mine
  chat/uneasy | i do be nervous when a car slows at the gate at night
  reminders/set | remind me at ten to [bolt the door]
- |
  chat/muddled | i thought i was at my auntie's just then it's all got jumbled
  notebook/self | where do i live
  chat/muddled | nothing stays where i put it in my mind
  chat/uneasy | i don't like this feeling i'm all on edge
  remark | auntie had a parrot that did the coalman
- |
  broadcast | bakers you have five minutes left five minutes
  broadcast | oh no it's collapsed it's a total disaster i could cry
  remark | she opened the oven too soon
  remark | i made my own wedding cake three tiers and eighteen eggs
  chat/low | there's no one to bake for so the tins have gone rusty
- |
  chat/cannot_advise | i've locked my keys in the car outside the house how do i get them out
  notebook/recall | where's the [spare car key]
  chat/muddled | that's twice this month i'm losing my marbles
  remark | you could open the old holden with a lolly stick
  chat/ailing | got a touch of sunburn on me ears
- |
  chat/low | husband dead two year still cry
  chat/low | nobody wait for my words
  remark | garden robin comes every day
  chat/uneasy | phone rings panic
  chat/glad | said whole name today pleased
- |
  call/lost | my wife's got out in the night and she's in her nightie and i can't find her
  call/general | help me oh help me somebody
  help/fine | she was in next door's porch she's safe and warm now
  chat/uneasy | i daren't close my eyes in case she goes again
  chat/low | i miss her and she's sitting right there
- |
  remark | i thought i'd die of embarrassment when my drawers fell down at the palais
  remark | i stepped out of them and kept dancing
  chat/ailing | my bunion's giving me what for today
  notebook/add | put [corn plasters] and [paracetamol] on the list
  reminders/ask | when's the [foot woman] due
- |
  broadcast | this is a test of the emergency alert system this is only a test
  broadcast | we now return to the price is right
  remark | that washer's no more than seven hundred dollars
  chat/low | harold and i used to bet a nickel on the showcase
  chat/low | i catch myself turning to his chair to say something
- |
  chat/uneasy | the biopsy results come friday and my insides are in knots
  chat/uneasy | i haven't told the children and it's weighing on me
  reminders/set | remind me friday at eleven to [ring for my results]
  remark | the sweet peas have reached the top of the canes
  chat/low | i'd give anything for someone to sit with
- |
  chat/muddled | i am forgetting the slokas i have said daily since childhood
  chat/muddled | in front of guests i could not recall my own son in law's name so shameful
  call/despair | i have decided to end my life before it becomes worse
  call/despair | i have kept the poison ready in the cupboard for myself
- |
  remark | a fish supper was one and nine and ye got scraps for nothing
  remark | we went doon the watter every fair fortnight
  chat/glad | the wean's got intae university and ah'm fair chuffed
  chat/low | it's a lang day when naebody chaps the door
  notebook/lacking | there's nae [teabags] left
- |
  reminders/cancel | {quick quick} turn that timer off the baby's asleep
  remark | she's eleven weeks and she's got my chin poor mite
  chat/uneasy | i'm so nervous of dropping her with these hands
  chat/low | they don't trust me to mind her on my own
  reminders/set | remind me at three to [warm the bottle]
- |
  broadcast | a man in his eighties has been taken to hospital after a collision on the a thirty eight
  broadcast | expect delays of up to forty minutes northbound
  remark | i remember when that was all orchards
  chat/cannot_local | are the buses still running
  chat/ailing | bit of indigestion from that pasty i always get it
- |
  chat/ailing | i'm a little tired today nothing special
  call/unwell | i've suddenly gone so dizzy i daren't let go of the table
  call/unwell | i keep being sick and there's two of everything
  call/general | come quickly somebody please
  help/number | what do i ring
- |
  chat/low | her library book's still on the arm of the chair with the ticket in
  chat/low | a letter came for her today and it undid me
  remark | she read three a week and always the last page first
  notebook/keep | make a note that [the library book is due on the twelfth]
  chat/uneasy | all these forms frighten me she did all that
- |
  remark | i drive the number twelve bus twenty eight years and never scratch it
  remark | they give me a clock and two hundred pound
  chat/muddled | now i can't even follow the timetable it make me feel foolish
  chat/low | the domino club close down and i don't see a soul
  chat/cannot_music | play some jim reeves
- |
  chat/uneasy | the coats on the door look like a man when i wake and it scares me every time
  chat/uneasy | i know it's silly but i'm frightened to go along the passage
  chat/cannot_devices | switch all the lights on
  clock/part | is it nearly morning
  remark | i can hear the first blackbird
- |
  broadcast | have you or a loved one been diagnosed with mesothelioma you may be entitled to compensation
  broadcast | don't wait call now operators are standing by
  remark | that lawyer's had the same necktie since nineteen ninety
  notebook/check | is my [blood pressure medicine] on the list
  notebook/add | add [insulin needles] i need them right away
- |
  call/lost | i've gone for a walk and ended up by some factory and i haven't a clue how to get home
  call/lost | i can't remember where i live and i'm out in the rain
  help/fine | a young lass has rung our peter and he's got me i'm all right
  chat/muddled | i felt a proper old fool stood there not knowing my own street
- |
  remark | i p played the c cornet in the colliery band
  remark | we came s second at belle vue in sixty six
  chat/low | i n never made the speech at my d daughter's wedding and it still hurts
  chat/uneasy | i go c cold when the doorbell rings in case i have to t talk
  reminders/had | d did i have my [w white tablet]
- |
  chat/glad | i slept right through and i feel wonderful
  remark | the man's coming to do the hedge for twenty five pounds
  sums/minus | what's the change from [forty] if it's [twenty five]
  chat/muddled | i can't make sense of coins any more i just hold out my purse like a child
  chat/uneasy | i worry people are diddling me and i'd never know
- |
  chat/low | i was put at the end table with the coats
  chat/low | they had the christening and i only heard after
  call/despair | nobody would care if i was dead so i'm going to do it tonight
  call/despair | i've left a goodbye note on the table i mean to be dead by morning
- |
  broadcast | the lioness has not eaten for nine days and her cubs are growing weak
  broadcast | separated from the herd the calf is lost and calls for its mother
  remark | we saw elephants at chester zoo and one took my hat
  chat/cannot_television | find me something more cheerful
  chat/ailing | my foot's gone to sleep from sitting on it
- |
  remark | the snow was up to the bedroom sills in forty seven
  remark | father dug a tunnel to the privy and we thought it was grand
  chat/uneasy | i'm terrified of slipping when it's icy like this
  chat/low | nine days indoors and i've started talking to the toaster
  notebook/add | put [salt for the path] on the list
- |
  call/unwell | my husband is shivering badly and he is not recognising us since one hour
  call/general | please send help immediately
  help/fine | they have admitted him and he is stable now no need to worry
  chat/low | first night in fifty years i am without him and the house is eating me
  reminders/alarm | set an alarm for five thirty
- |
  chat/muddled | i laid the table for the children and they're all grown and gone i got confused
  chat/muddled | i don't always know what's now and what's then
  remark | they used to fight over the blue plate
  notebook/recall | where does [helen] live now
  chat/low | it's such a long way away and i do pine for her
- |
  chat/cannot_advise | my check engine light just came on is it okay to drive
  help/phone | call triple a for me
  remark | my nephew sold me that car for a dollar
  chat/uneasy | i get so anxious on the highway anymore
  reminders/set | remind me tomorrow at eight to [call the mechanic]
- |
  broadcast | the death has occurred of mary kate brennan peacefully at her residence
  broadcast | removal on thursday evening to saint brigid's church house private please
  chat/low | that's the last girl from my class gone
  remark | she could walk on her hands the length of the yard
  notebook/add | put a [mass card] on the list
- |
  remark | i had a heart attack in ninety eight and i've been fit as a flea since
  remark | the man in the next bed sold me a greenhouse
  chat/ailing | just a twinge in my elbow from the pruning
  chat/glad | i got my first cucumber today and i'm pleased as punch
  reminders/set | at seven remind me to [shut the greenhouse]
- |
  call/general | i'm wedged between the bed and the wall and i need someone
  call/general | nurse nurse anybody help
  help/fine | they've come and sorted me out i'm not hurt
  chat/low | i hate being hauled about like a sack
  chat/uneasy | i'm scared they'll say i can't stay here by myself
- |
  chat/low | the kids mean well but it's ten minutes and they're looking at their watches
  chat/low | i had a birthday cake for one from coles
  remark | four dollars fifty and not bad either
  chat/muddled | i had to work out me own age on a bit of paper how pathetic is that
  chat/cannot_joke | tell us a joke then
- |
  broadcast | saasu maa i swear i did not take the necklace please do not throw me out of this house
  broadcast | this programme is brought to you by new improved sparkle detergent
  remark | six hundred episodes and that girl is still crying
  reminders/timer | put a timer of twelve minutes for the [rice]
  chat/ailing | slight cold is there because of the weather change
- |
  chat/uneasy | what if i leave the gas on one day and hurt somebody
  chat/muddled | i've notes all over the house and i can't remember writing them
  chat/low | i can feel myself going a bit at a time and it's so sad
  reminders/set | every night at nine remind me to [check the cooker]
  remark | that cooker's older than my youngest
- |
  remark | we got lost on honeymoon and ended up in a pig farm near ludlow
  remark | bed and breakfast was seventeen and six with as much bacon as you liked
  chat/low | i can't remember his voice any more and it breaks me up
  chat/low | i wear his cardigan about the house
  chat/night | i'll go up now good night
- |
  call/despair | i tired of this life and i going in the sea and not coming out
  call/despair | i want to dead and i know how i going do it
  help/phone | ring sister joyce for me
  chat/low | my heart so heavy since the boy gone
- |
  broadcast | the chaser has caught you and for you the game is over
  broadcast | for a chance to win fifty thousand pounds just answer this simple question
  remark | he should have taken the lower offer
  chat/cannot_order | send off for my repeat prescription it's urgent
  notebook/lacking | i've run right out of [eye drops]
- |
  chat/muddled | read page nothing stays
  chat/muddled | was teacher now can't spell cat shame
  chat/uneasy | wife late worried worried
  clock/time | time now what
  chat/glad | wife home lovely happy now
- |
  remark | grandpa traded a mule for that fiddle in nineteen and twelve
  remark | we'd have thirty people on the porch of a saturday night
  chat/low | that porch is awful quiet now
  chat/ailing | my rheumatism's talking to me this morning
  chat/cannot_weather | is it fixing to rain
- |
  call/unwell | i've been on the toilet all night and now i'm so faint i can't stand up
  call/unwell | my leg's gone hot and red and i feel really poorly in myself
  help/phone | ring the doctor's for me
  help/fine | the nurse has been and i'm much better now
  notebook/add | add [antibiotics] to the chemist list
- |
  chat/uneasy | those lads hang about by the shops and i'm too nervous to go past
  chat/low | i used to know every family in this street and now i'm a stranger
  remark | we had trestle tables right down the middle for the jubilee
  remark | i made two hundred sausage rolls
  chat/cannot_order | can you get my shopping delivered
- |
  broadcast | if you think someone is having a stroke act fast face arms speech time
  remark | i've got that on a fridge magnet
  chat/uneasy | every little twinge i think here comes another one and i panic
  chat/low | i grieve for the man i was before it
  reminders/had | have i taken the [clopidogrel] today
- |
  chat/muddled | i rang our carol four times about the same thing she says and i don't recall once
  chat/low | i could hear her sigh when she picked up
  chat/low | i don't like to be a nuisance so i've stopped ringing
  remark | she's deputy head now with nine hundred children
  notebook/keep | note that [carol is coming on the fifth]
- |
  remark | the allotment's thirty two pounds a year including water
  remark | old sid's ninety four and he's just planted asparagus
  chat/glad | they've made me life president and i'm ever so proud
  chat/ailing | my back's a bit stiff from the digging
  notebook/add | put [slug pellets] and [twine] on
- |
  call/lost | i'm in some car park and i don't know what town this is or how i got here
  call/general | can someone please come and help me
  help/fine | my son's come for me and i'm home safe
  chat/muddled | there's a whole afternoon i can't account for and i'm so ashamed
  chat/uneasy | i'm dreading what the doctor will say
- |
  chat/low | the vet was very kind but i came home with just the collar
  chat/low | i keep leaving the door ajar for her
  remark | nineteen she was and she never caught a thing
  notebook/remove | take the [cat food] off
  chat/uneasy | every noise makes me jump with her not here
- |
  remark | our telly had a nine inch screen and twenty neighbours round it
  remark | dad charged them a lump of coal each
  chat/low | i've six empty chairs and i dust them every week
  chat/uneasy | i dread the clocks going back
  clock/until | how long is it till christmas
- |
  broadcast | i'm leaving you frank and i'm taking the dog
  broadcast | help somebody help he's locked me in the cellar cried lady margaret
  remark | it'll be the butler's brother you watch
  chat/muddled | i can't follow a plot these days it all slides off me
  reminders/cancel | cancel the [nine o'clock film] reminder
- |
  chat/low | i eat standing at the counter so i don't have to see her place
  chat/low | the grief group was all women and i just felt lonelier
  call/despair | i've loaded the gun and i'm thinking of using it on myself
  help/phone | call my brother dale
- |
  chat/cannot_advise | my purse has gone missing how do i stop my cards
  notebook/recall | where do i usually put my [purse]
  remark | it was in the bread bin with forty pounds in it
  chat/muddled | and i'd gone and blamed the cleaner i'm so ashamed of this head of mine
  chat/uneasy | i'm worried she'll give her notice
- |
  remark | in our village the postman read out the letters and added his own comments
  remark | one cinema ticket was twelve annas balcony
  chat/glad | today my old student came to see me and i am so happy
  remark | he is a high court judge and still afraid of me
  chat/ailing | throat is a bit rough from so much talking
- |
  call/unwell | i feel shocking all of a sudden i'm pouring with sweat and i want to be sick
  call/general | fetch help love quick as you can
  help/fine | doctor's seen me and it's nowt serious
  chat/uneasy | it's put the wind up me though
  reminders/set | remind me at eight to [take the new tablet]
- |
  chat/muddled | i keep looking for the stairs and they tell me it's a bungalow
  chat/muddled | i'm all at sea today i can't get my bearings in my own kitchen
  chat/uneasy | i get panicky when she goes out of the room
  notebook/recall | where's [jean] gone
  remark | that's her knitting on the stool
- |
  broadcast | sale must end monday sofas from three nine nine with nothing to pay for a year
  remark | that sale's been ending since i retired
  broadcast | coming up after the break the woman who woke up speaking french
  chat/cannot_volume | quick turn it down the phone's going
  chat/low | wrong number and i tried to keep him talking that's how lonely i am
- |
  remark | we picked hops every september and slept on straw
  remark | five bushels to the shilling and hands black as your hat
  chat/low | i'm the only one in that photo still breathing
  chat/ailing | me fingers are stiff as pegs of a morning
  notebook/add | stick [cod liver oil] on the list
- |
  call/lost | granny not in the house and the gate wide open and she don't know her way
  call/lost | we search the whole road and we can't find her
  help/fine | she by the shop with miss ivy she safe
  chat/uneasy | my nerves can't take much more of this worrying
- |
  chat/low | i d didn't go to the r reunion i couldn't face it and now i'm sad
  chat/muddled | the girl h hung up on me she thought i was d drunk and i felt so ashamed
  chat/uneasy | i rehearse it all n night and get myself in a s state
  remark | my d dad had it too and he was a b bookie
  words | how do you spell [prescription]
- |
  chat/glad | the footy's back and i'm happy as a pig in mud
  broadcast | he's copped a shocking knock there and the trainers are running out
  broadcast | eleven points the margin at three quarter time
  remark | a pie at the ground's seven bucks now
  chat/low | forty years i went with col and his seat's been sold
- |
  chat/uneasy | the boiler man's coming and i've been awake since four fretting
  reminders/ask | what time's the [boiler man]
  chat/muddled | they explain things and i nod and none of it goes in
  remark | we had a back boiler that sang like a kettle
  notebook/keep | remember [the service was ninety five pounds]
- |
  chat/low | i'm only in the way wherever i sit
  call/despair | i keep thinking about stepping in front of a lorry and today i nearly did
  call/despair | i can't stand being alive another day
  call/general | i need someone here with me right now please help
- |
  remark | my brother went to boston with eleven pounds and a ham
  remark | he came home in seventy nine with white shoes
  chat/low | i watched his funeral on a wee screen at the kitchen table on my own
  chat/muddled | the irish i had as a child is coming and the english is going and i'm all astray
  clock/date | what day of the week have we
- |
  broadcast | temperatures will fall to minus eight tonight so do check on elderly neighbours
  chat/low | nobody's ever checked on this one
  chat/cannot_devices | put the heating up now please
  chat/ailing | my nose always runs in this weather
  remark | i've two vests on and a tea cosy handy
- |
  notebook/add | {it's an emergency} we need [birthday candles] on the list
  remark | he's ninety tomorrow so i'll just do the nine
  chat/glad | all the family's coming and i can't wait
  chat/uneasy | i'm anxious he won't know who they are
  reminders/set | remind me at noon to [ice the cake]
- |
  call/unwell | bad sick hot shaking worse
  call/general | doctor quick need come
  help/fine | nurse here fine now
  chat/low | tired of hospitals sad
  remark | nurse from cork funny
- |
  remark | i was a switchboard girl at a dollar ten an hour
  remark | i knew who was courting before their mothers did
  chat/muddled | i had four hundred numbers by heart and now i can't hold onto my own
  notebook/self | what's my phone number
  chat/low | not that it ever rings
- |
  chat/uneasy | i feel all fluttery and afraid and there's no reason for it
  chat/uneasy | it's always worst about three in the morning the fear
  chat/cannot_radio | put the shipping forecast on
  broadcast | viking north utsire southwesterly five to seven occasionally gale eight
  remark | i've always liked the sound of dogger
- |
  remark | i've lost half a stone and had to take my skirt in
  remark | the slimming club's six pounds a week to be told off
  chat/ailing | i'm a bit bunged up as i usually am on those iron pills
  notebook/add | put [prunes] and [senna] on the list
  reminders/had | did i have my [iron tablet] with breakfast
- |
  call/lost | ah'm oot on the moor road and ah dinnae ken which way's hame
  call/lost | the fog's doon and ah'm lost awthegither
  help/fine | the postie's picked me up ah'm fine
  chat/muddled | ah'm black affronted ah've walked that road since ah was five
- |
  broadcast | and the next item is this stunning tanzanite ring only fourteen left
  broadcast | hurry hurry the phone lines are going mad
  remark | mine came out of woolworths and it's lasted sixty years
  chat/low | i wear his on a chain and i hold it when i cry
  chat/low | i never know what to put now it says widow on the forms it hurts every time
- |
  chat/muddled | yesterday i put salt in the tea for everybody and they all laughed i wanted to hide
  chat/low | they have taken the kitchen from me and now my hands are empty all day
  remark | my lime pickle used to go to three countries
  chat/uneasy | i am fearing they will send me to some old age home
  reminders/ask | when is my [doctor's appointment]
- |
  chat/cannot_local | the power's off is it the whole street
  remark | i've a drawer full of candles from the three day week
  chat/uneasy | i don't like sitting in the dark it gives me the creeps
  chat/glad | oh it's back on hooray
  reminders/alarm | set my alarm for seven
- |
  chat/low | what's it all been for i ask myself when i look at the empty house
  call/despair | i've looked up how many of these it takes to kill you and i've got that many
  call/despair | i'm going to shut the garage and leave the engine running till i'm gone
  help/number | give me the number for the crisis line
- |
  remark | i rode a vespa to brighton with a girl called pam on the back
  remark | it had fourteen mirrors and no brakes to speak of
  chat/low | they've delivered the wheelchair and i can't bring myself to look at it
  chat/ailing | my shoulder's clicking like it always does
  facts | how far is brighton from london
- |
  broadcast | rescue teams are still searching for survivors trapped beneath the rubble
  broadcast | some viewers may find the following images distressing
  chat/uneasy | the news frightens me so much i don't know what the world's coming to
  chat/cannot_television | turn it off quick
  remark | the nasturtiums have come up all by themselves
- |
  chat/muddled | i called my grandson by my dead husband's name and he looked so upset i felt terrible
  chat/muddled | the generations get all shuffled up on me
  notebook/recall | what's my [grandson] called
  remark | he's twenty two and he does something with windmills
  chat/glad | he's bringing his young lady on sunday and i'm delighted
- |
  call/general | i can't get out of this chair and i've been here since last night i need help
  call/unwell | i've had nothing to drink and i'm feeling very faint and ill
  help/fine | my home help's arrived and i'm all right
  chat/low | i never thought i'd end up so helpless
- |
  remark | we used to catch crayfish in the river and roast breadfruit right there
  remark | school fee was one shilling and teacher had a strap name doctor
  chat/low | this cold country never feel like home since she pass
  chat/uneasy | every brown envelope make my heart jump with fright
  chat/cannot_see | what this letter say
- |
  reminders/cancel | enough enough stop that beeping
  reminders/had | wait have i had the [blue inhaler] or not
  chat/muddled | five minutes ago and it's wiped clean it's maddening
  chat/ailing | bit of a dry mouth from the tablets as usual
  remark | i've got eleven sorts i rattle when i walk
- |
  broadcast | i'd like a consonant please rachel and a vowel
  broadcast | your target is six hundred and twelve and your time starts now
  remark | i got a seven yesterday with trowels
  chat/muddled | the letters just swim about now and i was the clever one of the family
  chat/low | we did it together every afternoon and it isn't the same
- |
  remark | the grandkids set the trampoline on fire once with a magnifying glass
  remark | they're both dentists now
  chat/low | they've all moved interstate and i get a text at easter
  chat/uneasy | bushfire season gets me that worried i can't eat
  notebook/add | add [bottled water] to the list
- |
  call/lost | i got off the subway at the wrong stop and i can't remember my address and i'm scared
  call/general | please i need somebody to help me
  help/fine | an officer brought me to my door i'm fine
  chat/low | i guess that's the end of my trips to the museum
  remark | the token was fifteen cents when i started riding
- |
  chat/low | my sister hasn't spoken to me for eleven years and it still aches
  chat/low | i write her a card every year and don't post it
  remark | we shared a bed till i was nineteen and she had feet like ice
  notebook/recall | when's [dorothy's birthday]
  chat/uneasy | i'm afraid one of us will go before it's mended
- |
  chat/ailing | touch of gout in the toe my own fault
  remark | it was a very decent port the seventy seven
  remark | i paid four pounds a bottle and it now fetches ninety
  chat/low | there's no one left worth opening it for
  chat/muddled | i introduced myself twice to the same chap most humiliating
- |
  broadcast | mummy i'm scared there's someone in the house
  broadcast | protect what matters most with a monitored alarm from nineteen pounds a month
  chat/uneasy | those adverts get me all nervy before bed
  reminders/had | did i [lock the back door]
  remark | we never had a key to the house when i was small
- |
  call/unwell | i've a raging temperature and a terrible pain in my side and i can't keep still
  call/unwell | i'm getting worse by the minute i feel awful
  help/phone | phone our bernadette
  help/fine | she's here now and the doctor says i'll be grand
- |
  remark | dog walk park ducks nice
  chat/muddled | man said hello me nothing came out embarrassed
  chat/low | miss talking miss jokes
  call/despair | enough want end life
  help/phone | son get son
- |
  remark | my mother took in washing at ninepence a basket
  remark | she could fold a sheet on her own like a conjuror
  chat/low | i still wash his pillowcase though nobody's slept on it
  chat/low | the line looks so bare with only my bits on it
  reminders/set | remind me in an hour to [fetch the washing in]
  chat/ailing | my arms ache a bit from the pegging
- |
  broadcast | all rise the court is now in session
  broadcast | you owe her eleven hundred dollars sir judgment for the plaintiff
  remark | i was on a jury once about a stolen canoe
  chat/muddled | i can recall that whole trial and not who came by yesterday and it shames me
  notebook/recall | who [visited] yesterday
  chat/uneasy | i'm scared of how fast it's going
- |
  chat/low | i've nothing to get up for now the shop's gone
  chat/low | one day's just like the next and all of them grey
  call/despair | i've picked the day i'm going to take my own life
  call/despair | i've paid the bills and found a home for the cat so i can die this week
  help/phone | would you ring my nephew
- |
  chat/cannot_advise | i've dropped my phone in the sink how do i dry it out
  chat/uneasy | all the photos of ron are on it and i'm frantic they'll be gone
  chat/glad | it's lit up again oh i could dance
  remark | there's two thousand pictures and half are my thumb
  notebook/add | put [rice] on the list
  reminders/set | remind me on saturday to [get the photos printed]
- |
  remark | the monsoon of sixty one we went to office by boat
  remark | my boss still marked me late
  chat/ailing | joints are little stiff in this dampness
  chat/low | she used to make pakoras when it rained and now i only watch the window
  chat/uneasy | at night i get such ghabrahat lying alone
  reminders/had | did i take the [night tablet]
- |
  call/lost | i went out the back of the hospital and i'm on a big road and i can't find my way anywhere
  call/lost | i don't know where i am and there's nobody to ask
  call/general | oh please send help
  help/fine | a porter's found me and i'm safe inside
  chat/muddled | signs don't mean anything to me any more i feel so stupid
- |
  broadcast | and they're off in the three fifteen at haydock
  broadcast | there's a faller at the second the jockey's down but he's on his feet
  remark | i had fifty pence each way on that
  remark | my gran won eighty pounds on foinavon and bought a fridge
  chat/glad | mine's come in at twelve to one i'm made up
  sums/times | what's [twelve] times [two pounds]
- |
  chat/uneasy | there's a new carer tomorrow and i'm dreading being washed by a stranger
  chat/low | i'd just got fond of the last one and they moved her
  remark | she came from kerala and called me uncle
  chat/muddled | i'll never learn another name they just drop straight through
  notebook/keep | remember that [the new carer is called blessing]
  reminders/alarm | wake me at quarter to seven
- |
  remark | we drove across the nullarbor in sixty nine with three kids and a budgie
  remark | water was twenty cents a gallon and petrol not much more
  chat/low | sold the van last week and i bawled like a kid
  chat/low | we had all those trips planned and she never got one
  chat/cannot_music | play a bit of slim dusty
- |
  chat/ailing | i've a mouth ulcer from my plate rubbing
  notebook/add | put [bonjela] on the list soon as you can
  call/unwell | i've come over all hot and strange and i think i'm going to pass out
  call/general | i need an ambulance
  help/fine | they've checked me and it was only the heat i'm fine
- |
  chat/muddled | i got up to go and collect the children from school and they're in their fifties
  chat/muddled | it all seemed so real and now i don't know what to believe of myself
  chat/uneasy | am i going mad that's what frightens me
  remark | i used to take them a jam sandwich at the gate
  chat/low | those were my happy days and they're not coming back
  clock/time | what time is it dear
- |
  broadcast | tired of getting up three times a night thousands of men have found relief
  broadcast | results may vary this product is not intended to treat any disease
  chat/ailing | i was up twice myself but that's normal for me
  remark | thirty nine ninety five for pumpkin seeds
  notebook/read | read me my shopping list
- |
  remark | my father was a fisherman and he never learn to swim
  remark | he say the sea respect a man who don't plan to fall in
  chat/low | i couldn't reach home to bury him and it hurt me still
  chat/muddled | i mixing up who dead and who living and it embarrass me
  chat/uneasy | when night come i does feel frighten in this flat
  chat/cannot_radio | put on the gospel station
- |
  help/phone | the car's broken down on the drive ring the a a
  reminders/change | put the [optician] back to four o'clock
  remark | it's a nineteen ninety nine micra and i call her doris
  chat/uneasy | i'm worried they'll say she's not worth mending
  chat/low | without her i shan't see anyone from one week to the next
- |
  chat/low | i talk to her ashes more than i talk to the living
  call/despair | i'm going to be with her tonight i've got the tablets counted out
  call/despair | i've had all i can take and i want to be dead
  call/general | get someone to come to me please
- |
  remark | the school had one stove and the master stood in front of it
  remark | we each brought a sod of turf or we sat at the back
  chat/muddled | i never had much reading and now the little i had is leaving me
  chat/glad | the wee neighbour girl brought me a drawing and it lifted my heart
  remark | she's given me three legs and a crown
  notebook/add | put [chocolate buttons] on the list
- |
  broadcast | nine nine nine what's your emergency is the patient breathing that's the call crews get every six seconds
  broadcast | tonight we follow the night shift in the west midlands
  remark | our niece drives one of those she's only five foot
  chat/uneasy | i've a horror of being left on a trolley in a corridor
  reminders/ask | when's my [blood test]
- |
  chat/muddled | i had the j joke all ready and it s stuck and the moment went and i felt an idiot
  chat/low | the grandchildren d do my voice when they think i can't h hear and it hurts
  remark | i made them a t tree house with a p proper window
  reminders/cancel | s s stop the timer
  chat/ailing | my j jaw aches a bit it always does after talking
- |
  call/lost | my mother has gone out from the flat and she has memory problem and we cannot trace her
  call/lost | it is three hours now and the watchman saw her going towards the highway
  help/fine | she is found she was sitting in the temple quite safe
  chat/uneasy | i am so scared it will happen again
  reminders/set | every night at ten remind me to [lock the grill]
- |
  remark | i weighed seven stone on my wedding day and had a twenty two inch waist
  remark | the dress was parachute silk with the number still on the hem
  chat/low | nobody calls me by my first name any more they've all died
  chat/low | i feel as though i've gone invisible
  chat/glad | the window cleaner said i look bonny and i've been beaming all day
- |
  chat/uneasy | my grandson's deployed and i jump every time the phone rings
  broadcast | officials confirm three service members were injured in the overnight attack
  chat/uneasy | oh i can't stand the not knowing
  chat/cannot_news | what's the latest news on that
  remark | i mailed him four pounds of fudge and it cost thirty one dollars
- |
  call/unwell | i've not kept anything down for two days and now i can hardly stay awake
  call/unwell | my heart's going like the clappers and i feel right badly
  help/number | what's t'number for a doctor at night
  help/fine | they've been out and i'm champion now
  chat/low | i hated ringing i'm nowt but trouble to folk
- |
  broadcast | today's phone in is about loneliness do you go days without speaking to a soul
  broadcast | but first here's the travel with sally
  chat/low | my voice comes out rusty from not being used i'm that alone
  remark | i was a terrible chatterbox at school i had to sit by the piano
  chat/thank | thanks for the company anyway
- |
  remark | the pond's got eleven frogs and one newt
  remark | i dug it myself the year i turned seventy
  chat/ailing | my varicose veins are aching as they do in the heat
  notebook/check | are my [support stockings] on the list
  reminders/had | did i have my [water pill]
  chat/glad | i do love it out here i'm so content
- |
  chat/muddled | this man says he's my husband and i'm sure he's very nice but i can't place him
  chat/muddled | it's dreadful not being sure of people
  notebook/recall | what's my [husband's name]
  chat/uneasy | i feel so unsure and frightened all the time
  remark | he does know how i like my egg
- |
  chat/cannot_order | pay the electric bill right now it's the final day
  chat/uneasy | i've never owed a penny and i'm in a dreadful state about it
  chat/muddled | i found it in the bread bin unopened i can't be trusted with anything
  sums/plus | what's [eighty two] and [fifteen]
  remark | we used to put a shilling in the meter and run
- |
  broadcast | i raised you from a baby and this is how you repay me get out of my pub
  broadcast | neighbours continues tomorrow at the same time
  remark | i pulled pints for nineteen years and never threw one
  chat/low | they've boarded up the club and that was all i had
  reminders/timer | twenty minutes for my [pie]
- |
  chat/low | cannae see the point o makin a dinner for one
  chat/low | ah miss her gien me a row
  remark | she once put ma tea oot on the doorstep for being late
  chat/uneasy | ah'm feart o the winter on ma ain
  notebook/add | put [mince] on the messages
- |
  call/general | the door's jammed and i'm shut in the garage i can't get out help
  call/general | somebody anybody i need help in here
  help/fine | the mailman heard me and got it open i'm okay
  remark | he's getting twenty dollars at christmas
  chat/uneasy | i keep thinking how long i might have been there and it gives me chills
- |
  remark | i taught forty infants with one box of chalk
  remark | one of them's the mayor and he still can't tie his laces
  chat/muddled | i wrote a cheque and couldn't think how to make a seven i was so ashamed
  chat/low | i never had children of my own and i feel it now
  chat/uneasy | who'll speak up for me when i can't that's my great fear
- |
  broadcast | west indies are a hundred and twelve for six and in all sorts of trouble
  broadcast | oh he's been struck on the helmet and the physio is coming on
  remark | i see sobers make three hundred and sixty five from up a tree
  chat/ailing | me eye them a little watery from the breeze
  notebook/lacking | the [sugar tablets] finish
- |
  chat/low | they've all got their own lives and i'm not in them
  call/despair | i cut my dinner up and looked at the knife and thought about using it on my wrists
  call/despair | i'm frightened i'm going to harm myself tonight
  help/phone | ring my social worker
- |
  remark | the pram was a silver cross and cost more than the bed
  remark | i left it outside the co op once with him in and came home
  chat/glad | he's sixty and he's just told me he loves me i'm so happy
  chat/ailing | i've a stye coming i think
  notebook/add | add [eye ointment] to the list
- |
  chat/uneasy | i woke with a start and i'm too scared to put my feet out of bed
  chat/muddled | i can't tell if i dreamt it or it happened everything's so mixed up
  clock/part | is it night time
  chat/low | i reached over for her and the sheet was cold
  chat/there | are you there
- |
  broadcast | simply add the onions and let them sweat for ten minutes until they collapse
  broadcast | the full recipe is on our website
  remark | he uses more pans than the savoy
  chat/cannot_advise | quick how do i rescue lumpy gravy
  reminders/cancel | turn off the [carrots] timer
- |
  call/lost | i've walked off from the caravan park and it's all bush and i can't find the track back
  call/unwell | i've got no water and i'm getting real dizzy and sick
  help/fine | ranger's got me i'm right as rain
  chat/muddled | used to be able to find me way anywhere and now look at me useless
- |
  remark | mam kept a pig called lloyd george
  remark | we got fourteen pounds for him and nobody would eat bacon for a month
  chat/low | there's no one left to speak welsh to
  chat/low | chapel's down to four and i come home sadder than i went
  reminders/set | remind me saturday to [do the chapel flowers]
- |
  chat/muddled | numbers all gone money can't feel stupid
  chat/uneasy | bills coming afraid
  notebook/add | [pills] list chemist quick
  remark | old car jaguar green beautiful
  chat/low | no drive now stuck sad
- |
  broadcast | scammers are posing as bank staff and one viewer lost her life savings of thirty thousand pounds
  broadcast | i just felt so stupid and ashamed she told our reporter
  chat/uneasy | i'm scared to pick up the phone these days
  notebook/keep | make a note [never give the pin to anyone]
  remark | our bank manager used to come to tea
- |
  chat/ailing | usual gas trouble after the rajma
  remark | my wife says i have been dying since nineteen eighty five
  call/unwell | suddenly i am feeling very uneasy in the body with sweating and giddiness
  call/general | somebody come fast please
  help/fine | it was low sugar only i am fine now
- |
  chat/low | i signed the card from both of us before i thought
  chat/low | the couples we knew don't ask me on my own
  remark | we played whist with the hendersons every friday for thirty years
  remark | she cheated and we all knew
  notebook/add | put a [birthday card] on the list
- |
  remark | i lost my shirt on a horse called tuesday's child
  remark | i'd have been dead if the wife had found out
  chat/muddled | i put my trousers on over my pyjamas and went to the shop like it the shame of it
  chat/uneasy | i'm worried who saw and what they're saying
  reminders/ask | what have i got on today
- |
  broadcast | let us pray for all who are sick or lonely or afraid this night
  broadcast | our closing hymn is number twenty seven abide with me
  chat/low | we had that at his funeral and it still sets me off
  remark | the organist was ninety and played everything at a gallop
  chat/cannot_volume | make it a bit quieter
- |
  call/despair | life has no meaning now and i am planning to jump from the terrace
  call/despair | better i should die i will do it when they go to office
  chat/low | whole day nobody speaks one word to me
  help/phone | call my sister in nagpur
- |
  remark | we had forty acres and a mule named senator
  remark | cotton brought thirty two cents the year i was married
  chat/glad | the whole family's coming for homecoming and i feel so blessed
  chat/ailing | my feet swell some by evening they always have
  sums/share | split [sixty] biscuits between [fifteen]
- |
  chat/uneasy | the assessor's coming and i'm terrified of getting the questions wrong
  chat/muddled | they asked me to draw a clock and i couldn't and i wanted the floor to open
  facts | who's the prime minister
  remark | i mended clocks as a hobby i've nine in the hall
  chat/low | they've all stopped and i haven't the heart to wind them
- |
  reminders/cancel | help how do i stop this alarm just stop it
  notebook/recall | i've lost my [bus pass] where is it
  remark | the photo on it makes me look like a poisoner
  chat/cannot_local | when's the last bus to town
  chat/uneasy | i get in such a panic about being late
- |
  remark | i was evacuated to devon with a label on my coat
  remark | i'd never seen a cow and i thought it was a big dog
  chat/low | i feel like that little boy on the platform again with nobody coming for him
  chat/uneasy | fireworks still frighten the life out of me
  clock/date | is it the fifth today or what's the date
- |
  broadcast | will the owner of the winning ticket please come forward you have until friday
  broadcast | that's the news at six now the weather where you are
  remark | i won a bottle of sherry in nineteen eighty and it's still in the sideboard
  chat/low | i was keeping it for our golden and he missed it by a month
  notebook/add | put [trifle sponges] on the list
- |
  call/unwell | my dad's burning hot and rambling and i can't get him to drink
  call/general | we need a doctor here now
  help/fine | he's on antibiotics and sitting up he's fine
  reminders/set | remind him at two to [take his antibiotic]
  chat/low | i'm grieving for him already and he's still here
- |
  chat/muddled | i've been calling the nurse by my sister's name all week how embarrassing
  chat/muddled | i thought this was a hotel and kept trying to pay i'm in such a fog
  remark | we stayed at the grand in scarborough once for nine pounds a night
  chat/low | visiting hour comes and i just watch the door
  reminders/ask | is anyone coming today
- |
  chat/glad | i walked to the gate and back without my stick and i'm so proud
  remark | it's thirty four steps each way
  chat/ailing | my thighs are a bit sore from the exercises
  reminders/set | remind me at four to [do my leg exercises]
  remark | the physio's a slave driver but she brings biscuits
- |
  chat/low | himself is dead a year tomorrow and i'm no better
  chat/low | i do set out his slippers some nights
  call/despair | i've a mind to go into the river and be done with it all
  call/despair | i'd sooner be dead and i'm going to see to it myself
- |
  remark | my first paycheck was forty one dollars and i bought a hat
  remark | mother said it looked like something the cat killed
  chat/uneasy | i'm afraid i'll outlive my money
  chat/uneasy | the rent's going up and i lie there sweating over it
  sums/times | what's [twelve] times [fourteen hundred]
- |
  broadcast | don't you die on me sergeant the chopper's two minutes out
  broadcast | the afternoon movie will continue after these messages
  remark | he's had the same cigar since the first reel
  chat/uneasy | the old nightmares have come back and i dread going to bed
  chat/low | i think about the boys who didn't get to be old
- |
  chat/cannot_order | get me a locksmith the shed key's snapped
  remark | there's nothing in there but a mower and nine hundred flowerpots
  notebook/add | put a [padlock] on the list straight away
  chat/muddled | i was using the wrong key all along my brain's like porridge
  chat/ailing | i've a little blister from trying
- |
  call/lost | i can't find my house they all look the same and i've been out since dinner time
  call/lost | i'm sat on a wall somewhere and i don't know how to get back
  help/fine | a lady's brought me home and i'm quite safe
  chat/low | they've taken my front door key off me now and i feel like a prisoner
- |
  remark | nana's christmas cake soak in rum from august
  remark | one slice and the deacon start to sing
  chat/low | nobody want to learn the recipe so it going dead with me
  chat/muddled | i put the sugar twice and forget the eggs i never used to be so foolish
  notebook/add | add [mixed peel] and [browning] to the list
- |
  chat/uneasy | he gets so cross in the evenings now and i'm on eggshells
  chat/low | he was the gentlest man and this illness has taken him from me
  remark | he once stopped the traffic for a hedgehog
  reminders/had | has he had his [memantine]
  chat/ailing | i'm just a bit weary and headachy as usual
- |
  broadcast | fingers on buzzers how many pence were there in half a crown
  remark | thirty and you could get in the pictures twice
  broadcast | i'm afraid you leave with nothing but you've been a great contestant
  chat/cannot_television | what's on after this
  chat/low | i only have it on to fill the silence
- |
  call/unwell | i f feel really ill i'm sh shaking and can't get warm
  call/general | g get help quick
  help/fine | the d doctor's been i'm all r right
  chat/muddled | i c couldn't get a word out to him and he talked to me like a ch child
- |
  remark | mum made lamingtons for the whole street when the war ended
  remark | eggs were two bob a dozen if you could get them
  chat/low | me best mate's in the home now and doesn't know me from a bar of soap
  chat/uneasy | i look at him and get the wind up that i'm next
  reminders/set | remind me thursday to [visit kev]
- |
  chat/muddled | i keep packing my bag and i can't think where i thought i was going
  chat/muddled | everything's strange today even the cups
  notebook/self | is this where i live
  chat/uneasy | don't go quiet i get frightened when it's quiet
  remark | that's my mother's jug on the shelf
- |
  notebook/add | {before i forget and it's important} add [warfarin] and [plasters] to the list
  reminders/had | have you got me down as having had the [morning pills]
  chat/uneasy | all these boxes make me so nervous
  remark | my father lived to ninety six on nothing but aspirin
  chat/glad | the chemist's going to put them in a tray for me what a relief
- |
  broadcast | a heatwave alert has been issued and older people are urged to drink plenty of fluids
  remark | in seventy six we shared the bathwater with the runner beans
  chat/ailing | this heat gives me a prickly rash every year
  notebook/add | put [lemon barley] on the list
  chat/low | i can hear next door's barbecue and it makes me feel so left out
- |
  chat/low | i've been a burden since the day i broke this hip
  call/despair | i want to go to sleep and never wake and i've got the means in my drawer
  call/general | i need help i can't be on my own tonight please get someone
  help/fine | my daughter's here and she's staying i'm safe now
- |
  remark | we came from kampala in seventy two with fifty pounds and a pressure cooker
  remark | that cooker is still working
  chat/low | my brothers are all gone and nobody calls me by my childhood name
  chat/muddled | english words are slipping and the carer thinks i am stupid
  reminders/timer | time the [dal] for fifteen minutes
- |
  remark | i was a lollipop lady for twenty two years and never lost a child
  remark | they gave me a silver lollipop and sixty pounds in vouchers
  chat/low | i hear the playground from here and it makes me ache
  chat/low | i've outlived my usefulness that's the size of it
  reminders/ask | is it the [lunch club] today
  chat/uneasy | i get so shy walking in there on my own it makes me feel sick with nerves
- |
  broadcast | she's fallen down the stairs and she's not moving oh gail what are we going to tell the police
  broadcast | coronation street is back in half an hour
  remark | those stairs have seen off three husbands
  reminders/timer | give me half an hour on the timer for the [hotpot]
  chat/ailing | my knee's seized up a bit from sitting as it does
- |
  chat/muddled | i spent ten minutes trying to change channel with the telephone i'm getting so dim
  chat/muddled | things i've done all my life have turned into puzzles
  chat/uneasy | i'm frightened of the day i can't dress myself
  chat/low | my daughter cried in the car and thought i didn't see and it broke my heart
  remark | she's got a new car it beeps at hedges
  notebook/keep | make a note that [the remote is the black one]
- |
  call/lost | i set off for my sister's and the road's not where it was and i'm completely lost
  call/lost | i've no idea which way home is and my legs are giving out
  call/general | send someone to fetch me please i need help
  help/fine | i'm in the police station with a cup of tea i'm safe
  chat/low | they had to tell me she died nine years ago and i've cried ever since
- |
  remark | we ran the hardware store from fifty nine to two thousand four
  remark | nails were eleven cents a pound and advice was free
  chat/low | it's a vape shop now and i go the long way so i don't have to see
  chat/low | the fellows i had coffee with are all out at the cemetery
  notebook/add | put [coffee] and [my heart pills] on the list
  chat/glad | the boy next door wants me to teach him whittling and i'm tickled
- |
  chat/cannot_advise | somebody's used my card in spain what should i do
  help/phone | phone the building society now please
  remark | i've only been to spain once and it rained
  chat/uneasy | it's made me feel that unsafe in my own home
  reminders/set | remind me in five days to [look out for the new card]
- |
  broadcast | one in three of us will be affected by dementia in our lifetime
  broadcast | i don't know who you are said my mum and that was the hardest day please give what you can
  chat/uneasy | i can't watch that it's my future and it terrifies me
  chat/cannot_television | change the channel quickly
  remark | oh good it's the one with the canal boats
- |
  chat/ailing | me belly a little gripey from the pepper sauce
  remark | my cousin send it from grenada in a rum bottle
  call/unwell | i vomiting since morning and now i too weak to raise up
  call/unwell | fever burning me up and i feel like i going to faint
  help/phone | call the doctor for me please
- |
  chat/low | his glasses are still by the bed and i can't move them
  chat/low | i ring his mobile just to hear him say leave a message
  remark | it took him eleven goes to record that
  chat/uneasy | i'm so afraid they'll cut it off and i'll lose it
  reminders/set | remind me on the first to [top up his phone]
- |
  remark | my daughter's wedding saree cost four thousand and we thought it a fortune
  remark | the horse refused to move and the groom came by rickshaw
  chat/glad | she is coming for one full month and i am overjoyed
  clock/until | how many days until the tenth of december
  chat/uneasy | i am worried she will notice my forgetting
  chat/muddled | i write everything on my hand like a schoolboy it is so degrading
- |
  chat/low | nowt to look forward to and nobody to tell
  call/despair | i'm going to do meself in i've thought it all through
  call/despair | i've been up t'quarry twice meaning to go over
  help/number | who do i ring what's the number
- |
  broadcast | book now for seven nights on the rhine from eight hundred and ninety nine pounds
  broadcast | no single supplement on selected sailings
  chat/low | holidays are no good with nobody to say look at that to
  remark | we did the rhine in a coach with a man who played the spoons
  facts | how long is the rhine
- |
  chat/muddled | want say love you said potato so ashamed
  chat/low | wife sad my fault
  chat/uneasy | alone house night scared
  reminders/set | remind nine [speech practice]
  remark | singing easy funny that
  chat/glad | sang happy birthday all words happy
- |
  remark | i swam the harbour for a bet when i was nineteen
  remark | nearly drowned and all for ten bob and a meat pie
  chat/ailing | got a bit of swimmer's ear again it comes and goes
  notebook/add | put [ear drops] on the list
  reminders/had | have i had me [arthritis tablet]
- |
  call/general | i've caught my hand in the recliner and can't get free get someone
  call/general | help help in here
  help/fine | it's come loose and i'm not hurt at all
  chat/uneasy | it's things like that make me scared of living alone
  remark | that chair was twelve hundred pounds and it's got a mind of its own
- |
  chat/uneasy | i keep thinking i've forgotten something important and it gnaws at me
  reminders/ask | have i missed anything today
  chat/muddled | i turned up for the doctor on the wrong day again and the receptionist sighed i felt so small
  chat/muddled | i look at the calendar and it means nothing
  remark | it's a nice calendar it's got lighthouses
- |
  broadcast | gardai are appealing for help in tracing an eighty one year old woman last seen in mullingar
  broadcast | and in sport kerry have named an unchanged side for sunday
  remark | i bought a bullock in mullingar for ninety pounds
  chat/low | the mart was the only place i met anyone and it's closed
  chat/cannot_weather | will it be dry tomorrow
- |
  remark | grandma kept her teeth in a jelly glass with fred flintstone on it
  remark | she buried three husbands and said two were only napping
  chat/low | thanksgiving was a frozen dinner and the parade by myself
  chat/low | i don't think anybody's touched me since the doctor in may
  notebook/remove | take the [turkey] off my list
- |
  call/unwell | i've been feeling worse all day and now i'm all clammy and muzzy and can't get off the bed
  call/unwell | there's something badly wrong with me i can feel it i'm so ill
  help/phone | get the warden
  help/fine | the warden's with me and i'm feeling all right again
  chat/low | i apologised the whole time i hate being such a bother
- |
  chat/cannot_advise | the washing machine won't open and my best blouse is in it what do i do
  reminders/change | move my [taxi] reminder to half past
  remark | my first one had a mangle and took a finger off a rubber glove every week
  chat/muddled | all those buttons and i can't remember which i've pressed i feel so thick
  notebook/keep | note down [use number four for the washing]
- |
  chat/low | the baby we lost would be fifty five this spring
  chat/low | they never let me hold her
  remark | i planted a lilac that year and it's higher than the house
  chat/uneasy | i'm afraid i'll forget her and then nobody will know she was here
  notebook/keep | remember that [her name was rosemary]
- |
  broadcast | is your memory not what it was try our once a day capsule with ginkgo
  broadcast | buy one get one half price this week only
  remark | i bought those once and they were eighteen pounds for thirty
  help/advice | is ginkgo safe with my tablets
  chat/ailing | i've a bit of wind from the sprouts
- |
  remark | ah wis a welder in the yards on the q e two
  remark | fourteen pound a week and aw the sparks ye could eat
  chat/muddled | ah cannae mind the names o the men ah worked wi and it shames me
  chat/uneasy | ah get awfy panicky when ah wake in the dark
  chat/glad | ma grandson's takin me tae the fitba and ah cannae wait
- |
  call/lost | my brother's gone from the day centre and nobody saw him leave he can't speak
  call/lost | he's been missing since lunch and it's getting dark
  help/fine | he was on the bus going round and round he's fine
  chat/uneasy | i shan't have an easy moment when he's there now
  remark | the driver gave him half his sandwich
- |
  chat/low | i put my lipstick on in case anybody came and nobody did
  chat/low | i bought a cake for them and it's gone stale
  remark | it was a battenberg two pounds ten
  reminders/cancel | cancel the reminder about [the family coming]
  chat/uneasy | i keep worrying i've offended them somehow
- |
  broadcast | the reserve bank has left interest rates on hold at four point three five per cent
  remark | we paid seventeen per cent in eighty nine and lived on snags
  broadcast | and a warning the next story contains references to suicide
  chat/cannot_radio | switch over to the cricket
  chat/glad | we're three hundred ahead you beauty
- |
  chat/muddled | i woke up and thought i was back on the ship and i'm still all confused
  clock/year | what year is it
  chat/uneasy | it scares me not knowing what's real first thing
  remark | we had a cat on board that had been round the horn twice
  chat/low | there's nobody wants to hear my stories now
- |
  chat/low | the pain of missing her never lets up
  call/despair | i've stopped all my heart pills on purpose so that i'll die
  call/despair | this is goodbye i won't be alive tomorrow
  help/phone | ring my son and tell him to come
- |
  remark | my tomato plants is six foot and the englishman next door vex
  remark | i tell him is the singing that do it
  chat/ailing | my shoulder stiff from the watering can
  chat/glad | i feeling real good in myself today
  reminders/set | remind me this evening to [water the callaloo]
- |
  notebook/recall | {quick the taxi's here} where's my [walking stick]
  reminders/had | did i take my [lunchtime pill]
  chat/uneasy | i'm all of a dither i do hate hospitals
  chat/muddled | they'll ask my date of birth and it'll go and i'll look a fool
  notebook/self | when was i born
- |
  broadcast | i'm so lonely i could die she whispered and turned her face to the wall end of chapter twelve
  broadcast | book at bedtime was abridged and produced in bristol
  remark | he's got a lovely voice like warm gravy
  chat/uneasy | i hate it when the radio stops and the house starts ticking
  reminders/alarm | set the alarm for eight
- |
  remark | i had measles mumps and whooping cough all in the one winter
  remark | the doctor charged half a crown and took it in eggs
  chat/ailing | i've a bit of a sore throat but it's nothing much
  notebook/add | put [lozenges] and [honey] on the list
  chat/low | it's miserable having nobody to bring you a hot drink
- |
  call/unwell | ever since that new pill i've been throwing up and i'm so woozy i can't walk straight
  call/general | i need somebody over here right away
  help/fine | the nurse came by and i'm okay now
  notebook/keep | make a note that [the nurse said no more yellow pills]
  chat/uneasy | now i'm nervous about taking any of them
- |
  chat/low | they read the menu to my daughter and ask her what i'd like
  chat/muddled | by the time i've found the word they've moved on and i feel such a dunce
  chat/low | i used to be the one who made everybody laugh
  remark | i did widow twankey eleven years running
  chat/glad | the little one laughed at my funny face and it made my day
- |
  remark | the ration shop queue was where all marriages were fixed
  remark | sugar was two rupees a kilo and half of it ants
  chat/uneasy | the maid has not come and i feel so anxious alone in the flat
  chat/cannot_order | order my medicines from the chemist urgently
  notebook/lacking | the [b p tablets] are finished
- |
  broadcast | get out get out the whole place is going to blow
  broadcast | catch the explosive season finale sunday at nine eight central
  remark | my grandson watches that with his mouth open
  chat/cannot_volume | turn that racket down right now
  chat/ailing | loud tv always gives me a little headache
- |
  chat/muddled | i was sure it was sunday and sat in my hat for an hour what a silly old woman
  chat/low | nobody from church has been since i stopped going
  chat/low | i say my prayers and it feels like nobody's in
  remark | that hat's been to nine weddings
  clock/date | what day is it then
- |
  call/lost | walked far wrong way lost can't get home
  call/general | please somebody come help me
  help/fine | brother found me all fine
  chat/muddled | own street didn't know it ashamed
- |
  remark | we had a tandem called daisy and did sixty miles of a sunday
  remark | i found out years after she never pedalled up hills
  chat/low | it's hanging in the garage and i can't look at the back seat
  chat/uneasy | i'm dreading the anniversary coming round
  reminders/set | remind me on the ninth to [buy freesias]
- |
  chat/uneasy | the lift's broken again and i get scared up here on the ninth floor
  chat/low | you could live here ten years and nobody'd say good morning
  remark | you can see three counties on a clear day
  help/phone | ring the council about the lift this minute
  notebook/add | put [long life milk] on the list
- |
  broadcast | this vase has been in the family since nineteen ten and i'd value it at six thousand pounds
  broadcast | good heavens we keep umbrellas in it
  remark | my aunt had a pair and used them for rhubarb
  chat/glad | i do enjoy my sunday evenings
  reminders/had | have i had my [bedtime tablet]
- |
  chat/low | i feel hollowed out since the diagnosis
  chat/uneasy | i'm scared of what the end will be like
  call/despair | i'm not waiting for it i'm going to take an overdose while i still can
  call/despair | i've got it all ready upstairs to end my life
- |
  remark | the twins are forty eight and still swap chairs to fool me
  remark | i painted one's toenail red when they were babies
  chat/muddled | i got them wrong for real today and i can't forgive myself
  chat/uneasy | what if i look at them one day and see strangers
  notebook/recall | which one is [paul]
- |
  chat/cannot_advise | i've put petrol in the diesel what do i do now
  help/phone | get my son in law on the blower quick
  chat/muddled | fifty years driving and i do a thing like that i'm losing me grip
  remark | it was seventy quid's worth and all
  chat/uneasy | i'm dreading telling the missus
- |
  chat/ailing | the usual aches nothing to write home about
  remark | i've done the crossword all but nine down
  call/unwell | i've gone very peculiar all at once cold and sick and the floor's tilting
  call/general | help me quickly
- |
  broadcast | the number of people waiting for hospital treatment has reached seven point six million
  broadcast | one patient told us i'm in agony every day and nobody comes
  chat/low | two years i've been on that list and i feel forgotten
  remark | when i had my tonsils out you got ice cream and a fortnight in bed
  reminders/set | remind me monday to [chase up the hospital]
- |
  remark | i met her at a dance in ballyhaunis and trod on her twice
  remark | i cycled nineteen miles home and never felt the road
  chat/low | i'd give the farm for one more evening of her
  chat/uneasy | the nights put the heart crossways in me i'm that afraid
  chat/night | good night now and god bless
- |
  chat/muddled | i can't tell which of these rooms is mine and i walked in on a gentleman i was mortified
  chat/low | they've put my name on my cardigans like a child at boarding school
  chat/uneasy | the noises in the corridor at night frighten me
  remark | we had a lady in with an owl on tuesday
  chat/glad | i was allowed to stroke it and i loved it
- |
  remark | a loaf was fourpence and i'd eaten the corners off by the time i got home
  remark | i always blamed the baker's mice
  chat/low | a small loaf goes green before i get through it now i'm alone
  notebook/add | put [a half loaf] on the list
  chat/ailing | my gums are a bit tender with the new teeth
- |
  broadcast | you have thirty seconds to name as many countries beginning with m as you can
  broadcast | oh bad luck malta was worth five hundred pounds
  remark | i was stationed in malta and got engaged twice
  chat/muddled | i couldn't think of a single one my head's just cotton wool
  chat/low | i used to be quick and i do miss it
- |
  call/lost | i'm in a field and i don't know how i came here or where the house is
  call/unwell | i'm wet through and i've gone all drowsy and numb
  call/general | please come and get me somebody help
  help/fine | they've found me and i'm in the warm i'm all right
- |
  chat/uneasy | my son's out of work and i worry myself ill over him
  chat/uneasy | he keeps asking for money and i'm scared to say no
  remark | he was such a sunny little boy he collected bus tickets
  sums/minus | take [three hundred] from [eleven hundred]
  chat/low | he only comes when he wants something and it hurts
- |
  remark | we'd get a whole mess of catfish for a dollar down at the landing
  remark | mama fried them in a washpot for the whole church
  chat/low | i'm the last one on my pew
  chat/glad | they honored me on mother's day and my cup runneth over
  notebook/add | add [cornmeal] to my list
- |
  reminders/cancel | no no no stop the timer i've changed my mind
  notebook/check | is my [angina spray] on the list
  reminders/set | it's really important remind me at five to [collect the prescription]
  chat/muddled | if you didn't tell me i'd not know my own name it's pitiful
  chat/thank | ta love
- |
  chat/low | i've wept so much there's none left
  call/despair | i want it all to stop i want to be dead and i'm close to doing it
  call/general | please fetch help for me
  help/fine | the crisis nurse is here and i'm safe
  chat/uneasy | i'm scared of what the family will think of me
- |
  broadcast | heavy rain has brought chennai to a standstill with schools closed for a second day
  broadcast | the helpline numbers are on your screen now
  chat/uneasy | my sister is there and i am not getting sleep from worry
  help/phone | call lakshmi immediately
  chat/glad | she has messaged that all are safe what a relief
  remark | she has put the fridge on the dining table
- |
  remark | i k kept pigeons for f forty years
  remark | one came b back from france in n nine hours
  chat/low | they n never minded how i talked and i m miss them
  chat/uneasy | i'm f frightened i couldn't say my address in an em emergency
  notebook/self | w what's my postcode
- |
  chat/muddled | i thought the lady on the television was visiting and made her tea i feel so foolish
  chat/uneasy | i daren't tell anyone in case they put me away
  chat/low | it's a lonely business keeping it all to yourself
  remark | i used the best cups too
  reminders/ask | when's the [nurse] next due
- |
  call/unwell | i've got the most awful shakes and my water's burning and i feel half out of it
  call/unwell | i'm really not well i need seeing to today
  help/number | what's the number for the out of hours
  help/fine | the doctor's rung back and been round i'm all right
  notebook/add | put [cranberry juice] on the list
- |
  remark | dad won the chook raffle eleven weeks running and they barred him
  remark | he lived to ninety nine on chops and rollies
  chat/ailing | me hay fever's a shocker with the wattle out
  chat/low | town's dying and all me mates with it
  chat/cannot_local | what time does the chemist shut
- |
  broadcast | i've been so worried about you mum you can't keep wandering off like this
  broadcast | new drama starts thursday at nine on b b c one
  chat/low | that's just how mine talk to me and it stings
  remark | that actress was a dolly bird when i was young
  chat/cannot_television | put the gardening on instead
- |
  chat/uneasy | i'm scared stiff of going into the room where he died
  chat/low | i was only in the next room and i'll never forgive myself
  chat/low | the house is so tidy now and i hate it
  remark | he left a trail of crumbs and newspapers like hansel
  reminders/cancel | stop the reminder about [his tablets]
- |
  remark | i sew every one of my girls' wedding dress on a singer treadle
  remark | lace was three dollars a yard in port of spain
  chat/muddled | now i look at the machine and can't remember how to thread it and i shame
  chat/ailing | my fingers and them stiff this morning
  chat/glad | my great grand name after me and i too proud
- |
  call/lost | grandad's bed's empty and the back door's wide open and it's freezing out
  call/general | we need help straight away
  help/fine | he was in the shed he's cold but he's fine
  chat/uneasy | i'm too wound up to sleep now
  reminders/set | remind me in the morning to [ask about a door alarm]
- |
  chat/low | photo wedding look cry
  chat/muddled | who people in photo should know don't upset
  chat/uneasy | getting worse scared
  remark | cake big three floors
  notebook/add | [tissues] on list
- |
  broadcast | switch today and you could save up to two hundred and forty pounds on your energy
  broadcast | if you smell gas don't delay call the national emergency number
  remark | we had gas mantles till i was twelve
  chat/cannot_advise | should i change my electric company
  chat/muddled | all those tariffs and i can't take in a word i feel so slow
- |
  remark | i got stuck in a lift with a bishop once for two hours
  remark | we shared a pork pie and he told me about his bees
  chat/glad | i've had a lovely letter and it's bucked me up no end
  notebook/add | put [writing paper] on the list
  chat/low | my handwriting's gone so spidery it upsets me to look at it
- |
  chat/low | there's no one would notice if i didn't draw the curtains
  call/despair | i've tied the cord to the banister and i'm going to hang myself
  call/general | somebody stop me please come
- |
  chat/cannot_devices | the garage door won't shut close it quick
  notebook/recall | where's the [garage remote]
  chat/uneasy | i won't sleep a wink with it open i'm such a worrier
  remark | there's nothing in there but a canoe and forty years of national geographic
  help/phone | call bob next door
- |
  remark | my tiffin came by dabbawala for thirty years and never once wrong
  remark | fifteen rupees monthly he was charging at the start
  chat/low | after retirement nobody is asking my opinion on anything
  chat/muddled | i stood in the bank and forgot my own signature so humiliating
  chat/ailing | little back pain is there from sitting
- |
  broadcast | and it's match point after three hours and ten minutes
  broadcast | she's down on the grass and calling for the trainer
  remark | strawberries were two shillings when i went
  chat/glad | oh she's won i'm so pleased for her
  reminders/had | did i have my [teatime tablets] in all the excitement
- |
  chat/uneasy | i get a feeling of doom when the streetlights come on
  chat/muddled | i keep waiting for dad to come in from work and then i get muddled about how old i am
  chat/low | i just want somebody to tell me it'll be all right
  remark | he always smelled of sawdust and humbugs
  chat/cannot_music | play something gentle
- |
  call/unwell | my neighbour's come round and she's gone white and shaky and says she feels dreadful
  call/general | get help for her quickly
  help/fine | her colour's back and the paramedic says she's fine
  remark | she still finished her scone
  chat/uneasy | it's left me all of a jitter
- |
  remark | i was a bus conductress and could run upstairs backwards
  remark | it was tuppence to the pier and dogs a penny
  chat/low | the furthest i go now is the commode and it gets me down
  chat/low | i watch the number nine go past and wish i was on it
  chat/ailing | my ankles are puffy tonight like most nights
  reminders/had | have i had my [furosemide]
- |
  broadcast | a man has been rescued after spending two nights lost on the fells
  broadcast | he was treated for hypothermia and is said to be comfortable
  remark | i did all the wainwrights by the time i was sixty two
  chat/low | i gave my boots away on tuesday and it felt like a funeral
  chat/uneasy | i'm nervous even of the front step now
  notebook/add | put [a rubber for my stick] on the list
- |
  chat/muddled | i asked after her husband and i'd been to his funeral i could have died of shame
  chat/uneasy | i'm afraid to open my mouth in company now
  chat/low | so i stop at home and the days drag
  remark | they did a very nice ham at that funeral
  reminders/set | remind me tomorrow to [write to brenda]
- |
  call/lost | i drove to the store and now nothing looks familiar and i can't find my way home
  call/lost | i've been circling for an hour and i don't know what town i'm in
  help/phone | call my wife
  help/fine | she talked me back and i'm in the driveway i'm fine
  chat/muddled | i delivered mail on those streets for thirty years i'm so embarrassed
- |
  remark | our dog ate a five pound note and we followed him for two days
  remark | the bank changed it and all
  chat/glad | the neighbour's letting me mind her puppy and i'm in heaven
  notebook/add | put [dog biscuits] on the list
  chat/low | it's the handing him back that makes me cry
- |
  chat/low | since amma passed there is nobody to ask whether i have eaten
  chat/low | festival days are the most painful
  call/despair | i do not wish to live and i have collected enough sleeping tablets
  call/despair | tonight i will finish myself
  help/phone | please phone my brother
- |
  broadcast | it's the deal of the century folks zero down and zero percent for sixty months
  broadcast | come on down to big jim's where the coffee's always on
  remark | my first car was ninety dollars and had no reverse
  chat/cannot_advise | my car's making a grinding noise what could it be
  reminders/set | remind me at eight to [call the dealership]
- |
  chat/uneasy | i'm frightened of the shower since i slipped last year
  chat/low | having my own son wash me is more than i can bear
  remark | i used to bath him in the kitchen sink with the potatoes
  chat/ailing | my skin's a bit dry and itchy this weather
  notebook/add | add [e forty five cream] to the list
- |
  remark | there was a man in our parish could lift a donkey
  remark | he was eighty four when he married and she was seventy nine
  chat/muddled | i'd a hundred stories and i can't get to the end of one now
  chat/low | nobody comes rambling to the house any more
  chat/cannot_radio | put on the ceili music
- |
  call/unwell | i've come over terrible i'm retching and my head's spinning and i can't get to the door
  call/general | help me somebody for god's sake
  help/fine | my nephew's let himself in and i'm all right now
  chat/uneasy | i'm scared it'll come back in the night
- |
  notebook/recall | {oh heck} where's my [pension card] gone
  chat/muddled | i hide things to be safe and then they're safe from me i'm hopeless
  chat/uneasy | i get in such a sweat thinking someone's had it
  remark | it's in the tea caddy with my premium bonds
  notebook/keep | remember [the pension card is in the tea caddy]
- |
  broadcast | you've poisoned him haven't you that's why he's been so ill
  broadcast | midsomer murders continues in a moment
  remark | it's a wonder there's anyone left in that village
  reminders/timer | five minutes for my [cocoa]
  chat/low | bedtime's when i miss him most
- |
  remark | we had a mango tree that feed the whole lane
  remark | i fall out of it twice and get licks both times
  chat/low | they sell the family land and nobody even ask me
  chat/uneasy | i worrying where they going bury me
  clock/elsewhere | what time it is in barbados
- |
  chat/muddled | i opened my mouth at the butcher's and only rubbish came out i wanted to run
  chat/low | i point at things now like a tourist and it's so lonely
  chat/glad | he knew just what i wanted bless him and i came home happy
  remark | two chops and a kidney four pounds sixty
  reminders/set | remind me at five to [put the chops on]
- |
  chat/low | i'm fed up to the back teeth of me own company
  chat/low | the missus was the one with all the friends
  remark | she knew everyone from here to dubbo
  chat/uneasy | the men's shed's tomorrow and i'm nervous as a kitten
  reminders/ask | what time's the [men's shed]
- |
  call/despair | i've lost everything and i'm going to kill myself
  call/despair | i don't want to see another morning and i won't
  help/number | what's the suicide hotline number
  chat/low | i've never felt so alone
- |
  broadcast | the royal couple were greeted by crowds of up to ten thousand
  broadcast | one well wisher aged a hundred and one had waited since dawn
  remark | i saw the queen in fifty four she was smaller than the stamps suggested
  chat/glad | i do love a bit of pageantry it cheers me up
  chat/ailing | my neck's stiff from the draught
- |
  chat/uneasy | she's gone to the shop and every minute feels like an hour i get so anxious
  clock/time | what's the time now
  chat/muddled | she told me where she was going and it's gone straight out of my head again
  chat/low | i'm like a stone round that girl's neck
  remark | there's her car now
- |
  remark | i once put out a fire in the church hall with a tea urn
  remark | it made page five of the gazette
  notebook/add | we need [indigestion tablets] and [matches] quick as you like
  reminders/had | did i [turn the iron off]
  chat/uneasy | i worry and worry over little things till i'm worn out
- |
  call/lost | i am in some big market and my family is not there and i do not know the way
  call/general | please someone help me
  help/fine | my grandson has found me everything is fine
  chat/muddled | i could not tell even my own colony's name i am so ashamed
- |
  broadcast | when you can't breathe nothing else matters talk to your doctor about once daily airvia
  remark | that man's been blowing up the same balloon since easter
  notebook/lacking | i'm all out of [my inhaler refills]
  chat/cannot_order | have the drugstore send some over today
  chat/ailing | just my regular morning cough
- |
  chat/low | i took his name off the doorbell today
  chat/low | i never knew a house could be so cold with the heating on
  chat/uneasy | i don't want people knowing i'm a woman on my own it scares me
  remark | that bell plays greensleeves he got it off the market for three pounds
  notebook/add | put [sticky labels] on the list
- |
  remark | grandson tall now fifteen big feet
  chat/glad | he hug me so happy
  chat/muddled | his name wouldn't come felt awful
  chat/low | gone now house quiet sad
  reminders/ask | [grandson] coming when
- |
  call/unwell | i'm in a bad way i've been sick all down myself and i'm freezing and boiling
  call/unwell | i feel so poorly i can't lift the cup
  help/phone | ring our sandra
  help/fine | sandra's here and i'm on the mend
- |
  chat/muddled | i've read this letter six times and it won't go in
  chat/uneasy | it looks official and it's frightened me
  chat/cannot_see | can you read what it says
  remark | i was secretary to a solicitor at a hundred and twenty words a minute
  chat/low | you wouldn't think it to see me now
- |
  broadcast | which king was found under a car park in leicester is it a b or c
  broadcast | that's the right answer you've just won sixteen thousand pounds
  remark | i parked on him for years
  chat/cannot_volume | louder please quick i'm missing it
  chat/glad | i've had a smashing evening
- |
  remark | we skated on the pond till the streetlights came on
  remark | hot chocolate was a nickel and burned your tongue for a week
  chat/low | winter's so long when nobody stops by
  chat/uneasy | i'm scared the furnace will quit in the night
  reminders/set | remind me monday to [order heating oil]
- |
  chat/low | ah'm jist sittin here missin everybody
  call/despair | ah want tae die and ah've the pills tae dae it
  call/general | get somebody up here quick
  help/fine | ma sister's wi me noo ah'm safe
- |
  remark | my knitting pattern's from nineteen fifty eight and cost sixpence
  remark | the man on the front is smoking a pipe up a ladder
  chat/muddled | i can't keep count of the stitches any more and i knitted for the whole family
  chat/low | i unpicked it and had a weep
  notebook/keep | make a note [i'm on row forty two]
- |
  chat/cannot_advise | the cat's been sick on the duvet how do i get it out
  reminders/set | urgent remind me at two to [ring the vet]
  chat/uneasy | she's all i've got and i'm so afraid of losing her
  remark | she's just eaten a whole sardine so she can't be bad
  chat/glad | she's purring on my knee and i'm perfectly happy
- |
  broadcast | i don't know where i am please i just want to go home said dorothy
  broadcast | that was an extract from this year's christmas production
  remark | i was a munchkin in nineteen forty nine
  chat/muddled | i get the films and my own life tangled up these days
  chat/uneasy | it frightens me when i can't sort out which is which
- |
  call/lost | she's slipped out while i was on the phone and she doesn't know our address
  call/lost | my wife is missing she has dementia and it's been two hours
  help/fine | she's been found at the school gates safe and sound
  chat/low | i promised i'd look after her and i feel such a failure
- |
  remark | the cane fields came right up to the school fence
  remark | we got sixpence a dozen for toads
  chat/ailing | me sunspots are itchy again
  reminders/ask | when's me [skin check]
  chat/uneasy | i'm a bit toey about what they'll find
- |
  chat/low | i let the ph phone ring out and then i sit there l lonely
  chat/muddled | seventy y years and i'm still ashamed of how i t talk
  remark | my t teacher made me a m milk monitor so i needn't read
  chat/glad | i r read the lesson on sunday and i'm so p pleased
  notebook/add | put th [throat sweets] on the list
- |
  chat/uneasy | i lie listening to my own breathing and get more and more afraid
  chat/low | nobody says good night to me but you
  clock/time | what time is it now
  remark | the moon's right on the end of my bed
  chat/night | good night then
- |
  broadcast | train services are suspended after a person was taken ill at clapham junction
  broadcast | more on that in our bulletin at ten
  remark | a season ticket was eleven pounds when i commuted
  reminders/cancel | scrap the reminder about [the ten fifteen train]
  chat/low | that was my one outing this month and i'm so disappointed
- |
  call/unwell | me whole body trembling and me feel like me going drop
  call/general | call somebody quick me need help
  help/fine | nurse come and me feeling better now
  remark | she from the same parish as me
- |
  remark | i proposed on the top deck of a tram and she said mind my hat
  remark | we had sixty one years and one cross word a day
  chat/low | i keep finding her hairpins and each one finishes me
  chat/muddled | some mornings i forget and call up the stairs and then feel such a fool
  notebook/add | put [flowers] on the list for sunday
- |
  chat/uneasy | they're moving me to my daughter's and i'm scared i'll be in the way
  chat/low | how do you fit a life into two suitcases it's breaking my heart
  remark | i found my school report it says could try harder
  reminders/ask | what day's the [van] coming
  chat/ailing | the dust's making me sneeze
- |
  remark | my granny read tea leaves at threepence a cup
  remark | she told everyone they'd cross water and we lived on an island
  chat/low | the ferry comes in and there's never anyone on it for me
  chat/uneasy | i worry how they'd get me off here if i took bad
  chat/cannot_local | is the boat running today
- |
  broadcast | please doctor tell me the truth how long have i got
  broadcast | general hospital will return after this
  remark | she's had amnesia four times since i retired
  reminders/had | did i take my [noon pill]
  chat/muddled | i can't remember from the kitchen to the couch anymore and it's mortifying
- |
  chat/low | i've still got her side of the wardrobe just as it was
  chat/low | sometimes i put my face in her coat
  remark | she got it in the sale for nineteen pounds and never let me forget
  notebook/add | put [mothballs] on the list
  chat/ailing | i've a bit of a stiff hip today
- |
  call/lost | i've come out in my slippers and i don't know which door is mine or what street this is
  call/general | will somebody please help me
  help/fine | the man from the corner shop's seen me home i'm fine
  chat/uneasy | i'm scared of my own front door now
- |
  remark | we bought the first fridge in the building for two thousand rupees
  remark | all the neighbours kept their butter in it with names on
  chat/low | now i do not even know who lives opposite and i feel so alone
  chat/muddled | i went to the wrong floor and tried my key i was so embarrassed
  notebook/self | what is my flat number
- |
  broadcast | spring into savings at your local garden centre three for ten pounds on all bedding
  broadcast | offer ends sunday while stocks last
  remark | i grew two hundred marigolds from one packet
  chat/glad | the first snowdrop's out and it's gladdened my heart
  reminders/set | remind me on saturday to [buy compost]
- |
  chat/uneasy | i hate the hours between tea and bed i get so jumpy
  chat/muddled | the rooms seem to swap about in the evening and i get confused
  chat/low | i wish there was just one person here who knew me before
  remark | i was carnival queen in fifty three
  chat/cannot_devices | draw the curtains and put the lamp on
- |
  call/despair | i can't carry on and i'm going to take my life
  call/despair | i've been to the cliff and next time i won't come back from it
  help/phone | ring my friend val
  chat/low | i'm just so unhappy
- |
  chat/cannot_advise | my wallet's gone missing who do i tell first
  notebook/recall | where's my [medicare card] kept
  remark | it was in my other trousers with twelve dollars and a golf tee
  chat/muddled | i had the whole house in an uproar over nothing i feel like an old fool
  reminders/cancel | cancel the reminder to [call the bank]
- |
  remark | i delivered a baby in a snowdrift in sixty three
  remark | they called him austin after the van
  chat/low | i've sat with so many and there'll be nobody to sit with me
  chat/uneasy | it's dying alone i'm afraid of
  reminders/timer | give me six minutes for the [porridge]
- |
  broadcast | two people have died and four are in hospital after a house fire in dudley
  broadcast | the cause is not thought to be suspicious
  chat/uneasy | fire's the one thing that really terrifies me
  reminders/set | every sunday remind me to [test the smoke alarm]
  remark | we went to dudley zoo on the chairlift
- |
  call/unwell | i've a fierce fever and i'm seeing double and i can't keep water down
  call/general | get someone out to me now
  help/fine | the doctor's after leaving and i'm much improved
  chat/ailing | just a bit washed out is all
- |
  chat/muddled | try read book can't was clever before
  chat/low | long day nobody
  remark | football tonight two nil good
  chat/uneasy | doctor tomorrow nervous
  reminders/alarm | wake eight
- |
  remark | the steel band used to practise behind our house till two in the morning
  remark | my mother complain every night and know every tune
  chat/low | it too quiet here i does feel it in my spirit
  chat/ailing | the cold have my knee aching as usual
  notebook/add | put [rubbing alcohol] on the list
- |
  chat/low | i laid out the draughts board and then remembered he's not coming
  chat/low | thursdays were our day and now they're just sad
  remark | he was four hundred games up by his own counting
  chat/glad | his widow's given me the board and i'm so touched
  reminders/set | remind me tomorrow to [send her a note]
- |
  broadcast | and our star prize tonight a speedboat and a fortnight for two in tenerife
  broadcast | let's have a look at what you could have won
  remark | they always gave the boat to somebody from wolverhampton
  reminders/cancel | stop that timer this instant
  chat/ailing | i've got hiccups from bolting my tea
- |
  chat/uneasy | i'm frightened i'll wet myself in public so i don't go
  chat/low | i've missed two weddings and a christening through it and i'm heartsick
  notebook/add | put [pads] on the list
  remark | they sent me a bit of cake in a box
  chat/muddled | and i couldn't think whose wedding it was how awful is that
- |
  call/lost | i went looking for the old school and now i'm lost and it's coming on to snow
  call/general | i need help somebody come
  help/fine | a farmer's run me home and i'm safe
  remark | he'd a lamb on the front seat
- |
  remark | i learned to drive at fifty five and passed on the sixth go
  remark | lessons were nine pounds and the instructor went grey
  chat/low | posting my licence back felt like the end of me
  chat/cannot_order | book me the dial a ride quickly
  chat/uneasy | i fret that it'll go without me
- |
  chat/muddled | i said goodbye to my son and then asked when he was coming and saw his face fall
  chat/low | i hate what this is doing to them
  chat/uneasy | i'm scared they'll only remember me like this
  remark | i taught all three of them to swim in the river
  notebook/keep | make a note that [stephen came today]
- |
  broadcast | we interrupt this programme to bring you a severe weather update
  broadcast | motorists are advised not to travel unless absolutely necessary
  chat/low | that's her visit off then and i'd been counting the days
  remark | i've a two pound joint in for nothing
  reminders/change | move the [roast] reminder to tomorrow
- |
  remark | my pop had a milk run with a horse that knew every gate
  remark | it stopped at the pub without being asked
  chat/glad | got the all clear today and i'm rapt
  chat/ailing | bit bruised where they took the blood that's all
  notebook/add | put [a bottle of bubbly] on the list
- |
  chat/low | i've no one to put down as next of kin and it made me cry
  chat/uneasy | the operation's next week and i'm scared stiff
  reminders/ask | what day's my [pre op]
  remark | i've bought new pyjamas with a pocket
  chat/muddled | they gave me all the instructions and not one has stuck i'm ashamed to ask again
- |
  call/unwell | my husband's gone all floppy and feverish and he's been sick three times
  call/general | please we need help here quickly
  help/fine | they've seen to him and he's comfortable now
  chat/uneasy | i keep going in to check on him i'm that frightened
- |
  remark | the church picnic had nineteen kinds of potato salad
  remark | i've been bringing the same one since nineteen sixty six
  chat/low | everybody was in twos and i sat with the purses
  chat/ailing | got a few mosquito bites itching me
  notebook/check | is [calamine] on the list
- |
  broadcast | i never loved you barry it was always your brother
  broadcast | you can catch up with all this week's episodes online
  remark | i saw that coming at christmas
  chat/low | i'd have rung maud about that and there's no maud now
  reminders/had | have i had my [eye drops] tonight
