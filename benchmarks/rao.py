"""Rao's EVPI model and a feed-forward pair model, trained on ClariQ for free_text.py to compare."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from precedents import Precedents
from torch import Tensor, nn
from torch.nn import functional

from assistant.skills.words.free_text import Triple
from assistant.training.corpora import read_rows
from assistant.understanding.embedder import Embedder

CANDIDATES = 10
_WIDTH, _HIDDEN = 384, 128
_EPOCHS, _BATCH = 6, 64
_SHARPNESS = 6.0  # the paper's lambda


def clariq(folder: Path, split: str) -> list[Triple]:
    rows = read_rows(folder, f"clariq/{split}")
    triples = (Triple(row["initial_request"], row["question"], row["answer"]) for row in rows)
    return [each for each in triples if each.question and each.answer]


def line_ups(
    triples: Sequence[Triple], pool: Precedents, chance: random.Random
) -> list[list[Triple]]:
    """Each triple, and then nine from the most similar other posts."""
    found = []
    similar = {post: pool.similar(post, CANDIDATES + 1) for post in {each.post for each in triples}}
    for triple in triples:
        others = [post for post in similar[triple.post] if post != triple.post] * CANDIDATES
        found.append([triple, *(chance.choice(pool.by_post[p]) for p in others[: CANDIDATES - 1])])
    return found


def unanswered(lines: list[list[Triple]]) -> list[list[Triple]]:
    """As Hearout meets them: nobody has replied yet, so no candidate's answer gives it away."""
    return [[Triple(each.post, each.question, line[0].post) for each in line] for line in lines]


@dataclass(frozen=True)
class Embedded:
    """Line-ups, as places in one table of vectors."""

    table: Tensor
    places: Tensor

    @classmethod
    def of(cls, lines: list[list[Triple]], embedder: Embedder) -> "Embedded":
        cells = [[(e.post, e.question, e.answer) for e in line] for line in lines]
        texts = sorted({text for line in cells for cell in line for text in cell})
        place = {text: index for index, text in enumerate(texts)}
        places = [[[place[text] for text in cell] for cell in line] for line in cells]
        return cls(torch.from_numpy(embedder.embed(texts)), torch.tensor(places))

    def vectors(self, rows: Tensor | slice = slice(None)) -> tuple[Tensor, Tensor, Tensor]:
        """The post, and its ten questions and ten answers; the right ones come first."""
        places = self.places[rows]
        return self.table[places[:, 0, 0]], self.table[places[..., 1]], self.table[places[..., 2]]


class _Match(nn.Module):
    """How well a text goes with the post. It sees only how they relate, as ClariQ has few posts."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(2 * _WIDTH, _HIDDEN),
            nn.ReLU(),
            nn.Linear(_HIDDEN, _HIDDEN),
            nn.ReLU(),
            nn.Linear(_HIDDEN, 1),
        )
        self.likeness = nn.Parameter(torch.tensor(1.0))

    def forward(self, post: Tensor, texts: Tensor) -> Tensor:
        product = post[:, None] * texts
        joined = torch.cat([product, (post[:, None] - texts).abs() / 4], dim=-1)
        score: Tensor = self.layers(joined)[..., 0] + 10 * self.likeness * (product.sum(-1) - 0.4)
        return score


def _first_is_right(scores: Tensor) -> Tensor:
    right = torch.zeros_like(scores)
    right[:, 0] = 1
    return functional.binary_cross_entropy_with_logits(scores, right) * CANDIDATES


class Evpi(nn.Module):
    """The answer model (the paper's equations 2 and 3) and the utility model (4), as one."""

    def __init__(self) -> None:
        super().__init__()
        self.answering = nn.Sequential(
            nn.Linear(2 * _WIDTH, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, _WIDTH)
        )
        self.shares = nn.Parameter(torch.tensor([0.0, 0.5]))
        self.utility = _Match()

    def _expected_answers(self, post: Tensor, questions: Tensor) -> Tensor:
        posts = post[:, None].expand_as(questions)
        learned: Tensor = self.answering(torch.cat([posts, questions], dim=-1))
        return learned / 10 + self.shares[0] * posts + self.shares[1] * questions

    def forward(self, post: Tensor, questions: Tensor, answers: Tensor) -> tuple[Tensor, Tensor]:
        apart = self._expected_answers(post, questions)[:, :, None] - answers[:, None]
        chances = (-_SHARPNESS * apart.square().sum(-1)).softmax(-1)
        return chances, self.utility(post, answers).sigmoid()

    def loss(self, post: Tensor, questions: Tensor, answers: Tensor) -> Tensor:
        expected = self._expected_answers(post, questions[:, :1])
        # The answer to a question worded much like this one counts too; its own counts in full.
        alike = 1 - torch.tanh((questions - questions[:, :1]).square().sum(-1))
        missed = ((expected - answers).square().sum(-1) * alike).sum(-1).mean()
        return missed + _first_is_right(self.utility(post, answers))


class Pair(nn.Module):
    """Scores the post with each question and its own answer, and imagines no other answer."""

    def __init__(self) -> None:
        super().__init__()
        self.asking, self.answering = _Match(), _Match()

    def _scores(self, post: Tensor, questions: Tensor, answers: Tensor) -> Tensor:
        scores: Tensor = self.asking(post, questions) + self.answering(post, answers)
        return scores

    def forward(self, post: Tensor, questions: Tensor, answers: Tensor) -> tuple[Tensor, Tensor]:
        scores = self._scores(post, questions, answers)
        places = torch.ones_like(scores).cumsum(-1)
        return (places[:, :, None] == places[:, None]).float(), scores.sigmoid()

    def loss(self, post: Tensor, questions: Tensor, answers: Tensor) -> Tensor:
        return _first_is_right(self._scores(post, questions, answers))


@torch.no_grad()
def ranks(model: Evpi | Pair, lines: Embedded) -> Tensor:
    """The place of the right question in each line-up, from 1. It loses every tie."""
    parts = (
        model.eval()(*lines.vectors(rows))
        for rows in torch.split(torch.arange(len(lines.places)), 512)
    )
    values = torch.cat([(chances @ utilities[..., None])[..., 0] for chances, utilities in parts])
    return (values >= values[:, :1]).sum(-1)


def fit_both(corpora: Path, embedder: Embedder, seed: int) -> dict[Evpi | Pair, float]:
    """Each model at its best epoch, with its mean reciprocal rank on dev."""
    torch.manual_seed(seed)
    chance, models = random.Random(seed), {}
    train, dev = (
        Embedded.of(line_ups(triples, Precedents(triples), chance), embedder)
        for triples in (clariq(corpora, "train"), clariq(corpora, "dev"))
    )
    for model in (Evpi(), Pair()):
        optimiser, best = torch.optim.AdamW(model.parameters(), lr=1e-3), (-1.0, model.state_dict())
        for _ in range(_EPOCHS):
            for rows in torch.split(torch.randperm(len(train.places)), _BATCH):
                optimiser.zero_grad()
                torch.autograd.backward(model.train().loss(*train.vectors(rows)))
                optimiser.step()
            if (score := float((1 / ranks(model, dev)).mean())) > best[0]:
                best = (score, {name: each.clone() for name, each in model.state_dict().items()})
        model.load_state_dict(best[1])
        models[model] = best[0]
    return models
