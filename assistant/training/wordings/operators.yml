# Model-written ways to ask a question that is built out of simpler ones.
# (a|b) is a choice. {Braces} hold the operator's own words, and [brackets] and <angles> the operands
# A and B; the rest is the frame. A word in capitals is filled from `fillers`, or from the graph.
graph: {NAME: [P19, P569, P26, P39], COUNTRY: [P36], CITY: [P1082], WORK: [P57, P50, P577], EVENT: [P580, P585], THING: [P571, P2048, P2044, P2043, P159], PRIZE: [^P166], POST: [^P39]}
fillers:
  PERSON: [NAME, NAME, NAME, NAME, NAME, NAME, (he|she), (king|queen|president|sir|prince|lord|pope) NAME, the (author|director|writer|composer|star) of WORK, NAME's (wife|husband|father|mother|son|daughter), the (ORDINAL |first |)(wife|husband) of NAME, the (ORDINAL |first |)OFFICE, the (man|woman|one) who (wrote|directed|painted|sang) WORK]
  PLACE: [CITY, CITY, CITY, COUNTRY, the THING, (mount|lake) CITY, CITY COUNTRY, the capital of COUNTRY, (it|there)]
  SUBJECT: [THING, the THING, WORK, COUNTRY, CITY, PERSON, PERSON]
  OFFICE: [(the |)(president|prime minister|king|queen|chancellor|emperor|leader|ruler|monarch) of (the |)COUNTRY, (the |)(president|prime minister|king|queen|pope|chancellor|mayor), (the |)(us|british|french|american|german|russian) (president|prime minister|king|monarch), (the |)POST, (mayor|governor) of CITY]
  HAPPENING: [the EVENT, EVENT, (world war (one|two|1|2|ii)|the (first|second) world war|the war|the great war), the (battle|siege|fall|treaty) of CITY, the (moon landing|coronation|revolution|civil war|cold war|gulf war|blitz|olympics)]
  CLAUSE: [PERSON (died|was born|got married|passed away|was killed|was shot|retired|was crowned|took office), (he|she) (died|married|got married|was elected|retired), PERSON (married|met) NAME, (he|she|PERSON) became OFFICE, (he|she|PERSON) (won|received|got) the PRIZE, (he|she|PERSON) (wrote|made|directed|painted|published|released) WORK, WORK (came out|was released|was published|was written|was made|opened), (the |)THING (was built|was founded|opened|was finished|sank|was launched|was discovered|was invented), HAPPENING (began|started|ended|broke out|finished|happened|took place), (his|her) (father|mother|wife|husband) died]
  DID: [did PERSON (die|marry|get married|pass away|retire), was PERSON born, did PERSON (marry NAME|become OFFICE|win the PRIZE|write WORK), did (the |)WORK come out, was (the film |the book |)WORK (released|published|written|made), was (the |)THING (built|founded|opened|discovered|invented|launched), did HAPPENING (begin|start|end|finish|happen|take place|break out), did the THING (sink|open|close), did COUNTRY (become independent|join the THING)]
  WHEN: [YEAR, YEAR, the year YEAR, HAPPENING, HAPPENING, CLAUSE]
  KINDS: [countries, countries, states, nations, cities, rivers, films, movies, books, novels, actors, people, languages, songs, albums, (european|african|asian) countries]
  KIND: [country, city, state, river, mountain, lake, island, building, planet, ocean, desert, town, continent, peak, film, county]
  MOST: [largest, biggest, smallest, longest, shortest, highest, tallest, oldest, deepest, youngest, most populous, most populated, least populous, lowest]
  COMPARATIVE: [taller, older, younger, bigger, larger, smaller, longer, shorter, higher, deeper, heavier, lower, more populous, wider]
  ORDINAL: [second, second, second, third, third, (fourth|fifth|sixth|seventh|eighth|ninth|tenth), (2nd|3rd|4th|5th|10th|16th|21st|32nd|43rd), (eleventh|twelfth|fifteenth|sixteenth|twentieth), (twenty|thirty|forty) (first|second|third|fifth)]
  DATE: [(the |)DAY (of |)MONTH YEAR, MONTH (the |)DAY YEAR]
  DAY: [(1|4|9|12|14|22|25|30), (1st|2nd|3rd|4th|11th|21st|25th), (first|third|fourth|sixth|tenth|eleventh|twentieth|twenty second|thirty first)]
  MONTH: [(january|february|march|april|may|june|july|august|september|october|november|december)]
  WHICH: [(which|what) KINDS, (name|list) the KINDS (that|which), what are the KINDS that, KINDS (that|which), how many KINDS]
  NOUN: [capital, population, currency, language, area, president, height, birthday, age, author, director, birthplace]

nth:
  - (what is|what's|which is|name|tell me|what was|) the [ORDINAL] MOST KIND (in (the |)COUNTRY|in the world|of COUNTRY|in (europe|africa|asia|south america)|on earth|)
  - (which|what) KIND (is|was) the [ORDINAL] MOST (in COUNTRY|in the world|by area|by population|)
  - (which|what) KIND (in COUNTRY |)has the [ORDINAL] (largest|biggest|highest|smallest) (population|area)
  - what is COUNTRY's [ORDINAL] MOST KIND
  - (who was|who is|name) (the [ORDINAL] OFFICE|the [ORDINAL] (wife|husband) of NAME|NAME's [ORDINAL] (wife|husband|child|son))
  - what (was|is) NAME's [ORDINAL] (film|movie|book|novel|album|team|club)
  - (what is the NOUN of|how (big|high|long|tall) is|where is) the [ORDINAL] MOST KIND (in COUNTRY|in the world|)
  - (when|where) (was the [ORDINAL] OFFICE born|did NAME's [ORDINAL] (wife|husband) die|was the [ORDINAL] wife of NAME born)
not:
  - WHICH (in (europe|asia|africa) |){(do not|don't|does not|doesn't)} (border|touch|share a border with|have a border with|neighbour) (the |)COUNTRY
  - WHICH (in COUNTRY |)are {not} (in|part of|members of|next to) (the |)(THING|COUNTRY)
  - WHICH (in europe |){(do not|don't)} (use|speak|have) (the euro|english|french|the dollar|THING)
  - (which|what) (NAME (film|movie|films|movies)|(film|films|movies) (directed |)by NAME) {(does not|doesn't|did not|didn't|do not)} (star|feature|have|include) NAME
  - (which|what) (films|movies|books) (with|starring|by) NAME (was|were|is) {not} (directed|written|produced) by NAME
  - (which|what) (of NAME's (children|wives)|OFFICE|(children|wife) of NAME) (was|were) {(not|never)} born in CITY
either:
  - WHICH (border|borders|touch|are next to|are in|flow through) {(either|)} [COUNTRY] {or} <COUNTRY>
  - (which|what) (films|movies|books|novels|songs) (did {(either|)} [NAME] {or} <NAME> (direct|write|make|appear in|sing)|were (directed|written|made) by {(either|)} [NAME] {or} <NAME>)
  - (who|which people|which actors) (was born in|were born in|died in|come from) {(either|)} [CITY] {or} <CITY>
  - who (was in|starred in|acted in|appeared in|directed) {(either|)} [WORK] {or} <WORK>
  - (what|which) (languages are spoken|rivers are|cities are|mountains are) in {(either|)} [COUNTRY] {or (in|)} <COUNTRY>
both:
  - (WHICH|(which|what) country) (border|borders|touch|is next to|shares a border with|flows through) {(both|both|)} [COUNTRY] {(and|as well as|and also)} <COUNTRY>
  - (who|which actor|which actors|what actress) (was in|starred in|acted in|appeared in|directed|wrote|is in) {both} [WORK] {and} <WORK>
  - (which|what) (films|movies|film|movie) (star|stars|have|has|feature|features) {(both|)} [NAME] {and} <NAME> (in them|in it|||)
  - (which|what) (films|movies|film) (were|was|did) {(both|)} [NAME] {and} <NAME> {(both|)} (in|appear in|star in) {(together|)}
  - (who|which people) (won|has won|received) {both} the [PRIZE] {and the} <PRIZE>
  - (what|which) (language|languages) (is|are) spoken in {both} [COUNTRY] {and} <COUNTRY>
each:
  - (what|who) (are|were|is) the NOUN(s|) of [SUBJECT] {and (of|)} <SUBJECT>
  - (when|where) (were|was) [NAME] {and} <NAME> born
  - (when|where|how) did [NAME] {and} <NAME> die
  - how (old|tall|big|high|long) (are|were|is) [SUBJECT] {and} <SUBJECT>
  - who (wrote|directed|painted) [WORK] {and} <WORK>
before:
  - "{who (was|became)} [OFFICE] {(before|just before|prior to|right before|ahead of)} <NAME>"
  - "{who (came|was|reigned|ruled) (before|just before)} <NAME> ({as} [OFFICE]|)"
  - "{who preceded} <NAME> ({as} [OFFICE]|)"
  - "{(who|whom) did} <PERSON> {(succeed|replace|follow|take over from)} ({as} [OFFICE]|)"
  - "{(who was|who is|name) the predecessor (of|to)} <NAME> ({as} [OFFICE]|)"
  - "{who was} <NAME's> {predecessor} ({as} [OFFICE]|)"
  - "{(what|which (film|book|one)) (came|comes) before} <WORK>"
  - "[(who was NAME married to|who (ruled|led|governed) COUNTRY|what was the (capital|currency) of COUNTRY|(who|which club|what team) did NAME play for)] {before} <(NAME|CITY|WHEN|the THING)>"
  - "[((which|what) (films|books|movies|novels|albums) did NAME (direct|write|make|release)|(films|books) by NAME|(which|what) NAME (films|books|movies) came out|which of NAME's children were born|who was OFFICE)] {(before|prior to|earlier than)} <WHEN>"
after:
  - "{who (was|became|took over as)} [OFFICE] {(after|just after|following|right after|straight after)} <NAME>"
  - "{who (came|was|reigned|ruled|took over) (after|next after|just after)} <NAME> ({as} [OFFICE]|)"
  - "{who (succeeded|replaced|followed|took over from)} <PERSON> ({as} [OFFICE]|)"
  - "{(who was|who is|name) the successor (of|to)} <NAME> ({as} [OFFICE]|)"
  - "{who was} <NAME's> {successor} ({as} [OFFICE]|)"
  - "{((what|which (film|book|one)) (came|comes) after|what (is|was) the sequel to)} <WORK>"
  - "[(who did NAME marry|who (ruled|led|governed) COUNTRY|what was the (capital|currency) of COUNTRY|(who|which club|what team) did NAME play for)] {after} <(NAME|CITY|WHEN|the THING)>"
  - "[((which|what) (films|books|movies|novels|albums) (did|has) NAME (direct|write|make|release|made|written)|(films|books) by NAME|(which|what) NAME (films|books|movies) came out|which of NAME's children were born|who was OFFICE)] {(after|since|later than)} <WHEN>"
is_before:
  - "[DID] {(before|prior to|earlier than)} <(WHEN|WHEN|NAME|WORK|THING)>"
  - "[was HAPPENING] {(before|earlier than)} <WHEN>"
is_after:
  - "[DID] {(after|later than)} <(WHEN|WHEN|NAME|WORK|THING)>"
  - "[was HAPPENING] {(after|later than)} <WHEN>"
lasted:
  - "{((for |)how (long|many years)|how many (days|months)) did} [(HAPPENING|HAPPENING|the THING|the COUNTRY empire)] {(last|go on|go on for|last for|continue|exist|exist for|run for)}"
  - "{(how long was|what was the (length|duration) of)} [HAPPENING]"
held:
  - "{(for |)how (long|many years) (was|has)} [NAME] {(been|)} <(president|prime minister|king|queen|pope|chancellor|mayor|emperor)> {(for|)}"
  - "{(for |)how (long|many years) (was|has|is)} [PERSON] {(been|)} <OFFICE> {(for|)}"
  - "{(for |)how (long|many years) did} [PERSON] {(serve as|spend as|stay|remain|rule as)} <OFFICE>"
  - "{(for |)how (long|many years) did} [PERSON] {(reign|rule|reign for|hold office|serve)}"
  - "{(for |)how (long|many years) (was|has)} [PERSON] {(been|) (on the throne|in office|in power) (for|)}"
married:
  - "{(for |)how (long|many years) (was|has|is)} [PERSON] {(been|) married to} <NAME> {(for|)}"
  - "{(for |)how (long|many years) (were|have)} [NAME] {and} <NAME> {(been|) married (for|)}"
  - "{(for |)how (long|many years) (was|has)} [PERSON] {(been|) married (for|)}"
ago:
  - "{how (long|long|many years|many days|many months) (ago|back)} [(DID|DID|was HAPPENING|was DATE|was YEAR)]"
  - "{how (long|many years) (is it|has it been|have passed|has passed|) since} [(CLAUSE|HAPPENING|YEAR)]"
  - "{how (long|many years) ago was it (that|when|)} [CLAUSE]"
  - "{how (long|many years) has} [PERSON been dead]"
between:
  - "{how (long|many years|many days|much time) (was there|was it|passed|were there|are there|is it|) between} [WHEN] {and} <WHEN>"
  - "{how (long|many years) (was it|is it|) from} [WHEN] {(to|until|till)} <WHEN>"
  - "{how (long|many years) (after|before)} [(HAPPENING|CLAUSE)] <(DID|was HAPPENING)>"
age_at:
  - "{(how old|what age) (was|were|would)} [PERSON] {(when|at the time|at the time that|by the time)} <CLAUSE>"
  - "{(how old|what age) was} [PERSON] {(in|during|at|at the time of)} <(YEAR|YEAR|HAPPENING)>"
  - "{(how old|what age) (will|would)} [PERSON] {(be|have been) in} <YEAR>"
  - "{(what was the age of|at what age was)} [NAME] {when} <CLAUSE>"
  - "{at what age} <did PERSON (marry|get married|marry NAME|become OFFICE|win the PRIZE|write WORK)>"
more:
  - "{(by |)how (much|many (years|metres|feet|miles|kilometres))} COMPARATIVE {(is|was)} [SUBJECT] {than} <SUBJECT>"
  - "{(by |)how much (is|was)} [SUBJECT] COMPARATIVE {than} <SUBJECT>"
  - "{what (is|was) the difference in} (height|age|size|area|length|population|elevation|depth) {between} [SUBJECT] {and} <SUBJECT>"
  - "{what (is|was) the} (height|age|size|population) {(difference|gap) between} [SUBJECT] {and} <SUBJECT>"
more_of:
  - how many {(more|fewer|less)} (people live|people are there|inhabitants are there) in [PLACE] {than (in|)} <PLACE>
  - how many {(more|fewer)} (people|inhabitants|episodes|employees|floors|seasons) does [SUBJECT] have {than} <SUBJECT>
distance:
  - "{how (far|many (miles|kilometres|km)|far away) is} [PLACE] {(from|away from)} <PLACE>"
  - "{how (far|many (miles|kilometres)) (is it|) from} [PLACE] {to} <PLACE> {(in miles|in kilometres|as the crow flies|||||)}"
  - "{how (far|many miles) apart are} [PLACE] {and} <PLACE>"
  - "{(what is|what's|tell me|) (the|) distance (between|from)} [PLACE] {(and|to)} <PLACE> {(in miles|in km||||)}"
  - "{how (far is it|many miles is it|many miles are there|far) between} [PLACE] {and} <PLACE>"
  - "{how (close|near) is} [PLACE] {to} <PLACE>"
alive:
  - "{is} [PERSON] {(still|still|) (alive|alive|living|with us|around|going|among the living) (today|now|at all||||)}"
  - "{(do you know|tell me|i wonder) (if|whether)} [PERSON] {is (still|) (alive|living|with us)}"
  - "[PERSON] {is (he|she) still (alive|living|with us)}"
dead:
  - "{is} [PERSON] {(dead|dead|deceased|dead now|dead yet|gone|no longer alive|dead or alive|alive or dead)}"
  - "{(has|did)} [PERSON] {(died|die|passed away|pass away|passed on) (yet|||)}"
  - "{(do you know|tell me|i wonder) (if|whether)} [PERSON] {(is dead|has died|has passed away)}"
weekday:
  - "{(on |)(what|which) (day of the week|day of the week|weekday)} [(DID|DID|was HAPPENING|(was|is) DATE)] {(on|||)}"
  - "{(what|which) day} [(was|is) DATE]"
  - "{(what|which) day (of the week |)(did|does|will)} [DATE] {fall on}"
  - "{what day of the week was it (when|on)} [(CLAUSE|DATE)]"
# Near misses, which the parser reads as they stand, and questions that ran out.
none:
  - how long is (the |)(THING|WORK|river CITY|the (film|movie) WORK)
  - how long (does|did) (a|it take to) (THING|WORK) (take|last|)
  - how old (is|was) PERSON (now|when (he|she) died|)
  - (when|what (day|year|date)) DID
  - (who|what) (is|was) (the |)(first|last|MOST) (OFFICE|KIND (in COUNTRY|))
  - (who was|when did|when was) (NAME the ORDINAL|the (first|second) world war) (die|born|end||)
  - (what is the capital of|who wrote|who directed|where is|who is|when was) (pride and prejudice|war and peace|trinidad and tobago|romeo and juliet|simon and garfunkel|the day after tomorrow|before sunrise|dead poets society|stayin alive|to be or not to be|bosnia and herzegovina)
  - (which|who) is COMPARATIVE SUBJECT or SUBJECT
  - is SUBJECT COMPARATIVE than SUBJECT
  - (how far is (it from |)PLACE (from|to|)|how old was PERSON (when|in)|who was OFFICE (before|after)|how long (ago (did|was)|was PERSON|did)|how much COMPARATIVE is SUBJECT (than|)|what is the ORDINAL (MOST|)|is PERSON (still|))
  - (is|was) PERSON (still |)(married to NAME|OFFICE|born in CITY|a (singer|painter))
  - (when|where|how|why) did PERSON die
  - (who|what) (is|was) (the |)THING named after
  - how far (is the (moon|sun)|can a THING (go|fly))
