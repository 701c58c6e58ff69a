"""Sends the carer a message unless it is told not to, and knows whether the message went."""

import threading
from datetime import datetime, timedelta

from assistant.household.household import Household
from assistant.household.messages import Messenger
from assistant.skills.help.phrases import PHRASES, phrase
from assistant.spoken.saying import say_time

# Typed conversations have no silence to go by, and a page may be closed.
UNANSWERED_S = 40.0
_SENT_LATELY = timedelta(minutes=2)


class Alerter:
    def __init__(self, household: Household, name: str, fallback: str) -> None:
        """`fallback` says whom to phone."""
        self._household, self._name, self._fallback = household, name, fallback
        self._messenger = Messenger(household.settings.notify or ())
        self._lock, self._timer = threading.RLock(), threading.Timer(0, int)
        self._sent_at: datetime | None = None
        self.news = ""  # of a message that was sent with nobody waiting to hear

    def sent_lately(self) -> str | None:
        if (
            not self._sent_at
            or not timedelta() <= self._household.now() - self._sent_at < _SENT_LATELY
        ):
            return None
        return phrase("message", "earlier", name=self._name, time=say_time(self._sent_at))

    def offer(self, kind: str) -> None:
        with self._lock:
            self._timer.cancel()
            self._timer = threading.Timer(UNANSWERED_S, self._unanswered, [kind])
            self._timer.daemon = True
            self._timer.start()

    def _unanswered(self, kind: str) -> None:
        with self._lock:
            self.news = self.send(kind)

    def withdraw(self) -> str | None:
        """What to say instead, if it is too late."""
        with self._lock:
            self._timer.cancel()
            news, self.news = self.news, ""
            return self.sent_lately() or news or None

    def send(self, kind: str) -> str:
        with self._lock:
            self._timer.cancel()
            self.news = ""
            if earlier := self.sent_lately():
                return earlier
            now = self._household.now()
            body = phrase(
                "message", "body", time=say_time(now), kind=PHRASES["message"]["kinds"][kind]
            )
            is_sent = self._messenger.send(phrase("message", "title"), body)
            self._sent_at = now if is_sent else None
            return phrase(
                "message", "sent" if is_sent else "failed", name=self._name, phone=self._fallback
            )
