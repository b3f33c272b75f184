/** The row of buttons under the pegs, which take a tower as a block and put it down. */
import type { Outline } from "../../board/board";
import { control, create, find, setText } from "../../dom";
import type { GameView } from "../../python/protocol";
import { largestEarnedBlock } from "../../storage/earned-blocks";
import { MOST_STARS } from "../../storage/level-stars";

export const SMALLEST_BLOCK = 2;

/**
 * On the lab, `data-blocks` is the largest block accepted, `data-granted` waives earning it, and
 * `data-prize` is the block to frame after a win with every star.
 */
export class BlockHandles {
  readonly buttons: HTMLElement[];
  private readonly row: HTMLElement | null;
  /** Above the block in hand, out of reach of a double tap on its handle. */
  private readonly smaller = create("button", "control block-smaller");

  constructor(private readonly lab: HTMLElement) {
    this.row = lab.querySelector(".lab-handles");
    this.buttons = [...lab.querySelectorAll<HTMLElement>(".block-handle")];
    this.smaller.hidden = true;
    this.smaller.dataset.action = "smaller";
    this.row?.append(this.smaller);
  }

  get largest(): number {
    const accepted = Number(this.lab.dataset.blocks ?? 0);
    const isGranted = this.lab.hasAttribute("data-granted");
    return isGranted ? accepted : Math.min(accepted, largestEarnedBlock());
  }

  /** The block that can be taken now. There is never more than one, since it holds disc 1. */
  offer({ tower, won }: GameView): { peg: number; discs: number } | undefined {
    const discs = Math.min(tower?.discs ?? 0, this.largest);
    return tower && !won && discs >= SMALLEST_BLOCK ? { peg: tower.peg, discs } : undefined;
  }

  /** `held` is the size of the block in hand, or 0. Returns what the board should outline. */
  show(view: GameView, held: number): Outline[] {
    const offer = this.offer(view);
    if (!this.row) return [];
    const focused = this.row.querySelector<HTMLElement>(":focus");
    this.lab.toggleAttribute("data-has-blocks", !!view.tower && this.largest >= SMALLEST_BLOCK);
    control(this.row, "skip").hidden = true;
    for (const [peg, button] of this.buttons.entries()) {
      const isSource = peg === offer?.peg;
      const name = view.board.pegs[peg]?.name ?? "";
      const [text, more] = wording(name, isSource, offer?.discs ?? 0, held);
      button.hidden = !isSource && !held;
      button.classList.toggle("primary", isSource && !held);
      button.setAttribute("aria-label", text + more);
      setText(find(button, "span"), text);
    }
    const [text, more] =
      held > SMALLEST_BLOCK ? ["Un de moins", "dans le bloc"] : ["Reposer", "le bloc"];
    setText(this.smaller, text);
    this.smaller.setAttribute("aria-label", `${text} ${more}`);
    this.smaller.hidden = !held;
    this.smaller.style.setProperty("--peg", String(offer?.peg ?? 0));
    if (focused?.hidden) {
      (this.buttons[offer?.peg ?? -1] ?? find(this.lab, "button.peg")).focus({
        preventScroll: true,
      });
    }
    const isPrize =
      view.stars === MOST_STARS && view.tower?.discs === Number(this.lab.dataset.prize);
    if (isPrize && view.tower) return [{ ...view.tower, kind: "earned" }];
    if (!offer) return [];
    if (!held) return [{ ...offer, kind: "offered" }];
    return this.buttons.map((_, peg) => ({
      peg,
      discs: held,
      kind: peg === offer.peg ? "held" : "target",
    }));
  }

  /** While a block's moves go by, the only button is the one that skips them. */
  showSkip(): void {
    if (!this.row) return;
    const skip = control(this.row, "skip");
    const hadFocus = this.row.contains(document.activeElement);
    for (const button of [...this.buttons, this.smaller]) button.hidden = true;
    skip.hidden = false;
    if (hadFocus) skip.focus({ preventScroll: true });
  }
}

/** A button's text, and what completes its accessible name. */
function wording(peg: string, isSource: boolean, offered: number, held: number): [string, string] {
  if (!isSource) return [`Poser sur ${peg}`, ` le bloc de ${held}`];
  if (held) return [`Bloc de ${held}`, " disques, en main"];
  return [`Bloc de ${offered}`, ` disques, à prendre sur ${peg}`];
}
