"""Any text's meaning as a vector, from MiniLM as it was before any fine-tuning."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from assistant.downloads import Download, from_hub
from assistant.inference import open_model
from assistant.understanding.encoder import Floats

_MODEL, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
_MOST_TOKENS = 256


def _fill(folder: Path, scratch: Path) -> None:
    from_hub("Xenova/all-MiniLM-L6-v2", [_MODEL, _TOKENIZER], folder)


class Embedder:
    def __init__(self) -> None:
        folder = Download("minilm", 23, _fill).fetch()
        self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._session = open_model(folder / _MODEL)

    def embed(self, texts: Sequence[str]) -> Floats:
        """One row of length 1 for each text."""
        vectors = {text: self._embed(text) for text in set(texts)}
        return np.stack([vectors[text] for text in texts])

    def _embed(self, text: str) -> Floats:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean = self._session.run(None, given)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))
