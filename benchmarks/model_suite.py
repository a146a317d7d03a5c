"""The share of a model's matrix and attention kernels that its own suite reaches, on a GPU.

python benchmarks/model_suite.py [--default-sizes] [MODEL...]

`conform suite` gets the model's config.json and, without --default-sizes, the workloads' numbers of
tokens and sequences. The models and the workloads are those of model_kernels.py.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
import transformers
from model_kernels import DECODERS, SERVING, build_decoder, reached, serve

from conform.journal import Run

MODELS, WORKLOADS = DECODERS["choosing"], SERVING["choosing"]
SIZES = [
    *(f"--size=tokens={sequences * length}" for sequences, length in WORKLOADS),
    *(f"--size=batch={sequences}" for sequences, _ in WORKLOADS),
]


def conform(*arguments):
    command = [sys.executable, "-m", "conform", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode > 1:
        sys.exit(done.stderr)


def own_run(fields, options, folder):
    config, suite, out = folder / "config.json", folder / "ours.yaml", folder / "run"
    transformers.AutoConfig.for_model(**fields).to_json_file(config)
    conform("suite", config, "--out", suite, "--precision", "bf16", *options)
    conform("run", "--backend", "torch-cuda", "--suite", suite, "--out", out)
    return out


def main(names, options):
    print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}")
    for name in names or MODELS:
        with tempfile.TemporaryDirectory() as folder:
            out = own_run(MODELS[name], options, Path(folder))
            ours, run = reached(out), Run.read(out)
        model = build_decoder(MODELS[name])
        theirs = {kernel for shape in WORKLOADS for kernel in serve(model, shape)}
        torch.cuda.empty_cache()
        counts = ", ".join(f"{n} {outcome}" for outcome, n in run.counts.items() if n)
        print(
            f"{name:20}{len(theirs & ours):4} of {len(theirs):3}; "
            f"{counts} in {run.seconds:.0f} s; not reached: {sorted(theirs - ours)}",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("models", nargs="*")
    parser.add_argument("--default-sizes", action="store_true")
    given = parser.parse_args()
    main(given.models, [] if given.default_sizes else SIZES)
