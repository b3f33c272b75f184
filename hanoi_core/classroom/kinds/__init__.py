"""The kinds of work that a step may set. `kind.py` is what each of them does."""

from typing import NamedTuple, cast

from hanoi_core.classroom.catalogue import Catalogue
from hanoi_core.classroom.kinds import board, program, question
from hanoi_core.classroom.kinds.kind import Kind, Work
from hanoi_core.classroom.marks import CUT_SHORT, Mark, refused
from hanoi_core.errors import HanoiError


class KindEntry(NamedTuple):
    part: type[Kind]
    word: str  # what the handed-in file calls its work


# A link holds a kind as its rank here, so a new one goes last.
KINDS = {
    "board": KindEntry(board.BoardPart, "Partie"),
    "program": KindEntry(program.ProgramPart, "Programme"),
    "question": KindEntry(question.QuestionPart, "Réponse"),
}
Part = board.BoardPart | program.ProgramPart | question.QuestionPart
PartFields = board.BoardFields | program.ProgramFields | question.QuestionFields
TaskView = board.BoardTaskView | program.ProgramTaskView | question.QuestionTaskView


def part_from(fields: PartFields) -> Part:
    """Raises FieldError for a field that cannot be read."""
    return cast(Part, KINDS[fields["kind"]].part.from_fields(fields))


def mark_work(part: Part, work: Work, catalogue: Catalogue, transcript: str | None = None) -> Mark:
    """The pupil's summary and the teacher's mark both come from here."""
    if work.is_cut:
        return CUT_SHORT
    try:
        return part.mark(work, catalogue, transcript)
    except HanoiError as error:
        return refused(work.title, error)
