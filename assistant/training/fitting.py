"""What fine-tuning the encoder, the reader of moves and the tagger of words have in common."""

import functools
import json
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from rich.progress import Progress
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel

from assistant.words import Words

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BASE_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_BATCH, _SAVE_EVERY_S = 48, 60
# The special tokens keep their numbers, the last of which is 103.
_SPECIAL_TOKENS = 104

T = TypeVar("T")
Row = tuple[list[int], list[int], T]  # token ids, each word's first token, and the example


@dataclass(frozen=True)
class Pass:
    """One pass over the examples, which goes on from its `checkpoint` as far as `share` of them."""

    name: str
    checkpoint: Path
    progress: Progress
    seed: int
    share: float = 1.0


def base_model() -> Any:
    return AutoModel.from_pretrained(
        BASE_MODEL, revision=BASE_REVISION, add_pooling_layer=False, attn_implementation="eager",
        attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0,
    )  # fmt: skip


def with_pieces(kept: list[int]) -> Any:
    """The base model with only these word pieces, whose vectors are frozen."""
    model = base_model()
    table = model.embeddings.word_embeddings.weight[kept]
    model.embeddings.word_embeddings = nn.Embedding.from_pretrained(table)  # type: ignore[no-untyped-call]
    return model


def base_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_pretrained(BASE_MODEL, BASE_REVISION)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def speller(tokenizer: Tokenizer) -> Callable[[Words], tuple[list[int], list[int]]]:
    """As `inference.tokenise`, but quicker over many texts, since it spells each word once."""
    first, last = tokenizer.encode("").ids
    pieces = functools.cache(lambda word: tokenizer.encode(word, add_special_tokens=False).ids)

    def spell(text: Words) -> tuple[list[int], list[int]]:
        ids, starts = [first], []
        for word in text:
            starts.append(len(ids))
            ids += pieces(word)
        return [*ids, last], starts

    return spell


def pruned(texts: Iterable[Words], count: int, common: int = 0) -> tuple[Tokenizer, list[int]]:
    """A tokenizer with the texts' commonest pieces and the first `common` of the language's.

    Also gives each piece's old number. A word that is dropped falls into smaller pieces.
    """
    whole = base_tokenizer()
    spell = speller(whole)
    uses = Counter(each for text in texts for each in spell(text)[0])
    layout = json.loads(whole.to_str())
    plain = {i: piece.lstrip("#") for piece, i in whole.get_vocab().items() if piece.isascii()}
    letters = (i for i, piece in plain.items() if len(piece) == 1)
    usual = sorted(i for i, piece in plain.items() if piece.isalpha())[:common]
    used = (each for each, _ in uses.most_common(count))
    kept = sorted({*range(_SPECIAL_TOKENS), *letters, *usual, *used})
    layout["model"]["vocab"] = {whole.id_to_token(old): new for new, old in enumerate(kept)}
    return Tokenizer.from_str(json.dumps(layout)), kept


def one_pass(
    network: nn.Module,
    rows: list[Row[T]],
    loss: Callable[[list[Row[T]], Tensor], Tensor],
    rates: tuple[float, float],
    plan: Pass,
) -> None:
    """`loss` is summed over a batch, given with its padded ids. `rates` are for body and heads."""
    # Examples of one length go together, so that little is spent on padding.
    chance = random.Random(plan.seed)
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
    parts: list[Any] = [network, optimiser, schedule]
    if plan.checkpoint.exists():
        for part, state in zip(parts, torch.load(plan.checkpoint), strict=True):
            part.load_state_dict(state)
    task = plan.progress.add_task(plan.name, total=steps, completed=schedule.last_epoch)
    recent, saved_at, last = 0.0, time.monotonic(), round(plan.share * steps)
    for batch in batches[schedule.last_epoch : last]:
        width = max(len(ids) for ids, _, _ in batch)
        padded = torch.tensor([ids + [0] * (width - len(ids)) for ids, _, _ in batch])
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            missed = loss(batch, padded) / _BATCH
        torch.autograd.backward(missed)
        torch.nn.utils.clip_grad_norm_([p for _, p in learned], 5.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        recent += 0.02 * (missed.item() - recent)
        plan.progress.update(task, advance=1, description=f"{plan.name} (loss {recent:.2f})")
        if schedule.last_epoch == last or time.monotonic() > saved_at + _SAVE_EVERY_S:
            torch.save(
                [each.state_dict() for each in parts], new := plan.checkpoint.with_suffix("")
            )
            new.replace(plan.checkpoint)
            saved_at = time.monotonic()


def export(
    network: nn.Module, outputs: list[str], path: Path, inputs: tuple[str, ...] = ("ids",)
) -> None:
    """As int8 ONNX, for one unpadded text."""
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / path.name
        torch.onnx.export(
            network.eval(),
            tuple(torch.ones((1, 4), dtype=torch.long) for _ in inputs),
            full,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: {1: "tokens"} for name in inputs},
            dynamo=False,
        )
        # Seven bits, since processors without VNNI overflow on eight.
        quantize_dynamic(
            full, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
        )
