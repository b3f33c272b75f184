/** `preparer/`: keeps the teacher's fields, and shows what Python makes of them. */
import "./prepare.css";
import { control, embeddedData, find, onActions, setText } from "../../dom";
import { engine } from "../../python/client";
import { whenWanted } from "../../python/demand";
import type { ActivityFields, PrepareView } from "../../python/protocol";
import { RequestQueue } from "../../python/requests";
import { type Blanks, keptForm } from "../../storage/preparation";
import { ActivityContent } from "../activity/content";
import { BoardCard } from "./board-card";
import { onControlInput, writeControls } from "./fields";
import { Preview } from "./preview";
import { ProgramCard } from "./program-card";
import { SharingPanel } from "./sharing";

type PartFields = ActivityFields["parts"][number];

const ACTIVITY_PAGE = new URL("../../activite/", import.meta.url).href;
/** Each new starter makes a new workshop in the preview. */
const TYPING_PAUSE_MS = 400;

/** `data-state` is `ready` once the link and the preview are those of the fields, or else `busy`. */
class HanoiPrepare extends HTMLElement {
  private readonly blanks = embeddedData<Blanks>(this);
  private readonly preview = new Preview(find(this, ".prepare-preview"));
  private readonly offer = this.preview.content.offer;
  private readonly sharing = new SharingPanel(find(this, ".prepare-sharing"), find(this, "dialog"));
  private readonly requests = new RequestQueue(find(this, ".prepare-sharing"), "prepare");
  private readonly form = find(this, ".prepare-form");
  private readonly address = find<HTMLInputElement>(this, "[name=address]");
  private readonly moves = new RequestQueue(this.form, "prepare_arrange");
  private readonly links = new RequestQueue(this.form, "prepare_reopen");
  private readonly kept = keptForm(this.blanks, {
    // « Nouvel élève », pressed while trying the activity, leaves the form on screen.
    onChange: (kept) => kept && this.fill(kept.fields),
    onNotice: (notice) => this.say(notice),
  });
  private fields = this.blanks.form;
  private cards: (BoardCard | ProgramCard)[] = [];
  /** Counts the changes, so that a reply about earlier fields is ignored. */
  private changes = 0;
  private pause?: ReturnType<typeof setTimeout>;

  connectedCallback(): void {
    for (const group of this.querySelectorAll<HTMLElement>("[data-fields]")) {
      onControlInput(group, (change) => {
        Object.assign(this.fields, change);
        this.save();
      });
    }
    onActions(this.form, {
      "add-board": () => this.add(this.blanks.board),
      "add-exercise": () => this.add({ ...this.blanks.program, exercise: this.nextExercise() }),
      new: () => this.replace(structuredClone(this.blanks.form)),
      resume: () => this.resume(),
      "ask-link": () => this.askLink(Boolean(this.address.form?.hidden)),
    });
    this.form.addEventListener("keydown", (event) => event.stopPropagation()); // not the lab's keys
    this.address.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.reopen(this.address.value, () => this.askLink(false));
    });
    addEventListener("hashchange", () => this.followAddress());
    this.fill(this.kept.load()?.fields ?? structuredClone(this.blanks.form));
    this.followAddress();
    whenWanted(this, () => engine.start());
  }

  /** The link then leaves the address, so that a reload finds the teacher's changes. */
  private followAddress(): void {
    const address = location.search + location.hash;
    if (!address.includes("=")) return;
    this.reopen(address, () => history.replaceState(null, "", location.pathname));
  }

  private askLink(isAsking: boolean): void {
    const button = control(this.form, "ask-link");
    button.setAttribute("aria-expanded", String(isAsking));
    find(this.form, "form").hidden = !isAsking;
    this.address.value = "";
    setText(find(this, "#refus-du-lien"), "");
    (isAsking ? this.address : button).focus();
  }

  private reopen(address: string, onOpen: () => void): void {
    const refusal = find(this, "#refus-du-lien");
    engine.start();
    setText(refusal, "");
    this.say("");
    this.links.ask({
      topic: "link",
      body: () => ({ address, catalogue: this.offer.catalogue }),
      onView: ({ fields, remarks }) => {
        this.replace(fields);
        this.say(`L’activité est rouverte. ${remarks}`);
        onOpen();
      },
      onRefusal: (message) => setText(refusal, message),
    });
  }

  private replace(fields: ActivityFields): void {
    this.say("");
    this.kept.replace({ fields });
    this.fill(fields);
  }

  private resume(): void {
    control(this.form, "new").focus(); // the button that was pressed may go
    this.say("");
    this.fill(this.kept.resume()?.fields ?? this.fields);
  }

  /** One that the activity does not have yet, so that several take one click each. */
  private nextExercise(): string {
    const set = this.fields.parts.map((part) => part.kind === "program" && part.exercise);
    const usual = this.blanks.program.exercise;
    return (
      [usual, ...Object.keys(this.offer.catalogue)].find((name) => !set.includes(name)) ?? usual
    );
  }

  private add(blank: PartFields): void {
    this.fields.parts.push({ ...blank });
    this.drawCards();
    this.save();
    const card = this.cards.at(-1)?.element;
    card?.querySelector("select")?.focus();
    card?.scrollIntoView({ block: "nearest" });
  }

  /** The form that still had the part can be resumed. */
  private removePart(part: PartFields): void {
    control(this.form, "add-board").focus();
    this.replace({ ...this.fields, parts: this.fields.parts.filter((each) => each !== part) });
  }

  private raisePart(part: PartFields): void {
    const { parts } = this.fields;
    const index = parts.indexOf(part);
    parts.splice(index - 1, 0, ...parts.splice(index, 1));
    this.drawCards();
    this.save();
    this.cards[index - 1]?.element.querySelector<HTMLElement>("button:not([hidden])")?.focus();
  }

  private fill(fields: ActivityFields): void {
    this.fields = fields;
    for (const group of this.querySelectorAll<HTMLElement>("[data-fields]")) {
      writeControls(group, fields);
    }
    this.drawCards();
    control(this.form, "resume").hidden = !this.kept.hasReplacedWork;
    this.refresh();
  }

  private drawCards(): void {
    const { parts } = this.fields;
    this.cards = parts.map(
      (part) => this.cards.find((card) => card.fields === part) ?? this.newCard(part),
    );
    find(this, ".prepare-cards").replaceChildren(...this.cards.map(({ element }) => element));
    for (const [index, { element }] of this.cards.entries()) {
      element.setAttribute("aria-label", `Étape ${index + 1}`);
      setText(find(element, ".card-rank"), `${index + 1}.`);
      control(element, "raise").hidden = index === 0;
    }
    find(this, "[data-fields=aids]").hidden = !parts.some(({ kind }) => kind === "program");
  }

  private newCard(part: PartFields): BoardCard | ProgramCard {
    const { content } = find<HTMLTemplateElement>(this, `[data-card=${part.kind}]`);
    const element = find(document.importNode(content, true), "section");
    onActions(element, { raise: () => this.raisePart(part), remove: () => this.removePart(part) });
    const onChange = (isTypingCode?: boolean) => this.save(isTypingCode ? TYPING_PAUSE_MS : 0);
    return part.kind === "board"
      ? new BoardCard(element, part, this.moves, onChange)
      : new ProgramCard(element, part, this.offer, onChange);
  }

  private save(delayMs = 0): void {
    this.kept.save({ fields: this.fields });
    this.refresh(delayMs);
  }

  private refresh(delayMs = 0): void {
    const change = ++this.changes;
    this.dataset.state = "busy";
    this.sharing.expire();
    clearTimeout(this.pause);
    this.pause = setTimeout(async () => {
      await ActivityContent.ready;
      const { catalogue } = this.offer;
      this.requests.ask({
        topic: "fields",
        body: () => ({ fields: this.fields, page: ACTIVITY_PAGE, catalogue }),
        onView: (view) => change === this.changes && this.show(view),
        onRefusal: (message) => this.say(message),
      });
    }, delayMs);
  }

  private show(view: PrepareView): void {
    for (const [index, remarks] of view.boards.entries()) {
      const card = this.cards[index];
      if (remarks && card instanceof BoardCard) card.show(remarks);
    }
    const edited = this.cards.findIndex(({ element }) => element.contains(document.activeElement));
    this.preview.show(view.preview, edited);
    this.sharing.show(view);
    this.dataset.state = "ready";
  }

  private say(notice: string): void {
    setText(find(this, ".prepare-notice"), notice);
  }
}

customElements.define("hanoi-prepare", HanoiPrepare);
