"""Builds the templates in kernels/ with iree-compile, through a cache on disk."""

import hashlib
import os
from functools import cache
from pathlib import Path

from conform import Unavailable
from conform_hsaco.code_object import INSTALL, CodeObject, parse

KERNELS = Path(__file__).with_name("kernels")
BLOCK = 256  # threads in a block of each of these kernels


@cache
def built(template: str, chip: str, **values: int) -> CodeObject:
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(KERNELS), undefined=jinja2.StrictUndefined
    )
    source = templates.get_template(f"{template}.mlir.j2").render(block=BLOCK, **values)
    return parse(compiled(source, chip))


def compiled(source: str, chip: str) -> bytes:
    import platformdirs

    flags = [
        "--compile-mode=hal-executable",
        "--iree-hal-target-device=hip",
        f"--iree-rocm-target={chip}",
        "--iree-rocm-container-type=hsaco",
    ]
    key = hashlib.sha256("\n".join((compiler_version(), *flags, source)).encode()).hexdigest()
    root = os.environ.get("CONFORM_CACHE") or platformdirs.user_cache_dir("conform")
    path = Path(root, "hsaco", f"{key}.hsaco")
    if not path.exists():
        from iree.compiler import compile_str

        _store(path, compile_str(source, extra_args=flags))
    return path.read_bytes()


def _store(path: Path, image: bytes) -> None:
    """Another worker may be reading, so the file appears whole or not at all."""
    partial = path.with_suffix(f".{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(image)
        partial.replace(path)
    except OSError as error:
        advice = "set CONFORM_CACHE to another folder"
        raise Unavailable(f"cannot write {path.parent}: {error.strerror}; {advice}") from None


def compiler_version() -> str:
    from importlib import metadata

    try:
        return metadata.version("iree-base-compiler")
    except metadata.PackageNotFoundError:
        raise Unavailable(f"iree-base-compiler is not installed: {INSTALL}") from None
