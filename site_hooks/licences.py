"""The licence notices of everything that the site bundles."""

import json
from importlib.metadata import distribution

from site_hooks.paths import ICONS, NODE_MODULES, ROOT

# Notices that no installed package carries.
VENDORED = ROOT / "site_hooks" / "notices"


def notices(npm_packages: list[str]) -> str:
    material = distribution("mkdocs-material")
    sections = {
        f"Material for MkDocs {material.version}": material.read_text("licenses/LICENSE") or "",
        "Material Design Icons": (ICONS / "LICENSE").read_text("utf-8"),
        **dict(map(_npm_notice, npm_packages)),
        **{path.stem: path.read_text("utf-8") for path in sorted(VENDORED.glob("*.txt"))},
    }
    return _joined(sections)


def pyodide_changes() -> str:
    """The scripts that modify Pyodide, which its licence has us publish."""
    version, _ = _npm_notice("pyodide")
    scripts = sorted((ROOT / "site_hooks" / "runtime").glob("*.*"))
    return _joined({f"{path.name}, for {version}": path.read_text("utf-8") for path in scripts})


def _joined(sections: dict[str, str]) -> str:
    rule = "=" * 78
    return "\n".join(
        f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in sections.items()
    )


def _npm_notice(name: str) -> tuple[str, str]:
    folder = NODE_MODULES / name
    package = json.loads((folder / "package.json").read_text("utf-8"))
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[CS]E*"))]
    return f"{name} {package['version']}", "\n".join([f"Licence : {package['license']}\n", *texts])
