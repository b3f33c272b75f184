"""A block: the tower of the smallest discs, carried to another peg in the fewest moves.

A block breaks no rule. It stands for its moves, which are all played and all counted.
"""

import re
from typing import NamedTuple

from hanoi_core.errors import UnreadableError
from hanoi_core.french import quote
from hanoi_core.puzzle import solver
from hanoi_core.puzzle.position import PEG_NAMES, Move, Position, peg_of_each_disc, tower

SMALLEST_BLOCK = 2

_BLOCK = re.compile(r"([1-9]|10)([ABC])(?!\2)([ABC])")


class Block(NamedTuple):
    discs: int
    move: Move

    @property
    def length(self) -> int:
        """How many moves it stands for."""
        return (1 << self.discs) - 1

    def moves(self) -> list[Move]:
        return list(solver.solve(*(tower(self.discs, peg) for peg in self.move)))

    def halves(self) -> tuple["Block", "Block"]:
        """The smaller blocks that come before and after the move of its largest disc.

        >>> [format_block(half) for half in parse_block("4AC").halves()]
        ['3AB', '3BC']
        """
        source, target = self.move
        spare, smaller = solver.third_peg(source, target), self.discs - 1
        return Block(smaller, Move(source, spare)), Block(smaller, Move(spare, target))


def smallest_tower(position: Position) -> tuple[int, int]:
    """The peg of disc 1, and how many of the smallest discs stand together there.

    >>> smallest_tower(((3,), (4, 2, 1), ()))
    (1, 2)
    """
    places = peg_of_each_disc(position)
    height = next((index for index, peg in enumerate(places) if peg != places[0]), len(places))
    return places[0], height


def block_refusal(position: Position, block: Block) -> str | None:
    """Why this block cannot be taken, or None if it can."""
    peg, height = smallest_tower(position)
    if block.discs < SMALLEST_BLOCK:
        return f"Un bloc a au moins {SMALLEST_BLOCK} disques."
    if peg != block.move.source or height < block.discs:
        name = PEG_NAMES[block.move.source]
        return f"Les {block.discs} plus petits disques ne forment pas une tour sur {name}."
    return None


def parse_block(text: str) -> Block:
    """Read `3AB`: the three smallest discs, from A to B."""
    match = _BLOCK.fullmatch(text)
    if not match:
        raise UnreadableError(f"{quote(text)} n'est pas un bloc ; il s'écrit comme 3AB.")
    return Block(int(match[1]), Move(PEG_NAMES.index(match[2]), PEG_NAMES.index(match[3])))


def format_block(block: Block) -> str:
    return f"{block.discs}{PEG_NAMES[block.move.source]}{PEG_NAMES[block.move.target]}"


def describe_block(block: Block) -> str:
    source, target = (PEG_NAMES[peg] for peg in block.move)
    return f"bloc de {block.discs} disques de {source} à {target}"
