"""Fine-tunes the encoder and writes it as int8 ONNX."""

import json
from collections import Counter
from pathlib import Path

import torch
from torch import Tensor

from assistant.inference import tokenise
from assistant.knowledge.query import Comparison, Form, Period
from assistant.training import fitting
from assistant.training.catalogue import Property
from assistant.training.example import NONE, Example
from assistant.training.network import Deployed, Network
from assistant.understanding.encoder import FORMAT, RELATION_HEADS, ROLES
from assistant.understanding.sketch import Act, Choice, Gap, Shape

_BODY_RATE, _HEAD_RATE = 1.5e-4, 1e-3
_OPEN_HEADS = {"kind": 60, "class": 120}
_OTHER = "other"
_RATED_HEADS = ("formed", "unclear")
_HEAD_WEIGHTS = {"class": 0.3, "word": 0.7, "kind": 0.5, "formed": 3.0, "unclear": 1.5}


def _heads(examples: list[Example]) -> dict[str, list[str]]:
    heads: dict[str, list[str]] = {
        "act": list(Act),
        "gap": list(Gap),
        "shape": list(Shape),
        "form": [Form.LIST, Form.COUNT, Form.AGE],
        "pick": [NONE, "most", "least"],
        "comparison": [NONE, *Comparison],
        "period": [NONE, "year", *Period],
        "word": ["who", "what", "where", "when"],
        "choice": list(Choice),
        **{head: ["no", "yes"] for head in _RATED_HEADS},
    }
    for head, size in _OPEN_HEADS.items():
        seen = Counter(
            label
            for e in examples
            for label in sorted(e.labels().get(head, "").split("|"))
            if label
        )
        heads[head] = [_OTHER, *(label for label, _ in seen.most_common(size))]
    return heads


def _loss(scores: Tensor, allowed: Tensor) -> Tensor:
    """Cross-entropy against a set of right labels; a row with none teaches nothing."""
    taught = allowed.any(-1)
    scores, allowed = scores[taught], allowed[taught]
    return (scores.logsumexp(-1) - scores.masked_fill(~allowed, -1e4).logsumexp(-1)).sum()


def _rating_loss(scores: Tensor, ratings: list[float | None]) -> Tensor:
    shares = [[0.0, 0.0] if each is None else [1.0 - each, float(each)] for each in ratings]
    return -(torch.tensor(shares) * scores.log_softmax(-1)).sum()


def _allowed(labels: list[dict[str, str]], head: str, places: dict[str, int]) -> Tensor:
    allowed = torch.zeros(len(labels), len(places), dtype=torch.bool)
    for row, each in enumerate(labels):
        if head in each:
            known = [places[label] for label in each[head].split("|") if label in places]
            allowed[row, known or ([places[_OTHER]] if _OTHER in places else [])] = True
    return allowed


def fit_encoder(
    examples: list[Example], properties: list[Property], folder: Path, plan: fitting.Pass
) -> None:
    torch.manual_seed(plan.seed)
    tokenizer = fitting.base_tokenizer()
    heads = _heads(examples)
    relations = [mark + p.id for mark in ("", "^") for p in properties]
    places = {head: {label: i for i, label in enumerate(each)} for head, each in heads.items()}
    relation_places = {relation: i for i, relation in enumerate(relations)}
    network = Network(sum(map(len, heads.values())), properties)

    def batch_loss(batch: list[fitting.Row[Example]], padded: Tensor) -> Tensor:
        outputs = network(padded, (padded > 0).long(), network.relation_table())
        roles, scores, asked, _ = (each.float() for each in outputs)
        right_roles = torch.zeros(roles.shape, dtype=torch.bool).numpy()
        for row, (_, starts, example) in enumerate(batch):
            for start, role in zip(starts, example.roles, strict=False):
                right_roles[row, start] = [example.allows(role, each) for each in ROLES]
        labels = [example.labels() for _, _, example in batch]
        loss = 0.5 * _loss(roles, torch.from_numpy(right_roles))
        parts = scores.split([len(each) for each in heads.values()], dim=-1)
        for head, part in zip(heads, parts, strict=True):
            if head in _RATED_HEADS:
                missed = _rating_loss(part, [example.ratings.get(head) for *_, example in batch])
            else:
                missed = _loss(part, _allowed(labels, head, places[head]))
            loss += _HEAD_WEIGHTS.get(head, 1) * missed
        for index, head in enumerate(RELATION_HEADS):
            loss += _loss(asked[:, index], _allowed(labels, head, relation_places))
        return loss

    rows = [(*tokenise(tokenizer, example.words), example) for example in examples]
    rates = (_BODY_RATE, _HEAD_RATE)
    fitting.one_pass(network, rows, batch_loss, rates, plan)
    if plan.share < 1:
        return
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    card = {"format": FORMAT, "heads": heads, "relations": relations}
    (folder / "labels.json").write_text(json.dumps(card), encoding="utf-8")
    outputs = ["roles", "labels", "relations", "meaning"]
    fitting.export(Deployed(network), outputs, folder / "encoder.onnx")
