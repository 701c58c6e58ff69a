# What may be asked about a candidate; skills/finding/phrases.yml has the words for it.
# For a word: the glossary's groups, and WordNet's fields, of which each trait is true. A word that is only in one of
# the fields under `unsure` may or may not have it.
words:
  person: {groups: [job, family], fields: [18]}
  animal: {groups: [animal, bird], fields: [5]}
  food: {groups: [food, fruit_and_vegetables, drink], fields: [13]}
  plant: {groups: [plant], fields: [20], unsure: [13]}
  body: {groups: [body, health], fields: [8], unsure: [6, 26]}
  kitchen: {groups: [kitchen, food, fruit_and_vegetables, drink], fields: [13], unsure: [6]}
  bathroom: {groups: [bathroom], unsure: [6]}
  garden: {groups: [garden, plant, bird], fields: [20], unsure: [5, 6]}
  worn: {groups: [clothes], unsure: [6]}
  place: {groups: [place], fields: [15], unsure: [6, 14, 17]}
  tool: {groups: [tool], unsure: [6]}
  pastime: {groups: [pastime, music], unsure: [4, 6]}
  travel: {groups: [transport], unsure: [6]}
# For a name: words of its description or its kinds that make the trait true.
people:
  singer: singer|vocalist|musician|composer|songwriter
  actor: actor|actress|comedian|film
  leader: politician|president|prime minister|statesman|stateswoman|king|queen|emperor|monarch
  writer: writer|novelist|poet|playwright|author|dramatist
  artist: painter|sculptor
  scientist: scientist|physicist|chemist|biologist|inventor|mathematician|naturalist|astronomer|engineer
  sport: player|footballer|boxer|athlete|cricketer|golfer|racing|runner
  american: american|united states
  british: british|english|scottish|welsh|united kingdom
things:
  town: city|town|capital|commune|municipality
  country: sovereign state|country in|republic in
  film: film|movie
  book: novel|book|literary work
  band: band|musical group
