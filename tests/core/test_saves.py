import json
from pathlib import Path

import pytest

from hanoi_core import UnreadableError, format_position
from hanoi_core.play import saves

FIXTURES = Path(__file__).parent.parent / "fixtures"
GAMES = [
    game
    for path in sorted(FIXTURES.glob("games-v*.json"))
    for game in json.loads(path.read_text("utf-8"))
]


@pytest.mark.parametrize("saved", GAMES, ids=lambda saved: saved["text"].split("~")[1])
def test_every_version_opens_whole(saved):
    game = saves.load(saved["text"])
    opened = {
        "text": saves.dump(game),
        "position": format_position(game.position),
        "moves": game.cursor,
        "can_redo": game.can_redo,
        "helped": game.helped,
        "challenge": list(game.challenge),
        "goal": format_position(game.level.goal),
        "minima_shown": game.level.minima_shown,
    }
    assert saved == {name: opened[name] for name in saved}


def test_a_text_cut_or_changed_anywhere_is_refused():
    text = GAMES[0]["text"]
    for index in range(len(text)):
        for damaged in (text[:index], f"{text[:index]}é{text[index + 1 :]}"):
            with pytest.raises(UnreadableError):
                saves.load(damaged)
