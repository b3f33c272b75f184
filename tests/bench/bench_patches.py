"""What each patch to Pyodide saves, in Node and in processor time, which load disturbs little."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from site_hooks import runtime
from site_hooks.paths import ROOT
from site_hooks.runtime import trim
from tests.bench.report import Row

RUNS = 7
PATCHES = ("unused exports", "OpenGL links", "stand-in modules")


def node(mode, folder):
    script = Path(__file__).with_name("node_start.mjs")
    return subprocess.check_output(["node", script, mode, folder], cwd=ROOT)


def write_pyodide(folder, without):
    shutil.copytree(runtime.PYODIDE, folder)
    wasm_file, glue_file = folder / "pyodide.asm.wasm", folder / "pyodide.asm.mjs"
    wasm, glue = wasm_file.read_bytes(), glue_file.read_text("utf-8")
    if without != "unused exports":
        wasm, glue = trim.without_unused_exports(
            wasm, glue, (folder / "pyodide.mjs").read_text("utf-8")
        )
    wasm_file.write_bytes(wasm)
    glue_file.write_text(glue if without == "OpenGL links" else trim.without_opengl(glue), "utf-8")
    for role in ("library", "engine"):
        shutil.copy(runtime.build()[role].with_suffix(".zip"), folder)
    if without == "stand-in modules":
        node("library", folder)


def measure(_browser):
    with tempfile.TemporaryDirectory() as parent:
        folders = {patch: Path(parent, patch) for patch in ("none", *PATCHES)}
        for patch, folder in folders.items():
            write_pyodide(folder, without=patch)
        for mode in ("first", "cached"):
            runs = [
                {patch: float(node(mode, folder)) for patch, folder in folders.items()}
                for _ in range(RUNS)
            ]
            yield Row(f"Start in Node, {mode}", median(run["none"] for run in runs), "ms")
            for patch in PATCHES:
                saved = median(1 - run["none"] / run[patch] for run in runs)
                yield Row(f"Saved from a {mode} start: {patch}", 100 * saved, "%")
