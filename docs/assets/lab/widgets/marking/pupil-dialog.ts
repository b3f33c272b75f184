/** The window of one row: its name, the comment on the whole copy, merging and removing. */
import { control, create, find, onActions, setText } from "../../dom";
import type { PupilChoices } from "../../storage/marking";
import type { Gradebook, Row } from "./gradebook";
import { commentOn, flags } from "./standing";

interface PupilListeners {
  onChange(): void;
  onClose(row: Row): void;
}

export class PupilDialog {
  private shown?: { row: Row; book: Gradebook };
  private readonly name: HTMLInputElement;
  private readonly comment: HTMLTextAreaElement;
  private readonly other: HTMLSelectElement;

  constructor(
    private readonly dialog: HTMLDialogElement,
    private readonly listeners: PupilListeners,
  ) {
    this.name = find(dialog, "input");
    this.comment = find(dialog, "textarea");
    this.other = find(dialog, "select");
    this.name.oninput = () => this.change({ name: this.name.value.trim() });
    this.comment.oninput = () => this.change({ comment: this.comment.value });
    const ending = (change: () => void) => () => {
      change();
      dialog.close();
    };
    onActions(dialog, {
      close: () => dialog.close(),
      remove: ending(() => this.change({ isRemoved: true })),
      merge: ending(() => this.change({ mergedInto: this.other.value })),
      split: ending(() => this.change({ mergedInto: "" }, this.shown?.row.keys)),
    });
    dialog.addEventListener("close", () => this.shown && listeners.onClose(this.shown.row));
  }

  open(row: Row, book: Gradebook): void {
    this.shown = { row, book };
    setText(find(this.dialog, "h2"), row.name);
    const facts = [...row.files.map(({ path }) => path), ...flags(row, book)];
    find(this.dialog, "ul").replaceChildren(...facts.map((fact) => create("li", "", fact)));
    this.name.value = row.name;
    this.comment.value = commentOn(row, book);
    const others = book.rows.filter((other) => other !== row);
    this.other.replaceChildren(...others.map(({ name, key }) => new Option(name, key)));
    find(this.dialog, ".marking-merge").hidden = others.length === 0;
    control(this.dialog, "split").hidden = row.keys.length === 1;
    this.dialog.showModal();
  }

  private change(change: Partial<PupilChoices>, keys?: string[]): void {
    if (!this.shown) return;
    const { row, book } = this.shown;
    for (const key of keys ?? [row.key]) Object.assign(book.choicesOf(key), change);
    this.listeners.onChange();
  }
}
