/** Puts a game's views on the screen: a block's moves first, then the board and the words. */
import type { BoardView, GameView } from "../../python/protocol";
import type { Action, Tone } from "./actions";
import type { Autoplay } from "./autoplay";
import { celebrate } from "./celebration";
import type { CurrentGame } from "./current-game";
import type { Options } from "./options";
import type { Panel } from "./panel";
import { reward, whyNoRecord } from "./rewards";
import type { Stage } from "./stage";

const FLIGHT_MS = 380;

interface Parts {
  game: CurrentGame;
  stage: Stage;
  panel: Panel;
  autoplay: Autoplay;
  options: Options | null;
}

export class Presenter {
  /** As they stood before the last action. */
  private last: { board: BoardView; message: string };

  constructor(
    private readonly lab: HTMLElement,
    private readonly parts: Parts,
  ) {
    this.last = parts.game.view;
  }

  show(view: GameView, action?: Action): void {
    const { lab, last } = this;
    const { game, stage, panel, autoplay, options } = this.parts;
    this.last = view;
    const isLook = !action || action.type === "look";
    const isOtherGame = !action && game.state !== "confirmed";
    const sameBoard = view.board.position === last.board.position;
    const isNews =
      !isLook || isOtherGame || stage.flight.isRunning || view.message !== last.message;
    if (isOtherGame) autoplay.pause();
    stage.flight.cancel();
    // A disc in hand survives Python's arrival, and a hint.
    if (!sameBoard || isOtherGame || !(isLook || action.type === "hint")) stage.hand.empty();
    autoplay.onView(view, action); // first, so that a win that ends it is announced
    const justWon = view.won && !sameBoard && !isLook && action.type !== "undo";
    if (justWon) lab.dispatchEvent(new Event("win"));
    const remark = (justWon && reward(lab, view)) || whyNoRecord(lab, view);
    const message = `${this.worded(view)} ${remark}`.trim();
    stage.flight.start(last.board, view, {
      onStart: () => {
        stage.handles.showSkip();
        panel.say("Le bloc voyage un disque à la fois, et chaque coup compte.");
      },
      onProgress: (moves) => panel.counter("moves", moves),
      onEnd: () => {
        // The game to come may hide its minima.
        panel.show(game.state === "placeholder" ? { ...view, remaining: null } : view);
        options?.show(view, action);
        if (!view.refused_field && isNews) panel.say(message, view.tone);
        panel.offerResume(game.canResume);
        const flightMs = isOtherGame || view.landings.length ? 0 : this.flightMs();
        this.draw(flightMs);
        const peg = view.board.discs.at(-1)?.peg ?? 0;
        if (justWon && view.tone === "win") celebrate(stage.board.element, peg, flightMs);
        lab.dispatchEvent(new CustomEvent("view", { detail: action?.type }));
      },
    });
  }

  /** What another tab may have changed: a record, a game to resume, a block earned. */
  showStored(): void {
    const { game, stage, panel } = this.parts;
    panel.showRecord(game.view);
    panel.offerResume(game.canResume);
    if (stage.isOutdated && game.view.board.position === this.lab.dataset.position) this.draw();
  }

  say(message: string, tone?: Tone): void {
    this.parts.stage.flight.finish();
    this.parts.panel.say(message, tone);
    this.draw();
  }

  private worded({ message }: GameView): string {
    const { view: start, welcome } = this.parts.game.setup;
    return message === start.message ? (welcome ?? message) : message;
  }

  private draw(flightMs = this.flightMs()): void {
    const { stage, panel } = this.parts;
    stage.draw(flightMs);
    for (const action of ["commit", "clear"]) panel.enable(action, stage.hand.staged.length > 0);
  }

  private flightMs(): number {
    const { autoplay } = this.parts;
    return autoplay.isRunning ? autoplay.intervalMs() * 0.75 : FLIGHT_MS;
  }
}
