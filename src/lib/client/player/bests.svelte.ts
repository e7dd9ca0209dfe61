import { dealtFieldsOf } from '../../engine/reseeds';
import { startingPointOf } from '../run/request';
import type { Run } from '../run/run';
import { forget, load, save } from '../device/storage';

/** Each player's best practice score in each game, by player key and then by game. */
type Bests = Record<string, Record<string, number> | undefined>;

const STORAGE_KEY = 'bests';

/** Where notes.ts keeps a player's notes, which are forgotten with their bests. */
export const notesKey = (playerKey: string): string => `notes.${playerKey}`;

let bests: Bests = $state.raw({});

export function loadBests(): void {
  bests = load(STORAGE_KEY, (saved) => Object.fromEntries(Object.entries(saved as Bests))) ?? bests;
}

export const practiceBest = (playerKey: string, game: string): number | undefined =>
  bests[playerKey]?.[game];

export const hasPracticeBests = (playerKey: string): boolean => !!bests[playerKey];

/** False if it went on from a replay, or options such as a level were added to its seed. */
export function isWholeGame(run: Run): boolean {
  const names = run.kind === 'local' ? dealtFieldsOf(run.setup) : [];
  return !startingPointOf(run.request) && !(names.includes('seed') && names.length > 1);
}

/** Keeps a practice run's score if it is its player's best, and says whether it was. */
export function offerPracticeScore(run: Run): boolean {
  const { playerKey, game, score } = run;
  loadBests();
  if (!isWholeGame(run) || score <= (practiceBest(playerKey, game) ?? 0)) return false;
  bests = { ...bests, [playerKey]: { ...bests[playerKey], [game]: score } };
  save(STORAGE_KEY, bests);
  return true;
}

export function forgetBests(playerKey: string): void {
  forget(notesKey(playerKey));
  bests = { ...bests, [playerKey]: undefined };
  save(STORAGE_KEY, bests);
}
