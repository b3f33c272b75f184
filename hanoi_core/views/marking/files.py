"""Reads a pupil's file into parts, each under its step, and marks those that need no run."""

from binascii import a2b_base64
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypedDict

from hanoi_core.classroom.activity import Activity
from hanoi_core.classroom.catalogue import FREE_WORKSHOP, Catalogue
from hanoi_core.classroom.handed_in import HandIn
from hanoi_core.classroom.kinds import mark_work
from hanoi_core.classroom.kinds.kind import Work
from hanoi_core.classroom.kinds.program import ProgramPart
from hanoi_core.classroom.kinds.question import QuestionPart
from hanoi_core.classroom.marks import CUT_SHORT, Mark, Reason, mark_for, refused, unreadable
from hanoi_core.classroom.packing import fingerprint
from hanoi_core.classroom.steps import Column, Step, loose_step, pair, stated_step, steps_of
from hanoi_core.errors import HanoiError, UnreadableError
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.views.activity.address import read_link
from hanoi_core.views.marking.content import PROBLEMS, Problem, is_program, read_content
from hanoi_core.views.marking.recognise import answers_own_exercise, recognise
from hanoi_core.workshop import files, limits
from hanoi_core.workshop.sections import imported_modules, with_modules

UNPLACED = Step(0, "non-lu", "Non lu", QuestionPart(points=0))
EMPTY = mark_for(Reason.EMPTY, "Le fichier est vide")
OTHER_TEXT: Mark = {**mark_for(Reason.TO_READ, "Un texte, sans programme"), "shows": "text"}


class TeacherChoices(TypedDict):
    link: str | None  # of the activity; None while it is unknown, and a hand-in's own is used
    tests: dict[str, str]  # added while marking, by the column's key
    # For a file that does not state its task.
    task: str  # an exercise, or nothing to have it recognised
    variant: str


class FileRequest(TypedDict):
    name: str
    base64: str
    problem: Problem
    modules: dict[str, str]  # the base64 of those that it may import, by name
    choices: TeacherChoices
    catalogue: Catalogue


class FilePart(TypedDict):
    column: Column
    order: int
    text: str
    version: int  # of the handed-in file
    isNamed: bool  # the step asks for it, so it counts even in a module
    mark: Mark


class FileView(TypedDict):
    isWork: bool
    isHandIn: bool
    # What a hand-in states.
    pupil: str
    title: str
    link: str
    activity: str  # the link's fingerprint; empty if it names no activity that can be set
    savedAt: str
    imports: list[str]
    parts: list[FilePart]


class _Placed(NamedTuple):
    step: Step
    work: Work
    order: int = 0
    mark: Mark | None = None  # if it does not come from the step


def answer(request: FileRequest, on_progress: OnProgress = ignore_progress) -> FileView:
    catalogue, link = request["catalogue"], request["choices"]["link"]
    content = _content(request)
    file = content if isinstance(content, HandIn) else HandIn("", "", "", ())
    own, own_steps = _activity(file.link, catalogue, on_progress)
    steps = (
        own_steps if link in (None, file.link) else _activity(link or "", catalogue, on_progress)[1]
    )
    if isinstance(content, HandIn):
        placed = list(_handed(content, steps, catalogue))
    elif isinstance(content, str):
        placed = _plain(content, steps, request)
    else:
        placed = [_Placed(UNPLACED, Work(""), mark=content)]
    programs = [work.text for _, work, _, mark in placed if work.kind == "program" and not mark]
    return {
        "isWork": bool(programs or file.works),
        "isHandIn": bool(file.works),
        "pupil": file.name,
        "title": file.title,
        "link": file.link,
        "activity": fingerprint(own) if own else "",
        "savedAt": file.saved_at,
        "imports": sorted(imported_modules("\n".join(programs))),
        "parts": [_part(each, bool(steps), request) for each in placed],
    }


def _content(request: FileRequest) -> HandIn | str | Mark:
    if request["problem"]:
        return PROBLEMS[request["problem"]]
    try:
        return read_content(a2b_base64(request["base64"]), request["name"])
    except UnreadableError as error:
        return unreadable("Le fichier n'a pas pu être lu", str(error))


def _activity(
    link: str, catalogue: Catalogue, on_progress: OnProgress
) -> tuple[Activity | None, list[Step]]:
    with suppress(HanoiError):
        if activity := read_link(f"#{link}", on_progress)[0]:
            return activity, steps_of(activity, catalogue, on_progress)
    return None, []


def _handed(file: HandIn, steps: list[Step], catalogue: Catalogue) -> Iterator[_Placed]:
    works, left_over = pair(file.works, steps)
    yield from (_Placed(step, work) for step, work in zip(steps, works, strict=True) if work)
    seen = Counter[str]()
    for order, work in enumerate(left_over):
        is_unasked = bool(steps) or (work.key == FREE_WORKSHOP and not file.link)
        if is_unasked and not work.text:
            continue
        try:
            step = stated_step(work, catalogue)
        except HanoiError as error:
            mark = CUT_SHORT if work.is_cut else refused(work.title, error)
            yield _Placed(UNPLACED, work, mark=mark)
            continue
        seen[step.id] += 1
        if (times := seen[step.id]) > 1:
            step = step._replace(id=f"{step.id}/{times}", title=f"{step.title} ({times})")
        yield _Placed(_without_points(step) if is_unasked else step, work, order)


def _plain(text: str, steps: list[Step], request: FileRequest) -> list[_Placed]:
    catalogue, choices = request["catalogue"], request["choices"]
    if not is_program(text, request["name"]):
        return [_Placed(UNPLACED, Work(text), mark=OTHER_TEXT)] if text.strip() else []
    if not text.strip():
        return [_Placed(UNPLACED, Work(""), mark=EMPTY)]
    placed = [
        _Placed(step, Work(text)) for step in steps if answers_own_exercise(text, step, steps)
    ]
    exercises = catalogue["exercises"]
    sources = {choices["task"]: text} if choices["task"] else recognise(text, exercises)
    for name, source in sources.items():
        is_allowed = choices["variant"] in exercises[name]["variants"]
        variant = choices["variant"] if is_allowed else CLASSIC.name
        loose = loose_step(ProgramPart("" if name == FREE_WORKSHOP else name, variant), catalogue)
        asking = [step for step in steps if step.part.stem() == name != FREE_WORKSHOP]
        if asking:
            same = [step for step in asking if step.part.task() == loose.part.task()]
            placed.append(_Placed((same or asking)[0], Work(source)))
        elif not (steps and placed and name == FREE_WORKSHOP):
            order = len(exercises) if name == FREE_WORKSHOP else list(exercises).index(name)
            placed.append(_Placed(loose, Work(source), order))
    return placed


def _without_points(step: Step) -> Step:
    return step._replace(part=step.part._replace(points=0))


def _part(placed: _Placed, has_activity: bool, request: FileRequest) -> FilePart:
    step, work, order, mark = placed
    if has_activity and not step.number:
        step = _without_points(step)
    if isinstance(program := step.part, ProgramPart):
        tests = filter(None, [program.tests, request["choices"]["tests"].get(step.id)])
        step = step._replace(part=program._replace(tests="\n\n".join(tests)))
        work = work._replace(text=with_modules(work.text, _modules(request)))
    return {
        "column": step.column(request["catalogue"]),
        "order": 1_000 if step.id == UNPLACED.id else order,
        "text": work.text[: limits.FILE_BYTES + 1],
        "version": work.version,
        "isNamed": bool(step.number) or step.part.stem() != FREE_WORKSHOP,
        "mark": mark or mark_work(step.part, work, request["catalogue"]),
    }


def _modules(request: FileRequest) -> dict[str, str]:
    """One that cannot be read is left out, and the program's mark then names it as missing."""
    modules = {}
    for name, content in request["modules"].items():
        with suppress(UnreadableError):
            modules[name] = files.read_program(a2b_base64(content))
    return modules
