"""junit.xml, as Jenkins, GitLab and GitHub's report actions read it."""

from collections.abc import Iterator
from decimal import Decimal

import junit_xml

from conform.journal import Result, Run
from conform_reports import overview
from conform_reports.details import cause, extent, particulars, replay_command
from conform_reports.text import counted, one_line, printable, some

MAX_BYTES = 25_000_000  # GitLab drops a file of 30 MB
_MARKUP_BYTES = 150  # of a test case, beyond its names and texts


def junit(run: Run) -> Iterator[bytes]:
    backend = one_line(run.plan.request.backend)
    bare = sum(len(result.id) + len(backend) + _MARKUP_BYTES for result in run.results)
    texts = _texts(run, MAX_BYTES - bare)
    suites: dict[str, list[junit_xml.TestCase]] = {}
    for result in run.results:
        suite = one_line(result.id.partition("/")[0])
        # Jenkins splits a class name at its dots. With the backend in it, the names stay unique
        # when a job reports several runs.
        case = _test_case(result, f"{backend}.{suite}", *texts.get(result.id, ("", "")))
        suites.setdefault(suite, []).append(case)
        if missed := result.shapes_missed:
            # One test stands for all of a family's shapes, of which there may be thousands.
            case = junit_xml.TestCase(one_line(f"{result.id}/other-shapes", 2000), case.classname)
            case.add_skipped_info(
                one_line(f"{counted(len(missed), 'shape')} not run: {some(missed)}")
            )
            suites[suite].append(case)
    if reason := overview.why_no_verdict(run):
        # CI systems know no "incomplete": without an error, what is left would read as green.
        case = junit_xml.TestCase("the run has a verdict", f"{backend}.conform")
        case.add_error_info(one_line(reason, 1000), error_type="no-verdict")
        suites.setdefault("conform", []).append(case)
    facts = {**overview.facts(run), "simulated": run.plan.simulated}
    properties = {one_line(name): one_line(value, 1000) for name, value in facts.items()}
    caveats = "\n".join(map(one_line, overview.caveats(run)))
    mark = " (simulated)" * run.plan.simulated + " (compile only)" * (
        run.plan.request.mode == "compile"
    )
    document = [
        junit_xml.TestSuite(
            f"{backend} {name}{mark}",
            cases,
            timestamp=one_line(run.plan.started[:19]),  # JUnit's timestamps have no zone
            properties=properties,
            stdout=caveats,
        )
        for name, cases in suites.items()
    ]
    yield b'<?xml version="1.0" encoding="utf-8"?>\n'
    yield junit_xml.to_xml_report_string(document, prettyprint=False, encoding="utf-8").encode()
    yield b"\n"


def _test_case(result: Result, classname: str, message: str, body: str) -> junit_xml.TestCase:
    # junit-xml leaves out a time of zero, writes a sum of floats with an exponent, and writes a
    # failure with no message as a pass.
    seconds = Decimal(f"{max(result.seconds, 1e-6):.6f}")
    case = junit_xml.TestCase(one_line(result.id, 2000), classname, seconds)
    message = message or result.outcome
    match result.outcome:
        case "pass" if "shapes-sampled" in result.measures:
            case.stdout = one_line(result.diagnosis, 100)
        case "fail" | "xpass":
            case.add_failure_info(message, body, result.outcome)
        case "error":
            case.add_error_info(message, body, result.stage)
        case "xfail" | "unsupported":
            case.add_skipped_info(message, body)
    return case


def _texts(run: Run, room: int) -> dict[str, tuple[str, str]]:
    """Messages and bodies by id, as far as `room` bytes go: failures first, messages first."""
    worded = [result for result in run.results if result.outcome != "pass"]
    worded.sort(key=lambda result: result.outcome in ("xfail", "unsupported"))
    texts: dict[str, tuple[str, str]] = {}
    for result in worded:
        message = _message(result)
        if (room := room - _escaped_size(message)) < 0:
            return texts
        texts[result.id] = message, ""
    for result in worded:
        body = "" if result.outcome == "unsupported" else _body(result, run)
        if (room := room - _escaped_size(body)) < 0:
            break
        texts[result.id] = texts[result.id][0], body
    return texts


def _message(result: Result) -> str:
    match result.outcome:
        case "xfail":
            parts = ["expected failure", result.reason]
        case "xpass":
            parts = [cause(result), result.reason]
        case "unsupported":
            parts = ["unsupported", result.diagnosis]
        case _:
            parts = ["flaky" * result.flaky, extent(result) or cause(result), result.diagnosis]
    return one_line(": ".join(filter(None, parts)), 300)


def _body(result: Result, run: Run) -> str:
    # GitLab shows the body and not the message, so the body stands alone.
    head = ", ".join(filter(None, [cause(result), extent(result), result.reason]))
    lines = [one_line(head), printable(result.diagnosis, 2000)]
    lines += particulars(result, 8, 20, replay_command(result, run))
    return printable("\n".join(filter(None, lines)), 8000)


def _escaped_size(text: str) -> int:
    return len(text.encode()) + 5 * sum(map(text.count, '&<>"'))
