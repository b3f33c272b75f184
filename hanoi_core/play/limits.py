"""A budget and a time limit, as people type them."""

import re

from hanoi_core.errors import FieldError, UnreadableError
from hanoi_core.french import quote
from hanoi_core.play.challenge import MAX_BUDGET, MAX_SECONDS
from hanoi_core.puzzle.notation import parse_integer

_DURATION = re.compile(
    r"(?:(?P<minutes>\d{1,4}) ?(?::(?= ?\d)|['’′]|m|mn|min\.?|minutes?) ?)?"
    r"(?:(?P<seconds>\d{1,4}) ?(?:[\"″]|s|sec\.?|secondes?)?)?"
)


def read_budget(text: str) -> int:
    """A number of turns, or 0 for an empty text."""
    try:
        turns = re.sub(r"(?i)(?<=\d)\s*(coups?|déplacements?)\s*$", "", text)
        return parse_integer(turns, "Le budget", 1, MAX_BUDGET) if text.strip() else 0
    except UnreadableError as error:
        raise FieldError("budget", str(error)) from None


def read_seconds(text: str) -> int:
    """A number of seconds, or 0 for an empty text.

    >>> [read_seconds(text) for text in ("90", "1:30", "1 min 30 s", "2min", "1 200")]
    [90, 90, 90, 120, 1200]
    """
    typed = re.sub(r"(?<=\d) (?=\d{3}\b)", "", " ".join(text.lower().split())).removeprefix("+")
    if not typed:
        return 0
    if match := _DURATION.fullmatch(typed):
        minutes, seconds = int(match["minutes"] or 0), int(match["seconds"] or 0)
        if 1 <= 60 * minutes + seconds <= MAX_SECONDS and not (match["minutes"] and seconds >= 60):
            return 60 * minutes + seconds
    raise FieldError(
        "seconds",
        f"Le temps limite va de 1 seconde à {MAX_SECONDS // 60} minutes,"
        f" et s'écrit comme 90 ou 1:30 ; {quote(text)} ne convient pas.",
    )
