"""The operators on measurements: how much more, and how far apart."""

import math

from assistant.dialogue.skill import Answer
from assistant.knowledge.query import Item
from assistant.knowledge.values import Point, Quantity
from assistant.knowledge.vocabulary import COORDINATES, DIMENSIONS
from assistant.skills.facts import units
from assistant.skills.facts.expressions.asking import Asked, Asker, worked_out
from assistant.skills.facts.expressions.dates import between, dated
from assistant.skills.facts.expressions.times import from_dates
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.spoken.units import by_id
from assistant.understanding.operators import Expression, Tag
from assistant.words import Words

_EARTH_RADIUS_KM, _KILOMETRE = 6371.0, Item("Q828224")


def _measured(asked: Asked) -> Quantity | None:
    """Of several measurements, the first will do if they nearly agree."""
    found = [each.value for each in asked.findings if isinstance(each.value, Quantity)]
    sizes = [_in_unit_of(each, found[0]) for each in found]
    are_close = all(
        size is not None and math.isclose(size, found[0].amount, rel_tol=0.05) for size in sizes
    )
    return found[0] if found and are_close else None


def _in_unit_of(quantity: Quantity, other: Quantity) -> float | None:
    if quantity.unit == other.unit:
        return quantity.amount
    own, wanted = (each.unit.id if each.unit else "" for each in (quantity, other))
    factors = next((each for each in DIMENSIONS if {own, wanted} <= each.keys()), None)
    return quantity.amount * factors[own] / factors[wanted] if factors else None


def _difference(one: Asked, two: Asked, said: Words) -> Answer | None:
    """Whichever way round it was asked, the reply says which has more."""
    steps = [one, two]
    subjects, measure = [each.subject for each in steps], one.query.links[0].relation
    names = [one.namer().name(each) for each in subjects if each]
    if len(set(names)) < 2 or two.query.links[0].relation != measure:
        return None
    comparatives = PHRASES["measures"].get(measure.property)
    if (early := dated(one)) and (late := dated(two)) and comparatives:
        if late.is_before(early):
            early, late, names = late, early, names[::-1]
        if not (span := between(early.time, late.time)):
            return None
        fillers = {"winner": names[0], "loser": names[1], "word": comparatives[1]}
        return from_dates("by", span.amount, early, late, amount=span.text, **fillers)
    first, second = map(_measured, steps)
    if not (first and second) or (other := _in_unit_of(second, first)) is None:
        return None
    gap = Quantity(float(f"{abs(first.amount - other):.10g}"), first.unit)
    winner, loser = names if first.amount >= other else names[::-1]
    label = one.graph.labels([gap.unit])[gap.unit].label if gap.unit else None
    fillers = {"winner": winner, "loser": loser, "amount": units.say(gap, label, said)}
    if comparatives and gap.unit:
        text = phrase("worked_out", "by", word=comparatives[0], **fillers)
    else:
        text = phrase("worked_out", "by_measure", measure=one.namer().label(measure), **fillers)
    return worked_out(text, [gap], one, two)


def more(expression: Expression, asker: Asker) -> Answer | None:
    """The frame is a comparative, or the name of a measure."""
    a, b, frame = (expression.part(tag) for tag in (Tag.A, Tag.B, Tag.FRAME))
    compared = asker.about("compared", a=a, b=b, frame=frame)
    if compared and compared.query.order and len(compared.query.among) == 2:
        measure = compared.query.order.measure.property
        one, two = (compared.of(item, measure) for item in compared.query.items[:2])
        return _difference(one, two, expression.words)
    return _of_each([asker.about("measure", a=each, frame=frame) for each in (a, b)], expression)


def more_of(expression: Expression, asker: Asker) -> Answer | None:
    return _of_each(asker.of_each(expression), expression)


def _of_each(steps: list[Asked | None], expression: Expression) -> Answer | None:
    plain = [
        each.of(each.subject, each.query.links[0].relation.property)
        for each in steps
        if each and each.subject
    ]
    return _difference(plain[0], plain[1], expression.words) if len(plain) == 2 else None


def _point(said: Words, asker: Asker) -> tuple[Asked, Item, Point] | None:
    asked = asker.about("where", a=said)
    if not (asked and (item := asked.subject)):
        return None
    placed = asked.of(item, COORDINATES)
    points = [each.value for each in placed.findings if isinstance(each.value, Point)]
    return (placed, item, points[0]) if points else None


def _kilometres(one: Point, two: Point) -> float:
    """Along a great circle, by the haversine formula."""
    north, other_north = math.radians(one.latitude), math.radians(two.latitude)
    across = math.cos(north) * math.cos(other_north)
    east = math.radians(two.longitude - one.longitude)
    half = math.sin((other_north - north) / 2) ** 2 + across * math.sin(east / 2) ** 2
    return 2 * _EARTH_RADIUS_KM * math.asin(math.sqrt(min(1.0, half)))


def distance(expression: Expression, asker: Asker) -> Answer | None:
    one, two = (_point(expression.part(tag), asker) for tag in (Tag.A, Tag.B))
    if not (one and two) or one[1] == two[1]:
        return None
    length = Quantity(float(f"{_kilometres(one[2], two[2]):.2g}"), _KILOMETRE)
    amount = units.say(length, by_id()[_KILOMETRE.id].one, expression.words)
    about = phrase("values", "about", amount="")
    is_wide = any(asked.namer().profile(item).is_country for asked, item, _ in (one, two))
    names = {"one": one[0].namer().name(one[1]), "two": two[0].namer().name(two[1])}
    key = "far_middles" if is_wide else "far"
    text = phrase("worked_out", key, amount=amount.removeprefix(about), **names)
    return worked_out(text, [length], one[0], two[0])
