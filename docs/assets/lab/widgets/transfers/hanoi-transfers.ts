/** Replays a lab's won game, in which the reader marks the two transfers of the small tower. */
import "./transfers.css";
import { Board } from "../../board/board";
import { find, onActions, setText } from "../../dom";
import { engine } from "../../python/client";
import { whenWanted } from "../../python/demand";
import type { TransfersRequest, TransfersView } from "../../python/protocol";
import { RequestQueue } from "../../python/requests";
import { keptTransfers } from "../../storage/transfers";
import type { HanoiLab } from "../lab/hanoi-lab";

type Marks = TransfersRequest["marks"];

class HanoiTransfers extends HTMLElement {
  private readonly requests = new RequestQueue(this, "transfers");
  private readonly board = new Board(find(this, ".board"));
  private readonly slider = find<HTMLInputElement>(this, "[type=range]");
  private readonly caption = find(this, ".transfers-caption");
  private readonly invitation = this.caption.textContent ?? "";
  private readonly kept = keptTransfers(this.dataset.lab ?? "", {
    onChange: (marked) => {
      this.marked = marked;
      this.refresh();
    },
    onNotice: (notice) => setText(find(this, ".transfers-notice"), notice),
  });
  private marked = this.kept.load();
  /** The lab's game if it is won, and otherwise empty. */
  private game = "";

  async connectedCallback(): Promise<void> {
    whenWanted(this, () => engine.start());
    this.slider.addEventListener("input", () => this.refresh());
    onActions(this, {
      previous: () => this.step(-1),
      next: () => this.step(1),
      first: () => this.mark(0),
      last: () => this.mark(1),
    });
    await customElements.whenDefined("hanoi-lab");
    const lab = find<HanoiLab>(document, `#${this.dataset.lab}`);
    lab.addEventListener("view", () => this.follow(lab));
    this.follow(lab);
  }

  private get marks(): Marks {
    return this.marked?.game === this.game ? this.marked.marks : [null, null];
  }

  private follow({ view }: HanoiLab): void {
    const game = view.won ? view.game : "";
    if (game === this.game) return;
    this.game = game;
    this.slider.max = String(view.moves);
    this.slider.value = "0";
    this.refresh();
  }

  private step(moves: number): void {
    this.slider.stepUp(moves);
    this.refresh();
  }

  private mark(which: 0 | 1): void {
    const marks: Marks = [...this.marks];
    marks[which] = this.slider.valueAsNumber;
    this.marked = { game: this.game, marks };
    this.kept.save(this.marked);
    this.refresh();
  }

  private refresh(): void {
    const { game, marks } = this;
    const move = this.slider.valueAsNumber;
    if (!game) {
      this.show(this.invitation);
      return;
    }
    this.requests.ask({
      body: () => ({ game, marks, move }),
      topic: "transfers",
      onView: (view) => game === this.game && this.show(view.caption, view),
      onRefusal: (message) => game === this.game && this.show(message),
    });
  }

  private show(caption: string, view?: TransfersView): void {
    find<HTMLFieldSetElement>(this, "fieldset").disabled = !view;
    this.toggleAttribute("data-replay", !!view);
    if (view) this.board.show(view.board, { flightMs: 200 });
    setText(this.caption, caption);
    this.slider.setAttribute("aria-valuetext", caption);
    for (const [which, line] of this.querySelectorAll(".transfers-marks p").entries()) {
      setText(line, view?.marks[which]?.message ?? "");
      line.toggleAttribute("data-right", view?.marks[which]?.is_right ?? false);
    }
    setText(find(this, ".transfers-conclusion"), view?.conclusion ?? "");
  }
}

customElements.define("hanoi-transfers", HanoiTransfers);
