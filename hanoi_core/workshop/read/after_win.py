"""Sets aside the moves with which a program, having won, goes on to try something else."""

from hanoi_core.workshop.read.attempts import Attempt, FoundMoves, Note
from hanoi_core.workshop.run.recording import Claim, Recording


def up_to_wins(found: FoundMoves, recording: Recording) -> FoundMoves:
    kept: list[Attempt] = []
    for attempt in found.attempts:
        if kept and found.source == "watched_stacks" and _carries_on(kept[-1], attempt):
            kept[-1] = _noting(kept[-1], attempt.game.claims[0], recording)
        else:
            kept.append(attempt if attempt.game.is_finished else _up_to_win(attempt, recording))
    return found._replace(attempts=tuple(kept))


def _carries_on(before: Attempt, attempt: Attempt) -> bool:
    won, game = before.game, attempt.game
    return won.is_finished and not game.is_finished and game.positions[0] == won.positions[-1]


def _up_to_win(attempt: Attempt, recording: Recording) -> Attempt:
    """A move too many is still a fault if it comes from the call or the loop that won."""
    game = attempt.game
    wins = (
        moves
        for moves, position in enumerate(game.positions)
        if not position[game.start] and game.discs in map(len, position)
    )
    moves = next(wins, 0)
    if game.discs < 2 or not 0 < moves < len(game.claims):
        return attempt
    first, following = (recording.stack(game.claims[at].origin.call) for at in (0, moves))
    shared = [recording.calls[call] for call in first if call in following]
    if any(call.is_recursive or call.size is not None for call in shared):
        return attempt
    places = [recording.lines_to(claim.origin) for claim in game.claims[: moves + 1]]
    *winning, next_line = (lines[: len(shared) + 1][-1] for lines in places)
    if next_line <= max(winning) or len(set(winning)) == moves:  # or each was written by hand
        return attempt
    won = game._replace(claims=game.claims[:moves], positions=game.positions[: moves + 1], buried=0)
    return _noting(attempt._replace(game=won), game.claims[moves], recording)


def _noting(attempt: Attempt, claim: Claim, recording: Recording) -> Attempt:
    if any(note.key == "played_on" for note in attempt.remarks):
        return attempt
    note = Note("played_on", (recording.lines_to(claim.origin)[0],))
    return attempt._replace(remarks=(*attempt.remarks, note))
