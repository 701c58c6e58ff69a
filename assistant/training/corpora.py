"""Examples from the public corpora. Test files are read only to leave their questions out."""

import functools
import gzip
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Indel

from assistant import words
from assistant.errors import HearoutError
from assistant.knowledge import spelling
from assistant.knowledge.query import Item, Relation
from assistant.training.catalogue import Catalogue
from assistant.training.cutting import Cut, Cutter
from assistant.training.disfluency import struck_out
from assistant.training.example import Example, plain
from assistant.training.gold_queries import to_sketch
from assistant.understanding.sketch import Act, Gap, Role, Shape, Sketch
from assistant.words import Words

_CLINC_ACTS = {"yes": Act.YES, "no": Act.NO, "repeat": Act.REPEAT, "cancel": Act.CANCEL,
               "translate": Act.REQUEST, "spelling": Act.REQUEST}  # fmt: skip
_WANTS_EXPLAINING = re.compile(r"why |how (do|can|should|would) (you|i) |what does .* mean$")
_ILL_FORMED = 0.7
_key = functools.cache(spelling.key)


def read_rows(folder: Path, name: str) -> list[dict[str, Any]]:
    path = folder / f"{name}.jsonl.gz"
    if not path.is_file():
        raise HearoutError(f"{path}: there is no such corpus file.")
    with gzip.open(path, "rt", encoding="utf-8-sig") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def simple_sketch(row: dict[str, Any]) -> Sketch:
    """A SimpleQuestions row, in which Rnnn is the inverse of Pnnn."""
    relation = Relation("P" + row["property"][1:], inverse=row["property"][0] == "R")
    return Sketch(Shape.FACT, Item(row["subject"]), first=relation)


class Corpora:
    def __init__(self, folder: Path, catalogue: Catalogue) -> None:
        self.rows = functools.partial(read_rows, folder)
        self._catalogue = catalogue
        self._labels = {row["id"]: row["label"] for row in self.rows("lcquad2/labels")}
        self._held_out = {
            words.split(row.get("question") or row.get("utterance") or row["original"]["question"])
            for name in ("sluice", "simplequestions", "wikiwebquestions", "qald9plus")
            for row in self.rows(f"{name}/test")
        }

    def simple_questions(self, split: str) -> list[Example]:
        """Only those whose subject has a name here; the rest could teach no name spans."""
        return [
            example
            for row in self.rows(f"simplequestions/{split}")
            if self._names(row["subject"])
            for example in self._example(row["question"], simple_sketch(row), None)
        ]

    def with_queries(self, name: str) -> list[Example]:
        return [
            example
            for row in self.rows(name)
            for example in self._example(
                row.get("utterance") or row["question"], to_sketch(row["sparql"]), row["sparql"]
            )
        ]

    def lcquad(self) -> list[Example]:
        """Both samples of LC-QuAD's training set; one has names where ids belong."""
        ids = {
            (entity[0], label.lower().replace(" ", "_")): entity
            for entity, label in self._labels.items()
            if label
        }

        def with_id(found: re.Match[str]) -> str:
            return f"{found[1]}:{ids.get(('Q' if found[1] == 'wd' else 'P', found[2]), '')}"

        examples = {}
        for row in self.rows("lcquad2/train_labels"):
            text = row["sparql_labels"].replace("[", " { ").replace("]", " } ")
            sparql = re.sub(r"\b(wd|wdt|p|ps|pq):(\S+)", with_id, text)
            if not re.search(r"\b(wd|wdt|p|ps|pq): ", sparql):
                for example in self._example(row["question"], to_sketch(sparql), sparql):
                    examples[example.words] = example
        examples |= {example.words: example for example in self.with_queries("lcquad2/train")}
        return [example for example in examples.values() if example.span(Role.NAME) or
                example.span(Role.KIND)]  # fmt: skip

    def cuts(self, examples: list[Example]) -> list[tuple[Example, Cut]]:
        """SLUICE's training set, made anew from those of the examples that can be cut."""
        cutter = Cutter(lambda entity: next(iter(self._names(entity)), None))
        cuts = cutter.cut([(each.written, each.sparql or "") for each in examples])
        return [(example, cut) for example, cut in zip(examples, cuts, strict=True) if cut]

    def disfluent(self) -> Iterator[Example]:
        for row in self.rows("disflqa/train"):
            spoken = words.split(row["disfluent"])
            roles = struck_out(spoken, words.split(row["original"]))
            if roles and len(spoken) <= 30:
                yield Example(spoken, tuple(roles))

    def well_formed(self) -> Iterator[Example]:
        for row in self.rows("wellformedness/train"):
            example = _open_question(words.split(row["question"]))
            if row["rating"] < 0.8:
                example = replace(example, act=None, gap=None)
            yield replace(example, ratings={"formed": row["rating"]})

    def rated_for_form(self, most: int) -> list[Example]:
        """Dev questions that the raters agreed on. Most ill-formed ones can still be understood."""
        return [
            replace(
                plain(words.split(row["question"]), None),
                ratings={"intelligible": max(rating, _ILL_FORMED)},
            )
            for row in self.rows("wellformedness/dev")
            if abs(row["rating"] - (rating := round(row["rating"]))) < 0.21
        ][:most]

    def searched(self, most: int) -> list[Example]:
        """Questions that make sense, though the graph can answer few of them."""
        return [
            replace(plain(words.split(row["question"]), None), ratings={"intelligible": 1})
            for row in self.rows("nq_open/train")[:most]
        ]

    def situated(self, for_gate: bool) -> Iterator[Example]:
        """SituatedQA's train and dev rows. A third of dev is kept back to calibrate the gate."""
        dev = self.rows("situatedqa/geo_dev")
        rest = [*self.rows("situatedqa/geo_train"), *dev[1::3], *dev[2::3]]
        for row in dev[::3] if for_gate else rest:
            spoken, unclear = words.split(row["question"]), row["is_dependent"] == "yes"
            gap = {"gap": f"{Gap.NONE}|{Gap.UNSPOKEN}"}
            roles = (None,) * len(spoken)
            yield Example(spoken, roles, None, None, extra=gap, ratings={"unclear": unclear})

    def open_questions(self) -> list[Example]:
        """Finished questions of every sort, so that unfamiliar does not come to mean cut off."""
        texts = [row["original"] for row in self.rows("disflqa/train")]
        texts += [r["question"] for r in self.rows("wellformedness/train") if r["rating"] >= 0.8]
        return [_open_question(each) for each in map(words.split, texts) if 2 < len(each) < 24]

    def acts(self) -> Iterator[Example]:
        for row in self.rows("clinc/train"):
            if act := _CLINC_ACTS.get(row["intent"]):
                yield plain(words.split(row["text"]), act)
        for row in self.rows("slurp_text/dev"):
            if row["scenario"] != "qa" and not row["intent"].endswith(("quirky", "greet")):
                yield plain(words.split(row["sentence"]), Act.REQUEST)

    def _names(self, entity: str) -> list[str]:
        known = self._labels.get(entity)
        return [*self._catalogue.names(entity), *([known] if known else [])]

    def _example(self, text: str, sketch: Sketch | None, sparql: str | None) -> Iterator[Example]:
        spoken = words.split(text or "")
        if not 1 < len(spoken) <= 24 or spoken in self._held_out:
            return
        if sketch is None:
            yield replace(plain(spoken, Act.QUESTION), sparql=sparql, written=text)
            return
        roles: list[Role | None] = [Role.PLAIN] * len(spoken)
        missed = False
        for role, slot in ((Role.NAME, sketch.name), (Role.OTHER, sketch.other)):
            if isinstance(slot, Item) and not _mark(spoken, roles, role, self._names(slot.id)):
                missed = True
        if isinstance(sketch.kind, Item):
            _mark(spoken, roles, Role.KIND, self._names(sketch.kind.id))
        value = sketch.when if isinstance(sketch.when, int) else sketch.value
        if value is not None:
            said = value if isinstance(value, str) else f"{value:.12g}"
            if not _mark(spoken, roles, Role.VALUE, [said], last=True):
                when = None if isinstance(sketch.when, int) else sketch.when
                sketch = replace(sketch, when=when, comparison=None, value=None)
        plain_words = [w for w, role in zip(spoken, roles, strict=True) if role is Role.PLAIN]
        if plain_words in (["who", "is"], ["who", "was"]) and str(sketch.first) == "P106":
            sketch = Sketch(Shape.DESCRIBE, sketch.name)
        if missed:
            roles = [None if role is Role.PLAIN else role for role in roles]
        yield Example(spoken, tuple(roles), gap=Gap.NONE, sketch=sketch, knows_period=False,
                      sparql=sparql, written=text)  # fmt: skip


def _open_question(spoken: Words) -> Example:
    return plain(spoken, Act.REQUEST if _WANTS_EXPLAINING.match(" ".join(spoken)) else Act.QUESTION)


def _mark(
    spoken: Words, roles: list[Role | None], role: Role, names: list[str], last: bool = False
) -> bool:
    """Gives the role to the free words that are most like one of the names."""
    spans = [
        (start, end)
        for start in range(len(spoken))
        for end in range(start + 1, min(start + 9, len(spoken)) + 1)
        if "the" not in (spoken[start], spoken[end - 1])
        and all(each is Role.PLAIN for each in roles[start:end])
    ][:: -1 if last else 1]
    keys = [_key(spoken[start:end]) for start, end in spans]
    wanted = [(form, 1.0) for form in map(words.split, names) if form]
    if role in (Role.NAME, Role.OTHER) and wanted and len(label := wanted[0][0]) > 1:
        wanted += [(part, 0.9) for part in (label[-1:], label[:-1]) if len("".join(part)) > 3]
    best, chosen = 0.0, None
    for form, trust in wanted:
        key = _key(form)
        found = process.extractOne(key, keys, scorer=Indel.normalized_similarity, score_cutoff=0.8)
        if found and (merit := found[1] * trust + 0.01 * len(key)) > best:
            best, chosen = merit, spans[found[2]]
    if chosen:
        roles[chosen[0] : chosen[1]] = [role] * (chosen[1] - chosen[0])
    return chosen is not None
