"""Mistakes that Markdown would print as they stand. Here they fail the build."""

from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor


class AuthoringError(Exception):
    """MkDocs reports it with the name of the page."""


class Leftovers(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            own_text = "" if element.tag == "code" else element.text or ""
            for text in (own_text, element.tail or ""):
                if any(line.lstrip().startswith("///") for line in text.splitlines()):
                    raise AuthoringError(f"Unknown directive, or wrong option: {text.strip()!r}")
                if "$" in text:
                    raise AuthoringError(f"A formula is written $`x`$: {text.strip()!r}")
                if element.tag in ("h1", "h2", "h3", "h4") and "md_katex" in own_text:
                    raise AuthoringError("A formula in a heading would garble its anchor")
