/** A typed answer, which Python reads and checks, or a written one. Storage keeps its text. */
import "./answer.css";
import { control, embeddedData, find, onActions, setText } from "../../dom";
import { engine } from "../../python/client";
import { whenWanted } from "../../python/demand";
import type { AnswerRequest, AnswerView } from "../../python/protocol";
import { RequestQueue } from "../../python/requests";
import { keptAnswer, type TypedAnswer } from "../../storage/answer";
import { events } from "../../storage/local-storage";

export interface AnswerConfig {
  id: string;
  /** The name that it is stored under. */
  name: string;
  label: string;
  /** Null for an answer in sentences, which nothing checks. */
  question: AnswerRequest["question"] | null;
  /** Markup from Python, such as `u(n) =`, to put before the field. */
  prompt?: string;
  withholdsVerdict?: boolean;
  /** The question's name, if it is one of the site's. */
  task?: string;
}

export class HanoiAnswer extends HTMLElement {
  config!: AnswerConfig;
  private field!: HTMLInputElement | HTMLTextAreaElement;
  private kept!: ReturnType<typeof keptAnswer>;
  private requests?: RequestQueue<"answer">;
  private readonly life = new AbortController();
  private sent = false;

  /** For a clone of `blank_answer`, before it is inserted. A page's own needs none. */
  configure(config: AnswerConfig): void {
    this.config = config;
    this.id = config.id;
    find(this, config.question ? "[data-written]" : ".answer-box").remove();
    const field = find(this, "[name=answer]");
    field.removeAttribute("aria-labelledby");
    field.setAttribute("aria-label", config.label);
    if (!config.question) return;
    const [prompt, verdict] = [find(this, ".answer-before"), find(this, ".answer-feedback p")];
    prompt.innerHTML = config.prompt ?? "";
    prompt.id = `${config.id}-avant`;
    verdict.id = `${config.id}-verdict`;
    field.setAttribute("aria-describedby", `${prompt.id} ${verdict.id}`);
    if (config.withholdsVerdict) setText(find(this, ".answer-form button"), "Valider");
  }

  connectedCallback(): void {
    if (this.field) return; // it was only moved
    const { id, dataset } = this;
    this.config ??= {
      id,
      name: id,
      task: id,
      label: dataset.title ?? "",
      question: embeddedData(this),
    };
    this.field = find(this, "[name=answer]");
    this.kept = keptAnswer(this.config.name, {
      onChange: (answer) => this.show(answer),
      onNotice: (notice) => setText(find(this, ".answer-notice"), notice),
      signal: this.life.signal,
    });
    events.addEventListener("change", () => this.offerResume(), { signal: this.life.signal });
    this.field.addEventListener("input", () => this.edit(false));
    onActions(this, { resume: () => this.show(this.kept.resume()) });
    if (this.config.question) this.startChecking();
    // Text typed before this script arrived is newer than the stored one.
    if (this.field.value) this.edit(false);
    else this.show(this.kept.load());
  }

  destroy(): void {
    this.life.abort();
    this.remove();
  }

  get text(): string {
    return this.field.value;
  }

  handedWork() {
    const { name, label, task = "" } = this.config;
    return { kind: "question" as const, key: name, title: label, task, text: this.text };
  }

  /** The answer that it replaces can be resumed. */
  restore(text: string): void {
    const answer = { text, sent: text !== "" };
    this.kept.replace(answer);
    this.show(answer);
  }

  /** The reader's scores by number of discs, against which their rule is tried. */
  set table(table: Record<number, number>) {
    const question = { table };
    if (JSON.stringify(question) === JSON.stringify(this.config.question)) return;
    this.config = { ...this.config, question };
    this.check();
  }

  private startChecking(): void {
    this.requests = new RequestQueue(this, "answer", this.life.signal);
    whenWanted(this, () => engine.start(), this.life.signal);
    // Enter clicks this button too, even in a sandboxed frame, where no form is submitted.
    find(this, ".answer-form button").addEventListener("click", (event) => {
      event.preventDefault();
      this.edit(true);
      engine.start();
    });
  }

  private edit(sent: boolean): void {
    const answer = { text: this.text, sent };
    this.kept.save(answer);
    this.show(answer);
  }

  private show(answer?: TypedAnswer): void {
    const { text = "", sent = false } = answer ?? {};
    if (this.text !== text) this.field.value = text;
    this.sent = sent;
    // A field cuts a long text short on paper.
    setText(find(this, ".answer-on-paper"), text);
    const folded = this.closest("details");
    folded?.toggleAttribute(
      "data-answered",
      !!folded.querySelector(".answer-on-paper:not(:empty)"),
    );
    this.offerResume();
    this.check();
  }

  private offerResume(): void {
    control(this, "resume").hidden = !this.kept.hasReplacedWork;
  }

  /** Removes the verdict, then asks for a new one if the text was sent. */
  private check(): void {
    const { config, text } = this;
    const { question, withholdsVerdict = false } = config;
    if (!question) return;
    this.showVerdict();
    if (!this.sent) return;
    this.requests?.ask({
      body: () => ({ question, text, withholdsVerdict }),
      topic: "answer",
      onView: (view) => {
        if (!this.sent || text !== this.text || config !== this.config) return;
        this.showVerdict(view);
        // The field may be the last thing on the screen, or just above a phone's keyboard.
        if (this.matches(":focus-within")) {
          find(this, ".answer-feedback").scrollIntoView({ block: "nearest" });
        }
      },
    });
  }

  private showVerdict(view?: AnswerView): void {
    if (view?.verdict) this.dataset.verdict = view.verdict;
    else this.removeAttribute("data-verdict");
    this.toggleAttribute("data-waiting", this.sent && !view);
    this.field.setAttribute("aria-invalid", String(!!view?.verdict && view.verdict !== "right"));
    // Python writes this markup from its own tree, never from the typed text.
    find(this, ".answer-reading").innerHTML = view?.reading ? `Lu\u00a0: ${view.reading}` : "";
    setText(find(this, ".answer-message"), view?.message ?? "");
  }
}

customElements.define("hanoi-answer", HanoiAnswer);
