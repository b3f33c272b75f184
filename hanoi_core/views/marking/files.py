"""Reads a pupil's file into parts, and marks those that need no run."""

import encodings
import re
from binascii import a2b_base64
from collections import Counter
from contextlib import suppress
from typing import NamedTuple, TypedDict

from hanoi_core.archives import MissingArchiveError, lacks_archive
from hanoi_core.classroom.hand_in import HandedGame, HandedProgram, HandIn, read_hand_in
from hanoi_core.errors import HanoiError, IllegalMoveError, UnreadableError
from hanoi_core.french import quote, typeset
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.views.marking import columns
from hanoi_core.views.marking.columns import FREE_COLUMN, UNUSABLE_COLUMN, Column, KnownExercise
from hanoi_core.views.marking.games import load_game, mark_game
from hanoi_core.views.marking.limits import PARTS
from hanoi_core.views.marking.marks import NOT_STARTED, Mark, plain_mark, unusable
from hanoi_core.views.marking.recognise import defined_in, named_in, recognise
from hanoi_core.workshop import files, limits
from hanoi_core.workshop.judge.checkers import CHECKERS
from hanoi_core.workshop.judge.judgement import Verdict
from hanoi_core.workshop.pastes import cleaned_versions
from hanoi_core.workshop.report.verdict import syntax_report
from hanoi_core.workshop.run.program import COMPILE_ERRORS, Program
from hanoi_core.workshop.run.recording import NOWHERE
from hanoi_core.workshop.run.values import copy_exception

FREE = "libre"
EMPTY = plain_mark(Verdict.NO_MOVES, "Vide", "Le fichier est vide")
CELLS_LEFT_OUT = typeset(
    "Le carnet contient du code que Python ne peut pas lire. Il a été mis en commentaire, pour"
    " corriger le reste."
)


class FileRequest(TypedDict):
    name: str
    base64: str
    exercises: dict[str, KnownExercise]
    # The teacher's choice for a file that does not state its task.
    task: str  # an exercise, "libre", or nothing to have it recognised
    variant: str


class FilePart(TypedDict):
    column: Column
    text: str  # the program, or the game
    repairs: list[str]
    mark: Mark | None  # None until the program has run


class FileView(TypedDict):
    isHandIn: bool
    pupil: str  # as a hand-in states it
    parts: list[FilePart]


class Compiled(NamedTuple):
    source: str
    repairs: list[str]
    error: Mark | None


def answer(request: FileRequest, on_progress: OnProgress = ignore_progress) -> FileView:
    try:
        work = _read(a2b_base64(request["base64"]), request["name"])
        if isinstance(work, HandIn) and len(work.parts) > PARTS:
            raise UnreadableError(
                f"Ce travail rendu contient plus de {PARTS} programmes et parties."
            )
    except UnreadableError as error:
        mark = unusable("Le fichier n'a pas pu être lu", str(error))
        return {"isHandIn": False, "pupil": "", "parts": [_part(_chosen(request), mark=mark)]}
    if isinstance(work, str):
        return {"isHandIn": False, "pupil": "", "parts": _plain_parts(work, request)}
    parts, seen = [], Counter[str]()
    for place, handed in enumerate(work.parts):
        is_free = isinstance(handed, HandedProgram) and handed.exercise == FREE
        part = _handed_part(handed, request["exercises"], on_progress)
        if is_free and not work.link and part["mark"] is NOT_STARTED:
            continue  # nobody set the free workshop of `programmer/`
        seen[part["column"]["key"]] += 1
        column = columns.repeated(part["column"], seen[part["column"]["key"]])
        part["column"] = column if column["kind"] == "unusable" else {**column, "order": place}
        parts.append(part)
    return {"isHandIn": True, "pupil": work.name, "parts": parts}


def compiled(text: str) -> Compiled:
    """The first version of the text that compiles, as in the workshop, or else the last error."""
    for source, repairs in cleaned_versions(text):
        try:
            Program(source)
        except COMPILE_ERRORS as error:
            origin = NOWHERE._replace(line=getattr(error, "lineno", None) or 0)
            failure = copy_exception(error, origin)
        else:
            return Compiled(source, repairs, None)
    mark = plain_mark(Verdict.ERROR, "Erreur", "Erreur de syntaxe")
    return Compiled(source, [], {**mark, "report": syntax_report(failure), "isMistake": True})


def _read(content: bytes, name: str) -> HandIn | str:
    with suppress(UnicodeError):  # it may be larger than one program
        if work := read_hand_in(content.decode()):
            return work
    try:
        text = files.read_program(content, name)
    except files.UnknownEncodingError:
        if not lacks_archive("fullLibrary"):
            raise
        vars(encodings)["_cache"].clear()  # it remembers the codecs that it did not find
        raise MissingArchiveError("fullLibrary") from None
    return read_hand_in(text) or text


def _part(column: Column, text: str = "", mark: Mark | None = None) -> FilePart:
    return {"column": column, "text": text, "repairs": [], "mark": mark}


def _program_part(column: Column, program: Compiled) -> FilePart:
    return {**_part(column, program.source, program.error), "repairs": program.repairs}


def _column_of(task: str, request: FileRequest) -> Column:
    """An exercise that does not exist under the chosen rules keeps the classic ones."""
    if task == FREE:
        return FREE_COLUMN
    exercise, variant = request["exercises"][task], request["variant"]
    is_allowed = variant in CHECKERS[exercise["texts"]["checker"]].variants
    return columns.exercise_column(task, exercise, variant if is_allowed else CLASSIC.name)


def _chosen(request: FileRequest) -> Column:
    return _column_of(request["task"], request) if request["task"] else UNUSABLE_COLUMN


def _plain_parts(text: str, request: FileRequest) -> list[FilePart]:
    if not text.strip():
        return [_part(_chosen(request), mark=EMPTY)]
    program = compiled(text)
    if program.error and request["name"].lower().endswith(".ipynb"):
        return _notebook_parts(text, program, request)
    return _recognised_parts(program, request)


def _recognised_parts(program: Compiled, request: FileRequest) -> list[FilePart]:
    if request["task"]:
        return [_program_part(_chosen(request), program)]
    if program.error:
        tasks = named_in(program.source, request["exercises"]) or [FREE]
        return [_program_part(_column_of(task, request), program) for task in tasks]
    exercises, free = recognise(program.source, request["exercises"])
    parts = [_program_part(_column_of(task, request), program) for task in exercises]
    return parts + ([_program_part(FREE_COLUMN, program._replace(source=free))] if free else [])


def _notebook_parts(text: str, whole: Compiled, request: FileRequest) -> list[FilePart]:
    """A notebook's cells run one by one, so a syntax error costs only what its cell defines."""
    cells = re.split(r"\n\n\n(?=\S)", text)
    broken = {cell for cell in cells if compiled(cell).error}
    kept = [re.sub(r"(?m)^", "# ", cell) if cell in broken else cell for cell in cells]
    rest = compiled("\n\n\n".join(kept))
    if rest.error or broken == set(cells):
        return _recognised_parts(whole, request)
    parts = _recognised_parts(rest._replace(repairs=[*rest.repairs, CELLS_LEFT_OUT]), request)
    if not any(map(defined_in, broken)):
        return parts
    answered = set(named_in(rest.source, request["exercises"]))
    parts = [part for part in parts if part["column"]["exercise"] in answered]
    judged = [part["column"] for part in parts]
    lost = [part for part in _recognised_parts(whole, request) if part["column"] not in judged]
    return parts + lost


def _handed_part(
    part: HandedProgram | HandedGame, known: dict[str, KnownExercise], on_progress: OnProgress
) -> FilePart:
    text = part.source if isinstance(part, HandedProgram) else ""
    try:
        if isinstance(part, HandedGame):
            game = load_game(part.game, on_progress)
            return _part(columns.game_column(game), part.game, mark_game(game))
        if part.exercise == FREE:
            column = FREE_COLUMN
        elif part.exercise in known:
            column = columns.exercise_column(part.exercise, known[part.exercise], part.variant)
        else:
            raise UnreadableError(f"Ce site n'a pas d'exercice {quote(part.exercise)}.")
    except IllegalMoveError as error:
        reason = f"{quote(part.title)} contient un coup que le site n'aurait pas laissé jouer"
        mark = plain_mark(Verdict.ILLEGAL, "Coup interdit", reason, str(error))
        return _part(UNUSABLE_COLUMN, mark=mark)
    except HanoiError as error:
        mark = unusable(f"Impossible de lire {quote(part.title)}", str(error))
        return _part(UNUSABLE_COLUMN, text[: limits.FILE_BYTES], mark)
    if len(text) > limits.FILE_BYTES:
        return _part(column, mark=unusable("Le programme est trop long", files.TOO_LARGE))
    return _program_part(column, compiled(text)) if text else _part(column, mark=NOT_STARTED)
