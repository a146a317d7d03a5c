"""What Triton refuses, read from triton/language/semantic.py and from its compilers' errors.

No operand is widened to get around a limit: that would test another instruction.
"""

from itertools import pairwise
from typing import Any

import triton.language as tl

from conform import DType, Program
from conform.formats import ARITHMETIC, as_dtype, is_float, short_name
from conform_stacks.native_calls import require
from conform_triton.options import Options

_FP8 = {
    "e4m3fn": tl.float8e4nv,
    "e5m2": tl.float8e5,
    "e4m3fnuz": tl.float8e4b8,
    "e5m2fnuz": tl.float8e5b16,
}
_ARITHMETIC = (*ARITHMETIC, "f64")
_TOWARD_ZERO = {("f32", "f16"), ("f32", "bf16"), ("f32", "e5m2")}
_TOWARD_ZERO_ON_AMD = {("f16", "e5m2"), ("f16", "e5m2fnuz")}
_MAX_HEAD_SIZE = 256
_MAX_SORTED = 4096  # tl.sort unrolls its whole network over one block
MX_FORMATS = {"e4m3fn": "e4m3", "e5m2": "e5m2", "e2m1": "e2m1"}


def tl_dtype(dtype: str | DType) -> Any:
    dtype = as_dtype(dtype)
    name = short_name(dtype)
    found = _FP8.get(name) or getattr(tl, "int1" if name == "bool" else dtype.name, None)
    require(found is not None, f"Triton has no type for {name}")
    return found


def dot_accumulator(operand: DType, wanted: DType) -> Any:
    """The narrowest type at least as wide as `wanted` in which `tl.dot` sums such operands."""
    name, accumulator = short_name(operand), short_name(wanted)
    require(
        is_float(operand) == is_float(wanted) and (wanted.itemsize <= 4 or name == "f64"),
        f"tl.dot does not accumulate {name} products in {accumulator}",
    )
    if accumulator == "f16" and name in ("f16", *_FP8):
        return tl.float16
    return {"i8": tl.int32, "f64": tl.float64}.get(name, tl.float32)


def check(program: Program, chip: str, options: Options) -> None:
    types = [short_name(tensor.dtype) for tensor in program.inputs]
    result = short_name(program.outputs[0].dtype)
    if program.op == "mx_matmul":
        require({*types[:2]} <= MX_FORMATS.keys(), "tl.dot_scaled takes only FP8 and FP4 elements")
        types = []
    elif "via" in program.attrs:
        types.append(short_name(as_dtype(program.attrs["via"])))
    for name in (*types, result):
        _check_type(name, chip)
    if program.op in ("cast", "roundtrip", "convert"):
        _check_casts(program, [*types, result], chip)
    elif program.op in ("matmul", "scaled_matmul", "conv2d"):
        _check_dot(types[0], types[1], chip, options)
        wanted = as_dtype(program.attrs["accumulator"])
        total = dot_accumulator(program.inputs[0].dtype, wanted)
        is_scaled = program.op == "scaled_matmul"
        if total.is_floating() or not is_scaled:
            _check_cast("f64" if total.is_fp64() else "f32" if is_float(wanted) else "i32", result)
    elif program.op == "attention":
        _check_attention(program, types, chip, options)
    elif program.op in ("sort", "top_k"):
        length = program.inputs[0].shape[program.attrs["axis"]]
        require(length <= _MAX_SORTED, f"the Triton kernel sorts rows of at most {_MAX_SORTED}")
    elif program.op not in ("cumsum", "argmax"):
        require(
            {*types, result} <= {*_ARITHMETIC},
            f"the Triton kernel for {program.op} takes only floats of 16 bits or more",
        )


def _check_type(name: str, chip: str) -> None:
    tl_dtype(name)
    if chip.startswith("sm_"):
        lacking = ("e4m3fnuz", "e5m2fnuz", *["e4m3fn"] * (int(chip[3:]) < 89))
        require(name not in lacking, f"Triton has no {name} on {chip}")


def _check_casts(program: Program, types: list[str], chip: str) -> None:
    for source, target in pairwise(types):
        _check_cast(source, target)
    require(program.attrs.get("saturate") is None, "tl.cast has no choice of saturation")
    rounding = program.attrs.get("rounding", "nearest-even")
    require(rounding not in ("up", "down"), "tl.cast rounds only to nearest even or toward zero")
    pairs = _TOWARD_ZERO | (_TOWARD_ZERO_ON_AMD if chip.startswith("gfx") else set())
    require(
        rounding != "toward-zero" or tuple(types) in pairs,
        f"Triton does not round {types[0]} toward zero to {types[-1]} on {chip}",
    )


def _check_cast(source: str, target: str) -> None:
    for narrow, other in ((source, target), (target, source)):
        require(
            narrow not in _FP8 or other in (narrow, "f16", "bf16", "f32"),
            "Triton converts FP8 only from and to f16, bf16 and f32",
        )


def _check_dot(a: str, b: str, chip: str, options: Options) -> None:
    require(
        {a, b} <= _FP8.keys() or (a == b and a in ("i8", *_ARITHMETIC)),
        f"tl.dot does not multiply {a} by {b}",
    )
    precision = options.input_precision
    if a == "f32" and chip.startswith("gfx") and precision.startswith("tf32"):
        require((precision, chip) == ("tf32", "gfx942"), f"tl.dot has no {precision} on {chip}")


def _check_attention(program: Program, types: list[str], chip: str, options: Options) -> None:
    require(
        {*types[:3], short_name(program.outputs[0].dtype)} in ({"f16"}, {"bf16"}, {"f32"}),
        "the Triton kernel for attention takes and returns one of f16, bf16 and f32",
    )
    _check_dot(types[0], types[1], chip, options)
    require(
        max(tensor.shape[-1] for tensor in program.inputs[:3]) <= _MAX_HEAD_SIZE,
        f"the Triton kernel for attention takes heads of at most {_MAX_HEAD_SIZE}",
    )
