"""The work of one pause, in stages that cost more and more and are begun only when they are due."""

import functools
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from assistant import jobs
from assistant.dialogue.reply import Turn
from assistant.listening import verdicts
from assistant.listening.attention import Address
from assistant.listening.prepared import Prepared
from assistant.listening.rescoring import Rescorer
from assistant.listening.verdicts import Ending
from assistant.rasa.response import Responder, Slots
from assistant.turns.events import Judged


@dataclass(frozen=True)
class Drafted:
    prepared: Prepared
    judged: Judged | None = None


Stage = Callable[[], Drafted | None]


def as_typed(actions: Responder, slots: Slots, text: str, begun: str | None) -> Prepared:
    """Words that were `begun` aloud count if they leave a question open, as if it had been put."""
    if begun:
        first = actions.respond(Turn(begun), slots)
        slots = first.slots if first.state.pending.lacks_words else slots
    return Prepared(text, actions.respond(Turn(text), slots))


class Draft:
    """The first stage to give a reply ends it.

    They are begun at once, when the pause has outlasted a breath, and when a reply must be given.
    """

    def __init__(self, stages: tuple[Stage | None, Stage | None, Stage | None], live: bool) -> None:
        self._stages, self._live = list(enumerate(stages)), live
        self.job: Future[Drafted | None] | None = None

    def advance(self, is_past_a_breath: bool, is_needed: bool) -> Drafted | None:
        due = 2 if is_needed else int(is_past_a_breath)
        while not self.job or self.job.done():
            drafted, self.job = self.job.result() if self.job else None, None
            if drafted or not self._stages or self._stages[0][0] > due:
                return drafted
            if stage := self._stages.pop(0)[1]:
                self.job = jobs.start(stage, self._live)
        return None


@dataclass(frozen=True)
class Pause:
    rescorer: Rescorer
    address: Address
    has_interrupted: bool
    ending: Ending

    def draft(self, is_judged: bool, live: bool) -> Draft:
        """If it `is_judged` unfinished already, nothing is looked up until that is in doubt."""
        if not is_judged:
            return Draft((self._at_once, self._best, None), live)
        return Draft((None, self._unless_cut_short, self._best), live)

    @functools.cached_property
    def _ending(self) -> Ending:
        return functools.cache(self.ending)

    def _drafted(self, prepared: Prepared) -> Drafted:
        given = self.rescorer.tracked, self.address, self.has_interrupted
        return Drafted(prepared, verdicts.from_reply(*given, prepared, self._ending))

    def _at_once(self) -> Drafted | None:
        is_idle = self.address is Address.FAINT and not self.rescorer.tracked.is_request
        prepared = self.rescorer.first if is_idle else self.rescorer.at_once()
        return self._drafted(prepared) if prepared else None

    def _best(self) -> Drafted:
        return self._drafted(self.rescorer.best())

    def _unless_cut_short(self) -> Drafted | None:
        """A misheard word can make a whole question seem unfinished, or a request for time."""
        was_holding, tracked = self.rescorer.tracked.holding, self.rescorer.track_again()
        is_cut = not was_holding and verdicts.is_cut_short(tracked, self._ending)
        is_settled = tracked.holding or is_cut or not self.rescorer.is_wanted()
        return None if is_settled else self._best()
