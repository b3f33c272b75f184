"""Tells the programs that can leave no trace in an interpreter, and so need none of their own.

Starting Python costs more than marking a copy. Most answers only compute, with their own objects
and with built-in types, which cannot be changed. Whatever might do more is refused here.
"""

import ast
import builtins

from hanoi_core.workshop.pastes import cleaned_versions
from hanoi_core.workshop.run.compiling import COMPILE_ERRORS, check_syntax, parse
from hanoi_core.workshop.run.windows import NOTEBOOK_NAMES
from hanoi_core.workshop.sections import split_modules
from hanoi_core.workshop.task import ProgramTask

_HARMLESS_NAMES = """
abs all any bin bool chr dict divmod enumerate filter float input int isinstance iter len list map
max min next object ord pow print range repr reversed round set sorted str sum super tuple zip
__name__ __init__ __str__ __repr__ __len__ __eq__
"""
_HARMLESS = set(_HARMLESS_NAMES.split())
_OTHER_BUILTINS = {
    name for name in (*vars(builtins), *NOTEBOOK_NAMES) if name.islower()
} - _HARMLESS
# These lead to frames and code; `format` and `format_map` read any attribute that a text names.
_REVEALING_ATTRIBUTES = ("gi_", "cr_", "ag_", "format")
# A suspended function may run again when it is collected, during another pupil's program.
_REFUSED = (
    ast.Import,
    ast.ImportFrom,
    ast.Yield,
    ast.YieldFrom,
    ast.AsyncFunctionDef,
    ast.MatchClass,
)


def is_self_contained(task: ProgramTask) -> bool:
    main, modules = split_modules(task["source"])
    source, _ = next(iter(cleaned_versions(main)))
    try:
        check_syntax(source)  # otherwise a repaired text runs, which is not the one read here
        tree = parse(source)
    except COMPILE_ERRORS:
        return False
    has_imports = modules or "import" in task.get("tests", "")  # tests run among the pupil's names
    return not has_imports and not any(map(_may_reach_out, ast.walk(tree)))


def _may_reach_out(node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        return node.id in _OTHER_BUILTINS or _is_special(node.id)
    if isinstance(node, ast.Attribute):
        return node.attr.startswith(_REVEALING_ATTRIBUTES) or _is_special(node.attr)
    bound = getattr(node, "name", None) or getattr(node, "rest", None) or ""
    return isinstance(node, _REFUSED) or (isinstance(bound, str) and _is_special(bound))


def _is_special(name: str) -> bool:
    return name.startswith("__") and name not in _HARMLESS
