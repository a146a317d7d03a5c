"""The combinations of dtypes and attributes that an op admits. Cases depend on their order."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, Literal, NamedTuple, TypeAlias, get_args, get_origin

from conform import DType, Op, Program
from conform.formats import ARITHMETIC, FORMATS, as_dtype, is_float, short_name
from conform.op import RECORDS, Attrs

DTypes: TypeAlias = tuple[DType, ...]
Formats: TypeAlias = Literal["all", "alike", "unlike"]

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

    def program(self, op: str) -> Program:
        settings = dict(self.changes)
        if "accumulator" in RECORDS[op].attrs and not is_float(self.dtypes[0]):
            settings["accumulator"] = "int32"
        return Program.sized(op, self.dtypes, **settings)


class Selection(NamedTuple):
    """Some of an op's choices, by the dtypes of the first two tensors and by the formats.

    Formats are alike if they name one format, and perhaps `none`; or if an example has them.
    """

    having: DTypes = ()  # one of these, if any
    without: DTypes = ()
    formats: Formats = "all"

    def holds(self, record: Op, choice: Choice) -> bool:
        dtypes = set(choice.dtypes[:2])
        if dtypes & set(self.without) or not dtypes & set(self.having or dtypes):
            return False
        own = {name: _attrs(record, choice.changes)[name] for name in _name_formats(record)}
        is_alike = len({*own.values()} - {"none"}) < 2 or any(
            own.items() <= _attrs(record, example).items() for example in record.examples
        )
        return self.formats in ("all", "alike" if is_alike else "unlike")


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


def list_first_choices(record: Op, selection: Selection) -> list[Choice]:
    """Return a selected choice for each dtype that the first input may have."""
    found: dict[DType, Choice] = {}
    every = list(map(as_dtype, _ALL))
    for changes, dtype in itertools.product([{}, *_list_formats(record)], every):
        if dtype in found or dtype in selection.without:
            continue
        if usual := choose_usual(record, changes, dtype):
            others = (choose_usual(record, changes, dtype, x) for x in selection.having or every)
            choices = filter(None, itertools.chain([usual], others))
            if choice := next(filter(partial(selection.holds, record), choices), None):
                found[dtype] = choice
    return list(found.values())


@cache
def list_choices(op: str) -> list[Choice]:
    """Return the op's combinations of dtypes and formats, and then each variant of its example."""
    record = RECORDS[op]
    formats, most = _list_formats(record) or [{}], _FEW_BACKWARD if record.forward else _FEW
    every = (Choice(x, own) for own in formats for x in record.dtype_choices(_attrs(record, own)))
    choices = list(itertools.islice(every, most + 1))
    if len(choices) > most:
        choices = list(_cover_pairs(record, formats))
    firsts = (choose_usual(record, {}, as_dtype(name)) for name in (*_USUAL, "f64"))
    usual, plain = {x.dtypes for x in firsts if x}, _attrs(record, {})
    for at, choice in enumerate(choices):
        if choice.dtypes in usual and _attrs(record, choice.changes) == plain:
            choices[at] = choice._replace(kind="usual")
    for changes in _list_variants(record):
        given = tuple(map(as_dtype, changes.pop("dtypes", ())))
        each = [given] if given else [(as_dtype(name),) for name in ARITHMETIC]
        some = [x for first in each if (x := choose_usual(record, changes, *first))]
        default = None if some else choose_usual(record, changes)
        choices += (x._replace(kind="variant") for x in (*some, default) if x)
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
    attrs, every = _attrs(record, changes), list(map(as_dtype, _ALL))
    for usual in filter(None, (choose_usual(record, changes, dtype) for dtype in every)):
        yield usual
        yield from filter(None, (choose_usual(record, changes, usual.dtypes[0], x) for x in every))
        for at, dtype in itertools.product(range(2, len(usual.dtypes)), map(as_dtype, _USUAL)):
            given = dict(enumerate(usual.dtypes[:at])) | {at: dtype}
            if dtypes := next(record.dtype_choices(attrs, given), None):
                yield Choice(dtypes, changes)


def _list_variants(record: Op) -> list[dict[str, Any]]:
    """The other examples, each value of each attribute that has a few, and all switches on."""
    attrs, formats = _attrs(record, {}), _name_formats(record.forward or record)
    variants = [dict(x) for x in record.examples[1:] if not x.keys() & set(formats)]
    for name in record.attrs:
        others = [x for x in _values(record, name) if x != attrs[name] and name not in formats]
        variants += [{name: x} for x in others if not any(y.get(name) == x for y in variants)]
    switches = {name: True for name, x in record.attrs.items() if x.type is bool}
    return variants + [switches] * (len(switches) > 1)


def _list_formats(record: Op) -> list[dict[str, str]]:
    """Every combination of the op's formats; none if it has no such attribute."""
    names = _name_formats(record)
    rows = itertools.product(*(_values(record, name) for name in names))
    return [dict(zip(names, row, strict=True)) for row in rows if row]


@cache
def _name_formats(record: Op) -> list[str]:
    """The attributes that name one of several things, and decide which dtypes the op takes.

    A backward pass has none, since a quantised input has no gradient.
    """
    if record.forward or not callable(record.dtypes):
        return []
    plain = record.dtype_patterns(_attrs(record, {}))
    return [
        name
        for name in record.attrs
        if any(
            isinstance(x, str) and record.dtype_patterns(_attrs(record, {name: x})) != plain
            for x in _values(record, name)
        )
    ]


def _values(record: Op, name: str) -> Sequence[Any]:
    kind = record.attrs[name].type
    return get_args(kind) if get_origin(kind) is Literal else (False, True) * (kind is bool)


def _attrs(record: Op, changes: Mapping[str, Any]) -> Attrs:
    settings = {**record.defaults, **record.examples[0], **changes}
    return {name: settings[name] for name in record.attrs}


def _bits(dtype: DType) -> tuple[int, bool]:
    return dtype.itemsize, short_name(dtype) == "bf16"
