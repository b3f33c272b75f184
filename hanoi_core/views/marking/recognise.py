"""Works out which exercises a plain file answers.

Any course sheet has its own `hanoi`. A program that solves the puzzle is taken for an exercise
only if it follows that exercise's conventions; otherwise it is a free program.
"""

import ast
import re
from collections.abc import Mapping
from typing import NamedTuple

from hanoi_core.views.marking.columns import KnownExercise
from hanoi_core.workshop.judge.checkers import CHECKERS
from hanoi_core.workshop.judge.code import same_code
from hanoi_core.workshop.run.compiling import parse
from hanoi_core.workshop.run.definitions import definitions

SOLVING_CHECKERS = ("recursive", "tower_class", "iterative")
Definition = ast.FunctionDef | ast.ClassDef


class Recognised(NamedTuple):
    exercises: list[str]
    free: str | None  # the text to judge as a free program, if any


def recognise(source: str, known: Mapping[str, KnownExercise]) -> Recognised:
    """`source` must compile."""
    tree = parse(source)
    defined = _definitions(tree)
    named = {name: each for name, each in known.items() if _needs(each) in defined}
    is_given_deplacer = "deplacer" not in defined and _calls(tree, "deplacer")
    follows_course = is_given_deplacer or any(
        _has_board(each) and not _solves(each) for each in named.values()
    )
    found = [name for name, each in named.items() if _answers(source, each, follows_course)]
    if not found:
        return Recognised([], source)
    others = [_needs(each) for name, each in named.items() if name not in found and _solves(each)]
    if any(_has_board(known[name]) for name in found):  # their moves would be read as its own
        return Recognised(found, only(source, others[0]) if others else None)
    has_solver = others or any(map(_may_solve, defined.values()))
    return Recognised(found, source if has_solver else None)


def defined_in(text: str) -> set[str]:
    """The functions and classes of a text that may not compile."""
    return set(re.findall(r"(?m)^[ \t]*(?:def|class) +(\w+)", text))


def named_in(text: str, known: Mapping[str, KnownExercise]) -> list[str]:
    """The exercises that a text which does not compile seems to answer."""
    names = defined_in(text)
    has_deplacer = "deplacer" not in names and re.search(r"\bdeplacer *\(", text)
    return [
        name
        for name, each in known.items()
        if _needs(each) in names and (has_deplacer or not _solves(each))
    ]


def only(source: str, name: str) -> str:
    """The source with just this definition and what it needs. Lines keep their numbers."""
    return re.sub(r"(?m)^\((\n*)\)(?= *(?:#.*)?$)", r"\1", definitions(source, name))


def _answers(source: str, exercise: KnownExercise, follows_course: bool) -> bool:
    name = _needs(exercise)
    answer = parse(definitions(source, name))
    starter = parse(definitions(exercise["texts"]["starter"], name))
    own, model = _definitions(parse(source))[name], _definitions(starter)[name]
    if not _solves(exercise):
        return len(_signature(own)) == len(_signature(model))
    if same_code(answer, starter):
        return True
    if isinstance(model, ast.ClassDef):
        is_alike = set(_signature(model)) <= set(_signature(own))
    else:  # the order of three pegs shows only in their names
        ours, theirs = _signature(model), _signature(own)
        is_alike = ours == theirs or len(ours) == len(theirs) == 1
    uses_board = _calls(answer, "deplacer") or not _gives_moves_otherwise(answer)
    return is_alike and follows_course and uses_board


def _definitions(tree: ast.Module) -> dict[str, Definition]:
    return {each.name: each for each in tree.body if isinstance(each, Definition)}


def _signature(definition: Definition) -> list[str]:
    """A function's parameters, or a class's methods."""
    if isinstance(definition, ast.ClassDef):
        return [each.name for each in definition.body if isinstance(each, ast.FunctionDef)]
    return [each.arg for each in definition.args.args]


def _calls(tree: ast.AST, function: str) -> bool:
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return any(isinstance(each, ast.Name) and each.id == function for each in calls)


def _gives_moves_otherwise(tree: ast.AST) -> bool:
    for node in ast.walk(tree):
        match node:
            case ast.Return(value=ast.expr()) | ast.Yield() | ast.Attribute(attr="append"):
                return True
    return _calls(tree, "print")


def _may_solve(definition: Definition) -> bool:
    return isinstance(definition, ast.ClassDef) or len(_signature(definition)) >= 3


def _needs(exercise: KnownExercise) -> str:
    return CHECKERS[exercise["texts"]["checker"]].needs


def _has_board(exercise: KnownExercise) -> bool:
    return CHECKERS[exercise["texts"]["checker"]].has_board


def _solves(exercise: KnownExercise) -> bool:
    return exercise["texts"]["checker"] in SOLVING_CHECKERS
