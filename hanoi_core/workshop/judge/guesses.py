"""Guesses how to call a solver that the program defines and never uses."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi_core.workshop import vocabulary
from hanoi_core.workshop.run.outline import Class, Function, Outline
from hanoi_core.workshop.run.recording import Recording
from hanoi_core.workshop.vocabulary import plain

PEG_SETS: tuple[tuple[object, ...], ...] = (("A", "B", "C"), (1, 2, 3), (0, 1, 2))
MOST_CANDIDATES = 6


class Candidate(NamedTuple):
    function: Function
    owner: Class | None  # for a method
    is_solver: bool  # by its name or its parameters, or by those of a function that it calls

    @property
    def parameters(self) -> list[str]:
        """Those that a call must give."""
        is_bound = self.owner and self.function.required[:1] in (["self"], ["cls"])
        return self.function.required[1:] if is_bound else self.function.required

    @property
    def size(self) -> str | None:
        given = self.parameters
        return self.function.size or (given[0] if len(given) in (1, 4) else None)


class Guess(NamedTuple):
    call: str  # as the report quotes it
    setup: str = ""


def candidates(outline: Outline, own: Recording) -> list[Candidate]:
    """The unused functions and methods: solvers first, and entry points before their helpers."""
    called = {call.function for call in own.calls}
    found = [(each, None) for each in outline.functions.values() if own.defines(each.name)]
    methods = [
        (x, owner)
        for owner in outline.classes
        if own.defines(owner.name)
        for x in owner.methods.values()
    ]
    unused = [
        Candidate(function, owner, _reaches_solver(function, outline))
        for function, owner in (*found, *methods)
        if function.name not in called and not function.name.startswith("__")
    ]
    helpers = {name for each in unused for name in each.function.uses - {each.function.name}}
    eligible = [
        each
        for each in unused
        if each.is_solver
        or (not each.owner and each.function.is_recursive)
        or (each.function.name not in helpers and not (each.owner and _is_interactive(each)))
    ]
    eligible.sort(
        key=lambda x: (
            not x.is_solver,
            bool(x.owner) and not x.is_solver,
            x.function.name in helpers,
            not x.function.is_recursive,
        )
    )
    return [each for each in eligible if any(guesses(each, outline, 1))][:MOST_CANDIDATES]


def _is_interactive(candidate: Candidate) -> bool:
    return "input" in candidate.function.uses


def _reaches_solver(function: Function, outline: Outline) -> bool:
    names = function.uses | function.inner
    return any(x.is_solver for x in (function, *map(outline.functions.get, names)) if x)


def height_set_up(candidate: Candidate, own: Recording) -> int | None:
    """The height of the one tower that the main program left in a variable which it reads."""
    held = {stack: items for changes, _ in own.snapshots for stack, items in changes}
    read = [x for stack, x in held.items() if own.stack_paths[stack][0] in candidate.function.uses]
    heights = [len(items) for items in read if items and type(items[0]) is int]
    return heights[0] if len(heights) == 1 and read.count(()) == 2 else None


def guesses(candidate: Candidate, outline: Outline, discs: int) -> Iterator[Guess]:
    name, size = candidate.function.name, candidate.size
    if candidate.owner:
        if (instance := _instance(candidate.owner, discs)) is None:
            return
        name = f"{instance}.{name}"
    collectors = {x: "[]" for x in candidate.parameters if vocabulary.MOVES.search(plain(x))}

    def call(values: dict[str, object]) -> str:
        values = values | collectors | ({size: discs} if size else {})
        named = [f"{size}={discs}"] if size and size not in candidate.parameters else []
        return f"{name}({', '.join([*(str(values[p]) for p in candidate.parameters), *named])})"

    pegs = [parameter for parameter in candidate.parameters if parameter not in (size, *collectors)]
    board = next((x for x in pegs if vocabulary.BOARD.search(plain(x))), None)
    tower = list(range(discs, 0, -1))
    if not pegs:
        yield Guess(call({}))
    elif board and len(pegs) != 2:
        places = _places([peg for peg in pegs if peg != board][:3])
        if len(places) == len(pegs) - 1:
            yield Guess(call({board: [tower, [], []], **places}))
            letters = {peg: repr("ABC"[at]) for peg, at in places.items()}
            yield Guess(call({board: {"A": tower, "B": [], "C": []}, **letters}))
    elif len(pegs) in (2, 3):
        places = _places(pegs)
        for names in PEG_SETS if size else ():
            yield Guess(
                call({peg: repr(names[at]).replace("'", '"') for peg, at in places.items()})
            )
        if len(pegs) == 3:
            yield Guess(call({peg: [] if at else tower for peg, at in places.items()}))
            for setup in _stack_objects(outline, tower):
                yield Guess(call({peg: f"pile_{'abc'[at]}" for peg, at in places.items()}), setup)


def _instance(owner: Class, discs: int) -> str | None:
    """A call to its constructor, if that takes nothing, a size, or a size and three pegs."""
    constructor = owner.methods.get("__init__")
    needed = constructor.required[1:] if constructor else owner.fields
    if len(needed) == 4 and vocabulary.SIZE.search(plain(needed[0])):
        pegs = ", ".join(f'"{"ABC"[at]}"' for at in _places(needed[1:]).values())
        return f"{owner.name}({discs}, {pegs})"
    takes_size = needed or (constructor and constructor.size in constructor.parameters[1:2])
    return f"{owner.name}({discs if takes_size else ''})" if len(needed) <= 1 else None


def _stack_objects(outline: Outline, tower: list[int]) -> Iterator[str]:
    """Scripts that build three of the program's own stacks."""
    for name, methods, _ in outline.classes:
        for push in filter(vocabulary.PUSH.match, methods):
            piles = f"pile_a, pile_b, pile_c = {name}(), {name}(), {name}()\n"
            yield piles + "".join(f"pile_a.{push}({disc})\n" for disc in tower)


def _places(parameters: list[str]) -> dict[str, int]:
    """Which peg each parameter should get, so that the tower goes from the first to the last."""
    places: dict[str, int] = {}
    for place, role in enumerate((vocabulary.SOURCE, vocabulary.SPARE, vocabulary.TARGET)):
        for name in parameters:
            if role.search(plain(name)) and place not in places.values():
                places.setdefault(name, place)
    usual = (0, 2) if len(parameters) == 2 else (0, 1, 2)
    left = iter([place for place in (*usual, 1) if place not in places.values()])
    return {name: places[name] if name in places else next(left) for name in parameters}
