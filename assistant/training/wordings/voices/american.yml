# Model-written talk: old Americans and Canadians, their grown children and home aides
remark: |
  daddy had us out in the tobacco by five every morning of the summer
  that's a good cup of coffee
  well i'll be
  get down off that counter biscuit you know better
  we paid eleven thousand dollars for this house and thought we'd been robbed
  i'm just gonna set here and shell these peas
  found my glasses they were in my housecoat the whole time
  loretta called this morning and talked my ear off about her gutters
  mister harris i'm fixing to run your bath water
  huh i'd have guessed it was farther than that
  my mother never wrote down a recipe in her life
  those cardinals are back at the feeder
  you could ride the subway all day for fifteen cents
  i about died laughing when his toupee went in the punch
  the leaves are really starting to fall now
  harold was a volunteer fireman thirty one years
  they make these pills so tiny anymore
  sunday was always chicken at our house
  i'm having the rest of that hotdish for supper
  you don't say
  her grandson went off to texas and came home with a wife
  okay mom i'm putting your sweater on the back of the chair
  it was forty below in saskatoon the night our brian was born
  my abuela made her tortillas by hand every single day
  that boy drives too fast
  i never did care for okra
  the corn's tasseling early this year
  we had a party line and old mrs gunderson listened to every call
  i always leave the list on the counter and do just fine without it
  gas was nineteen cents when i got my first chevy
  who's a good boy yes you are
  reverend went on till one thirty and folks' stomachs were growling
  so that's where they come from
  i'm going to go fold some towels
  the super finally got around to painting the hallway
  let's get that left arm through the sleeve miss odessa there we go
  nothing beats a tomato right off the vine
  i never needed an alarm clock with that rooster we had
  she reminds me of my aunt pearl around the eyes
  you learn something new every day
  these cookies are to die for
  my father worked nights at the ford plant and we had to tiptoe all day
  there goes the school bus
  i put up forty quarts of beans one august
  the bagels now are just bread with a hole
  bernice has got herself a gentleman friend at eighty four
  i'm letting my soup cool off
  that's about what i figured
  we used to skate on the slough till it got too dark to see the puck
  dad i'm running out to the car for the groceries
  that chest in the hall came over from norway with my grandmother
  the view from up on that mountain would take your breath away
  i fell for him the minute he walked in the dance hall
  somebody's got a barbecue going and it smells mighty fine
  oh the cat's asleep in the laundry basket again
  my sister was always the one for keeping lists
  they tore down the woolworth's and put up a parking lot
  i like my bacon just shy of burnt
  mija brought tamales on saturday and we ate on the porch
  well that makes sense
  earl could fix anything with baling wire
  it's coming down pretty good out there
  i taught third grade for thirty four years in the same room
  señora i'm going to change the sheets while you have your cafecito
  that's a lot of people for one city
  the new doctor looks about twelve years old
  we'd pile in the station wagon at four in the morning to beat the traffic to the shore
  i'm working on my jigsaw
  turns out the remote was under the dog
  mama kept her egg money in a coffee can behind the flour
  people don't dress for church like they used to
  i'll be darned
  he's a nice young man but he needs a haircut
  time sure does fly
  the geese went over this morning hundreds of them
  i was a switchboard operator so i knew everybody's business
  you've already had your breakfast whiskers don't give me that look
  we got our first television in fifty four and the whole block came over
  i believe i'll have another piece of that pound cake
  all right mr kowalski i'm just going to put the cuff on your arm
  isn't that something
  my brother broke his collarbone jumping out of the hayloft back in forty nine
  they're putting a new roof on across the street
  i take mine black always have
  the dodgers should never have left brooklyn
  we'd build a big fire on the beach and roast corn in it
  she wore white shoes to a funeral if you can imagine
  there that's the dishes out of the way
  i could have sworn he was taller
  monday was wash day and tuesday you ironed
  this afghan took me two winters
  you couldn't pay me to live in florida
  i'm gonna call my cousin after while and see how her trip went
  the battery died on ray's truck so he took the tractor to town
  oh that's interesting
  my granddaddy farmed forty acres with one mule
  supper's at five here and that suits me
  these walls could use a coat of paint
  we're going to do your nails after lunch miss ruby
  he ate three helpings and asked about dessert
  the ice went out on the lake in april that year
  i see
  in the navy they woke you up with a whistle right in your ear
  those squirrels have figured out the new feeder already
  i'm just looking through some old pictures
  my mother swore by castor oil for everything
  the line at the deli was out the door
  we had a double double and a cruller at tims after the rink
  that would have been before my time
  i put a little sugar in my cornbread and i don't care who knows it
  the phone's been nice and quiet today
  that pharmacist has the prettiest handwriting
  come here and let me get that burr out of your tail
  we came up from mississippi on the train in fifty one with a shoebox of fried chicken
  it's getting dark earlier
  i voted in every election since eisenhower
  ma i'm throwing out these old newspapers
  they say the hendersons are selling the farm
  well no wonder
  my wife could stretch a ham for a week and a half
  the mailman wears shorts all winter long
  i'm fixing me a sandwich
  we danced till two and went to work at seven
  a watched pot never boils
  that purse turned up in the car after all that fuss
  lord this humidity does a number on my hair
  i used to know every phone number on our street by heart
  the azaleas were pretty this year
  he got fired from the feed store for sleeping on the sacks
  oh so it's a kind of fish
  i'm going to sort your pills into the box now dad and then i'll start lunch
  my father sold piraguas from a cart on a hundred and sixteenth street
  coffee's perking
  they don't build them like that old buick anymore
  i had the measles and the mumps in the same winter as a kid
  she's got her christmas lights up already
  we lost the game but we had the better band
  i like to watch the trains go by
  the ladies' auxiliary made two hundred pies for that supper
  that's more than i would have thought
  my feet never touched a store bought shoe till i was six
  let me scoot you a little closer to the table hon
  this book starts off kind of slow
  old man tibbets lived to a hundred and two and smoked a pipe the whole way
  we always opened presents on christmas eve
  that's just the way he is
  the creek's up from all that rain
  i've had this skillet longer than i've had children
  the kids today all have their noses in those tablets
  pretty bird pretty bird
  i drove the number nine bus for twenty six years and never scratched it
  seems like everybody's got a tattoo now
  just finishing my toast
  gladys says the new priest is from nigeria and sings beautifully
  we cut our own tree every december out behind the barn
  figures
  i like a cold pillow
  my uncle sal knew a guy for everything
  i'm going to step in the kitchen and write up my notes mrs greene
  the sun comes in this window real nice in the afternoon
  hail took the whole wheat crop in sixty two and we planted again
  she never could keep a secret bless her heart
  i'd forgotten how good a peach could be
  we used to get milk delivered right to the stoop
  oh for cute look at that little dog in his coat
  that chili had some kick to it
  i was married on a tuesday because that's when he had leave
  they've changed the label on the crackers
  well there you go
  my dad poured maple syrup on the snow for us kids
  i'm going out to look at my tomatoes
  nobody writes letters anymore
  he's the spitting image of his granddad
  our choir went all the way to detroit on a bus with no heat
  so she was canadian how about that
  the neighbor boy helped me carry in the birdseed
  i always did my shopping on a thursday when the stamps were double
  you've got more fur on this couch than you've got on you
  the price of eggs is a scandal
  i'm waiting on the dryer
  we had a wood stove and you roasted on one side and froze on the other
  pop we're gonna head out in about ten minutes so i'm getting your shoes
  the moon was big as a dishpan last night
  i sewed all the girls' easter dresses
  those two have been feuding over that fence since nixon
  good to know
  my mother lit the candles every friday night of her life
  the soup could have used more salt
  i was a nurse's aide back when we shook down the thermometers
  this is my favorite chair
  we picked cherries in michigan and then went back down to the valley for the onions
  there's a rabbit in the yard
  lester never wore a watch and he was never late
  i thought it'd be later than that
  they had a real nice spread at the legion
  i stuck the keys back on their hook
  that comedian just slays me
  i'm reading the obituaries like i do every morning
  you always knew it was noon by the mill whistle
  she takes after her father's side
  i'm gonna put a little lotion on those elbows
  back home in newfoundland nobody locked a door
  a little dirt never hurt anybody
  my late husband put ketchup on everything even pancakes
  that's a funny name for a town
  we played euchre till midnight and marge cheated the whole time
  the african violet's got a bud on it
  i quit smoking in seventy eight cold turkey
  well that answers that
  they've got the road all tore up by the bank
  i'm just resting my eyes
  my first paycheck was thirty two dollars and i bought a hat
  that little girl next door is learning the clarinet
  we'd go crabbing with a chicken neck on a string
  doctor patel has a fish tank in the waiting room now
  i've always been an early riser
  hush now duke it's only the garbage truck
  the quilt on the spare bed was made out of daddy's shirts
  i guess it takes all kinds
  my son does all his banking on the phone
  we had a dog once that would bring the cows in by himself
  the rice came out just right
  i'll be in the laundry room mr alvarez
  i saw mahalia jackson sing once and the whole church shook
  that snowplow goes by at the same time every day
  vern sold his herd and bought a camper
  oh so that's how you say it
  i like the crust the best
  the radiator's knocking away like it has for fifty years
  we didn't have much but we never went hungry
  i think i'll wear my blue one
  she had that baby right in the middle of harvest
  i was dead set against that microwave and now i use it every day
  he kept a diary of the weather for sixty years
  company's gone and i'm putting my feet up
  coney island on the fourth of july you couldn't see the sand
  it's a small world
  my nephew's studying to be some kind of engineer
  the screen door squeaks just like the one we had at the lake
  mom and i are just sitting here having our tea
  the night the barn burned in fifty eight you could see it from three counties
  i used to do sums in my head faster than the register
  that wind's got the flag standing straight out
broadcast: |
  ask your doctor if it's right for you
  side effects may include dizziness nausea and shortness of breath
  we'll be right back after these messages
  come on down you're the next contestant
  and it's a high fly ball to deep left field that one is gone
  he shoots he scores and the leafs tie it up
  call the number on your screen operators are standing by
  but wait there's more order now and we'll double the offer
  tonight at eleven a house fire on the east side leaves two families homeless
  highs tomorrow in the mid eighties with a chance of afternoon storms
  you're listening to classic country ninety eight point five
  have you or a loved one been injured in an accident
  december corn closed down three cents and live cattle were steady
  this program was made possible by viewers like you
  the medicare enrollment period ends december seventh
  traffic and weather together on the eights
  drop the gun and put your hands where i can see them
  previously on the young and the restless
  turn with me in your bibles to the book of romans
  zero percent financing on all remaining trucks this weekend only
  the senate voted late today to extend the funding
  now we're just going to fold in our egg whites
  your honor the defense rests
  third and long from the thirty five
  this is a test of the emergency alert system
  expect twenty minute delays at the lincoln tunnel
  i'd like to buy a vowel pat
  the dow finished up two hundred points
  marshal you better get down to the saloon
  i approve this message
  this is cbc radio one the news is next
  we've only got about two hundred left in the sapphire ladies
  hello yes this is she
  no no i can hear you fine dolores go ahead
  uh huh and what did he say to that
  well i'll let you go this is costing you money
  put the baby on let me say hi to her
  no thank you we already have siding
  okay mijo you drive careful and kiss the kids for me
  yes i'll hold
  hi it's karen calling back about my mother's claim
  you've got the wrong number there's no steve here
  girl i know it i told her the same thing sunday hold on let me switch ears
  all right sis love you too tell wayne hey
  please listen carefully as our menu options have changed
  at auction i'd put this at four to six thousand dollars
  our next caller is jim from dubuque jim you're on the air
  with a reverse mortgage you can stay in the home you love
  stay tuned for an all new episode
  back to you in the studio diane
chat/greet: |
  good morning
  hey there
  howdy
  how y'all doing today
  well hello hearout
  morning sunshine how'd you sleep
  hiya kiddo
  how you doin
  buenos dias hearout
  good evening to you
  hi i'm tanya the new aide from the agency
  how's it going eh
  afternoon friend
  hello again it's just me back from church
  what do you say there old buddy
  hey baby how you been
  hi hearout this is greg i'm walter's son and i'm in town for the week
  how's the world treating you
  i'm up and thought i'd say hello
  nice to meet you i'm marisol i'll be here with miss helen weekday mornings
  hello hello
  and how are we this fine morning
  long time no talk
  top of the morning
  hey i'm home
chat/there: |
  you there
  can you hear me
  is this thing on
  anybody home in that box
  hearout are you awake
  you still with me hon
  are you listening or am i talking to the wall
  yoo hoo hearout
  testing one two three
  did you go to sleep on me
  you've been awful quiet are you working
  am i coming through
  say something if you can hear me
  the girl unplugged you to vacuum and i want to see if you came back on
  cat got your tongue
  hello is it hooked up
  do you read me
  are you picking me up from over here by the sink
  you didn't conk out did you
  just checking you're still on
chat/bye: |
  bye now
  see you later alligator
  so long
  i'm heading out
  talk to you after while
  y'all take care
  adios
  my ride's here so i'll see you when i get back
  that's my shift see you thursday hearout
  catch you later
  well i'll let you go
  off to bingo hold down the fort
  have a good one
  toodle oo
  that's all for now goodbye
chat/night: |
  good night
  i'm gonna hit the hay
  night night hearout
  believe i'll turn in
  well that's it for me i'm going to bed
  see you in the morning lord willing
  buenas noches
  time to hit the sack
  i'm calling it a day
  sleep tight
  i've said my prayers and put the cat out so i'll tell you good night
  sweet dreams hon
  lights out for this old soldier
  going on up to bed now
  it's past my bedtime so i'm signing off
  don't let the bedbugs bite
  mom's tucked in and i'm off to bed myself
  guess i'll pack it in for the night
  till tomorrow then i'm going to sleep
  the news is over and so am i good night all
chat/thank: |
  thank you
  much obliged
  thanks a bunch
  i appreciate you
  thank you kindly
  gracias mi amor
  thanks for reminding me
  that was a big help thanks
  i sure do appreciate it
  thanks for putting up with me
  bless you for that
  thank you baby that's all i needed
  thanks a million pal
  i'd have missed that appointment if not for you so thank you
  well thank you ma'am
  thanks for keeping me company
  okay thanks eh
  i owe you one
  thank you for being so patient while i got that out
  appreciate the help with dad today
  thanks for the time
  awful nice of you thank you
  many thanks
  i'm grateful to you i really am
  thanks for listening to an old man go on
chat/praise: |
  you're a smart cookie
  well aren't you something
  good job
  sharp as a tack you are
  attagirl
  you're worth your weight in gold
  you've got a real pleasant voice
  nothing gets by you
  i told the ladies at circle you're the best present those kids ever gave me
  you're all right you know that
  pretty slick for a little box
  you know more than my doctor
  way to go hearout
  i just love you to pieces
  you're a regular einstein
  that was quick i'm impressed
  you have better manners than my grandchildren
  you're a peach
  you're so good with my mother
  what a mensch you are
chat/sorry: |
  sorry about that
  i didn't mean to holler at you
  pardon me for snapping
  i apologize that was ugly of me
  my bad
  forgive me i got up on the wrong side of the bed
  i shouldn't have called you stupid
  sorry i cut you off
  ope sorry didn't mean to bump you
  i was short with you this morning and it wasn't your fault and i'm sorry
  no hard feelings i hope
  excuse my language
  i take back what i said about you
  perdon i was rude
  sorry to keep pestering you
chat/cross: |
  oh shut up
  you're about as useful as a screen door on a submarine
  dumb machine
  hush your mouth
  nobody asked you
  you're getting on my last nerve
  what a piece of junk
  i've a good mind to pitch you out in the yard
  mind your own beeswax
  for crying out loud you never understand a thing i say
  quit nagging me
  put a sock in it
  don't you sass me
  my son paid good money for you and you're not worth a plug nickel
  get lost
  you're driving me up the wall
  are you deaf or just stupid
  enough already with the yakking
  i'm sick and tired of you butting in
  dadgum contraption
chat/about: |
  who are you
  what do they call you
  are you a real person
  where are you from anyhow
  is there a lady sitting somewhere answering all this
  how old are you
  who made you
  are you a boy or a girl
  do you ever sleep
  you any kin to that alexa
  got any kids of your own
  don't you get tired of sitting on that shelf all day long
  so you're some kind of robot
  do you have feelings
  what's your favorite color
chat/abilities: |
  what can you do
  what all are you good for
  how do i use you
  what kinds of things can i ask
  my daughter says you do all sorts of stuff so tell me what
  give me the rundown on what you help with
  what are you able to do for my client
  what's your job around here
  show me your tricks
  how is this thing supposed to help me
chat/privacy: |
  are you recording me
  does my daughter hear what i tell you
  is the government listening in on this
  this stays between us right
  where does all my talk go
  are you spying on me
  i don't want my business all over town so who do you tell
  can the agency play back what i say in here
chat/opening: |
  i've got a question
  let me ask you something
  say listen
  here's one for you
  maybe you can tell me this
  can i pick your brain a minute
  quick question hearout
  there's something i've been meaning to ask you all day
  riddle me this
  i was wondering about something
  mind if i ask a silly question
  now see if you know this one
chat/glad: |
  i'm tickled pink
  my granddaughter got into howard
  i feel like a million bucks
  we've got a new great grandbaby seven pounds even
  i won forty dollars at bingo
  the doctor says my numbers are the best they've been in years
  what a wonderful day i've had
  i walked clear to the mailbox and back all by myself
  i'm blessed and highly favored
  my boy's coming home for thanksgiving and i can't hardly wait
  my pickles took the blue ribbon
  happy as a clam over here
  i finished the whole sunday crossword in pen
  the biopsy came back clean praise the lord
  i'm so proud of that kid i could bust
  mom knew my name today and it made my week
  slept like a baby and i feel terrific
  they threw me a surprise party with mariachis and everything
  life is good
  i got a letter from my old army buddy and i've been grinning ever since
  our team won and i'm on cloud nine
  my grandson passed the bar i'm kvelling
  today's my birthday and all five children called
  i haven't laughed that hard in years it did me good
  hot dog i got my license renewed
  the therapist said i'm talking so much better
  i'm in a real good mood
  sixty years married today and i'd do it all again
  guess what lupita's engaged
  my heart is just full
  i got rid of that walker and i'm pleased as punch
  we had the nicest visit i enjoyed every minute
  it feels so good to be back in my own home
  they asked me to sing the solo at easter isn't that grand
  couldn't be happier
chat/low: |
  i'm lonesome
  got the blues today
  nobody comes around anymore
  i sure do miss my wife
  this house is too quiet since frank passed
  i'm bored stiff
  i'm just in everybody's way
  the phone hasn't rung in a week and i keep hoping
  i still set out two cups some mornings and then it hits me
  i'm no good to anybody like this
  the days are awful long
  everybody i came up with is gone
  i've been crying off and on since lunch
  kids have their own lives i know that but it stings
  it's no fun eating alone
  i used to run a six hundred acre farm and now i can't button my own shirt
  feeling kind of down in the dumps
  you're the only one i've talked to since sunday
  i miss that old dog something terrible
  today would have been our anniversary and it's hard
  i hate being a burden on my daughter
  nothing to do and all day to do it
  they forgot my birthday
  my heart's just heavy
  i don't have anything to look forward to this winter
  since they took my car keys i feel like a prisoner
  i wish somebody would stop by
  a mother shouldn't outlive her son
  i'm homesick for the island
  sundays are the worst
  they all talk over me like i'm a piece of furniture
  i just sit and stare at these four walls
  i feel like an old shoe nobody wants
  not much to smile about lately
  we buried my best friend on friday and i keep wanting to pick up the phone and tell her about it
  i'm a little sad is all
  they said they'd come and they didn't and i had the pie made and everything
  i can't even go to church anymore and i miss my people
  his side of the closet still smells like him
  the holidays just make me feel worse
  i don't know a soul in this building
  it's humiliating having a stranger bathe me
  my sister and i don't speak and it grieves me
  same thing day in and day out
  i've been put out to pasture
  nobody needs me for anything
  it broke my heart to see the home place sold
  i can't seem to get interested in anything
  i'd give anything to hear mama's voice again
  i'm not having a very good day inside
  the grandkids hardly know who i am
  i feel so empty since the funeral
  oh i'm just feeling sorry for myself
  all i do is make work for people
  the evenings drag on so with no one to talk to
  i've got nobody
  i miss having somebody to cook for
  it hurts that he never calls
  i'm the last one left of nine children and it's a lonely thing
  i could just sit down and bawl
  getting old stinks and i'm fed up
  they all went to the lake and nobody thought to ask me
  it's been a long time since anybody hugged me
  my spirit is low
  i miss my mom even though she's right there in the next room
  i had to give my piano away and i can't get over it
  i'm climbing the walls with nothing to do
  that song always tears me up it was ours
  i don't feel like i belong anywhere now
  what a sorry lonely old man i turned into
chat/uneasy: |
  i'm scared
  my nerves are shot
  i've got the jitters and don't know why
  i don't like being by myself after dark
  i'm worried sick about that test on monday
  something just doesn't sit right with me tonight
  i'm nervous as a cat
  i keep thinking something bad's going to happen
  i'm afraid they're going to put me in a home
  my mind won't quit racing
  i had a bad dream and i can't shake it
  i'm all worked up
  what if the money runs out that's what keeps me up
  thunder always did make me jumpy
  i can't seem to settle
  she's driving all that way tonight and i'm just fretting and fretting
  i've got the heebie jeebies
  i'm dreading tomorrow
  feeling kind of panicky
  this house gives me the creeps at night
  i get so anxious when the aide leaves
  i'm on pins and needles waiting to hear
  stay with me i'm a little frightened
  i've been pacing the floor worrying over nothing
  the thought of that operation scares the daylights out of me
  i feel like i'm supposed to be somewhere and it's making me nervous
  i'm a wreck about flying
  everything's got me on edge
  i'm uneasy in my mind
  i worry what'll become of the cat
  having a new girl come makes me awful tense
  tell me everything's going to be okay
  i'm kind of spooked
  ay i have the nervios today
  i'm scared to death of those stairs anymore
chat/muddled: |
  my memory's shot
  i'd forget my head if it wasn't screwed on
  i get so mixed up anymore
  the words just won't come out right
  my mind's like a sieve
  i think i'm losing my marbles
  i know what i want to say and my mouth won't do it
  another senior moment darn it
  i walk in a room and have no idea what i came for and it makes me so mad
  i called my own daughter by the wrong name and i felt awful
  i used to be so sharp
  everything's all jumbled up in my head these days
  i hate this stutter
  can't hold on to a thought for two seconds
  what is the matter with my brain
  i keep asking the same things over and over don't i
  ever since the stroke last year talking is such hard work
  my rememberer is broke
  i'm getting so forgetful it's embarrassing
  i kept the books for a whole lumberyard and now i can't follow a recipe
  names just slide right off me
  i'm foggy as usual today can't keep anything straight
  i'm losing my english and my spanish both
  it's aggravating not being able to remember
  i put the mail in the freezer again what a dope
  my tongue gets all tangled and people finish for me
  the old noggin isn't what it was
  i can tell you about nineteen fifty but not about breakfast and that bothers me
  i feel so dumb when i lose the thread
  half the time i don't know if i'm coming or going
chat/ailing: |
  my knees are acting up
  old arthur's in my hands again
  i'm plumb wore out
  didn't sleep worth a darn
  i've got a little sniffle
  my back's stiff like every morning
  oy my feet
  this hip always lets me know when it's going to rain
  i can never get my toes warm
  the pollen's got my sinuses going
  i'm pooped
  up three times last night to the bathroom same as always
  my bunion's giving me fits
  these dentures rub
  just the usual aches and pains
  my get up and go got up and went
  that sciatica is back for its regular visit
  i'm a bit chilly
  my eyes get tired when i read
  i overdid it in the garden yesterday and i'm paying for it in my shoulders
  got a crick in my neck from that pillow
  my ankles puff up by evening like they always do
  onions never did agree with me i'm all gassy
  i'm dragging today
  this dry skin itches like the dickens
  same old ringing in my ears
  i'm creaky as a barn door
  my bursitis is bugging me
  tossed and turned all night
  just a tickle in my throat from the furnace air
  i've been a little backed up as usual
  these shoes are killing me
  uff da i'm sore from that therapy
  my rheumatism doesn't like this damp
  this heat just wilts me
chat/seeking: |
  oh what's the word
  it's on the tip of my tongue
  i'm trying to think of a name
  what do you call it the whatchamacallit
  help me find a word
  shoot what is that thing called
  there's a word i want and i can't get ahold of it
  you know the doohickey the thingamajig
  como se dice oh what is it
  i've been trying all morning to come up with that fellow's name
  oh old what's her name
  i'm fishing for a word here
chat/cannot_see: |
  who's that at the door
  did the mail come yet
  is the stove off
  what's that racket
  how do i look
  whose truck is that in the driveway
  can you read me this letter
  is the garage door down
  who was that just called
  does this blouse go with these slacks
  what's the dog barking at
  who was that lady that just left
  is my hair all right in the back
  what does it say on this can the print's too little
  is the back door locked
  has the paper boy been by
  what's that beeping
  are these socks navy or black
  is the coffee pot still on
  did the plow do our street yet
  is there something on my chin
  who's this in the picture next to me
  i can't see from my chair is the porch light burning
  is this a ten or a twenty i'm holding
  what's the date on this milk
  is that water running somewhere
  did somebody just knock
  is the cat on the bed
  there's an envelope here from the county and i can't make heads or tails of it what's it say
  have i got this sweater on inside out
  is my ride out front
  what kind of bird is that on the railing
  did they leave a package on the stoop
  is the icebox door shut all the way
  what are they doing over there next door
  does this hamburger look done to you
  is dad still asleep in there
  what was that thump upstairs
  are the windows closed in the bedroom
  who left these flowers on the table
  what's the thermostat reading
  is my slip showing
  can you see if the steps are icy
  has the garbage truck been down the alley yet
  what's this stain on the rug
  who's that man talking in the hallway
  is the iron unplugged
  take a look at this and tell me what it is
  which of these two cans is the tomato
  is my lipstick on straight
  did the wash finish
  whose coat is that on the hook
  is there any water in the dog's bowl
  somebody phoned while i was in the tub and i didn't get to it who was it
  what's that number on the caller id
chat/cannot_local: |
  what time does the piggly wiggly close
  when's the next bus downtown
  what were the powerball numbers
  how much is in my checking account
  is the post office open on saturday
  what's gas going for today
  how do i get to the va from here
  is the f train running
  how's the traffic on the four oh one
  what's a stamp cost now
  is walgreens still open
  where's the nearest place to get a key made
  did anybody win the six forty nine
  what are soybeans bringing at the elevator
  are the roads closed out toward fargo
  what's the fare to go to atlanta on the greyhound
  is alternate side parking suspended today
  what's on sale at kroger this week
  how late is the library open
  what's playing at the movie house in town
  i need to go see about my license so what hours is the dmv open
  how long is the wait at the border
  is there a good diner around here
  what do i owe on my visa
  when does the ferry leave
  how much would a cab be to the airport
  is the bank closed for the holiday
  what's the senior center serving for lunch
  is the flight from phoenix on time
  what time's the spanish mass at saint anthony's
  how much do they want for a turkey this year
  which exit do i take for the mall
  did my lottery ticket hit
  where's my polling place
  is the bridge backed up
  what's the canadian dollar at today
  does the barber on main street take walk ins
  how's my at and t stock doing
  when does the early bird special start at denny's
  what's the balance in my savings
chat/cannot_weather: |
  is it gonna rain
  what's it doing outside
  do i need a jacket
  how much snow are we supposed to get
  is it a good day to hang out the wash
  will it frost tonight i've got tomatoes out
  how hot's it going to get
  what's the wind chill
  should i carry my umbrella
  any storms headed this way
  give me the forecast
  is that hurricane going to come near us
  we want to cut hay thursday so is it going to stay dry
  is it toque weather out there
  when's this heat supposed to break
  what's the temperature out
  will the sun come out at all
  is it nice enough to take mom out on the porch
  are we under a tornado watch
  what's the weekend looking like weather wise
  boots or shoes is it slushy today
  how cold did it get last night
  is it going to be muggy again
  think we'll have a white christmas
  what's it like in tucson today warm
chat/cannot_music: |
  play some patsy cline
  put on a little gospel
  how about some sinatra
  i'd love to hear a polka
  sing me something
  can you do amazing grace
  let's have some motown in here
  i want to hear vicente fernandez
  mom calms down with glenn miller so could you get some going
  skip this song
  got any hank williams
  some soft piano would be nice while i eat
  spin that tennessee waltz for me
  stop the music
  i'm in the mood for gordon lightfoot
chat/cannot_radio: |
  turn on the radio
  get me the farm report station
  put npr on
  can you tune in the ball game on the radio
  switch over to cbc radio
  find the oldies station
  i want my preacher that comes on the a m dial
  shut that radio off
  let's listen to ten ten wins
  can you pick up the spanish station
chat/cannot_television: |
  put on wheel of fortune
  what channel is jeopardy on
  turn the tv off
  it's time for my stories turn them on
  anything good on tonight
  find me a western
  change the channel
  when does the price is right come on
  get my novela on
  can you tape sixty minutes
  is the hockey game televised
  i can't stand this fellow flip it to something else
  put the captions on the tv
  dad wants to watch gunsmoke can you pull it up
  what's on channel seven
  pause the movie
  is lawrence welk on this saturday
  go to the weather channel
  let's watch some netflix
  cut the television on for me
chat/cannot_devices: |
  cut the lights off
  turn up the furnace
  lock the front door
  can you get the lamp
  put the air conditioner on
  close the garage
  bump the heat up a couple degrees
  it's dark as a cave in here give me some light
  set the thermostat at seventy two
  start the coffee maker
  shut the ceiling fan off it's blowing right on me
  open the blinds
  buzz him in downstairs
  i'm already in bed and i left the kitchen light burning can you get it
  preheat the oven to three fifty
  dim it a little in the bedroom
  turn the sprinklers on
  switch on my electric blanket
  raise the head of my bed
  plug in the christmas tree lights
chat/cannot_volume: |
  speak up
  louder please
  you don't have to shout
  turn yourself down
  i can barely hear you talk louder
  not so loud you'll wake the baby
  crank it up a notch
  use your inside voice
  my hearing aids are out so you're going to have to holler
  volume up
  tone it down some
  can you go a little softer
  you're too quiet
  pump up the sound for dad
  lower your voice hon
chat/cannot_news: |
  what's in the news
  did the braves win
  what's going on in the world
  who won the election last night
  give me the headlines
  how'd the habs do
  what's the score of the packers game
  anything happening in washington today
  what's the latest on those wildfires
  did they ever catch that fellow who robbed the bank last week
  who's in the obituaries this morning
  are the mets still in first place
  what did the president say today
  is that strike over yet
  catch me up on the local news
chat/cannot_order: |
  order me a pizza
  get me a cab
  can you have some groceries sent over
  buy more of those batteries off amazon
  send out for chinese
  i need an uber for two o'clock
  have a dozen roses delivered to my sister
  book me a flight to san juan
  reorder dad's briefs online
  reserve us a table at the olive garden
  i saw a nice bathrobe in the catalog and i want you to send away for it
  get a bucket of chicken delivered
chat/cannot_joke: |
  tell me a joke
  know any good ones
  make me laugh
  say something funny
  got a knock knock joke
  give me a riddle
  let's hear an ole and lena joke
  i need a clean joke to tell the fellows at coffee
  how about a limerick
  go ahead crack me up
chat/cannot_advise: |
  what should i fix for supper
  is it too late to call my sister
  how do i work this microwave
  should i sell the house
  what do you get a twelve year old boy
  how do you make chicken and dumplings
  ought i to sign this paper the roofer left
  what should i wear to the luncheon
  how do i get gravy out of a tablecloth
  do you think i should move in with my daughter
  how much should i tip the doorman at christmas
  what can i do with all this zucchini
  my grandson wants to borrow two thousand dollars and i don't know whether to let him have it
  which button starts the dishwasher
  give me a recipe for butter tarts
  should i apologize to her or let it lie
  is it worth fixing a fifteen year old car
  how do i get the pictures off my phone
  what should i do with myself this afternoon
  what's the best way to keep deer out of the hostas
  would you go with the ham or the turkey
  how long do i bake a meatloaf
  what do i write in a sympathy card
  should i rent the land out another year
  do i need to get a lawyer for my will
  what would be good to bring to the potluck
  how do i unclog the sink
  is it tacky to give money for a wedding
  should i get another dog at my age
  how can i talk dad into giving up the truck
  what color should i paint the bathroom
  walk me through making flan
  how do i set the clock on this stove
  think i ought to go to the reunion
  which cable package should i get
help/phone: |
  call my daughter
  get ronnie on the phone
  dial the drugstore for me
  i want to talk to my sister can you get her
  text michael that i got home
  give pastor a ring
  can you phone the doctor's office about my refill
  send denise a message to bring my dish back
  try my son at work
  let carmen know i'll be late
  ring up the beauty shop
  i haven't heard from my brother in a while so let's give him a holler
  put me through to the front desk
  facetime the grandkids
  call the agency and tell them i'm staying an extra hour
  shoot my wife a text
  hook me up with earlene on the telephone
  would you call the super about the faucet
  leave word for tom that supper's at six
  call her back
  my fingers are too stiff for these buttons you dial marjorie
  place a call to winnipeg to my cousin
  email my niece happy birthday
  get ahold of the plumber
  tell junior to call me when he gets a chance
  phone mom's case manager
  i'd like to make a long distance call
  see if you can reach bev
  buzz my neighbor and ask if she wants coffee
  try his cell
help/number: |
  what's the number for emergencies
  is it still nine one one
  what do i dial if i ever need an ambulance
  just so i know how do you reach the fire department
  what number would i call for the police if something happened
  is the emergency number the same in canada
  i want to tape it by the phone what's the number for the rescue squad
  remind me what the emergency number is
help/advice: |
  can i take tylenol with my blood thinner
  what's metformin for
  is one forty over ninety too high
  do i take this pill with food
  what's good for a leg cramp
  is it okay to have a beer with these antibiotics
  i skipped my water pill yesterday should i double up
  how many aspirin can a person take in a day
  should i get the shingles shot
  can i crush mom's pills in applesauce
  why can't i have grapefruit
  what should my sugar be in the morning
  does lipitor make your legs ache
  ice or heat for a sore shoulder
  are these drops still good if they expired in june
  my neighbor swears by turmeric for her joints is there anything to that
  what can i take to help me sleep
  ought i to have this mole looked at
  how much water should a man my age drink
  is dementia hereditary
  could i quit the pressure pills now that i feel fine
  what helps with constipation
  how do you keep somebody from getting bedsores
  is advil hard on the kidneys
  can a diabetic eat watermelon
  how long does it take to get over cataract surgery
  what are the side effects of aricept
  is it all right to cut these tablets in half
  how far apart do i space the pain pills
  what's the best thing for heartburn
help/fine: |
  i'm okay
  false alarm
  i'm all right just hurt my pride
  no harm done
  i got myself back up
  nothing's broken
  don't call anybody i'm fine
  my neighbor's here now she's got me
  the paramedics came and checked me out and i'm good
  it just went down the wrong pipe i'm okay now
  i only dropped a pan nobody's hurt
  it passed i feel like myself again
  no need for an ambulance
  i've got dad back in his chair and he's fine
  it was just the toast there's no fire
  we found her she was next door safe and sound
  i caught myself on the counter so i didn't go down
  quit fussing i'm not hurt
  help's here
  the bleeding stopped it was only a nick
  i got my wind back
  it was only the meter reader everything's okay
  i'm up and walking around
  scared myself is all i'm in one piece
  my son came and got me off the floor
  all's well here
  you can stand down
  i'm fine mija really i just sat down too hard
  the gas company came out and says we're safe
  she's come around and the nurse is with her now
  not a scratch on me
  i had some orange juice and i'm right as rain
  takes more than a little tumble to stop me i'm all right
  everything's under control now
  i didn't mean to yell help i'm perfectly okay
clock/time: |
  what time is it
  what time you got
  got the time {hon}
  {my watch quit on me} what's the time
  how late is it
  what's the clock say
  {say} what time's it getting to be
  is it noon yet
  {i dozed off in the chair and lost all track} what time is it now
  do you have the correct time
  give me the time {would you}
  {the power blinked and the stove's flashing twelve} what's the right time
  about what o'clock is it
  time please
  {good morning} how early is it
  i wonder what time it is
  {mija} tell me the hour
  what time do you make it {there buddy}
  is it past three
  {i can't see the clock without my glasses} could you tell me the time
  how close to five is it
  what in the world time is it
  {excuse me} would you happen to know the time
  i need the exact time {i'm setting my watch}
  {lord have mercy} what time has it got to be
  what's the time right this minute
  {hearout} time check
  has it turned ten o'clock yet
  any idea what time it is {my stomach says lunch}
  {i've got to put it on my timesheet} what time do you have
  so what time is it already
  how far past eight are we
  {okay} what's the time now {eh}
  let me have the time
  {feels like i've been sitting here for hours} what time is it anyway
clock/date: |
  what day is it
  what's today
  {i'm writing a check} what's the date
  what day of the week have we got
  what's tomorrow's date
  {they all run together anymore} what day is this
  what was yesterday
  what's the date this coming sunday
  what day does christmas fall on
  today's the what
  {sugar} tell me what day it is
  what day of the month are we on
  what day is the fifteenth
  {i never turned the calendar over} what's today's date
  give me the full date {i have to sign this form}
  what'll the date be a week from today
  which day are we
  what was the date last friday
  {good morning} what day did i wake up to
  the fourth of july is what day this year
  do you know the date {by any chance}
  what's the day after tomorrow
  {i'm labeling these leftovers for the freezer} what date do i put for today
  i've lost track of what day it is
  when's thanksgiving this year
  {say} what's the date next wednesday
  what day is the first of the month
  date please
  {hearout} tell mom what day it is
  what date is saturday
  {now don't laugh at me} what day is today
  what day will it be tomorrow
  when does easter come this year
  what's the date today {kiddo}
  {i'm looking at my pill box here} which day of the week is it
  what date was it two days ago
  halloween lands on what day
  {oye} what day do we have today
  what's the calendar say for today's date
  {i've been in the hospital and i'm all turned around} what is the date
clock/month: |
  what month is it
  {hon} what month are we in now
  which month is this {i lose track}
  {the doctor always asks me} what's the month
  tell me the month
  what month have we gotten to
clock/year: |
  what year is it
  {i keep writing the wrong one on my checks} what's the year
  what year are we up to
  this is two thousand and what
  {don't think i'm crazy but} what year is this
  give me the year {please}
  which year are we in
  what year is it now {anyhow}
clock/season: |
  what season is it
  is it fall yet
  {i don't get out much} what time of year is it
  are we in spring or still winter
  which season are we in {dear}
  is it summertime now
clock/part: |
  is it morning or night
  is that seven a m or p m
  {i just woke up} is it daytime
  is it still morning
  {it's so gray out i can't tell} is this evening or morning
  is it afternoon yet
  is it the middle of the night
  what part of the day is it
  is it nighttime {baby}
  {the clock says six but} is that morning or evening
  are we into the evening already
  day or night
  {i took a nap and now i'm all off} is it still afternoon
  is it morning yet
  {hearout} tell dad whether it's night or day
clock/check: |
  is it friday
  today's sunday right
  it's not monday already is it
  {i hear church bells} is this sunday
  is today the first
  tomorrow's saturday isn't it
  it's tuesday {eh}
  {my wife says i'm wrong but} it's wednesday isn't it
  are we still in march
  is this the weekend
  was yesterday thursday
  {hon} is today the twentieth
  this is october right
  it is saturday ain't it
  {feels like a friday} is it friday today
  am i right that it's the tenth
  is it christmas today
  is today thursday or friday
  {before i put my good clothes on} it is sunday today isn't it
  is it june yet
  today wouldn't be the thirtieth would it
  it's monday no
  is tomorrow tuesday {by any chance}
  {just checking} is this a weekday
  is it still twenty twenty six
clock/until: |
  how many days till christmas
  how long until thanksgiving
  {i've got a lot of baking to do} how far off is easter
  how many more days to friday
  how many weeks till the fourth of july
  how long before the first of the month {i'm about broke}
  how soon is halloween
  {the kids keep asking} how many sleeps until christmas eve
  how many days are left till new year's
  count the days to march tenth for me
  how far away is canada day
  {say} how long till sunday
  how much longer until valentine's day
  how many days between now and june first
  {i'm itching to plant} how long is it to may fifteenth
clock/elsewhere: |
  what time is it in california
  {my grandson's stationed there} what's the time in germany
  what time have they got in vancouver
  how late is it in new york right now
  {i don't want to wake her} what time is it out in phoenix
  what's the hour in mexico city
  is it morning in japan
  give me the time in puerto rico {please}
  what time would it be in hawaii
  {my family's back there} what time is it in manila
  what do the clocks say in chicago
  over in ireland what time is it
  what's the time in saint john's newfoundland {eh}
  {hearout} current time in denver
  what time is it up in alaska
reminders/set: |
  remind me to [take my pressure pill] at eight
  remind me at four to [take the chicken out of the freezer]
  don't let me forget to [mail the light bill]
  {oh shoot} remind me tomorrow to [call the pharmacy]
  [i've got the foot doctor] tuesday at ten so remind me
  holler at me at five to [start supper]
  i need a reminder to [put the trash out] every wednesday night
  give me a nudge about [choir practice] thursday at six
  {my daughter will skin me if i miss it again} remind me to [check my sugar] before breakfast
  tell me at noon to [eat something]
  can you remind me to [water the ferns]
  at nine tonight tell me to [put my drops in]
  [the furnace man's coming] friday at one remind me of that
  set a reminder for [bingo] monday at six thirty
  make sure i [lock the back door] at ten
  {be a doll and} remind me to [move the car] at eight thirty
  in twenty minutes remind me to [switch the laundry]
  i have to [pay the rent] on the first so don't let it slip my mind
  every morning at seven say to [put in my hearing aids]
  remind me about [lorraine's birthday] on the twelfth {she never forgets mine}
  jog my memory saturday to [wind the clock]
  bug me at three to [do my leg exercises]
  {it's going down to thirty below} remind me to [plug in the truck] at bedtime
  i want to be reminded to [feed the barn cats] at six
  put down [dentist] for march third at two fifteen and remind me
  would you let me know at seven that [the game is starting]
  {mijo} remind me to [soak the beans] tonight
  i'm supposed to [weigh myself] every morning can you keep after me about it
  remind me to [send a card to sister jenkins]
  sunday at eight remind me to [put my offering in my purse]
  set up a reminder
  i need you to remind me of something at two
  say something around four thirty so i [turn the crock pot down]
  {they said nothing after midnight} remind me tonight at ten to [stop eating]
  [the van picks me up] at nine fifteen tomorrow so give me a heads up
  prompt me to [use my inhaler] at eight every night
  remind me in an hour to [shut the hose off] {last time i flooded the whole bed}
  i've got to [return the library books] by friday so remind me thursday
  {listen} remind me to [ask the doctor about my ears]
  schedule a reminder to [change the furnace filter] on the first of next month
  after lunch remind me to [walk down the hall]
  see that i [charge my phone] tonight
  {i'll never think of it on my own so} tell me tomorrow morning to [thaw the turkey]
  can i get a reminder for [cards at mabel's] wednesday at one
  remind me to [bring in the flag] before dark
  [pay the lawn boy] saturday remind me
  every other day remind me to [change my patch]
  help me remember to [buy stamps] tomorrow
  ping me at two about [the insurance call]
  {well i better not trust my head} remind me at six to [shut up the chickens]
  i need telling at bedtime to [take my teeth out]
  remind me that [the exterminator is coming] monday morning
  give a yell at quarter to five to [put the potatoes on] {thank you kindly}
  could you remind me to [light the yahrzeit candle] thursday evening
  next tuesday i [get my hair done] at eleven and i'll need reminding
  remind me at half past one to [call the social security office]
  don't you let me go to bed without reminding me to [set out the recycling]
  {one more thing} add a reminder to [refill the bird feeder] on fridays
  when it gets to be three o'clock tell me to [check the mailbox]
  i'd appreciate a reminder to [take my iron] with supper
  remind me to [put air in the tires]
  {we change over this weekend} remind me saturday night to [set the clocks back]
  i promised to [bake for the church sale] so remind me friday morning
  kick me at eleven to [get dressed for lunch]
  have me [drink a glass of water] every two hours
  tomorrow remind me to [thank mrs ortiz for the soup]
  remind me of [my eye shot] on the ninth at eight forty
  {okay hearout} new reminder [take out the hearing aid batteries] at nine p m
  about five remind me to [let the dog in]
  it's [the legion fish fry] friday at five be sure and remind me
  {the accountant's been after me} remind me monday to [dig out the tax papers]
  remind me to [say my rosary] at three every day
  any chance you could remind me to [give the cat her pill] tonight
  remind mom to [take her evening pills] at seven
  tell dad at noon that [his lunch is in the fridge]
  {i'm leaving at three today} remind her to [drink her ensure] at four
  [he has dialysis] monday at six a m so please remind him
  every night at nine remind my father to [put on his oxygen]
  can you remind miss hattie to [use her walker] every morning
  [she sees the neurologist] on the eighteenth at ten make sure she's reminded
  {hi it's the aide} set a reminder for him to [elevate his legs] at two
  have mom [put on her alert necklace] at eight each morning
  let pop know at five thirty that [i'm picking him up for dinner]
  remind him to [shave] tomorrow {we've got company coming}
  my mother needs to [test her blood sugar] at seven and she'll need a reminder
  prompt her to [go to the bathroom] every three hours
  {this is her son} remind her saturday that [the grandkids are coming]
  at one tell mr davis to [do his speech exercises]
  [meals on wheels comes] at eleven thirty so remind him every weekday
  don't let dad forget to [take his wallet] tomorrow morning
  remind mami to [take her insulin] before dinner {she won't listen to me}
  put in a reminder for grandma to [wear her compression socks] daily at nine
  she's got to [finish the antibiotic] tonight at eight can you tell her then
  {i'll be stuck at work all day and can't call} remind my dad to [eat lunch] at twelve thirty
  give her a reminder about [physical therapy] wednesday at two
  tell him every evening at six to [feed rusty]
  could you remind my wife to [rinse with the salt water] after supper
  [the bath aide is coming] at ten tomorrow remind her please
  remind mrs chen to [unlock the door for the nurse] at quarter of nine
  {before i clock out} have him reminded to [take the blue pill] at bedtime
  mom should [call aunt rose] on sunday so give her a nudge
  i want dad reminded to [stay off the ladder] every saturday morning
  at four let her know it's time to [take a little walk] {thanks}
  remind him about [the barber] thursday
  set one for ma to [close the windows] at eight tonight
  {the doctor was real firm about it} remind daddy to [do his breathing treatment] at ten every morning
  [her ride to day program comes] at eight fifteen and she needs to be told
  remind my husband to [put his cpap on] at ten thirty
  make sure he hears at three that he should [take the parkinson's pill]
  please remind abuelo to [bring his medicare card] on friday
reminders/timer: |
  set a timer for ten minutes
  give me twenty minutes on the [cornbread]
  time my [eggs] for three minutes
  {i just put them in} twelve minute timer for the [cookies]
  let me know when half an hour's up
  ding me in five minutes
  i need forty five minutes for the [casserole]
  start a timer
  count down two minutes {please}
  {the therapist said no longer} time fifteen minutes for the [ice pack]
  put an hour on the clock for the [roast]
  holler when eight minutes have gone by
  can you time the [rice] eighteen minutes
  timer ninety seconds
  {okay they're boiling} ten minutes for the [jars] starting now
  set the egg timer for six
  beep in twenty five minutes for the [laundry]
  [tea] timer four minutes
  {i'm soaking his feet} give us a ten minute timer
  keep time for me for thirty seconds
  run a timer for an hour and a half
  the [pierogies] need seven minutes time it
  tell me when it's been fifteen minutes {hon}
  i want a two hour timer on the [bread dough]
  {hearout} clock me five minutes on the [exercise bike]
  fifty minutes on the timer for my [pie]
  {my old wind up one broke} would you time twenty minutes
  get a timer going for the [sprinkler] thirty minutes
  buzz after three minutes
  make it a thirty five minute timer for the [hair color] {or i'll turn out purple}
reminders/alarm: |
  wake me up at six
  set the alarm for seven thirty
  get me up by five {we're going fishing}
  {i'm going to lay down a spell} wake me in an hour
  i need to be up at eight tomorrow can you wake me
  don't let me sleep past nine
  give me a wake up call at six fifteen
  roust me out at four thirty
  alarm for seven every weekday
  {i've got early mass} wake me at quarter to six
  wake dad from his nap at three
  if i'm still asleep at two wake me
  can you be my alarm clock for six forty five
  {just going to rest my eyes} get me up in twenty minutes
  i want an alarm sunday morning at seven
  make sure i'm awake by eight {the aide comes early}
  have mom up at seven thirty
  sound the alarm clock at five a m
  shake me awake at four {would you}
  put an alarm on for the morning
reminders/ask: |
  what have i got today
  anything on for tomorrow
  when's my [eye doctor appointment]
  read me my reminders
  {good morning} what's on the docket
  do i have to be anywhere this afternoon
  how much time's left on the timer
  what time did you say [the nurse] was
  what's my week look like
  am i free friday {marge wants to have lunch}
  when do i [see the cardiologist]
  is there something i'm supposed to be doing
  what's next on my schedule
  {i'm covering for keisha} what does he have today
  what time is mom's [physical therapy]
  did i set a reminder for [the trash]
  what's my alarm set for
  how long do the [cookies] have to go
  what day is [the dentist] again
  {before i get in the tub} have i got anything coming up
  any appointments this week
  what were you going to remind me about
  when am i due to [take my next pill]
  what's on tap for the weekend
  run down dad's reminders for me
  is my [hair appointment] today or tomorrow
  {i know you told me but} what time's [the foot doctor]
  what do i have going on monday
  is the timer still running
  have i got a busy day
  when's his [blood work] scheduled
  what's the plan for today {baby}
  do you have me down for anything tonight
  what time am i supposed to [call the bank]
  {my son wants to take me for a drive} is there anything on saturday
  when's my [flu shot]
  how many reminders do i have
  anything else i need to do before bed
  what time does she [get her insulin reminder]
  is there an alarm on for the morning
  {let's see now} what's on the calendar for the tenth
  did i miss any reminders while i was out
  how many more minutes on the [rice]
  what did i have on for yesterday
  when is that [va appointment] {i want to get my papers together}
  what's first thing tomorrow
  tell me what's left for today
  do i have [dialysis] tomorrow
  {it's her daughter} what reminders are set up for my mother
  what time's [bible study] tonight
  is my afternoon clear
  when do i go for [the hearing test]
  {i've got a feeling i'm forgetting something} what's on for this morning
  what's on the agenda
  have you got [the oil change] on my schedule
  what time are you waking me
  where do i have to be on thursday
  when does pop [go to the urologist]
  {so} nothing on today right
  is the timer about done
  what all do i have to do next week
  how soon is my [mammogram]
  what was that reminder you just gave me for
  {i need to line up a ride} what day's my [checkup]
  go over tomorrow with me
  does mr lewis have any appointments wednesday
  when did i tell you to remind me about [the water bill]
  what's doing today {anything}
  am i booked for anything on the twenty second
  what time is [the van] supposed to get me
  {hearout} list everything that's scheduled
  when's the next reminder going off
  is [the furnace inspection] this week
  what have you got lined up for me {boss}
  {i'd like to take a nap if i can} do i have anything before supper
reminders/cancel: |
  cancel my reminder
  take [the dentist] off my schedule
  you can quit reminding me about [the antibiotic] {i finished the bottle}
  kill the timer
  {they called it off on account of snow} cancel [bingo] tonight
  no alarm tomorrow {i'm sleeping in}
  scratch the [haircut] reminder
  i don't need the reminder to [call the bank] anymore
  get rid of all my reminders
  {the doctor took her off it} stop the reminder for [the water pill]
  don't wake me in the morning
  delete dad's [therapy] on thursday
  drop the one about [the trash]
  shut off the [egg] timer
  {she came by today instead} take [lunch with norma] off the calendar
  never mind reminding me to [water the lawn] {it rained}
  clear everything for friday
  do away with that six o'clock alarm
  quit telling me to [do my exercises]
  the [foot doctor] canceled so take that reminder out
  remove the [eye drops] reminder {please}
  call off the three o'clock reminder
  {we sold the car} i won't need reminding about [the inspection]
  nix the [choir practice] one
  stop reminding him to [take the iron pill]
  erase tomorrow's reminders {we'll be out of town}
  i'm not going to [the potluck] so you needn't remind me
  turn my wake up off for the weekend
  {mom's staying with us this week} cancel her [meals on wheels] reminder
  forget the timer {i took them out already}
  can you take out the reminder to [feed the fish]
  skip the [senior center] reminder this week
  ditch the alarm
  no more reminders about [the patch]
  {hearout} unschedule [the plumber]
  wipe out that appointment with [doctor feldman]
  i want that [nap] reminder gone
  cancel the one for [mailing the package] {my neighbor took it}
  you don't have to tell her about [the bath aide] tomorrow
  strike [cards] from wednesday's schedule
  {it's driving him nuts} please get rid of the hourly [drink water] reminder
  end the countdown
  that last reminder i set cancel it
  {ball season's over} lose the reminder for [the game]
  don't bother reminding me to [pay the paper boy]
reminders/change: |
  move my [pill] reminder to nine
  make the alarm seven instead of six
  {the office called} change [the dentist] to thursday at three
  push [supper] back half an hour on my reminders
  can you switch the [trash] reminder to monday night
  bump [my walk] up to ten o'clock
  [the nurse] is coming at two now not one so fix the reminder
  reschedule [the eye doctor] for the twentieth
  {that's too early for me} wake me at eight instead
  change that reminder to tomorrow
  shift mom's [insulin] reminder to five thirty
  put [the haircut] off till next week
  {they moved it on account of the funeral} make [choir practice] friday instead
  i'd rather be told about [the eye drops] at bedtime than at supper
  slide the four o'clock reminder to five
  set dad's [lunch] reminder an hour earlier
  {i told you wrong} [the foot doctor] should be at eleven not ten
  add five minutes to the timer
  redo the [laundry] reminder for saturday morning
  have the [blood pressure] one go off at seven from now on
  move [therapy] from tuesday to wednesday {please}
  back my alarm up to five thirty
  {she's never awake by then} make her [morning pills] reminder later say nine thirty
  postpone [calling the insurance] until monday
  can we do the [bath] reminder in the evening instead
  update [the cardiologist] to april second at nine
  [bridge club] got changed to one o'clock so move it
  {hon} change the time on my [mail the rent] reminder
  instead of noon remind me about [the vitamins] at breakfast
  switch tomorrow's wake up to six fifteen
  {the driver just phoned} move [the van pickup] to eight forty five
  carry [the bank] over to tomorrow's schedule
  his [breathing treatment] reminder needs to be at four not three
  make that reminder a half hour sooner
  rebook [lunch with stan] for the following friday {he's got a cold}
reminders/snooze: |
  not now tell me later
  remind me again in ten minutes
  snooze
  give me five more minutes
  catch me after my show
  i'm eating ask me again in a bit
  come back to me in half an hour
  i'll get to it directly holler again after while
  {i've got my hands in the dishwater} try me again in fifteen
  later hon not right now
  hit me with that again after lunch
  {she's in the bathroom} say it again in twenty minutes
  let me sleep a little longer
  can that wait an hour
  bug me about it later
reminders/done: |
  i took them
  already did it
  done
  i done took my medicine
  that's taken care of
  just swallowed the last one
  i'm taking them right now
  trash is out at the curb
  drops are in
  yep i called her like you said
  all finished with my exercises
  i had my pills with my oatmeal
  way ahead of you i did that an hour ago
  she took her meds i watched her
  okay i'm doing it now
  the cat's been fed
  you can mark that one done
  i checked my sugar already
  down the hatch
  door's locked i just did it
  i gave dad his insulin
  got my hearing aids in
  it's in the mail i walked it out myself
  been there and done it
  i drank the whole glass
  patch is changed
  i took the little white one and the big pink one both so you can hush about it
  on my way to do it this second
  we did his stretches
  chicken's out of the freezer like you told me
  i've used my puffer
  plants are watered
  i saw to that after breakfast
  ya i took em
  bill's paid
  he's had his breathing treatment
  i'm putting them on as we speak
  mission accomplished
  i moved the car already
  got it done before you even said anything
  i ate my lunch every bite
  just got back from my walk so that's done
  pills are down
  mom's all set she had her eight o'clock ones
  i weighed in and wrote it on the chart
  the chickens are shut up for the night
  i have my necklace button on now
  took care of it
  yes ma'am i've taken it
  that's been done since noon
  phone's on the charger
  i've got the glass in my hand and i'm swallowing them now
  i did my blood pressure
  oxygen's on him
  finished that
  i already took it mija with my coffee
  the recycling went out like you reminded me
  i rubbed the cream on
  consider it done i just turned it off
  i got my shot in
reminders/had: |
  did i [take my pills]
  have i [had my insulin] today
  {i can't remember for the life of me} did i [take my heart pill] this morning
  did i already [feed the dog]
  has mom [taken her meds]
  did i tell you i [locked up]
  have i [done my drops] yet
  {the box is empty for today but} did i really [take the noon ones]
  did dad [do his exercises] yesterday
  when did i last [take a tylenol]
  did i [eat lunch]
  have i [checked my sugar] since breakfast {hon}
  has he been [using his inhaler] this week
  did i ever [call the pharmacy]
  {i just got here for my shift} has she [had her morning pills]
  did i remember to [put the trash out]
  i did [take my blood thinner] didn't i
  do you know if i [paid the gas bill]
  what time did he [take his pain pill]
  did i [change my patch] or not
  {i don't want to double up} have i [had my water pill]
  has my mother been [drinking her ensure]
  did i get around to [watering the plants]
  was i good about [my walk] this week
  did i skip [my vitamins] today
  {it's his son} did pop [take his bedtime medicine] last night
  have i [taken my pressure] today
  can you tell me whether i [mailed the rent]
  did she say she [ate breakfast]
  did i [do my breathing treatment] {or did i just think about it}
  has mr ortega [had his shot] yet
  am i caught up on [my pills] today
  {wait a minute} did i [give the cat her medicine]
  did i mark off [the eye ointment]
  have i or haven't i [taken the thyroid pill]
  did grandma miss [her evening dose]
  {now let me think} did i [shut the chickens in]
  how many times did i [use my puffer] today
  did i do everything you reminded me of
  i wonder if i [took my aspirin]
notebook/keep: |
  remember that [the spare key is under the frog]
  make a note that [doris is allergic to pecans]
  [my medicare card is in the blue wallet] remember that
  write down [the plumber's name is hector]
  {before it goes out of my head} jot down that [the gate code is four one seven two]
  keep in mind [i put the christmas money in the bible]
  [the new aide is named precious] hang on to that for me
  note that [trash day is thursday now]
  i want you to remember [my glasses are on the piano]
  [the deed is in the safe deposit box] don't you forget it
  put this in your notes [wayne borrowed my ladder]
  {this is her daughter} please save that [mom's hearing aids are in the dish by the sink]
  take this down [carol's number is five five five zero one four two]
  [the baby's name is mateo] store that away
  for the record [i paid the yard man through june] write it down
  can you remember [i parked the scooter in the garage]
  file this away [my locker at the y is number thirty]
  [dad takes his coffee with two sugars] make a note for the other aides
  {i'm putting it somewhere safe so} remember [my good ring is in the sugar bowl]
  mark it down that [we got an inch and a half of rain]
  [the fuse box is behind the cellar door] keep that somewhere
  if i ask later [the checkbook is in the desk]
  let it be noted [i loaned marcus fifty dollars]
  save this [my pharmacy is the cvs on elm]
  [my neighbor's name is mrs pulaski] get that down {i always blank on it}
  make a note
  i need you to write something down
  remember for me that [sheila's birthday is may ninth]
  {okay hearout} add a note that [she doesn't like the shower too hot]
  [the snow tires are at gord's] remember that {eh}
  hold on to this [the wifi password is on the fridge]
  just so you know for later [the flashlight's in the junk drawer]
  put down that [i wear a size nine wide]
  if dad asks tell him [his truck is at my house]
  [i'm allergic to sulfa] you'd better record that
  {the lawyer came by} note down that [the will is in the gray file cabinet]
  tuck this away [ruthie's husband is called lamar]
  remember [the extra batteries are in the hall closet] {thanks}
  [my son comes on sundays] put that in your memory
  write in my notebook that [the tomatoes went in on the tenth of may]
  don't forget that [the cat's vet is doctor kim]
  {i just met him in the elevator} remember [the new super is named luis]
  i'm telling you so you can tell me [the remote lives in the basket]
  [her winter clothes are in the cedar chest] please make a note of it
  log that [his weight was one sixty two]
  keep a note that [my pew partner is sister mae]
  here's something to remember [the water shutoff is under the stairs]
  [the furnace was serviced in october] jot that down {would you}
  memorize this [my apartment is four c]
  {in case i forget} make a note [i hid the candy in the dryer closet]
  can you keep track that [janet has my roaster]
  take a memo [the cemetery plot is in section twelve]
  [tony works at the firehouse in queens] remember that about him
  stick it in your notes that [i like the dove soap]
  {sugar} remember [my church hat is on the top shelf]
  please note [mr bell's daughter lives in charlotte]
  [my cane is by the back door] i'll be asking you so remember
  get this on paper [the tractor key is on the nail in the shed]
  i'd like it written down that [the quilt goes to annie]
  {we switched last month} remember that [her doctor is now doctor shah]
notebook/forget: |
  delete the note about [the spare key]
  forget what i told you about [the christmas money]
  {he brought it back} erase that note on [the ladder]
  you can throw out the note about [the old aide]
  take [the gate code] out of your notes
  get rid of my last note
  that bit about [the ring in the sugar bowl] isn't so anymore wipe it
  scrub the note on [janet's number] {she moved}
  i don't want you remembering [where the checkbook is]
  clear out all my notes
notebook/notes: |
  read my notes
  what have i had you write down
  {let's see} what's in my notebook
  go through everything you're remembering for me
  what notes do you have
  read back the last note {please}
  {i'm the weekend aide} are there any notes saved
  what all have i told you to keep
  let me hear my memos
  play back what i had you jot down yesterday
notebook/recall: |
  where are my glasses
  where'd i put my pocketbook
  i can't find my cane anywhere
  who is denise
  what's the aide's name
  when does my son come
  where's my wife
  what's carol's phone number
  which day is trash pickup
  what am i allergic to
  my teeth have gone missing
  {i've turned this house upside down} where is the checkbook
  where do we keep the flashlight
  who's coming over today
  what does my grandson do for a living
  when's the baby due
  has my social security come in
  where'd the clicker get to
  what's my doctor's name
  {i'm sending a card} what's ruthie's address
  how many grandchildren do i have
  where's the spare key hid
  my hearing aids have walked off again
  who's that girl that comes on tuesdays
  when is my anniversary
  what's the gate code
  where did i say the deed was
  {hon} have you seen my slippers
  what's the cat's name
  who has my ladder
  where does my daughter live now
  i can't lay my hands on my medicare card
  when's lamar's birthday
  what pharmacy do i use
  where's harold gone off to
  what's the wifi password
  {i'm new here} where does she keep the clean towels
  who's my power of attorney
  what size shoe do i wear
  what did they name the new baby
  somebody's moved my bible
  where's my wallet at
  is marcus my nephew or my grandson
  what church do i go to
  when's the family reunion
  {it's starting to snow} where are my boots
  who cuts my grass
  what's the super's number
  where might my reading glass be
  what kind of car does my son drive
  i've lost my keys again
  who did tina marry
  what day does the cleaning lady come
  where's the fuse box in this house
  {the man on the phone wants to know} who's my insurance with
  what's my blood type
  whereabouts did i leave my knitting
  what's the name of the fellow next door
  when did my husband pass
  where's mama
  how does dad take his coffee
  my rosary's not where i left it
  which college is jasmine at
  {i want to wear it sunday} where's my good hat
  who do i call about the furnace
  what was it i told you about the tractor key
  where are the christmas decorations stored
  how old is my sister
  what's my daughter in law's name {i'm embarrassed to ask her}
  do you know where my phone is
  when are the kids getting here for thanksgiving
  who's my emergency contact
  where did that darn heating pad go
  what bank am i with
  how much did i loan marcus
  {i need to pay the boy} where do i keep my cash
  who is mrs pulaski
  what's my apartment buzzer code
  i'm hunting my suspenders
  where does tony work
  when's the wedding
  what's my brother's wife called
  where'd they put my walker
  {the nurse is asking} where's my list of medicines
  who brings my dinner on fridays
  what's the combination to the shed
  can't find my toque
  which one of my boys lives in calgary
  what day does my pension get deposited
  where's the will kept
  who was it that borrowed my roaster
  {oh for pete's sake} where's the can opener
  what's the name of my heart doctor
  does my daughter still work at the hospital
  where is everybody
  when's my granddaughter graduate
  my watch has disappeared
  what foods doesn't mom like
  where do the extra trash bags go
  {i had them in my hand a minute ago} what did i do with the scissors
  who's got the other key to the house
  what's the vet's number
  what's our pastor's name
  where's my blue cardigan
  when did we move here
  how do i know a woman named gloria
  {mija} where are my chanclas
  where's the water shutoff
  who takes me to church
  what's my license plate
  i don't see my pill box anywhere
  what are lupe's kids' names
  when was the furnace last serviced
  where is my husband buried
  {he's asking for it} where's dad's navy cap
  which drawer are the stamps in
  who's staying with me tonight
  what brand of soap do i like
  where have my dentures got to
  what's the landlord's name
  when does linda get back from florida
  any idea where the snow shovel is
  who's my lawyer
  {i want to show the girl} where's the wedding album
  is my sister still living
  what night do the blue bins go out
  where's my truck
  what's that neighbor's dog called
  how do i reach my son what's his cell number
  the garage door opener's nowhere to be found
  what's the name of the place where my wife is staying
  where did we put the spare hearing aid batteries
  who is this kevin who keeps sending cards
  {i've looked in every pocket} where's my bus pass
  what year did i get married
  who does my taxes
  where's the title to the car
  what time does the aide usually leave
  what did i say bernice's new last name was
  i need my magnifier and it's not on the table
  where does my grandson go to school
  {quick} what's my daughter's work number
  which pills does mom keep in the fridge
  who farms our land now
  where did i stash the candy
  what's my mailbox number
  when is hector's day off
  {it's time for my program and} i can't find the remote
  who's the lady that does my hair
  what branch of the service was my brother in
  where's her insurance card {the office needs a copy}
  what's my favorite hymn
  what became of my afghan
  whose birthday is in march
  where do i keep the good silver
  is joanne married
  {help me out here} what's my oldest boy's name
  where are my car keys supposed to be
  what hospital do i go to
  who gave me this house plant did i tell you
  my umbrella's up and vanished
  when does my lease run out
  what's the dog supposed to eat
  {i know i put it someplace safe} where's my wedding band
notebook/self: |
  what's my name
  how old am i
  what's my address
  where am i
  when's my birthday
  {the lady on the phone is asking} what's my zip code
  what town is this
  what year was i born
  is this my house
  who am i
  what street do i live on
  {i never call myself} what's my own phone number
  how old will i be on my next birthday
  what's my middle name
  am i ninety yet
  do you know who i am
  what's this place i'm in {hon}
  {i'm filling out this form} what's my date of birth
  what state do i live in
  whose house is this i'm sitting in
  what was my maiden name
  tell me my full name
  what's my house number
  {i quit counting} what age am i now
  where do i live
  am i at home
  what's my postal code
  where was i born
  {the cab company wants it} give me the address here
  what apartment am i in
notebook/add: |
  put [milk] on the list
  add [grits and bacon]
  we need [coffee filters] write that down on the list
  {i used the last of it} put [crisco] on my grocery list
  stick [paper towels] on there
  [buttermilk] needs to go on the list
  add [tortillas and two limes] to the shopping
  i want [a rye bread] on the store list
  {while i'm thinking of it} add [denture cream]
  put me down for [a dozen eggs] from the store
  tack on [birdseed]
  can you add [depends and wipes] to mom's list
  throw [some bananas] on the list {they're good for my cramps}
  grocery list [sweet tea lemons and sugar]
  don't let me leave [cat litter] off the list
  better put [toilet paper] down
  {the grandkids are coming} add [popsicles and hot dogs]
  [light bulbs] add those
  include [a bag of milk] on the shopping list
  jot [cream of mushroom soup] on the list
  mark down [stamps] for the next shopping trip
  add [half a pound of pastrami] {sliced thin}
  {i'm making greens sunday} put [ham hocks] on the list
  one more for the list [prune juice]
  let's get [oatmeal] on there
  write [nine volt batteries] on my list
  he's going through [ensure] fast so add it to the list
  put [something for ants] on the hardware list
  {oh and} add [kleenex]
  i need to add something to the list
  pencil in [a pie crust] on the grocery list
  [peanut butter and saltines] on the list {please}
  next time somebody shops i want [butter pecan ice cream] so put it down
  add [gloves size medium] {that's for us aides}
  get [dish soap] onto the list
  {my daughter's going to costco} put down [trash bags and foil]
  would you add [a can of pop]
  make sure [decaf] goes on the list
  start a list with [flour yeast and lard]
  also [onions] for the list
  {it's supposed to get icy} add [sidewalk salt]
  put [a birthday card] on my shopping list
  for the store add [cottage cheese]
  [dog biscuits] put that on {he's been so good}
  i'd like [some plantains] added
  add on [epsom salts]
  {we're down to the heel} put [bread] down
  you can put [maple syrup] on the list too
  list [vicks and cough drops] for the drugstore
  slap [mustard] on that list
  add [two cans of tuna and a head of lettuce] {thank you dear}
  have [orange juice] put on the groceries
  {hearout} shopping list add [laundry detergent]
  we could use [mayonnaise] so add that
  put [cornmeal] at the top of the list
notebook/remove: |
  take [milk] off the list
  scratch [the eggs]
  cross off [bread and butter] {i got them}
  {i found a whole can in the pantry} take [coffee] off
  we don't need [bananas] after all take them off
  remove [paper towels]
  strike [the ham] from the list
  {doctor says no more} knock [the potato chips] off the list
  you can mark [stamps] off
  drop [the ice cream] from the groceries
  [sugar] can come off the list
  delete [cat food] from my shopping list
  {my neighbor brought a sackful} cross [tomatoes] off
  get [the prunes] off there {i hate them}
  check off [dish soap] i bought it
  erase [light bulbs] from the list
  i changed my mind about [the pork chops] take them off
  leave [the pop] off the list
  {i picked them up on my way in} take [wipes and gloves] off her list
  nix [the cottage cheese]
  take that last thing off the list
  no [tortillas] on the list {i'll make my own}
  pull [batteries] off the shopping list
  x out [the crackers]
  {it's too high right now} forget [the roast] on the grocery list
  would you cross out [rice]
  [the birdseed] is bought so scratch it
  cut [the cookies] from dad's list
  take off [one of the soups] {hon}
  i don't want [liver] on my list
notebook/check: |
  is [milk] on the list
  did i put [coffee] down
  do we have [eggs] on there
  {before i say it twice} is [butter] already on the list
  did anybody add [toilet paper]
  have i got [onions] on my grocery list
  check the list for [cat food]
  [bread] is on there isn't it
  did [the denture cream] make it on the list
  {i'm headed to the store} does mom's list have [ensure] on it
  see if i listed [sugar]
  is there any [fruit] on the list
  did i remember to add [stamps] {hon}
  you got [grits] on that list
  was [detergent] on the shopping list
  tell me if [batteries] are on it
  {i can't bake without it} did we put [baking powder] on the list
  are [paper plates] written down for the store
  did the aide put [bleach] on the list
  i already added [bacon] right
notebook/read: |
  what's on the list
  read me the grocery list
  what do i need at the store
  {my ride's coming} run through the shopping list
  what have we got down so far for groceries
  let's hear the list
  what am i supposed to pick up at the market
  {i'm stopping at walmart for her} what does mom need
  go down the list for me {slow so i can copy it}
  how many things are on my list
  call out the groceries
  anything on the shopping list
  what all did i put on there for the store
  read back what we're buying
  {okay i've got a pencil} give me the list
  what's left to get at the store
  rattle off that list
  tell my son what's on the grocery list
  what are we shopping for {today}
  i want to hear my store list
  {it's senior discount day} what's on my shopping list
  is the list long what's on it
  say the grocery list one time
  what did dad put on the list
  shopping list {please}
notebook/clear: |
  clear the list
  {we got everything} wipe the grocery list
  start me a fresh list
  erase the whole shopping list
  take everything off the list
  {i'm back from the store} you can empty the list
  throw that list out and start over
  cross it all off {the shopping's done}
  delete my grocery list
  clean slate on the shopping list
notebook/lacking: |
  we're out of [milk]
  i'm fresh out of [coffee]
  there's no more [bread]
  that was the last of [the eggs]
  running low on [toilet paper]
  the [sugar] is all gone
  not a drop of [orange juice] in this house
  i'm clean out of [cornmeal]
  we're down to one roll of [paper towels]
  she's almost out of [wipes]
  i just used up [the dish soap]
  the [cat food] bag is empty
  ain't no [butter] left
  i went to make a sandwich and there's not a bit of [mayonnaise]
  [tea bags] are getting low
  somebody ate all the [crackers]
  we've run short of [rice]
  i'm scraping the bottom of the [peanut butter]
  no [bananas] left
  dad finished off the [ice cream]
  i haven't got a single [stamp]
  the [laundry soap] is about gone
  we're plumb out of [flour]
  there goes the last [hearing aid battery]
  looks like we're out of [trash bags]
  the kids cleaned me out of [pop]
  i've got no [tortillas]
  [birdseed] has run out
  only one [can of soup] left in the cupboard
  we don't have any more [oatmeal]
sums/sum: |
  what's twelve times fourteen
  {i'm figuring the tip} what's twenty percent of forty five dollars
  how much is sixty three and twenty nine
  take thirty eight from a hundred
  what's my change from a twenty if it's thirteen fifty
  split eighty four dollars three ways
  {i used to know this} what's seven eights
  add up nineteen forty two and seventy five
  what's half of three quarters
  how many times does six go into ninety
  {i'm balancing the checkbook} nine hundred twelve minus two forty seven
  what's a hundred sixty acres times two hundred dollars
  double thirty seven {for me}
  what do five dozen come to
  divide five hundred by four {that's for the grandkids}
  twenty two hours at eighteen dollars is how much
  what's a third off of sixty
  {hon} what's nine plus sixteen
  if eggs are four dollars what do three cartons cost
  figure twelve hundred times twelve
  what's twenty twenty six take away nineteen thirty nine
  {the girl at the register couldn't do it} what's ten dollars less six eighty five
  square root of one forty four
  how much is fifteen percent on thirty two
  ninety pills at three a day is how many days
  {we're going halves} what's half of a hundred thirty
  eleven times eleven
  total up six fifty and three twenty five
  what's forty quarters in dollars
  {check my math} is eight times nine seventy two
sums/convert: |
  how many cups in a quart
  what's twenty celsius in fahrenheit
  {i never did learn metric} how far is eighty kilometers in miles
  how many tablespoons make a quarter cup
  what's seventy kilos in pounds
  three fifty fahrenheit is what in celsius
  how many feet in a mile
  {this recipe's from england} what's two hundred grams in ounces
  how many liters to the gallon
  turn five foot four into centimeters
  how many teaspoons is fifteen milliliters
  {i'm cutting fabric} how many inches in two and a half yards
  how many pecks in a bushel
  what's ten centimeters of snow in inches
  how many ounces to a pound {again}
  an acre is how many square feet
  {the baby weighed three point four kilos} what's that in pounds
  convert a hundred eighty celsius for my oven
  how many pints are in a gallon
  what's sixty miles an hour in kilometers
  {quick} how many minutes in three hours
  a stick of butter is how many tablespoons
  how much is two liters in cups
  what's a hectare in acres {eh}
  put ninety eight point six in celsius
facts: |
  who was president after truman
  what's the capital of nebraska
  {we were arguing about it at coffee} what year did elvis die
  who played scarlett in gone with the wind
  how long is the mississippi river
  when did the korean war end
  who wrote to kill a mockingbird
  {my grandson has a report due} who invented the cotton gin
  tell me about harriet tubman
  how tall is the empire state building
  what team did jackie robinson play for
  who was the first prime minister of canada
  {i was just thinking about her} is doris day still living
  where was johnny cash born
  what year did we land on the moon
  who sang moon river
  which is the biggest of the great lakes
  {i ought to know this} who was lincoln's vice president
  how many home runs did hank aaron hit
  when did alaska get to be a state
  what was john wayne's real name
  who was cesar chavez
  {settle a bet} did the cubs ever win the world series
  where exactly is mount rushmore
  what caused the dust bowl
  who painted that farmer with the pitchfork
  how many people live in toronto
  {it came up in sunday school} how long is the jordan river
  when was the march on washington
  what's the state bird of ohio
  who played archie bunker
  how did patsy cline die
  {say} when did they build the brooklyn bridge
  what do you know about pancho villa
  how far away is the sun
  who was married to lucille ball
  what year did newfoundland join canada
  {i watched it last night} when was casablanca made
  what language do they speak in brazil
  who beat joe louis
  how long do elephants live
  who came up with the polio vaccine {i remember lining up for it}
  what's the highest mountain in north america
  where's celia cruz from
  when was pearl harbor
  {here's one} who wrote the star spangled banner
  how many terms did roosevelt serve
  what was aretha franklin's first hit
  who shot garfield
  why did the titanic sink
  {my father used to talk about him} who was huey long
  what's the capital of saskatchewan
  which states touch tennessee
  who wrote anne of green gables
  how many stanley cups did gordie howe win
  what happened at the alamo
  {i'm curious} where do hummingbirds go in the winter
  who hosted the tonight show before carson
  when did ellis island close
  what's thurgood marshall known for
  how deep is the grand canyon
  who was the barber on andy griffith
  {we went there on our honeymoon} how high is niagara falls
  what year did the model t come out
  wasn't it eisenhower who built the interstates
  who's on the fifty dollar bill
  what country is machu picchu in
  {i read all his books} where did louis l'amour grow up
  what did roberto clemente do
  which president was a peanut farmer
  when did women get the vote
  who discovered insulin
  is he still alive
  how old was she when she died
  who was he married to
  {well i'll be} where was she born
  did he have any children
  what else was she in
  how many people live there
  when was it built
  {i always liked him} what did he die of
  was he a democrat or a republican
  what year did it come out
  how tall was he
  what's it famous for
  {huh} who directed it
  did she ever win an oscar
  where's he buried
  what do they speak over there
  who came after him
  {she had such a voice} what was her biggest song
  how long did it last
  was he in the war
  what state is that in
  how many times was she married
  who wrote it {do you know}
  what position did he play
  does it get cold there in the winter
  where did he grow up
  {now that's interesting} what else did he invent
  was that her real name
  how big is it
  when was he in office
  who starred in it
  {i never heard of the place} what's the capital there
  did she write any other books
  how did he make his money
  what river runs through it
  was she from the south {she sounded like it}
  who won it
words: |
  how do you spell necessary
  what does benign mean
  {i'm writing a thank you note} spell appreciate
  what's another word for happy
  what's the opposite of generous
  define deductible
  {my granddaughter keeps saying it} what's a podcast
  is there one l or two in traveling
  what's the meaning of sanctified
  how's albuquerque spelled
  give me a word that rhymes with june
  {it's here in the paper} what does bipartisan mean
  what's a fancier way to say tired
  does receive go i e or e i
  what is meant by escrow
  spell out diarrhea {for the chart}
  what's the plural of moose
  {the doctor used it} what's ambulatory mean
  what's the difference between affect and effect
  is qat a real word {we're playing scrabble}
  what do they mean by frugal
  how many m's in accommodate
  {hon} how would i spell condolences
  i need a synonym for beautiful
  what's cantankerous {my wife called me that}
  tell me what serendipity is
  what would be the reverse of ascend
  can you spell zucchini
  {english is my second language} what does ornery mean
  what's the word probate mean exactly
describe: |
  what do you call the thing you flip pancakes with
  that bowl with the holes for draining noodles
  you know the red bird with the point on his head
  who's that singer the blind one with the piano and the dark glasses from georgia
  the doodad you change the channels with what's it called
  what's the name for the doctor that does feet
  six letter word for where horses are kept
  that big gray animal with the trunk
  it's a vegetable green and slimy and you put it in gumbo
  the redheaded lady on tv who was married to the cuban bandleader
  what's that thing the doctor listens to your chest with
  the tall round building on a farm where the feed goes
  i want the word for when you can't sleep at night
  you hold it over your head when it rains
  that actor the cowboy they called the duke
  the machine that smooths the ice at the rink
  crossword says capital of norway four letters
  what's the flower that follows the sun big and yellow
  the stuff you put in bread to make it rise
  i can see his face the president with the beard and the tall hat
  it's like a violin only great big and you hold it between your knees
  what are those things you wear on your ears in winter
  the green fruit with the big pit you mash for guacamole
  that place where you borrow books
  seven letters a flightless bird starts with o
  the boxer who said he floats like a butterfly what was his name
  what's the tool for tightening a nut
  that little animal with the mask that gets in the garbage
  the round bread with the hole you have with lox
  i'm after the name of that dance where the caller tells you what to do
  it tells you how cold it is it hangs outside the window
  the lady who wouldn't give up her seat on the bus her name's left me
  what's it called when the moon covers up the sun
  those moving stairs in the department store
  the thing with the numbers and the months that hangs on the wall
  french fries with the gravy and cheese curds what's that called again
  clue is opera solo and it's four letters
  the fellow with the white suit and the fried chicken
  you squeeze it and it plays polkas
  what's the word for a man whose wife has died
  the little cap you put on your finger for sewing
  that purple bush that smells so good in may
  the paper animal full of candy the kids hit with a stick
  i need the thing the thing for my hair with the teeth
  that newsman with the mustache who said that's the way it is
  the bug that lights up at night
  what do you call the person who fills your prescriptions
  it's orange and you carve it in october
  the big statue in the harbor with the torch
  three letters female sheep
  that game with the little tiles with dots the men play in the park
  the trumpet player with the gravelly voice and the handkerchief
  what's that contraption that cuts and threshes the wheat all at once
  the white stuff on top of a lemon pie
  it keeps the coffee hot you take it in your lunch pail
  the blonde country singer with the big hair and the theme park
  oh the cold box in the kitchen where the milk goes
  what's the name of that card game with the pegs and the board
  the candle holder with the branches for hanukkah
  that state way up north with the polar bears and the pipeline
  something you look through to see birds far away two eyes
  six letters ends in y a place where bees are kept
  the tree with the gray moss and the acorns down in savannah
  the woman pilot who disappeared over the ocean
  what is it you sweep the dirt into the little flat shovel thing
  that spice that goes on apple pie brown comes in sticks
  the animal that builds dams it's on our nickel
  you know the paper that says who gets your things when you die
  the tall lady on tv who cooked french food with the funny voice
  it's a chair but it goes back and forth
agree: |
  yes
  yes ma'am
  yep
  you betcha
  that's the one
  sure thing
  uh huh
  that's right
  bingo that's it
  you got it
  go right ahead
  okey dokey
  sounds good to me
  yes please do
  si that's it
  exactly
  i reckon so
  that'll work
  now you've got it
  correct
  by all means
  yeah that's what i meant
  sure why not
  you hit the nail on the head
  that's the very word i was after
  mm hmm go on and do that
  fine by me
  oh ya for sure
  that's him all right
  yes indeedy
  absolutely
  right you are
  that would be fine
  yessir
  there you go that's the name
refuse: |
  no
  nope
  no ma'am
  uh uh
  that's not it
  no thank you
  not that one
  nah
  i don't believe so
  heavens no
  close but no cigar
  no that's not the word i want
  i'd rather not
  no sirree
  not him somebody else
  i'll pass
  no no the other one
  that ain't it
  not hardly
  no way
  guess again
  no i don't care to
  that's not what i meant
  negative
  no you're not even warm
dispute: |
  that's wrong
  that can't be right
  baloney
  you've got your facts mixed up
  i was there and that's not how it happened
  i don't believe that for a minute
  you're mistaken hon
  hogwash it was way before that
  check again because that's not so
  i taught history thirty years and that answer is incorrect
  you're off by a mile
  that doesn't add up
cancel: |
  never mind
  forget it
  scratch that
  cancel that
  skip it
  undo that
  oh just drop it
  never mind i found it
  forget i said anything
  don't bother
  i changed my mind
  fuggedaboutit
  take that back i didn't mean it to go in
  let it go it's not important
  i wasn't talking to you i was talking to the dog
  disregard that
  stop stop i said it all wrong
  leave it be
  we'll do it some other time just quit
  oh never you mind it came to me
  put it back the way it was
  nix that
  on second thought don't
  my daughter just walked in so i'll ask her instead
  it doesn't matter now
  call the whole thing off
  oops undo what you just did
  forget about it somebody's at the door
  ay no leave it
  strike that last bit
wait: |
  hold on
  hang on a sec
  just a minute
  hold your horses
  wait up
  let me think
  give me a second to get my glasses
  one moment
  bear with me
  don't rush me it's coming
  hold the phone
  un momentito
  keep your shirt on i'm getting a pencil
  wait till i sit down
  half a second now
repeat: |
  say that again
  come again
  what was that
  huh
  pardon
  i didn't catch that
  one more time
  do what now
  say what
  run that by me again
  beg your pardon
  a truck went by and i missed what you said
  repeat that please
  what'd you say
  how's that again
  mande
  i only got the first part
  tell me again i wasn't paying attention
  could you go over that once more
  sorry what
  the dog was barking what did you just tell me
  again please
  what was the last thing you said
  say it over so mom can hear
  give me that number again
slower: |
  slow down
  not so fast
  you talk like an auctioneer ease up
  say it slower
  whoa one word at a time
  i can't keep up with you
  take it slow i'm writing this down
  more slowly please
  we don't talk that quick down here so slow it down some
  despacio you're going too fast
forget: |
  i don't remember
  beats me
  i can't think of it
  it's slipped my mind
  i'm drawing a blank
  i couldn't tell you
  it's gone
  darned if i know
  i forget
  i had it a second ago and now i don't
  i don't rightly recall
  haven't the foggiest
  it won't come to me
  you've got me there
  i disremember
recall: |
  what was i saying
  where was i
  what were we talking about
  i lost my train of thought what was it
  what did i just ask you
  now what was i getting at
  the phone rang and threw me off where did we leave off
  what was i in the middle of telling you
  what was my question
  get me back on track what was i on about
more: |
  tell me more
  go on
  what else
  keep going
  is there any more to it
  and then what
  i'd like to hear more about that
  don't stop there
  give me the rest of the story
  can you go into a little more detail
source: |
  how do you know that
  says who
  where'd you get that from
  who told you so
  what are you going by
  did you read that somewhere or did my daughter tell you
call/fall: |
  i fell
  i've fallen and i can't get up
  i'm on the kitchen floor
  i took a spill and my hip won't let me move
  i slipped in the tub and can't get out
  my legs gave out and i'm down here by the bed
  dad's on the floor and i can't lift him
  i done fell off the porch
  tripped over the dog and i think my wrist is broke
  i hate to be a bother but i've been lying here since last night
  mom just went down the cellar steps
  i'm wedged between the toilet and the wall
  missed the chair and landed on the rug and here i stay
  i went down on the ice by the back door and can't get my feet under me
  i fell and hit my head
  my walker tipped and took me with it
  ay me cai i'm on the floor
  i rolled out of bed and i can't pull myself back up
  miss ida slid out of her wheelchair and she's hurting
  i seem to be on the linoleum and i can't do much about it
  i came off the step stool and something cracked
  i'm flat on my back in the hall
  my husband fell in the shower
  i've been trying to get up off this floor for an hour
  took a header over the ottoman and i'm stuck
  i'm down and i can't reach the phone
  i lost my balance and now my leg's turned funny under me
  i just walked in and found him lying at the foot of the stairs
  i had a little tumble and can't seem to stand
  i crawled in here from the bathroom i can't get off my knees
call/medical: |
  my chest hurts
  i can't breathe
  feels like a mule is sitting on my chest
  i think i'm having a heart attack
  her face is drooping on one side
  he's choking
  my left arm's gone numb and i'm sweating bullets
  i cut myself and it won't quit bleeding
  dad won't wake up
  i can't catch my wind even sitting still
  she's having a seizure
  all of a sudden i can't see out of one eye
  this is the worst headache i ever had it hit like a hammer
  his lips are turning blue
  my throat's closing up
  it's probably just gas but there's a tightness going up into my jaw
  mom's talking gibberish all of a sudden and can't lift her arm
  i'm throwing up blood
  he just keeled over at the table
  she's not breathing
  my heart's going a mile a minute and i'm about to black out
  i believe i'm having a stroke
  a wasp got me and my tongue's swelling
  there's a piece of meat stuck and i can't get air
  i can't feel a pulse on him
  my whole right side has quit working
  her sugar's thirty eight and she's barely responding
  i took two nitro and the pain's still there
  my nose has been pouring blood for an hour and i'm on the thinner
  i dumped boiling water down my legs and the skin's coming off
  mr jackson is slumped over and won't answer me
  there's a terrible pain tearing through my back and belly
  i passed out and just came to
  i don't want to make a fuss but i've got an awful pressure under my breastbone
  my oxygen quit and i'm gasping
  she fell out in the kitchen and her eyes rolled back
  the toilet's full of blood
  i caught my hand in the saw
  my wife's gone gray and clammy and she's clutching her chest
  my defibrillator just shocked me
  my mouth feels crooked and the coffee's running out of it
  he's gurgling and i can't rouse him
  the inhaler isn't working and i'm wheezing bad
  ay my chest it's squeezing me
  there's blood soaking right through the towel
call/fire: |
  fire
  the kitchen's on fire
  i smell smoke and it's getting thick
  the grease caught and it's going up the wall
  there's smoke coming from under the cellar door
  the space heater lit the curtains
  my sleeve caught on the burner
  the outlet's shooting sparks and the wall's smoldering
  dad dropped his cigarette and the couch is burning
  there's flames in the microwave
  the hallway's full of smoke and the alarm's going
  looks like the chimney's caught
call/gas: |
  i smell gas
  it stinks like rotten eggs by the furnace
  the carbon monoxide alarm is going off
  the burner's been on with no flame and the house reeks
  i hear the propane hissing
  i think we've got a gas leak
  i came in to start my shift and the whole apartment smells of gas
  the pilot's out and the fumes are making my eyes water
call/dose: |
  i took too many pills
  i think i took my heart medicine twice
  i swallowed my wife's pills by mistake
  mom ate the whole week out of her pill box
  i gave myself the wrong insulin
  he drank some of the pine sol
  i took the night ones and the morning ones all together
  the bottle was full yesterday and now it's half gone and he's real sleepy
  i swallowed a hearing aid battery thinking it was my pill
  i gave her a double dose of the morphine
  that was the dog's medicine i just took
  she bit into a laundry pod
  i lost count and i've had about ten of those tylenol
  i drank the denture cleaner
  the grandbaby got into my pressure pills
call/intruder: |
  somebody's in the house
  there's a man trying my back door
  someone's breaking in
  i heard glass break and there's footsteps downstairs
  this fellow at the door won't leave and he's got his foot in it
  there's a prowler looking in my bedroom window
  a stranger's going through my dresser
  two men say they're from the water company and they pushed right past me
  somebody's on the fire escape prying at the window
  i'm being robbed
  a guy's pounding on the door demanding money for the driveway
  i'm hiding in the closet there's people in my kitchen
  someone's jimmying the lock
  there's a man with a flashlight in my garage
  a woman i don't know walked in and she won't get out
call/lost: |
  i'm lost
  i went for a walk and i can't find my way home
  dad's gone and the front door's wide open
  i don't know what street this is and it's getting dark
  mom wandered off and i've looked everywhere
  i got off the bus at the wrong place and nothing looks familiar
  my husband took the truck five hours ago and he's got alzheimer's and nobody's seen him
  i'm out in the field somewhere and can't see the house
  her bed's empty and she's out there in her nightgown
  i'm outside and all these buildings look alike i don't know how to get back
call/despair: |
  i want to die
  i wish the lord would just take me tonight
  i don't want to live anymore
  they'd all be better off if i was dead
  i've been thinking about ending it
  i've been saving up my sleeping pills
  i hope i don't wake up tomorrow
  there's no reason to go on living
  i'm going to kill myself
  i keep thinking about the shotgun in the closet and being done with it
  i just want to go be with harold and i've figured out how
  i wish i'd died on that operating table
  i could close the garage and leave the motor running
  i'm tired of being alive
  i feel like hurting myself
  mom says she wants to end her life
  i'm going to quit eating and let it be over
  you won't have to remind me of anything after tonight i've written my goodbyes
  we'd put a dog down for less and i wish somebody would do it for me
  life's not worth living like this
  i look at that window and think about jumping
  i pray every night to die
  i've made up my mind to take the whole bottle
  dad keeps talking about doing away with himself
  i'd just as soon be dead
call/unwell: |
  i feel real sick
  the room's spinning
  i've been throwing up since breakfast
  i'm burning up with fever
  something's wrong i've come over all weak and shaky
  i've got chills so bad my teeth are chattering
  mom's running a hundred and two and she's not herself
  i get so dizzy when i stand i have to hang on to the wall and that's new
  i can't keep anything down
  i'm feeling mighty poorly all of a sudden
  my stomach's cramping something awful and i've had the runs all night
  he's a lot more confused than yesterday and he feels hot
  i'm woozy and kind of sick to my stomach
  my leg's gotten red and hot and swollen since this morning
  i don't feel right at all i've never felt like this
call/general: |
  help
  help me please
  somebody come quick
  call nine one one
  i need an ambulance
  this is an emergency
  get somebody over here right now
  i'm in trouble here
  ayudame please help
  oh lord somebody help me
  send the rescue squad
  i need help bad
