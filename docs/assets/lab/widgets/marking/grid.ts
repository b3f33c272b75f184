/** The table of pupils by tasks. */
import { create, find, setText } from "../../dom";
import type { Column } from "../../python/protocol";
import { prose } from "../../report/report";
import {
  type Cell,
  counted,
  countOf,
  filesOf,
  type Gradebook,
  type Row,
  standing,
} from "./gradebook";

export class Grid {
  private readonly boxes = new Map<Cell, HTMLElement>();
  private readonly totals = new Map<Column, { cells: Cell[]; element: HTMLElement }>();

  constructor(
    private readonly table: HTMLTableElement,
    private readonly onOpen: (cell: Cell) => void,
  ) {}

  draw({ rows, columns }: Gradebook): void {
    this.boxes.clear();
    this.totals.clear();
    const titles = columns.map((column) => this.columnHeader(column, rows));
    const head = create("tr", "", header("col", "Élève"), ...titles);
    find(this.table, "thead").replaceChildren(head);
    find(this.table, "tbody").replaceChildren(...rows.map((row) => this.line(row, columns)));
    this.table.style.setProperty("--columns", String(columns.length));
    for (const cell of this.boxes.keys()) this.paint(cell);
    for (const column of columns) this.total(column);
  }

  update(cell: Cell): void {
    this.paint(cell);
    this.total(cell.column);
  }

  focus(cell: Cell): void {
    this.boxes.get(cell)?.querySelector("button")?.focus();
  }

  private columnHeader(column: Column, rows: Row[]): HTMLElement {
    const title = header("col", column.title, column.detail);
    const element = create("small", "marking-total");
    if (column.kind !== "unusable") title.append(element);
    const cells = rows.flatMap((row) => row.cells.get(column.key) ?? []);
    this.totals.set(column, { cells, element });
    return title;
  }

  private line(row: Row, columns: Column[]): HTMLElement {
    const name = header("row", row.name, filesOf(row));
    name.title = row.copies.map(({ path }) => path).join("\n");
    const line = create("tr", "", name);
    for (const { key } of columns) {
      const cell = row.cells.get(key);
      const box = line.appendChild(create("td"));
      if (cell) {
        const button = box.appendChild(create("button"));
        button.type = "button";
        button.onclick = () => this.onOpen(cell);
        this.boxes.set(cell, box);
      } else box.append(create("span", "unseen", "Rien de rendu"));
    }
    return line;
  }

  private paint(cell: Cell): void {
    const box = this.boxes.get(cell);
    if (!box) return;
    const { verdict, tone, label, reason } = standing(cell);
    if (verdict) box.dataset.verdict = verdict;
    else delete box.dataset.verdict;
    box.dataset.tone = tone;
    box.toggleAttribute("data-overruled", Boolean(cell.decision));
    const button = find(box, "button");
    button.title = reason.replaceAll("`", "");
    button.replaceChildren(create("b", "marking-label", label), " ", prose("small", reason));
  }

  private total(column: Column): void {
    const total = this.totals.get(column);
    if (!total) return;
    const { cells, element } = total;
    setText(element, `${counted(countOf(cells, "right"), "réussi")} sur ${cells.length}`);
  }
}

function header(scope: "row" | "col", title: string, detail = ""): HTMLElement {
  const element = create("th", "", create("span", "", title));
  element.scope = scope;
  if (detail) element.append(" ", create("small", "", detail), " ");
  return element;
}
