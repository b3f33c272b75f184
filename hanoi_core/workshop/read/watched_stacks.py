"""Reads the moves that a program makes among three containers of its own.

The disc that moves first is the smallest, whatever its number.
"""

from itertools import islice, pairwise

from hanoi_core.puzzle.position import PEG_NAMES, top_size
from hanoi_core.workshop import limits, vocabulary
from hanoi_core.workshop.read.attempts import Attempt, FoundMoves, Note, left_to_right, solving_call
from hanoi_core.workshop.read.game import PlayedGame, play
from hanoi_core.workshop.read.towers import Step, Tower, towers
from hanoi_core.workshop.read.trios import Path, Trio, are_alike, trios, without_fillers
from hanoi_core.workshop.run.recording import Claim, Items, Recording
from hanoi_core.workshop.run.stack_log import STATE

MOST_TRIOS = 24
MOST_MOMENTS = 40_000  # over all the trios that are tried


def read(recording: Recording) -> FoundMoves:
    won: list[Attempt] = []
    others: list[Attempt] = []
    used: set[int] = set()
    moments = 0
    for trio in islice(trios(recording, used), MOST_TRIOS):
        attempts = _attempts(recording, trio)
        if any(map(_is_won, attempts)):
            # The same game may show in two trios: the pegs, and the drawings of their discs.
            spans = [_span(each) for each in won]
            won += [a for a in attempts if not any(_overlap(_span(a), span) for span in spans)]
            used.update(trio.numbers)
        else:
            others = others or attempts
        if (moments := moments + len(trio.moments)) > MOST_MOMENTS:
            break
    games = tuple(sorted(won or others, key=_span))
    return FoundMoves("watched_stacks", games) if games else FoundMoves()


def _is_won(attempt: Attempt) -> bool:
    """A lone item may go from one list to another for any reason, so one disc proves nothing."""
    return attempt.game.is_finished and attempt.game.discs > 1


def _span(attempt: Attempt) -> tuple[int, int]:
    claims = attempt.game.claims
    return claims[0].origin.calls_begun, claims[-1].origin.calls_begun


def _overlap(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return first == second or (first[0] < second[1] and second[0] < first[1])


def _attempts(recording: Recording, trio: Trio) -> list[Attempt]:
    """The games played on these stacks: those that are won, or clearly meant to be."""
    names = _names(trio.paths)
    unwon: list[Attempt] = []
    for moments in without_fillers(trio):
        played = [
            (tower, _attempt(recording, tower, game))
            for tower in towers(moments, recording.calls)
            if (game := _play(tower, names))
        ]
        has_won = any(_is_won(attempt) for _, attempt in played)
        is_trusted = are_alike(trio.paths) and trio.paths[0][0] != STATE
        attempts = [
            attempt
            for tower, attempt in played
            if _is_won(attempt)
            or ((is_trusted or has_won) and _is_meant(recording, tower, attempt.game, has_won))
        ]
        if has_won:
            return attempts
        unwon = unwon or attempts
    return unwon


def _attempt(recording: Recording, tower: Tower, game: PlayedGame) -> Attempt:
    remarks = [Note("wrong_end")] if game.buried else []
    if _starts_with_largest(tower) and not (game.buried and game.played == 0):
        remarks.append(Note("renumbered", (tower.steps[0].disc,)))
    call = solving_call(recording, game.claims)
    return Attempt(game, Note("size_from_stacks"), call, tuple(remarks))


def _starts_with_largest(tower: Tower) -> bool:
    numbers = [disc for disc in tower.discs if isinstance(disc, int)]
    return len(tower.discs) == len(numbers) > 1 and tower.steps[0].disc == max(numbers)


def _play(tower: Tower, names: list[str]) -> PlayedGame | None:
    discs, first = tower.discs, tower.steps[0]
    if first.disc not in (discs[0], discs[-1]) or len(set(discs)) < len(discs):
        return None
    smallest_first = discs if first.disc == discs[0] else discs[::-1]
    game = _play_as(smallest_first, tower, names)
    if game.buried and _starts_with_largest(tower):  # it takes from the bottom, as `pop(0)` does
        return _play_as(smallest_first[::-1], tower, names)
    return game


def _play_as(smallest_first: Items, tower: Tower, names: list[str]) -> PlayedGame:
    sizes: dict[object, int] = {disc: size for size, disc in enumerate(smallest_first, 1)}
    steps = _without_refused(tower.steps, sizes)
    claims = [Claim(names[step.source], names[step.target], step.origin, "") for step in steps]
    start = claims[0].source
    order = left_to_right(start, {}, names, claims[-1].target)
    game = play(claims, order, len(sizes), order.index(start))
    for index, step in enumerate(steps[: game.played + 1]):
        if sizes[step.disc] != top_size(game.positions[index], order.index(names[step.source])):
            return game._replace(positions=game.positions[: index + 1], buried=sizes[step.disc])
    return game


def _without_refused(steps: list[Step], sizes: dict[object, int]) -> list[Step]:
    """Some programs put a disc down, see that it is too large, and take it back at once."""
    pegs = dict.fromkeys(sizes.values(), steps[0].source)
    kept: list[Step] = []
    is_too_large = False
    for step in steps:
        size = sizes[step.disc]
        pegs[size] = step.target
        if is_too_large and (step.disc, step.target) == (kept[-1].disc, kept[-1].source):
            is_too_large = False
            kept.pop()
        else:
            is_too_large = any(pegs[smaller] == step.target for smaller in range(1, size))
            kept.append(step)
    return kept


def _is_meant(recording: Recording, tower: Tower, game: PlayedGame, has_won: bool) -> bool:
    """Sheets on stacks also reverse and sort them, and try their functions on a move or two."""
    if len(game.claims) > limits.MOVES:
        return True
    numbers = [disc for disc in tower.discs if isinstance(disc, int)]
    is_sorted = len({a < b for a, b in pairwise(numbers)}) <= 1
    is_cut_short = len(recording.snapshots) >= limits.SNAPSHOTS
    if not is_sorted or (game.is_legal and (is_cut_short or not tower.is_clear)):
        return False
    calls = [recording.calls[call] for call in recording.stack(game.claims[0].origin.call)]
    if game.is_legal and not has_won and any((call.size or 0) > game.discs for call in calls):
        return False  # a copy, taken when some discs had already left
    if any(call.is_recursive and len(call.arguments) > 2 for call in calls):
        return True
    words = [call.function for call in calls] or [each.name for each in recording.names]
    is_named = vocabulary.HANOI.search(vocabulary.plain(" ".join(words)))
    return not has_won and (game.played > 2 or bool(is_named))


def _names(paths: list[Path]) -> list[str]:
    """The variable, attribute or key that tells the three stacks apart."""
    parts = (list(names) for names in zip(*paths, strict=False))
    return next((names for names in parts if len(set(names) - {""}) == 3), list(PEG_NAMES[:3]))
