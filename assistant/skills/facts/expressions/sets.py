"""The operators on several answers: not, or, both, each, and those before or after a date."""

from collections.abc import Sequence
from dataclasses import replace

from assistant import words
from assistant.dialogue.grammar import agree, listed, say_count, sentence
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.knowledge import sparql, vocabulary
from assistant.knowledge.graph import Finding
from assistant.knowledge.query import Form, Item, Link, Query, Relation
from assistant.knowledge.source import Naming
from assistant.knowledge.values import Quantity, Time
from assistant.knowledge.vocabulary import SYMMETRIC
from assistant.skills.facts import listing, spoken_values
from assistant.skills.facts.expressions import terms
from assistant.skills.facts.expressions.asking import Asked, Asker, worked_out
from assistant.skills.facts.expressions.dates import Dated, date_of, dated
from assistant.skills.facts.listing import SPOKEN_AT_ONCE
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.understanding.operators import Expression, Operator, Tag

# When a thing is from: its release, its birth, its founding or its date.
_DATED_BY = ("P577", "P569", "P571", "P585")
_MOST_DATED = 60


def _stating(what: str, found: Sequence[Finding], *steps: Asked) -> Answer | None:
    """`what` is in the plural, and the first step says whether a count was asked for."""
    if not found:
        return None
    values, namer = [each.value for each in found], steps[0].namer()
    labels = listing.labels_of(values, steps[0].graph)
    ranked = listing.best_known_first(found, labels)
    now, rest = ranked[:SPOKEN_AT_ONCE], ranked[SPOKEN_AT_ONCE:]
    if is_count := steps[0].query.form is Form.COUNT:
        text = phrase("worked_out", "count", what=what, count=say_count(len(found)))
        values, rest = [Quantity(len(found))], ranked
    else:
        names = namer.values([each.value for each in now])
        wording = PHRASES["worked_out"]["some" if rest else "set"]
        text = agree(wording, len(found) > 1).format(what=what, value=names)
        text = sentence(text) + f" {listing.out_of(len(now), len(found))}" * bool(rest)
    more = listing.in_helpings(listing.unsaid(rest, labels, namer), is_count)
    return replace(worked_out(text, values, *steps), more=more)


def _is_whole_list(asked: Asked | None) -> bool:
    is_list = asked and asked.query.form in (Form.LIST, Form.COUNT) and not asked.query.order
    return bool(asked and is_list and len(asked.findings) < sparql.MAX_ANSWERS)


def _for_both(expression: Expression, asker: Asker) -> tuple[Asked, Asked, Item, Item] | None:
    """The frame about A and about B, if that is one question of two things."""
    one, two = asker.of_each(expression)
    if not (one and two and expression.part(Tag.B)):
        return None
    own = (
        [e for e in a.query.items if e not in b.query.items] for a, b in ((one, two), (two, one))
    )
    first, second = own
    if len(first) != 1 or len(second) != 1:
        return None
    return one, two.with_query(one.query.swapped(first[0], second[0])), first[0], second[0]


def _names_part_of_a_title(asked: Asked) -> bool:
    """Then the "and" is likely to be within one title, which the graph lacks."""
    things = (e for e in asked.reading.mentions if not (e.profile.is_person or e.profile.country))
    return any(thing.match.naming is Naming.PART for thing in things)


def each(expression: Expression, asker: Asker) -> Answer | None:
    steps = asker.of_each(expression)
    answers = [step.answer() for step in steps if step and not _names_part_of_a_title(step)]
    if len(answers) < 2 or all(answer.kind is not Kind.ANSWER for answer in answers):
        return None
    both = worked_out(" ".join(answer.text for answer in answers), [], *filter(None, steps))
    return replace(both, values=[value for answer in answers for value in answer.values])


def combined(expression: Expression, asker: Asker) -> Answer | None:
    if not (pair := _for_both(expression, asker)) or not all(map(_is_whole_list, pair[:2])):
        return None
    one, two, first, second = pair
    ours, theirs = ({each.value: each for each in step.findings} for step in (one, two))
    names = [one.namer().name(first), two.namer().name(second)]
    if expression.operator is Operator.EITHER:
        found, name = list((ours | theirs).values()), listed(names, "or")
    else:
        found = [each for value, each in ours.items() if value in theirs]
        name = phrase("worked_out", "both", names=listed(names))
    holder = found[0].value if found else None
    what = one.namer({first: name}).query(one.query, len(found) > 1, holder)
    return _stating(what, found, one, two)


def negated(expression: Expression, asker: Asker) -> Answer | None:
    """The graph says what is so and never what is not, and the reply claims no more than that."""
    asked = asker.ask(expression.framed(()))
    if not (asked and _is_whole_list(asked) and asked.reading.mentions) or asked.query.is_chain:
        return None
    denied = max(asked.reading.mentions, key=lambda each: each.span.start).item
    links = asked.query.links
    kept, out = (tuple(e for e in links if (e.anchor == denied) == is_out) for is_out in (0, 1))
    excluded = {each.value for each in asker.graph.findings(Query(out))} if out else set()
    profiles = asker.graph.profiles([e for e in excluded if isinstance(e, Item)][:SPOKEN_AT_ONCE])
    are_countries = not kept and any(each.is_country for each in profiles.values())
    kind = asked.query.kind or (Item(vocabulary.COUNTRY) if are_countries else None)
    whole = asked.with_query(replace(asked.query, links=kept, kind=kind))
    if not (excluded and (kept or kind) and _is_whole_list(whole)):
        return None
    found = [each for each in whole.findings if each.value not in (*excluded, denied)]
    found = _on_record(found, out[0].relation, asked)
    holder, namer = next(iter(excluded)), asked.namer()
    among, without = namer.query(whole.query, True, holder), namer.query(Query(out), True, holder)
    what = phrase("worked_out", "without", what=among, without=without)
    return _stating(what, found, whole, asked) if len(found) > 1 else _alone(what, found, whole)


def _on_record(found: list[Finding], relation: Relation, asked: Asked) -> list[Finding]:
    """Of a whole kind, only those that have some other value for the relation, and still exist."""
    items = [each.value for each in found if isinstance(each.value, Item)]
    if len(items) <= _MOST_DATED or asked.graph.is_remote:
        return found
    own = Relation(relation.property, not relation.inverse and relation.property not in SYMMETRIC)
    known = {item for item, _ in asked.graph.edges([(item, own) for item in items])}
    ended = {item for item, _ in asked.graph.edges([(item, Relation("P576")) for item in known])}
    return [each for each in found if each.value in known - ended]


def _alone(what: str, found: Sequence[Finding], asked: Asked) -> Answer | None:
    if not found or asked.query.form is Form.COUNT:
        return _stating(what, found, asked)
    text = phrase("worked_out", "only", what=what, value=asked.namer().value(found[0].value))
    return worked_out(text, [found[0].value], asked)


def _date(asked: Asked, finding: Finding) -> Dated | None:
    """When it began to be an answer, or else when it is from."""
    link, value = asked.query.links[0], finding.value
    if not (isinstance(link.anchor, Item) and isinstance(value, Item)):
        return None
    subject, other = (value, link.anchor) if link.relation.inverse else (link.anchor, value)
    spells = [e for e in asked.graph.spells(subject, link.relation) if e.value == other]
    if starts := [time for e in spells if isinstance(time := e.start or e.at, Time)]:
        return Dated(min(starts, key=str))
    is_a_term = str(link.relation) in vocabulary.HOLDERS or link.relation == Relation("P26")
    own = (dated(asked.of(value, each)) for each in (() if is_a_term else _DATED_BY))
    return next(filter(None, own), None)


def before_or_after(expression: Expression, asker: Asker) -> Answer | None:
    """B is a neighbour in some order, or else gives a date."""
    said, other, operator = expression.part(Tag.A), expression.part(Tag.B), expression.operator
    is_question = len(said) > 1 and (said[0] in words.OPENERS or "by" in said)
    if not is_question and (answer := terms.neighbour(expression, asker)):
        return answer
    asked = asker.ask(said) if is_question else asker.about("who_was", a=said)
    if not (asked and _is_whole_list(asked) and asked.query.links):
        return None
    whole = Query(tuple(Link(e.relation, e.anchor) for e in asked.query.links), asked.query.kind)
    asked = asked.with_query(replace(whole, form=asked.query.form))
    if answer := terms.in_own_history(asked, other, operator, asker):
        return answer
    wants_after = operator is Operator.AFTER
    limit = date_of(other, asker, asked.query.items[:1], wants_after)
    is_a_person = (
        limit and limit.asked and any(m.profile.is_person for m in limit.asked.reading.mentions)
    )
    if not limit or (is_a_person and not is_question) or len(asked.findings) > _MOST_DATED:
        return None
    dates = ((finding, _date(asked, finding)) for finding in asked.findings)
    found = [
        f for f, d in dates if d and (limit.is_before(d) if wants_after else d.is_before(limit))
    ]
    what = asked.namer().query(asked.query, len(found) > 1, found[0].value if found else None)
    date = spoken_values.say_time(limit.time)
    return _stating(phrase("worked_out", f"dated_{operator}", what=what, date=date), found, asked)
