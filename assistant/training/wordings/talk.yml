# Model-written talk around the questions, used only to make training examples.
acts:
  greet: [hello (there|hearout|again|), hi (there|hearout|), hey (there|hearout|), good (morning|afternoon|evening), how are you (today|doing|), are you there, can you hear me, morning, hello is anyone there]
  thank: [thanks (a lot|very much|so much||), thank you (very much|so much|dear||), (oh |)(great|lovely|perfect|wonderful|good|brilliant) (thanks|thank you|), cheers, that's (great|helpful|interesting|good to know), (oh |)i see, much obliged]
  bye: [(good|)bye (now|for now|), bye bye, good night, see you (later|tomorrow|), that's all (for now|thanks|thank you|), (i'm|we're) done]
  wait: [hang on (a second|a minute|a moment||), hold on (a second|a minute|a moment||), wait (a second|a minute|a moment||), let me (think|think|see|remember|think about it), (just|give me) a (second|minute|moment|sec), one (moment|second|minute), bear with me, it's on the tip of my tongue, i'm thinking, it'll come to me, (what's|what was|what is) (his|her|the|its) name (again|)]
  cancel: [(oh |)never mind (then|||), (oh |)forget (it|about it|that), stop (it|talking|please|||), (it |)doesn't matter, cancel (that|), leave it, be quiet, shut up, that's enough, nothing, don't (worry|bother), skip it]
  forgot: [(oh |sorry |)i (forget|forgot|can't remember|don't remember|cannot remember|can't think of|have forgotten|can't recall) (the name|his name|her name|it|||), i don't know (the name|||), no idea, it's gone, i've lost (it|the word), i'm not sure, the name (escapes me|won't come)]
  repeat: [(can you |could you |please |)(say|repeat) (that|it) again (please|), (sorry |)what (was that|did you say), pardon (me|), come again, repeat (that|please|), i didn't (catch|hear) that, once more]
  more: [tell me more (about that|about him|about her|about it|please|||), go on, (what|who|anything|anyone) else, (any |)more (please|), (what about |and |tell me )the (rest|others), keep going, continue, can you tell me more, what else do you know, name some more]
  source: [how do you know (that|this||), (what's|what is) (your|the) source (for that|), where did you (get|find|hear|read) that (from|), says who, are you sure (about that|), where (is|does) that (come |)from, who told you that, how can you be sure]
  "yes": [yes (please|it is|that's right|that's it|i do|that one|||), (yeah|yep|yup|sure|right|correct|exactly), that's (right|it|the one|him|her)]
  "no": [no (thanks|it isn't|not that one|i don't|that's wrong|||), nope, not (that one|him|her|that), that's (wrong|not it|not right), wrong]
  request:
    - what can you do
    - help (me|)
    - (who|what) are you
    - what (is|'s) your (name|favourite colour|opinion)
    - (tell me a joke|sing me a song|write me a poem|read me a story)
    - (what time is it|what day is it today|what is the date)
    - what (is|'s) the weather (like |)(today|tomorrow|in A|)
    - (call|phone|text|ring) (A|my daughter|my son|the doctor)
    - play (some |something by |)A
    - (turn|switch) (on|off) the (light|lights|heating|television|radio)
    - (set|start|cancel) (a|the|my) (timer|alarm|reminder)
    - how do (i|you) (make a cake|boil an egg|get to A|fix a tap|lose weight)
    - where (are my keys|are my glasses|did i put my wallet|is my phone|am i)
    - (should i|do i need to|did i) take (my pills|an umbrella|my tablets)
    - do you (like|love|think much of) A
    - i (am|feel) (hungry|tired|bored|cold|lonely)
    - what is (two plus two|seven times eight|half of ninety|12 divided by 4)
    - (book|buy) (me |)a (ticket|flight|train) to A
    - you are (useless|stupid|very clever|no help)
  swap: [and A, and A, (and |)what about A, how about A, and (for|in|of) A, same for A, now A, no (i said|i meant|i mean) A, (sorry |)i (meant|said) A, no A, and in Y, what about (in |)Y, no i said Y]
  phrase: [A, A, A, A, the A, (of|in|by|for) A, it's A, (oh |)you know A, (in |)Y, "(born|die|founded|located|married to|from|live|released|built)", "(the |)(capital|population|father|wife|currency|author|president) of A"]
lead_ins: [can you tell me, could you (please |)tell me, do you know, please tell me, tell me, i (want|would like|wanted) to know, i was wondering, (hey |ok |)hearout, (so|okay|and|now|well|right), excuse me, remind me, do you (happen to know|remember), (hello|hi), i have a question]
lead_outs: [please, again, do you know, thanks, exactly, then]
fillers: [um, uh, er, erm, um, uh, hmm, ah, mm, uh um, you know, oh, let me (think|see), hang on, what's (it called|his name|her name|the word), oh you know, i'm, em]
corrections: ["no", no wait, i mean, sorry, no sorry, or rather, no i mean, um no, no no, wait no, sorry i meant, not that]
strays: [the, a, and, you]
