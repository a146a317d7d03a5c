"""A convolution by FFT is inexact on small integers, and its failure says so."""

import numpy as np
import pytest
from scipy.signal import fftconvolve

from harness import results
from probes.contractions.variants import Variant


def by_fft(x, w, *, out, padding, **attrs):
    x = np.pad(x.astype("f4"), [(0, 0), (0, 0), *((n, n) for n in padding)])
    flipped = w.astype("f4")[..., ::-1, ::-1]
    return fftconvolve(x[:, None], flipped[None], "valid", axes=(3, 4)).sum(2).astype(out)


@pytest.mark.parametrize("dtype", ["f32", "f16"])
def test_it_is_named(dtype):
    plain = f"conv/nchw/{dtype}-in-f32-to-{dtype}/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1"
    exact, real = results(Variant("conv2d", by_fft), "conv", f"{plain}/exact", f"{plain}/real")
    assert (exact.cause, real.outcome) == ("inexact-sums", "pass")
    assert "Winograd or FFT" in exact.diagnosis
    assert ("RDNA3" in exact.diagnosis) == (dtype == "f16")
