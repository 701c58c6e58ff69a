"""Turns that people wrote, as examples for the reader of moves."""

import re
from collections.abc import Iterator

from assistant import words
from assistant.dialogue.moves import Awaited, Context, Move, Place
from assistant.training.corpora import Corpora
from assistant.training.exchange import Exchange, Said, marked
from assistant.training.mixture import RANKER_SHARE
from assistant.training.requests import conversations, everyday_rows

_MOVES = {"yes": Move.AGREE, "general_affirm": Move.AGREE, "no": Move.REFUSE, "maybe": Move.FORGET,
          "repeat": Move.REPEAT, "general_repeat": Move.REPEAT, "cancel": Move.CANCEL,
          "general_commandstop": Move.CANCEL}  # fmt: skip
# ConvQuestions does not mark the turns that change one part of the last question.
_MAY_FOLLOW = re.compile(r"(what|how) about|and (\w+ ?){1,3}$|\w+( \w+ \w+)?$")


def _replies(corpora: Corpora) -> Iterator[Exchange]:
    for row in everyday_rows(corpora):
        if move := _MOVES.get(row["intent"]):
            yield Exchange(Context(), marked(words.split(row["text"]), Said.DROPPED), move)


def _follow_ups(corpora: Corpora) -> Iterator[Exchange]:
    for turns in conversations(corpora):
        context = Context()
        for turn in turns:
            for text in (turn["question"], *turn["paraphrased_question"]):
                spoken = words.split(text)
                may_follow = _MAY_FOLLOW.match(" ".join(spoken))
                if spoken and not (may_follow and spoken[0] in {"and", *words.QUESTION_WORDS}):
                    yield Exchange(context, marked(spoken, Said.KEPT), Move.ASK, is_complete=True)
            said = (words.split(turn[key]) for key in ("question", "verbalized_answer"))
            context = Context(Awaited.NOTHING, *said)


def _choices(corpora: Corpora) -> Iterator[Exchange]:
    for row in corpora.rows("claqua/reply_single_dev"):
        request, prompt, reply = row["context"].split("<EOS>")
        prompt, *options = prompt.split("<TSP>")
        for option in options:
            prompt = prompt.replace("<e>", option, 1)
        context, spoken = (
            Context(Awaited.CHOICE, *map(words.split, (request, prompt))),
            words.split(reply),
        )
        place = next((each for each in (Place.FIRST, Place.SECOND) if each in spoken), Place.WORDS)
        yield Exchange(context, marked(spoken, Said.EITHER), Move.CHOOSE, place=place)


def real_exchanges(corpora: Corpora) -> list[Exchange]:
    return list(dict.fromkeys([*_replies(corpora), *_follow_ups(corpora), *_choices(corpora)]))


def real_cuts(corpora: Corpora) -> list[Exchange]:
    """The questions that the encoder is trained on, whole and cut before their last name."""
    lcquad = [each for i, each in enumerate(corpora.lcquad()) if i % RANKER_SHARE]
    web = corpora.with_queries("wikiwebquestions/train")
    found = []
    for example, cut in corpora.cuts([*lcquad, *web]):
        for said, word in ((example.words, None), (words.split(cut.question), cut.word)):
            found.append(
                Exchange(Context(), marked(said, Said.KEPT), Move.ASK, None, None, not word, word)
            )
    whole = (
        Exchange(Context(), marked(e.words, Said.KEPT), Move.ASK, is_complete=True) for e in web
    )
    return [*found, *whole]
