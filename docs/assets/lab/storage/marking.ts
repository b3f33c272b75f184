/** A class's marking, as the browser keeps it and as one file. See docs/dev/marking.md. */
import { createStore, getMany, promisifyRequest } from "idb-keyval";
import type { FileRequest, FileView, SchemeView } from "../python/protocol";
import { checksum } from "./checksum";
import { parseJson } from "./local-storage";

export interface Source {
  path: string;
  size: number;
  modified: number;
  base64: string; // empty if it has a problem
  problem: FileRequest["problem"];
}

export interface Owner {
  /** What gave the name. With "nothing" it is that of a file such as `hanoi.py`. */
  from: "moodle" | "capytale" | "folder" | "file" | "nothing" | "teacher";
  name: string;
  id: string; // Moodle's number
  /** The part of the path that tells this file from the owner's others. */
  file: string;
}

export interface PupilFile extends Source {
  owner: Owner;
  drop: number;
}

export interface Skipped {
  path: string;
  reason: string;
}

export interface Reading extends FileView {
  /** The choices that it was read under. */
  basis: string;
}

export interface Decision {
  share?: number; // of the step's points, so that it follows a change to them
  comment: string;
  work: number; // the checksum of the text that it was about
}

export interface PupilChoices {
  name?: string;
  mergedInto?: string;
  isRemoved?: boolean;
  comment?: string;
  decisions: Record<string, Decision>; // by the column's key
}

export interface Choices {
  /** The teacher's own link. Until it is given or confirmed, the commonest one is used. */
  link?: string;
  task: string;
  variant: string;
  total?: number;
  points: Record<string, number>; // by the column's key, like the tests
  tests: Record<string, string>;
  isBySurname: boolean;
  pupils: Record<string, PupilChoices>;
}

/** Its parts are written apart, so that typing a comment does not write every file again. */
export interface Marking {
  /** Files are only ever added: a reading has the index of its file. */
  inputs: { files: PupilFile[]; skipped: Skipped[]; worksheet: string };
  outputs: { readings: (Reading | null)[]; activity: SchemeView | null };
  choices: Choices;
}

const FORMAT = "tours-de-hanoi/correction";
const VERSION = 1;
const PARTS = ["inputs", "outputs", "choices"] as const;
const NAME = `tours-de-hanoi:${new URL("../..", import.meta.url).pathname}:marking`;

export function markingFile(marking: Marking): string {
  const sum = checksum(JSON.stringify(marking));
  return JSON.stringify({ format: FORMAT, version: VERSION, checksum: sum, marking });
}

export const isMarkingFile = (text: string) => text.slice(0, 100).includes(`"${FORMAT}"`);

export function readMarkingFile(text: string): Marking | "newer" | "damaged" {
  const { version, checksum: sum, marking = null } = parseJson(text) ?? {};
  if (version > VERSION) return "newer";
  return marking && sum === checksum(JSON.stringify(marking)) ? marking : "damaged";
}

export class MarkingStore {
  /** Why the last change is not kept, if it is not. */
  problem: "" | "refused" | "conflict" = "";
  /** That of the state which this tab last read or wrote. It writes over no other. */
  private revision = 0;
  private readonly unwritten = new Set<keyof Marking>();
  private writes = 0;
  private latest?: Marking;
  private lastTask: Promise<unknown> = Promise.resolve();
  private readonly store = createStore(NAME, "marking");
  private readonly otherTabs = new BroadcastChannel(NAME);

  constructor(private readonly onChangeElsewhere: () => void) {
    this.otherTabs.onmessage = () => this.isWritten && onChangeElsewhere();
  }

  get isWritten(): boolean {
    return this.writes === 0 && !this.problem;
  }

  load(): Promise<Marking | undefined> {
    return this.inTurn(async () => {
      const [head, inputs, outputs, choices] = await getMany(["head", ...PARTS], this.store);
      if (head?.version > VERSION || !this.isWritten) return undefined;
      this.revision = head?.revision ?? 0;
      return inputs && { inputs, outputs, choices };
    });
  }

  /** Writes these parts, and any that an earlier write could not. */
  async save(marking: Marking, parts: (keyof Marking)[]): Promise<void> {
    for (const part of parts) this.unwritten.add(part);
    this.latest = marking;
    this.writes++;
    await this.inTurn(async () => {
      const written = [...this.unwritten];
      this.unwritten.clear();
      if (written.length === 0) return;
      try {
        this.problem = await this.store("readwrite", (all) => this.write(all, written));
      } catch {
        this.problem = "refused";
      }
      if (this.problem) for (const part of written) this.unwritten.add(part);
    });
    this.writes--;
    // Marks can be made again, so they give way to the other tab's.
    const hasOnlyMarks = [...this.unwritten].every((part) => part === "outputs");
    if (this.problem === "conflict" && hasOnlyMarks && this.writes === 0) {
      this.problem = "";
      this.unwritten.clear();
      this.onChangeElsewhere();
    }
  }

  private async write(all: IDBObjectStore, parts: (keyof Marking)[]) {
    const head = await promisifyRequest(all.get("head"));
    if (head && head.revision !== this.revision) return "conflict";
    const revision = this.revision + 1;
    all.put({ version: VERSION, revision }, "head");
    for (const part of head ? parts : PARTS) all.put(this.latest?.[part], part);
    await promisifyRequest(all.transaction);
    this.revision = revision;
    this.otherTabs.postMessage(revision);
    return "";
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T | undefined> {
    const result = this.lastTask.then(task).catch(() => undefined); // storage is forbidden or full
    this.lastTask = result;
    return result;
  }
}
