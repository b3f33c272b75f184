"""Questions whose answer is typed, and the replay of a game in which to find two transfers."""

from typing import Any, cast
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup
from pymdownx.blocks.block import Block, type_any, type_string

from hanoi_core.errors import HanoiError
from hanoi_core.formula.mathml import mathml
from hanoi_core.puzzle.position import tower
from hanoi_core.views.board import board_view
from hanoi_core.views.sequences import transfers
from hanoi_core.views.sequences.question import Question, QuestionData
from site_hooks.blocks.widget import Widget, render
from site_hooks.leftovers import AuthoringError


class TypedQuestion(Block):
    """`/// question | name`: its Markdown body asks, and the reader types the answer.

    Without `expected`, the answer is a rule to try against the element's `table`.
    """

    NAME = "question"
    ARGUMENT = True
    OPTIONS = {
        "expected": ("", str),
        "sequences": ({}, type_any),
        "using": ("", type_string),
        "too_high": ("", type_string),
        "too_low": ("", type_string),
    }

    def on_create(self, parent: Element) -> Element:
        widget = SubElement(parent, "div", {"class": "widget"})
        answer = SubElement(widget, "hanoi-answer", id=self.argument)
        SubElement(answer, "div", id=f"{self.argument}-enonce")
        return answer

    def on_add(self, block: Element) -> Element:
        return block[0]

    def on_markdown(self) -> str:
        return "block"

    def on_end(self, block: Element) -> None:
        variables = {"argument": self.argument, "question": {"table": {}}, "before": ""}
        if self.options["expected"]:
            variables |= {"question": self.options, "before": self._asked_term()}
        html = render("question", variables).strip()
        SubElement(block, "p").text = self.md.htmlStash.store(html)

    def _asked_term(self) -> Markup:
        """`u(n) =`, if the question asks for a term."""
        try:
            question = Question(cast(QuestionData, self.options))
        except HanoiError as error:
            raise AuthoringError(f"Question {self.argument!r}: {error}") from error
        return Markup(f"{mathml([question.asked])} =" if question.asked else "")


class Transfers(Widget):
    """`/// transfers | name`: replays the won game of the lab of that name."""

    NAME = "transfers"
    ARGUMENT = True
    DISCS = 4

    def context(self) -> dict[str, Any]:
        return {"start": board_view(tower(self.DISCS)), "invitation": transfers.WIN_FIRST}
