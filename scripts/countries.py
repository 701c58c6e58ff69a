"""Writes data/starter/countries.ttl. Needs: pip install babel countryinfo rigour"""

from pathlib import Path

from babel import Locale
from babel.languages import get_official_languages
from babel.numbers import get_territory_currencies
from countryinfo import all_countries
from pyoxigraph import Literal
from rigour.territories import get_territory

from assistant import words
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.query import Item
from assistant.knowledge.source import Naming
from assistant.knowledge.sparql import term

OUT = Path(__file__).parent.parent / "data" / "starter" / "countries.ttl"
HEADER = """# Written by scripts/countries.py from countryinfo (MIT), rigour (MIT) and Unicode CLDR.
# Sitelink counts are stand-ins, there only to rank names.
@prefix wd: <http://www.wikidata.org/entity/> .
@prefix wdt: <http://www.wikidata.org/prop/direct/> .
@prefix p: <http://www.wikidata.org/prop/> .
@prefix ps: <http://www.wikidata.org/prop/statement/> .
@prefix psv: <http://www.wikidata.org/prop/statement/value/> .
@prefix wikibase: <http://wikiba.se/ontology#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix local: <urn:hearout:> .
"""
CONTINENTS = {"Africa": "Q15", "Asia": "Q48", "Europe": "Q46", "Oceania": "Q55643"}
CITY, CURRENCY, LANGUAGE = "Q515", "Q8142", "Q34770"
ENGLISH = Locale("en")


def english(text):
    return str(Literal(text.strip(), language="en"))


class Things:
    """Cities, currencies and languages: the model-written file's item, or else a local one."""

    def __init__(self):
        OUT.write_text("")
        self._starter = EmbeddedGraph.starter()
        self.lines = {}

    def item(self, name, kind):
        for match in self._starter.names.find([words.split(name)])[0]:
            is_kind = f"ASK {{ <http://www.wikidata.org/entity/{match.item.id}> ?p"
            is_kind += f" <http://www.wikidata.org/entity/{kind}> }}"
            if match.spelling == 1 and match.naming < Naming.PART and self._starter.run(is_kind):
                return term(match.item)
        local = term(Item("local:" + "-".join((*words.split(name), kind.lower()))))
        self.lines[local] = (
            f"{local} rdfs:label {english(name)}; wdt:P31 wd:{kind}; wikibase:sitelinks 60 ."
        )
        return local


def describe(info, qids, things):
    code = info["ISO"]["alpha2"]
    label = ENGLISH.territories[code].replace("&", "and").replace("St. ", "Saint ")
    label = get_territory(code.lower()).name if set("-(") & set(label) else label
    aliases = {info["name"], *(name for name in info.get("altSpellings", []) if len(name) > 3)}
    aliases = {name for name in aliases - {label} if name.isascii()}
    subject = f"wd:{qids[info['ISO']['alpha3']]}"
    facts = [f"rdfs:label {english(label)}", "wdt:P31 wd:Q6256", "wikibase:sitelinks 250"]
    facts += [f"skos:altLabel {english(name)}" for name in sorted(aliases)]
    if info.get("demonym"):
        facts.append(f"wdt:P1549 {english(info['demonym'])}")
    south = "South America" in (info.get("intermediateregion"), info.get("subregion"))
    americas = ("Q18" if south else "Q49") if info.get("region") == "Americas" else None
    if continent := CONTINENTS.get(info.get("region"), americas):
        facts.append(f"wdt:P30 wd:{continent}")
    facts += [f"wdt:P47 wd:{qids[other]}" for other in info.get("borders", []) if other in qids]
    for currency in get_territory_currencies(code):
        facts.append(f"wdt:P38 {things.item(ENGLISH.currencies.get(currency, currency), CURRENCY)}")
    for language in get_official_languages(code) or get_official_languages(code, de_facto=True):
        if name := ENGLISH.languages.get(language.partition("_")[0]):
            facts.append(f"wdt:P37 {things.item(name, LANGUAGE)}")
    if info.get("population"):
        facts.append(f"wdt:P1082 {info['population']}")
    if area := info.get("area"):
        unit = "psv:P2046 [wikibase:quantityUnit wd:Q712226]"
        facts.append(f"wdt:P2046 {area}; p:P2046 [ps:P2046 {area}; {unit}]")
    lines = []
    capitals = info.get("capital") or []
    for name in [capitals] if isinstance(capitals, str) else capitals:
        capital = things.item(name, CITY)
        facts.append(f"wdt:P36 {capital}")
        lines.append(f"{capital} wdt:P17 {subject}; wdt:P1376 {subject} .")
    return [f"{subject} {'; '.join(facts)}; wdt:P17 {subject} .", *lines]


def size(info):
    """Wales has the United Kingdom's code too; sorted by this, the whole country wins."""
    return info.get("population") or 0


if __name__ == "__main__":
    infos = {
        info["ISO"]["alpha3"]: info
        for info in sorted((each.info() for each in all_countries()), key=size)
        if (code := info.get("ISO", {}).get("alpha2")) in ENGLISH.territories
        and (territory := get_territory(code.lower()))
        and territory.is_country
        and territory.code == code.lower()
    }
    qids = {code: get_territory(info["ISO"]["alpha2"].lower()).qid for code, info in infos.items()}
    things = Things()
    lines = [line for code in sorted(infos) for line in describe(infos[code], qids, things)]
    OUT.write_text("\n".join([HEADER, *lines, *sorted(things.lines.values()), ""]), "utf-8")
