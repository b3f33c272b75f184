/** A workshop's program: its text, its draft, and the editor once that has loaded. */
import { control, find, setText } from "../../dom";
import type { Editor } from "../../editor/editor";
import { keptDraft } from "../../storage/draft";
import * as storage from "../../storage/local-storage";

const NO_EDITOR =
  "L’éditeur n’a pas pu être téléchargé. Vérifiez la connexion, puis rechargez la page\u00a0: " +
  "votre programme est gardé.";

interface Listeners {
  onChange(): void;
  onRun(): void;
  onNotice(notice: string): void;
  signal: AbortSignal;
}

export class ProgramText {
  source: string;
  editor?: Editor;
  private readonly draft: ReturnType<typeof keptDraft>;
  private readonly box: HTMLElement;

  constructor(
    private readonly workshop: HTMLElement,
    name: string,
    private readonly starter: string,
    private readonly listeners: Listeners,
  ) {
    this.box = find(workshop, ".workshop-editor");
    find(workshop, ".workshop-keys").id = `${workshop.id}-touches`;
    this.draft = keptDraft(name, starter, {
      ...listeners,
      onChange: (draft) => this.show(draft?.source ?? starter),
    });
    this.source = this.draft.load()?.source ?? starter;
    setText(find(this.box, "code"), this.source); // the build's colours stay if the text is its own
    storage.events.addEventListener("change", () => this.offerResume(), listeners);
    this.offerResume();
  }

  async loadEditor(): Promise<void> {
    const loaded = await import("../../editor/editor").catch(() =>
      this.listeners.onNotice(NO_EDITOR),
    );
    if (!loaded || this.editor || this.listeners.signal.aborted) return;
    this.editor = new loaded.Editor(this.box, {
      source: this.source,
      attributes: {
        "aria-label": `${this.workshop.getAttribute("aria-label")}\u00a0: votre programme`,
        "aria-describedby": find(this.workshop, ".workshop-keys").id,
      },
      onEdit: (source, isWhole) => {
        if (isWhole) this.draft.replace({ source });
        else this.draft.save({ source });
        this.show(source);
      },
      onRun: this.listeners.onRun,
    });
  }

  /** The text that it replaces can be resumed. */
  replace(source: string): void {
    this.draft.replace({ source });
    this.show(source);
  }

  resume(): void {
    this.show(this.draft.resume()?.source ?? this.source);
  }

  /** Back to the starter, with nothing to undo. */
  erase(): void {
    this.show(this.starter);
    this.editor?.forgetHistory();
  }

  private show(source: string): void {
    this.source = source;
    if (this.editor) this.editor.show(source);
    else setText(find(this.box, "code"), source);
    this.offerResume();
    this.listeners.onChange();
  }

  private offerResume(): void {
    control(this.workshop, "resume").hidden = !this.draft.hasReplacedWork;
  }
}
