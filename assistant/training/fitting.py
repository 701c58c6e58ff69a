"""What fine-tuning the encoder and the router have in common."""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from rich.progress import Progress
from torch import Tensor, nn

_BATCH = 48

T = TypeVar("T")
Row = tuple[list[int], list[int], T]  # token ids, each word's first token, and the example


def one_pass(
    network: nn.Module,
    rows: list[Row[T]],
    loss: Callable[[list[Row[T]], Tensor], Tensor],
    rates: tuple[float, float],
    chance: random.Random,
    progress: Progress,
    name: str,
) -> None:
    """`loss` is summed over a batch, given with its padded ids. `rates` are for body and heads."""
    # Examples of one length go together, so that little is spent on padding.
    rows = sorted(rows, key=lambda row: len(row[0]) + 3 * chance.random())
    batches = [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]
    chance.shuffle(batches)
    learned = [
        (key.startswith("body."), p) for key, p in network.named_parameters() if p.requires_grad
    ]
    groups = [
        {"params": [p for in_body, p in learned if in_body == is_body], "lr": rate}
        for is_body, rate in zip((True, False), rates, strict=True)
    ]
    optimiser, steps = torch.optim.AdamW(groups, fused=True), len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.04 * steps), 1 - step / steps)
    )
    task, recent = progress.add_task(f"Training {name}", total=steps), 0.0
    for batch in batches:
        width = max(len(ids) for ids, _, _ in batch)
        padded = torch.tensor([ids + [0] * (width - len(ids)) for ids, _, _ in batch])
        missed = loss(batch, padded) / _BATCH
        torch.autograd.backward(missed)
        torch.nn.utils.clip_grad_norm_([p for _, p in learned], 5.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        recent += 0.02 * (missed.item() - recent)
        progress.update(task, advance=1, description=f"Training {name} (loss {recent:.2f})")


def export(network: nn.Module, outputs: list[str], path: Path) -> None:
    """As int8 ONNX, for one unpadded text."""
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / path.name
        torch.onnx.export(
            network.eval(),
            (torch.tensor([[101, 100, 100, 102]]),),
            full,
            input_names=["ids"],
            output_names=outputs,
            dynamic_axes={"ids": {1: "tokens"}},
            dynamo=False,
        )
        # Seven bits, since processors without VNNI overflow on eight.
        quantize_dynamic(
            full, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
        )
