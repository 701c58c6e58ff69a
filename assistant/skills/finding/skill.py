"""One search for words and names alike, which lasts for as long as clues keep coming."""

import functools
import itertools
import re
from collections.abc import Callable, Sequence

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.dialogue.moves import SURELY, Move
from assistant.dialogue.prompts import echo
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.searching import Guess
from assistant.dialogue.skill import RESCUE
from assistant.dialogue.state import Option, Topic
from assistant.english.tagger import Part, Tagger, Task
from assistant.finding import checking, shapes
from assistant.finding.finder import Finder
from assistant.finding.ranking import Candidate
from assistant.skills import Answer, Hole, Reading, Request, Skill
from assistant.skills.finding.guesses import PHRASES, Candidates
from assistant.skills.finding.sought import (
    DETERMINERS,
    OWN_WORDS,
    Sought,
    sought_in,
    with_first_clue,
)
from assistant.skills.finding.weighing import Found, Weigher

# It comes before the skill whose request lacks the word; but a clue that has a name in it is the
# graph's to try first.
_WITHIN, _IN_A_HOLE = 1.0, 0.985
# Words that are less plainly a description are tried only if no other skill has an answer. The best
# guess must then be this likely: for one within a question, one given to a prompt, and any other.
_PLAINLY, _FRAMING = 0.7, frozenset({"name", "word", "call"})
_WITHIN_A_QUESTION, _AFTER_A_PROMPT, _OTHERWISE = 0.1, 0.5, 0.8
_BY_ROUTE = 0.6  # the router's share of a claim, beside the tagger's
_FAINTLY = 0.02  # by the router, below which the words need some other sign of a search
_IN_A_STORY = 0.5  # for a plain description that may be only a memory
# Whoever describes something often has more to add, so a pause is given a little longer.
_MOST_COMPLETE = 0.7
_PLACEHOLDERS = frozenset({"thing", "thingy", "whatsit"})
_GROPING = words.FILLERS | _PLACEHOLDERS | {"oh", "things", "stuff", "know", "called"}
_ASKING = words.QUESTION_WORDS | {"letters", "whats", "whos"}
_BROKEN_OFF = re.compile(r"(?i)\b(the|a|an|my|our|his|her),")
_UNASKED = 0.8  # the router's chance, for a description with none of those words
_LONGEST_COMPOUND = 2


class Finding(Skill):
    """`explaining` are the skills that can say more of a word, and of an item in the graph."""

    name = "finding"
    examples = ()  # the tagger knows its requests
    ability = PHRASES["ability"]
    looks_outside = False  # it minds private names itself, since a word needs no look-up
    hears_remarks, searches = False, True

    def __init__(
        self,
        tagger: Tagger,
        finder: Finder,
        is_private: Callable[[str], bool],
        explaining: tuple[str, str],
    ) -> None:
        self._tagger, self._finder = tagger, finder
        self._is_private, self._explaining = is_private, explaining
        self._weigher = Weigher(tagger, finder, is_private)
        self._sought = functools.partial(sought_in, tagger=tagger)

    def _is_personal(self, sought: Sought) -> bool:
        """Somebody of the household's own is no famous bearer of a name."""
        tagged = self._tagger.read(said := words.split(sought.description))
        start, _ = words.find(said, tagged.word[:1]) or (0, 0)
        is_own = not {"my", "our"}.isdisjoint(said[max(start - 1, 0) : start + 1])
        # "My nephew went there, the country with the sheep" only begins with somebody's own.
        if is_own and not {"name", "who", "whos"}.isdisjoint(said[:start]):
            return True
        return sought.is_name > 0.5 and self._is_private(sought.description)

    def claim(self, request: Request) -> float:
        """The graph is the first to try a description of a name within a question."""
        if not (sought := self._sought(request)) or self._is_personal(sought):
            return 0.0
        if not sought.around:
            return _claim_to_a_description(sought, request)
        # A reminder must not be held up by a download, and can do without the word.
        is_held_up = not self._finder.is_ready and _can_do_without(sought)
        if sought.is_name or is_held_up or _is_said_as_meant(sought, request):
            return 0.0
        return _IN_A_HOLE if request.clue else _WITHIN

    def is_description(self, text: str) -> bool:
        sought = self._sought(request := Request(text, is_joined=True))
        return bool(sought and (sought.around or self.claim(request) >= LEAST_CLAIM))

    def fills_a_gap(self, request: Request) -> bool:
        sought = self._sought(request)
        return bool(sought and (sought.around or _PLACEHOLDERS & {*request.words}))

    def is_clue(self, request: Request, question: str) -> bool:
        """Unless it asks for something afresh, as the next clue of a crossword does."""
        tagged, shape = self._tagger.read(words.split(question)), shapes.read([question])
        if shape.squares and shape.meanings:
            return not shapes.read([request.text, *request.search.clues]).squares
        is_framed = tagged.parts[:1] == (Part.PLAIN,) and tagged.words[0] in words.QUESTION_WORDS
        if tagged.task in (Task.FIND, Task.NAME) and is_framed and DETERMINERS & {*tagged.word[:1]}:
            return False
        return shape.is_known or tagged.chance(Task.FIND, Task.NAME, Task.CLUE) >= 0.5

    def amended(self, request: Request, text: str, move: Move) -> str | None:
        """A name that comes back by itself goes straight into the question that lacked it."""
        sought = self._sought(request) if request.search.turns else None
        if not (sought and sought.around and sought.is_name):
            return None
        name = self._weigher.person_named(text)
        return sought.filled(Candidate(name, ""), True) if name else None

    def rescues(self, request: Request) -> bool:
        sought = self._sought(request)
        if not sought or self._is_personal(sought):
            return False
        is_asked = not words.QUESTION_WORDS.isdisjoint(request.words[:1])
        is_possible = request.chance >= _FAINTLY or sought.chance >= SURELY
        if not (sought.around or request.is_joined or is_asked or is_possible):
            return False
        if not (sought.around or self._finder.is_ready):
            return False  # a faint hope is not worth a download
        said = words.split(sought.description)
        if self._tagger.read(said).complete < 0.5 or words.LEADING_WORDS & {*said[-1:]}:
            return False
        least = _AFTER_A_PROMPT if request.clue else _WITHIN_A_QUESTION
        least = least if sought.around else _IN_A_STORY if sought.chance >= _PLAINLY else _OTHERWISE
        found = self._weigher.found((sought.description,), sought.is_name)
        return any(each.candidate.chance >= least for each in found)

    def completeness(self, request: Request) -> float:
        return min(self._tagger.read(request.words).complete, _MOST_COMPLETE)

    def read(self, request: Request) -> Sequence[Reading]:
        if not (sought := self._sought(request)):
            return []
        if word := request.search.found:
            guess = self._guess(self._weigher.given(word, sought.is_name), sought)
            if not sought.around:
                return [guess]
        has_run_out = sought.complete < 0.5 and not (request.search.turns or request.is_forgotten)
        if has_run_out and (prompt := _prompt(sought, request)):
            return [Reading(label="the words ran out", hole=Hole(prompt=prompt))]
        if not sought.description and request.search.clues:
            sought = with_first_clue(sought, request.search.clues[0], self._tagger)
        said = (sought.description, *request.search.clues)
        can_do_without = _can_do_without(sought) and request.intent != RESCUE
        found = () if word else self._weigher.found(said, sought.is_name)
        return Candidates(
            [guess] if word else [self._guess(each, sought) for each in found],
            sought.is_name > 0.5,
            checking.sex_in(words.split(" ".join(said))),
            Option(OWN_WORDS, request=request.text) if can_do_without else None,
            has_clue=bool(sought.description),
        )

    def _guess(self, found: Found, sought: Sought) -> Guess:
        candidate = found.candidate
        text, item = candidate.text, candidate.item
        of_words, of_items = self._explaining
        # A name that only the dictionary knows is left for whoever is asked about it to look up.
        skill = of_items if item else "" if found.is_name else of_words
        return Guess(
            found,
            sought.offered(candidate, found.is_name),
            candidate.chance,
            key=item or text,
            request=sought.filled(candidate, found.is_name),
            value={"id": item, "label": text} if item else {"value": text},
            topic=Topic(text, item, skill),
        )

    def answer(self, reading: Reading, request: Request) -> Answer:
        assert isinstance(reading, Guess)
        candidate = reading.meaning.candidate
        more = sentence(PHRASES.say("found", "more", text=candidate.text, about=candidate.about))
        return Answer(
            PHRASES.say(
                "found", "name" if reading.meaning.is_name else "word", text=candidate.text
            ),
            values=[reading.value],
            source=PHRASES["found"]["source"],
            more=(more,) if candidate.about and not candidate.item else (),
            topics=(reading.topic,),
        )


def _is_halting(request: Request) -> bool:
    said = request.words
    is_broken = "..." in request.text or _BROKEN_OFF.search(request.text)
    is_stuck = any(a == b for a, b in itertools.pairwise(said))
    return bool(is_broken or is_stuck or not _GROPING.isdisjoint(said))


def _claim_to_a_description(sought: Sought, request: Request) -> float:
    """The tagger knows descriptions, and the router knows the memories that sound like them."""
    is_framed = not _FRAMING.isdisjoint(request.words)
    by_tagger = sought.chance * (is_framed or sought.chance >= _PLAINLY)
    is_possible = request.chance >= _FAINTLY or sought.complete < 0.5
    if request.is_joined or (is_possible and (is_framed or _is_halting(request))):
        return by_tagger
    is_asked = is_framed or not _ASKING.isdisjoint(request.words)
    if not is_asked and request.chance < _UNASKED:
        return 0.0  # it may be only a memory, and so needs a good guess
    return by_tagger + _BY_ROUTE * (request.chance - by_tagger)


def _can_do_without(sought: Sought) -> bool:
    """A reminder or a note can keep the description, but a question cannot be answered of it."""
    if not sought.around or not sought.determiner:
        return False
    return words.QUESTION_WORDS.isdisjoint(words.split(" ".join(sought.around))[:1])


def _is_said_as_meant(sought: Sought, request: Request) -> bool:
    """A fluent "the eye doctor" in a reminder is the speaker's own word, and needs no other."""
    is_halting = _is_halting(request) or request.is_joined
    is_short = len(set(words.split(sought.description)) - DETERMINERS) <= _LONGEST_COMPOUND
    return _can_do_without(sought) and is_short and not is_halting


def _prompt(sought: Sought, request: Request) -> str:
    """None for "help me find a word", which is whole though it has no clue."""
    if request.words[-1] in ("for", "call") and not sought.description:
        return echo(request.words[-1:], "what")
    return str(PHRASES["prompts"]["go_on"]) if sought.description else ""
