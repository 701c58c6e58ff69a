"""The words and examples that go with one sense of a word."""

import math

from assistant import words
from assistant.english.dictionary import Dictionary, Sense, Synset

_MOST = 12
# As Zipf frequencies. A phrase's is only a guess from its words', and a participle's is its verb's.
_MOST_FOR_A_PHRASE, _IF_A_FORM, _IF_ONLY_NEAR = 2.3, -1.2, -0.5
_PER_SHARE, _LEAST_SHARE = 2, 0.01
_SHORTEST_SENTENCE = 5  # in words


def synonyms(sense: Sense, dictionary: Dictionary) -> list[str]:
    """Commonest first. Those of its nearest neighbours count too, but for less."""

    def use(word: str, synset: Synset) -> float:
        """How common the word is in this sense, which may be a rare one of a common word."""
        said = words.split(word)
        senses = dictionary.senses(key := " ".join(said))
        share = sum(each.share for each in senses if each.synset.id == synset.id)
        zipf = min(dictionary.zipf(word), _MOST_FOR_A_PHRASE) if said[1:] else dictionary.zipf(word)
        is_a_form = any(lemma != key for lemma, _, _ in dictionary.lemmas(key))
        return zipf + _PER_SHARE * math.log10(share or _LEAST_SHARE) + _IF_A_FORM * is_a_form

    found: dict[str, float] = {}
    for synset in (sense.synset, *dictionary.linked(sense.synset, "&", "^")):
        for word in synset.lemmas:
            if sense.lemma.lower() not in words.split(word) and word not in found:
                found[word] = use(word, synset) + _IF_ONLY_NEAR * (synset is not sense.synset)
    return sorted(found, key=lambda word: -found[word])[:_MOST]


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
    return sorted(using, key=lambda text: len(text.split()) < _SHORTEST_SENTENCE)
