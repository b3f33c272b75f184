"""Marks a program from the record of its runs."""

from itertools import pairwise
from typing import TypedDict

from hanoi_core.french import typeset
from hanoi_core.play.guide import guide_for
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.views.marking.marks import NOT_STARTED, Mark, MarkView, Replay, opened_at, unusable
from hanoi_core.views.workshop.replay import replay
from hanoi_core.workshop.judge.exercise import INCOMPLETE, judge_recorded, task_for
from hanoi_core.workshop.judge.judgement import SUCCESSES, Judgement, Verdict
from hanoi_core.workshop.judge.transcript import judge_transcript
from hanoi_core.workshop.recorder import read_record
from hanoi_core.workshop.report.checks import HEADLINES
from hanoi_core.workshop.report.exercise import ExerciseTexts
from hanoi_core.workshop.report.running import add_remarks
from hanoi_core.workshop.report.verdict import RunReport, report
from hanoi_core.workshop.run.program import Program
from hanoi_core.workshop.run.recording import Cause
from hanoi_core.workshop.run.session import Session
from hanoi_core.workshop.run.trials import DISCS_IF_ASKED

LABELS = {
    Verdict.OPTIMAL: "Réussi",
    Verdict.SOLVED: "Correct",
    Verdict.UNFINISHED: "Incorrect",
    Verdict.ILLEGAL: "Coup interdit",
    Verdict.ERROR: "Erreur",
    Verdict.STOPPED: "Interrompu",
    Verdict.NO_MOVES: "À lire",
}
_MISTAKES = {
    Cause.TOO_DEEP: "Récursion sans fin",
    Cause.TOO_LONG: "Boucle sans fin ou calcul trop long",
    Cause.TOO_MANY_MOVES: "Trop de déplacements",
    Cause.TOO_MUCH_OUTPUT: "Trop de lignes affichées",
    Cause.OUT_OF_MEMORY: "Trop de mémoire demandée",
    Cause.NOT_A_PEG_NAME: "Nom de piquet incorrect",
    Cause.UNKNOWN_PEG: "Nom de piquet incorrect",
    Cause.MISSING_FUNCTION: "Définition demandée absente",
}
# A program that ends in one of these ways may be right on the pupil's own computer.
_OBSTACLES = {
    Cause.UNANSWERED_INPUT: "Attend une réponse à une question",
    Cause.MISSING_MODULE: "Importe un module absent",
    Cause.NOT_IMITATED: "A besoin d'une vraie fenêtre",
    Cause.TOO_DEEP_HERE: "Récursion trop profonde pour l'atelier",
}
MALFORMED = unusable(
    "Exécution impossible à vérifier",
    "Le relevé de l'exécution est incomplet ou illisible : le programme l'a peut-être modifié.",
)


class ProgramRequest(TypedDict):
    source: str  # it compiles
    repairs: list[str]  # the remarks on how it was made to
    exercise: ExerciseTexts | None
    variant: str
    record: str
    withReplay: bool


def answer(request: ProgramRequest, on_progress: OnProgress = ignore_progress) -> MarkView:
    try:
        return _view(request)
    except Exception:  # a forged record can be well typed and still make no sense to any stage
        return {"mark": MALFORMED, "replay": None}


def _view(request: ProgramRequest) -> MarkView:
    source, exercise = request["source"], request["exercise"]
    session, recordings = read_record(request["record"])
    if exercise:
        task = task_for(exercise["checker"], request["variant"], exercise["starter"])
        judgement = judge_recorded(source, task, recordings)
    else:
        judgement = judge_transcript(Program(source).outline, DISCS_IF_ASKED, recordings)
    if judgement is INCOMPLETE:
        return {"mark": MALFORMED, "replay": None}
    result = report(judgement, exercise)
    add_remarks(result, session, request["repairs"])
    mark = _mark(judgement, result, _doubt(judgement, result, session, source))
    is_replayed = request["withReplay"] and mark["report"]["hasReplay"]
    return {"mark": mark, "replay": _replay(judgement) if is_replayed else None}


def _mark(judgement: Judgement, result: RunReport, doubt: str) -> Mark:
    if judgement.mistake == "untouched":
        return NOT_STARTED
    reason = typeset(doubt or result["mistake"] or _reason(judgement, result))
    if doubt:  # « S'exécute : non » would blame a program that only waits for an answer
        checks = [each for each in result["checks"] if each["passed"]]
        result = {**result, "headline": reason, "checks": checks}
    return {
        "report": result,
        "label": LABELS[Verdict.NO_MOVES if doubt else judgement.verdict],
        "reason": reason,
        "isMistake": bool(reason) and not doubt,
        "needsReading": bool(doubt),
    }


def _doubt(judgement: Judgement, result: RunReport, session: Session, source: str) -> str:
    """Why only the teacher can tell whether the program is right, if that is so."""
    verdict, failure = judgement.verdict, judgement.evidence.failure
    if verdict in SUCCESSES:  # the runner's own package holds a solver
        return "Fait appel au code du site" if "hanoi_core" in source else ""
    if any(note.key == "smaller_pass" for note in judgement.notes):
        return "Tour trop haute, mais réussit avec moins de disques"
    if session.waits_for_clicks and verdict not in (Verdict.ILLEGAL, Verdict.ERROR):
        return "Attend un clic dans sa fenêtre"
    if failure and "FileNotFoundError" in failure.classes:
        return "Ouvre un fichier absent"
    if failure and failure.cause in _OBSTACLES:
        return _OBSTACLES[failure.cause]
    if verdict != Verdict.NO_MOVES:
        return ""
    return result["headline"] if judgement.evidence.found.doubt else HEADLINES[verdict]


def _reason(judgement: Judgement, result: RunReport) -> str:
    """What went wrong, in words that do not depend on the pupil's names or sizes."""
    if judgement.verdict == Verdict.OPTIMAL:
        return ""
    if judgement.verdict == Verdict.SOLVED:
        return "Plus de déplacements que le minimum"
    failure = judgement.evidence.failure
    if failure and failure.cause in _MISTAKES:
        return _MISTAKES[failure.cause]
    if failure and failure.classes:
        return f"Exception `{failure.classes[0]}`"
    return result["headline"].partition(" pour n\u00a0")[0].partition(" avec ")[0]


def _replay(judgement: Judgement) -> Replay:
    game = judgement.evidence.game
    detour = 0
    if game and game.is_finished and not game.is_optimal:
        guide = guide_for(Level(game.rules, game.positions[0], game.positions[-1]))
        steps = enumerate(pairwise(map(guide.distance, game.positions)), 1)
        detour = next((move for move, (before, after) in steps if after >= before), 0)
    return opened_at(replay(judgement), detour)
