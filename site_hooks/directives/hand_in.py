"""`/// hand-in`: saves the page's work as one file, and reopens it."""

from typing import Any

from hanoi_core.classroom import handed_in
from site_hooks import activities
from site_hooks.directives.widget import Widget


class HandIn(Widget):
    """`/// hand-in | activity` takes its work and its catalogue from the page's activity."""

    NAME = "hand-in"
    ARGUMENT = None

    def context(self) -> dict[str, Any]:
        catalogue = None if self.argument else activities.catalogue(with_advice=False)
        return {"format": handed_in, "catalogue": catalogue}
