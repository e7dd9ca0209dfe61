import { Hono } from 'hono';
import { hasScore, scoreText } from '../../src/lib/kit/about';
import { fetchStaticCard, type Studio } from '../cards/studio';
import { contestOf, sealedUntil } from '../contests';
import type { Env } from '../env';
import { requireGame } from '../games';
import { logFault } from '../log';
import { RunGone, readRun, type StoredRun } from '../store/runs';

const CARD_SECONDS = 3600;
/** Short, so that the real card soon takes the place of one that failed. */
const FALLBACK_SECONDS = 60;

function paint(env: Env, run: StoredRun): Promise<Uint8Array<ArrayBuffer>> {
  const { about } = requireGame(run.game);
  const scored = hasScore(about, run.score);
  const studio = env.STUDIO.getByName(run.id) as unknown as Studio;
  return studio.card(about.id, {
    name: run.displayName,
    somebody: 'A player',
    verb: scored ? contestOf(run).scoredText : 'did not finish',
    score: scored ? scoreText(about, run.score) : '',
    seal: run.unbroken ? 'Unbroken: played at full speed' : undefined,
    invitation: sealedUntil(run) ? 'Play it today' : 'Watch it, then beat it',
    palette: about.palette,
  });
}

function png(body: BodyInit | null, seconds: number): Response {
  const headers = {
    'Content-Type': 'image/png',
    'Cache-Control': `public, max-age=${seconds}`,
    'Cross-Origin-Resource-Policy': 'cross-origin',
  };
  return new Response(body, { headers });
}

/** A preview always gets a picture: a chat app that gets an error remembers it. */
export const cards = new Hono<{ Bindings: Env }>().get('/r/:id/card.png', async (c) => {
  let game: string | undefined;
  try {
    const run = await readRun(c.env.DB, c.req.param('id').toLowerCase());
    game = run?.game;
    if (run && run.status !== 'hidden') return png(await paint(c.env, run), CARD_SECONDS);
  } catch (error) {
    if (error instanceof RunGone) game = error.game;
    else logFault('card_failed', { cause: String(error) });
  }
  return png((await fetchStaticCard(c.env, game)).body, FALLBACK_SECONDS);
});
