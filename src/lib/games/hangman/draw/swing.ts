import { approach, clamp01 } from '../../../kit/easing';
import type { Burst } from '../../../kit/effects';
import type { View } from '../rules/view';
import { HURRY_SECONDS } from './clock';
import { PARTS, type Mood, type Pose } from './figure';
import { BLUE, GREEN, PINK, WHITE, YELLOW } from './palette';

const PART_SECONDS = 0.45;
const REACTION_SECONDS = 0.9;
const WORRYING_LIVES = 2;
const PUSH_HALF_LIFE_SECONDS = 1;

export const DUST: Burst = {
  colours: [WHITE, YELLOW],
  count: 10,
  speed: 170,
  size: 4,
  seconds: 0.5,
};
export const CONFETTI: Burst = {
  colours: [YELLOW, PINK, BLUE, GREEN],
  count: 60,
  speed: 430,
  size: 8,
  seconds: 1.4,
};

/** A `word` is there once the guessing is over. */
type Standing = Pick<View, 'wrong' | 'word' | 'outcome' | 'lives' | 'secondsLeft'>;

/** How the child on the swing takes the guesses at one word, on the scene's own clock. */
export class Swing {
  now = 0;
  readonly #writtenAt = new Map<string, number>();
  #endedAt = -Infinity;
  #reaction = { mood: 'calm' as Mood, until: 0 };
  #push = 0;

  ageOf = (letter: string): number => this.now - (this.#writtenAt.get(letter) ?? -Infinity);

  guess(letter: string, isWrong: boolean): void {
    this.#writtenAt.set(letter, this.now);
    this.#reaction = { mood: isWrong ? 'worried' : 'glad', until: this.now + REACTION_SECONDS };
  }

  end(): void {
    this.#endedAt = this.now;
  }

  pass(seconds: number): void {
    this.now += seconds;
    // A right letter speeds the swing up for a moment.
    const wanted = this.#reaction.mood === 'glad' && this.now < this.#reaction.until ? 0.25 : 0;
    this.#push = approach(this.#push, wanted, seconds, PUSH_HALF_LIFE_SECONDS);
  }

  poseOf(standing: Standing, seconds: number): Pose {
    const { wrong, word, outcome } = standing;
    const missed = wrong.length - 1 + clamp01(this.ageOf(wrong.slice(-1)) / PART_SECONDS);
    const ending = word ? clamp01((this.now - this.#endedAt) / PART_SECONDS) : 0;
    const won = outcome === 'won';
    return {
      parts: missed + (PARTS - missed) * ending,
      mood: this.#moodOf(standing),
      sway: (0.04 + this.#push + (won ? 0.16 * ending : 0)) * Math.sin(seconds * 2.6),
      slip: won ? 0 : ending,
      seconds,
    };
  }

  #moodOf({ outcome, word, lives, secondsLeft }: Standing): Mood {
    if (word) return outcome === 'won' ? 'glad' : 'dizzy';
    if (this.now < this.#reaction.until) return this.#reaction.mood;
    return lives <= WORRYING_LIVES || secondsLeft < HURRY_SECONDS ? 'worried' : 'calm';
  }
}
