import { addTo, countPress, countTry, isPattern, mostWithin } from '../../../engine/scrutiny';
import { onOneBeat } from '../../../engine/scrutiny';
import type { Evidence, Fit, Scrutiny, Tally } from '../../../engine/scrutiny';
import { KID_WIDTH, type Event, type Kid, type State } from './state';
import type { Kind } from './tuning';

const LEAST_SCOOPS = 1000;
const SCOOPS_PER_SPILL = 500;
/** Tapping blindly, however well in time, serves fewer. */
const LEAST_KIDS = 50;
/**
 * The further apart shots may be and count as alike, the more of them must be. A person can nearly
 * meet the last of these, but not while they also spill nothing.
 */
const STEADY = [
  { apartTicks: 1, least: 20, perMisfit: 2, mostSpills: Infinity },
  { apartTicks: 3, least: 50, perMisfit: 3, mostSpills: Infinity },
  { apartTicks: 5, least: 50, perMisfit: 12, mostSpills: 0 },
];
const LEAST_ON_BEAT = 35;
const SHOTS_PER_OFFBEAT = 20;

/** What is counted on the opening levels, where all kids of a kind move alike. */
interface Opening {
  /** For each shot, how long each kid who had yet to be hit had been in the lane. */
  shots: Partial<Record<Kind, Tally>>;
  kidsHit: number;
  spills: number;
}

type Kept = Evidence & { opening?: Opening };

const scoopsHad = ({ tuning }: State, { kind, wants }: Kid): number =>
  tuning.kinds[kind].scoops - wants;

function witnessOpening(opening: Opening, event: Event, state: State): void {
  if (event.type === 'spill') opening.spills++;
  if (event.type === 'hit' && scoopsHad(state, event.kid) === 1) opening.kidsHit++;
  if (event.type !== 'fire') return;
  for (const kid of state.kids) {
    if (scoopsHad(state, kid) > 0) continue;
    addTo((opening.shots[kid.kind] ??= {}), Math.round((kid.x + KID_WIDTH) / kid.pxPerTick));
  }
}

/** How many kids were shot at when they had come as far as the others of their kind. */
function shotAlike({ shots, kidsHit }: Opening, ticks: number): Fit {
  let fitting = 0;
  for (const tally of Object.values(shots)) fitting += mostWithin(tally, () => ticks);
  return { fitting: Math.min(fitting, kidsHit), total: kidsHit };
}

function steadyShots(opening: Opening): Fit | undefined {
  for (const { apartTicks, least, perMisfit, mostSpills } of STEADY) {
    const alike = shotAlike(opening, apartTicks);
    if (opening.spills <= mostSpills && isPattern(alike, least, perMisfit)) return alike;
  }
  return undefined;
}

/** Being quick proves nothing here, as kids come on a beat and are seen before they are in range. */
export const scrutiny: Scrutiny<State, Event> = {
  witness(evidence: Kept, event, state, tick) {
    const { type } = event;
    if (type === 'hit' || type === 'spill') countTry(evidence, type === 'hit');
    if (type === 'fire') {
      // A shot that leaves as the reload ends is timed by the launcher, as all held fire is.
      if (tick > evidence.since) countPress(evidence, tick);
      evidence.since = tick + state.reloadTicks + 1;
    }
    if (state.level > state.tuning.openingLevels.length) return;
    witnessOpening((evidence.opening ??= { shots: {}, kidsHit: 0, spills: 0 }), event, state);
  },

  inhuman({ tries: scoops, uncanny: hits, gaps, opening }: Kept, { served }) {
    if (scoops >= LEAST_SCOOPS && (scoops - hits) * SCOOPS_PER_SPILL <= scoops) {
      return `${hits} of ${scoops} scoops reached a kid.`;
    }
    if (served < LEAST_KIDS) return undefined;
    const steady = opening && steadyShots(opening);
    if (steady) {
      return `${steady.fitting} of ${steady.total} kids were shot at after nearly the same time.`;
    }
    const beat = onOneBeat(gaps);
    if (isPattern(beat, LEAST_ON_BEAT, SHOTS_PER_OFFBEAT)) {
      return `${beat.fitting} of ${beat.total} shots kept one beat, to the tick.`;
    }
    return undefined;
  },
};
