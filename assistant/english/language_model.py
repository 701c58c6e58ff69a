"""How usual a run of words is, by DistilGPT2, converted for CTranslate2 without torch."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from assistant.downloads import Download, from_hub

_MODEL = "distilbert/distilgpt2", "2290a62682d06624634c1f46a6ad5be0f47f38aa"
_START = "<|endoftext|>"


def _fill(folder: Path, scratch: Path) -> None:
    from ctranslate2.specs import Activation, TransformerDecoderModelSpec
    from safetensors.numpy import load_file

    from_hub(*_MODEL, ("config.json", "tokenizer.json", "model.safetensors"), scratch)
    config, weights = (
        json.loads((scratch / "config.json").read_bytes()),
        load_file(scratch / "model.safetensors"),
    )
    spec = TransformerDecoderModelSpec.from_config(
        config["n_layer"], config["n_head"], activation=Activation.GELUTanh
    )

    def copy(target: Any, name: str) -> None:
        matrix, bias = (weights[f"transformer.{name}.{part}"] for part in ("weight", "bias"))
        if matrix.ndim == 1:
            target.gamma, target.beta = matrix, bias
        else:  # GPT-2 keeps its matrices the other way round
            target.weight, target.bias = np.ascontiguousarray(matrix.T), bias

    decoder = spec.decoder
    decoder.embeddings.weight = decoder.projection.weight = weights["transformer.wte.weight"]
    decoder.position_encodings.encodings = weights["transformer.wpe.weight"]
    decoder.scale_embeddings = False
    copy(decoder.layer_norm, "ln_f")
    for number, layer in enumerate(decoder.layer):
        attention, onward = layer.self_attention, layer.ffn
        targets = (
            attention.layer_norm,
            *attention.linear,
            onward.layer_norm,
            onward.linear_0,
            onward.linear_1,
        )
        names = ("ln_1", "attn.c_attn", "attn.c_proj", "ln_2", "mlp.c_fc", "mlp.c_proj")
        for target, name in zip(targets, names, strict=True):
            copy(target, f"h.{number}.{name}")
    tokenizer = Tokenizer.from_file(str(scratch / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(i) for i in range(config["vocab_size"])])
    spec.config.bos_token = spec.config.eos_token = spec.config.unk_token = _START
    spec.validate()
    spec.optimize("float16")  # eight bits ruin GPT-2, whose activations have a few huge values
    spec.save(str(folder))
    shutil.copy(scratch / "tokenizer.json", folder)


DOWNLOAD = Download("distilgpt2", 355, _fill)


class LanguageModel:
    def __init__(self) -> None:
        import ctranslate2

        folder = DOWNLOAD.fetch()
        self._model = ctranslate2.Generator(str(folder), compute_type="float32", intra_threads=2)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def log_chances(self, texts: Sequence[str]) -> list[float]:
        tokens = [[_START, *self._tokenizer.encode(text).tokens] for text in texts]
        return [sum(each.log_probs) for each in self._model.score_batch(tokens, max_batch_size=16)]
