"""A teacher's own exercise: their tests, their stated tower, and their starter."""

import pytest

from hanoi_core.errors import FieldError
from hanoi_core.workshop.assessment import assess
from hanoi_core.workshop.report.starter import starter_warning
from hanoi_core.workshop.run.teacher_tests import count_tests
from tests.core.workshop.support import ask, program, said, sheet, task

COUNT = "def coups(n):\n    return 0 if n == 0 else 2 * coups(n - 1) + 1\n"
SQUARE = "def coups(n):\n    return n * n\n"
ASSERTS = "assert coups(0) == 0\nassert coups(1) == 1\nassert coups(3) == 7\nassert coups(4) == 15"
DOCTESTS = ">>> coups(0)\n0\n>>> coups(1)\n1\n>>> coups(3)\n7\n>>> coups(4)\n15"
STACK = """\
class Pile:
    def __init__(self): self.contenu = []
    def empiler(self, x): self.contenu.append(x)
    def est_vide(self): return not self.contenu
    def depiler(self):
        if self.est_vide(): raise IndexError("pile vide")
        return self.contenu.pop()
"""


def judged(source, tests="", tower=None):
    """Its assessment at marking, and what the pupil was told. The two must agree."""
    stated = tower and dict(zip(("discs", "source", "target"), tower, strict=True))
    asked = {"source": source, "exercise": None, "tests": tests, "tower": stated}
    report = ask(type="run", discs="3", **asked)["report"]
    found = assess(asked, ask(type="transcribe", task=asked)["transcript"])
    assert [found.report[key] for key in ("verdict", "checks")] == [
        report[key] for key in ("verdict", "checks")
    ]
    return found, said(report)


@pytest.mark.parametrize(
    "tests",
    [
        ASSERTS,
        DOCTESTS,
        ASSERTS.replace("\n", " \r\n").replace(" == ", "\u00a0== "),
        ASSERTS.replace("assert ", ""),
        "\n".join(f"assert({line[7:]}, 'faux')" for line in ASSERTS.split("\n")),
        f"class Pile:\n    def sommet(self):\n        assert self.contenu\n{ASSERTS}",
        f"from solution import *\n{ASSERTS}\nprint('Bravo')",
        "def test_coups():\n    " + ASSERTS.replace("\n", "\n    "),
        "def test():\n\t"
        + ASSERTS.replace("\n", "\n\t")
        + "\nif __name__ == '__main__':\n\ttest()",
        'def coups(n):\n    """Exemples :\n\n    '
        + DOCTESTS.replace("\n", "\n    ")
        + '"""\n    ...',
        '"""\n' + DOCTESTS + '\n"""',
        'def coups(n):\n  """\n  >>> coups(0)\n  0\n  """\n  pass\n\n' + ASSERTS.partition("\n")[2],
        "assert 0 == coups(0)\n>>> coups(1)\n1\n>>> assert 7 == coups(3)\nassert coups(4) == 15",
        "def essai(n, r):\n    assert coups(n) == r\n"
        "essai(0, 0)\nessai(1, 1)\nessai(3, 7)\nessai(4, 15)",
    ],
)
def test_each_test_counts_and_the_first_to_fail_is_shown(tests):
    assert count_tests(tests) == 4
    right, _ = judged(COUNT, tests)
    assert (right.verdict, right.tests, right.is_withheld) == ("optimal", (4, 4), False)
    wrong, words = judged(SQUARE, tests)
    assert (wrong.verdict, wrong.tests, wrong.is_withheld) == ("unfinished", (2, 4), False)
    assert [each["passed"] for each in wrong.report["checks"]] == [True, True, False, False]
    assert "`9`, alors que le test attend `7`" in words


@pytest.mark.parametrize(
    "source",
    [
        f"{COUNT}assert coups(2) == 4",
        f"n = int(input('Un nombre ?'))\n{COUNT}print(coups(n))",
        f"import numpy\n{COUNT}while True: pass",
        f"str = repr = exec = 3\n{COUNT}exit()",
    ],
)
def test_the_pupils_own_lines_do_not_count(source):
    assert judged(source, ASSERTS)[0].tests == (4, 4)


def test_a_list_that_a_trial_line_filled_does_not_fail_a_test():
    source = "faits = []\n" + sheet("faits.append((d, a))")
    tests = "bouge(1, 'A', 'C', 'B')\nassert faits == [('A', 'C')]"
    assert judged(source, tests)[0].verdict == "optimal"


@pytest.mark.parametrize(
    ("source", "tests", "score", "words"),
    [
        ("", ASSERTS, (0, 4), "Test 1 : `coups(0) == 0` s'arrête"),
        ("def coups(n): print(0)", ASSERTS, (0, 4), "`coups(0)` vaut `None`"),
        ("def coups(n): pass", DOCTESTS, (0, 4), "ne renvoie ni n'affiche rien"),
        ("def coups(n): exit()", ASSERTS, (0, 4), "s'arrête avant"),
        ("def coups(n): return 1 // n", ASSERTS, (1, 4), "divise par zéro"),
        ("def coups(n): return coups(n)", ASSERTS, (0, 4), "cas de base"),
        (SQUARE, "for n in range(5):\n  assert coups(n) == 2**n - 1", (0, 1), "avec `n = 2`"),
        (SQUARE, "assert coups(3) < 8, 'trop de coups'", (0, 1), "`< 8`. Le test précise"),
        (SQUARE, "def t():\n  assert coups(3) == 7\n  return 1\nt()", (0, 1), "vaut `9`"),
        (SQUARE, "assert coups(1) == 1 and coups(2) == 3", (0, 1), "vaut `False`"),
        (SQUARE, "if coups(3) != 7:\n  raise AssertionError('sept')", (0, 1), "attend. Le test"),
        (SQUARE, "assert not coups(3)", (0, 1), "vaut `9`, alors que le test attend `False`"),
        ("", "try:\n  assert coups(1) == 1\nexcept:\n  print('raté')", (0, 1), "`coups(1)`"),
        ("def f(): return [*range(99), 0]", "assert f() == [*range(100)]", (0, 1), "98, 99]`"),
        ("def f(): return 7.0", ">>> f()\n7", (0, 1), "donne `7.0`"),
        (sheet(call=""), ">>> bouge(2, 1, 3, 2)\n1 -> 2\n1 -> 3", (0, 1), "⏎ 2 -> 3"),
    ],
)
def test_a_failure_is_explained_and_is_not_withheld(source, tests, score, words):
    found, report = judged(source, tests)
    assert (found.tests, found.is_withheld) == (score, False)
    assert found.verdict in ("unfinished", "error")
    assert words in report


@pytest.mark.parametrize(
    "tests",
    [
        "p = Pile()\np.empiler(1)\np.empiler(2)\nassert p.depiler() == 2\nassert not p.est_vide()\n"
        "p.depiler()\ntry:\n    p.depiler()\n    assert False\nexcept IndexError:\n    pass",
        ">>> p = Pile()\n>>> for x in 'ab':\n...     p.empiler(x)\n>>> [p.depiler(), p.depiler()]\n"
        '["b","a"]\n>>> p.est_vide()\nTrue\n>>> p.depiler()\nTraceback (most recent call last):\n'
        "  ...\nIndexError: pile vide",
    ],
)
def test_tests_share_their_variables_and_may_expect_an_error(tests):
    assert judged(STACK, tests)[0].tests == (3, 3)
    assert judged(STACK.replace("pop()", "pop(0)"), tests)[0].tests == (2, 3)
    assert judged(STACK.replace('raise IndexError("pile vide")', "return"), tests)[0].tests == (
        2,
        3,
    )


def test_a_test_past_the_workshops_limits_is_left_to_the_teacher():
    source = "def coups(n): return sum(1 for _ in range(2**n - 1))"
    found, _ = judged(source, "assert coups(22) == 2**22 - 1\nassert coups(3) == 7")
    assert [each["passed"] for each in found.report["checks"]] == [None, True]
    assert found.is_withheld


@pytest.mark.parametrize(
    ("tests", "cause"),
    [
        ("print(coups(3))  # 7", "Aucun test"),
        ("assert coups(1) == 1\nassert coups(3) = 7", r"coups\(3\) = 7"),
        (">>> coups(3\n7", r"coups\(3"),
        ("with pytest.raises(ValueError):\n    coups(-1)", "sans pytest"),
        ("from pytest import approx\nassert coups(1) == approx(1)", "sans pytest"),
        ("import exo\nassert exo.coups(1) == 1", "import exo"),
        ("from exo import coups as c\nassert c(1) == 1", "coups as c"),
        (">>> coups(3)\n>>> coups(4)", "suivis de leur résultat"),
        (COUNT + ASSERTS, "votre solution"),
        ("assert True\n" * 51, "51 tests"),
    ],
)
def test_tests_that_cannot_be_used_are_refused(tests, cause):
    with pytest.raises(FieldError, match=cause):
        count_tests(tests)


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        ('print("A -> C")', "unfinished", "porte 1 disque de A à C, alors que"),
        (sheet(call="bouge(5, 'A', 'C', 'B')"), "unfinished", "porte 5 disques de A à C"),
        (sheet(call="bouge(5, 'C', 'B', 'A')"), "unfinished", "de C à B"),
        (sheet(call="bouge(4, 'A', 'B', 'C')"), "unfinished", "porte 4 disques"),
        (sheet(call="bouge(5, 'A', 'B', 'C')"), "optimal", "31 déplacements"),
        (sheet(call="bouge(5, 1, 2, 3)"), "optimal", ""),
        (sheet(call="bouge(2, 'A', 'C', 'B')\nbouge(5, 'A', 'B', 'C')"), "optimal", "31"),
        (sheet(call="bouge(int(input('Nombre de disques ?')), 'A', 'B', 'C')"), "optimal", ""),
        (program("hanoi.solution").split("\n\n\n")[0], "optimal", '"A", "B", "C")'),
        (sheet(call="bouge(5, 'A', 'B', 'C')", first="d, a, i"), "illegal", ""),
        (sheet(call="bouge(5, 'tour_a', 'tour_b', 'tour_c')"), "optimal", ""),
        (sheet(call="bouge(5, 'pile1', 'pile3', 'pile2')"), "unfinished", "de A à C, alors"),
        (sheet(call="bouge(5, 'Paris', 'Lyon', 'Nice')"), "no-moves", "Nommez les piquets"),
    ],
)
def test_a_stated_tower_has_its_size_and_its_pegs_checked(source, verdict, words):
    found, report = judged(source, tower=(5, "A", "B"))
    assert (found.verdict, found.is_withheld) == (verdict, verdict == "no-moves")
    assert words in report


@pytest.mark.parametrize(
    ("function", "discs", "verdict", "score"),
    [
        (COUNT, 3, "optimal", (5, 5)),
        (COUNT, 2, "unfinished", (4, 5)),
        (SQUARE, 3, "unfinished", (3, 5)),
    ],
)
def test_with_tests_the_tower_is_one_more(function, discs, verdict, score):
    found, _ = judged(function + sheet(), ASSERTS, (discs, "A", "C"))
    assert (found.verdict, found.tests) == (verdict, score)


@pytest.mark.parametrize(("result", "verdict"), [(4095, "optimal"), (4096, "unfinished")])
def test_tests_may_be_added_to_an_exercise_of_the_site(result, verdict):
    asked = task(program("compter.solution"), "compter")
    asked["tests"] = f"assert nombre_de_coups(12) == {result}"
    assert assess(asked, ask(type="transcribe", task=asked)["transcript"]).verdict == verdict


@pytest.mark.parametrize(
    ("starter", "words"),
    [
        ("def hanoi(n: int, depart: list[int, str], arrivee, appui='B'):\n    return ???", ""),
        ("def hanoi(n, depart, appui, arrivee): ...", "définit `hanoi(n, depart, appui, arrivee)`"),
        ("def tours(n, depart, arrivee, appui): ...", "pas cette définition"),
    ],
)
def test_a_starter_that_the_checker_cannot_call_gets_a_warning(starter, words):
    warning = starter_warning(program("hanoi.starter"), starter)
    assert (bool(warning), words in warning) == (bool(words), True)
