# Everything that is said about facts. Words in {braces} are filled in.
repair:
  which: "{echo} which {kind}?"
  which_one: Which {kind}?
  which_year: which year
  go_on_after: "{name}, yes. Go on."
  pronoun: "{word} do you mean?"
  unfound: I'm sorry, I don't know who that is, so I can't tell you. What's the name, if you know it?
  first_name: "{name} who?"
  go_on: Go on, I'm listening.
  described: "{name}, {what}"
  misheard: Sorry. Could you say the name again?
  noun: name
  # For "Of which country?": each noun, and the classes that it covers.
  kinds: {country: [Q6256, Q3624078, Q7275], city: [Q515, Q1549591, Q5119], film: [Q11424]}

clarify:
  scope: In the world, or in one country?
  described: "{name}, {what},"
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

unknown:
  answer: I don't know the answer to that.
  about: I don't know that about {name}
  fact: I don't know {what}
  name: I don't know anything called {name}
  taken_as: I took that as {name}, {what}
  left_over: The part I can't answer is “{words}”.
  nearby: If you'd like to hear {what}, say “tell me more”.
  age: I don't know the age of {subject}. {fact}
  holders_age: "I don't know how old {subject} is. If you tell me the name, I may."
  death: I know of no date of death for {name}, so I can't say for sure.
  whether: I don't know for sure. {fact}
  nobody_knows: Nobody knows {what}
  personal: I'm sorry, I don't know about your own family, friends or things. Someone close to you may be able to tell you.
  starter: I only have a few facts on this computer.

# Shown on the terminal, not spoken.
hints:
  starter: "This is the small starter graph. For more facts, go online without --offline, or run: hearout kb import FILE..."
  home: "The graph has no country of the name in home_country, so that setting is not used."

answer:
  noun: "{what} [is|are|was|were] {value}"
  person: "{value} [is|are|was|were] {what}"
  relation: "{subject} {predicate} {value}"
  of: the {noun} of {subject}
  with: the {kind} whose {noun} is {value}
  related: the {kind} that {predicate} {value}
  related_to: the {kind} that {value} {predicate}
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
  as_of: "{sentence}, as of {date}"
  none_now: "{sentence}, but that has ended, and I know of nothing since"
  no_longer: No, not any more. {sentence}
  old_copy: That's as of {date}, when my facts were copied.
  lead: "Wikipedia says: {text}"
  "yes": Yes, {sentence}
  "no": No, {sentence}
  some_of: That's {spoken} of the {count} that I know of.
  some_of_many: That's {spoken} of more than {count}.
  more: "There [is|are|was|were] also {value}."
  first_few: "They include {value}."
  unnamed: something that has no English name
  periods: {first: first, last: latest, former: former}

# The results of operators. Most are followed by the facts that they rest on.
worked_out:
  "yes": "Yes"
  "no": "No"
  ago: That was {span} ago
  apart: There were {span} between them
  lasted: It lasted {span}
  weekday: "{date} was a {day}"
  weekday_to_come: "{date} is a {day}"
  age_at: "{name} was {span} old"
  age_to_come: "{name} will be {span} old"
  not_yet_born: "{name} had not yet been born"
  dead_by_then: "{name} had died by then"
  has_died: "{name} has died, though I don't know when"
  living: As far as I know, {word}{name} is alive, and {span} old
  held: "{fact} for {span}, from {start} to {end}"
  still_held: "{fact}, and has been for {span}, since {start}"
  office_before: "{other} was {office} before {name}"
  office_after: "{other} became {office} after {name}"
  before: "{other} came before {name}"
  after: "{other} came after {name}"
  own_before: "{fact} before {name}"
  own_after: "{fact} after {name}"
  dated_before: "{what} from before {date}"
  dated_after: "{what} from after {date}"
  set: Of those I know, {what} [is|are|was|were] {value}
  some: Of those I know, {what} include {value}
  only: Of {what} I know only {value}
  count: Of {what} I know {count}
  both: both {names}
  without: "{what}, leaving out {without},"
  by: "{winner} is {amount} {word} than {loser}"
  by_measure: The {measure} of {winner} is greater than that of {loser} by {amount}
  far: "{one} is about {amount} from {two}, in a straight line"
  far_middles: From the middle of {one} to the middle of {two} is about {amount}, in a straight line

# Never spoken: the simpler questions that Hearout asks itself, about operands a and b.
asking:
  when: when {a}
  when_was: when was {a}
  born: when was {a} born
  began: when did {a} start
  what: what is {a}
  who_was: who was {a}
  where: what are the coordinates of {a}
  compared: which is {frame} {a} or {b}
  measure: what is the {frame} of {a}

source:
  starter: That's from the small set of facts that comes with me, under {entry}.
  imported: That's from the copy of Wikidata on this computer, under {entry}.
  endpoint: That's from your own graph server, under {entry}.
  wikidata: That's from Wikidata, under {entry}.
  wikipedia: That's from Wikipedia's article on {name}.
  wikipedia_written: That's from Wikipedia's article on {name}, by its editors, under CC BY-SA 4.0.
  entry: "{name}, in the statement for {property}"
  with_id: "{name}, item {id}"

values:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  periods: {year: [year, years], month: [month, months], day: [day, days]}
  day: "{day} {month} {year}"
  month: "{month} {year}"
  decade: the {year}s
  century: the {ordinal} century
  millennium: the {ordinal} millennium
  bce: "{date} BCE"
  on_day: "on {date}"
  in_period: in {date}
  about: about {amount}
  asking_for_coordinates: [coordinates, coordinate, latitude, longitude, gps, degrees]
  north: "{degrees} degrees north"
  south: "{degrees} degrees south"
  east: "{degrees} degrees east"
  west: "{degrees} degrees west"
  scales: {1000000000000: trillion, 1000000000: billion, 1000000: million}
  # Names that are said with "the".
  with_the: '^(United |Netherlands$|Philippines$|Bahamas$|Gambia$|Maldives$|Soviet |University of |(\S+ )*(Republic|Kingdom|Empire|Union|Islands|Sea|Ocean|River|Tower|Prize|Award|Battle of)\b)'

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
  P179: {say: "{subject} [is|are|was|were] part of {value}", noun: series}
  P186: {say: "{subject} [is|are|was|were] made of {value}", noun: material}
  P206: {say: "{subject} [is|are|was|were] on {value}"}
  P276: {say: "{subject} [is|are|was|were] in {value}"}
  P279: {say: "{subject} [is|are|is|are] a kind of {value}"}
  P355: {noun: subsidiary}
  P413: {noun: playing position}
  P421: {noun: time zone}
  P463: {say: "{subject} [has belonged|have belonged|belonged|belonged] to {value}", noun: group}
  P495: {say: "{subject} [is|are|was|were] from {value}", unknown: "where {subject} is from"}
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
  P840: {say: "{subject} [is|are|is|are] set in {value}", noun: setting, unknown: "where {subject} is set"}
  P915: {say: "{subject} [was|were|was|were] filmed in {value}", unknown: "where {subject} was filmed"}
  P1113: {say: "{subject} [has|have|had|had] {value} episodes"}
  P1181: {say: "{subject} [is|are|is|are] {value}", unknown: "the value of {subject}"}
  P1303: {say: "{subject} [plays|play|played|played] {value}"}
  P1344: {say: "{subject} took part in {value}"}
  P1346: {say: "{value} won {subject}", unknown: "who won {subject}"}
  P1412: {say: "{subject} [speaks|speak|spoke|spoke] {value}", noun: language}
  P1830: {say: "{subject} [owns|own|owned|owned] {value}"}
  P1923: {say: "{value} took part in {subject}"}
  P2031: {say: "{subject} began working {on_value}"}
  P2043: {say: "{subject} [is|are|was|were] {value} long"}
  P2044: {say: "{subject} [is|are|was|were] {value} above sea level", noun: elevation}
  P2047: {say: "{subject} [lasts|last|lasted|lasted] {value}"}
  P2048: {say: "{subject} [is|are|was|were] {value} tall"}
  P2142: {say: "{subject} took {value} at the box office"}
  P2437: {say: "{subject} [has|have|had|had] {value} seasons"}
  P3373: {noun: sibling}
  P8810: {noun: parent}

# What to call the things that have a property's value, where "whose ... is" would be clumsy.
holders:
  P19: the {kind} born in {value}
  P27: the {kind} from {value}
  P31: the {adjectives} {bare_value}
  P37: the {kind} speaking {value}
  P39: the {adjectives} {bare_value}
  P47: the {kind} bordering {value}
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

skill:
  ability: answer questions about people, places and things
