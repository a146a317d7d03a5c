"""Each primitive in torch. Names without a prefix are functions of `helpers`."""

from collections.abc import Sequence

from conform import DType, TensorType
from conform.graph import Node
from conform_stacks.graph_source import Entry
from conform_stacks.graphs import MOVEMENTS

_SAME_NAME = """add subtract multiply divide fmod pow atan2 copysign maximum minimum negative abs
    sqrt rsqrt exp exp2 expm1 log log2 log1p sigmoid erf erfc sin cos tan asin acos atan sinh cosh
    tanh asinh acosh atanh floor ceil trunc floor_divide not_equal less less_equal isnan matmul"""
# Unlike `sum`, these accumulate in the dtype that they are given, on some device.
_ACCUMULATING = ("prod", "cumsum", "cumprod", "scatter")
_SCATTERS = {
    "set": "{0}.index_copy(0, {1}.long(), {2})",
    "add": "{0}.index_add(0, {1}.long(), {2})",
    "max": "scattered_max({operands})",
}


def _margins(node: Node) -> list[int]:
    """As `functional.pad` takes them: the last axis first."""
    pairs = zip(node.attrs["before"], node.attrs["after"], strict=True)
    return [margin for pair in reversed(list(pairs)) for margin in pair]


def _conv(node: Node, operands: Sequence[TensorType]) -> str:
    x, padding = "{0}", "{before}"
    if node.attrs["before"] != node.attrs["after"]:
        x, padding = f"functional.pad({{0}}, {_margins(node)})", "0"
    arguments = f"{x}, {{1}}, None, {{stride}}, {padding}, {{dilation}}, {{groups}}"
    return f"functional.conv{len(node.type.shape) - 2}d({arguments})"


def _prod(node: Node, operands: Sequence[TensorType]) -> str:
    """torch multiplies along one axis only."""
    axes = node.attrs["axes"]
    last = tuple(range(-len(axes), 0))
    if len(axes) == 1:
        return f"{{0}}.prod({axes[0]})"
    return f"{{0}}.movedim({{axes}}, {last}).flatten({last[0]}).prod(-1)"


PRIMITIVES: dict[str, Entry] = {
    "constant": "torch.tensor({value}, dtype={dtype}, device=DEVICE).reshape({shape})",
    "scalar": "torch.full((), {value}, dtype={dtype}, device=DEVICE)",
    "iota": "torch.arange({size}, device=DEVICE)",
    **{name: f"torch.{name}({{operands}})" for name in _SAME_NAME.split()},
    "rint": "torch.round({0})",
    "left_shift": "{0} << {1}",
    "right_shift": "{0} >> {1}",
    "and": "{0} & {1}",
    "or": "{0} | {1}",
    "xor": "{0} ^ {1}",
    "equal": "{0} == {1}",
    "select": "torch.where({operands})",
    "cast": "{0}.to({dtype})",
    "bitcast": "{0}.view({dtype})",
    "sum": "{0}.sum({axes}, dtype={dtype})",
    "mean": "{0}.mean({axes})",
    "prod": _prod,
    "max": "{0}.amax({axes})",
    "min": "{0}.amin({axes})",
    "cumsum": "{0}.cumsum({axis}, dtype={dtype})",
    "cumprod": "{0}.cumprod({axis}, dtype={dtype})",
    "cummax": "{0}.cummax({axis}).values",
    "argmax": "{0}.argmax({axis})",
    "argmin": "{0}.argmin({axis})",
    "sort": "{0}.sort({axis}, descending={descending}).values",
    "argsort": "{0}.argsort(dim={axis}, descending={descending}, stable={stable})",
    "conv": _conv,
    "reshape": "{0}.reshape({shape})",
    "transpose": "{0}.permute({axes})",
    "broadcast": "{0}.expand({shape})",
    "slice": lambda node, _: "{0}[" + ":, " * node.attrs["axis"] + "{start}:{stop}:{step}]",
    "flip": "{0}.flip({axis})",
    "pad": lambda node, _: f"padded({{0}}, {{1}}, {_margins(node)})",
    "concatenate": "torch.cat([{operands}], {axis})",
    "take": lambda node, _: "{0}[" + ":, " * node.attrs["axis"] + "{1}.long()]",
    "scatter": lambda node, _: _SCATTERS[node.attrs["mode"]],
}


def wider(primitive: str, dtype: DType) -> str | None:
    if primitive in _ACCUMULATING and dtype.name in ("float16", "bfloat16"):
        return "float32"
    # torch stores uint16 and uint32, but its users compute with them as int64.
    computes = primitive not in (*MOVEMENTS, "cast")
    return "int64" if computes and dtype.name in ("uint16", "uint32") else None
