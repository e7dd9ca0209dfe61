import { isLevelSetup, optionsDealer, type LevelSetup } from '../../../engine/options';

export const HIGHEST_START = 60;
export const DRILL_SECONDS: readonly number[] = [30, 60, 120];
export const USUAL_DRILL_SECONDS = 60;

/** A drill is timed, and has no levels. It deals the letters of `favour` more often than the rest. */
export interface Setup extends LevelSetup {
  drill?: true;
  seconds?: number;
  favour?: string;
}

export function isSetup(setup: unknown): setup is Setup {
  if (!isLevelSetup(setup, HIGHEST_START)) return false;
  const { level, drill, seconds, favour }: Setup = setup;
  if (drill === undefined) return seconds === undefined && favour === undefined;
  return (
    drill === true &&
    level === undefined &&
    (seconds === undefined || DRILL_SECONDS.includes(seconds)) &&
    (favour === undefined || (typeof favour === 'string' && /^[A-Z]{0,8}$/.test(favour)))
  );
}

export const dealWithOptions = optionsDealer(isSetup, ['level', 'drill', 'seconds', 'favour']);
