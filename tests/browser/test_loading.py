"""The lab before Python arrives, while it does, and after its worker dies."""

import pytest
from playwright.sync_api import expect

from hanoi_core import minimum
from hanoi_core.puzzle.notation import format_position
from hanoi_core.puzzle.position import tower
from tests.browser.driver import WATCH_LAYOUT_SHIFTS, Lab, engine_worker, solution

SCREEN = """(lab) => [
  { ...lab.dataset, engine: null },
  ...[...lab.querySelectorAll(".board, .lab-counters, .lab-talk, .lab-controls, .lab-history")]
    .map((part) => part.outerHTML.replaceAll(/<span class="confetti".*?span>| style=".*?"/g, "")),
]"""


@pytest.mark.parametrize(("link", "discs"), [("?aide=non&disques=2", 2), ("#disques=6", 6)])
def test_a_plain_link_is_won_without_python_which_then_agrees(visit, server, link, discs):
    server.hold()
    lab = Lab(visit(f"laboratoire/{link}")).shows(position=format_position(tower(discs)))
    lab.element.evaluate(
        """(lab, names) => {
          for (const name of names) lab.querySelectorAll(".peg")["ABC".indexOf(name)].click();
        }""",
        solution(discs).replace(" ", ""),
    )
    lab.says("Bravo").shows(engine="loading", moves=minimum(discs))
    expect(lab.element.get_by_role("progressbar")).to_be_visible()
    server.release()
    lab.ready().press("Annuler un déplacement").shows(moves=minimum(discs) - 1)


def test_any_other_game_waits_on_an_empty_base_that_takes_no_move(visit, server):
    server.hold()
    lab = Lab(visit("laboratoire/?variante=lineaire"))
    other = Lab(lab.page.context.new_page())
    other.page.goto(f"{server.url}laboratoire/")
    other.page.get_by_text("Variantes, contraintes et partage").click()
    other.element.get_by_label("Variante", exact=True).select_option("lineaire")
    for each in (lab, other):
        expect(each.element.locator(".python-status")).to_contain_text("Chargement…")
        expect(each.element.locator(".disc")).to_have_count(0)
        assert each.element.get_attribute("data-position") is None
        each.page.keyboard.type("ab")
    server.release()
    for each in (lab, other):
        each.shows(engine="ready", remaining=26, moves=0)


def test_python_takes_over_unseen(visit, server):
    server.hold()
    page = visit(script=WATCH_LAYOUT_SHIFTS)
    lab = Lab(page).unfold().play("AC AB")
    page.reload()
    lab.shows(moves=2).play("CB A").says("en main")
    assert lab.drawn_position() == "3/2,1/"
    before = lab.element.evaluate(SCREEN)
    server.release()
    lab.ready()
    assert lab.element.evaluate(SCREEN) == before
    assert page.evaluate("window.layoutShift") == 0
    lab.play("C").shows(moves=4, position="/2,1/3")
    for _ in range(4):
        lab.press("Annuler un déplacement")
    lab.shows(position="3,2,1//")


def test_what_python_could_not_do_is_not_done_later(visit, server):
    server.faults[".wasm"] = "missing"
    lab = Lab(visit("laboratoire/", tolerate=["404"])).shows(engine="failed")
    lab.press("Un pas").press("Un pas").says("demande Python").play("AB").shows(moves=1)
    lab.page.get_by_text("Variantes, contraintes et partage").click()
    variant = lab.element.get_by_label("Variante", exact=True)
    variant.select_option("robots")
    expect(variant).to_have_value("classique")
    lab.says("demande Python").shows(position="3,2/1/")
    server.faults.clear()
    lab.press("Réessayer").says("Disque 1 de A à B").ready().press("Indice").says("Indice").shows(
        position="3,2/1/"
    )


def test_undoing_a_stored_game_blocks_no_tap_while_python_loads(visit, server):
    lab = Lab(visit("laboratoire/")).ready().play("AC AB").press("Annuler un déplacement")
    lab.shows(moves=1)
    server.hold("engine.worker")
    lab.page.context.new_cdp_session(lab.page).send("Network.clearBrowserCache")
    lab.page.reload()
    lab.shows(engine="loading").press("Rétablir").play("CB").shows(position="3,2/1/")
    server.release()
    lab.ready().press("Indice").says("Indice").shows(position="3,2/1/", moves=2)


def test_other_actions_wait_visibly_then_happen(visit, server):
    server.hold()
    lab = Lab(visit("laboratoire/")).press("Indice").play("AC").shows(moves=1)
    lab.discs.select_option("4")
    lab.play("AB").press("Un pas")
    expect(lab.element.locator(".python-status")).to_contain_text("encore un instant")
    server.release()
    lab.shows(position="4,3/1/2", moves=2)


def test_a_dead_worker_loses_nothing(visit):
    page = visit("laboratoire/?disques=4")
    lab = Lab(page).ready().play("AB").shows(moves=1)
    doomed = engine_worker(page)
    doomed.evaluate("self.onmessage = () => { throw new Error('out of memory') }; 0")
    lab.play("AC BC").shows(moves=3, position="4,3//2,1")
    assert engine_worker(page) is not doomed
