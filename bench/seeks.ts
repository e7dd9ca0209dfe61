import { SeekableReplay } from '../src/lib/client/replay/seekable-replay';
import { MAX_TICKS } from '../src/lib/engine/advance';
import { QUIT, type Input } from '../src/lib/engine/log';
import { between, seedRandom } from '../src/lib/engine/random';
import type { Replay } from '../src/lib/engine/rules';
import { findRules } from '../src/lib/games/rulebook';
import { recorded } from './recorded';
import { ms, timed, type Row } from './row';

const SEEKS = 100;
const random = seedRandom('243f6a8885a308d313198a2e03707344');

/** No recorded run lasts 30 minutes, so this one wanders the largest maze for that long. */
function halfHourWander(): Replay {
  const steps = Array.from({ length: MAX_TICKS / 6 }, (_, n): Input => [
    n * 6,
    between(random, 1, 4),
  ]);
  const setup = { seed: '1'.repeat(32), width: 99, height: 99 };
  const inputs: Input[] = [...steps, [MAX_TICKS, QUIT]];
  return { format: 1, game: 'maze', version: 1, setup, inputs, ticks: MAX_TICKS + 1, score: 0 };
}

export async function seeks(): Promise<Row[]> {
  let [slowestSeek, slowestReplay] = [0, 0];
  for (const replay of [...recorded, halfHourWander()]) {
    const tape = SeekableReplay.verified(findRules(replay.game)!.rules, replay);
    slowestReplay = Math.max(slowestReplay, await timed(() => tape.playTo(replay.ticks)));
    for (let n = 0; n < SEEKS; n++) {
      const tick = between(random, 0, replay.ticks);
      slowestSeek = Math.max(slowestSeek, await timed(() => tape.seek(tick)));
    }
  }
  return [
    {
      what: 'Slowest seek, in runs of up to 30 minutes',
      measured: ms(slowestSeek),
      baseline: `${ms(slowestReplay)}, playing from the start`,
      target: 'under 100 ms',
      met: slowestSeek < 100,
    },
  ];
}
