"""`hanoi resoudre` and `hanoi minimum`."""

from collections.abc import Iterable
from typing import NamedTuple

from hanoi_core.errors import HanoiError
from hanoi_core.play.guide import guide_for
from hanoi_core.puzzle import search
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.notation import describe_turn, parse_integer, parse_position
from hanoi_core.puzzle.position import Position, Turn, disc_count
from hanoi_core.puzzle.rules import CLASSIC, Rules
from hanoi_core.puzzle.variants import rules_named


class Solution(NamedTuple):
    rules: Rules
    start: Position
    length: int
    turns: Iterable[Turn]


def print_minimum(discs: str | None, **options: str) -> None:
    print(_solve(discs, **options).length)


def print_solution(discs: str | None, **options: str) -> None:
    rules, position, _, turns = _solve(discs, **options)
    for turn in turns:
        print("Déplacer", describe_turn(position, turn))
        position = rules.after(position, turn)


def _solve(
    discs: str | None, de: str = "", vers: str = "", variante: str = "classique"
) -> Solution:
    rules = rules_named(variante)
    goal = parse_position(vers) if vers else None
    start = _start(rules, discs, de, goal)
    level = Level(rules, start, goal or rules.goal(disc_count(start)))
    if goal is None or rules is CLASSIC:
        guide = guide_for(level)
        return Solution(rules, start, guide.distance(start), guide.solution(start))
    level.check()
    turns = search.shortest_path(rules, start, goal)
    return Solution(rules, start, len(turns), turns)


def _start(rules: Rules, discs: str | None, text: str, goal: Position | None) -> Position:
    if discs is None:
        if text:
            return parse_position(text)
        if goal is None:
            raise HanoiError("Il manque le nombre de disques, ou une position après --de.")
        return rules.start(disc_count(goal))
    size = parse_integer(discs, "Le nombre de disques", 0, rules.max_discs)
    start = parse_position(text) if text else rules.start(size)
    if disc_count(start) != size:
        raise HanoiError(f"Le nombre de disques, {size}, n'est pas celui de la position de départ.")
    return start
