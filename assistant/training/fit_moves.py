"""Fine-tunes the reader of moves."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.dialogue.move_reader import (
    ASKING,
    MARKS,
    MODEL_FILE,
    MOVES,
    PLACES,
    TOKENIZER_FILE,
    Mark,
    laid_out,
)
from assistant.inference import tokenise
from assistant.training import fitting
from assistant.training.exchange import Exchange, Said

_USED_PIECES, _COMMON_PIECES, _UNKNOWN = 12_000, 13_000, -100
_BODY_RATE, _HEAD_RATE = 1e-4, 1e-3
_LABELS = [len(MOVES), len(PLACES), 2, len(ASKING)]
# Keeping MiniLM's own sense of a turn serves routing, and helps with wordings never seen.
_MEANING_WEIGHT, _SMOOTHING, _DROPOUT = 4.0, 0.02, 0.1
# The marks are learned last, so a shorter second pass dwells on them.
_MARK_WEIGHTS = (0.4, 1.2)


class _Network(nn.Module):
    def __init__(self, kept: list[int]) -> None:
        super().__init__()
        self.body = fitting.with_pieces(kept)
        width = self.body.config.hidden_size
        self.marks, self.meaning = nn.Linear(width, len(MARKS)), nn.Linear(width, width)
        self.labels = nn.Linear(3 * width, sum(_LABELS))
        nn.init.eye_(self.meaning.weight)
        nn.init.zeros_(self.meaning.bias)

    def forward(self, ids: Tensor, sides: Tensor) -> tuple[Tensor, ...]:
        """`sides` is 1 for the turn's tokens, and 0 for those of its context."""
        mask = (ids > 0).float()
        hidden = self.body.embeddings(input_ids=ids, token_type_ids=sides)
        hidden = functional.dropout(hidden, _DROPOUT, self.training)
        for layer in self.body.encoder.layer:
            hidden = layer(hidden, (mask[:, None, None, :] - 1) * 1e4)
        in_turn, is_last = (mask * sides)[..., None], mask - functional.pad(mask[:, 1:], (0, 1))
        mean = (hidden * in_turn).sum(1) / in_turn.sum(1)
        summary = torch.cat([mean, hidden[:, 0], (hidden * is_last[..., None]).sum(1)], dim=-1)
        labels = self.labels(summary).float().split(_LABELS, dim=-1)
        meaning = functional.normalize(self.meaning(mean).float(), dim=-1)
        return self.marks(hidden).float(), *labels, meaning


def _given(exchange: Exchange) -> tuple[str, ...]:
    context = exchange.context
    return laid_out(context.awaited, context.request, context.prompt, exchange.words)


def _mark_targets(batch: list[fitting.Row[Exchange]], shape: torch.Size) -> Tensor:
    """1 or 0 for each word and mark, and -1 where either would do."""
    targets = torch.full((*shape, len(MARKS)), -1.0).numpy()
    for row, (_, starts, exchange) in enumerate(batch):
        for start, (_, said) in zip(starts[-len(exchange.turn) :], exchange.turn, strict=True):
            if said is not Said.EITHER:
                targets[row, start, :-1] = [said.value == mark.value for mark in MARKS[:-1]]
        if exchange.replaced is not None:
            for place, start in enumerate(starts[1 : 1 + len(exchange.context.request)]):
                targets[row, start, MARKS.index(Mark.REPLACED)] = place in exchange.replaced
    return torch.from_numpy(targets)


def fit_moves(
    exchanges: list[Exchange], folder: Path, plan: fitting.Pass, first: Sequence[Exchange] = ()
) -> None:
    """A second pass is given the `first` one's examples too, whose word pieces it keeps."""
    torch.manual_seed(plan.seed)
    tokenizer, kept = fitting.pruned(map(_given, first or exchanges), _USED_PIECES, _COMMON_PIECES)
    network, teacher, whole = _Network(kept), fitting.base_model(), fitting.base_tokenizer()

    @torch.no_grad()
    def meanings(batch: list[fitting.Row[Exchange]]) -> Tensor:
        turns = [torch.tensor(tokenise(whole, each.words)[0]) for *_, each in batch]
        ids = nn.utils.rnn.pad_sequence(turns, batch_first=True)
        hidden = teacher(ids, attention_mask=ids > 0).last_hidden_state
        return functional.normalize((hidden * (ids > 0)[..., None]).sum(1).float(), dim=-1)

    def loss(batch: list[fitting.Row[Exchange]], ids: Tensor) -> Tensor:
        firsts = torch.tensor([starts[-len(each.turn)] for _, starts, each in batch])
        marks, *scored, meaning = network(
            ids, (torch.arange(ids.shape[1]) >= firsts[:, None]).long()
        )
        targets = _mark_targets(batch, ids.shape)
        missed = _MARK_WEIGHTS[bool(plan.after)] * functional.binary_cross_entropy_with_logits(
            marks[targets >= 0], targets[targets >= 0], reduction="sum"
        )
        labels = (
            [MOVES.index(e.move) for *_, e in batch],
            [PLACES.index(e.place) if e.place else _UNKNOWN for *_, e in batch],
            [_UNKNOWN if e.is_complete is None else int(e.is_complete) for *_, e in batch],
            [ASKING.index(e.asking) if e.asking else _UNKNOWN for *_, e in batch],
        )
        for scores, right in zip(scored, labels, strict=True):
            missed += functional.cross_entropy(
                scores, torch.tensor(right), reduction="sum", label_smoothing=_SMOOTHING
            )
        drift: Tensor = 1 - (meaning * meanings(batch)).sum(-1)
        return missed + _MEANING_WEIGHT * drift.sum()

    rows = [(*tokenise(tokenizer, _given(each)), each) for each in exchanges]
    fitting.one_pass(network, rows, loss, (_BODY_RATE, _HEAD_RATE), plan)
    if not plan.after:
        return
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    outputs = ["marks", "moves", "places", "ends", "asking", "meaning"]
    fitting.export(network, outputs, folder / MODEL_FILE, ("ids", "sides"))
