"""Makes a property's label into a predicate, by the sort of word that it begins with."""

import re

from assistant.dialogue.grammar import plural, with_article
from assistant.inflection import getAllLemmas, getInflection

_PREPOSITIONS = r"(?:of|by|in|at|to|for|from|with|on|after|into|as)"
_ENDS_IN_ONE = re.compile(rf".* {_PREPOSITIONS}$")
# The noun in "found in taxon" or "has effect" says what sort of thing the value is.
_SORT_OF_VALUE = re.compile(rf"^(has |.* {_PREPOSITIONS} )(?!.*\b(?:the|{_PREPOSITIONS})\b)")


def plain(label: str) -> str:
    """Without brackets, and with the first of any alternatives: "has part(s)", "start/end"."""
    return re.sub(r" ?\(.*?\)|/\w+", "", label)


def _verb(label: str) -> str | None:
    """The lemma of its first word, if that is an inflected verb and not a noun or an adjective."""
    first, _, rest = label.partition(" ")
    lemmas = getAllLemmas(first)
    lemma = next(iter(lemmas.get("VERB", ())), None)
    is_linked = bool(re.match(rf"(?:\w+ )?(?!of\b){_PREPOSITIONS}\b", rest))
    if not lemma or lemma == first or first.endswith("ing"):
        return None
    is_finite = first.endswith("s") and ("NOUN" not in lemmas or not rest.startswith("of"))
    is_plural_noun = "NOUN" in lemmas and first.endswith("s") and not is_linked
    return lemma if is_linked or (is_finite and not is_plural_noun) else None


def is_noun(label: str) -> bool:
    return not (_ENDS_IN_ONE.match(label) or _verb(label))


def predicate(label: str) -> str:
    """To go between a subject and the value, with its verb's four forms for `agree`."""
    first = label.partition(" ")[0]
    if not (lemma := _verb(label)):
        head = label.rpartition(" ")[0]
        is_counted = "NOUN" in getAllLemmas(head.rpartition(" ")[2]) and head != "part"
        one, many = (with_article(label), plural(head) + label[len(head) :])
        one, many = (one, many) if is_counted else (label, label)
        return f"[is {one}|are {many}|was {one}|were {many}]"
    whole = _SORT_OF_VALUE.sub(r"\1the ", label)
    if not first.endswith("s"):
        return f"[is|are|was|were] {whole}"
    past = getInflection(lemma, "VBD")[0]
    forms = "is|are|was|were" if lemma == "be" else f"{first}|{lemma}|{past}|{past}"
    return f"[{forms}]{whole.removeprefix(first)}"
