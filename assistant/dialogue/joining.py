"""The ways in which new words may fill or replace a slot of the question in hand."""

from collections.abc import Callable

from assistant import words
from assistant.dialogue.confidence import LEAST_CONFIDENCE, worth
from assistant.dialogue.reply import Kind, Memory, Turn
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Hearing, Understanding
from assistant.understanding.sketch import Act, Gap, Role
from assistant.words import Words

_LINKING = frozenset({"of", "in", "for", "by", "on", "from", "at", "to"})
_OPENERS = ("who", "whos", "whose", "what", "whats", "when", "where", "wheres", "which", "how",
            "is", "was", "are", "were", "do", "does", "did", "can", "tell", "name")  # fmt: skip
_ASKING = (Act.QUESTION, Act.PHRASE, Act.SWAP, Act.NONSENSE)
# These are taken at their word even after a prompt, though each is also the title of some song.
_NEVER_NAMES = (Act.CANCEL, Act.FORGOT, Act.WAIT, Act.REPEAT, Act.YES, Act.NO)

Read = Callable[[Words], Understanding]


def overlap(fragment: Words, rest: Words) -> Words:
    """Both, without doubling the words that the speaker went back to repeat."""
    for length in range(min(len(fragment), len(rest)), 0, -1):
        if fragment[-length:] == rest[:length]:
            return fragment + rest[length:]
    return fragment + rest


def _part(parser: Parser, spoken: Words, role: Role) -> Words:
    start, end = parser.span(spoken, role) or (0, 0)
    return spoken[start:end]


def _completions(parser: Parser, fragment: Hearing, rest: Words) -> list[Words]:
    """The questions that a fragment and a completion may make, plainest first."""
    said = fragment.words
    joined = [overlap(said, rest)]
    if fragment.gap is Gap.UNSPOKEN and rest[0] not in _LINKING:
        joined.insert(0, (*said, "of", *rest))
    name = parser.span(said, Role.NAME)
    if name and " ".join(said[name[0] : name[1]]) in PRONOUNS:
        joined.insert(0, (*said[: name[0]], *rest, *said[name[1] :]))
    elif name and name[1] == len(said):
        # The recogniser may have made a word out of the cut, or the speaker begun the name anew.
        joined.append(overlap(said[: name[0]], rest))
    if (only_name := _part(parser, rest, Role.NAME)) and only_name != rest:
        joined.append(overlap(said, only_name))
    return list(dict.fromkeys(joined))


def _swapped(parser: Parser, question: Words, new: Words) -> Words | None:
    """The question again, with the name or year in "and Canada?" in place of its own."""
    for role in (Role.VALUE, Role.NAME):
        if filler := _part(parser, new, role):
            if old := parser.span(question, role):
                return (*question[: old[0]], *filler, *question[old[1] :])
            return (*question, "in" if role is Role.VALUE else "of", *filler)
    return None


def resolve(
    turn: Turn, hearing: Hearing, memory: Memory, parser: Parser, read: Read
) -> Words | None:
    """The question that the turn asks or completes; None if it does neither."""
    earlier = words.split(memory.question or "")
    if earlier and (joined := _continuation(turn, hearing, memory, parser, read)):
        return joined
    if earlier and hearing.act is Act.SWAP:
        return _swapped(parser, earlier, hearing.words) or hearing.words
    # A bare name can sound like small talk, and a clumsy question like a request.
    return hearing.words if hearing.act in _ASKING or worth(read(hearing.words)) > 0.85 else None


def _continuation(
    turn: Turn, hearing: Hearing, memory: Memory, parser: Parser, read: Read
) -> Words | None:
    """The earlier question with these words in it, if that is what they were for."""
    act, earlier = hearing.act, words.split(memory.question or "")
    # A name that comes back after the prompt has been let go still finishes the question.
    belated = act is Act.PHRASE and (memory.last_reply or {}).get("kind") != Kind.ANSWER
    if act in _NEVER_NAMES or not (memory.is_open or turn.resumes or belated):
        return None
    before = read(earlier)
    is_cut = before.hearing.gap.is_cut
    if act is Act.SWAP and not is_cut:
        return None
    if act is Act.QUESTION and hearing.complete < 0.5:
        # Still unfinished: either begun afresh, or a few more words of the same question.
        afresh = hearing.words[0] in (earlier[0], *_OPENERS)
        return None if afresh else overlap(earlier, hearing.words)
    if act is Act.QUESTION and worth(read(hearing.words)) > 0.2:
        return None
    options = _completions(parser, before.hearing, hearing.words)
    if belated and not is_cut and (anew := _swapped(parser, earlier, hearing.words)):
        options.append(anew)
    if turn.together:
        options.append(words.split(turn.together))
    best = max(options, key=lambda each: worth(read(each)) - 0.03 * options.index(each))
    if memory.is_open and act in (Act.PHRASE, Act.SWAP, Act.NONSENSE):
        return best
    # Unasked-for words must make a sure question, and one that they add something to.
    after = read(best)
    if after.missing or after.confidence < LEAST_CONFIDENCE:
        return None
    reading = after.readings[0]
    is_new = not before.readings or reading.query != before.readings[0].query
    is_new |= turn.resumes and act is Act.PHRASE
    return best if is_new and (reading.answers or memory.is_open or turn.resumes) else None
