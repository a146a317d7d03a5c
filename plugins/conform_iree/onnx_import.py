"""Turns an ONNX model into MLIR with `iree-import-onnx`, as IREE's users do."""

import re
import tempfile
from pathlib import Path

from conform import Unavailable
from conform_iree.compiler import INSTALL

# IREE's guide to ONNX gives this flag: older models are converted, since few of their ops lower.
FLAGS = ("--opset-version", "17")


def import_onnx(path: Path) -> tuple[bytes, str]:
    """Return the model's MLIR, and the name of its function."""
    try:
        import onnx  # noqa: F401 (the importer exits without it)
        from iree.compiler.tools.import_onnx import __main__ as importer
    except ImportError:
        raise Unavailable(
            f"IREE's ONNX importer needs its compiler and onnx: {INSTALL} onnx"
        ) from None
    with tempfile.TemporaryDirectory(prefix="conform-iree-") as folder:
        out = Path(folder, "program.mlir")
        importer.main(importer.parse_arguments([str(path.resolve()), *FLAGS, "-o", str(out)]))
        source = out.read_bytes()
    name = re.search(rb'func\.func @(?:"([^"]*)"|([^(]+))\(', source)
    assert name
    return source, (name[1] or name[2]).decode()
