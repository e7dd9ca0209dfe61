// A meteor reaches the shield in a little more than the time that this pupil has lately needed, which
// stretches a quick one. The shield then holds it for long enough that speed never decides a word.
import { TICKS_PER_SECOND } from '../../../engine/time';
import type { Question, WordMeteor } from './word-state';

export const KEY_TICKS = { first: 50, least: 5, most: 240 };
const PAR_PERCENT = 130;
/** Recalling a word takes as long as typing this many keys, and reading a clue a key for every so many characters. */
const RECALL_KEYS = 4;
const CHARACTERS_PER_KEY = 6;
const LEAST_SHIELD_TICKS = 6 * TICKS_PER_SECOND;
const SHIELD_KEYS = 5;
const EASING_PERCENT = 125;

/** What a question asks of the pupil, in keys. */
export const workOf = ({ clue = '' }: Question, keys: string): number =>
  keys.length + RECALL_KEYS + Math.floor(clue.length / CHARACTERS_PER_KEY);

export const fallOf = (
  keyTicks: number,
  work: number,
): Pick<WordMeteor, 'parTicks' | 'shieldTicks'> => ({
  parTicks: Math.ceil((work * keyTicks * PAR_PERCENT) / 100),
  shieldTicks: Math.max(LEAST_SHIELD_TICKS, SHIELD_KEYS * keyTicks),
});

const bounded = (keyTicks: number): number =>
  Math.max(KEY_TICKS.least, Math.min(Math.round(keyTicks), KEY_TICKS.most));

/** The pace goes halfway to that of the latest word. */
export const paceAfterWord = (keyTicks: number, ticks: number, work: number): number =>
  bounded((keyTicks + ticks / work) / 2);

export const paceAfterLanding = (keyTicks: number): number =>
  bounded((keyTicks * EASING_PERCENT) / 100);
