"""Outputs and sweep tables in the form that the journal keeps them in."""

import zlib
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from conform._plan.inputs import generator
from conform.case import Case
from conform.errors import UsageError
from conform.formats import Array, DType, codes_of
from conform.journal import Outputs, Request
from conform.program import TensorType
from conform.sweep import SWEEP_SIZE, Runs, most_runs
from conform.verdict import digest

_MAX_BYTES = 32 << 10
# The outputs of these ops repeat themselves, so far more of them compress to the same size.
_CASTS, _MAX_CAST_BYTES = ("cast", "roundtrip"), 1 << 20
# A family is recorded in part: so many shapes, each cheap to judge, within `_MAX_BYTES` in all.
_MAX_SHAPES, _MAX_SHAPE_BYTES = 16, 1 << 20


def is_recorded(case: Case, inputs: Sequence[Array]) -> bool:
    """It depends on the case alone, so that a verifier can tell when outputs are missing."""
    size = sum(tensor.nbytes for tensor in _output_types(case, inputs))
    most = _MAX_CAST_BYTES if case.program.op in _CASTS else _MAX_BYTES
    return case.program.op != "file" and not (case.members or case.pattern) and size <= most


def record_outputs(case: Case, inputs: Sequence[Array], outputs: Sequence[Array]) -> Outputs | None:
    if not is_recorded(case, inputs):
        return None
    return Outputs(case.id, [zlib.compress(one.tobytes(), 1) for one in outputs], digest(*inputs))


def recorded_outputs(record: Outputs, case: Case, inputs: Sequence[Array]) -> tuple[Array, ...]:
    types = _output_types(case, inputs)
    try:
        return tuple(
            _inflate(packed, tensor.dtype, tensor.nbytes).reshape(tensor.shape)
            for packed, tensor in zip(record.arrays, types, strict=True)
        )
    except (ValueError, zlib.error):
        raise UsageError(f"the recorded outputs of {case.id} are damaged") from None


def shapes_to_record(family: Case, chosen: Sequence[Case], request: Request) -> list[Case]:
    """A seeded choice among the members that a backend is given. It does not depend on results."""
    kept: list[Case] = []
    room = _MAX_BYTES
    for at in generator(family, request.seed).permutation(len(chosen)):
        member = chosen[at]
        size = sum(tensor.nbytes for tensor in member.program.outputs)
        is_plain = not (member.batched or member.pattern)
        if size <= room and member.program.nbytes <= _MAX_SHAPE_BYTES and is_plain:
            kept.append(member)
            room -= size
            if len(kept) == _MAX_SHAPES:
                break
    return kept


def join_records(family: Case, records: Mapping[str, Outputs]) -> Outputs | None:
    """The records of a family's shapes, by name, as one."""
    arrays = [array for record in records.values() for array in record.arrays]
    inputs = " ".join(record.inputs for record in records.values())
    return Outputs(family.id, arrays, inputs, list(records)) if records else None


def split_record(record: Outputs, members: Sequence[Case]) -> Iterator[Outputs]:
    """The reverse of `join_records`. `members` are those that the record names."""
    digests, start = record.inputs.split(), 0
    if len(digests) != len(members):
        raise UsageError(f"the recorded outputs of {record.id} are damaged")
    for member, inputs in zip(members, digests, strict=True):
        stop = start + len(member.program.outputs)
        yield Outputs(member.id, record.arrays[start:stop], inputs)
        start = stop


def record_table(case: Case, table: Runs) -> Outputs:
    """The steps from run to run are regular, so they compress well."""
    columns = (table.starts.astype("<u4"), codes_of(table.outputs))
    steps = [np.diff(column, prepend=column.dtype.type(0)) for column in columns]
    return Outputs(case.id, [zlib.compress(column.tobytes()) for column in steps])


def recorded_table(record: Outputs, case: Case) -> Runs:
    dtype = case.program.outputs[0].dtype
    kinds = (np.dtype("<u4"), np.dtype(f"<u{dtype.itemsize}"))
    try:
        starts, codes = (
            np.cumsum(_inflate(packed, kind, 16 * most_runs(0, SWEEP_SIZE)), dtype=kind)
            for packed, kind in zip(record.arrays, kinds, strict=True)
        )
        if len(starts) == len(codes) > 0 and starts[0] == 0 and (starts[1:] > starts[:-1]).all():
            return Runs(starts.astype(np.int64), codes.view(dtype), SWEEP_SIZE)
    except (ValueError, zlib.error):
        pass
    raise UsageError(f"the recorded table of {case.id} is damaged")


def _output_types(case: Case, inputs: Sequence[Array]) -> list[TensorType]:
    batch = inputs[0].shape[:1] if case.batched else ()
    return [TensorType(tensor.dtype, batch + tensor.shape) for tensor in case.program.outputs]


def _inflate(packed: bytes, dtype: DType, max_bytes: int) -> Array:
    inflater = zlib.decompressobj()
    raw = inflater.decompress(packed, max_bytes + 1)
    if not inflater.eof:
        raise ValueError("cut short, or too large")
    return np.frombuffer(raw, dtype)
