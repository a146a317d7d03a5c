"""Turns an instruction into steps of the machine's table.

A packed or dual instruction becomes several steps, an implied operand is written out, and CDNA's
and RDNA's names for one operation become one. So the table has each operation once.
"""

import re
from functools import cache

from hip_standin.decode import signed
from hip_standin.operands import (
    AGPR,
    EXEC,
    FORMATS,
    M0,
    NONE,
    SCC,
    SPARE,
    SPARE_SCALAR,
    VCC,
    VGPR,
    Operand,
    Step,
    constant,
)

_FORMS = []
_EXEC, _VCC, _SCC, _SAVED, _SPARE = map(Operand, (EXEC, VCC, SCC, SPARE_SCALAR, SPARE))
_UNKNOWN_MODIFIERS = ("omod", "idxen", "gds", "tfe", "lane_sel_0")
_CLAMPS = re.compile(r"v_(?!cmp).*f\d\d.*|v_(add|sub|subrev|mad)_[ui]\d\d")
_SYNONYMS = {
    r"_nc_|_legacy_(?=[uif]16)|_iflag_|(?<=v_mad)_co_": "_",
    r"^s_(add|sub)(?:c|b|_co_ci)_": r"s_\1_ci_",
    r"^s_(add|sub)_co_": r"s_\1_",
    r"^v_(add|sub)[cb](rev|)_co_": r"v_\1\2_co_ci_",
    r"n2_": "_not1_",
    r"(?:lshr|ashr)(?:rev)?_[bi](\d+)": lambda m: f"shift_right_{'ui'[m[0][0] == 'a']}{m[1]}",
    r"^(v_s_|s_(?!cmp|pack)(?=.*f\d\d))": "v_",  # RDNA4's scalar unit has floats too
    r"^[vs]_(ffbh_u32|flbit_i32_b32|clz_i32_u32)$": "v_clz_i32_u32",
    r"^[vs]_(ffbh_i32|flbit_i32|cls_i32)$": "v_cls_i32",
    r"^[vs]_(ffbl_b32|ff1_i32_b32|ctz_i32_b32)$": "v_ctz_i32_b32",
    r"^s_brev_b32": "v_bfrev_b32",
    r"^s_barrier_wait": "s_barrier",
    r"^s_setpc": "s_swappc",
}
# A bit each for less, equal, greater and unordered.
_RELATIONS = dict(zip(("lt", "eq", "le", "gt", "lg", "ge", "o", "u"), range(1, 9), strict=True))
_RELATIONS |= {f"n{name}": 15 - bits for name, bits in _RELATIONS.items()} | {"ne": 5}


def form(pattern):
    """The function gets the instruction and the pattern's groups, and gives the steps."""

    def register(function):
        _FORMS.append((re.compile(pattern), function))
        return function

    return register


def steps_of(instruction):
    function, groups = _form_of(instruction.name)
    if any(map(instruction.number, _UNKNOWN_MODIFIERS)) and function is not truth_table:
        raise NotImplementedError("unknown modifier")
    steps = function(instruction, *groups)
    return _data_parallel(instruction, *steps) if "dpp" in instruction.fields else steps


@cache
def _form_of(name):
    for pattern, function in _FORMS:
        if match := pattern.fullmatch(name):
            return function, match.groups()
    return plain, ()


def refuse(instruction, *modifiers):
    if any(map(instruction.number, modifiers)):
        raise NotImplementedError("unknown modifier")


def format_number(instruction, name):
    is_fnuz = instruction.chip == "gfx942" and name in ("fp8", "bf8")
    return FORMATS.index(name + "-fnuz" * is_fnuz)


@cache
def _table_name(name):
    for pattern, replacement in _SYNONYMS.items():
        name = re.sub(pattern, replacement, name)
    return name


def _step(instruction, name, target, sources):
    name, clamp, flags = _table_name(name), instruction.number("clmp"), NONE
    if clamp and not _CLAMPS.fullmatch(name):
        raise NotImplementedError("unknown use of clamp")
    if match := re.fullmatch(r"v_fma(c|ak|mk)(_f\d+)", name):
        (a, b), k = sources[:2], constant(instruction.number("literal"))
        name, sources = (
            f"v_fma{match[2]}",
            {"c": (a, b, target), "ak": (a, b, k), "mk": (a, k, b)}[match[1]],
        )
    if "_co_" in name or ("sdst" in instruction.fields and "src2" in instruction.fields):
        flags = Operand(instruction.fields.get("sdst", VCC))
    if len(sources) == 2 and ("cndmask" in name or "_co_ci" in name):
        sources = *sources, _VCC
    return Step(name, target, sources, (), flags, clamp)


def plain(instruction):
    target = instruction.target() if "d" in instruction.types else NONE
    return [_step(instruction, instruction.name, target, instruction.sources())]


def _move(target, source):
    return Step("v_mov_b32", target, (source,))


def _move_mask(instruction, target, source):
    return Step("s_mov_b64" if instruction.cdna else "s_mov_b32", target, (source,))


def _together(first, second):
    """Both read the registers as they were before either."""
    if all(source.code != first.target.code for source in second.sources):
        return [first, second]
    return [first._replace(target=_SPARE), second, _move(first.target, _SPARE)]


def _data_parallel(instruction, step):
    """The first source comes from another lane."""
    first, *rest = step.sources
    control = [instruction.number(x) for x in ("dpp", "row_mask", "bank_mask", "bc", "fi")]
    return [
        _move_mask(instruction, _SAVED, _EXEC),
        Step("data_parallel", _SPARE, (first,), control),
        step._replace(sources=(first._replace(code=SPARE), *rest)),
        _move_mask(instruction, _EXEC, _SAVED),
    ]


@form(r"(v_\w+) (v_\w+)")
def dual(instruction, *names):
    def half(name, x):
        sources = instruction.operand(f"src{x}0"), instruction.operand(f"vsrc{x}1")
        return _step(instruction, name, instruction.operand(f"vdst{x}"), sources)

    return _together(*map(half, names, "xy"))


@form(r"v_pk_(\w+(16|32))")
def packed(instruction, name, width):
    """`opsel` picks each source's half for the low result, and `opsel_hi` for the high one."""
    number, whole = instruction.number, instruction.whole_sources()

    def half(high, picks, negated):
        *sources, target = (
            x.half(pick) if width == "16" else x + (pick & 1)
            for x, pick in [
                *((x, picks >> n) for n, x in enumerate(whole)),
                (instruction.operand("vdst"), high),
            ]
        )
        sources = [x._replace(negated=negated >> n & 1) for n, x in enumerate(sources)]
        return _step(instruction, f"v_{name}", target, sources)

    low = half(0, number("opsel"), number("neg"))
    if name == "mov_b32":  # the first source gives the low result, and the second the high one
        return _together(low, _move(low.target + 1, low.sources[1]))
    return _together(low, half(1, number("opsel_hi") | number("opsel_hi2") << 2, number("neg_hi")))


@form("v_(?:fma|mad)_mix(_f32|lo_f16|hi_f16)")
def mixed(instruction, result):
    """`opsel_hi` says which sources are float16, `opsel` which half, and `neg_hi` is `abs`."""
    steps, sources, bit = [], [], instruction.bit
    for n, is_half in enumerate((bit("opsel_hi", 0), bit("opsel_hi", 1), bit("opsel_hi2", 0))):
        source = instruction.operand(f"src{n}", kind="F16" * is_half)
        if is_half:
            steps.append(Step("v_cvt_f32_f16", _SPARE + n, (source.half(bit("opsel", n)),)))
            source = _SPARE + n
        sources.append(source._replace(absolute=bit("neg_hi", n), negated=bit("neg", n)))
    target = instruction.operand("vdst")
    if result == "_f32":
        return [*steps, _step(instruction, "v_fma_f32", target, sources)]
    narrowing = _step(instruction, "v_cvt_f16_f32", target.half(result == "hi_f16"), (_SPARE,))
    return [*steps, Step("v_fma_f32", _SPARE, sources), narrowing]


@form(r"([vs])_cmp(x|k|)_(\w+)_(\w+)")
def compare(instruction, unit, variant, relation, kind):
    name = f"{unit}_cmp_class_{kind}" if relation == "class" else f"{unit}_cmp_{kind}"
    step = Step(name, NONE, instruction.sources(), (_RELATIONS.get(relation, 0),))
    if variant == "k":
        step = step._replace(sources=(instruction.operand("sdst"), _short(instruction, kind)))
    if unit == "s":
        return [step._replace(target=_SCC if kind[0] == "f" else NONE)]
    if variant and not instruction.cdna:
        return [step._replace(target=_EXEC)]
    # The long form names its target, and the SDWA form may.
    code = (
        instruction.number("sdst")
        if instruction.number("sd")
        else instruction.fields.get("vdst", VCC)
    )
    target = Operand(code % VGPR)
    return [step._replace(target=target), *[_move_mask(instruction, _EXEC, target)] * bool(variant)]


@form("v_bitop3_b(16|32)")
def truth_table(instruction, width):
    """The table lies in the fields of three modifiers."""
    number, operands = (
        instruction.number,
        [*instruction.whole_sources(), instruction.operand("vdst")],
    )
    if width == "16":
        operands = [x.half(instruction.bit("opsel", n)) for n, x in enumerate(operands)]
    table = number("neg") | number("abs") << 3 | number("omod") << 6
    return [Step(instruction.name, operands[3], operands[:3], (table,))]


@form("v_accvgpr_(read|write|mov)(?:_b32)?")
def move_accumulator(instruction, direction):
    target, source = instruction.operand("vdst"), instruction.operand("src0")
    return [
        _move(
            target + (AGPR - VGPR) * (direction != "read"),
            source if direction == "write" else source + (AGPR - VGPR),
        )
    ]


@form("v_swap_b(?:16|32)")
def swap(instruction):
    first, (second,) = instruction.target(), instruction.sources()
    return _together(_move(first, second), _move(second, first))


@form("v_movrel(s|d)_b32")
def move_relative(instruction, indexed):
    def index(operands):
        return Step("set_indexing", NONE, (NONE, constant(operands)))

    move = _move(instruction.target(), instruction.operand("src0"))
    return [index(0b0001 if indexed == "s" else 0b1000), move, index(0)]


@form("s_set_gpr_idx_(on|off)")
def set_indexing(instruction, state):
    if state == "off":
        return [Step("set_indexing", NONE, (NONE, constant(0)))]
    sources = instruction.operand("ssrc0"), constant(instruction.number("ssrc1"))
    return [Step("set_indexing", Operand(M0), sources)]


@form("v_cvt_f32_ubyte([0-3])")
def widen_byte(instruction, byte):
    source = instruction.sources()[0]
    source = source._replace(shift=source.shift + 8 * int(byte), bits=8)
    return [Step("v_cvt_f32_u32", instruction.target(), (source,))]


@form("s_cvt_hi_f32_f16")
def widen_high_half(instruction):
    return [Step("v_cvt_f32_f16", instruction.target(), (instruction.operand("ssrc0").half(1),))]


_SMALL, _WIDE = "(fp8|bf8|fp4)", "(f32|f16|bf16)"


@form(f"[vs]_cvt_(scalef32_|)pk_?(rtz|)_(fp8|bf8|fp4|f16|bf16)_{_WIDE}")
def narrow_pair(instruction, scaled, toward_zero, result, kind):
    """`opsel` picks the half, or for FP4 the byte, that two small results go to."""
    sources = instruction.whole_sources() if scaled else instruction.sources()
    if scaled:
        refuse(instruction, "abs", "neg")
    pair = sources[:2] if kind == "f32" else [sources[0].half(n) for n in range(2)]
    bits = 4 if result == "fp4" else 8 if result.endswith("8") else 16
    first = 2 * (instruction.number("opsel") >> (2 if bits == 4 else 3)) * (bits < 16)
    numbers = (
        format_number(instruction, kind),
        format_number(instruction, result),
        3 * bool(toward_zero),
    )
    target, scale = instruction.operand("vdst", "sdst"), sources[-1:] * bool(scaled)
    return _together(
        *(
            Step("convert", target.part(first + n, bits), (pair[n], *scale), numbers)
            for n in range(2)
        )
    )


@form(f"v_cvt_(scalef32_|)(pk_|){_WIDE}_{_SMALL}")
def widen_small(instruction, scaled, is_pair, result, kind):
    refuse(instruction, "abs", "neg")
    bits, count, opsel = 4 if kind == "fp4" else 8, 1 + bool(is_pair), instruction.number("opsel")
    source, *scale = instruction.whole_sources() if scaled else instruction.sources()
    if scaled:
        first = count * (opsel & 3)
    elif is_pair or instruction.cdna:
        first = source.shift // 8
    else:
        first = (opsel & 1) << 1 | opsel >> 1 & 1  # the two bits are reversed
    target, numbers = (
        instruction.operand("vdst"),
        [format_number(instruction, x) for x in (kind, result)],
    )
    steps = [
        Step(
            "convert",
            target + n if result == "f32" else target.half(n if is_pair else opsel >> 3),
            (source.part(first + n, bits), *scale),
            numbers,
        )
        for n in range(count)
    ]
    return _together(*steps) if is_pair else steps


@form("v_permlane(x?)16_b32")
def permute_rows(instruction, across):
    numbers = bool(across), instruction.bit("opsel", 0), instruction.bit("opsel", 1)
    return [Step("permute_rows", instruction.operand("vdst"), instruction.whole_sources(), numbers)]


@form("v_permlane(16|32)_swap_b32")
def swap_rows(instruction, width):
    return [
        Step(
            "swap_rows", instruction.operand("vdst"), (instruction.operand("src0"),), (int(width),)
        )
    ]


def _short(instruction, kind="i32"):
    value = instruction.number("simm16")
    return constant(signed(value, 16) if kind == "i32" else value)


@form("s_(mov|add|mul)k(?:_co)?_i32")
def with_short_constant(instruction, name):
    target = instruction.operand("sdst")
    return [
        Step(
            "s_mov_b32" if name == "mov" else f"s_{name}_i32", target, (_short(instruction), target)
        )
    ]


@form("s_bitset[01]_b(?:32|64)")
def set_bit(instruction):
    target = instruction.target()
    return [Step(instruction.name, target, (*instruction.sources(), target))]


@form("s_lshl([1-4])_add_u32")
def shift_and_add(instruction, places):
    return [
        Step(
            "s_lshl_add_u32", instruction.target(), (*instruction.sources(), constant(int(places)))
        )
    ]


@form(r"(s_\w+)_saveexec(_b\d+)")
def save_exec(instruction, name, kind):
    return [
        Step(f"s_mov{kind}", _SAVED, (_EXEC,)),
        Step(_table_name(name + kind), _EXEC, (*instruction.sources(), _EXEC)),
        Step(f"s_mov{kind}", instruction.target(), (_SAVED,)),
    ]


@form("s_(setreg_imm32_b32|setreg_b32|getreg_b32|round_mode|denorm_mode)")
def access_mode(instruction, name):
    field = instruction.number("simm16")
    if name.endswith("mode"):
        value, offset, width = constant(field), 4 * (name == "denorm_mode"), 4
    elif field & 63 == 1:
        value = (
            constant(instruction.number("literal"))
            if "imm" in name
            else instruction.operand("sdst")
        )
        offset, width = field >> 6 & 31, (field >> 11) + 1
    else:
        raise NotImplementedError(f"unknown hardware register {field & 63}")
    sources = value, constant((1 << width) - 1 << offset), constant(offset)
    return [Step("get_mode", value, sources) if "get" in name else Step("set_mode", NONE, sources)]


@form("s_(?:branch|cbranch_(scc|vcc|exec)(0|1|z|nz))")
def branch(instruction, register, condition):
    tested = {"scc": _SCC, "vcc": _VCC, "exec": _EXEC, None: constant(0)}[register]
    numbers = 4 * signed(instruction.number("simm16"), 16), condition in ("1", "nz")
    return [Step("branch", NONE, (tested,), numbers)]


@form(
    "s_(?:wait.*|delay_alu|clause|sendmsg|barrier_signal|setprio|set_inst_prefetch_distance)"
    "|v_nop|(?:global|buffer)_(?:inv|wb|wbl2)"
)
def hint(instruction):
    return [Step("s_nop")]
