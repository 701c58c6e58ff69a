"""The actions: each turns slots into a memory, takes one step, and writes the slots back.

A client may send slots of its own in a message's metadata. They then stand in for the tracker's,
and it gets the whole reply and the new slots back, so that it can try a turn and drop it.
"""

from abc import ABC, abstractmethod
from dataclasses import asdict, replace
from typing import Any

from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker
from rasa_sdk.types import DomainDict

from actions.engine import Engine, default_engine
from assistant.dialogue import choices, partials
from assistant.dialogue.policy import Next, Step
from assistant.dialogue.reply import Kind, Memory, Reply, Turn
from assistant.knowledge.graph import Graph

Events = list[dict[str, Any]]


def _details(tracker: Tracker) -> dict[str, Any]:
    return tracker.latest_message.get("metadata") or {}


def _turn(tracker: Tracker) -> Turn:
    details = _details(tracker)
    text = str(details.get("text", tracker.latest_message.get("text") or ""))
    return Turn(text, *(bool(details.get(name)) for name in ("resumes", "silence", "is_overheard")))


class _WithEngine(Action, ABC):
    def __init__(self, engine: Engine | None = None) -> None:
        self._engine = engine

    @property
    def engine(self) -> Engine:
        """Loaded on first use, since an action server pickles its actions for its workers."""
        return self._engine or default_engine()

    @abstractmethod
    def name(self) -> str: ...


class TrackPartial(_WithEngine):
    """Scores a partial transcript, so that the turn-taker knows how long to wait."""

    def name(self) -> str:
        return "action_track_partial"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> Events:
        memory = Memory.from_slots(_details(tracker).get("slots", tracker.slots))
        dialogue, graph = self.engine.dialogue, self.engine.knowledge.free
        tracked = asdict(partials.track(dialogue, _turn(tracker), memory, graph))
        dispatcher.utter_message(json_message=tracked)
        return [SlotSet("partial", tracked)]


class _DialogueAction(_WithEngine):
    step: Step | None = None

    def _work(self, turn: Turn, memory: Memory, graph: Graph) -> Next:
        dialogue = self.engine.dialogue
        if self.step:
            return dialogue.take(self.step, memory, graph)
        return dialogue.gate(turn, memory, graph)

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> Events:
        engine, details, stored = self.engine, _details(tracker), Memory.from_slots(tracker.slots)
        before = (
            Memory.from_slots(details["slots"]) if "slots" in details and not self.step else stored
        )
        result, after = engine.faults.take(self.step, self._work, _turn(tracker), before)
        if isinstance(result, Reply):
            result = choices.with_yes_and_no(result)
            is_aside = result.kind is Kind.SOCIAL or (result.kind is Kind.UNKNOWN and after.is_open)
            if not (is_aside or after.unanswered):
                after = replace(after, last_reply=result.to_json())
            whole = result.to_json() | {"slots": vars(after)} if "slots" in details else None
            dispatcher.utter_message(text=result.text, json_message=whole)
            if result.hint and not whole:
                dispatcher.utter_message(text=f"({result.hint})")
        old = vars(stored)
        events = [SlotSet(name, new) for name, new in vars(after).items() if new != old[name]]
        if isinstance(result, Step):
            return [*events, SlotSet("next_step", result), FollowupAction(f"action_{result}")]
        return events if self.step else [*events, SlotSet("next_step", "listen")]


class Gate(_DialogueAction):
    """Takes every final: joins it to any open question, and chooses the next action."""

    def name(self) -> str:
        return "action_gate"


class Repair(_DialogueAction):
    """Asks for the missing piece."""

    step = Step.REPAIR

    def name(self) -> str:
        return "action_repair"


class Clarify(_DialogueAction):
    """Asks which of several things is meant."""

    step = Step.CLARIFY

    def name(self) -> str:
        return "action_clarify"


class Answer(_DialogueAction):
    step = Step.ANSWER

    def name(self) -> str:
        return "action_answer"
