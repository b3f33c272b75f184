"""What a lab starts from. A small level comes whole, so that it plays before Python has loaded."""

from typing import NotRequired, TypedDict

from hanoi_core.french import number, typeset
from hanoi_core.play import rewards
from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.notation import format_position, format_turn
from hanoi_core.puzzle.position import Position
from hanoi_core.views.board import BoardView
from hanoi_core.views.lab import commentary
from hanoi_core.views.lab.view import (
    HISTORY_PAGE,
    GameView,
    HistoryEntry,
    Tone,
    Tower,
    game_view,
    history_entry,
    win_tone,
)

MOST_POSITIONS = 27
MOVES_MARK = "#"


class TableMove(TypedDict):
    position: str
    message: str
    undone: str
    entry: HistoryEntry


class TablePosition(TypedDict):
    board: BoardView
    lifting_refusals: list[str]
    tower: Tower | None
    remaining: int | None
    turns: dict[str, TableMove | str]  # a refusal is its message


class Outcome(TypedDict):
    """The part of the view that a win changes."""

    message: str  # MOVES_MARK stands for the number of moves
    tone: Tone
    minimum: int | None
    remaining: int | None
    stars: int
    earned_block: int


class OpeningTable(TypedDict):
    places: dict[str, TablePosition]  # the same for any start and goal while minima are hidden
    goals: list[str]
    victories: list[tuple[int, Outcome]]  # each holds from that many moves on
    history_page: int


class LabSetup(TypedDict):
    name: str  # the game is stored under it
    view: GameView
    opening: OpeningTable | None
    welcome: NotRequired[str]  # said in place of the view's first message


def lab_setup(name: str, game: Game, with_table: bool = True) -> LabSetup:
    """For a game that has not begun."""
    view = game_view(game, commentary.welcome(game))
    return {"name": name, "view": view, "opening": opening(game.level) if with_table else None}


def opening(level: Level) -> OpeningTable | None:
    """None if the level is too large, or if a turn may hold several moves."""
    rules, positions = level.rules, [level.start]
    for position in positions:
        if len(positions) > MOST_POSITIONS or rules.hands > 1:
            return None
        reached = (rules.after(position, turn) for turn in rules.legal_turns(position))
        positions.extend(each for each in reached if each not in positions)
    return {
        "places": {format_position(each): _place(level, each) for each in sorted(positions)},
        "goals": [format_position(each) for each in positions if level.is_won(each)],
        "victories": _victories(level),
        "history_page": HISTORY_PAGE,
    }


def _place(level: Level, position: Position) -> TablePosition:
    game = Game(level._replace(start=position))
    view = game_view(game, "")
    turns: dict[str, TableMove | str] = {}
    for move in level.rules.moves():
        code = format_turn((move,))
        if refusal := level.rules.refusal(position, (move,)):
            turns[code] = typeset(refusal)
            continue
        game.play((move,))
        turns[code] = {
            "position": format_position(game.position),
            "message": typeset(commentary.last_turn(game)),
            "undone": typeset(commentary.undone(game, 1)),
            "entry": history_entry(game, 1),
        }
        game.restart()
    return {
        "board": view["board"],
        "lifting_refusals": view["lifting_refusals"],
        "tower": view["tower"],
        "remaining": view["remaining"] if game.shows_detours else None,
        "turns": turns,
    }


def _victories(level: Level) -> list[tuple[int, Outcome]]:
    game = Game(level)
    for turn in game.guide.solution(level.start):
        game.play(turn)
    view = game_view(game, "")
    victories: list[tuple[int, Outcome]] = []
    # Past twice the minimum, wins differ only by their number of moves.
    while game.cursor <= 2 * game.minimum + 1:
        outcome: Outcome = {
            "message": typeset(commentary.victory(game)).replace(
                number(game.cursor), MOVES_MARK, 1
            ),
            "tone": win_tone(game),
            "minimum": view["minimum"],
            "remaining": view["remaining"],
            "stars": rewards.stars(game),
            "earned_block": rewards.earned_block(game),
        }
        if not victories or outcome != victories[-1][1]:
            victories.append((game.cursor, outcome))
        # A win one move longer: an outcome depends on the length, not on the way.
        game.cursor += 1
        game.steps.append(game.steps[-1]._replace(gesture=game.cursor))
    return victories
