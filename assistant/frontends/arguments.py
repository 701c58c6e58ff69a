"""The command line's commands and flags."""

import argparse
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from assistant.settings import DURATIONS, Settings, load_settings


def _count(text: str) -> int:
    if not (digits := text.replace(",", "")).isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(digits)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port")
    return int(text)


def _item_id(text: str) -> str:
    if not re.fullmatch("Q[0-9]+", text.upper()):
        raise argparse.ArgumentTypeError(f"{text!r} is not an item's id, such as Q5")
    return text.upper()


def _host(text: str) -> str:
    if not (found := re.fullmatch(r"(?:https?://)?([a-z0-9-]+(?:\.[a-z0-9-]+)+)/?", text.lower())):
        raise argparse.ArgumentTypeError(f"{text!r} is not a site's address")
    return found[1]


def _settings_flags(audio: bool) -> argparse.ArgumentParser:
    # With no defaults, a flag given before the command is not overwritten after it.
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--config", type=Path, metavar="FILE", help="settings to use")
    flags.add_argument("--trace", action="store_true", help="show why each turn went as it did")
    source = flags.add_mutually_exclusive_group()
    source.add_argument("--offline", action="store_true", help="use only the embedded graph")
    source.add_argument("--endpoint", metavar="URL", help="use this SPARQL endpoint")
    source.add_argument("--rasa", metavar="URL", help="have this Rasa server run the actions")
    if audio:
        turns = flags.add_argument_group("listening (see docs/settings.md)")
        for name in ("preset", "turn_mode", "recogniser", "second_opinion"):
            choices = get_args(Settings.model_fields[name].annotation)
            turns.add_argument("--" + name.replace("_", "-"), choices=choices)
        turns.add_argument("--vosk-model", metavar="NAME_OR_DIR")
        turns.add_argument("--wake-phrase", metavar="WORDS")
        turns.add_argument("--push-to-talk", action="store_true")
        for name in ("--voice", "--microphone", "--speaker"):
            turns.add_argument(name, metavar="NAME")
        for name in DURATIONS:
            turns.add_argument("--" + name.replace("_", "-"), type=float, metavar="SECONDS")
    return flags


def _parser() -> argparse.ArgumentParser:
    typed, spoken = _settings_flags(audio=False), _settings_flags(audio=True)
    as_json = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    as_json.add_argument("--json", action="store_true", help="write JSON Lines and nothing else")
    parser = argparse.ArgumentParser(
        "hearout",
        description="A voice assistant that hears you out. With no command, it listens.",
        parents=[spoken, as_json],
    )
    parser.add_argument("--version", action="version", version=version("hearout"))
    parser.set_defaults(run="talk.run")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, about: str, *flags: argparse.ArgumentParser) -> argparse.ArgumentParser:
        added = commands.add_parser(
            name, help=about, description=about, parents=flags, allow_abbrev=False
        )
        added.set_defaults(run=f"{name}.run")
        return added

    command("chat", "the same dialogue, typed", typed, as_json)
    command("explain", "what each line of standard input is understood as", typed, as_json)
    command("doctor", "what is wrong with this machine's set-up", typed, as_json)
    listen = command("listen", "play audio files through the assistant", spoken, as_json)
    listen.add_argument("files", nargs="+", metavar="FILE")
    listen.add_argument("--realtime", action="store_true", help="pace them as a microphone would")
    test = command("test", "run scripted audio conversations", spoken, as_json)
    test.add_argument("scripts", nargs="+", type=Path, metavar="SCRIPT")
    test.set_defaults(run="scripted.run")

    kb = command("kb", "the embedded graph").add_subparsers(required=True, metavar="COMMAND")
    kb.add_parser("info", help="what it holds", parents=[as_json]).set_defaults(run="kb.info")
    kb.add_parser("forget", help="clear the cache of servers' replies").set_defaults(
        run="kb.forget"
    )
    choosing = argparse.ArgumentParser(add_help=False, parents=[as_json])
    choosing.add_argument("--replace", action="store_true", help="drop what was there before")
    choosing.add_argument("--min-sitelinks", type=_count, default=0, metavar="N")
    choosing.add_argument("--class", type=_item_id, action="append", default=[], dest="classes",
                          metavar="Q", help="only this class; may be repeated")  # fmt: skip
    adding = kb.add_parser("import", help="add files of RDF or Wikidata's JSON", parents=[choosing])
    adding.add_argument("files", nargs="+", type=Path, metavar="FILE")
    adding.set_defaults(run="kb.add")
    build = kb.add_parser("build", help="copy items from a server", parents=[choosing, typed])
    build.add_argument("--items", type=_count, default=10_000, metavar="N", help="the best known")
    build.add_argument("--names-only", action="store_true", help="to find its items by sound")
    build.set_defaults(run="kb.build")

    english = command("english", "questions about English").add_subparsers(
        required=True, metavar="COMMAND"
    )
    dump = argparse.ArgumentParser(add_help=False, parents=[as_json])
    dump.add_argument(
        "dump", nargs="+", type=Path, metavar="DUMP", help="a folder, .7z or XML files"
    )
    dump.add_argument("--site", type=_host, metavar="HOST", help="such as ell.stackexchange.com")
    adding = english.add_parser("import", help="add a Stack Exchange site", parents=[dump])
    adding.set_defaults(run="english.add")
    export = english.add_parser("export", help="write ELQA's corpus as JSON Lines", parents=[dump])
    export.add_argument("--form", choices=["large", "small"], default="large", type=str.lower)
    export.add_argument(
        "--markup", choices=["html", "markdown", "text"], default="html", type=str.lower
    )
    export.set_defaults(run="english.export")
    english.add_parser("set-up", help="fetch the dictionary now").set_defaults(run="english.set_up")

    reminders = command("reminders", "the timers and reminders that are set").add_subparsers(
        required=True, metavar="COMMAND"
    )
    reminders.add_parser("list", help="show them", parents=[as_json, typed]).set_defaults(
        run="reminders.show"
    )
    adding = reminders.add_parser(
        "import", help="add an iCalendar file's events", parents=[as_json, typed]
    )
    adding.add_argument("file", type=Path, metavar="FILE")
    adding.set_defaults(run="reminders.add")

    serve = command("serve", "the browser page, HTTP and Home Assistant", spoken)
    serve.add_argument("--host", default="127.0.0.1", help="any other needs a token")
    serve.add_argument("--port", type=_port, default=8765)
    serve.add_argument("--token", help="or set HEAROUT_TOKEN, which other users cannot see")
    serve.add_argument("--wyoming-port", type=_port, metavar="PORT", help="for Home Assistant")
    serve.add_argument("--wyoming-host", default="127.0.0.1", metavar="HOST")
    rasa = command("rasa", "one of Rasa's commands; other flags are passed on to it", typed)
    rasa.add_argument(
        "rasa_command", metavar="COMMAND", help="shell, interactive, train, test, run"
    )

    label = command("label", "label questions that need clarifying, and learn from them")
    label.add_argument("file", nargs="?", type=Path, metavar="FILE", help="without one, only learn")
    cut = command("cut", "make cut-off questions from questions with SPARQL", typed)
    cut.add_argument("file", type=Path, metavar="FILE")
    cut.add_argument("--method", choices=["simple", "super"], default="simple", type=str.lower)
    cut.add_argument("--labels", type=Path, metavar="FILE", help="`id` and `label` of entities")
    cut.add_argument("--spacy-model", default="en_core_web_sm", metavar="NAME_OR_DIR")
    triples = command("triples", "find clarifying questions in a Stack Exchange dump")
    triples.add_argument("dump", type=Path, metavar="DIR")

    train = command("train", "rebuild the weights from the imported graph")
    train.add_argument("corpora", type=Path, metavar="CORPORA", help="the folder of question sets")
    train.add_argument("--out", type=Path, metavar="DIR", help="default: models/ in Hearout's home")
    train.add_argument("--examples", type=int, default=200_000, metavar="N")
    train.add_argument("--encoder-from", type=Path, metavar="DIR", help="keep this encoder")
    train.add_argument("--hold-out", nargs="+", default=[], metavar="P", help="properties to skip")
    train.add_argument("--stage", nargs="+", default=[], metavar="NAME", help="run only these")
    return parser


def settings(arguments: argparse.Namespace) -> Settings:
    given = {
        name: value for name, value in vars(arguments).items() if name in Settings.model_fields
    }
    if "endpoint" in given:
        given["offline"] = False
    return load_settings(arguments.config).changed(given, "On the command line")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """`run` names the command's module and function."""
    parser = _parser()
    arguments, extra = parser.parse_known_args(argv, argparse.Namespace(json=False, config=None))
    if extra and arguments.run != "rasa.run":
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    arguments.extra = extra
    return arguments
