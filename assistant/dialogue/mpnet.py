"""all-mpnet-base-v2, a sentence encoder five times the size of the reader of moves."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from assistant import extras
from assistant.downloads import Download, from_hub
from assistant.inference import Floats, open_model
from assistant.onnx_graph import CONTRIBUTED, Graph

_SOURCE = "sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130"
_MODEL, _TOKENIZER, _WORDS, _PLACES = "model.onnx", "tokenizer.json", "words.npy", "places.npz"
_BITS, _BLOCK, _MOST_TOKENS, _FIRST_PLACE = 4, 32, 64, 2


def _buckets() -> Any:
    """For each two places, which of 32 biases their distance has. They widen from 8 up to 128."""
    offsets = np.arange(_MOST_TOKENS) - np.arange(_MOST_TOKENS)[:, None]
    far = 8 + (2 * np.log2(np.maximum(abs(offsets), 8) / 8)).astype(int)
    return np.minimum(abs(offsets), far) + 16 * (offsets > 0)


class _Graph(Graph):
    def __init__(self, weights: dict[str, Any], config: dict[str, Any]) -> None:
        super().__init__()
        self._weights, self._config = weights, config

    def _linear(self, value: str, name: str) -> str:
        product = self.by_blocks(value, self._weights[f"{name}.weight"], _BITS, _BLOCK)
        return self.add("Add", product, self.constant(self._weights[f"{name}.bias"]))

    def normed(self, value: str, name: str) -> str:
        given = (self.constant(self._weights[f"{name}.LayerNorm.{e}"]) for e in ("weight", "bias"))
        return self.add("LayerNormalization", value, *given, epsilon=self._config["layer_norm_eps"])

    def layer(self, value: str, name: str) -> str:
        parts = [self._linear(value, f"{name}.attention.attn.{each}") for each in "qkv"]
        mixed = self.add(
            "MultiHeadAttention", *parts, "", "", "biases",
            domain=CONTRIBUTED, num_heads=self._config["num_attention_heads"],
        )  # fmt: skip
        mixed = self._linear(mixed, f"{name}.attention.attn.o")
        value = self.normed(self.add("Add", value, mixed), f"{name}.attention")
        wide = self._linear(value, f"{name}.intermediate.dense")
        onward = self._linear(self.add("Gelu", wide, domain=CONTRIBUTED), f"{name}.output.dense")
        return self.normed(self.add("Add", value, onward), f"{name}.output")


def _fill(folder: Path, scratch: Path) -> None:
    """The tokens' vectors get a file of their own, so that only those in use take memory."""
    extras.CONVERT.fetch()
    from onnx import TensorProto, helper
    from safetensors.numpy import load_file

    from_hub(*_SOURCE, ("config.json", _TOKENIZER, "model.safetensors"), scratch)
    config = json.loads((scratch / "config.json").read_bytes())
    graph = _Graph(weights := load_file(scratch / "model.safetensors"), config)
    stream = graph.normed("vectors", "embeddings")
    for number in range(config["num_hidden_layers"]):
        stream = graph.layer(stream, f"encoder.layer.{number}")
    graph.add("ReduceMean", stream, axes=[0, 1], keepdims=0, output="mean")
    shapes = {
        "vectors": [1, "tokens", config["hidden_size"]],
        "biases": [1, config["num_attention_heads"], "tokens", "tokens"],
    }
    inputs = [helper.make_tensor_value_info(n, TensorProto.FLOAT, s) for n, s in shapes.items()]
    graph.save(folder / _MODEL, inputs, ["mean"])
    np.save(folder / _WORDS, weights["embeddings.word_embeddings.weight"].astype(np.float16))
    np.savez(
        folder / _PLACES,
        vectors=weights["embeddings.position_embeddings.weight"][_FIRST_PLACE:][:_MOST_TOKENS],
        biases=weights["encoder.relative_attention_bias.weight"][_buckets()].transpose(2, 0, 1),
    )
    shutil.copy(scratch / _TOKENIZER, folder)


DOWNLOAD = Download("all-mpnet-base-v2", 439, _fill)


class Encoder:
    def __init__(self) -> None:
        folder = DOWNLOAD.fetch()
        self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS, direction="left")
        self._words = np.load(folder / _WORDS, mmap_mode="r")
        with np.load(folder / _PLACES) as stored:
            self._places, self._biases = stored["vectors"], stored["biases"]
        self._session = open_model(folder / _MODEL)

    def encode(self, text: str) -> Floats:
        """A vector of length 1. Of a long text, only the end is read."""
        ids = self._tokenizer.encode(text).ids
        inputs = {
            "vectors": (self._words[ids] + self._places[: len(ids)])[None],
            "biases": self._biases[None, :, : len(ids), : len(ids)],
        }
        (mean,) = self._session.run(None, inputs)
        return np.asarray(mean / np.linalg.norm(mean))
