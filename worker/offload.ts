import { DurableObject } from 'cloudflare:workers';
import { app } from './app';
import type { Env } from './env';

/** Answers the requests that middleware/offload.ts passes on. It stores nothing. */
export class Offload extends DurableObject<Env> {
  async fetch(request: Request): Promise<Response> {
    return app.fetch(request, { ...this.env, isOffloaded: true });
  }
}
