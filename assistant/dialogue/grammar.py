"""Makes the parts of a sentence agree."""

import re
from collections.abc import Sequence

from inflection import pluralize

from assistant import words
from assistant.dialogue.phrases import PHRASES, phrase


def agree(template: str, several: bool = False, past: bool = False) -> str:
    """Chooses from each [one|several|one, past|several, past]."""
    return re.sub(r"\[([^\]]*)\]", lambda m: m[1].split("|")[several + 2 * past], template)


def sentence(text: str) -> str:
    text = re.sub(r",(?=[,.?:]|$)", "", text)
    is_ended = text.rstrip("”").endswith((".", "?", "!"))
    return words.capitalised(text) + "." * (not is_ended)


def listed(names: Sequence[str], key: str = "and") -> str:
    if len(names) < 2:
        return "".join(names)
    return phrase("lists", key, most=", ".join(names[:-1]), last=names[-1])


def plural(noun: str) -> str:
    """The head word in the plural: "heads of state", "degrees Celsius", "square metres"."""
    head, tail = re.findall(r"(.*?)((?: of | per | in | Celsius).*|$)", noun)[0]
    *before, last = head.split() or [""]
    if last.endswith("s") or not last.isalpha():
        return noun
    return " ".join([*before, pluralize(last)]) + str(tail)


def with_article(noun: str) -> str:
    """ "a physicist", "an actor"; a superlative or a title takes "the"."""
    if re.match(r"(?i)(a|an|the|one of|any) ", noun):
        return noun
    if re.match(r"\d+(st|nd|rd|th) |capital|highest|largest|longest|[A-Z]\w+ of ", noun):
        return f"the {noun}"
    vowel = re.match(r"(?i)(?!eu|uni|us\b|u\.s|uk|one)[aeiou]|hono|hour|heir|8|1[18]\d\d\b", noun)
    return f"{'an' if vowel else 'a'} {noun}"


def say_count(count: int) -> str:
    small = PHRASES["small_numbers"]
    return str(small[count]) if count < len(small) else f"{count:,}"
