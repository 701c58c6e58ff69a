"""Fine-tunes the router, a MiniLM cut down to three layers and the commoner word pieces."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.english.tagger import MODEL_FILE, PARTS, TASKS, TOKENIZER_FILE
from assistant.inference import tokenise
from assistant.training import fitting
from assistant.training.english_examples import Routed

_LAYERS, _PIECES, _UNKNOWN = 3, 7000, -100
_BODY_RATE, _HEAD_RATE = 2e-4, 1e-3


class _Network(nn.Module):
    def __init__(self, kept: list[int]) -> None:
        super().__init__()
        self.body = fitting.with_pieces(kept)
        width = self.body.config.hidden_size
        self.body.encoder.layer = self.body.encoder.layer[:_LAYERS]
        self.parts = nn.Linear(width, len(PARTS))
        self.tasks, self.ends = nn.Linear(2 * width, len(TASKS)), nn.Linear(2 * width, 2)

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        mask = (ids > 0).float()
        hidden = self.body.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        for layer in self.body.encoder.layer:
            hidden = layer(hidden, (mask[:, None, None, :] - 1) * 1e4)
        is_last = mask - functional.pad(mask[:, 1:], (0, 1))
        mean = (hidden * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        summary = torch.cat([mean, (hidden * is_last[..., None]).sum(1)], dim=-1)
        return self.parts(hidden), self.tasks(summary), self.ends(summary)


def fit_tagger(examples: list[Routed], folder: Path, plan: fitting.Pass) -> None:
    torch.manual_seed(plan.seed)
    tokenizer, kept = fitting.pruned((each.words for each in examples), _PIECES)
    network, rows = _Network(kept), [(*tokenise(tokenizer, each.words), each) for each in examples]

    def loss(batch: list[tuple[list[int], list[int], Routed]], ids: Tensor) -> Tensor:
        parts = torch.full(ids.shape, _UNKNOWN).numpy()
        for row, (_, starts, example) in enumerate(batch):
            for start, part in zip(starts, example.parts, strict=False):
                parts[row, start] = PARTS.index(part) if part else _UNKNOWN
        tasks = [TASKS.index(each.task) for *_, each in batch]
        ends = [_UNKNOWN if e.is_complete is None else int(e.is_complete) for *_, e in batch]
        pairs = zip(network(ids), map(torch.tensor, (parts, tasks, ends)), strict=True)
        missed = [
            functional.cross_entropy(scores.flatten(0, -2), right.flatten(), reduction="sum")
            for scores, right in pairs
        ]
        return 0.5 * missed[0] + missed[1] + missed[2]

    rates = (_BODY_RATE, _HEAD_RATE)
    fitting.one_pass(network, rows, loss, rates, plan)
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    fitting.export(network, ["parts", "tasks", "ends"], folder / MODEL_FILE)
