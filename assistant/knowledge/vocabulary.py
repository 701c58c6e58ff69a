"""The few facts about Wikidata's own vocabulary that the code relies on."""

PREFIXES = {
    "wd": "http://www.wikidata.org/entity/",
    "wdt": "http://www.wikidata.org/prop/direct/",
    "wdno": "http://www.wikidata.org/prop/novalue/",
    "p": "http://www.wikidata.org/prop/",
    "ps": "http://www.wikidata.org/prop/statement/",
    "psv": "http://www.wikidata.org/prop/statement/value/",
    "pq": "http://www.wikidata.org/prop/qualifier/",
    "pqv": "http://www.wikidata.org/prop/qualifier/value/",
    "wikibase": "http://wikiba.se/ontology#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "schema": "http://schema.org/",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    # Starter-graph items whose Wikidata id is not known.
    "local": "urn:hearout:",
}

# English, and "mul" for a name that is the same in all languages.
LANGUAGES = ("en", "mul")

HUMAN = "Q5"
COUNTRY = "Q6256"
MALE = "Q6581097"
FEMALE = "Q6581072"
NO_UNIT = "Q199"
CIRCA = "Q5727902"
JULIAN_CALENDAR = "Q1985786"
SUBJECT_TYPE_CONSTRAINT = "Q21503250"
VALUE_TYPE_CONSTRAINT = "Q21510865"

# person, human, fictional character
PERSON_CLASSES = frozenset({"Q215627", HUMAN, "Q95074"})
# geographic entity, location, region and feature; territorial entity; settlement; country
PLACE_CLASSES = frozenset(
    {"Q27096213", "Q2221906", "Q82794", "Q618123", "Q56061", "Q486972", "Q6256"}
)

# profession, occupation, position, public office, ecclesiastical occupation
OCCUPATIONS = frozenset({"Q28640", "Q12737077", "Q4164871", "Q294414", "Q11773926"})

# Properties by which millions of items link to one: country, sex, citizenship, continent, class,
# occupation, language, origin and sport.
BROAD = frozenset({"P17", "P21", "P27", "P30", "P31", "P106", "P407", "P495", "P641", "P1412"})
# What states the same from the other end: spouse, border, twin town, sibling; award and winner,
# position and holder, capital, part, sequel, successor, subsidiary, owner.
_PAIRED = {"P166": "P1346", "P39": "P1308", "P36": "P1376", "P361": "P527", "P155": "P156",
           "P1365": "P1366", "P749": "P355", "P127": "P1830"}  # fmt: skip
SYMMETRIC = ("P26", "P47", "P190", "P3373")
OPPOSITES = {p: p for p in SYMMETRIC} | _PAIRED
OPPOSITES |= {second: first for first, second in _PAIRED.items()}
# Parent and child, predecessor and successor: each property, and those that go the other way.
_PARENTS = ("P22", "P25", "P8810")
REVERSES = {"P40": _PARENTS} | dict.fromkeys(_PARENTS, ("P40",))
REVERSES |= {each: (OPPOSITES[each],) for each in ("P155", "P156", "P1365", "P1366")}
# "Parent" is recorded only for those who are neither father nor mother.
COVERS = {"P8810": _PARENTS}
# Head of government and of state, each with the property that names the office.
OFFICES = {"P6": "P1313", "P35": "P1906"}
# The relations to whoever holds a post: those two, an office, and a firm's or a team's head.
HOLDERS = frozenset({*OFFICES, "^P39", "P1308", "P169", "P488", "P286"})
# Measures that are taken again and again, of which only the latest is the present one.
REMEASURED = frozenset({"P1082"})
# What lies inside what: territorial entity, country, continent.
WITHIN = ("P131", "P17", "P30")
# What says where a thing is, the most useful first: those three, and its location.
PLACING = ("P17", "P131", "P276", "P30")
COORDINATES = "P625"
# A place's highest point is the thing within it that has the most elevation.
HIGHEST_POINT, ELEVATION = "P610", "P2044"
# The date that stops an age from growing: death for birth, dissolution for inception.
ENDS = {"P569": "P570", "P571": "P576"}
# Properties with one value at a time. Only for these does another value justify a "no".
SINGLE_VALUED = frozenset(
    {"P6", "P17", "P19", "P20", "P21", "P22", "P25", "P30", "P36", "P38", "P119", "P610"}
)

# Sizes come in mixed units, so they are compared in metres, square metres or kilograms.
_LENGTH = {"Q828224": 1e3, "Q174728": 1e-2, "Q174789": 1e-3, "Q3710": 0.3048, "Q218593": 0.0254,
           "Q253276": 1609.344}  # fmt: skip
_AREA = {"Q712226": 1e6, "Q35852": 1e4, "Q81292": 4046.856, "Q232291": 2_589_988.0}
_MASS = {"Q41803": 1e-3, "Q191118": 1e3, "Q100995": 0.45359237}
UNIT_FACTORS = {
    **dict.fromkeys(("P2043", "P2044", "P2048", "P2049", "P2386", "P4511"), _LENGTH),
    **dict.fromkeys(("P2046", "P2053"), _AREA),
    "P2067": _MASS,
}
DIMENSIONS = (_LENGTH | {"Q11573": 1.0}, _AREA | {"Q25343": 1.0}, _MASS | {"Q11570": 1.0})


def short_id(iri: str) -> str:
    """Q42 or P22 for a Wikidata IRI, local:name for one of the starter graph's own."""
    if iri.startswith(PREFIXES["local"]):
        return "local:" + iri.removeprefix(PREFIXES["local"])
    return iri.rpartition("/")[2] if iri.startswith("http://www.wikidata.org/") else iri


def iri(item_id: str) -> str:
    prefix, _, name = item_id.rpartition(":")
    return PREFIXES[prefix or "wd"] + name
