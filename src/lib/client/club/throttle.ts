/** Does its work at once when asked, and then at most once in `gapMs`. The last asking is never lost. */
export class Throttle {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isDue = false;

  constructor(
    private readonly work: () => void,
    private readonly gapMs: number,
  ) {}

  ask(): void {
    this.#isDue = this.#timer !== undefined;
    if (this.#isDue) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#isDue) this.ask();
    }, this.gapMs);
    this.work();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
