"""Whisper on CTranslate2: slower than Moonshine, and far surer in a real room."""

import math
from collections.abc import Sequence

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from assistant import clock
from assistant.audio import mel
from assistant.audio.samples import Samples
from assistant.downloads import Download
from assistant.speech.hypothesis import Hypothesis

# Whisper was trained on 30 s. Ten cost a third as much; with fewer it starts to repeat itself.
_SHORTEST_S, _LONGEST_S = 10.0, 30.0
_TOKENS_PER_S, _MOST_EXPECTED = 7, 48


class Whisper:
    def __init__(self, download: Download) -> None:
        folder = download.fetch()
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=2)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        task = [] if download.name.endswith(".en") else ["<|en|>", "<|transcribe|>"]
        self._prompt = ["<|startoftranscript|>", *task, "<|notimestamps|>"]

    def recognise(self, sound: Samples, expected: Sequence[str] = ()) -> Hypothesis:
        spoken_s = clock.seconds(len(sound))
        length = clock.samples(min(max(_SHORTEST_S, np.ceil(spoken_s) + 2), _LONGEST_S))
        features = mel.whisper_features(np.pad(sound[:length], (0, max(0, length - len(sound)))))
        before = self._tokenizer.encode(f" {', '.join(expected)}?", add_special_tokens=False).tokens
        prompt = ["<|startofprev|>", *before[:_MOST_EXPECTED]] * bool(expected) + self._prompt
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(features),
            [prompt],
            beam_size=1,
            max_length=2 * (4 + len(prompt) + int(spoken_s * _TOKENS_PER_S)),
            no_repeat_ngram_size=0 if expected else 4,
            return_scores=True,
            length_penalty=0,
        )
        text = self._tokenizer.decode(result.sequences_ids[0]).strip()
        return Hypothesis(text, math.exp(result.scores[0]))
