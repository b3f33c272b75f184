"""Turns a recursion that moves no disc into the steps of the linked views."""

from hanoi_core.french import count, typeset
from hanoi_core.views.trace.calls import NO_CALL, Call, TraceStep, TraceView, trace_view
from hanoi_core.workshop import limits
from hanoi_core.workshop.read.recursion import recursive_calls
from hanoi_core.workshop.run.recording import Recording


def recursion_view(recording: Recording) -> TraceView:
    """A step when each call begins, and another when it returns."""
    shown, ends = recursive_calls(recording), {end.call: end for end in recording.returns}
    place = {index: rank for rank, index in enumerate(shown)}
    calls: list[Call] = []
    steps = [TraceStep(NO_CALL, 0, 0, "Au départ, la pile des appels est vide.")]
    stack: list[int] = []
    deepest = 0

    def end_calls(down_to: int) -> None:
        while stack and stack[-1] != down_to:
            if end := ends.get(index := stack.pop()):
                label = calls[place[index]].label
                outcome = f"renvoie {end.value}" if end.value else "se termine sans rien renvoyer"
                steps.append(TraceStep(place[index], end.line, 0, f"L’appel {label} {outcome}."))

    for index in shown:
        call, end = recording.calls[index], ends.get(index)
        end_calls(call.caller)
        stack.append(index)
        deepest = max(deepest, len(stack))
        label, caller = (end and end.label) or call.label, place.get(call.caller, NO_CALL)
        calls.append(Call(label, caller, call.line, None, end.value if end else ""))
        steps.append(TraceStep(place[index], call.first_line, 0, f"L’appel {label} commence."))
    if len(recording.calls) > limits.SHOWN_CALLS:
        end_calls(recording.calls[limits.SHOWN_CALLS].caller)
        for index in stack:  # their ends come after the last step
            calls[place[index]] = calls[place[index]]._replace(result="")
        last = f"La suite n'est pas montrée : la vue s'arrête après {count(len(calls), 'appel')}."
    else:
        end_calls(NO_CALL)
        last = f"Fin, après {count(len(calls), 'appel')}. La pile en a contenu jusqu'à {deepest}."
    return trace_view(calls, [*steps, TraceStep(NO_CALL, 0, 0, typeset(last))], [])
