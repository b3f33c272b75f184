"""Decides which of a program's lines of text are its moves, or says why it cannot."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from hanoi_core.workshop import limits
from hanoi_core.workshop.read.attempts import FoundMoves, Note, play_claims
from hanoi_core.workshop.read.line_patterns import (
    LinePattern,
    PegSlots,
    find_patterns,
    unread_move,
    varying_words,
)
from hanoi_core.workshop.run.recording import Line, Recording
from hanoi_core.workshop.vocabulary import ARROW, PEG_FAMILIES

MOST_READINGS = 16
ListedMoves = Callable[[], list[FoundMoves]]  # the moves that the program also keeps in lists


def read_lines(
    source: str, lines: Sequence[Line], recording: Recording, listed: ListedMoves
) -> FoundMoves:
    readings = []
    namings = list(_possible_names(lines, recording))
    for names, are_glued in [(x, False) for x in namings] + [(x, True) for x in namings if x]:
        if patterns := find_patterns(lines, names, are_glued):
            if are_glued:
                patterns = [each for each in patterns if each.varies_or_is_worded]
            reading = _LineReader(source, lines, recording, listed).read(patterns)
            if reading.is_finished or len(reading.claims) > limits.MOVES:
                return reading
            if reading.attempts or reading.doubt:
                rows = sum(len(pattern.rows) for pattern in patterns)
                readings.append(((not names, are_glued, -rows), reading))
    # Words are better evidence than numbers, which may count anything.
    return min(readings, key=lambda each: each[0])[1] if readings else FoundMoves()


def _possible_names(lines: Sequence[Line], recording: Recording) -> Iterator[Sequence[str]]:
    """Sets of words that may name the pegs, likeliest first, then none at all, for numbers."""
    for call in recording.calls:
        words = {peg.strip() for peg in call.pegs.values() if not peg.isdecimal()}
        if call.is_recursive and len(words - {""}) >= 3:
            yield sorted(words - {""})
            break
    if varying := varying_words(lines):
        yield varying
    text = "\n".join(line.text for line in lines)
    for family in PEG_FAMILIES:
        if not family[0].isdecimal() and sum(name in text for name in family) >= 2:
            yield family
    yield ()


class _LineReader(NamedTuple):
    source: str
    lines: Sequence[Line]
    recording: Recording
    listed: ListedMoves

    def read(self, patterns: list[LinePattern]) -> FoundMoves:
        uncommented = [each for each in patterns if not each.is_commentary]
        moves = self._without_titles(uncommented)
        if any(len(each.rows) > limits.MOVES for each in moves) and self._is_sure(moves):
            return next(self._readings(moves))  # too many to judge, however they are read
        worded = [each for each in moves if each.is_worded]
        repeated = [each for each in patterns if len(each.rows) > 1]
        for choice in (moves, worded, uncommented) if moves else (repeated,):
            finished = self._finished(choice)
            # One disc can be "solved" by any sentence that counts from 1 to 3.
            if finished and (finished.attempts[-1].game.discs > 1 or self._is_sure(choice)):
                return finished
        if not moves and (unsure := [each for each in repeated if each.says_move]):
            return FoundMoves(doubt=Note("describes_a_call", (unsure[0].rows[0].line.text,)))
        if not moves or not self._is_sure(moves):
            return FoundMoves()
        likeliest = list(self._readings(moves))
        doubt = self._doubt(moves, len(likeliest))
        return FoundMoves(doubt=doubt) if doubt else likeliest[0]

    def _is_sure(self, patterns: Sequence[LinePattern]) -> bool:
        """Whether these lines are clearly moves, whether or not they are legal."""
        claims = [claim for each in patterns for _, claim in each.claims(each.options[0])]
        names = {name for claim in claims for name in claim[:2]}
        if any(each.says_move for each in patterns) or names <= set("ABC"):
            return True
        is_repeated = sum(len(each.rows) for each in patterns if each.is_worded) > 1
        return is_repeated or self._are_arguments(names)

    def _are_arguments(self, names: set[str]) -> bool:
        calls = (call for call in self.recording.calls if call.is_recursive)
        given = next((set(call.pegs.values()) for call in calls), set())
        return len(given) >= 2 and len(given | names) <= 3

    def _without_titles(self, patterns: list[LinePattern]) -> list[LinePattern]:
        """A title or a total is said outside any recursion, before or after the moves."""
        working = [each for each in patterns if self._in_recursion(each)]
        working = working or [each for each in patterns if len(each.rows) > 1]
        if not working:
            has_recursed = any(call.is_recursive for call in self.recording.calls)
            lists_a_move = any(each.attempts for each in self.listed())
            return [] if has_recursed and not lists_a_move else patterns
        first = min(each.rows[0].rank for each in working)
        last = max(each.rows[-1].rank for each in working)
        return [each for each in patterns if first <= each.rows[0].rank <= last]

    def _in_recursion(self, pattern: LinePattern) -> bool:
        stack = self.recording.stack(pattern.rows[0].line.origin.call)
        return any(self.recording.calls[call].is_recursive for call in stack)

    def _readings(self, patterns: Sequence[LinePattern]) -> Iterator[FoundMoves]:
        if patterns:
            for choice in islice(product(*(each.options for each in patterns)), MOST_READINGS):
                yield self._reading(patterns, choice)

    def _reading(self, patterns: Sequence[LinePattern], choice: Sequence[PegSlots]) -> FoundMoves:
        ranked = [pair for each, c in zip(patterns, choice, strict=True) for pair in each.claims(c)]
        claims = [claim for _, claim in sorted(ranked, key=lambda pair: pair[0])]
        for kept in self.listed():
            # Moves printed from a list were decided where the list was built.
            if [claim[:2] for claim in kept.claims] == [claim[:2] for claim in claims]:
                pairs = zip(claims, kept.claims, strict=True)
                claims = [claim._replace(origin=first.origin) for claim, first in pairs]
                break
        return play_claims(self.source, claims, self.recording)

    def _finished(self, patterns: Sequence[LinePattern]) -> FoundMoves | None:
        return next((each for each in self._readings(patterns) if each.is_finished), None)

    def _doubt(self, patterns: list[LinePattern], readings: int) -> Note | None:
        example = patterns[0].rows[0].line.text
        if readings > 1:
            return Note("which_pegs", (example,))
        for size in range(1, len(patterns) if len(patterns) <= 4 else 2):
            for some in islice(combinations(patterns, size), MOST_READINGS):
                finished = self._finished(some)
                if finished and len(finished.claims) > 1:
                    other = next(each for each in patterns if each not in some)
                    texts = some[0].rows[0].line.text, other.rows[0].line.text
                    return Note("extra_line", texts)
        if not any(ARROW.search(gap) for each in patterns for gap in each.gaps):
            backwards = [PegSlots(o.target, o.source, False) for p in patterns for o in p.options]
            reversed_reading = self._reading(patterns, backwards)
            is_plain = all("vers" in p.gaps[p.options[0].target].split() for p in patterns)
            if reversed_reading.is_finished and not is_plain:
                return Note("which_direction", (example,))
        read = {row.line.text for pattern in patterns for row in pattern.rows}
        line = unread_move(patterns, self.lines, read)
        return Note("other_peg", (line.text,)) if line else None
