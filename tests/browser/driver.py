"""Plays a lab as a reader does, through its public names."""

import re

from playwright.sync_api import expect

from hanoi_core import solve
from hanoi_core.puzzle.notation import format_turn
from tests.server import SITE

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}
AXE = SITE.parent / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
WATCH_LAYOUT_SHIFTS = """
window.layoutShift = 0;
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) window.layoutShift += shift.value;
}).observe({ type: "layout-shift" });
"""


def solution(start):
    """The classic solution, as text that `Lab.play` takes."""
    return " ".join(format_turn((move,)) for move in solve(start))


def engine_worker(page):
    """Fails unless there is exactly one."""
    (worker,) = (worker for worker in page.workers if "/engine.worker" in worker.url)
    return worker


def axe_violations(page):
    page.evaluate(AXE.read_text("utf-8"))
    # Describing every node that passes would take longer than the checks.
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"]}
    # A control that happens to be scrolled under the sticky header would count as too small.
    unstuck = page.add_style_tag(content="header.md-header { position: relative }")
    found = page.evaluate("options => axe.run(options).then(r => r.violations)", options)
    unstuck.evaluate("style => style.remove()")
    return [(rule["id"], node["html"][:160]) for rule in found for node in rule["nodes"]]


class Lab:
    def __init__(self, page, index=0):
        self.page = page
        self.element = page.locator("hanoi-lab").nth(index)
        self.message = self.element.locator(".lab-message")
        self.record = self.element.locator("[data-show=record]")
        self.discs = self.element.get_by_label("Nombre de disques")

    def ready(self):
        self.element.scroll_into_view_if_needed()
        return self.shows(engine="ready")

    def unfold(self):
        return self.press("Aides et réglages")

    def shows(self, **data):
        for name, value in data.items():
            expect(self.element).to_have_attribute(f"data-{name}", str(value))
        return self

    def says(self, words):
        expect(self.message).to_contain_text(words)
        return self

    def peg(self, name):
        return self.element.get_by_role("button", name=re.compile(f"^Piquet {name}"))

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        return self

    def play(self, moves):
        for name in moves.replace(" ", ""):
            self.peg(name).click()
        return self

    def drawn_position(self):
        """The position as the discs' pixels give it, once they have landed."""
        return self.element.evaluate(
            """async (lab) => {
              const discs = [...lab.querySelectorAll(".lab-stage .disc")];
              const flights = discs.flatMap((disc) => disc.getAnimations());
              await Promise.allSettled(flights.map((flight) => flight.finished));
              const box = (element) => element.getBoundingClientRect();
              const over = (peg) => (disc) =>
                Math.abs(box(disc).x + box(disc).width / 2 - box(peg).x - box(peg).width / 2) < 2;
              return [...lab.querySelectorAll(".lab-stage .peg")]
                .map((peg) => discs.filter(over(peg)).sort((a, b) => box(b).y - box(a).y))
                .map((stack) => stack.map((disc) => disc.textContent).join(","))
                .join("/");
            }"""
        )
