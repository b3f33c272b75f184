"""Reads a pupil's file into parts, and marks those that need no run."""

from binascii import a2b_base64
from collections import Counter
from contextlib import suppress
from typing import TypedDict

from hanoi_core.classroom.hand_in import HandedGame, HandedProgram, HandIn, read_hand_in
from hanoi_core.errors import HanoiError, IllegalMoveError, UnreadableError
from hanoi_core.french import quote
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.views.marking import columns
from hanoi_core.views.marking.columns import FREE_COLUMN, UNUSABLE_COLUMN, Column, KnownExercise
from hanoi_core.views.marking.games import load_game, mark_game
from hanoi_core.views.marking.limits import PARTS
from hanoi_core.views.marking.marks import NOT_STARTED, Mark, plain_mark, unusable
from hanoi_core.views.marking.programs import mark_of
from hanoi_core.views.marking.recognise import named_in, recognise
from hanoi_core.workshop import files, limits
from hanoi_core.workshop.assessment import assess_unrun
from hanoi_core.workshop.judge.checkers import CHECKERS
from hanoi_core.workshop.judge.judgement import Verdict
from hanoi_core.workshop.opening import open_program

FREE = "libre"
EMPTY = plain_mark(Verdict.NO_MOVES, "Vide", "Le fichier est vide")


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


def _read(content: bytes, name: str) -> HandIn | str:
    with suppress(UnicodeError):  # it may be larger than one program
        if work := read_hand_in(content.decode()):
            return work
    text = files.read_program(content, name)
    return read_hand_in(text) or text


def _part(column: Column, text: str = "", mark: Mark | None = None) -> FilePart:
    return {"column": column, "text": text, "repairs": [], "mark": mark}


def program_part(column: Column, text: str) -> FilePart:
    unrun = assess_unrun({"source": text, "exercise": None})
    return _part(column, text, mark_of(unrun) if unrun else None)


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
    if request["task"]:
        return [program_part(_chosen(request), text)]
    program, known = open_program(text), request["exercises"]
    if program.error:
        tasks = named_in(program.source, known) or [FREE]
        return [program_part(_column_of(task, request), text) for task in tasks]
    exercises, free = recognise(program.source, known)
    if program.broken_cells:
        exercises += set(named_in(text, known)) - set(named_in(program.source, known))
    parts = [program_part(_column_of(task, request), text) for task in exercises]
    free = text if free == program.source else free
    return parts + ([program_part(FREE_COLUMN, free)] if free else [])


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
    return program_part(column, text) if text else _part(column, mark=NOT_STARTED)
