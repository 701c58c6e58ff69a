"""Reads a Stack Exchange dump as it is downloaded: its archive, or its XML files."""

import lzma
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO
from xml.parsers import expat

from xopen import xopen

from assistant import extras
from assistant.errors import HearoutError

# A post has at most 30,000 characters before it is escaped.
MAX_ROW_BYTES, _MAX_NESTING = 2_000_000, 20
_AT_ONCE = 1 << 18
# Stack Exchange plants a false question and answer in each recent dump, under ids above this.
# No site's real posts come near it.
FABRICATED_ID = 1_000_000_000
_NAMING_A_POST = ("ParentId", "PostId", "RelatedPostId")

Row = dict[str, str]
Opener = Callable[[Path], AbstractContextManager[IO[bytes]]]


def _plainly(path: Path) -> IO[bytes]:
    return path.open("rb")


class Dump:
    """`paths` are a folder, an archive, or XML files."""

    def __init__(self, paths: list[Path], opener: Opener = _plainly) -> None:
        self.files: list[Path] = []
        self._open = opener
        for path in paths:
            if not path.exists():
                raise HearoutError(f"{path}: there is no such file or folder.")
            self.files += sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path]
        if not self.table("Posts") and len(self.archives) != 1:
            named = ", ".join(map(str, paths))
            raise HearoutError(f"{named} has no Posts.xml, and is not one site's .7z archive.")

    @property
    def archives(self) -> list[Path]:
        return [each for each in self.files if each.suffix.lower() == ".7z"]

    def table(self, name: str) -> Path | None:
        named = (each for each in self.files if each.name.lower().startswith(f"{name.lower()}.xml"))
        return next((each for each in named if each not in self.archives), None)

    def unpack(self, tables: Iterable[str], folder: Path) -> None:
        """If it is an archive. What an earlier run unpacked is used again."""
        if self.table("Posts"):
            return
        extras.DUMPS.fetch()
        import py7zr

        wanted, partial = {f"{each.lower()}.xml" for each in tables}, folder.with_suffix(".partial")
        if not folder.exists():
            try:
                with py7zr.SevenZipFile(self.archives[0]) as archive:
                    names = [n for n in archive.getnames() if Path(n).name.lower() in wanted]
                    archive.extract(partial, names)
            except Exception as error:  # each of its codecs raises its own errors
                cause = f"{type(error).__name__} {error!s:.100}"
                raise HearoutError(f"{self.archives[0]} cannot be unpacked: {cause}") from error
            if not names:
                raise HearoutError(f"{self.archives[0]} has no Posts.xml.")
            partial.rename(folder)
        self.files = sorted(filter(Path.is_file, folder.rglob("*")))

    def rows(self, name: str, is_needed: bool = True) -> Iterator[Row]:
        """Without the fabricated posts, or what refers to them. A missing field reads as empty."""
        ids = ("Id", *_NAMING_A_POST) if name == "Posts" else _NAMING_A_POST
        if not (path := self.table(name)):
            if is_needed:
                raise HearoutError(f"The dump has no {name}.xml.")
            return
        try:
            with self._open(path) as raw, xopen(raw, "rb", threads=0) as file:
                for row in _parsed(file):
                    if not any(_is_fabricated(row[each]) for each in ids):
                        yield row
        except (
            expat.ExpatError,
            OSError,
            EOFError,
            ValueError,
            lzma.LZMAError,
            zlib.error,
        ) as error:
            raise HearoutError(f"{path} cannot be read: {error}") from error


def _is_fabricated(post: str) -> bool:
    return post.isdecimal() and int(post) > FABRICATED_ID


def _parsed(file: IO[bytes]) -> Iterator[Row]:
    parser, found, unparsed = expat.ParserCreate(), list[tuple[str, Row]](), 0
    parser.StartElementHandler = lambda tag, fields: found.append((tag, fields))
    ended, depth = list[str](), 0
    parser.EndElementHandler = ended.append

    def refuse(*_: object) -> None:
        raise ValueError("it has a DOCTYPE, which no dump has")

    parser.StartDoctypeDeclHandler = refuse
    while piece := file.read(_AT_ONCE):
        parser.Parse(piece)
        unparsed = 0 if found else unparsed + len(piece)
        if unparsed > MAX_ROW_BYTES:
            raise ValueError(f"a row is longer than the limit of {MAX_ROW_BYTES:,} bytes")
        if (depth := depth + len(found) - len(ended)) > _MAX_NESTING:
            raise ValueError(f"it is nested more than {_MAX_NESTING} levels deep")
        yield from (defaultdict(str, fields) for tag, fields in found if tag == "row")
        found.clear()
        ended.clear()
    parser.Parse(b"", True)
    yield from (defaultdict(str, fields) for tag, fields in found if tag == "row")
