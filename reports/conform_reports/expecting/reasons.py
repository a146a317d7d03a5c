"""The reasons that `conform expect` drafts, for a person to replace."""

from collections.abc import Sequence

from conform.errors import without_folders
from conform.journal import Result
from conform_reports.findings import Finding, findings
from conform_reports.text import one_line

# Every draft begins so. A sign-off flags a waiver that still does.
DRAFT = "Not yet explained: "


def draft_reasons(results: Sequence[Result], as_met: bool) -> dict[str, str]:
    """One reason for each finding, by case. A case with several faults goes with the worst."""
    reasons: dict[str, str] = {}
    used: set[str] = set()
    for finding in findings(results, as_met):
        reason = _draft(finding)
        if reason in used:
            reason += f" (as in {finding.lead.id})"
        used.add(reason)
        for result in finding.results:
            reasons.setdefault(result.id, reason)
    return reasons


def _draft(finding: Finding) -> str:
    words = ", ".join(filter(None, [finding.title, str(finding.condition)]))
    if finding.lead.stage in ("compile", "run"):
        words += f": {without_folders(finding.lead.error_line)}"
    return DRAFT + one_line(words, 160)
