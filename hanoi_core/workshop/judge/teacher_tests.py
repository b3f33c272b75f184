"""Judges a program by a teacher's tests. All of them run, and the first that fails is shown."""

import ast
import json
import re
from functools import partial

from hanoi_core.workshop import limits
from hanoi_core.workshop.judge.cases import Finding
from hanoi_core.workshop.judge.exercise import load_answer
from hanoi_core.workshop.judge.judgement import Evidence, Judgement, Judging, Verdict
from hanoi_core.workshop.read.attempts import Note
from hanoi_core.workshop.run.compiling import COMPILE_ERRORS
from hanoi_core.workshop.run.definitions import definitions
from hanoi_core.workshop.run.recording import LIMITS, Cause, Recording
from hanoi_core.workshop.run.teacher_tests import SCRIPT, Piece, Test, needed_names
from hanoi_core.workshop.run.trials import Trial

LINES_AFTER_A_LIMIT = 20_000  # for each test, so that one endless loop does not cost all the time


def judge_tests(source: str, tests: list[Test]) -> Judging[Judgement]:
    """Only what the tests need is run: the pupil's own trial lines may fail, or ask questions."""
    source = f"{source}\n\ndef _tests(): [{', '.join(needed_names(tests))}]\n"
    part, loading = yield from load_answer(source, "_tests")
    if loading.failure:
        evidence = Evidence(loading, loading.failure)
        return Judgement(evidence.verdict, evidence, tests=(0, len(tests)))
    findings = yield from _run_all(part, tests)
    bare = definitions(source, "_tests", with_setup=False)
    if _passed(findings) < len(tests) and bare != part:  # a trial line may have filled a list
        findings = max(findings, (yield from _run_all(bare, tests)), key=_passed)
    notes = [
        Note("test", (test[-1].text, None if _is_undecided(finding) else finding.is_right))
        for test, finding in zip(tests, findings, strict=True)
    ]
    score = _passed(findings), len(tests)
    failed = next((finding for finding in findings if not finding.is_right), None)
    if failed is None:
        return Judgement(Verdict.OPTIMAL, Evidence(loading, None), tuple(notes), tests=score)
    verdict = failed.evidence.verdict if failed.evidence.failure else Verdict.UNFINISHED
    return Judgement(verdict, failed.evidence, (*notes, *filter(None, [failed.fault])), tests=score)


def _run_all(part: str, tests: list[Test]) -> Judging[list[Finding]]:
    """For each test, its first piece that went wrong, or else its last."""
    findings, lines = list[Finding](), limits.LINES
    yield Trial(source=part, lines=limits.SPARE_LINES), lambda recording: None
    for test in tests:
        found = []
        for piece in test:
            code = {"_code": piece.code, "_mode": "exec" if piece.output is None else "single"}
            trial = Trial(SCRIPT, code, True, part, discs=None, may_ask=False, lines=lines)
            found.append((yield trial, partial(_examine, piece)))
            lines = LINES_AFTER_A_LIMIT if _is_undecided(found[-1]) else lines
        findings.append(next((each for each in found if not each.is_right), found[-1]))
    return findings


def _passed(findings: list[Finding]) -> int:
    return sum(each.is_right for each in findings)


def _is_undecided(finding: Finding) -> bool:
    """The teacher's own Python, which has no such limits, might have gone to the end."""
    failure = finding.evidence.failure
    return failure is not None and failure.cause in (*LIMITS, Cause.TOO_DEEP_HERE)


def _examine(piece: Piece, recording: Recording) -> Finding:
    failure, wanted = recording.failure, piece.output or ""
    printed = "\n".join(line.text for line in recording.lines)
    if wanted.startswith("Traceback"):
        return _examine_error(piece, recording, printed)
    if failure or not recording.result.as_json.startswith("["):  # or it called `exit`
        return Finding(Evidence(recording, failure), Note("test_stopped", (piece.text,)))
    evidence = Evidence(recording, None)
    for call, variables, got, expected, message in json.loads(recording.result.as_json):
        key = "test_value" if got else "test_stopped"
        return Finding(evidence, Note(key, (call, got, expected, variables, message)))
    if piece.output is None or _is_same_output(printed, wanted, "+ELLIPSIS" in piece.text):
        return Finding(evidence)
    return Finding(evidence, Note("test_output", (piece.text, printed, wanted)))


def _examine_error(piece: Piece, recording: Recording, printed: str) -> Finding:
    """A doctest that expects an exception. Its message counts only if the doctest gives one."""
    failure, wanted = recording.failure, (piece.output or "").split("\n")[-1].strip()
    name, _, message = wanted.partition(":")
    if failure and failure.cause != Cause.EXCEPTION:
        return Finding(Evidence(recording, failure), Note("test_stopped", (piece.text,)))
    raised, _, said = failure.python.partition(":") if failure else ("", "", "")
    is_said = message in ("", " ...", said) or "+IGNORE_EXCEPTION_DETAIL" in piece.text
    if failure and name.rpartition(".")[2] == raised and is_said:
        return Finding(Evidence(recording, None))
    got = failure.python if failure else printed
    return Finding(Evidence(recording, None), Note("test_output", (piece.text, got, wanted)))


def _is_same_output(printed: str, wanted: str, has_ellipsis: bool) -> bool:
    """Teachers write the expected value by hand, with their own spaces and quotation marks."""
    printed, wanted = (" ".join(text.split()) for text in (printed, wanted))
    parts = wanted.split("...") if has_ellipsis else [wanted]
    if re.fullmatch(".*".join(map(re.escape, parts)), printed):
        return True
    try:
        got, expected = ast.literal_eval(printed), ast.literal_eval(wanted)
    except (*COMPILE_ERRORS, TypeError):
        return False
    return type(got) is type(expected) and bool(got == expected)
