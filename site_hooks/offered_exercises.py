"""The exercises that an activity may set, and the check of the site's own links to them."""

from hanoi_core.classroom.catalogue import FREE_WORKSHOP, Catalogue, SiteExercise
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import ignore_progress
from hanoi_core.views.activity import page
from site_hooks import exercises
from site_hooks.leftovers import AuthoringError

_FREE: SiteExercise = {
    "title": "Atelier libre",
    "label": "Programme libre",
    "variants": [CLASSIC.name],
    "starter": "# Écrivez votre programme ici.\n",  # that of `programmer/` is a finished solution
    "texts": None,
}


def offered_exercises(with_advice: bool = True) -> dict[str, SiteExercise]:
    offered = {name: _exercise(name, with_advice) for name in exercises.exercises(None)}
    return {**offered, FREE_WORKSHOP: _FREE}


def check_link(address: str, catalogue: Catalogue | None = None) -> None:
    """Raises unless `activite/` opens this address with nothing to remark."""
    catalogue = catalogue or {"exercises": offered_exercises(), "questions": {}}
    reply = page.answer({"address": address, "catalogue": catalogue}, ignore_progress)
    if reply["remarks"] or not reply["activity"]:
        raise AuthoringError(f"In the link {address!r}: {reply['remarks'] or 'no activity'}")


def _exercise(name: str, with_advice: bool) -> SiteExercise:
    texts = exercises.exercise_texts(name)
    if not with_advice:
        texts["mistakes"] = {key: (title, "") for key, (title, _) in texts["mistakes"].items()}
    return {
        "title": exercises.exercises(None)[name]["title"],
        "label": exercises.exercise_title(name),
        "variants": list(exercises.exercise_variants(name)),
        "starter": texts["starter"],
        "texts": texts,
    }
