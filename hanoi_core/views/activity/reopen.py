"""The form's fields for a link."""

from typing import TypedDict

from hanoi_core.classroom.steps import steps_of
from hanoi_core.errors import UnreadableError
from hanoi_core.french import typeset
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.views.activity.address import read_link
from hanoi_core.views.activity.form import ActivityFields, fields_of
from hanoi_core.views.activity.page import ActivityRequest


class ReopenedForm(TypedDict):
    fields: ActivityFields
    remarks: str


def answer(request: ActivityRequest, on_progress: OnProgress) -> ReopenedForm:
    activity, remarks = read_link(request["address"], on_progress)
    if not activity:
        raise UnreadableError("Ce lien ne décrit aucune activité : copiez-le en entier.")
    steps_of(activity, request["catalogue"], on_progress)  # refuses what the page would
    fields = fields_of(activity)
    for part in fields["parts"]:
        if part["kind"] == "board" and part["begun"]:
            part["begun"] = ""
            remarks.append("Le niveau de cette partie est repris, sans les coups déjà joués.")
    return {"fields": fields, "remarks": typeset(" ".join(remarks))}
