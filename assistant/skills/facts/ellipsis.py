"""A follow-up that leans on the conversation: "who directed the movie", "capacity?"."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from assistant import words
from assistant.inference import Floats
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.understanding.linking import is_well_linked
from assistant.understanding.mentions import PRONOUNS, Context, Mention
from assistant.understanding.pointing import rules_out
from assistant.understanding.reading import Understanding
from assistant.understanding.stand_ins import is_common_noun
from assistant.words import Words

_POINTING = frozenset({"the", "this", "that"})
_ASKING = words.FUNCTION_WORDS | {"whos", "now", "today", "called"}
_LONGEST_NOUN, _MOST_TRIED, _MOST_TRIED_IF_RATIONED = 2, 3, 1
# As cosines with one of a topic's kinds. "Netherlands" is near "country", but is no common noun.
_SAME_KIND, _SAME_KIND_IF_COMMON = 0.72, 0.45
_LONGEST_FRAGMENT = 5
_SURE_ENOUGH = 0.5  # of a question to which a name was added

Read = Callable[[Words, Context, Graph], Understanding]


def _answered(read: Understanding) -> tuple[Mention, ...]:
    """The names in the best reading, if it has an answer."""
    best = next(iter(read.readings), None)
    return best.mentions if best and best.answers and not read.missing else ()


def proper_names(read: Understanding) -> Iterator[Mention]:
    said = read.hearing.words
    for each in (mention for best in read.readings[:1] for mention in best.mentions):
        is_common = (each.profile.label or "").islower()
        if is_well_linked(each, said) and not (each.from_focus or is_common):
            yield each


def _nouns(said: Words) -> Iterator[tuple[int, int]]:
    """Where each "the NOUN" stands, last and longest first."""
    for start in (i for i in range(len(said) - 2, -1, -1) if said[i] in _POINTING):
        for end in range(min(start + _LONGEST_NOUN + 1, len(said)), start + 1, -1):
            # "Who is the author" asks for one, and "the city of" goes on to name one.
            is_asked_for = _ASKING.issuperset((*said[:start], *said[end:]))
            is_noun = words.FUNCTION_WORDS.isdisjoint(said[start + 1 : end])
            if is_noun and not is_asked_for and "of" not in said[end : end + 1]:
                yield start, end


class Resolver:
    def __init__(self, read: Read, meaning: Callable[[str], Floats]) -> None:
        self._read, self._meaning = read, meaning

    def resolved(
        self,
        read: Understanding,
        said: Words,
        topics: Sequence[Item],
        context: Context,
        graph: Graph,
    ) -> Understanding:
        """With a topic's name put in, if the words point to one or need one."""
        if (
            not topics
            or said[-1] in words.LEADING_WORDS
            or any(m.from_focus for m in _answered(read))
        ):
            return read

        def about(item: Item, before: Words, after: Words = ()) -> Understanding:
            label = words.split(graph.profiles([item])[item].label or "")
            named = replace(context, named=(item, *context.named))
            return self._read((*before, *label, *after), named, graph)

        named = {
            w for m in proper_names(read) for w in read.hearing.words[m.span.start : m.span.end]
        }
        for start, end in _nouns(said):
            # "The Band" is a name too, but not when a band has just been spoken of.
            is_only_name = named <= {*said[start:end]}
            if is_only_name and (item := self._meant(said[start + 1 : end], topics, graph)):
                return about(item, said[:start], said[end:])
        is_answered = not read.missing and any(each.answers for each in read.readings[:1])
        has_name = named or (read.name and not is_common_noun(read.name, graph))
        if is_answered or has_name or read.description or PRONOUNS.keys() & {*said}:
            return read
        if said[0] not in words.OPENERS and len(said) > _LONGEST_FRAGMENT:
            return read  # a sentence that asks nothing is about no topic
        lead = () if said[0] in words.OPENERS else ("what", "is", "the")[: 3 - (said[0] == "the")]
        most = _MOST_TRIED_IF_RATIONED if graph.is_rationed else _MOST_TRIED
        tried = (about(item, (*lead, *said, "of")) for item in topics[:most])
        sure = (each for each in tried if each.confidence >= _SURE_ENOUGH)
        return next((each for each in sure if any(m.is_settled for m in _answered(each))), read)

    def _meant(self, noun: Words, topics: Sequence[Item], graph: Graph) -> Item | None:
        """The latest topic of that kind. Each word must fit it: "the film director" is no film."""
        for item, profile in graph.profiles(topics).items():
            fits = (
                min(self._meaning(w) @ self._meaning(kind) for w in noun) for kind in profile.kinds
            )
            fit = 0.0 if rules_out(noun[-1], profile.sex) else max(fits, default=0.0)
            if fit >= _SAME_KIND or (fit >= _SAME_KIND_IF_COMMON and is_common_noun(noun, graph)):
                return item
        return None
