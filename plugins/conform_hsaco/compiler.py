"""Builds the templates in kernels/ with iree-compile, through a cache on disk."""

from functools import cache
from pathlib import Path

from conform import Unavailable
from conform._data.cache import Cache, cache_key
from conform_hsaco.code_object import INSTALL, CodeObject, parse
from conform_stacks.versions import require_version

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
    flags = [
        "--compile-mode=hal-executable",
        "--iree-hal-target-device=hip",
        f"--iree-rocm-target={chip}",
        "--iree-rocm-container-type=hsaco",
    ]
    store, key = Cache("hsaco"), cache_key(compiler_version(), flags, source)
    if (image := store.get(key)) is None:
        from iree.compiler import compile_str

        image = compile_str(source, extra_args=flags)
        store.put(key, image)
    return image


def compiler_version() -> str:
    from importlib import metadata

    try:
        version = metadata.version("iree-base-compiler")
    except metadata.PackageNotFoundError:
        raise Unavailable(f"iree-base-compiler is not installed: {INSTALL}") from None
    require_version("iree-base-compiler", version, "3.12", INSTALL)
    return version
