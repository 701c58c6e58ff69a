"""The stages of training. Each leaves its files in one folder, where the later ones find them."""

import functools
import json
import pickle
import random
import shutil
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from rich.progress import Progress

from assistant import models
from assistant.dialogue import mpnet
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import NO_CONTEXT
from assistant.english.sources import Sources
from assistant.errors import HearoutError
from assistant.finding.finder import Finder
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.models import FILES, Part
from assistant.skills.facts import first_names
from assistant.skills.facts.interpreting import Interpreter
from assistant.training import fit_finding, probes, route_examples, second_examples
from assistant.training.calls import Calls
from assistant.training.catalogue import Catalogue
from assistant.training.corpora import Corpora
from assistant.training.dialogues import Dialogues
from assistant.training.english_examples import EnglishExamples
from assistant.training.exchange import Exchange
from assistant.training.fit_encoder import fit_encoder
from assistant.training.fit_gate import fit_gate
from assistant.training.fit_help import fit_help
from assistant.training.fit_lexicon import fit_lexicon
from assistant.training.fit_moves import fit_moves
from assistant.training.fit_operators import fit_operators
from assistant.training.fit_ranker import fit_ranker, trial
from assistant.training.fit_routes import fit_routes
from assistant.training.fit_second import fit_second
from assistant.training.fit_tagger import fit_tagger
from assistant.training.fit_verifier import fit_verifier
from assistant.training.fit_words import fit_words
from assistant.training.fitting import Pass
from assistant.training.generated import Generator
from assistant.training.given_names import given_names
from assistant.training.home_dialogues import HomeDialogues
from assistant.training.mixture import Mixture
from assistant.training.operator_examples import OperatorExamples, is_plain
from assistant.training.purposes import IN_CONTEXT, purposes
from assistant.training.real_dialogues import real_cuts, real_exchanges
from assistant.training.requests import Requests
from assistant.training.search_examples import SearchExamples, is_groping
from assistant.training.verifier_trials import Examiner, Trial
from assistant.understanding.encoder import Encoder
from assistant.understanding.lexicon import Lexicon
from assistant.understanding.parser import Parser

ENCODER_FILES = FILES[Part.PARSER][:3]
T = TypeVar("T")
_SEED = 0
# How many of the encoder's examples there are for one of each other kind.
_PER_RANKER_EXAMPLE, _PER_GATE_EXAMPLE, _PER_TAGGER_EXAMPLE = 40, 700, 5
_PER_HELP_EXAMPLE = 4
_HOME_EXCHANGES, _LEAST_FOR_ROUTES = 1.3, 0.1  # as shares of that number, and of all the routed
_PER_LEXICON_EXAMPLE, _PER_PROBE, _PER_OPERATOR_EXAMPLE, _USUAL_EXAMPLES = 5, 60, 3, 200_000


@dataclass
class Training:
    corpora_folder: Path
    folder: Path
    examples: int
    held_out: Collection[str]
    progress: Progress

    @cached_property
    def _embedded(self) -> EmbeddedGraph:
        if (embedded := EmbeddedGraph.open()).manifest is None:
            raise HearoutError(
                "Training needs a graph to learn from. Run `hearout kb import` first."
            )
        return embedded

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self._embedded)

    @cached_property
    def _corpora(self) -> Corpora:
        return Corpora(self.corpora_folder, self._catalogue)

    def _mixture(self, offset: int) -> Mixture:
        """Each stage has its own, so that it draws the same whether or not it is run alone."""
        return Mixture(self._catalogue, self._corpora, _SEED + offset, set(self.held_out))

    def _pass(self, name: str, share: float = 1.0) -> Pass:
        return Pass(
            f"Training the {name}", self.folder / f"{name}.checkpoint", self.progress, _SEED, share
        )

    def borrow(self, names: Iterable[str], source: Path) -> None:
        """What an earlier stage would have made, if that was not run."""
        for name in (each for each in names if not (self.folder / each).exists()):
            shutil.copy(source / name, self.folder)

    def _kept(self, name: str, draw: Callable[[], list[T]]) -> list[T]:
        """Examples that several stages go through."""
        if not (path := self.folder / f"{name}.examples").exists():
            (new := path.with_suffix(".new")).write_bytes(pickle.dumps(draw()))
            new.replace(path)
        return list(pickle.loads(path.read_bytes()))

    def encoder(self, share: float) -> None:
        drawn = self._kept("encoder", lambda: self._mixture(0).for_encoder(self.examples))
        properties = list(self._catalogue.properties.values())
        fit_encoder(drawn, properties, self.folder, self._pass("encoder", share))

    def ranker(self) -> None:
        self.borrow(ENCODER_FILES, models.folder(Part.PARSER))
        mixture, encoder, graph = self._mixture(1), Encoder(self.folder), self._catalogue.graph
        unseen = mixture.for_ranker(self.examples // _PER_RANKER_EXAMPLE)
        tracked = self.progress.track(unseen, description="Trying the ranker's questions")
        trials = (trial(example, encoder, graph, self._embedded) for example in tracked)
        fit_ranker([each for each in trials if each], self.folder, _SEED)
        fit_words((cut for _, cut in mixture.cuts), graph, self.folder)

    def gate(self) -> None:
        self.borrow(FILES[Part.PARSER][:-1], models.folder(Part.PARSER))
        noises = self.corpora_folder.parent / "speech" / "noise"
        rated = self._mixture(2).for_gate(10 + self.examples // _PER_GATE_EXAMPLE, noises)
        tracked = self.progress.track(rated, description="Calibrating the gate")
        fit_gate(tracked, Parser(self.folder), self._catalogue.graph, self.folder)

    def tagger(self) -> None:
        asked = self._mixture(3).for_encoder(self.examples // _PER_TAGGER_EXAMPLE)
        others = [each.words for each in asked if not is_groping(each)]
        chance = random.Random(_SEED)
        drawn = EnglishExamples(self._corpora, others, chance).draw(2 * len(others))
        searches = SearchExamples(Requests(self._catalogue, self._corpora, chance), chance)
        drawn += searches.draw(3 * len(others))
        fit_tagger(drawn, self.folder, self._pass("tagger"))

    def given_names(self) -> None:
        names = json.dumps(given_names(self._catalogue))
        (self.folder / first_names.FILE).write_text(names, encoding="utf-8")

    @property
    def _share(self) -> float:
        return self.examples / _USUAL_EXAMPLES

    def _turns(self) -> list[Exchange]:
        chance, corpora = random.Random(_SEED), self._corpora
        requests, real = Requests(self._catalogue, corpora, chance), real_exchanges(corpora)
        home = HomeDialogues(requests, chance)
        return [
            *Dialogues(requests, chance).draw(2 * self.examples, real, real_cuts(corpora)),
            *home.draw(round(_HOME_EXCHANGES * self.examples)),
            *purposes(requests, corpora, chance, self._share, home.somewhere),
        ]

    def moves(self, share: float) -> None:
        fit_moves(self._kept("moves", self._turns), self.folder, self._pass("moves", share))

    def routes(self) -> None:
        self.borrow(FILES[Part.MOVES], models.folder(Part.MOVES))
        chance, corpora = random.Random(_SEED), self._corpora
        requests = Requests(self._catalogue, corpora, chance)
        drawn = route_examples.others(requests, corpora, Calls(requests, corpora, chance), chance)
        share = max(_LEAST_FOR_ROUTES, self._share)
        somewhere = HomeDialogues(requests, chance).somewhere
        placed = [(*e, somewhere() if chance.random() < IN_CONTEXT else NO_CONTEXT) for e in drawn]
        placed = [each for each in (*placed, *route_examples.voiced()) if chance.random() < share]
        sense = MoveReader(self.folder).sense
        fit_routes(route_examples.examples(), placed, sense, self.folder, chance)

    def help(self) -> None:
        self.borrow(FILES[Part.MOVES], models.folder(Part.MOVES))
        chance = random.Random(_SEED)
        calls = Calls(Requests(self._catalogue, self._corpora, chance), self._corpora, chance)
        drawn, reader = calls.draw(self.examples // _PER_HELP_EXAMPLE), MoveReader(self.folder)
        fit_help(drawn, functools.cache(reader.sense), self.folder, _SEED)

    def second(self) -> None:
        chance, corpora = random.Random(_SEED), self._corpora
        requests, encoder = Requests(self._catalogue, corpora, chance), mpnet.Encoder()
        rows = second_examples.draw(requests, corpora, chance, self._share)
        tracked = self.progress.track(rows, description="Encoding for the second reader")
        fit_second(rows, [encoder.encode(text) for text, *_ in tracked], self.folder, _SEED)

    def _made(self, part: Part) -> Path:
        """Where a part is: here if this training has made it, or else where it is in use."""
        return self.folder if models.has(self.folder, part) else models.folder(part)

    def lexicon(self) -> None:
        examples = self._mixture(4).for_lexicon(self.examples // _PER_LEXICON_EXAMPLE)
        share = min(1.0, self._share)
        fit_lexicon(examples, self._catalogue.properties.values(), self.folder, share)

    def _trials(self) -> list[Trial]:
        reader = MoveReader(self._made(Part.MOVES))
        parser = Parser(self._made(Part.PARSER), reader.ending)
        interpreter = Interpreter(parser, reader.meaning, frozenset(), None)
        real = list(probes.real(self._corpora))
        examples = self._mixture(5).for_verifier(self.examples // _PER_PROBE)
        asked = [*real, *(probes.from_example(*each, self._embedded) for each in examples)]
        spoiler = probes.Spoiler([each.words for each in real], random.Random(_SEED))
        examiner = Examiner(interpreter, self._catalogue.graph, Lexicon(self.folder), spoiler)
        tracked = self.progress.track(asked, description="Trying the verifier's questions")
        return list(examiner.trials(tracked))

    def verifier(self) -> None:
        self.borrow(FILES[Part.VERIFIER][:1], models.folder(Part.VERIFIER))
        fit_verifier(self._kept("verifier", self._trials), self.folder, _SEED)

    def finding(self) -> None:
        finder, graph = Finder(Sources(None), models.folder(Part.FINDING)), self._catalogue.graph
        share = min(1.0, self._share)

        def tracked(sort: str) -> Iterable[fit_finding.Case]:
            cases = fit_finding.cases(sort, share, random.Random(_SEED))
            return self.progress.track(cases, description=f"Seeking {sort}s")

        trial = fit_finding.trial
        of_words = [trial(right, finder.words(said)) for right, said in tracked("word")]
        of_names = [trial(right, finder.names(said, graph)) for right, said in tracked("name")]
        fit_finding.write(of_words, of_names, self.folder)

    def operators(self) -> None:
        self.borrow(FILES[Part.VERIFIER][:1], models.folder(Part.VERIFIER))
        chance, corpora = random.Random(_SEED), self._corpora
        made = Generator(self._catalogue, chance, set(self.held_out))
        count = self.examples // _PER_OPERATOR_EXAMPLE
        real = [*corpora.with_queries("wikiwebquestions/train"), *corpora.simple_questions("train")]
        plain = [*real, *filter(None, (make() for make in (made.fact, made.form) * (count // 20)))]
        said = [e.words for e in plain if e.sketch and is_plain(e.sketch)]
        examples = OperatorExamples(made, said, chance)
        fit_operators([examples.draw() for _ in range(count)], self.folder, _SEED)


Stage = tuple[Part, Callable[[Training], None]]


def _in_legs(name: str, part: Part, work: Callable[..., None], count: int) -> dict[str, Stage]:
    legs = range(1, count + 1)
    return {f"{name}-{leg}": (part, functools.partial(work, share=leg / count)) for leg in legs}


STAGES: dict[str, Stage] = {
    **_in_legs("encoder", Part.PARSER, Training.encoder, 4),
    "ranker": (Part.PARSER, Training.ranker),
    "gate": (Part.PARSER, Training.gate),
    "tagger": (Part.TAGGER, Training.tagger),
    "given-names": (Part.GIVEN_NAMES, Training.given_names),
    **_in_legs("moves", Part.MOVES, Training.moves, 3),
    "help": (Part.MOVES, Training.help),
    "routes": (Part.MOVES, Training.routes),
    "second": (Part.SECOND, Training.second),
    "lexicon": (Part.VERIFIER, Training.lexicon),
    "verifier": (Part.VERIFIER, Training.verifier),
    "operators": (Part.VERIFIER, Training.operators),
    "finding": (Part.FINDING, Training.finding),
}
