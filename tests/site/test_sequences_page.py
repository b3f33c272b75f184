"""The questions of `suites/` agree with the engine, and none shows its answer."""

import json

import pytest
from bs4 import BeautifulSoup

from hanoi_core.puzzle.search import ignore_progress
from hanoi_core.views.sequences.answer import answer
from site_hooks.macros import variant_minimum
from tests.server import SITE

RIGHT_ANSWERS = {
    **{"terme-1": "1", "terme-2": "3", "terme-3": "7", "terme-4": "15", "conjecture-6": "63"},
    **{"etape-1": "un", "relation": "2un+1", "borne": "u+1+u", "v-1": "2", "v-selon-u": "2un+2"},
    **{"v-selon-v": "2vn", "raison": "q = 2", "v-general": "2×2^(n-1)", "formule": "2ⁿ − 1"},
    **{"initialisation": "2^1-1 = 1 = u1", "a-demontrer": "2^(n+1)-1", "heredite-1": "2^n-1"},
    **{"heredite-2": "n+1", "heredite-3": "1", "un-jour": "n = 17", "un-an": "25 disques"},
    **{"maison-terme": "8", "maison-relation": "3w+2", "maison-formule": "3^n-1"},
}


@pytest.fixture
def article():
    return BeautifulSoup((SITE / "suites/index.html").read_text("utf-8"), "html.parser").article


def questions(article):
    return {each["id"]: json.loads(each.script.string) for each in article.select("hanoi-answer")}


def verdict(question, text):
    return answer({"question": question, "text": text}, ignore_progress)["verdict"]


def test_each_question_takes_its_answer_and_refuses_another(article):
    found = questions(article)
    assert found.keys() == RIGHT_ANSWERS.keys()
    for name, text in RIGHT_ANSWERS.items():
        assert (name, verdict(found[name], text)) == (name, "right")
        assert (name, verdict(found[name], "99")) == (name, "wrong")


@pytest.mark.parametrize(
    ("name", "letter", "variant"),
    [("formule", "u", "classique"), ("maison-formule", "w", "lineaire")],
)
def test_the_sequences_are_the_engines_minima(article, name, letter, variant):
    question = questions(article)[name]
    for discs in range(1, 7):
        term = {**question, "expected": f"{letter}({discs})"}
        assert verdict(term, str(variant_minimum(variant, discs))) == "right"


def test_the_formulas_to_find_are_folded_and_off_paper(article):
    def formulas():
        return "\n".join(each.get_text().replace(" ", "") for each in article.select("annotation"))

    sought = ["2u_n+1", "2^n", "2v_n", "3w_n", "3^n"]
    assert [each for each in sought if each not in formulas()] == []
    for folded in article.select("details.answer:not([open])"):
        folded.extract()
    assert [each for each in sought if each in formulas()] == []
