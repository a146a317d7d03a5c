"""`conform fixture` and `conform pack-probe`."""

import hashlib
import re
import struct

import numpy as np
import pytest

import hip_standin
from conform import UsageError
from conform.oracle import decode
from conform_hsaco import pack_probe, replay
from conform_hsaco.code_object import read_module
from conform_hsaco.job import Job, Summary
from conform_hsaco.manifest import Fixture
from harness import cli, summary

MANIFEST = """\
kernel accumulate
launch 1 1 1 32 1 1 0
args 16
alloc 0 0x100000000 512
pointer 0 0 0
alloc 1 0x200000000 256
pointer 8 1 0
"""
NUMBERS = np.arange(128, dtype=np.int32)


@pytest.fixture
def write_fixture(tmp_path):
    def write(old="", new="", output_offset=0):
        assert old in MANIFEST
        folder = tmp_path / "captured launch"
        folder.mkdir()
        text = MANIFEST.replace(old, new).replace("8 1 0", f"8 1 {output_offset}")
        (folder / "manifest.txt").write_text(text)
        (folder / "args.bin").write_bytes(struct.pack("<2Q", 1 << 32, (2 << 32) + output_offset))
        NUMBERS.tofile(folder / "alloc-0.bin")
        np.full(64, 1000, np.int32).tofile(folder / "alloc-1.bin")
        return folder

    return write


def command(module, folder, *more, env=None):
    out = folder.parent / "out"
    arguments = ("--module", module, "--fixture-dir", folder, "--output-dir", out)
    return cli("fixture", *arguments, *more, env=env), out


def replayed(module, folder, probe=None):
    """In this process, which is quicker."""
    Summary().save(folder.parent)
    replay.main(Job(str(module), str(folder), str(folder.parent), None, 0, 3, probe))
    return Summary.load(folder.parent)


def test_each_iteration_starts_from_the_buffers_as_given(gpu, vendor, write_fixture):
    folder = write_fixture("args 16", "\n# from Notepad\n\targs\t16  # bytes", output_offset=64)
    manifest = folder / "manifest.txt"
    manifest.write_bytes(b"\xef\xbb\xbf" + manifest.read_bytes().replace(b"\n", b"\r\n"))
    done, out = command(vendor(gpu.chip), folder, "--iterations", 5)
    assert done.returncode == 0, done.stderr
    assert (out / "alloc-0.bin").read_bytes() == NUMBERS.tobytes()
    final = np.fromfile(out / "alloc-1.bin", np.int32).tolist()
    assert final == [1000] * 16 + list(range(1000, 1032)) + [1000] * 16
    assert summary(out).items() >= {
        ("schema", 1),
        ("exit_code", 0),
        ("chip", gpu.chip),
        ("simulated", gpu.simulated),
        ("iterations", 5),
        ("module_sha256", hashlib.sha256(vendor(gpu.chip).read_bytes()).hexdigest()),
    }
    assert gpu.chip in (out / "stdout.log").read_text()
    assert (out / "stderr.log").exists()


def test_iterations_that_disagree(each_gpu, vendor, write_fixture):
    result = replayed(vendor(each_gpu.chip), write_fixture("accumulate", "count_launches"))
    assert result.exit_code == 1
    assert re.match(
        "iteration 2 disagrees .* alloc 1: at offset 0, 0x02 and not 0x01", result.message
    )


def test_a_write_past_an_alloc(gpu, vendor, write_fixture):
    result = replayed(vendor(gpu.chip), write_fixture(output_offset=136))
    assert result.exit_code == 1
    assert re.search("outside alloc 1 .* offsets 256 to 26", result.message)


def test_a_module_for_another_chip(gpu, vendor, write_fixture):
    result = replayed(vendor(gpu.other_chip), write_fixture())
    assert (result.exit_code, result.iterations) == (2, 0)
    assert f"built for {gpu.other_chip}, not for {gpu.chip}" in result.message


def test_a_hang_is_stopped(gpu, vendor, write_fixture):
    folder = write_fixture("accumulate", "spin")
    for seconds in (4, 12, 36):  # a busy machine may take longer than the first to get that far
        done, out = command(vendor(gpu.chip), folder, "--timeout", seconds)
        assert summary(out)["timed_out"]
        if "before any launch" not in done.stderr:
            break
    assert (done.returncode, summary(out)["chip"]) == (1, gpu.chip)
    assert re.fullmatch("FAIL spin on .*: timed out after .*\n", done.stdout)


def test_a_crash_leaves_nothing_of_an_earlier_run(gpu, vendor, write_fixture, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "alloc-1.bin").write_bytes(b"stale")
    done, out = command(vendor(gpu.chip), write_fixture("accumulate", "store_far_away"))
    assert (done.returncode, summary(out)["exit_code"]) == (1, 1)
    assert not (out / "alloc-1.bin").exists()
    if gpu.simulated:
        assert "memory access fault" in (out / "stderr.log").read_text()


def test_the_stand_in_refuses_an_unknown_instruction(gpu, vendor, write_fixture):
    result = replayed(vendor(gpu.chip), write_fixture("accumulate", "cube_face"))
    assert ("hipErrorLaunchFailure" in result.message) is gpu.simulated


@pytest.mark.parametrize("missing", ["no HIP runtime in", "no AMD GPU"])
def test_hip_root_decides_which_runtime(missing, standin_root, vendor, write_fixture, tmp_path):
    root, chip = (tmp_path, "gfx942") if "runtime" in missing else (standin_root, "")
    environment = hip_standin.environment(standin_root, chip)
    done, out = command(vendor("gfx942"), write_fixture(), "--hip-root", root, env=environment)
    assert (done.returncode, summary(out)["exit_code"]) == (3, 3)
    assert missing in done.stderr and len(done.stderr.splitlines()) == 1


def test_a_wrong_manifest_is_refused_without_a_device(vendor, write_fixture):
    done, out = command(vendor("gfx942"), write_fixture("256", "255"))
    assert (done.returncode, summary(out)["exit_code"]) == (2, 2)
    assert done.stderr.endswith("manifest.txt:6: alloc-1.bin has 256 bytes, not 255\n")


def test_the_output_cannot_replace_the_fixture(vendor, write_fixture):
    folder = write_fixture()
    done, _ = command(vendor("gfx942"), folder, "--output-dir", folder)
    assert done.returncode == 2
    assert (folder / "alloc-0.bin").exists()


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("accumulate", "acumulate", 1, "did you mean 'accumulate'"),
        ("accumulate", "pack", 2, "built for a block of 64x1x1, not 32x1x1"),
        ("accumulate\nlaunch 1 1 1 32", "pack\nlaunch 1 1 1 64", 3, "takes 20 bytes, not 16"),
        ("launch", "lunch", 2, "did you mean 'launch'"),
        ("32 1 1 0", "32 1 1", 2, "takes: grid x"),
        ("32 1 1 0", "32 1 1 0   grid x y z", 2, "start a comment with #"),
        ("launch 1", "launch 0", 2, "grid is empty"),
        ("launch 1", "launch -1", 2, "'-1' is not an unsigned"),
        ("launch 1", "launch 134217728", 2, "fewer than 2^32"),
        ("32 1 1 0", "32 64 1 0", 2, "1 to 1024 threads"),
        ("args 16", "args 24", 3, "args.bin has 16 bytes, not 24"),
        ("args 16", "args 16\nargs 16", 4, "the first is at line 3"),
        ("args 16\n", "", 6, "no `args` line"),
        ("512", "99999999999999", 4, "limit"),
        ("alloc 1", "alloc 0", 6, "a second alloc 0"),
        ("alloc 1", "alloc 2", 6, "alloc-2.bin: No such file"),
        ("0x200000000", "0x300000000", 7, "holds 0x200000000 at 8, not 0x300000000"),
        ("pointer 8 1 0", "pointer 12 1 0", 7, "past the 16 bytes"),
        ("pointer 8 1 0", "pointer 4 1 0", 7, "overlaps"),
        ("pointer 8 1 0", "pointer 8 2 0", 7, "no alloc 2"),
        ("pointer 8 1 0", "pointer 8 1 257", 7, "outside the 256 bytes"),
        ("pointer 8 1 0\n", "", 3, "takes a pointer at 8"),
    ],
)
def test_a_wrong_manifest_is_refused_by_line(vendor, write_fixture, old, new, line, words):
    with pytest.raises(UsageError, match=f"manifest.txt:{line}: .*{re.escape(words)}"):
        Fixture(write_fixture(old, new)).check_against(*read_module(vendor("gfx942")))


def test_the_probe_is_the_documented_fixture(tmp_path):
    pack_probe.write_fixture(tmp_path, "e4m3fn")
    assert (tmp_path / "manifest.txt").read_text() == MANIFEST.replace(
        "accumulate", "fp8_pack_probe"
    )
    values = np.fromfile(tmp_path / "alloc-0.bin", np.float16)
    codes = np.arange(256, dtype=np.uint8).view("float8_e4m3fn")
    assert values.tobytes() == np.nan_to_num(decode(codes)).astype(np.float16).tobytes()


def test_pack_probe_passes_in_the_chips_own_format(each_gpu, vendor, tmp_path):
    result = replayed(vendor(each_gpu.chip), tmp_path / "fixture", probe="")
    assert (result.exit_code, result.differing_codes, result.format) == (0, 0, each_gpu.e4m3)


def test_pack_probe_names_the_other_format(each_gpu, vendor, tmp_path):
    (other,) = set(pack_probe.FORMATS) - {each_gpu.e4m3}
    result = replayed(vendor(each_gpu.chip), tmp_path / "fixture", probe=other)
    assert result.exit_code == 1
    assert f"the kernel packs {each_gpu.e4m3} " in result.message


@pytest.mark.parametrize("fp8", pack_probe.FORMATS)
def test_no_unwritten_byte_passes_the_probe(fp8, tmp_path):
    pack_probe.write_fixture(tmp_path, fp8)
    assert pack_probe.judge(np.fromfile(tmp_path / "alloc-1.bin", np.uint8), fp8)[0] == 256


@pytest.mark.parametrize(("rounds", "verdict", "differing"), [(8, "PASS", 0), (7, "FAIL", 32)])
def test_pack_probe_prints_one_line(gpu, vendor, tmp_path, rounds, verdict, differing):
    done = cli("pack-probe", "--module", vendor(gpu.chip, rounds), cwd=tmp_path)
    assert done.returncode == bool(differing)
    assert re.fullmatch(
        f"{verdict} .*: {differing} of 256 {gpu.e4m3} codes differ.*\n", done.stdout
    )
    assert ("(simulated)" in done.stdout) is gpu.simulated
    assert summary(tmp_path / "conform-out" / "pack-probe")["differing_codes"] == differing
