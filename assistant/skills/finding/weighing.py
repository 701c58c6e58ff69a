"""Takes all the clues so far to the finder, as clues to a word, to a name, or to either."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant import words
from assistant.english.tagger import Tagger, Task
from assistant.finding import shapes
from assistant.finding.finder import Finder
from assistant.finding.ranking import Candidate
from assistant.knowledge import current
from assistant.skills.finding.sought import DETERMINERS
from assistant.words import Words

# These are judgements, as chances.
_WORTH_SEEKING, _WITH_NO_GUESS = 0.15, 0.05  # as a word, or as a name
_TO_BE_THE_WORD, _IF_SAID_OUTRIGHT, _IF_BEGUN_AGAIN = 0.01, 0.9, 0.4
_LONGEST_OUTRIGHT = 3
_AROUND_A_WORD = words.FILLERS | set(
    words.split("a an the oh no yes its it is was thats that i mean meant of course got ive now")
)


@dataclass(frozen=True)
class Found:
    candidate: Candidate
    is_name: bool

    def at(self, chance: float) -> "Found":
        return replace(self, candidate=replace(self.candidate, chance=chance))


def _bare(clue: str) -> Words:
    """Its few words that may be the word itself, if it has no more."""
    said = words.split(clue)
    places = [i for i, word in enumerate(said) if word not in _AROUND_A_WORD]
    bare = said[places[0] : places[-1] + 1] if places else ()
    return bare if len(bare) <= _LONGEST_OUTRIGHT else ()


def _mixed(*lists: tuple[float, Sequence[Found]]) -> list[Found]:
    """Each list comes with its share."""
    mixed: dict[str, Found] = {}
    for share, found in lists:
        for each in found:
            old = mixed.get(each.candidate.text, each.at(0))
            mixed[each.candidate.text] = old.at(
                old.candidate.chance + share * each.candidate.chance
            )
    return [*mixed.values()]


@dataclass(frozen=True)
class Weigher:
    tagger: Tagger
    finder: Finder
    is_private: Callable[[str], bool]

    def found(self, said: tuple[str, ...], is_name: float) -> list[Found]:
        if said[1:] and (outright := self._said_outright(said, is_name)):
            return [outright.at(_IF_SAID_OUTRIGHT)]
        found, last = self._either(said, is_name), self.tagger.read(words.split(said[-1]))
        is_whole = last.task in (Task.FIND, Task.NAME) and last.words[0] in DETERMINERS
        if said[1:] and is_whole and last.words[1:2] != ("one",):
            # With no yes to the last offer, the person may have gone on to another word.
            afresh = self._either(said[-1:], float(last.task is Task.NAME))
            return _mixed((1 - _IF_BEGUN_AGAIN, found), (_IF_BEGUN_AGAIN, afresh))
        return found

    def given(self, word: str, is_name: float) -> Found:
        """The speaker's own find, which needs no search."""
        plain = " ".join(each for each in _bare(word) or words.split(word) if each[1:])
        is_a_name = is_name > _WORTH_SEEKING and (is_name > 0.5 or not self.finder.is_a_word(plain))
        text = plain.title() if is_a_name else plain
        return Found(Candidate(text, "", chance=_IF_SAID_OUTRIGHT), is_a_name)

    def person_named(self, clue: str) -> str:
        """ "Einstein" can be nothing but the name that was wanted, while "Welsh" is a clue."""
        graph, said = current.if_any(), _bare(clue)
        if not (graph and said) or self.is_private(clue) or self.finder.is_a_word(" ".join(said)):
            return ""
        items = [each.item for each in graph.names.bearers(said)[:1]]
        return " ".join(said) * any(each.is_person for each in graph.profiles(items).values())

    def _said_outright(self, said: tuple[str, ...], is_name: float) -> Found | None:
        """The word itself may come at last, "oh, a colander!", if the earlier clues allow it."""
        if not (last := _bare(said[-1])):
            return None
        for each in self._either(said[:-1], is_name, " ".join(last)):
            is_it = words.split(each.candidate.text.removeprefix("The ")) == last
            is_somebody = each.candidate.traits.get("somebody") and last[1:]
            if is_it and (each.candidate.chance >= _TO_BE_THE_WORD or is_somebody):
                return each
        return None

    def _either(self, said: tuple[str, ...], is_name: float, also: str = "") -> list[Found]:
        """The answer to a crossword's clue may be a name, though nothing says so."""
        if not (shape := shapes.read(said)).meanings:
            return [Found(each, False) for each in self.finder.fitting(shape)]
        is_name = is_name if _WORTH_SEEKING <= is_name <= 1 - _WORTH_SEEKING else round(is_name)
        as_words = self.finder.words(said, also) if is_name < 1 or shape.squares else []
        if shape.squares:
            is_name = 0.0 if as_words and as_words[0].chance >= 1 - _WORTH_SEEKING else 0.5
        lists = (
            [Found(each, False) for each in as_words],
            self._names(said, also) if is_name else [],
        )
        # A good guess of one sort is evidence that that is the sort which is sought.
        of_words, of_names = (
            share * (_WITH_NO_GUESS + sum(each.candidate.chance for each in found[:1]))
            for share, found in zip((1 - is_name, is_name), lists, strict=True)
        )
        is_name = of_names / (of_words + of_names)
        return _mixed((1 - is_name, lists[0]), (is_name, lists[1]))

    def _names(self, said: tuple[str, ...], also: str) -> list[Found]:
        graph = current.graph()
        is_secret = graph.is_remote and any(map(self.is_private, filter(None, (*said, also))))
        found = self.finder.names(said, None if is_secret else graph, also)
        return [Found(each, True) for each in found]
