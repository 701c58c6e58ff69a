"""Fine-tunes the reader of moves."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from assistant.dialogue import routing
from assistant.dialogue.move_reader import (
    ASKING,
    MARKS,
    MEANING_WIDTH,
    MODEL_FILE,
    MOVES,
    PLACES,
    TOKENIZER_FILE,
    Mark,
    laid_out,
)
from assistant.logistic import Classes
from assistant.skills.help.detector import KINDS
from assistant.training import fitting
from assistant.training.exchange import Exchange, Said

_USED_PIECES, _COMMON_PIECES, _UNKNOWN = 12_000, 13_000, -100
_BODY_RATE, _HEAD_RATE = 1e-4, 1e-3
_LABELS = [len(MOVES), len(PLACES), 2, len(ASKING)]
# Keeping MiniLM's own sense of a turn serves new skills, and helps with wordings never seen.
_MEANING_WEIGHT, _MARK_WEIGHT, _SMOOTHING, _DROPOUT = 4.0, 0.6, 0.02, 0.1
_PURPOSE_WIDTH, _SHARPNESS = 96, 12.0
_OF_A_MOVE = {
    Mark.KEPT: (Said.KEPT, Said.STORED),
    Mark.NAMED: (Said.NAMED,),
    Mark.LATER: (Said.LATER,),
}


class _Network(nn.Module):
    def __init__(self, kept: list[int]) -> None:
        super().__init__()
        self.body = fitting.with_pieces(kept)
        width = self.body.config.hidden_size
        self.marks, self.meaning = nn.Linear(width, len(MARKS)), nn.Linear(width, width)
        self.labels = nn.Linear(3 * width, sum(_LABELS))
        self.purpose = nn.Linear(3 * width, _PURPOSE_WIDTH)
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
        vectors = self.meaning(mean), self.purpose(summary)
        sense = torch.cat([functional.normalize(each.float(), dim=-1) for each in vectors], dim=-1)
        return self.marks(hidden).float(), *labels, sense


class _Pupil(nn.Module):
    """The network, and the heads that shape its vector of purpose. Only the routes ship."""

    def __init__(self, network: _Network, route_count: int) -> None:
        super().__init__()
        self.body, self.network = network.body, network
        self.heads = nn.ModuleList(nn.Linear(_PURPOSE_WIDTH, n) for n in (route_count, len(KINDS)))

    def forward(self, ids: Tensor, sides: Tensor) -> tuple[Tensor, ...]:
        *scored, sense = self.network(ids, sides)
        purpose = _SHARPNESS * functional.dropout(sense[:, MEANING_WIDTH:], _DROPOUT)
        return *scored, *(head(purpose).float() for head in self.heads), sense[:, :MEANING_WIDTH]


class _Lesson(NamedTuple):
    first: int  # the turn's first token
    marks: NDArray[np.int8]  # 1 or 0 for each token and mark, and -1 where either would do
    labels: tuple[int, ...]
    for_teacher: list[int]


def _given(example: Exchange) -> tuple[str, ...]:
    return laid_out(example.context, example.words)


def _marks(example: Exchange, starts: list[int], length: int) -> NDArray[np.int8]:
    targets = np.full((length, len(MARKS)), -1, np.int8)
    placed = zip(starts[-len(example.turn) :], example.turn, strict=True)
    taught = [(start, said) for start, (_, said) in placed if said is not Said.EITHER]
    wanted = dict(_OF_A_MOVE if example.move else {})
    wanted |= {Mark.STORED: (Said.STORED,)} if example.shows_stored else {}
    for mark, like in wanted.items() if taught else ():
        targets[[e for e, _ in taught], MARKS.index(mark)] = [said in like for _, said in taught]
    if example.replaced is not None:
        for place, start in enumerate(starts[1 : 1 + len(example.context.request)]):
            targets[start, MARKS.index(Mark.REPLACED)] = place in example.replaced
    return targets


def _labels(example: Exchange, routes: dict[str, int]) -> tuple[int, ...]:
    move = MOVES.index(example.move) if example.move else None
    place = PLACES.index(example.place) if example.place else None
    asking = ASKING.index(example.asking) if example.asking else None
    route = routes.get(example.route or "")
    found = (move, place, example.is_complete, asking, route, example.call)
    return tuple(_UNKNOWN if each is None else int(each) for each in found)


def _store_routes(names: list[str], pupil: _Pupil, folder: Path) -> None:
    """Its head for routes, as weights on the whole of a turn's sense."""
    weights, biases = (each.detach().numpy() for each in pupil.heads[0].parameters())
    on_sense = np.pad(_SHARPNESS * weights.T, ((MEANING_WIDTH, 0), (0, 0)))
    np.savez(folder / routing.FILE, classes=names, weights=Classes.of(on_sense, biases).weights)


def fit_moves(examples: Sequence[Exchange], folder: Path, plan: fitting.Pass) -> None:
    torch.manual_seed(plan.seed)
    tokenizer, kept = fitting.pruned(map(_given, examples), _USED_PIECES, _COMMON_PIECES)
    names = sorted({each.route for each in examples if each.route})
    routes = {name: number for number, name in enumerate(names)}
    pupil, teacher = _Pupil(_Network(kept), len(routes)), fitting.base_model()
    spell, spell_whole = fitting.speller(tokenizer), fitting.speller(fitting.base_tokenizer())

    def row(example: Exchange) -> fitting.Row[_Lesson]:
        ids, starts = spell(_given(example))
        marks, labels = _marks(example, starts, len(ids)), _labels(example, routes)
        first, whole = starts[-len(example.turn)], spell_whole(example.words)[0]
        return ids, starts, _Lesson(first, marks, labels, whole)

    @torch.no_grad()
    def meanings(turns: list[list[int]]) -> Tensor:
        width = max(map(len, turns))
        ids = torch.tensor([each + [0] * (width - len(each)) for each in turns])
        hidden = teacher(ids, attention_mask=ids > 0).last_hidden_state
        return functional.normalize((hidden * (ids > 0)[..., None]).sum(1).float(), dim=-1)

    def loss(batch: list[fitting.Row[_Lesson]], ids: Tensor) -> Tensor:
        firsts, marked, labels, turns = zip(*(lesson for *_, lesson in batch), strict=True)
        sides = torch.arange(ids.shape[1]) >= torch.tensor(firsts)[:, None]
        marks, *scored, meaning = pupil(ids, sides.long())
        padded = np.full((*ids.shape, len(MARKS)), -1, np.float32)
        for place, each in enumerate(marked):
            padded[place, : len(each)] = each
        targets = torch.from_numpy(padded)
        missed = _MARK_WEIGHT * functional.binary_cross_entropy_with_logits(
            marks, targets.clamp(min=0), (targets >= 0).float(), reduction="sum"
        )
        for scores, right in zip(scored, torch.tensor(labels).T, strict=True):
            missed += functional.cross_entropy(
                scores, right, reduction="sum", label_smoothing=_SMOOTHING
            )
        drift: Tensor = 1 - (meaning * meanings(list(turns))).sum(-1)
        return missed + _MEANING_WEIGHT * drift.sum()

    fitting.one_pass(pupil, [*map(row, examples)], loss, (_BODY_RATE, _HEAD_RATE), plan)
    if plan.share < 1:
        return
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    _store_routes(names, pupil, folder)
    outputs = ["marks", "moves", "places", "ends", "asking", "sense"]
    fitting.export(pupil.network, outputs, folder / MODEL_FILE, ("ids", "sides"))
