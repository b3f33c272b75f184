"""A part's mark: its report, and the few words that the grid and the CSV show."""

from typing import TypedDict

from hanoi_core.french import typeset
from hanoi_core.views.trace.calls import TraceView
from hanoi_core.workshop.judge.judgement import Verdict
from hanoi_core.workshop.report.verdict import RunReport


class Mark(TypedDict):
    report: RunReport
    label: str  # the verdict, in a word or two
    reason: str
    isMistake: bool  # the reason is a mistake of the pupil's, which others may share
    needsReading: bool  # the work may be right: only the teacher can tell


class Replay(TypedDict):
    trace: TraceView
    step: int  # of the first fault, or else the last


class MarkView(TypedDict):
    mark: Mark
    replay: Replay | None  # only if it was asked for


def plain_mark(verdict: Verdict, label: str, reason: str = "", *advice: str) -> Mark:
    """The mark on a part that is not run."""
    report: RunReport = {
        "verdict": verdict,
        "headline": typeset(reason or label),
        "checks": [],
        "problem": None,
        "mistake": "",
        "advice": [typeset(text) for text in advice],
        "reading": [],
        "output": "",
        "hasReplay": False,
    }
    return {
        "report": report,
        "label": label,
        "reason": typeset(reason),
        "isMistake": False,
        "needsReading": False,
    }


def unusable(headline: str, cause: str) -> Mark:
    """The cell shows the first sentence of the cause."""
    reason = typeset(cause.partition(". ")[0].removesuffix("."))
    mark = plain_mark(Verdict.ERROR, "Illisible", headline, cause)
    return {**mark, "reason": reason, "needsReading": True}


def opened_at(trace: TraceView, move: int) -> Replay:
    """The replay at this move, counted from 1. For 0, at its last step."""
    steps = (index for index, step in enumerate(trace["steps"]) if move and step.moves == move)
    return {"trace": trace, "step": next(steps, len(trace["steps"]) - 1)}


NOT_STARTED = plain_mark(Verdict.UNFINISHED, "Pas commencé")
