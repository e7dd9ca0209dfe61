// Safari erases a site's storage after seven days without a visit, but spares a cookie that the
// server has set. This one holds the device's player keys, only to give them back to the page.
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { MAX_DEVICE_KEYS } from '../../src/lib/protocol/limits';
import * as routes from '../../src/lib/protocol/public-routes';
import { DONE, router } from './router';

const COOKIE = 'players';
/** The most that browsers allow: 400 days. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const keysIn = (c: Context): string[] =>
  (getCookie(c, COOKIE)?.match(/[0-9a-f]{32}/g) ?? []).slice(0, MAX_DEVICE_KEYS);

export const device = router();

device.openapi(routes.getDevice, (c) => c.json({ keys: keysIn(c) }, 200));

// It adds to the cookie, so a page that has yet to get its players back cannot overwrite them.
device.openapi(routes.changeDevice, (c) => {
  const { keep, forget } = c.req.valid('json');
  const keys = [...new Set([...keep, ...keysIn(c)])].filter((key) => !forget.includes(key));
  setCookie(c, COOKIE, keys.slice(0, MAX_DEVICE_KEYS).join('.'), {
    path: c.req.path,
    httpOnly: true,
    sameSite: 'Strict',
    // A browser refuses a secure cookie on a classroom's plain http.
    secure: c.req.url.startsWith('https:'),
    maxAge: keys.length > 0 ? COOKIE_SECONDS : 0,
  });
  return c.json(DONE, 200);
});
