"""The grid's columns. Each is made from a task itself, never from what a file calls it."""

from typing import Literal, TypedDict

from hanoi_core.french import count, duration, typeset
from hanoi_core.play.game import Game
from hanoi_core.puzzle.notation import format_position
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.views.marking.limits import PARTS
from hanoi_core.workshop.judge.exercise import task_for
from hanoi_core.workshop.report.exercise import ExerciseTexts

LAST = 1_000


class KnownExercise(TypedDict):
    title: str
    subject: str
    order: int
    texts: ExerciseTexts


class Column(TypedDict):
    key: str
    kind: Literal["program", "game", "unusable"]
    title: str
    detail: str
    order: int
    exercise: str  # empty unless it is an exercise's
    variant: str


def _column(kind: Literal["program", "game", "unusable"], title: str, detail: str = "") -> Column:
    return {
        "key": f"{title}/{detail}",
        "kind": kind,
        "title": typeset(title),
        "detail": typeset(detail),
        "order": LAST - 1,
        "exercise": "",
        "variant": CLASSIC.name,
    }


FREE_COLUMN = _column("program", "Programme libre", "règles classiques")
UNUSABLE_COLUMN: Column = {**_column("unusable", "Non lu"), "order": LAST}


def exercise_column(name: str, exercise: KnownExercise, variant: str) -> Column:
    """Raises HanoiError if the exercise does not exist under these rules."""
    rules = task_for(exercise["texts"]["checker"], variant).rules
    details = [exercise["subject"], "" if rules is CLASSIC else f"règle « {rules.title} »"]
    return {
        **_column("program", exercise["title"], ", ".join(filter(None, details))),
        "order": PARTS + exercise["order"],  # after the places that hand-ins give their parts
        "exercise": name,
        "variant": rules.name,
    }


def game_column(game: Game) -> Column:
    level, (budget, seconds, *_) = game.level, game.challenge
    ends = f"de {format_position(level.start)} à {format_position(level.goal)}"
    details = [
        count(level.discs, "disque"),
        "" if level.rules is CLASSIC else f"règle « {level.rules.title} »",
        "" if level.is_usual else ends,
        f"budget de {budget}" if budget else "",
        f"en {duration(seconds)}" if seconds else "",
        "sans aide" if level.minima_shown == "never" else "",
    ]
    return _column("game", "Plateau", ", ".join(filter(None, details)))


def repeated(column: Column, times: int) -> Column:
    """The column for a task that one file holds for the second time, or the third."""
    if times == 1:
        return column
    return {**column, "key": f"{column['key']}/{times}", "title": f"{column['title']} ({times})"}
