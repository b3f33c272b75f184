"""Mistakes that are named from the program's text, at their line."""

import pytest

from tests.core.workshop.support import judge, marked, program, said, sheet

FIRST_CALL = "self.resoudre(n - 1, depart"
MOVE = "self.deplacer_disque(depart"
OPEN_BASE_CASE = """\
def hanoi(n, depart, arrivee, appui):
    if n == 1:
        deplacer(depart, arrivee)
    hanoi(n - 1, depart, appui, arrivee)
    deplacer(depart, arrivee)
    hanoi(n - 1, appui, arrivee, depart)
hanoi(3, "A", "C", "B")
"""
THRESHOLD = """\
def seuil(limite):
    n = u = 1
    while u <= limite:
        u = 2 * u + 1
        n = n + 1
    return n
"""
CLASS = program("classe.solution")


def changed(source, old, new):
    """The new text, and the line that changed."""
    return source.replace(old, new, 1), source[: source.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("workshop", "source", "line", "words"),
    [
        ("libre", *changed(sheet(), "bouge(n - 1", "return bouge(n - 1"), "trop tôt"),
        ("classe", *changed(CLASS, FIRST_CALL, f"return {FIRST_CALL}"), "trop tôt"),
        ("libre", OPEN_BASE_CASE, 2, "sans `return` ni `else`"),
        ("hanoi", OPEN_BASE_CASE, 2, "sans `return` ni `else`"),
        ("hanoi", OPEN_BASE_CASE.replace(":\n", ":\n    if not n: return\n", 1), 3, "ni `else`"),
        ("classe", *changed(CLASS, MOVE, "deplacer(depart"), "à la place de `self."),
        ("classe", *changed(CLASS, MOVE, "self.deplacer(depart"), "à la place de `self."),
        ("classe", *changed(CLASS, "list(range", "(range"), "`range` à la place"),
        ("libre", "A = range(3)\n" + sheet("a.append(d.pop())", "bouge(3, A, [], [])"), 1, "range"),
        ("libre", *changed(sheet(), "bouge(n - 1, i, a, d)", "..."), "`...`"),
        ("seuil", *changed(THRESHOLD, "n + 1", "..."), "`...`"),
        ("compter", "def nombre_de_coups(n):\n    return ... if n else 0", 2, "`...`"),
        ("seuil", *changed(THRESHOLD, "2 * u + 1", "2^(n+1) - 1"), "`^`"),
        ("compter", "def nombre_de_coups(n):\n    return 2^n-1", 2, "`^`"),
    ],
)
def test_a_mistake_is_named_at_its_line(workshop, source, line, words):
    for report in (judge(source, workshop), marked(source, workshop).report):
        assert words in report["mistake"]
        assert [frame["line"] for frame in report["problem"]["frames"]] == [line]


@pytest.mark.parametrize(
    "source",
    [
        "def autre(): ...\nautre()\nprint(2^3)\n" + sheet(first="d, a, i"),
        sheet("print(d, '->', a); t: tuple[int, ...] = (n ^ n >> 1,)", first="d, a, i"),
        sheet("print('hop'); ..."),
        sheet("print(d, '->', a); ..."),
        sheet("print(d, '->', a); ...", "bouge(30, 'A', 'C', 'B')"),
        sheet("print(d, '->', b); ..."),
    ],
)
def test_what_did_not_cause_the_verdict_is_not_named(source):
    assert judge(source)["mistake"] == ""


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        *(("2 * u", new, "signe `*`") for new in ("2u", "2 u")),
        *(("2 * u", new, "s'écrit simplement `u`") for new in ("2 * u(n)", "2(u)")),
        ("u = 2 * u", "u(n+1) = 2 * u(n)", "un seul terme"),
        ("2 * u", "2×u", "multiplication s'écrit `*`"),
        *(("2 * u", new, "`**`") for new in ("2ⁿ", "u²")),
        *(("<=", new, "s'écrit `<=`") for new in ("≤", "⩽", "=<")),
        *(("<= limite", new, "sans espace") for new in ("<= 86 400", "<= 86\u202f400")),
        ("limite:", "limite or 0 and 1e3 # 2u ≤ 86 400", "deux-points"),
    ],
)
def test_a_notation_from_maths_is_explained_at_its_line(old, new, words):
    source, line = changed(THRESHOLD, old, new)
    report = judge(source, "seuil")
    assert words in said(report)
    assert report["problem"]["frames"][-1]["line"] == line
