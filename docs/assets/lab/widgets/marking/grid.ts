/** The table of pupils by steps. */
import { create, find, setText } from "../../dom";
import type { Column } from "../../python/protocol";
import { prose } from "../../report/report";
import type { Cell, Gradebook, Row } from "./gradebook";
import { counted, decimal, filesOf, flags, standing, titleOf, totalOf } from "./standing";

interface GridListeners {
  onOpen(cell: Cell): void;
  onOpenRow(row: Row): void;
}

export class Grid {
  private readonly lines = new Map<string, HTMLTableRowElement>(); // by the row's key
  private columns: Column[] = [];
  private readonly totals = new Map<Column, HTMLElement>();

  constructor(
    private readonly table: HTMLTableElement,
    private readonly listeners: GridListeners,
  ) {}

  draw(book: Gradebook): void {
    const { rows, columns } = book;
    // The table is drawn anew, and the keyboard's focus stays on the same pupil.
    const focused = [...this.lines].find(([, line]) => line.contains(document.activeElement))?.[0];
    this.columns = columns;
    this.lines.clear();
    this.totals.clear();
    const titles = columns.map((column) => this.columnHeader(column, book));
    const first = header("col", "Élève", book.points ? `Note sur ${decimal(book.total)}` : "");
    find(this.table, "thead").replaceChildren(create("tr", "", first, ...titles));
    find(this.table, "tbody").replaceChildren(...rows.map((row) => this.line(row, book)));
    this.table.style.setProperty("--columns", String(columns.length));
    this.update(rows, book);
    this.lines
      .get(focused ?? "")
      ?.querySelector("button")
      ?.focus();
  }

  update(rows: Row[], book: Gradebook): void {
    for (const row of rows) this.paint(row, book);
    const { length } = book.copies;
    for (const [column, element] of this.totals) {
      const place = this.columns.indexOf(column) + 2;
      const count = (tone: string) =>
        this.table.querySelectorAll(`td[data-tone=${tone}]:nth-child(${place})`).length;
      const judged = length - count("doubt");
      setText(element, judged > 0 ? `${counted(count("right"), "réussi")} sur ${judged}` : "");
    }
  }

  /** With no column, the pupil's name. */
  focus(row: Row, column?: Column): void {
    const index = this.columns.findIndex(({ key }) => key === column?.key);
    this.lines.get(row.key)?.cells[index + 1]?.querySelector("button")?.focus();
  }

  private columnHeader(column: Column, book: Gradebook): HTMLElement {
    const points = book.pointsOf(column);
    const worth = points ? counted(points, "point") : "hors barème";
    const title = header(
      "col",
      titleOf(column),
      [column.detail, worth].filter(Boolean).join(" · "),
    );
    if (points) this.totals.set(column, title.appendChild(create("small")));
    return title;
  }

  private line(row: Row, book: Gradebook): HTMLElement {
    const about = [row.id && `n°\u00a0${row.id}`, filesOf(row)].filter(Boolean).join(" · ");
    const name = header(
      "row",
      button(row.name, () => this.listeners.onOpenRow(row)),
      about,
    );
    name.title = row.files.map(({ path }) => path).join("\n");
    name.append(...flags(row, book).map((flag) => create("em", "marking-flag", flag)));
    name.append(" ", create("b", "marking-mark"));
    const boxes = book.columns.map(({ key }) => {
      const cell = row.cells.get(key);
      if (!cell) return create("td", "", create("span", "unseen", "Rien de rendu"));
      return create(
        "td",
        "",
        button("", () => this.listeners.onOpen(cell)),
      );
    });
    const line = create("tr", "", name, ...boxes);
    this.lines.set(row.key, line);
    return line;
  }

  private paint(row: Row, book: Gradebook): void {
    const line = this.lines.get(row.key);
    if (!line) return;
    const total = totalOf(row, book);
    setData(line, "mark", total);
    setText(find(line, ".marking-mark"), decimal(total) || (row.files.length > 0 ? "…" : "–"));
    for (const [index, column] of book.columns.entries()) {
      const [cell, box] = [row.cells.get(column.key), line.cells[index + 1]];
      if (!cell || !box) continue;
      const { verdict, tone, label, detail, share, isOverruled } = standing(cell, book);
      setData(box, "verdict", verdict);
      box.dataset.tone = tone;
      box.toggleAttribute("data-overruled", Boolean(isOverruled));
      const points = book.pointsOf(column);
      const isPartial = share && share < 1 && points;
      const earned = isPartial ? ` ${decimal(share * points)}/${decimal(points)}` : "";
      const opener = find(box, "button");
      opener.title = detail.replaceAll("`", "");
      opener.replaceChildren(
        create("b", "marking-label", label),
        `${earned} `,
        prose("small", detail),
      );
    }
  }
}

function setData(element: HTMLElement, name: string, value?: string | number): void {
  if (value === undefined) delete element.dataset[name];
  else element.dataset[name] = String(value);
}

export function button(label: string, onclick: () => void, className = ""): HTMLElement {
  return Object.assign(create("button", className, label), { type: "button", onclick });
}

function header(scope: "row" | "col", title: string | Node, detail: string): HTMLElement {
  const element = create("th", "", create("span", "", title));
  element.scope = scope;
  if (detail) element.append(" ", create("small", "", detail), " ");
  return element;
}
