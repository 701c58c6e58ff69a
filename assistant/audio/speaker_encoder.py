"""Turns a voice into a vector, by Resemblyzer's encoder (GE2E, Wan et al. 2018)."""

import collections
import io
import pickle
from pathlib import Path
from typing import Any

import numpy as np

from assistant import extras
from assistant.audio import mel
from assistant.audio.samples import Samples
from assistant.downloads import Download, from_wheel
from assistant.inference import Floats, open_model

_WEIGHTS = {
    "resemblyzer/pretrained.pt": "39373b86598fa3da9fcddee6142382efe09777e8d37dc9c0561f41f0070f134e"
}
_FILE, _BANDS, _WIDTH, _LAYERS = "encoder.onnx", 40, 256, 3
_ROWS, _LEVEL = 160, 10 ** (-26 / 20)  # it was trained on windows of 1.6 s


class _Checkpoint(pickle.Unpickler):
    """Reads torch's old format, in which a tensor is a place in a block that follows the pickle."""

    def find_class(self, module: str, name: str) -> Any:
        return collections.OrderedDict if name == "OrderedDict" else lambda *parts: parts

    def persistent_load(self, pid: Any) -> Any:
        return pid[2]


def _read_weights(path: Path) -> dict[str, Floats]:
    stream, blocks = io.BytesIO(path.read_bytes()), {}
    *_, saved, names = (_Checkpoint(stream).load() for _ in range(5))
    for name in names:
        count = int.from_bytes(stream.read(8), "little")
        blocks[name] = np.frombuffer(stream.read(4 * count), "<f4")
    return {
        name: blocks[block][start : start + np.prod(shape)].reshape(shape)
        for name, (block, start, shape, *_) in saved["model_state"].items()
    }


def _fill(folder: Path, scratch: Path) -> None:
    extras.CONVERT.fetch()
    import onnx

    from_wheel("resemblyzer==0.1.4", _WEIGHTS)(scratch, scratch)
    weights, constants, steps = _read_weights(scratch / "pretrained.pt"), dict[str, Floats](), ""

    def gates(name: str) -> Floats:
        """From torch's order to ONNX's."""
        entering, forgetting, cell, leaving = np.split(weights[f"lstm.{name}"], 4)
        return np.concatenate([entering, leaving, forgetting, cell])[None]

    for n in range(_LAYERS):
        biases = np.concatenate([gates(f"bias_ih_l{n}"), gates(f"bias_hh_l{n}")], axis=1)
        constants |= {f"w{n}": gates(f"weight_ih_l{n}"), f"r{n}": gates(f"weight_hh_l{n}")}
        constants[f"b{n}"] = biases
        steps += f"all{n}, last{n} = LSTM <hidden_size = {_WIDTH}> (x{n}, w{n}, r{n}, b{n})\n"
        steps += f"x{n + 1} = Squeeze (all{n}, second)\n"
    constants |= {"w": weights["linear.weight"].T, "b": weights["linear.bias"]}
    model = onnx.parser.parse_model(
        f"""<ir_version: 9, opset_import: ["" : 17]>
        encoder (float[rows, windows, {_BANDS}] x0) => (float[1, windows, {_WIDTH}] vectors)
        <int64[1] second = {{1}}>
        {{ {steps} mixed = MatMul (last{_LAYERS - 1}, w)
           moved = Add (mixed, b)
           vectors = Relu (moved) }}"""
    )
    model.graph.initializer.extend(onnx.numpy_helper.from_array(v, k) for k, v in constants.items())
    onnx.save(model, folder / _FILE)


DOWNLOAD = Download("resemblyzer-0.1.4", 16, _fill)


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


class SpeakerEncoder:
    def __init__(self) -> None:
        self._model = open_model(DOWNLOAD.fetch() / _FILE)

    def embed(self, speech: Samples) -> Floats:
        """A unit vector. The dot product of two is higher if they are of one voice."""
        rows = mel.powers(speech * (_LEVEL / (float(speech.std()) + 1e-9)), _BANDS)
        starts = np.linspace(0, max(0, len(rows) - _ROWS), -(-len(rows) // _ROWS), dtype=int)
        windows = np.stack([rows[each : each + _ROWS] for each in starts], axis=1)
        return _unit(_unit(self._model.run(None, {"x0": windows})[0][0]).mean(axis=0))
