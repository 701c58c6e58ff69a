"""The operators on a term of office or a marriage: how long, and who came before or after."""

from dataclasses import replace

from assistant import words
from assistant.dialogue.skill import Answer
from assistant.knowledge.graph import Finding
from assistant.knowledge.query import Item, Link, Period, Qualifier, Query, Relation
from assistant.knowledge.spells import Spell
from assistant.knowledge.values import Time, today
from assistant.skills.facts import spoken_values
from assistant.skills.facts.expressions.asking import Asked, Asker, worked_out
from assistant.skills.facts.expressions.dates import between
from assistant.skills.facts.expressions.times import person_in
from assistant.skills.facts.phrases import phrase
from assistant.understanding.operators import Expression, Operator, Tag
from assistant.words import Words

_OFFICE, _SPOUSE = Relation("P39"), Relation("P26")
# For before and for after: the qualifier of a term, which is also a property, and a work's own.
_NEIGHBOURS = {Operator.BEFORE: ("P1365", "P155"), Operator.AFTER: ("P1366", "P156")}


def _named(spells: list[Spell], said: Words, asker: Asker) -> list[Spell]:
    """Those whose value goes by these words, or has them all in its name; best, at its start."""
    wanted = [each for each in said if each not in words.FUNCTION_WORDS]
    if not wanted:
        return spells
    bearers = {each.item for each in asker.graph.names.bearers(said[said[0] == "the" :])}
    labels = asker.graph.labels([each.value for each in spells if isinstance(each.value, Item)])
    names = {
        each: words.split(labels[each.value].label or "")
        for each in spells
        if isinstance(each.value, Item)
    }
    fitting = [
        each for each, name in names.items() if each.value in bearers or {*wanted} <= {*name}
    ]
    return [each for each in fitting if names[each][:1] == (wanted[0],)] or fitting


def _is_superseded(asked: Asked, link: Link, spell: Spell) -> bool:
    """Whether a later marriage has begun, or somebody else's term, though no end is on record."""
    assert isinstance(link.anchor, Item) and isinstance(spell.value, Item)
    if link.relation == _SPOUSE:
        starts = (each.start for each in asked.graph.spells(link.anchor, _SPOUSE))
        return any(isinstance(each, Time) and str(each) > str(spell.start) for each in starts)
    latest = Query((Link(Relation(_OFFICE.property, inverse=True), spell.value, Period.LAST),))
    return [each.value for each in asked.graph.findings(latest)] != [link.anchor]


def _length(asked: Asked, link: Link, spell: Spell) -> Answer | None:
    """One with no end on record goes on only while all who were party to it live."""
    if not (isinstance(spell.start, Time) and isinstance(spell.value, Item)):
        return None
    parties = asked.graph.profiles([*Query((link,)).items, spell.value]).values()
    is_going = spell.holds_now and not any(each.ended for each in parties)
    is_going = is_going and not _is_superseded(asked, link, spell)
    end = today() if is_going else spell.end
    if not (isinstance(end, Time) and (span := between(spell.start, end))):
        return None
    fact = asked.sentences.fact(link, [Finding(spell.value)], past=not is_going)
    since, until = spoken_values.say_time(spell.start), spoken_values.say_time(end)
    key = "still_held" if is_going else "held"
    text = phrase("worked_out", key, fact=fact, span=span.text, start=since, end=until)
    return worked_out(text, [span.amount], asked.with_query(Query((link,))))


def held(expression: Expression, asker: Asker) -> Answer | None:
    """Of several terms in one office, each is given."""
    if not (person := person_in(expression.part(Tag.A), asker)):
        return None
    link = Link(_SPOUSE if expression.operator is Operator.MARRIED else _OFFICE, person[1])
    spells = _named(asker.graph.spells(person[1], link.relation), expression.part(Tag.B), asker)
    ordered = sorted(spells, key=lambda each: str(each.start))
    answers = [answer for each in ordered if (answer := _length(person[0], link, each))]
    if len({each.value for each in spells}) != 1 or len(answers) < len(spells):
        return None
    values = [value for each in answers for value in each.values]
    return replace(answers[0], text=" ".join(each.text for each in answers), values=values)


def _beside(asked: Asked, item: Item, spell: Spell, operator: Operator) -> set[Item]:
    """By the term's own qualifier; failing that, whoever else held it in the same year."""
    assert isinstance(spell.value, Item)
    stated = Link(_OFFICE, item, asks=Relation(_NEIGHBOURS[operator][0]), other_end=spell.value)
    found = asked.graph.findings(Query((stated,)))
    years = [each.year if isinstance(each, Time) else None for each in (spell.start, spell.end)]
    if not found and (year := years[operator is Operator.AFTER]) and years[0] != years[1]:
        holders = Link(Relation(_OFFICE.property, inverse=True), spell.value, year)
        found = asked.graph.findings(Query((holders,)))
    return {each.value for each in found if isinstance(each.value, Item)} - {item}


def _by_their_terms(asked: Asked, item: Item, post: Item, operator: Operator) -> set[Item]:
    """A succession is often recorded on only one side: the other holder's term names this one."""
    opposite = Operator.AFTER if operator is Operator.BEFORE else Operator.BEFORE
    naming = Qualifier(Relation(_NEIGHBOURS[opposite][0]), item)
    holders = Link(Relation(_OFFICE.property, inverse=True), post, qualifier=naming)
    found = asked.graph.findings(Query((holders,)))
    return {each.value for each in found if isinstance(each.value, Item)} - {item}


def _in_office(said: Words, office: Words, operator: Operator, asker: Asker) -> Answer | None:
    """With no office named, it is the best known of those that the person held."""
    if not (person := person_in(said, asker)):
        return None
    asked, item = person
    spells = _named(asker.graph.spells(item, _OFFICE), office, asker)
    offices = asker.graph.labels([each.value for each in spells if isinstance(each.value, Item)])
    if not (post := max(offices, key=lambda each: offices[each].sitelinks, default=None)):
        return None
    terms = [_beside(asked, item, each, operator) for each in spells if each.value == post]
    others = set().union(*terms) or _by_their_terms(asked, item, post, operator)
    if len(others) != 1:
        return None
    namer, other = asked.namer(), others.pop()
    names = {"other": namer.name(other), "name": namer.name(item), "office": namer.name(post)}
    text = phrase("worked_out", f"office_{operator}", **names)
    return worked_out(text, [other], asked.of(item, _OFFICE.property))


def neighbour(expression: Expression, asker: Asker) -> Answer | None:
    """Who or what came just before or after B: in an office, or in a series of its own."""
    said, office, operator = expression.part(Tag.B), expression.part(Tag.A), expression.operator
    if (answer := _in_office(said, office, operator, asker)) or office:
        return answer
    described = asker.about("what", a=said)
    if not (described and described.query.items) or described.query.links[1:]:
        return None
    item = described.query.items[0]
    for asked in (described.of(item, each) for each in _NEIGHBOURS[operator]):
        if len(found := asked.findings) == 1 and isinstance(other := found[0].value, Item):
            names = {"other": asked.namer().name(other), "name": asked.namer().name(item)}
            return worked_out(phrase("worked_out", operator, **names), [other], asked)
    return None


def in_own_history(asked: Asked, said: Words, operator: Operator, asker: Asker) -> Answer | None:
    """ "Who was A married to before B": the value next to B, among values that all have dates."""
    step = asked.query.links[0] if len(asked.query.links) == 1 else None
    if not (step and isinstance(step.anchor, Item)) or step.relation.inverse:
        return None
    spells = asker.graph.spells(step.anchor, step.relation)
    named = _named(spells, said, asker)
    if len(named) != 1 or not all(isinstance(each.start, Time) for each in spells):
        return None
    ordered = sorted(spells, key=lambda each: str(each.start), reverse=operator is Operator.BEFORE)
    for spell in ordered[ordered.index(named[0]) + 1 :][:1]:
        fact = asked.sentences.fact(Link(step.relation, step.anchor), [Finding(spell.value)], True)
        name = asked.namer().value(named[0].value)
        text = phrase("worked_out", f"own_{operator}", fact=fact, name=name)
        return worked_out(phrase("answer", "of_known", sentence=text), [spell.value], asked)
    return None
