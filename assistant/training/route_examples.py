"""Wordings for every route: the skills' own, people's, generated ones and talk at home."""

import random
from collections.abc import Callable, Iterator

from assistant import words
from assistant.dialogue import routing
from assistant.dialogue.moves import NO_CONTEXT, Context, Move
from assistant.dialogue.routes import NOBODY, REMARK
from assistant.english.tagger import Task
from assistant.skills.chat.skill import Chat
from assistant.skills.clock.skill import Clock
from assistant.skills.facts.skill import Facts
from assistant.skills.finding.skill import Finding
from assistant.skills.finding.sought import DESCRIBING, FOUND
from assistant.skills.help.detector import KINDS
from assistant.skills.help.skill import Help
from assistant.skills.notebook.skill import Notebook
from assistant.skills.reminders.skill import Reminders
from assistant.skills.sums.skill import Sums
from assistant.skills.words.skill import Words
from assistant.training import voices, wording
from assistant.training.calls import Calls
from assistant.training.corpora import Corpora
from assistant.training.home_talk import home_talk
from assistant.training.requests import MIXED, REPLIES, Requests, everyday_rows, is_for_tuning
from assistant.training.search_examples import SearchExamples
from assistant.training.speaking import Speaker

_FRAMED = (Clock, Reminders, Notebook, Sums)
_FACTS, _WORDS, _DESCRIBING = f"{Facts.name}/", f"{Words.name}/", f"{Finding.name}/{DESCRIBING}"
# CLINC's and HWU's intents that a skill here covers. Their other requests are nobody's.
# Where it may be one of several of the skill's intents, the frames say which.
_COVERED = {
    "chat/greet": ("greeting", "general_greet"),
    "chat/bye": ("goodbye",),
    "chat/thank": ("thank_you",),
    "chat/about": ("are_you_a_bot", "what_is_your_name", "how_old_are_you", "where_are_you_from",
                   "who_made_you", "what_are_your_hobbies"),
    "chat/abilities": ("what_can_i_ask_you",),
    "chat/cannot_weather": ("weather", "weather_query"),
    "chat/cannot_music": ("play_music", "next_song", "what_song", "update_playlist"),
    "chat/cannot_radio": ("play_radio", "play_podcasts", "play_audiobook"),
    "chat/cannot_devices": ("smart_home", "iot_hue_lightoff", "iot_hue_lighton", "iot_wemo_on",
                            "iot_wemo_off", "iot_hue_lightdim", "iot_hue_lightup", "iot_coffee",
                            "iot_hue_lightchange", "iot_cleaning"),
    "chat/cannot_news": ("news_query",),
    "chat/cannot_order": ("order", "takeaway_order", "transport_taxi", "uber"),
    "chat/cannot_joke": ("tell_joke", "general_joke", "play_game"),
    "help/phone": ("make_call", "text"),
    "clock/time elsewhere date": ("time", "datetime_query"),
    "clock/date": ("date",),
    "clock/difference elsewhere": ("datetime_convert",),
    "reminders/timer": ("timer",),
    "reminders/alarm": ("alarm", "alarm_set"),
    "reminders/set": ("reminder_update", "calendar_set"),
    "reminders/ask": ("reminder", "calendar", "alarm_query", "calendar_query"),
    "reminders/cancel": ("alarm_remove", "calendar_remove"),
    "reminders/set cancel": ("calendar_update",),
    "notebook/read check": ("shopping_list", "todo_list", "lists_query"),
    "notebook/add": ("lists_createoradd",),
    "notebook/add remove clear": ("shopping_list_update", "todo_list_update"),
    "notebook/remove clear": ("lists_remove",),
    "sums/sum": ("calculator", "qa_maths"),
    "sums/convert": ("measurement_conversion",),
    _FACTS: ("qa_factoid", "oos"),
    _WORDS: ("definition", "spelling", "qa_definition"),
}  # fmt: skip
_REMARKS = ("own", "own", "naming", "reacting", "interrupting", "broadcast")
_WORDLESS = (Move.FORGET, Move.WAIT, Move.CANCEL, Move.REPEAT, Move.RECALL,
             Move.SLOWER, Move.SOURCE, Move.MORE, Move.DISPUTE)  # fmt: skip
_PER_INTENT, _REQUESTS_OF_NOBODY, _MORE_WORDINGS, _SEARCHES = 25, 4000, 5, 3000
_OF_VOICES = {"remark": REMARK, "broadcast": REMARK, "facts": _FACTS,
              "words": _WORDS, "agree": "chat/assent", "refuse": "chat/dissent",
              "describe": _DESCRIBING, voices.CLUE: _DESCRIBING,
              voices.FOUND: f"{Finding.name}/{FOUND}"}  # fmt: skip


def _class_of(name: str, text: str) -> str:
    skill, _, intents = name.partition("/")
    if " " not in intents:
        return name
    frames = next(each.frames for each in _FRAMED if each.name == skill)
    fits = (each for each in frames.fits(words.split(text)) if each.intent in intents.split())
    return f"{skill}/{max(fits, key=lambda each: each.gain).intent}"


def _peoples(corpora: Corpora, chance: random.Random) -> Iterator[tuple[str, str]]:
    rows = [e for e in everyday_rows(corpora) if e["intent"] not in REPLIES | MIXED]
    rows = [each for each in rows if not is_for_tuning(each)]
    chance.shuffle(rows)
    for name, intents in _COVERED.items():
        most = None if name.startswith(tuple(each.name for each in _FRAMED)) else _PER_INTENT
        for intent in intents:
            texts = [row["text"] for row in rows if row["intent"] == intent]
            yield from ((_class_of(name, each), each) for each in texts[:most])
    covered = {intent for intents in _COVERED.values() for intent in intents}
    others = [row["text"] for row in rows if row["intent"] not in covered]
    yield from ((NOBODY, each) for each in others[:_REQUESTS_OF_NOBODY])


def _generated(
    requests: Requests, calls: Calls, chance: random.Random
) -> Iterator[tuple[str, str]]:
    speaker = Speaker(chance, requests.filler)

    def cut() -> words.Words:
        request = requests.fact()
        return request.words[: chance.randint(2, max(2, request.slot.start))]

    makers: list[tuple[str, int, Callable[[], words.Words]]] = [
        (REMARK, 700, lambda: speaker.plain(chance.choice(_REMARKS))),
        (NOBODY, 900, lambda: speaker.plain(chance.choice(_WORDLESS))),
        (_FACTS, 700, lambda: requests.fact().words),
        (_FACTS, 1200, requests.searched),
        (_FACTS, 400, cut),
        (_FACTS, 60, lambda: (*cut(), "you")),  # which a recogniser makes of the breath at a cut
        (_FACTS, 200, lambda: requests.filler("NAME")),
        (
            _FACTS,
            500,
            lambda: requests.example(requests.made.follow_up, requests.made.lacking).words,
        ),
        (_FACTS, 300, lambda: requests.fact().with_slot(speaker.plain("stand_in")).words),
        (NOBODY, 200, lambda: tuple(chance.choice(requests.searched()) for _ in range(6))),
        (_WORDS, 200, lambda: requests.about_a_word().words),
        ("help/call", 200, lambda: calls.line(chance.choice(KINDS[1:]))),
        ("chat/assent", 80, lambda: speaker.plain(Move.AGREE)),
        ("chat/dissent", 80, lambda: speaker.plain(Move.REFUSE)),
    ]
    for name, count, make in makers:
        yield from ((name, text) for text in {" ".join(make()): 0 for _ in range(count)})


def _descriptions(requests: Requests, chance: random.Random) -> Iterator[tuple[str, str]]:
    for each in SearchExamples(requests, chance).draw(_SEARCHES):
        if each.task in (Task.FIND, Task.NAME):
            yield _DESCRIBING, " ".join(each.words)
    for sort in ("word", "name"):
        clues = wording.load(f"{sort}_clues")["clues"].values()
        yield from ((_DESCRIBING, first) for first, *_ in clues)


def _reworded(chance: random.Random) -> Iterator[tuple[str, str]]:
    for skill in _FRAMED * _MORE_WORDINGS:
        for intent, texts in skill.frames.examples(chance).items():
            yield from ((f"{skill.name}/{intent}", each) for each in texts)


def route_of(line: voices.Line) -> str:
    if line.label.startswith("call/"):
        return "help/call"
    return line.label if "/" in line.label else _OF_VOICES.get(line.label, NOBODY)


def examples() -> list[tuple[str, str]]:
    return list(routing.labelled([Chat, Help, *_FRAMED, Facts, Words]))


def others(
    requests: Requests, corpora: Corpora, calls: Calls, chance: random.Random
) -> list[tuple[str, str]]:
    """Each route and text, beyond the skills' examples and the voices."""
    return [
        *_reworded(chance),
        *_descriptions(requests, chance),
        *_peoples(corpora, chance),
        *home_talk(chance, lambda: requests.filler("GIVEN")[0]),
        *_generated(requests, calls, chance),
    ]


def voiced() -> list[tuple[str, str, Context]]:
    """Each line where it was said, and by itself without its chatter."""
    lines = voices.everything()
    said = [(each, each.words, each.context or NO_CONTEXT) for each in lines]
    said += [(e, e.request, NO_CONTEXT) for e in lines if e.label not in voices.BUILDING_ON]
    return [*dict.fromkeys((route_of(line), " ".join(each), after) for line, each, after in said)]
