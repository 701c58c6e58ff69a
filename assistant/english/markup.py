"""A post's HTML as words to speak or to search. Nothing in it is ever passed on as markup."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

_BLOCKS = frozenset(
    {"p", "li", "blockquote", "pre", "br", "div", "tr", "hr", "h1", "h2", "h3", "h4"}
)
_EMPHASES = frozenset({"em", "i", "strong", "b", "code", "kbd"})
# Struck-out words are an example of what not to say, so they must not be spoken as if right.
_UNSPOKEN = frozenset({"script", "style", "strike", "s", "del", "sup"})
_LONGEST_MENTION = 8
# A sentence ends at a stop before a capital, but not inside quotation marks or after "e.g.".
_PIECE = re.compile(r'"[^"]{0,400}"|“[^“”]{0,400}”|\b(?:e\.g|i\.e|vs|cf|Mrs?|Dr|St)\.|[^"“]|.')


@dataclass(frozen=True)
class Sentence:
    """An example is set apart from the text, in a quotation or a list."""

    text: str
    is_example: bool = False


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Sentence] = []
        self._text, self._emphasised = list[str](), list[str]()
        self._quoted = self._emphasis = self._unspoken = 0

    def _count(self, tag: str, step: int) -> None:
        if tag in _BLOCKS:
            self.end_block()
        self._quoted = max(0, self._quoted + step * (tag in ("blockquote", "pre", "ul", "ol")))
        self._unspoken = max(0, self._unspoken + step * (tag in _UNSPOKEN))
        self._emphasis = max(0, self._emphasis + step * (tag in _EMPHASES))
        if not self._emphasis:
            self._end_emphasis()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._count(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._count(tag, -1)

    def handle_data(self, data: str) -> None:
        if not self._unspoken:
            (self._emphasised if self._emphasis else self._text).append(data)

    def _end_emphasis(self) -> None:
        """A few emphasised words are mentioned and not used, which quotation marks keep clear."""
        text, self._emphasised = "".join(self._emphasised), []
        before, bare = "".join(self._text[-1:])[-1:], text.strip()
        is_mention = 0 < len(bare.split()) <= _LONGEST_MENTION and not re.search('["“”]', bare)
        is_apart = not (before.isalnum() or before in ('"', "“", "'")) or not before
        marked = text.replace(bare, f"“{bare}”") if is_mention and is_apart else text
        self._text += [text if self._quoted else marked] * bool(text)

    def end_block(self) -> None:
        self._end_emphasis()
        text = re.sub(r"https?://\S+", "a link", " ".join("".join(self._text).split()))
        self._text = []
        if text:
            self.blocks.append(Sentence(text, bool(self._quoted)))


def blocks(html: str) -> list[Sentence]:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    reader.end_block()
    return reader.blocks


def text(html: str) -> str:
    return " ".join(each.text for each in blocks(html))


def sentences(html: str) -> list[Sentence]:
    found = []
    for block in blocks(html):
        start = 0
        for piece in _PIECE.finditer(block.text):
            ends = piece[0] in ".?!" or piece[0][-2:] in ('."', ".”")
            after = block.text[piece.end() : piece.end() + 2]
            if ends and (after[1:].isupper() or after[1:] in '"“') and after[:1] == " ":
                found.append(Sentence(block.text[start : piece.end()].strip(), block.is_example))
                start = piece.end()
        found.append(Sentence(block.text[start:].strip(), block.is_example))
    return found
