"""The graph of positions: its drawing, a game's trail, and routes between two points."""

import runpy
from itertools import combinations, product
from math import dist
from pathlib import Path

import pytest

from hanoi_core import HanoiError
from hanoi_core.play import saves
from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import usual_level
from hanoi_core.puzzle.position import tower
from hanoi_core.puzzle.search import ignore_progress
from hanoi_core.puzzle.variants import rules_named
from hanoi_core.views.graph import route, trail
from hanoi_core.views.graph.triangle import address, edges, graph, nearest, parse_address, point
from site_hooks.macros import played
from tests.core import oracle

ARROWS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def ask(ends, **action):
    return route.answer({"ends": ends.split(), "action": action}, ignore_progress)


def addresses(view):
    return " ".join(end["address"] for end in view["ends"])


@pytest.mark.parametrize(("discs", "count"), list(enumerate([3, 12, 39, 120, 363, 1092], 1)))
def test_edges_are_equal_and_the_solution_is_the_base(discs, count):
    assert (len(set(map(point, graph(discs)))), len(edges(discs))) == (3**discs, count)
    for one, other in edges(discs):
        assert dist(point(one), point(other)) == pytest.approx(100 / (2**discs - 1), abs=0.02)
    from_a, from_c = (oracle.distances_from(tower(discs, peg)) for peg in (0, 2))
    for position in graph(discs):
        is_on_the_solution = from_a[position] + from_c[position] == 2**discs - 1
        assert is_on_the_solution == (point(position).y == point(tower(discs)).y)


def test_a_point_and_an_address_each_name_one_position():
    for position in graph(4):
        assert nearest(4, point(position)) == parse_address(address(position), 4) == position


@pytest.mark.parametrize("discs", range(1, 5))
def test_arrow_keys_follow_every_edge_and_nothing_else(discs):
    for position, neighbours in graph(discs).items():
        here = address(position)
        views = [ask(f"{here} {here}", type="walk", end=0, point=way) for way in ARROWS]
        reached = {view["ends"][0]["address"] for view in views}
        assert reached - {here} == set(map(address, neighbours))


def test_routes_are_shortest_and_any_longer_path_is_longer():
    surprises = 0
    for start, goal in product(graph(3), repeat=2):
        view = route.route_view(start, goal)
        length = view["path"].count("M")
        assert length == oracle.distances_from(start)[goal]
        assert bool(view["longer_path"]) == ("deux fois" in view["message"])
        if view["longer_path"]:
            surprises += 1
            assert view["longer_path"].count("M") > length
    assert surprises > 0


@pytest.mark.parametrize(("discs", "short", "long"), [(1, 5, 7), (3, 5, 7), (6, 33, 63)])
def test_the_surprise_moves_the_largest_disc_twice(discs, short, long):
    view = ask(f"{'A' * discs} {'C' * discs}", type="surprise")
    assert (view["path"].count("M"), view["longer_path"].count("M")) == (short, long)
    assert (view["triangle"] is None) == (discs >= 3)


def test_an_address_is_read_as_people_type_it():
    assert addresses(ask("AAA CCC", type="type", end=1, address=" b, a\u00a0c")) == "AAA BAC"


@pytest.mark.parametrize("text", ["", "AB", "ABCA", "ABD", "123"])
def test_a_bad_address_is_told_the_form(text):
    with pytest.raises(HanoiError, match=r"3\slettres parmi A, B et C"):
        ask("AAA CCC", type="type", end=0, address=text)


def test_a_trail_marks_detours_and_leaves_out_what_is_undone():
    game = played(3, "AC AB CA AC")
    game.undo()
    view = trail.answer({"game": saves.dump(game)}, ignore_progress)
    walk = [(view["places"][step["position"]]["address"], step["detour"]) for step in view["walk"]]
    assert walk == [("AAA", False), ("AAC", False), ("ABC", False), ("ABA", True)]


def test_a_trail_refuses_a_game_that_it_cannot_draw():
    with pytest.raises(HanoiError, match="de 1 à 6 disques"):
        trail.trail_view(played(7, ""))


def test_the_printed_search_finds_the_known_distances():
    distances = runpy.run_path(Path(__file__).parents[2] / "docs/code/largeur.py")["distances"]
    neighbours = {address(one): list(map(address, near)) for one, near in graph(3).items()}
    pairs = combinations(neighbours, 2)
    assert sum(distances(neighbours, one)[other] for one, other in pairs) == 1419  # OEIS A290004


def test_the_walk_through_every_point_is_the_linear_solution():
    game = Game(usual_level(rules_named("lineaire"), 2))
    while not game.is_won:
        game.play(game.hint())
    walk = ", ".join(address(step.position) for step in game.steps)
    assert walk in (Path(__file__).parents[2] / "docs/graphe.md").read_text("utf-8")
