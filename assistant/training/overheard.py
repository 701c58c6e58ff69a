"""Talk as a microphone across the room catches it: scraps, run together and half misheard."""

import random
import re
from collections.abc import Callable, Sequence

from wordfreq import top_n_list, word_frequency

from assistant import words
from assistant.training.corpora import Corpora
from assistant.words import Words

_MISHEARD, _RUN_ON, _LONGEST, _COMMON_WORDS = 0.12, 0.35, 16, 3000


class Overheard:
    def __init__(
        self,
        corpora: Corpora,
        sentences: Sequence[Words],
        mishear: Callable[[str], Words],
        chance: random.Random,
    ) -> None:
        self._mishear, self._chance = mishear, chance
        leads = (row["extract"] for row in corpora.rows("wikipedia_leads/vital"))
        read_out = [words.split(line) for lead in leads for line in re.split(r"[.;] ", lead)]
        replies = [words.split(row["answer"] or "") for row in corpora.rows("clariq/train")]
        self._sources = [[*filter(None, each)] for each in (sentences, read_out, replies)]
        self._common = top_n_list("en", _COMMON_WORDS)
        self._frequencies = [word_frequency(each, "en") for each in self._common]

    def _piece(self) -> Words:
        chance = self._chance
        source = chance.choices([*self._sources, None], [4, 2, 1, 2])[0]
        if not source:  # a recogniser that has caught nothing makes up common words
            made_up = chance.choices(self._common, self._frequencies, k=chance.randint(2, 9))
            return words.split(" ".join(made_up))
        said, length = chance.choice(source), chance.randint(2, _LONGEST)
        start = chance.randint(0, max(0, len(said) - length))
        return said[start : start + length]

    def scrap(self) -> Words:
        said = self._piece()
        while self._chance.random() < _RUN_ON:
            said += self._piece()
        heard = (self._mishear(e) if self._chance.random() < _MISHEARD else (e,) for e in said)
        return tuple(word for each in heard for word in each)
