import runpy
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
import torch

from conform import Program, TensorType, Unavailable, Unsupported
from conform.backend import checked_outputs
from conform.formats import as_dtype
from conform_numpy import NumpyBackend
from conform_stacks.torch_tensors import copied, to_array, to_tensor
from conform_torch import TorchCpu, ops
from conform_torch.compiling import compiled
from conform_torch.options import CpuOptions


def opened(**options):
    backend = TorchCpu()
    backend.options = CpuOptions(**options)
    backend.open()
    return backend


def small(dtype, *shape):
    """Integers for which every product and sum below is exact."""
    return np.random.default_rng(shape).integers(0, 3, shape).astype(as_dtype(dtype))


def program_for(op, inputs, output, attrs):
    return Program.of(op, [TensorType.like(x) for x in inputs], output, **attrs)


def run(backend, op, inputs, output, attrs):
    program = program_for(op, inputs, output, attrs)
    return checked_outputs(program, backend.compile(program)(*inputs))[0]


def write_script(folder, backend, op, inputs, output, attrs):
    script = backend.script(program_for(op, inputs, output, attrs), inputs)["repro.py"]
    assert b"conform" not in script
    (folder / "repro.py").write_bytes(script)
    for number, x in enumerate(inputs):
        (folder / f"input-{number}.bin").write_bytes(x.tobytes())
    return folder / "repro.py"


FP8_PAIR = [small("e4m3fn", 3, 5), small("e5m2", 5, 4)]
GROUPED_HEADS = [0 * small("f32", 1, 4, 2, 8), small("f32", 1, 2, 4, 8), small("f32", 1, 2, 4, 8)]
FIRST_KEY_MASKED = np.tile(np.arange(4) > 0, (1, 4, 2, 1))
CONV = {"stride": (2, 1), "padding": (0, 1), "dilation": (1, 2), "groups": 2}
EXACT = [
    ("cast", [small("f32", 40)[1::3]], "e4m3fnuz", {}),
    ("roundtrip", [small("f32", 7) / 3], "f32", {"via": "e5m2"}),
    ("convert", [small("u8", 7)], "bf16", {}),
    ("subtract", [small("f16", 2, 3).T, small("f16", 3, 2)], "f16", {}),
    ("sum", [small("bf16", 600)], "bf16", {}),
    ("sum", [small("f16", 4, 9)], "f32", {"axis": 1}),
    ("max", [small("f32", 4, 2)], "f32", {"axis": 1}),
    ("matmul", [small("bf16", 2, 5, 3), small("bf16", 2, 5, 4)], "bf16", {"transpose_a": True}),
    ("matmul", [small("f32", 3, 0), small("f32", 0, 4)], "f32", {}),
    ("matmul", [small("f32", 0, 3), small("f32", 3, 4)], "f32", {}),
    ("matmul", [small("i8", 3, 5) * 63, small("i8", 5, 4)], "i32", {"accumulator": "i32"}),
    ("matmul", FP8_PAIR, "f32", {}),
    (
        "scaled_matmul",
        [*FP8_PAIR, np.full((1, 1), 3, np.float32), np.array(2, np.float32)],
        "f32",
        {},
    ),
    ("conv2d", [small("f16", 1, 4, 7, 8), small("f16", 6, 2, 3, 2)], "f16", CONV),
    (
        "conv2d",
        [small("f32", 1, 7, 8, 4), small("f32", 3, 2, 2, 6)],
        "f32",
        CONV | {"layout": "nhwc"},
    ),
    ("attention", GROUPED_HEADS, "f32", {"causal": True}),
    ("attention", [*GROUPED_HEADS, FIRST_KEY_MASKED], "f32", {"causal": True}),
    (
        "mx_dequantize",
        [small("e5m2", 2, 64), (small("f32", 2, 2) + 2).astype("float8_e8m0fnu")],
        "f32",
        {},
    ),
]


@pytest.mark.parametrize("call", EXACT, ids=lambda call: call[0])
def test_backend_and_script_agree_with_numpy(call, tmp_path):
    expected = run(NumpyBackend(), *call).tobytes()
    assert run(opened(), *call).tobytes() == expected
    runpy.run_path(write_script(tmp_path, opened(), *call))
    assert (tmp_path / "got-0.bin").read_bytes() == expected


@pytest.mark.parametrize(
    "call",
    [
        ("matmul", [small("u8", 3, 5) * 127, small("i8", 5, 4)], "i32", {"accumulator": "i32"}),
        ("scaled_matmul", [*FP8_PAIR, small("f32", 3, 1), np.array(2, np.float32)], "f32", {}),
        ("scaled_matmul", [*FP8_PAIR, small("f32", 3, 1), small("f32", 1, 8)[:, ::2]], "f32", {}),
        (
            "scaled_matmul",
            [FP8_PAIR[0][:1], FP8_PAIR[1], small("f32", 1, 2)[:, ::2], small("f32", 1, 4)],
            "f32",
            {},
        ),
    ],
)
def test_newer_products_run_only_where_torch_has_them(call, monkeypatch):
    if torch.__version__ >= (2, 13):
        assert run(opened(), *call).tobytes() == run(NumpyBackend(), *call).tobytes()
    monkeypatch.setattr(torch, "__version__", torch.torch_version.TorchVersion("2.11.0"))
    with pytest.raises(Unsupported):
        run(opened(), *call)


def test_script_shows_that_torch_rounds_float64_twice(tmp_path):
    just_past_a_tie = np.array([0x3F50000000000001], np.uint64).view(np.float64)
    script = write_script(tmp_path, opened(), "cast", [just_past_a_tie], "e4m3fn", {})
    shown = subprocess.run([sys.executable, script], check=True, capture_output=True, text=True)
    assert shown.stdout == "got 0x00\n"  # 0x01 is right


def test_script_rebuilds_strides_and_alignment(tmp_path):
    x = small("f32", 6, 9)[1:, 1::2].T
    scope = runpy.run_path(write_script(tmp_path, opened(), "cast", [x], "f16", {}))
    (rebuilt,) = scope["inputs"]
    assert (rebuilt.stride(), rebuilt.data_ptr() % 64) == ((2, 9), x.ctypes.data % 64)


@pytest.mark.parametrize(
    "call",
    [
        ("cast", [small("f32", 1)], "e4m3fn", {"saturate": True}),
        ("cast", [small("f32", 1)], "e5m2", {"saturate": False}),
        ("cast", [small("f32", 1)], "f16", {"rounding": "up"}),
        ("cast", [small("f32", 1)], "e2m1", {}),
        ("add", [small("e5m2", 1)] * 2, "e5m2", {}),
        ("matmul", [small("f16", 2, 2)] * 2, "f32", {}),
        ("matmul", [small("f32", 2, 2)] * 2, "f32", {"accumulator": "f64"}),
        ("matmul", [small("u8", 2, 2)] * 2, "i32", {"accumulator": "i32"}),
        ("conv2d", [small("i8", 1, 1, 1, 1)] * 2, "i32", {"accumulator": "i32"}),
    ],
)
def test_what_torch_cannot_express_is_unsupported(call):
    with pytest.raises(Unsupported):
        run(opened(), *call)


@pytest.mark.parametrize("error", [RuntimeError("not supported"), NotImplementedError("later")])
def test_any_other_exception_stays_an_error(error, monkeypatch):
    def broken(x, out):
        raise error

    monkeypatch.setattr(ops, "cast", broken)
    with pytest.raises(type(error)):
        run(opened(), "cast", [small("f32", 1)], "f16", {})


def test_tensors_share_memory_and_device_copies_keep_the_layout():
    x = small("bf16", 6, 9)[1:, 1::2].T
    tensor = to_tensor(x, torch.bfloat16, "cpu")
    assert (tensor.data_ptr(), tensor.stride()) == (x.ctypes.data, (2, 9))
    copy = copied(tensor, "cpu", 64)
    assert (copy.data_ptr() % 64, copy.stride()) == (x.ctypes.data % 64, (2, 9))
    assert to_array(copy).tobytes() == x.tobytes()
    assert copied(tensor, "cpu", 1).storage_offset() == 0


def test_missing_torch_is_one_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(Unavailable, match=r"^torch cannot be imported .*\[torch\]'$"):
        opened()


@pytest.fixture
def graphs(monkeypatch):
    """The graphs that Dynamo captures. They run as they are, which spares the C++ compiler."""
    captured = []

    def capture(graph, inputs):
        captured.append(graph)
        return graph.forward

    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=capture))
    return captured


def test_every_program_is_compiled_past_the_recompile_limit(graphs):
    for call in EXACT:
        assert run(opened(compile=True), *call).tobytes() == run(opened(), *call).tobytes()
    assert len(graphs) == len(EXACT) > 8


def test_a_disabled_compiler_is_an_error(graphs):
    with torch.compiler.set_stance("force_eager"), pytest.raises(RuntimeError, match="eagerly"):
        compiled(torch.neg)(torch.ones(1))


def test_constants_are_cast_inside_the_compiled_graph(graphs):
    call = "constant_cast", [], "f32", {"source": "f64", "codes": [0xBFF0 << 48]}
    assert run(opened(compile=True), *call).tolist() == [-1]
    with pytest.raises(Unsupported):
        run(opened(), *call)
