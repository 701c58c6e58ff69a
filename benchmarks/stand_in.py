"""A stand-in for Wikidata on loopback: the imported graph behind its entity API, with its limits.

    python benchmarks/stand_in.py --port 8000

It prints the three settings that point Hearout at it. The query service refuses everything, unless
told otherwise. It stands in for Wikipedia too, where an item's label is the title of its article.
"""

import argparse
import bisect
import functools
import gzip
import json
import math
import re
import threading
import time
from collections import defaultdict, namedtuple
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from anyascii import anyascii
from entity_json import Records
from pyoxigraph import QueryResultsFormat

from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.entities import node
from assistant.knowledge.vocabulary import short_id
from assistant.training.corpora import read_rows

Request = namedtuple("Request", "action asked headers port status size began ended")
MOST_IDS, MOST_BYTES = 50, 8_388_608
REFUSAL = 429, {"Retry-After": "1000"}, b"Too many requests"


def in_a_row(requests):
    """The longest run of requests of which each began after the one before had ended."""
    trips = free_at = 0
    for each in sorted(requests, key=lambda request: request.ended):
        if each.began >= free_at:
            trips, free_at = trips + 1, each.ended
    return trips


class Search:
    """By the first letters of a label or alias, whatever their case and accents, and no more."""

    def __init__(self, records):
        self._records = records
        self._names = sorted(
            (anyascii(quad.object.value).lower(), item, kind == "alias", quad.object.value)
            for kind, predicate in (("label", "rdfs:label"), ("alias", "skos:altLabel"))
            for quad in records.store.quads_for_pattern(None, node(predicate), None)
            if (item := short_id(quad.subject.value)).startswith("Q")
        )

    def __call__(self, text, limit):
        key, best = anyascii(text).lower(), {}
        start, end = (bisect.bisect_left(self._names, (each,)) for each in (key, key + "\x7f"))
        for name, item, is_alias, written in self._names[start:end]:
            merit = (1 + self._records.sitelinks(item)) * (3 if name == key else 1) / (1 + is_alias)
            best[item] = max(best.get(item, (0,)), (merit, is_alias, written))
        ranked = sorted(best, key=lambda item: (-best[item][0], item))[:limit]
        return [self._hit(item, *best[item][1:]) for item in ranked]

    def _hit(self, item, is_alias, written):
        match = {"type": "alias" if is_alias else "label", "language": "en", "text": written}
        texts = (("label", "rdfs:label"), ("description", "schema:description"))
        given = {part: found[0].value for part, p in texts if (found := self._records.of(item, p))}
        return {"id": item, "match": match} | given


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        server, began = self.server, time.monotonic()
        posted = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        asked = {k: v[0] for k, v in parse_qs(posted or urlsplit(self.path).query).items()}
        action = asked.get("action", "sparql")
        status, headers, body = server.reply(action, asked, self.headers.get("User-Agent", ""))
        packed = gzip.compress(body, 1)
        time.sleep(max(0, server.delay_s - (time.monotonic() - began)))
        sent = self.headers, self.client_address[1], status, len(body), began, time.monotonic()
        server.requests.append(Request(action, asked, *sent))
        with suppress(ConnectionError):
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed)))
            self.end_headers()
            self.wfile.write(packed)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    """`faults` has a status, headers and body for any action that is to fail; `queries_a_minute`
    is how many the query service allows before it refuses for 1,000 s."""

    daemon_threads = True

    def __init__(self, store, port=0, is_padded=True):
        super().__init__(("127.0.0.1", port), Handler)
        self._records, self._lock = Records(store, is_padded), threading.Lock()
        self.store = store
        self._search = Search(self._records)
        self._entity = functools.lru_cache(maxsize=300)(self._written)
        address = f"http://127.0.0.1:{self.server_port}"
        self.places = {
            "wikidata_api": f"{address}/w/api.php",
            "wikidata_sparql": f"{address}/sparql",
            "wikipedia_api": f"{address}/wikipedia/w/api.php",
        }
        self.leads = {}  # by title
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def reset(self):
        self.requests, self.faults, self.redirects, self._counted = [], {}, {}, defaultdict(list)
        self.delay_s, self.queries_a_minute, self.most_bytes = 0, 0, MOST_BYTES
        self.query_delay_s = 0
        self.a_minute = {False: 10, True: 200}  # without a contact and with one

    def _wait_s(self, service, most):
        with self._lock:
            now = time.monotonic()
            counted = self._counted[service] = [t for t in self._counted[service] if now - t < 60]
            if len(counted) >= most:
                return math.ceil(60 - now + min(counted, default=now))
            counted.append(now)
            return 0

    def reply(self, action, asked, agent):
        if action in self.faults:
            return self.faults[action]
        if action == "sparql":
            time.sleep(self.query_delay_s)
            if self._wait_s("sparql", self.queries_a_minute):
                return REFUSAL
            rows = self.store.query(asked["query"])
            return 200, {}, rows.serialize(format=QueryResultsFormat.JSON)
        if agent.lower().startswith("python"):
            return 403, {}, b"Please set a user-agent"
        if action == "query":
            title = asked["titles"]
            found = {"extract": self.leads[title]} if title in self.leads else {"missing": True}
            return 200, {}, json.dumps({"query": {"pages": [{"title": title} | found]}}).encode()
        if wait_s := self._wait_s("api", self.a_minute[bool(re.search("@|https?://", agent))]):
            return 429, {"Retry-After": str(wait_s)}, b"Too many requests"
        if action == "wbsearchentities":
            hits = self._search(asked["search"], min(int(asked.get("limit", 7)), 50))
            return 200, {}, json.dumps({"search": hits, "success": 1}).encode()
        return 200, {}, self._entities(asked).encode()

    def _entities(self, asked):
        if len(ids := asked["ids"].split("|")) > MOST_IDS:
            return json.dumps({"error": {"code": "toomanyvalues"}})
        parts, size, props = [], 0, asked.get("props", "labels|descriptions|aliases|claims")
        for each in ids:
            written = self._entity(each, self.redirects.get(each, each), props)
            if parts and (size + len(written)) > self.most_bytes:
                break
            parts.append(f'"{each}":{written}')
            size += len(written)
        warning = '"warnings":{"result":{"*":"This result was truncated"}},'
        return f'{{{warning * (len(parts) < len(ids))}"entities":{{{",".join(parts)}}}}}'

    def _written(self, asked, name, props):
        entity = self._records.entity(name, props.split("|"))
        moved = {"redirects": {"from": asked, "to": name}} if asked != name else {}
        return json.dumps(entity | moved, separators=(",", ":"))


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--port", type=int, default=8000)
    options.add_argument("--queries-a-minute", type=int, default=0)
    arguments = options.parse_args()
    server = StandIn(EmbeddedGraph.open().store, arguments.port)
    server.delay_s, server.queries_a_minute = 0.15, arguments.queries_a_minute
    leads = read_rows(Path(__file__).parents[2] / "shared" / "corpora", "wikipedia_leads/vital")
    server.leads = {row["title"]: row["extract"] for row in leads}
    print(json.dumps(server.places), flush=True)
    threading.Event().wait()
