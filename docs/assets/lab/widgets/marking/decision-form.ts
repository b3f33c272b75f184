/** The teacher's points and comment for the cell that is open. Enter goes on to the next one. */
import { find, onActions, setText } from "../../dom";
import type { Decision } from "../../storage/marking";
import type { Cell, Gradebook } from "./gradebook";
import { button } from "./grid";
import { automatic, decide, decimal, decisionOn, typedNumber } from "./standing";

const OFFERED_COMMENTS = 6;

interface DecisionListeners {
  onChange(cell: Cell): void;
  onNext(): void;
}

export class DecisionForm {
  private shown?: { cell: Cell; book: Gradebook; points: number };
  private readonly points: HTMLInputElement;
  private readonly comment: HTMLTextAreaElement;

  constructor(
    private readonly form: HTMLFormElement,
    private readonly listeners: DecisionListeners,
  ) {
    this.points = find(form, "input");
    this.comment = find(form, "textarea");
    this.points.oninput = () => this.readPoints();
    this.comment.oninput = () => this.readComment();
    this.comment.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      const { cell, book, points } = this.shown ?? {};
      // Work that earns no points only has to be read.
      if (cell && book && !points && automatic(cell, book).share === null)
        this.change({ share: 0 });
      listeners.onNext();
    };
    const give = (share: number) => () => {
      this.points.value = decimal(share * (this.shown?.points ?? 0));
      this.readPoints();
    };
    onActions(form, { all: give(1), half: give(0.5), none: give(0) });
  }

  show(cell: Cell, book: Gradebook): void {
    const points = book.pointsOf(cell.column);
    this.shown = { cell, book, points };
    const [decision, { share }] = [decisionOn(cell, book), automatic(cell, book)];
    this.points.value = decision?.share === undefined ? "" : decimal(decision.share * points);
    this.points.placeholder = share === null ? "" : decimal(share * points);
    this.points.setCustomValidity("");
    this.comment.value = decision?.comment ?? "";
    setText(find(this.form, ".marking-out-of"), `sur ${decimal(points)}`);
    find(this.form, ".marking-points").hidden = points === 0;
    this.offerComments();
  }

  focus(): void {
    (this.shown?.points ? this.points : this.comment).focus();
    this.points.select();
  }

  private readPoints(): void {
    const [text, most] = [this.points.value.trim(), this.shown?.points ?? 0];
    const isValid = typedNumber(text) <= most;
    this.points.setCustomValidity(isValid || !text ? "" : `Donnez de 0 à ${decimal(most)}.`);
    this.change({ share: isValid ? typedNumber(text) / most : undefined });
  }

  private readComment(): void {
    this.change({ comment: this.comment.value });
    this.offerComments();
  }

  private change(change: Partial<Decision>): void {
    if (!this.shown) return;
    decide(this.shown.cell, this.shown.book, change);
    this.listeners.onChange(this.shown.cell);
  }

  /** Those already made on this step that hold what is being typed, the commonest first. */
  private offerComments(): void {
    if (!this.shown) return;
    const { cell, book } = this.shown;
    const typed = this.comment.value.trim().toLowerCase();
    const uses = new Map<string, number>();
    for (const { decisions } of Object.values(book.marking.choices.pupils)) {
      const text = decisions[cell.column.key]?.comment.trim() ?? "";
      const isOffered = text.length > typed.length && text.toLowerCase().includes(typed);
      if (isOffered) uses.set(text, (uses.get(text) ?? 0) + 1);
    }
    const offered = [...uses].sort(([, one], [, other]) => other - one).slice(0, OFFERED_COMMENTS);
    const take = (text: string) => () => {
      this.comment.value = text;
      this.comment.focus();
      this.readComment();
    };
    const buttons = offered.map(([text]) => button(text, take(text), "control"));
    find(this.form, ".marking-offers").replaceChildren(...buttons);
  }
}
