"""Decides what to do about a turn: join it to the question in hand, repair, confirm or answer."""

import functools
from dataclasses import replace
from enum import StrEnum

from assistant import words
from assistant.dialogue import joining, social
from assistant.dialogue.answering import Answer, Answerer
from assistant.dialogue.confidence import (
    LEAST_CONFIDENCE,
    LEAST_TO_OFFER,
    SURE,
    has_namesake,
    is_well_linked,
    to_confirm,
    worth,
)
from assistant.dialogue.naming import Namer
from assistant.dialogue.phrases import phrase, sentence
from assistant.dialogue.prompts import prompt
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply, Turn
from assistant.knowledge import sparql, spelling
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.query import Form, Item, Query
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Hearing, Reading, Understanding
from assistant.understanding.sketch import Act, Gap
from assistant.words import Words

MAX_WORDS = 150
_FOCUS_SIZE = 4


class Step(StrEnum):
    """Each is a Rasa action."""

    REPAIR = "repair"
    CLARIFY = "clarify"
    ANSWER = "answer"


class Dialogue:
    """Holds no conversation's state: each call takes a memory and gives back the next."""

    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        self._read = functools.lru_cache(maxsize=32)(parser.read)

    def read(self, spoken: Words, memory: Memory, graph: Graph) -> Understanding:
        return self._read(" ".join(spoken), graph, tuple(map(Item, memory.focus)))

    def gate(self, turn: Turn, memory: Memory, graph: Graph) -> tuple[Reply | Step, Memory]:
        """Replies at once, or puts the question in hand and names the step that takes it up."""
        if turn.silence:
            return social.to_silence(memory)
        if len(words.split(turn.text)) > MAX_WORDS:
            return Reply(Kind.REPHRASE, phrase("unknown", "too_long")), memory
        hearing = self.parser.hear(turn.text, graph)
        if not hearing.words:
            return social.say("listening"), memory
        if memory.offered and hearing.act is Act.YES:
            return Step.ANSWER, memory
        if memory.offered and hearing.act is Act.NO:
            reply = Reply(Kind.REPAIR, phrase("repair", "other_name"))
            return reply, replace(memory, offered=None, prompts=1)
        question = joining.resolve(
            turn, hearing, memory, self.parser, lambda each: self.read(each, memory, graph)
        )
        if question is None:
            if hearing.act is Act.MORE and not memory.unsaid and memory.focus:
                return self._describe(Item(memory.focus[0]), memory, graph)
            return social.to_act(hearing.act, memory)
        understanding = self.read(question, memory, graph)
        grew = len(understanding.hearing.words) > len(words.split(memory.question or ""))
        memory = replace(
            memory,
            question=" ".join(understanding.hearing.words),
            offered=None,
            prompts=0 if grew and memory.is_open else memory.prompts,
        )
        if understanding.hearing.intelligible < 0.5 and worth(understanding) < SURE:
            return social.rephrase(memory)
        if understanding.hearing.complete < 0.5:
            return Step.REPAIR, memory
        unclear = understanding.missing or to_confirm(understanding)
        return Step.CLARIFY if unclear else Step.ANSWER, memory

    def _in_hand(self, memory: Memory, graph: Graph) -> Understanding:
        return self.read(words.split(memory.question or ""), memory, graph)

    def repair(self, memory: Memory, graph: Graph) -> Outcome:
        return self._ask(Kind.REPAIR, memory, graph)

    def clarify(self, memory: Memory, graph: Graph) -> Outcome:
        understanding = self._in_hand(memory, graph)
        if understanding.missing or not (mention := to_confirm(understanding)):
            return self._ask(Kind.CLARIFY, memory, graph)
        namer = Namer(graph, ())
        name, description = namer.name(mention.item), namer.description(mention.item)
        if description and has_namesake(understanding):
            name = phrase("repair", "described", name=name, description=description)
        text = phrase("repair", "confirm", name=name)
        reply = Reply(Kind.CONFIRM, text, sureness=worth(understanding))
        return reply, replace(memory, is_open=True, prompts=1, offered=mention.item.id)

    def _ask(self, kind: Kind, memory: Memory, graph: Graph) -> Outcome:
        if memory.prompts >= social.MOST_PROMPTS and memory.is_open:
            return social.say("let_go"), social.closed(memory)
        understanding = self._in_hand(memory, graph)
        query = sparql.render(understanding.readings[0].query) if understanding.readings else None
        sureness = 0.6 if understanding.hearing.gap is Gap.NAME else 0.3
        reply = Reply(kind, prompt(understanding), sparql=query, sureness=sureness)
        return reply, replace(memory, is_open=True, prompts=memory.prompts * memory.is_open + 1)

    def answer(self, memory: Memory, graph: Graph) -> Outcome:
        understanding = self._in_hand(memory, graph)
        best = understanding.readings[0] if understanding.readings else None
        spoken = understanding.hearing.words
        linked = best is not None and all(is_well_linked(each, spoken) for each in best.mentions)
        # Saying which fact is missing needs less confidence than stating one.
        needed = LEAST_CONFIDENCE if best and best.answers else LEAST_TO_OFFER
        if best and (memory.offered or (linked and understanding.confidence >= needed)):
            answer = Answerer(understanding, best, graph).answer()
        else:
            answer = self._decline(understanding, best if linked else None, graph)
        sureness = 1.0 if memory.offered else worth(understanding)
        return self._remembered(answer, memory, graph, sureness)

    def _decline(self, understanding: Understanding, best: Reading | None, graph: Graph) -> Answer:
        likely = best.mentions if best and understanding.confidence >= LEAST_TO_OFFER else ()
        named = [mention.item for mention in likely]
        if named:
            text = phrase("unknown", "about", name=Namer(graph, ()).values(named))
        elif understanding.name and not any(
            mention.is_exact and mention.span.fit > -2
            for each in understanding.readings
            for mention in each.mentions
        ):
            text = phrase("unknown", "name", name=spelling.written(understanding.name))
        else:
            text = phrase("unknown", "answer")
        return Answer(Reply(Kind.UNKNOWN, sentence(text)), named)

    def _describe(self, item: Item, memory: Memory, graph: Graph) -> Outcome:
        reading = Reading(Query(among=(item,), form=Form.DESCRIBE), 1.0)
        hearing = Hearing((), Act.MORE, Gap.NONE, 1.0, 1.0)
        answer = Answerer(Understanding(hearing), reading, graph).answer()
        said_already = (memory.last_reply or {}).get("text") == answer.reply.text
        if answer.reply.kind is not Kind.ANSWER or said_already:
            return social.to_act(Act.MORE, memory)
        return self._remembered(answer, memory, graph, 1.0)

    def _remembered(self, answer: Answer, memory: Memory, graph: Graph, sureness: float) -> Outcome:
        reply = replace(answer.reply, sureness=sureness)
        if reply.kind is Kind.UNKNOWN and graph.origin is Origin.STARTER:
            text = f"{reply.text} {phrase('unknown', 'starter')}"
            reply = replace(reply, text=text, hint=phrase("hints", "starter"))
        focus = list(dict.fromkeys([*(item.id for item in answer.focus), *memory.focus]))
        return reply, replace(
            social.closed(memory),
            focus=focus[:_FOCUS_SIZE],
            unsaid=answer.unsaid,
            source=answer.source,
        )
