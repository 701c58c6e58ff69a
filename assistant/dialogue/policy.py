"""Decides what to do about a turn: join it to the question in hand, repair, clarify or answer."""

from dataclasses import replace
from enum import StrEnum

from assistant import words
from assistant.dialogue import choosing, concluding, offers, social, splicing
from assistant.dialogue.asides import Asides
from assistant.dialogue.assessment import Assessor
from assistant.dialogue.confidence import to_confirm, worth
from assistant.dialogue.english.turns import English
from assistant.dialogue.joining import Joiner
from assistant.dialogue.naming import Namer
from assistant.dialogue.phrases import phrase, sentence
from assistant.dialogue.prompts import prompt
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply, Turn
from assistant.knowledge import sparql
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.understanding.reading import Hearing
from assistant.understanding.sketch import Act, Gap, Role

MAX_WORDS, MAX_CHARACTERS = 150, 2000
_SURELY = 0.95


class Step(StrEnum):
    """Each is a Rasa action."""

    REPAIR = "repair"
    CLARIFY = "clarify"
    ANSWER = "answer"


_STEPS = {Kind.REPAIR: Step.REPAIR, Kind.CLARIFY: Step.CLARIFY, Kind.CONFIRM: Step.CLARIFY}
Next = tuple[Reply | Step, Memory]


def is_too_long(text: str) -> bool:
    said = words.split(text)
    return len(said) > MAX_WORDS or sum(map(len, said)) > MAX_CHARACTERS


class Dialogue:
    """Holds no conversation's state: each call takes a memory and gives back the next."""

    def __init__(self, assessor: Assessor, english: English) -> None:
        self.assessor, self.parser, self.english = assessor, assessor.parser, english
        self._asides = Asides(self.parser)

    def gate(self, turn: Turn, memory: Memory, graph: Graph) -> Next:
        """Replies at once, or puts the question in hand and names the step that takes it up."""
        if turn.silence:
            return social.to_silence(memory)
        if is_too_long(f"{memory.question if memory.is_open else ''} {turn.text}"):
            return Reply(Kind.REPHRASE, phrase("unknown", "too_long")), memory.closed()
        plain = self.parser.hear(turn.text)
        request = self.english.router.read(words.split(turn.text))
        is_about_a_word = request.is_english and (request.word or not memory.is_open)
        if not is_about_a_word and (aside := self._asides.interjection(plain, memory)):
            return aside, memory
        taken = self.english.take(turn, plain, memory)
        if taken and not self._describes_a_name(turn, memory, graph):
            return self._next(taken, graph) if isinstance(taken, Memory) else taken
        if memory.is_english and plain.words:
            memory = replace(memory.afresh("").closed(), question=None, unsaid=[])
        elif memory.is_english:
            return social.say("listening"), memory
        alone = memory.afresh(turn.text)
        if not memory.is_open and (asked := self.english.from_posts(alone, is_last_resort=False)):
            return self._next(asked, graph)
        result, after = self._for_graph(turn, memory, graph)
        is_declined = isinstance(result, Reply) and result.kind in (Kind.UNKNOWN, Kind.REPHRASE)
        if is_declined and (asked := self.english.from_posts(alone, is_last_resort=True)):
            return self._next(asked, graph)
        if isinstance(result, Reply):
            return self._asides.in_place_of(result, plain, after)
        return result, after

    def _describes_a_name(self, turn: Turn, memory: Memory, graph: Graph) -> bool:
        """A description may sound like a word's, but the graph has the first claim on its holes."""
        names_something = self.parser.span(words.split(turn.text), Role.NAME)
        if memory.is_english or not (memory.is_open and names_something):
            return False
        joined = Joiner(turn, memory, self.assessor, graph).resolve()
        return bool(joined and self.assessor.read(joined, graph).description)

    def _for_graph(self, turn: Turn, memory: Memory, graph: Graph) -> Next:
        hearing = self.parser.hear(turn.text, graph)
        joiner = Joiner(turn, memory, self.assessor, graph)
        if not hearing.words:
            # By itself the letter M sounds like a filler.
            is_value = memory.is_open and self.assessor.read(memory, graph).hearing.gap is Gap.VALUE
            if is_value and (longer := joiner.extension()):
                return self._next(replace(longer, prompts=0), graph)
            return social.say("listening"), memory
        if taken := self._offer_taken(hearing, memory, graph):
            return taken
        if chosen := self._choice_made(turn, hearing, memory, graph, joiner):
            return chosen
        if pointed := choosing.from_list(hearing, memory):
            focus = list(dict.fromkeys([*pointed, *memory.focus]))
            return concluding.tell_more(replace(memory, focus=focus), graph)
        if memory.unsaid and choosing.asks_for_the_list(hearing):
            return social.to_act(Act.MORE, memory)
        if not (joined := joiner.resolve()):
            return self._not_a_question(turn, hearing, memory, graph)
        understanding = self.assessor.read(joined, graph)
        if joined.clue and understanding.kind:
            return Reply(Kind.REPAIR, phrase("repair", "go_on"), sureness=0.3), joined
        if joined.clue and not understanding.description:
            return social.not_placed(memory)
        if memory.is_open:
            before = self.parser.hear(memory.question or "")
            grew = len(understanding.hearing.words) > len(before.words)
            joined = replace(joined, prompts=0 if grew else memory.prompts)
        return self._next(replace(joined, offered=None, suggested=None), graph)

    def _next(self, memory: Memory, graph: Graph) -> Next:
        if memory.is_english:
            asking = self.english.asking(memory)
            return _STEPS.get(asking[0].kind if asking else Kind.ANSWER, Step.ANSWER), memory
        assessment = self.assessor.assess(memory, graph)
        understanding = assessment.understanding
        if assessment.scores.intelligible < 0.5 and not (memory.is_open and memory.prompts == 0):
            return social.rephrase(memory)
        if understanding.hearing.complete < 0.5:
            return Step.REPAIR, memory
        if memory.is_guess:
            return Step.ANSWER, memory
        doubted = not memory.left and to_confirm(understanding)
        return Step.CLARIFY if doubted or assessment.question else Step.ANSWER, memory

    def _offer_taken(self, hearing: Hearing, memory: Memory, graph: Graph) -> Next | None:
        """A yes or a no to a name that Hearout proposed."""
        name = memory.offered or memory.suggested
        if not name or hearing.act not in (Act.YES, Act.NO):
            return None
        if hearing.act is Act.YES and memory.offered:
            return Step.ANSWER, replace(memory, left=[memory.offered])
        if hearing.act is Act.YES:
            before = self.assessor.read(memory, graph)
            finished = splicing.with_item(memory, before, Item(name), graph)
            return self._next(replace(finished, suggested=None, prompts=0), graph)
        refused = replace(memory, offered=None, suggested=None, refused=[*memory.refused, name])
        if memory.offered:
            return Reply(Kind.REPAIR, phrase("repair", "other_name")), replace(refused, prompts=1)
        return social.invite(refused) if memory.prompts > 1 else (Step.REPAIR, refused)

    def _choice_made(
        self, turn: Turn, hearing: Hearing, memory: Memory, graph: Graph, joiner: Joiner
    ) -> Next | None:
        """A reply to a clarifying question, or "no, the one in ..." after an answer."""
        is_choosing = memory.is_open and memory.asked and not (memory.offered or memory.suggested)
        if not (is_choosing or memory.given) or hearing.act in choosing.NEVER_CHOOSING:
            return None
        if hearing.act is Act.QUESTION:
            alone = self.assessor.read(memory.afresh(turn.text), graph)
            if alone.missing or worth(alone) > 0.2 or not is_choosing:
                return None
        assessment = self.assessor.assess(memory, graph)
        if len(assessment.rivals.all) < 2:
            return None
        rivals = assessment.rivals
        if graph.is_rationed and not memory.asked:
            rivals = rivals.briefly(rivals.all)  # most turns after an answer choose nothing
        chosen = choosing.choose(words.split(turn.text), hearing, memory, rivals)
        if not chosen:
            return None
        if not memory.is_open and memory.given not in chosen.keys:
            memory = replace(memory, refused=[*memory.refused, memory.given or ""])
        if chosen.keys:
            return self._next(replace(memory, left=chosen.keys, is_guess=chosen.is_guess), graph)
        if memory.is_open and (longer := joiner.extension()):
            return self._next(replace(longer, prompts=0), graph)
        labels = (words.split(assessment.rivals.label(each)) for each in assessment.left[:2])
        is_phrase = hearing.act is Act.PHRASE and hearing.words[-1] != "one"
        is_name = is_phrase and self.parser.span(hearing.words, Role.NAME)
        if memory.options and is_name and words.split(assessment.rivals.name) not in labels:
            return None  # the name itself was in doubt, and this is another
        could_be_misheard = (
            hearing.act not in (Act.NO, Act.CHOOSE) and not assessment.rivals.of_prize
        )
        if memory.is_open and could_be_misheard and (question := assessment.question):
            reply, after = self.clarify(memory, graph)
            text = phrase("clarify", "try_again", question=question.text)
            return replace(reply, text=text, sureness=0.2), after
        given = memory.given or assessment.left[0].key
        reply = Reply(Kind.UNKNOWN, phrase("clarify", "no_such"), sureness=0.2)
        return reply, replace(memory.closed(), given=given, refused=[])

    def _not_a_question(self, turn: Turn, hearing: Hearing, memory: Memory, graph: Graph) -> Next:
        if hearing.act is Act.MORE and not memory.unsaid and memory.focus:
            return concluding.tell_more(memory, graph)
        if hearing.act is Act.FORGOT and memory.is_open:
            understanding = self.assessor.read(memory, graph)
            if not understanding.missing and memory.asked:
                return Step.ANSWER, replace(memory, is_guess=True)
            if understanding.missing not in (None, "when") and memory.prompts < social.MOST_PROMPTS:
                item = offers.remembered(memory, self.assessor, graph)
                return (
                    self._suggest("remembered", item, memory, graph)
                    if item
                    else social.invite(memory)
                )
        if hearing.act is Act.REQUEST:
            # It is kept in hand, as it may be the beginning of a question.
            memory = memory.afresh(" ".join(words.split(turn.text)))
            scores = self.assessor.gate.scores(self.assessor.read(memory, graph))
            if scores.intelligible < 0.5 and hearing.beliefs.heads["act"][Act.REQUEST] < _SURELY:
                return social.rephrase(memory)
        return social.to_act(hearing.act, memory)

    def _suggest(self, key: str, item: Item, memory: Memory, graph: Graph) -> Outcome:
        text = sentence(phrase("repair", key, name=Namer(graph, ()).name(item)))
        return Reply(Kind.CONFIRM, text, sureness=0.3), replace(
            memory.prompted(), suggested=item.id
        )

    def repair(self, memory: Memory, graph: Graph) -> Outcome:
        if over := social.let_go(memory):
            return over
        if item := offers.predicted(memory, self.assessor, graph):
            return self._suggest("predicted", item, memory, graph)
        understanding = self.assessor.read(memory, graph)
        query = sparql.render(understanding.readings[0].query) if understanding.readings else None
        sureness = 0.6 if understanding.hearing.gap is Gap.NAME else 0.3
        described = understanding.description
        found = Namer(graph, ()).name(described.items[0]) if described else None
        reply = Reply(Kind.REPAIR, prompt(understanding, found), sparql=query, sureness=sureness)
        return reply, memory.prompted()

    def clarify(self, memory: Memory, graph: Graph) -> Outcome:
        assessment = self.assessor.assess(memory, graph)
        understanding, question = assessment.understanding, assessment.question
        mention = None if memory.left else to_confirm(understanding)
        if mention:
            text = phrase("repair", "confirm", name=Namer(graph, ()).name(mention.item))
            reply = Reply(Kind.CONFIRM, text, sureness=worth(understanding))
            return reply, replace(memory, is_open=True, prompts=1, offered=mention.item.id)
        if not question:  # a server's facts have changed since the gate asked
            return self.answer(memory, graph)
        holed = understanding.readings[:1] if understanding.missing else ()
        query = next((sparql.render(each.query) for each in holed), None)
        sureness = 0.3 if understanding.missing else assessment.sureness
        reply, after = question.put(memory)
        return replace(reply, sparql=query, sureness=sureness), after

    def answer(self, memory: Memory, graph: Graph) -> Outcome:
        reply, after = concluding.conclude(self.assessor.assess(memory, graph), memory, graph)
        if reply.kind is Kind.UNKNOWN and (asked := self.english.from_posts(memory, True)):
            return self.english.reply(asked)
        if self.assessor.lacks_home(graph):
            reply = replace(reply, hint=phrase("hints", "home"))
        return self._asides.in_place_of(reply, self.parser.hear(memory.question or ""), after)

    def take(self, step: Step, memory: Memory, graph: Graph) -> Outcome:
        """The step that the gate named."""
        if memory.is_english:
            return self.english.reply(memory)
        steps = {Step.REPAIR: self.repair, Step.CLARIFY: self.clarify, Step.ANSWER: self.answer}
        return steps[step](memory, graph)
