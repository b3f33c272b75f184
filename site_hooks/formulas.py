"""Formulas, rendered at build time by the same KaTeX whose styles the site serves."""

import json

from markdown import Extension, Markdown
from markdown_katex import extension, wrapper

from site_hooks.paths import CACHE, NODE_MODULES, NODE_SCRIPTS

KATEX = NODE_MODULES / "katex"


class Formulas(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Left alone, markdown-katex takes any KaTeX it finds and shares a cache between versions.
        version = json.loads((KATEX / "package.json").read_text("utf-8"))["version"]
        wrapper.CACHE_DIR = CACHE / f"katex-{version}"
        wrapper.get_bin_cmd = lambda: ["node", str(NODE_SCRIPTS / "katex.mjs")]
        # It would start Node for each page, to list options that the site does not set.
        wrapper.parse_options = dict
        md.registerExtensions([extension.KatexExtension(insert_fonts_css=False)], {})  # type: ignore[no-untyped-call]
