"""Trains the verifier, chooses its bar on answers that it has not seen, and writes it as ONNX."""

import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant import logistic
from assistant.training.verifier_trials import Trial
from assistant.understanding import verifier
from assistant.understanding.evidence import CONFIDENCE

_FOLDS, _HIDDEN, _STEPS, _AT_ONCE = 5, 48, 900, 512
_WORD_DECAY, _DECAY = 1e-4, 4e-4
# Real people's questions count for more than made ones, and search questions for most: they are
# the only ones that were not chosen because a graph can answer them.
_WEIGHTS = {"search": 2.0, "web": 2.0, "mintaka": 1.5, "generated": 0.5, "fact removed": 0.7,
            "word added": 0.1}  # fmt: skip
# As log odds of being a stray, among as many strays as not: a word is left over above the first,
# and above the second it takes the whole answer's chance towards nothing.
_LEFT_OVER, _RULES_OUT = 3.0, 5.0
# Gold answers that people wrote match only so many right answers, and some wrong ones by luck.
_LOOSELY_JUDGED, _MATCHED, _FLUKES = ("search", "mintaka", "rubq"), 0.8, 0.03
_MADE = ("generated", "fact removed", "word added", "aside")
# The bar is the highest that keeps this share of the right answers to these sources' questions.
_KEPT, _MUST_KEEP = 0.93, ("web", "simple")


class _Scorer(nn.Module):
    """A linear score, corrected by one hidden layer."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.linear = nn.Linear(width, 1)
        self.hidden = nn.Sequential(
            nn.Linear(width, _HIDDEN), nn.SiLU(), nn.Dropout(0.15), nn.Linear(_HIDDEN, 1)
        )

    def forward(self, rows: Tensor) -> Tensor:
        score: Tensor = self.linear(rows) + self.hidden(rows)
        return score[..., 0]


def _summary(strays: Tensor) -> Tensor:
    """Of the log odds that each word is a stray, as the scorer of the whole is given them."""
    doubts = functional.softplus(strays)
    return torch.stack([strays.max() / 3, doubts.sum() / 3, doubts.max() / 3, doubts.mean()])


def _none_left_over(strays: Tensor) -> Tensor:
    return functional.logsigmoid(2 * (_RULES_OUT - strays)).sum().exp()


def _log_odds(chance: Tensor) -> Tensor:
    bounded = chance.clamp(1e-4, 1 - 1e-4)
    return (bounded / (1 - bounded)).log()


class _Committee(nn.Module):
    """An answer is right if the ranker is, no word is left over, and the whole looks right.

    Those are not independent, so their product is calibrated by a slope and an offset.
    """

    def __init__(
        self, of_words: Sequence[_Scorer], of_whole: Sequence[_Scorer], calibration: Sequence[float]
    ) -> None:
        super().__init__()
        self.slope, self.offset = calibration
        self.of_words, self.of_whole = nn.ModuleList(of_words), nn.ModuleList(of_whole)

    def forward(self, words: Tensor, whole: Tensor) -> tuple[Tensor, Tensor]:
        strays = torch.stack([each(words) for each in self.of_words]).mean(0)
        row = torch.cat([whole, _summary(strays)])
        odds = torch.stack([each(row) for each in self.of_whole]).mean()
        product = _log_odds(whole[CONFIDENCE] * odds.sigmoid() * _none_left_over(strays))
        return (self.slope * product + self.offset).sigmoid(), (strays - _LEFT_OVER).sigmoid()


def _trained(rows: Tensor, decay: float, loss: Callable[[Tensor, Tensor], Tensor]) -> _Scorer:
    """`loss` is given the scores of some rows, and their places."""
    scorer = _Scorer(rows.shape[1])
    optimiser = torch.optim.Adam(scorer.parameters(), lr=0.015, weight_decay=decay)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, _STEPS)
    for places in torch.randint(len(rows), (_STEPS, _AT_ONCE)):
        optimiser.zero_grad()
        torch.autograd.backward(loss(scorer(rows[places]), places))
        optimiser.step()
        schedule.step()
    return scorer.eval().requires_grad_(False)


def _of_words(trials: Sequence[Trial]) -> _Scorer:
    """Tells the words of questions that were answered rightly from foils and added words."""
    own = np.concatenate([each.case.of_words for each in trials if each.is_right])
    added = (e.case.of_words[[(word,) == e.added for word in e.case.words]] for e in trials)
    strays = np.concatenate([*(each.foils for each in trials), *added])
    targets = torch.cat([torch.zeros(len(own)), torch.ones(len(strays))])
    return _trained(
        torch.from_numpy(np.concatenate([own, strays])),
        _WORD_DECAY,
        lambda odds, places: functional.binary_cross_entropy_with_logits(odds, targets[places]),
    )


def _of_whole(trials: Sequence[Trial], rows: Tensor) -> _Scorer:
    right = torch.tensor([float(each.is_right) for each in trials])
    weights = torch.tensor([_WEIGHTS.get(each.source, 1.0) for each in trials])
    is_loose = torch.tensor([each.source in _LOOSELY_JUDGED for each in trials])

    def loss(odds: Tensor, places: Tensor) -> Tensor:
        chances = odds.sigmoid()
        judged = torch.where(is_loose[places], _FLUKES + (_MATCHED - _FLUKES) * chances, chances)
        return functional.binary_cross_entropy(judged, right[places], weights[places])

    return _trained(rows, _DECAY, loss)


def _cross_validated(trials: Sequence[Trial]) -> tuple[nn.Module, logistic.Doubles]:
    """A committee with members for each fold, and each trial's chance by its own fold's."""
    folds = np.array([zlib.crc32(" ".join(each.family).encode()) % _FOLDS for each in trials])
    others = [np.flatnonzero(folds != fold).tolist() for fold in range(_FOLDS)]
    of_words = [_of_words([trials[i] for i in places]) for places in others]
    pairs = zip(trials, folds, strict=True)
    strays = [of_words[fold](torch.from_numpy(each.case.of_words)) for each, fold in pairs]
    wholes = torch.from_numpy(np.stack([each.case.of_whole for each in trials]))
    rows = torch.cat([wholes, torch.stack([*map(_summary, strays)])], dim=1)
    of_whole = [_of_whole([trials[i] for i in places], rows[places]) for places in others]
    odds = torch.stack([each(rows) for each in of_whole])[folds, np.arange(len(trials))]
    products = wholes[:, CONFIDENCE] * odds.sigmoid() * torch.stack([*map(_none_left_over, strays)])
    given = np.column_stack([_log_odds(products).numpy(), np.ones(len(trials))])
    is_real = np.array([each.source not in _MADE for each in trials])
    right = np.array([each.is_right for each in trials], float)
    calibration = logistic.fit(given[is_real], right[is_real], ridge=1.0)
    committee = _Committee(of_words, of_whole, calibration.tolist())
    return committee.eval(), logistic.chance(given @ calibration)


def fit_verifier(trials: Sequence[Trial], folder: Path, seed: int) -> None:
    torch.manual_seed(seed)
    committee, chances = _cross_validated(trials)
    wanted = [each.is_right and each.source in _MUST_KEEP for each in trials]
    bar = float(np.quantile(chances[wanted], 1 - _KEPT)) if any(wanted) else 0.5
    path, seen = folder / verifier.FILE, trials[0].case
    torch.onnx.export(
        committee,
        (torch.from_numpy(seen.of_words), torch.from_numpy(seen.of_whole)),
        path,
        input_names=["words", "whole"],
        dynamic_axes={"words": {0: "words"}},
        dynamo=False,
    )
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {verifier.BAR: f"{bar:.3f}"})
    onnx.save(model, path)
