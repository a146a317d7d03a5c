"""A Program is plain data: an op, tensor types and attributes. docs/plugins.md defines the ops."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeAlias

import msgspec

from conform.formats import Array, DType, as_dtype, short_name

Shape: TypeAlias = tuple[int, ...]

MX_BLOCK = 32
BINARY_OPS = ("add", "subtract", "multiply", "divide", "fmod", "maximum", "minimum")
UNARY_OPS = ("sqrt", "rsqrt", "exp", "log", "sin", "cos", "sinh", "tanh", "sigmoid", "erf")

# Each op's attributes with their defaults. An entry never changes: new behaviour is a new op.
OPS: dict[str, dict[str, Any]] = {
    "cast": {"rounding": "nearest-even", "saturate": None},
    "roundtrip": {"via": "float16"},
    "convert": {},
    "matmul": {"accumulator": "float32", "transpose_a": False, "transpose_b": False},
    "scaled_matmul": {"accumulator": "float32"},
    "conv2d": {
        "layout": "nchw",
        "stride": (1, 1),
        "padding": (0, 0),
        "dilation": (1, 1),
        "groups": 1,
        "accumulator": "float32",
    },
    "attention": {"scale": 1.0, "causal": False},
    **{op: {} for op in BINARY_OPS + UNARY_OPS},
    "sum": {"axis": 0, "accumulator": "float32"},
    "max": {"axis": 0},
    "softmax": {"axis": 0},
    # No inputs: the plain cast of a compile-time constant, whose dtype and codes are attributes.
    "constant_cast": {"source": "float32", "codes": ()},
    # float [..., N] to uint8 [..., N/2] and back, by the plain cast. Element 0 is the low nibble.
    "pack": {"format": "float4_e2m1fn"},
    "unpack": {"format": "float4_e2m1fn"},
    # x [..., K] to (elements [..., K], E8M0 scales [..., K/32]), and back.
    "mx_quantize": {},
    "mx_dequantize": {},
    # a [M, K], b [K, N], E8M0 scale_a [M, K/32], E8M0 scale_b [K/32, N].
    "mx_matmul": {"accumulator": "float32"},
    # A function in a file of the stack's own format; see Backend.signature.
    "file": {"path": "", "function": "main"},
}

_Positive = Annotated[int, msgspec.Meta(ge=1)]
_Natural = Annotated[int, msgspec.Meta(ge=0)]
# Where the default's type does not say enough.
_ATTRIBUTE_TYPES: dict[str, Any] = {
    "rounding": Literal["nearest-even", "toward-zero", "up", "down"],
    "saturate": bool | None,
    "layout": Literal["nchw", "nhwc"],
    "stride": tuple[_Positive, _Positive],
    "dilation": tuple[_Positive, _Positive],
    "padding": tuple[_Natural, _Natural],
    "groups": _Positive,
    "codes": tuple[_Natural, ...],
}


def attribute_type(op: str, name: str) -> Any:
    """The annotation against which a value that a user wrote is checked."""
    return _ATTRIBUTE_TYPES.get(name, type(OPS[op][name]))


@dataclass(frozen=True)
class TensorType:
    dtype: DType
    shape: Shape

    @classmethod
    def of(cls, dtype: str | DType, shape: Iterable[int]) -> Self:
        return cls(as_dtype(dtype), tuple(int(size) for size in shape))

    @classmethod
    def like(cls, array: Array) -> Self:
        return cls(array.dtype, array.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    def admits(self, shape: Shape) -> bool:
        """Whether an array may have this shape. Only a `file` program has dynamic dimensions."""
        return shape == self.shape or (
            len(shape) == len(self.shape)
            and all(wanted in (size, -1) for size, wanted in zip(shape, self.shape, strict=True))
        )

    def __str__(self) -> str:
        sizes = ", ".join("?" if size < 0 else str(size) for size in self.shape)
        return f"{short_name(self.dtype)}[{sizes}]"


@dataclass(frozen=True)
class Program:
    """Programs are hashable, and `attrs` always holds every attribute of the op."""

    op: str
    inputs: tuple[TensorType, ...]
    outputs: tuple[TensorType, ...]
    attrs: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        defaults = OPS.get(self.op, self.attrs)
        if unknown := self.attrs.keys() - defaults.keys():
            raise ValueError(f"{self.op} has no attribute {min(unknown)!r}")
        attrs = {name: _plain(name, value) for name, value in (defaults | self.attrs).items()}
        object.__setattr__(self, "attrs", attrs)

    @classmethod
    def of(cls, op: str, inputs: Sequence[TensorType], output: str | DType, **attrs: Any) -> Self:
        """A built-in op's program, given its first output's dtype. The shapes are inferred."""
        shape = _output_shape(op, [tensor.shape for tensor in inputs], OPS[op] | attrs)
        outputs = [TensorType.of(output, shape)]
        if op == "mx_quantize":
            outputs.append(TensorType.of("e8m0", (*shape[:-1], shape[-1] // MX_BLOCK)))
        return cls(op, tuple(inputs), tuple(outputs), attrs)

    def to_json(self) -> dict[str, Any]:
        inputs, outputs = (
            [{"dtype": tensor.dtype.name, "shape": list(tensor.shape)} for tensor in tensors]
            for tensors in (self.inputs, self.outputs)
        )
        return {"op": self.op, "inputs": inputs, "outputs": outputs, "attrs": self.attrs}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        inputs, outputs = (
            tuple(TensorType.of(**tensor) for tensor in data[side])
            for side in ("inputs", "outputs")
        )
        return cls(data["op"], inputs, outputs, data["attrs"])

    @cached_property
    def nbytes(self) -> int:
        return sum(tensor.nbytes for tensor in self.inputs + self.outputs)

    def __hash__(self) -> int:
        return hash(
            (self.op, self.inputs, self.outputs, msgspec.json.encode(self.attrs, order="sorted"))
        )

    def __str__(self) -> str:
        inputs, outputs = (", ".join(map(str, side)) for side in (self.inputs, self.outputs))
        return f"{self.op}({inputs}) -> {outputs}"


def _plain(name: str, value: Any) -> Any:
    if name in ("accumulator", "via", "source", "format"):
        return as_dtype(value).name
    return tuple(value) if isinstance(value, list) else value


def _output_shape(op: str, shapes: list[Shape], attrs: dict[str, Any]) -> Shape:
    if op == "constant_cast":
        return (len(attrs["codes"]),)
    x = shapes[0]
    match op:
        case "matmul" | "scaled_matmul" | "mx_matmul":
            rows = x[-1 if attrs.get("transpose_a") else -2]
            return (*x[:-2], rows, shapes[1][-2 if attrs.get("transpose_b") else -1])
        case "conv2d":
            return _conv_shape(x, shapes[1], attrs)
        case "attention":
            return (*x[:-1], shapes[2][-1])
        case "sum" | "max":
            axis = attrs["axis"] % len(x)
            return x[:axis] + x[axis + 1 :]
        case "pack":
            return (*x[:-1], x[-1] // 2)
        case "unpack":
            return (*x[:-1], x[-1] * 2)
    return x


def _conv_shape(x: Shape, w: Shape, attrs: dict[str, Any]) -> Shape:
    channels_first = attrs["layout"] == "nchw"
    image, window = (x[2:], w[2:]) if channels_first else (x[1:3], w[:2])
    plane = tuple(
        (size + 2 * padding - dilation * (taps - 1) - 1) // stride + 1
        for size, taps, stride, padding, dilation in zip(
            image, window, attrs["stride"], attrs["padding"], attrs["dilation"], strict=True
        )
    )
    return (x[0], w[0], *plane) if channels_first else (x[0], *plane, w[3])
