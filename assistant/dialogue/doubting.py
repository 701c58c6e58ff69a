"""Settles a doubtful move by the turn's route, which was learned from other examples too."""

from dataclasses import replace

from assistant import words
from assistant.dialogue import mood
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import SURELY, Heard, Move
from assistant.dialogue.reply import Turn
from assistant.dialogue.routes import LEAST_CLAIM, Routes
from assistant.dialogue.state import State

_BUILDING_ON = (Move.CONTINUE, Move.FOLLOW, Move.CORRECT, Move.CHOOSE, Move.DESCRIBE)
_SUBJECTS = words.FIRST_PERSON | set(words.split("he hes she shes it its they theyre you thats"))
# Fewer words than this may be a name or a value, whatever they are like.
_SHORTEST_SENTENCE, _LONGEST_FOLLOW_UP = 4, 10
# The reader can be all but certain of a wording unlike any that it has met.
_HIGHEST_BAR, _FAINTLY, _MAY_BE_A_REMARK = 0.95, 0.7, 0.3


def _is_expected(turn: Turn, heard: Heard, state: State) -> bool:
    """Whether the conversation so far makes the move likely, which the router cannot see."""
    pending, last = state.pending, state.last
    if state.postponed or (pending.is_open and not pending.proposal):
        return True
    match heard.move:
        case Move.AGREE | Move.REFUSE | Move.CANCEL:
            return pending.is_open
        case Move.DISPUTE:
            return bool(last.answer)
        case Move.MORE:
            return bool(last.more)
        case Move.CHOOSE if last.rivals or last.listed:
            return True
    return turn.resumes and heard.move in _BUILDING_ON


def _asks_whether(turn: Turn) -> bool:
    """Whether it opens as "was he Irish" does, which makes a whole question however short."""
    said = words.split(turn.text)
    return bool(said[2:]) and said[0] in words.AUXILIARIES and said[1] in ("he", "she", "they")


def _is_nobodys(routes: Routes) -> bool:
    return all(each.chance < _FAINTLY for each in routes.each)


def _is_only_stated(turn: Turn, heard: Heard, routes: Routes) -> bool:
    """Whether what was taken for a request tells of somebody, and is little like any skill's."""
    said = words.split(turn.text)
    if heard.move is not Move.ASK or not words.QUESTION_WORDS.isdisjoint(said):
        return False
    is_likeliest = routes.remarking >= max(_MAY_BE_A_REMARK, *(e.chance for e in routes.each))
    is_unsure = heard.chance < LEAST_CLAIM and _is_nobodys(routes)
    return not _SUBJECTS.isdisjoint(said) and (is_likeliest or is_unsure)


def _is_mere_news(turn: Turn, heard: Heard, routes: Routes) -> bool:
    """Whether it is a statement in form, and little like any request."""
    wanted = sum(e.chance for e in routes.each) - sum(e.chance for e in routes.asides)
    is_in_doubt = heard.move is Move.ASK or (heard.move in _BUILDING_ON and heard.chance < SURELY)
    is_unwanted = wanted < _MAY_BE_A_REMARK and all(e.chance < LEAST_CLAIM for e in routes.asides)
    return is_in_doubt and is_unwanted and mood.only_states(turn.text) and not routes.insisted


def _is_an_interruption(turn: Turn, heard: Heard, routes: Routes, state: State) -> bool:
    """An unfinished question is not given up for a statement that is unlike any request."""
    said = words.split(turn.text)
    is_stated = len(said) >= _SHORTEST_SENTENCE and words.OPENERS.isdisjoint(said[:2])
    is_stated &= words.QUESTION_WORDS.isdisjoint(said)
    is_in_doubt = heard.move is Move.ASK and heard.chance < SURELY
    return state.pending.lacks_words and is_stated and is_in_doubt and _is_nobodys(routes)


def reconsidered(
    turn: Turn, heard: Heard, routes: Routes, state: State, reader: MoveReader
) -> Heard:
    """The surer of the move and the route wins."""
    is_in_doubt = heard.move in _BUILDING_ON or heard.chance < LEAST_CLAIM
    if is_in_doubt and not state.pending.is_open and _asks_whether(turn):
        return Heard(Move.ASK, turn.text)
    if _is_an_interruption(turn, heard, routes, state):
        return Heard(Move.REMARK)
    if _is_expected(turn, heard, state):
        return heard
    said, bar = words.split(turn.text), min(max(heard.chance, LEAST_CLAIM), _HIGHEST_BAR)
    is_sentence, is_asked = len(said) >= _SHORTEST_SENTENCE, said[:1] and said[0] in words.OPENERS
    if heard.move not in (Move.ASK, Move.REMARK) and (
        is_sentence or heard.move not in _BUILDING_ON
    ):
        surer = (each for each in routes.each if each.chance > bar)
        if any(routes.skills[each.skill].takes_alone(each) for each in surer):
            return Heard(Move.ASK, turn.text)
    if heard.move is Move.REMARK or not is_sentence:
        return heard
    if heard.move is Move.CORRECT and said[0] == "no":
        return heard
    is_a_remark = heard.move is not Move.ASK and routes.remarking > bar
    if not is_asked and (
        is_a_remark or _is_only_stated(turn, heard, routes) or _is_mere_news(turn, heard, routes)
    ):
        return Heard(Move.REMARK, named=heard.named, chance=heard.chance)
    if heard.move in _BUILDING_ON and heard.chance < SURELY and state.last.reply:
        # A whole sentence after a finished exchange more often starts afresh than goes on.
        afresh = reader.read(turn.text)
        is_afresh = afresh.move in (Move.ASK, Move.REMARK) and afresh.chance > heard.chance
        if not is_afresh and len(said) > _LONGEST_FOLLOW_UP and heard.move is Move.FOLLOW:
            return Heard(Move.ASK, turn.text)
        return afresh if is_afresh else heard
    if heard.move is not Move.ASK and heard.chance < LEAST_CLAIM and not state.pending.is_open:
        return replace(heard, move=Move.ASK, kept=turn.text) if is_asked else Heard(Move.REMARK)
    return heard
