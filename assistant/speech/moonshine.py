"""Moonshine tiny-en on plain onnxruntime."""

import io
from pathlib import Path

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples
from assistant.downloads import Download, from_wheel
from assistant.inference import open_model

_SUMS = {
    "encoder_model.ort": "94e90a4654fc45cdfedb77c4c08e1739f48862998e58fada384b25118134f221",
    "decoder_model_merged.ort": "cf524c4862d36e9e5ab032eddc73637efd822d70e868ac575cf1a46e1e4708a0",
    "tokenizer.bin": "6884b35fd6377d4c4d32336a0bc152f36b64d1e45b6503683cdc238250a8472d",
}
DOWNLOAD = Download(
    "moonshine-tiny-en",
    88,
    from_wheel(
        "moonshine-voice==0.0.59",
        {f"moonshine_voice/assets/tiny-en/{name}": digest for name, digest in _SUMS.items()},
    ),
)
_START, _END = 1, 2
_HEADS, _HEAD_WIDTH = 8, 36
# More tokens than anyone says in a second; past this the decoder is repeating itself.
_TOKENS_PER_S = 7
_SHORTEST_S = 0.5


def _read_tokens(path: Path) -> list[bytes]:
    """Each token is its length, in one byte or from 128 up in two, and then its bytes."""
    stream, tokens = io.BytesIO(path.read_bytes()), []
    while first := stream.read(1):
        length = first[0] if first[0] < 128 else stream.read(1)[0] * 128 + first[0] - 128
        tokens.append(stream.read(length))
    return tokens


class Moonshine:
    def __init__(self) -> None:
        folder = DOWNLOAD.fetch()
        self._encoder = open_model(folder / "encoder_model.ort", threads=2)
        self._decoder = open_model(folder / "decoder_model_merged.ort")
        self._tokens = _read_tokens(folder / "tokenizer.bin")
        self._cached = [i.name for i in self._decoder.get_inputs() if i.name.startswith("past")]

    def transcribe(self, sound: Samples, expected: str = "") -> str:
        sound = np.pad(sound, (0, max(0, clock.samples(_SHORTEST_S) - len(sound))))
        mask = np.ones((1, len(sound)), np.int64)
        (encoded,) = self._encoder.run(None, {"input_values": sound[None], "attention_mask": mask})
        nothing_yet = np.zeros((1, _HEADS, 0, _HEAD_WIDTH), np.float32)
        given: dict[str, object] = dict.fromkeys(self._cached, nothing_yet)
        given |= {"encoder_hidden_states": encoded, "encoder_attention_mask": mask}
        token, written = _START, b""
        for position in range(4 + int(clock.seconds(len(sound)) * _TOKENS_PER_S)):
            step = {"input_ids": np.array([[token]]), "use_cache_branch": np.array([position > 0])}
            scores, *caches = self._decoder.run(None, given | step)
            if (token := int(scores[0, -1].argmax())) == _END:
                break
            written += self._tokens[token] if _END < token < 32_000 else b""
            # Only the first step works out the attention to the sound.
            given |= {
                name: cache
                for name, cache in zip(self._cached, caches, strict=True)
                if not position or ".decoder." in name
            }
        return written.decode(errors="ignore").replace("▁", " ").strip()
