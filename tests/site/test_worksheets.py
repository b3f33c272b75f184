import json
import re

import pytest
from bs4 import BeautifulSoup

from hanoi_core.classroom.kinds.board import BoardPart
from hanoi_core.classroom.kinds.program import ProgramPart
from hanoi_core.errors import HanoiError
from hanoi_core.views.activity.address import read_link
from site_hooks.leftovers import AuthoringError
from site_hooks.worksheets.sheet import Sheet
from tests.server import SITE

# What each answer sheet must say. A pupil's sheet says none of it.
ANSWERS = {
    "college": ["1 023", "=2*B1+1", "2^n - 1", "585 milliards", "42 fois", "puissances"],
    "maths": ["2u_n + 1", "2^n - 1", "u <= limite", "131 071", "raison 2"],
    "nsi": ["[4, 3, 1]", "n == 0", "hanoi(n - 1", 'hanoi(1, "B", "A", "C")', "infixe", "585 ans"],
}
every_sheet = pytest.mark.parametrize("name", ANSWERS)


def sheet(name):
    html = (SITE / "fiches" / name / "index.html").read_text("utf-8")
    return BeautifulSoup(html, "html.parser").select_one(".sheet")


def text(element):
    return " ".join(element.get_text().split())


def numbers(words):
    return [float(found.replace(",", ".")) for found in re.findall(r"\d+(?:,\d+)?", words)]


@every_sheet
def test_only_the_answer_sheet_holds_the_answers(name):
    pupil, teacher = sheet(name), sheet(f"{name}-corrige")
    assert [answer for answer in ANSWERS[name] if answer not in text(teacher)] == []
    assert [answer for answer in ANSWERS[name] if answer in text(pupil)] == []
    assert not pupil.select(".sheet-filled, .sheet-answer, .sheet-marks")
    assert not pupil.select(".sheet-boards > :not(:first-child) .disc")


@every_sheet
def test_the_marks_add_up_to_twenty(name):
    pupil, teacher = sheet(name), sheet(f"{name}-corrige")
    points = [numbers(text(each))[0] for each in pupil.select(".sheet-number small")]
    marks = [re.findall(r"\((.*?)\)", text(each)) for each in teacher.select(".sheet-marks")]
    assert [sum(numbers(" ".join(each))) for each in marks] == points
    assert numbers(text(teacher.select_one("tbody tr"))) == [*points, 20]
    assert [sum(points)] == numbers(text(pupil.select_one(".sheet-identity"))) == [20]


@every_sheet
def test_the_links_open_what_the_questions_ask_for_with_no_help(name):
    boards = [BoardPart(discs, has_help=False) for discs in (1, 2, 3, 4)]
    expected = {
        "college": boards,
        "maths": [*boards, ProgramPart("seuil")],
        "nsi": [ProgramPart("hanoi")],
    }
    opened = [read_link(link["href"])[0] for link in sheet(name).select(".sheet-address a")]
    assert [part for activity in opened for part in activity.parts] == expected[name]
    with_programs = [each for each in opened if isinstance(each.parts[0], ProgramPart)]
    assert not any(each.shows_hints or each.shows_solutions for each in with_programs)


def test_the_call_tree_numbers_the_moves_of_the_known_game():
    boxes = sorted(text(box.span) for box in sheet("nsi-corrige").select(".sheet-call"))
    assert " ".join(box[-3:] for box in boxes) == "A→C A→B C→B A→C B→A B→C A→C"


def test_the_search_finds_the_list_of_sheets_and_no_sheet():
    pages = {section["page"] for section in json.loads((SITE / "search.json").read_text("utf-8"))}
    assert {page for page in pages if page.startswith("fiches")} == {"fiches/"}


def test_a_wrong_link_or_gap_fails_the_build():
    with pytest.raises(AuthoringError, match="aid"):
        Sheet(shows_answers=False).activity("disques=3&aid=non", "", str)
    with pytest.raises(HanoiError, match="hanoy"):
        Sheet(shows_answers=False).activity("exercice=hanoy", "", str)
    with pytest.raises(AuthoringError, match="Line 2"):
        Sheet(shows_answers=False).program("hanoi", {2: "while"})
