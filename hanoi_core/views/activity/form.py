"""The fields of `preparer/` as the teacher typed them, to and from an activity."""

from typing import TypedDict

from hanoi_core.classroom.activity import Activity
from hanoi_core.classroom.kinds import Part, PartFields


class ActivityFields(TypedDict):
    title: str
    statement: str
    shows_hints: bool
    shows_solutions: bool
    is_formatted: bool
    parts: list[PartFields]


def fields_of(activity: Activity) -> ActivityFields:
    return {
        "title": activity.title,
        "statement": activity.statement,
        "shows_hints": activity.shows_hints,
        "shows_solutions": activity.shows_solutions,
        "is_formatted": activity.is_formatted,
        "parts": [part.fields() for part in activity.parts],
    }


def activity_from(fields: ActivityFields, parts: list[Part]) -> Activity:
    return Activity(
        tuple(parts),
        fields["title"].strip(),
        fields["statement"].strip(),
        fields["shows_hints"],
        fields["shows_solutions"],
        fields["is_formatted"],
    )
