# Model-written ways to describe something whose name will not come, used only to make examples.
# A frame's HEAD is a noun, and its REST is what the thing `does`, what it `is`, or a whole `clause`.
frames:
  does: [(the|the|that) (|||famous |old )HEAD THAT REST]
  is: [(the|the|that) (|||famous |old )HEAD REST, (the|that) HEAD THAT (is|was) REST]
  clause: [(the|the|that) HEAD REST]
statements:
  does: [HE REST, HE REST, (it's|he's|she's|it was) the HEAD THAT REST]
  is: [HE (is|was) REST, HE (is|was) (a|the) HEAD REST]
sorts:
  person: {heads: man|man|woman|lady|person|one|one|guy|fellow|girl|gentleman, that: who|who|that, he: he|she}
  place: {heads: place|place|one|city|town, that: that|which, he: it}
  thing: {heads: one|one|thing, that: that|which, he: it}
relations:
  - {relation: P170, weight: 3, sort: person, heads: painter|artist|sculptor, does: (painted|painted|created|sculpted|drew|made|did) (the |)A, is: (famous|known) for painting (the |)A}
  - {relation: P50, weight: 3, sort: person, heads: writer|author|novelist|poet|playwright, does: (wrote|wrote|penned|authored) (the book |||)A, is: (famous|known) for writing A}
  - {relation: P57, weight: 3, sort: person, heads: director|film maker, does: directed (the film |||)A|made the (film|movie) A, is: behind the (film|movie) A}
  - {relation: P58, sort: person, heads: writer|screenwriter, does: wrote the (script|screenplay) (for|of) A}
  - {relation: P86, weight: 2, sort: person, heads: composer|musician, does: composed (the |)A|(wrote|did|composed) the (music|score) (for|of|to) A}
  - {relation: P175, weight: 2, sort: person, heads: singer|band|group|musician, does: (sang|sings|recorded|performed) A|had a hit with A}
  - {relation: P161, weight: 2, sort: person, heads: actor|actress|star, does: (starred|acted|played|appeared) in A, is: (in|from) (the film |)A}
  - {relation: P61, weight: 2, sort: person, heads: scientist|inventor|explorer, does: (invented|discovered|came up with|found) (the |)A}
  - {relation: P84, sort: person, heads: architect, does: (designed|built) (the |)A}
  - {relation: P112, weight: 2, sort: person, heads: businessman|billionaire, does: (founded|started|set up|established) A}
  - {relation: P169, sort: person, heads: businessman|boss, does: runs the company A}
  - {relation: P286, sort: person, heads: coach|manager, does: (coaches|manages) A}
  - {relation: P26, weight: 4, sort: person, heads: actress|actor|woman|man, does: (married|wed) A|got married to A, is: married to A, clause: (that ||)A (married|was married to|is married to)}
  - {relation: P451, sort: person, does: (dated|went out with) A, clause: (that |)A (dated|was dating)}
  - {relation: P22, sort: person, heads: man|king, does: fathered A, clause: whose (son|daughter) (is|was) A}
  - {relation: P25, sort: person, heads: woman|queen, does: gave birth to A}
  - {relation: P40, sort: person, heads: boy|girl|prince, clause: whose (father|mother|dad) (is|was) A}
  - {relation: P6, weight: 2, sort: person, heads: politician, does: (runs|governs|leads) A, is: in charge of A|(the |)(prime minister|mayor) of A}
  - {relation: P35, sort: person, does: (rules|reigns over) A, is: (the |)(president|king|queen) of A}
  - {relation: P138, sort: person, clause: (that |)(the |)A (is|was) (named|called) (after|for)}
  - {relation: P1346, sort: person, heads: team|player|country, does: won (the |)A}
  - {relation: P1365, sort: person, heads: king|president, does: came before A}
  - {relation: P1366, sort: person, heads: king|president, does: (came after|succeeded|replaced) A}
  - {relation: ^P19, weight: 2, sort: person, heads: scientist|singer|writer|actor|painter|composer, does: (came from|grew up in) A, is: (born in|from) A}
  - {relation: ^P20, sort: person, does: died in A}
  - {relation: ^P166, sort: person, does: (won|got|received) the A}
  - {relation: ^P54, sort: person, heads: footballer|player, does: (played|plays) for A}
  - {relation: ^P800, sort: person, is: (famous|known|best known) for (the |)A}
  - {relation: P19, weight: 3, sort: place, heads: city|town|village, clause: where A (was born|grew up|came from)|(that |)A (was born in|came from|is from)}
  - {relation: P20, weight: 2, sort: place, heads: city|town, clause: where A (died|passed away|was killed)|(that |)A died in}
  - {relation: P119, sort: place, heads: cemetery|church, clause: where A (is|was) buried}
  - {relation: P69, sort: place, heads: university|school|college, clause: where A (studied|went to school)|(that |)A (went to|attended)}
  - {relation: P159, sort: place, heads: city, clause: where A (is based|has its headquarters)}
  - {relation: P195, sort: place, heads: museum|gallery, does: (has|holds) the A, clause: where the A (hangs|is kept)}
  - {relation: P36, weight: 2, sort: place, heads: city, does: is (the capital of A|A's capital)}
  - {relation: ^P36, weight: 3, sort: place, heads: country|country|state|nation, does: has A (as|for) (its|a) capital, clause: whose capital (city |)is A|with A as (its|the) capital|where the capital is A|with the capital A}
  - {relation: P17, weight: 3, sort: place, heads: country, does: has (the |)A (in it|), clause: where (the |)A is|(that |)(the |)A is in|with (the |)A (in it|)}
  - {relation: P131, sort: place, heads: state|county|region|city, clause: where (the |)A is|(that |)(the |)A is in}
  - {relation: P27, sort: place, heads: country, clause: (that |where |)A (is|was|comes) from}
  - {relation: P47, sort: place, heads: country|state, does: borders A, is: (next to|beside) A}
  - {relation: ^P38, sort: place, heads: country, does: uses the A, clause: where they (use|pay with) the A|whose (currency|money) is the A}
  - {relation: ^P37, sort: place, heads: country, clause: where they speak A|whose language is A}
  - {relation: ^P6, sort: place, heads: country|city, is: (led|run|governed) by A, clause: where A is (the |)(prime minister|mayor)|(that |)A (runs|governs)}
  - {relation: ^P35, sort: place, heads: country, is: ruled by A, clause: where A is (the |)(president|king|queen)|whose (president|king) is A}
  - {relation: ^P610, sort: place, heads: country, clause: whose highest (point|mountain) is A}
  - {relation: P206, sort: thing, heads: river, does: (runs|flows|goes) through A, clause: (that |)A (is|stands|lies) on}
  - {relation: ^P57, weight: 2, sort: thing, heads: film|movie|picture, is: (directed |made |)by A, clause: (that |)A directed}
  - {relation: ^P161, weight: 2, sort: thing, heads: film|movie|show, is: starring A, clause: with A (in it|)|(that |)A (was|starred) in}
  - {relation: ^P674, sort: thing, heads: film|book|story, clause: with the character A}
  - {relation: ^P50, weight: 2, sort: thing, heads: book|novel|play|story, is: (written |)by A, clause: (that |)A wrote}
  - {relation: ^P170, weight: 2, sort: thing, heads: painting|picture|statue, is: (painted |)by A, clause: (that |)A (painted|created|did)}
  - {relation: ^P175, sort: thing, heads: song|album|record, is: (sung |)by A, clause: (that |)A (sang|recorded)}
  - {relation: ^P86, sort: thing, heads: opera|symphony|piece, is: (composed |)by A, clause: (that |)A composed}
  - {relation: ^P84, sort: thing, heads: building|tower|church, is: (designed|built) by A, clause: (that |)A (designed|built)}
  - {relation: ^P112, weight: 2, sort: thing, heads: company|firm|business, is: (founded|started) by A, clause: (that |)A (founded|started|set up)}
  - {relation: ^P61, sort: thing, heads: machine|element|planet, is: (invented|discovered) by A, clause: (that |)A (invented|discovered)}
  - {relation: P176, sort: thing, heads: company|firm, does: (makes|builds|manufactures) (the |)A}
  - {relation: P127, sort: thing, heads: company|man, does: owns A}
  - {relation: P54, sort: thing, heads: team|club, clause: (that |)A (plays|played) for}
  - {relation: P463, sort: thing, heads: band|group, clause: (that |)A (was in|played in|belonged to)}
