"""Warns a teacher whose starter does not define what a site exercise's checker calls."""

import re

from hanoi_core.workshop.report.messages import code, prose

# Not `ast`: a starter may have holes that Python cannot read.
_DEFINITION = re.compile(r"^[ \t]*(def|class)\s+(\w+)\s*(?:\(([^)]*)\))?", re.M)
_NOT_A_NAME = re.compile(r"#.*|\[[^:]*?\](?=\s*(?:[,=]|$))|\s")


def starter_warning(site_starter: str, starter: str) -> str:
    """Empty if it defines the same functions as the site's, with the same parameters."""
    found = _signatures(starter)
    for name, called in _signatures(site_starter).items():
        if found.get(name) != called:
            instead = (
                f"définit {code(found[name])}" if name in found else "n'a pas cette définition"
            )
            return prose(
                f"Cet exercice est corrigé en appelant {code(called)}, mais votre programme de"
                f" départ {instead} : une réponse juste pourrait être refusée."
            )
    return ""


def _signatures(source: str) -> dict[str, str]:
    """By name, without annotations and defaults."""
    found = {}
    for keyword, name, inside in _DEFINITION.findall(source):
        parameters = re.findall(r"(?:^|,)(\*{0,2}\w+)", _NOT_A_NAME.sub("", inside))
        found[name] = name if keyword == "class" else f"{name}({', '.join(parameters)})"
    return found
