"""`hearout kb`: the embedded graph."""

from argparse import Namespace

from assistant.frontends import terminal
from assistant.knowledge.embedded import EmbeddedGraph, graph_folder
from assistant.knowledge.importer import import_files
from assistant.settings import Settings


def add(arguments: Namespace, settings: Settings) -> int:
    with terminal.progress() as progress:
        import_files(arguments.files, progress, arguments.replace)
    return info(arguments, settings)


def info(arguments: Namespace, settings: Settings) -> int:
    graph = EmbeddedGraph.open()
    manifest = graph.manifest
    fields = {
        "graph": "imported" if manifest else "starter",
        "triples": manifest.triples if manifest else len(graph.store),
        "names": graph.names.count(),
        "files": manifest.files if manifest else [],
        "folder": str(graph_folder()) if manifest else None,
    }
    if arguments.json:
        terminal.print_json(fields)
        return 0
    for name, value in fields.items():
        if isinstance(value, list):
            value = ", ".join(value)
        if value:
            terminal.show(name, f"{value:,}" if isinstance(value, int) else str(value))
    if not manifest:
        terminal.notices.print("For more facts: hearout kb import FILE...", style="dim")
    return 0
