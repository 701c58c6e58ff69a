# What is said while a word or a name is sought. The offers themselves are in the dialogue's phrases.
found:
  word: Good. The word is {text}.
  name: Good. It's {text}.
  more: "{text}: {about}"
  source: I put that forward from your clues, and you said that it was right.
prompts:
  start: Of course. Tell me anything you remember about it.
  go_on: Go on, I'm listening.
nouns: {word: word, name: name}
# By the traits of finding/traits.yml. {who} is he, she or it.
questions:
  person: Is it a person?
  animal: Is it an animal?
  food: Is it something to eat or drink?
  plant: Is it a plant?
  body: Is it to do with the body?
  kitchen: Is it in the kitchen?
  bathroom: Is it in the bathroom?
  garden: Is it in the garden?
  worn: Is it something you wear?
  place: Is it a place?
  tool: Is it a tool?
  pastime: Is it for a game, a hobby or music?
  travel: Is it to do with getting about?
  somebody: Is it a person?
  woman: Is it a woman?
  singer: Was {who} a singer or a musician?
  actor: Was {who} in films?
  leader: Was {who} a leader or a politician?
  writer: Was {who} a writer?
  artist: Was {who} an artist?
  scientist: Was {who} a scientist or an inventor?
  sport: Was {who} in sport?
  american: Was {who} American?
  british: Was {who} British?
  town: Is it a town or a city?
  country: Is it a country?
  film: Is it a film?
  book: Is it a book?
  band: Is it a band?
who: {man: he, woman: she, "": this person}
ability: help you find a word or a name
