"""The backend with its own kernels, through the real hip-python."""

import os
import re
import subprocess
import sys
from pathlib import Path

import jinja2
import numpy as np
import pytest

import hip_standin
from conform import Program, TensorType, Unavailable, Unsupported, UsageError
from conform.formats import as_dtype, folded_codes
from conform.oracle import encode
from conform_hsaco import conversions
from conform_hsaco.code_object import parse
from conform_hsaco.compiler import BLOCK, KERNELS, built, compiled
from conform_hsaco.launch import LaunchFault
from harness import cli, results, summary


def cast(source, target, size=1 << 18, **attrs):
    return Program.of("cast", [TensorType.of(source, [size])], target, **attrs)


def test_the_fp8_suite_passes_for_the_chips_own_formats(each_gpu):
    patterns = ("*/all", "*/boundaries", "*/strided", "*/transposed", "*/f32-to-e4m3*z/tail")
    for result in results(each_gpu.backend(), "fp8", *patterns):
        formats = re.findall(r"e\dm\d\w*", result.id)
        native = set(formats) <= {each_gpu.e4m3, each_gpu.e5m2}
        assert result.outcome == ("pass" if native else "unsupported"), result
        assert result.evidence.conversion is (True if native else None)


def test_a_run_names_the_device_and_whether_it_is_simulated(gpu, tmp_path):
    done = cli(
        *("run", "--backend", "hsaco", "--suite", "fp8@1", "--level", "quick", "--out", tmp_path),
        *("-k", f"*/f16-to-{gpu.e4m3}/all", "--require", "conversion"),
    )
    report = summary(tmp_path)
    assert done.returncode == 0, done.stderr
    assert (report["simulated"], report["environment"]["chip"]) == (gpu.simulated, gpu.chip)
    assert report["cases"][0]["evidence"]["instructions"] == ["v_cvt_pk_fp8_f32"]


@pytest.mark.parametrize("size", [0, 1, 3, 1023, 1025])
def test_ragged_lengths(gpu, size):
    x = np.linspace(-3, 3, size, dtype=np.float32)
    (got,) = gpu.backend().compile(cast("f32", gpu.e4m3, size))(x)
    assert got.tobytes() == encode(x, gpu.e4m3).tobytes()


@pytest.fixture
def broken_lanes(gpu, monkeypatch):
    """Lane 3 packs the input 0x3f801234 as zero, and byte 2 is unpacked from byte 1."""
    source = (KERNELS / "conversions.mlir.j2").read_text()
    for right, wrong in {
        "%word = rocdl.cvt.pk.{{ narrow }}.f32 %f2, %f3": """
            %unlucky = llvm.mlir.constant(0x3f801234 : i32) : i32
            %bits = llvm.bitcast %f3 : f32 to i32
            %hit = llvm.icmp "eq" %bits, %unlucky : i32
            %kept = llvm.select %hit, %c0, %bits : i1, i32
            %e3 = llvm.bitcast %kept : i32 to f32
            %word = rocdl.cvt.pk.{{ narrow }}.f32 %f2, %e3""",
        "%word[{{ lane }}]": "%word[{{ (0, 1, 1, 3)[lane] }}]",
        '("f32", "f16", "bf16")': '("f32",)',
    }.items():
        assert right in source
        source = source.replace(right, wrong)
    template = jinja2.Environment(loader=jinja2.FileSystemLoader(KERNELS)).from_string(source)
    module = parse(compiled(template.render(block=BLOCK), gpu.chip))
    monkeypatch.setattr(conversions, "built", lambda *_: module)
    return gpu.backend()


def test_every_input_goes_through_every_lane(gpu, broken_lanes):
    x = np.array([0, 0x3F801234], np.uint32).view(np.float32)
    one = f"{encode(np.ones(1), gpu.e4m3).view(np.uint8)[0]:#04x}"
    with pytest.raises(LaunchFault, match=f"0x3f801234, lanes 0 to 3 give {one} {one} {one} 0x00"):
        broken_lanes.compile(cast("f32", gpu.e4m3, 2))(x)
    with pytest.raises(LaunchFault, match="lanes disagree: input 0x3f801234"):
        broken_lanes.compile_sweep(cast("f32", gpu.e4m3))(0x3F800000, 0x3F810000)
    with pytest.raises(LaunchFault, match="lanes disagree"):
        codes = np.arange(256, dtype=np.uint8).view(as_dtype(gpu.e5m2))
        broken_lanes.compile(cast(gpu.e5m2, "f32", 256))(codes)


def test_what_the_instructions_cannot_do_is_unsupported(gpu):
    for program, reason in (
        (cast("f64", gpu.e4m3), "converts between"),
        (cast("f32", gpu.e4m3, rounding="up"), "nearest even"),
        (Program.of("sqrt", [TensorType.of("f32", [4])], "f32"), "kernel map"),
    ):
        with pytest.raises(Unsupported, match=reason):
            gpu.backend().compile(program)


def test_the_device_is_described_and_the_options_are_checked(gpu):
    backend = gpu.backend(target=gpu.chip)
    assert backend.devices()[0] == "0"
    assert backend.memory() >= 1 << 30
    assert re.fullmatch(r"\d+\.\d+\.\d+", backend.environment()["version"])
    with pytest.raises(UsageError, match=f"the device is a {gpu.chip}"):
        gpu.backend(target=gpu.other_chip)
    with pytest.raises(Unavailable, match="no device 99"):
        gpu.backend(device=99)


def test_a_damaged_kernel_in_the_cache_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORM_CACHE", str(tmp_path))
    image = built.__wrapped__("sweep", "gfx942", chunk=4096).image
    (entry,) = (tmp_path / "hsaco").iterdir()
    entry.write_bytes(entry.read_bytes()[:-100])
    assert built.__wrapped__("sweep", "gfx942", chunk=4096).image == image


def test_compile_needs_no_gpu(tmp_path):
    done = cli(
        *("compile", "--backend", "hsaco", "--set", "target=gfx942", "--suite", "fp8@1"),
        *("-k", "*/f32-to-e4m3fnuz/*", "--require", "conversion", "--jobs", 1, "--out", tmp_path),
        env={"ROCM_PATH": tmp_path},
    )
    assert done.returncode == 0, done.stderr
    assert "fp8/cast/f32-to-e4m3fnuz/sweep" in [case["id"] for case in summary(tmp_path)["cases"]]


@pytest.mark.parametrize("missing", ["does not load: file too short", "no AMD GPU"])
def test_what_is_missing_is_one_line(missing, standin_root, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "libamdhip64.so").write_text("not a library")
    root = tmp_path if "load" in missing else standin_root
    arguments = ("--backend", "hsaco", "--suite", "fp8", "--out", tmp_path / "out")
    done = cli("run", *arguments, env=hip_standin.environment(root, chip=""))
    assert done.returncode == 3
    assert missing in done.stderr and len(done.stderr.splitlines()) == 1


def test_the_reproducer_replays_the_launch(gpu, tmp_path):
    x = np.linspace(-500, 500, 74, dtype=np.float32)[::2]
    for name, content in gpu.backend().script(cast("f32", gpu.e4m3, 37), [x]).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    path = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))
    script = ["sh", tmp_path / "repro.sh"]
    shown = subprocess.check_output(script, env=os.environ | {"PATH": path}, text=True)
    got = np.fromfile(tmp_path / "got-0.bin", as_dtype(gpu.e4m3))
    assert folded_codes(got).tolist() == folded_codes(encode(x, gpu.e4m3)).tolist()
    assert got[:16].tobytes().hex(" ") in shown
