/** « Rendre mon travail » saves the page's work as one file, which it can reopen. */
import "./hand-in.css";
import type { HoldsWork } from "../../activity/content";
import { create, embeddedData, find, onActions, setText } from "../../dom";
import { engine } from "../../python/client";
import type { Catalogue, Endpoints, HandInPage, HandInView } from "../../python/protocol";
import { RequestQueue } from "../../python/requests";
import * as storage from "../../storage/local-storage";
import type { HanoiActivity } from "../activity/hanoi-activity";

interface Embedded {
  signature: string;
  maxBytes: number;
  tooLarge: string;
  /** Null beside an activity, which has its own. */
  catalogue: Catalogue | null;
}

const ACTIVITY_PAGE = new URL("../../activite/", import.meta.url);
const NOT_UTF_8 =
  "Ce fichier n’a pas pu être lu comme un texte en UTF-8. S’il a été modifié, " +
  "enregistrez-le de nouveau en choisissant cet encodage.";

/** A folded question is an optional hint. */
const PAGE_WORK = "hanoi-workshop, hanoi-answer:not(details *)";

const activity = document.querySelector<HanoiActivity>("hanoi-activity");
const holders = (): HoldsWork[] =>
  activity?.content.holders ?? [...document.querySelectorAll<HTMLElement & HoldsWork>(PAGE_WORK)];
const readText = (file: File) =>
  file.arrayBuffer().then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes));

export class HanoiHandIn extends HTMLElement {
  private readonly data = embeddedData<Embedded>(this);
  private readonly requests = new RequestQueue(this, "hand_in");
  private readonly form = find<HTMLFormElement>(this, "form");
  private readonly name = find<HTMLInputElement>(this.form, "input");
  private readonly summary = find(this, ".hand-in-summary");
  private readonly fallback = find(this, "details");
  private readonly fileLink = find<HTMLAnchorElement>(this, "a[download]");
  private readonly activityLink = find<HTMLAnchorElement>(this, "a[target]");

  connectedCallback(): void {
    onActions(this, { ask: () => this.askName() });
    // A frame that forbids forms fires no `submit`. Enter in the field clicks this button.
    find(this.form, "button").addEventListener("click", (event) => {
      event.preventDefault();
      this.save();
    });
    const input = find<HTMLInputElement>(this, "input[type=file]");
    input.addEventListener("change", async () => {
      const [file] = input.files ?? [];
      if (file) await this.open(file);
      input.value = ""; // so that the same file can be opened again
    });
    document.addEventListener("activity-open", () => this.say("")); // it spoke of another one
    storage.events.addEventListener("erase", () => {
      this.form.reset();
      this.form.hidden = true;
      this.say("");
    });
  }

  /** Whether the file was made by this element. */
  async recognises(file: File): Promise<boolean> {
    return (await readText(file).catch(() => "")).includes(this.data.signature);
  }

  /** Resolves with what it says about the file. */
  async open(file: File): Promise<string> {
    if (file.size > this.data.maxBytes) return this.say(this.data.tooLarge, true);
    const text = await readText(file).catch(() => undefined);
    if (text === undefined) return this.say(NOT_UTF_8, true);
    const view = await this.ask((page) => ({ type: "open", file: text, page }));
    const { link, name, restored = {} } = view;
    if (link && !holders().length) {
      document.addEventListener("activity-open", () => this.open(file), { once: true });
      location.hash = link;
      return "";
    }
    for (const holder of holders()) {
      const text = restored[(await holder.handedWork()).key];
      if (text !== undefined) holder.restore(text);
    }
    if (name) this.name.value = name;
    this.activityLink.hidden = !link;
    this.activityLink.href = `${ACTIVITY_PAGE}#${link}`;
    return view.message ?? "";
  }

  private askName(): void {
    this.say("");
    this.form.hidden = false;
    this.name.focus();
    engine.start();
  }

  private async save(): Promise<void> {
    const {
      file,
      file_name,
      summary = [],
    } = await this.ask((page) => ({
      type: "write",
      name: this.name.value,
      title: find(document, "h1").firstChild?.textContent ?? "",
      saved_at: localInstant(new Date()),
      page,
    }));
    if (!file || !file_name) return this.name.focus();
    this.fileLink.href = URL.createObjectURL(new Blob([file], { type: "text/x-python" }));
    this.fileLink.download = this.fileLink.textContent = file_name;
    find<HTMLTextAreaElement>(this, "textarea").value = file;
    this.summary.replaceChildren(...summary.map((line) => create("li", "", line)));
    this.summary.hidden = !summary.length;
    this.fallback.hidden = false; // a frame may forbid downloads, and does not say so
    this.fileLink.click();
    this.scrollIntoView({ block: "nearest" });
  }

  private async page(): Promise<HandInPage> {
    const catalogue = (this.data.catalogue ?? activity?.content.catalogue) as Catalogue;
    const works = await Promise.all(holders().map((holder) => holder.handedWork()));
    return { link: (works.length && activity?.link) || "", works, catalogue };
  }

  /** Says Python's reply. A later request replaces one that is still waiting for Python. */
  private ask(body: (page: HandInPage) => Endpoints["hand_in"]["request"]): Promise<HandInView> {
    this.say("");
    engine.start();
    return new Promise((resolve) =>
      this.requests.ask({
        topic: "file",
        body: async () => body(await this.page()),
        onView: (view) => resolve({ ...view, message: this.say(view.message ?? "") }),
        onRefusal: (message) => resolve({ message: this.say(message, true) }),
      }),
    );
  }

  /** Also removes the last file, which may no longer hold the pupil's work. */
  private say(message: string, isRefusal = false): string {
    const box = find(this, ".hand-in-message");
    setText(box, message);
    box.classList.toggle("refusal", isRefusal);
    this.activityLink.hidden = this.fallback.hidden = this.summary.hidden = true;
    URL.revokeObjectURL(this.fileLink.href);
    find<HTMLTextAreaElement>(this, "textarea").value = this.fileLink.textContent = "";
    return message;
  }
}

/** ISO 8601 with the offset, so that the teacher reads the time that the pupil's clock showed. */
function localInstant(date: Date): string {
  const east = -date.getTimezoneOffset();
  const clock = new Date(date.getTime() + east * 60_000).toISOString().slice(0, 19);
  const offset = new Date(Math.abs(east) * 60_000).toISOString().slice(11, 16);
  return `${clock}${east < 0 ? "-" : "+"}${offset}`;
}

customElements.define("hanoi-hand-in", HanoiHandIn);
