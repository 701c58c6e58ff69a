"""What the language model makes of some clues."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from assistant.english.language_model import LanguageModel
from assistant.logistic import Doubles

_PROMPTS = YAML(typ="base").load(Path(__file__).with_name("prompts.yml"))
# Reading takes time by the word, so a long ramble is cut to its beginning and its end.
_FIRST_WORDS, _LAST_WORDS = 35, 45
_REFUSAL = re.compile(r"(?i)^(no\b[, ]*)+")


def _shortened(clues: Sequence[str]) -> str:
    """The model heeds most what it read last, so the first description comes at the end."""
    stripped = (_REFUSAL.sub("", each).rstrip(".?! ") for each in reversed(clues))
    said = ". ".join(stripped).replace('"', "").split()
    return " ".join(said[:_FIRST_WORDS] + said[_FIRST_WORDS:][-_LAST_WORDS:])


class Guess:
    """`sort` is words or names."""

    def __init__(self, model: LanguageModel, sort: str, clues: Sequence[str]) -> None:
        prompt = _PROMPTS[sort]

        def asked(clue: str) -> str:
            return str(_PROMPTS["frame"]).format(clue=clue, answer=prompt["answer"])

        shown = (f"{asked(clue)} {answer}" for clue, answer in prompt["examples"])
        opening = model.opening("\n".join([prompt["opening"], *shown, ""]))
        self._model, self._read = model, model.read(asked(_shortened(clues)), opening)

    def beginnings(self, first_tokens: np.ndarray) -> Doubles:
        """The log chance of each, which takes no further work."""
        return np.asarray(self._read.next[first_tokens], float)

    def log_chances(self, answers: Sequence[str]) -> list[float]:
        return self._model.log_chances([f" {each}\n" for each in answers], self._read)

    def proposals(self, count: int) -> list[str]:
        """Its own answers, which may be no real word or name."""
        return self._model.lines(self._read, count)


def first_tokens(model: LanguageModel, answers: Sequence[str]) -> list[int]:
    return [model.tokens(f" {each}")[0] for each in answers]


def shares(tokens: np.ndarray, commonness: Doubles) -> Doubles:
    """The log of each answer's share of all that begin with its token."""
    totals = np.bincount(tokens, commonness)
    return np.asarray(np.log(commonness / totals[tokens]))
