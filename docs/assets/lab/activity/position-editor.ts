/** A board on which any disc can be taken. Python says where it may go. */
import { Board } from "../board/board";
import { listenToPegs } from "../board/gestures";
import type { BoardView } from "../python/protocol";

/** A disc, by its peg and the number of discs above it. */
export interface Pick {
  source: number;
  depth: number;
}

interface Listener {
  onMove(pick: Pick, target: number): void;
  /** `size` is undefined once the disc is put down. */
  onPick(size?: number, hasDiscBelow?: boolean): void;
}

export class PositionEditor {
  private readonly board: Board;
  private view?: BoardView;
  private pick?: Pick;

  constructor(
    element: HTMLElement,
    private readonly listener: Listener,
  ) {
    this.board = new Board(element, true);
    let pressedAt = 0;
    element.addEventListener("pointerdown", ({ clientY }) => {
      pressedAt = clientY;
    });
    element.addEventListener("keydown", ({ key }) => key === "Escape" && this.take(undefined));
    listenToPegs(this.board, {
      tap: (peg) => this.tap(peg),
      grab: (source) => this.take({ source, depth: this.depthAt(source, pressedAt) }),
      drop: (peg) => this.put(peg),
      heldDisc: () => this.board.disc(this.heldSize() ?? 0),
    });
  }

  show(view: BoardView): void {
    this.view = view;
    this.draw();
  }

  /** Each tap on the same peg takes the next disc down, and the last one puts it back. */
  private tap(peg: number): void {
    if (this.pick && this.pick.source !== peg) return void this.put(peg);
    const depth = this.pick ? this.pick.depth + 1 : 0;
    // With a move still waiting for Python, an empty peg may be about to get a disc.
    this.take(!this.pick || depth < this.stack(peg).length ? { source: peg, depth } : undefined);
  }

  private take(pick: Pick | undefined): void {
    this.pick = pick;
    this.draw();
    const hasDiscBelow = pick && pick.depth + 1 < this.stack(pick.source).length;
    this.listener.onPick(this.heldSize(), hasDiscBelow);
  }

  private put(target: number | undefined): void {
    const { pick } = this;
    this.take(undefined);
    if (pick && target !== undefined && target !== pick.source) this.listener.onMove(pick, target);
  }

  /** The sizes on a peg, from the top. */
  private stack(peg: number): number[] {
    return (this.view?.discs ?? []).filter((disc) => disc.peg === peg).map(({ size }) => size);
  }

  private heldSize(): number | undefined {
    return this.pick && this.stack(this.pick.source)[this.pick.depth];
  }

  private depthAt(peg: number, y: number): number {
    const stack = this.stack(peg);
    const bottom = (size: number) => this.board.disc(size)?.getBoundingClientRect().bottom ?? 0;
    const above = stack.filter((size) => bottom(size) < y).length;
    return above < stack.length ? above : 0;
  }

  private draw(): void {
    const [size, peg] = [this.heldSize(), this.pick?.source];
    const lifted = new Map(size && peg !== undefined ? [[size, peg]] : []);
    if (this.view) this.board.show(this.view, { flightMs: 260, lifted, pressedPeg: peg });
  }
}
