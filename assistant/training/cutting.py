"""SLUICE's corpus builder: cuts a question before its last name, and puts a hole in its query."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rapidfuzz.distance import Indel

from assistant import words
from assistant.errors import HearoutError
from assistant.knowledge.query import Relation

SPACY_MODEL = "en_core_web_sm"
# The word that asks for each of spaCy's tags; for any other it is "what".
TAG_WORDS = {"PERSON": "who", "GPE": "where", "LOC": "where", "FAC": "where", "DATE": "when",
             "TIME": "when"}  # fmt: skip
_LEAST_RATIO = 0.7
# A filter's value may have a few words after it: "has the word zebra in its name".
_MOST_TRAILING_WORDS = 4
_ENTITY = re.compile(r"\bwd:(Q\d+)\b|<http://www\.wikidata\.org/entity/(Q\d+)>")
_PROPERTY = r"(?:\b(?:wdt|p|ps|pq):|<http://www\.wikidata\.org/prop/(?:\w+/)?)(P\d+)>?"
_TO_HOLE = re.compile(rf"{_PROPERTY}[*+]?\s+\?unknown\b")
_FROM_HOLE = re.compile(rf"\?unknown\s+\(?{_PROPERTY}")
_TEXT_FILTER = re.compile(
    r"""(contains|strstarts)\s*\((?:[^(),]|\([^()]*\))*,\s*('[^']+'|"[^"]+")""", re.I
)
_NUMBER_FILTER = re.compile(r"\?\w+\)?\s*(?:[<>]=?|=)\s*(-?\d+(?:\.\d+)?)(?![\w.])")


@dataclass(frozen=True)
class Cut:
    """`question` stops before `text`, and `query` has ?unknown for `entity`, an id or a value."""

    whole_question: str
    whole_query: str
    question: str
    query: str
    tag: str
    text: str
    entity: str

    @property
    def completion(self) -> str:
        return self.whole_question[len(self.question) :]

    @property
    def word(self) -> str:
        return TAG_WORDS.get(self.tag, "what")

    @property
    def relation(self) -> Relation | None:
        """The relation that starts at the hole."""
        if found := _FROM_HOLE.search(self.query):
            return Relation(found[1])
        found = _TO_HOLE.search(self.query)
        return Relation(found[1], inverse=True) if found else None

    def widened(self, wider: Callable[[str], str | None]) -> "Cut":
        """CM-Super: a property that ends at the hole gives way to the one above it."""

        def widen(found: re.Match[str]) -> str:
            return found[0].replace(found[1], wider(found[1]) or found[1])

        return replace(self, query=_TO_HOLE.sub(widen, self.query))

    def to_json(self) -> dict[str, Any]:
        """In the published corpus's form."""
        return {
            "chopped": {"question": self.question, "query": self.query},
            "original": {"question": self.whole_question, "query": self.whole_query},
            "meta": {
                "entityTagNER": self.tag,
                "choppedText": self.text,
                "choppedEntity": self.entity,
            },
        }


def entities(query: str) -> list[str]:
    return list(dict.fromkeys(short or full for short, full in _ENTITY.findall(query)))


class Cutter:
    """`label` gives an entity's English label, or None."""

    def __init__(self, label: Callable[[str], str | None], model: str = SPACY_MODEL) -> None:
        import spacy

        self._label = label
        try:
            self._language = spacy.load(model, enable=["ner"])
        except OSError as error:
            raise HearoutError(
                f"spaCy has no model called {model}. Run: python -m spacy download {SPACY_MODEL}"
            ) from error

    def cut(self, pairs: Sequence[tuple[str, str]]) -> Iterator[Cut | None]:
        """For each question and its query, the CM-Simple cut if there is one."""
        questions = [question.strip().rstrip("?.! ") for question, _ in pairs]
        queries = [query for _, query in pairs]
        found = self._language.pipe(map(self._cased, questions, queries))
        for question, query, document in zip(questions, queries, found, strict=True):
            last = document.ents[-1] if document.ents else None
            final = last if last and not words.split(question[last.end_char :]) else None
            cut = final and self._before_name(question, query, final.start_char, final.label_)
            cut = cut or _before_value(question, query, final.label_ if final else None)
            yield cut if cut and words.split(cut.question) else None

    def _cased(self, question: str, query: str) -> str:
        """spaCy finds few names in lower case, so they get their capitals from the labels."""
        if not question[1:].islower():
            return question
        labels = " ".join(self._label(entity) or "" for entity in entities(query))
        cased = {word.lower(): word for word in re.findall(r"[A-Za-z]+", labels)}
        return re.sub(r"[a-z]+", lambda found: cased.get(found[0], found[0]), question)

    def _before_name(self, question: str, query: str, start: int, tag: str) -> Cut | None:
        name = question[start:]
        ratios = {
            entity: Indel.normalized_similarity(name.lower(), (self._label(entity) or "").lower())
            for entity in entities(query)
        }
        entity = max(ratios, key=ratios.__getitem__, default=None)
        if not entity or ratios[entity] <= _LEAST_RATIO:
            return None
        holed = _ENTITY.sub(lambda m: "?unknown" if entity in m.groups() else m[0], query)
        return Cut(question, query, question[:start], holed, tag, name, entity)


def _before_value(question: str, query: str, final_tag: str | None) -> Cut | None:
    tests = [(m[1].lower(), m[2][1:-1], m.span(2)) for m in _TEXT_FILTER.finditer(query)]
    tests += [("compares", m[1], m.span(1)) for m in _NUMBER_FILTER.finditer(query)]
    for test, value, (start, end) in tests:
        pattern = rf"(?<![\w']){re.escape(value.removesuffix('.0'))}(?:\.0)?(?!\w)"
        for said in list(re.finditer(pattern, question, re.I))[-1:]:
            trailing = words.split(question[said.end() :])
            if len(trailing) <= (0 if value[0].isdigit() else _MOST_TRAILING_WORDS):
                tag = final_tag if final_tag == "DATE" and not trailing else f"NA: {test}"
                holed = f"{query[:start]}?unknown{query[end:]}"
                return Cut(question, query, question[: said.start()], holed, tag, said[0], value)
    return None
