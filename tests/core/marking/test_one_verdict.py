"""The workshop and `corriger/` give one verdict for one file."""

import pytest

from hanoi_core.workshop import limits
from site_hooks.exercises import exercise_file, exercise_texts, exercises, mistake_file
from tests.core.marking.support import handed, marks
from tests.core.workshop.support import SHEETS, judge

SAMPLES = {f"sheet {kind}": ("libre", each["source"]) for kind, each in SHEETS.items()}
for name in exercises(None):
    SAMPLES[f"{name} solution"] = name, exercise_file(name, "solution.py")
    SAMPLES[f"{name} starter"] = name, exercise_file(name, "starter.py")
    for key in exercise_texts(name)["mistakes"]:
        SAMPLES[f"{name} {key}"] = name, mistake_file(name, key).read_text("utf-8")


@pytest.fixture(autouse=True)
def short_endless_loops(monkeypatch):
    monkeypatch.setattr(limits, "LINES", 60_000)


@pytest.mark.parametrize("sample", SAMPLES)
def test_each_sample_gets_the_workshop_s_verdict(sample):
    workshop, source = SAMPLES[sample]
    report = judge(source, workshop)
    [mark] = marks(source, task="" if workshop == "libre" else workshop).values()
    if mark["reason"] == "not-started":
        assert sample.endswith(("starter", "untouched"))
    else:
        assert (mark["verdict"], mark["report"]["mistake"]) == (
            report["verdict"],
            report["mistake"],
        )


@pytest.mark.parametrize("name", exercises(None))
def test_a_comment_that_mentions_the_site_s_package_changes_nothing(name):
    source = f"# Écrit sans hanoi_core.\n{exercise_file(name, 'solution.py')}"
    [mark] = marks(handed((name, source))).values()
    assert (mark["verdict"], mark["share"]) == (judge(source, name)["verdict"], 1)
