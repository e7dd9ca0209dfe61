export interface Tuning {
  /** A word's clock gives `baseSeconds` and `secondsPerPlace` for each letter, up to `mostSeconds`. */
  baseSeconds: number;
  secondsPerPlace: number;
  mostSeconds: number;
  lives: number;
  /** A long word is worth no more than a short one, and knowing counts for more than speed. */
  wordPoints: number;
  pointsPerLife: number;
  speedPoints: number;
  hintPoints: number;
  /** How long a settled word is shown. */
  foundTicks: number;
  missedTicks: number;
}

/** By rules version. A released row never changes, so that its replays keep playing. */
export const TUNINGS: Readonly<Record<number, Tuning>> = {
  1: {
    baseSeconds: 20,
    secondsPerPlace: 10,
    mostSeconds: 150,
    lives: 6,
    wordPoints: 100,
    pointsPerLife: 10,
    speedPoints: 40,
    hintPoints: 30,
    foundTicks: 100,
    missedTicks: 180,
  },
};

export const secondsFor = (length: number, tuning: Tuning): number =>
  Math.min(tuning.mostSeconds, tuning.baseSeconds + tuning.secondsPerPlace * length);
