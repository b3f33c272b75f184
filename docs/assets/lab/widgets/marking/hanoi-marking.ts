import "../workshop/workshop.css";
import "./marking.css";
import { control, create, embeddedData, find, onActions, setAvailable, setText } from "../../dom";
import { download } from "../../download";
import { engine } from "../../python/client";
import { whenWanted } from "../../python/demand";
import { Batch, isWaiting } from "./batch";
import { csv } from "./csv";
import { feedbackPages } from "./feedback";
import { type Cell, counted, countOf, Gradebook } from "./gradebook";
import { Grid } from "./grid";
import { Judge, type Settings } from "./judge";
import { showMistakes, showSkipped, skippedCount } from "./lists";
import { chosenFiles, type Dropped, droppedFiles, unpack } from "./unpack";
import { Viewer } from "./viewer";

type State = "idle" | "working" | "stopped" | "done";

class HanoiMarking extends HTMLElement {
  private readonly settings = embeddedData<Settings>(this);
  private readonly judge = new Judge(this.settings);
  private readonly bar = find<HTMLProgressElement>(this, "progress");
  private readonly grid = new Grid(find(this, "table"), (cell) =>
    this.viewer.open(cell, this.book),
  );
  private readonly viewer = new Viewer(find(this, "dialog"), this.judge, this.settings.runner, {
    onChange: (cell) => this.grid.update(cell),
    onClose: (cell) => cell && this.afterViewing(cell),
  });
  private book = new Gradebook();
  private batch?: Batch;
  /** The drops that are still being unpacked. */
  private arrivals = 0;
  private failure = "";

  connectedCallback(): void {
    whenWanted(this, () => this.judge.prepare().catch(() => {})); // a drop tries again, and tells
    const input = find<HTMLInputElement>(this, "input[type=file]");
    this.takeFrom(input);
    onActions(this, {
      folder: () => this.takeFrom(Object.assign(create("input"), FOLDER_PICKER)).click(),
      stop: () => this.stop(),
      resume: () => this.start(),
      export: () => this.export(),
      print: () => this.book.rows.length > 0 && this.print(),
      ask: () => this.askToClear(true),
      keep: () => this.askToClear(false),
      clear: () => this.clear(),
    });
    find(this, ".marking-choice").addEventListener("change", () => {
      for (const copy of this.book.copies) copy.isRead &&= !copy.content;
      if (this.book.copies.length > 0) this.start();
    });
    this.acceptDrops();
    addEventListener("beforeprint", () => this.setPrinting(this.book.rows.length > 0));
    addEventListener("afterprint", () => this.setPrinting(false));
    addEventListener("beforeunload", (event) => {
      if (this.book.copies.length === 0) return;
      event.preventDefault();
      event.returnValue = true; // Chrome before 119 reads only this
    });
    engine.addEventListener("change", () => {
      if (!this.batch || engine.state !== "loading") return;
      this.showProgress("Python se charge…", engine.progress, 1);
    });
  }

  private takeFrom(input: HTMLInputElement): HTMLInputElement {
    input.addEventListener("change", async () => {
      const files = chosenFiles(input.files ?? []);
      input.value = ""; // so that a file of the same name can follow
      if (files.length > 0) await this.add(files);
    });
    return input;
  }

  /** Anywhere on the page: a file dropped beside the widget would replace the page. */
  private acceptDrops(): void {
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        this.toggleAttribute("data-dragging", type === "dragover");
        if (type === "drop") this.add(droppedFiles(event.dataTransfer, this.settings.limits.files));
      });
    }
  }

  private async add(dropped: Dropped[] | Promise<Dropped[]>): Promise<void> {
    const { book } = this;
    this.arrivals++;
    this.setState("working");
    this.showProgress("Ouverture des fichiers…");
    const { sources, skipped } = await unpack(await dropped, this.settings.limits);
    this.arrivals--;
    book.add(sources, skipped);
    if (book !== this.book) return;
    showSkipped(find(this, ".marking-skipped"), book.skipped);
    if (this.dataset.state === "working") await this.start();
    else this.finish();
  }

  private async start(): Promise<void> {
    this.batch?.stop();
    const batch: Batch = new Batch(this.book, this.judge, this.settings.runner, {
      onReading: (done, total) => this.showProgress("Lecture des fichiers…", done, total),
      onRows: () => this.showRows(),
      onMark: (cell) => this.showMark(cell),
    });
    this.batch = batch;
    this.failure = "";
    this.setState("working");
    const chosen = (name: string) => find<HTMLSelectElement>(this, `[name=${name}]`).value;
    const failure = await batch.run({ task: chosen("task"), variant: chosen("variant") });
    if (this.batch !== batch) return;
    this.batch = undefined;
    this.failure = failure;
    if (this.arrivals === 0) this.finish();
  }

  private stop(): void {
    this.batch?.stop();
    this.batch = undefined;
    this.finish();
  }

  private finish(): void {
    const { copies, rows, cells, skipped } = this.book;
    const unread = copies.filter(({ isRead }) => !isRead).length;
    const waiting = cells.filter(isWaiting).length;
    const doubts = countOf(cells, "doubt");
    const isDone = unread + waiting + this.arrivals === 0;
    const facts = [
      isDone &&
        (rows.length ? counted(rows.length, "copie corrigée", "copies corrigées") : "Aucune copie"),
      !isDone && "Correction arrêtée",
      unread > 0 && counted(unread, "fichier non lu", "fichiers non lus"),
      waiting > 0 && counted(waiting, "programme non exécuté", "programmes non exécutés"),
      doubts > 0 && `${counted(doubts, "case")} à lire vous-même`,
      skipped.length > 0 && skippedCount(skipped),
    ];
    this.say(`${facts.filter(Boolean).join(", ")}. ${this.failure}`.trim());
    this.setState(isDone ? "done" : "stopped");
    if (rows.length === 0) find<HTMLDetailsElement>(this, ".marking-skipped").open = true;
    const mistakes = find(this, ".marking-mistakes");
    showMistakes(mistakes, this.book.mistakes(), (mistake) => this.viewer.project(mistake));
  }

  private setState(state: State): void {
    const [stop, resume] = [control(this, "stop"), control(this, "resume")];
    const hadFocus = [stop, resume].some((each) => each === document.activeElement);
    this.dataset.state = state;
    this.bar.hidden = stop.hidden = state !== "working";
    resume.hidden = state !== "stopped";
    if (hadFocus) [stop, resume, control(this, "export")].find(({ hidden }) => !hidden)?.focus();
  }

  private say(text: string): void {
    setText(find(this, ".marking-status"), text);
  }

  private showProgress(text: string, done?: number, total = 1): void {
    this.say(text);
    if (done === undefined) this.bar.removeAttribute("value");
    else this.bar.value = done / total;
  }

  private showRows(): void {
    const { rows, copies } = this.book;
    this.grid.draw(this.book);
    find(this, ".marking-grid").hidden = rows.length === 0;
    find(this, ".marking-choice").hidden = !copies.some(({ content, isRead }) => content && isRead);
    for (const action of ["export", "print"]) setAvailable(control(this, action), rows.length > 0);
    this.showRunning();
  }

  private showMark(cell: Cell): void {
    this.grid.update(cell);
    this.viewer.refresh(cell);
    this.showRunning();
  }

  /** A verdict may still arrive after a stop. */
  private showRunning(): void {
    const { cells, rows } = this.book;
    if (this.dataset.state === "working") {
      const done = cells.length - cells.filter(isWaiting).length;
      this.showProgress(`Correction de ${counted(rows.length, "copie")}…`, done, cells.length || 1);
    } else if (this.dataset.state !== "idle") this.finish();
  }

  private afterViewing(cell: Cell): void {
    this.showRunning();
    this.grid.focus(cell);
  }

  private export(): void {
    if (this.book.rows.length > 0) download("hanoi-resultats.csv", csv(this.book), "text/csv");
  }

  private print(): void {
    this.setPrinting(true);
    print();
  }

  private setPrinting(isPrinting: boolean): void {
    find(this, ".marking-sheets").replaceChildren(...(isPrinting ? feedbackPages(this.book) : []));
    document.documentElement.classList.toggle("print-feedback", isPrinting);
  }

  private askToClear(isAsking: boolean): void {
    control(this, "ask").hidden = isAsking;
    find(this, ".marking-confirm").hidden = !isAsking;
    control(this, isAsking ? "keep" : "ask").focus();
  }

  private clear(): void {
    this.book = new Gradebook();
    this.askToClear(false);
    this.stop();
    this.setState("idle");
    this.showRows();
    showSkipped(find(this, ".marking-skipped"), []);
    for (const select of this.querySelectorAll<HTMLSelectElement>(".marking-choice select")) {
      select.selectedIndex = 0;
    }
    this.say("");
    find(this, "input[type=file]").focus();
  }
}

const FOLDER_PICKER = { type: "file", webkitdirectory: true };

customElements.define("hanoi-marking", HanoiMarking);
