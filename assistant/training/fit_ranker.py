"""Trains the ranker on questions that the encoder has not seen, and writes it as ONNX."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from assistant.inference import Floats
from assistant.knowledge import sparql
from assistant.knowledge.graph import Graph
from assistant.knowledge.patterns import SAMPLE_SIZE
from assistant.knowledge.query import Form
from assistant.knowledge.source import Facts
from assistant.knowledge.values import Quantity
from assistant.training import scoring
from assistant.training.example import Example
from assistant.understanding.candidates import Candidate, Enumerator
from assistant.understanding.cleaning import cleaned
from assistant.understanding.encoder import Encoder
from assistant.understanding.features import features
from assistant.understanding.mentions import Context

_HIDDEN, _STEPS, _DECAY = 72, 300, 4e-4


@dataclass(frozen=True)
class Trial:
    """A question's candidates, and which are right. The last flag is for none of them."""

    features: Floats
    right: NDArray[np.bool_]
    weight: float


def _score(candidate: Candidate, gold: frozenset[str]) -> float:
    """F1 against the gold answers, allowing for the candidate's being only a sample."""
    answers = candidate.answers
    if answers and candidate.sketch.form is Form.COUNT:
        many = len(answers) == SAMPLE_SIZE and all(
            n.isdecimal() and int(n) >= SAMPLE_SIZE for n in gold
        )
        return 1.0 if many else scoring.f1(scoring.comparable([Quantity(len(answers))]), gold)
    given = scoring.comparable(answers)
    if len(answers) == SAMPLE_SIZE and len(gold) >= SAMPLE_SIZE:
        return len(given & gold) / SAMPLE_SIZE
    return scoring.f1(given, gold)


def trial(example: Example, encoder: Encoder, graph: Graph, facts: Facts) -> Trial | None:
    """Where the graph lacks the fact, the right candidate is the gold one, which finds nothing."""
    beliefs = cleaned(encoder, example.words)
    candidates = (
        Enumerator(beliefs, graph, Context(example.focus)).grounded() if beliefs.words else []
    )
    meant = example.sketch
    query = example.sparql or (meant and sparql.render(meant.query()))
    if not candidates or not query:
        return None
    gold = scoring.gold_answers(query, facts)
    if gold:
        scores = [_score(each, gold) for each in candidates]
        right = [score >= max(0.4, max(scores) - 0.05) for score in scores]
    else:
        right = [False] * len(candidates)
    if meant and not any(right):
        right = [
            (each.sketch.name, each.sketch.first) == (meant.name, meant.first)
            and (each.sketch.shape, bool(each.answers)) == (meant.shape, bool(gold))
            for each in candidates
        ]
    # Answers that the graph has matter most, and corpora ask for much that a slice lacks.
    weight = 1.0 if gold else 0.35
    return Trial(features(candidates, beliefs), np.array([*right, not any(right)]), weight)


class _Scorer(nn.Module):
    """A linear score, corrected by one hidden layer."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.linear = nn.Linear(width, 1)
        self.hidden = nn.Sequential(
            nn.Linear(width, _HIDDEN),
            nn.SiLU(),
            nn.Dropout(0.1),
            nn.Linear(_HIDDEN, 1),
        )

    def forward(self, rows: Tensor) -> Tensor:
        score: Tensor = self.linear(rows) + self.hidden(rows)
        return score[..., 0]


def fit_ranker(trials: list[Trial], folder: Path, seed: int) -> None:
    torch.manual_seed(seed)
    rows = torch.from_numpy(np.concatenate([each.features for each in trials]))
    sizes = torch.tensor([len(each.features) for each in trials])
    real = torch.arange(int(sizes.max())) < sizes[:, None]
    right = torch.zeros(len(trials), real.shape[1] + 1, dtype=torch.bool)
    right[:, :-1][real] = torch.from_numpy(np.concatenate([each.right[:-1] for each in trials]))
    right[:, -1] = torch.tensor([bool(each.right[-1]) for each in trials])
    weights = torch.tensor([each.weight for each in trials])
    scorer = _Scorer(rows.shape[1])
    optimiser = torch.optim.Adam(scorer.parameters(), lr=0.02, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, _STEPS)
    for _ in range(_STEPS):
        scores = torch.full(real.shape, -1e4).masked_scatter(real, scorer(rows))
        scores = nn.functional.pad(scores, (0, 1))
        losses = scores.logsumexp(-1) - scores.masked_fill(~right, -1e4).logsumexp(-1)
        optimiser.zero_grad()
        torch.autograd.backward((losses * weights).sum() / weights.sum())
        optimiser.step()
        schedule.step()
    torch.onnx.export(
        scorer.eval(),
        (rows[:2],),
        folder / "ranker.onnx",
        input_names=["features"],
        dynamic_axes={"features": {0: "candidates"}},
        dynamo=False,
    )
