"""Turns a dump into a site's index, which takes the earlier one's place only when it is whole."""

import hashlib
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout
from rich.markup import escape
from rich.progress import Progress

from assistant.english import loading, posts, quality, vectors
from assistant.english.dump import Dump
from assistant.errors import HearoutError
from assistant.understanding.embedder import WIDTH, Embedder

_TITLE_TOKENS = 48
# An answer that the site has voted down is no answer.
_ANSWERED = """
    CREATE TABLE IF NOT EXISTS vectors (run INTEGER PRIMARY KEY, content);
    CREATE TABLE IF NOT EXISTS answered AS SELECT id AS post FROM posts AS q WHERE parent IS NULL
        AND title != '' AND (
            EXISTS (SELECT 1 FROM posts WHERE parent = q.id AND score >= 0)
            OR EXISTS (
                SELECT 1 FROM duplicates CROSS JOIN posts ON parent = original
                WHERE post = q.id AND score >= 0
            )
        ) ORDER BY id;
"""


def open_dump(paths: list[Path], progress: Progress) -> Dump:
    return Dump(paths, lambda path: progress.open(path, "rb", description=escape(path.name)))


def import_dump(paths: list[Path], site: str | None, progress: Progress) -> str:
    """Gives the site's name. Run again after a stop, it goes on from where it was."""
    dump, folder = open_dump(paths, progress), posts.folder()
    state = [(each.name, each.stat().st_size, each.stat().st_mtime_ns) for each in dump.files]
    scratch = folder / f"importing-{hashlib.sha256(repr(state).encode()).hexdigest()[:16]}"
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "import.lock", timeout=0):
            for other in set(folder.glob("importing-*")) - {scratch}:
                shutil.rmtree(other)
            scratch.mkdir(exist_ok=True)
            with closing(sqlite3.connect(scratch / "index.sqlite")) as database:
                loading.load(dump, database, scratch)
                site = loading.site(paths, site, database)
                _index(database, progress)
            (scratch / "index.sqlite").replace(folder / f"{site}.sqlite")
            shutil.rmtree(scratch)
            return site
    except Timeout:
        raise HearoutError("Another import is running. Try again when it has finished.") from None
    except (HearoutError, sqlite3.Error) as error:
        raise HearoutError(
            f"{str(error).rstrip('.')}. What was imported before is as it was."
        ) from error


def _index(database: sqlite3.Connection, progress: Progress) -> None:
    database.executescript(_ANSWERED)
    listed = "SELECT title FROM answered JOIN posts ON id = post ORDER BY answered.rowid"
    if not (titles := [title for (title,) in database.execute(listed)]):
        raise HearoutError("The dump has no answered questions")
    embedder = Embedder(threads=2)
    (size,) = database.execute("SELECT total(length(content)) FROM vectors").fetchone()
    done = int(size) // WIDTH
    task = progress.add_task("Reading the questions", total=len(titles), completed=done)
    for run in vectors.packed(titles[done:], embedder, _TITLE_TOKENS):
        with database:
            database.execute("INSERT INTO vectors (content) VALUES (?)", (run,))
        progress.advance(task, len(run) // WIDTH)
    task, chance = progress.add_task("Learning what a good answer is", total=None), random.Random(0)
    pairs = quality.labelled(database, chance)
    weights = quality.fit(quality.against_shortcuts(pairs, chance), embedder)
    with database:
        loading.note(database, "quality", weights.tobytes().hex())
    progress.update(task, total=1, completed=1)
