"""Vosk, which listens as the sound comes and ends segments by a silence rule of its own."""

import json
import math
import re
import shutil
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import requests

from assistant.audio.samples import Samples
from assistant.clock import SAMPLE_RATE_HZ
from assistant.downloads import Download, check_sum
from assistant.errors import HearoutError, needs_extra
from assistant.speech.hypothesis import Hypothesis

MODELS_URL = "https://alphacephei.com/vosk/models"
# Any other model is pinned only by the version in its name.
_SUMS = {
    "vosk-model-small-en-us-0.15": (
        "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
    )
}
_NAME = re.compile(r"vosk-model-[a-z0-9][a-z0-9.-]*")
# Noise comes out as one word by itself, which is either doubtful or stretched over the noise.
_LEAST_CONFIDENCE, _LONGEST_WORD_S = 0.6, 1.5


def download(name: str) -> Download | None:
    """None for a folder, or for what is no model's name."""
    if Path(name).expanduser().is_dir() or not _NAME.fullmatch(name):
        return None

    def fill(folder: Path, scratch: Path) -> None:
        try:
            with requests.get(f"{MODELS_URL}/{name}.zip", stream=True, timeout=30) as reply:
                reply.raise_for_status()
                with (scratch / "model.zip").open("wb") as file:
                    file.writelines(reply.iter_content(1 << 20))
            if name in _SUMS:
                check_sum((scratch / "model.zip").read_bytes(), _SUMS[name], f"{name}.zip")
            shutil.unpack_archive(scratch / "model.zip", scratch / "unpacked")
            for part in (scratch / "unpacked" / name).iterdir():
                part.rename(folder / part.name)
        except (OSError, zipfile.BadZipFile) as error:
            raise HearoutError(f"{name} could not be downloaded: {error}") from error

    return Download(name, None, fill)


def final_text(result: dict[str, Any]) -> str:
    """One segment's words, or nothing if its word times and confidence show it to be noise."""
    match result.get("result", []):
        case [{"start": start, "end": end, "conf": confidence}]:
            is_noise = confidence < _LEAST_CONFIDENCE or end - start > _LONGEST_WORD_S
            return "" if is_noise else str(result["text"])
    return str(result.get("text", ""))


class VoskStream:
    def __init__(self, decoder: Any) -> None:
        self._decoder, self._finals = decoder, list[dict[str, Any]]()
        decoder.SetWords(True)

    def hear(self, sound: Samples, paused: bool) -> Hypothesis:
        # Vosk looks for the end of a segment once for each call.
        for start in range(0, len(sound), SAMPLE_RATE_HZ // 4):
            block = sound[start : start + SAMPLE_RATE_HZ // 4].clip(-1, 1) * 32767
            if self._decoder.AcceptWaveform(block.astype(np.int16).tobytes()):
                self._finals.append(json.loads(self._decoder.Result()))
        if paused:
            self._finals.append(json.loads(self._decoder.FinalResult()))
        partial = "" if paused else json.loads(self._decoder.PartialResult())["partial"]
        kept = [each for each in self._finals if final_text(each)]
        return Hypothesis(
            " ".join([*map(final_text, kept), partial]).strip(),
            math.prod(word["conf"] for each in kept for word in each.get("result", [])),
        )


class Vosk:
    def __init__(self, model: str) -> None:
        """`model` is a folder, or the name of one of Vosk's published models."""
        with needs_extra("Vosk", "vosk"):
            import vosk
        folder = published.fetch() if (published := download(model)) else Path(model).expanduser()
        if not folder.is_dir():
            raise HearoutError(f"vosk_model: {model!r} is neither a folder nor a model's name.")
        vosk.SetLogLevel(-1)
        try:
            self._model, self._new_decoder = vosk.Model(str(folder)), vosk.KaldiRecognizer
        except Exception as error:  # Vosk raises nothing narrower
            raise HearoutError(f"{folder} does not hold a Vosk model.") from error

    def stream(self) -> VoskStream:
        return VoskStream(self._new_decoder(self._model, SAMPLE_RATE_HZ))

    def recognise(self, sound: Samples, expected: Sequence[str] = ()) -> Hypothesis:
        return self.stream().hear(sound, paused=True)
