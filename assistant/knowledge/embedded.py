"""The graph on this machine: what the user imported, or else the starter graph."""

import datetime
import json
import sqlite3
from dataclasses import asdict, dataclass
from pathlib import Path

from pyoxigraph import (
    BlankNode,
    Literal,
    NamedNode,
    QueryBoolean,
    QuerySolutions,
    Store,
)

from assistant import places
from assistant.errors import HearoutError
from assistant.knowledge import name_index, sparql, starter
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.lookups import Lookups
from assistant.knowledge.name_index import NameIndex
from assistant.knowledge.source import Row, Term
from assistant.knowledge.values import Precision, Time

FORMAT = 1


@dataclass(frozen=True)
class Manifest:
    """Names the generation in use. An import builds a new one and then swaps this file."""

    generation: str
    files: list[str]
    triples: int
    format: int = FORMAT

    def write(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self)), encoding="utf-8")


def graph_folder() -> Path:
    return places.home() / "graph"


def copied_on() -> Time:
    """The day of the last import. The facts that it brought may be older still."""
    date = datetime.date.fromtimestamp((graph_folder() / "current.json").stat().st_mtime)
    return Time(date.year, date.month, date.day, Precision.MONTH)


def read_manifest() -> Manifest | None:
    path = graph_folder() / "current.json"
    if not path.exists():
        return None
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] != FORMAT:
            raise HearoutError(f"The graph in {path.parent} needs a newer release of Hearout.")
        return Manifest(**fields)
    except (ValueError, KeyError, TypeError) as error:
        raise damaged(error) from error


def damaged(error: Exception) -> HearoutError:
    return HearoutError(
        f"The graph in {graph_folder()} is damaged ({error}). "
        "Import it again with `hearout kb import --replace FILE...`."
    )


class EmbeddedGraph:
    def __init__(self, store: Store, names: NameIndex, manifest: Manifest | None) -> None:
        self.store = store
        self.names = names
        self.manifest = manifest

    @classmethod
    def open(cls) -> "EmbeddedGraph":
        manifest = read_manifest()
        if manifest is None:
            return cls.starter()
        folder = graph_folder() / manifest.generation
        try:
            names = NameIndex.open(folder / "names.sqlite")
            return cls(Store.read_only(str(folder / "store")), names, manifest)
        except (OSError, RuntimeError, sqlite3.Error) as error:
            if read_manifest() != manifest:  # an import finished just now
                return cls.open()
            raise damaged(error) from error

    @classmethod
    def starter(cls) -> "EmbeddedGraph":
        store, names = starter.load(), sqlite3.connect(":memory:", check_same_thread=False)
        names.execute("PRAGMA temp_store = MEMORY")  # so that it starts on a full disk
        name_index.build(store, names)
        return cls(store, NameIndex(names), None)

    def as_graph(self) -> Graph:
        """With no time-out."""
        origin = Origin.IMPORTED if self.manifest else Origin.STARTER
        return Graph(Lookups(self), self.names, origin)

    def select(self, body: str) -> list[Row]:
        return self.run(sparql.with_prefixes(body))

    def run(self, sparql: str) -> list[Row]:
        return run(self.store, sparql)


def run(store: Store, sparql: str) -> list[Row]:
    result = store.query(sparql)
    if isinstance(result, QueryBoolean):
        return [{}] if result else []
    assert isinstance(result, QuerySolutions)
    names = [variable.value for variable in result.variables]
    return [
        {name: _term(cell) for name, cell in zip(names, row, strict=True) if cell is not None}
        for row in result
    ]


def _term(cell: NamedNode | BlankNode | Literal) -> Term:
    if isinstance(cell, Literal):
        return Term(cell.value, cell.language or cell.datatype.value.rpartition("#")[2])
    return Term(cell.value, "iri" if isinstance(cell, NamedNode) else "blank")
