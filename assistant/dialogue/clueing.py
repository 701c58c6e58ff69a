"""Hears a turn as a clue, when something is being sought or a description would fill a hole."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import dropwhile

from assistant import words
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import SURELY, Heard, Move, Place
from assistant.dialogue.reply import Turn
from assistant.dialogue.routes import LEAST_CLAIM, Routes
from assistant.dialogue.splicing import clauses
from assistant.dialogue.state import Option, State
from assistant.words import Words

_VERDICTS = dict.fromkeys(("yes", "yeah", "yep", "aye"), Move.AGREE)
_VERDICTS |= dict.fromkeys(words.NOES, Move.REFUSE)
_IDLE = words.FILLERS | {"oh", "well", "and", "so", "now"}
_ECHOING = frozenset(words.split("i ive im we it its he she they them that am will had done"))
_DENYING = ("not", "didnt", "havent", "isnt", "dont")
_NAMING = frozenset({"called", "call"})  # "what are they called?"
_LONGEST_GUESS, _MAY_BE_A_CLUE, _LIKE_A_CLUE = 2, 0.1, 0.25
_LIKE_A_STORY = 0.6  # the router's chance of a remark
_RESERVATIONS = frozenset({"but", "only", "not", "except"})
_AROUND_A_WORD = words.FUNCTION_WORDS.union(_IDLE, _VERDICTS, _ECHOING, ["course"])
_COURTESIES = frozenset(
    words.split(
        """thank thanks ta cheers bless dear love darling lovely good great grand perfect brilliant
        wonderful marvellous marvelous splendid excellent smashing exactly right correct clever"""
    )
)
_GOING_ON = words.AUXILIARIES | words.LEADING_WORDS | {"in", "on", "or", "had"}
_QUALIFYING = _RESERVATIONS | {"like", "isnt", "for", "with", "than"}
_WITH_WORDS = (Move.ASK, Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.CORRECT, Move.REMARK)
_ABOUT_THE_LAST = (Move.CONTINUE, Move.FOLLOW, Move.CORRECT, Move.CHOOSE)


def _first(said: Words) -> str:
    return next((each for each in said if each not in _IDLE), "")


def _stem(word: str) -> str:
    """The same for a plural as for its singular."""
    return word.removesuffix("s").removesuffix("e")


def short_reply(said: Words) -> Move | None:
    """A yes or a no, with nothing after it but an echo of the question: "yes, I have"."""
    verdict = _VERDICTS.get(_first(said))
    same = (word for word, move in _VERDICTS.items() if move is verdict)
    denying = _DENYING if verdict is Move.REFUSE else ()
    return verdict if _ECHOING.union(same, denying, _IDLE, words.AUXILIARIES) >= {*said} else None


def _begins_with(said: Words, guesses: Iterable[Option]) -> bool:
    """With the very word, and taking nothing back: "a kettle, of course!"."""
    offered = {_stem(word) for each in guesses for word in words.split(each.label)}
    telling = list(dropwhile(_AROUND_A_WORD.__contains__, said))
    rest = list(dropwhile(lambda each: _stem(each) in offered, telling))
    # "A kettle lid" and "the kettle is next to it" go on about it, and so are clues.
    goes_on = rest and (rest[0] not in _AROUND_A_WORD or rest[0] in _GOING_ON)
    is_asked = _first(said) in words.QUESTION_WORDS
    is_whole = not goes_on or "course" in rest
    return rest != telling and is_whole and not is_asked and _QUALIFYING.isdisjoint(said)


def _their_word(turn: Turn, guesses: Iterable[Option], reader: MoveReader) -> str:
    """One that stands by a yes, which is then for that: "Yeats, that's the man".

    One bare word after the yes is a form of address: "that's it, pet".
    """
    parts = [" ".join(words.split(each)) for each in clauses(turn.text)]
    first, _, rest = parts[0].partition(" ")
    if first in _VERDICTS and rest and _AROUND_A_WORD.isdisjoint(rest.split()):
        parts[:1] = first, rest  # no comma was written between them
    offered = {_stem(word) for each in guesses for word in words.split(each.label)}
    named = [each for each in parts if not _AROUND_A_WORD.issuperset(each.split())]
    if not parts[1:] or not named or not _COURTESIES.isdisjoint(named[0].split()):
        return ""
    before = {word for each in parts[: parts.index(named[0])] for word in each.split()}
    word = tuple(dropwhile(_AROUND_A_WORD.__contains__, named[0].split()))
    if before - _IDLE and not word[1:] and words.ARTICLES.isdisjoint(named[0].split()):
        return ""
    rest = " ".join(each for each in parts if each != named[0])
    is_new = len(word) <= _LONGEST_GUESS and offered.isdisjoint(map(_stem, word))
    is_apart = is_new and rest and reader.read(" ".join(word)).move is Move.ASK
    return " ".join(word) if is_apart and _RESERVATIONS.isdisjoint(rest.split()) else ""


def in_a_search(
    turn: Turn, heard: Heard, routes: Routes, state: State, reader: MoveReader
) -> Heard:
    """Whatever is not a request or a move of its own is a clue, with any yes or no before it."""
    said, skills, own = words.split(turn.text), routes.skills, state.request.skill
    verdict = _VERDICTS.get(_first(said))
    openings = (said, words.split(clauses(turn.text)[0]) * _QUALIFYING.isdisjoint(said))
    is_echoed = any(_begins_with(each, state.pending.options) for each in openings)
    if is_echoed and verdict is not Move.REFUSE:
        return Heard(Move.AGREE)
    if _NAMING & {*said} and words.FUNCTION_WORDS.union(_NAMING, _IDLE, ["again"]) >= {*said}:
        return Heard(Move.REFUSE if verdict is Move.REFUSE or "not" in said else Move.REPEAT)
    if whole := skills[own].amended(state.request, turn.text, heard.move):
        return Heard(Move.ASK, whole)
    if heard.move is Move.CORRECT and heard.stored and routes.seeking > LEAST_CLAIM:
        return heard  # the word has come to them, and is not the guess
    if verdict is Move.AGREE and state.pending.options and not _RESERVATIONS.isdisjoint(said):
        verdict = None
    clue = Heard(verdict or Move.DESCRIBE, turn.text, is_early=turn.resumes)
    is_a_yes = heard.move is Move.AGREE and state.pending.options
    if is_a_yes and (word := _their_word(turn, state.pending.options, reader)):
        return Heard(Move.CORRECT, word, stored=word)
    if _begins_with(said, state.pending.others):
        return replace(clue, move=Move.REFUSE)  # the word has come to them, and is not the guess
    if not verdict and heard.move in (Move.ASK, Move.REMARK) and routes.seeking < _MAY_BE_A_CLUE:
        return heard  # the route leaves little room for a clue
    if skills[own].is_clue(state.request, turn.text):
        return clue
    if routes.insisted:
        return Heard(Move.ASK, turn.text)
    likely = [each for each in routes.each if each.chance > LEAST_CLAIM]
    replies = (skills[each.skill].replies.get(each.intent) for each in likely)
    if heard.move is Move.CHOOSE and heard.place is not Place.WORDS:
        return Heard(Move.REFUSE if heard.place is Place.OTHER else Move.AGREE)
    reply = next(filter(None, replies), None)
    is_overruled = reply and heard.chance < LEAST_CLAIM
    if heard.move is Move.AGREE and heard.chance < LEAST_CLAIM and not (reply or verdict):
        # A word is not settled on for what is less likely than not to be a yes.
        return replace(clue, move=Move.REFUSE) if state.pending.options else clue
    if heard.move is Move.AGREE and heard.chance < SURELY and routes.seeking > _LIKE_A_CLUE:
        return clue  # "a stile", said to another guess, is no yes
    if heard.move not in (*_WITH_WORDS, Move.CHOOSE) and not is_overruled:
        return Heard(heard.move, chance=heard.chance)
    if reply:
        return Heard(reply)
    is_asked = not words.OPENERS.isdisjoint((_first(said), _first(words.split(heard.kept))))
    is_asked &= heard.move in (Move.ASK, Move.FOLLOW)
    is_claimed = any(skills[each.skill].claim(each) > LEAST_CLAIM for each in routes.each)
    return Heard(Move.ASK, turn.text) if is_asked or is_claimed else clue


def as_a_description(
    turn: Turn, heard: Heard, routes: Routes, state: State, reader: MoveReader
) -> Heard | None:
    """One that rambles may sound like a remark, or a request for time."""
    own = routes.skills.get(state.request.skill)
    is_awaited = state.pending.lacks_words and own and own.is_description(state.request.text)
    if is_awaited and heard.move is Move.REMARK:
        return Heard(Move.CONTINUE, turn.text, state.request.text)
    if not any(each.is_description(turn.text) for each in routes.skills.values()):
        return None
    has_a_gap = any(routes.skills[each.skill].fills_a_gap(each) for each in routes.each)
    if routes.seeking < _MAY_BE_A_CLUE and not (has_a_gap or state.pending.is_open):
        return None
    is_a_story = heard.move is Move.REMARK and routes.remarking >= _LIKE_A_STORY
    if (is_a_story or routes.is_homely) and not state.pending.is_open:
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
