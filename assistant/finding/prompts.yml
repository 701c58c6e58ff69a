# Model-written. What the language model reads before a clue. The examples are of uncommon words, since it is slow to
# give an answer that it has just seen.
frame: "Patient: \"{clue}\"\n{answer}:"
words:
  opening: A speech therapist's notes. Each patient describes something whose name they have forgotten, and the therapist gives the word.
  answer: The word is
  examples:
    - [you squeeze it to blow air on the fire, bellows]
    - ["oh what's he called, the man who puts shoes on horses", farrier]
    - ["it's like a clarinet but thinner. No, it has a double reed", oboe]
    - ["those, um, little black seeds on top of a bread roll", poppy seeds]
    - [when you get up and wander about without waking, sleepwalking]
    - ["I went to do the blackboard and I couldn't find the white stuff you write with", chalk]
    - ["not a moat, the thing that goes over it and they pull it up", drawbridge]
    - ["careful with money, another word for thrifty", frugal]
names:
  opening: A speech therapist's notes. Each patient describes a famous person, place or title whose name they have forgotten, and the therapist gives the name.
  answer: The name is
  examples:
    - ["oh what's his name, the Norwegian who beat Scott to the South Pole", Roald Amundsen]
    - ["that town in Belgium with the lace and the belfry", Bruges]
    - ["the Swedish actress, um, she wanted to be alone. No, Greta something", Greta Garbo]
    - ["we saw it twice, the film with the zither music and Harry Lime", The Third Man]
    - ["he sang and played the trumpet, big cheeks. He was a jazz man, bebop", Dizzy Gillespie]
    - ["the volcano that blew up near Java in Victorian times", Krakatoa]
