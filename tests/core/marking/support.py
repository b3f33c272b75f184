"""Marks a file as the page does: each step is a request in JSON text."""

import json
from base64 import b64encode

from hanoi_core import api
from hanoi_core.classroom.hand_in import HandedGame, HandedProgram, HandIn, write_hand_in
from site_hooks.blocks.marking import known_exercises
from tests.core.workshop import support as runner

EXERCISES = known_exercises()


def engine(view, **request):
    return json.loads(api.handle(json.dumps({"view": view, **request})))["result"]


def read(content, name="copie.py", task="", variant="classique"):
    data = content.encode() if isinstance(content, str) else content
    request = {"name": name, "base64": b64encode(data).decode(), "task": task, "variant": variant}
    return engine("marking_file", exercises=EXERCISES, **request)


def texts(column):
    return EXERCISES[column["exercise"]]["texts"] if column["exercise"] else None


def task_of(part):
    column = part["column"]
    return {"source": part["text"], "exercise": texts(column), "variant": column["variant"]}


def record(part):
    return runner.ask(type="transcribe", task=task_of(part))["transcript"]


def judged(part, recorded=None, with_replay=False):
    """The mark and the replay of a program, from its own record or from this one."""
    return engine(
        "marking_program",
        task=task_of(part),
        transcript=record(part) if recorded is None else recorded,
        withReplay=with_replay,
    )


def marks(content, name="copie.py", **choice):
    """The file's marks, by the title of their column."""
    parts = read(content, name, **choice)["parts"]
    return {part["column"]["title"]: part["mark"] or judged(part)["mark"] for part in parts}


def labels(content, name="copie.py", **choice):
    return {title: mark["label"] for title, mark in marks(content, name, **choice).items()}


def handed(*parts, name="Zoé Roux", link=""):
    """A hand-in of games, as texts, and of programs, as (exercise, source[, variant])."""

    def part(key, given):
        if isinstance(given, str):
            return HandedGame(key, "Plateau", given)
        exercise, source, variant = (*given, "classique")[:3]
        return HandedProgram(key, exercise, exercise, variant, source)

    numbered = tuple(part(f"a-{number}", given) for number, given in enumerate(parts))
    return write_hand_in(HandIn(name, "Devoir", link, numbered))
