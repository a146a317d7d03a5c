"""Draws an op with its dtypes, shapes and attributes, out of those that a default rule judges."""

from conform import Program, TensorType
from conform._data.blocks import MX
from conform.formats import ARITHMETIC, FP8, MX_ELEMENTS, codes_of
from conform.program import BINARY_OPS, UNARY_OPS
from conform_probes.cases.fuzz.chooser import Chooser
from conform_probes.cases.fuzz.values import cast_values

_WIDE = ("f32", "f32", "f32", "f16", "bf16", "f64")
_NARROW = (*FP8, *FP8, "f16", "f16", "bf16", "bf16", "f32", "e2m3", "e3m2", "e2m1", "e8m0")
_INTEGERS = ("i8", "u8", "i16", "i32", "u32")
_MAX_ELEMENTS = 1 << 14
_MAX_SIDE = 260


def draw_program(chooser: Chooser) -> Program:
    return chooser.pick([family for family, weight in _FAMILIES for _ in range(weight)])(chooser)


def _tensor(chooser: Chooser, dtype: str) -> TensorType:
    return TensorType.of(dtype, chooser.shape(chooser.pick((1, 1, 1, 2, 2, 3, 4)), _MAX_ELEMENTS))


def _float_pair(chooser: Chooser) -> tuple[str, str]:
    wide = chooser.pick(_WIDE)
    return wide, chooser.pick([dtype for dtype in _NARROW if dtype != wide])


def _cast(chooser: Chooser) -> Program:
    wide, narrow = _float_pair(chooser)
    if chooser.chance(0.3):
        return Program.of("cast", [_tensor(chooser, narrow)], wide)
    return Program.of(
        "cast",
        [_tensor(chooser, wide)],
        narrow,
        rounding=chooser.pick(("toward-zero", "up", "down"))
        if chooser.chance(0.1)
        else "nearest-even",
        saturate=chooser.chance(0.5) if narrow in FP8 and chooser.chance(0.2) else None,
    )


def _roundtrip(chooser: Chooser) -> Program:
    wide, narrow = _float_pair(chooser)
    wide = "f64" if wide == "f64" or narrow == "f32" else "f32"
    return Program.of("roundtrip", [_tensor(chooser, wide)], wide, via=narrow)


def _constant_cast(chooser: Chooser) -> Program:
    source, target = _float_pair(chooser)[:: chooser.pick((1, -1))]
    constant, result = TensorType.of(source, [chooser.size(64)]), TensorType.of(target, ())
    codes = codes_of(cast_values(constant, result.dtype, chooser)).tolist()
    return Program.of("constant_cast", [], target, source=source, codes=codes)


def _convert(chooser: Chooser) -> Program:
    pair = chooser.pick(_INTEGERS), chooser.pick((*ARITHMETIC, "f32", "f64", "e4m3fn", "e5m2"))
    source, target = pair[:: chooser.pick((1, -1))]
    return Program.of("convert", [_tensor(chooser, source)], target)


def _elementwise(chooser: Chooser) -> Program:
    op, tensor = chooser.pick(BINARY_OPS + UNARY_OPS), _tensor(chooser, chooser.pick(ARITHMETIC))
    return Program.of(op, [tensor] * (1 + (op in BINARY_OPS)), tensor.dtype)


def _reduction(chooser: Chooser) -> Program:
    tensor = _tensor(chooser, chooser.pick(ARITHMETIC))
    axis = chooser.between(0, len(tensor.shape) - 1)
    return Program.of(chooser.pick(("sum", "max", "softmax")), [tensor], tensor.dtype, axis=axis)


def _product_types(chooser: Chooser) -> tuple[str, str, str]:
    """Of the operands, the accumulator and the output."""
    operand = chooser.pick((*ARITHMETIC * 4, "f32", "f32", *FP8, "i8", "i8"))
    if operand == "i8":
        return operand, "i32", "i32"
    if operand in FP8:
        return operand, "f32", chooser.pick(ARITHMETIC)
    return operand, "f32", chooser.pick((operand, operand, "f32"))


def _matmul(chooser: Chooser) -> Program:
    operand, accumulator, output = _product_types(chooser)
    batch = [chooser.between(1, 3) for _ in range(chooser.pick((0, 0, 0, 0, 1, 2)))]
    m, n, k = (chooser.size(_MAX_SIDE // (1 + len(batch))) for _ in range(3))
    k = 0 if chooser.chance(0.01) else k
    flip_a, flip_b = chooser.chance(0.2), chooser.chance(0.3)
    a = TensorType.of(operand, [*batch, *((k, m) if flip_a else (m, k))])
    b = TensorType.of(operand, [*batch, *((n, k) if flip_b else (k, n))])
    return Program.of(
        "matmul", [a, b], output, accumulator=accumulator, transpose_a=flip_a, transpose_b=flip_b
    )


def _scaled_matmul(chooser: Chooser) -> Program:
    # Libraries take only whole tiles of FP8.
    unit = chooser.pick((1, 16))
    m, n, k = chooser.size(_MAX_SIDE), *(unit * chooser.size(_MAX_SIDE // unit) for _ in range(2))
    operand, scales = chooser.pick(FP8), chooser.pick((((), ()), ((m, 1), (1, n))))
    inputs = [TensorType.of(operand, shape) for shape in ((m, k), (k, n))]
    inputs += [TensorType.of("f32", shape) for shape in scales]
    return Program.of("scaled_matmul", inputs, chooser.pick(ARITHMETIC))


def _conv(chooser: Chooser) -> Program:
    operand, accumulator, output = _product_types(chooser)
    images, groups = chooser.pick((1, 1, 2, 3)), chooser.pick((1, 1, 1, 2, 3, 8))
    channels, filters = (chooser.size(40 // groups) for _ in range(2))
    kernel, stride, dilation = (
        (chooser.pick(choices), chooser.pick(choices))
        for choices in ((1, 2, 3, 3, 3, 5), (1, 1, 1, 2, 3), (1, 1, 1, 2))
    )
    padding = chooser.between(0, kernel[0] - 1), chooser.between(0, kernel[1] - 1)
    plane = [
        max(step * (taps - 1) - 2 * margin, 0) + chooser.size(20)
        for taps, step, margin in zip(kernel, dilation, padding, strict=True)
    ]
    layout = chooser.pick(("nchw", "nhwc"))
    shapes = {
        "nchw": [(images, groups * channels, *plane), (groups * filters, channels, *kernel)],
        "nhwc": [(images, *plane, groups * channels), (*kernel, channels, groups * filters)],
    }[layout]
    return Program.of(
        "conv2d",
        [TensorType.of(operand, shape) for shape in shapes],
        output,
        layout=layout,
        stride=stride,
        padding=padding,
        dilation=dilation,
        groups=groups,
        accumulator=accumulator,
    )


def _attention(chooser: Chooser) -> Program:
    dtype, batch, kv_heads = chooser.pick(ARITHMETIC), chooser.between(1, 2), chooser.between(1, 2)
    heads = kv_heads * chooser.pick((1, 1, 2, 3))
    queries, keys, depth = chooser.size(70), chooser.size(140), chooser.size(70)
    width = chooser.size(70) if chooser.chance(0.2) else depth
    shapes = (heads, queries, depth), (kv_heads, keys, depth), (kv_heads, keys, width)
    inputs = [TensorType.of(dtype, (batch, *shape)) for shape in shapes]
    inputs += [TensorType.of("bool", (batch, heads, queries, keys))] * chooser.chance(0.4)
    scale = chooser.pick((depth**-0.5, depth**-0.5, 1.0, 0.125))
    return Program.of("attention", inputs, dtype, scale=scale, causal=chooser.chance(0.4))


def _blocks(chooser: Chooser) -> Program:
    wide, element = chooser.pick(ARITHMETIC), chooser.pick(MX_ELEMENTS)
    rows, count, columns = chooser.size(40), chooser.size(9), chooser.size(40)
    blocks, scales = (rows, count * MX.columns), TensorType.of("e8m0", (rows, count))
    elements = TensorType.of(element, blocks)
    other = TensorType.of(element, (count * MX.columns, columns))
    op, inputs, output = chooser.pick(
        [
            ("pack", [TensorType.of(wide, (rows, 2 * columns))], "u8"),
            ("unpack", [TensorType.of("u8", (rows, columns))], wide),
            ("mx_quantize", [TensorType.of(wide, blocks)], element),
            ("mx_dequantize", [elements, scales], wide),
            (
                "mx_matmul",
                [elements, other, scales, TensorType.of("e8m0", (count, columns))],
                "f32",
            ),
        ]
    )
    return Program.of(op, inputs, output)


_FAMILIES = (
    (_cast, 8),
    (_roundtrip, 1),
    (_constant_cast, 1),
    (_convert, 2),
    (_elementwise, 10),
    (_reduction, 6),
    (_matmul, 12),
    (_scaled_matmul, 1),
    (_conv, 4),
    (_attention, 3),
    (_blocks, 2),
)
