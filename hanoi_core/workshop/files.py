"""A `.py` file or a notebook, from its bytes to a program's text."""

import ast
import json
import re

# `decode_source` imports this late, and the browser's Python has only what is imported early.
import tokenize  # noqa: F401
import warnings
from importlib.util import decode_source

from hanoi_core.errors import UnreadableError
from hanoi_core.french import number
from hanoi_core.workshop import limits
from hanoi_core.workshop.plain_python import DEPLACER_FOR_PLAIN_PYTHON

TOO_LARGE = f"Un programme ne peut pas dépasser {number(limits.FILE_BYTES // 1000)} ko."
NOTEBOOK_TOO_LARGE = (
    f"Un carnet ne peut pas dépasser {limits.NOTEBOOK_BYTES // 10**6} Mo."
    " Effacez ses sorties et ses images, puis enregistrez-le de nouveau."
)
SAVE_AS_UTF_8 = "Enregistrez-le de nouveau en choisissant l'encodage UTF-8."
_MAGIC = re.compile(r"^([ \t]*)(?:%time(?:it)? +(?!-)(.*)|([%!?][\w%].*|[\w.]+\?\??))$", re.M)
_PYTHON_CELL_MAGICS = ("%%time", "%%capture", "%%prun", "%%tutor")


class UnknownEncodingError(UnreadableError):
    """The declared encoding is not among those that this Python has."""


def read_program(content: bytes, name: str = "") -> str:
    """The program in a file. Its name tells whether it is a notebook."""
    text = _code_cells(content) if name.lower().endswith(".ipynb") else decode(content)
    if len(text) > limits.FILE_BYTES:
        raise UnreadableError(TOO_LARGE)
    return text.replace(DEPLACER_FOR_PLAIN_PYTHON, "")


def decode(content: bytes) -> str:
    """Read a file exactly as Python itself would."""
    if len(content) > limits.FILE_BYTES:
        raise UnreadableError(TOO_LARGE)
    try:
        text = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError) as failure:
        if "unknown encoding" in str(failure):
            message = f"Python ne connaît pas l'encodage que ce fichier déclare. {SAVE_AS_UTF_8}"
            raise UnknownEncodingError(message) from failure
        raise UnreadableError(
            "Python ne peut pas décoder ce fichier : il n'est pas en UTF-8 et ne déclare pas"
            f" un encodage qui lui convienne. {SAVE_AS_UTF_8}"
        ) from failure
    if "\0" in text:
        raise UnreadableError(
            "Ce fichier contient des octets nuls : ce n'est pas du texte, ou son encodage est"
            f" UTF-16. {SAVE_AS_UTF_8}"
        )
    return text


def _code_cells(content: bytes) -> str:
    if len(content) > limits.NOTEBOOK_BYTES:
        raise UnreadableError(NOTEBOOK_TOO_LARGE)
    try:
        cells = json.loads(content)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except UnicodeError as failure:
        raise UnreadableError(f"Ce carnet n'est pas en UTF-8. {SAVE_AS_UTF_8}") from failure
    except (ValueError, LookupError, TypeError, RecursionError) as failure:
        raise UnreadableError(
            "Ce fichier n'est pas un carnet lisible : il est incomplet, ou n'est pas au format"
            " de Jupyter. Téléchargez-le de nouveau."
        ) from failure
    codes = [_without_magics("\n".join(each.splitlines()).strip("\n")) for each in sources]
    if not any(code.strip() for code in codes):
        raise UnreadableError("Ce carnet ne contient aucune cellule de code.")
    return "\n\n\n".join(code for code in codes if code.strip()) + "\n"


def _without_magics(cell: str) -> str:
    """The cell, with the commands that only a notebook understands turned into comments."""
    if cell.startswith("%%") and not cell.startswith(_PYTHON_CELL_MAGICS):
        return re.sub(r"(?m)^", "# ", cell)
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(cell)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _MAGIC.sub(lambda m: m[1] + (m[2] or f"{'pass  ' if m[1] else ''}# {m[3]}"), cell)
    return cell
