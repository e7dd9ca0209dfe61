import { beforeEach, describe, expect, test, vi } from 'vitest';
import { WordDraft } from '../../src/lib/client/club/word-draft.svelte';
import { unsavedTitles, WordEdits } from '../../src/lib/client/club/word-edits.svelte';

const wordsOf = (draft) => draft.list.words.map(({ word }) => word);

beforeEach(() => {
  const methods = {
    getItem: (key) => storage[key],
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  vi.stubGlobal('localStorage', storage);
});

describe('a new list', () => {
  test('comes back with its choices, in that club alone, until it is discarded', () => {
    const draft = new WordDraft('host');
    draft.open('Hund\tdog', 'Tiere');
    draft.choose({ swap: true });
    expect(wordsOf(new WordDraft('host'))).toEqual(['dog']);
    expect(new WordDraft('host').suggestedTitle).toBe('Tiere');
    expect(new WordDraft('other').text).toBe('');
    draft.discard();
    expect(new WordDraft('host').text).toBe('');
  });

  test('holds the text that a release left unsaved', () => {
    const left = { text: 'WORD = clue\nCAT\ndog', heading: false, swap: false };
    localStorage.setItem('arcade.words.host', JSON.stringify(left));
    expect(wordsOf(new WordDraft('host'))).toEqual(['WORD', 'CAT', 'dog']);
  });

  test('keeps a choice through a correction, but other text is guessed afresh', () => {
    const draft = new WordDraft('host');
    draft.open('Hund\tdgo\nKatze\tcat', 'Tiere');
    draft.choose({ swap: true });
    draft.edit('Hund\tdog\nKatze\tcat');
    expect(wordsOf(draft)).toEqual(['dog', 'cat']);
    draft.edit('Week 2\nWord\tClue\nowl\thoots');
    expect([draft.layout, draft.suggestedTitle]).toEqual([
      { heading: true, swap: false },
      'Week 2',
    ]);
  });
});

describe("a list's table", () => {
  const [cat, dog, hen] = ['cat', 'dog', 'hen'].map((word) => ({ word, clue: `a ${word}` }));
  const owl = { word: 'owl' };

  function opened(stored, title = 'Pets') {
    const edits = new WordEdits('host', title);
    edits.setStored(stored);
    return edits;
  }

  /** Changes the cat's clue, deletes the dog and adds an owl. */
  function edited() {
    const edits = opened([cat, dog, hen]);
    const [first, second, , last] = edits.rows;
    edits.change(first.key, { word: 'cat', clue: 'purrs' });
    edits.delete(second.key);
    edits.change(last.key, owl);
    return edits;
  }
  const EDITED = [{ word: 'cat', clue: 'purrs' }, hen, owl];

  test('keeps its changes through a reload and a new title', () => {
    edited().rename('Tiere');
    expect(unsavedTitles('host')).toEqual(['Tiere']);
    const edits = opened([cat, dog, hen], 'tiere');
    expect([edits.entries, edits.rows.at(-1).word]).toEqual([EDITED, '']);
    edits.discard();
    expect([edits.isUnsaved, unsavedTitles('host')]).toEqual([false, []]);
  });

  test("keeps both hosts' changes to different rows", () => {
    const edits = edited();
    edits.setStored([cat, dog, { word: 'fox' }]);
    expect(edits.entries).toEqual([EDITED[0], { word: 'fox' }, owl]);
  });

  test('loses nothing that either host typed in the same row', () => {
    const edits = edited();
    const barks = { word: 'dog', clue: 'barks' };
    edits.setStored([{ word: 'cat', clue: 'meows' }, barks]);
    expect(edits.entries).toEqual([{ word: 'cat', clue: 'meows; purrs' }, barks, owl]);
  });

  test('has nothing left to save if its save arrived and the reply did not', () => {
    const edits = edited();
    edits.setStored(EDITED);
    expect([edits.isUnsaved, edits.rows.length, unsavedTitles('host')]).toEqual([false, 4, []]);
  });

  test('marks the rows that cannot be saved, and passes over empty ones', () => {
    const edits = opened([cat]);
    edits.add([{ word: ' ' }, { word: '猫' }, { word: '', clue: 'who?' }, cat]);
    expect(edits.rows.map(({ key }) => edits.problems[key] ?? '')).toEqual([
      '',
      '',
      'no_alphabet',
      'too_short',
      'duplicate',
      '',
    ]);
  });
});
