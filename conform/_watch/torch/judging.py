"""The verdict on stored ATen calls, given their real tensors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
import numpy as np
import torch

from conform._bounds.blocks import blocks
from conform._bounds.sampling import estimates
from conform._frontends.torch.calls import Calls, read_setting
from conform._frontends.torch.meaning import Meaning, meaning_of
from conform._frontends.torch.memory import to_numpy
from conform._plan.inputs import sound_arithmetic
from conform._screen import BlockJudge
from conform._screen.on_torch import torch_screen
from conform._watch.failures import RESOLUTION
from conform._watch.torch import devices
from conform._watch.torch.non_finite import find_first_non_finite, holds_nan
from conform.errors import Unsupported
from conform.formats import is_float
from conform.oracle import decode, nearest
from conform.profile import Profile
from conform.verdict import Harm, Verdict

_SMALL_BLOCK, _MAX_BLOCK = 1 << 16, 1 << 22
# The settings below `torch.backends` that let kernels round more: for each, the device that heeds
# it, the dtypes and the primitive that it is about, and the allowance for each of its values.
_FLOAT32 = {"tf32": "tf32-products", "bf16": "bf16-products"}
_PARTS = {True: "16-bit-partial-sums"}
_SETTINGS: dict[str, tuple[str, str, str, Mapping[Any, str]]] = {
    "cuda.matmul.fp32_precision": ("cuda", "float32", "matmul", _FLOAT32),
    "cudnn.conv.fp32_precision": ("cuda", "float32", "conv", _FLOAT32),
    "mkldnn.matmul.fp32_precision": ("cpu", "float32", "matmul", _FLOAT32),
    "mkldnn.conv.fp32_precision": ("cpu", "float32", "conv", _FLOAT32),
    "cuda.matmul.allow_fp16_reduced_precision_reduction": ("cuda", "float16", "matmul", _PARTS),
    "cuda.matmul.allow_bf16_reduced_precision_reduction": ("cuda", "bfloat16", "matmul", _PARTS),
    "cuda.matmul.allow_fp16_accumulation": ("cuda", "float16", "matmul", {True: "16-bit-products"}),
}


def with_settings(calls: Calls) -> Calls:
    """Return the calls with the program's present settings, as far as those bear on them."""
    primitives = {node.primitive for node in meaning_of(calls, reads_results=True).graph.nodes}
    if any("convolution" in step.op for step in calls.steps):
        primitives.add("conv")  # its formula may use a product
    if "conv" in primitives:
        primitives.add("matmul")  # and its kernel may too
    kinds = {(spec.device, spec.dtype) for spec in calls.specs if spec}
    settings = {
        path: read_setting(path)
        for path, (device, dtype, primitive, _) in _SETTINGS.items()
        if (device, dtype) in kinds and primitive in primitives
    }
    return msgspec.structs.replace(calls, settings=settings)


def profile_for(calls: Calls, profile: Profile) -> Profile:
    """Return the profile with the allowances that the calls' settings ask for."""
    asked = [_SETTINGS[path][3].get(value) for path, value in calls.settings.items()]
    allowances = tuple(dict.fromkeys(filter(None, (*profile.allowances, *asked))))
    return msgspec.structs.replace(profile, allowances=allowances)


@dataclass
class CallJudge:
    profile: Profile
    threads: int = 1
    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))

    def judge(
        self,
        calls: Calls,
        before: Sequence[Any],
        after: Mapping[int, Any],
        whole: bool = True,
        keeps_inputs: bool = True,
    ) -> Verdict:
        """Judge the values after the calls, by number, given the inputs from before them.

        Raises `Unsupported` or `TraceError` if they cannot be judged.
        """
        meaning = meaning_of(calls, reads_results=True)
        written = [after[at] for at in meaning.writes if at < len(before)]
        for at, copy in enumerate(before if keeps_inputs else ()):
            read_only = copy is not after[at] and at not in meaning.writes
            changed = _count_changes(copy, after[at]) if read_only else 0
            if changed and not any(_may_overlap(after[at], x) for x in written):
                diagnosis = (
                    f"it changed {changed:,} elements of its input {at}, which it may only read"
                )
                return Verdict(
                    copy.numel(), changed, "changed-input", diagnosis, harm=Harm(2, 1, 0)
                )
        read = {x for node in meaning.graph.nodes for x in node.operands}
        if not meaning.defines_nan and holds_nan([x for at, x in enumerate(before) if at in read]):
            raise Unsupported(
                "its inputs hold NaN, and kernels of this op differ in what then comes out"
            )
        inputs, outputs = _select_tensors(meaning, before, after)
        for tensor, wanted in zip(outputs, meaning.graph.output_types, strict=True):
            if (str(tensor.dtype), tensor.shape) != (f"torch.{wanted.dtype.name}", wanted.shape):
                diagnosis = f"it gave {tensor.dtype} of shape {list(tensor.shape)} for {wanted}"
                return Verdict(1, 1, "wrong-type", diagnosis, harm=Harm(3, 1, 1))
        gpu = next((x.device for x in after.values() if x.is_cuda), None)
        screen = gpu and torch_screen(gpu, devices.measure_room())
        judge = BlockJudge(
            profile_for(calls, self.profile), to_numpy, screen, self.threads, self.rng
        )
        if calls.compiler:
            judge.resolution = RESOLUTION
        with sound_arithmetic():
            return (judge.judge if whole else judge.judge_sample)(meaning.graph, inputs, outputs)

    def is_non_finite_due(
        self, calls: Calls, before: Sequence[Any], after: Mapping[int, Any]
    ) -> bool:
        """Whether the exact results are NaN or overflow too, in the first block that has such.

        A pass does not show that, since bounds that say nothing admit NaN.
        """
        meaning = meaning_of(calls, reads_results=True)
        inputs, outputs = _select_tensors(meaning, before, after)
        if not (first := find_first_non_finite(outputs)):
            return False
        pieces = blocks(meaning.graph, _SMALL_BLOCK)
        block = pieces[pieces.find(*first)]
        if max(node.type.size for node in block.graph.nodes) > _MAX_BLOCK:
            return False
        given, got = (
            list(map(to_numpy, x)) for x in (block.inputs(inputs), block.outputs(outputs))
        )
        with sound_arithmetic(), np.errstate(all="ignore"):
            exact = next(estimates(block.graph, given, self.profile))
            return not any(
                np.isfinite(decode(nearest(x.exact[~np.isfinite(decode(own))], own.dtype))).any()
                for x, own in zip(exact, got, strict=True)
                if is_float(own.dtype)
            )


def _select_tensors(
    meaning: Meaning, before: Sequence[Any], after: Mapping[int, Any]
) -> tuple[list[Any], list[Any]]:
    """Return the inputs and the outputs of the graph."""
    inputs = [before[at] if at < len(before) else after[at] for at in meaning.reads]
    return inputs, [after[at] for at in meaning.writes]


def _may_overlap(*pair: Any) -> bool:
    """Whether the spans of memory of two tensors meet. Slices of one flat buffer do not."""
    starts = [x.data_ptr() for x in pair]
    lasts = (sum((n - 1) * step for n, step in zip(x.shape, x.stride(), strict=True)) for x in pair)
    ends = (x.data_ptr() + (last + 1) * x.itemsize for x, last in zip(pair, lasts, strict=True))
    return bool(max(starts) < min(ends))


def _count_changes(copy: Any, tensor: Any) -> int:
    """It compares bits, in slices that are small enough to bring back from the host."""
    bits = getattr(torch, f"int{8 * min(tensor.itemsize, 8)}")
    pair = [torch.atleast_1d(x.detach().view(bits)) for x in (copy, tensor)]
    axis = int(np.argmax(np.multiply(pair[1].stride(), np.array(pair[1].shape) > 1)))
    parts = zip(*(x.tensor_split(1 + (tensor.nbytes >> 27), axis) for x in pair), strict=True)
    moved = ((old.to(new.device), new) for old, new in parts)
    return sum(int((old != new).count_nonzero()) for old, new in moved if not old.equal(new))
