"""`/// levels`: the game made of the levels in `docs/levels.toml`."""

import tomllib
from typing import Any, NamedTuple

from hanoi_core.french import typeset
from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.notation import parse_position
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.variants import rules_named
from hanoi_core.views.lab.levels import LevelCard, LevelWords, level_card
from hanoi_core.views.lab.opening import lab_setup
from site_hooks.directives.widget import Widget
from site_hooks.leftovers import AuthoringError
from site_hooks.paths import ROOT, SOURCES

LEVELS_FILE = ROOT / "docs/levels.toml"
SCENES = SOURCES / "widgets/levels/scenes"
REQUIRED_FIELDS = {"title", "goal", "tip", "moral", "from", "to"}
OPTIONAL_FIELDS = {"chapter", "variant", "block", "whole", "replaces"}


class Chapter(NamedTuple):
    title: str
    summary: str
    scene: str
    is_side: bool
    levels: dict[int, LevelCard]  # by number


def read_chapters(text: str) -> list[Chapter]:
    tables = tomllib.loads(text)
    chapters: list[Chapter] = []
    earned = 0
    for number, (name, fields) in enumerate(tables.items(), 1):
        _check_fields(f"The level {name}", fields, REQUIRED_FIELDS, OPTIONAL_FIELDS)
        if "chapter" in fields or not chapters:
            chapters.append(_chapter(name, fields.get("chapter", {})))
        caption = f"Niveau {number} sur {len(tables)}"
        card = _card(name, fields, caption, chapters[-1].scene)
        if card["needs"] not in (0, earned):
            raise AuthoringError(
                f"The level {name} needs a block that the one before does not earn."
            )
        chapters[-1].levels[number], earned = card, card["earns"]
    return chapters


def levels_of(chapters: list[Chapter]) -> list[LevelCard]:
    return [card for chapter in chapters for card in chapter.levels.values()]


def _check_fields(
    what: str, fields: dict[str, Any], required: set[str], optional: set[str]
) -> None:
    if wrong := (fields.keys() - optional) ^ required:
        raise AuthoringError(f"{what} lacks or cannot have: {sorted(wrong)}")


def _chapter(level: str, fields: dict[str, Any]) -> Chapter:
    _check_fields(f"The chapter of {level}", fields, {"title", "summary", "scene"}, {"side"})
    if not (SCENES / f"{fields['scene']}.svg").exists():
        raise AuthoringError(f"The scene {fields['scene']} has no picture in {SCENES}.")
    title, summary = typeset(fields["title"]), typeset(fields["summary"])
    return Chapter(title, summary, fields["scene"], fields.get("side", False), {})


def _card(name: str, fields: dict[str, Any], caption: str, scene: str) -> LevelCard:
    rules = rules_named(fields.get("variant", CLASSIC.name))
    start, goal = parse_position(fields["from"]), parse_position(fields["to"])
    game = Game(Level(rules, start, goal, "after-win"))
    if game.is_won:
        raise AuthoringError(f"The level {name} starts at its goal.")
    words: LevelWords = {
        "caption": caption,
        "title": typeset(fields["title"]),
        "goal": typeset(fields["goal"]),
        "tip": typeset(fields["tip"]),
        "moral": typeset(fields["moral"]),
    }
    card = level_card(lab_setup(f"niveau-{name}", game), game, words, scene, fields.get("block", 0))
    card["stars_key"] = f"niveau-{fields.get('replaces', name)}"
    if fields.get("whole"):
        card["accepts"] = game.discs
    return card


class Levels(Widget):
    NAME = "levels"

    def context(self) -> dict[str, Any]:
        chapters = read_chapters(LEVELS_FILE.read_text("utf-8"))
        return {"chapters": chapters, "levels": levels_of(chapters)}
