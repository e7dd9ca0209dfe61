import { installPageClock } from './page-clock';
import { replaceDate } from './replace-date';

/** A Monday noon, far ahead of the real clock so that no alarm rings by itself. */
export const START = '2100-01-04T12:00:00Z';
/** Few frames save painting. A game takes a gap of over 250 ms for a pause. */
const FRAME_MS = 200;

const clocks = new WeakMap();

/** The clock that a page follows. A page in real time has none. */
export const clockOf = (page) => clocks.get(page.context());

/** One test's time, shared by its server and all its pages. It stands still until it is moved. */
export class Clock {
  now = Date.parse(START);
  #tellServer;
  /** For each browser context, the init script that tells its next page the time. */
  #contexts = new Map();

  constructor(tellServer) {
    this.#tellServer = tellServer;
  }

  /** Puts the pages that this browser context opens from now on under the clock. */
  async control(context) {
    clocks.set(context, this);
    await this.#tellNextPages(context);
    await context.addInitScript(`(${installPageClock})(${replaceDate})`);
    context.on('close', () => this.#contexts.delete(context));
  }

  /** Lets `ms` pass, with every timer and a frame each `frameMs`. */
  play(ms, frameMs = FRAME_MS) {
    return this.#move(ms, ([time, step]) => window.testClock?.playTo(time, step), frameMs);
  }

  /** Lets `ms` pass unseen, as on a sleeping device. It is quick however long that is. */
  jump(ms) {
    return this.#move(ms, ([time]) => window.testClock?.jumpTo(time));
  }

  /** Jumps to a date, such as '2100-01-04T23:59:50Z'. Go back only before a page is open. */
  setDate(date) {
    return this.jump(new Date(date).getTime() - this.now);
  }

  async #move(ms, movePage, frameMs?) {
    this.now += Math.ceil(ms);
    const contexts = [...this.#contexts.keys()];
    await Promise.all(contexts.map((context) => this.#tellNextPages(context)));
    for (const page of contexts.flatMap((context) => context.pages())) {
      await page.evaluate(movePage, [this.now, frameMs]).catch((error) => {
        // The page that takes its place starts at the new time.
        if (!/context was destroyed/.test(error.message)) throw error;
      });
    }
    // Last, since the requests that pages sent on the way had to arrive at their own times.
    await this.#tellServer();
  }

  async #tellNextPages(context) {
    const outdated = this.#contexts.get(context);
    this.#contexts.set(context, await context.addInitScript(`testClockOrigin = ${this.now}`));
    await outdated?.dispose();
  }
}
