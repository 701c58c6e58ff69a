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
