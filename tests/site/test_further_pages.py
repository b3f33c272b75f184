import pytest
from bs4 import BeautifulSoup

from site_hooks.directives.anagram import tiles
from site_hooks.leftovers import AuthoringError
from tests.server import SITE
from tests.site.pages import contents


@pytest.mark.parametrize(
    ("page", "figures"),
    [
        ("64-disques/", ["42 fois", "585 ans", "Le disque 3.", "5 disques n’ont jamais bougé"]),
        ("graphe/", ["729 1 092 63", "5 coups suffisent", "3 279 arêtes", "27 sommets, 39 arêtes"]),
        ("histoire/", ["39 chiffres", "5,85 milliards de siècles", "15, 14, 12 et 8", "33 coups"]),
    ],
)
def test_the_html_alone_gives_the_known_figures(page, figures):
    text = " ".join("".join(contents(page).prose).split())
    assert [figure for figure in figures if figure not in text] == []


@pytest.mark.parametrize(
    ("side", "spelling"), [("masked", "N.CLAUSDESIAM"), ("unmasked", "LUCASD'AMIENS")]
)
def test_the_same_tiles_spell_both_names(side, spelling):
    row = [tile for tile in tiles("N. Claus de Siam", "Lucas d'Amiens") if tile[side] is not None]
    assert "".join(tile["sign"] for tile in sorted(row, key=lambda tile: tile[side])) == spelling


def test_a_false_anagram_is_refused():
    with pytest.raises(AuthoringError, match="not an anagram"):
        tiles("Claus", "Lucie")


@pytest.mark.parametrize(
    ("page", "answers"),
    [
        ("variantes/", ["6 560", "2 026", "Frame et par Stewart"]),
        ("histoire/", ["Saint-Louis", "anagrammes", "d’Amiens"]),
        ("64-disques/", ["32 disques", "34 ans"]),
        ("graphe/", ["3 279"]),
    ],
)
def test_answers_are_only_in_folded_blocks(page, answers):
    def words(element):
        return " ".join(element.get_text(" ").split())

    article = BeautifulSoup((SITE / page / "index.html").read_text("utf-8"), "html.parser").article
    assert [answer for answer in answers if answer not in words(article)] == []
    for folded in article.select("details.answer:not([open])"):
        folded.decompose()
    assert [answer for answer in answers if answer in words(article)] == []
