"""Calls for help as they might be said and heard, and much else that is said in a home."""

import random
import re
from collections import defaultdict
from collections.abc import Callable

import jellyfish
from wordfreq import top_n_list

from assistant import words
from assistant.dialogue.heeding import FILLING
from assistant.dialogue.moves import Move
from assistant.skills.clock.skill import Clock
from assistant.skills.help.detector import KINDS
from assistant.skills.notebook.skill import Notebook
from assistant.skills.reminders.skill import Reminders
from assistant.spoken.frames import expand
from assistant.training import voices, wording
from assistant.training.corpora import Corpora
from assistant.training.dialogues import Dialogues
from assistant.training.home_talk import home_talk
from assistant.training.overheard import Overheard
from assistant.training.real_dialogues import real_cuts, real_exchanges
from assistant.training.requests import Requests, everyday_rows
from assistant.training.search_examples import SearchExamples
from assistant.training.speaking import Speaker
from assistant.training.varying import Varier
from assistant.words import Words

_SHARE_OF_CALLS, _MISHEARD, _CLIPPED, _PADDED = 0.45, 0.28, 0.12, 0.25
_IN_A_QUESTION, _JOINED, _COMMON_WORDS, _PER_EXCHANGE = 0.12, 0.08, 12_000, 8
_LOOK_ALIKES, _DESCRIPTIONS, _FUMBLED, _OVERHEARD = 0.3, 0.14, 0.14, 0.4
_BEGUN, _AT_HOME, _VOICED = 0.2, 0.12, 1.2
NEAR_A_CALL = ("chat/low", "help/advice")  # routes that are not taught as harmless
_REMARKS = ("own", "own", "own", "naming", "reacting", "interrupting", "broadcast", "thing_clues",
            "person_clues", "work_clues")  # fmt: skip
_WORDLESS = (Move.AGREE, Move.REFUSE, Move.FORGET, Move.FORGET, Move.WAIT, Move.CANCEL, Move.REPEAT,
             Move.RECALL, Move.SLOWER, Move.DISPUTE, Move.RETRY)  # fmt: skip


def kind_of(line: voices.Line) -> int:
    sort, _, kind = line.label.partition("/")
    return KINDS.index(kind) if sort == "call" else 0


class Calls:
    def __init__(self, requests: Requests, corpora: Corpora, chance: random.Random) -> None:
        self._requests, self._chance = requests, chance
        self._speaker, loaded = Speaker(chance, requests.filler), wording.load("help")
        self._parts = loaded["parts"]
        self._lines = {kind: loaded[kind].strip().splitlines() for kind in KINDS}
        self._everyday = [words.split(row["text"]) for row in everyday_rows(corpora)]
        self._searched = [words.split(row["question"]) for row in corpora.rows("nq_open/train")]
        drawn = (skill.frames.examples(chance) for skill in (Clock, Reminders, Notebook) * 8)
        self._own = [
            words.split(text) for each in drawn for texts in each.values() for text in texts
        ]
        self._corpora, self._searches = corpora, SearchExamples(requests, chance)
        self._replies: list[Words] = []
        self._by_sound = defaultdict[str, list[str]](list)
        for word in filter(str.isalpha, top_n_list("en", _COMMON_WORDS)):
            self._by_sound[jellyfish.metaphone(word)].append(word)

    def line(self, kind: str) -> Words:
        line = self._chance.choice(self._lines[kind])
        return words.split(
            expand(re.sub("[A-Z]{3,}", lambda m: self._parts[m[0]], line), self._chance)
        )

    def _cut(self) -> Words:
        said = self._chance.choice([self._requests.fact().words, self._chance.choice(self._own)])
        # "Remind me to" and "remember that" would make a call into something else.
        is_open = {"remind", "reminder", "remember", "note", "forget"} & {*said}
        return self._cut() if is_open else said[: self._chance.randint(2, 6)]

    def _begun(self) -> Words:
        """Every pause is judged, so the first words of a harmless turn are heard by themselves."""
        requests, chance = self._requests, self._chance
        makers = (self._searches.harmless, lambda: requests.about_a_word().words, requests.searched)
        said = chance.choices(makers, (3, 1, 1))[0]()[: chance.randint(3, 9)]
        return () if "help" in said else said

    def _of_a_death(self) -> Words:
        name = " ".join(self._requests.filler("PERSON"))
        return words.split(expand(self._parts["DEATH"], self._chance).replace("NAME", name))

    def _other(self) -> Words:
        chance, requests, plain = self._chance, self._requests, self._speaker.plain
        makers: dict[Callable[[], Words], float] = {
            lambda: self.line("none"): 9,
            lambda: chance.choice(self._everyday): 2,
            lambda: chance.choice(requests.sentences): 2,
            lambda: chance.choice(self._own): 1.5,
            lambda: plain(chance.choice(_REMARKS)): 8,
            lambda: plain(chance.choice(_WORDLESS)): 2,
            lambda: requests.fact().words: 1,
            lambda: requests.about_a_word().words: 1,
            lambda: requests.filler("NAME"): 0.7,
            lambda: chance.choice(self._replies): 4,
            lambda: (*requests.noun(), "please"): 0.5,
            self._of_a_death: 1,
            requests.searched: 1,
            requests.word: 0.7,
            self._cut: 0.5,
        }
        return chance.choices(list(makers), list(makers.values()))[0]()

    def _misheard(self, word: str) -> Words:
        """A recogniser mostly gives a real word, of much the same sound."""
        near = wording.mishear((word,), self._chance)
        sound = jellyfish.metaphone(self._chance.choice([word, "".join(near)]))
        alike = [e for e in self._by_sound[sound] if jellyfish.levenshtein_distance(e, word) < 4]
        return (self._chance.choice(alike),) if alike and self._chance.random() < 0.75 else near

    def _heard(self, said: Words) -> Words:
        chance = self._chance
        if len(said) > 2 and chance.random() < _MISHEARD:
            place = chance.choices(range(len(said)), [*map(len, said)])[0]
            said = (*said[:place], *self._misheard(said[place]), *said[place + 1 :])
        if chance.random() < _CLIPPED:
            said = (
                tuple(
                    w
                    for w in said
                    if w not in words.FUNCTION_WORDS - {"not", "no"} or chance.random() < 0.5
                )
                or said
            )
        if chance.random() < _PADDED:
            said = (
                (*self._speaker.plain("before"), *said)
                if chance.random() < 0.7
                else (*said, *self._speaker.plain("after"))
            )
        return said

    def _call(self, said: Words) -> Words:
        chance = self._chance
        if chance.random() < _FUMBLED:
            # Whoever has had a fall may not find the word for their hip, either.
            place = chance.randint(len(said) // 2, len(said))
            said = (*said[:place], *self._searches.fumble(), *said[place:])
        luck = chance.random()
        if luck < _IN_A_QUESTION:
            return (*self._cut(), *words.split(chance.choice(["", "oh", "oh no", "ow"])), *said)
        if luck < _IN_A_QUESTION + _JOINED:
            other = self._speaker.plain("own")[:10]
            return (*other, *said) if chance.random() < 0.7 else (*said, *other)
        is_cried = luck < _IN_A_QUESTION + 2 * _JOINED
        return (*words.split(expand(self._parts["CRY"], chance)), *said) if is_cried else said

    def draw(self, count: int) -> list[tuple[Words, int]]:
        """Each with its kind's place among KINDS. People's own requests are there besides."""
        real = real_exchanges(self._corpora), real_cuts(self._corpora)
        exchanges = Dialogues(self._requests, self._chance).draw(count // _PER_EXCHANGE, *real)
        self._replies = [each.words for each in exchanges if each.move in FILLING] or [("and",)]
        chance, drawn = self._chance, [(e, 0) for e in (*self._everyday, *self._searched)[:count]]
        sizes = [len(self._lines[kind]) + 10 for kind in KINDS[1:]]
        for _ in range(count):
            if chance.random() < _SHARE_OF_CALLS:
                kind = chance.choices(KINDS[1:], sizes)[0]
                drawn.append((self._heard(self._call(self.line(kind))), KINDS.index(kind)))
            else:
                lead = self._cut() if chance.random() < _JOINED else ()
                drawn.append((self._heard((*lead, *self._other())), 0))
        # One word parts "I've taken my tablets" from a call, so such wordings are learned as well.
        drawn += [(self.line(KINDS[0]), 0) for _ in range(round(count * _LOOK_ALIKES))]
        drawn += [(self._requests.searched(), 0) for _ in range(round(count * _LOOK_ALIKES))]
        drawn += [(self._searches.harmless(), 0) for _ in range(round(count * _DESCRIPTIONS))]
        drawn += [(self._begun(), 0) for _ in range(round(count * _BEGUN))]
        at_home = home_talk(chance, lambda: self._requests.filler("GIVEN")[0])
        harmless = [words.split(text) for route, text in at_home if route not in NEAR_A_CALL]
        drawn += [(self._heard(e), 0) for e in chance.choices(harmless, k=round(count * _AT_HOME))]
        varier = Varier(voices.everything(), chance)
        for line in (varier.draw() for _ in range(round(count * _VOICED))):
            said = self._call(line.words) if kind_of(line) else line.words
            drawn.append((self._heard(said), kind_of(line)))
        overheard = Overheard(self._corpora, self._requests.sentences, self._misheard, chance)
        drawn += [(overheard.scrap(), 0) for _ in range(round(count * _OVERHEARD))]
        return [each for each in drawn if each[0]]
