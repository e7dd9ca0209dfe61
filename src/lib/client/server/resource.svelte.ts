import { untrack } from 'svelte';
import { send, withRetries, type ApiError, type ApiRequest } from './api';

/** A page left open on a server that is down must not use up its day's requests. */
const LONGEST_DELAY_MS = 30_000;

let invalidations = $state(0);

/**
 * Has every `ServerResource` on the page read again. Call it after changing something on the server.
 * The layout calls it when the network returns, and when the tab is shown again.
 */
export function invalidateResources(): void {
  invalidations++;
}

export interface ResourceOptions<Reply> {
  /** Once it has a reply it is not read again, which saves the free plan's requests. */
  once?: boolean;
  onReply?(reply: Reply, request: ApiRequest<unknown>): void;
  onError?(error: ApiError): void;
}

/** The reply to a GET, as reactive state. It retries until it has one, or is refused for good. */
export class ServerResource<Reply> {
  /** Null until it has been read. */
  current: Reply | null = $state.raw(null);
  /** The last try failed. */
  unreachable = $state(false);
  /** Why the server refused it. It is not tried again until it is invalidated. */
  error: ApiError | null = $state.raw(null);
  /** A reading is under way, or waits for its next try. It is not reactive. */
  isReading = false;
  #refreshes = $state(0);

  /** Make it while a component is set up; it lives as long as that does. A null request reads nothing. */
  constructor(
    getRequest: () => ApiRequest<Reply> | null,
    options: ResourceOptions<NoInfer<Reply>> = {},
  ) {
    // As text, so that an equal request is no change.
    const wanted = $derived(JSON.stringify(getRequest()));
    $effect(() => {
      void wanted;
      [this.current, this.error, this.unreachable] = [null, null, false];
    });
    $effect(() => {
      void [invalidations, this.#refreshes];
      const request = JSON.parse(wanted) as ApiRequest<Reply> | null;
      if (options.once && untrack(() => this.current)) return;
      if (request) return this.#read(request, options);
    });
  }

  /** Reads this one again. `current` stays until the reply comes. */
  refresh(): void {
    this.#refreshes++;
  }

  /** Returns a function that gives up on this reading. */
  #read(request: ApiRequest<Reply>, { onReply, onError }: ResourceOptions<Reply>): () => void {
    let wanted = true;
    this.isReading = true;
    withRetries(async (timeoutMs) => (wanted ? send(request, timeoutMs) : null), {
      onFailure: () => wanted && (this.unreachable = true),
      longestDelayMs: LONGEST_DELAY_MS,
    }).then(
      (reply) => {
        if (!wanted) return;
        this.isReading = false;
        [this.current, this.error, this.unreachable] = [reply, null, false];
        onReply?.(reply!, request);
      },
      (error: ApiError) => {
        if (!wanted) return;
        this.isReading = false;
        [this.current, this.error, this.unreachable] = [null, error, false];
        onError?.(error);
      },
    );
    return () => (wanted = this.isReading = false);
  }
}
