"""`hearout english`: the dictionary, and Stack Exchange dumps."""

from argparse import Namespace

from assistant.english import corpus, importing, posts
from assistant.finding import finder
from assistant.frontends import terminal
from assistant.settings import Settings


def add(arguments: Namespace, settings: Settings) -> int:
    with terminal.progress() as progress:
        name = importing.import_dump(arguments.dump, arguments.site, progress)
    count = posts.Site(posts.folder() / f"{name}.sqlite").count()
    if arguments.json:
        terminal.print_json({"site": name, "questions": count})
    else:
        terminal.console.print(f"Imported {count:,} answered questions from {name}.")
    return 0


def export(arguments: Namespace, settings: Settings) -> int:
    with terminal.progress() as progress:
        dump, convert = (
            importing.open_dump(arguments.dump, progress),
            corpus.MARKUPS[arguments.markup],
        )
        is_small = arguments.form == "small"
        for entry in corpus.entries(dump, arguments.dump, arguments.site, is_small, convert):
            terminal.print_json(entry)
    return 0


def set_up(arguments: Namespace, settings: Settings) -> int:
    for each in finder.downloads():
        each.fetch()
    terminal.console.print("Questions about English, and finding words, now need no network.")
    return 0
