// The word mode's numbers. Replays depend on them, so a change needs a new version of the rules.

export const CLUES_NEEDED = 4;

export const WORD_POINTS = 1000;
/** The most that speed adds to one word. A long list gets less: see `speedPoints`. */
export const MOST_SPEED_POINTS = 100;
/** A choice gets all of its speed points up to the first, and none from the second. */
export const QUICK_TICKS = 120;
export const SLOW_TICKS = 720;

/** Every way takes as long as any other, whatever its length in the picture. */
export const WALK_TICKS = 84;
export const STRAY_TICKS = 36;
export const STUCK_TICKS = 90;
export const RETURN_TICKS = 32;

/**
 * A wrong choice sooner than this was a guess, and leaves the hedgehog dizzy. Otherwise guessing
 * through a long list would find more words, in a round's time, than a slow reader does.
 */
export const RUSH_TICKS = 90;
export const DIZZY_TICKS = 300;
