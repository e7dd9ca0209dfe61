import { hasDaily, type About } from '../../kit/about';

/** The run that the player asked for. `options` come from the game's own start form. */
export type RunRequest =
  | { mode: 'ranked'; options?: unknown }
  | { mode: 'practice'; options?: unknown }
  | { mode: 'daily' }
  | { mode: 'challenge'; challenge: string };

export const RANKED: RunRequest = { mode: 'ranked' };

/** Whether its setup is shared with other players, so that it is a daily or a challenge. */
export const isContest = ({ mode }: RunRequest): boolean =>
  mode !== 'ranked' && mode !== 'practice';

export const optionsOf = (request: RunRequest): unknown =>
  'options' in request ? request.options : undefined;

/** The id of the run to play against, if there is one. */
export const challengeOf = (request: RunRequest): string | undefined =>
  request.mode === 'challenge' ? request.challenge : undefined;

/** What a link to a game's page asks for: `?daily`, or `?challenge=<run>`. */
export function requestInQuery(search: string, about: About): RunRequest | undefined {
  const query = new URLSearchParams(search);
  const challenge = query.get('challenge');
  if (challenge) return { mode: 'challenge', challenge };
  return query.has('daily') && hasDaily(about) ? { mode: 'daily' } : undefined;
}

/** The reverse of `requestInQuery`. */
export function queryOf(request: RunRequest): string {
  const challenge = challengeOf(request);
  if (challenge) return `?${new URLSearchParams({ challenge })}`;
  return request.mode === 'daily' ? '?daily' : '';
}
