"""From form to meaning: what a word means, and its synonyms, opposites and examples."""

import functools
import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from rapidfuzz.distance import Indel

from assistant import words
from assistant.dialogue.grammar import listed, sentence, with_article
from assistant.dialogue.skill import Answer, Reading
from assistant.english import thesaurus
from assistant.english.dictionary import Dictionary, Sense
from assistant.english.sources import Sources
from assistant.english.tagger import Task
from assistant.inference import Floats
from assistant.logistic import Doubles
from assistant.skills.words.phrases import PHRASES
from assistant.skills.words.replies import Meaning, Rivals, answer, say, unknown
from assistant.understanding.embedder import Embedder

_MOST_SENSES, _MOST_SAID, _LONGEST_TAG, _EVERYDAY = 12, 4, 9, 3.3
# A wrong sense is still worth something, since the reply says that there are others.
_WRONG_SENSE, _SAME_FIELD, _SHADE = 0.5, 0.7, 0.8
_UNRELATED, _RELATED = 0.15, 0.4  # as the cosine of two definitions
_PER_SUGGESTION, _PER_LIKENESS, _IF_SAME_PART, _IF_ONE_SENSE, _LOOKS_ALIKE = 5, 4, 0.5, -7, 0.75
_STEM, _LEAST_LIKE_A_SYNONYM, _SENSES_COMPARED = 5, 0.45, 6
_BREAKS = ("that", "which", "used", "usually", "especially", "with", "for", "by", "or", "and", "in")


def clipped(definition: str) -> str:
    """Short enough to be one of several options, and ended where a phrase ends."""
    said = definition.replace(",", "").split()
    ends = [i for i, word in enumerate(said[: _LONGEST_TAG + 1]) if i > 2 and word in _BREAKS]
    end = len(said) if len(said) <= _LONGEST_TAG else max(ends, default=_LONGEST_TAG)
    while end > 2 and said[end - 1] in words.FUNCTION_WORDS:
        end -= 1
    return " ".join(said[:end])


def _tag(sense: Sense, dictionary: Dictionary) -> str:
    """By a more general or a like word, if that is an everyday one."""
    synset = sense.synset
    near = dictionary.linked(synset, "@")[:1] if synset.part == "n" else [synset]
    for word in (word for each in near for word in each.lemmas[:2]):
        is_everyday = all(dictionary.zipf(each) >= _EVERYDAY for each in word.split())
        if is_everyday and sense.lemma not in word:
            return {"n": f"the {word}", "v": f"to {word}"}.get(synset.part, word)
    return clipped(synset.definition)


def about(sense: Sense, dictionary: Dictionary) -> str:
    wider = (word for each in dictionary.linked(sense.synset, "@", "@i") for word in each.lemmas)
    others = ", ".join(each for each in (*sense.synset.lemmas, *wider) if each != sense.lemma)
    part = PHRASES["english"]["parts"][sense.synset.part]
    return f"{part}, {others}: {sense.synset.gloss}. {'. '.join(sense.synset.examples[:2])}"


def _relatedness(senses: list[Sense], sources: Sources) -> Doubles:
    """WordNet splits finely, and nobody wants to be asked about a shade of meaning."""
    vectors = sources.embedder.embed([each.synset.gloss for each in senses])
    related = np.clip((vectors @ vectors.T - _UNRELATED) / (_RELATED - _UNRELATED), 0, 1)
    fields = np.array([each.synset.field for each in senses])
    related = np.maximum(related, _SAME_FIELD * (fields[:, None] == fields))
    for place, sense in enumerate(senses):
        derived = {each.synset for each in sense.synset.pointers if each.symbol == "+"}
        related[place, [each.synset.id in derived for each in senses]] = 1
    return np.asarray(_WRONG_SENSE + (1 - _WRONG_SENSE) * np.maximum(related, related.T))


def defined(word: str, sense: Sense) -> str:
    synset = sense.synset
    if words.split(word) != words.split(sense.lemma) and word != sense.lemma.replace(" ", ""):
        return say("form_of", word=word, lemma=sense.lemma, meaning=synset.definition)
    if synset.is_name:
        return say("is", word=sense.lemma, meaning=with_article(synset.definition))
    return say("means", word=sense.lemma, meaning=synset.definition)


def _values(task: Task, sense: Sense, dictionary: Dictionary) -> list[str]:
    match task:
        case Task.SYNONYM:
            return thesaurus.synonyms(sense, dictionary)
        case Task.OPPOSITE:
            return thesaurus.opposites(sense, dictionary)
        case Task.EXAMPLE:
            return thesaurus.examples(sense, dictionary)[:1]
    return [sense.synset.definition]


def _as_a_thing(definition: str) -> str:
    """WordNet leaves the article off some definitions. One of a plural or an action needs none."""
    said = definition.split(";")[0].split()
    head = next((said[i - 1] for i, word in enumerate(said) if i and word in _BREAKS), said[-1])
    is_whole = re.match(r"\(|some|any|each|one|either|\w+ing\b", definition) or head.endswith("s")
    return definition if is_whole else with_article(definition)


def _plainest_first(word: str, synonyms: list[str], embedder: Embedder) -> list[str]:
    """A common word may be a synonym only in a rare sense, so those unlike the word go last."""
    vectors = embedder.embed([word, *synonyms])
    likeness = dict(zip(synonyms, (vectors[1:] @ vectors[0]).tolist(), strict=True))
    return sorted(synonyms, key=lambda each: likeness[each] < _LEAST_LIKE_A_SYNONYM)


def _say(
    task: Task, word: str, sense: Sense, values: list[str], others: list[Sense], embedder: Embedder
) -> Answer:
    if task is Task.SYNONYM:
        values = _plainest_first(word, values, embedder)
    if task is Task.EXAMPLE:
        return answer(say("example", word=word, example=sentence(values[0])), values, word)
    if task in (Task.SYNONYM, Task.OPPOSITE):
        spoken = listed(values[:_MOST_SAID], "or")
        return answer(say(task, word=sense.lemma, words=spoken), values, word)
    what = say("is", word=with_article(sense.lemma), meaning=_as_a_thing(values[0]))
    text = sentence(
        what if task is Task.KIND else defined(word, sense)
    ) + f" {say('has_others')}" * bool(others)
    more = [sentence(say("also_means", meaning=each.synset.definition)) for each in others]
    return replace(answer(text, values, word), more=tuple(more))


def _with_twin(saying: Callable[[], Answer], twin: Sense) -> Answer:
    """Two related senses are not asked about, and WordNet's first may be out of date."""
    first, second = saying(), sentence(say("also_means", meaning=twin.synset.definition))
    return replace(first, text=f"{first.text} {second}")


def of_senses(task: Task, word: str, sources: Sources) -> Rivals | Answer:
    """Each sense that has what is asked for is a rival."""
    dictionary = sources.dictionary
    senses = [
        each for each in dictionary.senses(word) if task is not Task.KIND or each.synset.part == "n"
    ]
    if word in (small := PHRASES["english"]["small_words"]) and task in (Task.MEANING, Task.KIND):
        return answer(say("is", word=word, meaning=small[word]), [small[word]], word, "own_words")
    found = [(each, values) for each in senses if (values := _values(task, each, dictionary))]
    if not (found := found[:_MOST_SENSES]):
        return unknown(f"no_{task}" if senses else "no_word", word)
    worth = _relatedness([sense for sense, _ in found], sources)
    rivals = []
    for place, (sense, values) in enumerate(found):
        worth[place, [values[0] in theirs for _, theirs in found]] = 1
        others = [each for i, (each, _) in enumerate(found) if worth[place, i] < _SHADE]
        saying = functools.partial(_say, task, word, sense, values, others, sources.embedder)
        if len(found) == 2 and not others and task in (Task.MEANING, Task.KIND):
            saying = functools.partial(_with_twin, saying, found[1 - place][0])
        tag = _tag(sense, dictionary)
        meaning = Meaning(saying, about(sense, dictionary))
        rivals.append(Reading(meaning, tag, sense.share, key=sense.synset.id))
    tags = [each.label for each in rivals]
    rivals = [
        replace(each, label=clipped(sense.synset.definition))
        if tags.count(each.label) > 1
        else each
        for each, (sense, _) in zip(rivals, found, strict=True)
    ]
    return Rivals(rivals, worth, sources.embedder, word)


def parts_of_speech(word: str, dictionary: Dictionary) -> Answer:
    parts = dict.fromkeys(each.synset.part for each in dictionary.senses(word))
    if not parts or word in words.FUNCTION_WORDS:
        return unknown("no_part", word)
    names = [PHRASES["english"]["parts"][each] for each in parts]
    return answer(
        say("part", word=word, parts=listed([*map(with_article, names)], "or")), names, word
    )


def _usual(word: str, senses: list[Sense], suggested: Floats) -> Doubles:
    """WordNet's counts are few, so it matters too how far the word suggests each definition.

    One that has the word in it explains nothing.
    """
    is_circular = np.array([word[:_STEM] in each.synset.definition for each in senses])
    return np.asarray(
        np.log([each.share for each in senses]) + _PER_SUGGESTION * suggested * ~is_circular
    )


def _as_confused(
    one: str, first: list[Sense], two: str, second: list[Sense], sources: Sources
) -> Doubles:
    """For each pair of senses. Words that look alike are confused in their usual senses, and any
    others in those that mean much the same."""
    embed = sources.embedder.embed
    glosses = [embed([each.synset.gloss for each in senses]) for senses in (first, second)]
    usual = [
        _usual(word, senses, vectors @ embed([word])[0])
        for word, senses, vectors in zip((one, two), (first, second), glosses, strict=True)
    ]
    are_one = np.array([[a.synset == b.synset for b in second] for a in first])
    parts = np.array([[a.synset.part == b.synset.part for b in second] for a in first])
    is_of_meaning = Indel.normalized_similarity(one, two) < _LOOKS_ALIKE
    alike = _PER_LIKENESS * glosses[0] @ glosses[1].T * is_of_meaning + _IF_SAME_PART * parts
    return np.asarray(usual[0][:, None] + usual[1] + alike + _IF_ONE_SENSE * are_one)


def difference(one: str, two: str, sources: Sources) -> Answer:
    small, dictionary = PHRASES["english"]["small_words"], sources.dictionary
    first, second = (
        [] if each in small else dictionary.senses(each)[:_SENSES_COMPARED] for each in (one, two)
    )
    for word, senses in ((one, first), (two, second)):
        if not senses and word not in small:
            return unknown("no_word", word)
    if first and second:
        shared = next((a for a in first[:2] for b in second[:2] if a.synset == b.synset), None)
        if shared and shared is first[0] and shared.synset == second[0].synset:
            text = say("same", one=one, two=two, meaning=shared.synset.definition)
            return answer(text, [shared.synset.definition], None)
        merits = _as_confused(one, first, two, second, sources)
        row, column = np.unravel_index(merits.argmax(), merits.shape)
        first, second = [first[int(row)]], [second[int(column)]]
    texts, meanings = [], []
    for word, senses in ((one, first), (two, second)):
        meanings.append(senses[0].synset.definition if senses else small[word])
        plain = say("is", word=word, meaning=meanings[-1])
        texts.append(sentence(defined(word, senses[0]) if senses else plain))
    return answer(" ".join(texts), meanings, None)
