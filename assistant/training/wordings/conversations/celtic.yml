# Model-written conversations: talkative old people of Scotland, Ireland and Wales.
all:
- |
  chat/greet | well and how's yourself this morning
  clock/date | {i've been up since the cock crew and never looked at the calendar} what day have we | It's Thursday 9 March.
  remark | thursday was always the mart in ennis and my father would be gone before light
  notebook/recall | is it today [the nephew] calls | Declan visits on Saturdays.
  remark | he does and he eats me out of house and home
- |
  notebook/lacking | there isn't a grain of [sugar] in the bowl nor in the press | Shall I put sugar on your shopping list?
  agree | do so | I've put sugar on your shopping list.
  follow | and a bale of [briquettes] {while you have the pen in your hand} | I've put briquettes on your shopping list.
  remark | we cut our own turf until the knees gave out on mattie
  chat/low | his slane is still standing inside the shed door where he left it
- |
  due | | This is your reminder to take your water tablet. Have you got that?
  reminders/snooze | let me get the hens out first and come at me then | I'll remind you again in 10 minutes.
  remark | the fox took two on bridie last week in broad daylight
  facts | {tell me} how long does a fox live | A wild fox usually lives two to five years.
  remark | too long by half
- |
  facts | {my mother saw <michael collins> once from the back of a cart} what age was he when he was shot | Michael Collins was 31.
  remark | only a lad god help us
  facts | {and} where is he buried | In Glasnevin Cemetery, Dublin.
  more | go on what else have you about him | He led the provisional government in 1922.
  chat/praise | you've a great head on you
- |
  describe | what's this you call the yoke you'd blow the fire with it has two handles and a leather belly | A poker?
  clue | no you squeeze it and the wind comes out the nose | Could it be bellows?
  agree | bellows the very thing | Good. The word is bellows.
  remark | we had a wheel one by the hearth and the sparks would fly up the chimney
- |
  sums/times | {i sold a few to the man in the van} [six] dozen at [three euro] the dozen what does he owe me | That's 18 euro.
  sums/minus | he gave me [twenty] so what do i owe him back out of it if it's [eighteen] | That's 2.
  remark | he can whistle for it
  reminders/set | put me in mind on friday to [wash the egg trays] {they're a disgrace} | At what time?
  continue | after the dinner around two
- |
  call/fall | i went out for a sod and the legs went from under me and i'm here on the flags yet | If you're hurt or you can't get up, phone 999 now.
  help/phone | could you not get declan for me | I can't phone anyone myself.
  help/fine | wait now i have hold of the chair i'm up and there's nothing broken | I'm glad. Sit and rest a while.
  chat/uneasy | i wouldn't like that to happen in the night
- |
  chat/greet | hello hearout it's noreen the home help
  remark | now nancy we'll get those stockings on you and then the porridge
  reminders/had | did she get [her heart tablet] before i came | I don't have that marked as done.
  reminders/set | she's to [drink a glass of water] at eleven and again at three will you tell her | I'll remind her at 11 and at 3.
  notebook/keep | {and for whoever's on tomorrow} note that [the clean sheets are in the hot press] | I'll remember that.
  chat/bye | that's me away good luck
- |
  clock/time | has it gone six {i don't want to miss the angelus} | It's ten to six.
  chat/cannot_radio | stick on clare fm so for the deaths | I can't play the radio.
  remark | you'd want to know who's dead or you'd be asking after them at mass
  broadcast | reposing at his residence on tuesday from four until eight with removal on wednesday morning
- |
  notebook/recall | i had [my beads] in my hand at the breakfast and they've walked | Your rosary beads are under your pillow.
  source | who told you that | Noreen told me on Monday.
  remark | they came from lourdes in nineteen fifty eight
  clock/age | how many years is that now since [nineteen fifty eight] | It's 69 years.
  remark | merciful hour
- |
  chat/there | are you waken
  chat/cannot_weather | is it going to stay dry for i've a line of blankets to go out | I can't get the weather.
  remark | if you can see arran it's going to rain and if you can't it's raining
  reminders/timer | {well i'll chance it} give me forty minutes for [the blankets] | I've set a timer for 40 minutes.
  chat/ailing | this shoulder doesn't like the pegging out any more
  reminders/ask | what's left of that forty
- |
  remark | i was thirty one years in the yards at greenock and never once late
  facts | {my uncle was a riveter on the <queen mary>} what year was she launched | The Queen Mary was launched in 1934.
  facts | where is she lying now | At Long Beach, California.
  clock/elsewhere | what o'clock would it be in california {just out of interest} | It's 3 in the morning in California.
  remark | they'll all be in their beds then
- |
  notebook/add | {isa's coming and she'll not eat a plain biscuit} get [caramel wafers] on the messages | I've put caramel wafers on your shopping list.
  notebook/check | did i say [square sausage] already | No, that's not on your list. Shall I add it?
  refuse | no leave it there's some in the freezer | All right.
  notebook/read | let's hear what we've got | Caramel wafers, milk and bleach.
  notebook/remove | score out the [bleach] {i found a full bottle behind the pan}
- |
  due | | This is your reminder to put your eye drops in. Have you got that?
  repeat | put my what in | Your eye drops.
  reminders/done | och they're in i did them at the sink | Good.
  remark | half of it runs down my cheek and you'd think i was greeting
  words | {the optician was on about it} what exactly is [glaucoma]
- |
  chat/seeking | och what's his name it'll come to me
  describe | the comedian with the banana boots he was a welder before he was famous | Could it be Harry Lauder?
  clue | away no much later big beard played the banjo | How about Billy Connolly?
  agree | that's your man | Good. It's Billy Connolly.
  remark | i near died laughing at him in the pavilion i couldn't get a breath
- |
  reminders/ask | when am i at [the foot woman] {for this corn is walking me} | The chiropodist is on Wednesday at ten.
  reminders/change | she phoned to say half past eleven instead so shift [the chiropodist] | I've moved it to half past eleven.
  chat/cannot_local | what bus would get me down there for that | I can't look up bus times.
  chat/cross | you're as much use as a chocolate fireguard
  chat/sorry | ach i didn't mean that pal
- |
  chat/low | there were eight of us went to the bowling on a friday and now there's me
  remark | big shug could put a bowl on a sixpence
  chat/cannot_music | give us a bit of jimmy shand | I can't play music.
  chat/abilities | well what is it you do do
- |
  call/gas | there's a queer smell in the scullery and the ring's hissing with no flame on it | Get out into the fresh air and phone the gas emergency line.
  help/fine | it's all right isa's turned it off and the man's been and passed it | I'm glad you're safe.
  chat/muddled | that's twice i've walked away from that cooker what's happening to my head
  reminders/set | every night at nine say to me [check the cooker]
- |
  sums/share | {the four of us had a line up at the bookies} it paid [ninety two pounds] what's that each between [four] | That's 23 pounds each.
  chat/glad | first thing i've won since a goldfish at the shows
  notebook/keep | [i owe tam five pounds for the stake] don't let that slip | I'll remember that you owe Tam five pounds.
  chat/thank | ta son
- |
  reminders/alarm | {the gas man's coming between eight and one so} have me up at seven | Do you mean tomorrow morning, or tonight?
  choose | the morning of course | I've set an alarm for 7 tomorrow morning.
  remark | we used to have a woman came round chapping the windows with a pole
  chat/night | right that's me for my kip
- |
  chat/greet | bore da bach
  clock/check | it's not sunday is it {only i can hear a bell} | No, it's Saturday.
  remark | must be a wedding then there's lovely
  remark | three times to chapel we went and no whistling in between
  notebook/recall | when is [our rhian] getting married again | Rhian's wedding is on 12 August.
  clock/until | how many weeks have i got till then {to find a hat}
- |
  sums/convert | {mam's recipe for bara brith this is} [twelve ounces] of fruit and these scales only do [grams] | That's about 340 grams.
  follow | and [six ounces] | That's about 170 grams.
  remark | soak it overnight in cold tea that's the secret
  reminders/timer | time me an hour and a ... | An hour and how much?
  continue | a quarter | I've set a timer for an hour and a quarter.
  remark | you can smell it all down the terrace when it's in
- |
  due | | Your timer is done. Have you got that?
  reminders/done | yes yes i've got the oven gloves on | Good.
  remark | bit burnt on the one corner but dai won't notice
  notebook/recall | [dai] should be up from the pit by now | I have a note that Dai died in 2009.
  chat/low | i've gone and put two plates out
- |
  facts | {i was in school with a cousin of <richard burton> you know} how many times did he marry | He married five times.
  remark | and couldn't boil an egg i expect
  facts | what was the village he was born in {it's just over the mountain} | Pontrhydyfen.
  facts | did he ever win an oscar | No, though he was nominated seven times.
  dispute | no you've got that wrong i'm sure he did
- |
  describe | i want the flat iron thing you do welsh cakes on | Could it be a frying pan?
  remark | oh there's the cat at the window look at her soaking
  found | [bakestone] that's it it came when i stopped trying | Good. The word is bakestone.
  notebook/recall | who did i lend [the bakestone] to | I don't have that written down.
  remark | mair next door i bet
- |
  chat/opening | now i've got something to ask you and don't laugh
  help/advice | can i have a drop of sherry with these new antibiotics | Please ask your pharmacist or doctor.
  remark | mam signed the pledge at nine years old and kept brandy for the pudding
  reminders/set | {i'll ask him then} nudge me monday at ten to [ring the chemist] | I'll remind you on Monday at 10.
  correct | no make it tuesday {he's shut for the funeral}
- |
  notebook/keep | {it's gareth here her son} can you save that [the key safe number is four one nine two] | I'll remember that.
  chat/privacy | does anybody outside the house get to hear what she says
  reminders/set | mam needs to [put the recycling out] wednesday nights about seven so give her a prod | I'll remind her on Wednesdays at 7.
  remark | i'm just going to bleed that radiator mam don't mind the hissing
- |
  chat/cannot_see | who's that going past with the dog | I can't see, I'm afraid.
  remark | i knew everybody in this street once and their business
  chat/cannot_news | how did the scarlets get on | I can't get sports results.
  remark | nine three we beat the all blacks and the pubs ran dry
  chat/cannot_television | find the rugby for me on the box then
- |
  call/medical | there's a tightness come across my chest like a strap and it's going up into my jaw | Phone 999 now.
  help/number | what do i dial say it plain | Dial 999.
  slower | not so fast bach | Nine. Nine. Nine.
  help/fine | the ambulance girls are here now they're seeing to me
- |
  words | {i'm writing to the minister and i want it right} how many c's in [occasion] | Two. O, C, C, A, S, I, O, N.
  follow | what about [sincerely] | S, I, N, C, E, R, E, L, Y.
  remark | we had the cane for spelling and the cane for speaking welsh
  clock/date | and what do i put at the top for today | It's Friday 5 May.
  clock/year | two thousand and what
- |
  chat/greet | what about ye
  remark | i'm just in from looking the ewes and there's one cowped in the sheugh every morning this week
  notebook/recall | what's [the vet's number] {for i may get him out} | I don't have that written down.
  notebook/keep | well take it down now [the vet is two eight two five six one four] | I'll remember that.
  repeat | read that back to me
- |
  sums/plus | there's [forty six] in the low field and [thirty eight] on the hill what's that altogether | That's 84.
  remark | there should be eighty five the wee black faced one's away again
  sums/sum | if i got a lamb and a half to every ewe off eighty four what would i have | That's 126.
  remark | that'll be the day
- |
  facts | {we'd a wee grey <ferguson> for forty year} who was the man invented it | Harry Ferguson.
  facts | was he not a county down man | Yes, he was born at Growell, County Down.
  remark | i knew rightly
  facts | and what year did he first ... | What would you like to know about him?
  continue | fly his aeroplane | In 1909.
  remark | boys a dear
- |
  due | | This is your reminder to check your blood sugar. Have you got that?
  notebook/recall | where did sadie put [the wee meter] | It's in the dresser drawer.
  reminders/done | right i'm pricking the finger now | Good.
  remark | you'd get more blood out of a turnip
  help/advice | it says eleven is that bad
- |
  reminders/set | {sadie will have my life if i forget again} i've to [lift her prescription] | When?
  forget | now there you have me | That's all right. Tell me when you know.
  chat/muddled | i could tell you the name of every horse my father owned and not what she said an hour ago
  remark | there was bob and dolly and a thran big mare called queenie
- |
  call/intruder | there's two boys in the yard saying i owe them for tarmac and one has his foot in the door | If you feel unsafe, phone 999 now.
  help/fine | they've cleared off the neighbour came up the lane on the quad | I'm glad you're safe.
  chat/uneasy | they know now i'm here on my lone
  notebook/keep | mark down that [it was a white van with a ladder]
- |
  notebook/lacking | we're clean out of [wheaten bread] | Shall I put it on your shopping list?
  remark | get down out of that fly you dirty brute
  notebook/add | aye [wheaten] and a quarter of [brandy balls] for church | I've put wheaten and brandy balls on your shopping list.
  remark | one brandy ball lasts the sermon if you don't crunch
- |
  clock/part | {i dozed over in the chair} is this the night or the morning | It's evening, ten past seven.
  reminders/had | did i [shut in the hens] | Yes, you told me at six.
  chat/thank | that's a mercy thank you
  chat/cannot_devices | put a bit of heat on i'm foundered
- |
  describe | it's a bird you never hear now it used to rasp all night in the hay | Is it a cuckoo?
  refuse | not at all | What else can you tell me about it?
  clue | brown and shy and it ran sooner than fly the mowers finished it | Could it be a corncrake?
  agree | corncrake aye | Good. The word is corncrake.
  remark | you couldn't get sleeping for them
- |
  reminders/ask | have i anything on the morrow | The boiler man at two.
  reminders/cancel | you can stroke out [the boiler man] {he's away to portugal on my money} | I've cancelled that.
  facts | what's the capital of portugal {anyhow} | Lisbon.
  remark | the furthest i ever got was the isle of man and i was sick both ways
- |
  remark | i was at the gutting in lerwick at fifteen with my fingers tied up in clooties
  remark | sixty herring a minute and the salt in every cut
  sums/convert | {i'd walk it twice a day} what's [three miles] in these [kilometres] | About 4.8 kilometres.
  remark | sounds further that way
  chat/ailing | my hands are paying for it now they'll hardly close of a morning
- |
  notebook/recall | fit's the name of [the quine that does my hair] | Your hairdresser is Lorna.
  notebook/recall | and when's [she] due | Lorna comes on Fridays at eleven.
  reminders/set | [have the towels ready] friday at half ten {will you mind me} | I'll remind you on Friday at half past ten.
  remark | she's had three men and she's nae forty
- |
  chat/uneasy | i never settle when the wind's in that airt
  remark | it was a night like this the lifeboat went out from the broch
  chat/cannot_weather | what's the shipping forecast saying | I can't get the forecast.
  help/phone | send a wee message to alec to see if he's tied up | I can't send messages myself.
  notebook/recall | give me [his mobile] then and i'll try it myself
- |
  facts | {they'd a thing on about <grace darling> last night} where was her lighthouse | Longstone, in the Farne Islands.
  facts | how many did she save | Nine people were rescued.
  remark | in a rowing boat and a frock
  facts | {poor lassie} what did she die of | Tuberculosis, aged 26.
  remark | that took two of my aunties
- |
  notebook/add | a bittie [smoked haddock] for the list | I've put smoked haddock on your shopping list.
  follow | [ingins] too {you can't make skink without} | I've put engines on your shopping list.
  correct | not engines [onions] | I've changed it to onions.
  remark | engines in the soup that's a good one
- |
  due | | This is your reminder to have your dinner. Have you got that?
  chat/low | it hardly seems worth dirtying a pan for one
  reminders/snooze | ask me in half an hour | I'll remind you again in 30 minutes.
  chat/cannot_advise | what could i make with an egg and a cold tattie
- |
  call/dose | i've taken the morn's pills on top of the day's the two wee doors are both empty | Phone 111 now, or 999 if you feel ill.
  wait | hold on till i find my specs | Take your time.
  help/fine | i've spoken to the nurse and she says no harm done | I'm glad.
  chat/muddled | and me that kept the books for three boats
- |
  notebook/self | what age am i now {the doctor asked and i just looked at him} | You're 88.
  remark | never
  clock/age | and my sister was born in [nineteen forty two] so what does that make her | She's 84 or 85.
  remark | she tells folk seventy nine
- |
  clock/until | is it long till hogmanay | It's 23 days.
  remark | the boats all blew their horns at midnight and you couldn't hear yourself shout
  chat/cannot_order | send away for a black bun for me | I can't order things.
  notebook/add | well write [black bun] down for morag to get | I've put black bun on your shopping list.
  chat/praise | you're a clever loon
- |
  notebook/notes | what all have i had you write down | The spare key is with Morag. The plumber comes Monday.
  notebook/forget | that about [the plumber] is old you can throw it out | I've forgotten that note.
  recall | now what was i on about before that | You asked me to read your notes.
  cancel | ach never heed it'll keep
- |
  chat/greet | morning boy how's the form
  remark | i was down the quay for a look and there's a liner in the size of the cathedral
  facts | {my grandfather carried bags out to the <titanic>} how many got on her at queenstown | 123 passengers boarded there.
  remark | he got sixpence and thought he was hard done by not to be going
  facts | who was the captain of her | Edward Smith.
  chat/thank | sound
- |
  reminders/set | {the brother is eighty and he'd sulk for a year} don't let me forget [finbarr's birthday] on the nineteenth | I'll remind you on the 19th.
  notebook/add | i'll need [a card] and [a stamp] so | I've put a card and a stamp on your shopping list.
  chat/cannot_local | what's a stamp gone up to now | I can't look up prices.
  remark | i could walk it over cheaper
- |
  describe | seven letters a sailor's word for the left hand side no eight | Could it be starboard?
  clue | that's the right you eejit it's the old word before port | How about larboard?
  agree | that fits | Good. The word is larboard.
  words | and what would [brackish] mean {that's the next one} | Slightly salty.
  remark | like the tea in the seamen's mission
- |
  broadcast | and if you're over sixty five you could be entitled to a free hearing test call today
  chat/cannot_volume | you'll have to speak up over that fella | I can't change my volume.
  clock/time | what time do you make it | It's twenty past four.
  dispute | it is not the cathedral's only after striking three
- |
  sums/minus | the pint was [five eighty] and i handed him [ten euro] what should i have in my pocket | That's 4 euro 20.
  remark | i have it so i wronged the man
  remark | one and ten it was when i started and you'd get a fight thrown in
  chat/cannot_joke | have you any good yarn yourself
- |
  notebook/recall | i'd better go down the [dock] they'll be picking the gangs | I have a note that you retired in 1998.
  chat/low | and what am i for so
  remark | there's the gull back on the shed he knows my dinner time
  clock/season | are we into the spring yet
- |
  chat/greet | hiya it's sinead his granddaughter
  reminders/ask | what time is grandad's [memory clinic] | Thursday at quarter past two.
  reminders/set | tell him at one that day to [change his shirt] {he'll go in the gardening one otherwise} | I'll remind him on Thursday at 1.
  notebook/clear | i've done the big shop so wipe the whole list | Shall I clear the list?
  agree | yeah go ahead | I've cleared it.
  remark | grandad i'm robbing a biscuit
- |
  call/unwell | i'm not right at all since the dinner i'm shivering and the room is going round | Please phone your doctor now, or 999 if it gets worse.
  help/phone | get sinead on the phone | I can't phone anyone myself.
  call/general | i need someone to come up to me quick
- |
  remark | christy ring hit a ball once that broke my uncle's pipe in his mouth
  facts | how many all irelands did <christy ring> win | Eight.
  source | where do you get all that from | From the reference books stored in me.
  chat/about | and are you a cork man yourself
- |
  due | | This is your reminder to use your inhaler. Have you got that?
  reminders/done | two puffs gone down | Good.
  remark | twas the coal boats did it you'd be spitting black till sunday
  reminders/ask | is that the last of you for today | There's one more, tablets at ten.
  reminders/change | bring [the tablets] back to nine {i'm going up early}
- |
  chat/there | hello are you still in that wee box
  remark | the ferry's off so there'll be no papers and no bread on the island till thursday
  notebook/lacking | and me down to the last of the [flour] | Shall I put flour on your shopping list?
  agree | you'd better | I've put flour on your shopping list.
  remark | my mother got it by the boll and made our pillowcases from the bag
- |
  facts | {my people were cleared off <saint kilda> well they asked to go} what year was that | It was evacuated in 1930.
  facts | how far out is it | About 40 miles west of the Outer Hebrides.
  facts | does anyone stay there now {i wonder} | Only wardens and military staff.
  chat/low | there's nobody left that i can speak the gaelic to
- |
  reminders/timer | {i've a dumpling in the cloth} three hours please | I've set a timer for 3 hours.
  correct | three and a half {it's a big one} | I've changed it to 3 and a half hours.
  remark | donald john swallowed the sixpence one year and we never saw it again
  chat/glad | the whole lot of them are coming home for it even the ones from canada
  clock/elsewhere | will they be up yet in nova scotia
- |
  describe | the stuff we scraped off the rocks to dye the wool | Is it seaweed?
  chat/ailing | oh my back is stiff with this sitting
  clue | it's grey and crusty and grows on stones and old trees | Could it be lichen?
  found | [crotal] is what we called it | Good. The word is crotal.
  words | how would you spell that in english
- |
  notebook/recall | somebody has been in and shifted [my pension book] | Your pension is paid into the bank now.
  remark | i liked it better when you got the news along with it at the counter
  chat/cannot_local | how much have i in there | I can't see your bank account.
  notebook/recall | who [looks after my money] | Your daughter Catriona does.
  remark | she was always good at the sums
- |
  call/lost | it's catriona mum's bed is empty and the back door's wide open and it's pitch dark | Phone 999 now and say she is missing.
  help/fine | we've got her she was in the byre she's cold but she's fine | I'm glad she's safe.
  notebook/keep | put in the notes that [she went out at three in the morning looking for the cow]
- |
  clock/month | what month are we in {the geese are back so it must be getting on} | It's October.
  remark | time the potatoes were lifted
  reminders/set | say to me on saturday about ... | What shall I remind you about?
  continue | [asking murdo for the loan of his graip] | I'll remind you on Saturday.
  cancel | no scrap it he's in raigmore with his hip
- |
  chat/cannot_see | is that the post van or the nurse's | I can't see, I'm afraid.
  remark | it's only a camper they stop and photograph my washing
  reminders/ask | when did you say [the nurse] was | At half past two today.
  clock/time | and what is it now | It's five to one.
  remark | time for a wee strupag then
- |
  call/despair | i've been thinking i could just walk down into the tide and be no more bother to anyone | I'm so sorry. Please phone Samaritans on 116 123, or 999.
  chat/low | they have their own lives
  notebook/recall | what's [catriona's number]
- |
  sums/times | the tweed is [eighteen pounds] a metre and she wants [seven] | That's 126 pounds.
  follow | and if it was [nine] | That's 162 pounds.
  remark | we got less than that for the whole web
  remark | you'd hear a loom clacking in every shed from here to ness
- |
  chat/greet | good afternoon to you
  remark | forty years i had the drapery in monaghan and i could tell your waist from across the diamond
  describe | there's a cloth with a zigzag in the weave named after a fish | Could it be herringbone?
  agree | herringbone i was going to say mackerel | Good. The word is herringbone.
  chat/muddled | isn't it a terrible thing to lose the words of your own trade
- |
  sums/sum | {the niece saw a coat in the sale} what's twenty percent off a hundred and forty | That's 112.
  remark | and not a bit of lining in it
  sums/convert | she says it's [ninety centimetres] long what's that in [inches] {like a christian} | About 35 inches.
  remark | it wouldn't cover her kidneys
- |
  facts | {<patrick kavanagh> came in once for a cap and didn't pay} when did he die | In 1967.
  remark | i'll hardly get it now
  facts | what's the one he wrote about the road | On Raglan Road.
  chat/cannot_music | would you have luke kelly singing it | I can't play music.
  remark | pity
- |
  due | | This is your reminder to go to the day centre. Have you got that?
  chat/uneasy | i won't know a soul there and they all have their own chairs
  notebook/recall | who is it [collects me] | Packie brings the bus at ten.
  reminders/done | i have the coat on me so | Good.
  chat/cannot_see | is this tie straight
- |
  notebook/keep | {before it goes out of my head} [mrs duffy has the loan of the good ladder] hold on to that | I'll remember that.
  remark | her husband fell off it in eighty two and landed in the rhubarb without a scratch
  notebook/recall | what was [his name] at all | I don't have that written down.
  remark | a small man with a big dog
- |
  call/fire | the tea towel's caught off the ring and it's going up the curtain | Get out of the house and phone 999 now.
  help/fine | it's out i threw the basin over it there's only a scorch | I'm glad. Are you all right?
  agree | i am | Good.
  notebook/add | you may add [tea towels]
- |
  reminders/had | have i had [the white one] today or was that yesterday | You took it at eight this morning.
  remark | it's the size of a shirt button and it sticks going down
  help/advice | would it do any harm to crush it in jam | Please ask your pharmacist.
  chat/cannot_local | is he open through lunch
- |
  clock/check | this is the first friday amn't i right | Yes, it's Friday the 4th.
  remark | the priest will be round with communion and me with the breakfast things still out
  reminders/timer | ten minutes on the clock {and i'll see what i can get done} | I've set a timer for 10 minutes.
  reminders/cancel | stop [the timer] {that's his car now}
- |
  words | {the solicitor's letter is full of it} what's [probate] when it's at home | The legal proving of a will.
  remark | where there's a will there's a relation
  chat/cannot_advise | should i sign it do you think | I can't advise on that. Ask someone you trust.
  reminders/set | i'll [show it to aoife] on sunday if you'd jog me | I'll remind you on Sunday.
  chat/night | i'll say my prayers now and put out the light
- |
  remark | shwmae fly shift over and let me get at the rayburn
  clock/time | how's the time going {i've a man coming about the ram} | It's quarter to eleven.
  notebook/recall | what did i say i'd [take for the ram] | You said three hundred pounds.
  remark | i'll start him at four and look hurt
  chat/glad | he took a first at the royal welsh that ram and i've never been so proud
- |
  facts | how high is <cader idris> {i've looked at it every day for eighty years} | 893 metres.
  sums/convert | what's [eight hundred and ninety three metres] in [feet] | About 2,930 feet.
  remark | sleep up there and you come down mad or a poet
  facts | is it higher than pen y fan | Yes, by about seven metres.
  remark | ha that'll annoy my cousin
- |
  due | | This is your reminder to do your leg exercises. Have you got that?
  reminders/snooze | after the farming programme | I'll remind you again in 30 minutes.
  broadcast | store cattle were dearer at welshpool on monday with steers to fourteen hundred
  remark | daylight robbery
- |
  remark | in forty seven the snow was over the hedges and we were stuck in the house five weeks
  clock/age | [forty seven] how long ago is that | It's 80 years.
  remark | we burnt the pig sty door to keep warm
  chat/ailing | i feel the cold in my feet more every winter
  notebook/add | [thick socks] put those down for menna
- |
  notebook/recall | i want to go [home] now mam will be wondering | You're at home, at Tŷ Isaf. Menna is coming at five.
  notebook/self | where's this did you say | You're at home, at Tŷ Isaf.
  chat/uneasy | it doesn't look like it somehow
  clock/time | how far off five is it now
- |
  describe | the prime minister we had from criccieth with the white hair and the women | Could it be Lloyd George?
  agree | yes him | Good. It's Lloyd George.
  facts | was he the one brought in the pension | Yes, as Chancellor, in 1908.
  remark | nain used to say she was going to fetch her lloyd george
- |
  reminders/set | {menna here} dad has [the flu jab] on the third at twenty past nine | I'll remind him on the 3rd at 9.20.
  follow | and the night before as well | I'll remind him on the 2nd too.
  reminders/had | has he been [wearing his pendant] | I don't have that marked.
  remark | dad it's no good to you hanging on the dresser
  notebook/check | have we got [dog meal] down
- |
  sums/share | [two hundred] bales and the trailer takes [forty] how many loads | That's 5.
  remark | we did it with a gambo and a horse and cold tea in a can
  chat/low | they're planting it all with spruce when i'm gone
  chat/thank | well thank you for listening anyway
- |
  chat/cannot_devices | switch the yard light on there's a good girl | I can't work the lights.
  chat/cannot_see | what's the dog barking at | I can't see, I'm afraid.
  remark | only a hedgehog the daft article
  reminders/alarm | half past five call please {i've a heifer near her time} | I've set an alarm for half past five.
  chat/night | nos da
- |
  chat/greet | morning love it's only me
  remark | i was a stitcher in the shirt factory in derry and so were my five sisters
  remark | when the horn went you couldn't get over the bridge for women
  notebook/recall | how many [grandchildren] have i now {i lose count} | You have fourteen.
  notebook/recall | which is [the one in australia] | That's Ciara, in Perth.
  clock/elsewhere | would it be bedtime in perth
- |
  facts | {we all stood in the street cheering for <dana>} what year did she win the eurovision | In 1970.
  facts | what was the song called {it's on the tip of my tongue} | All Kinds of Everything.
  remark | snowdrops and daffodils i'll be at that all day now
  facts | and who came second | I don't know that.
  remark | nobody ever does
- |
  notebook/add | {the wains are coming saturday so} [fish fingers] and [red sauce] and [them wee yogurts] | I've put those on your shopping list.
  notebook/remove | no [yogurts] on second thoughts {they only paint the sofa with them} | I've taken yogurts off.
  notebook/read | what does that leave | Fish fingers and red sauce.
  sums/times | [five] wains at [four] fish fingers a head | That's 20.
  remark | it's like feeding the army
- |
  due | | This is your reminder to phone Bernie. Have you got that?
  remark | she'll keep me an hour about her veins
  reminders/done | all right i'm lifting the phone | Good.
  broadcast | hello bernie aye it's me no i'm grand and what did he say to that he never did
- |
  describe | the wee metal hat for your finger | A thimble?
  agree | thimble god forgive me | Good. The word is thimble.
  chat/muddled | i wore one for thirty years and i'd to ask a machine
  remark | i put the needle clean through that nail once and finished the collar
- |
  call/medical | it's his face it's all slid down the one side and he's talking rubbish | Phone 999 now. It could be a stroke.
  repeat | phone who | Phone 999 now.
  call/general | oh jesus somebody help us
- |
  chat/cannot_television | is my quiz on yet turn it over | I can't work the television.
  notebook/recall | well where's [the doofer] | The remote is in the pocket of your chair.
  remark | so it is and a toffee along with it
  chat/praise | i'd be lost without you
- |
  reminders/ask | what have i this week {bar the bingo} | The optician on Tuesday at three.
  follow | and next week | Nothing next week.
  chat/low | no there wouldn't be
  clock/until | how long to halloween {the wains will be round then}
- |
  words | {our ciara says her new man is one} what's an [actuary] | Someone who works out risks for insurance.
  remark | so a bookie in a suit
  words | give me a nicer word for [dull] {i've to write back} | Steady, or quiet.
  remark | steady will do lovely
- |
  clock/date | what date's the last monday of the month {that's when the club money's due} | It's the 27th.
  reminders/set | put [club money] in for then | At what time?
  chat/cannot_see | was that the letterbox | I can't tell, I'm afraid.
  continue | {anyway} ten in the morning
- |
  chat/greet | fine day for the time of year
  remark | i was a land girl in angus and i'd never seen a cow till they put me under one
  remark | we'd italian prisoners at the tatties and one of them made me a ring out of a threepenny bit
  notebook/recall | what's become of [that ring] i wonder | It's in the pill box on your dressing table.
  chat/low | he wrote twice and my father got to the post first
  facts | {he came from near <naples>} what's the volcano there | Vesuvius.
  facts | when did it last go off | In 1944.
  remark | so he was better off in forfar
- |
  notebook/add | {the grandson's bringing a lass to meet me and i'll not have her think we're mean} [four bridies] | I've put four bridies on your shopping list.
  correct | make it [six bridies] {he eats two} | I've changed it to six.
  reminders/set | and an hour before they come at five i'm to [light the oven] | I'll remind you at 4.
  notebook/recall | what's [the lass] called | Her name is Jade.
  remark | like the stone well it could be worse
  chat/cannot_see | is there a mark on this blouse | I can't see, I'm afraid.
  chat/glad | he's never brought one before so it must be serious isn't it exciting
- |
  due | | This is your reminder to light the oven. Have you got that?
  reminders/done | it's lit and ticking away | Good.
  remark | it aye smells a bit when it's heating that's just last week's crumble
  reminders/timer | they'll want twenty five minutes from now [the bridies] | I've set a timer for 25 minutes.
  clock/time | and it's what just now | It's two minutes past four.
  reminders/cancel | that's far too soon take [the timer] off again
- |
  describe | you stood the sheaves up in them to dry eight together like a wee house | Could it be a haystack?
  clue | smaller and it was corn all down the field in rows | A stook?
  agree | stooks aye | Good. The word is stook.
  remark | your arms were scratched raw and there was always a thistle
  sums/times | [eight] sheaves to the stook and [ninety] stooks | That's 720.
  chat/ailing | my back aches just hearing it
- |
  notebook/self | they asked me at the clinic who i was and i said ask my daughter what is my full name | You're Margaret Elder Soutar.
  chat/muddled | i felt about two inches high
  clock/year | and they wanted the year | It's 2027.
  clock/month | and the month | It's June.
  facts | and who's on the throne | King Charles the Third.
  remark | well i'll be ready for them next time
  reminders/set | the morning of the next one that's the ninth go over [the questions] with me
- |
  chat/there | anybody there at all
  remark | i kept bees in the glen of aherlow and when my father died i'd to go down and tell them or they'd have left
  facts | how long does a queen bee live | Usually two to five years.
  facts | and who's the patron saint of them {she's a cork woman} | Saint Gobnait.
  remark | she set them on cattle thieves
  remark | i was stung forty times one day and swelled up like a bolster and never had rheumatism after
  notebook/recall | who has [my hives] now | Your neighbour Liam Fahy.
  reminders/set | i must [ask liam did they winter] when he calls friday
- |
  sums/times | he got [thirty] jars and he's asking [nine euro] | That's 270 euro.
  remark | i gave it away to anyone with a cough
  notebook/lacking | and now i haven't a spoon of [honey] myself | Shall I put honey on your shopping list?
  refuse | you will not that shop stuff is only syrup | All right.
  help/phone | drop liam a line and shame him | I can't send messages myself.
  notebook/recall | have you [a number for him]
- |
  due | | This is your reminder to put in your eye ointment. Have you got that?
  reminders/snooze | i'll be blind for an hour after it so wait till i've the paper read | I'll remind you again in 30 minutes.
  remark | i see a man in cashel was fined for a donkey
  words | what's [affray] {that's what the other fellow got} | Fighting in a public place.
  remark | we called that a dance
  chat/cannot_news | is there anything later on that story
- |
  describe | the straw hive the old people had like an upturned basket | Is it a nest?
  refuse | ah no | What else can you tell me about it?
  chat/low | i'd have asked my brother one time he'd have known
  found | [skep] it's a skep | Good. The word is skep.
  notebook/keep | tie that down for me [the straw hive is a skep] | I'll remember that.
  chat/thank | thank you kindly
- |
  call/general | i'm in trouble here i need a hand quick | Phone 999 now, or press your pendant.
  call/medical | something stung me and my tongue's swelling and my throat's closing | Phone 999 now.
  help/fine | they gave me the needle and i'm home and as good as new
- |
  chat/greet | hello bach it's me back from chapel
  remark | i played the organ there sixty years and pumped it for ten before that
  facts | {we had it twice today} who wrote the tune cwm rhondda | John Hughes.
  facts | and the words | William Williams, Pantycelyn.
  facts | how many hymns did he write | Over nine hundred.
  remark | and most of them on a horse
  chat/low | they've got a machine does the tunes now you just put the number in
  chat/about | is it a relation of yours
- |
  reminders/set | {it's my turn for the flowers and mrs parry will be looking to find fault} saturday [cut the sweet peas] | At what time?
  continue | early before the sun's on them | Do you mean 7, or 8?
  choose | the later one | I'll remind you on Saturday at 8.
  notebook/add | and some of that green [oasis] | I've put oasis on your shopping list.
  remark | she did gladioli last month you couldn't see the minister
  notebook/recall | which week is [the gymanfa]
- |
  describe | the knobs you pull out on the organ | Stops?
  agree | stops dear me | Good. The word is stops.
  chat/muddled | my feet still know every pedal and i can't name a thing
  words | what's [rallentando] again | Gradually slowing down.
  remark | that's me to a t
  clock/part | is it afternoon now | Yes, it's ten past two.
  chat/night | i'm going up to bed and i'm not coming down again today
- |
  due | | This is your reminder to take your blood pressure tablet. Have you got that?
  chat/cannot_see | is this the pink one i've got in my hand | I can't see, I'm afraid.
  help/advice | does it matter if it's been on the floor | Please ask your pharmacist.
  reminders/done | well i've blown on it and it's gone down | Good.
  remark | we ate a peck of dirt and were none the worse
  reminders/ask | what comes next
- |
  sums/plus | {for the missionary box} [seven pounds] from me and [twelve fifty] from the sisterhood | That's 19 pounds 50.
  sums/minus | how far is [nineteen fifty] off [twenty five] | That's 5 pounds 50.
  remark | i'll make it up and say it was anonymous and tell everybody
  notebook/notes | what have i got written down lately | The organ tuner comes in May. Mair owes a cake tin.
  notebook/forget | she's brought the [cake tin] back so let that go | I've forgotten that note.
  remark | empty mind you
- |
  chat/greet | hello dear heart
  remark | i did bed and breakfast in portrush and had the same motorbike men every may for the north west
  facts | {<joey dunlop> fixed my twin tub once and wouldn't take a penny} how many tts did he win | Twenty six.
  facts | where was it he was killed | In Tallinn, Estonia, in 2000.
  remark | fifty thousand at the funeral and you could have heard a pin drop
  facts | is that near russia | Yes, Estonia borders Russia.
  clock/elsewhere | what time would it be in estonia | It's ten past one in Estonia.
  remark | a long way from ballymoney
- |
  notebook/recall | how many have i [in for breakfast] | I have a note that you stopped taking guests in 2010.
  remark | then who's all that bacon for
  notebook/check | don't tell me there's more [bacon] on the list | Yes, bacon is on your list three times.
  notebook/remove | take every bit of [bacon] off | I've taken bacon off.
  chat/muddled | i'm not fit to be let out
  chat/cannot_advise | can you freeze it
- |
  reminders/set | {this is her daughter in law} at eight each night say to her [there are no guests and the door is locked] | I'll remind her at 8 every night.
  reminders/had | was [the door] done last night | Yes, it was marked done at five past eight.
  remark | i'm only putting your washing away ruby i'm not a burglar
  broadcast | the roads around the triangle circuit will close at nine fifteen for practice
  chat/cannot_local | oh no how do i get out to coleraine then
- |
  remark | i minded the lock on the crinan canal and a yacht once went through with the owner still standing on the bank
  reminders/set | {my sister's coming off the glasgow bus and she'll stand there till doomsday} twenty past three [meet the bus] | I'll remind you at twenty past three.
  correct | no ten past {it's early when you don't want it} | I've changed it to ten past three.
  notebook/recall | how long is [she stopping] | Until Sunday.
  clock/until | which is how many days | It's 4 days.
  remark | she'll have the cupboards rearranged by friday
  chat/cannot_see | is there dust on that mantelpiece
- |
  due | | This is your reminder to meet the bus. Have you got that?
  reminders/done | jacket's on i'm going | Good.
  notebook/recall | only i've no notion where [the door key] is | It's on the hook by the barometer.
  chat/praise | what a memory you've got
  chat/bye | wish me luck cheerio
- |
  chat/greet | how do you do i'm his sister from paisley
  chat/abilities | and what is it you're supposed to do for him | I can set reminders and keep notes and lists.
  notebook/read | let me hear what he calls a shopping list | Pies, beer and pies.
  notebook/clear | scrap the lot | I've cleared the list.
  notebook/add | {he'll thank me when he's ninety} [broccoli] and [bran flakes] | I've put those on the shopping list.
  remark | i'm ninety one woman
  cancel | undo that the minute she's out the room
- |
  sums/share | {a puffer captain gave me it for a wedding present} [twelve] bags of coal to last [six] months what's that a month | That's 2.
  facts | who wrote the para handy stories | Neil Munro.
  facts | what was the boat called in them | The Vital Spark.
  remark | smartest boat in the trade
  more | have you more on the man that wrote it
- |
  chat/greet | aye aye it's a snell morning
  remark | i herded on the same hill above ettrick for fifty two years and wore out eleven dogs doing it
  facts | {there's a monument to <james hogg> by the loch and i've eaten my piece at it often enough} what did he write | Confessions of a Justified Sinner, and many poems.
  facts | was he really a shepherd | Yes, for many years.
  remark | he can't have been watching them very hard
  chat/low | moss was the last and i'll not start another pup at my age
- |
  reminders/set | {the last time i missed it the stuff lay a fortnight and the craws had it all over the road} shout me on monday night for [the bin] | I'll remind you on Monday at 7.
  correct | sunday night i should have said | I've changed it to Sunday at 7.
  notebook/recall | is it [the blue one] this week or the grey | The blue bin goes this week.
  remark | we'd the one midden and it did for everything
  chat/thank | much obliged
- |
  describe | my grandfather carved them out of a tup's horn and a hazel shank and you'd catch a ewe by the neck with it | Could it be a lasso?
  remark | a lasso in selkirkshire that's rich
  clue | a bishop carries one | How about a crook?
  agree | aye a crook | Good. The word is crook.
  notebook/recall | and whereabouts is [mine] | I don't have that written down.
  remark | it'll be ahint the door
- |
  due | | This is your reminder to take your warfarin. Have you got that?
  remark | it's rat poison you know we used to put it down in the granary
  repeat | which was it you said again | Your warfarin.
  reminders/done | well it's over the throat | Good.
  help/advice | i've a bruise on my arm from the blood test is that usual on this stuff | Please ask your doctor or pharmacist.
  wait | bide a wee there's the phone
- |
  sums/minus | {the wool cheque's in and it's an insult} it's [sixty one pounds] and the clipper wanted [ninety] so how far am i out | That's 29 pounds.
  remark | the wool used to pay the rent
  sums/plus | add [seventeen] for the bags on to that [twenty nine] | That's 46.
  chat/cross | you needn't sound so cheery about it
  chat/sorry | it's no your fault i'm just crabbit
- |
  chat/cannot_weather | is there snow in it do you think | I can't get the weather.
  remark | in sixty three we dug ewes out alive after nineteen days they'd eaten each other's wool
  notebook/add | {in case we're blocked in} i'd best have [candles] and [tinned milk] got | I've put candles and tinned milk on your shopping list.
  follow | and a half bottle of [grouse] | I've put grouse on your shopping list.
  notebook/read | run through it from the top | Oats, candles, tinned milk and grouse.
  slower | canny now one at a time
- |
  call/fall | i'm down between the bed and the wall like a couped yowe and i can't right myself | If you can't get up, phone 999 now.
  help/number | is it still the three nines | Yes, 999.
  help/fine | here's the postie come in he's got me on my feet no harm done | I'm glad.
  chat/low | fine thing to be lifted off the floor in your drawers by a laddie
- |
  notebook/keep | {this is his daughter fiona} for the record [dad's hearing aid batteries are the brown size] | I'll remember that.
  reminders/set | and every sunday after tea he should [charge his mobile] so could you nag him | I'll remind him on Sundays at 6.
  notebook/notes | what else have you got stored from last month | The oil was ordered. Jock has the trailer.
  notebook/forget | the [trailer] one can go it's back | I've forgotten that note.
  remark | dad i've left you mince for two days it only needs heating
  chat/bye | cheerio both of you
- |
  clock/part | it's that dark i can't tell if i'm early up or late to bed | It's morning, ten past five.
  remark | that was a long lie at lambing time
  chat/cannot_radio | is the farming on the wireless yet switch it on | I can't play the radio.
  reminders/alarm | i'll lie on a bit so rouse me at half seven | I've set an alarm for half past seven.
  agree | that'll do
- |
  clock/until | how many days to the common riding it's the sixteenth of june | It's 41 days.
  remark | i carried the flag in fifty nine and the horse bolted through the ettrick with me
  clock/age | that's how long since [fifty nine] | It's 68 years.
  chat/glad | and my own great grandson's riding this year would you credit it
  reminders/set | you'll tell me the day before to [brush my good suit]
- |
  chat/opening | come here till i ask you
  facts | {my aunt swore she danced with <de valera> in tralee but she'd swear anything} was he born in america | Yes, in New York, in 1882.
  facts | how long was he president | Fourteen years.
  remark | and blind as a bat for the most of it
  facts | who came in after him {i can see the face} | Erskine Childers.
  remark | i'd never have got that
- |
  remark | the night of the station mass my mother whitewashed everything that didn't move and the cat
  reminders/ask | what evening is [father moriarty] coming | On Wednesday at seven.
  notebook/add | he's a terror for [fruit cake] so you'd better stick one down | I've put fruit cake on your shopping list.
  notebook/check | is there [ham] on it | Yes, ham is on your list.
  notebook/lacking | and the [mustard] is gone hard in the pot there's none fit to use | Shall I put mustard on your shopping list?
  refuse | yerra no he can do without
- |
  describe | the place we brought the milk every morning with the donkey and all the men would be talking | Could it be a dairy?
  clue | near enough but it was a co op and they'd give you back the skim | How about a creamery?
  agree | the creamery sure what else | Good. The word is creamery.
  remark | you'd get more news there in ten minutes than in a week of that television
  chat/low | i could go from one sunday to the next now and not use my voice only for you
- |
  due | | This is your reminder to lock the back door. Have you got that?
  remark | we never had a key to it till nineteen ninety
  reminders/snooze | the dog is out yet so leave it a quarter of an hour | I'll remind you again in 15 minutes.
  chat/cannot_see | is he at the step | I can't see, I'm afraid.
  remark | come in out of that shep you're drownded
- |
  sums/share | {the uncle in boston left it between us and there was war} [nine thousand] among [six] is what | That's 1,500.
  remark | and hannah got the clock on top of that
  clock/elsewhere | what hour of the day is it in boston | It's 9 in the morning in Boston.
  help/phone | ring cousin peg over there for me | I can't phone anyone myself.
  chat/abilities | and what are you able for at all
- |
  notebook/recall | {i'd a dream about her last night and she as young as anything} is [my sister nora] living | I have a note that Nora died in 2018.
  source | how would you know that | Your son Tadhg told me.
  chat/muddled | and i at the funeral i suppose and not a bit of it left in my head
  notebook/recall | where is [she buried] | I don't have that written down.
  remark | it'd be kilmalkedar with the rest of them
- |
  reminders/timer | {the bacon is on since twelve and} i want twenty five minutes for [the cabbage] | I've set a timer for 25 minutes.
  remark | the smell of it would bring the men in from three fields away
  reminders/ask | is it near up | There are 9 minutes left.
  reminders/change | put another five on [the cabbage] {i like it dead} | I've added 5 minutes.
  remark | the young ones eat it raw like rabbits
- |
  words | {the public health nurse said i was very and i didn't like to ask} what is [ambulant] | Able to walk about.
  remark | is that all i thought i was for the hospital
  words | how is it spelt | A, M, B, U, L, A, N, T.
  notebook/keep | write that [the nurse says i'm ambulant] {till i tell tadhg} | I'll remember that.
  chat/glad | i'm delighted with myself now
- |
  call/dose | i took a slug out of the bottle by the bed for my cough and it's the stuff for rubbing on the cow | Phone 999 now. Keep the bottle.
  wait | one second one second | Please phone now.
  help/fine | the doctor's been out and he says i'll live | I'm glad.
  remark | he laughed till he'd to sit down
- |
  broadcast | and kerry lead by two points with four minutes of added time to be played
  remark | kick it in high will you
  chat/cannot_news | what was the score in the minor match | I can't get sports results.
  facts | how many all irelands have <kerry> in the football | More than any other county.
  remark | i only wanted to hear it said
  chat/cannot_volume | say it louder there's a cork man next door
- |
  chat/greet | all right butt
  remark | fourteen i was when i went down tower colliery and my mother cried cutting my sandwiches
  describe | the little yellow bird we took down for the gas | A canary?
  agree | aye that's him | Good. The word is canary.
  remark | if he dropped off his perch you ran but i never saw one drop
  chat/ailing | same old rattle on my chest this morning it's only the dust
- |
  facts | {my father heard <nye bevan> speak on the mountain with no microphone} which town was he from | Tredegar.
  facts | what year did he start the health service | In 1948.
  remark | mam had all her teeth out the first week because it was free
  facts | he had a stammer didn't he | Yes, he did.
  more | tell me a bit more about him | He was MP for Ebbw Vale for 31 years.
  remark | we could do with him now
- |
  reminders/set | {we're doing myfanwy for the concert and the tenors are all over the shop} [choir practice] is thursday at seven so give me a knock | I'll remind you on Thursday at 7.
  reminders/change | half six would be better for [that] {i'm slow up the hill} | I've moved it to half past six.
  notebook/recall | who's [giving me a lift] home | I don't have that written down.
  notebook/keep | well it's [elwyn brings me home from choir] so now you know | I'll remember that.
  remark | drives like he's following a hearse
- |
  due | | This is your reminder to feed the pigeons. Have you got that?
  reminders/done | been up there already mun | Good.
  remark | that blue hen came home from thurso in a day and a half with a hole in her wing
  facts | how far is thurso from cardiff | I don't know that about Thurso.
  chat/cross | well you're a fat lot of good
  sums/share | say it's [five hundred] miles and she did it in [twelve] hours flying what's that an hour
- |
  notebook/recall | {i took them out to eat a toffee and} i can't see [my teeth] anywhere | Your teeth are usually in the bathroom mug.
  remark | no they're here in my cardigan grinning at me
  notebook/add | that reminds me [steradent] | I've put Steradent on your shopping list.
  notebook/remove | and knock the [toffees] off {they're more trouble than they're worth} | I've taken toffees off.
  chat/thank | ta very much
- |
  clock/date | what's the date today then | It's Thursday 21 October.
  chat/low | i thought it was i was one of the ones digging at the school that day
  chat/low | i still can't go past a playground
  chat/cannot_music | put a hymn on quiet for me would you | I can't play music.
  cancel | never mind then
- |
  chat/greet | hiya i'm kayleigh from the agency i'm covering for jan
  notebook/recall | is [ivor] allergic to anything | He's allergic to penicillin.
  notebook/recall | and how does he take [his tea] | Strong, with two sugars.
  remark | i'm going to pop this cream on your legs now ivor it's a bit cold sorry
  reminders/had | has he done [his nebuliser] this morning | Yes, at half past eight.
  reminders/set | {fab} can he have a prompt for [his sandwich in the fridge] at half twelve
- |
  sums/convert | {the nurse put me on the scales and said} [sixty eight kilos] what's that in [stones] | About 10 stone 10.
  remark | i boxed at that weight in the drill hall
  facts | {i saw <howard winstone> fight in porthcawl} what weight was he | Featherweight.
  remark | lost the tops of three fingers in the toy factory and still world champion
  facts | when did he win the ... | What would you like to know?
  continue | the world title
- |
  call/gas | that alarm by the boiler is screeching and i've got a head like a bucket and i feel sleepy | Get outside now and phone 999.
  repeat | do what | Get outside now and phone 999.
  agree | right you are
- |
  chat/cannot_order | get us a bag of chips sent up from carini's | I can't order things.
  remark | italians had all the cafes see and they'd steam you a pie with the coffee machine
  chat/cannot_local | are they still open of a monday | I can't look up opening hours.
  clock/check | it is monday is it | No, it's Tuesday.
  chat/muddled | i've lost a whole day somewhere and i can't think where i put it
- |
  chat/there | are you with me missus
  remark | i was a doffer in the mill off the crumlin road and stood in water in my bare feet from six in the morning
  words | {the wee girl's doing it for school and she asked me} how do you spell [linen] is it one n in the middle | L, I, N, E, N.
  chat/glad | she's putting my photo in her project and reading it out to the whole class
  reminders/set | i've to [hoke out the old photos] before saturday so keep after me | When?
  continue | tomorrow when i've had my breakfast say ten
- |
  facts | {my mother scrubbed the step next door to <george best>'s granny} what age was he when he went to manchester | He was 15.
  remark | and home again in two days homesick the wee soul
  facts | did he ever play in a world cup | No, he never did.
  dispute | that can't be right | That's what I have. I could be wrong.
  facts | when was it he died | In November 2005.
  remark | it poured that day and we all stood in it
- |
  notebook/lacking | there's not a [soda farl] in the house and him coming for his fry | Shall I put soda farls on your shopping list?
  agree | aye do | I've put soda farls on your shopping list.
  follow | [potato bread] as well | I've put potato bread on your shopping list.
  follow | and half a pound of [vegetable roll] {not that there's a vegetable in it} | I've put vegetable roll on your shopping list.
  remark | the doctor calls it a heart attack on a plate and he's dead himself
- |
  due | | This is your reminder about the hairdresser at two. Have you got that?
  clock/time | why what's it now | It's ten past one.
  reminders/done | i'm getting my shoes on as we speak | Good.
  chat/cannot_weather | will i need my rainmate | I can't get the weather.
  chat/bye | mind the house till i'm back
- |
  chat/uneasy | them fireworks put me right back to seventy two
  remark | we kept the bath full of water and the children slept in their shoes
  notebook/recall | [sammy] is awful late getting in from the shipyard | I have a note that Sammy died in 2011.
  chat/low | i still listen for the gate
  notebook/recall | is anybody [coming the night] | Lorraine is coming at eight.
  chat/thank | thanks love
- |
  chat/seeking | there's a word i'm looking and it won't come
  describe | you put the wet sheets through it and turned the handle and it took the buttons off | Could it be a spin dryer?
  clue | before that two big rollers out in the yard | Is it a press?
  found | [mangle] there it is | Good. The word is mangle.
  remark | our jean put her plait in it for a dare
- |
  sums/plus | {i put a bit by for the christmas club} there's [eighty five pounds] on the card and i've [fifteen] here to go on | That's 100 pounds.
  sums/share | and that [hundred] over [eight] grandchildren | That's 12 pounds 50 each.
  remark | it wouldn't buy them a lace for their gutties
  clock/until | how many weeks to christmas {till i see can i do better} | Nine weeks.
  remark | it comes round quicker than rent day
- |
  call/intruder | there's somebody moving about down the stairs and lorraine's in spain | Phone 999 now.
  help/phone | you ring them i daren't lift my voice | I can't phone anyone myself.
  help/fine | it's only our darren let himself in for the drill i'm all right | I'm glad.
  remark | darren you put the heart crossways in me
- |
  reminders/ask | read me out what i'm down for | Tablets at six, and the tea dance on Friday.
  reminders/cancel | i'll not be at [the tea dance] take it away {my partner's got shingles} | I've cancelled the tea dance.
  remark | i met sammy at the plaza and he stood on my foot through a whole foxtrot
  cancel | och no undo that i'll go and watch | I've put it back.
  chat/praise | you're a wee dote
- |
  chat/about | do you never get tired sitting there
  chat/privacy | and do you tell our lorraine what i say about her | I keep what you say here at home.
  remark | just as well
  chat/cannot_joke | tell us a wee joke then | I don't know any jokes.
  remark | frank carson it was the way he told them
- |
  chat/greet | noo den whit like the day
  remark | my father had a share in a boat out of stromness and he never learned to swim none of them did
  facts | {we could see the masts sticking up in <scapa flow> when i was peedie} what year did the germans sink their ships there | In 1919.
  facts | how many went down | Fifty two ships.
  remark | half the sheds in hoy have a bit of them in the roof
  clock/year | and what year are we at now
- |
  notebook/keep | {i've hidden it that well i'll never find it so} [the key of the meal kist is in the blue jug] have you that | I'll remember that.
  correct | no i'm telling a lie it's [the brown jug] | I've changed it to the brown jug.
  remark | the blue one got broken at inga's christening
  notebook/recall | how old is [inga] now | Inga is 34.
  remark | mercy and no sign of a man
- |
  describe | the peedie bird with the striped neb that nests down a rabbit hole | Could it be a puffin?
  agree | yes a puffin we said tammie norie | Good. The word is puffin.
  facts | where do they go in the winter {i've often wondered} | Far out to sea, in the North Atlantic.
  remark | sooner them than me
  more | is there any more about them
- |
  reminders/set | {i'm to fly to aberdeen for the eye and i've never liked that plane} tell me wednesday to [pack my bag] | At what time?
  continue | eight | Do you mean in the morning, or at night?
  choose | at night | I'll remind you on Wednesday at 8 in the evening.
  chat/uneasy | they say you're awake the whole time they're doing it
  help/advice | do i stop my aspirin beforehand | Please ask the hospital or your doctor.
  chat/cannot_local | what time's the plane
- |
  due | | This is your reminder to take the bread out. Have you got that?
  reminders/snooze | it's pale yet gie it five more | I'll remind you again in 5 minutes.
  remark | bere meal makes a grey bannock but it sticks to your ribs
  sums/convert | what's [gas mark seven] on this new [electric] one | That's 220 degrees.
  remark | that's where i've been going wrong
- |
  notebook/self | {the form wants it and i've gone blank} what's my postcode | It's KW16 3AB.
  slower | take it letter by letter | K. W. One. Six. Three. A. B.
  notebook/self | and my date of birth | The 2nd of April 1938.
  remark | a day later than a gowk my father always said
  chat/cannot_see | what does it say in this peedie box at the bottom
- |
  remark | at midsummer you could read the paper outside at midnight and we cut hay till two
  clock/season | is it summer we're in or is that by | It's autumn.
  clock/month | september would it be | It's October.
  chat/low | it's a long dark road to march
  chat/cannot_devices | put on the lamp for me
- |
  call/unwell | i've been spewing since the middle of the night and i can't keep a sip down | Please phone your doctor or 111 now.
  notebook/recall | what's [the surgery number] | It's 850 205.
  repeat | once more | It's 850 205.
  reminders/cancel | and never mind [the knitting group] today
- |
  sums/times | it takes [nine] balls for a gansey and they're [four pounds fifty] each | That's 40 pounds 50.
  sums/sum | if i cast on two hundred and eighty and take off a tenth how many's that | That's 252.
  remark | every parish had its own pattern so they'd know where to send a drowned man
  notebook/add | [navy wool] for the list any road | I've put navy wool on your shopping list.
  chat/night | i'm for my bed
- |
  chat/greet | howya chicken
  remark | i'd a pram of fish on moore street from i was twelve and i could gut a mackerel and give you change with the one hand
  sums/times | {let's see are you as quick as i was} [seventeen] herrings at [nine pence] | That's 1 pound 53.
  remark | i had it before you
  follow | try [twenty three] of them | That's 2 pounds 7.
  chat/praise | you'd have done well on the stall
- |
  facts | {i was in bed with the twins the night they blew up <nelson's pillar>} what year was that | In 1966.
  facts | how tall was it | About 134 feet.
  remark | sixpence to go up and i never went
  facts | what do they call that needle they put in its place | The Spire of Dublin.
  remark | that's not what we call it
- |
  notebook/recall | somebody's after lifting [me purse] i left it on that table | Your purse is in the bread bin.
  remark | now who'd put it there only meself
  chat/muddled | i'm getting as bad as me ma and i swore i wouldn't
  notebook/keep | [there's forty euro in me purse] remember that for me {in case i go accusing anyone} | I'll remember that.
  chat/thank | you're very good
- |
  describe | your woman with the red hair in the film with john wayne she was from ranelagh | Could it be Maureen O'Hara?
  agree | the very one | Good. It's Maureen O'Hara.
  facts | what age did she live to | She was 95.
  remark | that's what comes of never standing in the rain
  chat/cannot_television | see is there an old film on
- |
  due | | This is your reminder to put on your patch. Have you got that?
  notebook/add | did i tell you i want [a sliced pan] put that down | I've put a sliced pan on your shopping list.
  reminders/had | now did i change [the patch] or didn't i | I don't have that marked as done.
  reminders/done | well it's on now on the other shoulder | Good.
  remark | i'm like an old tyre
- |
  reminders/set | {it's jacinta} me ma has to [be ready for the taxi] at a quarter to nine on the twelfth will you tell her | I'll remind her on the 12th at 8.45.
  reminders/ask | is there anything else that day | The meals on wheels at one.
  reminders/cancel | drop [the meals] for that day {we'll be stuck in the mater} | I've cancelled that.
  remark | ma you've your cardigan on inside out
  remark | leave it it's lucky
- |
  remark | there were nineteen families in our house in gardiner street and the one tap
  remark | a man fell down four flights one christmas and got up and finished the song
  clock/age | we were moved out to cabra in [nineteen forty nine] how long am i here | It's 78 years.
  remark | and they still call us blow ins
  chat/low | all the old neighbours' doors have them key boxes on them or for sale signs
- |
  call/medical | me husband's gone a terrible grey colour and he's sliding off the chair and won't answer me | Phone 999 now.
  help/number | is it that or the one one two | Either 999 or 112 will work.
  wait | hang on i'm dialling
- |
  words | what's the opposite of [thrifty] {for that's me son in law} | Wasteful, or extravagant.
  remark | he paid four euro for a coffee and walked down the street with it
  words | is there a word for someone that [hates spending] | A miser, or a skinflint.
  remark | that's the other son in law
  chat/cannot_advise | which of them should i leave the house to
- |
  clock/check | have we the eighth of december today | Yes, it's the 8th.
  remark | that's when all the country people came up and you could charge them anything
  reminders/set | remind me to ... | What shall I remind you about?
  forget | it's gone clean out of me head | That's all right.
  recall | what were we talking about just now | You asked whether it was the 8th.
  reminders/set | {the pudding that's it} at four tell me [steep the fruit]
- |
  chat/greet | good morning to you it's a soft day
  remark | i went to the tattie hoking in ayrshire at thirteen and slept in a byre with the cow's name over my head
  facts | {the boat from derry was full of us} how wide is the sea between ireland and scotland | About 12 miles at the narrowest.
  remark | it felt like twelve hundred
  notebook/recall | which of mine is it lives in [glasgow] | Your son Hughie lives in Glasgow.
  notebook/recall | and what does [he] work at | He's a tunnel engineer.
  remark | his father dug them with a shovel
- |
  describe | the black boat made of tar and canvas you'd carry it on your head | Could it be a canoe?
  refuse | no no | Is it a coracle?
  clue | longer than that with a nose cocked up for the swell | How about a currach?
  agree | now you have it | Good. The word is currach.
  words | is there a g in that | It can be currach or curragh.
  remark | the master would have only the one way
- |
  notebook/lacking | the [oil] is down to the last inch in the tank | Shall I put oil on your shopping list?
  chat/cannot_order | no can you not order it from the man in dungloe | I can't order things.
  reminders/set | then at nine tomorrow say [ring for oil] | I'll remind you tomorrow at 9.
  sums/convert | he sells it by [five hundred litres] how many [gallons] would that be | About 110 gallons.
  remark | and a bog full of turf outside the door
- |
  facts | {i knew <daniel o'donnell>'s mother well she made lovely pancakes} what age is he now | He was born in 1961.
  remark | and not a grey hair
  facts | is his sister a singer too | Yes, Margo.
  chat/cannot_music | play one of hers | I can't play music.
  remark | i'll have to sing it myself so and you'll be sorry
- |
  due | | This is your reminder to do your blood pressure. Have you got that?
  reminders/snooze | not while i'm vexed wait till after the news | I'll remind you again in 30 minutes.
  remark | that one from the council says i can't have the sheep on the road
  broadcast | gardai are appealing for witnesses after a fire at a house outside letterkenny
  remark | god look to them whoever they are
- |
  call/lost | i came out after the sheep and the mist's down and i don't know what side of the hill i'm on | Stay where you are and phone 999.
  help/fine | ah i see the gable now i was only behind my own turf stack | I'm glad you're safe.
  chat/low | don't be telling hughie or he'll have me in a home
- |
  reminders/had | was i to take [the steroid] with the dinner or have i it taken | You took it at one.
  source | are you sure how do you know | You told me at five past one.
  remark | well if i said it it must be true
  chat/ailing | they have me awake half the night as usual
  reminders/alarm | don't call me till nine in the morning
- |
  notebook/read | what messages have i down for the mobile shop | Tea, firelighters and a turnip.
  notebook/remove | condy left me a [turnip] at the gate so that can come off | I've taken turnip off.
  notebook/check | have you [matches] | No, matches aren't on your list.
  notebook/add | in with [them] so | I've put matches on your shopping list.
  remark | my granny's fire never went out in sixty years she raked it every night with a prayer
- |
  chat/cannot_see | who was the girl that was here just now with the folder | I can't see, I'm afraid.
  reminders/ask | was there anybody [due at eleven] | The occupational therapist at eleven.
  words | what's [occupational] mean {i've no occupation} | To do with work or daily activities.
  remark | she watched me make tea and wrote it down
  chat/uneasy | i don't know what she's going to tell them about me
- |
  chat/greet | hello hello anybody home in there
  remark | thirty five years in the jute in dundee and i'm deaf as a post we all spoke with our hands
  chat/cannot_volume | so you'll need to bawl | I can't change my volume.
  facts | where did the jute come from {we never thought to ask} | Mostly from Bengal.
  facts | and what country's that now | Bangladesh and eastern India.
  remark | fancy and me covered in it all those years
- |
  facts | {my granny minded the night the <tay bridge> fell} how many were on the train | About 75 people.
  facts | who built it | Sir Thomas Bouch.
  facts | and who was the daft poet that wrote about it | William McGonagall.
  remark | they threw peas at him in the pubs
  repeat | what was the builder's name again
- |
  reminders/timer | {i've twa pehs in and i'll only sit down and forget them} eighteen minutes | I've set a timer for 18 minutes.
  remark | the men stayed at home and biled the kettle and we earned the wage
  due | | Your timer is done. Have you got that?
  reminders/done | they're out and they're braw | Good.
  remark | burnt the roof of my mouth as usual i never learn
- |
  notebook/recall | {she was here sunday with the bairn and i didn't like to ask} what's [kevin's wife] called | Kevin's wife is Priya.
  notebook/recall | and [the bairn] | The baby is called Anya.
  chat/muddled | i called her hen all afternoon to cover it up
  reminders/set | before they come next sunday at two tell me [priya and anya] | I'll remind you on Sunday at 2.
  chat/thank | you've saved my face
- |
  sums/minus | {at the berries in blair you got paid by the pail} i'd [thirty one] and my sister had [twenty four] how many was i up | That's 7.
  remark | mind you mine had a stone in the bottom
  chat/cannot_advise | how much sugar do i put to rasps for jam | I can't help with recipes.
  remark | pound for pound i was only testing you
- |
  describe | the orange jam with the bits in that we're famous for | Marmalade?
  agree | marmalade what a thing to forget | Good. The word is marmalade.
  notebook/add | well it was for the list so put [that] on | I've put marmalade on your shopping list.
  correct | [thick cut marmalade] mind | I've changed it to thick cut marmalade.
  remark | the thin stuff's for invalids
- |
  call/fire | there's reek pouring out the back of the telly and wee sparks | Get out and phone 999 now.
  call/general | help me somebody i can't hurry with this frame
- |
  chat/cannot_devices | can you buzz the close door that'll be the chemist's boy | I can't work the door.
  remark | we took turns washing that stair and god help you if you missed
  notebook/keep | take a note [the new tablets came on the sixth and they're the pink box] | I'll remember that.
  help/advice | do these go before food or after | Please check the label or ask your pharmacist.
  chat/cannot_see | i can't make out the label can you
- |
  clock/time | how long have i been sitting here what's the time | It's quarter to four.
  chat/low | is that all it is
  chat/cannot_news | anything happening in the courier | I can't get the news.
  remark | i only get it to see if i'm in the deaths
  notebook/recall | when's my [lunch club]
- |
  chat/greet | sut mae it's only eirlys from next door with his paper
  reminders/ask | has he got anything on this afternoon {i thought i'd run him to the sea front} | Nothing until tablets at five.
  reminders/change | make [the tablets] six today {in case we stop for an ice cream} | I've moved them to 6 today.
  remark | come on emrys cap and scarf it's blowing
  chat/bye | ta ta now
- |
  remark | i could split a slate into sixteen as thin as a biscuit and the steward would still find fault
  facts | {taid was out the whole time and never spoke to his brother again} how long did the <penrhyn> strike last | Three years, from 1900 to 1903.
  facts | who owned it then | Lord Penrhyn.
  remark | i've never set foot in that castle and i won't
  words | what's the english for [hiraeth] | A deep longing for home.
  remark | that's not the half of it
- |
  describe | they give it to the winning poet at the eisteddfod he sits in it | A chair?
  agree | well yes of course | Good. The word is chair.
  chat/muddled | the english goes first you know and then i'm stood there like a fool
  facts | who was the boy that won it after he was killed in the war | Hedd Wyn, in 1917.
  facts | where was his farm | Yr Ysgwrn, near Trawsfynydd.
  remark | they put a black cloth over it
- |
  due | | This is your reminder to put your hearing aids on charge. Have you got that?
  repeat | eh | Put your hearing aids on charge.
  reminders/done | they're in their little coffin now | Good.
  chat/night | that's the day done then sleep tight
- |
  sums/sum | {i'm treasurer at bethel and there's only seven of us} what's a third of four hundred and eighty | That's 160.
  sums/plus | collection was [twenty two pounds] and [nine pounds] from the tea | That's 31 pounds.
  notebook/keep | keep that safe [chapel money this week thirty one pounds] | I'll remember that.
  remark | it held nine hundred once and they sat on the window sills
  chat/low | i suppose i'll be the one to lock it for the last time
- |
  notebook/recall | i must get up to [the quarry] the hooter's gone | I have a note that you retired in 1989.
  dispute | that's not so i was there yesterday | That's what I have written down.
  notebook/recall | where's [gwen] she'll tell you | Gwen is at work. She's home at half past five.
  clock/time | and it's what now | It's ten to five.
  remark | i'll put the kettle on for her then
- |
  chat/seeking | wait now what do you call it i had it a minute ago
  describe | goes up the mountain with a cog in the middle and the visitors sit in it | Could it be a cable car?
  clock/date | is it the bank holiday today what day is it | It's Monday 30 August.
  remark | that's why the road's full of caravans
  found | [the little train] that's all i meant
- |
  call/despair | i've been keeping my sleeping tablets back in a tobacco tin and i think there's enough now | I'm so sorry. Please phone 999 or Samaritans on 116 123.
  chat/privacy | you won't tell gwen will you
- |
  notebook/clear | gwen's been to bangor and got the lot so start a clean list | I've cleared your list.
  notebook/lacking | except she forgot the [salted butter] there's none | Shall I put salted butter on your list?
  agree | if you would | I've put salted butter on your shopping list.
  remark | mam could tell you which farm it came from by the pattern on top
  clock/until | how long till saturday {when she goes again}
- |
  chat/greet | well hun how are you keeping
  remark | i fished the herring out of dunmore till there was none and then the salmon till they stopped us
  sums/convert | {the young lad's sounder gives it all foreign} [forty metres] is how many [fathoms] | About 22 fathoms.
  remark | that's the very spot we lost the nets
  chat/cannot_local | what time is high water | I can't look up the tides.
  remark | no matter i can smell it
- |
  facts | {you can see the <hook> flashing from my bed} how old is that lighthouse | About 800 years old.
  facts | was it monks kept it | Yes, monks tended the first light.
  facts | is that where by hook or by crook comes from | It's often said, but it isn't proven.
  remark | well it's proven around here
  source | what book is that out of
- |
  reminders/set | {there's a mass every year for the lads off the boat and i never missed it} [the anniversary mass] sunday at half eleven | I'll remind you on Sunday at half past eleven.
  chat/low | i was to be aboard that night only i had a tooth out
  clock/age | it was [nineteen seventy six] how many years will this be | It's 51 years.
  notebook/add | i'd want [black polish] for the shoes
- |
  describe | you'd mend a net with it a flat bit of timber with a tongue in it | Is it a hook?
  refuse | tis not | What else can you tell me about it?
  forget | that's as much as i can think of | That's all right. It may come.
  cancel | leave it it doesn't matter i've no net | All right.
  remark | the hands would still do it in the dark
- |
  due | | This is your reminder to eat something with your insulin. Have you got that?
  reminders/done | i've a blaa in my fist this minute | Good.
  remark | you can't get them outside of waterford they die on the bus
  reminders/ask | when's the next [injection] | At six this evening.
  follow | and tomorrow's | At eight in the morning.
  agree | grand
- |
  notebook/recall | [the car] isn't in the yard | Your son Mossie has the car now.
  chat/low | sixty years driving and i've to ask to be brought for a haircut
  notebook/recall | what day does [mossie] come | On Thursdays, after work.
  reminders/set | thursday at five then [ask mossie about the barber] | I'll remind you on Thursday at 5.
  remark | not that there's much to cut
- |
  call/medical | i opened my hand with the filleting knife and it's through two towels and still pumping | Press hard on it and phone 999 now.
  help/fine | i'm back from ardkeen with six stitches and i'm grand | I'm glad.
  reminders/set | they're to come out in ten days so mark [stitches out] | I'll remind you in ten days.
  remark | the nurse said i'd skin like a boot
- |
  broadcast | from carnsore point to roches point to mizen head southwest five to six occasionally gale eight
  remark | i'd listen to that if i lived in the sahara
  facts | what's the biggest desert in the world {now that i say it} | Antarctica. The Sahara is the largest hot one.
  remark | go away out of that
  chat/cannot_radio | turn him off now he's finished
- |
  words | {the granddaughter says she's a} [vegan] what does that entail | Someone who eats nothing from animals.
  facts | would they eat fish | No, vegans don't eat fish.
  remark | the poor child
  chat/cannot_advise | what in god's name will i give her for her tea | I can't help with that, I'm afraid.
  notebook/add | write down [beans] and [chips] and we'll hope for the best
- |
  chat/there | hello is this thing switched on
  notebook/notes | i'm the respite carer can you go through whatever notes there are | He likes the landing light on. No grapefruit.
  notebook/keep | add that [he had a small fall on tuesday and wasn't hurt] | I'll remember that.
  correct | sorry [monday] not tuesday | I've changed it to Monday.
  notebook/forget | and get rid of the [landing light] one he sleeps downstairs now | I've forgotten that note.
  remark | arms up for me now paddy and we'll get this jumper off
- |
  remark | i had the post office in the glen and i knew who was getting letters from who
  remark | we'd the only telephone for nine miles so i heard of every birth and death before the family did
  facts | {he was a scotsman <graham bell>} what town was he born in | Edinburgh.
  facts | and what was the first thing he said on it | Mr Watson, come here, I want to see you.
  remark | he could have just shouted
- |
  sums/sum | {i did it in my head for forty years} how many old pennies in three pounds seven and six | That's 810.
  agree | correct | Good.
  sums/times | now a book of [twelve] stamps at [eighty seven pence] | That's 10 pounds 44.
  remark | that's seventeen and five for one letter it's wicked
  chat/cannot_see | has the postie been by the way
- |
  reminders/set | {old mrs mackay is a hundred on the ninth and the king's sending a card so i'd better} [post her card] on the sixth | I'll remind you on the 6th.
  clock/date | what day of the week does the sixth fall on | It's a Sunday.
  reminders/change | that's no use bring [the card] forward to the friday | I've moved it to Friday the 4th.
  remark | she smoked a pipe till she was ninety
  clock/age | so she was born in [nineteen twenty seven] does that come out right
- |
  chat/ailing | i've a wee tickle in the throat the same as every november
  notebook/add | [honey] and [a lemon] {and we'll say nothing about the whisky} | I've put honey and a lemon on your shopping list.
  remark | my mother tied a sock full of hot salt round your neck
  help/advice | how many paracetamol is one allowed in a day | Please check the packet or ask your pharmacist.
  chat/night | an early night is the thing good night dear
- |
  describe | it came in a yellow envelope and the boy brought it on a bicycle and it was never good news | A telegram?
  agree | that's it exactly | Good. The word is telegram.
  chat/low | i took down my own brother's and had to carry it through to mother
  wait | give me a moment | Take your time.
  clock/time | now what time has it got to
- |
  due | | This is your reminder to water the geraniums. Have you got that?
  remark | there's a stag in the garden bold as brass eating my kale
  reminders/snooze | i'll see to them when he's gone try me at three | I'll remind you again at 3.
  facts | what do you call a stag with twelve points | A royal.
  remark | shoo your majesty
- |
  call/fall | it's the neighbour here i've found jessie at the foot of the stairs and her leg's lying wrong | Don't move her. Phone 999 now.
  notebook/self | what's the address here exactly they're asking | The Old Post Office, Strathnaver.
  notebook/recall | what [medicines] is she on | I have a note of thyroxine and aspirin.
  help/fine | they've got her in the ambulance and she's chatting away
- |
  chat/greet | well what's the crack
  remark | i was postman round glenties on a bicycle and read the letters out to them that couldn't and left out the hard bits
  facts | {the five sisters in that play were our neighbours} who wrote <dancing at lughnasa> | Brian Friel.
  facts | who was the american that was in the film of it | Meryl Streep.
  remark | she came to the town and ate a sandwich like anybody
  facts | how many oscars has she | Three.
  chat/low | there's eleven chimneys on my old round with no smoke out of them
- |
  sums/times | it was [twenty two] miles a day and [six] days | That's 132.
  remark | and a cup of tea in every house you'd hear me sloshing
  describe | the red stuff they melted on the back of a registered letter | Could it be glue?
  clue | you pressed a stamp in it while it was soft | Sealing wax?
  agree | that's the stuff | Good. Sealing wax.
  reminders/set | that puts me in mind i've to [send back the voting form] by friday | I'll remind you on Thursday.
  notebook/recall | where did i leave [it] down
- |
  due | | This is your reminder to go out for the paper. Have you got that?
  chat/ailing | the knee's not willing today it's the usual
  reminders/cancel | we'll let [the paper] go | I've cancelled that.
  chat/cannot_news | you tell me what's in it | I can't get the news.
  remark | a dog bit me in sixty eight and that was in it for three weeks
  clock/check | is this the thursday
- |
  chat/greet | good afternoon my friend
  remark | i came to stornoway from the punjab with a suitcase of nylons and learned gaelic before english
  remark | i went round the crofts on a bicycle and they gave me herring and i gave them credit
  clock/elsewhere | {my brother will be waiting by the telephone} what is the time in lahore | It's eight in the evening in Lahore.
  help/phone | connect me to him please | I can't phone anyone myself.
  notebook/recall | then tell me [rashid's number] | I have a note that Rashid died in 2022.
  chat/low | so there is nobody now who remembers our mother's house
- |
  notebook/add | {my daughter in law makes it too mild} [green chillies] and say nothing | I've put green chillies on your shopping list.
  follow | [a marag] for the neighbour also | I've put a marag on your shopping list.
  sums/sum | if i bought at eight pounds and put on a third what do i sell at | About 10 pounds 67.
  remark | call it ten for a widow
  reminders/alarm | wake me at twenty to five for prayers | I've set an alarm for twenty to five.
  chat/night | oidhche mhath then good night
- |
  due | | This is your reminder to check your sugar. Have you got that?
  reminders/done | done already it is seven | Good.
  notebook/keep | write it in [sugar seven on tuesday morning] | I'll remember that.
  chat/glad | the nurse says i am her best pupil
  facts | how old are the <callanish stones> {i sold a vest there once} | About five thousand years old.
  remark | and the vest is still going
- |
  chat/opening | now tell me this and tell me no more
  facts | {my uncle shod ponies for the pits and swore they could count} when did the last pit pony come up in wales | In 1999.
  remark | as late as that well well
  remark | they had a fortnight's holiday in august and went mad with the grass
  notebook/recall | when's [my holiday] with the family | You go to Tenby on 7 August.
  clock/until | how many more days | It's 18 days.
  chat/uneasy | i don't like to think of finding the toilet in a strange house at night
  notebook/add | [a little torch] would be the thing put it down
- |
  reminders/ask | is the [man coming about the boiler] today or have i cleaned for nothing | He's coming tomorrow at nine.
  remark | well it'll have to stay clean
  reminders/set | half eight tomorrow [shut the dog in the parlour] | I'll remind you tomorrow at half past eight.
  remark | he had the last one by the trouser leg didn't you mot
  chat/cannot_devices | can you get any heat out of it meanwhile | I can't work the heating.
  chat/ailing | i'm starved with cold but then i always am
  cancel | oh never mind i'll fill a bottle
- |
  call/intruder | he says he's done my roof and he's taking me to the bank and he's got hold of my arm | Phone 999 now.
  help/fine | the girl at the bank got the police and i'm home safe | I'm glad you're safe.
  chat/low | i used to be the one people came to for advice
- |
  remark | i kept turkeys for the christmas market in castlerea and the money was the only money that was ever my own
  sums/times | a bird of [eighteen] pounds at [three] shillings a pound | That's 54.
  remark | that shod the whole house
  reminders/timer | {it's only a bit of a breast i have now} fifty minutes should do [the turkey] | I've set a timer for 50 minutes.
  chat/low | fourteen i used to have round that table
  reminders/ask | how's it getting on for time | There are 31 minutes left.
  chat/cannot_television | put on the mass from rome while i'm waiting
- |
  describe | the bone you pull with your little finger | A wishbone?
  agree | that's the lad | Good. The word is wishbone.
  remark | i'll keep it on the range till the child comes
  notebook/recall | when is it [the child] is coming | Saoirse is coming on the 27th.
  clock/date | and what's this | It's the 25th of December.
  reminders/set | on the morning she comes say [the wishbone is on the range] | I'll remind you on the 27th.
  chat/thank | thanks and a happy christmas to you
- |
  due | | This is your reminder to take your tablet with food. Have you got that?
  chat/cannot_see | who's that singing outside is it the wren boys | I can't tell, I'm afraid.
  notebook/recall | have i [coins] anywhere | There's change in the jug on the dresser.
  reminders/snooze | i'll see to the tablet when they're gone | I'll remind you again in 10 minutes.
  chat/glad | they came all the way up the boreen just for me the creatures
  remark | one of them had his mother's tights on his head and i'd know the tights
- |
  notebook/keep | {before the cards go in the fire} [the finnegans sent one and i sent them none] keep that till next year | I'll remember that.
  notebook/forget | and you can drop what i told you about [the crib bulb] | I've forgotten that note.
  clock/year | what'll the new year be | It will be 2028.
  remark | i never expected to see it and i'm not sure i asked to stay up for it
  chat/night | i'll rake the fire and go down
- |
  chat/greet | top of the morning as nobody here ever said
  remark | i rode work on the curragh for thirty years and broke every bone i own bar the ones in my ears
  facts | {i held <arkle> once for two minutes while the lad went behind the hedge} how many gold cups did he win | Three, from 1964 to 1966.
  facts | who rode him {don't tell me it was a taaffe} | Pat Taaffe.
  facts | and the woman that owned him was who | Anne, Duchess of Westminster.
  remark | he got two bottles of stout a day which is more than i did
  chat/ailing | every one of them old breaks is talking to me this damp weather
- |
  sums/times | {i'd a small interest in the three thirty} [five euro] at [seven] to one | That's 35 euro.
  sums/plus | and my own [five] back on top of the [thirty five] | That's 40.
  chat/cannot_news | now did he win | I can't get racing results.
  remark | then we're only counting chickens
  chat/cannot_television | get the racing up there on the other channel | I can't work the television.
  notebook/recall | where does [the clicker] live
- |
  describe | the iron you put your foot in getting up on a horse | A stirrup?
  agree | stirrup well holy god | Good. The word is stirrup.
  chat/muddled | if the lads in the yard heard me asking that
  describe | and the strap that goes under the belly to keep the saddle on | Could it be the reins?
  clue | under the belly i said you tighten it and he blows himself out | How about the girth?
  agree | that's her
- |
  reminders/set | {the daughter says i smell of liniment and she's bringing people} saturday morning i'm to [have a shower] | At what time?
  continue | whenever the water's hot half nine | I'll remind you on Saturday at half past nine.
  follow | same again wednesday {to be on the safe side} | I'll remind you on Wednesday too.
  chat/cannot_advise | how do you work that new shower anyway | I can't help with that, I'm afraid.
  remark | it has more dials than an aeroplane
- |
  due | | This is your reminder to take your calcium tablet. Have you got that?
  remark | it's like chewing a bit of the ceiling
  reminders/done | there it's ate | Good.
  remark | i starved myself for twenty years to do eight stone and now they're at me to put it on
  sums/convert | what's [eight stone] in the [kilos] they use now | About 51 kilos.
  remark | a bag of meal
- |
  chat/low | they go by the window every morning in a string and not one of them knows who i am
  notebook/recall | what was the name of [the mare i won on at punchestown] | I don't have that written down.
  chat/seeking | it's there somewhere give me a chance and i'll get the name
  found | [bantry lass] that was her | Good. Bantry Lass.
  notebook/keep | put it by for me [my punchestown winner was bantry lass] | I'll remember that.
  chat/glad | that's made my day getting that back
- |
  clock/until | what are we off cheltenham it starts the tenth of march | It's 26 days.
  remark | the parish priest always had a sick aunt in gloucester that week
  reminders/ask | have i any [doctors] that week | The heart clinic on the 12th at two.
  reminders/change | could you push [the heart clinic] out to the nineteenth | I've moved the reminder to the 19th.
  reminders/set | and i suppose i'd better [tell the hospital] so say it to me in the morning
- |
  call/unwell | i've come over all clammy and weak since i stood up and that's not like me | Please phone your doctor now, or 999 if it gets worse.
  refuse | ah no i won't bother them | Please do phone. Is anyone with you?
  help/phone | give orla a buzz for me instead | I can't phone anyone myself.
  notebook/recall | call out [her number] slow
- |
  notebook/lacking | not a [carrot] left and i always bring one to the old pony | Shall I put carrots on your shopping list?
  agree | please god yes | I've put carrots on your shopping list.
  follow | [polo mints] for him too | I've put Polo mints on your shopping list.
  remark | he's thirty four and we've about the same number of teeth
  chat/bye | i'll ramble down to him now see you after
- |
  clock/year | {i'm filling in the tax for the dog} what year do i put | It's 2027.
  remark | that sounds like something out of flash gordon
  notebook/self | and how do they have my name down is it james or seamus | Your name is James Cullen.
  remark | nobody called me that since the bishop
- |
  chat/greet | morning hen did you sleep
  remark | i was a clippie on the trams and i could clear a top deck of drunks with one look
  facts | {i stood in the rain and put a penny on the rails for the last one} when did the trams stop in glasgow | In September 1962.
  clock/age | [nineteen sixty two] so how many years have i had that flat penny | It's 65 years.
  notebook/recall | it was in [my jewel box] where's that got to | It's on top of the wardrobe.
  remark | well it can stay there i'm not climbing
- |
  describe | where we took the washing in a pram on a tuesday with the big sinks and all the gossip | Could it be a launderette?
  clue | no the corporation ran it there was a play about it | How about the steamie?
  agree | the steamie aye | Good. The word is steamie.
  remark | you came out with your face like a beetroot and everybody's business
  reminders/timer | {which minds me} the [machine] takes an hour and ten so time that | I've set a timer for 1 hour 10 minutes.
  remark | and nobody to talk to but a porthole mind you it does a lovely spin
- |
  due | | Your timer is done. Have you got that?
  repeat | what timer what did you say | Your timer for the machine is done.
  reminders/snooze | my programme's just getting good so come back in twenty | I'll remind you again in 20 minutes.
  broadcast | i never meant to hurt you but the baby isn't yours
  remark | i could have told him that in february
- |
  notebook/add | {our senga turned up her nose at my toilet roll she says it's like tracing paper so} get [the quilted kind of toilet roll] | I've put that on your shopping list.
  notebook/check | are [pan drops] there | Yes, pan drops are on your list.
  notebook/remove | lose the [cauliflower] {it stinks out the whole landing} | I've taken cauliflower off.
  notebook/read | so what's she to get | Pan drops, mince and quilted toilet roll.
  remark | some party that'll be
- |
  facts | {she stayed up the next close from my cousin <lulu>} what's her right name | Marie McDonald McLaughlin Lawrie.
  remark | you'd never get that on a poster
  facts | which of the bee gees was she married on | Maurice Gibb.
  facts | is he away now | Yes, he died in 2003.
  remark | ach that's a sin
  more | what else do you know about her
- |
  chat/uneasy | i don't like it when the lift's off and there's nobody else on this floor
  chat/cannot_see | did i put the chain on | I can't see, I'm afraid.
  reminders/had | did i tell you i'd [locked up] | Yes, at half past eight.
  chat/thank | that's a weight off
  reminders/alarm | chap me up at quarter to eight | I've set an alarm for quarter to eight.
  chat/night | night night hen
- |
  sums/minus | {i keep a jar for the electric like my mother did} there was [sixty pound] in it and i gave the boy [twenty five] for the key | That leaves 35 pounds.
  remark | she'd a jar for the rent a jar for the burial and a jar my father didn't know about
  chat/cannot_devices | turn that heater down a notch it's eating money | I can't work the heating.
  chat/ailing | my chilblains are back right on time
- |
  reminders/set | {it's senga} see my mammy she's to [stay in for the district nurse] thursday from ten tell her that morning | I'll remind her on Thursday morning.
  reminders/had | and has she been [taking the lunchtime ones] | She marked them done each day but Sunday.
  remark | mammy what happened on sunday
  remark | i was at the chapel and then i was at the bingo
  notebook/forget | you can delete that thing about [the old doctor] he's retired | I've forgotten that note.
- |
  words | {the man on the quiz said it and i thought it was dirty} what's a [philatelist] | A stamp collector.
  remark | oh is that all
  words | spell it for us | P, H, I, L, A, T, E, L, I, S, T.
  slower | haud on you're going like a train | P. H. I. L. A.
  cancel | och forget it when am i ever going to write it
- |
  call/medical | a bit of chop's gone down the wrong way with wullie and he can't cough and he's going blue | Phone 999 now. Give him sharp blows between the shoulders.
  help/fine | it's shot out he's breathing he's asking for the rest of it | I'm glad. Please have him checked.
  chat/uneasy | look at my hands they won't stop
- |
  chat/greet | helo cariad here i am again
  remark | we were out on the sands at penclawdd with the donkeys at four in the morning and ice on our shawls
  describe | it's like a big round sieve we shook the cockles in so the small ones fell through | Could it be a colander?
  clue | wooden rim and it's the same word as a puzzle | How about a riddle?
  agree | riddle there you are | Good. The word is riddle.
  remark | mam-gu carried a tub on her head nine miles to swansea and her boots round her neck
- |
  facts | {he used to come past our stall worse for wear <dylan thomas>} how old was he when he went | He was 39.
  facts | in america wasn't it | Yes, in New York.
  facts | what was the name of the blind captain in his play | Captain Cat.
  remark | we'd one just like him in crofty
  clock/elsewhere | what's the time over in new york {while we're there} | It's 6 in the morning in New York.
  remark | they say it never sleeps but i bet it does
- |
  notebook/add | i fancy a bit of [laverbread] with my bacon sunday so have that on the list | I've put laverbread on your shopping list.
  follow | oh and [oatmeal] to roll it in | I've put oatmeal on your shopping list.
  remark | the english girl who does my feet thought it was something the cow had done
  notebook/recall | what's [her name] now the feet girl | Your chiropodist is Charlotte.
  notebook/recall | and what does [she charge] | Thirty pounds.
  sums/share | [thirty pounds] for [ten] toes what's that a toe
- |
  due | | This is your reminder to ring the surgery. Have you got that?
  forget | what was that for now i can't think | I don't have the reason written down.
  reminders/cancel | well cross [it] off it can't have been much | I've cancelled that.
  remark | you're number nineteen in the queue they tell you and play you a harp
  cancel | no put it back it was my blood results | I've put it back.
  reminders/snooze | try me after two when it's quieter
- |
  remark | the tide comes in there faster than a horse and we nearly lost auntie bet in a fog once
  remark | she hung on to the donkey's tail and he walked her home
  chat/cannot_weather | is that mist going to lift today | I can't get the weather.
  clock/time | what's it by you | It's five past eleven.
  reminders/ask | and i've got nothing till when | Nothing until Delyth at four.
  chat/low | five hours
- |
  notebook/keep | {before i forget because she'll ask} [delyth's boy passed his driving test on the fourth go] make a note | I'll remember that.
  chat/glad | he's taking me to rhossili on sunday first one in the car
  reminders/set | i'll want to [make a flask] sunday about ten | I'll remind you on Sunday at 10.
  correct | half past nine {he's keen} | I've changed it to half past nine.
  notebook/recall | where did we put [the tartan flask] after last time
- |
  clock/check | it's the first of march tomorrow isn't it | Yes, tomorrow is 1 March.
  remark | the boys wore leeks to school and ate them by dinner time and the classroom was terrible
  facts | when did saint david live {roughly now} | In the sixth century.
  facts | what was it he said about little things | Do the little things.
  remark | well that's all i can do so i'm all right
  notebook/add | a bunch of [daffs] please
- |
  chat/cross | oh be quiet you i wasn't talking to you
  remark | come to mam then who's a handsome boy who's been killing birds
  chat/sorry | sorry for snapping bach i've been short with everyone
  chat/about | have you got a mother of any sort
- |
  sums/convert | we sold them by the [pint] and the girl on the market wants it in [millilitres] | A pint is 568 millilitres.
  remark | there's a mouthful for a few cockles
  sums/sum | if they're four pound a tub and three for ten what do you save | You save 2 pounds.
  remark | and who wants three
  chat/cannot_local | is the market open on a bank holiday
- |
  call/fall | i'm sat in the bottom of the bath and i've been trying to get out since the archers and the water's cold | If you can't get up, phone 999 now.
  call/general | shout for somebody can't you | I can't call anyone. Press your pendant or phone 999.
  help/fine | delyth's come and hauled me out i'm in my dressing gown and right as rain | I'm glad.
  chat/low | that'll be the end of baths for me i expect
- |
  chat/there | hi boy are ye listening
  remark | we'd the farm half in fermanagh and half in cavan and the pigs changed nationality twice a week
  remark | my mother came over the bridge with six pound of butter up her jumper and the customs man sat her by the stove
  facts | what year was the border put there {exactly} | In 1921.
  facts | and how long is it end to end | About 310 miles.
  remark | and i knew a hole in every one of them
- |
  sums/minus | diesel's [one sixty two] this side and [one forty eight] the far side what's between them | That's 14.
  sums/times | [fourteen] by [sixty] litres | That's 840.
  remark | hardly worth the run but it's the principle
  reminders/set | say to me friday to [fill the jeep in blacklion] | I'll remind you on Friday.
  notebook/recall | who has [the jeep keys] they're not on the nail | I have a note that Cathal keeps them.
  chat/low | aye they didn't think i'd notice
- |
  describe | the stuff they made up the mountain out of barley with a copper worm | Could it be whiskey?
  clue | of a kind but the queen got no duty on it | How about poteen?
  agree | you didn't hear it from me but yes | Good. The word is poteen.
  chat/privacy | who all hears this anyway | I keep what you say here at home.
  remark | it was only ever for rubbing on calves
- |
  due | | This is your reminder to wear your support stockings. Have you got that?
  chat/cross | would you ever give over about them stockings
  reminders/cancel | i want no more word of [the stockings] | I've cancelled that reminder.
  remark | it's like trying to put a calf back in
  chat/ailing | the ankles are up a bit as they do be in the evening
- |
  facts | {they filmed something with <liam neeson> down at the lough and i sold them hay} where's he from | Ballymena.
  remark | he'd be careful with his money so
  facts | was he a boxer one time | Yes, an amateur boxer in his youth.
  facts | what height is ... | Who do you mean?
  continue | the same man neeson | About six foot four.
  remark | he'd be handy for the gutters
- |
  notebook/keep | {the department will be asking} [the red heifer calved on the second a bull calf] get that down | I'll remember that.
  notebook/recall | when did [the black one] go to the bull | On the 9th of June.
  clock/until | how far are we from the eighteenth of march | It's 33 days.
  remark | she'll pick the worst night of the year she always does
  notebook/notes | give me all the notes you have there
- |
  reminders/ask | what time did you say [the wake] was | From seven tonight, at McGoverns'.
  remark | ninety six and died in his own bed with his cap on you couldn't ask for better
  notebook/add | i'll need [a mass card] | I've put a Mass card on your shopping list.
  chat/cannot_advise | would it look bad if i only stayed the half hour | I can't advise on that.
  remark | i'll stay for the sandwiches
- |
  call/gas | the cylinder in the back kitchen is leaking you can smell it in the hall | Get outside. Don't touch switches. Phone 999.
  wait | houl on till i get the dog | Please go now.
  help/fine | cathal has it out in the street and the windows open we're all sound
- |
  clock/part | is it dinner time or tea time or what end of the day is it | It's the afternoon, three o'clock.
  reminders/had | did i [eat] at all | You marked your dinner done at one.
  remark | it can't have been up to much
  chat/cannot_order | get a chinese sent out | I can't order things.
  remark | they'd never find the lane anyway
- |
  broadcast | that was big tom and the mainliners going out for kathleen in belcoo who's ninety today
  remark | i thought she was dead
  chat/cannot_volume | turn yourself down a bit till i hear the rest | I can't change my volume.
  facts | where was <big tom> from | Castleblayney, County Monaghan.
  remark | they were hanging out of the rafters for him in glenfarne
- |
  chat/greet | good morning i trust you're well
  remark | i was the district nurse on mull and delivered two hundred and six babies one of them in a rowing boat
  words | {i used to write it daily and now it looks wrong every way} spell [diarrhoea] for me | D, I, A, R, R, H, O, E, A.
  chat/muddled | i once had the whole pharmacopoeia by heart and now i lose the thread of a postcard
  facts | who was the edinburgh man who first gave chloroform | James Young Simpson.
  facts | did he try it on himself | Yes, with two colleagues, in 1847.
  remark | all three under the dining table i believe
- |
  describe | one hangs it round the neck and listens to the chest | A stethoscope?
  agree | quite so | Good. The word is stethoscope.
  describe | and the little trumpet for hearing the baby's heart | Could it be a megaphone?
  remark | that would have been a surprise for the baby
  cancel | don't trouble it's of no importance | All right.
  found | [pinard] there i knew it would surface
- |
  reminders/set | {the young doctor has changed everything as they do} [the new blue capsule] is to be at eight and eight | I'll remind you at 8 morning and evening.
  reminders/cancel | and discontinue [the lunchtime one] | I've cancelled the lunchtime reminder.
  reminders/ask | read me the whole regime as it stands | Blue capsule at 8 and 8. Eye drops at 10.
  agree | that is correct | Good.
  chat/praise | you'd have made a decent probationer
- |
  due | | This is your reminder to take your blue capsule. Have you got that?
  reminders/done | given and signed for | Good.
  remark | i saw a man once who'd swallowed a month's supply of iron to save time and he lived to ninety
  notebook/recall | i really ought to start [my rounds] mrs maclean is due | I have a note that you retired in 1996.
  remark | so i did they gave me a barometer
  chat/low | it's odd to be the one who is visited
- |
  facts | {one could see <iona> from the surgery lavatory} when did columba land there | In 563.
  facts | which kings are buried there | By tradition, many Scottish kings, including Macbeth.
  dispute | i think you'll find that's mistaken | That's what I have. I could be wrong.
  source | what is your authority for it | My stored reference books.
  more | well continue
- |
  notebook/lacking | we appear to have come to the end of the [oatcakes] | Shall I put oatcakes on your shopping list?
  chat/cannot_see | what is that tapping is someone at the porch | I can't see, I'm afraid.
  remark | it's that pheasant again he thinks he's a patient
  notebook/add | yes [oatcakes] and some [crowdie] if they have it | I've put oatcakes and crowdie on your shopping list.
  chat/cannot_local | is the four o'clock boat running
- |
  sums/convert | {my great niece has had a girl and they tell me} [three point six kilos] which conveys nothing what is it in [pounds] | About 7 pounds 15 ounces.
  chat/glad | a splendid size and they're calling her after me
  notebook/keep | please record that [baby flora was born on the eleventh of may] | I'll remember that.
  clock/elsewhere | would it be a civil hour to telephone wellington what's the time there | It's 4 in the morning in Wellington.
  remark | well they'll certainly be up
- |
  call/medical | i don't wish to fuss but my left arm has gone quite dead and my tongue feels thick | Phone 999 now. It could be a stroke.
  agree | yes i rather thought so
- |
  clock/season | the rowans are red so would this be autumn | Yes, it's autumn.
  remark | one planted them by the door to keep off witches and it has worked so far
  reminders/set | some time next week i should like to be told to [make the jelly] | Which day?
  continue | tuesday would suit | I'll remind you on Tuesday.
  notebook/check | have i [preserving sugar] on order with morven on the list i mean | No, it's not on your list.
  notebook/add | then [two bags of preserving sugar]
- |
  chat/greet | afternoon it's morven back again with the shopping
  notebook/clear | that's everything bought so you can empty it | I've cleared the list.
  remark | you've a wee bruise on your shin there miss campbell was that the coffee table again
  notebook/keep | just log that [she knocked her left shin on the table thursday] | I'll remember that.
  reminders/change | and can [her evening drops] go to nine instead of ten she's dozing off before them | I've moved them to 9.
  chat/bye | see you both on monday
- |
  chat/greet | well kid any news
  remark | i worked in the bacon factory in limerick and we used every bit of the pig only the squeal
  describe | it's a dish we had of a saturday night tripe and the other thing made of blood | Could it be black pudding?
  clue | softer than that you'd boil it in milk with onions | Is it drisheen?
  found | [packet] we called it packet and tripe | Good. The word is packet.
  remark | you'd want to be reared on it
- |
  facts | {i was two classes behind <richard harris> and he was a blackguard then} what was the film he did about the field | The Field, in 1990.
  facts | who wrote that | John B. Keane.
  facts | had he a pub | Yes, in Listowel.
  remark | i was put out of it once for singing
  chat/cannot_music | have you there is an isle | I can't play music.
  chat/abilities | you can't do this you can't do that tell me what you can
- |
  reminders/set | {herself is in saint camillus's and i go up every day with a bun} two o'clock [go for the bus] | I'll remind you at 2 every day.
  chat/low | she called me doctor yesterday
  remark | she ate the bun all the same
  notebook/recall | how long are [we married] | You married in 1964.
  clock/age | and from [sixty four] that's what | It's 63 years.
  remark | you'd get less for murder i tell her and she still laughs at that
- |
  due | | This is your reminder to go for the bus. Have you got that?
  notebook/recall | i can't put my hand on [the travel pass] | It's in your overcoat, inside pocket.
  reminders/done | i have it i'm out the door | Good.
  chat/cannot_weather | do i want the umbrella | I can't get the weather.
  remark | it's limerick of course i do
- |
  sums/share | the nursing home bill is [twelve hundred] and the [three] children are splitting it what's on each | That's 400.
  follow | and if i went in with them making [four] | That's 300.
  chat/uneasy | i lie there at night doing that sum and wondering how long it can go on
  chat/cannot_local | what's in the credit union do you know | I can't see your accounts.
  reminders/set | monday [call in to the credit union]
- |
  remark | i was in thomond park the day we beat the all blacks along with the other hundred thousand that say so
  facts | what was the score that day in seventy eight | Munster won 12 to nil.
  agree | dead right | Good.
  facts | who got the try | Christy Cantillon.
  remark | i lost my cap and my voice and a day's pay
  chat/glad | i'm smiling yet thinking of it
- |
  chat/cannot_advise | how long do you boil an egg i never had to before | I can't help with cooking, I'm afraid.
  reminders/timer | we'll try four minutes and see | I've set a timer for 4 minutes.
  remark | i burnt the arse out of one saucepan already learning
  reminders/ask | how's that egg doing for time | There's 1 minute left.
  notebook/lacking | that's the end of the [eggs] now too
- |
  call/despair | when she goes i'll go in off the bridge after her i have it decided | I'm so sorry. Please phone Samaritans on 116 123.
  repeat | what was that number | 116 123.
  notebook/keep | hold on to it for me [samaritans one one six one two three]
- |
  words | {it's on her chart and i didn't want to look ignorant} what does [dysphagia] stand for | Difficulty in swallowing.
  help/advice | should i be giving her the bun at all so | Please ask her nurse.
  notebook/remove | take the [buns] off for now | I've taken buns off.
  notebook/add | and put [custard] in their place | I've put custard on your shopping list.
  chat/thank | thanks for that kid
- |
  clock/date | what date will sunday be | Sunday is the 14th.
  remark | the novena starts so the whole town will be parked on the footpath
  chat/cannot_radio | can you get it on the parish radio for me | I can't play the radio.
  chat/night | i'll hit the scratcher so
- |
  chat/greet | fit like the day
  remark | i was a cooper at the distillery forty four year and we got a dram at eight in the morning by right
  describe | the curved bits of oak that go to make the side of a cask | Could they be hoops?
  clue | na the hoops go round them | How about staves?
  agree | staves fairly that | Good. The word is staves.
  remark | i could raise a hogshead with no glue and no nails and it widna weep a drop
- |
  sums/convert | a hogshead's [fifty four gallons] fit's that in [litres] | About 245 litres.
  sums/sum | and if the angels take two percent a year fit's that off two hundred and forty five | That leaves about 240.
  remark | there must be some gey happy angels over dufftown
  notebook/recall | far's [my presentation bottle] i hope naebody's opened it | It's in the sideboard, behind the photographs.
  remark | that's for my funeral and i'm vexed i'll miss it
- |
  facts | {my mither saw <queen victoria>'s ghillie's hoose every day going to school} fit was his name the ghillie | John Brown.
  facts | did she marry him on the quiet | There's no proof that she did.
  remark | that's nae what they say in crathie
  facts | when did she buy balmoral | Prince Albert bought it in 1852.
  remark | and they've been blocking the road ever since
- |
  due | | This is your reminder to take the mince out of the freezer. Have you got that?
  reminders/snooze | i've the cat on my knee it'll hae to wait | I'll remind you again in 10 minutes.
  remark | aye you're fine and comfy aren't you you great lump
  due | | This is your reminder to take the mince out of the freezer. Have you got that?
  reminders/done | it's oot on the draining board | Good.
  chat/cannot_see | is the cat at it
- |
  reminders/set | {the show's on the twelfth and i'm nae letting dod beat me again} i need to [feed the leeks] every third day | I can do daily or weekly. Which would you like?
  choose | weekly then | I'll remind you weekly.
  clock/until | how long have they got till the twelfth of august | It's 38 days.
  remark | he sits up with his at night with a torch
  notebook/add | [tomato feed] {and dinna tell dod}
- |
  chat/ailing | my lugs are ringing as they aye do it's all that hammering
  chat/cannot_volume | a bittie louder if you can | I can't change my volume.
  reminders/ask | fan's my [hearing test] | On the 21st at half past ten.
  repeat | the twenty fit | The 21st, at half past ten.
  help/phone | text my loon and tell him he's driving
- |
  notebook/recall | [jessie ann] hasna come doon for her breakfast | I have a note that Jessie Ann died in 2021.
  chat/low | i've poured her tea and all
  chat/muddled | how can a man forget a thing like that
  notebook/recall | fa's [coming in the day] | Your son Neil, at twelve.
  chat/thank | you're good company for a tin
- |
  call/fire | the lum's up it's roaring like a train and there's bits falling in the hearth | Get out and phone 999 now.
  help/number | fit number's the fire brigade | Dial 999.
  help/fine | they've been and hosed it and awa again there's only soot | I'm glad you're safe.
  reminders/set | first thing the morn [phone the sweep]
- |
  words | fit's the proper english for [dreich] | Dull, damp and dreary.
  remark | three words for the one
  words | and how would you spell [ceilidh] {it's for the hall poster} | C, E, I, L, I, D, H.
  remark | fa thought that up
  sums/times | [eighty] tickets at [six pound] fit would the hall make
- |
  clock/month | is this still february | No, it's March.
  clock/date | the fit of march | The 3rd of March.
  remark | the teuchats should be back on the haugh
  notebook/forget | you can forget fit i said about [the snow shovel] | I've forgotten that note.
  chat/bye | i'm awa for a dander
- |
  chat/greet | oh hello i didn't see your light on
  remark | we kept a guest house in llandudno for thirty one seasons and i did forty breakfasts on four rings
  remark | one man came every june with a different wife and we never said a word
  facts | {the little girl from <alice in wonderland> had her holidays here} what was her real name | Alice Liddell.
  facts | did the author ever come too | There's no firm evidence that he did.
  remark | don't tell the council they've got statues everywhere
- |
  notebook/recall | i've got to get [the dining room] laid the coach party's due | I have a note that the guest house was sold in 2004.
  source | who says so | Your daughter Siân told me.
  chat/uneasy | i keep feeling there's people waiting on me somewhere
  reminders/ask | so there's nothing i'm meant to be doing | Only your tablets at six.
  remark | well i'll have a sit then
- |
  describe | the silver thing with slots that the toast goes cold in | A toast rack?
  agree | that's the fellow | Good. The word is toast rack.
  describe | and the singer with the hips from pontypridd they threw their knickers | Could it be Tom Jones?
  agree | ooh yes | Good. It's Tom Jones.
  facts | what was he before he was famous | He worked as a labourer and salesman.
  remark | i'd have bought whatever he was selling
- |
  sums/times | bed and breakfast was [seventeen] shillings so what was that for [seven] nights | That's 119.
  remark | and sixpence extra for use of cruet
  sums/minus | siân paid [a hundred and forty] for one night in chester and i said i'd give her [fifty] what's she left to find | That's 90.
  remark | and she had to fetch her own toast off a conveyor belt
- |
  due | | This is your reminder to drink some water. Have you got that?
  remark | there's a goat in the front garden they come down off the orme
  facts | what sort of goats are they on the great orme | Kashmiri goats.
  reminders/done | and yes i'm sipping it | Good.
  remark | he's had all my wallflowers and now he's looking at the hedge
- |
  reminders/set | {siân speaking} on the twentieth mum's got [the man about the stairlift] between two and four | I'll remind her on the 20th at 2.
  notebook/keep | and if she asks [the stairlift is already paid for] | I'll remember that.
  notebook/keep | also [she is not to give him a cheque] | I'll remember that.
  notebook/notes | just play those back so i know they've gone in | The stairlift is paid for. No cheque.
  chat/thank | lovely thanks
- |
  call/intruder | there's a man in my hall says he's from the water and he's going through the bureau and won't leave | Phone 999 now.
  slower | say it slowly i'm all of a shake | Phone. Nine. Nine. Nine.
  help/fine | the police have been and he took nothing i'm quite all right now | I'm glad you're safe.
  chat/low | i let him in myself that's what i can't get past
- |
  notebook/read | what's on my shopping so far | Marmalade, doilies and a small loaf.
  notebook/remove | whatever do i want with [doilies] cross them out | I've taken doilies off.
  notebook/add | i'll have a nice bit of ... | What shall I put on the shopping list?
  continue | [plaice] just the one fillet | I've put plaice on your shopping list.
  remark | i used to order it by the stone
- |
  broadcast | ladies and gentlemen the punch and judy will begin on the promenade in five minutes
  clock/time | is it really two already | It's five to two.
  remark | same family's been hitting that baby since eighteen sixty
  clock/age | how many years is [eighteen sixty] | It's 167 years.
  chat/cannot_devices | shut the window for me would you
- |
  chat/cannot_joke | go on make me laugh i could do with it | I don't know any jokes.
  remark | ken dodd kept us in that theatre till one in the morning and a woman's waters broke
  facts | how old was <ken dodd> at the end | He was 90.
  facts | did he ever get married | Yes, two days before he died.
  remark | left it late like his shows
  chat/night | well i'm going up the wooden hill
- |
  chat/greet | god save all here
  remark | my people were tinsmiths and i was born under a wagon outside ballinasloe the week of the fair
  remark | my father could make you a bucket while you were telling him you didn't want one
  describe | the soft grey metal he'd melt on the seam with the hot iron | Could it be lead?
  clue | it's mixed with lead it comes in a stick | How about solder?
  agree | solder good woman | Good. The word is solder.
- |
  chat/cannot_see | there's a letter came with a harp on it and i never got the reading what does it say | I can't see it, I'm afraid.
  reminders/set | when winnie comes at six tell me [show her the letter] | I'll remind you at 6.
  chat/uneasy | nothing good ever came in a brown envelope
  words | i can make out one word [arrears] what's that | Money that is overdue.
  help/phone | get winnie for me now don't wait till six
- |
  chat/low | four walls and a radiator and i can't hear the rain on the roof
  remark | you'd wake in the morning and the horse would be eating beside your ear
  clock/until | how long is it to the first of october | It's 19 days.
  chat/glad | martin says he'll bring me to the fair this year wheelchair and all
  notebook/add | i'll want a new [headscarf] for it
- |
  sums/minus | {he was always a fool with horses} he gave [eleven hundred] for the piebald and sold her for [eight fifty] what did he lose | That's 250.
  remark | and gave back a luck penny on top of it
  notebook/recall | how many [great grandchildren] is it now | You have thirty one.
  sums/times | [thirty one] at [five euro] for christmas | That's 155 euro.
  remark | they may stop having them
- |
  due | | This is your reminder to use your cream. Have you got that?
  repeat | say that again alanna | Use your cream.
  reminders/done | i'm rubbing it in this minute | Good.
  remark | my mother had the cure of the burn she got it from licking a lizard
  help/advice | would goose grease do as well as this stuff | Please ask your nurse or pharmacist.
  refuse | i will not
- |
  facts | {we walked to <knock> barefoot every august} what year was the apparition there | In 1879.
  facts | how many saw it | Fifteen people gave evidence.
  facts | and which pope was it came | John Paul the Second, in 1979.
  remark | i saw the top of his hat
  recall | what was i going to ask you before the pope | You asked how many saw it.
  forget | no it's gone from me
- |
  call/dose | the child's after getting into my handbag and there's tablets all round her mouth | Phone 999 now. Keep the packet.
  call/general | winnie winnie somebody come quick
- |
  notebook/self | what's the name of this place they have me in | You're at home, 6 Cluain Ard, Tuam.
  notebook/self | and what age do they say i am | You're 86.
  remark | that's only a guess the priest wrote it down two years after
  chat/about | and what age are you yourself | I'm quite new.
  chat/praise | you've lovely manners whoever reared you
- |
  chat/greet | hello there young lady
  remark | i was a lightkeeper on rathlin and the maidens and the copelands six weeks on and two off
  remark | three men in a tower and by the fifth week you could hate the way a man buttered his bread
  facts | {they say <robert the bruce> had his cave below the east light} was the spider true | It's a legend, first printed centuries later.
  facts | what year was his big battle | Bannockburn was in 1314.
  repeat | thirteen what | 1314.
  remark | quarter past one easy minded
- |
  reminders/alarm | {i still wake for the middle watch so you might as well make it official} four o'clock | Do you mean in the morning, or the afternoon?
  choose | the first one | I've set an alarm for 4 in the morning.
  cancel | no that's daft scrub it | I've cancelled the alarm.
  chat/ailing | i haven't slept a night through since nineteen sixty
  chat/cannot_devices | leave the landing light burning anyhow
- |
  describe | i made dozens of them you pull a thread and the masts stand up inside the glass | A ship in a bottle?
  agree | what else | Good. A ship in a bottle.
  notebook/recall | who did i give [the four master] to | I don't have that written down.
  notebook/keep | it's come to me [the four master went to alan in larne] so log it | I'll remember that.
  remark | everything went in the log even the day the cook cried
- |
  sums/convert | the light carried [twenty six miles] what's that in [kilometres] {for this french fellow that's writing the book} | About 42 kilometres.
  reminders/ask | when is [the frenchman] ringing | Tomorrow at eleven.
  clock/elsewhere | and what hour is it with him in brest just now | It's ten past five in Brest.
  chat/glad | nobody's asked me a thing about it in thirty years and now i'm to be a chapter
- |
  due | | This is your reminder to wind the clock. Have you got that?
  reminders/done | wound and the glass tapped | Good.
  remark | she's dropping fast there'll be a blow before morning
  chat/cannot_weather | what do they give for malin | I can't get the forecast.
  chat/low | they put a computer in and sent a helicopter for us and the light went on just the same
- |
  notebook/lacking | the [dulse] is all done and it's months to the lammas fair | Shall I put dulse on your shopping list?
  refuse | no you'll not get it in the spar | All right.
  notebook/check | is my [pipe tobacco] on | No, it's not on your list.
  notebook/add | that's the daughter's doing put [tobacco] back | I've put tobacco on your shopping list.
  remark | i don't light it i only like to have it by me
- |
  facts | {my grandfather carried gear up the cliff for <marconi>} what was it he sent from rathlin | Wireless signals to Ballycastle, in 1898.
  facts | wasn't his mother irish | Yes, Annie Jameson.
  facts | of the whiskey people | Yes, the distilling family.
  remark | so that's where the money came from
  more | anything further on him
- |
  call/lost | i went out for the paper and none of these streets are the right ones and it's getting dark | Stay where you are and phone 999, or ask someone nearby.
  notebook/self | what's my address till i tell this woman | 14 Quay Road, Ballycastle.
  help/fine | she's walked me to my own gate i'm home and dry | I'm glad.
  chat/muddled | i could once have brought you round the whole coast blindfold
- |
  chat/opening | i've a wee query for you
  words | what's the difference in [flotsam] and the other one | Flotsam is wreckage. Jetsam was thrown overboard.
  remark | we got a whole crate of left boots one winter
  words | what's another way of saying [lonely] for a place {he wants it for the book} | Remote, or isolated.
  remark | remote will do it wasn't lonely
  chat/night | that's the watch over good night
- |
  remark | i was dinner lady at the primary in kirkcaldy and you could smell the linoleum works in the custard
  facts | {i gave <gordon brown> his mince when he was in short trousers} how long was he prime minister | Almost three years.
  remark | he always cleared his plate
  facts | what happened to his eye | A rugby injury at school.
  facts | and who was the other kirkcaldy one with the money book | Adam Smith.
  remark | before my time even
- |
  sums/share | {i can only cook for two hundred} if it's [forty pounds] of tatties for [two hundred] what's that for one | That's 0.2 pounds.
  sums/convert | and [point two of a pound] in [ounces] | About 3 ounces.
  remark | that's never a dinner
  chat/low | i make a pot of soup on monday and i'm still looking at it on friday
- |
  describe | the pudding like frogspawn that none of them would eat | Could it be semolina?
  clue | bigger lumps and see through | How about tapioca?
  notebook/recall | did [our moira] say she was coming today | Moira comes on Wednesdays.
  agree | and aye it was tapioca | Good. The word is tapioca.
  remark | i found it in pockets i found it in the piano
- |
  reminders/set | {they're having a do for the school's centenary and want me to cut the cake} [get my hair set] on the seventh | At what time?
  wait | just a tick till i look at her card | Take your time.
  continue | it says quarter past one | I'll remind you on the 7th at quarter past one.
  chat/cannot_advise | the navy or the lilac what do you think | I can't advise on that.
  chat/glad | imagine them minding me after all this time
- |
  due | | This is your reminder to test your smoke alarm. Have you got that?
  remark | it goes off every time i make toast so it's tested daily
  reminders/cancel | you can do away with [that one] altogether | I've cancelled that reminder.
  reminders/had | did i [put the bucket out] for the food waste | Yes, last night at seven.
  remark | good for me
- |
  clock/check | the clocks went back didn't they is it really only four | Yes, it's four o'clock.
  remark | the one on the cooker will be right again now
  clock/until | how many sleeps to bonfire night | It's 9 days.
  notebook/add | [something to calm the dog] put that | I've put that on your shopping list.
  remark | he spent last year's in the bath poor soul
- |
  chat/greet | morning missus
  remark | i blew glass in waterford for thirty eight years and i've cheeks on me like a bullfrog
  remark | the furnace never went out day or night and the heat would take the eyebrows off a visitor
  describe | the bottle with the stopper for the whiskey we gave one to every president | A decanter?
  agree | decanter | Good. The word is decanter.
  chat/low | i went in one friday and there was a chain on the gate and that was my presentation
  notebook/recall | who's to get [my apprentice bowl] | You noted it's for your granddaughter Aisling.
  remark | she'll keep keys in it
- |
  facts | {he was at school with my brother <val doonican>} what did he always sit in | A rocking chair.
  facts | what was the one about the goat | Paddy McGinty's Goat.
  remark | it ate dynamite and my mother thought that was very common
  facts | and <gilbert o'sullivan> is ours too isn't he | Yes, he was born in Waterford.
  reminders/set | {i'll tell them that at the active retirement} tuesday at half two is [the active retirement] | I'll remind you on Tuesday.
  remark | there's nothing active about it only the tongues
- |
  due | | This is your reminder to do your breathing exercises. Have you got that?
  remark | i'm breathing since nineteen forty without being told
  reminders/snooze | come back to me when the dinner's settled | I'll remind you again in 30 minutes.
  sums/minus | the oil was [six hundred] and the fuel allowance is [four sixty two] what's the gap | That's 138.
  chat/cannot_local | is it cheaper from the other crowd | I can't look up prices.
  notebook/keep | put down [price the oil with the other crowd]
- |
  chat/greet | aye it's yourself
  remark | i was a nippy in a tearoom in princes street and the morningside ladies left a penny under the saucer and counted the scones
  describe | the three plates one above the other with a handle on top | A cake stand?
  agree | a cake stand yes | Good. A cake stand.
  remark | bread at the bottom and you'd to eat your way up
  clock/time | was that the gun is it one | It's one o'clock.
  facts | when did they start firing the <one o'clock gun> | In 1861.
  remark | you can tell the visitors they're the ones that jump
- |
  facts | {<sean connery> brought our milk and i'd have got up earlier if i'd known} which street was he from | He grew up in Fountainbridge.
  facts | how many times was he bond | Seven films in all.
  dispute | six you're wrong | That's what I have. I could be wrong.
  notebook/lacking | talking of milk mine's on the turn and there's no other [milk] | Shall I put milk on your shopping list?
  agree | if you'd be so kind | I've put milk on your shopping list.
  notebook/read | and how does the list stand
- |
  reminders/had | have i had [my lunch] there's a plate in the sink but it could be yesterday's | You marked lunch done at half past twelve.
  chat/muddled | it's like coming in halfway through a film all day long
  reminders/ask | what's still to come | Your niece at four.
  notebook/recall | which [niece] would that be | Alison, your sister's daughter.
  chat/glad | oh good that's the nice one
  reminders/timer | i'll shut my eyes for forty minutes if you'd ping
- |
  call/gas | the fire won't light and it's been hissing away all the time i was asleep | Get outside now. Don't touch switches. Phone 999.
  wait | just till i find my shoes | Please go now.
  help/fine | alison's aired the place and it's been disconnected so no harm done
- |
  notebook/keep | {alison here} please remember [the gas fire is capped off and she's to use the radiator] | I'll remember that.
  reminders/change | and shift her [bath morning] to wednesdays | I've moved it to Wednesdays.
  remark | auntie nobody's cross with you it could have happened to anyone
  chat/low | i'm just one more thing on everybody's list
  chat/cannot_order | can you get her one of those heated throws delivered | I can't order things.
  notebook/add | fine [heated throw] on the list then
- |
  remark | i drove the mobile library over the epynt and knew which farmers' wives wanted a murder and which wanted a doctor
  facts | {they all went mad for <dick francis> because he was from pembrokeshire} what was he before he wrote | A champion jump jockey.
  facts | which horse was it collapsed under him | Devon Loch, in the 1956 Grand National.
  remark | dad had a shilling on it and kicked the wireless
  facts | and <roald dahl> where was he christened | At the Norwegian Church in Cardiff.
  chat/low | i've a house full of books and my eyes have gone
  chat/cannot_order | can you get me the big print ones sent
- |
  reminders/set | {the blind society are sending a young man with a gadget} he's due on the eighteenth at two so put [the gadget man] in | I'll remind you on the 18th at 2.
  reminders/ask | does that clash with anything | You have the dentist at two that day.
  reminders/change | drat well [the dentist] can go to the twenty fifth | I've moved the reminder to the 25th.
  words | what's [macular] when you get down to it | To do with the centre of the retina.
  remark | i can see all round a face but not the face
  chat/uneasy | i answer the door now and don't know who i'm smiling at
  help/advice | are those vitamins for it any good
- |
  due | | This is your reminder to listen to your talking newspaper. Have you got that?
  reminders/done | it's in the slot and going round | Good.
  broadcast | and now the births marriages and deaths from this week's brecon and radnor
  remark | well i never old pugh the garage and he only just had the roof done
  notebook/add | i'll need [a sympathy card] | I've put a sympathy card on your shopping list.
  follow | best get [three more cards] the way things are going | I've put those on your shopping list.
  notebook/recall | what's [his wife's name]
- |
  sums/sum | a book was tuppence a week overdue and mrs watkins had one nineteen years what's the fine | About 19 pounds 76.
  remark | it was holding up the dresser
  clock/check | it's gone four has it | Yes, it's quarter past four.
  chat/cannot_devices | then let's have the big light on | I can't work the lights.
  chat/ailing | i've got my usual four o'clock droop
- |
  chat/greet | well good morning and isn't it a pet day
  remark | i taught infants in a two teacher school in leitrim and each child brought a sod of turf under his arm for the fire
  facts | {i had them all saying the lake isle by heart whether they understood it or not} what year did <yeats> get the nobel prize | In 1923.
  facts | who was the woman that kept refusing him | Maud Gonne.
  facts | and didn't he ask the daughter then | Yes, he proposed to Iseult in 1917.
  remark | there's persistence and there's making a show of yourself
  facts | what's written on his grave {it's gone from me} | Cast a cold eye on life, on death.
  chat/muddled | i had two hundred poems once and now i get as far as the second line and there's a hole
- |
  words | {a past pupil wrote to me and i'd like to catch him out} is there a second m in [accommodate] | Yes, two Cs and two Ms.
  remark | then he's wrong and he a senator
  reminders/set | i'll not sleep till i've told him so prompt me after breakfast to [answer senator gilhooly] | I'll remind you tomorrow at 9.
  notebook/lacking | and of course there's no [notepaper] left in the bureau | Shall I put notepaper on your shopping list?
  agree | kindly do | I've put notepaper on your shopping list.
  correct | [blue notepaper] {i can't abide the white} | I've changed it to blue notepaper.
  chat/praise | go to the top of the class
- |
  due | | This is your reminder to take your memory tablet. Have you got that?
  remark | whoever named it had a sense of humour
  reminders/had | but didn't i have [one] with my egg | I don't have that marked as done.
  wait | stay there till i look in the box | Take your time.
  reminders/done | it was still in tuesday so i've swallowed it now | Good.
  clock/check | it is tuesday i hope | Yes, it's Tuesday.
  remark | that's something
- |
  describe | the frame with the coloured beads on wires that we taught them their tens on | Could it be an abacus?
  agree | abacus though we said ball frame | Good. The word is abacus.
  describe | and the grey stuff they made worms out of it began as six colours | Is it clay?
  clue | oilier than clay it never dried and it got into the floorboards | Could it be putty?
  found | [marla] in irish and that will do me | Good. The word is marla.
  remark | i can smell it yet that and wet coats
  chat/low | of the thirty i had in nineteen fifty nine there are two left in the parish
- |
  notebook/recall | the bell should have gone by now and [the children] aren't in | I have a note that you retired in 1994.
  chat/uneasy | i've a feeling i've left one of them somewhere
  notebook/self | what house is this | You're at home, in Drumshanbo.
  notebook/recall | and who is it [sleeps in the back room] | Your niece Gráinne stays on weeknights.
  clock/time | what o'clock have you | It's twenty to six.
  remark | she'll be in soon so with her ears full of wires
- |
  sums/sum | {we'll have a little mental arithmetic} three quarters of sixty four | That's 48.
  follow | and of ninety six | That's 72.
  sums/share | if a woman has [fifty six] apples and [eight] children | That's 7 each.
  remark | and the smart lad at the back would say she'd make a tart
  chat/about | did anybody teach you or were you born knowing | I was made by people.
  chat/bye | you may go out to play now
- |
  reminders/set | {grainne here} auntie's to [leave the door on the latch for the physio] at ten on friday can you say it to her | I'll remind her on Friday at 10.
  reminders/ask | what else is in for friday | The hairdresser at half past ten.
  reminders/change | oh they'll clash so send [the hairdresser] to three o'clock | I've moved it to 3 o'clock.
  remark | auntie i'm only changing your hair appointment nobody's cancelling anything
  notebook/add | we need [bin bags] and [her barley water] | I've put those on your shopping list.
  notebook/remove | but not the [prunes] there's four tins under the bed | I've taken prunes off.
  broadcast | yeah i'm at my aunt's no i can't tonight i'll ring you back after ten
- |
  chat/cannot_see | is that rain on the skylight or is it mice | I can't tell, I'm afraid.
  remark | the inspector put his foot through the floor in sixty one and a mouse ran up his trousers
  chat/cannot_radio | i'd like sunday miscellany if it's on | I can't play the radio.
  chat/cannot_news | well did the government fall or not | I can't get the news.
  remark | it'll be the same crowd whichever
  clock/season | what quarter of the year are we in at all | It's winter.
  chat/ailing | i thought so by my knuckles
- |
  call/fall | i reached for the atlas and the stool went and now my hip won't let me move | Stay still and phone 999 now.
  help/phone | be so good as to telephone grainne | I can't phone anyone myself.
  help/number | remind me what one rings for the ambulance | Dial 999 or 112.
  help/fine | she's here and the men are here you needn't worry any more
- |
  chat/greet | how do
  remark | i was on the blast furnace at port talbot and we'd drink eight pints after a shift and never pass water
  remark | you could light a fag off the floor in there
  facts | {his father had the bakery and i bought pasties off him <anthony hopkins>} what did he get the oscar for | The Silence of the Lambs, and The Father.
  facts | what's that second one about | A man living with dementia.
  remark | i'll give that a miss then
  facts | how hot does iron melt at {see if you know} | About 1,538 degrees.
  agree | near enough
- |
  sums/convert | {the boy next door's on about his new van} [three point five tonnes] what's that in [hundredweight] | About 69 hundredweight.
  remark | we'd spill more than that on a bad night
  sums/plus | my works pension's [two hundred and twelve] and the state is [two twenty one] what's it come to together | That's 433.
  sums/minus | and take the [ninety five] for the carers out of [four thirty three] | That leaves 338.
  remark | i'm better off than when i worked and can't get to the club to spend it
  chat/cannot_local | what's a taxi to taibach these days
- |
  due | | This is your reminder to weigh yourself. Have you got that?
  reminders/snooze | i've just had my dinner that's not fair leave it till the morning | I'll remind you tomorrow morning.
  remark | it's for the heart see they want to know if i'm filling up with water
  notebook/recall | what was i [last week] | Thirteen stone two.
  notebook/keep | the nurse said [ring if i go up four pounds] you'd better have that | I'll remember that.
  help/advice | does beer count as fluid | Please ask your nurse.
  remark | i know what she'll say
- |
  describe | we wore them on our feet in the works with wooden soles | Could they be wellingtons?
  remark | they'd have melted to your legs mun
  clue | like the dutch have | Clogs?
  agree | clogs aye | Good. The word is clogs.
  remark | you'd hear five hundred men coming down the road at six like horses
  chat/low | there's no glow in the sky at night now i keep getting up to look
- |
  reminders/set | {glenys would have been eighty on the ninth and i always take freesias} don't let me miss [the cemetery] that day | I'll remind you on the 9th.
  notebook/add | so [freesias] | I've put freesias on your shopping list.
  clock/date | what's the ninth a wednesday or what | The 9th is a Thursday.
  clock/age | she went in [twenty fifteen] how long's that | It's 12 years.
  chat/low | her coat's still on the hook i just hang mine on top
  chat/thank | thanks for not saying anything clever
- |
  notebook/recall | some bugger's had [my ladder] | I have a note that Huw took it away for safety.
  chat/cross | you're all in it together you and him
  help/phone | get him on the line i want a word | I can't phone anyone myself.
  notebook/recall | what time's [he] finish work | Huw finishes at five.
  reminders/set | right at ten past five i want telling to [ring huw about the ladder] | I'll remind you at ten past five.
  reminders/cancel | oh cancel [it] he's right i'd only fall off | I've cancelled that.
  chat/sorry | and i shouldn't have called you that
- |
  chat/cannot_television | is there snooker on anywhere | I can't work the television.
  facts | {he was a postman in llanelli <terry griffiths>} what year did he win it | In 1979.
  facts | first go wasn't it | Yes, at his first attempt.
  facts | and how many did ray reardon get | Six world titles.
  remark | looked like dracula lovely man
  more | any more on him | He was a miner and then a policeman.
  remark | well i never knew he was a copper
- |
  call/medical | i'm sat on the stairs and i can't get my wind at all it's never been like this | Phone 999 now.
  repeat | what | Phone 999 now.
  agree | aye all right
- |
  notebook/read | what's huw got to fetch tomorrow | Faggots, peas and washing powder.
  notebook/check | no [corned beef] on there | No. Shall I add it?
  agree | go on then | I've put corned beef on your shopping list.
  follow | and a jar of [pickled onions] | I've put pickled onions on your shopping list.
  remark | i nearly lost a thumb to one of them tins in nineteen seventy and i still can't leave it alone
  reminders/timer | put twelve minutes on for my [spuds] | I've set a timer for 12 minutes.
  correct | no twenty {they're big ones}
- |
  chat/there | are you there yet or have they unplugged you
  remark | we had the chip shop in largs my father came from barga with a barrow and no english
  remark | the night italy came in the war they put our windows in and the same folk were back for fish suppers on the friday
  facts | {my uncle went down on the <arandora star>} how many were lost on her | About 800 people.
  facts | where did she sink | Off the north west of Ireland.
  chat/low | nonna laid his place every sunday till she died
  clock/elsewhere | what time is it in italy {my cousin likes a call before her lunch} | It's half past eleven in Italy.
  notebook/recall | have you got [lucia's number] there
- |
  describe | two wafers with the ice cream between and one of them's chocolate with mallow in | Could it be a choc ice?
  clue | no no we sold hundreds single or double | Is it an oyster?
  refuse | that's the shell one | I haven't got it yet. What else can you tell me?
  reminders/ask | what time's my [chiropodist] by the way | At three this afternoon.
  found | [nougat] a double nougat | Good. The word is nougat.
  words | how's it spelled for we always said nugget | N, O, U, G, A, T.
  remark | forty years i had it wrong on the board
- |
  sums/times | {on a fair saturday we'd go through} [fourteen] bags of potatoes at [fifty six] pounds a bag | That's 784.
  remark | all eyed by hand and guess whose
  sums/sum | my grandson charges eleven fifty for a supper what's that with ten percent off for pensioners | That's 10 pounds 35.
  remark | he charges me as well
  chat/glad | but he's won best in ayrshire and there's my father's name over the door yet
  notebook/keep | i want it remembered that [the award dinner is at the seamill hydro]
- |
  due | | This is your reminder to put your feet up for half an hour. Have you got that?
  reminders/done | they're up they're on the pouffe | Good.
  chat/ailing | sixty years on a tiled floor and my veins are like a road map
  chat/cannot_music | a wee bit of mario lanza would be nice | I can't play music.
  facts | what age was <mario lanza> when he died | He was 38.
  remark | it was the eating
  reminders/ask | how much longer have i to sit here
- |
  notebook/add | {i'll not have that stuff in the green tub in my house} a proper piece of [parmesan] | I've put parmesan on your shopping list.
  follow | and [two tins of tomatoes] | I've put two tins of tomatoes on your shopping list.
  remark | you had to buy olive oil at the chemist in those days it was for ears
  notebook/lacking | come to think of it the [olive oil]'s down to the dregs | Shall I put olive oil on your shopping list?
  wait | hang fire there might be one in the press | Take your time.
  refuse | no there's a full one
- |
  clock/part | have i had the night or is it still to come | It's evening, nine o'clock.
  remark | we'd be just getting the rush from the pictures now
  notebook/recall | has anybody [cashed up] | I have a note that Marco runs the shop now.
  reminders/had | and did i take [the wee yellow ones] | Yes, at eight.
  reminders/alarm | then wake me for nine o'clock mass say eight | I've set an alarm for 8 tomorrow morning.
  chat/night | buona notte then
- |
  call/fire | i put the chip pan on and sat down and now the whole wall's alight | Get out now and phone 999. Don't use water.
  call/general | get help get anybody
- |
  chat/greet | hi nonno's machine it's carla
  notebook/notes | has anyone left any notes since the weekend | The fryer has been taken away. Dentist moved.
  notebook/forget | bin the one about [the dentist] that's been and gone | I've forgotten that note.
  reminders/set | he needs a reminder that [marco is bringing his tea] every day about half four or he starts cooking | I'll remind him daily at half past four.
  remark | no nonno you're not in trouble it was only a bit of smoke and it was weeks ago
  chat/cannot_devices | can you knock the hall light off | I can't work the lights.
  chat/abilities | so what are you actually set up to do
- |
  chat/greet | morning daughter
  remark | i scutched flax at upperlands and the stink of the lint dam would have turned a pig
  remark | you got your tea brought to the field and ate it upwind
  facts | {<seamus heaney>'s father bought cattle off mine} what was the farm called they had | Mossbawn.
  facts | what's the poem about the wee brother | Mid-Term Break.
  remark | i mind that funeral
  facts | where's he lying himself | In Bellaghy.
  remark | he came home anyway
- |
  reminders/set | {the minister's wife asked me in front of everybody so i couldn't say no} [two dozen pancakes] for the harvest on the eighth | I'll remind you on the 8th.
  reminders/change | i'd need [that] the day before or they'll not be made | I've moved it to the 7th.
  notebook/add | [buttermilk] and [baking soda] then | I've put buttermilk and baking soda on your shopping list.
  sums/times | if one batch makes [eight] what would [three] batches make | That's 24.
  remark | and one for the dog that's always the first one
  sums/convert | how much is [half a pint] on this jug it's all [mils] | About 284 millilitres.
  chat/thank | good girl
- |
  describe | a wee cross made of rushes they hang over the door my neighbour gives me one every february | Could it be a Saint Brigid's cross?
  agree | that's it | Good. A Saint Brigid's cross.
  remark | we're presbyterian but i put it up for she'd look for it
  remark | her man milked our cows on the twelfth and mine did theirs on the fifteenth of august
  notebook/recall | is [she] still in the hospital kathleen | I have a note that Kathleen came home on Monday.
  chat/glad | och that's the best thing i've heard this month
  reminders/set | i'll [take her over a wheaten] after dinner if you'd mention it
- |
  due | | This is your reminder to take your iron tablet. Have you got that?
  chat/cannot_see | whose is that red car at the road end | I can't see, I'm afraid.
  remark | it's been there twice this week it'll be somebody courting
  repeat | what was it you wanted me for | To take your iron tablet.
  reminders/snooze | i'll take it with my tea at four so say then | I'll remind you again at 4.
  help/advice | or is tea the thing you're not to take it with
- |
  words | {the grandson's teacher says he's} [dyslexic] what way is that spelt | D, Y, S, L, E, X, I, C.
  remark | that's a cruel word to give them
  words | and what does it mean exactly | Having difficulty with reading and spelling.
  remark | his granda was the same and got slapped for it and he could build you a baler
  notebook/recall | when's [the wee lad's birthday] | Adam's birthday is 30 November.
  clock/until | how long does that give me for the jumper
- |
  chat/low | i've the tins all full and nobody's been near to eat it
  notebook/recall | when was [heather] last here | I don't have that written down.
  help/phone | could you let her know i was asking for her | I can't send messages myself.
  chat/low | no she's busy i'll not torture her
  clock/time | is it near time for the news | It's ten to six.
  broadcast | police have closed the glenshane pass in both directions following a collision
  chat/uneasy | that's the road she comes home
- |
  call/unwell | i've a pain in my side since yesterday and i'm burning up and my water's a bad colour | Please phone your doctor now.
  notebook/recall | what's [the health centre's number] | It's 7964 2233.
  slower | take your time with it | Seven. Nine. Six. Four.
  help/fine | he came out and gave me an antibiotic and i'm a different woman
- |
  clock/month | what month is this for the hedges aren't cut | It's September.
  clock/year | and the year | It's 2027.
  clock/age | i came to this house a bride in [nineteen sixty one] so what's that | It's 66 years.
  remark | and his mother in the corner for twenty two of them
  remark | she died in that chair with the remote in her hand and we'd to watch songs of praise till the doctor came
  chat/cannot_joke | you tell one now
- |
  chat/greet | grand day now
  remark | i drove the train from westland row to westport and i could tell you every cow between here and the shannon
  facts | {my first job was cleaning engines on the <west clare>} who wrote the song making a laugh of it | Percy French.
  facts | did they really sue him | He sued them for making him late.
  remark | and he was late for the court too i heard
  facts | what year did it close | In 1961.
  dispute | no you're a year out there | That's what I have. I could be wrong.
  source | where are you reading that
- |
  clock/time | give me the right time now to the minute | It's 10.47.
  remark | my watch says forty six and it was a presentation
  sums/minus | if a train leaves at [ten] past and gets in at [fifty five] past how long is she out | That's 45.
  sums/convert | they're doing [a hundred and sixty kilometres] an hour now what's that in [miles] | About 99 miles.
  remark | and no fire to fry a rasher on
  chat/cannot_local | when's the next one up to dublin | I can't look up train times.
  remark | five past one i was only asking to see
- |
  describe | the big hoop the signalman held up and you caught it on your arm going through | Could it be a lantern?
  clue | it gave you the right to the single line | Is it a token?
  found | [the staff] we called it | Good. The word is staff.
  remark | it'd take the shoulder off you at forty miles an hour
  chat/ailing | that same shoulder's at me today as it is every day
  notebook/add | a tube of [deep heat] wouldn't go astray
- |
  due | | This is your reminder that the men's shed starts at eleven. Have you got that?
  refuse | i'm not going | All right.
  chat/low | i can't follow the talk any more and they're too nice about it
  reminders/cancel | take [the shed] off for good | I've cancelled that reminder.
  remark | mind you they were to start on the boat this week
  cancel | ah leave it the way it was | I've put it back.
  notebook/recall | where's [my good cap]
- |
  notebook/keep | {i'm telling you because i'll deny it later} [i gave fergal two hundred for the van insurance] | I'll remember that.
  notebook/recall | what did i [give him at easter] | You noted a hundred and fifty.
  sums/plus | [a hundred and fifty] and [two hundred] | That's 350.
  remark | he's the dearest grandson i have in every sense
  chat/privacy | his mother can't get that out of you can she | Anyone here can ask for your notes.
  notebook/forget | then wipe what i said about [fergal]
- |
  chat/uneasy | i get that dream again the man on the line and the brake doing nothing
  chat/low | it was never my fault they said and that's forty years ago
  clock/part | is it near morning | It's the middle of the night, ten past three.
  chat/there | you'll stay on will you are you still there
  chat/cannot_radio | is there anyone talking on the wireless at this hour put them on | I can't play the radio.
  chat/night | i'll try the other side so
- |
  reminders/set | {it's his wife} would you get mick to ... | What shall I remind him about?
  continue | [take in the coal before dark] | When?
  continue | half four i suppose | I'll remind him at half past four.
  remark | he'll do it for you he won't do it for me
  reminders/had | did he [do his drops] or is he codding me | He marked them done at nine.
  remark | mick i take it back
  chat/thank | thanks a million
- |
  call/gas | mick there's an awful smell of gas in here and it's making my eyes water | Get outside now and phone the gas emergency line.
  help/number | who do you ring for that is it the ordinary emergency one | Phone 999 or 112 from outside.
  help/fine | all over the man found the leak and capped it and we're back in
- |
  chat/greet | good day to you lass
  remark | we were nine in a but and ben in caithness and my father cut flagstones that went to pave argentina
  facts | what's the capital of argentina {for i've a notion to know where they ended up} | Buenos Aires.
  clock/elsewhere | and what time of day is it there | It's 8 in the morning in Buenos Aires.
  remark | so somebody's walking to their work on my father this minute
  facts | {the <queen mother> used to come in to our sale of work} what was her castle called | The Castle of Mey.
  facts | what age did she reach | She was 101.
  remark | she bought my tablet every year and i never saw her eat it
- |
  notebook/add | speaking of tablet i'll need [condensed milk] and [two bags of sugar] | I've put those on your shopping list.
  reminders/timer | and when i say it's to boil twenty minutes so start now | I've set a timer for 20 minutes.
  remark | you beat it till your arm's dead and then you beat it more
  reminders/ask | where are we with the twenty | There are 6 minutes left.
  reminders/cancel | it's turning already so off with [the timer] | I've cancelled the timer.
  remark | that's the only tablet i take with any pleasure
- |
  describe | the lights in the sky in winter green and moving we called them the merry dancers | The northern lights?
  clue | yes but the long name the latin | Aurora borealis.
  agree | that's the mouthful | Good. Aurora borealis.
  facts | what causes them | Particles from the sun hitting the air.
  remark | granny said it was a battle and you'd find the blood on the stones
  chat/cannot_weather | will it be clear tonight for them
- |
  due | | This is your reminder to press your pendant for the monthly test. Have you got that?
  notebook/recall | and where would [the pendant] be | It's on the bedpost.
  reminders/done | i've pressed it and a man in inverness said well done | Good.
  remark | i set it off in my sleep once and had two firemen and the minister in the bedroom
  reminders/ask | when's the next [test] | On the 1st of next month.
  agree | fine
- |
  sums/share | {the wind farm gives the village money and we've to fight over it} [eighteen thousand] between [twelve] clubs | That's 1,500.
  sums/sum | and if the bowls got half as much again what would they have | That's 2,250.
  remark | which they will for the treasurer's a bowler
  reminders/set | [the hall meeting] is seven on wednesday and i want to be there to glower | I'll remind you on Wednesday at 7.
  notebook/recall | who's [running me down] | I don't have that written down.
  remark | half the parish i should think
- |
  chat/seeking | och the name's just behind my teeth
  describe | he wrote the book about the silver darlings he was from dunbeath | Could it be Neil Gunn?
  agree | himself | Good. It's Neil Gunn.
  facts | was he not an exciseman | Yes, he was.
  chat/low | i can't hold a story from one page to the next now so i've given the books to the hospice shop
  chat/cannot_order | could you send for one of those talking ones
- |
  call/intruder | there's a torch going round the steading and now they're trying the back door | Phone 999 now.
  wait | wheesht a minute | Please phone 999.
  help/fine | it was the hydro men looking for a pole all's well | I'm glad.
  remark | i'd the poker up ready and they got tea instead
- |
  notebook/self | what's my own telephone number i never ring it | It's 01847 851 220.
  repeat | and again | 01847 851 220.
  remark | it used to be mey four
  notebook/check | did [batteries] go on the messages | Yes, batteries are on your list.
  notebook/clear | well ishbel's got the paper copy so you can rub it all out | I've cleared the list.
  chat/bye | that's all for now lass
- |
  chat/greet | shwmae heddiw
  remark | i did the milk round in cardigan with a pony who knew the houses better than me and stopped at the dead ones too
  remark | half my family went to london to sell milk and came home in a coffin or a rolls royce
  sums/times | [three hundred] pints a day for [forty] years no just do those two | That's 12,000.
  follow | now by [three hundred and sixty five] | That's 4,380,000.
  remark | duw duw no wonder i'm tired
  chat/cannot_local | what's a pint in tesco now
- |
  notebook/lacking | would you believe it a milkman and not a drop of [milk] in the fridge | Shall I put milk on your shopping list?
  agree | ie ie | I've put milk on your shopping list.
  correct | [full cream milk] not that white water | I've changed it to full cream milk.
  remark | the blue tits used to go through the tops and the customers blamed me
  notebook/read | what's there altogether | Full cream milk, swede and neck of lamb.
  notebook/add | it's cawl then so [leeks] | I've put leeks on your shopping list.
  remark | better the second day like a sermon
- |
  facts | {my wife's people went out to <patagonia> and we still get a card} what was the ship they went on | The Mimosa, in 1865.
  facts | how many were aboard her | About 150 settlers.
  facts | do they still speak welsh there | Yes, a few thousand people do.
  remark | with a spanish accent it's the funniest thing
  reminders/set | it takes a month to get there so in the middle of november tell me [card for patagonia] | I'll remind you on 15 November.
  words | what does [gaucho] mean {she put it in the last one}
- |
  due | | This is your reminder to take your Parkinson's tablets. Have you got that?
  wait | two ticks i can't get the lid | Take your time.
  reminders/done | right they've gone down | Good.
  remark | i'd be good for shaking the cream in now
  chat/ailing | slow and stiff i am till they kick in same as every morning
  reminders/ask | and the next lot's when | At twelve o'clock.
  reminders/change | have [those] at half eleven today i'm out at twelve
- |
  describe | tall metal thing with two handles we left them on a stand at the lane end | Could it be a dustbin?
  chat/cross | dustbin indeed don't be so twp
  clue | ten gallons of milk in it | A churn?
  agree | churn thank you | Good. The word is churn.
  remark | people pay eighty pounds for them now to put pansies in
  chat/sorry | i was sharp with you there forgive me
- |
  notebook/recall | i'm late for [the round] and nobody's harnessed bess | I have a note that you gave up the round in 1992.
  remark | well who's doing feidr fair then
  notebook/recall | what does [my son] do if he's not on the milk | Aled is a teacher in Carmarthen.
  notebook/recall | has [he] got children | Yes, Mali and Tomos.
  chat/muddled | fancy having to be told your own grandchildren
  notebook/recall | when are [they down next]
- |
  reminders/set | {it's bethan from the care team} mr rees has [speech therapy on the ipad] mondays at two so a heads up please | I'll remind him on Mondays at 2.
  notebook/keep | and a note for the family [he's coughing less on the thickened drinks] | I'll remember that.
  remark | chin down when you swallow mr rees that's it lovely
  notebook/lacking | we're on the last tin of [thickener] | Shall I put thickener on the shopping list?
  refuse | no it comes on prescription | All right.
  chat/bye | hwyl both see you teatime
- |
  call/despair | i'd as soon not wake up tomorrow and that's the truth of it | I'm so sorry. Please phone Samaritans on 116 123.
  chat/low | everything's got to be done for me down to my buttons
  help/phone | ask aled to ring me will you
- |
  clock/until | when's barley saturday it's the last one in april how far is that | It's 17 days.
  remark | they run the stallions up the high street and the shopkeepers hold their breath
  chat/cannot_weather | i hope it keeps fine will it | I can't get the weather.
  chat/glad | they've asked me to ride in the old float at the front
  notebook/recall | is [my bowler] still in the loft
- |
  chat/opening | i've a question and it's a quare one
  facts | {we were arguing in the day centre and there's a bun on it} was <john f kennedy>'s crowd from wexford or waterford | From Dunganstown, County Wexford.
  chat/glad | i knew it that's a bun to me
  facts | what month did he come | In June 1963.
  remark | i was picking strawberries and the helicopter blew the hat off me
  facts | and it was that same year he was ... | What would you like to know?
  continue | that he was shot | Yes, in November 1963.
  remark | mammy put him up beside the sacred heart
- |
  remark | we got threepence a punnet and ate the profits and were sick behind the ditch
  sums/share | they're [six euro] a punnet on the side of the road now and i counted [fifteen] in it what's that each | That's 40 cent.
  remark | for one strawberry
  notebook/add | ah go on put down [strawberries] and [cream] i won't be here for ever | I've put strawberries and cream on your shopping list.
  notebook/remove | and take away the [ryvita] | I've taken Ryvita off.
  chat/praise | you never judge me that's what i like
- |
  due | | This is your reminder to bring your glasses to the day centre. Have you got that?
  notebook/recall | if i could find [them] i would | Your glasses are usually by the kettle.
  remark | they're on my head
  reminders/done | in the bag now | Good.
  chat/cannot_see | is that the bus beeping | I can't tell, I'm afraid.
  chat/bye | i'm gone
- |
  describe | the fellows that went round at christmas in straw hats with wooden swords saying rhymes | Could they be carol singers?
  clue | no there was saint patrick and napoleon and a doctor | How about mummers?
  agree | mummers | Good. The word is mummers.
  remark | daddy was napoleon for thirty years and he five foot nothing so it suited
  facts | what height was <napoleon> really | About five foot seven.
  remark | well that's daddy's excuse gone
- |
  reminders/ask | what's on me for the rest of the week | The dentist on Thursday at ten.
  chat/uneasy | oh don't my stomach turned over when you said it
  reminders/change | could we say [the dentist] is the week after | I've moved the reminder to next Thursday.
  cancel | no that's cheating put it back | I've put it back.
  remark | i've only the four teeth and he wants to see every one of them
  chat/cannot_advise | should i just get them all out and be done
- |
  clock/date | what's today's date i'm writing on the jam | It's the 19th of July.
  words | is [gooseberry] all the one word | Yes. G, O, O, S, E, B, E, R, R, Y.
  remark | i was one often enough
  notebook/keep | [there's eleven pots in the press under the stairs] keep count of that for me | I'll remember that.
  correct | [ten pots] i gave one to the postman | I've changed it to ten.
  recall | where was i before i started on the pots
- |
  call/dose | i think i took himself's tablets instead of my own they're the strong ones for the pain | Phone your doctor or 999 now.
  forget | i couldn't tell you how many | Please phone now, and keep the box.
  help/fine | caredoc rang back and i'm to drink tea and not worry i'm fine
- |
  chat/greet | evening skipper
  remark | i was purser on the steamers doon the watter and i've seen a thousand glaswegians sick in the one direction
  facts | {i did three summers on the <waverley>} is she the last of her kind | Yes, the last seagoing paddle steamer.
  facts | what was she sold for that time | One pound, in 1974.
  remark | and they were robbed some said
  remark | going down to see the engines meant the bar you understand
  chat/cannot_music | do you know the song of the clyde give us it
- |
  sums/minus | {i could balance a till in a gale} she's licensed for [eight hundred and sixty] and i've clicked on [seven twelve] how many more can i take | That's 148.
  follow | and if it's [seven ninety] aboard | That's 70.
  remark | and a pipe band counts as one
  describe | the plank with rails you go aboard by | A gangway?
  agree | gangway heavens above | Good. The word is gangway.
  chat/muddled | the words are going ashore one at a time and not coming back
- |
  reminders/set | {there's a widow in the next flat who's been leaving soup and i should return the compliment} at six say [take mrs baird her pot back] | I'll remind you at 6.
  notebook/add | and [a box of milk tray] {no harm in it} | I've put a box of Milk Tray on your shopping list.
  notebook/recall | what's [her first name] again | Mrs Baird is Nan.
  chat/cannot_see | do i need a shave would you say | I can't see you, I'm afraid.
  chat/glad | eighty nine and i've butterflies isn't that grand
  chat/privacy | not a word of this goes outside mind is that understood
- |
  due | | This is your reminder to take Mrs Baird her pot back. Have you got that?
  reminders/snooze | her daughter's car's there i'll lie off for an hour | I'll remind you again in an hour.
  clock/time | what does that make it now | It's two minutes past six.
  broadcast | calmac says the arran service will be disrupted until further notice
  remark | we'd have sailed in that with the awnings up
  chat/cannot_television | switch him off he's annoying me
- |
  words | {seven across} i need another word for [queasy] | Simple, or effortless.
  correct | not easy [queasy] | Nauseous, or bilious.
  remark | bilious goes in nicely
  describe | island in the clyde where the curling stones come from five and five | Could it be Ailsa Craig?
  agree | of course it is | Good. It's Ailsa Craig.
  facts | why is it they call it paddy's milestone | It's halfway between Glasgow and Belfast.
  remark | i told the passengers that every day and thought i'd made it up
- |
  call/medical | i've brought up a fair bit of blood into the basin and i feel very far away | Phone 999 now.
  call/general | i think i need somebody here
- |
  notebook/recall | has [my pension] come in this week | It's paid on Mondays.
  clock/check | and we're past monday are we | Yes, it's Wednesday.
  notebook/recall | when's [the factor's bill] due | On the 28th.
  clock/until | how many days is that | It's 12 days.
  reminders/set | flag it up two days before [pay the factor] | I'll remind you on the 26th.
  chat/praise | shipshape as ever
- |
  chat/greet | is it yourself
  remark | i was forty years on the buildings in london and i dug half the victoria line and never once rode on it
  remark | we'd stand in camden town at six in the morning and the ganger would look at your boots
  facts | {i met herself in the galtymore the night <joe dolan> split his trousers} what town was he from | Mullingar.
  facts | is it true he sold his hip | Yes, for charity, after a replacement.
  remark | i've two i'd let go cheap
  chat/low | i'm a paddy over there and the englishman over here
- |
  sums/plus | {i sent it home every friday in a registered envelope} [five pounds] to my mother and [two] for the brother's schooling | That's 7 pounds.
  sums/times | [seven] a week for [fifty two] weeks | That's 364.
  remark | he's a monsignor now and he sends me a calendar
  clock/age | i took the boat in [fifty seven] how long is that | It's 70 years.
  remark | with a cardboard case and a cooked chicken
  sums/convert | what's [four hundred pounds] in [euro] | I don't know today's exchange rate.
  remark | nor does anyone
- |
  describe | a three sided box on a pole for bringing bricks up a ladder | A hod?
  agree | the hod that's right | Good. The word is hod.
  remark | there's a hollow in my shoulder you could keep an egg in
  describe | and the one with the bubble in it | Could it be lemonade?
  clue | for seeing is the wall straight you amadan | A spirit level?
  agree | yes
- |
  due | | This is your reminder to have your supplement drink. Have you got that?
  remark | strawberry flavoured cement
  reminders/done | i'm getting it down me slowly | Good.
  notebook/lacking | there's none of the [vanilla ones] left | Shall I put vanilla ones on your shopping list?
  clock/date | what day is it anyway | It's Saturday 6 February.
  chat/cannot_news | are mayo playing did you hear | I can't get sports news.
  remark | i'm only staying alive to see them win it so i could be here a long time
- |
  notebook/recall | i've to get back to [cricklewood] tonight the landlady locks the door at eleven | You live here in Belmullet now. Úna is next door.
  notebook/self | belmullet is it and whose house | It's your own house.
  remark | i built it so that's why the doors hang right
  notebook/recall | who's [una] to me | Úna is your niece.
  chat/uneasy | it comes over me in the evenings that i should be somewhere else
  help/phone | call her in to me for a minute
- |
  reminders/set | {una here} he's to [bring a sample] to the doctor's tuesday so tell him first thing before he goes to the toilet | At what time?
  continue | he's up at seven | I'll remind him on Tuesday at 7.
  notebook/keep | and [the little bottle is on the cistern] in case he asks | I'll remember that.
  reminders/had | did he get [his injection] from the nurse yesterday | Yes, it was marked done at noon.
  remark | uncle pat there's a smell of smoke off that jumper were you at the pipe
  remark | it's only the turf
- |
  facts | {it was a girl in the post office at <blacksod> gave them the weather for d day} what was her name | Maureen Sweeney.
  facts | what age was she at the time | She had just turned 21.
  more | tell me the rest of it | Her report delayed the landings by a day.
  remark | one day and it saved the world and she went on selling stamps
  source | and is that in the books now | Yes, it's in my reference books.
  remark | about time
- |
  call/lost | it's una he's not in the house and his stick's gone and the tide's coming in on the strand | Phone 999 now and say he is missing.
  help/fine | the postman has him he was waiting for the camden bus he's safe | I'm so glad.
  chat/low | i don't know how much longer i can do this on my own
- |
  chat/greet | hello my lovely
  remark | i was born in tiger bay my father was a fireman off a ship from cape verde and my mother was from merthyr
  remark | fifty nations in one square mile and we all went to each other's funerals for the food
  facts | {i was in the rainbow club with <shirley bassey> and she was loud then} how many bond songs did she do | Three.
  facts | which was the first | Goldfinger, in 1964.
  facts | what year was she born {she'll say different} | In 1937.
  clock/age | so from [thirty seven] she's what | She's 89 or 90.
  remark | same as me and look at the pair of us
- |
  notebook/add | {i'm doing dad's stew for the great grandchildren so they know where they're from} [butter beans] [sweetcorn] and [a bit of belly pork] | I've put those on your shopping list.
  notebook/check | is there [garlic] there from before | No, it's not on your list.
  notebook/add | well it won't work without [garlic] | I've put garlic on your shopping list.
  reminders/set | and friday night [soak the beans] | I'll remind you on Friday at 8.
  remark | the whole of loudoun square smelled of it on a saturday
  chat/low | they pulled it all down and called it the bay and i can't find where our door was
- |
  due | | This is your reminder to check your feet. Have you got that?
  remark | still two
  reminders/done | no i've had a proper look with the mirror and they're fine | Good.
  help/advice | is it all right to use a hot water bottle with the diabetes | Please ask your nurse.
  chat/cannot_devices | put the heating up a bit then instead | I can't work the heating.
  remark | cardigan it is
- |
  describe | the american with the great deep voice who sang down the phone to the miners | Could it be Bing Crosby?
  clue | no love a black man they took his passport | How about Paul Robeson?
  agree | oh that's him | Good. It's Paul Robeson.
  facts | what was the film he made here | The Proud Valley, in 1940.
  remark | my uncle's in it for two seconds carrying a lamp
  chat/cannot_television | can you get it up on the telly
- |
  reminders/ask | is it today the [lady from the museum] is coming to record me | That's tomorrow at eleven.
  chat/uneasy | what if i open my mouth and there's nothing there
  notebook/keep | jot this down so i've something to say [the first cheque for a million was signed in the coal exchange] | I'll remember that.
  follow | also [dad jumped ship in nineteen twenty eight] | I'll remember that too.
  notebook/notes | now say them all back | The million pound cheque. Dad jumped ship in 1928.
  reminders/alarm | and get me up by eight i want to do my face
- |
  sums/sum | the bingo was sixty pounds and me and pearl always go halves and then a fiver each to the caller what do i end up with | That's 25 pounds.
  remark | pearl shouted so loud a man dropped his tray
  chat/glad | i had a lovely night i haven't laughed like that since christmas
  reminders/set | same again next week so thursday six o'clock [bingo with pearl] | I'll remind you on Thursday at 6.
  chat/night | nos da my darling
- |
  clock/season | is it spring yet or am i being hopeful | It's still winter.
  clock/month | which month | It's January.
  remark | longest month of the year it's got about sixty days
  chat/cannot_order | order me some of them fleecy slippers off the internet | I can't order things.
  notebook/add | put [slippers size five] and i'll show our leon | I've put slippers size five on your shopping list.
  chat/about | do you get cold in there at all
- |
  chat/greet | hello and how's the world using you
  remark | i was a thatcher in south wexford and i fell off every second roof in kilmore and always into something soft
  describe | the hazel rods you twist and stick in like a hairpin to hold the straw | Could they be pegs?
  clue | there's a saying the windy day is not the day for them | Scollops?
  agree | scollops | Good. The word is scollops.
  sums/share | i've [six hundred] in the shed and a bundle is [fifty] how many bundles | That's 12.
  chat/low | and nobody to leave them to only the woodworm
- |
  reminders/set | {the american that bought doyle's wants me to come and point at things} he's collecting me at eleven wednesday so [be shaved] by half ten | I'll remind you on Wednesday at half past ten.
  chat/glad | he calls me a master craftsman what do you think of that
  words | he says i'm a [consultant] what's that when it's not a doctor | Someone paid to give expert advice.
  remark | paid is it he kept that quiet
  chat/cannot_weather | will wednesday be dry | I can't get the weather.
  notebook/recall | are [my knee pads] still in the van
- |
  due | | This is your reminder to take your arthritis tablet. Have you got that?
  facts | who was the wexford man started the american navy {he'll be asking} | John Barry.
  repeat | and what was the reminder | Take your arthritis tablet.
  reminders/done | gone with a mouthful of tea | Good.
  clock/season | what time of the year have we for the straw | It's late summer.
  remark | they'll be cutting so and ruining it with combines
- |
  chat/there | hello are you receiving me
  remark | i was in the wrens at pembroke dock and then forty years in the harbour office at milford counting hake
  facts | {<nelson> said it was the finest harbour he'd seen} which arm did he lose | His right arm.
  facts | and who was his fancy woman | Emma, Lady Hamilton.
  remark | he brought her here with the husband in tow bold as you like
  notebook/add | i could fancy [a piece of hake] now i've said it | I've put hake on your shopping list.
  remark | it'll have come from spain on a lorry
- |
  reminders/ask | what time's the [boat trip] the home's laid on | Thursday at half past one.
  help/advice | can i take a seasick pill with my others | Please ask your pharmacist.
  reminders/set | i'll [ask the chemist] wednesday if you'll prod me | I'll remind you on Wednesday.
  notebook/recall | is [my brother] coming on it | I have a note that Glyn died in 1954.
  chat/low | they only ever found the lifebelt
  reminders/cancel | i don't think i'll go on [the boat trip] after all
- |
  sums/convert | a kit of fish was [ten stone] what would that be in [kilos] | About 64 kilos.
  follow | and [six stone] | About 38 kilos.
  remark | that's about what i am now with my coat on
  notebook/lacking | i've run right out of [talc] | Shall I put talc on your shopping list?
  agree | yes the lily of the valley | I've put talc on your shopping list.
  chat/praise | very efficient you'd have got your stripe
  chat/bye | over and out
- |
  remark | i was a barber in newry and i shaved a man through a bomb scare because he'd only the one side done
  describe | the leather belt i sharpened the razor on | Could it be a strap?
  clue | one letter off | A strop?
  agree | strop good lad | Good. The word is strop.
  facts | {i gave <pat jennings> his first short back and sides} how many caps did he get | 119.
  remark | hands like shovels he could palm the whole basin
  chat/low | mine shake that much now a girl has to come and shave me
- |
  notebook/lacking | there's no [shaving soap] only a wee rim in the mug | Shall I put shaving soap on your shopping list?
  agree | do surely | I've put shaving soap on your shopping list.
  correct | [the stick kind of shaving soap] none of that foam | I've changed it.
  reminders/ask | is it the morrow [the girl] comes | Yes, at half past nine.
  reminders/alarm | then i'll want wakened at half eight | I've set an alarm for half past eight.
  remark | she goes against the grain but i say nothing
  chat/night | shop's shut good night
- |
  due | | This is your reminder to ring your brother for his birthday. Have you got that?
  clock/age | he was born in [forty four] what's he now | He's 83.
  clock/elsewhere | and what time's it in toronto | It's ten past seven in the morning there.
  reminders/snooze | too early for that lazy hallion give it two hours | I'll remind you again in 2 hours.
  remark | he went out for a fortnight in sixty nine
  chat/glad | i always feel the better of talking to him
- |
  sums/plus | a cut was [four pound] and the shave [two fifty] what's the pair | That's 6 pounds 50.
  remark | the turkish boy charges twenty and sets fire to your ears
  chat/cannot_local | does he do a pensioner's rate | I can't look up prices.
  recall | what did i come in here to ask you | You asked about a pensioner's rate.
  forget | no it was before that and it's away
- |
  chat/greet | ah there you are how's the health
  remark | i was the undertaker in kanturk and my father before me and we had the pub as well so we got them coming and going
  remark | i buried a man once that had died twice the first time he sat up and asked who was paying for the drink
  notebook/keep | {i've seen too many families at sea over it} [the deeds of my own plot are in the safe behind the calendar] let you remember that | I'll remember that.
  follow | and [no lilies] | I'll remember that too.
  chat/glad | it's a great ease to me to have that settled
  clock/time | is it too early for a small one what hour is it | It's half past eleven.
  remark | it's twelve somewhere
- |
  describe | the long black car with the glass sides god knows i drove it long enough | A hearse?
  agree | the hearse | Good. The word is hearse.
  chat/muddled | isn't that a fright the one word i should have
  words | and the bit of writing on the headstone is an [epitaph] how does that go letter by letter | E, P, I, T, A, P, H.
  facts | {<spike milligan> had the best one} what's this it says on his | I told you I was ill, in Irish.
  facts | was his father a sligo man | Yes, he was born in Sligo.
  remark | that's where he got it
- |
  due | | This is your reminder to take your cholesterol tablet. Have you got that?
  notebook/recall | who was it [phoned this morning] that i told you about | You noted that Con Buckley rang.
  remark | he's ringing to see am i dead yet he wants the field
  reminders/snooze | and hold that tablet over till bedtime | I'll remind you at ten.
  sums/times | he offered [twelve thousand] an acre and there's [seven] acres | That's 84,000.
  chat/cannot_advise | would you take it if you were me | I can't advise on that.
  remark | you'd make a great solicitor
- |
  reminders/set | {i never missed a funeral in the parish and i won't start with a man i didn't like} [timmy lane's removal] at five tomorrow | I'll remind you tomorrow at 5.
  reminders/change | you'd better make [that] a quarter past four for the parking | I've moved it to quarter past four.
  notebook/recall | is [my black tie] back from the cleaners | I don't have that written down.
  chat/cannot_weather | will it be wet at the graveside | I can't get the weather.
  remark | one funeral makes another standing in that place
  chat/low | i used to know the ones in the cars and now i only know the ones in the boxes
- |
  chat/there | hello hello come in over
  clock/year | settle something what year is it | It's 2027.
  clock/age | and a woman born in [nineteen thirty three] would be | She'd be 93 or 94.
  remark | and they put eighty eight on the breastplate she got away with it to the last
  chat/cannot_joke | have you any clean joke for the priest | I don't know any jokes.
  chat/abilities | what did the daughter buy you for so what's your job
- |
  notebook/lacking | the [teabags] are finished and i only noticed with the kettle boiled | Shall I put teabags on your shopping list?
  agree | do and quick | I've put teabags on your shopping list.
  correct | [barry's teabags] or don't bother | I've changed it to Barry's teabags.
  notebook/read | what else is she bringing | Rashers, marietta biscuits and shoe polish.
  notebook/remove | i've enough [polish] to do an army so not that | I've taken shoe polish off.
  notebook/check | no sign of [firelighters] there | No, they're not on your list.
  notebook/add | throw [them] on
- |
  call/gas | the heater in the parlour went out by itself and the room is thick with the smell and my head's splitting | Get outside now and phone 999.
  wait | wait till i get my stick | Please go now.
  help/fine | i'm out in the yard with the neighbour and breathing grand
- |
  chat/greet | hiya pet it's a raw one
  remark | i was at the pithead canteen at the lady victoria and in the strike we fed four hundred a day on nothing
  remark | there's a man in this street went back in the january and his own brother crossed the road till the day he died
  facts | how long did the miners' strike last in eighty four {it felt like ten years} | Almost exactly a year.
  facts | {and} where was <mick mcgahey> born | In Shotts, Lanarkshire.
  facts | is he long dead | He died in 1999.
  remark | he'd a voice like a shovel in gravel
  chat/ailing | my own's away to a croak with this cold i get every back end
- |
  reminders/timer | {i've a ham hough on for the lentil soup and it likes its time} two hours | I've set a timer for 2 hours.
  follow | and another for half an hour to skim it | I've set a timer for 30 minutes.
  remark | you could stand a spoon in my soup and hang your jacket on it
  reminders/ask | which of the two goes off first and when | The 30 minute timer, in 22 minutes.
  notebook/add | i've used the last carrot so [carrots] and a [neep] | I've put carrots and a neep on your shopping list.
  chat/thank | cheers hen
- |
  due | | Your timer is done. Have you got that?
  forget | now what did i set that for | You said it was to skim the soup.
  reminders/done | so i did i've the ladle in my hand | Good.
  remark | the windows are running with steam you'd think the place was on fire
  help/phone | tell our elaine there's soup if she wants it | I can't send messages myself.
  notebook/recall | is [she] on earlies or lates this week
- |
  describe | the tin the men took their sandwiches down in so the mice wouldn't get them | Could it be a lunch box?
  clue | aye but it had its own name shaped like a slice of bread | Is it a snap tin?
  found | [piece box] we said up here | Good. A piece box.
  notebook/recall | i kept [eck's] where is it now | It's on the shelf in the lobby press.
  chat/low | there's a wee note in it i put there in nineteen seventy and he never took it out
  wait | just let me be a minute
- |
  sums/share | {the gala committee's got} [three hundred] bags to make up and there's [six] of us what's that apiece | That's 50 each.
  correct | [five] of us jean's got her hip | That's 60 each.
  remark | a pie a bun and an orange it's not changed since the war
  clock/until | how long have we till the first saturday in june | It's 15 days.
  reminders/set | the thursday before that [collect the buns from the baker] | At what time?
  continue | before he shuts say three | I'll remind you that Thursday at 3.
  chat/glad | our wee kirsty's been picked for gala queen i'm fit to burst
- |
  reminders/set | {elaine here} gran's forever leaving the immersion on so at ten each morning say [switch off the hot water] | I'll remind her at 10 every day.
  chat/cannot_devices | or can you just switch it off yourself | I can't work switches.
  notebook/keep | okay well stick in your notes that [the switch is the red one by the back door] | I'll remember that.
  reminders/had | has she [had her inhaler] today | Yes, at twenty past eight.
  remark | gran this yogurt's from march
  remark | it's only milk that's gone off already
- |
  call/fall | my slipper caught on the mat and i'm lying in the lobby with my arm under me | If you're hurt or you can't get up, phone 999 now.
  call/general | is there nobody can come | Press your pendant or phone 999.
  help/fine | elaine's got me up it's just my pride and a skint elbow | I'm glad.
  notebook/keep | [the lobby mat has to go] put that in writing
- |
  chat/opening | listen till you hear this i want to ask you something
  remark | no wait i've to tell you first my aunt went to philadelphia at sixteen and never saw home again
  facts | {she always said she was let in at <ellis island> with a chalk mark on her coat} when did that place close | In 1954.
  facts | who was the first one through it {she was irish i think} | Annie Moore, from County Cork.
  remark | they held a wake for her the night before and her sitting there alive
  clock/elsewhere | what would the clocks say in philadelphia now | It's quarter to nine in the morning there.
  remark | the parcels used to come with dresses in them you could see from the next townland
- |
  remark | we grew apples in loughgall and in may the whole county smelt like a wedding
  describe | the big green cooker we're known for | Could it be an Aga?
  remark | an aga would you listen to it
  clue | an apple woman dear a cooking apple | A Bramley?
  agree | bramley surely | Good. The word is Bramley.
  facts | where did the first one grow | In Southwell, Nottinghamshire.
  dispute | that's wrong it was armagh | That's what I have. I could be wrong.
  remark | well we made a better job of it
- |
  sums/convert | {the cider man wants them by} the [tonne] how many [pounds] is that | About 2,205 pounds.
  sums/times | and he's giving [a hundred and ten] a tonne for [sixteen] | That's 1,760.
  sums/minus | the pickers will want [twelve hundred] out of that [seventeen sixty] | That leaves 560.
  remark | for a year's praying about frost
  chat/cannot_weather | is there any frost given for tonight | I can't get the weather.
  reminders/alarm | knock me up at three till i look at the thermometer | Do you mean 3 in the morning, or the afternoon?
  choose | in the morning when else would there be frost
- |
  due | | This is your reminder to change your catheter bag. Have you got that?
  chat/cannot_volume | keep your voice down the minister's in the front room | I can't change my volume.
  reminders/snooze | later later when he's away | I'll remind you again in 30 minutes.
  remark | no reverend it's just a wee machine the daughter got me
  chat/low | i never thought i'd come to this a man that could lift a barrel
- |
  notebook/recall | [the boys] should be in from the orchard by now and their tea's spoiling | Trevor lives in Lisburn and Keith in Canada.
  remark | canada since when
  notebook/recall | when did [keith] go there | He moved in 1998.
  notebook/recall | does [he ring] | Keith phones on Sundays at six.
  clock/date | and this is what | It's Friday 12 November.
  clock/until | so how long to sunday | It's 2 days.
  remark | i'll have plenty to say to him
- |
  words | {it says on the new spray} [systemic] what do they mean by that | It spreads through the whole plant or body.
  remark | we used to use a thing that turned the men yellow and nobody died only of other things
  words | what's the opposite of [deciduous] {the wee girl asked me} | Evergreen.
  chat/muddled | i knew that i knew it rightly and stood there with my mouth open
  reminders/set | when she's here saturday tell me to [tell amy evergreen] | I'll remind you on Saturday.
  chat/praise | you're better than a hired man
- |
  broadcast | he's a good forty yards ahead and that's a mighty shot round the corner from the armagh bowler
  remark | road bullets they're showing now i never thought i'd see it on television
  chat/cannot_volume | turn that up | I can't change the volume.
  facts | what weight is the bowl in road bowling | 28 ounces.
  remark | i got one on the shin in nineteen fifty and i've the dinge yet
  chat/night | that's enough excitement i'm for the blankets
- |
  call/unwell | he's not himself at all this evening he's hot and raving and he hardly knows me | Please phone the doctor now, or 999.
  notebook/recall | what's the [out of hours number] | It's on the fridge: 028 3839 9201.
  repeat | give me the end of that again | 9201.
  help/fine | it was an infection they've started him on something and he's sitting up
- |
  chat/greet | bore da to you and what sort of night did you have
  remark | i was a maid at the big house at fourteen and i had to turn my face to the wall if the family came by
  remark | twenty two fires to lay before six and chilblains like plums
  facts | {i went round it last year with the national trust and they charged me} who started the national trust | Octavia Hill, Robert Hunter and Hardwicke Rawnsley.
  facts | what was the first bit of land they had | Dinas Oleu, above Barmouth.
  remark | well there's a thing i've picked whinberries there
  chat/glad | i walked in by the front door and sat on her ladyship's chair and it was lovely
- |
  describe | a long handle and a copper pan with coals in for airing the beds | A warming pan?
  agree | yes indeed | Good. A warming pan.
  describe | and the little lift we sent the dinner up in | Could it be a hoist?
  clue | it had a rude sort of name like a servant who can't speak | A dumb waiter?
  agree | that's it cook put the boot boy in it once | Good. A dumb waiter.
  remark | he was stuck between floors all through the fish
  chat/cannot_devices | put my electric blanket on would you
- |
  due | | This is your reminder that Nerys is coming to take you shopping. Have you got that?
  reminders/done | i'm sat here in my hat | Good.
  notebook/read | tell me what we're going for | Tights, tinned peaches and Brasso.
  notebook/add | and [a birthday card for a boy of six] | I've put that on your shopping list.
  notebook/recall | he is six isn't he [little osian] | Osian will be seven on Friday.
  correct | then make the card [for a boy of seven] | I've changed it.
  chat/bye | there's the horn i'm off
- |
  sums/sum | {i had twelve pounds a year and my keep} what's twelve pounds divided into fifty two weeks in pence | About 23 pence.
  remark | and they stopped it if you broke a cup
  sums/plus | nerys spent [eighteen forty] in one shop and [six twenty] in the other what do i owe her | That's 24 pounds 60.
  remark | two years' wages on tights and peaches
  notebook/clear | well we've had it all so clear it away | I've cleared the list.
  reminders/set | and when she's next here i'm to [pay nerys] | When?
  forget | i haven't a clue what day she said
- |
  chat/uneasy | i keep thinking i've heard a bell and i'll be in trouble
  notebook/self | where is this exactly | You're at home, at 3 Maes y Llan.
  notebook/recall | and nobody's expecting me [at work] | No, I have a note that you're retired.
  chat/thank | oh that is nice to hear thank you
  chat/cannot_music | could we have a bit of harp | I can't play music.
  remark | i'll hum then
- |
  call/intruder | a woman pushed in past me saying she wants the toilet and now there's a man with her upstairs | Phone 999 now.
  help/number | what is it for police | Dial 999.
  help/fine | they've gone and the constable's here making me tea
- |
  reminders/ask | when do [my injections in the eye] come round again | On the 17th at nine.
  chat/cannot_local | how do we get to glan clwyd from here with the road up | I can't give directions.
  help/advice | can i wear face powder on the day | Please ask the clinic.
  reminders/cancel | i shan't want [meals on wheels] that day | I've cancelled that reminder.
  remark | it's only ever brown something with green something
  chat/cannot_see | what colour is this cardigan i've got on
- |
  chat/greet | how's she cutting
  remark | i played the box in a ceili band for fifty years and we'd come home at dawn and go straight to the milking
  remark | seven of us and a double bass in a morris minor and the piano player on the roof nearly
  chat/seeking | there's a reel going round my head all day and i can't put a name on it
  describe | it's called after a bucket of something or a pail no it's a woman and a part of the house | Could it be Drowsy Maggie?
  refuse | no nothing like it | What else can you tell me about it?
  found | [the maid behind the bar] there she is | Good. The Maid Behind the Bar.
  chat/low | the fingers won't go where i send them now so it's under the bed in its case
- |
  facts | {we shared a bill once with <the chieftains> before anyone heard of them} who was the piper | Paddy Moloney.
  facts | is he still with us | No, he died in 2021.
  remark | the light of heaven to him
  facts | and the blind harper long ago what county was he from {carolan} | He was born in County Meath.
  facts | what took his sight | Smallpox, at about eighteen.
  more | keep going i like this | He travelled Ireland for nearly fifty years.
  remark | on a horse and better fed than we were
- |
  reminders/set | {a young one from the university wants my tunes before i take them with me} she's coming thursday at three so [tidy the front room] that morning | I'll remind you on Thursday morning.
  notebook/add | i'll have to give her something [a swiss roll] | I've put a Swiss roll on your shopping list.
  notebook/recall | what did i say [her name] was | You noted Siobhán Keane.
  notebook/keep | add to that [she's a granddaughter of the keanes of caherlistrane] | I'll remember that.
  remark | so she didn't lick it off a stone
  chat/glad | i feel ten years younger since she rang
- |
  due | | This is your reminder to do your hand exercises. Have you got that?
  remark | squeezing a rubber ball like an eejit
  reminders/done | i'm at it i'm at it | Good.
  reminders/timer | count me three minutes of it | I've set a timer for 3 minutes.
  remark | that's twice through the bucks of oranmore
  reminders/ask | surely to god that's three | There's 1 minute left.
  chat/cross | you're a hard cruel article
- |
  sums/share | we got [nine pounds] for the night between [seven] what had each man | About 1 pound 29.
  remark | and a ham tea and the priest going round with a stick separating the couples
  clock/age | the band broke up in [seventy four] that's how many years | It's 53 years.
  notebook/recall | is [jimmy the drummer] alive | I have a note that Jimmy is in a home in Tuam.
  reminders/set | i must [ask to be brought to see jimmy] remind me when the son's here sunday | I'll remind you on Sunday.
  remark | he never kept time so he'll hardly go before me
- |
  clock/part | is that the dawn or the sunset out there | It's evening, half past eight.
  reminders/had | were [the night tablets] taken | Not yet. They're due at nine.
  chat/cannot_radio | get ceili house for me meanwhile | I can't play the radio.
  notebook/recall | then where's [the small transistor] | It's on the bathroom windowsill.
  source | how in the world do you know that | You told me on Tuesday.
  chat/muddled | i'm like a man following himself around
- |
  call/medical | the wife's after dropping at the sink and she's jerking all over and there's froth | Phone 999 now.
  slower | slow down i can't take it in | Phone. Nine. Nine. Nine.
  agree | yes yes
- |
  chat/greet | good morning my dear and a happy new week
  remark | i was a ghillie on the tay and i've rowed two dukes and a man who made biscuits
  facts | {it was a woman caught the biggest ever and the gentlemen never got over it} what weight was <miss ballantine>'s salmon | 64 pounds.
  facts | what year did she land it | In 1922.
  sums/convert | give me [sixty four pounds] in [kilos] for the german who writes to me | About 29 kilos.
  remark | two hours she played it and her father swearing the whole time
  reminders/set | and i'm to [post the letter to klaus] by noon
- |
  describe | the wee cosh you knock the fish on the head with it's called after a clergyman | Could it be a bishop?
  clue | lower down the ladder he gives the last rites | A priest?
  agree | priest just so | Good. The word is priest.
  words | what's the meaning of [anadromous] {it was in the trout and salmon} | Swimming up from the sea to spawn.
  remark | sixty years i've been watching them do it and never knew it was that
  repeat | say the word itself again
- |
  due | | This is your reminder to put on sun cream before you go out. Have you got that?
  remark | in perthshire in april
  remark | they cut a bit off my ear last year you see and now they're all very particular
  reminders/done | it's slapped on | Good.
  chat/cannot_local | what height's the river at caputh today | I can't look that up.
  chat/bye | i'll go and look at it myself back for lunch
- |
  notebook/notes | let me hear my jottings | The waders leak at the left knee. Rod lent to Sandy.
  notebook/forget | strike the [waders] i'll not be wading again | I've forgotten that note.
  chat/low | that's a queer thing to hear yourself say
  notebook/keep | put instead [sandy is to keep the rod] | I'll remember that.
  clock/until | when does the season close how many days to the fifteenth of october | It's 8 days.
  remark | i might just have one cast from the bank
- |
  reminders/set | {hello it's his home help marion} could you tell hector at five that [his fish pie is in the oven and needs taking out] | I'll remind him at 5.
  follow | and again at ten past in case | I'll remind him at ten past five too.
  notebook/lacking | he's got no [washing up liquid] | Shall I put washing up liquid on the list?
  agree | yes please | I've put it on the shopping list.
  remark | hector i've nearly broken my neck on that tackle box again
  reminders/ask | what have you got for him tomorrow | The nurse at half past nine.
  chat/thank | smashing
- |
  clock/check | am i right that it's the fifteenth of january | Yes, it's the 15th.
  remark | they'll be pouring a quaich of good whisky over the boat at kenmore the waste of it
  chat/cannot_news | did anybody get a fish on opening day | I can't get the news.
  chat/ailing | my hip's giving me its usual good morning
  help/advice | is it two of the co codamol or just the one | Please check the label or ask your pharmacist.
  notebook/recall | and where's [the magnifying glass] for the label
- |
  call/lost | i took the path by the wood and i've been walking an hour and i don't know this burn at all | Stay where you are and phone 999.
  help/phone | raise sandy for me | I can't phone anyone myself.
  help/fine | the keeper's picked me up i'm in the land rover with a rug
- |
  chat/greet | hello there girl
  remark | i sold tickets in the savoy cinema in cork and saw the sound of music two hundred and eleven times from the back
  facts | {i still cry when <julie andrews> comes over the hill} was that her own voice | Yes, she sang the part herself.
  facts | and who played the captain | Christopher Plummer.
  facts | where was he from | Canada.
  remark | i'd have climbed every mountain for him
  remark | the poor children got in for two jam jars in the small cinemas
  chat/cannot_television | would it be on any station tonight put it on if it is
- |
  describe | the girl with the torch who showed you to your seat | An usherette?
  agree | that's what i was promoted to | Good. The word is usherette.
  describe | then the actor with the ears that didn't give a damn | Could it be Clark Gable?
  agree | gable yes | Good. It's Clark Gable.
  facts | is it true he'd false teeth | Yes, from his early thirties.
  remark | ah don't ruin it on me
  facts | how long is that picture gone with the ... | Which film do you mean?
  continue | the wind | Nearly four hours.
- |
  due | | This is your reminder to take your thyroid tablet. Have you got that?
  repeat | which one is that now | Your thyroid tablet, the small white one.
  remark | they're all small and white like a first communion
  reminders/done | i found it and it's taken | Good.
  reminders/timer | i can't have tea for half an hour after it so tell me when | I've set a timer for 30 minutes.
  remark | the longest half hour of the day
- |
  notebook/add | {if dympna's going to the english market} i'd love [a bit of spiced beef] | I've put spiced beef on your shopping list.
  follow | and [buttered eggs] if that man's still there | I've put buttered eggs on your shopping list.
  remark | the queen was in there laughing at a fish
  notebook/check | i didn't put [tripe] did i | Yes, tripe is on your list.
  notebook/remove | that was for donal and he's dead so take [it] off | I've taken tripe off.
  chat/low | i'm still shopping for him
- |
  notebook/recall | there's a strange woman [in my kitchen] every morning making porridge | That's Agnieszka, your home help. She comes at eight.
  words | how would you spell [agnieszka] | A, G, N, I, E, S, Z, K, A.
  remark | god help her at school
  notebook/recall | where's [she from] | She's from Kraków, in Poland.
  facts | wasn't that where the pope was | Yes, John Paul the Second was archbishop there.
  remark | i'll be nicer to her so
  reminders/set | tomorrow at eight put it in my ear to [ask her about the pope]
- |
  sums/minus | the stalls were [eighteen] pence and she gave me [thirty] what did i give back | That's 12.
  remark | a shilling and a dirty look
  clock/age | it closed in [nineteen seventy three] how long's it shut | It's 54 years.
  chat/low | it's all phone shops in there now and i'm the only one who knows there's stars on the ceiling
  chat/about | did you ever see a picture yourself | No, I can't see.
  chat/sorry | that was thoughtless of me i'm sorry
- |
  call/fire | the candle at the child of prague is after falling over and the cloth's blazing | Get out and phone 999 now.
  help/fine | it's quenched i got it with the holy water we're safe | I'm glad. Are you all right?
  chat/uneasy | i can't stop going back in to look at it
  notebook/add | put down [one of them battery candles]
- |
  clock/month | is it may yet {i want to do the altar} | No, it's April.
  clock/until | how much of april is left | There are 6 days left.
  reminders/set | on the first tell me [bluebells for the may altar] | I'll remind you on 1 May.
  recall | there was something else i was saying what was it | You asked how much of April is left.
  cancel | no matter it'll come back or it won't
- |
  chat/there | du's very quiet is du on
  remark | my faider was at the whaling in south georgia and came home every second year a stranger with a penguin's egg
  facts | {he put flowers on <shackleton>'s grave there} what did he die of | A heart attack, in 1922.
  facts | what was the ship that got crushed | The Endurance.
  facts | did they no find her lately | Yes, in 2022.
  remark | weel weel nothing's let lie
  clock/elsewhere | whit time is it in new zealand {half of unst is there} | It's midnight in New Zealand.
  remark | i'll no phone then
- |
  describe | a shawl so fine it'll go through a wedding ring whit's the name for that kind of knitting | Could it be Fair Isle?
  clue | no that's the colours this is white and all holes | Lace?
  agree | lace yea | Good. The word is lace.
  sums/times | [three hundred and sixty] stitches and [four hundred] rows how many's that | That's 144,000.
  remark | and the merchant paid us in tea
  remark | we knitted walking with a kishie of peats on our backs and thought nothing of it
  chat/ailing | my eyes tire by dinnertime nowadays
- |
  reminders/set | {the boat's no been in for five days and there'll be a stampede} as soon as it's nine tomorrow say [get to the shop for bread] | I'll remind you tomorrow at 9.
  notebook/lacking | we're oot o [fresh milk] and all | Shall I put fresh milk on your shopping list?
  agree | yea do that | I've put fresh milk on your shopping list.
  chat/cannot_weather | is this gale to ease | I can't get the forecast.
  remark | in ninety two it took the hen house to norway with the hens in it
  chat/cannot_see | has the trampoline next door gone over the dyke
- |
  due | | This is your reminder to phone Magnus. Have you got that?
  reminders/cancel | no need for [that] he's sitting here eating my bannocks | I've cancelled that reminder.
  remark | magnus take your boots off that fender
  clock/until | he wants to ken how many days to up helly aa the twenty sixth | It's 11 days.
  remark | a whole year building a boat and then they set fire to it
  remark | and a thousand men in frocks shouting till breakfast
  chat/glad | he's to be in the jarl squad like his grandfaider i'm that pleased
- |
  notebook/self | how old will i be next birthday | You'll be 92.
  remark | that's older than the pier
  notebook/recall | whit am i [no supposed to eat] | Grapefruit, because of your tablets.
  remark | that's no hardship in yell
  reminders/had | did i [note my sugar] this morning | Yes, at quarter past eight.
  agree | good
- |
  chat/low | the light goes at three and then it's just me and the clock
  chat/cannot_radio | put on radio shetland for a voice | I can't play the radio.
  chat/cannot_joke | well say something funny | I don't know any jokes.
  remark | du'd fit in fine at the kirk
  clock/season | when all's said is it still winter | Yes, it's winter.
  chat/night | i'll go and lie and listen to the wind good night
- |
  call/despair | i've had enough of it all and i've been looking at the banks and thinking one step would do | I'm so sorry. Please phone 999 or Samaritans on 116 123.
  notebook/recall | what's [magnus's number]
- |
  chat/greet | right then good afternoon
  remark | i was the village bobby in radnorshire for twenty six years and made four arrests and one of them was a mistake
  notebook/keep | take this down [blue pickup in the lane at fourteen twenty] | I'll remember that.
  remark | it's probably only the egg man but old habits
  facts | who founded the police {we had it in the exam} | Sir Robert Peel, in 1829.
  facts | how did he meet his end | He was thrown from his horse in 1850.
  remark | i came off my bicycle at penybont in similar circumstances
  notebook/forget | it was the egg man so disregard the [pickup]
- |
  describe | the stick we carried down a special pocket in the trousers | A truncheon?
  agree | affirmative | Good. The word is truncheon.
  remark | only ever used it on a salmon
  describe | and when a fellow says he was somewhere else at the time | Is it an excuse?
  chat/cannot_see | hello what's that banging out the back | I can't tell, I'm afraid.
  remark | it's the gate i've been meaning to see to it since the jubilee
  found | [alibi] got it
- |
  notebook/recall | i wish to report [my wallet] stolen | Your wallet is in the bureau, top drawer.
  source | on whose information | Your wife Olwen's, on Saturday.
  remark | a reliable witness
  notebook/recall | and the whereabouts of [olwen] herself | She's at the WI until four.
  clock/time | and the time now | It's twenty five past three.
  chat/uneasy | the house makes noises when she's out that it doesn't when she's in
  reminders/set | at ten to four have me [put the kettle on for olwen]
- |
  due | | This is your reminder to put the kettle on for Olwen. Have you got that?
  reminders/done | proceeding to the kitchen now | Good.
  notebook/lacking | we're right out of [custard creams] i can't think who's had them | Shall I put custard creams on your shopping list?
  agree | yes and say nothing | I've put custard creams on your shopping list.
  chat/privacy | is all this being taped | I keep what you say here at home.
  remark | we had to caution people first
- |
  reminders/set | {it's olwen} trefor's seeing [the consultant in hereford] on the twenty third at ten forty so both of us need telling | I'll remind you on the 23rd at 10.40.
  reminders/change | no bring [it] to nine we've the drive | I've moved it to 9 o'clock.
  chat/low | he asked me last night very politely if i was married
  words | what does [vascular] mean {it's on the letter} | To do with the blood vessels.
  help/advice | does that kind get worse quickly | Please ask the consultant.
  notebook/keep | then note [ask how quickly it gets worse] {i'll never think of it in there}
- |
  sums/plus | it's [forty two] miles there and [forty four] back by the garden centre | That's 86.
  sums/sum | and they pay twenty pence a mile on that what can i claim | That's 17 pounds 20.
  remark | which will just about cover the parking
  chat/cannot_order | book us the hospital car instead | I can't book things.
  reminders/set | all right monday [ring about the hospital car] | I'll remind you on Monday.
  cancel | oh forget that i'd rather drive
- |
  call/dose | he's had his tablets from me and then gone and had them again out of the spare box | Phone 111 now, or 999 if he's unwell.
  repeat | which number first | 111, or 999 if he's unwell.
  help/fine | they say just watch him and he's perfectly cheerful
- |
  broadcast | and the winner of the best trained sheepdog goes to mr price of llanbister with jess
  remark | i had him for no lights in nineteen seventy one
  facts | how many sheep are there in wales {it used to be three each} | About nine million.
  facts | and people | About three million.
  remark | no change then
  chat/night | all quiet i'm going off duty
- |
  chat/greet | well big lad
  remark | i drove a bread van round the falls and the shankill right through the worst of it and was only hijacked twice
  remark | the second time they gave me the van back and paid for the baps
  describe | the brown sticky loaf in the orange wrapper you toast it with cheese | Could it be Soreen?
  clue | no it's only sold here four letters | Is it Veda?
  agree | veda that's the boy | Good. The word is Veda.
  notebook/add | and since you've said it get me [one] | I've put Veda on your shopping list.
  remark | my sister gets it posted to her in perth
- |
  facts | {i delivered to <van morrison>'s mother on hyndford street} what did he work at before | He was a window cleaner.
  remark | i never saw him smile then either
  facts | and <alex higgins> how many times was he world champion | Twice, in 1972 and 1982.
  facts | who'd he beat the second time | Ray Reardon.
  remark | crying for the baby to be brought down i was gurning myself
  facts | what's the names of the two big cranes {i look at them every day} | Samson and Goliath.
  chat/muddled | imagine not knowing that and me born under them
- |
  due | | This is your reminder to go for your walk. Have you got that?
  reminders/snooze | it's lashing give it an hour | I'll remind you again in an hour.
  chat/ailing | the oul knees are creaking anyway from jumping in and out of that van
  sums/convert | the doctor wants [two kilometres] a day what's that in [miles] | About 1.2 miles.
  remark | that's the bookies and back twice
  chat/cannot_news | how did the glens do last night
- |
  reminders/alarm | {forty years i rose at four and now i can't get up at all} try me at half eight | I've set an alarm for half past eight.
  follow | and the same on sunday | I've set one for Sunday too.
  reminders/cancel | no leave [sunday] alone it's a day of rest | I've cancelled Sunday's alarm.
  remark | they used to chain up the swings you know
  reminders/ask | so what am i set for | Half past eight tomorrow.
  agree | dead on
- |
  notebook/recall | i've left [the van] somewhere with the doors open | I have a note that you retired in 2001.
  dispute | you're wrong there i'd it out this morning | That's what I have written down.
  chat/cross | ach away and boil your head
  notebook/recall | is [our denise] about | Denise comes at six with your dinner.
  chat/sorry | here i'm sorry i lost the bap with you
  chat/low | it's just i'd somewhere to be in them days
- |
  sums/minus | {the wee shop done me i think} it came to [seven sixty] and i gave her [a twenty] what was i due | That's 12 pounds 40.
  wait | houl on till i count this | Take your time.
  remark | no it's all there the tenner was stuck to my hanky
  notebook/keep | for the record [the girl in the wee shop is honest] | I'll remember that.
  chat/praise | you're a sound wee machine
- |
  call/medical | there's a weight on my chest like a tray of pans and the sweat's lashing off me | Phone 999 now.
  refuse | no i don't want a fuss | Please phone 999 now. It could be your heart.
  help/phone | well ring denise | I can't phone anyone myself. Phone 999.
  agree | okay i will
- |
  chat/greet | good day to you from the island
  remark | we speak irish here but the daughter says you only have the english so i'll go easy on you
  remark | my father made the ground of that field himself out of sand and seaweed carried on his back
  facts | {the old people remembered <synge> sitting on the wall listening to them} what's the play he wrote about the drowned sons | Riders to the Sea.
  facts | was he young dying | Yes, he was 37.
  remark | he was always delicate they said
  facts | and the american that made the film with the shark | Robert Flaherty.
  remark | nobody had hunted a shark for sixty years he'd to get a man to show them
- |
  describe | the shoes we had made of raw cowhide with the hair left on | Could they be moccasins?
  clue | like that but you'd to keep them wet and the visitors had a funny name for them | Pampooties?
  agree | pampooties yes | Good. The word is pampooties.
  words | how do the english spell that | P, A, M, P, O, O, T, I, E, S.
  remark | it looks worse written
  notebook/add | it's [slippers with a grip] i want now so mark that
- |
  reminders/ask | which day does [the doctor] come over | On Wednesday, if the boat sails.
  chat/cannot_local | and will it sail | I can't look up the ferry.
  reminders/set | {i always think of it when he's gone down the pier} wednesday morning say [ask about the lump on my wrist] | I'll remind you on Wednesday morning.
  remark | my mother would have hit it with the bible
  chat/uneasy | if they bring me out to galway i'm afraid they won't let me back
  chat/there | you've gone quiet are you listening to me
- |
  due | | This is your reminder to bring in the turf. Have you got that?
  remark | there was never a sod on this island it all came in the hookers from connemara
  reminders/done | the boy brought it in for me already | Good.
  notebook/recall | whose son is [that boy] | Colm is your neighbour Máirtín's son.
  reminders/set | i'll [give colm something] at christmas don't let me be mean | I'll remind you on 24 December.
  sums/times | he comes [six] days a week if i gave him [two euro] a day | That's 12 euro.
  remark | he'd be ruined
- |
  clock/date | what date have we for i think it's the pattern soon | It's the 11th of June.
  clock/check | and it's a saturday | No, it's Friday.
  notebook/lacking | friday and no [fish] in the house and the sea all round us | Shall I put fish on your shopping list?
  refuse | no i'd be ashamed to buy it | All right.
  chat/low | there's not a boat going out from this village now
  chat/cannot_advise | what else could i eat on a friday
- |
  chat/greet | hiya only me it's lowri the new carer
  notebook/notes | anything i should know from the others | She likes the door ajar. Left ear is the good one.
  notebook/recall | where does she keep [her pads] | In the ottoman on the landing.
  remark | i'm just going to open these curtains mrs bevan it's ten past nine and the sun's out
  remark | i was a telephonist you know number please trying to connect you
  reminders/had | is it down that she's had [her morning ones] | Not yet today.
  reminders/set | i'll do them now and can you tell her at one that [there's a salad under the plate] | I'll remind her at 1.
  chat/bye | ta ra mrs bevan see you tomorrow
- |
  facts | {i put a call through to <harry secombe>'s mother once} which part of swansea was he from | St Thomas.
  facts | who were the other goons | Spike Milligan, Peter Sellers and Michael Bentine.
  remark | dad had to leave the room he laughed so much he went purple
  facts | how many nights was the swansea blitz | Three, in February 1941.
  remark | we watched the town burn from townhill and mam kept saying there goes ben evans's
  clock/age | [nineteen forty one] that's how far back | It's 86 years.
  remark | and i can't tell you what i had for breakfast isn't it comical
- |
  describe | the big board with all the holes we put the plugs in | A switchboard?
  agree | of course | Good. The word is switchboard.
  notebook/recall | put me through to [my daughter's number] i mean read it out | It's 01792 401 663.
  slower | in pairs please like we were taught | Forty. Sixteen. Sixty three.
  chat/praise | you've a nice clear voice they'd have taken you on
  chat/about | are there a lot of you girls in there
- |
  due | | This is your reminder that there's a salad under the plate. Have you got that?
  remark | there's exciting
  reminders/done | i've found it and i'm eating the ham off it | Good.
  chat/cannot_order | could you get a joe's ice cream sent round | I can't order things.
  notebook/add | well put [a tub of joe's] for carys to bring | I've put a tub of Joe's on your shopping list.
  help/advice | am i allowed it with my sugar | Please ask your nurse.
  cancel | forget i asked
- |
  clock/time | at the third stroke what will it be | It's seven minutes past four.
  remark | precisely you're meant to say
  chat/low | that phone's not rung since sunday and i keep lifting it to see if it's working
  reminders/ask | is there anyone down to visit | Carys on Saturday at two.
  clock/until | and saturday's how far | It's 3 days.
  reminders/set | friday night i'll [put my rollers in] then
- |
  call/general | operator i need assistance something's very wrong here | Phone 999 now, or press your pendant.
  call/unwell | everything's swimming and i've been sick down my front | Please phone 999 now.
  help/fine | the lifeline people came it was my ears they say and i'm steady again
- |
  chat/greet | morning doll
  remark | i made bonnets in stewarton and then lace in darvel and then nothing for they shut the both of them
  remark | my man kept budgies forty at a time in the back bedroom and one could say the co op number
  notebook/recall | what was [our co op number] now | I don't have that written down.
  remark | four one seven two it's come to me the budgie would have been quicker
  notebook/keep | well you have it [the co op number was four one seven two] | I'll remember that.
  chat/low | it's awful quiet through there without them
- |
  describe | the white bone thing you stick in the bars for them to peck | Could it be millet?
  clue | no it comes out the sea | Cuttlefish?
  agree | cuttlefish aye | Good. The word is cuttlefish.
  facts | where do budgies come from to begin with | Australia.
  clock/elsewhere | is it the morn there already | Yes, it's 2 in the morning in Sydney.
  remark | so they know before us if it's worth getting up
- |
  due | | This is your reminder to take the chicken out of the oven. Have you got that?
  reminders/snooze | it's still running pink give it another quarter hour | I'll remind you again in 15 minutes.
  remark | my sister poisoned a whole wedding with a chicken in nineteen sixty nine and they still talk about it
  sums/times | it's [twenty] minutes a pound and it's [four] pound | That's 80.
  reminders/set | and the morn i'll [boil the bones] if you'd say | I'll remind you tomorrow.
  chat/thank | thanks doll
- |
  reminders/had | did i [phone in my prescription] or just think about it | I don't have that marked as done.
  chat/cannot_order | could you not put it in for me | I can't order things.
  notebook/recall | what's [the repeat line] then | It's 01560 482 011.
  repeat | four eight what | 482 011.
  chat/uneasy | i hate talking to that recording i get all in a knot
  cancel | och leave it i'll get our jean to do it
- |
  chat/greet | well there you are now
  remark | i was a matchmaker's daughter in lisdoonvarna and saw bachelors of seventy come in with the mother's permission
  remark | he'd walk the land and count the cows before he'd look at the girl
  sums/minus | one fellow wanted [three hundred pounds] with her and the father had only [two twenty] what were they apart | That's 80 pounds.
  remark | they split it with a heifer and she was happy for fifty years
  facts | who sang the song about lisdoonvarna | Christy Moore.
  facts | what county is he from | County Kildare.
  chat/about | are you spoken for yourself
- |
  notebook/recall | [my husband] is a long time gone for the cows | I have a note that Michael died in 2014.
  chat/low | i'd only met him twice before the wedding and i can't get used to the bed without him
  clock/part | is it evening | Yes, it's ten past seven.
  notebook/recall | who's [putting me to bed] | Maeve comes at half past eight.
  chat/cannot_television | leave on the weather girl for company | I can't work the television.
  remark | i'll look at the fire so
- |
  words | {maeve says her daughter met him on an} [app] what is that | A program on a phone.
  remark | and who walks the land
  reminders/set | the wedding's the twentieth so a week before it i'll [get the present] | I'll remind you on the 13th.
  chat/cannot_advise | is fifty euro mean these days | I can't advise on that.
  notebook/add | put down [a pair of good sheets] they'll always want them | I've put sheets on your shopping list.
  chat/glad | i do love a wedding
- |
  call/dose | i've been taking the night ones in the morning as well all week and i can hardly keep my eyes open | Phone your doctor or 999 now.
  help/phone | try maeve for me | I can't phone anyone myself.
  help/fine | maeve's here and she's had the doctor and i'm coming round nicely
- |
  remark | i was a nanny in perthshire to three generations and the youngest is a judge and still frightened of me
  reminders/set | {he's coming to tea and i shall want to look at his fingernails} friday at three [master rory] | I'll remind you on Friday at 3.
  notebook/add | he likes [chocolate fingers] | I've put chocolate fingers on your shopping list.
  facts | {i read it to all of them} where was <j m barrie> born | In Kirriemuir.
  facts | what was the dog called who was the nurse | Nana.
  remark | i always thought she was very badly treated
  chat/low | eleven children i brought up and none of them mine to keep
- |
  notebook/recall | it's far too quiet in [the nursery] somebody should go up | I have a note that the children are all grown up.
  notebook/self | and where is it i live now | At the Lodge, Glenalmond.
  source | who gave you to understand that | Rory told me in March.
  remark | then it's so he was never a fibber
  clock/time | is it time for tea by the clock | It's five to four.
  reminders/timer | four minutes for the pot please | I've set a timer for 4 minutes.
  chat/thank | thank you that's nicely done
- |
  due | | This is your reminder to take your syrup. Have you got that?
  remark | i've spooned enough of it into other people i suppose it's only justice
  reminders/done | all gone and no faces | Good.
  describe | the big coach built thing i pushed them round the policies in | A pram?
  clue | yes but the make it was two words and shiny | Silver Cross?
  agree | that is the one | Good. Silver Cross.
  chat/muddled | so tiresome to be always losing one's words like mittens
- |
  call/unwell | i don't like to complain but i've been shivering since luncheon and i can't seem to stand | Please phone your doctor or 999 now.
  help/number | and which is the proper number nowadays | Dial 999.
  help/fine | doctor has called and i'm tucked up and quite comfortable
- |
  chat/greet | hello it's only the morning carer
  reminders/had | did nanny get [her supper] last night | Yes, at half past six.
  remark | let's have a look at that heel then it's a lot less red than it was
  notebook/keep | can you pop down that [her heel is improving] | I'll remember that.
  reminders/cancel | and she doesn't need [the antibiotic] one now the course is done | I've cancelled that reminder.
  chat/bye | bye for now
- |
  chat/greet | morning to you is it yourself on today
  remark | i was blacksmith at the crossroads outside moate and the forge was where the men came to get away from the rosary
  remark | a stallion kicked me through the half door once and i finished shoeing him when i came round
  describe | the big lump of iron with a beak on it that i hammered on all my life | An anvil?
  agree | anvil may god forgive me | Good. The word is anvil.
  chat/low | a man came and bought it for his garden and i helped him lift it into the boot
  notebook/recall | what did [he give me for it] | I don't have that written down.
  remark | not enough whatever it was
- |
  sums/times | {a farmer came in one time with the whole stable} [eleven] horses and [four] shoes apiece | That's 44.
  follow | and [seven] nails to each of them [forty four] | That's 308.
  remark | and he paid me in turnips
  sums/convert | a pony of [thirteen hands] is what in [inches] | 52 inches.
  chat/praise | you know your horses i'll give you that
  chat/cannot_television | is there show jumping on throw it on there
- |
  due | | This is your reminder to take your prostate tablet. Have you got that?
  chat/cross | must you roar it out for the whole road to hear
  reminders/done | tis swallowed now are you happy | Good.
  reminders/change | in future do [that one] at seven before the girl comes in | I've moved it to 7.
  chat/ailing | up four times in the night as usual i know every board on that landing
  clock/part | is it still the forenoon | Yes, it's ten past eleven.
  remark | it's a long day when you start it at three
- |
  facts | {my grandmother heard <john mccormack> sing at the congress and never washed the hat} wasn't he an athlone man | Yes, he was born in Athlone in 1884.
  facts | who made him a count | Pope Pius the Eleventh.
  facts | what was it he sang that day | Panis Angelicus.
  chat/cannot_music | give us a blast of it | I can't play music.
  remark | we had the record till my brother made a flower pot out of it
  source | and how do you come to know about athlone | From my stored reference books.
  remark | they must be thick books
- |
  notebook/keep | {the young lad will be looking for it when i'm gone and he'll never think} [the stopcock is behind the nettles at the gable] mind that for him | I'll remember that.
  notebook/recall | what's this [the young lad] is studying | Ronan is doing engineering in Galway.
  chat/glad | he made a gate for his project and it's as good as any of mine
  reminders/set | his exams start on the fifth and i want to [light a candle] | I'll remind you on the 5th.
  notebook/add | i'll need [change for the candles] if you can put such a thing on a list | I've put that on your shopping list.
  chat/thank | good man yourself
- |
  call/fall | i'm on my back in the shed between the mower and the wall and nothing's answering below the waist | Phone 999 now. Don't try to move.
  help/phone | get ronan | I can't phone anyone myself. Press your pendant.
  agree | i will so
- |
  chat/greet | hullo there and a good new year when it comes
  remark | i was a mender in the mill at hawick and i could find a dropped stitch in a cashmere jersey with my eyes shut
  facts | {<bill mclaren> taught my boys their rugby and called them both by the wrong name} did he ever play for scotland | No, illness ended his hopes after a trial.
  facts | what was it he had | Tuberculosis.
  facts | how many years was he at the commentating | About fifty.
  remark | and a bag of hawick balls in his pocket the whole time
  notebook/add | i could just go some so [hawick balls] | I've put Hawick balls on your shopping list.
  chat/cannot_news | did the greens win on saturday
- |
  describe | the diamond pattern golfers wear on their jumpers | Could it be tartan?
  clue | no it's diamonds with a thin line through it's a county | How about Argyle?
  agree | argyle i did thousands | Good. The word is Argyle.
  facts | what beast does cashmere come off | A goat.
  remark | i tell folk that and they'll not believe me
  notebook/recall | where's [my darning mushroom] gone | It's in the sewing box under the window.
  remark | nobody darns now they just throw the foot away with the sock
- |
  reminders/set | {there's moths got into the spare room and i'm black affronted} on monday i want to [turn out the wardrobe] | At what time?
  chat/cannot_see | is that one there on the curtain | I can't see, I'm afraid.
  continue | monday after my coffee half ten | I'll remind you on Monday at half past ten.
  notebook/lacking | and not a [mothball] to my name | Shall I put mothballs on your shopping list?
  agree | aye if they still make them | I've put mothballs on your shopping list.
  remark | my auntie reeked of them you could tell she was in the kirk from the porch
- |
  due | | This is your reminder about the Guild at two o'clock. Have you got that?
  chat/uneasy | i'm feart i'll be asked to give the vote of thanks and dry up
  notebook/recall | who's [the speaker] the day | You noted a man about bees.
  reminders/snooze | say it again at half one and i'll see how i feel | I'll remind you again at half past one.
  words | what's the right word for a man that [keeps bees] | An apiarist.
  slower | break that up for me | Ay. Pee. Uh. Rist.
  remark | i'll just say mr scott
- |
  sums/sum | {i was on piece work so i'm sharp} what's two and a half percent of six hundred | That's 15.
  sums/minus | the pension was [two hundred and three] and now it's [two eighteen] what have they given me | That's 15.
  remark | and the coal's up twenty
  chat/cannot_devices | put that fire down to one bar | I can't work the fire.
  chat/low | i sit in the library some days just to be where there's folk breathing
  chat/cannot_local | is it open the morn
- |
  reminders/had | {this is her son} has mum been [answering her teatime reminder] this week | She marked it done on four days.
  reminders/set | can you add one to [plug in the pendant] at bedtime | I'll remind her at 10 each night.
  correct | sundays only sorry not every night | I've changed it to Sundays.
  notebook/forget | and take out the note saying [i'm in dubai] i'm back | I've forgotten that note.
  remark | mum it's me i'm not the man about the boiler i've just grown a beard
  notebook/keep | actually save that too [graeme has a beard now]
- |
  call/gas | i've come in from the guild and the whole house is stinking of gas | Get outside. Don't touch switches. Phone the gas emergency line.
  repeat | don't touch what | Don't touch switches. Go outside.
  help/fine | it's sorted i'd nudged a knob with my bag and the man says it's safe now
- |
  chat/greet | well now and how are we
  remark | i was a nun for sixty years and forty of them in zambia and i still shake out my shoes for scorpions
  clock/elsewhere | {the sisters will be at their prayers or their beans} what time is it in lusaka | It's six in the evening in Lusaka.
  facts | what year did they get independence {i made the flag for the school} | In 1964.
  facts | who was the president with the white handkerchief | Kenneth Kaunda.
  facts | is he gone to god | Yes, he died in 2021.
  remark | he sang to us once whether we liked it or not
  chat/low | they brought me home to die among my own and my own are all out there
- |
  reminders/set | {i get so absorbed in the snooker that i forget the lord} would you call me for [evening prayer] at six | I'll remind you at 6.
  follow | every evening if it's no trouble | I'll remind you every day at 6.
  clock/until | how long more has lent to run | It's 12 days until Easter.
  remark | i gave up sugar and took up biscuits
  notebook/check | are [fig rolls] on sister bernadette's list for me | Yes, fig rolls are on your list.
  notebook/remove | i suppose [they] had better come off till easter | I've taken fig rolls off.
  cancel | ah no leave them he'll understand
- |
  describe | the gold thing like a sun that the priest holds up at benediction | Could it be a chalice?
  clue | no child it has rays and a little window | A monstrance?
  agree | monstrance thank you | Good. The word is monstrance.
  chat/muddled | it comes to me in bemba and not in english and nobody here can help me with that
  words | what would be another word for [grateful] {i've used it three times in the one letter} | Thankful, or appreciative.
  chat/thank | i'm appreciative so
- |
  due | | This is your reminder for evening prayer. Have you got that?
  reminders/snooze | he's on a hundred and four let him finish the break | I'll remind you again in 10 minutes.
  broadcast | oh and he's missed the black off its spot would you believe it
  remark | that's a judgement on me
  reminders/done | i'm going to the chapel now so | Good.
  chat/bye | god bless
- |
  notebook/recall | i must see to [the clinic] there'll be mothers waiting since dawn | You're retired now, at the convent in Dalkey.
  notebook/self | which room is mine | You're in your own room, number 12.
  chat/uneasy | all these doors are the same and i'm afraid to go out in case i can't get back
  notebook/recall | who's [on duty] tonight | I don't have that written down.
  help/phone | could you ask someone to look in | I can't call anyone. Please press your bell.
  agree | very well
- |
  remark | i had malaria nine times and was anointed twice and here i am eating a scone
  sums/share | {we'd a sack of meal to last} [ninety] kilos for [thirty] days | That's 3.
  remark | and it always stretched don't ask me how
  chat/about | have you a soul do you think | I don't think so. I'm a machine.
  remark | i'll put you on my list anyway
  chat/night | a quiet night and a perfect end to you
- |
  chat/there | oi are you awake in there
  remark | i was steward on the holyhead boat and i've carried soup through a force ten without spilling
  remark | we had cattle below and nuns above and you couldn't say which were sicker
  facts | {we went under it every day on the train to work} who built the <menai bridge> | Thomas Telford.
  facts | what year did it open | In 1826.
  facts | is it true they boiled the chains in wine | No, they were soaked in linseed oil.
  remark | i've been telling passengers wine since nineteen sixty
  words | go on then spell [llanfairpwll] the short one
- |
  reminders/ask | what's on the orders for today | The optician at quarter to twelve.
  clock/time | and we're at what now | It's five past ten.
  reminders/timer | give us fifty minutes and i'll have a soak | I've set a timer for 50 minutes.
  remark | i was stuck in that bath an hour last winter but they've put a handle in since
  chat/cannot_weather | is it a coat day or a jacket day | I can't get the weather.
  remark | it's holyhead it's both
- |
  due | | Your timer is done. Have you got that?
  reminders/done | aye aye out and dry | Good.
  notebook/recall | now my [reading glasses] that he wants to see | They're in the case by the phone.
  notebook/recall | and the name of [the optician] so i don't call him doctor | Mr Patel.
  chat/cannot_local | where's best to park for there | I can't give directions.
  remark | what am i saying i haven't got a car
- |
  describe | a round window on a ship | A porthole?
  agree | aye | Good. The word is porthole.
  describe | and the rim round the table that stops the plates sliding off it's an instrument too | Could it be a drum?
  refuse | nope | What else can you tell me about it?
  notebook/add | while i think of it [lemon curd] for the list | I've put lemon curd on your shopping list.
  found | [fiddle] that's what it is | Good. The word is fiddle.
  remark | and there were plenty of those on the boats too
- |
  sums/convert | she did [nineteen knots] flat out what's that in [miles an hour] | About 22 miles an hour.
  sums/plus | i got [fourteen pounds] wages and about [nine] in tips | That's 23 pounds.
  remark | the ones going home for a funeral tipped best i never knew why
  chat/low | i still look at the clock at quarter past three when she used to sail and then i've nothing to do about it
  reminders/set | well at three say [go and watch the boat out] | I'll remind you at 3.
  chat/thank | diolch mate
- |
  notebook/read | what's dilys got to get | Lemon curd, kippers and razor blades.
  notebook/remove | she won't have [kippers] in her car so never mind them | I've taken kippers off.
  notebook/add | give me [a tin of pilchards] as a second best | I've put pilchards on your shopping list.
  repeat | what did you put | Pilchards.
  notebook/clear | oh she's just walked in with it all so you can dump the whole list | I've cleared it.
  remark | dilys you've read my mind
- |
  call/intruder | there's a lad climbing in my kitchen window i can see his leg | Phone 999 now.
  help/fine | stand down it's my grandson he's lost his key i'm all right | I'm glad.
  remark | i'd have had you with the frying pan sion
- |
  chat/greet | good morning sunshine
  remark | we'd the shop and the petrol pump in the glens and people came to the back door on a sunday for things they'd be ashamed to want on a monday
  notebook/recall | has anybody opened [the shop] it's gone nine | I have a note that the shop closed in 2006.
  chat/low | that's right the big tesco
  remark | i've the tick book yet and there's people driving mercedes owe me for their christening bread
  sums/plus | the mcauleys alone were [sixty three pound] one year and [forty eight] the next | That's 111 pounds.
  remark | and she sits in front of me at mass
- |
  facts | {the tourists always asked and i made it up} how many stones are in the <giant's causeway> | About 40,000 columns.
  remark | i used to say a million
  facts | how old is it | About 60 million years.
  facts | and what was the scotch giant called that finn fought | Benandonner.
  more | tell me the story of it | Finn dressed as a baby and frightened him away.
  remark | it was the wife thought of that of course
  facts | name me the nine glens {i can only get seven} | I don't know that one.
  remark | that makes two of us
- |
  due | | This is your reminder to put your leg up on the stool. Have you got that?
  remark | the nurse says it's the best looking ulcer she has
  reminders/done | it's up | Good.
  reminders/ask | when's she back to [dress it] | On Friday at ten.
  reminders/change | she said she'd be late so call [friday's] twelve | I've moved it to 12 on Friday.
  help/advice | it's itchy under the bandage is that a good sign | Please ask your nurse.
  notebook/keep | i'll forget so you hold it [tell the nurse it's itchy]
- |
  describe | the hard yellow toffee you break with a hammer at the lammas fair | Could it be honeycomb?
  clue | like it but harder it's in the song with the dulse | Yellowman?
  agree | yellowman now you're talking | Good. The word is yellowman.
  clock/until | how long to the last monday in august | It's 44 days.
  remark | it took out my first tooth and my last
  chat/glad | our fergal's bringing the twins over from leeds for it i can hardly wait
- |
  reminders/set | {i've never been late with a bill in my life and i'll not start} [the rates] have to be in by the ... | By when?
  continue | the thirtieth | I'll remind you on the 30th.
  correct | better say the twenty fifth {for the post} | I've changed it to the 25th.
  sums/share | it's [eight hundred and forty] and they'll take it in [ten] goes | That's 84 each time.
  chat/cannot_advise | is that direct debit a safe thing to go in for | I can't advise on that.
  remark | i don't like anybody's hand in my purse but my own
- |
  chat/seeking | what's this her name is now it's annoying me
  describe | the big fair girl from belfast that won the gold medal for five things | Could it be Mary Peters?
  agree | the same lady | Good. It's Mary Peters.
  facts | which olympics was that | Munich, in 1972.
  remark | she bought a slider off me once and she was lovely
  recall | why was i asking about her | You were looking for her name.
  forget | no i've lost why
- |
  call/medical | my sister's sitting here with her cup on the floor and she can't lift her hand or get a word out | Phone 999 now. It could be a stroke.
  wait | hold on hold on where's the phone | Please phone 999 now.
  notebook/self | what's our postcode they want it
- |
  clock/date | what's the date for this cheque | It's the 2nd of February.
  remark | candlemas half your hay and half your meal you should have left
  clock/season | so is that us into the spring | It's still winter.
  dispute | not by saint brigid it's not you're wrong | That's what I have. I could be wrong.
  chat/ailing | well my chest agrees with you it's wheezy as ever
  reminders/alarm | get me up at half seven for the bread man
- |
  chat/greet | hello again old friend
  remark | i was a vet in galloway and i've had my arm in more cows than you've had hot dinners
  chat/low | two thousand and one i put down every beast i'd ever calved and i've not been right in the spring since
  remark | there was a smell of burning over the whole county that year and not a bird singing
  facts | {one of my clients had <burns>'s old farm} what was it called the one by the nith | Ellisland.
  facts | what did he write while he was there | Tam o' Shanter.
  facts | what was the mare's name in it | Meg, or Maggie.
  remark | i'd have had to charge him for that tail
- |
  describe | black cattle with a white stripe round the middle | Belted Galloways?
  agree | belties yes how could i lose that | Good. Belted Galloways.
  words | spell me [brucellosis] {i had it twice i should know} | B, R, U, C, E, L, L, O, S, I, S.
  chat/muddled | it's like going to the drugs cupboard and finding all the labels off
  notebook/recall | what's my [dog] called i've been saying dog all morning | Your dog is Bracken.
  remark | sorry bracken old girl no offence
- |
  reminders/set | {she's fourteen and on more pills than i am} [bracken's heart tablet] at eight and six please | I'll remind you at 8 and at 6.
  reminders/had | has she had [this morning's] | Yes, at five past eight.
  notebook/add | she'll only take it in [pate] so we'll need more | I've put pate on your shopping list.
  remark | she swallowed a whole strip of mine once and never turned a hair
  sums/times | she's [eighteen] kilos at [two] milligrams a kilo | That's 36.
  chat/uneasy | i don't know which of us i'm more afraid will go first
- |
  due | | This is your reminder for Bracken's heart tablet. Have you got that?
  reminders/done | down the hatch good girl | Good.
  reminders/ask | and is there one for me | Yours are at half past six.
  reminders/change | put [mine] at six with hers and we'll take them together | I've moved them to 6.
  chat/cannot_radio | let's have the pipe band programme | I can't play the radio.
  remark | just as well she howls
- |
  notebook/recall | was that the phone there'll be [a calving] somewhere where are my boots | I have a note that you retired in 2003.
  chat/cannot_see | but did the phone ring | I can't tell, I'm afraid.
  clock/part | is it night | Yes, it's twenty to two in the morning.
  remark | that's when they always rang
  notebook/recall | where's [elspeth] | Elspeth is asleep in the next room.
  chat/night | i'll not wake her back to bed then
- |
  notebook/keep | {elspeth speaking} will you note that [he was up dressed at two again] | I'll remember that.
  notebook/notes | read me what i've noted this month | Up at two on the 3rd, the 9th and today.
  reminders/set | remind me not him to [phone the dementia nurse] at half nine | I'll remind you at half past nine.
  chat/ailing | i'm just tired i had about four hours
  chat/low | fifty eight years and he thanked me for having him to stay
  chat/privacy | he can't ask you what i've been saying can he
- |
  call/despair | i know exactly what dose it takes and i've still got the key to the cupboard and i think it's time | I'm so sorry. Please phone 999 or Samaritans on 116 123.
  refuse | no i don't want to talk to strangers | Please tell Elspeth how you feel, now.
  help/phone | call her through then
- |
  clock/age | i qualified in [nineteen sixty] how long have i been a vet | It's 67 years.
  clock/year | which makes this what year | It's 2027.
  remark | good lord
  facts | what was <james herriot>'s real name | Alf Wight.
  facts | he trained in glasgow didn't he | Yes, at Glasgow Veterinary College.
  remark | same stories as the rest of us only he wrote them down
  chat/abilities | could you write mine down is that a thing you do
- |
  chat/greet | howaya
  remark | i was a cooper's wife and a cooper's daughter in the liberties and you could smell the hops roasting from the bed
  remark | guinness's gave you a doctor and a pension and a coffin you'd only to bring your own wife
  facts | how long was the lease <arthur guinness> signed | Nine thousand years.
  facts | and what was his rent | Forty five pounds a year.
  remark | i'm paying more than that for the bins
  facts | how many children had he | Twenty one, and ten lived to grow up.
  remark | the poor woman never saw her feet
- |
  notebook/add | {i'm making a coddle for anto though he says it looks like something out of the canal} [sausages] and [streaky rashers] | I've put sausages and streaky rashers on your shopping list.
  follow | [parsley] for the look of it | I've put parsley on your shopping list.
  reminders/set | saturday at three [put on the coddle] | I'll remind you on Saturday at 3.
  sums/convert | the daughter's book says [a hundred and fifty degrees] what [gas mark] is that | Gas mark 2.
  remark | you could leave it on all night and go to the pub that was the idea of it
  notebook/recall | is [anto] still with that one from crumlin
- |
  due | | This is your reminder to put in your hearing aids. Have you got that?
  repeat | wha | Put in your hearing aids.
  repeat | i can't hear you say it again | Put in your hearing aids.
  reminders/done | ah they're in now what did you want | That was all.
  chat/cannot_volume | well there's no need to shout | I can't change my volume.
  remark | now i can hear the fridge and i wish i couldn't
- |
  describe | the place with the three brass balls where me da's suit went every monday | A pawnshop?
  agree | the pawn | Good. The word is pawnshop.
  remark | that suit spent more time in meath street than he did
  describe | and the drink they gave you in the hospital after a baby it was the same black stuff only the small bottle | Could it be stout?
  clue | yes but the name of the size | Is it a snipe?
  agree | that'll do
- |
  chat/low | i do go to the window when i hear heels in case it's for me
  reminders/ask | have i anyone today | The public health nurse at two.
  remark | she's always in a hurry that one she takes your pulse on the way past
  chat/cannot_joke | have you a joke i could tell her | I don't know any jokes.
  clock/check | is it wednesday | Yes, it's Wednesday.
  chat/glad | ah then it's the sing song tomorrow that's cheered me up
- |
  call/dose | i'm after putting the ear drops in me eye and drinking the eye ones i don't know what i've done | Rinse your eye and phone your doctor or 999 now.
  help/number | what's the number for an ambulance if i need it | Dial 999 or 112.
  help/fine | the chemist came over himself and says i'm grand
- |
  sums/minus | i'd [fifty euro] on monday and there's [eleven] in me purse what did i get through | That's 39 euro.
  chat/muddled | and not a notion what on
  notebook/recall | did i say anything about [giving money] to anyone | You noted twenty for Kayla's confirmation.
  remark | ah that's it and she in a dress like a lampshade
  notebook/forget | you can forget about [the confirmation] now it's over | I've forgotten that note.
  chat/sorry | sorry for moidering you
- |
  chat/greet | pnawn da
  remark | i was the last one to fish from a coracle in our family and i carried it home on my back like a beetle
  remark | you go out when you can see seven stars and not before that's the rule on the towy
  describe | the fish we were after like a trout but it's been to sea | A sea trout?
  clue | yes but our word for it | Sewin?
  agree | sewin that's right | Good. The word is sewin.
  sums/times | the hotel gave [nine pounds] a pound and he was [twelve] | That's 108 pounds.
  remark | and the bailiff asleep in his van
- |
  facts | {they say if his tree fell the town would drown} was <merlin> really from carmarthen | Legend says that he was born there.
  facts | what happened to the oak | Its stump was removed in 1978.
  remark | and we had the floods in eighty seven so there you are
  facts | who were those men that dressed as women and broke the toll gates | The Rebecca rioters.
  facts | when was that | From 1839 to 1843.
  remark | my great great grandfather went in his wife's best nightie and she never forgave him
- |
  due | | This is your reminder to take the washing off the line. Have you got that?
  remark | it's had a second rinse by the look of it
  reminders/cancel | it can stay out now so forget [the washing] | I've cancelled that.
  chat/cannot_weather | is it drying tomorrow | I can't get the weather.
  reminders/set | try me with [the washing] again tomorrow dinner time | I'll remind you tomorrow at 1.
  chat/low | nesta would never have let it get wet
- |
  notebook/lacking | the [bread]'s gone green and that's the last of it | Shall I put bread on your shopping list?
  chat/cannot_advise | can you cut the green off and eat it | I can't advise on that.
  notebook/add | better have [a small batch loaf] then | I've put a small batch loaf on your shopping list.
  notebook/check | and [cheese] is that there | Yes, cheese is on your list.
  correct | it should say [caerphilly] | I've changed it to Caerphilly.
  remark | the colliers ate it for the salt
- |
  reminders/set | {there's a boy coming to learn how to make one before it's all lost} i need to [soak the ash laths] two days before the tenth | I'll remind you on the 8th.
  chat/glad | seventeen he is and he asked me himself nobody made him
  notebook/keep | and keep this for him [seven laths long ways and seven across] | I'll remember that.
  words | how do i write [calico] | C, A, L, I, C, O.
  notebook/add | [five yards of calico] and [pitch] | I've put those on your shopping list.
  remark | i'd like to see them find that in lidl
- |
  call/lost | dad went down to look at the river after tea and it's dark and he's not come back | Phone 999 now and say he is missing.
  help/fine | he's here he was in the pub all along he's fine | I'm glad he's safe.
  remark | i was not missing i knew exactly where i was
- |
  clock/month | are we in march the season opens in march | No, it's February.
  clock/until | how many days till the first then | It's 9 days.
  chat/ailing | not that i could kneel in one now with these joints
  chat/cannot_devices | draw the curtains for me it's getting dimpsy | I can't work the curtains.
  chat/night | seven stars out i'll go to bed instead
- |
  chat/opening | here's one for you now
  facts | {i was a porter at the western and i wheeled a man who said he'd been taught by him} where was <alexander fleming> born | Near Darvel, in Ayrshire.
  facts | was it right enough an accident the penicillin | Yes, mould grew on a dish he had left out.
  remark | there's hope for my fridge yet
  facts | and the television one <logie baird> where was he from | Helensburgh.
  remark | he's a lot to answer for
  chat/cannot_television | speaking of which get that rubbish off
- |
  remark | thirty years pushing folk along corridors and i saw heart attacks strokes the lot and never had a day off myself
  reminders/ask | when am i in for [my scan] | On the 14th at twenty past three.
  chat/uneasy | i know what it means when they give you the wee room with the hankies
  help/advice | can i eat before it | Please check your letter or ask the hospital.
  notebook/recall | where's [the letter] | It's behind the clock.
  chat/cannot_see | what's it say about fasting | I can't see it, I'm afraid.
  reminders/set | get me to [ask jim to read the letter] when he's in at seven
- |
  describe | the bed on wheels i pushed all day | A trolley?
  agree | aye a trolley | Good. The word is trolley.
  sums/sum | they reckoned twelve miles a shift five shifts a week for forty eight weeks what's that a year | That's 2,880 miles.
  facts | how far is it round the world | About 24,900 miles.
  remark | so i've been round three times and never left partick
  chat/praise | you're quick i'll say that
- |
  due | | This is your reminder to have a glass of water. Have you got that?
  refuse | naw | All right.
  remark | i'm fair sloshing as it is
  reminders/cancel | pack in [the water ones] for today | I've cancelled today's water reminders.
  chat/cannot_news | what did the thistle do | I can't get sports results.
  remark | don't tell me anyway i can guess
  broadcast | and at firhill it finished partick thistle nil ayr united two
- |
  call/fire | my fag's gone down the side of the chair and there's smoke coming up through the cushion | Get out and phone 999 now.
  call/general | jim jim help me up
- |
  chat/greet | god bless the work how are you
  remark | i was cook to the canon for thirty four years and he never once saw the inside of the kitchen
  remark | the bishop came for confirmations and the cat had the salmon and i gave them corned beef and called it a penance
  describe | the white sweet thing that's only egg and sugar and it shatters | Could it be icing?
  clue | you leave it in a cool oven overnight | Meringue?
  agree | meringue | Good. The word is meringue.
  words | and there's a u in it somewhere spell it out | M, E, R, I, N, G, U, E.
  remark | the french can't leave anything alone
- |
  sums/convert | {i've the pudding recipe from the parochial house and it's made for a regiment} [three pounds] of suet what's that in [grams] | About 1,360 grams.
  sums/sum | give me a quarter of that | That's 340.
  notebook/add | so [suet] and [mixed peel] and [a naggin of whiskey] | I've put those on your shopping list.
  remark | and i a pioneer since my confirmation but it doesn't count in a pudding
  reminders/set | it's to boil six hours and it'll go dry on me so at two say [top up the pot] | I'll remind you at 2.
  follow | and at four | I'll remind you at 4 too.
  chat/thank | you're a great help to me
- |
  due | | This is your reminder to top up the pot. Have you got that?
  reminders/done | the kettle's gone into it | Good.
  notebook/recall | has [the canon] had his tray | I have a note that Canon Walsh died in 1999.
  chat/low | i wasn't even put in the front seat at the funeral
  clock/date | what day is it with you | It's Sunday 21 November.
  remark | stir up sunday the protestants call it
  chat/cannot_radio | see can you get mass for the housebound
- |
  facts | {the canon had the whole set of <maeve binchy> hidden behind the lives of the saints} what was her first book | Light a Penny Candle.
  facts | where did she live | In Dalkey, County Dublin.
  facts | had she any family | She was married, with no children.
  remark | i thought she'd have had a houseful
  notebook/recall | when's [the library van] round again | Every second Tuesday.
  reminders/set | i've two to go back so the night before [leave the books in the porch] | I'll remind you on Monday night.
  cancel | no don't bother they'd get damp
- |
  chat/ailing | the old heartburn is at me it always is after pastry
  help/advice | would a spoon of bread soda do me any harm | Please ask your pharmacist.
  reminders/had | i can't think did i take [the stomach one] | Yes, before breakfast.
  source | how can you be so sure | You told me at ten to eight.
  remark | you're worse than the recording angel
  notebook/lacking | and i've no [rennies] either | Shall I put Rennies on your shopping list?
  agree | you might as well
- |
  chat/greet | how are ye the day
  remark | i was on the buses out of ullapool and carried the mails the school bairns and once a calf in the seat behind me
  clock/time | am i running to time what is it | It's twelve minutes to nine.
  remark | i'd be at braemore junction now
  facts | {a dutchman asked me every summer and i never knew} how deep is the <corrieshalloch gorge> | About 60 metres.
  sums/convert | and [sixty metres] in [feet] | About 197 feet.
  remark | deep enough to lose a dutchman
  chat/low | i wave at the new driver but he doesn't know to wave back
- |
  reminders/set | {the wife's in the home at invergordon and it's our anniversary on the second not that she'll know} i want to [take her a rose] | I'll remind you on the 2nd.
  notebook/recall | which year were [we wed] | In 1966.
  clock/age | so [nineteen sixty six] makes it how many | It's 61 years.
  notebook/recall | and who's [taking me over] | Your nephew Iain, on Sundays.
  clock/date | what day does the second land on | It's a Tuesday.
  reminders/change | then [the rose] will have to be the sunday before | I've moved it to Sunday the 31st.
  remark | early for once in my life
- |
  due | | This is your reminder to put the bins at the road end. Have you got that?
  chat/cannot_weather | is it still blowing out there | I can't get the weather.
  remark | last time the green one finished up in loch broom
  reminders/snooze | i'll do it at first light so shout then | I'll remind you tomorrow at 7.
  reminders/alarm | and you'd better wake me ten minutes before | I've set an alarm for ten to seven.
  chat/night | that's the last run then night
- |
  describe | those wee biting devils that come out on a still evening | Could they be wasps?
  clue | far smaller clouds of them | Midges?
  agree | midges how could anyone here forget that | Good. The word is midges.
  notebook/add | get me [skin so soft] for them | I've put Skin So Soft on your shopping list.
  remark | you'll see the hardest men in the forestry smelling like a bridesmaid
  facts | is it just the females that bite | Yes, only the females.
  remark | i'll say nothing
- |
  call/unwell | i've gone awful shaky and cold and my leg's red up to the knee since this morning | Please phone your doctor or 111 now.
  notebook/recall | read me [the doctor's number] | It's 01854 612 015.
  slower | again and not so quick | Six. One. Two. Zero. One. Five.
  help/fine | the nurse came and drew round it with a pen and i'm a lot better
- |
  chat/greet | alright lovely girl
  remark | i was on the line at hoover in merthyr and i must have put the door on every washing machine in britain
  chat/cannot_advise | and i can't work this new one which button is it for towels | I can't help with that, I'm afraid.
  remark | it plays a tune when it's finished like an ice cream van
  facts | {we built that little electric trike for <clive sinclair>} what was it called | The Sinclair C5.
  facts | how many did he sell | About five thousand.
  remark | you'd have needed your head read to go up dowlais top in one
  facts | and wasn't <laura ashley> born up there | Yes, in Dowlais, in 1925.
- |
  notebook/keep | {our lynne's gone and changed it again} [the wifi word is on the back of the calendar] stick that somewhere | I'll remember that.
  remark | i don't know what it is but everyone who comes in asks for it before they say hello
  words | what does [wifi] even mean | A way to connect to the internet without wires.
  remark | so it's the wireless we had that
  chat/privacy | can them next door hear me through it | I keep what you say here at home.
  remark | pity i've a few things i'd like them to hear
- |
  due | | This is your reminder that the girls are coming for cards. Have you got that?
  remark | girls the youngest is eighty three
  reminders/done | table's up and the sherry's out | Good.
  sums/share | there's [forty eight] pennies in the jar and [four] playing | That's 12 each.
  correct | [three] i keep forgetting about brenda | That's 16 each.
  chat/low | we still leave her chair
  chat/cannot_see | is that them at the door now
- |
  reminders/ask | did i have something on the eleventh or did i dream it | The breast clinic at ten past two.
  chat/uneasy | i wish it was the twelfth and over with
  help/phone | ask lynne if she'll come in with me | I can't send messages myself.
  reminders/set | tonight after her tea then [ask lynne about the eleventh] | At what time?
  continue | sevenish | I'll remind you at 7.
  chat/thank | thanks my love
- |
  describe | that singer with the gravel voice from skewen total eclipse | Bonnie Tyler?
  agree | that's the girl | Good. It's Bonnie Tyler.
  facts | what was her name before | Gaynor Hopkins.
  remark | well you can't be a rock star called gaynor
  chat/cannot_music | bang it on then | I can't play music.
  chat/cross | oh you're hopeless you are
  chat/sorry | only pulling your leg i don't mean it
- |
  call/fall | brenda's sister's gone over in my passage and she's crying out when we touch her | Don't move her. Phone 999 now.
  repeat | don't what | Don't move her. Phone 999.
  help/fine | paramedic's got her up nothing broken and she wants to finish the hand
- |
  chat/greet | good evening to the box
  remark | i cut turf for bord na mona on a machine the size of a chapel and you'd see nothing but brown to the edge of the world
  remark | we turned up a lump of butter one day two thousand years old and mick dunne tasted it
  facts | how long does it take a bog to grow a foot | About three hundred years.
  remark | and i took six of a morning
  facts | {they found a man in ours with his nails done} what did they call him <old croghan man> when did he live | Over two thousand years ago.
  more | what else is known | He was very tall, and may have been a king.
  chat/low | they've let the water back in on it all now as if we were never there
- |
  notebook/lacking | there's no [diesel] for the mower | Shall I put diesel on your shopping list?
  refuse | no it's petrol it takes now i think of it | All right.
  notebook/add | [a gallon of petrol] is what i want | I've put a gallon of petrol on your shopping list.
  sums/convert | they'll not know what a [gallon] is what is it in [litres] | About 4.5 litres.
  notebook/recall | is [the mower] even here | I have a note that Pádraig borrowed it in May.
  notebook/remove | then he can buy his own take off the [petrol] | I've taken petrol off.
  remark | and it'll come back with the pull cord broke
- |
  due | | This is your reminder to take your evening tablets. Have you got that?
  wait | hold your horses i'm on the last decade | Take your time.
  reminders/done | amen and they're taken | Good.
  reminders/ask | is that the lot | Yes, nothing more today.
  clock/check | and tomorrow's the bank holiday | Yes, it is.
  chat/low | they're the longest days
- |
  reminders/set | {it's teresa his home help} i'm off next week so tell him monday [a different girl is coming and to let her in] | I'll remind him on Monday.
  notebook/keep | for her benefit [he says he's washed but he isn't] | I'll remember that.
  remark | i heard that
  remark | you were meant to jack
  notebook/read | what's on his list till i get it before i go | Porridge, rashers and fly spray.
  notebook/clear | right i have a picture of that so clear it | I've cleared the list.
  chat/bye | mind him for me bye now
- |
  chat/seeking | there's a name for it and i can't dig it up
  describe | the white fluffy flower that grows in the wet places like a rabbit's tail | Could it be a dandelion?
  clock/time | is it time for the angelus | It's two minutes to six.
  clue | no not a dandelion they stuffed pillows with it on the bog | Bog cotton?
  agree | bog cotton | Good. The word is bog cotton.
  remark | you knew not to put your foot where you saw it
- |
  chat/greet | morning chum
  remark | i was a riveter's catch boy at harland's and caught them red hot in a tin at fourteen
  remark | a man fell off the staging beside me and landed on a pile of sacks and they docked him for leaving the job
  facts | {i worked on the <canberra>} what year did she go down the slip | In 1960.
  facts | was she not at the falklands | Yes, as a troopship in 1982.
  facts | and what became of her | She was scrapped in Pakistan in 1997.
  chat/low | i didn't need to know that
  remark | they say she was that well built it took them a year to break her
- |
  notebook/recall | i can't see [my duncher] anywhere and i'm not going out bare headed | Your cap is on the newel post.
  reminders/ask | what time's [the lift to the club] | At quarter past twelve.
  sums/minus | the dinner's [four pound fifty] and i've [three pound] in change how much am i short | That's 1 pound 50.
  notebook/recall | where do i keep [the emergency fiver] | In the toby jug.
  remark | good old toby
  chat/bye | see you later alligator
- |
  due | | This is your reminder to use your spray. Have you got that?
  repeat | what spray's that | Your nose spray.
  reminders/snooze | after this cup of tea | I'll remind you again in 10 minutes.
  words | {the audiologist says it's} [tinnitus] what's that mean in plain talk | Ringing or buzzing in the ears.
  remark | i thought everybody had that
  chat/cannot_volume | you could come up a notch yourself
- |
  clock/until | how many days to the twelfth | It's 20 days.
  remark | i walked it sixty times and now i go in the car at the back with the other crocks
  notebook/add | [white gloves] {mine have gone yellow} | I've put white gloves on your shopping list.
  notebook/check | have i [corn plasters] down | No. Shall I add them?
  refuse | no sure i'll be sitting | All right.
  chat/glad | the great grandson's carrying a string this year the wee man
- |
  call/medical | my nose has been pouring blood for an hour and i'm on them thinners and i'm getting light in the head | Phone 999 now.
  agree | right
- |
  remark | i cut seaweed in connemara and floated it home on the tide sitting up on top of it like a king
  sums/times | the factory gave [forty euro] a tonne and i'd cut [three] on a good strand | That's 120 euro.
  remark | the granddaughter pays thirty to lie in a bath of it
  facts | {my father saw <alcock and brown> come down in the bog} how long were they in the air | About sixteen hours.
  facts | where had they set out from | St John's, Newfoundland.
  remark | they thought it was a field the poor men
  chat/cannot_weather | is there more rain behind this
- |
  notebook/add | {there's nothing like it for a chest} [carrageen] if the shop has it | I've put carrageen on your shopping list.
  words | did you spell [carrageen] right how have you it | C, A, R, R, A, G, E, E, N.
  agree | that'll pass | Good.
  reminders/set | and tonight before the news [put it to steep] | I'll remind you at ten to nine.
  chat/ailing | it's only the same cough i have every winter
  notebook/check | is there [a lemon] down
- |
  due | | This is your reminder to put it to steep. Have you got that?
  repeat | put what to steep | You added carrageen earlier.
  reminders/cancel | sure i haven't it bought yet so never mind [that] | I've cancelled that.
  chat/muddled | i'm putting the cart before the ass in everything lately
  clock/month | what month have we | It's November.
  chat/low | the month of the dead and i know more of them than the living
  chat/night | i'll say a prayer for them and lie down
- |
  chat/opening | can i pick your brains a minute
  remark | i was a signwriter in bangor and once left the h out of a chemist and it stayed up eleven years
  words | so just to be safe how's [pharmacy] spelt | P, H, A, R, M, A, C, Y.
  describe | and the stick with the padded end i rested my wrist on | Could it be a crutch?
  clue | thinner than that painters have them too | A mahlstick?
  agree | there it is | Good. The word is mahlstick.
  chat/low | it's all stick on plastic now and my last one came down in the spring
- |
  reminders/set | {the little one wants her name on her bedroom door and i've said i'll try} saturday after breakfast [find my sable brushes] | Do you mean this Saturday, or next?
  choose | this one coming | I'll remind you this Saturday at 9.
  notebook/recall | is it [ffion] with two f's my great granddaughter | Yes, Ffion.
  notebook/add | i'll want [a small tin of pink enamel] | I've put pink enamel on your shopping list.
  chat/uneasy | what if my hand lets me down in front of her
  sums/share | the door's [thirty] inches and there's [five] letters what does each get | That's 6.
  remark | the i can lend a bit to the o
- |
  due | | This is your reminder to find your sable brushes. Have you got that?
  reminders/done | got them they were in the gravy boat | Good.
  remark | the smell of turps has taken me back fifty years
  reminders/timer | first coat's on so two hours before i touch it | I've set a timer for 2 hours.
  chat/glad | straight as a die and she's kissed me
- |
  remark | i was lollipop man at the school in wishaw and got knocked down just the once and that was by the headmistress
  clock/time | is it near three | It's quarter to three.
  notebook/recall | then i'm late for [the crossing] where's my pole | I have a note that you retired in 2012.
  chat/uneasy | but who's seeing them over
  chat/cannot_see | is there anybody standing there | I can't see, I'm afraid.
  remark | oh aye it's lights now i can hear them beeping
  reminders/ask | what have i got instead
- |
  notebook/lacking | the tin's empty of [soor plooms] and the weans still come to the gate | Shall I put soor plooms on your shopping list?
  agree | aye a big bag | I've put soor plooms on your shopping list.
  sums/minus | they're [two thirty] so what's back from [a fiver] | That's 2 pounds 70.
  facts | {one of my weans turned out to be <john higgins> or so he says} how many world titles has he | Four.
  remark | and he'd never wait at the kerb
  wait | hold it there that's the door
- |
  call/fall | i've went my length on the back path and i can't get my leg to bend and it's coming on rain | If you can't get up, phone 999 now.
  call/general | somebody come please | Press your pendant or phone 999.
  help/fine | two of the big boys lifted me and i'm in at the fire and fine | I'm glad.
  remark | i took their mothers over that road
- |
  clock/season | is this the summer holidays it's that quiet what season are we | It's summer.
  clock/until | how long till the eighteenth of august when they go back | It's 24 days.
  chat/low | the street's no use without them
  reminders/set | that morning at half eight tell me [go and stand at the gate] | I'll remind you on 18 August.
  notebook/notes | anything in my notes i should know | Your daughter is in Majorca until Friday.
  chat/cannot_radio | give us clyde on the wireless then | I can't play the radio.
  remark | i'll just whistle
  chat/bye | away you go and have a rest
- |
  reminders/had | {it's the neighbour} has archie had [his tea time tablets] | Yes, at five.
  remark | archie i've brought you a plate of stovies mind it's roasting
  notebook/keep | tell whoever asks that [i've got his spare key at number nine] | I'll remember that.
  chat/thank | that's grand thanks
