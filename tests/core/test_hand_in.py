"""The file that a pupil hands in."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_core.classroom.activity import BoardPart
from hanoi_core.classroom.hand_in import (
    HandedGame,
    HandedProgram,
    HandIn,
    read_hand_in,
    write_hand_in,
)
from hanoi_core.errors import UnreadableError
from hanoi_core.play import saves
from hanoi_core.puzzle.notation import parse_turn
from hanoi_core.puzzle.search import ignore_progress
from hanoi_core.views.hand_in import answer

FIXTURE = Path(__file__).parents[1] / "fixtures/hand-in-v1.txt"
GAME = "1~classique~2,1//~AB.AC~1~0~0~0~0~0~faa3fddc"
MOVER = 'def un_coup():\n    deplacer("A", "C")\n\n\nun_coup()\n'
WORK = HandIn(
    "Zoé D’Arc",
    "Devoir n° 1",
    "exercice=hanoi",
    (
        HandedProgram("a-1", "Compter", "compter", "classique", ""),
        HandedProgram("a-2", "Hanoï", "hanoi", "lineaire", "def hanoi(n)\n\n    pass\n"),
        HandedGame("a-3", "Deux disques", GAME),
        HandedProgram("a-4", "Atelier libre", "libre", "classique", MOVER),
    ),
)


def with_source(source):
    return WORK._replace(parts=(HandedProgram("a", "A", "libre", "classique", source),) * 2)


def place(key, exercise="", variant="", text=""):
    return {"key": key, "title": key, "exercise": exercise, "variant": variant, "text": text}


def lab(key, turns="", **board):
    game = BoardPart(2, **board).game()
    for turn in turns.split():
        game.play(parse_turn(turn))
    return place(key, text=saves.dump(game))


def write(*page, name="Zoé"):
    request = {"type": "write", "name": name, "title": "", "link": "", "page": list(page)}
    return answer(request, ignore_progress)


def reopen(text, *page):
    return answer({"type": "open", "file": text, "page": list(page)}, ignore_progress)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text.rstrip(),
        lambda text: "\n".join(line.rstrip() for line in text.split("\n")),
        lambda text: f"# -*- coding: utf-8 -*-\n{text}\n\n",
        lambda text: text.split("\n", 2)[2],
        lambda text: text.replace("commencé.\n", "commencé. \n").replace(" :\n", " :\t\n"),
    ],
)
def test_version_1_opens_whole_however_an_editor_saved_it(saved):
    assert read_hand_in(saved(FIXTURE.read_text("utf-8"))) == WORK


def test_plain_python_runs_the_file_despite_a_program_that_does_not_compile(tmp_path):
    path = tmp_path / "copie.py"
    path.write_text(write_hand_in(WORK._replace(name="coding: ascii\nexit(3)")), "utf-8")
    assert subprocess.check_output([sys.executable, path], text=True) == "A -> C\n"


LINES = [
    *FIXTURE.read_text("utf-8").splitlines(),
    *("# %%", "#|", "x = '''", "'''", "x = \\", "  y = 1", "from __future__ import annotations"),
]


@given(st.lists(st.sampled_from(LINES) | st.text("a#|: é\t\f\u2028", max_size=5), max_size=6))
def test_any_program_comes_back_and_the_file_compiles(lines):
    source = "\n".join([*lines, "# fin\n"])
    text = write_hand_in(with_source(source))
    assert read_hand_in(text) == with_source(source)
    compile(text, "copie.py", "exec")


def test_an_ordinary_program_is_not_taken_for_one():
    assert read_hand_in(f"#: Programme : Tours de Hanoï\n# %% Une cellule\n{MOVER}") is None


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format 1", "format 2", "plus récente"),
        (" lineaire", "", "abîmé"),
        ("#: P", "# P", "abîmé"),
    ],
)
def test_a_newer_or_damaged_file_is_refused(old, new, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_hand_in(write_hand_in(WORK).replace(old, new))


@pytest.mark.parametrize(
    ("name", "file_name"),
    [
        (" Zoé  D'Arc ", "Zoé_D_Arc.py"),
        ("Jean-Loi\u0308c", "Jean-Loïc.py"),
        ('../Léa "3e/B"\\', "Léa_3e_B.py"),
        ("Nguyễn 明", "Nguyễn_明.py"),
    ],
)
def test_the_file_is_named_after_the_pupil_and_holds_the_name_as_typed(name, file_name):
    view = write(lab("a"), name=name)
    assert view["file_name"] == file_name
    assert read_hand_in(view["file"]).name == " ".join(name.split())


def test_a_name_is_required():
    with pytest.raises(UnreadableError, match="votre nom"):
        write(lab("a"), name=" . ")


def test_the_pupil_is_told_what_the_file_lacks():
    won, empty = lab("a", "AB AC BC"), place("d", "hanoi", "classique")
    message = " ".join(write(won, lab("b", "AB"), lab("c"), empty)["message"].split())
    assert "2 parties. Reste à finir : « b ». Reste à commencer : « c » et « d »." in message
    assert "Reste" not in write(won)["message"]
    assert "rien commencé" in write(empty)["message"]


def test_a_teacher_can_read_the_moves_that_stand_played():
    view = write(place("a", text=GAME), lab("b", "AB " + "BC CB " * 200))
    assert f"{GAME}\n# 1\u00a0déplacement :\n# A→B\n" in view["file"]
    assert view["file"].endswith("…\n")
    assert read_hand_in(view["file"]).parts[0] == HandedGame("a", "a", GAME)
    compile(view["file"], "copie.py", "exec")


def test_reopening_restores_what_was_started_and_names_what_is_damaged():
    page = [place("a-1", "compter", "classique"), lab("a-3"), place("a-4", "libre", "classique")]
    assert reopen(write_hand_in(WORK), *page)["restored"] == {"a-3": GAME, "a-4": MOVER}
    view = reopen(write_hand_in(WORK).replace("AB.AC", "AB"), *page)
    assert view["restored"] == {"a-4": MOVER}
    assert "Deux disques\u00a0» n’a pas pu s’ouvrir" in view["message"]


def test_on_another_page_work_reopens_only_where_the_task_is_the_same():
    page = [
        place("hanoi", "hanoi", "classique"),
        place("libre", "libre", "classique"),
        lab("no help", has_help=False),
        lab("budget", budget=5),
        lab("same"),
    ]
    view = reopen(write_hand_in(WORK), *page)
    assert (view["restored"], view["link"]) == ({"libre": MOVER, "same": GAME}, "exercice=hanoi")
    assert "absent de cette page : « Hanoï »." in " ".join(view["message"].split())


def test_a_file_cannot_put_another_level_on_a_board():
    assert reopen(write_hand_in(WORK), lab("a-3", variant="lineaire"))["restored"] == {}
