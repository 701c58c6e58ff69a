"""Judges a partial transcript in the light of any open question, without a remote look-up."""

from dataclasses import dataclass

from assistant import words
from assistant.dialogue import splicing
from assistant.dialogue.policy import Dialogue
from assistant.dialogue.reply import Memory, Turn
from assistant.knowledge.graph import Graph
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.reading import Hearing
from assistant.understanding.sketch import Act, Gap

_SAYING_LITTLE = (Act.PHRASE, Act.NONSENSE, Act.REQUEST, Act.YES)
_PARTS = (Act.PHRASE, Act.NONSENSE, Act.REQUEST, Act.CHOOSE)
_LEADING_UP = 0.4
_FILLING = (("and",), ("and", "then"), ("so",))


@dataclass(frozen=True)
class Tracked:
    """`holding` is a request for time; `is_expected`, a yes or no to an open question."""

    complete: float
    holding: bool
    is_murmur: bool = False  # no reason to stop a reply
    is_expected: bool = False
    is_filler: bool = False  # nothing but "um"
    is_fragment: bool = False  # not a turn by itself, so perhaps the rest of the last one


def track(dialogue: Dialogue, turn: Turn, memory: Memory, graph: Graph | None) -> Tracked:
    spoken, parser = words.split(turn.text), dialogue.parser
    hearing = parser.hear(turn.text, graph)
    if hearing.act is Act.WAIT:
        return Tracked(0.0, holding=True)
    # Someone whose last word is "um" has more to say, however finished the rest may sound.
    struck_out = spoken[len(spoken) - _trailing(spoken, hearing.words) :]
    trust = 0.6 if struck_out else 1.0
    request = dialogue.english.joined(turn, hearing, memory)
    if request and not (memory.is_open and memory.asked):
        return Tracked(request.complete * trust, holding=False)
    complete = hearing.complete
    if graph is None and hearing.gap is Gap.IN_NAME:
        complete = 0.5  # only a look-up can tell a short name from half of one
    asks = hearing.act in (Act.QUESTION, Act.REPEAT, Act.MORE, Act.SOURCE)
    if asks and hearing.words[-1] in PRONOUNS and not memory.focus:
        complete *= 0.4  # with nobody to point to, "painted them" was "painted the" and a pause
    if memory.is_open and memory.asked and hearing.words and hearing.act is not Act.QUESTION:
        # "The film" is half of a description, but the whole of a choice.
        last = hearing.words[-1]
        complete = complete if last in words.FUNCTION_WORDS else max(complete, 0.85)
    elif hearing.act is Act.PHRASE and memory.is_open and memory.question:
        joined = splicing.overlap(words.split(memory.question), hearing.words)
        complete = min(complete, parser.hear(" ".join(joined), graph).complete)
    if struck_out and parser.hear(" ".join(struck_out)).act is Act.WAIT:
        return Tracked(0.0, holding=True)
    is_expected = memory.is_open and hearing.act in (Act.YES, Act.NO, Act.CANCEL, Act.CHOOSE)
    # A recogniser makes a word or two of any "um".
    is_idle = len(spoken) <= 2 and not (memory.is_open or turn.resumes)
    is_empty = hearing.act in _SAYING_LITTLE or hearing.words in _FILLING
    is_filler = bool(spoken) and not hearing.words
    is_murmur = is_filler or (bool(spoken) and is_idle and is_empty)
    opens = hearing.opens_a_question
    is_fragment = hearing.act in _PARTS or (hearing.act is Act.QUESTION and not opens)
    if _is_story(hearing) and not memory.is_open:
        complete = min(complete, _LEADING_UP)
    return Tracked(complete * trust, False, is_murmur, is_expected, is_filler, is_fragment)


def _is_story(hearing: Hearing) -> bool:
    """ "My daughter was here yesterday" asks nothing yet, and may be leading up to it."""
    is_personal = not words.FIRST_PERSON.isdisjoint(hearing.words[:2])
    asks = hearing.opens_a_question or not words.QUESTION_WORDS.isdisjoint(hearing.words)
    return is_personal and not asks and hearing.act in (Act.REQUEST, Act.NONSENSE, Act.QUESTION)


def _trailing(spoken: words.Words, kept: words.Words) -> int:
    """How many words at the end were struck out."""
    return spoken[::-1].index(kept[-1]) if kept else len(spoken)
