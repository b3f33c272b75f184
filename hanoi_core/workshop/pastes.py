"""Removes what a copy and paste adds to a program. Every line keeps its number."""

import re
from collections.abc import Callable, Iterator

from hanoi_core.french import NARROW, NO_BREAK
from hanoi_core.workshop.plain_python import DEPLACER_FOR_PLAIN_PYTHON

_PROMPT = re.compile(r"[ \t]*(?:>>>|\.\.\.|In ?\[\d*\] ?:|\.\.\.:)(?: |$)")
_FIRST_PROMPT = re.compile(r"\s*(?:>>>|In ?\[\d*\] ?:)")
_LINE_NUMBER = re.compile(r"[ \t]*(\d+)[.:|)]?")
_ELSEWHERE = "L'atelier {}, mais un autre Python refuserait ce texte."


def cleaned_versions(source: str) -> Iterator[tuple[str, list[str]]]:
    """The text as it is, then after each further repair, with a remark for each repair made."""
    blank = "\n" * DEPLACER_FOR_PLAIN_PYTHON.count("\n")
    lines = source.removeprefix("\ufeff").replace(DEPLACER_FOR_PLAIN_PYTHON, blank).split("\n")
    remarks: list[str] = []
    yield "\n".join(lines), remarks
    for repair, remark in _REPAIRS:
        if (repaired := repair(lines)) != lines:
            lines, remarks = repaired, [*remarks, remark]
            yield "\n".join(lines), remarks


def _with_plain_spaces(lines: list[str]) -> list[str]:
    return [line.replace(NO_BREAK, " ").replace(NARROW, " ") for line in lines]


def _without_fences(lines: list[str]) -> list[str]:
    return ["" if re.fullmatch(r"\s*```\w*\s*", line) else line for line in lines]


def _without_line_numbers(lines: list[str]) -> list[str]:
    matches = [_LINE_NUMBER.match(line) for line in lines]
    numbers = [int(match[1][:9]) for match in matches if match]
    is_counting = numbers == sorted(set(numbers))
    if len(numbers) < 2 or not is_counting or 2 * len(numbers) < sum(map(_is_code, lines)):
        return lines
    rests = [line[m.end() :] if m else line for line, m in zip(lines, matches, strict=True)]
    codes = [(m, rest) for m, rest in zip(matches, rests, strict=True) if m and rest.strip()]
    # Numbers set flush left in a column of fixed width leave less space after 10 than after 9.
    starts = [match.end() + len(_indent(rest)) for match, rest in codes]
    if len({match.end() for match, _ in codes}) > 1 and len({s % 2 for s in starts}) == 1:
        rests = [
            " " * m.end() + rest if m else rest for m, rest in zip(matches, rests, strict=True)
        ]
    return _unindented(rests)


def _typed_lines(lines: list[str]) -> list[str]:
    """Keep what was typed in a console, with or without « ... », and drop what it answered."""
    kept, is_in_session, is_in_block = [], False, False
    for line in lines:
        if _FIRST_PROMPT.match(line) or (is_in_session and _PROMPT.match(line)):
            code = _FIRST_PROMPT.sub("", line, 1).removeprefix(" ")
            kept.append(code if _FIRST_PROMPT.match(line) else _PROMPT.sub("", line, 1))
            is_in_session, is_in_block = (
                True,
                bool(_indent(kept[-1])) or line.rstrip().endswith(":"),
            )
        elif re.match(r"(?:def|class|import|from) ", line):
            kept.append(line)
            is_in_session = False
        else:
            kept.append(line if not is_in_session or (is_in_block and _indent(line)) else "")
    return kept


def _without_prompts(lines: list[str]) -> list[str]:
    """The examples inside docstrings are left alone."""
    quotes = 0
    for index, line in enumerate(lines):
        if quotes % 2 == 0 and _FIRST_PROMPT.match(line):
            return lines[:index] + _typed_lines(lines[index:])
        quotes += line.count('"""') + line.count("'''")
    return lines


def _unindented(lines: list[str]) -> list[str]:
    margin = next((_indent(line) for line in lines if _is_code(line)), "")
    return [line.removeprefix(margin) for line in lines]


def _is_code(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


_REPAIRS: tuple[tuple[Callable[[list[str]], list[str]], str], ...] = (
    (
        _with_plain_spaces,
        "Ce programme contient des espaces insécables, signalées par un point dans l'éditeur. "
        + _ELSEWHERE.format("les a lues comme des espaces ordinaires"),
    ),
    (
        _without_fences,
        "Des lignes d'accents graves entourent le programme. "
        + _ELSEWHERE.format("les a ignorées"),
    ),
    (
        _without_line_numbers,
        "Les numéros de ligne ont été copiés avec le programme. "
        + _ELSEWHERE.format("les a retirés"),
    ),
    (
        _unindented,
        "Tout le programme est décalé vers la droite. " + _ELSEWHERE.format("a retiré ce décalage"),
    ),
    (
        _without_prompts,
        "Les invites `>>>` d'une console ont été copiées avec le programme. "
        + _ELSEWHERE.format("les a retirées, ainsi que les réponses de la console"),
    ),
)
