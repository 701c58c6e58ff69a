"""A kind said in place of a name that will not come: "that actor", "the tennis player"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant import words
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.knowledge.source import Naming
from assistant.understanding import pointing
from assistant.understanding.linking import is_well_linked
from assistant.understanding.literal import SEEMS_CUT, LiteralReader
from assistant.understanding.mentions import NO_CONTEXT, Context
from assistant.understanding.reading import Hearing, Understanding
from assistant.understanding.sketch import Act, Gap, Role
from assistant.words import Words

_OPENER = re.compile(r"\b(?:the|that|this|(?:hes|shes|its|(?:he|she|it) (?:is|was)) an?) ")
_LONGEST, _LONGEST_KIND = 3, 2
_ARTICLES = frozenset({"a", "an", "the"})
_ASKING_ABOUT = frozenset({"when", "where", "do", "does", "did"})


@dataclass(frozen=True)
class _Phrase:
    """A question in its parts: "where was", "that", "famous actor", "born"."""

    before: Words
    opener: Words
    noun: Words
    after: Words

    @property
    def is_definite(self) -> bool:
        return self.opener == ("the",)

    @property
    def is_asked_for(self) -> bool:
        """ "Who is the president" asks for one, and not about one."""
        rest = {*self.before, *self.after}
        return self.is_definite and rest <= words.FUNCTION_WORDS - _ASKING_ABOUT

    @property
    def is_clause(self) -> bool:
        """As in "a band that plays folk music"."""
        follows_noun = self.before[-1] not in words.FUNCTION_WORDS and _ARTICLES & {
            *self.before[-4:]
        }
        return self.opener == ("that",) and bool(follows_noun)

    def replaced(self, name: Words) -> Words:
        return (*self.before, *name, *self.after)


def with_stand_in(
    heard: Hearing, read: Understanding, reader: LiteralReader, graph: Graph, context: Context
) -> Understanding | None:
    """The question about a thing of that kind just spoken of, or else with a hole for its name.

    `read` is what was made of the words without allowing for that.
    """
    says_which = heard.beliefs.heads["pick"]["none"] < 0.5  # "the largest city"
    if heard.act is not Act.QUESTION or says_which or _names_something(read, context, graph):
        return None
    for phrase in _phrases(heard.words):
        if phrase.is_asked_for or (phrase.is_definite and heard.gap is Gap.UNSPOKEN):
            return None  # "the official language" lacks a country, and names no official
        has_the_fact = len(phrase.opener) == 1 and _is_about_the_kind(read)
        if phrase.is_clause or has_the_fact:
            continue
        kind, has_members = _kind(phrase.noun, heard, graph)
        # "The telephone" and "the heart" are subjects in themselves.
        if not kind or (phrase.is_definite and not has_members):
            continue
        with_pronoun = reader.hear(phrase.replaced(("it",)), None)
        if phrase.after and (
            with_pronoun.complete < 0.5 or phrase.after[-1] in words.LEADING_WORDS
        ):
            continue  # the words ran out later, and that is the hole
        # In "the Shannon river" there is a name, though the graph may lack it.
        if _named(with_pronoun) != {"it"} or _named(heard) - {*phrase.opener, *kind}:
            continue
        if meant := pointing.of_kind(kind[-1], context.focus, graph)[:1]:
            label = words.split(graph.profiles(meant)[meant[0]].label or "")
            hearing = reader.hear(phrase.replaced(label), graph)
            return reader.read(hearing, graph, replace(context, named=(*meant, *context.named)))
        if has_members and _follows_from_focus(read, context):
            return None
        has_hole = read.hearing.gap is Gap.NAME and not read.description
        holed = read if has_hole else reader.read(with_pronoun, graph, NO_CONTEXT)
        return replace(
            holed,
            hearing=replace(heard, gap=Gap.NAME, complete=min(heard.complete, SEEMS_CUT)),
            missing=holed.missing or "what",
            name=(*phrase.opener, *phrase.noun),
            kind=kind,
        )
    return None


def _phrases(said: Words) -> Iterator[_Phrase]:
    """Those that begin at the last opener, longest first."""
    text = " ".join(said)
    for opener in list(_OPENER.finditer(text))[-1:]:
        start, inner = (text.count(" ", 0, each) for each in opener.span())
        for end in range(min(inner + _LONGEST, len(said)), inner, -1):
            # "The king of" and "the man who" go on to say which.
            if start and words.FUNCTION_WORDS.isdisjoint(said[inner : end + 1]):
                yield _Phrase(said[:start], said[start:inner], said[inner:end], said[end:])


def _kind(noun: Words, heard: Hearing, graph: Graph) -> tuple[Words, bool]:
    """The common noun that ends the words, and whether things of that kind are known by name.

    Those are the graph's occupations, and the classes that the encoder has learned.
    """
    for start in range(max(0, len(noun) - _LONGEST_KIND), len(noun)):
        if common := _senses(noun[start:], graph):
            is_class = any(item.id in heard.beliefs.heads["class"] for item in common)
            return noun[start:], is_class or graph.is_occupation(common)
    return () if noun[1:] else noun, False  # "that chap" is in no graph


def _senses(noun: Words, graph: Graph) -> list[Item]:
    matches = graph.names.find([noun], by_ear=0)[0]
    return _common([e.item for e in matches if e.spelling == 1 and e.naming < Naming.PART], graph)


def is_common_noun(noun: Words, graph: Graph) -> bool:
    return bool(_senses(noun, graph))


def _common(items: list[Item], graph: Graph) -> list[Item]:
    return [item for item, each in graph.profiles(items).items() if (each.label or "").islower()]


def _named(hearing: Hearing) -> set[str]:
    naming = hearing.beliefs.role(Role.NAME) + hearing.beliefs.role(Role.OTHER)
    return {word for word, chance in zip(hearing.words, naming, strict=True) if chance > 0.5}


def _names_something(read: Understanding, context: Context, graph: Graph) -> bool:
    """Whether the words have a proper name in them, as "The Graduate" is."""
    if read.description:
        items = [each for each in read.description.query.items if each not in context.focus]
    else:
        mentions = (each for reading in read.readings[:1] for each in reading.mentions)
        items = [
            each.item
            for each in mentions
            if is_well_linked(each, read.hearing.words) and not each.from_focus
        ]
    return len(_common(items, graph)) < len(set(items))


def _is_about_the_kind(read: Understanding) -> bool:
    """Whether it has the fact itself, as in "what tools does the carpenter use"."""
    is_direct = any(each.answers and not each.query.is_chain for each in read.readings[:1])
    return is_direct and not (read.missing or read.description) and read.confidence > 0.5


def _follows_from_focus(read: Understanding, context: Context) -> bool:
    """After a book has been spoken of, "the author" is its author."""
    if read.missing or not (read.readings and read.readings[0].answers):
        return False
    query = read.description.query if read.description else read.readings[0].query
    return not set(context.focus).isdisjoint(query.items)
