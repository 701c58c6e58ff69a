"""What a request is seeking, and where in it the word or name will go."""

import math
import re
from dataclasses import dataclass, replace

from assistant import words
from assistant.dialogue.grammar import with_article
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.skill import RESCUE
from assistant.dialogue.splicing import Typed, joined
from assistant.dialogue.state import Request
from assistant.english.tagger import OF_WORDINGS, SEARCHES, Part, Tagged, Tagger, Task
from assistant.finding.ranking import Candidate

# Its routes: a description or a further clue, and the word itself when it has come to the speaker.
DESCRIBING, FOUND = "describe", "found"
OWN_WORDS = "own words"  # the key of the offer to do without the word
DETERMINERS = frozenset(words.split("the that those this these a an my our some"))
_POINTING = frozenset(words.split("it that them he she him her they"))
_FROM_THE_LISTENER = {"my": "your", "our": "your"}
# "It's got holes in" may open a search, but more often it only goes on with one.
_LEAST_IF_OPENING = 0.3
# A guess at a question of fact is mostly wrong, so one that the graph could not answer is taken up
# only if it is worded as a description: "who was the man who ...".
_RELATIVE = re.compile(r"(\w+ ){0,3}(the|that) (\w+ ){1,3}(who|that|whose|where) \w+ \w+")
_BY_THE_ROUTER = 0.85  # which has heard more roundabout descriptions than the tagger has
_LEAST_IF_UNANSWERED = 0.08


@dataclass(frozen=True)
class Sought:
    """`around` has the words on each side, if the description stands in a request.

    `chance` is that anything is being sought, and `is_name` the chance that it is a name.
    """

    description: str
    chance: float
    is_name: float
    complete: float = 1.0
    around: tuple[str, str] | None = None
    determiner: str = ""

    def offered(self, candidate: Candidate, is_name: bool) -> str:
        """ "A dentist"; or in a request "the dentist", "your dentist"."""
        return self._phrase(
            candidate, is_name, _FROM_THE_LISTENER.get(self.determiner, self.determiner)
        )

    def _phrase(self, candidate: Candidate, is_name: bool, determiner: str) -> str:
        if is_name:
            return candidate.text
        if determiner in ("the", "my", "our", "your"):
            return f"{determiner} {candidate.text}"
        return with_article(candidate.text) if candidate.is_counted else candidate.text

    def filled(self, candidate: Candidate, is_name: bool) -> str:
        """A description that comes first is what "it" or "he" then means."""
        if not self.around:
            return ""
        before, after = self.around
        found = (
            self._phrase(candidate, is_name, self.determiner) if self.determiner else candidate.text
        )
        rest = Typed(after)
        place = next((i for i, word in enumerate(rest.words) if word in _POINTING), None)
        if place is None or not words.FILLERS.union({"oh"}).issuperset(words.split(before)):
            return joined(before, found, after)
        return joined(rest.between(0, place), found, rest.between(place + 1))


def _span(tagged: Tagged, *parts: Part) -> tuple[int, int]:
    places = [i for i, part in enumerate(tagged.parts) if part in parts]
    return (places[0], places[-1] + 1) if places else (0, 0)


def _share_of_names(tagged: Tagged) -> float:
    """The tagger is surer of this than it should be, so its log odds are halved."""
    names, others = (
        tagged.chance(Task.NAME, Task.NAME_WITHIN),
        tagged.chance(Task.FIND, Task.WITHIN),
    )
    return math.sqrt(names) / (math.sqrt(names) + math.sqrt(others) or 1)


def _within(
    typed: Typed, span: tuple[int, int], chance: float, is_name: float, is_bare: bool = False
) -> Sought:
    """Any article that the speaker broke off at goes with the description."""
    start, end = span
    while start and typed.words[start - 1] in DETERMINERS - {"that"} | words.FILLERS | {"oh"}:
        start -= 1
    said = [each for each in typed.words[start:end] if each in DETERMINERS][:1] or ["the"]
    determiner = "the" if said[0] in ("that", "those", "this", "these") else said[0]
    around = typed.between(0, start).rstrip(",.… "), typed.between(end)
    return Sought(typed.between(*span), chance, is_name, 1.0, around, determiner * (not is_bare))


def _in_a_hole(request: Request, tagger: Tagger) -> Sought | None:
    typed, clue = Typed(request.text), words.split(request.clue)
    host, own = tagger.read(words.split(request.unclued)), tagger.read(clue)
    if host.task in (Task.FIND, Task.NAME) or not (span := words.find(typed.words, clue)):
        return None
    if host.is_english and host.task not in SEARCHES:
        return _within(typed, span, 1.0, 0.0, is_bare=True)
    whole = tagger.read(typed.words)
    is_of_a_word = whole.task is Task.WITHIN or own.task is Task.FIND
    return _within(typed, span, 1.0, 0.0 if is_of_a_word else 1.0)


def with_first_clue(sought: Sought, clue: str, tagger: Tagger) -> Sought:
    """Whoever asks for help with "a word" may then describe a film star."""
    tagged = tagger.read(words.split(clue))
    is_telling = tagged.task in (Task.FIND, Task.NAME)
    return replace(sought, is_name=_share_of_names(tagged)) if is_telling else sought


def sought_in(request: Request, tagger: Tagger) -> Sought | None:
    if OWN_WORDS in request.settled:
        return None
    if request.clue and (found := _in_a_hole(request, tagger)):
        return found
    typed, tagged = Typed(request.text), tagger.read(request.words)
    span, chance = _span(tagged, Part.WORD), tagged.chance(*SEARCHES)
    if tagged.task in (Task.WITHIN, Task.NAME_WITHIN) and len(tagged.word) > 1:
        is_name = float(tagged.task is Task.NAME_WITHIN)
        found = _within(typed, _span(tagged, Part.WORD, Part.OTHER), chance, is_name)
        return replace(found, description=typed.between(*span), complete=tagged.complete)
    if tagged.task in SEARCHES and tagged.chance(*SEARCHES[:-1]) >= _LEAST_IF_OPENING:
        is_empty = not tagged.word and tagged.complete < 0.5
        return Sought(
            request.text * (not is_empty), chance, _share_of_names(tagged), tagged.complete
        )
    is_about_one = tagged.is_english and tagged.task not in (*OF_WORDINGS, *SEARCHES, Task.KIND)
    if is_about_one and len(tagged.word) > 3 and tagger.read(tagged.word).task is Task.FIND:
        return _within(typed, span, 1.0, 0.0, is_bare=True)  # "how do you spell the thing that ..."
    if request.intent == DESCRIBING and request.chance >= _BY_THE_ROUTER and not request.clue:
        return Sought(request.text, request.chance, _share_of_names(tagged))
    return _after_all(request, tagged) if request.intent == RESCUE else None


def _after_all(request: Request, tagged: Tagged) -> Sought | None:
    """Words that nobody could answer, and that are only a little like a description."""
    if request.chance >= LEAST_CLAIM and not request.is_joined:
        return Sought(request.text, 1.0, _share_of_names(tagged))
    if tagged.chance(*SEARCHES[:-1]) >= _LEAST_IF_UNANSWERED:
        return Sought(request.text, 0.0, _share_of_names(tagged))
    return Sought(request.text, 0.0, 1.0) if _RELATIVE.match(" ".join(tagged.words)) else None
