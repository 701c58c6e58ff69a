"""Names on live Wikidata: from its search, and from the index on this computer."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence

from assistant import jobs, words
from assistant.errors import GraphUnreachableError
from assistant.knowledge import spelling
from assistant.knowledge.cache import Cache
from assistant.knowledge.live.api import EntityApi, Hit
from assistant.knowledge.query import Item
from assistant.knowledge.service import Attempt
from assistant.knowledge.source import Match, Names, Naming, on_wikidata
from assistant.words import Words

_ITEMS_PER_NAME, _MOST_ENDINGS = 6, 20
_ALIKE, _NEARLY = 0.66, 0.88
# A first word of this many letters narrows the search enough by itself.
_LETTERS_KEPT, _TELLING = 4, 8
# A search lists the best known first, and only those answer to a part of their name.
_WELL_KNOWN = 10


class SearchedNames:
    """One turn's. `index` finds misheard names and surnames, which the search cannot."""

    def __init__(self, api: EntityApi, cache: Cache, attempt: Attempt, index: Names) -> None:
        self._api, self._cache, self._attempt, self._index = api, cache, attempt, index
        self._hits: dict[str, list[Hit]] = {}
        self._known: dict[tuple[Item, str], Naming] = {}  # by item and key, best known first

    def find(self, phrases: Sequence[Words], by_ear: int = 1) -> list[list[Match]]:
        """Only the first `by_ear` are worth a search each; all are compared with what is found."""
        indexed = [on_wikidata(each) for each in self._index.find(phrases, by_ear)]
        likeliest = dict(zip(phrases[:by_ear], indexed, strict=False))
        try:
            self._search(text for phrase in likeliest for text in _texts(phrase, likeliest))
            self._search(self._second_tries(likeliest, phrases[by_ear:]))
        except GraphUnreachableError:
            if not any(each.spelling == 1 for near in likeliest.values() for each in near):
                raise
        return [
            self._matches(phrase)[:_ITEMS_PER_NAME] + near
            for phrase, near in zip(phrases, indexed, strict=True)
        ]

    def _second_tries(
        self, likeliest: dict[Words, list[Match]], others: Sequence[Words]
    ) -> Iterator[str]:
        """For each name that nothing is nearly like: its start, and its next likeliest extents."""
        settled = [
            phrase
            for phrase, near in likeliest.items()
            if any(each.spelling >= _NEARLY for each in (*near, *self._matches(phrase)))
        ]
        for phrase in likeliest:
            if not any(_overlap(phrase, each) for each in settled):
                settled.append(phrase)
                yield _start(phrase)
                yield from [spelling.written(e) for e in others if _overlap(phrase, e)][:2]

    def bearers(self, name: Words) -> list[Match]:
        if not self._is_searched(name):
            self._search([spelling.written(name)])
        searched = [each for each in self._matches(name) if each.spelling >= spelling.BARE]
        return list(dict.fromkeys(searched + on_wikidata(self._index.bearers(name))))

    def _is_searched(self, name: Words) -> bool:
        return any(spelling.written(form) in self._hits for form in spelling.bare_forms(name))

    def starting(self, begun: Words) -> list[Item]:
        self._search([text := spelling.written(begun)])
        found = [Item(hit.id) for hit in self._hits[text]] + self._index.starting(begun)
        return [item for item in dict.fromkeys(found) if item.is_wikidatas][:_MOST_ENDINGS]

    def _search(self, texts: Iterable[str]) -> None:
        new = [text for text in dict.fromkeys(texts) if text not in self._hits]
        sent = [jobs.start(functools.partial(self._searched, each), len(new) > 1) for each in new]
        for text, job in zip(new, sent, strict=True):
            self._hits[text] = job.result()
            for item, key, naming in _namings(self._hits[text]):
                self._known[item, key] = min(naming, self._known.get((item, key), naming))
        if any(self._hits[text] for text in new):
            self._api.unmatched.put({text: [] for text in new if not self._hits[text]})

    def _searched(self, text: str) -> list[Hit]:
        """An empty reply is not cached, as a server in trouble gives one too."""
        entry = self._cache.get(f"search {text}") or self._api.unmatched.get(text)
        if not (entry and entry.is_fresh):
            try:
                if hits := self._api.search(text, self._attempt):
                    self._cache.put({f"search {text}": hits})
                    return hits
            except GraphUnreachableError:
                if not entry:
                    raise
        return [Hit(*each) for each in entry.value] if entry else []

    def _matches(self, phrase: Words) -> list[Match]:
        """Closest first, and otherwise best known first."""
        keys, best = spelling.keys(phrase), dict[Item, Match]()
        found = (
            spelling.match(keys, key, item, naming)
            for (item, key), naming in self._known.items()
            if spelling.likeness(keys, key) >= _ALIKE
        )
        for match in sorted(found, key=lambda each: -each.spelling):
            best.setdefault(match.item, match)
        return list(best.values())


def _namings(hits: list[Hit]) -> Iterator[tuple[Item, str, Naming]]:
    for place, hit in enumerate(hits):
        label = words.split(hit.label)
        parts = spelling.parts(hit.label) if place < _WELL_KNOWN else ()
        forms = [(label, Naming.LABEL), (words.split(hit.name), Naming.ALIAS)]
        for form, naming in itertools.chain(forms, ((part, Naming.PART) for part in parts)):
            if form:
                yield Item(hit.id), spelling.key(form), naming


def _overlap(one: Words, two: Words) -> bool:
    return one == two or bool({*one} & {*two} - words.FUNCTION_WORDS)


def _texts(phrase: Words, indexed: dict[Words, list[Match]]) -> list[str]:
    """A final s may be a possessive. Without it the search still finds a long name, but "Mar"
    would not find Mars."""
    said, *bare = map(spelling.written, spelling.bare_forms(phrase))
    bare = bare[-1:] if said.endswith("ies") else bare[:1]
    known = [each.spelling for each in indexed[phrase] if each.naming is not Naming.PART]
    if 1 in known:
        # "The Nile" is worth no search beside "Nile".
        return [] if phrase[0] == "the" and phrase[1:] in indexed else [said]
    return bare if bare and (phrase[1:] or spelling.BARE in known) else [said, *bare]


def _start(phrase: Words) -> str:
    """A recogniser mostly gets the start of a name right."""
    first = len(phrase[0])
    kept = max(_LETTERS_KEPT, first + 2 * (first < _TELLING) if phrase[1:] else 0)
    return spelling.written(phrase)[:kept].strip()
