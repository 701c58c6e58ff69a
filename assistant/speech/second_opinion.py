"""The strong recogniser, which gives way to a lighter one on a computer that is too slow for it."""

import functools
import sys
import threading
import time
from collections.abc import Callable, Sequence

from assistant import clock
from assistant.arriving import Arriving
from assistant.audio.samples import Samples
from assistant.downloads import Download
from assistant.settings import Settings
from assistant.speech.hypothesis import UNHEARD, Hypothesis
from assistant.speech.recogniser import Recogniser, open_whisper
from assistant.speech.whisper_download import BASE, SMALL

DOWNLOADS = {"whisper": SMALL, "whisper-base": BASE}
# One slow hearing may be another program's doing, and a long turn is slow anywhere.
_SLOW_IN_A_ROW, _USUAL_TURN_S = 3, 6.0


class SecondOpinion:
    """If it `waits`, nobody is listening in real time, so no computer is too slow."""

    def __init__(self, download: Download, slowest_s: float, waits: bool) -> None:
        self._slowest_s, self._waits, self._lock = slowest_s, waits, threading.Lock()
        self._wanted, self._slow_count = download, 0
        self._model = self._arriving(download)
        has_only_base = BASE.folder.exists() and not download.folder.exists()
        self._meanwhile = self._arriving(BASE) if has_only_base else None

    def _arriving(self, download: Download) -> Arriving[Recogniser]:
        return Arriving(download, functools.partial(open_whisper, download), self._waits)

    def _present(self) -> Recogniser | None:
        if (model := self._model.get()) and self._meanwhile:
            self._meanwhile.close()
            self._meanwhile = None
        return model or (self._meanwhile.get() if self._meanwhile else None)

    def recognise(
        self,
        sound: Samples,
        expected: Sequence[str] = (),
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> Hypothesis:
        """UNHEARD until there is a model, or if it has ceased to be wanted while it queued."""
        with self._lock:
            if not (is_wanted() and (model := self._present())):
                return UNHEARD
            began = time.monotonic()
            hypothesis = model.recognise(sound, expected)
            if not self._waits and clock.seconds(len(sound)) <= _USUAL_TURN_S:
                self._note(is_slow=time.monotonic() - began > self._slowest_s)
            return hypothesis

    def _note(self, is_slow: bool) -> None:
        self._slow_count = (self._slow_count + 1) * is_slow
        if self._slow_count >= _SLOW_IN_A_ROW and self._wanted is not BASE:
            print(f"{self._wanted.name} is slow here, so {BASE.name} takes over.", file=sys.stderr)
            self._model.close()
            self._wanted, self._model = BASE, self._arriving(BASE)


def open_second_opinion(settings: Settings, waits: bool) -> SecondOpinion | None:
    download = DOWNLOADS.get(settings.second_opinion)
    if not download or (download is BASE and settings.recogniser == "whisper"):
        return None
    return SecondOpinion(download, settings.slow_hearing_s, waits)
