"""The screens for large products give the verdict of the ordinary test, and miss no element."""

import numpy as np
import pytest

from conform import Program, TensorType
from conform._bounds.products import screens
from conform._bounds.products.stored import read_final_product
from conform.diagnosis import products
from conform.formats import as_dtype, codes_of
from conform_numpy import NumpyBackend
from conform_probes.ops.products import probes
from conform_probes.ops.products.rules import SumRule
from probes.ops.products.judging import PROFILES, judged


def case(probe, types, shape, **parameters):
    (found,) = probe(tuple(map(as_dtype, types.split())), shape, **parameters)
    return found


def pooled(probe, types, shape, **parameters):
    return case(probe, types, shape, pooled=True, **parameters)


matmul, scaled, mx = probes.matmul, probes.scaled_matmul, probes.mx_matmul
CASES = [
    pooled(matmul, "f16 f16 f32 f16", (800, 260, 72)),
    pooled(matmul, "bf16 bf16 f32 bf16", (1, 2100, 136), transpose="b", values="real"),
    pooled(matmul, "f32 f32 f32 f32", (270001, 1, 1)),
    pooled(matmul, "u8 i8 i32 i32", (3, 300, 290, 33), transpose="a", values="special"),
    pooled(matmul, "f16 f16 f32 f32", (2, 900, 9, 11, 8), views={"b": "transposed"}),
    pooled(matmul, "f16 f16 f32 f16", (4, 250, 260, 20), views={"a": "padded", "b": "broadcast"}),
    pooled(matmul, "e4m3fnuz e4m3fnuz f32 f32", (500, 520, 40), values="special"),
    pooled(matmul, "e4m3fn e4m3fn f32 e4m3fn", (500, 520, 40), values="range-a"),
    pooled(scaled, "e4m3fn e4m3fn f32 bf16", (500, 520, 48), scaling=("row", "column")),
    pooled(scaled, "e5m2 e5m2 f32 f32", (500, 520, 48), scaling=("tensor", "element")),
    pooled(mx, "e2m1 e2m1 f32 f32", (500, 520, 96), values="special-scales"),
    *(case(matmul, f"{x} {x} f32 {x}", (130, 2100, 4)) for x in ("f16", "bf16", "f32")),
    case(matmul, "i8 i8 i32 i32", (2, 400, 350, 7)),
]


def run(one):
    with np.errstate(all="ignore"):
        inputs = tuple(one.inputs(np.random.default_rng(0)))
        return inputs, np.array(NumpyBackend().compile(one.program)(*inputs))


def screen(program, inputs):
    with np.errstate(all="ignore"):
        sums = read_final_product(program.reference_graph, inputs, PROFILES["default"]).dots
        return screens.find_screen(sums, program.outputs[0].dtype)


@pytest.mark.parametrize("one", CASES, ids=lambda one: one.id)
def test_a_screen_changes_no_verdict(one, monkeypatch):
    inputs, output = run(one)
    assert [TensorType.like(x) for x in inputs] == list(one.program.inputs)
    kind = screens.PoolScreen if one.id.endswith("pooled") else screens.IntegerScreen
    assert isinstance(screen(one.program, inputs), kind)
    assert not judged(SumRule(), one.program, inputs, output).mismatches

    places = [0, -1, *np.random.default_rng(1).integers(output.size, size=6)]
    codes_of(output).reshape(-1)[places] ^= 1 << (8 * output.itemsize - 2)
    quick = judged(SumRule(), one.program, inputs, output)
    monkeypatch.setattr(products, "find_screen", lambda *_: None)
    slow = judged(SumRule(), one.program, inputs, output)
    assert quick.mismatches == slow.mismatches > 0
    assert (quick.checked, quick.measures) == (slow.checked, slow.measures)
    assert (quick.wrong[0] == slow.wrong[0]).all()


@pytest.mark.parametrize("operand", range(4))
@pytest.mark.parametrize("one", [CASES[8], CASES[10]], ids=["scaled", "mx"])
def test_one_input_outside_its_pool_turns_the_look_up_off(one, operand):
    inputs, _ = run(one)
    codes_of(inputs[operand])[-1, -1] ^= 1
    assert screen(one.program, inputs) is None


@pytest.mark.parametrize("distance", [1, 16, 48, 128, 256])
@pytest.mark.parametrize("axis", [0, 1])
def test_one_row_or_column_read_from_a_tile_away_is_caught(axis, distance):
    inputs, output = run(CASES[0])
    moved = np.moveaxis(output, axis, 0)
    moved[-1] = moved[-1 - distance]
    verdict = judged(SumRule(), CASES[0].program, inputs, output)
    assert verdict.mismatches > moved.shape[1] // 2


def test_sums_past_the_range_of_the_output_are_not_screened_as_integers():
    a, b = np.full((600, 1), 256, "f2"), np.full((1, 600), 384, "f2")
    a[-1] = 128  # no pool
    program = Program.of("matmul", [TensorType.like(a), TensorType.like(b)], "f16")
    # Read as a number, this NaN's fields are 256 * 384.
    output = np.full((600, 600), 0x7E00, "u2").view("f2")
    assert judged(SumRule(), program, (a, b), output).mismatches == output.size
