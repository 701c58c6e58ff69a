"""Questions about English itself, answered from a dictionary and from Stack Exchange."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from assistant import words
from assistant.dialogue.phrases import beside
from assistant.dialogue.skill import RESCUE
from assistant.english.sources import Sources
from assistant.english.tagger import OF_WORDINGS, SEARCHES, Tagged, Tagger, Task
from assistant.errors import NotReadyError
from assistant.skills import Answer, Hole, Reading, Request, Skill
from assistant.skills.everyday import Marker, stretches
from assistant.skills.words import holes
from assistant.skills.words.from_posts import SAME_QUESTION, FromPosts
from assistant.skills.words.phrases import NAME, phrase
from assistant.skills.words.replies import Meaning
from assistant.skills.words.working import Worker

_PRONOUNS = (("it",), ("that",), ("this",))
_POINTING = (*_PRONOUNS, ("that", "one"), ("that", "word"), ("this", "word"))
# A question that ends in one of these has not run out: it asks about the word last spoken of.
_WHOLE_WITHOUT_WORD = {"opposite", "plural", "singular", "tense", "meaning", "spelling", "sentence"}
# The tagger knows these questions better than the examples do, so its word outweighs the graph's.
_WHEN_TAGGED, _WHEN_QUOTING = 0.6, 0.98
# Where the examples leave little doubt, they outweigh a tagger that has some.
_SURELY_OWN, _SURELY_NOT = 0.8, 0.95
_LONGEST_PLAIN = 5  # in words; a longer question may have a story round it
_QUOTING = (Task.EITHER, Task.CHECK)


def _only(answer: Answer) -> list[Reading]:
    return [Reading(Meaning(lambda: answer), answer.text)]


def _lacking(hole: Hole) -> list[Reading]:
    return [Reading(label="a word is missing", hole=hole)]


def _with_all_that_is_said(tagged: Tagged) -> Tagged:
    """After "to say", a wording runs to the end, though its last word may sound like an aside."""
    start, _ = words.find(tagged.words, tagged.word) or (0, 0)
    rest = tagged.words[start : -1 if tagged.words[-1] == "please" else None]
    return replace(tagged, word=rest) if tagged.words[:start][-1:] == ("say",) else tagged


def _names_a_thing(tagged: Tagged) -> bool:
    """Whether it asks about a thing in the world, and not about the words that name it.

    "The" is the usual sign: nobody wants the letters of "the Greek alphabet" counted as a phrase's,
    or "the speed of light" defined.
    """
    start = (words.find(tagged.words, tagged.word) or (0, 0))[0]
    is_definite = "the" in tagged.words[max(0, start - 1) : start + 1]
    is_compound = tagged.task is Task.KIND and "of" in tagged.word
    is_of_all = tagged.task is Task.COUNT and not tagged.other
    is_of_letters = any(each.startswith(("letter", "character")) for each in tagged.words)
    return (is_definite and (is_compound or is_of_all)) or (is_of_all and not is_of_letters)


class Words(Skill):
    name = NAME
    examples = beside(__file__, "examples")
    ability = phrase("skill", "ability")
    looks_outside = False
    hears_remarks = False

    def __init__(self, tagger: Tagger, sources: Sources, marker: Marker) -> None:
        self.tagger, self._sources, self._marker = tagger, sources, marker
        self._posts = FromPosts(sources)
        self._worker = Worker(sources, self._posts)
        self._work = functools.lru_cache(maxsize=16)(self._worker.work)

    def _tagged(self, request: Request) -> Tagged:
        tagged = self.tagger.read(request.words)
        is_doubtful = tagged.word and tagged.chance(Task.NONE) < _SURELY_NOT
        if is_doubtful and request.chance >= _SURELY_OWN and not request.is_joined:
            tagged = tagged.if_english()
        if tagged.task in SEARCHES or request.clue:
            return Tagged(request.words, Task.NONE, 1.0)
        if request.chance >= _SURELY_OWN and len(request.words) > _LONGEST_PLAIN:
            tagged = self._with_marked_word(tagged)
        if tagged.task is Task.CHECK:
            tagged = _with_all_that_is_said(tagged)
        is_whole = not (tagged.has_run_out and _WHOLE_WITHOUT_WORD.isdisjoint(tagged.words[-1:]))
        points = tagged.word in _POINTING or (tagged.lacks_word and not tagged.word and is_whole)
        last = words.split(request.topics[0].label) if request.topics else ()
        return replace(tagged, word=last, complete=1.0) if points and last else tagged

    def _with_marked_word(self, tagged: Tagged) -> Tagged:
        """The reader of moves has heard more of the stories that such a question comes in."""
        marked = stretches(marks := self._marker(tagged.words))
        if not marked or tagged.other or tagged.task in (*OF_WORDINGS, Task.ANAGRAM):
            return tagged
        surest = max(marked, key=lambda each: max(marks[each.start : each.stop]))
        return replace(tagged, word=tagged.words[surest.start : surest.stop], complete=1.0)

    def claim(self, request: Request) -> float:
        if not request.is_joined and self.quoted(request.text):
            return _WHEN_QUOTING
        is_own = self._tagged(request).is_english or self._has_post(request, SAME_QUESTION)
        return max(request.chance, _WHEN_TAGGED) * is_own

    def quoted(self, text: str) -> str:
        said = words.split(text)
        tagged = self.tagger.read(said)
        is_asked = tagged.task in _QUOTING and said[0] in words.OPENERS and not tagged.has_run_out
        return " ".join(tagged.other or tagged.word) * is_asked

    def rescues(self, request: Request) -> bool:
        return self._has_post(request, 0.0)

    def completeness(self, request: Request) -> float:
        return self._tagged(request).complete

    def _has_post(self, request: Request, least: float) -> bool:
        try:
            near = [] if request.clue else self._posts.nearest(" ".join(request.words))
        except NotReadyError:
            return False
        return any(each.likeness >= least for each in near[:1])

    def _is_a_thing(self, tagged: Tagged) -> bool:
        """Until the dictionary is ready, the graph says what a thing is."""
        try:
            senses = self._sources.dictionary.senses(self._worker.entry(tagged.word))
        except NotReadyError:
            return False
        return tagged.lacks_word or any(
            e.synset.part == "n" and not e.synset.is_name for e in senses
        )

    def read(self, request: Request) -> Sequence[Reading]:
        tagged = self._tagged(request)
        is_of_the_world = tagged.task is Task.KIND and not self._is_a_thing(tagged)
        if is_of_the_world or _names_a_thing(tagged):
            if request.intent != RESCUE:
                return []
            tagged = replace(tagged, task=Task.NONE)
        if tagged.is_english and (tagged.lacks_word or tagged.has_run_out):
            return _lacking(holes.ran_out(tagged))
        if tagged.word in _PRONOUNS and tagged.task is not Task.SPELL:
            return _lacking(holes.unnamed(tagged))
        if near := self._nearest(tagged):
            if tagged.task is not Task.SPELL:
                return _lacking(holes.offering(tagged, near))
            # The reply says the word, and whoever asks could not have typed it rightly.
            tagged = replace(tagged, word=words.split(near))
        result = self._work(tagged)
        if isinstance(result, Answer):
            return _only(result)
        return result.favouring(tagged.hint) if tagged.hint else result

    def _nearest(self, tagged: Tagged) -> str | None:
        """The word to put in place of one that is in no dictionary."""
        entry = self._worker.entry(tagged.word)
        if tagged.task in (*OF_WORDINGS, Task.ANAGRAM) or self._worker.is_known(entry):
            return None
        is_phrase = len(tagged.word) > 1 and all(map(self._worker.is_known, tagged.word))
        return None if is_phrase else self._sources.dictionary.nearest(entry)

    def answer(self, reading: Reading, request: Request) -> Answer:
        meaning: Meaning = reading.meaning
        return meaning.answer()
