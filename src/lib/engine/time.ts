export const TICKS_PER_SECOND = 60;
export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** The three counts before a game that can pause begins or goes on. */
export const COUNTDOWN_MS = 1350;
