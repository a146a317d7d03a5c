"""Tells which of two programs that differ is wrong, if one of them is an ONNX model."""

from collections.abc import Mapping, Sequence

from conform._frontends.onnx.model import Model
from conform._frontends.onnx.parts import Part
from conform._plan.inputs import sound_arithmetic
from conform._screen import BlockJudge
from conform._triage.compare.sides import Side
from conform.errors import Unsupported, UsageError
from conform.formats import Array
from conform.graph import TraceError
from conform.profile import Profile
from conform.program import TensorType


def describe_legality(
    side: Side, inputs: Sequence[Array], outputs: Mapping[str, Sequence[Array]], profile: Profile
) -> str:
    """Judge the outputs of "a" and "b" by this side's model, and return the verdicts in words."""
    lead, verdicts = f"by the model {side.name.upper()}", {}
    try:
        part = Part.whole(Model(side.path), side.own_inputs(inputs)).with_weights_fed()
        graph = part.to_graph()
        for name, arrays in outputs.items():
            own = side.own_outputs(arrays)
            if tuple(map(TensorType.like, own)) != graph.output_types:
                verdicts[name] = "is wrong, in its shapes"
                continue
            with sound_arithmetic():
                verdict = BlockJudge(profile).judge(graph, list(part.feeds.values()), own)
            total, wrong = sum(x.size for x in own), verdict.mismatches
            if wrong:
                verdicts[name] = f"is wrong ({verdict.cause})"
            elif verdict.checked < total:
                verdicts[name] = f"is legal in the {verdict.checked:,} results that can be judged"
            else:
                verdicts[name] = "is legal"
            if not (wrong or verdict.checked):
                raise Unsupported("the bounds allow any result")
    except (TraceError, Unsupported, UsageError) as error:
        return f"{lead}, it cannot be told which is wrong: {error}"
    if set(verdicts.values()) == {"is legal"}:
        return f"{lead}, both are legal: they differ only by rounding"
    advice = f"; `conform watch {side.path.name}` names the nodes" * (
        "wrong" in verdicts[side.name]
    )
    return f"{lead}, A {verdicts['a']} and B {verdicts['b']}{advice}"
