"""Draws training examples from every source in set proportions."""

import itertools
import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from assistant.knowledge.query import Item
from assistant.training.catalogue import Catalogue
from assistant.training.corpora import Corpora
from assistant.training.example import Example, plain
from assistant.training.generated import Generator
from assistant.training.hesitation import Hesitation
from assistant.understanding.sketch import Act, Gap

_CUT_SHARE, _FRAMED_SHARE, _STUMBLE_SHARE = 0.29, 0.07, 0.16
_MISHEARD_SHARE = 0.05
# This share of LC-QuAD trains the ranker instead of the encoder.
_RANKER_SHARE = 8

Maker = Callable[[], Example | None]


class Mixture:
    def __init__(self, catalogue: Catalogue, corpora: Corpora, seed: int, held_out: set[str]):
        self._catalogue, self._corpora, self._held_out = catalogue, corpora, held_out
        self._chance = random.Random(seed)
        self._generator = Generator(catalogue, self._chance, held_out)
        self._hesitation = Hesitation(catalogue, self._generator, self._chance)
        self._lcquad = corpora.lcquad()

    def _cycle(self, examples: list[Example]) -> Callable[[], Example]:
        def rounds() -> Iterator[Example]:
            while True:
                yield from self._chance.sample(examples, len(examples))

        return rounds().__next__

    def _draw(self, makers: list[tuple[Maker, float]]) -> Iterator[Example]:
        while True:
            example = self._chance.choices(*zip(*makers, strict=True))[0]()
            if example and example.words and not self._uses_held_out(example):
                yield example

    def _uses_held_out(self, example: Example) -> bool:
        sketch = example.sketch
        used = (sketch.first, sketch.second, sketch.measure) if sketch else ()
        return any(relation.property in self._held_out for relation in used if relation)

    def for_encoder(self, count: int) -> list[Example]:
        corpora, made = self._corpora, self._generator
        lcquad = [example for i, example in enumerate(self._lcquad) if i % _RANKER_SHARE]
        open_questions = corpora.open_questions()
        vocabulary = [word for example in open_questions for word in example.words]

        web_question = self._cycle(corpora.with_queries("wikiwebquestions/train"))

        def nonsense() -> Example:
            spoken = self._chance.choices(vocabulary, k=self._chance.randint(3, 9))
            return plain(tuple(spoken), Act.NONSENSE, None)

        makers: list[tuple[Maker, float]] = [
            (made.fact, 17),
            (made.form, 13),
            (made.chain, 5),
            (made.from_property, 8),
            (made.follow_up, 4),
            (made.act, 6),
            (lambda: made.renamed(web_question()), 14),
            (self._cycle(corpora.with_queries("qald9plus/train")), 0.5),
            (self._cycle(corpora.simple_questions("train")), 11),
            (self._cycle(lcquad), 13),
            (self._cycle(list(corpora.disfluent("train"))), 2.5),
            (self._cycle(open_questions), 3),
            (self._cycle(list(corpora.acts())), 2.5),
            (nonsense, 1),
            (self._hesitation.only_fillers, 0.1),
        ]
        return [self._as_spoken(e) for e in itertools.islice(self._draw(makers), count)]

    def _as_spoken(self, example: Example) -> Example:
        fluent = "drop" not in example.roles
        asks = example.act is Act.QUESTION and fluent
        if asks and example.gap is Gap.NONE and self._chance.random() < _CUT_SHARE:
            example = self._hesitation.cut(example) or example
        if asks and self._chance.random() < _MISHEARD_SHARE:
            example = self._hesitation.misheard(example)
        if asks and self._chance.random() < _FRAMED_SHARE:
            example = self._hesitation.framed(example)
        if (asks or example.act is Act.PHRASE) and self._chance.random() < _STUMBLE_SHARE:
            example = self._hesitation.stumbled(example)
        if example.sketch and isinstance(name := example.sketch.name, Item):
            classes = self._catalogue.graph.profiles([name])[name].classes
            if classes:
                example = replace(example, extra={**example.extra, "class": "|".join(classes)})
        return example

    def for_ranker(self, generated: int) -> list[Example]:
        """Questions that the encoder has not seen, so that its confidence is the real one."""
        made, corpora = self._generator, self._corpora
        makers: list[tuple[Maker, float]] = [
            (made.fact, 8),
            (made.form, 6),
            (made.chain, 2),
            (made.from_property, 1),
            (made.follow_up, 2),
        ]
        examples = [
            # Twice, since these are the closest to what people ask aloud.
            *corpora.with_queries("wikiwebquestions/dev") * 2,
            *corpora.simple_questions("dev"),
            *self._lcquad[::_RANKER_SHARE],
            *itertools.islice(self._draw(makers), generated),
        ]
        return [example for example in examples if not self._uses_held_out(example)]
