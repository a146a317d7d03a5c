"""The device-side sweep, with its modules compiled for the CPU and small blocks."""

import iree.runtime as rt
import numpy as np
import pytest

from conform import Program, TensorType
from conform.formats import codes_of
from conform.sweep import Runs
from conform_iree.runtime import Device
from conform_iree.sweep import ROW, DeviceSweeper, sweep_sources

ROWS = 16
BLOCK = ROWS * ROW


@pytest.fixture(scope="module")
def device():
    """The class that GPUs use, with its fills and staging copies."""
    return Device(rt.get_device("local-sync"))


def sweeper_for(cpu, device, target, edit=lambda text: text):
    program = Program.of("cast", [TensorType.of("f32", [BLOCK])], target)
    modules = [cpu.compiler.compile(edit(t).encode()).module for t in sweep_sources(program, ROWS)]
    return program, DeviceSweeper(device, modules, program.outputs[0].dtype, ROWS)


def assert_same(table, outputs, start):
    right = Runs.of(outputs, start)
    assert (table.starts.tolist(), table.stop) == (right.starts.tolist(), right.stop)
    assert np.array_equal(codes_of(table.outputs), codes_of(right.outputs))


@pytest.mark.parametrize("target", ["e4m3fn", "f16"])
@pytest.mark.parametrize("start", [0, 0x3C6F0000, 0x7F7F0000, 0x7FFF0000, 0xFFFB0000])
def test_the_table_is_that_of_the_plain_cast(cpu, device, target, start):
    program, sweeper = sweeper_for(cpu, device, target)
    assert sweeper.sees_every_column()
    stop = start + 5 * BLOCK // 2
    inputs = np.arange(start, stop).astype(np.uint32).view(np.float32)
    dense = Program.of("cast", [TensorType.like(inputs)], program.outputs[0].dtype)
    assert_same(sweeper(start, stop), cpu.compile(dense)(inputs)[0], start)


def planting(cpu, device, outputs):
    """A sweeper whose cast gives `outputs`, and leaves alone what lies past them."""
    _, sweeper = sweeper_for(cpu, device, "e4m3fn")

    def cast(_, storage):
        memoryview(storage.map())[: outputs.size] = codes_of(outputs).tobytes()

    sweeper._cast = cast
    return sweeper


@pytest.mark.parametrize("places", [[0], [1], [ROW - 1], [ROW], [777], [5, 6, 900], [BLOCK - 1]])
def test_single_wrong_results_are_kept(cpu, places):
    outputs = np.ones(BLOCK, "float8_e4m3fn")
    outputs[places] = 2
    assert_same(planting(cpu, cpu.device, outputs)(0, BLOCK), outputs, 0)


def test_results_that_are_not_written_show(cpu):
    table = planting(cpu, cpu.device, np.ones(100, "float8_e4m3fn"))(0, BLOCK)
    assert (table.starts.tolist(), codes_of(table.outputs).tolist()) == ([0, 100], [0x38, 0xA5])


def test_noise_gives_no_table_but_nan_payloads_are_not_noise(cpu):
    codes = np.random.default_rng(0).integers(0, 256, BLOCK, np.uint8)
    assert planting(cpu, cpu.device, codes.view("float8_e4m3fn"))(0, BLOCK) is None
    nans = (codes | 0x7F).view("float8_e4m3fn")
    assert len(planting(cpu, cpu.device, nans)(0, BLOCK).starts) == 1


def test_a_miscompiled_encoder_is_noticed(cpu, device):
    _, sweeper = sweeper_for(cpu, device, "e4m3fn", lambda text: text.replace("minsi", "maxsi"))
    assert not sweeper.sees_every_column()
