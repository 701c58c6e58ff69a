"""Whether everyday requests reach the right skill, and whether their values are read rightly."""

import argparse
import re
import tempfile
import time
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path

from harness import CORPORA, mean, offline, percentile, plain, write_rows

from assistant.dialogue import routing
from assistant.dialogue.reply import Turn
from assistant.rasa.in_process import Actions
from assistant.skills.sums.amounts import NoAnswerError
from assistant.skills.sums.arithmetic import RanOutError, Sum, whole_sum
from assistant.skills.sums.converting import conversion
from assistant.spoken import numbers, times, tokens, units
from assistant.spoken.cursor import Cursor
from assistant.spoken.durations import Duration, duration
from assistant.spoken.feasts import Feasts
from assistant.spoken.resolving import Calendar
from assistant.spoken.when import When
from assistant.training.corpora import read_rows
from assistant.training.requests import MIXED, is_for_tuning

INTENTS = {
    "clock": "time date datetime_query datetime_convert HassGetCurrentDate HassGetCurrentTime",
    "reminders": """timer alarm reminder reminder_update calendar calendar_update alarm_set
        alarm_query alarm_remove calendar_set calendar_query calendar_remove HassStartTimer
        HassCancelTimer HassCancelAllTimers HassTimerStatus HassIncreaseTimer HassDecreaseTimer
        HassPauseTimer HassUnpauseTimer""",
    "notebook": """shopping_list shopping_list_update todo_list todo_list_update lists_createoradd
        lists_query lists_remove""",
    "sums": "calculator measurement_conversion qa_maths",
}
MEANT = {intent: skill for skill, intents in INTENTS.items() for intent in intents.split()}
DUCKLINGS_NOW = datetime(2013, 2, 12, 4, 30, tzinfo=UTC)
# What is only ever written: figures joined by marks, abbreviations, and units glued to numbers.
WRITTEN = re.compile(
    r"(?i)[/@'\"()\[\]{}<>^°½⅔]|\d\s?-\s?\d|[a-z]-\d|\d-[a-z]{3}\b|^-| - |\d\.\d+[.,]|\d:\d\d:"
    r"|\d{6,}|\d \d{3}|\d,\d\b|\d(?!st|nd|rd|th|[ap]\.?m|ish)[a-z]|[a-z]\d|\d in$|\b(mon|tues?|wed"
    r"|thu|thurs?|fri|sat|sun|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|tmrw|qtr|yr|eod|atm"
    r"|hrs?|mins?|secs?|mi|kms?|ft|yd|lbs?|oz|gal|mls?|gs?|mg|l|lkh|k|bln|tln)\b"
)
# What names no one value to set, though the sets give it one.
VAGUE = re.compile(
    r"(?i)\b(few|some|several|(more|less) than|end of|^all)\b|^((right )?now|at th\w+ (time|m\w+))$"
)
GRAINS = {"Second": 1, "Minute": 60, "Hour": 3600, "Day": 86_400, "Week": 604_800}


def half(row):
    """For the sets that come with no split."""
    return ("dev", "test")[zlib.crc32(row["text"].lower().encode()) % 2]


def requests(split):
    clinc, hwu = (read_rows(CORPORA, f"everyday/{name}") for name in ("clinc150", "hwu64"))
    rows = [
        ("Home Assistant", r)
        for r in read_rows(CORPORA, "everyday/home_assistant")
        if half(r) == split
    ]
    rows = [pair for pair in rows if "conversation_command" not in pair[1]["slots"]]
    if split == "test":
        rows += [("CLINC", row) for row in clinc if row["split"] == "dev"]
        return rows + [("HWU64", row) for row in hwu if row["split"] == "test"]
    train = [("CLINC", row) for row in clinc] + [("HWU64", row) for row in hwu]
    return rows + [(s, row) for s, row in train if row["split"] == "train" and is_for_tuning(row)]


def taken_by(actions, text):
    response = actions.respond(Turn(text), {})
    return response.state.request.skill, response.reply


def routes(split):
    actions, rows = Actions(offline(home_country="United States")), []
    known = {
        plain(text)
        for _, text in routing.labelled([*actions.engine.dialogue.router.skills.values()])
    }
    facts = [
        ("facts", {"text": r["utterance"]}) for r in read_rows(CORPORA, f"wikiwebquestions/{split}")
    ]
    with tempfile.TemporaryDirectory() as scratch:
        actions.engine.household.move_to(Path(scratch), time.time)
        for source, row in (*requests(split), *facts):
            meant = MEANT.get(row.get("intent"))
            # One in four of the other requests is enough.
            is_passed = not meant and source != "facts" and zlib.crc32(row["text"].encode()) % 4
            if (
                plain(row["text"]) in known
                or is_passed
                or (not meant and row.get("intent") in MIXED)
            ):
                continue
            began = time.perf_counter()
            skill, reply = taken_by(actions, row["text"])
            rows.append(
                {"source": source, "text": row["text"], "intent": row.get("intent"), "meant": meant}
                | {"skill": skill, "reply": reply.text, "ms": 1000 * (time.perf_counter() - began)}
            )
    write_rows(f"everyday-routes-{split}", rows)
    wanted = [row for row in rows if row["meant"]]
    for key, value in (
        ("source", None),
        *dict.fromkeys((k, r[k]) for k in ("source", "meant") for r in wanted),
    ):
        some = [row for row in wanted if value in (None, row[key])]
        share = mean(row["skill"] == row["meant"] for row in some)
        print(f"reached, {value or 'all'}: {share:.1%} of {len(some)}")
    print(f"median {percentile([row['ms'] for row in wanted], 0.5):.0f} ms")
    for name, is_facts in (("WikiWebQuestions", True), ("other requests", False)):
        some = [row for row in rows if not row["meant"] and (row["source"] == "facts") == is_facts]
        count = sum(
            row["skill"] in (*INTENTS, "help")
            for row in some
            if row["intent"] not in ("make_call", "text")
        )
        print(f"taken, of {name}: {count} of {len(some)} ({count / len(some):.1%})")


def whole(read, text):
    cursor = Cursor(tokens.words_of(tokens.read(text)))
    found = read(cursor)
    return found if cursor.is_over else None


def read_time(text, now, has_clock):
    """What a reminder would offer. It asks when there are two, or when any word is left over."""
    said, calendar = tokens.words_of(tokens.read(text)), Calendar(now, "US", Feasts("US"))
    found = list(times.joined(times.mentions(said, calendar.feasts.names, is_expected=True)))
    left = {w for i, w in enumerate(said) if not any(i in each.places for each in found)}
    if len(found) != 1 or left - {"the", "of", "on", "in", "at", "for", "around", "about"}:
        return []
    if not isinstance(when := found[0].value, When) or when.every:
        return []
    if not has_clock:
        return calendar.days(when) if when.names_a_day else []
    return [
        each.replace(tzinfo=None)
        for each, chance in calendar.moments(when).items()
        if chance > 0.08
    ]


def read_duration(text):
    return [found.total_s for found in [whole(duration, text)] if isinstance(found, Duration)]


def read_number(text):
    """As a sum would, so that "one over three" is one."""
    cursor = Sum(tokens.words_of(tokens.read(text)))
    found = whole(numbers.signed, text)
    with suppress(RanOutError, NoAnswerError):
        if found is None and (total := whole_sum(cursor)) and cursor.is_over:
            found = total.value
    return [] if found is None else [round(float(found), 6)]


def read_quantity(text, unit):
    """As a conversion would, if it were asked for in that unit."""
    asked = conversion(tokens.words_of(tokens.read(f"{text} in kelvin")), "US", None)
    wanted = units.by_name("US")[unit]
    if not asked or {*asked.rest} - {"in", "around", "about"}:
        return []
    is_like = asked.given.unit.measure == wanted.measure
    return [round(float(asked.given.in_(wanted).amount), 6)] if is_like else []


def ducklings(row):
    """Its sort, what was read, and the right values. Spans of time, and ranges, are left out."""
    text, value = row["text"], row["value"]
    if found := re.match(r"\(datetime(?:Holiday)? \(([\d, ]+)\) (Day|Hour|Minute|Second)", value):
        moment, has_clock = datetime(*map(int, found[1].split(","))), found[2] != "Day"
        # Duckling gives "in three days" an hour, which nobody said.
        has_clock &= not re.search(r"(?<!mid )\b(day|week|fortnight)s?( ago| hence|$)", text)
        sort = "holidays" if "Holiday" in value else "times"
        return (
            sort,
            read_time(text, DUCKLINGS_NOW, has_clock),
            [moment if has_clock else moment.date()],
        )
    if (
        (found := re.match(r"\(DurationData (\d+) (\w+)", value))
        and found[2] in GRAINS
        and "year" not in text
    ):
        return "durations", read_duration(text), [int(found[1]) * GRAINS[found[2]]]
    if found := re.match(r"\(NumeralValue \(?([-\d.e]+)", value):
        return "numbers", read_number(text), [round(float(found[1]), 6)]
    found = re.match(r"\(simple (\w+) \(?([-\d.]+)", value)
    if found and (unit := found[1].lower()) in units.by_name() and unit != "m":
        return "quantities", read_quantity(text, unit), [round(float(found[2]), 6)]
    return None


def recognizers(row, result):
    text, sort, resolved = (
        result["Text"],
        result.get("TypeName", "").rpartition(".")[2],
        result.get("Resolution") or {},
    )
    values = [
        each["value"] for each in resolved.get("values", []) if each.get("value", "")[:1].isdigit()
    ]
    now = row["now"] and datetime.fromisoformat(row["now"][:19]).replace(tzinfo=UTC)
    if sort == "date" and values:
        return (
            "times",
            read_time(text, now, False),
            [datetime.fromisoformat(e).date() for e in values],
        )
    if sort == "datetime" and values:
        return (
            "times",
            read_time(text, now, True),
            [datetime.fromisoformat(each) for each in values],
        )
    if sort == "time" and values:
        return "times", list({f"{e:%H:%M:%S}" for e in read_time(text, now, True)}), values
    if sort == "duration" and values and not re.search("month|year", text):
        return "durations", read_duration(text), [round(float(values[0]))]
    if sort == "number" and resolved.get("value"):
        return "numbers", read_number(text), [round(float(Fraction(resolved["value"])), 6)]
    unit = {"f": "fahrenheit", "c": "celsius"}.get(name := str(resolved.get("unit")).lower(), name)
    if sort in ("dimension", "temperature") and resolved.get("value") and unit in units.by_name():
        return "quantities", read_quantity(text, unit), [round(float(resolved["value"]), 6)]
    return None


def values(split):
    cases = [
        (r["text"], ducklings(r))
        for r in read_rows(CORPORA, "everyday/duckling")
        if half(r) == split
    ]
    for row in (r for r in read_rows(CORPORA, "everyday/recognizers_text") if half(r) == split):
        cases += [(e["Text"], recognizers(row, e)) for e in row["results"] if "Text" in e]
    rows = []
    for text, (sort, read, right) in (each for each in cases if each[1]):
        sort = "vague" if VAGUE.search(text) else sort
        is_right = any(each in right for each in read)
        outcome = "right" if is_right else "wrong" if len(read) == 1 else "asks again"
        is_spoken = not WRITTEN.search(re.sub("(?i)o'clock|'s", "", text))
        rows.append({"text": text, "sort": sort, "is_spoken": is_spoken, "outcome": outcome})
        rows[-1] |= {"read": [*map(str, read)], "right": [*map(str, right)]}
    write_rows(f"everyday-values-{split}", rows)
    spoken = [row for row in rows if row["is_spoken"]]
    groups = {
        sort: [r for r in spoken if r["sort"] == sort]
        for sort in dict.fromkeys(r["sort"] for r in spoken)
    }
    groups["the first four"] = [row for row in spoken if row["sort"] not in ("holidays", "vague")]
    for name, some in (
        groups | {"all spoken": spoken, "written": [r for r in rows if not r["is_spoken"]]}
    ).items():
        right, wrong = (mean(row["outcome"] == e for row in some) for e in ("right", "wrong"))
        print(f"{name}: of {len(some)}, right {right:.1%}, wrong with no question {wrong:.1%}")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parts", nargs="*", default=["routes", "values"])
    options.add_argument("--split", choices=["dev", "test"], default="test")
    arguments = options.parse_args()
    for part in arguments.parts:
        {"routes": routes, "values": values}[part](arguments.split)
