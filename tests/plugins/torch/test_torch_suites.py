"""Suites on real devices. A GPU backend is skipped where it is unavailable."""

import pytest

from conform import Unavailable
from conform_torch import TorchCpu, TorchCuda, TorchRocm
from harness import results


@pytest.fixture(params=[TorchCpu, TorchCuda, TorchRocm], ids=lambda kind: kind.name)
def backend(request):
    backend = request.param()
    try:
        backend.open()
    except Unavailable as error:
        pytest.skip(str(error))
    return backend


def test_plain_fp8_casts_pass_and_name_their_overflow_policy(backend):
    found = results(backend, "fp8", "*/f32-to-e5m2*/*", "*/e4m3fn-to-*")
    for result in found:
        assert result.outcome == ("unsupported" if "saturate" in result.id else "pass"), result.id
    assert {"overflow/f32-to-e5m2": "non-saturating"} in [result.traits for result in found]


def test_strided_float_products_pass(backend):
    found = results(backend, "matmul", "*-in-f32-*/m32-n32-k32/*")
    assert {result.outcome for result in found} - {"unsupported"} == {"pass"}
