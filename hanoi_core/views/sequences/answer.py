"""The endpoint of `<hanoi-answer>`: a typed answer in; its verdict and how it was read out."""

from typing import TypedDict, cast

from hanoi_core.errors import UnreadableError
from hanoi_core.formula.spelling import power_tip
from hanoi_core.french import typeset
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.views.sequences.comparison import Verdict
from hanoi_core.views.sequences.own_table import OwnTable, TableData
from hanoi_core.views.sequences.question import Question, QuestionData


class AnswerRequest(TypedDict):
    question: QuestionData | TableData
    text: str


class AnswerView(TypedDict):
    verdict: Verdict
    reading: str  # MathML; empty if the text could not be read
    message: str


def answer(request: AnswerRequest, on_progress: OnProgress) -> AnswerView:
    data, reading = request["question"], ""
    question = OwnTable(cast(TableData, data)) if "table" in data else Question(data)
    try:
        equality = question.read(request["text"])
        reading = question.markup(equality)
        verdict, message = question.check(equality)
        if verdict == "wrong" and isinstance(question, Question) and not question.using:
            message = f"{message} {power_tip(request['text'])}".strip()
    except UnreadableError as error:
        verdict, message = "unreadable", str(error)
    return {"verdict": verdict, "reading": reading, "message": typeset(message)}
