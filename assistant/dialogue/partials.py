"""Judges a partial transcript in the light of any open question, without a remote look-up."""

from dataclasses import dataclass

from assistant import words
from assistant.dialogue import joining
from assistant.dialogue.reply import Memory, Turn
from assistant.knowledge.graph import Graph
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.parser import Parser
from assistant.understanding.sketch import Act, Gap


@dataclass(frozen=True)
class Tracked:
    """`holding` is a request for time, such as "hang on"."""

    complete: float
    holding: bool


def track(parser: Parser, turn: Turn, memory: Memory, graph: Graph | None) -> Tracked:
    spoken = words.split(turn.text)
    hearing = parser.hear(turn.text, graph)
    if hearing.act is Act.WAIT:
        return Tracked(0.0, holding=True)
    complete = hearing.complete
    if graph is None and hearing.gap is Gap.IN_NAME:
        complete = 0.5  # only a look-up can tell a short name from half of one
    asks = hearing.act in (Act.QUESTION, Act.REPEAT, Act.MORE, Act.SOURCE)
    if asks and hearing.words[-1] in PRONOUNS and not memory.focus:
        complete *= 0.4  # with nobody to point to, "painted them" was "painted the" and a pause
    if hearing.act is Act.PHRASE and memory.is_open and memory.question:
        joined = joining.overlap(words.split(memory.question), hearing.words)
        complete = min(complete, parser.hear(" ".join(joined), graph).complete)
    # Someone whose last word is "um" has more to say, however finished the rest may sound.
    struck_out = spoken[len(spoken) - _trailing(spoken, hearing.words) :]
    if struck_out and parser.hear(" ".join(struck_out)).act is Act.WAIT:
        return Tracked(0.0, holding=True)
    return Tracked(complete * (0.6 if struck_out else 1.0), holding=False)


def _trailing(spoken: words.Words, kept: words.Words) -> int:
    """How many words at the end were struck out."""
    return spoken[::-1].index(kept[-1]) if kept else len(spoken)
