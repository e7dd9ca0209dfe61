/**
 * `_headers` says the same of static files. Cross-Origin-Opener-Policy is left out: on a LAN's plain
 * http, browsers answer it with an error on every page.
 */
export const SECURITY_HEADERS = {
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
  'Referrer-Policy': 'no-referrer',
  'Strict-Transport-Security': 'max-age=31536000',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

const SWITCHING_PROTOCOLS = 101;
const NOT_MODIFIED = 304;
const FIRST_ERROR = 400;

/**
 * A copy with each header that the reply has not chosen itself, as a page does its policy. An error
 * is never cached: a browser would keep a bare 410 for ever, and a missing built file for a year.
 */
export function secured(response: Response): Response {
  // A 304's headers replace those of the page that the browser has kept, its policy included.
  if ([NOT_MODIFIED, SWITCHING_PROTOCOLS].includes(response.status)) return response;
  const copy = new Response(response.body, response);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) {
    if (!copy.headers.has(name)) copy.headers.set(name, value);
  }
  if (copy.status >= FIRST_ERROR) copy.headers.set('Cache-Control', 'no-store');
  return copy;
}
