"""What `preparer/` shows for its fields: remarks on each board, the preview and the link."""

from typing import TypedDict

from hanoi_core.classroom.activity import Activity, BoardPart, Catalogue, Part
from hanoi_core.classroom.packing import write_link
from hanoi_core.errors import FieldError, HanoiError
from hanoi_core.french import count, number, typeset
from hanoi_core.play.game import most_discs
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.views.activity import form
from hanoi_core.views.activity.page import ActivityView, activity_view
from hanoi_core.views.board import BoardView, board_view

# A QR code holds 2 953 bytes, but past this its modules are under 6 pixels on a 768-line projector.
LONGEST_QR_CODE = 1_200
# Python's worker needs the site's own origin; the hand-in needs its form and its download.
FRAME_SANDBOX = (
    "allow-scripts allow-same-origin allow-forms allow-downloads"
    " allow-popups allow-popups-to-escape-sandbox"
)
_ESCAPES = str.maketrans({"&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;"})


class PrepareRequest(TypedDict):
    fields: form.ActivityFields
    page: str  # the address of `activite/`
    catalogue: Catalogue


class BoardRemarks(TypedDict):
    start: BoardView
    goal: BoardView
    most_discs: int
    is_usual: bool
    minimum: str
    warning: str
    refused_field: str


class Sharing(TypedDict):
    link: str
    frame: str
    qr_refusal: str


class PrepareView(TypedDict):
    boards: list[BoardRemarks | None]  # one for each part; None for a program
    preview: ActivityView  # without the parts that are refused
    sharing: Sharing | None
    refusal: str  # why there is no link


def answer(request: PrepareRequest, on_progress: OnProgress) -> PrepareView:
    parts: list[Part] = []
    boards: list[BoardRemarks | None] = []
    refusal, sharing = "", None
    for rank, fields in enumerate(request["fields"]["parts"], 1):
        remarks = _positions(form.board_from(fields)) if fields["kind"] == "board" else None
        boards.append(remarks)
        try:
            part = form.part_from(fields)
            if not isinstance(part, BoardPart):
                part.check(request["catalogue"])
            elif remarks:
                remarks["minimum"], remarks["warning"] = _minimum(part, on_progress)
            parts.append(part)
        except HanoiError as error:
            refusal = refusal or typeset(f"L'étape {rank} est à corriger. {error}")
            if remarks:
                remarks["warning"] = str(error)
                remarks["refused_field"] = error.field if isinstance(error, FieldError) else ""
    activity = form.activity_from(request["fields"], parts)
    preview = activity_view(activity, request["catalogue"], on_progress, is_preview=True)
    try:
        sharing = None if refusal else _sharing(activity, request["page"], preview["title"])
    except HanoiError as error:
        refusal = str(error)
    return {"boards": boards, "preview": preview, "sharing": sharing, "refusal": refusal}


def _positions(board: BoardPart) -> BoardRemarks:
    level = board.level()
    return {
        "start": board_view(level.start, level.rules),
        "goal": board_view(level.goal, level.rules),
        "most_discs": most_discs(level.rules),
        "is_usual": level.is_usual,
        "minimum": "",
        "warning": "",
        "refused_field": "",
    }


def _minimum(board: BoardPart, on_progress: OnProgress) -> tuple[str, str]:
    """The sentence that gives it, and a warning if the budget is below it."""
    game = board.game(on_progress)
    minimum = typeset(f"Minimum : {count(game.minimum, *game.rules.turn_noun)}.")
    if game.challenge.budget_holds(0, game.minimum):
        return minimum, ""
    budget = number(board.budget)
    return minimum, typeset(f"Un budget de {budget} est inférieur au minimum : il est intenable.")


def _sharing(activity: Activity, page: str, title: str) -> Sharing:
    link = page + write_link(activity)
    frame = (
        f'<iframe src="{link.translate(_ESCAPES)}" title="{title.translate(_ESCAPES)}"'
        ' width="100%" height="720" style="border:0" allow="fullscreen"'
        f' sandbox="{FRAME_SANDBOX}"></iframe>'
    )
    too_long = typeset(
        f"Ce lien de {count(len(link), 'caractère')} est trop long pour un QR code lisible"
        f" ({number(LONGEST_QR_CODE)} au plus). Raccourcissez les consignes ou les programmes de"
        " départ, ou donnez le lien lui-même."
    )
    return {
        "link": link,
        "frame": frame,
        "qr_refusal": too_long if len(link) > LONGEST_QR_CODE else "",
    }
