"""`/// lab | name`: a lab, whose game is stored under that name."""

from typing import Any, get_args

from pymdownx.blocks.block import (
    type_boolean,
    type_ranged_integer,
    type_string_delimiter,
    type_string_in,
)

from hanoi_core.french import typeset
from hanoi_core.play.game import MAX_DISCS, Game
from hanoi_core.puzzle.level import MinimaShown, usual_level
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.solver import minimum, position_after
from hanoi_core.puzzle.variants import VARIANTS, rules_named
from hanoi_core.views.board import board_view
from hanoi_core.views.lab.commentary import HOW_TO_PLAY
from hanoi_core.views.lab.links import DEFAULT_DISCS, HELP
from hanoi_core.views.lab.opening import classic_towers, lab_setup
from site_hooks.directives.widget import Widget


class Lab(Widget):
    NAME = "lab"
    ARGUMENT = True
    OPTIONS = {
        "discs": (DEFAULT_DISCS, type_ranged_integer(1, MAX_DISCS)),
        "max_discs": (MAX_DISCS, type_ranged_integer(1, MAX_DISCS)),
        "variants": ([CLASSIC.name], type_string_delimiter(",")),
        "page": (False, type_boolean),
        "folded": (False, type_boolean),
        "minima": ("always", type_string_in(list(get_args(MinimaShown)))),
    }

    def context(self) -> dict[str, Any]:
        names = VARIANTS if self.options["page"] else self.options["variants"]
        choices = [rules_named(name) for name in names]
        rules, discs = choices[0], self.options["discs"]
        level = usual_level(rules, discs)._replace(minima_shown=self.options["minima"])
        shown = HELP.values() if self.options["page"] else [level.minima_shown]
        towers = classic_towers(*shown, most_discs=self.options["max_discs"])
        others = towers if rules is CLASSIC else []
        setup = lab_setup(self.argument or "", Game(level), other_levels=others)
        if self.options["folded"]:  # its page has just stated the goal
            setup["welcome"] = HOW_TO_PLAY
        return {"setup": setup, "choices": choices}


class Strategy(Widget):
    """`/// strategy`: a tower to move in three gestures, with the block granted."""

    NAME = "strategy"
    DISCS = 5

    def context(self) -> dict[str, Any]:
        discs, half = self.DISCS, minimum(self.DISCS - 1)
        level = usual_level(CLASSIC, discs)._replace(minima_shown="after-win")
        setup = lab_setup("strategie", Game(level))
        setup["welcome"] = typeset(
            f"À vous, en trois gestes : prenez le bloc de {discs - 1} et posez-le sur B."
        )
        instants = (0, half, half + 1, minimum(discs))
        boards = [board_view(position_after(discs, instant)) for instant in instants]
        return {"setup": setup, "discs": discs, "half": half, "boards": boards}


class NewPupil(Widget):
    """`/// new-pupil`: the button that erases all that a reader has stored."""

    NAME = "new-pupil"


class Records(Widget):
    """`/// records`: the reader's records."""

    NAME = "records"

    def context(self) -> dict[str, Any]:
        return {"titles": {name: rules.title for name, rules in VARIANTS.items()}}
