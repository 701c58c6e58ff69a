"""The ways of ending a turn that are compared. Each has the rest of Hearout, repair included."""

import copy
from types import SimpleNamespace

from assistant.listening.pipeline import Pipeline
from assistant.turns.events import Judged, Verdict

# Pipecat 1.19's defaults: the model is asked after 0.2 s of silence.
_ASKED_AFTER_S, _MOST_SILENCE_S = 0.2, 3.0


class SmartTurn(Pipeline):
    """Any turn that is for Hearout gets the model's verdict, before its words are looked at."""

    def _assess(self):
        is_over = self._listener.turn.ending()() > 0.5
        self._by_sound = Judged(Verdict.FINISHED if is_over else Verdict.UNFINISHED)
        yield from super()._assess()
        if self.verdict is None and self._draft:
            yield from self._tell(self._by_sound)

    def _tell(self, event):
        is_replaced = isinstance(event, Judged) and event.verdict is not Verdict.NOTHING
        return super()._tell(self._by_sound if is_replaced else event)


def systems(assistant):
    """Each as a name, a kind of pipeline, and the assistant that it runs on."""

    def waiting(least_s, most_s):
        other = copy.copy(assistant)
        waits = dict.fromkeys(("settle_s", "finished_silence_s", "doubtful_silence_s"), least_s)
        waits |= {"patience_s": most_s, "hold_s": most_s, "most_stretch": 1}
        other.settings = assistant.settings.changed(waits, "benchmark")
        return other

    yield "Hearout", Pipeline, assistant
    yield "Smart Turn v3.2", SmartTurn, waiting(_ASKED_AFTER_S, _MOST_SILENCE_S)
    fixed = waiting(0.7, 0.7)
    fixed.prosody = SimpleNamespace(get=lambda: None)  # it would only cost time
    yield "0.7 s of silence", Pipeline, fixed
