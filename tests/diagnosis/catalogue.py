"""Seeded faults with their right causes. Most are models of publicly reported bugs."""

from typing import NamedTuple

import numpy as np

from conform import Backend
from conform.formats import codes_of
from conform_numpy import NumpyBackend, ops
from probes.ops.casts.test_half_and_f64 import constant, right, where
from probes.ops.math.altered import Altered
from probes.ops.math.test_reductions import forgetful_max, in_order, on_rows
from probes.ops.products import rdna
from probes.ops.products import test_faults_caught as products
from probes.ops.products.test_faults_caught import as_if_dense, given
from probes.ops.products.variants import BF16, F32, Variant, chopped, in_blocks, summing


class Fault(NamedTuple):
    backend: Backend
    cases: str  # a glob, which begins with the suite's name
    cause: str
    profile: str = "default"


def cast(kernel):
    return Altered(cast=kernel, roundtrip=kernel, constant_cast=constant(kernel))


def of_products(name, cases):
    op, function, _, cause = products.FAULTS[name]
    return Fault(Variant(op, function), cases, cause)


def through(dtype):
    return cast(lambda program, x: right(program, x.astype(dtype)))


def exponent_field(x):
    return codes_of(x) >> 23 & 0xFF


def rows_past(limit):
    return summing(lambda a, b: np.where(np.arange(a.shape[-2])[:, None] < limit, a @ b, 0))


def swapped_nibbles(program, x):
    return NumpyBackend().compile(program)(x << 4 | x >> 4)


def short_fp8(a, b):
    return in_blocks(32, lambda total, part: chopped(total + part, 13))(a, b)


def scores_times(factor):
    return Variant("attention", given(ops.attention, scale=lambda attrs: attrs["scale"] * factor))


def early_sinh(program, x):
    return np.where((np.abs(x) > 88.8) & (len(x) >= 16), x * np.inf, np.sinh(x.astype(float)))


def erf_of_infinity(program, x):
    return np.where(
        np.isinf(x), np.sign(x) * (1 - 3 * 2.0**-24), NumpyBackend().compile(program)(x)
    )


FAULTS = {
    "midpoints go up": Fault(
        cast(lambda p, x: right(p, x, rounding="nearest-away")),
        "fp8/cast/f16-to-e5m2/*",
        "ties-away",
    ),
    "e4m3 by way of f16": Fault(through("f2"), "fp8/cast/f32-to-e4m3fn/*", "double-rounding"),
    "f16 by way of f32": Fault(through(F32), "f64/cast/f64-to-f16/[bt]*", "double-rounding"),
    "low half discarded": Fault(
        cast(lambda p, x: right(p, x, rounding="toward-zero")),
        "half/cast/f32-to-bf16/[bt]*",
        "truncation",
    ),
    "low NaN payload": Fault(
        cast(where(lambda x: codes_of(x) >> 16 == 0x7F80, 0x7F80)),
        "half/cast/f32-to-bf16/[bt]*",
        "lost-nan",
    ),
    "subnormals made zero": Fault(
        cast(lambda p, x: right(p, np.where(np.abs(x) < 2**-14, 0 * x, x))),
        "half/cast/f32-to-f16/[bt]*",
        "flushed-subnormals",
    ),
    "negative underflow": Fault(
        cast(where(lambda x: (x < 0) & (x >= -(2**-11)), 0x80)),
        "fp8/cast/f32-to-e4m3fnuz/*",
        "fnuz-negative-zero",
    ),
    "mistyped mask": Fault(
        cast(lambda p, x: right(p, np.where(np.isnan(x), x, (codes_of(x) & 0xFFCFFFFF).view(F32)))),
        "mx/cast/f32-to-e8m0+up/*",
        "ignored-bits",
    ),
    "shift by 64": Fault(
        cast(where(lambda x: (exponent_field(x) >= 46) & (exponent_field(x) <= 49), 4)),
        "fp8/cast/f32-to-e5m2/*",
        "missed-underflow",
    ),
    "exponent wraps": Fault(
        cast(where(lambda x: (x > 0) & (x < 2.0**-150), 0xFF)),
        "f64/cast/f64-to-e8m0/*",
        "false-nan",
    ),
    "FNUZ widened as OCP": Fault(
        cast(lambda p, x: right(p, x.view("float8_e4m3fn"))),
        "fp8/cast/e4m3fnuz-to-f32/*",
        "fnuz-as-ocp",
    ),
    "scale moved into the exponent": Fault(
        cast(lambda p, x: (codes_of(x).astype("u4") << 23).view(F32)),
        "mx/cast/e8m0-to-f32/*",
        "lost-nan",
    ),
    "folded NaN": Fault(
        cast(where(lambda x: codes_of(x) == 0xFF, 0x7F800000)),
        "mx/constant/e8m0-to-f32",
        "lost-nan",
    ),
    "nibble order": Fault(Altered(unpack=swapped_nibbles), "mx/unpack/*", "swapped-nibbles"),
    "narrowing dropped": Fault(
        cast(lambda p, x: x), "half/roundtrip/f32-via-f16/b*", "dropped-narrowing"
    ),
    "Hopper's FP8 sums": Fault(
        Variant("matmul", summing(short_fp8)),
        "matmul/plain/e4m3fn-in-f32-to-f32/*-k75/*",
        "short-fp8-accumulator",
        "strict",
    ),
    "TF32": of_products("matmul: tf32", "matmul/plain/f32-in-f32-to-f32/*-k75/*"),
    "last 8 products": of_products(
        "matmul: last 8 products", "matmul/plain/f16-in-f32-to-f16/*-k24/*"
    ),
    "a view as weight": of_products("matmul: strides of b", "matmul/plain/f32*+b-*"),
    "16-bit lanes": of_products("matmul: int16 pairs", "matmul/plain/u8-i8*-k75/*"),
    "empty inner dimension": of_products("matmul: empty sum", "matmul/plain/*-k0/*"),
    "dilation": of_products("conv: dilation ignored", "conv/nhwc/i8*-g2/*"),
    "fully masked query": of_products("attention: NaN rows", "attention/m*/f32/*"),
    "f16 scores": of_products("attention: f16 scores overflow", "attention/*/f16/*/large"),
    "KV heads in turn": of_products("attention: KV heads in turn", "attention/causal/f16/*-s70-*"),
    "SIMD sinh": Fault(Altered(sinh=early_sinh), "math/sinh/f32/*", "early-overflow"),
    "max forgets NaN": Fault(on_rows("max", forgetful_max), "math/max/f32/7@0/*", "lost-nan"),
    "bf16 summed in bf16": Fault(
        on_rows("sum", lambda x: in_order(x.astype(BF16))), "math/sum/bf16/*1024*/*", "bf16-sums"
    ),
    "grid ends early": Fault(
        Variant("matmul", rows_past(256)), "matmul/plain/f32*/m257-*/exact", "unwritten-output"
    ),
    "another axis": Fault(
        Altered(softmax=lambda p, x: ops.softmax(x, out=x.dtype, axis=-1)),
        "math/softmax/f32/5x37x19@1/*",
        "wrong-axis",
    ),
    "sum drops its tail": Fault(
        on_rows("sum", lambda x: x[..., : x.shape[-1] // 4 * 4].sum(-1)),
        "math/sum/f32/67x131@1/*",
        "k-tail",
    ),
    "strides of a cast": Fault(
        cast(lambda p, x: right(p, as_if_dense(x))), "fp8/cast/f32-to-e5m2/*", "strides-ignored"
    ),
    "strides of an addend": Fault(
        Altered(add=lambda p, a, b: a + as_if_dense(b)), "math/add/f32/*", "strides-ignored"
    ),
    "scores times 1.01": Fault(scores_times(1.01), "attention/causal/f16/*-s70-*", "wrong-scale"),
    "scores times 0.99": Fault(scores_times(0.99), "attention/plain/bf16/*-s263-*", "wrong-scale"),
    "erf(Inf)": Fault(Altered(erf=erf_of_infinity), "math/erf/f32/*", "inexact-special-case"),
    "RDNA3": Fault(
        Variant("matmul", rdna.matmul_on(rdna.rdna3)),
        "matmul/plain/f16-in-f32*-k75/*",
        "inexact-sums",
    ),
}
