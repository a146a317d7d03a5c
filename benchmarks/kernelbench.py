"""How many of KernelBench's modules get a true verdict on a CPU, with no options.

Give the folder that holds its level1 and level2, and a dtype. Every second module is shrunk, and is
its own reference. The verdict is true if torch's result passes, and one that is 2% off fails.
"""

import ast
import multiprocessing
import os
import sys
from collections import Counter
from pathlib import Path

import torch

from conform import check_kernel


def shrink(source, most):
    """Return the module's code with each size at the top level cut down to `most`."""
    tree = ast.parse(source)
    for statement in tree.body:
        if isinstance(statement, ast.Assign) or getattr(statement, "name", "").startswith("get_"):
            few = "batch" in ast.unparse(statement).partition("=")[0]
            for node in ast.walk(statement):
                if isinstance(node, ast.Constant) and type(node.value) is int:
                    node.value = min(node.value, 4 if few else most)
    return compile(tree, "module", "exec")


def build(path, dtype):
    """Return the largest of a few shrunk forms that runs, and is small."""
    found = None, None
    for most in (64, 32, 16, 12, 8):
        names = {}
        torch.manual_seed(0)
        try:
            exec(shrink(path.read_text(), most), names)
            with torch.device("meta"):
                inputs = names["get_inputs"]()
                output = names["Model"](*names["get_init_inputs"]())(*inputs)
        except Exception:
            continue
        size = max(x.numel() for x in (*inputs, output) if torch.is_tensor(x))
        if size <= 1 << 21:
            inputs = names["get_inputs"]()
            inputs = [
                x.to(dtype) if torch.is_tensor(x) and x.is_floating_point() else x for x in inputs
            ]
            found = names["Model"](*names["get_init_inputs"]()).to(dtype), inputs
        if size <= 1 << 14:
            break
    return found


def judge(job):
    path, dtype = job
    module, inputs = build(path, dtype)
    if module is None:
        return path, "cannot be shrunk", ""

    def in_float32(*arguments):
        parameters = {name: x.float() for name, x in module.state_dict().items()}
        wide = [x.float() if torch.is_tensor(x) and x.is_floating_point() else x for x in arguments]
        return torch.func.functional_call(module, parameters, tuple(wide)).to(dtype)

    def off(*arguments):
        result = right(*arguments)
        return (result * 1.02).to(result.dtype) if result.is_floating_point() else result + 1

    try:
        right, outcome, verdict = module, "true", check_kernel(module, module, *inputs)
        # Where torch is rightly told that it sums in 16 bits, a wider kernel stands in for it.
        if "allow" in verdict.remedy:
            right, outcome = in_float32, "true, and torch sums in 16 bits"
            verdict = check_kernel(right, module, *inputs)
        if not verdict:
            return path, "a right result is refused", str(verdict)
        if check_kernel(off, module, *inputs):
            return path, "2% off passes", str(verdict)
    except Exception as error:
        return path, "no verdict", f"{type(error).__name__}: {error}"
    return path, outcome, ""


if __name__ == "__main__":
    root, dtype = Path(sys.argv[1]), getattr(torch, sys.argv[2])
    paths = [
        path
        for level in ("level1", "level2")
        for path in sorted((root / level).glob("*.py"), key=lambda x: int(x.name.split("_")[0]))[
            ::2
        ]
        if any(part in path.name for part in sys.argv[3:] or [""])
    ]
    counts = Counter()
    with multiprocessing.get_context("fork").Pool(len(os.sched_getaffinity(0))) as pool:
        for path, outcome, text in pool.imap_unordered(judge, [(path, dtype) for path in paths]):
            counts[outcome] += 1
            print(f"== {path.stem}: {outcome}\n{text}".strip(), flush=True)
    for outcome, count in counts.most_common():
        print(f"| {outcome} | {count} |")
