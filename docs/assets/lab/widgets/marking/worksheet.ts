/** Moodle's grading worksheet: its class list, and the same file with marks and comments. */
import Papa from "papaparse";

const HEADERS = {
  id: ["identifiant", "identifier"],
  name: ["nom complet", "full name"],
  group: ["groupe", "group"],
  mark: ["note", "grade"],
  maximum: ["note maximale", "maximum grade"],
  comment: ["feedback par commentaires", "feedback comments"],
};
type Field = keyof typeof HEADERS;

export interface Participant {
  id: string;
  name: string; // empty if the marking is anonymous
  group: string;
}

export interface Result {
  share?: number; // of the maximum; none while something is left to read
  comments: string[];
}

export class Worksheet {
  private readonly table: string[][];
  private readonly format: Papa.UnparseConfig;

  constructor(private readonly text: string) {
    const delimitersToGuess = [",", ";", "\t"];
    const { data, meta } = Papa.parse<string[]>(text, { skipEmptyLines: true, delimitersToGuess });
    this.table = data;
    this.format = { delimiter: meta.delimiter, newline: meta.linebreak };
  }

  get isValid(): boolean {
    return this.has("id") && this.has("mark") && this.has("maximum");
  }

  /** Moodle would refuse it, and a pupil's line may be hidden in another's. */
  get isRagged(): boolean {
    return this.lines.some(({ length }) => length !== this.table[0]?.length);
  }

  /** A scale of words, such as « Acquis », has no maximum to scale a mark to. */
  get takesNumbers(): boolean {
    return this.lines.every((line) => this.maximum(line) > 0);
  }

  get participants(): Participant[] {
    return this.lines.map((line) => ({
      id: this.id(line),
      name: this.cell(line, "name").trim(),
      group: this.cell(line, "group"),
    }));
  }

  has(field: Field): boolean {
    return this.index(field) >= 0;
  }

  /** `results` are by the participant's number. */
  filled(results: Map<string, Result>): string {
    const table = this.table.map((line) => {
      const result = results.get(this.id(line));
      if (!result) return line;
      const filled = [...line];
      if (result.share !== undefined && this.maximum(line) > 0) {
        const mark = String(Math.round(result.share * this.maximum(line) * 100) / 100);
        const hasComma = /,\d{1,2}$/.test(this.cell(line, "maximum"));
        filled[this.index("mark")] = hasComma ? mark.replace(".", ",") : mark;
      }
      if (this.has("comment")) {
        filled[this.index("comment")] = withComments(this.cell(line, "comment"), result.comments);
      }
      return filled;
    });
    const start = this.text.startsWith("\ufeff") ? "\ufeff" : "";
    return start + Papa.unparse(table, this.format) + this.format.newline;
  }

  /** A spreadsheet may have saved empty lines too. */
  private get lines(): string[][] {
    return this.table.filter((line) => this.id(line));
  }

  private index(field: Field): number {
    const titles = this.table[0] ?? [];
    return titles.findIndex((title) => HEADERS[field].includes(title.trim().toLowerCase()));
  }

  private cell(line: string[], field: Field): string {
    return line[this.index(field)] ?? "";
  }

  private id(line: string[]): string {
    return /\d+/.exec(this.cell(line, "id"))?.[0] ?? "";
  }

  private maximum(line: string[]): number {
    return Number(this.cell(line, "maximum").replace(",", "."));
  }
}

const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Moodle stores the cell as HTML. A worksheet downloaded again holds what was sent before. */
function withComments(existing: string, comments: string[]): string {
  const bare = (html: string) => html.replace(/<\/?(p|br)>|\s/g, "");
  const isNew = (text: string) =>
    ![text, escaped(text)].some((each) => bare(existing).includes(bare(each)));
  const paragraphs = comments.filter(isNew).map((text) => escaped(text).replaceAll("\n", "<br>"));
  return existing + paragraphs.map((html) => `<p>${html}</p>`).join("");
}
