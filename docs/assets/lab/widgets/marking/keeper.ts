/** Keeps the marking in the browser as it goes, and says whether it could. */
import { setText } from "../../dom";
import { type Marking, MarkingStore } from "../../storage/marking";

const SAVE_IT = "Cliquez sur «\u00a0Enregistrer la correction\u00a0»";
const MESSAGES = {
  "": "Cette correction est conservée sur cet ordinateur, jusqu’à «\u00a0Tout effacer\u00a0».",
  refused:
    "Ce navigateur refuse de conserver la correction, ou sa mémoire est pleine. " +
    `${SAVE_IT} avant de quitter la page.`,
  conflict:
    "Un autre onglet a modifié la correction\u00a0: vos derniers changements ne sont pas conservés. " +
    `${SAVE_IT} pour les garder, ou rechargez la page pour suivre l’autre onglet.`,
};
/** Marks are written all together, so a larger class has them written less often. */
const DELAY_PER_FILE_MS = 50;

export class Keeper {
  private readonly store: MarkingStore;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly notice: HTMLElement,
    onChangeElsewhere: () => void,
  ) {
    this.store = new MarkingStore(onChangeElsewhere);
    addEventListener("beforeunload", (event) => {
      if (this.store.isWritten) return;
      event.preventDefault();
      event.returnValue = true; // Chrome before 119 reads only this
    });
  }

  async load(): Promise<Marking | undefined> {
    this.cancel();
    const marking = await this.store.load();
    if (marking) this.tell();
    return marking;
  }

  async save(marking: Marking, ...parts: (keyof Marking)[]): Promise<void> {
    if (parts.includes("outputs")) this.cancel();
    await this.store.save(marking, parts);
    this.tell();
  }

  saveMarksSoon(marking: Marking): void {
    const delay = marking.inputs.files.length * DELAY_PER_FILE_MS;
    this.timer ??= setTimeout(() => this.save(marking, "outputs"), delay);
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private tell(): void {
    setText(this.notice, MESSAGES[this.store.problem]);
    this.notice.toggleAttribute("data-problem", Boolean(this.store.problem));
  }
}
