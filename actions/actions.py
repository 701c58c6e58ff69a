"""The actions: each turns slots into a memory, takes one step, and writes the slots back."""

from abc import ABC, abstractmethod
from dataclasses import asdict, replace
from typing import Any

from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker
from rasa_sdk.types import DomainDict

from actions.engine import Engine, default_engine
from assistant.dialogue import faults, partials
from assistant.dialogue.policy import Next, Step
from assistant.dialogue.reply import Kind, Memory, Reply, Turn
from assistant.knowledge.graph import Graph

Events = list[dict[str, Any]]


def _turn(tracker: Tracker) -> Turn:
    details = tracker.latest_message.get("metadata") or {}
    return Turn(
        text=tracker.latest_message.get("text") or "",
        resumes=bool(details.get("resumes")),
        silence=bool(details.get("silence")),
    )


class _WithEngine(Action, ABC):
    def __init__(self, engine: Engine | None = None) -> None:
        self.engine = engine or default_engine()

    @abstractmethod
    def name(self) -> str: ...


class TrackPartial(_WithEngine):
    """Scores a partial transcript, so that the turn-taker knows how long to wait."""

    def name(self) -> str:
        return "action_track_partial"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> Events:
        dialogue, graph = self.engine.dialogue, self.engine.knowledge.free
        tracked = partials.track(dialogue, _turn(tracker), Memory.from_slots(tracker.slots), graph)
        return [SlotSet("partial", asdict(tracked))]


class _DialogueAction(_WithEngine):
    STEP: Step | None = None

    def name(self) -> str:
        return f"action_{self.STEP or 'gate'}"

    def step(self, turn: Turn, memory: Memory, graph: Graph) -> Next:
        dialogue = self.engine.dialogue
        return (
            dialogue.take(self.STEP, memory, graph)
            if self.STEP
            else dialogue.gate(turn, memory, graph)
        )

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> Events:
        engine, before = self.engine, Memory.from_slots(tracker.slots)
        result, after = faults.take(
            self.STEP, self.step, _turn(tracker), before, engine.knowledge, engine.dialogue.parser
        )
        if isinstance(result, Reply):
            dispatcher.utter_message(text=result.text, json_message=result.to_json())
            if result.kind is not Kind.SOCIAL and not after.unanswered:
                after = replace(after, last_reply=result.to_json())
        old = vars(before)
        events = [SlotSet(name, new) for name, new in vars(after).items() if new != old[name]]
        return [*events, FollowupAction(f"action_{result}")] if isinstance(result, Step) else events


class Gate(_DialogueAction):
    """Takes every final: joins it to any open question, and chooses the next action."""


class Repair(_DialogueAction):
    """Asks for the missing piece."""

    STEP = Step.REPAIR


class Clarify(_DialogueAction):
    """Asks which of several things is meant."""

    STEP = Step.CLARIFY


class Answer(_DialogueAction):
    STEP = Step.ANSWER
