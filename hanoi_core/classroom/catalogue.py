"""The site's own exercises and questions, by name. The engine holds no list of them."""

from typing import TypedDict

from hanoi_core.formula.question import QuestionData
from hanoi_core.workshop.report.exercise import ExerciseTexts

FREE_WORKSHOP = "libre"


class SiteExercise(TypedDict):
    title: str
    label: str  # what its own page calls it, such as "Exercice 3"
    variants: list[str]
    starter: str
    texts: ExerciseTexts | None  # None for the free workshop


class SiteQuestion(TypedDict):
    title: str
    statement: str  # Markdown
    question: QuestionData | None  # None if the answer is written


class Catalogue(TypedDict):
    exercises: dict[str, SiteExercise]
    questions: dict[str, SiteQuestion]
