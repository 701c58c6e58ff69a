"""Decides what to do about a turn: join it to the question in hand, repair, confirm or answer."""

import functools
import re
from dataclasses import replace
from enum import StrEnum

from assistant import words
from assistant.dialogue import joining, social
from assistant.dialogue.answering import Answer, Answerer
from assistant.dialogue.naming import Namer
from assistant.dialogue.phrases import phrase, sentence
from assistant.dialogue.prompts import prompt
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply, Turn
from assistant.knowledge import sparql, spelling
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.query import Form, Item, Query
from assistant.understanding.mentions import Mention
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Hearing, Reading, Understanding
from assistant.understanding.sketch import Act, Gap
from assistant.words import Words

MAX_WORDS = 150
# Chosen on the dev sets; docs/benchmarks.md has the method.
LEAST_CONFIDENCE = 0.4
_SURE = 0.7
_LEAST_TO_OFFER = 0.15
_FOCUS_SIZE = 4
_ASKING = (Act.QUESTION, Act.PHRASE, Act.SWAP, Act.NONSENSE)
# These are taken at their word even after a prompt, though each is also the title of some song.
_NEVER_NAMES = (Act.CANCEL, Act.FORGOT, Act.WAIT, Act.REPEAT, Act.YES, Act.NO)


class Step(StrEnum):
    """Each is a Rasa action."""

    REPAIR = "repair"
    CLARIFY = "clarify"
    ANSWER = "answer"


def is_well_linked(mention: Mention, spoken: Words) -> bool:
    """Whether what was said is this name, give or take what a recogniser gets wrong."""
    match, span = mention.match, mention.span
    if mention.is_exact:
        return span.fit > -4
    heard = spelling.key(spoken[span.start : span.end])
    named = spelling.key(words.split(mention.profile.label or ""))
    same_numbers = re.findall(r"\d", heard) == re.findall(r"\d", named)
    alike = match.spelling >= 0.88 or (match.sound == 1 and match.spelling >= 0.6)
    return same_numbers and span.fit > -4 and (alike or min(match.spelling, match.sound) >= 0.8)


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
        question = self._question(turn, hearing, memory, graph)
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
        if understanding.hearing.intelligible < 0.5 and _worth(understanding) < _SURE:
            return social.rephrase(memory)
        if understanding.hearing.complete < 0.5:
            return Step.REPAIR, memory
        unclear = understanding.missing or self._to_confirm(understanding)
        return Step.CLARIFY if unclear else Step.ANSWER, memory

    def _question(self, turn: Turn, hearing: Hearing, memory: Memory, graph: Graph) -> Words | None:
        """The question that the turn asks or completes; None if it does neither."""
        asking = hearing.act in _ASKING
        earlier = words.split(memory.question or "")

        def worth(spoken: Words) -> float:
            return _worth(self.read(spoken, memory, graph))

        if earlier and (memory.is_open or turn.resumes) and hearing.act not in _NEVER_NAMES:
            fragment = self.read(earlier, memory, graph).hearing
            options = joining.completions(self.parser, fragment, hearing.words)
            if not fragment.gap.is_cut and (
                again := joining.swapped(self.parser, earlier, hearing.words)
            ):
                options += [again] if memory.is_open else []
            options += [words.split(turn.together)] if turn.together else []
            best = max(options, key=lambda each: worth(each) - 0.03 * options.index(each))
            if hearing.act in (Act.PHRASE, Act.NONSENSE) and memory.is_open:
                return best
            if hearing.act is Act.SWAP and fragment.gap.is_cut:
                return best
            alone = worth(hearing.words) if hearing.act is Act.QUESTION else 0.0
            new = hearing.act is Act.QUESTION and (alone > 0.2 or hearing.complete < 0.5)
            if (
                hearing.act is not Act.SWAP
                and not new
                and self._takes_in(best, earlier, memory, graph)
            ):
                return best
        if hearing.act is Act.SWAP and earlier:
            return joining.swapped(self.parser, earlier, hearing.words) or hearing.words
        # A bare name can sound like small talk, and a clumsy question like a request.
        return hearing.words if asking or worth(hearing.words) > 0.85 else None

    def _takes_in(self, joined: Words, earlier: Words, memory: Memory, graph: Graph) -> bool:
        """Whether the added words make a sure question that is not just the earlier one."""
        now, before = (self.read(each, memory, graph) for each in (joined, earlier))
        if not now.readings or now.missing or now.confidence < LEAST_CONFIDENCE:
            return False
        return not before.readings or now.readings[0].query != before.readings[0].query

    def _in_hand(self, memory: Memory, graph: Graph) -> Understanding:
        return self.read(words.split(memory.question or ""), memory, graph)

    def _to_confirm(self, understanding: Understanding) -> Mention | None:
        if not understanding.readings or understanding.confidence < _LEAST_TO_OFFER:
            return None
        best, spoken = understanding.readings[0], understanding.hearing.words
        poor = [mention for mention in best.mentions if not is_well_linked(mention, spoken)]
        if (
            not poor
            and understanding.confidence < LEAST_CONFIDENCE
            and _has_namesake(understanding)
        ):
            poor = [best.mentions[0]]
        return poor[0] if poor and best.answers else None

    def repair(self, memory: Memory, graph: Graph) -> Outcome:
        return self._ask(Kind.REPAIR, memory, graph)

    def clarify(self, memory: Memory, graph: Graph) -> Outcome:
        understanding = self._in_hand(memory, graph)
        if understanding.missing or not (mention := self._to_confirm(understanding)):
            return self._ask(Kind.CLARIFY, memory, graph)
        namer = Namer(graph, ())
        name, description = namer.name(mention.item), namer.description(mention.item)
        if description and _has_namesake(understanding):
            name = phrase("repair", "described", name=name, description=description)
        text = phrase("repair", "confirm", name=name)
        reply = Reply(Kind.CONFIRM, text, sureness=_worth(understanding))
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
        needed = LEAST_CONFIDENCE if best and best.answers else _LEAST_TO_OFFER
        if best and (memory.offered or (linked and understanding.confidence >= needed)):
            answer = Answerer(understanding, best, graph).answer()
        else:
            answer = self._decline(understanding, best if linked else None, graph)
        sureness = 1.0 if memory.offered else _worth(understanding)
        return self._remembered(answer, memory, graph, sureness)

    def _decline(self, understanding: Understanding, best: Reading | None, graph: Graph) -> Answer:
        likely = best.mentions if best and understanding.confidence >= _LEAST_TO_OFFER else ()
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


def _worth(understanding: Understanding) -> float:
    """How good a reading of the words this is, from 0 to 1, for choosing between hearings."""
    if understanding.missing:
        return 0.1
    if not understanding.readings:
        return 0.0
    best, spoken = understanding.readings[0], understanding.hearing.words
    likeness = min((each.match.spelling for each in best.mentions), default=1.0)
    linked = all(is_well_linked(each, spoken) for each in best.mentions)
    answered = 1.0 if best.answers else 0.6
    return understanding.confidence * likeness * answered * (1.0 if linked else 0.5)


def _has_namesake(understanding: Understanding) -> bool:
    """Whether another item with the same name would give another answer."""
    named = [(each.mentions[0], each.answers) for each in understanding.readings if each.mentions]
    return bool(understanding.readings[0].mentions) and any(
        answers and mention.is_exact and mention.item != named[0][0].item
        for mention, answers in named
    )
