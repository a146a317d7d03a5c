"""Other people's kernels under `assert_conforms` on a CUDA GPU, as they are and with planted bugs.

It needs liger-kernel, fla-core, FlagAttention, torchao, transformers and JAX. Give parts of names
to run only some. A kernel that fails is run again with the options that its message offers, and
its bugs are planted under those. Each run has a process of its own.
"""

import linecache
import multiprocessing
import os
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import SourceFileLoader

import numpy as np
import torch
import triton
from outside_kernels import KERNELS

from conform import check_kernel

MAX_REMEDIES = 2


def plant(file, old, new):
    """Change a module's source as it is imported. Triton reads it again through linecache."""
    plain, planted = SourceFileLoader.get_code, []

    def get_code(loader, name):
        if not loader.path.endswith(file) or old not in (source := loader.get_source(name)):
            return plain(loader, name)
        source = source.replace(old, new)
        linecache.cache[loader.path] = len(source), None, source.splitlines(True), loader.path
        planted.append(name)
        return compile(source, loader.path, "exec")

    SourceFileLoader.get_code = get_code
    return planted


def skip_tuning():
    tune = triton.autotune
    triton.autotune = lambda configs, key, **options: tune(configs[:1], key)


def results(function, examples, gradients):
    if not gradients or not torch.is_tensor(examples[0]):
        returned = function(*examples)
        return list(returned) if isinstance(returned, tuple) else [returned]
    inputs = [x.clone().requires_grad_(x.is_floating_point()) for x in examples]
    output = function(*inputs)
    kept, generator = output.detach().clone(), torch.Generator(output.device).manual_seed(1)
    output.backward(
        torch.empty_like(output, memory_format=torch.contiguous_format).normal_(generator=generator)
    )
    return [kept, *(x.grad for x in inputs if x.requires_grad)]


def within_tolerance(entry, kernel, reference, examples):
    for pair in zip(
        *(results(x, examples, entry.gradients) for x in (reference, kernel)), strict=True
    ):
        due, got = (x if torch.is_tensor(x) else torch.tensor(np.asarray(x)) for x in pair)
        if entry.tolerance is None:
            try:
                torch.testing.assert_close(got, due)
            except AssertionError:
                return False
        elif isinstance(entry.tolerance, tuple):
            if not torch.allclose(got.float(), due.float(), *entry.tolerance[::-1]):
                return False
        elif not (got.float() - due.float()).norm() < entry.tolerance * due.float().norm():
            return False
    return True


def run(name, bug, options):
    """Return the outcome, the options that made it pass, whether tolerances pass it, and a text."""
    entry, texts, close = KERNELS[name], [], None
    try:
        skip_tuning()
        planted = plant(*entry.bugs[bug]) if bug else [None]
        torch.manual_seed(0)
        kernel, reference, examples = entry.make()
        close = within_tolerance(entry, kernel, reference, examples)
        assert planted, "the text to replace was not found"
        for _ in range(1 + MAX_REMEDIES * (not bug)):
            began = time.process_time()
            verdict = check_kernel(
                kernel, reference, *examples, gradients=entry.gradients, **options
            )
            texts.append(f"({time.process_time() - began:.1f} s) {verdict}")
            if verdict or not verdict.remedy:
                break
            options = options | verdict.remedy
        outcome = (
            "fails"
            if bug or not verdict
            else "passes with its remedy"
            if len(texts) > 1
            else "passes"
        )
        return ("passes" if bug and verdict else outcome), options, close, "\n".join(texts)
    except Exception as error:
        raises = "The kernel raised" in "".join(getattr(error, "__notes__", ()))
        return (
            "fails" if raises else "no verdict",
            options,
            close,
            "\n".join([*texts, traceback.format_exc(limit=-3)[-1500:]]),
        )


def in_process(*arguments):
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        try:
            return pool.apply_async(run, arguments).get(timeout=float(os.environ.get("LIMIT", 600)))
        except multiprocessing.TimeoutError:
            return "no verdict", {}, None, "it took too long"


def main():
    multiprocessing.set_forkserver_preload(["torch", "torch._dynamo", "triton", "conform.check"])
    names = [x for x in KERNELS if any(part in x for part in sys.argv[1:] or [""])]
    counts, later = Counter(), []

    def job(name, bug="", options={}):  # noqa: B006
        outcome, options, close, text = in_process(name, bug, options)
        print(f"== {name} {bug}: {outcome}; within its tolerance: {close}\n{text}\n", flush=True)
        counts["planted bug" if bug else "kernel", outcome] += 1
        counts["planted bug" if bug else "kernel", "is outside its project's tolerance"] += (
            close is False
        )
        if not bug and outcome.startswith("passes"):
            later.extend(threads.submit(job, name, x, options) for x in KERNELS[name].bugs)

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
        # The recurrences take longest.
        list(threads.map(job, sorted(names, key=lambda x: "delta" not in x and "gla" not in x)))
        for future in later:
            future.result()
    for (kind, outcome), count in sorted(counts.items()):
        print(f"| {kind} | {outcome} | {count} |")


if __name__ == "__main__":
    main()
