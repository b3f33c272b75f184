"""An activity: a title, a statement, and parts that are boards to play or programs to write.

A link holds these tuples' fields by position, so a new field goes last, with a default.
"""

from typing import NamedTuple, TypedDict

from hanoi_core.errors import HanoiError
from hanoi_core.french import count, listing, number, quote
from hanoi_core.play import saves
from hanoi_core.play.challenge import MAX_BUDGET, MAX_SECONDS, Challenge
from hanoi_core.play.game import Game, most_discs
from hanoi_core.puzzle.level import Level
from hanoi_core.puzzle.notation import parse_integer, parse_position
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.search import OnProgress, ignore_progress
from hanoi_core.puzzle.variants import rules_named

FREE_WORKSHOP = "libre"
MOST_PARTS = 12
MOST_BOARDS = 8  # as many as `guide` keeps searches
LONGEST_TEXTS = {"title": 120, "statement": 4_000, "starter": 10_000}
_TEXT_NAMES = {
    "title": "Un titre",
    "statement": "Une consigne",
    "starter": "Un programme de départ",
}


class ExerciseOffer(TypedDict):
    title: str
    variants: list[str]


# The site's exercises by name, the free workshop included. The engine holds no list of them.
Catalogue = dict[str, ExerciseOffer]


class BoardPart(NamedTuple):
    discs: int = 3
    variant: str = CLASSIC.name
    has_help: bool = True
    start: str = ""  # a position of that many discs; the usual one if empty
    goal: str = ""
    budget: int = 0
    seconds: int = 0
    title: str = ""
    statement: str = ""
    begun: str = ""  # the text of a game of this level, to carry on from

    def level(self) -> Level:
        rules = rules_named(self.variant)
        discs = parse_integer(str(self.discs), "Le nombre de disques", 1, most_discs(rules))
        start = parse_position(self.start) if self.start else rules.start(discs)
        goal = parse_position(self.goal) if self.goal else rules.goal(discs)
        return Level(rules, start, goal, "always" if self.has_help else "never")

    def game(self, on_progress: OnProgress = ignore_progress) -> Game:
        """Raises HanoiError unless there is something to play and the goal can be reached."""
        if self.begun:
            return saves.load(self.begun, on_progress)
        game = Game(self.level(), on_progress)
        if game.is_won:
            raise HanoiError("Le départ et l'arrivée sont la même position.")
        game.challenge = Challenge(
            parse_integer(str(self.budget), "Le budget", 0, MAX_BUDGET),
            parse_integer(str(self.seconds), "Le temps limite", 0, MAX_SECONDS),
        )
        return game


class ProgramPart(NamedTuple):
    exercise: str = FREE_WORKSHOP
    variant: str = CLASSIC.name
    title: str = ""
    statement: str = ""
    starter: str = ""  # the exercise's own if empty

    def check(self, catalogue: Catalogue) -> None:
        if self.exercise not in catalogue:
            choices = listing(list(catalogue), "ou")
            raise HanoiError(f"L'exercice {quote(self.exercise)} n'existe pas : il y a {choices}.")
        variants = catalogue[self.exercise]["variants"]
        if self.variant not in variants:
            raise HanoiError(
                f"L'exercice {quote(self.exercise)} n'existe pas dans la variante"
                f" {quote(self.variant)}, seulement en {listing(variants, 'ou')}."
            )


Part = BoardPart | ProgramPart


class Activity(NamedTuple):
    parts: tuple[Part, ...] = ()
    title: str = ""
    statement: str = ""
    shows_hints: bool = True  # of the exercises; a board has its own `has_help`
    shows_solutions: bool = False

    def check_limits(self) -> None:
        if not self.parts:
            raise HanoiError("Une activité compte au moins un plateau ou un exercice.")
        boards = sum(isinstance(part, BoardPart) for part in self.parts)
        if len(self.parts) > MOST_PARTS or boards > MOST_BOARDS:
            raise HanoiError(
                f"Une activité compte au plus {MOST_PARTS} étapes, dont {MOST_BOARDS} plateaux."
            )
        for field, longest in LONGEST_TEXTS.items():
            length = max(len(getattr(each, field, "")) for each in (self, *self.parts))
            if length > longest:
                raise HanoiError(
                    f"{_TEXT_NAMES[field]} compte {count(length, 'caractère')} ;"
                    f" la limite est de {number(longest)}."
                )
