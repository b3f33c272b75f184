"""Finds where a solver printed that a move is forbidden, instead of making it."""

from hanoi_core.workshop.run.recording import Line, Recording
from hanoi_core.workshop.vocabulary import REFUSAL, plain


def own_refusal(recording: Recording) -> Line | None:
    """The first such line. In a game at the keyboard, the fault would be the player's."""
    if recording.has_typed_replies:
        return None
    said_by_calls = (line for line in recording.printed if line.origin.call >= 0)
    return next((line for line in said_by_calls if REFUSAL.search(plain(line.text))), None)
