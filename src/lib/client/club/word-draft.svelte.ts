import type { WordList, WordText } from '../../protocol/club-schemas';
import { entriesOf, entriesText, layoutOf, type Layout } from '../../word-lists/entries';
import { checkEntries } from '../../word-lists/playable';
import { readTable } from '../../word-lists/table';
import { forget, load, save, withFields } from '../device/storage';

const draftOf = ({ words, clues }: WordList): WordText => ({
  text: entriesText(words.map((word) => ({ word, clue: clues[word] }))),
  heading: false,
  swap: false,
});

/** A club's list while a host edits it. The device keeps it until it is saved or discarded. */
export class WordDraft {
  readonly #storageKey: string;
  #unsaved: WordText | undefined = $state.raw();
  #saved: WordText = $state.raw({ text: '' });
  readonly #current: WordText = $derived(this.#unsaved ?? this.#saved);

  /** How many words the club has. */
  savedCount = $state(0);
  readonly text = $derived(this.#current.text ?? '');
  readonly table = $derived(readTable(this.text));
  readonly layout = $derived(layoutOf(this.table, this.#current));
  readonly list = $derived(checkEntries(entriesOf(this.table, this.layout)));

  constructor(member: string, stored: WordList) {
    this.#storageKey = `words.${member}`;
    this.#saved = draftOf(stored);
    this.savedCount = stored.words.length;
    this.#unsaved = load(this.#storageKey, (saved) =>
      withFields<WordText>(saved, { text: 'string' }),
    );
  }

  get isUnsaved(): boolean {
    return this.#unsaved !== undefined;
  }

  /** Saving would delete every word that the club has, and give it none. */
  get wouldWipe(): boolean {
    return this.savedCount > 0 && this.list.words.length === 0;
  }

  /** What to send, so that the server reads the text as the page has shown it. */
  get request(): WordText {
    return { text: this.text, ...this.layout };
  }

  /** A choice of layout outlasts a correction, but not a new list pasted over the old. */
  edit(text: string): void {
    const [before, after] = [this.table.rows, readTable(text).rows];
    const stays = (at: number): boolean => String(before.at(at)) === String(after.at(at));
    const { heading, swap } = this.#current;
    this.#keep({
      text,
      heading: stays(0) && before.length > 0 ? heading : undefined,
      swap: (stays(0) || stays(-1)) && before.length > 0 ? swap : undefined,
    });
  }

  /** Starts afresh, as from a file. */
  replace(text: string): void {
    this.#keep({ text });
  }

  choose(layout: Partial<Layout>): void {
    this.#keep({ ...this.#current, ...layout });
  }

  discard(): void {
    this.#unsaved = undefined;
    forget(this.#storageKey);
  }

  /** The text stays, so that what was skipped can be mended. So do edits made since `sent`. */
  markSaved(sent: WordText, stored: WordList): void {
    const isCurrent = JSON.stringify(sent) === JSON.stringify(this.request);
    [this.#saved, this.savedCount] = [sent, stored.words.length];
    if (isCurrent) this.discard();
  }

  #keep(draft: WordText): void {
    this.#unsaved = draft;
    save(this.#storageKey, draft);
  }
}
