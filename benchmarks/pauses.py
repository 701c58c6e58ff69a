"""One-fact questions in a synthetic voice, with silence of several lengths before the name."""

import argparse
import random

import numpy as np
from harness import given, mean, offline, percentile, write_rows

from assistant import clock
from assistant.audio.samples import silence
from assistant.dialogue.reply import Kind, Turn
from assistant.frontends.playback import Playback
from assistant.knowledge import sparql
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.query import Link, Query, Relation
from assistant.knowledge.values import decode
from assistant.pipeline import Assistant, Spoken
from assistant.speech.neural_voice import NeuralVoice
from assistant.training import scoring
from assistant.training.wording import say_name

# Model-written openings; the names are drawn from the graph's best-known items.
OPENINGS = {
    "P36": "What is the capital of",
    "P38": "What is the currency of",
    "P1082": "How many people live in",
    "P22": "Who was the father of",
    "P26": "Who was married to",
    "P19": "What is the birthplace of",
    "P569": "What is the date of birth of",
    "P57": "Who directed",
    "P50": "Who wrote",
    "P170": "Who is the creator of",
}
BEST_KNOWN = 40


def questions(facts, each, seed):
    chance = random.Random(seed)
    for p, opening in OPENINGS.items():
        rows = facts.run(
            sparql.with_prefixes(
                f"SELECT DISTINCT ?item ?name ?n WHERE {{ ?item wdt:{p} ?v ;"
                f" wikibase:sitelinks ?n ; rdfs:label ?name }} ORDER BY DESC(?n) ?name"
                f" LIMIT {BEST_KNOWN}"
            )
        )
        for row in chance.sample(rows, each):
            query = sparql.render(Query((Link(Relation(p), decode(row["item"])),)))
            name = " ".join(say_name(row["name"].text, random.Random(1)))
            yield opening, name, scoring.gold_answers(query, facts)


def play(assistant, opening, name, pause_s):
    sound = np.concatenate([silence(0.4), opening, silence(pause_s), name])
    playback = Playback(assistant)
    happenings = [*playback.play([sound]), *playback.finish_turn()]
    return [each for each in happenings if isinstance(each, Spoken)], clock.seconds(len(sound))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voice", default="en_US-ljspeech-medium")
    parser.add_argument("--each", type=int, default=5, help="questions for each opening")
    parser.add_argument("--seed", type=int, default=2, help="0 and 1 were used for tuning")
    parser.add_argument("--pauses", type=float, nargs="+", default=[0, 1, 2, 8])
    parser.add_argument("--recogniser", default="moonshine")
    parser.add_argument("--second-opinion", default="whisper")
    arguments = parser.parse_args()
    assistant = Assistant(
        offline(recogniser=arguments.recogniser, second_opinion=arguments.second_opinion)
    )
    voice, rows, typed = NeuralVoice(arguments.voice), [], []
    for opening, name, gold in questions(EmbeddedGraph.open(), arguments.each, arguments.seed):
        reply = assistant.actions.respond(Turn(f"{opening} {name}"), {}).reply
        typed.append(bool(given(reply) & gold))
        sounds = voice.render(opening), voice.render(f"{name}?")
        for pause_s in arguments.pauses:
            replies, end_s = play(assistant, *sounds, pause_s)
            last = replies[-1].reply if replies else None
            offered = last and last.kind is Kind.CONFIRM
            rows.append(
                {
                    "text": f"{opening} {name}",
                    "pause_s": pause_s,
                    "right": bool(last and given(last) & gold),
                    "confirmed": bool(offered),
                    "wrong": bool(last and last.kind is Kind.ANSWER and not given(last) & gold),
                    "spoke_first": any(each.at_s < end_s for each in replies),
                    "gap_s": replies[-1].at_s - end_s if replies else None,
                    "replies": [(each.heard, each.reply.text) for each in replies],
                }
            )
    write_rows("pauses", rows)
    print(f"typed: {mean(typed):.1%} of {len(typed)} right")
    for pause_s in arguments.pauses:
        some = [row for row in rows if row["pause_s"] == pause_s]
        shares = ", ".join(
            f"{key} {mean(row[key] for row in some):.1%}"
            for key in ("right", "confirmed", "wrong", "spoke_first")
        )
        gap_s = percentile([row["gap_s"] for row in some if row["right"]], 0.5)
        print(f"{pause_s:g} s: {shares}; median wait before computing {gap_s:.2f} s")
