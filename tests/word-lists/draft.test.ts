import { beforeEach, expect, test, vi } from 'vitest';
import { WordDraft } from '../../src/lib/client/club/word-draft.svelte';

const listOf = (...words) => ({ words, clues: { WORD: 'clue' }, skipped: [] });
const STORED = listOf('WORD', 'CAT');
const wordsOf = (draft) => draft.list.words.map(({ word }) => word);

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
});

test('a stored first word is not taken for a heading when another is added', () => {
  const draft = new WordDraft('host', STORED);
  draft.edit(`${draft.text}\ndog`);
  expect(wordsOf(draft)).toEqual(['WORD', 'CAT', 'DOG']);
});

test('unsaved text and its choices come back, in that club alone, until they are discarded', () => {
  const draft = new WordDraft('host', STORED);
  draft.edit('Hund\tdog');
  draft.choose({ swap: true });
  expect(wordsOf(new WordDraft('host', STORED))).toEqual(['DOG']);
  expect(new WordDraft('other', STORED).isUnsaved).toBe(false);
  draft.discard();
  expect(new WordDraft('host', STORED).text).toBe('WORD = clue\nCAT');
});

test('a choice outlasts a correction, but a new list is guessed afresh', () => {
  const draft = new WordDraft('host', STORED);
  draft.edit('Hund\tdgo\nKatze\tcat');
  draft.choose({ swap: true });
  draft.edit('Hund\tdog\nKatze\tcat');
  expect(wordsOf(draft)).toEqual(['DOG', 'CAT']);
  draft.edit('Word\tClue\nowl\thoots');
  expect(draft.layout).toEqual({ heading: true, swap: false });
});

test('what is typed while a save is under way stays unsaved', () => {
  const draft = new WordDraft('host', STORED);
  draft.edit('owl');
  const sent = draft.request;
  draft.edit('owl\nhen');
  draft.markSaved(sent, listOf('OWL'));
  expect([draft.isUnsaved, draft.text]).toEqual([true, 'owl\nhen']);
  draft.markSaved(draft.request, listOf('OWL', 'HEN'));
  expect(new WordDraft('host', STORED).isUnsaved).toBe(false);
});

test('a list with nothing playable would wipe the words of a club that has some', () => {
  const wouldWipe = (stored, text) => {
    const draft = new WordDraft('host', stored);
    draft.edit(text);
    return draft.wouldWipe;
  };
  expect([' ', 'ox', 'owl'].map((text) => wouldWipe(STORED, text))).toEqual([true, true, false]);
  expect(wouldWipe(listOf(), '')).toBe(false);
});
