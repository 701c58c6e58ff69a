"""Rao's triples from a Stack Exchange dump: a post, a question about it, and the edit in reply."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from assistant.english.dump import Dump
from assistant.skills.words.free_text import Triple
from assistant.understanding.embedder import Embedder

_QUESTION_POST = "1"
_FIRST_TITLE, _FIRST_BODY, _EDITED_BODY = "1", "2", "5"
_FEWEST_WORDS_ADDED = 3


@dataclass(frozen=True)
class _Text:
    at: str  # ISO dates, which sort as text
    text: str


def _added(before: str, after: str) -> str:
    old, new = before.split(), after.split()
    changes = SequenceMatcher(None, old, new).get_opcodes()
    runs = (new[start:end] for kind, _, _, start, end in changes if kind != "equal")
    return " ".join(word for run in runs if len(run) >= _FEWEST_WORDS_ADDED for word in run)


def extract(dump: Dump, embedder: Embedder) -> Iterator[tuple[str, Triple]]:
    """Each with its post's id. Of several later edits, the answer is the nearest in meaning."""
    owners = {
        row["Id"]: row["OwnerUserId"]
        for row in dump.rows("Posts")
        if row["PostTypeId"] == _QUESTION_POST and row["OwnerUserId"]
    }
    asked: dict[str, _Text] = {}
    for row in dump.rows("Comments"):
        post, (question, mark, _) = row["PostId"], row["Text"].partition("?")
        # A question mark inside a link asks nothing.
        asks = mark and "://" not in question.rpartition(" ")[2]
        is_first = post not in asked or row["CreationDate"] < asked[post].at
        if asks and is_first and owners.get(post, row["UserId"]) != row["UserId"]:
            asked[post] = _Text(row["CreationDate"], question + mark)
    titles, versions = {}, defaultdict[str, list[tuple[_Text, bool]]](list)
    for row in dump.rows("PostHistory"):
        post, kind = row["PostId"], row["PostHistoryTypeId"]
        if post in asked and kind == _FIRST_TITLE:
            titles[post] = row["Text"]
        elif post in asked and kind in (_FIRST_BODY, _EDITED_BODY):
            version = _Text(row["CreationDate"], row["Text"])
            versions[post].append((version, row["UserId"] == owners[post]))
    for post, history in versions.items():
        history.sort(key=lambda pair: pair[0].at)
        edits = [
            added
            for (before, _), (after, by_owner) in itertools.pairwise(history)
            if by_owner and after.at > asked[post].at and (added := _added(before.text, after.text))
        ]
        if edits:
            vectors = embedder.embed([asked[post].text, *edits])
            answer = edits[int((vectors[1:] @ vectors[0]).argmax())]
            text = " ".join(f"{titles.get(post, '')} {history[0][0].text}".split())
            yield post, Triple(text, asked[post].text, answer)
