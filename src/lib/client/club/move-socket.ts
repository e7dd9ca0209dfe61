import type { Move, MoveReply } from '../../protocol/schemas';
import { now } from '../device/clock';

/** A socket that has lost its network looks open. Only its silence tells. */
const SILENCE_MS = 2000;
/** After a socket has been tried, the next waits this long, so that a bad line costs few tickets. */
const RETRY_MS = 30_000;

/**
 * Carries a secret run's moves by WebSocket while it can. A move that gets no answer there goes by
 * HTTP too, which is safe, since the referee plays each `seq` once.
 */
export class MoveSocket {
  #socket: WebSocket | undefined;
  #runId = '';
  #retryAt = -Infinity;
  /** Settles the move that is on its way. */
  #settle: ((reply?: MoveReply) => void) | undefined;

  /** `addressOf` gives nothing where sockets do not work. */
  constructor(private readonly addressOf: (runId: string) => Promise<string> | undefined) {}

  async send(runId: string, move: Move, post: () => Promise<MoveReply>): Promise<MoveReply> {
    if (runId !== this.#runId) {
      this.close();
      [this.#runId, this.#retryAt] = [runId, -Infinity];
    }
    if (!this.#socket && now() >= this.#retryAt) void this.#open(runId);
    const isFree = this.#socket?.readyState === WebSocket.OPEN && !this.#settle;
    const reply = (isFree && (await this.#ask(this.#socket!, move))) || (await post());
    if (reply.result && runId === this.#runId) this.close();
    return reply;
  }

  /** The run's later moves go by HTTP. */
  close(): void {
    this.#retryAt = Infinity;
    this.#drop();
  }

  async #open(runId: string): Promise<void> {
    const asked = this.addressOf(runId);
    if (!asked) return;
    const retryAt = (this.#retryAt = now() + RETRY_MS);
    const address = await asked.catch(() => undefined);
    if (!address || this.#retryAt !== retryAt || this.#runId !== runId) return;
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = ({ data }) => this.#settle?.(JSON.parse(data as string) as MoveReply);
    this.#socket.onclose = () => this.#drop();
  }

  #ask(socket: WebSocket, move: Move): Promise<MoveReply | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#drop(), SILENCE_MS);
      this.#settle = (reply) => {
        clearTimeout(timer);
        this.#settle = undefined;
        resolve(reply);
      };
      socket.send(JSON.stringify(move));
    });
  }

  #drop(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#settle?.();
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
