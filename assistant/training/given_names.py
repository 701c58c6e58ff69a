"""The first names that many people in the graph share, and so may be a relative's."""

from collections import Counter

from assistant import words
from assistant.knowledge.vocabulary import short_id
from assistant.skills.facts.first_names import WORLD_FAMOUS
from assistant.training.catalogue import Catalogue

_LEAST_BEARERS, _COMMON = 5, 10


def given_names(catalogue: Catalogue) -> list[str]:
    """Not "Scott", which more often ends a name, nor a rare one that is famous alone: "Homer"."""
    rows = catalogue.select("SELECT DISTINCT * { ?a wdt:P31 wd:Q5; rdfs:label ?n }")
    named = [(words.split(row["n"].text), short_id(row["a"].text)) for row in rows]
    first, last = (Counter(name[end] for name, _ in named if name[1:]) for end in (0, -1))
    famous = {
        name[-1] for name, item in named if name and catalogue.sitelinks[item] >= WORLD_FAMOUS
    }
    return sorted(
        name
        for name, count in first.items()
        if count >= max(_COMMON if name in famous else _LEAST_BEARERS, last[name])
        if len(name) > 2 and name.isalpha() and name not in words.FUNCTION_WORDS
    )
