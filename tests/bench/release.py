"""An earlier release of the site, to measure beside today's in the same run."""

import subprocess
import sys

from site_hooks.paths import CACHE, NODE_MODULES, ROOT
from tests.server import SiteServer

PREVIOUS_RELEASE = "34da838"


def serve_release(revision=PREVIOUS_RELEASE, **options):
    """A `SiteServer` for this git revision, built once with today's dependencies."""
    folder = CACHE / "releases" / revision
    if not (folder / "done").exists():
        build(revision, folder)
    return SiteServer(folder / "site", **options)


def build(revision, folder):
    folder.mkdir(parents=True, exist_ok=True)
    sources = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=sources, cwd=folder, check=True)
    (folder / "node_modules").unlink(missing_ok=True)
    (folder / "node_modules").symlink_to(NODE_MODULES)
    # With -m, Python imports that folder's engine and hooks rather than today's.
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=folder, check=True)
    (folder / "done").touch()
