"""The types of a function that IREE compiles from the torch dialect, as it does an ONNX model.

Such a function `f` wraps `f$async`, and neither records its types. They are read from the checks
that `f$async` makes on its arguments and from the results that it builds. Integers have no sign.
"""

import re
import subprocess
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from conform import UsageError

# MLIR's name for each member of IREE's HalElementType.
_ELEMENTS = {
    "BOOL_8": "i1",
    "BFLOAT_16": "bf16",
    **{f"{sign}INT_{n}": f"{sign.lower()}i{n}" for sign in ("", "S", "U") for n in (8, 16, 32, 64)},
    **{f"FLOAT_{n}": f"f{n}" for n in (16, 32, 64)},
    **{
        f"FLOAT_8_{name}": f"f8{name.replace('_', '')}"
        for name in ("E4M3_FN", "E4M3_FNUZ", "E5M2", "E5M2_FNUZ", "E8M0_FNU")
    },
}


def declared_in_source(lowered: str) -> Iterator[tuple[str, str]]:
    """Each function's name and declaration, from the IR after the `abi` phase."""
    for body in re.split(r"(?m)^ *util\.func ", lowered):
        if name := re.match(r'public @"?([^"(]+)\$async"?\(', body):
            imports = re.findall(
                r"hal\.tensor\.import (?:.*=> )?%arg(\d+).*? -> (tensor<[^>]*>)", body
            )
            exports = dict(re.findall(r"(%\S+) = hal\.tensor\.export .*?: (tensor<[^>]*>)", body))
            returned = re.findall(r"%[\w#]+", body.rpartition("util.return")[2].partition(":")[0])
            inputs = {int(number): text for number, text in imports}
            count = body.partition(") ->")[0].count("%arg") - 2  # the last two are fences
            yield name[1], _declaration(map(inputs.get, range(count)), map(exports.get, returned))


def declared_in_module(path: Path) -> Iterator[tuple[str, str]]:
    """The same from a compiled module's bytecode. The results' sizes are left dynamic."""
    tool = files("iree._runtime_libs") / "iree-dump-module"
    command = [str(tool), "--output=disassembly", str(path.resolve())]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise UsageError(f"{path}: iree-dump-module cannot read it: {done.stderr.strip()[:200]}")
    for body in done.stdout.split("\nvm.func @")[1:]:
        if head := re.match(r"(.+)\$async\((.*?)\) ->", body):
            yield head[1], _from_bytecode(body, head[2].count("%") - 2)


def _from_bytecode(body: str, count: int) -> str:
    import iree.runtime as rt

    elements = {int(getattr(rt.HalElementType, name, -1)): text for name, text in _ELEMENTS.items()}
    constants: dict[str, int] = {}  # by register
    checked: dict[str, str] = {}
    built: dict[str, str] = {}
    outputs: list[str | None] = []

    def tensor(element: str, sizes: Iterable[int | str]) -> str:
        name = elements.get(constants.get(element, 0), "unknown")
        return f"tensor<{''.join(f'{size}x' for size in sizes)}{name}>"

    for line in body.lower().splitlines():
        assigned, _, operation = line.rpartition(" = ")
        targets, operands = (re.findall(r"%([ir]\d+)", part) for part in (assigned, operation))
        if "@hal.buffer_view.assert" in operation:
            sizes = (constants.get(register, "?") for register in operands[4:])
            checked.setdefault(operands[0], tensor(operands[2], sizes))
        elif "@hal.buffer_view.create" in operation:
            built[targets[0]] = tensor(operands[3], "?" * len(operands[5:]))
        elif operation.strip().startswith("vm.return"):
            outputs = list(map(built.get, operands))
        for register in targets:
            constants.pop(register, None)
        if constant := re.match(r"vm\.const\.i\d+(?:\.zero| (-?\d+))", operation):
            constants[targets[0]] = int(constant[1] or 0)
    return _declaration((checked.get(f"r{number}") for number in range(count)), outputs)


def _declaration(inputs: Iterable[str | None], outputs: Iterable[str | None]) -> str:
    """In the form of `iree.abi.declaration`."""
    sides = (", ".join(f"%x: {text or 'unknown'}" for text in side) for side in (inputs, outputs))
    return "sync func @f({}) -> ({})".format(*sides)
