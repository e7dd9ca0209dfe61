import { approach, clamp01 } from '../../kit/easing';
import { Effects, Shake, type Burst } from '../../kit/effects';
import type { Scene } from '../../kit/game';
import { drawAt } from '../../kit/shapes';
import { drawBoard, drawGrain, FIELD } from './draw/board';
import { drawClock, HURRY_SECONDS } from './draw/clock';
import { drawFigure, PARTS, type Mood, type Pose } from './draw/figure';
import { drawLetters, missAt, placeAt } from './draw/letters';
import { BLUE, GREEN, PINK, SLATE, WHITE, YELLOW } from './draw/palette';
import type { Event } from './rules/state';
import type { View } from './rules/view';

const SWING = { x: 182, y: 92 };
const PART_SECONDS = 0.45;
const REACTION_SECONDS = 0.9;
const WORRYING_LIVES = 2;
const PUSH_HALF_LIFE_SECONDS = 1;
const DUST: Burst = { colours: [WHITE, YELLOW], count: 10, speed: 170, size: 4, seconds: 0.5 };
const CONFETTI: Burst = {
  colours: [YELLOW, PINK, BLUE, GREEN],
  count: 60,
  speed: 430,
  size: 8,
  seconds: 1.4,
};

export function createScene(): Scene<View, Event> {
  const effects = new Effects();
  const shake = new Shake();
  /** When each letter was written, and when the run ended, on the scene's own clock. */
  const writtenAt = new Map<string, number>();
  let endedAt = -Infinity;
  let reaction = { mood: 'calm' as Mood, until: 0 };
  let now = 0;
  let push = 0;
  let length = 0;

  const ageOf = (letter: string): number => now - (writtenAt.get(letter) ?? -Infinity);

  function moodOf({ outcome, word, lives, secondsLeft }: View): Mood {
    if (word) return outcome === 'won' ? 'glad' : 'dizzy';
    if (now < reaction.until) return reaction.mood;
    return lives <= WORRYING_LIVES || secondsLeft < HURRY_SECONDS ? 'worried' : 'calm';
  }

  function poseOf(view: View, seconds: number): Pose {
    const { wrong, word, outcome } = view;
    const missed = wrong.length - 1 + clamp01(ageOf(wrong.slice(-1)) / PART_SECONDS);
    const ending = word ? clamp01((now - endedAt) / PART_SECONDS) : 0;
    const won = outcome === 'won';
    return {
      parts: missed + (PARTS - missed) * ending,
      mood: moodOf(view),
      sway: (0.04 + push + (won ? 0.16 * ending : 0)) * Math.sin(seconds * 2.6),
      slip: won ? 0 : ending,
      seconds,
    };
  }

  return {
    react(event) {
      if (event.type === 'second') return;
      if (event.type === 'ended') {
        endedAt = now;
        if (event.outcome === 'won') effects.burst({ x: 240, y: 300 }, CONFETTI);
        else shake.kick(8);
        return;
      }
      writtenAt.set(event.letter, now);
      reaction = {
        mood: event.type === 'wrong' ? 'worried' : 'glad',
        until: now + REACTION_SECONDS,
      };
      if (event.type === 'wrong') {
        shake.kick(5);
        return effects.burst(missAt(event.count - 1), { ...DUST, colours: [PINK] });
      }
      const { places, points } = event;
      for (const place of places) effects.burst(placeAt(place, length), DUST);
      const { x, y } = placeAt(places[0]!, length);
      const style = { size: 14, colour: points > 0 ? YELLOW : BLUE, outline: SLATE };
      effects.float(points > 0 ? `+${points}` : String(points), { x, y: y - 34 }, style);
    },

    draw(ctx, view, frame) {
      now += frame.seconds;
      length = view.pattern.length;
      // A right letter speeds the swing up for a moment.
      const wanted = reaction.mood === 'glad' && now < reaction.until ? 0.25 : 0;
      push = approach(push, wanted, frame.seconds, PUSH_HALF_LIFE_SECONDS);
      const seconds = frame.calm ? 0 : now;

      drawBoard(ctx, FIELD);
      ctx.save();
      shake.apply(ctx, frame);
      drawAt(ctx, SWING, () => drawFigure(ctx, poseOf(view, seconds)));
      drawClock(ctx, view, seconds, frame.calm);
      drawLetters(ctx, view, ageOf, seconds);
      ctx.restore();
      drawGrain(ctx, FIELD);
      effects.draw(ctx, frame);
    },
  };
}
