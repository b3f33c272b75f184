"""Programs go through the page's own entry point, as JSON text."""

import json

from hanoi_core.runner_api import handle
from site_hooks.exercises import exercise_file, exercise_texts


def ask(**request):
    return json.loads(handle(json.dumps(request)))


def run(source, workshop="libre", discs=3):
    exercise = None if workshop == "libre" else exercise_texts(workshop)
    return ask(type="run", source=source, discs=str(discs), exercise=exercise)


def converse(source, *replies, workshop="libre"):
    """Run it as the page does, typing these replies. Gives Python's answer to each request."""
    exercise = None if workshop == "libre" else exercise_texts(workshop)
    request = {"type": "run", "source": source, "discs": "3", "exercise": exercise}
    answers = [ask(**request, dialogue={"replies": [], "readings": [], "asksSize": False})]
    for reply in replies:
        dialogue = answers[-1]["question"]["dialogue"]
        answers.append(
            ask(**request, dialogue=dialogue | {"replies": [*dialogue["replies"], reply]})
        )
    return answers


def judge(source, workshop="libre", discs=3):
    return run(source, workshop, discs)["report"]


def replay(source):
    assert judge(source)["hasReplay"]
    return ask(type="replay")["trace"]


def program(name):
    """`program("hanoi.solution")` is the text of docs/exercises/hanoi/solution.py."""
    folder, file = name.split(".")
    return exercise_file(folder, f"{file}.py")


def said(report):
    """All that the report says in words, with plain spaces and apostrophes."""
    problem = [report["problem"]["message"]] if report["problem"] else []
    checks = [check["text"] for check in report["checks"]]
    text = " ".join([report["headline"], *checks, *problem, *report["advice"], *report["reading"]])
    return " ".join(text.replace("’", "'").split())


def sheet(move="print(d, '->', a)", call="bouge(3, 'A', 'C', 'B')", first="d, i, a", last=True):
    """A recursive solution. `first` and `last` put the usual faults into its two calls."""
    return f"""\
def bouge(n, d, a, i):
    if n > 0:
        bouge(n - 1, {first})
        {move}
        {"" if last else "if n < 3: "}bouge(n - 1, i, a, d)
{call}
"""
