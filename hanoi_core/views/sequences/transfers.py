"""The two transfers of the small tower that every won game contains, as the reader finds them."""

from typing import TypedDict

from hanoi_core.errors import HanoiError
from hanoi_core.french import count, typeset
from hanoi_core.play import saves
from hanoi_core.play.game import Game
from hanoi_core.puzzle.notation import describe_turn
from hanoi_core.puzzle.position import PEG_NAMES, peg_of_each_disc
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import OnProgress
from hanoi_core.views.board import BoardView, board_view

WIN_FIRST = "Gagnez d'abord une partie ci-dessus, avec au moins deux disques."


class TransfersRequest(TypedDict):
    game: str
    move: int  # the position on screen is the one after this move
    # The moves after which the first transfer ends and the last one begins, once chosen.
    marks: tuple[int | None, int | None]


class MarkView(TypedDict):
    is_right: bool
    message: str


class TransfersView(TypedDict):
    board: BoardView
    caption: str
    marks: list[MarkView | None]
    conclusion: str  # empty until both marks are right


def answer(request: TransfersRequest, on_progress: OnProgress) -> TransfersView:
    game = saves.load(request["game"], on_progress)
    if game.rules is not CLASSIC or not (game.level.is_usual and game.is_won) or game.discs < 2:
        raise HanoiError(WIN_FIRST)
    places = [peg_of_each_disc(step.position) for step in game.steps[: game.cursor + 1]]
    end, start = request["marks"]
    first = None if end is None else _check_first_transfer(places, end)
    last = None if start is None else _check_last_transfer(places, start)
    is_done = first and first["is_right"] and last and last["is_right"]
    return {
        "board": board_view(game.steps[request["move"]].position),
        "caption": typeset(_caption(game, request["move"])),
        "marks": [first, last],
        "conclusion": _conclusion(end or 0, start or 0, game.cursor) if is_done else "",
    }


def _check_first_transfer(places: list[list[int]], move: int) -> MarkView:
    """`places` holds, for each position of the game, the peg of each disc from the smallest."""
    origin, small = places[0][-1], places[move][:-1]
    if any(pegs[-1] != origin for pegs in places[: move + 1]):
        return _mark(False, move, "le grand disque a déjà bougé. Cherchez plus tôt.")
    if len(set(small)) > 1:
        return _mark(False, move, "les petits disques ne sont pas tous sur le même piquet.")
    if small[0] == origin:
        return _mark(False, move, f"la petite tour doit avoir quitté {PEG_NAMES[origin]}.")
    trip = f"de {PEG_NAMES[origin]} à {PEG_NAMES[small[0]]}"
    return _mark(True, move, f"la petite tour est bien passée {trip}.")


def _check_last_transfer(places: list[list[int]], move: int) -> MarkView:
    goal, small = places[-1][-1], places[move][:-1]
    if any(pegs[-1] != goal for pegs in places[move:]):
        return _mark(False, move, "le grand disque va encore bouger. Cherchez plus tard.")
    if len(set(small)) > 1:
        return _mark(False, move, "les petits disques ne sont pas tous sur le même piquet.")
    if small[0] == goal:
        return _mark(False, move, f"la petite tour est déjà sur {PEG_NAMES[goal]}.")
    trip = f"de {PEG_NAMES[small[0]]} à {PEG_NAMES[goal]}"
    return _mark(True, move, f"la petite tour va bien passer {trip}.")


def _mark(is_right: bool, move: int, finding: str) -> MarkView:
    moment = f"Après le coup {move}" if move else "Au départ"
    return {"is_right": is_right, "message": typeset(f"{moment} : {finding}")}


def _caption(game: Game, move: int) -> str:
    if not move:
        return "Position de départ."
    turn = describe_turn(game.steps[move - 1].position, game.steps[move].turn)
    return f"Coup {move} sur {game.cursor} : {turn}."


def _conclusion(end: int, start: int, moves: int) -> str:
    return typeset(
        f"Votre partie se découpe en trois : {count(end, 'coup')} pour un transfert de la petite"
        f" tour, {count(start - end, 'coup')} pour amener le grand disque, puis"
        f" {count(moves - start, 'coup')} pour un autre transfert de la petite tour."
    )
