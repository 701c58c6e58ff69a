"""Trains the detector of calls for help."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.dialogue.move_reader import MEANING_WIDTH
from assistant.inference import Floats
from assistant.skills.help.detector import BUCKETS, FILE, KINDS, pieces
from assistant.words import Words, fluent

_LETTERS, _HIDDEN, _PASSES, _BATCH, _RATE, _DECAY = 16, 384, 8, 128, 3e-3, 0.05
# The wordings are few, so their letters must not be leaned on, nor their vectors learned by heart.
_WITHOUT_LETTERS, _PIECE_DROPOUT, _NOISE, _DROPOUT, _SMOOTHING = 0.5, 0.3, 0.025, 0.3, 0.02
# Added to the log odds of a call, which is far rarer among the examples than it is grave.
_LEANING = 1.5
_MEANING_SCALE = 8.0
# The reader has learned these very calls, so its vector of purpose would be all that a network
# heeded. One network is without it for this share of the time, and the other always.
_WITHOUT_PURPOSE = (0.5, 1.0)


def fit_help(
    drawn: Sequence[tuple[Words, int]], sense: Callable[[str], Floats], folder: Path, seed: int
) -> None:
    torch.manual_seed(seed)
    rows = [(said, kind) for each, kind in drawn if (said := fluent(each))]
    vectors = torch.from_numpy(np.stack([sense(" ".join(said)) for said, _ in rows]))
    kinds = torch.tensor([kind for _, kind in rows])
    found = nn.utils.rnn.pad_sequence([torch.tensor(pieces(said)) + 1 for said, _ in rows], True)
    networks = [_network(vectors, found, kinds, share) for share in _WITHOUT_PURPOSE]
    stacked: dict[str, Any] = {key: np.stack([e[key] for e in networks]) for key in networks[0]}
    np.savez_compressed(folder / FILE, **stacked)


def _network(vectors: Tensor, found: Tensor, kinds: Tensor, blinded: float) -> dict[str, Any]:
    table = nn.EmbeddingBag(BUCKETS + 1, _LETTERS, mode="sum", padding_idx=0)
    nn.init.zeros_(table.weight)
    hidden, last = nn.Linear(vectors.shape[1] + _LETTERS, _HIDDEN), nn.Linear(_HIDDEN, len(KINDS))
    learned = nn.ModuleList([table, hidden, last]).parameters()
    optimiser = torch.optim.AdamW(learned, _RATE, weight_decay=_DECAY, fused=True)
    batches = [
        each for _ in range(_PASSES) for each in torch.split(torch.randperm(len(kinds)), _BATCH)
    ]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, len(batches), pct_start=0.1)
    for batch in batches:
        ids = found[batch]
        shares = functional.dropout(
            (ids > 0) / (ids > 0).sum(1, keepdim=True).sqrt(), _PIECE_DROPOUT
        )
        letters = table(ids, per_sample_weights=shares) * (
            torch.rand(len(batch), 1) > _WITHOUT_LETTERS
        )
        noisy = _MEANING_SCALE * (
            vectors[batch] + _NOISE * torch.randn(len(batch), vectors.shape[1])
        )
        noisy[:, MEANING_WIDTH:] *= torch.rand(len(batch), 1) > blinded
        scores = last(functional.dropout(hidden(torch.cat([noisy, letters], 1)).relu(), _DROPOUT))
        loss = functional.cross_entropy(scores, kinds[batch], label_smoothing=_SMOOTHING)
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()

    with torch.no_grad():
        hidden.weight[:, : vectors.shape[1]] *= _MEANING_SCALE
        hidden.weight[:, MEANING_WIDTH : vectors.shape[1]] *= blinded < 1
        last.bias[0] -= _LEANING
        layers = [
            torch.cat([each.weight.T, each.bias[None]]).half().numpy() for each in (hidden, last)
        ]
        scale = float(table.weight.abs().max()) / 127
        stored = (table.weight[1:] / scale).round().to(torch.int8).numpy()
    return {"pieces": stored, "scale": scale, "hidden": layers[0], "kinds": layers[1]}
