"""`hearout doctor`: tries each part, and says how to mend the ones that fail."""

import functools
import tempfile
import time
from argparse import Namespace
from collections.abc import Callable

from assistant import clock, places
from assistant.audio import activity, devices
from assistant.conversation.in_process import Actions
from assistant.dialogue.reply import Kind, Turn
from assistant.english import language_model, posts, word_finder, wordnet
from assistant.errors import HearoutError
from assistant.frontends import terminal
from assistant.knowledge import name_index
from assistant.knowledge.embedded import EmbeddedGraph, read_manifest
from assistant.settings import Settings
from assistant.speech import moonshine, whisper_download
from assistant.speech.speaker import open_speaker
from assistant.speech.vosk_recogniser import Vosk
from assistant.understanding.parser import Parser

_QUESTION = Turn("What is the capital of France?")


def _home(settings: Settings) -> str:
    places.home().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=places.home()):
        return str(places.home())


def _device(kind: str, settings: Settings) -> str:
    chosen = devices.find(kind, settings.microphone if kind == "input" else settings.speaker)
    names = devices.names(kind)
    return f"{names[chosen]} (of {', '.join(names.values())})"


def _voice(settings: Settings) -> str:
    sound = open_speaker(settings.voice, settings.words_per_minute).render("Hello.")
    return f"{settings.voice}, which says hello in {clock.seconds(len(sound)):.1f} s"


def _speech_models(settings: Settings) -> str:
    known = {"moonshine": moonshine.DOWNLOAD, "whisper": whisper_download.DOWNLOAD}
    if settings.recogniser == "vosk":
        Vosk(settings.vosk_model)
    used = [known[name] for name in known if name in (settings.recogniser, settings.second_opinion)]
    return "; ".join(
        each.name if each.folder.exists() else f"{each.name} ({each.megabytes} MB on first use)"
        for each in [activity.DOWNLOAD, *used]
    )


def _parser(settings: Settings) -> str:
    if Parser(places.models()).hear("who is the author of").complete >= 0.5:
        raise HearoutError(f"The models in {places.models()} take a cut question for whole.")
    return str(places.models())


def _english(settings: Settings) -> str:
    parts = (wordnet.DOWNLOAD, word_finder.INDEX, language_model.DOWNLOAD)
    sites = "".join(f"; {posts.Site(each).name}" for each in posts.paths())
    if all(each.folder.exists() for each in parts):
        return f"ready{sites}"
    return f"slow on first use, unless you run `hearout english set-up`{sites}"


def _graph(settings: Settings) -> str:
    manifest = EmbeddedGraph.open().manifest
    return f"{manifest.triples:,} imported triples" if manifest else "the starter graph"


def _endpoint(settings: Settings) -> str:
    if settings.offline:
        return "none: offline"
    # With no cache, so that it is the server that answers.
    actions = Actions(settings.changed({"cache_megabytes": 0, "home_country": None}, "doctor"))
    url, began = settings.sparql_url, time.monotonic()
    reply = actions.respond(_QUESTION, {}).reply
    if reply.kind not in (Kind.ANSWER, Kind.CLARIFY, Kind.CONFIRM) or reply.hint:
        raise HearoutError(
            f'{url} was asked "{_QUESTION.text}", and the reply was "{reply.text}" '
            + (reply.hint or "Does it hold Wikidata, with labels?")
        )
    advice = "" if settings.contact else " Set `contact` for more name searches."
    if settings.endpoint:
        has_names = name_index.open_pulled() or read_manifest()
        advice = "" if has_names else " For misheard names, run: hearout kb build --names-only"
    return f'{url} says "{reply.text}" ({time.monotonic() - began:.1f} s).{advice}'


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "home": _home,
    "microphone": functools.partial(_device, "input"),
    "speaker": functools.partial(_device, "output"),
    "voice": _voice,
    "speech models": _speech_models,
    "parser": _parser,
    "english": _english,
    "graph": _graph,
    "endpoint": _endpoint,
}


def run(arguments: Namespace, settings: Settings) -> int:
    status = 0
    for name, check in _CHECKS.items():
        try:
            ok, detail = True, check(settings)
        except (HearoutError, OSError) as error:
            ok, detail, status = False, str(error), 1
        if arguments.json:
            terminal.print_json({"check": name, "ok": ok, "detail": detail})
        else:
            terminal.show("ok" if ok else "PROBLEM", f"{name}: {detail}")
    return status
