"""No wrong program passes an exercise, and no right one fails."""

import random
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from hanoi_core.workshop import limits
from site_hooks.exercises import exercises
from tests.core.workshop.mutation.mutants import mutants
from tests.core.workshop.mutation.oracle import really
from tests.core.workshop.support import judge, program

OTHERS = tomllib.loads(Path(__file__).with_name("solutions.toml").read_text("utf-8"))
MOST_FOR_A_SOLUTION = 33


def solutions(name):
    return [program(f"{name}.solution"), *OTHERS[name]]


@cache
def sample(name):
    draw, groups = random.Random(name), map(mutants, solutions(name))
    return [m for each in groups for m in draw.sample(each, min(len(each), MOST_FOR_A_SOLUTION))]


@pytest.mark.parametrize("name", exercises())
def test_each_verdict_agrees_with_what_the_mutant_really_does(name, monkeypatch):
    assert {really(name, source) for source in solutions(name)} == {"right"}
    truths, misjudged = Counter(), []
    for source in [*solutions(name), *sample(name)]:
        truths[truth := really(name, source)] += 1
        lines = 5_000 if truth == "endless" else 10**7
        monkeypatch.setattr(limits, "LINES", lines)
        monkeypatch.setattr(limits, "SPARE_LINES", lines)
        if (judge(source, name)["verdict"] == "optimal") != (truth == "right"):
            misjudged.append(f"# {truth}\n{source}")
    assert not misjudged, "\n\n".join(misjudged)
    assert min(truths["right"], truths["wrong"]) > len(solutions(name))
