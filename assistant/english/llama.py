"""Writes a Llama's weights as an eight-bit ONNX model, without torch.

The published exports cannot be told which tokens see which, and scoring many words after one
clue in a single pass needs just that.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np

from assistant import extras
from assistant.onnx_graph import CONTRIBUTED, Graph

MODEL, EMBEDDINGS = "model.onnx", "embeddings.npy"
_BITS, _BLOCK, _MOST_TOKENS = 8, 64, 2048


class _Graph(Graph):
    def __init__(self, weights: Any, config: dict[str, Any]) -> None:
        super().__init__()
        self._weights, self._config = weights, config
        self._size = config["hidden_size"] // config["num_attention_heads"]
        rates = config["rope_theta"] ** -(np.arange(0, self._size, 2) / self._size)
        angles = np.outer(np.arange(_MOST_TOKENS), rates)
        self._turns = [self.constant(each(angles).astype(np.float32)) for each in (np.cos, np.sin)]
        # The stream has a few huge values, which eight bits cannot hold beside the rest. Rotating
        # it spreads them out and changes no result (QuaRot, Ashkboos et al. 2024).
        drawn = np.random.default_rng(0).normal(size=[config["hidden_size"]] * 2)
        self.rotation = np.linalg.qr(drawn).Q.astype(np.float32)

    def weight(self, name: str) -> Any:
        return self._weights.get_tensor(f"model.{name}.weight").astype(np.float32)

    def reading(self, value: str, name: str, norm: str) -> str:
        """A layer that reads the normed stream, which takes over the norm's gains."""
        return self._quick(value, (self.weight(name) * self.weight(norm)) @ self.rotation)

    def _quick(self, value: str, matrix: Any) -> str:
        # Seven bits, since processors without VNNI overflow on eight.
        scales = np.abs(matrix).max(axis=1) / 63
        steps = self.constant(np.rint(matrix.T / scales).astype(np.int8))
        return self.add(
            "DynamicQuantizeMatMul", value, steps, self.constant(scales), domain=CONTRIBUTED
        )

    def writing(self, value: str, name: str) -> str:
        """A layer that adds to the stream. Its input is not rotated, and is scaled by blocks."""
        return self.by_blocks(value, self.rotation.T @ self.weight(name), _BITS, _BLOCK)

    def normed(self, value: str) -> str:
        gains = self.constant(np.ones(len(self.rotation), np.float32))
        epsilon = self._config["rms_norm_eps"]
        return self.add("SimplifiedLayerNormalization", value, gains, epsilon=epsilon)

    def _heads(self, value: str, layer: str, part: str) -> str:
        """As (1, groups that share keys, heads in each, tokens, numbers)."""
        value = self.reading(value, f"{layer}.self_attn.{part}_proj", f"{layer}.input_layernorm")
        if part != "v":
            value = self.add("RotaryEmbedding", value, "places", *self._turns, domain=CONTRIBUTED)
        shape = self.constant([0, 0, self._config["num_key_value_heads"], -1, self._size])
        return self.add("Transpose", self.add("Reshape", value, shape), perm=[0, 2, 3, 1, 4])

    def attention(self, value: str, layer: str) -> str:
        queries, *new = (self._heads(value, layer, part) for part in "qkv")
        keys, values = (
            self.add("Concat", f"past.{layer}.{part}", each, axis=3, output=f"{layer}.{part}")
            for part, each in zip("kv", new, strict=True)
        )
        scores = self.add(
            "FusedMatMul", queries, keys, domain=CONTRIBUTED, transB=1, alpha=self._size**-0.5
        )
        mixed = self.add("MatMul", self.add("Softmax", self.add("Add", scores, "unseen")), values)
        mixed = self.add("Transpose", mixed, perm=[0, 3, 1, 2, 4])
        mixed = self.add("Reshape", mixed, self.constant([0, 0, -1]))
        return self.writing(mixed, f"{layer}.self_attn.o_proj")

    def onward(self, value: str, layer: str) -> str:
        gate, up = (
            self.reading(value, f"{layer}.mlp.{part}_proj", f"{layer}.post_attention_layernorm")
            for part in ("gate", "up")
        )
        gated = self.add("Mul", self.add("Mul", gate, self.add("Sigmoid", gate)), up)
        return self.writing(gated, f"{layer}.mlp.down_proj")


def convert(source: Path, folder: Path) -> None:
    """From config.json and model.safetensors. The tokens' vectors get a file of their own."""
    extras.CONVERT.fetch()
    import ml_dtypes  # noqa: F401 (it teaches numpy the weights' bfloat16)
    from onnx import TensorProto, helper
    from safetensors import safe_open

    config = json.loads((source / "config.json").read_bytes())
    layers, stream = [f"layers.{each}" for each in range(config["num_hidden_layers"])], "vectors"
    with safe_open(source / "model.safetensors", "numpy") as weights:
        graph = _Graph(weights, config)
        vectors = graph.weight("embed_tokens") @ graph.rotation
        np.save(folder / EMBEDDINGS, vectors.astype(np.float16))
        for layer in layers:
            stream = graph.add("Add", stream, graph.attention(graph.normed(stream), layer))
            stream = graph.add("Add", stream, graph.onward(graph.normed(stream), layer))
        stream = graph.normed(graph.add("Gather", stream, "wanted", axis=1))
        graph.add("LogSoftmax", graph.reading(stream, "embed_tokens", "norm"), output="next")
    kept = [f"{layer}.{part}" for layer in layers for part in "kv"]
    width, groups = config["hidden_size"], config["num_key_value_heads"]
    past = [1, groups, 1, "past", width // config["num_attention_heads"]]
    described = helper.make_tensor_value_info
    inputs = [
        described("vectors", TensorProto.FLOAT, [1, "new", width]),
        described("places", TensorProto.INT64, [1, "new"]),
        described("unseen", TensorProto.FLOAT, ["new", "all"]),
        described("wanted", TensorProto.INT64, ["some"]),
        *(described(f"past.{each}", TensorProto.FLOAT, past) for each in kept),
    ]
    graph.save(folder / MODEL, inputs, ["next", *kept])
