import { plain } from './detail';
import { TURN, decay, easeIn, easeOut, easeOutBack } from './easing';
import type { Frame } from './game';
import { move, ORIGIN, type Context, type Point } from './shapes';
import { drawText, type TextStyle } from './text';

/** Paints one frame of an effect. `progress` runs from 0 to 1; `calm` means reduced motion. */
export type Painter = (ctx: Context, progress: number, calm: boolean) => void;

export interface Burst {
  /** The particles take these in turn. */
  colours: readonly string[];
  count: number;
  /** Of the fastest particle, in field units a second. */
  speed: number;
  size: number;
  seconds: number;
}

/** Events can arrive in a flood while no frame is drawn, as in a fast replay. */
const MAX_EFFECTS = 64;
/** A plain picture shows only this many, the newest. */
const PLAIN_EFFECTS = 10;
const GRAVITY = 700;
const CALM_PARTICLES = 2;
const FLOAT_SECONDS = 1;
const FLOAT_RISE = 36;
const SHAKE_HALF_LIFE_SECONDS = 0.06;
const STILL_REACH = 0.01;
const SHAKE_X_RADIANS_PER_SECOND = 71;
const SHAKE_Y_RADIANS_PER_SECOND = 53;
const SHARD_WIDTH_SHARE = 0.6;

function traceShard(ctx: Context, x: number, y: number, radius: number, radians: number): void {
  const cos = Math.cos(radians) * radius;
  const sin = Math.sin(radians) * radius;
  ctx.moveTo(x + sin, y - cos);
  ctx.lineTo(x + cos * SHARD_WIDTH_SHARE, y + sin * SHARD_WIDTH_SHARE);
  ctx.lineTo(x - sin, y + cos);
  ctx.lineTo(x - cos * SHARD_WIDTH_SHARE, y - sin * SHARD_WIDTH_SHARE);
}

/** Short-lived effects, such as particles. A scene adds to it in `react`, and draws it once a frame. */
export class Effects {
  #playing: { paint: Painter; seconds: number; age: number }[] = [];

  add(seconds: number, paint: Painter): void {
    if (this.#playing.push({ paint, seconds, age: 0 }) > MAX_EFFECTS) this.#playing.shift();
  }

  /** Particles that fly out of a point, tumble and fall. */
  burst(at: Point, { colours, count, speed, size, seconds }: Burst): void {
    const particles = Array.from({ length: count }, () => {
      const heading = Math.random() * TURN;
      const power = 0.4 + 0.6 * Math.random();
      const pace = speed * power;
      return [heading, power, Math.cos(heading) * pace, Math.sin(heading) * pace] as const;
    });
    this.add(seconds, (ctx, progress, calm) => {
      const age = progress * seconds;
      const fallen = at.y + (GRAVITY * age * age) / 2;
      const reach = size * (1 - easeIn(progress));
      const shown = calm ? Math.min(count, CALM_PARTICLES) : count;
      // One path for each colour: a fill costs as much as tracing a dozen particles.
      for (let first = 0; first < colours.length; first++) {
        ctx.fillStyle = colours[first]!;
        ctx.beginPath();
        for (let index = first; index < shown; index += colours.length) {
          const [heading, power, vx, vy] = particles[index]!;
          const spin = heading + progress * power * TURN;
          traceShard(ctx, at.x + vx * age, fallen + vy * age, reach * power, spin);
        }
        ctx.fill();
      }
    });
  }

  /** A text that pops up, rises and fades. */
  float(text: string, at: Point, style: TextStyle): void {
    this.add(FLOAT_SECONDS, (ctx, progress, calm) => {
      const scale = calm ? 1 : easeOutBack(progress * 5);
      ctx.globalAlpha = 1 - easeIn(progress * 3 - 2);
      move(ctx, at.x, at.y - (calm ? 0 : FLOAT_RISE * easeOut(progress)), 0, scale);
      drawText(ctx, text, ORIGIN, style);
    });
  }

  draw(ctx: Context, { seconds, calm }: Frame): void {
    this.#playing = this.#playing.filter((effect) => (effect.age += seconds) < effect.seconds);
    for (const effect of plain ? this.#playing.slice(-PLAIN_EFFECTS) : this.#playing) {
      ctx.save();
      effect.paint(ctx, effect.age / effect.seconds, calm);
      ctx.restore();
    }
  }
}

/** Screen shake that dies away by itself. */
export class Shake {
  #reach = 0;
  #seconds = 0;

  /** Starts a shake that moves the picture by up to `reach` field units. */
  kick(reach: number): void {
    this.#reach = Math.max(this.#reach, reach);
  }

  /** Moves whatever is drawn next. Call it once a frame, between `save` and `restore`. */
  apply(ctx: Context, { seconds, calm }: Frame): void {
    this.#reach = decay(this.#reach, seconds, SHAKE_HALF_LIFE_SECONDS);
    this.#seconds += seconds;
    if (calm || this.#reach < STILL_REACH) return;
    ctx.translate(
      this.#reach * Math.sin(this.#seconds * SHAKE_X_RADIANS_PER_SECOND),
      this.#reach * Math.cos(this.#seconds * SHAKE_Y_RADIANS_PER_SECOND),
    );
  }
}
