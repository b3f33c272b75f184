"""The form's fields for a link, or for the `<iframe>` that holds one."""

import re
from typing import TypedDict

from hanoi_core.classroom.activity import BoardPart
from hanoi_core.errors import UnreadableError
from hanoi_core.french import typeset
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.views.activity.address import read_link
from hanoi_core.views.activity.form import ActivityFields, fields_of
from hanoi_core.views.activity.page import ActivityRequest, activity_view


class ReopenedForm(TypedDict):
    fields: ActivityFields
    remarks: str


def answer(request: ActivityRequest, on_progress: OnProgress) -> ReopenedForm:
    framed = re.search(r'\ssrc="([^"]*)', request["address"])
    activity, remarks = read_link(framed[1] if framed else request["address"], on_progress)
    if not activity:
        raise UnreadableError("Ce lien ne décrit aucune activité : copiez-le en entier.")
    activity_view(activity, request["catalogue"], on_progress)  # refuses what the page would
    if any(isinstance(part, BoardPart) and part.begun for part in activity.parts):
        remarks.append("Le niveau de cette partie est repris, sans les coups déjà joués.")
    return {"fields": fields_of(activity), "remarks": typeset(" ".join(remarks))}
