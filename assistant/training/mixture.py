"""Draws training examples from every source in set proportions."""

import itertools
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from assistant import words
from assistant.knowledge.query import ITEM_ID, Item
from assistant.training.catalogue import Catalogue
from assistant.training.corpora import Corpora
from assistant.training.cutting import Cut
from assistant.training.descriptions import Describer
from assistant.training.example import Example, plain
from assistant.training.garbling import garbled
from assistant.training.generated import Generator
from assistant.training.hesitation import Hesitation
from assistant.understanding.sketch import Act, Gap, Role

_CUT_SHARE, _FRAMED_SHARE, _STUMBLE_SHARE = 0.3, 0.07, 0.18
_MISHEARD_SHARE = 0.05
# This share of LC-QuAD trains the ranker instead of the encoder.
RANKER_SHARE = 8

Maker = Callable[[], Example | None]


class Mixture:
    def __init__(self, catalogue: Catalogue, corpora: Corpora, seed: int, held_out: set[str]):
        self._catalogue, self._corpora, self._held_out = catalogue, corpora, held_out
        self._chance = random.Random(seed)
        self._generator = Generator(catalogue, self._chance, held_out)
        self._hesitation = Hesitation(catalogue, self._generator, self._chance)
        self._lcquad = corpora.lcquad()
        self._web = corpora.with_queries("wikiwebquestions/train")
        self._simple = corpora.simple_questions("train")
        lenders = [*self._web, *self._simple]
        self._describer = Describer(catalogue, self._generator, self._chance, lenders)
        self._seen = [example for i, example in enumerate(self._lcquad) if i % RANKER_SHARE]

    @cached_property
    def cuts(self) -> list[tuple[Example, Cut]]:
        return self._corpora.cuts([*self._seen, *self._web])

    def _as_built(self, example: Example, cut: Cut) -> Example:
        """The builder's cut, with whatever else is known of the whole question."""
        end = len(words.split(cut.question))
        role = next((each for each in example.roles[end:] if each is not Role.PLAIN), None)
        short = self._hesitation.before(example, role) if role else None
        if short and abs(len(short.words) - end) <= 1:
            return replace(short, extra={"word": cut.word, **short.extra})
        gaps = f"{Gap.NAME}|{Gap.OTHER}" if ITEM_ID.fullmatch(cut.entity) else Gap.VALUE
        extra = {"gap": gaps, "word": cut.word}
        return Example(example.words[:end], example.roles[:end], gap=None, extra=extra)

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

    def _nonsense(self, vocabulary: list[str]) -> Example:
        spoken = self._chance.choices(vocabulary, k=self._chance.randint(3, 9))
        return plain(tuple(spoken), Act.NONSENSE, None)

    def for_encoder(self, count: int) -> list[Example]:
        corpora, made = self._corpora, self._generator
        open_questions = corpora.open_questions()
        vocabulary = [word for example in open_questions for word in example.words]

        web_question = self._cycle(self._web)

        makers: list[tuple[Maker, float]] = [
            (made.fact, 22),
            (made.form, 17),
            (self._describer.in_question, 17),
            (self._describer.alone, 11),
            (made.from_property, 10),
            (made.follow_up, 4.5),
            (made.lacking, 7),
            (made.act, 9),
            (lambda: made.renamed(web_question()), 19),
            (self._cycle(corpora.with_queries("qald9plus/train")), 0.7),
            (self._cycle(self._simple), 14),
            (self._cycle(self._seen), 16),
            (self._cycle([self._as_built(*pair) for pair in self.cuts]), 6),
            (self._cycle(list(corpora.disfluent())), 9),
            (self._cycle(open_questions), 5),
            (self._cycle(list(corpora.well_formed())), 33),
            (self._cycle(list(corpora.situated(for_gate=False))), 5.5),
            (self._cycle(list(corpora.acts())), 3.2),
            (lambda: self._nonsense(vocabulary), 2),
            (self._hesitation.only_fillers, 0.15),
        ]
        return [self._as_spoken(e) for e in itertools.islice(self._draw(makers), count)]

    def _as_spoken(self, example: Example) -> Example:
        if example.ratings and not example.sketch:
            return example  # people rated these very words
        fluent = Role.DROP not in example.roles
        asks = example.act is Act.QUESTION and fluent
        describes = example.act is Act.PHRASE and fluent and len(example.words) > 4
        example = _rated(example)
        if (asks or describes) and example.gap is Gap.NONE and self._chance.random() < _CUT_SHARE:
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

    def for_lexicon(self, generated: int) -> list[Example]:
        """What the encoder learned from, once each, and questions whose query is not known."""
        made, corpora = self._generator, self._corpora
        makers: list[tuple[Maker, float]] = [
            (made.fact, 8),
            (made.form, 6),
            (self._describer.in_question, 3),
            (self._describer.alone, 3),
            (made.follow_up, 1),
        ]
        drawn = itertools.islice(self._draw(makers), generated)
        examples = [
            *self._web,
            *self._simple,
            *self._seen,
            *corpora.with_queries("qald9plus/train"),
            *(self._padded(each) for each in drawn),
            *corpora.open_questions(),
        ]
        return [example for example in examples if not self._uses_held_out(example)]

    def _padded(self, example: Example) -> Example:
        """Now and then with words that change nothing."""
        luck, aside = self._chance.random(), self._generator.say(self._generator.talk["asides"])
        if luck > 1 - _FRAMED_SHARE and (name := example.span(Role.NAME)):
            title = self._generator.say(self._generator.talk["titles"])
            return example.inserted(name[0], title, Role.PLAIN)
        if luck < 2 * _FRAMED_SHARE:
            return example.inserted(len(example.words), aside, Role.PLAIN)
        return self._hesitation.framed(example) if luck < 4 * _FRAMED_SHARE else example

    def for_ranker(self, generated: int) -> list[Example]:
        """Questions that the encoder has not seen, so that its confidence is the real one."""
        made, corpora = self._generator, self._corpora
        makers: list[tuple[Maker, float]] = [
            (made.fact, 8),
            (made.form, 6),
            (self._describer.in_question, 3),
            (self._describer.alone, 2),
            (made.from_property, 1),
            (made.follow_up, 2),
        ]
        examples = [
            # Twice, since these are the closest to what people ask aloud.
            *corpora.with_queries("wikiwebquestions/dev") * 2,
            *corpora.simple_questions("dev"),
            *self._lcquad[::RANKER_SHARE],
            *itertools.islice(self._draw(makers), generated),
        ]
        return [example for example in examples if not self._uses_held_out(example)]

    def for_verifier(self, generated: int) -> Iterator[tuple[Example, str]]:
        """Questions that the encoder has not seen, each with the name of its source."""
        made, corpora = self._generator, self._corpora
        makers: list[tuple[Maker, float]] = [
            (made.fact, 6),
            (made.form, 6),
            (self._describer.in_question, 3),
            (self._describer.alone, 1),
            (made.from_property, 2),
            (made.follow_up, 2),
        ]
        drawn = itertools.islice(self._draw(makers), generated)
        sources = {
            "web": corpora.with_queries("wikiwebquestions/dev"),
            "simple": corpora.simple_questions("dev"),
            "lcquad": self._lcquad[::RANKER_SHARE],
            "generated": [self._maybe_misheard(each) for each in drawn if each.sketch],
        }
        for source, examples in sources.items():
            yield from ((each, source) for each in examples if not self._uses_held_out(each))

    def _maybe_misheard(self, example: Example) -> Example:
        is_misheard = example.act is Act.QUESTION and self._chance.random() < _MISHEARD_SHARE
        return self._hesitation.misheard(example) if is_misheard else example

    def for_gate(self, each: int, noises: Path) -> list[Example]:
        """Rated texts that the encoder has not seen; about `each` of each kind that is made."""
        made, corpora, chance = self._generator, self._corpora, self._chance
        asked = corpora.with_queries("wikiwebquestions/dev")
        vocabulary = [word for example in asked for word in example.words]

        def some(maker: Maker, count: int = each, **ratings: float) -> list[Example]:
            drawn = itertools.islice(self._draw([(maker, 1)]), count)
            return [replace(example, ratings=ratings | example.ratings) for example in drawn]

        def clumsy() -> Example:
            example = made.fact() if chance.random() < 0.5 else chance.choice(asked)
            kept = [
                w for w in example.words if w not in words.FUNCTION_WORDS or chance.random() < 0.3
            ]
            return plain(tuple(kept), None)

        def cut() -> Example | None:
            return self._hesitation.cut(chance.choice([made.fact(), chance.choice(asked)]))

        texts = [" ".join(example.words) for example in some(made.fact, 2 * each)]
        return [
            *corpora.rated_for_form(6 * each),
            *corpora.searched(4 * each),
            *corpora.situated(for_gate=True),
            *(replace(example, ratings={"intelligible": 1, "unclear": 0}) for example in asked),
            *some(made.fact, intelligible=1, unclear=0),
            *some(made.form, intelligible=1),
            *some(made.act, intelligible=1, unclear=0),
            *some(made.lacking, intelligible=1),
            *some(made.follow_up, each // 3, intelligible=1, unclear=0),
            *some(self._describer.in_question, each // 2, intelligible=1, unclear=0),
            *some(cut, intelligible=1, unclear=0),
            *some(clumsy, intelligible=1),
            *some(lambda: self._nonsense(vocabulary), intelligible=0),
            *(
                replace(plain(heard, None), ratings={"intelligible": 0})
                for heard in garbled(texts, noises, chance)
            ),
        ]


def _rated(example: Example) -> Example:
    """A question is unclear if it leans on the conversation for its name, and else clear."""
    if example.ratings or not example.sketch or example.gap not in (Gap.NONE, Gap.UNSPOKEN):
        return example
    unclear = bool(example.focus) or example.gap is Gap.UNSPOKEN
    return replace(example, ratings={"unclear": unclear})
