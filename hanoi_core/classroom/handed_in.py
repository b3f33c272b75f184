"""The file that a pupil hands in: all their work, as one ordinary Python program.

`docs/dev/activities.md` describes the format.
"""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from hanoi_core.classroom import packing
from hanoi_core.classroom.activity import LONGEST_TEXTS, MOST_WORKS
from hanoi_core.classroom.kinds import KINDS
from hanoi_core.classroom.kinds.kind import FILE_VERSION, Work
from hanoi_core.errors import HanoiError, UnreadableError
from hanoi_core.french import number
from hanoi_core.workshop.plain_python import DEPLACER_FOR_PLAIN_PYTHON

MAX_BYTES = 2_000_000
MAX_NAME_LENGTH = 80
SIGNATURE = "travail rendu, format"
TOO_LARGE = f"Un travail rendu ne dépasse pas {number(MAX_BYTES // 10**6)} Mo."
# Python takes an encoding from the first two lines, so they hold nothing that the pupil typed.
_OPENING = f"""\
# Les Tours de Hanoï : {SIGNATURE} {FILE_VERSION}
# Le site relit les lignes qui commencent par « #: » ou « # %% » : laissez-les telles quelles.
"""
_SAVED_AT = "Enregistré le"
_KIND_OF_WORD = {entry.word: kind for kind, entry in KINDS.items()}
_SPACE = r"[^\S\n]*"  # a word processor puts a no-break space before each colon
_START = rf"#{_SPACE}:{_SPACE}"
_VERSION = re.compile(rf"^# Les Tours de Hanoï{_SPACE}: {SIGNATURE} (\d{{1,3}}){_SPACE}$", re.M)
_FIELD = re.compile(rf"^{_START}(Nom|Activité|Lien|{_SAVED_AT}){_SPACE}:(.*)$", re.M)
_WORK = re.compile(
    rf"^(?:# %%(.*)\n\s*)?#[\u00a0\u202f]?:{_SPACE}({'|'.join(_KIND_OF_WORD)}){_SPACE}:(.*)\n?",
    re.M,
)
_END = re.compile(rf"^{_START}Fin du fichier{_SPACE}\n", re.M)
_OWN_LINE = re.compile(r"^#(?::| Les Tours).*", re.M)  # whose accents a Mac may have decomposed
_INSTANT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d")
_DAMAGED = "Ce travail rendu est abîmé : il est coupé, ou ses lignes « #: » ont été modifiées."


class HandIn(NamedTuple):
    name: str
    title: str
    link: str  # the activity's parameters; empty for a page of the course
    works: tuple[Work, ...]
    saved_at: str = ""  # ISO 8601 with an offset, by the pupil's clock; empty in version 1


def write_hand_in(hand_in: HandIn) -> str:
    name, title, link, works, saved_at = hand_in
    fields = {"Nom": name, "Activité": title, _SAVED_AT: saved_at, "Lien": link}
    header = "".join(f"#: {field} : {_one_line(text)}\n" for field, text in fields.items() if text)
    has_programs = any(work.kind == "program" for work in works)
    provided = f"\n{DEPLACER_FOR_PLAIN_PYTHON}" if has_programs else ""
    sections = [*map(_write_work, works), "#: Fin du fichier\n"]
    return f"{_OPENING}{header}\n{provided}" + "\n\n".join(sections)


def read_hand_in(text: str) -> HandIn | None:
    """The work in a handed-in file, or None if this is any other program."""
    lines = re.sub(r"\r\r?\n|\r", "\n", text.removeprefix("\ufeff")) + "\n"
    lines = _OWN_LINE.sub(lambda line: unicodedata.normalize("NFC", line[0]), lines)
    header, *pieces = _WORK.split(lines)
    stated = _VERSION.search(header)
    fields = {name: value.strip() for name, value in _FIELD.findall(header)}
    if not stated and not (pieces and "Nom" in fields):
        return None
    version = int(stated[1]) if stated else FILE_VERSION if _SAVED_AT in fields else 1
    if version > FILE_VERSION:
        raise UnreadableError("Ce travail a été rendu avec une version plus récente du site.")
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    sections = [pieces[start : start + 4] for start in range(0, len(pieces), 4)]
    if len(sections) > MOST_WORKS:
        raise UnreadableError(f"Ce travail rendu contient plus de {MOST_WORKS} étapes.")
    if not sections:
        raise UnreadableError(_DAMAGED)
    link = fields.get("Lien", "").replace("&amp;", "&")  # version 1 copied the address as it was
    is_cut = not _END.search(pieces[-1]) if version > 1 else len(sections) < _steps_in(link)
    works = [_read_work(version, *section) for section in sections]
    if is_cut and not works[-1]:  # cut in that work's first line
        works.pop()
    if not works or None in works:
        raise UnreadableError(_DAMAGED)
    *others, last = filter(None, works)
    saved_at = _INSTANT.fullmatch("".join(fields.get(_SAVED_AT, "").split()))
    return HandIn(
        _one_line(fields.get("Nom", ""))[:MAX_NAME_LENGTH].strip(),
        _title(fields.get("Activité", "")),
        link,
        (*others, last._replace(is_cut=is_cut)),
        saved_at[0] if saved_at else "",
    )


def _write_work(work: Work) -> str:
    entry = KINDS[work.kind]
    line, body = entry.part.write(work)
    opening = f"# %% {_one_line(work.title)}\n#: {entry.word} : {work.key} {line}".rstrip()
    return f"{opening}\n{body}\n"


def _read_work(version: int, title: str | None, word: str, line: str, body: str) -> Work | None:
    kind = _KIND_OF_WORD[word]
    try:
        key, *rest = line.split()
        task, text = KINDS[kind].part.read(" ".join(rest), _END.sub("", body))
    except ValueError:
        return None
    return Work(text, kind, key, _title(title or ""), task, version)


def _steps_in(link: str) -> int:
    """Version 1 has no last line: only its link can tell that steps are missing."""
    with suppress(HanoiError):
        return len(packing.unpack(link.partition(f"{packing.PARAMETER}=")[2]).parts)
    return 0


def _title(text: str) -> str:
    return text.strip()[: LONGEST_TEXTS["title"]]


def _one_line(text: str) -> str:
    """No-break spaces stay, since a title is compared with its step's."""
    line = re.sub(r"[^\S\u00a0\u202f]+", " ", text).strip()
    return "".join(char for char in line if char.isprintable() or char.isspace())
