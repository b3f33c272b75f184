/**
 * One game, and the queue that every input goes through. Each input is applied to the view that
 * the one before left, so fast input cannot get ahead of the board.
 */
import { engine, Refusal } from "../../python/client";
import type { GameView, LabSetup } from "../../python/protocol";
import { type Job, Queue, type WithoutPython } from "../../python/queue";
import type { KeptWork } from "../../storage/kept-work";
import { keptGame, type PlayedGame, type SavedGame, savedGame } from "../../storage/saved-game";
import type { Action, Input } from "./actions";
import { Opening } from "./opening";

export interface Listener {
  /** `action` is undefined when the game has only been opened. */
  onView(view: GameView, action?: Action): void;
  signal: AbortSignal;
  onQueue(): void;
  /** An input needed Python, which has failed. */
  onDropped(): void;
  onNotice(notice: string): void;
  onReport(explored: number): void;
}

/**
 * - `closed`: there is no game yet.
 * - `placeholder`: the board is not the reader's game, which only Python can open.
 * - `unconfirmed`: the board is right, and Python has not seen the game yet.
 * - `confirmed`: the view came from Python.
 */
type State = "closed" | "placeholder" | "unconfirmed" | "confirmed";

const STARTS_ANOTHER_GAME: Action["type"][] = ["restart", "level", "shuffle"];
/** These are meant for the position on screen, so a later move by hand cancels them. */
const FOR_THIS_POSITION: Action["type"][] = ["undo", "redo", "hint", "step"];

export class CurrentGame {
  view: GameView;
  state: State = "unconfirmed";
  /** True while a link's game is shown and not stored, which lasts until the reader changes it. */
  showsLink = false;
  readonly queue: Queue;
  /** One for each name, since each follows storage for as long as the lab lives. */
  private readonly keptByName = new Map<string, KeptWork<SavedGame>>();
  private opening: Opening;
  /** Python's last view, and what was played from the opening table since. */
  private base: GameView;
  private early: Action[] = [];
  /** Counts the games opened, so that a late reply about an earlier one is ignored. */
  private opened = 0;

  constructor(
    public setup: LabSetup,
    private readonly listener: Listener,
  ) {
    this.queue = new Queue(engine, () => listener.onQueue(), listener.signal);
    listener.signal.addEventListener("abort", () => this.opened++);
    this.view = this.base = setup.view;
    this.opening = new Opening(setup.opening, setup.view);
  }

  private get kept(): KeptWork<SavedGame> {
    const { name } = this.setup;
    const kept =
      this.keptByName.get(name) ??
      keptGame(name, {
        onChange: () =>
          this.state === "closed" || this.showsLink || name !== this.setup.name || this.open(),
        onNotice: (notice) => this.listener.onNotice(notice),
        signal: this.listener.signal,
      });
    this.keptByName.set(name, kept);
    return kept;
  }

  /** `open` then shows the game stored under that setup's name, or else its start. */
  configure(setup: LabSetup): void {
    this.setup = setup;
    this.opening = new Opening(setup.opening, setup.view);
  }

  get canResume(): boolean {
    return (this.showsLink && this.kept.hasWork) || this.kept.hasReplacedWork;
  }

  /** Shows the stored game, or a link's. Inputs meant for the game before are dropped. */
  open(link?: Action): void {
    this.queue.clear();
    this.opened++;
    this.showsLink = link !== undefined;
    this.restore(this.kept.load());
    if (link) this.state = "placeholder";
    this.listener.onView(this.view);
    this.queue.add({
      run: () => this.confirm(link),
      runWithoutPython: () => "waits",
      isBackground: true,
    });
  }

  /** No game, and no input taken, until the next `open`. */
  close(): void {
    this.queue.clear();
    this.opened++;
    this.state = "closed";
    this.listener.onQueue();
  }

  /** « Reprendre ma partie ». */
  resume(): void {
    if (!this.showsLink || !this.kept.hasWork) this.kept.resume();
    this.open();
  }

  /** Makes this game the current one of another lab, which keeps its own. */
  copyTo(lab: string): void {
    const saved = this.kept.load();
    if (saved) keptGame(lab, { onChange() {}, onNotice() {} }).replace(saved);
  }

  get played(): PlayedGame {
    return { game: this.base.game, early: this.early };
  }

  /** Opens a game's text, or the start if it is empty. The game that it replaces can be resumed. */
  replaceGame(game: string): void {
    const start = this.setup.view.game;
    this.kept.replace({ game: game || start, early: [], hasMoves: !["", start].includes(game) });
    this.open();
  }

  /** Returns a function that takes the input back, if it is still waiting. */
  submit(input: Input, onDone?: () => void): () => void {
    if (this.state === "closed") return () => {};
    let action: Action | undefined;
    const resolve = () => (action ??= typeof input === "function" ? input() : input);
    const job: Job = {
      run: async () => resolve() && this.play(action as Action).then(onDone),
      runWithoutPython: () =>
        this.state === "placeholder" ? "blocks" : this.playFromTable(resolve()),
      onDropped: () => this.listener.onDropped(),
    };
    this.queue.add(job);
    return () => this.queue.remove(job);
  }

  private restore(saved: SavedGame | undefined): void {
    const start = this.setup.view;
    const { game = start.game, early = [], preview } = saved ?? {};
    const known = game === start.game ? start : preview;
    this.opening.reset();
    const view = early.reduce((view, action) => view && this.opening.after(view, action), known);
    this.base = { ...(known ?? start), game };
    this.early = early;
    this.view = view ? { ...view, game } : start;
    this.state = view ? "unconfirmed" : "placeholder";
  }

  private playFromTable(action: Action | undefined): WithoutPython {
    if (!action) return "done";
    const view = this.opening.after(this.view, action);
    if (view) {
      if (view.tone !== "refusal") this.early = [...this.early, action];
      this.accept(view, action, view.tone !== "refusal");
      return "done";
    }
    if (action.type === "look") return "waits";
    const yields = FOR_THIS_POSITION.includes(action.type) && this.opening.covers(this.view);
    return yields ? "yields" : "blocks";
  }

  private async play(action: Action): Promise<void> {
    const before = this.base.game;
    const view = await this.ask(action);
    if (!view) return;
    const hasChanged = view.game !== before && action.type !== "look";
    this.accept(action.type === "look" ? this.withSameMessage(view) : view, action, hasChanged);
  }

  private async confirm(link?: Action): Promise<void> {
    let view: GameView | undefined;
    try {
      view = await this.ask({ type: "look" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.kept.setAside(error.message);
      return this.open(link);
    }
    const ownGame = view?.game;
    if (view && link) view = await this.ask(link);
    if (!view) return;
    this.showsLink = view.game !== ownGame;
    this.view = this.state === "unconfirmed" ? this.withSameMessage(view) : view;
    this.state = "confirmed";
    this.listener.onView(this.view);
  }

  private accept(view: GameView, action: Action, hasChanged: boolean): void {
    this.view = view;
    if (hasChanged) {
      const saved = savedGame(this.base, this.early, view);
      if (this.showsLink || STARTS_ANOTHER_GAME.includes(action.type)) this.kept.replace(saved);
      else this.kept.save(saved);
      this.showsLink = false;
    }
    this.listener.onView(view, action);
  }

  private withSameMessage(view: GameView): GameView {
    const { message, tone, hint } = this.view;
    return { ...view, message, tone, hint };
  }

  /** Python plays the early actions, then this one. Undefined if another game is open by then. */
  private async ask(action: Action): Promise<GameView | undefined> {
    const { base, early, opened } = this;
    const { name: lab, view: start } = this.setup;
    const hides_minima = start.minima_shown !== "always";
    const request = { lab, game: base.game, early, hides_minima, action, now: Date.now() };
    const view = await engine.ask("lab", request, (explored) => this.listener.onReport(explored));
    if (opened !== this.opened) return undefined;
    [this.base, this.early] = [view, []];
    this.opening.reset();
    return view;
  }
}
