"""ONNX's own node tests through the rules: the share judged, and which results are illegal.

python benchmarks/onnx_nodes.py [--backend NAME] [--every N] [WORD...]

Without a backend it judges the tests' expected outputs. With one, it judges that stack's.
"""

import argparse
import tempfile
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np
import onnx
from onnx.backend.test.case import node

from conform import TensorType, Unsupported
from conform._frontends.onnx.model import Model
from conform._frontends.onnx.parts import Part
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.worker.client import StackError, Worker, WorkerSpec
from conform._screen import BlockJudge
from conform._watch.onnx.attempts import to_call
from conform.graph import TraceError


def to_array(value):
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    return np.asarray(value) if isinstance(value, np.generic) else value


def judge(path, inputs, outputs, worker, profile):
    """Return the outcome, and what there is to say of it."""
    try:
        part = Part.whole(Model(path), inputs)
        graph = part.to_graph()
    except TraceError as error:
        return "no rule", str(error)
    feeds = list(part.feeds.values())
    try:
        if worker:
            outputs, _ = worker.ask("run", to_call(part, graph.output_types), feeds, False)
    except Unsupported as error:
        return "unsupported", str(error)
    except StackError as error:
        return f"error at {error.stage}", error.message
    if tuple(map(TensorType.like, outputs)) != graph.output_types:
        return "illegal", "its types differ"
    verdict = BlockJudge(profile).judge(graph, feeds, outputs)
    if not verdict.checked and any(x.size for x in outputs):
        return "says nothing", ""
    return "illegal" if verdict.mismatches else "legal", verdict.diagnosis


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--backend")
    parser.add_argument("--every", type=int, default=1)
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    profile, found = load_profile("default", load_plugins()), defaultdict(list)
    cases = [x for x in node.collect_testcases(None) if "expanded" not in x.name]
    cases = [x for x in cases if any(word in x.name for word in options.words or [""])]
    with tempfile.TemporaryDirectory() as folder, Worker(WorkerSpec(options.backend)) as worker:
        for case in cases[:: options.every]:
            inputs, outputs = (list(map(to_array, side)) for side in case.data_sets[0])
            if not any("float" in str(getattr(x, "dtype", "")) for x in inputs):
                continue
            onnx.save(case.model, path := Path(folder, "model.onnx"))
            outcome, words = judge(path, inputs, outputs, options.backend and worker, profile)
            found[outcome].append(case.name)
            if outcome == "illegal" or outcome.startswith("error"):
                print(f"{outcome}: {case.name}: {words[-150:]}", flush=True)
    total = sum(map(len, found.values()))
    for outcome, names in sorted(found.items()):
        print(f"{outcome:18}{len(names):6} of {total:,} ({len(names) / total:.1%})")


if __name__ == "__main__":
    main()
