// The lists that a member may study, and how they did at each word. The device keeps them, so that
// they play with no network.
import type { WordResult } from '../../engine/words';
import { forget, keysStarting, load, save, withFields } from '../device/storage';
import { route, send } from '../server/api';
import { withNewList, withResults, type StudyEntry } from './study-entries';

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
    const list = await send(
      route('GET /clubs/{code}/words', { key: this.playerKey, params: { code }, query: { title } }),
    );
    const entries = withNewList(this.find(title)?.entries ?? [], list);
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
