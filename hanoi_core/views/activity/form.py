"""The fields of `preparer/` as the teacher typed them, to and from an activity."""

from typing import Literal, TypedDict

from hanoi_core.classroom.activity import Activity, BoardPart, Part, ProgramPart
from hanoi_core.errors import HanoiError
from hanoi_core.play.game import most_discs
from hanoi_core.play.limits import read_budget, read_seconds
from hanoi_core.puzzle.notation import format_position, parse_position
from hanoi_core.puzzle.position import Position
from hanoi_core.puzzle.rules import Rules
from hanoi_core.puzzle.variants import rules_named


class BoardFields(TypedDict):
    kind: Literal["board"]
    variant: str
    discs: str
    start: str
    goal: str
    budget: str
    seconds: str
    has_help: bool
    title: str
    statement: str


class ProgramFields(TypedDict):
    kind: Literal["program"]
    exercise: str
    variant: str
    starter: str
    title: str
    statement: str


class ActivityFields(TypedDict):
    title: str
    statement: str
    shows_hints: bool
    shows_solutions: bool
    parts: list[BoardFields | ProgramFields]


def fields_of(activity: Activity) -> ActivityFields:
    return {
        "title": activity.title,
        "statement": activity.statement,
        "shows_hints": activity.shows_hints,
        "shows_solutions": activity.shows_solutions,
        "parts": [part_fields(part) for part in activity.parts],
    }


def part_fields(part: Part) -> BoardFields | ProgramFields:
    if isinstance(part, ProgramPart):
        return {
            "kind": "program",
            "exercise": part.exercise,
            "variant": part.variant,
            "starter": part.starter,
            "title": part.title,
            "statement": part.statement,
        }
    minutes, seconds = divmod(part.seconds, 60)
    return {
        "kind": "board",
        "variant": part.variant,
        "discs": str(part.discs),
        "start": part.start,
        "goal": part.goal,
        "budget": str(part.budget or ""),
        "seconds": f"{minutes}:{seconds:02}" if part.seconds else "",
        "has_help": part.has_help,
        "title": part.title,
        "statement": part.statement,
    }


def activity_from(fields: ActivityFields, parts: list[Part]) -> Activity:
    title, statement = fields["title"].strip(), fields["statement"].strip()
    return Activity(
        tuple(parts), title, statement, fields["shows_hints"], fields["shows_solutions"]
    )


def part_from(fields: BoardFields | ProgramFields) -> Part:
    """Raises FieldError for a budget or a time that cannot be read."""
    title, statement = fields["title"].strip(), fields["statement"].strip()
    if fields["kind"] == "program":
        return ProgramPart(
            fields["exercise"], fields["variant"], title, statement, fields["starter"]
        )
    return board_from(fields)._replace(
        budget=read_budget(fields["budget"]),
        seconds=read_seconds(fields["seconds"]),
        title=title,
        statement=statement,
    )


def board_from(fields: BoardFields) -> BoardPart:
    """The level alone. A size or a position left from another variant gives way if it must."""
    rules = rules_named(fields["variant"])
    discs = min(int(fields["discs"]), most_discs(rules))
    start = _unusual(fields["start"], rules.start(discs), rules)
    goal = _unusual(fields["goal"], rules.goal(discs), rules)
    return BoardPart(discs, rules.name, fields["has_help"], start, goal)


def _unusual(text: str, usual: Position, rules: Rules) -> str:
    """The position, or nothing if it is the usual one or does not belong to this game."""
    try:
        rules.check_goal(usual, parse_position(text))
    except HanoiError:
        return ""
    return "" if text == format_position(usual) else text
