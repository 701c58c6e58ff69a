"""Fetches OpenAI's Whisper models and converts them for CTranslate2, without torch.

CTranslate2's own converter needs torch, which is larger than all the rest of Hearout.
"""

import functools
import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from assistant import extras
from assistant.downloads import Download, from_hub

_FILES = ("config.json", "tokenizer.json", "model.safetensors")


def _fill(model: str, revision: str, folder: Path, scratch: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer

    from_hub(model, revision, _FILES, scratch)
    config = json.loads((scratch / "config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _copy_weights(spec, load_file(scratch / "model.safetensors"))
    tokenizer = Tokenizer.from_file(str(scratch / "tokenizer.json"))
    spec.register_vocabulary(
        [tokenizer.id_to_token(i) or f"<|{i}|>" for i in range(config["vocab_size"])]
    )
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))
    shutil.copy(scratch / "tokenizer.json", folder)


def _copy_weights(spec: Any, weights: dict[str, Any]) -> None:
    def linear(target: Any, *names: str) -> None:
        """Several names are fused into one layer. Keys have no bias."""
        matrices = [weights[f"model.{name}.weight"] for name in names]
        nothing = np.zeros(len(matrices[0]), np.float32)
        target.weight = np.concatenate(matrices)
        target.bias = np.concatenate([weights.get(f"model.{n}.bias", nothing) for n in names])

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"model.{name}.weight"], weights[f"model.{name}.bias"]

    def attention(target: Any, name: str, *groups: str) -> None:
        norm(target.layer_norm, f"{name}_layer_norm")
        for layer, group in zip(target.linear, groups, strict=True):
            linear(layer, *(f"{name}.{part}_proj" for part in group.split()))

    for side in ("encoder", "decoder"):
        stack = getattr(spec, side)
        stack.position_encodings.encodings = weights[f"model.{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]


def _download(name: str, megabytes: int, revision: str) -> Download:
    fill = functools.partial(_fill, f"openai/{name}", revision)
    return Download(name, megabytes, fill, runs_on=extras.WHISPER)


BASE = _download("whisper-base", 293, "e37978b90ca9030d5170a5c07aadb050351a65bb")
SMALL = _download("whisper-small.en", 970, "e8727524f962ee844a7319d92be39ac1bd25655a")
