"""A worksheet's questions, blanks and marks. Only the answer sheet is given the answers."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from hanoi_core import french
from hanoi_core.puzzle.position import Position, disc_count
from hanoi_core.views.board import board_view
from site_hooks.directives.widget import render
from site_hooks.exercises import exercise_file
from site_hooks.leftovers import AuthoringError
from site_hooks.offered_exercises import check_link
from site_hooks.worksheets.solution import Call

# What Jinja passes for the body of a `{% call %}`.
Body = Callable[[], str]
EMPTY_BOARD: Position = ((), (), ())


class Sheet:
    """Each method returns Markdown or HTML, from a macro of `sheet.html`."""

    def __init__(self, shows_answers: bool) -> None:
        self.shows_answers = shows_answers
        self._points: list[float] = []

    def whole(self, name: str, title: str, audience: str, caller: Body) -> str:
        body = caller()  # first, since it counts the points
        return self._part(
            "whole",
            name=name,
            title=title,
            audience=audience,
            body=Markup(body),
            points=[_decimal(points) for points in self._points],
            total=_decimal(sum(self._points)),
        )

    def question(self, marks: dict[str, float], caller: Body) -> str:
        """`marks` gives the points for each thing that is expected."""
        points = sum(marks.values())
        self._points.append(points)
        return self._part(
            "question",
            number=len(self._points),
            points=f"{_decimal(points)}\u00a0{'pt' if points < 2 else 'pts'}",
            marks={expected: _decimal(value) for expected, value in marks.items()},
            body=Markup(caller()),
        )

    def lines(self, count: int, caller: Body) -> str:
        """Lines to write on. The body is the answer."""
        return self._part("lines", count=count, body=Markup(caller()))

    def cell(self, answer: object) -> str:
        return self._part("cell", answer=answer)

    def blank(self, answer: object) -> str:
        """A dotted gap in a sentence."""
        return self._part("blank", answer=answer)

    def boards(self, frames: Sequence[tuple[str, Position | None]], given: int = 0) -> str:
        """Captions and positions. The pupil draws all but the first `given`; None is a spare."""
        boards = []
        for index, (caption, position) in enumerate(frames):
            is_drawn = index < given or self.shows_answers
            board = board_view(position if position and is_drawn else EMPTY_BOARD)
            boards.append({"caption": caption, "board": board})
        discs = max(disc_count(position) for _, position in frames if position)
        return self._part("boards", frames=boards, discs=discs)

    def program(self, exercise: str, gaps: dict[int, str]) -> str:
        """An exercise's solution. `gaps` gives, by line number, the start that is left in place."""
        lines = []
        for number, line in enumerate(exercise_file(exercise, "solution.py").splitlines(), 1):
            start = gaps.get(number, line.strip())
            if not line.strip().startswith(start):
                raise AuthoringError(f"Line {number} of {exercise!r} does not start with {start!r}")
            given = line[: len(line) - len(line.lstrip()) + len(start)]
            gap = line.removeprefix(given).removesuffix(":")
            lines.append((given, gap, line.removeprefix(given + gap)))
        return self._part("program", lines=lines)

    def call_tree(self, root: Call) -> str:
        return self._part("call_tree", root=root)

    def activity(self, query: str, purpose: str, caller: Body) -> str:
        """The body, with a QR code and an address. The query is plain, for a pupil to type."""
        check_link(f"?{query}")
        return self._part("activity", query=query, purpose=purpose, body=Markup(caller()))

    def _part(self, part: str, **arguments: Any) -> str:
        variables = {"part": part, "arguments": arguments, "shows_answers": self.shows_answers}
        return render("sheet", variables).strip()


def _decimal(points: float) -> str:
    return french.number(float(points), 2).rstrip("0").rstrip(",")
