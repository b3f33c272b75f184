"""The runner's one entry point: JSON text in, JSON text out."""

import json
import sys
from collections.abc import Callable
from typing import Any, Literal, NotRequired, TypedDict

from hanoi_core.errors import HanoiError
from hanoi_core.puzzle.notation import parse_integer
from hanoi_core.views.trace.calls import TraceView
from hanoi_core.views.workshop.replay import replay
from hanoi_core.workshop import files, limits
from hanoi_core.workshop.judge.exercise import judge_exercise, task_for
from hanoi_core.workshop.judge.free import judge_free
from hanoi_core.workshop.judge.judgement import Judgement
from hanoi_core.workshop.pastes import cleaned_versions
from hanoi_core.workshop.recorder import RecordRequest, record
from hanoi_core.workshop.report.exercise import ExerciseTexts
from hanoi_core.workshop.report.running import add_remarks
from hanoi_core.workshop.report.verdict import RunReport, report, shown_output, syntax_report
from hanoi_core.workshop.run.keyboard import Dialogue
from hanoi_core.workshop.run.program import COMPILE_ERRORS, Program
from hanoi_core.workshop.run.recording import NOWHERE, Cause
from hanoi_core.workshop.run.session import QuestionForPupil, Session
from hanoi_core.workshop.run.values import copy_exception

LINES_BEFORE_QUESTION = 300
OnTimeLeft = Callable[[float], object]


class RunRequest(TypedDict):
    type: Literal["run"]
    source: str
    discs: str
    exercise: ExerciseTexts | None  # None in the free workshop
    variant: NotRequired[str]  # the rules that judge the exercise
    skipOwnRun: NotRequired[bool]  # leave out the pupil's trial lines, which blocked Python
    dialogue: NotRequired[Dialogue]  # absent when there is nobody to ask


class ReplayRequest(TypedDict):
    type: Literal["replay"]  # of the last run, if its report has one


class DecodeRequest(TypedDict):
    type: Literal["decode"]
    bytes: list[int]
    name: NotRequired[str]


class ProgramQuestion(TypedDict):
    output: str  # ends with the question
    takesSeveralLines: bool
    dialogue: Dialogue  # to send again, with one more reply


class RunnerReply(TypedDict, total=False):
    report: RunReport
    question: ProgramQuestion
    needsLibrary: bool  # a standard module was missing: the reply may be better with more of them
    needsRestart: bool
    trace: TraceView
    source: str
    record: str
    error: str


RunnerRequest = RunRequest | ReplayRequest | DecodeRequest | RecordRequest
_last_judgement: list[Judgement] = []


def handle(text: str, on_time_left: OnTimeLeft = lambda seconds: None) -> str:
    """Answer a `RunnerRequest` with a `RunnerReply`. An unknown type raises KeyError."""
    request = json.loads(text)
    try:
        reply = HANDLERS[request["type"]](request, on_time_left)
    except HanoiError as refusal:
        is_codec_missing = isinstance(refusal, files.UnknownEncodingError)
        reply = {"error": str(refusal), "needsLibrary": is_codec_missing}
    return json.dumps(reply, separators=(",", ":"), check_circular=False)


def _run(request: RunRequest, on_time_left: OnTimeLeft) -> RunnerReply:
    _last_judgement.clear()
    if len(request["source"]) > limits.FILE_BYTES:
        raise HanoiError(files.TOO_LARGE)
    session = Session(request.get("dialogue"), on_time_left)
    reply: RunnerReply = {}
    try:
        reply["report"] = _report(request, session)
    except QuestionForPupil as question:
        reply["question"] = {
            "output": shown_output(question.recording.lines[-LINES_BEFORE_QUESTION:]),
            "takesSeveralLines": session.is_reading_to_end,
            "dialogue": session.dialogue,
        }
    return reply | _needs(session)


def _record(request: RecordRequest, on_time_left: OnTimeLeft) -> RunnerReply:
    session = Session(None, on_time_left)
    return {"record": record(request, session), **_needs(session)}


def _needs(session: Session) -> RunnerReply:
    return {
        "needsLibrary": not sys.stdlib_module_names.isdisjoint(session.missing_modules),
        "needsRestart": session.needs_restart,
    }


def _report(request: RunRequest, session: Session) -> RunReport:
    """The report on the first version of the text that compiles, or else on its last error."""
    for source, repairs in cleaned_versions(request["source"]):  # noqa: B007
        try:
            program = Program(source, session)
        except COMPILE_ERRORS as error:
            origin = NOWHERE._replace(line=getattr(error, "lineno", None) or 0)
            result = syntax_report(copy_exception(error, origin))
        else:
            _last_judgement.append(_judge(program, request))
            result = report(_last_judgement[0], request["exercise"])
            break
    add_remarks(result, session, repairs)
    return result


def _judge(program: Program, request: RunRequest) -> Judgement:
    discs = parse_integer(request["discs"], "Le nombre de disques", 1, limits.BOARD_DISCS)
    if exercise := request["exercise"]:
        task = task_for(exercise["checker"], request.get("variant"), exercise["starter"])
        judgement = judge_exercise(program, task, not request.get("skipOwnRun"))
    else:
        judgement = judge_free(program, discs)
    failure = judgement.evidence.failure
    if failure and failure.cause == Cause.UNANSWERED_INPUT and program.session.can_ask:
        raise QuestionForPupil(judgement.evidence.recording)
    return judgement


def _decode(request: DecodeRequest, on_time_left: OnTimeLeft) -> RunnerReply:
    return {"source": files.read_program(bytes(request["bytes"]), request.get("name", ""))}


HANDLERS: dict[str, Callable[[Any, OnTimeLeft], RunnerReply]] = {
    "run": _run,
    "replay": lambda request, on_time_left: {"trace": replay(_last_judgement.pop())},
    "decode": _decode,
    "record": _record,
}
