"""One node of a model, in conform's names, and the groups of cases that stand for it."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conform import Program, TensorType, UsageError
from conform.formats import ARITHMETIC, as_dtype, is_float, short_name
from conform.op import RECORDS
from conform.program import BINARY_OPS, UNARY_OPS
from conform_probes.cases.one_off import one_off
from conform_probes.cases.op import op
from conform_probes.models.draft import Draft, NotExpressed
from conform_probes.models.formulas import FORMULAS, formula
from conform_probes.models.graphs import find_domains, node_graph
from conform_probes.models.probes import linear_ladder
from conform_probes.ops.attention.probe import attention
from conform_probes.ops.math.reduction import reduction
from conform_probes.ops.products.probes import conv, matmul

# From this many elements on, a product's rows repeat, so that judging it is quick.
_POOLED_ELEMENTS = 1 << 18
_PRODUCT_VALUES, _SETS = {"values": ["exact", "real"]}, {"values": ["normal", "integers"]}


@dataclass(frozen=True)
class Layer:
    kind: str  # an op, a formula, `conv` or `graph`
    operands: list[TensorType | float]
    output: TensorType
    attrs: dict[str, Any] = field(default_factory=dict)
    also: "Layer | None" = None  # the whole node, if this is only its product

    @property
    def tensors(self) -> list[TensorType]:
        return [x for x in self.operands if isinstance(x, TensorType)]


def add_node(draft: Draft, name: str, translate: Callable[[], Layer | None]) -> None:
    """`translate` gives None for a node that only moves data or computes indices."""
    try:
        if not (layer := translate()):
            return
        before = draft.count_left_out()
        for one in filter(None, (layer, layer.also)):
            add_layer(draft, one)
        draft.nodes["expressed" if draft.count_left_out() == before else "in part"] += 1
        return
    except (NotExpressed, UsageError) as error:
        draft.leave_out(name, str(error))
    except (ValueError, LookupError, TypeError, ZeroDivisionError):
        draft.leave_out(name, "its operands or attributes are not in a form that is known")
    draft.nodes["left out"] += 1


def add_layer(draft: Draft, layer: Layer) -> None:
    dtypes = {short_name(x.dtype) for x in layer.tensors if is_float(x.dtype)}
    if layer.kind not in ("cast", "matmul", "graph") and (others := dtypes - set(ARITHMETIC)):
        raise NotExpressed(f"arithmetic is judged in f32, f16 and bf16, not in {min(others)}")
    if not all(x.size for x in layer.tensors):
        raise NotExpressed("an operand is empty")
    if layer.kind in _BUILDERS:
        _BUILDERS[layer.kind](draft, layer)
    elif layer.kind in UNARY_OPS + BINARY_OPS and layer.operands == layer.tensors:
        shapes = [x.shape for x in layer.tensors]
        draft.add(one_off, op=layer.kind, dtypes=[layer.output.dtype], shapes=shapes)
    elif layer.kind in FORMULAS:
        _formula(draft, layer)
    else:
        _record(draft, layer)


def _formula(draft: Draft, layer: Layer) -> None:
    operands = [x.shape if isinstance(x, TensorType) else float(x) for x in layer.operands]
    if not all(math.isfinite(x) for x in operands if isinstance(x, float)):
        raise NotExpressed("a constant operand is not finite")
    attrs: dict[str, Any] = {"attrs": layer.attrs} if layer.attrs else {}
    draft.add(formula, _SETS, name=layer.kind, dtype=layer.output.dtype, operands=operands, **attrs)


def _record(draft: Draft, layer: Layer) -> None:
    program = Program.of(layer.kind, layer.tensors, layer.output.dtype, **layer.attrs)
    record, named = RECORDS[layer.kind], program.sizes
    inputs = record.signature_for(program.attrs).inputs
    sizes: dict[str, Any] = {name: size for name, size in named.items() if name.isidentifier()}
    if any(operand.batched for operand in inputs):
        sizes["batch"] = tuple(named[name] for name in sorted(named.keys() - sizes.keys()))
    if any(operand.optional for operand in inputs):
        sizes["operands"] = len(program.inputs)
    dtypes = " ".join(short_name(x.dtype) for x in program.inputs)
    dtypes += f" to {short_name(layer.output.dtype)}"
    # An attribute that is left out would be as in the op's first example.
    usual = record.defaults | dict(record.examples[0])
    attrs = {name: x for name, x in program.attrs.items() if x != usual[name]}
    draft.add(op, _SETS, op=layer.kind, dtypes=dtypes, sizes=sizes, attrs=attrs)


def _types(layer: Layer) -> Any:
    a, b = (x.dtype for x in layer.tensors[:2])
    if a.itemsize == 8:
        raise NotExpressed(f"products are not judged in {short_name(a)}")
    return a, b, as_dtype("f32" if is_float(a) else "i32"), layer.output.dtype


def _matmul(draft: Draft, layer: Layer) -> None:
    """As np.matmul. Frameworks make one product of a batch that shares its second operand."""
    a, b, *zero_points = (x.shape for x in layer.tensors)
    if zero_points:
        draft.leave_out("the zero points of a product", "the product runs without them")
    k, n = b[-2:] if len(b) > 1 else (*b, 1)
    shape: tuple[int, ...]
    if len(b) <= 2:
        shape = (math.prod(a[:-1]), n, k)
    else:
        shape = (*np.broadcast_shapes(a[:-2], b[:-2]), math.prod(a[-2:-1]), n, k)
    large = max(x.size for x in (*layer.tensors, layer.output)) >= _POOLED_ELEMENTS
    extras: dict[str, Any] = {"transpose": layer.attrs.get("transpose"), "pooled": large}
    extras = {name: value for name, value in extras.items() if value}
    draft.add(matmul, _PRODUCT_VALUES, types=_types(layer), shape=shape, **extras)


def _linear(draft: Draft, layer: Layer) -> None:
    """The weight is [N, K]. With the attribute `by_columns` it lies in memory as [K, N]."""
    x, weight, *bias = layer.tensors
    n, k = weight.shape
    order = {} if layer.attrs.get("by_columns") else {"transpose": "b"}
    _matmul(draft, Layer("matmul", [x, TensorType(weight.dtype, (k, n))], layer.output, order))
    if bias:
        precision = short_name(x.dtype)
        draft.add(linear_ladder, m=(x.size // k,), n=(n,), k=(k,), precision=precision, bias=True)


def _conv(draft: Draft, layer: Layer) -> None:
    """It has the attributes of `padded_conv`, but for `rank`."""
    (x, w, *others), attrs = layer.tensors, layer.attrs
    if others:
        draft.leave_out("the bias or zero points of a convolution", "it runs without them")
    if x.shape[1] != w.shape[1] * attrs["groups"]:
        raise NotExpressed(f"its input has {x.shape[1]} channels, and its weight does not")
    if len(x.shape) != 4 or attrs["before"] != attrs["after"]:
        attrs = attrs | {"rank": len(x.shape) - 2}
        return _record(draft, Layer("padded_conv", [x, w], layer.output, attrs))
    return draft.add(
        conv,
        _PRODUCT_VALUES,
        types=_types(layer),
        shape=(*x.shape[:2], w.shape[0], *x.shape[2:]),
        kernel=w.shape[2:],
        padding=attrs["before"],
        **{name: attrs[name] for name in ("stride", "dilation", "groups")},
    )


def _attention(draft: Draft, layer: Layer) -> None:
    q, k, v = ((math.prod(x.shape[:-3]), *(1, *x.shape)[-3:]) for x in layer.tensors)
    given = {name: value for name, value in layer.attrs.items() if value}
    given |= {"value_depth": v[3]} if v[3] != q[3] else {}
    shape = q[0], q[1], k[1], q[2], k[2], q[3]
    draft.add(attention, _PRODUCT_VALUES, dtype=layer.output.dtype, shape=shape, **given)


def _reduction(draft: Draft, layer: Layer) -> None:
    (x,), axes = layer.tensors, layer.attrs["axes"]
    if len(axes) != 1:
        return _formula(draft, layer)
    return draft.add(reduction, op=layer.kind, dtype=x.dtype, shape=x.shape, axis=axes[0])


def _mean(draft: Draft, layer: Layer) -> None:
    """Adjacent axes are joined."""
    (x,) = layer.tensors
    axes = sorted(axis % len(x.shape) for axis in layer.attrs["axes"] if x.shape)
    if not axes or axes[-1] - axes[0] >= len(axes):
        return _formula(draft, layer)
    before, after = x.shape[: axes[0]], x.shape[axes[-1] + 1 :]
    joined = TensorType(x.dtype, (*before, x.size // math.prod(before + after), *after))
    return _record(draft, Layer("mean", [joined], layer.output, {"axis": -1 - len(after)}))


def _cast(draft: Draft, layer: Layer) -> None:
    (x,), to = layer.tensors, layer.output.dtype
    if x.dtype != to and "b" not in (x.dtype.kind, to.kind):
        texts = {name: str(value).lower() for name, value in layer.attrs.items()}
        attrs: dict[str, Any] = {"attrs": texts} if texts else {}
        name = "cast" if is_float(x.dtype) and is_float(to) else "convert"
        draft.add(one_off, op=name, dtypes=[x.dtype], shapes=[x.shape], output=to, **attrs)


def _norm(draft: Draft, layer: Layer) -> None:
    """The attribute `axis` is the first of those that are normalised. A weight is always given."""
    x, *parameters = layer.tensors
    batch = x.shape[: layer.attrs["axis"]]
    n = x.size // math.prod(batch)
    operands: list[TensorType | float] = [TensorType(x.dtype, (*batch, n))]
    operands += [TensorType(one.dtype, (n,)) for one in parameters or [x]]
    _record(draft, Layer(layer.kind, operands, layer.output, {"eps": layer.attrs["eps"]}))


def _gather(draft: Draft, layer: Layer) -> None:
    x, indices = layer.tensors
    if not layer.attrs.get("along"):
        indices = TensorType(indices.dtype, (indices.size,))
    _record(draft, Layer("gather", [x, indices], layer.output, layer.attrs))


def _graph(draft: Draft, layer: Layer) -> None:
    text = layer.attrs["graph"].to_text()
    types = "+".join(
        f"{short_name(x.dtype)}_{'x'.join(map(str, x.shape))}" for x in layer.tensors[:2]
    )
    parts = layer.attrs["op"][:40], types[:60], hashlib.sha256(text.encode()).hexdigest()[:8]
    domains = find_domains(layer.attrs["graph"])
    draft.add(node_graph, _SETS, id="/".join(filter(None, parts)), graph=text, domains=domains)


_BUILDERS: dict[str, Callable[[Draft, Layer], None]] = {
    "matmul": _matmul,
    "linear": _linear,
    "conv": _conv,
    "attention": _attention,
    **dict.fromkeys(("softmax", "sum", "max"), _reduction),
    "cast": _cast,
    **dict.fromkeys(("layer_norm", "rms_norm"), _norm),
    "gather": _gather,
    "mean": _mean,
    **dict.fromkeys(("batch_norm", "max_pool"), _record),
    "graph": _graph,
}
