"""Drives the lab through the page's own entry point."""

import json

from hanoi_core import api
from hanoi_core.play import saves
from hanoi_core.play.game import Game
from hanoi_core.puzzle.level import usual_level
from hanoi_core.puzzle.rules import CLASSIC


class LabDriver:
    def __init__(self, **link):
        self.now = 1_000_000
        self.view = {"game": saves.dump(Game(usual_level(CLASSIC, 3)))}
        self.do("link", parameters=list(link.items()))

    def do(self, kind, **details):
        action = {"type": kind, **details}
        request = {"view": "lab", "lab": "t", "game": self.view["game"], "now": self.now}
        self.view = json.loads(api.handle(json.dumps({**request, "action": action})))["result"]
        return self.view

    def play(self, turns):
        for turn in turns.split():
            self.do("play", turn=turn)
        return self.view
