"""Reads a turn as a move, in the light of all that it may be a reply to."""

import re
from dataclasses import replace

from assistant import words
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import Awaited, Heard, Move
from assistant.dialogue.reply import Turn
from assistant.dialogue.splicing import Typed, joined
from assistant.dialogue.state import State
from assistant.words import Words

_SURELY_A_REMARK, _SURELY_WHOLE, _LIKELY_WHOLE = 0.9, 0.9, 0.5
_POINTING = (("that",), ("this",))
# What a listener says to show that they are following. The reader takes "I see" for "let me see".
_FOLLOWING = re.compile(
    r"(?:(?:oh|ah|yes|mm) )*(?:i see|(?:all ?|quite )?right|ok(?:ay)?|(?:very )?good|fair enough)"
)
_ASKING_AGAIN = re.compile(r"(?:\w+ )?(?:who|what|when|where|which|how)(?: \w+)? did you say")
# Whose question it is has no bearing on its answer.
_REPORTING = re.compile(
    r"(?:my |our |the )?\w+ (?:(?:wants|wanted|would like) to know|is asking|was wondering)"
    r"(?= (?:who|what|when|where|which|how)s? \w)"
)
_INDIRECT = re.compile(r"(?i)^(how \w+|who|what|when|where) (.+) (is|was|are|were)\W*$")
# "What else did she write" is a new question, where "what else do you know" asks for more.
_OF_OTHER_DEEDS = re.compile(r"\belse (?:did|has|was) (?:he|she) \w")


def _is_again(text: str, chosen: str) -> bool:
    """ "Ohio" after "in Ohio", but not "and Ohio?"."""
    said, before = words.split(text), words.split(chosen)
    return bool(said) and said in (
        before,
        tuple(w for w in before if w not in words.FUNCTION_WORDS),
    )


def _has_lost_its_end(heard: Heard, state: State) -> bool:
    """Whether what was taken for a form of address is the noun that the kept words lead up to."""
    last, tail = words.split(heard.kept)[-1:], words.split(heard.tail)
    # With something for it to point to, "that" may be whole by itself.
    is_pointing = last in _POINTING and not state.talk and len(tail) == 1
    is_leading = last in (("my",), ("if",)) and not words.FILLERS.issuperset(tail)
    return is_pointing or (is_leading and heard.complete >= _LIKELY_WHOLE)


def _has_lost_its_question(heard: Heard) -> bool:
    """Small words alone ask nothing, so the question word before them was no false start."""
    kept, lead = words.split(heard.kept), words.split(heard.lead)
    asks = [not words.QUESTION_WORDS.isdisjoint(each) for each in (lead, kept)]
    return words.FUNCTION_WORDS.issuperset(kept) and asks == [True, False]


def _without_what_is_denied(heard: Heard, request: Words) -> Heard:
    """In "not Austria, Hungary" the first name is only the old one, said again."""
    kept, is_denied = Typed(heard.kept), words.split(heard.lead)[-1:] == ("not",)
    ends = range(len(kept.words) - 1, 0, -1) if is_denied else ()
    for end in ends:
        if found := words.find(request, kept.words[:end]):
            before, after = (" ".join(e) for e in (request[: found[0]], request[found[1] :]))
            return replace(heard, kept=kept.between(end), before=before, after=after)
    return heard


def hear(reader: MoveReader, turn: Turn, state: State) -> Heard:
    request, awaited = state.request, state.pending.awaited
    prompt = state.last.reply.text if state.last.reply else ""
    if request.chosen and not state.pending.is_open and _is_again(turn.text, request.chosen):
        return Heard(Move.REPEAT)  # whoever is unsure that they were heard gives their choice again
    if not state.pending.is_open and _FOLLOWING.fullmatch(" ".join(words.split(turn.text))):
        return Heard(Move.AGREE)
    typed = Typed(turn.text)
    if prompt and _ASKING_AGAIN.fullmatch(" ".join(typed.words)):
        return Heard(Move.REPEAT)
    if not state.pending.lacks_words and (report := _REPORTING.match(" ".join(typed.words))):
        return Heard(Move.ASK, _INDIRECT.sub(r"\1 \3 \2", typed.between(len(report[0].split()))))
    heard = reader.read(turn.text, awaited, request.text, prompt)
    if heard.move is Move.MORE and _OF_OTHER_DEEDS.search(" ".join(typed.words)):
        return Heard(Move.ASK, turn.text)
    is_doubtful = heard.move is Move.REMARK and heard.chance < _SURELY_A_REMARK
    if (
        turn.resumes
        and request.text
        and prompt
        and not state.pending.is_open
        and (heard.move is Move.ASK or is_doubtful)
    ):
        # The reply came too soon, so the speaker may never have heard it.
        rest = reader.read(turn.text, Awaited.HOLE, request.text)
        return rest if rest.move in (Move.CONTINUE, Move.DESCRIBE) else heard
    if heard.move is Move.ASK and _has_lost_its_end(heard, state):
        return replace(heard, kept=joined(heard.kept, heard.tail), tail="")
    if heard.move is Move.ASK and _has_lost_its_question(heard):
        return replace(heard, kept=joined(heard.lead, heard.kept), lead="")
    if heard.move is Move.CORRECT:
        return _without_what_is_denied(heard, request.words)
    is_bare = heard.move is Move.CONTINUE and not words.split(heard.kept)[1:]
    if is_bare and state.pending.around and words.split(heard.lead)[-1:] in _POINTING:
        # "That actor" is another stand-in, and "actor" by itself would be taken for a name.
        return replace(heard, kept=joined(heard.lead.split()[-1], heard.kept))
    if request.text and _ends_the_request(reader, heard, turn, state):
        return Heard(Move.CONTINUE, turn.text, request.text, chance=heard.chance)
    return heard


def _ends_the_request(reader: MoveReader, heard: Heard, turn: Turn, state: State) -> bool:
    """Whether the turn as it stands finishes a request that its reading would leave unfinished."""
    request = state.request.text
    if heard.move is Move.CONTINUE and heard.tail and not state.pending.around:
        unfinished = joined(heard.before, heard.kept, heard.after)
    elif heard.move is Move.FOLLOW and not (heard.lead or heard.tail):
        unfinished = request  # it was answered, but may have been cut off
    else:
        return False
    before, after = (
        reader.ending(words.split(e))[0] for e in (unfinished, joined(request, turn.text))
    )
    return before < _SURELY_WHOLE <= after
