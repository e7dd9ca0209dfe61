import { entriesOf, layoutOf, type Layout } from '../../word-lists/entries';
import { checkEntries } from '../../word-lists/playable';
import { readTable } from '../../word-lists/table';
import { forget, load, save, withFields } from '../device/storage';

interface Typed extends Partial<Layout> {
  text: string;
  /** As the host typed it. */
  title?: string;
  /** The title that the file's name suggests. */
  fileTitle?: string;
}

/** A new list, pasted or from a file. The device keeps it until it is saved or discarded. */
export class WordDraft {
  readonly #storageKey: string;
  #typed: Typed = $state.raw({ text: '' });

  readonly text = $derived(this.#typed.text);
  readonly title = $derived(this.#typed.title);
  readonly table = $derived(readTable(this.text));
  readonly layout = $derived(layoutOf(this.table, this.#typed));
  readonly list = $derived(checkEntries(entriesOf(this.table, this.layout)));
  /** From the file's name, or else from what stood above the table. It may be empty. */
  readonly suggestedTitle = $derived(this.#typed.fileTitle || this.table.title);

  constructor(member: string) {
    this.#storageKey = `words.${member}`;
    const read = (saved: unknown): Typed => withFields<Typed>(saved, { text: 'string' });
    this.#typed = load(this.#storageKey, read) ?? this.#typed;
  }

  /** A choice of layout outlasts a correction, but not a new list pasted over the old. */
  edit(text: string): void {
    const [before, after] = [this.table.rows, readTable(text).rows];
    const stays = (at: number): boolean =>
      before.length > 0 && String(before.at(at)) === String(after.at(at));
    const isCorrection = stays(0) || stays(-1);
    const { heading, swap, fileTitle, title } = this.#typed;
    this.#keep({
      text,
      title,
      heading: stays(0) ? heading : undefined,
      ...(isCorrection && { swap, fileTitle }),
    });
  }

  open(text: string, fileTitle: string): void {
    this.#keep({ text, fileTitle, title: this.title });
  }

  choose(choice: Partial<Layout> | { title: string }): void {
    this.#keep({ ...this.#typed, ...choice });
  }

  discard(): void {
    this.#typed = { text: '' };
    forget(this.#storageKey);
  }

  #keep(typed: Typed): void {
    this.#typed = typed;
    save(this.#storageKey, typed);
  }
}
