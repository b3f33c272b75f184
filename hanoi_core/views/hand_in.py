"""Writing the file that a pupil hands in, and reopening it on a page."""

import re
import unicodedata
from typing import Literal, TypedDict

from hanoi_core.classroom.hand_in import (
    HandedGame,
    HandedProgram,
    HandIn,
    read_hand_in,
    write_hand_in,
)
from hanoi_core.errors import HanoiError, UnreadableError
from hanoi_core.french import count, listing, quote, typeset
from hanoi_core.play import saves
from hanoi_core.play.game import Game
from hanoi_core.puzzle.search import OnProgress

MOST_TURNS_IN_WORDS = 255
_READY = (
    "Votre fichier est prêt. Le site ne l'envoie à personne :"
    " remettez-le vous-même à votre professeur."
)


class PageWork(TypedDict):
    """A workshop of the page, or a lab if `exercise` is empty."""

    key: str
    title: str
    exercise: str
    variant: str
    text: str  # the game's, or the program's unless that is still the starter


class WriteHandIn(TypedDict):
    type: Literal["write"]
    name: str
    title: str
    link: str
    page: list[PageWork]


class OpenHandIn(TypedDict):
    type: Literal["open"]
    file: str
    page: list[PageWork]


class HandInView(TypedDict, total=False):
    message: str
    file: str
    file_name: str
    name: str
    restored: dict[str, str]  # the new text of the page's workshops and labs, by key
    link: str  # the activity of the work that has no place on this page


def answer(request: WriteHandIn | OpenHandIn, on_progress: OnProgress) -> HandInView:
    if request["type"] == "write":
        return _write(request, on_progress)
    return _open(request, on_progress)


def _write(request: WriteHandIn, on_progress: OnProgress) -> HandInView:
    words = re.findall(r"[\w-]*\w", unicodedata.normalize("NFC", request["name"]))
    if not words:
        raise UnreadableError("Écrivez votre prénom et votre nom.")
    parts = tuple(map(_part, request["page"]))
    games = {p.key: saves.load(p.game, on_progress) for p in parts if isinstance(p, HandedGame)}
    started = [part for part in parts if _work(part, on_progress)]
    news = ["Vous n'avez encore rien commencé."]
    if started:
        unwon = [part for part in started if part.key in games and not games[part.key].is_won]
        news = [
            f"Ce fichier contient {_summary(started)}.",
            *_naming("Reste à finir", unwon),
            *_naming("Reste à commencer", [part for part in parts if part not in started]),
        ]
    work = HandIn(request["name"], request["title"], request["link"], parts)
    return {
        "file": write_hand_in(work, {key: _in_words(game) for key, game in games.items()}),
        "file_name": "_".join(words).lstrip("-") + ".py",
        "message": typeset("\n".join([_READY, *news])),
    }


def _open(request: OpenHandIn, on_progress: OnProgress) -> HandInView:
    work = read_hand_in(request["file"])
    if not work:
        raise UnreadableError(
            "Ce fichier ne vient pas de « Rendre mon travail ». Un programme seul s'ouvre"
            " avec « Ouvrir un fichier », au-dessus de son éditeur."
        )
    restored: dict[str, str] = {}
    opened, homeless, problems = [], [], []
    is_from_elsewhere = not any(p.key == w["key"] for p in work.parts for w in request["page"])
    for part in work.parts:
        try:
            text = _work(part, on_progress)
        except HanoiError as error:
            problems.append(f"{quote(part.title)} n'a pas pu s'ouvrir. {error}")
            continue
        if not text:
            continue
        places = [key for key in _places(part, request["page"], on_progress) if key not in restored]
        if places:
            restored[places[0]] = text
            opened.append(part)
        else:
            homeless.append(part)
    news = f"Travail rouvert : {_summary(opened)}." if opened else "Rien n'a été rouvert."
    problems += _naming("Non rouvert, car absent de cette page", homeless)
    if is_from_elsewhere:
        origin = f"de l'activité {quote(work.title)}" if work.link else "de la page « Programmer »"
        problems.append(f"Ce fichier vient {origin}.")
    elif not opened and not problems:
        problems.append("Dans ce fichier, rien n'était commencé.")
    return {
        "name": work.name,
        "restored": restored,
        "link": work.link if is_from_elsewhere else "",
        "message": typeset("\n".join([news, *problems])),
    }


def _part(work: PageWork) -> HandedProgram | HandedGame:
    key, title, text = work["key"], work["title"], work["text"]
    if work["exercise"]:
        return HandedProgram(key, title, work["exercise"], work["variant"], text)
    return HandedGame(key, title, text)


def _work(part: HandedProgram | HandedGame, on_progress: OnProgress) -> str:
    """The part's text, or nothing if the pupil has not started it."""
    if isinstance(part, HandedProgram):
        return part.source if part.source.strip() else ""
    return part.game if saves.load(part.game, on_progress).turns_text else ""


def _places(
    part: HandedProgram | HandedGame, page: list[PageWork], on_progress: OnProgress
) -> list[str]:
    """The keys that can take this part: its own, or else those that set the same task."""
    task = _task(part, on_progress)
    alike = [work["key"] for work in page if _task(_part(work), on_progress) == task]
    return [part.key] if part.key in alike else alike


def _task(part: HandedProgram | HandedGame, on_progress: OnProgress) -> object:
    if isinstance(part, HandedProgram):
        return part.exercise, part.variant
    game = saves.load(part.game, on_progress)
    return game.level, game.challenge.budget, game.challenge.seconds


def _in_words(game: Game) -> str:
    """Its moves, for a teacher who reads the file in an editor."""
    turns = ["+".join(map(str, step.turn)) for step in game.steps[1 : game.cursor + 1]]
    if not turns:
        return "Aucun coup joué."
    shown = [*turns[:MOST_TURNS_IN_WORDS], "…"] if len(turns) > MOST_TURNS_IN_WORDS else turns
    lines = (" ".join(shown[start : start + 16]) for start in range(0, len(shown), 16))
    return "\n".join([f"{count(len(turns), *game.rules.turn_noun)} :", *lines])


def _naming(label: str, parts: list[HandedProgram | HandedGame]) -> list[str]:
    return [f"{label} : {listing([quote(part.title) for part in parts])}."] if parts else []


def _summary(parts: list[HandedProgram | HandedGame]) -> str:
    programs = sum(isinstance(part, HandedProgram) for part in parts)
    numbers = {"programme": programs, "partie": len(parts) - programs}
    return listing([count(number, noun) for noun, number in numbers.items() if number])
