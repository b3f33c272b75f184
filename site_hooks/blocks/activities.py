"""The blocks of `activite/` and `preparer/`."""

from typing import Any

from hanoi_core.classroom import activity
from hanoi_core.play.game import MAX_DISCS
from hanoi_core.puzzle.variants import VARIANTS
from hanoi_core.views.activity.form import fields_of, part_fields
from hanoi_core.views.board import board_view
from hanoi_core.views.lab.opening import lab_setup
from site_hooks import activities
from site_hooks.blocks.programs import workshop_context
from site_hooks.blocks.widget import Widget
from site_hooks.exercises import exercise_texts, exercises


class Activity(Widget):
    """`/// activity`: the activity that the page's address holds."""

    NAME = "activity"

    def context(self) -> dict[str, Any]:
        texts = {name: exercise_texts(name) for name in exercises(None)}
        for each in texts.values():  # the advice comes with the hints
            each["mistakes"] = {key: (name, "") for key, (name, _) in each["mistakes"].items()}
        starters = {name: each["starter"] for name, each in texts.items()}
        return {
            "setup": lab_setup(
                "plateau", activity.BoardPart(has_help=False).game(), with_table=False
            ),
            "workshop": workshop_context("", "", None),
            "statements": activities.statements(),
            "offer": {
                "catalogue": activities.catalogue(),
                "texts": texts,
                "starters": {**starters, activity.FREE_WORKSHOP: activities.FREE_STARTER},
            },
        }


class Prepare(Activity):
    """`/// prepare`: the form that writes an activity, with its preview."""

    NAME = "prepare"

    def context(self) -> dict[str, Any]:
        board = activity.BoardPart(has_help=False)
        level = board.level()
        return {
            **super().context(),
            "variants": VARIANTS.values(),
            "max_discs": MAX_DISCS,
            "usual_positions": {"start": board_view(level.start), "goal": board_view(level.goal)},
            "blanks": {
                "form": fields_of(activity.Activity((board,))),
                "board": part_fields(board),
                "program": part_fields(activity.ProgramPart("hanoi")),
            },
        }
