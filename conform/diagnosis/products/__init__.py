"""Judges a graph that is one sum of products, and names the faults of any graph that has one."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import msgspec
import numpy as np

from conform._bounds.allowances import BY_TRANSFORM, TF32, apply_allowances, find_applicable
from conform._bounds.cuts import keep_outputs
from conform._bounds.editor import Editor
from conform._bounds.evaluate import graph_bounds
from conform._bounds.fit import Fit, Problem
from conform._bounds.patterns import Patterns
from conform._bounds.products.dots import Dots
from conform._bounds.products.screens import find_screen
from conform._bounds.products.stored import (
    Product,
    find_sum,
    read_final_product,
    read_product,
    skip_final_transpose,
)
from conform.diagnosis.kinds import KINDS
from conform.diagnosis.places import axis_names
from conform.diagnosis.products.causes import Subject, find_causes
from conform.diagnosis.products.epilogue import make_epilogue
from conform.diagnosis.sample import Cause, Sample
from conform.diagnosis.tally import Tally, count_blocks, make_tallies
from conform.formats import Array, format_of
from conform.graph import Graph
from conform.graph.node import Leeway
from conform.oracle import nearest
from conform.profile import Profile
from conform.verdict import Trait, Verdict

# No cause is looked for in a convolution whose patches have more elements than this.
_MAX_PATCH_ELEMENTS = 1 << 27
_TRAIT: dict[str, Trait] = {"conv/by-transform": True}
_REFUSED = BY_TRANSFORM, "the errors are within those of a Winograd or FFT convolution"
_NO_KNOWN_FAULT = (*KINDS, "unknown", "inexact-sums")
_OPERAND_FORMATS = (replace(TF32, mantissa_bits=10), format_of("bf16"))
# Ties may round either way, so one result in this many may stay wrong.
_MIN_MENDED = 8


def _count_wrong(product: Product, output: Array, profile: Profile) -> Tally:
    """Judge every element of a product's output, by a screen if one applies."""
    shape = product.node.type.shape
    names = axis_names(len(shape))
    if product.node.primitive == "conv":
        names = ("image", "channel", *("depth", "row", "column")[5 - len(shape) :])
    tallies, sums = make_tallies(output, product.axes, names, profile), product.dots
    if product.node.primitive != "matmul" or not (screen := find_screen(sums, output.dtype)):
        return count_blocks(product.blocks(), tallies, sums.flush)
    for tally in tallies:
        tally.pinned, tally.unjudged = screen.pinned, screen.unjudged
        for places, bounds in screen.doubtful(tally.got.reshape(sums.shape), tally.overflow):
            tally.check(places, bounds, sums.flush)
        if not tally.mismatches:
            break
    return min(tallies, key=lambda tally: tally.mismatches)


@np.errstate(all="ignore")
def judge_final_product(
    graph: Graph, inputs: Sequence[Array], output: Array, profile: Profile
) -> Verdict | None:
    """Return the verdict on a graph that is one product with an accumulator; None for any other.

    The only allowance is that for a transformed convolution. It never excuses a known fault.
    """
    if not (product := read_final_product(graph, inputs, profile)):
        return None
    tally = _count_wrong(product, output, profile)
    verdict = tally.verdict()
    if not verdict.mismatches:
        return verdict

    def remake(changes: Mapping[int, Array]) -> Dots:
        other = read_final_product(graph, _change(inputs, changes), profile)
        assert other
        return other.dots

    names = {"conv": ("x", "w"), "sum": ("x",)}.get(product.node.primitive)
    subject = Subject(product, inputs, names or ("a", "b", "scale_a", "scale_b"), remake)
    sample = Sample(product.dots, tally)
    cause = sample.choose(find_causes(sample, subject))
    loose = apply_allowances(graph, (BY_TRANSFORM,))
    if loose is not graph and (sample.is_weak or cause[0] in _NO_KNOWN_FAULT):
        transformed = read_final_product(loose, inputs, profile)
        assert transformed
        if not (other := _count_wrong(transformed, output, profile)).mismatches:
            if BY_TRANSFORM in profile.allowances:
                return replace(other.verdict(), allowances=(BY_TRANSFORM,), traits=_TRAIT.copy())
            cause = _REFUSED
    verdict.name_cause(*cause)
    return verdict


def doubt_transform(problem: Problem, fit: Fit, assumed: tuple[str, ...]) -> Fit:
    """Return the fit without the allowance for a transform, if narrow operands give the results."""
    if fit.mismatches or BY_TRANSFORM not in set(fit.allowances) - set(assumed):
        return fit
    cause = find_product_cause(problem.graph, problem.inputs, problem.outputs[0], problem.profile)
    if not (cause and cause[0].endswith("-inputs")) and not _has_rounded_operands(problem, fit):
        return fit
    others = tuple(name for name in problem.profile.allowances if name != BY_TRANSFORM)
    profile = msgspec.structs.replace(problem.profile, allowances=others)
    return replace(problem, profile=profile).fit(assumed)


def _has_rounded_operands(problem: Problem, fit: Fit) -> bool:
    """Whether rounding the convolutions' operands mends nearly all results, in any graph."""
    others = tuple(name for name in fit.allowances if name != BY_TRANSFORM)
    part = problem.around(problem.attempt(others))
    wrong = part.attempt(others).mismatches
    for fmt, indices in itertools.product(_OPERAND_FORMATS, ((0, 1), (0,), (1,))):
        editor = Editor(part.graph)
        for at, index in itertools.product(Patterns(part.graph).find("conv"), indices):
            editor.loosen_operand(at, index, Leeway(must_round=fmt))
        left = replace(part, graph=editor.finish()).attempt(others).mismatches
        if wrong >= _MIN_MENDED and left * _MIN_MENDED <= wrong:
            return True
    return False


def note_transform(verdict: Verdict, problem: Problem) -> None:
    """Give the trait of a transformed convolution, or its cause if the profile refuses it."""
    if BY_TRANSFORM in verdict.allowances:
        verdict.traits |= _TRAIT
    elif (
        verdict.mismatches
        and BY_TRANSFORM not in problem.profile.allowances
        and find_applicable(problem.graph, (BY_TRANSFORM,))
        and not problem.attempt((*verdict.allowances, BY_TRANSFORM)).mismatches
    ):
        verdict.name_cause(*_REFUSED)


@np.errstate(all="ignore")
def find_product_cause(
    graph: Graph, inputs: Sequence[Array], output: Array, profile: Profile
) -> Cause | None:
    """Return the fault of a graph's only product that gives its wrong results, if one does.

    The steps after the product must be elementwise.
    """
    at = find_sum(graph)
    if at is None or "accumulator" in graph.nodes[at].attrs:
        return None  # `judge_final_product` has looked already
    if _count_patches(graph, at) > _MAX_PATCH_ELEMENTS:
        return None

    def compute(position: int, arrays: Sequence[Array] = inputs) -> Array:
        part = keep_outputs(Graph(graph.nodes, (position,)), (0,))
        return nearest(graph_bounds(part, arrays, profile)[0].exact, part.output_types[0].dtype)

    def read(arrays: Sequence[Array]) -> Product:
        product = read_product(graph, at, arrays, profile, lambda node: compute(node, arrays))
        assert product
        return product

    last, axes = skip_final_transpose(graph)
    if not output.ndim or not (epilogue := make_epilogue(graph, at, last, compute, profile)):
        return None
    product, tallies = read(inputs), make_tallies(output, axes, axis_names(output.ndim), profile)
    (bounds,) = graph_bounds(graph, inputs, profile)
    tally = count_blocks([bounds.map(lambda x: x.transpose(axes))], tallies, flush=False)
    if not tally.mismatches:
        return None
    names = [f"input {index}" for index in range(len(inputs))]
    subject = Subject(product, inputs, names, lambda changes: read(_change(inputs, changes)).dots)
    sample = Sample(product.dots, tally, epilogue)
    cause = sample.choose(find_causes(sample, replace(subject, is_fused=True)))
    return None if cause[0] in (*KINDS, "unknown") else cause


def _count_patches(graph: Graph, at: int) -> int:
    node = graph.nodes[at]
    if node.primitive != "conv":
        return 0
    filters, *window = graph.nodes[node.operands[1]].type.shape
    return int(node.type.size // filters * node.attrs["groups"] * math.prod(window))


def _change(inputs: Sequence[Array], changes: Mapping[int, Array]) -> list[Array]:
    return [changes.get(index, x) for index, x in enumerate(inputs)]
