"""Runs two programs on the same inputs, and judges the second against the first."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from conform._plan.closeness import Closeness
from conform._plan.inputs import sound_arithmetic
from conform._run.cases import judging
from conform._run.worker.client import StackError
from conform._triage.compare.sides import Side, shared_signature
from conform.case import Case, Rule
from conform.errors import Unsupported, UsageError
from conform.formats import Array
from conform.journal import Request, Result
from conform.verdict import Verdict

CASE_ID = "compare/b-against-a"

# The operators of ONNX and MLIR that take an index from a tensor.
_INDEXING = re.compile(rb"gather|scatter|embedding|onehot|index_?(cast|select|put)|index\.", re.I)
# Any axis has index 0, and nearly any has index 1.
_SAFE_RANGES = ((0, 1), (0, 0))


@dataclass(frozen=True)
class Comparison:
    a: Side
    b: Side
    closeness: Closeness
    request: Request
    tensors: Path  # the folder that gets the inputs and both sides' outputs

    def run(self, inputs: Sequence[Array]) -> Result:
        began = time.perf_counter()
        for old in self.tensors.glob("*.bin"):
            if re.fullmatch(r"(input|a|b)-\d+", old.stem):
                old.unlink()
        self._save("input", inputs)
        result = self._result(inputs)
        result.seconds = time.perf_counter() - began
        return result

    def run_with_indices(
        self,
        inputs: Sequence[Array],
        make_inputs: Callable[[tuple[int, int]], Sequence[Array]],
        suspects: list[int],
    ) -> Result:
        """Like `run`, where the generated inputs `suspects` may be indices that are out of range.

        `make_inputs` takes another range for them. A failure counts only if a safe range fails too.
        """
        first = self.run(inputs)
        by_index = first.stage in ("run", "crash") or (first.mismatches and self._may_index())
        if not (suspects and by_index):
            return first
        names = f"input {' and '.join(map(str, suspects))}"
        for low, high in _SAFE_RANGES:
            safe = self.run(make_inputs((low, high)))
            if safe.outcome == "pass":
                raise UsageError(
                    f"A and B agree with {names} from {low} to {high}, but not over the range "
                    f"that was generated ({first.diagnosis}). An index may have been out of range: "
                    "give the valid range with --int-range LOW HIGH, or the values with --input"
                )
            if safe.stage not in ("run", "crash"):
                break
        safe.diagnosis += f"; with {names} from {low} to {high}, in case of an index"
        return safe

    def _may_index(self) -> bool:
        """A compiled module does not show its operators."""
        paths = (self.a.path, self.b.path)
        sources = [path for path in paths if path.suffix.lower() != ".vmfb"]
        return not sources or any(_INDEXING.search(path.read_bytes()) for path in sources)

    def _result(self, inputs: Sequence[Array]) -> Result:
        case = Case(CASE_ID, self.b.program_for(inputs), rule=Rule())
        _, types = shared_signature(self.a, self.b)
        outputs = []
        for side in (self.a, self.b):
            try:
                own, evidence = side.run(inputs)
            except (Unsupported, StackError) as error:
                result = judging.refusal_result(case, error)
                result.diagnosis = f"{side}: {result.diagnosis}"
                return result
            self._save(side.name, own)
            outputs.append([x.view(tensor.dtype) for x, tensor in zip(own, types, strict=True)])
        verdict = judging.signed(self._judge(*outputs), outputs[1])
        result = judging.verdict_result(case, verdict, evidence, self.request)
        result.overridden, result.digest = str(self.closeness), judging.results_digest(outputs[1])
        return result

    def _judge(self, a: Sequence[Array], b: Sequence[Array]) -> Verdict:
        shapes = [[list(output.shape) for output in side] for side in (a, b)]
        if shapes[0] != shapes[1]:
            count = max(sum(output.size for output in a), 1)
            diagnosis = f"the outputs' shapes differ: {shapes[0]} against {shapes[1]}"
            return Verdict(count, count, "different-shapes", diagnosis)
        with sound_arithmetic():
            return self.closeness.judge(a, b)

    def _save(self, stem: str, arrays: Sequence[Array]) -> None:
        self.tensors.mkdir(parents=True, exist_ok=True)
        for number, array in enumerate(arrays):
            array.tofile(self.tensors / f"{stem}-{number}.bin")
