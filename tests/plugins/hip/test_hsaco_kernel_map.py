"""A vendor's kernels behind programs: right ones pass, and each fault is named."""

import re
import shutil
import struct

import numpy as np
import pytest

from conform import Program, TensorType, Unsupported, UsageError
from conform.backend import ChangedInput
from conform.oracle import encode
from conform.sweep import Runs
from conform_hsaco.expressions import Expression
from conform_hsaco.kernel_map import KernelMap
from conform_hsaco.launch import LaunchFault
from harness import cli, results, summary

MAP = """\
schema: 1
kernels:
  - op: cast
    inputs: [{dtype: f32}]
    outputs: [{dtype: FP8}]
    module: vendor.hsaco
    kernel: pack
    grid: ceil(size / 64)
    block: 64
    args:
      - input 0
      - output 0
      - u32 size
  - op: matmul
    attrs: {accumulator: i32}
    inputs:
      - {dtype: u8, shape: [M, K]}
      - {dtype: u8, shape: [K, N]}
    outputs: [{dtype: i32}]
    when: K > 0 and M <= 64
    module: vendor.hsaco
    kernel: matmul
    grid: [N, M]
    block: 1
    args: [input 0, input 1, null, [u32 N, output 0, scratch 4 * size, u32 K]]
"""


@pytest.fixture
def write_map(vendor, tmp_path):
    def write(gpu, old="", new="", chip=None):
        assert old in MAP
        shutil.copy(vendor(chip or gpu.chip), tmp_path)
        path = tmp_path / "map.yaml"
        path.write_text(MAP.replace(old, new, 1).replace("FP8", gpu.e4m3), encoding="utf-8")
        return path

    return write


def cast(gpu, size=1 << 18, **attrs):
    return Program.of("cast", [TensorType.of("f32", [size])], gpu.e4m3, **attrs)


def matmul(m, k, n):
    inputs = [TensorType.of("u8", shape) for shape in ((m, k), (k, n))]
    return Program.of("matmul", inputs, "i32", accumulator="i32")


def outcomes(gpu, path):
    patterns = [f"*/f32-to-{gpu.e4m3}/{part}" for part in ("boundaries", "transposed")]
    return results(gpu.backend(kernel_map=str(path)), "fp8", *patterns)


def test_a_right_cast_passes(each_gpu, write_map):
    for result in outcomes(each_gpu, write_map(each_gpu)):
        assert (result.outcome, result.evidence.conversion) == ("pass", True)


def test_a_matmul_with_named_sizes_a_struct_and_scratch(each_gpu, write_map):
    backend = each_gpu.backend(kernel_map=str(write_map(each_gpu)))
    a, b = np.random.default_rng(0).integers(0, 256, (2, 7, 7), np.uint8)
    (got,) = backend.compile(matmul(3, 7, 5))(a[:3], b.T[:, :5])
    assert (got == a[:3].astype(int) @ b.T[:, :5]).all()
    assert backend.evidence(matmul(3, 7, 5)).matrix is False


@pytest.mark.parametrize(
    ("old", "new", "outcome", "words"),
    [
        ("kernel: pack", "kernel: pack_crossed", "fail", ""),
        ("u32 size", "u32 size - 1", "error", r"never wrote 1 of the \d+ elements of output 0"),
        ("ceil(size / 64)", "0", "error", r"never wrote (\d+) of the \1 elements"),
    ],
)
def test_a_faulty_kernel_is_caught(gpu, write_map, old, new, outcome, words):
    result = outcomes(gpu, write_map(gpu, old, new))[0]
    assert result.outcome == outcome
    assert re.search(words, result.diagnosis)


def test_one_byte_past_the_output_is_caught(gpu, write_map):
    path = write_map(gpu, "kernel: pack", "kernel: pack_one_too_many")
    with pytest.raises(LaunchFault, match=r"outside output 0 .* after it .* offsets 100 to 100"):
        gpu.backend(kernel_map=str(path)).compile(cast(gpu, 100))(np.ones(100, np.float32))


def test_an_unwritten_output_is_caught_where_the_poison_is_the_right_result(gpu, write_map):
    backend = gpu.backend(kernel_map=str(write_map(gpu, "u32 size", "u32 size - 1")))
    with pytest.raises(LaunchFault, match="never wrote 1 of the 2"):
        backend.compile(cast(gpu, 2))(np.float32([np.nan, -np.nan]))
    with pytest.raises(LaunchFault, match=r"unwritten .* input 0xffc0ffff"):
        backend.compile_sweep(cast(gpu))(0xFFC00000, 0xFFC10000)


@pytest.mark.parametrize("shape", ["", ", shape: [16384]"], ids=["on-device", "one-length-only"])
def test_a_mapped_kernel_is_swept(gpu, write_map, shape):
    backend = gpu.backend(kernel_map=str(write_map(gpu, "dtype: f32", f"dtype: f32{shape}")))
    start, stop = 0x3F87C000, 0x3F884000
    table = backend.compile_sweep(cast(gpu, 16384))(start, stop)
    x = np.arange(start, stop, dtype=np.uint32).view(np.float32)
    right = Runs.of(encode(x, gpu.e4m3), start)
    assert table.starts.tolist() == [start, 0x3F880001]
    assert table.outputs.tobytes() == right.outputs.tobytes()


def test_only_what_an_entry_matches_is_run(gpu, write_map):
    backend = gpu.backend(kernel_map=str(write_map(gpu)))
    for program in (cast(gpu, saturate=True), matmul(65, 1, 1), matmul(1, 0, 1)):
        with pytest.raises(Unsupported, match="no entry"):
            backend.compile(program)
    widened = write_map(gpu, "op: cast", "op: cast\n    attrs: {saturate: any}")
    assert KernelMap(widened, gpu.chip).entry_for(cast(gpu, saturate=True))


def test_scalars_are_packed_at_the_kernels_offsets(gpu, write_map):
    path, program = write_map(gpu, "u32 size", "f32 -1 / size"), cast(gpu, 8)
    launch = KernelMap(path, gpu.chip).entry_for(program).bind(program).launch
    assert launch.args == struct.pack("<QQf", 0, 0, -0.125)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("schema: 1", "schema: 2", 1, "schema 2"),
        ("op: cast", "op: cats", 3, "did you mean 'cast'"),
        ("op: cast", "op: cast\n    attrs: {saturated: true}", 4, "did you mean 'saturate'"),
        ("op: cast", "op: cast\n    attrs: {saturate: maybe}", 4, "bool"),
        ("op: cast", "op: cast\n    attrs: {rounding: nearest}", 4, "'nearest-even'"),
        ("dtype: f32", "dtype: f33", 4, "unknown dtype"),
        ("dtype: f32", "dtype: f32, shape: [size]", 4, "a new name"),
        ("module: vendor.hsaco", "module: absent.hsaco", 6, "absent.hsaco: No such file"),
        ("module: vendor.hsaco", "module: map.yaml", 6, "not an AMD GPU code object"),
        ("kernel: pack", "kernel: pakc", 7, "did you mean 'pack'"),
        ("grid: ceil", "gird: ceil", 8, "unknown field `gird`"),
        ("ceil(size / 64)", "ceil(n / 64)", 8, "unknown name 'n'"),
        ("ceil(size / 64)", "[min(size, 64)]", 8, "quote"),
        ("ceil(size / 64)", "size / 64", 8, "not a whole number"),
        ("ceil(size / 64)", "size // 0", 8, "no value"),
        ("ceil(size / 64)", "-1", 8, "the grid is -1x1x1"),
        ("block: 64", "block: 32", 9, "built for a block of 64x1x1, not 32x1x1"),
        ("      - u32 size\n", "", 10, "takes 3 arguments"),
        ("- input 0", "- input 1", 11, "counted from 0"),
        ("- input 0", "- u64 size", 11, "is a value of 8 bytes, but the kernel takes a pointer"),
        ("- output 0", "- input 0", 10, "`output 0` is not among"),
        ("u32 size", "u64 size", 13, "the kernel takes a value of 4 bytes"),
        ("u32 size", "u32 -size", 10, "does not fit"),
        ("u32 size", "int size", 13, "unknown kind 'int'"),
        ("u32 N, ", "", 25, "the kernel takes a value of 32 bytes"),
    ],
)
def test_a_wrong_map_is_refused_by_line_before_any_launch(gpu, write_map, old, new, line, words):
    path = write_map(gpu, old, new)
    with pytest.raises(UsageError, match=f"map.yaml:{line}: .*{re.escape(words)}"):
        KernelMap(path, gpu.chip).entry_for(cast(gpu, 100)).bind(cast(gpu, 100))


@pytest.mark.parametrize(
    "text", ["__import__('os')", "n.real", "n ** n", "'a'", "[n]", "1 < n < 2"]
)
def test_expressions_are_only_arithmetic(text):
    with pytest.raises(ValueError, match="not allowed"):
        Expression(text, {"n"})


def test_a_map_as_windows_saves_it(gpu, write_map):
    path = write_map(gpu, "module: vendor", "module: .\\vendor")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert {result.outcome for result in outcomes(gpu, path)} == {"pass"}


def test_a_module_for_another_chip_stops_the_run(gpu, write_map, tmp_path):
    option = f"kernel-map={write_map(gpu, chip=gpu.other_chip)}"
    done = cli("run", "--backend", "hsaco", "--suite", "fp8", "--set", option, cwd=tmp_path)
    assert done.returncode == 2
    assert re.search(f"map.yaml:6: .*built for {gpu.other_chip}, not for {gpu.chip}", done.stderr)


def test_a_failure_comes_with_a_fixture(gpu, write_map, tmp_path):
    option = f"kernel-map={write_map(gpu, 'kernel: pack', 'kernel: pack_crossed')}"
    done = cli(
        *(
            "run",
            "--backend",
            "hsaco",
            "--suite",
            "fp8",
            "--set",
            option,
            "--out",
            tmp_path / "out",
        ),
        *("-k", f"*/f32-to-{gpu.e4m3}/boundaries"),
    )
    assert (done.returncode, summary(tmp_path / "out")["counts"]["fail"]) == (1, 1)
    (manifest,) = tmp_path.glob("out/failures/**/fixture/manifest.txt")
    assert manifest.read_text().startswith("kernel pack_crossed\n")


def test_a_kernel_that_writes_to_its_input_is_caught(gpu, write_map):
    path = write_map(gpu, "scratch 4 * size", "input 0")
    a, b = np.full((3, 8), 7, np.uint8), np.full((8, 1), 9, np.uint8)
    with pytest.raises(ChangedInput, match="input 0"):
        gpu.backend(kernel_map=str(path)).compile(matmul(3, 8, 1))(a, b)
