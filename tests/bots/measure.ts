import { median } from '../../bench/row';
import { TICKS_PER_SECOND } from '../../src/lib/engine/time';
import { nthSeed, playerRandom, playRun, SKILLS } from './bot';

export const BALANCE_SEEDS = 200;

/** Plays one kind of player over the same seeds as every other. */
export function measure(
  rules,
  createPlayer,
  seeds = BALANCE_SEEDS,
  setupOf = (seed) => ({ seed }),
) {
  const runs = Array.from({ length: seeds }, (_, index) => {
    const { end } = playRun(rules, setupOf(nthSeed(index)), createPlayer(playerRandom(index)));
    return { score: rules.score(end.state), seconds: end.tick / TICKS_PER_SECOND, end: end.ending };
  });
  const seconds = runs.map((run) => run.seconds);
  return {
    medianScore: median(runs.map((run) => run.score)),
    seconds,
    shortestSeconds: Math.min(...seconds),
    medianSeconds: median(seconds),
    longestSeconds: Math.max(...seconds),
    endings: [...new Set(runs.map((run) => run.end))],
  };
}

/** The figures of every skill and every mindless player, by name. */
export function measureBalance(rules, bots) {
  const skilled = Object.entries(SKILLS).map(([name, skill]) => [
    name,
    (random) => bots.skilled(skill, random),
  ]);
  const players = [...skilled, ...Object.entries(bots.mindless)];
  return Object.fromEntries(
    players.map(([name, create]) => [name, measure(rules, create, BALANCE_SEEDS, bots.setupOf)]),
  );
}
