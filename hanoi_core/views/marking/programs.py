"""Marks a program from the record of its runs."""

from itertools import pairwise
from typing import TypedDict

from hanoi_core.play.guide import guide_for
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.views.marking.marks import NOT_STARTED, Mark, MarkView, Replay, opened_at
from hanoi_core.views.workshop.replay import replay
from hanoi_core.workshop.assessment import Assessment, assess
from hanoi_core.workshop.judge.judgement import Judgement, Verdict
from hanoi_core.workshop.judge.reasons import Reason
from hanoi_core.workshop.task import ProgramTask

LABELS = {
    Verdict.OPTIMAL: "Réussi",
    Verdict.SOLVED: "Correct",
    Verdict.UNFINISHED: "Incorrect",
    Verdict.ILLEGAL: "Coup interdit",
    Verdict.ERROR: "Erreur",
    Verdict.STOPPED: "Interrompu",
    Verdict.NO_MOVES: "À lire",
}


class ProgramRequest(TypedDict):
    task: ProgramTask
    transcript: str
    withReplay: bool


def answer(request: ProgramRequest, on_progress: OnProgress = ignore_progress) -> MarkView:
    assessed = assess(request["task"], request["transcript"])
    is_replayed = request["withReplay"] and assessed.report["hasReplay"]
    return {
        "mark": mark_of(assessed),
        "replay": _replay(assessed.judgement) if is_replayed else None,
    }


def mark_of(assessed: Assessment) -> Mark:
    if assessed.reason == Reason.NOT_STARTED:
        return NOT_STARTED
    result, doubt = assessed.report, assessed.is_withheld
    if doubt:  # « S'exécute : non » would blame a program that only waits for an answer
        checks = [each for each in result["checks"] if each["passed"]]
        result = {**result, "headline": assessed.summary, "checks": checks}
    return {
        "report": result,
        "label": LABELS[Verdict.NO_MOVES if doubt else assessed.verdict],
        "reason": assessed.summary,
        "isMistake": bool(assessed.summary) and not doubt,
        "needsReading": doubt,
    }


def _replay(judgement: Judgement) -> Replay:
    game = judgement.evidence.game
    detour = 0
    if game and game.is_finished and not game.is_optimal:
        guide = guide_for(Level(game.rules, game.positions[0], game.positions[-1]))
        steps = enumerate(pairwise(map(guide.distance, game.positions)), 1)
        detour = next((move for move, (before, after) in steps if after >= before), 0)
    return opened_at(replay(judgement), detour)
