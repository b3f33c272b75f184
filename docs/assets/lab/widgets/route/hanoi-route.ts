/** Two points of the triangle, chosen by touch, arrow keys or address, and the way between. */
import "./route.css";
import { Board } from "../../board/board";
import { find, onActions, setText } from "../../dom";
import { Triangle } from "../../graph/triangle";
import { engine } from "../../python/client";
import { whenWanted } from "../../python/demand";
import type { Point, RouteRequest, RouteView } from "../../python/protocol";
import { RequestQueue } from "../../python/requests";

const START = 0;
const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

class HanoiRoute extends HTMLElement {
  private readonly requests = new RequestQueue(this, "route");
  private readonly triangle = new Triangle(find(this, ".triangle"));
  private readonly level = find<HTMLSelectElement>(this, "select");
  private readonly message = find(this, ".route-message");
  private readonly ends = [...this.querySelectorAll(".route-end")].map((card) => ({
    choice: find<HTMLInputElement>(card, "[type=radio]"),
    field: find<HTMLInputElement>(card, "[name=address]"),
    board: new Board(find(card, ".board")),
  }));
  private addresses = this.ends.map(({ field }) => field.defaultValue);

  connectedCallback(): void {
    whenWanted(this, () => engine.start());
    const map = find(this, ".route-map");
    map.addEventListener("click", (event) => {
      this.act({ type: "pick", end: this.chosenEnd(), point: this.triangle.pointAt(event) });
      this.choose(1 - this.chosenEnd());
    });
    map.addEventListener("keydown", (event) => this.press(event));
    this.level.addEventListener("change", () => {
      this.act({ type: "level", discs: this.level.value });
      this.choose(START);
    });
    for (const [end, { field, board, choice }] of this.ends.entries()) {
      field.addEventListener("change", () => this.act({ type: "type", end, address: field.value }));
      board.element.addEventListener("click", () => choice.click());
    }
    onActions(this, {
      surprise: () => {
        this.act({ type: "surprise" });
        this.choose(START);
      },
    });
  }

  private press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = DIRECTIONS[event.key];
    if (direction) this.act({ type: "walk", end: this.chosenEnd(), point: direction });
    else if (event.key === "Enter" || event.key === " ") this.choose(1 - this.chosenEnd());
    else return;
    event.preventDefault();
  }

  private chosenEnd(): number {
    return this.ends.findIndex(({ choice }) => choice.checked);
  }

  /** Sets the end that the next click or arrow key moves. */
  private choose(end: number): void {
    const choice = this.ends[end]?.choice;
    if (!choice) return;
    choice.checked = true;
    const name = choice.labels?.[0]?.textContent;
    setText(find(this, "[data-show=chosen]"), `Point à placer\u00a0: ${name}`);
  }

  private act(action: RouteRequest["action"]): void {
    const typed = this.ends.map(({ field }) => field.value);
    const end = "end" in action ? action.end : undefined;
    this.requests.ask({
      body: () => ({ ends: this.addresses, action }),
      // What a control already shows must outlive a failed download. Every step of a walk counts.
      topic: action.type === "walk" ? undefined : `${action.type} ${end}`,
      onView: (view) => this.show(view, typed),
      onRefusal: (message) => this.say(message, end),
    });
  }

  private say(message: string, refusedEnd?: number): void {
    setText(this.message, message);
    this.message.classList.toggle("refusal", refusedEnd !== undefined);
    for (const [end, { field }] of this.ends.entries()) {
      field.setAttribute("aria-invalid", String(end === refusedEnd));
    }
  }

  private show(view: RouteView, typed: string[]): void {
    if (view.triangle) this.triangle.show(view.triangle);
    this.level.value = String(this.triangle.discs);
    this.triangle.draw("path", view.path);
    this.triangle.draw("detour", view.longer_path);
    for (const [end, { field, board }] of this.ends.entries()) {
      const shown = view.ends[end];
      if (!shown) continue;
      this.triangle.markEnd(end, shown.point);
      board.show(shown.board, { flightMs: 0 });
      // The reader may have moved on to this field and be typing in it already.
      if (field !== document.activeElement || field.value === typed[end]) {
        const wasSelected = field.selectionStart !== field.selectionEnd;
        field.value = shown.address;
        if (wasSelected && field === document.activeElement) field.select();
      }
    }
    this.addresses = view.ends.map(({ address }) => address);
    setText(find(this, "[data-show=moves]"), view.moves);
    this.say(view.message);
  }
}

customElements.define("hanoi-route", HanoiRoute);
