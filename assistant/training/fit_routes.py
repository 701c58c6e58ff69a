"""Stores the vectors from which routing is learned at start-up, so that few need be made then."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from assistant import words
from assistant.dialogue import routing
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import Move
from assistant.skills.chat.skill import Chat
from assistant.skills.facts.skill import Facts
from assistant.skills.words.skill import Words
from assistant.training.corpora import Corpora
from assistant.training.requests import REPLIES, Requests, everyday_rows
from assistant.training.speaking import Speaker

_FACTS, _WORDS = f"{Facts.name}/", f"{Words.name}/"
# CLINC's and HWU's intents that a skill here covers. Their other requests are nobody's.
_COVERED = {
    "chat/greet": ("greeting", "general_greet"),
    "chat/bye": ("goodbye",),
    "chat/thank": ("thank_you",),
    "chat/about": ("are_you_a_bot", "what_is_your_name", "how_old_are_you", "where_are_you_from",
                   "who_made_you", "what_can_i_ask_you", "what_are_your_hobbies"),
    _FACTS: ("qa_factoid", "oos"),
    _WORDS: ("definition", "spelling", "qa_definition"),
}  # fmt: skip
_REMARKS = ("own", "own", "naming", "reacting", "interrupting", "broadcast")
_WORDLESS = (Move.AGREE, Move.REFUSE, Move.FORGET, Move.WAIT, Move.CANCEL, Move.REPEAT, Move.RECALL,
             Move.SLOWER, Move.SOURCE, Move.MORE, Move.DISPUTE)  # fmt: skip
_PER_INTENT, _REQUESTS_OF_NOBODY = 12, 1200


def _peoples(corpora: Corpora, chance: random.Random) -> Iterator[tuple[str, str]]:
    rows = [row for row in everyday_rows(corpora) if row["intent"] not in REPLIES]
    chance.shuffle(rows)
    for name, intents in _COVERED.items():
        for intent in intents:
            texts = [row["text"] for row in rows if row["intent"] == intent]
            yield from ((name, each) for each in texts[:_PER_INTENT])
    covered = {intent for intents in _COVERED.values() for intent in intents}
    others = [row["text"] for row in rows if row["intent"] not in covered]
    yield from ((routing.NOBODY, each) for each in others[:_REQUESTS_OF_NOBODY])


def _generated(requests: Requests, chance: random.Random) -> Iterator[tuple[str, str]]:
    speaker = Speaker(chance, requests.filler)

    def cut() -> words.Words:
        request = requests.fact()
        return request.words[: chance.randint(2, max(2, request.slot.start))]

    makers: list[tuple[str, int, Callable[[], words.Words]]] = [
        (routing.NOBODY, 500, lambda: speaker.plain(chance.choice(_REMARKS))),
        (routing.NOBODY, 400, lambda: speaker.plain(chance.choice(_WORDLESS))),
        (_FACTS, 250, lambda: requests.fact().words),
        (_FACTS, 250, requests.searched),
        (_FACTS, 120, cut),
        (_FACTS, 60, lambda: (*cut(), "you")),  # which a recogniser makes of the breath at a cut
        (_FACTS, 80, lambda: requests.filler("NAME")),
        (
            _FACTS,
            120,
            lambda: requests.example(requests.made.follow_up, requests.made.lacking).words,
        ),
        (_WORDS, 200, lambda: requests.about_a_word().words),
        ("chat/urgent", 200, lambda: speaker.plain("needs")),
    ]
    for name, count, make in makers:
        yield from ((name, text) for text in {" ".join(make()): 0 for _ in range(count)})


def fit_routes(requests: Requests, corpora: Corpora, chance: random.Random, folder: Path) -> None:
    meaning = MoveReader(folder).meaning
    texts = [text for _, text in routing.labelled([Chat, Facts, Words])]
    classes, others = zip(*_peoples(corpora, chance), *_generated(requests, chance), strict=True)
    vectors, background = (np.array([*map(meaning, each)], np.float16) for each in (texts, others))
    np.savez_compressed(
        folder / routing.FILE, texts=texts, vectors=vectors, classes=classes, background=background
    )
