"""The ways in which new words may fill or replace a slot of the question in hand."""

from collections.abc import Callable
from dataclasses import replace

from assistant import words
from assistant.dialogue.confidence import LEAST_CONFIDENCE, LEAST_TO_OFFER, worth
from assistant.dialogue.reply import Kind, Memory, Turn
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Form, Item
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Hearing, Understanding
from assistant.understanding.sketch import Act, Gap, Role
from assistant.words import Words

_LINKING = frozenset({"of", "in", "for", "by", "on", "from", "at", "to"})
QUESTION_MATTER = (Act.QUESTION, Act.PHRASE, Act.SWAP, Act.NONSENSE)
# These are taken at their word even after a prompt, though each is also the title of some song.
NEVER_NAMES = frozenset(
    {Act.CANCEL, Act.FORGOT, Act.WAIT, Act.REPEAT, Act.YES, Act.NO, Act.SLOWER, Act.FASTER}
)
_BEFORE_A_NAME = (Gap.NAME, Gap.OTHER, Gap.UNSPOKEN)
_GOOD_ENOUGH, _SURELY = 0.85, 0.98
# Each way of joining must beat the plainer one before it by this much.
_PLAINNESS = 0.15

Read = Callable[[Memory], Understanding]


def overlap(fragment: Words, rest: Words) -> Words:
    """Both, without doubling the words that the speaker went back to repeat."""
    for length in range(min(len(fragment), len(rest)), 0, -1):
        if fragment[-length:] == rest[:length]:
            return fragment + rest[length:]
    return fragment + rest


def undoubled(said: Words) -> Words:
    """Without a phrase that is said twice running, as by someone who goes back after a pause."""
    for length in range(len(said) // 2, 1, -1):
        for end in range(length, len(said) - length + 1):
            if said[end - length : end] == said[end : end + length]:
                return said[:end] + said[end + length :]
    return said


def _filled(before: Understanding, filler: Words) -> Words:
    """The question with words put where its hole is, in place of any name that was begun."""
    said, gap, name = before.hearing.words, before.hearing.gap, before.name
    place = words.find(said, name)
    if place and (" ".join(name) in PRONOUNS or gap is Gap.IN_NAME):
        return (*said[: place[0]], *filler, *said[place[1] :])
    if not gap.is_cut and filler[0] not in _LINKING:
        return (*said, "of" if before.missing else "in", *filler)
    return said + filler[said[-1] == filler[0] == "the" :]


def with_item(memory: Memory, before: Understanding, item: Item, graph: Graph) -> Memory:
    """The question finished with an item that Hearout itself proposed."""
    label = words.split(graph.profiles([item])[item].label or item.id)
    said = before.hearing.words
    if before.name and said[-len(before.name) :] == before.name == label[: len(before.name)]:
        question = overlap(said, label)
    else:
        question = _filled(before, label)
    return replace(_reworded(memory, before, question), named=[item.id, *memory.named])


def _reworded(memory: Memory, before: Understanding, question: Words) -> Memory:
    """With words made from those that were understood, in which a description has its name."""
    found = [item.id for item in before.description.items[:1]] if before.description else []
    return replace(memory, question=" ".join(question), clue=None, named=[*found, *memory.named])


class Joiner:
    """Works out what one turn's words make of the question in hand."""

    def __init__(self, turn: Turn, hearing: Hearing, memory: Memory, parser: Parser, read: Read):
        self._turn, self._hearing, self._memory = turn, hearing, memory
        self._parser, self._read = parser, read
        self._spoken = words.split(turn.text)
        self._alone = memory.afresh(" ".join(self._spoken))

    def resolve(self) -> Memory | None:
        """With the question that the turn asks or completes in hand; None if it does neither."""
        memory, act = self._memory, self._hearing.act
        if words.split(memory.question or "") and (joined := self._again() or self._continuation()):
            return joined
        is_year = act is Act.PHRASE and self._hearing.beliefs.role(Role.VALUE)[-1] > 0.5
        corrects = act is Act.SWAP or (act is Act.PHRASE and self._spoken[0] in ("no", "not"))
        if memory.question and (corrects or is_year):
            return self._swapped() or self._alone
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

    def _part(self, spoken: Words, role: Role) -> Words:
        return spoken[slice(*self._parser.span(spoken, role) or (0, 0))]

    def _swapped(self) -> Memory | None:
        """The question again, with the name or year in "and Canada?" in place of its own."""
        before = self._read(self._memory)
        said = before.hearing.words
        if described := self._swapped_for_description(before):
            return described
        for role in (Role.VALUE, Role.NAME):
            # "Not Brazil, Argentina"
            rest, refused = self._hearing.words, ("not", *self._part(said, role))
            if refused[1:] and (place := words.find(self._spoken, refused)):
                rest = self._spoken[: place[0]] + self._spoken[place[1] :]
            if rest and (filler := self._part(rest, role)):
                question = overlap(said, ("in" if role is Role.VALUE else "of", *filler))
                if old := self._parser.span(said, role):
                    question = (*said[: old[0]], *filler, *said[old[1] :])
                return _reworded(self._memory.afresh(""), before, question)
        return None

    def _swapped_for_description(self, before: Understanding) -> Memory | None:
        """ "No, I mean the man who wrote Faust" is not about Faust."""
        said, rest = before.hearing.words, self._hearing.words
        old, name = (self._parser.span(each, Role.NAME) for each in (said, rest))
        if not (old and name):
            return None
        start = min(name[0], rest.index("the") if "the" in rest else name[0])
        if words.FUNCTION_WORDS.issuperset((*rest[start : name[0]], *rest[name[1] :])):
            return None
        question = (*said[: old[0]], *rest[start:], *said[old[1] :])
        described = _reworded(self._memory.afresh(""), before, question)
        described = replace(described, clue=" ".join(rest[start:]))
        return described if self._read(described).description else None

    def _again(self) -> Memory | None:
        """After "when was he born", "and where?" asks the same with the other word."""
        *lead, word = self._hearing.words
        other = {"when": "where", "where": "when"}.get(word)
        if not other or lead not in ([], ["and"]) or self._memory.is_open:
            return None
        before = self._read(self._memory)
        if other not in before.hearing.words:
            return None
        question = tuple(word if each == other else each for each in before.hearing.words)
        again = _reworded(self._memory.afresh(""), before, question)
        is_understood = worth(self._read(again)) > LEAST_TO_OFFER
        return again if is_understood else None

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
            options, worded = [], [_filled(before, rest)]
        elif before.description:
            worded = []
        elif memory.asked and not before.name:
            filler = rest[3:] if rest[:3] == ("the", "one", "in") else rest
            options.insert(0, _reworded(memory, before, _filled(before, filler or rest)))
        elif (name := self._parser.span(said, Role.NAME)) and name[1] == len(said):
            # The recogniser may have made a word of the cut, or the speaker begun the name anew.
            worded.append(overlap(said[: name[0]], rest))
        elif gap.is_cut and len(said) > 2 and said[-1] not in _LINKING:
            worded.append(overlap(said[:-1], rest))
        only_name = self._part(rest, Role.NAME)
        if only_name and only_name != rest and words.QUESTION_WORDS.isdisjoint(rest):
            worded.append(overlap(said, only_name))
        options += [_reworded(memory, before, each) for each in worded]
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
        described = _reworded(self._memory, before, _filled(before, rest))
        described = replace(described, clue=" ".join(rest[rest[0] in _LINKING :]))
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
        dangles = earlier[-1] in _LINKING or self._parser.hear(" ".join(earlier)).complete < _SURELY
        is_name = self._part(hearing.words, Role.NAME) == hearing.words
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
        restarts = hearing.words[0] == earlier[0] or words.find(hearing.words, before.hearing.words)
        if act is Act.QUESTION and (hearing.opens_a_question or restarts):
            alone = self._read(self._alone)
            if hearing.complete < 0.5 or alone.missing or worth(alone) > 0.2:
                return None
        options = self._completions(before)
        if belated and not (answered or before.missing) and (anew := self._swapped()):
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
        if self._part(hearing.words, Role.NAME) and before.readings:
            # A reading that passes over the name has not taken these words in.
            is_new &= not set(reading.query.items) <= set(before.readings[0].query.items) or bool(
                reading.query.filter
            )
        is_new |= turn.resumes and act is Act.PHRASE
        return best if is_new and (reading.answers or memory.is_open or turn.resumes) else None
