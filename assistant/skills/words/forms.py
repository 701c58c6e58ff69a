"""A word's letters and inflections, and which of two wordings is right."""

import functools

import numpy as np

from assistant import words
from assistant.dialogue.grammar import listed, say_count
from assistant.dialogue.skill import Answer, Reading
from assistant.english import fluency
from assistant.english.dictionary import Dictionary
from assistant.english.sources import Sources
from assistant.english.tagger import Task
from assistant.skills.words import meanings
from assistant.skills.words.phrases import PHRASES
from assistant.skills.words.replies import Meaning, Rivals, answer, say, unknown
from assistant.words import Words

# Each inflection's part of speech, and its Penn tags. A regular verb has only the first past.
INFLECTIONS = {
    Task.PLURAL: ("n", "NNS"),
    Task.SINGULAR: ("n", "NN"),
    Task.PAST: ("v", "VBD"),
    Task.PARTICIPLE: ("v", "VBN", "VBD"),
    Task.PRESENT: ("v", "VB"),
    Task.PROGRESSIVE: ("v", "VBG"),
    Task.COMPARATIVE: ("ar", "JJR", "RBR"),
    Task.SUPERLATIVE: ("ar", "JJS", "RBS"),
}
# People ask about rare words far more than they use them, so frequency counts for little.
_PER_ZIPF, _AS_HEARD, _LEAST_ZIPF = 2.0, 1.5, 2.9
_RARER_PLURAL_ZIPF = 0.8  # a second plural is given unless it is this much rarer than the commonest
_MOST_SAID = 4


def spelled(word: str) -> Answer:
    marks = PHRASES["english"]["marks"]
    letters = ", ".join(marks.get(each, each.upper()) for each in word)
    return answer(say("spelled", word=word, letters=letters), [word], word)


def spelling(key: str, sources: Sources) -> Rivals | Answer:
    """Words that sound the same are rivals, and are told apart by meaning alone."""
    dictionary = sources.dictionary
    if not (word := dictionary.written(key)):
        parts = [dictionary.written(each) for each in key.split()]
        return spelled(" ".join(map(str, parts))) if all(parts) else unknown("no_word", key)
    small, rivals, meant = PHRASES["english"]["small_words"], [], set[str]()
    for each in (word, *dictionary.homophones(word)):
        senses = [s for s in dictionary.senses(" ".join(words.split(each))) if s.lemma.islower()]
        own, zipf = {sense.synset.id for sense in senses[:2]}, dictionary.zipf(each)
        # A homophone that shares a sense with an earlier one is only another way to write that.
        if (each in small or senses) and not own & meant and (zipf >= _LEAST_ZIPF or each == word):
            tag = small.get(each) or meanings.clipped(senses[0].synset.definition)
            about = " ".join([each, tag, *(meanings.about(s, dictionary) for s in senses[:2])])
            weight = _PER_ZIPF**zipf * (_AS_HEARD if each == word else 1)
            meaning = Meaning(functools.partial(spelled, each), about)
            rivals.append(Reading(meaning, tag, weight, key=each))
            meant |= {sense.synset.id for sense in senses}
    is_ambiguous = len(rivals) > 1 and rivals[0].key == word
    return (
        Rivals(rivals, np.eye(len(rivals)), sources.embedder, word)
        if is_ambiguous
        else spelled(word)
    )


def counted(key: str, letter: Words, dictionary: Dictionary) -> Answer:
    word, wanted = dictionary.written(key) or key, letter[0][0] if letter else None
    count = word.lower().count(wanted) if wanted else sum(map(str.isalpha, word))
    what = f"{wanted.upper()}{say('plural_of_letter') * (count != 1)}" if wanted else say("letters")
    return answer(say("count", word=word, count=say_count(count), what=what), [str(count)], word)


def anagrams(letters: str, dictionary: Dictionary) -> Answer:
    if not (found := dictionary.anagrams(letters)):
        return unknown("no_anagram", letters)
    return answer(
        say("anagram", word=letters, words=listed(found[:_MOST_SAID], "or")), found, found[0]
    )


def inflected(task: Task, key: str, dictionary: Dictionary) -> Answer:
    """Of a phrase, a noun's head is inflected, and a verb's first."""
    (parts, *tags), said = INFLECTIONS[task], key.split()
    head = next((i for i, word in enumerate(said) if i and word in ("in", "of")), len(said)) - 1
    place = head if parts == "n" else 0
    lemmas = [lemma for lemma, part, _ in dictionary.lemmas(said[place]) if part in parts]
    # A word may be a lemma and also another's form, as "found" is. Whoever asks for the singular
    # or the present means the form, and whoever asks for anything else means the lemma.
    goes_back = task in (Task.SINGULAR, Task.PRESENT)
    lemma = min(lemmas, key=lambda each: (each == said[place]) == goes_back, default=said[place])
    forms = next(filter(None, (dictionary.forms(lemma, tag) for tag in tags)), [])
    if not forms and parts == "ar" and any(s.synset.part in parts for s in dictionary.senses(key)):
        forms = [say(f"long_{task}", word=key)]
    elif task is Task.PLURAL:
        # The tables list the bare form too for any noun that can be uncountable.
        likeliest = max(map(dictionary.zipf, forms), default=0)
        others = (each for each in forms[1:] if each != lemma)
        forms = forms[:1] + [
            e for e in others if dictionary.zipf(e) > likeliest - _RARER_PLURAL_ZIPF
        ]
    if not forms:
        return unknown("no_form", key, form=PHRASES["english"]["forms"][task])
    whole = [" ".join([*said[:place], each, *said[place + 1 :]]) for each in forms[:2]]
    text = say("form", form=PHRASES["english"]["forms"][task], word=key, forms=listed(whole, "or"))
    return answer(text, whole, whole[0])


def either(one: Words, two: Words, sources: Sources) -> Answer:
    one, two = fluency.completed(one, two)
    real = [each for each in (one, two) if all(map(sources.dictionary.written, each))]
    if len(real) == 1:
        text = " ".join(sources.dictionary.written(each) or each for each in real[0])
        return answer(say("only_real", wording=text), [text], text)
    if len(one) == len(two) == 1 or not real or max(len(one), len(two)) > fluency.MOST_WORDS:
        return unknown("needs_sentence" if real else "no_judgement")
    if not (better := sources.fluency.preferred(one, two)):
        return unknown("too_close")
    text = sources.fluency.written(better)
    return answer(say("more_usual", wording=text), [text], None, "language_model")


def checked(said: Words, sources: Sources) -> Answer:
    dictionary = sources.dictionary
    if len(said) == 1:
        word = dictionary.written(said[0])
        return (
            answer(say("is_word", word=word), [True], word) if word else unknown("no_word", said[0])
        )
    if len(said) > fluency.MOST_WORDS:
        return unknown("no_judgement")
    if not (better := sources.fluency.corrected(said)):
        return unknown("no_fault", wording=sources.fluency.written(said))
    text = sources.fluency.written(better)
    return answer(say("more_usual", wording=text), [text], None, "language_model")
