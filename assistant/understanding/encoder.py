"""The small encoder, on ONNX: one pass gives every word's role and every head's belief."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from assistant.errors import HearoutError
from assistant.inference import Floats, open_model, softmax, tokenise
from assistant.knowledge.query import Relation
from assistant.understanding.sketch import Role
from assistant.words import Words

FORMAT = 2
RELATION_HEADS = ("first", "second", "measure")
ROLES = list(Role)
_MOST_TOKENS = 256


@dataclass(frozen=True, eq=False)
class Beliefs:
    """The encoder's probabilities for one text."""

    words: Words
    roles: Floats
    heads: dict[str, dict[str, float]]
    relation_chances: dict[str, Floats]
    relations: list[Relation]
    meaning: Floats

    def role(self, role: Role) -> Floats:
        return self.roles[:, ROLES.index(role)]

    def best(self, head: str) -> str:
        return max(self.heads[head], key=self.heads[head].__getitem__)

    def likely(self, head: str, least: float) -> list[tuple[str, float]]:
        """The likeliest label and every other above `least`, likeliest first."""
        ranked = sorted(self.heads[head].items(), key=lambda pair: -pair[1])
        return [ranked[0], *(pair for pair in ranked[1:] if pair[1] >= least)]

    def likely_relations(self, head: str, count: int) -> list[tuple[Relation, float]]:
        chances = self.relation_chances[head]
        return [(self.relations[i], float(chances[i])) for i in self._ranked[head][:count]]

    @functools.cached_property
    def _ranked(self) -> dict[str, NDArray[np.intp]]:
        return {head: np.argsort(-chances) for head, chances in self.relation_chances.items()}


class Encoder:
    def __init__(self, folder: Path) -> None:
        card = json.loads((folder / "labels.json").read_bytes())
        if card["format"] != FORMAT:
            raise HearoutError(
                f"The models in {folder} are from another release. Delete them, or train again."
            )
        self._heads: dict[str, list[str]] = card["heads"]
        self._relations = [Relation.parse(text) for text in card["relations"]]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._session = open_model(folder / "encoder.onnx")
        self.read = functools.lru_cache(maxsize=64)(self._read)

    def _read(self, words: Words) -> Beliefs:
        ids, starts = tokenise(self._tokenizer, words)
        given = {"ids": np.array([ids], np.int64)}
        roles, heads, relations, meaning = self._session.run(None, given)
        edges = np.cumsum([len(labels) for labels in self._heads.values()])[:-1]
        return Beliefs(
            words=words[: len(starts)],
            roles=softmax(roles[0, starts]),
            heads={
                head: dict(zip(labels, softmax(scores).tolist(), strict=True))
                for (head, labels), scores in zip(
                    self._heads.items(), np.split(heads[0], edges), strict=True
                )
            },
            relation_chances=dict(zip(RELATION_HEADS, softmax(relations[0]), strict=True)),
            relations=self._relations,
            meaning=meaning[0],
        )
