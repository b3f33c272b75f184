"""Works out which tower a program's claims are about: how many discs, and on which peg."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from hanoi_core.workshop import limits
from hanoi_core.workshop.read.game import PlayedGame, discs_needed, play
from hanoi_core.workshop.run.recording import OPAQUE, Claim, RecordedCall, Recording
from hanoi_core.workshop.vocabulary import PEG_FAMILIES, SOURCE, TARGET, plain


class Note(NamedTuple):
    key: str  # of `report.messages.MESSAGES`
    values: tuple[object, ...] = ()


class Attempt(NamedTuple):
    """A game, and why it is played with that many discs."""

    game: PlayedGame
    why: Note
    call: RecordedCall | None = None  # the call that was asked to solve it
    remarks: tuple[Note, ...] = ()


class FoundMoves(NamedTuple):
    source: str = ""  # the reader's key in `report.messages`
    attempts: tuple[Attempt, ...] = ()
    doubt: Note | None = None  # why there are no attempts, though something looked like moves

    @property
    def is_finished(self) -> bool:
        return bool(self.attempts) and all(each.game.is_finished for each in self.attempts)

    @property
    def claims(self) -> list[Claim]:
        return [claim for attempt in self.attempts for claim in attempt.game.claims]


def play_claims(source: str, claims: Sequence[Claim], recording: Recording) -> FoundMoves:
    names = tuple(dict.fromkeys(name for claim in claims for name in claim[:2]))
    if len(names) > 3:
        return FoundMoves(doubt=Note("too_many_pegs", (names[:6],)))
    return FoundMoves(source, tuple(_attempts(recording, claims)))


def solving_call(recording: Recording, claims: Sequence[Claim]) -> RecordedCall | None:
    """The outermost call with a number of discs, if the first and last moves come from it."""
    stacks = [recording.stack(claim.origin.call) for claim in (claims[0], claims[-1])]
    shared = (recording.calls[call] for call in stacks[0] if call in stacks[1])
    return next((call for call in shared if call.size is not None), None)


def _attempts(recording: Recording, claims: Sequence[Claim]) -> list[Attempt]:
    """One attempt, or one for each tower if the program solves several in a row."""
    owners = _owners(recording, claims)
    if len(set(owners)) == 1:
        return [_attempt(recording, claims, owners[0])]
    whole = _attempt(recording, claims, None)
    if whole.game.is_optimal or None in owners:
        return [whole]
    parts = groupby(zip(owners, claims, strict=True), key=lambda pair: pair[0])
    each = [_attempt(recording, [claim for _, claim in part], owner) for owner, part in parts]
    are_whole = all(x.game.is_finished and x.game.discs == whole.game.discs for x in each)
    return [whole] if whole.game.is_finished and not are_whole else each


def _owners(recording: Recording, claims: Sequence[Claim]) -> list[int | None]:
    """For each claim, the outermost call that was given a number of discs."""
    calls = recording.calls
    outermost: list[int | None] = []
    for index, call in enumerate(calls):
        above = outermost[call.caller] if call.caller >= 0 else None
        is_sized = above is None and call.size is not None
        outermost.append(index if is_sized else above)
    owners = [outermost[c.origin.call] if c.origin.call >= 0 else None for c in claims]
    if len(set(owners)) == len(owners) > 1:
        return [None] * len(owners)  # a helper that is told which disc to move
    return owners


def _attempt(recording: Recording, claims: Sequence[Claim], owner: int | None) -> Attempt:
    call = None if owner is None else recording.calls[owner]
    used = list(dict.fromkeys(name for claim in claims for name in claim[:2]))
    pegs = _pegs_given(call, used)
    named_starts = [peg for name, peg in pegs.items() if SOURCE.search(plain(name))]
    starts = named_starts[:1] or list(dict.fromkeys([*list(pegs.values())[:1], used[0]]))
    attempts = []
    for start in starts:
        discs, why = _size(recording, claims, start, call)
        names = left_to_right(start, pegs, used, claims[-1].target)
        attempts.append(Attempt(play(claims, names, discs, names.index(start)), why, call))
    return next((each for each in attempts if each.game.is_finished), attempts[0])


def _pegs_given(call: RecordedCall | None, used: list[str]) -> dict[str, str]:
    """The pegs among the arguments of the call that solves the tower."""
    pegs = call.pegs if call else {}
    known = next((family for family in PEG_FAMILIES if set(used) <= set(family)), used)
    if len(pegs) != 3 or not set(used) <= set(pegs.values()):
        # Among other arguments, a number may be a depth or a counter as well as a peg.
        is_clear = len(pegs) == 2 or not used[0].isdecimal()
        pegs = {name: peg for name, peg in pegs.items() if is_clear and peg in known}
    return pegs if len(set(pegs.values())) == len(pegs) > 1 else {}


def _size(
    recording: Recording, claims: Sequence[Claim], start: str, call: RecordedCall | None
) -> tuple[int, Note]:
    sizes = {each.size for each in recording.calls if each.caller < 0 and each.is_recursive}
    # A program may bring the reply within its own bounds, or show a small tower first.
    is_as_called = call and recording.size_given != call.size == discs_needed(claims, start)
    if recording.size_given is not None and len(sizes) <= 1 and not is_as_called:
        return recording.size_given, Note("size_from_input")
    declared = recording.size_declared
    if call and call.size is not None:
        if declared == call.size + 1 == discs_needed(claims, start):  # `solve(n - 1)`, down to 0
            return call.size + 1, Note("size_from_variable")
        return call.size, Note("size_from_call", (call.label,))
    if declared is not None and declared <= limits.DISCS:
        return declared, Note("size_from_variable")
    built = [each for each in recording.calls if each.function == "__init__" and each.size]
    if len(built) == 1 and OPAQUE not in dict(built[0].arguments).values():
        return built[0].size or 0, Note("size_from_constructor")
    return min(discs_needed(claims, start), limits.DISCS), Note("size_from_moves")


def left_to_right(start: str, pegs: dict[str, str], used: list[str], last: str) -> list[str]:
    """Which name goes to A, to B and to C on the board."""
    names = list(dict.fromkeys([start, *used, *pegs.values()]))[:3]
    for family in PEG_FAMILIES:
        for spell in (str, plain, _last_word):
            spelt = [spell(name) for name in names]
            if set(spelt) <= set(family) and len(set(spelt)) == len(names):
                own = dict(zip(spelt, names, strict=True))
                return [own.get(usual, usual) for usual in family]
    goal = next((peg for name, peg in pegs.items() if TARGET.search(plain(name))), last)
    others = sorted([*names[1:], "", ""][:2], key=lambda name: name == goal)
    return [start, *others]


def _last_word(name: str) -> str:
    return name.rpartition(" ")[2]
