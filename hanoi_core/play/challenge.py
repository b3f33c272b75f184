"""The two optional constraints of a game: a budget of turns and a time limit."""

from typing import NamedTuple

MAX_BUDGET = 20_000
MAX_SECONDS = 3_600


class Challenge(NamedTuple):
    """Zero means "none" in each field. Instants are milliseconds since 1970."""

    budget: int = 0
    seconds: int = 0
    started: int = 0  # the first turn starts the clock
    stopped: int = 0  # the win stops it

    def reset(self) -> "Challenge":
        return Challenge(self.budget, self.seconds)

    def start_clock(self, now: int) -> "Challenge":
        """For a game's first turn. A limit set later would time only a part of the game."""
        return self._replace(started=self.started or now) if self.seconds else self

    def stop_clock_if(self, won: bool, now: int) -> "Challenge":
        """Undoing a win lets the clock run on from where it started."""
        return self._replace(stopped=(self.stopped or now) if won and self.started else 0)

    def with_limits(self, budget: int, seconds: int) -> "Challenge":
        return self._replace(budget=budget, seconds=seconds) if seconds else Challenge(budget)

    def budget_holds(self, played: int, remaining: int) -> bool:
        return not self.budget or played + remaining <= self.budget

    def milliseconds_left(self, now: int) -> int:
        spent = (self.stopped or now) - self.started if self.started else 0
        return max(self.seconds * 1000 - max(spent, 0), 0)

    def is_late(self, now: int) -> bool:
        return bool(self.seconds) and not self.milliseconds_left(now)
