"""The steps of `suites/` as data, read from the page itself, for activities and for marking."""

import re
from typing import Any, TypedDict, cast

from pymdownx.blocks import get_frontmatter

from hanoi_core.formula.question import QuestionData
from hanoi_core.french import typeset
from hanoi_core.puzzle.rules import CLASSIC
from site_hooks.macros import Macros
from site_hooks.paths import ROOT

_STEP = re.compile(r"^## (.+) \{#.+\}\n((?:(?!## ).*\n)*)", re.M)


class SiteQuestion(TypedDict):
    title: str
    statement: str  # Markdown that stands alone, with maths between dollar signs
    solution: str  # that of its whole step
    question: QuestionData | None  # None for a written answer


class SequenceStep(TypedDict):
    title: str
    board: dict[str, Any] | None  # its `discs` and `variant`
    exercise: str
    questions: list[str]  # without those of a folded hint, which gives other answers away


def question_data(options: dict[str, Any]) -> QuestionData | None:
    """What checks the answer, among the options of a `question` directive."""
    data = {key: options[key] for key in QuestionData.__annotations__ if key in options}
    data = {key: value for key, value in data.items() if value not in ("", {})}
    return cast(QuestionData, data | {"expected": str(data["expected"])}) if data else None


def site_questions() -> dict[str, SiteQuestion]:
    """By their ids on the page. Never rename one: links and handed-in files hold it."""
    return {
        name: {
            "title": typeset(options["title"]),
            "statement": typeset(f"{options.get('alone', '')}\n\n{body}".strip()),
            "solution": typeset("".join(body for _, _, body in _directives("answer", text))),
            "question": question_data(options),
        }
        for _, text in _steps()
        for name, options, body in _directives("question", text)
    }


def sequence_steps() -> list[SequenceStep]:
    return [
        _step(title, re.sub(r"(?s)<details.*?</details>", "", text)) for title, text in _steps()
    ]


def _steps() -> list[tuple[str, str]]:
    source = (ROOT / "docs" / "suites.md").read_text("utf-8")
    return _STEP.findall("\n".join(Macros().run(source.split("\n"))))


def _step(title: str, text: str) -> SequenceStep:
    boards = (
        {"discs": options["discs"], "variant": options.get("variants", CLASSIC.name)}
        for _, options, _ in _directives("lab", text)
    )
    return {
        "title": typeset(title),
        "board": next(boards, None),
        "exercise": next((exercise for exercise, _, _ in _directives("exercise", text)), ""),
        "questions": [name for name, _, _ in _directives("question", text)],
    }


def _directives(kind: str, text: str) -> list[tuple[str, dict[str, Any], str]]:
    """The argument, the options and the body of each, with maths as teachers write it."""
    pattern = rf"^/// {kind}(?: \| (.+))?\n((?:    .*\n)*)((?s:.*?))^///$"
    return [
        (argument, get_frontmatter(options) or {}, _with_dollars(body))
        for argument, options, body in re.findall(pattern, text, re.M)
    ]


def _with_dollars(markdown: str) -> str:
    markdown = re.sub(r"(?s)```math\n(.*?)\n```", r"$$\1$$", markdown)
    return re.sub(r"\$`|`\$", "$", markdown).replace("&nbsp;", "\u00a0").strip()
