"""The command `conform suite`."""

import importlib.util
from pathlib import Path
from typing import get_args

import click

from conform import Unavailable, UsageError
from conform.journal import FILE_NAME
from conform_probes.models.draft import Draft
from conform_probes.models.probes import Precision
from conform_probes.models.readers.run import read_run
from conform_probes.models.sizes import Sizes, parse_sizes


@click.command("suite")
@click.argument("model", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.yaml",
    help="Where to write the suite.",
)
@click.option(
    "--size",
    "sizes",
    multiple=True,
    metavar="NAME=N[,N...]",
    help="A dynamic axis of an .onnx. For a config.json: tokens, prompt, batch, context, ranks.",
)
@click.option(
    "--precision",
    type=click.Choice(get_args(Precision)),
    help="Of a config.json's linear layers.  [default: as the file says]",
)
@click.option("--overwrite", is_flag=True, help="Replace the file that --out names.")
def suite_command(
    model: Path, out: Path, sizes: tuple[str, ...], precision: Precision | None, overwrite: bool
) -> None:
    """Write a suite of the ops, dtypes and shapes of an .onnx, a .pt2, a config.json or a
    watched run."""
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"--out {out}: a suite's file ends in .yaml")
    if out.exists() and not overwrite:
        raise UsageError(f"{out} exists: give --overwrite to replace it")
    if model.is_dir() and not (model / FILE_NAME).is_file():
        model = model / "config.json"
    draft = _read(model, parse_sizes(sizes), precision)
    for line in draft.remarks():
        click.echo(line)
    if not draft.case_ids:
        raise UsageError(f"{model}: nothing in it can be expressed")
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(draft.to_yaml(f"The ops of {model.name}."), encoding="utf-8")
    click.echo(f"Wrote {len(draft.case_ids)} cases to {out}")


def _read(model: Path, sizes: Sizes, precision: Precision | None) -> Draft:
    """Each reader is imported only here, since every command imports this module."""
    draft, kind = Draft(), model.suffix.lower()
    if model.is_dir():
        if sizes or precision:
            raise UsageError(
                "--size and --precision do not go with a run, whose calls have their own"
            )
        read_run(model, draft)
    elif kind == ".json":
        from conform_probes.models.readers.config import read_config

        read_config(model, sizes, precision, draft)
    elif kind not in (".onnx", ".pt2"):
        raise UsageError(f"{model}: give an .onnx, a .pt2 or a Hugging Face config.json")
    elif precision:
        raise UsageError(f"--precision is for a config.json: {model} has dtypes of its own")
    elif kind == ".pt2":
        from conform_probes.models.readers.pt2 import read_pt2

        read_pt2(model, sizes, draft)
    elif importlib.util.find_spec("onnx"):
        from conform_probes.models.readers.onnx import read_onnx

        read_onnx(model, sizes, draft)
    else:
        raise Unavailable("reading an .onnx needs onnx: pip install 'conform-numerics[onnx]'")
    return draft
