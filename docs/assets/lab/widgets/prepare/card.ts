/** The form of one step: what all kinds share, around its kind's own editor. */
import { onControlInput, writeControls } from "../../activity/fields";
import { kindNamed } from "../../activity/kinds";
import type { CardEditor, Form, PartFields } from "../../activity/kinds/kind";
import { control, find, setText } from "../../dom";
import type { StepRemarks } from "../../python/protocol";

export class Card {
  private readonly editor: CardEditor;

  constructor(
    readonly element: HTMLElement,
    readonly fields: PartFields,
    form: Omit<Form, "change">,
    private readonly onChange: (change: object) => void,
  ) {
    if (fields.title || fields.statement)
      element.querySelector("details")?.setAttribute("open", "");
    const change = (values: object) => this.change(values);
    this.editor = kindNamed(fields.kind).edit(element, fields, { ...form, change });
    this.editor.draw({});
    writeControls(element, fields);
    onControlInput(element, change);
  }

  get aids(): string[] {
    return this.editor.aids?.() ?? [];
  }

  set rank(rank: number) {
    this.element.setAttribute("aria-label", `Étape ${rank}`);
    setText(find(this.element, ".card-rank"), `${rank}.`);
    control(this.element, "raise").hidden = rank === 1;
  }

  show(remarks: StepRemarks): void {
    const { element } = this;
    // Python writes this markup from its own tree, never from the typed text.
    find(element, ".card-note span").innerHTML = remarks.reading && `Lu\u00a0: ${remarks.reading}.`;
    setText(find(element, ".card-note b"), remarks.note);
    setText(find(element, ".prepare-warning"), remarks.warning);
    for (const field of element.querySelectorAll("[name]")) {
      const isRefused = field.getAttribute("name") === remarks.refused_field;
      field.setAttribute("aria-invalid", String(isRefused));
    }
    this.editor.showRemarks?.(remarks);
  }

  destroy(): void {
    this.editor.destroy?.();
  }

  private change(change: object): void {
    Object.assign(this.fields, change);
    this.editor.draw(change);
    writeControls(this.element, this.fields);
    this.onChange(change);
  }
}
