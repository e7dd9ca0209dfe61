import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import { ERROR_STATUS } from '../src/lib/protocol/errors';
import { MAX_BODY_BYTES } from '../src/lib/protocol/limits';
import { errors } from '../src/lib/protocol/openapi';
import { getHealth } from '../src/lib/protocol/public-routes';
import { lanOriginOf } from './invitation-url';
import { logEvent, logFault } from './log';
import { alwaysOffload, offloadLongBodies } from './middleware/offload';
import { isWrite, limitWrites } from './middleware/rate-limits';
import { ApiError, tooLarge } from './api-error';
import { admin } from './routes/admin';
import { boards } from './routes/boards';
import { cards } from './routes/cards';
import { clubNews } from './routes/club-news';
import { clubs } from './routes/clubs';
import { device } from './routes/device';
import { me } from './routes/me';
import { play } from './routes/play';
import { rounds } from './routes/rounds';
import { router } from './routes/router';
import { runs } from './routes/runs';
import { spreadsheets } from './routes/spreadsheets';
import { words } from './routes/words';

const RUN_IN_PATH = /\/runs\/([0-9a-f]{16})(\/|$)/;

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw tooLarge();
  },
});

/** `curl -d` and a bare `fetch` label JSON as something else, and no route takes anything else. */
const assumeJson: MiddlewareHandler = (c, next) => {
  c.req.raw = new Request(c.req.raw);
  c.req.raw.headers.set('Content-Type', 'application/json');
  return next();
};

const neverCache: MiddlewareHandler = (c, next) => {
  c.header('Cache-Control', 'no-store');
  return next();
};

function toApiError(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof HTTPException && error.status === ERROR_STATUS.malformed_json) {
    return new ApiError('malformed_json', 'The body is not valid JSON.');
  }
  logFault('internal', { cause: error.stack });
  return new ApiError('internal', 'The server made a mistake. Try again in a moment.');
}

/** The message and the path can repeat what the caller sent, so neither is logged. */
function refuse(c: Context, { body }: ApiError): Response {
  const { code } = body.error;
  const run = RUN_IN_PATH.exec(c.req.path)?.[1];
  logEvent('refusal', { code, method: c.req.method, route: routePath(c, -1), run });
  return c.json(body, ERROR_STATUS[code]);
}

const health = router().openapi(getHealth, (c) =>
  c.json({ ok: true as const, build: c.env.BUILD.id, lanOrigin: lanOriginOf(c.req) }, 200),
);

export const app = router();

// Cards come first: they are cached, and are meant to be shown on other sites.
app.route('/', cards);
// The name filter is slow to match, and an open run's state holds its whole log.
app.put('/api/me', alwaysOffload);
app.get('/api/runs/:id/state', alwaysOffload);
// The document is built anew from every schema, and the others may handle a thousand rows.
app.on('GET', ['/api/openapi.json', '/api/me/runs', '/api/admin/players'], alwaysOffload);
app.delete('/api/admin/spare-runs', alwaysOffload);
// A club's name passes the same filter for a stranger, and its tables may add up a great many scores.
app.on(['GET', 'POST'], '/api/clubs', alwaysOffload);
app.on('GET', ['/api/clubs/:code', '/api/rounds/:id'], alwaysOffload);
app.on('POST', ['/api/clubs/:code/members', '/api/clubs/:code/rounds'], alwaysOffload);
// Ending a round calls the referee of each run that is under way.
app.post('/api/rounds/:id/end', alwaysOffload);
app.put('/api/clubs/*', alwaysOffload);
for (const part of ['table', 'rounds', 'dailies', 'records', 'report', 'results.csv']) {
  app.get(`/api/clubs/:code/${part}`, alwaysOffload);
}
app.use(offloadLongBodies, neverCache, limitWrites);
app.on(['POST', 'PUT'], '*', limitBody, assumeJson);
for (const routes of [
  play,
  runs,
  boards,
  me,
  device,
  clubs,
  rounds,
  spreadsheets,
  words,
  clubNews,
  admin,
  health,
]) {
  app.route('/api', routes);
}

app.openAPIRegistry.registerComponent('securitySchemes', 'playerKey', {
  type: 'http',
  scheme: 'bearer',
  description: '32 random hex digits, made by the player.',
});
for (const definition of app.openAPIRegistry.definitions) {
  if (definition.type !== 'route' || !isWrite(definition.route.method)) continue;
  Object.assign(definition.route.responses, errors('rate_limited'));
}
app.doc31('/api/openapi.json', {
  openapi: '3.1.0',
  info: { title: 'Replay Arcade', version: '1' },
});

app.notFound((c) => refuse(c, new ApiError('not_found', 'No such route. See /api/openapi.json.')));
app.onError((error, c) => refuse(c, toApiError(error)));
