# Everything that is said about English itself. Words in {braces} are filled in.
english:
  noun: word
  go_on: Go on, I'm listening.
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
  anagram: The letters of {word} make {words}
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
  no_anagram: I can't make another word from the letters of {word}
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
    except: the word for leaving out
    but: the word for however

source:
  dictionary: That's from my dictionary, which is WordNet with tables of sounds and forms.
  own_words: That's my own short description, since my dictionary has none.
  language_model: That's a small language model's sense of what is usual, and not a rule of grammar.
  post: That's from an answer by {author} on {site}, shared under {licence}.

# Shown on the terminal, not spoken.
hints:
  credit: "By {author}, {link} ({licence})."

skill:
  ability: spell and explain words
