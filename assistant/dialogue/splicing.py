"""Puts the pieces of a request together, as they were typed or recognised."""

import re

from assistant import words
from assistant.words import Words

LINKING = frozenset({"of", "in", "for", "by", "on", "from", "at", "to"})
_IN_PIECES = re.compile(r"(?i)\b((?:[a-z]{1,4}- ?){1,12})([a-z]+)")
# Each of these may stand before a word that it also begins: "re-read", "co-counsel".
_PREFIXES = frozenset(words.split("re co de un ex in pre non mid sub"))
# Consonants that begin the next word, unless they are a letter's name: "p m", "vitamin c capsules".
_BARE_TRY = re.compile(r"(?i)(?<![\w'\u2019.-])([b-df-hj-np-tv-xz]{1,3})(?: \1)* (?=(\1[a-z]+))")
_BEFORE_A_LETTER = re.compile(r"(?i)(?:\b(?:[ap]|vitamin|letter|with|plan|class|size|an)|\d) $")
_ABBREVIATIONS = ("st", "dr", "mr")  # "St Stephen"
_WRITTEN_SO = ("d-day", "t-test")


class Typed:
    """A text's words, from which any stretch can be had as it was typed."""

    def __init__(self, text: str) -> None:
        self._pieces = text.split()
        pairs = [(i, word) for i, piece in enumerate(self._pieces) for word in words.split(piece)]
        self._owners = [*(owner for owner, _ in pairs), len(self._pieces)]
        self.words = tuple(word for _, word in pairs)

    def between(self, start: int, end: int | None = None) -> str:
        end = len(self.words) if end is None else end
        if start >= end:
            return ""
        return " ".join(self._pieces[self._owners[start] : self._owners[end - 1] + 1])


def _without_tries(found: re.Match[str]) -> str:
    tries, word = found[1].replace(" ", "").split("-")[:-1], found[2].lower()
    is_prefixed = len(tries) == 1 and tries[0].lower() in _PREFIXES and " " not in found[1]
    if is_prefixed or found[0].lower() in _WRITTEN_SO:
        return found[0]
    kept = [*tries]
    while kept and word.startswith(kept[-1].lower()) and word != kept[-1].lower():
        kept.pop()
    return found[0] if kept == tries else "-".join([*kept, found[2]])


def _unless_a_letter(found: re.Match[str]) -> str:
    is_named = _BEFORE_A_LETTER.search(found.string[max(0, found.start() - 9) : found.start()])
    is_meant = found[1].lower() in _ABBREVIATIONS or f"{found[1]}-{found[2]}".lower() in _WRITTEN_SO
    return found[0] if is_named or is_meant else ""


def unstammered(text: str) -> str:
    """Without the tries at a word, as Whisper and typists write them: "b-b-bananas", "wh what"."""
    return _BARE_TRY.sub(_unless_a_letter, _IN_PIECES.sub(_without_tries, text))


def clauses(text: str) -> list[str]:
    """By its punctuation, which the recognisers give too. There is always at least one."""
    return re.split(r"[,.;?!]\s+", text.strip())


def without_stalling(text: str) -> str:
    """Less the fillers and repeats at its end: "the king before, before, erm"."""
    typed = Typed(text)
    said = typed.words
    while said[1:] and (said[-1] in words.FILLERS or said[-1] == said[-2]):
        said = said[:-1]
    return text if said == typed.words else typed.between(0, len(said)).rstrip(",")


def overlap(fragment: Words, rest: Words) -> Words:
    """Both, without doubling the words that the speaker went back to repeat."""
    for length in range(min(len(fragment), len(rest)), 0, -1):
        if fragment[-length:] == rest[:length]:
            return fragment + rest[length:]
    return fragment + rest


def joined(*parts: str) -> str:
    """As `overlap`, keeping the spelling and punctuation of what came later."""
    whole: list[str] = []
    for pieces in filter(None, (part.split() for part in parts)):
        old, new = (tuple(" ".join(words.split(p)) for p in each) for each in (whole, pieces))
        whole = whole[: len(overlap(old, new)) - len(new)]
        whole[-1:] = [last.rstrip("?!….") or last for last in whole[-1:]]
        whole += pieces
    return " ".join(whole)


def undoubled(said: Words) -> Words:
    """Without a phrase that is said twice running, as by someone who goes back after a pause."""
    for length in range(len(said) // 2, 1, -1):
        for end in range(length, len(said) - length + 1):
            if said[end - length : end] == said[end : end + length]:
                return said[:end] + said[end + length :]
    return said
