# Model-written talk around the questions, used only to make training examples.
acts:
  greet: [hello (there|hearout|again|), hi (there|hearout|), hey (there|hearout|), good (morning|afternoon|evening), how are you (today|doing|), are you there, can you hear me, morning, hello is anyone there]
  thank: [thanks (a lot|very much|so much||), thank you (very much|so much|dear||), (oh |)(great|lovely|perfect|wonderful|good|brilliant) (thanks|thank you|), cheers, that's (great|helpful|interesting|good to know), (oh |)i see, much obliged]
  bye: [(good|)bye (now|for now|), bye bye, good night, see you (later|tomorrow|), that's all (for now|thanks|thank you|), (i'm|we're) done]
  wait: [hang on (a second|a minute|a moment||), hold on (a second|a minute|a moment||), wait (a second|a minute|a moment||), let me (think|think|see|remember|think about it), (just|give me) a (second|minute|moment|sec), one (moment|second|minute), bear with me, it's on the tip of my tongue, i'm thinking, it'll come to me, (what's|what was|what is) (his|her|the|its) name (again|)]
  slower: [(a bit |a little |)slower (please|), (please |)slow down (a bit|please|), (can you |could you |please |)(speak|talk|go) (more slowly|slower) (please|), (you're|you are|that's) (going |talking |)too (fast|quick), not so fast, more slowly (please|)]
  faster: [(a bit |a little |)(faster|quicker) (please|), (please |)speed up (a bit|), (can you |could you |please |)(speak|talk|go) (more quickly|faster) (please|), (you're|you are|that's) (going |talking |)too (slow|slowly)]
  cancel: [(oh |)never mind (then|||), (oh |)forget (it|about it|that), stop (it|talking|please|||), (it |)doesn't matter, cancel (that|), leave it, be quiet, shut up, that's enough, nothing, don't (worry|bother), skip it]
  forgot: [(oh |sorry |)i (forget|forgot|can't remember|don't remember|cannot remember|can't think of|have forgotten|can't recall) (the name|his name|her name|it|||), i don't know (the name|||), no idea, (it's|the name's) gone, i've (lost|forgotten) (it|the word|the name), i'm not sure (which|), the name (escapes me|won't come|has slipped my mind), (sorry |)i (don't know|have no idea|couldn't say) (which|which one|sorry||), (dunno|not sure|no clue), can't (remember|think|recall), i can't (think|remember) what (it's|he's|she's) called, my mind's gone blank]
  repeat: [(can you |could you |please |)(say|repeat) (that|it) again (please|), (sorry |)what (was that|did you say), pardon (me|), come again, repeat (that|please|), i didn't (catch|hear) that, once more]
  more: [tell me more (about that|about him|about her|about it|please|||), go on, (what|who|anything|anyone) else, (any |)more (please|), (what about |and |tell me )the (rest|others), keep going, continue, can you tell me more, what else do you know, name some more]
  source: [how do you know (that|this||), (what's|what is) (your|the) source (for that|), where did you (get|find|hear|read) that (from|), says who, are you sure (about that|), where (is|does) that (come |)from, who told you that, how can you be sure]
  "yes": [yes (please|it is|that's right|that's it|i do|that one|||), (yeah|yep|yup|sure|right|correct|exactly), (yes |oh yes |)that's (right|it|the one|him|her), (that one|i think so|i do|i did)]
  "no": [no (thanks|it isn't|not that one|i don't|that's wrong|||), nope, not (that one|him|her|that), (no |)that's (wrong|not it|not right|not him|not her|not the one), wrong (one|), (no |)neither (of them|of those|one||), (no |)none of (them|those), not (either|any) of (them|those)]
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
  swap: [and A, and A, (and |)what about A, how about A, and (for|in|of) A, same for A, now A, no (i said|i meant|i mean) A, (sorry |)i (meant|said) A, no A, and in Y, what about (in |)Y, no i said Y, (no|no i meant|i meant|i mean|sorry i meant|no not that one|what about|and) the one (in|from|by|with|born in) (A|A|A|Y), (no|no i meant|i meant|i mean|no not that one|what about) the (film|book|city|town|singer|actor|writer|painter|river|band|album|song|state|country|novel|footballer|politician|older one|A one)]
  phrase: [A, A, A, A, the A, (of|in|by|for) A, it's A, (oh |)you know A, (in |)Y, the one (in|from|by) (A|A|Y), the (A|Y) one, the (film|book|city|singer|actor|writer|river|band|album|novel|politician), (in |for |)(physics|chemistry|literature|peace|medicine), "(born|die|founded|located|married to|from|live|released|built)", "(the |)(capital|population|father|wife|currency|author|president) of A"]
choices:
  first: [(um |oh |i mean |||)the first (one|one|option|) (please||||), (first|first one|number one|option one), the former, the first one you (said|mentioned)]
  second: [(um |oh |i mean |no ||)the (second|2nd) (one|one|option|) (please||||), (second|second one|number two|option two), the (middle one|second one you said)]
  third: [(um |oh |i mean |no ||)the (third|3rd) (one|one|option|) (please||||), (third|third one|number three|option three)]
  last: [(um |oh |i mean |||)the (last|final) (one|one|option|) (please||||), last one, the latter, the last one you (said|mentioned)]
  other: [(no |no |i meant |no i mean |not that one |what about |)the other (one|one|), (no |)(another|a different) one, (no |)(someone|somewhere|something) else, (no |)the other (guy|man|woman|place)]
  any: [(either|any) (one|of them|will do|), whichever (one|you like|), (both|all) (of them|), you (choose|pick), i don't (mind|care)]
fumbles: [(oh |)you know, oh you know, (oh |)what's (his name|her name|it called), i mean, um, (oh |)i (can't remember|forget|don't remember|can't think of) (the|his|her) name (but||), i (can't remember|forget) (but|), (um |oh |)you know who i mean, (um |)whatsit, thingy, well, oh]
lead_ins: [can you tell me, could you (please |)tell me, do you know, please tell me, tell me, i (want|would like|wanted) to know, i was wondering, (hey |ok |)hearout, (so|okay|and|now|well|right), excuse me, remind me, do you (happen to know|remember), (hello|hi), i have a question]
lead_outs: [please, again, do you know, thanks, exactly, then]
fillers: [um, uh, er, erm, um, uh, hmm, ah, mm, uh um, you know, oh, let me (think|see), hang on, what's (it called|his name|her name|the word), oh you know, i'm, em]
corrections: ["no", no wait, i mean, sorry, no sorry, or rather, no i mean, um no, no no, wait no, sorry i meant, not that, no i meant, actually, i meant, no make that, oh no, scratch that, er no]
strays: [the, a, and, you]
# What a recogniser makes of the breath at a cut.
strays_at_cut: [you, you, and, i, so, a, oh, yeah, okay, thank you, to]
hums: [um, uh, er, erm, hmm, mm, ah, oh, mhm, mm hmm, uh huh, hm, mmm, eh, ahem]
# Words that may stand anywhere in a question. `titles` stand before a name, and with `asides`
# change nothing; `changers` change what is asked.
titles: [dr, doctor, mr, mrs, miss, sir, dame, president, professor, old, poor old, dear old, the (late|great|famous), that (chap|fellow|man|woman|lady)]
asides: [(right |)now, currently, (nowadays|these days|today|at the moment|at present), (whereabouts|about|approximately), (was|is) it, (called|named), in (fact|real life|history|the end), actually, really, exactly, roughly, then, now, again, dear, love, anyway, by the way, you know, on earth, (do|would) you (think|say|suppose|reckon), i wonder, if you (know|please|don't mind), out of (interest|curiosity), precisely, just, ever, originally, officially]
changers: [not, not, not, (never|no longer|no), (don't|doesn't|didn't|isn't|wasn't|aren't), (second|second|third), (second|third|fourth|fifth|sixth|tenth|2nd|3rd|11th), favourite, favorite, (best|worst), (next|previous|future), (youngest|oldest|eldest), (real|fake), (female|male), only, least, most, (before|after) (the war|that|retiring), (season|series|episode|part|volume) (2|3|4|two|five), (without|except), (average|total), per (person|year|day), (step|half|grand|great), (deputy|vice|assistant), (last|next|this) (year|week|month), (north|south|east|west), (pet|secret|main rival), (sequel|remake|soundtrack|theme)]
