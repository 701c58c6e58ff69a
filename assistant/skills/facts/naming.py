"""Puts a query's items and values, and the query itself, into words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from assistant.dialogue.grammar import agree, listed, plural, with_article
from assistant.knowledge import vocabulary
from assistant.knowledge.graph import Graph
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Item, Link, Period, Query, Relation
from assistant.knowledge.values import Point, Quantity, Time, Value
from assistant.skills.facts import labels, spoken_values, units
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.understanding.mentions import Mention
from assistant.words import FUNCTION_WORDS, Words


class Namer:
    def __init__(
        self,
        graph: Graph,
        spoken: Words,
        mentions: Sequence[Mention] = (),
        subjects: Mapping[Item, str] | None = None,
    ) -> None:
        self._graph, self._spoken, self._subjects = graph, spoken, subjects or {}
        self._after_the = {
            mention.item
            for mention in mentions
            if mention.span.start and spoken[mention.span.start - 1] == "the"
            if not mention.profile.is_person and mention.match.spelling > 0.6
            if not mention.match.naming and not mention.from_focus
            # In "the Bosnian language" the article is not the name's.
            if FUNCTION_WORDS.issuperset(spoken[mention.span.end :][:1])
            or " " in (mention.profile.label or "")
        }

    def profile(self, item: Item) -> Profile:
        return self._graph.profiles([item])[item]

    def _label(self, item: Item) -> str | None:
        return self._graph.labels([item])[item].label

    def description(self, item: Item) -> str | None:
        """With its article, and without the brackets that only make sense in print."""
        text = re.sub(r" *\(.*?\)|;.*", "", self.profile(item).description or "")
        return with_article(text) if text else None

    def name(self, item: Item, known: Profile | None = None) -> str:
        label = known.label if known else self._label(item)
        if not label:
            return phrase("answer", "unnamed")
        wants_the = item in self._after_the or re.match(PHRASES["values"]["with_the"], label)
        return f"the {label}" if wants_the and not label.lower().startswith("the ") else label

    def value(self, value: Value) -> str:
        match value:
            case Item():
                return self.name(value)
            case Time():
                return spoken_values.say_time(value)
            case Quantity():
                unit = self._label(value.unit) if value.unit else None
                return units.say(value, unit, self._spoken)
            case Point():
                return spoken_values.say_point(value)
        return str(value)

    def values(self, values: Sequence[Value]) -> str:
        """Several measurements of one thing are alternatives."""
        key = "or" if all(isinstance(each, Quantity) for each in values) else "and"
        return listed(list(dict.fromkeys(map(self.value, values))), key)

    def wording(self, relation: Relation) -> dict[str, Any]:
        return dict(PHRASES["properties"].get(relation.property, {}))

    def label(self, relation: Relation) -> str:
        return labels.plain(self._graph.property_label(relation) or relation.property)

    def has_noun(self, relation: Relation) -> bool:
        return "noun" in self.wording(relation) or labels.is_noun(self.label(relation))

    def noun(self, link: Link, holder: Value | None = None) -> str:
        """What the link's value is called: the asker's own word, if the graph bears it out."""
        wording = self.wording(link.relation)
        asked = [title for title in wording.get("offices", []) if title in " ".join(self._spoken)]
        if asked and isinstance(link.anchor, Item):
            titles = self._titles(link.anchor, link.relation, holder)
            if holder is None or any(asked[0] in (text or "").lower() for text in titles):
                return str(asked[0])
        return str(wording.get("noun") or self.label(link.relation))

    def _titles(
        self, place: Item, relation: Relation, holder: Value | None
    ) -> Iterator[str | None]:
        """Texts that may name a leader's office, those that are already at hand first."""
        links = [Link(Relation(vocabulary.OFFICES[relation.property]), place)]
        if isinstance(holder, Item):
            yield self.profile(holder).description
            links.append(Link(Relation("P39"), holder))
        for link in links:
            (held,) = self._graph.sample([Query((link,))])
            offices = self._graph.labels([each for each in held if isinstance(each, Item)])
            yield from (office.label for office in offices.values())

    def anchor(self, link: Link) -> str:
        if isinstance(link.anchor, Query):
            return self.query(link.anchor)
        if not isinstance(link.anchor, Item):
            return ""
        return self._subjects.get(link.anchor) or self.name(link.anchor)

    def query(self, query: Query, several: bool = False, holder: Value | None = None) -> str:
        """A noun phrase for the query's answers: "the highest mountain in Nepal"."""
        links = [link for link in query.links if not _is_sex(link)]
        forward = bool(links) and not links[0].relation.inverse and self.has_noun(links[0].relation)
        noun = self.noun(links[0], holder) if forward else self._sort_of(holder)
        for link in filter(_is_sex, query.links):
            nouns = PHRASES["sexed"].get(links[0].relation.property, {}) if links else {}
            noun = nouns.get(link.anchor.id, noun) if isinstance(link.anchor, Item) else noun
        if isinstance(query.kind, Item) and not forward:
            noun = self._label(query.kind) or noun
        noun = plural(noun) if several else noun
        words = query.order and PHRASES["measures"].get(query.order.measure.property)
        if query.order and words and (extreme := words[2 + (not query.order.most)]) not in noun:
            noun = f"{extreme} {noun}"
        if query.order and query.order.rank > 1 and words:
            noun = f"{spoken_values.say_ordinal(query.order.rank)} {noun}"
        if links and isinstance(links[0].when, Period) and links[0].when is not Period.NOW:
            noun = f"{PHRASES['answer']['periods'][links[0].when]} {noun}"
        what = self._linked(links[0], noun, forward, several) if links else f"the {noun}"
        for link in links[1:]:
            also = self._linked(link, noun, forward and not link.relation.inverse, several)
            what = phrase("answer", "and", one=what, two=also.removeprefix(f"the {noun} "))
        if query.order and not words:
            extreme = phrase("answer", "most" if query.order.most else "least")
            if query.order.rank > 1:
                extreme = f"{spoken_values.say_ordinal(query.order.rank)} {extreme}"
            measure = self.label(query.order.measure)
            what = phrase("answer", "ordered", what=what, extreme=extreme, measure=measure)
        return self._filtered(query, what)

    def _sort_of(self, value: Value | None) -> str:
        """ "film" or "person", where the answer leaves no doubt what it is."""
        profile = self.profile(value) if isinstance(value, Item) else Profile()
        if profile.is_person:
            return phrase("answer", "people")
        if profile.is_country:
            return phrase("answer", "countries")
        only = min(profile.kinds, default=None) if len(profile.classes) == 1 else None
        return only or phrase("answer", "things")

    def _linked(self, link: Link, noun: str, forward: bool, several: bool) -> str:
        relation, anchor = link.relation, self.anchor(link)
        if not anchor:
            what = f"the {noun}"
        elif forward:
            what = phrase("answer", "of", noun=noun, subject=anchor)
        elif relation.inverse and relation.property in vocabulary.WITHIN:
            what = phrase("answer", "in", kind=noun, value=anchor)
        elif relation.inverse and relation.property in PHRASES["holders"]:
            adjectives, bare = noun.rpartition(" ")[0], anchor.removeprefix("the ")
            bare = plural(bare) if several else bare
            fillers = {"kind": noun, "value": anchor, "adjectives": adjectives, "bare_value": bare}
            what = " ".join(phrase("holders", relation.property, **fillers).split())
        elif relation.inverse and self.has_noun(relation):
            what = phrase("answer", "with", kind=noun, noun=self.noun(link), value=anchor)
        elif self.has_noun(relation):
            what = phrase("answer", "of", noun=noun, subject=anchor)
        else:
            predicate = agree(labels.predicate(self.label(relation)), several and relation.inverse)
            key = "related" if relation.inverse else "related_to"
            what = phrase("answer", key, kind=noun, predicate=predicate, value=anchor)
        return self.qualified(link, what)

    def qualified(self, link: Link, what: str) -> str:
        if link.qualifier and isinstance(link.qualifier.value, Item):
            value = self.name(link.qualifier.value)
            template = PHRASES["qualifiers"].get(link.qualifier.relation.property)
            if template and "{value}" in template:
                what = template.format(fact=what, value=value)
            else:
                what = phrase("answer", "role", what=what, value=value)
        if isinstance(link.when, int):
            what = phrase("answer", "year", what=what, year=link.when)
        return what

    def _filtered(self, query: Query, what: str) -> str:
        if not (wanted := query.filter):
            return what
        if isinstance(wanted.value, str):
            return phrase("answer", f"named_{wanted.comparison}", what=what, value=wanted.value)
        measure = self.label(wanted.measure) if wanted.measure else ""
        amount = wanted.value if isinstance(wanted.value, float) else 0.0
        value = f"{amount:.0f}" if 999 < amount < 2200 else spoken_values.say_number(amount)
        return phrase("answer", wanted.comparison, what=what, measure=measure, value=value)


def _is_sex(link: Link) -> bool:
    sexes = (Item(vocabulary.MALE), Item(vocabulary.FEMALE))
    return str(link.relation) == "^P21" and link.anchor in sexes
