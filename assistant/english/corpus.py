"""ELQA's corpus, made from any site's dump."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from assistant import extras
from assistant.english import loading, markup
from assistant.english.dump import Dump


def _as_markdown(html: str) -> str:
    extras.DUMPS.fetch()
    from markdownify import markdownify

    return str(markdownify(html, escape_misc=True)).strip()


MARKUPS: dict[str, Callable[[str], str]] = {
    "html": str,
    "markdown": _as_markdown,
    "text": lambda html: "\n".join(each.text for each in markup.blocks(html)),
}
_POSTS = (
    "SELECT posts.*, users.name, users.bio FROM posts LEFT JOIN users ON users.id = owner"
    " WHERE parent IS ? ORDER BY posts.id"
)


def entries(
    dump: Dump, paths: list[Path], site: str | None, is_small: bool, convert: Callable[[str], str]
) -> Iterator[dict[str, Any]]:
    """Every question with its answers; if small, only those scored above 1 or accepted."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(sqlite3.connect(Path(scratch) / "rows.sqlite")) as database,
    ):
        loading.load(dump, database, Path(scratch))
        host, database.row_factory = loading.site(paths, site, database), sqlite3.Row

        def fields(post: sqlite3.Row) -> dict[str, Any]:
            return {
                "id": post["id"],
                "body": convert(post["body"]),
                "score": post["score"],
                "author": post["name"] or post["author"] or None,
                "author_link": post["owner"] and f"https://{host}/users/{post['owner']}",
                "link": f"https://{host}/{'a' if post['parent'] else 'q'}/{post['id']}",
                "licence": post["licence"],
            }

        for question in database.execute(_POSTS, (None,)):
            answers = [
                fields(each) | {"accepted": each["id"] == question["accepted"]}
                for each in database.execute(_POSTS, (question["id"],))
                if not is_small or each["score"] > 1 or each["id"] == question["accepted"]
            ]
            if not is_small or (answers and question["score"] > 1):
                about = {"title": question["title"], "tags": question["tags"].split()}
                bio = question["bio"] and convert(question["bio"])
                yield about | fields(question) | {"author_bio": bio or None, "answers": answers}
