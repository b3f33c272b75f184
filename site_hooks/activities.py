"""What the build knows of activities: the exercises on offer, their aids, and checked links."""

import json
from pathlib import Path

from markdown import markdown
from markupsafe import Markup

from hanoi_core.classroom.activity import FREE_WORKSHOP, Catalogue
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import ignore_progress
from hanoi_core.views.activity import page
from site_hooks import exercises
from site_hooks.leftovers import AuthoringError

# The one of `programmer/` is a finished solution.
FREE_STARTER = "# Écrivez votre programme ici.\n"
_EXTENSIONS = ("tables", "pymdownx.highlight", "pymdownx.superfences", "site_hooks.extension")


def catalogue() -> Catalogue:
    offers: Catalogue = {
        name: {"title": each["title"], "variants": list(exercises.exercise_variants(name))}
        for name, each in exercises.exercises(None).items()
    }
    return {**offers, FREE_WORKSHOP: {"title": "Atelier libre", "variants": [CLASSIC.name]}}


def check_link(address: str) -> None:
    """Raises unless `activite/` opens this address with nothing to remark."""
    reply = page.answer({"address": address, "catalogue": catalogue()}, ignore_progress)
    if reply["remarks"] or not reply["activity"]:
        raise AuthoringError(f"In the link {address!r}: {reply['remarks'] or 'no activity'}")


def statements() -> dict[str, Markup]:
    """Each exercise's statement away from its page, by `<exercise>-<variant>`."""
    found = {}
    for name, settings in exercises.exercises(None).items():
        own = f"{settings.get('alone', '')}\n\n{exercises.exercise_file(name, 'statement.md')}"
        for variant, texts in exercises.exercise_variants(name).items():
            addition = texts["statement"] and f"> **{texts['title']}.** {texts['statement']}"
            found[f"{name}-{variant}"] = _html(f"{own}\n{addition}")
    return found


def write_aids(site: Path) -> None:
    """Hints and solutions are files apart, which a page fetches only if its activity shows them."""
    aids: dict[str, object] = {}
    for name in exercises.exercises(None):
        mistakes = exercises.exercise_texts(name)["mistakes"]
        for variant in exercises.exercise_variants(name):
            hints = exercises.exercise_hints(name) if variant == CLASSIC.name else ""
            solution = exercises.exercise_solution(name, variant)
            aids[f"{name}-{variant}-hints"] = {"html": _html(hints), "mistakes": mistakes}
            aids[f"{name}-{variant}-solution"] = {"html": _html(solution)}
    folder = site / "activite" / "aids"
    folder.mkdir(parents=True, exist_ok=True)
    for stem, content in aids.items():
        (folder / f"{stem}.json").write_text(json.dumps(content, ensure_ascii=False), "utf-8")


def _html(text: str) -> Markup:
    return Markup(markdown(text, extensions=_EXTENSIONS))
