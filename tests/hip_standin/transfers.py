"""The steps of loads and stores, and of the other `ds` instructions."""

from hip_standin.decode import signed
from hip_standin.forms import form
from hip_standin.operands import M0, NONE, NULL, SPARE, Operand, Step, constant

_SIGNED = ("sbyte", "i8", "sshort", "i16")
_SIZES = {
    **dict.fromkeys(("ubyte", "byte", "sbyte", "u8", "b8", "i8"), 1),
    **dict.fromkeys(("ushort", "short", "sshort", "u16", "b16", "i16"), 2),
    **{f"b{32 * words}": 4 * words for words in (1, 2, 3, 4, 8, 16)},
    **{f"dwordx{words}": 4 * words for words in (2, 3, 4, 8, 16)},
    "dword": 4,
}
_SIZE = f"({'|'.join(_SIZES)})"
_OFF = 127  # CDNA's code for no scalar base
_ZERO = constant(0)


def _numbers(offset, name, direction):
    return offset, _SIZES[name], direction in ("store", "write"), name in _SIGNED


@form(f"s_load_{_SIZE}")
def scalar_load(instruction, name):
    number, cdna = instruction.number, instruction.cdna
    extra = instruction.operand("soffset") if number("soffset_en") or not cdna else _ZERO
    offset = signed(number("ioffset", "offset"), 21 if cdna else 24)
    if cdna and not number("imm"):  # the field names a register
        extra, offset = Operand(offset), 0
    sources = instruction.operand("sbase"), extra
    return [
        Step("scalar_load", instruction.operand("sdata"), sources, _numbers(offset, name, "load"))
    ]


def _address(instruction, space):
    """The sources that the machine's step for this space takes, and the constant offset."""
    number, vector = instruction.number, instruction.register("vaddr", "addr")
    offset = number("ioffset", "offset")
    if space == "buffer":
        resource, scalar = instruction.operand("rsrc", "srsrc"), instruction.operand("soffset")
        return (resource, vector if number("offen") else _ZERO, scalar), offset
    has_base = number("saddr") not in (NULL, _OFF)
    base = instruction.operand("saddr") if has_base else _ZERO
    offset = signed(offset, 13 if instruction.cdna else 24)
    if space == "scratch":
        return (base, vector if number("sve") else _ZERO), offset
    return (base, vector, _ZERO if has_base else vector + 1), offset


# A d16 transfer is of one half of a register. The two families put the word in different places.
@form(f"(global|buffer|scratch)_(load|store)_(d16_|d16_hi_|lds_|){_SIZE}(_d16|_d16_hi|)")
def transfer(instruction, space, direction, before, name, after):
    sources, offset = _address(instruction, space)
    numbers = _numbers(offset, name, direction)
    if before == "lds_" or instruction.number("lds"):
        # The lanes' data go to shared memory, side by side from M0, each in a word or in four.
        name, step = ("b32", 4) if _SIZES[name] <= 4 else (name, 16)
        store = Step(
            "shared", Operand(SPARE), (Operand(M0),), (*_numbers(offset, name, "store"), step)
        )
        return [Step(space, Operand(SPARE), sources, numbers), store]
    data = instruction.register("vdata", *(["vdst"] if direction == "load" else ["vsrc", "data"]))
    data = data.half("hi" in before + after) if before + after else data
    return [Step(space, data, sources, numbers)]


def _shared_offset(instruction):
    return instruction.number("offset1") << 8 | instruction.number("offset0")


@form(
    f"ds_(load|store|read|write)(2|2st64|_2addr|_2addr_stride64|)_{_SIZE}"
    r"(_d16|_d16_hi|)(?:_tr_b(4|8|16))?"
)
def shared_transfer(instruction, direction, twice, name, d16, transposed_bits):
    size, address, steps = _SIZES[name], instruction.register("addr"), []
    target, offsets = instruction.register("vdst"), [_shared_offset(instruction)]
    if twice:
        step = size * (64 if "64" in twice else 1)
        offsets = [instruction.number(f"offset{n}") * step for n in range(2)]
        # The first load may overwrite the address.
        steps, address = [Step("v_mov_b32", Operand(SPARE), (address,))], Operand(SPARE)
    for n, offset in enumerate(offsets):
        is_load = direction in ("load", "read")
        data = target + n * size // 4 if is_load else instruction.register(f"data{n}")
        data = data.half("hi" in d16) if d16 else data
        steps.append(Step("shared", data, (address,), _numbers(offset, name, direction)))
    if transposed_bits:
        steps.append(Step("transpose", target, (NONE,), (int(transposed_bits),)))
    return steps


@form("ds_(?:bpermute|swizzle)_b32")
def between_lanes(instruction):
    sources = instruction.register("addr"), instruction.register("data0")
    return [
        Step(
            instruction.name, instruction.register("vdst"), sources, (_shared_offset(instruction),)
        )
    ]
