"""The work of a soak: dense operands, built so that every legal kernel gives the same bits."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from conform._data.draw import exact_integers
from conform.case import Case, Rule
from conform.errors import Unsupported
from conform.formats import Array, format_of, is_float, short_name
from conform.oracle import nearest
from conform.profile import Profile
from conform.program import Program, TensorType

# The inputs, and then the one right output.
Tensors: TypeAlias = list[Array]

_PRODUCTS = {
    "bf16": "bf16",
    "f16": "f16",
    "f32": "f32",
    "e4m3fn": "bf16",
    "e4m3fnuz": "bf16",
    "i8": "i32",
}
# So many rows are drawn for each operand of a product. The others are multiples of those.
_POOL = 251
_MULTIPLES = np.array([1, -1, 2, -2, 4, -4, 8, -8]) / 64
_HEAD_SIZE, _DISTINCT_HEADS = 128, 5


@dataclass(frozen=True)
class Workload:
    program: Program
    # Raises `Unsupported` if the profile allows more than one result.
    make: Callable[[Program, Profile, "np.random.Generator"], Tensors]

    def case(self, place: str = "") -> Case:
        """Return its case on one device. No rule judges it: its bits are compared."""
        source, target = (
            short_name(x[0].dtype) for x in (self.program.inputs, self.program.outputs)
        )
        parts = "soak", self.program.op, f"{source}-to-{target}", place
        return Case("/".join(filter(None, parts)), self.program, rule=Rule())


def list_workloads(size: int) -> Iterator[Workload]:
    """Yield workloads whose tensors have at most `size` squared elements.

    `size` is a multiple of 128.
    """
    square = partial(TensorType.of, shape=(size, size))
    for source, target in _PRODUCTS.items():
        # At this depth, float32 takes about as long as the others, and FP8 sums are exact.
        depth = {"f32": size // 4, "e4m3fn": size // 2, "e4m3fnuz": size // 2}.get(source, size)
        operand = TensorType.of(source, (size, depth))
        attrs = {"transpose_b": True} | ({"accumulator": "i32"} if target == "i32" else {})
        yield Workload(Program.of("matmul", [operand] * 2, target, **attrs), _product)
    heads = TensorType.of("bf16", (1, size // 32, size // 4, _HEAD_SIZE))
    yield Workload(Program.of("attention", [heads] * 3, "bf16", scale=0.25), _attention)
    yield Workload(Program.of("add", [square("f32")] * 2, "f32"), _addition)
    rows = [square("i32"), TensorType.of("i64", (size,))]
    yield Workload(Program.of("gather", rows, "i32", axis=0), _gather)


def _product(program: Program, profile: Profile, rng: np.random.Generator) -> Tensors:
    """Whole numbers times powers of two. No order of summation rounds, and no sum is zero."""
    (a, _), (output,) = program.inputs, program.outputs
    fmt = format_of(a.dtype) if is_float(a.dtype) else None
    if fmt and fmt.bits == 16 and not profile.exact_matrix_sums:
        raise Unsupported(f"the profile {profile.name} holds no 16-bit product to exact bits")
    bits = min(profile.fp8_accumulator_bits, 23) if fmt and fmt.is_fp8 else 23
    pools = _draw_pools(a, 2.0 ** (bits + 1), rng)
    multiples = _MULTIPLES if fmt else np.array([1.0, -1.0])
    tables = [np.concatenate([pool * x for x in multiples]) for pool in pools]
    sums = np.kron(np.outer(multiples, multiples), pools[0] @ pools[1].T)
    rows, columns = (rng.integers(len(sums), size=size) for size in output.shape)
    return [
        tables[0].astype(a.dtype).take(rows, 0),
        tables[1].astype(a.dtype).take(columns, 0),
        nearest(sums, output.dtype).take(columns, 1).take(rows, 0),
    ]


def _draw_pools(operand: TensorType, limit: float, rng: np.random.Generator) -> list[Array]:
    """Rows of two operands. In any product of two, the terms of one sign total less than `limit`.

    Every number is odd but for one in each row of the first, so every sum is odd.
    """
    count, depth = min(_POOL, operand.shape[0]), operand.shape[1]
    # The terms of one sign total about top * top * depth / 8.
    top = min(math.isqrt(int(6 * limit / depth)), exact_integers(operand.dtype)[1], 256)
    while half := top // 2:
        a, b = 2.0 * rng.integers(-half, half, (2, count, depth)) + 1
        a[:, 0] = 2
        if (np.abs(a) @ np.abs(b).T + np.abs(a @ b.T)).max() < 2 * limit:
            return [a, b]
        top = top * 3 // 4
    raise Unsupported(f"no dense sum of {depth:,} products is exact in this accumulator")


def _attention(program: Program, profile: Profile, rng: np.random.Generator) -> Tensors:
    """Each query matches two equal keys, and the mean of their values is a bfloat16.

    A match scores about 32, and the other keys 0 with a deviation of 3. Their weights are thus
    dense and random, and yet far too small to change how the mean is rounded.
    """
    tensor = program.inputs[0]
    _, heads, length, _ = tensor.shape
    shape = length // 2, _HEAD_SIZE

    def draw_head() -> Array:
        signs, sides = rng.choice([-1.0, 1.0], (2, *shape))
        keys = signs * rng.uniform(0.75, 1.25, shape)
        # Every value lies between 128 and 256, where bfloat16 holds just the whole numbers.
        means, apart = sides * rng.integers(160, 224, shape), rng.integers(-31, 32, shape)
        order, matches = rng.permutation(length), rng.integers(length // 2, size=length)
        q = signs[matches] * rng.uniform(0.75, 1.25, (length, _HEAD_SIZE))
        k, v = np.r_[keys, keys][order], np.r_[means + apart, means - apart][order]
        return np.stack([q, k, v / 128, means[matches] / 128]).astype(tensor.dtype)

    distinct = np.stack([draw_head() for _ in range(_DISTINCT_HEADS)], 1)
    return [x[None] for x in distinct.take(np.arange(heads) % _DISTINCT_HEADS, 1)]


def _addition(program: Program, profile: Profile, rng: np.random.Generator) -> Tensors:
    """Whole numbers of 23 bits, one odd and one even, so that the sum is exact and not zero."""
    a, b = rng.integers(-(1 << 23), 1 << 23, (2, *program.outputs[0].shape), np.int32)
    a |= 1
    b &= -2
    return [x.astype(np.float32) for x in (a, b, a + b)]


def _gather(program: Program, profile: Profile, rng: np.random.Generator) -> Tensors:
    """Random bits, whose rows are read in a random order."""
    x = rng.integers(-(1 << 31), 1 << 31, program.inputs[0].shape, np.int32)
    order = rng.permutation(len(x))
    return [x, order, x[order]]
