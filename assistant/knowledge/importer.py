"""Imports RDF files into a new generation of the graph, which replaces the old one when whole."""

import lzma
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout
from pyoxigraph import RdfFormat, Store
from rich.markup import escape
from rich.progress import Progress
from xopen import xopen

from assistant.errors import HearoutError
from assistant.knowledge import embedded, name_index
from assistant.knowledge.embedded import Manifest

_FORMATS = {".nt": RdfFormat.N_TRIPLES, ".ttl": RdfFormat.TURTLE}


def import_files(paths: Sequence[Path], progress: Progress, replace: bool = False) -> Manifest:
    """Adds the files' triples to the graph, or with `replace` makes the graph from them alone."""
    formats = [_format(path) for path in paths]
    folder = embedded.graph_folder()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "import.lock", timeout=0):
            old = None if replace else embedded.read_manifest()
            generation = Path(tempfile.mkdtemp(prefix="generation-", dir=folder))
            try:
                manifest = _build(generation, old, list(zip(paths, formats, strict=True)), progress)
            except BaseException:
                shutil.rmtree(generation, ignore_errors=True)
                raise
            (generation / "current.json").replace(folder / "current.json")
            # This also clears away what a killed import left.
            for stale in set(folder.glob("generation-*")) - {generation}:
                shutil.rmtree(stale, ignore_errors=True)
            return manifest
    except Timeout:
        raise HearoutError("Another import is running. Try again when it has finished.") from None


def _format(path: Path) -> RdfFormat:
    if not path.is_file():
        raise HearoutError(f"{path}: there is no such file.")
    for suffix in path.suffixes[-2:]:
        if suffix.lower() in _FORMATS:
            return _FORMATS[suffix.lower()]
    raise HearoutError(
        f"{path}: Hearout imports N-Triples (.nt) and Turtle (.ttl), plain or as .gz, .bz2 or .xz."
    )


def _build(
    generation: Path, old: Manifest | None, files: list[tuple[Path, RdfFormat]], progress: Progress
) -> Manifest:
    location = str(generation / "store")
    if old:
        Store.read_only(str(generation.parent / old.generation / "store")).backup(location)
    store = Store(location)
    for path, rdf_format in files:
        _load(store, path, rdf_format, progress)
    task = progress.add_task("Indexing names", total=None)
    store.optimize()
    store.flush()
    try:
        with closing(sqlite3.connect(generation / "names.sqlite")) as names:
            name_index.build(store, names)
    except sqlite3.Error as error:
        raise HearoutError(f"The names could not be written to {generation}: {error}.") from error
    progress.update(task, total=1, completed=1)
    listed = [*(old.files if old else []), *(path.name for path, _ in files)]
    manifest = Manifest(generation.name, list(dict.fromkeys(listed)), len(store))
    manifest.write(generation / "current.json")
    return manifest


def _load(store: Store, path: Path, rdf_format: RdfFormat, progress: Progress) -> None:
    try:
        with (
            progress.open(path, "rb", description=escape(path.name)) as raw,
            xopen(raw, "rt", threads=0, encoding="utf-8-sig", newline="") as text,
        ):
            if not text.read(1):
                raise HearoutError(f"{path} is empty. The graph is as it was.")
            text.seek(0)
            store.bulk_load(text, rdf_format)
    except (SyntaxError, OSError, EOFError, UnicodeError, zlib.error, lzma.LZMAError) as error:
        cause = error.msg if isinstance(error, SyntaxError) else error
        raise HearoutError(f"{path} was not imported: {cause}. The graph is as it was.") from error
