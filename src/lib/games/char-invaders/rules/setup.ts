import { isAlphabet, isSpeltIn, type Alphabet } from '../../../engine/alphabets';
import { isLevelSetup, optionsDealer, type LevelSetup } from '../../../engine/options';

export const HIGHEST_START = 60;
export const DRILL_SECONDS: readonly number[] = [30, 60, 120];
export const USUAL_DRILL_SECONDS = 60;
const MOST_FAVOURED = 8;

/** A drill is timed, and has no levels. It deals the letters of `favour` more often than the rest. */
export interface Setup extends LevelSetup {
  /** The alphabet that falls. Without it, A to Z. */
  language?: Alphabet;
  drill?: true;
  seconds?: number;
  favour?: string;
}

export function isSetup(setup: unknown): setup is Setup {
  if (!isLevelSetup(setup, HIGHEST_START)) return false;
  const { level, drill, seconds, favour, language = 'en' }: Setup = setup;
  if (!isAlphabet(language)) return false;
  if (drill === undefined) return seconds === undefined && favour === undefined;
  return (
    drill === true &&
    level === undefined &&
    (seconds === undefined || DRILL_SECONDS.includes(seconds)) &&
    (favour === undefined ||
      (typeof favour === 'string' && favour.length <= MOST_FAVOURED && isSpeltIn(language, favour)))
  );
}

export const dealWithOptions = optionsDealer(isSetup, [
  'level',
  'drill',
  'seconds',
  'favour',
  'language',
]);
