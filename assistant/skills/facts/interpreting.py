"""Has the parser read a request, with all that the conversation and the settings add to it."""

import functools
import itertools
from collections.abc import Callable
from dataclasses import replace

from assistant import words
from assistant.dialogue.splicing import LINKING
from assistant.dialogue.state import Request, Topic
from assistant.inference import Floats
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.source import Naming
from assistant.knowledge.values import Quantity, Time
from assistant.skills.facts import timing, units
from assistant.skills.facts.confidence import LEAST_CONFIDENCE, worth
from assistant.skills.facts.ellipsis import Resolver
from assistant.skills.facts.phrases import NAME, PHRASES
from assistant.skills.facts.qualifying import qualified
from assistant.understanding import pointing
from assistant.understanding.mentions import PRONOUNS, Context
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Reading, Understanding
from assistant.understanding.sketch import Gap, Role
from assistant.words import Words

OWN_QUESTION = "own question"  # the intent of one that Hearout asks itself
_FOCUS_SIZE = 4
_POSSESSIVES = frozenset({"his", "her", "its", "their"})
# "The city of Paris" is a name, and "the king of Spain" is read well as it stands.
_NARROWING = (LINKING - {"of"}) | {"who", "whose", "where", "which", "that", "with"}
# The share of the name's classes that makes "country" a better word to ask with than "what".
_LIKELY_KIND = 0.3
# A surname is as good as the whole name of something this many times less well known.
_PART_OF_A_NAME = 3


def wanted_kind(understanding: Understanding) -> str | None:
    """ "country", if the name that was never spoken is likely to be one."""
    if understanding.hearing.gap is not Gap.UNSPOKEN or understanding.name:
        return None
    for kind, classes in PHRASES["repair"]["kinds"].items():
        if sum(understanding.classes.get(each, 0.0) for each in classes) > _LIKELY_KIND:
            return str(kind)
    return None


def talked_of(request: Request) -> list[Item]:
    return [Item(each.key) for each in request.topics if each.skill == NAME]


def _best_known(name: str, graph: Graph, only_countries: bool = False) -> Item | None:
    said = words.split(name)
    matches = [each for each in graph.names.bearers(said) if each.spelling == 1] if said else []
    profiles = graph.profiles([each.item for each in matches])
    renown = {
        each.item: profiles[each.item].sitelinks / _PART_OF_A_NAME ** (each.naming is Naming.PART)
        for each in matches[::-1]
        if profiles[each.item].is_country or not only_countries
    }
    return max(renown, key=renown.__getitem__, default=None)


def _ranks_unasked(said: Words, reading: Reading) -> bool:
    """ "Is that France or Spain" has no word by which to put the two in order."""
    named = {word for e in reading.mentions for word in said[e.span.start : e.span.end]}
    is_ranking = bool(reading.query.order and reading.query.among)
    return is_ranking and words.FUNCTION_WORDS.issuperset({*said} - named)


class Interpreter:
    def __init__(
        self,
        parser: Parser,
        meaning: Callable[[str], Floats],
        given_names: frozenset[str],
        home: str | None,
    ) -> None:
        self.parser, self.given_names, self._home = parser, given_names, home
        self.home = functools.lru_cache(maxsize=4)(self._find_home)
        self._read = functools.lru_cache(maxsize=32)(self._in_any_unit)
        self._ellipsis = Resolver(self._read, functools.lru_cache(maxsize=512)(meaning))

    def _find_home(self, graph: Graph) -> Item | None:
        if not self._home or ITEM_ID.fullmatch(self._home.upper()):
            return Item(self._home.upper()) if self._home else None
        return _best_known(self._home, graph, only_countries=True)

    def lacks_home(self, graph: Graph) -> bool:
        """Whether a home country is set that the graph does not know."""
        return bool(self._home) and not self.home(graph)

    def read(self, request: Request, graph: Graph) -> Understanding:
        said, clue = self._with_clue(request, graph)
        said = said[1:] if said[:1] == ("and",) and said[1:] else said
        said = timing.in_the_present(said) if not clue else said
        # By itself "his father" reads as "whose father is he".
        said = ("what", "is", *said) if _POSSESSIVES.intersection(said[:1]) and not clue else said
        named = tuple(Item(key) for key in request.settled if ITEM_ID.fullmatch(key))
        context = Context(self._focus(request, graph), named, clue, request.intent == OWN_QUESTION)
        understanding = self._read(units.spelled_out(said), context, graph)
        if not (request.is_joined or request.clue):
            topics = (
                list(dict.fromkeys((*context.focus, *talked_of(request)))) if context.focus else []
            )
            return self._ellipsis.resolved(understanding, said, topics, context, graph)
        if clue and (item := self._named_after_all(understanding, request, graph)):
            start, end = words.find(said, clue) or (0, 0)
            label = words.split(graph.profiles([item])[item].label or "")
            plain = Context(context.focus, (item, *named))
            return self._read((*said[:start], *label, *said[end:]), plain, graph)
        is_changed = request.is_joined and said[:1] == ("when",)
        return self._about_a_time(understanding, context, graph) if is_changed else understanding

    def _in_any_unit(self, said: Words, context: Context, graph: Graph) -> Understanding:
        """A unit at the end does not change which amount is asked for, so it is read without."""
        if question := units.before_unit(said):
            read = self._understand(question, context, graph)
            answers = (each for best in read.readings[:1] for each in best.answers)
            if any(isinstance(each, Quantity) for each in answers):
                return replace(read, manner=said[len(question) :])
        return self._understand(said, context, graph)

    def _named_after_all(self, read: Understanding, request: Request, graph: Graph) -> Item | None:
        """A clue to a director may break off at the director's own name, if that comes to mind."""
        described = read.description
        kind = self._read(words.split(request.unclued), Context(), graph).kind if described else ()
        if not (described and kind) or pointing.of_kind(kind[-1], described.items[:1], graph):
            return None
        return next(iter(pointing.of_kind(kind[-1], described.query.items, graph)), None)

    def _focus(self, request: Request, graph: Graph) -> tuple[Item, ...]:
        """What a remark named is looked up only now, and only if the request may point to it."""
        topics = [each for each in request.topics if each.skill in (NAME, "")][:_FOCUS_SIZE]
        name = self.parser.part(request.words, Role.NAME) if topics else ()
        if name and name[0] not in PRONOUNS:
            topics = [each for each in topics if each.key]
        # "He" after the name of somebody unknown does not mean whoever came before that.
        items = itertools.takewhile(bool, (self._item(each, graph) for each in topics))
        return tuple(filter(None, items))

    def _item(self, topic: Topic, graph: Graph) -> Item | None:
        if topic.key:
            return Item(topic.key)
        item = _best_known(topic.label, graph)
        is_first_name = " ".join(words.split(topic.label)) in self.given_names
        return None if item and is_first_name and graph.profiles([item])[item].is_person else item

    def _with_clue(self, request: Request, graph: Graph) -> tuple[Words, Words]:
        """The request's words, and those of them that are to be read as a description."""
        said, clue, before = request.words, words.split(request.clue), words.split(request.unclued)
        if not (place := words.find(said, clue)):
            return said, ()
        # After "what is", "the capital of Peru" is the question, and no way round a name.
        if words.FUNCTION_WORDS.issuperset(before) and not {"when", "where"} & {*before}:
            return said, ()
        # To "Which actor?", "in Jaws" means the actor in Jaws.
        kind = self._read(before, Context(), graph).kind if clue[0] in _NARROWING else ()
        lead = ("the", *kind) if kind else ()
        return (*said[: place[0]], *lead, *said[place[0] :]), (*lead, *clue)

    def _understand(self, said: Words, context: Context, graph: Graph) -> Understanding:
        text = " ".join(said)
        understanding = self.parser.read(text, graph, context)
        if wanted_kind(understanding) == "country" and (home := self.home(graph)):
            at_home = self.parser.read(text, graph, replace(context, focus=(home,)))
            return at_home if worth(at_home) >= LEAST_CONFIDENCE else understanding
        if understanding.missing:
            return understanding
        if any(_ranks_unasked(said, each) for each in understanding.readings[:1]):
            return replace(understanding, readings=())
        return qualified(understanding, self.parser, graph, context) or understanding

    def _about_a_time(self, read: Understanding, context: Context, graph: Graph) -> Understanding:
        """ "When?" after "who wrote Emma" makes "when wrote Emma", which wants no author."""
        best = next(iter(read.readings), None)
        if read.missing or not best or all(isinstance(each, Time) for each in best.answers):
            return read
        if read.name and not any(each.profile.is_person for each in best.mentions):
            again = self._read(("when", "was", *read.name), context, graph)
            times = (each for reading in again.readings[:1] for each in reading.answers)
            if any(isinstance(each, Time) for each in times):
                return again
        return replace(read, readings=())
