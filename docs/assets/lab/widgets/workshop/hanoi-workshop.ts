import "./workshop.css";
import {
  control,
  embeddedData,
  find,
  onActions,
  prefersStillness,
  setAvailable,
  setText,
} from "../../dom";
import { whenWanted } from "../../python/demand";
import type {
  Dialogue,
  ExerciseTexts,
  PageWork,
  RunReport,
  TraceView,
} from "../../python/protocol";
import {
  type JobListeners,
  type Outcome,
  Runner,
  type RunnerLimits,
  type RunnerRequest,
} from "../../python/runner";
import { details, findings, interrupted } from "../../report/report";
import * as storage from "../../storage/local-storage";
import { MOST_LEGIBLE_COLUMNS, TracePlayer } from "../../trace/player";
import type { HanoiHandIn, HoldsWork } from "../hand-in/hanoi-hand-in";
import { ProgramText } from "./program-text";
import { Progress } from "./progress";
import { QuestionBox } from "./question-box";
import { download, forPlainPython } from "./saving";

interface Settings extends RunnerLimits {
  starter: string;
  exercise: ExerciseTexts | null;
  deplacer: string;
  sizeLimits: Record<"program" | "notebook", { bytes: number; refusal: string }>;
}

const REPLAY_SECONDS = 18;
const HEADER_PX = 60;
const STALE = "Le programme a changé depuis ce verdict\u00a0: exécutez-le de nouveau.";

/** One Python for all the workshops of a page, made by the first of them. */
let pageRunner: Runner | undefined;
function sharedRunner(limits: RunnerLimits): Runner {
  pageRunner ??= new Runner(limits);
  return pageRunner;
}
storage.events.addEventListener("erase", () => pageRunner?.reset());

/** Once the editor's code is here, every workshop of the page may as well have its editor. */
function loadEditors(): void {
  nearScreen.disconnect();
  for (const each of document.querySelectorAll("hanoi-workshop")) {
    if (each instanceof HanoiWorkshop) each.text.loadEditor();
  }
}
const nearScreen = new IntersectionObserver(
  (entries) => entries.some((entry) => entry.isIntersecting) && loadEditors(),
  { rootMargin: "600px" },
);

/** `data-name`, or else its id, names what it stores. `data-variant` names the exercise's rules. */
export class HanoiWorkshop extends HTMLElement implements HoldsWork {
  private readonly settings = embeddedData<Settings>(this);
  private readonly name = this.dataset.name ?? this.id;
  private readonly runner = sharedRunner(this.settings);
  private readonly status = find(this, ".workshop-status");
  private readonly replay = find(this, ".workshop-replay");
  private readonly emptyReplay = find(this, ".trace").cloneNode(true);
  private readonly discs = this.querySelector<HTMLSelectElement>(".workshop-run select");
  private readonly questionBox = new QuestionBox(find(this, ".workshop-question"));
  readonly progress = this.settings.exercise && new Progress(this, this.name);
  readonly text = new ProgramText(this, this.name, this.settings.starter, {
    onChange: () => this.markIfStale(),
    onRun: () => this.run(),
    onNotice: (notice) => this.say(notice, "bad"),
  });
  private player = new TracePlayer(find(this, ".trace"));
  private fileName?: string;
  /** While a file is being opened: whether its text will have reached the editor. */
  private opening?: Promise<boolean>;
  /** The run under way. A run that is no longer this one shows nothing. */
  private currentRun?: object;
  private isAsking = false;
  private shown?: { report: RunReport; source: string };

  connectedCallback(): void {
    nearScreen.observe(this);
    whenWanted(this, () => {
      loadEditors();
      this.runner.start();
    });
    onActions(this, {
      run: () => this.run(),
      stop: () => this.stop(),
      undo: () => this.text.editor?.apply("undo"),
      indent: () => this.text.editor?.apply("indent"),
      dedent: () => this.text.editor?.apply("dedent"),
      save: () => this.save(),
      reset: () => this.replace(this.settings.starter, "Voici le programme de départ."),
      resume: () => this.resume(),
    });
    const input = find<HTMLInputElement>(this, "input[type=file]");
    input.addEventListener("change", async () => {
      const [file] = input.files ?? [];
      if (!file) return;
      const opening = this.open(file);
      this.opening = opening;
      input.value = ""; // so that the same file, once corrected, can be opened again
      await opening;
      if (this.opening === opening) this.opening = undefined;
    });
    storage.events.addEventListener("erase", () => this.erase());
  }

  disconnectedCallback(): void {
    this.abandonRun();
    this.player.pause();
    this.text.editor?.destroy();
    nearScreen.unobserve(this);
  }

  /** For an exercise that was given the names of its mistakes without their advice. */
  giveAdvice(mistakes: ExerciseTexts["mistakes"]): void {
    if (this.settings.exercise) this.settings.exercise.mistakes = mistakes;
  }

  async work(): Promise<PageWork> {
    const { title, exercise = this.id, variant = "classique" } = this.dataset;
    const text = this.text.source === this.settings.starter ? "" : this.text.source;
    return {
      key: this.name,
      title: title ?? this.getAttribute("aria-label") ?? "",
      exercise,
      variant,
      text,
    };
  }

  restore(source: string): void {
    if (!this.opening) this.abandonRun(); // a run may be waiting for this very file
    this.clearReport();
    this.say("Voici le programme de votre fichier.");
    this.text.replace(source);
  }

  private save(): void {
    const name = this.fileName ?? `${this.id === "libre" ? "programme" : this.id}.py`;
    download(name, forPlainPython(this.text.source, this.settings.deplacer));
  }

  private async open(file: File): Promise<boolean> {
    this.abandonRun();
    const handIn = document.querySelector<HanoiHandIn>("hanoi-hand-in");
    if (await handIn?.recognises?.(file)) {
      this.say("Ouverture de votre travail…");
      this.say((await handIn?.open(file)) ?? "");
      return true;
    }
    const { source, error } = await this.decode(file);
    if (source === undefined) {
      this.clearReport();
      this.say(`${error ?? "Le fichier n’a pas été ouvert."} Votre texte n’a pas changé.`, "bad");
      return false;
    }
    this.fileName = file.name.replace(/(\.\w+)?$/, ".py");
    this.clearReport();
    this.say(`Le fichier ${file.name} est ouvert.`);
    this.text.replace(source);
    return true;
  }

  private async decode(file: File): Promise<Outcome> {
    const { name, size } = file;
    const limit = this.settings.sizeLimits[/\.ipynb$/i.test(name) ? "notebook" : "program"];
    if (size > limit.bytes) return { error: limit.refusal };
    const content = await file.arrayBuffer().catch(() => null);
    return content ? this.ask({ type: "decode", name, bytes: [...new Uint8Array(content)] }) : {};
  }

  private replace(source: string, news: string): void {
    this.abandonRun();
    this.clearReport();
    this.say(news);
    this.text.replace(source);
  }

  private resume(): void {
    this.abandonRun();
    this.clearReport();
    this.say("Votre programme précédent est de retour.");
    control(this, "run").focus(); // the button that was pressed may go
    this.text.resume();
  }

  private erase(): void {
    this.abandonRun();
    this.clearReport();
    this.say("");
    this.text.erase();
    this.progress?.closeSolution();
    this.fileName = undefined;
    for (const size of this.discs?.options ?? []) size.selected = size.defaultSelected;
    this.replay.replaceChildren(this.emptyReplay.cloneNode(true));
    this.player = new TracePlayer(find(this, ".trace"));
  }

  private async run(): Promise<void> {
    if (this.currentRun) return;
    const run = {};
    this.setRun(run);
    this.clearReport();
    const isOpen = await (this.opening ?? true);
    const { source } = this.text;
    const outcome = isOpen && this.currentRun === run && (await this.converse(source));
    if (this.currentRun !== run) return;
    this.setRun(undefined);
    if (!outcome) return;
    const report = outcome.interruption ? interrupted(outcome.interruption) : outcome.report;
    if (report) this.showReport(report, source);
    else this.say(outcome.error ?? "", "bad");
  }

  /** Runs the program, and again with each reply of the pupil, until it asks nothing more. */
  private async converse(source: string): Promise<Outcome> {
    const { exercise } = this.settings;
    const [discs, variant] = [this.discs?.value ?? "3", this.dataset.variant];
    const request = { type: "run", source, discs, exercise, variant } as const;
    let dialogue: Dialogue = { replies: [], readings: [], asksSize: false };
    let skipOwnRun = false;
    for (;;) {
      const outcome: Outcome = await this.ask({ ...request, dialogue, skipOwnRun }, (trace) =>
        this.showReplay(trace, outcome.report),
      );
      const { question, interruption } = outcome;
      if (question) {
        this.say("Le programme attend une réponse.");
        const reply = await this.questionBox.ask(question);
        if (reply === undefined) return { interruption: "stopped" };
        dialogue = { ...question.dialogue, replies: [...question.dialogue.replies, reply] };
      } else if (exercise && interruption && interruption !== "stopped" && !skipOwnRun) {
        skipOwnRun = true; // a trial line of the pupil's may be what blocked Python
      } else return outcome;
    }
  }

  private async ask(request: RunnerRequest, onReplay?: JobListeners["onReplay"]): Promise<Outcome> {
    this.isAsking = true;
    const outcome = await this.runner.ask(request, { onNews: (news) => this.say(news), onReplay });
    this.isAsking = false;
    return outcome;
  }

  private stop(): void {
    if (this.isAsking) this.runner.stop();
    this.questionBox.close();
  }

  private abandonRun(): void {
    this.stop();
    this.setRun(undefined);
  }

  private setRun(run: object | undefined): void {
    this.currentRun = run;
    if (this.questionBox.hasFocus) control(this, "run").focus({ preventScroll: true });
    this.questionBox.close();
    setAvailable(control(this, "run"), !run);
    setAvailable(control(this, "stop"), Boolean(run));
  }

  private say(text: string, tone = ""): void {
    setText(this.status, text);
    this.status.dataset.tone = tone;
  }

  private markIfStale(): void {
    const isStale = this.shown !== undefined && this.shown.source !== this.text.source;
    this.toggleAttribute("data-stale", isStale);
    setText(find(this, ".workshop-stale"), isStale ? STALE : "");
  }

  private clearReport(): void {
    delete this.dataset.verdict;
    this.shown = undefined;
    this.markIfStale();
    this.player.pause();
    this.text.editor?.blame(0);
    for (const box of this.querySelectorAll(".workshop-report")) box.replaceChildren();
    this.replay.hidden = true;
  }

  private showReport(report: RunReport, source: string): void {
    this.shown = { report, source };
    this.say(report.headline, "verdict");
    find(this, ".workshop-findings").replaceChildren(...findings(report, source));
    find(this, ".workshop-details").replaceChildren(...details(report));
    const line = report.problem?.frames.at(-1)?.line ?? 0;
    if (source === this.text.source) this.text.editor?.blame(line);
    this.markIfStale();
    this.progress?.noteAttempt(report.verdict === "optimal");
    this.dataset.verdict = report.verdict;
    if (!report.hasReplay) this.bringIntoView(find(this, ".workshop-findings"));
  }

  private async showReplay(trace: TraceView, report?: RunReport): Promise<void> {
    const editor = await import("../../editor/editor").catch(() => undefined);
    if (!editor || !this.shown || this.shown.report !== report) return;
    this.replay.hidden = false;
    const lines = editor.colouredLines(this.shown.source.trimEnd());
    find(this, ".trace-code ol").replaceChildren(...lines);
    this.player.load(trace);
    this.player.setOverview(trace.columns > MOST_LEGIBLE_COLUMNS);
    if (prefersStillness()) this.player.jump(this.player.lastStep);
    else this.player.playWithin(REPLAY_SECONDS);
    this.bringIntoView(find(this, trace.boards.length > 0 ? ".trace-voice" : ".trace-tree"));
  }

  /** Scrolls no further than needed, keeps the buttons in view, and not if the reader is above. */
  private bringIntoView(end: HTMLElement): void {
    const { top } = find(this, ".workshop-run").getBoundingClientRect();
    const missing = end.getBoundingClientRect().bottom - innerHeight;
    const distance = Math.min(missing, top - HEADER_PX);
    if (distance <= 0 || this.getBoundingClientRect().top > innerHeight) return;
    const scroller = this.closest("[data-scrolls]") ?? window;
    scroller.scrollBy({ top: distance, behavior: prefersStillness() ? "instant" : "smooth" });
  }
}

customElements.define("hanoi-workshop", HanoiWorkshop);
