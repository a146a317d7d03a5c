"""Judges the calls that the samples of torch's OpInfo database make, forward and backward.

    python benchmarks/aten_rules.py [--device cuda] [--dtype bfloat16] [--shard 1/4] [NAME]...

It needs `expecttest`. An op counts as judged if its samples make a call, and all of their forward
calls get a verdict.
"""

import argparse
import warnings
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import Any

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._python_dispatch import TorchDispatchMode

from conform._frontends.torch.follower import is_allocation, is_view
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._watch.torch import draws
from conform._watch.torch.judging import CallJudge, with_settings
from conform._watch.torch.subjects import AtenCall, flatten, unwatched
from conform.errors import Unsupported, UsageError
from conform.graph import TraceError


class Judging(TorchDispatchMode):
    def __init__(self, judge: CallJudge) -> None:
        super().__init__()
        self.judge, self.outcomes = judge, []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        call = AtenCall(func, args, kwargs or {}, str(func))
        kept = [x.clone() for x in call.tensors]
        result = call.run()
        outputs = flatten(result) + call.written
        if not (is_view(func) or is_allocation(func)) and any(x.numel() for x in outputs):
            with unwatched():
                self.outcomes.append((str(func), *self._outcome(call, kept, result)))
        return result

    def _outcome(self, call: AtenCall, kept: list[Any], result: Any) -> tuple[str, str]:
        try:
            if distribution := draws.find_distribution(call.function, call.arguments):
                verdict = draws.judge_draws(distribution, result)
            else:
                calls, inputs, outputs = call.to_calls(result)
                before = [x if x.shape == y.shape else y for x, y in zip(kept, inputs, strict=True)]
                after = dict(enumerate(inputs)) | outputs
                verdict = self.judge.judge(with_settings(calls), before, after)
        except (Unsupported, TraceError, UsageError) as error:
            return "unjudged", str(error)
        except Exception as error:
            return "unjudged", f"BROKE {error!r}"
        if verdict.mismatches:
            return "WRONG", f"{call.to_program()} {verdict.diagnosis}"
        return ("judged", "") if verdict.checked else ("empty", "")


def run_samples(info: Any, options: Any, judge: CallJudge) -> tuple[list[Any], list[Any]]:
    """Return the outcomes of the forward calls, and of the backward ones."""
    dtype, forward, backward = getattr(torch, options.dtype), Judging(judge), Judging(judge)
    differentiable = info.supports_autograd and dtype in info.supported_backward_dtypes(
        options.device
    )
    with suppress(Exception):  # torch refuses some of its own samples
        samples = list(islice(info.sample_inputs(options.device, dtype, differentiable), 400))
        for sample in samples[:: -(-len(samples) // options.samples)]:
            with torch.no_grad():
                if options.nan and isinstance(sample.input, torch.Tensor) and sample.input.numel():
                    sample.input[(0,) * sample.input.ndim] = torch.nan
            with forward:
                results = flatten(info(sample.input, *sample.args, **sample.kwargs))
            roots = [x for x in results if x.requires_grad]
            seeds = [torch.randn_like(x) for x in roots]
            with backward:
                torch.autograd.backward(roots, seeds)
    return forward.outcomes, backward.outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtype", default="float32")
    parser.add_argument("--samples", type=int, default=8, help="of each op, at most")
    parser.add_argument("--shard", default="1/1")
    parser.add_argument("--nan", action="store_true", help="put a NaN into each first input")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    index, count = map(int, options.shard.split("/"))
    judge, ops = CallJudge(load_profile("default", load_plugins())), Counter()
    for info in op_db[index - 1 :: count]:
        supported = getattr(torch, options.dtype) in info.supported_dtypes(options.device)
        if not supported or (options.names and info.name not in options.names):
            continue
        forward, backward = run_samples(info, options, judge)
        kinds = {kind for _, kind, _ in forward} - {"empty"}
        ops[
            "views and allocations"
            if not forward
            else "unjudged"
            if not kinds or "unjudged" in kinds
            else "judged"
        ] += 1
        ops["wrong"] += any(kind == "WRONG" for _, kind, _ in forward + backward)
        shown = {(op, kind): text for op, kind, text in forward + backward if text}
        for (op, kind), text in shown.items():
            print(kind, info.full_name, op, text[:600], flush=True)
    print(dict(ops))


if __name__ == "__main__":
    main()
