"""The words and examples that go with one sense of a word."""

import math

from assistant import words
from assistant.english.dictionary import Dictionary, Sense, Synset

_ENOUGH, _COMMON, _PHRASE_ZIPF = 3, 1.8, 2.5


def synonyms(sense: Sense, dictionary: Dictionary) -> list[str]:
    """Commonest first. Where a sense has few, its nearest neighbours' words make them up."""

    def use(word: str, synset: Synset) -> float:
        """How common the word is in this sense: "golden" seldom means happy."""
        senses = dictionary.senses(" ".join(words.split(word)))
        share = sum(each.share for each in senses if each.synset.id == synset.id)
        return min(dictionary.zipf(word), _PHRASE_ZIPF if " " in word else 9) + 2 * math.log10(
            share or 0.01
        )

    found: dict[str, float] = {}
    for group in ([sense.synset], dictionary.linked(sense.synset, "&", "^")):
        uses = {
            word: use(word, synset)
            for synset in group
            for word in synset.lemmas
            if sense.lemma.lower() not in word.lower().split() and word not in found
        }
        found |= dict(sorted(uses.items(), key=lambda pair: -pair[1]))
        if sum(each >= _COMMON for each in found.values()) >= _ENOUGH:
            break
    return sorted(found, key=lambda word: found[word] < _COMMON)


def opposites(sense: Sense, dictionary: Dictionary) -> list[str]:
    """The word's own, or else its synonyms', or else those of the adjective that it is like."""
    place = sense.synset.lemmas.index(sense.lemma) + 1

    def of(synset: Synset, start: int | None = None) -> list[str]:
        pointers = (p for p in synset.pointers if p.symbol == "!" and start in (None, p.start))
        return [dictionary.synset(each.synset).lemmas[each.end - 1] for each in pointers]

    heads = dictionary.linked(sense.synset, "&")
    found = of(sense.synset, place) or of(sense.synset) or [w for each in heads for w in of(each)]
    return list(dict.fromkeys(found))


def examples(sense: Sense, dictionary: Dictionary) -> list[str]:
    """Those that have the word itself in them, whole sentences first."""
    forms = [words.split(each) for each in (sense.lemma, *dictionary.forms(sense.lemma))]
    using = [
        text
        for text in sense.synset.examples
        if any(words.find(words.split(text), f) for f in forms)
    ]
    return sorted(using, key=lambda text: len(text.split()) < 5)
