"""`/// levels`: the game made of the levels in `docs/levels.toml`."""

import tomllib
from typing import Any

from hanoi_core.french import typeset
from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.notation import parse_position
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.variants import rules_named
from hanoi_core.views.lab.levels import LevelCard, LevelsData, LevelWords, level_card
from site_hooks.blocks.widget import Widget
from site_hooks.leftovers import AuthoringError
from site_hooks.paths import ROOT

LEVELS_FILE = ROOT / "docs/levels.toml"
REQUIRED_FIELDS = {"title", "goal", "tip", "moral", "from", "to"}
OPTIONAL_FIELDS = {"variant", "block", "whole"}


def read_levels(text: str) -> LevelsData:
    cards: list[LevelCard] = []
    for name, fields in tomllib.loads(text).items():
        if wrong := (fields.keys() - OPTIONAL_FIELDS) ^ REQUIRED_FIELDS:
            raise AuthoringError(f"The level {name} lacks or cannot have: {sorted(wrong)}")
        block = fields.get("block", 0)
        if block and not (cards and cards[-1]["earns"] == block):
            raise AuthoringError(
                f"The level {name} needs a block that the one before does not earn."
            )
        rules = rules_named(fields.get("variant", CLASSIC.name))
        start, goal = parse_position(fields["from"]), parse_position(fields["to"])
        game = Game(Level(rules, start, goal, "after-win"))
        if game.is_won:
            raise AuthoringError(f"The level {name} starts at its goal.")
        words: LevelWords = {
            "caption": f"Niveau {len(cards) + 1}",
            "tip": typeset(fields["tip"]),
            "title": typeset(fields["title"]),
            "goal": typeset(fields["goal"]),
            "moral": typeset(fields["moral"]),
        }
        card = level_card(f"niveau-{name}", game, words, "", block)
        card["accepts"] = game.discs if fields.get("whole") else block
        card["setup"]["welcome"] = typeset(fields["tip"])
        cards.append(card)
    return {"levels": cards}


class Levels(Widget):
    NAME = "levels"

    def context(self) -> dict[str, Any]:
        return {"course": read_levels(LEVELS_FILE.read_text("utf-8"))}
