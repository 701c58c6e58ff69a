"""Writes copies of the standard set's items, to make a graph ten times its size.

Each copy has new ids and the same names, so every name gains ten obscure namesakes. Classes,
countries and occupations are shared, so the hubs grow tenfold too.
"""

import gzip
import re
import sys
from pathlib import Path

from harness import SHARED

COPIES = 10
COPIED = ("items", "facts", "statements", "derived")
SHARED_VALUES = (b"P17", b"P21", b"P27", b"P31", b"P106")
ITEM = b"<http://www.wikidata.org/entity/Q"

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    whole = b"".join(gzip.decompress((SHARED / f"wikidata/{n}.nt.gz").read_bytes()) for n in COPIED)
    whole = re.sub(rb"(?m)^\S+ <http://wikiba.se/ontology#sitelinks>.*\n", b"", whole)
    for number in range(COPIES):
        prefix = b"%d000000000" % (10 + number)
        copy = whole.replace(b"/Q", b"/Q" + prefix).replace(b"org/value/", b"org/value/" + prefix)
        for p in SHARED_VALUES:
            copy = copy.replace(
                b"/direct/%s> %s%s" % (p, ITEM, prefix), b"/direct/%s> %s" % (p, ITEM)
            )
        (folder / f"copy{number}.nt").write_bytes(copy)
