"""A failure as files for IREE's own command-line tools."""

import shlex
from collections.abc import Sequence

from conform import TensorType
from conform_iree import onnx_import
from conform_iree.compiler import named_file
from conform_iree.mlir.values import POISON, shaped, stored_element

_HEAD = """\
#!/bin/sh
# Needs iree-compile and iree-run-module: pip install iree-base-compiler iree-base-runtime
set -e
cd "$(dirname "$0")"
"""


def tensor_argument(position: int, tensor: TensorType) -> str:
    """iree-run-module's words for a tensor that is read from `input-N.bin`."""
    return f"{shaped(tensor.shape, stored_element(tensor.dtype))}=@input-{position}.bin"


def storage_argument(tensor: TensorType) -> str:
    """A poisoned buffer for a result."""
    return f"&{max(-(-tensor.nbytes // 4) * 4, 4)}xui8={POISON}"


def reproducer(
    program_file: tuple[str, bytes],
    compile_flags: Sequence[str],
    run_flags: Sequence[str],
    outputs: Sequence[TensorType],
) -> dict[str, bytes]:
    """`repro.sh`, the program, and every file that a flag names."""
    name, _ = program_file
    files, commands, flags = dict([program_file]), [], []
    for flag in compile_flags:
        if path := named_file(flag):
            copy = f"flag-{len(files)}{path.suffix}"
            files[copy] = path.read_bytes()
            flag = f"@{copy}" if flag.startswith("@") else f"{flag.partition('=')[0]}={copy}"
        flags.append(flag)
    if name == "model.onnx":
        commands.append(["iree-import-onnx", name, *onnx_import.FLAGS, "-o", "program.mlir"])
        name = "program.mlir"
    if name != "program.vmfb":
        commands.append(["iree-compile", name, *flags, "-o", "program.vmfb"])
    got = [f"got-{n}.bin" for n in range(len(outputs))]
    commands.append(
        ["iree-run-module", "--module=program.vmfb", *run_flags, *(f"--output=@{f}" for f in got)]
    )
    for n, tensor in enumerate(outputs):
        dump = ["od", "-An", "-v", f"-tx{tensor.dtype.itemsize}", "-N64"]
        commands += [["echo", f"output {n}, in hex:"], [*dump, got[n]]]
    script = _HEAD + "".join(f"{shlex.join(command)}\n" for command in commands)
    return files | {"repro.sh": script.encode()}
