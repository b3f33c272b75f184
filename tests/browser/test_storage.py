"""Games, records and links, and storage that misbehaves."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Lab, solution
from tests.server import SUB_PATH

PREFIX = f"tours-de-hanoi:{SUB_PATH}:"
GAME_KEY = f"{PREFIX}partie:laboratoire"
FIXTURES = Path(__file__).parent.parent / "fixtures"
VERSION_1, VERSION_2 = (json.loads((FIXTURES / f"storage-v{n}.json").read_text()) for n in (1, 2))
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
RESUME = "Reprendre ma partie"


def holding(items):
    is_first_page = "location.host && !localStorage.length"
    return f"if ({is_first_page}) Object.assign(localStorage, {json.dumps(items)})"


def stored(page):
    return page.evaluate("({ ...localStorage })")


def erase(page):
    page.get_by_role("button", name="Nouvel élève").click()
    page.get_by_role("button", name="Oui, tout effacer").click()


def test_a_game_and_its_record_survive_reloads_until_erased(visit):
    page = visit("laboratoire/?disques=2", script=holding({"another-site": "kept"}))
    lab = Lab(page).ready().play("AC").press("Annuler un déplacement").play(solution(2))
    expect(lab.record).to_have_text("3")
    lab.press("Annuler un déplacement").shows(moves=2)
    page.reload()
    lab.shows(position="/1/2", moves=2).ready().press("Rétablir").shows(remaining=0)
    expect(lab.record).to_have_text("3")

    page.get_by_text("Vos records", exact=True).click()
    expect(page.locator("hanoi-records li")).to_contain_text("Jeu classique, 2")
    erase(page)
    lab.shows(position="3,2,1//", moves=0)
    assert set(stored(page)) == {"another-site", f"{PREFIX}migrated", f"{PREFIX}erased"}


def test_version_1_opens_whole_and_stays_erased(visit):
    other_copy = {"tours-de-hanoi:/b/:record:1:classique:3:7": ""}
    page = visit("laboratoire/", script=holding(VERSION_1 | other_copy))
    lab = Lab(page).ready()
    lab.shows(position="3/2,1/", moves=3).press("Rétablir").shows(position="/2,1/3")
    expect(lab.record).to_have_text("9")
    assert VERSION_1.items() <= stored(page).items()  # for the copies that have not opened it yet

    # A copy that is still on the old release goes on writing.
    old_copy = {"tours-de-hanoi:record:1:classique:3:8": ""}
    page.evaluate("items => { Object.assign(localStorage, items) }", old_copy)
    erase(page)
    page.reload()
    lab.ready().shows(position="3,2,1//")
    expect(lab.record).to_have_text("—")
    others = {key: text for key, text in stored(page).items() if not key.startswith(PREFIX)}
    assert others == other_copy | old_copy


def test_version_2_opens_whole(visit):
    lab = Lab(visit("laboratoire/", script=holding(VERSION_2))).ready()
    lab.shows(position="3/2/1", moves=2).press(RESUME).shows(position="2/1/", goal="/2,1/")
    expect(lab.element).not_to_have_attribute("data-remaining", re.compile(""))


def test_whatever_replaces_a_game_keeps_it(visit, server):
    page = visit("laboratoire/")
    lab = Lab(page).ready().play("AC AB").shows(moves=2)
    expect(lab.button(RESUME)).to_be_hidden()

    def comes_back():
        lab.press(RESUME).shows(position="3/2/1", moves=2)

    lab.discs.press("ArrowDown")
    lab.shows(remaining=15).discs.press("ArrowDown")
    lab.shows(remaining=31)
    comes_back()
    lab.press("Recommencer le niveau").shows(moves=0)
    comes_back()

    page.goto(f"{server.url}laboratoire/#disques=4")
    lab.shows(remaining=15).play("AB AB").says("trop grand").shows(moves=1)
    page.reload()
    lab.shows(moves=1)
    comes_back()
    lab.press(RESUME).shows(position="4,3,2/1/")
    comes_back()

    page.goto(f"{server.url}laboratoire/#depart=2/1/")
    lab.shows(position="2/1/").play("AB").says("trop grand")
    expect(lab.record).to_have_text("—")
    page.go_back()
    lab.shows(position="3/2/1", moves=2)


def test_older_games_are_listed_with_their_boards(visit, server):
    server.hold()
    lab = Lab(visit("laboratoire/"))
    for discs in range(2, 11):
        lab.discs.select_option(str(discs))
        lab.page.keyboard.type("ab")
    games = lab.press(RESUME).element.locator(".lab-others li")
    lab.shows(position="9,8,7,6,5,4,3,2/1/").says("reprenez")
    expect(games).to_have_count(6)
    expect(games.first.locator(".disc")).to_have_count(10)
    expect(lab.peg("A")).to_have_count(1)
    lab.press("Parties plus anciennes")
    games.filter(has_text="2\u00a0disques, 1\u00a0coup").get_by_role("button").click()
    lab.shows(position="2/1/")
    expect(games.first).to_be_hidden()


def test_the_lesson_remembers_its_fold(visit):
    kept = json.loads((FIXTURES / "fold-v1.json").read_text())
    expect(Lab(visit(script=holding(kept))).button("Indice")).to_be_visible()


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("{pas du JSON", "abîmé"),
        ('{"version":1,"game":"1~classique~","early":[]}', "abîmé"),
        ('{"version":3,"parties":[]}', "plus récente"),
    ],
)
def test_an_unreadable_save_is_kept_and_play_goes_on(visit, text, notice):
    page = visit("laboratoire/", script=holding({GAME_KEY: text}))
    Lab(page).ready().play("AC").shows(moves=1)
    expect(page.locator(".lab-notice")).to_contain_text(notice)
    assert text in stored(page).values()


@pytest.mark.parametrize(
    "script",
    [
        FULL,
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })",
    ],
    ids=["full", "forbidden"],
)
def test_play_goes_on_without_storage(visit, script):
    page = visit("laboratoire/", script=script)
    lab = Lab(page).ready().play(solution(3)).shows(remaining=0)
    expect(lab.record).to_have_text("7")
    expect(page.locator(".lab-notice")).to_contain_text("rien ne sera gardé")
    lab.press("Recommencer le niveau").shows(moves=0).press(RESUME).shows(moves=7)


def test_a_damaged_game_in_full_storage_does_not_stop_play(visit):
    damaged = holding({GAME_KEY: '{"version":1,"game":"1~classique~","early":[]}'})
    page = visit("laboratoire/", script=f"{damaged}; {FULL}")
    Lab(page).ready().play("AC").shows(moves=1)


def test_two_tabs_follow_each_other(visit):
    first = Lab(visit("laboratoire/")).ready()
    second = Lab(first.page.context.new_page())
    second.page.goto(first.page.url)
    # Typed, because a tab in the background draws too seldom to be clicked.
    first.page.keyboard.type(solution(3)[:-2].replace(" ", ""))
    second.shows(moves=6).page.keyboard.type("ac")
    for lab in (first, second):
        lab.shows(moves=7, remaining=0)
        expect(lab.record).to_have_text("7")
    first.page.keyboard.type("z")
    second.shows(moves=6, engine="ready").page.keyboard.type("i")
    second.says("Indice").shows(moves=6)
    erase(second.page)
    first.shows(moves=0)


def test_a_link_shares_the_game_and_a_damaged_one_changes_nothing(visit, server):
    page = visit("laboratoire/?disques=5")
    lab = Lab(page).ready()
    page.get_by_text("Variantes, contraintes et partage").click()
    lab.press("Position mélangée").press("Un pas").shows(moves=1).press("Partager la partie")
    lab.says("Le lien de la partie")
    link = page.get_by_label("Lien de la partie").input_value()
    position = lab.element.get_attribute("data-position")
    Lab(visit(link.removeprefix(server.url))).ready().shows(position=position, moves=1)

    before = stored(page)
    page.goto(link[:-12])
    lab.says("Ce lien ne s’ouvre pas").shows(position=position)
    assert stored(page) == before
