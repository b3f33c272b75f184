"""Repairs and compiles a program's text. The workshop and marking both open one through here."""

from itertools import pairwise
from typing import NamedTuple

from hanoi_core.workshop.pastes import cleaned_versions
from hanoi_core.workshop.run.compiling import COMPILE_ERRORS, Compiled, check_syntax
from hanoi_core.workshop.run.recording import NOWHERE, Failure
from hanoi_core.workshop.run.values import copy_exception
from hanoi_core.workshop.sections import cell_lines, split_modules


class Opened(NamedTuple):
    source: str  # the main program, repaired, with its broken cells emptied
    compiled: Compiled  # of an empty program, if there is an error
    repairs: list[str]  # a remark for each
    error: Failure | None = None  # nothing can run
    broken_cells: tuple[Failure, ...] = ()


class _Repaired(NamedTuple):
    source: str
    remarks: list[str]
    error: Failure | None


def open_program(text: str) -> Opened:
    main, module_texts = split_modules(text)
    modules = {name: _repaired(each) for name, each in module_texts.items()}
    whole, broken = _repaired(main), tuple[Failure, ...]()
    if whole.error and cell_lines(main):
        whole, broken = _cell_by_cell(main)
    parts = [whole, *modules.values()]
    repairs = list(dict.fromkeys(remark for each in parts for remark in each.remarks))
    if not (error := next((each.error for each in parts if each.error), None)):
        try:
            compiled = Compiled(whole.source, {name: x.source for name, x in modules.items()})
            return Opened(whole.source, compiled, repairs, None, broken)
        except COMPILE_ERRORS as raised:  # a tree too deep to be walked
            error = _failure(raised)
    return Opened(whole.source, Compiled("", {}), repairs, error)


def _repaired(text: str) -> _Repaired:
    """The first version of the text that compiles, or else the last."""
    for source, remarks in cleaned_versions(text):
        try:
            check_syntax(source)
        except COMPILE_ERRORS as raised:
            last = _Repaired(source, remarks, _failure(raised))
        else:
            return _Repaired(source, remarks, None)
    return last


def _cell_by_cell(text: str) -> tuple[_Repaired, tuple[Failure, ...]]:
    """As in a notebook, a syntax error costs only its own cell."""
    lines = text.split("\n")
    kept, remarks, broken = list[str](), list[str](), list[Failure]()
    for start, end in pairwise([0, *cell_lines(text), len(lines) + 1]):
        code = lines[start : end - 1]
        cell = _repaired("\n" * start + "\n".join(code))
        if cell.error:
            broken.append(cell.error)
            code = [""] * len(code)
        elif code:
            code, remarks = cell.source.split("\n")[start:], remarks + cell.remarks
        kept += code + lines[end - 1 : end]
    if broken and not any(line.strip() and not line.startswith("#") for line in kept):
        return _Repaired(text, [], broken[0]), ()
    return _Repaired("\n".join(kept), remarks, None), tuple(broken)


def _failure(error: BaseException) -> Failure:
    """Its subject is the line that Python could not read."""
    failure = copy_exception(error, NOWHERE._replace(line=getattr(error, "lineno", None) or 0))
    return failure._replace(subject=(getattr(error, "text", None) or "")[:200])
