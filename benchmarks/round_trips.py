"""Requests and time for one-fact questions to `--endpoint`, through a relay that delays each."""

import argparse
import threading
import time
from collections import namedtuple
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import questions
import requests
from gold import gold_answers
from harness import given, mean, offline, percentile, write_rows
from stand_in import in_a_row

from assistant.dialogue.reply import Turn
from assistant.knowledge import cache
from assistant.rasa.in_process import Actions
from assistant.training import scoring

DELAY_S = 0.15
SPANS, Span = [], namedtuple("Span", "began ended")


class Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        began = time.perf_counter()
        posted = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        asked = parse_qs(posted or urlsplit(self.path).query)
        time.sleep(DELAY_S)
        accept = {"Accept": "application/sparql-results+json"}
        body = requests.post(self.server.upstream, asked, headers=accept).content
        SPANS.append(Span(began, time.perf_counter()))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


def timed(actions, text):
    SPANS.clear()
    began = time.perf_counter()
    reply = actions.respond(Turn(text), {}).reply
    ms = 1000 * (time.perf_counter() - began)
    return reply, {"ms": ms, "trips": in_a_row(SPANS), "requests": len(SPANS)}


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
    rows, settings = [], offline(offline=False, endpoint=address)
    cache.clear()
    timed(actions := Actions(settings), "who wrote hamlett")
    for text, query in [each for each in asked if len(golds[each[1]]) == 1][: arguments.questions]:
        actions.engine.knowledge._replies._disk.clear()
        reply, cold = timed(actions, text)
        row = {"text": text, "reply": reply.text, "f1": scoring.f1(given(reply), golds[query])}
        rows.append(row | cold | {"again": timed(actions, text)[1]})
    write_rows("round-trips", rows)
    times, trips = [row["ms"] for row in rows], [row["trips"] for row in rows]
    print(
        f"{len(rows)} cold questions: F1 {mean(row['f1'] for row in rows):.3f};"
        f" median {percentile(times, 0.5):.0f} ms, 95th {percentile(times, 0.95):.0f} ms;"
        f" {mean(each <= 3 for each in trips):.0%} in at most 3 round trips, most {max(trips)};"
        f" {mean(row['requests'] for row in rows):.1f} requests."
        f" Asked again: {sum(row['again']['requests'] for row in rows)} requests in all,"
        f" median {percentile([row['again']['ms'] for row in rows], 0.5):.0f} ms"
    )
