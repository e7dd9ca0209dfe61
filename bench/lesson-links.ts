// What a lesson's pages send to keep up with it, worked out from when things happened in it. A poll
// waits in real time, so it cannot be sent on the benchmark's wound clock.
import { BLOCKED, PING_MS } from '../src/lib/client/club/link';
import { waitOf, type Activity } from '../src/lib/client/club/poll-pace';

/** All times are the server's, in ms. */
export interface PlayedRound {
  setAt: number;
  opensAt: number;
  /** As it was set, and as it came to be. */
  deadline: number;
  closedAt: number;
  activity: Activity;
  /** By page. The host's has none. */
  finishedAt: number[];
}

export interface Timeline {
  /** By page. The first is the host's. */
  joinedAt: number[];
  rounds: PlayedRound[];
  /** Each running score, start and verdict. */
  newsAt: number[];
  endsAt: number;
}

const isoOf = (time: number): string => new Date(time).toISOString();

/** When a poll that a page sends at `now` is answered. All through a round there is always news. */
function answeredAt({ joinedAt, rounds }: Timeline, page: number, now: number): number {
  const latest = rounds.findLast(({ setAt }) => setAt <= now);
  const isOn = !!latest && now < latest.closedAt;
  const isAtPlay = isOn && now >= latest.opensAt && now < (latest.finishedAt[page] ?? 0);
  const { least, most } = waitOf({
    isHost: page === 0,
    activity: isAtPlay ? latest.activity : 'watching',
    here: joinedAt.filter((at) => at <= now).length,
    round: latest && {
      opensAt: isoOf(latest.opensAt),
      closesAt: isoOf(isOn ? latest.deadline : latest.closedAt),
    },
    now,
  });
  const next = (times: number[]): number => Math.min(...times.filter((at) => at > now));
  const newsAt = isOn ? now : next([...joinedAt, ...(latest?.finishedAt.slice(1) ?? [])]);
  const urgentAt = next(rounds.flatMap(({ setAt, closedAt }) => [setAt, closedAt]));
  return Math.min(urgentAt, Math.max(newsAt, now + least * 1000), now + most * 1000);
}

/** Of all pages, where sockets are blocked: their polls, and the tickets of the sockets that they try. */
export function countPolling(timeline: Timeline): { polls: number; tickets: number } {
  let [polls, tickets] = [0, 0];
  for (const [page, joinedAt] of timeline.joinedAt.entries()) {
    // Jitter can halve the wait. Each later try also brings a poll.
    const retries = Math.floor((timeline.endsAt - joinedAt) / (BLOCKED.retryMs / 2));
    tickets += BLOCKED.tries + retries;
    // The first does not wait, and nor does the one with which the page leaves.
    polls += 2 + retries;
    for (let now = joinedAt; now < timeline.endsAt; polls++) now = answeredAt(timeline, page, now);
  }
  return { polls, tickets };
}

/** Of all pages. Each pings as its socket opens, and then through every silence. */
export function countPings({ joinedAt, newsAt, endsAt }: Timeline): number {
  const times = [...joinedAt, ...newsAt, endsAt].sort((a, b) => a - b);
  const inSilences = times.slice(1).map((at, index) => Math.floor((at - times[index]!) / PING_MS));
  return joinedAt.length * inSilences.reduce((sum, pings) => sum + pings, 1);
}
