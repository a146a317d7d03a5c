"""Programs in users' files: MLIR as text or bytecode, and compiled `.vmfb` modules.

IREE records each entry point's types in the attribute `iree.abi.declaration`, which is read here.
A module of the torch dialect, as `iree-import-onnx` writes, has none: see `torch_abi`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conform import Array, Kernel, Program, TensorType, UsageError
from conform.errors import unknown_name
from conform.formats import as_dtype
from conform_iree import torch_abi
from conform_iree.compiler import CompileError, Compiler
from conform_iree.mlir.values import ELEMENTS, bits

if TYPE_CHECKING:
    from conform_iree.runtime import Device

MAX_BYTES = 1 << 30
_SHORT_NAMES = {
    **{name: short for short, name in ELEMENTS.items() if short[0] != "u"},
    **{f"{sign}i{n}": f"{kind}{n}" for sign, kind in ("si", "uu") for n in (8, 16, 32, 64)},
}
_SCALARS = ("i32", "i64", "f32", "f64")


@dataclass(frozen=True)
class Entry:
    """A function's program, and which of its inputs are plain scalars and not tensors."""

    program: Program
    scalars: tuple[bool, ...]


def is_compiled(path: Path) -> bool:
    return path.suffix.lower() == ".vmfb"


def read_program(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path}: larger than the limit of {MAX_BYTES >> 30} GiB")
        data = path.read_bytes()
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if not is_compiled(path) and data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise UsageError(f"{path}: not UTF-8 text; save it as UTF-8")
    return data.removeprefix(b"\xef\xbb\xbf")


def entry_of(path: Path, function: str, compiler: Compiler) -> Entry:
    declared = dict(
        _compiled_entries(path) if is_compiled(path) else _source_entries(path, compiler)
    )
    if not declared:
        raise UsageError(f"{path}: no public function that takes and returns builtin tensors")
    if function == "main" and len(declared) == 1:
        (function,) = declared
    if function not in declared:
        raise UsageError(f"{path}: {unknown_name('function', function, declared)}")
    where = f"{path}: @{function}"
    parts = re.fullmatch(r"sync func @.*?\((.*)\) -> \((.*)\)", declared[function])
    if not parts:
        raise UsageError(f"{where} is not a synchronous function: {declared[function]}")
    inputs, outputs = (
        re.findall(r"%[^:]+: (tensor<[^>]*>|[^\s,]+)", side) for side in parts.groups()
    )
    if not outputs:
        raise UsageError(f"{where} returns nothing")
    types = (tuple(_tensor_type(text, where) for text in side) for side in (inputs, outputs))
    program = Program("file", next(types), next(types), {"path": str(path), "function": function})
    return Entry(program, tuple(text in _SCALARS for text in inputs))


def file_kernel(device: Device, module: bytes, entry: Entry) -> Kernel:
    call = device.load(module, entry.program.attrs["function"])

    def run(*arrays: Array) -> tuple[Array, ...]:
        buffers = [device.upload(array) for array in arrays]
        arguments: list[Any] = [
            array.item() if scalar else buffer.view(array.shape, array.itemsize)
            for array, buffer, scalar in zip(arrays, buffers, entry.scalars, strict=True)
        ]
        returned = call(*arguments)
        device.check_inputs(arrays, buffers)
        return tuple(map(device.result, returned, entry.program.outputs))

    return run


def _source_entries(path: Path, compiler: Compiler) -> Iterator[tuple[str, str]]:
    source = read_program(path)
    try:
        lowered = compiler.lower(source, "abi")
    except CompileError as error:
        if compiler.parses(source):
            raise  # the compiler's fault, and not the user's
        line = re.search(r"<stdin>(:\d+):\d+: error", str(error))
        raise UsageError(f"{path}{line[1] if line else ''}: {str(error).splitlines()[0]}") from None
    if weight := re.search(r"#(?:stream|flow)\.parameter\.named<[^>]*>", lowered):
        raise UsageError(f"{path}: its weights are in a file of parameters, such as {weight[0]}")
    yield from re.findall(r'func public @"?([^"(]+).*iree\.abi\.declaration = "([^"]*)"', lowered)
    yield from torch_abi.declared_in_source(lowered)


def _compiled_entries(path: Path) -> Iterator[tuple[str, str]]:
    import iree.runtime as rt

    from conform_iree.runtime import status_line

    try:
        module = rt.VmModule.copy_buffer(rt.VmInstance(), read_program(path))
    except (RuntimeError, ValueError) as error:
        raise UsageError(f"{path}: not a module for this IREE: {status_line(error)}") from None
    for name in module.function_names:
        if declaration := module.lookup_function(name).reflection.get("iree.abi.declaration"):
            yield name, declaration
    if any(name.endswith("$async") for name in module.function_names):
        yield from torch_abi.declared_in_module(path)


def _tensor_type(text: str, where: str) -> TensorType:
    tensor = re.fullmatch(r"tensor<((?:(?:\d+|\?)x)*)(\w+)>", text)
    name = _SHORT_NAMES.get(tensor[2] if tensor else text if text in _SCALARS else "")
    if name is None or bits(dtype := as_dtype(name)) < 8:
        raise UsageError(
            f"{where} has a value of type {text}; it must be a tensor of elements of whole bytes, "
            f"or one of {', '.join(_SCALARS)}"
        )
    sizes = tensor[1].split("x")[:-1] if tensor else []
    return TensorType.of(dtype, (-1 if size == "?" else int(size) for size in sizes))
