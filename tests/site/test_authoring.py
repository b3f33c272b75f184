import subprocess
import sys

import pytest
from markdown import markdown

from tests.server import SITE


def render(text):
    return markdown(text, extensions=["site_hooks.extension"])


def test_figures_are_computed_and_prose_is_typeset_but_not_code():
    html = render("Combien ? {{ minimum(10) | number }}, d'après `f('a') ?`")
    assert html == "<p>Combien\u202f? 1\u202f023, d’après <code>f('a') ?</code></p>"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("/// walkthru\n///", "Unknown directive"),
        ("/// walkthrough\n    disks: 2\n///", "wrong option"),
        ("/// walkthrough\n    discs: 40\n///", "wrong option"),
        ("/// walkthrough\n\ndiscs: 3\n///", "no body"),
        ('/// boards\n    positions: {"1,2//": x}\n///', "trop grand"),
        ("Il faut $2^n$ coups.", "A formula is written"),
        ("## Pour $`n`$ disques", "heading"),
        ("{{ minimun(3) }}", "minimun"),
    ],
)
def test_a_mistake_is_refused(text, complaint):
    with pytest.raises(Exception, match=complaint):
        render(text)


def test_a_failed_build_names_the_page(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/fautive.md").write_text("/// walkthru\n///")
    config = tmp_path / "mkdocs.yml"
    config.write_text("site_name: x\nmarkdown_extensions: [site_hooks.extension]")
    command = [sys.executable, "-m", "mkdocs", "build", "--config-file", config]
    build = subprocess.run(command, capture_output=True, text=True, cwd=SITE.parent)
    assert build.returncode != 0
    assert "fautive.md" in build.stderr


@pytest.mark.parametrize(
    ("variables", "address"),
    [
        ({}, ""),
        ({"CI_PROJECT_URL": "https://forge.example/a/b"}, "https://forge.example/a/b"),
        (
            {"GITHUB_SERVER_URL": "https://hub.example", "GITHUB_REPOSITORY": "a/b"},
            "https://hub.example/a/b",
        ),
    ],
)
def test_the_repository_comes_from_the_environment(monkeypatch, variables, address):
    for name in ("CI_PROJECT_URL", "GITHUB_SERVER_URL", "GITHUB_REPOSITORY"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert render("({{ repository() }})") == f"<p>({address})</p>"
