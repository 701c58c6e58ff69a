# Model-written ways to ask for more than one fact, used only to make training examples.
# A and B are names, K a kind (Ks in the plural), Y a year, N a number and L letters.
# `sample` is where to draw A and B from, if not from the two ends of `first`.
# `pattern` draws them from a graph pattern instead. `with` fills X in each wording with a choice
# that also sets fields.
- {shape: describe, weight: 12, sample: [P19, P106, P27], asks: [who (is|was) A, who (is|was) A, tell me about A, what do you know about A, who's A, who exactly (is|was) A, have you heard of A]}
- {shape: describe, weight: 8, sample: [P17, P577, P571, P279, P159, P361], asks: [what (is|was) (the |a |||)A, tell me about (the |)A, what's (the |a |)A, what are (the |)A]}
- {shape: fact, form: age, weight: 5, first: P569, asks: [how old is A (now||), what age is A, what is A's age, what is the age of A, how old was A when (he|she) died, at what age did A die, how old did A live to be]}
- {shape: fact, form: age, first: P571, asks: [how old is the A, how long has A (existed|been around)]}
- {shape: pair, first: P569, second: P19, asks: [when and where was A born]}
- {shape: pair, first: P19, second: P569, asks: [where and when was A born]}
- {shape: pair, first: P570, second: P20, asks: [when and where did A die]}
- {shape: pair, first: P569, second: P570, asks: [when did A live, when was A born and when did (he|she) die]}
- {shape: fact, weight: 3, first: ^P166, when: year, asks: [who (won|received|got|was awarded) the A (in|for) Y, who won the Y A, who was the winner of the A in Y, in Y who won the A]}
- {shape: fact, weight: 2, first: ^P39, when: year, asks: [who was (the |)A in Y, in Y who was (the |)A]}
- {shape: fact, weight: 2, first: P6, when: year, asks: [who was (the |)(prime minister|chancellor|leader) of A in Y, who was A's prime minister in Y, who (led|governed) A in Y, in Y who was the prime minister of A]}
- {shape: fact, weight: 2, first: P35, when: year, asks: [who was (the |)(president|king|queen) of A in Y, who was the A president in Y, who ruled A in Y]}
- {shape: fact, first: P1082, when: year, asks: [what was the population of A in Y, how many people lived in A in Y]}
- {shape: fact, first: P26, when: year, asks: [who was A married to in Y, who did A marry in Y]}
- {shape: fact, first: P54, when: year, asks: [(who|what team|which club) did A play for in Y]}
- {shape: fact, first: P166, when: year, asks: [(what|which) (award|prize) did A (win|receive) in Y]}
- {shape: fact, first: P36, when: year, asks: [what was the capital of A in Y]}
- shape: fact
  weight: 6
  with: [{X: first, when: first}, {X: last|latest|most recent, when: last}, {X: former|previous|ex|old, when: former}, {X: current|present, when: now}]
  each:
    - {first: P26, asks: [who (was|is) A's X (wife|husband), who was the X (wife|husband) of A]}
    - {first: P6, asks: [who (was|is|were) the X (prime minister|chancellor) of A]}
    - {first: P35, asks: [who (was|is) the X (president|king) of A]}
    - {first: ^P39, asks: [who (was|is) the X A]}
    - {first: P54, asks: [what (was|is) A's X (team|club)]}
    - {first: P36, asks: [what (was|is) the X capital of A]}
    - {first: P38, asks: [what (was|is) the X currency of A]}
- {shape: fact, first: ^P166, when: first, asks: [who (won|received) the first A, who was the first (person |)to win the A]}
- {shape: qualifier, weight: 2, first: P26, second: P580, asks: [when did A marry B, when did A and B (get married|marry), when did A get married, what year did A marry B]}
- {shape: qualifier, first: P26, second: P582, asks: [when did A (divorce B|and B split up|get divorced)]}
- {shape: qualifier, weight: 2, first: P166, second: P585, asks: [(when|what year|in which year) did A (win|receive|get) (the|a|his|her) B, when was A awarded the B]}
- {shape: qualifier, first: P166, second: P1686, asks: [(what|which film) did A win the B for, for what did A (win|get) the B]}
- {shape: qualifier, weight: 2, first: P39, second: P580, asks: [when did A become B, when was A (elected|made|appointed|) B, when did A (take office|come to power)]}
- {shape: qualifier, first: P39, second: P582, asks: [when did A (stop being|step down as|resign as) B, when did A leave office]}
- {shape: qualifier, first: P39, second: P1366, asks: [who (succeeded|replaced|followed) A as B, who was B after A]}
- {shape: qualifier, first: P39, second: P1365, asks: [who did A (succeed|replace) as B, who was B before A]}
- {shape: qualifier, first: P54, second: P580, asks: [when did A (join|sign for|start playing for) B]}
- {shape: qualifier, first: P463, second: P580, asks: [when did A (join|become a member of) (the |)B]}
- {shape: qualifier, first: P161, second: P453, asks: [(who|what character|which role) did B play in A]}
- {shape: qualified, weight: 2, first: P161, second: P453, pattern: "?a wdt:P674 ?b", asks: [who (played|plays|was) B in A, (which|what) actor played B in A]}
- {shape: qualified, first: ^P166, second: P1686, pattern: "?s ps:P166 ?a . ?s pq:P1686 ?b", asks: [who won (the|an) A for B]}
- {shape: both, weight: 2, first: ^P161, second: ^P161, pattern: "?x wdt:P161 ?a . ?x wdt:P161 ?b", asks: [(what|which) (film|movie|films|movies) (starred|stars|had|has) (both |)A and B, (what|which) (films|movies) were A and B (both in|in together)]}
- {shape: both, weight: 2, first: ^P57, second: ^P161, pattern: "?x wdt:P57 ?a . ?x wdt:P161 ?b", asks: [(what|which) (film|movie|films) (directed |)by A (starred|stars|had|features) B, (what|which) A (film|movie|films) was B in, which film with B did A direct]}
- {shape: both, first: P47, second: P47, pattern: "?a wdt:P47 ?x . ?x wdt:P47 ?b . ?a wdt:P38 ?c", asks: [(what|which) (country borders|countries border) (both |)A and B, (what|which) country (is|lies) between A and B]}
- {shape: both, first: ^P106, second: ^P19, pattern: "?x wdt:P19 ?b . ?x wdt:P106 ?a", asks: [(which|what) As were born in B, name a A (born in|from) B]}
- {shape: both, first: ^P27, second: ^P166, pattern: "?x wdt:P166 ?b . ?x wdt:P27 ?a", asks: [who from A (has |)won the B, which A people have won the B]}
- {shape: both, first: ^P30, second: ^P37, pattern: "?x wdt:P30 ?a . ?x wdt:P37 ?b", asks: [(which|what) countries in A speak B, which A countries speak B]}
- shape: check
  weight: 14
  each:
    - {first: P36, asks: [is B the capital of A, is the capital of A B]}
    - {first: P19, asks: [was A born in B]}
    - {first: P20, asks: [did A die in B]}
    - {first: P17, asks: [is (the |)A in B, is A (a city in|part of|located in) B]}
    - {first: P30, asks: [is A in B]}
    - {first: P26, asks: [(is|was) A married to B, did A marry B, is B A's (wife|husband), (are|were) A and B married]}
    - {first: P22, asks: [(is|was) B the father of A, (is|was) B A's (father|dad), (is|was) A the (son|daughter) of B]}
    - {first: P25, asks: [(is|was) B the mother of A, (is|was) B A's mother]}
    - {first: P57, asks: [did B direct A, was A directed by B]}
    - {first: P50, asks: [did B write A, was A written by B]}
    - {first: P170, asks: [did B paint (the |)A, was (the |)A painted by B]}
    - {first: P161, asks: [was B in A, did B (star|act|appear) in A]}
    - {first: P166, asks: [(did A win|has A won|did A ever get) (the|a|an) B]}
    - {first: P106, asks: [(is|was) A (a|an) B]}
    - {first: P31, asks: [is (the |)A (a|an) B]}
    - {first: P27, asks: [(is|was) A (from |a citizen of |)B]}
    - {first: P47, asks: [does A (border|share a border with) B, is A next to B]}
    - {first: P463, asks: [(is|was) A (in|a member of|part of) (the |)B]}
    - {first: P37, asks: [(do they speak B|is B spoken|is B an official language) in A]}
    - {first: P38, asks: [does A use the B, is the B used in A]}
    - {first: P6, asks: [is B the prime minister of A]}
    - {first: P35, asks: [is B the (president|king) of A]}
    - {first: P54, asks: [(did|does) A play for B]}
    - {first: P69, asks: [did A (go to|study at) B]}
    - {first: P1303, asks: [(does|did) A play (the |)B]}
- {shape: check, first: P570, asks: [is A dead, has A died, did A die]}
- {shape: fact, first: P570, asks: [is A (still |)(alive|living)]}
- {shape: check, first: P569, comparison: in_year, asks: [was A born in Y]}
- {shape: check, first: P570, comparison: in_year, asks: [did A die in Y]}
- shape: check
  weight: 2
  with: [{X: more than|over|above|greater than, comparison: above}, {X: less than|under|below|fewer than, comparison: below}]
  each:
    - {first: P1082, asks: [is the population of A X N, does A have X N (people|inhabitants)]}
    - {first: P2044, asks: [is the elevation of A X N]}
- shape: compare
  weight: 7
  each: &comparisons
    - {measure: P569, with: [{X: older, most: false}, {X: younger, most: true}]}
    - {measure: P2048, with: [{X: taller, most: true}, {X: shorter, most: false}]}
    - {measure: P2046, with: [{X: bigger|larger, most: true}, {X: smaller, most: false}]}
    - {measure: P1082, with: [{X: more populous|more populated, most: true}, {X: less populous, most: false}]}
    - {measure: P2044, with: [{X: higher, most: true}, {X: lower, most: false}]}
    - {measure: P2043, with: [{X: longer, most: true}, {X: shorter, most: false}]}
    - {measure: P571, with: [{X: older, most: false}, {X: newer, most: true}]}
  asks: [(which|who|what|which one) (is|was) X A or B, is A or B X, (of|between) A and B (which|who) is X]
- {shape: exceeds, weight: 5, each: *comparisons, asks: [(is|was) (the |)A X than (the |)B]}
- shape: compare
  weight: 4
  each:
    - {measure: P1082, with: [{X: more people|a bigger population|the larger population|more inhabitants, most: true}, {X: fewer people|a smaller population, most: false}], asks: [(which|which country|which city|who) has X A or B, does A or B have X]}
    - {measure: P569, with: &sooner [{X: first|earlier, most: false}, {X: last|later, most: true}], asks: [who was born X A or B]}
    - {measure: P570, with: *sooner, asks: [who died X A or B]}
    - {measure: P577, with: *sooner, asks: [(which|which film|which movie|which book|what) (came out|was released|came|was published) X A or B]}
    - {measure: P571, with: *sooner, asks: [which was (founded|built) X A or B]}
- {shape: exceeds, measure: P1082, most: true, asks: [does A have (more people|a bigger population|a larger population) than B, do more people live in A than (in |)B]}
- {shape: exceeds, measure: P569, with: &before [{X: before, most: false}, {X: after, most: true}], asks: [was A born X B]}
- {shape: exceeds, measure: P577, with: *before, asks: [(did A come out|was A released) X B]}
- shape: fact
  weight: 9
  each: &superlatives
    - {kind: Q8502, measure: P2044, with: [{X: highest|tallest|biggest, most: true}]}
    - {kind: Q515, measure: P1082, with: [{X: largest|biggest|most populous, most: true}, {X: smallest, most: false}]}
    - {kind: Q6256, first: ^P30, measure: P2046, with: [{X: largest|biggest, most: true}, {X: smallest, most: false}]}
    - {kind: Q6256, first: ^P30, measure: P1082, with: [{X: most populous|most populated, most: true}, {X: least populous, most: false}]}
    - {kind: Q4022, measure: P2043, with: [{X: longest, most: true}, {X: shortest, most: false}]}
    - {kind: Q23397, measure: P2046, with: [{X: largest|biggest, most: true}]}
    - {kind: Q23397, measure: P4511, with: [{X: deepest, most: true}]}
    - {kind: Q23442, measure: P2046, with: [{X: largest|biggest, most: true}]}
    - {kind: Q41176, measure: P2048, with: [{X: tallest|highest, most: true}]}
    - {kind: Q3918, measure: P571, with: [{X: oldest, most: false}, {X: newest, most: true}]}
    - {kind: any, measure: P571, with: [{X: oldest, most: false}, {X: newest, most: true}]}
    - {kind: any, measure: P2046, with: [{X: largest|biggest, most: true}, {X: smallest, most: false}]}
  firsts: [^P17, ^P17, ^P17, ^P30, ^P131]
  asks: [(what is|which is|what's|name) the X K (in|in|of) A, (which|what) K in A is the X, what is A's X K]
- {shape: kind, weight: 4, each: *superlatives, asks: [(what is|which is|what's) the X K (in the world|on earth|), (which|what) K is the X, what is the world's X K]}
- {shape: chain, weight: 2, first: ^P30, kind: Q6256, measure: P2046, second: P36, with: [{X: largest|biggest, most: true}, {X: smallest, most: false}], asks: [what is the capital of the X K in A]}
- shape: fact
  weight: 4
  with: [{X: first|earliest, most: false}, {X: last|latest|most recent, most: true}]
  measure: P577
  each:
    - {first: ^P57, asks: [what was the X (film|movie) (directed by A|A directed|that A directed)]}
    - {first: ^P161, asks: [what (was|is) A's X (film|movie), what was the X (film|movie) A was in]}
    - {first: ^P50, asks: [what (was|is) A's X (book|novel), what was the X (book|novel) (A wrote|by A)]}
    - {first: ^P175, asks: [what (was|is) A's X (album|song)]}
- {shape: fact, first: P40, measure: P569, with: [{X: oldest|eldest|first, most: false}, {X: youngest, most: true}], asks: [who (is|was) A's X child, who (is|was) the X child of A]}
- shape: fact
  weight: 3
  with: [{X: in, comparison: in_year}, {X: after|since, comparison: above}, {X: before, comparison: below}]
  each:
    - {first: ^P57, measure: P577, asks: [(what|which) (film|films|movies) did A direct X Y]}
    - {first: ^P161, measure: P577, asks: [(what|which) (film|films|movies) (was A in|did A star in) X Y]}
    - {first: ^P50, measure: P577, asks: [(what|which) (book|books) did A (write|publish) X Y]}
    - {first: ^P19, measure: P569, asks: [who was born in A X Y]}
- {shape: fact, weight: 2, firsts: [^P17], kind: Q515, measure: P1082, with: &amounts [{X: more than|over, comparison: above}, {X: fewer than|under|less than, comparison: below}], asks: [(which|what) Ks in A have X N (people|inhabitants), (which|what) Ks in A have a population (of |)X N]}
- {shape: kind, kind: Q6256, measure: P1082, with: *amounts, asks: [(which|what) Ks have X N (people|inhabitants)]}
- {shape: fact, weight: 4, firsts: [^P17, ^P17, ^P131, ^P30], kind: any, asks: [(which|what) Ks are (there |)in A, (name|list|tell me) (some |the |)Ks (in|of) A, name a K in A]}
- {shape: fact, weight: 2, first: ^P30, kind: Q6256, asks: [(which|what) Ks are in A, (name|list) the Ks (in|of) A]}
- {shape: fact, weight: 2, firsts: [^P17, ^P30, ^P131], kind: any, form: count, asks: [how many Ks (are there in A|are in A|does A have)]}
- {shape: fact, first: ^P30, kind: Q6256, form: count, asks: [how many Ks are (there |)in A]}
- {shape: kind, kind: any, form: count, asks: [how many Ks are there (in the world|)]}
- {shape: kind, weight: 2, kind: any, comparison: starts, asks: [(which|what) Ks (start|begin) with (the letter |)L, name a K (that starts|beginning|starting) with (the letter |)L]}
- {shape: chain, first: P19, second: P17, asks: [(what|which) country was A born in, in (what|which) country was A born]}
- {shape: chain, first: P20, second: P17, asks: [(what|which) country did A die in]}
- {shape: qualified, first: P161, second: P453, pattern: "?a wdt:P674 ?b", asks: [who (played|plays) B, who (is|was) B played by]}
