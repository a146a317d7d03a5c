"""The combinations of dtypes and attributes that an op admits. Cases depend on their order."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias, get_args, get_origin

from conform import DType, Op, Program
from conform.formats import ARITHMETIC, FORMATS, as_dtype, is_float, short_name
from conform.op import RECORDS, Attrs

DTypes: TypeAlias = tuple[DType, ...]

_INTEGERS = ("i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64")
_ALL = (*(fmt.short for fmt in FORMATS), *_INTEGERS)
_USUAL = (*ARITHMETIC, "i32", "i64")
# An op with more combinations than this gets every pair of dtypes, and not every combination.
_FEW, _FEW_BACKWARD = 300, 20


class Choice(NamedTuple):
    dtypes: DTypes  # of all the inputs, and then the outputs
    changes: Mapping[str, Any]  # to the op's first example
    # In a usual choice the first input's dtype decides the others. A variant has other attributes.
    kind: Literal["usual", "mixed", "variant"] = "mixed"

    def is_among(self, having: DTypes, without: DTypes) -> bool:
        """Whether the first two tensors have one of these dtypes, if any, and none of those."""
        dtypes = set(self.dtypes[:2])
        return bool(dtypes & set(having or dtypes)) and not dtypes & set(without)

    def program(self, op: str, **sizes: Any) -> Program:
        settings = {**self.changes, **sizes}
        if "accumulator" in RECORDS[op].attrs and not is_float(self.dtypes[0]):
            settings["accumulator"] = "int32"
        return Program.sized(op, self.dtypes, **settings)


def choose_usual(record: Op, changes: Mapping[str, Any], *first: DType) -> Choice | None:
    """Return the choice with these first dtypes. Two wide floats give the wider, if they may."""
    attrs, given = _attrs(record, changes), dict(enumerate(first))
    count = len(record.signature_for(attrs).inputs)
    # A backward pass's last input has the dtype of the forward pass's result.
    output = {count - bool(record.forward): max(first, key=_bits)} if first else {}
    keeps = count > 1 and all(is_float(x) and x.itemsize > 1 for x in first)
    for fixed in (output | given, given) if keeps else (given,):
        if dtypes := next(record.dtype_choices(attrs, fixed), None):
            return Choice(dtypes, changes)
    return None


def list_first_choices(record: Op, having: DTypes = (), without: DTypes = ()) -> list[Choice]:
    """Return a choice for each dtype that the first input may have, among those that `is_among`."""
    names = [] if record.forward else _list_formats(record)
    found: dict[DType, Choice] = {}
    variants = [{}, *({name: x} for name in names for x in _values(record, name))]
    for changes, dtype in itertools.product(variants, map(as_dtype, _ALL)):
        if (
            dtype in found
            or dtype in without
            or not (usual := choose_usual(record, changes, dtype))
        ):
            continue
        others = (choose_usual(record, changes, dtype, x) for x in having or map(as_dtype, _ALL))
        for choice in itertools.chain([usual], others):
            if choice and choice.is_among(having, without):
                found[dtype] = choice
                break
    return list(found.values())


@cache
def list_choices(op: str) -> list[Choice]:
    """Return the op's combinations of dtypes and formats, and then each variant of its example."""
    record = RECORDS[op]
    names = [] if record.forward else _list_formats(record)  # quantised inputs have no gradient
    formats = [
        dict(zip(names, values, strict=True))
        for values in itertools.product(*(_values(record, name) for name in names))
    ]
    every = (Choice(x, own) for own in formats for x in record.dtype_choices(_attrs(record, own)))
    choices = list(itertools.islice(every, _FEW + 1))
    if len(choices) > (_FEW_BACKWARD if record.forward else _FEW):
        choices = list(_cover_pairs(record, formats))
    plain = {name: _attrs(record, {})[name] for name in names}
    usual = {
        x.dtypes for x in list_first_choices(record) if short_name(x.dtypes[0]) in (*_USUAL, "f64")
    }
    choices = [
        x._replace(kind="usual") if x.changes == plain and x.dtypes in usual else x for x in choices
    ]
    for changes in _list_variants(record, _list_formats(record.forward or record)):
        given = tuple(map(as_dtype, changes.pop("dtypes", ())))
        firsts = [given] if given else [(as_dtype(x),) for x in ARITHMETIC]
        some = [x for first in firsts if (x := choose_usual(record, changes, *first))]
        choices += (
            x._replace(kind="variant") for x in some or [choose_usual(record, changes)] if x
        )
    return choices


def _cover_pairs(record: Op, formats: Sequence[Mapping[str, Any]]) -> Iterator[Choice]:
    """Yield those that add a dtype, or a pair among the formats and the main tensors' dtypes."""
    seen: set[object] = set()
    for candidate in (x for changes in formats for x in _list_candidates(record, changes)):
        *inputs, last = candidate.dtypes
        main = [*enumerate((*inputs[:2], last)), *candidate.changes.items()]
        others = ((at, dtype, len(inputs)) for at, dtype in enumerate(inputs))
        if facts := {*itertools.combinations(main, 2), *others} - seen:
            seen |= facts
            yield candidate


def _list_candidates(record: Op, changes: Mapping[str, Any]) -> Iterator[Choice]:
    """Every pair for the first two tensors. Beside a usual pair, each later one varies too."""
    attrs = _attrs(record, changes)
    for usual in filter(
        None, (choose_usual(record, changes, dtype) for dtype in map(as_dtype, _ALL))
    ):
        yield usual
        yield from filter(
            None, (choose_usual(record, changes, usual.dtypes[0], x) for x in map(as_dtype, _ALL))
        )
        for at, dtype in itertools.product(range(2, len(usual.dtypes)), map(as_dtype, _USUAL)):
            given = dict(enumerate(usual.dtypes[:at])) | {at: dtype}
            if dtypes := next(record.dtype_choices(attrs, given), None):
                yield Choice(dtypes, changes)


def _list_variants(record: Op, formats: Sequence[str]) -> list[dict[str, Any]]:
    """The other examples, each value of each attribute that has a few, and all switches on."""
    attrs = _attrs(record, {})
    variants = [dict(x) for x in record.examples[1:] if not x.keys() & set(formats)]
    for name in record.attrs:
        others = [x for x in _values(record, name) if x != attrs[name] and name not in formats]
        variants += [{name: x} for x in others if not any(y.get(name) == x for y in variants)]
    switches = {name: True for name, x in record.attrs.items() if x.type is bool}
    return variants + [switches] * (len(switches) > 1)


def _list_formats(record: Op) -> list[str]:
    """The attributes that name one of several things, and decide which dtypes the op takes."""
    plain = record.dtype_patterns(_attrs(record, {}))

    def decides(name: str) -> bool:
        values = [x for x in _values(record, name) if isinstance(x, str)]
        with suppress(ValueError):
            return any(record.dtype_patterns(_attrs(record, {name: x})) != plain for x in values)
        return False

    return list(filter(decides, record.attrs)) if callable(record.dtypes) else []


def _values(record: Op, name: str) -> Sequence[Any]:
    kind = record.attrs[name].type
    return get_args(kind) if get_origin(kind) is Literal else (False, True) * (kind is bool)


def _attrs(record: Op, changes: Mapping[str, Any]) -> Attrs:
    settings = {**record.defaults, **record.examples[0], **changes}
    return {name: settings[name] for name in record.attrs}


def _bits(dtype: DType) -> tuple[int, bool]:
    return dtype.itemsize, short_name(dtype) == "bf16"
