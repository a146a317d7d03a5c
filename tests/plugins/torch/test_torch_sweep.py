"""Both of torch's sweeps against the core's. The GPU's runs here on CPU tensors."""

from functools import partial

import ml_dtypes  # noqa: F401 (as in a worker: NumPy then knows the narrow dtypes by name)
import numpy as np
import pytest
import torch

from conform.sweep import sweep_on_host
from conform_stacks.torch_sweep import DeviceSweeper, block_size, sweep_on_cpu
from conform_stacks.torch_tensors import to_array, to_tensor

BLOCK = 1 << 20


@pytest.fixture(params=["cpu", "gpu"])
def sweeper(request):
    if request.param == "cpu":
        return lambda cast: partial(sweep_on_cpu, cast, BLOCK)
    return lambda cast: DeviceSweeper(cast, "cpu", BLOCK)


def assert_same_as_on_the_host(sweeper, cast, start):
    def kernel(x):
        return to_array(cast(to_tensor(x, torch.float32, "cpu")))

    stop = start + 4 * BLOCK
    got = sweeper(cast)(start, stop)
    expected = sweep_on_host(kernel, np.dtype(np.float32), BLOCK, start, stop)
    assert got.starts.tolist() == expected.starts.tolist()
    assert (got.outputs.dtype, got.stop) == (expected.outputs.dtype, stop)
    assert got.outputs.tobytes() == expected.outputs.tobytes()
    return got


@pytest.mark.parametrize("dtype", [torch.float8_e4m3fn, torch.float16, torch.bfloat16])
@pytest.mark.parametrize("start", [0, 0x3F800000, 0x7F600000, 0x7FE00000, 0xC3D00000, 0xFFC00000])
def test_table_is_that_of_the_host(sweeper, dtype, start):
    assert_same_as_on_the_host(sweeper, lambda x: x.to(dtype), start)


@pytest.mark.parametrize("place", [0, 1, 7, 4095, 4096, 4097, BLOCK - 1, BLOCK, 4 * BLOCK - 1])
@pytest.mark.parametrize("wrong", [-1.0, 1.0])
def test_one_wrong_input_is_its_own_run(sweeper, place, wrong):
    def cast(x):
        return torch.where(x.view(torch.int32) == place, wrong, x).to(torch.float8_e5m2)

    table = assert_same_as_on_the_host(sweeper, cast, 0)
    assert table.starts[table.outputs == wrong].tolist() == [place]


@pytest.mark.parametrize("dtype", [torch.float8_e5m2, torch.float16])
def test_a_wrong_lane_in_a_few_words_is_in_the_table(sweeper, dtype):
    def cast(x):
        codes = x.view(torch.int32)
        return ((codes % 4 == 3) & (codes % BLOCK > 70) & (codes % BLOCK < 130)).to(dtype)

    assert len(assert_same_as_on_the_host(sweeper, cast, 0).starts) == 1 + 4 * 30


def test_a_wrong_lane_in_every_word_is_noise(sweeper):
    def cast(x):
        return (x.view(torch.int32) % 8 == 3).to(torch.float8_e5m2)

    assert sweeper(cast)(0, BLOCK) is None


def test_a_block_is_a_power_of_two_that_the_device_has_room_for():
    assert [block_size(gigabytes << 30) for gigabytes in (6, 16, 80)] == [1 << 26, 1 << 28, 1 << 30]
