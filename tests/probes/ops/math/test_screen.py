"""A screened sweep gives the host's verdict, and no faulty device gets a pass from its screen.

The GPU's screen runs here on CPU tensors, on a few ranges of small blocks.
"""

from dataclasses import replace

import numpy as np
import pytest
import torch

from conform import Case, Program, TensorType
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.cases import sweeps
from conform._run.scheduler import Scheduler
from conform._run.worker.server import Server
from conform.journal import Request
from conform.program import UNARY_OPS
from conform.screen import ROW
from conform_jax.backend import JaxCpu, JaxGpu
from conform_probes.ops.math.elementwise_rule import UlpRule
from conform_stacks.torch_screen import TorchScreen
from conform_torch import TorchCpu

BLOCK, SPAN = 1 << 16, 1 << 18
ONE, INF, MINUS = 0x3F800000, 0x7F800000, 1 << 31


class Device(TorchCpu):
    """`spoil(x, y)` changes the function's results. `screen` is a class, or None for the host."""

    def __init__(self, spoil=lambda x, y: y, screen=TorchScreen):
        self.spoil, self.screen, self.host_calls = spoil, screen, 0
        self.open()

    def function(self, program):
        right = super().function(program)
        return lambda x: self.spoil(x, right(x))

    def launch(self, program, run):
        self.host_calls += 1
        return run()

    def compile_screen(self, program):
        return self.screen and self.screen(program, self.function(program), "cpu")


def case_of(op):
    program = Program.of(op, [TensorType.of("f32", [BLOCK])], "f32")
    return Case(op, program, rule=UlpRule(), sweep="blocks")


def request_of(profile="default", seed=0):
    loaded = load_profile(profile, load_plugins())
    return Request(backend="device", suites=[], level="full", seed=seed, profile=loaded)


@pytest.fixture
def sweep(monkeypatch):
    def run(device, op, starts=(ONE,), **settings):
        monkeypatch.setattr(sweeps, "SWEEP_SIZE", SPAN * len(starts))
        ranges = [(start, start + SPAN) for start in starts]
        monkeypatch.setattr(sweeps, "sweep_ranges", lambda *_, **__: ranges)
        return sweeps.check_sweep(Server(device), case_of(op), request_of(**settings)).result

    return run


def verdict(result):
    names = "outcome checked mismatches cause diagnosis signature examples ranges harm traits"
    return [getattr(result, name) for name in names.split()]


def at(code, wrong):
    """Spoils the result for one input."""
    signed = int(np.uint32(code).view(np.int32))
    return lambda x, y: torch.where(x.view(torch.int32) == signed, wrong(y), y)


def ulps_up(count):
    return lambda y: (y.view(torch.int32) + count).view(torch.float32)


# Zero and subnormals; around 1; exp's overflow and underflow; large; around Inf; negative NaNs.
EDGES = [0, ONE - SPAN // 2, 0x42B00000, 0x60000000, INF - SPAN // 2, 0xC2AC0000, 0xFFFC0000]


@pytest.mark.parametrize("op", UNARY_OPS)
def test_a_right_function_is_screened_with_the_verdict_of_the_host(sweep, op):
    device = Device()
    screened, host = sweep(device, op, EDGES), sweep(Device(screen=None), op, EDGES)
    assert verdict(screened) == verdict(host)
    assert (screened.screened, host.screened) == (True, False)
    assert screened.outcome == "pass" or op == "sinh"  # torch's may overflow too early
    assert screened.measures["worst-ulp/normal"] == host.measures["worst-ulp/normal"]
    assert device.host_calls <= 2 or op == "sinh"


@pytest.mark.parametrize(
    ("op", "code", "wrong"),
    [
        *(("exp", ONE + place, ulps_up(4)) for place in (0, 1, ROW - 1, 77777, SPAN - 1)),
        ("sin", 0x60000123, torch.neg),
        ("tanh", ONE + 5, lambda y: y * torch.nan),
        ("erf", ONE + 5, lambda y: y * torch.inf),
        ("sqrt", MINUS + ONE + 5, torch.zeros_like),
        ("exp", 0x50000005, torch.neg),
        ("exp", 0x50000005, ulps_up(-1)),
        ("sinh", INF + 5, torch.ones_like),
        ("sin", 5, ulps_up(5)),
        # These have no tolerance.
        ("sin", MINUS, torch.neg),
        ("cos", 0, ulps_up(-1)),
        ("tanh", INF, ulps_up(-1)),
    ],
)
def test_a_single_wrong_input_fails_as_on_the_host(sweep, op, code, wrong):
    device, starts = Device(at(code, wrong)), [code // SPAN * SPAN]
    screened = sweep(device, op, starts)
    assert (screened.mismatches, screened.screened, device.host_calls) == (1, True, 1)
    assert int(screened.examples[0].input, 16) == code
    assert verdict(screened) == verdict(sweep(Device(device.spoil, None), op, starts))


def test_a_decoy_hides_no_wrong_result(sweep):
    class Overwritten(TorchScreen):
        def __call__(self, start, stop, places, decoys):
            device.spoil = at(start + places[-1], ulps_up(9))
            return super().__call__(start, stop, places, decoys)

    device = Device(screen=Overwritten)
    assert sweep(device, "exp").mismatches == 1


@pytest.mark.parametrize(
    ("op", "start", "spoil", "profile", "outcome"),
    [
        ("exp", ONE, lambda x, y: y.half().float(), "default", "fail"),
        ("sin", 0, lambda x, y: y * 0, "default", "pass"),
        ("exp", 0x41000000, lambda x, y: ulps_up(8)(y), "default", "fail"),
        ("exp", 0x41000000, lambda x, y: ulps_up(8)(y), "fast-exp", "pass"),
        ("exp", 0x41000000, lambda x, y: ulps_up(13)(y), "fast-exp", "fail"),
        ("sin", 0x40440000, lambda x, y: y + 1e-7, "fast-math", "pass"),
        ("sin", 0x40480000, lambda x, y: y + 1e-7, "fast-math", "fail"),  # it passes pi
    ],
)
def test_flushed_and_approximate_results(sweep, op, start, spoil, profile, outcome):
    device = Device(spoil)
    screened = sweep(device, op, [start], profile=profile)
    assert verdict(screened) == verdict(sweep(Device(spoil, None), op, [start], profile=profile))
    assert (screened.outcome, screened.screened) == (outcome, True)
    assert (device.host_calls == 0) == (outcome == "pass" and not screened.traits)


def test_a_wrong_result_counts_though_it_does_not_come_again(sweep):
    device = Device(lambda x, y: y if device.host_calls else at(ONE + 9, torch.neg)(x, y))
    assert sweep(device, "exp").mismatches == 1


class Float32Reference(TorchScreen):
    def reference(self, inputs):
        return self.function(inputs).double()


class NoFloat64(TorchScreen):
    def reference(self, inputs):
        raise TypeError("Cannot convert a MPS Tensor to float64")


class OtherInputs(TorchScreen):
    def __call__(self, start, stop, *decoys):
        return super().__call__(start + SPAN, stop + SPAN, *decoys)


class TooFewRows(TorchScreen):
    def __call__(self, *arguments):
        found = super().__call__(*arguments)
        return replace(found, errors=found.errors[:-1])


def blind(to):
    class Blind(TorchScreen):
        def worst(self, errors):
            return super().worst(torch.where(to(errors, torch.arange(ROW)), 0, errors))

    return Blind


@pytest.mark.parametrize(
    ("screen", "reason"),
    [
        (Float32Reference, "the device's float64 exp of 0x3f800000 is"),
        (NoFloat64, "the screen cannot run: TypeError"),
        (OtherInputs, "the device's float64 exp"),
        (TooFewRows, "do not fit"),
        (blind(lambda errors, column: column >= 0), "overlooked"),
        (blind(lambda errors, column: errors.isnan()), "overlooked"),
        (blind(lambda errors, column: errors.isinf()), "overlooked"),
        (blind(lambda errors, column: (errors > 1) & (errors < 100)), "overlooked"),
        (blind(lambda errors, column: column == ROW - 1), "overlooked"),
        (blind(lambda errors, column: torch.arange(len(errors))[:, None] == 0), "overlooked"),
    ],
)
def test_a_broken_screen_is_found_and_the_host_judges_everything(sweep, screen, reason):
    spoil = at(ONE + ROW - 1, ulps_up(9))
    host = sweep(Device(spoil, None), "exp")
    for seed in range(3):
        result = sweep(Device(spoil, screen), "exp", seed=seed)
        assert (result.mismatches, result.screened) == (1, False)
        assert reason in result.measures["screen-fault"]
        assert (verdict(result), result.digest) == (verdict(host), host.digest)


class SharedFault(TorchScreen):
    """Its reference has the function's fault at one input, and is wrong from 2 on."""

    def reference(self, inputs):
        spoilt = at(ONE + 9, torch.neg)(inputs, super().reference(inputs))
        return torch.where(inputs >= 2, spoilt.float(), spoilt)


def test_a_screen_that_is_wrong_in_one_range_counts_in_none(sweep):
    device, starts = Device(at(ONE + 9, torch.neg), SharedFault), [ONE, 0x40000000]
    result = sweep(device, "exp", starts)
    assert (result.mismatches, result.screened) == (1, False)

    class Lane:
        def call(self, method, _, *arguments):
            if method == "sweep":
                return sweeps.sweep_range(Server(device), case_of("exp"), request_of(), *arguments)
            return sweeps.conclude_sweep(case_of("exp"), *arguments, request_of())

    class Recorder(list):
        started = finished = list.append

    recorded = Recorder()
    Scheduler([[Lane(), Lane()]], recorded).run([case_of("exp")], sweeps.sweep_ranges)
    _, checked = recorded
    assert (verdict(checked.result), checked.result.digest) == (verdict(result), result.digest)


def test_the_digest_changes_with_one_legal_result_and_not_with_the_seed(sweep):
    first, other_seed = sweep(Device(), "exp"), sweep(Device(), "exp", seed=1)
    changed = sweep(Device(at(ONE + 9, ulps_up(1))), "exp")
    assert changed.outcome == "pass"
    assert first.digest == other_seed.digest != changed.digest


def test_an_exception_in_the_function_is_an_error(sweep):
    result = sweep(Device(lambda x, y: y.view(7, -1)), "exp")
    assert (result.outcome, result.stage) == ("error", "run")


class JaxDevice(JaxCpu):
    accelerator = True
    compile_screen = JaxGpu.compile_screen


def test_jax_screens_too(sweep):
    pytest.importorskip("jax")
    device, host = JaxDevice(), JaxCpu()
    device.open()
    screened = sweep(device, "sigmoid", EDGES[1:])
    assert screened.screened
    assert verdict(screened) == verdict(sweep(host, "sigmoid", EDGES[1:]))
    # XLA's CPU code takes a subnormal for zero when it widens it.
    assert "float64 log of 0x0000" in sweep(device, "log", [0]).measures["screen-fault"]
