"""Finds, by a second parser, the forms of SPARQL that would make a server scan its graph."""

from rdflib import URIRef, Variable
from rdflib.paths import Path
from rdflib.plugins.sparql.algebra import translatePath, translatePName, translatePrologue, traverse
from rdflib.plugins.sparql.parser import parseQuery
from rdflib.plugins.sparql.parserutils import CompValue


def _parts(tree):
    """Every node of a parse tree."""
    if isinstance(tree, CompValue):
        yield tree
        tree = list(tree.values())
    if not isinstance(tree, str | Path) and hasattr(tree, "__iter__"):
        for each in tree:
            yield from _parts(each)


def _is_limited(part):
    """Whether a member of a group is, or holds, a sub-select with a LIMIT."""
    return any(each.name == "SubSelect" and each.limitoffset for each in _parts(part))


def _beside_a_limit(tree):
    for group in (each for each in _parts(tree) if each.name == "GroupGraphPatternSub"):
        members = [each for each in group.part or [] if each.name != "Bind"]
        if len(members) > 1 and any(map(_is_limited, members)):
            yield "a sub-select with LIMIT beside other patterns"


def _backward_paths(tree):
    for block in (each for each in _parts(tree) if each.name == "TriplesBlock"):
        terms = [term for triple in block.triples for term in triple]
        for start, path, end in zip(terms[::3], terms[1::3], terms[2::3], strict=True):
            if isinstance(start, Variable) and isinstance(path, Path) and isinstance(end, URIRef):
                yield f"a path with a constant only at its right end: {path}"


def faults(text):
    head, body = parseQuery(text)
    prologue = translatePrologue(head, None)
    tree = traverse(body, visitPost=lambda part: translatePName(part, prologue))
    tree = traverse(tree, visitPost=translatePath)
    services = ["a SERVICE" for each in _parts(tree) if each.name == "ServiceGraphPattern"]
    return [*services, *_beside_a_limit(tree), *_backward_paths(tree)]
