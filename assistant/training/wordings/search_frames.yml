# Model-written frames around descriptions, used only to train the tagger. D is a description, N one that is a noun
# phrase, V what is said of somebody, and H a hesitation that goes when the word is put in. (a|b) is a choice.
find:
  - (oh|oh dear|now|um|||) (what's|what is|what was) (it|that thing|the thing|that stuff|that) called (again|now|||) D
  - (oh|now|er|||) (what's|what is|what was) (the|that) (word|name for it|proper name|word i want|word i'm after|word i'm looking for) D
  - (oh|now|||) what (do|d') (you|they) call (it|them|those things|that thing|those|him|that) (again|||) D
  - (oh|||) what are (they|those things|those) called D
  - (what's|what is|what are|what was|what were) N (called|called again|called now|known as)
  - (what's|what is|what's the name of|what's the word for|what's the name for|what do you call|what do they call) N
  - (i can't|i cannot|i just can't|i can never|why can't i) (think of|remember|get|find|recall) (the word|the name of it|what it's called|what you call it|what they're called|the name for it) (but|for|it's||) D
  - (i've lost|i've forgotten|i'm stuck for|i'm after|i'm looking for|i'm trying to think of|i need|help me find|help me with) (a word|the word) (it's|for||) D
  - (it's on the tip of my tongue|it's gone right out of my head|the word's gone|my mind's gone blank|it won't come|it'll come to me|hang on|give me a minute|oh this is silly|oh for goodness sake|bear with me|help me out|isn't that daft|my memory) D
  - (oh|||) you know D (you know|||)
  - D (what's it called|what's the word|what's that called|what do you call that|what do you call them|what are they called|what's he called|what's the name for that|what is that|what am i thinking of|you know what i mean|you know the one|oh what is it|i can't think of the word|the word's gone|whatever it's called|what would that be|there's a word for it)
  - (i'm thinking of|i'm trying to think of|i'm trying to say|i mean|it's|it's like|it's a bit like|it's one of|there's a word for) N
  - (i need|i want|i'm after|i'm looking for|i've lost|i can't find|i've broken|i dropped|we've run out of|i must get|pass me|fetch me|have you seen) (H|H||) N
  - (i was|we were|she was|my daughter was) (just|) (looking for|talking about|using|asking for|telling them about|thinking about|going to get) H N
  - (my|our) (son|daughter|neighbour|husband|wife|sister|grandson|friend|mother) (bought|brought|has|had|gave me|borrowed|took|wants|used to have|is getting|went to see) H N
  - (we|i) (had|used to have|always had|saw|went to|got|bought|never had|have to see|couldn't find|had to get|went to get|need to buy) H N
  - (the nurse|the doctor|the man|the girl|they) (said|says|told me) (i need|i should use|i've got|to get|it's|i must have) H N
name:
  - (oh|oh dear|now|um|||) (what's|what was|what is) (his|her|his|her|its|the|that|their) name (again|now|||) D
  - (oh|now|||) (what's|what was|what were) (he|she|he|she|that place|that film|that book|they) called D
  - (oh|now|||) (who's|who was|who is) (that|he|she|it|that chap|that woman|that fellow|that man|that lady) (again||||) D
  - (oh|||) (who's|who was|what's|what was) T
  - (who's|who was|who is) that (actress|actor|singer|fellow|chap|writer|woman|man|comedian|politician) (he|she|who|that) V
  - (oh|now) (who's|who was|what's|what was) N
  - (oh|now||) (who was it|who is it|who was the one|who's the one) (that|who|) V
  - (what's|what was|what is) the name of T
  - (what's|what was) N called
  - (i can't|i cannot|i just can't|i can never) (think of|remember|recall|get) (his name|her name|the name|who it was|what he's called|what she was called|the title) (but|||) D
  - (i'm trying to think of|i'm trying to remember|i'm thinking of|i've forgotten|i keep forgetting|help me remember|remind me of|i'm after) (the name of||) N
  - (it's on the tip of my tongue|the name's gone|i can see his face|i can picture her|i can see him now|i'm hopeless with names|hang on|oh this is annoying|it'll come to me|help me out|whatsisname|old whatshername) D
  - (oh|||) you know (who i mean|the one|||) D
  - D (what's his name|what's her name|what was he called|what was she called|who was that|who's that|who am i thinking of|what's it called|what was it called|where is that|you know who i mean|you know the one|the name's gone|i forget the name)
  - (we|i) (went to see|saw|watched|loved|always liked|read about|once met|went to|had a holiday in|used to listen to|were talking about) H N
  - my (mother|husband|wife|father|sister|friend) (loved|adored|couldn't stand|went to|always liked|was mad about|took me to) H N
# With nothing yet to go on.
openings:
  - (can you|could you|please||) help me (find|think of|remember|with) (a|the) (word|name)
  - (i'm trying to|i can't|i need to) (think of|remember|find) a (word|name)
  - (i'm doing|i'm stuck on|help me with|can you help with|let's do) (the|my|a) crossword
  - (i've lost|i'm stuck for|i'm looking for|i've forgotten) a (word|name)
crossword:
  - (i'm doing the crossword|crossword clue|here's a clue|the clue is|NUMBER across|NUMBER down|i'm stuck on NUMBER down|||||) (D FORM|FORM D|D FORM FORM|FORM D FORM)
  - (what's|what is|i need|give me|can you think of) (another word|a word|a synonym) (for|meaning) W (FORM|FORM FORM)
  - (what's|i need|give me|) a NUMBER letter word (for|meaning|that means) (W|D)
  - (what word is|what fits|i've got|what could be|||) PATTERN (what could that be|what's that|any ideas|||)
  - W FORM (FORM|)
forms:
  - (it's|it has|in|with|that's|||) NUMBER letters
  - (it's|it has|||) NUMBER letters (long|)
  - (it|i think it|the name|the surname|||) (begins|starts|ends|finishes) (with|with|in) (a|an|the letter|||) LETTER
  - (beginning|starting|ending) with (a|an||) LETTER
  - (the|) (first|second|third|fourth|last) letter (is|is a|) LETTER
  - PATTERN
sounds: [(it|i think it|) (rhymes with|sounds like|sounds a bit like) W, GIVEN (something|somebody|something or other), (his|her) (first|christian) name (is|was) GIVEN,
  (it's|) not (a|an|the|) W (the other one|), (it's|) like (a|an) W (but|only) (bigger|smaller|longer|flat|round)]
within:
  - (remind me to|remind me tomorrow to|remind me at six to|don't let me forget to|set a reminder to) (buy|get|clean|take|ring|phone|call|order|fetch|find|charge|see|go to|pick up|ask about|put out|book) N (tomorrow|at two|on friday|tonight|in the morning|in an hour||||)
  - (remind me|remind me on monday) about N (tomorrow|at ten||)
  - (put|add|write|stick) N (on|to) (the|my) (shopping|shopping|) list
  - (take|cross) N off (the|my) (shopping|) list
  - is N on (the|my) (shopping|) list
  - (remember|remember that|make a note that|note that|write down that) N (is|are) (in the top drawer|under the sink|in the shed|on the shelf|by the bed|coming on tuesday|in my bag|broken)
  - (remember|remember that|make a note that|write down that) (i put|i left|i've put|i lent|i keep) N (in the drawer|in the hall|under the stairs|upstairs|in the car)
  - (remember|remember that|make a note that) (my|the) (keys are|purse is|passport is|tablets are|money is|ring is) (in|on|under|behind|next to) N
  - (where's|where is|where are|where did i put|where have i left|where do i keep) N
  - (when is|when's|what time is) N coming
  - (set|start) a timer for (ten minutes|an hour|five minutes) for N
  - (who invented|who discovered|who made the first) N
  - (when|where) was N (invented|discovered|first made)
  - (what is|what's|what are) N (made of|made from)
  - N (put it on the list|put that on my shopping list|remind me to buy it|remind me to get it tomorrow|who invented it|who invented that|where did i put it)
name_within:
  - (when|where) (was|did) N (born|die|come from|live)
  - (how old|how tall) (is|was) N
  - (is|was) N (still alive|dead|married|american)
  - (who was|who is|who's) N married to
  - (what is|what's|who was|who is) the (population|capital|birthplace|birthday|father|wife|husband|nationality|director|author|height) of (H|) N
  - (who|who) (wrote|directed|painted|built|founded|was in|sang) (H|) N
  - (what|which) country is N (in|from)
  - (tell me about|what year was) (H|) N
  - N (where was he born|when was she born|is he still alive|is she still alive|how old is he|when did she die|who was he married to|who directed it|who wrote it|where is it)
hesitations: [the, the um, the oh, the oh, the er, my, my um, a, a um, some, the the, that, um, oh, the oh you know, the what's it called, the oh what's the word,
  the what do you call it, the whatsit, the thingy, the thingummy, the doodah, my whatsit, a whatchamacallit, oh what's it called, the oh dear, the you know,
  the oh what's his name, the oh what's he called, one of those, some of that, the um the]
