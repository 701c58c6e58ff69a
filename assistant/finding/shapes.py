"""Reads what is said of a word's shape (letters, length, rhyme) apart from what it means."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from assistant import words

_COUNTS = words.split(
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
_PLACES = words.split("first second third fourth fifth sixth seventh eighth ninth tenth")
# What a recogniser writes for the name of a letter.
_SPOKEN = {"bee": "b", "be": "b", "see": "c", "sea": "c", "dee": "d", "gee": "g", "aitch": "h",
           "eye": "i", "jay": "j", "kay": "k", "el": "l", "em": "m", "oh": "o", "pee": "p",
           "pea": "p", "cue": "q", "queue": "q", "are": "r", "tee": "t", "tea": "t", "you": "u",
           "vee": "v", "double you": "w", "ex": "x", "why": "y", "zed": "z",
           "zee": "z"}  # fmt: skip
_END = r"(?= ,| and | or | but |$)"
_PIECES = {
    "COUNT": rf"(?:1?\d|{'|'.join(_COUNTS)})",
    "PLACE": rf"(?:{'|'.join(_PLACES)})",
    # "A" and "I" are letters only where no other word follows.
    "LETTERS": r"(?:the letters? |an? |the )?((?:[a-z] ){0,3}[b-hj-z]\b"
    rf"|(?:(?:[a-z] ){{0,3}}[ai]|{'|'.join(_SPOKEN)}){_END})(?: (?:for|as in) \w+)?",
    "BLANK": "(?:blank|something|dash|space|gap|dot)",
    "END": _END,
}


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(
        r"\b" + re.sub("|".join(_PIECES), lambda found: _PIECES[found[0]], text) + r"\b"
    )


_ASIDE = _pattern(
    r"(?:i (?:think|believe|reckon)|(?:twenty )?(?:one|COUNT|\w+teen) (?:across|down)(?: is)?"
    r"|(?:im )?(?:doing|stuck on) (?:the|a|my) crossword|crossword(?: clue)?"
    r"|the clue(?:s| is| says)?)"
)
_RUN_OF_BLANKS = _pattern(r"(?:, )?(?:and )?(?:then )?(COUNT) blanks(?: ,)?(?: and)?(?: then)?")
_SQUARES = _pattern(r"(?:(?:[a-z]|BLANK) (?:, )?){2,}(?:[b-hj-z]|BLANK|[ai]END)")
_LENGTH = _pattern(r"(about |around |maybe |COUNT or )?(COUNT) (?:letters?(?: word)?|squares)")
_BARE_LENGTH = _pattern(r"(?<=, )(COUNT)END")
_BOTH_ENDS = _pattern(r"(?:starts|begins) and (?:ends|finishes) (?:with|in) LETTERS")
_START = _pattern(r"(?:start|begin)(?:s|n?ing|ed)? (?:off )?(?:with )?LETTERS(?: or LETTERS)?")
_FINISH = _pattern(
    r"(?:(?:end|finish)(?:s|es|ing|ed)? (?:with |in )?|last (?:letter|one)s? (?:is )?)LETTERS"
)
_AT_START = _pattern(r"LETTERS (?:at the (?:start|beginning|front)|somethingEND)")
_AT_FINISH = _pattern(r"LETTERS at the end")
_AT = _pattern(r"(PLACE) (?:letter|one)s? (?:is |was )?LETTERS")
_WITHIN = _pattern(
    r"(?:middle (?:letter|one)s? (?:is )?LETTERS|(double )?LETTERS in (?:it|the middle))"
)
_RHYME = _pattern(r"rhym(?:es|ing|ed|e) with (?:an? )?(\w+)")
_SOUND = _pattern(r"sounds? (?:a bit |a little |rather |something )?like (?:an? )?(\w+)END")
_PART = _pattern(
    r"(?:(\w+) (?:something|somebody|someone)(?: or other)?END"
    r"|(?:^|(?<=, )|(?<=no ))something (\w+)END"
    r"|(?:(?:first|christian|last|second) name|surname)(?:s| is| was) (\w+)END)"
)
_DENIED = _pattern(r"(?:not|isnt|wasnt|like) (?:an? |the )?(\w+(?: \w+)?)")
_TYPED_SQUARES = re.compile(r"(?<!\S)(?=\S*[_*]|\S*\?\w)[A-Za-z_*?]{3,}(?!\S)")
_IDLE = words.FUNCTION_WORDS | words.FILLERS | set(
    words.split("""word name names surname letter letters long short only got ive theres his her
                could fits maybe both first very""")
)  # fmt: skip


@dataclass
class Shape:
    """What is said later of one thing, such as the first letter, replaces what was said before.

    `squares` are regular expressions that a word must match, and `letters` those that it should.
    """

    squares: dict[str, str] = field(default_factory=dict)
    letters: dict[str, str] = field(default_factory=dict)
    rhyme: str = ""
    sound: str = ""
    parts: set[str] = field(default_factory=set)  # of a name
    others: set[str] = field(default_factory=set)  # what it is not, or is only like
    meanings: list[str] = field(default_factory=list)  # the clues, without what is said of shape

    @property
    def is_known(self) -> bool:
        return bool(self.squares or self.letters or self.rhyme or self.sound or self.parts)


def _count(said: str) -> int:
    return int(said) if said.isdecimal() else _COUNTS.index(said) + 2


def _letters(said: str) -> str:
    return _SPOKEN.get(said, said.replace(" ", ""))


def _normalised(clue: str) -> str:
    """As words, with a comma for each stop."""
    clue = _TYPED_SQUARES.sub(lambda found: re.sub(r"[_*?]", "blank", " ".join(found[0])), clue)
    # One by one, since a lone "s" among other words would be taken for a possessive.
    pieces = (each.split() for each in re.split(r"[,;:()]|[.?!] ", clue))
    stretches = (" ".join(w for piece in each for w in words.split(piece)) for each in pieces)
    text = _ASIDE.sub(",", " , ".join(filter(None, stretches)))
    return _RUN_OF_BLANKS.sub(lambda found: " ".join(["blank"] * _count(found[1])), text)


class _Reader:
    """Takes each thing that it understands out of the text."""

    def __init__(self, clue: str, shape: Shape) -> None:
        self.text = self._whole = _normalised(clue)
        self._shape = shape

    def _taken(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        yield from pattern.finditer(self.text)
        self.text = pattern.sub(",", self.text)

    def squares(self, is_crossword: bool) -> None:
        """Outside a crossword, a length may be remembered wrongly."""
        for found in _SQUARES.finditer(self.text):
            squares = "".join(e if len(e) == 1 else "." for e in re.findall(r"\w+", found[0]))
            # "It's a something something" spells nothing.
            if "." in squares and ("something" not in found[0] or squares.strip(".") not in "ai"):
                self.text = self.text.replace(found[0], ",")
                # "Something" may stand for any number of letters, if it is said only once.
                is_loose = squares.count(".") == 1 and "something" in found[0]
                self._shape.squares["pattern"] = (
                    squares.replace(".", ".+") + ".*" if is_loose else squares
                )
        for found in self._taken(_LENGTH):
            count = _count(found[2])
            if found[1]:
                self._shape.letters["length"] = f".{{{max(count - 1, 1)},{count + 1}}}"
            else:
                known = self._shape.squares if is_crossword else self._shape.letters
                known["length"] = f".{{{count}}}"

    def letters(self) -> None:
        letters = self._shape.letters
        for found in self._taken(_BOTH_ENDS):
            letters |= {"start": f"{_letters(found[1])}.*", "end": f".*{_letters(found[1])}"}
        for found in self._taken(_AT):
            place = _PLACES.index(found[1])
            letters[found[1] if place else "start"] = f".{{{place}}}{_letters(found[2])}.*"
        for found in (*self._taken(_START), *self._taken(_AT_START)):
            letters["start"] = f"(?:{'|'.join(_letters(e) for e in found.groups() if e)}).*"
        for found in (*self._taken(_FINISH), *self._taken(_AT_FINISH)):
            letters["end"] = f".*{_letters(found[1])}"
        for found in self._taken(_WITHIN):
            inner = _letters(found[1] or found[3]) * (2 if found[2] else 1)
            letters[f"has {inner}"] = f".*{inner}.*"
        # A number by itself is a length only in a crossword.
        if self.text != self._whole or self._whole.startswith(","):
            for found in self._taken(_BARE_LENGTH):
                self._shape.squares.setdefault("length", f".{{{_count(found[1])}}}")

    def sounds(self) -> None:
        shape = self._shape
        for found in self._taken(_RHYME):
            shape.rhyme = found[1]
        for found in _SOUND.finditer(self.text):
            shape.sound = shape.sound if found[1] in _IDLE else found[1]
        shape.parts |= {
            e for found in _PART.finditer(self.text) for e in found.groups() if e
        } - _IDLE
        for found in _DENIED.finditer(self.text):
            shape.others |= {found[1], found[1].partition(" ")[0]}

    def rest(self, clue: str) -> str:
        """As it was written, if none of it was about the shape."""
        if self.text == self._whole:
            return clue
        stretches = (each.strip() for each in self.text.split(","))
        return ", ".join(each for each in stretches if not _IDLE.issuperset(each.split()))


def read(clues: Iterable[str]) -> Shape:
    shape = Shape()
    for place, clue in enumerate(clues):
        reader = _Reader(clue, shape)
        reader.squares(not place or bool(shape.squares))
        reader.letters()
        reader.sounds()
        if not _IDLE.issuperset(words.split(rest := reader.rest(clue))):
            shape.meanings.append(rest)
    return shape
