"""Repeats the small dump to the English sites' size, imports it, and times answers from it."""

import gzip
import re
import time

from harness import CORPORA, mean, offline, percentile, plain, write_rows
from scale import measured, new_home

from assistant.dialogue.reply import Turn
from assistant.english import posts
from assistant.rasa.in_process import Actions

QUESTIONS = 180_000


def repeated(path):
    """Each copy has its own ids, and its number in its titles, so that none can be skipped."""
    text = gzip.decompress((CORPORA / "stackexchange_beer" / "Posts.xml.gz").read_bytes()).decode()
    rows = "\n".join(line for line in text.split("\n") if "<row" in line)
    with path.open("w", encoding="utf-8") as file:
        file.write("<posts>\n")
        for copy in range(1, 2 + QUESTIONS // rows.count('PostTypeId="1"')):
            own = re.sub(r' (Id|ParentId|AcceptedAnswerId)="(\d+)', rf' \1="\g<2>{copy:03}', rows)
            file.write(own.replace(' Title="', f' Title="{copy}: '))
        file.write("</posts>")


if __name__ == "__main__":
    with new_home() as home:
        dump = home / "Posts.xml"
        repeated(dump)
        importing = ("english", "import", dump, "--site", "beer.stackexchange.com")
        import_s, import_mb = measured("-m", "assistant", *importing)
        actions, (path,), rows = Actions(offline()), posts.paths(), []
        listed = "SELECT title FROM answered JOIN posts ON id = post LIMIT 201"
        for (title,) in posts.Site(path).database.execute(listed):
            began = time.perf_counter()
            reply = actions.respond(Turn(plain(title.partition(": ")[2])), {}).reply
            ms = 1000 * (time.perf_counter() - began)
            rows.append({"title": title, "ms": ms, "from_post": "Someone asked" in reply.text})
        write_rows("large-dump", rows)
        times = [row["ms"] for row in rows[1:]]
        print(f"Imported in {import_s:.0f} s and {import_mb:.0f} MB", end="; ")
        print(f"{path.stat().st_size >> 20} MB on disk")
        print(f"{mean(row['from_post'] for row in rows):.0%} answered from a post", end="; ")
        print(f"median {percentile(times, 0.5):.0f} ms, 95th {percentile(times, 0.95):.0f} ms")
