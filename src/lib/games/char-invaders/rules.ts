import { alphabetFor, isLetter, isSpeltIn } from '../../engine/alphabets';
import { seedRandom } from '../../engine/random';
import type { Rules } from '../../engine/rules';
import { TICKS_PER_SECOND } from '../../engine/time';
import { isSetup, USUAL_DRILL_SECONDS, type Setup } from './rules/setup';
import { lineUp, spawnIfDue } from './rules/spawning';
import { CANNON_XS, LANDING_DEPTH, lettersOf, nearestCannon, speedOf } from './rules/state';
import type { Emit, Event, State } from './rules/state';
import { DRILL, TUNINGS, type Tuning } from './rules/tuning';

export const rules: Rules<Setup, State, Event> = {
  id: 'char-invaders',
  version: 3,
  clock: 'pausable',
  accepts: isSetup,

  start(setup, version) {
    const { seed, level = 1, language } = setup;
    const tuning = TUNINGS[version]!;
    const random = seedRandom(seed);
    const drill = setup.drill && drillOf(setup);
    const state: State = {
      tuning,
      ...(language && { language }),
      random,
      spare: tuning.sameForAll && seedRandom([...seed].reverse().join('')),
      drill,
      score: 0,
      level: 1,
      levelTicks: 0,
      hitValue: tuning.firstHitValue,
      gapMs: tuning.firstGapMs,
      speed: speedOn(1, tuning),
      charge: 0,
      waiting: lineUp(tuning, random, drill?.letters ?? lettersOf(language)),
      meteors: [],
      standing: CANNON_XS.map(() => true),
      jamTicks: 0,
      slowTicks: 0,
      outcome: null,
    };
    while (state.level < level) raiseLevel(state);
    return state;
  },

  knows: isLetter,

  step(state, actions, emit) {
    // Shots apply before anything moves, so that they hit the meteors that the player saw.
    for (let index = 0; index < actions.length; index++) shoot(state, actions[index]!, emit);
    fall(state, emit);
    if (state.outcome) return;
    spawnIfDue(state, emit);
    state.levelTicks++;
    if (state.jamTicks > 0) state.jamTicks--;
    if (state.slowTicks > 0) state.slowTicks--;
    if (state.waiting.length === 0 && state.meteors.length === 0) finishLevel(state, emit);
    if (state.drill && --state.drill.ticksLeft === 0) end(state, 'won', emit);
  },

  random: (state) => state.random,
  score: (state) => state.score,
  over: (state) => state.outcome !== null,
};

function drillOf({ seconds = USUAL_DRILL_SECONDS, favour = '', language }: Setup): State['drill'] {
  const extra = [...favour.repeat(DRILL.extraCopies)].map((letter) => letter.charCodeAt(0));
  return { ticksLeft: seconds * TICKS_PER_SECOND, letters: [...lettersOf(language), ...extra] };
}

const speedOn = (level: number, { speeds }: Tuning): number =>
  speeds.find(({ fromLevel }) => level >= fromLevel)!.speed;

function shoot(state: State, letter: number, emit: Emit): void {
  if (!isSpeltIn(alphabetFor(state.language), String.fromCharCode(letter))) return;
  if (state.jamTicks > 0) return emit({ type: 'blocked' });
  const { meteors, tuning } = state;
  const meteor = meteors.find((candidate) => candidate.letter === letter);
  if (!meteor) return miss(state, letter, emit);

  meteors.splice(meteors.indexOf(meteor), 1);
  const swept = meteor.bonus === 'destroyer' ? meteors.splice(0) : [];
  const hits = meteor.bonus === 'fivefold' ? tuning.fivefoldHits : 1 + swept.length;
  const points = hits * state.hitValue;
  state.score += points;
  if (meteor.bonus === 'slower') state.slowTicks = tuning.slow.ticks;
  emit({ type: 'hit', meteor, cannon: nearestCannon(state, meteor), points, swept });
}

function miss(state: State, letter: number, emit: Emit): void {
  const cost = Math.min(state.score, state.tuning.missCostInHits * state.hitValue);
  state.score -= cost;
  state.jamTicks = state.tuning.jamTicks;
  emit({ type: 'miss', letter, cost });
}

function fall(state: State, emit: Emit): void {
  const { meteors, standing } = state;
  const speed = speedOf(state);
  for (let index = 0; index < meteors.length; index++) meteors[index]!.depth += speed;
  // All fall at one speed and no two spawn together, so only the oldest can be landing.
  if (meteors.length === 0 || meteors[0]!.depth < LANDING_DEPTH) return;

  const meteor = meteors.shift()!;
  const cannon = nearestCannon(state, meteor);
  if (!state.drill) standing[cannon] = false;
  emit({ type: 'land', meteor, cannon });
  if (!standing.includes(true)) end(state, 'lost', emit);
}

function finishLevel(state: State, emit: Emit): void {
  if (state.level === state.tuning.lastLevel) return end(state, 'won', emit);
  raiseLevel(state);
  emit({ type: 'level' });
}

function raiseLevel(state: State): void {
  const { tuning } = state;
  state.level++;
  state.levelTicks = 0;
  state.charge = 0;
  state.gapMs = Math.floor((state.gapMs * 100) / tuning.gapPercent);
  state.hitValue = Math.floor((state.hitValue * tuning.hitPercent) / 100);
  state.speed = speedOn(state.level, tuning);
  state.waiting = lineUp(tuning, state.random, lettersOf(state.language));
}

function end(state: State, outcome: 'won' | 'lost', emit: Emit): void {
  state.outcome = outcome;
  emit({ type: outcome });
}
