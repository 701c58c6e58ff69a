"""Imports files of RDF, or of Wikidata's JSON, into the embedded graph."""

import lzma
import zlib
from collections.abc import Sequence
from pathlib import Path

from pyoxigraph import RdfFormat, Store
from rich.markup import escape
from rich.progress import Progress
from xopen import xopen

from assistant.errors import HearoutError
from assistant.knowledge import entity_file, generations, triple_file
from assistant.knowledge.entities import Wanted
from assistant.knowledge.skipping import Skipped

_RDF = {".nt": RdfFormat.N_TRIPLES, ".ttl": RdfFormat.TURTLE}
_JSON = (".json", ".jsonl", ".ndjson")


def import_files(
    paths: Sequence[Path], progress: Progress, replace: bool, wanted: Wanted
) -> dict[Path, Skipped]:
    """Adds the files to the graph, or with `replace` makes the graph from them alone.

    Gives the malformed lines of each file that had any.
    """
    formats, skipped = {path: _format(path) for path in paths}, {path: Skipped() for path in paths}
    if wanted != Wanted() and all(formats.values()):
        raise HearoutError("--min-sitelinks and --class choose among JSON entities, not triples.")

    def fill(store: Store) -> None:
        kept = [_load(store, p, formats[p], wanted, skipped[p], progress) for p in formats]
        if not any(kept):
            passing = " that pass the filters" * (wanted != Wanted())
            raise HearoutError(
                f"There were no entities{passing} to import. The graph is as it was."
            )

    generations.write(fill, [path.name for path in paths], progress, replace)
    return {path: each for path, each in skipped.items() if each.lines}


def _format(path: Path) -> RdfFormat | None:
    """None for JSON."""
    if not path.is_file():
        raise HearoutError(f"{path}: there is no such file.")
    for suffix in path.suffixes[:-3:-1]:
        if suffix.lower() in (*_RDF, *_JSON):
            return _RDF.get(suffix.lower())
    raise HearoutError(
        f"{path}: Hearout imports N-Triples (.nt), Turtle (.ttl) and Wikidata's JSON (.json),"
        " plain or as .gz, .bz2 or .xz."
    )


def _load(
    store: Store,
    path: Path,
    rdf_format: RdfFormat | None,
    wanted: Wanted,
    skipped: Skipped,
    progress: Progress,
) -> bool:
    """Whether anything was taken from it."""
    try:
        with (
            progress.open(path, "rb", description=escape(path.name)) as raw,
            xopen(raw, "rt", threads=0, encoding="utf-8-sig", newline="") as text,
        ):
            if not text.read(1):
                raise HearoutError(f"{path} is empty. The graph is as it was.")
            text.seek(0)
            is_taken = True
            if rdf_format == RdfFormat.TURTLE:
                triple_file.load_turtle(store, text)
            elif rdf_format:
                triple_file.load_lines(store, text, skipped)
            else:
                is_taken = bool(entity_file.load(store, text, wanted, skipped))
            skipped.check()
            return is_taken
    except MemoryError as error:  # at the limit of the parser's buffer
        raise HearoutError(
            f"{path} has a value longer than the limit of 16 MB. The graph is as it was."
        ) from error
    except (SyntaxError, OSError, EOFError, ValueError, zlib.error, lzma.LZMAError) as error:
        cause = error.msg if isinstance(error, SyntaxError) else error
        raise HearoutError(f"{path} was not imported: {cause}. The graph is as it was.") from error
