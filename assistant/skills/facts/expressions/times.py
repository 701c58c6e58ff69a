"""The operators on time: how long, how long ago, at what age, on what day, and alive or dead."""

from dataclasses import replace

from assistant.dialogue.grammar import sentence
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.knowledge.query import Item, Relation
from assistant.knowledge.values import Precision, Value, today
from assistant.skills.facts import spoken_values
from assistant.skills.facts.expressions import dates
from assistant.skills.facts.expressions.asking import Asked, Asker, worked_out
from assistant.skills.facts.expressions.dates import Dated, between, date_of, dated
from assistant.skills.facts.phrases import phrase
from assistant.skills.facts.sentences import OLDEST_AGE
from assistant.understanding.operators import Expression, Operator, Tag
from assistant.words import Words

_BORN, _DIED = "P569", "P570"


def from_dates(key: str, value: Value, *steps: Dated, **fillers: str) -> Answer:
    """The result comes first, and then the dates that it rests on."""
    text = " ".join([sentence(phrase("worked_out", key, **fillers)), *(e.fact for e in steps)])
    return worked_out(" ".join(text.split()), [value], *(e.asked for e in steps if e.asked))


def _span(key: str, start: Dated, end: Dated, **fillers: str) -> Answer | None:
    span = between(start.time, end.time)
    return from_dates(key, span.amount, start, end, span=span.text, **fillers) if span else None


def ago(expression: Expression, asker: Asker) -> Answer | None:
    then = date_of(expression.part(Tag.A), asker)
    return _span("ago", then, Dated(today())) if then else None


def apart(expression: Expression, asker: Asker) -> Answer | None:
    one = date_of(expression.part(Tag.A), asker)
    subject = one and one.asked and one.asked.subject
    two = one and date_of(expression.part(Tag.B), asker, [subject] if subject else [])
    if not (one and two):
        return None
    return _span("apart", *sorted((one, two), key=lambda each: each.time.day_number))


def lasted(expression: Expression, asker: Asker) -> Answer | None:
    start = dated(asker.about("began", a=expression.part(Tag.A)))
    end = start and start.asked and dated(dates.ending(start.asked))
    return _span("lasted", start, end) if start and end else None


def weekday(expression: Expression, asker: Asker) -> Answer | None:
    found = date_of(expression.part(Tag.A), asker)
    if not found or found.time.precision is not Precision.DAY:
        return None
    day, date = dates.weekday(found.time), spoken_values.say_time(found.time)
    key = "weekday" if found.time.day_number < today().day_number else "weekday_to_come"
    return from_dates(key, day, found, day=day, date=date)


def is_before(expression: Expression, asker: Asker) -> Answer | None:
    """In "was A born before B", what is asked of A is asked of B too."""
    said, other = expression.part(Tag.A), expression.part(Tag.B)
    wants_after = expression.operator is Operator.IS_AFTER
    if not ((one := date_of(said, asker)) and one.asked):
        return None
    heard, spans = one.asked.read.hearing.words, [m.span for m in one.asked.reading.mentions]
    parallel = (*heard[: spans[0].start], *other, *heard[spans[0].end :]) if spans else ()
    two = dated(asker.ask(parallel)) if parallel and not dates.spoken_date(other) else None
    if not (two and two.asked and two.asked.query.relations == one.asked.query.relations):
        two = date_of(other, asker, one.asked.query.items[:1], wants_after)
    if not two or (holds := two.is_before(one) if wants_after else one.is_before(two)) is None:
        return None
    return from_dates("yes" if holds else "no", holds, one, two)


def person_in(said: Words, asker: Asker) -> tuple[Asked, Item] | None:
    """Whoever the words stand for, with the question of their birth."""
    born = asker.about("born", a=said)
    is_birth = born and born.query.links and born.query.links[0].relation == Relation(_BORN)
    return (born, born.subject) if born and is_birth and born.subject else None


def age_at(expression: Expression, asker: Asker) -> Answer | None:
    """In "at what age did A marry", the person is named within the event."""
    person = person_in(expression.part(Tag.A), asker) if Tag.A in expression.tags else None
    then = date_of(expression.part(Tag.B), asker, [person[1]] if person else [])
    if then and then.asked and then.asked.subject and Tag.A not in expression.tags:
        person = then.asked.of(then.asked.subject, _BORN), then.asked.subject
    if not (person and then and (born := dated(person[0]))):
        return None
    name, died = person[0].namer().name(person[1]), dated(person[0].of(person[1], _DIED))
    if then.is_before(born):
        return from_dates("not_yet_born", False, born, then, name=name)
    if died and died.is_before(then):
        return from_dates("dead_by_then", False, died, then, name=name)
    key = "age_to_come" if then.time.day_number > today().day_number else "age_at"
    return _span(key, born, then, name=name)


def alive(expression: Expression, asker: Asker) -> Answer | None:
    """That no death is on record shows only so much, and nothing of someone born long ago."""
    if not (person := person_in(expression.part(Tag.A), asker)):
        return None
    (born, item), asks_alive = person, expression.operator is Operator.ALIVE
    name, death, birth = born.namer().name(item), born.of(item, _DIED), dated(born)
    is_dead = bool(asker.graph.findings(death.query))
    # "Is he dead or alive" is not to be answered with yes or no.
    is_open = "or" in expression.words
    word = "" if is_open else phrase("worked_out", "no" if is_dead == asks_alive else "yes")
    if is_dead:
        fact = when.fact if (when := dated(death)) else phrase("worked_out", "has_died", name=name)
        return worked_out(f"{word}{', ' * bool(word)}{fact}", [not asks_alive], death)
    age = birth and between(birth.time, today())
    if not (birth and age) or age.amount.amount > OLDEST_AGE:
        text = f"{phrase('unknown', 'death', name=name)} {birth.fact if birth else ''}".strip()
        return replace(worked_out(text, [], born), kind=Kind.UNKNOWN)
    text = phrase(
        "worked_out", "living", word=f"{word.lower()}: " * bool(word), name=name, span=age.text
    )
    return worked_out(text, [asks_alive], born)
