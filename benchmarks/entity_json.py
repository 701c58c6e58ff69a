"""A store's items in Wikidata's JSON, padded to the size that they have there."""

import functools
import hashlib
import re
from collections import defaultdict

from pyoxigraph import BlankNode, NamedNode

from assistant.knowledge.entities import node
from assistant.knowledge.query import Item
from assistant.knowledge.source import Term
from assistant.knowledge.values import Point, Quantity, Time, decode
from assistant.knowledge.vocabulary import JULIAN_CALENDAR, PREFIXES, short_id

_STEP = re.compile(re.escape(PREFIXES["p"]) + r"(|direct/|statement/|qualifier/)(P\d+)")
_TEXTS = {"labels": "rdfs:label", "descriptions": "schema:description", "aliases": "skos:altLabel"}
_GREGORIAN = "Q1985727"


def real_bytes(sitelinks):
    """Of an item's statements. Fitted to real ones: 180 KB at 115 sitelinks, 1.2 MB at 362."""
    return 5000 + 700 * sitelinks + 7 * sitelinks**2


def _snak(p, kind, value, datatype=None):
    given = {"snaktype": "value", "property": p, "datavalue": {"value": value, "type": kind}}
    return given | ({"datatype": datatype} if datatype else {})


def _padding(name, number):
    """A statement with a reference, of a property that does not exist. As on Wikidata, most are
    external identifiers."""
    digest, p = hashlib.sha1(f"{name} {number}".encode()).hexdigest(), f"P{900_000 + number % 200}"
    main = _snak(p, "string", digest[:12], "external-id" if number % 200 < 120 else "string")
    cited = [_snak("P854", "string", f"https://example.org/{n}/{digest}", "url") for n in range(4)]
    references = [{"hash": digest, "snaks": {"P854": cited}}]
    return p, {"mainsnak": main, "id": digest, "rank": "normal", "references": references}


_PADDING_BYTES = 950


class Records:
    def __init__(self, store, is_padded):
        self.store, self._is_padded = store, is_padded
        self.sitelinks = functools.cache(self._sitelinks)

    def of(self, subject, predicate):
        subject = node(f"wd:{subject}") if isinstance(subject, str) else subject
        return [q.object for q in self.store.quads_for_pattern(subject, node(predicate), None)]

    def _sitelinks(self, name):
        return max((int(each.value) for each in self.of(name, "wikibase:sitelinks")), default=0)

    def entity(self, name, props):
        if not any(self.store.quads_for_pattern(node(f"wd:{name}"), None, None)):
            return {"id": name, "missing": ""}
        found = {"id": name, "type": "item" if name[0] == "Q" else "property"}
        for part in _TEXTS.keys() & props:
            texts = defaultdict(list)
            for each in self.of(name, _TEXTS[part]):
                texts[each.language].append({"language": each.language, "value": each.value})
            found[part] = {
                tag: each if part == "aliases" else min(each, key=lambda text: text["value"])
                for tag, each in texts.items()
            }
        if "sitelinks" in props and name[0] == "Q":
            sites = (f"w{n}wiki" for n in range(self.sitelinks(name)))
            found["sitelinks"] = {s: {"site": s, "title": f"{name} {s}" * 2} for s in sites}
            for label in self.of(name, "rdfs:label")[:1] if found["sitelinks"] else ():
                del found["sitelinks"]["w0wiki"]
                found["sitelinks"]["enwiki"] = {"site": "enwiki", "title": label.value}
        if "claims" in props:
            found["claims"] = self._claims(name)
        return found

    def _steps(self, subject):
        """The objects of each kind of predicate, by property."""
        found = defaultdict(lambda: defaultdict(list))
        for quad in self.store.quads_for_pattern(subject, None, None):
            is_own = isinstance(quad.object, NamedNode) and quad.object.value.startswith("urn:")
            if (step := _STEP.fullmatch(quad.predicate.value)) and not is_own:
                found[step[1]][step[2]].append(quad.object)
        return found

    def _claims(self, name):
        steps, claims = self._steps(node(f"wd:{name}")), defaultdict(list)
        for p in steps[""].keys() | steps["direct/"].keys():
            stated, direct = steps[""][p], steps["direct/"][p]
            claims[p] = [found for each in stated if (found := self._statement(p, each))]
            covered = [value for each in stated for value in self.of(each, f"ps:{p}")]
            best = "preferred" if any(e["rank"] == "preferred" for e in claims[p]) else "normal"
            plain = (self._value(p, each, []) for each in direct if each not in covered)
            claims[p] += [{"mainsnak": each, "rank": best} for each in plain]
        for each in self.of(name, "rdf:type"):
            if each.value.startswith(PREFIXES["wdno"]):
                main = {"snaktype": "novalue", "property": short_id(each.value)}
                claims[main["property"]].append({"mainsnak": main, "rank": "normal"})
        count = real_bytes(self.sitelinks(name)) // _PADDING_BYTES * self._is_padded
        for p, statement in (_padding(name, number) for number in range(count)):
            claims[p].append(statement)
        return claims

    def _statement(self, p, stated):
        steps = self._steps(stated)
        if not steps["statement/"][p]:
            return None
        ranks = [each.value.partition("#")[2] for each in self.of(stated, "wikibase:rank")]
        return {
            "mainsnak": self._value(p, steps["statement/"][p][0], self.of(stated, f"psv:{p}")),
            "rank": min(ranks, default="Normal").removesuffix("Rank").lower(),
            "qualifiers": {
                q: [self._value(q, each, self.of(stated, f"pqv:{q}")) for each in values]
                for q, values in steps["qualifier/"].items()
            },
        }

    def _value(self, p, value, nodes):
        if isinstance(value, BlankNode) or "/genid/" in value.value:
            return {"snaktype": "somevalue", "property": p}
        parts = ("timePrecision", "timeCalendarModel", "quantityUnit")
        details = [
            _term(d) for each in nodes[:1] for n in parts for d in self.of(each, f"wikibase:{n}")
        ]
        match decoded := decode(_term(value), details):
            case Item():
                return _snak(p, "wikibase-entityid", {"id": decoded.id})
            case Time():
                year, month, day = decoded.as_recorded()
                year -= year < 1 and decoded.precision >= 9
                model = PREFIXES["wd"] + (JULIAN_CALENDAR if decoded.julian else _GREGORIAN)
                time = f"{year:+05}-{month:02}-{day:02}T00:00:00Z"
                given = {"time": time, "precision": int(decoded.precision), "calendarmodel": model}
                return _snak(p, "time", given)
            case Quantity():
                unit = PREFIXES["wd"] + decoded.unit.id if decoded.unit else "1"
                return _snak(p, "quantity", {"amount": value.value, "unit": unit})
            case Point():
                return _snak(p, "globecoordinate", vars(decoded))
        if getattr(value, "language", None):
            return _snak(p, "monolingualtext", {"text": value.value, "language": value.language})
        return _snak(p, "string", value.value)


def _term(cell):
    if isinstance(cell, NamedNode):
        return Term(cell.value, "iri")
    return Term(cell.value, cell.language or cell.datatype.value.rpartition("#")[2])
