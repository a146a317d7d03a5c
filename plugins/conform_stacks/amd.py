"""What each AMD chip has in hardware. A chip is named as LLVM names it, such as gfx942."""

from conform.formats import FNUZ_FP8, OCP_FP8


def chip_of(target: str) -> str:
    """The chip without its features: `gfx942:sramecc+:xnack-` is gfx942."""
    return target.partition(":")[0].strip().lower()


def fp8_types(chip: str) -> tuple[str, ...]:
    """The chip's E4M3 and E5M2 formats, in that order. Empty if it has no FP8."""
    if chip.startswith("gfx94"):
        return FNUZ_FP8
    return OCP_FP8 if chip.startswith(("gfx95", "gfx12")) else ()


def has_mx(chip: str) -> bool:
    """Whether it has FP4, FP6 and block-scaled matrix instructions."""
    return chip.startswith(("gfx95", "gfx125"))


def shared_memory(chip: str) -> int:
    """The bytes of shared memory (LDS) that one workgroup may use."""
    return (320 if chip.startswith("gfx125") else 160 if chip.startswith("gfx95") else 64) << 10


def is_rdna(chip: str) -> bool:
    """Whether it is a Radeon chip. Those have no matrix instruction for float32 operands."""
    return chip.startswith(("gfx10", "gfx11", "gfx120"))


def device_name(name: str, chip: str) -> str:
    """HIP gives an empty name where libdrm's table lacks the card, as in some containers."""
    return name.strip() or f"unnamed {chip}"
