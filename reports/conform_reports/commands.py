"""The commands that read finished runs. Each imports its work only when it is called."""

from pathlib import Path

import click

from conform import ExitCode, UsageError
from conform.expectations import read_expectations
from conform.journal import Run

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_plugin_option = click.option(
    "--plugin", "plugins", multiple=True, type=_FILE, help="Load the probes that the suites need."
)


@click.command()
@click.argument("run_dir", type=_FOLDER)
@click.option("--markdown", is_flag=True, help="Print Markdown for a CI job's summary instead.")
def report(run_dir: Path, markdown: bool) -> ExitCode:
    """Rebuild a run's reports from its journal."""
    from conform.audit import Auditor
    from conform_reports import terminal
    from conform_reports.markdown import job_summary

    if markdown:
        terminal.echo(job_summary(Run.read(run_dir), run_dir))
    else:
        Auditor().rebuild_reports(run_dir)
    return ExitCode.OK


@click.command()
@click.argument("run_dir", type=_FOLDER)
@click.option(
    "--out",
    "--expect",
    "file",
    type=click.Path(dir_okay=False, path_type=Path),
    default="expectations.yaml",
    show_default=True,
    help="The file to write or update.",
)
@click.option("--reason", help="For all the new entries.  [default: one entry for each finding]")
@click.option(
    "--any-chip/--this-chip",
    default=None,
    help="Where the new entries hold.  [default: on any CPU, or on this model of GPU]",
)
@click.option(
    "--carry-over",
    is_flag=True,
    help="Only move the entries of another version, whose cases fail as before, to this run's.",
)
def expect(
    run_dir: Path, file: Path, reason: str | None, any_chip: bool | None, carry_over: bool
) -> None:
    """Record a run's failures as expected and which cases ran, and drop what now passes.

    Entries for other platforms, and for cases that the run did not reach, are kept.
    """
    from conform_reports.expecting import update_file
    from conform_reports.terminal import echo

    echo(update_file(file, Run.read(run_dir), (reason or "").strip(), any_chip, carry_over))


@click.command()
@click.argument("run_dirs", metavar="OLD NEW [MORE]...", nargs=-1, type=_FOLDER)
@click.option("--matrix", is_flag=True, help="Show the matrix of features, even for two runs.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write diff.json and diff.html there too.",
)
def diff(run_dirs: tuple[Path, ...], matrix: bool, out: Path | None) -> ExitCode:
    """Show what changed between two runs, or several runs side by side.

    For two runs it exits 1 on a new or changed failure, a case no longer run, a changed trait, or
    changed bits in a sweep.
    """
    from conform_reports.diff import output
    from conform_reports.diff.changes import changes
    from conform_reports.diff.matrix import feature_matrix
    from conform_reports.terminal import echo

    if len(run_dirs) < 2:
        raise UsageError("give the folders of two or more runs")
    if matrix or len(run_dirs) > 2:
        if out:
            raise UsageError("--out is for the changes between two runs, not for a matrix")
        echo(feature_matrix([(folder.resolve().name, Run.read(folder)) for folder in run_dirs]))
        return ExitCode.OK
    found = changes(*run_dirs)
    if out:
        output.write_files(found, out)
    echo(output.lines(found))
    return found.exit_code


@click.command()
@click.argument("run_dir", type=_FOLDER)
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The zip file to write.",
)
@click.option("--vendor", default="", help="Who makes the statement.")
@click.option("--product", default="", help="What was tested.")
@click.option("--driver", default="", help="The driver or software release.")
@click.option(
    "--waivers",
    multiple=True,
    type=_FILE,
    help="Expectations with `expires`, beyond the run's own.",
)
@click.option("--key", type=_FILE, help="Sign with this private key, in PEM form.")
@_plugin_option
def signoff(
    run_dir: Path,
    out: Path,
    vendor: str,
    product: str,
    driver: str,
    waivers: tuple[Path, ...],
    key: Path | None,
    plugins: tuple[Path, ...],
) -> ExitCode:
    """Pack a conformant run for a customer to verify."""
    from conform.audit import Auditor
    from conform_reports.signoff.pack import sign_off
    from conform_reports.signoff.statement import Product

    stated = Product(vendor, product, driver)
    return sign_off(Auditor(plugins), run_dir, out, stated, read_expectations(waivers), key)


@click.command()
@click.argument("package", type=_FILE)
@click.option("--key", type=_FILE, help="Require a signature by this public key, in PEM form.")
@click.option("--profile", metavar="NAME|FILE", help="Judge under this profile, not the package's.")
@click.option("--list", "listing", is_flag=True, help="Name every claim and every case.")
@_plugin_option
def verify(
    package: Path, key: Path | None, profile: str | None, listing: bool, plugins: tuple[Path, ...]
) -> ExitCode:
    """Check a sign-off package, with no device and no backend."""
    from conform.audit import Auditor
    from conform_reports.signoff.verify import verify_package

    return verify_package(Auditor(plugins), package, key, profile, listing)
