import { ApiError } from '$lib/client/server/api';
import { between } from '$lib/engine/random';
import { chance } from '../bots/bot';

const MAX_LATENCY_MS = 800;
/** The odds that a request is lost, that its reply is, and that it arrives twice. */
const MISHAP_ODDS = 0.1;
/** How far the second of a doubled request may trail the first. */
const MAX_ECHO_MS = 10_000;
const OUTAGE_MS = 60_000;

/** Each way takes up to 800 ms. In an outage half the requests vanish and half arrive after it. */
export class Network {
  /** What has gone wrong so far, by name. */
  mishaps = new Set();
  #outageEndsAt = 0;

  constructor(
    private timeline,
    private random,
    /** With `slowest` every message takes the longest; without `lossy` none is lost or doubled. */
    private kind: { slowest: boolean; lossy: boolean },
  ) {}

  beginOutage() {
    this.#outageEndsAt = this.timeline.now + OUTAGE_MS;
  }

  /** Carries a request to `serve`, and settles as the browser's own `send` would. */
  request(serve, timeoutMs) {
    return new Promise((resolve, reject) => {
      const answer = ({ status, body }) =>
        status < 400 ? resolve(body) : reject(new ApiError(status, body.error));
      const arrive = async () => {
        const reply = await this.timeline.onServer(serve);
        if (!this.#suffers('lost reply')) this.#carry(() => answer(reply));
      };
      this.timeline.after(timeoutMs, () => reject(new Error('No answer.')));
      if (this.#suffers('lost request')) return;
      this.#carry(arrive);
      if (!this.#suffers('doubled request')) return;
      this.timeline.after(between(this.random, 0, MAX_ECHO_MS), () => this.#carry(arrive));
    });
  }

  #carry(arrive) {
    const stuckMs = Math.max(0, this.#outageEndsAt - this.timeline.now);
    if (stuckMs > 0) {
      this.mishaps.add('outage');
      if (!this.#suffers('stale request', 0.5)) return;
    }
    this.timeline.after(
      stuckMs + (this.kind.slowest ? MAX_LATENCY_MS : between(this.random, 0, MAX_LATENCY_MS)),
      arrive,
    );
  }

  #suffers(mishap, odds = MISHAP_ODDS) {
    const happens = this.kind.lossy && chance(this.random, odds);
    if (happens) this.mishaps.add(mishap);
    return happens;
  }
}
