/** The form of one exercise. */
import { control, find, onActions, setText } from "../../dom";
import type { Editor } from "../../editor/editor";
import type { ProgramFields } from "../../python/protocol";
import type { Offer } from "../activity/content";
import { offerOnly, onControlInput, writeControls } from "./fields";

const NO_EDITOR = "L’éditeur n’a pas pu être téléchargé. Vérifiez la connexion, puis rechargez.";

export class ProgramCard {
  private readonly details: HTMLDetailsElement;
  private editor?: Editor;
  /** The starters written for other exercises, in case the teacher goes back to one. */
  private readonly starters = new Map<string, string>();

  constructor(
    readonly element: HTMLElement,
    readonly fields: ProgramFields,
    private readonly offer: Offer,
    private readonly onChange: (isTypingCode?: boolean) => void,
  ) {
    this.details = find(element, "details");
    this.details.addEventListener("toggle", () => this.loadEditor());
    const { title, statement, starter } = fields;
    this.details.open = Boolean(title || statement || starter) || this.isFree;
    onControlInput(element, (change) => this.change(change));
    onActions(element, {
      usual: () => {
        find(element, "summary").focus(); // the button is about to go
        this.change({ starter: "" });
      },
    });
    this.draw();
  }

  private get isFree(): boolean {
    return !this.offer.texts[this.fields.exercise];
  }

  private get usualStarter(): string {
    return this.offer.starters[this.fields.exercise] ?? "";
  }

  private get variants(): string[] {
    return this.offer.catalogue[this.fields.exercise]?.variants ?? [];
  }

  private change(change: Partial<ProgramFields>): void {
    const { fields } = this;
    this.starters.set(fields.exercise, fields.starter);
    Object.assign(fields, change);
    if (change.exercise) {
      fields.starter = this.starters.get(fields.exercise) ?? "";
      if (!this.variants.includes(fields.variant)) fields.variant = this.variants[0] ?? "";
      this.details.open ||= this.isFree;
    }
    this.draw();
    if ("exercise" in change || "starter" in change) {
      this.editor?.show(fields.starter || this.usualStarter);
    }
    this.onChange();
  }

  private draw(): void {
    const { element, fields, variants } = this;
    writeControls(element, fields);
    offerOnly(find(element, "[name=variant]"), (variant) => variants.includes(variant));
    find(element, "[data-tip=free]").hidden = !this.isFree;
    find(element, "[data-tip=variant]").hidden = fields.variant === variants[0];
    control(element, "usual").hidden = !fields.starter;
  }

  private async loadEditor(): Promise<void> {
    const box = find(this.element, ".workshop-editor");
    const loaded = await import("../../editor/editor").catch(() => setText(box, NO_EDITOR));
    if (!loaded || this.editor) return;
    this.editor = new loaded.Editor(box, {
      source: this.fields.starter || this.usualStarter,
      attributes: { "aria-label": "Programme de départ" },
      onEdit: (source) => {
        // An empty starter stands for the usual one, so a blank page is one empty line.
        this.fields.starter = source === this.usualStarter ? "" : source || "\n";
        this.draw();
        this.onChange(true);
      },
      onRun() {},
    });
  }
}
