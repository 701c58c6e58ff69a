# Model-written prompts, replies and padding for the generated dialogues, in the form of moves.yml.
# LAST is the request's last word, ASKED its words without the question word, and NEW its name.
echo: |
  LAST (who|what|where|what|who|which year|how long)
  LAST (who|what|where)
  take your time LAST (who|what|where)
  go on i'm listening
  that's all right if you like tell me anything you remember and i'll try to find the (name|word)
  i can't find the (name|word) from that is there anything else you remember
go_on: |
  go on i'm listening
  NEW yes go on
  LAST what
unspoken: |
  of (which country|which city|which film|who|what|where)
  in the world or in one country
pronoun: |
  (who|what) do you mean
which_word: |
  (LAST|LAST|) which word
other_name: |
  sorry could you say the (name|name|word) again
answer: |
  ASKED (is|was|are|) (NAME|NAME and NAME|NUMBER|YEAR|on NUMBER march YEAR|about NUMBER million)
  (NAME|yes|no) (is|was|) ASKED
  ASKED NAME NAME and NAME that's three of the NUMBER that i know of
unknown: |
  i don't know (the answer to that|ASKED|that about NEW|anything called NEW)
  sorry i didn't follow that could you say it another way
listed: |
  (there are also|they include) NAME NAME and NAME
  ASKED NAME NAME and NAME that's three of the NUMBER that i know of
counted: |
  i know of NUMBER ASKED
measured: |
  NEW is (about|) NUMBER UNIT (long|tall|above sea level|)
fault: |
  (i can't reach my source of facts just now|that's taking too long to look up|my source of facts isn't working just now) say try again when you like
  my source of facts is busy wait a moment and then say try again
offer: |
  (do you mean|do you mean|that's all right is it|) NEW
  do you mean NEW (in PLACE|the KIND|by PERSON)
options: |
  do you mean NEW in PLACE (the one in PLACE|) or the one in PLACE
  do you mean the YEAR NEW (the YEAR one|) or the YEAR one
  do you mean NEW (the|as in the) KIND (the KIND|) or the KIND
  do you mean (NAME|KIND|KIND KIND) or (NAME|KIND)
  in which (state|country|province|county|year|field|category)
  (from which year|from which country|whereabouts is it|in what line of work|what kind of thing is it|by which writer|by which performer|by which director)
measure: |
  how (high|tall|long|big|deep|heavy|wide|large) is (the|) [NEW]
  what is the (height|length|area|weight|elevation|depth|size) of (the|) [NEW]
unit: |
  (feet|feet|feet|miles|miles|metres|meters|kilometres|inches|centimetres|acres|square miles|hectares|pounds|kilos|tonnes|feet and inches)
kind: |
  (film|movie|book|novel|song|album|band|city|town|country|river|mountain|island|company|painting|play|show|team|building)
  (actor|actress|singer|writer|author|painter|director|scientist|politician|footballer|tennis player|composer|poet|man|woman|chap|lady|fellow)
feature: |
  (PLACE|PLACE|COUNTRY|COUNTRY|YEAR|YEAR|PERSON|KIND|KIND)
  (PLACE|COUNTRY|YEAR|KIND|physics|chemistry|literature|peace|medicine|economics)
  (american|english|french|german|canadian|australian|irish|italian|older|newer|original|black and white|bigger|famous)
stand_in: |
  (that|that|the|that famous|that old) KIND
pronoun_said: |
  (he|she|it|he|she|him|her|that|they)
# Words that are moves elsewhere, but are the word itself after "Which word?".
plain_word: |
  (cancel|stop|wait|repeat|yes|no|more|again|slower|faster|nothing|thanks|sorry|pardon|continue|help|forget|quiet|enough|neither|source|right|wrong|first|second|hello|goodbye|please|retry|skip)
several: |
  what (are|is) the (capitals|capital|populations|currencies|languages|capital cities) of [NEW]
  (how many people live in|who are the presidents of|tell me the capitals of|how big are) [NEW]
dated: |
  (and|what about|how about|and what was it|and back|) [in YEAR]
  (what about|and|how about) [YEAR]
# After something named in a story.
pointing: |
  (what's|what is) the (capital|population|currency|language|capital city) (there|)
  what (the|its) (capital|population|currency) (is|was)
  how old (is he|is she|he is|she is|was he)
  what (money|language) (do|) they (use|speak) there
# A new question about what was just spoken of. NEW is a property's name.
leaning: |
  (and|and|what about|and what about|how about|now|) [(his|her|its|their) NEW]
  [(and|) what (is|was) (his|her|its|their) NEW]
  [NEW of the KIND]
  [(the|) KIND's NEW]
  [who (is|was) the NEW]
  [NEW]
  [(date|place|year) of (birth|death|release|publication)]
leaning_word: |
  (and|now|) [spell (it|that|that word)] (for me|out|)
  (and|) [how (do you spell|is) (it|that)] (spelt|)
  (and|) [what does (it|that) mean]
  (and|) [what's (the|its) (plural|opposite|past tense|meaning)]
  (and|) [(use|put) (it|that) in a sentence]
  [(is there|give me) another word for (it|that)]
  [define (it|that)]
relative: |
  (wife|husband|father|mother|son|daughter|brother|sister|dad|mum|widow|missus|partner|children|parents|boy|better half)
  (capital|home town|birthplace|author|director|founder|leader|president|star|biggest city|age|height|birthday)
wondering: |
  (i wonder|do you know|can you tell me|tell me|i'd like to know|i was wondering)
and: |
  (and|and|what about|how about|and what about) [NEW]
ruling_out: |
  (no|well|certainly|definitely|) [not (the one in|the one from|the|in|) NEW]
  (it's|it was|i know it's) [not (the one in|the|) NEW]
# A dispute that goes on to give another answer.
flatly: |
  (no|) (that's|that is) (wrong|not true|not so|incorrect|not correct|a mistake)
  (no|) (that can't be right|you're wrong|you've got that wrong|it isn't|that isn't right)
instead_of_it: |
  (it's|it's|it was|it is|surely it's|i thought it was|it should be|everyone knows it's|the answer is) (PLACE|PLACE|PERSON|YEAR)
stray: |
  (you|you|and|i|so|a|oh|yeah|okay|thank you|to)
filler: |
  (um|uh|er|erm|um|uh|hmm|ah|mm|uh um|oh|em)
hum: |
  (um|uh|er|erm|hmm|mm|ah|oh|hm|mmm|ahem|uh um|er um|um um|oh um|uh uh)
before: |
  (oh|oh|well|um|er|erm|uh|right|ah|now|so|ok|okay|oh dear|ooh|hmm|oh well|sorry|look|and um|hearout|the)
after: |
  (please|please|dear|love|then|thanks|thank you|you know|hearout|i think|now)
