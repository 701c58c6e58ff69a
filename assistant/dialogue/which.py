"""What the reply to "Which actor?" makes of the question: a name, or a clue to one."""

from dataclasses import replace

from assistant import words
from assistant.dialogue.follow_ups import Read
from assistant.dialogue.reply import Memory
from assistant.dialogue.splicing import LINKING, filled, overlap, reworded
from assistant.knowledge.graph import Graph
from assistant.understanding.pointing import of_kind
from assistant.understanding.reading import Hearing, Understanding
from assistant.understanding.sketch import Gap
from assistant.words import Words

_RELATIVES = frozenset({"who", "whose", "where", "which", "that", "with"})
# "The city of Paris" is a name, and "the king of Spain" is read well as it stands.
_NARROWING = (LINKING - {"of"}) | _RELATIVES


def completions(before: Understanding, rest: Words, memory: Memory, longer: Memory) -> list[Memory]:
    """The words in place of "that film"; or first after it, as they are in `longer`."""
    in_its_place = reworded(memory, before, filled(before, rest))
    # "The film" may help to say which Psycho is meant.
    leads_up = before.name[0] == "the" and before.hearing.beliefs.best("gap") == Gap.NAME
    goes_on = (leads_up or rest[0] == "of") and not memory.clue
    return [longer, in_its_place] if goes_on else [in_its_place]


def narrowed(
    before: Understanding, reply: Hearing, memory: Memory, read: Read, graph: Graph
) -> Memory | None:
    """The question with "the actor in Jaws" as a description, if the reply was "in Jaws".

    A clue that runs out is kept beside the question, since its place may be in the middle.
    """
    rest = reply.words[2:] if reply.words[:2] == ("the", "one") else reply.words
    begun = words.split(memory.clue or "")
    if not (before.kind and rest and (begun or rest[0] in _NARROWING)):
        return None
    clue = overlap(begun or ("the", *before.kind), rest)
    described = replace(reworded(memory, before, filled(before, clue)), clue=" ".join(clue))
    if reply.opens_a_question:
        # "Who painted the Mona Lisa" is a new question, unless its answer is of the kind.
        found = read(described).description
        return described if found and of_kind(before.kind[-1], found.items[:1], graph) else None
    if _is_name(read(reworded(memory, before, filled(before, reply.words))), reply.words):
        return described if begun and read(described).description else None
    runs_out = reply.complete < 0.5 or rest[-1] in words.LEADING_WORDS
    return replace(memory, clue=described.clue) if runs_out else described


def _is_name(whole: Understanding, said: Words) -> bool:
    """Whether the words fill the hole by themselves: "From Russia with Love", or "that actor"."""
    spans = (each.span for best in whole.readings[:1] for each in best.mentions if each.is_exact)
    is_stand_in = bool(whole.kind) and whole.name == said
    return is_stand_in or any(span.end - span.start == len(said) for span in spans)
