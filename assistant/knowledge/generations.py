"""Writes a new generation of the graph, which takes the old one's place only when it is whole."""

import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pyoxigraph import Store
from rich.progress import Progress

from assistant.errors import HearoutError
from assistant.knowledge import embedded, name_index, starter
from assistant.knowledge.embedded import Manifest


@contextmanager
def sole_writer() -> Iterator[Path]:
    folder = embedded.graph_folder()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "import.lock", timeout=0):
            yield folder
    except Timeout:
        raise HearoutError("Another import is running. Try again when it has finished.") from None


def write(
    fill: Callable[[Store], None], sources: Sequence[str], progress: Progress, replace: bool
) -> Manifest:
    """`fill` adds to a copy of the graph, whose gaps the starter graph then fills.

    With `replace`, the graph is only what `fill` adds.
    """
    with sole_writer() as folder:
        old = None if replace else embedded.read_manifest()
        _clear_away(folder)  # what a killed import left may be filling the disk
        generation = Path(tempfile.mkdtemp(prefix="generation-", dir=folder))
        try:
            triples = _fill(
                generation, folder / old.generation if old else None, fill, progress, replace
            )
            listed = dict.fromkeys([*(old.files if old else []), *sources])
            manifest = Manifest(generation.name, list(listed), triples)
            manifest.write(generation / "current.json")
        except BaseException:
            shutil.rmtree(generation, ignore_errors=True)
            raise
        (generation / "current.json").replace(folder / "current.json")
        _clear_away(folder)
        return manifest


def _fill(
    generation: Path,
    old: Path | None,
    fill: Callable[[Store], None],
    progress: Progress,
    stands_alone: bool,
) -> int:
    """Gives the number of the user's own triples."""
    if old:
        Store.read_only(str(old / "store")).backup(generation / "store")
    store = Store(generation / "store")
    if old:
        starter.take_back(store, old)
    fill(store)
    task, triples = progress.add_task("Indexing names", total=None), len(store)
    if not stands_alone:
        starter.lend(store, generation)
    store.optimize()
    store.flush()
    name_index.write(store, generation / "names.sqlite")
    progress.update(task, total=1, completed=1)
    return triples


def _clear_away(folder: Path) -> None:
    """Every generation but the one in use; none, if the manifest cannot say which that is."""
    with suppress(HearoutError):
        manifest = embedded.read_manifest()
        for generation in folder.glob("generation-*"):
            if not manifest or generation.name != manifest.generation:
                _remove_unless_read(generation)


def _remove_unless_read(generation: Path) -> None:
    """A running assistant holds a read lock on the names; a later import will find it gone."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(generation / "names.sqlite", 0)) as names:
        try:
            names.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return
        with suppress(PermissionError):  # Windows deletes no open file
            (generation / "names.sqlite").unlink()
    shutil.rmtree(generation, ignore_errors=True)
