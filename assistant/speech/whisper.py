"""Whisper base on CTranslate2: slower than Moonshine, and surer of names."""

import json

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from assistant import clock
from assistant.audio.samples import Samples
from assistant.speech.whisper_download import DOWNLOAD

_PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
_WINDOW, _HOP = 400, 160
# Whisper was trained on 30 s. Ten cost a third as much; with fewer it starts to repeat itself.
_SHORTEST_S, _LONGEST_S = 10.0, 30.0
_TOKENS_PER_S, _MOST_EXPECTED = 7, 48


class Whisper:
    def __init__(self) -> None:
        folder = DOWNLOAD.fetch()
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=2)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._mel = _mel_filters(json.loads((folder / "shape.json").read_bytes())["num_mel_bins"])

    def transcribe(self, sound: Samples, expected: str = "") -> str:
        spoken_s = clock.seconds(len(sound))
        length = clock.samples(min(max(_SHORTEST_S, np.ceil(spoken_s) + 2), _LONGEST_S))
        padded = np.pad(sound[:length], (_WINDOW // 2, max(0, length - len(sound)) + _WINDOW // 2))
        windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
        power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2
        levels = np.log10(np.maximum(self._mel @ power.T, 1e-10))
        features = ((np.maximum(levels, levels.max() - 8) + 4) / 4).astype(np.float32)[None]
        before = self._tokenizer.encode(f" {expected}", add_special_tokens=False).tokens
        prompt = ["<|startofprev|>", *before[:_MOST_EXPECTED], *_PROMPT] if expected else _PROMPT
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features)),
            [prompt],
            beam_size=1,
            max_length=2 * (4 + len(prompt) + int(spoken_s * _TOKENS_PER_S)),
            no_repeat_ngram_size=0 if expected else 4,
        )
        return str(self._tokenizer.decode(result.sequences_ids[0]).strip())


def _mel_filters(count: int) -> Samples:
    """Slaney's triangles: evenly spaced below 1 kHz (mel 15), and by ratio above."""
    ratio = np.log(6.4) / 27
    nyquist_hz = clock.SAMPLE_RATE_HZ / 2
    mels = np.linspace(0, 15 + np.log(nyquist_hz / 1000) / ratio, count + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(ratio * (mels - 15)))
    bins = np.linspace(0, nyquist_hz, _WINDOW // 2 + 1)
    triangles = [np.interp(bins, edges[i : i + 3], [0, 1, 0]) for i in range(count)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)
