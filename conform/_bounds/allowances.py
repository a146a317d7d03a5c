"""Ways of computing that are narrower than a reference, and usual in the field. Each has a name.

An allowance changes a graph, and the bounds of the changed graph admit that way of computing.
A profile names the legal ones. In the comments, u is the unit roundoff of a format.
"""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import lru_cache, partial

import numpy as np

from conform._bounds.editor import Editor
from conform._bounds.patterns import CONTRACTIONS, EXPONENTIALS, Patterns
from conform._bounds.value import unit_roundoff
from conform.errors import unknown_name
from conform.formats import Format, format_of, is_float
from conform.graph import Graph
from conform.graph.node import Leeway

# Matrix units may truncate to its 10 fraction bits, which is as bad as rounding to 9.
TF32 = Format("tf32", "tf32", 8, 9, 127, "ieee")
BY_TRANSFORM = "conv-by-transform"
# cuBLAS does not split a shorter sum.
_MIN_SPLIT_DEPTH = 128


@dataclass(frozen=True)
class Allowance:
    """One entry of the table.

    Attributes:
        description: What a kernel may do.
        edit: Changes the graph. With none, the allowance has only the roundings that formulas
            mark with `allow_rounding`.
        widens: Whether the new bounds hold the old. If not, the allowance makes one rounding
            exactly, and excludes the others of its kind.
        accumulates: Whether a sum that is marked may keep its running total in that dtype too.
        conv_parts: For a marked convolution, the axes of the filters along which it does.
        term_roundings: For a mark on the terms of a sum, how often each term may be rounded.
    """

    description: str
    edit: Callable[[Editor, Patterns], None] | None = None
    widens: bool = True
    accumulates: bool = False
    conv_parts: slice = field(default_factory=lambda: slice(2, None))
    term_roundings: int = 0


def _scale_query(base: float, editor: Editor, graph: Patterns) -> None:
    """The rounding is made exactly. An interval around q would admit scores rounded to 16 bits."""
    for at in graph.score_products:
        q, k = graph.nodes[at].operands
        if not (half := graph.half_formats[q]):
            continue
        rest = graph.factor_before(k) * graph.factor_after(at) * base
        if math.frexp(rest * graph.factor_before(q))[0] != 0.5:
            scaled = editor.scale(editor.cast(q, np.float32), rest)
            editor.loosen(scaled, Leeway(must_round=half))
            query = editor.cast(editor.scale(scaled, 1 / rest), graph.nodes[q].type.dtype)
            editor.set_operand(at, 0, query)


def _round_weights(editor: Editor, graph: Patterns) -> None:
    """Before or after the division by their sum, each is off by at most u of itself."""
    for at, index, operand in graph.product_operands():
        if graph.weights.get(operand) == 0 and (half := graph.half_formats[at]):
            editor.loosen_operand(at, index, Leeway(may_round=(half,)))


def _round_partial_outputs(editor: Editor, graph: Patterns) -> None:
    """Either costs at most u sum(w |v|), as one more rounding of the weights does."""
    for at, index, operand in graph.product_operands():
        if graph.weights.get(operand) in (0, 1) and (half := graph.half_formats[at]):
            editor.loosen_operand(at, index, Leeway(relative=unit_roundoff(half)))


def _round_operands(editor: Editor, graph: Patterns) -> None:
    """The weights of a softmax, and a query that is only scaled, have allowances of their own."""
    for at, index, operand in graph.product_operands():
        scaled = at in graph.score_products and graph.split_factor(graph.source(operand))
        computed = graph.is_wide_result(scaled[0] if scaled else operand)
        if computed and operand not in graph.weights and (half := graph.half_formats[at]):
            editor.loosen_operand(at, index, Leeway(may_round=(half,)))


def _round_chunked_terms(editor: Editor, graph: Patterns) -> None:
    """Within a chunk, a key is rounded after its decay, and its weight before it meets the value.

    Each costs u of a term of the state. An infinite input meets the zeros of the chunk's mask.
    """
    for source in graph.find("input") if graph.state_updates() else ():
        value = _leave_infinity_open(editor, source)
        for reader in graph.readers[source]:
            for index, operand in enumerate(editor.nodes[reader].operands):
                if operand == source:
                    editor.set_operand(reader, index, value)
    for at in graph.state_updates():
        if half := graph.half_formats[at]:
            for index in (0, 1):
                editor.loosen_operand(at, index, Leeway(relative=unit_roundoff(half)))


def _reuse_outputs(editor: Editor, graph: Patterns) -> None:
    for output in graph.outputs:
        path, fmt = graph.path_to_source(output), graph.half_formats[output]
        if fmt and graph.bits(output) == 16 and graph.is_wide_result(source := path[-1]):
            for reader in set(graph.readers[source]) - set(path):
                for index, operand in enumerate(graph.nodes[reader].operands):
                    if operand == source:
                        editor.loosen_operand(reader, index, Leeway(may_round=(fmt,)))


def _use_stored_output(editor: Editor, graph: Patterns) -> None:
    """sum_j w_j (g . v_j) is taken as g . o, where o = sum_j w_j v_j is the stored output.

    A relative error in o is the same as one in g. The errors of the weights and of the sum that
    made o are within those of a relative error in each v_j. Only this sum gets either.
    """
    for at, path in graph.weighted_gradient_sums():
        copy = editor.copy_path([at, *path])
        product, half = graph.nodes[path[-1]], graph.half_formats[at]
        stored = unit_roundoff(half or format_of(product.type.dtype))
        summed = (product.type.shape[-1] + 8) * 2 * unit_roundoff(format_of("f32"))
        editor.loosen_operand(copy, 0, Leeway(relative=stored))
        editor.loosen_operand(copy, 1, Leeway(relative=stored + summed))


def _exp_by_exp2(editor: Editor, graph: Patterns) -> None:
    """CUDA's guide gives __expf 1.173 |x| ULP, which is a relative error of 2.35 u in x.

    In exp2(a log2(e) - b log2(e)) each term has that error.
    """
    for at in graph.find("exp", "sigmoid"):
        if graph.bits(at) >= 32:
            reader = editor.copy_path([at, *graph.path_to_difference(at)[:-1]])
            editor.loosen_operand(reader, 0, Leeway(relative=1.173 * 2.0**-23))


def _softmax_by_lse(editor: Editor, graph: Patterns) -> None:
    """The weights are off by the error of the logarithm, and so no longer sum to 1.

    That is up to 8 u of the row's maximum: for its own rounding, a change of base, and scores that
    the backward pass computes again. A log-softmax is off by as much, less the last.
    """
    for at, exponential, top in graph.softmaxes():
        error = editor.add("subtract", top, top)
        editor.loosen_operand(error, 0, Leeway(relative=2.0**-21))
        factor = editor.add(graph.nodes[exponential].primitive, error)
        factor = editor.cast(factor, graph.nodes[at].type.dtype)
        editor.substitute(at, editor.add("multiply", editor.copy(at), factor))
    for at, top in graph.log_softmaxes():
        error = editor.add("subtract", top, top)
        editor.loosen_operand(error, 0, Leeway(relative=2.0**-22))
        editor.set_operand(at, 1, editor.add("add", editor.nodes[at].operands[1], error))


def _sigmoid_by_tanh(editor: Editor, graph: Patterns) -> None:
    """Near -1, tanh's 5 ULP are 5 * 2^-24. They are halved, and the sum is rounded."""
    for at in graph.find("sigmoid"):
        editor.loosen(at, Leeway(absolute=3 * 2.0**-24))


def _log1p_by_log(editor: Editor, graph: Patterns) -> None:
    """The sum is off by 2^-24, and a GPU's logarithm of it by 2^-21.41, or by 3 ULP past 2.

    Beyond a threshold of 15 or more, log1p(exp(-|x|)) is smaller than that, and may be left out.
    """
    for at in graph.find("log1p"):
        if graph.nodes[graph.source(graph.nodes[at].operands[0])].primitive in EXPONENTIALS:
            editor.loosen(at, Leeway(relative=2.0**-22, absolute=2.0**-24 + 2.0**-21.41))
            for total in graph.readers[at]:
                _leave_infinite_maximum_open(editor, graph, total)


def _leave_infinite_maximum_open(editor: Editor, graph: Patterns, total: int) -> None:
    """m + log(exp(a - m) + exp(b - m)) is NaN where the maximum m is Inf."""
    for index, top in enumerate(graph.nodes[total].operands):
        if (graph.nodes[total].primitive, graph.nodes[top].primitive) == ("add", "maximum"):
            editor.set_operand(total, index, _leave_infinity_open(editor, top))


def _leave_infinity_open(editor: Editor, at: int) -> int:
    """Return the position of a node's result, which may be anything where that is infinite."""
    infinity = editor.add("scalar", dtype=editor.nodes[at].type.dtype.name, value=math.inf)
    is_infinite = editor.add("equal", editor.add("abs", at), infinity)
    return editor.add("select", is_infinite, editor.add("subtract", infinity, infinity), at)


def _underflow_twice(editor: Editor, graph: Patterns) -> None:
    """Each of two roundings to a subnormal costs half a step, in whatever order they come."""
    for output in graph.outputs:
        dtype, source = graph.nodes[output].type.dtype, graph.source(output)
        if is_float(dtype) and dtype.itemsize > 1 and source in graph.find("multiply", "divide"):
            editor.loosen(source, Leeway(absolute=format_of(dtype).min_subnormal))


def _transform_convolutions(editor: Editor, graph: Patterns) -> None:
    """products/transforms.py derives the bound. One tap gains nothing by a transform."""
    for at in graph.find("conv"):
        w = graph.nodes[graph.nodes[at].operands[1]].type
        if is_float(w.dtype) and math.prod(w.shape[2:]) > 1:
            editor.loosen(at, Leeway(by_transform=True))


def _round_float32_operands(fmt: Format, editor: Editor, graph: Patterns) -> None:
    for at in graph.find(*CONTRACTIONS):
        for index, operand in enumerate(graph.nodes[at].operands):
            if all(graph.bits(x) >= 32 for x in graph.path_to_source(operand)):
                editor.loosen_operand(at, index, Leeway(may_round=(fmt,)))


def _round_partial_sums(editor: Editor, graph: Patterns) -> None:
    """It admits four roundings of the largest partial sum, which is half of a product's size."""
    for at in graph.find("matmul"):
        node, half = graph.nodes[at], graph.half_formats[at]
        deep = graph.nodes[node.operands[0]].type.shape[-1] >= _MIN_SPLIT_DEPTH
        if half and deep and not any(map(graph.is_wide_result, node.operands)):
            wide = editor.add("matmul", *(editor.cast(x, np.float32) for x in node.operands))
            editor.loosen(wide, Leeway(relative=2 * unit_roundoff(half)))
            editor.substitute(at, editor.cast(wide, node.type.dtype))


def _sum_in_float16(editor: Editor, graph: Patterns) -> None:
    for at in graph.find("matmul"):
        if graph.half_formats[at] == format_of("f16"):
            editor.loosen(at, Leeway(accumulator=format_of("f16")))


ALLOWANCES: dict[str, Allowance] = {
    "scaled-query": Allowance(
        "q is multiplied by the scale and rounded to 16 bits before the scores",
        partial(_scale_query, 1.0),
        widens=False,
    ),
    "scaled-query-base-2": Allowance(
        "the same, with the scale times log2(e)",
        partial(_scale_query, math.log2(math.e)),
        widens=False,
    ),
    "exp-by-exp2": Allowance("exp(x) is exp2(x * log2(e)), also in a sigmoid", _exp_by_exp2),
    "softmax-by-lse": Allowance(
        "a softmax is exp(x - logsumexp(x)), as in merging splits and in a backward pass",
        _softmax_by_lse,
    ),
    "sigmoid-by-tanh": Allowance("sigmoid(x) is (1 + tanh(x / 2)) / 2", _sigmoid_by_tanh),
    "log1p-by-log": Allowance(
        "log1p(exp(x)) in softplus or logaddexp is log(1 + exp(x)), or is cut off at a threshold",
        _log1p_by_log,
    ),
    "subnormal-step": Allowance("a product that underflows is one step off", _underflow_twice),
    "attention-weights": Allowance(
        "a softmax's weights are rounded to 16 bits before the next product", _round_weights
    ),
    "product-operands": Allowance(
        "other computed operands of a product are rounded to the inputs' 16 bits", _round_operands
    ),
    "chunked-recurrence": Allowance(
        "linear attention works in chunks, whose keys and weights are rounded to 16 bits",
        _round_chunked_terms,
    ),
    "stored-output": Allowance(
        "later steps, or the backward pass, read an output as it is stored", _reuse_outputs
    ),
    "stored-attention-output": Allowance(
        "attention's backward pass uses the stored, rounded output", _use_stored_output
    ),
    "split-kv": Allowance(
        "attention's partial outputs are rounded to 16 bits, or it sums the rounded weights",
        _round_partial_outputs,
    ),
    BY_TRANSFORM: Allowance(
        "a convolution transforms its operands first, by Winograd's method or an FFT",
        _transform_convolutions,
    ),
    # What torch's own kernels do with 16-bit tensors. The formulas mark the steps.
    "bias-after-rounding": Allowance("a product is stored in 16 bits before its bias is added"),
    "16-bit-log-sum-exp": Allowance(
        "log_softmax and logsumexp store their sum and its logarithm in 16 bits"
    ),
    "16-bit-statistics": Allowance("a norm stores its statistics in 16 bits"),
    "16-bit-steps": Allowance(
        "an op of several steps, such as tanh's gradient or a squared error, stores each in 16 bits"
    ),
    "16-bit-gradient-sums": Allowance(
        "a CPU sums a layer norm's rows, or a transposed convolution's taps, in 16 bits",
        accumulates=True,
    ),
    "16-bit-image-sums": Allowance(
        "a CPU sums the gradient of a convolution's filters over the images in 16 bits",
        accumulates=True,
        conv_parts=slice(1, 2),
    ),
    "16-bit-loss": Allowance("a loss of class labels is summed in 16 bits", accumulates=True),
    "16-bit-window-sums": Allowance(
        "pooling, resizing and their gradients are weighted and summed in 16 bits",
        accumulates=True,
    ),
    "16-bit-atomics": Allowance(
        "a scatter adds each term straight into 16-bit memory", accumulates=True
    ),
    "16-bit-scans": Allowance(
        "a GPU keeps the running total of cumsum or cumprod in 16 bits", accumulates=True
    ),
    # A term is rounded as it is formed, as a thread's total, and in two trees of five levels.
    "16-bit-shuffles": Allowance(
        "a GPU passes the partial sums of a batch norm's gradients between threads in 16 bits",
        accumulates=True,
        term_roundings=12,
    ),
    # No shipped profile has these. A program asks for them with its own settings.
    "tf32-products": Allowance(
        "the operands of float32 products keep 10 fraction bits",
        partial(_round_float32_operands, TF32),
    ),
    "bf16-products": Allowance(
        "the operands of float32 products are rounded to bfloat16",
        partial(_round_float32_operands, format_of("bf16")),
    ),
    "16-bit-products": Allowance("a float16 product is summed in float16", _sum_in_float16),
    "16-bit-partial-sums": Allowance(
        "a 16-bit product is split along K, and its parts are summed in 16 bits",
        _round_partial_sums,
    ),
}


def check_names(names: Collection[str]) -> None:
    """Raise UsageError for a name that is not in the table."""
    for name in sorted(set(names) - set(ALLOWANCES)):
        raise unknown_name("allowance", name, ALLOWANCES)


def _find_leeway(graph: Graph, at: int, fmt: Format, allowance: Allowance) -> Leeway:
    """Return what a mark allows. Each rounded part of a convolution costs u of the whole sum."""
    node, rounding = graph.nodes[at], Leeway(may_round=(fmt,), in_range=True)
    if allowance.term_roundings:
        # Among subnormals, a term, a thread's total and an addition each cost half a step.
        relative = allowance.term_roundings * unit_roundoff(fmt)
        return Leeway(relative=relative, absolute=1.5 * fmt.min_subnormal)
    if allowance.accumulates and node.primitive in ("sum", "scatter", "cumsum", "cumprod"):
        return rounding + Leeway(accumulator=fmt)
    if allowance.accumulates and node.primitive == "conv":
        parts = math.prod(graph.nodes[node.operands[1]].type.shape[allowance.conv_parts])
        return rounding + Leeway(relative=parts * unit_roundoff(fmt))
    return rounding


@lru_cache(maxsize=64)
def apply_allowances(graph: Graph, names: tuple[str, ...]) -> Graph:
    """Return the graph under these allowances; the same object if none of them applies to it."""
    editor, patterns = Editor(graph), Patterns(graph)
    for at, node in enumerate(graph.nodes):
        for name, dtype in node.roundings:
            if name in names:
                editor.loosen(at, _find_leeway(graph, at, format_of(dtype), ALLOWANCES[name]))
    for name, allowance in ALLOWANCES.items():
        if name in names and allowance.edit:
            allowance.edit(editor, patterns)
    return editor.finish()


@lru_cache(maxsize=256)
def find_applicable(graph: Graph, names: tuple[str, ...]) -> tuple[str, ...]:
    """Return those of the names that change this graph, in the order of the table."""
    check_names(names)
    return tuple(
        name
        for name in ALLOWANCES
        if name in names and apply_allowances.__wrapped__(graph, (name,)) is not graph
    )
