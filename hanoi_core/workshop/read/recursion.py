"""Finds the recursive calls of a run, whatever they compute."""

from hanoi_core.workshop import limits
from hanoi_core.workshop.run.recording import NO_CALL, Recording


def recursive_calls(recording: Recording) -> list[int]:
    """In order, each call that leads to its own function again, and all the calls made under it.

    Only the first `limits.SHOWN_CALLS` calls of the run are looked at.
    """
    calls = recording.calls[: limits.SHOWN_CALLS]
    # For each call, the outermost running call of each function. Two methods may share a name.
    running: dict[int, dict[tuple[str, int], int]] = {NO_CALL: {}}
    roots = set()
    for index, call in enumerate(calls):
        above, function = running[call.caller], (call.function, call.first_line)
        if function in above:
            roots.add(above[function])
        running[index] = above if function in above else above | {function: index}
    functions = {(calls[root].function, calls[root].first_line) for root in roots}
    return [index for index in range(len(calls)) if not functions.isdisjoint(running[index])]
