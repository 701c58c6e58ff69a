# Model-written wordings, used only to train the reader of moves (what a turn does in a dialogue).
# One wording a line. (a|b|) is a choice, which may be empty or nested; capitalised words are slots;
# [...] marks the words that the reader should keep from the turn.

# Yes to "Do you mean X?" or "Is it X?".
agree: |
  (yes|yeah|yep|yup|aye)
  (yes |)that's (it|right|correct)
  that's (the one|the very one|the fellow|the chap|the lady|the place)
  (yes |yeah |)that's (him|her|them)
  (yes |)i do
  (yes |)it is
  (correct|exactly|precisely|absolutely|indeed)
  you('ve|) got it
  (spot|bang|dead) on
  bingo
  (uh huh|mm hmm|mhm)
  (sure|okay|ok|alright)
  quite (so|right)
  just so
  the very same
  that's (who|what) i (meant|mean|was after)
  that's the (name|word) i (was looking for|couldn't think of|wanted)
  you took the words (right |)out of my mouth
  you('ve|) hit the nail on the head
  got it in one
  (of course|naturally|certainly|definitely)
  i (think|believe|reckon|suppose|guess) so
  that sounds (about |)right
  that rings a bell (yes|go with that)
  that'll be (it|him|her)
  that must be (it|the one)
  (yes |)go (ahead|with that)
  you bet
  sure thing
  right you are
  you're (quite |absolutely |)right
  you read my mind
  clever (you|girl|thing) that's it
  well done that's (him|her|the one)
  how did you guess
  who else (would i mean|could it be)
  obviously (yes|)
  yes (sir|ma'am|indeedy)
  affirmative
  now you('re talking|'ve got it)
  there you go (that's it|)
  that's the ticket
  that's more like it
  (at last|finally) yes
  the one and only
  none other
  no you're right (it is|that's him|that's her)
  no doubt about it
  that's what i (just |)said
  yes like i (said|told you)
  is correct
  yes (is this|this one|it is this)
  you understand me (good|well|right)
  yes i am meaning that
  same (one|person) yes
  (yes |)that one
  (perfect|lovely|brilliant|splendid) that's it
  good guess
  you guessed (right|it)
  right (first time|on the money|on the nose)
  that's the badger
  i'd say so
  (most likely|probably|very likely) yes
  it (would|must) be yes
  yes why couldn't i think of that
  that's what i was trying to say
  i knew it would come that's the name
  that's (his|her|its) name
  that's what (he's|she's|it's) called
  thank you that's the (word|one)
  i (certainly|sure) do
  it (certainly|surely) is
  (so|that) it is
  (too|darn|dead) right
  (totally|for sure|hundred percent)
  by all means
  that'll do (nicely|)
  that's fine (use that|)
  (yes |)look (that|him|her) up
  let's go with (that|him|her)
  i dare say (it is|that's it)
  i (should think|expect|imagine) so
  you're not wrong
  yes you heard (me |)right
  you have it (right|exactly)
  that's my (man|girl|guy)
  (he's|she's|it's) the one
  there (he|she|it) is
  (yeah |)that works
  without a doubt
  yes (him|her)
  yes now that you say it
  couldn't have put it better myself
  nailed it
  we got there in the end
  that was it (all along|)
  (true|right) yes
  if you would yes
  go on then yes
  i wouldn't mean anyone else
  i'm (fairly|pretty|almost) (sure|certain) that's it
  that's the one i had in mind
  yes that's how you (say|pronounce) it
  you've found (him|her|it)
  (why|heavens|goodness) yes
  i did mean that yes
  looks like it
  near enough yes
  that is so
  it was on the tip of my tongue that's it
  yes please
  yes that's him alright
  yes indeed
  oh yes
  ah yes of course
  yes yes yes
  yeah that's the guy
  yep that's the gal
  yessir
  yes dear
  yes love that's right
  you betcha
  yup you've pegged it
  darn tootin
  sure enough
  sure is
  sure do
  sure as shooting
  you got that right
  you said it
  that's a yes
  that's a big ten four
  roger that
  right on
  right on the button
  right as rain
  on the dot that's him
  bullseye
  jackpot
  eureka that's it
  snap that's who i meant
  aha that's the fella
  that's the bloke
  that's the geezer
  that's the lass
  that's the lad
  that's your man
  that's yer one
  that's himself
  that's herself alright
  the very woman
  the very thing
  the selfsame
  one and the same
  the man himself
  it is indeed
  it is surely
  tis
  indeed and i do
  it is to be sure
  you have me now
  now you have it
  grand that's the one
  aye that's right enough
  och aye
  aye that's the boy
  why aye
  that's reet
  aye happen it is
  ar that be the one
  bloody oath
  you beauty that's it
  bonzer that's him
  good on you that's her
  no yeah that's it
  nah yeah that's the one
  you're on the money mate
  righto
  rightio that's the one
  okey dokey
  rather that's the chap
  quite correct
  perfectly correct
  exactly so
  most assuredly
  undoubtedly
  unquestionably
  positively yes
  very much so
  by jove you've got it
  by george that's it
  jolly good that's the name
  capital that's the very place
  i can confirm that
  confirmed
  agreed
  that is correct thank you
  you are not mistaken
  you've understood me perfectly
  you understood right
  you heard correctly
  you've cracked it
  you've sussed it
  you've twigged
  you've put your finger on it
  you've hit on it
  you've got the right one
  you picked right
  you knew who i meant
  you're a mind reader
  you're a marvel that's her
  aren't you clever that's just who
  full marks
  ten out of ten that's it
  give that machine a cigar
  go to the top of the class
  we have a winner
  hole in one
  now we're on the same page
  now we're cooking that's him
  that's the name that was escaping me
  that's been bugging me all day yes
  oh what a relief that's the word
  how could i forget of course it is
  i knew it as soon as you said it
  it all comes back now yes
  fancy me forgetting that's her
  i'd know that name anywhere
  yes my mother adored him that's the one
  yes that's where we had our honeymoon
  that's the one i saw on the telly
  that fits
  that's him to a t
  that's her all over yes
  sounds right to me
  seems right
  sounds like the one
  i reckon that's him
  i'm pretty sure yes
  i'd put money on that being it
  it can only be her
  that has to be him
  i believe that's the name yes
  yes i suppose it must be
  that's close enough go ahead
  that one will do fine
  yes carry on with him
  please do
  yes do
  go for it
  fire away that's the one
  well yes obviously
  yes for heaven's sake
  of course i mean him
  yes how many more times
  took you long enough but yes
  about time that's the one
  i've been saying so all along
  who did you think i meant yes
  is the pope catholic
  no question that's her
  no mistake that's the place
  couldn't be anyone else
  not half that's him
  yes that's precisely the lady
  correct first go
  that'd be the one alright
  you've named him exactly

# No to an offer, to every option, or to the one answered about, with no replacement.
refuse: |
  (no|nope|nah|nay)
  no (thanks|thank you)
  (no |)not (him|her|that|them)
  (no |)not that one
  (no |)that's not (it|him|her|the one)
  (no |)i don't
  no it (isn't|is not)
  none of (those|them|these|the above)
  neither (of those|of them|one|)
  (that's the |)wrong (one|person|man|woman|place)
  you've got the wrong (one|fellow|lady|guy|town)
  that's not (who|what) i (meant|mean|was after)
  i didn't mean (him|her|that)
  (certainly|definitely|absolutely) not
  i don't think so
  (i'm |)afraid not
  not (quite|exactly|really)
  not at all
  (good heavens|goodness|lord|gosh) no
  no way
  nothing like it
  nowhere near
  not even close
  you're (way|miles) off
  close but no (cigar|)
  (nearly|almost) but no
  guess again
  (bad|wrong) guess
  you're barking up the wrong tree
  you've got the wrong end of the stick
  never heard of (him|her|them|it)
  that doesn't ring (a bell|any bells)
  that doesn't sound like (him|her|it|the one)
  that isn't the (name|word)
  it's not any of (those|them)
  it isn't either of (those|them)
  mine isn't (on that list|among them)
  you haven't (said|mentioned) the one i want
  they're (all|both) wrong
  not one of those is right
  (uh uh|nuh uh)
  negative
  no (sir|ma'am|siree)
  that's not what i (said|asked for)
  i never said (that|him|her)
  you('ve|) misheard (me|)
  you('ve|) misunderstood (me|)
  why would i mean (him|her|that)
  of course not
  don't be (daft|silly) no
  no is not this
  this is not the one what i want
  you no understand not him
  i am not meaning that
  not this (one|person)
  it wasn't (him|her|that) i was thinking of
  i wasn't (asking|talking) about (him|her|that one)
  no (he's|she's) not the one
  (that's|it's) not my (man|one|guy)
  no you're getting colder
  you're on the wrong track
  hardly
  not by a long (shot|chalk)
  far from it
  i shouldn't think so
  i doubt (it's him|it's her|that's the one)
  probably not
  no i'd know it if i heard it
  sounds similar but (no|it's not that)
  nice try but no
  sorry (no|not that)
  no it's not called that
  no that wasn't (his|her) name
  you've picked the wrong one
  we're at cross purposes that's not who i mean
  i don't want (that one|him|her)
  not the (person|place|one) i had in mind
  no you still haven't got it
  wrong again
  still no
  for the last time no
  i (said|told you) no
  no to (both|all of them)
  not the first and not the second
  neither one nor the other
  none of them (sound right|ring a bell|fit)
  no (one|body) of these
  yeah no that's not it
  you can rule (him|her|that) out
  cross (him|her|that one) off
  anyone but (him|her)
  no relation no
  heck no
  not likely
  by no means
  no that's not the right (one|person|place)
  whoever that is it's not who i want
  i know who that is and it's not (him|her)
  you missed (it|) not that one
  no good not that one
  no no no
  oh no
  no dear
  no love that's not him
  no it's not
  no it wasn't
  no i didn't mean that one
  nope not it
  nope wrong guy
  nah mate
  nah that's not the bloke
  naw
  naw that ain't him
  that ain't it
  no ma'am that's not her
  no siree bob
  no dice
  no cigar
  no way jose
  not hardly
  not a chance
  no chance
  no fear
  not on your life
  not on your nelly
  not in a month of sundays is it him
  not a bit of it
  not in the least
  not remotely
  nothing of the sort
  nothing of the kind
  heavens no
  dear me no
  mercy no
  crikey no
  blimey no not him
  hell no
  ah no
  ah no that's not your man
  it is not
  indeed it isn't
  i do not
  not at all that's not herself
  och no
  naw it's no him
  that's nae the one
  nay lad that's not it
  yeah nah
  yeah nah wrong sheila
  not within cooee
  you're way off base
  you're out in left field
  not even in the ballpark
  swing and a miss
  strike one that's not him
  that's a miss
  wide of the mark
  you're off target there not her
  you're off the scent
  cold
  stone cold
  ice cold not him at all
  warm but that's not it
  right sort of name but no
  right era wrong man
  good guess but it isn't
  it's a fair guess but no
  i can see why you'd think so but no
  you'd think so but it's not him
  i like her but she's not who i meant
  lovely singer but not the one
  he's far too young to be the one i mean
  that can't be who i'm thinking of
  that's not the name i'm groping for
  that's not the word i want
  that isn't who i'm after
  that's not the town i meant
  that's not the film
  not that fellow
  not that woman
  not that place
  wrong chap
  wrong lady
  wrong name
  you've got hold of the wrong person
  you've latched on to the wrong one
  mistaken identity i'm afraid
  you've mixed up who i mean
  you've taken me up wrong
  you picked me up wrong there
  you've not understood who i mean
  you heard wrong that's not who i said
  i said nothing of the sort
  i never mentioned him
  i didn't ask about her
  who said anything about him
  whatever made you think i meant her
  what would i want with him no
  don't be ridiculous of course it's not him
  for goodness sake no
  no and no again
  i've already said it isn't
  stop suggesting him it's not him
  how many times not that one
  means nothing to me
  that name's a stranger to me
  i don't recognise that one
  doesn't sound familiar
  no bells ringing
  that doesn't fit
  doesn't sound right
  it doesn't feel like the one
  i think not
  i rather think not
  i don't believe so
  i don't reckon so
  i wouldn't say so
  can't say it is
  i fear not
  regrettably not
  sadly no
  alas no
  i'm sorry that isn't the gentleman
  thank you but that's not the one
  kind of you but no
  no ta
  no thank you dear not that one
  i'd rather not have that one
  that's a no
  that's a negative
  the answer's no
  thumbs down to that one
  none
  none of that lot
  none of the three
  not any of them
  not a single one of those
  neither's right
  it's neither
  neither of the two i'm afraid
  both wrong
  wrong on both counts
  no on all three
  he's not among those
  she isn't one of them
  mine's not there
  you've left out the one i mean
  i didn't hear mine in that lot
  nothing you've said matches
  you can count them all out

# Says that the answer just given is false.
dispute: |
  that's (wrong|incorrect|false|untrue)
  that('s not| isn't) (right|true|correct|so)
  that can't be (right|true)
  (no |)that's not right it's (NAME|NUMBER|YEAR)
  you're (wrong|mistaken) (there|about that|)
  i don't believe (that|it|you|a word of it)
  (rubbish|nonsense|poppycock|baloney|hogwash|codswallop)
  what a load of (rubbish|tosh|bull|old cobblers)
  (she|he|it) can't be
  it's (longer|shorter|bigger|higher|further|smaller) than that
  (he|she) (is|was|must be) (older|younger|taller) than that
  it was (much |)(earlier|later) than that
  there (are|were) (more|fewer) than that
  i (always |)thought it was (NAME|NUMBER|YEAR)
  i'm (sure|certain|positive) it was (NAME|YEAR)
  surely it's (NAME|NUMBER)
  no it was (in |)YEAR i was there
  i think you'll find it's (NAME|NUMBER|YEAR)
  we were taught (at school |)it was NAME
  my (husband|wife|daughter|son) says it's (NAME|NUMBER)
  the (paper|book|television) said (NUMBER|YEAR|NAME)
  you've got your (facts|dates|figures|sums) wrong
  check your facts
  i beg to differ
  i (disagree|don't agree)
  that's not how i remember it
  (he|she) never (did|was)
  no (he|she) (didn't|wasn't|isn't)
  (he|she)'s not dead
  (he|she) died years ago you're wrong
  they were never married
  that's (out of date|old news it's changed)
  not any more it's NAME now
  that's (far|way|much) too (many|high|low|few|early|late)
  it's more like NUMBER
  it's (at least|nearer|only) NUMBER
  you're (out|off) by (a mile|ten years|a long way)
  you're making (it|that) up
  you're (pulling my leg|having me on) that's not so
  pull the other one
  that's (impossible|ridiculous|absurd)
  that's a (lie|fib|mistake)
  i know for a fact (it isn't|it was NAME|it was YEAR)
  everybody knows it's NAME
  your (information|answer) is (wrong|not correct|bad)
  this is not true i know it is NUMBER
  you say wrong answer
  is mistake must be YEAR
  wrong answer
  that doesn't add up
  that makes no sense (he|she) wasn't even born then
  i lived there and it's not
  come off it
  never in a million years
  no way is it (that big|that old|NUMBER)
  (NUMBER|YEAR) my foot
  it (couldn't|can't) have been YEAR
  NAME had nothing to do with it
  wasn't it (NAME|YEAR) though
  shouldn't that be (NUMBER|YEAR)
  i could have sworn it was (NAME|YEAR)
  i'd bet (my pension|money|anything) it was NAME
  with respect (that's mistaken|you have that wrong)
  i hate to contradict you but it's (NAME|NUMBER)
  somebody's told you wrong
  whoever wrote that got it wrong
  you've (slipped up|blundered|goofed) there
  that (figure|date|number) (is off|looks wrong|seems wrong)
  i (very much |)doubt that's true
  i'm not buying (that|it)
  i'm not having that it was NAME
  it most certainly (is|was) not
  you must mean (NAME|YEAR)
  the (right|correct|real) answer is (NAME|NUMBER|YEAR)
  (he|she) had NUMBER (children|of them) not that many
  (he|she) doesn't look anywhere near that old
  it's got to be (more|less) than that
  no it was (before|after) the war
  that's a myth
  you've got it (backwards|the wrong way round)
  i know better than that it's NAME
  it was YEAR the year i got married so you're wrong
  i taught this for years and that's not the case
  that's (just|simply|plain) (not the case|wrong)
  last i heard it was (NAME|NUMBER)
  i don't think that's (accurate|true)
  you should be saying NAME
  fake news
  that isn't what it says (in my book|here)
  no no NAME (wrote|did|invented|painted) it
  not true
  not so
  untrue
  incorrect
  tosh
  piffle
  balderdash
  bunkum
  hooey
  malarkey
  horsefeathers
  fiddlesticks
  bollocks
  bullshit
  bull dust
  utter drivel
  pure blarney
  stuff and nonsense
  absolute twaddle
  that's garbage
  that's a crock
  that's a load of old flannel
  what rot
  my eye it was
  in a pig's eye
  like hell it is
  like fun he did
  it was not indeed
  she did not
  he did no such thing
  it's nothing of the sort
  it was nothing of the kind
  that ain't so
  that just ain't right
  that dog won't hunt
  you're full of beans that never happened
  you're all wet on that one
  you're off base with that figure
  you're talking through your hat
  you're talking out of the back of your head
  you're talking rubbish
  you're havering
  away and don't talk mince
  that's no right at all
  ah that's not true at all at all
  go away out of that it was never YEAR
  you're codding me it's nowhere near that
  don't come the raw prawn it was NAME
  you're dreaming mate it's not that far
  yeah nah that number's wrong
  get off the grass it was never that many
  tell it to the marines
  a likely story
  you're telling porkies
  that's a whopper
  liar
  you're lying
  don't tell me fibs
  who are you trying to kid
  i wasn't born yesterday that's false
  you can't fool me it was NAME
  give over it's never that high
  don't talk wet he was never a king
  you don't know what you're talking about
  you want your head examined if you think that
  go back to school it's NUMBER
  nought out of ten for that answer
  some encyclopedia you are it's NAME
  a child could tell you that's wrong
  any fool knows it wasn't YEAR
  you couldn't be more wrong
  dead wrong
  flat out false
  wrong on both counts
  there's not a grain of truth in that
  nothing could be further from the truth
  i've never heard such nonsense
  that's the daftest answer i ever heard
  i fear you've been misinformed
  i believe you're in error
  forgive me but that isn't accurate
  i'm sorry dear but you've got that wrong
  i don't like to argue but it was YEAR
  far be it from me to correct you but it's NAME
  i must take issue with that
  i have to challenge that figure
  i dispute that
  i can't accept that answer
  i can't let that pass it's untrue
  we'll have to agree to differ
  i rather think not it was a good deal later
  i'd query that date it's too early
  that's factually wrong
  that's historically inaccurate
  there's an error in that
  that needs correcting
  your records are wrong
  your book must have a misprint
  you're behind the times he stepped down
  that hasn't been true for years
  that used to be so but it isn't now
  you've dropped a clanger there
  you've made a boo boo with that date
  you've made a hames of that it was YEAR
  you've stuffed that up it's NUMBER
  you've got your history in a twist
  your geography's up the creek
  your arithmetic's out
  you're a century out
  you're a year adrift
  you've put a nought too many on that
  you've left one out there were NUMBER
  it's double that
  it's not half that
  it's nothing like as far as that
  that's a gross exaggeration
  that's well short of the real number
  that's wide of the mark
  that seems awfully high to me it can't be
  that doesn't sound right
  something's off about that answer
  that smells fishy to me
  i don't reckon that's so
  i find that impossible to believe
  i can't swallow that
  that won't wash
  that doesn't hold water
  that doesn't square with what i know
  those dates don't tally
  that would make him two hundred years old
  he'd have been three at the time so no
  she was long dead by then
  it hadn't even been invented then
  he's alive and kicking i saw him on telly last night
  she's no more french than i am
  that was his sister not his wife you've got it wrong
  it's not the capital and never has been
  that's an old wives' tale
  that was disproved ages ago
  people always say that but it isn't true
  that's not what happened
  that's not what the nuns taught us
  my atlas says otherwise
  the almanac has it as NUMBER
  the plaque on the wall says YEAR so you're out
  they said different on the news
  david attenborough would tell you otherwise
  my grandson's checked and he says you're wrong
  i've got the record sleeve here and it says NAME
  i've read the book and that's not who wrote it
  i remember it clear as day and it was YEAR
  i watched it live and they lost
  i was in the navy then so i know it wasn't
  my father fought in it and it was over by then
  i've driven it many a time and it's not that far
  i've climbed it and it's a lot higher
  i was born there i ought to know better than you
  forty years a nurse and i'm telling you that's wrong
  our eldest was a baby so it can't have been that late
  if that's right i'm a dutchman
  i'll eat my hat if that's true
  i'd stake my life on it being NAME
  ten dollars says you're wrong
  take it from me it was YEAR
  for your information it's NUMBER
  as a matter of fact it was NAME who won
  say what you like it wasn't YEAR
  you can keep saying it but it doesn't make it true
  i still say you've got it wrong
  you told me something different yesterday and this one's wrong

# Asks how the assistant knows, or whether it is sure.
source: |
  how do you know (that|)
  are you (quite |absolutely |)(sure|certain|positive)
  where('s| is) that from
  where did you (get|read|find|hear) that
  who (told you|says) (that|so)
  says who
  what's your source
  (source|reference|citation)
  is that (really |)true
  is that (from wikipedia|off the internet|out of a book)
  can i (trust|rely on|count on) that
  how (sure|confident|certain) are you
  what makes you (say|think) (that|so)
  how did you (work|figure) that out
  how'd you (come up with|arrive at) that
  did you look (it|that) up
  (are you|you're not) (just |)guessing
  do you know that for (a fact|certain|sure)
  can you (prove it|back that up)
  what's the (evidence|proof)
  on whose authority
  according to (whom|who|what)
  what are you (going by|basing that on)
  where does it say (that|so)
  where is that written (down|)
  where do you get (your facts|all this|your information) from
  is that (official|reliable|verified)
  has (anyone|somebody) checked that
  you sure (about that|)
  would you swear to (it|that)
  would you put money on it
  could you be (wrong|mistaken)
  is there any doubt about (it|that)
  from where you know this
  how you know
  this information is from where
  you are sure of this
  which (website|book|encyclopedia|page) was that
  where could i check (that|it) for myself
  how up to date is that
  when was that last (checked|updated)
  tell me (how you know|where you got it)
  i'd like to know where that came from
  i wonder how you know that
  how (on earth|the heck) would you know
  how come you know that
  who's your informant
  is that gospel
  can i quote you on that
  if my son asks where shall i say it's from
  what did you consult
  show (me |)your working
  explain how you got there
  is that a fact or a guess
  did you make that up or read it
  honestly is that so
  hand on heart
  are those figures trustworthy
  who (counted|measured) it and where's it recorded
  where'd you dig that up
  what have you got to go on
  is it on record (anywhere|)
  why should i believe (you|that)
  how can you (tell|be so sure)
  name your sources
  is that legit
  you're certain of that are you
  what database is that
  where did that (number|date|answer) come from
  how accurate is that
  sure about that are you
  you positive
  is that confirmed
  based on what
  going on what
  how'd you know
  who says
  who said
  proof please
  any evidence
  got a source
  sources please
  cite your source
  give me chapter and verse
  what's your authority for that
  what grounds have you for saying so
  on what basis do you say that
  may i ask where you learnt that
  might one enquire how you came by that
  would you mind telling me where you looked
  i'm not doubting you but where's it from
  no offence but how would you know
  i believe you i just want to know who says so
  and you know this how
  how did you find out
  how did you get hold of that
  how do you come to know such a thing
  how does a machine know that
  where did you pick that up
  where'd you get that one from
  where did you fish that out of
  where are you getting this
  where did you look
  where are you reading that from
  what are you reading off
  what book's that out of
  is it in the britannica
  did you google it
  did that come off the computer
  was that in the papers
  is that wikipedia talking
  which reference work do you use
  what records are you using
  whose figures are those
  whose word are you taking for it
  who put that in your head
  who's been telling you that
  who feeds you this stuff
  did a little bird tell you
  who wrote the thing you got it from
  who published that
  is that from the horse's mouth
  is that first hand or hearsay
  is that your opinion or is it written somewhere
  do you know that or do you just think it
  is that off the top of your head
  did you pluck that out of the air or look it up
  did you calculate that or find it
  is that an educated guess
  talk me through how you reached that
  what led you to that answer
  what's your reasoning
  how was that established
  is it documented
  have you got that in black and white
  is there anything to support it
  can you vouch for that
  can you guarantee that's right
  do you stand by that
  would that stand up in court
  cross your heart
  scout's honour
  is that the honest truth
  is that fair dinkum
  is that ridgy didge
  is that on the level
  are you sure now
  are you certain sure
  are you a hundred percent on that
  are you dead certain
  you're quite confident are you
  no doubt in your mind
  any chance you've got that wrong
  what are the odds that's right
  how far can i trust it
  can i take that to the bank
  can i take your word for it
  is it a reputable site
  how dependable is your information
  how old is that information
  did you check it in more than one place
  do the experts agree on that
  i'm putting it in the parish magazine so i need the source
  i'm doing this in pen so are you sure
  there's a fiver on this so how certain are you
  my wife will want to know where i got that
  the quizmaster will ask for a reference
  point me to where i can read it myself
  what would i ask for at the library to confirm it

# Did not hear: asks for all or part of it again.
repeat: |
  (pardon|pardon me|i beg your pardon)
  (what|eh|huh)
  sorry what
  say (that|it) again
  say again
  come again
  (can|could|would) you repeat (that|it|yourself)
  repeat (that|the answer|)
  once (more|again)
  one more time
  again
  what (was that|did you say)
  what's that you (say|said)
  you what
  i didn't (quite |)(hear|catch|get) (that|you|it)
  i missed (that|the last bit|the beginning|what you said)
  how many did you say
  NAME (what|who)
  who was that again
  (what|which) year did you say
  (where|when|who) did you say (it was|)
  how (old|far|tall|long|much) was that again
  what was the (name|number|date|figure) again
  nineteen (what|sixty what|forty what)
  NUMBER what did you say
  did you say (NUMBER|YEAR|NAME)
  was that fifteen or fifty
  what were the (options|choices) (again|)
  (read|give) me (the list|the choices|those) again
  go through them (again|once more)
  what was the (first|second|last) one (again|you said)
  which ones did you say
  run that (by|past) me again
  my hearing aid (was off|whistled|is playing up) what was it
  i'm a bit deaf you'll have to tell me again
  the (kettle|telly|dog|phone) drowned you out
  somebody was talking over you
  i wasn't listening (sorry|what was it)
  i was miles away what did you say
  in one ear and out the other tell me again
  i've forgotten what you (just |)(said|told me)
  what did you just (ask|tell) me
  what was your question
  you (cut out|broke up) there
  you're mumbling i didn't get it
  i couldn't make (that|it) out
  (speak up|louder) i didn't hear
  can you say one more time
  i no hear you
  tell again
  what you said
  sorry i don't listen well again
  let me (hear|have) that again
  play (that|it) back
  back up i missed it
  from the top again
  just the (last part|end|surname|number) again
  what came after NAME
  what was that (last word|bit in the middle)
  say it again so i can write it down
  i've got my pen now what was it
  tell my (wife|husband) what you just told me
  would you mind (repeating it|saying that over)
  might i trouble you to say it once more
  how's that again
  say what
  do what
  excuse me what
  didn't get a word of that
  that went (right |straight |)past me
  i only (heard|caught) (half|part) of it
  i need to hear it twice
  remind me what the answer was
  so what was the answer again
  give me that (name|date|number) once more
  (born|died|married) (when|where) did you say
  how many (million|thousand|hundred) was it you said
  NAME something what was the rest
  what did you call (him|her|it)
  what were those names again
  what have i got to choose from again
  or what was the other you said
  go over (that|it) again
  hit me with that again
  sorry i sneezed
  i was out of the room what was that
  the same again i didn't hear
  not sure i heard you (right|properly)
  beg pardon
  whatcha say
  could i have that a second time
  i lost the end of that
  it was too quiet to hear
  encore i missed it
  what was it you were saying
  you said something just then
  i heard NAME and then nothing
  sorry (who|where|how many)
  try saying it again i wasn't ready
  i can't hear you
  sorry
  you said what
  how's that
  what's that
  what now
  beg yours
  sorry love
  say it over
  tell me again
  repeat please
  again please
  didn't catch it
  missed that
  never heard you
  can't hear
  a what
  the what
  he did what did you say
  which what sorry
  wait what
  i'm sorry what's that now
  what was all that
  what's that dear
  what's that again hon
  eh what's that you're saying
  what are you after saying
  say that again there would you
  i didn't get you there at all
  sorry mate didn't get that
  give us that again
  give us it once more pet
  you'll have to say it again duck
  i didnae hear you
  i cannae make you out
  i never caught a word
  didn't hear owt
  do what now
  how's that go again
  one more go i didn't hear
  shoot that by me one more time
  lay that on me again
  chuck that at me again
  mind saying that again
  care to repeat that
  kindly repeat what you said
  be so kind as to say it a second time
  i do apologise i didn't hear
  forgive me i failed to catch that
  i'm afraid that escaped me
  may i hear it once again
  i hate to ask but could you go through it again
  sorry to make you say it twice
  you couldn't just say that again could you
  i shall need that repeated
  would you reiterate
  replay that
  rewind a bit
  read it back to me
  take it from the beginning i missed the start
  same again only louder
  louder please i missed it
  you'll have to shout i didn't get any of it
  stop muttering and say it again
  don't whisper what was it
  how am i meant to hear that
  i can't hear a blessed thing you're saying
  for pity's sake say it so i can hear
  i said i didn't hear you
  i still didn't get it
  nope missed it again
  third time lucky say it once more
  that was clear as mud
  that was all garbled
  it came out as a mumble
  you sounded like you were under water
  you faded away at the end
  you went all crackly
  your voice dropped and i lost it
  it was just a noise to me
  all i got was the first word
  i got the beginning but not the end
  something something NAME
  i heard the year but not the name
  i caught NUMBER but not what came before
  sorry was that thirteen or thirty
  was that sixty or sixteen you said
  i couldn't tell if you said NAME or not
  did i hear you say YEAR
  in what year sorry i missed it
  sorry how much was it
  the name again please
  where was it you said
  what was that surname
  just the date once more
  i'm hard of hearing say it once more
  i'm deaf as a post what was that
  that was my bad ear
  let me have it again in my good ear
  i hadn't got my hearing aids in
  the battery's going in my deaf aid what did you say
  my ears aren't what they were once more please
  these old ears missed that
  cloth ears here you'll have to repeat it
  i'm a bit mutton what was it
  my ears are bunged up with this cold come again
  i can't hear you over my tinnitus
  a lorry went by just as you spoke
  a truck went past and i missed it
  there was a plane going over
  the washing machine's on its spin i didn't hear
  i had the tap running what did you say
  she's got the hoover going say it again
  the neighbour's mowing and i couldn't hear you
  the grandkids were screaming what was that
  the doorbell went right in the middle of that
  the clock was chiming so i lost it
  couldn't hear for the cockatoos
  the rain's so loud on the roof i missed the lot
  i've turned the wireless down now what did you say
  the ball game was on too loud go again
  my husband coughed right over the answer
  i was crunching my toast and didn't hear
  i had my head in the fridge what was that
  there's too much racket in here to hear you
  i was talking when you said it
  sorry i drifted off for a second
  i was woolgathering do say it again
  i wasn't paying attention
  you caught me napping what was it
  i'm listening now what did you say
  it's gone clean out of my head what did you tell me
  that didn't sink in
  it didn't register say it again
  my sister's just come in say it again for her
  i don't understand
  i don't follow
  i'm not with you
  you've lost me
  how do you mean
  meaning what
  i don't get what you're asking
  what are you asking me
  what is it you want to know
  what is it you want me to say
  what am i supposed to be answering
  i didn't understand the question
  ask me that again
  could you put the question again
  sorry were you asking me something
  was that a question i didn't catch it
  what are you on about
  what in the world are you talking about
  i can't make head nor tail of what you said
  that was double dutch to me
  it's all greek to me say it again
  that went over my head
  i haven't a notion what you just asked me
  i'm not sure what you're getting at
  i didn't grasp that
  say it in plain english
  could you put that another way
  i'm confused what did you ask
  do i mean who sorry
  which one of what i didn't follow
  what was i meant to pick between
  tell me the two again
  i've lost track of the choices you gave me
  what came before the or
  you want me to tell you what

# Asks for more about what was just answered.
more: |
  tell me (some |a bit |)more
  (tell me |)more about (him|her|it|them|that)
  more
  any (others|more)
  (is there |)anything else
  what else (do you know|have you got|is there|)
  (carry|go) on
  keep (going|talking|them coming)
  continue
  don't stop (there|now)
  (and|who are|what are) the rest
  who else
  is that (all|everything|the lot)
  (and |)then what
  what happened (next|after that)
  i'd (like|love) to (hear|know) more
  (can|could) you (elaborate|expand on that|go into detail)
  give me (more|further|a few) details
  fill me in on (him|her|it|them)
  what more can you (say|tell me)
  what else (is known|can you tell me) about (him|her|it|them)
  that's interesting go on
  (how fascinating|fancy that) tell me more
  do (tell|go on)
  say more
  a (little|bit) more (about it|than that|)
  let's (hear|have) the rest
  give me the (whole|full) story
  i want to know (all|everything) about (him|her|it)
  what's (his|her|their) story
  any other facts about (him|her|it)
  got anything more on (him|her|that)
  another fact about (him|her|it)
  there must be more (to it|than that)
  (were|are) there (any |)others (besides|as well|)
  next (few|lot|ones)
  read on
  (pray |)proceed
  more (information|info)
  tell to me more things
  i want know more of (him|her|this)
  explain me more
  you have other informations about it
  dig a bit deeper
  give me some background
  i'm all ears keep going
  i'm still listening go on
  don't leave it (there|at that)
  finish (the list|what you were saying)
  you haven't told me much about (him|her|it)
  can you add anything
  anything (interesting|further) about (him|her|them)
  talk to me about (him|her|it) a bit longer
  the longer version
  flesh (it|that) out a bit
  give me the lowdown on (him|her|it)
  what about the (others|remaining ones)
  and who besides
  apart from (those|that) what is there
  i could listen to more of that
  now i'm curious what else
  enlighten me further
  what else should i know
  go further into (it|that)
  pick up where you left off
  a few more (of them|)
  is there much more
  that's a start what else
  something else about (him|her|it)
  tell me a little about (him|her|them) then
  more please
  go ahead tell me the rest
  and what else
  what more
  anything more
  any more to it
  details please
  elaborate
  expand a little
  keep it coming
  keep at it i'm enjoying this
  carry on dear
  press on
  and after that
  what came of it
  how did it all end
  what became of him
  so what's the rest of it
  there's more surely
  is that all you've got
  that can't be all you know
  is that it or is there more
  that's a bit thin have you nothing else
  that was short and sweet give me a bit extra
  you're not very forthcoming say a bit more
  don't be stingy with the details
  don't leave me hanging
  don't keep me in suspense
  you can't stop there
  why have you stopped
  you were just getting to the good bit
  you've whetted my appetite
  you've got me interested now
  i'm intrigued do continue
  ooh go on
  well i never what else
  i never knew that is there more
  i'd like to learn a bit more about her
  i wouldn't say no to a bit more
  i could do with more detail
  i need a bit more than that for my talk
  i've plenty of time so tell me all of it
  my granddaughter needs a few more facts for her project
  we're going there in june so tell me more about it
  he was my mother's favourite what else have you on him
  would you care to enlarge on that
  could you go into it at greater length
  might i have some further particulars
  please do say a little more on the subject
  i should like a fuller account
  put some meat on the bones
  fill in the gaps for me
  paint me the full picture
  give me the ins and outs
  give me the whole shebang
  let's have the long and detailed version
  the full works please
  tell me the lot
  tell me everything you've got
  spill the beans
  dish the dirt on him
  what's the scoop on her
  give us the rest of the yarn
  give us a bit more mate
  any more gen on it
  what's the rest of the craic with him
  go on away and tell me more
  tell us more so
  is there owt else
  owt more on her
  what all else do you know about it
  any other titbits
  got any more trivia on that
  hit me with another fact
  one more thing about him please
  what else was she known for
  what else did he get up to
  anything else worth knowing
  what haven't you told me
  what have you left out
  does it say anything further
  read me the next bit
  next paragraph
  let's go deeper
  stay on that subject a while longer
  i want the back story
  a bit of history on it would be nice
  that's three of them keep going
  any more where those came from
  and the remainder

# After a count, asks for them to be named.
list: |
  name them (all|for me|)
  list them
  (who|what) (are|were) they
  what (are|were) their names
  what (are|were) they (all |)called
  which (ones|are they)
  (can|could) you name (them|some|a few)
  (tell|give) me (their|the) names
  read them (out|to me)
  (reel|rattle) them off
  let's (hear|have) them
  go through them (for me|one by one)
  (run|take me) through the names
  such as
  like (who|what)
  namely
  names
  and they are
  give me the (list|full list)
  i'd like to (hear|know) who they are
  do you (know|have) their names
  what did (he|she|they) (call|name|christen) them
  say them (all|one at a time)
  call them out
  count them off by name
  who would (they|those) be
  that many who are they
  goodness what were they all called
  all (six|four|three) by name
  which (five|six|seven) are those
  i want names not (a number|just how many)
  don't just count them tell me who
  how they are called
  say me the names
  what is the name of each
  they are who
  enumerate them
  would you be so good as to list them
  i can only think of two who are they all
  remind me of their names
  see if you can name them
  bet you can't name them
  who's on the list
  for (instance|example)
  (what|who) exactly are those
  give me a rundown of them
  spell out who they are
  go on then (name them|who)
  tell me each (one|of them)
  do the roll call
  who exactly
  which exactly
  being who
  them being
  called what
  named what
  by name please
  list please
  the names if you please
  name each one
  name the lot
  name names
  itemise them
  recite them for me
  list them out in order
  trot them out
  tick them off for me one at a time
  read me the register
  give us their names then
  let's be having their names
  out with the names
  who are they when they're at home
  who all were they
  and what do they call them
  what names do they go by
  what were the children called
  which countries are those
  what are the titles
  so which seven
  what are the five
  eight eh and who were they
  as many as that what are they
  i didn't know there were so many which are they
  that's the number now the names
  a number's no use to me i need the names
  never mind how many who were they
  you've counted them now name them
  can you put names to them
  could you identify them for me
  would you kindly go through who they are
  i don't suppose you know what they're called
  i wonder what their names were
  i couldn't name one of them could you
  i always forget one so say them all
  i used to be able to recite them what are they
  i've got a pencil ready for the names
  i need each of them for the quiz
  who does that include
  which ones make up the twelve
  start at the eldest and name them

# Has lost the thread and asks what they themselves were saying.
recall: |
  what was i (saying|asking|going to say)
  where was i
  where (were we|had we got to)
  what were we (talking about|discussing|on about)
  i've lost (my|the) (thread|place)
  i('ve|) lost my train of thought
  what did i (just |)ask (you|)
  what was my question
  remind me what i (asked|wanted|was saying)
  i('ve forgotten| forget| can't remember) what i was asking
  what was it i wanted (to know|)
  who was i (asking|talking) about
  what (am|was) i on about
  what was i after
  how far had i got
  what have i (said|told you) so far
  read (me |)back (my question|what i said)
  (say|repeat) my question back (to me|)
  did i ask you something
  was i in the middle of something
  what (are|were) we doing
  why are you asking me that what did i want
  i don't know what we were talking about
  i've gone off track what was the subject
  i got (distracted|sidetracked) what was i asking
  (someone was at the door|the phone rang) where were we
  i'm back now what was i saying
  what was i getting at
  what was i (trying to find out|looking for)
  what did i start (to say|off asking)
  how did this start
  catch me up on what i asked
  jog my memory what was the question i had
  put me back on track
  i'm (lost|in a muddle) what did i ask
  what i was saying
  what i asked you before
  i forget my question what it was
  about what we were speaking
  which was my question
  do you (remember|know) what i was asking
  can you tell me what i wanted
  what was the last thing i said
  where did (i|we) leave off
  what were we looking up
  what's the topic again i've drifted
  my own question has gone out of my head
  i had a question what was it
  i know i asked you something
  what did i have you looking for
  now what did i come to ask
  i've rambled so much what was my point
  where was i going with (this|that)
  recap what i asked
  bring me back to what i was saying
  whatever was i talking about
  what on earth did i want
  i dozed off what were we on
  i spaced out what was i asking about
  what was that in answer to
  what had i asked for you to say that
  i've lost track of (the conversation|what i wanted)
  help me what was i in the middle of
  who were we (on|discussing) just now
  what were my words
  what was it that i said a moment ago
  tell me what i was wondering about
  which thing was i enquiring about
  what is it we're trying to find
  i don't recall what i started with
  what was i just saying there
  now where had i got up to
  where did we get up to
  where are we up to
  what was i telling you
  what did i say just now
  what did i want again
  what was my question again
  what had i asked
  what did i ask for
  who did i ask about
  which place was i asking about
  what was it i was wanting
  what was i after asking you
  what was i on about at all
  what was i blethering about
  what was i banging on about
  what was i rabbiting on about
  what were we yarning about
  what were we nattering about
  what was i fixing to ask
  what in tarnation was i asking
  what the dickens was i saying
  strewth what was i asking you
  what was i driving at
  what was i leading up to
  what was i harping on about before
  what subject were we on
  what brought this up
  how did we get on to this
  what set us off on this
  why did i bring him up
  why did i call on you
  what did i wake you up for
  what job did i give you
  what did i send you off to find
  what are you looking up for me
  what question are you answering
  you've told me the answer but what did i ask
  that's an answer to what exactly
  what do you think i asked
  what did you hear me say
  tell me my own question
  play back what i asked
  give me my last question
  let me hear what i said
  could you remind me where i'd got to
  would you kindly refresh my memory as to what i asked
  i wonder if you could tell me what i was saying
  be a dear and tell me what i was after
  remind me what we're on
  fill me in on where we'd got to
  steer me back to my question
  get me back to where i was
  take me back to what i first asked
  my question was what
  i was asking about what now
  and i was saying what
  we were talking about who
  my train of thought's been derailed
  i've lost my drift
  i've lost the run of what i was saying
  i've lost the plot what were we discussing
  i've gone off on a tangent where did i begin
  i've wandered off the point what was it
  i digress where was i
  i've talked myself in a circle what did i want
  i've forgotten my own question
  i can't think what i asked you
  i've no idea what i was just saying
  it's slipped my mind what we were discussing
  i started a sentence and lost it what was it
  i was halfway through something wasn't i
  hadn't i asked you about somebody
  you interrupted and now i don't know what i was saying
  you've put me off what was i asking
  the dog barked and i lost my place
  before the doorbell went what was i asking
  right i've made my tea what were we up to
  sorry that was my daughter ringing what had i been saying
  i was away with the fairies what had i asked
  i was woolgathering what were we on about
  senior moment what did i just ask
  it's like walking into a room what did i come for
  did i get as far as asking the question
  how much of it had i told you
  what clues have i given you already
  what was the original question i put to you
  what was the nature of my enquiry
  anyway where were we again

# Asks for time to think, remember, find or check something.
wait: |
  (wait|wait wait)
  (hang|hold) on
  (just|wait) a (minute|moment|second|sec)
  (hang|hold) on a (tick|mo|minute|second|bit)
  give me a (minute|moment|second|chance)
  one (moment|second|minute)
  half a (mo|tick|second)
  two (ticks|secs|shakes)
  bear with (me|)
  let me (think|see)
  let me have a (little |)think
  i'm (still |)thinking
  it's on the tip of my tongue
  it'll come (to me|back|in a minute)
  it's coming
  i've (nearly|almost) got it
  (nearly|almost) there
  don't (tell me|say it)
  don't (rush|hurry) me
  hold your horses
  keep your (hair|shirt) on i'm thinking
  be patient (with me|)
  i need (a bit |some |more |)time
  i'm trying to (remember|think|get it out)
  let me (check|look|go and see)
  i've got it written down somewhere
  let me (find|get|fetch) my (glasses|notebook|diary)
  i'll (just |)ask my (wife|husband|daughter|carer)
  there's someone at the door (hang on|back in a tick)
  the phone's (ringing|going) stay there
  i'll be (right|straight) back
  don't go (away|anywhere)
  stay (there|with me)
  hold (that thought|the line|the phone)
  hold up
  gimme a sec
  sit tight
  stand by
  hang (about|fire|tight)
  pause (a moment|for a bit)
  not yet (i'm not ready|)
  i haven't finished
  let me (finish|get my words out)
  my words are slow today give me time
  i know it i just can't say it yet
  i'm getting there
  i know this (one|)
  i do know it wait
  now (what was it|let me get this right)
  what's (his|her) name now hang on
  i can see (his|her) face just a minute
  i'm racking my brains
  the cogs are turning
  my brain's (catching up|warming up)
  let me (gather|collect) my (thoughts|wits)
  let me put my thinking cap on
  i'll (have|get) it in a (jiffy|second|moment)
  any second now
  it's in there somewhere
  i'm going through the alphabet
  wait i think
  one minute i am searching the word
  little moment
  wait me
  give me small time
  i must to think
  moment i look in my paper
  i am translating in my head
  (can|could|would) you wait (a bit|for me|)
  do you mind waiting
  allow me a moment
  if you'd be so kind as to wait
  i shan't be (long|a moment)
  won't be a (sec|minute)
  in a minute
  all in good time
  steady on let me think
  i'm looking (for it|it up|at the page)
  it's in (the paper|this book|the letter) let me find it
  let me turn the (telly|radio|stove) (down|off) first
  i'm just getting a pen
  let me sit down first
  let me catch my breath
  i need a sip of water first
  i'll tell you in a second
  i had it a second ago it'll come back
  i can't think of it yet but i will
  i forget but give me a minute
  it's gone no wait it's coming
  don't give up on me
  don't (cancel|stop) i'm still thinking
  keep listening
  i'm still here just thinking
  leave it with me a moment
  let me (mull it over|ponder|work it out)
  i'm making up my mind
  let me decide
  now which was it let me see
  that's a good question let me think
  (quiet|hush) a second i'm trying to think
  stop interrupting i've nearly got it
  you're not giving me time
  i'm working on it
  so close
  it's right there i can almost hear it
  wait for it
  time out a second
  give it a moment to surface
  the penny will drop in a minute
  let me cast my mind back
  i'm just (double checking|making sure)
  i'll check (the calendar|my phone|the back of the photo)
  where did i put that note
  scrolling for it now
  let me try (and say it|that word) again
  i'm stuck on a word hang on
  it takes me a while
  thinking thinking
  a few more seconds
  just a little longer
  i've not given up yet
  let me start that sentence over
  i'll get it if it kills me
  come on brain
  wait till i (think|remember|find it)
  wait up
  let me just let the (cat|dog) (in|out)
  my (son|neighbour) is checking for me
  could we hold it there a second
  lemme (think|check|see)
  just a jiffy
  one sec
  just a tick
  hang on hang on
  wait a wee minute
  bide a wee
  hold your whisht till i think
  hold hard a moment
  hold your fire
  cool your jets i'm thinking
  keep your wig on it's coming
  don't get your knickers in a twist i'm nearly there
  whoa there let me think
  easy now give me time
  hang five
  half a jiff
  in two shakes of a lamb's tail
  just a cotton picking minute
  now wait just a doggone second
  hold on there a spell
  let me study on it a minute
  i'm fixing to tell you just wait
  hang on a sec mate
  give us a mo
  give us a minute love
  houl on a wee second
  wait now till i see
  stall the ball a second
  i'll be with you now in a minute
  be with you shortly
  with you in a tick
  back in a flash
  back in two minutes
  please hold
  one moment if you please
  kindly allow me to reflect
  might i have a little while to consider
  i beg your indulgence for a moment
  grant me a few seconds
  pray don't hurry an old woman
  sorry to keep you
  sorry to hold you up i'm nearly ready
  thanks for being patient it's on its way
  i hope you're not in a hurry
  you'll have to wait for me
  you'll just have to hang on
  have some patience
  patience dear
  what's the rush i'm thinking
  where's the fire give me a second
  for pity's sake let a man think
  will you let me get a word out
  quit prompting me i'll get there
  stop badgering me it's coming
  i can't think while you're talking give me a second
  don't jump in yet
  don't butt in i'm halfway through
  i'm not done talking yet
  there's more to come hang on
  i wasn't finished
  i only paused for breath
  shh i've almost remembered
  no hints i want to get it myself
  don't help me yet
  no clues i'm close
  let me get there on my own
  i'm not beaten yet
  i refuse to give up just give me a minute
  ten seconds
  thirty seconds and i'll have it
  count to ten and i'll be ready
  give me till the kettle boils
  a minute or two should do it
  still looking
  still hunting for it
  just checking
  thinking
  let's see
  let's see now
  hmm let me see now
  ooh now let me think back
  now then now then what was it
  wait wait don't say anything
  ah hang on i know
  oh oh it's coming back to me
  something's stirring
  it's beginning to dawn on me
  the fog's lifting hang on
  i can feel it coming
  it's bubbling up
  it's hovering just out of reach one second
  it's at the back of my mind let me fish it out
  i'm rummaging about in my memory
  i'm searching the memory banks
  the old computer upstairs is still loading
  i'm buffering
  the wheels turn slowly at my age bear with me
  let the old grey cells do their work
  let me scratch my head a bit
  i'm having a ponder
  let me chew on that a second
  let me puzzle it out
  let me get my head round it
  let me get my bearings
  let me get my ducks in a row
  let me get it straight in my head first
  i need to concentrate for a second
  i'm shutting my eyes and picturing him
  if i hum the tune the name will come
  it usually pops up if i sit quiet a moment
  i'm sounding it out to myself
  i'm counting back on my fingers
  i'm working out how to put it
  i'm trying to find the right way to ask
  my mouth hasn't caught up with my brain yet
  the speech therapist says to take my time so i am
  my tongue's in a knot one moment
  i've a stammer so let me take it at my own pace
  words take longer since the stroke please wait
  word coming
  need a minute
  need time
  moment please
  second please
  not so hasty i'm deciding
  i'm torn give me a second to choose
  i'm weighing them up
  i haven't decided yet hang on
  don't move on yet
  don't hang up
  don't switch off i'm coming
  stay on the line
  stay put
  don't you run off
  stick around i'll have it shortly
  keep the question open
  keep my place for me
  hold everything
  put it on hold a minute
  pause please
  can we take a short breather
  just wait there while i nip upstairs
  i'm popping into the kitchen for the note
  let me dig out my address book
  i'm leafing through the radio times
  i'm just finding the right page
  it's on the fridge i'll go and read it
  i jotted it on an envelope one second
  it's in my handbag hang on
  i've a cutting here somewhere
  let me get the atlas down
  i'll have a squiz at my notes
  let me have a butcher's at the label
  i'll take a quick gander at the cover
  i'm getting the magnifying glass
  these are the wrong specs hold on
  let me put the big light on so i can read it
  i'm trying to make out my own handwriting
  my granddaughter texted it to me i'm just opening it
  it'll be on the record sleeve i'll fetch it
  the credits are coming up i'll have the name in a second
  let me give himself a shout he'll know
  hang on i'll see if the missus remembers
  i'm just conferring with my sister
  margaret's gone to look so sit tight
  let me holler down to my husband
  hold on the kettle's boiling
  one second the pot's boiling over
  that's the oven timer wait there
  the postman's knocking i won't be long
  let me get rid of this caller first
  i must spend a penny wait for me
  just nipping to the loo hold on
  let me swallow this mouthful
  excuse me while i blow my nose
  wait while i clear my throat
  let me get my teeth in
  hang on while i change my hearing aid battery
  i've dropped my stick one moment
  let me dry my hands first
  my hands are full just a second
  i'm on the walker so it'll take me a minute to get there
  wait till i get settled
  let me take my tablets and i'll be with you
  i'm coming i'm coming
  almost ready
  not ready yet
  any minute now it'll click
  i'll tell you directly just let me look
  i've got the first name and the rest is on its way
  i don't remember yet but hang on
  i'm blank for the moment but stay with me
  no don't tell me i know this
  actually hold on i may have it
  i'd like another moment if that's alright
  could you spare me a few more seconds
  is it alright if i go and check
  mind if i think about it for a second
  can you hang on while i find out
  talk amongst yourselves while i look
  twiddle your thumbs a minute
  rome wasn't built in a day let me think

# Cannot remember or does not know the thing asked for, and has stopped trying.
forget: |
  i (can't|don't) remember
  i('ve forgotten| forget| forgot)
  i don't know
  (dunno|i dunno)
  (i have |i've |)no (idea|clue)
  i haven't (a clue|the foggiest|the faintest|the slightest idea)
  (no |)it's gone
  it's (clean|completely|totally) gone
  it's gone (right |)out of my head
  it's slipped my mind
  (it|the name|the word) escapes me
  (it|the name|the word) won't come
  i can't (think of|recall|place) (it|the name|the word)
  i can't remember (his|her|their|its) name
  i don't know what (he's|she's|it's) called
  i (don't know|can't remember|couldn't say) which (one|)
  i (forget|don't know|can't recall) (the|what) year
  i (forget|don't know|can't recall) (where|the place|the state|the country)
  my mind's (gone |a |)blank
  i'm drawing a blank
  (search|beats) me
  your guess is as good as mine
  (goodness|heaven|god|lord) (only |)knows
  who knows
  i couldn't (tell you|say)
  i wouldn't know
  how (should|would) i know
  don't ask me
  you've (got|stumped) me there
  i'm (stumped|at a loss)
  not (sure|certain)
  i'm really not sure (which|who|where)
  i can't for the life of me remember
  (blowed|darned|damned) if i know
  i wish i (knew|could remember)
  if i knew i'd tell you
  that's (just |)what i can't remember
  that's the (trouble|problem) i don't know
  i was hoping you'd (know|tell me)
  you tell me
  i've a memory like a sieve
  my memory's (not what it was|shot|failed me)
  i'm (hopeless|terrible|no good) with (names|dates)
  i never (knew|could remember) (it|the name)
  i used to know but not any more
  i knew it this morning and now it's lost
  it was too long ago to remember
  i've lost (it|the word|the name)
  i can't find the word
  the word isn't there
  can't get it
  can't say it no
  nothing's coming
  it's not coming (back|to me)
  no it won't come back
  it's no (good|use) i can't think
  i've tried and i can't remember
  i've racked my brains and nothing
  i don't remember me
  i no know
  i am not knowing this
  i forgot how is called
  i not remember the name
  i don't know how to say in english
  the name is not in my head
  i have no memory of it
  i have no recollection
  i'm afraid it eludes me
  i regret i can't bring it to mind
  i can't put a name to (him|her|it|the face)
  i can't put my finger on it
  i can picture (him|her) but the name's gone for good
  pass
  not a (clue|scooby|notion)
  not the faintest
  total blank
  i got nothing
  i'm blanking (on it|on the name|)
  brain fog i can't remember
  senior moment it's gone
  it's (vanished|flown|evaporated)
  i had it and (i've lost it|now it's gone)
  they didn't say (which|where|when)
  nobody told me
  i didn't catch the name when they said it
  i never wrote it down
  i can't find the bit of paper so i don't know
  my (wife|husband) would have known but i don't
  it's beyond me
  that's more than i know
  i can't help you there
  i can't answer that
  i don't have that (information|detail)
  i know nothing more than that
  that's all i can remember
  i only know the first name
  the surname's gone
  i didn't know there was more than one
  i can't tell them apart
  i'm too muddled to remember
  i'm none the wiser which
  it's a mystery to me
  can't think
  don't recall
  forgotten
  can't rightly say
  i dinnae ken
  i disremember
  not off the top of my head
  not offhand no
  i couldn't tell you to save my life
  isn't that silly i've forgotten
  how embarrassing i can't think who
  it's so frustrating i just don't know
  i ought to know but i don't
  you'd think i'd remember
  the old grey matter has let me down
  that part i don't know
  i've no way of knowing
  it's all a blur
  i can't dredge it up
  it's left me
  what it's called i really couldn't say
  i don't remember how (much|many)
  i'm clueless
  ask me something easier i don't know
  it didn't stick
  the stroke took that word i haven't got it
  no luck i can't remember
  i'm stuck i don't know it
  haven't the foggiest notion
  i haven't a baldy
  i haven't a notion so i haven't
  divil a bit of me knows
  sure how would i know that
  it's gone from me altogether
  i can't think of it at all at all
  i cannae mind
  i dinnae mind his name
  nae idea
  ah divvent knaa
  i couldn't tell thee
  buggered if i know
  stuffed if i know mate
  wouldn't have a clue
  wouldn't have the foggiest
  blessed if i can remember
  i'm jiggered if i know
  hanged if i can think of it
  dashed if i recall
  danged if i can remember
  beats the heck out of me
  beats the tar out of me
  it's got me beat
  i plumb forgot
  i clean forgot
  i don't rightly recollect
  i can't call it to mind
  i don't have the slightest
  i haven't got an earthly
  not an inkling
  not a sausage my mind's empty
  not a glimmer
  no earthly idea
  i don't know from adam what it's called
  i couldn't tell you for toffee
  couldn't tell you if you paid me
  not for a million dollars could i remember
  not if my life depended on it could i name him
  i couldn't even hazard a guess
  i'd only be guessing
  it's anybody's guess
  i wouldn't know where to begin
  there you have me
  now you're asking i've no idea
  good question i wish i could tell you
  that's the sixty four thousand dollar question and i don't know
  i'm flummoxed
  i'm baffled
  i'm foxed
  stumped
  blank
  all gone
  lost it
  name's gone
  word won't come
  no memory
  can't remember sorry
  don't know love
  couldn't say
  unsure
  i'm uncertain i'm afraid
  i honestly don't recall
  i just don't know
  i really can't think
  i've quite forgotten
  i've completely forgotten who it was
  i never can remember that
  i always forget that one
  i keep forgetting it
  i've long since forgotten
  i don't seem to remember
  i can't seem to come up with it
  i'm unable to recall
  i fear i don't know
  i must confess i've forgotten
  i have to plead ignorance
  memory fails me
  my recollection doesn't stretch that far
  alas it has deserted me
  i'm sorry to say i can't supply the name
  forgive me it's simply not there
  i'm ashamed to say i don't know
  i hate to admit it but i've forgotten
  it's lost in the mists of time
  it's gone with the wind
  it's flown the coop
  it's gone walkabout
  it's done a runner
  it's gone down the plughole
  it's gone up in smoke
  it's fallen out of my brain
  it went in one ear and out the other and i've lost it
  it slipped through the cracks
  it's been wiped from my memory
  it's buried too deep
  it's disappeared on me
  it's got away from me
  poof gone
  there it was and there it went
  the cupboard's bare upstairs
  the lights are on but nobody's home i can't think
  my head's empty
  my head's like a colander
  my brain's turned to mush
  my brain's gone on strike
  my mind's a sieve these days
  i've a head full of cotton wool and no name in it
  i've the memory of a goldfish
  i'd forget my head if it wasn't screwed on
  i'm coming up empty
  i've come up dry
  i've hit a brick wall with the name
  i've got a mental block about it
  i've had a brain fart it's gone
  nothing springs to mind
  nothing comes to mind at all
  there's a hole where the name should be
  there's just a gap there
  the harder i try the less i remember
  no amount of thinking will bring it back
  i've been through the whole alphabet and got nowhere
  i've been trying all morning and it won't come
  i lay awake over it and still don't know
  i thought i had it but i haven't
  i thought it would come but no
  more time won't help i don't know it
  you could wait all day and i'd not remember
  it'll come to me at three in the morning but i haven't got it now
  if i could remember i wouldn't be asking
  that's why i'm asking you i don't know
  i told you i can't remember
  how many times i don't know
  it's no use asking me
  you're asking the wrong person i've no idea
  how am i supposed to remember that
  you can't expect me to know that at my age
  oh blast i've forgotten it
  drat it's slipped away
  oh for crying out loud why can't i remember
  it's maddening not being able to think of it
  what a nuisance i've lost the name
  silly old me i've forgotten
  old age has taken that one
  that's what being ninety does it's gone
  these tablets make me forget and i have
  since my operation i can't hold on to names
  names don't stay with me
  i never had a head for dates
  geography was never my strong point so i don't know where
  i'm good with faces but the name's lost
  i know the face but not the name
  i could sing you the song but not tell you the title
  i can see the place but i couldn't name it
  i knew it as well as my own name once
  sixty years ago i could have told you
  it's donkey's years since i knew that
  we did it at school but it's long gone
  too much water under the bridge to remember
  i'm hazy on that
  that bit's too fuzzy to say
  the details have faded
  the year's a blank
  which state i couldn't tell you
  what his last name was i've no idea
  as to where i haven't a clue
  i don't know one from the other
  i've no idea which of them it'd be
  it could be either i really don't know
  they all run together in my mind
  i get them muddled so i can't say
  i was never told
  i never did find out
  i never learnt his name
  i don't believe i ever knew
  it didn't say in the article
  i wasn't paying attention when they named her so i don't know
  i only saw the end of the programme so i never got the name
  i threw the paper out and now i don't know
  i looked and i can't find it anywhere
  i asked my wife and she doesn't know either
  neither of us can remember
  everyone who'd know has passed on
  i should have made a note of it
  i can't give you a name
  i've nothing else to go on
  that's as much as i know
  i can't be any more specific
  i've told you all i can recall
  your question's beyond my memory
  i know what i mean but the word's lost
  would that i knew
  lord love you i don't know
  it's a name i've mislaid for good
  i've wrung my brain dry and i don't know
  i'm in the dark as to which
  that's clean out of my ken
  no recollection whatsoever
  haven't a monkey's what it's called

# Gives up the request, changes their mind, or tells the assistant to stop.
cancel: |
  never mind
  forget (it|that|about it|the whole thing)
  forget i (asked|said anything|spoke)
  cancel (that|it|the question|)
  stop (it|that|now|)
  stop (talking|speaking|reading|going on)
  (it |)doesn't matter (now|any more|)
  it's not important
  (don't|no need to) bother
  don't (worry|trouble yourself) about it
  leave it (be|there|for now|)
  let's (leave|drop|skip) it
  drop (it|the subject)
  skip (it|that)
  (scrap|scratch|scrub|strike) that
  i've changed my mind
  on second (thought|thoughts) (don't|no need|leave it)
  i don't (want|need) to know (any more|now|after all)
  i give up
  i can't be (bothered|doing with this)
  (that's|that is) enough
  enough (already|now|of that)
  be quiet
  (shut up|shush|hush|quiet)
  put a sock in it
  give it a rest
  pipe down
  (zip|button|can) it
  knock it off
  cut it out
  pack it in
  go away
  leave me (alone|be|in peace)
  (abort|quit|exit|halt)
  that'll do (no more|you can stop)
  i've heard enough
  no more (questions|thank you|of this)
  you can stop (now|there|looking)
  don't look it up
  call it off
  let's call it (a day|quits)
  let it (go|lie|rest)
  no matter
  it's not worth (it|the trouble|the fuss)
  this is (too much trouble|taking too long) forget it
  we're getting nowhere let's stop
  i'm (fed up|sick|tired) (of|with) this
  i've had (enough|it)
  i've lost interest
  i'm not interested any more
  i'm past caring
  i'm (done|finished|through) with (this|that|it)
  i'm over it
  (maybe |)(another|some other) time
  i'll ask (later|tomorrow|another day)
  i'll ask my (daughter|son|neighbour) instead
  i'll look it up myself
  i've (found|remembered) the answer myself so no need
  my (wife|husband) just told me so you needn't
  it can wait till another day
  save it for tomorrow
  not (now|today) (thank you|after all|)
  ignore (that|me|what i said)
  disregard (that|my question)
  i take (it|that) back
  i withdraw the question
  pretend i never asked
  (delete|erase|clear|wipe) that
  start (over|afresh|from scratch)
  let's (move on|change the subject)
  i didn't mean to ask (anything|that)
  i wasn't talking to you
  i was only thinking aloud ignore it
  it was a silly question anyway
  it was only idle curiosity don't bother
  no need (any more|now)
  i no want any more
  is not necessary now
  stop to speak
  finish no more
  no important leave
  i don't need it this question
  close this
  kindly (desist|stop)
  that will be all
  we'll say no more about it
  think no more of it
  i shan't pursue it
  let's not (bother|go on with it)
  i'd rather not (go on|continue|do this)
  to (hell|heck|blazes) with it
  (blow|sod|stuff|screw) it
  nah forget it
  whatever just drop it
  nix that
  belay that
  knock it on the head
  i'm throwing in the towel
  it's a lost cause leave it
  you're no help forget it
  you're giving me a headache stop
  will you (ever |)stop
  do stop (wittering|prattling|rabbiting on)
  you talk too much
  stop asking me (things|questions)
  i don't want to hear (it|any more|the rest)
  spare me the rest
  save your breath
  (okay okay|alright alright) that's plenty
  say no more
  silence
  (switch|turn) (it|yourself) off
  end (it there|of conversation)
  i'm too tired for this now
  my programme's starting so leave it
  (dinner's|tea's) ready let's stop
  i've got to go so never mind
  i can't remember so (forget it|let's leave it)
  it's gone never mind
  i'll (manage|do|live) without
  it's of no consequence
  no biggie skip it
  actually don't
  wait no cancel that
  hang on no don't bother
  i've thought better of it
  i've gone off the idea
  (shelve|bin|ditch) (it|that one)
  put that one to bed
  let's abandon that
  don't answer that
  you needn't (go on|finish)
  get me out of this
  i want to stop
  can we (just |)stop
  nothing it's nothing
  false alarm
  who cares anyway
  life's too short leave it
  give over
  oh don't bother then
  never you mind
  nevermind then
  no never mind it now
  ach never heed
  dinnae bother
  dinnae fash yersel leave it
  ah sure leave it so
  ah sure it's no matter
  don't be bothering your head with it
  leave it off altogether
  whisht
  haud yer wheesht
  would you ever give it a rest
  ah feck it forget it
  ah here leave it out
  don't worry about it mate
  she'll be right don't bother looking
  give it a miss
  let's give it away i've had a gutful
  i can't be stuffed any more
  can't be fagged with it now
  i can't be arsed
  bugger it leave it
  stuff this for a lark
  blow this for a game of soldiers
  oh bother the whole thing
  oh hang it all let's stop
  to the devil with it
  the heck with the whole business
  aw shucks just skip it
  fuggedaboutit
  pay it no mind
  don't pay me no never mind
  let's just can the whole idea
  eighty six that
  kill that request
  pull the plug on it
  axe that
  junk it
  chuck it
  scrap the whole lot
  throw that question out
  put it in the bin
  strike it from the record
  cancel cancel
  cancel please
  cancel my request
  cancel everything
  please stop
  stop stop stop
  stop right there that's all i need
  stop the search
  stop searching
  quit looking
  quit it
  quit your yapping
  quit jabbering
  cease
  cease and desist
  call off the dogs
  call off the hunt
  stand down
  abandon ship
  abort mission
  as you were forget i asked
  over and out
  belt up
  shut it
  shut your trap
  shut your cakehole
  hold your tongue
  hush your mouth
  hush up now
  put a lid on it
  put a cork in it
  that's enough out of you
  not another word
  less of your chatter
  no more talking
  quiet please
  do be quiet dear
  oh do dry up
  lay off
  buzz off
  clear off
  rack off
  get lost
  on your bike
  be off with you
  away with you i'm finished
  enough's enough
  that's quite enough thank you
  that's more than enough
  i've had my fill
  i've had it up to here with this
  i've had a bellyful of this
  i'm sick to the back teeth of it stop
  i'm at the end of my tether just stop
  you're doing my head in pack it up
  you're getting on my wick be quiet
  you're driving me up the wall quit
  you're wasting my time forget it
  i didn't ask for a lecture stop
  i don't need chapter and verse you can stop
  you can spare me the details
  cut it short there
  wrap it up
  let's wind it up
  we'll stop there
  we'll leave it at that
  let's draw a line under it
  let's pack up
  let's jack it in
  let's call the whole thing off
  let's cut our losses
  let's not and say we did
  let's forget i brought it up
  shall we just drop it
  may we leave it there please
  i'd prefer to stop now
  i'd sooner not carry on
  i'd be obliged if you'd stop
  please don't put yourself out i no longer need it
  please don't go to any more trouble
  thanks for trying but leave it
  thanks anyway i'll let it go
  you did your best let's drop it
  you needn't bother after all
  you may disregard the enquiry
  consider the matter closed
  consider it dropped
  i retract that
  i wish to cancel
  the subject is closed
  case closed move on
  that won't be necessary any longer
  no longer needed
  don't need it now
  not needed after all
  changed my mind
  i've had a change of heart don't look
  come to think of it i don't need that
  actually i'd rather not know
  i don't care any more
  i couldn't care less now
  the moment's passed
  the urge to know has worn off
  i'm bored of this now
  i'm not in the mood any more
  i've run out of patience with this
  i haven't the energy to go on with it
  i'm worn out let's quit
  i surrender let's stop
  i admit defeat drop it
  i quit
  i'm giving it up as a bad job
  i wash my hands of it
  we're flogging a dead horse
  it's a wild goose chase call it off
  we're going round in circles so stop
  this is pointless
  there's no point carrying on
  it's more bother than it's worth
  the game's not worth the candle
  what a palaver i wish i'd never asked
  sorry i asked
  it's neither here nor there leave it
  it's nothing that matters
  it's no great loss let it drop
  i shan't lose sleep over it leave it
  i can get along without knowing
  it can stay a mystery
  let sleeping dogs lie
  let it slide
  let it drop
  just let it alone
  we'll do it another day
  leave it till next week
  i'll take a rain check
  put it on the back burner
  park that for today
  i'll get it from the library instead
  i'll just google it
  i'll ring my brother instead so don't bother
  the grandson's found it on his phone so you can stop
  they've just said it on the radio so never mind
  i've finished the crossword without it
  we've settled the argument so no need
  it's here in my book so you're off the hook
  my taxi's here forget it
  the nurse has come so we'll have to drop it
  company's arrived so leave it
  i'm off to bed forget the question
  the cricket's back on so hush
  i've better things to do drop it
  i pressed the button by mistake
  i woke you by accident ignore me
  that was meant for the dog not you
  i was on the phone to someone else take no notice
  take no notice of that question
  go back to sleep
  oops no scrap that
  hold on forget the whole question
  don't wait for me i'm dropping it
  don't try again just leave it
  no more guesses i'm done
  clean slate please
  oh let's not
  right that's it i'm stopping
  no sense fooling with it any longer
  just hush and forget the question
  we can dispense with that now
  i've no further use for the answer
  cross that question off
  don't waste any more time on it
  put a stop to it
  i'll stay ignorant thanks leave it
  time to knock off forget that one
  no call to look it up now

# Asks the assistant to speak more slowly.
slower: |
  (a bit |a little |)slower
  slow (down|it down|up)
  (speak|talk|go) (more slowly|slower)
  (you're|that's|that was) (much |far |)too (fast|quick)
  not so (fast|quickly)
  you (talk|speak) too (fast|quickly)
  i can't keep up (with you|)
  take (it slowly|your time when you speak)
  slowly
  nice and (slow|slowly)
  (say it|say that) (again |)(slowly|slower)
  one word at a time
  don't (gabble|rush your words|race)
  you're (gabbling|rattling on so|going like the clappers)
  you're going (a mile a minute|nineteen to the dozen|a hundred miles an hour)
  whoa ease up on the speed
  (lower|reduce|turn down) (the|your) speed
  (could|would) you slow your (voice|speech) (down|)
  my ears (can't go|don't work) that fast
  i need you to talk slow
  your words (all |)run together at that speed
  leave (gaps|more space) between the words
  more slow
  speak slow my english is not good
  is very fast for me
  less (fast|quickly)
  a gentler pace (would help|)
  would you mind not speaking so rapidly
  what's the (hurry|rush) talk slower
  where's the fire slow down
  you sound like an auctioneer
  half (that|the) speed
  slower still
  even slower than that
  (it's |)still too (fast|quick)
  i can't write that fast
  i can't (follow|take it in) at that pace
  put the brakes on a bit
  take it down a (gear|notch) you're too quick
  steady on you're racing
  go at my pace i'm slow
  from now on speak slowly
  i understand better when you go slowly
  draw it out a bit
  why do you talk so fast
  you needn't hurry your speech
  dictation speed
  you've sped up too much
  kindly moderate your pace
  easy does it not so quick
  slower please
  slow please
  go slow
  real slow now
  slowly does it
  slowly slowly
  too quick
  way too fast
  bit fast
  too rapid
  less speed
  ease off the pace
  throttle back
  slacken the pace
  slow right down
  a tad slower
  a shade slower
  a wee bit slower
  a touch more slowly dear
  a mite slower if you would
  a good deal slower than that
  slower again
  take it slower
  try it slower
  read it slowly
  good and slow this time
  slow and steady please
  slow and clear if you don't mind
  dead slow please
  as slow as you can
  word by word please
  one syllable at a time
  give me the digits slowly
  space your words out
  pause between the words
  leave a breath between sentences
  stretch the words out more
  talk at a walking pace
  a more leisurely delivery please
  could we take it at a more sedate pace
  might i ask you to speak less hurriedly
  i'd be grateful if you'd slow down a little
  do try to speak more deliberately
  would it be a bother to go slower
  is there any way you can talk slower
  have you got a slower setting
  put your voice on slow
  set the talking speed lower
  decrease the speech rate
  knock the speed back a bit
  dial the speed down
  drop down a gear
  take your foot off the gas
  ease up on the accelerator
  rein it in you're galloping
  hold your horses you're talking too fast
  whoa nelly not so fast
  whoa there speedy
  easy tiger slow it a bit
  steady the buffs that's too quick
  cool your jets and talk slow
  simmer down and say it slowly
  go easy on the speed there
  ca canny you're ower fast
  dinnae talk so fast
  ah would you slow down a small bit
  you're fierce fast altogether
  you're flying through it
  sure nobody could keep up with that
  you're an awful fast talker
  strewth you talk quick
  slow down a tick mate
  you're going flat out i can't follow
  you're going like a bat out of hell
  you're talking lickety split
  you're talking a blue streak and i can't keep up
  y'all talk too fast for me
  we talk slower down here honey
  you go at a fair old lick don't you
  you're going at a rate of knots
  you're off like a greyhound
  you rattle it out like a machine gun
  you sound like a racing commentator
  you sound like a chipmunk at that speed
  it's like a record on the wrong speed far too quick
  it's like you're on fast forward
  have you got a train to catch
  it's not a race you know
  there's no prize for finishing first
  what's your rush
  why the mad dash through it
  do you ever stop for breath
  come up for air now and then
  must you talk at such a speed
  stop gabbling
  quit rushing
  stop jabbering so fast
  don't babble take it steady
  will you for goodness sake slow down
  how many times must i ask you to go slower
  i told you not to talk so quickly
  slow down damn it
  nobody can listen that fast
  you young things all talk so quickly
  you're tripping over your own words
  it all comes out in such a rush
  it's one long blur at that pace
  you've finished before i've started listening
  i'm still on the first word when you get to the end
  you're leaving me behind
  i'm struggling to keep pace with you
  give my ears a chance to catch up
  give me time to take each word in
  you're too speedy for an old woman
  have pity on an old man and go slowly
  i'm ninety one you'll need to go slower
  my brain doesn't run at that speed
  my hearing aid can't cope with fast talk
  since my stroke i need people to speak slowly
  i'm a bit deaf so take it slow
  i'm writing this down so go slowly
  my pencil can't keep up
  i don't do shorthand you know
  go slow enough for me to jot it down
  my hand's arthritic so read it out slowly
  my wife can't follow when you talk that quick
  with your accent i need it slower
  quick speech muddles me
  it makes me dizzy when you go so fast
  i'd manage if you weren't so quick
  i'd catch more if you didn't hurry so
  it would help no end if you slowed up
  i prefer it slower
  i liked it better when you spoke slower
  that's a bit brisk for me
  that pace is beyond me
  that was over in a flash go slower
  better but slow it some more
  that's still a bit on the quick side
  you're speeding up again
  now you've overdone it that's too fast
  i didn't want it that fast
  no not faster slower
  keep it slow in future
  always talk slowly to me
  take your time over it dear
  we've got all day so don't rush it
  pace yourself a bit
  less haste please
  tell it to me slow like

# Asks the assistant to speak faster.
faster: |
  (a bit |a little |)(faster|quicker)
  speed (up|it up)
  (speak|talk|go) (faster|more quickly|quicker)
  (you're|that's) (much |far |)too slow
  not so (slow|slowly)
  you (talk|speak) (too|so|awfully) slowly
  pick up the pace
  hurry (your words|it) (up|along)
  (increase|turn up|raise) (the|your) speed
  you (can|could) go (a bit |)faster than that
  i can keep up you needn't go so slowly
  don't (drawl|dawdle|drag it out)
  you're dragging your words
  you speak at a snail's pace
  it's like (treacle|molasses) listening to you
  i'm falling asleep between your words
  get a move on with your talking
  step (on it|it up a gear)
  more fast
  speak more quick i understand
  is very slow your voice
  less (slow|slowly)
  a brisker pace (would suit me|)
  make it snappier
  (faster|quicker) still
  (it's |)still too slow
  you've slowed down too much
  back up to normal speed this is too slow
  no need to leave such long gaps
  i'm not a child you can talk quicker
  why do you talk so slow
  double speed
  from now on read it faster
  would you mind speaking more briskly
  chop chop talk faster
  faster please
  quicker please
  more speed
  bit slow
  way too slow
  talk fast
  speak quickly
  a tad quicker
  a wee bit faster
  a good bit quicker than that
  up the tempo
  quicken your speech
  crank the speed up
  bump the pace up a notch
  put your voice on a faster setting
  can your talking be speeded up
  move up a gear
  put your foot down a bit
  give it some gas you talk so slow
  get your skates on and talk quicker
  shake a leg with the talking
  rattle your dags you're a slow talker
  look lively and read it quicker
  pick it up slowpoke
  come on slowcoach talk a bit faster
  you're fierce slow at the talking
  would you ever speed up a bit
  you talk like a wet week
  you're slower than a month of sundays
  it's like watching paint dry the way you talk
  you sound like a gramophone running down
  you sound half asleep liven up the pace
  it's not a funeral speed up
  i could knit a jumper between your words
  i'll be in my grave before you finish a sentence
  we'll be here till christmas at this speed
  i've forgotten the start by the time you reach the end
  i haven't got all day speak faster
  my programme's on in a minute so read it quickly
  i may be old but i can listen faster than that
  i'm not simple you needn't speak so slowly
  there's no call to go slow on my account
  i'm used to talking books at high speed so go quicker
  i'm from new york we talk faster than that
  stop plodding
  quit drawling
  don't string every word out so
  cut out the long pauses
  must you speak so ponderously
  that slow voice is driving me potty
  your delivery is rather sluggish
  that's painfully slow
  you're crawling along
  a little more briskly if you please
  might you speak a shade more rapidly
  i'd prefer a livelier pace
  i wouldn't mind it a bit quicker
  feel free to speed up
  you can rattle along i'll follow
  whizz through it faster
  as fast as you like
  i said slower but not that slow
  now you've gone too slow
  no not slower faster
  better but quicker yet
  that's still on the slow side
  i liked it better when you talked faster
  you can stop going slowly now
  go back to the quicker speed
  keep it brisk in future

# After "I couldn't look that up", asks to try again.
retry: |
  try (it |that |)again
  retry
  have another (go|try|look|bash|crack at it)
  give it another (go|shot|try|whirl)
  try (once more|one more time)
  (can|could|would) you (look|check|search) again
  see if it works now
  try now
  keep trying
  don't give up (so easily|yet)
  one more (go|attempt|try)
  (do|run) (it|the search) (again|over)
  ask (them|it) again
  maybe it'll work this time
  the internet('s| is) back (on |)(now|try it)
  i've (reset|plugged in) the (router|box) so go again
  it should be (working|connected) now
  second time lucky
  third time('s the charm| lucky)
  if at first you don't succeed
  try harder
  look it up again
  make (another|a second) attempt
  take another (stab|run|swing) at it
  go again
  try other time
  again search
  you can to try one more
  (refresh|reload) it
  (reconnect|get back online) and look
  any luck now
  is it working yet
  how about now
  i still want to know so try again
  same question have another go
  let's (try|give) that (a second time|once more)
  it's worth another try
  would you be good enough to try afresh
  persevere
  go back and (look|check)
  come on you can find it
  see if you can get through this time
  it was probably a blip try again
  i don't mind waiting while you try again
  why not have one more look
  try again please
  please retry
  another go
  another try please
  one more shot
  check again
  look again
  search again
  recheck
  redo the search
  rerun it
  have a second look
  have one more stab
  have another shot at it
  have another squiz
  have another gander
  take another peek
  give it another burl
  give it another lash
  give it one more bash
  give her another whirl
  give it another whack
  go on have another try sure
  ah go on try it the once more
  try it over
  try it a second time
  try looking once more
  shall we try that again
  let's have another crack
  let's see if it goes through now
  could you make one further attempt
  might i trouble you to search once more
  would you mind having another look
  be a love and try again
  humour me and check once more
  i'd be grateful if you tried again
  do have another attempt
  well try again then
  don't just sit there try again
  that's not good enough look again
  you barely tried have another go
  i won't take no for an answer search again
  you're not getting off that lightly go and look
  put your back into it and try again
  pull your socks up and have another go
  don't quit on me now
  keep at it
  stick at it
  keep plugging away
  keep looking
  back you go and find it
  get back on the horse
  once more unto the breach
  try try again
  better luck this time off you go
  fingers crossed this time
  see if you have more joy now
  perhaps it's cleared up by now
  the wifi's come back so have a go
  the lights on the modem are green again try it
  my son's fixed the connection so look now
  i've moved you nearer the router see if that helps
  i've turned it off and on again so try
  the signal's better now go for it
  the power's back give it a go
  it was only a hiccup go again
  the line may have been busy try them again
  ring them up again
  knock again somebody might answer
  it worked this morning so have another try
  are you back online yet
  can you reach it now
  has the connection come back
  send it through again
  put my question through once more
  resubmit it
  it can't hurt to try again
  i really need that answer so please look once more
  one last try
  give the search a second chance

# Picks the first option.
first: |
  the first (one|)
  first (one|)
  number one
  (option|choice) (one|a)
  the former
  the one you (said|mentioned|named) first
  the first you (said|mentioned)
  what you said (first|to begin with)
  the top one
  top of the list
  the one at the (start|beginning)
  the one you (started|began|opened) with
  i'll (take|have|go with) the first
  i (think|reckon|believe) it's the first
  (probably|definitely) the first one
  you had it (right |)the first time
  your first (guess|suggestion) (was right|)
  the very first
  first of (the two|those|the three)
  not the second the first
  the one before the second
  let's try number one
  (it's|it was|must be) the first
  the first (chap|lady|fellow|guy|place|name)
  the first sounds (right|familiar)
  i want first
  is the number one
  the first mentioned
  the initial one
  go back to the first
  give me the first not the last
  that first one rings a bell
  one the first
  start with the first
  door number one
  first please
  the first'll do
  first off the list
  the first thing you said
  the first one dear
  that'd be the first
  aye the first
  the first one so
  the first fella
  your man you named first
  the first bloke
  first cab off the rank
  numero uno
  number one please
  i'll have number one thanks
  put me down for the first
  i'd plump for the first
  i fancy it's the former
  the former if you'd be so kind
  the former not the latter
  the first named
  the opening one
  your opening suggestion
  the one you led with
  the one you kicked off with
  the one heading the list
  the topmost
  the one up top
  the one at the front
  right at the beginning that one
  the one before all the others
  the earlier of the two you mentioned
  what you said before the or
  whichever you said first
  whoever it was you began with
  you could have stopped after the first
  you needn't go on it's the first
  never mind the rest i want the first
  stick with the first
  the first obviously
  i told you the first one
  the first i've never heard of the others
  it's the first that's where my aunt lived
  not the last one the one you started on
  the second no i tell a lie the first

# Picks the second option.
second: |
  the second (one|)
  second (one|)
  number two
  (option|choice) (two|b)
  the one you (said|mentioned|named) second
  the second you (said|mentioned)
  the one after the first
  the next one after the first
  second (on|in) the list
  second from the top
  the second one down
  i'll (take|have|go with) the second
  i (think|reckon|believe) it's the second
  (probably|definitely) the second one
  your second (guess|suggestion) (was right|)
  second of (the two|those|the three)
  not the first the second
  the first no sorry the second
  let's try number two
  (it's|it was|must be) the second
  the second (chap|lady|fellow|guy|place|name)
  the second sounds (right|familiar)
  i want second
  is the number two
  the second mentioned
  that second one rings a bell
  two the second
  door number two
  what you said secondly
  give me the second not the third
  the one before the third
  make it number two
  i'd plump for the second
  skip the first it's the one after
  the second is who i meant
  second please
  the second'll do
  the second thing you said
  the second one love
  that'd be the second
  aye the second
  the second one so
  the second fella
  the second bloke you mentioned
  number two please
  number two's the one
  i'll have number two thanks
  put me down for the second
  i fancy it's the second
  the second if you'd be so good
  the second named
  the one that came second
  the one in second place
  whoever you named second
  your second offering
  the one following the first
  one down from the top
  just after the first one
  not the first but the one straight after
  the second obviously
  i told you the second one
  go for the second i think
  the second that's the one i saw at the pictures
  it's the second because my brother was stationed there
  the third no i tell a lie the second
  middle
  the middle please
  the one in the middle
  middle of the three
  the middle option
  the middle name of those three
  the middle chap
  that middle one sounds right
  i'll take the middle one
  i reckon it's the one in the middle
  the one you said in the middle
  the one in between
  the in between one
  the one between the other two
  between the first and the third
  the centre one
  the one in the center
  smack in the middle
  slap bang in the middle that one
  piggy in the middle
  the meat in the sandwich
  not the first or the last the middle
  the one halfway down
  it was the middle one that rang a bell

# Picks the third option.
third: |
  the third (one|)
  third (one|)
  number three
  (option|choice) (three|c)
  the one you (said|mentioned|named) third
  the one after the second
  third (on|in) the list
  the third one down
  i'll (take|have|go with) the third
  i (think|reckon|believe) it's the third
  your third (guess|suggestion)
  not the second the third
  the first no sorry the third
  let's try number three
  (it's|it was|must be) the third
  the third (chap|lady|guy|place|name)
  the third sounds (right|familiar)
  i want third
  is the number three
  that third one rings a bell
  three the third
  door number three
  make it number three
  i'd plump for the third
  the third is who i meant
  third please
  the third'll do
  the third thing you said
  that'd be the third
  aye the third
  the third fella
  the third one dear
  number three please
  number three's the one
  i'll have number three thanks
  put me down for the third
  i fancy it's the third
  the third if you'd be so good
  the third named
  the one that came third
  the one in third place
  whoever you named third
  third from the top
  the one following number two
  skip the first two it's the next
  not one or two but three
  the third obviously
  i told you the third one
  the third that's where we had our honeymoon
  the second no i tell a lie the third

# Picks the last option.
last: |
  the last (one|)
  last (one|)
  the latter
  the final (one|option|choice)
  the one you (said|mentioned|named) last
  the last you (said|mentioned)
  the one at the (end|bottom)
  the (end|bottom) one
  bottom of the list
  the one you (finished|ended) (with|on)
  what you said (last|at the end)
  i'll (take|have|go with) the last
  i (think|reckon|believe) it's the last
  (probably|definitely) the latter
  your last (guess|suggestion)
  the very last
  last of (the two|those|the three)
  not the first the last
  (it's|it was|must be) the last
  the last (chap|lady|guy|place|name)
  the last sounds (right|familiar)
  i want last
  is the ultimate one
  the last (mentioned|named)
  that last one rings a bell
  the one right at the tail end
  the one that came after all the rest
  i'd plump for the final one
  last but not least that one
  the last is who i meant
  last please
  the last'll do
  the last thing you said
  the last one love
  that'd be the last
  aye the last one
  the last fella you named
  the last bloke
  lucky last
  tail end charlie
  the one bringing up the rear
  the closing one
  the concluding one
  your final suggestion
  the final name you gave
  final one please
  the latter please
  the latter not the former
  i rather think the latter
  the latter if you'd be so kind
  the one on the end
  that end one
  the one at the very bottom
  the one at the foot of the list
  the one you wound up with
  the one you stopped on
  the one you left till last
  the one you got to in the end
  whichever you said last
  whoever came last on your list
  put me down for the last
  i'll go for the one at the back
  you saved the right one for last
  skip to the last one
  never mind the others it's the last
  the last one obviously
  i told you the last one
  the last that's the only one i've heard of
  the first no i tell a lie the last

# Wants the other one, or a different bearer of the name.
other: |
  (no |)the other (one|)
  (a|some) different one
  another one (of that name|with that name|)
  i (meant|mean|wanted) the other (one|)
  not that one the other
  the other (chap|fellow|lady|guy|woman|place|town)
  (is|isn't) there another (one|by that name)
  there's (another|a second one) (isn't there|called that)
  someone else (with|of|by) (that|the same) name
  somewhere else called that
  same name different (person|place|man|woman)
  (his|her|its) namesake
  try the other (one|)
  (what|how) about the other one
  (switch|swap|change) to the other
  it must be the other one then
  wrong one i want the other
  the one you didn't (pick|choose|tell me about)
  the alternative
  who else is called that
  do you have a different one by that name
  i was thinking of (another|a different) one
  no is other one
  i want the another
  not this the other person with same name
  there are two and i mean the other
  you've told me about the wrong one try another
  the other of the (two|pair)
  t'other one
  give me the next one with that name
  look for another called the same
  now do the other one
  i should have picked the other
  other
  different one
  a different (person|place) altogether but the same name
  not (him|her) the other one
  there's more than one try a different one
  let's hear about the other instead
  the one that's left
  other one please
  the other fella
  the other bloke
  the other gal
  your other man
  the other yin
  t'other
  no no t'other chap
  the other one dear
  the other one you daft thing
  it's the other i'm after
  it was the other one i had in mind
  i'd like the other if you don't mind
  might we have the other one
  let's have the other then
  give us the other one mate
  flip to the other
  go with the other instead
  and the other one
  so it'll be the other
  that leaves the other one
  the remaining one
  the one you passed over
  the one we haven't had
  the one i didn't choose
  i picked wrong give me the other
  you had two and you took the wrong one
  right name but i want a different one
  a different chap of the same name
  there's a second fellow goes by that name
  there's another town called that try it
  he's not the only one with that name find another
  there must be two of them try the other
  i'm sure there was another lady called that
  anybody else by that name
  any other places with that name
  have you another of that ilk with the same name
  haven't you got a different one called that
  i want the one who shares his name
  mine's the other one

# Does not mind which option.
any: |
  (either|either one|either of them)
  any (one|of them|of those|)
  (any|either) will do
  whichever (you like|one|)
  i don't (mind|care) which
  it doesn't matter which (one|)
  you (choose|pick|decide)
  (just |)pick one
  take your pick
  (it's |)up to you
  i'm not (fussy|fussed|bothered|picky) which
  i'm easy
  it's all (the same|one) to me
  makes no (difference|odds) (to me|which)
  surprise me
  whatever (you think|one you think) (best|)
  i'll leave (it|the choice) to you
  your (call|choice)
  dealer's choice
  (toss|flip) a coin
  six of one half a dozen of the other
  one's as good as (another|the other)
  no preference
  any old one
  whichever comes (first|to hand|up)
  go with your best guess
  use your judgement
  choose for me
  anyone is (ok|good) for me
  is same for me
  no matter which
  as you (like|wish|prefer)
  one at random
  i'm happy with (either|any)
  (either way|both) (is|are) fine
  it's immaterial which
  whoever
  just tell me about one of them
  eeny meeny any of them
  whichever is easiest
  whichever you please
  either's fine
  either or
  any'll do
  any at all
  any one you fancy
  don't mind
  not fussed
  no odds
  you say
  your pick
  your shout which one
  lucky dip
  pot luck
  i'll take pot luck
  pick one out of a hat
  stick a pin in the list
  shut your eyes and pick
  heads or tails you call it
  roll the dice
  suit yourself which
  please yourself
  have whichever you want
  whatever one suits you
  whichever takes your fancy
  whichever floats your boat
  whichever you think most likely
  whichever you know most about
  one or the other i don't care
  one or t'other
  first or second it's all the same
  they'll all do
  any of the three is grand
  either one's grand sure
  ah sure whichever
  i'm no fussed which
  either's good mate
  she'll be right pick any
  makes no never mind to me
  it don't matter none which
  i couldn't care less which
  i don't give two hoots which one
  who cares just choose one
  oh for heaven's sake any of them
  stop asking and pick one
  i'm not particular
  i've no strong feelings either way
  i have no favourite
  it's much of a muchness
  it's as broad as it's long
  there's nothing to choose between them
  it's of no consequence which
  i'm in your hands
  i leave it to your discretion
  you be the judge
  you know best you choose
  i'll go along with what you pick
  i'd be content with whichever you suggest
  i don't know one from the other so you decide
  it's only for a bit of fun so any will do

# Gives the missing name or value after a prompt for it.
fill: |
  [NEW]
  (it's|it is|it was) [NEW]
  it was [NEW] wasn't it
  that (would|will) be [NEW]
  i (mean|meant) [NEW]
  i'm (asking|talking|thinking) about [NEW]
  the name('s| is| was) [NEW]
  (he's|she's|it's|they're) called [NEW]
  (his|her) name (is|was) [NEW]
  [NEW] is the name
  [NEW] is (who|what) i (mean|want)
  [NEW] that's (it|the one|him|her)
  that's it [NEW]
  (i've |)got it [NEW]
  (now |)i remember (now |)[NEW]
  it's (just |)come (back |)to me [NEW]
  [NEW] it's just come back
  [NEW] i knew i'd get there
  i knew it would come [NEW]
  the penny's dropped [NEW]
  (of course|at last|finally) [NEW]
  [NEW] of course
  [NEW] how could i forget
  eureka [NEW]
  here (it is|we are) [NEW]
  there it is [NEW]
  [NEW] there i said it
  [NEW] phew
  [NEW] got there in the end
  [NEW] that took some doing
  it just popped into my head [NEW]
  wait (i know|i have it) [NEW]
  hang on it's [NEW]
  let me think (yes |)[NEW]
  i'd forgotten but it's [NEW]
  i thought i'd lost it but [NEW]
  i (think|believe|reckon|guess) (it's |it was |)[NEW]
  [NEW] i (think|believe|suppose|fancy)
  (maybe|perhaps|possibly|probably) [NEW]
  [NEW] (maybe|perhaps|probably)
  (could|might) (it |)be [NEW]
  (is|was) it [NEW]
  something like [NEW]
  [NEW] or something (like that|of the sort|)
  [NEW] or thereabouts
  i want to say [NEW]
  [NEW] if i'm not mistaken
  if (memory serves|i remember rightly) [NEW]
  [NEW] as far as i (know|recall)
  i'm (fairly|pretty|almost) (sure|certain) it's [NEW]
  i'm not sure but (try |)[NEW]
  i don't know maybe [NEW]
  i've a feeling it's [NEW]
  at a guess [NEW]
  [NEW] but don't quote me
  [NEW] though i could be wrong
  [NEW] if that's how you say it
  i may be saying it wrong [NEW]
  it sounded like [NEW]
  [NEW] rings a bell
  (let's|shall we) say [NEW]
  (try|put|use) [NEW]
  (go with|make it) [NEW]
  [NEW] will do
  [NEW] for (instance|example)
  it (must|has to|has got to) be [NEW]
  you know [NEW]
  [NEW] you know the one
  [NEW] you must have heard of (him|her|it)
  [NEW] do you know (him|her|it)
  [NEW] (obviously|naturally)
  [NEW] who else
  i (said|told you|already said) [NEW]
  [NEW] like i said
  for the (second|last) time [NEW]
  [NEW] weren't you listening
  didn't i say [NEW]
  sorry i should have said [NEW]
  i left that bit out [NEW]
  i was (trying|about|going) to say [NEW]
  the one i'm after is [NEW]
  i had [NEW] in mind
  i('m| was) referring to [NEW]
  (silly|stupid) me [NEW]
  [NEW] silly old (me|fool|thing)
  [NEW] my memory's (dreadful|going|terrible)
  i'd forget my own head it's [NEW]
  [NEW] i'm getting old
  [NEW] sorry i'm slow today
  sorry to keep you [NEW]
  thanks for waiting it's [NEW]
  [NEW] i always (trip over|struggle with) that one
  what a dunce i am [NEW]
  [NEW] why couldn't i think of that
  excuse my stammer [NEW]
  [NEW] what a mouthful
  it says here [NEW]
  i've (found|written) it (here |)[NEW]
  [NEW] according to my note
  my (wife|husband|daughter|grandson) says (it's |)[NEW]
  [NEW] so my (son|carer) tells me
  i've checked and it's [NEW]
  the (paper|crossword|letter) has [NEW]
  [NEW] my (mother|father|wife) (loved|adored) (him|her|it)
  [NEW] we went there on our honeymoon
  [NEW] where my sister lives
  [NEW] (lovely|beautiful|dreadful) (place|man|woman|voice)
  [NEW] (he|she) was on the (telly|radio|news) last night
  [NEW] i saw (him|her) once
  [NEW] we did (him|her|it) at school
  [NEW] i've always liked (him|her|it)
  [NEW] never could stand (him|her)
  [NEW] god rest (him|her)
  [NEW] before your time
  [NEW] i've never been myself
  [NEW] i was reading about it earlier
  good old [NEW]
  that (fellow|chap|woman|guy|place) [NEW]
  (a place|somebody|a thing) called [NEW]
  goes by the name of [NEW]
  they call (him|her|it) [NEW]
  is [NEW]
  name is [NEW]
  i am meaning [NEW]
  how you say [NEW]
  in english i think is [NEW]
  i want to know for [NEW]
  (of|to|from|for|about|in) [NEW]
  [NEW] if you (please|would be so kind)
  why [NEW] to be sure
  none other than [NEW]
  the answer to that is [NEW]
  (just|only) [NEW]
  [NEW] that's all
  (yes|yeah|right) it's [NEW]
  [NEW] does that help
  [NEW] did you get that
  [NEW] see what you can find
  WRONG no sorry [NEW]
  WRONG i mean [NEW]
  WRONG no [NEW]
  it's WRONG no it isn't it's [NEW]
  WRONG or rather [NEW]
  WRONG wait no [NEW] that's it
  not WRONG [NEW]
  WRONG what am i saying [NEW]
  i keep wanting to say WRONG but it's [NEW]
  WRONG scratch that [NEW]
  was it WRONG no it was [NEW]
  WRONG oops wrong one [NEW]
  that film [NEW]
  the book [NEW]
  that old song [NEW]
  the singer [NEW] that's her
  the actor [NEW] if you know him
  that writer [NEW] i've got all his books
  the town of [NEW]
  a little village by the name of [NEW]
  that programme [NEW] that used to be on sundays
  the movie [NEW] we rented it once
  that band [NEW] my brother had their records
  the poet [NEW] we had to learn him by heart
  that painter fella [NEW]
  the river [NEW] i believe it is
  that politician [NEW] more's the pity
  the novel [NEW] it's on my bedside table
  that musical [NEW] we took the grandchildren
  the comedian [NEW] he did make me laugh
  that actress [NEW] wasn't she marvellous
  the island [NEW] that's where
  a mountain called [NEW] i'm told
  that ship the [NEW]
  the play [NEW] they're putting it on at the hall
  that footballer [NEW] him
  the city [NEW] is what i was reaching for
  that show [NEW] we never missed it
  the composer [NEW] bless him
  that old picture [NEW] with all the dancing
  the firm [NEW] my dad worked for them
  that scientist bloke [NEW]
  the author [NEW] it's on the spine here
  that tennis player [NEW] i knew i knew it
  the album [NEW] i wore it out
  that country [NEW] they keep showing on the news
  your man [NEW]
  your one [NEW] off the television
  it's himself [NEW]
  sure it's [NEW] so it is
  ah 'tis [NEW] right enough
  och it's [NEW] isn't it
  aye well [NEW] then
  it'd be [NEW] pet
  that's [NEW] love
  it's [NEW] me duck
  that'd be [NEW] hon
  reckon it's [NEW] mate
  strewth [NEW] that's the bloke
  crikey it's [NEW] isn't it just
  by jove [NEW] that's the fellow
  by gum it were [NEW] all along
  well i'll be it's [NEW] sure enough
  land sakes [NEW] is who
  shoot it's [NEW] plain as day
  doggone it [NEW] there we go
  blow me down [NEW] it was there the whole time
  bless my soul [NEW] to be sure
  lo and behold [NEW]
  hallelujah [NEW] at long last
  aha [NEW] gotcha
  bingo [NEW] that's the name
  [NEW] please
  [NEW] thanks
  [NEW] dear
  [NEW] ta
  [NEW] it is
  [NEW] i reckon
  [NEW] apparently
  [NEW] himself
  [NEW] cheers
  [NEW] i'm nearly positive
  oh [NEW] yes
  ah yes [NEW] that's right
  um it's [NEW] i'm pretty sure
  er that's [NEW] thank you
  it's [NEW] please dear
  called [NEW]
  name of [NEW]
  known as [NEW] i gather
  the title is [NEW]
  it's entitled [NEW] on the cover
  the surname's [NEW] if that's enough
  the full name is [NEW] as far as i can tell
  he went by [NEW] in those days
  she was billed as [NEW] at the time
  we always knew it as [NEW] back home
  folks call it [NEW] round here
  a certain [NEW]
  a gentleman named [NEW] i understand
  a lady by the name of [NEW] so i'm told
  some feller called [NEW] whoever he may be
  it's come [NEW] thank the lord
  it's surfaced [NEW] better late than never
  it's dawned on me [NEW] that's who
  it just clicked [NEW] that's what it's called
  the fog's lifted it's [NEW]
  light bulb moment [NEW]
  came to me in a flash [NEW] just like that
  the minute i stopped trying up it came [NEW]
  i went through the alphabet and got [NEW]
  i knew what letter it began with [NEW] there
  i've dredged it up [NEW] how about that
  there's life in the old brain yet [NEW]
  not so dotty after all it's [NEW] see
  ten out of ten for me [NEW] i remembered
  now it comes back [NEW] clear as a bell
  oh it's [NEW] fancy forgetting that
  why it's [NEW] it was staring me in the face
  got him [NEW] the rascal
  got her now [NEW] that's the lass
  i have it now [NEW] write that down quick
  quick before it goes again [NEW]
  it's [NEW] grab it before i lose it
  [NEW] that would have kept me up all night
  [NEW] what a relief to get that out
  [NEW] and about time too
  [NEW] i could kick myself for forgetting
  [NEW] it only took me five minutes
  [NEW] thank you for your patience
  [NEW] that's been eluding me since breakfast
  [NEW] it goes and then it comes back
  it's [NEW] near as i can remember
  i fancy it was [NEW] or near enough
  i'd hazard [NEW] at a pinch
  my money's on [NEW]
  chances are it's [NEW]
  ten to one it's [NEW] have a look
  something tells me [NEW] is the name
  i've a notion it's [NEW] but i wouldn't swear to it
  off the top of my head [NEW] see if that works
  to the best of my recollection [NEW]
  i'm inclined to think [NEW] you know
  would it be [NEW] by any chance
  it wouldn't be [NEW] would it
  i'll take a stab at [NEW] and hope for the best
  i keep coming back to [NEW] so let's have that
  the nearest i can get is [NEW] give or take a letter
  it's along the lines of [NEW] anyway
  unless i dreamt it [NEW]
  i'm ninety percent on [NEW]
  it's [NEW] or i'm a dutchman
  i'd swear blind it's [NEW]
  definitely [NEW] no question
  that's easy [NEW]
  oh that i do know [NEW]
  it's [NEW] however you pronounce it
  [NEW] don't ask me to spell it
  [NEW] pardon my pronunciation
  [NEW] all one word i think
  [NEW] spelt the usual way
  i'll say it slowly [NEW] there
  i'll have a bash at saying it [NEW] was that clear
  here goes [NEW]
  ready it's [NEW] got that
  hold on here's the envelope [NEW] it says
  i jotted it on the calendar [NEW] there it is
  found my specs it's [NEW] in black and white
  it's on the back of the postcard [NEW]
  the radio times has it as [NEW] on page twelve
  the caption reads [NEW] underneath
  i've the library book here [NEW] it's called
  the sleeve says [NEW] in big letters
  i can just make out [NEW] in my own scribble
  right i'm back and it's [NEW]
  i rang my sister and she says [NEW] is the name
  the wife's shouting [NEW] from the kitchen
  him indoors reckons [NEW] so try that
  my neighbour's just supplied it [NEW] thank you jean
  the lad looked on his phone and it's [NEW] seemingly
  i'm reliably informed it's [NEW]
  the announcer said [NEW] just before the news
  they said [NEW] on the wireless this morning
  it's [NEW] we had a caravan near there
  that's [NEW] my father was stationed there
  oh [NEW] we stopped there on the cruise
  it's [NEW] my niece has just moved out there
  it was [NEW] rained the whole fortnight
  that'd be [NEW] where i did my training
  [NEW] i had a pen friend there
  [NEW] we changed trains there once
  [NEW] always fancied going
  it's [NEW] i had his poster on my wall
  oh it's [NEW] what a smasher she was
  that's [NEW] they don't make them like that now
  it was [NEW] we played it at our wedding
  [NEW] mother wouldn't have him in the house
  [NEW] i queued all night for tickets
  [NEW] a real gentleman by all accounts
  [NEW] we named the dog after him
  [NEW] i cried buckets at that
  [NEW] i've seen it umpteen times
  [NEW] she was all the rage then
  [NEW] our book club's doing it
  [NEW] he came up in the quiz
  [NEW] you're probably too young
  the late [NEW]
  dear old [NEW] bless her heart
  the one and only [NEW]
  who do you think [NEW] of course
  i was getting to that [NEW]
  if you'd let me finish it's [NEW]
  give me a chance it's [NEW] all right
  well [NEW] i'd have thought that was obvious
  all right all right [NEW] happy now
  since you ask [NEW]
  oh did i not tell you [NEW] is the one
  it would help if i told you wouldn't it [NEW]
  you're not a mind reader are you it's [NEW]
  i trailed off there it's [NEW] dear
  the missing bit is [NEW]
  to finish my sentence [NEW]
  the person in question is [NEW]
  the place concerned is [NEW] thank you kindly
  my enquiry concerns [NEW]
  i should like [NEW] if it's no bother
  put down [NEW] would you
  pop in [NEW] and see what comes up
  have a look under [NEW] for me
  we'll start with [NEW] shall we
  it's [NEW] over to you
  there you are [NEW] off you go
  [NEW] is that any use to you
  [NEW] ever come across it
  WRONG hang about that's not it [NEW] that's better
  WRONG no that's the brother [NEW] that's him
  i nearly said WRONG but it's [NEW] of course
  WRONG beg pardon [NEW] i should say
  it's either WRONG or no it's [NEW] definitely
  something like WRONG ah [NEW] that's it exactly
  that film WRONG no no [NEW] that's the one

# Gives the word after "Which word?".
fill_word: |
  [NEW]
  the word (is |was |)[NEW]
  (it's|it was) [NEW]
  [NEW] is the word
  [NEW] that's the word
  i (think|believe) it was [NEW]
  the (term|expression) [NEW]
  [NEW] if i'm (saying|pronouncing) it right
  it sounds like [NEW]
  it's (written|printed) here as [NEW]
  the (doctor|nurse|man on the radio) said [NEW]
  [NEW] it's in my (crossword|book)
  [NEW] i've never come across it before
  i've got it now [NEW]
  this word [NEW]
  in english [NEW]
  [NEW] funny word isn't it
  the one i'm stuck on is [NEW]
  i (said|mean) [NEW]
  [NEW] or something like it
  just [NEW] on its own
  [NEW] it always trips me up
  let me read it out [NEW]
  my granddaughter keeps saying [NEW]
  sorry i didn't say did i [NEW]
  [NEW] as in the weather forecast
  [NEW] like you'd see on a prescription
  [NEW] it's something medical i think
  [NEW] it's a legal term apparently
  [NEW] to do with gardening
  [NEW] as they use it in cookery
  [NEW] some sort of bird i fancy
  [NEW] it might be french
  [NEW] sounds latin to me
  [NEW] the verb
  [NEW] the noun not the verb
  [NEW] it's a describing word
  [NEW] with two l's i think
  [NEW] beginning with a p
  [NEW] nine letters
  [NEW] seven across
  [NEW] as in what you'd call a person
  [NEW] like in the hymn
  [NEW] as in music
  [NEW] in the financial sense
  [NEW] when you're talking about boats
  [NEW] something to do with computers
  [NEW] the way the youngsters use it
  [NEW] it's an old fashioned one
  [NEW] it was in a letter from the bank
  [NEW] the vicar used it on sunday
  [NEW] they had it on countdown
  [NEW] my grandson put it down in scrabble
  [NEW] please dear
  [NEW] whatever that is when it's at home
  [NEW] quite a tongue twister
  it's [NEW] as in a kind of cloth
  the word's [NEW] like on a menu
  oh [NEW] i think it's a bit rude
  that word [NEW] the politicians are all using
  the phrase [NEW] as people say
  a long one [NEW]
  just a little word [NEW]
  the one i've underlined is [NEW]
  the solicitor wrote [NEW] and i'm none the wiser
  it says [NEW] on the side of the packet
  the pharmacist called it [NEW] if i heard right
  i'll sound it out [NEW]
  i'd pronounce it [NEW] but who knows
  what's puzzling me is [NEW]
  i came across [NEW] in my library book
  the word in question is [NEW]
  oh aye the word [NEW]
  try [NEW] that's how it looks on the page
  here it is [NEW] halfway down the column

# Frames a description given in place of a name that will not come.
describe: |
  i forget (his|her|the) name but [NEW]
  i can't (think of|remember) the name (but |)[NEW]
  you know [NEW]
  [NEW] you know (who|the one) i mean
  [NEW] whatever (he's|she's|it's) called
  [NEW] the name escapes me
  the name's gone but it's [NEW]
  what's (his|her) (name|face) [NEW]
  [NEW] what's (he|she|it) called
  (thingummy|whatsit|whatchamacallit|thingy) [NEW]
  all i (know|remember) is it's [NEW]
  i can only describe it [NEW]
  i'll give you a clue [NEW]
  [NEW] if that helps
  [NEW] can you work out who that is
  i can (see|picture) (him|her|it) [NEW]
  it's on the tip of my tongue [NEW]
  i don't know the name only that it's [NEW]
  i'm no good with names [NEW]
  [NEW] i never remember the name
  help me out it's [NEW]
  i don't know how is called [NEW]
  name i forgot is [NEW]
  i can't say it but it's [NEW]
  the word won't come [NEW]
  [NEW] that one
  [NEW] you'll know it
  everybody knows (him|her|it) [NEW]
  put it this way [NEW]
  the best i can do is [NEW]
  [NEW] but don't ask me the name
  i'm thinking of [NEW] can't get the name
  old so and so [NEW]
  i'm blanking on the name it's like [NEW]
  [NEW] does that ring a bell
  oh you know the one [NEW]
  what do they call him [NEW]
  who's that one [NEW] oh you must know
  no name i'm afraid just [NEW]
  couldn't tell you the name but it's [NEW]
  i haven't the foggiest what it's called but it's [NEW]
  blowed if i can name him [NEW]
  i can't put a name to her but she's [NEW]
  the title's gone clean out of my head it's [NEW]
  i never did catch the name [NEW] anyhow
  i'll have to go round the houses [NEW]
  it's like charades this [NEW]
  see if you can get it from this [NEW]
  you'll have to guess [NEW]
  here's what i do know [NEW]
  all i've got to go on is [NEW]
  this much i remember [NEW]
  i can tell you everything but the name [NEW]
  i'd know it if you said it [NEW]
  names go but faces stay it's [NEW]
  for want of the name [NEW]
  let me come at it sideways [NEW]
  how can i describe it [NEW]
  oojamaflip you know [NEW]
  the doohickey [NEW]
  mister whosit [NEW]
  missus thing [NEW] her
  your man whatshisname [NEW]
  old matey [NEW] can't think what he's called
  that wotsit [NEW] oh you know it
  him [NEW] him
  [NEW] oh what was she called
  [NEW] name's clean gone
  [NEW] can't for the life of me name it
  [NEW] that's as near as i can get
  [NEW] is that enough to go on
  [NEW] you tell me the name
  [NEW] whoever that was
  [NEW] who am i thinking of
  [NEW] i'll kick myself when you say it
  [NEW] you can't miss him
  [NEW] ever so famous
  [NEW] a household name and i've lost it
  [NEW] it had a funny foreign name
  [NEW] if you follow me
  [NEW] surely that narrows it down
  [NEW] my late husband would have known the name
  [NEW] sorry to be so vague
  oh thingummybob [NEW] any the wiser
  darned if i recall the name [NEW] that's all i have

# The same question again about something else.
follow: |
  (and |)what about [NEW]
  (and |)how about [NEW]
  and [NEW]
  and [NEW] then
  (and |)for [NEW]
  now [NEW]
  now (do|try) [NEW]
  (the |)same (for|with|about) [NEW]
  same (question|thing) (for|about|but) [NEW]
  same again (for|with) [NEW]
  [NEW] (too|as well)
  also [NEW]
  [NEW] next
  next (one |up |)[NEW]
  what of [NEW]
  and as for [NEW]
  (can|could) you do [NEW] (too|as well|)
  do the same for [NEW]
  tell me the same about [NEW]
  likewise [NEW]
  ditto for [NEW]
  [NEW] same question
  [NEW] what about (him|her|that|them)
  and [NEW] how about (him|her|that one)
  while you're (at it|there) [NEW]
  while we're on the subject what about [NEW]
  and in the case of [NEW]
  what if it('s| was| were) [NEW]
  suppose i said [NEW]
  and if i ask about [NEW]
  what would it be for [NEW]
  how does [NEW] compare
  and [NEW] by comparison
  just to compare [NEW]
  i'd like to know (that|the same) for [NEW]
  i (wonder|was wondering) about [NEW] too
  do you know it for [NEW]
  have you got [NEW] as well
  let's (try|have|do) [NEW] (now|next)
  (moving|move) on to [NEW]
  on to [NEW]
  one more [NEW]
  here's another [NEW]
  another one for you [NEW]
  (lastly|finally|last one) [NEW]
  and then there's [NEW]
  (thanks|thank you) (and|now) [NEW]
  (good|lovely|great) and what about [NEW]
  (okay|right|fine) now for [NEW]
  (i see|interesting) and [NEW]
  that's one done now [NEW]
  that leaves [NEW]
  don't forget [NEW]
  not forgetting [NEW]
  check [NEW] (too|as well|for me)
  look up [NEW] the same way
  give me [NEW] also
  and about [NEW]
  and for [NEW] how is it
  i want also for [NEW]
  now same but [NEW]
  with [NEW] is how
  how bout [NEW]
  what's the (story|deal) with [NEW] on that
  and (might|may) i ask the same of [NEW]
  would you do [NEW] while you're about it
  and what do you have for [NEW]
  this time [NEW]
  [NEW] this time
  again but (for|with) [NEW]
  (swap|switch) (that |)to [NEW] now
  and [NEW] out of interest
  out of curiosity what about [NEW]
  my (wife|husband|friend) wants to know about [NEW] too
  the next (clue|one on my list) is [NEW]
  i need [NEW] too
  i bet you don't know it for [NEW]
  try me [NEW] now
  what do you say to [NEW]
  is it different for [NEW]
  and when it comes to [NEW]
  turning to [NEW]
  and regarding [NEW]
  plus [NEW]
  or [NEW] for that matter
  come to that what about [NEW]
  that makes me wonder about [NEW]
  and [NEW] if you don't mind
  and [NEW] do you know that one
  before i go [NEW] as well
  and [NEW] please
  [NEW] now
  then [NEW]
  so what about [NEW] then
  how about [NEW] while we're here
  well what about [NEW] dear
  and what about old [NEW]
  and how's about [NEW]
  what about [NEW] for a change
  okay and [NEW]
  righto now [NEW]
  rightio what about [NEW] next
  grand and [NEW]
  smashing now let's hear [NEW]
  champion and what about [NEW] pet
  beauty now do [NEW] mate
  good on you how about [NEW]
  swell now how about [NEW]
  ta and [NEW]
  much obliged and now [NEW] if you would
  fair enough and [NEW]
  well i never and [NEW]
  fancy that and what about [NEW]
  is that so and [NEW]
  gosh and how about [NEW]
  i thought as much and [NEW]
  got that down now [NEW]
  i've ticked that off next is [NEW]
  that's him sorted now [NEW]
  so much for that one what about [NEW]
  one down and now [NEW]
  so far so good now [NEW]
  that was quick do [NEW] now
  you got that one so try [NEW]
  since you're so clever what about [NEW]
  all right smarty pants [NEW] then
  you're on a roll do [NEW]
  here's a harder one [NEW]
  an easy one now [NEW]
  let's see how you get on with [NEW]
  see if you can manage [NEW] as well
  have a crack at [NEW] now
  have a go at [NEW] too
  now try your hand at [NEW]
  run [NEW] through as well
  put [NEW] through the same
  do [NEW] after that
  do us [NEW] and all
  [NEW] and all
  [NEW] also please
  [NEW] likewise
  [NEW] same again
  [NEW] the same thing please
  [NEW] is next on my list
  [NEW] is the other one i wanted
  [NEW] while you've got the book open
  [NEW] too if it's handy
  [NEW] as well and then i'm done
  [NEW] for good measure
  [NEW] just for comparison's sake
  [NEW] how about that one
  [NEW] now what would that be
  and [NEW] what's the answer there
  and [NEW] would you know
  and [NEW] pray
  and [NEW] dare i ask
  and [NEW] just so i have both
  and [NEW] to round it off
  and [NEW] seeing as we've started
  and [NEW] for the sake of argument
  and [NEW] because my sister's bound to ask
  and [NEW] i need the pair for the quiz
  and what about poor [NEW]
  and your man [NEW]
  and what about the likes of [NEW]
  and that other one [NEW]
  and last but not least [NEW]
  and secondly [NEW]
  and after that [NEW]
  then there's [NEW] of course
  there's [NEW] to do as well
  we mustn't leave out [NEW]
  we haven't done [NEW] yet
  we might as well do [NEW] too
  may as well ask about [NEW] while i'm here
  i'd better have [NEW] as well
  i'll have [NEW] next please
  i'm curious about [NEW] now
  now i'm wondering about [NEW]
  now you've got me thinking about [NEW] as well
  that brings me to [NEW]
  which begs the question what about [NEW]
  speaking of which how about [NEW]
  by the same token [NEW]
  in the same vein [NEW]
  along the same lines [NEW]
  on the same tack what about [NEW]
  similarly [NEW]
  the very same question only [NEW]
  same deal with [NEW]
  same goes for [NEW] please
  as before but with [NEW]
  once more only this time for [NEW]
  like you just did but for [NEW]
  repeat the exercise for [NEW]
  ask the same about [NEW] would you
  could i trouble you for [NEW] in addition
  might we do [NEW] next
  would you oblige me with [NEW] too
  any chance of [NEW] as well
  don't suppose you've got it for [NEW] too
  can you tell me that for [NEW]
  what's the answer for [NEW]
  what do you get for [NEW]
  what does it say for [NEW]
  where does [NEW] stand on that
  how does that go for [NEW]
  how does [NEW] stack up
  how would [NEW] measure up against that
  as against [NEW]
  whereas [NEW]
  now take [NEW] what about that
  say it was [NEW] what then
  supposing we tried [NEW] next
  over to [NEW] now
  now it's the turn of [NEW]
  throw in [NEW] as well
  chuck in [NEW] while you're going
  hang on i've not finished what about [NEW]
  don't run off i want [NEW] too

# After an answer, asks where the same event was.
follow_where: |
  [where]
  and [where]
  (and |)[where] was (that|this|it)
  [whereabouts] (was that|)
  [where] (exactly|though|then)
  [where] did (that|it) (happen|take place)
  do you know [where]
  (can|could) you tell me [where]
  [where] would that have been
  that was [where]
  and [in what place]
  [which town] was that (in|)
  [what city] (was it|would that be)
  [in which country] (was that|)
  i wonder [where]
  any idea [where]
  does it say [where]
  yes but [where]
  [where] it was
  [where] at
  i'd like to know [where] as well
  you didn't say [where]
  now tell me [where]
  [where] on earth was that
  thanks and [whereabouts] did it happen
  [where] please
  and [whereabouts] would that be
  [where] was it then
  [where] was he at the time
  and [where] was she when that happened
  [where] did all this go on
  [where] in the world was that
  [where] might that have been pray
  [where] was that now
  [where] precisely if you know
  oh really [where]
  is that so and [where]
  well i never [whereabouts]
  and that happened [where]
  at [what place]
  and [in which city] was it
  [what country] are we talking about
  [which part of the world] was that
  [what part of the country] would that be
  [what town] did it happen in
  and [in what state] was that
  that's the date but [where]
  i've got the year now [where]
  so much for the day but [where] was it
  do they know [where] it happened
  is it recorded [where]
  would you happen to know [whereabouts]
  i don't suppose you know [where]
  remind me [where] that took place
  and [where] was it i need that for the quiz too

# After an answer, asks when the same event was.
follow_when: |
  [when]
  and [when]
  (and |)[when] was (that|this|it)
  [what year] would that be
  [when] (exactly|though|then)
  [when] did (that|it) (happen|take place)
  do you know [when]
  (can|could) you tell me [what year]
  [when] would that have been
  that was [when]
  and [in what year]
  [which year] (was that|are we talking)
  [what date] (was it|was that)
  [on what day] (was that|)
  i wonder [when]
  any idea [when]
  does it say [when]
  yes but [when]
  [when] it was
  (roughly|about) [when]
  i'd like to know [when] as well
  you didn't say [when]
  now tell me [what year]
  [how long ago] was that
  thanks and [when] was all this
  [when] please
  and [when] would that be now
  [when] was it then
  [when] did all this go on
  [when] might that have been pray
  [when] on earth was that
  [when] precisely if you know
  [when] abouts
  oh really [when]
  is that so and [when]
  well i never [what year]
  and that happened [when]
  and this was [in which year]
  [what year] are we looking at
  [what year] was that again roughly speaking
  and [on what date] did it happen
  [what month] was that in
  [which century] would that have been
  [how many years ago] is that now
  [how far back] was that
  that's the place but [when]
  i've got the town now [when]
  so much for the place but [when] was it
  do they know [when] it happened
  is it recorded [what year]
  would you happen to know [when]
  i don't suppose you know [what date]
  remind me [when] that took place
  and [when] was it i'm trying to work out how old i was
  round about [what year] was all that

# After an answer, asks who else was in the same event.
follow_who: |
  [who] to
  (and |)to [whom]
  [who] (with|by)
  (and |)(with|by) [whom]
  and [who] was that (to|with)
  do you know [who] (to|by)
  yes but [who]
  [who] (though|exactly)
  i wonder [who] (to|with)
  you didn't say [who]
  and [who] did (it|that)
  any idea [who] it was

# Wants the measurement in another unit.
follow_unit: |
  what's that [in UNIT]
  [UNIT] would be better
  (and |)[in UNIT]
  [UNIT]
  how (much|far|long|tall|heavy) is that [in UNIT]
  how many [UNIT] is that
  (can|could) (i have|you give me) (that|it) [in UNIT]
  (say|put) (it|that) [in UNIT]
  (convert|change|turn) (that|it) (to|into) [UNIT]
  i (only understand|think in|was brought up on) [UNIT]
  that means nothing to me use [UNIT]
  i('d| would) (prefer|rather have) [UNIT]
  [in UNIT] if you (can|don't mind)
  what does that (come to|work out at|make) [in UNIT]
  what would that be [in UNIT]
  (what|how) about [in UNIT]
  give me [UNIT]
  make it [UNIT]
  [UNIT] not that (newfangled|foreign|modern) stuff
  in old money [UNIT]
  good old fashioned [UNIT] for me
  i can't picture it unless it's [in UNIT]
  we use [UNIT] (here|in my country)
  i need it [in UNIT]
  [in UNIT] is how much
  tell me with [UNIT]
  how many it is [in UNIT]
  translate that into [UNIT]
  the equivalent [in UNIT]
  do you have it [in UNIT]
  do that again [in UNIT]
  no i wanted it [in UNIT]
  i asked for [UNIT]
  which is how many [UNIT]
  roughly what [in UNIT]
  [UNIT] are easier for me
  my (recipe|map|scale) is [in UNIT]
  switch to [UNIT]
  and measured [in UNIT]
  would you kindly express that [in UNIT]
  [in UNIT] please
  [UNIT] please dear
  [UNIT] if it's all the same to you
  [in UNIT] for us old ones
  [UNIT] is what i go by
  [UNIT] would mean more to me
  so [in UNIT] that's what
  and that's what [in UNIT]
  meaning what [in UNIT]
  which makes it what [in UNIT]
  how's that look [in UNIT]
  what are we talking [in UNIT]
  what's it add up to [in UNIT]
  what's that when it's at home [in UNIT]
  what's that in real money [in UNIT] i mean
  how many [UNIT] would that make
  that's how many [UNIT] exactly
  about how many [UNIT] are we looking at
  let's have it [in UNIT]
  give us that [in UNIT] love
  run that by me [in UNIT]
  work it out [in UNIT] for me would you
  do the sum into [UNIT]
  can you figure that [in UNIT]
  any chance of that [in UNIT]
  might i have the figure [in UNIT]
  same figure but [in UNIT]
  now [in UNIT]
  talk to me [in UNIT]
  stick to [UNIT] please
  i never went metric so [UNIT] please
  i'm too old to change tell me [in UNIT]
  we did [UNIT] at school so what's that
  i still reckon everything [in UNIT]
  that's double dutch to me try [UNIT]
  i can't make head nor tail of that say it [in UNIT]
  oh for heaven's sake use [UNIT]
  my tape measure only does [UNIT]
  my grandson will want it [in UNIT]
  the form asks for it [in UNIT]

# Says that a name in their own question was wrong or misheard, and gives the right one.
correct: |
  not OLD i meant [NEW]
  [NEW] i should say
  (no |sorry |)i (meant|mean) [NEW]
  (no |)i said [NEW]
  (no |)not OLD [NEW]
  [NEW] not OLD
  i said [NEW] not OLD
  i didn't say OLD i said [NEW]
  i meant to say [NEW]
  i should have said [NEW]
  did i say OLD i meant [NEW]
  why did i say OLD it's [NEW]
  what am i (saying|talking about) [NEW]
  (or |)rather [NEW]
  [NEW] rather
  [NEW] i mean
  [NEW] is (what|who) i meant
  make that [NEW]
  correction [NEW]
  let me correct (that|myself) [NEW]
  i stand corrected it's [NEW] i wanted
  my (mistake|fault|bad|error) [NEW]
  (oops|whoops) (i meant |)[NEW]
  slip of the tongue [NEW]
  i misspoke it's [NEW]
  wrong name (sorry |)[NEW]
  i (gave you|said|used) the wrong name it's [NEW]
  i got the name wrong it should be [NEW]
  that came out wrong [NEW]
  my mouth said OLD but i meant [NEW]
  i keep saying OLD when i mean [NEW]
  i always (mix up|confuse) OLD and [NEW] and it's the latter
  i('ve|) got (muddled|mixed up|confused) i want [NEW]
  i'm mixing them up it's [NEW]
  i tell a lie it was [NEW] i wanted
  silly me not OLD [NEW]
  i beg your pardon i meant [NEW]
  (forgive|excuse) me i intended [NEW]
  apologies that should (be|have been) [NEW]
  you misheard (me |)(it's|i said) [NEW]
  you heard (me |)wrong [NEW]
  you didn't hear me (right|properly) [NEW]
  listen (carefully|again) [NEW]
  (clean|wash) your ears out i said [NEW]
  who said anything about OLD i want [NEW]
  i never mentioned OLD i asked about [NEW]
  where did you get OLD from i said [NEW]
  what's OLD got to do with it i said [NEW]
  i asked (about|for) [NEW]
  i was (asking|talking) about [NEW]
  my question was about [NEW]
  it's [NEW] i'm (after|asking about)
  it was [NEW] i (wanted|meant)
  i was thinking of [NEW] (really|actually|)
  i had [NEW] in mind not OLD
  the one i (really |)(want|meant) is [NEW]
  (change|switch) (OLD|that|it) to [NEW]
  (swap|replace) OLD (for|with) [NEW]
  [NEW] (instead of|in place of|rather than) OLD
  instead of OLD put [NEW]
  (scratch|strike|forget) OLD (it's|i meant) [NEW]
  take out OLD and put [NEW]
  for OLD read [NEW]
  where i said OLD it should be [NEW]
  same question but i meant [NEW]
  (wait|hang on|hold on) (no |)i mean [NEW]
  (stop|whoa) i meant [NEW]
  back up i meant [NEW]
  actually it's [NEW] i want
  come to think of it i meant [NEW]
  now i think about it the name was [NEW]
  i've just realised i meant [NEW]
  on reflection it's [NEW] i was after
  it isn't OLD at all it's [NEW]
  OLD was wrong i want [NEW]
  OLD no no [NEW]
  OLD isn't who i meant it's [NEW]
  i don't (mean|want) OLD i (mean|want) [NEW]
  i wasn't asking about OLD but [NEW]
  nothing to do with OLD [NEW]
  sorry i say wrong is [NEW]
  no OLD i want say [NEW]
  i made mistake the name is [NEW]
  my pronunciation is bad i mean [NEW]
  you understand wrong i tell [NEW]
  is not OLD is [NEW]
  i wanted to say [NEW]
  i was trying to say [NEW]
  it's my (accent|teeth|stammer) i said [NEW]
  i didn't say it clearly [NEW]
  let me say it properly [NEW]
  i'll try (that|the name) again [NEW]
  it sounds like OLD but it's [NEW]
  close but i said [NEW]
  you've got the name wrong i said [NEW]
  you picked that up wrong it's [NEW]
  we've got our wires crossed i mean [NEW]
  there's been a (mix up|misunderstanding) i meant [NEW]
  no no no [NEW] i said
  for (goodness|heaven's|pete's) sake i said [NEW]
  how many times [NEW] not OLD
  i distinctly said [NEW]
  [NEW] you daft thing not OLD
  [NEW] for crying out loud not OLD
  [NEW] sorry not OLD
  [NEW] was what i said
  [NEW] that should have been
  [NEW] i don't know why i said OLD
  [NEW] sorry wrong (person|place|name)
  [NEW] that's who i was trying to ask about
  [NEW] is the right name i gave you the wrong one
  my (wife|husband|daughter) says i mean [NEW]
  i read it wrong it says [NEW]
  i've put my glasses on and it's [NEW] not OLD
  i had OLD on the brain i meant [NEW]
  i've led you astray it's [NEW]
  i sent you after the wrong one i meant [NEW]
  that's right for OLD but i meant [NEW]
  (thanks|very nice) but i was asking about [NEW]
  you answered what i said but i meant [NEW]
  i asked the wrong thing it's [NEW] i need
  can i change that to [NEW]
  could you redo it with [NEW] i got it wrong
  try [NEW] i had the name wrong
  i take that back i mean [NEW]
  that is to say [NEW] not OLD
  the wrong word came out i want [NEW]
  brain fart i meant [NEW]
  ugh no i was going for [NEW]
  to be clear i'm asking about [NEW] not OLD
  oh i am a fool [NEW]
  what a twit i am [NEW]
  daft old bat that i am [NEW]
  oh you silly woman [NEW]
  stupid man it's [NEW]
  what an eejit i am [NEW]
  i'm a right numpty [NEW]
  what a drongo i am it's [NEW]
  oh i'm such a dope [NEW]
  what a nincompoop [NEW] of course
  i am a chump it's [NEW]
  dozy me [NEW]
  muggins here got it wrong [NEW]
  oh i'm a goose [NEW] dear
  what a wally i am [NEW] please
  duh [NEW] sorry
  oh honestly what am i like [NEW]
  hark at me [NEW] sorry
  listen to me talking rubbish [NEW]
  there i go again [NEW]
  i've done it again haven't i [NEW]
  trust me to get it wrong [NEW]
  where's my head today [NEW]
  what was i thinking [NEW]
  whatever possessed me [NEW] of course
  what's the matter with me it's [NEW]
  i'm losing my marbles [NEW]
  i must be going gaga it's [NEW]
  i'm going doolally [NEW] sorry
  i'm away with the fairies today [NEW]
  my head's full of cotton wool [NEW] sorry
  i'm not with it this morning [NEW]
  i need my head examining [NEW]
  i'm half asleep sorry [NEW]
  i haven't had my coffee yet sorry [NEW]
  engage brain before mouth [NEW]
  put my teeth back in [NEW]
  me and my big muddles [NEW]
  oh dear that's old age for you [NEW]
  senior moment sorry [NEW]
  blame the tablets it's [NEW]
  oh shame on me [NEW]
  how stupid of me [NEW]
  how careless of me it's [NEW]
  oh how embarrassing [NEW]
  is my face red it's [NEW]
  i ought to know better [NEW]
  and me a retired teacher too it's [NEW]
  slap my wrist [NEW]
  dunce's cap for me [NEW]
  oh sorry [NEW]
  sorry sorry [NEW]
  ever so sorry [NEW]
  terribly sorry it's [NEW]
  oh i do apologise [NEW]
  my apologies [NEW] please
  a thousand pardons [NEW]
  pardon me [NEW] rather
  oh do forgive me [NEW]
  sorry love my slip [NEW]
  sorry pet [NEW] it should be
  sorry mate i stuffed that up [NEW]
  mea culpa [NEW]
  that's on me [NEW]
  entirely my doing it's [NEW]
  not your fault dear it's [NEW]
  sorry to mess you about [NEW]
  sorry to muck you around it's [NEW]
  sorry i've wasted your time it's [NEW]
  you'll think i'm batty it's [NEW]
  you'll be cross with me it's [NEW]
  whoopsie daisy [NEW]
  oh bother i've boobed [NEW]
  oh shoot i goofed [NEW]
  drat i've made a hash of that [NEW]
  i've dropped a clanger it's [NEW]
  i made a hames of that [NEW]
  i fluffed that [NEW]
  [NEW] sorry
  [NEW] beg your pardon
  [NEW] my apologies
  [NEW] my fault entirely
  [NEW] oops
  [NEW] what a clot i am
  [NEW] aren't i a ninny
  [NEW] i'm an idiot
  [NEW] honestly i despair of myself
  [NEW] i don't know what came over me
  [NEW] sorry i'm all at sixes and sevens
  [NEW] forgive an old man his muddles
  [NEW] my tongue ran away with me
  [NEW] sorry about that i wasn't concentrating
  [NEW] i do that every blessed time
  [NEW] i'll get it right one of these days
  [NEW] excuse me i got my names crossed
  [NEW] pay no heed to what i said first
  oh lord [NEW] i am sorry
  oh heck [NEW] my blunder
  dear oh dear [NEW] what a muddle i'm in
  och [NEW] i'm havering
  ah no [NEW] i'm astray in the head today
  no wait [NEW] how dim of me
  argh [NEW] wrong one sorry
  tut [NEW] i'm not safe to be let out
  good grief [NEW] i should have checked first
  OLD what nonsense i talk [NEW]
  OLD indeed what a fool [NEW]
  OLD did i really say that [NEW]
  OLD where did that come from [NEW]
  OLD my foot i meant [NEW]
  OLD was a slip it's [NEW]
  OLD is my neighbour's favourite i meant [NEW]
  OLD just slipped out i was after [NEW]
  i said OLD didn't i well it's [NEW]
  i know i said OLD but i want [NEW]
  i went and said OLD when it's [NEW]
  fancy me saying OLD it's [NEW]
  out came OLD and i was thinking [NEW]
  i'd just been reading about OLD that's why i meant [NEW]
  they had OLD on the radio and it threw me i want [NEW]
  i'm forever getting that name wrong it's [NEW]
  never mind OLD it was meant to be [NEW]
  cross out OLD and write [NEW]
  rub out OLD it's [NEW]
  lose OLD and stick in [NEW]
  it should have been [NEW] and not OLD at all
  it's [NEW] i need and never OLD
  [NEW] as opposed to OLD
  [NEW] dear not OLD
  less of the OLD it's [NEW] i asked for
  no [NEW] sorry
  no it's [NEW] i meant
  no hang about [NEW] is who i'm thinking of
  or do i mean [NEW] yes i do
  hold the phone it's [NEW] i want
  half a mo that's the wrong one [NEW]
  hold your horses i've told you wrong it's [NEW]
  rewind [NEW] is what i meant
  as you were [NEW]
  belay that name it's [NEW]
  amend that to [NEW]
  small correction it's [NEW]
  one slight amendment [NEW]
  let me put that right [NEW]
  i'd better set that straight it's [NEW]
  what i ought to have said was [NEW]
  i was meaning [NEW]
  it's [NEW] i was on about
  'twas [NEW] i had in my head
  i gave you a bum steer it's [NEW]
  i've sent you on a wild goose chase it's [NEW]
  i've been barking up the wrong tree it's [NEW] i want
  i got hold of the wrong end of the stick it's [NEW]
  i've got my people mixed [NEW] is the one
  right question wrong name [NEW]
  no wonder that sounded odd i meant [NEW]
  that explains it i should have asked for [NEW]
  i thought that was funny it's [NEW] i meant
  i was looking at the wrong line it's [NEW]
  can't read my own writing it's [NEW]
  i copied it down wrong it ought to be [NEW]
  the wife's just put me right it's [NEW]
  my son's shaking his head apparently i mean [NEW]
  i'm being corrected here it's [NEW]
  i've looked again and it's actually [NEW]
  cloth ears i said [NEW]
  are you deaf [NEW] i said
  you want your ears syringing it was [NEW]
  pay attention it was [NEW] i asked about
  that's not what i said i said [NEW]
  i never said any such thing i said [NEW]
  i said nothing of the sort it was [NEW]
  i said [NEW] as plain as day
  read my lips [NEW]
  no you great lump [NEW]
  oh give me strength [NEW] not OLD
  nobody asked about OLD it's [NEW]
  how did you make OLD out of [NEW]
  you've taken me up wrong i said [NEW]
  you caught the wrong name dear it's [NEW]
  i think you heard OLD but it was [NEW]
  perhaps i mumbled it was [NEW]
  i had my mouth full i said [NEW]
  it's this cold of mine i was saying [NEW]
  the dog barked over me i actually said [NEW]
  i'll speak up this time [NEW] not OLD
  wrong film sorry it's that film [NEW] i meant
  not OLD the singer [NEW] is who i meant
  i meant the town [NEW] silly of me
  all very interesting but it was [NEW] i asked about

# Says that a verb or common noun in their own question was wrong, and gives the right one.
correct_word: |
  (no |sorry |)i meant [NEW]
  not OLD [NEW]
  [NEW] not OLD
  i said [NEW] not OLD
  [NEW] i (mean|should say)
  wrong word i (meant|want) [NEW]
  the word i (wanted|was after) (is|was) [NEW]
  OLD isn't the word it's [NEW]
  did i say OLD i meant [NEW]
  i used the wrong word it should be [NEW]
  i keep saying OLD for [NEW]
  my words get (jumbled|swapped) i mean [NEW]
  that came out wrong [NEW]
  i don't mean OLD i mean [NEW]
  (change|switch) OLD to [NEW]
  make that [NEW]
  or rather [NEW]
  [NEW] rather than OLD
  [NEW] is the word i was looking for
  [NEW] that's what i meant to say
  i was trying to say [NEW]
  you heard OLD but i said [NEW]
  i didn't ask OLD i asked [NEW]
  slip of the tongue [NEW]
  what am i saying not OLD [NEW]
  OLD indeed i mean [NEW]
  sorry my english i want say [NEW]
  i confuse the words is [NEW]
  no OLD the correct word is [NEW]
  i put that badly i meant [NEW]
  let me rephrase [NEW] not OLD
  the opposite i meant [NEW]
  i got it back to front [NEW]
  same (person|place) but i meant [NEW]
  the name was right but i meant [NEW]
  everything's right except OLD should be [NEW]
  (oops|whoops) [NEW] not OLD
  scratch OLD say [NEW]
  it's [NEW] i wanted to know not OLD
  i should have (said|asked) [NEW]
  when i said OLD i meant [NEW]
  [NEW] sorry i'm all tongue tied
  [NEW] why did i say OLD
  beg pardon [NEW] was the word
  hang on OLD is wrong [NEW]
  oh i'm a fool [NEW] not OLD
  sorry [NEW] that should be
  [NEW] sorry wrong word
  [NEW] i beg your pardon not OLD
  [NEW] even
  [NEW] is what i was driving at
  [NEW] dear i never meant OLD
  [NEW] what made me say OLD
  [NEW] my words are all over the shop today
  [NEW] silly me that's quite a different thing
  [NEW] that's the proper word for it
  OLD what rot i mean [NEW]
  OLD hark at me [NEW]
  OLD no that's not the word [NEW]
  OLD popped out but i wanted [NEW]
  OLD was a poor choice of word try [NEW]
  goodness not OLD i hope i meant [NEW]
  heavens did OLD come out i meant [NEW]
  i never meant OLD it's [NEW] i'm asking
  i always say OLD when it's [NEW] i want
  i've gone and said OLD instead of [NEW]
  i picked the wrong word there [NEW]
  i phrased that wrong it's [NEW]
  i asked it the wrong way round [NEW]
  i've got it topsy turvy i mean [NEW]
  other way about [NEW]
  quite the reverse i meant [NEW]
  just one word wrong it's [NEW]
  keep the rest but make it [NEW]
  same fellow only [NEW] not OLD
  right person wrong word [NEW]
  put [NEW] where i said OLD
  substitute [NEW] for OLD
  for OLD please read [NEW]
  take back OLD i want [NEW]
  strictly speaking i mean [NEW]
  well not OLD exactly more [NEW]
  or [NEW] i suppose i should say
  what i'm trying to ask is [NEW] not OLD
  my tongue's in a knot [NEW]
  muddling my words again [NEW]
  since the stroke the wrong ones come out i mean [NEW]
  what a daft thing to say [NEW]
  dear me no [NEW] of course
  pardon my slip [NEW]
  no no the word was [NEW]
  you misheard the word it was [NEW]
  nobody said OLD i said [NEW]
  listen will you [NEW] not OLD

# Refuses "Do you mean OLD?" and gives the right name.
correct_offer: |
  no [NEW]
  (no|nope|nah) it's [NEW]
  no i (mean|meant|said) [NEW]
  (no |)not OLD [NEW]
  [NEW] not OLD
  not (him|her|that) [NEW]
  (close|nearly|almost) (but |)it's [NEW]
  not quite [NEW]
  good guess but (no |)[NEW]
  no but that's reminded me it's [NEW]
  no i've got it now [NEW]
  (heavens|goodness|lord) no [NEW]
  certainly not i want [NEW]
  never heard of OLD i mean [NEW]
  who's OLD i said [NEW]
  why would i want OLD it's [NEW]
  i don't i mean [NEW]
  it isn't it's [NEW]
  no the name is [NEW]
  no (he's|she's|it's) called [NEW]
  wrong it's [NEW]
  no try [NEW]
  no thank you [NEW] is who i want
  i don't think so i think it's [NEW]
  no more like [NEW]
  sounds similar but [NEW]
  no is not OLD is [NEW]
  no no i want say [NEW]
  [NEW] actually
  [NEW] is the one not that
  no somebody else [NEW]
  you're way off it's [NEW]
  afraid not i was thinking of [NEW]
  none of those it's [NEW]
  neither i mean [NEW]
  no dear [NEW]
  no love it's [NEW] i'm after
  nah mate [NEW]
  no ma'am it's [NEW]
  nay it's [NEW]
  och no [NEW]
  ah no it's [NEW] i was thinking of
  no no no [NEW]
  nope [NEW] is the name
  uh uh [NEW]
  not a bit of it [NEW]
  nothing of the kind it's [NEW]
  indeed i do not i mean [NEW]
  i most certainly don't it's [NEW]
  not on your nelly [NEW]
  not by a long chalk it's [NEW]
  good gracious no it's [NEW] i want
  don't be soft it's [NEW]
  hardly i'm talking about [NEW]
  you're warm but it's [NEW]
  stone cold it's [NEW]
  near miss [NEW]
  not far off it's [NEW] though
  right first name but it's [NEW]
  right sort of thing but no [NEW]
  nice try it's [NEW] though
  no cigar [NEW]
  wide of the mark i want [NEW]
  wrong fellow it's [NEW]
  wrong end of the country i mean [NEW]
  different person altogether [NEW]
  no that's the other one i mean [NEW]
  no but you've jogged my memory [NEW]
  no wait it's come to me [NEW]
  no though i can see why you'd think so it's [NEW]
  kind of you but no it's [NEW]
  no sorry i wasn't clear [NEW]
  no i'll say it again [NEW]
  no listen [NEW]
  no it says [NEW] on my bit of paper
  no that film [NEW]
  OLD no it's [NEW]
  OLD good lord no [NEW]
  OLD doesn't come into it i want [NEW]
  i can't abide OLD no it's [NEW]
  i wouldn't know OLD from adam i mean [NEW]
  no you can rule out OLD it's [NEW]
  no [NEW] nothing like OLD
  [NEW] as a matter of fact not him
  it's not no it's [NEW] so it is

# Answers "In which state?", "Which year?" or "A or B?" by a feature.
choose: |
  [NEW]
  [in NEW]
  i think it's the one [in NEW]
  the [NEW] one
  [NEW] i expect
  the one [in NEW]
  the one [from NEW]
  the one (that's|that is|which is) [in NEW]
  it's [in NEW]
  (over|up|down|out) [in NEW]
  the one (over|up|down) [in NEW]
  the one [near NEW]
  somewhere [in NEW] i believe
  (he|she) (was|is|came) [from NEW]
  it came out [in NEW]
  the one (made|built|born|released) [in NEW]
  back [in NEW]
  (about|around|round about) [NEW]
  the [NEW] version
  the [NEW]
  i (mean|meant|want) the [NEW] (one|)
  (he|she|it)'s (a|the) [NEW]
  the one (who's|who was|that's) a [NEW]
  the one (called|named) [NEW]
  the one to do with [NEW]
  the one (with|known for) [NEW]
  (probably|presumably|most likely) [NEW]
  (definitely|certainly) the [NEW] one
  [NEW] (of course|naturally|obviously)
  it (must|would|has to) be [NEW]
  that'll be the [NEW] one
  i('d| would) (say|imagine|guess) [NEW]
  i('ll| will) (take|have|go for) [NEW]
  let's (say|try|go with) [NEW]
  make it [NEW]
  [NEW] sounds (right|likely|familiar)
  [NEW] rings a bell
  [NEW] that's the one
  [NEW] is the one i (want|mean|know)
  [NEW] if i had to (guess|choose)
  [NEW] unless i'm mistaken
  [NEW] wasn't it
  (is|was) there one [in NEW] that one
  you said [NEW] that one
  whichever is [in NEW]
  whichever one is the [NEW]
  not the other one the [NEW] one
  [NEW] not the other
  [NEW] rather than the others
  of those [NEW]
  out of the two [NEW]
  i only know the one [in NEW]
  i didn't know there were two i mean the [NEW] one
  i'm not sure but i think [NEW]
  i can't remember exactly maybe [NEW]
  as far as i know it's [in NEW]
  i seem to (recall|remember) [NEW]
  my (sister|son|cousin) lives there it's [in NEW]
  the one [in NEW] where we used to go
  [NEW] where i grew up
  i saw it [in NEW] when it was new
  [NEW] that's the one they had on the news
  the famous one [in NEW]
  the (old|big|little) one [in NEW]
  our one here [in NEW]
  that one [of NEW]
  is [in NEW]
  i want which is [in NEW]
  i choose [NEW]
  for me the [NEW]
  i am asking for the [NEW] one
  i'm (after|interested in) the [NEW] one
  i was thinking of the [NEW]
  tell me about the [NEW] one
  give me the [NEW] one
  i should have said [in NEW]
  good point [NEW]
  [NEW] as it happens
  the [NEW] one if you'd be so kind
  gotta be [NEW]
  the one [in NEW] please
  oh the one [in NEW] dear
  that one [in NEW]
  the one out yonder [in NEW]
  the one way over [in NEW]
  the one across the water [in NEW]
  the one back home [in NEW]
  the one just [outside NEW]
  the one [by NEW]
  it's not far [from NEW]
  the proper one [in NEW]
  the real one [in NEW] naturally
  the original [in NEW]
  the one everybody goes to [in NEW]
  the one they've got [in NEW]
  right here [in NEW]
  away up [in NEW] somewhere
  it's tucked away [in NEW]
  you'll find it [in NEW]
  it ought to be [in NEW]
  it was [in NEW] last time i looked
  sure it's [in NEW] isn't it
  pretty sure it's [in NEW]
  i always understood it was [in NEW]
  i'm told it's [in NEW]
  the postmark says it's [in NEW]
  the brochure has it [in NEW]
  my grandson's at college there [in NEW]
  we drove through it [in NEW]
  the one [in NEW] where my aunt had the farm
  the one [in NEW] that had the floods
  the one [in NEW] we're going in the spring
  [in NEW] that's where my people came from
  [in NEW] as far as i'm aware
  [in NEW] where else
  [in NEW] i should hope
  [in NEW] if there is one
  [in NEW] i've no interest in the rest
  him [from NEW]
  the lass [from NEW]
  the fella who hails [from NEW]
  she's the one [from NEW] i believe
  the older one [from NEW]
  the black and white one [from NEW]
  the remake [from NEW]
  it dates [from NEW]
  the one they did [in NEW]
  it was on at the pictures [in NEW]
  it'd have been [in NEW] because we'd just got married
  sometime [in NEW] i'd have thought
  way back [in NEW] it was
  [NEW] give or take
  [NEW] or near as makes no odds
  [NEW] i dare say
  [NEW] most like
  [NEW] for definite
  [NEW] every time
  [NEW] for preference
  [NEW] will be the one
  [NEW] would be my guess
  [NEW] is the likelier
  [NEW] fits best
  [NEW] out of that lot
  [NEW] you can forget the rest
  [NEW] now you mention it
  [NEW] thanks for checking
  [NEW] that's more my era
  the [NEW] please
  the [NEW] surely
  the [NEW] who else would i mean
  the [NEW] i've never heard of the others
  the [NEW] one ta
  the [NEW] one i suppose
  the [NEW] one will do nicely
  the [NEW] one that you just mentioned
  the [NEW] one is the only one i've heard of
  the [NEW] chap
  the [NEW] lady
  that [NEW] bloke
  oh the [NEW] without a doubt
  why the [NEW] of course
  ah right the [NEW] one then
  well the [NEW] i'd have thought
  just the [NEW] thanks
  him that was the [NEW]
  her that's the [NEW]
  whoever was the [NEW]
  he made his name as a [NEW]
  she was a [NEW] if that helps
  the one you called a [NEW]
  the one that had [NEW] in it
  you mentioned [NEW] i'll have that
  i heard you say [NEW] and that's mine
  i'll plump for [NEW]
  i'll settle for the [NEW] one
  i lean towards [NEW]
  put me down for the [NEW] one
  my vote goes to the [NEW]
  we'll go for [NEW] shall we
  let's stick with the [NEW] one
  better make it the [NEW] one
  go on then the [NEW] one
  if i must pick the [NEW] one
  given the choice [NEW]
  between those i'd have to say [NEW]
  on balance [NEW]
  it can only be the [NEW]
  bound to be [NEW]
  are there that many well the [NEW] one
  what a question the [NEW] one obviously

# After an answer about the wrong bearer of a name, says which bearer was meant.
choose_again: |
  no the OLD [in NEW]
  i wanted the [NEW] one
  (no |)i meant the one [in NEW]
  (no |)i meant OLD the [NEW]
  not that OLD the [NEW] (one|)
  not that one the one [from NEW]
  wrong OLD i want the one [in NEW]
  the other OLD the [NEW]
  the other one [in NEW]
  there's another OLD [in NEW]
  isn't there (one|a OLD) [in NEW]
  there's a [NEW] called OLD that's who i mean
  i was thinking of the [NEW]
  i was (asking|talking) about OLD [in NEW]
  no no the [NEW]
  sorry i should have said the one [in NEW]
  i didn't make it clear i mean the [NEW]
  i forgot to say it's [in NEW]
  you've got the wrong OLD mine's [in NEW]
  my OLD (is|was) (a|the) [NEW]
  the OLD i (mean|know) is [in NEW]
  the one i'm after (is|was) [from NEW]
  that's a different OLD i want the [NEW]
  same name but [in NEW]
  same name but (he|she|it)'s a [NEW]
  right name wrong (place|one) it's [in NEW]
  try the [NEW] one (instead|)
  (switch|change) to the OLD [in NEW]
  look for the one [in NEW] instead
  can i have the [NEW] one instead
  no the one that came out [in NEW]
  no the [NEW] version
  not (him|her) the [NEW]
  no the one who (was|is) a [NEW]
  OLD the [NEW] i mean
  OLD [in NEW] not that one
  the [NEW] one is what i meant
  [in NEW] i meant
  it's the [NEW] i'm interested in
  no is other OLD [in NEW]
  not this i want OLD [of NEW]
  i mean the OLD which is [in NEW]
  never heard of that one i meant the [NEW]
  why would i want that one i live [in NEW]
  obviously i meant the [NEW] one
  good heavens not that OLD the one [in NEW]
  i didn't know there were two i wanted the one [in NEW]
  you're thinking of someone else i mean the [NEW]
  that's all very well but i meant OLD [in NEW]
  we're talking about different ones mine is the [NEW]
  oh not him i'm on about the [NEW]
  no dear the one [in NEW]
  nah mate the OLD [in NEW]
  och no the one up [in NEW]
  ah not that one at all the one [from NEW]
  wrong fellow mine was a [NEW]
  wrong woman i'm after the [NEW]
  wrong side of the world i want OLD [in NEW]
  you're in the wrong country it's the one [in NEW]
  you've gone to the wrong OLD try the one [in NEW]
  you've picked the famous one i want the one [in NEW]
  you've got his namesake i want the [NEW]
  that's some other OLD ours is [in NEW]
  that'll be the son i meant the [NEW]
  that's the remake i want the one [from NEW]
  that's too recent mine came out [in NEW]
  that can't be my OLD she was a [NEW]
  that doesn't sound like him i mean OLD the [NEW]
  who's that i was after the [NEW]
  i don't know that OLD i only know the [NEW]
  i couldn't care less about that one give me the [NEW]
  there must be two of them mine's the [NEW]
  so there's more than one well i want the one [in NEW]
  we've a OLD here [in NEW] that's the one i meant
  there's a smaller OLD [in NEW] try that
  wasn't there a [NEW] of the same name that's who i want
  silly me i never said which the one [in NEW]
  my fault for not specifying the [NEW] one
  i ought to have told you it's the OLD [from NEW]
  beg pardon it's the [NEW] one i had in mind
  i took it you'd know i meant the [NEW]
  to be more exact OLD [in NEW]
  have another look for the one [in NEW]
  go back and do the [NEW] one
  same question but the OLD that's [in NEW]
  the [NEW] you daft thing not that OLD
  the [NEW] dear not the one you've got
  the one [in NEW] is where my daughter lives not that one
  OLD as in the [NEW]
  hang on that's not ours ours is [near NEW]

# Drops the open question and asks another whole one.
instead: |
  forget (that|it) [NEW]
  actually [NEW] instead
  never mind (that |)[NEW]
  (scrap|scratch|cancel|skip) that [NEW]
  leave (that|it) (for now |)[NEW]
  (no |)tell me (this |)instead [NEW]
  [NEW] instead
  (different|new|another) question [NEW]
  i've changed my mind [NEW]
  on second (thought|thoughts) [NEW]
  let's try something (else|different|easier) [NEW]
  (changing|change of) (the |)subject [NEW]
  it doesn't matter [NEW]
  that's not important (now |)[NEW]
  don't (bother|worry) (with|about) that [NEW]
  i can't remember so [NEW]
  it's gone (anyway|so just tell me) [NEW]
  i give up on that one [NEW]
  i'll come back to that [NEW]
  (park|shelve|drop) that [NEW]
  put that (aside|to one side) [NEW]
  that can wait [NEW]
  what i really want to know is [NEW]
  i'd rather (know|ask) [NEW]
  (better|more to the point|more importantly) [NEW]
  here's a better one [NEW]
  (ignore|disregard) (that|what i said) [NEW]
  (let me |let's |)start (again|over) [NEW]
  wrong question [NEW]
  moving on [NEW]
  enough of that [NEW]
  (blow|stuff|to heck with) that [NEW]
  we're getting nowhere just tell me [NEW]
  that's too hard try this [NEW]
  no wait something else [NEW]
  stop i want to ask [NEW]
  i've thought of something else [NEW]
  i don't need that any more [NEW]
  no this question other question [NEW]
  leave this i ask another thing [NEW]
  is not important better tell me [NEW]
  tell you what [NEW] instead
  you know what forget it [NEW]
  [NEW] never mind the other thing
  [NEW] forget what i asked before
  [NEW] that's what i should have asked
  [NEW] the other can wait
  [NEW] let's do that one instead
  [NEW] and don't bother with the first
  rather than that [NEW]
  in place of that [NEW]
  i withdraw that [NEW]
  let that go and tell me [NEW]
  the name won't come so let me ask [NEW]
  i'll ask my daughter that one but [NEW]
  on a different (note|matter|tack) altogether [NEW]
  change of plan [NEW]
  nah (actually|whatever) [NEW]
  none of those just tell me [NEW]
  i've lost interest in that [NEW]
  oh blow it [NEW]
  oh hang the name [NEW]
  bother that just tell me [NEW]
  sod that for a lark [NEW]
  ah the heck with it [NEW]
  ach leave it [NEW]
  ah sure never mind him [NEW]
  no worries skip it [NEW]
  give that one a miss [NEW]
  knock that on the head [NEW]
  bin that one [NEW]
  scrub round that [NEW]
  let's not bother with her [NEW]
  let's draw a line under that [NEW]
  we'll let that one lie [NEW]
  put that on the back burner [NEW]
  save that for another day [NEW]
  that'll keep [NEW]
  that's a dead end so [NEW]
  that one's a lost cause [NEW]
  i'm flogging a dead horse here [NEW]
  we're going round in circles so try this [NEW]
  we'll be here all night so never mind [NEW]
  life's too short answer me this one [NEW]
  i've gone off that question [NEW]
  i'm sick of that one [NEW]
  i can't be doing with all that just tell me [NEW]
  i don't care about that now [NEW]
  i've thought better of it [NEW]
  it'll come to me in the night meanwhile [NEW]
  no use i've lost it so something else [NEW]
  i can't answer you so let's do another [NEW]
  i don't know which so forget it [NEW]
  my husband's just told me that one so [NEW]
  i've found that in the paper now so instead [NEW]
  that wasn't what i wanted anyway [NEW]
  pretend i never asked that [NEW]
  wipe the slate clean [NEW]
  fresh start [NEW]
  new topic [NEW]
  clean different thing now [NEW]
  and now for something completely different [NEW]
  let's switch gears [NEW]
  i'll swap it for this one [NEW]
  try this for size instead [NEW]
  answer me this in its place [NEW]
  something more urgent has come up [NEW]
  stop fussing about which one and tell me [NEW]
  quit asking and just tell me this [NEW]
  don't trouble with that dear [NEW]
  would you mind if we dropped that [NEW]
  if it's all the same i'll ask another [NEW]
  [NEW] and scrap the last one
  [NEW] i've given up on the other
  [NEW] we'll leave the first one be
  [NEW] that other business doesn't matter
  [NEW] do that rather than what i asked
  [NEW] i'd sooner know that
  no leave him [NEW] that's more use to me
  oh forget her [NEW] that's an easier one

# Chatty lead-ins and tails, round a whole question, that add nothing.
lead_in: |
  sorry to be a (nuisance|bother|pest) but [NEW]
  [NEW] it's been bugging me all day
  i was (just |)wondering [NEW]
  (quick|silly|daft) question [NEW]
  here's one for you [NEW]
  i've (got|been meaning to ask) a question [NEW]
  (can|may) i ask you something [NEW]
  (maybe|perhaps) you can help me [NEW]
  settle an argument (for us |)[NEW]
  my (wife|husband|friend) and i were (arguing|talking) [NEW]
  i'm doing the crossword [NEW]
  [NEW] it's for (the crossword|a quiz|my grandson's homework)
  i was watching (the telly|a programme) and i thought [NEW]
  i was lying awake thinking [NEW]
  it came up at lunch [NEW]
  (just |)out of (interest|curiosity) [NEW]
  [NEW] just (curious|out of interest)
  i (ought to|should|used to) know this but [NEW]
  [NEW] i used to know
  [NEW] i really ought to know
  you'll think me (stupid|silly) but [NEW]
  (excuse|pardon) my ignorance but [NEW]
  i may have asked you this already [NEW]
  [NEW] sorry if i've asked before
  if it's not too much trouble [NEW]
  [NEW] if you happen to know
  [NEW] when you have a (moment|minute)
  [NEW] no (rush|hurry)
  while i (think of it|remember|have you) [NEW]
  before i forget [NEW]
  (by the way|incidentally) [NEW]
  that reminds me [NEW]
  you're (clever|a know all) so [NEW]
  let's see if you know this [NEW]
  [NEW] i bet you don't know
  (good morning|hello there|hiya) it's me again [NEW]
  are you (there|listening) [NEW]
  i hope you don't mind me asking [NEW]
  be (a love|an angel|a pal) and tell me [NEW]
  do me a favour [NEW]
  put me out of my misery [NEW]
  [NEW] it's driving me (mad|nuts|up the wall)
  [NEW] i can't get it out of my head
  [NEW] i've always wondered
  [NEW] nobody here seems to know
  [NEW] my (daughter|neighbour) was asking
  [NEW] we've got a bet on
  [NEW] thanks (ever so much|in advance|a million)
  [NEW] i'd be (much obliged|ever so grateful)
  [NEW] any (idea|ideas)
  [NEW] that's what i'd like to know
  [NEW] not that it matters much
  my memory's not what it was so [NEW]
  i can't find my (encyclopedia|glasses) so [NEW]
  excuse me i have one doubt [NEW]
  sorry for my english [NEW]
  i want to make a question [NEW]
  kindly do the needful and tell [NEW]
  (okay|so) random (thought|question) [NEW]
  real quick [NEW]
  the thing is i need to know [NEW]
  now then here's a puzzle [NEW]
  i wonder if you'd be good enough to tell me [NEW]
  one (more|last) thing [NEW]
  i've just sat down with my tea and [NEW]
  it's a long story but [NEW]
  don't laugh but [NEW]
  this is going to sound odd [NEW] humour me
  sorry to trouble you [NEW] and then i'll leave you in peace
  help an old (man|lady) out [NEW] there's a good thing
  now tell me this [NEW]
  tell me this and tell me no more [NEW]
  come here till i ask you [NEW]
  c'mere to me [NEW]
  here listen [NEW]
  i say [NEW]
  say there [NEW]
  ey up [NEW]
  g'day [NEW] mate
  howdy [NEW]
  evening dear [NEW]
  yoo hoo only me [NEW]
  right then madam [NEW]
  look here [NEW]
  riddle me this [NEW]
  pray tell [NEW]
  do enlighten me [NEW]
  refresh my memory [NEW]
  let me pick your brains [NEW]
  get your thinking cap on [NEW]
  time to earn your keep [NEW]
  make yourself useful [NEW]
  here's a poser for you [NEW]
  this'll test you [NEW]
  your starter for ten [NEW]
  you're the very one to ask [NEW]
  they tell me you know everything so [NEW]
  my son said i should ask you [NEW]
  i'm not used to these gadgets but [NEW]
  i feel a fool talking to a box but [NEW]
  i hate to impose but [NEW]
  forgive the interruption [NEW]
  i know it's late but [NEW]
  if you've nothing better to do [NEW]
  when you're ready dear [NEW]
  i don't suppose you could tell me [NEW]
  you wouldn't happen to know would you [NEW]
  would you ever tell me [NEW]
  i'd dearly love to know [NEW]
  i'm dying to know [NEW]
  call me nosy but [NEW]
  for my own satisfaction [NEW]
  just for the record [NEW]
  as a matter of interest [NEW]
  apropos of nothing [NEW]
  funny what pops into your head [NEW]
  something's been niggling at me [NEW]
  it struck me in the bath [NEW]
  i was doing the ironing and got to thinking [NEW]
  i was out with the dog and it crossed my mind [NEW]
  while the kettle's boiling [NEW]
  we were chatting after church [NEW]
  it cropped up at bowls [NEW]
  the girls at bridge couldn't agree [NEW]
  a fellow down the pub was asking [NEW]
  we were having a yarn at the club [NEW]
  they were on about it at the senior center [NEW]
  i was going through some old photographs [NEW]
  there was a piece in the paper and i wondered [NEW]
  i nodded off before they gave the answer [NEW]
  i'm writing to my cousin and i need to know [NEW]
  i'm doing the family tree and [NEW]
  i left school at fourteen so bear with me [NEW]
  we never learnt this in my day [NEW]
  to save me getting the atlas down [NEW]
  [NEW] there's a dear
  [NEW] there's a good lad
  [NEW] if you'd be a darling
  [NEW] cheers mate
  [NEW] ta very much
  [NEW] thank you kindly
  [NEW] much appreciated hon
  [NEW] would you know at all
  [NEW] do you reckon
  [NEW] can you tell me offhand
  [NEW] if you don't mind my asking
  [NEW] in your own time
  [NEW] and be quick about it
  [NEW] and keep it short
  [NEW] answer me that
  [NEW] i'm only asking
  [NEW] just being nosy
  [NEW] no particular reason
  [NEW] it just crossed my mind
  [NEW] i've often puzzled over it
  [NEW] i shan't sleep till i know
  [NEW] it's been doing my head in
  [NEW] it's got me beat
  [NEW] i haven't the foggiest myself
  [NEW] i knew once upon a time
  [NEW] my schooldays were a long while ago
  [NEW] there's a fiver riding on it
  [NEW] i want to prove my brother wrong
  [NEW] it was on jeopardy last night
  [NEW] it's the last clue i need
  [NEW] the little one asked and i was stumped
  [NEW] i promised i'd find out
  [NEW] i'm giving a talk on thursday
  [NEW] my wife always knew these things
  [NEW] i've got my pencil ready
  [NEW] the library's shut you see
  now then love [NEW] if you can
  excuse me dear [NEW] only i'm curious
  me again [NEW] sorry to keep pestering
  hello it's only a small thing [NEW] thank you
  go on then clever clogs [NEW] let's hear it
  i was saying to margaret [NEW] and she didn't know either
  just a quickie [NEW] then i'll get the tea on
  okay here goes [NEW] take your time
  well now [NEW] i wonder

# A question breaks off and they grope for the name.
trailing: |
  [NEW] oh what's (his|her) name
  [NEW] what's (it|he|she) called
  [NEW] (thingy|thingummy|whatsit|whatchamacallit|thingamajig)
  [NEW] what's (his|her) face
  [NEW] you know
  [NEW] you know (who|the one) i mean
  [NEW] oh it's gone
  [NEW] it's on the tip of my tongue
  [NEW] i can't think of the name
  [NEW] i've forgotten (who|the name|what it's called)
  [NEW] oh (bother|blast|darn|shoot) what is it
  [NEW] hang on it'll come
  [NEW] wait a minute let me think
  [NEW] now who was it
  [NEW] that (man|woman|fellow|place) oh you know
  [NEW] the the oh dear
  [NEW] what do you call (him|her|it)
  [NEW] how do you say
  [NEW] how is the name
  [NEW] i don't find the word
  [NEW] no the name won't come
  [NEW] i had it a second ago
  [NEW] my mind's gone blank
  [NEW] i can see (his|her) face
  [NEW] oh this is (silly|maddening) i know it
  [NEW] old so and so
  [NEW] whoever it was
  [NEW] oh help me out
  [NEW] give me a second
  [NEW] what's the word
  [NEW] oh my memory
  [NEW] i'm blanking
  [NEW] come on come on what is it
  [NEW] why can't i remember
  [NEW] don't tell me
  [NEW] oh who is it
  [NEW] um er oh
  [NEW] oh dear oh dear
  [NEW] oh heck
  [NEW] oh fiddlesticks it's flown
  [NEW] drat it what's the name
  [NEW] dang it i just had it
  [NEW] oh strewth what's the bloke called
  [NEW] och what's this you call him
  [NEW] ah your man what's this his name is
  [NEW] oh whosit
  [NEW] oojamaflip
  [NEW] doodah
  [NEW] whatsername
  [NEW] thingummybob
  [NEW] mister oh mister something
  [NEW] somebody or other
  [NEW] such and such oh what was it
  [NEW] him oh him
  [NEW] that film oh what was it now
  [NEW] that singer oh lord
  [NEW] that town with the oh
  [NEW] begins with a b i think
  [NEW] it's a short name oh
  [NEW] it starts with oh no it doesn't
  [NEW] no lost it
  [NEW] well that's gone clean out of my head
  [NEW] and there it goes
  [NEW] now i've come to a full stop
  [NEW] i've dried up
  [NEW] would you believe i've forgotten
  [NEW] isn't that ridiculous i said it only yesterday
  [NEW] i know it as well as my own
  [NEW] it was there when i started talking
  [NEW] i can hear her voice and everything
  [NEW] i should have written it down
  [NEW] where's that scrap of paper
  [NEW] think woman think
  [NEW] oh spit it out man
  [NEW] oh this wretched brain of mine
  [NEW] sorry senior moment
  [NEW] bear with me it's in there
  [NEW] half a tick it's coming
  [NEW] now let me see now
  [NEW] what the dickens is it called
  [NEW] what in the world was her name
  [NEW] oh crumbs now i'm stuck
  [NEW] what am i trying to say
  [NEW] george what's that fellow called
  [NEW] oh i hate it when this happens
