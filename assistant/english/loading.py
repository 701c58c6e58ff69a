"""Copies a dump's rows into SQLite, in steps from which a stopped run can go on."""

import itertools
import re
import sqlite3
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from assistant.english.dump import Dump, Row
from assistant.errors import HearoutError

FORMAT = 1
_QUESTION, _ANSWER, _DUPLICATE = "1", "2", "3"
_ROWS_AT_ONCE, _LONGEST_COMMENT = 5000, 120
_HOST = re.compile(r"[a-z0-9-]+(?:\.meta)?\.stackexchange\.com")
_OWN_LINK = re.compile(rf"//({_HOST.pattern})/(?:questions|q|a)/")
# Dumps from before 2020 do not say; this was the licence of nearly all that they hold.
_OLD_LICENCE = "CC BY-SA 3.0"

# SQLite joins an id to another column by index only if that is declared an integer too.
_SCHEMA = f"""
    PRAGMA user_version = {FORMAT};
    CREATE TABLE IF NOT EXISTS about (name PRIMARY KEY, value);
    CREATE TABLE IF NOT EXISTS posts (
        id INTEGER PRIMARY KEY, parent INTEGER, title, body, score, accepted, tags, owner, author,
        licence
    );
    CREATE TABLE IF NOT EXISTS users (id INTEGER PRIMARY KEY, name, bio);
    CREATE TABLE IF NOT EXISTS duplicates (post INTEGER, original INTEGER);
    CREATE TABLE IF NOT EXISTS comments (post INTEGER, owner, text);
"""

Values = tuple[object, ...] | None


def _post(row: Row) -> Values:
    if row["PostTypeId"] not in (_QUESTION, _ANSWER):
        return None
    parent, accepted, owner = (
        int(row[name]) if row[name] else None
        for name in ("ParentId", "AcceptedAnswerId", "OwnerUserId")
    )
    tags, licence = (
        " ".join(re.findall(r"[^<>|]+", row["Tags"])),
        row["ContentLicense"] or _OLD_LICENCE,
    )
    title, score = " ".join(row["Title"].split()), int(row["Score"] or 0)
    author = row["OwnerDisplayName"]
    return int(row["Id"]), parent, title, row["Body"], score, accepted, tags, owner, author, licence


def _user(row: Row) -> Values:
    return int(row["Id"]), row["DisplayName"], row["AboutMe"]


def _duplicate(row: Row) -> Values:
    is_one = row["LinkTypeId"] == _DUPLICATE
    return (int(row["PostId"]), int(row["RelatedPostId"])) if is_one else None


def _comment(row: Row) -> Values:
    """Only short questions, which may serve as clarifying ones."""
    question, mark, _ = row["Text"].partition("?")
    is_plain = len(question) < _LONGEST_COMMENT and not re.search(r"[@\[<*`]|://", question)
    return (
        (int(row["PostId"]), int(row["UserId"] or 0), question + mark)
        if mark and is_plain
        else None
    )


_TABLES: dict[str, tuple[str, Callable[[Row], Values]]] = {
    "Posts": ("posts", _post),
    "Users": ("users", _user),
    "PostLinks": ("duplicates", _duplicate),
    "Comments": ("comments", _comment),
}


def noted(database: sqlite3.Connection, name: str) -> str | None:
    row = database.execute("SELECT value FROM about WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def note(database: sqlite3.Connection, name: str, value: object) -> None:
    database.execute("INSERT OR REPLACE INTO about VALUES (?, ?)", (name, value))


def load(dump: Dump, database: sqlite3.Connection, scratch: Path) -> None:
    database.executescript(_SCHEMA)
    if noted(database, "loaded"):
        return
    dump.unpack(_TABLES, scratch / "unpacked")
    for name, (table, read) in _TABLES.items():
        done = int(noted(database, name) or 0)
        rows = itertools.islice(dump.rows(name, is_needed=name == "Posts"), done, None)
        while some := list(itertools.islice(rows, _ROWS_AT_ONCE)):
            with database:
                for number, row in enumerate(some, done + 1):
                    try:
                        if values := read(row):
                            marks = ", ".join("?" * len(values))
                            database.execute(
                                f"INSERT OR REPLACE INTO {table} VALUES ({marks})", values
                            )
                    except (ValueError, OverflowError) as error:
                        raise HearoutError(
                            f"Row {number} of {name}.xml is malformed: {error}"
                        ) from error
                note(database, name, done := done + len(some))
    with database:
        database.execute("CREATE INDEX IF NOT EXISTS answers ON posts (parent, score)")
        database.execute("CREATE INDEX IF NOT EXISTS comments_on ON comments (post)")
        database.execute("CREATE INDEX IF NOT EXISTS duplicates_of ON duplicates (post)")
        note(database, "loaded", True)


def site(paths: list[Path], given: str | None, database: sqlite3.Connection) -> str:
    """A dump does not name its site, but its archive does, and its posts link to it the most."""
    names = (part.lower() for path in paths for part in path.resolve().parts[:-3:-1])
    named = next((found[0] for name in names if (found := _HOST.search(name))), None)
    if host := given or named:
        return host
    bodies = database.execute("SELECT body FROM posts WHERE body LIKE '%stackexchange%' LIMIT 2000")
    linked = Counter(host for (body,) in bodies for host in _OWN_LINK.findall(body))
    if not linked or 2 * linked.most_common(1)[0][1] <= linked.total():
        raise HearoutError(
            "Which site is this dump of? Add, for example: --site ell.stackexchange.com"
        )
    return str(linked.most_common(1)[0][0])
