"""`/// quiz`: questions, each with its choices and an explanation for every choice."""

from typing import Any

from pymdownx.blocks.block import type_any

from site_hooks.directives.widget import Widget
from site_hooks.leftovers import AuthoringError


class Quiz(Widget):
    NAME = "quiz"
    OPTIONS = {"questions": ([], type_any)}
    PHONE_ROW = 32  # the characters that a question's choices may total and still share a row

    def context(self) -> dict[str, Any]:
        for question in self.options["questions"]:
            if sum("right" in choice for choice in question["choices"]) != 1:
                raise AuthoringError(f"Exactly one choice must be right: {question['ask']!r}")
            texts = (choice.get("right", choice.get("wrong")) for choice in question["choices"])
            question["is_short"] = sum(len(str(text)) for text in texts) <= self.PHONE_ROW
        # Tells apart the fields of two quizzes on one page.
        return {"quiz_id": f"quiz{self.md.htmlStash.html_counter}"}
