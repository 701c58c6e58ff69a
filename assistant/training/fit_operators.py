"""Trains the reader of operators, a small recurrent tagger, and writes it as ONNX."""

import itertools
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from assistant.understanding import operators
from assistant.understanding.lexicon import Lexicon
from assistant.understanding.operators import BUCKETS, OPERATORS, TAGS, Expression

_EMBEDDED, _HIDDEN, _PASSES, _BATCH, _RATE = 16, 64, 4, 64, 6e-3
# This share of words is known only by its vector, so that a near synonym works as well.
_MASKED = 0.15


class _Tagger(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(BUCKETS, _EMBEDDED)
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.dropout = nn.Dropout(0.15)
        self.reader = nn.GRU(width + _EMBEDDED, _HIDDEN, 2, batch_first=True, bidirectional=True)
        self.operator = nn.Linear(2 * _HIDDEN, len(OPERATORS))
        self.tag = nn.Linear(2 * _HIDDEN, len(TAGS))

    def forward(self, buckets: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
        given = torch.cat([self.embedding(buckets), 3 * vectors], dim=-1)
        states = self.reader(self.dropout(given))[0]
        return self.operator(states.amax(dim=1)), self.tag(states)


def _batches(examples: Sequence[Expression], lexicon: Lexicon) -> Iterator[list[Tensor]]:
    """Each of one length, so that nothing is padded."""
    ordered = sorted(examples, key=lambda each: len(each.words))
    for _, group in itertools.groupby(ordered, lambda each: len(each.words)):
        while some := list(itertools.islice(group, _BATCH)):
            buckets, vectors = zip(*(operators.inputs(e.words, lexicon) for e in some), strict=True)
            yield [
                torch.from_numpy(np.stack(buckets)),
                torch.from_numpy(np.stack(vectors)),
                torch.tensor([OPERATORS.index(each.operator) for each in some]),
                torch.tensor([[TAGS.index(tag) for tag in each.tags] for each in some]),
            ]


def fit_operators(examples: Sequence[Expression], folder: Path, seed: int) -> None:
    torch.manual_seed(seed)
    batches, chance = list(_batches(examples, Lexicon(folder))), random.Random(seed)
    tagger = _Tagger(batches[0][1].shape[-1])
    optimiser = torch.optim.AdamW(tagger.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _PASSES * len(batches))
    for _ in range(_PASSES):
        for buckets, vectors, operator, tags in chance.sample(batches, len(batches)):
            masked = buckets * (torch.rand(buckets.shape) > _MASKED)
            of_operator, of_tags = tagger(masked, vectors)
            loss = nn.functional.cross_entropy(of_operator, operator, label_smoothing=0.02)
            loss += 2 * nn.functional.cross_entropy(of_tags.flatten(0, 1), tags.flatten())
            optimiser.zero_grad()
            torch.autograd.backward(loss * len(operator) / _BATCH)
            optimiser.step()
            schedule.step()
    torch.onnx.export(
        tagger.eval(),
        (batches[-1][0][:1], batches[-1][1][:1]),
        folder / operators.FILE,
        input_names=["buckets", "vectors"],
        dynamic_axes={"buckets": {1: "words"}, "vectors": {1: "words"}},
        dynamo=False,
    )
