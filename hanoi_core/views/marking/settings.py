"""What the build writes into `corriger/`: its limits, and the marks that come from no file."""

from typing import TypedDict

from hanoi_core.classroom import handed_in
from hanoi_core.classroom.catalogue import Catalogue
from hanoi_core.classroom.marks import Mark, Reason, mark_for
from hanoi_core.workshop import limits


class DropLimits(TypedDict):
    files: int  # those inside archives included
    fileBytes: int
    archiveBytes: int  # it may hold pictures and documents, which are not unpacked
    unpackedBytes: int
    nesting: int  # archives within archives


class FixedMarks(TypedDict):
    missing: Mark  # the copy has nothing for the step
    misplaced: Mark  # nor has it here, but its other work may be the answer
    # The teacher's decisions.
    right: Mark
    partly: Mark
    wrong: Mark
    read: Mark  # on work that earns no points


class MarkingSettings(TypedDict):
    catalogue: Catalogue
    limits: DropLimits
    marks: FixedMarks


LIMITS: DropLimits = {
    "files": 5_000,
    "fileBytes": max(handed_in.MAX_BYTES, limits.NOTEBOOK_BYTES),
    "archiveBytes": 300 * 10**6,
    "unpackedBytes": 200 * 10**6,
    "nesting": 4,
}
_MISSING = "Rien de rendu"
MARKS: FixedMarks = {
    "missing": {**mark_for(Reason.EMPTY, _MISSING), "label": _MISSING, "detail": ""},
    "misplaced": mark_for(Reason.TO_READ, "Rien de reconnu pour cette étape"),
    "right": mark_for(Reason.RIGHT),
    "partly": {**mark_for(Reason.NOT_SHORTEST), "label": "En partie"},
    "wrong": {**mark_for(Reason.WRONG), "label": "Non réussi"},
    "read": {**mark_for(Reason.EMPTY), "label": "Lu"},
}
