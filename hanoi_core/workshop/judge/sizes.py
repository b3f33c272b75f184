"""Tries a free program on other numbers of discs."""

from collections import Counter
from collections.abc import Callable

from hanoi_core.workshop import limits
from hanoi_core.workshop.judge.judgement import (
    SUCCESSES,
    Evidence,
    Judgement,
    Judging,
    Verdict,
    examine,
)
from hanoi_core.workshop.read.attempts import Note
from hanoi_core.workshop.run.outline import Outline
from hanoi_core.workshop.run.recording import OPAQUE, Cause, Origin, RecordedCall, Recording
from hanoi_core.workshop.run.trials import Trial

OTHER_SIZES = range(1, 7)  # not 0: many sheets take one disc as their base case
MOST_GROWTH = 20  # of the work, for one more disc: a search of every position needs less
REFUSALS = frozenset({"ValueError", "AssertionError"})
AtSize = Callable[[int], Trial]


def try_other_sizes(outline: Outline, own: Evidence, at_size: AtSize | None) -> Judging[Judgement]:
    """The judgement at the smallest size that does worse than a success, or else on the success."""
    if at_size is None or own.game is None:
        return Judgement(own.verdict, own, (Note("one_size_only"),))
    discs, most_lines = own.game.discs, own.recording.lines_run
    passed, unchecked, longer = list[int](), list[int](), None
    for size in OTHER_SIZES:
        run = _with_new_failure((yield _trial(at_size, size), examine), own)
        if run.verdict == Verdict.STOPPED:
            if run.recording.lines_run <= most_lines * (MOST_GROWTH if size > discs else 1):
                unchecked += OTHER_SIZES[size - 1 :]  # the sizes share one allowance
                break
        elif _says_nothing(outline, run, size, own):
            unchecked.append(size)
            continue
        why = filter(None, (Note("worse_size", (discs, size)), run.found.doubt))
        worse = Judgement(run.verdict, run, tuple(why), size)
        if run.verdict not in SUCCESSES:
            return worse
        if run.verdict == Verdict.SOLVED and own.verdict == Verdict.OPTIMAL:
            longer = longer or worse
        passed.append(size)
        most_lines = max(most_lines, run.recording.lines_run)
    sizes = {"sizes_passed": passed, "sizes_unchecked": [x for x in unchecked if x != discs]}
    notes = tuple(Note(key, (tuple(each),)) for key, each in sizes.items() if each)
    judgement = longer or Judgement(own.verdict, own)
    return judgement._replace(notes=judgement.notes + notes)


def try_smaller_towers(outline: Outline, trial: Trial, own: Evidence) -> Judging[Judgement | None]:
    """The judgement on a run that a limit cut short, if its tower was too tall to finish."""
    recording = own.recording
    stack = recording.stack(own.failure.origin.call) if own.failure else []
    call = next((recording.calls[i] for i in stack if recording.calls[i].size is not None), None)
    discs = (call and call.size) or recording.size_declared or 0
    if not limits.BOARD_DISCS < discs <= limits.DISCS:
        return None
    by_call = _by_call(outline, recording, call) if recording.size_given is None else None
    at_size = by_call or (lambda size: trial._replace(discs=size, instead_of=discs))
    too_tall, passed = Note("too_tall", (discs, 2**discs - 1)), list[int]()
    for size in OTHER_SIZES:
        run = yield _trial(at_size, size), examine
        if run.verdict == Verdict.STOPPED:
            break
        if run.game and run.game.discs == size:
            if run.verdict in SUCCESSES:
                passed.append(size)
            elif by_call:  # a changed text may fail by our fault
                return Judgement(run.verdict, run, (too_tall, Note("smaller_fails", (size,))), size)
    if len(passed) < 2:
        return None
    return Judgement(own.verdict, own, (too_tall, Note("smaller_pass", (tuple(passed),))))


def resizing(outline: Outline, trial: Trial, own: Evidence) -> AtSize | None:
    """A way to run the program with another size, if there is a sound one."""
    attempt, recording = own.attempt, own.recording
    is_sized = attempt and attempt.call and attempt.call.size == attempt.game.discs
    by_call = _by_call(outline, recording, attempt.call if attempt and is_sized else None)
    if recording.size_given is None or (by_call and recording.has_typed_replies):
        return by_call  # the replies to a menu could not be typed again
    return lambda size: trial._replace(discs=size)


def _trial(at_size: AtSize, size: int) -> Trial:
    lines = limits.SPARE_LINES if size == OTHER_SIZES[0] else None
    return at_size(size)._replace(may_ask=False, lines=lines)


def _with_new_failure(run: Evidence, own: Evidence) -> Evidence:
    """What already failed beside the game that was won counts no more at another size."""
    if run.verdict in (Verdict.STOPPED, Verdict.ILLEGAL):
        return run
    known = {each.origin.line for each in own.recording.failures}
    new = (each for each in run.recording.failures if each.origin.line not in known)
    return run._replace(failure=next(new, None))


def _says_nothing(outline: Outline, run: Evidence, size: int, own: Evidence) -> bool:
    """Whether the program declined that size, or did not play it."""
    assert own.game
    failure, game = run.failure, run.game
    if run.found.doubt and run.found.doubt.key in ("too_many_pegs", "other_peg"):
        return False  # it moved a disc to a peg that does not exist
    if failure is None:
        return game is None or game.discs != size
    if failure.cause == Cause.UNANSWERED_INPUT:
        return True
    is_early = not game and _comes_before(
        _lines_by_function(run.recording, failure.origin),
        _lines_by_function(own.recording, own.game.claims[0].origin),
    )
    is_early = is_early and not _is_inside_a_move(run, size, own)
    if "LookupError" in failure.classes and size > own.game.discs:
        # Its author planned no room, name or colour for that many discs.
        return is_early or failure.origin.line in outline.table_lines
    return is_early and not REFUSALS.isdisjoint(failure.classes)


def _is_inside_a_move(run: Evidence, size: int, own: Evidence) -> bool:
    """Whether it failed in a call that is made for each move, and so had accepted the size."""
    assert own.game and run.failure
    times = Counter(call.function for call in own.recording.calls)
    moving = (own.recording.calls[i] for i in own.recording.stack(own.game.claims[0].origin.call))
    repeated = {call.function for call in moving if times[call.function] > 1}
    failing = (run.recording.calls[i] for i in run.recording.stack(run.failure.origin.call))
    return any(call.function in repeated and call.size != size for call in failing)


def _lines_by_function(recording: Recording, origin: Origin) -> dict[str, int]:
    """The line that the main program had reached, then the outermost call of each function."""
    functions = ["", *(recording.calls[call].function for call in recording.stack(origin.call))]
    lines: dict[str, int] = {}
    for function, line in zip(functions, recording.lines_to(origin), strict=True):
        if line:
            lines.setdefault(function, line)
    return lines


def _comes_before(failure: dict[str, int], move: dict[str, int]) -> bool:
    """A final check that fails is no refusal, even when no move was made."""
    parting = (name for name in failure if move.get(name, failure[name]) != failure[name])
    return next((failure[name] < move[name] for name in parting), True)


def _by_call(outline: Outline, recording: Recording, call: RecordedCall | None) -> AtSize | None:
    """The same call with another size, unless it depends on what was set up for this one."""
    if (
        call is None
        or OPAQUE in dict(call.arguments).values()
        or not recording.defines(call.function)
    ):
        return None
    function = outline.functions.get(call.function)
    if function is None or "self" in function.parameters:
        return None
    stacks = {path[0] for path in recording.stack_paths if path}
    if not function.uses.isdisjoint(stacks - {each.name for each in recording.names}):
        return None  # they belong to one of its modules
    for name, _, is_constant, is_container in recording.names:
        if (
            (is_container or name in stacks)
            if name in outline.counters
            else name in function.uses and not is_constant
        ):
            return None
    script, arguments = f"_result = {call.function}(**_arguments)", dict(call.arguments)
    return lambda size: Trial(
        script, {"_arguments": arguments | {function.size or "": size}}, keeps_state=True
    )
