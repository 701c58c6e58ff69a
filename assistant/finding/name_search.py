"""Candidates for a name: those that the index has near the clues, and any that the model proposes
and the graph or the dictionary knows."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from assistant import words
from assistant.english.dictionary import Dictionary
from assistant.english.language_model import LanguageModel
from assistant.errors import GraphUnreachableError
from assistant.finding import checking, dossiers, ranking, spellings, traits
from assistant.finding.clues import Clues
from assistant.finding.dossiers import Dossier
from assistant.finding.guessing import Guess
from assistant.finding.name_index import NameIndex, renown
from assistant.finding.ranking import Candidate
from assistant.inference import Floats
from assistant.knowledge import spelling
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.knowledge.source import Naming
from assistant.understanding.embedder import Embedder

# How the list is drawn up, in nats. Chosen on the training clues, to miss as few as possible.
_PER_COSINE, _PER_BM25, _PER_RENOWN, _PER_BEGINNING = 14.0, 0.25, 0.8, 0.5
_BY_CHECK = {
    "wrong_sex": -4.0,
    "not_a_person": -2.0,
    "said": -4.0,
    "facts_named": 1.5,
    "other": -4.0,
}
_BY_WORDS, _CHECKED, _SCORED, _PROPOSED, _BEARERS = 200, 150, 12, 4, 2
_UNLIKELIEST, _MOST_SEARCHED = -25.0, 2

Known = tuple[Dossier, Floats]


class NameSearch:
    def __init__(
        self, dictionary: Dictionary, embedder: Embedder, model: LanguageModel, folder: Path
    ) -> None:
        self._dictionary, self._embedder, self._model = dictionary, embedder, model
        self._index = NameIndex(folder)

    def candidates(self, clues: Clues, graph: Graph | None, also: str = "") -> list[Candidate]:
        """`also` is a name to be among them, if it is one. With no graph, nothing is looked up."""
        guess = Guess(self._model, "names", clues.meanings)
        proposed = [each for each in (also, *guess.proposals(_PROPOSED)) if words.split(each)]
        known: dict[str, Known] = {}
        for dossier, vector in (*self._bearing(proposed, graph), *self._near(clues, guess)):
            rival = known.get(name := dossier.name.removeprefix("The "))
            if not rival or _fit(vector, dossier, clues) > _fit(rival[1], rival[0], clues):
                known[name] = dossier, vector
        found = [self._candidate(*each, clues) for each in known.values()]
        found = ranking.eligible(found, may_be_said=bool(also))
        names = [each.text for each in found]
        for candidate, chance in zip(found, guess.log_chances(names), strict=True):
            candidate.features["model"] = max(chance, _UNLIKELIEST)
            candidate.features["proposed"] = candidate.text in proposed
        return found

    def _known(self, row: int) -> Known:
        return self._index.dossier(row), self._index.vectors[np.array([row])]

    def _near(self, clues: Clues, guess: Guess) -> list[Known]:
        index = self._index
        scores = _PER_COSINE * index.vectors.cosines(clues.vectors[0]) + _PER_RENOWN * index.renown
        scores += _PER_BEGINNING * (guess.beginnings(index.first_tokens) + index.shares)
        for row, score in index.having(clues.telling, _BY_WORDS).items():
            scores[row] += _PER_BM25 * score
        near = {row: self._known(row) for row in ranking.best(scores, _CHECKED)}

        def merit(row: int) -> float:
            dossier, _ = near[row]
            checks = checking.checked(dossier, clues)
            by_checks = sum(weight * checks[name] for name, weight in _BY_CHECK.items())
            return float(scores[row] + by_checks + self._by_shape(dossier.name, clues))

        return [near[row] for row in sorted(near, key=merit, reverse=True)[:_SCORED]]

    def _bearing(self, names: Sequence[str], graph: Graph | None) -> list[Known]:
        known = [self._known(row) for name in names for row in self._index.rows_of(name=name)]
        if graph and graph.is_rationed:
            linked = {dossier.name for dossier, _ in known if dossier.item}
            names = [each for each in names[:_MOST_SEARCHED] if each not in linked]
        with suppress(GraphUnreachableError):  # the index alone can do much
            known += self._in_the_graph(names, graph) if graph and names else []
        return known

    def _in_the_graph(self, names: Sequence[str], graph: Graph) -> list[Known]:
        """Live, these come from Wikidata's search."""
        items: list[Item] = []
        for some in graph.names.find([*map(words.split, names)], len(names) * graph.is_remote):
            whole = (e for e in some if e.naming is not Naming.PART and e.spelling >= spelling.BARE)
            items += list(dict.fromkeys(e.item for e in whole))[
                : 1 if graph.is_rationed else _BEARERS
            ]
        indexed = {item: self._index.rows_of(item.id) for item in items}
        new = dossiers.compile_for([item for item, its in indexed.items() if not its], graph, {})
        return [
            *(self._known(row) for its in indexed.values() for row in its),
            *((e, self._embedder.embed([e.summary])) for e in new if not e.name.islower()),
        ]

    def _by_shape(self, name: str, clues: Clues) -> float:
        """By whichever fits best of the whole name and its words."""
        if not clues.shape.is_known:
            return 0.0
        parts = [spellings.letters_of(name), *{*words.split(name)} - words.FUNCTION_WORDS]
        return float(spellings.merits(clues.shape, parts, self._dictionary).max())

    def _candidate(self, dossier: Dossier, vector: Floats, clues: Clues) -> Candidate:
        features = clues.likeness(vector) | checking.checked(dossier, clues)
        features |= {
            "shape": self._by_shape(dossier.name, clues),
            "renown": renown(dossier),
            "in_dictionary": bool(dossier.gloss),
            "in_graph": bool(dossier.item),
            "little_known": not (dossier.gloss or dossier.facts),
            "words_in_name": min(len(dossier.name.split()), 4),
        }
        about = dossier.description or dossier.gloss.partition(";")[0]
        has = traits.of_a_name(" ".join([about, *dossier.kinds[:4]]), dossier.is_person)
        has |= {"woman": dossier.sex == "woman"} if dossier.sex else {}
        return Candidate(dossier.name, about, False, dossier.item, has, features)


def _fit(vector: Floats, dossier: Dossier, clues: Clues) -> float:
    """To choose between bearers of one name. One that is in the graph can be asked about."""
    return (
        _PER_COSINE * clues.likeness(vector)["like_all"] + renown(dossier) + 2 * bool(dossier.item)
    )
