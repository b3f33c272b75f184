"""Still drawings of the board, side by side."""

from typing import Any

from pymdownx.blocks.block import type_any, type_string

from hanoi_core.puzzle.notation import parse_position
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.variants import rules_named
from hanoi_core.views.board import board_view
from site_hooks.directives.widget import Widget


class Boards(Widget):
    """`/// boards | caption`, where `positions` maps each position to its own caption."""

    NAME = "boards"
    ARGUMENT = None
    OPTIONS = {"positions": ({}, type_any), "variant": (CLASSIC.name, type_string)}

    def context(self) -> dict[str, Any]:
        rules = rules_named(self.options["variant"])
        frames = []
        for text, caption in self.options["positions"].items():
            position = parse_position(text)
            rules.check_position(position)
            frames.append({"board": board_view(position, rules), "caption": caption})
        return {"frames": frames}
