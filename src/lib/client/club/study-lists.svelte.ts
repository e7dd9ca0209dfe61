// The lists that a member may study, and how they did at each word. The device keeps them, so that
// they play with no network.
import { seedRandom, shuffled } from '../../engine/random';
import type { WordEntry, WordResult } from '../../engine/words';
import { forget, keysStarting, load, save, withFields } from '../device/storage';
import { route, send } from '../server/api';

export interface StudyEntry extends WordEntry {
  /** How it went the last time that the member reached it, alone or in a round. */
  outcome?: 'right' | 'wrong';
  /** How many rounds running they have missed it in, as the server last said. */
  misses?: number;
}

export interface StudyList {
  title: string;
  entries: StudyEntry[];
}

interface Saved {
  playerKey: string;
  lists: StudyList[];
}

const KEY_START = 'study.';

const loadSaved = (member: string): Saved | undefined =>
  load(KEY_START + member, (saved) =>
    withFields<Saved>(saved, { playerKey: 'string', lists: 'object' }),
  );

/** Missed words first, then new ones, then the known. Each group is shuffled. */
export function inStudyOrder(entries: StudyEntry[], seed: string): WordEntry[] {
  const mixed = shuffled(seedRandom(seed), entries);
  return (['wrong', undefined, 'right'] as const)
    .flatMap((group) => mixed.filter(({ outcome }) => outcome === group))
    .map(({ word, clue }) => ({ word, ...(clue && { clue }) }));
}

export function withResults(entries: StudyEntry[], results: WordResult[]): StudyEntry[] {
  const outcomes = new Map(results.map(({ word, outcome }) => [word, outcome]));
  return entries.map((entry) => {
    const outcome = outcomes.get(entry.word);
    return outcome && outcome !== 'unreached' ? { ...entry, outcome } : entry;
  });
}

/** One member's lists in one club. */
export class StudyLists {
  lists: StudyList[] = $state.raw([]);

  /** Those of every club in which this device has seen the player. */
  static savedFor(playerKey: string): StudyLists[] {
    return keysStarting(KEY_START)
      .map((key) => key.slice(KEY_START.length))
      .filter((member) => loadSaved(member)?.playerKey === playerKey)
      .map((member) => new StudyLists(member, playerKey));
  }

  constructor(
    readonly member: string,
    readonly playerKey: string,
  ) {
    this.lists = loadSaved(member)?.lists ?? [];
  }

  find(title: string): StudyList | undefined {
    return this.lists.find((list) => list.title === title);
  }

  /** Drops the lists that the host has closed or deleted. */
  keepOnly(titles: string[]): void {
    this.#save(this.lists.filter(({ title }) => titles.includes(title)));
  }

  record(title: string, results: WordResult[]): void {
    const list = this.find(title);
    if (list) this.#put({ ...list, entries: withResults(list.entries, results) });
  }

  /** Reads a list again. A round that the member has played since the last reading counts too. */
  async download(code: string, title: string): Promise<void> {
    const { words, clues, missed } = await send(
      route('GET /clubs/{code}/words', { key: this.playerKey, params: { code }, query: { title } }),
    );
    const clueOf = new Map(Object.entries(clues));
    const missesOf = new Map(missed?.map(({ word, times }) => [word, times]));
    const known = new Map(this.find(title)?.entries.map((entry) => [entry.word, entry]));
    const entries = words.map((word): StudyEntry => {
      const entry = { ...known.get(word), word, clue: clueOf.get(word) };
      const misses = missesOf.get(word);
      if (misses === entry.misses) return entry;
      return { ...entry, misses, outcome: misses ? 'wrong' : 'right' };
    });
    this.#put({ title, entries });
  }

  #put(list: StudyList): void {
    const others = this.lists.filter(({ title }) => title !== list.title);
    this.#save([...others, list].sort((one, other) => one.title.localeCompare(other.title)));
  }

  #save(lists: StudyList[]): void {
    this.lists = lists;
    if (lists.length === 0) forget(KEY_START + this.member);
    else save(KEY_START + this.member, { playerKey: this.playerKey, lists });
  }
}
