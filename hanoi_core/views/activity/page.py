"""What `activite/` shows for an address."""

from typing import Literal, TypedDict

from hanoi_core.classroom.activity import Activity, BoardPart, Catalogue, Part, ProgramPart
from hanoi_core.classroom.packing import fingerprint
from hanoi_core.french import count, typeset
from hanoi_core.puzzle.rules import CLASSIC, Rules
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.puzzle.variants import rules_named
from hanoi_core.views.activity.address import read_link
from hanoi_core.views.lab.opening import LabSetup, lab_setup


class PartWords(TypedDict):
    name: str  # the work is stored under it
    id: str
    title: str
    heading: str  # empty where it would repeat the activity's title
    statement: str


class BoardPartView(PartWords):
    kind: Literal["board"]
    rules: str
    setup: LabSetup


class ProgramPartView(PartWords):
    kind: Literal["program"]
    exercise: str
    variant: str
    starter: str
    shows_hints: bool
    shows_solution: bool


class ActivityView(TypedDict):
    title: str
    statement: str
    parts: list[BoardPartView | ProgramPartView]


class ActivityRequest(TypedDict):
    address: str
    catalogue: Catalogue


class ActivityReply(TypedDict):
    activity: ActivityView | None
    remarks: str


def answer(request: ActivityRequest, on_progress: OnProgress) -> ActivityReply:
    activity, remarks = read_link(request["address"], on_progress)
    view = activity_view(activity, request["catalogue"], on_progress) if activity else None
    return {"activity": view, "remarks": typeset(" ".join(remarks))}


def activity_view(
    activity: Activity, catalogue: Catalogue, on_progress: OnProgress, is_preview: bool = False
) -> ActivityView:
    titles = [_title(part, catalogue) for part in activity.parts]
    title = activity.title or (titles[0] if len(titles) == 1 else "Activité")
    parts: list[BoardPartView | ProgramPartView] = []
    for index, (part, id) in enumerate(zip(activity.parts, _ids(activity), strict=True)):
        own = titles[index]
        words: PartWords = {
            "name": f"{_preview_name(activity, part) if is_preview else _name(activity)}-{id}",
            "id": id,
            "title": own,
            "heading": f"{index + 1}. {own}" if len(titles) > 1 else "" if own == title else own,
            "statement": part.statement,
        }
        if isinstance(part, BoardPart):
            parts.append(_board(part, words, on_progress))
        else:
            parts.append(_program(part, words, activity))
    return {"title": title, "statement": activity.statement, "parts": parts}


def _name(activity: Activity) -> str:
    return f"activite-{fingerprint(activity)}"


def _preview_name(activity: Activity, part: Part) -> str:
    """Leaves the wording out, so that typing a statement does not rebuild the part."""
    wordless = (part._replace(title="", statement=""),)
    return f"apercu-{fingerprint(activity._replace(parts=wordless, title='', statement=''))}"


def _ids(activity: Activity) -> list[str]:
    """`hanoi`, then `hanoi-2` if the same exercise comes again."""
    stems = [getattr(part, "exercise", "plateau") for part in activity.parts]
    ranks = (stems[: index + 1].count(stem) for index, stem in enumerate(stems))
    return [f"{stem}-{n}" if n > 1 else stem for stem, n in zip(stems, ranks, strict=True)]


def _title(part: Part, catalogue: Catalogue) -> str:
    if isinstance(part, BoardPart):
        usual = f"Plateau à {count(part.discs, 'disque')}"
    else:
        part.check(catalogue)
        usual = catalogue[part.exercise]["title"]
    rules = rules_named(part.variant)
    return part.title or typeset(f"{usual} ({rules.title.lower()})" if rules.summary else usual)


def _board(part: BoardPart, words: PartWords, on_progress: OnProgress) -> BoardPartView:
    game = part.game(on_progress)
    return {
        **words,
        "kind": "board",
        "rules": typeset(_all_rules(game.rules)),
        "setup": lab_setup(words["name"], game, with_table=False),
    }


def _all_rules(rules: Rules) -> str:
    """The pupil may never have seen the classic game. The board itself shows any extra pegs."""
    if rules.hands > 1:
        return f"{rules.summary} Un disque ne se pose jamais sur un plus petit."
    classic = "On déplace un seul disque à la fois, sans jamais le poser sur un plus petit."
    return f"{classic} {rules.summary}".strip() if rules.pegs == CLASSIC.pegs else classic


def _program(part: ProgramPart, words: PartWords, activity: Activity) -> ProgramPartView:
    return {
        **words,
        "kind": "program",
        "exercise": part.exercise,
        "variant": part.variant,
        "starter": part.starter,
        "shows_hints": activity.shows_hints,
        "shows_solution": activity.shows_solutions,
    }
