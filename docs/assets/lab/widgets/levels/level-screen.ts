/** What `parcours/` shows around the board: the goal, the prize, and the ways on or back. */
import { Board } from "../../board/board";
import { control, create, find, setText } from "../../dom";
import type { GameView, LevelCard } from "../../python/protocol";
import { largestEarnedBlock } from "../../storage/earned-blocks";
import { MOST_STARS } from "../../storage/level-stars";
import { resultLine } from "./daily";
import { showStars } from "./level-map";

export interface Link {
  href: string;
  text: string;
}

/** A level or a day's puzzle, with its place among the others. */
export interface OpenLevel {
  card: LevelCard;
  next: Link;
  /** The block that three stars give here, if this level or the next has a use for it. */
  prize?: number;
  /** To the level that earns the next block, if the reader lacks this one's. */
  missingBlock?: Link;
  /** To the reader's game on the puzzle that this level replaces. */
  formerGame?: Link;
  endsFirstChapter?: boolean;
  isDaily?: boolean;
}

const OPTIONAL_PARTS = "picture prize forks share back next missing former past".split(" ");

export class LevelScreen {
  constructor(private readonly root: HTMLElement) {}

  /** While Python draws a day's puzzle, nothing of the level before may show. */
  showWaiting(): void {
    this.showTitle("Le même pour tous", "Défi du jour", "night");
    setText(this.part("goal"), "");
    for (const name of OPTIONAL_PARTS) this.part(name).hidden = true;
    control(this.root, "hint").hidden = true;
  }

  showLevel({ card, next, missingBlock, formerGame }: OpenLevel): void {
    this.showTitle(card.words.caption, card.words.title, card.scene);
    const drawing = create("div");
    new Board(drawing).show(card.picture);
    find(this.part("picture"), ".board").replaceWith(drawing);
    showLink(this.part("next"), next);
    this.part("past").hidden = !card.needs;
    this.offer("missing", missingBlock);
    this.offer("former", formerGame);
  }

  /** `isNew` if the reader has just played. */
  showGame(level: OpenLevel, view: GameView, isNew: boolean): void {
    const { card, prize, isDaily, endsFirstChapter } = level;
    const { won, stars } = view;
    const [award, next] = [this.part("prize"), this.part("next")];
    const isNewWin = won && isNew && award.hidden;
    setText(this.part("goal"), won ? wordsAfterWin(level, view) : card.words.goal);
    setText(find(award, "b"), prize && stars === MOST_STARS ? `Bloc de ${prize} gagné` : "");
    showStars(award, stars);
    if (award.hidden) award.toggleAttribute("data-new", isNew);
    next.classList.toggle("primary", won);
    if (won && isDaily) this.resultField.value = resultLine(card, stars);
    this.reveal("prize", won);
    this.reveal("picture", !won);
    this.reveal("next", won || isDaily);
    this.reveal("share", won && isDaily);
    this.reveal("forks", won && endsFirstChapter);
    this.reveal("back", view.board.position in card.wrong_towers);
    if (isNewWin) next.focus({ preventScroll: true });
  }

  showHint({ won, helped }: GameView, isDue: boolean): void {
    const button = control(this.root, "hint");
    button.hidden = won || !(helped || isDue);
    find(button, "small").hidden = helped; // the star is already lost
  }

  get resultField(): HTMLInputElement {
    return find(this.part("share"), "input");
  }

  private offer(name: string, link?: Link): void {
    this.part(name).hidden = !link;
    if (link) showLink(find(this.part(name), "a"), link);
  }

  private showTitle(caption: string, title: string, scene: string): void {
    setText(find(this.root, "h2 small"), caption);
    setText(find(this.root, "h2 span"), title);
    this.part("scene").dataset.scene = scene;
  }

  /** Shows or hides a part, without losing the keyboard's focus. */
  private reveal(name: string, isShown = false): void {
    const part = this.part(name);
    if (!isShown && part.contains(document.activeElement)) find(this.root, "button.peg").focus();
    part.hidden = !isShown;
  }

  private part(name: string): HTMLElement {
    return find(this.root, `.level-${name}`);
  }
}

function showLink(link: HTMLElement, { href, text }: Link): void {
  link.setAttribute("href", href);
  setText(link, text);
}

function wordsAfterWin({ card, prize = 0 }: OpenLevel, { stars, helped }: GameView): string {
  if (stars === MOST_STARS) return card.words.moral;
  const missed = prize > largestEarnedBlock() ? `le bloc de ${prize}` : "trois étoiles";
  return `${helped ? "Rejouez sans indice" : "Jouez moins de coups"} pour gagner ${missed}.`;
}
