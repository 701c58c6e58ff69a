"""The ways in which new words may fill or replace a slot of the question in hand."""

import functools
from dataclasses import replace

from assistant import words
from assistant.dialogue import which
from assistant.dialogue.assessment import Assessor
from assistant.dialogue.confidence import LEAST_CONFIDENCE, worth
from assistant.dialogue.follow_ups import FollowUp
from assistant.dialogue.reply import Kind, Memory, Turn
from assistant.dialogue.splicing import LINKING, filled, overlap, reworded
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Form
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Act, Gap, Role
from assistant.words import Words

QUESTION_MATTER = (Act.QUESTION, Act.PHRASE, Act.SWAP, Act.NONSENSE)
# These are taken at their word even after a prompt, though each is also the title of some song.
NEVER_NAMES = frozenset(
    {Act.CANCEL, Act.FORGOT, Act.WAIT, Act.REPEAT, Act.YES, Act.NO, Act.SLOWER, Act.FASTER}
)
_BEFORE_A_NAME = (Gap.NAME, Gap.OTHER, Gap.UNSPOKEN)
_GOOD_ENOUGH, _SURELY = 0.85, 0.98
# Each way of joining must beat the plainer one before it by this much.
_PLAINNESS = 0.15


class Joiner:
    """Works out what one turn's words make of the question in hand."""

    def __init__(self, turn: Turn, memory: Memory, assessor: Assessor, graph: Graph) -> None:
        self._turn, self._memory, self._graph = turn, memory, graph
        self._parser, self._read = assessor.parser, functools.partial(assessor.read, graph=graph)
        self._hearing = self._parser.hear(turn.text, graph)
        self._spoken = words.split(turn.text)
        self._alone = memory.afresh(" ".join(self._spoken))
        self._follow_up = FollowUp(self._spoken, self._hearing, memory, self._parser, self._read)

    def resolve(self) -> Memory | None:
        """With the question that the turn asks or completes in hand; None if it does neither."""
        memory, act = self._memory, self._hearing.act
        if words.split(memory.question or ""):
            again = self._follow_up.again() or self._follow_up.in_another_unit()
            if joined := again or self._continuation():
                return joined
        is_year = act is Act.PHRASE and self._hearing.beliefs.role(Role.VALUE)[-1] > 0.5
        corrects = act is Act.SWAP or (act is Act.PHRASE and self._spoken[0] in ("no", "not"))
        if memory.question and (corrects or is_year):
            return self._follow_up.swapped() or self._alone
        # A bare name can sound like small talk, and a clumsy question like a request.
        asks = act in QUESTION_MATTER or worth(self._read(self._alone)) > _GOOD_ENOUGH
        return self._alone if asks else None

    def extension(self) -> Memory | None:
        """The words simply added to the question, if that makes a sure one with another answer."""
        memory = self._memory
        longer = memory.afresh(" ".join(overlap(words.split(memory.question or ""), self._spoken)))
        before, after = self._read(memory), self._read(longer)
        is_sure = (
            not after.missing and worth(after) > LEAST_CONFIDENCE and after.readings[0].answers
        )
        known = [each.query for each in before.readings]
        return longer if is_sure and after.readings[0].query not in known else None

    def _is_description(self) -> bool:
        """Whether the words, by themselves, say how something is related to a name."""
        beliefs, said = self._hearing.beliefs, self._hearing.words
        unnamed = (beliefs.role(Role.NAME) + beliefs.role(Role.OTHER)) < 0.5
        if all(
            word in words.FUNCTION_WORDS for word, free in zip(said, unnamed, strict=True) if free
        ):
            return False
        alone = self._read(self._alone)
        return not alone.missing and any(
            each.query.form is Form.LIST for each in alone.readings[:2]
        )

    def _completions(self, before: Understanding) -> list[Memory]:
        """The questions that the fragment and these words may make, plainest first."""
        memory, said, rest = self._memory, before.hearing.words, self._hearing.words
        earlier, gap = words.split(memory.question or ""), before.hearing.gap
        options = [replace(memory, question=" ".join(overlap(earlier, self._spoken)))]
        worded = [overlap(said, rest)]
        if before.missing and " ".join(before.name) in PRONOUNS:
            options, worded = [], [filled(before, rest)]
        elif before.description:
            worded = []
        elif before.kind:
            return which.completions(before, rest, memory, options[0])
        elif memory.asked and not before.name:
            filler = rest[3:] if rest[:3] == ("the", "one", "in") else rest
            options.insert(0, reworded(memory, before, filled(before, filler or rest)))
        elif (name := self._parser.span(said, Role.NAME)) and name[1] == len(said):
            # The recogniser may have made a word of the cut, or the speaker begun the name anew.
            worded.append(overlap(said[: name[0]], rest))
        elif gap.is_cut and len(said) > 2 and said[-1] not in LINKING:
            worded.append(overlap(said[:-1], rest))
        only_name = self._parser.part(rest, Role.NAME)
        if only_name and only_name != rest and words.QUESTION_WORDS.isdisjoint(rest):
            worded.append(overlap(said, only_name))
        options += [reworded(memory, before, each) for each in worded]
        return options

    def _described(self, before: Understanding, plain: Understanding) -> Memory | None:
        """The question with these words as a description, unless they do well as a name."""
        said, rest = before.hearing.words, self._hearing.words
        repeats = len(overlap(said, rest)) < len(said) + len(rest) - (rest[0] == "the")
        names = (each for reading in plain.readings[:1] for each in reading.mentions)
        length = len(rest) - (rest[0] in words.FUNCTION_WORDS)
        is_name = any(m.is_exact and m.span.end - m.span.start >= length for m in names)
        # After "what is", "the capital of Peru" is the question and not a way round a name.
        is_bare = said[0] not in ("when", "where") and words.FUNCTION_WORDS.issuperset(said)
        wants_name = before.missing and before.hearing.gap in _BEFORE_A_NAME and not is_bare
        # To "Of which country?", "the one in Italy" means Italy.
        wants_name = wants_name and not (self._memory.asked and rest[:3] == ("the", "one", "in"))
        if not wants_name or repeats or is_name or not self._is_description():
            return None
        if worth(plain) > LEAST_CONFIDENCE and not (
            plain.description or plain.readings[0].query.is_chain
        ):
            # They read well as more of the question, unless that reading ignores its beginning.
            alone = self._read(self._alone).readings[0]
            if alone.query != plain.readings[0].query and plain.readings[0].answers:
                return None
        described = reworded(self._memory, before, filled(before, rest))
        described = replace(described, clue=" ".join(rest[rest[0] in LINKING :]))
        if self._read(described).description:
            return described
        # One that fits nothing is still a description, unless the words are more of the question.
        is_lost = worth(self._read(self._alone)) > 0.3 and (
            worth(plain) < LEAST_CONFIDENCE or not plain.readings[0].query.is_chain
        )
        return described if is_lost and before.hearing.gap is Gap.NAME else None

    def _best(self, options: list[Memory]) -> Memory:
        best, most, seen = options[0], -1.0, set[tuple[Words, str | None]]()
        for option in options:
            if (cleaned := (self._parser.hear(option.question or "").words, option.clue)) in seen:
                continue
            understood = self._read(option)
            if (merit := worth(understood) - _PLAINNESS * len(seen)) > most:
                best, most = option, merit
            if most > _GOOD_ENOUGH:
                break
            seen.add(cleaned)
        return best

    def _continuation(self) -> Memory | None:
        """The earlier question with these words in it, if that is what they were for."""
        turn, hearing, memory = self._turn, self._hearing, self._memory
        act, earlier = hearing.act, words.split(memory.question or "")
        # A name that comes back after the prompt has been let go still finishes the question.
        # So does one after an answer to words that may not have been all there was.
        answered = (memory.last_reply or {}).get("kind") == Kind.ANSWER
        dangles = earlier[-1] in LINKING or self._parser.hear(" ".join(earlier)).complete < _SURELY
        is_name = self._parser.part(hearing.words, Role.NAME) == hearing.words
        is_part = is_name or act in (Act.PHRASE, Act.REQUEST, Act.NONSENSE)
        belated = is_part and (dangles or not answered)
        if act in NEVER_NAMES or not (memory.is_open or turn.resumes or belated):
            return None
        before = self._read(memory)
        if act is Act.SWAP and (
            not before.missing or (before.hearing.gap is Gap.OPEN and before.name)
        ):
            return None
        if act is Act.REQUEST and hearing.opens_a_question and not memory.is_open:
            return None
        if narrowed := which.narrowed(before, hearing, memory, self._read, self._graph):
            return narrowed
        restarts = hearing.words[0] == earlier[0] or words.find(hearing.words, before.hearing.words)
        if act is Act.QUESTION and (hearing.opens_a_question or restarts):
            alone = self._read(self._alone)
            if hearing.complete < 0.5 or alone.missing or worth(alone) > 0.2:
                return None
        options = self._completions(before)
        if memory.is_open and words.find(hearing.words, self._read(options[0]).kind):
            return replace(options[0], left=None, options=[], given=None)
        if belated and not (answered or before.missing) and (anew := self._follow_up.swapped()):
            options.append(anew)
        best = self._best(options)
        best = self._described(before, self._read(best)) or best
        best = replace(best, left=None, options=[], given=None)
        after = self._read(best)
        if after.description and best.clue != memory.clue:
            return best
        if act is Act.QUESTION and worth(self._read(self._alone)) > max(0.2, worth(after)):
            return None
        if memory.is_open and (act in QUESTION_MATTER[1:] or hearing.complete < 0.5):
            return best
        # Unasked-for words must make a sure question, and one that they add something to.
        if after.missing or after.coverage < LEAST_CONFIDENCE:
            return None
        reading = after.readings[0]
        is_new = not before.readings or reading.query != before.readings[0].query
        if self._parser.part(hearing.words, Role.NAME) and before.readings:
            # A reading that passes over the name has not taken these words in.
            is_new &= not set(reading.query.items) <= set(before.readings[0].query.items) or bool(
                reading.query.filter
            )
        is_new |= turn.resumes and act is Act.PHRASE
        return best if is_new and (reading.answers or memory.is_open or turn.resumes) else None
