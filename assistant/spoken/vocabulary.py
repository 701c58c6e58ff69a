"""The word lists of vocabulary.yml, in the forms in which they are looked up."""

from assistant.dialogue.phrases import beside

LISTS = beside(__file__, "vocabulary")

SMALL: dict[str, int] = {word: n for n, word in enumerate(LISTS["digits"])}
SMALL |= dict.fromkeys(LISTS["zeros"], 0)
TENS: dict[str, int] = {word: 10 * n for n, word in enumerate(LISTS["tens"], 2)}
SCALES: dict[str, int] = LISTS["scales"]
ORDINALS: dict[str, int] = {word: n for n, word in enumerate(LISTS["ordinals"], 1)}
ORDINALS |= LISTS["later_ordinals"]
LENGTHS: dict[str, list[int]] = {w: each["is"] for each in LISTS["lengths"] for w in each["said"]}
WEEKDAYS: dict[str, int] = {w: n for n, names in enumerate(LISTS["weekdays"]) for w in names}
MONTHS: dict[str, int] = {w: n for n, names in enumerate(LISTS["months"], 1) for w in names}
DAYS: dict[str, int] = LISTS["days"]
PARTS: dict[str, str] = LISTS["parts"]
HARMLESS = frozenset(LISTS["harmless"].split())
EMPTY = frozenset(LISTS["empty"].split())


def is_number(word: str) -> bool:
    return word[-1:].isdigit() or word in SMALL or word in TENS or word in SCALES
