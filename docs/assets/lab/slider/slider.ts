import { control, find, onActions, setAvailable } from "../dom";

/** Drives the `disc_slider` template macro in a widget. */
export class DiscSlider {
  private readonly input: HTMLInputElement;

  constructor(
    private readonly widget: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.input = find(widget, "[type=range]");
    this.input.addEventListener("input", () => this.set(this.discs));
    onActions(widget, {
      fewer: () => this.set(this.discs - 1),
      more: () => this.set(this.discs + 1),
    });
  }

  get discs(): number {
    return this.input.valueAsNumber;
  }

  /** The input keeps the number within its range. */
  set(discs: number): void {
    this.input.valueAsNumber = discs;
    setAvailable(control(this.widget, "fewer"), this.input.value !== this.input.min);
    setAvailable(control(this.widget, "more"), this.input.value !== this.input.max);
    this.onChange();
  }
}
