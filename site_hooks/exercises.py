"""Finds the exercises in `docs/exercises/`, and writes their sections of a page."""

import tomllib
from pathlib import Path
from typing import Any, TypedDict

from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.variants import VARIANTS
from hanoi_core.workshop.judge.checkers import CHECKERS
from hanoi_core.workshop.report.exercise import ExerciseTexts
from site_hooks.leftovers import AuthoringError
from site_hooks.paths import ROOT

FOLDER = ROOT / "docs" / "exercises"
COMMON_MISTAKES = FOLDER / "common-mistakes"
MAIN_PAGE = "programmer"
ORDINALS = ("Premier", "Deuxième", "Troisième", "Quatrième")


class ExerciseVariant(TypedDict):
    title: str
    statement: str  # Markdown, to put after the exercise's own; empty for the classic game
    solution: str


def exercises(page: str | None = MAIN_PAGE) -> dict[str, dict[str, Any]]:
    """The content of each `exercise.toml` of a page, or of all for None, by its folder's name."""
    paths = sorted(FOLDER.glob("*/exercise.toml"))
    found = {path.parent.name: tomllib.loads(path.read_text("utf-8")) for path in paths}
    ordered = sorted(found.items(), key=lambda item: item[1].get("number", len(found)))
    return {name: each for name, each in ordered if page in (None, each.get("page", MAIN_PAGE))}


def _settings(name: str) -> dict[str, Any]:
    if name not in (known := exercises(None)):
        raise AuthoringError(f"No exercise is named {name!r}; there are {', '.join(known)}")
    return known[name]


def exercise_file(name: str, file: str) -> str:
    return (FOLDER / name / file).read_text("utf-8")


def exercise_title(name: str) -> str:
    settings = _settings(name)
    return f"Exercice {settings['number']}" if "number" in settings else str(settings["title"])


def mistake_file(name: str, key: str) -> Path:
    """The wrong program that shows a mistake: the exercise's own, or else the common one."""
    own = FOLDER / name / "mistakes" / f"{key}.py"
    return own if own.exists() else COMMON_MISTAKES / own.name


def exercise_texts(name: str) -> ExerciseTexts:
    """What the runner needs. A wrong program's first comment gives its name, then its advice."""
    settings, mistakes = _settings(name), {}
    for key in CHECKERS[settings["checker"]].mistakes:
        comment = mistake_file(name, key).read_text("utf-8").partition("\n\n")[0]
        title, *advice = (line.removeprefix("# ") for line in comment.splitlines())
        mistakes[key] = title, " ".join(advice)
    return {
        "checker": settings["checker"],
        "demand": settings.get("demand", ""),
        "starter": exercise_file(name, "starter.py"),
        "mistakes": mistakes,
    }


def exercise_variants(name: str) -> dict[str, ExerciseVariant]:
    """The rule sets under which it may be set. Its hints hold for the classic game only."""
    settings = _settings(name)
    variants: dict[str, ExerciseVariant] = {}
    for variant in CHECKERS[settings["checker"]].variants:
        rules, statement, file = VARIANTS[variant], "", "solution.py"
        if rules is not CLASSIC:
            statement = f"{rules.summary} {settings['variants'][variant]}"
            file = f"variants/{variant}.py"
        solution = exercise_file(name, file)
        variants[variant] = {"title": rules.title, "statement": statement, "solution": solution}
    return variants


def exercise_sections() -> str:
    """The Markdown of the exercises of `programmer/`."""
    return "\n".join(
        f"## {each['number']}. {each['title']} {{#exercice-{name}}}\n\n{exercise_body(name)}"
        for name, each in exercises().items()
    )


def exercise_body(name: str) -> str:
    """The Markdown of one exercise, without a heading."""
    return (
        f"{exercise_file(name, 'statement.md')}\n/// workshop | {name}\n///\n\n"
        f"{exercise_hints(name)}\n{exercise_solution(name)}"
    )


def exercise_hints(name: str) -> str:
    """The Markdown of its hints, then of its common mistakes."""
    hints = _settings(name)["hints"]
    labelled = zip([*ORDINALS[: len(hints) - 1], "Dernier"], hints, strict=True)
    answers = "".join(f"/// answer | {label} indice\n{hint}\n///\n" for label, hint in labelled)
    return f"//// hints\n{answers}////\n\n/// mistakes | {name}\n///\n"


def exercise_solution(name: str, variant: str = CLASSIC.name) -> str:
    """The Markdown of its folded solution, which is explained in the classic game."""
    code = f"```{{ .python }}\n{exercise_variants(name)[variant]['solution']}```\n"
    if variant != CLASSIC.name:
        return f"/// answer | Solution\n{code}///\n"
    heading = f"/// answer | Solution expliquée\n    attrs: {{data-solution-of: {name}}}\n"
    return f"{heading}\n{code}\n{exercise_file(name, 'solution.md')}///\n"
