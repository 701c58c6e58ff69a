"""How long each silence must last, and how that follows the speaker's own pauses."""

from dataclasses import dataclass

from assistant.clock import samples
from assistant.settings import Settings
from assistant.turns.events import Verdict

# The pauses that a speaker went on after, latest last, each with the verdict on the words before.
Pauses = tuple[tuple[Verdict, int], ...]

_REMEMBERED = 16
_MARGIN = 1.3


@dataclass(frozen=True)
class Timing:
    """Durations in samples. A silence may grow to `stretch` times its setting, and no further."""

    silence: dict[Verdict, int]
    settle: int
    answer_wait: int
    rejoin: int
    barge_in: int
    stretch: float = 1.0

    @classmethod
    def of(cls, settings: Settings) -> "Timing":
        scale = settings.patience_scale
        silence_s = {
            Verdict.FINISHED: settings.finished_silence_s * scale,
            Verdict.DOUBTFUL: settings.doubtful_silence_s * scale,
            Verdict.UNFINISHED: settings.patience_s * scale,
            Verdict.HOLD: settings.hold_s * scale,
        }
        settle_s, rejoin_s, stretch = settings.settle_s, settings.rejoin_s, settings.most_stretch
        if settings.turn_mode == "fixed":
            silence_s = dict.fromkeys(silence_s, settings.fixed_silence_s)
            settle_s, rejoin_s, stretch = settings.fixed_silence_s, 0.0, 1.0
        return cls(
            silence={verdict: samples(each) for verdict, each in silence_s.items()},
            settle=samples(settle_s),
            answer_wait=samples(settings.answer_wait_s * scale),
            rejoin=samples(rejoin_s * scale),
            barge_in=samples(settings.barge_in_s),
            stretch=stretch,
        )

    def needed(self, verdict: Verdict, pauses: Pauses, doubt: float = 0.0) -> int:
        """A little longer than the speaker has lately paused after such words."""
        least = self.silence[verdict]
        longest = max((length for after, length in pauses if after is verdict), default=0)
        usual = min(max(least, _MARGIN * longest), self.stretch * least)
        return round(max(usual, least ** (1 - doubt) * self.silence[Verdict.UNFINISHED] ** doubt))


def with_pause(pauses: Pauses, verdict: Verdict | None, length: int) -> Pauses:
    return (*pauses, (verdict, length))[-_REMEMBERED:] if verdict else pauses
