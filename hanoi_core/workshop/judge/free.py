"""The free workshop: judges a program from any course sheet, as it is."""

from functools import partial
from itertools import islice

from hanoi_core.workshop import limits, vocabulary
from hanoi_core.workshop.judge.guesses import Candidate, candidates, guesses, height_set_up
from hanoi_core.workshop.judge.judgement import (
    SUCCESSES,
    Evidence,
    Judgement,
    Judging,
    Verdict,
    examine,
)
from hanoi_core.workshop.judge.obstacles import can_blame, go_around
from hanoi_core.workshop.judge.sizes import REFUSALS, resizing, try_other_sizes, try_smaller_towers
from hanoi_core.workshop.opening import Opened
from hanoi_core.workshop.read.attempts import Note
from hanoi_core.workshop.read.recursion import recursive_calls
from hanoi_core.workshop.run.outline import Function, Outline
from hanoi_core.workshop.run.recording import LIMITS, Cause, Recording
from hanoi_core.workshop.run.trials import DISCS_IF_ASKED, Trial

CALLS_BEFORE_REFUSAL = 3  # the main function, a constructor, and the check itself


def judge_free(program: Opened, discs: int) -> Judging[Judgement]:
    """Judge a program. `discs` is used if it asks for a number, or never calls its function."""
    compiled, outline = program.compiled, program.compiled.outline
    trial, read = Trial(discs=discs, lines=limits.LINES), partial(_examine, outline)
    own: Evidence = yield trial, read
    if _has_refused_size(own):
        trial = trial._replace(discs=None)
        own = yield trial, read
    detour = yield from go_around(compiled, trial, own, read)
    if not detour.left_out:
        return _with_remarks((yield from _judge_run(outline, trial, detour.run)), detour.run)
    has_run_solver = _has_run_solver(outline, detour.run.recording)
    has_solver = any(each.is_solver for each in outline.functions.values())
    may_guess = has_solver and not _has_run_solver(outline, own.recording)
    if detour.run.game or has_run_solver or may_guess:
        judgement = yield from _judge_run(outline, detour.trial, detour.run)
        is_faulty = has_run_solver and judgement.verdict != Verdict.NO_MOVES
        if judgement.verdict in SUCCESSES or (is_faulty and can_blame(compiled, detour)):
            return _with_remarks(judgement._replace(remarks=tuple(detour.remarks)), detour.run)
        if detour.run.verdict in SUCCESSES:  # it then failed at another size
            return judgement._replace(remarks=tuple(detour.remarks))
    return _with_remarks((yield from _judge_run(outline, trial, own)), own)


def _judge_run(outline: Outline, trial: Trial, own: Evidence) -> Judging[Judgement]:
    if own.verdict in SUCCESSES:
        return (yield from try_other_sizes(outline, own, resizing(outline, trial, own)))
    if own.verdict == Verdict.STOPPED:
        return (yield from try_smaller_towers(outline, trial, own)) or _stopped(own, outline)
    if own.verdict != Verdict.NO_MOVES:
        return Judgement(own.verdict, own)
    recording, has_run_solver = own.recording, _has_run_solver(outline, own.recording)
    for failure in recording.failed_cells:
        calls = tuple(recording.calls[call] for call in recording.stack(failure.origin.call))
        if _has_run_solver(outline, Recording(calls)):
            return Judgement(Verdict.ERROR, own._replace(failure=failure))
    if not (own.found.doubt and has_run_solver) and (
        guessed := (yield from _call_unused(outline, trial, own))
    ):
        return guessed
    if recording.failed_cells and not (has_run_solver or recording.has_recursed):
        return Judgement(Verdict.ERROR, own._replace(failure=recording.failed_cells[0]))
    return _without_moves(outline, own)


def _with_remarks(judgement: Judgement, own: Evidence) -> Judgement:
    """Tell of each failure of the program's own run that the verdict does not show."""
    recording, shown = own.recording, judgement.evidence.failure
    remarks = [
        Note("failed_cell", (recording.lines_to(each.origin)[0], each.python or "…"))
        for each in recording.failed_cells
        if each != shown
    ]
    if (failure := recording.failure) and own.verdict in SUCCESSES:
        line = recording.lines_to(failure.origin)[0]
        if failure.cause == Cause.EXCEPTION or failure.python:
            remarks.append(Note("failed_after_win", (line, failure.python)))
        else:
            remarks.append(Note("stopped_after_win", (line,)))
    return judgement._replace(remarks=(*judgement.remarks, *remarks))


def _has_refused_size(run: Evidence) -> bool:
    """Whether the menu's number made it stop before it had begun to solve anything."""
    recording = run.recording
    is_raised = any(REFUSALS.intersection(each.classes) for each in recording.failures[-1:])
    has_begun = run.game or recording.has_recursed or len(recording.calls) > CALLS_BEFORE_REFUSAL
    is_refusal = is_raised or bool(recording.exit_message)
    return recording.size_given is not None and is_refusal and not has_begun


def _examine(outline: Outline, recording: Recording) -> Evidence:
    """Another recursion may print pairs too, such as `2 -> 1`. Only a won game makes them moves."""
    run = examine(recording)
    is_won = run.game and run.game.is_finished and run.game.discs > 1
    if (
        is_won
        or recording.claims
        or not recording.has_recursed
        or _has_run_solver(outline, recording)
    ):
        return run
    texts = [claim.text for claim in run.found.claims[:3]] or [x.text for x in recording.lines[:9]]
    if run.found.source == "watched_stacks" or vocabulary.MOVING.search(
        vocabulary.plain(" ".join(texts))
    ):
        return run
    return Evidence(recording, run.failure or recording.failure)


def _stopped(run: Evidence, outline: Outline) -> Judgement:
    """A recursion such as Fibonacci's may be right, and only take too long."""
    recording, failure = run.recording, run.failure
    line = failure.origin.line if failure and failure.cause == Cause.TOO_LONG else 0
    is_recursing = any(x.is_recursive and line in x.lines for x in outline.functions.values())
    if is_recursing and len(recording.calls) > limits.SHOWN_CALLS and recursive_calls(recording):
        return Judgement(run.verdict, run, (Note("many_calls"),))
    return Judgement(run.verdict, run)


def _without_moves(outline: Outline, run: Evidence) -> Judgement:
    """Say why no move was read."""
    recording, has_run_solver = run.recording, _has_run_solver(outline, run.recording)
    printed = [line for line in recording.printed if any(map(str.isalnum, line.text))]
    unread = [Note("unread_lines", (printed[len(printed) // 2].text,))] if printed else []
    solvers = [each for each in outline.functions.values() if each.is_solver]
    if run.found.doubt and (outline.is_about_towers or run.found.doubt.key != "too_many_pegs"):
        notes = [run.found.doubt]
    elif not outline.is_about_towers:
        notes = [Note("only_recursion" if recursive_calls(recording) else "no_towers")]
        run = Evidence(recording, None)
    elif recursive_calls(recording):
        takes_pegs = any(x.is_recursive and len(x.arguments) > 2 for x in recording.calls)
        notes = [Note("only_recursion")]
        if has_run_solver and takes_pegs:
            is_said_by_a_call = any(line.origin.call >= 0 for line in printed)
            notes = unread if is_said_by_a_call else notes + (unread or [Note("if_a_solver")])
    elif solvers and not has_run_solver:
        notes = [_never_called(solvers, outline, recording)]
    else:
        notes = unread or [Note("no_moves")]
    return Judgement(Verdict.NO_MOVES, run, tuple(notes))


def _never_called(solvers: list[Function], outline: Outline, recording: Recording) -> Note:
    """Advise a call only if the main program can make it."""
    names = {each.name for each in solvers}
    for owner in outline.classes:
        if not names.isdisjoint(owner.methods):
            return Note("no_object", (owner.name,))
    holders = [each for each in outline.functions.values() if names & each.inner]
    for function in (*solvers, *holders):
        if recording.defines(function.name):
            if function.parameters[:1] == ["self"]:
                return Note("stray_method", (function.name,))
            return Note("no_call", (function.name,))
    return Note("no_moves")


def _has_run_solver(outline: Outline, recording: Recording) -> bool:
    called = map(outline.functions.get, {call.function for call in recording.calls})
    return any(function.is_solver for function in called if function)


def _call_unused(outline: Outline, trial: Trial, own: Evidence) -> Judging[Judgement | None]:
    """The best run with guessed arguments, leaving out errors that a guess could cause."""
    kept: list[Judgement] = []
    for candidate in candidates(outline, own.recording):
        size = height_set_up(candidate, own.recording) or trial.discs or DISCS_IF_ASKED
        for rank, guess in enumerate(guesses(candidate, outline, size)):
            at_size = partial(_guessed_trial, outline, trial, candidate, rank)
            run: Evidence = yield at_size(size), partial(_examine, outline)
            if run.verdict in SUCCESSES and _has_usual_names(run):
                takes_size = str(size) in guess.call and _is_self_contained(candidate, run)
                other = at_size if takes_size else resizing(outline, at_size(size), run)
                judgement = yield from try_other_sizes(outline, run, other)
                return judgement._replace(call_made=guess.call)
            if run.recording.calls and not _may_be_due_to_guess(candidate, run, outline):
                kept.append(Judgement(run.verdict, run, call_made=guess.call))
            if run.verdict == Verdict.STOPPED:
                return kept[-1] if kept and kept[-1].evidence is run else None
    best = min(kept, key=_rank, default=None)
    if best is None or best.verdict != Verdict.NO_MOVES:
        return best
    if own.found.doubt or recursive_calls(own.recording):
        return None
    return _without_moves(outline, best.evidence)._replace(call_made=best.call_made)


def _guessed_trial(
    outline: Outline, trial: Trial, candidate: Candidate, rank: int, size: int
) -> Trial:
    guess = next(islice(guesses(candidate, outline, size), rank, None))
    return trial._replace(script=f"{guess.setup}_result = {guess.call}", lines=None)


def _is_self_contained(candidate: Candidate, run: Evidence) -> bool:
    """Whether it reads no variable that may have been set up for one size."""
    owner = candidate.owner
    functions = owner.methods.values() if owner else [candidate.function]
    variables = {each.name for each in run.recording.names if not each.is_constant}
    return all(variables.isdisjoint(function.uses) for function in functions)


def _may_be_due_to_guess(candidate: Candidate, run: Evidence, outline: Outline) -> bool:
    """Whether a guessed call may show only that the guess was wrong."""
    failure, moves = run.recording.failure, len(run.found.claims)
    if failure is None:
        is_helper = not candidate.is_solver and moves < 3 and (moves or candidate.owner)
        return bool(is_helper) or not (run.verdict in SUCCESSES or _fits(run))
    if failure.cause == Cause.UNANSWERED_INPUT:
        return False
    if any(f"name '{name}'" in failure.python for name in outline.counters):
        return True  # another function sets it, and should have been called first
    is_fault = failure.cause in (*LIMITS, Cause.TOO_DEEP) or "NameError" in failure.classes
    return not (is_fault and candidate.is_solver)


def _fits(run: Evidence) -> bool:
    """Whether the tower that it moved has the height that the call was told."""
    attempt = run.attempt
    return attempt is None or attempt.call is None or attempt.call.size == attempt.game.discs


def _rank(judgement: Judgement) -> tuple[bool, ...]:
    """A success, then a game, then an error, then a doubt, then anything that recurses."""
    verdict, run = judgement.verdict, judgement.evidence
    is_silent = verdict == Verdict.NO_MOVES
    return (
        verdict not in SUCCESSES,
        not run.game,
        is_silent,
        not run.found.doubt,
        not run.recording.has_recursed,
    )


def _has_usual_names(run: Evidence) -> bool:
    """Whether the pegs have common names. From 1 to 3, `3 - i - j` goes through peg -1."""
    is_watched = run.found.source == "watched_stacks"
    return run.game is not None and (is_watched or run.game.names in vocabulary.PEG_FAMILIES)
