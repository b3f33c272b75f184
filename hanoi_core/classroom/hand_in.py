"""The file that a pupil hands in: their programs and games, as one ordinary Python program.

`docs/dev/formats.md` describes the format.
"""

import re
import warnings
from collections.abc import Mapping
from typing import NamedTuple

from hanoi_core.errors import UnreadableError
from hanoi_core.workshop.plain_python import DEPLACER_FOR_PLAIN_PYTHON

VERSION = 1
MAX_BYTES = 2_000_000
MAX_NAME_LENGTH = 80
HEADING = "# Les Tours de Hanoï : travail rendu, format"
# Python takes an encoding from the first two lines, so they hold nothing that the pupil typed.
_OPENING = f"""\
{HEADING} {VERSION}
# Le site relit les lignes qui commencent par « #: » ou « # %% » : laissez-les telles quelles.
"""
_VERSION = re.compile(rf"^{HEADING} (\d{{1,3}})[ \t]*$", re.M)
_FIELD = re.compile(r"^#: (Nom|Activité|Lien) :(.*)$", re.M)
_PART = re.compile(r"^(?:# %%(.*)\n\s*)?#: (Programme|Partie) :(.*)\n?", re.M)
_COMMENTED = re.compile(r"^#\| ?", re.M)
_COMMENTED_NOTE = "# Mis en commentaire, pour que le reste du fichier s'exécute :\n"
_NOT_STARTED = "# Pas commencé."
_NOTES = re.compile(rf"\A(?:(?:{_COMMENTED_NOTE.strip()}|{re.escape(_NOT_STARTED)})[ \t]*\n)+")
_DAMAGED = "Ce travail rendu est abîmé : ses lignes « #: » ont été modifiées ou effacées."


class HandedProgram(NamedTuple):
    key: str  # the name that it is stored under
    title: str
    exercise: str
    variant: str
    source: str  # empty if the starter was not changed


class HandedGame(NamedTuple):
    key: str
    title: str
    game: str  # for `saves.load`, which tells whether it is damaged


class HandIn(NamedTuple):
    name: str
    title: str
    link: str  # the activity's parameters; empty for the exercises of `programmer/`
    parts: tuple[HandedProgram | HandedGame, ...]


def write_hand_in(work: HandIn, notes: Mapping[str, str] | None = None) -> str:
    """`notes` are comments for whoever reads the file, by the key of a game. Nothing reads them."""
    fields = {"Nom": work.name, "Activité": work.title, "Lien": work.link}
    header = "".join(f"#: {name} : {_one_line(text)}\n" for name, text in fields.items() if text)
    has_programs = any(isinstance(part, HandedProgram) for part in work.parts)
    provided = f"\n{DEPLACER_FOR_PLAIN_PYTHON}" if has_programs else ""
    parts = (_write_part(part, (notes or {}).get(part.key, "")) for part in work.parts)
    return f"{_OPENING}{header}\n{provided}" + "\n\n".join(parts)


def read_hand_in(text: str) -> HandIn | None:
    """The work in a hand-in file, or None if this is any other program."""
    text = re.sub(r"\r\r?\n|\r", "\n", text.removeprefix("\ufeff")) + "\n"
    header, *pieces = _PART.split(text)
    version = _VERSION.search(header)
    fields = {name: value.strip() for name, value in _FIELD.findall(header)}
    if not version and not (pieces and "Nom" in fields):
        return None
    if version and int(version[1]) > VERSION:
        raise UnreadableError("Ce travail a été rendu avec une version plus récente du site.")
    if not pieces:
        raise UnreadableError(_DAMAGED)
    parts = tuple(_read_part(*pieces[start : start + 4]) for start in range(0, len(pieces), 4))
    return HandIn(fields.get("Nom", ""), fields.get("Activité", ""), fields.get("Lien", ""), parts)


def _write_part(part: HandedProgram | HandedGame, note: str) -> str:
    title = f"# %% {_one_line(part.title)}\n"
    if isinstance(part, HandedGame):
        comment = "".join(f"# {line}\n" for line in note.splitlines())
        return f"{title}#: Partie : {part.key} {part.game}\n{comment}"
    # Python refuses a null character even in a comment.
    source = re.sub(r"\r\n?", "\n", part.source).replace("\0", "\ufffd").rstrip()
    if not source:
        source = _NOT_STARTED
    elif not _fits_in_file(source):
        source = _COMMENTED_NOTE + re.sub(r"(?m)^", "#| ", source)
    return f"{title}#: Programme : {part.key} {part.exercise} {part.variant}\n{source}\n"


def _read_part(title: str | None, kind: str, line: str, body: str) -> HandedProgram | HandedGame:
    title = (title or "").strip()
    match kind, line.split():
        case "Partie", [key, *game]:
            return HandedGame(key, title, "".join(game))
        case "Programme", [key, exercise, variant]:
            # A pupil who carries on in an editor may leave these notes in place.
            source = _COMMENTED.sub("", _NOTES.sub("", body)).rstrip()
            return HandedProgram(key, title, exercise, variant, source and f"{source}\n")
    raise UnreadableError(_DAMAGED)


def _fits_in_file(source: str) -> bool:
    """Whether it compiles after other code, and has no line that this format would misread."""
    if _PART.search(source) or _COMMENTED.search(source) or _NOTES.match(f"{source}\n"):
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(f"pass\n{source}\n", "programme", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def _one_line(text: str) -> str:
    return "".join(char for char in " ".join(text.split()) if char.isprintable())
