"""The levels of parcours/, against an independent search."""

import re

import pytest

from hanoi_core.play import saves
from hanoi_core.play.blocks import format_block
from hanoi_core.puzzle.notation import format_turn
from hanoi_core.puzzle.rules import CLASSIC
from site_hooks.directives.levels import LEVELS_FILE, levels_of, read_chapters
from site_hooks.leftovers import AuthoringError
from tests.core import oracle
from tests.core.lab_driver import LabDriver

TEXT = LEVELS_FILE.read_text("utf-8")
LEVELS = levels_of(read_chapters(TEXT))
BY_NAME = {level["setup"]["name"].removeprefix("niveau-"): level for level in LEVELS}
RELEASED_ORDER = """deux-disques liberer recouvrir trois-disques melange vers-b quatre-disques
    cinq-disques six-disques sept-disques huit-disques neuf-disques dix-disques quatre-piquets
    sens-unique le-piege de-proche-en-proche aimants tresor"""
LEVEL = '[a]\ntitle = "T"\ngoal = "G"\ntip = "T"\nmoral = "M"\nfrom = "2,1//"\nto = "//2,1"\n'
CHAPTER = 'chapter = { title = "T", summary = "S", scene = "garden" }\n'


def searched_minimum(level):
    """The oracle knows only the classic rules; test_variants.py checks the turns of the others."""
    if level.rules is CLASSIC:
        return oracle.distances_from(level.start)[level.goal]
    seen, reached, turns = set(), {level.start}, 0
    while not any(map(level.is_won, reached)):
        seen |= reached
        steps = ((each, turn) for each in reached for turn in level.rules.legal_turns(each))
        reached, turns = {level.rules.play(*step) for step in steps} - seen, turns + 1
    return turns


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level["setup"]["name"])
def test_three_stars_go_to_the_true_minimum_which_is_hidden_until_then(level):
    lab = LabDriver()
    view = lab.view = level["setup"]["view"]
    game = saves.load(view["game"])
    minimum = searched_minimum(game.level)
    while not view["won"]:
        assert (view["minimum"], view["remaining"], view["stars"]) == (None, None, 0)
        assert not re.search("minimum|rapproche|détour", view["message"] + str(view["history"]))
        assert view["board"]["position"] not in level["wrong_towers"]
        if block := game.best_block(level["needs"]):
            view = lab.do("block", block=format_block(block))
        else:
            view = lab.play(format_turn(next(game.guide.solution(game.position))))
        game = saves.load(view["game"])
    assert (view["moves"], view["minimum"], view["stars"]) == (minimum, minimum, 3)


def test_released_levels_keep_their_number_and_their_stars_when_one_is_added():
    *levels, added = levels_of(read_chapters(f"{TEXT}\n{LEVEL}"))
    released = [f"niveau-{name}" for name in RELEASED_ORDER.split()]
    assert [level["stars_key"] for level in levels[: len(released)]] == released
    assert added["scene"] == levels[-1]["scene"]


def test_the_summit_is_ten_discs_in_three_gestures():
    lab = LabDriver()
    lab.view = BY_NAME["dix-disques"]["setup"]["view"]
    lab.do("block", block="9AB")
    lab.play("AC")
    assert lab.do("block", block="9BC")["stars"] == 3
    assert BY_NAME["dix-disques"]["needs"] == 9


@pytest.mark.parametrize(
    ("name", "positions", "remark"),
    [
        ("six-disques", ["//6,5,4,3,2,1"], "sur C, mais l’arrivée est le piquet B"),
        ("melange", ["3,2,1//", "/3,2,1/"], "sur A, mais l’arrivée est le piquet C"),
        ("liberer", ["/3,2,1/", "//3,2,1"], "n’est pas une seule tour"),
        ("aimants", ["3b,2b,1b//", "/3,2,1/", "/3b,2b,1b/"], "sur A"),
    ],
)
def test_a_tower_on_the_wrong_peg_has_its_remark(name, positions, remark):
    remarks = BY_NAME[name]["wrong_towers"]
    assert list(remarks) == positions
    assert remark in remarks[positions[0]]


def test_the_trap_is_lost_by_moving_the_big_disc_once():
    lab = LabDriver()
    lab.view = BY_NAME["le-piege"]["setup"]["view"]
    assert lab.play("BA BC AC AB CB CA BA")["stars"] == 2


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (LEVEL.replace("moral", "morale"), "morale"),
        (LEVEL, "The chapter of a lacks"),
        (LEVEL + CHAPTER.replace("garden", "moon"), "no picture"),
        (LEVEL + CHAPTER + "block = 2", "does not earn"),
        (LEVEL.replace("//2,1", "2,1//") + CHAPTER, "starts at its goal"),
    ],
)
def test_a_mistake_in_a_level_fails_the_build(text, complaint):
    with pytest.raises(AuthoringError, match=complaint):
        read_chapters(text)
