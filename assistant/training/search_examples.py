"""Examples for the tagger of words and names that will not come, and of talk that is like them."""

import random
import string
from collections.abc import Callable, Sequence

from num2words import num2words

from assistant import words
from assistant.english.tagger import Part, Task
from assistant.finding import glossary
from assistant.skills.notebook.skill import Notebook
from assistant.skills.reminders.skill import Reminders
from assistant.spoken.frames import expand
from assistant.training import wording
from assistant.training.english_examples import Routed
from assistant.training.example import Example
from assistant.training.requests import Requests
from assistant.training.speaking import Speaker
from assistant.understanding.sketch import Act, Role
from assistant.words import Words

Marked = list[tuple[str, Part | None]]
_DETERMINERS = frozenset({"the", "that", "those", "a", "an", "my", "this"})
# With one of these, a description shows by itself that the word is missing.
_VAGUE = frozenset({"thing", "things", "thingy", "stuff", "gadget", "whatsit"})
_REMARKS = ("own", "own", "own", "naming", "naming", "reacting", "interrupting", "broadcast")
_WORDLESS = ("agree", "refuse", "refuse", "dispute", "repeat", "more", "wait", "forget", "cancel",
             "other", "needs")  # fmt: skip
_BEFORE_A_NOUN = frozenset({"the", "a", "an", "my", "his", "her", "our", "some"})
_LEAD = frozenset({"no"})
_UNFINISHED = frozenset({"the", "a", "your", "who", "that", "where", "and", "you"}) | _VAGUE


def _marked(said: Words, part: Part | None) -> Marked:
    return [(word, part) for word in said]


def _routed(marked: Marked, task: Task, is_complete: bool | None = True) -> Routed:
    return Routed(tuple(w for w, _ in marked), task, tuple(p for _, p in marked), is_complete)


def is_groping(example: Example) -> bool:
    """Whether one of the graph's own examples gropes for a name, and so is no counter-example."""
    is_described = Role.CLUE in example.roles or (example.act is Act.PHRASE and example.words[4:])
    is_pointed_at = example.words[:2] == ("whos", "that") or example.words[2:3] == ("that",)
    return bool(is_described and Role.DROP in example.roles) or is_pointed_at


class SearchExamples:
    def __init__(self, requests: Requests, chance: random.Random) -> None:
        self._requests, self._chance = requests, chance
        self._speaker, self._frames = (
            Speaker(chance, requests.filler),
            wording.load("search_frames"),
        )
        of_words, of_names = wording.load("word_clues"), wording.load("name_clues")
        self._words, self._names = (
            [words.split(first) for first, *_ in each["clues"].values()]
            for each in (of_words, of_names)
        )
        self._later = [
            words.split(clue)
            for each in (of_words, of_names)
            for _, *later in each["clues"].values()
            for clue in later
        ]
        self._makeshifts = [*map(words.split, of_words["short"].values())]
        self._crosswords = [*map(words.split, of_names["crosswords"].values())]
        self._glossary = glossary.load()
        self._turns = {
            Task(key): [*map(words.split, block.strip().splitlines())]
            for key, block in wording.load("search_turns").items()
        }
        self._everyday = [
            words.split(text)
            for skill in (Reminders, Notebook) * 20
            for texts in skill.frames.examples(chance).values()
            for text in texts
        ]

    def draw(self, count: int) -> list[Routed]:
        makers: dict[Callable[[], Routed], float] = {
            lambda: self._search(Task.FIND): 5,
            lambda: self._search(Task.NAME): 4.5,
            lambda: self._whole(Task.FIND): 3.5,
            lambda: self._whole(Task.NAME): 3.5,
            lambda: self._whole(Task.NONE): 1.5,
            self._broken_off: 3.5,
            self._crossword: 1.3,
            self._within: 2.6,
            lambda: self._framed(Task.NAME_WITHIN): 1.5,
            self._later_clue: 2,
            self._opening: 0.2,
            self._nothing_missing: 2.4,
            self._other_talk: 13,
        }
        drawn = self._chance.choices([*makers], [*makers.values()], k=count)
        return [each for each in (make() for make in drawn) if each.words]

    def _is_lucky(self, chance: float) -> bool:
        return self._chance.random() < chance

    def _line(self, key: str) -> str:
        return expand(self._chance.choice(self._frames[key]), self._chance)

    def _from_the_glossary(self, is_phrase: bool) -> Words:
        clauses = [*map(words.split, self._chance.choice(self._glossary).about.split(";"))]
        said = clauses[0] + clauses[-1] * (len(clauses) > 1 and self._is_lucky(0.3))
        if said[0] == "it" and not is_phrase and self._is_lucky(0.3):
            return said[1:]
        if said[0] == "you" and "it" in said and (is_phrase or self._is_lucky(0.4)):
            head = self._chance.choice(["the thing", "that thing", "the thingy", "the stuff"])
            return (*words.split(head), *(word for word in clauses[0] if word != "it"))
        return said

    def _description(self, is_name: bool, is_phrase: bool = False) -> Words:
        chance = self._chance
        while True:
            if is_name and not is_phrase and self._is_lucky(0.1):
                said = (chance.choice(["he", "she"]), *self._what_somebody_did())
            elif self._is_lucky(0.55 if is_name else 0.4):
                said = chance.choice(self._names if is_name else self._words)
            elif is_name:
                said = self._speaker.plain(
                    chance.choice(["person_clues", "place_clues", "work_clues"])
                )
            elif self._is_lucky(0.15):
                said = self._speaker.plain("thing_clues")
            else:
                said = self._from_the_glossary(is_phrase)
            if said[0] in _DETERMINERS or not is_phrase:
                return self._varied(said)

    def _varied(self, said: Words) -> Words:
        """With other nouns here and there, so that the few texts are not learned by heart."""
        return tuple(
            each
            for word in said
            for each in (
                self._requests.noun()
                if len(word) > 4
                and word not in _VAGUE | words.FUNCTION_WORDS
                and self._is_lucky(0.1)
                else (word,)
            )
        )

    def _what_somebody_did(self) -> Words:
        while True:
            said = (
                self._description(True) if self._is_lucky(0.6) else self._chance.choice(self._later)
            )
            if starts := [
                i + 1 for i, word in enumerate(said[:-2]) if word in ("who", "he", "she")
            ]:
                return said[starts[0] :]

    def _pattern(self) -> Words:
        blank = self._chance.choice(["blank", "blank", "blank", "something", "dash", "space"])
        letters = "".join(self._requests.noun())[:8]
        return (
            *(blank if self._is_lucky(0.5) else each for each in letters[:-2]),
            blank,
            letters[-1],
        )

    def _said(self, text: str, description: Callable[[bool], Words], part: Part) -> Marked:
        """`part` is that of whatever is neither a description nor a hesitation."""
        chance, marked = self._chance, Marked()
        clues: dict[str, Callable[[], Words]] = {
            "D": lambda: description(False),
            "N": lambda: description(True),
            "T": lambda: ("that", *description(True)[1:]),
            "V": self._what_somebody_did,
            "W": self._requests.noun,
            "PATTERN": self._pattern,
            "FORM": lambda: tuple(w for w, _ in self._said(self._line("forms"), description, part)),
        }
        others: dict[str, Callable[[], Words]] = {
            "NUMBER": lambda: words.split(chance.choice([str, num2words])(chance.randint(3, 12))),
            "LETTER": lambda: (chance.choice(string.ascii_lowercase),),
            "GIVEN": lambda: self._requests.filler("GIVEN"),
        }
        for token in text.split():
            if token == "H":
                marked += _marked(words.split(self._line("hesitations")), Part.OTHER)
            elif token in clues:
                marked += _marked(clues[token](), Part.WORD)
            else:
                marked += _marked(others[token]() if token in others else words.split(token), part)
        return marked

    def _filled(self, text: str, is_name: bool) -> Marked:
        return self._said(text, lambda is_phrase: self._description(is_name, is_phrase), Part.PLAIN)

    def _aloud(self, marked: Marked, task: Task) -> Routed:
        chance = self._chance
        if self._is_lucky(0.2):
            place = chance.randrange(len(marked))
            stumble = chance.choice([self._speaker.plain("filler"), (marked[place][0],)])
            marked[place:place] = _marked(stumble, marked[place][1])
        if self._is_lucky(0.12):
            marked = _marked(self._speaker.plain("before"), Part.PLAIN) + marked
        return _routed(marked, task)

    def _framed(self, task: Task) -> Routed:
        return self._aloud(self._filled(self._line(task), task.is_of_a_name), task)

    def _search(self, task: Task) -> Routed:
        is_bare = self._is_lucky(0.3)
        marked = self._filled("D" if is_bare else self._line(task), task.is_of_a_name)
        cuts = [
            i + 1
            for i, (word, part) in enumerate(marked[:-1])
            if word in _UNFINISHED and part is Part.WORD
        ]
        if cuts and not is_bare and marked[0][0] not in words.FIRST_PERSON and self._is_lucky(0.14):
            said = marked[: self._chance.choice(cuts)]
            if len(said) > 4:
                return _routed(said, task, is_complete=False)
        if self._is_lucky(0.2):
            more = self._chance.choice([self._later_clue().words, self._speaker.plain("own")])
            end = max(i for i, (_, part) in enumerate(marked) if part is Part.WORD) + 1
            marked[end:end] = _marked(tuple(e for e in more if e not in _LEAD), Part.WORD)
        if self._is_lucky(0.18):
            marked = _marked(self._speaker.plain("own"), None) + marked
        return self._aloud(marked, task)

    def _whole(self, task: Task) -> Routed:
        said = self._varied(self._chance.choice(self._turns[task]))
        return self._aloud(_marked(said, None), task)

    def _broken_off(self) -> Routed:
        """A remark that stumbles at a noun, and then either describes it or finds it."""
        chance = self._chance
        while True:
            said = (
                self._speaker.plain("own")
                if self._is_lucky(0.7)
                else chance.choice(self._requests.sentences)
            )
            if cuts := [i + 1 for i, word in enumerate(said[:-1]) if i and word in _BEFORE_A_NOUN]:
                break
        cut = chance.choice(cuts)
        stumble = chance.choice([(), (), ("oh",), ("um",), ("er",), ("oh", "you", "know")])
        if self._is_lucky(0.25):
            again = said[cut - 1 : cut] * self._is_lucky(0.6)
            return _routed(
                _marked(said[:cut] + stumble + again + said[cut:], None), Task.NONE, None
            )
        description = self._description(False, is_phrase=self._is_lucky(0.5))
        return _routed(
            _marked(said[:cut] + stumble, None) + _marked(description, Part.WORD), Task.FIND
        )

    def fumble(self) -> Words:
        """What may be said in place of any word that will not come."""
        described = self._chance.choice(
            [(), (), ("the", "thing"), ("the", "bit"), ("what", "is", "it")]
        )
        return words.split(self._line("hesitations")) + described

    def harmless(self) -> Words:
        """A description or a clue, which however it sounds is no call for help."""
        makers = (
            lambda: self._search(Task.FIND),
            lambda: self._search(Task.NAME),
            lambda: self._whole(self._chance.choice([Task.FIND, Task.FIND, Task.NAME])),
            self._broken_off,
            self._later_clue,
        )
        return self._chance.choice(makers)().words

    def _crossword(self) -> Routed:
        if self._is_lucky(0.2):
            return _routed(
                _marked(self._varied(self._chance.choice(self._crosswords)), None), Task.FIND
            )

        def clue(_: bool) -> Words:
            return (
                self._description(False)[: self._chance.randint(3, 9)]
                if self._is_lucky(0.5)
                else self._requests.fact().words[2:]
            )

        return self._aloud(self._said(self._line("crossword"), clue, Part.PLAIN), Task.FIND)

    def _within(self) -> Routed:
        """A plain description may be just what is meant, unless the speaker hesitates before it."""
        said = (
            self._chance.choice(self._makeshifts)
            if self._is_lucky(0.25)
            else self._description(False, True)
        )
        text = self._line(Task.WITHIN)
        if _VAGUE.isdisjoint(said[:4]) or self._is_lucky(0.4):
            text = text.replace(" N", " H N")
        return self._aloud(self._said(text, lambda _: said, Part.PLAIN), Task.WITHIN)

    def _nothing_missing(self) -> Routed:
        """The same requests with the word in them, which may have come after a hesitation."""
        chance = self._chance
        noun = words.split(chance.choice(self._glossary).names[0])
        said = chance.choice(
            [(chance.choice(["the", "the", "my", "a", "some"]), *noun)] * 5
            + [
                noun,
                self._requests.filler("GIVEN"),
                ("the", *noun, "for", "the", *self._requests.noun()),
            ]
            + [
                (
                    "the",
                    *noun,
                    chance.choice(["from", "in", "at", "and"]),
                    "the",
                    *self._requests.noun(),
                )
            ]
        )
        filler = (said[0], chance.choice(["um", "er", "oh"]))[chance.random() < 0.5 :]
        said = (*filler, *said) if self._is_lucky(0.15) else said
        text = self._line(Task.WITHIN)
        return _routed(
            [(w, None) for w, _ in self._said(text, lambda _: said, Part.PLAIN)], Task.NONE, None
        )

    def _later_clue(self) -> Routed:
        said = self._varied(self._chance.choice(self._later))
        if self._is_lucky(0.25):
            text = self._line(self._chance.choice(["forms", "sounds"]))
            said = ("no",) * self._is_lucky(0.3) + tuple(w for w, _ in self._filled(text, False))
        return _routed(_marked(said, None), Task.CLUE)

    def _opening(self) -> Routed:
        said = words.split(self._line("openings"))
        return _routed(_marked(said, Part.PLAIN), Task.NAME if "name" in said else Task.FIND, False)

    def _any_of(self, keys: Sequence[str]) -> Words:
        return self._speaker.plain(self._chance.choice(keys))

    def _other_talk(self) -> Routed:
        requests = self._requests
        makers: dict[Callable[[], Words], float] = {
            lambda: self._any_of(_REMARKS): 4,
            lambda: self._any_of(_REMARKS) + self._any_of(_REMARKS): 0.8,
            lambda: self._any_of(_REMARKS) + self._any_of(["links"]) + requests.fact().words: 0.8,
            lambda: self._any_of(_WORDLESS): 2,
            lambda: self._chance.choice(requests.sentences): 1.5,
            lambda: self._chance.choice(self._everyday): 1.2,
            requests.not_about_words: 4.5,
        }
        said = self._chance.choices([*makers], [*makers.values()])[0]()
        return _routed(_marked(said, None), Task.NONE, None)
