"""`hearout train`: makes examples from the graph and the corpora, and fits every model."""

import random
import shutil
from collections.abc import Collection
from pathlib import Path

from rich.progress import Progress

from assistant.errors import HearoutError
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.training.catalogue import Catalogue
from assistant.training.corpora import Corpora
from assistant.training.english_examples import EnglishExamples
from assistant.training.fit_encoder import fit_encoder
from assistant.training.fit_free_text import fit_free_text
from assistant.training.fit_gate import fit_gate
from assistant.training.fit_ranker import fit_ranker, trial
from assistant.training.fit_router import fit_router
from assistant.training.fit_words import fit_words
from assistant.training.installing import install
from assistant.training.mixture import Mixture
from assistant.understanding.encoder import Encoder
from assistant.understanding.parser import Parser

_ENCODER_FILES = ("encoder.onnx", "labels.json", "tokenizer.json")
_SEED = 0
_ENCODER_EXAMPLES_PER_RANKER_EXAMPLE = 40
_ENCODER_EXAMPLES_PER_GATE_EXAMPLE = 700
_PER_ROUTER_EXAMPLE = 5


def train(
    corpora_folder: Path,
    out: Path,
    examples: int,
    progress: Progress,
    encoder_from: Path | None = None,
    held_out: Collection[str] = (),
) -> None:
    """Writes the models to `out` when done. With `encoder_from`, all but the encoder are new."""
    embedded = EmbeddedGraph.open()
    if embedded.manifest is None:
        raise HearoutError("Training needs a graph to learn from. Run `hearout kb import` first.")
    task = progress.add_task("Making examples", total=None)
    catalogue = Catalogue(embedded)
    corpora = Corpora(corpora_folder, catalogue)
    mixture = Mixture(catalogue, corpora, _SEED, set(held_out))
    unseen = mixture.for_ranker(examples // _ENCODER_EXAMPLES_PER_RANKER_EXAMPLE)
    drawn = [] if encoder_from else mixture.for_encoder(examples)
    progress.update(task, total=1, completed=1)

    scratch = out.with_name(out.name + ".partial")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    if encoder_from:
        for name in _ENCODER_FILES:
            shutil.copy(encoder_from / name, scratch)
    else:
        fit_encoder(drawn, list(catalogue.properties.values()), scratch, progress, _SEED)
    encoder = Encoder(scratch)
    trials = (
        trial(example, encoder, catalogue.graph, embedded)
        for example in progress.track(unseen, description="Trying the ranker's questions")
    )
    fit_ranker([each for each in trials if each], scratch, _SEED)
    fit_words((cut for _, cut in mixture.cuts), catalogue.graph, scratch)
    each = 10 + examples // _ENCODER_EXAMPLES_PER_GATE_EXAMPLE
    rated = mixture.for_gate(each, corpora_folder.parent / "speech" / "noise")
    tracked = progress.track(rated, description="Calibrating the gate")
    fit_gate(tracked, Parser(scratch), catalogue.graph, scratch)
    others = [each.words for each in mixture.for_encoder(examples // _PER_ROUTER_EXAMPLE)]
    routed = EnglishExamples(corpora, others, random.Random(_SEED))
    fit_router(routed.draw(2 * len(others)), scratch, progress, _SEED)
    fit_free_text(corpora_folder, scratch, _SEED)
    install(scratch, out)
