"""The probe for floats to MX blocks. Each recipe makes one block a row, in a random order."""

from collections.abc import Callable, Iterator

import numpy as np

from conform import Array, Case, DType, Program, TensorType
from conform._data.blocks import MX
from conform.formats import Format
from conform.oracle import encode
from conform_probes.ops.mx.values import (
    element_format,
    shuffled_to,
    values_and_midpoints,
    wide_format,
    with_neighbours,
)

_SHAPE = (128, 5 * MX.columns)
_BLOCKS = _SHAPE[0] * _SHAPE[1] // MX.columns
# One lane of each block, each lane in turn.
_SPOT = np.arange(_BLOCKS)[:, None] % MX.columns == np.arange(MX.columns)

_Maker = Callable[[Format, Format, np.random.Generator], Array]


def mx_quantize(source: DType, element: DType) -> Iterator[Case]:
    """The choice of scale, the rounding of elements, and blocks of special values."""
    wide, narrow = wide_format(source), element_format(element)

    def case(name: str, make: _Maker, shape: tuple[int, int] = _SHAPE) -> Case:
        return Case(
            f"quantize/{wide.short}-to-{narrow.short}/{name}",
            Program.of("mx_quantize", [TensorType(source, shape)], element),
            lambda rng: [np.resize(rng.permutation(make(wide, narrow, rng)), shape)],
        )

    yield case("scales", _scales)
    yield case("elements", _elements)
    yield case("specials", _specials)
    yield case("ragged", _elements, (37, 3 * MX.columns))


def _scales(source: Format, element: Format, rng: np.random.Generator) -> Array:
    """One element leads its block by far, at every exponent and where the scale rules part."""
    eps, clamp = 2.0**-source.mantissa_bits, element.max_value / 2.0**element.emax
    significands = np.array([1, 1, 1 + eps, 1.25, 1.5, clamp, clamp + eps, 2 - eps])
    exponents = np.arange(max(source.emin, -140), min(source.emax, 140) + 1)
    peaks = np.ldexp(shuffled_to(_BLOCKS, significands, rng), shuffled_to(_BLOCKS, exponents, rng))
    shares = np.where(_SPOT, 1, rng.integers(0, 3, _SPOT.shape) / 16)
    return encode(peaks[:, None] * shares * rng.choice([-1, 1], _SPOT.shape), source.dtype)


def _elements(source: Format, element: Format, rng: np.random.Generator) -> Array:
    """The element format's boundaries, with one lane that holds the scale in place."""
    magnitudes = values_and_midpoints(element)
    magnitudes = magnitudes[magnitudes < 2.0 ** (element.emax + 1)]
    blocks = []
    for top in (14, 9, 4, -1):
        scale = 2.0 ** (top - element.emax)
        values = with_neighbours(magnitudes * scale, source)
        blocks.append(shuffled_to(_SPOT.size // 4, values, rng).reshape(-1, MX.columns))
        blocks[-1][_SPOT[: len(blocks[-1])]] = encode(np.array([2.0**top]), source.dtype)
    return np.concatenate(blocks)


def _specials(source: Format, element: Format, rng: np.random.Generator) -> Array:
    """Blocks of zeros and of subnormals, and a NaN or an infinity in each lane."""
    noise = rng.uniform(-4, 4, _SPOT.shape)
    kinds = [
        noise,
        noise * 0,
        np.where(_SPOT, noise, 0),
        np.rint(noise) * source.min_subnormal,
        noise * source.min_normal / 4,
        noise / 4 * source.max_value,
        np.where(_SPOT, np.copysign(np.nan, noise), noise),
        np.where(_SPOT, np.copysign(np.inf, noise), noise),
        np.where(_SPOT, np.nan, 0),
        noise * np.nan,
    ]
    turn = np.arange(_BLOCKS)[:, None] // MX.columns % len(kinds)
    return encode(np.choose(turn, kinds), source.dtype)
