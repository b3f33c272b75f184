/** Looks up the count and duration that the build wrote for each tower and pace. */
import "./growth.css";
import { embeddedData, find, setText } from "../../dom";
import { DiscSlider } from "../../slider/slider";

interface Embedded {
  towers: { discs: string; moves: string; timings: { duration: string; comparison: string }[] }[];
  /** For each pace, the number of discs at which each span of time is passed. */
  landmarks: number[][];
}

class HanoiGrowth extends HTMLElement {
  private readonly data = embeddedData<Embedded>(this);
  private readonly slider = new DiscSlider(this, () => this.show());
  private readonly pace = this.querySelector("select");
  private readonly chart = find(this, ".growth-chart");

  connectedCallback(): void {
    this.pace?.addEventListener("input", () => this.show());
    this.chart.addEventListener("click", (event) => this.point(event));
    this.chart.addEventListener("pointermove", (event) => {
      // A finger that slides up or down is scrolling the page.
      if (event.buttons && event.pointerType === "mouse") this.point(event);
    });
    this.slider.set(this.slider.discs);
  }

  private point({ clientY }: MouseEvent): void {
    const { top, height } = this.chart.getBoundingClientRect();
    this.slider.set(Math.ceil(((clientY - top) / height) * this.data.towers.length));
  }

  private show(): void {
    const { towers, landmarks } = this.data;
    const [chosen, pace] = [this.slider.discs, this.pace?.selectedIndex ?? 0];
    const tower = towers[chosen - 1];
    if (!tower) return;
    const words = { discs: tower.discs, moves: tower.moves, ...tower.timings[pace] };
    for (const [name, text] of Object.entries(words)) {
      setText(find(this, `[data-show=${name}]`), text);
    }
    this.style.setProperty("--chosen", String(chosen));
    for (const [index, line] of this.chart.querySelectorAll("p").entries()) {
      const size = landmarks[pace]?.[index] ?? 0;
      line.hidden = size > chosen; // the reader guesses a span before the tower reaches it
      line.style.setProperty("--size", String(size));
      setText(find(line, "b"), String(size));
    }
  }
}

customElements.define("hanoi-growth", HanoiGrowth);
