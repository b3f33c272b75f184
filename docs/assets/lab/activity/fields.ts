/** Ties the controls under an element to the properties that bear their names. */

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const isCheckbox = (control: Control): control is HTMLInputElement => control.type === "checkbox";

export function writeControls(root: HTMLElement, fields: object): void {
  for (const [name, value] of Object.entries(fields)) {
    const control = root.querySelector<Control>(`[name="${name}"]`);
    if (control && isCheckbox(control)) control.checked = value;
    else if (control && control.value !== value) control.value = value;
  }
}

export function onControlInput(root: HTMLElement, listener: (change: object) => void): void {
  root.addEventListener("input", ({ target }) => {
    const control = target as Control;
    if (!control.name) return; // the code editor reports its own edits
    listener({ [control.name]: isCheckbox(control) ? control.checked : control.value });
  });
}

/** Safari shows hidden options, so they are disabled too. */
export function offerOnly(select: HTMLSelectElement, isOffered: (value: string) => boolean): void {
  for (const option of select.options) option.hidden = option.disabled = !isOffered(option.value);
}

/** Shows each element whose `data-if` names a condition that holds, and hides those that fail. */
export function showOnly(root: HTMLElement, conditions: Record<string, boolean>): void {
  for (const [name, holds] of Object.entries(conditions)) {
    for (const each of root.querySelectorAll<HTMLElement>(`[data-if=${name}]`))
      each.hidden = !holds;
  }
}
