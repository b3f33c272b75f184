"""The day's puzzles, against an independent search and against those already released."""

import json
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import pytest

from hanoi_core.play.daily import daily_puzzle
from hanoi_core.puzzle.notation import format_position
from hanoi_core.puzzle.search import ignore_progress
from hanoi_core.views.lab import daily
from tests.core import oracle

RELEASED = json.loads((Path(__file__).parent.parent / "fixtures/daily-v1.json").read_text("utf-8"))
FIRST_MONDAY = date(2027, 1, 4)

distances_from = cache(oracle.distances_from)


def ask(typed):
    return daily.answer({"typed": typed, "today": "2027-03-01"}, ignore_progress)


def length_if_the_largest_moves_once(level):
    """Through the one position from which it can go straight to its peg."""
    largest = level.discs
    source, target = ([largest in stack for stack in end].index(True) for end in level[1:3])
    aside = [tuple(range(largest - 1, 0, -1))] * 3
    aside[source], aside[target] = (largest,), ()
    before = tuple(aside)
    after = oracle.step(before, source, target)
    return distances_from(before)[level.start] + 1 + distances_from(after)[level.goal]


def test_a_year_gets_harder_through_each_week_with_a_trap_now_and_then():
    puzzles = [daily_puzzle(FIRST_MONDAY + timedelta(days)) for days in range(53 * 7)]
    minima = [distances_from(level.start)[level.goal] for level, _ in puzzles]
    assert (min(minima), max(minima)) == (8, 25)
    for monday in range(0, len(minima), 7):
        week = minima[monday : monday + 7]
        assert week == sorted(set(week))
    for (level, is_trap), minimum in zip(puzzles, minima, strict=True):
        assert is_trap == (minimum < length_if_the_largest_moves_once(level))
    assert 26 <= sum(is_trap for _, is_trap in puzzles) <= 80
    assert len(set(puzzles)) > 350


@pytest.mark.parametrize(("address", "ends"), RELEASED["puzzles"].items())
def test_a_released_address_opens_the_same_puzzle_without_its_minimum(address, ends):
    setup = ask(address.removeprefix("defi"))["card"]["setup"]
    view = setup["view"]
    assert [view["board"]["position"], view["goal"]] == ends
    assert (setup["name"], view["minimum"], view["remaining"]) == (address, None, None)


def test_another_is_another_puzzle_of_the_same_day():
    first = ask("")
    second = ask(first["another"].removeprefix("defi"))
    assert first["card"]["words"]["caption"] == "Défi du 1er mars 2027"
    assert (first["another"], second["another"]) == ("defi-2027-03-01-2", "defi-2027-03-01-3")
    goal = format_position(daily_puzzle(date(2027, 3, 1), 2).level.goal)
    assert first["card"]["setup"]["view"]["goal"] != second["card"]["setup"]["view"]["goal"] == goal
    assert ask("-2027-03-01-999")["another"] == "defi-2027-03-01"


@pytest.mark.parametrize(
    "typed", ["-2027-1-5", "2027/01/05", "-2027-01-05).", " 2027-01-05\u00a0»", "-2027-01-05-1"]
)
def test_a_date_is_read_as_people_write_it(typed):
    assert ask(typed) == ask("-2027-01-05")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-2027-02-29", "2027-02-29 » n’existe pas"),
        ("-2027-13-01-2", "2027-13-01 » n’existe pas"),
        ("-0000-01-01", "n’existe pas"),
        ("-15-01-2027", "année-mois-jour"),
        ("-demain", "« demain » n’est pas une date"),
        ("-2027-01-15-0", "de 1 à 999"),
    ],
)
def test_a_date_that_does_not_exist_is_named_and_today_stands_in(typed, cause):
    view = ask(typed)
    assert cause in " ".join(view["refusal"].split())
    assert view["card"] == ask("")["card"]
