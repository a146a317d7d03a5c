"""A failure as a fixture folder, with the command that replays it."""

from collections.abc import Sequence

from conform import Array
from conform_hsaco.binding import POISONS, Binding
from conform_hsaco.manifest import alloc_name, fixture_files

_SCRIPT = """\
#!/bin/sh
# Launches the kernel on the buffers in fixture/, whose outputs start as {poison:#x} bytes.
cd "$(dirname "$0")" || exit
conform fixture --module module.hsaco --fixture-dir fixture --output-dir replayed "$@"
status=$?
[ $status -le 1 ] || exit $status
{outputs}exit $status
"""
_OUTPUT = """\
head -c {size} replayed/{alloc} > got-{n}.bin
od -A d -t x{width} -N {shown} -v got-{n}.bin
"""


def reproducer(binding: Binding, inputs: Sequence[Array]) -> dict[str, bytes]:
    contents = {alloc: array.tobytes() for alloc, array in enumerate(inputs)}
    for alloc, (_, size) in list(enumerate(binding.allocs))[len(inputs) :]:
        contents[alloc] = bytes([POISONS[0] if alloc in binding.output_allocs else 0]) * size
    outputs = "".join(
        _OUTPUT.format(
            n=n,
            alloc=alloc_name(binding.output_allocs[n]),
            size=tensor.nbytes,
            width=tensor.dtype.itemsize,
            shown=16 * tensor.dtype.itemsize,
        )
        for n, tensor in enumerate(binding.program.outputs)
    )
    fixture = fixture_files(binding.launch, contents)
    return {
        "repro.sh": _SCRIPT.format(poison=POISONS[0], outputs=outputs).encode(),
        "module.hsaco": binding.module.image,
        **{f"fixture/{name}": content for name, content in fixture.items()},
    }
