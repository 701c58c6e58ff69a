"""Text as a recogniser would give it: lower-case words without punctuation."""

import functools
import re
from importlib.metadata import version

from anyascii import anyascii
from text_to_num import alpha2digit

_TEXT2NUM = int(version("text2num").partition(".")[0])

Words = tuple[str, ...]

_WORD = re.compile(r"\d+\.\d+|[a-z0-9]+")
_JOINING_MARK = re.compile(r"['`]|(?<=\d),(?=\d{3})|(?<=\w) (?=s \w)")
_SCALES = {"1000": 1e3, "1000000": 1e6, "1000000000": 1e9}
FUNCTION_WORDS = frozenset(
    _WORD.findall(
        """a about an and any are as at be been but by can could did do does for from had has have
        how i if im in is it its just like me mean meant my no not of oh on one ones or other
        please said should so sorry than that thats the their them there they this to uh um was we
        well were what whats when where which who whose why will with would yes you your"""
    )
)
QUESTION_WORDS = frozenset(
    ("who", "whos", "whose", "what", "whats", "when", "where", "wheres", "which", "how")
)
OPENERS = QUESTION_WORDS | {"is", "was", "are", "were", "do", "does", "did", "can", "tell", "name"}
ARTICLES = frozenset(("a", "an", "the"))
AUXILIARIES = frozenset(("is", "was", "are", "were", "do", "does", "did", "has", "have"))
FILLERS = frozenset(("um", "umm", "uh", "er", "erm", "ah", "eh", "hmm", "mm"))
NOES = frozenset(("no", "nope", "nah"))
FIRST_PERSON = frozenset(("i", "im", "ive", "id", "me", "my", "we", "our", "us"))
# No sentence that asks for something to be done ends in one of these.
LEADING_WORDS = frozenset(
    ("a", "an", "and", "at", "by", "for", "from", "my", "of", "the", "to", "with")
)


@functools.lru_cache(maxsize=256)
def split(text: str) -> Words:
    """The words of a text. "Obama's" is "obamas", since speech has no apostrophes."""
    plain = anyascii(text).lower().replace("&", " and ")
    return tuple(_WORD.findall(_JOINING_MARK.sub("", plain)))


def fluent(said: Words) -> Words:
    """Without fillers, or words that are begun or said again."""
    kept: list[str] = []
    for word in (each for each in said if each not in FILLERS):
        while kept and word.startswith(kept[-1]) and kept[-1] not in {"a", "i"} - {word}:
            kept.pop()
        kept.append(word)
        if kept[-2:] == kept[-4:-2]:
            del kept[-2:]
    return tuple(kept)


def capitalised(text: str) -> str:
    """With a capital first letter. Unlike `str.capitalize`, it keeps the capitals of names."""
    return text[:1].upper() + text[1:]


def find(words: Words, part: Words) -> tuple[int, int] | None:
    """The last place where the part stands among the words."""
    starts = range(len(words) - len(part), -1, -1) if part else ()
    return next(((i, i + len(part)) for i in starts if words[i : i + len(part)] == part), None)


def _in_digits(text: str) -> str:
    if _TEXT2NUM >= 3:
        return str(alpha2digit(text, "en", threshold=0))
    # Version 2, the last for Intel Macs, takes a scale for more decimals, ends a number at "and",
    # and leaves a lone "one" as it is.
    text = re.sub(r"\b(point(?: \w+){1,3}?) (?=thousand|million|billion)", r"\1, ", text)
    text = alpha2digit(text, "en", signed=False, ordinal_threshold=0).replace(",", "")
    text = re.sub(r"\bone\b", "1", text)
    return re.sub(r"\b(\d+)00 and (\d\d?)(?!\d)", lambda m: f"{m[1]}{m[2]:0>2}", text)


def with_digits(words: Words) -> list[str]:
    """The words with spoken numbers as digits: "henry the 8th", "19 0 5"."""
    digits = _in_digits(" ".join(words))
    return re.sub(r"(?<=\d\d) (?:oh|o) (?=\d\b)", " 0", digits).split()


def number(words: Words) -> float | None:
    """The number that the words say, years spoken in pairs included."""
    scale = {"thousand": "1000", "million": "1000000", "billion": "1000000000"}
    if len(words) == 2 and words[0][0].isdigit() and words[1] in scale:
        parts = [words[0], scale[words[1]]]
    else:
        parts = [part for part in with_digits(words) if re.fullmatch(r"\d{1,15}(\.\d+)?", part)]
    match parts:
        case [only]:
            return float(only)
        case [amount, unit] if unit in _SCALES:
            return float(amount) * _SCALES[unit]
        case [first, second] if (first + second).isdigit() and len(first) == len(second) == 2:
            return float(first + second)
    return None
