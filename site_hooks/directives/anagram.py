"""`/// anagram`: names whose letters slide into other names."""

from typing import Any

from pymdownx.blocks.block import type_any

from site_hooks.directives.widget import Widget
from site_hooks.leftovers import AuthoringError


def tiles(mask: str, name: str) -> list[dict[str, Any]]:
    """Each sign, with its column in the mask and in the name; None where it does not appear."""
    mask, name = mask.upper(), name.upper()
    if sorted(filter(str.isalpha, mask)) != sorted(filter(str.isalpha, name)):
        raise AuthoringError(f"{mask!r} is not an anagram of {name!r}")
    free = {column: sign for column, sign in enumerate(name) if sign != " "}
    found: list[dict[str, Any]] = []
    for column, sign in enumerate(mask):
        if sign != " ":
            place = next((place for place in free if free[place] == sign), None)
            found.append({"sign": sign, "masked": column, "unmasked": place})
            if place is not None:
                del free[place]
    return found + [{"sign": sign, "masked": None, "unmasked": at} for at, sign in free.items()]


class Anagram(Widget):
    NAME = "anagram"
    OPTIONS = {"names": ({}, type_any)}

    def context(self) -> dict[str, Any]:
        names = self.options["names"]
        return {
            "rows": [tiles(mask, name) for mask, name in names.items()],
            "columns": max(map(len, [*names, *names.values()])),
        }
