import type { Run } from '../run/run';
import { load, save } from '../device/storage';

/** Each player's best practice score in each game, by player key and then by game. */
type Bests = Record<string, Record<string, number> | undefined>;

const STORAGE_KEY = 'bests';

let bests: Bests = $state.raw({});

export function loadBests(): void {
  bests = load(STORAGE_KEY, (saved) => Object.fromEntries(Object.entries(saved as Bests))) ?? bests;
}

export const practiceBest = (playerKey: string, game: string): number | undefined =>
  bests[playerKey]?.[game];

/** Keeps a practice run's score if it is its player's best, and says whether it was. */
export function offerPracticeScore({ playerKey, game, score }: Run): boolean {
  loadBests();
  if (score <= (practiceBest(playerKey, game) ?? 0)) return false;
  bests = { ...bests, [playerKey]: { ...bests[playerKey], [game]: score } };
  save(STORAGE_KEY, bests);
  return true;
}

export function forgetBests(playerKey: string): void {
  bests = { ...bests, [playerKey]: undefined };
  save(STORAGE_KEY, bests);
}
