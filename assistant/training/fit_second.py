"""Trains the second reader: one hidden layer over an encoder that stays as it is."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from assistant.dialogue.second_reader import FILE
from assistant.inference import Floats
from assistant.skills.help.detector import KINDS
from assistant.training.second_examples import Row

_HIDDEN, _PASSES, _BATCH, _RATE, _DECAY = 384, 20, 256, 3e-3, 0.1
_SCALE, _INPUT_DROPOUT, _DROPOUT, _SMOOTHING, _UNKNOWN = 12.0, 0.05, 0.2, 0.01, -1


def fit_second(rows: Sequence[Row], vectors: Sequence[Floats], folder: Path, seed: int) -> None:
    torch.manual_seed(seed)
    classes = sorted({route for _, route, _ in rows if route})
    inputs = _SCALE * torch.from_numpy(np.stack(vectors))
    routes = torch.tensor([classes.index(e) if e else _UNKNOWN for _, e, _ in rows])
    kinds = torch.tensor([_UNKNOWN if each is None else each for *_, each in rows])
    hidden = nn.Linear(inputs.shape[1], _HIDDEN)
    last = nn.Linear(_HIDDEN, len(classes) + len(KINDS))
    network = nn.Sequential(
        nn.Dropout(_INPUT_DROPOUT), hidden, nn.ReLU(), nn.Dropout(_DROPOUT), last
    )
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=_DECAY, fused=True)
    batches = [e for _ in range(_PASSES) for e in torch.split(torch.randperm(len(rows)), _BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, len(batches), pct_start=0.1)
    for batch in batches:
        scores = network(inputs[batch]).split([len(classes), len(KINDS)], dim=1)
        losses = [
            functional.cross_entropy(
                each, right, ignore_index=_UNKNOWN, reduction="sum", label_smoothing=_SMOOTHING
            )
            for each, right in zip(scores, (routes[batch], kinds[batch]), strict=True)
        ]
        torch.autograd.backward(torch.stack(losses).sum() / _BATCH)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    with torch.no_grad():
        hidden.weight *= _SCALE
        layers = [torch.cat([e.weight.T, e.bias[None]]).half().numpy() for e in (hidden, last)]
    np.savez_compressed(folder / FILE, classes=classes, hidden=layers[0], last=layers[1])
