"""`/// answer | Voir la réponse`: Markdown that stays folded until asked for, script or not."""

from xml.etree.ElementTree import Element, SubElement

from pymdownx.blocks.block import Block


class Answer(Block):
    NAME = "answer"
    ARGUMENT = None

    def on_create(self, parent: Element) -> Element:
        # Left out of the search, whose excerpts would give the answer away.
        details = SubElement(parent, "details", {"class": "answer", "data-search-exclude": ""})
        summary = SubElement(details, "summary", {} if self.argument else {"class": "on-screen"})
        summary.text = self.argument or "Voir la réponse"
        return details
