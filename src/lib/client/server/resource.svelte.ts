import { send, type ApiRequest } from './api';

let invalidations = $state(0);

/** Call it after changing something on the server: every `ServerResource` on the page reads again. */
export function invalidateResources(): void {
  invalidations++;
}

/** The reply to a GET, as reactive state. It is read again when the request changes or is invalidated. */
export class ServerResource<Reply> {
  /** Null until it has been read. */
  current: Reply | null = $state.raw(null);
  unreachable = $state(false);

  /** Make it while a component is set up; it lives as long as that does. A null request reads nothing. */
  constructor(
    getRequest: () => ApiRequest<Reply> | null,
    read: (request: ApiRequest<Reply>) => Promise<Reply | undefined> = send,
  ) {
    // As text, so that an equal request is no change.
    const wanted = $derived(JSON.stringify(getRequest()));
    $effect(() => {
      void wanted;
      this.current = null;
    });
    $effect(() => {
      void invalidations;
      const request = JSON.parse(wanted) as ApiRequest<Reply> | null;
      if (!request) return;
      let outdated = false;
      void read(request)
        .catch(() => null)
        .then((reply) => {
          if (outdated) return;
          this.unreachable = !reply;
          this.current = reply ?? this.current;
        });
      return () => (outdated = true);
    });
  }
}
