/** A program's output so far, and the box in which the pupil replies to its question. */
import { find, setText } from "../../dom";
import type { ProgramQuestion } from "../../python/protocol";
import { printed } from "../../report/output";
import { prose } from "../../report/report";

const SEVERAL_LINES =
  "Le programme lit plusieurs lignes\u00a0: pour finir, envoyez une ligne vide.";

export class QuestionBox {
  private readonly output: HTMLElement;
  private readonly label: HTMLLabelElement;
  private readonly input: HTMLInputElement;
  private resolve?: (reply: string | undefined) => void;

  constructor(
    private readonly form: HTMLFormElement,
    id: string,
  ) {
    this.output = find(form, "pre");
    this.label = find(form, "label");
    this.input = find(form, "input");
    this.output.id = `${id}-question`;
    this.input.id = this.label.htmlFor = `${id}-reponse`;
    this.input.setAttribute("aria-describedby", this.output.id);
    // Enter clicks the button too, and a frame that forbids forms fires no `submit`.
    find(form, "button").addEventListener("click", (event) => {
      event.preventDefault();
      if (!this.resolve) return;
      this.settle(this.input.value);
      this.input.value = "";
      // The box keeps the focus, so that a phone's keyboard stays open for the next question.
      setText(this.label, "Un instant…");
    });
  }

  /** The pupil's reply; undefined if the box is closed first. */
  ask({ output, answered, takesSeveralLines }: ProgramQuestion): Promise<string | undefined> {
    this.form.hidden = false;
    this.output.replaceChildren(...printed(output));
    this.output.scrollTop = this.output.scrollHeight;
    const notes = [answered, takesSeveralLines ? SEVERAL_LINES : ""].filter(Boolean);
    find(this.form, ".question-notes").replaceChildren(...notes.map((note) => prose("p", note)));
    setText(this.label, "Votre réponse");
    // A frame must not take the focus from its host, nor scroll it.
    if (document.hasFocus()) {
      this.input.focus();
      this.form.scrollIntoView({ block: "nearest" }); // the output may have pushed the box down
    }
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  get hasFocus(): boolean {
    return this.form.contains(document.activeElement);
  }

  close(): void {
    this.settle(undefined);
    this.form.hidden = true;
    this.form.reset();
    this.output.replaceChildren();
  }

  private settle(reply: string | undefined): void {
    this.resolve?.(reply);
    this.resolve = undefined;
  }
}
