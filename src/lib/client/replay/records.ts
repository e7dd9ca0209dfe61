import { decodeLog } from '../../engine/log';
import type { Replay } from '../../engine/rules';
import type { RecordReplays } from '../../protocol/board-schemas';
import { route, send } from '../server/api';

/** A replay never changes, so these serve until a record falls. */
let known: RecordReplays['replays'] = [];
let reading: Promise<unknown> | undefined;

/** The replay of a game's record run, if it can be had. One request brings every game's. */
export async function loadRecord(id: string): Promise<Replay | undefined> {
  const find = (): (typeof known)[number] | undefined => known.find(({ run }) => run === id);
  if (!find()) {
    await (reading ??= send(route('GET /hall/replays', {}))
      .then(({ replays }) => (known = replays), console.warn)
      .finally(() => (reading = undefined)));
  }
  const record = find();
  if (!record) return undefined;
  const { game, version, setup, log, ticks, score } = record;
  return { format: 1, game, version, setup, inputs: decodeLog(log), ticks, score };
}
