"""Draws an op with its dtypes, shapes and attributes, out of those that a default rule judges."""

from conform import Program, TensorType
from conform.blocks import MX
from conform.formats import ARITHMETIC, FP8, MX_ELEMENTS, codes_of
from conform.program import BINARY_OPS, UNARY_OPS
from conform_probes.fuzz.dice import Dice
from conform_probes.fuzz.values import cast_values

_WIDE = ("f32", "f32", "f32", "f16", "bf16", "f64")
_NARROW = (*FP8, *FP8, "f16", "f16", "bf16", "bf16", "f32", "e2m3", "e3m2", "e2m1", "e8m0")
_INTEGERS = ("i8", "u8", "i16", "i32", "u32")
_MOST_ELEMENTS = 1 << 14
_MOST_SIDE = 260


def draw_program(dice: Dice) -> Program:
    return dice.pick([family for family, weight in _FAMILIES for _ in range(weight)])(dice)


def _tensor(dice: Dice, dtype: str) -> TensorType:
    return TensorType.of(dtype, dice.shape(dice.pick((1, 1, 1, 2, 2, 3, 4)), _MOST_ELEMENTS))


def _float_pair(dice: Dice) -> tuple[str, str]:
    wide = dice.pick(_WIDE)
    return wide, dice.pick([dtype for dtype in _NARROW if dtype != wide])


def _cast(dice: Dice) -> Program:
    wide, narrow = _float_pair(dice)
    if dice.chance(0.3):
        return Program.of("cast", [_tensor(dice, narrow)], wide)
    return Program.of(
        "cast",
        [_tensor(dice, wide)],
        narrow,
        rounding=dice.pick(("toward-zero", "up", "down")) if dice.chance(0.1) else "nearest-even",
        saturate=dice.chance(0.5) if narrow in FP8 and dice.chance(0.2) else None,
    )


def _roundtrip(dice: Dice) -> Program:
    wide, narrow = _float_pair(dice)
    wide = "f64" if wide == "f64" or narrow == "f32" else "f32"
    return Program.of("roundtrip", [_tensor(dice, wide)], wide, via=narrow)


def _constant_cast(dice: Dice) -> Program:
    source, target = _float_pair(dice)[:: dice.pick((1, -1))]
    constant, result = TensorType.of(source, [dice.size(64)]), TensorType.of(target, ())
    codes = codes_of(cast_values(constant, result.dtype, dice)).tolist()
    return Program.of("constant_cast", [], target, source=source, codes=codes)


def _convert(dice: Dice) -> Program:
    pair = dice.pick(_INTEGERS), dice.pick((*ARITHMETIC, "f32", "f64", "e4m3fn", "e5m2"))
    source, target = pair[:: dice.pick((1, -1))]
    return Program.of("convert", [_tensor(dice, source)], target)


def _elementwise(dice: Dice) -> Program:
    op, tensor = dice.pick(BINARY_OPS + UNARY_OPS), _tensor(dice, dice.pick(ARITHMETIC))
    return Program.of(op, [tensor] * (1 + (op in BINARY_OPS)), tensor.dtype)


def _reduction(dice: Dice) -> Program:
    tensor = _tensor(dice, dice.pick(ARITHMETIC))
    axis = dice.between(0, len(tensor.shape) - 1)
    return Program.of(dice.pick(("sum", "max", "softmax")), [tensor], tensor.dtype, axis=axis)


def _product_types(dice: Dice) -> tuple[str, str, str]:
    """Of the operands, the accumulator and the output."""
    operand = dice.pick((*ARITHMETIC * 4, "f32", "f32", *FP8, "i8", "i8"))
    if operand == "i8":
        return operand, "i32", "i32"
    if operand in FP8:
        return operand, "f32", dice.pick(ARITHMETIC)
    return operand, "f32", dice.pick((operand, operand, "f32"))


def _matmul(dice: Dice) -> Program:
    operand, accumulator, output = _product_types(dice)
    batch = [dice.between(1, 3) for _ in range(dice.pick((0, 0, 0, 0, 1, 2)))]
    m, n, k = (dice.size(_MOST_SIDE // (1 + len(batch))) for _ in range(3))
    k = 0 if dice.chance(0.01) else k
    flip_a, flip_b = dice.chance(0.2), dice.chance(0.3)
    a = TensorType.of(operand, [*batch, *((k, m) if flip_a else (m, k))])
    b = TensorType.of(operand, [*batch, *((n, k) if flip_b else (k, n))])
    return Program.of(
        "matmul", [a, b], output, accumulator=accumulator, transpose_a=flip_a, transpose_b=flip_b
    )


def _scaled_matmul(dice: Dice) -> Program:
    # Libraries take only whole tiles of FP8.
    unit = dice.pick((1, 16))
    m, n, k = dice.size(_MOST_SIDE), *(unit * dice.size(_MOST_SIDE // unit) for _ in range(2))
    operand, scales = dice.pick(FP8), dice.pick((((), ()), ((m, 1), (1, n))))
    inputs = [TensorType.of(operand, shape) for shape in ((m, k), (k, n))]
    inputs += [TensorType.of("f32", shape) for shape in scales]
    return Program.of("scaled_matmul", inputs, dice.pick(ARITHMETIC))


def _conv(dice: Dice) -> Program:
    operand, accumulator, output = _product_types(dice)
    images, groups = dice.pick((1, 1, 2, 3)), dice.pick((1, 1, 1, 2, 3, 8))
    channels, filters = (dice.size(40 // groups) for _ in range(2))
    kernel, stride, dilation = (
        (dice.pick(choices), dice.pick(choices))
        for choices in ((1, 2, 3, 3, 3, 5), (1, 1, 1, 2, 3), (1, 1, 1, 2))
    )
    padding = dice.between(0, kernel[0] - 1), dice.between(0, kernel[1] - 1)
    plane = [
        max(step * (taps - 1) - 2 * margin, 0) + dice.size(20)
        for taps, step, margin in zip(kernel, dilation, padding, strict=True)
    ]
    layout = dice.pick(("nchw", "nhwc"))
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


def _attention(dice: Dice) -> Program:
    dtype, batch, kv_heads = dice.pick(ARITHMETIC), dice.between(1, 2), dice.between(1, 2)
    heads = kv_heads * dice.pick((1, 1, 2, 3))
    queries, keys, depth = dice.size(70), dice.size(140), dice.size(70)
    width = dice.size(70) if dice.chance(0.2) else depth
    shapes = (heads, queries, depth), (kv_heads, keys, depth), (kv_heads, keys, width)
    inputs = [TensorType.of(dtype, (batch, *shape)) for shape in shapes]
    inputs += [TensorType.of("bool", (batch, heads, queries, keys))] * dice.chance(0.4)
    scale = dice.pick((depth**-0.5, depth**-0.5, 1.0, 0.125))
    return Program.of("attention", inputs, dtype, scale=scale, causal=dice.chance(0.4))


def _blocks(dice: Dice) -> Program:
    wide, element = dice.pick(ARITHMETIC), dice.pick(MX_ELEMENTS)
    rows, count, columns = dice.size(40), dice.size(9), dice.size(40)
    blocks, scales = (rows, count * MX.columns), TensorType.of("e8m0", (rows, count))
    elements = TensorType.of(element, blocks)
    other = TensorType.of(element, (count * MX.columns, columns))
    op, inputs, output = dice.pick(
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
