"""Files, notebooks and pastes."""

import json
import textwrap

import pytest

from hanoi_core.workshop import files, limits
from hanoi_core.workshop.plain_python import DEPLACER_FOR_PLAIN_PYTHON
from tests.core.workshop.support import ask, judge, program, said, sheet

LINES = sheet().splitlines()
LONG = ["x = 1"] * 6 + LINES
TYPED = ["... " + line for line in LINES[1:-1]]


def opened(contents, current=""):
    files = {name: list(x.encode() if isinstance(x, str) else x) for name, x in contents.items()}
    return ask(type="decode", files=files, current=current)


@pytest.mark.parametrize(
    ("paste", "remark"),
    [
        ("# Hanoï\n" + textwrap.indent(sheet(), "   "), "décalé"),
        (textwrap.indent(sheet(), "\t"), "décalé"),
        (f"```python\n{sheet()}```", "accents graves"),
        ("\n".join(f"{i} {line}" for i, line in enumerate(LONG, 1)), "numéros de ligne"),
        ("\n".join(f"{i:>3}.\t{line}" for i, line in enumerate(LONG, 1)), "numéros de ligne"),
        ("\n".join(f"{i:<4}{line}" for i, line in enumerate(LONG, 1)), "numéros de ligne"),
        ("\n".join([">>> " + LINES[0], *TYPED, "...", ">>> " + LINES[-1], "A -> C"]), ">>>"),
        (">>> " + sheet(call="\n>>> bouge(3, 'A', 'C', 'B')\nA -> C"), ">>>"),
        (sheet(call=">>> bouge(3, 'A', 'C', 'B')\nA -> C"), ">>>"),
    ],
)
def test_a_paste_runs_with_a_remark(paste, remark):
    report = judge(paste)
    assert (report["verdict"], report["output"]) == ("optimal", judge(sheet())["output"])
    assert remark in said(report)


def test_an_error_in_a_paste_keeps_its_line():
    report = judge("  x = 1\n  if x\n      pass")
    assert report["problem"]["frames"][-1]["line"] == 2
    assert "deux-points" in said(report)


def test_the_definition_added_to_a_saved_file_does_not_hide_its_moves():
    solution = program("hanoi.solution")
    saved = DEPLACER_FOR_PLAIN_PYTHON + solution
    assert judge(saved, "hanoi")["verdict"] == "optimal"
    assert opened({"tp.py": saved.encode()})["source"] == solution


def open_notebook(*cells, content=None):
    listed = [{"cell_type": kind, "source": source} for kind, source in cells]
    content = content or json.dumps({"cells": listed}).encode()
    return opened({"TP.IPYNB": content})


def test_a_notebook_opens_as_its_code_cells():
    source = open_notebook(
        ("markdown", ["# Titre\n", "x" * limits.FILE_BYTES]),
        ("code", "%matplotlib inline\n!pip install rien\nprint?"),
        ("code", ["%%html\n", "<b>gras</b>"]),
        ("code", "reste = (7\n%len('ab'))"),
        ("code", sheet(call="").splitlines(keepends=True)),
        ("code", "%time bouge(2 + reste, 'A', 'C', 'B')"),
    )["source"]
    assert judge(source)["output"] == judge(sheet())["output"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"cells": [', "incomplet"),
        (b'{"cells": [3]}', "format"),
        (b'{"cells": []}', "aucune cellule"),
    ],
)
def test_a_bad_notebook_is_refused_with_its_cause(content, cause):
    assert cause in open_notebook(content=content)["error"]


def test_an_unknown_encoding_calls_for_more_of_the_library(monkeypatch):
    assert "ne connaît pas" in opened({"tp.py": "# coding: martien"})["error"]
    monkeypatch.setattr(files, "lacks_archive", lambda archive: True)
    assert opened({"tp.py": "# coding: martien"}) == {"needsLibrary": True}


ACCENTED = sheet("print('Déplacé de', d, 'à', a)")


@pytest.mark.parametrize(
    "content",
    [
        ACCENTED.replace("    ", "\t").replace("\n", "\r\n").encode("utf-8-sig"),
        ("# -*- coding: cp1252 -*-\n" + ACCENTED).encode("cp1252"),
    ],
)
def test_a_file_saved_on_windows_runs_like_a_clean_one(content):
    report = judge(opened({"tp.py": content})["source"])
    assert (report["verdict"], report["output"]) == ("optimal", judge(ACCENTED)["output"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ACCENTED.encode("cp1252"), "UTF-8"),
        (ACCENTED.encode("utf-16"), "UTF-8"),
        (sheet().encode("utf-16-le"), "UTF-16"),
        (b"# coding: rot13\n", "encodage"),
        (b"#" * (limits.FILE_BYTES + 1), "100 ko"),
    ],
    ids=["cp1252", "utf-16", "no-mark", "not-text", "large"],
)
def test_an_unreadable_file_is_refused_with_its_cause(content, cause):
    assert cause in opened({"tp.py": content})["error"]
