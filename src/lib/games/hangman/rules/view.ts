import { TICKS_PER_SECOND } from '../../../engine/time';
import type { State } from './state';
import type { Tuning } from './tuning';

/** What a player may know. Until the run has ended, nothing here depends on a hidden letter. */
export interface View extends Pick<
  State,
  | 'category'
  | 'language'
  | 'clue'
  | 'pattern'
  | 'wrong'
  | 'hinted'
  | 'points'
  | 'ticksLeft'
  | 'outcome'
> {
  lives: number;
  hintUsed: boolean;
  secondsLeft: number;
  /** The time limit. */
  seconds: number;
  word?: string;
  meaning?: string;
  /** Actions on their way to the referee. Only the player's own browser knows of them. */
  pending?: readonly number[];
}

export const wholeSeconds = (ticks: number): number => Math.floor(ticks / TICKS_PER_SECOND);

export const secondsFor = (length: number, tuning: Tuning): number =>
  tuning.baseSeconds + tuning.secondsPerPlace * length;

export function scoreOf({ outcome, points, ticksLeft }: State | View): number {
  return outcome === 'won' ? Math.max(0, points) * wholeSeconds(ticksLeft) : 0;
}

export function view(state: State, ended: boolean): View {
  const { category, language, clue, word, meaning } = state;
  const { pattern, wrong, hinted, points, ticksLeft, outcome, tuning } = state;
  return {
    category,
    ...(language && { language }),
    ...(clue && { clue }),
    pattern,
    wrong,
    lives: tuning.lives - wrong.length,
    hintUsed: hinted !== '',
    hinted,
    points,
    seconds: secondsFor(pattern.length, tuning),
    secondsLeft: wholeSeconds(ticksLeft),
    ticksLeft,
    outcome,
    ...(ended && { word }),
    ...(ended && meaning && { meaning }),
  };
}
