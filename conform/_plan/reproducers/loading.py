"""From a reproducer's folder to a case. People edit these files, so all of it is checked."""

import dataclasses
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import msgspec
import numpy as np

from conform._data.files import Document
from conform._data.layouts import Layout
from conform._plan.inputs import make_inputs, members_of, small_case, sound_arithmetic
from conform._plan.options import every_option, parse_settings
from conform._plan.registry import Plugins
from conform._plan.reproducers.manifest import Manifest, Seed, read_manifest
from conform._plan.tolerance import Tolerance
from conform.case import Case, Recipe, Rule, Trial
from conform.errors import UsageError, one_line, unknown_name
from conform.formats import Array, codes_of, format_of, is_float
from conform.journal import Level, SuiteSource
from conform.judge import BoundsRule, FusedRule
from conform.op import RECORDS
from conform.program import GRAPH_OPS, Program, TensorType
from conform.verdict import digest

MAX_SPAN_BYTES = 1 << 30
_MAX_TRIAL_BYTES = 1 << 20

# Lists a suite's cases, for a reproducer that holds a seed in place of its inputs.
SuiteCases: TypeAlias = Callable[[SuiteSource, Level], Iterable[Case]]

# No plugin offers these, so no suite names them.
_UNLISTED_RULES: dict[str, type[Rule]] = {x.name: x for x in (Tolerance, FusedRule)}


@dataclass(frozen=True)
class SeededInputs:
    """A recipe that makes the very inputs of a case of an earlier run."""

    seed: Seed
    case: Case
    origin: str

    def __call__(self, _: np.random.Generator) -> tuple[Array, ...]:
        inputs = make_inputs(self.case, self.seed.seed)
        if self.seed.digest not in ("", digest(*inputs)):
            raise UsageError(
                f"{self.origin}: the seed now gives other inputs; "
                "replay it with the versions of conform and NumPy that its environment names"
            )
        return inputs


def load_case(folder: Path, case_id: str, plugins: Plugins, suite_cases: SuiteCases) -> Case:
    manifest, document = read_manifest(folder)
    program, rule = _program(manifest, document), _rule(manifest, document, plugins)
    options = manifest.options
    # The backend need not be installed, but a misspelt one would lose the options in silence.
    plain = manifest.backend.strip(" .").lower()
    if manifest.backend not in plugins.backends and plain in plugins.backends:
        raise document.error(f"the backend {manifest.backend!r} is spelled {plain}", "backend")
    with document.blaming("options"):
        if manifest.backend in plugins.backends:
            options = parse_settings(f"{key}={value}" for key, value in options.items())
            spelled = every_option(plugins.backends[manifest.backend], options)
            options = {key: spelled[key] for key in options}
    case = Case(
        case_id,
        program,
        rule=rule,
        sweep=manifest.sweep,
        batched=manifest.calls is not None,
        repeats=manifest.repeats,
        batches=manifest.batches,
        requires=manifest.requires,
        options={manifest.backend: options},
    )
    if manifest.sweep:
        if program.inputs not in [(TensorType.of("f32", [1 << bits]),) for bits in range(8, 27)]:
            raise document.error(
                "a sweep takes one f32 input, whose length is 2^8 to 2^26", "sweep"
            )
        return case
    if manifest.seed:
        with document.blaming("seed"):
            source = _seeded_case(manifest.seed, program, suite_cases)
        if source.pattern and not manifest.seed.digest:
            draw = SeededInputs(manifest.seed, small_case(source), document.origin)
            return dataclasses.replace(case, inputs=dataclasses.replace(source.pattern, draw=draw))
        recipe = SeededInputs(manifest.seed, source, document.origin)
        return dataclasses.replace(case, inputs=recipe, batched=source.batched)
    case = dataclasses.replace(case, inputs=_stored_inputs(folder, manifest, document, program))
    if program.op != "file" and program.nbytes * (manifest.calls or 1) <= _MAX_TRIAL_BYTES:
        _try_rule(case, rule, manifest, document)
    return case


def _program(manifest: Manifest, document: Document) -> Program:
    op, attrs = manifest.program.op, dict(manifest.program.attrs)
    # A plugin's op may have no record. Its own rule then judges it.
    is_traced, has_record = manifest.rule.name in (BoundsRule.name, *_UNLISTED_RULES), op in RECORDS
    if not has_record and (is_traced or not manifest.failure.program.startswith(f"{op}(")):
        hint = f" (the run had --plugin {' and '.join(manifest.plugins)})" * bool(manifest.plugins)
        raise document.error(f"{unknown_name('op', op, RECORDS)}{hint}", "program", "op")
    for name in attrs if has_record else ():
        if name not in RECORDS[op].defaults:
            error = unknown_name(f"attribute of {op}", name, RECORDS[op].defaults)
            raise document.error(str(error), "program", "attrs", name)
        attrs[name] = document.convert(RECORDS[op].attrs[name].type, "program", "attrs", name)
    with document.blaming("program"):
        program = Program.from_json(msgspec.to_builtins(manifest.program) | {"attrs": attrs})
        if op == "file":
            return program
        if any(size < 0 for x in program.inputs + program.outputs for size in x.shape):
            raise UsageError("a size cannot be negative")
        if not has_record:
            return program
        try:
            if op in GRAPH_OPS:
                inferred = Program.of_graph(program.graph)
            else:
                inferred = Program.of(op, program.inputs, program.outputs[0].dtype, **program.attrs)
        except ValueError as error:
            raise UsageError(str(error)) from None
        except (IndexError, ZeroDivisionError):
            raise UsageError(f"{program} lacks a tensor, or an axis, that {op} needs") from None
        if (inferred.inputs, inferred.outputs) != (program.inputs, program.outputs):
            raise UsageError(f"the outputs do not follow from the inputs: it should be {inferred}")
    return program


def _rule(manifest: Manifest, document: Document, plugins: Plugins) -> Rule:
    with document.blaming("rule", "name"):
        kind = _UNLISTED_RULES.get(manifest.rule.name) or plugins.rules[manifest.rule.name]
    known = [field.name for field in dataclasses.fields(kind)]
    for name in manifest.rule.fields.keys() - set(known):
        raise document.error(str(unknown_name("field", name, known)), "rule", "fields", name)
    document.data["rule"].setdefault("fields", {})
    return document.convert(kind, "rule", "fields")


def _seeded_case(seed: Seed, program: Program, suite_cases: SuiteCases) -> Case:
    for case in suite_cases(seed.suite, seed.level):
        is_family = case.members and seed.case.startswith(f"{case.id}/")
        for one in members_of(case) if is_family else [case]:
            if (one.id, one.program) == (seed.case, program):
                return one
    raise UsageError(f"the suite has no case {seed.case} of {program}")


def _stored_inputs(
    folder: Path, manifest: Manifest, document: Document, program: Program
) -> Recipe:
    if len(manifest.layouts) != len(program.inputs):
        raise document.error(f"{program} needs {len(program.inputs)} layouts", "layouts")
    batch = (manifest.calls,) if manifest.calls else ()
    parts = []
    for position, (tensor, kept) in enumerate(zip(program.inputs, manifest.layouts, strict=True)):
        path, layout = folder / f"input-{position}.bin", Layout(kept.strides, kept.offset)
        tensor = TensorType(tensor.dtype, batch + tensor.shape)
        with document.blaming("layouts", position):
            if len(layout.strides) != len(tensor.shape):
                raise UsageError(f"{tensor} needs {len(tensor.shape)} strides")
            if (
                max(layout.span(tensor.shape), *layout.strides, 0) * tensor.dtype.itemsize
                > MAX_SPAN_BYTES
            ):
                raise UsageError(f"the input spans more than {MAX_SPAN_BYTES >> 30} GiB")
            values = _read_tensor(path, tensor)
            if digest(layout.holding(values)) != digest(values):
                raise UsageError(f"these strides put different values of {path.name} in one place")
        parts.append((path, tensor, layout))
    return lambda _: [layout.holding(_read_tensor(path, tensor)) for path, tensor, layout in parts]


def _read_tensor(path: Path, tensor: TensorType) -> Array:
    if not path.is_file():
        raise UsageError(f"{path} is missing")
    if (size := path.stat().st_size) != tensor.nbytes:
        raise UsageError(f"{path} has {size:,} bytes, and {tensor} takes {tensor.nbytes:,}")
    values = np.frombuffer(path.read_bytes(), tensor.dtype).reshape(tensor.shape)
    bits = (
        format_of(tensor.dtype).bits if is_float(tensor.dtype) else 1 if tensor.dtype == bool else 8
    )
    if bits < 8 and (codes_of(values) >> bits).any():
        raise UsageError(f"{path} holds a byte that is no value of {tensor}")
    return values


def _try_rule(case: Case, rule: Rule, manifest: Manifest, document: Document) -> None:
    """Only the rule knows which ops and dtypes it can judge, so it is given zeros."""
    batch = (manifest.calls,) if manifest.calls else ()
    outputs = tuple(np.zeros(batch + x.shape, x.dtype) for x in case.program.outputs)
    trial = Trial(case.program, make_inputs(case, 0), outputs)
    try:
        with sound_arithmetic():
            rule.judge(trial, manifest.profile)
    except Exception as error:
        cause = f"the rule {manifest.rule.name} cannot judge {case.program} ({one_line(error)})"
        raise document.error(cause, "rule") from None
