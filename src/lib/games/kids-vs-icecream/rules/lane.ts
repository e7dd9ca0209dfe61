import { TICKS_PER_SECOND } from '../../../engine/time';
import { contact, fly, gravityPerTick } from './flight';
import { entryGapTicks, takeKid } from './levels';
import { GROUND, KID_TOP, KID_WIDTH, type Emit, type Kid, type Scoop, type State } from './state';

export function stepKids(state: State, emit: Emit): void {
  const { kids, waiting } = state;
  if (waiting.length > 0 && state.phaseTicks % entryGapTicks(state.tuning, state.level) === 0) {
    const newcomer = takeKid(state);
    kids.push(newcomer);
    emit({ type: 'enter', kind: newcomer.kind });
  }
  const dawdle = state.level === 1 ? state.tuning.dawdle : undefined;
  for (let index = 0; index < kids.length; index++) {
    const kid = kids[index]!;
    if (dawdle && kid.x >= dawdle.fromX) kid.pxPerTick = dawdle.speed / TICKS_PER_SECOND;
    kid.x += kid.pxPerTick;
  }
}

/** Flies every scoop, the oldest first, and drops those that hit a kid or the ground. */
export function stepScoops(state: State, emit: Emit): void {
  const { kids, scoops, tuning } = state;
  if (scoops.length === 0) return;
  const gain = gravityPerTick(tuning);
  let fed: Kid[] | undefined;
  for (let index = 0; index < scoops.length; index++) {
    const scoop = scoops[index]!;
    const { x, y } = scoop;
    fly(scoop, gain);
    // Most of a scoop's flight is over everybody's heads.
    if (y < KID_TOP && scoop.y < KID_TOP) continue;
    const kid = firstKidCrossed(kids, x, y, scoop, fed);
    if (kid) {
      (fed ??= []).push(kid);
      feed(state, kid, scoop, emit);
    } else if (scoop.y > GROUND) {
      state.spills = Math.min(tuning.spill.most, state.spills + 1);
      emit({ type: 'spill', scoop });
    } else {
      continue;
    }
    remove(scoops, index--);
  }
}

/** As `splice`, without the array that it makes of what it took out. */
function remove(items: unknown[], index: number): void {
  for (let at = index + 1; at < items.length; at++) items[at - 1] = items[at];
  items.pop();
}

/** The first kid that a scoop touched on its last move, leaving out those already `fed` this tick. */
function firstKidCrossed(
  kids: Kid[],
  fromX: number,
  fromY: number,
  to: Scoop,
  fed?: Kid[],
): Kid | undefined {
  let first: Kid | undefined;
  let soonest = Infinity;
  for (let index = 0; index < kids.length; index++) {
    const kid = kids[index]!;
    // No scoop flies to the right.
    if (to.x > kid.x + KID_WIDTH || fromX < kid.x) continue;
    const share = contact(fromX, fromY, to, kid.x);
    if (share < soonest && !fed?.includes(kid)) {
      first = kid;
      soonest = share;
    }
  }
  return first;
}

function feed(state: State, kid: Kid, scoop: Scoop, emit: Emit): void {
  kid.wants--;
  kid.x -= state.tuning.pushBackPx;
  emit({ type: 'hit', kid: { ...kid }, scoop });
  if (kid.wants > 0) return;
  remove(state.kids, state.kids.indexOf(kid));
  state.served++;
}
