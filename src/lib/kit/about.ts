import type { Language } from '../languages/language';
import { numberText } from '../languages/numbers';

/** What pages and the Worker say of a game without loading it. Plain data; no drawing. */
export interface About {
  id: string;
  title: string;
  /** One sentence, for the game's cabinet and for link previews. */
  tagline: string;
  /** Boards are keyed by it. Raise it only when new scores cannot be compared with old ones. */
  season: number;
  /** `accent` and `glow` are light enough to carry dark text; `shade` is dark enough for white. */
  palette: { accent: string; glow: string; shade: string };
  /** The student project that the game remakes. */
  credit: { title: string; url: string };
  /** False for a game that one look at another's run would spoil. */
  daily?: false;
  /** A club's list of words can be played in it. It then has a word mode. */
  takesWords?: true;
  /** The least scores for bronze, silver, gold and diamond. */
  medals?: readonly [number, number, number, number];
  /** How a score is written, where a plain number will not do. */
  formatScore?(score: number, language?: Language): string;
  /** The same for the difference between two scores. */
  formatGap?(gap: number): string;
}

/** Such as 12,345, in the page's language. */
export const withCommas = (whole: number): string => numberText(whole);

export function scoreText(about: About, score: number, language?: Language): string {
  return about.formatScore?.(score, language) ?? numberText(score, 0, language);
}

/** A run at a club's words scores plain points, though its game's own score may be a time. */
export const aboutRun = (about: About, isWords: boolean | undefined): About =>
  isWords ? { ...about, formatScore: undefined, formatGap: undefined } : about;

export const hasDaily = (about: About): boolean => about.daily !== false;

/** A game that writes its own scores may have a label for 0, such as "No time", which is no score. */
export const hasScore = (about: About, score: number): boolean => score > 0 || !about.formatScore;

/** What follows a player's name on the operator's pages, such as "scored 1,200". */
// @wc-ignore
export const scoredText = (about: About, score: number): string =>
  hasScore(about, score) ? `scored ${scoreText(about, score)}` : 'did not finish';
