"""The rule sets on offer. Each module of this package adds its own with `register`."""

import importlib
import pkgutil

from hanoi_core.errors import UnreadableError
from hanoi_core.french import listing, quote, slug
from hanoi_core.puzzle.rules import CLASSIC, Rules

VARIANTS: dict[str, Rules] = {CLASSIC.name: CLASSIC}


def register(rules: Rules) -> None:
    VARIANTS[rules.name] = rules


def rules_named(name: str) -> Rules:
    """Find a variant, however its name was accented, capitalised or spaced.

    >>> rules_named(" Linéaire ").name
    'lineaire'
    """
    plain = slug(name)
    if plain not in VARIANTS:
        choices = listing(list(VARIANTS), "ou")
        raise UnreadableError(f"La variante {quote(name)} n'existe pas : choisissez {choices}.")
    return VARIANTS[plain]


for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
