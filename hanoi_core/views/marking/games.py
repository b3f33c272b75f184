"""Marks a game by playing its moves again."""

from typing import TypedDict

from hanoi_core.french import count, duration, typeset
from hanoi_core.play import saves
from hanoi_core.play.game import Game
from hanoi_core.puzzle.notation import describe_turn
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.views.board import board_view
from hanoi_core.views.marking.marks import (
    NOT_STARTED,
    Mark,
    MarkView,
    Replay,
    opened_at,
    plain_mark,
)
from hanoi_core.views.trace.calls import NO_CALL, TraceStep, trace_view
from hanoi_core.workshop.judge.judgement import Verdict
from hanoi_core.workshop.report.checks import check

REPLAYED_TURNS = 2_000


class GameRequest(TypedDict):
    game: str


def answer(request: GameRequest, on_progress: OnProgress = ignore_progress) -> MarkView:
    game = load_game(request["game"], on_progress)
    return {"mark": mark_game(game), "replay": _replay(game)}


def load_game(text: str, on_progress: OnProgress) -> Game:
    """The game at its win, if it holds one: a pupil may look back through it before handing in."""
    game = saves.load(text, on_progress)
    wins = (number for number, step in enumerate(game.steps) if step.remaining == 0)
    game.cursor = next(wins, game.cursor)
    return game


def mark_game(game: Game) -> Mark:
    if not game.turns_text:
        return NOT_STARTED
    budget, turns = game.challenge.budget, count(game.cursor, *game.rules.turn_noun)
    fits = not budget or game.cursor <= budget
    if not game.is_won:
        verdict, label, headline = Verdict.UNFINISHED, "Inachevé", "Le but n'est pas atteint"
    elif not fits:
        verdict, label, headline = Verdict.UNFINISHED, "Hors budget", "Le budget est dépassé"
    elif game.cursor > game.minimum:
        verdict, label, headline = Verdict.SOLVED, "Gagné", "Partie gagnée, avec des détours"
    else:
        verdict, label, headline = Verdict.OPTIMAL, "Réussi", "Partie gagnée au plus court"
    checks = [check("Respecte les règles", True, turns), check("Atteint le but", game.is_won)]
    if game.is_won:
        best = f"le minimum est {game.minimum}"
        checks.append(check("Atteint le minimum", game.cursor == game.minimum, best))
    if game.is_won and budget:
        checks.append(check("Tient le budget", fits, f"il est de {budget}"))
    mark = plain_mark(verdict, label, headline, *_declarations(game))
    mark["report"] = {**mark["report"], "checks": checks, "hasReplay": True}
    mark["reason"] = typeset(_reason(game, turns))
    return mark


def _reason(game: Game, turns: str) -> str:
    """What qualifies the verdict comes first, since a cell may show only the first words."""
    declared = ["avec aide" if game.helped else "", "hors délai" if _is_late(game) else ""]
    facts = [
        " et ".join(filter(None, declared)) + " d'après le fichier" if any(declared) else "",
        "avec des blocs" if game.used_block else "",
        turns,
        f"minimum {game.minimum}" if game.is_won and game.cursor > game.minimum else "",
    ]
    return ", ".join(filter(None, facts))


def _is_late(game: Game) -> bool:
    return bool(game.challenge.stopped) and game.challenge.is_late(game.challenge.stopped)


def _declarations(game: Game) -> list[str]:
    """What the moves cannot prove, and the verdict leaves out."""
    _, seconds, started, stopped = game.challenge
    facts = ["une aide a été utilisée" if game.helped else "aucune aide n'a été utilisée"]
    if seconds and started and stopped >= started:
        spent = duration((stopped - started) // 1000)
        facts.append(f"la partie a duré {spent}, pour une limite de {duration(seconds)}")
    return [
        f"D'après le fichier, {' et '.join(facts)}. Ce n'est qu'une déclaration : elle ne peut pas"
        " être vérifiée, et ne change pas le verdict."
    ]


def _replay(game: Game) -> Replay:
    played = game.steps[: min(game.cursor, REPLAYED_TURNS) + 1]
    steps = [TraceStep(NO_CALL, 0, 0, "Position de départ.")]
    noun = game.rules.turn_noun[0].capitalize()
    for number, step in enumerate(played[1:], 1):
        caption = f"{noun} {number} : {describe_turn(played[number - 1].position, step.turn)}."
        if game.is_detour(number):
            caption += " Il ne rapproche pas du but."
        if number == REPLAYED_TURNS < game.cursor:
            caption += " La suite n'est pas montrée."
        steps.append(TraceStep(NO_CALL, 0, number, typeset(caption)))
    trace = trace_view([], steps, [])
    trace["boards"] = [board_view(step.position, game.rules) for step in played]
    return opened_at(trace, next(filter(game.is_detour, range(1, len(played))), 0))
