"""`conform merge`: the shards of one run, as one run."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import click
from msgspec.structs import replace

from conform._cli.shared import FOLDER, lock_folder, overwrite_option
from conform._plan.registry import load_plugins
from conform._run import folder
from conform._run.plans import plan_difference
from conform._run.session import write_reports
from conform.errors import ExitCode, UsageError
from conform.journal import End, Plan, Run, folder_records


@click.command("merge")
@click.argument("shards", nargs=-1, required=True, type=FOLDER, metavar="DIR...")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write the whole run.",
)
@overwrite_option
def merge_command(shards: tuple[Path, ...], out: Path, overwrite: bool) -> ExitCode:
    """Join the shards of a run. The exit code is that of the whole run."""
    if any(shard.resolve() == out.resolve() for shard in shards):
        raise UsageError(f"--out {out} is one of the shards")
    plans, seconds = zip(*map(_finished_shard, shards), strict=True)
    whole = _whole_plan(shards, plans)
    folder.clear(lock_folder(out), overwrite)
    journal = folder.JournalWriter(out)
    journal.write(whole)
    for shard in shards:
        for record in folder_records(shard):
            if not isinstance(record, Plan | End):
                journal.write(record)
        if (shard / folder.FAILURES).is_dir():
            shutil.copytree(shard / folder.FAILURES, out / folder.FAILURES, dirs_exist_ok=True)
    journal.write(End(sum(seconds)))
    journal.close()
    return write_reports(load_plugins(), out)


def _finished_shard(shard: Path) -> tuple[Plan, float]:
    run = Run.read(shard)
    if not run.plan.request.shard:
        raise UsageError(f"{shard} is a whole run: it was not made with --shard")
    if not run.complete:
        raise UsageError(
            f"{shard} is incomplete, which would leave a gap of {len(run.missing)} cases: "
            "finish it with --resume"
        )
    return run.plan, run.seconds


def _whole_plan(shards: Sequence[Path], plans: Sequence[Plan]) -> Plan:
    first = plans[0]
    by_shard: dict[tuple[int, int], Path] = {}
    for shard, plan in zip(shards, plans, strict=True):
        assert plan.request.shard
        index, count = plan.request.shard
        if difference := plan_difference(first, plan, but_for_shard=True):
            raise UsageError(f"{shards[0]} and {shard} are not of one run: {difference}")
        if (index, count) in by_shard:
            raise UsageError(
                f"duplicate: {by_shard[index, count]} and {shard} are both shard {index}/{count}"
            )
        by_shard[index, count] = shard
    if len(by_shard) < count:
        missing = next(index for index in range(1, count + 1) if (index, count) not in by_shard)
        raise UsageError(f"there is a gap: shard {missing}/{count} is missing")
    placed = sorted(pair for plan in plans for pair in zip(plan.places, plan.cases, strict=False))
    cases = [case for _, case in placed]
    if [place for place, _ in placed] != list(range(first.total)) or len(set(cases)) < len(cases):
        raise UsageError("the shards do not hold each case exactly once")
    started = min(plan.started for plan in plans)
    return replace(
        first, request=replace(first.request, shard=None), cases=cases, places=[], started=started
    )
