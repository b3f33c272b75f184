/** `parcours/`: loads the level that the address names into its lab, and shows what was won. */
import "./levels.css";
import { Board } from "../../board/board";
import { control, create, embeddedData, find, setText } from "../../dom";
import type { LevelCard, LevelsData } from "../../python/protocol";
import { largestEarnedBlock } from "../../storage/earned-blocks";
import { LevelStars } from "../../storage/level-stars";
import * as storage from "../../storage/local-storage";
import type { Action } from "../lab/actions";
import type { HanoiLab } from "../lab/hanoi-lab";
import { HintOffer } from "./hint-offer";

const MOST_STARS = 3;
const LESSON = "../#strategie";

const addressOf = (index: number) => `#niveau-${index + 1}`;

class HanoiLevels extends HTMLElement {
  private readonly levels = embeddedData<LevelsData>(this).levels;
  private readonly lab = find<HanoiLab>(this, "hanoi-lab");
  private readonly hintOffer = new HintOffer(() => this.showHint());
  private readonly stars = new LevelStars({
    onChange: () => this.showMap(),
    onNotice: (notice) => setText(find(this, ".level-notice"), notice),
  });
  private index = 0;

  private get level(): LevelCard {
    return this.levels[this.index] as LevelCard;
  }

  /** The block that three stars give here, if this level or the next has a use for it. */
  private get prize(): number | undefined {
    const { earns, accepts } = this.level;
    const isUseful = earns > 0 && [accepts, this.levels[this.index + 1]?.needs].includes(earns);
    return isUseful ? earns : undefined;
  }

  async connectedCallback(): Promise<void> {
    await customElements.whenDefined("hanoi-lab");
    this.lab.addEventListener("view", (event) => this.follow((event as CustomEvent).detail));
    this.lab.addEventListener("win", () =>
      this.stars.submit(this.level.setup.name, this.lab.view.stars),
    );
    addEventListener("hashchange", () => {
      const index = this.indexInAddress() ?? this.index;
      if (index === this.index) return;
      this.open(index);
      find(this, "h2").focus({ preventScroll: true });
    });
    storage.events.addEventListener("erase", () => {
      history.replaceState(null, "", addressOf(0));
      this.open(this.indexInAddress() ?? 0);
      scrollTo(0, 0);
    });
    // A level that the address does not name could not be found again by Back or a reload.
    if (!location.hash) history.replaceState(null, "", addressOf(this.firstUnwon()));
    this.open(this.indexInAddress() ?? this.firstUnwon());
    this.toggleAttribute("data-open", true);
  }

  private indexInAddress(): number | undefined {
    const typed = /^#niveau-?(.*)$/i.exec(location.hash)?.[1];
    const exists = this.levels[Number(typed) - 1] !== undefined;
    const refusal = `Ce niveau n’existe pas\u00a0: les niveaux vont de 1 à ${this.levels.length}.`;
    setText(find(this, ".level-refusal"), typed === undefined || exists ? "" : refusal);
    return exists ? Number(typed) - 1 : undefined;
  }

  private firstUnwon(): number {
    const stars = this.stars.all();
    const index = this.levels.findIndex(({ setup }) => !stars[setup.name]);
    return Math.max(index, 0);
  }

  private open(index: number): void {
    this.index = index;
    const { setup, words, picture, needs, accepts, hint_after } = this.level;
    setText(find(this, "h2 small"), `Niveau ${index + 1} sur ${this.levels.length}`);
    setText(find(this, "h2 span"), words.title);
    const drawing = create("div");
    new Board(drawing).show(picture);
    find(this, ".level-picture .board").replaceWith(drawing);
    const next = find<HTMLAnchorElement>(this, ".level-next");
    const isLast = index === this.levels.length - 1;
    next.href = isLast ? LESSON : addressOf(index + 1);
    setText(next, isLast ? "Lire la\u00a0leçon" : "Niveau suivant");
    find(this, ".level-past").hidden = !needs;
    Object.assign(this.lab.dataset, {
      blocks: accepts,
      prize: this.prize ?? "none",
      title: `Niveau ${index + 1}`,
    });

    const lacksBlock = largestEarnedBlock() < needs;
    this.showMissingBlock(lacksBlock);
    this.lab.load({
      ...setup,
      welcome: lacksBlock
        ? `Ce niveau est long sans le bloc de ${needs}, qu’il vous reste à gagner.`
        : setup.welcome,
    });
    this.hintOffer.begin(hint_after - this.lab.view.gestures);
    this.showHint();
    this.showMap();
  }

  private follow(action: Action["type"] | null): void {
    const { view } = this.lab;
    if (view.stars === MOST_STARS) this.hintOffer.begin(this.level.hint_after);
    else if (action) this.hintOffer.note(action);
    this.showHint();
    this.showPrize(action !== null);
    if (view.won) this.showMap();
  }

  private showHint(): void {
    const { won, helped } = this.lab.view;
    const button = control(this, "hint");
    button.hidden = won || !(helped || this.hintOffer.isDue);
    find(button, "small").hidden = helped; // the star is already lost
  }

  private showPrize(isNew: boolean): void {
    const { won, stars, helped, earned_block } = this.lab.view;
    const missed = (this.prize ?? 0) > largestEarnedBlock() && `le bloc de ${this.prize}`;
    const { goal, moral } = this.level.words;
    const advice = helped
      ? `Rejouez sans indice pour gagner ${missed || "trois étoiles"}.`
      : `Faites plus court pour gagner ${missed || "trois étoiles"}.`;
    setText(find(this, ".level-goal"), !won ? goal : stars === MOST_STARS ? moral : advice);
    const [prize, next] = [find(this, ".level-prize"), find(this, ".level-next")];
    setText(find(prize, "b"), earned_block === this.prize ? `Bloc de ${earned_block} gagné` : "");
    showStars(prize, stars);
    if (prize.hidden) prize.toggleAttribute("data-new", isNew);
    if (!won && next === document.activeElement) find(this, "button.peg").focus();
    const isNewWin = won && isNew && next.hidden;
    prize.hidden = next.hidden = !won;
    if (isNewWin) next.focus({ preventScroll: true });
    find(this, ".level-picture").hidden = won;
  }

  /** Leads to the level that earns the next block. */
  private showMissingBlock(isMissing: boolean): void {
    const index = this.levels.findIndex(({ needs }) => needs > largestEarnedBlock()) - 1;
    const link = find<HTMLAnchorElement>(this, ".level-missing a");
    find(this, ".level-missing").hidden = !isMissing;
    link.href = addressOf(index);
    link.textContent = `Gagner le bloc de ${this.levels[index]?.earns} au niveau ${index + 1}`;
  }

  private showMap(): void {
    const stars = this.stars.all();
    for (const [index, link] of this.querySelectorAll(".level-map a").entries()) {
      showStars(link, stars[this.levels[index]?.setup.name ?? ""] ?? 0);
      link.setAttribute("aria-current", String(index === this.index));
    }
  }
}

function showStars(parent: Element, count: number): void {
  const stars = find(parent, ".stars");
  stars.dataset.count = String(count);
  const label = `${count} étoile${count > 1 ? "s" : ""} sur ${MOST_STARS}`;
  stars.setAttribute("aria-label", count ? label : "pas encore gagné");
}

customElements.define("hanoi-levels", HanoiLevels);
