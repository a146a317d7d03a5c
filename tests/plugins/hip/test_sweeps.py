"""The machine code that generates, casts and encodes a sweep, against the oracle's table."""

import struct
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from conform import Program, TensorType
from conform.formats import folded_codes, format_of
from conform.oracle import decode, encode
from conform.sweep import Runs
from conform_hsaco.compiler import BLOCK
from conform_hsaco.launch import Pointer
from conform_iree.hip import IreeHip
from conform_iree.sweep import ROW, DeviceSweeper, sweep_sources

ROWS = 256  # in place of 2^15, so that a block takes a moment
SPAN = 1 << 14  # the shortest range that hsaco sweeps
INFINITY, SIGN, END = 0x7F800000, 1 << 31, 1 << 32
# The middles of ranges. One begins at 2^31, which a generator may take as a negative number.
EDGES = (SPAN // 2, INFINITY, SIGN, SIGN + SPAN // 2, SIGN | INFINITY, END - SPAN // 2)


def cast(fmt, **attrs):
    return Program.of("cast", [TensorType.of("f32", [1 << 18])], fmt, **attrs)


@cache
def boundaries(fmt):
    """The float32 codes of each tie and of the point of overflow, with both signs."""
    values = decode(np.arange(128, dtype=np.uint8).view(format_of(fmt).dtype))
    values = values[np.isfinite(values)]
    values = np.append(values, 2 * values[-1] - values[-2])
    ties = np.float32((values[1:] + values[:-1]) / 2).view(np.uint32).tolist()
    return [sign | code for sign in (0, SIGN) for code in ties]


def listed(table):
    return table.starts.tolist(), folded_codes(table.outputs).tolist(), table.stop


def oracle(codes, fmt, start, overflow="non-saturating"):
    inputs = decode(codes.astype(np.uint32).view(np.float32))
    return listed(Runs.of(encode(inputs, fmt, overflow=overflow), start))


def iree_sweeper(fmt):
    backend = IreeHip()
    backend.open()
    sources = sweep_sources(cast(fmt), ROWS)
    modules = [backend.compiler.compile(text.encode()).module for text in sources]
    return DeviceSweeper(backend.device, modules, format_of(fmt).dtype, ROWS)


def iree_at_boundaries(sweeper, fmt):
    """Its table and the oracle's. The generator is given each row's start, so rows can be apart."""
    starts = np.resize(boundaries(fmt), ROWS) - ROW // 2
    sweeper._device.write(sweeper._ramps[0], starts.astype(np.uint32))
    codes = (starts[:, None] + np.arange(ROW)).ravel()
    return listed(sweeper(0, codes.size)), oracle(codes, fmt, 0)


def hsaco_at_boundaries(backend, fmt):
    """The same. One launch of the generator becomes a launch of one block at each boundary."""
    starts = np.resize(boundaries(fmt), ROWS) - BLOCK // 2
    launch = backend._device.launch

    def launch_in_pieces(module, whole, buffers):
        if whole.kernel != "ramp":
            return launch(module, whole, buffers)
        for n, start in enumerate(starts):
            args, pointers = struct.pack("<8xI", start), (Pointer(0, 0, 4 * BLOCK * n),)
            launch(module, replace(whole, grid=(1, 1, 1), args=args, pointers=pointers), buffers)
        return None

    backend._device.launch = launch_in_pieces
    codes = (starts[:, None] + np.arange(BLOCK)).ravel()
    return listed(backend.compile_sweep(cast(fmt))(0, codes.size)), oracle(codes, fmt, 0)


def around(sweeper, middle, fmt, overflow="non-saturating"):
    start, stop = middle - SPAN // 2, middle + SPAN // 2
    return listed(sweeper(start, stop)), oracle(np.arange(start, stop), fmt, start, overflow)


@pytest.mark.parametrize("kind", ["e4m3", "e5m2"])
def test_iree_sweeps_every_boundary_and_both_ends(each_gpu, kind):
    fmt = getattr(each_gpu, kind)
    sweeper = iree_sweeper(fmt)
    assert sweeper.sees_every_column() and len(boundaries(fmt)) <= ROWS
    for middle in EDGES:
        got, right = around(sweeper, middle, fmt)
        assert got == right
    got, right = iree_at_boundaries(sweeper, fmt)
    assert got == right


@pytest.mark.parametrize("kind", ["e4m3", "e5m2"])
def test_hsaco_sweeps_every_boundary_and_both_ends(each_gpu, kind):
    fmt = getattr(each_gpu, kind)
    backend = each_gpu.backend()
    for middle in (*boundaries(fmt)[::63], *EDGES):
        got, right = around(backend.compile_sweep(cast(fmt)), middle, fmt)
        assert got == right
    got, right = hsaco_at_boundaries(backend, fmt)
    assert got == right


@pytest.mark.parametrize("kind", ["e4m3", "e5m2"])
def test_fp16_ovfl_clamps_an_infinity_only_on_cdna(each_gpu, kind):
    fmt = getattr(each_gpu, kind)
    sweeper = each_gpu.backend().compile_sweep(cast(fmt, saturate=True))
    overflow = "saturating" if each_gpu.chip.startswith("gfx9") else "saturating-finite"
    for middle in (INFINITY, SIGN | INFINITY, boundaries(fmt)[-1]):
        got, right = around(sweeper, middle, fmt, overflow)
        assert got == right


def test_one_wrong_conversion_shows_in_both_tables(gpu, monkeypatch):
    if not gpu.simulated:
        pytest.skip("only the stand-in can be broken")
    fmt, tie = gpu.e4m3, boundaries(gpu.e4m3)[50]
    monkeypatch.setenv("HIP_STANDIN_BROKEN_INPUT", hex(tie + 77))
    got, right = around(gpu.backend().compile_sweep(cast(fmt)), tie, fmt)
    assert set(got[0]) - set(right[0]) == {tie + 77, tie + 78}
    got, right = iree_at_boundaries(iree_sweeper(fmt), fmt)
    place = 50 * ROW + ROW // 2 + 77
    assert set(got[0]) - set(right[0]) == {place, place + 1}
