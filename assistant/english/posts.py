"""The imported sites: finds questions that were already asked, and the best answer to each."""

import math
import sqlite3
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant import places
from assistant.english import loading, quality
from assistant.english.dump import FABRICATED_ID
from assistant.english.vectors import Vectors
from assistant.errors import HearoutError
from assistant.inference import Floats
from assistant.understanding.embedder import Embedder

_ANSWERS_COMPARED, _FOR_ACCEPTED = 3, 0.7


@dataclass(frozen=True)
class Post:
    """A question. Those closed as duplicates of one another have the same `original`."""

    site: "Site"
    id: int
    title: str
    likeness: float
    original: int

    @property
    def key(self) -> str:
        return f"{self.site.name} {self.id}"


@dataclass(frozen=True)
class Answer:
    html: str
    author: str
    link: str
    licence: str


def folder() -> Path:
    return places.home() / "english"


def paths() -> list[Path]:
    return sorted(folder().glob("*.sqlite"))


class Site:
    def __init__(self, path: Path) -> None:
        self.name = path.stem
        try:
            address = f"{path.absolute().as_uri()}?immutable=1"
            self.database = database = sqlite3.connect(address, uri=True, check_same_thread=False)
            if database.execute("PRAGMA user_version").fetchone()[0] > loading.FORMAT:
                raise HearoutError(f"{path} needs a newer release of Hearout.")
            runs = database.execute("SELECT content FROM vectors ORDER BY run")
            self._vectors = Vectors(b"".join(run for (run,) in runs))
            weights = np.frombuffer(bytes.fromhex(loading.noted(database, "quality") or ""))
            # The first release had no weight for length.
            self._weights = np.pad(weights, (0, quality.FEATURES - len(weights)))
        except sqlite3.Error as error:
            raise HearoutError(
                f"{path} is damaged ({error}). Delete it, or import it again."
            ) from error

    def count(self) -> int:
        return int(self.database.execute("SELECT count(*) FROM answered").fetchone()[0])

    def nearest(self, asked: Floats, count: int) -> list[Post]:
        listed = (
            "SELECT id, title, coalesce((SELECT original FROM duplicates WHERE post = id), id)"
            " FROM answered JOIN posts ON id = answered.post WHERE answered.rowid = ?"
        )
        found = []
        for place, cosine in zip(*self._vectors.nearest(asked, count), strict=True):
            post, title, original = self.database.execute(listed, (int(place) + 1,)).fetchone()
            found.append(Post(self, post, title, float(cosine), original))
        # The first release imported the fabricated posts.
        return [each for each in found if each.id <= FABRICATED_ID]

    def asked_about(self, post: Post) -> list[str]:
        """What others asked its author, in the comments."""
        listed = (
            "SELECT text FROM comments JOIN posts ON id = post"
            " WHERE post = ? AND comments.owner IS NOT posts.owner"
        )
        return [text for (text,) in self.database.execute(listed, (post.id,))]

    def answers(self, post: Post, embedder: Embedder) -> list[Answer]:
        """Best first, by the site's votes and the classifier together."""
        rows = self.database.execute(
            "SELECT a.id, a.body, a.score, a.id IS q.accepted AS is_accepted, a.licence,"
            " coalesce(users.name, nullif(a.author, ''), 'user ' || a.owner, 'an unknown user')"
            " FROM posts AS a JOIN posts AS q ON a.parent = q.id"
            " LEFT JOIN users ON users.id = a.owner WHERE a.parent IN (?, ?) AND a.score >= 0"
            " AND a.id <= ? ORDER BY is_accepted DESC, a.score DESC LIMIT ?",
            (post.id, post.original, FABRICATED_ID, _ANSWERS_COMPARED),
        ).fetchall()
        merits = np.array([math.log1p(row[2]) + _FOR_ACCEPTED * row[3] for row in rows])
        if len(rows) > 1:
            pairs = [quality.Pair(post.title, row[1]) for row in rows]
            merits += quality.features(pairs, embedder) @ self._weights
        return [
            Answer(body, author, f"https://{self.name}/a/{number}", licence)
            for number, body, _, _, licence, author in (rows[i] for i in np.argsort(-merits))
        ]
