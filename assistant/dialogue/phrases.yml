# Everything that Hearout says. Words in {braces} are filled in.

social:
  greet: Hello. Ask me a question, and take your time.
  thank: You're welcome.
  bye: Goodbye.
  cancel: All right.
  wait: Take your time.
  forgot: That's all right. Ask me again whenever it comes to you.
  describe: That's all right. If you like, tell me anything you remember, and I'll try to find the name.
  describe_word: That's all right. If you like, tell me what it means, and I'll try to find the word.
  slower: Of course. I'll speak more slowly.
  faster: All right. I'll speak a little faster.
  looking: Let me see.
  acknowledge: All right.
  listening: I'm listening.
  let_go: No hurry. Ask me again whenever you like.
  nothing_said: I haven't answered anything yet. Ask me a question, and take your time.
  nothing_more: That's all I know about it.

# asides.yml has examples of what gets each of these.
asides:
  about: I'm Hearout, a computer that answers questions about people, places, things and words. Take as long as you like to ask.
  opening: Of course. Go ahead, and take your time.
  there: Yes, I'm listening. Take your time.
  found: Go on, I'm listening.
  lost: "You asked: “{question}”."
  urgent: I can't call anyone or fetch help. If you need help now, call out to someone, or phone the emergency number.
  low: I'm sorry to hear that. I can only answer questions, so it may help to talk to someone you trust.
  cross: I'm sorry. Ask me again, and I'll do my best.

repair:
  echo: "{echo} {word}?"
  which: "{echo} which {kind}?"
  which_one: Which {kind}?
  which_year: which year
  go_on: Go on, I'm listening.
  go_on_after: "{name}, yes. Go on."
  predicted: "{name}?"
  remembered: That's all right. Is it {name}?
  another_clue: I can't find the name from that. Is there anything else you remember?
  again: Take your time. {prompt}
  pronoun: "{word} do you mean?"
  other_name: Sorry. Could you say the name again?
  confirm: Do you mean {name}?
  # For "Of which country?": each noun, and the classes that it covers.
  kinds: {country: [Q6256, Q3624078, Q7275], city: [Q515, Q1549591, Q5119], film: [Q11424]}

clarify:
  scope: In the world, or in one country?
  options: ["{0}", "{0}, or {1}", "{0}, {1}, or {2}"]
  described: "{name}, {what},"
  guess: I'll take the likeliest. {answer}
  try_again: I don't know that one. {question}
  no_such: I'm sorry, I don't know that one.
  # For each trait: how to ask for it, and how to mark one thing out by it, with and without its name.
  facets:
    name: {full: "{name}", short: "{name}"}
    field: {ask_prize: "In which field?", ask_category: "In which category?"}
    country: {ask: "In which country?", full: &in "{name} in {value}", short: &one_in "the one in {value}"}
    state: {ask: "In which state?", full: *in, short: *one_in}
    province: {ask: "In which province?", full: *in, short: *one_in}
    county: {ask: "In which county?", full: *in, short: *one_in}
    region: {ask: "Whereabouts is it?", full: *in, short: *one_in}
    work: {ask: "In what line of work?", full: &the "{name}, the {bare},", short: &one_the "the {bare}"}
    kind: {ask: "What kind of thing is it?", full: *the, short: *one_the}
    writer: {ask: "By which writer?", full: &by "{name} by {value}", short: &one_by "the one by {value}"}
    performer: {ask: "By which performer?", full: *by, short: *one_by}
    director: {ask: "By which director?", full: *by, short: *one_by}
    artist: {ask: "By which artist?", full: *by, short: *one_by}
    year: {ask: "From which year?", ask_prize: "In which year?", full: "the {value} {name}", short: "the {value} one"}
    nation: {ask: "From which country?", full: "{name} from {value}", short: "the one from {value}"}
    born: {full: &born "{name}, born in {value},", short: &one_born "the one born in {value}"}
    birthplace: {full: *born, short: *one_born}

# Buttons on the page, and what each says for you.
choices:
  places: [the first one, the second one, the third one]
  neither: {label: None of these, say: none of those}
  unsure: {label: I don't know, say: I don't know}
  yes_or_no: [{label: "Yes", say: "yes"}, {label: "No", say: "no"}]

page:
  start: Start talking
  stop: Stop listening
  "off": Press the button to talk, or type below.
  listening: I'm listening. Take your time.
  thinking: Let me see.
  speaking: You can talk over me at any time.
  lost: I've lost touch with Hearout. Please try again.
  no_microphone: I can't use the microphone. Please allow it, or type below.
  insecure: This browser allows the microphone only over HTTPS. You can type below.

# When a server's limit is reached.
busy:
  streams: I'm sorry, I'm listening to as many people as I can. Please type, or try again soon.
  conversations: I'm sorry, I'm too busy just now. Please try again soon.
  set_up: I'm still downloading what I need to listen. Please type for now, or try again in a few minutes.
  rate: That's more than I can keep up with. Please slow down.

rephrase:
  - Sorry, I didn't follow that. Could you say it another way?
  - I still didn't catch it. You could try a short question, like, what is the capital of Peru?

unknown:
  request: I can't help with that, but I can answer questions about people, places, things and words.
  answer: I don't know the answer to that.
  about: I don't know that about {name}
  fact: I don't know {what}
  name: I don't know anything called {name}
  described: I'm sorry, I can't find the name from that. Ask me again whenever it comes to you.
  whether: I don't know for sure. {fact}
  nobody_knows: Nobody knows {what}
  too_long: That was too long for me. Could you ask it in fewer words?
  starter: I only have a few facts on this computer.

# When the source of facts fails.
faults:
  unreachable: I can't reach my source of facts just now. Say "try again" when you like.
  slow: That's taking too long to look up. Say "try again" when you like.
  busy: My source of facts is busy. Wait a moment, and then say "try again".
  busy_for: My source of facts is busy. Wait {wait}, and then say "try again".
  only_queries: "That one needs a wider search. {apology} I can still look up a fact about one person, place or thing."
  may_fetch: To answer that I'd first have to download my dictionary. Say "yes" if you'd like me to.
  not_ready: I'm getting my dictionary ready, which takes a few minutes. Ask me that again soon. Other questions work meanwhile.
  refused: My source of facts has turned me away. Say "try again" later, or check my set-up.
  broken: My source of facts isn't working just now. Say "try again" when you like.
  set_up: I couldn't set up what I need for that. Check the network, and then say "try again".
  stale: "{answer} I couldn't check just now, so that may be out of date."

# Shown on the terminal, not spoken.
hints:
  starter: "This is the small starter graph. For more facts, go online without --offline, or run: hearout kb import FILE..."
  home: "The graph has no country of the name in home_country, so that setting is not used."
  fallback: "{error} This came from the graph on this computer."
  set_up: "The dictionary and its models are a 410 MB download. To fetch them now, run: hearout english set-up"
  credit: "By {author}, {link} ({licence})."
  cached: "{error} This came from the cache."

answer:
  noun: "{what} [is|are|was|were] {value}"
  person: "{value} [is|are|was|were] {what}"
  relation: "{subject} [is|are|was|were] {label} {value}"
  plain: For {subject}, {label} is {value}
  of: the {noun} of {subject}
  with: the {kind} whose {noun} is {value}
  related: the {kind} {label} {value}
  in: the {kind} in {value}
  role: "{what} as {value}"
  qualifier: "the {asked} for {subject} and {other}"
  year: "{what} in {year}"
  and: "{one} and {two}"
  named_starts: "{what} starting with {value}"
  named_contains: "{what} with {value} in the name"
  above: "{what} with {measure} over {value}"
  below: "{what} with {measure} under {value}"
  equals: "{what} with {measure} {value}"
  in_year: "{what} from {value}"
  most: greatest
  least: smallest
  ordered: "{what} with the {extreme} {measure}"
  of_known: Of those I know, {sentence}
  things: thing
  people: person
  countries: country
  count: I know of {count} {things}
  count_names: "{sentence}: {value}"
  age: "{subject} [is|are|was|were] {value} years old"
  age_at_death: "{subject} died at the age of {value}"
  compare: "{winner} [is|is|was|was] {word} than {loser}"
  compare_measure: "{winner} has the {extreme} {measure}, not {loser}"
  describe: "{subject} [is|are|was|were] {value}"
  via: "{name}, {what},"
  within: "{fact}, in {place}"
  none: "{subject} [has|have|had|had] no {noun}"
  "yes": Yes, {sentence}
  "no": No, {sentence}
  some_of: That's {spoken} of the {count} that I know of.
  some_of_many: That's {spoken} of more than {count}.
  more: "There [is|are|was|were] also {value}."
  first_few: "They include {value}."
  unnamed: something that has no English name
  list: "{most} and {last}"
  or: "{most} or {last}"
  periods: {first: first, last: latest, former: former}

source:
  starter: That's from the small set of facts that comes with me, under {entry}.
  imported: That's from the copy of Wikidata on this computer, under {entry}.
  endpoint: That's from your own graph server, under {entry}.
  wikidata: That's from Wikidata, under {entry}.
  dictionary: That's from my dictionary, which is WordNet with tables of sounds and forms.
  own_words: That's my own short description, since my dictionary has none.
  language_model: That's a small language model's sense of what is usual, and not a rule of grammar.
  post: That's from an answer by {author} on {site}, shared under {licence}.
  entry: "{name}, item {id}, in the statement for {property}"
  entry_plain: "{name}, item {id}"

# Questions about English itself.
english:
  which_word: Which word?
  echo_word: "{echo} which word?"
  echoed: [of, for, to, by, in, between, and, from, as, spell, define, use, with, using]
  as_in: "{word} as in {options}"
  is_it_post: "Are you asking: {title}?"
  means: "{word} means {meaning}"
  is: "{word} is {meaning}"
  form_of: "{word} is a form of {lemma}, which means {meaning}"
  has_others: It has other meanings too.
  also_means: It can also mean {meaning}
  same: "{one} and {two} can both mean {meaning}"
  synonym: Instead of {word}, you could say {words}
  opposite: The opposite of {word} is {words}
  example: "Here is an example of {word}: “{example}”"
  part: "{word} can be {parts}"
  parts: {n: noun, v: verb, a: adjective, r: adverb}
  found: "The word may be {word}: {meaning}"
  or_found: Or it may be {words}.
  spelled: "{word} is spelled {letters}"
  marks: {" ": space, "-": hyphen, "'": apostrophe, ".": full stop}
  count: "{word} has {count} {what}"
  letters: letters
  plural_of_letter: "'s"
  form: The {form} of {word} is {forms}
  forms: {plural: plural, singular: singular, past: past tense, participle: past participle, present: present tense, progressive: present participle, comparative: comparative, superlative: superlative}
  long_comparative: more {word}
  long_superlative: most {word}
  is_word: Yes, {word} is in my dictionary
  only_real: I'd say “{wording}”. The other has a word that isn't in my dictionary
  more_usual: I'd say “{wording}”. That sounds more usual to me
  from_post: "Someone asked: “{title}” An answer on Stack Exchange says: {extract}"
  generated: "Someone asked: “{title}” This answer is generated from the replies, and may be wrong: {extract}"
  no_word: I don't have “{word}” in my dictionary
  no_synonym: I don't know another word for {word}
  no_opposite: I don't know an opposite for {word}
  no_example: I don't have an example of {word}
  no_part: I don't know what part of speech {word} is
  no_form: I don't know a {form} for {word}
  no_such_word: I can't find the word from that
  no_fault: I find nothing to change in “{wording}”, but I can't be sure that it's right
  too_close: I don't know. Both sound about as usual to me
  needs_sentence: I don't know, as it depends on the sentence. Try asking with a few words around each
  no_judgement: I don't know which is right
  no_post: I don't know that about English
  import_hint: "For questions of usage and grammar, add a Stack Exchange site: hearout english import DUMP"
  # Model-written, for the small words that WordNet leaves out and that have homophones or twins.
  small_words:
    their: the word for belonging to them
    there: the word for in that place
    they're: short for they are
    to: the word for towards
    too: the word for also
    your: the word for belonging to you
    you're: short for you are
    its: the word for belonging to it
    it's: short for it is
    whose: the word for belonging to whom
    who's: short for who is
    who: the word that asks which person, as a subject
    whom: the word that asks which person, as an object
    which: the word that asks what one
    where: the word that asks what place
    whether: the word for if
    would: the past of will
    our: the word for belonging to us
    for: the word for meant to go to
    by: the word for next to
    through: the word for in one side and out of the other
    than: the word used in comparing
    you: the word for the person spoken to
    we: the word for you and I
    him: the word for that man
    not: the word that denies
    "no": the opposite of yes
    but: the word for however

values:
  # By their length in seconds.
  waits: {10: about ten seconds, 20: about twenty seconds, 30: about half a minute, 45: nearly a minute,
    60: about a minute, 120: about two minutes, 180: about three minutes, 300: about five minutes,
    600: about ten minutes, 900: about a quarter of an hour, 1200: about twenty minutes, 1800: about half an hour,
    2700: about three quarters of an hour, 3600: about an hour, 5400: about an hour and a half, 7200: about two hours}
  hours: about {count} hours
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  day: "{day} {month} {year}"
  month: "{month} {year}"
  decade: the {year}s
  century: the {ordinal} century
  millennium: the {ordinal} millennium
  bce: "{date} BCE"
  on_day: "on {date}"
  in_period: in {date}
  about: about {amount}
  north: "{degrees} degrees north"
  south: "{degrees} degrees south"
  east: "{degrees} degrees east"
  west: "{degrees} degrees west"
  scales: {1000000000000: trillion, 1000000000: billion, 1000000: million}
  small_numbers: [no, one, two, three, four, five, six, seven, eight, nine]
  # Names that are said with "the".
  with_the: '^(United |Netherlands$|Philippines$|Bahamas$|Gambia$|Maldives$|Soviet |University of |(\S+ )*(Republic|Kingdom|Empire|Union|Islands|Sea|Ocean|River|Tower|Prize|Award|Battle of)\b)'

# The units that an answer can be turned into: [one, several, other ways to ask for several].
units:
  Q11573: [metre, metres, meters]
  Q828224: [kilometre, kilometres, kilometers, km]
  Q174728: [centimetre, centimetres, centimeters, cm]
  Q174789: [millimetre, millimetres, millimeters]
  Q3710: [foot, feet]
  Q218593: [inch, inches]
  Q253276: [mile, miles]
  Q25343: [square metre, square metres, square meters]
  Q712226: [square kilometre, square kilometres, square kilometers]
  Q35852: [hectare, hectares]
  Q81292: [acre, acres]
  Q232291: [square mile, square miles]
  Q11570: [kilogram, kilograms, kilos]
  Q41803: [gram, grams]
  Q191118: [tonne, tonnes]
  Q100995: [pound, pounds]

# The words for more and for less of a measure: [comparative, comparative, superlative, superlative].
measures:
  P569: [younger, older, youngest, oldest]
  P571: [newer, older, newest, oldest]
  P577: [later, earlier, latest, earliest]
  P585: [later, earlier, latest, earliest]
  P1082: [more populous, less populous, most populous, least populous]
  P2043: [longer, shorter, longest, shortest]
  P2044: [higher, lower, highest, lowest]
  P2046: [larger, smaller, largest, smallest]
  P2048: [taller, shorter, tallest, shortest]
  P4511: [deeper, shallower, deepest, shallowest]

# How to state a property; any other is stated with its label from the graph.
#   say: a sentence. [a|b|c|d] agrees with the subject: one, several, one in the past, several in the past.
#   noun: what the value is called.   unknown: what it is that Hearout does not know.
#   offices: titles that Hearout repeats from the question, if the graph bears them out.
#   value_first: say the value before the subject.   only_first: of several dates, say the earliest.
properties:
  P6: {noun: head of government, offices: [prime minister, chancellor, mayor, premier, governor, president]}
  P17: {say: "{subject} [is|are|was|were] in {value}", unknown: "which country {subject} is in"}
  P19: {say: "{subject} [was|were|was|were] born in {value}", noun: birthplace, unknown: "where {subject} was born"}
  P20: {say: "{subject} died in {value}", unknown: "where {subject} died"}
  P21: {say: "{subject} [is|are|was|were] {value}"}
  P22: {value_first: true}
  P25: {value_first: true}
  P26: {say: "{subject} [is|are|was|were] married to {value}", unknown: "who {subject} married"}
  P27: {say: "{subject} [is a citizen|are citizens|was a citizen|were citizens] of {value}", noun: country}
  P30: {say: "{subject} [is|are|was|were] in {value}"}
  P31: {say: "{subject} [is|are|was|were] {a_value}", unknown: "what {subject} is"}
  P35: {noun: head of state, offices: [president, king, queen, emperor, monarch]}
  P39: {say: "{subject} [is|are|was|were] {value}", noun: office}
  P47: {say: "{subject} [borders|border|bordered|bordered] {value}", noun: neighbour}
  P50: {say: "{value} wrote {subject}", unknown: "who wrote {subject}"}
  P54: {say: "{subject} [has played|have played|played|played] for {value}", noun: team}
  P57: {say: "{value} directed {subject}", unknown: "who directed {subject}"}
  P58: {say: "{value} wrote the screenplay for {subject}"}
  P61: {say: "{subject} [was|were|was|were] discovered or invented by {value}", noun: discoverer, unknown: "who discovered or invented {subject}"}
  P69: {say: "{subject} studied at {value}", noun: school, unknown: "where {subject} studied"}
  P84: {say: "{value} designed {subject}"}
  P86: {say: "{value} composed the music of {subject}"}
  P102: {say: "{subject} [has belonged|have belonged|belonged|belonged] to {value}", noun: party}
  P106: {say: "{subject} [is|are|was|were] {a_value}"}
  P108: {say: "{subject} [has worked|have worked|worked|worked] for {value}"}
  P112: {say: "{value} founded {subject}", noun: founder, unknown: "who founded {subject}"}
  P119: {say: "{subject} [is|are|is|are] buried in {value}", unknown: "where {subject} is buried"}
  P127: {say: "{subject} [is|are|was|were] owned by {value}", noun: owner}
  P131: {say: "{subject} [is|are|was|were] in {value}", noun: region, unknown: "where {subject} is"}
  P138: {say: "{subject} [is|are|was|were] named after {value}", noun: namesake}
  P140: {noun: religion}
  P150: {say: "{subject} [contains|contain|contained|contained] {value}", noun: region}
  P159: {say: "{subject} [is|are|was|were] based in {value}", noun: headquarters}
  P161: {say: "{value} appeared in {subject}", noun: actor}
  P166: {say: "{subject} received {value}", noun: award}
  P170: {say: "{value} created {subject}", unknown: "who created {subject}"}
  P175: {say: "{value} performed {subject}"}
  P186: {say: "{subject} [is|are|was|were] made of {value}", noun: material}
  P206: {say: "{subject} [is|are|was|were] on {value}"}
  P276: {say: "{subject} [is|are|was|were] in {value}"}
  P279: {say: "{subject} [is|are|is|are] a kind of {value}"}
  P355: {noun: subsidiary}
  P413: {noun: playing position}
  P421: {noun: time zone}
  P463: {say: "{subject} [has belonged|have belonged|belonged|belonged] to {value}", noun: group}
  P495: {say: "{subject} [is|are|was|were] from {value}"}
  P509: {say: "{subject} died of {value}", unknown: "how {subject} died"}
  P527: {say: "{subject} [includes|include|included|included] {value}", noun: part}
  P551: {say: "{subject} [has lived|have lived|lived|lived] in {value}"}
  P569: {say: "{subject} [was|were|was|were] born {on_value}", unknown: "when {subject} was born"}
  P570: {say: "{subject} died {on_value}", unknown: "of any date of death for {subject}"}
  P571: {say: "{subject} [dates|date|dates|date] from {value}", unknown: "when {subject} began"}
  P575: {say: "{subject} [was|were|was|were] discovered or invented {on_value}"}
  P576: {say: "{subject} came to an end {on_value}", unknown: "when {subject} came to an end"}
  P577: {say: "{subject} came out {on_value}", only_first: true, unknown: "when {subject} came out"}
  P580: {say: "{subject} began {on_value}", noun: start date, unknown: "when {subject} began"}
  P582: {say: "{subject} ended {on_value}", noun: end date, unknown: "when {subject} ended"}
  P585: {say: "{subject} took place {on_value}", noun: date}
  P607: {say: "{subject} took part in {value}", noun: conflict}
  P619: {say: "{subject} [was|were|was|were] launched {on_value}"}
  P625: {say: "{subject} [is|are|was|were] at {value}", noun: location}
  P737: {say: "{subject} [was|were|was|were] influenced by {value}", noun: influence}
  P800: {say: "{subject} [is|are|is|are] known for {value}"}
  P1303: {say: "{subject} [plays|play|played|played] {value}"}
  P1346: {say: "{value} won {subject}", unknown: "who won {subject}"}
  P1412: {say: "{subject} [speaks|speak|spoke|spoke] {value}", noun: language}
  P1830: {say: "{subject} [owns|own|owned|owned] {value}"}
  P2043: {say: "{subject} [is|are|was|were] {value} long"}
  P2044: {say: "{subject} [is|are|was|were] {value} above sea level", noun: elevation}
  P2048: {say: "{subject} [is|are|was|were] {value} tall"}
  P3373: {noun: sibling}
  P8810: {noun: parent}

# What to call the things that have a property's value, where "whose ... is" would be clumsy.
holders:
  P19: the {kind} born in {value}
  P27: the {kind} from {value}
  P37: the {kind} speaking {value}
  P39: the {adjectives} {bare_value}
  P50: the {kind} written by {value}
  P57: the {kind} directed by {value}
  P106: the {adjectives} {bare_value}
  P161: the {kind} with {value}
  P166: the {kind} to receive {value}
  P170: the {kind} created by {value}
  P175: the {kind} performed by {value}

# Nouns that a sex narrows.
sexed:
  P40: {Q6581097: son, Q6581072: daughter}
  P3373: {Q6581097: brother, Q6581072: sister}

# A statement's dates and roles: {fact} is the statement as a sentence in the past.
qualifiers:
  P580: "{fact} from {value}"
  P582: "{fact} until {value}"
  P585: "{fact} {on_value}"
  P453: "{fact} as {value}"
  P1686: "{fact} for {value}"
  P1365: "{fact} after {value}"
  P1366: "{fact} before {value}"
