import type { Replay } from '../engine/rules';
import { TICKS_PER_SECOND } from '../engine/time';
import { ReplayFile } from './schemas';

/** The longest log, laid out one number a line, takes about half of this. */
export const MAX_REPLAY_FILE_BYTES = 5 * 1024 * 1024;
/** Only free play and a list of words can last longer than half an hour. */
const MAX_HOURS = 24;

/** The message names what is wrong with the file. A `cause` has the parser's own words, in English. */
export class NotAReplay extends Error {}

/** A page shows the reason, and a message inside a `throw` would not be translated. */
export function refuseFile(reason: string, options?: ErrorOptions): never {
  throw new NotAReplay(reason, options);
}

export function checkReplayFileSize(bytes: number): void {
  if (bytes <= MAX_REPLAY_FILE_BYTES) return;
  refuseFile(`The file is over ${MAX_REPLAY_FILE_BYTES >> 20} MB, which no replay is.`);
}

function parseJson(text: string): unknown {
  if (!text.trim()) refuseFile('The file is empty.');
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    refuseFile('The file is not JSON.', { cause });
  }
}

/** Reads a replay file, or a saved reply of `GET /api/runs/:id`, which holds one. */
export function parseReplayFile(text: string): Replay {
  const file = Object(parseJson(text)) as { replay?: unknown; format?: unknown };
  if (file.replay === null) refuseFile('The run is of a daily that is still open.');
  const replay = Object(file.replay ?? file) as typeof file;
  if (typeof replay.format !== 'number') refuseFile('The file is JSON, but not a replay.');
  if (replay.format !== 1) {
    refuseFile(`The file has format ${replay.format}; only 1 is known.`);
  }
  const { data, error } = ReplayFile.safeParse(replay);
  if (error) {
    const { path, message } = error.issues[0]!;
    refuseFile(`The replay is damaged at ${path.join('.')}.`, {
      cause: new Error(message),
    });
  }
  if (data.ticks > MAX_HOURS * 3600 * TICKS_PER_SECOND) {
    refuseFile(`The replay is over ${MAX_HOURS} hours long.`);
  }
  return { ...data, setup: data.setup };
}
