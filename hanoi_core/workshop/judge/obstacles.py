"""Keeps the rest of a file from hiding its game: a slow exercise, a library, an error elsewhere."""

import ast
from typing import NamedTuple

from hanoi_core.workshop import limits
from hanoi_core.workshop.judge.judgement import SUCCESSES, Evidence, Judging, Reader
from hanoi_core.workshop.read.attempts import Note
from hanoi_core.workshop.run.compiling import Compiled
from hanoi_core.workshop.run.recording import Cause, Failure, Recording
from hanoi_core.workshop.run.trials import Trial

MOST_LEFT_OUT, MOST_TOO_LONG = 12, 3  # statements
_TOO_MUCH = {Cause.TOO_LONG, Cause.TOO_MANY_MOVES, Cause.TOO_MUCH_OUTPUT, Cause.TOO_DEEP_HERE}
_UNAVAILABLE = {Cause.MISSING_MODULE, Cause.NOT_IMITATED}
_BLOCKS = (ast.If, ast.Try, ast.With, ast.FunctionDef, ast.ClassDef)


class Detour(NamedTuple):
    """A run of the program without the statements that the workshop cannot get through."""

    trial: Trial
    run: Evidence
    left_out: tuple[tuple[ast.stmt, Failure], ...] = ()

    @property
    def remarks(self) -> list[Note]:
        remarks, followers = [], []
        for statement, failure in self.left_out:
            if failure.cause == Cause.MISSING_MODULE:
                remarks.append(Note("module_left_out", (statement.lineno, failure.subject)))
            elif failure.cause == Cause.EXCEPTION:
                followers.append(statement.lineno)
            else:
                remarks.append(Note("line_left_out", (statement.lineno,)))
        return remarks + ([Note("lines_left_out_too", (tuple(followers),))] if followers else [])


def go_around(program: Compiled, trial: Trial, run: Evidence, read: Reader) -> Judging[Detour]:
    """Run it again without each statement that is in the way, until none is or the game is won."""
    detour = Detour(trial, run)
    while True:
        failure = _obstacle(detour)
        if _is_won_before_failing(program, detour.run, failure):
            return detour._replace(run=detour.run._replace(failure=None))
        slow = sum(each.cause == Cause.TOO_LONG for _, each in detour.left_out)
        if not failure or len(detour.left_out) == MOST_LEFT_OUT or slow == MOST_TOO_LONG:
            return detour
        if failure.cause in _TOO_MUCH and _has_growing_towers(program, detour.run.recording):
            shorter = trial._replace(tallest=limits.BOARD_DISCS, lines=limits.LINES)
            run = (yield shorter, read)._replace(failure=None)
            if run.verdict in SUCCESSES:
                return Detour(shorter, run, detour.left_out)
        if not (statement := _statement_to_leave_out(program, detour.run.recording, failure)):
            return detour
        trial = trial._replace(
            left_out=(*trial.left_out, statement.lineno), lines=limits.SPARE_LINES
        )
        detour = Detour(trial, (yield trial, read), (*detour.left_out, (statement, failure)))


def can_blame(program: Compiled, detour: Detour) -> bool:
    """Whether a fault of this run is the solver's own, and not due to what was left out."""
    recording = detour.run.recording
    solving = [each for each in program.tree.body if _reaches_solver(program, each)]
    shared = {each.name for each in recording.names if not each.is_constant}
    shared &= {name for each in solving for name in _names_used(program, each)}
    return not _obstacle(detour) and not any(
        shared & _names_used(program, each) or _reaches_solver(program, each)
        for each, _ in detour.left_out
    )


def _obstacle(detour: Detour) -> Failure | None:
    """The first failure that is the workshop's doing, or that follows from what was left out."""
    nodes = [node for statement, _ in detour.left_out for node in ast.walk(statement)]
    unbound = {x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}
    unbound |= {(x.asname or x.name).split(".")[0] for x in nodes if isinstance(x, ast.alias)}
    for failure in detour.run.recording.failures:
        if failure.cause in _TOO_MUCH | _UNAVAILABLE or "FileNotFoundError" in failure.classes:
            return failure
        if "NameError" in failure.classes and (
            "*" in unbound or any(f"'{name}'" in failure.python.split(".")[0] for name in unbound)
        ):
            return failure
    return None


def _sizes_solved(program: Compiled, recording: Recording) -> list[int]:
    solvers = {name for name, each in program.outline.functions.items() if each.is_solver}
    return [call.size for call in recording.calls if call.size and call.function in solvers]


def _has_growing_towers(program: Compiled, recording: Recording) -> bool:
    """Whether it begins with a tower that can be finished, as a loop that times each size does."""
    sizes = _sizes_solved(program, recording)
    return bool(sizes) and sizes[0] <= limits.BOARD_DISCS < max(sizes)


def _is_won_before_failing(program: Compiled, run: Evidence, obstacle: Failure | None) -> bool:
    game, failure, recording = run.game, run.failure, run.recording
    if not game or run._replace(failure=None).verdict not in SUCCESSES:
        return False
    if failure is None:
        return True
    if game.discs < 2:  # one move proves too little
        return False
    if failure == obstacle or failure.cause == Cause.UNANSWERED_INPUT:
        return True
    if any(note.key == "played_on" for each in run.found.attempts for note in each.remarks):
        return True
    # Another exercise calls functions of its own, and shares no name with the game.
    failing, playing = (
        _names_used(program, _statement_at(program.tree, recording.lines_to(origin)[0]))
        & {each.name for each in recording.names}
        for origin in (failure.origin, game.claims[-1].origin)
    )
    functions = [program.outline.functions.get(name) for name in failing]
    is_other = any(functions) and not any(each.is_solver for each in functions if each)
    return is_other and failing.isdisjoint(playing)


def _statement_to_leave_out(
    program: Compiled, recording: Recording, failure: Failure
) -> ast.stmt | None:
    """The outermost one that does not solve the game, or that starts a tower too tall to finish."""
    calls = [recording.calls[index] for index in recording.stack(failure.origin.call)]
    for line, call in zip(recording.lines_to(failure.origin), [*calls, None], strict=True):
        match statement := _statement_at(program.tree, line):
            case None | ast.FunctionDef() | ast.ClassDef():
                return None
            case ast.While(test=ast.Constant()) if not _sizes_solved(program, recording):
                return None  # this loop may be the pupil's solver
        if not _reaches_solver(program, statement):
            return statement
        function = call and program.outline.functions.get(call.function)
        if call and function and function.is_solver:
            is_too_tall = failure.cause in _TOO_MUCH and (call.size or 0) > limits.BOARD_DISCS
            return statement if is_too_tall else None
    return None


def _statement_at(block: ast.AST, line: int) -> ast.stmt | None:
    """The innermost statement at a line. A loop counts as one."""
    for each in ast.iter_child_nodes(block):
        if isinstance(each, ast.stmt) and each.lineno <= line <= (each.end_lineno or 0):
            return (isinstance(each, _BLOCKS) and _statement_at(each, line)) or each
    return None


def _names_used(program: Compiled, statement: ast.stmt | None) -> set[str]:
    """Those that it mentions, itself or through the functions that it may call."""
    nodes = ast.walk(statement) if statement else ()
    names = {getattr(node, "id", getattr(node, "attr", "")) for node in nodes}
    functions = program.outline.functions
    return names.union(*(functions[name].uses for name in names & functions.keys()))


def _reaches_solver(program: Compiled, statement: ast.stmt | None) -> bool:
    functions = map(program.outline.functions.get, _names_used(program, statement))
    return any(each.is_solver for each in functions if each)
