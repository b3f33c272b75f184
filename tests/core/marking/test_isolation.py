"""Only a program that can leave no trace shares an interpreter with other pupils'."""

import pytest

from hanoi_core.views.marking.isolation import is_self_contained
from site_hooks.exercises import exercise_file, exercises


@pytest.mark.parametrize("name", exercises(None))
def test_an_ordinary_answer_is_self_contained(name):
    source = f"{exercise_file(name, 'solution.py')}\nif __name__ == '__main__':\n    print(1)"
    assert is_self_contained({"source": source, "exercise": None})


@pytest.mark.parametrize(
    "source",
    [
        "import math\nmath.pi = 3",
        "def f():\n    from sys import modules",
        "len.__self__.trace = True",
        "__builtins__['len'] = None",
        "open('notes.txt', 'w')",
        "exec('x = 1')",
        "getattr(len, name)",
        "globals().clear()",
        "type(error).x = 1",
        "display.x = 1",
        "(x for x in ()).gi_frame",
        "'{0.x}'.format(len)",
        "class A:\n    def __del__(self):\n        print(1)",
        "class A:\n    __del__ = print",
        "def f():\n    try:\n        yield\n    finally:\n        print(1)",
        "match len:\n    case object(x=module):\n        pass",
        ">>> import math",
        "x = 1\n# ===== Fichier pile.py =====\ny = 2",
    ],
)
def test_a_program_that_might_change_the_interpreter_is_not(source):
    assert not is_self_contained({"source": source, "exercise": None})


def test_nor_is_one_whose_tests_import():
    assert not is_self_contained({"source": "x = 1", "exercise": None, "tests": "import math"})
