"""A run's large results are screened on the device. Here torch's CPU stands in for it."""

from dataclasses import replace

import numpy as np
import pytest

from conform import _screen
from conform._run.cases import judging, screening
from conform.judge import BoundsRule
from conform_probes.cases.op import op
from conform_torch import TorchCpu
from harness import results_of


class Device(TorchCpu):
    def __init__(self, spoiled, screens):
        self.spoiled, self.screens = spoiled, screens

    def torch_device(self):
        return "cpu" if self.screens else None

    def compile(self, program):
        kernel = super().compile(program)

        def spoil(*inputs):
            output = kernel(*inputs).copy()
            output[self.spoiled] *= np.float32(1.001)
            return output

        return spoil


def result_of(spoiled, screens):
    (case,) = op("rms_norm", "f32", {"batch": (64,), "N": 1024})
    (result,) = results_of(Device(spoiled, screens), [replace(case, rule=BoundsRule())])
    result.seconds = 0
    return result


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(screening, "MIN_ELEMENTS", 1 << 16)
    monkeypatch.setattr(_screen, "_SAMPLE_BLOCK", 1 << 12)


def test_right_results_get_the_hosts_verdict_without_its_work(monkeypatch):
    on_host = result_of(np.s_[:0], screens=False)
    monkeypatch.delattr(judging, "judge")
    assert on_host.outcome == "pass" and result_of(np.s_[:0], screens=True) == on_host


def test_one_wrong_element_gets_the_hosts_verdict():
    on_host = result_of(np.s_[63, 5], screens=False)
    assert on_host.mismatches == 1 and result_of(np.s_[63, 5], screens=True) == on_host


def test_the_sample_catches_a_screen_that_accepts_anything(monkeypatch):
    monkeypatch.setattr(_screen, "count_accepted", lambda *_: 1 << 16)
    assert result_of(np.s_[:, 5], screens=True).mismatches == 64
