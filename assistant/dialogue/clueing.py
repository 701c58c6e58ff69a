"""Hears a turn as a clue, when something is being sought or a description would fill a hole."""

from collections.abc import Sequence
from dataclasses import replace

from assistant import words
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import SURELY, Heard, Move, Place
from assistant.dialogue.reply import Turn
from assistant.dialogue.routing import LEAST_CLAIM, Router
from assistant.dialogue.state import Request, State
from assistant.words import Words

_VERDICTS = dict.fromkeys(("yes", "yeah", "yep", "aye"), Move.AGREE)
_VERDICTS |= dict.fromkeys(("no", "nope", "nah"), Move.REFUSE)
_IDLE = words.FILLERS | {"oh", "well", "and", "so", "now"}
_ECHOING = frozenset(words.split("i ive im we it its he she they them that am will had done"))
_DENYING = ("not", "didnt", "havent", "isnt", "dont")
_NAMING = frozenset({"called", "call"})  # "what are they called?"
_LIKE_A_STORY = 0.6  # the router's chance of a remark
_RESERVATIONS = frozenset({"but", "only", "not", "except"})
_WITH_WORDS = (Move.ASK, Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.CORRECT, Move.REMARK)
_ABOUT_THE_LAST = (Move.CONTINUE, Move.FOLLOW, Move.CORRECT, Move.CHOOSE)


def _first(said: Words) -> str:
    return next((each for each in said if each not in _IDLE), "")


def short_reply(said: Words) -> Move | None:
    """A yes or a no, with nothing after it but an echo of the question: "yes, I have"."""
    verdict = _VERDICTS.get(_first(said))
    same = (word for word, move in _VERDICTS.items() if move is verdict)
    denying = _DENYING if verdict is Move.REFUSE else ()
    return verdict if _ECHOING.union(same, denying, _IDLE, words.AUXILIARIES) >= {*said} else None


def _is_the_offer(said: Words, state: State) -> bool:
    """ "A kettle, of course!" """
    offered = {word for each in state.pending.options for word in words.split(each.label)}
    telling = set(said) - words.FUNCTION_WORDS - _IDLE - {"course"}
    return (
        bool(telling)
        and telling <= offered
        and _RESERVATIONS.isdisjoint(said)
        and "like" not in said
    )


def in_a_search(
    turn: Turn, heard: Heard, alone: Sequence[Request], state: State, router: Router
) -> Heard:
    """Whatever is not a request or a move of its own is a clue, with any yes or no before it."""
    said, skills, own = words.split(turn.text), router.skills, state.request.skill
    verdict = _VERDICTS.get(_first(said))
    if _is_the_offer(said, state) and verdict is not Move.REFUSE:
        return Heard(Move.AGREE)
    if _NAMING & {*said} and words.FUNCTION_WORDS.union(_NAMING, _IDLE, ["again"]) >= {*said}:
        return Heard(Move.REFUSE if verdict is Move.REFUSE or "not" in said else Move.REPEAT)
    if whole := skills[own].amended(state.request, turn.text, heard.move):
        return Heard(Move.ASK, whole)
    if verdict is Move.AGREE and state.pending.options and not _RESERVATIONS.isdisjoint(said):
        verdict = None
    clue = Heard(verdict or Move.DESCRIBE, turn.text, is_early=turn.resumes)
    if skills[own].is_clue(state.request, turn.text):
        return clue
    if any(skills[each.skill].insists(each) for each in alone):
        return Heard(Move.ASK, turn.text)
    likely = [each for each in alone if each.chance > LEAST_CLAIM]
    replies = (skills[each.skill].replies.get(each.intent) for each in likely)
    if heard.move is Move.CHOOSE and heard.place is not Place.WORDS:
        return Heard(Move.REFUSE if heard.place is Place.OTHER else Move.AGREE)
    if heard.move not in (*_WITH_WORDS, Move.CHOOSE):
        return Heard(heard.move, chance=heard.chance)
    if reply := next(filter(None, replies), None):
        return Heard(reply)
    is_asked = not words.OPENERS.isdisjoint((_first(said), _first(words.split(heard.kept))))
    is_asked &= heard.move in (Move.ASK, Move.FOLLOW)
    is_claimed = any(skills[each.skill].claim(each) > LEAST_CLAIM for each in alone)
    return Heard(Move.ASK, turn.text) if is_asked or is_claimed else clue


def as_a_description(
    turn: Turn, heard: Heard, state: State, router: Router, reader: MoveReader
) -> Heard | None:
    """One that rambles may sound like a remark, or a request for time."""
    own = router.skills.get(state.request.skill)
    is_awaited = state.pending.lacks_words and own and own.is_description(state.request.text)
    if is_awaited and heard.move is Move.REMARK:
        return Heard(Move.CONTINUE, turn.text, state.request.text)
    if not any(each.is_description(turn.text) for each in router.skills.values()):
        return None
    is_a_story = heard.move is Move.REMARK and router.remarking(turn.text) >= _LIKE_A_STORY
    if is_a_story and not state.pending.is_open:
        return None  # it is searched for as a remark is: only if there is a good guess
    ending = reader.read(" ".join(words.split(turn.text)[-2:]))
    is_set_apart = heard.move is ending.move or heard.tail
    if is_set_apart and ending.move in (Move.CANCEL, Move.WAIT) and ending.chance >= SURELY:
        return None  # "the thing you, oh never mind"
    is_asked = _first(words.split(turn.text)) in words.OPENERS
    if state.pending.lacks_words and not is_asked and heard.move in (Move.ASK, Move.REMARK):
        return replace(heard, move=Move.DESCRIBE, kept=turn.text)
    is_a_reply = state.pending.is_open and heard.move not in (Move.ASK, Move.REMARK)
    is_a_reply |= bool(state.request.text) and heard.move in _ABOUT_THE_LAST and not is_asked
    is_a_reply |= turn.resumes and heard.move is Move.DESCRIBE
    return None if is_a_reply else Heard(Move.ASK, turn.text)
