"""The actions, for a Rasa action server. assistant/rasa/work.py has what each one does."""

import asyncio
import functools
import threading
from abc import ABC, abstractmethod
from typing import Any

from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker
from rasa_sdk.types import DomainDict

from assistant.rasa import old_slots
from assistant.rasa.engine import Engine
from assistant.rasa.work import ACTIONS, Call, Done
from assistant.settings import load_settings

_loading = threading.Lock()


@functools.cache
def _engine() -> Engine:
    """Loaded on first use, since an action server pickles its actions for its workers."""
    return Engine(load_settings(), waits=False)


class _HearoutAction(Action, ABC):
    @abstractmethod
    def name(self) -> str: ...

    def _work(self, call: Call) -> Done:
        with _loading:
            engine = _engine()
        return ACTIONS[self.name()](engine, call)

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[dict[str, Any]]:
        slots, message = (
            old_slots.from_events(tracker.events) | tracker.slots,
            tracker.latest_message,
        )
        call = Call(
            slots, message.get("text") or "", message.get("metadata") or {}, tracker.sender_id
        )
        # On a thread, so that one slow look-up does not hold up every other conversation.
        done = await asyncio.to_thread(self._work, call)
        for each in done.messages:
            dispatcher.utter_message(**each)
        return [SlotSet(name, value) for name, value in done.slots.items()]


class TrackPartial(_HearoutAction):
    def name(self) -> str:
        return "action_track_partial"


class Gate(_HearoutAction):
    def name(self) -> str:
        return "action_gate"


class Repair(_HearoutAction):
    def name(self) -> str:
        return "action_repair"


class Clarify(_HearoutAction):
    def name(self) -> str:
        return "action_clarify"


class Answer(_HearoutAction):
    def name(self) -> str:
        return "action_answer"
