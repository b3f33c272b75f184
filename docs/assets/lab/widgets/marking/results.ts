/** The grid, what stands around it, and the windows that it opens. */
import { control, create, find, onActions, setText } from "../../dom";
import { figures } from "./figures";
import { type Cell, Gradebook, type Row } from "./gradebook";
import { button, Grid } from "./grid";
import type { Judge } from "./judge";
import { showMistakes, showSkipped, skippedCount, skippedIn } from "./lists";
import { PupilDialog } from "./pupil-dialog";
import { counted, mistakes, toRead } from "./standing";
import { Viewer } from "./viewer";

interface ResultsListeners {
  /** The teacher changed something, which has to be kept. */
  onChoice(): void;
  /** Rows have changed, and their files may have to be read or run again. */
  onRearranged(): void;
  onViewed(): void;
}

export class Results {
  private book: Gradebook;
  private readonly grid: Grid;
  private readonly viewer: Viewer;
  private readonly pupil: PupilDialog;
  private readonly bySurname: HTMLInputElement;

  constructor(
    private readonly root: HTMLElement,
    judge: Judge,
    private readonly listeners: ResultsListeners,
  ) {
    this.book = new Gradebook(judge.settings.marks);
    this.grid = new Grid(find(root, "table"), {
      onOpen: (cell) => this.viewer.open(this.column(cell), this.book, cell),
      onOpenRow: (row) => this.pupil.open(row, this.book),
    });
    this.viewer = new Viewer(find(root, ".marking-viewer"), judge, {
      onChange: ({ row }) => {
        listeners.onChoice();
        this.grid.update([row], this.book);
      },
      onClose: (cell) => {
        listeners.onViewed();
        if (cell) this.grid.focus(cell.row, cell.column);
      },
    });
    this.pupil = new PupilDialog(find(root, ".marking-pupil"), {
      onChange: listeners.onChoice,
      onClose: (row) => this.rearrange(row),
    });
    this.bySurname = find(root, "[name=by-surname]");
    this.bySurname.onchange = () => {
      this.book.marking.choices.isBySurname = this.bySurname.checked;
      this.rearrange();
    };
    onActions(root, { read: () => this.viewer.open(this.leftToRead(), this.book) });
  }

  show(book: Gradebook): void {
    // What a window changed would go to a marking that is no longer the one kept.
    if (book !== this.book)
      for (const dialog of this.root.querySelectorAll("dialog")) dialog.close();
    this.book = book;
    this.grid.draw(book);
    this.bySurname.checked = book.marking.choices.isBySurname;
    this.root.toggleAttribute("data-rows", book.rows.length > 0);
    showSkipped(find(this.root, ".marking-skipped"), skippedIn(book), book.rows.length === 0);
    const removed = find(this.root, ".marking-removed");
    const restore = (row: Row) => () => {
      book.choicesOf(row.key).isRemoved = false;
      this.rearrange(row);
    };
    const buttons = book.removed.map((row) =>
      button(`Remettre ${row.name}`, restore(row), "control"),
    );
    removed.replaceChildren(create("span", "", "Lignes retirées\u00a0:"), ...buttons);
    removed.hidden = buttons.length === 0;
  }

  showMarked(cells: Cell[]): void {
    this.grid.update(
      cells.map(({ row }) => row),
      this.book,
    );
    this.viewer.refresh(cells);
  }

  /** Brings the class's figures up to date, and returns a sentence on where the marking stands. */
  summarise(): string {
    const { book, root } = this;
    const [left, skipped] = [this.leftToRead().length, skippedIn(book)];
    const { length } = book.copies;
    const absent = book.rows.length - length;
    control(root, "read").hidden = left === 0;
    setText(find(root, ".marking-figures"), figures(book));
    showMistakes(find(root, ".marking-mistakes"), mistakes(book), (each) =>
      this.viewer.project(each),
    );
    const facts = [
      length ? counted(length, "copie corrigée", "copies corrigées") : "Aucune copie",
      absent > 0 && `${counted(absent, "élève")} sans copie`,
      left > 0 && `${counted(left, "case")} à lire vous-même`,
      skipped.length > 0 && skippedCount(skipped),
    ];
    return book.isEmpty ? "" : `${facts.filter(Boolean).join(", ")}.`;
  }

  private column({ column }: Cell): Cell[] {
    return this.book.rows.flatMap(({ cells }) => cells.get(column.key) ?? []);
  }

  /** One question at a time, across the class. */
  private leftToRead(): Cell[] {
    const { rows, columns } = this.book;
    const cells = rows.flatMap((row) => toRead(row, this.book));
    return cells.sort((one, other) => columns.indexOf(one.column) - columns.indexOf(other.column));
  }

  private rearrange(focused?: Row): void {
    this.book.arrange();
    this.show(this.book);
    if (focused) this.grid.focus(focused);
    this.listeners.onRearranged();
  }
}
