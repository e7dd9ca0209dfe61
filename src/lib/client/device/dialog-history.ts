/** What an entry in the browser's history says of itself. */
export interface DialogMark {
  /** The same for a page's own entry and for those of the dialogs over it. */
  page: string;
  /** How many dialogs it stands for. The page's own entry has 0. */
  depth: number;
}

export interface BrowserHistory {
  address(): string;
  push(mark: DialogMark): void;
  replace(mark: DialogMark, address: string): void;
  back(): void;
  newId(): string;
}

/**
 * Gives each open dialog an entry in the history, so that Back closes the dialog and not the page.
 *
 * A dialog that is closed in another way leaves its entry, since going back takes a while and would
 * cancel a navigation that begins meanwhile. The next dialog uses that entry, and Back passes over it.
 */
export class DialogHistory {
  /** The mark of the entry that the browser is at. */
  mark: DialogMark | undefined;
  #open: { close(): void }[] = [];
  /** A page may change its address, and the entries below the current one keep the old one. */
  #address = '';

  constructor(private readonly history: BrowserHistory) {}

  /** Call it as a dialog opens, and the returned function once it has gone. */
  add(dialog: { close(): void }): () => void {
    this.#open.push(dialog);
    this.#address = this.history.address();
    let { mark } = this;
    if (!mark?.depth) {
      mark = { page: this.history.newId(), depth: 0 };
      this.history.replace(mark, this.#address);
    }
    while (mark.depth < this.#open.length) {
      mark = { page: mark.page, depth: mark.depth + 1 };
      this.history.push(mark);
    }
    this.mark = mark;
    return () => void (this.#open = this.#open.filter((other) => other !== dialog));
  }

  /** Call it whenever the browser has come to another entry, with that entry's mark. */
  arrive(to: DialogMark | undefined): void {
    const from = this.mark;
    this.mark = to;
    if (!from || to?.page !== from.page || to.depth >= from.depth) return;
    const closing = this.#open.splice(to.depth);
    if (closing.length === 0) return this.history.back();
    this.history.replace(to, this.#address);
    for (const dialog of closing.reverse()) dialog.close();
  }
}
