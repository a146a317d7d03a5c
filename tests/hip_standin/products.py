"""The steps of matrix and dot products."""

from hip_standin.forms import form, format_number, refuse
from hip_standin.operands import AGPR, VGPR, Step

_F8F6F4 = ("fp8", "bf8", "fp6", "bf6", "fp4")


def _formats(instruction, spelled, result):
    """Those of A, B and the result."""
    if spelled == "f8f6f4":
        names = [_F8F6F4[instruction.number(field)] for field in ("cbsz", "blgp")]
    elif spelled == "iu8":
        names = ["i8" if instruction.bit("neg", n) else "u8" for n in range(2)]
    else:
        refuse(
            instruction, *(("cbsz", "blgp") if "cbsz" in instruction.fields else ("neg", "neg_hi"))
        )
        names = (spelled.split("_") * 2)[:2]
    if "cbsz" not in instruction.fields:
        refuse(instruction, "clmp")
    return [format_number(instruction, name) for name in (*names, result)]


@form(r"v_(mfma|mfma_scale|wmma|smfmac|swmmac)_([a-z]+\d+)_(16|32)x\d+x(\d+)(?:_(\d+)b)?_(\w+)")
def matrix_product(instruction, family, result, size, depth, blocks, spelled):
    bit, is_sparse = instruction.bit, family.startswith("s")
    in_second_file = (
        bit("acc", 0),
        bit("acc", 1),
        bit("acc_cd", 0) and not is_sparse,
        bit("acc_cd", 0),
    )
    operands = [
        instruction.operand(x, kind=result.upper()) for x in ("src0", "src1", "src2", "vdst")
    ]
    *sources, target = (
        x + (AGPR - VGPR) if moves and x.code >= VGPR else x
        for x, moves in zip(operands, in_second_file, strict=True)
    )
    if family == "mfma_scale":  # two `opsel` bits choose each scale's byte
        for n in range(2):
            byte = bit("opsel", n) | bit("opsel_hi", n) << 1
            sources.append(instruction.operand(f"scale_src{n}").part(byte, 8))
    shape = int(size), int(depth), int(blocks or 1)
    numbers = *_formats(instruction, spelled, result), *shape, instruction.number("abid", "opsel")
    return [Step("sparse_product" if is_sparse else "dense_product", target, sources, numbers)]


@form(r"v_dot([24])(c|acc|)_(f32|i32|u32|f16|bf16)_(\w+)")
def dot_product(instruction, count, in_place, result, spelled):
    target, sources = instruction.target(), instruction.whole_sources()
    if result.endswith("16"):
        sources[2] = sources[2].half(instruction.bit("opsel", 2))
    elif instruction.number("opsel") or instruction.fields.get("opsel_hi", 3) != 3:
        raise NotImplementedError("unknown modifier")
    numbers = *_formats(instruction, spelled, result), int(count)
    return [Step("dot_product", target, [*sources[:2], target] if in_place else sources, numbers)]
