"""The look-ups about one item and one relation, or about a property."""

from assistant.knowledge import sparql, vocabulary
from assistant.knowledge.lookups import ITEMS, Lookup
from assistant.knowledge.profiles import ENGLISH
from assistant.knowledge.query import Item, Link, Relation

# Enough answers to tell readings apart. A hub's incoming edges are read no further.
SAMPLE_SIZE = 30
_MOST_STATEMENTS = 4000
_DETAIL = "wikibase:timePrecision|wikibase:timeCalendarModel|wikibase:quantityUnit"
# The paths to what tells namesakes apart. Some engines cannot start wdt:P131+ from a variable.
TRAITS = {
    "within": "|".join("(" + "/".join(["wdt:P131"] * depth) + ")" for depth in range(1, 5)),
    "country": "wdt:P17",
    "work": "wdt:P106",
    "kind": "wdt:P31",
    "writer": "wdt:P50",
    "performer": "wdt:P175",
    "year": "wdt:P577|wdt:P585",
    "director": "wdt:P57",
    "artist": "wdt:P170|wdt:P86",
    "nation": "wdt:P27|wdt:P495",
    "born": "wdt:P569",
    "birthplace": "wdt:P19",
    "sex": "wdt:P21",
}


def trait(item: Item, facet: str) -> Lookup:
    return Lookup(f"{ITEMS} ?item {TRAITS[facet]} ?v .", item)


def neighbours(item: Item, relation: Relation) -> Lookup:
    """Each value ?x, or for an inverse relation a sample of them."""
    if not relation.inverse:
        return Lookup(f"{ITEMS} {sparql.triple('?item', relation, '?x')}", item)
    return Lookup(sparql.at_most(sparql.triple(sparql.term(item), relation, "?x"), SAMPLE_SIZE))


def details(start: Item, link: Link) -> Lookup:
    """A row for each ?detail (precision, calendar or unit) of each value ?x of the link."""
    p, (plain, full) = link.relation.property, ("pq", "pqv") if link.asks else ("ps", "psv")
    asked = (link.asks or link.relation).property
    value = f"?s {plain}:{asked} ?x . ?s {full}:{asked} ?node . ?node {_DETAIL} ?detail ."
    if not link.relation.inverse:
        return Lookup(f"{ITEMS} ?item p:{p} ?s . {value}", start)
    stated = f"?s ps:{p} {sparql.term(start)} ."
    if isinstance(link.other_end, Item):
        return Lookup(f"{sparql.term(link.other_end)} p:{p} ?s . {stated} {value}")
    return Lookup(sparql.at_most(f"{stated} {value}", _MOST_STATEMENTS))


def no_value(item: Item, relation: Relation) -> Lookup:
    return Lookup(f"{ITEMS} ?item a wdno:{relation.property} .", item)


def property_label(relation: Relation) -> Lookup:
    return Lookup(f"wd:{relation.property} rdfs:label ?v {ENGLISH}", lasting=True)


def wider(relation: Relation) -> Lookup:
    return Lookup(f"wd:{relation.property} wdt:P1647 ?v .", lasting=True)


def constraint(relation: Relation) -> Lookup:
    """Each ?class that P2302 allows where the relation starts, with each class ?above it."""
    kind = vocabulary.SUBJECT_TYPE_CONSTRAINT
    if relation.inverse:
        kind = vocabulary.VALUE_TYPE_CONSTRAINT
    allowed = f"wd:{relation.property} p:P2302 ?c . ?c ps:P2302 wd:{kind} . ?c pq:P2308 ?class ."
    return Lookup(f"{{ {allowed} }} UNION {{ {allowed} ?class wdt:P279+ ?above }}", lasting=True)


def numbered(value: Item, relation: Relation, number: int) -> Lookup:
    """Each ?x whose statement of that value has this series ordinal (P1545)."""
    p, stated = relation.property, f"?s ps:{relation.property} {sparql.term(value)} ."
    return Lookup(f'{stated} ?s pq:P1545 ?n . ?x p:{p} ?s FILTER(STR(?n) = "{number}")')


def own_properties(item: Item) -> Lookup:
    direct = f'STRSTARTS(STR(?p), "{vocabulary.PREFIXES["wdt"]}")'
    return Lookup(
        f"{{ SELECT DISTINCT ?p WHERE {{ {sparql.term(item)} ?p ?v FILTER({direct}) }} }}"
    )


def property_names(relation: Relation) -> Lookup:
    return Lookup(f"wd:{relation.property} rdfs:label|skos:altLabel ?v {ENGLISH}", lasting=True)


def measures_called(noun: str) -> Lookup:
    named = f"?p rdfs:label {sparql.literal(noun)}@en ."
    return Lookup(f"{named} ?p wikibase:propertyType wikibase:Quantity .", lasting=True)
