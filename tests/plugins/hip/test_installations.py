"""ROCm as users have it installed: finding the runtime, and describing the device."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import hip_standin
from conform import Unavailable, UsageError
from conform_hsaco.backend import Hsaco
from conform_iree.hip import HipOptions, IreeHip
from conform_stacks import hip
from conform_stacks.hip import Library
from conform_stacks.hip_search import find_hip
from harness import cli, summary

VARIABLES = ("IREE_HIP_DYLIB_PATH", "ROCM_PATH", "HIP_PATH", "ROCM_HOME", "LD_LIBRARY_PATH")
REAL_HIP = os.environ.get("CONFORM_TEST_HIP")


@pytest.fixture(autouse=True)
def nothing_set(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def pip_sdk(tmp_path_factory):
    site = tmp_path_factory.mktemp("site-packages")
    hip_standin.install_as_pip_sdk(site)
    return site


def test_a_run_under_rocjitsu_is_simulated_on_any_gpu_backend(tmp_path):
    plugin = tmp_path / "card.py"
    plugin.write_text(
        "from conform import hookimpl\n"
        "from conform_numpy.backend import NumpyBackend\n"
        "class Card(NumpyBackend):\n    name, accelerator = 'card', True\n"
        "@hookimpl\ndef conform_backends():\n    return [Card]\n"
    )
    library = tmp_path / "librocjitsu.so"
    subprocess.run(["gcc", "-shared", "-xc", os.devnull, "-o", library], check=True)
    call = ("run", "--plugin", plugin, "--backend", "card", "--suite", "fp8", "--overwrite")
    for preload in ("", library):
        cli(*call, "-k", "e5m2-to-f32/all", "--out", tmp_path / "out", env={"LD_PRELOAD": preload})
        assert summary(tmp_path / "out")["simulated"] is bool(preload)


def empty_file(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return str(path)


@pytest.mark.parametrize("chip", hip_standin.CHIPS)
def test_the_headline_command_runs_on_the_pip_sdk_with_an_unnamed_device(chip, pip_sdk, tmp_path):
    fnuz = "fnuz" if chip == "gfx942" else ""
    ids = (f"f32-to-e4m3{fnuz or 'fn'}/boundaries", "e5m2-to-f32/all", "e5m2fnuz-to-f32/all")
    done = cli(
        *("run", "--backend", "iree-hip", "--suite", "fp8", "--require", "conversion"),
        *(word for name in ids for word in ("-k", f"fp8/cast/{name}")),
        cwd=tmp_path,
        env={"PYTHONPATH": pip_sdk, "HIP_STANDIN_NAME": "", **hip_standin.devices(chip)},
    )
    assert done.returncode == 0, done.stdout + done.stderr
    report = summary(next(tmp_path.rglob("summary.json")).parent)
    assert (report["counts"]["pass"], report["counts"]["unsupported"]) == (2, 1)
    assert report["simulated"]
    assert report["environment"].items() >= {
        ("chip", chip),
        ("device", f"unnamed {chip}"),
        ("hip", "7.0.0"),
        ("hip driver", "7.0.51831"),
    }


def test_an_unnamed_device_still_refuses_another_chips_code(gpu, monkeypatch):
    monkeypatch.setenv("HIP_STANDIN_NAME", "")
    backend = IreeHip()
    backend.options = HipOptions(target=gpu.other_chip)
    with pytest.raises(UsageError, match=f"cannot run on this {gpu.chip}"):
        backend.open()
    described = gpu.backend().environment()
    assert described["device"] and described["hip driver"]


def test_the_search_takes_what_the_user_names_first(tmp_path, pip_sdk, monkeypatch):
    on_path = empty_file(tmp_path / "path" / "libamdhip64.so.7")
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{tmp_path}::{tmp_path / 'path'}")
    monkeypatch.setenv("ROCM_PATH", str(tmp_path / "removed"))
    monkeypatch.setitem(sys.modules, "rocm_sdk", None)
    assert find_hip() == on_path
    monkeypatch.delitem(sys.modules, "rocm_sdk")
    monkeypatch.syspath_prepend(pip_sdk)
    assert find_hip() == str(pip_sdk / "_rocm_sdk_core/lib/libamdhip64.so.7")
    for name in ("ROCM_HOME", "HIP_PATH", "ROCM_PATH"):
        empty_file(tmp_path / name / "lib" / "libamdhip64.so.7")
        newest = empty_file(tmp_path / name / "lib" / "libamdhip64.so.10")
        monkeypatch.setenv(name, str(tmp_path / name))
        assert find_hip() == newest
    for value in (tmp_path / "path", f"file:{tmp_path / 'removed.so'};file:{on_path}"):
        monkeypatch.setenv("IREE_HIP_DYLIB_PATH", str(value))
        assert find_hip() == on_path


@pytest.mark.parametrize("kind", [IreeHip, Hsaco])
def test_a_library_that_does_not_load_gives_the_loaders_reason(kind, tmp_path, monkeypatch):
    build = ["gcc", "-shared", "-xc", os.devnull, "-o"]
    subprocess.run([*build, tmp_path / "libgone.so"], check=True)
    link = [f"-L{tmp_path}", "-Wl,--no-as-needed", "-lgone"]
    subprocess.run([*build, tmp_path / "libamdhip64.so.7", *link], check=True)
    monkeypatch.setenv("HIP_PATH", str(tmp_path))
    with pytest.raises(Unavailable, match=r"\.so\.7 does not load: libgone\.so: cannot open"):
        kind().open()


def test_a_runtime_before_6_is_too_old(tmp_path):
    build = ["gcc", "-shared", "-xc", os.devnull, "-o", tmp_path / "libamdhip64.so.5"]
    subprocess.run(build, check=True)
    with pytest.raises(Unavailable, match="too old"):
        Library(tmp_path)


def test_the_kernel_drivers_version_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(hip, "_AMDGPU_MODULE", tmp_path)
    assert hip.kernel_driver() == {"amdgpu": f"in Linux {os.uname().release}"}
    (tmp_path / "version").write_text("6.14.14\n")
    assert hip.kernel_driver() == {"amdgpu": "6.14.14"}


@pytest.mark.skipif(not REAL_HIP, reason="CONFORM_TEST_HIP names no real HIP runtime")
@pytest.mark.skipif(Path("/dev/kfd").exists(), reason="there is an AMD GPU")
def test_the_real_runtime_finds_no_device_through_each_entry_point(vendor, tmp_path):
    # conda-forge's runtime needs its own libstdc++.
    env = {"ROCM_PATH": REAL_HIP, "LD_LIBRARY_PATH": Path(REAL_HIP, "lib")}
    module, probed = ("--module", vendor("gfx942")), tmp_path / "probed"
    for call in (
        ("run", "--backend", "iree-hip", "--suite", "fp8"),
        ("run", "--backend", "hsaco", "--suite", "fp8"),
        ("pack-probe", *module, "--output-dir", probed),
        ("fixture", *module, "--fixture-dir", probed / "fixture", "--output-dir", "replayed"),
    ):
        done = cli(*call, env=env, cwd=tmp_path)
        assert done.returncode == 3, done.stderr
        (line,) = done.stderr.splitlines()
        assert f"no AMD GPU (hipErrorNoDevice from {REAL_HIP}/lib/libamdhip64.so)" in line
