/** Asks how many moves the pupil expects to need. They can correct it until they win that size. */
import { find, frenchNumber, setText } from "../../dom";
import type { GameView } from "../../python/protocol";
import { predictionOf, type Size, savePrediction } from "../../storage/predictions";

const TYPED_NUMBER = /^([1-9]\d{0,6})(coups?|déplacements?|tours?(dejeu)?)?$/i;
const NOT_A_NUMBER = "Écrivez un nombre entier en chiffres, de 1 à 9\u202f999\u202f999.";

export class Prediction {
  private readonly field: HTMLInputElement;
  private size?: Size;

  constructor(
    readonly form: HTMLFormElement,
    onChange: () => void,
  ) {
    this.field = find(form, "input");
    // Saved as it is typed, since a pupil may start to play without pressing « Noter ».
    this.field.addEventListener("input", () => {
      this.field.setCustomValidity("");
      form.dataset.state = "asking";
      if (this.size) savePrediction(this.size, this.typed);
      onChange();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.field.setCustomValidity(this.typed ? "" : NOT_A_NUMBER);
      if (!this.field.reportValidity()) return;
      form.dataset.state = "noted";
      this.leave();
      onChange();
    });
  }

  private get typed(): number | undefined {
    return Number(TYPED_NUMBER.exec(this.field.value.replace(/\s/g, ""))?.[1]) || undefined;
  }

  show(view: GameView, best: number | undefined): void {
    const { dataset } = this.form;
    const predicted = predictionOf(view);
    const isSameSize = view.variant === this.size?.variant && view.discs === this.size.discs;
    this.size = view;
    if (!isSameSize || predicted !== this.typed || dataset.state === "closed") {
      this.field.value = String(predicted ?? "");
      this.field.setCustomValidity("");
      dataset.state = predicted ? "noted" : "asking";
    }
    if (best) {
      this.leave();
      dataset.state = "closed";
    }
    const noun = view.turn_noun.toLowerCase();
    setText(find(this.form, "span"), `Votre prévision\u00a0: combien de ${noun}\u202f?`);
    const noted = dataset.state === "noted" ? "Noté" : "";
    setText(find(this.form, "p"), best ? comparison(predicted, best) : noted);
  }

  /** The next `show` drops whatever is in the field. */
  forget(): void {
    this.size = undefined;
  }

  /** Moves the focus to the board, which also closes a tablet's keyboard. */
  private leave(): void {
    if (!this.form.contains(document.activeElement)) return;
    this.form.closest("hanoi-lab")?.querySelector<HTMLElement>("button.peg")?.focus();
  }
}

function comparison(predicted: number | undefined, best: number): string {
  const before = predicted ? `Votre prévision\u00a0: ${frenchNumber(predicted)}. ` : "";
  return `${before}Votre meilleur score\u00a0: ${frenchNumber(best)}.`;
}
