"""The two transfers of the small tower, found in a won game."""

from random import Random

import pytest

from hanoi_core import HanoiError
from hanoi_core.play import saves
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import ignore_progress
from hanoi_core.views.sequences import transfers
from site_hooks.macros import played


def ask(game, marks, move=0):
    request = {"game": saves.dump(game), "move": move, "marks": marks}
    return transfers.answer(request, ignore_progress)


def test_each_wrong_moment_is_told_why():
    game = played(3, "AB AC BC AB CB CA BA BC AB AC BC")
    for marks, reasons in [
        ((0, 0), ("quitté A", "va encore bouger")),
        ((1, 10), ("pas tous", "pas tous")),
        ((7, 11), ("déjà bougé", "déjà sur C")),
    ]:
        view = ask(game, marks)
        assert view["conclusion"] == ""
        for mark, reason in zip(view["marks"], reasons, strict=True):
            assert not mark["is_right"]
            assert reason in mark["message"]
    conclusion = " ".join(ask(game, (3, 8))["conclusion"].split())
    assert "3 coups pour un transfert de la petite tour, 5 coups pour amener" in conclusion


@pytest.mark.parametrize("seed", range(10))
def test_any_won_game_has_both_and_neither_is_shorter_than_the_minimum(seed):
    game, random = played(3, ""), Random(seed)
    while not game.is_won:
        legal = [(move,) for move in CLASSIC.moves() if not CLASSIC.refusal(game.position, (move,))]
        game.play(random.choice(legal) if random.random() < 0.6 else game.hint())
    views = [ask(game, (move, move))["marks"] for move in range(game.cursor + 1)]
    ends, starts = ([n for n, marks in enumerate(views) if marks[k]["is_right"]] for k in (0, 1))
    assert min(ends) >= 3
    assert max(ends) < min(starts)
    assert game.cursor - max(starts) >= 3


@pytest.mark.parametrize("game", [played(3, "AC"), played(1, "AC")])
def test_a_game_must_be_won_and_have_a_small_tower(game):
    with pytest.raises(HanoiError, match="Gagnez"):
        ask(game, (None, None))
