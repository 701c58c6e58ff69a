"""Moonshine tiny-en on plain onnxruntime."""

import io
import itertools
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assistant import clock, words
from assistant.audio.samples import Samples
from assistant.downloads import Download, from_wheel
from assistant.inference import Floats, open_model, softmax
from assistant.speech.hypothesis import Hypothesis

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
_SHORTEST_S, _LONGEST_REPLY_S = 0.5, 3.0
_WRITTEN_TOKENS = range(259, 32_000)  # after the marks and single bytes, in the order of merging
# How much likelier an expected reply is than the recogniser supposes. Chosen on short_replies dev.
_EXPECTED_ODDS = 20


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
        self._ids = {self._tokens[each].decode(): each for each in _WRITTEN_TOKENS}

    def recognise(self, sound: Samples, expected: Sequence[str] = ()) -> Hypothesis:
        spoken_s = max(_SHORTEST_S, clock.seconds(len(sound)))
        sound = np.pad(sound, (0, max(0, clock.samples(_SHORTEST_S) - len(sound))))
        mask = np.ones((1, len(sound)), np.int64)
        (encoded,) = self._encoder.run(None, {"input_values": sound[None], "attention_mask": mask})
        nothing_yet = np.zeros((1, _HEADS, 0, _HEAD_WIDTH), np.float32)
        given: dict[str, object] = dict.fromkeys(self._cached, nothing_yet)
        given |= {"encoder_hidden_states": encoded, "encoder_attention_mask": mask}
        free = self._decode(dict(given), 4 + int(spoken_s * _TOKENS_PER_S))
        if spoken_s > _LONGEST_REPLY_S or not expected:
            return free
        odds = {each: _EXPECTED_ODDS * self._chance(given, each) for each in expected}
        best, total = max(odds, key=odds.__getitem__), sum(odds.values()) + free.confidence
        is_heard = words.split(best) == words.split(free.text)
        if odds[best] <= free.confidence and not is_heard:
            return free
        return Hypothesis(best, (odds[best] + free.confidence * is_heard) / total)

    def _decode(self, given: dict[str, object], most_tokens: int) -> Hypothesis:
        token, written, confidence = _START, b"", 1.0
        for position in range(most_tokens):
            step = {"input_ids": np.array([[token]]), "use_cache_branch": np.array([position > 0])}
            scores, *caches = self._decoder.run(None, given | step)
            if (token := int(scores[0, -1].argmax())) == _END:
                break
            piece = self._tokens[token] if _END < token < _WRITTEN_TOKENS.stop else b""
            written += piece
            # A doubt about punctuation is none about the words.
            confidence *= float(softmax(scores[0, -1])[token]) if piece[-1:].isalnum() else 1.0
            # Only the first step works out the attention to the sound.
            given |= {
                name: cache
                for name, cache in zip(self._cached, caches, strict=True)
                if not position or ".decoder." in name
            }
        text = written.decode(errors="ignore").replace("▁", " ").strip()
        return Hypothesis(text, confidence if text else 0.0)

    def _chance(self, given: dict[str, object], text: str) -> float:
        """That the sound is this text and no more."""
        tokens = self._tokenise(words.capitalised(text))
        step = {"input_ids": np.array([[_START, *tokens]]), "use_cache_branch": np.array([False])}
        chances: Floats = softmax(self._decoder.run(None, given | step)[0][0])
        endings = [_END, *(self._ids[each] for each in ".!?")]
        return float(chances[range(len(tokens)), tokens].prod() * chances[-1, endings].sum())

    def _tokenise(self, text: str) -> list[int]:
        """Byte-pair encoding: the pair that has the lowest id is merged first."""
        pieces = [each for each in f" {text}".replace(" ", "▁") if each in self._ids]
        while merges := [
            (self._ids[one + two], place)
            for place, (one, two) in enumerate(itertools.pairwise(pieces))
            if one + two in self._ids
        ]:
            place = min(merges)[1]
            pieces[place : place + 2] = [pieces[place] + pieces[place + 1]]
        return [self._ids[each] for each in pieces]
