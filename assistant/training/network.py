"""The encoder as a torch module: MiniLM, with heads for roles, labels and relations."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoTokenizer

from assistant.training.catalogue import Property
from assistant.training.fitting import BASE_MODEL, BASE_REVISION, base_model
from assistant.understanding.encoder import RELATION_HEADS, ROLES

_SHARPNESS = 30.0


def _identity(width: int) -> nn.Linear:
    layer = nn.Linear(width, width)
    nn.init.eye_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


class Network(nn.Module):
    """A relation is scored by its likeness to the question, starting from its names' meaning.

    So a few questions worded from its label are enough to teach a property.
    """

    meanings: Tensor

    def __init__(self, label_count: int, properties: list[Property]) -> None:
        super().__init__()
        self.body = base_model()
        self.body.embeddings.word_embeddings.weight.requires_grad = False
        width = self.body.config.hidden_size
        self.register_buffer("meanings", self._meanings(properties))
        self.attention = nn.Linear(width, 1 + len(RELATION_HEADS))
        nn.init.zeros_(self.attention.weight)
        self.roles = nn.Linear(width, len(ROLES))
        self.labels = nn.Linear(3 * width, label_count)
        self.questions = nn.ModuleList(_identity(width) for _ in RELATION_HEADS)
        self.directions = nn.ModuleList(_identity(width) for _ in range(2))
        self.adjustments = nn.Parameter(torch.zeros(2 * len(properties), width))

    @torch.no_grad()
    def _meanings(self, properties: list[Property]) -> Tensor:
        tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL, revision=BASE_REVISION)

        def embed(texts: list[str]) -> Tensor:
            vectors = torch.zeros(len(texts), self.body.config.hidden_size)
            for rows in torch.split(torch.tensor([len(text) for text in texts]).argsort(), 64):
                batch = tokenizer([texts[row] for row in rows], padding=True, truncation=True,
                                  max_length=32, return_tensors="pt")  # fmt: skip
                hidden = self.body(**batch).last_hidden_state
                vectors[rows] = (hidden * batch["attention_mask"][..., None]).sum(1)
            return functional.normalize(vectors, dim=-1)

        labels = embed([p.names[0] for p in properties])
        others = embed([", ".join([*p.names[:6], p.description]) for p in properties])
        return functional.normalize(labels + 0.6 * others, dim=-1)

    def relation_table(self) -> Tensor:
        """Every property forwards, then every property backwards."""
        table = torch.cat([direction(self.meanings) for direction in self.directions])
        return _SHARPNESS * functional.normalize(table + self.adjustments, dim=-1)

    def forward(self, ids: Tensor, mask: Tensor, table: Tensor) -> tuple[Tensor, ...]:
        """Each token's roles, the labels, the relations, and one vector for the whole text."""
        blocked = (mask.float() - 1) * 1e4
        hidden = self.body.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        for layer in self.body.encoder.layer:
            hidden = layer(hidden, blocked[:, None, None, :])
        weights = (self.attention(hidden) + blocked[..., None]).softmax(dim=1)
        pooled = weights.transpose(1, 2) @ hidden
        # The last token knows best whether the words ran out.
        ends = functional.one_hot(mask.sum(1) - 1, 512)[:, : ids.shape[1], None]
        summary = torch.cat([pooled[:, 0], hidden[:, 0], (hidden * ends).sum(1)], dim=-1)
        asked = torch.stack([q(pooled[:, 1 + i]) for i, q in enumerate(self.questions)], dim=1)
        relations = functional.normalize(asked, dim=-1) @ table.T
        return self.roles(hidden), self.labels(summary), relations, pooled[:, 0]


class Deployed(nn.Module):
    """The network for one unpadded question, with the relation table fixed."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        self.table = nn.Parameter(network.relation_table().detach())

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        return self.network.forward(ids, torch.ones_like(ids), self.table)
