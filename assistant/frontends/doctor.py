"""`hearout doctor`: tries each part, and says how to mend the ones that fail."""

import functools
import tempfile
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from assistant import clock, places
from assistant.audio import activity, portaudio, prosody, speaker_encoder
from assistant.dialogue import mpnet
from assistant.dialogue.reply import Kind, Turn
from assistant.english import posts
from assistant.errors import GraphUnreachableError, HearoutError
from assistant.finding import finder
from assistant.frontends import terminal
from assistant.household import geography
from assistant.household.household import Household
from assistant.household.messages import Messenger
from assistant.knowledge import name_index, sparql
from assistant.knowledge.embedded import EmbeddedGraph, read_manifest
from assistant.knowledge.endpoint import Endpoint
from assistant.knowledge.service import QUERY_SERVICE, Attempt, Service
from assistant.models import Part, folder
from assistant.rasa.in_process import Actions
from assistant.settings import Settings, ignored_files, own_file
from assistant.speech import moonshine, second_opinion, whisper_download
from assistant.speech.speaker import open_speaker
from assistant.speech.vosk_recogniser import Vosk
from assistant.understanding.parser import Parser

_QUESTION = Turn("What is the capital of France?")
_ANY_QUERY = sparql.with_prefixes("ASK { wd:Q142 wdt:P36 ?x }")


def _home(settings: Settings) -> str:
    try:
        places.home().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=places.home()):
            return str(places.home())
    except OSError as error:
        raise HearoutError(
            f"{places.home()} cannot be written ({error.strerror}), so no reminder or note can be"
            " kept and no model fetched."
        ) from error


def _settings(config: Path | None, settings: Settings) -> str:
    path = own_file(config)
    if ignored := ignored_files(config):
        raise HearoutError(f"{ignored[0]} is not read. Put its lines in {path}, and delete it.")
    origin = f"from {path}" if path.exists() else f"the defaults, since there is no {path}"
    if settings.push_to_talk:
        return f"{origin}; it listens only after Enter is pressed"
    if settings.wake_phrase:
        return f'{origin}; it answers only after the words "{settings.wake_phrase}"'
    return f"{origin}; it answers without a wake phrase"


def _household(settings: Settings) -> str:
    household = Household(settings)
    household.memory.draft()
    if settings.home_country and not household.country:
        raise HearoutError(
            f"home_country: no country is called {settings.home_country!r}, so there is no"
            " emergency number for it."
        )
    if settings.notify:
        Messenger(settings.notify)
    number = settings.emergency_number or geography.emergency_number(household.country, "ambulance")
    calls = (
        f"the emergency number is {number}"
        if number
        else "set home_country, for the emergency number"
    )
    people = len(household.notebook.current.people)
    return f"{household.now():%A %H:%M %Z}; {calls}; people in the notebook: {people}"


def _device(kind: str, settings: Settings) -> str:
    chosen = portaudio.find(kind, settings.microphone if kind == "input" else settings.speaker)
    with closing(portaudio.open_stream(kind, chosen, lambda *_: None)) as stream:
        opened = f"{stream.samplerate:.0f} Hz in {stream.channels} channel(s)"
    return f"{chosen['name']}, at {opened} (of {', '.join(portaudio.names(kind))})"


def _voice(settings: Settings) -> str:
    sound = open_speaker(settings.voice, settings.words_per_minute).render("Hello.")
    return f"{settings.voice}, which says hello in {clock.seconds(len(sound)):.1f} s"


def _speech_models(settings: Settings) -> str:
    known = {"moonshine": moonshine.DOWNLOAD, "whisper": whisper_download.BASE}
    if settings.recogniser == "vosk":
        Vosk(settings.vosk_model)
    used = [known.get(settings.recogniser), second_opinion.DOWNLOADS.get(settings.second_opinion)]
    every = [activity.DOWNLOAD, *filter(None, used), prosody.DOWNLOAD, speaker_encoder.DOWNLOAD]
    return "; ".join(
        each.name if each.is_ready else f"{each.name} ({each.megabytes} MB on first use)"
        for each in dict.fromkeys(every)
    )


def _parser(settings: Settings) -> str:
    if Parser(folder(Part.PARSER)).hear("who is the author of").complete >= 0.5:
        raise HearoutError(f"The models in {places.models()} take a cut question for whole.")
    second = mpnet.DOWNLOAD
    is_to_come = settings.second_opinion != "none" and not second.is_ready
    return f"{places.models()}" + f"; {second.name} ({second.megabytes} MB to come)" * is_to_come


def _english(settings: Settings) -> str:
    sites = "".join(f"; {posts.Site(each).name}" for each in posts.paths())
    if all(each.is_ready for each in finder.downloads()):
        return f"ready{sites}"
    return f"set up when first asked for, or by `hearout english set-up`{sites}"


def _graph(settings: Settings) -> str:
    manifest = EmbeddedGraph.open().manifest
    return f"{manifest.triples:,} imported triples" if manifest else "the starter graph"


def _endpoint(settings: Settings) -> str:
    if settings.offline:
        return "none: offline"
    # With no cache, so that it is the server that answers.
    actions = Actions(settings.changed({"cache_megabytes": 0, "home_country": None}, "doctor"))
    url, began = settings.endpoint or settings.wikidata_api, time.monotonic()
    reply = actions.respond(_QUESTION, {}).reply
    if reply.kind not in (Kind.ANSWER, Kind.CLARIFY, Kind.CONFIRM) or reply.hint:
        raise HearoutError(
            f'{url} was asked "{_QUESTION.text}", and the reply was "{reply.text}" '
            + (reply.hint or "Does it hold Wikidata, with labels?")
        )
    advice = "" if settings.is_identified else " Set `contact` for more than 3 questions a minute."
    if settings.endpoint:
        has_names = name_index.open_pulled() or read_manifest()
        advice = "" if has_names else " For misheard names, run: hearout kb build --names-only"
    return f'{url} says "{reply.text}" ({time.monotonic() - began:.1f} s).{advice}'


def _query_service(settings: Settings) -> str:
    """Hearout works without it, so its refusal is no fault of this machine's."""
    if settings.offline or settings.endpoint:
        return "not used"
    service = Service(settings.wikidata_sparql, settings.contact, QUERY_SERVICE)
    attempt = Attempt.within(settings.graph_timeout_s)
    try:
        Endpoint(service, attempt, settings.graph_timeout_s).run(_ANY_QUERY)
    except GraphUnreachableError as error:
        return f"{error} Until it answers, lists and superlatives cannot be had; other facts can."
    return f"{service.url} answers."


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "home": _home,
    "household": _household,
    "microphone": functools.partial(_device, "input"),
    "speaker": functools.partial(_device, "output"),
    "voice": _voice,
    "speech models": _speech_models,
    "parser": _parser,
    "english": _english,
    "graph": _graph,
    "endpoint": _endpoint,
    "query service": _query_service,
}


def run(arguments: Namespace, settings: Settings) -> int:
    status = 0
    checks = _CHECKS | {"settings": functools.partial(_settings, arguments.config)}
    for name, check in checks.items():
        try:
            ok, detail = True, check(settings)
        except (HearoutError, OSError) as error:
            ok, detail, status = False, str(error), 1
        if arguments.json:
            terminal.print_json({"check": name, "ok": ok, "detail": detail})
        else:
            terminal.show("ok" if ok else "PROBLEM", f"{name}: {detail}")
    return status
