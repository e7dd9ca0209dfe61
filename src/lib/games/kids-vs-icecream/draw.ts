import { approach, clamp01, decay, pulse } from '../../kit/easing';
import { Effects, Shake } from '../../kit/effects';
import type { Frame, Scene } from '../../kit/game';
import type { Context } from '../../kit/shapes';
import type { Aiming } from './controls';
import { addHappyExit, addPuddle, addSplash } from './draw/effects';
import { drawArc, drawBanner, drawFinish } from './draw/hud';
import { drawKid } from './draw/kids';
import { drawScoop, flavourOf } from './draw/scoops';
import { CREAM, INK } from './draw/shapes';
import { drawStreet } from './draw/street';
import { drawSpills, drawTruck } from './draw/truck';
import { FINISH_X, KID_TOP, type Event, type Kid, type Scoop, type State } from './rules/state';

const STREET_PX_PER_LEVEL = 1020;
const HALF_LIFE_SECONDS = { recoil: 0.05, gulp: 0.06, turn: 0.03 };
/** A kid looks hungry again when this much of a gulp is left. */
const GULP_SHOWN = 0.15;
const OVER_SHAKE = 10;
const SCOOP_RADIUS = 7.5;
const PRAISE = { size: 14, colour: CREAM, outline: INK };
const CONFETTI = {
  colours: [0, 1, 2, 4].map(flavourOf),
  count: 24,
  speed: 330,
  size: 9,
  seconds: 1.2,
};

/** How many streets the truck has driven, with a gentle start and stop. */
function streetsDriven({ phase, phaseTicks, level, tuning }: State, between: number): number {
  if (phase !== 'driving') return level - 1;
  return level - 2 + pulse(clamp01((phaseTicks + between) / tuning.driveTicks), 2);
}

export function createScene(aiming?: Aiming): Scene<State, Event> {
  const behind = new Effects();
  const inFront = new Effects();
  const shake = new Shake();
  /** Each kid's gulp animation, from 1 down to 0, keyed by the kid's `look`. */
  const gulps = new Map<number, number>();
  let seconds = 0;
  let recoil = 0;
  let shownAim: number | undefined;

  function showHit(kid: Kid, scoop: Scoop): void {
    addSplash(inFront, scoop);
    if (kid.wants > 0) {
      gulps.set(kid.look, 1);
      return;
    }
    gulps.delete(kid.look);
    addHappyExit(behind, kid);
    inFront.float('+1', { x: kid.x + 40, y: KID_TOP - 45 }, PRAISE);
  }

  function react(event: Event): void {
    switch (event.type) {
      case 'fire':
        recoil = 1;
        break;
      case 'hit':
        showHit(event.kid, event.scoop);
        break;
      case 'spill':
        addPuddle(behind, event.scoop);
        addSplash(inFront, event.scoop);
        break;
      case 'cleared':
        for (const x of [120, 350, 580]) inFront.burst({ x, y: 90 }, CONFETTI);
        break;
      case 'over':
        shake.kick(OVER_SHAKE);
        inFront.float('ME FIRST!', { x: FINISH_X, y: KID_TOP - 55 }, { ...PRAISE, size: 20 });
        break;
    }
  }

  /** Everything is drawn between the last tick and this one, so nothing overshoots a hit. */
  function drawLane(ctx: Context, state: State, frame: Frame): void {
    const ticksBack = state.phase === 'over' ? 0 : 1 - frame.between;
    for (const kid of state.kids) {
      const gulp = decay(gulps.get(kid.look) ?? 0, frame.seconds, HALF_LIFE_SECONDS.gulp);
      if (gulp > 0) gulps.set(kid.look, gulp);
      const x = kid.x - kid.pxPerTick * ticksBack + gulp * state.tuning.pushBackPx;
      drawKid(ctx, kid, x, gulp > GULP_SHOWN ? 'gulping' : 'hungry');
    }
    for (const { x, y, vx, vy, serial } of state.scoops) {
      drawScoop(ctx, serial, { x: x - vx * ticksBack, y: y - vy * ticksBack }, SCOOP_RADIUS);
    }
  }

  function draw(ctx: Context, state: State, frame: Frame): void {
    seconds += frame.calm ? 0 : frame.seconds;
    recoil = decay(recoil, frame.seconds, HALF_LIFE_SECONDS.recoil);
    const aim = aiming?.aim ?? state.lastAim;
    shownAim = approach(shownAim ?? aim, aim, frame.seconds, HALF_LIFE_SECONDS.turn);
    const streets = streetsDriven(state, frame.between);
    const rolledPx = frame.calm ? 0 : streets * STREET_PX_PER_LEVEL;
    const slidPx = rolledPx % STREET_PX_PER_LEVEL;

    const { y: top, width, height } = frame.picture;
    drawStreet(ctx, { width, top, bottom: top + height, rolledPx, seconds, hour: streets });
    drawFinish(ctx, slidPx);
    drawFinish(ctx, slidPx - STREET_PX_PER_LEVEL);
    ctx.save();
    ctx.translate(-slidPx, 0);
    behind.draw(ctx, frame);
    ctx.restore();

    ctx.save();
    shake.apply(ctx, frame);
    if (aiming && state.phase === 'serving') drawArc(ctx, state, aim);
    drawLane(ctx, state, frame);
    drawTruck(ctx, {
      rolledPx,
      bouncePx: pulse(seconds, 0.25) * (state.phase === 'driving' ? 3 : 0.6),
      aim: shownAim,
      recoil,
      loaded: state.reloadTicks === 0 ? state.fired : undefined,
    });
    drawSpills(ctx, state.spills, state.tuning.spill.most);
    drawBanner(ctx, state, frame);
    inFront.draw(ctx, frame);
    ctx.restore();
  }

  return { react, draw };
}
