"""Requests and time for one-fact questions, through a relay that delays each request.

The relay also plays Wikidata's search, from the imported graph's names.
"""

import argparse
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import questions
import requests
from gold import gold_answers
from harness import given, mean, offline, percentile, store, write_rows

from assistant import words
from assistant.conversation.in_process import Actions
from assistant.dialogue.reply import Turn
from assistant.knowledge import cache
from assistant.knowledge.source import Naming
from assistant.training import scoring

DELAY_S = 0.15
SPANS = []


class Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        began = time.perf_counter()
        posted = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        asked = parse_qs(posted or urlsplit(self.path).query)
        time.sleep(DELAY_S)
        if "search" in asked:
            text = asked["search"][0]
            found = [m for m in store().names.bearers(words.split(text)) if m.naming < Naming.PART]
            kinds = ("label", "alias")
            hits = [
                {"id": m.item.id, "match": {"type": kinds[m.naming], "text": text}} for m in found
            ]
            body = json.dumps({"search": hits[:7]}).encode()
        else:
            accept = {"Accept": "application/sparql-results+json"}
            body = requests.post(self.server.upstream, asked, headers=accept).content
        SPANS.append((began, time.perf_counter(), "search" in asked))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


def timed(actions, text):
    """A round trip is sequential if it begins after the one before has ended."""
    SPANS.clear()
    began = time.perf_counter()
    reply = actions.respond(Turn(text), {}).reply
    ms, trips, free_at = 1000 * (time.perf_counter() - began), 0, 0
    for start, end, _ in sorted(SPANS, key=lambda span: span[1]):
        if start >= free_at:
            trips, free_at = trips + 1, end
    searches = sum(span[2] for span in SPANS)
    return reply, {"ms": ms, "trips": trips, "requests": len(SPANS), "searches": searches}


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("url")
    options.add_argument("set", nargs="?", default="simplequestions/test")
    options.add_argument("--questions", type=int, default=100)
    arguments = options.parse_args()
    relay = ThreadingHTTPServer(("127.0.0.1", 0), Relay)
    relay.upstream, address = arguments.url, f"http://127.0.0.1:{relay.server_port}/"
    threading.Thread(target=relay.serve_forever, daemon=True).start()
    asked = list(questions.items(arguments.set))
    golds = gold_answers([query for _, query in asked])
    rows, places = [], {"wikidata_sparql": address, "wikidata_api": address}
    settings = offline(offline=False, contact="benchmark", **places)
    cache.clear()
    timed(actions := Actions(settings), "who wrote hamlett")
    for text, query in [each for each in asked if len(golds[each[1]]) == 1][: arguments.questions]:
        actions.engine.knowledge._queries.cache._disk.clear()
        reply, cold = timed(actions, text)
        row = {"text": text, "reply": reply.text, "f1": scoring.f1(given(reply), golds[query])}
        rows.append(row | cold | {"again": timed(actions, text)[1]})
    write_rows("round-trips", rows)
    times, trips = [row["ms"] for row in rows], [row["trips"] for row in rows]
    print(
        f"{len(rows)} cold questions: F1 {mean(row['f1'] for row in rows):.3f};"
        f" median {percentile(times, 0.5):.0f} ms, 95th {percentile(times, 0.95):.0f} ms;"
        f" {mean(each <= 3 for each in trips):.0%} in at most 3 round trips, most {max(trips)};"
        f" {mean(row['requests'] for row in rows):.1f} requests,"
        f" {mean(row['searches'] for row in rows):.1f} of them searches."
        f" Asked again: {sum(row['again']['requests'] for row in rows)} requests in all,"
        f" median {percentile([row['again']['ms'] for row in rows], 0.5):.0f} ms"
    )
