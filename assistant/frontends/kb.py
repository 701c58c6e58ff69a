"""`hearout kb`: the embedded graph, and what is kept of a server's."""

import functools
from argparse import Namespace

from assistant.errors import GraphUnreachableError, HearoutError
from assistant.frontends import terminal
from assistant.knowledge import building, cache, generations, name_index
from assistant.knowledge.building import Builder
from assistant.knowledge.embedded import EmbeddedGraph, graph_folder
from assistant.knowledge.entities import Wanted
from assistant.knowledge.importer import import_files
from assistant.knowledge.pulling import Puller
from assistant.knowledge.query import Item
from assistant.settings import Settings


def add(arguments: Namespace, settings: Settings) -> int:
    wanted = Wanted(arguments.min_sitelinks, frozenset(arguments.classes))
    with terminal.progress() as progress:
        import_files(arguments.files, progress, arguments.replace, wanted)
    return info(arguments, settings)


def build(arguments: Namespace, settings: Settings) -> int:
    puller = Puller(settings, terminal.notices.print)
    try:
        with terminal.progress() as progress:
            listing = progress.add_task("Choosing items", total=None)
            classes = [Item(each) for each in arguments.classes]
            items = puller.notable(arguments.items, arguments.min_sitelinks, classes)
            progress.update(listing, total=1, completed=1)
            if not items:
                raise HearoutError(f"{settings.sparql_url} has no such items with sitelinks.")
            builder = Builder(puller, progress)
            if arguments.names_only:
                building.write_names(builder, items)
            else:
                fill = functools.partial(builder.fill, items=items)
                generations.write(fill, [settings.sparql_url], progress, arguments.replace)
    except GraphUnreachableError as error:
        advice = "The graph is as it was. The same command will go on from here."
        raise HearoutError(f"{error} {advice}") from error
    puller.finish()
    return info(arguments, settings)


def forget(arguments: Namespace, settings: Settings) -> int:
    terminal.notices.print(f"Cleared the cache ({cache.clear() / 1e6:.1f} MB).")
    return 0


def info(arguments: Namespace, settings: Settings) -> int:
    graph, pulled = EmbeddedGraph.open(), name_index.open_pulled()
    manifest = graph.manifest
    fields = {
        "graph": "imported" if manifest else "starter",
        "triples": manifest.triples if manifest else len(graph.store),
        "names": graph.names.count(),
        "files": manifest.files if manifest else [],
        "folder": str(graph_folder()) if manifest else None,
        "server_names": pulled.count() if pulled else 0,
    }
    if arguments.json:
        terminal.print_json(fields)
        return 0
    for name, value in fields.items():
        if isinstance(value, list):
            value = ", ".join(value)
        if value:
            shown = f"{value:,}" if isinstance(value, int) else str(value)
            terminal.console.print(f"{name.replace('_', ' '):<13}{shown}")
    if not manifest:
        terminal.notices.print("For more facts: hearout kb import FILE...", style="dim")
    return 0
