"""`/// hand-in`: saves the work of the page's workshops and labs as one file, and reopens it."""

from typing import Any

from hanoi_core.classroom import hand_in
from site_hooks.blocks.widget import Widget


class HandIn(Widget):
    NAME = "hand-in"

    def context(self) -> dict[str, Any]:
        return {"format": hand_in}
