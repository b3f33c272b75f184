"""What the search may find: each page's sections, as plain sentences."""

import re
import tomllib
from pathlib import Path
from typing import TypedDict

from bs4 import BeautifulSoup, Comment

from site_hooks.plain_maths import write_maths_as_text

# Folded text is left out too: an excerpt would give an answer or a hint away.
NOT_SEARCHED = (
    "[data-search-exclude], details, [hidden], [aria-hidden=true], .unseen, .without-script,"
    " button, select, textarea, script, style, svg, template"
)
BLOCKS = "p, li, dt, dd, div, tr, pre, caption, figcaption, h4, h5, h6"
SENTENCE_END = re.compile(r"\n|(?<=[.!?])(?<!\b[A-Z]\.) (?=[A-ZÀ-Ý«])")
SECTION_START = "\f"
KEYWORDS = tomllib.loads(Path(__file__).with_name("search_keywords.toml").read_text("utf-8"))


class Section(TypedDict):
    page: str
    pageTitle: str
    anchor: str
    title: str
    keywords: str
    sentences: list[str]


def sections(html: str, page: str, page_title: str) -> list[Section]:
    """One section for each heading of a page's content, down to the third level."""
    soup = BeautifulSoup(html, "html.parser")
    write_maths_as_text(soup)
    for element in soup.select(NOT_SEARCHED):
        element.extract()
    for piece in soup.find_all(string=re.compile("\n")):
        if not (isinstance(piece, Comment) or piece.find_parent("pre")):
            piece.replace_with(piece.replace("\n", " "))
    for cell in soup.select("td + td, th + td, th + th"):
        cell.insert(0, " | ")
    for block in soup.select(BLOCKS):
        block.append("\n")
    headings = soup.select("h1, h2[id], h3[id]")
    for heading in headings:
        heading.replace_with(SECTION_START)
    _, *texts = soup.get_text().split(SECTION_START)
    return [
        Section(
            page=page,
            pageTitle=page_title,
            anchor=(anchor := "" if heading.name == "h1" else str(heading["id"])),
            title=heading.get_text().strip(),
            keywords=KEYWORDS.get(f"{page}#{anchor}", ""),
            sentences=_sentences(text),
        )
        for heading, text in zip(headings, texts, strict=True)
    ]


def _sentences(text: str) -> list[str]:
    pieces = SENTENCE_END.split(re.sub(" +", " ", text))
    return [piece.strip() for piece in pieces if piece.strip()]
