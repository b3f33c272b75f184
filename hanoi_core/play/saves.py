"""A game as one line of text: what is stored, shared, and sent with every action.

`docs/dev/formats.md` describes the format.
"""

from binascii import crc32
from typing import cast, get_args

from hanoi_core.errors import UnreadableError
from hanoi_core.play.blocks import parse_block
from hanoi_core.play.challenge import MAX_BUDGET, MAX_SECONDS, Challenge
from hanoi_core.play.game import MAX_TURNS, Game
from hanoi_core.puzzle.level import MinimaShown, level_from
from hanoi_core.puzzle.notation import format_position, parse_integer, parse_position, parse_turn
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.puzzle.variants import rules_named

VERSION = 3
_FIELD_COUNTS = {"1": 9, "2": 11, "3": 11}
_DAMAGED = "Le texte de cette partie est abîmé ou incomplet."
_LAST_INSTANT = 2**53


def dump(game: Game) -> str:
    """The game's text, in the first version that can hold it, so that older copies open it too.

    >>> dump(load("1~classique~2,1//~AB.AC~1~0~0~0~0~0~faa3fddc"))
    '1~classique~2,1//~AB.AC~1~0~0~0~0~0~faa3fddc'
    """
    level = game.level
    fields = [level.rules.name, format_position(level.start), game.turns_text, game.cursor]
    fields += [int(game.helped), *game.challenge]
    if level == level_from(level.rules, level.start) and not game.holds_blocks:
        fields = [1, *fields]
    else:
        version = 3 if game.holds_blocks else 2
        fields = [version, *fields, format_position(level.goal), level.minima_shown]
    body = "~".join(map(str, fields))
    return f"{body}~{_checksum(body)}"


def load(text: str, on_progress: OnProgress = ignore_progress) -> Game:
    body, _, checksum = text.strip().rpartition("~")
    version, *fields = body.split("~")
    if version.isdecimal() and len(version) < 4 and int(version) > VERSION:
        raise UnreadableError("Cette partie vient d'une version plus récente du site.")
    if len(fields) != _FIELD_COUNTS.get(version) or checksum != _checksum(body):
        raise UnreadableError(_DAMAGED)
    variant, start, turns, cursor, helped, budget, seconds, started, stopped, *added = fields
    if turns.count(".") >= MAX_TURNS:
        raise UnreadableError("Cette partie est trop longue pour être ouverte.")

    level = level_from(rules_named(variant), parse_position(start))
    if added:
        goal, shown = added
        if shown not in get_args(MinimaShown):
            raise UnreadableError(_DAMAGED)
        level = level._replace(goal=parse_position(goal), minima_shown=cast(MinimaShown, shown))
    game = Game(level, on_progress)
    for gesture in turns.split(".") if turns else ():
        if version == "3" and gesture[:1].isdecimal():
            game.play_block(parse_block(gesture))
        else:
            game.play(parse_turn(gesture))
    game.cursor = parse_integer(cursor, "Le nombre de coups joués", 0, game.cursor)
    if game.cursor != game.end_of(game.gestures):  # inside a block
        raise UnreadableError(_DAMAGED)
    game.helped = helped != "0"
    game.challenge = Challenge(
        parse_integer(budget, "Le budget", 0, MAX_BUDGET),
        parse_integer(seconds, "Le temps limite", 0, MAX_SECONDS),
        parse_integer(started, "L'heure de départ", 0, _LAST_INSTANT),
        parse_integer(stopped, "L'heure d'arrivée", 0, _LAST_INSTANT),
    )
    return game


def continues_unaided(text: str, earlier: str) -> bool:
    """Whether `text` has the start and all the turns of `earlier`, and was played with no help."""
    fields, earlier_fields = text.split("~"), earlier.split("~")
    played, earlier_played = ("~".join(each[1:4]) + "." for each in (fields, earlier_fields))
    return played.startswith(earlier_played) and fields[5:6] == ["0"]


def _checksum(body: str) -> str:
    # A link cut short can still spell a legal game; this tells it from the real one.
    return f"{crc32(body.encode(errors='replace')):08x}"
