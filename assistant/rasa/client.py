"""Has a Rasa server run the actions, in place of this process."""

import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import requests

from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Turn
from assistant.errors import HearoutError
from assistant.rasa.response import Response, Slots

_TIMEOUT_S = 120
# A message costs more as its tracker grows, so drafts move on to a new one.
_DRAFTS_PER_TRACKER = 10
_SENDER = "sender"


class RasaActions:
    """Partials, and replies that may yet be dropped, are drafts: they carry their own slots and
    go to a passing tracker. Only a turn that was replied to enters the conversation's own."""

    due_every_s = 15.0  # Rasa keeps every message

    def __init__(self, url: str, traces: bool = False) -> None:
        self._traces = traces
        self._url = f"{url.rstrip('/')}/webhooks/rest/webhook"
        self._local, self._committing = threading.local(), ThreadPoolExecutor(1)
        self.track(Turn("hello"), {})

    def _post(self, sender: str, text: str, metadata: dict[str, Any]) -> list[dict[str, Any]]:
        message = {"sender": sender, "message": text, "metadata": metadata}
        try:
            reply = requests.post(self._url, json=message, timeout=_TIMEOUT_S)
            reply.raise_for_status()
            return list(reply.json())
        except requests.RequestException as error:
            raise HearoutError(f"No Rasa server answered at {self._url}: {error}") from error

    def _draft(self, text: str, turn: Turn, slots: Slots) -> list[dict[str, Any]]:
        local = self._local
        local.count = getattr(local, "count", -1) + 1
        if not local.count % _DRAFTS_PER_TRACKER:
            local.sender = f"draft-{uuid.uuid4().hex}"
        messages = self._post(
            local.sender, text, vars(turn) | {"slots": slots, "trace": self._traces}
        )
        return self._payloads(messages)

    def _payloads(self, messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
        if not (found := [each["custom"] for each in messages if "custom" in each]):
            raise HearoutError(f"{self._url} is not Hearout's bot, or its action server is down.")
        return found

    def track(self, turn: Turn, slots: Slots) -> Tracked:
        return Tracked(**self._draft("/partial", turn, slots)[-1])

    def respond(self, turn: Turn, slots: Slots) -> Response:
        given = self._draft(_as_text(turn), turn, slots)
        given[-1]["slots"][_SENDER] = slots.get(_SENDER) or uuid.uuid4().hex
        return Response.of(given, turn, slots)

    def commit(self, response: Response) -> Response:
        """The turn is taken again for good, and is waited for only if it has something to do."""
        response.show_trace()
        turn, before, sender = response.turn, response.before, response.slots[_SENDER]
        details = vars(turn) | {"slots": before, "is_given": response.has_deeds}
        posting = self._committing.submit(self._post, sender, _as_text(turn), details)
        if not response.has_deeds:
            return response
        given = self._payloads(posting.result())
        given[-1]["slots"][_SENDER] = sender
        return Response.of(given, turn, before)


def _as_text(turn: Turn) -> str:
    """Rasa takes a message that starts with "/" for an intent, and ignores an empty one."""
    return turn.text.replace("/", " ").strip() or "..."
