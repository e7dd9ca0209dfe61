import { nextWord } from '$lib/engine/random';

const { setImmediate } = globalThis;

/** Lets every promise that can settle, settle. */
const settle = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Simulated time for one run, which never waits. Browser and server share a process, so `Date.now`,
 * `setTimeout` and `Math.random` are the device's except while the server is at work.
 */
export class Timeline {
  /** True milliseconds since the start. */
  now = 0;
  #agenda = [];
  #real = {
    now: Date.now,
    setTimeout,
    random: Math.random,
    steady: performance.now.bind(performance),
  };
  #server;
  #device;

  constructor(deviceRate, random) {
    const epoch = Date.now();
    this.#server = { ...this.#real, now: () => epoch + Math.floor(this.now) };
    this.#device = {
      now: () => epoch + Math.floor(this.now * deviceRate),
      setTimeout: (work, ms) => this.after(ms / deviceRate, work),
      random: () => nextWord(random) / 2 ** 32,
    };
  }

  after(ms, work) {
    const at = this.now + ms;
    const place = this.#agenda.findLastIndex((other) => other.at <= at) + 1;
    this.#agenda.splice(place, 0, { at, work });
  }

  /** Calls `work` now and every `ms` for as long as it returns true. It must not await anything. */
  every(ms, work) {
    // Thousands of frames pass between two requests, and need no turn of the event loop each.
    while (work()) {
      if (this.#agenda[0]?.at <= this.now + ms) return this.after(ms, () => this.every(ms, work));
      this.now += ms;
    }
  }

  async onServer(work) {
    install(this.#server);
    try {
      return await work();
    } finally {
      install(this.#device);
    }
  }

  /** Runs `first`, and all that follows from it until nothing is left or `limitMs` has passed. */
  async run(first, limitMs) {
    install(this.#device);
    try {
      this.after(0, first);
      while (this.#agenda.length > 0 && this.now < limitMs) {
        const { at, work } = this.#agenda.shift();
        this.now = at;
        await work();
        await settle();
      }
    } finally {
      install(this.#real);
    }
  }
}

function install({ now, setTimeout, random, steady = now }) {
  Math.random = random;
  Date.now = now;
  performance.now = steady;
  globalThis.setTimeout = setTimeout;
}
