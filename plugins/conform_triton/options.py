from dataclasses import dataclass

from conform import UsageError, option
from conform.errors import unknown_name

_CHOICES = {
    "math": ("tl", "libdevice"),
    "input_precision": ("ieee", "tf32", "tf32x3", "bf16x3", "bf16x6"),
}
# The least and the greatest value of each option that is a power of two.
_POWERS_OF_TWO = {
    "block": (16, 1 << 16),
    "block_m": (16, 256),
    "block_n": (16, 256),
    "block_k": (16, 256),
    "warps": (1, 32),
}
TUNABLES: dict[str, tuple[str, ...]] = {
    "block": ("128", "512", "1024", "4096"),
    "block-m": ("16", "32", "64", "128"),
    "block-n": ("16", "32", "64", "128"),
    "block-k": ("16", "32", "64"),
    "warps": ("2", "4", "8"),
    "stages": ("1", "2", "3", "4"),
}


@dataclass(frozen=True)
class Options:
    device: int = option(0, "the index of the GPU")
    target: str = option("", "the chip to compile for with no GPU, such as gfx942 or sm_90")
    math: str = option("tl", "tl for triton.language's functions, or libdevice for their twins")
    input_precision: str = option(
        "ieee", "of tl.dot on float32: ieee, tf32, tf32x3, bf16x3 or bf16x6"
    )
    fp_fusion: bool = option(True, "enable_fp_fusion: fuse multiplies and adds")
    block: int = option(1024, "elements in a block of an elementwise op or a reduction")
    block_m: int = option(64, "rows in a tile of a product, and the most queries in attention's")
    block_n: int = option(64, "columns in a tile of a product, and the most keys in attention's")
    block_k: int = option(32, "terms in one step of a product")
    warps: int = option(4, "num_warps")
    stages: int = option(2, "num_stages")

    def check(self) -> None:
        for name, known in _CHOICES.items():
            if getattr(self, name) not in known:
                raise unknown_name(name.replace("_", "-"), getattr(self, name), known)
        for name, (least, greatest) in _POWERS_OF_TWO.items():
            value = getattr(self, name)
            if not least <= value <= greatest or value.bit_count() != 1:
                raise UsageError(
                    f"the option {name.replace('_', '-')} takes a power of two "
                    f"from {least} to {greatest}, not {value}"
                )
        if not 1 <= self.stages <= 8:
            raise UsageError(f"the option stages takes 1 to 8, not {self.stages}")

    def compiler_keywords(self) -> dict[str, int]:
        return {
            "num_warps": self.warps,
            "num_stages": self.stages,
            "enable_fp_fusion": self.fp_fusion,
        }


@dataclass(frozen=True)
class RocmOptions(Options):
    matrix_size: int = option(
        0, "matrix_instr_nonkdim: the side of an MFMA instruction, 16 or 32; 0 lets Triton choose"
    )

    def check(self) -> None:
        super().check()
        if self.matrix_size not in (0, 16, 32):
            raise UsageError(f"the option matrix-size takes 0, 16 or 32, not {self.matrix_size}")

    def compiler_keywords(self) -> dict[str, int]:
        return super().compiler_keywords() | {"matrix_instr_nonkdim": self.matrix_size}
