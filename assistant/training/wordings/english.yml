# Model-written questions about English, used only to train the router.
# W is a word, X a second one, D a description, P and R wordings, L a letter and H a hint.
meaning:
  - what (does|do|did|does the word|does the term|does the phrase|does the expression|exactly does|on earth does) W (mean|mean|mean|signify|imply|stand for|refer to|actually mean|mean in english)
  - (what's|what is|tell me|give me|find|look up|explain|read me|show me|i need|i want|can i get|can i have|get me|provide|say|) (the|the|a|) (meaning|definition|dictionary definition|exact meaning|sense|literal meaning) (of|of|of|for) (the word|the term|the phrase|a|||||) W
  - (define|define|please define|can you define|how do you define|how would you define|explain the word|explain the term|help me understand the word|look up the word) (the word|the term||||) W (for me|||)
  - (tell me|i want to know|i'd like to know|i need to know|do you know|i don't know|i forget|find out|explain|i wonder|remind me|i'm not sure|i don't understand) what (the word|the term|||) W (means|means|meant|is supposed to mean)
  - (what is|what's) meant by (the word|the term||) W
  - what (is it|do people mean|do they mean|does it mean|does someone mean|do you mean) (when they say|by|when someone says|if someone is|to be|to|when something is) W
  - (look up|find|search for|check) (the word|) W in (the|a|your) dictionary
  - how (is|does the dictionary define) (the word|) W (defined|)
  - what does the dictionary say (about|for) W
  - W (means what|meaning|definition|is defined as what|has what meaning|what does that mean|what does it mean)
  - (what's|what is) W (mean|definition|meaning|supposed to mean|short for)
  - (i heard|i read|i came across|someone used|i saw) the word W (what does it mean|what is it|what does that mean)
  - (the doctor said i've got|they said it's|it says|the letter says|she said i have|he called it|it mentions) W (what's that|what is that|what does that mean)
kind: [(what is|what's|what exactly is|tell me what is) (a|an) W, (do you know|tell me|i don't know) what (a|an) W is]
difference:
  - (what's|what is|tell me|explain|is there|what are|) (the|the|a|) (difference|difference|differences|distinction|difference in meaning) between (the words|a|an|||) W and (a|an||||) X
  - how (does|is|do) (a|||) W (differ|different) (from|to|than) (a|||) X
  - how (do|are) (the words|) W and X (differ|different)
  - (do|are) (the words|) W and X (mean the same|mean the same thing|synonyms|interchangeable)
  - does W mean the same (thing|) as X
  - when (do|should) (i|you|we) (use|say) W (instead of|rather than|and when|and not|or|versus) X
  - W (versus|vs) X (what's the difference|meaning)
synonym:
  - (what's|what is|give me|tell me|i need|is there|can you think of|find|) (another|a different|a similar|a better|a simpler|an alternative|a fancier) (word|word|term) (for|for|to|instead of) W
  - (what's a|what is a|what are some|what are the|give me a|give me some|list|name a|name some|any|i need a|) (synonym|synonyms) (for|of) (the word|||) W
  - (what|which) (word|words|other words|else) (mean|means) the same (thing|) as W
  - (what's|what is|give me) another way (to say|of saying) W
  - (how|what) else (can|could) (i|you) (say|call) W
  - (give me|what's|what is|i need) (a word|another word|some words) (like|similar to|close to) W
  - (other|similar|some other) words (for|like|to) W
opposite:
  - (what's|what is|tell me|give me|name|what would be|) (the|the|an|) (opposite|opposite|antonym|opposite word|antonyms) (of|of|for|to) (the word||||) W
  - what (are|are some|are the) (opposites|antonyms) (of|for) W
  - (what|which) word (is|means) the opposite of W
example:
  - (use|put|can you use|how do i use|how do you use|how would you use|please use|could you put) (the word|||) W in (a|an example|a simple) sentence (for me||)
  - (give me|show me|make|say|i need|can i have|what's|what is|) (a|an example|a sample) sentence (with|using|for|containing|that uses) (the word|||) W (in it||)
  - (give me|show me|can i have) an example (of|using|with|for|of how to use) (the word|the word|) W
  - how (is|do i use|do you use) the word W (used|)
part_of_speech:
  - (what|which) (part of speech|kind of word|type of word|word class|sort of word) is (the word||) W
  - is (the word||) W (a noun|a verb|an adjective|an adverb) (or a verb|or a noun|or an adjective|or an adverb||)
find:
  - (what's|what is|whats|is there|give me|tell me|i need|i'm looking for|i can't think of|i forget|i can't remember|i've forgotten|find|) (the|the|a|that) (word|word|word|term|proper word|english word|right word|single word) (for|for|for|meaning|that means|which means|to describe|that describes) D
  - (i'm trying to think of|i'm trying to remember|help me find|what was|i've lost) the (word|name) for D
  - what (do|would) (you|we|they|people|i) call (it||||) D
  - (what's|what is) (it called|that called) D
  - (what's|what is) (the|) D called
  - (what|which) word (means|describes|is used for) D
  - (what's|what is) the name (for|for|of) D
  - (you know|oh you know|i mean|it's|) D (what's it called|what's the word|what's that called|what is that called|what do you call that)
spell:
  - how (do|would|should|can) (you|you|i|i|we|they) (spell|spell|spell|spell out|correctly spell|properly spell|write) (the word|the name|||||) W (correctly||||)
  - (can you|could you|will you|would you|please|help me|i need you to|||) spell (out|||) (the word|||) W (for me|out|out for me|out loud|correctly|letter by letter||||)
  - (what's|what is|give me|tell me|i need|show me|check|look up|find|) the (correct|right|proper|exact|standard|american|english||||) spelling (of|of|for) (the word|||) W
  - (what's|what is|tell me) the (correct|right|proper|best) way (to spell|of spelling) (the word|||) W
  - how (is|was|should) (the word||) W (spelled|spelt|written|be spelled|spelled correctly|usually spelled)
  - (tell me|teach me|show me|i forgot|i need to know|do you know|i don't know|i can't remember|i'd like to know|help me with) how (to spell|you spell|i spell|to correctly spell) (the word|||) W
  - (tell me|i want to know|do you know) how (the word|) W is (spelled|spelt)
  - (what|which) letters (are in|make up|spell|do i need for) (the word|) W
  - (give me|tell me|say|read out) the letters (in|of|for) (the word|) W
  - (i need help|i'm having trouble|help me with|i have trouble) spelling (the word|) W
  - W (is spelled how|spelling|how do you spell that|how is it spelled)
count:
  - (tell me|do you know|i need to know|||) how many (L|L|letter L) (are|are there|is there|do you find|) in (the word||) W
  - how many L (are|are there|) in W
  - how many (letters|characters) (are|are there|) in (the word||) W
  - how many (L|letters) does (the word||) W (have|contain|have in it)
  - (count|find|tell me) (the|the number of|all the) (L|letters|letter L) in (the word||) W
  - how many times (is|does) the letter L (appear|occur|used|) in (the word|) W
plural:
  - (what's|what is|tell me|give me|how do you spell|) the plural (form||) (of|of|for) (the word|a||||) W
  - how do (you|i) (make|say) W (plural|in the plural)
  - (pluralize|pluralise) W
  - what do you call more than one W
singular: [(what's|what is|tell me|give me|) the singular (form||) (of|for) (the word|||) W]
past:
  - (what's|what is|tell me|give me|) the (past|past tense|past tense|simple past|past form|past simple|simple past tense) (form||) (of|of|for) (the verb|the word|to||||) W
  - (how do you say|what is|what's|put) W in the past (tense|)
participle: [(what's|what is|tell me|give me|) the (past participle|participle|third form|perfect form) (of|for) (the verb|to|||) W]
present: [(what's|what is|tell me|give me|) the (present|present tense|infinitive|base form) (of|for) (the verb|||) W]
progressive: [(what's|what is|tell me|give me|) the (present participle|ing form|gerund|continuous form|progressive form) (of|for) (the verb|to|||) W]
comparative: [(what's|what is|tell me|give me|) the comparative (form|degree||) (of|for) (the word|the adjective|||) W]
superlative: [(what's|what is|tell me|give me|) the superlative (form|degree||) (of|for) (the word|the adjective|||) W]
either:
  - (is it|is it|is it|should it be|should i say|do you say|do i say|do we say|should i write|would you say|is it better to say|is it correct to say) P or (is it|||||) R
  - (which|what) (is|one is|sounds) (correct|right|better|more natural|grammatical|grammatically correct|proper english) P or R
  - P or R which (one|) is (correct|right|better)
check:
  - is it (correct|right|ok|okay|grammatical|wrong|proper english|good english|acceptable|grammatically correct) to (say|write) P
  - (can|could) (i|you) say P
  - is (the sentence|the phrase||) P (correct|grammatical|good english|correct english|grammatically correct|good grammar|right in english)
  - is this (sentence|) (correct|right|grammatical|good english) P
  - (check|correct|fix) (my grammar|the grammar of|this sentence|my sentence) P
  - does P sound (right|natural|correct)
  - is W (a|a real|an english|an actual|even a) word
usage:
  - (where does|where did) the (word|phrase|expression|saying|term|idiom) W (come from|originate)
  - (what's|what is) the (origin|etymology|history|root|pronunciation) of the (word|phrase|expression|saying|term) W
  - how (do you|do i|should i|to) pronounce (the word|) W
  - (what|which) (word|words|) rhymes with W
  - how many syllables (are in|does) W (have|)
  - why do (we|people|english speakers|you) say P
  - why is (the word|) W (spelled|pronounced) (like that|that way|so oddly)
  - (when|how|why|where) (do|should|can) (i|you|we) use (a semicolon|a comma|commas|an apostrophe|a colon|a hyphen|the present perfect|the past perfect|the passive voice|the subjunctive|the definite article|articles|capital letters|whom|shall|the word W|quotation marks|gerunds|the future tense)
  - (can|should) (i|you) (start|begin|end) a sentence with (a preposition|and|but|because|a conjunction|W)
  - (what|which) (preposition|article|tense|pronoun) (goes with|follows|do i use with|comes after|should i use with|comes before) W
  - is (the word|) W (countable|uncountable|singular or plural|formal|informal|rude|offensive|old fashioned|british or american|capitalized|hyphenated|one word or two)
  - (should|do) (i|you) (capitalize|hyphenate|put a comma before|put a comma after|put the before) W
  - is it (ok|wrong|acceptable) to (split an infinitive|use a double negative|use they as a singular pronoun)
anagram:
  - (what's|what is|give me|find|i need|is there|can you think of|what are the|) (an|the|) (anagram|anagram|anagrams) (of|of|for) (the word|the letters|||) W
  - (unscramble|rearrange|unjumble|anagram) (the letters|the letters of|the letters in|the word||) W
  - what (word|words|else) can (you|i) (make|get|spell) (from|out of|with) (the letters of|the letters in|the letters) W
  - (it's|it says it's|the clue is|) W (anagram|it's an anagram|mixed up|jumbled up)
within:
  - who (invented|discovered|made the first|created|designed|came up with) D
  - (when|where) was D (invented|discovered|first made|first used)
  - (what is|what's) D (made of|made from|named after|used for)
  - (which country|where) does D come from
  - who (is|was) the inventor of D
none:
  - what does N (do|own|make|border|speak|play|look like|eat|believe in)
  - (is it|is N) (in|near|from) (N|N or N)
  - (is|was) it N or N (who won|that is bigger|who wrote N|who came first)
  - (which|who) is (bigger|older|longer|taller|better known) N or N
  - (what's|what is) the (difference|distance|time difference) (in age|in height|in time) between N and N
  - what (is|was) N (called|named|known as) (before|originally|in N|)
  - what (is|was) the (name|real name|full name|first name|nickname) of (N|N 's wife|the capital of N|the river in N|the currency of N|the man who founded N)
  - (what is|what's) the (currency|money|language|capital|flag|anthem|parliament) (of|in) N called
  - what do (they|people|you) call (the money|the currency|people) (in|from) N
  - how many (people|countries|states|children|rivers) (are|are there|live) in N
  - the (man|woman|person|one|country|city|film|book|place|singer) (who|that) (wrote|directed|painted|borders|married|founded|starred in|sang) N
  - (what's|what is|name) (a|an) W (made by|from|in|by|directed by|that is in) N
  - what does the (flag|name|logo|symbol) of N (look like|show)
  - (say|can you say|could you say) (that|it) again
  - (please|) (try|try that|try it) again
  - (the|as in the|the one about|i mean the|like the|as in) W (one|)
  - (and|what about|how about) W
  - W
hints: [as in H, as in H, like H, as in the H, in the sense of H, when you talk about H, the H one]
pointing: [it, that, that word, this word]
# Pairs of wordings, of which either may be put first.
wordings:
  - [(fewer|many|several) N, (less|much) N]
  - [(who|whom|which|that), (who|whom|whose)]
  - [(he|she|it|my sister) (does not|doesn't|has|was|is) V, (he|she|it|my sister) (don't|have|were|are) V]
  - [(a|an|the) N, (a|an|the) N]
  - [(me and him|you and i|my friend and i) V, (he and i|you and me|me and my friend) V]
  - [(different|good|afraid|interested|married) (from|at|of|in|to), (different|good|afraid|interested|married) (than|on|from|for|with)]
  - [i (have|had|could have|should have|) V (the N|it|there|), i (has|could of|should of|am|) V (the N|it|there|)]
# The kinds of description that people give for a word that will not come.
descriptions:
  - (the|that|a|the little|the big|that metal|the wooden) (thing|thingy|stuff|machine|gadget|tool|thing|thing) (that|which|) (you|we|people) V (N|the N|your N|things|) (with|in|on|with|into|from)
  - (the|that|a) (thing|machine|device|animal|bird|plant|stuff|insect|fruit|vehicle) (that|which) Vs (N|the N|your N|at night|in the N)
  - (the|a) (thing|tool|machine|stuff|place|room|box) for Ving (N|the N|things)
  - (a person|someone|somebody|the person|a man|a woman|the man|people) who Vs (N|the N|your N|a lot|for a living)
  - (the|a) (place|room|shop|building) where (you|they|people) V (N|the N|your N|)
  - (when|the feeling when) (you|someone|something) (V|can't V|V too much|V your N)
  - what you V (with|on|in|your N with)
  - (a|an) (baby|young|female|male|small|big|N) (N|N doctor|N shop)
  - (a|the) (fear|study|group|love) of N
