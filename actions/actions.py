"""The actions: each turns slots into a memory, takes one step, and writes the slots back."""

from abc import ABC, abstractmethod
from dataclasses import asdict, replace
from typing import Any

from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker
from rasa_sdk.types import DomainDict

from actions.engine import Engine, default_engine
from assistant.dialogue import partials
from assistant.dialogue.phrases import phrase
from assistant.dialogue.policy import Step
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply, Turn
from assistant.errors import GraphUnreachableError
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
        parser, graph = self.engine.dialogue.parser, self.engine.knowledge.free
        tracked = partials.track(parser, _turn(tracker), Memory.from_slots(tracker.slots), graph)
        return [SlotSet("partial", asdict(tracked))]


class _DialogueAction(_WithEngine):
    @abstractmethod
    def step(self, turn: Turn, memory: Memory, graph: Graph) -> tuple[Reply | Step, Memory]: ...

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> Events:
        turn, before = _turn(tracker), Memory.from_slots(tracker.slots)
        knowledge = self.engine.knowledge
        try:
            result, after = knowledge.ask(lambda graph: self.step(turn, before, graph))
        except GraphUnreachableError as error:
            result = Reply(Kind.UNKNOWN, phrase("unknown", "unreachable"), hint=str(error))
            after = before
        if isinstance(result, Reply):
            if knowledge.is_falling_back and not result.hint:
                result = replace(result, hint=phrase("hints", "fallback"))
            dispatcher.utter_message(text=result.text, json_message=result.to_json())
            if result.kind is not Kind.SOCIAL:
                after = replace(after, last_reply=result.to_json())
        old = vars(before)
        events = [SlotSet(name, new) for name, new in vars(after).items() if new != old[name]]
        return [*events, FollowupAction(f"action_{result}")] if isinstance(result, Step) else events


class Gate(_DialogueAction):
    """Takes every final: joins it to any open question, and chooses the next action."""

    def name(self) -> str:
        return "action_gate"

    def step(self, turn: Turn, memory: Memory, graph: Graph) -> tuple[Reply | Step, Memory]:
        return self.engine.dialogue.gate(turn, memory, graph)


class Repair(_DialogueAction):
    def name(self) -> str:
        return "action_repair"

    def step(self, turn: Turn, memory: Memory, graph: Graph) -> Outcome:
        return self.engine.dialogue.repair(memory, graph)


class Clarify(_DialogueAction):
    def name(self) -> str:
        return "action_clarify"

    def step(self, turn: Turn, memory: Memory, graph: Graph) -> Outcome:
        return self.engine.dialogue.clarify(memory, graph)


class Answer(_DialogueAction):
    def name(self) -> str:
        return "action_answer"

    def step(self, turn: Turn, memory: Memory, graph: Graph) -> Outcome:
        reply, after = self.engine.dialogue.answer(memory, graph)
        if self.engine.dialogue.assessor.lacks_home(graph):
            reply = replace(reply, hint=phrase("hints", "home"))
        return reply, after
