/** The window that shows one cell, or an example to project. */
import { control, create, find, onActions, setAvailable, setText } from "../../dom";
import type { FilePart, Mark, MarkView } from "../../python/protocol";
import { EngineDown } from "../../python/queue";
import { Runner, type RunnerLimits } from "../../python/runner";
import { details, findings, prose } from "../../report/report";
import { MOST_LEGIBLE_COLUMNS, TracePlayer } from "../../trace/player";
import {
  type Cell,
  type Decision,
  fullTitle,
  type Gradebook,
  type Mistake,
  standing,
} from "./gradebook";
import type { Judge } from "./judge";
import { personalWords } from "./owners";

const UNSTABLE =
  "Relancé, ce programme n’a pas donné le même résultat. Sa partie n’est donc pas rejouée.";
const DOUBT = "Ce travail est peut-être juste\u00a0: à vous d’en décider.";
const NO_EXAMPLE = "Une fois rendue anonyme, aucune copie ne montre plus cette erreur.";

interface ViewerListeners {
  onChange(cell: Cell): void;
  onClose(cell?: Cell): void;
}

export class Viewer {
  private readonly runner: Runner;
  private readonly player: TracePlayer;
  private readonly replay: HTMLElement;
  private readonly comment: HTMLTextAreaElement;
  private readonly decision: HTMLSelectElement;
  private cell?: Cell;
  /** What the arrows go through, and the way to show one of them. */
  private series = { length: 0, index: 0, show: (_index: number) => {} };
  /** Counts what has been shown, so that a late answer shows nothing. */
  private turn = 0;

  constructor(
    private readonly dialog: HTMLDialogElement,
    private readonly judge: Judge,
    limits: RunnerLimits,
    { onChange, onClose }: ViewerListeners,
  ) {
    this.runner = new Runner(limits);
    this.replay = find(dialog, ".marking-replay");
    this.player = new TracePlayer(find(dialog, ".trace"));
    this.comment = find(dialog, "textarea");
    this.decision = find(dialog, ".marking-decision select");
    onActions(dialog, {
      close: () => dialog.close(),
      before: () => this.move(-1),
      after: () => this.move(1),
    });
    find(dialog, ".marking-decision").addEventListener("input", () => {
      if (!this.cell) return;
      this.cell.decision = (this.decision.value || undefined) as Decision | undefined;
      this.cell.comment = this.comment.value;
      onChange(this.cell);
    });
    dialog.addEventListener("close", () => {
      if (dialog.open) return; // opened again before this event came
      this.turn++;
      this.player.pause();
      this.runner.close();
      onClose(this.cell);
    });
  }

  /** The arrows then go down the cell's column. */
  open(cell: Cell, { rows }: Gradebook): void {
    const { key } = cell.column;
    const pupils = rows.filter(({ cells }) => cells.has(key));
    const start = pupils.findIndex(({ cells }) => cells.get(key) === cell);
    this.begin(pupils.length, start, false, (index) => {
      const row = pupils[index];
      this.showCell(row?.cells.get(key) ?? cell, row?.name ?? "");
    });
  }

  /** The shortest programs come first: they are the easiest to read on a wall. */
  project({ name, cells }: Mistake): void {
    const examples = [...cells].sort((one, other) => one.text.length - other.text.length);
    this.begin(examples.length, 0, true, (index) => this.showExample(name, examples.slice(index)));
  }

  /** For a cell whose mark arrived while it was open. */
  refresh(cell: Cell): void {
    if (this.dialog.open && this.cell === cell) this.move(0);
  }

  private begin(length: number, index: number, isProjected: boolean, show: (i: number) => void) {
    this.series = { length, index, show };
    this.dialog.toggleAttribute("data-projected", isProjected);
    this.move(0);
    this.dialog.showModal();
  }

  private move(by: number): void {
    const index = this.series.index + by;
    if (index < 0 || index >= this.series.length) return;
    this.series.index = index;
    setAvailable(control(this.dialog, "before"), index > 0);
    setAvailable(control(this.dialog, "after"), index < this.series.length - 1);
    this.series.show(index);
  }

  private showCell(cell: Cell, pupil: string): void {
    this.cell = cell;
    this.decision.value = cell.decision ?? "";
    this.comment.value = cell.comment;
    this.setTitle(pupil, `${fullTitle(cell.column)} · ${cell.copy.owner.file}`);
    this.during(async (isCurrent) => {
      this.showPart(cell, cell.mark);
      const report = cell.mark?.report;
      if (!report?.hasReplay) return;
      this.say("La partie se prépare…");
      const view = await this.rerun(cell);
      if (!isCurrent()) return;
      const again = view?.mark.report;
      const isSame =
        again?.headline === report.headline && again.problem?.message === report.problem?.message;
      this.say(isSame ? "" : UNSTABLE);
      if (isSame) this.showReplay(view);
    });
  }

  /** Shows the first of these that still makes the mistake once its name and comments are gone. */
  private showExample(mistake: string, cells: Cell[]): void {
    this.cell = undefined;
    this.setTitle(mistake, "");
    this.during(async (isCurrent) => {
      this.showPart(undefined, null);
      this.say("L’exemple se prépare…");
      for (const [skipped, cell] of cells.entries()) {
        const { owner, signature } = cell.copy;
        const names = personalWords(`${signature} ${owner.name} ${owner.file}`);
        const part = await this.judge.anonymous(cell, names);
        if (!isCurrent()) return;
        const view = part?.mark
          ? { mark: part.mark, replay: null }
          : part && (await this.rerun(part));
        if (!isCurrent()) return;
        if (!part || view?.mark.reason !== mistake) continue;
        this.series.index += skipped;
        this.setTitle(mistake, fullTitle(part.column));
        this.showPart(part, view.mark);
        this.say("");
        return this.showReplay(view);
      }
      this.say(NO_EXAMPLE);
    });
  }

  private async during(work: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const turn = ++this.turn;
    this.say("");
    try {
      await work(() => turn === this.turn);
    } catch (error) {
      if (!(error instanceof EngineDown)) throw error;
      if (turn === this.turn) this.say(error.message);
    }
  }

  /** Replays are not kept, so that memory does not grow with the class. */
  private async rerun(part: FilePart): Promise<MarkView | undefined> {
    if (part.column.kind === "game") return this.judge.replayGame(part.text);
    this.runner.stop(); // ends the worker of a run that is still under way
    const outcome = await this.judge.record(this.runner, part);
    if (outcome.interruption === "stopped") return undefined;
    if (outcome.isDown) throw new EngineDown(outcome.error);
    this.runner.reset();
    return this.judge.mark(part, outcome, true);
  }

  private setTitle(title: string, subtitle: string): void {
    const heading = find(this.dialog, "h2");
    heading.replaceChildren(this.cell ? title : prose("b", title));
    setText(find(this.dialog, ".marking-subtitle"), subtitle);
  }

  private say(text: string): void {
    setText(find(this.dialog, ".marking-news"), text);
  }

  private showPart(part: FilePart | undefined, mark: Mark | null): void {
    const source = part && part.column.kind !== "game" ? part.text.trimEnd() : "";
    const report = mark?.report;
    const headline = find(this.dialog, ".marking-headline");
    headline.hidden = !part;
    headline.dataset.tone = standing({ mark }).tone;
    setText(headline, report?.headline ?? "Ce programme n’a pas encore été exécuté.");
    const doubt = mark?.needsReading && create("p", "report-mistake", DOUBT);
    const shown = report ? findings(this.cell ? report : { ...report, mistake: "" }, source) : [];
    find(this.dialog, ".marking-findings").replaceChildren(...(doubt ? [doubt] : []), ...shown);
    find(this.dialog, ".marking-details").replaceChildren(...(report ? details(report) : []));
    this.player.pause();
    this.replay.toggleAttribute("data-code-only", true);
    this.replay.toggleAttribute("data-no-code", !source);
    this.showCode(source, report?.problem?.frames.at(-1)?.line ?? 0);
  }

  private showCode(source: string, blamed: number): void {
    const panel = find(this.replay, ".trace-code");
    const list = find(panel, "ol");
    const lines = source.split("\n").map((text) => create("li", "", create("code", "", text)));
    list.replaceChildren(...lines);
    const line = lines[blamed - 1];
    line?.setAttribute("aria-current", "step");
    requestAnimationFrame(() => {
      panel.scrollTop = (line?.offsetTop ?? 0) - panel.clientHeight / 2;
    });
    import("../../editor/colours").then(
      ({ colouredLines }) => {
        if (!lines[0]?.isConnected) return;
        for (const [index, coloured] of colouredLines(source).entries()) {
          lines[index]?.replaceChildren(...coloured.childNodes);
        }
      },
      () => {}, // the code is there, in one colour
    );
  }

  private showReplay(view?: MarkView): void {
    if (!view?.replay) return;
    const { trace, step } = view.replay;
    this.replay.toggleAttribute("data-code-only", false);
    this.player.load(trace);
    this.player.setOverview(trace.columns > MOST_LEGIBLE_COLUMNS);
    this.player.jump(step);
  }
}
