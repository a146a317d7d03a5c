"""The probe for a node of a model that runs as its graph."""

import functools
from collections.abc import Iterator

import numpy as np

from conform import Array, Case, Program, UsageError
from conform._data.domains import Domain
from conform.errors import unknown_name
from conform.graph import Graph
from conform.inputs import INPUT_SETS, hard_inputs


def node_graph(
    id: str, graph: str, domains: list[Domain], values: str = "normal"
) -> Iterator[Case]:
    """One case of a graph, given as text, with each input within its domain."""
    if values not in INPUT_SETS:
        raise unknown_name("input set", values, INPUT_SETS)
    try:
        program = Program.of_graph(Graph.from_text(graph))
    except ValueError as error:
        raise UsageError(str(error)) from None
    if len(domains) != len(program.inputs):
        raise UsageError("it needs a domain for each input")
    yield Case(f"{id}/{values}", program, functools.partial(_draw, program, domains, values))


def _draw(
    program: Program, domains: list[Domain], values: str, rng: np.random.Generator
) -> list[Array]:
    drawn = zip(hard_inputs(values, program.inputs, rng), domains, strict=True)
    return [domain.restrict(x, rng) for x, domain in drawn]


def find_domains(graph: Graph) -> list[Domain]:
    """Return what keeps each input valid: indices fit every axis indexed, and roots are real."""
    sources: list[set[int]] = []
    rows: dict[int, int] = {}
    unsigned: set[int] = set()
    for at, node in enumerate(graph.nodes):
        own = [sources[x] for x in node.operands]
        sources.append({at} if node.primitive == "input" else set().union(*own))
        if node.primitive in ("take", "scatter"):
            # An index may be one of several that were joined, so the first input's axes count too.
            sizes = graph.nodes[node.operands[0]].type.shape[node.attrs.get("axis", 0)]
            limit = min(sizes, *graph.input_types[0].shape) if graph.input_types else sizes
            rows |= {x: min(rows.get(x, limit), limit) for x in own[1]}
        elif node.primitive in ("sqrt", "rsqrt", "log", "pow") and len(own[0]) == 1:
            unsigned |= own[0] if not _is_reduced(graph, node.operands[0]) else set()
    return [
        Domain(0, max(rows[at] - 1, 0))
        if at in rows and x.dtype.kind in "iu"
        else Domain(0 if at in unsigned else None)
        for at, x in enumerate(graph.input_types)
    ]


def _is_reduced(graph: Graph, at: int) -> bool:
    """Whether a sum lies just before this node, as before the root of a norm."""
    while graph.nodes[at].operands and graph.nodes[at].primitive not in ("sum", "mean"):
        at = graph.nodes[at].operands[0]
    return bool(graph.nodes[at].operands)
