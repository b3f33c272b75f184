"""Judges an exercise from recordings alone: case after case, until one is wrong."""

import ast
import json
from collections.abc import Iterable
from typing import NamedTuple

from hanoi_core.errors import HanoiError
from hanoi_core.french import listing
from hanoi_core.puzzle.rules import CLASSIC, Rules
from hanoi_core.puzzle.variants import rules_named
from hanoi_core.workshop.judge.cases import Case, Checker, Fault, Finding
from hanoi_core.workshop.judge.checkers import CHECKERS
from hanoi_core.workshop.judge.code import same_code
from hanoi_core.workshop.judge.judgement import Evidence, Judgement, Verdict
from hanoi_core.workshop.read.attempts import Note
from hanoi_core.workshop.run.compiling import parse
from hanoi_core.workshop.run.definitions import definitions
from hanoi_core.workshop.run.from_json import read_recordings
from hanoi_core.workshop.run.program import Program
from hanoi_core.workshop.run.recording import Cause, Failure, Recording
from hanoi_core.workshop.run.trials import Plan, run_plan, run_whole

INCOMPLETE = Judgement(Verdict.ERROR, Evidence(Recording(), None), (Note("incomplete_results"),))


class Task(NamedTuple):
    """An exercise as it was set."""

    checker: Checker
    rules: Rules = CLASSIC
    starter: str = ""

    @property
    def plan(self) -> Plan:
        return Plan(self.checker.needs, [case.trial for case in self.checker.cases(self.rules)])

    @property
    def plan_as_json(self) -> str:
        return json.dumps(self.plan, separators=(",", ":"))


def task_for(checker: str, variant: str | None = None, starter: str = "") -> Task:
    """Raises HanoiError if the exercise does not exist under that variant."""
    rules, allowed = rules_named(variant or CLASSIC.name), CHECKERS[checker].variants
    if rules.name not in allowed:
        choices = listing(allowed, "ou")
        raise HanoiError(
            f"Cet exercice n'existe pas dans la variante « {rules.name} » : choisissez {choices}."
        )
    return Task(CHECKERS[checker], rules, starter)


def judge_exercise(program: Program, task: Task, with_own_lines: bool = True) -> Judgement:
    """Run and judge the answer. The pupil's trial lines then run, and only add a note."""
    judgement = judge_recordings(program.source, task, run_plan(program, task.plan))
    if not with_own_lines:
        return judgement._replace(notes=(*judgement.notes, Note("own_lines_skipped")))
    if judgement.verdict == Verdict.STOPPED:
        return judgement  # no time is left
    own = run_whole(program)
    notes = _on_own_failure(own, judgement.evidence.recording.failure)
    return judgement._replace(notes=(*judgement.notes, *notes), own_lines=own.lines)


def judge_recorded(source: str, task: Task, recorded: str) -> Judgement:
    """Judge what `record_plan` returned in another interpreter, without running `source`.

    Text that is cut short or malformed gives an error verdict. `source` must compile.
    """
    try:
        return judge_recordings(source, task, read_recordings(recorded))
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return INCOMPLETE


def judge_recordings(source: str, task: Task, recordings: Iterable[Recording]) -> Judgement:
    """Judge the recordings of `task.plan`. It takes none after the first that is wrong."""
    checker, remaining = task.checker, iter(recordings)
    if (loading := next(remaining, None)) is None:
        return INCOMPLETE
    if loading.failure or not loading.defines(checker.needs):
        failure = loading.failure or Failure(Cause.MISSING_FUNCTION, subject=checker.needs)
        return Judgement(Evidence(loading, failure).verdict, Evidence(loading, failure))
    answer = _answer(source, checker)
    if _is_starter(answer, task) and any(map(_is_blank, ast.walk(answer))):
        return Judgement(Verdict.UNFINISHED, Evidence(loading, None), mistake="untouched")
    cases, findings = checker.cases(task.rules), []
    for case in cases:
        if (recording := next(remaining, None)) is None:
            return INCOMPLETE
        findings.append(case.examine(recording))
        if not findings[-1].is_right:
            return _failed(source, task, case, findings[-1])
    shown = next((index for index, case in enumerate(cases) if case.is_shown), -1)
    evidence = findings[shown].evidence
    if forbidden := checker.forbidden(answer):
        return _failed(source, task, cases[shown]._replace(n=None), Finding(evidence, forbidden))
    sizes = [case.n for case in cases if case.n is not None]
    checked = Note("values_checked", (len(cases),))
    if sizes:
        checked = Note("sizes_checked", (min(sizes), max(sizes)))
    return Judgement(Verdict.OPTIMAL, evidence, (checked, *_on_rules(task)), meets_demand=True)


def _answer(source: str, checker: Checker) -> ast.Module:
    return parse(definitions(source, checker.needs))


def _is_blank(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value is ...


def _is_starter(tree: ast.Module, task: Task) -> bool:
    try:
        return same_code(tree, _answer(task.starter, task.checker))
    except SyntaxError:  # a teacher's starter may have holes
        return False


def _failed(source: str, task: Task, case: Case, finding: Finding) -> Judgement:
    tree = _answer(source, task.checker)
    fault = Fault(case, finding, task.rules, tree, _is_starter(tree, task))
    mistake = next((key for key, is_made in task.checker.mistakes.items() if is_made(fault)), "")
    notes = [finding.fault] if finding.fault else []
    if case.trial.keeps_state:
        mistake, notes = "", [*notes, Note("second_call")]
    verdict = finding.evidence.verdict
    if verdict in (Verdict.OPTIMAL, Verdict.NO_MOVES):
        verdict = Verdict.UNFINISHED
    return Judgement(
        verdict,
        finding.evidence,
        (*notes, *_on_rules(task)),
        failing_size=case.n,
        mistake=mistake,
        meets_demand=False if finding.fault else None,
    )


def _on_rules(task: Task) -> list[Note]:
    return (
        [] if task.rules is CLASSIC else [Note("variant", (task.rules.title, task.rules.summary))]
    )


def _on_own_failure(own: Recording, judged: Failure | None) -> list[Note]:
    """A note on the trial line that failed, unless the verdict already shows that failure."""
    failure = own.failure
    if failure is None:
        return []
    if judged and (judged.python, judged.origin.line) == (failure.python, failure.origin.line):
        return []
    stack = own.stack(failure.origin.call)
    return [Note("own_line", (own.calls[stack[0]].line if stack else failure.origin.line, failure))]
