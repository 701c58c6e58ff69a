"""Any text's meaning as a vector, from MiniLM as it was before any fine-tuning."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from assistant.downloads import Download, from_hub
from assistant.inference import Floats, open_model

_SOURCE = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_MODEL, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
WIDTH = 384
_MOST_TOKENS, _AT_ONCE = 256, 32


def _fill(folder: Path, scratch: Path) -> None:
    from_hub(*_SOURCE, [_MODEL, _TOKENIZER], folder)


DOWNLOAD = Download("minilm", 23, _fill)


class Embedder:
    def __init__(self, threads: int = 1) -> None:
        folder = DOWNLOAD.fetch()
        self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._session = open_model(folder / _MODEL, threads)

    def embed(self, texts: Sequence[str]) -> Floats:
        """One row of length 1 for each text."""
        vectors = {text: self.embed_many([text], _MOST_TOKENS) for text in set(texts)}
        return np.concatenate([vectors[text] for text in texts])

    def embed_many(self, texts: Sequence[str], most_tokens: int) -> Floats:
        """Quicker, but a text's row depends a little on its batch, by which it is quantised."""
        encoded = (each.ids for each in self._tokenizer.encode_batch(list(texts)))
        tokens = [[*ids[:-1][: most_tokens - 1], ids[-1]] for ids in encoded]
        order, means = (
            np.argsort([len(ids) for ids in tokens]),
            np.zeros((len(texts), WIDTH), np.float32),
        )
        for start in range(0, len(order), _AT_ONCE):
            rows = order[start : start + _AT_ONCE]
            width = len(tokens[rows[-1]])
            ids = np.array([tokens[i] + [0] * (width - len(tokens[i])) for i in rows], np.int64)
            given = {"input_ids": ids, "attention_mask": np.sign(ids), "token_type_ids": ids * 0}
            means[rows] = (self._session.run(None, given)[0] * (ids > 0)[..., None]).sum(axis=1)
        return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True))
