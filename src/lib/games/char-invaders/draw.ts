import { approach, clamp, clamp01, decay, pulse } from '../../kit/easing';
import { Effects, Shake } from '../../kit/effects';
import type { Frame, Scene } from '../../kit/game';
import type { Context, Point } from '../../kit/shapes';
import { drawText, legible } from '../../kit/text';
import { about } from './about';
import { drawCannon, drawSparks, drawWreck, type Pose } from './draw/cannons';
import { LASER_SECONDS, addExplosion, addShockwave, paintLaser } from './draw/effects';
import { drawAlarm, drawBanner, drawSlowClock, drawAlphabet } from './draw/hud';
import { ALARM, FIELD, GROUND_Y, INK, WHITE, bearing, pivotOf, placeOf } from './draw/layout';
import { FIRE, drawBody, drawLabel, drawTail, lookOf } from './draw/meteors';
import { WORLDS, SCENERIES, drawTwinkles, worldAt } from './draw/worlds';
import { CANNON_XS, LANDING_DEPTH, nearestCannon, speedOf } from './rules/state';
import type { Event, State } from './rules/state';

const SHAKE = { hit: 1.5, miss: 5, sweep: 10, land: 16 };
const BLAST_RADIUS = { meteor: 44, cannon: 78 };
const AIM_HALF_LIFE_SECONDS = 0.09;
const RECOIL_HALF_LIFE_SECONDS = 0.07;
/** After a shot, a barrel does not turn again until its recoil has fallen to this. */
const RECOVERED = 0.15;
const WORLD_FADE_TICKS = 45;
/** The ground starts to glow once a meteor has come this share of the way. */
const SAFE_SHARE = 0.65;
const POINTS_SIZE = 20;
const MISS_SIGN = { x: FIELD.width / 2, y: GROUND_Y - 124 };
const JAM_SIGN = { ...MISS_SIGN, y: GROUND_Y - 86 };
const JAM_STYLE = { size: 28, colour: WHITE, outline: ALARM };

export function createScene(): Scene<State, Event> {
  const effects = new Effects();
  const shake = new Shake();
  const poses: Pose[] = CANNON_XS.map(() => ({ angle: 0, recoil: 0 }));
  let seconds = 0;

  function say(text: string, at: Point, colour: string, size = POINTS_SIZE): void {
    const margin = (text.length * legible(size)) / 2 + 6;
    const x = clamp(at.x, margin, FIELD.width - margin);
    effects.float(text, { x, y: Math.max(at.y, 56) }, { size, colour, outline: INK });
  }

  function showHit({ meteor, cannon, points, swept }: Extract<Event, { type: 'hit' }>): void {
    const [pivot, at] = [pivotOf(cannon), placeOf(meteor)];
    const { colour } = lookOf(meteor.bonus);
    const beam = meteor.bonus ? colour : about.palette.accent;
    poses[cannon] = { angle: bearing(pivot, at), recoil: 1 };
    effects.add(LASER_SECONDS, (ctx, progress) => paintLaser(ctx, pivot, at, beam, progress));
    for (const gone of [meteor, ...swept]) {
      addExplosion(effects, { at: placeOf(gone), colour, radius: BLAST_RADIUS.meteor });
    }
    if (meteor.bonus) addShockwave(effects, { at, colour, radius: FIELD.width });
    say(`+${points}`, at, beam, POINTS_SIZE * (meteor.bonus ? 1.5 : 1));
    shake.kick(meteor.bonus === 'destroyer' ? SHAKE.sweep : SHAKE.hit);
  }

  function react(event: Event): void {
    if (event.type === 'hit') showHit(event);
    if (event.type === 'miss') {
      const cost = event.cost > 0 ? ` -${event.cost}` : '';
      say(`NO ${String.fromCharCode(event.letter)}!` + cost, MISS_SIGN, ALARM);
      shake.kick(SHAKE.miss);
    }
    if (event.type === 'land') {
      const [pivot, at] = [pivotOf(event.cannon), placeOf(event.meteor)];
      // The blast runs along the ground, to show why that cannon fell.
      for (const share of [0, 0.5, 1]) {
        const step = { x: at.x + (pivot.x - at.x) * share, y: GROUND_Y };
        addExplosion(effects, { at: step, colour: FIRE, radius: BLAST_RADIUS.cannon });
      }
      shake.kick(SHAKE.land);
    }
  }

  /** Each cannon follows the lowest of the meteors that it is nearest to. */
  function drawCannons(ctx: Context, state: State, frame: Frame, time: number): void {
    const jammed = state.jamTicks > 0;
    poses.forEach((pose, cannon) => {
      const pivot = pivotOf(cannon);
      if (!state.standing[cannon]) return drawWreck(ctx, pivot, time);
      const target = state.meteors.find((meteor) => nearestCannon(state, meteor) === cannon);
      const aim = target ? bearing(pivot, placeOf(target)) : 0.4 * (pulse(time + cannon, 4) - 0.5);
      pose.recoil = decay(pose.recoil, frame.seconds, RECOIL_HALF_LIFE_SECONDS);
      if (pose.recoil < RECOVERED && !jammed) {
        pose.angle = approach(pose.angle, aim, frame.seconds, AIM_HALF_LIFE_SECONDS);
      }
      drawCannon(ctx, pivot, pose, jammed);
      if (jammed) drawSparks(ctx, pivot, frame.calm ? 0 : state.jamTicks >> 2);
    });
  }

  function draw(ctx: Context, state: State, frame: Frame): void {
    seconds += frame.seconds;
    const time = frame.calm ? 0 : seconds;
    const world = WORLDS[worldAt(state.level)]!;
    const ahead = state.outcome ? 0 : speedOf(state) * frame.between;
    const { meteors } = state;
    const lowest = (meteors[0]?.depth ?? 0) / LANDING_DEPTH;
    const danger = (lowest - SAFE_SHARE) / (1 - SAFE_SHARE);

    drawScenery(ctx, state, time);
    drawSlowClock(ctx, state);
    drawAlarm(ctx, state.jamTicks > 0 && !frame.calm ? 1 : danger);
    drawAlphabet(ctx, state, world);
    drawBanner(ctx, state, world, frame);
    ctx.save();
    shake.apply(ctx, frame);
    for (const meteor of meteors) drawTail(ctx, meteor, placeOf(meteor, ahead), time);
    drawCannons(ctx, state, frame, time);
    if (state.jamTicks > 0) drawText(ctx, /* @wc-include */ 'JAMMED', JAM_SIGN, JAM_STYLE);
    effects.draw(ctx, frame);
    // Nothing may cover a letter: not an explosion, and not another meteor.
    for (const meteor of meteors) drawBody(ctx, meteor, placeOf(meteor, ahead), time);
    for (const meteor of meteors) drawLabel(ctx, meteor, placeOf(meteor, ahead), world.label);
    ctx.restore();
  }

  return { react, draw };
}

/** A new world fades in over the last. */
function drawScenery(ctx: Context, { level, levelTicks }: State, seconds: number): void {
  const [before, now] = [worldAt(level - 1), worldAt(level)];
  const arrival = before === now ? 1 : clamp01(levelTicks / WORLD_FADE_TICKS);
  if (arrival < 1) SCENERIES[before]!(ctx, FIELD);
  ctx.globalAlpha = arrival;
  SCENERIES[now]!(ctx, FIELD);
  ctx.globalAlpha = 1;
  drawTwinkles(ctx, FIELD, seconds);
}
