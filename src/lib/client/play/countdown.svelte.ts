import { COUNTDOWN_MS } from '../../engine/time';

const COUNT_FROM = 3;

/** Counts three, two, one, and then calls `onend`. If `ready` is still pending, it waits for that. */
export class Countdown {
  count = $state(COUNT_FROM);
  #isReady: boolean;
  readonly #timer = setInterval(() => this.#step(), COUNTDOWN_MS / COUNT_FROM);

  constructor(
    ready: Promise<void> | undefined,
    private readonly onend: () => void,
  ) {
    this.#isReady = !ready;
    void ready?.then(() => {
      this.#isReady = true;
      if (this.count === 0) onend();
    });
  }

  #step(): void {
    if (--this.count > 0) return;
    clearInterval(this.#timer);
    if (this.#isReady) this.onend();
  }
}
