"""The one loop that every program goes through. Judges choose trials, and never run anything."""

from collections.abc import Callable

from hanoi_core.workshop.judge.judgement import Evidence, Judgement, Judging, Verdict
from hanoi_core.workshop.run.recording import Cause, Recording
from hanoi_core.workshop.run.trials import Trial


def run_trials(
    judging: Judging[Judgement], run: Callable[[Trial], Recording]
) -> tuple[Judgement, list[Recording]]:
    """The judgement, and the recording of each trial.

    `run` executes the program, or else hands out the recordings that another interpreter made.
    """
    recordings: list[Recording] = []
    reading = None
    while True:
        try:
            trial, read = judging.send(reading)  # judge what was read, and choose the next trial
        except StopIteration as end:
            return end.value, recordings
        recordings.append(recording := run(trial))
        if recording.failure and recording.failure.cause == Cause.OUT_OF_TIME:
            # No judge hears of the clock, so no verdict depends on the machine's speed.
            return Judgement(Verdict.STOPPED, Evidence(recording, recording.failure)), recordings
        reading = read(recording)
