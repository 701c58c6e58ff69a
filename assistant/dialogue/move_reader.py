"""The learned reader of moves, which sees the request in hand, the last prompt and the turn."""

import functools
from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate, chain
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from assistant import words
from assistant.dialogue.moves import NO_CONTEXT, Awaited, Context, Heard, Move, Place
from assistant.dialogue.splicing import Typed
from assistant.inference import Floats, open_model, softmax, tokenise
from assistant.words import Words

MODEL_FILE, TOKENIZER_FILE = "moves.onnx", "moves-tokenizer.json"
MEANING_WIDTH = 384
_SEPARATOR = "[SEP]"
# The model has 512 positions, and a word is cut to at most this many letters before it is read.
_MOST_TOKENS, _LONGEST_WORD = 512, 24
_PROMPT_WORDS, _REQUEST_WORDS = 20, 40
_WITH_WORDS = (Move.ASK, Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.CORRECT, Move.CHOOSE)
# Leaving out part of a request changes the question, so that takes these log odds.
_TO_DROP = 2.0
_TO_BE_NAMED = 2.5  # a name that is wrongly noted does little harm
_BY_PLACE = 0.6  # "the first one" is plain to the reader, so a doubtful place is a trait


class Mark(StrEnum):
    """What becomes of a word. Each is scored by itself, as log odds."""

    KEPT = "kept"
    NAMED = "named"
    LATER = "later"
    STORED = "stored"  # a reminder's task, a note's fact or a list's item, in a turn by itself
    REPLACED = "replaced"  # a word of the request in hand


ASKING = ("what", "who", "where", "when")
MOVES, PLACES, MARKS = list(Move), list(Place), list(Mark)


def laid_out(context: Context, turn: Words) -> Words:
    """What the model reads. The request starts at the second word, and the turn ends it."""
    request, prompt = context.request[-_REQUEST_WORDS:], context.prompt[:_PROMPT_WORDS]
    parts = (context.awaited, *request, _SEPARATOR, *prompt, _SEPARATOR, *turn)
    return tuple(word[:_LONGEST_WORD] for word in parts)


def _best_stretch(odds: Floats, is_needed: bool = False) -> tuple[int, int]:
    """The run of words with the greatest sum. An empty one stands at the end."""
    totals = np.concatenate([[0], np.cumsum(odds)])
    sums = totals[1:] - np.minimum.accumulate(totals)[:-1]
    if not len(odds) or not (is_needed or sums.max() > 0):
        return len(odds), len(odds)
    end = int(sums.argmax()) + 1
    return int(totals[:end].argmin()), end


class MoveReader:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._session = open_model(folder / MODEL_FILE)
        self._run = functools.lru_cache(maxsize=256)(self._scores)

    def _scores(self, given: Words, turn_length: int) -> list[Floats]:
        ids, starts = tokenise(self._tokenizer, given)
        # Any words that were cut off go with the last one that was read.
        starts += starts[-1:] * (len(given) - len(starts))
        in_turn = np.arange(len(ids)) >= starts[-turn_length]
        inputs = {"ids": np.array([ids], np.int64), "sides": in_turn[None].astype(np.int64)}
        marks, *rest = (each[0] for each in self._session.run(None, inputs))
        return [marks[starts], *rest]

    def _alone(self, said: Words) -> list[Floats]:
        return self._run(laid_out(NO_CONTEXT, said), len(said))

    def sense(self, text: str, context: Context = NO_CONTEXT) -> Floats:
        """Its meaning, and then a vector of length 1 for what it is likely to be said for."""
        said = Typed(text).words or ("um",)
        return self._run(laid_out(context, said), len(said))[-1]

    def meaning(self, text: str) -> Floats:
        """A vector of length 1, which is near those of texts that mean much the same."""
        return self.sense(text)[:MEANING_WIDTH]

    def stored(self, said: Sequence[str]) -> tuple[float, ...]:
        """For each word, the log odds that it is among those to be stored or looked for."""
        pieces = [words.split(each) for each in said]
        if not (turn := tuple(chain(*pieces))):
            return (0.0,) * len(said)
        odds = [*self._alone(turn)[0][-len(turn) :, MARKS.index(Mark.STORED)].tolist(), 0.0]
        return tuple(odds[each] for each in accumulate(map(len, pieces[:-1]), initial=0))

    def ending(self, said: Words) -> tuple[float, dict[str, float]]:
        """The chance that a request did not run out, and that of each word to ask for the rest."""
        *_, ends, asking, _ = self._alone(said)
        return float(softmax(ends)[1]), dict(zip(ASKING, softmax(asking).tolist(), strict=True))

    def read(
        self, text: str, awaited: Awaited = Awaited.NOTHING, request: str = "", prompt: str = ""
    ) -> Heard:
        turn, hand = Typed(text), Typed(request)
        if not turn.words:
            return Heard(Move.HESITATE, complete=0.0)
        seen = hand.words[-_REQUEST_WORDS:]
        given = laid_out(Context(awaited, seen, words.split(prompt)), turn.words)
        marks, moves, places, ends, *_ = self._run(given, len(turn.words))
        move = MOVES[int(moves.argmax())]
        kept, named, later, stored, _ = marks[-len(turn.words) :].T
        start, end = _best_stretch(
            kept + _TO_DROP * (move in (Move.ASK, Move.CONTINUE)), move in _WITH_WORDS
        )
        second = min(_best_stretch(later - _TO_DROP)[0], len(later))
        end = min(end, second) if second > start else end
        unseen = len(hand.words) - len(seen)
        old = _best_stretch(marks[1 : 1 + len(seen), -1], move is Move.CORRECT)
        # The "Churchill" of "no, Randolph Churchill" looks like the old name, said again.
        while start < end < len(turn.words) and turn.words[end] in seen[slice(*old)]:
            end += 1
        is_by_place = kept.max() <= 0 and softmax(places).max() >= _BY_PLACE
        return Heard(
            move,
            kept=turn.between(start, end),
            before=hand.between(0, unseen + old[0]),
            after=hand.between(unseen + old[1]),
            place=PLACES[int(places.argmax())] if is_by_place else Place.WORDS,
            named=turn.between(*_best_stretch(named + _TO_BE_NAMED)),
            stored=turn.between(*_best_stretch(stored)),
            later=turn.between(second) if second > start else "",
            lead=turn.between(0, start),
            tail=turn.between(end),
            chance=float(softmax(moves).max()),
            complete=float(softmax(ends)[1]),
        )
