"""The blocks of `corriger/`."""

from typing import Any

from hanoi_core.classroom import hand_in
from hanoi_core.puzzle.position import tower
from hanoi_core.puzzle.variants import VARIANTS
from hanoi_core.views.board import board_view
from hanoi_core.views.marking import limits
from hanoi_core.views.marking.columns import UNUSABLE_COLUMN, KnownExercise
from hanoi_core.workshop import limits as run_limits
from hanoi_core.workshop.judge.cases import THREE_PEG_VARIANTS
from site_hooks.blocks.widget import Widget
from site_hooks.exercises import exercise_texts, exercise_title, exercises

INTAKE_LIMITS = {
    "files": limits.FILES,
    "fileBytes": max(hand_in.MAX_BYTES, run_limits.NOTEBOOK_BYTES),
    "archiveBytes": limits.ARCHIVE_MEGABYTES * 10**6,
    "unpackedBytes": limits.UNPACKED_MEGABYTES * 10**6,
    "nesting": limits.NESTING,
}


def known_exercises() -> dict[str, KnownExercise]:
    return {
        name: {
            "title": exercise_title(name),
            "subject": settings["title"] if "number" in settings else "",
            "order": order,
            "texts": exercise_texts(name),
        }
        for order, (name, settings) in enumerate(exercises(None).items())
    }


class Marking(Widget):
    """`/// marking`: takes a class's files, and marks them."""

    NAME = "marking"

    def context(self) -> dict[str, Any]:
        return {
            "first_board": board_view(tower(3)),
            "variants": [VARIANTS[name] for name in THREE_PEG_VARIANTS],
            "settings": {
                "exercises": known_exercises(),
                "unusable": UNUSABLE_COLUMN,
                "runner": {
                    "seconds": run_limits.SECONDS,
                    "megabytes": run_limits.MEMORY_MEGABYTES,
                    "importSeconds": run_limits.IMPORT_SECONDS,
                },
                "limits": INTAKE_LIMITS,
            },
        }


class MarkingLimits(Widget):
    """`/// marking-limits`: the table of what one drop may hold."""

    NAME = "marking-limits"

    def context(self) -> dict[str, Any]:
        return {"limits": INTAKE_LIMITS, "parts": limits.PARTS}
