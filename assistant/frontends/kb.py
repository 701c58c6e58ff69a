"""`hearout kb`: the embedded graph, and what is kept of a server's."""

import functools
from argparse import Namespace

from assistant.errors import GraphUnreachableError, HearoutError
from assistant.frontends import contact, terminal
from assistant.knowledge import building, cache, generations, name_index
from assistant.knowledge.building import Builder
from assistant.knowledge.embedded import EmbeddedGraph, graph_folder
from assistant.knowledge.entities import Wanted
from assistant.knowledge.importer import import_files
from assistant.knowledge.live.api import EntityApi
from assistant.knowledge.live.copying import Copier
from assistant.knowledge.pulling import Puller
from assistant.knowledge.query import Item
from assistant.settings import Settings


def add(arguments: Namespace, settings: Settings) -> int:
    wanted = Wanted(arguments.min_sitelinks, frozenset(arguments.classes))
    with terminal.progress() as progress:
        skipped = import_files(arguments.files, progress, arguments.replace, wanted)
    for path, each in skipped.items():
        lines = f"{each.lines:,} malformed line{'s' * (each.lines > 1)}"
        terminal.notices.print(f"{path}: skipped {lines}, starting with {each.first}")
    count = sum(each.lines for each in skipped.values())
    return _show(arguments, {"skipped_lines": count} if count else {})


def _chosen(arguments: Namespace, puller: Puller, source: Builder | Copier) -> list[Item]:
    wanted = arguments.items, arguments.min_sitelinks, [Item(each) for each in arguments.classes]
    try:
        return puller.notable(*wanted)
    except GraphUnreachableError as error:
        if isinstance(source, Builder):
            raise
        terminal.notices.print(f"{error} Choosing items by their links instead.")
        return source.notable(*wanted)


def build(arguments: Namespace, settings: Settings) -> int:
    if not arguments.json:
        settings = contact.asked_for(settings, arguments.config)
    puller, url = (
        Puller(settings, terminal.notices.print),
        settings.endpoint or settings.wikidata_api,
    )
    if not (settings.endpoint or settings.is_identified):
        terminal.notices.print("With `contact` set in config.yml, this is many times as quick.")
    try:
        with terminal.progress() as progress:
            source: Builder | Copier = Builder(puller, progress)
            if not settings.endpoint:
                source = Copier(EntityApi(settings), puller, progress)
            listing = progress.add_task("Choosing items", total=None)
            items = _chosen(arguments, puller, source)
            progress.update(listing, total=1, completed=1)
            if not items:
                raise HearoutError(f"{url} has no such items with sitelinks.")
            if arguments.names_only:
                building.write_names(functools.partial(source.fill_names, items=items))
            else:
                fill = functools.partial(source.fill, items=items)
                generations.write(fill, [url], progress, arguments.replace)
    except GraphUnreachableError as error:
        advice = "The graph is as it was. The same command will go on from here."
        raise HearoutError(f"{error} {advice}") from error
    puller.finish()
    return info(arguments, settings)


def forget(arguments: Namespace, settings: Settings) -> int:
    terminal.notices.print(f"Cleared the cache ({cache.clear() / 1e6:.1f} MB).")
    return 0


def info(arguments: Namespace, settings: Settings) -> int:
    return _show(arguments, {})


def _show(arguments: Namespace, more: dict[str, int]) -> int:
    graph, pulled = EmbeddedGraph.open(), name_index.open_pulled()
    manifest = graph.manifest
    fields = {
        "graph": "imported" if manifest else "starter",
        "triples": manifest.triples if manifest else len(graph.store),
        "names": graph.names.count(),
        "files": manifest.files if manifest else [],
        "folder": str(graph_folder()) if manifest else None,
        "server_names": pulled.count() if pulled else 0,
        **more,
    }
    if arguments.json:
        terminal.print_json(fields)
        return 0
    for name, value in fields.items():
        if isinstance(value, list):
            value = ", ".join(value)
        if value:
            shown = f"{value:,}" if isinstance(value, int) else str(value)
            terminal.console.print(f"{name.replace('_', ' '):<14}{shown}")
    if not manifest:
        terminal.notices.print("For more facts: hearout kb import FILE...", style="dim")
    return 0
