"""The steps and points of the activity that a class is marked against."""

from typing import TypedDict

from hanoi_core.classroom.catalogue import Catalogue
from hanoi_core.classroom.packing import fingerprint
from hanoi_core.classroom.steps import Column, steps_of
from hanoi_core.errors import UnreadableError
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.views.activity.address import read_link


class SchemeRequest(TypedDict):
    link: str  # the activity's parameters
    catalogue: Catalogue


class SchemeView(TypedDict):
    link: str
    fingerprint: str
    title: str
    columns: list[Column]


def answer(request: SchemeRequest, on_progress: OnProgress = ignore_progress) -> SchemeView:
    link, catalogue = request["link"], request["catalogue"]
    activity, _ = read_link(f"#{link}", on_progress)
    if not activity:
        raise UnreadableError("Ce lien ne décrit aucune activité : copiez-le en entier.")
    return {
        "link": link,
        "fingerprint": fingerprint(activity),
        "title": activity.title,
        "columns": [step.column(catalogue) for step in steps_of(activity, catalogue, on_progress)],
    }
