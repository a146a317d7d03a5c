import re
import signal
import subprocess
import threading
import time
from itertools import count
from pathlib import Path

import numpy as np
import pytest

from conform import Backend, Unsupported
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.cases.judging import judge
from conform._run.worker.server import Server
from conform._soak.device import DeviceSoak
from conform._soak.record import Record
from conform._soak.workloads import list_workloads
from conform.case import Case, Trial
from conform.formats import codes_of
from conform.journal import Request, Run
from conform.oracle import decode
from conform.soaker import Soaked, invert_bit
from conform_numpy.backend import NumpyBackend
from harness import COMMAND, cli

WORKLOADS = {one.case().id.removeprefix("soak/"): one for one in list_workloads(128)}
DEFAULT = load_profile("default", load_plugins())
ADD = "add/f32-to-f32"


def tensors_of(workload, profile=DEFAULT):
    return workload.make(workload.program, profile, np.random.default_rng(0))


@pytest.mark.parametrize("name", WORKLOADS)
def test_the_rules_admit_the_expected_bits_and_no_others(name):
    program = WORKLOADS[name].program
    *inputs, expected = tensors_of(WORKLOADS[name])
    case = Case(name, program, rule=load_plugins().rule_of_op[program.op]())
    assert not judge(case, Trial(program, inputs, (expected,)), DEFAULT).mismatches
    assert all(np.count_nonzero(decode(x)) > 0.99 * x.size for x in (*inputs, expected))
    if program.op == "attention":  # its bounds allow for weights that are rounded either way
        q, k, v = map(decode, inputs)
        weights = np.exp(q @ k.mT * program.attrs["scale"])
        exact = weights @ v / weights.sum(-1, keepdims=True)
        assert np.abs(exact / decode(expected) - 1).max() < 2**-16
    else:
        others = (codes_of(expected) ^ 1).view(expected.dtype)
        wrong = judge(case, Trial(program, inputs, (others,)), DEFAULT).mismatches
        assert wrong == expected.size


def test_a_profile_with_inexact_sums_has_no_16_bit_products():
    with pytest.raises(Unsupported, match="exact bits"):
        tensors_of(WORKLOADS["matmul/f16-to-f16"], load_profile("rdna3", load_plugins()))


class InProcess(Server):
    def load_soak(self, program, inputs, expected):
        return super().load_soak(program, [x.copy() for x in inputs], expected)


def soak(backend, name=ADD):
    backend.open()
    workload = WORKLOADS[name]
    record, tensors = Record(workload.case(), "device 0"), {workload.program: tensors_of(workload)}
    DeviceSoak(InProcess(backend), [record], tensors, print, threading.Event()).run(0.05)
    return record.conclude(Request(backend=backend.name, suites=[], profile=DEFAULT))


class Adding(Backend):
    name = "adding"

    def __init__(self, change):
        self.change, self.calls = change, count()

    def compile(self, program):
        return lambda a, b: self.change(next(self.calls), a, a + b)


def damage_an_operand(call, a, total):
    if call == 1:
        a[0, 0] += 2
        total[0, 0] += 2
    return total


@pytest.mark.parametrize(
    ("change", "words", "flaky"),
    [
        (lambda call, _, x: invert_bit(x, 130) if call == 1 else x, "did not come back", True),
        (lambda call, _, x: invert_bit(x, call) if call % 2 else x, "4 of .* other wrong", True),
        (lambda call, _, x: invert_bit(x, 5), "same bits, and also once the operands", False),
        (damage_an_operand, "same bits, but not once the operands were loaded again", True),
    ],
)
def test_a_fault_says_whether_it_comes_back(change, words, flaky):
    result = soak(Adding(change))
    assert (result.outcome, result.cause, result.flaky) == ("fail", "wrong-bits", flaky)
    assert re.search(words, result.diagnosis)


def test_a_check_that_sees_nothing_fails():
    class Blind(NumpyBackend):
        def compile_soak(self, program, inputs, expected):
            return lambda calls, decoy: Soaked(calls)

    assert soak(Blind()).cause == "blind-check"


@pytest.mark.parametrize("name", ["torch-cpu", "iree-cpu"])
def test_a_stack_checks_on_its_device_unless_a_subclass_wraps_its_kernels(name):
    stack = load_plugins().backends[name]
    result = soak(stack())
    assert (result.outcome, result.measures["checked-on"]) == ("pass", "device")
    assert result.checked == result.measures["calls"] * 128 * 128 > 128 * 128

    class Wrapped(stack):
        def compile(self, program):
            return lambda a, b: a - b

    assert soak(Wrapped()).outcome == "fail"


def test_torch_finds_the_very_call_and_an_output_that_was_not_written():
    import torch

    from conform_stacks.torch_soak import TorchSoaker

    expected, calls = np.arange(6, dtype="f4"), count()
    soaker = TorchSoaker(lambda: torch.arange(6.0) + (next(calls) == 11), expected, "cpu")
    right, suspect = soaker(30, None)
    assert (right, suspect[0]) == (11, 1)
    stale = torch.arange(6.0)
    soaker = TorchSoaker(lambda: stale, expected, "cpu")
    assert soaker(1, None).suspect is None
    assert soaker(1, None).suspect is not None


def arguments(out, *settings, minutes=0.01):
    plugin = Path(__file__).with_name("bad_card.py")
    options = [word for setting in settings for word in ("--set", setting)]
    fixed = ["--backend", "bad-card", "--plugin", plugin, "--size", "128"]
    return ["soak", *fixed, "--minutes", minutes, "--out", out, *options]


def ran(out):
    return {x.id: x for x in Run.read(out).results if x.outcome != "unsupported"}


def test_one_wrong_bit_in_a_million_results_names_its_device_time_element_and_bits(tmp_path):
    done = cli(*arguments(tmp_path, "one-in=1e6"))
    good, bad = ran(tmp_path).values()
    assert (done.returncode, good.id, good.outcome) == (1, f"soak/{ADD}/device=0", "pass")
    words = r"on device 1, [\d.]+ s into the soak \(.* UTC\), element \[3, 77\] was 0x.* \(bit 5\)"
    for text in (bad.diagnosis, done.stdout, done.stderr):
        assert re.search(words, text)
    assert "Checked on the host" in done.stdout
    assert cli("signoff", tmp_path, "--out", tmp_path / "x.zip").returncode == 1


@pytest.mark.parametrize(("trouble", "stage"), [("hang", "timeout"), ("vanish", "crash")])
def test_a_device_that_hangs_or_is_lost_has_a_verdict(tmp_path, trouble, stage):
    out, settings = tmp_path / "out", (f"trouble={trouble}", f"marker={tmp_path / 'marker'}")
    done = cli(*arguments(out, *settings, minutes=0.025), "--devices", "1", "--timeout", "1")
    (result,) = ran(out).values()
    assert (done.returncode, result.outcome, result.stage) == (1, "error", stage)
    assert ("fell off the bus" in result.log) == (trouble == "vanish")
    assert (result.measures["calls"] > 32) == (trouble == "hang")


def test_an_interrupted_soak_passes_nothing(tmp_path):
    out, marker = tmp_path / "out", tmp_path / "marker"
    words = arguments(out, f"marker={marker}", "device=1", minutes=5)
    with subprocess.Popen(
        [*COMMAND, *map(str, words)],
        stdout=subprocess.DEVNULL,
        # A job in a shell's background starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not marker.exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 3
    assert (Run.read(out).stopped, ran(out)) == ("interrupted", {})
    assert (out / "report.html").exists()
