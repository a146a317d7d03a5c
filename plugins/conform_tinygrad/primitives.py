"""Each primitive in tinygrad, which has no `expm1`, `log1p`, `erfc` or `atan2`."""

from collections.abc import Sequence

from conform import DType, TensorType
from conform.formats import is_float
from conform.graph import Node
from conform_stacks.graph_source import Entry

_UNARY = """abs sqrt rsqrt exp exp2 log log2 sigmoid erf sin cos tan asin acos atan sinh cosh tanh
    asinh acosh atanh floor ceil trunc isnan"""
_OPERATORS = {
    "floor_divide": "//",
    "left_shift": "<<",
    "right_shift": ">>",
    "and": "&",
    "or": "|",
    "xor": "^",
    "equal": "==",
    "not_equal": "!=",
    "less": "<",
    "less_equal": "<=",
}
_METHODS = {
    **{name: name for name in ("add", "fmod", "pow", "copysign", "maximum", "minimum")},
    "subtract": "sub",
    "multiply": "mul",
    "divide": "div",
}
_REDUCERS = {"set": "", "add": "sum", "max": "amax"}


def _margins(node: Node) -> list[tuple[int, int]]:
    return list(zip(node.attrs["before"], node.attrs["after"], strict=True))


def _accumulated(call: str, dtype: DType) -> str:
    """A call that ends in `dtype=`. Without one, tinygrad widens integers."""
    if is_float(dtype) and dtype.itemsize < 4:
        return f"{call}dtype='float32').cast({{dtype}})"
    return f"{call}dtype={{dtype}})"


def _conv(node: Node, operands: Sequence[TensorType]) -> str:
    padding = [margin for pair in reversed(_margins(node)) for margin in pair]
    call = f"{{0}}.conv2d({{1}}, None, {{groups}}, {{stride}}, {{dilation}}, {padding}, "
    return _accumulated(call, node.type.dtype)


PRIMITIVES: dict[str, Entry] = {
    "constant": "Tensor({value}, dtype={dtype}).reshape({shape})",
    "scalar": "Tensor({value}, dtype={dtype})",
    "iota": "Tensor.arange({size}, dtype={dtype})",
    **{name: f"{{0}}.{name}()" for name in _UNARY.split()},
    **{name: f"{{0}}.{method}({{1}})" for name, method in _METHODS.items()},
    **{name: f"{{0}} {operator} {{1}}" for name, operator in _OPERATORS.items()},
    "negative": "-{0}",
    "rint": "{0}.round()",
    "select": "{0}.where({1}, {2})",
    "cast": "{0}.cast({dtype})",
    "bitcast": "{0}.bitcast({dtype})",
    "sum": lambda node, _: _accumulated("{0}.sum({axes}, ", node.type.dtype),
    "prod": lambda node, _: _accumulated("{0}.prod({axes}, ", node.type.dtype),
    "mean": "{0}.mean({axes})",
    "max": "{0}.max({axes})",
    "min": "{0}.min({axes})",
    "cumsum": "{0}.cumsum({axis}).cast({dtype})",
    "cumprod": "{0}.cumprod({axis})",
    "cummax": "{0}.cummax({axis})[0]",
    "argmax": "{0}.argmax({axis}).cast({dtype})",
    "argmin": "{0}.argmin({axis}).cast({dtype})",
    "sort": "{0}.sort({axis}, {descending})[0]",
    "argsort": "{0}.argsort({axis}, {descending}).cast({dtype})",
    "matmul": lambda node, _: _accumulated("{0}.matmul({1}, ", node.type.dtype),
    "conv": _conv,
    "reshape": "{0}.reshape({shape})",
    "transpose": "{0}.permute({axes})",
    "broadcast": "{0}.expand({shape})",
    "slice": lambda node, _: "{0}[" + ":, " * node.attrs["axis"] + "{start}:{stop}:{step}]",
    "flip": "{0}.flip({axis})",
    "pad": lambda node, _: f"padded({{0}}, {{1}}, {_margins(node)})",
    "concatenate": "Tensor.cat({operands}, dim={axis})",
    "take": lambda node, _: "{0}[" + ":, " * node.attrs["axis"] + "{1}]",
    "scatter": lambda node, _: f"scattered({{operands}}, {_REDUCERS[node.attrs['mode']]!r})",
}


def wider(primitive: str, dtype: DType) -> str | None:
    """`cumprod` takes no accumulator."""
    return "float32" if primitive == "cumprod" and is_float(dtype) and dtype.itemsize < 4 else None
