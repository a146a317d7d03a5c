"""Layers of any size as patterns: the products of training, and convolutions with gradients."""

from typing import Literal, NamedTuple, TypeAlias

from conform import Case, Program
from conform.program import Shape
from conform_probes.cases.op import spelled
from conform_probes.cases.shapes.families import draw_exact
from conform_probes.cases.shapes.patterns import choose_periods, make_pattern

# The product that a linear layer makes, or one of the two that its backward pass does.
Form: TypeAlias = Literal["forward", "forward-bias", "input-gradient", "weight-gradient"]
Layout: TypeAlias = Literal["nchw", "nhwc"]

# A convolution's pattern has so many images, and channels on the side that is not summed over.
_IMAGES, _CHANNELS = 3, 7


class Convolution(NamedTuple):
    """A square filter over square images, padded by half of the filter."""

    inputs: int
    outputs: int
    side: int
    filter: int
    stride: int


def list_resnet_layers(side: int) -> list[Convolution]:
    """Return the distinct convolutions of ResNet-50, 101 and 152 on images of this side."""
    layers, side = [(3, 64, side, 7, 2)], -(-side // 4)
    layers += [(64, 64, side, 1, 1)]
    for width in 64, 128, 256, 512:
        if width > 64:
            layers += [(2 * width, width, side, 1, 1), (2 * width, 4 * width, side, 1, 2)]
            layers += [(width, width, side, 3, 2)]
            side = -(-side // 2)
        layers += [(width, 4 * width, side, 1, 1), (4 * width, width, side, 1, 1)]
        layers += [(width, width, side, 3, 1)]
    return [Convolution(*layer) for layer in layers]


def to_product(form: Form, tokens: int, outputs: int, inputs: int) -> Shape:
    """Return M, N and K of one of a linear layer's products."""
    if form == "weight-gradient":
        return outputs, inputs, tokens
    return (tokens, inputs, outputs) if form == "input-gradient" else (tokens, outputs, inputs)


def product_case(form: Form, dtype: str, shape: Shape) -> Case:
    """Return the product of M, N and K, with its operands laid out as frameworks pass them."""
    sizes = dict(zip("MNK", shape, strict=True))
    if form == "forward-bias":
        program = Program.sized("linear", [dtype], batch=(), operands=3, **sizes)
    else:
        layouts = {"transpose_a": form == "weight-gradient", "transpose_b": form == "forward"}
        program = Program.sized("matmul", [dtype] * 3, **sizes, **layouts)
    pattern = make_pattern(program, draw_exact, choose_periods(program, "MN"))
    return Case(spelled(sizes), program, pattern)


def convolution_case(
    layer: Convolution, images: int, dtype: str, layout: Layout, backward: bool
) -> Case:
    """In a backward pass the filter's gradient sums over the images, so all but three are zero."""
    inputs, outputs, side, size, stride = layer
    program = Program.sized(
        "conv2d",
        [dtype] * 3,
        N=images,
        C=inputs,
        O=outputs,
        H=side,
        W=side,
        KH=size,
        KW=size,
        layout=layout,
        stride=(stride,) * 2,
        padding=(size // 2,) * 2,
    )
    name = spelled({"images": images, **layer._asdict()})
    if not backward:
        periods = {"N": _IMAGES, "O": _CHANNELS}
        return Case(name, program, make_pattern(program, draw_exact, periods))
    program, places = program.backward(), {"N": (0, images // 2, images - 1)}
    places = places if images > 2 * _IMAGES else {}
    return Case(name, program, make_pattern(program, draw_exact, {"C": _CHANNELS}, places))
