import type { FindRuntime } from './gateway';
import type { Runtime } from './runtime';

/** A workerd that dies this often, within this time, will not be cured by another start. */
const MOST_DEATHS = 3;
const WITHIN_MS = 60_000;

export interface Supervisor {
  findRuntime: FindRuntime;
  /** Rejects, with the cause, if the runtime cannot be kept going. */
  failed: Promise<never>;
}

/** Starts the runtime, and starts it again whenever it dies. */
export function supervise(start: () => Promise<Runtime>): Supervisor {
  let current = start();

  async function keepGoing(): Promise<never> {
    let deaths: number[] = [];
    for (;;) {
      const runtime = await current;
      const cause = await runtime.exited;
      const now = performance.now();
      deaths = [...deaths.filter((time) => now - time < WITHIN_MS), now];
      if (deaths.length === MOST_DEATHS) {
        throw new Error(`workerd stopped ${MOST_DEATHS} times in a minute, last with ${cause}.`);
      }
      console.error(`workerd stopped with ${cause}. Starting it again…`);
      current = runtime.dispose().then(start);
      await current;
      console.log('workerd is running again.');
    }
  }

  return { findRuntime: async () => (await current).url, failed: keepGoing() };
}
