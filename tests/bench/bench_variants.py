"""Each variant at its largest size, in a worker that has searched nothing yet."""

from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.puzzle.variants import VARIANTS
from tests.bench.page import open_page
from tests.bench.report import Row
from tests.bench.worker_memory import MemoryProbe
from tests.browser.driver import Lab

TIME = """async (lab, actions) => {
  const times = [];
  for (const action of actions) {
    const shown = new Promise((resolve) => lab.addEventListener("view", resolve, { once: true }));
    const start = performance.now();
    lab.act(action);
    await shown;
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def measure(browser):
    with open_page(browser, "laboratoire/") as page:
        lab = Lab(page).ready()
        hints = []
        for name, rules in VARIANTS.items():
            if rules is not CLASSIC:
                level = {"type": "level", "variant": name, "discs": rules.max_discs}
                (ready,) = lab.element.evaluate(TIME, [level])
                yield Row(f"{name}, {rules.max_discs} discs, ready", ready, "ms", 2000)
                steps = [{"type": "hint"}, {"type": "step", "count": 1}] * 12
                hints += lab.element.evaluate(TIME, steps)[::2]
        yield Row(f"Slowest of {len(hints)} hints, painted", max(hints), "ms", 50)
        memory = MemoryProbe(page).read()
        total = memory["worker heap"] + memory["WebAssembly memory"]
        yield Row("Worker memory after all of them", total, "MB", 200)
