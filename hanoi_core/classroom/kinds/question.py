"""A question. Its work is an answer: written, for the teacher to read, or a number or formula."""

from typing import Literal, NamedTuple, Self, TypedDict

from hanoi_core.classroom.catalogue import Catalogue, SiteQuestion
from hanoi_core.classroom.kinds.kind import (
    USUAL_POINTS,
    Advice,
    StepFields,
    Work,
    commented,
    plain_lines,
    step_fields,
    step_values,
    uncommented,
)
from hanoi_core.classroom.marks import NOT_STARTED, Mark, Reason, mark_for
from hanoi_core.errors import FieldError, HanoiError, UnreadableError
from hanoi_core.formula.question import Question, QuestionData
from hanoi_core.french import quote
from hanoi_core.puzzle.search import OnProgress

_REASONS = {"right": Reason.RIGHT, "wrong": Reason.WRONG, "unreadable": Reason.TO_READ}


class QuestionFields(StepFields):
    kind: Literal["question"]
    name: str
    expected: str
    shows_verdict: bool


class QuestionTaskView(TypedDict):
    kind: Literal["question"]
    name: str
    statement: str  # of a question of the site, in Markdown
    question: QuestionData | None  # None if the answer is written
    prompt: str  # MathML
    shows_verdict: bool


class QuestionPart(NamedTuple):
    name: str = ""  # of a question of the site; empty for the teacher's own
    expected: str = ""  # the teacher's number or formula; empty for a written answer
    shows_verdict: bool = True
    title: str = ""
    statement: str = ""
    points: float = USUAL_POINTS

    @classmethod
    def from_fields(cls, fields: QuestionFields) -> Self:
        expected = "" if fields["name"] else fields["expected"].strip()
        return cls(fields["name"], expected, fields["shows_verdict"], **step_values(fields))

    @classmethod
    def from_work(cls, work: Work) -> Self:
        return cls(work.task, title="" if work.task else work.title)

    def fields(self) -> QuestionFields:
        return {
            **step_fields(self),
            "kind": "question",
            "name": self.name,
            "expected": self.expected,
            "shows_verdict": self.shows_verdict,
        }

    def check(self, catalogue: Catalogue, on_progress: OnProgress) -> Advice:
        data = self._data(catalogue)
        try:
            reading = Question(data).expected_reading if data and self.expected else ""
        except UnreadableError as error:
            raise FieldError(
                "expected", f"{error} Pour une réponse rédigée, laissez ce champ vide."
            ) from None
        note = "Le site vérifiera la réponse." if data else "Vous noterez la réponse rédigée."
        return Advice(note, reading=reading)

    def stem(self) -> str:
        return "question"

    def usual_title(self, catalogue: Catalogue) -> str:
        return self._of_site(catalogue)["title"] if self.name else "Question"

    def task(self) -> str:
        return f"question {self.name}"

    def describe(self, catalogue: Catalogue) -> tuple[str, str]:
        expected = f"réponse attendue : {self.expected}" if self.expected else ""
        return self.title or self.usual_title(catalogue), expected

    def view(self, catalogue: Catalogue) -> QuestionTaskView:
        data = self._data(catalogue)
        return {
            "kind": "question",
            "name": self.name,
            "statement": self._of_site(catalogue)["statement"] if self.name else "",
            "question": data,
            "prompt": Question(data).prompt if data else "",
            "shows_verdict": self.shows_verdict,
        }

    @staticmethod
    def write(work: Work) -> tuple[str, str]:
        text = plain_lines(work.text)
        return work.task, commented(text) if text else ""

    @staticmethod
    def read(line: str, body: str) -> tuple[str, str]:
        return line.strip(), uncommented(body).strip("\n")

    def mark(self, work: Work, catalogue: Catalogue, transcript: str | None) -> Mark:
        if not work.text.strip():
            return NOT_STARTED
        mark = mark_for(Reason.TO_READ, "Réponse rédigée")
        if data := self._data(catalogue):
            checked = Question(data).check(work.text)
            mark = mark_for(_REASONS[checked.verdict], quote(work.text), checked.message)
            mark["mistake"] = f"Répond {mark['detail']}" if checked.verdict == "wrong" else ""
            mark["is_withheld"] = not self.shows_verdict
        return {**mark, "shows": "text"}

    def _of_site(self, catalogue: Catalogue) -> SiteQuestion:
        if self.name not in catalogue["questions"]:
            raise HanoiError(f"Ce site n'a pas de question {quote(self.name)}.")
        return catalogue["questions"][self.name]

    def _data(self, catalogue: Catalogue) -> QuestionData | None:
        if self.name:
            return self._of_site(catalogue)["question"]
        return {"expected": self.expected} if self.expected else None
